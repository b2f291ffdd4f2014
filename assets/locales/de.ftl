### German. This file is model-translated from en.ftl, and corrections are welcome (see docs/developers/architecture.md).

## Numbers, dates, cards and keys

thousands = .
decimal-mark = ,
percent = { $number } %
hours-minutes = { $hours } h { $minutes } min
date = { $day } { $year }
day =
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
    }
# A sentence gets a card with its article from NOM($card), ACC($card) or DAT($card), which give the
# attributes of this message. CAP() starts a sentence with a capital.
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
    .nom =
        { $rank ->
            [1] das { card }
            [11] der { card }
            [13] der { card }
           *[other] die { card }
        }
    .acc =
        { $rank ->
            [1] das { card }
            [11] den { card }n
            [13] den { card }
           *[other] die { card }
        }
    .dat =
        { $rank ->
            [1] dem { card }
            [11] dem { card }n
            [13] dem { card }
           *[other] der { card }
        }
court-letters = ABDK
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
bar-undo = Rückgängig
bar-redo = Vor
bar-hint = Tipp
action-more = Mehr
more-verdict = Kann ich noch gewinnen?
    .note = Zählt als Tipp
paused-title = Pause
new-deal = Neu geben
new-hand = Neue Runde
by-number = Nach Nummer
bar-winnable = Lösbar
bar-unwinnable = Nicht lösbar
bar-unknown = Schwer zu sagen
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
figure-hand = Hand
figure-bankroll = Konto
figure-par = Par
figure-best-score = Bestmöglich
money-amount = { $amount } $
vegas-result = Diese Hand endet mit { $hand }, dein Konto steht also bei { $bankroll }.
deal = Spiel { $number }
pasted-board = Eingefügte Stellung
passes-left =
    { $count ->
        [0] Keine Runde
        [one] Letzte Runde
       *[other] { $count } Runden
    }
table-draw = Ziehen
table-turn-over = Wenden
play-either = { $lower } oder { $higher }
play-rank = Nur { $rank }
streak-none = Starte eine Serie
streak-in-a-row = in Folge!
streak-next = Nächste: { $points }
streak-best = Beste: { $count }
row-cleared = Reihe abgeräumt
peak-cleared = Gipfel erreicht
one-move-left = Vorsicht, jetzt ist nur noch ein Zug möglich.
cells-full = Alle freien Felder sind belegt.
deals-left =
    { $count ->
        [one] 1 Reihe
       *[other] { $count } Reihen
    }
which-card-title = Welche Karte?
which-count-title = Wie viele Karten?
bring-back = Zurückholen
replaced-by-deal =
    { $count ->
        [one] Hier ist ein neues Spiel. Spiel { $deal } hast du nach einem Zug verlassen.
       *[other] Hier ist ein neues Spiel. Spiel { $deal } hast du nach { $count } Zügen verlassen.
    }
replaced-by-restart =
    { $count ->
        [one] Alles auf Anfang. Den letzten Versuch hast du nach einem Zug beendet.
       *[other] Alles auf Anfang. Den letzten Versuch hast du nach { $count } Zügen beendet.
    }
replaced-board = Du hast die eingefügte Stellung verlassen.
replaced-run = Auf ein neues Rennen! Im letzten hattest du noch { $time } übrig.
replaced-counts-lost = Die Partie zählt als Niederlage.
game-waits = Deine andere Partie ist gespeichert. Du findest sie im Menü.
give-up-title = Diese Partie aufgeben?
give-up-loses =
    { $count ->
        [one] Du hast einen Zug gemacht. Wenn du neu gibst, zählt diese Partie als Niederlage.
       *[other] Du hast { $count } Züge gemacht. Wenn du neu gibst, zählt diese Partie als Niederlage.
    }
give-up-ends =
    { $count ->
        [one] Du hast einen Zug gemacht. Wenn du neu gibst, endet diese Partie, zählt aber nicht als Niederlage.
       *[other] Du hast { $count } Züge gemacht. Wenn du neu gibst, endet diese Partie, zählt aber nicht als Niederlage.
    }
give-up-keep = Weiterspielen
brought-back = Hier ist deine Partie, genau wie du sie verlassen hast.
sound-on = Ton an
sound-off = Ton aus
light-next-on = { $game } hebt jetzt die Karten hervor, die als Nächstes auf die Zielstapel gehören.
light-next-off = Die nächsten Karten werden nicht mehr hervorgehoben.
close = Schließen
cancel = Abbrechen
browse = Durchsuchen…
browse-title = Ordner wählen
browse-none = Dieser Desktop hat keinen Auswahldialog. Bitte tippe den Pfad ein oder füge ihn ein.

## Why a move is refused

refusal-gamewon = Diese Partie hast du schon gewonnen.
refusal-nothingtodraw = Es gibt keine Karten mehr zu ziehen.
refusal-nopassesleft = Das war deine letzte Runde durch den Talon.
refusal-nothingtomove = Dort liegt keine Karte, die du bewegen kannst.
refusal-wrongcount = Dorthin kannst du Karten nur einzeln legen.
refusal-wrongtarget = Dorthin kannst du keine Karten legen.
refusal-needsking = In eine leere Spalte darf nur ein König.
refusal-doesnotfit = { CAP(NOM($card)) } passt nicht auf { ACC($onto) }.
refusal-notnext = { CAP(NOM($card)) } ist noch nicht dran. Jeder Zielstapel wird der Reihe nach aufgebaut.
refusal-notapair = { CAP(NOM($card)) } und { NOM($other) } ergeben nicht 13.
refusal-needspartner = { CAP(NOM($card)) } geht nur mit einer Karte, die auf 13 ergänzt.
refusal-covered = Diese Karte ist noch bedeckt.
refusal-celltaken = Auf diesem Feld liegt schon eine Karte.
refusal-runtoolong =
    { $count ->
        [one] Dorthin kannst du gerade nur eine Karte legen. Für mehr musst du ein Feld oder eine Spalte räumen.
       *[other] Dorthin kannst du gerade nur { $count } Karten legen. Für mehr musst du ein Feld oder eine Spalte räumen.
    }
refusal-needlesscount = Wie viele Karten du bewegst, wählst du nur bei einer leeren Spalte.
refusal-nostock = Hier gibt es keinen Talon, von dem du ziehen könntest.
refusal-stockempty = Alle Karten sind schon gegeben.
refusal-emptycolumn = Leg erst in jede leere Spalte eine Karte, dann kannst du geben.
refusal-nothingtoundo = Es gibt noch nichts zurückzunehmen.
refusal-nothingtoredo = Es gibt nichts zu wiederholen.
refusal-toomanymoves = Diese Partie hat die Grenze von { $most } Zügen erreicht. Du kannst Züge zurücknehmen oder eine neue beginnen.

## Rules

rule-draw = Ziehen
rule-suits = Farben
rule-scoring = Wertung
rule-passes = Runden durch den Talon
rule-difficulty = Schwierigkeit
variant-klondike = Klondike
    .note = Der Klassiker
variant-freecell = FreeCell
    .note = Alle Karten offen
variant-spider = Spider
    .note = Zwei Blätter, lange Folgen
variant-pyramid = Pyramide
    .note = Paare, die 13 ergeben
variant-tripeaks = TriPeaks
    .note = Halte die Serie am Leben
variant-yukon = Yukon
    .note = Ganze Stapel bewegen
variant-russian = Russisch
    .note = Yukon, aber farbrein
variant-easthaven = Easthaven
    .note = Karten für jede Spalte
variant-canfield = Canfield
    .note = Leere die Reserve
variant-bakers-game = Baker’s Game
    .note = FreeCell, aber farbrein
variant-eight-off = Eight Off
    .note = Acht freie Felder
variant-seahaven = Seahaven
    .note = Zehn kleine Türme
variant-black-hole = Schwarzes Loch
    .note = Kein Talon, alles offen
variant-forty-thieves = Vierzig Räuber
    .note = Zwei Spiele, eine Runde
variant-scorpion = Skorpion
    .note = Entwirre vier Farben
variant-simple-simon = Simple Simon
    .note = Spider, alles offen
variant-golf = Golf
    .note = Eine schnelle Runde
difficulty-any = Beliebig
difficulty-limited = Nur bei unbegrenzten Runden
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
passes-vegas =
    { $count ->
        [one] Vegas erlaubt eine Runde
       *[other] Vegas erlaubt { $count } Runden
    }
passes-limit =
    { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }

## The menu

deal-number-title = Spielnummer wählen
deal-number-range = Gib eine Zahl von 1 bis { $last } ein.
deal-number-wrong = Ein Spiel „{ $entry }“ gibt es nicht. Versuch es mit einer ganzen Zahl von 1 bis { $last }.
deal-number-play = Spielen
home-title = Menü
home-name = Ferrous Solitaire
home-resume = Zurück zum Tisch
home-help = Hilfe
home-any-difficulty = Beliebig schwer
home-waiting =
    { $count ->
        [one] 1 Partie wartet
       *[other] { $count } Partien warten
    }
home-offer = Ansehen
options-of = Optionen für { $game }
options-waiting = Das gilt ab dem nächsten Spiel. Die wartende Partie bleibt, wie sie ist: { $game }.
home-week = Diese Woche
home-goals-met = { $count } von 3 Zielen
library-title = Alle Spiele
library-count = { $all } Spiele
library-count-own = { $all } und { $count } eigene
library-search = Ein Spiel nach Namen suchen
library-none = So heißt kein Spiel.
library-odds = { $share } lösbar
library-winnable = lösbar
library-won = gewonnen
library-best = Bestzeit
library-house-rules = Hausregeln
library-own = Deine Spiele
    .note = Nach deinen Regeln
family-klondike = Klondike-Familie
    .note = Grabe verdeckte Karten aus
family-freecell = FreeCell-Familie
    .note = Alle Spalten offen
family-spider = Spider-Familie
    .note = Baue ganze Farben
family-pyramid = Schnelle Spiele
    .note = Räume den Tisch ab
make-title = Ein Spiel erfinden
make-about = Wähle ein Spiel, schalte Hausregeln ein und wähle „Als mein Spiel“.
make-by-hand = Du kannst auch selbst eines schreiben, in { $path }
own-save = Als mein Spiel
own-name = Name
own-name-taken = Du hast schon ein Spiel mit diesem Namen.
own-replace = Ersetzen
own-remove-sure = Ja, entfernen
house-rules-clash = Diese Hausregeln passen nicht zusammen: { $cause }
house-cells =
    { $count ->
        [one] 1 Feld
       *[other] { $count } Felder
    }
house-roundthecorner = König an Ass
house-nocorner = König nicht an Ass
house-anycardfills = Alles füllt Lücken
house-kingsfill = Nur Könige in Lücken
house-faceup = Alles offen
house-cardscomeback = Karten dürfen zurück
house-cardsstayhome = Keine Karte zurück
house-anyrunmoves = Jede Folge zieht
house-dealanytime = Jederzeit geben
house-drawone = 1 ziehen
house-passes =
    { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }
house-unlimitedpasses = Beliebig viele Runden
house-suits =
    { $count ->
        [one] 1 Farbe
       *[other] { $count } Farben
    }
go-back = Zurück
choose-game = Variante
other-games = Weitere Spiele
done-all-home = { $count } von { $all } oben
done-columns-cleared = { $count } von { $all } abgeräumt
suits-home = { $count } von { $all } Farben
new-game-of = Neue Partie { $game }
tagline-daily = Fünf neue Spiele am Tag
tagline-challenge = Stufe für Stufe
tagline-timeattack = Zehn Minuten Tempo
tagline-zen = Lass dir Zeit

## Help

help-title = Regeln und Tasten
help-rules = Regeln
how-aim = Bring alle Karten nach oben
    .note = Jede Farbe hat ihren eigenen Zielstapel. Bau alle vom Ass bis zum König auf, und du hast gewonnen.
how-aimfrombase = Bring alle Karten nach oben
    .note = Die erste Karte auf einem Zielstapel bestimmt, mit welchem Wert alle beginnen. Bau jede Farbe von dort auf, nach dem König kommt das Ass. In den Spalten darf ein König auf ein Ass.
how-aimwholesuits = Vollende ganze Farben
    .note = Leg eine Farbe in einer Spalte vom König bis zum Ass, und sie fliegt davon. Schaffst du alle, hast du gewonnen.
how-aimallaway = Werde alle Karten los
    .note = Du gewinnst, wenn keine Karte mehr im Spiel ist.
how-aimclear = Räum die Auslage ab
    .note = Du gewinnst, wenn alle ausgelegten Karten fort sind. Talon und Ablage dürfen übrig bleiben.
how-build-alternating-colours = Abwärts, Rot auf Schwarz
    .note = Leg eine Karte auf die nächsthöhere, Rot und Schwarz im Wechsel.
how-build-same-suit = Abwärts, in einer Farbe
    .note = Leg eine Karte auf die nächsthöhere derselben Farbe, also Herz auf Herz.
how-build-same-colour = Abwärts, Rot auf Rot
    .note = Leg eine Karte auf die nächsthöhere, Rot auf Rot oder Schwarz auf Schwarz.
how-build-any-suit = Abwärts, in jeder Farbe
    .note = Leg eine Karte auf eine beliebige nächsthöhere.
how-lift-top-card = Immer nur eine Karte
    .note = Nur die oberste Karte einer Spalte ist spielbar.
how-lift-run = Folgen wandern zusammen
    .note = Nimm eine ganze Folge oder nur ihr Ende. Was du freilegst, wird aufgedeckt.
how-lift-any = Jede offene Karte darf wandern
    .note = Alles, was auf ihr liegt, kommt mit, ob geordnet oder nicht. Was du freilegst, wird aufgedeckt.
how-lift-card-by-card = Mit Platz bewegst du mehr
    .note = Folgen wandern zusammen: eine Karte, plus eine je freies Feld. Jede weitere leere Spalte, die jede Karte aufnimmt, verdoppelt das.
how-empty-any = Alles darf in eine Lücke
    .note = In eine leere Spalte darf jede Karte, samt denen, die mit ihr wandern dürfen.
how-empty-reserve = Die Reserve füllt die Lücken
    .note = Eine leere Spalte bekommt von selbst die oberste Karte der Reserve. Ist die Reserve leer, darf jede Karte hinein.
how-empty-nothing = Lücken bleiben leer
    .note = In eine leere Spalte darf keine Karte.
how-neighbours = Eins höher oder eins tiefer
    .note = Spiel eine Karte beliebiger Farbe auf den Stapel, wenn sie eins höher oder tiefer ist als die oberste. König und Ass sind keine Nachbarn.
how-neighbours-round-the-corner = Eins höher oder eins tiefer
    .note = Spiel eine Karte beliebiger Farbe auf den Stapel, wenn sie eins höher oder tiefer ist als die oberste. Auch König und Ass sind Nachbarn.
how-pairs = Bilde Paare aus 13
    .note = Zwei Karten gehen zusammen, wenn sie 13 ergeben. Das Ass zählt 1, der Bube 11 und die Dame 12. Ein König geht allein.
how-covers = Nur freie Karten spielen
    .note = Eine Karte ist frei, sobald keine andere mehr auf ihr liegt. War sie verdeckt, wird sie dann aufgedeckt.
how-cells = Parke Karten auf freien Feldern
    .note = Jedes Feld nimmt eine beliebige Karte auf, bis du sie brauchst. Halte möglichst viele frei.
how-reserve = Brauch die Reserve auf
    .note = Die oberste Karte der Reserve ist immer spielbar. Anlegen kannst du dort nichts.
how-draw = Zieh, wenn nichts geht
    .note = Klick auf den verdeckten Stapel, den Talon, um Karten auf die Ablage zu ziehen. Die oberste kannst du spielen.
how-drawtoplayon = Zieh, wenn nichts geht
    .note = Klick auf den verdeckten Stapel, den Talon, und du bekommst eine neue Karte zum Anlegen.
how-drawfaceup = Zwei weitere Karten spielen mit
    .note = Du kannst die oberste Karte des Talons und die der Ablage nutzen. „Ziehen“ legt die Karte vom Talon auf die Ablage.
