### French. This file is model-translated from en.ftl, and corrections are welcome (see docs/developers/architecture.md).

## Numbers, dates, cards and keys

thousands = {"\u00A0"}
decimal-mark = ,
percent = { $number } %
hours-minutes = { $hours } h { $minutes } min
date = { $day } { $year }
day =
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
    }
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
court-letters = AVDR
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
action-more = Plus
more-verdict = Puis-je encore gagner ?
    .note = Compte comme un indice
paused-title = En pause
new-deal = Nouvelle donne
new-hand = Nouvelle main
by-number = Par numéro
bar-winnable = Gagnable
bar-unwinnable = Ingagnable
bar-unknown = Difficile à dire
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
figure-hand = Main
figure-bankroll = Solde
figure-par = Par
figure-best-score = Meilleur possible
money-amount = { $amount } $
vegas-result = Cette main se termine à { $hand }, votre solde est donc de { $bankroll }.
deal = Donne { $number }
pasted-board = Position collée
passes-left =
    { $count ->
        [0] Aucun tour
        [1] Dernier tour
       *[other] { $count } tours
    }
table-draw = Piocher
table-turn-over = Retourner
play-either = Jouez { $lower } ou { $higher }
play-rank = Jouez { $rank }
streak-none = Lancez une série
streak-in-a-row = d’affilée !
streak-next = Suivante : { $points }
streak-best = Record : { $count }
row-cleared = Rangée vidée
peak-cleared = Sommet atteint
one-move-left = Attention, vous n’avez plus qu’un seul coup possible.
cells-full = Toutes les cellules sont occupées.
deals-left =
    { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }
which-card-title = Quelle carte ?
which-count-title = Combien de cartes ?
bring-back = Y revenir
replaced-by-deal =
    { $count ->
        [one] Voici une nouvelle donne. Vous avez quitté la donne { $deal } après { $count } coup.
       *[other] Voici une nouvelle donne. Vous avez quitté la donne { $deal } après { $count } coups.
    }
replaced-by-restart =
    { $count ->
        [one] On reprend du début. Vous avez quitté l’essai précédent après { $count } coup.
       *[other] On reprend du début. Vous avez quitté l’essai précédent après { $count } coups.
    }
replaced-board = Vous avez quitté la position collée.
replaced-run = Voici une nouvelle manche. Vous avez quitté la précédente à { $time } de la fin.
replaced-counts-lost = Cette partie compte comme une défaite.
game-waits = Votre autre partie est enregistrée. Vous la retrouverez à l’accueil.
give-up-title = Abandonner cette partie ?
give-up-loses =
    { $count ->
        [one] Vous avez joué { $count } coup. Si vous redistribuez, cette partie comptera comme une défaite.
       *[other] Vous avez joué { $count } coups. Si vous redistribuez, cette partie comptera comme une défaite.
    }
give-up-ends =
    { $count ->
        [one] Vous avez joué { $count } coup. Si vous redistribuez, cette partie s’arrête, sans compter comme une défaite.
       *[other] Vous avez joué { $count } coups. Si vous redistribuez, cette partie s’arrête, sans compter comme une défaite.
    }
give-up-keep = Continuer à jouer
brought-back = Revoici votre partie, telle que vous l’avez laissée.
sound-on = Son activé
sound-off = Son coupé
light-next-on = { $game } éclaire maintenant les prochaines cartes qu’attendent les fondations.
light-next-off = Les prochaines cartes ne sont plus éclairées.
close = Fermer
cancel = Annuler
browse = Parcourir…
browse-title = Choisir un dossier
browse-none = Ce bureau n’a pas de fenêtre de sélection. Saisissez ou collez le chemin.

## Why a move is refused

refusal-gamewon = Vous avez déjà gagné cette partie.
refusal-nothingtodraw = Il n’y a plus de cartes à piocher.
refusal-nopassesleft = C’était votre dernier tour de pioche.
refusal-nothingtomove = Il n’y a aucune carte à déplacer dans cette pile.
refusal-wrongcount = Une seule carte à la fois peut aller là.
refusal-wrongtarget = Vous ne pouvez pas poser de cartes ici.
refusal-needsking = Seul un roi peut occuper une colonne vide.
refusal-doesnotfit = Vous ne pouvez pas poser { $card } sur { $onto }.
refusal-notnext = Il est trop tôt pour monter { $card }. Chaque fondation se construit dans l’ordre.
refusal-notapair = Le total ne fait pas 13 avec { $card } et { $other }.
refusal-needspartner = Pour retirer { $card }, il faut une carte qui complète à 13.
refusal-covered = Cette carte est encore recouverte.
refusal-celltaken = Il y a déjà une carte dans cette cellule.
refusal-runtoolong =
    { $count ->
        [one] Vous ne pouvez y déplacer qu’une carte pour l’instant. Libérez une cellule ou une colonne pour en déplacer plus.
       *[other] Vous ne pouvez y déplacer que { $count } cartes pour l’instant. Libérez une cellule ou une colonne pour en déplacer plus.
    }
refusal-needlesscount = Vous ne choisissez le nombre de cartes que vers une colonne vide.
refusal-nostock = Il n’y a pas de pioche dans ce jeu.
refusal-stockempty = Il n’y a plus de cartes à distribuer.
refusal-emptycolumn = Posez d’abord une carte dans chaque colonne vide, et vous pourrez distribuer.
refusal-nothingtoundo = Il n’y a encore rien à annuler.
refusal-nothingtoredo = Il n’y a rien à rétablir.
refusal-toomanymoves = Cette partie a atteint sa limite de { $most } coups. Vous pouvez en annuler, ou commencer une nouvelle partie.

## Rules

rule-draw = Tirage
rule-suits = Couleurs
rule-scoring = Score
rule-passes = Tours de pioche
rule-difficulty = Difficulté
variant-klondike = Klondike
    .note = Le grand classique
variant-freecell = FreeCell
    .note = Cartes sur table
variant-spider = Spider
    .note = Deux jeux, longues suites
variant-pyramid = Pyramide
    .note = Des paires qui font 13
variant-tripeaks = TriPeaks
    .note = Gardez la série
variant-yukon = Yukon
    .note = Déplacez des piles entières
variant-russian = Russe
    .note = Yukon, par couleur
variant-easthaven = Easthaven
    .note = Une carte par colonne
variant-canfield = Canfield
    .note = Videz la réserve
variant-bakers-game = Baker’s Game
    .note = FreeCell, par couleur
variant-eight-off = Eight Off
    .note = Huit cellules
variant-seahaven = Seahaven
    .note = Dix petites tours
variant-black-hole = Trou noir
    .note = Ni pioche ni secret
variant-forty-thieves = Quarante voleurs
    .note = Deux jeux, un seul tour
variant-scorpion = Scorpion
    .note = Démêlez quatre couleurs
variant-simple-simon = Simple Simon
    .note = Spider, à découvert
variant-golf = Golf
    .note = Un parcours rapide
difficulty-any = Au hasard
difficulty-limited = En tours illimités seulement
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
passes-vegas =
    { $count ->
        [one] Vegas permet { $count } tour
       *[other] Vegas permet { $count } tours
    }
passes-limit =
    { $count ->
        [one] 1 tour
       *[other] { $count } tours
    }

## The menu

deal-number-title = Choisir une donne
deal-number-range = Saisissez un numéro de 1 à { $last }.
deal-number-wrong = La donne « { $entry } » n’existe pas. Essayez un nombre entier de 1 à { $last }.
deal-number-play = Jouer
home-title = Accueil
home-name = Ferrous Solitaire
home-resume = Retour à la table
home-help = Aide
home-any-difficulty = Toute difficulté
home-waiting =
    { $count ->
        [one] { $count } partie en attente
       *[other] { $count } parties en attente
    }
home-offer = Voir
options-of = Options de { $game }
options-waiting = Elles valent pour la prochaine donne. La partie en attente ne change pas : { $game }.
home-week = Cette semaine
home-goals-met = { $count } objectifs sur 3
library-title = Tous les jeux
library-count = { $all } jeux
library-count-own = { $all }, et { $count } à vous
library-search = Chercher un jeu par son nom
library-none = Aucun jeu ne porte ce nom.
library-odds = { $share } gagnables
library-winnable = gagnables
library-won = gagnées
library-best = votre record
library-house-rules = Règles maison
library-own = Vos jeux
    .note = Selon vos règles
family-klondike = Famille Klondike
    .note = Déterrez les cartes cachées
family-freecell = Famille FreeCell
    .note = Toutes les colonnes visibles
family-spider = Famille Spider
    .note = Formez des couleurs entières
family-pyramid = Jeux rapides
    .note = Videz le tapis
make-title = Créer un jeu
make-about = Choisissez un jeu, activez des règles maison, puis « En faire mon jeu ».
make-by-hand = Vous pouvez aussi en écrire un à la main, dans { $path }
own-save = En faire mon jeu
own-name = Nom
own-name-taken = Vous avez déjà un jeu de ce nom.
own-replace = Le remplacer
own-remove-sure = Oui, le retirer
house-rules-clash = Ces règles ne vont pas ensemble : { $cause }
house-cells =
    { $count ->
        [one] { $count } cellule
       *[other] { $count } cellules
    }
house-roundthecorner = Roi et as voisins
house-nocorner = Roi et as séparés
house-anycardfills = Tout comble un vide
house-kingsfill = Vides pour les rois
house-faceup = Tout visible
house-cardscomeback = Retour permis
house-cardsstayhome = Aucun retour
house-anyrunmoves = Toute suite bouge
house-dealanytime = Distribution libre
house-drawone = Tirage par 1
house-passes =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
house-unlimitedpasses = Tours illimités
house-suits =
    { $count ->
        [one] { $count } couleur
       *[other] { $count } couleurs
    }
go-back = Retour
choose-game = Jeu
other-games = Autres jeux
done-all-home = { $count } sur { $all } en haut
done-columns-cleared = { $count } sur { $all } retirées
suits-home = { $count } suites sur { $all }
new-game-of = Nouvelle partie de { $game }
tagline-daily = Cinq donnes par jour
tagline-challenge = Palier après palier
tagline-timeattack = Dix minutes chrono
tagline-zen = Prenez votre temps

## Help

help-title = Règles et touches
help-rules = Règles
how-aim = Montez toutes les cartes
    .note = Chaque couleur a sa propre pile, sa fondation. Complétez-les toutes de l’as au roi, et c’est gagné.
how-aimfrombase = Montez toutes les cartes
    .note = La première carte posée sur une fondation fixe la valeur de départ de toutes. Montez chaque couleur à partir de là, l’as suivant le roi. Dans les colonnes, un roi se pose sur un as.
how-aimwholesuits = Complétez des couleurs entières
    .note = Rangez une couleur du roi à l’as dans une colonne, et elle s’envole. Retirez-les toutes, et c’est gagné.
how-aimallaway = Débarrassez-vous de toutes les cartes
    .note = Vous gagnez quand il ne reste plus aucune carte en jeu.
how-aimclear = Videz le tableau
    .note = Vous gagnez quand toutes les cartes étalées sont parties. Celles de la pioche et de la défausse peuvent rester.
how-build-alternating-colours = Descendez, rouge sur noir
    .note = Posez une carte sur celle de valeur juste supérieure, en alternant rouge et noir.
how-build-same-suit = Descendez, dans la même couleur
    .note = Posez une carte sur celle de valeur juste supérieure de la même couleur, cœur sur cœur.
how-build-same-colour = Descendez, rouge sur rouge
    .note = Posez une carte sur celle de valeur juste supérieure, rouge sur rouge ou noir sur noir.
how-build-any-suit = Descendez, dans toute couleur
    .note = Posez une carte sur n’importe quelle carte de valeur juste supérieure.
how-lift-top-card = Une carte à la fois
    .note = Seule la carte du dessus d’une colonne peut être jouée.
how-lift-run = Les suites se déplacent d’un bloc
    .note = Prenez une suite entière ou seulement sa fin. La carte cachée que vous dégagez se retourne.
how-lift-any = Toute carte visible peut bouger
    .note = Tout ce qui la recouvre la suit, en ordre ou non. La carte cachée que vous dégagez se retourne.
how-lift-card-by-card = La place libre permet de déplacer plus
    .note = Les suites se déplacent d’un bloc : une carte, plus une par cellule libre. Chaque autre colonne vide qui accepte toute carte double ce nombre.
how-empty-any = Toute carte comble un vide
    .note = N’importe quelle carte peut occuper une colonne vide, avec celles qui peuvent la suivre.
how-empty-reserve = La réserve comble les vides
    .note = Une colonne vide reçoit d’elle-même la carte du dessus de la réserve. Une fois la réserve épuisée, toute carte peut y aller.
how-empty-nothing = Les vides restent vides
    .note = Aucune carte ne peut occuper une colonne vide.
how-neighbours = Une de plus ou une de moins
    .note = Jouez sur la pile une carte de toute couleur si elle vaut une de plus ou une de moins que celle du dessus. Le roi et l’as ne se suivent pas.
how-neighbours-round-the-corner = Une de plus ou une de moins
    .note = Jouez sur la pile une carte de toute couleur si elle vaut une de plus ou une de moins que celle du dessus. Le roi et l’as se suivent aussi.
how-pairs = Formez des paires de 13
    .note = Deux cartes partent ensemble si leur total fait 13. L’as vaut 1, le valet 11 et la dame 12. Un roi part seul.
how-covers = Seules les cartes libres se jouent
    .note = Une carte est libre dès qu’aucune autre ne la recouvre. Si elle était cachée, elle se retourne alors.
how-cells = Garez des cartes dans les cellules
    .note = Chaque cellule garde une carte de votre choix, le temps qu’il faut. Laissez-en le plus possible libres.
how-reserve = Épuisez la réserve
    .note = La carte du dessus de la réserve peut toujours être jouée. On ne peut rien y poser.
how-draw = Piochez en cas de blocage
    .note = Cliquez sur la pile face cachée, la pioche, pour retourner des cartes sur la défausse. Vous pouvez jouer celle du dessus.
how-drawtoplayon = Piochez en cas de blocage
    .note = Cliquez sur la pile face cachée, la pioche, pour avoir une nouvelle carte sur laquelle jouer.
how-drawfaceup = Deux autres cartes sont en jeu
    .note = Vous pouvez utiliser la carte du dessus de la pioche et celle de la défausse. « Piocher » met celle de la pioche sur la défausse.
how-deal = Distribuez en cas de blocage
    .note = Cliquez sur la pile face cachée, la pioche, pour donner une carte à chaque colonne depuis la gauche, tant qu’il y en a.
how-gives-back = Une carte peut redescendre.
how-draws-three = On pioche trois cartes à la fois.
how-passes-unlimited = Quand la pioche est vide, cliquez sur sa place pour refaire un tour.
how-passes-limited =
    { $count ->
        [one] Vous ne parcourez la pioche qu’une fois.
       *[other] Vous pouvez parcourir la pioche { $count } fois.
    }
