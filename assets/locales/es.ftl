### Spanish. This file is model-translated from en.ftl, and corrections are welcome (see docs/developers/architecture.md).

## Numbers, dates, cards and keys

thousands = {"\u00A0"}
decimal-mark = ,
percent = { $number } %
hours-minutes = { $hours } h { $minutes } min
date = { $day } { $year }
day =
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
    }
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
court-letters = AJQK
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
action-more = Más
more-verdict = ¿Aún puedo ganar?
    .note = Cuenta como pista
paused-title = En pausa
new-deal = Nuevo reparto
new-hand = Nueva mano
by-number = Por número
bar-winnable = Con solución
bar-unwinnable = Sin solución
bar-unknown = Difícil de saber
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
figure-best-score = Máximo posible
money-amount = { $amount } $
vegas-result = Esa mano termina en { $hand }, así que tu saldo es de { $bankroll }.
deal = Reparto { $number }
pasted-board = Tablero pegado
passes-left =
    { $count ->
        [0] Sin vueltas
        [one] Última vuelta
       *[other] { $count } vueltas
    }
table-draw = Robar
table-turn-over = Voltear
play-either = Juega { $lower } o { $higher }
play-rank = Juega { $rank }
streak-none = Inicia una racha
streak-in-a-row = ¡seguidas!
streak-next = Siguiente: { $points }
streak-best = Mejor: { $count }
row-cleared = Fila despejada
peak-cleared = Cima despejada
one-move-left = Cuidado, ahora solo tienes una jugada posible.
cells-full = Todas las celdas están ocupadas.
deals-left =
    { $count ->
        [one] 1 fila
       *[other] { $count } filas
    }
which-card-title = ¿Qué carta?
which-count-title = ¿Cuántas cartas?
bring-back = Recuperarla
replaced-by-deal =
    { $count ->
        [one] Aquí tienes otro reparto. Dejaste la partida del reparto { $deal } tras una jugada.
       *[other] Aquí tienes otro reparto. Dejaste la partida del reparto { $deal } tras { $count } jugadas.
    }
replaced-by-restart =
    { $count ->
        [one] Vuelta a empezar. Dejaste la partida anterior tras una jugada.
       *[other] Vuelta a empezar. Dejaste la partida anterior tras { $count } jugadas.
    }
replaced-board = Has dejado el tablero que pegaste.
replaced-run = Empieza otra ronda. Dejaste la anterior cuando quedaban { $time }.
replaced-counts-lost = Esa partida cuenta como derrota.
game-waits = Tu otra partida está guardada. La encontrarás en Inicio.
give-up-title = ¿Abandonar esta partida?
give-up-loses =
    { $count ->
        [one] Llevas una jugada. Si repartes de nuevo, esta partida contará como derrota.
       *[other] Llevas { $count } jugadas. Si repartes de nuevo, esta partida contará como derrota.
    }
give-up-ends =
    { $count ->
        [one] Llevas una jugada. Si repartes de nuevo, esta partida termina, pero no contará como derrota.
       *[other] Llevas { $count } jugadas. Si repartes de nuevo, esta partida termina, pero no contará como derrota.
    }
give-up-keep = Seguir jugando
brought-back = Aquí tienes tu partida, tal como la dejaste.
sound-on = Sonido activado
sound-off = Sonido desactivado
light-next-on = { $game } resalta ahora las próximas cartas que necesitan las bases.
light-next-off = Las próximas cartas ya no se resaltan.
close = Cerrar
cancel = Cancelar
browse = Examinar…
browse-title = Elige una carpeta
browse-none = Este escritorio no tiene un diálogo para examinar. Escribe o pega la ruta.

## Why a move is refused

refusal-gamewon = Ya has ganado esta partida.
refusal-nothingtodraw = No quedan cartas que robar.
refusal-nopassesleft = Esa era tu última vuelta al mazo.
refusal-nothingtomove = En ese montón no hay cartas que mover.
refusal-wrongcount = Ahí solo puede ir una carta cada vez.
refusal-wrongtarget = Ahí no puedes poner cartas.
refusal-needsking = Solo un rey puede ocupar una columna vacía.
refusal-doesnotfit = No puedes poner { $card } sobre { $onto }.
refusal-notnext = Aún no puedes subir { $card }. Cada base se forma en orden.
refusal-notapair = No suman 13 { $card } y { $other }.
refusal-needspartner = Para retirar { $card } hace falta otra carta con la que sume 13.
refusal-covered = Esa carta sigue tapada.
refusal-celltaken = Ya hay una carta en esa celda.
refusal-runtoolong =
    { $count ->
        [one] Por ahora solo puedes mover ahí una carta. Libera una celda o una columna para mover más.
       *[other] Por ahora solo puedes mover ahí { $count } cartas. Libera una celda o una columna para mover más.
    }
refusal-needlesscount = Solo eliges cuántas cartas mover cuando van a una columna vacía.
refusal-nostock = En este juego no hay mazo del que robar.
refusal-stockempty = Ya no quedan cartas que repartir.
refusal-emptycolumn = Pon primero una carta en cada columna vacía y podrás repartir.
refusal-nothingtoundo = Aún no hay nada que deshacer.
refusal-nothingtoredo = No hay nada que rehacer.
refusal-toomanymoves = Esta partida ha llegado a su límite de { $most } jugadas. Puedes deshacer algunas o empezar otra.

## Rules

rule-draw = Robar
rule-suits = Palos
rule-scoring = Puntuación
rule-passes = Vueltas al mazo
rule-difficulty = Dificultad
variant-klondike = Klondike
    .note = El de siempre
variant-freecell = FreeCell
    .note = Todo a la vista
variant-spider = Spider
    .note = Dos barajas, escaleras largas
variant-pyramid = Pirámide
    .note = Parejas que suman 13
variant-tripeaks = TriPeaks
    .note = Mantén la racha
variant-yukon = Yukon
    .note = Mueve montones enteros
variant-russian = Ruso
    .note = Yukon, pero por palos
variant-easthaven = Easthaven
    .note = Reparte a cada columna
variant-canfield = Canfield
    .note = Vacía la reserva
variant-bakers-game = Baker’s Game
    .note = FreeCell, pero por palos
variant-eight-off = Eight Off
    .note = Ocho celdas libres
variant-seahaven = Seahaven
    .note = Diez torres bajas
variant-black-hole = Agujero negro
    .note = Sin mazo ni secretos
variant-forty-thieves = Cuarenta ladrones
    .note = Dos barajas, una vuelta
variant-scorpion = Escorpión
    .note = Desenreda cuatro palos
variant-simple-simon = Simple Simon
    .note = Spider, todo a la vista
variant-golf = Golf
    .note = Una ronda rápida
difficulty-any = Cualquiera
difficulty-limited = Solo con vueltas sin límite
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
passes-vegas =
    { $count ->
        [one] Vegas permite una vuelta
       *[other] Vegas permite { $count } vueltas
    }
passes-limit =
    { $count ->
        [one] 1 vuelta
       *[other] { $count } vueltas
    }

## The menu

deal-number-title = Elegir reparto
deal-number-range = Escribe un número del 1 al { $last }.
deal-number-wrong = El reparto «{ $entry }» no existe. Prueba con un número entero del 1 al { $last }.
deal-number-play = Jugar
home-title = Inicio
home-name = Ferrous Solitaire
home-resume = Volver a la mesa
home-help = Ayuda
home-any-difficulty = Toda dificultad
home-waiting =
    { $count ->
        [one] 1 partida en espera
       *[other] { $count } partidas en espera
    }
home-offer = Ver
options-of = Opciones de { $game }
options-waiting = Valen para el próximo reparto. La partida en espera sigue igual: { $game }.
home-week = Esta semana
home-goals-met = { $count } de 3 metas
library-title = Todos los juegos
library-count = { $all } juegos
library-count-own = { $all } y { $count } tuyos
library-search = Buscar un juego por su nombre
library-none = Ningún juego se llama así.
library-odds = { $share } con solución
library-winnable = con solución
library-won = ganadas
library-best = tu récord
library-house-rules = Reglas caseras
library-own = Tus juegos
    .note = Con tus reglas
family-klondike = Familia Klondike
    .note = Descubre las cartas ocultas
family-freecell = Familia FreeCell
    .note = Todas las columnas a la vista
family-spider = Familia Spider
    .note = Forma palos completos
family-pyramid = Juegos rápidos
    .note = Despeja la mesa
make-title = Crea un juego
make-about = Elige un juego, activa reglas caseras y pulsa «Guardar como mío».
make-by-hand = También puedes escribir uno a mano, en { $path }
own-save = Guardar como mío
own-name = Nombre
own-name-taken = Ya tienes un juego con ese nombre.
own-replace = Sustituirlo
own-remove-sure = Sí, quitarlo
house-rules-clash = Esas reglas no son compatibles: { $cause }
house-cells =
    { $count ->
        [one] 1 celda
       *[other] { $count } celdas
    }
house-roundthecorner = Rey junto a as
house-nocorner = Rey aparte del as
house-anycardfills = Huecos libres
house-kingsfill = Huecos para reyes
house-faceup = Todo a la vista
house-cardscomeback = Las cartas bajan
house-cardsstayhome = Ninguna baja
house-anyrunmoves = Toda escalera se mueve
house-dealanytime = Reparte cuando quieras
house-drawone = Robar 1
house-passes =
    { $count ->
        [one] 1 vuelta
       *[other] { $count } vueltas
    }
house-unlimitedpasses = Vueltas sin límite
house-suits =
    { $count ->
        [one] 1 palo
       *[other] { $count } palos
    }
go-back = Atrás
choose-game = Juego
other-games = Otros juegos
done-all-home = { $count } de { $all } arriba
done-columns-cleared = { $count } de { $all } retiradas
suits-home = { $count } de { $all } palos
new-game-of = Nueva partida de { $game }
tagline-daily = Cinco repartos al día
tagline-challenge = Peldaño a peldaño
tagline-timeattack = Diez minutos a tope
tagline-zen = Tómate tu tiempo

## Help

help-title = Reglas y teclas
help-rules = Reglas
how-aim = Sube todas las cartas
    .note = Cada palo tiene su propio montón, su base. Complétalas todas del as al rey y habrás ganado.
how-aimfrombase = Sube todas las cartas
    .note = La primera carta de una base fija el valor con el que empiezan todas. Sube cada palo desde ahí, con el as después del rey. En las columnas, un rey va sobre un as.
how-aimwholesuits = Completa palos enteros
    .note = Ordena un palo del rey al as en una columna y saldrá volando. Retíralos todos y habrás ganado.
how-aimallaway = Deshazte de todas las cartas
    .note = Ganas cuando no queda ninguna carta en juego.
how-aimclear = Despeja la mesa
    .note = Ganas cuando no queda ninguna de las cartas repartidas. Las del mazo y el descarte pueden quedarse.
how-build-alternating-colours = Hacia abajo, rojo sobre negro
    .note = Pon cada carta sobre la inmediatamente superior del otro color.
how-build-same-suit = Hacia abajo, del mismo palo
    .note = Pon cada carta sobre la inmediatamente superior del mismo palo.
how-build-same-colour = Hacia abajo, rojo sobre rojo
    .note = Pon cada carta sobre la inmediatamente superior, rojo sobre rojo o negro sobre negro.
how-build-any-suit = Hacia abajo, de cualquier palo
    .note = Pon cada carta sobre cualquiera inmediatamente superior.
how-lift-top-card = Una carta cada vez
    .note = Solo se puede jugar la carta de encima de cada columna.
how-lift-run = Las escaleras se mueven juntas
    .note = Lleva una escalera entera o solo su final. La carta oculta que dejes libre se destapa.
how-lift-any = Se mueve cualquier carta boca arriba
    .note = Todo lo que tenga encima va con ella, esté en orden o no. La carta oculta que dejes libre se destapa.
how-lift-card-by-card = Con más sitio mueves más
    .note = Las escaleras se mueven juntas: una carta, más una por cada celda libre. Cada otra columna vacía que admita cualquier carta lo duplica.
how-empty-any = Cualquier carta llena un hueco
    .note = En una columna vacía puede ir cualquier carta, junto con las que puedan moverse con ella.
how-empty-reserve = La reserva llena los huecos
    .note = Una columna vacía recibe sola la carta de encima de la reserva. Cuando la reserva se acaba, puede ir cualquier carta.
how-empty-nothing = Los huecos quedan vacíos
    .note = En una columna vacía no puede ir ninguna carta.
how-neighbours = Una más o una menos
    .note = Juega al montón una carta de cualquier palo si vale una más o una menos que la de encima. El rey y el as no son vecinos.
how-neighbours-round-the-corner = Una más o una menos
    .note = Juega al montón una carta de cualquier palo si vale una más o una menos que la de encima. El rey y el as también son vecinos.
how-pairs = Forma parejas de 13
    .note = Dos cartas salen juntas si suman 13. El as vale 1, la jota 11 y la reina 12. El rey sale solo.
how-covers = Solo juegan las cartas libres
    .note = Una carta queda libre cuando ninguna otra la tapa. Si estaba oculta, entonces se destapa.
how-cells = Guarda cartas en las celdas
    .note = Cada celda guarda una carta cualquiera hasta que la necesites. Deja libres todas las que puedas.
how-reserve = Gasta la reserva
    .note = La carta de encima de la reserva siempre se puede jugar. No se puede poner nada sobre ella.
how-draw = Roba si te atascas
    .note = Haz clic en el montón boca abajo, el mazo, para pasar cartas al descarte. Puedes jugar la de encima.
how-drawtoplayon = Roba si te atascas
    .note = Haz clic en el montón boca abajo, el mazo, para tener una carta nueva sobre la que jugar.
how-drawfaceup = Hay dos cartas más en juego
    .note = Puedes usar la carta de encima del mazo y la del descarte. «Robar» pasa la del mazo al descarte.
how-deal = Reparte si te atascas
    .note = Haz clic en el montón boca abajo, el mazo, para repartir una carta a cada columna desde la izquierda, hasta donde alcancen.
