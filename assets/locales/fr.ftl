### French. This file is model-translated from en.ftl, and corrections are welcome (see docs/accessibility.md).

## Numbers, dates, cards and keys

thousands = {"\u00A0"}
percent = { $number } %
hours-minutes = { $hours } h { $minutes } min
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
# A card name carries its article, so never put "de" or "à" before one.
card =
    { $rank ->
        [1] l’as
        [11] le valet
        [12] la dame
        [13] le roi
       *[other] le { $rank }
    } de { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
key-control = Ctrl
key-command = Cmd
key-shift = Maj
key-escape = Échap
key-enter = Entrée
key-space = Espace
key-home = Début
key-end = Fin
key-pageup = Page préc.
key-pagedown = Page suiv.
key-backspace = Retour arrière
key-delete = Suppr

## The table

bar-new = Nouveau
bar-undo = Annuler
bar-redo = Rétablir
bar-hint = Indice
bar-winnable = Gagnable
bar-unwinnable = Ingagnable
bar-unknown = Issue incertaine
bar-played-out = Jouée par le coach
bar-thinking = Réflexion…
bar-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
figure-score = Score
figure-time = Temps
figure-moves = Coups
figure-hand = Manche
figure-bankroll = Solde
figure-par = Par
money-amount = { $amount } $
vegas-result = Manche : { $hand }. Solde : { $bankroll }.
deal = Donne { $number }
passes-left =
    { $count ->
        [0] Aucun tour
        [1] Dernier tour
       *[other] { $count } tours
    }
one-move-left = Attention : il ne reste qu’un seul coup.
deals-left =
    { $count ->
        [one] 1 donne
       *[other] { $count } donnes
    }
which-card-title = Quelle carte ?
bring-back = Y revenir
replaced-by-deal =
    { $count ->
        [one] Nouvelle donne. Vous avez quitté la donne { $deal } après { $count } coup.
       *[other] Nouvelle donne. Vous avez quitté la donne { $deal } après { $count } coups.
    }
replaced-by-restart =
    { $count ->
        [one] Donne recommencée. Vous avez quitté l’essai précédent après { $count } coup.
       *[other] Donne recommencée. Vous avez quitté l’essai précédent après { $count } coups.
    }
replaced-run = Nouvelle manche. Vous avez quitté la précédente à { $time } de la fin.
replaced-counts-lost = La partie compte comme perdue.
game-waits = Your other game is saved. You will find it at Home.
give-up-title = Abandonner cette partie ?
give-up-loses =
    { $count ->
        [one] Vous avez joué { $count } coup. Si vous redistribuez, cette partie compte comme perdue.
       *[other] Vous avez joué { $count } coups. Si vous redistribuez, cette partie compte comme perdue.
    }
give-up-ends =
    { $count ->
        [one] Vous avez joué { $count } coup. Si vous redistribuez, cette partie se termine sans défaite.
       *[other] Vous avez joué { $count } coups. Si vous redistribuez, cette partie se termine sans défaite.
    }
give-up-keep = Continuer à jouer
brought-back = Votre partie est telle que vous l’avez laissée.
sound-on = Son activé
sound-off = Son coupé
light-next-on = Au FreeCell, les prochaines cartes des fondations sont maintenant éclairées.
light-next-off = Les prochaines cartes ne sont plus éclairées.
close = Fermer
cancel = Annuler

## Why a move is refused

refusal-gamewon = Cette partie est déjà gagnée.
refusal-nothingtodraw = Il n’y a plus de cartes à piocher.
refusal-nopassesleft = Il ne reste aucun tour de pioche.
refusal-nothingtomove = Cette pile n’a aucune carte à déplacer.
refusal-wrongcount = Une seule carte à la fois peut aller là.
refusal-wrongtarget = Aucune carte ne peut aller là.
refusal-needsking = Seul un roi peut occuper une colonne vide.
refusal-doesnotfit = Impossible de poser { $card } sur { $onto }.
refusal-notnext = Il est trop tôt pour monter { $card } sur sa fondation.
refusal-celltaken = Cette cellule est occupée.
refusal-runtoolong =
    { $count ->
        [one] Une seule carte peut y aller pour l’instant. Il faut libérer une cellule ou une colonne.
       *[other] Seules { $count } cartes peuvent y aller pour l’instant. Il faut libérer une cellule ou une colonne.
    }
refusal-needlesscount = Seule une suite vers une colonne vide prend un nombre.
refusal-nostock = Ce jeu n’a pas de pioche.
refusal-stockempty = La pioche est vide.
refusal-emptycolumn = Remplissez chaque colonne avant de distribuer.
refusal-nothingtoundo = Aucun coup à annuler.
refusal-nothingtoredo = Aucun coup à rétablir.
refusal-toomanymoves = Cette partie a atteint { $most } coups, le maximum possible. Annulez ou redistribuez.

## Rules

rule-draw = Tirage
rule-suits = Couleurs
rule-scoring = Score
rule-passes = Tours de pioche
rule-difficulty = Difficulté
variant-klondike = Klondike
    .note = The classic
variant-freecell = FreeCell
    .note = Every card face up
variant-spider = Spider
    .note = Two decks, long runs
difficulty-any = Au hasard
difficulty-limited = Au hasard (tours limités)
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
difficulty-expert = Expert
cards-one = Une carte
cards-three = Trois cartes
draw-one = Tirage par 1
draw-three = Tirage par 3
suit-count =
    { $count ->
        [one] 1 couleur
       *[other] { $count } couleurs
    }
scoring-standard = Standard
scoring-vegas = Vegas
scoring-none = Sans score
passes-unlimited = Illimités
passes-vegas = Vegas en permet { $count }
passes-limit =
    { $count ->
        [one] 1 tour
       *[other] { $count } tours
    }

## The menu

deal-number-title = Choisir une donne
deal-number-range = Saisissez un numéro de 1 à { $last }.
deal-number-wrong = La donne « { $entry } » n’existe pas. Les donnes sont des nombres entiers de 1 à { $last }.
deal-number-play = Jouer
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

help-title = Règles et touches
help-rules = Règles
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
help-mouse = Souris et écran tactile
help-click-single = Faites glisser les cartes, ou cliquez sur l’une d’elles pour l’envoyer à la meilleure place.
help-click-double = Faites glisser les cartes, ou double-cliquez sur l’une d’elles pour l’envoyer à la meilleure place.
help-click-select = Faites glisser les cartes, ou cliquez sur l’une d’elles, puis sur sa destination.
help-keys = Touches
help-cursor = Ou déplacez le curseur avec les flèches. Entrée prend et pose les cartes ; deux appuis sur la même carte l’envoient à la meilleure place.
help-coach = Le coach voit les cartes cachées. Ses indices mènent donc à la victoire dès qu’il en a trouvé une, et il ne déclare une partie perdue que preuve à l’appui. Indices, verdicts et retours en arrière sont notés avec la partie, et les statistiques peuvent n’afficher que les victoires sans aide. Une partie terminée par le coach compte comme non gagnée.
help-standard = Standard : 10 par carte montée sur une fondation, 5 par carte passée de la défausse à une colonne, 5 par carte retournée et −15 par carte reprise. Un nouveau tour coûte 100 en tirage par 1, et 20 à partir du quatrième tour en tirage par 3. Avec le chrono, vous perdez 2 points toutes les 10 secondes, et la victoire rapporte un bonus de vitesse.
help-vegas = Vegas : le paquet coûte 52, et chaque carte sur une fondation rapporte 5. Vous avez un tour en tirage par 1, et trois en tirage par 3.
action-draw = Piocher ou distribuer
action-sendup = Monter les cartes sûres
action-undo = Annuler
action-redo = Rétablir
action-hint = Indice
action-why = Pourquoi cet indice ?
action-verdict = Encore gagnable ?
action-lightnext = Éclairer les prochaines cartes
action-modes = Home
action-escape = Home, or back
action-copy = Copier cette partie
action-paste = Coller une partie
action-newgame = New game
action-stats = Statistiques
action-achievements = Succès
action-looks = Styles
action-settings = Paramètres
action-help = Règles et touches
action-mute = Activer ou couper le son
action-fullscreen = Plein écran
action-quit = Quitter
action-waste = Choose the waste or the cells
action-foundations = Choisir les fondations
action-column = Choisir la colonne { $number }
action-cursor = Déplacer le curseur
action-confirm = Prendre ou poser
action-readcolumn = Lire la colonne { $number }
action-readwaste = Read the stock or the cells
action-readfoundations = Lire les fondations
action-readscore = Lire le score
action-readmoves = Lire les coups possibles

## Changing keys

keys-title = Touches
keys-about = Choisissez une action, puis appuyez sur sa nouvelle touche. Échap, Entrée, Espace, Tab et les flèches ne changent pas.
keys-press = Appuyez sur la nouvelle touche, avec Ctrl si vous voulez.
keys-reset = Touches par défaut
keys-taken = { $key } correspond déjà à « { $action } ».
keys-no-key = « { $key } » n’est pas une touche utilisable.
keys-no-action = L’action « { $name } » n’existe pas.
keys-ignored = Une touche de settings.json est ignorée. { $problem }

## A win

won-title = Gagné !
won-best = New best
won-badges =
    { $count ->
        [one] New badge
       *[other] New badges
    }
won-bonus = Le score comprend { $points } points de vitesse.
won-repeat = Vous aviez déjà gagné cette donne. Elle compte comme une victoire, mais pas pour l’XP, les records, les objectifs ou votre série.
same-deal = Rejouer
back-to-classic = Retour au Classique
best-streak = Votre plus longue série : { $count } victoires
level-up = Vous passez au niveau { $number }
level-up-look = You reached level { $number }, and a new look is waiting for you
xp = +{ $count } XP
xp-win = Victoire
xp-speed = Vitesse
xp-draw-three = Tirage par 3
xp-suits = Plusieurs couleurs
xp-no-undo = Sans annuler
xp-goal = Objectif atteint : { $goal }

## Settings

settings-title = Paramètres
setting-next-deal = These apply from your next deal.
setting-smaller = Make everything smaller
setting-larger = Make everything larger
settings-rules = Rules
settings-play = Jeu
settings-coach = Coach
settings-display = Affichage
settings-sound = Son
setting-click = Jouer une carte
    .note = Vous pouvez toujours la faire glisser.
click-single = Clic
click-double = Double-clic
click-select = Choisir, puis poser
setting-auto-safe = Send safe cards up in Klondike
    .note = Cards that you no longer need below go up by themselves.
setting-freecell-auto-safe = Monter les cartes sûres au FreeCell
    .note = Annuler les reprend avec le coup qui les a libérées.
setting-light-next = Éclairer les prochaines cartes au FreeCell
    .note = Les quatre cartes qu’attendent les fondations ressortent.
setting-auto-finish = Finish by itself
    .note = Once the win is certain, the last cards go up for you.
setting-winnable = Donnes gagnables uniquement
    .note = Sinon, les donnes sont purement aléatoires.
setting-winnable-vegas = En Vegas aussi
    .note = Le Vegas se joue d’ordinaire avec des donnes aléatoires.
setting-verdict = Afficher le verdict dans la barre
    .note = Il indique si la partie est encore gagnable, et compte comme une aide.
setting-guard = M’avertir d’un coup perdant
    .note = Le coach le dit aussitôt et propose de l’annuler. Cela compte comme une aide.
setting-never-peek = Indices sans tricher
    .note = Ils n’utilisent que les cartes que vous avez vues, et peuvent donc perdre.
setting-clock = Afficher le chrono
    .note = Le temps ne coûte et ne rapporte des points que dans une partie commencée avec le chrono.
setting-score = Afficher le score
setting-speed = Animation
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Aucune
setting-sound = Activer les sons
setting-volume = Volume
settings-access = Access
setting-language = Langue
language-system = Système
setting-scale = Taille de l’interface
setting-contrast = Contraste élevé
setting-motion = Reduce motion
    .note = Cards and screens change at once, and a win has no celebration.
setting-left-handed = Mode gaucher
    .note = La pioche et les fondations changent de côté.
setting-keys = Modifier les touches…
setting-looks = Choose the cards and the table…

## Looks

looks-title = Styles
looks-deck = Cartes
looks-back = Dos des cartes
looks-table = Tapis
deck-classic = Classique
deck-dark = Sombre
deck-largeindex = Grands index
deck-fourcolour = 4 couleurs
back-lattice = Treillis
back-rosette = Rosace
back-waves = Vagues
back-foundry = Fonderie
back-stars = Étoiles
back-sunburst = Soleil
table-felt = Feutre
table-midnight = Minuit
table-slate = Ardoise
table-claret = Bordeaux
table-walnut = Noyer

## Statistics

stats-title = Statistiques
stats-any-mode = Tous les modes
stats-any-draw = 1 ou 3
stats-any-suits = Any suits
stats-mode = Mode
stats-any-scoring = Tout barème
stats-unaided = Victoires sans aide
stats-played = Jouées
stats-won = Gagnées
stats-lost = Perdues
stats-rate = Réussite
stats-streak = Série
stats-best-streak = Meilleure série
stats-best-score = Meilleur score
stats-total-score = Score total
stats-fastest = Meilleur temps
stats-average = Temps moyen
stats-time-played = Temps de jeu
stats-vegas = Solde Vegas
losses-title = Pourquoi des parties ont été perdues
losses-foreseeable = Prévisible
losses-bad-luck = Malchance
losses-never-winnable = Ingagnable
losses-still-winnable = Quittée trop tôt
losses-pending = Encore à examiner : { $number }.
losses-undecided = Sans conclusion du coach : { $number }.
losses-latest = Cela couvre vos { $number } dernières défaites.
stats-rung = Palier
stats-best-days = Record de jours
stats-best-run = Meilleure manche
stats-none = N/D
stats-empty = Aucune partie pour l’instant. Une partie compte une fois gagnée ou abandonnée.
stats-recent = Parties récentes
stats-history = Toutes les parties…
history-title = Toutes les parties
history-loading = Chargement de vos parties : { $number } %
history-unreadable = Votre historique est illisible pour le moment. Il reste tel quel, et le jeu réessaie.
history-page = Page { $number } sur { $last }
history-newer = Précédente
history-older = Suivante
history-oldest = Dernière
stats-reset = Réinitialiser…
plot-winrate = Réussite récente, au fil des parties
plot-wintimes = Victoires, par durée
plot-rate-at = { $rate } % à la partie { $count }.
plot-wins-from =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    } à partir de { $time }.
result-won = Gagnée
result-aided = Gagnée avec aide
result-lost = Non gagnée
result-under-way = En cours
reset-title = Réinitialiser les statistiques ?
reset-warning = Toutes les parties jouées disparaîtront des statistiques, ici et sur tous vos appareils synchronisés. Votre niveau et vos succès sont conservés. Cette action est irréversible.
reset-keep = Conserver
reset-confirm = Réinitialiser