how-empty-king = Les rois comblent les vides
    .note = Seul un roi peut occuper une colonne vide, avec les cartes posées sur lui.
how-lift-run-in-suit = Une seule couleur à la fois
    .note = Une suite ne se déplace d’un bloc que si elle est d’une seule couleur, tout en pique par exemple. Les cartes qui ne peuvent pas suivre sont grisées.
how-dealtofullcolumns = Distribuez en cas de blocage
    .note = Cliquez sur la pile face cachée, la pioche, pour ajouter une carte à chaque colonne. Remplissez d’abord les colonnes vides.
help-pointer-klondike = Cliquez sur la pioche pour piocher. Faites un clic droit, ou touchez deux fois le tapis, pour monter toutes les cartes dont les colonnes n’ont plus besoin.
help-pointer-freecell = Appuyez longuement sur une carte recouverte pour la voir en entier. Les cartes dont les colonnes n’ont plus besoin montent toutes seules, sauf si vous le désactivez dans les paramètres.
help-pointer-spider = D’un clic, une carte va si possible sur sa propre couleur, sinon sur une autre, sinon dans une colonne vide. Pointez une très longue colonne pour l’étaler.
help-pointer-building = Maintenez une carte recouverte pour la voir en entier. Pointez une très longue colonne pour l’étaler.
help-pointer-clearing = Une carte n’a qu’une destination possible, vous n’avez donc jamais à la choisir.
help-pointer-pairs = Cliquez sur une carte puis sur sa partenaire, ou faites glisser l’une sur l’autre. Un roi part d’un seul clic. Cliquez deux fois sur la carte de la pioche pour la piocher.
help-typing-klondike = Pour taper un coup, appuyez sur la touche de l’endroit où est la carte, puis sur celle de sa destination. « { $from } { $to } » va de la troisième colonne à la cinquième, « { $waste } { $up } » de la défausse à une fondation, et « { $up } { $to } » redescend une carte.
help-typing-freecell = Pour taper un coup, appuyez sur la touche de l’endroit où est la carte, puis sur celle de sa destination. « { $from } { $to } » va de la troisième colonne à la cinquième, « { $from } { $waste } » vers une cellule libre, « { $waste } { $to } » des cellules à la cinquième colonne, et « { $from } { $up } » vers une fondation.
help-typing-spider = Pour taper un coup, appuyez sur la touche de l’endroit où est la carte, puis sur celle de sa destination. « { $from } { $to } » va de la troisième colonne à la cinquième. La dixième colonne est le 0, et « { $draw } » distribue une nouvelle rangée.
help-typing-building = Pour taper un coup, appuyez sur la touche de l’endroit où est la carte, puis sur celle de sa destination. « { $from } { $to } » va de la troisième colonne à la cinquième. « { $waste } » désigne la défausse, la réserve ou les cellules, « { $up } » les fondations, et « { $draw } » utilise la pioche.
help-typing-clearing = Un chiffre joue aussitôt : « { $from } » joue de la troisième pile ou, si les cartes se recouvrent, la troisième carte libre depuis la gauche. « { $draw } » pioche, et « { $up } » propose les cartes qui conviennent.
help-typing-pairs = Les chiffres désignent les cartes libres depuis la gauche. « { $from } { $to } » associe la troisième à la cinquième, « { $from } { $waste } » à la carte de la pioche ou de la défausse, et « { $waste } { $waste } » ces deux-là. « { $waste } { $up } » en retire un roi, et « { $draw } » pioche.
help-no-score = { $game } n’a pas de score. Jouez pour la victoire, pour votre meilleur temps, ou pour égaler le par : le plus petit nombre de coups que trouve le coach.
help-score-spider = Vous commencez avec 500 points. Chaque coup ou rangée distribuée en coûte 1, et chaque couleur complète en rapporte 100.
points-start = Vous commencez avec : { $points }.
points-move = Chaque coup : { $points }.
points-home = Chaque carte, paire ou couleur qui sort : { $points }.
points-back = Redescendre une carte : { $points }.
points-from-waste = Une carte de la défausse vers une colonne : { $points }.
points-turn-up = Retourner une carte cachée : { $points }.
points-turn-over = Refaire un tour de pioche : { $points }.
points-streak = Chaque carte d’affilée sans piocher : { $points }, et ainsi de suite.
points-rows = Vider chaque rangée, depuis le bas : { $points }.
points-peaks = Vider chaque sommet, l’un après l’autre : { $points }.
points-timed = Avec le chrono affiché, vous perdez 2 points toutes les 10 secondes, mais une victoire rapide rapporte un bonus.
help-mouse = Souris et écran tactile
help-click-single = Faites glisser les cartes, ou cliquez sur l’une d’elles pour l’envoyer à la meilleure place.
help-click-double = Faites glisser les cartes, ou double-cliquez sur l’une d’elles pour l’envoyer à la meilleure place.
help-click-select = Faites glisser les cartes, ou cliquez sur l’une d’elles, puis sur sa destination.
help-keys = Touches
help-cursor = Vous pouvez aussi vous déplacer avec les flèches. Entrée prend et pose les cartes. Appuyez deux fois sur la même carte pour l’envoyer à la meilleure place.
help-coach = Le coach voit les cartes cachées. Dès qu’il a trouvé comment gagner, ses indices vous y mènent, et il ne dit une partie perdue que s’il en est sûr. Prendre un indice, demander si vous pouvez encore gagner et revenir en arrière avec lui comptent comme une aide, et les statistiques peuvent n’afficher que vos victoires sans aide. Si le coach termine une partie pour vous, elle compte comme non gagnée.
help-score-klondike = Au score Standard, vous gagnez 10 points par carte montée sur une fondation, 5 par carte passée de la défausse à une colonne et 5 par carte cachée retournée. Redescendre une carte en coûte 15. Un nouveau tour de pioche coûte 100 en tirage par 1, et 20 à partir du quatrième tour en tirage par 3. Quand le chrono est affiché, vous perdez 2 points toutes les 10 secondes, mais la victoire rapporte un bonus de vitesse.
help-vegas = Au score Vegas, vous payez le paquet 52 $ d’argent fictif, et gagnez 5 $ par carte sur une fondation. Vous avez un tour de pioche en tirage par 1, et trois en tirage par 3.
action-draw = Piocher ou distribuer
action-sendup = Monter les cartes sûres
action-undo = Annuler
action-redo = Rétablir
action-hint = Indice
action-why = Pourquoi cet indice ?
action-verdict = Encore gagnable ?
action-lightnext = Éclairer les prochaines cartes
action-modes = Accueil
action-escape = Accueil ou retour
action-copy = Copier cette partie
action-paste = Coller une partie
action-newgame = Nouvelle partie
action-stats = Statistiques
action-achievements = Succès
action-looks = Styles
action-players = Joueurs
action-settings = Paramètres
action-help = Règles et touches
action-mute = Activer ou couper le son
action-fullscreen = Plein écran
action-quit = Quitter
action-waste = Choisir la défausse ou les cellules
action-foundations = Choisir les fondations
action-column = Choisir la colonne { $number }
action-cursor = Déplacer le curseur
action-confirm = Prendre ou poser
action-readcolumn = Lire la colonne { $number }
action-readwaste = Lire la pioche ou les cellules
action-readfoundations = Lire les fondations
action-readscore = Lire le score
action-readmoves = Lire les coups possibles

## Changing keys

keys-title = Touches
keys-about = Choisissez une action, puis appuyez sur la touche que vous voulez lui donner. Échap, Entrée, Espace, Tab et les flèches ne peuvent pas changer.
keys-press = Appuyez sur la touche de votre choix. Vous pouvez y ajouter { $command }.
keys-reset = Touches par défaut
keys-taken = { $key } sert déjà pour « { $action } ».
keys-no-key = Le jeu ne peut pas utiliser « { $key } » comme touche.
keys-no-action = Aucune action ne s’appelle « { $name } ».
keys-ignored = Une de vos touches dans settings.json a été ignorée. { $problem }

## A win

won-title = Gagné !
won-best = Record battu
won-badges =
    { $count ->
        [one] Nouveau badge
       *[other] Nouveaux badges
    }
won-bonus = Votre score comprend un bonus de vitesse de { $points }.
won-repeat = Vous aviez déjà gagné cette donne. Elle compte quand même comme une victoire, mais pas pour l’XP, les records, les objectifs ou votre série.
won-trivial = Ces règles demandent si peu qu’une victoire ne rapporte pas d’XP.
same-deal = Rejouer
back-to-classic = Retour au Classique
best-streak = { $count } victoires de suite, votre plus longue série !
level-up = Vous passez au niveau { $number } !
level-up-look = Vous passez au niveau { $number }, et un nouveau style vous attend !
xp = +{ $count } XP
xp-win = Victoire
xp-speed = Vitesse
xp-draw-three = Tirage par 3
xp-suits = Plusieurs couleurs
xp-no-undo = Sans annuler
xp-goal = Objectif de la semaine

## Settings

settings-title = Paramètres
setting-next-deal = Les changements s’appliquent dès votre prochaine donne.
setting-smaller = Tout réduire
setting-larger = Tout agrandir
settings-rules = Règles
settings-play = Jeu
settings-coach = Coach
settings-display = Affichage
settings-sound = Son
setting-click = Jouer une carte
    .note = Vous pouvez toujours la faire glisser.
click-single = Clic
click-double = Double-clic
click-select = Choisir, puis poser
setting-auto-safe = Monter les cartes sûres au { $game }
    .note = Les cartes dont les colonnes n’ont plus besoin montent toutes seules sur les fondations.
setting-light-next = Éclairer les prochaines cartes au { $game }
    .note = Pour repérer facilement les quatre cartes qu’attendent les fondations.
setting-auto-finish = Terminer la partie pour moi
    .note = Dès que la victoire est certaine, les dernières cartes montent toutes seules.
setting-winnable = Donnes gagnables uniquement
    .note = Désactivez pour des donnes purement aléatoires, qui ne sont pas toujours gagnables.
setting-winnable-vegas = En Vegas aussi
    .note = Le Vegas se joue d’ordinaire avec des donnes aléatoires.
setting-verdict = Toujours afficher si je peux gagner
    .note = La réponse reste dans la barre du haut pendant la partie. Cela compte comme une aide.
setting-guard = M’avertir d’un coup perdant
    .note = Le coach vous prévient aussitôt et propose de l’annuler. Cela compte comme une aide.
setting-never-peek = Indices sans tricher
    .note = Les indices n’utilisent que les cartes que vous avez vues, et ne mènent donc pas toujours à la victoire.
setting-clock = Afficher le chrono
    .note = Le temps ne joue sur votre score que si le chrono est affiché au début de la partie.
setting-score = Afficher le score
setting-speed = Animation
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Aucune
setting-sound = Activer les sons
setting-volume = Volume
settings-access = Accessibilité
setting-language = Langue
language-system = Système
setting-scale = Taille de l’interface
setting-contrast = Contraste élevé
setting-motion = Réduire les animations
    .note = Les cartes et les écrans changent instantanément, et les victoires se passent de célébration.
setting-left-handed = Mode gaucher
    .note = La pioche et les fondations changent de côté.
setting-keys = Modifier les touches…
setting-looks = Choisir cartes et tapis…

## Looks

looks-title = Styles
looks-deck = Cartes
looks-back = Dos
looks-table = Tapis
looks-celebration = Victoire
looks-next = À venir : { $name }, au niveau { $number }
looks-locked = { $name } se débloque au niveau { $number }
setting-english-courts = J, Q et K sur les figures
picture-open = Utiliser mon image…
picture-title = Votre propre image
picture-file = Image
    .note = Un fichier PNG ou JPEG. Le jeu en garde une copie recadrée.
picture-use = Utiliser cette image
picture-error-nopath = Choisissez une image, ou saisissez son chemin.
picture-error-toolarge = Cette image est trop grande. Choisissez-en une de { $bytes } Mo et { $pixels } mégapixels au plus.
picture-error-notapicture = Ce n’est pas une image PNG ou JPEG, ou elle est abîmée.
picture-error-disk = L’image n’a pas pu être copiée : { $cause }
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
back-hive = Ruche
back-koi = Koï
back-aurora = Aurore
back-peacock = Paon
back-cathedral = Vitrail
back-moth = Phalène
back-phoenix = Phénix
back-own = Le vôtre
table-felt = Feutre
table-midnight = Minuit
table-slate = Ardoise
table-claret = Bordeaux
table-walnut = Noyer
table-leather = Cuir
table-lagoon = Lagon
table-damask = Damas
table-marble = Marbre
table-nebula = Nébuleuse
table-own = Le vôtre
celebration-surprise = Surprise
celebration-cascade = Cascade
celebration-wheel = Roue
celebration-fireworks = Feu d’artifice
celebration-heart = Cœur
celebration-wave = Vague
celebration-fountain = Fontaine
celebration-spiral = Spirale
celebration-rain = Pluie

## Statistics

stats-title = Statistiques
stats-by-game = Par jeu
stats-together = Ensemble
stats-won-of = { $won } sur { $played } gagnées
stats-any-mode = Tous les modes
stats-any-draw = 1 ou 3
stats-any-suits = 1, 2 ou 4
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
reviews-title = Votre niveau de jeu
habits-title = Vos habitudes les plus coûteuses
habits-none = Aucune pour l’instant.
habit-times =
    { $count ->
        [one] { $count } fois
       *[other] { $count } fois
    }
losses-foreseeable = Évitable
losses-bad-luck = Malchance
losses-never-winnable = Ingagnable
losses-still-winnable = Quittée trop tôt
losses-pending = Parties à examiner : { $number }.
losses-undecided = Parties où le coach n’a pas su conclure : { $number }.
losses-latest = Cela porte sur vos { $number } dernières parties.
plot-accuracy = Votre précision, partie par partie
review-usually = D’habitude { $share }
stats-rung = Palier
stats-best-days = Record de jours
stats-best-run = Meilleure manche
stats-none = Pas encore
stats-empty = Pas encore de partie ici. Chacune apparaît dès que vous la gagnez ou l’abandonnez.
stats-recent = Parties récentes
stats-history = Toutes les parties…
history-title = Toutes les parties
history-loading = Chargement de vos parties : { $number } %
history-unreadable = Vos anciennes parties sont illisibles pour le moment. Elles restent intactes, et le jeu continue d’essayer.
history-page = Page { $number } sur { $last }
history-newer = Précédente
history-older = Suivante
history-oldest = Dernière
stats-reset = Réinitialiser…
stats-export = Exporter…
export-title = Exporter vos parties
export-about = Chaque partie terminée est écrite dans un nouveau fichier CSV, que tout tableur peut ouvrir.
export-folder = Dossier
export-save = Exporter
export-failed = Les parties n’ont pas pu être exportées. { $cause }
export-exists = { $path } existe déjà. Choisissez un autre nom, ou un dossier.
export-done =
    { $count ->
        [one] { $count } partie se trouve dans ce fichier :
       *[other] { $count } parties se trouvent dans ce fichier :
    }