how-gives-back = Una carta puede volver a bajar.
how-draws-three = Cada vez se roban tres cartas.
how-passes-unlimited = Cuando se acabe el mazo, haz clic en su hueco para dar otra vuelta.
how-passes-limited =
    { $count ->
        [one] Solo se da una vuelta al mazo.
       *[other] Puedes dar { $count } vueltas al mazo.
    }
how-empty-king = Los reyes llenan los huecos
    .note = En una columna vacía solo puede ir un rey, junto con las cartas que lleve encima.
how-lift-run-in-suit = Solo un palo se mueve junto
    .note = Una escalera solo se mueve entera si todas sus cartas son del mismo palo. Las que no pueden acompañarla se ven sombreadas.
how-dealtofullcolumns = Reparte si te atascas
    .note = Haz clic en el montón boca abajo, el mazo, para repartir una carta a cada columna. Antes, llena las columnas vacías.
help-pointer-klondike = Haz clic en el mazo para robar. Con un clic derecho, o dos toques en la mesa, suben todas las cartas que ya no hacen falta en las columnas.
help-pointer-freecell = Mantén pulsada una carta tapada para verla entera. Las cartas que ya no hacen falta en las columnas suben solas, salvo que lo desactives en Ajustes.
help-pointer-spider = Al hacer clic en una carta, va sobre su propio palo si puede; si no, sobre otro palo, y si no, a una columna vacía. Apunta a una columna muy larga para desplegarla.
help-pointer-building = Mantén pulsada una carta tapada para verla entera. Apunta a una columna muy larga para desplegarla.
help-pointer-clearing = Cada carta solo tiene un sitio al que ir, así que nunca hay que elegir destino.
help-pointer-pairs = Haz clic en una carta y luego en su pareja, o arrastra una sobre la otra. El rey sale con un clic. Haz clic dos veces en la carta del mazo para robarla.
help-typing-klondike = Para teclear una jugada, pulsa la tecla del sitio donde está la carta y luego la de su destino. «{ $from } { $to }» mueve de la tercera columna a la quinta, «{ $waste } { $up }» del descarte a una base, y «{ $up } { $to }» vuelve a bajar una carta.
help-typing-freecell = Para teclear una jugada, pulsa la tecla del sitio donde está la carta y luego la de su destino. «{ $from } { $to }» mueve de la tercera columna a la quinta, «{ $from } { $waste }» a una celda libre, «{ $waste } { $to }» de las celdas a la quinta columna y «{ $from } { $up }» a una base.
help-typing-spider = Para teclear una jugada, pulsa la tecla del sitio donde está la carta y luego la de su destino. «{ $from } { $to }» mueve de la tercera columna a la quinta. La décima columna es el 0, y «{ $draw }» reparte una fila nueva.
help-typing-building = Para teclear una jugada, pulsa la tecla del sitio donde está la carta y luego la de su destino. «{ $from } { $to }» mueve de la tercera columna a la quinta. «{ $waste }» nombra el descarte, la reserva o las celdas, «{ $up }» las bases, y «{ $draw }» usa el mazo.
help-typing-clearing = Un dígito juega al instante: «{ $from }» juega del tercer montón o, si las cartas se tapan entre sí, la tercera carta libre desde la izquierda. «{ $draw }» roba, y «{ $up }» ofrece las cartas que encajan.
help-typing-pairs = Los dígitos nombran las cartas libres desde la izquierda. «{ $from } { $to }» empareja la tercera con la quinta, «{ $from } { $waste }» con la carta del mazo o del descarte, y «{ $waste } { $waste }» esas dos. «{ $waste } { $up }» retira de ahí un rey, y «{ $draw }» roba.
help-no-score = En { $game } no hay puntos. Juega por la victoria, por tu mejor tiempo o por igualar el par: el menor número de jugadas que encuentra el asesor.
help-score-spider = Empiezas con 500 puntos. Cada jugada o fila repartida cuesta 1, y cada palo completo te da 100.
points-start = Empiezas con: { $points }.
points-move = Cada jugada: { $points }.
points-home = Cada carta, pareja o palo que sale: { $points }.
points-back = Volver a bajar una carta: { $points }.
points-from-waste = Una carta del descarte a una columna: { $points }.
points-turn-up = Destapar una carta oculta: { $points }.
points-turn-over = Dar otra vuelta al mazo: { $points }.
points-streak = Cada carta seguida sin robar: { $points }, y así sucesivamente.
points-rows = Despejar cada fila, desde abajo: { $points }.
points-peaks = Despejar cada cima, una tras otra: { $points }.
points-timed = Con el reloj a la vista pierdes 2 puntos cada 10 segundos, pero ganar rápido da una bonificación.
help-mouse = Ratón y pantalla táctil
help-click-single = Arrastra las cartas o haz clic en una para enviarla al mejor sitio.
help-click-double = Arrastra las cartas o haz doble clic en una para enviarla al mejor sitio.
help-click-select = Arrastra las cartas o haz clic en una y luego en su destino.
help-keys = Teclas
help-cursor = También puedes moverte con las flechas. Intro toma y suelta las cartas. Púlsala dos veces sobre la misma carta para enviarla al mejor sitio.
help-coach = El asesor ve las cartas boca abajo. Si ha encontrado una forma de ganar, sus pistas te llevan hasta ella, y solo da una partida por perdida cuando está seguro. Pedir una pista, preguntar si aún puedes ganar y rebobinar cuentan como ayuda, y en Estadísticas puedes ver solo tus victorias sin ayuda. Si el asesor termina una partida por ti, cuenta como no ganada.
help-score-klondike = Con la puntuación Estándar, ganas 10 puntos por subir una carta a una base, 5 por pasar una del descarte a una columna y 5 por destapar una. Volver a bajar una carta cuesta 15. Cada nueva vuelta al mazo cuesta 100 en Robar 1, y 20 a partir de la cuarta en Robar 3. Con el reloj a la vista pierdes 2 puntos cada 10 segundos, pero ganar te da una bonificación por rapidez.
help-vegas = Con la puntuación Vegas, pagas 52 $ de dinero ficticio por la baraja y ganas 5 $ por cada carta en una base. Puedes dar una vuelta al mazo en Robar 1 y tres en Robar 3.
action-draw = Robar o repartir
action-sendup = Subir cartas seguras
action-undo = Deshacer
action-redo = Rehacer
action-hint = Pista
action-why = ¿Por qué esta pista?
action-verdict = ¿Aún se puede ganar?
action-lightnext = Resaltar las próximas cartas
action-modes = Inicio
action-escape = Inicio o atrás
action-copy = Copiar esta partida
action-paste = Pegar una partida
action-newgame = Nueva partida
action-stats = Estadísticas
action-achievements = Logros
action-looks = Diseños
action-players = Jugadores
action-settings = Ajustes
action-help = Reglas y teclas
action-mute = Activar o quitar el sonido
action-fullscreen = Pantalla completa
action-quit = Salir
action-waste = Elegir el descarte o las celdas
action-foundations = Elegir las bases
action-column = Elegir la columna { $number }
action-cursor = Mover el cursor
action-confirm = Tomar o soltar
action-readcolumn = Leer la columna { $number }
action-readwaste = Leer el mazo o las celdas
action-readfoundations = Leer las bases
action-readscore = Leer los puntos
action-readmoves = Leer las jugadas posibles

## Changing keys

keys-title = Teclas
keys-about = Elige una acción y pulsa la tecla que quieras para ella. Esc, Intro, Espacio, Tab y las flechas no se pueden cambiar.
keys-press = Pulsa la tecla que quieras usar. Puedes combinarla con { $command }.
keys-reset = Restablecer teclas
keys-taken = { $key } ya se usa para «{ $action }».
keys-no-key = El juego no puede usar «{ $key }» como tecla.
keys-no-action = No hay ninguna acción llamada «{ $name }».
keys-ignored = Se ha omitido una de tus teclas de settings.json. { $problem }

## A win

won-title = ¡Has ganado!
won-best = Nuevo récord
won-badges =
    { $count ->
        [one] Nueva insignia
       *[other] Nuevas insignias
    }
won-bonus = Tu puntuación incluye una bonificación de { $points } por rapidez.
won-repeat = Ya habías ganado este reparto. Cuenta igualmente como victoria, pero no para XP, récords, objetivos ni tu racha.
won-trivial = Estas reglas piden tan poco que ganar no da XP.
same-deal = Repetir
back-to-classic = Volver a Clásico
best-streak = ¡{ $count } victorias seguidas, tu mejor racha hasta ahora!
level-up = ¡Has llegado al nivel { $number }!
level-up-look = ¡Has llegado al nivel { $number } y tienes un diseño nuevo por estrenar!
xp = +{ $count } XP
xp-win = Victoria
xp-speed = Rapidez
xp-draw-three = Robar 3
xp-suits = Varios palos
xp-no-undo = Sin deshacer
xp-goal = Objetivo semanal

## Settings

settings-title = Ajustes
setting-next-deal = Los cambios se aplican a partir de tu próximo reparto.
setting-smaller = Hacerlo todo más pequeño
setting-larger = Hacerlo todo más grande
settings-rules = Reglas
settings-play = Juego
settings-coach = Asesor
settings-display = Pantalla
settings-sound = Sonido
setting-click = Jugar una carta con
    .note = Siempre puedes arrastrarla.
click-single = Un clic
click-double = Doble clic
click-select = Elegir y colocar
setting-auto-safe = Subir las cartas seguras en { $game }
    .note = Las cartas que ya no hacen falta en las columnas suben solas a las bases.
setting-light-next = Resaltar las próximas cartas en { $game }
    .note = Así ves enseguida las cuatro cartas que necesitan las bases.
setting-auto-finish = Terminar la partida por mí
    .note = Cuando la victoria es segura, las últimas cartas suben solas.
setting-winnable = Solo repartos con solución
    .note = Desactívalo si prefieres repartos totalmente al azar, que no siempre se pueden ganar.
setting-winnable-vegas = También en Vegas
    .note = En Vegas se suele repartir al azar.
setting-verdict = Mostrar siempre si aún puedo ganar
    .note = La respuesta se queda en la barra superior mientras juegas. Cuenta como ayuda.
setting-guard = Avisarme si una jugada me hace perder
    .note = El asesor te lo dice al momento y te ofrece deshacerla. Cuenta como ayuda.
setting-never-peek = Pistas sin mirar cartas ocultas
    .note = Las pistas solo usan las cartas que has visto, así que no siempre llevan a la victoria.
setting-clock = Mostrar el reloj
    .note = El tiempo solo influye en tus puntos si el reloj está a la vista al empezar la partida.
setting-score = Mostrar los puntos
setting-speed = Animación
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Ninguna
setting-sound = Activar sonidos
setting-volume = Volumen
settings-access = Accesibilidad
setting-language = Idioma
language-system = Sistema
setting-scale = Tamaño de la interfaz
setting-contrast = Contraste alto
setting-motion = Reducir el movimiento
    .note = Las cartas y las pantallas cambian al instante, y las victorias no llevan celebración.
setting-left-handed = Modo para zurdos
    .note = El mazo y las bases cambian de lado.
setting-keys = Cambiar teclas…
setting-looks = Elegir cartas y mesa…

## Looks

looks-title = Diseños
looks-deck = Baraja
looks-back = Reverso
looks-table = Mesa
looks-celebration = Victoria
looks-next = Lo próximo: { $name }, en el nivel { $number }
looks-locked = { $name } se desbloquea en el nivel { $number }
setting-english-courts = J, Q y K en las figuras
picture-open = Usar una imagen mía…
picture-title = Tu propia imagen
picture-file = Imagen
    .note = Un archivo PNG o JPEG. El juego guarda una copia recortada.
picture-use = Usar esta imagen
picture-error-nopath = Elige una imagen o escribe su ruta.
picture-error-toolarge = Esa imagen es demasiado grande. Elige una de hasta { $bytes } MB y { $pixels } megapíxeles.
picture-error-notapicture = No es una imagen PNG o JPEG, o está dañada.
picture-error-disk = No se pudo copiar la imagen: { $cause }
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
back-hive = Colmena
back-koi = Koi
back-aurora = Aurora
back-peacock = Pavo real
back-cathedral = Catedral
back-moth = Polilla
back-phoenix = Fénix
back-own = Tuyo
table-felt = Fieltro
table-midnight = Medianoche
table-slate = Pizarra
table-claret = Burdeos
table-walnut = Nogal
table-leather = Cuero
table-lagoon = Laguna
table-damask = Damasco
table-marble = Mármol
table-nebula = Nebulosa
table-own = Tuya
celebration-surprise = Sorpresa
celebration-cascade = Cascada
celebration-wheel = Rueda
celebration-fireworks = Fuegos
celebration-heart = Corazón
celebration-wave = Ola
celebration-fountain = Fuente
celebration-spiral = Espiral
celebration-rain = Lluvia

## Statistics

stats-title = Estadísticas
stats-by-game = Por juego
stats-together = En total
stats-won-of = { $won } de { $played } ganadas
stats-any-mode = Todos los modos
stats-any-draw = 1 o 3
stats-any-suits = 1, 2 o 4
stats-mode = Modo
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
reviews-title = Qué tal juegas
habits-title = Los hábitos que más te cuestan
habits-none = Ninguno por ahora.
habit-times =
    { $count ->
        [one] una vez
       *[other] { $count } veces
    }
