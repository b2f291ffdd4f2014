### Every word that a player sees. A `.note` is the smaller explanation under a label.

## Numbers, dates, cards and keys

thousands = ,
decimal-mark = .
percent = { $number }%
hours-minutes = { $hours } h { $minutes } min
date = { $day } { $year }
day =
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
    }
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
court-letters = AJQK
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
action-more = More
more-verdict = Can I still win?
    .note = Counts as a hint
paused-title = Paused
new-deal = New deal
new-hand = New hand
by-number = By number
bar-winnable = Can be won
bar-unwinnable = Cannot be won
bar-unknown = Too hard to tell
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
figure-par = Coach’s par
figure-best-score = Best possible
money-amount = ${ $amount }
vegas-result = That hand came to { $hand }, so your bankroll is { $bankroll }.
deal = Deal { $number }
pasted-board = Pasted board
passes-left =
    { $count ->
        [0] No passes
        [one] Last pass
       *[other] { $count } passes
    }
table-draw = Draw
table-turn-over = Turn over
play-either = Play { $lower } or { $higher }
play-rank = Play { $rank }
streak-none = Start a streak
streak-in-a-row = in a row!
streak-next = Next card { $points }
streak-best = Best: { $count }
row-cleared = Row cleared
peak-cleared = Peak cleared
one-move-left = Careful, there’s only one move you can make now.
cells-full = All the cells are full.
deals-left =
    { $count ->
        [one] 1 deal
       *[other] { $count } deals
    }
which-card-title = Which card?
which-count-title = How many cards?
bring-back = Go back to it
replaced-by-deal =
    { $count ->
        [one] Here’s a new deal. You left deal { $deal } after one move.
       *[other] Here’s a new deal. You left deal { $deal } after { $count } moves.
    }
replaced-by-restart =
    { $count ->
        [one] Back to the start. You left your last try after one move.
       *[other] Back to the start. You left your last try after { $count } moves.
    }
replaced-board = You left the board that you had pasted.
replaced-run = Here’s a new run. You left the last one with { $time } to go.
replaced-counts-lost = That game counts as a loss.
game-waits = Your other game is saved. You’ll find it on the Home screen.
give-up-title = Give up this game?
give-up-loses =
    { $count ->
        [one] You’ve made one move. If you deal again, this game will count as a loss.
       *[other] You’ve made { $count } moves. If you deal again, this game will count as a loss.
    }
give-up-ends =
    { $count ->
        [one] You’ve made one move. Dealing again ends this game, but it won’t count as a loss.
       *[other] You’ve made { $count } moves. Dealing again ends this game, but it won’t count as a loss.
    }
give-up-keep = Keep playing
brought-back = Here’s your game, just as you left it.
sound-on = Sound on
sound-off = Sound off
light-next-on = { $game } now highlights the cards that the foundations need next.
light-next-off = The next cards are no longer highlighted.
close = Close
cancel = Cancel
browse = Browse…
browse-title = Choose a folder
browse-none = This desktop has no dialog to browse with. Please type or paste the path.

## Why a move is refused

refusal-gamewon = You’ve already won this game.
refusal-nothingtodraw = There are no cards left to draw.
refusal-nopassesleft = That was your last pass through the stock.
refusal-nothingtomove = There’s no card to move in that pile.
refusal-wrongcount = Only one card at a time can go there.
refusal-wrongtarget = You can’t put cards there.
refusal-needsking = Only a king can go in an empty column.
refusal-doesnotfit = The { $card } can’t go on the { $onto }.
refusal-notnext = The { $card } can’t go up yet. Each foundation is built in order.
refusal-notapair = The { $card } and the { $other } don’t add up to 13.
refusal-needspartner = The { $card } can only leave with a card that brings it to 13.
refusal-covered = That card is still covered.
refusal-celltaken = There’s already a card in that cell.
refusal-runtoolong =
    { $count ->
        [one] You can only move one card there for now. Free a cell or a column to move more.
       *[other] You can only move { $count } cards there for now. Free a cell or a column to move more.
    }
refusal-needlesscount = You only choose how many cards to move when they go to an empty column.
refusal-nostock = This game has no stock to draw from.
refusal-stockempty = There are no more cards to deal.
refusal-emptycolumn = Put a card in every empty column first, and then you can deal.
refusal-nothingtoundo = There’s nothing to undo yet.
refusal-nothingtoredo = There’s nothing to redo.
refusal-toomanymoves = This game has reached its limit of { $most } moves. You can undo some, or start a new game.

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
variant-pyramid = Pyramid
    .note = Pairs that make 13
variant-tripeaks = TriPeaks
    .note = Keep the streak alive
variant-yukon = Yukon
    .note = Move whole stacks
variant-russian = Russian
    .note = Yukon, but in suit
variant-easthaven = Easthaven
    .note = Deals to every column
variant-canfield = Canfield
    .note = Empty the reserve
variant-bakers-game = Baker’s Game
    .note = FreeCell, but in suit
variant-eight-off = Eight Off
    .note = Eight cells to spare
variant-seahaven = Seahaven
    .note = Ten short towers
variant-black-hole = Black Hole
    .note = No stock, no secrets
variant-forty-thieves = Forty Thieves
    .note = Two packs, one pass
variant-scorpion = Scorpion
    .note = Untangle four suits
variant-simple-simon = Simple Simon
    .note = Spider, all face up
variant-golf = Golf
    .note = A quick round
difficulty-any = Any
difficulty-limited = Needs unlimited passes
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
passes-vegas =
    { $count ->
        [one] Vegas allows one pass
       *[other] Vegas allows { $count } passes
    }
passes-limit =
    { $count ->
        [one] 1 pass
       *[other] { $count } passes
    }

## The menu

deal-number-title = Play a deal by number
deal-number-range = Type a number from 1 to { $last }.
deal-number-wrong = There’s no deal “{ $entry }”. Try a whole number from 1 to { $last }.
deal-number-play = Play
home-title = Home
home-name = Ferrous Solitaire
home-resume = Back to the table
home-help = Help
home-any-difficulty = Any difficulty
home-waiting =
    { $count ->
        [one] 1 game waiting
       *[other] { $count } games waiting
    }
home-offer = Have a look
options-of = Options for { $game }
options-waiting = These are for your next deal. The game that waits stays as it is: { $game }.
home-week = This week
home-goals-met = { $count } of 3 goals
library-title = All games
library-count = { $all } games
library-count-own = { $all }, and { $count } of your own
library-search = Find a game by its name
library-none = No game goes by that name.
library-odds = { $share } winnable
library-winnable = winnable
library-won = you won
library-best = your best
library-house-rules = House rules
library-own = Your games
    .note = Your own rules, saved
family-klondike = Klondike family
    .note = Dig out the hidden cards
family-freecell = FreeCell family
    .note = Every column face up
family-spider = Spider family
    .note = Build whole suits
family-pyramid = Quick games
    .note = Clear the table