plot-winrate = Votre réussite, au fil des parties
plot-wintimes = La durée de vos victoires
plot-rate-at = À la partie { $count }, votre réussite était de { $rate } %.
plot-wins-from =
    { $count ->
        [one] { $count } victoire a pris { $time }, ou jusqu’à 30 secondes de plus.
       *[other] { $count } victoires ont pris { $time }, ou jusqu’à 30 secondes de plus.
    }
plot-wins-beyond =
    { $count ->
        [one] { $count } victoire a pris { $time } ou plus.
       *[other] { $count } victoires ont pris { $time } ou plus.
    }
result-won = Gagnée
result-aided = Gagnée avec aide
result-lost = Non gagnée
result-under-way = En cours
reset-title = Réinitialiser les statistiques ?
reset-warning = Toutes les parties jouées disparaîtront de vos statistiques, ici et sur vos appareils synchronisés. Vous gardez votre niveau et vos succès. Vous ne pourrez pas revenir en arrière.
reset-keep = Conserver
reset-confirm = Réinitialiser

## Progress

progress-title = Succès
progress-goals = Objectifs de la semaine
progress-earned = Obtenus : { $earned } sur { $all }
shelf-milestones = Klondike : étapes
shelf-skill = Klondike : adresse
shelf-modes = Klondike : modes
shelf-shared = Tous les jeux
shelf-secrets = Klondike : secrets
measure-games = Parties jouées : { $done } sur { $target }
measure-wins = Parties gagnées : { $done } sur { $target }
measure-streak = Record de victoires de suite : { $done } sur { $target }
measure-drawthreewins = Victoires en tirage par 3 : { $done } sur { $target }
measure-score = Points des victoires : { $done } sur { $target }
measure-level = Niveau { $done } sur { $target }
measure-dailystreak = Record de jours de suite : { $done } sur { $target }
measure-zenwins = Victoires en Zen : { $done } sur { $target }
measure-bestrun = Record de victoires en une manche : { $done } sur { $target }
measure-rung = Plus haut palier gagné : { $done } sur { $target }
measure-dealsinaday = Record : { $done } donnes sur { $target } en un jour
measure-gameswon = { $done } jeux différents gagnés sur { $target }
measure-puzzlessolved = Problèmes résolus : { $done } sur { $target }
measure-puzzlestreak = Record en une série : { $done } sur { $target }
measure-mistakesputright = Erreurs corrigées : { $done } sur { $target }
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
goal-drawonewins = Gagnez { $count } parties, hors tirage par 3
goal-drawthreewins =
    { $count ->
        [one] Gagnez une partie en tirage par 3, à Spider en 2 ou 4 couleurs, ou à un autre jeu en Difficile ou Expert
       *[other] Gagnez { $count } parties en tirage par 3, à Spider en 2 ou 4 couleurs, ou à un autre jeu en Difficile ou Expert
    }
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
    .note = Gagnez une partie de Klondike.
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
    .note = Gagnez sans annuler un seul coup.
achievement-onepass = En un tour
    .note = Gagnez sans faire un deuxième tour de pioche.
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
    .note = Gagnez une donne du jour pour 7 jours de suite.
achievement-fullmoon = Pleine lune
    .note = Gagnez une donne du jour pour 30 jours de suite.
achievement-stillwater = Eau dormante
    .note = Gagnez une partie de Klondike en Zen.
achievement-stonegarden = Jardin de pierres
    .note = Gagnez 25 parties de Klondike en Zen.
achievement-againsttheclock = Top chrono
    .note = Gagnez 2 parties de Klondike en un seul contre-la-montre.
achievement-whirlwind = Tourbillon
    .note = Gagnez 5 parties de Klondike en un seul contre-la-montre.
achievement-foothold = Le pied à l’étrier
    .note = Gagnez le palier 5 du défi Klondike.
achievement-highclimber = En altitude
    .note = Gagnez le palier 25 du défi Klondike.
achievement-summit = Sommet
    .note = Gagnez le dernier palier du défi Klondike.
achievement-nightowl = Oiseau de nuit
    .note = Gagnez entre minuit et quatre heures du matin.
achievement-comeback = Retour en force
    .note = Gagnez après cinq défaites de suite.
achievement-timetraveller = Voyage dans le temps
    .note = Gagnez une partie en annulant au moins 25 coups.
achievement-fouraces = Carré d’as
    .note = Gagnez en montant les quatre as avant toute autre carte.
achievement-openbook = À livre ouvert
    .note = Gagnez une partie de FreeCell.
achievement-cellkeeper = Gardien des cellules
    .note = Gagnez 25 parties de FreeCell.
achievement-locksmith = Serrurier
    .note = Gagnez 100 parties de FreeCell.
achievement-unbroken = Sans faille
    .note = Gagnez 10 parties de FreeCell de suite.
achievement-roomtospare = De la marge
    .note = Gagnez au FreeCell sans jamais occuper plus de deux cellules à la fois.
achievement-convoy = Convoi
    .note = Gagnez au FreeCell après avoir déplacé au moins huit cartes d’un coup.
achievement-masterkey = Passe-partout
    .note = Gagnez au FreeCell en Expert, sans aide.
achievement-topfloor = Dernier étage
    .note = Gagnez le dernier palier du défi FreeCell.
achievement-firstthread = Premier fil
    .note = Gagnez une partie de Spider.
achievement-twotone = Bicolore
    .note = Gagnez au Spider à deux couleurs.
achievement-fullweb = Toute la toile
    .note = Gagnez au Spider à quatre couleurs.
achievement-weaver = Tisserand
    .note = Gagnez 25 parties de Spider.
achievement-earlycatch = Prise précoce
    .note = Gagnez au Spider après avoir complété une couleur avec encore trois rangées à distribuer.
achievement-tightweave = Mailles serrées
    .note = Gagnez au Spider avec au moins 1 180 points.
achievement-steadyspinner = Sans perdre le fil
    .note = Gagnez au Spider à deux ou quatre couleurs, sans annuler et sans aide.
achievement-topoftheweb = En haut de la toile
    .note = Gagnez le dernier palier du défi Spider.
achievement-firststone = Première pierre
    .note = Gagnez une partie de Pyramide.
achievement-stonemason = Tailleur de pierre
    .note = Gagnez 25 parties de Pyramide.
achievement-pharaoh = Pharaon
    .note = Gagnez 100 parties de Pyramide.
achievement-onesitting = D’une traite
    .note = Gagnez à Pyramide sans retourner la défausse.
achievement-cleansweep = Table rase
    .note = Gagnez à Pyramide sans laisser de carte dans la pioche ni la défausse.
achievement-sphinx = Sphinx
    .note = Gagnez à Pyramide en Expert sans aide.
achievement-capstone = Pyramidion
    .note = Gagnez le dernier palier du défi de Pyramide.
achievement-basecamp = Camp de base
    .note = Gagnez une partie de TriPeaks.
achievement-mountaineer = Alpiniste
    .note = Gagnez 25 parties de TriPeaks.
achievement-ridgerunner = Ligne de crête
    .note = Gagnez à TriPeaks après une série de 12 cartes.
achievement-avalanche = Avalanche
    .note = Gagnez à TriPeaks après une série de 18 cartes.
achievement-lightpack = Sac léger
    .note = Gagnez à TriPeaks avec 8 cartes ou plus dans la pioche.
achievement-thinair = Air raréfié
    .note = Gagnez à TriPeaks en Expert sans aide.
achievement-threeflags = Trois drapeaux
    .note = Gagnez le dernier palier du défi de TriPeaks.
achievement-fullhouse = Carton plein
    .note = Gagnez les cinq donnes d’un jour.
achievement-sampler = Dégustation
    .note = Gagnez à 5 jeux différents.
achievement-globetrotter = Globe-trotteur
    .note = Gagnez à 10 jeux différents.
achievement-polymath = Esprit universel
    .note = Gagnez aux 17 jeux.
achievement-eureka = Eurêka
    .note = Résolvez un problème.
achievement-puzzler = Fin limier
    .note = Résolvez 100 problèmes.
achievement-wildfire = Tout feu
    .note = Résolvez 10 problèmes en une série.
achievement-lessonlearned = Leçon retenue
    .note = Corrigez 5 de vos erreurs.
achievement-graduate = Diplôme
    .note = Gagnez toutes les étoiles du cours d’un jeu.

## Saving

notice-no-folder = Ce système n’a pas de dossier de données, vos parties ne seront donc pas enregistrées. Pour en choisir un, lancez le jeu avec --data-dir.
notice-cannot-save = Le jeu ne peut pas enregistrer dans { $path } : { $cause }.
notice-no-answer = Le disque met trop de temps à répondre.
notice-saving-stopped = Désolé, un défaut du jeu l’empêche d’enregistrer ({ $cause }). Tout rentrera dans l’ordre au prochain lancement.
notice-saving-again = L’enregistrement fonctionne de nouveau, et tout est à jour.
notice-unreadable = Impossible de lire { $file } pour l’instant : { $cause }. Le jeu n’y touche pas et continue d’essayer. Ce que vous faites d’ici là est conservé.
notice-recovered = Vos parties enregistrées sont de retour. Celles qui ne sont pas sur la table vous attendent à l’accueil.
notice-damaged = Impossible de lire { $file } ({ $cause }). Il a donc été mis de côté sous le nom { $kept }.
notice-newer = { $file } vient d’une version plus récente du jeu. Il a donc été mis de côté sous le nom { $kept }.
notice-comments = { $file } a été réenregistré sans ses commentaires. Vous les retrouverez dans { $kept }.
notice-unknown-games = { $file } compte des parties absentes de votre historique. Il a donc été mis de côté sous le nom { $kept }.
notice-damaged-history =
    { $count ->
        [one] { $count } ligne de votre historique est abîmée. Le jeu l’ignore, mais la laisse dans le fichier.
       *[other] { $count } lignes de votre historique sont abîmées. Le jeu les ignore, mais les laisse dans le fichier.
    }
notice-bad-setting = Le paramètre « { $key } » de settings.json a une valeur inutilisable et a été ignoré. Valeurs possibles : { $allowed }.
notice-unknown-setting = « { $key } » dans settings.json n’est pas un paramètre et a été ignoré. Vouliez-vous dire « { $nearest } » ?
notice-bad-keys = Le paramètre « keys » de settings.json est ignoré. Écrivez-le comme { $example }, avec au plus { $most } actions et { $length } caractères par nom ou touche.
notice-bad-line = Impossible de lire la ligne { $cause } de { $file } : vérifiez les guillemets, le deux-points et les accolades. Les autres paramètres restent valables, et l’ancien fichier est conservé sous le nom { $kept }.
notice-copy-joined = Les parties de { $file } ont été ajoutées à votre historique.
notice-two-players = { $file } désigne un autre joueur, donc les copies en conflit du dossier de données n’ont pas été ajoutées. Si vous êtes ces deux joueurs, supprimez ce fichier.
notice-imported =
    { $count ->
        [one] Vos statistiques de { $count } partie ont été importées.
       *[other] Vos statistiques de { $count } parties ont été importées.
    }
won-elsewhere = Vous avez déjà gagné cette partie sur un autre appareil.
sign-unsaved = Non enregistré
sign-stopped = Une fonction est arrêtée
sign-synced = Synchronisé
sign-sync-waits = Non synchronisé. Le jeu continue d’essayer.
sign-sync-partial = Tout n’est pas synchronisé. Cliquez pour savoir pourquoi.
sign-sync-asks = La synchro attend votre réponse
sign-sync-stopped = La synchro s’est arrêtée. Cliquez pour savoir pourquoi.
trouble-unsaved = Vos derniers coups ne sont pas enregistrés
    .note = Vous pouvez continuer. Rien n’est perdu tant que le jeu reste ouvert, et il enregistrera dès que possible.
trouble-quitting = Quitter sans enregistrer ?
    .note = Si vous quittez maintenant, vous risquez de perdre vos dernières parties. Vous pouvez libérer de la place ou régler le problème et réessayer, ou les enregistrer dans un autre dossier.
trouble-over = Tout est enregistré
    .note = L’enregistrement fonctionne, et tout est à jour.
trouble-stopped = Une fonction du jeu s’est arrêtée
    .note = Vos parties sont enregistrées. Fermez le jeu et rouvrez-le pour que tout refonctionne.
trouble-stopped-job = Ceci ne fonctionne plus : { $job } ({ $cause }).
trouble-tried = Toujours rien après { $count } essais.
trouble-again = Réessayer
trouble-elsewhere = Enregistrer ailleurs…
trouble-quit = Quitter quand même
job-sync = la synchronisation
job-coach = le coach
job-review = l’analyse d’une partie
job-puzzles = les problèmes
job-dealer = la recherche de donnes gagnables
job-pictures = le dessin des cartes
job-sound = le son
job-timer = la minuterie qui actualise la fenêtre
job-screenreader = la liaison avec le lecteur d’écran
job-secondcopy = le rappel de cette fenêtre à un nouveau lancement
job-signals = la fermeture à la demande du système
job-clipboard = le collage
job-chooser = le choix d’un fichier ou d’un dossier
job-players = le changement de joueur
mishap-crash = Une erreur s’est produite la dernière fois. Un rapport se trouve dans { $path }
mishap-graphics = Le pilote graphique s’est arrêté et le jeu s’est rouvert. Votre partie est intacte.
failure-keyboard = Ferrous Solitaire ne peut pas démarrer : la bibliothèque du clavier, libxkbcommon-x11, est absente.
failure-window = Ferrous Solitaire ne peut pas démarrer : une bibliothèque de X11 ou de Wayland est absente.
failure-display = Ferrous Solitaire ne peut pas démarrer : il n’y a pas d’affichage. Lancez-le depuis un bureau, où DISPLAY ou WAYLAND_DISPLAY en désigne un. Pour le lancer sans écran, utilisez xvfb-run.
failure-graphics-windows = Ferrous Solitaire ne peut pas dessiner sa fenêtre : aucun pilote graphique Direct3D 12 ou Vulkan ne fonctionne. Vos parties sont enregistrées. Installez le dernier pilote depuis Windows Update ou auprès du fabricant de la puce graphique, puis redémarrez l’ordinateur.
failure-graphics-mac = Ferrous Solitaire ne peut pas dessiner sa fenêtre : Metal ne fonctionne pas sur ce Mac. Vos parties sont enregistrées. Installez les mises à jour dans Réglages Système, sous Mise à jour de logiciels, puis redémarrez le Mac.
failure-graphics-linux = Ferrous Solitaire ne peut pas dessiner sa fenêtre : aucun pilote graphique Vulkan ne fonctionne. Vos parties sont enregistrées. Les pilotes Vulkan de Mesa fonctionnent même sans carte graphique.
failure-in-use = Ferrous Solitaire est déjà ouvert avec les parties de { $path }, peut-être sur un autre ordinateur. Fermez-le là-bas, puis relancez-le.
failure-crash = Ferrous Solitaire a rencontré une erreur et doit se fermer. Relancez-le pour continuer.
failure-crash-logged = Ferrous Solitaire a rencontré une erreur et doit se fermer. Relancez-le pour continuer. Un rapport se trouve dans { $path }
failure-install = Pour installer le nécessaire, lancez ceci dans un terminal : { $command }
failure-details = Détails : { $cause }
elsewhere-title = Enregistrer ailleurs
    .note = Le jeu créera un dossier à l’endroit choisi, avec toutes vos parties, votre historique et vos paramètres.
