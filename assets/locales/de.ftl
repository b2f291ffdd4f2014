### German. This file is model-translated from en.ftl, and corrections are welcome (see docs/accessibility.md).

## Numbers, dates, cards and keys

thousands = .
percent = { $number } %
hours-minutes = { $hours } h { $minutes } min
date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
# Sentences use card names without an article, so that gender and case never matter.
card =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }-{ $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
key-control = Strg
key-command = Cmd
key-shift = Umschalt
key-escape = Esc
key-enter = Eingabe
key-space = Leertaste
key-home = Pos1
key-end = Ende
key-pageup = Bild auf
key-pagedown = Bild ab
key-backspace = Rücktaste
key-delete = Entf

## The table

bar-new = Neu
bar-undo = Zurück
bar-redo = Vor
bar-hint = Tipp
bar-winnable = Lösbar
bar-unwinnable = Nicht lösbar
bar-unknown = Noch unklar
bar-played-out = Vom Coach gespielt
bar-thinking = Überlege…
bar-wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
figure-score = Punkte
figure-time = Zeit
figure-moves = Züge
figure-hand = Runde
figure-bankroll = Konto
figure-par = Par
money-amount = { $amount } $
vegas-result = Runde: { $hand }. Konto: { $bankroll }.
deal = Spiel { $number }
passes-left =
    { $count ->
        [0] Keine Runde
        [one] Letzte Runde
       *[other] { $count } Runden
    }
one-move-left = Vorsicht: Es ist nur noch ein Zug möglich.
deals-left =
    { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }
which-card-title = Welche Karte?
bring-back = Dorthin zurück
replaced-by-deal =
    { $count ->
        [one] Neues Spiel. Du hast Spiel { $deal } nach einem Zug verlassen.
       *[other] Neues Spiel. Du hast Spiel { $deal } nach { $count } Zügen verlassen.
    }
replaced-by-restart =
    { $count ->
        [one] Neu gestartet. Du hast den letzten Versuch nach einem Zug verlassen.
       *[other] Neu gestartet. Du hast den letzten Versuch nach { $count } Zügen verlassen.
    }
replaced-run = Neuer Lauf. Du hast den letzten mit { $time } Restzeit verlassen.
replaced-counts-lost = Das zählt als verloren.
game-waits = Your other game is saved. You will find it at Home.
give-up-title = Diese Partie aufgeben?
give-up-loses =
    { $count ->
        [one] Du hast einen Zug gemacht. Wenn du neu gibst, zählt diese Partie als verloren.
       *[other] Du hast { $count } Züge gemacht. Wenn du neu gibst, zählt diese Partie als verloren.
    }
give-up-ends =
    { $count ->
        [one] Du hast einen Zug gemacht. Wenn du neu gibst, endet diese Partie ohne Niederlage.
       *[other] Du hast { $count } Züge gemacht. Wenn du neu gibst, endet diese Partie ohne Niederlage.
    }
give-up-keep = Weiterspielen
brought-back = Deine Partie geht weiter, wo du aufgehört hast.
sound-on = Ton an
sound-off = Ton aus
light-next-on = In FreeCell leuchten jetzt die nächsten Karten für die Zielstapel.
light-next-off = Die nächsten Karten leuchten nicht mehr.
close = Schließen
cancel = Abbrechen

## Why a move is refused

refusal-gamewon = Diese Partie ist schon gewonnen.
refusal-nothingtodraw = Es gibt keine Karten mehr zu ziehen.
refusal-nopassesleft = Alle Runden durch den Talon sind aufgebraucht.
refusal-nothingtomove = Dort liegt keine Karte zum Verschieben.
refusal-wrongcount = Dorthin kann immer nur eine Karte.
refusal-wrongtarget = Dorthin können keine Karten.
refusal-needsking = In eine leere Spalte darf nur ein König.
refusal-doesnotfit = { $card } passt nicht auf { $onto }.
refusal-notnext = { $card } ist auf dem Zielstapel noch nicht dran.
refusal-celltaken = Dieses Feld ist belegt.
refusal-runtoolong =
    { $count ->
        [one] Dorthin kann jetzt nur eine Karte. Für mehr braucht es ein freies Feld oder eine leere Spalte.
       *[other] Dorthin können jetzt nur { $count } Karten. Für mehr braucht es ein freies Feld oder eine leere Spalte.
    }
refusal-needlesscount = Nur eine Folge in eine leere Spalte braucht eine Anzahl.
refusal-nostock = Dieses Spiel hat keinen Talon.
refusal-stockempty = Der Talon ist leer.
refusal-emptycolumn = Fülle jede Spalte, bevor du gibst.
refusal-nothingtoundo = Es gibt keinen Zug zum Zurücknehmen.
refusal-nothingtoredo = Es gibt keinen Zug zum Wiederholen.
refusal-toomanymoves = Diese Partie hat { $most } Züge erreicht, mehr sind nicht möglich. Nimm Züge zurück oder gib neu.

## Rules

rule-draw = Ziehen
rule-suits = Farben
rule-scoring = Wertung
rule-passes = Runden durch den Talon
rule-difficulty = Schwierigkeit
variant-klondike = Klondike
    .note = The classic
variant-freecell = FreeCell
    .note = Every card face up
variant-spider = Spider
    .note = Two decks, long runs
difficulty-any = Beliebig
difficulty-limited = Beliebig, da Runden begrenzt
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
difficulty-expert = Experte
cards-one = Eine Karte
cards-three = Drei Karten
draw-one = 1 ziehen
draw-three = 3 ziehen
suit-count =
    { $count ->
        [one] 1 Farbe
       *[other] { $count } Farben
    }
scoring-standard = Standard
scoring-vegas = Vegas
scoring-none = Ohne Punkte
passes-unlimited = Unbegrenzt
passes-vegas = Vegas erlaubt { $count }
passes-limit =
    { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }

## The menu

deal-number-title = Spielnummer wählen
deal-number-range = Gib eine Zahl von 1 bis { $last } ein.
deal-number-wrong = Ein Spiel „{ $entry }“ gibt es nicht. Spielnummern sind ganze Zahlen von 1 bis { $last }.
deal-number-play = Spielen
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

help-title = Regeln und Tasten
help-rules = Regeln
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
help-mouse = Maus und Touch
help-click-single = Verschiebe Karten mit Maus oder Finger, oder klicke eine an, um sie an den besten Platz zu legen.
help-click-double = Verschiebe Karten mit Maus oder Finger, oder lege eine mit einem Doppelklick an den besten Platz.
help-click-select = Verschiebe Karten mit Maus oder Finger, oder klicke erst eine Karte und dann ihr Ziel an.
help-keys = Tasten
help-cursor = Oder bewege den Cursor mit den Pfeiltasten. Die Eingabetaste nimmt Karten auf und legt sie ab; zweimal auf derselben Karte legt sie diese an den besten Platz.
help-coach = Der Coach sieht die verdeckten Karten. Seine Tipps führen daher zum Sieg, wenn er einen gefunden hat, und verloren nennt er eine Partie nur mit Beweis. Tipps, Prognosen und Zurückspulen werden bei der Partie vermerkt, und die Statistik zeigt auf Wunsch nur Siege ohne Hilfe. Spielt der Coach eine Partie zu Ende, gilt sie als nicht gewonnen.
help-standard = Standard: 10 für eine Karte auf einen Zielstapel, 5 für eine von der Ablage in eine Spalte, 5 fürs Aufdecken und −15 fürs Zurückholen. Jede weitere Runde kostet bei „1 ziehen“ 100, bei „3 ziehen“ ab der vierten Runde 20. Läuft die Uhr, kosten je 10 Sekunden 2 Punkte, und ein Sieg bringt einen Tempobonus.
help-vegas = Vegas: Der Einsatz beträgt 52, und jede Karte auf einem Zielstapel bringt 5. Bei „1 ziehen“ hast du eine Runde, bei „3 ziehen“ drei.
action-draw = Ziehen oder geben
action-sendup = Sichere Karten nach oben
action-undo = Zug zurücknehmen
action-redo = Zug wiederholen
action-hint = Tipp
action-why = Warum dieser Tipp?
action-verdict = Noch lösbar?
action-lightnext = Nächste Karten hervorheben
action-modes = Home
action-escape = Home, or back
action-copy = Partie kopieren
action-paste = Partie einfügen
action-newgame = New game
action-stats = Statistik
action-achievements = Erfolge
action-looks = Designs
action-settings = Einstellungen
action-help = Regeln und Tasten
action-mute = Ton an oder aus
action-fullscreen = Vollbild
action-quit = Beenden
action-waste = Choose the waste or the cells
action-foundations = Zielstapel wählen
action-column = Spalte { $number } wählen
action-cursor = Cursor bewegen
action-confirm = Aufnehmen oder ablegen
action-readcolumn = Spalte { $number } vorlesen
action-readwaste = Read the stock or the cells
action-readfoundations = Zielstapel vorlesen
action-readscore = Punkte vorlesen
action-readmoves = Mögliche Züge vorlesen

## Changing keys

keys-title = Tasten
keys-about = Wähle eine Aktion und drücke dann ihre neue Taste. Esc, Eingabe, Leertaste, Tab und die Pfeiltasten bleiben, wie sie sind.
keys-press = Drücke die neue Taste, auf Wunsch mit Strg.
keys-reset = Tasten zurücksetzen
keys-taken = { $key } ist schon mit „{ $action }“ belegt.
keys-no-key = „{ $key }“ lässt sich nicht als Taste verwenden.
keys-no-action = Eine Aktion „{ $name }“ gibt es nicht.
keys-ignored = Eine Taste in settings.json wird ignoriert. { $problem }

## A win

won-title = Gewonnen!
won-best = New best
won-badges =
    { $count ->
        [one] New badge
       *[other] New badges
    }
won-bonus = Davon sind { $points } Punkte für das Tempo.
won-repeat = Dieses Spiel hattest du schon gewonnen. Es zählt als Sieg, aber nicht für XP, Rekorde, Ziele oder deine Siegesserie.
same-deal = Noch einmal
back-to-classic = Zurück zu Klassisch
best-streak = Deine bisher längste Serie: { $count } Siege
level-up = Du hast Level { $number } erreicht
level-up-look = You reached level { $number }, and a new look is waiting for you
xp = +{ $count } EP
xp-win = Sieg
xp-speed = Tempo
xp-draw-three = 3 ziehen
xp-suits = Mehrere Farben
xp-no-undo = Ohne Zurücknehmen
xp-goal = Ziel erreicht: { $goal }

## Settings

settings-title = Einstellungen
setting-next-deal = These apply from your next deal.
setting-smaller = Make everything smaller
setting-larger = Make everything larger
settings-rules = Rules
settings-play = Spielen
settings-coach = Coach
settings-display = Anzeige
settings-sound = Ton
setting-click = Karte spielen per
    .note = Verschieben geht immer.
click-single = Klick
click-double = Doppelklick
click-select = Wählen und legen
setting-auto-safe = Send safe cards up in Klondike
    .note = Cards that you no longer need below go up by themselves.
setting-freecell-auto-safe = Sichere Karten in FreeCell ablegen
    .note = Rückgängig nimmt sie mit dem Zug zurück, der sie freigab.
setting-light-next = Nächste Karten in FreeCell hervorheben
    .note = Die vier Karten, die den Zielstapeln fehlen, fallen auf.
setting-auto-finish = Finish by itself
    .note = Once the win is certain, the last cards go up for you.
setting-winnable = Nur lösbare Spiele geben
    .note = Sonst wird rein zufällig gegeben.
setting-winnable-vegas = Auch bei Vegas
    .note = Bei Vegas wird üblicherweise zufällig gegeben.
setting-verdict = Prognose in der Leiste zeigen
    .note = Sie sagt, ob die Partie noch lösbar ist, und zählt als Hilfe.
setting-guard = Vor Verlustzügen warnen
    .note = Der Coach sagt es sofort und bietet an, den Zug zurückzunehmen. Das zählt als Hilfe.
setting-never-peek = Tipps ohne Spicken
    .note = Sie nutzen nur Karten, die du gesehen hast, und können daher verlieren.
setting-clock = Uhr anzeigen
    .note = Die Zeit kostet und bringt nur Punkte, wenn die Uhr beim ersten Zug zu sehen ist.
setting-score = Punkte anzeigen
setting-speed = Animation
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Aus
setting-sound = Töne abspielen
setting-volume = Lautstärke
settings-access = Access
setting-language = Sprache
language-system = System
setting-scale = Anzeigegröße
setting-contrast = Hoher Kontrast
setting-motion = Reduce motion
    .note = Cards and screens change at once, and a win has no celebration.
setting-left-handed = Linkshändermodus
    .note = Talon und Zielstapel tauschen die Seiten.
setting-keys = Tasten ändern…
setting-looks = Choose the cards and the table…

## Looks

looks-title = Designs
looks-deck = Blatt
looks-back = Rückseite
looks-table = Tisch
deck-classic = Klassisch
deck-dark = Dunkel
deck-largeindex = Großer Index
deck-fourcolour = Vierfarbig
back-lattice = Gitter
back-rosette = Rosette
back-waves = Wellen
back-foundry = Gießerei
back-stars = Sterne
back-sunburst = Strahlen
table-felt = Filz
table-midnight = Mitternacht
table-slate = Schiefer
table-claret = Bordeaux
table-walnut = Nussbaum

## Statistics

stats-title = Statistik
stats-any-mode = Alle Modi
stats-any-draw = 1 oder 3
stats-any-suits = Any suits
stats-mode = Mode
stats-any-scoring = Jede Wertung
stats-unaided = Siege ohne Hilfe
stats-played = Gespielt
stats-won = Gewonnen
stats-lost = Verloren
stats-rate = Siegquote
stats-streak = Serie
stats-best-streak = Beste Serie
stats-best-score = Punkterekord
stats-total-score = Gesamtpunkte
stats-fastest = Bestzeit
stats-average = Mittlere Zeit
stats-time-played = Spielzeit
stats-vegas = Vegas-Konto
losses-title = Warum Partien verloren gingen
losses-foreseeable = Vorhersehbar
losses-bad-luck = Pech
losses-never-winnable = Nie lösbar
losses-still-winnable = Zu früh verlassen
losses-pending = Noch zu prüfen: { $number }.
losses-undecided = Für den Coach unklar: { $number }.
losses-latest = Das umfasst deine letzten { $number } Niederlagen.
stats-rung = Stufe
stats-best-days = Meiste Tage in Folge
stats-best-run = Bestes Rennen
stats-none = k. A.
stats-empty = Hier gibt es noch keine Partien. Eine Partie zählt, sobald du sie gewinnst oder aufgibst.
stats-recent = Letzte Partien
stats-history = Alle Partien…
history-title = Alle Partien
history-loading = Deine Partien werden geladen: { $number } %
history-unreadable = Dein Verlauf lässt sich gerade nicht lesen. Er bleibt unverändert, und das Spiel versucht es weiter.
history-page = Seite { $number } von { $last }
history-newer = Neuere
history-older = Ältere
history-oldest = Älteste
stats-reset = Statistik zurücksetzen…
plot-winrate = Jüngste Siegquote, nach Partien
plot-wintimes = Siege nach Spieldauer
plot-rate-at = { $rate } % bei Partie { $count }.
plot-wins-from =
    { $count ->
        [one] Ein Sieg
       *[other] { $count } Siege
    } ab { $time }.
result-won = Gewonnen
result-aided = Mit Hilfe gewonnen
result-lost = Nicht gewonnen
result-under-way = Läuft
reset-title = Statistik zurücksetzen?
reset-warning = Alle bisherigen Partien verschwinden aus der Statistik, hier und auf allen synchronisierten Geräten. Dein Level und deine Erfolge bleiben. Das lässt sich nicht rückgängig machen.
reset-keep = Behalten
reset-confirm = Zurücksetzen

## Progress

progress-title = Erfolge
progress-goals = Wochenziele
progress-earned = { $earned } von { $all } erreicht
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
level-xp = { $earned } / { $needed } EP
earned-on = Erreicht am { $date }
unlocked =
    { $count ->
        [one] Erfolg freigeschaltet: { $name }
       *[other] Erfolge freigeschaltet: { $name }
    }
goal-games = Spiele { $count } Partien
goal-wins = Gewinne { $count } Partien
goal-drawonewins = Gewinne { $count } Partien „1 ziehen“
goal-drawthreewins =
    Gewinne { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    } „3 ziehen“
goal-noundowins =
    Gewinne { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    } ohne Zurücknehmen
goal-unaidedwins = Gewinne { $count } Partien ohne Hilfe
goal-fastwins =
    Gewinne { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    } in unter fünf Minuten
achievement-secret = Ein Geheimnis
    .note = Spiel weiter, vielleicht stößt du darauf.
achievement-firstwin = Erster Sieg
    .note = Gewinne eine Partie.
achievement-tenwins = Den Dreh raus
    .note = Gewinne 10 Partien.
achievement-hundredwins = Zenturio
    .note = Gewinne 100 Partien.
achievement-fivehundredwins = Meisterschmied
    .note = Gewinne 500 Partien.
achievement-regular = Stammgast
    .note = Spiele 50 Partien.
achievement-devoted = Treue Seele
    .note = Spiele 1.000 Partien.
achievement-hattrick = Hattrick
    .note = Gewinne 3 Partien in Folge.
achievement-onaroll = Es läuft
    .note = Gewinne 5 Partien in Folge.
achievement-ironstreak = Eiserne Serie
    .note = Gewinne 10 Partien in Folge.
achievement-threeatatime = Drei auf einmal
    .note = Gewinne eine Partie „3 ziehen“.
achievement-drawthreemaster = Aller guten Dinge
    .note = Gewinne 25 Partien „3 ziehen“.
achievement-hoard = Schatzkammer
    .note = Sammle mit Siegen insgesamt 100.000 Punkte.
achievement-intheblack = Schwarze Zahlen
    .note = Beende eine Vegas-Partie im Plus.
achievement-breakthebank = Bank gesprengt
    .note = Gewinne eine Vegas-Partie.
achievement-tempered = Gestählt
    .note = Erreiche Level 10.
achievement-fullweek = Volle Woche
    .note = Erreiche alle drei Ziele einer Woche.
achievement-brisk = Flott
    .note = Gewinne in unter drei Minuten.
achievement-lightning = Blitzschnell
    .note = Gewinne in unter 90 Sekunden.
achievement-noregrets = Ohne Reue
    .note = Gewinne, ohne einen Zug zurückzunehmen.
achievement-onepass = In einer Runde
    .note = Gewinne, ohne die Ablage umzudrehen.
achievement-stepback = Ein Schritt zurück
    .note = Hole eine Karte vom Zielstapel zurück und gewinne.
achievement-purist = Purist
    .note = Gewinne „3 ziehen“ ohne Zurücknehmen und ohne Hilfe.
achievement-hardwon = Hart erkämpft
    .note = Gewinne eine klassische Partie auf Schwer oder Experte.
achievement-experthand = Meisterhand
    .note = Gewinne eine klassische Partie auf Experte ohne Hilfe.
achievement-daybreak = Tagesanbruch
    .note = Gewinne ein Tagesspiel.
achievement-sevensuns = Sieben Sonnen
    .note = Gewinne die Tagesspiele von 7 Tagen in Folge.
achievement-fullmoon = Vollmond
    .note = Gewinne die Tagesspiele von 30 Tagen in Folge.
achievement-stillwater = Stilles Wasser
    .note = Gewinne eine Zen-Partie.
achievement-stonegarden = Steingarten
    .note = Gewinne 25 Zen-Partien.
achievement-againsttheclock = Gegen die Uhr
    .note = Gewinne 2 Partien in einem Zeitrennen.
achievement-whirlwind = Wirbelwind
    .note = Gewinne 5 Partien in einem Zeitrennen.
achievement-foothold = Fuß gefasst
    .note = Schaffe Stufe 5 der Challenge.
achievement-highclimber = Hoch hinaus
    .note = Schaffe Stufe 25 der Challenge.
achievement-summit = Gipfel
    .note = Schaffe die letzte Stufe der Challenge.
achievement-nightowl = Nachteule
    .note = Gewinne zwischen Mitternacht und vier Uhr morgens.
achievement-comeback = Comeback
    .note = Gewinne nach fünf Niederlagen in Folge.
achievement-timetraveller = Zeitreise
    .note = Gewinne eine Partie, in der du mindestens 25 Züge zurücknimmst.
achievement-fouraces = Vier Asse
    .note = Lege alle vier Asse vor der ersten Zwei nach oben und gewinne.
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

notice-no-folder = Dieses System hat keinen Datenordner, daher werden Partien nicht gespeichert. Starte mit --data-dir, um einen zu wählen.
notice-cannot-save = Speichern in { $path } nicht möglich: { $cause }.
notice-no-answer = Der Datenträger braucht zu lange für eine Antwort.
notice-saving-stopped = Das Speichern ist wegen eines Fehlers im Spiel ausgefallen ({ $cause }). Beim nächsten Start läuft es wieder.
notice-saving-again = Das Speichern klappt wieder, und alles ist nachgeholt.
notice-unreadable = { $file } ist gerade nicht lesbar: { $cause }. Die Datei bleibt unverändert und wird erneut versucht. Was du inzwischen tust, bleibt erhalten.
notice-recovered = Your saved games are back. Any that is not on the table waits at Home.
notice-damaged = { $file } war nicht lesbar ({ $cause }). Die Datei bleibt als { $kept } erhalten.
notice-newer = { $file } stammt aus einer neueren Version des Spiels. Die Datei bleibt als { $kept } erhalten.
notice-comments = { $file } wurde ohne die Kommentare neu geschrieben. Die Datei mit Kommentaren bleibt als { $kept } erhalten.
notice-unknown-games = { $file } zählt Partien, die im Verlauf fehlen. Die Datei bleibt als { $kept } erhalten.
notice-damaged-history =
    { $count ->
        [one] Eine Zeile des Verlaufs ist beschädigt. Sie wird übersprungen und bleibt in der Datei.
       *[other] { $count } Zeilen des Verlaufs sind beschädigt. Sie werden übersprungen und bleiben in der Datei.
    }
notice-bad-setting = „{ $key }“ in settings.json wird ignoriert. Möglich ist: { $allowed }.
notice-unknown-setting = „{ $key }“ in settings.json ist keine Einstellung und wird ignoriert. Meinst du „{ $nearest }“?
notice-bad-keys = „keys“ in settings.json wird ignoriert. Schreib es wie { $example }, mit bis zu { $most } Aktionen und { $length } Zeichen je Name oder Taste.
notice-bad-line = Zeile { $cause } von { $file } war nicht lesbar: Prüfe Anführungszeichen, Doppelpunkt und Klammern. Die übrigen Einstellungen gelten weiter, und die alte Datei bleibt als { $kept } erhalten.
notice-imported =
    { $count ->
        [one] Die Statistik einer Partie wurde importiert.
       *[other] Die Statistik von { $count } Partien wurde importiert.
    }
won-elsewhere = Diese Partie hast du schon auf einem anderen Gerät gewonnen.
sign-unsaved = Nicht gespeichert
sign-stopped = Etwas ist ausgefallen
trouble-unsaved = Dein letzter Stand ist nicht gespeichert
    .note = Du kannst weiterspielen. Solange das Spiel offen bleibt, geht nichts verloren, und es speichert, sobald es kann.
trouble-quitting = Ohne Speichern beenden?
    .note = Wenn du jetzt beendest, können deine letzten Partien verloren gehen. Schaffe Platz oder behebe die Ursache und versuche es erneut, oder speichere in einem anderen Ordner.
trouble-over = Alles ist gespeichert
    .note = Das Speichern klappt, und alles ist nachgeholt.
trouble-stopped = Ein Teil des Spiels ist ausgefallen
    .note = Deine Partien sind gespeichert. Nach einem Neustart läuft alles wieder.
trouble-stopped-job = Ausgefallen: { $job } ({ $cause }).
trouble-tried = Auch Versuch { $count } hat nicht geklappt.
trouble-again = Erneut versuchen
trouble-elsewhere = Woanders speichern…
trouble-quit = Trotzdem beenden
job-sync = Synchronisierung
job-coach = der Coach
job-review = die Analyse einer Partie
job-dealer = die Suche nach lösbaren Spielen
job-pictures = das Zeichnen der Karten
job-sound = der Ton
job-timer = der Zeitgeber, der das Fenster aktuell hält
job-screenreader = die Verbindung zum Screenreader
job-secondcopy = das Hervorholen des Fensters bei erneutem Start
elsewhere-title = Woanders speichern
    .note = Das Spiel legt dort einen neuen Ordner mit all deinen Partien, deinem Verlauf und deinen Einstellungen an.
elsewhere-folder = Ordner
    .note = Wähle einen auf einem Laufwerk mit freiem Platz, etwa einem USB-Stick.
elsewhere-save = Speichern
elsewhere-saving = Wird gespeichert…
elsewhere-failed = Das hat nicht geklappt. { $cause }
elsewhere-done = In neuem Ordner gespeichert
    .note = Kopiere seine Dateien in den üblichen Datenordner, bevor du wieder spielst. Oder starte das Spiel mit --data-dir und diesem Ordner.

## The coach

move-draw = Ziehen
move-deal = Neue Reihe geben
move-recycle = Ablage umdrehen
move-up = { $card } nach oben legen
move-onto = { $card } auf { $onto } legen
move-twin-onto = Move the { $card } from column { $from } onto the { $onto } in column { $column }
move-to-empty = { $card } in die leere Spalte { $column } legen
move-twin-to-empty = Move the { $card } from column { $from } to empty column { $column }
move-to-cell = { $card } auf ein freies Feld legen
move-draw-toward = Ziehen, bis { $card } kommt
reason-turnscard = Das deckt eine Karte auf.
reason-turnsdeepest = Das deckt eine Karte in der tiefsten Spalte auf.
reason-safetogoup = Das ist sicher: In den Spalten braucht sie keine Karte mehr.
reason-letsgoup = Dann kann { $card } nach oben folgen.
reason-buildsfoundation = Das ist eine Karte mehr auf den Zielstapeln.
reason-freescolumnfor = Das räumt eine Spalte für { $card }.
reason-freescolumn = Das räumt eine Spalte für einen König.
reason-emptiescolumn = Das räumt eine Spalte.
reason-uncovers = Das legt { $card } frei.
reason-stepstowardturn = Das ist ein Schritt, um { $card } zu bewegen und so eine Karte aufzudecken.
reason-leavesroomfor = Auf der Karte darunter ist dann Platz für { $card }.
reason-makesplacefor = Das schafft Platz für { $card }.
reason-preparesturn = Das schafft Platz für { $card }, und jener Zug deckt eine Karte auf.
reason-bringswithinreach = Das ändert, welche Karten der Talon zeigt, sodass du { $card } erreichst.
reason-startscolumn = Der König beginnt eine neue Spalte zum Anlegen.
reason-buildscolumn = Das bringt eine Karte von der Ablage ins Spiel.
reason-takesbackfor = Die Karte kommt vom Zielstapel zurück, damit { $card } darauf liegen kann.
reason-takesback = Die Spalten brauchen diese Karte noch eine Weile.
reason-drawstoward = So kommst du an { $card } heran.
reason-recyclestoward = Ein neuer Durchgang bringt dir { $card }.
reason-drawsunseen = Schau, was der Talon bringt.
reason-waitswith = Lass { $card } noch liegen: So kommen mehr Karten nach oben.
reason-spider-completessuit = Das vollendet eine Farbe vom König bis zum Ass.
reason-spider-buildsinsuit = Das legt Farbe an Farbe, sodass sich diese Karten zusammen bewegen lassen.
reason-spider-tidiesbeforedeal = Das legt Farbe an Farbe, bevor die nächste Reihe diese Karten verdeckt.
reason-spider-fillsfordeal = Jede Spalte braucht eine Karte, bevor du geben kannst.
reason-spider-stepstowardsuit = Das ist ein Schritt, um eine Farbe zu vollenden.
reason-spider-stepstowardemptycolumn = Das ist ein Schritt, um eine Spalte zu räumen.
reason-spider-stepstowardbuilding = Das ist ein Schritt, um { $card } an die eigene Farbe zu legen.
reason-spider-borrowscolumn = Die leere Spalte ist nur geliehen: Du bekommst sie zurück.
reason-spider-shiftscolumn = Danach ist eine andere Spalte leer.
reason-spider-deals = Es ist Zeit für eine neue Reihe Karten.
reason-freecell-freescell = Das macht ein Feld frei.
reason-freecell-uncoverstogoup = Das legt { $card } frei, und die Karte kann dann nach oben.
reason-freecell-digsfor = Das ist ein Schritt, um { $card } freizulegen.
reason-freecell-stepstowardemptycolumn = Das ist ein Schritt, um diese Spalte zu räumen.
reason-freecell-shortensrun = Das kürzt die Reihe, damit sich { $card } mit dem Rest bewegen lässt.
reason-freecell-buildsrun = Das verlängert eine Reihe und belegt kein Feld.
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
hint-another = Andere Idee
hint-why = Warum?
hint-no-other = Eine andere Idee habe ich hier nicht.
hint-none = Ich habe keinen Zug für dich.
    .note = Keiner, den ich sehe, bringt dir etwas.
hint-trap = „{ $move }“ sieht gut aus, ist aber eine Falle: Danach gewinnt nichts mehr.
hint-trap-draw = Jetzt zu ziehen wirkt harmlos, ist aber eine Falle: Danach gewinnt nichts mehr.
hint-then-unseen = Dann siehst du eine neue Karte, und von ihr hängt der Rest ab.
hint-then-nothing = Danach sehe ich keinen weiteren Zug.
guard-lost =
    { $count ->
        [one] Dieser Zug hat den Sieg verspielt.
       *[other] Der Sieg wurde vor { $count } Zügen verspielt.
    }
guard-undo = Zurücknehmen
guard-move = Nach „{ $move }“ gewinnt nichts mehr.
losing-move = Der Verlustzug: „{ $move }“.
verdict-thinking = Überlege…
    .note = Diese Stellung ist knifflig. Du kannst inzwischen weiterspielen.
verdict-winnable = Diese Partie ist lösbar
    .note = Die Tipps führen dich zum Sieg. „Vorführen“ spielt die Lösung durch; die Partie gilt dann als nicht gewonnen.
verdict-unknown = Noch unklar
    .note = Der Coach hat weder eine Lösung gefunden noch den Beweis, dass es keine gibt. Frag in ein paar Zügen noch einmal.
verdict-unwinnable = Diese Partie ist nicht lösbar
    .note = Es gibt noch Züge, aber keiner führt zum Sieg.
verdict-dead-end = No useful move is left
    .note = Nothing that you can do now takes this game any further.
verdict-played-out = So geht die Partie auf
    .note = Der Coach hat sie zu Ende gespielt, daher gilt sie als nicht gewonnen.
verdict-show = Vorführen
verdict-play = Weiterspielen
verdict-ask = War es zu gewinnen?
verdict-ask-is-help = Den Coach zu fragen zählt als Hilfe in dieser Partie.
verdict-rewind = Zurückspulen
verdict-review = Woran lag es?
verdict-restart = Von vorn
rewind-looking = Suche die letzte lösbare Stellung…
rewind-moves =
    { $count ->
        [one] Vor einem Zug war die Partie noch lösbar.
       *[other] Vor { $count } Zügen war die Partie noch lösbar.
    }
rewind-proven =
    { $count ->
        [one] It could certainly be won one move ago.
       *[other] It could certainly be won { $count } moves ago.
    }
rewind-neverwinnable = Dieses Spiel war von Anfang an unlösbar.
rewind-unknown = Für keine frühere Stellung ist eine Lösung bekannt.
rewound = Von hier aus ist die Partie lösbar.
showing = Watch how it is won. Click anywhere to stop.

## Sync

sync-title = Sync
sync-about = Halte Partien, Erfolge und Einstellungen auf all deinen Geräten gleich, über einen Server bei dir oder bei Freunden. Zum Spielen ist das nicht nötig.
sync-sign-in = Anmelden
sync-create = Konto erstellen
sync-account = Konto
sync-address = Serveradresse
sync-name = Name
sync-password = Passwort
sync-invite = Einladungscode
    .note = Vom Serverbetreiber. Lass das Feld leer, wenn keiner nötig ist.
sync-current-password = Aktuelles Passwort
sync-new-password = Neues Passwort
sync-repeat-password = Neues Passwort wiederholen
sync-last = Letzter Sync
sync-never = Noch nie
sync-now = Synchronisieren
sync-sign-out = Abmelden
sync-change-password = Passwort ändern…
sync-delete = Konto löschen…
sync-syncing = Synchronisiere…
sync-waiting = Warte auf den Server…
sync-switch = Dieses Gerät wurde zuletzt mit { $from } synchronisiert. Beim Anmelden wird sein ganzer Verlauf zu { $to } hochgeladen. Das lässt sich nicht rückgängig machen.
sync-upload = Hochladen und anmelden
sync-refused =
    { $count ->
        [one] Der Server hat einen Eintrag abgelehnt, der auf diesem Gerät bleibt: { $reason }
       *[other] Der Server hat { $count } Einträge abgelehnt, die auf diesem Gerät bleiben: { $reason }
    }
sync-stopped = Der Sync wurde angehalten. { $error }
sync-signedin = Du bist angemeldet.
sync-signedout = Du bist abgemeldet. Deine Partien bleiben auf diesem Gerät.
sync-passwordchanged = Dein Passwort wurde geändert.
sync-accountdeleted = Dein Konto wurde gelöscht. Deine Partien bleiben auf diesem Gerät.
account-password = Passwort ändern
    .note = Auf deinen anderen Geräten musst du dich neu anmelden.
account-mistyped = Die beiden neuen Passwörter stimmen nicht überein.
account-delete = Konto löschen
    .note = Der Server löscht das Konto und alle seine Partien endgültig. Jedes Gerät behält seinen eigenen Verlauf.
sync-error-badaddress = Das ist keine Serveradresse. Gib eine wie solitaire.example.org ein.
sync-error-insecureaddress = Einfaches http würde dein Passwort preisgeben und geht daher nur auf diesem Rechner oder in einem privaten Netzwerk. Verwende https.
sync-error-unreachable = Der Server ist nicht erreichbar. Prüfe die Adresse und deine Verbindung. Deine Partien sind auf diesem Gerät sicher.
sync-error-nothttps = Der Server unterstützt kein https. Steht er in deinem eigenen Netzwerk, setze http:// vor die Adresse.
sync-error-certificate = Das Zertifikat des Servers ist nicht vertrauenswürdig ({ $detail }). Prüfe die Uhr dieses Geräts. Bei einer privaten CA gehört deren Zertifikat in { $file } im Datenordner.
sync-error-redirected = Der Server leitet Anfragen an { $detail } weiter. Wenn du dieser Adresse vertraust, verwende sie.
sync-error-notasyncserver = Die Antwort kam nicht von einem Sync-Server. Prüfe die Adresse und ob dieses Netzwerk eine Anmeldung verlangt.
sync-error-serverdown = Der Server ist gestört (Status { $detail }). Versuche es später noch einmal oder sag dem Betreiber Bescheid.
sync-error-toomanyattempts = Zu viele Versuche. Probiere es in { $count } s noch einmal.
sync-error-wronglogin = Name oder Passwort ist falsch. Der Serverbetreiber kann Passwörter zurücksetzen.
sync-error-wrongpassword = Das ist nicht dein aktuelles Passwort.
sync-error-badname = Der Name muss 1 bis { $most } Zeichen haben.
sync-error-badpassword = Das Passwort muss { $least } bis { $most } Zeichen haben.
sync-error-nametaken = Dieser Name ist vergeben. Wähle einen anderen oder melde dich an.
sync-error-inviteneeded = Dieser Server verlangt einen Einladungscode. Frag den Betreiber.
sync-error-badinvite = Dieser Einladungscode ist falsch oder verbraucht. Bitte um einen neuen.
sync-error-registrationclosed = Dieser Server nimmt keine neuen Konten an. Frag den Betreiber.
sync-error-signinended = Your sign-in has ended. Go to Home, then Sync, and sign in again.
sync-error-toolarge = Der Server oder ein vorgeschalteter Proxy lehnt so große Anfragen ab. Sag dem Betreiber Bescheid.
sync-error-tooslow = Die Verbindung ist für den Server zu langsam. Versuche es mit einer besseren.
sync-error-rejected = Der Server hat abgelehnt: { $detail }
sync-error-diverged = Die Einträge des Servers sind nicht stimmig. Sag dem Betreiber Bescheid; deine Partien sind auf diesem Gerät sicher.
sync-error-tokenstore = Der Schlüsselbund ist nicht nutzbar ({ $detail }). Entsperre ihn oder melde dich neu an.
sync-error-local = Dieses Gerät konnte seine Daten nicht speichern oder lesen: { $detail }
sync-error-statesetaside = Die Sync-Einstellungen waren nicht lesbar und bleiben als { $detail } erhalten. Melde dich neu an.
offer-news = You can continue a game from another device. You will find it at Home.
offer-title = Andere Partie fortsetzen
offer-about = Spiel { $deal } ({ $rules }), unterbrochen am { $time }.
offer-keeps = The game on this table does not count as lost. It waits at Home.
offer-gone = Diese Partie ist nicht mehr offen.
offer-accept = Hier fortsetzen

## For screen readers

table = Kartentisch
    .note = Die Pfeiltasten gehen über die Karten. Die Eingabetaste nimmt auf und legt ab. F1 nennt alle Tasten.
toolbar = Spielleiste
pile-stock = Talon
pile-waste = Ablage
pile-column = Spalte { $number }
pile-cell = Freies Feld { $number }
pile-completed = Fertige Farbe { $number }
pile-foundation =
    Zielstapel { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
pile-empty = leer
pile-cards =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
pile-face-down = { $count } verdeckt
said-dealt = Neues Spiel, Nummer { $deal }.
said-restarted = Spiel { $deal } neu gestartet.
said-drew = { $card } gezogen.
said-dealt-row = Dealt, from the left: { $cards }.
said-recycled = Ablage umgedreht.
said-up = { $card } nach oben.
said-onto = { $card } auf { $onto }, Spalte { $column }.
said-to-empty = { $card } in Spalte { $column }.
said-to-cell = { $card } auf ein freies Feld.
said-turned = { $card } aufgedeckt.
said-emptied = Spalte { $number } ist leer.
said-suit-finished = A suit is finished: { $count } of 8.
said-waste-shows = Auf der Ablage liegt { $card }.
said-sent-up = { $count } Karten nach oben gelegt.
said-undone = Zurückgenommen: { $move }.
said-holding = { $card } aufgenommen.
said-nowhere = Diese Karte passt nirgends.
said-no-moves = Es ist kein Zug möglich.

## Modes

mode-play = Spielen
mode-continue = Fortsetzen
mode-classic = Klassisch
    .note = Deine Regeln, so schwer du willst.
mode-daily = Tagesspiel
    .note = Ein Spiel pro Tag, für alle dasselbe. Im Lauf der Woche wird es schwerer.
mode-zen = Zen
    .note = Keine Uhr, keine Punkte, keine Niederlagen.
mode-timeattack = Zeitrennen
    .note = So viele Siege wie möglich in zehn Minuten Spielzeit.
mode-challenge = Challenge
    .note = Stufe um Stufe schwerere Spiele, ohne Zurücknehmen und ohne Tipps.
mode-practice = Training
game-waiting = Wartet: { $game }
game-waiting-as-lost = Zählt als verloren, bis du weiterspielst: { $game }
game-on-table = Auf dem Tisch: { $game }
game-offered = From another device: { $game }
move-count =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
daily-today = Today
daily-result = Won in { $time }
daily-result-aided = Won with help in { $time }
daily-copy = Ergebnis kopieren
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
calendar-title = Tagesspiele
calendar-day = Tag
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
weekday =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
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
attack-over = Die Zeit ist um
attack-wins = Siege
attack-record = Dein Rekord
attack-again = Neues Rennen
attack-left = noch { $time }
rung = Stufe { $number }
challenge-rung = Rung { $number } of { $last }
challenge-next = Nächste Stufe
challenge-forbids = In der Challenge gibt es kein Zurücknehmen und keine Tipps.
challenge-waits = Dieses Spiel ist deine laufende Challenge, daher kann der Coach dabei nicht helfen.
practice-begins = Training: Diese Partie zählt nicht.
practice-waits = This is practice, so it does not count. Your own game waits at Home.
practice-leave = Zurück zu meiner Partie

## Reviews

review-open = Analyse
review-par =
    { $count ->
        [one] Ein Zug, Par { $par }
       *[other] { $count } Züge, Par { $par }
    }
review-timeline = Zeitleiste
timeline-winnable = Still winnable
timeline-lost = Lost
review-first = First
review-last = Last
review-position = Move { $number } of { $last }
review-played = You played
review-next = Next
review-play = Abspielen
review-pause = Pause
review-back = Back
review-forward = Next
review-turn = Go to that moment
review-try = Ab hier probieren
review-copy = Copy this game
review-analysing = Partie wird analysiert: { $number } %
review-won = A win!
    .note = Every move kept the win in reach. Step through the game to see it again.
review-lost = Move { $number } lost the game
review-better = Better
review-foreseeable = By the cards that you had seen, the better move wins { $better }% of the time, and yours { $played }%.
review-overlooked = Die Karte lag offen und war ohne Risiko.
review-in-sight = Every card was in sight, so this was not bad luck.
review-bad-luck = The cards that you had seen could not have told you.
review-still-winnable = You could still have won
review-undecided = I cannot tell where this game turned
review-undecided-after = It could certainly be won up to move { $number }. After that, I found neither a win nor a proof that there is none.
review-unreadable = Diese Partie lässt sich nicht abspielen: { $cause }

## Sharing

share-title = Teilen
share-about = Ein Spiel oder eine ganze Partie lässt sich als eine Textzeile kopieren. Wer sie hier einfügt, bekommt dieselben Karten oder kann sich die Partie ansehen.
share-deal = Nur Ausgangslage kopieren
share-copied = In die Zwischenablage kopiert.
share-no-clipboard = Dieser Desktop hat keine Zwischenablage, die das Spiel nutzen kann.
share-error-empty = In der Zwischenablage ist kein Text.
share-error-toolong = Der Text in der Zwischenablage ist zu lang für eine Partie.
share-error-toomanymoves = Eine Partie mit mehr als { $most } Zügen lässt sich nicht teilen.
share-error-notagame = Der Text in der Zwischenablage enthält keine Partie. Eine Partie beginnt mit „ferrous1-“.
share-error-newerversion = Diese Partie stammt aus einer neueren Version von Ferrous Solitaire.
share-error-stray = „{ $character }“ gehört nicht in die Zeile einer Partie. Kopiere sie erneut.
share-error-cutoff = Das Ende der Zeile fehlt. Kopiere sie vollständig.
share-error-damaged = In der Zeile wurde etwas geändert, entfernt oder ergänzt. Kopiere sie noch einmal.
share-error-baddeal = Diese Zeile nennt kein gültiges Spiel.
share-error-badrules = Die Regeln in dieser Zeile sind unbekannt.
share-error-illegal = Zug { $number } dieser Partie ist nicht erlaubt.
