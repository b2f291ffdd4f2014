### Brazilian Portuguese. This file is model-translated from en.ftl, and corrections are welcome (see docs/developers/architecture.md).

## Numbers, dates, cards and keys

thousands = .
decimal-mark = ,
percent = { $number }%
hours-minutes = { $hours } h { $minutes } min
date = { $day } de { $year }
day =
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
    }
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
court-letters = AJQK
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
action-more = Mais
more-verdict = Ainda posso vencer?
    .note = Conta como dica
paused-title = Em pausa
new-deal = Novo jogo
new-hand = Nova mão
by-number = Por número
bar-winnable = Tem solução
bar-unwinnable = Sem solução
bar-unknown = Difícil dizer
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
figure-best-score = Máximo possível
money-amount = $ { $amount }
vegas-result = Essa mão fechou em { $hand }, e seu saldo ficou em { $bankroll }.
deal = Jogo { $number }
pasted-board = Tabuleiro colado
passes-left =
    { $count ->
        [0] Sem passadas
        [1] Última passada
       *[other] { $count } passadas
    }
table-draw = Comprar
table-turn-over = Virar
play-either = Jogue { $lower } ou { $higher }
play-rank = Jogue { $rank }
streak-none = Comece uma série
streak-in-a-row = seguidas!
streak-next = Próxima: { $points }
streak-best = Melhor: { $count }
row-cleared = Fileira limpa
peak-cleared = Pico conquistado
one-move-left = Cuidado, agora você só tem uma jogada possível.
cells-full = Todas as células estão ocupadas.
deals-left =
    { $count ->
        [one] { $count } fileira
       *[other] { $count } fileiras
    }
which-card-title = Qual carta?
which-count-title = Quantas cartas?
bring-back = Voltar a ela
replaced-by-deal =
    { $count ->
        [one] Aqui está um novo jogo. Você deixou a partida do jogo { $deal } após { $count } jogada.
       *[other] Aqui está um novo jogo. Você deixou a partida do jogo { $deal } após { $count } jogadas.
    }
replaced-by-restart =
    { $count ->
        [one] De volta ao começo. Você deixou a partida anterior após { $count } jogada.
       *[other] De volta ao começo. Você deixou a partida anterior após { $count } jogadas.
    }
replaced-board = Você deixou o tabuleiro que tinha colado.
replaced-run = Começou uma nova rodada. Você deixou a anterior faltando { $time }.
replaced-counts-lost = Essa partida conta como derrota.
game-waits = Sua outra partida está salva. Você a encontra no Início.
give-up-title = Desistir desta partida?
give-up-loses =
    { $count ->
        [one] Você fez { $count } jogada. Se distribuir de novo, esta partida vai contar como derrota.
       *[other] Você fez { $count } jogadas. Se distribuir de novo, esta partida vai contar como derrota.
    }
give-up-ends =
    { $count ->
        [one] Você fez { $count } jogada. Se distribuir de novo, esta partida termina, mas não conta como derrota.
       *[other] Você fez { $count } jogadas. Se distribuir de novo, esta partida termina, mas não conta como derrota.
    }
give-up-keep = Continuar jogando
brought-back = Aqui está sua partida, do jeito que você deixou.
sound-on = Som ligado
sound-off = Som desligado
light-next-on = O { $game } agora destaca as próximas cartas de que as fundações precisam.
light-next-off = As próximas cartas não ficam mais em destaque.
close = Fechar
cancel = Cancelar
browse = Procurar…
browse-title = Escolha uma pasta
browse-none = Esta área de trabalho não tem uma janela de seleção. Digite ou cole o caminho.

## Why a move is refused

refusal-gamewon = Você já venceu esta partida.
refusal-nothingtodraw = Não há mais cartas para comprar.
refusal-nopassesleft = Essa foi sua última passada pelo monte.
refusal-nothingtomove = Essa pilha não tem carta para mover.
refusal-wrongcount = Só uma carta por vez pode ir para lá.
refusal-wrongtarget = Não dá para colocar cartas aí.
refusal-needsking = Só um rei pode ocupar uma coluna vazia.
refusal-doesnotfit = Não dá para colocar { $card } sobre { $onto }.
refusal-notnext = Ainda não dá para subir { $card }. Cada fundação é montada em ordem.
refusal-notapair = A soma não dá 13 com { $card } e { $other }.
refusal-needspartner = Para retirar { $card }, é preciso outra carta que complete 13.
refusal-covered = Essa carta ainda está coberta.
refusal-celltaken = Já tem uma carta nessa célula.
refusal-runtoolong =
    { $count ->
        [one] Por enquanto, só dá para mover uma carta para lá. Libere uma célula ou coluna para mover mais.
       *[other] Por enquanto, só dá para mover { $count } cartas para lá. Libere uma célula ou coluna para mover mais.
    }
refusal-needlesscount = Você só escolhe quantas cartas mover quando elas vão para uma coluna vazia.
refusal-nostock = Aqui não há monte para comprar cartas.
refusal-stockempty = Não há mais cartas para distribuir.
refusal-emptycolumn = Coloque primeiro uma carta em cada coluna vazia, e aí você pode distribuir.
refusal-nothingtoundo = Ainda não há nada para desfazer.
refusal-nothingtoredo = Não há nada para refazer.
refusal-toomanymoves = Esta partida chegou ao limite de { $most } jogadas. Você pode desfazer algumas ou começar outra.

## Rules

rule-draw = Comprar
rule-suits = Naipes
rule-scoring = Pontuação
rule-passes = Passadas pelo monte
rule-difficulty = Dificuldade
variant-klondike = Klondike
    .note = O clássico
variant-freecell = FreeCell
    .note = Tudo à vista
variant-spider = Spider
    .note = Dois baralhos, sequências longas
variant-pyramid = Pirâmide
    .note = Pares que somam 13
variant-tripeaks = TriPeaks
    .note = Mantenha a série
variant-yukon = Yukon
    .note = Mova pilhas inteiras
variant-russian = Russa
    .note = Yukon, mas por naipe
variant-easthaven = Easthaven
    .note = Distribui a cada coluna
variant-canfield = Canfield
    .note = Esvazie a reserva
variant-bakers-game = Baker’s Game
    .note = FreeCell, mas por naipe
variant-eight-off = Eight Off
    .note = Oito células livres
variant-seahaven = Seahaven
    .note = Dez torres baixas
variant-black-hole = Buraco negro
    .note = Sem monte nem segredos
variant-forty-thieves = Quarenta ladrões
    .note = Dois baralhos, uma passada
variant-scorpion = Escorpião
    .note = Desembarace quatro naipes
variant-simple-simon = Simple Simon
    .note = Spider, tudo à vista
variant-golf = Golfe
    .note = Uma rodada rápida
difficulty-any = Qualquer
difficulty-limited = Só com passadas sem limite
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
passes-vegas =
    { $count ->
        [one] Vegas permite { $count } passada
       *[other] Vegas permite { $count } passadas
    }
passes-limit =
    { $count ->
        [one] 1 passada
       *[other] { $count } passadas
    }

## The menu

deal-number-title = Escolher jogo por número
deal-number-range = Digite um número de 1 a { $last }.
deal-number-wrong = O jogo “{ $entry }” não existe. Tente um número inteiro de 1 a { $last }.
deal-number-play = Jogar
home-title = Início
home-name = Ferrous Solitaire
home-resume = Voltar à mesa
home-help = Ajuda
home-any-difficulty = Toda dificuldade
home-waiting =
    { $count ->
        [one] { $count } partida em espera
       *[other] { $count } partidas em espera
    }
home-offer = Ver
options-of = Opções de { $game }
options-waiting = Valem para o próximo jogo. A partida em espera continua igual: { $game }.
home-week = Esta semana
home-goals-met = { $count } de 3 metas
library-title = Todos os jogos
library-count = { $all } jogos
library-count-own = { $all } e { $count } seus
library-search = Buscar um jogo pelo nome
library-none = Nenhum jogo tem esse nome.
library-odds = { $share } com solução
library-winnable = com solução
library-won = vencidas
library-best = seu recorde
library-house-rules = Regras da casa
library-own = Seus jogos
    .note = Com as suas regras
family-klondike = Família Klondike
    .note = Revele as cartas ocultas
family-freecell = Família FreeCell
    .note = Todas as colunas à vista
family-spider = Família Spider
    .note = Monte naipes inteiros
family-pyramid = Jogos rápidos
    .note = Limpe a mesa
make-title = Crie um jogo
make-about = Escolha um jogo, ative regras da casa e use “Salvar como meu”.
make-by-hand = Você também pode escrever um à mão, em { $path }
own-save = Salvar como meu
own-name = Nome
own-name-taken = Você já tem um jogo com esse nome.
own-replace = Substituir
own-remove-sure = Sim, remover
house-rules-clash = Essas regras não combinam: { $cause }
house-cells =
    { $count ->
        [one] { $count } célula
       *[other] { $count } células
    }
house-roundthecorner = Rei junto ao ás
house-nocorner = Rei longe do ás
house-anycardfills = Vagas livres
house-kingsfill = Vagas para reis
house-faceup = Tudo à vista
house-cardscomeback = As cartas voltam
house-cardsstayhome = Nenhuma volta
house-anyrunmoves = Toda sequência se move
house-dealanytime = Distribua quando quiser
house-drawone = 1 carta
house-passes =
    { $count ->
        [one] { $count } passada
       *[other] { $count } passadas
    }
house-unlimitedpasses = Passadas sem limite
house-suits =
    { $count ->
        [one] { $count } naipe
       *[other] { $count } naipes
    }
go-back = Voltar
choose-game = Variante
other-games = Outros jogos
done-all-home = { $count } de { $all } em cima
done-columns-cleared = { $count } de { $all } retiradas
suits-home = { $count } de { $all } naipes
new-game-of = Nova partida de { $game }
tagline-daily = Cinco jogos novos por dia
tagline-challenge = Suba fase a fase
tagline-timeattack = Dez minutos de corrida
tagline-zen = Jogue sem pressa

## Help

help-title = Regras e teclas
help-rules = Regras
how-aim = Suba todas as cartas
    .note = Cada naipe tem a sua pilha, a fundação. Complete todas do ás ao rei, e você vence.
how-aimfrombase = Suba todas as cartas
    .note = A primeira carta de uma fundação define o valor com que todas começam. Monte cada naipe a partir dele, com o ás depois do rei. Nas colunas, um rei vai sobre um ás.
how-aimwholesuits = Complete naipes inteiros
    .note = Monte um naipe do rei ao ás em uma coluna, e ele sai voando. Tire todos, e você vence.
how-aimallaway = Livre-se de todas as cartas
    .note = Você vence quando não sobra nenhuma carta em jogo.
how-aimclear = Limpe a mesa
    .note = Você vence quando todas as cartas distribuídas saem. As do monte e do descarte podem ficar.
how-build-alternating-colours = Desça, vermelho no preto
    .note = Coloque cada carta sobre a de valor logo acima e da outra cor.
how-build-same-suit = Desça, no mesmo naipe
    .note = Coloque cada carta sobre a de valor logo acima do mesmo naipe.
how-build-same-colour = Desça, vermelho no vermelho
    .note = Coloque cada carta sobre a de valor logo acima, vermelho no vermelho ou preto no preto.
how-build-any-suit = Desça, em qualquer naipe
    .note = Coloque cada carta sobre qualquer uma de valor logo acima.
how-lift-top-card = Uma carta por vez
    .note = Só a carta de cima de cada coluna pode ser jogada.
how-lift-run = As sequências se movem juntas
    .note = Leve uma sequência inteira ou só o fim dela. A carta fechada que você liberar é virada.
how-lift-any = Qualquer carta aberta se move
    .note = Tudo o que está sobre ela vai junto, em ordem ou não. A carta fechada que você liberar é virada.
how-lift-card-by-card = Com espaço você move mais
    .note = As sequências se movem juntas: uma carta, mais uma por célula livre. Cada outra coluna vazia que aceita qualquer carta dobra isso.
how-empty-any = Qualquer carta preenche um vão
    .note = Qualquer carta pode ir para uma coluna vazia, junto com as que podem se mover com ela.
how-empty-reserve = A reserva preenche os vãos
    .note = Uma coluna vazia recebe sozinha a carta de cima da reserva. Quando a reserva acaba, qualquer carta pode ir para lá.
how-empty-nothing = Os vãos ficam vazios
    .note = Nenhuma carta pode ir para uma coluna vazia.
how-neighbours = Uma acima ou uma abaixo
    .note = Jogue na pilha uma carta de qualquer naipe se ela valer uma a mais ou a menos que a de cima. Rei e ás não são vizinhos.
how-neighbours-round-the-corner = Uma acima ou uma abaixo
    .note = Jogue na pilha uma carta de qualquer naipe se ela valer uma a mais ou a menos que a de cima. Rei e ás também são vizinhos.
how-pairs = Forme pares de 13
    .note = Duas cartas saem juntas se somarem 13. O ás vale 1, o valete 11 e a dama 12. O rei sai sozinho.
how-covers = Só as cartas livres jogam
    .note = Uma carta fica livre quando nenhuma outra a cobre. Se estava fechada, ela é virada.
how-cells = Guarde cartas nas células
    .note = Cada célula guarda uma carta qualquer até você precisar dela. Deixe livres quantas puder.
how-reserve = Gaste a reserva
    .note = A carta de cima da reserva sempre pode ser jogada. Nada pode ser posto sobre ela.
how-draw = Compre quando travar
    .note = Clique na pilha fechada, o monte, para virar cartas no descarte. Você pode jogar a de cima.
how-drawtoplayon = Compre quando travar
    .note = Clique na pilha fechada, o monte, para ter uma nova carta sobre a qual jogar.
how-drawfaceup = Mais duas cartas estão em jogo
    .note = Você pode usar a carta de cima do monte e a do descarte. “Comprar” passa a do monte para o descarte.
how-deal = Distribua quando travar
    .note = Clique na pilha fechada, o monte, para dar uma carta a cada coluna a partir da esquerda, enquanto houver cartas.