how-deal = Gib, wenn nichts geht
    .note = Klick auf den verdeckten Stapel, den Talon, um von links auf jede Spalte eine neue Karte zu geben, so weit die Karten reichen.
how-gives-back = Eine Karte darf auch wieder herunter.
how-draws-three = Jeder Zug vom Talon deckt drei Karten auf.
how-passes-unlimited = Ist der Talon leer, klick auf seinen Platz für eine neue Runde.
how-passes-limited =
    { $count ->
        [one] Du gehst den Talon nur einmal durch.
       *[other] Du darfst den Talon { $count }-mal durchgehen.
    }
how-empty-king = Könige füllen die Lücken
    .note = In eine leere Spalte darf nur ein König, samt den Karten, die auf ihm liegen.
how-lift-run-in-suit = Nur eine Farbe wandert zusammen
    .note = Eine Folge kannst du nur bewegen, wenn alle Karten dieselbe Farbe haben, etwa Pik. Karten, die nicht mitkönnen, sind abgedunkelt.
how-dealtofullcolumns = Gib, wenn nichts geht
    .note = Klick auf den verdeckten Stapel, den Talon, und jede Spalte bekommt eine neue Karte. Leere Spalten musst du vorher füllen.
help-pointer-klondike = Klick auf den Talon, um zu ziehen. Ein Rechtsklick oder doppeltes Tippen auf den Tisch legt alle Karten nach oben, die in den Spalten nicht mehr gebraucht werden.
help-pointer-freecell = Halte eine überdeckte Karte gedrückt, um sie ganz zu sehen. Karten, die in den Spalten nicht mehr gebraucht werden, wandern von selbst nach oben, wenn du das in den Einstellungen nicht abschaltest.
help-pointer-spider = Eine angeklickte Karte geht möglichst an die eigene Farbe, sonst an eine andere und sonst in eine leere Spalte. Zeig auf eine sehr lange Spalte, um sie aufzufächern.
help-pointer-building = Halte eine verdeckt liegende Karte gedrückt, um sie ganz zu sehen. Zeig auf eine sehr lange Spalte, um sie aufzufächern.
help-pointer-clearing = Für jede Karte gibt es nur einen Platz, ein Ziel musst du also nie wählen.
help-pointer-pairs = Klick auf eine Karte und dann auf ihren Partner, oder zieh die eine auf die andere. Ein König geht mit einem Klick. Klick zweimal auf die Karte des Talons, um sie abzulegen.
help-typing-klondike = Um einen Zug zu tippen, drück erst die Taste für den Platz der Karte und dann die für ihr Ziel. „{ $from } { $to }“ legt von der dritten Spalte in die fünfte, „{ $waste } { $up }“ von der Ablage auf einen Zielstapel, und „{ $up } { $to }“ holt eine Karte zurück.
help-typing-freecell = Um einen Zug zu tippen, drück erst die Taste für den Platz der Karte und dann die für ihr Ziel. „{ $from } { $to }“ legt von der dritten Spalte in die fünfte, „{ $from } { $waste }“ auf ein freies Feld, „{ $waste } { $to }“ von den Feldern in die fünfte Spalte und „{ $from } { $up }“ auf einen Zielstapel.
help-typing-spider = Um einen Zug zu tippen, drück erst die Taste für den Platz der Karte und dann die für ihr Ziel. „{ $from } { $to }“ legt von der dritten Spalte in die fünfte. Die zehnte Spalte ist 0, und „{ $draw }“ gibt eine neue Reihe.
help-typing-building = Um einen Zug zu tippen, drück erst die Taste für den Platz der Karte und dann die für ihr Ziel. „{ $from } { $to }“ legt von der dritten Spalte in die fünfte. „{ $waste }“ steht für Ablage, Reserve oder Felder, „{ $up }“ für die Zielstapel, und „{ $draw }“ nutzt den Talon.
help-typing-clearing = Eine Ziffer spielt sofort: „{ $from }“ spielt vom dritten Stapel oder, wo Karten einander bedecken, die dritte freie Karte von links. „{ $draw }“ zieht, und „{ $up }“ bietet die passenden Karten an.
help-typing-pairs = Die Ziffern stehen für die freien Karten von links. „{ $from } { $to }“ paart die dritte mit der fünften, „{ $from } { $waste }“ mit der Karte des Talons oder der Ablage, und „{ $waste } { $waste }“ diese beiden. „{ $waste } { $up }“ entfernt dort einen König, und „{ $draw }“ zieht.
help-no-score = In { $game } gibt es keine Punkte. Spiel um den Sieg, um deine Bestzeit oder um Par: die wenigsten Züge, die der Coach findet.
help-score-spider = Du beginnst mit 500 Punkten. Jeder Zug und jedes Geben kostet 1, und jede fertige Farbe bringt 100.
points-start = Du beginnst mit: { $points }.
points-move = Jeder Zug: { $points }.
points-home = Jede Karte, jedes Paar oder jede Farbe, die das Spiel verlässt: { $points }.
points-back = Eine Karte zurückholen: { $points }.
points-from-waste = Eine Karte von der Ablage in eine Spalte: { $points }.
points-turn-up = Eine verdeckte Karte aufdecken: { $points }.
points-turn-over = Eine neue Runde durch den Talon: { $points }.
points-streak = Jede Karte in Folge, ohne zu ziehen: { $points } und so weiter.
points-rows = Jede abgeräumte Reihe, von unten: { $points }.
points-peaks = Jeder abgeräumte Gipfel, der Reihe nach: { $points }.
points-timed = Läuft die Uhr sichtbar mit, verlierst du alle 10 Sekunden 2 Punkte, doch ein schneller Sieg bringt einen Bonus.
help-mouse = Maus und Touch
help-click-single = Verschiebe Karten mit Maus oder Finger, oder klicke eine an, um sie an den besten Platz zu legen.
help-click-double = Verschiebe Karten mit Maus oder Finger, oder lege eine mit einem Doppelklick an den besten Platz.
help-click-select = Verschiebe Karten mit Maus oder Finger, oder klicke erst eine Karte und dann ihr Ziel an.
help-keys = Tasten
help-cursor = Du kannst dich auch mit den Pfeiltasten bewegen. Die Eingabetaste nimmt Karten auf und legt sie ab. Drückst du sie zweimal auf derselben Karte, wandert diese an den besten Platz.
help-coach = Der Coach sieht auch die verdeckten Karten. Hat er einen Weg zum Sieg gefunden, führen dich seine Tipps dorthin, und verloren nennt er eine Partie nur, wenn er sicher ist. Tipps, die Frage „Noch lösbar?“ und Zurückspulen zählen als Hilfe, und die Statistik zeigt auf Wunsch nur deine Siege ohne Hilfe. Spielt der Coach eine Partie für dich zu Ende, gilt sie als nicht gewonnen.
help-score-klondike = In der Standardwertung bekommst du 10 Punkte für eine Karte auf einen Zielstapel, 5 für eine von der Ablage in eine Spalte und 5 fürs Aufdecken. Eine Karte zurückzuholen kostet 15. Jede weitere Runde durch den Talon kostet bei „1 ziehen“ 100, bei „3 ziehen“ ab der vierten Runde 20. Ist die Uhr zu sehen, verlierst du alle 10 Sekunden 2 Punkte, dafür bringt ein Sieg einen Tempobonus.
help-vegas = In der Vegas-Wertung zahlst du 52 $ Spielgeld für das Blatt und gewinnst 5 $ für jede Karte auf einem Zielstapel. Bei „1 ziehen“ hast du eine Runde durch den Talon, bei „3 ziehen“ drei.
action-draw = Ziehen oder geben
action-sendup = Sichere Karten nach oben
action-undo = Zug zurücknehmen
action-redo = Zug wiederholen
action-hint = Tipp
action-why = Warum dieser Tipp?
action-verdict = Noch lösbar?
action-lightnext = Nächste Karten hervorheben
action-modes = Menü
action-escape = Menü oder zurück
action-copy = Partie kopieren
action-paste = Partie einfügen
action-newgame = Neue Partie
action-stats = Statistik
action-achievements = Erfolge
action-looks = Designs
action-players = Spieler
action-settings = Einstellungen
action-help = Regeln und Tasten
action-mute = Ton an oder aus
action-fullscreen = Vollbild
action-quit = Beenden
action-waste = Ablage oder Felder wählen
action-foundations = Zielstapel wählen
action-column = Spalte { $number } wählen
action-cursor = Cursor bewegen
action-confirm = Aufnehmen oder ablegen
action-readcolumn = Spalte { $number } vorlesen
action-readwaste = Talon oder Felder vorlesen
action-readfoundations = Zielstapel vorlesen
action-readscore = Punkte vorlesen
action-readmoves = Mögliche Züge vorlesen

## Changing keys

keys-title = Tasten
keys-about = Wähle eine Aktion und drück dann die Taste, die du dafür möchtest. Esc, Eingabe, Leertaste, Tab und die Pfeiltasten lassen sich nicht ändern.
keys-press = Drück die Taste, die du verwenden möchtest. Du kannst dabei { $command } halten.
keys-reset = Tasten zurücksetzen
keys-taken = { $key } ist schon mit „{ $action }“ belegt.
keys-no-key = „{ $key }“ lässt sich nicht als Taste verwenden.
keys-no-action = Eine Aktion „{ $name }“ gibt es nicht.
keys-ignored = Eine deiner Tasten in settings.json wurde übersprungen. { $problem }

## A win

won-title = Gewonnen!
won-best = Neuer Rekord
won-badges =
    { $count ->
        [one] Neues Abzeichen
       *[other] Neue Abzeichen
    }
won-bonus = In deinen Punkten steckt ein Tempobonus von { $points }.
won-repeat = Dieses Spiel hast du schon einmal gewonnen. Es zählt trotzdem als Sieg, aber nicht für EP, Rekorde, Ziele oder deine Siegesserie.
won-trivial = Diese Regeln verlangen so wenig, dass ein Sieg keine XP bringt.
same-deal = Noch einmal
back-to-classic = Zurück zu Klassisch
best-streak = { $count } Siege in Folge, deine bisher längste Serie!
level-up = Du hast Level { $number } erreicht!
level-up-look = Du hast Level { $number } erreicht, und ein neues Design wartet auf dich!
xp = +{ $count } EP
xp-win = Sieg
xp-speed = Tempo
xp-draw-three = 3 ziehen
xp-suits = Mehrere Farben
xp-no-undo = Ohne Zurücknehmen
xp-goal = Wochenziel

## Settings

settings-title = Einstellungen
setting-next-deal = Änderungen gelten ab deinem nächsten Spiel.
setting-smaller = Alles verkleinern
setting-larger = Alles vergrößern
settings-rules = Regeln
settings-play = Spielen
settings-coach = Coach
settings-display = Anzeige
settings-sound = Ton
setting-click = Karte spielen per
    .note = Verschieben kannst du Karten immer.
click-single = Klick
click-double = Doppelklick
click-select = Wählen und legen
setting-auto-safe = Sichere Karten in { $game } nach oben
    .note = Karten, die in den Spalten nicht mehr gebraucht werden, wandern von selbst auf die Zielstapel.
setting-light-next = Nächste Karten in { $game } hervorheben
    .note = So findest du leicht die vier Karten, die als Nächstes auf die Zielstapel gehören.
setting-auto-finish = Partie für mich beenden
    .note = Sobald der Sieg sicher ist, wandern die letzten Karten von selbst nach oben.
setting-winnable = Nur lösbare Spiele geben
    .note = Schalte das aus, wenn du rein zufällige Spiele möchtest. Die gehen nicht immer auf.
setting-winnable-vegas = Auch bei Vegas
    .note = Bei Vegas wird üblicherweise zufällig gegeben.
setting-verdict = Immer zeigen, ob es noch lösbar ist
    .note = Die Antwort steht beim Spielen oben in der Leiste. Das zählt als Hilfe.
setting-guard = Warnen, wenn ein Zug den Sieg kostet
    .note = Der Coach sagt es dir sofort und bietet an, den Zug zurückzunehmen. Das zählt als Hilfe.
setting-never-peek = Tipps ohne Spicken
    .note = Tipps nutzen nur Karten, die du gesehen hast, und führen daher nicht immer zum Sieg.
setting-clock = Uhr anzeigen
    .note = Die Zeit zählt nur dann für deine Punkte, wenn die Uhr beim ersten Zug zu sehen ist.
setting-score = Punkte anzeigen
setting-speed = Animation
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Aus
setting-sound = Töne abspielen
setting-volume = Lautstärke
settings-access = Bedienung
setting-language = Sprache
language-system = System
setting-scale = Anzeigegröße
setting-contrast = Hoher Kontrast
setting-motion = Weniger Bewegung
    .note = Karten und Ansichten wechseln sofort, und nach einem Sieg entfällt die Feier.
setting-left-handed = Linkshändermodus
    .note = Talon und Zielstapel tauschen die Seiten.
setting-keys = Tasten ändern…
setting-looks = Karten und Tisch wählen…

## Looks

looks-title = Designs
looks-deck = Blatt
looks-back = Rückseite
looks-table = Tisch
looks-celebration = Sieg
looks-next = Als Nächstes: { $name }, ab Level { $number }
looks-locked = { $name } gehört dir ab Level { $number }
setting-english-courts = J, Q und K auf den Bildkarten
picture-open = Eigenes Bild verwenden…
picture-title = Dein eigenes Bild
picture-file = Bild
    .note = Eine PNG- oder JPEG-Datei. Das Spiel behält eine passend zugeschnittene Kopie.
picture-use = Dieses Bild verwenden
picture-error-nopath = Bitte wähle ein Bild oder gib seinen Pfad ein.
picture-error-toolarge = Dieses Bild ist zu groß. Bitte wähle eines mit höchstens { $bytes } MB und { $pixels } Megapixeln.
picture-error-notapicture = Das ist kein PNG- oder JPEG-Bild, oder es ist beschädigt.
picture-error-disk = Das Bild ließ sich nicht kopieren: { $cause }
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
back-hive = Waben
back-koi = Koi
back-aurora = Polarlicht
back-peacock = Pfau
back-cathedral = Dom
back-moth = Falter
back-phoenix = Phönix
back-own = Eigene
table-felt = Filz
table-midnight = Mitternacht
table-slate = Schiefer
table-claret = Bordeaux
table-walnut = Nussbaum
table-leather = Leder
table-lagoon = Lagune
table-damask = Damast
table-marble = Marmor
table-nebula = Sternennebel
table-own = Eigener
celebration-surprise = Überraschung
celebration-cascade = Kaskade
celebration-wheel = Rad
celebration-fireworks = Feuerwerk
celebration-heart = Herz
celebration-wave = Welle
celebration-fountain = Fontäne
celebration-spiral = Spirale
celebration-rain = Regen

## Statistics

stats-title = Statistik
stats-by-game = Je Spiel
stats-together = Gesamt
stats-won-of = { $won } von { $played } gewonnen
stats-any-mode = Alle Modi
stats-any-draw = 1 oder 3
stats-any-suits = 1, 2 oder 4
stats-mode = Modus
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
reviews-title = Wie gut du spielst
habits-title = Deine teuersten Gewohnheiten
habits-none = Bisher keine.
habit-times =
    { $count ->
        [one] einmal
       *[other] { $count }-mal
    }