losses-foreseeable = Evitable
losses-bad-luck = Mala suerte
losses-never-winnable = Sin solución
losses-still-winnable = Dejada pronto
losses-pending = Partidas por revisar: { $number }.
losses-undecided = Partidas que el asesor no supo resolver: { $number }.
losses-latest = Abarca tus últimas { $number } partidas.
plot-accuracy = Tu precisión, partida a partida
review-usually = Suele ser { $share }
stats-rung = Peldaño
stats-best-days = Más días seguidos
stats-best-run = Mejor ronda
stats-none = Aún nada
stats-empty = Aún no hay partidas. Cada una aparecerá aquí cuando la ganes o la abandones.
stats-recent = Partidas recientes
stats-history = Todas las partidas…
history-title = Todas las partidas
history-loading = Cargando tus partidas: { $number } %
history-unreadable = Ahora mismo no se pueden leer tus partidas anteriores. Siguen intactas, y el juego lo seguirá intentando.
history-page = Página { $number } de { $last }
history-newer = Anterior
history-older = Siguiente
history-oldest = Última
stats-reset = Borrar estadísticas…
stats-export = Exportar…
export-title = Exportar tus partidas
export-about = Todas las partidas terminadas se guardan en un archivo CSV nuevo, que abre cualquier hoja de cálculo.
export-folder = Carpeta
export-save = Exportar
export-failed = No se pudieron exportar las partidas. { $cause }
export-exists = { $path } ya existe. Elige otro nombre o una carpeta.
export-done =
    { $count ->
        [one] Hay 1 partida en este archivo:
       *[other] Hay { $count } partidas en este archivo:
    }
plot-winrate = Tu % de victorias reciente
plot-wintimes = Cuánto tardaste en ganar
plot-rate-at = En la partida { $count }, ganabas el { $rate } %.
plot-wins-from =
    { $count ->
        [one] Una victoria te llevó { $time } o hasta 30 segundos más.
       *[other] { $count } victorias te llevaron { $time } o hasta 30 segundos más.
    }
plot-wins-beyond =
    { $count ->
        [one] Una victoria te llevó { $time } o más.
       *[other] { $count } victorias te llevaron { $time } o más.
    }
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
shelf-milestones = Klondike: hitos
shelf-skill = Klondike: habilidad
shelf-modes = Klondike: modos
shelf-shared = Todos los juegos
shelf-secrets = Klondike: secretos
measure-games = { $done } de { $target } partidas jugadas
measure-wins = { $done } de { $target } partidas ganadas
measure-streak = Tu récord: { $done } de { $target } victorias seguidas
measure-drawthreewins = { $done } de { $target } victorias en Robar 3
measure-score = { $done } de { $target } puntos en victorias
measure-level = Nivel { $done } de { $target }
measure-dailystreak = Tu récord: { $done } de { $target } días seguidos
measure-zenwins = { $done } de { $target } victorias en Zen
measure-bestrun = Tu récord: { $done } de { $target } victorias en una ronda
measure-rung = Peldaño más alto superado: { $done } de { $target }
measure-dealsinaday = Tu mejor marca: { $done } de { $target } repartos en un día
measure-gameswon = { $done } de { $target } juegos distintos ganados
measure-puzzlessolved = { $done } de { $target } problemas resueltos
measure-puzzlestreak = Tu récord: { $done } de { $target } en una racha
measure-mistakesputright = { $done } de { $target } errores corregidos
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
goal-drawonewins = Gana { $count } partidas que no sean de robar tres
goal-drawthreewins =
    { $count ->
        [one] Gana una partida de robar tres, Spider con 2 o 4 palos u otro juego en Difícil o Experto
       *[other] Gana { $count } partidas de robar tres, Spider con 2 o 4 palos u otro juego en Difícil o Experto
    }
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
    .note = Gana una partida de Klondike.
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
    .note = Cumple los tres objetivos de una misma semana.
achievement-brisk = A buen paso
    .note = Gana en menos de tres minutos.
achievement-lightning = Relámpago
    .note = Gana en menos de 90 segundos.
achievement-noregrets = Sin mirar atrás
    .note = Gana sin deshacer ninguna jugada.
achievement-onepass = A la primera
    .note = Gana sin dar una segunda vuelta al mazo.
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
    .note = Gana un reparto diario de cada uno de 7 días seguidos.
achievement-fullmoon = Luna llena
    .note = Gana un reparto diario de cada uno de 30 días seguidos.
achievement-stillwater = Agua mansa
    .note = Gana una partida de Klondike en Zen.
achievement-stonegarden = Jardín de piedras
    .note = Gana 25 partidas de Klondike en Zen.
achievement-againsttheclock = Contra el reloj
    .note = Gana 2 partidas de Klondike en una contrarreloj.
achievement-whirlwind = Torbellino
    .note = Gana 5 partidas de Klondike en una contrarreloj.
achievement-foothold = Con buen pie
    .note = Supera el peldaño 5 del desafío de Klondike.
achievement-highclimber = En las alturas
    .note = Supera el peldaño 25 del desafío de Klondike.
achievement-summit = Cumbre
    .note = Supera el último peldaño del desafío de Klondike.
achievement-nightowl = Ave nocturna
    .note = Gana entre la medianoche y las cuatro de la madrugada.
achievement-comeback = Remontada
    .note = Gana tras cinco derrotas seguidas.
achievement-timetraveller = Viaje en el tiempo
    .note = Gana una partida deshaciendo 25 jugadas o más.
achievement-fouraces = Póquer de ases
    .note = Gana subiendo los cuatro ases antes que ninguna otra carta.
achievement-openbook = Libro abierto
    .note = Gana una partida de FreeCell.
achievement-cellkeeper = Guardián de celdas
    .note = Gana 25 partidas de FreeCell.
achievement-locksmith = Cerrajero
    .note = Gana 100 partidas de FreeCell.
achievement-unbroken = Imbatible
    .note = Gana 10 partidas seguidas de FreeCell.
achievement-roomtospare = Sitio de sobra
    .note = Gana en FreeCell sin usar nunca más de dos celdas a la vez.
achievement-convoy = Caravana
    .note = Gana en FreeCell tras mover ocho cartas o más de una vez.
achievement-masterkey = Llave maestra
    .note = Gana una partida de FreeCell en Experto sin ayuda.
achievement-topfloor = Último piso
    .note = Supera el último peldaño del desafío de FreeCell.
achievement-firstthread = Primer hilo
    .note = Gana una partida de Spider.
achievement-twotone = Bicolor
    .note = Gana en Spider con dos palos.
achievement-fullweb = Toda la telaraña
    .note = Gana en Spider con cuatro palos.
achievement-weaver = Tejedor
    .note = Gana 25 partidas de Spider.
achievement-earlycatch = Presa temprana
    .note = Gana en Spider tras completar un palo con tres filas aún por repartir.
achievement-tightweave = Hilando fino
    .note = Gana en Spider con 1180 puntos o más.
achievement-steadyspinner = Sin perder el hilo
    .note = Gana en Spider con dos o cuatro palos, sin deshacer y sin ayuda.
achievement-topoftheweb = En lo alto de la red
    .note = Supera el último peldaño del desafío de Spider.
achievement-firststone = Primera piedra
    .note = Gana una partida de Pirámide.
achievement-stonemason = Cantero
    .note = Gana 25 partidas de Pirámide.
achievement-pharaoh = Faraón
    .note = Gana 100 partidas de Pirámide.
achievement-onesitting = De una sentada
    .note = Gana en Pirámide sin dar la vuelta al descarte.
achievement-cleansweep = Mesa limpia
    .note = Gana en Pirámide sin dejar cartas en el mazo ni en el descarte.
achievement-sphinx = Esfinge
    .note = Gana en Pirámide en Experto sin ayuda.
achievement-capstone = Cúspide
    .note = Gana el último peldaño del desafío de Pirámide.
achievement-basecamp = Campo base
    .note = Gana una partida de TriPeaks.
achievement-mountaineer = Montañero
    .note = Gana 25 partidas de TriPeaks.
achievement-ridgerunner = Por la cresta
    .note = Gana en TriPeaks tras una racha de 12 cartas.
achievement-avalanche = Avalancha
    .note = Gana en TriPeaks tras una racha de 18 cartas.
achievement-lightpack = Ligero de equipaje
    .note = Gana en TriPeaks con 8 cartas o más en el mazo.
achievement-thinair = Aire enrarecido
    .note = Gana en TriPeaks en Experto sin ayuda.
achievement-threeflags = Tres banderas
    .note = Gana el último peldaño del desafío de TriPeaks.
achievement-fullhouse = Pleno
    .note = Gana los cinco repartos de un día.
achievement-sampler = Degustación
    .note = Gana 5 juegos distintos.
achievement-globetrotter = Trotamundos
    .note = Gana 10 juegos distintos.
achievement-polymath = Polímata
    .note = Gana los 17 juegos.
achievement-eureka = Eureka
    .note = Resuelve un problema.
achievement-puzzler = Mente aguda
    .note = Resuelve 100 problemas.
achievement-wildfire = En llamas
    .note = Resuelve 10 problemas en una racha.
achievement-lessonlearned = Lección aprendida
    .note = Corrige 5 errores tuyos.
achievement-graduate = Graduación
    .note = Gana todas las estrellas del curso de un juego.

## Saving

notice-no-folder = Este sistema no tiene carpeta de datos, así que tus partidas no se guardarán. Para elegir una, inicia el juego con --data-dir.
notice-cannot-save = El juego no puede guardar en { $path }: { $cause }.
notice-no-answer = El disco tarda demasiado en responder.
notice-saving-stopped = Lo sentimos, un fallo impide que el juego guarde ({ $cause }). Volverá a guardar la próxima vez que lo abras.
notice-saving-again = Ya se puede guardar de nuevo y todo está al día.
notice-unreadable = Ahora mismo no se puede leer { $file }: { $cause }. El juego lo dejará intacto y lo seguirá intentando. Lo que hagas mientras tanto se conserva.
notice-recovered = Tus partidas guardadas han vuelto. Las que no están en la mesa te esperan en Inicio.
notice-damaged = No se ha podido leer { $file } ({ $cause }), así que se ha guardado aparte como { $kept }.
notice-newer = { $file } es de una versión más reciente del juego, así que se ha guardado aparte como { $kept }.
notice-comments = { $file } se ha vuelto a guardar sin sus comentarios. Aún los tienes en { $kept }.
notice-unknown-games = { $file } cuenta partidas que no están en tu historial, así que se ha guardado aparte como { $kept }.
notice-damaged-history =
    { $count ->
        [one] Una línea de tu historial está dañada. El juego la omite, pero la deja en el archivo.
       *[other] { $count } líneas de tu historial están dañadas. El juego las omite, pero las deja en el archivo.
    }
notice-bad-setting = «{ $key }» tiene en settings.json un valor que el juego no puede usar, así que se ha omitido. Puede ser: { $allowed }.
notice-unknown-setting = «{ $key }» en settings.json no es un ajuste, así que se ha omitido. ¿Querías decir «{ $nearest }»?
notice-bad-keys = Se ha omitido «keys» en settings.json. Escríbelo como { $example }, con hasta { $most } acciones y hasta { $length } caracteres por nombre o tecla.
notice-bad-line = No se ha podido leer la línea { $cause } de { $file }. Revisa las comillas, los dos puntos y las llaves. Tus demás ajustes siguen valiendo, y el archivo anterior se conserva como { $kept }.
notice-copy-joined = Las partidas de { $file } se han añadido a tu historial.
notice-two-players = En { $file } figura otro jugador, así que no se han añadido las copias en conflicto de la carpeta de datos. Si los dos jugadores eres tú, borra ese archivo.
notice-imported =
    { $count ->
        [one] Se han importado tus estadísticas de una partida.
       *[other] Se han importado tus estadísticas de { $count } partidas.
    }
won-elsewhere = Ya has ganado esta partida en otro dispositivo.
sign-unsaved = Sin guardar
sign-stopped = Algo se ha detenido
sign-synced = Sincronizado
sign-sync-waits = Sin sincronizar. El juego sigue intentándolo.
sign-sync-partial = No todo está sincronizado. Haz clic para ver por qué.
sign-sync-asks = La sincronización espera tu respuesta
sign-sync-stopped = La sincronización se ha detenido. Haz clic para ver por qué.
trouble-unsaved = Tus últimas jugadas no están guardadas
    .note = Puedes seguir jugando. No se pierde nada mientras el juego siga abierto, y guardará en cuanto pueda.
trouble-quitting = ¿Salir sin guardar?
    .note = Si sales ahora, podrías perder tus últimas partidas. Puedes liberar espacio o resolver el problema y reintentarlo, o guardarlas en otra carpeta.
trouble-over = Todo está guardado
    .note = El juego guarda sin problemas y todo está al día.
trouble-stopped = Una parte del juego se ha detenido
    .note = Tus partidas están guardadas. Cierra el juego y vuelve a abrirlo para que todo funcione.
trouble-stopped-job = Esto ha dejado de funcionar: { $job } ({ $cause }).
trouble-tried = Sigue sin funcionar tras { $count } intentos.
trouble-again = Reintentar
trouble-elsewhere = Guardar en otro lugar…
trouble-quit = Salir igualmente
job-sync = la sincronización
job-coach = el asesor
job-review = el repaso de partidas
job-puzzles = los problemas
job-dealer = la búsqueda de repartos con solución
job-pictures = el dibujo de las cartas
job-sound = el sonido
job-timer = el temporizador que actualiza la ventana
job-screenreader = el enlace con el lector de pantalla
job-secondcopy = traer esta ventana al frente al iniciar de nuevo
job-signals = cerrar el juego cuando lo pide el sistema
job-clipboard = pegar
job-chooser = elegir un archivo o una carpeta
job-players = cambiar de jugador
mishap-crash = Algo falló la última vez que jugaste. Hay un informe en { $path }
mishap-graphics = El controlador gráfico se detuvo y el juego se abrió de nuevo. Tu partida sigue como la dejaste.
failure-keyboard = Ferrous Solitaire no puede iniciarse: falta la biblioteca de teclado, libxkbcommon-x11.
failure-window = Ferrous Solitaire no puede iniciarse: falta una biblioteca de X11 o de Wayland.
failure-display = Ferrous Solitaire no puede iniciarse: no hay pantalla. Ábrelo desde un escritorio, donde DISPLAY o WAYLAND_DISPLAY indique una. Para ejecutarlo sin verlo, usa xvfb-run.
failure-graphics-windows = Ferrous Solitaire no puede dibujar su ventana: no funciona ningún controlador gráfico de Direct3D 12 ni de Vulkan. Tus partidas están guardadas. Instala el último controlador desde Windows Update o desde el fabricante de tu chip gráfico y reinicia el equipo.
failure-graphics-mac = Ferrous Solitaire no puede dibujar su ventana: Metal no funciona en este Mac. Tus partidas están guardadas. Instala las actualizaciones en Ajustes del Sistema, en Actualización de software, y reinicia el Mac.
failure-graphics-linux = Ferrous Solitaire no puede dibujar su ventana: no funciona ningún controlador gráfico de Vulkan. Tus partidas están guardadas. Los controladores Vulkan de Mesa funcionan incluso sin tarjeta gráfica.
failure-in-use = Ferrous Solitaire ya está abierto con las partidas de { $path }, quizá en otro equipo. Ciérralo allí y vuelve a abrirlo.
failure-crash = Ferrous Solitaire ha encontrado un error y debe cerrarse. Vuelve a abrirlo para continuar.
failure-crash-logged = Ferrous Solitaire ha encontrado un error y debe cerrarse. Vuelve a abrirlo para continuar. Hay un informe en { $path }
failure-install = Para instalar lo necesario, ejecuta esto en una terminal: { $command }
failure-details = Detalles: { $cause }
elsewhere-title = Guardar en otro lugar
    .note = El juego creará una carpeta nueva en el lugar que elijas, con todas tus partidas, tu historial y tus ajustes.