elsewhere-folder = Dossier
    .note = Choisissez-en un sur un disque qui a de la place, comme une clé USB.
elsewhere-save = Enregistrer
elsewhere-saving = Enregistrement…
elsewhere-failed = Désolé, cela n’a pas fonctionné. { $cause }
elsewhere-done = Enregistré dans un nouveau dossier
    .note = Copiez les fichiers de ce dossier dans le dossier de données habituel. Ou lancez le jeu avec --data-dir suivi de ce dossier.

## The coach

move-draw = Piocher
move-deal = Distribuer une nouvelle rangée
move-recycle = Retourner la défausse
moved-card = { $card }
moved-run = la suite qui commence par { $card }
moved-group = le groupe qui commence par { $card }
move-up = Monter { $card }
move-onto = Poser { $cards } sur { $onto }
move-copy-onto = Poser { $cards } de la colonne { $from } sur { $onto } de la colonne { $column }
move-to-empty = Poser { $cards } dans la colonne vide { $column }
move-copy-to-empty = Poser { $cards } de la colonne { $from } dans la colonne vide { $column }
move-to-cell = Poser { $card } dans une cellule
move-pair = Associer { $card } et { $other }
move-remove = Retirer { $card }
move-play = Jouer { $card }
move-draw-toward = Piocher pour atteindre { $card }
reason-turnscard = Cela retourne une carte cachée, et vous en donne une de plus à jouer.
reason-turnsdeepest = Cela retourne une carte là où il en reste le plus de cachées.
reason-turnslast = Cela retourne la dernière carte cachée de la colonne : vous verrez comment la vider.
reason-safetogoup = Aucun risque, les colonnes n’en ont plus besoin.
reason-letsgoup = Vous pourrez ensuite monter { $card }.
reason-buildsfoundation = Toutes les cartes doivent finir par monter, et c’est le bon moment pour celle-ci.
reason-freescolumnfor = Cela libère une colonne pour { $cards }.
reason-freescolumn = Cela libère une colonne pour un roi.
reason-emptiescolumn = Cela vous donne une colonne vide, et donc plus de place pour manœuvrer.
reason-emptiesanother = Cela vous fait { $count } colonnes vides, de quoi déplacer plus de cartes pour atteindre celles du dessous.
reason-uncovers = Cela dégage { $card }, pour y poser une carte ou déplacer celle-ci plus tard.
reason-uncoversfor = Cela dégage { $card }, qui peut recevoir { $other }.
reason-stepstowardturn = Cela vous aidera à déplacer { $cards }, et à retourner une carte cachée.
reason-leavesroomfor = La carte que vous dégagez pourra alors recevoir { $cards }.
reason-makesplacefor = Cela fait une place pour { $cards }.
reason-offersplaceto = Cela met en jeu une carte qui peut recevoir { $card }.
reason-preparesturn = Vous pourrez ensuite déplacer { $cards } et retourner une carte cachée.
reason-bringswithinreach = D’autres cartes sortiront de la pioche, et vous atteindrez { $card }.
reason-startscolumn = Le roi ouvre une nouvelle colonne à garnir.
reason-buildscolumn = Jouez cette carte avant que la suivante ne la couvre : vous pourrez construire dessus.
reason-takesbackfor = Une fois redescendue, cette carte pourra recevoir { $cards }.
reason-takesback = Cette carte va vous servir un moment dans les colonnes, pour permettre d’autres coups.
reason-drawstoward = Continuez à piocher, et vous pourrez jouer { $card }.
reason-drawstogoup = Continuez à piocher, et vous pourrez monter { $card }.
reason-drawstoplay = Continuez à piocher pour atteindre { $card }, qui va avec { $other }.
reason-recyclestoward = Refaites un tour de pioche, et vous pourrez jouer { $card }.
reason-drawsunseen = La pioche contient des cartes que vous n’avez pas vues, et l’une d’elles peut vous offrir un coup.
reason-drawsforholder = Vous cherchez une carte où poser { $cards }, pour en retourner une cachée.
reason-drawsforking = Vous cherchez un roi pour occuper une colonne vide.
reason-waitswith = Laissez { $cards } pour l’instant. Vous monterez ainsi plus de cartes.
reason-spider-completessuit = Cela complète une couleur, du roi à l’as !
reason-spider-turnsinsuit = Coup double : vous retournez une carte cachée et formez une suite de { $count } cartes de même couleur.
reason-spider-turnsonownsuit = Cela retourne une carte cachée sans mélanger les couleurs, et n’en laisse que { $count } dans cette colonne.
reason-spider-turnsoffsuit = Cela mélange deux couleurs, mais retourne une carte cachée, et n’en laisse que { $count } dans cette colonne.
reason-spider-turnswithcolumn = Cela occupe une colonne vide, mais retourner une carte cachée en vaut la peine.
reason-spider-emptiesinsuit = Cela vous donne une colonne vide pour manœuvrer, et en plus une suite plus longue de même couleur.
reason-spider-buildsinsuit = Cela forme une suite de { $count } cartes de même couleur, qui se déplace d’un bloc.
reason-spider-buildsonking = Cela met en place { $count } des 13 cartes de la couleur, à partir du roi.
reason-spider-changessuit = Cela remplace une suite mélangée par une suite de { $count } cartes de même couleur, que vous pouvez déplacer.
reason-spider-buildsanduncovers = Cela allonge une suite, et dégage { $card } pour construire dessus juste après.
reason-spider-buildsandfrees = Cela allonge une suite, et vous pourrez ensuite déplacer { $cards }.
reason-spider-tidiesbeforedeal = Cela réunit des cartes de même couleur avant que la prochaine rangée ne les couvre.
reason-spider-fillsfordeal = Il faut une carte dans chaque colonne avant de distribuer.
reason-spider-fillsoneof = Vous ne pourrez distribuer qu’avec une carte dans chacune des { $count } colonnes vides.
reason-spider-stepstowardsuit = Cela vous aidera à compléter une couleur en { $count } coups, celui-ci compris.
reason-spider-stepstowardemptycolumn = Cela vous rapproche d’une colonne vide.
reason-spider-stepstowardbuilding = Cela vous aidera à poser { $cards } sur sa propre couleur.
reason-spider-borrowscolumn = Vous ne faites qu’emprunter la colonne vide. Vous la récupérerez.
reason-spider-shiftscolumn = Une autre colonne sera alors vide, prête pour les prochaines cartes.
reason-spider-deals = Pour l’instant, aucun coup ne retourne de carte ni n’allonge de suite : il vous faut de nouvelles cartes.
reason-spider-dealswithnomove = Rien ne peut bouger : seules de nouvelles cartes peuvent vous relancer.
reason-spider-dealspast = Vous pourriez déplacer { $cards }, mais je préfère que les nouvelles cartes tombent sur les colonnes telles qu’elles sont.
reason-freecell-freescell = Cela libère une cellule pour la prochaine carte qui vous gênera.
reason-freecell-uncoverstogoup = Cela dégage { $card }, que vous pourrez ensuite monter.
reason-freecell-digsfor = Cela vous aidera à dégager { $card }, dont sa fondation aura bientôt besoin.
reason-freecell-stepstowardemptycolumn = Cela vous aidera à vider cette colonne.
reason-freecell-shortensrun = Avec moins de cartes dessus, vous pourrez déplacer { $cards } d’un seul coup.
reason-freecell-buildsrun = Cela allonge une suite sans occuper de cellule.
reason-general-playsreserve = Cela réduit la réserve, dont les cartes sont les plus dures à atteindre.
reason-general-uncoverstomove = Cela dégage { $card }, que vous pourrez déplacer à son tour.
reason-general-putsinorder = Cela met plus de cartes en ordre, et il en reste moins pour vous gêner.
reason-general-makesroomtomove = Cela ouvre la voie pour déplacer { $cards }.
reason-general-streak = À partir d’ici, une série de { $count } cartes est en vue.
reason-general-leadsto = Vous pourrez ensuite prendre aussi { $card }.
reason-general-uncoverstotake = Cela dégage { $card }, que vous pourrez bientôt prendre.
reason-general-uncoverspartner = Cela dégage { $card }, qui fait la paire avec { $other }.
reason-general-uncoversforlater = Cela dégage { $card }, en attendant une carte qui va avec.
reason-general-addsrank = Cela met en jeu { $card }, une valeur qui vous manque encore : plus de cartes conviendront.
reason-general-pickstoturn = Prenez cette carte plutôt que { $card }, car elle en retourne davantage.
reason-general-pickstouncover = Cela dégage { $card }, ce que vous n’obtiendriez pas avec { $other }.
reason-general-savesforpartner = Gardez { $card } pour { $other }, qui n’est pas encore libre.
reason-general-savesforneighbour = Laissez { $card } pour l’instant : cette carte pourra s’enchaîner avec { $other }, qui n’est pas encore libre.
reason-general-keepsforstreak = Prendre { $card } maintenant ne mène à rien. Piochez, et gardez cette carte pour une série plus longue.
reason-general-savesforlater = Vous pourriez prendre { $card }, mais je piocherais, pour l’associer plus tard à une autre carte.
reason-general-drawsforpartner = Il n’y a aucune paire. Vous cherchez une carte qui aille avec { $card }.
reason-general-drawsforstreak = Rien ne va sur { $card } : il vous faut une autre carte pour lancer une série.
reason-general-kingalone = Un roi part seul, et ne vous coûte aucune autre carte.
reason-general-nearsturn = Cela vous rapproche d’une carte cachée à retourner.
reason-general-nearscard = Il en reste ainsi moins sur { $card }, qui entrera plus tôt en jeu.
reason-general-clearspeak = Cela vide tout un sommet !
reason-general-wins = Cela retire tout ce qui reste, et gagne la partie !
reason-general-clearscard = Il faut aussi retirer cette carte, et l’occasion ne reviendra peut-être pas.
reason-general-thinsstock = Cela laisse moins de cartes pour vous gêner dans la pioche et la défausse.
principle-hiddencards = Chaque carte retournée peut ouvrir de nouveaux coups : c’est souvent ce qui compte le plus. Cartes encore cachées : { $count }.
principle-deepestfirst = La pile la plus profonde est la plus longue à ouvrir : mieux vaut s’y attaquer tôt.
principle-safecards = Une carte ne mérite de rester en bas que si une plus petite doit s’y poser. Ensuite, elle ne fait que gêner.
principle-goingup = Une carte montée ne gêne plus, mais ne peut plus rien recevoir dans les colonnes. Ici, je pense que cela en vaut la peine.
principle-buriedcards = Les fondations se construisent dans l’ordre : une seule carte enfouie bloque tout le reste de sa couleur.
principle-emptycolumns = Une colonne vide accepte n’importe quelle carte : elle permet de creuser et de remettre de l’ordre.
principle-kingcolumns = Seul un roi peut occuper une colonne vide, et un roi ne se pose sur aucune carte : ils ont besoin l’un de l’autre.
principle-places = Une carte reste bloquée tant qu’elle n’a pas de place. Regardez ce qu’il faut à chacune, et cherchez à l’obtenir.
principle-order = Des cartes en ordre ne se bloquent pas entre elles : plus vous en rangez, moins il reste à démêler.
principle-freecells = Chaque cellule libre peut garder une carte de côté : laissez-en le plus possible libres. Cellules libres : { $count }.
principle-runsinsuit = Seule une suite de même couleur se déplace d’un bloc. Plus elle est longue, plus vous déplacez de cartes avec une seule place libre.
principle-wholesuits = Une couleur complète quitte la table, et la place qu’elle libère facilite le reste.
principle-deals = Les nouvelles cartes recouvrent vos colonnes : l’état où vous les laissez compte. Cartes à distribuer : { $count }.
principle-freedraws = Piocher ne change rien aux colonnes, et vous pouvez refaire un tour de pioche, même si cela peut coûter des points.
principle-limiteddraws = Vous ne pouvez pas piocher sans fin : cherchez toujours un coup utile avant. Cartes dans la pioche : { $count }.
principle-wastecards = Une carte de la défausse n’est accessible que sur le dessus. Y revenir peut prendre tout un tour, s’il vous en reste un.
principle-drawthree = En piochant par trois, vous ne pouvez jouer qu’une carte sur trois. En retirer une décale toutes les suivantes.
principle-takingback = Une carte sur une fondation n’est pas partie pour de bon. Elle peut redescendre pour en recevoir une qui n’a nulle part où aller.
principle-reserve = La réserve ne donne qu’une carte à la fois, et celle qu’il vous faut peut être tout au fond : attaquez-la tôt.
principle-vegas = En Vegas, ce sont les cartes montées à la fin qui rapportent : en retenir une peut permettre d’en monter plus ensuite.
principle-streaks = Chaque carte prise décide de celles qui peuvent suivre : regardez quelques cartes plus loin avant de commencer.
principle-equalcards = Deux cartes de même valeur rendent le même service : choisissez selon ce qu’elles recouvrent.
principle-partners = Chaque carte ne va qu’avec quelques autres, et chacune ne peut servir qu’une fois.
principle-cardsinplay = Plus vous avez de cartes accessibles, plus vous avez de chances de pouvoir continuer.
principle-clearing = Vous ne gagnez qu’en retirant toutes les cartes du tableau. Cartes à retirer : { $count }.
coach-name = Coach
coach-says = Coach : { $words }
welcome-first = Bienvenue ! Votre partie de { $game } est prête.
welcome-game = Vous découvrez le { $game } ?
welcome-offer = Commencez quand vous voulez, ou laissez-moi vous guider dans les premiers coups d’une donne d’entraînement.
welcome-rules = Vous pouvez commencer tout de suite, ou jeter d’abord un œil aux règles.
guide-offer = C’est en jouant qu’on apprend le plus vite. Je peux vous guider dans les premiers coups d’une donne d’entraînement, pendant que votre partie attend.
guide-start = Guidez-moi
guide-stop = Arrêter la leçon
guide-step = { $number } sur { $last } : { $move }.
guide-done = Et voilà, vous savez tout !
    .note = Terminez cette donne si vous voulez, et demandez-moi un indice à tout moment.
