### Spanish. This file is model-translated from en.ftl, and corrections are welcome (see docs/accessibility.md).

## Numbers, dates, cards and keys

thousands = {"\u00A0"}
percent = { $number } %
hours-minutes = { $hours } h { $minutes } min
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
# A card name carries its article, so never put "a" or "de" before one.
card =
    { $rank ->
        [1] el as
        [11] la jota
        [12] la reina
        [13] el rey
       *[other] el { $rank }
    } de { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
key-control = Ctrl
key-command = Cmd
key-shift = Mayús
key-escape = Esc
key-enter = Intro
key-space = Espacio
key-home = Inicio
key-end = Fin
key-pageup = Re Pág
key-pagedown = Av Pág
key-backspace = Retroceso
key-delete = Supr

## The table

bar-new = Nueva
bar-undo = Deshacer
bar-redo = Rehacer
bar-hint = Pista
bar-winnable = Con solución
bar-unwinnable = Sin solución
bar-unknown = No está claro
bar-played-out = Jugada por el asesor
bar-thinking = Pensando…
bar-wins =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
figure-score = Puntos
figure-time = Tiempo
figure-moves = Jugadas
figure-hand = Mano
figure-bankroll = Saldo
figure-par = Par
money-amount = { $amount } $
vegas-result = Mano: { $hand }. Saldo: { $bankroll }.
deal = Reparto { $number }
passes-left =
    { $count ->
        [0] Sin vueltas
        [one] Última vuelta
       *[other] { $count } vueltas
    }
one-move-left = Cuidado: solo queda una jugada.
deals-left =
    { $count ->
        [one] 1 reparto
       *[other] { $count } repartos
    }
which-card-title = ¿Qué carta?
bring-back = Volver a ella
replaced-by-deal =
    { $count ->
        [one] Nuevo reparto. Dejaste la partida del reparto { $deal } tras una jugada.
       *[other] Nuevo reparto. Dejaste la partida del reparto { $deal } tras { $count } jugadas.
    }
replaced-by-restart =
    { $count ->
        [one] Reparto reiniciado. Dejaste la partida anterior tras una jugada.
       *[other] Reparto reiniciado. Dejaste la partida anterior tras { $count } jugadas.
    }
replaced-run = Nueva ronda. Dejaste la anterior cuando quedaban { $time }.
replaced-counts-lost = Cuenta como perdida.
game-waits = Your other game is saved. You will find it at Home.
give-up-title = ¿Abandonar esta partida?
give-up-loses =
    { $count ->
        [one] Llevas una jugada. Si repartes de nuevo, esta partida cuenta como perdida.
       *[other] Llevas { $count } jugadas. Si repartes de nuevo, esta partida cuenta como perdida.
    }
give-up-ends =
    { $count ->
        [one] Llevas una jugada. Si repartes de nuevo, esta partida termina sin derrota.
       *[other] Llevas { $count } jugadas. Si repartes de nuevo, esta partida termina sin derrota.
    }
give-up-keep = Seguir jugando
brought-back = Tu partida está como la dejaste.
sound-on = Sonido activado
sound-off = Sonido desactivado
light-next-on = En FreeCell, ahora se iluminan las próximas cartas para las bases.
light-next-off = Las próximas cartas ya no se iluminan.
close = Cerrar
cancel = Cancelar

## Why a move is refused

refusal-gamewon = Esta partida ya está ganada.
refusal-nothingtodraw = No quedan cartas que robar.
refusal-nopassesleft = No quedan vueltas al mazo.
refusal-nothingtomove = En ese montón no hay cartas que mover.
refusal-wrongcount = Ahí solo puede ir una carta cada vez.
refusal-wrongtarget = Ahí no se pueden poner cartas.
refusal-needsking = Solo un rey puede ocupar una columna vacía.
refusal-doesnotfit = No puedes poner { $card } sobre { $onto }.
refusal-notnext = Aún no puedes subir { $card } a su base.
refusal-celltaken = Esa celda está ocupada.
refusal-runtoolong =
    { $count ->
        [one] Ahora solo puede ir ahí una carta. Libera una celda o una columna para mover más.
       *[other] Ahora solo pueden ir ahí { $count } cartas. Libera una celda o una columna para mover más.
    }
refusal-needlesscount = Solo una escalera hacia una columna vacía lleva un número.
refusal-nostock = Este juego no tiene mazo.
refusal-stockempty = El mazo está vacío.
refusal-emptycolumn = Llena todas las columnas antes de repartir.
refusal-nothingtoundo = No hay jugadas que deshacer.
refusal-nothingtoredo = No hay jugadas que rehacer.
refusal-toomanymoves = Esta partida ha llegado a { $most } jugadas, el máximo posible. Deshaz o reparte de nuevo.

## Rules

rule-draw = Robar
rule-suits = Palos
rule-scoring = Puntuación
rule-passes = Vueltas al mazo
rule-difficulty = Dificultad
variant-klondike = Klondike
    .note = The classic
variant-freecell = FreeCell
    .note = Every card face up
variant-spider = Spider
    .note = Two decks, long runs
difficulty-any = Cualquiera
difficulty-limited = Cualquiera (vueltas limitadas)
difficulty-easy = Fácil
difficulty-medium = Media
difficulty-hard = Difícil
difficulty-expert = Experto
cards-one = Una carta
cards-three = Tres cartas
draw-one = Robar 1
draw-three = Robar 3
suit-count =
    { $count ->
        [one] 1 palo
       *[other] { $count } palos
    }
scoring-standard = Estándar
scoring-vegas = Vegas
scoring-none = Sin puntos
passes-unlimited = Sin límite
passes-vegas = Vegas permite { $count }
passes-limit =
    { $count ->
        [one] 1 vuelta
       *[other] { $count } vueltas
    }

## The menu

deal-number-title = Elegir reparto
deal-number-range = Escribe un número del 1 al { $last }.
deal-number-wrong = El reparto «{ $entry }» no existe. Los repartos son números enteros del 1 al { $last }.
deal-number-play = Jugar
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

help-title = Reglas y teclas
help-rules = Reglas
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
help-mouse = Ratón y pantalla táctil
help-click-single = Arrastra las cartas o haz clic en una para enviarla al mejor sitio.
help-click-double = Arrastra las cartas o haz doble clic en una para enviarla al mejor sitio.
help-click-select = Arrastra las cartas o haz clic en una y luego en su destino.
help-keys = Teclas
help-cursor = O mueve el cursor con las flechas. Intro toma y suelta las cartas; dos veces sobre la misma carta, la envía al mejor sitio.
help-coach = El asesor ve las cartas boca abajo. Por eso sus pistas llevan a la victoria siempre que haya encontrado una, y solo da una partida por perdida si puede demostrarlo. Las pistas, los veredictos y los rebobinados se anotan con la partida, y las estadísticas pueden mostrar solo las victorias sin ayuda. Si el asesor termina una partida, cuenta como no ganada.
help-standard = Estándar: 10 por subir una carta a una base, 5 por pasarla del descarte a una columna, 5 por destaparla y −15 por bajarla. Cada nueva vuelta cuesta 100 en Robar 1, y 20 a partir de la cuarta en Robar 3. Con el reloj activado, pierdes 2 cada 10 segundos y ganar da una bonificación por rapidez.
help-vegas = Vegas: la baraja cuesta 52 y cada carta en una base da 5. Tienes una vuelta en Robar 1 y tres en Robar 3.
action-draw = Robar o repartir
action-sendup = Subir cartas seguras
action-undo = Deshacer
action-redo = Rehacer
action-hint = Pista
action-why = ¿Por qué esta pista?
action-verdict = ¿Aún se puede ganar?
action-lightnext = Iluminar las próximas cartas
action-modes = Home
action-escape = Home, or back
action-copy = Copiar esta partida
action-paste = Pegar una partida
action-newgame = New game
action-stats = Estadísticas
action-achievements = Logros
action-looks = Diseños
action-settings = Ajustes
action-help = Reglas y teclas
action-mute = Activar o quitar el sonido
action-fullscreen = Pantalla completa
action-quit = Salir
action-waste = Choose the waste or the cells
action-foundations = Elegir las bases
action-column = Elegir la columna { $number }
action-cursor = Mover el cursor
action-confirm = Tomar o soltar
action-readcolumn = Leer la columna { $number }
action-readwaste = Read the stock or the cells
action-readfoundations = Leer las bases
action-readscore = Leer los puntos
action-readmoves = Leer las jugadas posibles

## Changing keys

keys-title = Teclas
keys-about = Elige una acción y pulsa su nueva tecla. Esc, Intro, Espacio, Tab y las flechas no cambian.
keys-press = Pulsa la nueva tecla, con Ctrl si quieres.
keys-reset = Restablecer teclas
keys-taken = { $key } ya se usa para «{ $action }».
keys-no-key = «{ $key }» no es una tecla válida.
keys-no-action = La acción «{ $name }» no existe.
keys-ignored = Se ignora una tecla de settings.json. { $problem }

## A win

won-title = ¡Has ganado!
won-best = New best
won-badges =
    { $count ->
        [one] New badge
       *[other] New badges
    }
won-bonus = La puntuación incluye { $points } por rapidez.
won-repeat = Ya habías ganado este reparto. Cuenta como victoria, pero no para XP, récords, objetivos ni tu racha.
same-deal = Repetir
back-to-classic = Volver a Clásico
best-streak = Tu racha más larga: { $count } victorias
level-up = Has llegado al nivel { $number }
level-up-look = You reached level { $number }, and a new look is waiting for you
xp = +{ $count } XP
xp-win = Victoria
xp-speed = Rapidez
xp-draw-three = Robar 3
xp-suits = Varios palos
xp-no-undo = Sin deshacer
xp-goal = Objetivo cumplido: { $goal }

## Settings

settings-title = Ajustes
setting-next-deal = These apply from your next deal.
setting-smaller = Make everything smaller
setting-larger = Make everything larger
settings-rules = Rules
settings-play = Juego
settings-coach = Asesor
settings-display = Pantalla
settings-sound = Sonido
setting-click = Jugar una carta con
    .note = Siempre puedes arrastrarla.
click-single = Un clic
click-double = Doble clic
click-select = Elegir y colocar
setting-auto-safe = Send safe cards up in Klondike
    .note = Cards that you no longer need below go up by themselves.
setting-freecell-auto-safe = Subir las cartas seguras en FreeCell
    .note = Al deshacer, vuelven con la jugada que las liberó.
setting-light-next = Iluminar las próximas cartas en FreeCell
    .note = Destacan las cuatro cartas que necesitan las bases.
setting-auto-finish = Finish by itself
    .note = Once the win is certain, the last cards go up for you.
setting-winnable = Solo repartos con solución
    .note = Si lo desactivas, se reparte totalmente al azar.
setting-winnable-vegas = También en Vegas
    .note = En Vegas se suele repartir al azar.
setting-verdict = Mostrar el veredicto en la barra
    .note = Indica si aún se puede ganar y cuenta como ayuda.
setting-guard = Avisarme si una jugada pierde
    .note = El asesor lo dice al momento y ofrece deshacerla. Cuenta como ayuda.
setting-never-peek = Pistas sin mirar cartas ocultas
    .note = Solo usan las cartas que has visto, así que pueden perder.
setting-clock = Mostrar el reloj
    .note = El tiempo solo resta y suma puntos en una partida que empieces con el reloj a la vista.
setting-score = Mostrar los puntos
setting-speed = Animación
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Ninguna
setting-sound = Activar sonidos
setting-volume = Volumen
settings-access = Access
setting-language = Idioma
language-system = Sistema
setting-scale = Tamaño de la interfaz
setting-contrast = Contraste alto
setting-motion = Reduce motion
    .note = Cards and screens change at once, and a win has no celebration.
setting-left-handed = Modo para zurdos
    .note = El mazo y las bases cambian de lado.
setting-keys = Cambiar teclas…
setting-looks = Choose the cards and the table…

## Looks

looks-title = Diseños
looks-deck = Baraja
looks-back = Reverso
looks-table = Mesa
deck-classic = Clásica
deck-dark = Oscura
deck-largeindex = Índice grande
deck-fourcolour = 4 colores
back-lattice = Celosía
back-rosette = Rosetón
back-waves = Olas
back-foundry = Fundición
back-stars = Estrellas
back-sunburst = Rayos de sol
table-felt = Fieltro
table-midnight = Medianoche
table-slate = Pizarra
table-claret = Burdeos
table-walnut = Nogal

## Statistics

stats-title = Estadísticas
stats-any-mode = Todos los modos
stats-any-draw = 1 o 3
stats-any-suits = Any suits
stats-mode = Mode
stats-any-scoring = Toda puntuación
stats-unaided = Victorias sin ayuda
stats-played = Partidas
stats-won = Ganadas
stats-lost = Perdidas
stats-rate = % de victorias
stats-streak = Racha
stats-best-streak = Mejor racha
stats-best-score = Récord de puntos
stats-total-score = Puntos totales
stats-fastest = Mejor tiempo
stats-average = Tiempo medio
stats-time-played = Tiempo jugado
stats-vegas = Saldo Vegas
losses-title = Por qué se perdieron partidas
losses-foreseeable = Previsible
losses-bad-luck = Mala suerte
losses-never-winnable = Sin solución
losses-still-winnable = Dejada pronto
losses-pending = Faltan por revisar: { $number }.
losses-undecided = Sin conclusión del asesor: { $number }.
losses-latest = Abarca tus últimas { $number } derrotas.
stats-rung = Peldaño
stats-best-days = Más días seguidos
stats-best-run = Mejor ronda
stats-none = N/D
stats-empty = Aún no hay partidas. Una partida cuenta cuando la ganas o la abandonas.
stats-recent = Partidas recientes
stats-history = Todas las partidas…
history-title = Todas las partidas
history-loading = Cargando tus partidas: { $number } %
history-unreadable = Ahora no se puede leer tu historial. Se queda como está y el juego lo sigue intentando.
history-page = Página { $number } de { $last }
history-newer = Anterior
history-older = Siguiente
history-oldest = Última
stats-reset = Borrar estadísticas…
plot-winrate = % reciente de victorias, por partidas
plot-wintimes = Victorias, por duración
plot-rate-at = { $rate } % en la partida { $count }.
plot-wins-from =
    { $count ->
        [one] Una victoria
       *[other] { $count } victorias
    } a partir de { $time }.
result-won = Ganada
result-aided = Ganada con ayuda
result-lost = No ganada
result-under-way = En curso
reset-title = ¿Borrar las estadísticas?
reset-warning = Todas las partidas jugadas desaparecerán de las estadísticas, aquí y en los dispositivos que sincronices. Conservarás tu nivel y tus logros. No se puede deshacer.
reset-keep = Conservar
reset-confirm = Borrar

## Progress

progress-title = Logros
progress-goals = Objetivos de la semana
progress-earned = Conseguidos: { $earned } de { $all }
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
level = Nivel { $number }
level-xp = { $earned } / { $needed } XP
earned-on = Conseguido el { $date }
unlocked =
    { $count ->
        [one] Logro conseguido: { $name }
       *[other] Logros conseguidos: { $name }
    }
goal-games = Juega { $count } partidas
goal-wins = Gana { $count } partidas
goal-drawonewins = Gana { $count } partidas de Robar 1
goal-drawthreewins =
    Gana { $count ->
        [one] una partida
       *[other] { $count } partidas
    } de Robar 3
goal-noundowins =
    Gana { $count ->
        [one] una partida
       *[other] { $count } partidas
    } sin deshacer
goal-unaidedwins = Gana { $count } partidas sin ayuda
goal-fastwins =
    Gana { $count ->
        [one] una partida
       *[other] { $count } partidas
    } en menos de cinco minutos
achievement-secret = Un secreto
    .note = Sigue jugando y quizá lo descubras.
achievement-firstwin = Primera victoria
    .note = Gana una partida.
achievement-tenwins = Con soltura
    .note = Gana 10 partidas.
achievement-hundredwins = Centurión
    .note = Gana 100 partidas.
achievement-fivehundredwins = Maestro herrero
    .note = Gana 500 partidas.
achievement-regular = Habitual
    .note = Juega 50 partidas.
achievement-devoted = Incondicional
    .note = Juega 1000 partidas.
achievement-hattrick = Triplete
    .note = Gana 3 partidas seguidas.
achievement-onaroll = En racha
    .note = Gana 5 partidas seguidas.
achievement-ironstreak = Racha de hierro
    .note = Gana 10 partidas seguidas.
achievement-threeatatime = De tres en tres
    .note = Gana una partida de Robar 3.
achievement-drawthreemaster = Regla de tres
    .note = Gana 25 partidas de Robar 3.
achievement-hoard = Tesoro
    .note = Suma 100 000 puntos entre todas tus victorias.
achievement-intheblack = Saldo a favor
    .note = Termina una partida de Vegas con ganancias.
achievement-breakthebank = Salta la banca
    .note = Gana una partida de Vegas.
achievement-tempered = Acero templado
    .note = Llega al nivel 10.
achievement-fullweek = Semana redonda
    .note = Cumple los tres objetivos de una semana.
achievement-brisk = A buen paso
    .note = Gana en menos de tres minutos.
achievement-lightning = Relámpago
    .note = Gana en menos de 90 segundos.
achievement-noregrets = Sin mirar atrás
    .note = Gana sin deshacer.
achievement-onepass = A la primera
    .note = Gana sin voltear el descarte.
achievement-stepback = Un paso atrás
    .note = Gana tras bajar una carta de una base.
achievement-purist = Purista
    .note = Gana en Robar 3 sin deshacer y sin ayuda.
achievement-hardwon = A pulso
    .note = Gana una partida clásica en Difícil o Experto.
achievement-experthand = Mano experta
    .note = Gana una partida clásica en Experto sin ayuda.
achievement-daybreak = Amanecer
    .note = Gana un reparto diario.
achievement-sevensuns = Siete soles
    .note = Gana los repartos diarios de 7 días seguidos.
achievement-fullmoon = Luna llena
    .note = Gana los repartos diarios de 30 días seguidos.
achievement-stillwater = Agua mansa
    .note = Gana una partida Zen.
achievement-stonegarden = Jardín de piedras
    .note = Gana 25 partidas Zen.
achievement-againsttheclock = Contra el reloj
    .note = Gana 2 partidas en una contrarreloj.
achievement-whirlwind = Torbellino
    .note = Gana 5 partidas en una contrarreloj.
achievement-foothold = Con buen pie
    .note = Supera el peldaño 5 del desafío.
achievement-highclimber = En las alturas
    .note = Supera el peldaño 25 del desafío.
achievement-summit = Cumbre
    .note = Supera el último peldaño del desafío.
achievement-nightowl = Ave nocturna
    .note = Gana entre la medianoche y las cuatro de la madrugada.
achievement-comeback = Remontada
    .note = Gana tras cinco derrotas seguidas.
achievement-timetraveller = Viaje en el tiempo
    .note = Gana una partida deshaciendo 25 jugadas o más.
achievement-fouraces = Póquer de ases
    .note = Gana subiendo los cuatro ases antes que cualquier dos.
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

notice-no-folder = Este sistema no tiene carpeta de datos, así que las partidas no se guardarán. Inicia el juego con --data-dir para elegir una.
notice-cannot-save = No se puede guardar en { $path }: { $cause }.
notice-no-answer = El disco tarda demasiado en responder.
notice-saving-stopped = El guardado se detuvo por un fallo del juego ({ $cause }). Volverá a funcionar en el próximo inicio.
notice-saving-again = Ya se puede guardar de nuevo y todo está al día.
notice-unreadable = Ahora no se puede leer { $file }: { $cause }. Se deja como está y se volverá a intentar; lo que hagas mientras tanto se conserva.
notice-recovered = Your saved games are back. Any that is not on the table waits at Home.
notice-damaged = No se pudo leer { $file } ({ $cause }). Se conserva como { $kept }.
notice-newer = { $file } es de una versión más reciente del juego. Se conserva como { $kept }.
notice-comments = { $file } se ha reescrito sin sus comentarios. El archivo que los tenía se conserva como { $kept }.
notice-unknown-games = { $file } cuenta partidas que no están en el historial. Se conserva como { $kept }.
notice-damaged-history =
    { $count ->
        [one] Una línea del historial está dañada. Se omite, pero sigue en el archivo.
       *[other] { $count } líneas del historial están dañadas. Se omiten, pero siguen en el archivo.
    }
notice-bad-setting = Se ignora «{ $key }» en settings.json. Puede ser: { $allowed }.
notice-unknown-setting = «{ $key }» en settings.json no es un ajuste y se ignora. ¿Querías decir «{ $nearest }»?
notice-bad-keys = Se ignora «keys» en settings.json. Escríbelo como { $example }, con hasta { $most } acciones y { $length } caracteres por nombre o tecla.
notice-bad-line = No se pudo leer la línea { $cause } de { $file }: revisa las comillas, los dos puntos y las llaves. Los demás ajustes siguen vigentes y el archivo anterior se conserva como { $kept }.
notice-imported =
    { $count ->
        [one] Se importaron las estadísticas de una partida.
       *[other] Se importaron las estadísticas de { $count } partidas.
    }
won-elsewhere = Ya has ganado esta partida en otro dispositivo.
sign-unsaved = Sin guardar
sign-stopped = Algo se ha detenido
trouble-unsaved = Tu último progreso no está guardado
    .note = Puedes seguir jugando. No se pierde nada mientras el juego siga abierto, y guardará en cuanto pueda.
trouble-quitting = ¿Salir sin guardar?
    .note = Si sales ahora, tus últimas partidas pueden perderse. Libera espacio o corrige la causa y reinténtalo, o guárdalas en otra carpeta.
trouble-over = Todo está guardado
    .note = El guardado funciona y está al día.
trouble-stopped = Una parte del juego se ha detenido
    .note = Tus partidas están guardadas. Reinicia el juego para recuperarla.
trouble-stopped-job = Detenido: { $job } ({ $cause }).
trouble-tried = El intento { $count } tampoco funcionó.
trouble-again = Reintentar
trouble-elsewhere = Guardar en otro lugar…
trouble-quit = Salir igualmente
job-sync = la sincronización
job-coach = el asesor
job-review = el análisis de una partida
job-dealer = la búsqueda de repartos ganables
job-pictures = el dibujo de las cartas
job-sound = el sonido
job-timer = el temporizador que actualiza la ventana
job-screenreader = el enlace con el lector de pantalla
job-secondcopy = traer esta ventana al frente al iniciar de nuevo
elsewhere-title = Guardar en otro lugar
    .note = El juego crea allí una carpeta nueva con todas tus partidas, tu historial y tus ajustes.
elsewhere-folder = Carpeta
    .note = Elige una en una unidad con espacio, como una memoria USB.
elsewhere-save = Guardar
elsewhere-saving = Guardando…
elsewhere-failed = No ha funcionado. { $cause }
elsewhere-done = Guardado en una carpeta nueva
    .note = Antes de volver a jugar, copia sus archivos a la carpeta de datos habitual. O inicia el juego con --data-dir y esta carpeta.

## The coach

move-draw = Robar
move-deal = Repartir una fila nueva
move-recycle = Voltear el descarte
move-up = Subir { $card }
move-onto = Poner { $card } sobre { $onto }
move-twin-onto = Move the { $card } from column { $from } onto the { $onto } in column { $column }
move-to-empty = Mover { $card } a la columna vacía { $column }
move-twin-to-empty = Move the { $card } from column { $from } to empty column { $column }
move-to-cell = Mover { $card } a una celda
move-draw-toward = Robar hasta que salga { $card }
reason-turnscard = Destapa una carta.
reason-turnsdeepest = Destapa una carta de la columna más profunda.
reason-safetogoup = Es seguro: ninguna carta la necesita en las columnas.
reason-letsgoup = Después podrá subir { $card }.
reason-buildsfoundation = Es una carta más en las bases.
reason-freescolumnfor = Libera una columna para { $card }.
reason-freescolumn = Libera una columna para un rey.
reason-emptiescolumn = Vacía una columna.
reason-uncovers = Deja libre { $card }.
reason-stepstowardturn = Es un paso para mover { $card }, lo que destapa una carta.
reason-leavesroomfor = En la carta de debajo habrá sitio para { $card }.
reason-makesplacefor = Hace sitio para { $card }.
reason-preparesturn = Hace sitio para { $card }, y esa jugada destapa una carta.
reason-bringswithinreach = Cambia las cartas que muestra el mazo, y así alcanzas { $card }.
reason-startscolumn = El rey abre una columna nueva sobre la que construir.
reason-buildscolumn = Pone en juego una carta del descarte.
reason-takesbackfor = Vuelve de su base para poder colocar { $card } encima.
reason-takesback = Las columnas necesitan esta carta un rato más.
reason-drawstoward = Estás buscando { $card }.
reason-recyclestoward = Da otra vuelta para buscar { $card }.
reason-drawsunseen = Mira qué trae el mazo.
reason-waitswith = No muevas aún { $card }: así suben más cartas.
reason-spider-completessuit = Completa un palo, del rey al as.
reason-spider-buildsinsuit = Une cartas del mismo palo, que así se mueven juntas.
reason-spider-tidiesbeforedeal = Une cartas del mismo palo antes de que la próxima fila las cubra.
reason-spider-fillsfordeal = Cada columna necesita una carta antes de repartir.
reason-spider-stepstowardsuit = Es un paso para completar un palo.
reason-spider-stepstowardemptycolumn = Es un paso para vaciar una columna.
reason-spider-stepstowardbuilding = Es un paso para poner { $card } sobre su propio palo.
reason-spider-borrowscolumn = Solo toma prestada la columna vacía: la recuperarás.
reason-spider-shiftscolumn = Cambia qué columna queda vacía.
reason-spider-deals = Es hora de repartir una nueva fila.
reason-freecell-freescell = Libera una celda.
reason-freecell-uncoverstogoup = Deja libre { $card }, que después podrá subir.
reason-freecell-digsfor = Es un paso para llegar hasta { $card }.
reason-freecell-stepstowardemptycolumn = Es un paso para vaciar esta columna.
reason-freecell-shortensrun = Acorta la escalera, para poder mover { $card } con el resto.
reason-freecell-buildsrun = Alarga una escalera sin ocupar ninguna celda.
coach-name = Asesor
coach-says = Asesor: { $words }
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
hint-another = Otra idea
hint-why = ¿Por qué?
hint-no-other = Aquí no tengo otra idea.
hint-none = No tengo ninguna jugada que sugerir.
    .note = Ninguna de las que veo te aporta nada.
hint-trap = «{ $move }» parece buena idea, pero es una trampa: después ya no se puede ganar.
hint-trap-draw = Robar ahora parece inofensivo, pero es una trampa: después ya no se puede ganar.
hint-then-unseen = Entonces verás una carta nueva, y el resto depende de ella.
hint-then-nothing = No veo ninguna jugada después de esta.
guard-lost =
    { $count ->
        [one] Esa jugada echó a perder la victoria.
       *[other] La victoria se perdió hace { $count } jugadas.
    }
guard-undo = Deshacerla
guard-move = Tras «{ $move }» ya no se puede ganar.
losing-move = La jugada que perdió: «{ $move }».
verdict-thinking = Pensando…
    .note = Esta posición es difícil. Puedes seguir jugando mientras tanto.
verdict-winnable = Esta partida tiene solución
    .note = Las pistas te llevarán a ella. «Mostrar» juega la solución, y la partida cuenta entonces como no ganada.
verdict-unknown = No está claro
    .note = El asesor no ha encontrado una solución ni una prueba de que no exista. Vuelve a preguntar en unas jugadas.
verdict-unwinnable = Esta partida no tiene solución
    .note = Quedan jugadas, pero ninguna lleva a la victoria.
verdict-dead-end = No useful move is left
    .note = Nothing that you can do now takes this game any further.
verdict-played-out = Así se gana
    .note = El asesor ha terminado esta partida, así que cuenta como no ganada.
verdict-show = Mostrar
verdict-play = Seguir
verdict-ask = ¿Podía haber ganado?
verdict-ask-is-help = Preguntar al asesor cuenta como ayuda en esta partida.
verdict-rewind = Rebobinar
verdict-review = ¿Qué falló?
verdict-restart = Reiniciar
rewind-looking = Buscando la última posición con solución…
rewind-moves =
    { $count ->
        [one] Hace una jugada aún se podía ganar.
       *[other] Hace { $count } jugadas aún se podía ganar.
    }
rewind-proven =
    { $count ->
        [one] It could certainly be won one move ago.
       *[other] It could certainly be won { $count } moves ago.
    }
rewind-neverwinnable = Este reparto nunca tuvo solución.
rewind-unknown = No se conoce ninguna posición anterior con solución.
rewound = Desde aquí se puede ganar.
showing = Watch how it is won. Click anywhere to stop.

## Sync

sync-title = Sincronización
sync-about = Ten las mismas partidas, logros y ajustes en todos tus dispositivos mediante un servidor tuyo o de alguien de confianza. No hace falta para jugar.
sync-sign-in = Iniciar sesión
sync-create = Crear cuenta
sync-account = Cuenta
sync-address = Dirección del servidor
sync-name = Nombre
sync-password = Contraseña
sync-invite = Código de invitación
    .note = Lo da quien administra el servidor. Déjalo vacío si no hace falta.
sync-current-password = Contraseña actual
sync-new-password = Nueva contraseña
sync-repeat-password = Repite la nueva contraseña
sync-last = Última sincronización
sync-never = Aún no
sync-now = Sincronizar
sync-sign-out = Cerrar sesión
sync-change-password = Cambiar contraseña…
sync-delete = Eliminar cuenta…
sync-syncing = Sincronizando…
sync-waiting = Esperando al servidor…
sync-switch = Este dispositivo se sincronizó por última vez con { $from }. Al iniciar sesión se subirá todo su historial a { $to }, y no se puede deshacer.
sync-upload = Subir e iniciar sesión
sync-refused =
    { $count ->
        [one] El servidor rechazó un registro, que se queda en este dispositivo: { $reason }
       *[other] El servidor rechazó { $count } registros, que se quedan en este dispositivo: { $reason }
    }
sync-stopped = La sincronización se ha detenido. { $error }
sync-signedin = Has iniciado sesión.
sync-signedout = Has cerrado sesión. Tus partidas siguen en este dispositivo.
sync-passwordchanged = Se ha cambiado tu contraseña.
sync-accountdeleted = Se ha eliminado tu cuenta. Tus partidas siguen en este dispositivo.
account-password = Cambiar contraseña
    .note = Tendrás que volver a iniciar sesión en tus otros dispositivos.
account-mistyped = Las dos contraseñas nuevas no coinciden.
account-delete = Eliminar cuenta
    .note = El servidor borra para siempre la cuenta y todas sus partidas. Cada dispositivo conserva su propio historial.
sync-error-badaddress = Eso no es una dirección de servidor. Escribe una como solitaire.example.org.
sync-error-insecureaddress = Con http, tu contraseña quedaría expuesta, así que solo se admite en este equipo o en una red privada. Usa https.
sync-error-unreachable = No se puede conectar con el servidor. Revisa la dirección y tu conexión. Tus partidas están a salvo en este dispositivo.
sync-error-nothttps = El servidor no admite https. Si está en tu propia red, pon http:// delante de la dirección.
sync-error-certificate = El certificado del servidor no es de confianza ({ $detail }). Revisa el reloj de este dispositivo. Si usas una CA privada, pon su certificado en { $file }, en la carpeta de datos.
sync-error-redirected = El servidor redirige las solicitudes a { $detail }. Si confías en esa dirección, úsala.
sync-error-notasyncserver = La respuesta no es de un servidor de sincronización. Revisa la dirección y si esta red te pide identificarte.
sync-error-serverdown = El servidor no funciona (estado { $detail }). Inténtalo más tarde o avisa a quien lo administra.
sync-error-toomanyattempts = Demasiados intentos. Vuelve a probar en { $count } s.
sync-error-wronglogin = Nombre o contraseña incorrectos. Quien administra el servidor puede restablecer la contraseña.
sync-error-wrongpassword = Esa no es tu contraseña actual.
sync-error-badname = El nombre debe tener entre 1 y { $most } caracteres.
sync-error-badpassword = La contraseña debe tener entre { $least } y { $most } caracteres.
sync-error-nametaken = Ese nombre ya está en uso. Elige otro o inicia sesión.
sync-error-inviteneeded = Este servidor requiere un código de invitación. Pídeselo a quien lo administra.
sync-error-badinvite = Ese código de invitación es incorrecto o está agotado. Pide uno nuevo.
sync-error-registrationclosed = Este servidor no admite cuentas nuevas. Consulta a quien lo administra.
sync-error-signinended = Your sign-in has ended. Go to Home, then Sync, and sign in again.
sync-error-toolarge = El servidor, o un proxy intermedio, rechaza solicitudes de este tamaño. Avisa a quien lo administra.
sync-error-tooslow = La conexión es demasiado lenta para el servidor. Prueba con una mejor.
sync-error-rejected = El servidor rechazó la solicitud: { $detail }
sync-error-diverged = Los registros del servidor no cuadran. Avisa a quien lo administra; tus partidas están a salvo en este dispositivo.
sync-error-tokenstore = No se puede usar el llavero ({ $detail }). Desbloquéalo o vuelve a iniciar sesión.
sync-error-local = Este dispositivo no pudo guardar o leer sus datos: { $detail }
sync-error-statesetaside = No se pudieron leer los ajustes de sincronización; se conservan como { $detail }. Vuelve a iniciar sesión.
offer-news = You can continue a game from another device. You will find it at Home.
offer-title = Continuar otra partida
offer-about = Reparto { $deal } ({ $rules }), interrumpido el { $time }.
offer-keeps = The game on this table does not count as lost. It waits at Home.
offer-gone = Esa partida ya no está pendiente.
offer-accept = Continuar aquí

## For screen readers

table = Mesa de juego
    .note = Las flechas recorren las cartas. Intro las toma y las suelta. F1 muestra todas las teclas.
toolbar = Barra de juego
pile-stock = Mazo
pile-waste = Descarte
pile-column = Columna { $number }
pile-cell = Celda { $number }
pile-completed = Palo completo { $number }
pile-foundation =
    Base de { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
pile-empty = sin cartas
pile-cards =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
pile-face-down = { $count } boca abajo
said-dealt = Nueva partida, reparto { $deal }.
said-restarted = Reparto { $deal } reiniciado.
said-drew = Robas { $card }.
said-dealt-row = Dealt, from the left: { $cards }.
said-recycled = Descarte volteado.
said-up = { $card } a su base.
said-onto = { $card } sobre { $onto }, columna { $column }.
said-to-empty = { $card } a la columna { $column }.
said-to-cell = { $card } a una celda.
said-turned = Destapas { $card }.
said-emptied = La columna { $number } está vacía.
said-suit-finished = A suit is finished: { $count } of 8.
said-waste-shows = El descarte muestra { $card }.
said-sent-up = Han subido { $count } cartas.
said-undone = Jugada deshecha: { $move }.
said-holding = Tienes { $card } en la mano.
said-nowhere = Esa carta no tiene adónde ir.
said-no-moves = No hay jugadas posibles.

## Modes

mode-play = Jugar
mode-continue = Continuar
mode-classic = Clásico
    .note = Tus reglas, con la dificultad que quieras.
mode-daily = Diario
    .note = Un reparto al día, igual para todos. Se complica a lo largo de la semana.
mode-zen = Zen
    .note = Sin reloj, sin puntos y sin derrotas.
mode-timeattack = Contrarreloj
    .note = Todas las victorias que puedas en diez minutos de juego.
mode-challenge = Desafío
    .note = Repartos más difíciles a cada peldaño, sin deshacer y sin pistas.
mode-practice = Práctica
game-waiting = En espera: { $game }
game-waiting-as-lost = Cuenta como perdida hasta que sigas: { $game }
game-on-table = En la mesa: { $game }
game-offered = From another device: { $game }
move-count =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
daily-today = Today
daily-result = Won in { $time }
daily-result-aided = Won with help in { $time }
daily-copy = Copiar resultado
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
calendar-title = Repartos diarios
calendar-day = Día
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-month =
    { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
weekday =
    { $day ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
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
attack-over = Se acabó el tiempo
attack-wins = Victorias
attack-record = Tu récord
attack-again = Otra vez
attack-left = quedan { $time }
rung = Peldaño { $number }
challenge-rung = Rung { $number } of { $last }
challenge-next = Siguiente peldaño
challenge-forbids = En el desafío no se puede deshacer ni pedir pistas.
challenge-waits = Este reparto es tu desafío en curso, así que el asesor no puede ayudarte con él.
practice-begins = Práctica: esta partida no cuenta.
practice-waits = This is practice, so it does not count. Your own game waits at Home.
practice-leave = Volver a mi partida

## Reviews

review-open = Repasar
review-par =
    { $count ->
        [one] Una jugada, par { $par }
       *[other] { $count } jugadas, par { $par }
    }
review-timeline = Línea de tiempo
timeline-winnable = Still winnable
timeline-lost = Lost
review-first = First
review-last = Last
review-position = Move { $number } of { $last }
review-played = You played
review-next = Next
review-play = Reproducir
review-pause = Pausa
review-back = Back
review-forward = Next
review-turn = Go to that moment
review-try = Probar desde aquí
review-copy = Copy this game
review-analysing = Analizando la partida: { $number } %
review-won = A win!
    .note = Every move kept the win in reach. Step through the game to see it again.
review-lost = Move { $number } lost the game
review-better = Better
review-foreseeable = By the cards that you had seen, the better move wins { $better }% of the time, and yours { $played }%.
review-overlooked = Esa carta estaba a la vista y no tenía riesgo.
review-in-sight = Every card was in sight, so this was not bad luck.
review-bad-luck = The cards that you had seen could not have told you.
review-still-winnable = You could still have won
review-undecided = I cannot tell where this game turned
review-undecided-after = It could certainly be won up to move { $number }. After that, I found neither a win nor a proof that there is none.
review-unreadable = No se puede reproducir esa partida: { $cause }

## Sharing

share-title = Compartir
share-about = Un reparto, o una partida entera, se copia como una línea de texto. Quien la pegue aquí podrá jugar el mismo reparto o ver la partida.
share-deal = Copiar este reparto
share-copied = Copiado al portapapeles.
share-no-clipboard = Este escritorio no tiene un portapapeles que el juego pueda usar.
share-error-empty = No hay texto en el portapapeles.
share-error-toolong = El texto del portapapeles es demasiado largo para ser una partida.
share-error-toomanymoves = No se puede compartir una partida de más de { $most } jugadas.
share-error-notagame = El texto del portapapeles no contiene ninguna partida. Una partida empieza por «ferrous1-».
share-error-newerversion = Esa partida es de una versión más reciente de Ferrous Solitaire.
share-error-stray = «{ $character }» no corresponde a la línea de una partida. Cópiala de nuevo.
share-error-cutoff = Falta el final de esa línea. Cópiala entera.
share-error-damaged = Se ha cambiado, perdido o añadido algo en esa línea. Vuelve a copiarla.
share-error-baddeal = Esa línea no indica ningún reparto.
share-error-badrules = Las reglas de esa línea son desconocidas.
share-error-illegal = La jugada { $number } de esa partida no es válida.