how-gives-back = Uma carta pode descer de volta.
how-draws-three = Cada compra vira três cartas.
how-passes-unlimited = Quando o monte acabar, clique no lugar dele para dar outra passada.
how-passes-limited =
    { $count ->
        [one] Você passa pelo monte só uma vez.
       *[other] Você pode passar pelo monte { $count } vezes.
    }
how-empty-king = Os reis ocupam os vazios
    .note = Só um rei pode ir para uma coluna vazia, junto com as cartas que estiverem sobre ele.
how-lift-run-in-suit = Só um naipe se move junto
    .note = Uma sequência só se move inteira se todas as cartas forem do mesmo naipe. As que não podem ir junto ficam sombreadas.
how-dealtofullcolumns = Distribua quando travar
    .note = Clique na pilha fechada, o monte, para pôr uma carta nova em cada coluna. Antes, preencha as colunas vazias.
help-pointer-klondike = Clique no monte para comprar. Clique com o botão direito, ou toque duas vezes na mesa, para subir todas as cartas de que as colunas não precisam mais.
help-pointer-freecell = Segure uma carta coberta para vê-la inteira. As cartas de que as colunas não precisam mais sobem sozinhas, a não ser que você desligue isso nas Configurações.
help-pointer-spider = A carta em que você clica vai para o próprio naipe, se der; senão, para outro naipe; senão, para uma coluna vazia. Aponte para uma coluna muito longa para abri-la.
help-pointer-building = Segure uma carta encoberta para vê-la inteira. Aponte para uma coluna muito longa para abri-la.
help-pointer-clearing = Cada carta só tem um lugar para ir, então você nunca precisa escolher o destino.
help-pointer-pairs = Clique em uma carta e depois no par dela, ou arraste uma sobre a outra. O rei sai com um clique. Clique duas vezes na carta do monte para comprá-la.
help-typing-klondike = Para digitar uma jogada, pressione a tecla de onde a carta está e depois a do destino. “{ $from } { $to }” move da terceira coluna para a quinta, “{ $waste } { $up }” do descarte para uma fundação, e “{ $up } { $to }” traz uma carta de volta.
help-typing-freecell = Para digitar uma jogada, pressione a tecla de onde a carta está e depois a do destino. “{ $from } { $to }” move da terceira coluna para a quinta, “{ $from } { $waste }” para uma célula livre, “{ $waste } { $to }” das células para a quinta coluna e “{ $from } { $up }” para uma fundação.
help-typing-spider = Para digitar uma jogada, pressione a tecla de onde a carta está e depois a do destino. “{ $from } { $to }” move da terceira coluna para a quinta. A décima coluna é o 0, e “{ $draw }” distribui uma nova fileira.
help-typing-building = Para digitar uma jogada, pressione a tecla de onde a carta está e depois a do destino. “{ $from } { $to }” move da terceira coluna para a quinta. “{ $waste }” indica o descarte, a reserva ou as células, “{ $up }” as fundações, e “{ $draw }” usa o monte.
help-typing-clearing = Um dígito joga na hora: “{ $from }” joga da terceira pilha ou, onde as cartas se cobrem, a terceira carta livre a partir da esquerda. “{ $draw }” compra, e “{ $up }” oferece as cartas que servem.
help-typing-pairs = Os dígitos indicam as cartas livres a partir da esquerda. “{ $from } { $to }” junta a terceira com a quinta, “{ $from } { $waste }” com a carta do monte ou do descarte, e “{ $waste } { $waste }” essas duas. “{ $waste } { $up }” tira um rei de lá, e “{ $draw }” compra.
help-no-score = O { $game } não tem pontos. Jogue pela vitória, pelo seu melhor tempo ou para igualar o par: o menor número de jogadas que o treinador encontra.
help-score-spider = Você começa com 500 pontos. Cada jogada ou fileira distribuída custa 1, e cada naipe completo rende 100.
points-start = Você começa com: { $points }.
points-move = Cada jogada: { $points }.
points-home = Cada carta, par ou naipe que sai: { $points }.
points-back = Descer uma carta de volta: { $points }.
points-from-waste = Uma carta do descarte para uma coluna: { $points }.
points-turn-up = Virar uma carta fechada: { $points }.
points-turn-over = Dar outra passada no monte: { $points }.
points-streak = Cada carta seguida sem comprar: { $points }, e assim por diante.
points-rows = Limpar cada fileira, de baixo para cima: { $points }.
points-peaks = Limpar cada pico, um após o outro: { $points }.
points-timed = Com o relógio à mostra, você perde 2 pontos a cada 10 segundos, mas uma vitória rápida rende um bônus.
help-mouse = Mouse e toque
help-click-single = Arraste as cartas ou clique em uma para mandá-la ao melhor lugar.
help-click-double = Arraste as cartas ou clique duas vezes em uma para mandá-la ao melhor lugar.
help-click-select = Arraste as cartas ou clique em uma e depois no destino.
help-keys = Teclas
help-cursor = Você também pode se mover com as setas. Enter pega e solta as cartas. Pressione duas vezes na mesma carta para mandá-la ao melhor lugar.
help-coach = O treinador vê as cartas fechadas. Quando ele acha um jeito de vencer, as dicas levam você até lá, e ele só dá a partida por perdida quando tem certeza. Pedir uma dica, perguntar se ainda dá para vencer e retroceder contam como ajuda, e as Estatísticas podem mostrar só as suas vitórias sem ajuda. Se o treinador terminar uma partida por você, ela conta como não vencida.
help-score-klondike = Na pontuação Padrão, você ganha 10 pontos por subir uma carta para a fundação, 5 por levar uma do descarte para uma coluna e 5 por virar uma carta fechada. Trazer uma carta de volta custa 15. Cada nova passada pelo monte custa 100 no jogo de 1 carta, e 20 a partir da quarta no de 3 cartas. Com o relógio à vista, você perde 2 pontos a cada 10 segundos, mas a vitória rende um bônus de rapidez.
help-vegas = Na pontuação Vegas, você paga $ 52 em dinheiro de mentira pelo baralho e ganha $ 5 por carta na fundação. Você tem uma passada pelo monte no jogo de 1 carta e três no de 3 cartas.
action-draw = Comprar ou distribuir
action-sendup = Subir cartas seguras
action-undo = Desfazer
action-redo = Refazer
action-hint = Dica
action-why = Por que esta dica?
action-verdict = Ainda dá para vencer?
action-lightnext = Destacar as próximas cartas
action-modes = Início
action-escape = Início ou voltar
action-copy = Copiar esta partida
action-paste = Colar uma partida
action-newgame = Nova partida
action-stats = Estatísticas
action-achievements = Conquistas
action-looks = Visuais
action-players = Jogadores
action-settings = Configurações
action-help = Regras e teclas
action-mute = Ligar ou desligar o som
action-fullscreen = Tela cheia
action-quit = Sair
action-waste = Escolher o descarte ou as células
action-foundations = Escolher as fundações
action-column = Escolher a coluna { $number }
action-cursor = Mover o cursor
action-confirm = Pegar ou soltar
action-readcolumn = Ler a coluna { $number }
action-readwaste = Ler o monte ou as células
action-readfoundations = Ler as fundações
action-readscore = Ler os pontos
action-readmoves = Ler as jogadas possíveis

## Changing keys

keys-title = Teclas
keys-about = Escolha uma ação e pressione a tecla que você quer para ela. Esc, Enter, Espaço, Tab e as setas não podem ser alteradas.
keys-press = Pressione a tecla que você quer usar. Pode ser junto com { $command }.
keys-reset = Restaurar teclas padrão
keys-taken = { $key } já serve para “{ $action }”.
keys-no-key = Não dá para usar “{ $key }” como tecla.
keys-no-action = Não existe nenhuma ação chamada “{ $name }”.
keys-ignored = Uma das suas teclas em settings.json foi ignorada. { $problem }

## A win

won-title = Você venceu!
won-best = Novo recorde
won-badges =
    { $count ->
        [one] Nova medalha
       *[other] Novas medalhas
    }
won-bonus = Sua pontuação inclui um bônus de rapidez de { $points }.
won-repeat = Você já tinha vencido este jogo. Ele ainda conta como vitória, mas não para XP, recordes, metas ou sua série.
won-trivial = Estas regras pedem tão pouco que vencer não rende XP.
same-deal = Jogar de novo
back-to-classic = Voltar ao Clássico
best-streak = São { $count } vitórias seguidas, sua maior série até hoje!
level-up = Você chegou ao nível { $number }!
level-up-look = Você chegou ao nível { $number } e tem um visual novo para experimentar!
xp = +{ $count } XP
xp-win = Vitória
xp-speed = Rapidez
xp-draw-three = 3 cartas
xp-suits = Vários naipes
xp-no-undo = Sem desfazer
xp-goal = Meta da semana

## Settings

settings-title = Configurações
setting-next-deal = As mudanças valem a partir do seu próximo jogo.
setting-smaller = Diminuir tudo
setting-larger = Aumentar tudo
settings-rules = Regras
settings-play = Jogo
settings-coach = Treinador
settings-display = Tela
settings-sound = Som
setting-click = Jogar uma carta com
    .note = Você sempre pode arrastar as cartas também.
click-single = Um clique
click-double = Clique duplo
click-select = Pegar e colocar
setting-auto-safe = Subir as cartas seguras no { $game }
    .note = As cartas de que as colunas não precisam mais sobem sozinhas para as fundações.
setting-light-next = Destacar as próximas cartas no { $game }
    .note = Assim fica fácil achar as quatro cartas de que as fundações precisam.
setting-auto-finish = Terminar a partida por mim
    .note = Quando a vitória é certa, as últimas cartas sobem sozinhas.
setting-winnable = Só jogos com solução
    .note = Desligue para ter jogos totalmente aleatórios, que nem sempre têm solução.
setting-winnable-vegas = Também no Vegas
    .note = No Vegas, os jogos costumam ser aleatórios.
setting-verdict = Sempre mostrar se ainda dá para vencer
    .note = A resposta fica na barra de cima enquanto você joga. Isso conta como ajuda.
setting-guard = Avisar se uma jogada custar a vitória
    .note = O treinador avisa na hora e oferece desfazer. Isso conta como ajuda.
setting-never-peek = Dicas sem espiar
    .note = As dicas só usam as cartas que você viu, por isso nem sempre levam à vitória.
setting-clock = Mostrar o relógio
    .note = O tempo só mexe nos seus pontos se o relógio estiver à vista no começo da partida.
setting-score = Mostrar os pontos
setting-speed = Animação
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Nenhuma
setting-sound = Tocar sons
setting-volume = Volume
settings-access = Acessibilidade
setting-language = Idioma
language-system = Sistema
setting-scale = Tamanho da interface
setting-contrast = Alto contraste
setting-motion = Reduzir movimento
    .note = As cartas e as telas mudam na hora, e as vitórias ficam sem comemoração.
setting-left-handed = Modo canhoto
    .note = O monte e as fundações trocam de lado.
setting-keys = Alterar teclas…
setting-looks = Escolher cartas e mesa…

## Looks

looks-title = Visuais
looks-deck = Baralho
looks-back = Verso
looks-table = Mesa
looks-celebration = Vitória
looks-next = O próximo: { $name }, no nível { $number }
looks-locked = { $name } é liberado no nível { $number }
setting-english-courts = J, Q e K nas figuras
picture-open = Usar uma imagem minha…
picture-title = Sua própria imagem
picture-file = Imagem
    .note = Um arquivo PNG ou JPEG. O jogo guarda uma cópia recortada.
picture-use = Usar esta imagem
picture-error-nopath = Escolha uma imagem ou digite o caminho dela.
picture-error-toolarge = Essa imagem é grande demais. Escolha uma de até { $bytes } MB e { $pixels } megapixels.
picture-error-notapicture = Isso não é uma imagem PNG ou JPEG, ou está danificada.
picture-error-disk = Não foi possível copiar a imagem: { $cause }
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
back-hive = Colmeia
back-koi = Carpas
back-aurora = Aurora
back-peacock = Pavão
back-cathedral = Catedral
back-moth = Mariposa
back-phoenix = Fênix
back-own = Seu
table-felt = Feltro
table-midnight = Meia-noite
table-slate = Ardósia
table-claret = Bordô
table-walnut = Nogueira
table-leather = Couro
table-lagoon = Lagoa
table-damask = Damasco
table-marble = Mármore
table-nebula = Nebulosa
table-own = Sua
celebration-surprise = Surpresa
celebration-cascade = Cascata
celebration-wheel = Roda
celebration-fireworks = Fogos
celebration-heart = Coração
celebration-wave = Onda
celebration-fountain = Fonte
celebration-spiral = Espiral
celebration-rain = Chuva

## Statistics

stats-title = Estatísticas
stats-by-game = Por jogo
stats-together = No total
stats-won-of = { $won } de { $played } vencidas
stats-any-mode = Todos os modos
stats-any-draw = 1 ou 3
stats-any-suits = 1, 2 ou 4
stats-mode = Modo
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
reviews-title = Como você joga
habits-title = Os hábitos que mais custam
habits-none = Nenhum por enquanto.
habit-times =
    { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }
losses-foreseeable = Evitável
losses-bad-luck = Azar
losses-never-winnable = Sem solução
losses-still-winnable = Largada cedo
losses-pending = Partidas ainda por examinar: { $number }.
losses-undecided = Partidas que o treinador não decifrou: { $number }.
losses-latest = Isso abrange as suas últimas { $number } partidas.
plot-accuracy = Sua precisão, partida a partida
review-usually = Em geral { $share }
stats-rung = Fase
stats-best-days = Mais dias seguidos
stats-best-run = Melhor rodada
stats-none = Nada ainda
stats-empty = Ainda não há partidas aqui. Cada uma aparece quando você vence ou desiste.
stats-recent = Partidas recentes
stats-history = Todas as partidas…
history-title = Todas as partidas
history-loading = Carregando suas partidas: { $number }%
history-unreadable = Não dá para ler suas partidas anteriores agora. Elas continuam intactas, e o jogo vai seguir tentando.
history-page = Página { $number } de { $last }
history-newer = Anterior
history-older = Próxima
history-oldest = Última
stats-reset = Zerar estatísticas…
stats-export = Exportar…
export-title = Exportar suas partidas
export-about = Todas as partidas terminadas vão para um novo arquivo CSV, que qualquer planilha abre.
export-folder = Pasta
export-save = Exportar
export-failed = Não foi possível exportar as partidas. { $cause }
export-exists = { $path } já existe. Escolha outro nome ou uma pasta.
export-done =
    { $count ->
        [one] Há { $count } partida neste arquivo:
       *[other] Há { $count } partidas neste arquivo:
    }