## Progress

progress-title = Succès
progress-goals = Objectifs de la semaine
progress-earned = Obtenus : { $earned } sur { $all }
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
level = Niveau { $number }
level-xp = { $earned } / { $needed } XP
earned-on = Obtenu le { $date }
unlocked =
    { $count ->
        [one] Succès obtenu : { $name }
       *[other] Succès obtenus : { $name }
    }
goal-games = Jouer { $count } parties
goal-wins = Gagner { $count } parties
goal-drawonewins = Gagner { $count } parties en tirage par 1
goal-drawthreewins =
    Gagner { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } en tirage par 3
goal-noundowins =
    Gagner { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } sans annuler
goal-unaidedwins = Gagner { $count } parties sans aide
goal-fastwins =
    Gagner { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } en moins de cinq minutes
achievement-secret = Un secret
    .note = Continuez à jouer, vous le découvrirez peut-être.
achievement-firstwin = Première victoire
    .note = Gagnez une partie.
achievement-tenwins = Le coup de main
    .note = Gagnez 10 parties.
achievement-hundredwins = Centurion
    .note = Gagnez 100 parties.
achievement-fivehundredwins = Maître de forges
    .note = Gagnez 500 parties.
achievement-regular = Fidèle au poste
    .note = Jouez 50 parties.