losses-foreseeable = Vermeidbar
losses-bad-luck = Pech
losses-never-winnable = Nie lösbar
losses-still-winnable = Zu früh verlassen
losses-pending = Noch zu prüfende Partien: { $number }.
losses-undecided = Partien, bei denen der Coach passen muss: { $number }.
losses-latest = Das umfasst deine letzten { $number } Spiele.
plot-accuracy = Deine Genauigkeit, Spiel für Spiel
review-usually = Im Schnitt { $share }
stats-rung = Stufe
stats-best-days = Meiste Tage in Folge
stats-best-run = Bestes Rennen
stats-none = Noch nichts
stats-empty = Hier gibt es noch keine Partien. Jede erscheint, sobald du sie gewinnst oder aufgibst.
stats-recent = Letzte Partien
stats-history = Alle Partien…
history-title = Alle Partien
history-loading = Deine Partien werden geladen: { $number } %
history-unreadable = Deine bisherigen Partien lassen sich gerade nicht lesen. Sie bleiben unangetastet, und das Spiel versucht es weiter.
history-page = Seite { $number } von { $last }
history-newer = Neuere
history-older = Ältere
history-oldest = Älteste
stats-reset = Statistik zurücksetzen…
stats-export = Exportieren…
export-title = Partien exportieren
export-about = Jede beendete Partie wird in eine neue CSV-Datei geschrieben, die jede Tabellenkalkulation öffnen kann.
export-folder = Ordner
export-save = Exportieren
export-failed = Die Partien konnten nicht exportiert werden. { $cause }
export-exists = { $path } gibt es schon. Bitte wähle einen anderen Namen oder einen Ordner.
export-done =
    { $count ->
        [one] 1 Partie steht in dieser Datei:
       *[other] { $count } Partien stehen in dieser Datei:
    }
plot-winrate = Deine Siegquote in letzter Zeit
plot-wintimes = So lange dauerten deine Siege
plot-rate-at = Bei Partie { $count } lag deine Siegquote bei { $rate } %.
plot-wins-from =
    { $count ->
        [one] Ein Sieg dauerte { $time } oder bis zu 30 Sekunden länger.
       *[other] { $count } Siege dauerten { $time } oder bis zu 30 Sekunden länger.
    }
plot-wins-beyond =
    { $count ->
        [one] Ein Sieg dauerte { $time } oder länger.
       *[other] { $count } Siege dauerten { $time } oder länger.
    }
result-won = Gewonnen
result-aided = Mit Hilfe gewonnen
result-lost = Nicht gewonnen
result-under-way = Läuft
reset-title = Statistik zurücksetzen?
reset-warning = Damit verschwinden alle bisherigen Partien aus deiner Statistik, hier und auf allen synchronisierten Geräten. Dein Level und deine Erfolge behältst du. Das lässt sich nicht rückgängig machen.
reset-keep = Behalten
reset-confirm = Zurücksetzen

## Progress

progress-title = Erfolge
progress-goals = Wochenziele
progress-earned = { $earned } von { $all } erreicht
shelf-milestones = Klondike: Meilensteine
shelf-skill = Klondike: Können
shelf-modes = Klondike: Modi
shelf-shared = Alle Spiele
shelf-secrets = Klondike: Geheimnisse
measure-games = { $done } von { $target } Partien gespielt
measure-wins = { $done } von { $target } Partien gewonnen
measure-streak = Dein Rekord: { $done } von { $target } Siegen in Folge
measure-drawthreewins = { $done } von { $target } Siegen bei „3 ziehen“
measure-score = { $done } von { $target } Punkten aus Siegen
measure-level = Level { $done } von { $target }
measure-dailystreak = Dein Rekord: { $done } von { $target } Tagen in Folge
measure-zenwins = { $done } von { $target } Zen-Siegen
measure-bestrun = Dein Rekord: { $done } von { $target } Siegen in einem Rennen
measure-rung = Höchste geschaffte Stufe: { $done } von { $target }
measure-dealsinaday = Bisher: { $done } von { $target } Spielen an einem Tag
measure-gameswon = { $done } von { $target } verschiedenen Spielen gewonnen
measure-puzzlessolved = { $done } von { $target } Rätseln gelöst
measure-puzzlestreak = Dein Rekord: { $done } von { $target } in einer Serie
measure-mistakesputright = { $done } von { $target } Fehlern behoben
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
goal-drawonewins = Gewinne { $count } Partien, außer mit drei Karten
goal-drawthreewins =
    { $count ->
        [one] Gewinne eine Partie mit drei Karten, Spider mit 2 oder 4 Farben oder ein anderes Spiel auf Schwer oder Experte
       *[other] Gewinne { $count } Partien mit drei Karten, Spider mit 2 oder 4 Farben oder ein anderes Spiel auf Schwer oder Experte
    }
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
    .note = Gewinne eine Partie Klondike.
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
    .note = Erreiche alle drei Wochenziele in derselben Woche.
achievement-brisk = Flott
    .note = Gewinne in unter drei Minuten.
achievement-lightning = Blitzschnell
    .note = Gewinne in unter 90 Sekunden.
achievement-noregrets = Ohne Reue
    .note = Gewinne, ohne einen Zug zurückzunehmen.
achievement-onepass = In einer Runde
    .note = Gewinne ohne eine zweite Runde durch den Talon.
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
    .note = Gewinne für 7 Tage in Folge je ein Tagesspiel.
achievement-fullmoon = Vollmond
    .note = Gewinne für 30 Tage in Folge je ein Tagesspiel.
achievement-stillwater = Stilles Wasser
    .note = Gewinne eine Partie Klondike im Zen-Modus.
achievement-stonegarden = Steingarten
    .note = Gewinne 25 Partien Klondike im Zen-Modus.
achievement-againsttheclock = Gegen die Uhr
    .note = Gewinne 2 Partien Klondike in einem Zeitrennen.
achievement-whirlwind = Wirbelwind
    .note = Gewinne 5 Partien Klondike in einem Zeitrennen.
achievement-foothold = Fuß gefasst
    .note = Schaffe Stufe 5 der Klondike-Challenge.
achievement-highclimber = Hoch hinaus
    .note = Schaffe Stufe 25 der Klondike-Challenge.
achievement-summit = Gipfel
    .note = Schaffe die letzte Stufe der Klondike-Challenge.
achievement-nightowl = Nachteule
    .note = Gewinne zwischen Mitternacht und vier Uhr morgens.
achievement-comeback = Comeback
    .note = Gewinne nach fünf Niederlagen in Folge.
achievement-timetraveller = Zeitreise
    .note = Gewinne eine Partie, in der du mindestens 25 Züge zurücknimmst.
achievement-fouraces = Vier Asse
    .note = Lege alle vier Asse vor jeder anderen Karte nach oben und gewinne.
achievement-openbook = Offenes Buch
    .note = Gewinne eine Partie FreeCell.
achievement-cellkeeper = Feldhüter
    .note = Gewinne 25 Partien FreeCell.
achievement-locksmith = Schlosser
    .note = Gewinne 100 Partien FreeCell.
achievement-unbroken = Ungeschlagen
    .note = Gewinne 10 Partien FreeCell in Folge.
achievement-roomtospare = Platz genug
    .note = Gewinne FreeCell, ohne je mehr als zwei Felder zugleich zu belegen.
achievement-convoy = Konvoi
    .note = Bewege in FreeCell mindestens acht Karten auf einmal und gewinne.
achievement-masterkey = Generalschlüssel
    .note = Gewinne FreeCell auf Experte ohne Hilfe.
achievement-topfloor = Oberste Etage
    .note = Schaffe die letzte Stufe der FreeCell-Challenge.
achievement-firstthread = Erster Faden
    .note = Gewinne eine Partie Spider.
achievement-twotone = Zweifarbig
    .note = Gewinne Spider mit zwei Farben.
achievement-fullweb = Das ganze Netz
    .note = Gewinne Spider mit vier Farben.
achievement-weaver = Weber
    .note = Gewinne 25 Partien Spider.
achievement-earlycatch = Früher Fang
    .note = Vollende in Spider eine Farbe, solange noch drei Reihen im Talon liegen, und gewinne.
achievement-tightweave = Dicht gewebt
    .note = Gewinne Spider mit mindestens 1.180 Punkten.
achievement-steadyspinner = Ruhiger Faden
    .note = Gewinne Spider mit zwei oder vier Farben, ohne Zurücknehmen und ohne Hilfe.
achievement-topoftheweb = Hoch im Netz
    .note = Schaffe die letzte Stufe der Spider-Challenge.
achievement-firststone = Grundstein
    .note = Gewinne eine Partie Pyramide.
achievement-stonemason = Steinmetz
    .note = Gewinne 25 Partien Pyramide.
achievement-pharaoh = Pharao
    .note = Gewinne 100 Partien Pyramide.
achievement-onesitting = In einem Zug
    .note = Gewinne Pyramide, ohne die Ablage umzudrehen.
achievement-cleansweep = Reiner Tisch
    .note = Gewinne Pyramide, ohne dass eine Karte in Talon oder Ablage bleibt.
achievement-sphinx = Sphinx
    .note = Gewinne Pyramide auf Experte ohne Hilfe.
achievement-capstone = Schlussstein
    .note = Gewinne die letzte Stufe der Pyramide-Challenge.
achievement-basecamp = Basislager
    .note = Gewinne eine Partie TriPeaks.
achievement-mountaineer = Bergsteiger
    .note = Gewinne 25 Partien TriPeaks.
achievement-ridgerunner = Gratläufer
    .note = Gewinne TriPeaks nach einer Serie von 12 Karten.
achievement-avalanche = Lawine
    .note = Gewinne TriPeaks nach einer Serie von 18 Karten.
achievement-lightpack = Leichtes Gepäck
    .note = Gewinne TriPeaks mit mindestens 8 Karten im Talon.
achievement-thinair = Dünne Luft
    .note = Gewinne TriPeaks auf Experte ohne Hilfe.
achievement-threeflags = Drei Fahnen
    .note = Gewinne die letzte Stufe der TriPeaks-Challenge.
achievement-fullhouse = Volles Haus
    .note = Gewinne alle fünf Spiele eines Tages.
achievement-sampler = Kostprobe
    .note = Gewinne 5 verschiedene Spiele.
achievement-globetrotter = Weltenbummler
    .note = Gewinne 10 verschiedene Spiele.
achievement-polymath = Universalgenie
    .note = Gewinne alle 17 Spiele.
achievement-eureka = Heureka
    .note = Löse ein Rätsel.
achievement-puzzler = Rätselfuchs
    .note = Löse 100 Rätsel.
achievement-wildfire = Lauffeuer
    .note = Löse 10 Rätsel in einer Serie.
achievement-lessonlearned = Dazugelernt
    .note = Behebe 5 eigene Fehler.
achievement-graduate = Abschluss
    .note = Hol alle Sterne im Kurs eines Spiels.

## Saving

notice-no-folder = Auf diesem System gibt es keinen Datenordner, daher werden deine Partien nicht gespeichert. Starte das Spiel mit --data-dir, um einen zu wählen.
notice-cannot-save = Das Spiel kann nicht in { $path } speichern: { $cause }.
notice-no-answer = Der Datenträger braucht zu lange für eine Antwort.
notice-saving-stopped = Wegen eines Fehlers kann das Spiel leider nicht mehr speichern ({ $cause }). Beim nächsten Start klappt es wieder.
notice-saving-again = Das Speichern klappt wieder, und alles ist auf dem neuesten Stand.
notice-unreadable = { $file } lässt sich gerade nicht lesen: { $cause }. Das Spiel lässt die Datei unangetastet und versucht es weiter. Was du inzwischen tust, bleibt erhalten.
notice-recovered = Deine gespeicherten Partien sind wieder da. Was nicht auf dem Tisch liegt, wartet im Menü.
notice-damaged = { $file } war nicht lesbar ({ $cause }). Die Datei bleibt als { $kept } erhalten.
notice-newer = { $file } stammt aus einer neueren Version des Spiels. Die Datei bleibt als { $kept } erhalten.
notice-comments = { $file } wurde ohne die Kommentare neu gespeichert. Du findest sie weiterhin in { $kept }.
notice-unknown-games = { $file } zählt Partien, die in deinem Verlauf fehlen. Die Datei bleibt als { $kept } erhalten.
notice-damaged-history =
    { $count ->
        [one] Eine Zeile deines Spielverlaufs ist beschädigt. Das Spiel überspringt sie, lässt sie aber in der Datei.
       *[other] { $count } Zeilen deines Spielverlaufs sind beschädigt. Das Spiel überspringt sie, lässt sie aber in der Datei.
    }
notice-bad-setting = „{ $key }“ in settings.json hat einen unbrauchbaren Wert und wurde übersprungen. Möglich ist: { $allowed }.
notice-unknown-setting = „{ $key }“ in settings.json ist keine Einstellung und wurde übersprungen. Meinst du „{ $nearest }“?
notice-bad-keys = „keys“ in settings.json wurde übersprungen. Bitte schreib es wie { $example }, mit bis zu { $most } Aktionen und bis zu { $length } Zeichen je Name oder Taste.
notice-bad-line = Zeile { $cause } von { $file } ließ sich nicht lesen. Bitte prüfe Anführungszeichen, Doppelpunkt und Klammern. Deine übrigen Einstellungen gelten weiter, und die alte Datei bleibt als { $kept } erhalten.
notice-copy-joined = Die Partien aus { $file } wurden in deinen Verlauf übernommen.
notice-two-players = In { $file } steht ein anderer Spieler, deshalb wurden die Konfliktkopien im Datenordner nicht übernommen. Wenn du beide Spieler bist, lösche diese Datei.
notice-imported =
    { $count ->
        [one] Deine Statistik aus einer Partie wurde übernommen.
       *[other] Deine Statistik aus { $count } Partien wurde übernommen.
    }
won-elsewhere = Diese Partie hast du schon auf einem anderen Gerät gewonnen.
sign-unsaved = Nicht gespeichert
sign-stopped = Etwas ist ausgefallen
sign-synced = Synchronisiert
sign-sync-waits = Nicht synchronisiert. Das Spiel versucht es weiter.
sign-sync-partial = Nicht alles ist synchronisiert. Klicke, um den Grund zu sehen.
sign-sync-asks = Sync wartet auf deine Antwort
sign-sync-stopped = Sync ist angehalten. Klicke, um den Grund zu sehen.
trouble-unsaved = Dein letzter Stand ist nicht gespeichert
    .note = Du kannst weiterspielen. Solange das Spiel offen bleibt, geht nichts verloren, und es speichert, sobald es kann.
trouble-quitting = Ohne Speichern beenden?
    .note = Wenn du jetzt beendest, können deine letzten Partien verloren gehen. Schaffe Platz oder behebe die Ursache und versuche es erneut, oder speichere in einem anderen Ordner.
trouble-over = Alles ist gespeichert
    .note = Das Speichern klappt, und alles ist auf dem neuesten Stand.
trouble-stopped = Ein Teil des Spiels ist ausgefallen
    .note = Deine Partien sind gespeichert. Schließe das Spiel und öffne es neu, dann läuft alles wieder.
trouble-stopped-job = Das funktioniert nicht mehr: { $job } ({ $cause }).
trouble-tried = Auch nach { $count } Versuchen klappt es noch nicht.
trouble-again = Erneut versuchen
trouble-elsewhere = Woanders speichern…
trouble-quit = Trotzdem beenden
job-sync = der Sync
job-coach = der Coach
job-review = die Analyse einer Partie
job-puzzles = die Rätsel
job-dealer = die Suche nach lösbaren Spielen
job-pictures = das Zeichnen der Karten
job-sound = der Ton
job-timer = der Zeitgeber, der das Fenster aktuell hält
job-screenreader = die Verbindung zum Screenreader
job-secondcopy = das Hervorholen des Fensters bei erneutem Start
job-signals = das Beenden auf Wunsch des Systems
job-clipboard = das Einfügen
job-chooser = die Auswahl einer Datei oder eines Ordners
job-players = der Spielerwechsel
mishap-crash = Beim letzten Spielen ist ein Fehler aufgetreten. Ein Bericht liegt in { $path }
mishap-graphics = Der Grafiktreiber ist ausgefallen, darum wurde das Spiel neu geöffnet. Deine Partie ist unverändert.
failure-keyboard = Ferrous Solitaire kann nicht starten: Die Tastaturbibliothek libxkbcommon-x11 fehlt.
failure-window = Ferrous Solitaire kann nicht starten: Eine Bibliothek für X11 oder Wayland fehlt.
failure-display = Ferrous Solitaire kann nicht starten: Es gibt keine Anzeige. Starte es auf einem Desktop, wo DISPLAY oder WAYLAND_DISPLAY gesetzt ist. Ohne Bildschirm geht es mit xvfb-run.
failure-graphics-windows = Ferrous Solitaire kann sein Fenster nicht zeichnen: Kein Grafiktreiber für Direct3D 12 oder Vulkan funktioniert. Deine Partien sind gespeichert. Installiere den neuesten Treiber über Windows Update oder vom Hersteller des Grafikchips und starte den Computer neu.
failure-graphics-mac = Ferrous Solitaire kann sein Fenster nicht zeichnen: Metal funktioniert auf diesem Mac nicht. Deine Partien sind gespeichert. Installiere in den Systemeinstellungen unter „Softwareupdate“ alle Updates und starte den Mac neu.
failure-graphics-linux = Ferrous Solitaire kann sein Fenster nicht zeichnen: Kein Grafiktreiber für Vulkan funktioniert. Deine Partien sind gespeichert. Die Vulkan-Treiber von Mesa laufen auch ohne Grafikkarte.
failure-in-use = Ferrous Solitaire läuft bereits mit den Partien in { $path }, vielleicht auf einem anderen Computer. Beende es dort und starte es dann neu.
failure-crash = In Ferrous Solitaire ist ein Fehler aufgetreten, und es muss beendet werden. Starte es neu, um weiterzuspielen.
failure-crash-logged = In Ferrous Solitaire ist ein Fehler aufgetreten, und es muss beendet werden. Starte es neu, um weiterzuspielen. Ein Bericht liegt in { $path }
failure-install = Um das Nötige zu installieren, führe dies in einem Terminal aus: { $command }
failure-details = Einzelheiten: { $cause }
elsewhere-title = Woanders speichern
    .note = Das Spiel legt am gewählten Ort einen neuen Ordner mit all deinen Partien, deinem Verlauf und deinen Einstellungen an.