elsewhere-folder = Carpeta
    .note = Elige una en una unidad con espacio, como una memoria USB.
elsewhere-save = Guardar
elsewhere-saving = Guardando…
elsewhere-failed = Vaya, no ha funcionado. { $cause }
elsewhere-done = Guardado en una carpeta nueva
    .note = Copia los archivos de esta carpeta a la carpeta de datos habitual. O inicia el juego con --data-dir seguido de esta carpeta.

## The coach

move-draw = Robar del mazo
move-deal = Repartir una fila nueva
move-recycle = Voltear el descarte
moved-card = { $card }
moved-run = la escalera que encabeza { $card }
moved-group = el grupo que encabeza { $card }
move-up = Subir { $card }
move-onto = Poner { $cards } sobre { $onto }
move-copy-onto = Poner { $cards } de la columna { $from } sobre { $onto } de la columna { $column }
move-to-empty = Mover { $cards } a la columna vacía { $column }
move-copy-to-empty = Mover { $cards } de la columna { $from } a la columna vacía { $column }
move-to-cell = Mover { $card } a una celda
move-pair = Emparejar { $card } con { $other }
move-remove = Retirar { $card }
move-play = Jugar { $card }
move-draw-toward = Robar hasta que salga { $card }
reason-turnscard = Así destapas una carta y tienes una más con la que jugar.
reason-turnsdeepest = Así destapas una carta donde más quedan ocultas.
reason-turnslast = Así destapas la última carta oculta de la columna y ves cómo vaciarla.
reason-safetogoup = No hay riesgo: ya no hace falta en las columnas.
reason-letsgoup = Después podrás subir { $card }.
reason-buildsfoundation = Al final hay que subir todas las cartas, y es buen momento para esta.
reason-freescolumnfor = Así liberas una columna para { $cards }.
reason-freescolumn = Así liberas una columna para un rey.
reason-emptiescolumn = Así consigues una columna vacía y más sitio para mover.
reason-emptiesanother = Así tienes { $count } columnas vacías y puedes apartar más cartas para llegar a las de debajo.
reason-uncovers = Así dejas libre { $card }, para construir encima o mover esa carta más adelante.
reason-uncoversfor = Así dejas libre { $card }, donde puede ir { $other }.
reason-stepstowardturn = Te ayudará a mover { $cards } y destapar una carta.
reason-leavesroomfor = Luego podrás poner { $cards } sobre la carta que dejas libre.
reason-makesplacefor = Así haces sitio para { $cards }.
reason-offersplaceto = Así pones en juego una carta sobre la que puede ir { $card }.
reason-preparesturn = Luego podrás mover { $cards } y destapar una carta.
reason-bringswithinreach = Así saldrán otras cartas al robar y podrás alcanzar { $card }.
reason-startscolumn = El rey abre una columna nueva sobre la que construir.
reason-buildscolumn = Juega esta carta antes de que la tape la siguiente, y tendrás una más sobre la que construir.
reason-takesbackfor = Si bajas esta carta, podrás poner { $cards } encima.
reason-takesback = Vas a necesitar esta carta un rato en las columnas, para poder hacer otras jugadas.
reason-drawstoward = Sigue robando y podrás jugar { $card }.
reason-drawstogoup = Sigue robando y podrás subir { $card }.
reason-drawstoplay = Sigue robando hasta que salga { $card }, que encaja con { $other }.
reason-recyclestoward = Da otra vuelta al mazo y podrás jugar { $card }.
reason-drawsunseen = En el mazo quedan cartas que no has visto, y alguna puede darte una jugada.
reason-drawsforholder = Buscas una carta sobre la que poner { $cards }, para destapar una oculta.
reason-drawsforking = Buscas un rey para ocupar una columna vacía.
reason-waitswith = No muevas aún { $cards }. Así subirás más cartas.
reason-spider-completessuit = ¡Así completas un palo, del rey al as!
reason-spider-turnsinsuit = Ganas dos cosas: destapas una carta y formas una escalera de { $count } cartas del mismo palo.
reason-spider-turnsonownsuit = Así destapas una carta sin mezclar palos, y en esa columna dejas solo { $count } por destapar.
reason-spider-turnsoffsuit = Mezclas dos palos, pero vale la pena: destapas una carta y en esa columna dejas solo { $count } por destapar.
reason-spider-turnswithcolumn = Gastas una columna vacía, pero vale la pena para destapar una carta.
reason-spider-emptiesinsuit = Así consigues una columna vacía para maniobrar, y además una escalera más larga del mismo palo.
reason-spider-buildsinsuit = Así formas una escalera de { $count } cartas del mismo palo, que se mueve junta.
reason-spider-buildsonking = Así quedan en su sitio { $count } de las 13 cartas del palo, desde el rey.
reason-spider-changessuit = Así cambias una escalera mezclada por una de { $count } cartas del mismo palo, que sí puedes mover.
reason-spider-buildsanduncovers = Así alargas una escalera y dejas libre { $card } para construir encima enseguida.
reason-spider-buildsandfrees = Así alargas una escalera, y después podrás mover { $cards }.
reason-spider-tidiesbeforedeal = Así unes cartas de un palo antes de que las cubra la próxima fila.
reason-spider-fillsfordeal = Cada columna necesita una carta antes de repartir.
reason-spider-fillsoneof = No puedes repartir hasta que haya una carta en cada una de las { $count } columnas vacías.
reason-spider-stepstowardsuit = Te ayudará a completar un palo en { $count } jugadas, contando esta.
reason-spider-stepstowardemptycolumn = Así estás más cerca de vaciar una columna.
reason-spider-stepstowardbuilding = Te ayudará a poner { $cards } sobre su propio palo.
reason-spider-borrowscolumn = Solo tomas prestada la columna vacía. La recuperarás.
reason-spider-shiftscolumn = Así queda vacía otra columna, lista para las próximas cartas.
reason-spider-deals = Ahora mismo ninguna jugada destapa una carta ni alarga una escalera, así que necesitas cartas nuevas.
reason-spider-dealswithnomove = No se puede mover nada, así que solo avanzarás con cartas nuevas.
reason-spider-dealspast = Podrías mover { $cards }, pero prefiero que las cartas nuevas caigan sobre las columnas tal como están.
reason-freecell-freescell = Así liberas una celda para la próxima carta que te estorbe.
reason-freecell-uncoverstogoup = Así dejas libre { $card }, que después podrá subir.
reason-freecell-digsfor = Te ayudará a desenterrar { $card }, que pronto hará falta en su base.
reason-freecell-stepstowardemptycolumn = Así estás más cerca de vaciar esta columna.
reason-freecell-shortensrun = Con menos cartas encima, podrás mover { $cards } de una vez.
reason-freecell-buildsrun = Así alargas una escalera sin ocupar ninguna celda.
reason-general-playsreserve = Así reduces la reserva, donde más cuesta llegar a las cartas.
reason-general-uncoverstomove = Así dejas libre { $card }, que también podrás mover.
reason-general-putsinorder = Así ordenas más cartas, y estorban menos.
reason-general-makesroomtomove = Así despejas el camino para mover { $cards }.
reason-general-streak = Desde aquí hay a la vista una racha de { $count } cartas.
reason-general-leadsto = Después podrás llevarte también { $card }.
reason-general-uncoverstotake = Así dejas libre { $card }, que podrás llevarte enseguida.
reason-general-uncoverspartner = Así dejas libre { $card }, que hace pareja con { $other }.
reason-general-uncoversforlater = Así dejas libre { $card } para cuando salga una carta que encaje.
reason-general-addsrank = Así pones en juego { $card }, un valor que aún no tienes, y encajarán más cartas.
reason-general-pickstoturn = Llévate esta carta y no { $card }, porque destapa más.
reason-general-pickstouncover = Así dejas libre { $card }, cosa que no lograrías con { $other }.
reason-general-savesforpartner = Guarda { $card } para { $other }, que aún no está libre.
reason-general-savesforneighbour = No te lleves aún { $card }: puede enlazar con { $other }, que todavía no está libre.
reason-general-keepsforstreak = Llevarte ahora { $card } no conduce a nada. Roba, y guarda esa carta para una racha más larga.
reason-general-savesforlater = Podrías llevarte { $card }, pero yo robaría y guardaría esa carta para otra que salga después.
reason-general-drawsforpartner = No hay ninguna pareja. Buscas una carta que encaje con { $card }.
reason-general-drawsforstreak = Nada encaja sobre { $card }, así que necesitas otra carta para empezar una racha.
reason-general-kingalone = El rey sale solo, así que no te cuesta ninguna otra carta.
reason-general-nearsturn = Así estás más cerca de destapar una carta.
reason-general-nearscard = Así queda menos sobre { $card }, que entrará antes en juego.
reason-general-clearspeak = ¡Así despejas un pico entero!
reason-general-wins = ¡Así lo despejas todo y ganas la partida!
reason-general-clearscard = Esta carta también hay que retirarla, y puede que no haya otra ocasión.
reason-general-thinsstock = Así estorban menos cartas en el mazo y el descarte.
principle-hiddencards = Cada carta que destapas puede abrir jugadas nuevas, y eso suele ser lo que más vale. Cartas boca abajo: { $count }.
principle-deepestfirst = El montón más hondo es el que más tarda en abrirse, así que conviene empezar pronto con él.
principle-safecards = Solo conviene dejar abajo una carta mientras otra menor la necesite de apoyo. Después, solo estorba.
principle-goingup = Una carta que sube deja de estorbar, pero ya no sirve de apoyo en las columnas. Aquí creo que compensa.
principle-buriedcards = Las bases se forman en orden, así que una carta enterrada frena todo el resto de su palo.
principle-emptycolumns = Una columna vacía admite cualquier carta, y te permite escarbar y poner orden.
principle-kingcolumns = Solo un rey puede ocupar una columna vacía, y un rey no encaja sobre ninguna carta: se necesitan mutuamente.
principle-places = Una carta sigue atascada hasta que hay sitio para ella. Mira qué necesita cada una y ve a por ello.
principle-order = Las cartas ordenadas no se bloquean entre sí: cuantas más ordenes, menos queda por desenredar.
principle-freecells = Cada celda libre sirve para apartar una carta, así que deja libres todas las que puedas. Celdas libres: { $count }.
principle-runsinsuit = Solo se mueve junta una escalera del mismo palo. Cuanto más larga, más cartas mueves con un solo hueco.
principle-wholesuits = Un palo completo sale de la mesa, y el sitio que deja facilita el resto.
principle-deals = Las cartas nuevas caen sobre tus columnas, así que importa cómo las dejas. Cartas por repartir: { $count }.
principle-freedraws = Robar no cambia nada en las columnas, y puedes dar otra vuelta al mazo, aunque quizá cueste puntos.
principle-limiteddraws = No puedes robar sin límite, así que busca antes una jugada útil. Cartas en el mazo: { $count }.
principle-wastecards = Una carta del descarte solo está a mano mientras queda arriba. Volver a por ella puede costar toda una vuelta, si te queda alguna.
principle-drawthree = Al robar de tres en tres solo puedes jugar una de cada tres cartas. Si sacas una, se desplazan todas las siguientes.
principle-takingback = Una carta en la base no se ha ido para siempre. Puede bajar para sostener otra que no tenga adónde ir.
principle-reserve = La reserva solo da una carta cada vez, y la que necesitas puede estar al fondo, así que empieza pronto.
principle-vegas = En Vegas cobras por las cartas que estén arriba al final, así que puede convenir retener una para subir más después.
principle-streaks = Cada carta que te llevas decide cuál puede seguir, así que mira unas cuantas por delante antes de empezar.
principle-equalcards = Dos cartas del mismo valor sirven ahora para lo mismo, así que elige según lo que tengan debajo.
principle-partners = Cada carta solo encaja con unas pocas, y cada una de ellas solo se puede usar una vez.
principle-cardsinplay = Cuantas más cartas tengas a mano, más probable es que tengas otra jugada.
principle-clearing = Solo ganas si retiras todas las cartas del tablero. Cartas por retirar: { $count }.
coach-name = Asesor
coach-says = Asesor: { $words }
welcome-first = ¡Hola! Tu partida de { $game } está lista.
welcome-game = ¿Tu primera vez con { $game }?
welcome-offer = Empieza cuando quieras, o deja que te guíe en las primeras jugadas de una partida de práctica.
welcome-rules = Puedes empezar ya o echar antes un vistazo a las reglas.
guide-offer = Como mejor se aprende es jugando. Puedo guiarte en las primeras jugadas de una partida de práctica mientras la tuya espera.
guide-start = Enséñame
guide-stop = Dejar la lección
guide-step = { $number } de { $last }: { $move }.
guide-done = ¡Y eso es todo!
    .note = Termina esta partida si quieres, y pídeme una pista cuando la necesites.