achievement-devoted = Corps et âme
    .note = Jouez 1 000 parties.
achievement-hattrick = Coup du chapeau
    .note = Gagnez 3 parties de suite.
achievement-onaroll = Le vent en poupe
    .note = Gagnez 5 parties de suite.
achievement-ironstreak = Série de fer
    .note = Gagnez 10 parties de suite.
achievement-threeatatime = Trois par trois
    .note = Gagnez une partie en tirage par 3.
achievement-drawthreemaster = Règle de trois
    .note = Gagnez 25 parties en tirage par 3.
achievement-hoard = Magot
    .note = Cumulez 100 000 points dans vos victoires.
achievement-intheblack = Dans le vert
    .note = Terminez une partie Vegas avec un bénéfice.
achievement-breakthebank = La banque saute
    .note = Gagnez une partie Vegas.
achievement-tempered = Acier trempé
    .note = Atteignez le niveau 10.
achievement-fullweek = Semaine bien remplie
    .note = Atteignez les trois objectifs d’une même semaine.
achievement-brisk = Vite fait
    .note = Gagnez en moins de trois minutes.
achievement-lightning = Éclair
    .note = Gagnez en moins de 90 secondes.
achievement-noregrets = Sans regret
    .note = Gagnez sans annuler.
achievement-onepass = En un tour
    .note = Gagnez sans retourner la défausse.