elsewhere-folder = Ordner
    .note = Wähle einen auf einem Laufwerk mit freiem Platz, etwa einem USB-Stick.
elsewhere-save = Speichern
elsewhere-saving = Wird gespeichert…
elsewhere-failed = Das hat leider nicht geklappt. { $cause }
elsewhere-done = In neuem Ordner gespeichert
    .note = Kopiere die Dateien aus diesem Ordner in den üblichen Datenordner. Oder starte das Spiel mit --data-dir, gefolgt von diesem Ordner.

## The coach

move-draw = Vom Talon ziehen
move-deal = Neue Reihe geben
move-recycle = Ablage umdrehen
# These three are in the accusative, so a sentence has `$cards` only as its object.
moved-card = { ACC($card) }
moved-run = die Folge ab { DAT($card) }
moved-group = die Gruppe ab { DAT($card) }
move-up = { CAP(ACC($card)) } nach oben legen
move-onto = { CAP($cards) } auf { ACC($onto) } legen
move-copy-onto = { CAP($cards) } aus Spalte { $from } auf { ACC($onto) } in Spalte { $column } legen
move-to-empty = { CAP($cards) } in die leere Spalte { $column } legen
move-copy-to-empty = { CAP($cards) } aus Spalte { $from } in die leere Spalte { $column } legen
move-to-cell = { CAP(ACC($card)) } auf ein freies Feld legen
move-pair = { CAP(ACC($card)) } und { ACC($other) } zusammen entfernen
move-remove = { CAP(ACC($card)) } entfernen
move-play = { CAP(ACC($card)) } spielen
move-draw-toward = Ziehen, bis { NOM($card) } kommt
reason-turnscard = So deckst du eine Karte auf und hast eine mehr zum Spielen.
reason-turnsdeepest = So deckst du dort auf, wo am meisten verdeckt liegt.
reason-turnslast = So deckst du die letzte verdeckte Karte der Spalte auf und siehst, wie sie sich räumen lässt.
reason-safetogoup = Nur zu, in den Spalten brauchst du diese Karte nicht mehr.
reason-letsgoup = Dann kann { NOM($card) } nach oben folgen.
reason-buildsfoundation = Am Ende muss jede Karte nach oben, und für diese ist jetzt ein guter Moment.
reason-freescolumnfor = Das räumt eine Spalte für { $cards }.
reason-freescolumn = Das räumt eine Spalte für einen König.
reason-emptiescolumn = So bekommst du eine leere Spalte und damit mehr Platz zum Umlegen.
reason-emptiesanother = Damit hast du { $count } leere Spalten und kannst mehr Karten umlegen, um an tiefere zu kommen.
reason-uncovers = Das legt { ACC($card) } frei. So kannst du später dort anlegen oder die Karte bewegen.
reason-uncoversfor = Das legt { ACC($card) } frei, und darauf wartet { NOM($other) }.
reason-stepstowardturn = Das hilft dir, { $cards } zu bewegen und so eine Karte aufzudecken.
reason-leavesroomfor = Dann kannst du { $cards } auf die Karte legen, die du freilegst.
reason-makesplacefor = Das schafft Platz für { $cards }.
reason-offersplaceto = Das bringt eine Karte ins Spiel, auf die { NOM($card) } wartet.
reason-preparesturn = Dann kannst du { $cards } bewegen und eine Karte aufdecken.
reason-bringswithinreach = So kommen beim Ziehen andere Karten, und du erreichst { ACC($card) }.
reason-startscolumn = Der König beginnt eine neue Spalte zum Anlegen.
reason-buildscolumn = Spiel die Karte, bevor die nächste sie verdeckt. So hast du eine mehr zum Anlegen.
reason-takesbackfor = Holst du die Karte zurück, kannst du { $cards } darauf legen.
reason-takesback = Diese Karte brauchst du noch eine Weile in den Spalten, damit andere Züge möglich werden.
reason-drawstoward = Zieh weiter, dann kannst du { ACC($card) } spielen.
reason-drawstogoup = Zieh weiter, dann kannst du { ACC($card) } nach oben legen.
reason-drawstoplay = Zieh weiter, bis { NOM($card) } kommt. Die Karte passt an { ACC($other) }.
reason-recyclestoward = Geh noch einmal durch den Talon, dann kannst du { ACC($card) } spielen.
reason-drawsunseen = Im Talon liegen Karten, die du noch nicht kennst. Vielleicht bringt dir eine davon einen Zug.
reason-drawsforholder = Du hoffst auf eine Karte, an die du { $cards } anlegen kannst, um eine Karte aufzudecken.
reason-drawsforking = Du hoffst auf einen König für eine leere Spalte.
reason-waitswith = Lass { $cards } noch liegen: So kommen mehr Karten nach oben.
reason-spider-completessuit = Damit ist eine Farbe fertig, vom König bis zum Ass!
reason-spider-turnsinsuit = Das bringt doppelt etwas: Du deckst eine Karte auf und bildest eine Folge aus { $count } Karten einer Farbe.
reason-spider-turnsonownsuit = So deckst du eine Karte auf, ohne Farben zu mischen. In dieser Spalte dann noch verdeckt: { $count }.
reason-spider-turnsoffsuit = Das mischt zwei Farben, aber eine aufgedeckte Karte ist es wert. In dieser Spalte dann noch verdeckt: { $count }.
reason-spider-turnswithcolumn = Das kostet eine leere Spalte, aber eine aufgedeckte Karte ist es wert.
reason-spider-emptiesinsuit = So bekommst du eine leere Spalte zum Umlegen und dazu eine längere Folge in einer Farbe.
reason-spider-buildsinsuit = So entsteht eine Folge aus { $count } Karten einer Farbe, die zusammen wandert.
reason-spider-buildsonking = Damit liegen { $count } der 13 Karten dieser Farbe richtig, vom König abwärts.
reason-spider-changessuit = Das tauscht eine gemischte Folge gegen { $count } Karten einer Farbe, die du zusammen bewegen kannst.
reason-spider-buildsanduncovers = Das verlängert eine Folge und legt { ACC($card) } frei, wo du gleich anlegen kannst.
reason-spider-buildsandfrees = Das verlängert eine Folge, und danach kannst du { $cards } bewegen.
reason-spider-tidiesbeforedeal = Das legt Farbe an Farbe, bevor die nächste Reihe diese Karten verdeckt.
reason-spider-fillsfordeal = Jede Spalte braucht eine Karte, bevor du geben kannst.
reason-spider-fillsoneof = Du kannst erst geben, wenn in jeder der { $count } leeren Spalten eine Karte liegt.
reason-spider-stepstowardsuit = So kannst du in { $count } Zügen eine Farbe fertigstellen, diesen mitgezählt.
reason-spider-stepstowardemptycolumn = So kommst du einer leeren Spalte näher.
reason-spider-stepstowardbuilding = Das hilft dir, { $cards } an die eigene Farbe zu legen.
reason-spider-borrowscolumn = Die leere Spalte leihst du dir nur. Du bekommst sie zurück.
reason-spider-shiftscolumn = Danach ist eine andere Spalte leer, bereit für die nächsten Karten.
reason-spider-deals = Gerade deckt kein Zug eine Karte auf oder verlängert eine Folge, also brauchst du neue Karten.
reason-spider-dealswithnomove = Nichts lässt sich bewegen, also helfen nur neue Karten weiter.
reason-spider-dealspast = Du könntest { $cards } bewegen, aber ich würde die neuen Karten lieber auf die Spalten geben, wie sie jetzt sind.
reason-freecell-freescell = Das macht ein Feld frei für die nächste Karte, die dir im Weg liegt.
reason-freecell-uncoverstogoup = Das legt { ACC($card) } frei, und die Karte kann dann nach oben.
reason-freecell-digsfor = Das hilft dir, { ACC($card) } freizulegen. Der Zielstapel braucht die Karte bald.
reason-freecell-stepstowardemptycolumn = Das hilft dir, diese Spalte zu räumen.
reason-freecell-shortensrun = Liegen weniger Karten darauf, kannst du { $cards } auf einmal bewegen.
reason-freecell-buildsrun = Das verlängert eine Folge, ohne ein Feld zu belegen.
reason-general-playsreserve = Das baut die Reserve ab, an deren Karten du am schwersten kommst.
reason-general-uncoverstomove = Das legt { ACC($card) } frei, damit du auch diese Karte bewegen kannst.
reason-general-putsinorder = So liegen mehr Karten der Reihe nach und weniger im Weg.
reason-general-makesroomtomove = Das macht den Weg frei, um { $cards } zu bewegen.
reason-general-streak = Von hier aus ist eine Serie von { $count } Karten in Sicht.
reason-general-leadsto = Dann kannst du auch { ACC($card) } nehmen.
reason-general-uncoverstotake = Das legt { ACC($card) } frei, und die Karte kannst du bald nehmen.
reason-general-uncoverspartner = Das legt { ACC($card) } frei, und die Karte bildet mit { DAT($other) } ein Paar.
reason-general-uncoversforlater = Das legt { ACC($card) } frei, für den Moment, in dem eine passende Karte kommt.
reason-general-addsrank = Das bringt { ACC($card) } ins Spiel. Dieser Wert fehlt dir noch, also passen dann mehr Karten.
reason-general-pickstoturn = Nimm diese Karte und nicht { ACC($card) }, denn sie deckt mehr auf.
reason-general-pickstouncover = Das legt { ACC($card) } frei. Mit { DAT($other) } gelingt das nicht.
reason-general-savesforpartner = Spar dir { ACC($card) } für { ACC($other) } auf. Diese Karte ist noch nicht frei.
reason-general-savesforneighbour = Lass { ACC($card) } noch liegen: Daran kann { NOM($other) } anschließen, sobald die Karte frei ist.
reason-general-keepsforstreak = Jetzt { ACC($card) } zu nehmen, führt nicht weiter. Zieh lieber, und spar dir die Karte für eine längere Serie auf.
reason-general-savesforlater = Du könntest { ACC($card) } nehmen, aber ich würde ziehen und die Karte für eine spätere aufsparen.
reason-general-drawsforpartner = Es gibt kein Paar. Du hoffst auf eine passende Karte für { ACC($card) }.
reason-general-drawsforstreak = Auf { ACC($card) } passt nichts, also brauchst du eine neue Karte für die nächste Serie.
reason-general-kingalone = Ein König geht allein und kostet dich keine andere Karte.
reason-general-nearsturn = So kommst du dem Aufdecken einer Karte näher.
reason-general-nearscard = Dann liegt weniger auf { DAT($card) }, und die Karte kommt früher ins Spiel.
reason-general-clearspeak = Damit ist ein ganzer Gipfel abgeräumt!
reason-general-wins = Damit ist alles abgeräumt, und du gewinnst!
reason-general-clearscard = Auch diese Karte muss weg, und vielleicht kommt die Gelegenheit nicht wieder.
reason-general-thinsstock = So liegen in Talon und Ablage weniger Karten im Weg.
principle-hiddencards = Jede aufgedeckte Karte kann neue Züge eröffnen, darum bringt das in der Regel am meisten. Noch verdeckt: { $count }.
principle-deepestfirst = Der tiefste Stapel braucht am längsten, darum fängst du dort am besten früh an.
principle-safecards = Eine Karte unten zu lassen lohnt nur, solange eine niedrigere sie zum Anlegen braucht. Danach ist sie bloß im Weg.
principle-goingup = Eine Karte oben ist aus dem Weg, aber in den Spalten kannst du nichts mehr an sie anlegen. Hier halte ich das für einen guten Tausch.
principle-buriedcards = Die Zielstapel wachsen der Reihe nach, also hält eine vergrabene Karte den ganzen Rest ihrer Farbe auf.
principle-emptycolumns = In eine leere Spalte darf jede Karte. So kommst du an tiefe Karten und kannst umsortieren.
principle-kingcolumns = In eine leere Spalte darf nur ein König, und ein König passt auf keine andere Karte. Die beiden brauchen einander.
principle-places = Eine Karte steckt fest, bis es einen Platz für sie gibt. Schau, was jede solche Karte braucht, und arbeite darauf hin.
principle-order = Geordnete Karten blockieren einander nicht. Je mehr du ordnest, desto weniger bleibt zu entwirren.
principle-freecells = Auf jedem freien Feld kannst du eine Karte parken, also halte möglichst viele frei. Jetzt frei: { $count }.
principle-runsinsuit = Nur eine Folge in einer Farbe wandert zusammen. Je länger sie ist, desto mehr Karten bewegst du mit einem einzigen freien Platz.
principle-wholesuits = Eine fertige Farbe verlässt den Tisch, und der Platz, der dabei frei wird, erleichtert den Rest.
principle-deals = Neue Karten landen oben auf den Spalten, darum zählt, wie du sie hinterlässt. Karten im Talon: { $count }.
principle-freedraws = Ziehen ändert nichts an den Spalten, und du kannst den Talon erneut durchgehen, auch wenn das Punkte kosten kann.
principle-limiteddraws = Du kannst nicht beliebig oft ziehen, also such vorher immer nach einem nützlichen Zug. Karten im Talon: { $count }.
principle-wastecards = An eine Karte der Ablage kommst du nur, solange sie oben liegt. Sie wiederzuholen kann einen ganzen Durchgang kosten, falls du noch einen hast.
principle-drawthree = Ziehst du drei auf einmal, kommst du nur an jede dritte Karte. Nimmst du eine heraus, verschieben sich alle danach.
principle-takingback = Eine Karte auf dem Zielstapel ist nicht für immer weg. Sie kann zurückkommen, wenn eine andere sonst keinen Platz findet.
principle-reserve = Die Reserve gibt nur eine Karte nach der anderen her, und eine wichtige kann ganz unten liegen. Fang also früh damit an.
principle-vegas = Vegas zahlt für die Karten, die am Ende oben liegen. Darum kann es sich lohnen, eine zurückzuhalten, damit später mehr nach oben kommen.
principle-streaks = Jede Karte, die du nimmst, bestimmt, welche folgen kann. Schau also ein paar Karten voraus, bevor du anfängst.
principle-equalcards = Zwei gleich hohe Karten leisten jetzt dasselbe. Entscheide also danach, was unter ihnen liegt.
principle-partners = Zu jeder Karte passen nur wenige andere, und jede davon kannst du nur einmal verwenden.
principle-cardsinplay = Je mehr Karten du erreichst, desto eher hast du einen nächsten Zug.
principle-clearing = Du gewinnst nur, wenn du alle ausgelegten Karten abräumst. Noch abzuräumen: { $count }.
coach-name = Coach
coach-says = Coach: { $words }
welcome-first = Willkommen! Deine Partie { $game } liegt bereit.
welcome-game = Zum ersten Mal { $game }?
welcome-offer = Leg einfach los, oder ich zeige dir die ersten Züge in einer Trainingspartie.
welcome-rules = Du kannst gleich loslegen oder dir erst die Regeln ansehen.
guide-offer = Am schnellsten lernst du beim Spielen. Ich zeige dir gern die ersten Züge in einer Trainingspartie. Deine eigene wartet so lange.
guide-start = Zeig mir, wie
guide-stop = Lektion beenden
guide-step = { $number } von { $last }: { $move }.
guide-done = Das ist schon alles!
    .note = Spiel die Partie gern zu Ende, und frag mich jederzeit nach einem Tipp.