make-title = Make a game
make-about = Pick any game, turn on some house rules, and choose “Save as my game”.
make-by-hand = You can also write one by hand, in { $path }
own-save = Save as my game
own-name = Name
own-name-taken = You already have a game of that name.
own-replace = Replace it
own-remove-sure = Yes, remove it
house-rules-clash = Those house rules don’t go together: { $cause }
house-cells =
    { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
house-roundthecorner = Kings meet aces
house-nocorner = Kings and aces apart
house-anycardfills = Any card fills gaps
house-kingsfill = Kings fill gaps
house-faceup = All face up
house-cardscomeback = Cards come back
house-cardsstayhome = No card comes back
house-anyrunmoves = Any run moves
house-dealanytime = Deal at any time
house-drawone = Draw one
house-passes =
    { $count ->
        [one] 1 pass
       *[other] { $count } passes
    }
house-unlimitedpasses = Unlimited passes
house-suits =
    { $count ->
        [one] 1 suit
       *[other] { $count } suits
    }
go-back = Back
choose-game = Game
other-games = Other games
done-all-home = { $count } of { $all } up
done-columns-cleared = { $count } of { $all } cleared
suits-home = { $count } of { $all } suits
new-game-of = New game of { $game }
tagline-daily = Five new deals a day
tagline-challenge = Climb the ladder
tagline-timeattack = Race for ten minutes
tagline-zen = Take your time

## Help

help-title = Rules and keys
help-rules = Rules
how-aim = Send every card up
    .note = Each suit has a pile of its own, its foundation. Build them all from ace to king, and you win.
how-aimfrombase = Send every card up
    .note = The first card on a foundation sets the rank that they all start with. Build each suit up from there, with the ace after the king. In the columns, a king goes on an ace.
how-aimwholesuits = Make whole suits
    .note = Build a suit down from the king to the ace in one column, and it flies off. Clear them all, and you win.
how-aimallaway = Get rid of every card
    .note = You win when no card is left in play.
how-aimclear = Clear the layout
    .note = You win when all the cards that were laid out are gone. Those in the stock and the waste can stay.
how-build-alternating-colours = Build down, red on black
    .note = Put a card on one that’s one higher and the other colour.
how-build-same-suit = Build down, in one suit
    .note = Put a card on the one that’s one higher in the same suit.
how-build-same-colour = Build down, red on red
    .note = Put a card on one that’s one higher, red on red or black on black.
how-build-any-suit = Build down, in any suit
    .note = Put a card on any card that’s one higher.
how-lift-top-card = One card at a time
    .note = Only the top card of a column can be played.
how-lift-run = Cards in order move together
    .note = Take any part of a run from its end. Any hidden card you uncover turns over.
how-lift-any = Any face-up card can move
    .note = All that lies on it goes along, in order or not. Any hidden card you uncover turns over.
how-lift-card-by-card = Free space lets you move more
    .note = Cards in order can move together: one card, plus one for each free cell. Every spare empty column that takes any card doubles that.
how-empty-any = Anything fills a gap
    .note = Any card can go in an empty column, along with the cards that can move with it.
how-empty-reserve = The reserve fills the gaps
    .note = An empty column gets the reserve’s top card by itself. Once the reserve is gone, any card can go there.
how-empty-nothing = Gaps stay empty
    .note = No card can go in an empty column.
how-neighbours = One higher or one lower
    .note = Play a card of any suit onto the pile if it’s one higher or one lower than the card there. Kings and aces aren’t neighbours.
how-neighbours-round-the-corner = One higher or one lower
    .note = Play a card of any suit onto the pile if it’s one higher or one lower than the card there. Kings and aces are neighbours too.
how-pairs = Make pairs of 13
    .note = Two cards leave together if they add up to 13. An ace is 1, a jack 11 and a queen 12. A king leaves alone.
how-covers = Only free cards play
    .note = A card is free once no other card lies over it. If it was hidden, it then turns over.
how-cells = Park cards in the cells
    .note = Each cell holds any one card until you need it. Keep as many free as you can.
how-reserve = Use up the reserve
    .note = The reserve’s top card can always be played. Nothing can be put on it.
how-draw = Draw when you’re stuck
    .note = Click the face-down pile, the stock, to turn cards onto the waste. You can play the top one.
how-drawtoplayon = Draw when you’re stuck
    .note = Click the face-down pile, the stock, for a new card to play onto.
how-drawfaceup = Two more cards are in play
    .note = You can use the top cards of both the stock and the waste. “Draw” moves the stock’s card to the waste.
how-deal = Deal when you’re stuck
    .note = Click the face-down pile, the stock, to deal a new card onto each column from the left, as far as the cards go.
how-gives-back = A card can come back down.
how-draws-three = Each draw turns three cards.
how-passes-unlimited = When the stock runs out, click its space to go round again.
how-passes-limited =
    { $count ->
        [one] You go through the stock only once.
       *[other] You can go through the stock { $count } times.
    }
how-empty-king = Kings fill the gaps
    .note = Only a king can go in an empty column, along with any cards on top of it.
how-lift-run-in-suit = Only one suit moves together
    .note = Cards in order move together only if they’re all the same suit. Cards that can’t come along are shaded.
how-dealtofullcolumns = Deal when you’re stuck
    .note = Click the face-down pile, the stock, to deal a new card onto every column. Fill any empty columns first.
help-pointer-klondike = Click the stock to draw. Right-click, or double-tap the table, to send up every card that the columns no longer need.
help-pointer-freecell = Press and hold a buried card to see all of it. Cards that the columns no longer need go up by themselves, unless you turn that off in Settings.
help-pointer-spider = A card you click goes onto its own suit if it can, or else onto another suit, or else to an empty column. Point at a very long column to spread it out.
help-pointer-building = Press and hold a buried card to see all of it. Point at a very long column to spread it out.
help-pointer-clearing = A card has only one place to go, so you never have to choose a target.
help-pointer-pairs = Click a card and then its partner, or drag one onto the other. A king leaves with one click. Click the stock’s card twice to draw it.
help-typing-klondike = To type a move, press the key for where the card is, then the key for where it should go. “{ $from } { $to }” moves from the third column to the fifth, “{ $waste } { $up }” from the waste to a foundation, and “{ $up } { $to }” brings a card back down.
help-typing-freecell = To type a move, press the key for where the card is, then the key for where it should go. “{ $from } { $to }” moves from the third column to the fifth, “{ $from } { $waste }” to a free cell, “{ $waste } { $to }” from the cells to the fifth column, and “{ $from } { $up }” to a foundation.
help-typing-spider = To type a move, press the key for where the card is, then the key for where it should go. “{ $from } { $to }” moves from the third column to the fifth. The tenth column is 0, and “{ $draw }” deals a new row.
help-typing-building = To type a move, press the key for where the card is, then the key for where it should go. “{ $from } { $to }” moves from the third column to the fifth. “{ $waste }” names the waste, the reserve or the cells, “{ $up }” the foundations, and “{ $draw }” uses the stock.
help-typing-clearing = A digit plays a card at once: “{ $from }” plays from the third pile or, where cards cover each other, the third free card from the left. “{ $draw }” draws, and “{ $up }” offers the cards that fit.
help-typing-pairs = The digits name the free cards from the left. “{ $from } { $to }” pairs the third with the fifth, “{ $from } { $waste }” pairs it with the stock’s or the waste’s card, and “{ $waste } { $waste }” pairs those two. “{ $waste } { $up }” removes a king there, and “{ $draw }” draws.
help-no-score = { $game } has no score. Play for the win, for your best time, or to match par: the fewest moves that the coach can find.
help-score-spider = You start with 500 points. Each move or deal costs 1, and each finished suit earns 100.
points-start = You start with: { $points }.
points-move = Each move: { $points }.
points-home = Each card, pair or suit that leaves: { $points }.
points-back = Taking a card back down: { $points }.
points-from-waste = A card from the waste to a column: { $points }.
points-turn-up = Turning over a hidden card: { $points }.
points-turn-over = Going through the stock again: { $points }.
points-streak = Each card in a row with no draw between: { $points }, and so on.
points-rows = Clearing each row, from the bottom: { $points }.
points-peaks = Clearing each peak in turn: { $points }.
points-timed = With the clock showing, you lose 2 points every 10 seconds, but a win earns a bonus for speed.
help-mouse = Mouse and touch
help-click-single = Drag cards, or click one to send it to its best place.
help-click-double = Drag cards, or double-click one to send it to its best place.
help-click-select = Drag cards, or click one and then click where it should go.
help-keys = Keys
help-cursor = You can also move around with the arrow keys. Enter picks cards up and puts them down. Press it twice on the same card to send that card to its best place.
help-coach = The coach can see the face-down cards. Whenever he has found a way to win, his hints lead you there, and he only calls a game lost when he’s sure. Taking a hint, asking whether you can still win and rewinding all count as help, and Statistics can show just the games you won without any. If the coach plays a game out for you, it counts as not won.
help-score-klondike = In Standard scoring, you get 10 points for sending a card to a foundation, 5 for playing one from the waste to a column, and 5 for turning over a hidden card. Taking a card back down costs 15. Going through the stock again costs 100 in draw one, and 20 from the fourth pass on in draw three. With the clock showing, you lose 2 points every 10 seconds, but a win earns a bonus for speed.
help-vegas = In Vegas scoring, you pay $52 of play money for the deck, and win $5 for each card on a foundation. You can go through the stock once in draw one, and three times in draw three.
action-draw = Draw or deal
action-sendup = Send safe cards up
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-why = Why this hint?
action-verdict = Can this still be won?
action-lightnext = Highlight the next cards
action-modes = Home
action-escape = Home, or back
action-copy = Copy this game
action-paste = Paste a game
action-newgame = New game
action-stats = Statistics
action-achievements = Achievements
action-looks = Looks
action-players = Players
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
action-readmoves = Read the possible moves

## Changing keys

keys-title = Keys
keys-about = Choose an action, then press the key you’d like for it. Esc, Enter, Space, Tab and the arrow keys can’t be changed.
keys-press = Press the key you’d like to use. You can hold { $command } with it.
keys-reset = Restore the usual keys
keys-taken = { $key } is already used for “{ $action }”.
keys-no-key = The game can’t use “{ $key }” as a key.
keys-no-action = There’s no action called “{ $name }”.
keys-ignored = One of your keys in settings.json was skipped. { $problem }

## A win

won-title = You won!
won-best = New best
won-badges =
    { $count ->
        [one] New badge
       *[other] New badges
    }
won-bonus = Your score includes a speed bonus of { $points }.
won-repeat = You’ve won this deal before. It still counts as a win, but not towards XP, personal bests, goals or your winning streak.
won-trivial = These rules ask so little that a win earns no XP.
same-deal = Same deal again
back-to-classic = Back to Classic
best-streak = That’s { $count } wins in a row, your longest streak yet!
level-up = You’ve reached level { $number }!
level-up-look = You’ve reached level { $number }, and there’s a new look to try!
xp = +{ $count } XP
xp-win = Win
xp-speed = Speed
xp-draw-three = Draw three
xp-suits = More suits
xp-no-undo = No undo
xp-goal = Weekly goal

## Settings

settings-title = Settings
setting-next-deal = Changes here start with your next deal.
setting-smaller = Make everything smaller
setting-larger = Make everything larger
settings-rules = Rules
settings-play = Play
settings-coach = Coach
settings-display = Display
settings-sound = Sound
setting-click = Play a card by
    .note = You can always drag cards, too.
click-single = Clicking
click-double = Double-clicking
click-select = Picking, then placing
setting-auto-safe = Send safe cards up in { $game }
    .note = Cards that the columns no longer need go to the foundations by themselves.
setting-light-next = Highlight the next cards in { $game }
    .note = Makes it easy to spot the four cards that the foundations need next.
setting-auto-finish = Finish the game for me
    .note = Once the win is certain, the last cards go up for you.
setting-winnable = Deal only games that can be won
    .note = Turn this off for purely random deals, which can’t always be won.
setting-winnable-vegas = Do that in Vegas too
    .note = Vegas is usually played with random deals.
setting-verdict = Always show whether I can still win
    .note = The answer stays in the top bar as you play. This counts as help.
setting-guard = Warn me when a move loses the game
    .note = The coach tells you straight away, and offers to undo it. This counts as help.
setting-never-peek = Hints never peek
    .note = Hints use only the cards you’ve seen, so they won’t always lead to a win.
setting-clock = Show the clock
    .note = Time only affects your score if the clock is showing when you start a game.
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
    .note = Cards and screens change instantly, and wins skip the celebration.
setting-left-handed = Left-handed layout
    .note = The stock and the foundations change sides.
setting-keys = Change keys…
setting-looks = Choose the cards and the table…

## Looks

looks-title = Looks
looks-deck = Decks
looks-back = Backs
looks-table = Tables
looks-celebration = Wins
looks-next = Next to unlock: { $name }, at level { $number }
looks-locked = { $name } is yours at level { $number }
setting-english-courts = J, Q and K on the court cards
picture-open = Use my own picture…
picture-title = Your own picture
picture-file = Picture
    .note = A PNG or JPEG file. The game keeps a copy, cropped to fit.
picture-use = Use this picture
picture-error-nopath = Please choose a picture, or type its path.
picture-error-toolarge = That picture is too large. Please choose one of up to { $bytes } MB and { $pixels } megapixels.
picture-error-notapicture = That isn’t a PNG or JPEG picture, or it’s damaged.
picture-error-disk = That picture couldn’t be copied: { $cause }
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
back-hive = Hive
back-koi = Koi
back-aurora = Aurora
back-peacock = Peacock
back-cathedral = Cathedral
back-moth = Moth
back-phoenix = Phoenix
back-own = Yours
table-felt = Felt
table-midnight = Midnight
table-slate = Slate
table-claret = Claret
table-walnut = Walnut
table-leather = Leather
table-lagoon = Lagoon
table-damask = Damask
table-marble = Marble
table-nebula = Nebula
table-own = Yours
celebration-surprise = Surprise me
celebration-cascade = Cascade
celebration-wheel = Wheel
celebration-fireworks = Fireworks
celebration-heart = Heart
celebration-wave = Wave
celebration-fountain = Fountain
celebration-spiral = Spiral
celebration-rain = Rain

## Statistics

stats-title = Statistics
stats-by-game = By game
stats-together = Together
stats-won-of = { $won } of { $played } won
stats-any-mode = All modes
stats-any-draw = Any draw
stats-any-suits = Any suits
stats-mode = Mode
stats-any-scoring = Any scoring
stats-unaided = Wins without help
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
reviews-title = How well you play
habits-title = Habits that cost you most
habits-none = None so far.
habit-times =
    { $count ->
        [one] once
       *[other] { $count } times
    }
losses-foreseeable = Avoidable
losses-bad-luck = Bad luck
losses-never-winnable = Never winnable
losses-still-winnable = Left too soon
losses-pending = Games still to check: { $number }.
losses-undecided = Games the coach couldn’t work out: { $number }.
losses-latest = This covers your last { $number } games.
plot-accuracy = Your accuracy, game by game
review-usually = Usually { $share }
stats-rung = Rung
stats-best-days = Most days in a row
stats-best-run = Best run
stats-none = None yet
stats-empty = No games here yet. Each one shows up once you win it or give it up.
stats-recent = Recent games
stats-history = All games…
history-title = All games
history-loading = Loading your games: { $number }%
history-unreadable = Your past games can’t be read just now. They’ve been left untouched, and the game will keep trying.
history-page = Page { $number } of { $last }
history-newer = Newer
history-older = Older
history-oldest = Oldest
stats-reset = Reset statistics…
stats-export = Export…
export-title = Export your games
export-about = This writes every finished game to a new CSV file, which any spreadsheet can open.
export-folder = Folder
export-save = Export
export-failed = The games couldn’t be exported. { $cause }
export-exists = { $path } already exists. Please choose another name, or a folder.
export-done =
    { $count ->
        [one] 1 game is in this file:
       *[other] { $count } games are in this file:
    }
plot-winrate = Your recent win rate, game by game
plot-wintimes = How long your wins took
plot-rate-at = At game { $count }, your win rate was { $rate }%.
plot-wins-from =
    { $count ->
        [one] One win took { $time }, or up to 30 seconds more.
       *[other] { $count } wins took { $time }, or up to 30 seconds more.
    }
plot-wins-beyond =
    { $count ->
        [one] One win took { $time } or longer.
       *[other] { $count } wins took { $time } or longer.
    }
result-won = Won
result-aided = Won with help
result-lost = Not won
result-under-way = Under way
reset-title = Reset statistics?
reset-warning = This clears every game so far from your statistics, here and on any device you sync with. You’ll keep your level and achievements. It can’t be undone.
reset-keep = Keep them
reset-confirm = Reset

## Progress

progress-title = Achievements
progress-goals = This week’s goals
progress-earned = { $earned } of { $all } earned
shelf-milestones = Klondike: milestones
shelf-skill = Klondike: skill
shelf-modes = Klondike: modes
shelf-shared = All games
shelf-secrets = Klondike: secrets
measure-games = { $done } of { $target } games played
measure-wins = { $done } of { $target } games won
measure-streak = Best so far: { $done } of { $target } wins in a row
measure-drawthreewins = { $done } of { $target } wins in draw three
measure-score = { $done } of { $target } points from wins
measure-level = Level { $done } of { $target }
measure-dailystreak = Best so far: { $done } of { $target } days in a row
measure-zenwins = { $done } of { $target } wins in Zen
measure-bestrun = Best so far: { $done } of { $target } wins in one run
measure-rung = Highest rung won: { $done } of { $target }
measure-dealsinaday = Best so far: { $done } of { $target } deals in a day
measure-gameswon = { $done } of { $target } different games won
measure-puzzlessolved = { $done } of { $target } puzzles solved
measure-puzzlestreak = Best so far: { $done } of { $target } in one streak
measure-mistakesputright = { $done } of { $target } mistakes put right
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
goal-drawonewins = Win { $count } games, in anything but draw three
goal-drawthreewins =
    { $count ->
        [one] Win a game of draw three, Spider with 2 or 4 suits, or another game on Hard or Expert
       *[other] Win { $count } games of draw three, Spider with 2 or 4 suits, or another game on Hard or Expert
    }
goal-noundowins =
    { $count ->
        [one] Win a game without undoing a move
       *[other] Win { $count } games without undoing a move
    }
goal-unaidedwins = Win { $count } games without help
goal-fastwins =
    Win { $count ->
        [one] a game
       *[other] { $count } games
    } in under five minutes
achievement-secret = A secret
    .note = Keep playing, and you may come across it.
achievement-firstwin = First win
    .note = Win a game of Klondike.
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
    .note = Collect 100,000 points across all your wins.
achievement-intheblack = In the black
    .note = End a Vegas game with a profit.
achievement-breakthebank = Break the bank
    .note = Win a Vegas game.
achievement-tempered = Tempered
    .note = Reach level 10.
achievement-fullweek = A full week
    .note = Meet all three weekly goals in the same week.
achievement-brisk = Brisk
    .note = Win in under three minutes.
achievement-lightning = Lightning
    .note = Win in under 90 seconds.
achievement-noregrets = No regrets
    .note = Win without undoing a move.
achievement-onepass = One pass
    .note = Win without going through the stock a second time.
achievement-stepback = One step back
    .note = Win after taking a card back from a foundation.
achievement-purist = Purist
    .note = Win a game of draw three with no undo and no help.
achievement-hardwon = Hard won
    .note = Win a Classic game on Hard or Expert.
achievement-experthand = Expert hand
    .note = Win a Classic game on Expert with no help.
achievement-daybreak = Daybreak
    .note = Win a daily deal.
achievement-sevensuns = Seven suns
    .note = Win a daily deal for 7 days in a row.
achievement-fullmoon = Full moon
    .note = Win a daily deal for 30 days in a row.
achievement-stillwater = Still water
    .note = Win a game of Klondike in Zen.
achievement-stonegarden = Stone garden
    .note = Win 25 games of Klondike in Zen.
achievement-againsttheclock = Against the clock
    .note = Win 2 games of Klondike in one time attack.
achievement-whirlwind = Whirlwind
    .note = Win 5 games of Klondike in one time attack.
achievement-foothold = Foothold
    .note = Win rung 5 of the Klondike challenge.
achievement-highclimber = High climber
    .note = Win rung 25 of the Klondike challenge.
achievement-summit = Summit
    .note = Win the last rung of the Klondike challenge.
achievement-nightowl = Night owl
    .note = Win between midnight and four in the morning.
achievement-comeback = Comeback
    .note = Win after five losses in a row.
achievement-timetraveller = Time traveller
    .note = Win a game after undoing 25 moves or more.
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
    .note = Win FreeCell without ever using more than two cells at once.
achievement-convoy = Convoy
    .note = Win FreeCell after moving eight cards or more at once.
achievement-masterkey = Master key
    .note = Win FreeCell on Expert with no help.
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
    .note = Win Spider with two or four suits, with no undo and no help.
achievement-topoftheweb = Top of the web
    .note = Win the last rung of the Spider challenge.
achievement-firststone = First stone
    .note = Win a game of Pyramid.
achievement-stonemason = Stonemason
    .note = Win 25 games of Pyramid.
achievement-pharaoh = Pharaoh
    .note = Win 100 games of Pyramid.
achievement-onesitting = One sitting
    .note = Win Pyramid without turning the waste over.
achievement-cleansweep = Clean sweep
    .note = Win Pyramid with no card left in the stock or the waste.
achievement-sphinx = Sphinx
    .note = Win Pyramid on Expert with no help.
achievement-capstone = Capstone
    .note = Win the last rung of the Pyramid challenge.
achievement-basecamp = Base camp
    .note = Win a game of TriPeaks.
achievement-mountaineer = Mountaineer
    .note = Win 25 games of TriPeaks.
achievement-ridgerunner = Ridge runner
    .note = Win TriPeaks after a streak of 12 cards.
achievement-avalanche = Avalanche
    .note = Win TriPeaks after a streak of 18 cards.
achievement-lightpack = Light pack
    .note = Win TriPeaks with 8 cards or more left in the stock.
achievement-thinair = Thin air
    .note = Win TriPeaks on Expert with no help.
achievement-threeflags = Three flags
    .note = Win the last rung of the TriPeaks challenge.
achievement-fullhouse = Full house
    .note = Win all five of a day’s deals.
achievement-sampler = Sampler
    .note = Win 5 different games.
achievement-globetrotter = Globetrotter
    .note = Win 10 different games.
achievement-polymath = Polymath
    .note = Win all 17 games.
achievement-eureka = Eureka
    .note = Solve a puzzle.
achievement-puzzler = Puzzler
    .note = Solve 100 puzzles.
achievement-wildfire = Wildfire
    .note = Solve 10 puzzles in one streak.
achievement-lessonlearned = Lesson learned
    .note = Put right 5 mistakes of your own.
achievement-graduate = Graduate
    .note = Earn every star of one game’s course.

## Saving

notice-no-folder = There’s no data folder on this system, so your games won’t be saved. To choose one, start the game with --data-dir.
notice-cannot-save = The game can’t save to { $path }: { $cause }.
notice-no-answer = The disk is taking too long to respond.
notice-saving-stopped = Sorry, a fault in the game has stopped it saving ({ $cause }). Saving will work again the next time you open it.
notice-saving-again = Saving is working again, and everything is up to date.
notice-unreadable = { $file } can’t be read just now: { $cause }. The game will leave it untouched and keep trying. Whatever you do in the meantime is kept.
notice-recovered = Your saved games are back. Any that aren’t on the table are waiting on the Home screen.
notice-damaged = { $file } couldn’t be read ({ $cause }), so it’s been kept aside as { $kept }.
notice-newer = { $file } comes from a newer version of the game, so it’s been kept aside as { $kept }.
notice-comments = { $file } has been saved again without its comments. You’ll still find them in { $kept }.
notice-unknown-games = { $file } counts games that aren’t in your history, so it’s been kept aside as { $kept }.
notice-damaged-history =
    { $count ->
        [one] One line of your game history is damaged. The game skips it, but leaves it in the file.
       *[other] { $count } lines of your game history are damaged. The game skips them, but leaves them in the file.
    }
notice-bad-setting = “{ $key }” in settings.json has a value the game can’t use, so it was skipped. It can be: { $allowed }.
notice-unknown-setting = “{ $key }” in settings.json isn’t a setting, so it was skipped. Did you mean “{ $nearest }”?
notice-bad-keys = “keys” in settings.json was skipped. Please write it like { $example }, with up to { $most } actions, and up to { $length } characters in each name or key.
notice-bad-line = Line { $cause } of { $file } couldn’t be read. Please check its quotes, colon and braces. Your other settings still apply, and the old file is kept as { $kept }.
notice-copy-joined = The games in { $file } have been added to your history.
notice-two-players = { $file } names a different player, so the conflict copies in the data folder haven’t been added. If both players are you, delete that file.
notice-imported =
    { $count ->
        [one] Your statistics from one game have been imported.
       *[other] Your statistics from { $count } games have been imported.
    }
won-elsewhere = You’ve already won this game on another device.
sign-unsaved = Not saved
sign-stopped = Something has stopped
sign-synced = Synced
sign-sync-waits = Not synced. The game keeps trying.
sign-sync-partial = Not everything is synced. Click to see why.
sign-sync-asks = Sync is waiting for your answer
sign-sync-stopped = Sync has stopped. Click to see why.
trouble-unsaved = Your latest moves aren’t saved
    .note = You can keep playing. Nothing is lost while the game stays open, and it will save as soon as it can.
trouble-quitting = Quit without saving?
    .note = If you quit now, you may lose your latest games. You can free up some space or fix the problem and try again, or save them in another folder.
trouble-over = Everything is saved
    .note = Saving is working, and everything is up to date.
trouble-stopped = Part of the game has stopped
    .note = Your games are saved. Close the game and open it again to get everything working.
trouble-stopped-job = This has stopped working: { $job } ({ $cause }).
trouble-tried = Still no luck after { $count } tries.
trouble-again = Try again
trouble-elsewhere = Save elsewhere…
trouble-quit = Quit anyway
job-sync = sync
job-coach = the coach
job-review = reviewing games
job-puzzles = puzzles
job-dealer = finding deals that can be won
job-pictures = drawing the cards
job-sound = sound
job-timer = the timer that keeps the window up to date
job-screenreader = the link to the screen reader
job-secondcopy = bringing this window to the front when you open the game again
job-signals = closing the game when the system asks
job-clipboard = pasting
job-chooser = choosing a file or a folder
job-players = changing players
mishap-crash = Something went wrong the last time that you played. A report is in { $path }
mishap-graphics = The graphics driver stopped, so the game opened again. Your game is as you left it.
failure-keyboard = Ferrous Solitaire cannot start: the keyboard library, libxkbcommon-x11, is missing.
failure-window = Ferrous Solitaire cannot start: a library for X11 or Wayland is missing.
failure-display = Ferrous Solitaire cannot start: there is no display. Start it from a desktop, where DISPLAY or WAYLAND_DISPLAY names one. To run it unseen, use xvfb-run.
failure-graphics-windows = Ferrous Solitaire cannot draw its window: no graphics driver for Direct3D 12 or Vulkan works. Your games are saved. Install the latest driver from Windows Update or from the maker of your graphics chip, then restart the computer.
failure-graphics-mac = Ferrous Solitaire cannot draw its window: Metal is not working on this Mac. Your games are saved. Install any update in System Settings, under Software Update, then restart the Mac.
failure-graphics-linux = Ferrous Solitaire cannot draw its window: no graphics driver for Vulkan works. Your games are saved. Mesa’s Vulkan drivers work even without a graphics card.
failure-in-use = Ferrous Solitaire is already running with the games in { $path }, perhaps on another computer. Close it there, then start it again.
failure-crash = Ferrous Solitaire has met an error and must close. Start it again to carry on.
failure-crash-logged = Ferrous Solitaire has met an error and must close. Start it again to carry on. A report is in { $path }
failure-install = To install what is needed, run this in a terminal: { $command }
failure-details = Details: { $cause }
elsewhere-title = Save elsewhere
    .note = The game will make a new folder in the place you choose, with all your games, your history and your settings.
elsewhere-folder = Folder
    .note = Choose one on a drive that has room, such as a USB stick.
elsewhere-save = Save
elsewhere-saving = Saving…
elsewhere-failed = Sorry, that didn’t work. { $cause }
elsewhere-done = Saved in a new folder
    .note = Copy the files from this folder into the game’s usual data folder. Or start the game with --data-dir followed by this folder.

## The coach

move-draw = Draw from the stock
move-deal = Deal a new row
move-recycle = Turn the waste over
moved-card = the { $card }
moved-run = the run headed by the { $card }
moved-group = the group headed by the { $card }
move-up = Send the { $card } up
move-onto = Move { $cards } onto the { $onto }
move-copy-onto = Move { $cards } from column { $from } onto the { $onto } in column { $column }
move-to-empty = Move { $cards } to empty column { $column }
move-copy-to-empty = Move { $cards } from column { $from } to empty column { $column }
move-to-cell = Move the { $card } to a cell
move-pair = Pair the { $card } with the { $other }
move-remove = Remove the { $card }
move-play = Play the { $card }
move-draw-toward = Draw until you reach the { $card }
reason-turnscard = That turns over a hidden card, so you have one more to play with.
reason-turnsdeepest = That turns over a card in the deepest pile, where the most are still hidden.
reason-turnslast = That turns over the column’s last hidden card, so you can see how to clear it.
reason-safetogoup = It’s safe, as the columns don’t need it any more.
reason-letsgoup = Then the { $card } can follow it up.
reason-buildsfoundation = Every card has to go up in the end, and this is a good time for this one.
reason-freescolumnfor = That frees a column for { $cards }.
reason-freescolumn = That frees a column for a king.
reason-emptiescolumn = That gives you an empty column, and with it more room to move.
reason-emptiesanother = That gives you { $count } empty columns, so you can shift more cards to get at those beneath.
reason-uncovers = That frees the { $card }, so that you can build on it or move it later.
reason-uncoversfor = That uncovers the { $card }, which the { $other } is waiting for.
reason-stepstowardturn = That helps you move { $cards }, which will turn over a hidden card.
reason-leavesroomfor = Then { $cards } can go on the card you uncover.
reason-makesplacefor = That gives { $cards } somewhere to go.
reason-offersplaceto = That brings in a card that the { $card } is waiting for.
reason-preparesturn = Then you can move { $cards } and turn over a hidden card.
reason-bringswithinreach = That changes which cards come up as you draw, so you can reach the { $card }.
reason-startscolumn = The king starts a new column to build on.
reason-buildscolumn = Play it before the next draw covers it, and you have one more card to build on.
reason-takesbackfor = Bringing it back down gives { $cards } somewhere to go.
reason-takesback = You’ll need this card in the columns for a while, to make other moves possible.
reason-drawstoward = Keep drawing to reach the { $card }, which you’ll be able to play.
reason-drawstogoup = Keep drawing to reach the { $card }, which can go up.
reason-drawstoplay = Keep drawing to reach the { $card }, which goes with the { $other }.
reason-recyclestoward = Go through the stock again to reach the { $card }, which you’ll be able to play.
reason-drawsunseen = The stock has cards that you haven’t seen, and one of them may give you a move.
reason-drawsforholder = You’re hoping for a card that can take { $cards }, so that you can turn over a hidden card.
reason-drawsforking = You’re hoping for a king to fill an empty column.
reason-waitswith = Leave { $cards } for now. You’ll get more cards up that way.
reason-spider-completessuit = That finishes a whole suit, from king to ace!
reason-spider-turnsinsuit = That does two jobs: it turns over a hidden card, and makes a run of { $count } in one suit.
reason-spider-turnsonownsuit = That turns over a hidden card without mixing suits, and leaves only { $count } to go in that column.
reason-spider-turnsoffsuit = That mixes two suits, but it’s worth it to turn over a hidden card, with only { $count } to go in that column.
reason-spider-turnswithcolumn = That uses up an empty column, but it’s worth it to turn over a hidden card.
reason-spider-emptiesinsuit = That gives you an empty column to work with, and a longer run in one suit as well.
reason-spider-buildsinsuit = That makes a run of { $count } in one suit, which moves as one.
reason-spider-buildsonking = That puts { $count } of the suit’s 13 cards in place, from the king down.
reason-spider-changessuit = That swaps a mixed run for a run of { $count } in one suit, which you can move.
reason-spider-buildsanduncovers = That makes a longer run, and uncovers the { $card } for you to build on next.
reason-spider-buildsandfrees = That makes a longer run, and frees { $cards } to move next.
reason-spider-tidiesbeforedeal = That joins up cards of one suit before the next row covers them.
reason-spider-fillsfordeal = Every column needs a card before you can deal.
reason-spider-fillsoneof = You can’t deal until each of the { $count } empty columns has a card.
reason-spider-stepstowardsuit = That helps you finish a suit in { $count } moves, counting this one.
reason-spider-stepstowardemptycolumn = That brings you closer to emptying a column.
reason-spider-stepstowardbuilding = That helps you get { $cards } onto its own suit.
reason-spider-borrowscolumn = You’re only borrowing the empty column. You’ll get it back.
reason-spider-shiftscolumn = That leaves a different column empty, ready for the cards that come next.
reason-spider-deals = No move turns over a card or makes a longer run right now, so you need new cards.
reason-spider-dealswithnomove = Nothing can move, so only new cards can get you going again.
reason-spider-dealspast = You could move { $cards }, but I’d rather have the new cards land on the columns as they are.
reason-freecell-freescell = That frees a cell for the next card that’s in your way.
reason-freecell-uncoverstogoup = That uncovers the { $card }, which can then go up.
reason-freecell-digsfor = That helps you dig out the { $card }, which its foundation needs soon.
reason-freecell-stepstowardemptycolumn = That brings you closer to emptying this column.
reason-freecell-shortensrun = With fewer cards on top, { $cards } can move in one go.
reason-freecell-buildsrun = That puts more cards in order without using a cell.
reason-general-playsreserve = That works down the reserve, where cards are hardest to reach.
reason-general-uncoverstomove = That uncovers the { $card }, so that you can move it too.
reason-general-putsinorder = That puts more cards in order, so that fewer are in the way.
reason-general-makesroomtomove = That clears the way for moving { $cards }.
reason-general-streak = From here, a streak of { $count } cards is in sight.
reason-general-leadsto = Then you can take the { $card } as well.
reason-general-uncoverstotake = That uncovers the { $card }, which you can take before long.
reason-general-uncoverspartner = That uncovers the { $card }, which pairs with the { $other }.
reason-general-uncoversforlater = That frees the { $card }, ready for when a card turns up to go with it.
reason-general-addsrank = That brings the { $card } into play, a rank that you don’t have yet, so more cards will fit.
reason-general-pickstoturn = Take this one and not the { $card }, as it turns over more that’s hidden.
reason-general-pickstouncover = Unlike taking the { $other }, that frees the { $card }.
reason-general-savesforpartner = Save the { $card } for the { $other }, which is still buried.
reason-general-savesforneighbour = Leave the { $card } for now. It can link up with the { $other }, which is still buried.
reason-general-keepsforstreak = Taking the { $card } now leads nowhere, so draw, and keep it for a longer streak.
reason-general-savesforlater = You could take the { $card }, but I’d draw, and keep it to go with a later card.
reason-general-drawsforpartner = There’s no pair to take. You’re hoping for a partner for the { $card }.
reason-general-drawsforstreak = Nothing goes on the { $card }, so you need a new card to start a streak from.
reason-general-kingalone = A king leaves by itself, so it costs you no other card.
reason-general-nearsturn = That brings you closer to turning over a hidden card.
reason-general-nearscard = That leaves less on top of the { $card }, so it will come into play sooner.
reason-general-clearspeak = That finishes off a whole peak!
reason-general-wins = That clears the last of the cards, and wins the game!
reason-general-clearscard = This card has to be cleared too, and another chance may not come.
reason-general-thinsstock = That leaves fewer cards in your way in the stock and the waste.
principle-hiddencards = Every card you turn over can open up new moves, so that’s usually worth the most. Still face down: { $count }.
principle-deepestfirst = The deepest pile takes the longest to open up, so it pays to start on it early.
principle-safecards = A card is only worth keeping down while a lower card needs it to lie on. After that, it’s just in the way.
principle-goingup = A card that goes up is out of your way, but the columns can no longer build on it. Here, I think that’s a good trade.
principle-buriedcards = Foundations are built in order, so one buried card holds up all the rest of its suit.
principle-emptycolumns = An empty column takes any card, so it lets you dig down and put cards in order.
principle-kingcolumns = Only a king can fill an empty column, and a king fits on no other card, so each needs the other.
principle-places = A card stays stuck until there’s a place for it. Look at what each stuck card needs, and work towards that.
principle-order = Cards that are in order don’t block each other, so the more you put in order, the less there is to untangle.
principle-freecells = Each free cell is a place to park a card, so keep as many free as you can. Free now: { $count }.
principle-runsinsuit = Only a run in one suit moves together. The longer it is, the more cards you can move with a single free place.
principle-wholesuits = A finished suit leaves the table, and the room that it frees makes the rest easier.
principle-deals = New cards land on top of your columns, so it matters how you leave them. Cards left to deal: { $count }.
principle-freedraws = Drawing changes nothing in the columns, and you can go through the stock again, though that may cost points.
principle-limiteddraws = Your draws are limited, so look for a useful move before each one. Cards in the stock: { $count }.
principle-wastecards = A card in the waste is only in reach while it’s on top. Coming back for it can take a whole pass, if you get one.
principle-drawthree = Drawing three at a time only lets you play every third card. Taking one out shifts all those after it.
principle-takingback = A card on a foundation isn’t gone for good. It can come back to hold a card that has nowhere else to go.
principle-reserve = The reserve only gives you one card at a time, and a card that you need may be at the bottom, so start on it early.
principle-vegas = Vegas pays for the cards that are up at the end, so it can be worth holding one back to get more up later.
principle-streaks = Each card you take decides which can come next, so look a few cards ahead before you start.
principle-equalcards = Two cards of one rank do the same job now, so choose by what each one has under it.
principle-partners = Each card has only a few others that it can go with, and each of those can be used only once.
principle-cardsinplay = The more cards you can reach, the better your chance of having a next move.
principle-clearing = You only win by clearing every card of the layout. Left to clear: { $count }.
coach-name = Coach
coach-says = Coach: { $words }
welcome-first = Welcome! Your game of { $game } is ready.
welcome-game = New to { $game }?
welcome-offer = Start whenever you like, or let me walk you through the first moves of a practice deal.
welcome-rules = You can start right away, or have a look at the rules first.
guide-offer = The quickest way to learn is to play. I can walk you through the first moves of a practice deal, while your own game waits.
guide-start = Show me how
guide-stop = Stop the lesson
guide-step = { $number } of { $last }: { $move }.
guide-done = That’s all there is to it!
    .note = Finish this deal if you like, and ask me for a hint at any time.
tip-stuck = Not sure what to do?
    .note = Ask me for a hint at any time, and I’ll show you a good move and why.
guide-real-game = Play a real game
verdict-look = See the cards
vegas-profit = You beat the house!
vegas-over = The hand is over
figure-home = Cards up
figure-cleared = Cards cleared
figure-suits = Suits finished
hint-another = Another idea
hint-why = Why?
hint-no-other = That’s my only idea here.
hint-none = I don’t have a move to suggest.
    .note = None of the moves I can see would help you.
hint-no-way = I see no way forward.
    .note = The best I can find soon runs out of moves.
hint-trap = “{ $move }” looks good, but it’s a trap: you can’t win after that.
hint-trap-draw = Drawing now looks harmless, but it’s a trap: you can’t win after that.
hint-then-watch = This is only a preview of how I would go on.
guard-lost =
    { $count ->
        [one] Oh dear, that move cost you the win.
       *[other] Oh dear, the win slipped away { $count } moves ago.
    }
guard-undo = Undo it
guard-move = There’s no way to win after “{ $move }”.
losing-move = This is where it went wrong: “{ $move }”.
verdict-thinking = Thinking…
    .note = This is a tricky one. Feel free to keep playing while I think.
verdict-winnable = You can still win!
    .note = My hints will lead you there. Or choose “Show me” and I’ll play it out for you, but then it counts as not won.
verdict-unknown = I can’t tell yet
    .note = I haven’t found a way to win, but I can’t rule one out. Ask me again in a few moves.
verdict-unwinnable = This game can’t be won
    .note = You still have moves, but I’m afraid none of them leads to a win.
verdict-dead-end = No useful moves left
    .note = I’m afraid this game can’t go any further.
verdict-no-moves = No moves left
stuck-review = See what went wrong
stuck-stock = I’ve been through the stock, and nothing in it gets you any further.
stuck-columns = I’m afraid no move gets you any further from here.
verdict-played-out = That’s how it’s done
    .note = I played this one out for you, so it counts as not won.
verdict-show = Show me
verdict-play = Play on
verdict-rewind = Rewind
verdict-review = What went wrong?
verdict-restart = Restart
rewind-looking = I’m looking for the last point where you could still win…
rewind-moves =
    { $count ->
        [one] You could still have won one move ago.
       *[other] You could still have won { $count } moves ago.
    }
rewind-proven =
    { $count ->
        [one] I do know that you could have won one move ago.
       *[other] I do know that you could have won { $count } moves ago.
    }
rewind-neverwinnable = Nobody could have won this deal.
rewind-unknown = I couldn’t find an earlier point where you could win.
rewound = From here, you can still win.
showing = Here’s how to win it. Click anywhere to stop.

## Sync

sync-title = Sync
sync-about = Keep your games the same on all your devices, through a server that you or a friend run. With no server, choose Shared folder. Sync is optional.
sync-way = How to sync
sync-server = Server
sync-folder = Shared folder
sync-folder-about = Choose a folder that all your devices share, such as one in Syncthing, Dropbox or iCloud, or on a network drive. You need no account. Each player needs a folder of their own.
sync-folder-path = Folder
sync-folder-use = Use this folder
sync-folder-stop = Stop using it
sync-folder-others = On each of your other devices, choose the same folder.
sync-folderchosen = Your games now sync through the shared folder.
sync-folderstopped = The shared folder is no longer used. Its files and your games stay.
sync-show-password = Show the password
sync-devices = Devices…
sync-sign-in = Sign in
sync-create = Create account
sync-address = Server address
sync-name = Name
sync-password = Password
sync-invite = Invite code
    .note = Ask whoever runs the server, or leave this empty if you don’t need one.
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
sync-switch = This player last synced with { $from }, and { $to } is another account.
sync-other-account = { $to } already has games, and they aren’t the ones on this device.
sync-other-folder = { $path } already holds games, and this player doesn’t have them.
sync-new-player = Is this someone else? Add them as a player, with games and settings of their own.
sync-merge-about = If all these games are yours, you can merge them into one history. That can’t be undone.
sync-merge = Merge my games
sync-unfinished-refused = The server didn’t take your unfinished games, so they stay on this device. Your account may be full, or the server may need an update.
sync-refused =
    { $count ->
        [one] The server wouldn’t accept one item, so it stays on this device: { $reason }
       *[other] The server wouldn’t accept { $count } items, so they stay on this device: { $reason }
    }
sync-stopped = Sync has stopped. { $error }
sync-signedin = You’re signed in.
sync-signedout = You’re signed out. Your games stay on this device.
sync-passwordchanged = Your password has been changed.
sync-accountdeleted = Your account has been deleted. Your games stay on this device.
account-password = Change password
    .note = You’ll need to sign in again on your other devices.
account-mistyped = The two new passwords don’t match.
account-delete = Delete account
    .note = This removes your account and all its games from the server, for good. Each of your devices keeps its own history.
sync-error-badaddress = That doesn’t look like a server address. Try something like solitaire.example.org.
sync-error-insecureaddress = Plain http could let others see your password, so it only works on this computer or a private network. Please use https.
sync-error-unreachable = The game can’t reach the server. Please check the address and your connection. Your games are safe on this device.
sync-error-nothttps = That server doesn’t use https. If it’s on your own network, put http:// before its address.
sync-error-certificate = The server’s certificate isn’t trusted ({ $detail }). Please check this device’s clock. If the server uses a private certificate authority, put that authority’s certificate in { $file } in the data folder.
sync-error-redirected = The server is redirecting to { $detail }. If you trust that address, use it instead.
sync-error-notasyncserver = Something answered, but it wasn’t a sync server. Please check the address, and whether this network needs you to log in first.
sync-error-serverdown = The server is having trouble (status { $detail }). Try again later, or tell whoever runs it.
sync-error-toomanyattempts =
    { $count ->
        [one] There have been too many attempts. Please try again in one second.
       *[other] There have been too many attempts. Please try again in { $count } seconds.
    }
sync-error-wronglogin = That name or password isn’t right. If you’ve forgotten your password, whoever runs the server can reset it.
sync-error-wrongpassword = That isn’t your current password.
sync-error-badname = Please choose a name with 1 to { $most } characters.
sync-error-badpassword = Please choose a password with { $least } to { $most } characters.
sync-error-nametaken = That name, or one that looks like it, is already taken. Choose another, or sign in if it’s yours.
sync-error-inviteneeded = You need an invite code for this server. Ask whoever runs it for one.
sync-error-badinvite = That invite code isn’t right, or has been used up. Please ask for a new one.
sync-error-registrationclosed = This server isn’t taking new accounts. Have a word with whoever runs it.
sync-error-signinended = You’ve been signed out. To sign in again, go to Home and choose Sync.
sync-error-toolarge = The server, or a proxy in front of it, won’t accept this much data at once. Please tell whoever runs it.
sync-error-tooslow = Your connection is too slow for the server. Please try again on a faster one.
sync-error-rejected = The server turned that down: { $detail }
sync-error-diverged = The server’s data doesn’t add up. Please tell whoever runs it. Your games are safe on this device.
sync-error-tokenstore = The game can’t use the keyring that keeps you signed in ({ $detail }). Please unlock it, or sign in again.
sync-error-local = This device couldn’t save or read its data: { $detail }
sync-error-statesetaside = Your sync settings couldn’t be read, so they’ve been kept aside as { $detail }. Please sign in again.
sync-error-serverfull = The server is full. Please tell whoever runs it. Your games are safe on this device, and will be sent once there is room.
sync-error-proxylogin = A proxy on the way to the server asks for a name and password of its own (basic authentication), which the game can’t give. Please ask whoever runs it to let the game through.
sync-error-notindailytable = You haven’t joined the daily table.
sync-error-hiddencharacters = That name has characters that are invisible or change the direction of writing. Please type it again without them.
sync-error-nokeyring = The keyring that keeps you signed in isn’t running. The game will keep trying, or you can sign in again.
sync-error-nofoldergiven = Please choose a folder, or type its path.
sync-error-foldermissing = There is no folder at { $detail }. Please check the path, and that its drive is connected. Your games are safe on this device.
sync-error-folderunmarked = The game’s files are gone from { $detail }. Please check that its drive is connected. If you emptied it on purpose, stop using it and choose it again.
sync-error-foldersilent = The folder { $detail } isn’t answering. Please check its drive or your network. Your games are safe on this device.
sync-error-folderfileunread = { $detail } can’t be read in full yet. If your cloud drive keeps it only online, set the folder to stay on this device. If it is damaged, start the game on another of your devices to mend it, or else delete the file.
sync-error-folderlacksgames = Another device has games that haven’t arrived yet. Start the game there, and it sends them again. If that device is gone for good, delete { $detail }.
sync-error-awaitsanswer = Sync has found games that may be someone else’s. Nothing is mixed with yours until you decide.
sync-error-folderunusable = The shared folder can’t be used: { $detail }
devices-title = Your devices
devices-about = A device that you sign out keeps its games, but stops syncing until you sign in there again.
device-unnamed = A device with no name
device-seen = Last seen { $time }
device-this = This device
daily-table-title = Daily table
    .note = Share your daily wins with the others on this server who do the same.
daily-table-about = See how the others on your server did in each day’s deals, and replay their wins once you’ve won too. If you join, those who have joined see your name and your daily wins, and nothing else. You can leave at any time, under Sync.
daily-table-join = Join
daily-table-trust = The moves of every win are checked. Times are taken on trust.
daily-table-earlier = The day before
daily-table-later = The day after
daily-table-nobody = Nobody has won this yet
daily-table-locked = Win it yourself to watch the replays
daily-table-helped = with help
daily-table-replay = Replay the game of { $name }
players-about = Each player has their own games, statistics, settings and sync.
setting-household = Share my daily wins on this computer
    .note = Players who turn this on see each other in the daily table.
player-number = Player { $number }
player-playing = Playing
player-playing-as = Playing as { $name }
player-new = New player’s name
player-add = Add player
player-name = Name
player-rename = Rename
player-remove = Remove
player-remove-about = This takes { $name } off the list of players. Nothing is erased: their games stay in the data folder.
player-not-signed-out = That player couldn’t be signed out of their sync account. They can sign this computer out under “Devices…” on another device.
player-removed = That player’s games are kept in { $path }
player-error-emptyname = Please type a name.
player-error-longname = Please choose a name with at most { $most } characters.
player-error-invisiblecharacter = That name has an invisible character. Please type it again.
player-error-nametaken = Another player already has that name.
player-error-isfirst = The first player can’t be removed.
player-error-isplaying = That player’s games are open in another window. Please close it first.
player-error-nosuchplayer = That player is no longer here.
player-error-disk = That couldn’t be saved: { $cause }
offer-news = You can continue a game from another device. You’ll find it on the Home screen.
offer-title = Continue another game
offer-about = You left deal { $deal } ({ $rules }) on { $time }.
offer-keeps = Neither game counts as a loss. The one that you don’t choose will wait for you on the Home screen.
followed-table = Here’s your game, as you left it on your other device.
followed-ended = You ended that game on your other device, so here’s the next.
followed-waits = A game from your other device is waiting on the Home screen.
offer-gone = That game is no longer waiting.
offer-accept = Continue it here
offer-keep = Keep this device’s
offer-take = Take the other device’s
offer-parted = This game went two ways
offer-replaces = You played on differently on each device. The one that you choose goes on everywhere, and nothing counts as a loss.
offer-here = On this device
offer-there = On the other device

## For screen readers

table = Card table
    .note = Use the arrow keys to move over the cards, and Enter to pick them up and put them down. F1 lists all the keys.
toolbar = Game bar
pile-stock = Stock
pile-waste = Waste
pile-reserve = Reserve
pile-hole = Hole
pile-removed = Removed cards
pile-place = Place { $number }
pile-covered = covered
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
said-up = { $card } to its foundation.
said-onto = { $card } onto { $onto }, column { $column }.
said-to-empty = { $card } to column { $column }.
said-to-cell = { $card } to a cell.
said-pair = Paired { $card } with { $other }.
said-removed = Removed { $card }.
said-played = Played { $card }.
said-uncovered = Now free: { $card }.
said-stock-shows = Stock shows { $card }.
said-turned = Turned up { $card }.
said-emptied = Column { $number } is empty.
said-suit-finished = A suit is finished: { $count } of { $all }.
said-waste-shows = Waste shows { $card }.
said-sent-up = { $count } cards went to the foundations.
said-undone = Undone: { $move }.
said-holding = Holding { $card }.
said-nowhere = That card has nowhere to go.
said-no-moves = There are no moves to make.

## Modes

mode-play = Play
mode-continue = Continue
mode-classic = Classic
    .note = Play by your own rules, as easy or as hard as you like.
mode-daily = Daily
    .note = A new deal of each game every day, the same for everyone. One is always easy, and one hard.
mode-zen = Zen
    .note = Just you and the cards, with no clock, no score and no losses.
mode-timeattack = Time attack
    .note = How many games can you win in ten minutes of play?
mode-challenge = Challenge
    .note = Climb a ladder of ever harder deals, with no undo and no hints.
mode-practice = Practice
game-waiting = { $game } is waiting
game-waiting-as-lost = Counts as a loss until you continue it: { $game }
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
daily-again = Play again
daily-catch-up = Catch up
daily-won-of = { $count } of 5 won
daily-xp = +{ $count } XP each
daily-points = { $score } points
daily-days =
    { $count ->
        [one] 1-day streak
       *[other] { $count }-day streak
    }
daily-no-streak = Start a streak today
daily-longest = Your longest: { $count }
crown-one = One deal
crown-two = Two deals
crown-three = Three deals
crown-all = All five
trophy-bronze = Bronze
trophy-silver = Silver
trophy-gold = Gold
trophy-diamond = Diamond
trophy-wins =
    { $count ->
        [one] 1 deal won in { $month }
       *[other] { $count } deals won in { $month }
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
trophy-next-diamond =
    { $count ->
        [one] 1 more win for the diamond trophy
       *[other] { $count } more wins for the diamond trophy
    }
trophy-best = The diamond trophy is yours!
trophy-cabinet = Trophy cabinet
trophy-none = Win { $count } daily deals from the same month, and your first trophy will stand here. You can still catch up on days you missed.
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
attack-none = No wins this time. The deals here are all easy ones, so why not have another go?
attack-is-best = You’ve never done better!
attack-below-best = Well played. Can you beat your best?
attack-over = Time’s up!
attack-wins = Wins
attack-record = Your best
attack-again = Another run
attack-left = { $time } left
rung = Rung { $number }
challenge-rung = Rung { $number } of { $last }
challenge-next = Next rung
challenge-forbids = There’s no undo and no hints in a challenge. It’s all down to you!
challenge-waits = You’re still playing this deal as a challenge, so the coach can’t help with it.
practice-begins = This game is just for practice, so it doesn’t count.
practice-waits = This is just practice, so it doesn’t count. Your own game is waiting on the Home screen.
practice-leave = Back to my game

## Reviews

review-open = Review
review-won = A win!
review-analysing = Looking through your game…
review-par =
    { $count ->
        [one] One move, coach’s par { $par }
       *[other] { $count } moves, coach’s par { $par }
    }
timeline-winnable = Could truly be won
timeline-lost = No win left
review-chance = Your chance to win
    .note = From the cards you had seen
figure-accuracy = Accuracy
stuck-accuracy = Your accuracy: { $share }
count-great =
    { $count ->
        [one] 1 great move
       *[other] { $count } great moves
    }
count-slips =
    { $count ->
        [one] 1 slip
       *[other] { $count } slips
    }
count-blunders =
    { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }
count-unlucky = { $count } unlucky
count-wasted =
    { $count ->
        [one] 1 wasted move
       *[other] { $count } wasted moves
    }
review-flawless = I found no mistake.
moment-number = Key moment { $number } of { $count }
moment-count =
    { $count ->
        [one] 1 key moment
       *[other] { $count } key moments
    }
moment-before = Previous key moment
moment-next = Next key moment
review-move = Move { $number }
grade-great = Great
grade-good = Good
grade-slip = Slip
grade-blunder = Blunder
review-losing = Avoidable
review-to-win = to win
review-not = to win, not { $share }
review-why-better = Why it is better
review-no-cause = Every way on from here loses, and I couldn’t pin that on any one card.
review-great = Well seen
    .note = It beats the move that most good players would think of first.
review-wasted = A wasted move
    .note = The game would have gone the same way without it.
review-wasted-advice = Before you move a card, name what it frees.
luck-good = A lucky card
    .note = What came to light raised your chance. That’s no part of your accuracy.
luck-bad = An unlucky card
    .note = What came to light lowered your chance. That’s no part of your accuracy.
review-hidden = Show the hidden cards
review-find = Find a better move
    .note = Make a move on the table. Any that is about as good as mine counts.
review-your-turn = Your turn
review-again = Try again
attempt-best = That’s it
    .note = You found the move that I had in mind.
attempt-asgood = As good
    .note = That’s not the move I had in mind, but it’s about as good.
attempt-harmless = Not yet
    .note = That does no harm, but it only puts the choice off.
attempt-worse = Not that one
    .note = There’s a clearly better move.
attempt-loses = As the cards lay, it would have lost this game.
review-win-step = The win · { $number } of { $last }
review-my-moves = My moves
review-end = The end
review-first = First
review-last = Last
review-position = { $number } of { $last } moves made
review-played = You played
review-play = Play
review-pause = Pause
review-back = Previous
review-forward = Next
review-turn = Go to that moment
review-show = Show me the win
review-try = Try from here
review-copy = Copy this game
review-lost = Move { $number } lost the game
review-better = Better
review-better-why = That keeps the win in reach.
review-bad-luck = You couldn’t have known from the cards you’d seen.
review-still-winnable = You could still have won
review-undecided = I can’t tell where this game turned
review-undecided-after = You could definitely have won up to move { $number }. After that, I couldn’t find a way to win, but I can’t rule one out.
review-unreadable = Sorry, that game can’t be replayed: { $cause }

## Puzzle goals

puzzle-goal-keep-win = Find the move that keeps the win
puzzle-goal-keep-win-detail = Most moves here lead to a dead end. Make one that doesn’t.
puzzle-goal-empty-column = Empty a column in { $within } moves
puzzle-goal-empty-column-detail = Any column will do, as long as you end up with one more empty column than you have now.
puzzle-goal-empty-cells = Empty the cells in { $within } moves
puzzle-goal-empty-cells-detail = You can use the cells on the way, but all four must be empty at the end.
puzzle-goal-free-card = Free the { $card } in { $within } moves
puzzle-goal-free-card-detail = No card may be left lying on the { $card }, but you don’t have to play it.
puzzle-goal-send-home = Send up the { $card } in { $within } moves
puzzle-goal-send-home-detail = No card goes up by itself here, so each one you send up costs a move, the { $card } included.
puzzle-goal-turn-up =
    Turn over { $count ->
        [one] a card
       *[other] { $count } cards
    } in { $within } moves
puzzle-goal-turn-up-detail = Any face-down card counts, except those in the stock.
puzzle-goal-build-run = Build a run of { $count } cards in { $within } moves
puzzle-goal-build-run-detail = Get { $count } cards in order in one column, so that they could move as one.
puzzle-goal-finish-suit = Finish a suit in { $within } moves
puzzle-goal-finish-suit-detail = Put any suit together from king to ace, so that it leaves the table.
puzzle-goal-take-card = Remove the { $card } in { $within } moves
puzzle-goal-take-card-detail = Taking the { $card } counts as a move, and so does a draw.
puzzle-goal-clear-cards = Clear { $count } cards in { $within } moves
puzzle-goal-clear-cards-detail = Only cards of the pyramid count, and not their partners from the stock or the waste.
puzzle-goal-streak = Make a streak of { $count }
puzzle-goal-streak-detail = Take { $count } cards in a row from here, without drawing.
puzzle-goal-clear-row = Clear the lowest row in { $within } moves
puzzle-goal-clear-row-detail = Every marked card has to go, and you can take others on the way.
puzzle-goal-win = Win in { $within } moves
puzzle-goal-win-detail = Clear the whole pyramid; cards left in the stock and the waste don’t matter.
puzzle-theme-dead-ends = Dead ends
puzzle-theme-take-back = Back down again
puzzle-theme-stopover = A stop on the way
puzzle-theme-split-run = Splitting a run
puzzle-theme-spare-column = The empty column
puzzle-theme-room-for-run = Room for a run
puzzle-theme-right-partner = The right partner
puzzle-theme-free-partner = Freeing a partner
puzzle-theme-save-for-later = Saved for later
puzzle-theme-long-way-round = The long way round
puzzle-theme-round-the-corner = Round the corner
puzzle-theme-up-and-down = Up and down
puzzle-theme-preparation = A quiet first move
puzzle-theme-move-order = The right order
puzzle-miss-streak-ends =
    That way the streak ends after { $count ->
        [one] one card
       *[other] { $count } cards
    } at most.
puzzle-miss-drew = A draw costs a move, and now there are too few left.
puzzle-miss-needed = The { $card } was needed for the { $other }, which now has nowhere to go in time.
puzzle-miss-cell-needed = The { $card } takes up a cell that was needed for the { $other }.
puzzle-miss-column-needed = The { $card } takes up the empty column, which was needed for the { $other }.
puzzle-miss-covers = The { $card } now covers the { $other }, which you still needed.
puzzle-miss-idle = The { $card } gets you no nearer there, and you have no move to spare.
puzzle-miss-too-many =
    At least { $count ->
        [one] one more card has
       *[other] { $count } more cards have
    } to move, and too few moves are left.
puzzle-miss-too-slow = That way takes { $count } moves in all, and you have only { $within }.
puzzle-miss-stuck = The { $card } has to move, and you can’t make a place for it in time.
puzzle-miss-falls-short =
    That way you reach only { $count ->
        [one] one card
       *[other] { $count } cards
    } of the goal.
puzzle-miss-out-of-reach = That way it can’t be done in { $within } moves.

## Causes and habits

cause-card =
    { $rank ->
       *[other] { $card }
    }
cause-tookplace =
    The { $first } took the place that the { $second } needed, and the { $second } could never be played{ $count ->
        [3] , so the { $third } stayed buried.
       *[other] .
    }
cause-tookplace-risk = The { $first } would take a place that the { $second } may need.
cause-filledcolumn =
    The { $first } filled your last empty column, and then the { $second } could never be played{ $count ->
        [3] , so the { $third } stayed buried.
       *[other] .
    }
cause-filledcolumn-risk = The { $first } would fill your last empty column, and may leave the { $second } stuck.
cause-filledcell =
    The { $first } took your last free cell, and then the { $second } could never be played{ $count ->
        [3] , so the { $third } stayed buried.
       *[other] .
    }
cause-filledcell-risk = The { $first } would take your last free cell, and may leave the { $second } stuck.
cause-sentup =
    The { $first } went up while the { $second } needed it, and the { $second } could never be played{ $count ->
        [3] , so the { $third } stayed buried.
       *[other] .
    }
cause-sentup-risk = The { $first } would go up while the { $second } may still need it.
cause-passedover =
    Playing the { $first } would have kept the win, but after your move the { $second } could never be played{ $count ->
        [3] , so the { $third } stayed buried.
       *[other] .
    }
cause-passedover-risk = That passes over the { $first }, and may leave the { $second } stuck.
cause-playedearly =
    Leaving the { $first } and drawing would have kept the win, but after your move the { $second } could never be played{ $count ->
        [3] , so the { $third } stayed buried.
       *[other] .
    }
cause-playedearly-risk = Playing the { $first } now may leave the { $second } stuck.
cause-neededplace = The { $first } took the place where the { $second } should have gone, and then the { $third } could never be played.
cause-neededplace-risk = The { $first } would take a place that the { $second } may need, and may leave the { $third } stuck.
cause-neededcard = Keeping the { $first } for the { $second } would have kept the win, but after your move the { $third } could never be played.
cause-neededcard-risk = That uses the { $first }, which the { $second } may need, and may leave the { $third } stuck.
cause-usedup = You used the { $first }, which the { $second } needed, and the { $second } could never be played.
cause-usedup-risk = That uses the { $first }, which the { $second } may need.
cause-lastpartner = The { $first } was the last card within reach that the { $second } could go with, and that move used it up.
cause-lastpartner-risk = The { $first } may be the last card that the { $second } can go with.
cause-shiftedstock = Playing the { $first } changed which cards come up, and the { $second } could never be played.
cause-shiftedstock-risk = Playing the { $first } changes which cards come up, and may put the { $second } out of reach.
cause-drewpast =
    You drew instead of playing the { $first }, and then it could never be played{ $count ->
        [2] , so the { $second } stayed buried.
       *[other] .
    }
cause-drewpast-risk = This may be your last chance to play the { $first }.
cause-dealtover =
    The new row brought the { $first }, which could never be played{ $count ->
        [2] , so the { $second } stayed buried.
       *[other] .
    }
cause-dealtover-risk = A new row may leave the { $first } stuck.
cause-covered = Once the { $first } lay on the { $second }, it could never come off again.
cause-covered-risk = The { $first } may never come off the { $second } again.
cause-stuck =
    After that move the { $first } could never be played{ $count ->
        [2] , so the { $second } stayed buried.
       *[other] .
    }
cause-stuck-risk = That may leave the { $first } stuck.
cause-notboth = After that move you could play the { $first } or the { $second }, but never both.
cause-notboth-risk = After that you may be able to play the { $first } or the { $second }, but not both.
cause-notall = After that move the { $first }, the { $second } and the { $third } could never all be played.
cause-notall-risk = After that you may not be able to play all of the { $first }, the { $second } and the { $third }.
habit-dealingoversuit = Dealing with moves in suit left
habit-dealingoversuit-advice = Before you deal, put every card that you can onto its own suit.
habit-dealingearly = Dealing too soon
habit-dealingearly-advice = A new row covers your columns. First turn up what you can, and tidy the rest.
habit-drawingearly = Drawing with a move left
habit-drawingearly-advice = Before you draw, check every card in play. The same move may not come again.
habit-fillingcolumn = Filling an empty column too soon
habit-fillingcolumn-advice = Keep an empty column until filling it frees a card that you need.
habit-wrongcardincolumn = The wrong card for an empty column
habit-wrongcardincolumn-advice = Compare all the cards that could go there, and move the one that frees the most.
habit-fillingcells = Filling the cells
habit-fillingcells-advice = Look for a move in the columns first. Use a cell when you can see how the card will leave it.
habit-wrongcardincell = The wrong card for a cell
habit-wrongcardincell-advice = Before you dig into a column, count the cells that it takes, and how many you get back.
habit-sendingupearly = Sending cards up too soon
habit-sendingupearly-advice = Leave a card in play while another may still need it.
habit-takingback = Taking cards back down
habit-takingback-advice = Take a card back only when another is ready to go on it.
habit-leavingcardshidden = Leaving cards hidden
habit-leavingcardshidden-advice = Look first for a move that turns a card, in the column that hides the most.
habit-buildingoffsuit = Building on another suit
habit-buildingoffsuit-advice = Mixed suits do not make a run. Mix them only when it frees a card or a column.
habit-playingfromwaste = Playing from the waste too soon
habit-playingfromwaste-advice = A card from the waste takes up a place. Ask first what it frees, and which card loses that place.
habit-coveringcard = Building too soon
habit-coveringcard-advice = Before you build, look at what you cover, and at which other card could use that place.
habit-takingearly = Taking cards too soon
habit-takingearly-advice = Before you take a card, check whether one that is still covered needs it more.
habit-wrongofequalcards = The wrong one of two equal cards
habit-wrongofequalcards-advice = When two cards of one rank would do, compare what each one frees before you choose.
habit-wrongdirection = Going the wrong way
habit-wrongdirection-advice = When you can go higher or lower, follow both ways to their ends before you choose.

## Lessons

lesson-klondike-turn = Turn cards first
lesson-klondike-turn-idea = When one move turns a face-down card and another does not, turn the card. Most games are lost to cards that stay hidden, and each one you turn gives you more to play.
lesson-klondike-turn-why = Moving the { $card } turns a face-down card, which gives you more to play.
lesson-klondike-turn-miss = The { $card } turns no card, and it gets in the way of one that would.
lesson-klondike-deepest = Deepest column first
lesson-klondike-deepest-idea = When you can turn a card in more than one column, choose the column that hides the most. It needs the most moves to clear, so it is the likeliest to be left at the end.
lesson-klondike-deepest-why = The { $card } leaves the deepest column in which you can turn a card.
lesson-klondike-deepest-miss = The { $card } gets in the way of a card from a column that hides more.
lesson-klondike-column = A column for a king
lesson-klondike-column-idea = Empty a column only when a king is ready to move in. With no king the space does nothing, so drawing can be the better move.
lesson-klondike-column-why =
    { $move ->
        [draw] No king is waiting for a column, so there is nothing to gain by emptying one.
       *[card] Moving the { $card } empties a column, and a king is ready to move in.
    }
lesson-klondike-column-miss = The { $card } makes no room for a waiting king, and it takes a place that another card may need.
lesson-klondike-king = Which king?
lesson-klondike-king-idea = Give your only empty column to a king that turns a card, or to one that a queen lying on face-down cards can go on. Any other king takes the space and frees nothing.
lesson-klondike-king-why =
    { $move ->
        [draw] The king in the waste would not help to turn a card, so keep the column for one that will.
       *[card] The { $card } helps to turn a card, so it is worth your only empty column.
    }
lesson-klondike-king-miss = The { $card } takes your only empty column and turns no card. No queen that lies on face-down cards can go on it.
lesson-klondike-waste = Let the waste wait
lesson-klondike-waste-idea = Play a waste card only if it lets you turn a face-down card next. Otherwise draw: in draw one it will come round again.
lesson-klondike-waste-why =
    { $move ->
        [draw] The waste card would not let you turn a card, and it will come round again.
       *[card] Another card can now go on the { $card }, and that turns a face-down one.
    }
lesson-klondike-waste-miss = The { $card } uses up a place, and does not let you turn a card next.
lesson-freecell-build = Build before you park
lesson-freecell-build-idea = Put a card on another column before you use a cell or an empty column. Building costs no space, and free space is what lets you move runs and dig out cards.
lesson-freecell-build-why = The { $card } builds on a column, and uses up no free space.
lesson-freecell-build-miss = The { $card } uses up free space, when you could build at no cost.
lesson-freecell-dig = Dig for the nearest
lesson-freecell-dig-idea = When you must use a cell, take from the column where a card that can go up has the fewest cards on it. A short dig pays off before your cells run out.
lesson-freecell-dig-why = The { $card } comes off the column where a card that can go up is nearest to being free.
lesson-freecell-dig-miss = The { $card } takes a cell, but another column has a shorter way to a card that can go up.
lesson-freecell-follow = Park with a plan
lesson-freecell-follow-idea = Use a cell or an empty column when the card that you uncover can move at once, or can receive a card from a cell. One move then leads to the next, and you don’t run out of them.
lesson-freecell-follow-why = Moving the { $card } uncovers a card that gives you your next move.
lesson-freecell-follow-miss = The { $card } uses up free space, and uncovers no card that can be built on another or go up.
lesson-freecell-empty = Empty a column
lesson-freecell-empty-idea = When the last cards of a column can go onto another column or up, move them. An empty column holds a whole run, and doubles the number of cards that you can move at once.
lesson-freecell-empty-why = Moving the { $card } empties a column without using a cell.
lesson-freecell-empty-miss = Moving the { $card } passes up the chance to empty a column at no cost.
lesson-freecell-rush = Keep the suits level
lesson-freecell-rush-idea = When a card could go up but is four or more ranks ahead of a suit of the other colour, leave it and build on it. Lower cards of that colour still need somewhere to lie.
lesson-freecell-rush-why = The { $card } builds on a column, and the card that could go up too early stays in play.
lesson-freecell-rush-miss = The { $card } is four or more ranks ahead of a suit of the other colour. Lower cards still need it to build on.
lesson-spider-suit = Build in suit
lesson-spider-suit-idea = Put a card on its own suit before you make any other move, and always before you deal. Only a run in one suit moves together, so it keeps your columns free to change.
lesson-spider-suit-why = Moving the { $card } leads to a longer run in one suit, which can move together.
lesson-spider-suit-miss =
    { $move ->
        [draw] The new row buries a card that could have joined its own suit.
       *[card] The { $card } makes no longer run in one suit, and another move would.
    }
lesson-spider-deal = Deal last
lesson-spider-deal-idea = Before you deal, check every column for a move, above all one that turns a card. The new row covers every column, and a move that you left may never come back.
lesson-spider-deal-why = Moving the { $card } turns a card that the new row would have buried deeper.
lesson-spider-deal-miss = The new row covers every column, and buries a move that would have turned a card.
lesson-spider-fill = Make a space count
lesson-spider-fill-idea = Fill an empty column so that the card you uncover can move next, or can receive cards of its own suit. The space then pays for itself, and you can often win it back.
lesson-spider-fill-why = Moving the { $card } uncovers a card that gives you another move.
lesson-spider-fill-miss = The { $card } uses up an empty column, and uncovers no card that can move onto another.
lesson-spider-follow = Look one move ahead
lesson-spider-follow-idea = When you have a choice of moves, take one that uncovers a card which can join its own suit. You get two moves for one, and a longer run that moves together.
lesson-spider-follow-why = Moving the { $card } uncovers a card that can join its own suit next.
lesson-spider-follow-miss =
    { $move ->
        [draw] The new row buries a move that would have let a card join its own suit.
       *[card] Moving the { $card } uncovers no card that can make a longer run in its suit.
    }
lesson-spider-high = High cards first
lesson-spider-high-idea = When several cards can be built on others, start with the highest. Put a 10 on a jack of another suit first, and the jack may be stuck when it could have gone on a queen.
lesson-spider-high-why = The { $card } is the highest card that can be built on another, so it goes first.
lesson-spider-high-miss =
    { $move ->
        [draw] The new row buries cards that you could still have built with.
       *[card] A higher card than the { $card } can be built on another, and it should go first.
    }
lesson-pyramid-both = Two from the pyramid
lesson-pyramid-both-idea = Pair two cards of the pyramid before you use the stock or the waste. That clears two cards at once, and saves the other partner for later.
lesson-pyramid-both-why = The { $card } and its partner both come from the pyramid, so two of its cards go at once.
lesson-pyramid-both-miss =
    { $move ->
        [draw] A draw clears nothing, when a card of the pyramid could be paired.
       *[card] The pair with the { $card } spends a card of the stock or the waste, when two from the pyramid could go.
    }
lesson-pyramid-save = Save your partners
lesson-pyramid-save-idea = Don’t pair the stock with the waste while the pyramid holds a card of either rank, as it needs those partners. Pair a pyramid card if you can; otherwise draw.
lesson-pyramid-save-why =
    { $move ->
        [draw] No pyramid card can be paired now, and drawing saves a partner that the pyramid still needs.
       *[card] The pair with the { $card } clears from the pyramid, so no partner is wasted.
    }
lesson-pyramid-save-miss =
    { $move ->
        [draw] A draw clears nothing, when a card of the pyramid could be paired.
       *[card] The pair with the { $card } clears nothing from the pyramid, which still needs one of those two cards.
    }
lesson-pyramid-low = Lowest row first
lesson-pyramid-low-idea = When you have a choice of pairs, take the one with a card in the lowest row. The lower a card lies, the more of the pyramid waits for it.
lesson-pyramid-low-why = The pair with the { $card } takes a card from the lowest row that you can clear from.
lesson-pyramid-low-miss =
    { $move ->
        [draw] A draw clears nothing, when a card of the pyramid could be paired.
       *[card] This pair with the { $card } leaves a lower card that could have gone, and more of the pyramid waits for that one.
    }
lesson-pyramid-uncover = Free the most cards
lesson-pyramid-uncover-idea = When you have a choice of pairs, take the one that frees the most cards. Each free card is one more chance that the next card of the stock finds a partner.
lesson-pyramid-uncover-why = No pair frees more cards than this one with the { $card }.
lesson-pyramid-uncover-miss =
    { $move ->
        [draw] A draw clears nothing, when a card of the pyramid could be paired.
       *[card] This pair with the { $card } frees fewer cards than another would.
    }
lesson-pyramid-ahead = Look one pair ahead
lesson-pyramid-ahead-idea = Choose the pair that frees a king, or a card whose partner is already in play. You then clear more before a draw covers the waste.
lesson-pyramid-ahead-why = The pair with the { $card } frees a card that can leave at once.
lesson-pyramid-ahead-miss =
    { $move ->
        [draw] A draw clears nothing, when a card of the pyramid could be paired.
       *[card] This pair with the { $card } frees no king, and no card whose partner is already in play.
    }
lesson-pyramid-partner = Blocked partners
lesson-pyramid-partner-idea = Look for a card that blocks one of its own partners higher up the pyramid, and take it first. Those two can never pair, so it has fewer ways to leave than other cards.
lesson-pyramid-partner-why = The pair with the { $card } takes a card that was blocking one of its own partners.
lesson-pyramid-partner-miss =
    { $move ->
        [draw] A draw clears nothing, when a card of the pyramid could be paired.
       *[card] This pair with the { $card } leaves behind a card that blocks one of its own partners.
    }
lesson-tripeaks-streak = The longest streak
lesson-tripeaks-streak-idea = Before you take a card, follow each choice through the face-up cards, and start the longest streak. Every extra card that you take is one that needs no draw.
lesson-tripeaks-streak-why = The { $card } starts the longest streak among the face-up cards.
lesson-tripeaks-streak-miss =
    { $move ->
        [draw] A draw spends a card of the stock, when one on the peaks still fits.
       *[card] Among the face-up cards, the { $card } starts a shorter streak than another card would.
    }
lesson-tripeaks-peak = Leave the peaks
lesson-tripeaks-peak-idea = Take the top card of a peak only when no other card fits. It covers nothing, so it can wait while you open up the rest.
lesson-tripeaks-peak-why = The { $card } still covers another card, so it goes before the top of a peak.
lesson-tripeaks-peak-miss =
    { $move ->
        [draw] A draw spends a card of the stock, when one on the peaks still fits.
       *[card] The { $card } is the top of a peak and covers nothing, so it can wait.
    }
lesson-tripeaks-middle = Cards that cover two
lesson-tripeaks-middle-idea = Take a card that lies on two others before one that lies on just one. It holds back more of the peaks, so taking it early opens more.
lesson-tripeaks-middle-why = The { $card } lies on two cards, so taking it helps to open both.
lesson-tripeaks-middle-miss =
    { $move ->
        [draw] A draw spends a card of the stock, when one on the peaks still fits.
       *[card] The { $card } lies on fewer cards than another that fits.
    }
lesson-tripeaks-turn = Turn cards up
lesson-tripeaks-turn-idea = When several cards fit, take the one that turns up the most. Each new card may carry your streak on, and gives every later draw more to match.
lesson-tripeaks-turn-why = Of the cards that fit, the { $card } turns up the most.
lesson-tripeaks-turn-miss =
    { $move ->
        [draw] A draw spends a card of the stock, when one on the peaks still fits.
       *[card] Another card that fits turns up more than the { $card } does.
    }
lesson-tripeaks-low = Lowest row first
lesson-tripeaks-low-idea = When several cards fit and turn up as many, take the one in the lowest row. More cards wait behind it, and they need time to be played before the stock runs out.
lesson-tripeaks-low-why = Of the cards that fit, the { $card } lies in the lowest row.
lesson-tripeaks-low-miss =
    { $move ->
        [draw] A draw spends a card of the stock, when one on the peaks still fits.
       *[card] The { $card } lies in a higher row than another card that fits.
    }

## Sharing

share-title = Share
share-about = Copy a deal or a whole game as one line of text, and send it to a friend. When they paste it here, they can play the same deal or watch your game.
share-deal = Copy this deal
share-copied = Copied, and ready to paste.
share-no-clipboard = Sorry, the game can’t use the clipboard on this desktop.
clipboard-no-answer = The program that you copied from isn’t answering. Copy the text again, then paste.
share-error-empty = There’s nothing to paste. Copy a game’s line of text first.
share-error-toolong = The text you copied is too long to be a game.
share-error-toomanymoves = Sorry, a game with more than { $most } moves is too long to share.
share-error-notagame = There’s no game in the text you copied. Look for a line that starts with “ferrous1-”.
share-error-newerversion = That game comes from a newer version of Ferrous Solitaire.
share-error-stray = “{ $character }” doesn’t belong in a shared game. Try copying the line again.
share-error-cutoff = The end of that line is missing. Try copying all of it.
share-error-damaged = Part of that line has been changed, lost or added. Try copying it again.
share-error-baddeal = That line doesn’t have a deal number the game knows.
share-error-badrules = That line uses rules the game doesn’t know.
share-error-illegal = That game can’t be replayed, because move { $number } breaks the rules.
board-error-notacard = “{ $word }” on line { $number } of that board isn’t a card. Write a card as TD, and a foundation as H-5.
board-error-columns = A FreeCell board needs 8 columns, one on each line, and that one has { $number }.
board-error-columnorder = The column on line { $number } of that board is out of order. Number them from 1 to 8.
board-error-toomanycells = That board has more than four cells.
board-error-duplicate = The { $card } is on that board twice.
board-error-missing = The { $card } is missing from that board. Cards that have gone up need a line such as “Foundations: H-5 C-A”.

## Puzzles

puzzles-title = Puzzles
puzzles-tagline = A few minutes a day
home-rating = Rating { $number }
home-puzzle-waits = Try today’s puzzle
mistakes-title = Your mistakes
mistakes-about = Positions from your own games
mistakes-looking = Looking through your games…
mistakes-next = The next comes back on { $date }
mistakes-none = Mistakes from your games return here
mistakes-due = { $count } to retry
mistakes-start = Retry them
mistakes-played = In your game you chose: { $move }.
mistakes-put-right = Put right for good
today-title = Today’s puzzle
today-start = Solve it
today-again = See it again
puzzle-streak-title = Streak
puzzle-streak-about = Harder each time, until you miss
puzzle-streak-best = Best { $count }
puzzle-streak-start = New streak
rated-title = Rated puzzles
rating-yours = Your rating
rating-about = Solve puzzles to raise it. Each one is picked to suit you.
rating-up = Up { $count } in 30 days
rating-down = Down { $count } in 30 days
rating-if-solved = { $change } if you solve it
rating-if-missed = { $change } if you miss
outcome-solved = Solved
outcome-unrated = Not rated
course-title = The course
course-lesson = Lesson { $number } · { $name }
course-length = Five positions, a few minutes
course-practice = You have every star. Ten more positions wait.
course-stars = { $count } of { $all } stars
course-your-stars = Your stars
course-start = Start lesson
course-next = Next lesson
course-idea = The idea
habits-practise = Practise
puzzles-habits = Your habits
puzzles-habits-source = From your reviews
puzzles-habits-none = Play a few games. If a habit costs you wins, I’ll name it here and show you its lesson.
puzzles-habit-games = In { $count } of your last { $all }
puzzles-habit-more = More often lately
puzzles-habit-less = Less often lately
puzzle-any-game = All
puzzle-looking = Looking for a puzzle…
puzzle-your-goal = Your goal
puzzle-moves =
    { $count ->
        [one] 1 move left
       *[other] { $count } moves left
    }
puzzle-its-theme = Theme
puzzle-rating = Puzzle’s rating
puzzle-turn-rated = You need only the cards that you see. If you take a hint, the puzzle is not rated.
puzzle-turn-streak = You need only the cards that you see. One miss ends the streak.
puzzle-turn-daily = Everyone has this puzzle today. You need only the cards that you see.
puzzle-turn-lesson = Make a move that follows the idea. If you take a hint, the position doesn’t count towards your stars.
puzzle-turn-mistake = Any move about as good as mine counts. Solve it on two days, and it won’t come back.
puzzle-turn-again = Nothing is at stake now, so try what you like.
puzzle-on-track = Good. Keep going.
    .note = The goal is still in reach.
puzzle-put-off = Not yet
    .note = That isn’t the move I’m after. It can’t cost you the game, so I took it back: try another.
puzzle-solved = Solved!
    .note = At the first try, and with no help.
puzzle-solved-late = That’s the way
    .note = Next time, see if you can find it at the first try.
puzzle-loses = After that move the game can no longer be won.
puzzle-play = Play it
puzzle-skip = Skip
puzzle-next = Next
puzzle-done = Done
puzzle-today = Today
puzzle-week = The last seven days
puzzle-so-far = So far
puzzle-count = { $count } of { $all } solved
puzzle-untold = Told afterwards
puzzle-streak-over = Your streak ends at { $count }.
course-over = That ends the lesson, with { $count } of 5 solved.
puzzle-series-over = That was the last. You solved { $count }.
