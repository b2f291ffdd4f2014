### Brazilian Portuguese. This file is model-translated from en.ftl, and corrections are welcome (see docs/accessibility.md).

## Numbers, dates, cards and keys

thousands = .
percent = { $number }%
hours-minutes = { $hours } h { $minutes } min
date =
    { $day } de { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } de { $year }
# A card name carries its article, so never put "a", "de", "em" or "por" before one.
card =
    { $rank ->
        [1] o ás
        [11] o valete
        [12] a dama
        [13] o rei
       *[other] o { $rank }
    } de { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
key-control = Ctrl
key-command = Cmd
key-shift = Shift
key-escape = Esc
key-enter = Enter
key-space = Espaço
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-backspace = Backspace
key-delete = Delete

## The table

bar-new = Novo
bar-undo = Desfazer
bar-redo = Refazer
bar-hint = Dica
bar-winnable = Tem solução
bar-unwinnable = Sem solução
bar-unknown = Ainda incerto
bar-played-out = Jogada pelo treinador
bar-thinking = Pensando…
bar-wins =
    { $count ->
        [0] 0 vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
figure-score = Pontos
figure-time = Tempo
figure-moves = Jogadas
figure-hand = Mão
figure-bankroll = Saldo
figure-par = Par
money-amount = $ { $amount }
vegas-result = Mão: { $hand }. Saldo: { $bankroll }.
deal = Jogo { $number }
passes-left =
    { $count ->
        [0] Sem passadas
        [1] Última passada
       *[other] { $count } passadas
    }
one-move-left = Cuidado: só resta uma jogada.
deals-left =
    { $count ->
        [one] 1 rodada
       *[other] { $count } rodadas
    }
which-card-title = Qual carta?
bring-back = Voltar a ela
replaced-by-deal =
    { $count ->
        [one] Novo jogo. Você deixou a partida do jogo { $deal } após { $count } jogada.
       *[other] Novo jogo. Você deixou a partida do jogo { $deal } após { $count } jogadas.
    }
replaced-by-restart =
    { $count ->
        [one] Jogo reiniciado. Você deixou a partida anterior após { $count } jogada.
       *[other] Jogo reiniciado. Você deixou a partida anterior após { $count } jogadas.
    }
replaced-run = Nova rodada. Você deixou a anterior faltando { $time }.
replaced-counts-lost = Ela conta como perdida.
game-waits = Your other game is saved. You will find it at Home.
give-up-title = Desistir desta partida?
give-up-loses =
    { $count ->
        [one] Você fez { $count } jogada. Se distribuir de novo, esta partida conta como perdida.
       *[other] Você fez { $count } jogadas. Se distribuir de novo, esta partida conta como perdida.
    }
give-up-ends =
    { $count ->
        [one] Você fez { $count } jogada. Se distribuir de novo, esta partida termina sem derrota.
       *[other] Você fez { $count } jogadas. Se distribuir de novo, esta partida termina sem derrota.
    }
give-up-keep = Continuar jogando
brought-back = Sua partida está como você a deixou.
sound-on = Som ligado
sound-off = Som desligado
light-next-on = No FreeCell, as próximas cartas para as fundações agora ficam acesas.
light-next-off = As próximas cartas não ficam mais acesas.
close = Fechar
cancel = Cancelar

## Why a move is refused

refusal-gamewon = Esta partida já está ganha.
refusal-nothingtodraw = Não há mais cartas para comprar.
refusal-nopassesleft = Não restam passadas pelo monte.
refusal-nothingtomove = Essa pilha não tem carta para mover.
refusal-wrongcount = Só uma carta por vez pode ir para lá.
refusal-wrongtarget = Não é possível colocar cartas aí.
refusal-needsking = Só um rei pode ocupar uma coluna vazia.
refusal-doesnotfit = Não dá para colocar { $card } sobre { $onto }.
refusal-notnext = Ainda não dá para subir { $card } para a fundação.
refusal-celltaken = Essa célula está ocupada.
refusal-runtoolong =
    { $count ->
        [one] Agora só uma carta pode ir para lá. Libere uma célula ou coluna para mover mais.
       *[other] Agora só { $count } cartas podem ir para lá. Libere uma célula ou coluna para mover mais.
    }
refusal-needlesscount = Só uma sequência para uma coluna vazia leva um número.
refusal-nostock = Este jogo não tem monte.
refusal-stockempty = O monte está vazio.
refusal-emptycolumn = Preencha todas as colunas antes de distribuir.
refusal-nothingtoundo = Não há jogada para desfazer.
refusal-nothingtoredo = Não há jogada para refazer.
refusal-toomanymoves = Esta partida chegou a { $most } jogadas, o máximo possível. Desfaça ou distribua de novo.

## Rules

rule-draw = Comprar
rule-suits = Naipes
rule-scoring = Pontuação
rule-passes = Passadas pelo monte
rule-difficulty = Dificuldade
variant-klondike = Klondike
    .note = The classic
variant-freecell = FreeCell
    .note = Every card face up
variant-spider = Spider
    .note = Two decks, long runs
difficulty-any = Qualquer
difficulty-limited = Qualquer (passadas limitadas)
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
difficulty-expert = Especialista
cards-one = Uma carta
cards-three = Três cartas
draw-one = 1 carta
draw-three = 3 cartas
suit-count =
    { $count ->
        [one] 1 naipe
       *[other] { $count } naipes
    }
scoring-standard = Padrão
scoring-vegas = Vegas
scoring-none = Sem pontos
passes-unlimited = Sem limite
passes-vegas = Vegas permite { $count }
passes-limit =
    { $count ->
        [one] 1 passada
       *[other] { $count } passadas
    }

## The menu

deal-number-title = Escolher jogo por número
deal-number-range = Digite um número de 1 a { $last }.
deal-number-wrong = O jogo “{ $entry }” não existe. Os jogos são números inteiros de 1 a { $last }.
deal-number-play = Jogar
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

help-title = Regras e teclas
help-rules = Regras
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
help-mouse = Mouse e toque
help-click-single = Arraste as cartas ou clique em uma para mandá-la ao melhor lugar.
help-click-double = Arraste as cartas ou clique duas vezes em uma para mandá-la ao melhor lugar.
help-click-select = Arraste as cartas ou clique em uma e depois no destino.
help-keys = Teclas
help-cursor = Ou mova o cursor com as setas. Enter pega e solta as cartas; duas vezes na mesma carta, manda-a ao melhor lugar.
help-coach = O treinador vê as cartas fechadas. Por isso, as dicas levam à vitória sempre que ele encontra uma, e ele só dá a partida por perdida quando tem prova. Dicas, vereditos e retrocessos ficam registrados na partida, e as estatísticas podem mostrar só as vitórias sem ajuda. Uma partida concluída pelo treinador conta como não vencida.
help-standard = Padrão: 10 por carta levada à fundação, 5 por carta do descarte para uma coluna, 5 por carta virada e −15 por carta trazida de volta. Cada nova passada custa 100 no jogo de 1 carta, e 20 a partir da quarta no de 3 cartas. Com o relógio ligado, você perde 2 a cada 10 segundos, e a vitória rende um bônus de rapidez.
help-vegas = Vegas: o baralho custa 52, e cada carta na fundação rende 5. Você tem uma passada no jogo de 1 carta e três no de 3 cartas.
action-draw = Comprar ou distribuir
action-sendup = Subir cartas seguras
action-undo = Desfazer
action-redo = Refazer
action-hint = Dica
action-why = Por que esta dica?
action-verdict = Ainda dá para vencer?
action-lightnext = Acender as próximas cartas
action-modes = Home
action-escape = Home, or back
action-copy = Copiar esta partida
action-paste = Colar uma partida
action-newgame = New game
action-stats = Estatísticas
action-achievements = Conquistas
action-looks = Visuais
action-settings = Configurações
action-help = Regras e teclas
action-mute = Ligar ou desligar o som
action-fullscreen = Tela cheia
action-quit = Sair
action-waste = Choose the waste or the cells
action-foundations = Escolher as fundações
action-column = Escolher a coluna { $number }
action-cursor = Mover o cursor
action-confirm = Pegar ou soltar
action-readcolumn = Ler a coluna { $number }
action-readwaste = Read the stock or the cells
action-readfoundations = Ler as fundações
action-readscore = Ler os pontos
action-readmoves = Ler as jogadas possíveis

## Changing keys

keys-title = Teclas
keys-about = Escolha uma ação e pressione a nova tecla. Esc, Enter, Espaço, Tab e as setas não mudam.
keys-press = Pressione a nova tecla, com Ctrl se quiser.
keys-reset = Restaurar teclas padrão
keys-taken = { $key } já serve para “{ $action }”.
keys-no-key = “{ $key }” não é uma tecla válida.
keys-no-action = A ação “{ $name }” não existe.
keys-ignored = Uma tecla em settings.json foi ignorada. { $problem }

## A win

won-title = Você venceu!
won-best = New best
won-badges =
    { $count ->
        [one] New badge
       *[other] New badges
    }
won-bonus = A pontuação inclui { $points } pela rapidez.
won-repeat = Você já tinha vencido este jogo. Ele conta como vitória, mas não para XP, recordes, metas ou sua sequência.
same-deal = Jogar de novo
back-to-classic = Voltar ao Clássico
best-streak = Sua maior série: { $count } vitórias
level-up = Você chegou ao nível { $number }
level-up-look = You reached level { $number }, and a new look is waiting for you
xp = +{ $count } XP
xp-win = Vitória
xp-speed = Rapidez
xp-draw-three = 3 cartas
xp-suits = Vários naipes
xp-no-undo = Sem desfazer
xp-goal = Meta cumprida: { $goal }

## Settings

settings-title = Configurações
setting-next-deal = These apply from your next deal.
setting-smaller = Make everything smaller
setting-larger = Make everything larger
settings-rules = Rules
settings-play = Jogo
settings-coach = Treinador
settings-display = Tela
settings-sound = Som
setting-click = Jogar uma carta com
    .note = Arrastar sempre funciona.
click-single = Um clique
click-double = Clique duplo
click-select = Pegar e colocar
setting-auto-safe = Send safe cards up in Klondike
    .note = Cards that you no longer need below go up by themselves.
setting-freecell-auto-safe = Subir as cartas seguras no FreeCell
    .note = Ao desfazer, elas voltam com a jogada que as liberou.
setting-light-next = Acender as próximas cartas no FreeCell
    .note = As quatro cartas de que as fundações precisam se destacam.
setting-auto-finish = Finish by itself
    .note = Once the win is certain, the last cards go up for you.
setting-winnable = Só jogos com solução
    .note = Se desligado, os jogos são totalmente aleatórios.
setting-winnable-vegas = Também no Vegas
    .note = No Vegas, os jogos costumam ser aleatórios.
setting-verdict = Mostrar o veredito na barra
    .note = Diz se ainda dá para vencer e conta como ajuda.
setting-guard = Avisar quando uma jogada perde
    .note = O treinador avisa na hora e oferece desfazer. Isso conta como ajuda.
setting-never-peek = Dicas sem espiar
    .note = Elas só usam as cartas que você viu, por isso podem perder.
setting-clock = Mostrar o relógio
    .note = O tempo só tira e dá pontos em uma partida iniciada com o relógio à vista.
setting-score = Mostrar os pontos
setting-speed = Animação
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Nenhuma
setting-sound = Tocar sons
setting-volume = Volume
settings-access = Access
setting-language = Idioma
language-system = Sistema
setting-scale = Tamanho da interface
setting-contrast = Alto contraste
setting-motion = Reduce motion
    .note = Cards and screens change at once, and a win has no celebration.
setting-left-handed = Modo canhoto
    .note = O monte e as fundações trocam de lado.
setting-keys = Alterar teclas…
setting-looks = Choose the cards and the table…

## Looks

looks-title = Visuais
looks-deck = Baralho
looks-back = Verso
looks-table = Mesa
deck-classic = Clássico
deck-dark = Escuro
deck-largeindex = Índice grande
deck-fourcolour = Quatro cores
back-lattice = Treliça
back-rosette = Rosácea
back-waves = Ondas
back-foundry = Fundição
back-stars = Estrelas
back-sunburst = Raios de sol
table-felt = Feltro
table-midnight = Meia-noite
table-slate = Ardósia
table-claret = Bordô
table-walnut = Nogueira

## Statistics

stats-title = Estatísticas
stats-any-mode = Todos os modos
stats-any-draw = 1 ou 3
stats-any-suits = Any suits
stats-mode = Mode
stats-any-scoring = Toda pontuação
stats-unaided = Vitórias sem ajuda
stats-played = Partidas
stats-won = Vitórias
stats-lost = Derrotas
stats-rate = % de vitórias
stats-streak = Série
stats-best-streak = Maior série
stats-best-score = Recorde
stats-total-score = Total de pontos
stats-fastest = Melhor tempo
stats-average = Tempo médio
stats-time-played = Tempo de jogo
stats-vegas = Saldo Vegas
losses-title = Por que partidas foram perdidas
losses-foreseeable = Previsível
losses-bad-luck = Azar
losses-never-winnable = Sem solução
losses-still-winnable = Largada cedo
losses-pending = Ainda por examinar: { $number }.
losses-undecided = Sem conclusão do treinador: { $number }.
losses-latest = Isso abrange suas últimas { $number } derrotas.
stats-rung = Fase
stats-best-days = Mais dias seguidos
stats-best-run = Melhor rodada
stats-none = N/D
stats-empty = Ainda não há partidas. Uma partida conta quando você vence ou desiste dela.
stats-recent = Partidas recentes
stats-history = Todas as partidas…
history-title = Todas as partidas
history-loading = Carregando suas partidas: { $number }%
history-unreadable = Não dá para ler seu histórico agora. Ele fica como está, e o jogo continua tentando.
history-page = Página { $number } de { $last }
history-newer = Anterior
history-older = Próxima
history-oldest = Última
stats-reset = Zerar estatísticas…
plot-winrate = % recente de vitórias, por partidas
plot-wintimes = Vitórias, por duração
plot-rate-at = { $rate }% na partida { $count }.
plot-wins-from =
    { $count ->
        [0] Nenhuma vitória
        [one] { $count } vitória
       *[other] { $count } vitórias
    } a partir de { $time }.
result-won = Vitória
result-aided = Vitória com ajuda
result-lost = Não vencida
result-under-way = Em andamento
reset-title = Zerar as estatísticas?
reset-warning = Todas as partidas até agora saem das estatísticas, aqui e nos dispositivos sincronizados. Seu nível e suas conquistas permanecem. Não é possível desfazer.
reset-keep = Manter
reset-confirm = Zerar

## Progress

progress-title = Conquistas
progress-goals = Metas da semana
progress-earned = Obtidas: { $earned } de { $all }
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
level = Nível { $number }
level-xp = { $earned } / { $needed } XP
earned-on = Obtida em { $date }
unlocked =
    { $count ->
        [one] Conquista obtida: { $name }
       *[other] Conquistas obtidas: { $name }
    }
goal-games = Jogue { $count } partidas
goal-wins = Vença { $count } partidas
goal-drawonewins = Vença { $count } partidas de 1 carta
goal-drawthreewins =
    Vença { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } de 3 cartas
goal-noundowins =
    Vença { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } sem desfazer
goal-unaidedwins = Vença { $count } partidas sem ajuda
goal-fastwins =
    Vença { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } em menos de cinco minutos
achievement-secret = Um segredo
    .note = Continue jogando e talvez você descubra.
achievement-firstwin = Primeira vitória
    .note = Vença uma partida.
achievement-tenwins = Pegando o jeito
    .note = Vença 10 partidas.
achievement-hundredwins = Centurião
    .note = Vença 100 partidas.
achievement-fivehundredwins = Mestre ferreiro
    .note = Vença 500 partidas.
achievement-regular = De casa
    .note = Jogue 50 partidas.
achievement-devoted = Fã de carteirinha
    .note = Jogue 1.000 partidas.
achievement-hattrick = Trinca
    .note = Vença 3 partidas seguidas.
achievement-onaroll = No embalo
    .note = Vença 5 partidas seguidas.
achievement-ironstreak = Série de ferro
    .note = Vença 10 partidas seguidas.
achievement-threeatatime = De três em três
    .note = Vença uma partida de 3 cartas.
achievement-drawthreemaster = Regra de três
    .note = Vença 25 partidas de 3 cartas.
achievement-hoard = Tesouro
    .note = Some 100.000 pontos em vitórias.
achievement-intheblack = No azul
    .note = Termine uma partida Vegas com lucro.
achievement-breakthebank = Quebrando a banca
    .note = Vença uma partida Vegas.
achievement-tempered = Aço temperado
    .note = Chegue ao nível 10.
achievement-fullweek = Semana cheia
    .note = Cumpra as três metas de uma semana.
achievement-brisk = Ligeiro
    .note = Vença em menos de três minutos.
achievement-lightning = Relâmpago
    .note = Vença em menos de 90 segundos.
achievement-noregrets = Sem arrependimentos
    .note = Vença sem desfazer.
achievement-onepass = De primeira
    .note = Vença sem virar o descarte.
achievement-stepback = Um passo atrás
    .note = Vença depois de trazer uma carta de volta da fundação.
achievement-purist = Purista
    .note = Vença uma partida de 3 cartas sem desfazer e sem ajuda.
achievement-hardwon = Vitória suada
    .note = Vença uma partida clássica no Difícil ou no Especialista.
achievement-experthand = Mão de mestre
    .note = Vença uma partida clássica no Especialista sem ajuda.
achievement-daybreak = Alvorada
    .note = Vença um jogo do dia.
achievement-sevensuns = Sete sóis
    .note = Vença os jogos de 7 dias seguidos.
achievement-fullmoon = Lua cheia
    .note = Vença os jogos de 30 dias seguidos.
achievement-stillwater = Águas calmas
    .note = Vença uma partida Zen.
achievement-stonegarden = Jardim de pedras
    .note = Vença 25 partidas Zen.
achievement-againsttheclock = Contra o relógio
    .note = Vença 2 partidas em uma rodada contra o tempo.
achievement-whirlwind = Furacão
    .note = Vença 5 partidas em uma rodada contra o tempo.
achievement-foothold = Pé firme
    .note = Vença a fase 5 do desafio.
achievement-highclimber = Nas alturas
    .note = Vença a fase 25 do desafio.
achievement-summit = No topo
    .note = Vença a última fase do desafio.
achievement-nightowl = Coruja
    .note = Vença entre a meia-noite e as quatro da manhã.
achievement-comeback = Volta por cima
    .note = Vença depois de cinco derrotas seguidas.
achievement-timetraveller = Viajante do tempo
    .note = Vença uma partida desfazendo 25 jogadas ou mais.
achievement-fouraces = Quadra de ases
    .note = Vença subindo os quatro ases antes de qualquer dois.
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

notice-no-folder = Este sistema não tem pasta de dados, então as partidas não serão salvas. Inicie com --data-dir para escolher uma.
notice-cannot-save = Não foi possível salvar em { $path }: { $cause }.
notice-no-answer = O disco está demorando demais para responder.
notice-saving-stopped = O salvamento parou por uma falha do jogo ({ $cause }). Ele volta na próxima vez que o jogo abrir.
notice-saving-again = O salvamento voltou a funcionar, e está tudo em dia.
notice-unreadable = Não é possível ler { $file } agora: { $cause }. O arquivo fica como está e será lido de novo; o que você fizer enquanto isso é mantido.
notice-recovered = Your saved games are back. Any that is not on the table waits at Home.
notice-damaged = Não foi possível ler { $file } ({ $cause }). O arquivo foi mantido como { $kept }.
notice-newer = { $file } é de uma versão mais recente do jogo. O arquivo foi mantido como { $kept }.
notice-comments = { $file } foi regravado sem os comentários. O arquivo com eles foi mantido como { $kept }.
notice-unknown-games = { $file } conta partidas que não estão no histórico. O arquivo foi mantido como { $kept }.
notice-damaged-history =
    { $count ->
        [one] { $count } linha do histórico está danificada. Ela é ignorada e continua no arquivo.
       *[other] { $count } linhas do histórico estão danificadas. Elas são ignoradas e continuam no arquivo.
    }
notice-bad-setting = A opção “{ $key }” em settings.json foi ignorada. Ela pode ser: { $allowed }.
notice-unknown-setting = “{ $key }” em settings.json não é uma configuração e é ignorado. Você quis dizer “{ $nearest }”?
notice-bad-keys = A opção “keys” em settings.json foi ignorada. Escreva como { $example }, com até { $most } ações e { $length } caracteres por nome ou tecla.
notice-bad-line = Não foi possível ler a linha { $cause } de { $file }: confira as aspas, os dois-pontos e as chaves. As outras opções continuam valendo, e o arquivo antigo foi mantido como { $kept }.
notice-imported =
    { $count ->
        [one] Estatísticas de { $count } partida importadas.
       *[other] Estatísticas de { $count } partidas importadas.
    }
won-elsewhere = Você já venceu esta partida em outro dispositivo.
sign-unsaved = Não salvo
sign-stopped = Algo parou
trouble-unsaved = Seu progresso recente não está salvo
    .note = Você pode continuar jogando. Nada se perde enquanto o jogo ficar aberto, e ele salva assim que puder.
trouble-quitting = Sair sem salvar?
    .note = Se você sair agora, suas últimas partidas podem se perder. Libere espaço ou corrija a causa e tente de novo, ou salve em outra pasta.
trouble-over = Está tudo salvo
    .note = O salvamento funciona e está em dia.
trouble-stopped = Uma parte do jogo parou
    .note = Suas partidas estão salvas. Abra o jogo de novo para recuperá-la.
trouble-stopped-job = Parou: { $job } ({ $cause }).
trouble-tried = A tentativa { $count } também não funcionou.
trouble-again = Tentar de novo
trouble-elsewhere = Salvar em outro lugar…
trouble-quit = Sair mesmo assim
job-sync = a sincronização
job-coach = o treinador
job-review = a análise de uma partida
job-dealer = a busca de jogos que podem ser vencidos
job-pictures = o desenho das cartas
job-sound = o som
job-timer = o temporizador que atualiza a janela
job-screenreader = a ligação com o leitor de tela
job-secondcopy = trazer esta janela à frente ao abrir o jogo de novo
elsewhere-title = Salvar em outro lugar
    .note = O jogo cria ali uma nova pasta com todas as suas partidas, seu histórico e suas configurações.
elsewhere-folder = Pasta
    .note = Escolha uma em uma unidade com espaço, como um pendrive.
elsewhere-save = Salvar
elsewhere-saving = Salvando…
elsewhere-failed = Não funcionou. { $cause }
elsewhere-done = Salvo em uma nova pasta
    .note = Antes de jogar de novo, copie os arquivos dela para a pasta de dados de sempre. Ou abra o jogo com --data-dir e esta pasta.

## The coach

move-draw = Comprar
move-deal = Distribuir uma nova fileira
move-recycle = Virar o descarte
move-up = Subir { $card }
move-onto = Colocar { $card } sobre { $onto }
move-twin-onto = Move the { $card } from column { $from } onto the { $onto } in column { $column }
move-to-empty = Mover { $card } para a coluna vazia { $column }
move-twin-to-empty = Move the { $card } from column { $from } to empty column { $column }
move-to-cell = Mover { $card } para uma célula
move-draw-toward = Comprar até aparecer { $card }
reason-turnscard = Isso vira uma carta oculta.
reason-turnsdeepest = Isso vira uma carta na coluna mais funda.
reason-safetogoup = É seguro: nenhuma carta precisa dela nas colunas.
reason-letsgoup = Depois, dá para subir { $card }.
reason-buildsfoundation = É mais uma carta nas fundações.
reason-freescolumnfor = Isso libera uma coluna para { $card }.
reason-freescolumn = Isso libera uma coluna para um rei.
reason-emptiescolumn = Isso esvazia uma coluna.
reason-uncovers = Isso libera { $card }.
reason-stepstowardturn = É um passo para mover { $card }, o que vira uma carta.
reason-leavesroomfor = A carta de baixo fica com espaço para { $card }.
reason-makesplacefor = Isso abre espaço para { $card }.
reason-preparesturn = Isso abre espaço para { $card }, e essa jogada vira uma carta.
reason-bringswithinreach = Isso muda as cartas que o monte mostra, e você alcança { $card }.
reason-startscolumn = O rei inicia uma nova coluna para construir.
reason-buildscolumn = Isso põe em jogo uma carta do descarte.
reason-takesbackfor = A carta volta da fundação para receber { $card }.
reason-takesback = As colunas ainda precisam desta carta.
reason-drawstoward = Você está buscando { $card }.
reason-recyclestoward = Dê outra passada para buscar { $card }.
reason-drawsunseen = Veja o que o monte traz.
reason-waitswith = Espere para jogar { $card }: assim sobem mais cartas.
reason-spider-completessuit = Isso completa um naipe, do rei ao ás.
reason-spider-buildsinsuit = Isso une cartas do mesmo naipe, que passam a se mover juntas.
reason-spider-tidiesbeforedeal = Isso une cartas do mesmo naipe antes que a próxima fileira as cubra.
reason-spider-fillsfordeal = Cada coluna precisa de uma carta antes de você distribuir.
reason-spider-stepstowardsuit = É um passo para completar um naipe.
reason-spider-stepstowardemptycolumn = É um passo para esvaziar uma coluna.
reason-spider-stepstowardbuilding = É um passo para pôr { $card } sobre o próprio naipe.
reason-spider-borrowscolumn = Isso só pega a coluna vazia emprestada: você a terá de volta.
reason-spider-shiftscolumn = Isso muda qual coluna fica vazia.
reason-spider-deals = É hora de distribuir uma nova fileira.
reason-freecell-freescell = Isso libera uma célula.
reason-freecell-uncoverstogoup = Isso libera { $card }, que depois pode subir.
reason-freecell-digsfor = É um passo para chegar até { $card }.
reason-freecell-stepstowardemptycolumn = É um passo para esvaziar esta coluna.
reason-freecell-shortensrun = Isso encurta a sequência, para poder mover { $card } com o resto.
reason-freecell-buildsrun = Isso aumenta uma sequência sem ocupar nenhuma célula.
coach-name = Treinador
coach-says = Treinador: { $words }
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
hint-another = Outra ideia
hint-why = Por quê?
hint-no-other = Não tenho outra ideia aqui.
hint-none = Não tenho jogada a sugerir.
    .note = Nenhuma das que vejo traz algum ganho.
hint-trap = “{ $move }” parece bom, mas é uma armadilha: depois não há como vencer.
hint-trap-draw = Comprar agora parece inofensivo, mas é uma armadilha: depois não há como vencer.
hint-then-unseen = Aí você vê uma carta nova, e o resto depende dela.
hint-then-nothing = Não vejo nenhuma jogada depois desta.
guard-lost =
    { $count ->
        [one] Essa jogada custou a vitória.
       *[other] A vitória escapou há { $count } jogadas.
    }
guard-undo = Desfazer
guard-move = Depois de “{ $move }” não há como vencer.
losing-move = A jogada que perdeu: “{ $move }”.
verdict-thinking = Pensando…
    .note = Esta posição é difícil. Você pode continuar jogando enquanto isso.
verdict-winnable = Esta partida tem solução
    .note = As dicas levam você até lá. “Mostrar” joga a solução, e a partida passa a contar como não vencida.
verdict-unknown = Ainda incerto
    .note = O treinador não achou uma solução nem a prova de que ela não existe. Pergunte de novo daqui a algumas jogadas.
verdict-unwinnable = Esta partida não tem solução
    .note = Ainda há jogadas, mas nenhuma leva à vitória.
verdict-dead-end = No useful move is left
    .note = Nothing that you can do now takes this game any further.
verdict-played-out = É assim que se vence
    .note = O treinador concluiu esta partida, então ela conta como não vencida.
verdict-show = Mostrar
verdict-play = Continuar
verdict-ask = Dava para vencer?
verdict-ask-is-help = Perguntar ao treinador conta como ajuda nesta partida.
verdict-rewind = Retroceder
verdict-review = O que deu errado?
verdict-restart = Reiniciar
rewind-looking = Procurando a última posição com solução…
rewind-moves =
    { $count ->
        [one] Ainda dava para vencer { $count } jogada atrás.
       *[other] Ainda dava para vencer { $count } jogadas atrás.
    }
rewind-proven =
    { $count ->
        [one] It could certainly be won one move ago.
       *[other] It could certainly be won { $count } moves ago.
    }
rewind-neverwinnable = Este jogo nunca teve solução.
rewind-unknown = Nenhuma posição anterior tem solução conhecida.
rewound = Daqui ainda dá para vencer.
showing = Watch how it is won. Click anywhere to stop.

## Sync

sync-title = Sincronização
sync-about = Tenha as mesmas partidas, conquistas e configurações em todos os seus dispositivos, por meio de um servidor seu ou de um amigo. Nada disso é necessário para jogar.
sync-sign-in = Entrar
sync-create = Criar conta
sync-account = Conta
sync-address = Endereço do servidor
sync-name = Nome
sync-password = Senha
sync-invite = Código de convite
    .note = Fornecido por quem administra o servidor. Deixe em branco se não for preciso.
sync-current-password = Senha atual
sync-new-password = Nova senha
sync-repeat-password = Repita a nova senha
sync-last = Última sincronização
sync-never = Ainda não
sync-now = Sincronizar
sync-sign-out = Sair da conta
sync-change-password = Alterar senha…
sync-delete = Excluir conta…
sync-syncing = Sincronizando…
sync-waiting = Aguardando o servidor…
sync-switch = Este dispositivo foi sincronizado pela última vez com { $from }. Ao entrar, todo o histórico dele é enviado para { $to }, e não é possível desfazer.
sync-upload = Enviar e entrar
sync-refused =
    { $count ->
        [one] O servidor recusou { $count } registro, que fica neste dispositivo: { $reason }
       *[other] O servidor recusou { $count } registros, que ficam neste dispositivo: { $reason }
    }
sync-stopped = A sincronização parou. { $error }
sync-signedin = Você entrou na conta.
sync-signedout = Você saiu da conta. Suas partidas ficam neste dispositivo.
sync-passwordchanged = Sua senha foi alterada.
sync-accountdeleted = Sua conta foi excluída. Suas partidas ficam neste dispositivo.
account-password = Alterar senha
    .note = Você terá que entrar de novo nos outros dispositivos.
account-mistyped = As duas senhas novas não são iguais.
account-delete = Excluir conta
    .note = O servidor apaga para sempre a conta e todas as partidas dela. Cada dispositivo mantém o próprio histórico.
sync-error-badaddress = Isso não é um endereço de servidor. Digite algo como solitaire.example.org.
sync-error-insecureaddress = O http simples exporia sua senha, por isso só funciona nesta máquina ou em uma rede privada. Use https.
sync-error-unreachable = Não foi possível acessar o servidor. Verifique o endereço e sua conexão. Suas partidas estão seguras neste dispositivo.
sync-error-nothttps = O servidor não aceita https. Se ele estiver na sua rede, coloque http:// antes do endereço.
sync-error-certificate = O certificado do servidor não é confiável ({ $detail }). Verifique o relógio deste dispositivo. Se a CA for privada, coloque o certificado dela em { $file }, na pasta de dados.
sync-error-redirected = O servidor redireciona as solicitações para { $detail }. Se você confia nesse endereço, use-o.
sync-error-notasyncserver = A resposta não veio de um servidor de sincronização. Verifique o endereço e se esta rede exige login.
sync-error-serverdown = O servidor está fora do ar (status { $detail }). Tente mais tarde ou avise quem o administra.
sync-error-toomanyattempts = Muitas tentativas. Tente de novo em { $count } s.
sync-error-wronglogin = Nome ou senha incorretos. Quem administra o servidor pode redefinir a senha.
sync-error-wrongpassword = Essa não é sua senha atual.
sync-error-badname = O nome deve ter de 1 a { $most } caracteres.
sync-error-badpassword = A senha deve ter de { $least } a { $most } caracteres.
sync-error-nametaken = Esse nome já está em uso. Escolha outro ou entre na conta.
sync-error-inviteneeded = Este servidor exige um código de convite. Peça a quem o administra.
sync-error-badinvite = Esse código de convite está errado ou esgotado. Peça um novo.
sync-error-registrationclosed = Este servidor não aceita novas contas. Fale com quem o administra.
sync-error-signinended = Your sign-in has ended. Go to Home, then Sync, and sign in again.
sync-error-toolarge = O servidor, ou um proxy no caminho, recusa solicitações desse tamanho. Avise quem o administra.
sync-error-tooslow = A conexão está lenta demais para o servidor. Tente com uma melhor.
sync-error-rejected = O servidor recusou: { $detail }
sync-error-diverged = Os registros do servidor não batem. Avise quem o administra; suas partidas estão seguras neste dispositivo.
sync-error-tokenstore = Não foi possível usar o chaveiro ({ $detail }). Desbloqueie-o ou entre de novo.
sync-error-local = Este dispositivo não conseguiu salvar ou ler seus dados: { $detail }
sync-error-statesetaside = Não foi possível ler as configurações de sincronização, que foram mantidas como { $detail }. Entre de novo.
offer-news = You can continue a game from another device. You will find it at Home.
offer-title = Continuar outra partida
offer-about = Jogo { $deal } ({ $rules }), interrompido em { $time }.
offer-keeps = The game on this table does not count as lost. It waits at Home.
offer-gone = Essa partida não está mais pendente.
offer-accept = Continuar aqui

## For screen readers

table = Mesa de jogo
    .note = As setas percorrem as cartas. Enter pega e solta. F1 lista todas as teclas.
toolbar = Barra do jogo
pile-stock = Monte
pile-waste = Descarte
pile-column = Coluna { $number }
pile-cell = Célula { $number }
pile-completed = Naipe completo { $number }
pile-foundation =
    Fundação de { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
pile-empty = sem cartas
pile-cards =
    { $count ->
        [0] 0 cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
pile-face-down =
    { $count ->
        [one] { $count } fechada
       *[other] { $count } fechadas
    }
said-dealt = Novo jogo, número { $deal }.
said-restarted = Jogo { $deal } reiniciado.
said-drew = Comprou { $card }.
said-dealt-row = Dealt, from the left: { $cards }.
said-recycled = Descarte virado.
said-up = { $card } para a fundação.
said-onto = { $card } sobre { $onto }, coluna { $column }.
said-to-empty = { $card } para a coluna { $column }.
said-to-cell = { $card } para uma célula.
said-turned = Virou { $card }.
said-emptied = A coluna { $number } está vazia.
said-suit-finished = A suit is finished: { $count } of 8.
said-waste-shows = O descarte mostra { $card }.
said-sent-up = { $count } cartas subiram.
said-undone = Jogada desfeita: { $move }.
said-holding = Segurando { $card }.
said-nowhere = Essa carta não tem para onde ir.
said-no-moves = Não há jogadas possíveis.

## Modes

mode-play = Jogar
mode-continue = Continuar
mode-classic = Clássico
    .note = Suas regras, na dificuldade que você quiser.
mode-daily = Jogo do dia
    .note = Um jogo por dia, igual para todos. Fica mais difícil ao longo da semana.
mode-zen = Zen
    .note = Sem relógio, sem pontos e sem derrotas.
mode-timeattack = Contra o tempo
    .note = O máximo de vitórias em dez minutos de jogo.
mode-challenge = Desafio
    .note = Fases cada vez mais difíceis, sem desfazer e sem dicas.
mode-practice = Treino
game-waiting = Em espera: { $game }
game-waiting-as-lost = Conta como perdida até você continuar: { $game }
game-on-table = Na mesa: { $game }
game-offered = From another device: { $game }
move-count =
    { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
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
calendar-title = Jogos do dia
calendar-day = Dia
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-month =
    { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }
weekday =
    { $day ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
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
attack-over = Tempo esgotado
attack-wins = Vitórias
attack-record = Seu recorde
attack-again = Outra rodada
attack-left = faltam { $time }
rung = Fase { $number }
challenge-rung = Rung { $number } of { $last }
challenge-next = Próxima fase
challenge-forbids = No desafio não dá para desfazer nem pedir dicas.
challenge-waits = Este jogo é o seu desafio em andamento, então o treinador não pode ajudar com ele.
practice-begins = Treino: esta partida não conta.
practice-waits = This is practice, so it does not count. Your own game waits at Home.
practice-leave = Voltar à minha partida

## Reviews

review-open = Rever
review-par =
    { $count ->
        [one] { $count } jogada, par { $par }
       *[other] { $count } jogadas, par { $par }
    }
review-timeline = Linha do tempo
timeline-winnable = Still winnable
timeline-lost = Lost
review-first = First
review-last = Last
review-position = Move { $number } of { $last }
review-played = You played
review-next = Next
review-play = Reproduzir
review-pause = Pausar
review-back = Back
review-forward = Next
review-turn = Go to that moment
review-try = Tentar daqui
review-copy = Copy this game
review-analysing = Analisando a partida: { $number }%
review-won = A win!
    .note = Every move kept the win in reach. Step through the game to see it again.
review-lost = Move { $number } lost the game
review-better = Better
review-foreseeable = By the cards that you had seen, the better move wins { $better }% of the time, and yours { $played }%.
review-overlooked = Essa carta estava à vista e não tinha risco.
review-in-sight = Every card was in sight, so this was not bad luck.
review-bad-luck = The cards that you had seen could not have told you.
review-still-winnable = You could still have won
review-undecided = I cannot tell where this game turned
review-undecided-after = It could certainly be won up to move { $number }. After that, I found neither a win nor a proof that there is none.
review-unreadable = Não é possível reproduzir essa partida: { $cause }

## Sharing

share-title = Compartilhar
share-about = Um jogo, ou uma partida inteira, é copiado como uma linha de texto. Quem colar a linha aqui recebe as mesmas cartas para jogar ou a partida para assistir.
share-deal = Copiar este jogo
share-copied = Copiado para a área de transferência.
share-no-clipboard = Este sistema não tem uma área de transferência que o jogo possa usar.
share-error-empty = Não há texto na área de transferência.
share-error-toolong = O texto na área de transferência é longo demais para ser uma partida.
share-error-toomanymoves = Não é possível compartilhar uma partida com mais de { $most } jogadas.
share-error-notagame = O texto da área de transferência não contém nenhuma partida. Uma partida começa com “ferrous1-”.
share-error-newerversion = Essa partida é de uma versão mais recente do Ferrous Solitaire.
share-error-stray = “{ $character }” não faz parte da linha de uma partida. Copie-a de novo.
share-error-cutoff = Falta o final dessa linha. Copie a linha inteira.
share-error-damaged = Parte dessa linha foi alterada, perdida ou acrescentada. Copie de novo.
share-error-baddeal = Essa linha não indica nenhum jogo.
share-error-badrules = As regras dessa linha são desconhecidas.
share-error-illegal = A jogada { $number } dessa partida é inválida.