tip-stuck = ¿No sabes qué hacer?
    .note = Pídeme una pista cuando quieras y te mostraré una buena jugada y su porqué.
guide-real-game = Jugar de verdad
verdict-look = Ver las cartas
vegas-profit = ¡Has ganado a la banca!
vegas-over = Se acabó la mano
figure-home = Cartas arriba
figure-cleared = Cartas retiradas
figure-suits = Palos completos
hint-another = Otra idea
hint-why = ¿Por qué?
hint-no-other = Es la única idea que tengo aquí.
hint-none = No tengo ninguna jugada que sugerirte.
    .note = Ninguna de las que veo te ayudaría.
hint-no-way = No veo cómo seguir.
    .note = Incluso con lo mejor que encuentro, pronto se acaban las jugadas.
hint-trap = «{ $move }» parece buena idea, pero es una trampa: después ya no podrás ganar.
hint-trap-draw = Robar ahora parece inofensivo, pero es una trampa: después ya no podrás ganar.
hint-then-watch = Es solo una vista previa de cómo seguiría yo.
guard-lost =
    { $count ->
        [one] Vaya, esa jugada te ha costado la victoria.
       *[other] Vaya, la victoria se escapó hace { $count } jugadas.
    }
guard-undo = Deshacerla
guard-move = Tras «{ $move }» ya no hay forma de ganar.
losing-move = Aquí se torció la partida: «{ $move }».
verdict-thinking = Pensando…
    .note = Esta tiene su dificultad. Sigue jugando si quieres mientras pienso.
verdict-winnable = ¡Aún puedes ganar!
    .note = Mis pistas te llevarán a la victoria. O elige «Mostrar» y la termino por ti, pero entonces contará como no ganada.
verdict-unknown = Todavía no lo sé
    .note = No he encontrado una forma de ganar, pero tampoco puedo descartarla. Vuelve a preguntarme dentro de unas jugadas.
verdict-unwinnable = Esta partida no tiene solución
    .note = Aún tienes jugadas, pero me temo que ninguna lleva a la victoria.
verdict-dead-end = No quedan jugadas útiles
    .note = Me temo que nada de lo que hagas ahora hará avanzar esta partida.
verdict-no-moves = No quedan jugadas
stuck-review = Ver qué salió mal
stuck-stock = He repasado el mazo y nada en él te permite avanzar.
stuck-columns = Me temo que ningún movimiento te permite avanzar.
verdict-played-out = Así se gana
    .note = He terminado esta partida por ti, así que cuenta como no ganada.
verdict-show = Mostrar
verdict-play = Seguir
verdict-rewind = Rebobinar
verdict-review = ¿Qué falló?
verdict-restart = Reiniciar
rewind-looking = Estoy buscando el último momento en que aún podías ganar…
rewind-moves =
    { $count ->
        [one] Hace una jugada aún podías ganar.
       *[other] Hace { $count } jugadas aún podías ganar.
    }
rewind-proven =
    { $count ->
        [one] Lo que sí sé es que hace una jugada podías ganar.
       *[other] Lo que sí sé es que hace { $count } jugadas podías ganar.
    }
rewind-neverwinnable = Nadie habría podido ganar este reparto.
rewind-unknown = No he encontrado ningún momento anterior en que pudieras ganar.
rewound = Desde aquí aún puedes ganar.
showing = Mira cómo se gana. Haz clic en cualquier sitio para parar.

## Sync

sync-title = Sincronización
sync-about = Mantén tus partidas iguales en todos tus dispositivos, con un servidor tuyo o de alguien de confianza. Si no tienes servidor, elige Carpeta compartida. Es opcional.
sync-way = Cómo sincronizar
sync-server = Servidor
sync-folder = Carpeta compartida
sync-folder-about = Elige una carpeta que compartan todos tus dispositivos, por ejemplo en Syncthing, Dropbox o iCloud, o en una unidad de red. No necesitas cuenta. Cada jugador necesita su propia carpeta.
sync-folder-path = Carpeta
sync-folder-use = Usar esta carpeta
sync-folder-stop = Dejar de usarla
sync-folder-others = En cada uno de tus otros dispositivos, elige la misma carpeta.
sync-folderchosen = Tus partidas ya se sincronizan con la carpeta compartida.
sync-folderstopped = Ya no se usa la carpeta compartida. Sus archivos y tus partidas se conservan.
sync-show-password = Mostrar la contraseña
sync-devices = Dispositivos…
sync-sign-in = Iniciar sesión
sync-create = Crear cuenta
sync-address = Dirección del servidor
sync-name = Nombre
sync-password = Contraseña
sync-invite = Código de invitación
    .note = Pídeselo a quien administra el servidor, o déjalo vacío si no lo necesitas.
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
sync-switch = Este jugador se sincronizó por última vez con { $from }, y { $to } es otra cuenta.
sync-other-account = { $to } ya tiene partidas, y no son las de este dispositivo.
sync-other-folder = { $path } ya contiene partidas que este jugador no tiene.
sync-new-player = ¿Es otra persona? Añádela como jugador, con sus propias partidas y ajustes.
sync-merge-about = Si todas estas partidas son tuyas, puedes unirlas en un solo historial. No se puede deshacer.
sync-merge = Unir mis partidas
sync-unfinished-refused = El servidor no aceptó tus partidas sin terminar, así que se quedan en este dispositivo. Puede que tu cuenta esté llena o que el servidor necesite una actualización.
sync-refused =
    { $count ->
        [one] El servidor no ha aceptado un elemento, así que se queda en este dispositivo: { $reason }
       *[other] El servidor no ha aceptado { $count } elementos, así que se quedan en este dispositivo: { $reason }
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
    .note = Tu cuenta y todas sus partidas se borrarán del servidor para siempre. Cada uno de tus dispositivos conserva su propio historial.
sync-error-badaddress = Eso no parece una dirección de servidor. Prueba con algo como solitaire.example.org.
sync-error-insecureaddress = Con http, otros podrían ver tu contraseña, así que solo funciona en este equipo o en una red privada. Usa https, por favor.
sync-error-unreachable = No se puede conectar con el servidor. Revisa la dirección y tu conexión. Tus partidas están a salvo en este dispositivo.
sync-error-nothttps = El servidor no admite https. Si está en tu propia red, pon http:// delante de la dirección.
sync-error-certificate = El certificado del servidor no es de confianza ({ $detail }). Revisa el reloj de este dispositivo. Si el servidor usa una autoridad de certificación privada, pon el certificado de esa autoridad en { $file }, en la carpeta de datos.
sync-error-redirected = El servidor redirige las solicitudes a { $detail }. Si confías en esa dirección, úsala.
sync-error-notasyncserver = Algo ha respondido, pero no era un servidor de sincronización. Revisa la dirección y si esta red te pide identificarte antes.
sync-error-serverdown = El servidor tiene problemas (estado { $detail }). Inténtalo más tarde o avisa a quien lo administra.
sync-error-toomanyattempts =
    { $count ->
        [one] Ha habido demasiados intentos. Vuelve a probar dentro de un segundo.
       *[other] Ha habido demasiados intentos. Vuelve a probar dentro de { $count } segundos.
    }
sync-error-wronglogin = El nombre o la contraseña no son correctos. Si has olvidado tu contraseña, quien administra el servidor puede restablecerla.
sync-error-wrongpassword = Esa no es tu contraseña actual.
sync-error-badname = Elige un nombre de entre 1 y { $most } caracteres.
sync-error-badpassword = Elige una contraseña de entre { $least } y { $most } caracteres.
sync-error-nametaken = Ese nombre, o uno que se le parece, ya está en uso. Elige otro o, si es tuyo, inicia sesión.
sync-error-inviteneeded = Necesitas un código de invitación para este servidor. Pídeselo a quien lo administra.
sync-error-badinvite = Ese código de invitación es incorrecto o está agotado. Pide uno nuevo.
sync-error-registrationclosed = Este servidor no admite cuentas nuevas. Consulta a quien lo administra.
sync-error-signinended = Tu sesión se ha cerrado. Para iniciarla de nuevo, ve a Inicio y elige Sincronización.
sync-error-toolarge = El servidor, o un proxy intermedio, no acepta tantos datos de una vez. Avisa a quien lo administra.
sync-error-tooslow = Tu conexión es demasiado lenta para el servidor. Prueba con una más rápida.
sync-error-rejected = El servidor no lo ha aceptado: { $detail }
sync-error-diverged = Los datos del servidor no cuadran. Avisa a quien lo administra. Tus partidas están a salvo en este dispositivo.
sync-error-tokenstore = El juego no puede usar el llavero que mantiene tu sesión abierta ({ $detail }). Desbloquéalo o vuelve a iniciar sesión.
sync-error-local = Este dispositivo no pudo guardar o leer sus datos: { $detail }
sync-error-statesetaside = No se han podido leer tus ajustes de sincronización, así que se han guardado aparte como { $detail }. Vuelve a iniciar sesión.
sync-error-serverfull = El servidor está lleno. Avisa a quien lo administra. Tus partidas están a salvo en este dispositivo y se enviarán cuando haya espacio.
sync-error-proxylogin = Un proxy de camino al servidor pide su propio nombre y contraseña (autenticación básica), y el juego no puede darlos. Pide a quien lo administra que deje pasar al juego.
sync-error-notindailytable = No te has unido a la tabla del día.
sync-error-hiddencharacters = Ese nombre tiene caracteres invisibles o que cambian la dirección del texto. Escríbelo de nuevo sin ellos.
sync-error-nokeyring = El llavero que mantiene tu sesión no está en marcha. El juego seguirá intentándolo, o puedes iniciar sesión de nuevo.
sync-error-nofoldergiven = Elige una carpeta o escribe su ruta.
sync-error-foldermissing = No hay ninguna carpeta en { $detail }. Comprueba la ruta y que la unidad esté conectada. Tus partidas están a salvo en este dispositivo.
sync-error-folderunmarked = Los archivos del juego ya no están en { $detail }. Comprueba que la unidad esté conectada. Si la vaciaste a propósito, deja de usarla y elígela de nuevo.
sync-error-foldersilent = La carpeta { $detail } no responde. Comprueba la unidad o tu red. Tus partidas están a salvo en este dispositivo.
sync-error-folderfileunread = { $detail } aún no se puede leer entero. Si tu nube lo guarda solo en línea, haz que la carpeta se quede en este dispositivo. Si está dañado, abre el juego en otro de tus dispositivos para repararlo, o elimina el archivo.
sync-error-folderlacksgames = Otro dispositivo tiene partidas que aún no han llegado. Abre el juego allí y las enviará de nuevo. Si ese dispositivo ya no existe, elimina { $detail }.
sync-error-awaitsanswer = La sincronización ha encontrado partidas que podrían ser de otra persona. Nada se mezcla con las tuyas hasta que decidas.
sync-error-folderunusable = No se puede usar la carpeta compartida: { $detail }
devices-title = Tus dispositivos
devices-about = Un dispositivo cuya sesión cierres conserva sus partidas, pero no se sincroniza hasta que vuelvas a entrar en él.
device-unnamed = Un dispositivo sin nombre
device-seen = Última vez: { $time }
device-this = Este dispositivo
daily-table-title = Tabla del día
    .note = Comparte tus victorias diarias con quienes hagan lo mismo en este servidor.
daily-table-about = Mira cómo les fue a los demás de tu servidor en los repartos de cada día, y repasa sus victorias cuando también hayas ganado. Si te unes, quienes se hayan unido verán tu nombre y tus victorias diarias, y nada más. Puedes salir cuando quieras, en Sincronización.
daily-table-join = Unirme
daily-table-trust = Se comprueban los movimientos de cada victoria. Los tiempos se dan por buenos.
daily-table-earlier = El día anterior
daily-table-later = El día siguiente
daily-table-nobody = Nadie ha ganado todavía
daily-table-locked = Gánala para ver las repeticiones
daily-table-helped = con ayuda
daily-table-replay = Ver la partida de { $name }
players-about = Cada jugador tiene sus propias partidas, estadísticas, ajustes y sincronización.
setting-household = Compartir mis victorias diarias en este equipo
    .note = Quienes lo activan se ven entre sí en la tabla del día.
player-number = Jugador { $number }
player-playing = Jugando
player-playing-as = Juegas como { $name }
player-new = Nombre del nuevo jugador
player-add = Añadir jugador
player-name = Nombre
player-rename = Cambiar nombre
player-remove = Quitar
player-remove-about = Se quitará a { $name } de la lista de jugadores. No se borra nada: sus partidas quedan en la carpeta de datos.
player-not-signed-out = No se pudo cerrar la sesión de ese jugador. Puede cerrar la de este equipo desde otro dispositivo, en «Dispositivos…».
player-removed = Las partidas de ese jugador quedan en { $path }
player-error-emptyname = Escribe un nombre.
player-error-longname = Elige un nombre de { $most } caracteres como máximo.
player-error-invisiblecharacter = Ese nombre tiene un carácter invisible. Escríbelo de nuevo.
player-error-nametaken = Otro jugador ya tiene ese nombre.
player-error-isfirst = No se puede quitar al primer jugador.
player-error-isplaying = Las partidas de ese jugador están abiertas en otra ventana. Ciérrala primero.
player-error-nosuchplayer = Ese jugador ya no está.
player-error-disk = No se pudo guardar: { $cause }
offer-news = Puedes continuar una partida de otro dispositivo. La encontrarás en Inicio.
offer-title = Continuar otra partida
offer-about = Dejaste el reparto { $deal } ({ $rules }) el { $time }.
offer-keeps = Ninguna de las dos cuenta como derrota. La que no elijas te esperará en Inicio.
followed-table = Aquí tienes tu partida, tal como la dejaste en tu otro dispositivo.
followed-ended = Terminaste esa partida en tu otro dispositivo, así que aquí tienes la siguiente.
followed-waits = Una partida de tu otro dispositivo te espera en Inicio.
offer-gone = Esa partida ya no está pendiente.
offer-accept = Continuar aquí
offer-keep = Seguir con la de aquí
offer-take = Tomar la del otro dispositivo
offer-parted = Esta partida siguió dos caminos
offer-replaces = Seguiste jugando de forma distinta en cada dispositivo. La que elijas continúa en todos, y nada cuenta como derrota.
offer-here = En este dispositivo
offer-there = En el otro dispositivo

## For screen readers

table = Mesa de juego
    .note = Usa las flechas para recorrer las cartas, e Intro para tomarlas y soltarlas. F1 muestra todas las teclas.
toolbar = Barra de juego
pile-stock = Mazo
pile-waste = Descarte
pile-reserve = Reserva
pile-hole = Agujero
pile-removed = Cartas retiradas
pile-place = Lugar { $number }
pile-covered = tapado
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
said-dealt-row = Repartidas, desde la izquierda: { $cards }.
said-recycled = Descarte volteado.
said-up = { $card } a su base.
said-onto = { $card } sobre { $onto }, columna { $column }.
said-to-empty = { $card } a la columna { $column }.
said-to-cell = { $card } a una celda.
said-pair = Pareja: { $card } y { $other }.
said-removed = Sale { $card }.
said-played = Jugada: { $card }.
said-uncovered = Queda libre { $card }.
said-stock-shows = El mazo muestra { $card }.
said-turned = Destapas { $card }.
said-emptied = La columna { $number } está vacía.
said-suit-finished = Palo completo: { $count } de { $all }.
said-waste-shows = El descarte muestra { $card }.
said-sent-up = Han subido { $count } cartas a las bases.
said-undone = Jugada deshecha: { $move }.
said-holding = Tienes { $card } en la mano.
said-nowhere = Esa carta no tiene adónde ir.
said-no-moves = No hay jugadas posibles.

## Modes

mode-play = Jugar
mode-continue = Continuar
mode-classic = Clásico
    .note = Juega con tus reglas, tan fácil o tan difícil como quieras.
mode-daily = Diario
    .note = Cada día, un reparto nuevo de cada juego, igual para todos. Siempre hay uno fácil y uno difícil.
mode-zen = Zen
    .note = Solo tú y las cartas, sin reloj, sin puntos y sin derrotas.
mode-timeattack = Contrarreloj
    .note = ¿Cuántas partidas puedes ganar en diez minutos de juego?
mode-challenge = Desafío
    .note = Sube peldaño a peldaño por repartos cada vez más difíciles, sin deshacer y sin pistas.
mode-practice = Práctica
game-waiting = { $game } te espera
game-waiting-as-lost = Cuenta como derrota hasta que la continúes: { $game }
game-offered = De otro dispositivo: { $game }
move-count =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
daily-today = Hoy
daily-result = Ganado en { $time }
daily-result-aided = Ganado con ayuda en { $time }
daily-copy = Copiar resultado
daily-again = Jugar otra vez
daily-catch-up = Ponte al día
daily-won-of = { $count } de 5 ganados
daily-xp = +{ $count } XP cada uno
daily-points = { $score } puntos
daily-days =
    { $count ->
        [one] Racha de 1 día
       *[other] Racha de { $count } días
    }
daily-no-streak = Empieza hoy una racha
daily-longest = Tu récord: { $count }
crown-one = Un reparto
crown-two = Dos repartos
crown-three = Tres repartos
crown-all = Los cinco
trophy-bronze = Bronce
trophy-silver = Plata
trophy-gold = Oro
trophy-diamond = Diamante
trophy-wins =
    { $count ->
        [one] 1 victoria en { $month }
       *[other] { $count } victorias en { $month }
    }
trophy-next-bronze =
    { $count ->
        [one] 1 victoria más para el trofeo de bronce
       *[other] { $count } victorias más para el trofeo de bronce
    }
trophy-next-silver =
    { $count ->
        [one] 1 victoria más para el trofeo de plata
       *[other] { $count } victorias más para el trofeo de plata
    }
trophy-next-gold =
    { $count ->
        [one] 1 victoria más para el trofeo de oro
       *[other] { $count } victorias más para el trofeo de oro
    }
trophy-next-diamond =
    { $count ->
        [one] 1 victoria más para el trofeo de diamante
       *[other] { $count } victorias más para el trofeo de diamante
    }
trophy-best = ¡El trofeo de diamante es tuyo!
trophy-cabinet = Vitrina de trofeos
trophy-none = Gana { $count } repartos diarios de un mismo mes y aquí estará tu primer trofeo. Aún puedes jugar los días que te saltaste.
daily-share = Reparto diario de Ferrous Solitaire: { $result }. Racha: { $count }.
calendar-title = Repartos diarios
calendar-day = Día
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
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
        [one] Tu récord: 1 victoria
       *[other] Tu récord: { $count } victorias
    }