plot-winrate = Sua % de vitórias recente
plot-wintimes = Quanto tempo você levou para vencer
plot-rate-at = Na partida { $count }, você vencia { $rate }% das vezes.
plot-wins-from =
    { $count ->
        [one] { $count } vitória levou { $time }, ou até 30 segundos a mais.
       *[other] { $count } vitórias levaram { $time }, ou até 30 segundos a mais.
    }
plot-wins-beyond =
    { $count ->
        [one] { $count } vitória levou { $time } ou mais.
       *[other] { $count } vitórias levaram { $time } ou mais.
    }
result-won = Vitória
result-aided = Vitória com ajuda
result-lost = Não vencida
result-under-way = Em andamento
reset-title = Zerar as estatísticas?
reset-warning = Todas as partidas até agora saem das suas estatísticas, aqui e nos dispositivos sincronizados. Você fica com seu nível e suas conquistas. Não dá para desfazer.
reset-keep = Manter
reset-confirm = Zerar

## Progress

progress-title = Conquistas
progress-goals = Metas da semana
progress-earned = Obtidas: { $earned } de { $all }
shelf-milestones = Klondike: marcos
shelf-skill = Klondike: habilidade
shelf-modes = Klondike: modos
shelf-shared = Todos os jogos
shelf-secrets = Klondike: segredos
measure-games = { $done } de { $target } partidas jogadas
measure-wins = { $done } de { $target } partidas vencidas
measure-streak = Seu recorde: { $done } de { $target } vitórias seguidas
measure-drawthreewins = { $done } de { $target } vitórias com 3 cartas
measure-score = { $done } de { $target } pontos em vitórias
measure-level = Nível { $done } de { $target }
measure-dailystreak = Seu recorde: { $done } de { $target } dias seguidos
measure-zenwins = { $done } de { $target } vitórias no Zen
measure-bestrun = Seu recorde: { $done } de { $target } vitórias em uma rodada
measure-rung = Maior fase vencida: { $done } de { $target }
measure-dealsinaday = Melhor até agora: { $done } de { $target } jogos em um dia
measure-gameswon = { $done } de { $target } jogos diferentes vencidos
measure-puzzlessolved = { $done } de { $target } problemas resolvidos
measure-puzzlestreak = Seu recorde: { $done } de { $target } em uma sequência
measure-mistakesputright = { $done } de { $target } erros corrigidos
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
goal-drawonewins = Vença { $count } partidas que não sejam de 3 cartas
goal-drawthreewins =
    { $count ->
        [one] Vença uma partida de 3 cartas, Spider com 2 ou 4 naipes ou outro jogo no Difícil ou Especialista
       *[other] Vença { $count } partidas de 3 cartas, Spider com 2 ou 4 naipes ou outro jogo no Difícil ou Especialista
    }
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
    .note = Vença uma partida de Klondike.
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
    .note = Cumpra as três metas de uma mesma semana.
achievement-brisk = Ligeiro
    .note = Vença em menos de três minutos.
achievement-lightning = Relâmpago
    .note = Vença em menos de 90 segundos.
achievement-noregrets = Sem arrependimentos
    .note = Vença sem desfazer nenhuma jogada.
achievement-onepass = De primeira
    .note = Vença sem dar uma segunda passada pelo monte.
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
    .note = Vença um jogo do dia por 7 dias seguidos.
achievement-fullmoon = Lua cheia
    .note = Vença um jogo do dia por 30 dias seguidos.
achievement-stillwater = Águas calmas
    .note = Vença uma partida de Klondike no Zen.
achievement-stonegarden = Jardim de pedras
    .note = Vença 25 partidas de Klondike no Zen.
achievement-againsttheclock = Contra o relógio
    .note = Vença 2 partidas de Klondike em uma rodada contra o tempo.
achievement-whirlwind = Furacão
    .note = Vença 5 partidas de Klondike em uma rodada contra o tempo.
achievement-foothold = Pé firme
    .note = Vença a fase 5 do desafio de Klondike.
achievement-highclimber = Nas alturas
    .note = Vença a fase 25 do desafio de Klondike.
achievement-summit = No topo
    .note = Vença a última fase do desafio de Klondike.
achievement-nightowl = Coruja
    .note = Vença entre a meia-noite e as quatro da manhã.
achievement-comeback = Volta por cima
    .note = Vença depois de cinco derrotas seguidas.
achievement-timetraveller = Viajante do tempo
    .note = Vença uma partida desfazendo 25 jogadas ou mais.
achievement-fouraces = Quadra de ases
    .note = Vença subindo os quatro ases antes de qualquer outra carta.
achievement-openbook = Livro aberto
    .note = Vença uma partida de FreeCell.
achievement-cellkeeper = Guardião das células
    .note = Vença 25 partidas de FreeCell.
achievement-locksmith = Chaveiro
    .note = Vença 100 partidas de FreeCell.
achievement-unbroken = Imbatível
    .note = Vença 10 partidas seguidas de FreeCell.
achievement-roomtospare = Espaço de sobra
    .note = Vença no FreeCell sem nunca usar mais de duas células ao mesmo tempo.
achievement-convoy = Comboio
    .note = Vença no FreeCell depois de mover oito cartas ou mais de uma vez.
achievement-masterkey = Chave mestra
    .note = Vença uma partida de FreeCell no Especialista sem ajuda.
achievement-topfloor = Último andar
    .note = Vença a última fase do desafio de FreeCell.
achievement-firstthread = Primeiro fio
    .note = Vença uma partida de Spider.
achievement-twotone = Bicolor
    .note = Vença no Spider com dois naipes.
achievement-fullweb = A teia inteira
    .note = Vença no Spider com quatro naipes.
achievement-weaver = Tecelão
    .note = Vença 25 partidas de Spider.
achievement-earlycatch = Bote rápido
    .note = Vença no Spider depois de completar um naipe com três fileiras ainda por distribuir.
achievement-tightweave = Trama fechada
    .note = Vença no Spider com 1.180 pontos ou mais.
achievement-steadyspinner = Sem perder o fio
    .note = Vença no Spider com dois ou quatro naipes, sem desfazer e sem ajuda.
achievement-topoftheweb = No alto da teia
    .note = Vença a última fase do desafio de Spider.
achievement-firststone = Primeira pedra
    .note = Vença uma partida de Pirâmide.
achievement-stonemason = Pedreiro
    .note = Vença 25 partidas de Pirâmide.
achievement-pharaoh = Faraó
    .note = Vença 100 partidas de Pirâmide.
achievement-onesitting = De uma vez só
    .note = Vença em Pirâmide sem virar o descarte.
achievement-cleansweep = Mesa limpa
    .note = Vença em Pirâmide sem deixar cartas no monte nem no descarte.
achievement-sphinx = Esfinge
    .note = Vença em Pirâmide no Especialista sem ajuda.
achievement-capstone = Ápice
    .note = Vença a última fase do desafio de Pirâmide.
achievement-basecamp = Acampamento base
    .note = Vença uma partida de TriPeaks.
achievement-mountaineer = Montanhista
    .note = Vença 25 partidas de TriPeaks.
achievement-ridgerunner = Pela crista
    .note = Vença em TriPeaks após uma série de 12 cartas.
achievement-avalanche = Avalanche
    .note = Vença em TriPeaks após uma série de 18 cartas.
achievement-lightpack = Mochila leve
    .note = Vença em TriPeaks com 8 cartas ou mais no monte.
achievement-thinair = Ar rarefeito
    .note = Vença em TriPeaks no Especialista sem ajuda.
achievement-threeflags = Três bandeiras
    .note = Vença a última fase do desafio de TriPeaks.
achievement-fullhouse = Casa cheia
    .note = Vença os cinco jogos de um dia.
achievement-sampler = Degustação
    .note = Vença 5 jogos diferentes.
achievement-globetrotter = Viajante
    .note = Vença 10 jogos diferentes.
achievement-polymath = Polímata
    .note = Vença os 17 jogos.
achievement-eureka = Eureca
    .note = Resolva um problema.
achievement-puzzler = Mente afiada
    .note = Resolva 100 problemas.
achievement-wildfire = Em chamas
    .note = Resolva 10 problemas em uma sequência.
achievement-lessonlearned = Lição aprendida
    .note = Corrija 5 erros seus.
achievement-graduate = Formatura
    .note = Ganhe todas as estrelas do curso de um jogo.

## Saving

notice-no-folder = Este sistema não tem pasta de dados, então suas partidas não serão salvas. Para escolher uma, abra o jogo com --data-dir.
notice-cannot-save = O jogo não consegue salvar em { $path }: { $cause }.
notice-no-answer = O disco está demorando demais para responder.
notice-saving-stopped = Desculpe, uma falha fez o jogo parar de salvar ({ $cause }). Ele volta a salvar na próxima vez que você abrir.
notice-saving-again = O jogo voltou a salvar, e está tudo em dia.
notice-unreadable = Não dá para ler { $file } agora: { $cause }. O jogo não vai mexer no arquivo e vai seguir tentando. O que você fizer enquanto isso fica guardado.
notice-recovered = Suas partidas salvas voltaram. As que não estão na mesa esperam por você no Início.
notice-damaged = Não deu para ler { $file } ({ $cause }), então ele foi guardado como { $kept }.
notice-newer = { $file } é de uma versão mais recente do jogo, então foi guardado como { $kept }.
notice-comments = { $file } foi salvo de novo sem os comentários. Você ainda os encontra em { $kept }.
notice-unknown-games = { $file } conta partidas que não estão no seu histórico, então foi guardado como { $kept }.
notice-damaged-history =
    { $count ->
        [one] { $count } linha do seu histórico está danificada. O jogo pula essa linha, mas a deixa no arquivo.
       *[other] { $count } linhas do seu histórico estão danificadas. O jogo pula essas linhas, mas as deixa no arquivo.
    }
notice-bad-setting = A opção “{ $key }” em settings.json tem um valor que o jogo não pode usar e foi ignorada. Ela pode ser: { $allowed }.
notice-unknown-setting = A opção “{ $key }” em settings.json não existe e foi ignorada. Você quis dizer “{ $nearest }”?
notice-bad-keys = A opção “keys” em settings.json foi ignorada. Escreva como { $example }, com até { $most } ações e { $length } caracteres por nome ou tecla.
notice-bad-line = Não foi possível ler a linha { $cause } de { $file }: confira as aspas, os dois-pontos e as chaves. As outras opções continuam valendo, e o arquivo antigo foi mantido como { $kept }.
notice-copy-joined = As partidas de { $file } foram adicionadas ao seu histórico.
notice-two-players = { $file } traz o nome de outro jogador, por isso as cópias em conflito da pasta de dados não foram adicionadas. Se os dois jogadores são você, apague esse arquivo.
notice-imported =
    { $count ->
        [one] Suas estatísticas de { $count } partida foram importadas.
       *[other] Suas estatísticas de { $count } partidas foram importadas.
    }
won-elsewhere = Você já venceu esta partida em outro dispositivo.
sign-unsaved = Não salvo
sign-stopped = Algo parou
sign-synced = Sincronizado
sign-sync-waits = Não sincronizado. O jogo continua tentando.
sign-sync-partial = Nem tudo está sincronizado. Clique para ver o motivo.
sign-sync-asks = A sincronização aguarda sua resposta
sign-sync-stopped = A sincronização parou. Clique para ver o motivo.
trouble-unsaved = Suas últimas jogadas não estão salvas
    .note = Você pode continuar jogando. Nada se perde enquanto o jogo ficar aberto, e ele salva assim que puder.
trouble-quitting = Sair sem salvar?
    .note = Se sair agora, você pode perder suas últimas partidas. Dá para liberar espaço ou resolver o problema e tentar de novo, ou salvar em outra pasta.
trouble-over = Está tudo salvo
    .note = O jogo está salvando, e está tudo em dia.
trouble-stopped = Uma parte do jogo parou
    .note = Suas partidas estão salvas. Feche o jogo e abra de novo para tudo voltar a funcionar.
trouble-stopped-job = Isto parou de funcionar: { $job } ({ $cause }).
trouble-tried = Ainda não deu certo depois de { $count } tentativas.
trouble-again = Tentar de novo
trouble-elsewhere = Salvar em outro lugar…
trouble-quit = Sair mesmo assim
job-sync = a sincronização
job-coach = o treinador
job-review = a análise de uma partida
job-puzzles = os problemas
job-dealer = a busca de jogos com solução
job-pictures = o desenho das cartas
job-sound = o som
job-timer = o temporizador que atualiza a janela
job-screenreader = a ligação com o leitor de tela
job-secondcopy = trazer esta janela à frente ao abrir o jogo de novo
job-signals = fechar o jogo quando o sistema pede
job-clipboard = colar
job-chooser = escolher um arquivo ou uma pasta
job-players = trocar de jogador
mishap-crash = Algo deu errado na última vez que você jogou. Há um relatório em { $path }
mishap-graphics = O driver de vídeo parou e o jogo foi reaberto. Sua partida está como você deixou.
failure-keyboard = O Ferrous Solitaire não pode iniciar: falta a biblioteca de teclado, libxkbcommon-x11.
failure-window = O Ferrous Solitaire não pode iniciar: falta uma biblioteca do X11 ou do Wayland.
failure-display = O Ferrous Solitaire não pode iniciar: não há tela. Abra-o em uma área de trabalho, onde DISPLAY ou WAYLAND_DISPLAY indique uma. Para executá-lo sem vê-lo, use xvfb-run.
failure-graphics-windows = O Ferrous Solitaire não consegue desenhar a janela: nenhum driver de vídeo para Direct3D 12 ou Vulkan funciona. Suas partidas estão salvas. Instale o driver mais recente pelo Windows Update ou pelo fabricante do chip gráfico e reinicie o computador.
failure-graphics-mac = O Ferrous Solitaire não consegue desenhar a janela: o Metal não funciona neste Mac. Suas partidas estão salvas. Instale as atualizações nos Ajustes do Sistema, em Atualização de Software, e reinicie o Mac.
failure-graphics-linux = O Ferrous Solitaire não consegue desenhar a janela: nenhum driver de vídeo para Vulkan funciona. Suas partidas estão salvas. Os drivers Vulkan do Mesa funcionam mesmo sem placa de vídeo.
failure-in-use = O Ferrous Solitaire já está aberto com as partidas de { $path }, talvez em outro computador. Feche-o lá e abra-o de novo.
failure-crash = O Ferrous Solitaire encontrou um erro e precisa fechar. Abra-o de novo para continuar.
failure-crash-logged = O Ferrous Solitaire encontrou um erro e precisa fechar. Abra-o de novo para continuar. Há um relatório em { $path }
failure-install = Para instalar o necessário, execute isto em um terminal: { $command }
failure-details = Detalhes: { $cause }
elsewhere-title = Salvar em outro lugar
    .note = O jogo vai criar uma nova pasta no lugar que você escolher, com todas as suas partidas, seu histórico e suas configurações.