achievement-stepback = Un pas en arrière
    .note = Gagnez après avoir repris une carte d’une fondation.
achievement-purist = Puriste
    .note = Gagnez en tirage par 3, sans annuler et sans aide.
achievement-hardwon = De haute lutte
    .note = Gagnez une partie classique en Difficile ou Expert.
achievement-experthand = Main de maître
    .note = Gagnez une partie classique en Expert, sans aide.
achievement-daybreak = Aurore
    .note = Gagnez une donne du jour.
achievement-sevensuns = Sept soleils
    .note = Gagnez les donnes de 7 jours consécutifs.
achievement-fullmoon = Pleine lune
    .note = Gagnez les donnes de 30 jours consécutifs.
achievement-stillwater = Eau dormante
    .note = Gagnez une partie Zen.
achievement-stonegarden = Jardin de pierres
    .note = Gagnez 25 parties Zen.
achievement-againsttheclock = Top chrono
    .note = Gagnez 2 parties en un seul contre-la-montre.
achievement-whirlwind = Tourbillon
    .note = Gagnez 5 parties en un seul contre-la-montre.
achievement-foothold = Le pied à l’étrier
    .note = Gagnez le palier 5 du défi.
achievement-highclimber = En altitude
    .note = Gagnez le palier 25 du défi.
achievement-summit = Sommet
    .note = Gagnez le dernier palier du défi.
achievement-nightowl = Oiseau de nuit
    .note = Gagnez entre minuit et quatre heures du matin.
achievement-comeback = Retour en force
    .note = Gagnez après cinq défaites de suite.
achievement-timetraveller = Voyage dans le temps
    .note = Gagnez une partie en annulant au moins 25 coups.
achievement-fouraces = Carré d’as
    .note = Gagnez en montant les quatre as avant le premier deux.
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

notice-no-folder = Ce système n’a pas de dossier de données : les parties ne seront pas conservées. Lancez le jeu avec --data-dir pour en choisir un.
notice-cannot-save = Impossible d’enregistrer dans { $path } : { $cause }.
notice-no-answer = Le disque met trop de temps à répondre.
notice-saving-stopped = L’enregistrement s’est arrêté à cause d’un défaut du jeu ({ $cause }). Il reprendra au prochain lancement.
notice-saving-again = L’enregistrement fonctionne de nouveau, et tout est à jour.
notice-unreadable = Impossible de lire { $file } pour l’instant : { $cause }. Le fichier reste intact et sera relu ; ce que vous faites d’ici là est conservé.
notice-recovered = Your saved games are back. Any that is not on the table waits at Home.
notice-damaged = Impossible de lire { $file } ({ $cause }). Le fichier est conservé sous le nom { $kept }.
notice-newer = { $file } provient d’une version plus récente du jeu. Le fichier est conservé sous le nom { $kept }.
notice-comments = { $file } a été réécrit sans ses commentaires. Le fichier commenté est conservé sous le nom { $kept }.
notice-unknown-games = { $file } compte des parties absentes de l’historique. Le fichier est conservé sous le nom { $kept }.
notice-damaged-history =
    { $count ->
        [one] { $count } ligne de l’historique est endommagée. Elle est ignorée et reste dans le fichier.
       *[other] { $count } lignes de l’historique sont endommagées. Elles sont ignorées et restent dans le fichier.
    }