attack-no-best = Aún sin victorias
attack-none = Esta vez no ha habido victorias. Aquí todos los repartos son fáciles, ¿por qué no pruebas otra vez?
attack-is-best = ¡Nunca lo habías hecho mejor!
attack-below-best = Bien jugado. ¿Podrás batir tu récord?
attack-over = ¡Se acabó el tiempo!
attack-wins = Victorias
attack-record = Tu récord
attack-again = Otra vez
attack-left = quedan { $time }
rung = Peldaño { $number }
challenge-rung = Peldaño { $number } de { $last }
challenge-next = Siguiente peldaño
challenge-forbids = En el desafío no se puede deshacer ni pedir pistas. ¡Todo depende de ti!
challenge-waits = Aún estás jugando este reparto como desafío, así que el asesor no puede ayudarte con él.
practice-begins = Esta partida es solo de práctica, así que no cuenta.
practice-waits = Esto es solo práctica, así que no cuenta. Tu partida te espera en Inicio.
practice-leave = Volver a mi partida

## Reviews

review-open = Repasar
review-won = ¡Victoria!
review-analysing = Estoy repasando tu partida…
review-par =
    { $count ->
        [one] Una jugada, par { $par }
       *[other] { $count } jugadas, par { $par }
    }
timeline-winnable = Se podía ganar
timeline-lost = Ya sin victoria
review-chance = Tus opciones de ganar
    .note = Según las cartas vistas
figure-accuracy = Precisión
stuck-accuracy = Tu precisión: { $share }
count-great =
    { $count ->
        [one] 1 gran jugada
       *[other] { $count } grandes jugadas
    }
count-slips =
    { $count ->
        [one] 1 desliz
       *[other] { $count } deslices
    }
count-blunders =
    { $count ->
        [one] 1 error grave
       *[other] { $count } errores graves
    }
count-unlucky = { $count }× mala suerte
count-wasted =
    { $count ->
        [one] 1 jugada de más
       *[other] { $count } jugadas de más
    }
review-flawless = No he encontrado ningún error.
moment-number = Momento clave { $number } de { $count }
moment-count =
    { $count ->
        [one] 1 momento clave
       *[other] { $count } momentos clave
    }
moment-before = Momento anterior
moment-next = Siguiente momento
review-move = Jugada { $number }
grade-great = Genial
grade-good = Buena
grade-slip = Desliz
grade-blunder = Error grave
review-losing = Evitable
review-to-win = de ganar
review-not = de ganar, y no { $share }
review-why-better = Por qué es mejor
review-no-cause = A partir de aquí todo pierde, pero no puedo achacarlo a una sola carta.
review-great = Bien visto
    .note = Supera a la jugada en la que un buen jugador pensaría primero.
review-wasted = Una jugada de más
    .note = La partida habría sido igual sin ella.
review-wasted-advice = Antes de mover una carta, piensa qué libera.
luck-good = Buena suerte
    .note = Lo que salió mejoró tus opciones. No cuenta para tu precisión.
luck-bad = Mala suerte
    .note = Lo que salió empeoró tus opciones. No cuenta para tu precisión.
review-hidden = Mostrar las cartas ocultas
review-find = Busca una jugada mejor
    .note = Haz una jugada en la mesa. Vale cualquiera que sea casi tan buena como la mía.
review-your-turn = Te toca
review-again = Otra vez
attempt-best = Eso es
    .note = Has encontrado la jugada que tenía en mente.
attempt-asgood = Igual de buena
    .note = No es la jugada que tenía en mente, pero es casi igual de buena.
attempt-harmless = Todavía no
    .note = No hace daño, pero solo aplaza la decisión.
attempt-worse = Esa no
    .note = Hay una jugada claramente mejor.
attempt-loses = Tal como estaban las cartas, habría perdido esta partida.
review-win-step = La victoria · { $number } de { $last }
review-my-moves = Mis jugadas
review-end = El final
review-first = Primera
review-last = Última
review-position = { $number } de { $last } jugadas
review-played = Tu jugada
review-play = Reproducir
review-pause = Pausa
review-back = Anterior
review-forward = Avanzar
review-turn = Ir a ese momento
review-show = Muéstrame cómo ganar
review-try = Probar desde aquí
review-copy = Copiar partida
review-lost = La jugada { $number } te costó la partida
review-better = Mejor
review-better-why = Así aún puedes ganar.
review-bad-luck = Con las cartas que habías visto, no podías saberlo.
review-still-winnable = Aún podías ganar
review-undecided = No sé dónde se torció esta partida
review-undecided-after = Hasta la jugada { $number }, seguro que podías ganar. Después no he encontrado la forma, pero tampoco puedo descartarla.
review-unreadable = Lo sentimos, esa partida no se puede reproducir: { $cause }

## Puzzle goals

puzzle-goal-keep-win = Encuentra la jugada que salva la partida
puzzle-goal-keep-win-detail = Aquí casi todas las jugadas llevan a un callejón sin salida. Haz una que no.
puzzle-goal-empty-column = Vacía una columna en { $within } jugadas
puzzle-goal-empty-column-detail = Vale cualquiera, siempre que acabes con una columna vacía más que ahora.
puzzle-goal-empty-cells = Vacía las celdas en { $within } jugadas
puzzle-goal-empty-cells-detail = Puedes usarlas por el camino, pero al final las cuatro deben estar vacías.
puzzle-goal-free-card = Libera { $card } en { $within } jugadas
puzzle-goal-free-card-detail = Al final ninguna carta debe tapar { $card }, pero no hace falta que juegues esa carta.
puzzle-goal-send-home = Sube { $card } en { $within } jugadas
puzzle-goal-send-home-detail = Aquí ninguna carta sube sola: cada una cuesta una jugada, también { $card }.
puzzle-goal-turn-up =
    Destapa { $count ->
        [one] una carta
       *[other] { $count } cartas
    } en { $within } jugadas
puzzle-goal-turn-up-detail = Cuenta cualquier carta boca abajo, salvo las del mazo.
puzzle-goal-build-run = Forma una escalera de { $count } en { $within } jugadas
puzzle-goal-build-run-detail = Ordena { $count } cartas en una columna, de modo que puedan moverse juntas.
puzzle-goal-finish-suit = Completa un palo en { $within } jugadas
puzzle-goal-finish-suit-detail = Junta cualquier palo del rey al as, para que salga de la mesa.
puzzle-goal-take-card = Retira { $card } en { $within } jugadas
puzzle-goal-take-card-detail = Retirar { $card } cuenta como una jugada, y robar también.
puzzle-goal-clear-cards = Retira { $count } cartas en { $within } jugadas
puzzle-goal-clear-cards-detail = Solo cuentan las cartas de la pirámide, no sus parejas del mazo o del descarte.
puzzle-goal-streak = Haz una racha de { $count }
puzzle-goal-streak-detail = Llévate { $count } cartas seguidas a partir de aquí, sin robar.
puzzle-goal-clear-row = Despeja la fila de abajo en { $within } jugadas
puzzle-goal-clear-row-detail = Hay que retirar todas las cartas marcadas, y puedes llevarte otras por el camino.
puzzle-goal-win = Gana en { $within } jugadas
puzzle-goal-win-detail = Retira toda la pirámide; pueden quedar cartas en el mazo y en el descarte.
puzzle-theme-dead-ends = Callejones sin salida
puzzle-theme-take-back = Bajar una carta
puzzle-theme-stopover = Una escala
puzzle-theme-split-run = Partir una escalera
puzzle-theme-spare-column = La columna vacía
puzzle-theme-room-for-run = Sitio para una escalera
puzzle-theme-right-partner = La pareja adecuada
puzzle-theme-free-partner = Liberar una pareja
puzzle-theme-save-for-later = Guardar para después
puzzle-theme-long-way-round = El camino largo
puzzle-theme-round-the-corner = Entre el rey y el as
puzzle-theme-up-and-down = Subir y bajar
puzzle-theme-preparation = Una jugada preparatoria
puzzle-theme-move-order = El orden adecuado
puzzle-miss-streak-ends =
    Así la racha se queda en { $count ->
        [one] una carta
       *[other] { $count } cartas
    } como mucho.
puzzle-miss-drew = Usar el mazo cuesta una jugada, y ya no te quedan suficientes.
puzzle-miss-needed = Necesitabas { $card } para jugar { $other }, que ya no puede salir a tiempo.
puzzle-miss-cell-needed = Ahora { $card } ocupa una celda que necesitabas para { $other }.
puzzle-miss-column-needed = Ahora { $card } ocupa la columna vacía, que necesitabas para { $other }.
puzzle-miss-covers = Ahora { $card } tapa { $other }, que aún te hacía falta.
puzzle-miss-idle = Poner ahí { $card } no te acerca al objetivo, y no te sobra ninguna jugada.
puzzle-miss-too-many =
    Aún hay que mover al menos { $count ->
        [one] una carta
       *[other] { $count } cartas
    }, y no quedan jugadas suficientes.