elsewhere-folder = Pasta
    .note = Escolha uma em uma unidade com espaço, como um pendrive.
elsewhere-save = Salvar
elsewhere-saving = Salvando…
elsewhere-failed = Que pena, não deu certo. { $cause }
elsewhere-done = Salvo em uma nova pasta
    .note = Copie os arquivos desta pasta para a pasta de dados de sempre. Ou abra o jogo com --data-dir seguido desta pasta.

## The coach

move-draw = Comprar do monte
move-deal = Distribuir uma nova fileira
move-recycle = Virar o descarte
moved-card = { $card }
moved-run = a sequência que começa com { $card }
moved-group = o grupo que começa com { $card }
move-up = Subir { $card }
move-onto = Colocar { $cards } sobre { $onto }
move-copy-onto = Colocar { $cards } da coluna { $from } sobre { $onto } da coluna { $column }
move-to-empty = Mover { $cards } para a coluna vazia { $column }
move-copy-to-empty = Mover { $cards } da coluna { $from } para a coluna vazia { $column }
move-to-cell = Mover { $card } para uma célula
move-pair = Juntar { $card } com { $other }
move-remove = Retirar { $card }
move-play = Jogar { $card }
move-draw-toward = Comprar até aparecer { $card }
reason-turnscard = Assim você vira uma carta fechada e ganha mais uma para jogar.
reason-turnsdeepest = Assim você vira uma carta onde há mais fechadas.
reason-turnslast = Assim você vira a última carta fechada da coluna e vê como esvaziá-la.
reason-safetogoup = Pode subir: as colunas não precisam mais dessa carta.
reason-letsgoup = Depois, dá para subir { $card }.
reason-buildsfoundation = No fim, todas as cartas precisam subir, e esta é uma boa hora para essa.
reason-freescolumnfor = Isso libera uma coluna para { $cards }.
reason-freescolumn = Isso libera uma coluna para um rei.
reason-emptiescolumn = Assim você ganha uma coluna vazia e mais espaço para mover.
reason-emptiesanother = Assim você fica com { $count } colunas vazias e pode afastar mais cartas para chegar às de baixo.
reason-uncovers = Isso libera { $card }, para você construir em cima ou mover essa carta depois.
reason-uncoversfor = Isso libera { $card }, que pode receber { $other }.
reason-stepstowardturn = Isso ajuda a mover { $cards } e virar uma carta fechada.
reason-leavesroomfor = Depois, dá para pôr { $cards } sobre a carta que você liberar.
reason-makesplacefor = Isso abre espaço para { $cards }.
reason-offersplaceto = Isso põe em jogo uma carta que pode receber { $card }.
reason-preparesturn = Depois, dá para mover { $cards } e virar uma carta fechada.
reason-bringswithinreach = Assim saem outras cartas do monte, e você alcança { $card }.
reason-startscolumn = O rei inicia uma nova coluna para construir.
reason-buildscolumn = Jogue essa carta antes que a próxima a cubra, e você terá mais uma sobre a qual construir.
reason-takesbackfor = De volta à coluna, essa carta pode receber { $cards }.
reason-takesback = Você vai precisar desta carta nas colunas por um tempo, para permitir outras jogadas.
reason-drawstoward = Continue comprando, e você vai poder jogar { $card }.
reason-drawstogoup = Continue comprando, e você vai poder subir { $card }.
reason-drawstoplay = Continue comprando até aparecer { $card }, que combina com { $other }.
reason-recyclestoward = Dê outra passada pelo monte, e você vai poder jogar { $card }.
reason-drawsunseen = O monte tem cartas que você ainda não viu, e uma delas pode render uma jogada.
reason-drawsforholder = Você procura uma carta que possa receber { $cards }, para virar uma fechada.
reason-drawsforking = Você procura um rei para ocupar uma coluna vazia.
reason-waitswith = Deixe { $cards } para depois. Assim você sobe mais cartas.
reason-spider-completessuit = Isso completa um naipe, do rei ao ás!
reason-spider-turnsinsuit = São dois ganhos: você vira uma carta fechada e forma uma sequência de { $count } cartas do mesmo naipe.
reason-spider-turnsonownsuit = Assim você vira uma carta sem misturar naipes, e deixa só { $count } por virar nessa coluna.
reason-spider-turnsoffsuit = Isso mistura dois naipes, mas vale a pena: você vira uma carta e deixa só { $count } por virar nessa coluna.
reason-spider-turnswithcolumn = Isso gasta uma coluna vazia, mas vale a pena para virar uma carta fechada.
reason-spider-emptiesinsuit = Assim você ganha uma coluna vazia para manobrar e, de quebra, uma sequência maior do mesmo naipe.
reason-spider-buildsinsuit = Isso forma uma sequência de { $count } cartas do mesmo naipe, que se move junta.
reason-spider-buildsonking = Assim, { $count } das 13 cartas do naipe ficam no lugar, a partir do rei.
reason-spider-changessuit = Isso troca uma sequência mista por uma de { $count } cartas do mesmo naipe, que você pode mover.
reason-spider-buildsanduncovers = Isso aumenta uma sequência e libera { $card } para você construir em cima logo depois.
reason-spider-buildsandfrees = Isso aumenta uma sequência, e depois dá para mover { $cards }.
reason-spider-tidiesbeforedeal = Isso une cartas do mesmo naipe antes que a próxima fileira as cubra.
reason-spider-fillsfordeal = Cada coluna precisa de uma carta antes de você distribuir.
reason-spider-fillsoneof = Você só pode distribuir quando houver uma carta em cada uma das { $count } colunas vazias.
reason-spider-stepstowardsuit = Isso ajuda a completar um naipe em { $count } jogadas, contando com esta.
reason-spider-stepstowardemptycolumn = Assim você fica mais perto de esvaziar uma coluna.
reason-spider-stepstowardbuilding = Isso ajuda a pôr { $cards } sobre o próprio naipe.
reason-spider-borrowscolumn = Você só pega a coluna vazia emprestada. Logo ela volta.
reason-spider-shiftscolumn = Assim outra coluna fica vazia, pronta para as próximas cartas.
reason-spider-deals = No momento, nenhuma jogada vira uma carta nem aumenta uma sequência, então você precisa de cartas novas.
reason-spider-dealswithnomove = Nada pode se mover, então só cartas novas fazem você avançar.
reason-spider-dealspast = Você poderia mover { $cards }, mas prefiro que as cartas novas caiam sobre as colunas como estão.
reason-freecell-freescell = Isso libera uma célula para a próxima carta que estiver no caminho.
reason-freecell-uncoverstogoup = Isso libera { $card }, que depois pode subir.
reason-freecell-digsfor = Isso ajuda a desenterrar { $card }, que logo vai fazer falta na fundação.
reason-freecell-stepstowardemptycolumn = Assim você fica mais perto de esvaziar esta coluna.
reason-freecell-shortensrun = Com menos cartas em cima, dá para mover { $cards } de uma vez.
reason-freecell-buildsrun = Isso aumenta uma sequência sem ocupar nenhuma célula.
reason-general-playsreserve = Isso diminui a reserva, onde é mais difícil alcançar as cartas.
reason-general-uncoverstomove = Isso libera { $card }, que você também vai poder mover.
reason-general-putsinorder = Isso põe mais cartas em ordem, e sobram menos no caminho.
reason-general-makesroomtomove = Isso abre caminho para mover { $cards }.
reason-general-streak = A partir daqui, há uma série de { $count } cartas à vista.
reason-general-leadsto = Depois, dá para tirar também { $card }.
reason-general-uncoverstotake = Isso libera { $card }, que logo você vai poder tirar.
reason-general-uncoverspartner = Isso libera { $card }, que faz par com { $other }.
reason-general-uncoversforlater = Isso libera { $card } para quando aparecer uma carta que combine.
reason-general-addsrank = Isso põe em jogo { $card }, um valor que você ainda não tem, e mais cartas vão combinar.
reason-general-pickstoturn = Tire esta carta, e não { $card }, porque ela vira mais cartas fechadas.
reason-general-pickstouncover = Isso libera { $card }, o que você não conseguiria com { $other }.
reason-general-savesforpartner = Guarde { $card } para { $other }, que ainda não está livre.
reason-general-savesforneighbour = Deixe { $card } para depois: dá para emendar com { $other }, que ainda não está livre.
reason-general-keepsforstreak = Tirar { $card } agora não leva a nada. Compre, e guarde essa carta para uma série maior.
reason-general-savesforlater = Você poderia tirar { $card }, mas eu compraria e guardaria essa carta para outra que venha depois.
reason-general-drawsforpartner = Não há nenhum par. Você procura uma carta que combine com { $card }.
reason-general-drawsforstreak = Nada encaixa sobre { $card }, então você precisa de outra carta para começar uma série.
reason-general-kingalone = O rei sai sozinho, sem custar nenhuma outra carta.
reason-general-nearsturn = Assim você fica mais perto de virar uma carta fechada.
reason-general-nearscard = Assim sobra menos sobre { $card }, que vai entrar em jogo mais cedo.
reason-general-clearspeak = Isso limpa um pico inteiro!
reason-general-wins = Isso limpa tudo o que falta e vence a partida!
reason-general-clearscard = Essa carta também precisa sair, e talvez não haja outra chance.
reason-general-thinsstock = Assim sobram menos cartas no caminho, no monte e no descarte.
principle-hiddencards = Cada carta que você vira pode abrir novas jogadas, e isso costuma valer mais que tudo. Cartas ainda fechadas: { $count }.
principle-deepestfirst = A pilha mais funda é a que mais demora a abrir, então vale começar cedo por ela.
principle-safecards = Só vale deixar uma carta embaixo enquanto uma menor precisar dela como apoio. Depois, ela só atrapalha.
principle-goingup = Uma carta que sobe sai do caminho, mas não serve mais de apoio nas colunas. Aqui, acho que compensa.
principle-buriedcards = As fundações são montadas em ordem, então uma carta enterrada trava todo o resto do naipe.
principle-emptycolumns = Uma coluna vazia aceita qualquer carta, e permite cavar fundo e pôr as cartas em ordem.
principle-kingcolumns = Só um rei pode ocupar uma coluna vazia, e um rei não encaixa sobre nenhuma carta: um precisa do outro.
principle-places = Uma carta fica presa até haver lugar para ela. Veja do que cada uma precisa e vá atrás disso.
principle-order = Cartas em ordem não bloqueiam umas às outras: quanto mais você ordena, menos sobra para desembaraçar.
principle-freecells = Cada célula livre serve para guardar uma carta, então mantenha livres quantas puder. Células livres: { $count }.
principle-runsinsuit = Só uma sequência do mesmo naipe se move junta. Quanto maior ela for, mais cartas você move com um único lugar livre.
principle-wholesuits = Um naipe completo sai da mesa, e o espaço que ele deixa facilita o resto.
principle-deals = As cartas novas caem sobre as colunas, então importa como você as deixa. Cartas a distribuir: { $count }.
principle-freedraws = Comprar não muda nada nas colunas, e você pode passar de novo pelo monte, embora isso possa custar pontos.
principle-limiteddraws = Suas compras são limitadas, então procure antes uma jogada útil. Cartas no monte: { $count }.
principle-wastecards = Uma carta do descarte só fica ao alcance enquanto está no topo. Voltar a ela pode custar uma passada inteira, se ainda houver uma.
principle-drawthree = Comprando de três em três, você só pode jogar uma a cada três cartas. Tirar uma desloca todas as seguintes.
principle-takingback = Uma carta na fundação não foi embora de vez. Ela pode voltar para receber outra que não tenha para onde ir.
principle-reserve = A reserva só dá uma carta por vez, e a que você precisa pode estar no fundo, então comece cedo.
principle-vegas = No Vegas, você ganha pelas cartas que estão em cima no fim, então pode valer a pena segurar uma para subir mais depois.
principle-streaks = Cada carta que você tira decide qual pode vir depois, então olhe algumas cartas à frente antes de começar.
principle-equalcards = Duas cartas de mesmo valor servem agora para a mesma coisa, então escolha pelo que há embaixo de cada uma.
principle-partners = Cada carta só combina com poucas outras, e cada uma delas só pode ser usada uma vez.
principle-cardsinplay = Quanto mais cartas ao seu alcance, maior a chance de ter uma próxima jogada.
principle-clearing = Você só vence se tirar todas as cartas da mesa. Cartas a tirar: { $count }.
coach-name = Treinador
coach-says = Treinador: { $words }
welcome-first = Boas-vindas! Sua partida de { $game } está pronta.
welcome-game = Primeira vez no { $game }?
welcome-offer = Comece quando quiser, ou deixe que eu mostre as primeiras jogadas em uma partida de treino.
welcome-rules = Você pode começar agora ou dar antes uma olhada nas regras.
guide-offer = O jeito mais rápido de aprender é jogando. Posso mostrar as primeiras jogadas em uma partida de treino, enquanto a sua espera.
guide-start = Me ensine
guide-stop = Parar a lição
guide-step = { $number } de { $last }: { $move }.
guide-done = É só isso!
    .note = Termine esta partida se quiser, e me peça uma dica quando precisar.