tip-stuck = Du weißt nicht weiter?
    .note = Frag mich jederzeit nach einem Tipp. Ich zeige dir einen guten Zug und den Grund dafür.
guide-real-game = Richtig spielen
verdict-look = Karten ansehen
vegas-profit = Du schlägst die Bank!
vegas-over = Die Hand ist vorbei
figure-home = Karten oben
figure-cleared = Karten abgeräumt
figure-suits = Fertige Farben
hint-another = Andere Idee
hint-why = Warum?
hint-no-other = Das ist hier meine einzige Idee.
hint-none = Ich habe gerade keinen Zug für dich.
    .note = Keiner der Züge, die ich sehe, bringt dich weiter.
hint-no-way = Ich sehe keinen Weg mehr nach vorn.
    .note = Selbst mit dem Besten, was ich finde, gehen bald die Züge aus.
hint-trap = „{ $move }“ sieht gut aus, ist aber eine Falle: Danach kannst du nicht mehr gewinnen.
hint-trap-draw = Jetzt zu ziehen wirkt harmlos, ist aber eine Falle: Danach kannst du nicht mehr gewinnen.
hint-then-watch = Nur eine Vorschau: So würde ich weiterspielen.
guard-lost =
    { $count ->
        [one] Oje, dieser Zug hat dich den Sieg gekostet.
       *[other] Oje, der Sieg ist dir vor { $count } Zügen entwischt.
    }
guard-undo = Zurücknehmen
guard-move = Nach „{ $move }“ führt kein Weg mehr zum Sieg.
losing-move = Hier ging es schief: „{ $move }“.
verdict-thinking = Überlege…
    .note = Das ist knifflig. Spiel ruhig weiter, während ich überlege.
verdict-winnable = Du kannst noch gewinnen!
    .note = Meine Tipps führen dich hin. Oder wähle „Vorführen“, und ich spiele für dich zu Ende. Dann gilt die Partie aber als nicht gewonnen.
verdict-unknown = Das weiß ich noch nicht
    .note = Ich habe keinen Weg zum Sieg gefunden, kann ihn aber auch nicht ausschließen. Frag mich in ein paar Zügen noch einmal.
verdict-unwinnable = Diese Partie ist nicht lösbar
    .note = Du hast noch Züge, aber leider führt keiner zum Sieg.
verdict-dead-end = Kein Zug hilft mehr weiter
    .note = Leider bringt nichts, was du jetzt tun kannst, diese Partie noch voran.
verdict-no-moves = Kein Zug mehr möglich
stuck-review = Fehler ansehen
stuck-stock = Ich habe den Talon durchgesehen, und nichts darin bringt dich weiter.
stuck-columns = Leider bringt dich von hier aus kein Zug weiter.
verdict-played-out = So geht die Partie auf
    .note = Ich habe sie für dich zu Ende gespielt, daher gilt sie als nicht gewonnen.
verdict-show = Vorführen
verdict-play = Weiterspielen
verdict-rewind = Zurückspulen
verdict-review = Woran lag es?
verdict-restart = Von vorn
rewind-looking = Ich suche die letzte Stelle, an der du noch gewinnen konntest…
rewind-moves =
    { $count ->
        [one] Vor einem Zug hättest du noch gewinnen können.
       *[other] Vor { $count } Zügen hättest du noch gewinnen können.
    }
rewind-proven =
    { $count ->
        [one] Sicher weiß ich: Vor einem Zug hättest du gewinnen können.
       *[other] Sicher weiß ich: Vor { $count } Zügen hättest du gewinnen können.
    }
rewind-neverwinnable = Dieses Spiel hätte niemand gewinnen können.
rewind-unknown = Ich habe keine frühere Stelle gefunden, an der du gewinnen konntest.
rewound = Von hier aus kannst du noch gewinnen.
showing = So geht die Partie auf. Klick irgendwohin, um anzuhalten.

## Sync

sync-title = Sync
sync-about = Halte deine Partien auf allen Geräten gleich, über einen Server von dir oder aus deinem Freundeskreis. Ohne Server wähle „Geteilter Ordner“. Sync ist freiwillig.
sync-way = Art der Synchronisierung
sync-server = Server
sync-folder = Geteilter Ordner
sync-folder-about = Wähle einen Ordner, den alle deine Geräte teilen, etwa in Syncthing, Dropbox oder iCloud oder auf einem Netzlaufwerk. Du brauchst kein Konto. Jede Person braucht einen eigenen Ordner.
sync-folder-path = Ordner
sync-folder-use = Diesen Ordner verwenden
sync-folder-stop = Nicht mehr verwenden
sync-folder-others = Wähle auf jedem deiner anderen Geräte denselben Ordner.
sync-folderchosen = Deine Partien werden jetzt über den geteilten Ordner synchronisiert.
sync-folderstopped = Der geteilte Ordner wird nicht mehr verwendet. Seine Dateien und deine Partien bleiben.
sync-show-password = Passwort anzeigen
sync-devices = Geräte…
sync-sign-in = Anmelden
sync-create = Konto erstellen
sync-address = Serveradresse
sync-name = Name
sync-password = Passwort
sync-invite = Einladungscode
    .note = Frag den Serverbetreiber danach, oder lass das Feld leer, wenn du keinen brauchst.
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
sync-switch = Dieser Spieler hat zuletzt mit { $from } synchronisiert, und { $to } ist ein anderes Konto.
sync-other-account = { $to } hat schon Partien, und es sind nicht die auf diesem Gerät.
sync-other-folder = { $path } enthält schon Partien, die dieser Spieler nicht hat.
sync-new-player = Ist das jemand anderes? Füge die Person als Spieler hinzu, mit eigenen Partien und Einstellungen.
sync-merge-about = Wenn all diese Partien deine sind, kannst du sie zu einem Verlauf zusammenführen. Das lässt sich nicht rückgängig machen.
sync-merge = Partien zusammenführen
sync-unfinished-refused = Der Server hat deine laufenden Partien nicht angenommen, sie bleiben auf diesem Gerät. Vielleicht ist dein Konto voll, oder der Server braucht ein Update.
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
sync-error-badaddress = Das sieht nicht nach einer Serveradresse aus. Versuch es mit etwas wie solitaire.example.org.
sync-error-insecureaddress = Bei einfachem http könnten andere dein Passwort mitlesen, daher geht es nur auf diesem Rechner oder in einem privaten Netzwerk. Bitte verwende https.
sync-error-unreachable = Das Spiel erreicht den Server nicht. Bitte prüfe die Adresse und deine Verbindung. Deine Partien sind auf diesem Gerät sicher.
sync-error-nothttps = Der Server unterstützt kein https. Steht er in deinem eigenen Netzwerk, setze http:// vor die Adresse.
sync-error-certificate = Das Zertifikat des Servers gilt nicht als vertrauenswürdig ({ $detail }). Bitte prüfe die Uhr dieses Geräts. Nutzt der Server eine private Zertifizierungsstelle, gehört deren Zertifikat in { $file } im Datenordner.
sync-error-redirected = Der Server leitet Anfragen an { $detail } weiter. Wenn du dieser Adresse vertraust, verwende sie.
sync-error-notasyncserver = Es kam eine Antwort, aber nicht von einem Sync-Server. Bitte prüfe die Adresse und ob du dich in diesem Netzwerk erst anmelden musst.
sync-error-serverdown = Der Server hat gerade Probleme (Status { $detail }). Versuch es später noch einmal oder sag dem Betreiber Bescheid.
sync-error-toomanyattempts =
    { $count ->
        [one] Das waren zu viele Versuche. Bitte probier es in einer Sekunde noch einmal.
       *[other] Das waren zu viele Versuche. Bitte probier es in { $count } Sekunden noch einmal.
    }
sync-error-wronglogin = Name oder Passwort stimmt nicht. Hast du dein Passwort vergessen, kann der Serverbetreiber es zurücksetzen.
sync-error-wrongpassword = Das ist nicht dein aktuelles Passwort.
sync-error-badname = Bitte wähle einen Namen mit 1 bis { $most } Zeichen.
sync-error-badpassword = Bitte wähle ein Passwort mit { $least } bis { $most } Zeichen.
sync-error-nametaken = Dieser Name oder ein zum Verwechseln ähnlicher ist schon vergeben. Wähle einen anderen, oder melde dich an, wenn es deiner ist.
sync-error-inviteneeded = Für diesen Server brauchst du einen Einladungscode. Frag den Betreiber danach.
sync-error-badinvite = Dieser Einladungscode stimmt nicht oder ist schon verbraucht. Lass dir bitte einen neuen geben.
sync-error-registrationclosed = Dieser Server nimmt keine neuen Konten an. Frag den Betreiber.
sync-error-signinended = Du wurdest abgemeldet. Wähle im Menü „Sync“, um dich wieder anzumelden.
sync-error-toolarge = Der Server oder ein vorgeschalteter Proxy nimmt nicht so viele Daten auf einmal an. Bitte sag dem Betreiber Bescheid.
sync-error-tooslow = Deine Verbindung ist für den Server zu langsam. Bitte versuch es mit einer schnelleren.
sync-error-rejected = Der Server hat abgelehnt: { $detail }
sync-error-diverged = Die Daten des Servers passen nicht zusammen. Bitte sag dem Betreiber Bescheid. Deine Partien sind auf diesem Gerät sicher.
sync-error-tokenstore = Das Spiel kommt nicht an den Schlüsselbund, der deine Anmeldung speichert ({ $detail }). Bitte entsperre ihn oder melde dich neu an.
sync-error-local = Dieses Gerät konnte seine Daten nicht speichern oder lesen: { $detail }
sync-error-statesetaside = Deine Sync-Einstellungen ließen sich nicht lesen und bleiben als { $detail } erhalten. Bitte melde dich neu an.
sync-error-serverfull = Der Server ist voll. Bitte sag der Person Bescheid, die ihn betreibt. Deine Partien sind auf diesem Gerät sicher und werden gesendet, sobald Platz ist.
sync-error-proxylogin = Ein Proxy auf dem Weg zum Server verlangt einen eigenen Namen mit Passwort (Basic Authentication), was das Spiel nicht liefern kann. Bitte die Person, die ihn betreibt, das Spiel durchzulassen.
sync-error-notindailytable = Du nimmst nicht an der Tagestabelle teil.
sync-error-hiddencharacters = Dieser Name enthält Zeichen, die unsichtbar sind oder die Schreibrichtung ändern. Bitte gib ihn ohne sie ein.
sync-error-nokeyring = Der Schlüsselbund, der dich angemeldet hält, läuft nicht. Das Spiel versucht es weiter, oder du meldest dich neu an.
sync-error-nofoldergiven = Bitte wähle einen Ordner oder gib seinen Pfad ein.
sync-error-foldermissing = Unter { $detail } gibt es keinen Ordner. Bitte prüfe den Pfad und ob das Laufwerk verbunden ist. Deine Partien sind auf diesem Gerät sicher.
sync-error-folderunmarked = Die Dateien des Spiels fehlen in { $detail }. Bitte prüfe, ob das Laufwerk verbunden ist. Wenn du den Ordner absichtlich geleert hast, verwende ihn nicht mehr und wähle ihn neu.
sync-error-foldersilent = Der Ordner { $detail } antwortet nicht. Bitte prüfe das Laufwerk oder dein Netzwerk. Deine Partien sind auf diesem Gerät sicher.
sync-error-folderfileunread = { $detail } ist noch nicht ganz lesbar. Wenn deine Cloud die Datei nur online hält, lass den Ordner auf diesem Gerät speichern. Ist sie beschädigt, starte das Spiel auf einem deiner anderen Geräte, um sie zu ersetzen, oder lösche sie.
sync-error-folderlacksgames = Ein anderes Gerät hat Partien, die noch nicht angekommen sind. Starte das Spiel dort, dann sendet es sie erneut. Gibt es das Gerät nicht mehr, lösche { $detail }.
sync-error-awaitsanswer = Sync hat Partien gefunden, die jemand anderem gehören könnten. Nichts wird mit deinen vermischt, bis du entscheidest.
sync-error-folderunusable = Der geteilte Ordner kann nicht verwendet werden: { $detail }
devices-title = Deine Geräte
devices-about = Ein abgemeldetes Gerät behält seine Partien, synchronisiert aber erst wieder, wenn du dich dort anmeldest.
device-unnamed = Ein Gerät ohne Namen
device-seen = Zuletzt gesehen: { $time }
device-this = Dieses Gerät
daily-table-title = Tagestabelle
    .note = Teile deine Siege im Tagesspiel mit allen auf diesem Server, die das auch tun.
daily-table-about = Sieh, wie die anderen auf deinem Server bei den Tagesspielen abgeschnitten haben, und sieh dir ihre Siege an, sobald du selbst gewonnen hast. Wer teilnimmt, sieht dann deinen Namen und deine Siege im Tagesspiel, sonst nichts. Unter „Sync“ kannst du jederzeit aussteigen.
daily-table-join = Teilnehmen
daily-table-trust = Die Züge jedes Siegs werden geprüft. Die Zeiten beruhen auf Vertrauen.
daily-table-earlier = Der Tag davor
daily-table-later = Der Tag danach
daily-table-nobody = Noch hat niemand gewonnen
daily-table-locked = Gewinne selbst, um die Partien anzusehen
daily-table-helped = mit Hilfe
daily-table-replay = Partie von { $name } ansehen
players-about = Jeder Spieler hat eigene Partien, Statistiken, Einstellungen und eigenen Sync.
setting-household = Meine Tagessiege auf diesem Computer teilen
    .note = Wer das einschaltet, sieht die anderen in der Tagestabelle.
player-number = Spieler { $number }
player-playing = Spielt
player-playing-as = Du spielst als { $name }
player-new = Name des neuen Spielers
player-add = Spieler hinzufügen
player-name = Name
player-rename = Umbenennen
player-remove = Entfernen
player-remove-about = { $name } wird aus der Liste der Spieler entfernt. Nichts wird gelöscht: Die Partien bleiben im Datenordner.
player-not-signed-out = Dieser Spieler konnte nicht von seinem Konto abgemeldet werden. Auf einem anderen Gerät lässt sich dieser Computer unter „Geräte…“ abmelden.
player-removed = Die Partien dieses Spielers liegen in { $path }
player-error-emptyname = Bitte gib einen Namen ein.
player-error-longname = Bitte wähle einen Namen mit höchstens { $most } Zeichen.
player-error-invisiblecharacter = Dieser Name enthält ein unsichtbares Zeichen. Bitte gib ihn neu ein.
player-error-nametaken = Ein anderer Spieler hat schon diesen Namen.
player-error-isfirst = Der erste Spieler kann nicht entfernt werden.
player-error-isplaying = Die Partien dieses Spielers sind in einem anderen Fenster geöffnet. Bitte schließe es zuerst.
player-error-nosuchplayer = Diesen Spieler gibt es nicht mehr.
player-error-disk = Das konnte nicht gespeichert werden: { $cause }
offer-news = Du kannst eine Partie von einem anderen Gerät fortsetzen. Du findest sie im Menü.
offer-title = Andere Partie fortsetzen
offer-about = Du hast Spiel { $deal } ({ $rules }) am { $time } unterbrochen.
offer-keeps = Keine der beiden Partien zählt als Niederlage. Die, die du nicht wählst, wartet im Menü auf dich.
followed-table = Hier ist deine Partie, so wie du sie auf deinem anderen Gerät verlassen hast.
followed-ended = Du hast diese Partie auf deinem anderen Gerät beendet, hier ist die nächste.
followed-waits = Eine Partie von deinem anderen Gerät wartet im Menü.
offer-gone = Diese Partie ist nicht mehr offen.
offer-accept = Hier fortsetzen
offer-keep = Die von hier behalten
offer-take = Die vom anderen Gerät nehmen
offer-parted = Diese Partie lief zweimal weiter
offer-replaces = Du hast auf jedem Gerät anders weitergespielt. Der Stand, den du wählst, gilt überall, und nichts zählt als Niederlage.
offer-here = Auf diesem Gerät
offer-there = Auf dem anderen Gerät