puzzle-miss-too-slow = Así hacen falta { $count } jugadas en total, y solo tienes { $within }.
puzzle-miss-stuck = Hay que quitar { $card }, y ninguna carta a la vista lo permite a tiempo.
puzzle-miss-falls-short =
    Así no pasas de { $count ->
        [one] una carta
       *[other] { $count } cartas
    }.
puzzle-miss-out-of-reach = Así no se puede lograr en { $within } jugadas.

## Causes and habits

cause-card =
    { $rank ->
       *[other] { $card }
    }
cause-tookplace =
    Con { $first } ocupaste el sitio que necesitaba { $second }, y ya no se pudo jugar { $second }{ $count ->
        [3] , ni destapar { $third }.
       *[other] .
    }
cause-tookplace-risk = Con { $first } ocuparías un sitio que puede necesitar { $second }.
cause-filledcolumn =
    Con { $first } llenaste tu última columna vacía, y ya no se pudo jugar { $second }{ $count ->
        [3] , ni destapar { $third }.
       *[other] .
    }
cause-filledcolumn-risk = Con { $first } llenarías tu última columna vacía, y podrías dejar sin salida { $second }.
cause-filledcell =
    Con { $first } ocupaste tu última celda libre, y ya no se pudo jugar { $second }{ $count ->
        [3] , ni destapar { $third }.
       *[other] .
    }
cause-filledcell-risk = Con { $first } ocuparías tu última celda libre, y podrías dejar sin salida { $second }.
cause-sentup =
    Subiste { $first } cuando { $second } aún necesitaba esa carta, y ya no se pudo jugar { $second }{ $count ->
        [3] , ni destapar { $third }.
       *[other] .
    }
cause-sentup-risk = Subirías { $first } cuando { $second } aún puede necesitar esa carta.
cause-passedover =
    Jugando { $first } aún podías ganar, pero tras tu jugada ya no se pudo jugar { $second }{ $count ->
        [3] , ni destapar { $third }.
       *[other] .
    }
cause-passedover-risk = Así no juegas { $first }, y podrías dejar sin salida { $second }.
cause-playedearly =
    Dejando { $first } en su sitio y robando aún podías ganar, pero tras tu jugada ya no se pudo jugar { $second }{ $count ->
        [3] , ni destapar { $third }.
       *[other] .
    }
cause-playedearly-risk = Jugar ahora { $first } podría dejar sin salida { $second }.
cause-neededplace = Con { $first } ocupaste el sitio donde debía ir { $second }, y ya no se pudo jugar { $third }.
cause-neededplace-risk = Con { $first } ocuparías un sitio que puede necesitar { $second }, y podrías dejar sin salida { $third }.
cause-neededcard = Guardando { $first } para { $second } aún podías ganar, pero tras tu jugada ya no se pudo jugar { $third }.
cause-neededcard-risk = Así gastas { $first } cuando { $second } puede necesitar esa carta, y podrías dejar sin salida { $third }.
cause-usedup = Gastaste { $first } cuando { $second } necesitaba esa carta, y ya no se pudo jugar { $second }.
cause-usedup-risk = Así gastas { $first } cuando { $second } puede necesitar esa carta.
cause-lastpartner = La última carta al alcance con la que podía salir { $second } era { $first }, y esa jugada la gastó.
cause-lastpartner-risk = Puede que { $first } sea la última carta con la que pueda salir { $second }.
cause-shiftedstock = Al jugar { $first } cambiaron las cartas que salen del mazo, y ya no se pudo jugar { $second }.
cause-shiftedstock-risk = Jugar { $first } cambia las cartas que salen del mazo, y podría dejar fuera de tu alcance { $second }.
cause-drewpast =
    Robaste en vez de jugar { $first }, y ya no se pudo jugar esa carta{ $count ->
        [2] , ni destapar { $second }.
       *[other] .
    }
cause-drewpast-risk = Puede ser tu última ocasión de jugar { $first }.
cause-dealtover =
    La fila nueva trajo { $first }, y ya no se pudo jugar esa carta{ $count ->
        [2] , ni destapar { $second }.
       *[other] .
    }
cause-dealtover-risk = Una fila nueva podría dejar sin salida { $first }.
cause-covered = Tras poner { $first } sobre { $second }, ya no se pudo quitar de ahí.
cause-covered-risk = Si pones { $first } sobre { $second }, quizá ya no se pueda quitar de ahí.
cause-stuck =
    Tras esa jugada ya no se pudo jugar { $first }{ $count ->
        [2] , ni destapar { $second }.
       *[other] .
    }
cause-stuck-risk = Eso podría dejar sin salida { $first }.
cause-notboth = Tras esa jugada podías jugar { $first } o { $second }, pero nunca las dos cartas.
cause-notboth-risk = Después quizá solo puedas jugar { $first } o { $second }, no las dos cartas.
cause-notall = Tras esa jugada ya no se podían jugar las tres cartas: { $first }, { $second } y { $third }.
cause-notall-risk = Después quizá ya no puedas jugar las tres cartas: { $first }, { $second } y { $third }.
habit-dealingoversuit = Repartir con jugadas del mismo palo pendientes
habit-dealingoversuit-advice = Antes de repartir, pon sobre su propio palo todas las cartas que puedas.
habit-dealingearly = Repartir demasiado pronto
habit-dealingearly-advice = Una fila nueva tapa tus columnas. Destapa antes lo que puedas y ordena el resto.
habit-drawingearly = Robar con una jugada pendiente
habit-drawingearly-advice = Antes de robar, mira todas las cartas en juego. Puede que esa jugada no vuelva.
habit-fillingcolumn = Llenar demasiado pronto una columna vacía
habit-fillingcolumn-advice = Deja la columna vacía hasta que llenarla libere una carta que necesites.
habit-wrongcardincolumn = La carta equivocada en la columna vacía
habit-wrongcardincolumn-advice = Compara todas las cartas que pueden ir ahí y mueve la que más libere.
habit-fillingcells = Llenar las celdas
habit-fillingcells-advice = Busca antes una jugada en las columnas. Usa una celda cuando veas cómo saldrá de ella la carta.
habit-wrongcardincell = La carta equivocada en la celda
habit-wrongcardincell-advice = Antes de excavar una columna, cuenta cuántas celdas cuesta y cuántas recuperas.
habit-sendingupearly = Subir cartas demasiado pronto
habit-sendingupearly-advice = Deja una carta en juego mientras otra pueda necesitarla.
habit-takingback = Bajar cartas de nuevo
habit-takingback-advice = Baja una carta solo cuando otra esté lista para ir encima.
habit-leavingcardshidden = Dejar cartas tapadas
habit-leavingcardshidden-advice = Busca primero una jugada que destape una carta, en la columna que más esconda.
habit-buildingoffsuit = Construir sobre otro palo
habit-buildingoffsuit-advice = Los palos mezclados no forman secuencia. Mézclalos solo si liberas una carta o una columna.
habit-playingfromwaste = Jugar del descarte demasiado pronto
habit-playingfromwaste-advice = Una carta del descarte ocupa un sitio. Piensa antes qué libera y qué carta se queda sin él.
habit-coveringcard = Construir demasiado pronto
habit-coveringcard-advice = Antes de construir, mira qué tapas y qué otra carta podría usar ese sitio.
habit-takingearly = Retirar cartas demasiado pronto
habit-takingearly-advice = Antes de retirar una carta, mira si otra aún cubierta la necesita más.
habit-wrongofequalcards = La equivocada de dos cartas iguales
habit-wrongofequalcards-advice = Si sirven dos cartas del mismo valor, compara qué libera cada una antes de elegir.
habit-wrongdirection = Ir en el sentido equivocado
habit-wrongdirection-advice = Si puedes subir o bajar, sigue los dos caminos hasta el final antes de elegir.

## Lessons

lesson-klondike-turn = Primero, destapa
lesson-klondike-turn-idea = Si una jugada destapa una carta y otra no, destapa la carta. Casi todas las partidas se pierden por cartas que siguen ocultas, y cada una que destapas te da más juego.
lesson-klondike-turn-why = Al mover { $card } destapas una carta, y eso te da más juego.
lesson-klondike-turn-miss = Con { $card } no destapas nada, y cierras el paso a una carta que sí lo haría.
lesson-klondike-deepest = La columna más honda
lesson-klondike-deepest-idea = Si puedes destapar en varias columnas, elige la que más cartas esconda. Es la que más jugadas necesita, y la que más fácilmente se queda sin despejar.
lesson-klondike-deepest-why = Con { $card } destapas en la columna más honda de las que lo permiten.
lesson-klondike-deepest-miss = Con { $card } cierras el paso a una carta de una columna que esconde más.
lesson-klondike-column = Un hueco para el rey
lesson-klondike-column-idea = Vacía una columna solo cuando haya un rey listo para ocuparla. Sin rey el hueco no sirve, así que robar puede ser la mejor jugada.
lesson-klondike-column-why =
    { $move ->
        [draw] Ningún rey espera un hueco, así que no ganas nada vaciando una columna.
       *[card] Al mover { $card } vacías una columna, y hay un rey listo para ocuparla.
    }
lesson-klondike-column-miss = Con { $card } no haces hueco a ningún rey que lo espere, y ocupas un sitio que otra carta puede necesitar.
lesson-klondike-king = ¿Qué rey?
lesson-klondike-king-idea = Da tu única columna vacía a un rey que destape una carta, o a uno sobre el que pueda ir una reina que tapa cartas boca abajo. Cualquier otro rey ocupa el hueco y no libera nada.
lesson-klondike-king-why =
    { $move ->
        [draw] El rey del descarte no ayudaría a destapar nada, así que guarda el hueco para otro.
       *[card] Aquí { $card } ayuda a destapar una carta, así que merece tu única columna vacía.
    }
lesson-klondike-king-miss = Con { $card } llenas tu única columna vacía sin destapar nada. Ninguna reina que tape cartas boca abajo puede ir encima.
lesson-klondike-waste = El descarte espera
lesson-klondike-waste-idea = Juega una carta del descarte solo si te permite destapar otra a continuación. Si no, roba: robando de una en una, volverá a salir.
lesson-klondike-waste-why =
    { $move ->
        [draw] La carta del descarte no te dejaría destapar nada, y volverá a salir.
       *[card] Ahora otra carta puede ir sobre { $card }, y así destapas una.
    }
lesson-klondike-waste-miss = Con { $card } gastas un sitio, y eso no te permite destapar una carta después.
lesson-freecell-build = Primero, construye
lesson-freecell-build-idea = Pon una carta sobre otra columna antes de usar una celda o una columna vacía. Construir no gasta espacio, y el espacio es lo que te deja mover secuencias y liberar cartas.
lesson-freecell-build-why = Con { $card } construyes sobre una columna y no gastas espacio libre.
lesson-freecell-build-miss = Con { $card } gastas espacio libre, cuando podías construir sin gastarlo.
lesson-freecell-dig = La más cercana
lesson-freecell-dig-idea = Si tienes que usar una celda, excava la columna donde una carta que puede subir tenga menos cartas encima. Excavar poco da fruto antes de que se acaben las celdas.
lesson-freecell-dig-why = Con { $card } excavas donde una carta que puede subir está más cerca de quedar libre.
lesson-freecell-dig-miss = Con { $card } gastas una celda, pero en otra columna llegas antes a una carta que puede subir.
lesson-freecell-follow = Aparta con un plan
lesson-freecell-follow-idea = Usa una celda o una columna vacía cuando la carta que liberas pueda moverse enseguida o recibir una de una celda. Así cada jugada lleva a otra y no te atascas.
lesson-freecell-follow-why = Al mover { $card } liberas una carta que te da la siguiente jugada.
lesson-freecell-follow-miss = Con { $card } gastas espacio libre, y no liberas ninguna carta que pueda ir sobre otra o subir.
lesson-freecell-empty = Vacía una columna
lesson-freecell-empty-idea = Si las últimas cartas de una columna pueden ir a otra o subir, muévelas. Una columna vacía admite una secuencia entera y duplica las cartas que puedes mover a la vez.
lesson-freecell-empty-why = Al mover { $card } vacías una columna sin usar una celda.
lesson-freecell-empty-miss = Al mover así { $card } dejas pasar la ocasión de vaciar una columna sin gastar espacio.
lesson-freecell-rush = Los palos, a la par
lesson-freecell-rush-idea = Si una carta puede subir pero saca cuatro valores o más a un palo del otro color, déjala y construye sobre ella. Las cartas más bajas de ese color aún necesitan dónde ponerse.
lesson-freecell-rush-why = Con { $card } construyes sobre una columna, y la carta que subiría antes de tiempo sigue en juego.
lesson-freecell-rush-miss = Aquí { $card } saca cuatro valores o más a un palo del otro color. Las cartas más bajas aún necesitan ese sitio.
lesson-spider-suit = Construye por palo
lesson-spider-suit-idea = Pon una carta sobre su propio palo antes de cualquier otra jugada, y siempre antes de repartir. Solo las secuencias de un palo se mueven juntas, y así tus columnas no se bloquean.
lesson-spider-suit-why = Mover { $card } lleva a una secuencia más larga de un solo palo, que se mueve junta.
lesson-spider-suit-miss =
    { $move ->
        [draw] La fila nueva entierra una carta que podía unirse a su palo.
       *[card] Con { $card } no formas una secuencia más larga de un solo palo, y con otra jugada sí.
    }