notice-bad-setting = Le paramètre « { $key } » de settings.json est ignoré. Valeurs possibles : { $allowed }.
notice-unknown-setting = « { $key } » dans settings.json n’est pas un réglage et est ignoré. Vouliez-vous dire « { $nearest } » ?
notice-bad-keys = Le paramètre « keys » de settings.json est ignoré. Écrivez-le comme { $example }, avec au plus { $most } actions et { $length } caractères par nom ou touche.
notice-bad-line = Impossible de lire la ligne { $cause } de { $file } : vérifiez les guillemets, le deux-points et les accolades. Les autres paramètres restent valables, et l’ancien fichier est conservé sous le nom { $kept }.
notice-imported =
    { $count ->
        [one] Statistiques de { $count } partie importées.
       *[other] Statistiques de { $count } parties importées.
    }
won-elsewhere = Vous avez déjà gagné cette partie sur un autre appareil.
sign-unsaved = Non enregistré
sign-stopped = Une fonction est arrêtée
trouble-unsaved = Vos derniers coups ne sont pas enregistrés
    .note = Vous pouvez continuer. Rien n’est perdu tant que le jeu reste ouvert, et il enregistrera dès que possible.
trouble-quitting = Quitter sans enregistrer ?
    .note = Si vous quittez maintenant, vos dernières parties peuvent être perdues. Libérez de la place ou corrigez la cause et réessayez, ou enregistrez-les dans un autre dossier.
trouble-over = Tout est enregistré
    .note = L’enregistrement fonctionne, et tout est à jour.
trouble-stopped = Une partie du jeu s’est arrêtée
    .note = Vos parties sont enregistrées. Relancez le jeu pour la rétablir.
trouble-stopped-job = À l’arrêt : { $job } ({ $cause }).
trouble-tried = L’essai { $count } a échoué lui aussi.
trouble-again = Réessayer
trouble-elsewhere = Enregistrer ailleurs…
trouble-quit = Quitter quand même
job-sync = la synchronisation
job-coach = le coach
job-review = l’analyse d’une partie
job-dealer = la recherche de donnes gagnables
job-pictures = le dessin des cartes
job-sound = le son
job-timer = la minuterie qui actualise la fenêtre
job-screenreader = la liaison avec le lecteur d’écran
job-secondcopy = le rappel de cette fenêtre à un nouveau lancement
elsewhere-title = Enregistrer ailleurs
    .note = Le jeu y crée un dossier avec toutes vos parties, votre historique et vos réglages.
elsewhere-folder = Dossier
    .note = Choisissez-en un sur un disque qui a de la place, comme une clé USB.
elsewhere-save = Enregistrer
elsewhere-saving = Enregistrement…
elsewhere-failed = Cela n’a pas fonctionné. { $cause }
elsewhere-done = Enregistré dans un nouveau dossier
    .note = Avant de rejouer, copiez ses fichiers dans le dossier de données habituel. Ou lancez le jeu avec --data-dir et ce dossier.

## The coach