## For screen readers

table = Kartentisch
    .note = Mit den Pfeiltasten gehst du über die Karten, mit der Eingabetaste nimmst du sie auf und legst sie ab. F1 nennt alle Tasten.
toolbar = Spielleiste
pile-stock = Talon
pile-waste = Ablage
pile-reserve = Reserve
pile-hole = Loch
pile-removed = Entfernte Karten
pile-place = Platz { $number }
pile-covered = bedeckt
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
said-dealt = Neue Partie, Spiel { $deal }.
said-restarted = Spiel { $deal } neu gestartet.
said-drew = { CAP(ACC($card)) } gezogen.
said-dealt-row = Gegeben, von links: { $cards }.
said-recycled = Ablage umgedreht.
said-up = { CAP(ACC($card)) } auf den Zielstapel.
said-onto = { CAP(ACC($card)) } auf { ACC($onto) }, Spalte { $column }.
said-to-empty = { CAP(ACC($card)) } in Spalte { $column }.
said-to-cell = { CAP(ACC($card)) } auf ein freies Feld.
said-pair = { CAP(ACC($card)) } und { ACC($other) } entfernt.
said-removed = { CAP(ACC($card)) } entfernt.
said-played = { CAP(ACC($card)) } gespielt.
said-uncovered = Jetzt frei: { NOM($card) }.
said-stock-shows = Der Talon zeigt { ACC($card) }.
said-turned = { CAP(ACC($card)) } aufgedeckt.
said-emptied = Spalte { $number } ist leer.
said-suit-finished = Eine Farbe ist fertig: { $count } von { $all }.
said-waste-shows = Auf der Ablage liegt { NOM($card) }.
said-sent-up = { $count } Karten auf die Zielstapel gelegt.
said-undone = Zurückgenommen: { $move }.
said-holding = { CAP(ACC($card)) } aufgenommen.
said-nowhere = Diese Karte passt nirgends.
said-no-moves = Es ist kein Zug möglich.

## Modes

mode-play = Spielen
mode-continue = Fortsetzen
mode-classic = Klassisch
    .note = Spiel nach deinen Regeln, so leicht oder schwer du magst.
mode-daily = Tagesspiel
    .note = Jeden Tag ein neues Spiel in jeder Variante, für alle dasselbe. Eines ist immer leicht, eines schwer.
mode-zen = Zen
    .note = Nur du und die Karten, ohne Uhr, ohne Punkte und ohne Niederlagen.
mode-timeattack = Zeitrennen
    .note = Wie viele Partien gewinnst du in zehn Minuten Spielzeit?
mode-challenge = Challenge
    .note = Steig Stufe um Stufe zu immer schwereren Spielen auf, ohne Zurücknehmen und ohne Tipps.
mode-practice = Training
game-waiting = { $game } wartet
game-waiting-as-lost = Zählt als Niederlage, bis du weiterspielst: { $game }
game-offered = Von einem anderen Gerät: { $game }
move-count =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
daily-today = Heute
daily-result = Gewonnen in { $time }
daily-result-aided = Mit Hilfe gewonnen in { $time }
daily-copy = Ergebnis kopieren
daily-again = Noch einmal
daily-catch-up = Nachholen
daily-won-of = { $count } von 5 gewonnen
daily-xp = je +{ $count } XP
daily-points = { $score } Punkte
daily-days =
    { $count ->
        [one] 1 Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-no-streak = Starte heute eine Serie
daily-longest = Dein Rekord: { $count }
crown-one = Ein Spiel
crown-two = Zwei Spiele
crown-three = Drei Spiele
crown-all = Alle fünf
trophy-bronze = Bronze
trophy-silver = Silber
trophy-gold = Gold
trophy-diamond = Diamant
trophy-wins =
    { $count ->
        [one] 1 Sieg im { $month }
       *[other] { $count } Siege im { $month }
    }
trophy-next-bronze =
    { $count ->
        [one] Noch 1 Sieg bis zum Bronzepokal
       *[other] Noch { $count } Siege bis zum Bronzepokal
    }
trophy-next-silver =
    { $count ->
        [one] Noch 1 Sieg bis zum Silberpokal
       *[other] Noch { $count } Siege bis zum Silberpokal
    }
trophy-next-gold =
    { $count ->
        [one] Noch 1 Sieg bis zum Goldpokal
       *[other] Noch { $count } Siege bis zum Goldpokal
    }
trophy-next-diamond =
    { $count ->
        [one] Noch 1 Sieg bis zum Diamantpokal
       *[other] Noch { $count } Siege bis zum Diamantpokal
    }
trophy-best = Der Diamantpokal gehört dir!
trophy-cabinet = Pokalvitrine
trophy-none = Gewinne { $count } Tagesspiele aus demselben Monat, und hier steht dein erster Pokal. Verpasste Tage kannst du nachholen.
daily-share = Tagesspiel in Ferrous Solitaire: { $result }. Serie: { $count }.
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
        [one] Dein Rekord: 1 Sieg
       *[other] Dein Rekord: { $count } Siege
    }
attack-no-best = Noch kein Sieg
attack-none = Diesmal kein Sieg. Die Spiele hier sind alle leicht, also versuch es doch gleich noch einmal!
attack-is-best = Besser warst du noch nie!
attack-below-best = Gut gespielt. Knackst du deinen Rekord?
attack-over = Die Zeit ist um!
attack-wins = Siege
attack-record = Dein Rekord
attack-again = Neues Rennen
attack-left = noch { $time }
rung = Stufe { $number }
challenge-rung = Stufe { $number } von { $last }
challenge-next = Nächste Stufe
challenge-forbids = In der Challenge gibt es kein Zurücknehmen und keine Tipps. Jetzt kommt es auf dich an!
challenge-waits = Dieses Spiel läuft noch als deine Challenge, daher kann der Coach dabei nicht helfen.
practice-begins = Diese Partie ist nur zum Training und zählt nicht.
practice-waits = Das ist nur Training und zählt nicht. Deine eigene Partie wartet im Menü.
practice-leave = Zurück zu meiner Partie

## Reviews

review-open = Analyse
review-won = Gewonnen!
review-analysing = Ich sehe mir dein Spiel an …
review-par =
    { $count ->
        [one] Ein Zug, Par { $par }
       *[other] { $count } Züge, Par { $par }
    }
timeline-winnable = War zu gewinnen
timeline-lost = Kein Sieg mehr
review-chance = Deine Siegchance
    .note = Nach den gesehenen Karten
figure-accuracy = Genauigkeit
stuck-accuracy = Deine Genauigkeit: { $share }
count-great =
    { $count ->
        [one] 1 starker Zug
       *[other] { $count } starke Züge
    }
count-slips =
    { $count ->
        [one] 1 Fehler
       *[other] { $count } Fehler
    }
count-blunders =
    { $count ->
        [one] 1 Patzer
       *[other] { $count } Patzer
    }
count-unlucky = { $count }× Pech
count-wasted =
    { $count ->
        [one] 1 unnötiger Zug
       *[other] { $count } unnötige Züge
    }
review-flawless = Ich habe keinen Fehler gefunden.
moment-number = Schlüsselmoment { $number } von { $count }
moment-count =
    { $count ->
        [one] 1 Schlüsselmoment
       *[other] { $count } Schlüsselmomente
    }
moment-before = Voriger Moment
moment-next = Nächster Moment
review-move = Zug { $number }
grade-great = Stark
grade-good = Gut
grade-slip = Fehler
grade-blunder = Patzer
review-losing = Vermeidbar
review-to-win = Siegchance
review-not = Siegchance statt { $share }
review-why-better = Warum das besser ist
review-no-cause = Danach verliert jeder Weg, doch an einer einzelnen Karte kann ich das nicht festmachen.
review-great = Gut gesehen
    .note = Das ist besser als der Zug, an den gute Spieler zuerst denken.
review-wasted = Ein unnötiger Zug
    .note = Ohne ihn wäre das Spiel genauso verlaufen.
review-wasted-advice = Überlege vor jedem Zug, was er frei macht.
luck-good = Glück gehabt
    .note = Was zum Vorschein kam, hat deine Chance erhöht. Für die Genauigkeit zählt das nicht.
luck-bad = Pech gehabt
    .note = Was zum Vorschein kam, hat deine Chance gesenkt. Für die Genauigkeit zählt das nicht.
review-hidden = Verdeckte Karten zeigen
review-find = Finde einen besseren Zug
    .note = Mach einen Zug auf dem Tisch. Jeder zählt, der etwa so gut ist wie meiner.
review-your-turn = Du bist dran
review-again = Noch einmal
attempt-best = Genau
    .note = Du hast den Zug gefunden, an den ich dachte.
attempt-asgood = Ebenso gut
    .note = An diesen Zug dachte ich nicht, aber er ist etwa ebenso gut.
attempt-harmless = Noch nicht
    .note = Das schadet nicht, schiebt die Entscheidung aber nur auf.
attempt-worse = Nicht dieser
    .note = Es gibt einen deutlich besseren Zug.
attempt-loses = So wie die Karten lagen, hätte er dieses Spiel verloren.
review-win-step = Der Sieg · { $number } von { $last }
review-my-moves = Meine Züge
review-end = Das Ende
review-first = Anfang
review-last = Ende
review-position = { $number } von { $last } Zügen
review-played = Dein Zug
review-play = Abspielen
review-pause = Pause
review-back = Davor
review-forward = Weiter
review-turn = Zu dieser Stelle
review-show = Zeig mir den Sieg
review-try = Ab hier probieren
review-copy = Partie kopieren
review-lost = Zug { $number } hat den Sieg gekostet
review-better = Besser
review-better-why = So bleibt der Sieg möglich.
review-bad-luck = Nach den Karten, die du gesehen hattest, konntest du das nicht wissen.
review-still-winnable = Du hättest noch gewinnen können
review-undecided = Ich weiß nicht, wo die Partie gekippt ist
review-undecided-after = Bis Zug { $number } hättest du sicher gewinnen können. Danach habe ich keinen Weg zum Sieg gefunden, kann ihn aber auch nicht ausschließen.
review-unreadable = Diese Partie lässt sich leider nicht abspielen: { $cause }

## Puzzle goals

# Each card comes from cause-card, in the nominative, so it must be the subject.
puzzle-goal-keep-win = Finde den Zug, der den Sieg rettet
puzzle-goal-keep-win-detail = Die meisten Züge führen hier in eine Sackgasse. Mach einen, der das nicht tut.
puzzle-goal-empty-column = Leere eine Spalte in { $within } Zügen
puzzle-goal-empty-column-detail = Welche, ist egal, solange du am Ende eine leere Spalte mehr hast als jetzt.
puzzle-goal-empty-cells = Räume die freien Felder in { $within } Zügen
puzzle-goal-empty-cells-detail = Unterwegs darfst du sie benutzen, aber am Ende müssen alle vier leer sein.
puzzle-goal-free-card = In { $within } Zügen soll { $card } frei liegen
puzzle-goal-free-card-detail = Am Ende darf { $card } von keiner Karte bedeckt sein, muss aber nicht gespielt werden.
puzzle-goal-send-home = In { $within } Zügen soll { $card } nach oben
puzzle-goal-send-home-detail = Hier geht keine Karte von selbst nach oben: Jede kostet einen Zug, auch { $card }.
puzzle-goal-turn-up =
    Decke { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } in { $within } Zügen auf
puzzle-goal-turn-up-detail = Jede verdeckte Karte zählt, nur die im Talon nicht.
puzzle-goal-build-run = Bilde eine Folge aus { $count } Karten in { $within } Zügen
puzzle-goal-build-run-detail = Bring { $count } Karten in einer Spalte in Folge, sodass sie sich gemeinsam bewegen ließen.
puzzle-goal-finish-suit = Vollende eine Farbe in { $within } Zügen
puzzle-goal-finish-suit-detail = Leg eine beliebige Farbe vom König bis zum Ass zusammen, sodass sie den Tisch verlässt.
puzzle-goal-take-card = In { $within } Zügen soll { $card } abgeräumt sein
puzzle-goal-take-card-detail = Wird { $card } abgeräumt, zählt das als Zug, ebenso jedes Ziehen vom Talon.
puzzle-goal-clear-cards = Räume { $count } Karten in { $within } Zügen ab
puzzle-goal-clear-cards-detail = Nur Karten der Pyramide zählen, nicht ihre Partner aus Talon oder Ablage.
puzzle-goal-streak = Schaffe eine Serie von { $count } Karten
puzzle-goal-streak-detail = Räume ab hier { $count } Karten hintereinander ab, ohne zu ziehen.
puzzle-goal-clear-row = Räume die unterste Reihe in { $within } Zügen ab
puzzle-goal-clear-row-detail = Jede markierte Karte muss weg; unterwegs darfst du auch andere nehmen.
puzzle-goal-win = Gewinne in { $within } Zügen
puzzle-goal-win-detail = Räume die ganze Pyramide ab; in Talon und Ablage dürfen Karten bleiben.
puzzle-theme-dead-ends = Sackgassen
puzzle-theme-take-back = Zurückholen
puzzle-theme-stopover = Zwischenstopp
puzzle-theme-split-run = Eine Folge teilen
puzzle-theme-spare-column = Die leere Spalte
puzzle-theme-room-for-run = Platz für eine Folge
puzzle-theme-right-partner = Der richtige Partner
puzzle-theme-free-partner = Einen Partner freilegen
puzzle-theme-save-for-later = Für später aufheben
puzzle-theme-long-way-round = Der lange Weg
puzzle-theme-round-the-corner = Um die Ecke
puzzle-theme-up-and-down = Auf und ab
puzzle-theme-preparation = Ein stiller erster Zug
puzzle-theme-move-order = Die richtige Reihenfolge
puzzle-miss-streak-ends =
    So endet die Serie spätestens nach { $count ->
        [one] einer Karte
       *[other] { $count } Karten
    }.
puzzle-miss-drew = Auch Ziehen kostet einen Zug, und jetzt reichen die übrigen nicht mehr.
puzzle-miss-needed = Jetzt fehlt { $card }, und ohne diese Karte kommt { $other } nicht rechtzeitig weg.
puzzle-miss-cell-needed = Jetzt belegt { $card } ein freies Feld, das { $other } gebraucht hätte.
puzzle-miss-column-needed = Jetzt belegt { $card } die leere Spalte, die { $other } gebraucht hätte.
puzzle-miss-covers = Jetzt liegt { $card } im Weg, denn { $other } darunter wird noch gebraucht.
puzzle-miss-idle = Dort bringt dich { $card } nicht weiter, und du hast keinen Zug übrig.
puzzle-miss-too-many =
    Mindestens { $count ->
        [one] eine Karte muss
       *[other] { $count } Karten müssen
    } noch bewegt werden, und dafür reichen die Züge nicht.
puzzle-miss-too-slow = So brauchst du insgesamt { $count } Züge, hast aber nur { $within }.
puzzle-miss-stuck = Jetzt müsste { $card } weg, aber keine sichtbare Karte macht das rechtzeitig möglich.
puzzle-miss-falls-short =
    So kommst du höchstens auf { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }.
puzzle-miss-out-of-reach = So ist es in { $within } Zügen nicht zu schaffen.

## Causes and habits