lesson-spider-deal = Reparte al final
lesson-spider-deal-idea = Antes de repartir, busca una jugada en cada columna, sobre todo una que destape una carta. La fila nueva tapa todas las columnas, y la jugada que dejes puede no volver.
lesson-spider-deal-why = Al mover { $card } destapas una carta que la fila nueva habría enterrado más.
lesson-spider-deal-miss = La fila nueva tapa todas las columnas y entierra una jugada que destapaba una carta.
lesson-spider-fill = Aprovecha el hueco
lesson-spider-fill-idea = Llena una columna vacía de modo que la carta que liberas pueda moverse después o recibir cartas de su palo. Así el hueco rinde, y a menudo lo recuperas.
lesson-spider-fill-why = Al mover { $card } liberas una carta que te da otra jugada.
lesson-spider-fill-miss = Con { $card } gastas una columna vacía, y no liberas ninguna carta que pueda ir sobre otra.
lesson-spider-follow = Una jugada más allá
lesson-spider-follow-idea = Entre varias jugadas, elige una que libere una carta que pueda unirse a su palo. Ganas dos jugadas por una, y una secuencia más larga que se mueve junta.
lesson-spider-follow-why = Al mover { $card } liberas una carta que puede unirse después a su propio palo.
lesson-spider-follow-miss =
    { $move ->
        [draw] La fila nueva entierra una jugada que permitía unir una carta a su palo.
       *[card] Al mover { $card } no liberas ninguna carta que pueda formar una secuencia más larga de su palo.
    }
lesson-spider-high = Primero las altas
lesson-spider-high-idea = Si puedes construir con varias cartas, empieza por la más alta. Si pones antes un 10 sobre una jota de otro palo, la jota puede quedar bloqueada cuando podía ir sobre una reina.
lesson-spider-high-why = Aquí { $card } es la carta más alta que puede ir sobre otra, así que va primero.
lesson-spider-high-miss =
    { $move ->
        [draw] La fila nueva entierra cartas con las que aún podías construir.
       *[card] Una carta más alta que { $card } puede ir sobre otra, y debe ir primero.
    }
lesson-pyramid-both = Dos de la pirámide
lesson-pyramid-both-idea = Empareja dos cartas de la pirámide antes de usar el mazo o el descarte. Así retiras dos de una vez y guardas la otra pareja para después.
lesson-pyramid-both-why = Aquí { $card } y su pareja salen de la pirámide, que pierde dos cartas de una vez.
lesson-pyramid-both-miss =
    { $move ->
        [draw] Robar no retira nada, y podías emparejar una carta de la pirámide.
       *[card] La pareja con { $card } gasta una carta del mazo o del descarte, cuando podían salir dos de la pirámide.
    }
lesson-pyramid-save = Guarda las parejas
lesson-pyramid-save-idea = No emparejes el mazo con el descarte mientras quede en la pirámide uno de los dos valores, porque necesita esas parejas. Empareja una carta de la pirámide si puedes; si no, roba.
lesson-pyramid-save-why =
    { $move ->
        [draw] Ahora no se puede emparejar nada de la pirámide, y al robar guardas una pareja que aún necesita.
       *[card] La pareja con { $card } despeja la pirámide, así que no malgastas ninguna carta.
    }
lesson-pyramid-save-miss =
    { $move ->
        [draw] Robar no retira nada, y podías emparejar una carta de la pirámide.
       *[card] La pareja con { $card } no quita nada de la pirámide, que aún necesita una de esas dos cartas.
    }
lesson-pyramid-low = Empieza por abajo
lesson-pyramid-low-idea = Si puedes elegir entre parejas, toma la que tenga una carta en la fila más baja. Cuanto más abajo está una carta, más parte de la pirámide depende de ella.
lesson-pyramid-low-why = La pareja con { $card } retira una carta de la fila más baja en la que puedes jugar.
lesson-pyramid-low-miss =
    { $move ->
        [draw] Robar no retira nada, y podías emparejar una carta de la pirámide.
       *[card] Esta pareja con { $card } deja una carta de más abajo que podía salir, y de la que depende más parte de la pirámide.
    }
lesson-pyramid-uncover = Libera más cartas
lesson-pyramid-uncover-idea = Si puedes elegir entre parejas, toma la que libere más cartas. Cada carta libre es una opción más de que la siguiente del mazo encuentre pareja.
lesson-pyramid-uncover-why = Ninguna pareja libera más cartas que esta con { $card }.
lesson-pyramid-uncover-miss =
    { $move ->
        [draw] Robar no retira nada, y podías emparejar una carta de la pirámide.
       *[card] Esta pareja con { $card } libera menos cartas que otra.
    }
lesson-pyramid-ahead = Una pareja más allá
lesson-pyramid-ahead-idea = Elige la pareja que libere un rey, o una carta cuya pareja ya esté en juego. Así retiras más antes de que robar tape el descarte.
lesson-pyramid-ahead-why = La pareja con { $card } libera una carta que puede salir enseguida.
lesson-pyramid-ahead-miss =
    { $move ->
        [draw] Robar no retira nada, y podías emparejar una carta de la pirámide.
       *[card] Esta pareja con { $card } no libera ningún rey, ni una carta cuya pareja ya esté en juego.
    }
lesson-pyramid-partner = Parejas bloqueadas
lesson-pyramid-partner-idea = Busca una carta que bloquee a una de sus parejas más arriba en la pirámide y retírala primero. Esas dos nunca saldrán juntas, así que tiene menos salidas que las demás.
lesson-pyramid-partner-why = La pareja con { $card } retira una carta que bloqueaba a una de sus propias parejas.
lesson-pyramid-partner-miss =
    { $move ->
        [draw] Robar no retira nada, y podías emparejar una carta de la pirámide.
       *[card] Esta pareja con { $card } deja en la pirámide una carta que bloquea a una de sus propias parejas.
    }
lesson-tripeaks-streak = La racha más larga
lesson-tripeaks-streak-idea = Antes de retirar una carta, sigue cada opción por las cartas boca arriba y empieza la racha más larga. Cada carta de más es una que sale sin robar.
lesson-tripeaks-streak-why = Con { $card } empiezas la racha más larga entre las cartas boca arriba.
lesson-tripeaks-streak-miss =
    { $move ->
        [draw] Robar gasta una carta del mazo, cuando aún sirve una de la mesa.
       *[card] Entre las cartas boca arriba, { $card } empieza una racha más corta que otra carta.
    }
lesson-tripeaks-peak = Las cimas, al final
lesson-tripeaks-peak-idea = Retira la carta de una cima solo cuando no sirva ninguna otra. No tapa nada, así que puede esperar mientras abres el resto.
lesson-tripeaks-peak-why = Aquí { $card } aún tapa otra carta, así que va antes que una cima.
lesson-tripeaks-peak-miss =
    { $move ->
        [draw] Robar gasta una carta del mazo, cuando aún sirve una de la mesa.
       *[card] Aquí { $card } es una cima y no tapa nada, así que puede esperar.
    }
lesson-tripeaks-middle = Una que tapa dos
lesson-tripeaks-middle-idea = Retira una carta que esté sobre otras dos antes que una que esté sobre una sola. Bloquea más parte de las cimas, así que quitarla pronto abre más.
lesson-tripeaks-middle-why = Aquí { $card } está sobre dos cartas, así que la jugada ayuda a abrir las dos.
lesson-tripeaks-middle-miss =
    { $move ->
        [draw] Robar gasta una carta del mazo, cuando aún sirve una de la mesa.
       *[card] Aquí { $card } está sobre menos cartas que otra que también sirve.
    }
lesson-tripeaks-turn = Destapa cartas
lesson-tripeaks-turn-idea = Si sirven varias cartas, retira la que más destape. Cada carta nueva puede alargar tu racha y da más opciones a las que robes después.
lesson-tripeaks-turn-why = De las cartas que sirven, { $card } es la que más destapa.
lesson-tripeaks-turn-miss =
    { $move ->
        [draw] Robar gasta una carta del mazo, cuando aún sirve una de la mesa.
       *[card] Otra carta que también sirve destapa más que { $card }.
    }
lesson-tripeaks-low = Empieza por abajo
lesson-tripeaks-low-idea = Si sirven varias cartas y destapan lo mismo, retira la de la fila más baja. Tras ella esperan más cartas, y necesitan tiempo para salir antes de que se acabe el mazo.
lesson-tripeaks-low-why = De las cartas que sirven, { $card } está en la fila más baja.
lesson-tripeaks-low-miss =
    { $move ->
        [draw] Robar gasta una carta del mazo, cuando aún sirve una de la mesa.
       *[card] Aquí { $card } está en una fila más alta que otra carta que también sirve.
    }

## Sharing

share-title = Compartir
share-about = Copia un reparto o una partida entera como una línea de texto y envíasela a quien quieras. Al pegarla aquí, podrá jugar el mismo reparto o ver tu partida.
share-deal = Copiar este reparto
share-copied = Copiado y listo para pegar.
share-no-clipboard = Lo sentimos, el juego no puede usar el portapapeles en este escritorio.
clipboard-no-answer = El programa desde el que copiaste no responde. Copia el texto otra vez y pégalo.
share-error-empty = No hay nada que pegar. Copia primero la línea de texto de una partida.
share-error-toolong = El texto que has copiado es demasiado largo para ser una partida.
share-error-toomanymoves = Lo sentimos, una partida de más de { $most } jugadas es demasiado larga para compartirla.
share-error-notagame = No hay ninguna partida en el texto que has copiado. Busca una línea que empiece por «ferrous1-».
share-error-newerversion = Esa partida es de una versión más reciente de Ferrous Solitaire.
share-error-stray = «{ $character }» no puede ir en una partida compartida. Prueba a copiar la línea de nuevo.
share-error-cutoff = Falta el final de esa línea. Prueba a copiarla entera.
share-error-damaged = Se ha cambiado, perdido o añadido algo en esa línea. Vuelve a copiarla.
share-error-baddeal = Esa línea no tiene un número de reparto que el juego conozca.
share-error-badrules = Esa línea usa reglas que el juego no conoce.
share-error-illegal = Esa partida no se puede reproducir, porque la jugada { $number } va contra las reglas.
board-error-notacard = «{ $word }», en la línea { $number } del tablero, no es una carta. Escribe una carta como TD y una base como H-5.
board-error-columns = Un tablero de FreeCell necesita 8 columnas, una por línea, y este tiene { $number }.
board-error-columnorder = La columna de la línea { $number } está fuera de orden. Numéralas del 1 al 8.
board-error-toomanycells = Ese tablero tiene más de cuatro celdas.
board-error-duplicate = En ese tablero se repite { $card }.
board-error-missing = En ese tablero falta { $card }. Las cartas ya subidas necesitan una línea como «Foundations: H-5 C-A».

## Puzzles

puzzles-title = Problemas
puzzles-tagline = Unos minutos al día
home-rating = Puntuación { $number }
home-puzzle-waits = Prueba el de hoy
mistakes-title = Tus errores
mistakes-about = Posiciones de tus partidas
mistakes-looking = Repasando tus partidas…
mistakes-next = El próximo vuelve el { $date }
mistakes-none = Aquí vuelven los errores de tus partidas
mistakes-due = { $count } por repetir
mistakes-start = Repetir
mistakes-played = En tu partida elegiste: { $move }.
mistakes-put-right = Corregidos del todo
today-title = Problema del día
today-start = Resolver
today-again = Otra vez
puzzle-streak-title = Racha
puzzle-streak-about = Cada vez más difícil, hasta que falles
puzzle-streak-best = Récord { $count }
puzzle-streak-start = Nueva racha
rated-title = Puntuados
rating-yours = Tu puntuación
rating-about = Resuelve problemas para subirla. Cada uno se elige a tu medida.
rating-up = { $count } más en 30 días
rating-down = { $count } menos en 30 días
rating-if-solved = { $change } si aciertas
rating-if-missed = { $change } si fallas
outcome-solved = Resuelto
outcome-unrated = No puntúa
course-title = El curso
course-lesson = Lección { $number } · { $name }
course-length = Cinco posiciones, unos minutos
course-practice = Tienes todas las estrellas. Hay diez posiciones más.
course-stars = { $count } de { $all } estrellas
course-your-stars = Tus estrellas
course-start = Empezar lección
course-next = Siguiente lección
course-idea = La idea
habits-practise = Practicar
puzzles-habits = Tus hábitos
puzzles-habits-source = Según tus repasos
puzzles-habits-none = Juega unas partidas. Si un hábito te cuesta victorias, lo nombraré aquí y te mostraré su lección.
puzzles-habit-games = En { $count } de tus últimas { $all }
puzzles-habit-more = Más a menudo ahora
puzzles-habit-less = Menos a menudo ahora
puzzle-any-game = Todos
puzzle-looking = Buscando un problema…
puzzle-your-goal = Tu objetivo
puzzle-moves =
    { $count ->
        [one] Queda 1 jugada
       *[other] Quedan { $count } jugadas
    }
puzzle-its-theme = Tema
puzzle-rating = Dificultad
puzzle-turn-rated = Solo necesitas las cartas que ves. Tras una pista, el problema no puntúa.
puzzle-turn-streak = Solo necesitas las cartas que ves. Un fallo acaba con la racha.
puzzle-turn-daily = Hoy todos tienen este problema. Solo necesitas las cartas que ves.
puzzle-turn-lesson = Haz una jugada que siga la idea. Con una pista, la posición no cuenta para las estrellas.
puzzle-turn-mistake = Vale cualquier jugada casi tan buena como la mía. Resuélvelo dos días y no volverá.
puzzle-turn-again = Ya no hay nada en juego: prueba lo que quieras.
puzzle-on-track = Bien. Sigue.
    .note = El objetivo sigue a tu alcance.
puzzle-put-off = Todavía no
    .note = No es la jugada que busco. No te cuesta la partida, así que la he deshecho: prueba otra.
puzzle-solved = ¡Resuelto!
    .note = Al primer intento y sin ayuda.
puzzle-solved-late = Así se hace
    .note = A ver si la próxima vez lo encuentras a la primera.
puzzle-loses = Tras esa jugada ya no se puede ganar la partida.
puzzle-play = Jugarla
puzzle-skip = Saltar
puzzle-next = Siguiente
puzzle-done = Listo
puzzle-today = Hoy
puzzle-week = Los últimos siete días
puzzle-so-far = Hasta ahora
puzzle-count = Resueltos: { $count } de { $all }
puzzle-untold = Se dice al final
puzzle-streak-over = Tu racha acaba en { $count }.
course-over = Fin de la lección, con { $count } de 5.
puzzle-series-over = Era la última. Has resuelto { $count }.