tip-stuck = Não sabe o que fazer?
    .note = Peça uma dica quando quiser, e eu mostro uma boa jogada e o motivo.
guide-real-game = Jogar para valer
verdict-look = Ver as cartas
vegas-profit = Você ganhou da banca!
vegas-over = A mão acabou
figure-home = Cartas em cima
figure-cleared = Cartas retiradas
figure-suits = Naipes completos
hint-another = Outra ideia
hint-why = Por quê?
hint-no-other = Essa é minha única ideia aqui.
hint-none = Não tenho nenhuma jogada para sugerir.
    .note = Nenhuma das que vejo ajudaria você.
hint-no-way = Não vejo como avançar.
    .note = Mesmo com o melhor que encontro, as jogadas logo acabam.
hint-trap = “{ $move }” parece bom, mas é uma armadilha: depois você não tem como vencer.
hint-trap-draw = Comprar agora parece inofensivo, mas é uma armadilha: depois você não tem como vencer.
hint-then-watch = É só uma prévia de como eu continuaria.
guard-lost =
    { $count ->
        [one] Opa, essa jogada custou a vitória.
       *[other] Opa, a vitória escapou há { $count } jogadas.
    }
guard-undo = Desfazer
guard-move = Depois de “{ $move }” não há como vencer.
losing-move = Foi aqui que deu errado: “{ $move }”.
verdict-thinking = Pensando…
    .note = Esta é complicada. Pode continuar jogando enquanto eu penso.
verdict-winnable = Você ainda pode vencer!
    .note = Minhas dicas levam você até lá. Ou escolha “Mostrar” e eu termino por você, mas aí a partida conta como não vencida.
verdict-unknown = Ainda não sei dizer
    .note = Não achei um jeito de vencer, mas pode ser que exista. Pergunte de novo daqui a algumas jogadas.
verdict-unwinnable = Esta partida não tem solução
    .note = Você ainda tem jogadas, mas infelizmente nenhuma leva à vitória.
verdict-dead-end = Não há mais jogadas úteis
    .note = Infelizmente, nada que você fizer agora leva esta partida adiante.
verdict-no-moves = Não há mais jogadas
stuck-review = Ver o que deu errado
stuck-stock = Passei pelo monte, e nada nele faz você avançar.
stuck-columns = Receio que nenhuma jogada faça você avançar.
verdict-played-out = É assim que se vence
    .note = Terminei esta partida por você, então ela conta como não vencida.
verdict-show = Mostrar
verdict-play = Continuar
verdict-rewind = Retroceder
verdict-review = O que deu errado?
verdict-restart = Reiniciar
rewind-looking = Estou procurando o último momento em que ainda dava para vencer…
rewind-moves =
    { $count ->
        [one] Ainda dava para vencer { $count } jogada atrás.
       *[other] Ainda dava para vencer { $count } jogadas atrás.
    }
rewind-proven =
    { $count ->
        [one] O que eu sei é que dava para vencer { $count } jogada atrás.
       *[other] O que eu sei é que dava para vencer { $count } jogadas atrás.
    }
rewind-neverwinnable = Ninguém conseguiria vencer este jogo.
rewind-unknown = Não achei nenhum momento anterior em que desse para vencer.
rewound = Daqui, você ainda pode vencer.
showing = Veja como se vence. Clique em qualquer lugar para parar.

## Sync

sync-title = Sincronização
sync-about = Mantenha suas partidas iguais em todos os dispositivos, com um servidor seu ou de alguém conhecido. Sem servidor, escolha Pasta compartilhada. É opcional.
sync-way = Como sincronizar
sync-server = Servidor
sync-folder = Pasta compartilhada
sync-folder-about = Escolha uma pasta que todos os seus dispositivos compartilhem, por exemplo no Syncthing, Dropbox ou iCloud, ou em uma unidade de rede. Não é preciso ter conta. Cada jogador precisa da sua própria pasta.
sync-folder-path = Pasta
sync-folder-use = Usar esta pasta
sync-folder-stop = Parar de usar
sync-folder-others = Em cada um dos seus outros dispositivos, escolha a mesma pasta.
sync-folderchosen = Suas partidas agora são sincronizadas pela pasta compartilhada.
sync-folderstopped = A pasta compartilhada não é mais usada. Os arquivos dela e suas partidas continuam lá.
sync-show-password = Mostrar a senha
sync-devices = Dispositivos…
sync-sign-in = Entrar
sync-create = Criar conta
sync-address = Endereço do servidor
sync-name = Nome
sync-password = Senha
sync-invite = Código de convite
    .note = Peça a quem administra o servidor, ou deixe em branco se não precisar.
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
sync-switch = Este jogador sincronizou pela última vez com { $from }, e { $to } é outra conta.
sync-other-account = { $to } já tem partidas, e não são as deste dispositivo.
sync-other-folder = { $path } já contém partidas que este jogador não tem.
sync-new-player = É outra pessoa? Adicione-a como jogador, com suas próprias partidas e configurações.
sync-merge-about = Se todas essas partidas são suas, você pode juntá-las em um só histórico. Não é possível desfazer.
sync-merge = Juntar minhas partidas
sync-unfinished-refused = O servidor não aceitou suas partidas em andamento, que ficam neste dispositivo. Sua conta pode estar cheia, ou o servidor pode precisar de uma atualização.
sync-refused =
    { $count ->
        [one] O servidor não aceitou { $count } item, então ele fica neste dispositivo: { $reason }
       *[other] O servidor não aceitou { $count } itens, então eles ficam neste dispositivo: { $reason }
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
    .note = Isso apaga do servidor sua conta e todas as partidas dela, para sempre. Cada um dos seus dispositivos mantém o próprio histórico.
sync-error-badaddress = Isso não parece um endereço de servidor. Tente algo como solitaire.example.org.
sync-error-insecureaddress = Com http simples, outras pessoas poderiam ver sua senha, por isso ele só funciona neste computador ou em uma rede privada. Use https, por favor.
sync-error-unreachable = O jogo não consegue acessar o servidor. Confira o endereço e sua conexão. Suas partidas estão seguras neste dispositivo.
sync-error-nothttps = O servidor não aceita https. Se ele estiver na sua rede, coloque http:// antes do endereço.
sync-error-certificate = O certificado do servidor não é confiável ({ $detail }). Confira o relógio deste dispositivo. Se o servidor usa uma autoridade certificadora privada, coloque o certificado dela em { $file }, na pasta de dados.
sync-error-redirected = O servidor redireciona as solicitações para { $detail }. Se você confia nesse endereço, use-o.
sync-error-notasyncserver = Algo respondeu, mas não era um servidor de sincronização. Confira o endereço e se esta rede pede login antes.
sync-error-serverdown = O servidor está com problemas (status { $detail }). Tente mais tarde ou avise quem o administra.
sync-error-toomanyattempts =
    { $count ->
        [one] Foram muitas tentativas. Tente de novo em { $count } segundo.
       *[other] Foram muitas tentativas. Tente de novo em { $count } segundos.
    }
sync-error-wronglogin = O nome ou a senha não confere. Se você esqueceu a senha, quem administra o servidor pode redefini-la.
sync-error-wrongpassword = Essa não é sua senha atual.
sync-error-badname = Escolha um nome com 1 a { $most } caracteres.
sync-error-badpassword = Escolha uma senha com { $least } a { $most } caracteres.
sync-error-nametaken = Esse nome, ou um parecido com ele, já está em uso. Escolha outro ou, se for seu, entre na conta.
sync-error-inviteneeded = Você precisa de um código de convite para este servidor. Peça a quem o administra.
sync-error-badinvite = Esse código de convite está errado ou esgotado. Peça um novo.
sync-error-registrationclosed = Este servidor não aceita novas contas. Fale com quem o administra.
sync-error-signinended = Sua sessão terminou. Para entrar de novo, vá ao Início e escolha Sincronização.
sync-error-toolarge = O servidor, ou um proxy no caminho, não aceita tantos dados de uma vez. Avise quem o administra.
sync-error-tooslow = Sua conexão está lenta demais para o servidor. Tente de novo com uma mais rápida.
sync-error-rejected = O servidor recusou: { $detail }
sync-error-diverged = Os dados do servidor não batem. Avise quem o administra. Suas partidas estão seguras neste dispositivo.
sync-error-tokenstore = O jogo não consegue usar o chaveiro que mantém sua sessão aberta ({ $detail }). Desbloqueie-o ou entre de novo.
sync-error-local = Este dispositivo não conseguiu salvar ou ler seus dados: { $detail }
sync-error-statesetaside = Não deu para ler suas configurações de sincronização, então elas foram guardadas como { $detail }. Entre de novo, por favor.
sync-error-serverfull = O servidor está cheio. Avise quem o administra. Suas partidas estão seguras neste dispositivo e serão enviadas quando houver espaço.
sync-error-proxylogin = Um proxy no caminho do servidor pede nome e senha próprios (autenticação básica), que o jogo não pode fornecer. Peça a quem o administra para liberar o jogo.
sync-error-notindailytable = Você não entrou na tabela do dia.
sync-error-hiddencharacters = Esse nome tem caracteres invisíveis ou que mudam a direção da escrita. Digite-o de novo sem eles.
sync-error-nokeyring = O chaveiro que mantém sua sessão não está em execução. O jogo continuará tentando, ou você pode entrar de novo.
sync-error-nofoldergiven = Escolha uma pasta ou digite o caminho dela.
sync-error-foldermissing = Não há pasta em { $detail }. Confira o caminho e se a unidade está conectada. Suas partidas estão seguras neste dispositivo.
sync-error-folderunmarked = Os arquivos do jogo sumiram de { $detail }. Confira se a unidade está conectada. Se você a esvaziou de propósito, pare de usá-la e escolha-a de novo.
sync-error-foldersilent = A pasta { $detail } não responde. Confira a unidade ou a sua rede. Suas partidas estão seguras neste dispositivo.
sync-error-folderfileunread = { $detail } ainda não pode ser lido por inteiro. Se a sua nuvem o mantém apenas online, faça a pasta ficar neste dispositivo. Se estiver danificado, abra o jogo em outro dos seus dispositivos para repará-lo, ou exclua o arquivo.
sync-error-folderlacksgames = Outro dispositivo tem partidas que ainda não chegaram. Abra o jogo nele, e elas serão enviadas de novo. Se esse dispositivo não existe mais, exclua { $detail }.
sync-error-awaitsanswer = A sincronização encontrou partidas que podem ser de outra pessoa. Nada se mistura com as suas até você decidir.
sync-error-folderunusable = Não é possível usar a pasta compartilhada: { $detail }
devices-title = Seus dispositivos
devices-about = Um dispositivo desconectado mantém suas partidas, mas para de sincronizar até você entrar nele de novo.
device-unnamed = Um dispositivo sem nome
device-seen = Última vez: { $time }
device-this = Este dispositivo
daily-table-title = Tabela do dia
    .note = Compartilhe suas vitórias do dia com quem faz o mesmo neste servidor.
daily-table-about = Veja como os outros do seu servidor se saíram nos jogos de cada dia e reveja as vitórias deles depois que você também vencer. Se você entrar, quem já entrou verá seu nome e suas vitórias do dia, e nada mais. Você pode sair quando quiser, em Sincronização.
daily-table-join = Entrar
daily-table-trust = As jogadas de cada vitória são conferidas. Os tempos valem na confiança.
daily-table-earlier = O dia anterior
daily-table-later = O dia seguinte
daily-table-nobody = Ninguém venceu ainda
daily-table-locked = Vença para ver as partidas
daily-table-helped = com ajuda
daily-table-replay = Rever a partida de { $name }
players-about = Cada jogador tem suas próprias partidas, estatísticas, configurações e sincronização.
setting-household = Compartilhar minhas vitórias do dia neste computador
    .note = Quem ativa isto vê os outros na tabela do dia.
player-number = Jogador { $number }
player-playing = Jogando
player-playing-as = Jogando como { $name }
player-new = Nome do novo jogador
player-add = Adicionar jogador
player-name = Nome
player-rename = Renomear
player-remove = Remover
player-remove-about = Isso tira { $name } da lista de jogadores. Nada é apagado: as partidas ficam na pasta de dados.
player-not-signed-out = Não foi possível desconectar esse jogador da conta. Ele pode desconectar este computador em outro dispositivo, em “Dispositivos…”.
player-removed = As partidas desse jogador ficam em { $path }
player-error-emptyname = Digite um nome.
player-error-longname = Escolha um nome com no máximo { $most } caracteres.
player-error-invisiblecharacter = Esse nome tem um caractere invisível. Digite-o de novo.
player-error-nametaken = Outro jogador já tem esse nome.
player-error-isfirst = O primeiro jogador não pode ser removido.
player-error-isplaying = As partidas desse jogador estão abertas em outra janela. Feche-a primeiro.
player-error-nosuchplayer = Esse jogador não existe mais.
player-error-disk = Não foi possível salvar: { $cause }
offer-news = Você pode continuar uma partida de outro dispositivo. Ela está no Início.
offer-title = Continuar outra partida
offer-about = Você deixou o jogo { $deal } ({ $rules }) em { $time }.
offer-keeps = Nenhuma das duas conta como derrota. A que você não escolher ficará esperando no Início.
followed-table = Aqui está sua partida, como você a deixou no outro dispositivo.
followed-ended = Você encerrou essa partida no outro dispositivo, então aqui está a próxima.
followed-waits = Uma partida do seu outro dispositivo está esperando no Início.
offer-gone = Essa partida não está mais pendente.
offer-accept = Continuar aqui
offer-keep = Manter a daqui
offer-take = Usar a do outro dispositivo
offer-parted = Esta partida seguiu dois caminhos
offer-replaces = Você continuou de forma diferente em cada dispositivo. A que você escolher segue em todos, e nada conta como derrota.
offer-here = Neste dispositivo
offer-there = No outro dispositivo

## For screen readers

table = Mesa de jogo
    .note = Use as setas para percorrer as cartas e Enter para pegar e soltar. F1 lista todas as teclas.
toolbar = Barra do jogo
pile-stock = Monte
pile-waste = Descarte
pile-reserve = Reserva
pile-hole = Buraco
pile-removed = Cartas retiradas
pile-place = Lugar { $number }
pile-covered = coberto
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
        [0] 0 fechadas
        [one] { $count } fechada
       *[other] { $count } fechadas
    }