tip-stuck = Vous hésitez ?
    .note = Demandez-moi un indice quand vous voulez : je vous montrerai un bon coup, et pourquoi.
guide-real-game = Jouer pour de bon
verdict-look = Voir les cartes
vegas-profit = Vous battez la banque !
vegas-over = La main est finie
figure-home = Cartes montées
figure-cleared = Cartes retirées
figure-suits = Suites terminées
hint-another = Autre idée
hint-why = Pourquoi ?
hint-no-other = C’est ma seule idée ici.
hint-none = Je n’ai pas de coup à vous proposer.
    .note = Aucun de ceux que je vois ne vous aiderait.
hint-no-way = Je ne vois pas comment avancer.
    .note = Même avec ce que je trouve de mieux, les coups vont vite manquer.
hint-trap = « { $move } » semble bon, mais c’est un piège : vous ne pourrez plus gagner ensuite.
hint-trap-draw = Piocher maintenant semble anodin, mais c’est un piège : vous ne pourrez plus gagner ensuite.
hint-then-watch = Ce n’est qu’un aperçu de la suite que je jouerais.
guard-lost =
    { $count ->
        [one] Aïe, ce coup vous a coûté la victoire.
       *[other] Aïe, la victoire vous a échappé il y a { $count } coups.
    }
guard-undo = L’annuler
guard-move = Il n’y a plus moyen de gagner après « { $move } ».
losing-move = C’est ici que tout a basculé : « { $move } ».
verdict-thinking = Réflexion…
    .note = Celle-ci est coriace. Continuez donc à jouer pendant que je réfléchis.
verdict-winnable = Vous pouvez encore gagner !
    .note = Mes indices vous y mèneront. Ou choisissez « Montrer » et je termine pour vous, mais la partie comptera alors comme non gagnée.
verdict-unknown = Je ne sais pas encore
    .note = Je n’ai pas trouvé comment gagner, mais je ne peux pas l’exclure. Redemandez-moi dans quelques coups.
verdict-unwinnable = Cette partie est ingagnable
    .note = Il vous reste des coups, mais aucun ne mène à la victoire, hélas.
verdict-dead-end = Plus aucun coup utile
    .note = Hélas, rien de ce que vous pouvez faire ne fera plus avancer cette partie.
verdict-no-moves = Plus aucun coup possible
stuck-review = Voir l’erreur
stuck-stock = J’ai parcouru la pioche, et rien ne vous fait avancer.
stuck-columns = Je crains qu’aucun coup ne vous fasse avancer.
verdict-played-out = Voilà comment gagner
    .note = J’ai terminé cette partie pour vous, elle compte donc comme non gagnée.
verdict-show = Montrer
verdict-play = Continuer
verdict-rewind = Revenir
verdict-review = Voir l’erreur
verdict-restart = Recommencer
rewind-looking = Je cherche le dernier moment où vous pouviez encore gagner…
rewind-moves =
    { $count ->
        [one] Vous pouviez encore gagner il y a { $count } coup.
       *[other] Vous pouviez encore gagner il y a { $count } coups.
    }
rewind-proven =
    { $count ->
        [one] Ce qui est sûr, c’est que vous pouviez gagner il y a { $count } coup.
       *[other] Ce qui est sûr, c’est que vous pouviez gagner il y a { $count } coups.
    }
rewind-neverwinnable = Personne n’aurait pu gagner cette donne.
rewind-unknown = Je n’ai trouvé aucun moment plus tôt où vous pouviez gagner.
rewound = À partir d’ici, vous pouvez encore gagner.
showing = Voici comment gagner. Cliquez n’importe où pour arrêter.

## Sync

sync-title = Synchro
sync-about = Gardez les mêmes parties sur tous vos appareils, grâce à un serveur à vous ou à un proche. Sans serveur, choisissez Dossier partagé. La synchro est facultative.
sync-way = Mode de synchro
sync-server = Serveur
sync-folder = Dossier partagé
sync-folder-about = Choisissez un dossier commun à tous vos appareils, par exemple dans Syncthing, Dropbox ou iCloud, ou sur un disque réseau. Aucun compte n’est nécessaire. Il faut un dossier par joueur.
sync-folder-path = Dossier
sync-folder-use = Utiliser ce dossier
sync-folder-stop = Ne plus l’utiliser
sync-folder-others = Sur chacun de vos autres appareils, choisissez le même dossier.
sync-folderchosen = Vos parties se synchronisent désormais par le dossier partagé.
sync-folderstopped = Le dossier partagé n’est plus utilisé. Ses fichiers et vos parties sont conservés.
sync-show-password = Afficher le mot de passe
sync-devices = Appareils…
sync-sign-in = Se connecter
sync-create = Créer un compte
sync-address = Adresse du serveur
sync-name = Nom
sync-password = Mot de passe
sync-invite = Code d’invitation
    .note = Demandez-le à l’administrateur du serveur, ou laissez vide s’il n’en faut pas.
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
sync-switch = Ce joueur s’est synchronisé en dernier avec { $from }, et { $to } est un autre compte.
sync-other-account = { $to } a déjà des parties, et ce ne sont pas celles de cet appareil.
sync-other-folder = { $path } contient déjà des parties que ce joueur n’a pas.
sync-new-player = Est-ce quelqu’un d’autre ? Ajoutez un joueur, avec ses propres parties et réglages.
sync-merge-about = Si toutes ces parties sont à vous, vous pouvez les réunir en un seul historique. C’est définitif.
sync-merge = Réunir mes parties
sync-unfinished-refused = Le serveur n’a pas accepté vos parties en cours, qui restent sur cet appareil. Votre compte est peut-être plein, ou le serveur doit être mis à jour.
sync-refused =
    { $count ->
        [one] Le serveur n’a pas accepté { $count } élément, qui reste donc sur cet appareil : { $reason }
       *[other] Le serveur n’a pas accepté { $count } éléments, qui restent donc sur cet appareil : { $reason }
    }
sync-stopped = La synchro s’est arrêtée. { $error }
sync-signedin = Votre session est ouverte.
sync-signedout = Votre session est fermée. Vos parties restent sur cet appareil.
sync-passwordchanged = Votre mot de passe a été changé.
sync-accountdeleted = Votre compte a été supprimé. Vos parties restent sur cet appareil.
account-password = Changer le mot de passe
    .note = Vous devrez vous reconnecter sur vos autres appareils.
account-mistyped = Les deux nouveaux mots de passe ne sont pas identiques.
account-delete = Supprimer le compte
    .note = Votre compte et toutes ses parties seront effacés du serveur, pour de bon. Chacun de vos appareils garde son propre historique.
sync-error-badaddress = Cela ne ressemble pas à une adresse de serveur. Essayez quelque chose comme solitaire.example.org.
sync-error-insecureaddress = En simple http, d’autres pourraient voir votre mot de passe : il ne fonctionne donc que sur cet ordinateur ou un réseau privé. Merci d’utiliser https.
sync-error-unreachable = Le jeu n’arrive pas à joindre le serveur. Vérifiez l’adresse et votre connexion. Vos parties sont en sécurité sur cet appareil.
sync-error-nothttps = Le serveur ne gère pas https. S’il est sur votre propre réseau, ajoutez http:// devant son adresse.
sync-error-certificate = Le certificat du serveur n’est pas reconnu ({ $detail }). Vérifiez l’horloge de cet appareil. Si le serveur utilise une autorité de certification privée, placez le certificat de celle-ci dans { $file }, dans le dossier de données.
sync-error-redirected = Le serveur redirige les requêtes vers { $detail }. Si vous faites confiance à cette adresse, utilisez-la.
sync-error-notasyncserver = Quelque chose a répondu, mais ce n’est pas un serveur de synchro. Vérifiez l’adresse, et si ce réseau vous demande d’abord de vous identifier.
sync-error-serverdown = Le serveur a un problème (code { $detail }). Réessayez plus tard ou prévenez son administrateur.
sync-error-toomanyattempts =
    { $count ->
        [one] Il y a eu trop de tentatives. Réessayez dans { $count } seconde.
       *[other] Il y a eu trop de tentatives. Réessayez dans { $count } secondes.
    }
sync-error-wronglogin = Ce nom ou ce mot de passe n’est pas le bon. Si vous avez oublié votre mot de passe, l’administrateur du serveur peut le réinitialiser.
sync-error-wrongpassword = Ce n’est pas votre mot de passe actuel.
sync-error-badname = Choisissez un nom de 1 à { $most } caractères.
sync-error-badpassword = Choisissez un mot de passe de { $least } à { $most } caractères.
sync-error-nametaken = Ce nom, ou un nom qui lui ressemble, est déjà pris. Choisissez-en un autre, ou connectez-vous si c’est le vôtre.
sync-error-inviteneeded = Il vous faut un code d’invitation pour ce serveur. Demandez-le à son administrateur.
sync-error-badinvite = Ce code d’invitation est incorrect ou épuisé. Demandez-en un autre.
sync-error-registrationclosed = Ce serveur n’accepte pas de nouveaux comptes. Contactez son administrateur.
sync-error-signinended = Votre session a pris fin. Pour vous reconnecter, allez à l’accueil et choisissez Synchro.
sync-error-toolarge = Le serveur, ou un proxy placé devant, n’accepte pas autant de données à la fois. Prévenez son administrateur.
sync-error-tooslow = Votre connexion est trop lente pour le serveur. Réessayez avec une plus rapide.
sync-error-rejected = Le serveur a refusé : { $detail }
sync-error-diverged = Les données du serveur ne concordent pas. Prévenez son administrateur. Vos parties sont en sécurité sur cet appareil.
sync-error-tokenstore = Le jeu ne peut pas utiliser le trousseau qui garde votre session ouverte ({ $detail }). Déverrouillez-le ou reconnectez-vous.
sync-error-local = Cet appareil n’a pas pu enregistrer ou lire ses données : { $detail }
sync-error-statesetaside = Vos paramètres de synchro étaient illisibles et ont été mis de côté sous le nom { $detail }. Merci de vous reconnecter.
sync-error-serverfull = Le serveur est plein. Prévenez la personne qui le gère. Vos parties sont en sûreté sur cet appareil et partiront dès qu’il y aura de la place.
sync-error-proxylogin = Un proxy placé avant le serveur demande ses propres nom et mot de passe (authentification de base), que le jeu ne peut pas fournir. Demandez à la personne qui le gère de laisser passer le jeu.
sync-error-notindailytable = Vous ne participez pas au tableau du jour.
sync-error-hiddencharacters = Ce nom contient des caractères invisibles ou qui changent le sens de l’écriture. Saisissez-le de nouveau sans eux.
sync-error-nokeyring = Le trousseau qui garde votre connexion ne tourne pas. Le jeu va réessayer, ou vous pouvez vous reconnecter.
sync-error-nofoldergiven = Choisissez un dossier, ou saisissez son chemin.
sync-error-foldermissing = Il n’y a pas de dossier à { $detail }. Vérifiez le chemin, et que le disque est connecté. Vos parties sont en sûreté sur cet appareil.
sync-error-folderunmarked = Les fichiers du jeu ont disparu de { $detail }. Vérifiez que le disque est connecté. Si vous l’avez vidé exprès, cessez de l’utiliser, puis choisissez-le de nouveau.
sync-error-foldersilent = Le dossier { $detail } ne répond pas. Vérifiez le disque ou votre réseau. Vos parties sont en sûreté sur cet appareil.
sync-error-folderfileunread = { $detail } n’est pas encore lisible en entier. Si votre cloud ne le garde qu’en ligne, faites conserver le dossier sur cet appareil. S’il est abîmé, lancez le jeu sur un autre de vos appareils pour le réparer, ou supprimez le fichier.
sync-error-folderlacksgames = Un autre appareil a des parties qui ne sont pas encore arrivées. Lancez-y le jeu, et il les renverra. Si cet appareil n’existe plus, supprimez { $detail }.
sync-error-awaitsanswer = La synchro a trouvé des parties qui sont peut-être celles de quelqu’un d’autre. Rien n’est mêlé aux vôtres avant votre décision.
sync-error-folderunusable = Le dossier partagé est inutilisable : { $detail }
devices-title = Vos appareils
devices-about = Un appareil déconnecté garde ses parties, mais ne se synchronise plus avant que vous ne vous y reconnectiez.
device-unnamed = Un appareil sans nom
device-seen = Dernière activité : { $time }
device-this = Cet appareil
daily-table-title = Tableau du jour
    .note = Partagez vos victoires du jour avec ceux qui font de même sur ce serveur.
daily-table-about = Voyez les résultats des autres joueurs de votre serveur aux donnes du jour, et revoyez leurs victoires une fois que vous avez gagné aussi. Si vous participez, les participants voient votre nom et vos victoires du jour, et rien d’autre. Vous pouvez partir à tout moment, dans Synchro.
daily-table-join = Participer
daily-table-trust = Les coups de chaque victoire sont vérifiés. Les temps sont crus sur parole.
daily-table-earlier = Le jour précédent
daily-table-later = Le jour suivant
daily-table-nobody = Personne n’a encore gagné
daily-table-locked = Gagnez-la pour revoir les parties
daily-table-helped = avec aide
daily-table-replay = Revoir la partie de { $name }
players-about = Chaque joueur a ses propres parties, statistiques, réglages et synchro.
setting-household = Partager mes victoires du jour sur cet ordinateur
    .note = Ceux qui l’activent se voient dans le tableau du jour.
player-number = Joueur { $number }
player-playing = En jeu
player-playing-as = Vous jouez en tant que { $name }
player-new = Nom du nouveau joueur
player-add = Ajouter le joueur
player-name = Nom
player-rename = Renommer
player-remove = Retirer
player-remove-about = { $name } sera retiré de la liste des joueurs. Rien n’est effacé : ses parties restent dans le dossier de données.
player-not-signed-out = Ce joueur n’a pas pu être déconnecté de son compte. Il peut déconnecter cet ordinateur depuis un autre appareil, dans « Appareils… ».
player-removed = Les parties de ce joueur sont conservées dans { $path }
player-error-emptyname = Saisissez un nom.
player-error-longname = Choisissez un nom de { $most } caractères au plus.
player-error-invisiblecharacter = Ce nom contient un caractère invisible. Saisissez-le de nouveau.
player-error-nametaken = Un autre joueur porte déjà ce nom.
player-error-isfirst = Le premier joueur ne peut pas être retiré.
player-error-isplaying = Les parties de ce joueur sont ouvertes dans une autre fenêtre. Fermez-la d’abord.
player-error-nosuchplayer = Ce joueur n’existe plus.
player-error-disk = Impossible d’enregistrer : { $cause }
offer-news = Vous pouvez reprendre une partie d’un autre appareil. Vous la trouverez à l’accueil.
offer-title = Reprendre une autre partie
offer-about = Vous avez quitté la donne { $deal } ({ $rules }) le { $time }.
offer-keeps = Aucune des deux ne compte comme une défaite. Celle que vous ne choisissez pas vous attendra à l’Accueil.
followed-table = Voici votre partie, telle que vous l’avez laissée sur votre autre appareil.
followed-ended = Vous avez fini cette partie sur votre autre appareil : voici la suivante.
followed-waits = Une partie de votre autre appareil vous attend à l’Accueil.
offer-gone = Cette partie n’est plus en attente.
offer-accept = Reprendre ici
offer-keep = Garder celle d’ici
offer-take = Prendre celle de l’autre appareil
offer-parted = Cette partie a pris deux chemins
offer-replaces = Vous avez continué différemment sur chaque appareil. Celle que vous choisissez se poursuit partout, et rien ne compte comme une défaite.
offer-here = Sur cet appareil
offer-there = Sur l’autre appareil