move-draw = Piocher
move-deal = Distribuer une nouvelle rangée
move-recycle = Retourner la défausse
move-up = Monter { $card }
move-onto = Poser { $card } sur { $onto }
move-twin-onto = Move the { $card } from column { $from } onto the { $onto } in column { $column }
move-to-empty = Poser { $card } dans la colonne vide { $column }
move-twin-to-empty = Move the { $card } from column { $from } to empty column { $column }
move-to-cell = Poser { $card } dans une cellule
move-draw-toward = Piocher pour atteindre { $card }
reason-turnscard = Cela retourne une carte cachée.
reason-turnsdeepest = Cela retourne une carte de la colonne la plus profonde.
reason-safetogoup = C’est sans risque : aucune carte n’en a besoin dans les colonnes.
reason-letsgoup = Vous pourrez ensuite monter { $card }.
reason-buildsfoundation = Cela fait une carte de plus sur les fondations.
reason-freescolumnfor = Cela libère une colonne pour { $card }.
reason-freescolumn = Cela libère une colonne pour un roi.
reason-emptiescolumn = Cela vide une colonne.
reason-uncovers = Cela dégage { $card }.
reason-stepstowardturn = C’est une étape pour déplacer { $card }, ce qui retourne une carte.
reason-leavesroomfor = La carte du dessous pourra alors recevoir { $card }.
reason-makesplacefor = Cela crée une place pour { $card }.
reason-preparesturn = Cela crée une place pour { $card }, et ce coup-là retourne une carte.
reason-bringswithinreach = Cela change les cartes que montre la pioche : vous atteindrez { $card }.
reason-startscolumn = Le roi ouvre une nouvelle colonne à garnir.
reason-buildscolumn = Cela met en jeu une carte de la défausse.
reason-takesbackfor = Cette carte revient de sa fondation pour recevoir { $card }.
reason-takesback = Les colonnes ont encore besoin de cette carte.
reason-drawstoward = Vous allez chercher { $card }.
reason-recyclestoward = Refaites un passage pour chercher { $card }.
reason-drawsunseen = Voyez ce que la pioche apporte.
reason-waitswith = Attendez pour jouer { $card } : plus de cartes monteront ainsi.
reason-spider-completessuit = Cela complète une suite, du roi à l’as.
reason-spider-buildsinsuit = Cela réunit des cartes de même enseigne, qui se déplacent alors ensemble.
reason-spider-tidiesbeforedeal = Cela réunit des cartes de même enseigne avant que la prochaine rangée ne les couvre.
reason-spider-fillsfordeal = Il faut une carte dans chaque colonne avant de distribuer.
reason-spider-stepstowardsuit = C’est une étape pour compléter une suite.
reason-spider-stepstowardemptycolumn = C’est une étape pour vider une colonne.
reason-spider-stepstowardbuilding = C’est une étape pour poser { $card } sur sa propre enseigne.
reason-spider-borrowscolumn = La colonne vide n’est qu’empruntée, et vous la récupérerez.
reason-spider-shiftscolumn = Une autre colonne sera alors vide.
reason-spider-deals = Il est temps de distribuer une nouvelle rangée.
reason-freecell-freescell = Cela libère une cellule.
reason-freecell-uncoverstogoup = Cela dégage { $card }, que vous pourrez ensuite monter.
reason-freecell-digsfor = C’est une étape pour dégager { $card }.
reason-freecell-stepstowardemptycolumn = C’est une étape pour vider cette colonne.
reason-freecell-shortensrun = Cela raccourcit la suite, pour pouvoir déplacer { $card } avec le reste.
reason-freecell-buildsrun = Cela allonge une suite sans occuper de cellule.
coach-name = Coach
coach-says = Coach : { $words }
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
hint-another = Autre idée
hint-why = Pourquoi ?
hint-no-other = Je n’ai pas d’autre idée ici.
hint-none = Je n’ai aucun coup à proposer.
    .note = Aucun de ceux que je vois ne vous rapporte quoi que ce soit.
hint-trap = « { $move } » semble bon, mais c’est un piège : plus rien ne gagne ensuite.
hint-trap-draw = Piocher maintenant semble anodin, mais c’est un piège : plus rien ne gagne ensuite.
hint-then-unseen = Vous verrez alors une nouvelle carte, et la suite en dépend.
hint-then-nothing = Je ne vois aucun coup après celui-ci.
guard-lost =
    { $count ->
        [one] Ce coup a fait perdre la partie.
       *[other] La partie a été perdue il y a { $count } coups.
    }
guard-undo = L’annuler
guard-move = Plus rien ne gagne après « { $move } ».
losing-move = Le coup perdant : « { $move } ».
verdict-thinking = Réflexion…
    .note = Cette position est difficile. Vous pouvez continuer à jouer en attendant.
verdict-winnable = Cette partie est gagnable
    .note = Les indices vous mèneront à la victoire. « Montrer » joue la solution, et la partie compte alors comme non gagnée.
verdict-unknown = Issue incertaine
    .note = Le coach n’a trouvé ni solution, ni preuve qu’il n’y en a pas. Redemandez dans quelques coups.
verdict-unwinnable = Cette partie est ingagnable
    .note = Il reste des coups, mais aucun ne mène à la victoire.
verdict-dead-end = No useful move is left
    .note = Nothing that you can do now takes this game any further.
verdict-played-out = Voilà comment gagner
    .note = Le coach a terminé cette partie : elle compte donc comme non gagnée.
verdict-show = Montrer
verdict-play = Continuer
verdict-ask = Pouvais-je gagner ?
verdict-ask-is-help = Interroger le coach compte comme une aide pour cette partie.
verdict-rewind = Revenir
verdict-review = Voir l’erreur
verdict-restart = Recommencer
rewind-looking = Recherche de la dernière position gagnable…
rewind-moves =
    { $count ->
        [one] La partie était encore gagnable il y a { $count } coup.
       *[other] La partie était encore gagnable il y a { $count } coups.
    }
rewind-proven =
    { $count ->
        [one] It could certainly be won one move ago.
       *[other] It could certainly be won { $count } moves ago.
    }
rewind-neverwinnable = Cette donne était ingagnable dès le départ.
rewind-unknown = Aucune position antérieure n’a de solution connue.
rewound = À partir d’ici, la partie est gagnable.
showing = Watch how it is won. Click anywhere to stop.

## Sync

sync-title = Synchro
sync-about = Retrouvez vos parties, succès et paramètres sur tous vos appareils, grâce à un serveur hébergé par vous ou un proche. Le jeu fonctionne très bien sans.
sync-sign-in = Se connecter
sync-create = Créer un compte
sync-account = Compte
sync-address = Adresse du serveur
sync-name = Nom
sync-password = Mot de passe
sync-invite = Code d’invitation
    .note = Fourni par l’administrateur du serveur. Laissez vide s’il n’en faut pas.