# cause-card gives each card its article in the nominative, so it must be the subject.
cause-card =
    { $rank ->
        [1] das { $card }
        [11] der { $card }
        [13] der { $card }
       *[other] die { $card }
    }
cause-tookplace =
    Damit nahm { $first } den Platz ein, den { $second } brauchte; so ließ sich { $second } nie mehr spielen{ $count ->
        [3] , und darunter blieb { $third } begraben.
       *[other] .
    }
cause-tookplace-risk = Damit nähme { $first } einen Platz ein, den { $second } noch brauchen könnte.
cause-filledcolumn =
    Damit füllte { $first } deine letzte leere Spalte; danach ließ sich { $second } nie mehr spielen{ $count ->
        [3] , und darunter blieb { $third } begraben.
       *[other] .
    }
cause-filledcolumn-risk = So füllt { $first } deine letzte leere Spalte, und { $second } könnte dann festsitzen.
cause-filledcell =
    Damit belegte { $first } dein letztes freies Feld; danach ließ sich { $second } nie mehr spielen{ $count ->
        [3] , und darunter blieb { $third } begraben.
       *[other] .
    }
cause-filledcell-risk = So belegt { $first } dein letztes freies Feld, und { $second } könnte dann festsitzen.
cause-sentup =
    Damit ging { $first } nach oben, obwohl { $second } diese Karte noch brauchte; so ließ sich { $second } nie mehr spielen{ $count ->
        [3] , und darunter blieb { $third } begraben.
       *[other] .
    }
cause-sentup-risk = Damit ginge { $first } nach oben, obwohl { $second } diese Karte noch brauchen könnte.
cause-passedover =
    Wäre { $first } gespielt worden, hättest du noch gewinnen können; nach deinem Zug ließ sich { $second } nie mehr spielen{ $count ->
        [3] , und darunter blieb { $third } begraben.
       *[other] .
    }
cause-passedover-risk = Damit bliebe { $first } liegen, und { $second } könnte dann festsitzen.
cause-playedearly =
    Wäre { $first } liegen geblieben und hättest du gezogen, wäre der Sieg möglich geblieben; nach deinem Zug ließ sich { $second } nie mehr spielen{ $count ->
        [3] , und darunter blieb { $third } begraben.
       *[other] .
    }
cause-playedearly-risk = Wird { $first } jetzt schon gespielt, könnte { $second } festsitzen.
cause-neededplace = Damit nahm { $first } den Platz ein, auf den { $second } gehört hätte; danach ließ sich { $third } nie mehr spielen.
cause-neededplace-risk = Damit nähme { $first } einen Platz ein, den { $second } noch brauchen könnte, und { $third } könnte dann festsitzen.
cause-neededcard = Wäre { $first } im Spiel geblieben, bis { $second } an der Reihe war, hättest du noch gewinnen können; nach deinem Zug ließ sich { $third } nie mehr spielen.
cause-neededcard-risk = Damit wäre { $first } verbraucht, obwohl { $second } diese Karte brauchen könnte, und { $third } könnte dann festsitzen.
cause-usedup = Damit war { $first } verbraucht, obwohl { $second } diese Karte brauchte; so ließ sich { $second } nie mehr spielen.
cause-usedup-risk = Damit wäre { $first } verbraucht, obwohl { $second } diese Karte brauchen könnte.
cause-lastpartner = Zuletzt war { $first } die einzige erreichbare Karte, mit der sich { $second } noch abräumen ließ, und dieser Zug hat sie verbraucht.
cause-lastpartner-risk = Vielleicht ist { $first } die letzte Karte, mit der sich { $second } abräumen lässt.
cause-shiftedstock = Als { $first } die Ablage verließ, änderte sich, welche Karten oben erscheinen; danach ließ sich { $second } nie mehr spielen.
cause-shiftedstock-risk = Verlässt { $first } die Ablage, erscheinen andere Karten oben, und { $second } könnte unerreichbar werden.
cause-drewpast =
    Du hast gezogen, obwohl { $first } spielbar war; danach ließ sich diese Karte nie mehr spielen{ $count ->
        [2] , und darunter blieb { $second } begraben.
       *[other] .
    }
cause-drewpast-risk = Vielleicht lässt sich { $first } nur noch jetzt spielen.
cause-dealtover =
    Mit der neuen Reihe kam { $first }; diese Karte ließ sich nie mehr spielen{ $count ->
        [2] , und darunter blieb { $second } begraben.
       *[other] .
    }
cause-dealtover-risk = Nach einer neuen Reihe könnte { $first } festsitzen.
cause-covered = Danach kam { $first } dort nie mehr weg, und darunter blieb { $second } begraben.
cause-covered-risk = Vielleicht käme { $first } dort nie mehr weg, und darunter bliebe { $second } begraben.
cause-stuck =
    Nach diesem Zug ließ sich { $first } nie mehr spielen{ $count ->
        [2] , und darunter blieb { $second } begraben.
       *[other] .
    }
cause-stuck-risk = Danach könnte { $first } festsitzen.
cause-notboth = Nach diesem Zug ließ sich entweder { $first } oder { $second } spielen, aber nie beide.
cause-notboth-risk = Danach lässt sich vielleicht nur noch { $first } oder { $second } spielen, nicht beide.
cause-notall = Nach diesem Zug ließen sich { $first }, { $second } und { $third } nie mehr alle spielen.
cause-notall-risk = Danach lassen sich { $first }, { $second } und { $third } vielleicht nicht mehr alle spielen.
habit-dealingoversuit = Geben, obwohl Farbe an Farbe passt
habit-dealingoversuit-advice = Leg vor dem Geben jede Karte an ihre eigene Farbe, wo es geht.
habit-dealingearly = Zu früh geben
habit-dealingearly-advice = Eine neue Reihe verdeckt deine Spalten. Deck erst auf, was geht, und ordne den Rest.
habit-drawingearly = Ziehen, obwohl ein Zug da ist
habit-drawingearly-advice = Prüf vor dem Ziehen jede spielbare Karte. Derselbe Zug kommt vielleicht nicht wieder.
habit-fillingcolumn = Eine leere Spalte zu früh füllen
habit-fillingcolumn-advice = Lass eine Spalte leer, bis du damit eine Karte freibekommst, die du brauchst.
habit-wrongcardincolumn = Die falsche Karte in die leere Spalte
habit-wrongcardincolumn-advice = Vergleich alle Karten, die dorthin können, und nimm die, die am meisten freilegt.
habit-fillingcells = Freie Felder verbrauchen
habit-fillingcells-advice = Such zuerst einen Zug in den Spalten. Nimm ein Feld, wenn du siehst, wie die Karte es wieder verlässt.
habit-wrongcardincell = Die falsche Karte aufs freie Feld
habit-wrongcardincell-advice = Bevor du eine Spalte abträgst, zähl, wie viele Felder das kostet und wie viele du zurückbekommst.
habit-sendingupearly = Karten zu früh nach oben legen
habit-sendingupearly-advice = Lass eine Karte im Spiel, solange eine andere sie noch brauchen könnte.
habit-takingback = Karten zurückholen
habit-takingback-advice = Hol eine Karte nur zurück, wenn eine andere gleich darauf kann.
habit-leavingcardshidden = Karten verdeckt lassen
habit-leavingcardshidden-advice = Such zuerst einen Zug, der eine Karte aufdeckt, am besten in der Spalte mit den meisten verdeckten.
habit-buildingoffsuit = Auf eine fremde Farbe legen
habit-buildingoffsuit-advice = Gemischte Farben ergeben keine Folge. Misch sie nur, wenn das eine Karte oder eine Spalte freimacht.
habit-playingfromwaste = Zu früh von der Ablage spielen
habit-playingfromwaste-advice = Eine Karte von der Ablage belegt einen Platz. Frag dich erst, was sie freimacht und welcher Karte der Platz dann fehlt.
habit-coveringcard = Zu früh anlegen
habit-coveringcard-advice = Schau vor dem Anlegen, was du verdeckst und welche andere Karte den Platz brauchen könnte.
habit-takingearly = Karten zu früh abräumen
habit-takingearly-advice = Prüf vor dem Abräumen, ob eine noch verdeckte Karte diese dringender braucht.
habit-wrongofequalcards = Die falsche von zwei gleichen Karten
habit-wrongofequalcards-advice = Wenn zwei Karten vom selben Wert passen, vergleich erst, was jede freimacht.
habit-wrongdirection = In die falsche Richtung spielen
habit-wrongdirection-advice = Wenn es höher und tiefer weitergeht, denk beide Wege zu Ende, bevor du wählst.

## Lessons

lesson-klondike-turn = Zuerst aufdecken
lesson-klondike-turn-idea = Wenn ein Zug eine verdeckte Karte aufdeckt und ein anderer nicht, deck auf. Die meisten Spiele scheitern an verdeckten Karten, und jede aufgedeckte gibt dir neue Züge.
lesson-klondike-turn-why = So deckt { $card } eine Karte auf, und du hast mehr Möglichkeiten.
lesson-klondike-turn-miss = Hier deckt { $card } nichts auf und steht einer Karte im Weg, die es könnte.
lesson-klondike-deepest = Tiefste Spalte zuerst
lesson-klondike-deepest-idea = Wenn du in mehreren Spalten aufdecken kannst, nimm die mit den meisten verdeckten Karten. Sie braucht die meisten Züge und bleibt am ehesten bis zum Schluss liegen.
lesson-klondike-deepest-why = So verlässt { $card } die tiefste Spalte, in der du aufdecken kannst.
lesson-klondike-deepest-miss = So steht { $card } einer Karte im Weg, unter der mehr verdeckte liegen.
lesson-klondike-column = Platz für den König
lesson-klondike-column-idea = Räum eine Spalte nur, wenn ein König bereit ist, dort einzuziehen. Ohne König nützt die Lücke nichts, und vom Talon zu ziehen kann besser sein.
lesson-klondike-column-why =
    { $move ->
        [draw] Kein König wartet auf eine Spalte, also bringt es nichts, eine zu räumen.
       *[card] So räumt { $card } eine Spalte, und ein König ist dafür bereit.
    }
lesson-klondike-column-miss = Hier schafft { $card } keinem wartenden König Raum und belegt einen Platz, den eine andere Karte brauchen könnte.
lesson-klondike-king = Welcher König?
lesson-klondike-king-idea = Gib deine einzige leere Spalte einem König, der eine Karte aufdeckt oder auf den eine Dame passt, die auf verdeckten Karten liegt. Jeder andere König belegt den Platz und macht nichts frei.
lesson-klondike-king-why =
    { $move ->
        [draw] Der König auf der Ablage hilft nicht beim Aufdecken, also bleibt die Spalte für einen anderen frei.
       *[card] Hier hilft { $card } beim Aufdecken und ist deine einzige leere Spalte wert.
    }
lesson-klondike-king-miss = So belegt { $card } deine einzige leere Spalte und deckt nichts auf. Keine Dame, die auf verdeckten Karten liegt, passt darauf.
lesson-klondike-waste = Die Ablage kann warten
lesson-klondike-waste-idea = Spiel eine Karte von der Ablage nur, wenn du danach eine verdeckte aufdecken kannst. Zieh sonst weiter: Ziehst du einzeln, kommt sie wieder.
lesson-klondike-waste-why =
    { $move ->
        [draw] Mit der Karte von der Ablage könntest du nichts aufdecken, und sie kommt wieder.
       *[card] Jetzt kann { $card } eine Karte aufnehmen, die auf verdeckten liegt.
    }
lesson-klondike-waste-miss = So belegt { $card } einen Platz, ohne dir danach beim Aufdecken zu helfen.
lesson-freecell-build = Erst anlegen
lesson-freecell-build-idea = Leg eine Karte an eine andere Spalte an, bevor du ein freies Feld oder eine leere Spalte nimmst. Anlegen kostet keinen Platz, und nur mit Platz kannst du Folgen bewegen und Karten freilegen.
lesson-freecell-build-why = So kommt { $card } an eine Spalte und verbraucht keinen freien Platz.
lesson-freecell-build-miss = So verbraucht { $card } freien Platz, obwohl du stattdessen anlegen könntest.
lesson-freecell-dig = Der kürzeste Weg
lesson-freecell-dig-idea = Wenn du ein freies Feld brauchst, trag die Spalte ab, in der am wenigsten auf einer Karte liegt, die nach oben kann. Ein kurzer Weg lohnt sich, bevor dir die Felder ausgehen.
lesson-freecell-dig-why = So verlässt { $card } die Spalte, in der eine Karte, die nach oben kann, am schnellsten frei ist.
lesson-freecell-dig-miss = So belegt { $card } ein freies Feld, doch in einer anderen Spalte ist eine Karte, die nach oben kann, schneller frei.
lesson-freecell-follow = Parken mit Plan
lesson-freecell-follow-idea = Nimm ein freies Feld oder eine leere Spalte, wenn die freigelegte Karte sofort ziehen oder eine Karte aus einem Feld aufnehmen kann. So führt ein Zug zum nächsten, und du steckst nicht fest.
lesson-freecell-follow-why = So legt { $card } eine Karte frei, die dir den nächsten Zug gibt.
lesson-freecell-follow-miss = So verbraucht { $card } freien Platz und legt keine Karte frei, die an eine andere oder nach oben kann.
lesson-freecell-empty = Eine Spalte räumen
lesson-freecell-empty-idea = Wenn die letzten Karten einer Spalte an eine andere oder nach oben können, zieh sie. Eine leere Spalte fasst eine ganze Folge und verdoppelt die Zahl der Karten, die du auf einmal bewegen kannst.
lesson-freecell-empty-why = So räumt { $card } eine Spalte, ohne ein freies Feld zu kosten.
lesson-freecell-empty-miss = Wenn { $card } so zieht, lässt du die Gelegenheit aus, eine Spalte zu räumen, ohne Platz zu verbrauchen.
lesson-freecell-rush = Gleichmäßig aufbauen
lesson-freecell-rush-idea = Wenn eine rote Karte nach oben könnte, aber einem schwarzen Zielstapel um vier oder mehr Werte voraus ist, oder umgekehrt, lass sie liegen und leg an sie an. Die niedrigeren Karten brauchen sie noch als Platz.
lesson-freecell-rush-why = So kommt { $card } an eine Spalte, und die Karte, die zu früh nach oben könnte, bleibt im Spiel.
lesson-freecell-rush-miss = Hier ist { $card } einem andersfarbigen Zielstapel um vier oder mehr Werte voraus. Niedrigere Karten brauchen diesen Platz noch.
lesson-spider-suit = In der Farbe bauen
lesson-spider-suit-idea = Leg eine Karte an ihre eigene Farbe, bevor du etwas anderes ziehst, und immer vor dem Geben. Nur eine Folge in einer Farbe zieht gemeinsam, so bleiben deine Spalten beweglich.
lesson-spider-suit-why = So sorgt { $card } für eine längere Folge in einer Farbe, die gemeinsam ziehen kann.
lesson-spider-suit-miss =
    { $move ->
        [draw] Die neue Reihe begräbt eine Karte, die an ihre eigene Farbe gepasst hätte.
       *[card] So bildet { $card } keine längere Folge in einer Farbe, ein anderer Zug aber schon.
    }
lesson-spider-deal = Zuletzt geben
lesson-spider-deal-idea = Such vor dem Geben in jeder Spalte nach einem Zug, vor allem nach einem, der eine Karte aufdeckt. Die neue Reihe verdeckt jede Spalte, und ein ausgelassener Zug kommt vielleicht nie wieder.
lesson-spider-deal-why = So deckt { $card } eine Karte auf, die die neue Reihe noch tiefer begraben hätte.
lesson-spider-deal-miss = Die neue Reihe verdeckt jede Spalte und begräbt einen Zug, der eine Karte aufgedeckt hätte.
lesson-spider-fill = Lücken gut nutzen
lesson-spider-fill-idea = Füll eine leere Spalte so, dass die freigelegte Karte gleich ziehen oder Karten ihrer Farbe aufnehmen kann. So macht sich die Lücke bezahlt, und oft bekommst du sie zurück.
lesson-spider-fill-why = So legt { $card } eine Karte frei, die dir einen weiteren Zug gibt.
lesson-spider-fill-miss = So belegt { $card } eine leere Spalte und legt keine Karte frei, die an eine andere passt.
lesson-spider-follow = Einen Zug voraus
lesson-spider-follow-idea = Wenn du die Wahl hast, leg eine Karte frei, die sich mit ihrer eigenen Farbe verbinden lässt. So bekommst du zwei Züge für einen und eine längere Folge, die gemeinsam zieht.
lesson-spider-follow-why = So legt { $card } eine Karte frei, die sich als Nächstes mit ihrer eigenen Farbe verbinden lässt.
lesson-spider-follow-miss =
    { $move ->
        [draw] Die neue Reihe begräbt einen Zug, nach dem eine Karte zu ihrer eigenen Farbe gefunden hätte.
       *[card] So legt { $card } keine Karte frei, die eine längere Folge in ihrer Farbe bilden kann.
    }