## For screen readers

table = Table de jeu
    .note = Utilisez les flèches pour parcourir les cartes, et Entrée pour les prendre et les poser. F1 liste toutes les touches.
toolbar = Barre de jeu
pile-stock = Pioche
pile-waste = Défausse
pile-reserve = Réserve
pile-hole = Trou
pile-removed = Cartes retirées
pile-place = Place { $number }
pile-covered = recouverte
pile-column = Colonne { $number }
pile-cell = Cellule { $number }
pile-completed = Couleur complète { $number }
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
said-dealt-row = Cartes distribuées, depuis la gauche : { $cards }.
said-recycled = Défausse retournée.
said-up = { $card } sur sa fondation.
said-onto = { $card } sur { $onto }, colonne { $column }.
said-to-empty = { $card } en colonne { $column }.
said-to-cell = { $card } dans une cellule.
said-pair = Paire : { $card } et { $other }.
said-removed = Carte retirée : { $card }.
said-played = Carte jouée : { $card }.
said-uncovered = Carte libérée : { $card }.
said-stock-shows = La pioche montre { $card }.
said-turned = Vous retournez { $card }.
said-emptied = La colonne { $number } est vide.
said-suit-finished = Une couleur est complète : { $count } sur { $all }.
said-waste-shows = La défausse montre { $card }.
said-sent-up = { $count } cartes montées sur les fondations.
said-undone = Coup annulé : { $move }.
said-holding = Vous tenez { $card }.
said-nowhere = Cette carte ne peut aller nulle part.
said-no-moves = Aucun coup possible.

## Modes

mode-play = Jouer
mode-continue = Reprendre
mode-classic = Classique
    .note = Jouez selon vos règles, à la difficulté qui vous plaît.
mode-daily = Donne du jour
    .note = Chaque jour, une nouvelle donne par jeu, la même pour tous. Il y en a toujours une facile et une difficile.
mode-zen = Zen
    .note = Rien que vous et les cartes, sans chrono, sans score et sans défaite.
mode-timeattack = Contre-la-montre
    .note = Combien de parties gagnerez-vous en dix minutes de jeu ?
mode-challenge = Défi
    .note = Gravissez des paliers de plus en plus durs, sans annulation ni indice.
mode-practice = Entraînement
game-waiting = { $game } vous attend
game-waiting-as-lost = Compte comme une défaite jusqu’à sa reprise : { $game }
game-offered = D’un autre appareil : { $game }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
daily-today = Aujourd’hui
daily-result = Gagnée en { $time }
daily-result-aided = Gagnée avec aide en { $time }
daily-copy = Copier le résultat
daily-again = Rejouer
daily-catch-up = Rattrapage
daily-won-of = { $count } sur 5 gagnées
daily-xp = +{ $count } XP chacune
daily-points = { $score } points
daily-days =
    { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
daily-no-streak = Lancez une série
daily-longest = Votre record : { $count }
crown-one = Une donne
crown-two = Deux donnes
crown-three = Trois donnes
crown-all = Les cinq
trophy-bronze = Bronze
trophy-silver = Argent
trophy-gold = Or
trophy-diamond = Diamant
trophy-wins =
    { $count ->
        [one] { $count } donne gagnée en { $month }
       *[other] { $count } donnes gagnées en { $month }
    }
trophy-next-bronze =
    { $count ->
        [one] Encore { $count } victoire pour le trophée de bronze
       *[other] Encore { $count } victoires pour le trophée de bronze
    }
trophy-next-silver =
    { $count ->
        [one] Encore { $count } victoire pour le trophée d’argent
       *[other] Encore { $count } victoires pour le trophée d’argent
    }
trophy-next-gold =
    { $count ->
        [one] Encore { $count } victoire pour le trophée d’or
       *[other] Encore { $count } victoires pour le trophée d’or
    }
trophy-next-diamond =
    { $count ->
        [one] Encore { $count } victoire pour le trophée de diamant
       *[other] Encore { $count } victoires pour le trophée de diamant
    }
trophy-best = Le trophée de diamant est à vous !
trophy-cabinet = Vitrine à trophées
trophy-none = Gagnez { $count } donnes du jour d’un même mois, et votre premier trophée trônera ici. Vous pouvez encore rattraper les jours manqués.
daily-share = Donne du jour de Ferrous Solitaire : { $result }. Série : { $count }.
calendar-title = Donnes du jour
calendar-day = Jour
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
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
        [one] Record : { $count } victoire
       *[other] Record : { $count } victoires
    }
attack-no-best = Pas encore de victoire
attack-none = Pas de victoire cette fois. Toutes les donnes sont faciles ici, alors pourquoi ne pas réessayer ?
attack-is-best = Vous n’avez jamais fait mieux !
attack-below-best = Bien joué. Battrez-vous votre record ?
attack-over = Temps écoulé !
attack-wins = Victoires
attack-record = Votre record
attack-again = Réessayer
attack-left = il reste { $time }
rung = Palier { $number }
challenge-rung = Palier { $number } sur { $last }
challenge-next = Palier suivant
challenge-forbids = Le défi se joue sans annulation ni indice. À vous de jouer !
challenge-waits = Vous jouez encore cette donne en défi, le coach ne peut donc pas vous y aider.
practice-begins = Cette partie n’est qu’un entraînement, elle ne compte pas.
practice-waits = Ce n’est qu’un entraînement, il ne compte pas. Votre partie vous attend à l’accueil.
practice-leave = Revenir à ma partie

## Reviews

review-open = Revoir
review-won = Gagné !
review-analysing = J’examine votre partie…
review-par =
    { $count ->
        [one] { $count } coup, par { $par }
       *[other] { $count } coups, par { $par }
    }
timeline-winnable = Était gagnable
timeline-lost = Plus de victoire
review-chance = Vos chances de gagner
    .note = D’après les cartes vues
figure-accuracy = Précision
stuck-accuracy = Votre précision : { $share }
count-great =
    { $count ->
        [one] { $count } beau coup
       *[other] { $count } beaux coups
    }