said-dealt = Nova partida, jogo { $deal }.
said-restarted = Jogo { $deal } reiniciado.
said-drew = Comprou { $card }.
said-dealt-row = Distribuídas, a partir da esquerda: { $cards }.
said-recycled = Descarte virado.
said-up = { $card } para a fundação.
said-onto = { $card } sobre { $onto }, coluna { $column }.
said-to-empty = { $card } para a coluna { $column }.
said-to-cell = { $card } para uma célula.
said-pair = Par: { $card } e { $other }.
said-removed = Saiu { $card }.
said-played = Jogada: { $card }.
said-uncovered = Ficou livre { $card }.
said-stock-shows = O monte mostra { $card }.
said-turned = Virou { $card }.
said-emptied = A coluna { $number } está vazia.
said-suit-finished = Naipe completo: { $count } de { $all }.
said-waste-shows = O descarte mostra { $card }.
said-sent-up = { $count } cartas subiram para as fundações.
said-undone = Jogada desfeita: { $move }.
said-holding = Segurando { $card }.
said-nowhere = Essa carta não tem para onde ir.
said-no-moves = Não há jogadas possíveis.

## Modes

mode-play = Jogar
mode-continue = Continuar
mode-classic = Clássico
    .note = Jogue com as suas regras, tão fácil ou difícil quanto quiser.
mode-daily = Jogo do dia
    .note = Todo dia, um jogo novo de cada variante, igual para todos. Sempre há um fácil e um difícil.
mode-zen = Zen
    .note = Só você e as cartas, sem relógio, sem pontos e sem derrotas.
mode-timeattack = Contra o tempo
    .note = Quantas partidas você consegue vencer em dez minutos de jogo?
mode-challenge = Desafio
    .note = Suba por fases cada vez mais difíceis, sem desfazer e sem dicas.
mode-practice = Treino
game-waiting = { $game } está esperando
game-waiting-as-lost = Conta como derrota até você continuar: { $game }
game-offered = De outro dispositivo: { $game }
move-count =
    { $count ->
        [0] 0 jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
daily-today = Hoje
daily-result = Vitória em { $time }
daily-result-aided = Vitória com ajuda em { $time }
daily-copy = Copiar resultado
daily-again = Jogar de novo
daily-catch-up = Ponha em dia
daily-won-of = { $count } de 5 vencidos
daily-xp = +{ $count } XP cada
daily-points = { $score } pontos
daily-days =
    { $count ->
        [0] Série de 0 dias
        [one] Série de { $count } dia
       *[other] Série de { $count } dias
    }
daily-no-streak = Comece uma sequência
daily-longest = Seu recorde: { $count }
crown-one = Um jogo
crown-two = Dois jogos
crown-three = Três jogos
crown-all = Todos os cinco
trophy-bronze = Bronze
trophy-silver = Prata
trophy-gold = Ouro
trophy-diamond = Diamante
trophy-wins =
    { $count ->
        [0] Nenhuma vitória em { $month }
        [one] { $count } vitória em { $month }
       *[other] { $count } vitórias em { $month }
    }
trophy-next-bronze =
    { $count ->
        [one] Falta { $count } vitória para o troféu de bronze
       *[other] Faltam { $count } vitórias para o troféu de bronze
    }
trophy-next-silver =
    { $count ->
        [one] Falta { $count } vitória para o troféu de prata
       *[other] Faltam { $count } vitórias para o troféu de prata
    }
trophy-next-gold =
    { $count ->
        [one] Falta { $count } vitória para o troféu de ouro
       *[other] Faltam { $count } vitórias para o troféu de ouro
    }
trophy-next-diamond =
    { $count ->
        [one] Mais { $count } vitória para o troféu de diamante
       *[other] Mais { $count } vitórias para o troféu de diamante
    }
trophy-best = O troféu de diamante é seu!
trophy-cabinet = Estante de troféus
trophy-none = Vença { $count } jogos do dia de um mesmo mês, e seu primeiro troféu vai ficar aqui. Você ainda pode jogar os dias que pulou.
daily-share = Jogo do dia no Ferrous Solitaire: { $result }. Série: { $count }.
calendar-title = Jogos do dia
calendar-day = Dia
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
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
        [one] Seu recorde: { $count } vitória
       *[other] Seu recorde: { $count } vitórias
    }
attack-no-best = Ainda sem vitórias
attack-none = Nenhuma vitória desta vez. Aqui todos os jogos são fáceis, então que tal tentar de novo?
attack-is-best = Você nunca foi melhor que isso!
attack-below-best = Boa! Será que você bate seu recorde?
attack-over = Tempo esgotado!
attack-wins = Vitórias
attack-record = Seu recorde
attack-again = Outra rodada
attack-left = faltam { $time }
rung = Fase { $number }
challenge-rung = Fase { $number } de { $last }
challenge-next = Próxima fase
challenge-forbids = No desafio não dá para desfazer nem pedir dicas. Agora é com você!
challenge-waits = Este jogo ainda é o seu desafio em andamento, então o treinador não pode ajudar com ele.
practice-begins = Esta partida é só um treino, então não conta.
practice-waits = Isto é só um treino, então não conta. Sua partida está esperando no Início.
practice-leave = Voltar à minha partida

## Reviews

review-open = Rever
review-won = Vitória!
review-analysing = Estou revendo a sua partida…
review-par =
    { $count ->
        [one] { $count } jogada, par { $par }
       *[other] { $count } jogadas, par { $par }
    }
timeline-winnable = Dava para vencer
timeline-lost = Sem vitória
review-chance = Sua chance de vencer
    .note = Pelas cartas já vistas
figure-accuracy = Precisão
stuck-accuracy = Sua precisão: { $share }
count-great =
    { $count ->
        [one] { $count } ótima jogada
       *[other] { $count } ótimas jogadas
    }
count-slips =
    { $count ->
        [one] { $count } deslize
       *[other] { $count } deslizes
    }
count-blunders =
    { $count ->
        [one] { $count } erro grave
       *[other] { $count } erros graves
    }
count-unlucky = { $count }× azar
count-wasted =
    { $count ->
        [one] { $count } jogada à toa
       *[other] { $count } jogadas à toa
    }
review-flawless = Não achei nenhum erro.
moment-number = Momento-chave { $number } de { $count }
moment-count =
    { $count ->
        [one] { $count } momento-chave
       *[other] { $count } momentos-chave
    }
moment-before = Momento anterior
moment-next = Próximo momento
review-move = Jogada { $number }
grade-great = Ótima
grade-good = Boa
grade-slip = Deslize
grade-blunder = Erro grave
review-losing = Evitável
review-to-win = de vencer
review-not = de vencer, e não { $share }
review-why-better = Por que é melhor
review-no-cause = Daqui em diante tudo perde, mas não consegui pôr a culpa em uma carta só.
review-great = Boa sacada
    .note = É melhor que a jogada em que um bom jogador pensaria primeiro.
review-wasted = Uma jogada à toa
    .note = A partida teria sido igual sem ela.
review-wasted-advice = Antes de mover uma carta, pense no que ela libera.
luck-good = Sorte
    .note = O que apareceu aumentou a sua chance. Isso não conta na precisão.
luck-bad = Azar
    .note = O que apareceu reduziu a sua chance. Isso não conta na precisão.
review-hidden = Mostrar as cartas ocultas
review-find = Ache uma jogada melhor
    .note = Faça uma jogada na mesa. Vale qualquer uma quase tão boa quanto a minha.
review-your-turn = Sua vez
review-again = Tentar de novo
attempt-best = É isso
    .note = Você achou a jogada que eu tinha em mente.
attempt-asgood = Tão boa quanto
    .note = Não é a jogada que eu tinha em mente, mas é quase tão boa.
attempt-harmless = Ainda não
    .note = Isso não atrapalha, mas só adia a escolha.
attempt-worse = Essa não
    .note = Há uma jogada claramente melhor.
attempt-loses = Do jeito que as cartas estavam, ela teria perdido esta partida.
review-win-step = A vitória · { $number } de { $last }
review-my-moves = Minhas jogadas
review-end = O fim
review-first = Primeira
review-last = Última
review-position = { $number } de { $last } jogadas
review-played = Você jogou
review-play = Reproduzir
review-pause = Pausar
review-back = Anterior
review-forward = Avançar
review-turn = Ir a esse momento
review-show = Mostre a vitória
review-try = Tentar daqui
review-copy = Copiar partida
review-lost = A jogada { $number } custou a partida
review-better = Melhor
review-better-why = Assim ainda dá para vencer.
review-bad-luck = Pelas cartas que você tinha visto, não dava para saber.
review-still-winnable = Ainda dava para vencer
review-undecided = Não sei dizer onde esta partida virou
review-undecided-after = Até a jogada { $number }, com certeza dava para vencer. Depois disso, não achei um jeito, mas pode ser que exista.
review-unreadable = Desculpe, não dá para reproduzir essa partida: { $cause }

## Puzzle goals

puzzle-goal-keep-win = Ache a jogada que mantém a vitória
puzzle-goal-keep-win-detail = Aqui a maioria das jogadas leva a um beco sem saída. Faça uma que não leve.
puzzle-goal-empty-column = Esvazie uma coluna em { $within } jogadas
puzzle-goal-empty-column-detail = Vale qualquer uma, desde que você termine com uma coluna vazia a mais do que agora.
puzzle-goal-empty-cells = Esvazie as células em { $within } jogadas
puzzle-goal-empty-cells-detail = Você pode usá-las no caminho, mas as quatro precisam estar vazias no fim.
puzzle-goal-free-card = Libere { $card } em { $within } jogadas
puzzle-goal-free-card-detail = No fim, nada pode cobrir { $card }, mas você não precisa jogar essa carta.
puzzle-goal-send-home = Suba { $card } em { $within } jogadas
puzzle-goal-send-home-detail = Aqui nenhuma carta sobe sozinha: cada uma custa uma jogada, inclusive { $card }.
puzzle-goal-turn-up =
    Vire { $count ->
        [one] uma carta
       *[other] { $count } cartas
    } em { $within } jogadas
puzzle-goal-turn-up-detail = Vale qualquer carta fechada, menos as do monte.
puzzle-goal-build-run = Forme uma sequência de { $count } em { $within } jogadas
puzzle-goal-build-run-detail = Ponha { $count } cartas em ordem em uma coluna, de modo que possam ser movidas juntas.
puzzle-goal-finish-suit = Complete um naipe em { $within } jogadas
puzzle-goal-finish-suit-detail = Junte qualquer naipe do rei ao ás, para que ele saia da mesa.
puzzle-goal-take-card = Retire { $card } em { $within } jogadas
puzzle-goal-take-card-detail = Retirar { $card } conta como uma jogada, e comprar também.
puzzle-goal-clear-cards = Retire { $count } cartas em { $within } jogadas
puzzle-goal-clear-cards-detail = Só contam as cartas da pirâmide, não os pares delas do monte ou do descarte.
puzzle-goal-streak = Faça uma série de { $count }
puzzle-goal-streak-detail = Tire { $count } cartas seguidas a partir daqui, sem comprar.
puzzle-goal-clear-row = Limpe a fileira de baixo em { $within } jogadas
puzzle-goal-clear-row-detail = Todas as cartas marcadas precisam sair, e você pode tirar outras no caminho.
puzzle-goal-win = Vença em { $within } jogadas
puzzle-goal-win-detail = Retire a pirâmide inteira; podem sobrar cartas no monte e no descarte.
puzzle-theme-dead-ends = Becos sem saída
puzzle-theme-take-back = Descer uma carta
puzzle-theme-stopover = Uma escala
puzzle-theme-split-run = Dividir uma sequência
puzzle-theme-spare-column = A coluna vazia
puzzle-theme-room-for-run = Espaço para a sequência
puzzle-theme-right-partner = O par certo
puzzle-theme-free-partner = Liberar um par
puzzle-theme-save-for-later = Guardar para depois
puzzle-theme-long-way-round = O caminho mais longo
puzzle-theme-round-the-corner = Entre o rei e o ás
puzzle-theme-up-and-down = Subir e descer
puzzle-theme-preparation = Uma jogada preparatória
puzzle-theme-move-order = A ordem certa
puzzle-miss-streak-ends =
    Assim a série acaba em { $count ->
        [one] uma carta
       *[other] { $count } cartas
    }, no máximo.
puzzle-miss-drew = Usar o monte custa uma jogada, e agora não sobram jogadas suficientes.
puzzle-miss-needed = Era preciso guardar { $card } para jogar { $other }, que agora não sai a tempo.
puzzle-miss-cell-needed = Agora { $card } ocupa uma célula que era necessária para mover { $other }.
puzzle-miss-column-needed = Agora { $card } ocupa a coluna vazia, que era necessária para mover { $other }.
puzzle-miss-covers = Agora { $card } cobre { $other }, de que você ainda precisava.
puzzle-miss-idle = Pôr { $card } aí não adianta, e você não tem jogadas de sobra.
puzzle-miss-too-many =
    Ainda é preciso mover pelo menos { $count ->
        [one] uma carta
       *[other] { $count } cartas
    }, e não sobram jogadas suficientes.
puzzle-miss-too-slow = Assim são { $count } jogadas ao todo, e você só tem { $within }.
puzzle-miss-stuck = É preciso tirar { $card }, e nenhuma carta à vista permite isso a tempo.
puzzle-miss-falls-short =
    Assim você não passa de { $count ->
        [one] uma carta
       *[other] { $count } cartas
    }.