sync-current-password = Mot de passe actuel
sync-new-password = Nouveau mot de passe
sync-repeat-password = Répétez le nouveau mot de passe
sync-last = Dernière synchro
sync-never = Pas encore
sync-now = Synchroniser
sync-sign-out = Se déconnecter
sync-change-password = Changer le mot de passe…
sync-delete = Supprimer le compte…
sync-syncing = Synchronisation…
sync-waiting = En attente du serveur…
sync-switch = Cet appareil était synchronisé avec { $from }. En vous connectant, vous envoyez tout son historique vers { $to }, et c’est irréversible.
sync-upload = Envoyer et se connecter
sync-refused =
    { $count ->
        [one] Le serveur a refusé { $count } entrée, qui reste sur cet appareil : { $reason }
       *[other] Le serveur a refusé { $count } entrées, qui restent sur cet appareil : { $reason }
    }
sync-stopped = La synchro s’est arrêtée. { $error }
sync-signedin = Connexion réussie.
sync-signedout = Déconnexion effectuée. Vos parties restent sur cet appareil.
sync-passwordchanged = Votre mot de passe a été changé.
sync-accountdeleted = Votre compte a été supprimé. Vos parties restent sur cet appareil.
account-password = Changer le mot de passe
    .note = Vos autres appareils devront se reconnecter.
account-mistyped = Les deux nouveaux mots de passe diffèrent.
account-delete = Supprimer le compte
    .note = Le serveur efface définitivement le compte et toutes ses parties. Chaque appareil garde son propre historique.
sync-error-badaddress = Ce n’est pas une adresse de serveur. Exemple : solitaire.example.org.
sync-error-insecureaddress = Le simple http exposerait votre mot de passe : il n’est permis que sur cette machine ou un réseau privé. Utilisez https.
sync-error-unreachable = Le serveur est injoignable. Vérifiez l’adresse et votre connexion. Vos parties sont en sécurité sur cet appareil.
sync-error-nothttps = Le serveur ne gère pas https. S’il est sur votre propre réseau, ajoutez http:// devant son adresse.
sync-error-certificate = Le certificat du serveur n’est pas reconnu ({ $detail }). Vérifiez l’horloge de cet appareil. Pour une autorité privée, placez son certificat dans { $file }, dans le dossier de données.
sync-error-redirected = Le serveur redirige les requêtes vers { $detail }. Si vous faites confiance à cette adresse, utilisez-la.
sync-error-notasyncserver = La réponse ne vient pas d’un serveur de synchro. Vérifiez l’adresse, et si ce réseau vous demande de vous identifier.
sync-error-serverdown = Le serveur est en panne (code { $detail }). Réessayez plus tard ou prévenez son administrateur.
sync-error-toomanyattempts = Trop de tentatives. Réessayez dans { $count } s.
sync-error-wronglogin = Nom ou mot de passe incorrect. L’administrateur du serveur peut réinitialiser un mot de passe.
sync-error-wrongpassword = Ce n’est pas votre mot de passe actuel.
sync-error-badname = Le nom doit compter de 1 à { $most } caractères.
sync-error-badpassword = Le mot de passe doit compter de { $least } à { $most } caractères.
sync-error-nametaken = Ce nom est déjà pris. Choisissez-en un autre ou connectez-vous.
sync-error-inviteneeded = Ce serveur exige un code d’invitation. Demandez-le à son administrateur.
sync-error-badinvite = Ce code d’invitation est incorrect ou épuisé. Demandez-en un autre.
sync-error-registrationclosed = Ce serveur n’accepte pas de nouveaux comptes. Contactez son administrateur.
sync-error-signinended = Your sign-in has ended. Go to Home, then Sync, and sign in again.
sync-error-toolarge = Le serveur, ou un proxy placé devant, refuse les requêtes de cette taille. Prévenez son administrateur.
sync-error-tooslow = La connexion est trop lente pour le serveur. Réessayez avec une meilleure.
sync-error-rejected = Refus du serveur : { $detail }
sync-error-diverged = Les données du serveur sont incohérentes. Prévenez son administrateur ; vos parties sont en sécurité sur cet appareil.
sync-error-tokenstore = Le trousseau est inutilisable ({ $detail }). Déverrouillez-le ou reconnectez-vous.
sync-error-local = Cet appareil n’a pas pu enregistrer ou lire ses données : { $detail }
sync-error-statesetaside = Les paramètres de synchro sont illisibles et ont été conservés sous le nom { $detail }. Reconnectez-vous.
offer-news = You can continue a game from another device. You will find it at Home.
offer-title = Reprendre une autre partie
offer-about = Donne { $deal } ({ $rules }), interrompue le { $time }.
offer-keeps = The game on this table does not count as lost. It waits at Home.
offer-gone = Cette partie n’est plus en attente.
offer-accept = Reprendre ici

## For screen readers

table = Table de jeu
    .note = Les flèches parcourent les cartes. Entrée prend et pose. F1 liste toutes les touches.