count-slips =
    { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
count-blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
count-unlucky = { $count }× malchance
count-wasted =
    { $count ->
        [one] { $count } coup inutile
       *[other] { $count } coups inutiles
    }
review-flawless = Je n’ai trouvé aucune erreur.
moment-number = Moment clé { $number } sur { $count }
moment-count =
    { $count ->
        [one] { $count } moment clé
       *[other] { $count } moments clés
    }
moment-before = Moment précédent
moment-next = Moment suivant
review-move = Coup { $number }
grade-great = Superbe
grade-good = Bon
grade-slip = Imprécision
grade-blunder = Gaffe
review-losing = Évitable
review-to-win = de gagner
review-not = de gagner, et non { $share }
review-why-better = Pourquoi c’est mieux
review-no-cause = Ensuite, toutes les suites perdent, sans que je puisse l’imputer à une seule carte.
review-great = Bien vu
    .note = C’est mieux que le coup auquel un bon joueur pense d’abord.
review-wasted = Un coup inutile
    .note = La partie aurait été la même sans lui.
review-wasted-advice = Avant de déplacer une carte, demandez-vous ce qu’elle libère.
luck-good = Un coup de chance
    .note = Ce qui est apparu a augmenté vos chances. Cela ne compte pas dans la précision.
luck-bad = Un coup de malchance
    .note = Ce qui est apparu a réduit vos chances. Cela ne compte pas dans la précision.
review-hidden = Montrer les cartes cachées
review-find = Trouvez un meilleur coup
    .note = Jouez un coup sur la table. Tout coup à peu près aussi bon que le mien compte.
review-your-turn = À vous
review-again = Réessayer
attempt-best = C’est ça
    .note = Vous avez trouvé le coup auquel je pensais.
attempt-asgood = Aussi bon
    .note = Ce n’est pas le coup auquel je pensais, mais il est à peu près aussi bon.
attempt-harmless = Pas encore
    .note = Cela ne nuit pas, mais ne fait que repousser le choix.
attempt-worse = Pas celui-là
    .note = Il y a un coup nettement meilleur.
attempt-loses = Vu la place des cartes, il aurait perdu cette partie.
review-win-step = La victoire · { $number } sur { $last }
review-my-moves = Mes coups
review-end = La fin
review-first = Début
review-last = Fin
review-position = { $number } coups sur { $last }
review-played = Votre coup
review-play = Lecture
review-pause = Pause
review-back = Reculer
review-forward = Avancer
review-turn = Aller à ce moment
review-show = Montrer la victoire
review-try = Essayer d’ici
review-copy = Copier la partie
review-lost = Le coup { $number } a coûté la partie
review-better = Mieux
review-better-why = La victoire reste à portée.
review-bad-luck = Avec les cartes que vous aviez vues, vous ne pouviez pas savoir.
review-still-winnable = Vous pouviez encore gagner
review-undecided = Je ne sais pas où cette partie a basculé
review-undecided-after = Jusqu’au coup { $number }, vous pouviez gagner, c’est certain. Ensuite, je n’ai pas trouvé comment, mais je ne peux pas l’exclure.
review-unreadable = Désolé, impossible de revoir cette partie : { $cause }

## Puzzle goals

puzzle-goal-keep-win = Trouvez le coup qui préserve la victoire
puzzle-goal-keep-win-detail = Ici, la plupart des coups mènent à une impasse. Jouez-en un qui l’évite.
puzzle-goal-empty-column = Videz une colonne en { $within } coups
puzzle-goal-empty-column-detail = Peu importe laquelle, pourvu que vous ayez à la fin une colonne vide de plus que maintenant.
puzzle-goal-empty-cells = Videz les cellules en { $within } coups
puzzle-goal-empty-cells-detail = Vous pouvez les utiliser en route, mais les quatre doivent être vides à la fin.
puzzle-goal-free-card = Dégagez { $card } en { $within } coups
puzzle-goal-free-card-detail = À la fin, plus rien ne doit couvrir { $card }, mais vous n’avez pas à jouer cette carte.
puzzle-goal-send-home = Montez { $card } en { $within } coups
puzzle-goal-send-home-detail = Ici, aucune carte ne monte toute seule : chacune coûte un coup, y compris { $card }.
puzzle-goal-turn-up =
    Retournez { $count ->
        [one] une carte
       *[other] { $count } cartes
    } en { $within } coups
puzzle-goal-turn-up-detail = Toute carte cachée compte, sauf celles de la pioche.
puzzle-goal-build-run = Formez une suite de { $count } en { $within } coups
puzzle-goal-build-run-detail = Rangez { $count } cartes dans une colonne, de sorte qu’elles puissent se déplacer d’un bloc.
puzzle-goal-finish-suit = Complétez une couleur en { $within } coups
puzzle-goal-finish-suit-detail = Réunissez n’importe quelle couleur du roi à l’as, pour qu’elle quitte la table.
puzzle-goal-take-card = Retirez { $card } en { $within } coups
puzzle-goal-take-card-detail = Retirer { $card } compte pour un coup, tout comme piocher.
puzzle-goal-clear-cards = Retirez { $count } cartes en { $within } coups
puzzle-goal-clear-cards-detail = Seules les cartes de la pyramide comptent, pas leurs partenaires de la pioche ou de la défausse.
puzzle-goal-streak = Faites une série de { $count }
puzzle-goal-streak-detail = Prenez { $count } cartes d’affilée à partir d’ici, sans piocher.
puzzle-goal-clear-row = Videz la rangée du bas en { $within } coups
puzzle-goal-clear-row-detail = Toutes les cartes marquées doivent partir, et vous pouvez en prendre d’autres en route.
puzzle-goal-win = Gagnez en { $within } coups
puzzle-goal-win-detail = Videz toute la pyramide ; il peut rester des cartes dans la pioche et la défausse.
puzzle-theme-dead-ends = Impasses
puzzle-theme-take-back = Redescendre une carte
puzzle-theme-stopover = Une escale
puzzle-theme-split-run = Couper une suite
puzzle-theme-spare-column = La colonne vide
puzzle-theme-room-for-run = Place pour une suite
puzzle-theme-right-partner = La bonne partenaire
puzzle-theme-free-partner = Dégager une partenaire
puzzle-theme-save-for-later = Garder pour plus tard
puzzle-theme-long-way-round = Le chemin le plus long
puzzle-theme-round-the-corner = Entre le roi et l’as
puzzle-theme-up-and-down = Monter et descendre
puzzle-theme-preparation = Un coup préparatoire
puzzle-theme-move-order = Le bon ordre
puzzle-miss-streak-ends =
    Ainsi, la série s’arrête au mieux après { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
puzzle-miss-drew = Piocher coûte un coup, et il ne vous en reste plus assez.
puzzle-miss-needed = Il vous fallait { $card } pour jouer { $other }, qui ne peut plus partir à temps.
puzzle-miss-cell-needed = Maintenant, { $card } occupe une cellule qu’il vous fallait pour { $other }.
puzzle-miss-column-needed = Maintenant, { $card } occupe la colonne vide, qu’il vous fallait pour { $other }.
puzzle-miss-covers = Maintenant, { $card } couvre { $other }, dont vous aviez encore besoin.
puzzle-miss-idle = Mettre { $card } là ne vous avance pas, et vous n’avez aucun coup à perdre.
puzzle-miss-too-many =
    Il faut encore déplacer au moins { $count ->
        [one] une carte
       *[other] { $count } cartes
    }, et il ne reste pas assez de coups.
puzzle-miss-too-slow = Ainsi, il faut { $count } coups en tout, et vous n’en avez que { $within }.
puzzle-miss-stuck = Il faut déplacer { $card }, et aucune carte visible ne le permet à temps.
puzzle-miss-falls-short =
    Ainsi, vous ne dépassez pas { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
puzzle-miss-out-of-reach = Ainsi, ce n’est pas faisable en { $within } coups.

## Causes and habits

cause-card =
    { $rank ->
       *[other] { $card }
    }
cause-tookplace =
    Avec { $first }, vous avez pris la place qu’attendait { $second }, et il n’a plus été possible de jouer { $second }{ $count ->
        [3] , ni de dégager { $third }.
       *[other] .
    }
cause-tookplace-risk = Avec { $first }, vous prendriez une place dont { $second } pourrait avoir besoin.
cause-filledcolumn =
    Avec { $first }, vous avez rempli votre dernière colonne vide, et il n’a plus été possible de jouer { $second }{ $count ->
        [3] , ni de dégager { $third }.
       *[other] .
    }
cause-filledcolumn-risk = Avec { $first }, vous rempliriez votre dernière colonne vide, au risque de bloquer { $second }.
cause-filledcell =
    Avec { $first }, vous avez pris votre dernière cellule libre, et il n’a plus été possible de jouer { $second }{ $count ->
        [3] , ni de dégager { $third }.
       *[other] .
    }
cause-filledcell-risk = Avec { $first }, vous prendriez votre dernière cellule libre, au risque de bloquer { $second }.
cause-sentup =
    Vous avez monté { $first } alors que { $second } en avait encore besoin, et il n’a plus été possible de jouer { $second }{ $count ->
        [3] , ni de dégager { $third }.
       *[other] .
    }
cause-sentup-risk = Vous monteriez { $first } alors que { $second } pourrait en avoir besoin.
cause-passedover =
    En jouant { $first }, vous pouviez encore gagner, mais après votre coup il n’a plus été possible de jouer { $second }{ $count ->
        [3] , ni de dégager { $third }.
       *[other] .
    }
cause-passedover-risk = Vous laisseriez passer { $first }, au risque de bloquer { $second }.
cause-playedearly =
    En laissant { $first } en place et en piochant, vous pouviez encore gagner, mais après votre coup il n’a plus été possible de jouer { $second }{ $count ->
        [3] , ni de dégager { $third }.
       *[other] .
    }
cause-playedearly-risk = Jouer { $first } maintenant risque de bloquer { $second }.
cause-neededplace = Avec { $first }, vous avez pris la place où devait aller { $second }, et il n’a plus été possible de jouer { $third }.
cause-neededplace-risk = Avec { $first }, vous prendriez une place dont { $second } pourrait avoir besoin, au risque de bloquer { $third }.
cause-neededcard = En gardant { $first } pour { $second }, vous pouviez encore gagner, mais après votre coup il n’a plus été possible de jouer { $third }.
cause-neededcard-risk = Vous utiliseriez { $first }, dont { $second } pourrait avoir besoin, au risque de bloquer { $third }.
cause-usedup = Vous avez utilisé { $first }, dont { $second } avait besoin, et il n’a plus été possible de jouer { $second }.
cause-usedup-risk = Vous utiliseriez { $first }, dont { $second } pourrait avoir besoin.
cause-lastpartner = La dernière carte accessible avec laquelle { $second } pouvait partir était { $first }, et ce coup l’a épuisée.
cause-lastpartner-risk = Il se peut que { $first } soit la dernière carte avec laquelle { $second } puisse partir.
cause-shiftedstock = Jouer { $first } a changé les cartes que donne la pioche, et il n’a plus été possible de jouer { $second }.
cause-shiftedstock-risk = Jouer { $first } change les cartes que donne la pioche, et risque de rendre { $second } inaccessible.
cause-drewpast =
    Vous avez pioché au lieu de jouer { $first }, et il n’a plus été possible de jouer cette carte{ $count ->
        [2] , ni de dégager { $second }.
       *[other] .
    }
cause-drewpast-risk = C’est peut-être votre dernière occasion de jouer { $first }.
cause-dealtover =
    La nouvelle rangée a apporté { $first }, et il n’a plus été possible de jouer cette carte{ $count ->
        [2] , ni de dégager { $second }.
       *[other] .
    }
cause-dealtover-risk = Une nouvelle rangée risque de bloquer { $first }.
cause-covered = Après avoir posé { $first } sur { $second }, vous n’avez plus pu l’en retirer.
cause-covered-risk = Si vous posez { $first } sur { $second }, vous risquez de ne plus pouvoir l’en retirer.
cause-stuck =
    Après ce coup, il n’a plus été possible de jouer { $first }{ $count ->
        [2] , ni de dégager { $second }.
       *[other] .
    }
cause-stuck-risk = Cela risque de bloquer { $first }.
cause-notboth = Après ce coup, vous pouviez jouer { $first } ou { $second }, mais jamais les deux.
cause-notboth-risk = Ensuite, vous ne pourrez peut-être jouer que { $first } ou { $second }, pas les deux.
cause-notall = Après ce coup, il n’était plus possible de jouer à la fois { $first }, { $second } et { $third }.
cause-notall-risk = Ensuite, vous ne pourrez peut-être plus jouer à la fois { $first }, { $second } et { $third }.
habit-dealingoversuit = Distribuer avant de réunir les couleurs
habit-dealingoversuit-advice = Avant de distribuer, posez sur sa propre couleur chaque carte qui le peut.
habit-dealingearly = Distribuer trop tôt
habit-dealingearly-advice = Une nouvelle rangée couvre vos colonnes. Retournez d’abord ce que vous pouvez, et rangez le reste.
habit-drawingearly = Piocher alors qu’il reste un coup
habit-drawingearly-advice = Avant de piocher, regardez chaque carte en jeu. Le même coup ne reviendra peut-être pas.
habit-fillingcolumn = Remplir trop tôt une colonne vide
habit-fillingcolumn-advice = Gardez une colonne vide tant que la remplir ne dégage pas une carte utile.
habit-wrongcardincolumn = La mauvaise carte dans une colonne vide
habit-wrongcardincolumn-advice = Comparez toutes les cartes qui peuvent y aller, et déplacez celle qui dégage le plus.
habit-fillingcells = Remplir les cellules
habit-fillingcells-advice = Cherchez d’abord un coup dans les colonnes. Prenez une cellule quand vous voyez comment la carte en sortira.
habit-wrongcardincell = La mauvaise carte dans une cellule
habit-wrongcardincell-advice = Avant de creuser une colonne, comptez les cellules que cela prend, et celles que vous récupérez.
habit-sendingupearly = Monter les cartes trop tôt
habit-sendingupearly-advice = Laissez une carte en jeu tant qu’une autre peut en avoir besoin.
habit-takingback = Redescendre des cartes
habit-takingback-advice = Ne redescendez une carte que si une autre est prête à aller dessus.
habit-leavingcardshidden = Laisser des cartes cachées
habit-leavingcardshidden-advice = Cherchez d’abord un coup qui retourne une carte, dans la colonne qui en cache le plus.
habit-buildingoffsuit = Construire sur une autre couleur
habit-buildingoffsuit-advice = Des couleurs mêlées ne font pas une suite. Ne les mêlez que pour dégager une carte ou une colonne.
habit-playingfromwaste = Jouer trop tôt de la défausse
habit-playingfromwaste-advice = Une carte de la défausse prend une place. Demandez-vous d’abord ce qu’elle dégage, et quelle carte perd cette place.
habit-coveringcard = Construire trop tôt
habit-coveringcard-advice = Avant de construire, regardez ce que vous couvrez, et quelle autre carte pourrait prendre cette place.
habit-takingearly = Retirer des cartes trop tôt
habit-takingearly-advice = Avant de retirer une carte, vérifiez qu’une autre, encore couverte, n’en a pas plus besoin.
habit-wrongofequalcards = La mauvaise de deux cartes égales
habit-wrongofequalcards-advice = Quand deux cartes de même valeur conviennent, comparez ce que chacune dégage avant de choisir.
habit-wrongdirection = Partir dans le mauvais sens
habit-wrongdirection-advice = Quand vous pouvez monter ou descendre, suivez les deux voies jusqu’au bout avant de choisir.

## Lessons

lesson-klondike-turn = Retournez d’abord
lesson-klondike-turn-idea = Si un coup retourne une carte cachée et un autre non, retournez la carte. La plupart des parties se perdent sur des cartes restées cachées, et chaque carte retournée vous donne plus de jeu.
lesson-klondike-turn-why = En déplaçant { $card }, vous retournez une carte cachée, ce qui vous donne plus de jeu.
lesson-klondike-turn-miss = Avec { $card }, vous ne retournez rien, et vous bloquez une carte qui le ferait.
lesson-klondike-deepest = La plus profonde
lesson-klondike-deepest-idea = Si vous pouvez retourner une carte dans plusieurs colonnes, choisissez celle qui en cache le plus. Elle demande le plus de coups, et risque le plus de rester à la fin.
lesson-klondike-deepest-why = Avec { $card }, vous retournez une carte dans la plus profonde des colonnes qui le permettent.
lesson-klondike-deepest-miss = Avec { $card }, vous bloquez une carte dont la colonne en cache davantage.
lesson-klondike-column = Une place pour le roi
lesson-klondike-column-idea = Ne videz une colonne que si un roi est prêt à y entrer. Sans roi, elle ne sert à rien, et piocher peut être le meilleur coup.
lesson-klondike-column-why =
    { $move ->
        [draw] Aucun roi n’attend de colonne, il ne sert donc à rien d’en vider une.
       *[card] En déplaçant { $card }, vous videz une colonne, et un roi est prêt à y entrer.
    }
lesson-klondike-column-miss = Avec { $card }, vous ne faites entrer aucun roi, et vous prenez une place dont une autre carte peut avoir besoin.
lesson-klondike-king = Quel roi ?
lesson-klondike-king-idea = Donnez votre seule colonne vide à un roi qui retourne une carte, ou qui peut recevoir une dame posée sur des cartes cachées. Tout autre roi prend la place sans rien dégager.
lesson-klondike-king-why =
    { $move ->
        [draw] Le roi de la défausse n’aiderait à rien retourner, gardez donc la colonne pour un autre.
       *[card] Ici, { $card } aide à retourner une carte, et mérite donc votre seule colonne vide.
    }
lesson-klondike-king-miss = Avec { $card }, vous prenez votre seule colonne vide sans rien retourner. Aucune dame posée sur des cartes cachées ne peut aller dessus.
lesson-klondike-waste = La défausse attendra
lesson-klondike-waste-idea = Ne jouez une carte de la défausse que si elle permet d’en retourner une ensuite. Sinon, piochez : en tirant une carte à la fois, elle reviendra.
lesson-klondike-waste-why =
    { $move ->
        [draw] La carte de la défausse ne permettrait de rien retourner, et elle reviendra.
       *[card] Une autre carte peut maintenant aller sur { $card }, ce qui en retourne une.
    }
lesson-klondike-waste-miss = Avec { $card }, vous prenez une place, et cela ne permet pas de retourner une carte ensuite.
lesson-freecell-build = Construisez d’abord
lesson-freecell-build-idea = Posez une carte sur une autre colonne avant de prendre une cellule ou une colonne vide. Construire ne coûte pas de place, et c’est la place qui permet de déplacer des suites et de dégager des cartes.
lesson-freecell-build-why = Avec { $card }, vous construisez sur une colonne, sans prendre de place libre.
lesson-freecell-build-miss = Avec { $card }, vous prenez de la place libre, alors que construire n’en coûtait pas.
lesson-freecell-dig = Creusez au plus court
lesson-freecell-dig-idea = S’il vous faut une cellule, creusez la colonne où une carte prête à monter est la moins couverte. Creuser peu rapporte avant que les cellules ne manquent.
lesson-freecell-dig-why = Avec { $card }, vous creusez là où une carte prête à monter est la plus proche d’être libre.
lesson-freecell-dig-miss = Avec { $card }, vous prenez une cellule, mais une autre colonne mène plus vite à une carte prête à monter.
lesson-freecell-follow = Prévoyez la suite
lesson-freecell-follow-idea = Prenez une cellule ou une colonne vide quand la carte dégagée peut bouger aussitôt, ou recevoir une carte d’une cellule. Un coup en amène alors un autre, et le jeu ne se bloque pas.
lesson-freecell-follow-why = En déplaçant { $card }, vous dégagez une carte qui vous donne le coup suivant.
lesson-freecell-follow-miss = Avec { $card }, vous prenez de la place libre, sans dégager de carte qui puisse aller sur une autre ou monter.
lesson-freecell-empty = Videz une colonne
lesson-freecell-empty-idea = Si les dernières cartes d’une colonne peuvent aller sur une autre ou monter, jouez-les. Une colonne vide accueille toute une suite, et double le nombre de cartes que vous déplacez d’un coup.
lesson-freecell-empty-why = En déplaçant { $card }, vous videz une colonne sans prendre de cellule.
lesson-freecell-empty-miss = En déplaçant ainsi { $card }, vous laissez passer l’occasion de vider une colonne sans frais.
lesson-freecell-rush = Montez de front
lesson-freecell-rush-idea = Si une carte rouge peut monter mais a quatre valeurs d’avance ou plus sur une couleur noire, ou l’inverse, gardez-la et construisez dessus. Les cartes plus basses ont encore besoin d’une place.
lesson-freecell-rush-why = Avec { $card }, vous construisez sur une colonne, et la carte qui monterait trop tôt reste en jeu.
lesson-freecell-rush-miss = Ici, { $card } a quatre valeurs d’avance ou plus sur une couleur opposée. Les cartes plus basses ont encore besoin de cette place.
lesson-spider-suit = Suivez la couleur
lesson-spider-suit-idea = Posez une carte sur sa propre couleur avant tout autre coup, et toujours avant de distribuer. Seule une suite d’une même couleur se déplace d’un bloc, et vos colonnes restent ainsi mobiles.
lesson-spider-suit-why = Déplacer { $card } mène à une suite plus longue d’une même couleur, qui bouge d’un bloc.
lesson-spider-suit-miss =
    { $move ->
        [draw] La nouvelle rangée enfouit une carte qui pouvait rejoindre sa couleur.
       *[card] Avec { $card }, vous ne formez pas de suite plus longue d’une même couleur, alors qu’un autre coup le ferait.
    }
lesson-spider-deal = Distribuez en dernier
lesson-spider-deal-idea = Avant de distribuer, cherchez un coup dans chaque colonne, surtout un qui retourne une carte. La nouvelle rangée couvre toutes les colonnes, et un coup négligé peut ne jamais revenir.
lesson-spider-deal-why = En déplaçant { $card }, vous retournez une carte que la nouvelle rangée aurait enfouie davantage.
lesson-spider-deal-miss = La nouvelle rangée couvre toutes les colonnes, et enfouit un coup qui retournait une carte.
lesson-spider-fill = Profitez du vide
lesson-spider-fill-idea = Remplissez une colonne vide de façon que la carte dégagée puisse bouger ensuite, ou recevoir des cartes de sa couleur. La place vous rapporte alors, et vous pouvez souvent la regagner.
lesson-spider-fill-why = En déplaçant { $card }, vous dégagez une carte qui vous donne un autre coup.
lesson-spider-fill-miss = Avec { $card }, vous prenez une colonne vide, sans dégager de carte qui puisse aller sur une autre.
lesson-spider-follow = Un coup d’avance
lesson-spider-follow-idea = Si vous avez le choix, dégagez une carte qui peut rejoindre sa propre couleur. Vous gagnez deux coups pour un, et une suite plus longue qui se déplace d’un bloc.
lesson-spider-follow-why = En déplaçant { $card }, vous dégagez une carte qui peut ensuite rejoindre sa propre couleur.
lesson-spider-follow-miss =
    { $move ->
        [draw] La nouvelle rangée enfouit un coup qui permettait à une carte de rejoindre sa couleur.
       *[card] En déplaçant { $card }, vous ne dégagez aucune carte qui puisse former une suite plus longue de sa couleur.
    }
lesson-spider-high = Les hautes d’abord
lesson-spider-high-idea = Si plusieurs cartes peuvent se poser sur d’autres, commencez par la plus haute. Posez d’abord un 10 sur un valet d’une autre couleur, et ce valet, qui pouvait aller sur une dame, risque de rester bloqué.
lesson-spider-high-why = Ici, { $card } est la plus haute carte qui peut aller sur une autre, et passe donc en premier.
lesson-spider-high-miss =
    { $move ->
        [draw] La nouvelle rangée enfouit des cartes avec lesquelles vous pouviez encore construire.
       *[card] Une carte plus haute que { $card } peut aller sur une autre, et doit passer d’abord.
    }
lesson-pyramid-both = Deux de la pyramide
lesson-pyramid-both-idea = Associez deux cartes de la pyramide avant d’utiliser la pioche ou la défausse. Vous en retirez deux d’un coup, et gardez l’autre partenaire pour plus tard.
lesson-pyramid-both-why = Ici, { $card } et sa partenaire viennent de la pyramide, qui perd deux cartes d’un coup.
lesson-pyramid-both-miss =
    { $move ->
        [draw] Piocher ne retire rien, alors qu’une carte de la pyramide pouvait partir.
       *[card] La paire avec { $card } dépense une carte de la pioche ou de la défausse, alors que deux de la pyramide pouvaient partir.
    }
lesson-pyramid-save = Gardez les partenaires
lesson-pyramid-save-idea = N’associez pas la pioche et la défausse tant que la pyramide contient l’une des deux valeurs, car il lui faut ces partenaires. Associez une carte de la pyramide si possible, et sinon piochez.
lesson-pyramid-save-why =
    { $move ->
        [draw] Aucune carte de la pyramide ne peut partir, et piocher garde une partenaire dont elle a encore besoin.
       *[card] La paire avec { $card } dégarnit la pyramide, sans gaspiller de partenaire.
    }
lesson-pyramid-save-miss =
    { $move ->
        [draw] Piocher ne retire rien, alors qu’une carte de la pyramide pouvait partir.
       *[card] La paire avec { $card } ne retire rien de la pyramide, qui a encore besoin d’une de ces deux cartes.
    }
lesson-pyramid-low = Le bas d’abord
lesson-pyramid-low-idea = Entre plusieurs paires, prenez celle qui a une carte dans la rangée la plus basse. Plus une carte est bas, plus elle retient de cartes de la pyramide.
lesson-pyramid-low-why = La paire avec { $card } retire une carte de la rangée la plus basse où vous pouvez jouer.
lesson-pyramid-low-miss =
    { $move ->
        [draw] Piocher ne retire rien, alors qu’une carte de la pyramide pouvait partir.
       *[card] Cette paire avec { $card } laisse une carte placée plus bas, qui pouvait partir et en retient davantage.
    }
lesson-pyramid-uncover = Dégagez le plus
lesson-pyramid-uncover-idea = Entre plusieurs paires, prenez celle qui dégage le plus de cartes. Chaque carte libre est une chance de plus que la prochaine carte de la pioche trouve sa partenaire.
lesson-pyramid-uncover-why = Aucune paire ne dégage plus de cartes que celle-ci, avec { $card }.
lesson-pyramid-uncover-miss =
    { $move ->
        [draw] Piocher ne retire rien, alors qu’une carte de la pyramide pouvait partir.
       *[card] Cette paire avec { $card } dégage moins de cartes qu’une autre.
    }
lesson-pyramid-ahead = Une paire d’avance
lesson-pyramid-ahead-idea = Choisissez la paire qui dégage un roi, ou une carte dont la partenaire est déjà en jeu. Vous en retirez ainsi plus avant que piocher ne couvre la défausse.
lesson-pyramid-ahead-why = La paire avec { $card } dégage une carte qui peut partir aussitôt.
lesson-pyramid-ahead-miss =
    { $move ->
        [draw] Piocher ne retire rien, alors qu’une carte de la pyramide pouvait partir.
       *[card] Cette paire avec { $card } ne dégage ni roi, ni carte dont la partenaire est déjà en jeu.
    }
lesson-pyramid-partner = Partenaires bloquées
lesson-pyramid-partner-idea = Cherchez une carte qui bloque une de ses partenaires plus haut dans la pyramide, et retirez-la d’abord. Ces deux-là ne feront jamais la paire, et elle a donc moins d’issues que les autres.
lesson-pyramid-partner-why = La paire avec { $card } retire une carte qui bloquait une de ses propres partenaires.
lesson-pyramid-partner-miss =
    { $move ->
        [draw] Piocher ne retire rien, alors qu’une carte de la pyramide pouvait partir.
       *[card] Cette paire avec { $card } laisse en place une carte qui bloque une de ses propres partenaires.
    }
lesson-tripeaks-streak = La plus longue série
lesson-tripeaks-streak-idea = Avant de retirer une carte, suivez chaque choix parmi les cartes visibles, et lancez la plus longue série. Chaque carte de plus part sans que vous piochiez.
lesson-tripeaks-streak-why = Avec { $card }, vous lancez la plus longue série parmi les cartes visibles.
lesson-tripeaks-streak-miss =
    { $move ->
        [draw] Piocher dépense une carte de la pioche, alors qu’une carte du tableau convient encore.
       *[card] Parmi les cartes visibles, { $card } lance une série plus courte qu’une autre carte.
    }
lesson-tripeaks-peak = Les sommets attendront
lesson-tripeaks-peak-idea = Ne retirez la carte d’un sommet que si aucune autre ne convient. Elle ne couvre rien, et peut attendre pendant que vous dégagez le reste.
lesson-tripeaks-peak-why = Ici, { $card } couvre encore une carte, et passe donc avant un sommet.
lesson-tripeaks-peak-miss =
    { $move ->
        [draw] Piocher dépense une carte de la pioche, alors qu’une carte du tableau convient encore.
       *[card] Ici, { $card } est un sommet et ne couvre rien, cette carte peut donc attendre.
    }
lesson-tripeaks-middle = Une qui en couvre deux
lesson-tripeaks-middle-idea = Retirez une carte posée sur deux autres avant une carte posée sur une seule. Elle retient plus de cartes, et la retirer tôt en dégage donc davantage.
lesson-tripeaks-middle-why = Ici, { $card } repose sur deux cartes, et ce coup aide donc à dégager les deux.
lesson-tripeaks-middle-miss =
    { $move ->
        [draw] Piocher dépense une carte de la pioche, alors qu’une carte du tableau convient encore.
       *[card] Ici, { $card } repose sur moins de cartes qu’une autre qui convient.
    }
lesson-tripeaks-turn = Retournez des cartes
lesson-tripeaks-turn-idea = Si plusieurs cartes conviennent, retirez celle qui en retourne le plus. Chaque nouvelle carte peut prolonger votre série, et donne plus de chances aux cartes piochées ensuite.
lesson-tripeaks-turn-why = Parmi les cartes qui conviennent, c’est { $card } qui en retourne le plus.
lesson-tripeaks-turn-miss =
    { $move ->
        [draw] Piocher dépense une carte de la pioche, alors qu’une carte du tableau convient encore.
       *[card] Une autre carte qui convient en retourne plus que { $card }.
    }
lesson-tripeaks-low = Le bas d’abord
lesson-tripeaks-low-idea = Si plusieurs cartes conviennent et en retournent autant, retirez celle de la rangée la plus basse. Plus de cartes attendent derrière elle, et il leur faut du temps avant la fin de la pioche.
lesson-tripeaks-low-why = Parmi les cartes qui conviennent, { $card } est dans la rangée la plus basse.
lesson-tripeaks-low-miss =
    { $move ->
        [draw] Piocher dépense une carte de la pioche, alors qu’une carte du tableau convient encore.
       *[card] Ici, { $card } est dans une rangée plus haute qu’une autre carte qui convient.
    }

## Sharing

share-title = Partager
share-about = Copiez une donne ou une partie entière en une ligne de texte, et envoyez-la à un proche. En la collant ici, il pourra jouer la même donne ou regarder votre partie.
share-deal = Copier cette donne
share-copied = C’est copié, il n’y a plus qu’à coller.
share-no-clipboard = Désolé, le jeu ne peut pas utiliser le presse-papiers sur ce bureau.
clipboard-no-answer = Le programme d’où vous avez copié ne répond pas. Copiez de nouveau le texte, puis collez-le.
share-error-empty = Il n’y a rien à coller. Copiez d’abord la ligne de texte d’une partie.
share-error-toolong = Le texte copié est trop long pour être une partie.
share-error-toomanymoves = Désolé, une partie de plus de { $most } coups est trop longue à partager.
share-error-notagame = Il n’y a pas de partie dans le texte copié. Cherchez une ligne qui commence par « ferrous1- ».
share-error-newerversion = Cette partie provient d’une version plus récente de Ferrous Solitaire.
share-error-stray = « { $character } » n’a pas sa place dans une partie partagée. Essayez de recopier la ligne.
share-error-cutoff = Il manque la fin de cette ligne. Essayez de la copier en entier.
share-error-damaged = Cette ligne a été modifiée, tronquée ou rallongée. Copiez-la de nouveau.
share-error-baddeal = Cette ligne ne contient aucun numéro de donne connu du jeu.
share-error-badrules = Cette ligne utilise des règles que le jeu ne connaît pas.
share-error-illegal = Impossible de revoir cette partie, car le coup { $number } enfreint les règles.
board-error-notacard = « { $word } », à la ligne { $number } de la position, n’est pas une carte. Écrivez une carte TD et une fondation H-5.
board-error-columns = Une position de FreeCell compte 8 colonnes, une par ligne. Celle-ci en a { $number }.
board-error-columnorder = La colonne de la ligne { $number } n’est pas à sa place. Numérotez-les de 1 à 8.
board-error-toomanycells = Cette position a plus de quatre cellules.
board-error-duplicate = Cette position contient deux fois { $card }.
board-error-missing = Il manque { $card } dans cette position. Les cartes déjà montées demandent une ligne comme « Foundations: H-5 C-A ».

## Puzzles

puzzles-title = Problèmes
puzzles-tagline = Quelques minutes par jour
home-rating = Cote { $number }
home-puzzle-waits = Essayez celui du jour
mistakes-title = Vos erreurs
mistakes-about = Des positions de vos parties
mistakes-looking = Examen de vos parties…
mistakes-next = La prochaine revient le { $date }
mistakes-none = Les erreurs de vos parties reviennent ici
mistakes-due = { $count } à refaire
mistakes-start = Refaire
mistakes-played = Dans votre partie, vous aviez choisi : { $move }.
mistakes-put-right = Corrigées pour de bon
today-title = Problème du jour
today-start = Résoudre
today-again = Revoir
puzzle-streak-title = Série
puzzle-streak-about = Toujours plus dur, jusqu’à l’erreur
puzzle-streak-best = Record { $count }
puzzle-streak-start = Nouvelle série
rated-title = Problèmes cotés
rating-yours = Votre cote
rating-about = Résolvez des problèmes pour la faire monter. Chacun est choisi à votre mesure.
rating-up = { $count } de plus en 30 jours
rating-down = { $count } de moins en 30 jours
rating-if-solved = { $change } si réussi
rating-if-missed = { $change } si raté
outcome-solved = Résolu
outcome-unrated = Non coté
course-title = Le cours
course-lesson = Leçon { $number } · { $name }
course-length = Cinq positions, quelques minutes
course-practice = Vous avez toutes les étoiles. Dix autres positions vous attendent.
course-stars = Étoiles : { $count } sur { $all }
course-your-stars = Vos étoiles
course-start = Commencer
course-next = Leçon suivante
course-idea = L’idée
habits-practise = S’exercer
puzzles-habits = Vos habitudes
puzzles-habits-source = D’après vos parties
puzzles-habits-none = Jouez quelques parties. Si une habitude vous coûte des victoires, je la nommerai ici, avec sa leçon.
puzzles-habit-games = Dans { $count } de vos { $all } dernières
puzzles-habit-more = Plus souvent ces temps-ci
puzzles-habit-less = Moins souvent ces temps-ci
puzzle-any-game = Tous
puzzle-looking = Recherche d’un problème…
puzzle-your-goal = Votre objectif
puzzle-moves =
    { $count ->
        [one] { $count } coup restant
       *[other] { $count } coups restants
    }
puzzle-its-theme = Thème
puzzle-rating = Cote du problème
puzzle-turn-rated = Les cartes visibles suffisent. Après un indice, le problème n’est plus coté.
puzzle-turn-streak = Les cartes visibles suffisent. Une erreur met fin à la série.
puzzle-turn-daily = Tout le monde a ce problème aujourd’hui. Les cartes visibles suffisent.
puzzle-turn-lesson = Jouez un coup qui suit l’idée. Avec un indice, la position ne compte pas pour les étoiles.
puzzle-turn-mistake = Tout coup à peu près aussi bon que le mien compte. Trouvez-le deux jours différents, et il ne reviendra plus.
puzzle-turn-again = Il n’y a plus d’enjeu : essayez ce que vous voulez.
puzzle-on-track = Bien. Continuez.
    .note = L’objectif reste à portée.
puzzle-put-off = Pas encore
    .note = Ce n’est pas le coup que j’attends. Il ne perd pas la partie, alors je l’ai annulé. Essayez-en un autre.
puzzle-solved = Résolu !
    .note = Du premier coup, et sans aide.
puzzle-solved-late = Voilà la solution
    .note = La prochaine fois, essayez de trouver du premier coup.
puzzle-loses = Après ce coup, la partie ne peut plus être gagnée.
puzzle-play = Le jouer
puzzle-skip = Passer
puzzle-next = Suivant
puzzle-done = Terminé
puzzle-today = Aujourd’hui
puzzle-week = Les sept derniers jours
puzzle-so-far = Jusqu’ici
puzzle-count = Résolus : { $count } sur { $all }
puzzle-untold = Dévoilé après
puzzle-streak-over = Votre série s’arrête à { $count }.
course-over = La leçon est finie, avec { $count } sur 5.
puzzle-series-over = C’était la dernière. Vous en avez résolu { $count }.
