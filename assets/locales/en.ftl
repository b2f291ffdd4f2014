### Every word that a player sees. A `.note` is the smaller explanation under a label.

## Numbers, dates, cards and keys

thousands = ,
percent = { $number }%
hours-minutes = { $hours } h { $minutes } min
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
card =
    { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    } of { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
key-control = Ctrl
key-command = Cmd
key-shift = Shift
key-escape = Esc
key-enter = Enter
key-space = Space
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-backspace = Backspace
key-delete = Delete

## The table

bar-new = New
bar-undo = Undo
bar-redo = Redo
bar-hint = Hint
bar-winnable = Can be won
bar-unwinnable = Cannot be won
bar-unknown = Undecided
bar-played-out = Played out by the coach
bar-thinking = Thinking…
bar-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
figure-score = Score
figure-time = Time
figure-moves = Moves
figure-hand = Hand
figure-bankroll = Bankroll
figure-par = Par
money-amount = ${ $amount }
vegas-result = Hand: { $hand }. Bankroll: { $bankroll }.
deal = Deal { $number }
passes-left =
    { $count ->
        [0] No passes
        [one] Last pass
       *[other] { $count } passes
    }
one-move-left = Careful: only one move is left.
deals-left =
    { $count ->
        [one] 1 deal
       *[other] { $count } deals
    }
which-card-title = Which card?
bring-back = Go back to it
replaced-by-deal =
    { $count ->
        [one] New deal. You left deal { $deal } after one move.
       *[other] New deal. You left deal { $deal } after { $count } moves.
    }
replaced-by-restart =
    { $count ->
        [one] Deal restarted. You left your last try after one move.
       *[other] Deal restarted. You left your last try after { $count } moves.
    }
replaced-run = New run. You left the last one with { $time } to go.
replaced-counts-lost = It counts as lost.
game-waits = Your other game is saved. You will find it at Home.
give-up-title = Give up this game?
give-up-loses =
    { $count ->
        [one] You have made one move. If you deal again, this game counts as lost.
       *[other] You have made { $count } moves. If you deal again, this game counts as lost.
    }
give-up-ends =
    { $count ->
        [one] You have made one move. If you deal again, this game ends. It is no loss.
       *[other] You have made { $count } moves. If you deal again, this game ends. It is no loss.
    }
give-up-keep = Keep playing
brought-back = Your game is as you left it.
sound-on = Sound on
sound-off = Sound off
light-next-on = In FreeCell, the next cards for the foundations are now lit.
light-next-off = The next cards are no longer lit.
close = Close
cancel = Cancel

## Why a move is refused

refusal-gamewon = This game is already won.
refusal-nothingtodraw = There are no cards left to draw.
refusal-nopassesleft = No passes through the stock are left.
refusal-nothingtomove = That pile has no card to move.
refusal-wrongcount = Only one card at a time can go there.
refusal-wrongtarget = Cards cannot move there.
refusal-needsking = Only a king fills an empty column.
refusal-doesnotfit = The { $card } does not fit on the { $onto }.
refusal-notnext = The { $card } is not next on its foundation.
refusal-celltaken = That cell is taken.
refusal-runtoolong =
    { $count ->
        [one] Only one card can move there now. Free a cell or a column to move more.
       *[other] Only { $count } cards can move there now. Free a cell or a column to move more.
    }
refusal-needlesscount = Only a run into an empty column takes a count.
refusal-nostock = This game has no stock.
refusal-stockempty = The stock is empty.
refusal-emptycolumn = Fill every column before you deal.
refusal-nothingtoundo = There is no move to undo.
refusal-nothingtoredo = There is no move to redo.
refusal-toomanymoves = This game has reached { $most } moves, the most that it can hold. Undo, or deal again.

## Rules

rule-draw = Draw
rule-suits = Suits
rule-scoring = Scoring
rule-passes = Passes through the stock
rule-difficulty = Difficulty
variant-klondike = Klondike
    .note = The classic
variant-freecell = FreeCell
    .note = Every card face up
variant-spider = Spider
    .note = Two decks, long runs
difficulty-any = Any
difficulty-limited = Not graded with limited passes
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-expert = Expert
cards-one = One card
cards-three = Three cards
draw-one = Draw one
draw-three = Draw three
suit-count =
    { $count ->
        [one] 1 suit
       *[other] { $count } suits
    }
scoring-standard = Standard
scoring-vegas = Vegas
scoring-none = No score
passes-unlimited = Unlimited
passes-vegas = Vegas allows { $count }
passes-limit =
    { $count ->
        [one] 1 pass
       *[other] { $count } passes
    }

## The menu

deal-number-title = Play deal number
deal-number-range = Type a number from 1 to { $last }.
deal-number-wrong = There is no deal “{ $entry }”. Deals are whole numbers from 1 to { $last }.
deal-number-play = Play
home-title = Home
home-name = Ferrous Solitaire
home-resume = Back to the table
home-verdict = Can I still win?
home-help = Help
home-deal-tool = Deal number
home-deal-number = Play a numbered deal
home-any-difficulty = Any difficulty
home-waiting =
    { $count ->
        [one] 1 game waits
       *[other] { $count } games wait
    }
home-daily-open =
    { $count ->
        [one] 1 deal open today
       *[other] { $count } deals open today
    }
home-offer = Have a look
go-back = Back
choose-game = Game
cards-home = { $count } of { $all } up
new-game-of = New game of { $game }
tagline-daily = Three new deals a day
tagline-challenge = Climb the ladder
tagline-timeattack = Ten minutes
tagline-zen = Take your time

## Help

help-title = Rules and keys
help-rules = Rules
rule-aim = Send every card up
    .note = Build each suit on its foundation, from the ace to the king. Finish all four, and you win.
rule-klondike-columns = Build down, red on black
    .note = A card goes on the next higher rank of the other colour, and a run moves together. The card that you uncover turns up.
rule-klondike-kings = Kings fill the gaps
    .note = Only a king, or a run that starts with one, can go in an empty column.
rule-klondike-stock = Draw when you are stuck
    .note = Click the stock to turn over new cards, and play the top one. When it runs out, click its place to go through it again.
rule-freecell-columns = Build down, red on black
    .note = A card goes on the next higher rank of the other colour. Any card can go in an empty column.
rule-freecell-cells = Park cards in the cells
    .note = Each of the four cells holds any one card until you need it. Keep as many free as you can.
rule-freecell-runs = Free cells carry runs
    .note = You can move one card more than you have free cells. Each other empty column doubles that.
rule-spider-aim = Make eight whole suits
    .note = Build a suit down from the king to the ace in one column, and it flies off. Clear all eight, and you win.
rule-spider-columns = Build down, in any suit
    .note = A card goes on any card of the next higher rank, or in an empty column. The card that you uncover turns up.
rule-spider-runs = Only one suit moves together
    .note = You can move a run if all its cards are of one suit. Cards that cannot move with it are shaded.
rule-spider-stock = Deal when you are stuck
    .note = Click the stock to lay a new card on every column. Fill any empty column first.
help-pointer-klondike = Click the stock to draw. A right click, or a double tap on the felt, sends up every card that you no longer need below.
help-pointer-freecell = Hold a buried card to see it whole. Cards that you no longer need below go up by themselves, unless you turn that off in the settings.
help-pointer-spider = A click looks for a card of the same suit first, then for any card, then for an empty column. A very long column spreads out under the pointer.
help-typing-klondike = Type a move as where from, then where to. “{ $from } { $to }” moves from the third column to the fifth, “{ $waste } { $up }” from the waste to a foundation, and “{ $up } { $to }” takes a card back.
help-typing-freecell = Type a move as where from, then where to. “{ $from } { $to }” moves from the third column to the fifth, “{ $from } { $waste }” to a free cell, “{ $waste } { $to }” from the cells to the fifth column, and “{ $from } { $up }” to a foundation.
help-typing-spider = Type a move as where from, then where to. “{ $from } { $to }” moves from the third column to the fifth. The tenth column is 0, and “{ $draw }” deals a new row.
help-no-score = FreeCell has no score. Play for the win, for your best time, or to match par: the fewest moves that the coach can find.
help-spider-score = You start with 500 points. Each move or deal costs 1, and each finished suit earns 100.
help-mouse = Mouse and touch
help-click-single = Drag cards, or click one to send it to its best place.
help-click-double = Drag cards, or double-click one to send it to its best place.
help-click-select = Drag cards, or click one and then the place for it.
help-keys = Keys
help-cursor = Or move the cursor with the arrows. Enter picks cards up and puts them down; twice on the same card, it sends it to its best place.
help-coach = The coach sees the face-down cards. So its hints lead to a win whenever it has found one, and it calls a game lost only on proof. Hints, verdicts and rewinds are noted with the game, and the statistics can show unaided wins alone. A game that the coach plays out counts as not won.
help-standard = Standard: 10 for a card to a foundation, 5 for one from the waste to a column, 5 for turning one up, and −15 for taking one back. Another pass costs 100 in draw one, and 20 from the fourth pass on in draw three. With the clock on, every 10 seconds cost 2, and a win earns a bonus for speed.
help-vegas = Vegas: the deck costs 52, and each card on a foundation earns 5. You get one pass in draw one, and three in draw three.
action-draw = Draw or deal
action-sendup = Send safe cards up
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-why = Why this hint?
action-verdict = Can this still be won?
action-lightnext = Light the next cards
action-modes = Home
action-escape = Home, or back
action-copy = Copy this game
action-paste = Paste a game
action-newgame = New game
action-stats = Statistics
action-achievements = Achievements
action-looks = Looks
action-settings = Settings
action-help = Rules and keys
action-mute = Sound on or off
action-fullscreen = Full screen
action-quit = Quit
action-waste = Choose the waste or the cells
action-foundations = Choose the foundations
action-column = Choose column { $number }
action-cursor = Move the cursor
action-confirm = Pick up or put down
action-readcolumn = Read column { $number }
action-readwaste = Read the stock or the cells
action-readfoundations = Read the foundations
action-readscore = Read the score
action-readmoves = Read the legal moves

## Changing keys

keys-title = Keys
keys-about = Choose an action, then press its new key. Esc, Enter, Space, Tab and the arrows stay as they are.
keys-press = Press the new key, with Ctrl if you like.
keys-reset = Restore the usual keys
keys-taken = { $key } already means “{ $action }”.
keys-no-key = “{ $key }” is not a key that can be used.
keys-no-action = There is no action “{ $name }”.
keys-ignored = A key in settings.json is ignored. { $problem }

## A win

won-title = You won!
won-best = New best
won-badges =
    { $count ->
        [one] New badge
       *[other] New badges
    }
won-bonus = The score includes { $points } for speed.
won-repeat = You had won this deal before. It counts as a win, but not for XP, records, goals or your winning streak.
same-deal = Same deal again
back-to-classic = Back to Classic
best-streak = Your longest streak yet: { $count } wins
level-up = You reached level { $number }
level-up-look = You reached level { $number }, and a new look is waiting for you
xp = +{ $count } XP
xp-win = Win
xp-speed = Speed
xp-draw-three = Draw three
xp-suits = More suits
xp-no-undo = No undo
xp-goal = Goal met: { $goal }

## Settings

settings-title = Settings
setting-next-deal = These apply from your next deal.
setting-smaller = Make everything smaller
setting-larger = Make everything larger
settings-rules = Rules
settings-play = Play
settings-coach = Coach
settings-display = Display
settings-sound = Sound
setting-click = Play a card by
    .note = Dragging always works.
click-single = Clicking
click-double = Double-clicking
click-select = Picking, then placing
setting-auto-safe = Send safe cards up in Klondike
    .note = Cards that you no longer need below go up by themselves.
setting-freecell-auto-safe = Send safe cards up in FreeCell
    .note = Undo takes them back with the move that freed them.
setting-light-next = Light the next cards in FreeCell
    .note = The four cards that the foundations need stand out.
setting-auto-finish = Finish by itself
    .note = Once the win is certain, the last cards go up for you.
setting-winnable = Deal only games that can be won
    .note = When this is off, deals are purely random.
setting-winnable-vegas = The same in Vegas
    .note = Vegas is usually played with random deals.
setting-verdict = Keep the verdict in the bar
    .note = It says whether the game can still be won, and counts as help.
setting-guard = Warn me when a move loses
    .note = The coach says so at once, and offers to undo it. This counts as help.
setting-never-peek = Hints never peek
    .note = They use only the cards that you have seen, so they can lose.
setting-clock = Show the clock
    .note = Time costs and earns points only in a game that you start with the clock showing.
setting-score = Show the score
setting-speed = Animation
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Off
setting-sound = Play sounds
setting-volume = Volume
settings-access = Access
setting-language = Language
language-system = System
setting-scale = Interface size
setting-contrast = High contrast
setting-motion = Reduce motion
    .note = Cards and screens change at once, and a win has no celebration.
setting-left-handed = Left-handed layout
    .note = The stock and the foundations change sides.
setting-keys = Change keys…
setting-looks = Choose the cards and the table…

## Looks

looks-title = Looks
looks-deck = Deck
looks-back = Card back
looks-table = Table
deck-classic = Classic
deck-dark = Dark
deck-largeindex = Large index
deck-fourcolour = Four colours
back-lattice = Lattice
back-rosette = Rosette
back-waves = Waves
back-foundry = Foundry
back-stars = Stars
back-sunburst = Sunburst
table-felt = Felt
table-midnight = Midnight
table-slate = Slate
table-claret = Claret
table-walnut = Walnut

## Statistics

stats-title = Statistics
stats-any-mode = All modes
stats-any-draw = Any draw
stats-any-suits = Any suits
stats-mode = Mode
stats-any-scoring = Any scoring
stats-unaided = Unaided wins
stats-played = Played
stats-won = Won
stats-lost = Lost
stats-rate = Win rate
stats-streak = Streak
stats-best-streak = Best streak
stats-best-score = Best score
stats-total-score = Total score
stats-fastest = Fastest win
stats-average = Average time
stats-time-played = Time played
stats-vegas = Vegas bankroll
losses-title = Why games were lost
losses-foreseeable = Foreseeable
losses-bad-luck = Bad luck
losses-never-winnable = Never winnable
losses-still-winnable = Left too soon
losses-pending = Still to look at: { $number }.
losses-undecided = The coach could not tell: { $number }.
losses-latest = This covers your last { $number } losses.
stats-rung = Rung
stats-best-days = Most days in a row
stats-best-run = Best run
stats-none = N/A
stats-empty = No games here yet. A game counts once you win it or give it up.
stats-recent = Recent games
stats-history = All games…
history-title = All games
history-loading = Loading your games: { $number }%
history-unreadable = Your history cannot be read just now. It is left as it is, and the game keeps trying.
history-page = Page { $number } of { $last }
history-newer = Newer
history-older = Older
history-oldest = Oldest
stats-reset = Reset statistics…
plot-winrate = Recent win rate, by games played
plot-wintimes = Wins, by time taken
plot-rate-at = { $rate }% at game { $count }.
plot-wins-from =
    { $count ->
        [one] One win
       *[other] { $count } wins
    } in the half minute from { $time }.
result-won = Won
result-aided = Won with help
result-lost = Not won
result-under-way = Under way
reset-title = Reset statistics?
reset-warning = Every game so far leaves the statistics, here and on any device that you sync with. Your level and achievements stay. This cannot be undone.
reset-keep = Keep them
reset-confirm = Reset

## Progress

progress-title = Achievements
progress-goals = This week’s goals
progress-earned = { $earned } of { $all } earned
shelf-milestones = Klondike: milestones
shelf-skill = Klondike: skill
shelf-modes = Daily deals and modes
shelf-secrets = Secrets
measure-games = { $done } of { $target } games played
measure-wins = { $done } of { $target } wins
measure-streak = Best streak: { $done } of { $target }
measure-drawthreewins = { $done } of { $target } wins in draw three
measure-score = { $done } of { $target } points
measure-level = Level { $done } of { $target }
measure-dailystreak = Longest streak: { $done } of { $target } days
measure-zenwins = { $done } of { $target } wins in Zen
measure-bestrun = Best run: { $done } of { $target } wins
measure-rung = Highest rung won: { $done } of { $target }
level = Level { $number }
level-xp = { $earned } / { $needed } XP
earned-on = Earned { $date }
unlocked =
    { $count ->
        [one] Achievement earned: { $name }
       *[other] Achievements earned: { $name }
    }
goal-games = Play { $count } games
goal-wins = Win { $count } games
goal-drawonewins = Win { $count } games of draw one
goal-drawthreewins =
    Win { $count ->
        [one] a game
       *[other] { $count } games
    } of draw three
goal-noundowins =
    Win { $count ->
        [one] a game
       *[other] { $count } games
    } without an undo
goal-unaidedwins = Win { $count } games without help
goal-fastwins =
    Win { $count ->
        [one] a game
       *[other] { $count } games
    } in under five minutes
achievement-secret = A secret
    .note = Keep playing, and you may come across it.
achievement-firstwin = First win
    .note = Win a game.
achievement-tenwins = Getting the knack
    .note = Win 10 games.
achievement-hundredwins = Centurion
    .note = Win 100 games.
achievement-fivehundredwins = Ironmaster
    .note = Win 500 games.
achievement-regular = Regular
    .note = Play 50 games.
achievement-devoted = Devoted
    .note = Play 1,000 games.
achievement-hattrick = Hat trick
    .note = Win 3 games in a row.
achievement-onaroll = On a roll
    .note = Win 5 games in a row.
achievement-ironstreak = Iron streak
    .note = Win 10 games in a row.
achievement-threeatatime = Three at a time
    .note = Win a game of draw three.
achievement-drawthreemaster = Master of threes
    .note = Win 25 games of draw three.
achievement-hoard = Hoard
    .note = Score 100,000 points in wins, all told.
achievement-intheblack = In the black
    .note = End a Vegas game with a profit.
achievement-breakthebank = Break the bank
    .note = Win a Vegas game.
achievement-tempered = Tempered
    .note = Reach level 10.
achievement-fullweek = A full week
    .note = Meet all three goals of one week.
achievement-brisk = Brisk
    .note = Win in under three minutes.
achievement-lightning = Lightning
    .note = Win in under 90 seconds.
achievement-noregrets = No regrets
    .note = Win without an undo.
achievement-onepass = One pass
    .note = Win without turning the waste over.
achievement-stepback = One step back
    .note = Win after taking a card back from a foundation.
achievement-purist = Purist
    .note = Win draw three with no undo and no help.
achievement-hardwon = Hard won
    .note = Win a classic game of Hard or Expert.
achievement-experthand = Expert hand
    .note = Win a classic game of Expert with no help.
achievement-daybreak = Daybreak
    .note = Win a daily deal.
achievement-sevensuns = Seven suns
    .note = Win the daily deals of 7 days in a row.
achievement-fullmoon = Full moon
    .note = Win the daily deals of 30 days in a row.
achievement-stillwater = Still water
    .note = Win a game of Zen.
achievement-stonegarden = Stone garden
    .note = Win 25 games of Zen.
achievement-againsttheclock = Against the clock
    .note = Win 2 games in one time attack.
achievement-whirlwind = Whirlwind
    .note = Win 5 games in one time attack.
achievement-foothold = Foothold
    .note = Win rung 5 of the challenge.
achievement-highclimber = High climber
    .note = Win rung 25 of the challenge.
achievement-summit = Summit
    .note = Win the last rung of the challenge.
achievement-nightowl = Night owl
    .note = Win between midnight and four in the morning.
achievement-comeback = Comeback
    .note = Win after five losses in a row.
achievement-timetraveller = Time traveller
    .note = Win a game with 25 undos or more.
achievement-fouraces = Four aces
    .note = Win after sending up all four aces before any other card.
achievement-openbook = Open book
    .note = Win a game of FreeCell.
achievement-cellkeeper = Cell keeper
    .note = Win 25 games of FreeCell.
achievement-locksmith = Locksmith
    .note = Win 100 games of FreeCell.
achievement-unbroken = Unbroken
    .note = Win 10 games of FreeCell in a row.
achievement-roomtospare = Room to spare
    .note = Win FreeCell with never more than two cells in use.
achievement-convoy = Convoy
    .note = Win FreeCell after moving eight cards or more at once.
achievement-masterkey = Master key
    .note = Win an Expert game of FreeCell with no help.
achievement-topfloor = Top floor
    .note = Win the last rung of the FreeCell challenge.
achievement-firstthread = First thread
    .note = Win a game of Spider.
achievement-twotone = Two-tone
    .note = Win Spider with two suits.
achievement-fullweb = The full web
    .note = Win Spider with four suits.
achievement-weaver = Weaver
    .note = Win 25 games of Spider.
achievement-earlycatch = Early catch
    .note = Win Spider after finishing a suit with three deals still to come.
achievement-tightweave = Tight weave
    .note = Win Spider with 1,180 points or more.
achievement-steadyspinner = Steady spinner
    .note = Win Spider in two or four suits with no undo and no help.
achievement-topoftheweb = Top of the web
    .note = Win the last rung of the Spider challenge.

## Saving

notice-no-folder = This system has no data folder, so games will not be kept. Start with --data-dir to choose one.
notice-cannot-save = Cannot save to { $path }: { $cause }.
notice-no-answer = The disk is taking too long to answer.
notice-saving-stopped = Saving has stopped because of a fault in the game ({ $cause }). It starts again at the next launch.
notice-saving-again = Saving works again, and has caught up.
notice-unreadable = { $file } cannot be read just now: { $cause }. It is left as it is and tried again, and what you do meanwhile is kept.
notice-recovered = Your saved games are back. Any that is not on the table waits at Home.
notice-damaged = { $file } could not be read ({ $cause }). It is kept as { $kept }.
notice-newer = { $file } is from a newer version of the game. It is kept as { $kept }.
notice-comments = { $file } was written afresh, without its comments. The file with them is kept as { $kept }.
notice-unknown-games = { $file } counts games that are not in the history. It is kept as { $kept }.
notice-damaged-history =
    { $count ->
        [one] One line of the history is damaged. It is skipped, and stays in the file.
       *[other] { $count } lines of the history are damaged. They are skipped, and stay in the file.
    }
notice-bad-setting = “{ $key }” in settings.json is ignored. It can be: { $allowed }.
notice-unknown-setting = “{ $key }” in settings.json is not a setting, and is ignored. Did you mean “{ $nearest }”?
notice-bad-keys = “keys” in settings.json is ignored. Write it like { $example }, with up to { $most } actions and { $length } characters to a name or key.
notice-bad-line = Line { $cause } of { $file } could not be read: check its quotes, colon and braces. The other settings still hold, and the old file is kept as { $kept }.
notice-imported =
    { $count ->
        [one] Imported the statistics of one game.
       *[other] Imported the statistics of { $count } games.
    }
won-elsewhere = You have already won this game on another device.
sign-unsaved = Not saved
sign-stopped = Something has stopped
trouble-unsaved = Your latest play is not saved
    .note = You can play on. Nothing is lost while the game stays open, and it saves as soon as it can.
trouble-quitting = Quit without saving?
    .note = If you quit now, your latest games may be lost. Make room or fix the cause and try again, or save them in another folder.
trouble-over = Everything is saved
    .note = Saving works, and has caught up.
trouble-stopped = Part of the game has stopped
    .note = Your games are saved. Start the game again to bring it back.
trouble-stopped-job = Stopped: { $job } ({ $cause }).
trouble-tried = Try { $count } did not work either.
trouble-again = Try again
trouble-elsewhere = Save elsewhere…
trouble-quit = Quit anyway
job-sync = sync
job-coach = the coach
job-review = the analysis of a game
job-dealer = finding deals that can be won
job-pictures = drawing the cards
job-sound = sound
job-timer = the timer that keeps the window up to date
job-screenreader = the link to the screen reader
job-secondcopy = raising this window when the game is started again
elsewhere-title = Save elsewhere
    .note = The game makes a new folder there, with all your games, your history and your settings.
elsewhere-folder = Folder
    .note = Choose one on a drive that has room, such as a USB stick.
elsewhere-save = Save
elsewhere-saving = Saving…
elsewhere-failed = That did not work. { $cause }
elsewhere-done = Saved in a new folder
    .note = Before you play again, copy its files into the usual data folder. Or start the game with --data-dir and this folder.

## The coach

move-draw = Draw
move-deal = Deal a new row
move-recycle = Turn the waste over
move-up = Send the { $card } up
move-onto = Move the { $card } onto the { $onto }
move-twin-onto = Move the { $card } from column { $from } onto the { $onto } in column { $column }
move-to-empty = Move the { $card } to empty column { $column }
move-twin-to-empty = Move the { $card } from column { $from } to empty column { $column }
move-to-cell = Move the { $card } to a cell
move-draw-toward = Draw until you reach the { $card }
reason-turnscard = It turns a hidden card.
reason-turnsdeepest = It turns a card in the deepest column.
reason-safetogoup = It is safe: no card needs it in the columns.
reason-letsgoup = The { $card } can then follow it up.
reason-buildsfoundation = That is one more card on the foundations.
reason-freescolumnfor = It frees a column for the { $card }.
reason-freescolumn = It frees a column for a king.
reason-emptiescolumn = It empties a column.
reason-uncovers = It uncovers the { $card }.
reason-stepstowardturn = It is a step towards moving the { $card }, which turns a card.
reason-leavesroomfor = The card under it then has room for the { $card }.
reason-makesplacefor = It makes a place for the { $card }.
reason-preparesturn = It makes a place for the { $card }, and moving that turns a card.
reason-bringswithinreach = It changes which cards the stock shows, so you can reach the { $card }.
reason-startscolumn = The king starts a new column to build on.
reason-buildscolumn = It brings a card from the waste into play.
reason-takesbackfor = It comes back from its foundation so that the { $card } can go on it.
reason-takesback = The columns need this card for a while.
reason-drawstoward = You are drawing towards the { $card }.
reason-recyclestoward = Go round again for the { $card }.
reason-drawsunseen = See what the stock brings.
reason-waitswith = Wait with the { $card }: more cards go up that way.
reason-spider-completessuit = It completes a suit, from king to ace.
reason-spider-buildsinsuit = It builds in suit, so these cards can move together.
reason-spider-tidiesbeforedeal = It builds in suit before the next row covers these cards.
reason-spider-fillsfordeal = Every column needs a card before you can deal.
reason-spider-stepstowardsuit = It is a step towards completing a suit.
reason-spider-stepstowardemptycolumn = It is a step towards emptying a column.
reason-spider-stepstowardbuilding = It is a step towards moving the { $card } onto its own suit.
reason-spider-borrowscolumn = It only borrows the empty column: you will get it back.
reason-spider-shiftscolumn = It changes which column is empty.
reason-spider-deals = It is time for a new row of cards.
reason-freecell-freescell = It frees a cell.
reason-freecell-uncoverstogoup = It uncovers the { $card }, which can then go up.
reason-freecell-digsfor = It is a step towards digging out the { $card }.
reason-freecell-stepstowardemptycolumn = It is a step towards emptying this column.
reason-freecell-shortensrun = It shortens the run, so that the { $card } can move with the rest.
reason-freecell-buildsrun = It builds a longer run, and takes no cell.
coach-name = Coach
coach-says = Coach: { $words }
welcome-first = Welcome! Your game of { $game } is dealt.
welcome-game = New to { $game }?
welcome-offer = Play whenever you like, or let me walk you through the first moves of a practice deal.
guide-offer = The quickest way to learn is to play. I can walk you through the first moves of a practice deal, while your own game waits.
guide-start = Show me how
guide-stop = Stop the lesson
guide-step = { $number } of { $last }: { $move }.
guide-how = Drag the cards that I have marked, or just click them.
guide-done = That is all there is to it!
    .note = Finish this deal if you like, and ask me for a hint at any time.
guide-real-game = Play a real game
verdict-look = See the cards
vegas-profit = You beat the house!
vegas-over = The hand is over
figure-home = Cards up
hint-another = Another idea
hint-why = Why?
hint-no-other = I have no other idea here.
hint-none = I have no move to suggest.
    .note = None that I can see would gain you anything.
hint-trap = “{ $move }” looks good, but it is a trap: nothing wins after it.
hint-trap-draw = Drawing now looks harmless, but it is a trap: nothing wins after it.
hint-then-unseen = Then you see a new card, and the rest depends on it.
hint-then-nothing = I see no move after this one.
guard-lost =
    { $count ->
        [one] That move threw the win away.
       *[other] The win was thrown away { $count } moves ago.
    }
guard-undo = Undo it
guard-move = Nothing wins after “{ $move }”.
losing-move = The move that lost: “{ $move }”.
verdict-thinking = Thinking…
    .note = This position is a hard one. You can play on meanwhile.
verdict-winnable = This game can be won
    .note = Hints will lead you there. “Show me” plays the win out, and the game then counts as not won.
verdict-unknown = The coach cannot tell
    .note = The coach has found neither a win nor a proof that there is none. Ask again in a few moves.
verdict-unwinnable = This game cannot be won
    .note = There are moves left, but none of them leads to a win.
verdict-dead-end = No useful move is left
    .note = Nothing that you can do now takes this game any further.
verdict-played-out = That is how it is won
    .note = The coach played this game out, so it counts as not won.
verdict-show = Show me
verdict-play = Play on
verdict-ask = Could I have won?
verdict-ask-is-help = Asking the coach counts as help with this game.
verdict-rewind = Rewind
verdict-review = What went wrong?
verdict-restart = Restart
rewind-looking = Looking for the last position that could be won…
rewind-moves =
    { $count ->
        [one] It could still be won one move ago.
       *[other] It could still be won { $count } moves ago.
    }
rewind-proven =
    { $count ->
        [one] It could certainly be won one move ago.
       *[other] It could certainly be won { $count } moves ago.
    }
rewind-neverwinnable = This deal could never be won.
rewind-unknown = No earlier position is known to be winnable.
rewound = From here, the game can be won.
showing = Watch how it is won. Click anywhere to stop.

## Sync

sync-title = Sync
sync-about = Keep your games, achievements and settings the same on all your devices, through a server that you or a friend host. The game needs none of this.
sync-sign-in = Sign in
sync-create = Create account
sync-account = Account
sync-address = Server address
sync-name = Name
sync-password = Password
sync-invite = Invite code
    .note = From whoever runs the server. Leave it empty if none is needed.
sync-current-password = Current password
sync-new-password = New password
sync-repeat-password = New password again
sync-last = Last synced
sync-never = Not yet
sync-now = Sync now
sync-sign-out = Sign out
sync-change-password = Change password…
sync-delete = Delete account…
sync-syncing = Syncing…
sync-waiting = Waiting for the server…
sync-switch = This device last synced with { $from }. Signing in uploads its whole history to { $to }, and that cannot be undone.
sync-upload = Upload and sign in
sync-refused =
    { $count ->
        [one] The server refused one record, which stays on this device: { $reason }
       *[other] The server refused { $count } records, which stay on this device: { $reason }
    }
sync-stopped = Sync has stopped. { $error }
sync-signedin = You are signed in.
sync-signedout = You are signed out. Your games stay on this device.
sync-passwordchanged = Your password is changed.
sync-accountdeleted = Your account is deleted. Your games stay on this device.
account-password = Change password
    .note = Your other devices will have to sign in again.
account-mistyped = The two new passwords differ.
account-delete = Delete account
    .note = The server forgets the account and all its games, for good. Each device keeps its own history.
sync-error-badaddress = That is not a server address. Type one such as solitaire.example.org.
sync-error-insecureaddress = Plain http would expose your password, so it works only on this machine or a private network. Use https.
sync-error-unreachable = The server cannot be reached. Check the address and your connection. Your games are safe on this device.
sync-error-nothttps = The server does not speak https. If it is on your own network, put http:// before its address.
sync-error-certificate = The server’s certificate is not trusted ({ $detail }). Check this device’s clock. For a private CA, put its certificate in { $file } in the data folder.
sync-error-redirected = The server sends requests on to { $detail }. If you trust that address, use it.
sync-error-notasyncserver = Something other than a sync server answered. Check the address, and whether this network wants you to log in.
sync-error-serverdown = The server is out of order (status { $detail }). Try again later, or tell whoever runs it.
sync-error-toomanyattempts = Too many attempts. Try again in { $count } s.
sync-error-wronglogin = The name or the password is wrong. Whoever runs the server can reset a password.
sync-error-wrongpassword = That is not your current password.
sync-error-badname = A name must have 1 to { $most } characters.
sync-error-badpassword = A password must have { $least } to { $most } characters.
sync-error-nametaken = That name is taken. Choose another, or sign in.
sync-error-inviteneeded = This server needs an invite code. Ask whoever runs it.
sync-error-badinvite = That invite code is wrong or used up. Ask for a new one.
sync-error-registrationclosed = This server takes no new accounts. Ask whoever runs it.
sync-error-signinended = Your sign-in has ended. Go to Home, then Sync, and sign in again.
sync-error-toolarge = The server, or a proxy in front of it, refuses requests of this size. Tell whoever runs it.
sync-error-tooslow = The connection is too slow for the server. Try again on a better one.
sync-error-rejected = The server refused: { $detail }
sync-error-diverged = The server’s records do not add up. Tell whoever runs it; your games are safe on this device.
sync-error-tokenstore = The keyring cannot be used ({ $detail }). Unlock it, or sign in again.
sync-error-local = This device could not save or read its data: { $detail }
sync-error-statesetaside = The sync settings could not be read, and are kept as { $detail }. Sign in again.
offer-news = You can continue a game from another device. You will find it at Home.
offer-title = Continue another game
offer-about = Deal { $deal } ({ $rules }), left on { $time }.
offer-keeps = The game on this table does not count as lost. It waits at Home.
offer-gone = That game is no longer waiting.
offer-accept = Continue it here

## For screen readers

table = Card table
    .note = The arrows move over the cards. Enter picks up and puts down. F1 lists all the keys.
toolbar = Game bar
pile-stock = Stock
pile-waste = Waste
pile-column = Column { $number }
pile-cell = Cell { $number }
pile-completed = Finished suit { $number }
pile-foundation =
    { $suit ->
        [C] Clubs
        [D] Diamonds
        [H] Hearts
       *[S] Spades
    } foundation
pile-empty = empty
pile-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
pile-face-down = { $count } face down
said-dealt = New game, deal { $deal }.
said-restarted = Deal { $deal } restarted.
said-drew = Drew { $card }.
said-dealt-row = Dealt, from the left: { $cards }.
said-recycled = Waste turned over.
said-up = { $card } up.
said-onto = { $card } onto { $onto }, column { $column }.
said-to-empty = { $card } to column { $column }.
said-to-cell = { $card } to a cell.
said-turned = Turned up { $card }.
said-emptied = Column { $number } is empty.
said-suit-finished = A suit is finished: { $count } of 8.
said-waste-shows = Waste shows { $card }.
said-sent-up = { $count } cards went up.
said-undone = Undone: { $move }.
said-holding = Holding { $card }.
said-nowhere = That card has nowhere to go.
said-no-moves = There is no legal move.

## Modes

mode-play = Play
mode-continue = Continue
mode-classic = Classic
    .note = Your own rules, as hard as you like.
mode-daily = Daily
    .note = One deal a day, the same for everyone. It gets harder through the week.
mode-zen = Zen
    .note = No clock, no score and no losses.
mode-timeattack = Time attack
    .note = As many wins as fit in ten minutes of play.
mode-challenge = Challenge
    .note = A ladder of ever harder deals, with no undo and no hints.
mode-practice = Practice
game-waiting = Waiting: { $game }
game-waiting-as-lost = Counts as lost until you continue: { $game }
game-on-table = On the table: { $game }
game-offered = From another device: { $game }
move-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
daily-today = Today
daily-result = Won in { $time }
daily-result-aided = Won with help in { $time }
daily-copy = Copy result
daily-catch-up = Catch up
daily-won-of = { $count } of 3 won
daily-points = { $score } points
daily-days =
    { $count ->
        [one] 1-day streak
       *[other] { $count }-day streak
    }
daily-longest = Your longest: { $count }
crown-one = One deal
crown-two = Two deals
crown-all = All three
trophy-bronze = Bronze
trophy-silver = Silver
trophy-gold = Gold
trophy-wins =
    { $count ->
        [one] 1 deal won this month
       *[other] { $count } deals won this month
    }
trophy-next-bronze =
    { $count ->
        [one] 1 more win for the bronze trophy
       *[other] { $count } more wins for the bronze trophy
    }
trophy-next-silver =
    { $count ->
        [one] 1 more win for the silver trophy
       *[other] { $count } more wins for the silver trophy
    }
trophy-next-gold =
    { $count ->
        [one] 1 more win for the gold trophy
       *[other] { $count } more wins for the gold trophy
    }
trophy-best = The gold trophy is yours!
trophy-cabinet = Trophy cabinet
trophy-none = Win { $count } daily deals of one month, and your first trophy will stand here. You can still win the days that you missed.
daily-share = Ferrous Solitaire daily: { $result }. Streak: { $count }.
calendar-title = Daily deals
calendar-day = Day
calendar-earlier = Month before
calendar-later = Month after
calendar-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekday =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
attack-best =
    { $count ->
        [one] Your best: 1 win
       *[other] Your best: { $count } wins
    }
attack-no-best = No wins yet
attack-none = No wins this time. Every deal in a run is an easy one, so have another go.
attack-is-best = That is as good as you have ever done!
attack-below-best = Well played. Can you beat your best?
attack-over = Time is up
attack-wins = Wins
attack-record = Your best
attack-again = Another run
attack-left = { $time } left
rung = Rung { $number }
challenge-rung = Rung { $number } of { $last }
challenge-next = Next rung
challenge-forbids = A challenge has no undo and no hints.
challenge-waits = This deal is your unfinished challenge, so the coach cannot help with it.
practice-begins = Practice: this game does not count.
practice-waits = This is practice, so it does not count. Your own game waits at Home.
practice-leave = Back to my game

## Reviews

review-open = Review
review-par =
    { $count ->
        [one] One move, par { $par }
       *[other] { $count } moves, par { $par }
    }
review-timeline = Timeline
timeline-winnable = Still winnable
timeline-lost = Lost
review-first = First
review-last = Last
review-position = Move { $number } of { $last }
review-played = You played
review-next = Next
review-play = Play
review-pause = Pause
review-back = Back
review-forward = Next
review-turn = Go to that moment
review-try = Try from here
review-copy = Copy this game
review-analysing = Analysing this game: { $number }%
review-won = A win!
    .note = Every move kept the win in reach. Step through the game to see it again.
review-lost = Move { $number } lost the game
review-better = Better
review-foreseeable = By the cards that you had seen, the better move wins { $better }% of the time, and yours { $played }%.
review-overlooked = That card was in plain sight, and safe to play.
review-in-sight = Every card was in sight, so this was not bad luck.
review-bad-luck = The cards that you had seen could not have told you.
review-still-winnable = You could still have won
review-undecided = I cannot tell where this game turned
review-undecided-after = It could certainly be won up to move { $number }. After that, I found neither a win nor a proof that there is none.
review-unreadable = That game cannot be replayed: { $cause }

## Sharing

share-title = Share
share-about = A deal, or a whole game, copies as one line of text. Whoever pastes it here gets the same deal to play, or the game to watch.
share-deal = Copy this deal
share-copied = Copied to the clipboard.
share-no-clipboard = This desktop has no clipboard that the game can use.
share-error-empty = There is no text on the clipboard.
share-error-toolong = The text on the clipboard is too long to be a game.
share-error-toomanymoves = A game of more than { $most } moves cannot be shared.
share-error-notagame = The text on the clipboard holds no game. A game starts with “ferrous1-”.
share-error-newerversion = That game comes from a newer version of Ferrous Solitaire.
share-error-stray = “{ $character }” does not belong in a game’s line. Copy it again.
share-error-cutoff = The end of that line is missing. Copy all of it.
share-error-damaged = Part of that line was changed, lost or added. Copy it again.
share-error-baddeal = That line names no deal.
share-error-badrules = That line’s rules are unknown.
share-error-illegal = Move { $number } of that game is illegal.