lesson-spider-high = Hohe Karten zuerst
lesson-spider-high-idea = Wenn du mehrere Karten anlegen kannst, beginn mit der höchsten. Legst du erst eine 10 auf einen Buben fremder Farbe, sitzt er vielleicht fest, obwohl er auf eine Dame gepasst hätte.
lesson-spider-high-why = Hier ist { $card } die höchste Karte, die sich anlegen lässt, und zieht deshalb zuerst.
lesson-spider-high-miss =
    { $move ->
        [draw] Die neue Reihe begräbt Karten, die du noch hättest anlegen können.
       *[card] Eine höhere Karte als { $card } lässt sich anlegen und sollte zuerst ziehen.
    }
lesson-pyramid-both = Zwei aus der Pyramide
lesson-pyramid-both-idea = Bilde ein Paar aus zwei Karten der Pyramide, bevor du Talon oder Ablage nutzt. Das räumt zwei Karten auf einmal ab und spart den anderen Partner für später auf.
lesson-pyramid-both-why = Hier kommen { $card } und der Partner beide aus der Pyramide, also verliert sie zwei Karten auf einmal.
lesson-pyramid-both-miss =
    { $move ->
        [draw] Ziehen räumt nichts ab, obwohl eine Karte der Pyramide einen Partner hat.
       *[card] So verbraucht { $card } einen Partner aus Talon oder Ablage, obwohl zwei Karten der Pyramide zusammenpassen.
    }
lesson-pyramid-save = Partner aufsparen
lesson-pyramid-save-idea = Bilde kein Paar aus Talon und Ablage, solange einer der beiden Werte noch in der Pyramide liegt, denn sie braucht diese Partner. Nimm ein Paar mit einer Karte der Pyramide, wenn es geht, und zieh sonst.
lesson-pyramid-save-why =
    { $move ->
        [draw] Keine Karte der Pyramide hat jetzt einen Partner, und das Ziehen spart einen auf, den sie noch braucht.
       *[card] So verlässt { $card } die Pyramide, und kein Partner wird verschwendet.
    }
lesson-pyramid-save-miss =
    { $move ->
        [draw] Ziehen räumt nichts ab, obwohl eine Karte der Pyramide einen Partner hat.
       *[card] So räumt { $card } nichts aus der Pyramide, und die braucht noch eine der beiden Karten.
    }
lesson-pyramid-low = Unterste Reihe zuerst
lesson-pyramid-low-idea = Wenn mehrere Paare gehen, nimm das mit einer Karte in der untersten Reihe. Je tiefer eine Karte liegt, desto mehr von der Pyramide wartet auf sie.
lesson-pyramid-low-why = So geht { $card } in einem Paar, das am weitesten unten in der Pyramide abräumt.
lesson-pyramid-low-miss =
    { $move ->
        [draw] Ziehen räumt nichts ab, obwohl eine Karte der Pyramide einen Partner hat.
       *[card] Wenn { $card } so geht, bleibt eine tiefere Karte liegen, die gehen könnte und auf die mehr von der Pyramide wartet.
    }
lesson-pyramid-uncover = Möglichst viel frei
lesson-pyramid-uncover-idea = Wenn mehrere Paare gehen, nimm das, das die meisten Karten freilegt. Jede freie Karte ist eine Chance mehr, dass die nächste Karte des Talons einen Partner findet.
lesson-pyramid-uncover-why = So legt { $card } mit dem Partner die meisten Karten frei.
lesson-pyramid-uncover-miss =
    { $move ->
        [draw] Ziehen räumt nichts ab, obwohl eine Karte der Pyramide einen Partner hat.
       *[card] So legt { $card } mit dem Partner weniger Karten frei als ein anderes Paar.
    }
lesson-pyramid-ahead = Ein Paar voraus
lesson-pyramid-ahead-idea = Wähl das Paar, das einen König freilegt oder eine Karte, deren Partner schon spielbar ist. So räumst du mehr ab, bevor das Ziehen die Ablage verdeckt.
lesson-pyramid-ahead-why = So legt { $card } mit dem Partner eine Karte frei, die sofort gehen kann.
lesson-pyramid-ahead-miss =
    { $move ->
        [draw] Ziehen räumt nichts ab, obwohl eine Karte der Pyramide einen Partner hat.
       *[card] So legt { $card } mit dem Partner weder einen König frei noch eine Karte, deren Partner schon spielbar ist.
    }
lesson-pyramid-partner = Blockierte Partner
lesson-pyramid-partner-idea = Such eine Karte, die weiter oben in der Pyramide einen ihrer eigenen Partner blockiert, und nimm sie zuerst. Die beiden werden nie ein Paar, also hat sie weniger Auswege als andere Karten.
lesson-pyramid-partner-why = So geht { $card } in einem Paar, in dem eine Karte einen ihrer eigenen Partner blockiert hat.
lesson-pyramid-partner-miss =
    { $move ->
        [draw] Ziehen räumt nichts ab, obwohl eine Karte der Pyramide einen Partner hat.
       *[card] Wenn { $card } so geht, bleibt eine Karte liegen, die einen ihrer eigenen Partner blockiert.
    }
lesson-tripeaks-streak = Die längste Serie
lesson-tripeaks-streak-idea = Verfolg jede Möglichkeit durch die offenen Karten, bevor du eine nimmst, und beginn die längste Serie. Für jede zusätzliche Karte sparst du dir das Ziehen.
lesson-tripeaks-streak-why = Hier beginnt { $card } die längste Serie unter den offenen Karten.
lesson-tripeaks-streak-miss =
    { $move ->
        [draw] Ziehen kostet eine Karte des Talons, obwohl auf den Gipfeln noch eine passt.
       *[card] Unter den offenen Karten beginnt { $card } eine kürzere Serie als eine andere Karte.
    }
lesson-tripeaks-peak = Gipfel können warten
lesson-tripeaks-peak-idea = Nimm die oberste Karte eines Gipfels nur, wenn keine andere passt. Sie verdeckt nichts und kann warten, während du den Rest freilegst.
lesson-tripeaks-peak-why = Hier verdeckt { $card } noch eine Karte und geht deshalb vor der Spitze eines Gipfels.
lesson-tripeaks-peak-miss =
    { $move ->
        [draw] Ziehen kostet eine Karte des Talons, obwohl auf den Gipfeln noch eine passt.
       *[card] Hier ist { $card } die Spitze eines Gipfels, verdeckt nichts und kann warten.
    }
lesson-tripeaks-middle = Eine verdeckt zwei
lesson-tripeaks-middle-idea = Nimm eine Karte, die auf zwei anderen liegt, vor einer, die nur auf einer liegt. Sie hält mehr von den Gipfeln zurück, also öffnet sie auch mehr.
lesson-tripeaks-middle-why = Hier liegt { $card } auf zwei Karten, und der Zug hilft, beide zu öffnen.
lesson-tripeaks-middle-miss =
    { $move ->
        [draw] Ziehen kostet eine Karte des Talons, obwohl auf den Gipfeln noch eine passt.
       *[card] Hier liegt { $card } auf weniger Karten als eine andere, die passt.
    }
lesson-tripeaks-turn = Karten aufdecken
lesson-tripeaks-turn-idea = Wenn mehrere Karten passen, nimm die, die am meisten aufdeckt. Jede neue Karte kann deine Serie fortsetzen und passt vielleicht zu einer später gezogenen.
lesson-tripeaks-turn-why = Von den passenden Karten deckt { $card } am meisten auf.
lesson-tripeaks-turn-miss =
    { $move ->
        [draw] Ziehen kostet eine Karte des Talons, obwohl auf den Gipfeln noch eine passt.
       *[card] Eine andere passende Karte deckt mehr auf als { $card }.
    }
lesson-tripeaks-low = Unterste Reihe zuerst
lesson-tripeaks-low-idea = Wenn mehrere Karten passen und gleich viele aufdecken, nimm die in der untersten Reihe. Hinter ihr warten mehr Karten, und die brauchen Zeit, bevor der Talon ausgeht.
lesson-tripeaks-low-why = Von den passenden Karten liegt { $card } am weitesten unten.
lesson-tripeaks-low-miss =
    { $move ->
        [draw] Ziehen kostet eine Karte des Talons, obwohl auf den Gipfeln noch eine passt.
       *[card] Hier liegt { $card } weiter oben als eine andere passende Karte.
    }

## Sharing

share-title = Teilen
share-about = Kopiere ein Spiel oder eine ganze Partie als eine Textzeile und schick sie an Freunde. Wer sie hier einfügt, kann mit denselben Karten spielen oder sich deine Partie ansehen.
share-deal = Nur Ausgangslage kopieren
share-copied = Kopiert und bereit zum Einfügen.
share-no-clipboard = Auf diesem Desktop kann das Spiel die Zwischenablage leider nicht nutzen.
clipboard-no-answer = Das Programm, aus dem du kopiert hast, antwortet nicht. Kopiere den Text noch einmal und füge ihn dann ein.
share-error-empty = Es gibt nichts einzufügen. Kopiere zuerst die Textzeile einer Partie.
share-error-toolong = Der kopierte Text ist zu lang für eine Partie.
share-error-toomanymoves = Eine Partie mit mehr als { $most } Zügen ist zum Teilen leider zu lang.
share-error-notagame = Im kopierten Text steckt keine Partie. Such nach einer Zeile, die mit „ferrous1-“ beginnt.
share-error-newerversion = Diese Partie stammt aus einer neueren Version von Ferrous Solitaire.
share-error-stray = „{ $character }“ gehört nicht in eine geteilte Partie. Kopiere die Zeile am besten noch einmal.
share-error-cutoff = Das Ende der Zeile fehlt. Bitte kopiere sie ganz.
share-error-damaged = In der Zeile wurde etwas geändert, entfernt oder ergänzt. Kopiere sie noch einmal.
share-error-baddeal = In dieser Zeile steht keine gültige Spielnummer.
share-error-badrules = Diese Zeile nutzt Regeln, die das Spiel nicht kennt.
share-error-illegal = Diese Partie lässt sich nicht abspielen, weil Zug { $number } gegen die Regeln verstößt.
board-error-notacard = „{ $word }“ in Zeile { $number } der Stellung ist keine Karte. Schreibe eine Karte als TD und einen Zielstapel als H-5.
board-error-columns = Eine FreeCell-Stellung braucht 8 Spalten, eine pro Zeile. Diese hat { $number }.
board-error-columnorder = Die Spalte in Zeile { $number } steht an der falschen Stelle. Nummeriere sie von 1 bis 8.
board-error-toomanycells = Diese Stellung hat mehr als vier freie Felder.
board-error-duplicate = In dieser Stellung doppelt: { NOM($card) }.
board-error-missing = In dieser Stellung fehlt { NOM($card) }. Abgelegte Karten brauchen eine Zeile wie „Foundations: H-5 C-A“.

## Puzzles

puzzles-title = Rätsel
puzzles-tagline = Ein paar Minuten am Tag
home-rating = Wertung { $number }
home-puzzle-waits = Das Tagesrätsel wartet
mistakes-title = Deine Fehler
mistakes-about = Stellungen aus deinen Spielen
mistakes-looking = Deine Spiele werden durchgesehen …
mistakes-next = Der nächste kommt am { $date }
mistakes-none = Fehler aus deinen Spielen kommen hierher
mistakes-due = { $count } offen
mistakes-start = Wiederholen
mistakes-played = In deinem Spiel hast du gewählt: { $move }.
mistakes-put-right = Ganz behoben
today-title = Tagesrätsel
today-start = Lösen
today-again = Noch einmal
puzzle-streak-title = Serie
puzzle-streak-about = Immer schwerer, bis zum ersten Fehler
puzzle-streak-best = Rekord { $count }
puzzle-streak-start = Neue Serie
rated-title = Mit Wertung
rating-yours = Deine Wertung
rating-about = Löse Rätsel, damit sie steigt. Jedes wird passend für dich gewählt.
rating-up = { $count } mehr in 30 Tagen
rating-down = { $count } weniger in 30 Tagen
rating-if-solved = { $change } bei Erfolg
rating-if-missed = { $change } bei Fehler
outcome-solved = Gelöst
outcome-unrated = Ohne Wertung
course-title = Der Kurs
course-lesson = Lektion { $number } · { $name }
course-length = Fünf Stellungen, ein paar Minuten
course-practice = Du hast alle Sterne. Zehn weitere Stellungen warten.
course-stars = { $count } von { $all } Sternen
course-your-stars = Deine Sterne
course-start = Lektion starten
course-next = Nächste Lektion
course-idea = Die Idee
habits-practise = Üben
puzzles-habits = Deine Gewohnheiten
puzzles-habits-source = Aus deinen Analysen
puzzles-habits-none = Spiel ein paar Partien. Kostet dich eine Gewohnheit Siege, nenne ich sie hier und zeige dir ihre Lektion.
puzzles-habit-games = In { $count } deiner letzten { $all }
puzzles-habit-more = Zuletzt häufiger
puzzles-habit-less = Zuletzt seltener
puzzle-any-game = Alle
puzzle-looking = Ein Rätsel wird gesucht …
puzzle-your-goal = Dein Ziel
puzzle-moves =
    { $count ->
        [one] Noch 1 Zug
       *[other] Noch { $count } Züge
    }
puzzle-its-theme = Thema
puzzle-rating = Schwierigkeit
puzzle-turn-rated = Du brauchst nur die Karten, die du siehst. Nach einem Tipp wird das Rätsel nicht gewertet.
puzzle-turn-streak = Du brauchst nur die Karten, die du siehst. Ein Fehler beendet die Serie.
puzzle-turn-daily = Dieses Rätsel haben heute alle. Du brauchst nur die Karten, die du siehst.
puzzle-turn-lesson = Mach einen Zug, der der Idee folgt. Mit einem Tipp zählt die Stellung nicht für die Sterne.
puzzle-turn-mistake = Jeder Zug zählt, der etwa so gut ist wie meiner. Löse es an zwei Tagen, dann kommt es nicht wieder.
puzzle-turn-again = Jetzt steht nichts mehr auf dem Spiel. Probier aus, was du magst.
puzzle-on-track = Gut. Weiter so.
    .note = Das Ziel ist noch erreichbar.
puzzle-put-off = Noch nicht
    .note = Diesen Zug meine ich nicht. Er kostet dich nicht das Spiel, also habe ich ihn zurückgenommen. Versuch einen anderen.
puzzle-solved = Gelöst!
    .note = Im ersten Versuch und ohne Hilfe.
puzzle-solved-late = So geht es
    .note = Vielleicht findest du es nächstes Mal gleich.
puzzle-loses = Nach diesem Zug ist das Spiel nicht mehr zu gewinnen.
puzzle-play = Ausführen
puzzle-skip = Auslassen
puzzle-next = Weiter
puzzle-done = Fertig
puzzle-today = Heute
puzzle-week = Die letzten sieben Tage
puzzle-so-far = Bisher
puzzle-count = { $count } von { $all } gelöst
puzzle-untold = Erst danach
puzzle-streak-over = Deine Serie endet bei { $count }.
course-over = Die Lektion ist zu Ende: { $count } von 5 gelöst.
puzzle-series-over = Das war die letzte Stellung. Gelöst: { $count }.