toolbar = Barre de jeu
pile-stock = Pioche
pile-waste = Défausse
pile-column = Colonne { $number }
pile-cell = Cellule { $number }
pile-completed = Suite complète { $number }
pile-foundation =
    Fondation { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
pile-empty = vide
pile-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
pile-face-down =
    { $count ->
        [one] { $count } cachée
       *[other] { $count } cachées
    }
said-dealt = Nouvelle partie, donne { $deal }.
said-restarted = Donne { $deal } recommencée.
said-drew = Vous piochez { $card }.
said-dealt-row = Dealt, from the left: { $cards }.
said-recycled = Défausse retournée.
said-up = { $card } sur sa fondation.
said-onto = { $card } sur { $onto }, colonne { $column }.
said-to-empty = { $card } en colonne { $column }.
said-to-cell = { $card } dans une cellule.
said-turned = Vous retournez { $card }.
said-emptied = La colonne { $number } est vide.
said-suit-finished = A suit is finished: { $count } of 8.
said-waste-shows = La défausse montre { $card }.
said-sent-up = { $count } cartes montées.
said-undone = Coup annulé : { $move }.
said-holding = Vous tenez { $card }.
said-nowhere = Cette carte ne peut aller nulle part.
said-no-moves = Aucun coup possible.

## Modes

mode-play = Jouer
mode-continue = Reprendre
mode-classic = Classique
    .note = Vos règles, à la difficulté de votre choix.
mode-daily = Donne du jour
    .note = Une donne par jour, la même pour tous. Elle se corse au fil de la semaine.
mode-zen = Zen
    .note = Ni chrono, ni score, ni défaite.
mode-timeattack = Contre-la-montre
    .note = Un maximum de victoires en dix minutes de jeu.
mode-challenge = Défi
    .note = Des paliers de plus en plus durs, sans annulation ni indice.
mode-practice = Entraînement
game-waiting = En attente : { $game }
game-waiting-as-lost = Compte comme perdue jusqu’à la reprise : { $game }
game-on-table = Sur la table : { $game }
game-offered = From another device: { $game }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
daily-today = Today
daily-result = Won in { $time }
daily-result-aided = Won with help in { $time }
daily-copy = Copier le résultat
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
calendar-title = Donnes du jour
calendar-day = Jour
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-month =
    { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
weekday =
    { $day ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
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
attack-over = Temps écoulé
attack-wins = Victoires
attack-record = Votre record
attack-again = Réessayer
attack-left = il reste { $time }
rung = Palier { $number }
challenge-rung = Rung { $number } of { $last }
challenge-next = Palier suivant
challenge-forbids = Le défi se joue sans annulation ni indice.
challenge-waits = Cette donne est votre défi en cours : le coach ne peut donc pas vous aider.
practice-begins = Entraînement : cette partie ne compte pas.
practice-waits = This is practice, so it does not count. Your own game waits at Home.
practice-leave = Revenir à ma partie

## Reviews

review-open = Revoir
review-par =
    { $count ->
        [one] { $count } coup, par { $par }
       *[other] { $count } coups, par { $par }
    }
review-timeline = Chronologie
timeline-winnable = Still winnable
timeline-lost = Lost
review-first = First
review-last = Last
review-position = Move { $number } of { $last }
review-played = You played
review-next = Next
review-play = Lecture
review-pause = Pause
review-back = Back
review-forward = Next
review-turn = Go to that moment
review-try = Essayer d’ici
review-copy = Copy this game
review-analysing = Analyse de la partie : { $number } %
review-won = A win!
    .note = Every move kept the win in reach. Step through the game to see it again.
review-lost = Move { $number } lost the game
review-better = Better
review-foreseeable = By the cards that you had seen, the better move wins { $better }% of the time, and yours { $played }%.
review-overlooked = Cette carte était visible, et sans risque.
review-in-sight = Every card was in sight, so this was not bad luck.
review-bad-luck = The cards that you had seen could not have told you.
review-still-winnable = You could still have won
review-undecided = I cannot tell where this game turned
review-undecided-after = It could certainly be won up to move { $number }. After that, I found neither a win nor a proof that there is none.
review-unreadable = Impossible de revoir cette partie : { $cause }

## Sharing

share-title = Partager
share-about = Une donne, ou une partie entière, se copie en une ligne de texte. Quiconque la colle ici peut jouer la même donne ou regarder la partie.
share-deal = Copier cette donne
share-copied = Copié dans le presse-papiers.
share-no-clipboard = Ce bureau n’a pas de presse-papiers utilisable par le jeu.
share-error-empty = Le presse-papiers ne contient pas de texte.
share-error-toolong = Le texte du presse-papiers est trop long pour être une partie.
share-error-toomanymoves = Impossible de partager une partie de plus de { $most } coups.
share-error-notagame = Le texte du presse-papiers ne contient aucune partie. Une partie commence par « ferrous1- ».
share-error-newerversion = Cette partie provient d’une version plus récente de Ferrous Solitaire.
share-error-stray = « { $character } » n’a pas sa place dans la ligne d’une partie. Copiez-la de nouveau.
share-error-cutoff = Il manque la fin de cette ligne. Copiez-la en entier.
share-error-damaged = Cette ligne a été modifiée, tronquée ou rallongée. Copiez-la de nouveau.
share-error-baddeal = Cette ligne n’indique aucune donne.
share-error-badrules = Les règles de cette ligne sont inconnues.
share-error-illegal = Le coup { $number } de cette partie est interdit.