puzzle-miss-out-of-reach = Assim não dá para conseguir em { $within } jogadas.

## Causes and habits

cause-card =
    { $rank ->
       *[other] { $card }
    }
cause-tookplace =
    Com { $first }, você ocupou o lugar de que { $second } precisava, e não deu mais para jogar { $second }{ $count ->
        [3] , nem liberar { $third }.
       *[other] .
    }
cause-tookplace-risk = Com { $first }, você ocuparia um lugar de que { $second } pode precisar.
cause-filledcolumn =
    Com { $first }, você encheu a última coluna vazia, e não deu mais para jogar { $second }{ $count ->
        [3] , nem liberar { $third }.
       *[other] .
    }
cause-filledcolumn-risk = Com { $first }, você encheria a última coluna vazia, e poderia travar { $second }.
cause-filledcell =
    Com { $first }, você ocupou a última célula livre, e não deu mais para jogar { $second }{ $count ->
        [3] , nem liberar { $third }.
       *[other] .
    }
cause-filledcell-risk = Com { $first }, você ocuparia a última célula livre, e poderia travar { $second }.
cause-sentup =
    Você subiu { $first } quando { $second } ainda precisava dessa carta, e não deu mais para jogar { $second }{ $count ->
        [3] , nem liberar { $third }.
       *[other] .
    }
cause-sentup-risk = Você subiria { $first } quando { $second } ainda pode precisar dessa carta.
cause-passedover =
    Jogando { $first }, ainda dava para vencer, mas depois da sua jogada não deu mais para jogar { $second }{ $count ->
        [3] , nem liberar { $third }.
       *[other] .
    }
cause-passedover-risk = Assim você deixa passar { $first }, e pode travar { $second }.
cause-playedearly =
    Deixando { $first } no lugar e comprando, ainda dava para vencer, mas depois da sua jogada não deu mais para jogar { $second }{ $count ->
        [3] , nem liberar { $third }.
       *[other] .
    }
cause-playedearly-risk = Jogar { $first } agora pode travar { $second }.
cause-neededplace = Com { $first }, você ocupou o lugar para onde devia ir { $second }, e não deu mais para jogar { $third }.
cause-neededplace-risk = Com { $first }, você ocuparia um lugar de que { $second } pode precisar, e poderia travar { $third }.
cause-neededcard = Guardando { $first } para { $second }, ainda dava para vencer, mas depois da sua jogada não deu mais para jogar { $third }.
cause-neededcard-risk = Assim você gasta { $first }, de que { $second } pode precisar, e pode travar { $third }.
cause-usedup = Você gastou { $first }, de que { $second } precisava, e não deu mais para jogar { $second }.
cause-usedup-risk = Assim você gasta { $first }, de que { $second } pode precisar.
cause-lastpartner = A última carta ao alcance com que { $second } podia sair era { $first }, e essa jogada a gastou.
cause-lastpartner-risk = Talvez { $first } seja a última carta com que { $second } pode sair.
cause-shiftedstock = Jogar { $first } mudou as cartas que saem do monte, e não deu mais para jogar { $second }.
cause-shiftedstock-risk = Jogar { $first } muda as cartas que saem do monte, e pode deixar { $second } fora de alcance.
cause-drewpast =
    Você comprou em vez de jogar { $first }, e não deu mais para jogar essa carta{ $count ->
        [2] , nem liberar { $second }.
       *[other] .
    }
cause-drewpast-risk = Pode ser a sua última chance de jogar { $first }.
cause-dealtover =
    A nova fileira trouxe { $first }, e não deu mais para jogar essa carta{ $count ->
        [2] , nem liberar { $second }.
       *[other] .
    }
cause-dealtover-risk = Uma nova fileira pode travar { $first }.
cause-covered = Depois de colocar { $first } sobre { $second }, não deu mais para tirar essa carta de lá.
cause-covered-risk = Se colocar { $first } sobre { $second }, talvez não dê mais para tirar essa carta de lá.
cause-stuck =
    Depois dessa jogada, não deu mais para jogar { $first }{ $count ->
        [2] , nem liberar { $second }.
       *[other] .
    }
cause-stuck-risk = Isso pode travar { $first }.
cause-notboth = Depois dessa jogada, dava para jogar { $first } ou { $second }, mas nunca as duas cartas.
cause-notboth-risk = Depois disso, talvez só dê para jogar { $first } ou { $second }, não as duas cartas.
cause-notall = Depois dessa jogada, não dava mais para jogar as três cartas: { $first }, { $second } e { $third }.
cause-notall-risk = Depois disso, talvez não dê mais para jogar as três cartas: { $first }, { $second } e { $third }.
habit-dealingoversuit = Distribuir com jogadas do mesmo naipe pendentes
habit-dealingoversuit-advice = Antes de distribuir, coloque sobre o próprio naipe todas as cartas que puder.
habit-dealingearly = Distribuir cedo demais
habit-dealingearly-advice = Uma nova fileira cobre as colunas. Antes, vire o que puder e arrume o resto.
habit-drawingearly = Comprar com uma jogada pendente
habit-drawingearly-advice = Antes de comprar, confira todas as cartas em jogo. A mesma jogada pode não voltar.
habit-fillingcolumn = Encher cedo demais uma coluna vazia
habit-fillingcolumn-advice = Deixe a coluna vazia até que enchê-la libere uma carta de que você precisa.
habit-wrongcardincolumn = A carta errada na coluna vazia
habit-wrongcardincolumn-advice = Compare todas as cartas que podem ir para lá e mova a que libera mais.
habit-fillingcells = Encher as células
habit-fillingcells-advice = Procure antes uma jogada nas colunas. Use uma célula quando souber como a carta vai sair dela.
habit-wrongcardincell = A carta errada na célula
habit-wrongcardincell-advice = Antes de cavar uma coluna, conte quantas células isso custa e quantas você recupera.
habit-sendingupearly = Subir cartas cedo demais
habit-sendingupearly-advice = Deixe a carta em jogo enquanto outra ainda puder precisar dela.
habit-takingback = Descer cartas de volta
habit-takingback-advice = Só desça uma carta quando outra estiver pronta para ir sobre ela.
habit-leavingcardshidden = Deixar cartas fechadas
habit-leavingcardshidden-advice = Procure primeiro uma jogada que vire uma carta, na coluna que esconde mais.
habit-buildingoffsuit = Construir sobre outro naipe
habit-buildingoffsuit-advice = Naipes misturados não formam sequência. Só os misture para liberar uma carta ou uma coluna.
habit-playingfromwaste = Jogar do descarte cedo demais
habit-playingfromwaste-advice = Uma carta do descarte ocupa um lugar. Pense antes no que ela libera e em qual carta fica sem ele.
habit-coveringcard = Construir cedo demais
habit-coveringcard-advice = Antes de construir, veja o que você cobre e que outra carta poderia usar esse lugar.
habit-takingearly = Retirar cartas cedo demais
habit-takingearly-advice = Antes de retirar uma carta, veja se outra ainda coberta precisa mais dela.
habit-wrongofequalcards = A errada de duas cartas iguais
habit-wrongofequalcards-advice = Quando duas cartas do mesmo valor servem, compare o que cada uma libera antes de escolher.
habit-wrongdirection = Ir no sentido errado
habit-wrongdirection-advice = Quando der para subir ou descer, siga os dois caminhos até o fim antes de escolher.

## Lessons

lesson-klondike-turn = Vire cartas primeiro
lesson-klondike-turn-idea = Se uma jogada vira uma carta fechada e outra não, vire a carta. Quase todas as partidas se perdem por cartas que ficam fechadas, e cada uma que você vira dá mais jogo.
lesson-klondike-turn-why = Ao mover { $card }, você vira uma carta fechada, e isso dá mais jogo.
lesson-klondike-turn-miss = Com { $card }, você não vira nada e bloqueia uma carta que viraria.
lesson-klondike-deepest = A coluna mais funda
lesson-klondike-deepest-idea = Se der para virar uma carta em mais de uma coluna, escolha a que esconde mais. Ela é a que pede mais jogadas, e a que mais tende a sobrar no fim.
lesson-klondike-deepest-why = Com { $card }, você vira uma carta na coluna mais funda em que isso é possível.
lesson-klondike-deepest-miss = Com { $card }, você bloqueia uma carta de uma coluna que esconde mais.
lesson-klondike-column = Uma coluna para o rei
lesson-klondike-column-idea = Só esvazie uma coluna quando houver um rei pronto para entrar. Sem rei, o espaço não serve para nada, e comprar pode ser a melhor jogada.
lesson-klondike-column-why =
    { $move ->
        [draw] Nenhum rei espera por uma coluna, então não adianta esvaziar uma.
       *[card] Ao mover { $card }, você esvazia uma coluna, e há um rei pronto para entrar.
    }
lesson-klondike-column-miss = Com { $card }, você não abre espaço para um rei à espera, e ocupa um lugar de que outra carta pode precisar.
lesson-klondike-king = Qual rei?
lesson-klondike-king-idea = Dê sua única coluna vazia a um rei que vire uma carta, ou que possa receber uma dama que cobre cartas fechadas. Qualquer outro rei ocupa o espaço e não libera nada.
lesson-klondike-king-why =
    { $move ->
        [draw] O rei do descarte não ajudaria a virar nada, então guarde a coluna para outro.
       *[card] Aqui, { $card } ajuda a virar uma carta, então merece sua única coluna vazia.
    }
lesson-klondike-king-miss = Com { $card }, você ocupa sua única coluna vazia sem virar nada. Nenhuma dama que cobre cartas fechadas pode ir por cima.
lesson-klondike-waste = O descarte espera
lesson-klondike-waste-idea = Só jogue uma carta do descarte se ela deixar você virar uma fechada em seguida. Senão, compre: comprando de uma em uma, ela vai voltar.
lesson-klondike-waste-why =
    { $move ->
        [draw] A carta do descarte não deixaria você virar nada, e ela vai voltar.
       *[card] Agora outra carta pode ir sobre { $card }, e isso vira uma fechada.
    }
lesson-klondike-waste-miss = Com { $card }, você gasta um lugar, e isso não permite virar uma carta em seguida.
lesson-freecell-build = Construa primeiro
lesson-freecell-build-idea = Coloque uma carta sobre outra coluna antes de usar uma célula ou uma coluna vazia. Construir não gasta espaço, e é o espaço que permite mover sequências e liberar cartas.
lesson-freecell-build-why = Com { $card }, você constrói sobre uma coluna e não gasta espaço livre.
lesson-freecell-build-miss = Com { $card }, você gasta espaço livre, quando podia construir sem gastar nada.
lesson-freecell-dig = Cave a mais próxima
lesson-freecell-dig-idea = Se precisar de uma célula, cave a coluna em que uma carta que pode subir tem menos cartas por cima. Cavar pouco dá resultado antes que as células acabem.
lesson-freecell-dig-why = Com { $card }, você cava onde uma carta que pode subir está mais perto de ficar livre.
lesson-freecell-dig-miss = Com { $card }, você gasta uma célula, mas em outra coluna chega antes a uma carta que pode subir.
lesson-freecell-follow = Guarde com um plano
lesson-freecell-follow-idea = Use uma célula ou uma coluna vazia quando a carta liberada puder se mover logo ou receber uma carta de uma célula. Assim uma jogada leva à outra, e o jogo não trava.
lesson-freecell-follow-why = Ao mover { $card }, você libera uma carta que dá a próxima jogada.
lesson-freecell-follow-miss = Com { $card }, você gasta espaço livre e não libera nenhuma carta que possa ir sobre outra ou subir.
lesson-freecell-empty = Esvazie uma coluna
lesson-freecell-empty-idea = Se as últimas cartas de uma coluna puderem ir para outra ou subir, mova-as. Uma coluna vazia recebe uma sequência inteira e dobra o número de cartas que você move de uma vez.
lesson-freecell-empty-why = Ao mover { $card }, você esvazia uma coluna sem usar uma célula.
lesson-freecell-empty-miss = Ao mover assim { $card }, você deixa passar a chance de esvaziar uma coluna sem gastar espaço.
lesson-freecell-rush = Suba os naipes juntos
lesson-freecell-rush-idea = Se uma carta pode subir mas está quatro valores ou mais à frente de um naipe da outra cor, deixe-a e construa sobre ela. As cartas mais baixas dessa cor ainda precisam de um lugar.
lesson-freecell-rush-why = Com { $card }, você constrói sobre uma coluna, e a carta que subiria cedo demais continua em jogo.
lesson-freecell-rush-miss = Aqui, { $card } está quatro valores ou mais à frente de um naipe da outra cor. As cartas mais baixas ainda precisam desse lugar.
lesson-spider-suit = Construa no naipe
lesson-spider-suit-idea = Coloque uma carta sobre o próprio naipe antes de qualquer outra jogada, e sempre antes de distribuir. Só uma sequência de um naipe se move junta, e assim suas colunas não travam.
lesson-spider-suit-why = Mover { $card } leva a uma sequência mais longa de um só naipe, que se move junta.
lesson-spider-suit-miss =
    { $move ->
        [draw] A nova fileira enterra uma carta que podia se juntar ao próprio naipe.
       *[card] Com { $card }, você não forma uma sequência mais longa de um só naipe, e outra jogada formaria.
    }
lesson-spider-deal = Distribua por último
lesson-spider-deal-idea = Antes de distribuir, procure uma jogada em cada coluna, sobretudo uma que vire uma carta. A nova fileira cobre todas as colunas, e a jogada que ficou pode não voltar.
lesson-spider-deal-why = Ao mover { $card }, você vira uma carta que a nova fileira teria enterrado ainda mais.
lesson-spider-deal-miss = A nova fileira cobre todas as colunas e enterra uma jogada que viraria uma carta.
lesson-spider-fill = Aproveite o espaço
lesson-spider-fill-idea = Encha uma coluna vazia de modo que a carta liberada possa se mover em seguida ou receber cartas do seu naipe. Assim o espaço compensa, e muitas vezes você o recupera.
lesson-spider-fill-why = Ao mover { $card }, você libera uma carta que dá mais uma jogada.
lesson-spider-fill-miss = Com { $card }, você gasta uma coluna vazia e não libera nenhuma carta que possa ir sobre outra.
lesson-spider-follow = Uma jogada à frente
lesson-spider-follow-idea = Entre várias jogadas, escolha uma que libere uma carta capaz de se juntar ao próprio naipe. Você ganha duas jogadas por uma, e uma sequência mais longa que se move junta.
lesson-spider-follow-why = Ao mover { $card }, você libera uma carta que pode se juntar em seguida ao próprio naipe.
lesson-spider-follow-miss =
    { $move ->
        [draw] A nova fileira enterra uma jogada que deixaria uma carta se juntar ao próprio naipe.
       *[card] Ao mover { $card }, você não libera nenhuma carta que possa formar uma sequência mais longa do seu naipe.
    }
lesson-spider-high = As altas primeiro
lesson-spider-high-idea = Se der para construir com várias cartas, comece pela mais alta. Se você puser antes um 10 sobre um valete de outro naipe, o valete pode ficar preso quando podia ir sobre uma dama.
lesson-spider-high-why = Aqui, { $card } é a carta mais alta que pode ir sobre outra, então vai primeiro.
lesson-spider-high-miss =
    { $move ->
        [draw] A nova fileira enterra cartas com que ainda dava para construir.
       *[card] Uma carta mais alta que { $card } pode ir sobre outra, e deve ir primeiro.
    }
lesson-pyramid-both = Duas da pirâmide
lesson-pyramid-both-idea = Forme um par com duas cartas da pirâmide antes de usar o monte ou o descarte. Assim você retira duas de uma vez e guarda a outra carta para depois.
lesson-pyramid-both-why = Aqui, { $card } e seu par saem da pirâmide, que perde duas cartas de uma vez.
lesson-pyramid-both-miss =
    { $move ->
        [draw] Comprar não retira nada, e uma carta da pirâmide tinha par.
       *[card] O par com { $card } gasta uma carta do monte ou do descarte, quando duas da pirâmide podiam sair.
    }
lesson-pyramid-save = Guarde os pares
lesson-pyramid-save-idea = Não junte o monte com o descarte enquanto houver na pirâmide um dos dois valores, pois ela precisa desses pares. Forme um par com uma carta da pirâmide se puder; senão, compre.
lesson-pyramid-save-why =
    { $move ->
        [draw] Nenhuma carta da pirâmide tem par agora, e comprar guarda uma carta de que ela ainda precisa.
       *[card] O par com { $card } limpa parte da pirâmide, então nenhuma carta é desperdiçada.
    }
lesson-pyramid-save-miss =
    { $move ->
        [draw] Comprar não retira nada, e uma carta da pirâmide tinha par.
       *[card] O par com { $card } não tira nada da pirâmide, que ainda precisa de uma dessas duas cartas.
    }
lesson-pyramid-low = Comece por baixo
lesson-pyramid-low-idea = Entre vários pares, escolha o que tem uma carta na fileira mais baixa. Quanto mais embaixo está uma carta, mais cartas da pirâmide esperam por ela.
lesson-pyramid-low-why = O par com { $card } retira uma carta da fileira mais baixa em que dá para jogar.
lesson-pyramid-low-miss =
    { $move ->
        [draw] Comprar não retira nada, e uma carta da pirâmide tinha par.
       *[card] Este par com { $card } deixa uma carta mais embaixo que podia sair, e mais cartas esperam por ela.
    }
lesson-pyramid-uncover = Libere mais cartas
lesson-pyramid-uncover-idea = Entre vários pares, escolha o que libera mais cartas. Cada carta livre é mais uma chance de a próxima do monte encontrar seu par.
lesson-pyramid-uncover-why = Nenhum par libera mais cartas que este com { $card }.
lesson-pyramid-uncover-miss =
    { $move ->
        [draw] Comprar não retira nada, e uma carta da pirâmide tinha par.
       *[card] Este par com { $card } libera menos cartas que outro.
    }
lesson-pyramid-ahead = Um par à frente
lesson-pyramid-ahead-idea = Escolha o par que libera um rei, ou uma carta cujo par já está em jogo. Assim você retira mais antes que uma compra cubra o descarte.
lesson-pyramid-ahead-why = O par com { $card } libera uma carta que pode sair logo.
lesson-pyramid-ahead-miss =
    { $move ->
        [draw] Comprar não retira nada, e uma carta da pirâmide tinha par.
       *[card] Este par com { $card } não libera um rei, nem uma carta cujo par já está em jogo.
    }
lesson-pyramid-partner = Pares bloqueados
lesson-pyramid-partner-idea = Procure uma carta que bloqueia um dos próprios pares mais acima na pirâmide e retire-a primeiro. As duas nunca sairão juntas, então ela tem menos saídas que as outras.
lesson-pyramid-partner-why = O par com { $card } retira uma carta que bloqueava um dos próprios pares.
lesson-pyramid-partner-miss =
    { $move ->
        [draw] Comprar não retira nada, e uma carta da pirâmide tinha par.
       *[card] Este par com { $card } deixa na pirâmide uma carta que bloqueia um dos próprios pares.
    }
lesson-tripeaks-streak = A série mais longa
lesson-tripeaks-streak-idea = Antes de retirar uma carta, siga cada opção pelas cartas abertas e comece a série mais longa. Cada carta a mais é uma que sai sem você comprar.
lesson-tripeaks-streak-why = Com { $card }, você começa a série mais longa entre as cartas abertas.
lesson-tripeaks-streak-miss =
    { $move ->
        [draw] Comprar gasta uma carta do monte, quando uma dos picos ainda serve.
       *[card] Entre as cartas abertas, { $card } começa uma série mais curta que outra carta.
    }
lesson-tripeaks-peak = Os picos podem esperar
lesson-tripeaks-peak-idea = Só retire a carta do topo de um pico quando nenhuma outra servir. Ela não cobre nada, então pode esperar enquanto você abre o resto.
lesson-tripeaks-peak-why = Aqui, { $card } ainda cobre outra carta, então vem antes do topo de um pico.
lesson-tripeaks-peak-miss =
    { $move ->
        [draw] Comprar gasta uma carta do monte, quando uma dos picos ainda serve.
       *[card] Aqui, { $card } é o topo de um pico e não cobre nada, então pode esperar.
    }
lesson-tripeaks-middle = Uma que cobre duas
lesson-tripeaks-middle-idea = Retire uma carta que está sobre outras duas antes de uma que está sobre uma só. Ela prende mais cartas dos picos, então tirá-la cedo abre mais.
lesson-tripeaks-middle-why = Aqui, { $card } está sobre duas cartas, então a jogada ajuda a abrir as duas.
lesson-tripeaks-middle-miss =
    { $move ->
        [draw] Comprar gasta uma carta do monte, quando uma dos picos ainda serve.
       *[card] Aqui, { $card } está sobre menos cartas que outra que também serve.
    }
lesson-tripeaks-turn = Vire cartas
lesson-tripeaks-turn-idea = Se várias cartas servirem, retire a que vira mais. Cada carta nova pode continuar sua série e dá mais opções às que você comprar depois.
lesson-tripeaks-turn-why = Das cartas que servem, { $card } é a que vira mais.
lesson-tripeaks-turn-miss =
    { $move ->
        [draw] Comprar gasta uma carta do monte, quando uma dos picos ainda serve.
       *[card] Outra carta que também serve vira mais que { $card }.
    }
lesson-tripeaks-low = Comece por baixo
lesson-tripeaks-low-idea = Se várias cartas servirem e virarem o mesmo tanto, retire a da fileira mais baixa. Mais cartas esperam atrás dela, e precisam de tempo para sair antes que o monte acabe.
lesson-tripeaks-low-why = Das cartas que servem, { $card } está na fileira mais baixa.
lesson-tripeaks-low-miss =
    { $move ->
        [draw] Comprar gasta uma carta do monte, quando uma dos picos ainda serve.
       *[card] Aqui, { $card } está numa fileira mais alta que outra carta que também serve.
    }

## Sharing

share-title = Compartilhar
share-about = Copie um jogo ou uma partida inteira como uma linha de texto e mande para alguém. Quem colar a linha aqui pode jogar com as mesmas cartas ou assistir à sua partida.
share-deal = Copiar este jogo
share-copied = Copiado, agora é só colar.
share-no-clipboard = Desculpe, o jogo não consegue usar a área de transferência neste sistema.
clipboard-no-answer = O programa de onde você copiou não responde. Copie o texto de novo e cole.
share-error-empty = Não há nada para colar. Copie primeiro a linha de texto de uma partida.
share-error-toolong = O texto que você copiou é longo demais para ser uma partida.
share-error-toomanymoves = Desculpe, uma partida com mais de { $most } jogadas é longa demais para compartilhar.
share-error-notagame = Não há nenhuma partida no texto que você copiou. Procure uma linha que comece com “ferrous1-”.
share-error-newerversion = Essa partida é de uma versão mais recente do Ferrous Solitaire.
share-error-stray = “{ $character }” não faz parte de uma partida compartilhada. Tente copiar a linha de novo.
share-error-cutoff = Falta o final dessa linha. Tente copiar a linha inteira.
share-error-damaged = Parte dessa linha foi alterada, perdida ou acrescentada. Copie de novo.
share-error-baddeal = Essa linha não tem um número de jogo válido.
share-error-badrules = Essa linha usa regras que o jogo não conhece.
share-error-illegal = Não dá para reproduzir essa partida, porque a jogada { $number } vai contra as regras.
board-error-notacard = “{ $word }”, na linha { $number } do tabuleiro, não é uma carta. Escreva uma carta como TD e uma fundação como H-5.
board-error-columns = Um tabuleiro de FreeCell precisa de 8 colunas, uma por linha, e este tem { $number }.
board-error-columnorder = A coluna da linha { $number } está fora de ordem. Numere-as de 1 a 8.
board-error-toomanycells = Esse tabuleiro tem mais de quatro células.
board-error-duplicate = Esse tabuleiro repete { $card }.
board-error-missing = Nesse tabuleiro falta { $card }. As cartas que já subiram precisam de uma linha como “Foundations: H-5 C-A”.

## Puzzles

puzzles-title = Problemas
puzzles-tagline = Alguns minutos por dia
home-rating = Rating { $number }
home-puzzle-waits = Tente o de hoje
mistakes-title = Seus erros
mistakes-about = Posições das suas partidas
mistakes-looking = Revendo suas partidas…
mistakes-next = O próximo volta em { $date }
mistakes-none = Os erros das suas partidas voltam aqui
mistakes-due = { $count } para refazer
mistakes-start = Refazer
mistakes-played = Na sua partida, você escolheu: { $move }.
mistakes-put-right = Corrigidos de vez
today-title = Problema do dia
today-start = Resolver
today-again = Ver de novo
puzzle-streak-title = Sequência
puzzle-streak-about = Cada vez mais difícil, até você errar
puzzle-streak-best = Recorde { $count }
puzzle-streak-start = Começar
rated-title = Com rating
rating-yours = Seu rating
rating-about = Resolva problemas para aumentá-lo. Cada um é escolhido para o seu nível.
rating-up = { $count } a mais em 30 dias
rating-down = { $count } a menos em 30 dias
rating-if-solved = { $change } se acertar
rating-if-missed = { $change } se errar
outcome-solved = Resolvido
outcome-unrated = Sem rating
course-title = O curso
course-lesson = Lição { $number } · { $name }
course-length = Cinco posições, alguns minutos
course-practice = Você tem todas as estrelas. Há mais dez posições.
course-stars = { $count } de { $all } estrelas
course-your-stars = Suas estrelas
course-start = Começar lição
course-next = Próxima lição
course-idea = A ideia
habits-practise = Praticar
puzzles-habits = Seus hábitos
puzzles-habits-source = Das suas revisões
puzzles-habits-none = Jogue algumas partidas. Se um hábito custar vitórias, vou apontá-lo aqui e mostrar a lição dele.
puzzles-habit-games = Em { $count } das suas últimas { $all }
puzzles-habit-more = Mais frequente agora
puzzles-habit-less = Menos frequente agora
puzzle-any-game = Todos
puzzle-looking = Procurando um problema…
puzzle-your-goal = Seu objetivo
puzzle-moves =
    { $count ->
        [one] Resta { $count } jogada
       *[other] Restam { $count } jogadas
    }
puzzle-its-theme = Tema
puzzle-rating = Dificuldade
puzzle-turn-rated = Você só precisa das cartas que vê. Depois de uma dica, o problema não vale rating.
puzzle-turn-streak = Você só precisa das cartas que vê. Um erro encerra a sequência.
puzzle-turn-daily = Hoje todos têm este problema. Você só precisa das cartas que vê.
puzzle-turn-lesson = Faça uma jogada que siga a ideia. Com uma dica, a posição não conta para as estrelas.
puzzle-turn-mistake = Vale qualquer jogada quase tão boa quanto a minha. Resolva em dois dias e ele não volta mais.
puzzle-turn-again = Agora nada está em jogo: tente o que quiser.
puzzle-on-track = Bom. Continue.
    .note = O objetivo ainda está ao alcance.
puzzle-put-off = Ainda não
    .note = Não é a jogada que procuro. Ela não custa a partida, então a desfiz: tente outra.
puzzle-solved = Resolvido!
    .note = De primeira e sem ajuda.
puzzle-solved-late = É assim
    .note = Na próxima, tente achar de primeira.
puzzle-loses = Depois dessa jogada, não dá mais para vencer.
puzzle-play = Jogar
puzzle-skip = Pular
puzzle-next = Próximo
puzzle-done = Pronto
puzzle-today = Hoje
puzzle-week = Os últimos sete dias
puzzle-so-far = Até agora
puzzle-count = Resolvidos: { $count } de { $all }
puzzle-untold = Revelado depois
puzzle-streak-over = Sua sequência termina em { $count }.
course-over = Fim da lição, com { $count } de 5.
puzzle-series-over = Essa foi a última. Você resolveu { $count }.
