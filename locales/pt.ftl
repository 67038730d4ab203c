### Portuguese (Brazilian, meant to be understood in Portugal too). Model-made, and not reviewed by native speakers.
### The reader is addressed as “você”.
###
###             ml          medical         map
### precision   precisão    VPP             acurácia do usuário
### recall      revocação   sensibilidade   acurácia do produtor
### accuracy    acurácia    acurácia        acurácia global
###
### TP, FP, FN, TN = VP, FP, FN, VN. PPV, NPV = VPP, VPN. LR = RV. CI = IC. Score = pontuação, marks = pontos.
### “VPP” and “resultado” (medical) are masculine, and “omissão” (ml, a miss) is feminine, so their articles are selected.
### In pt the category “one” takes in 0, so a [0] variant gives the usual plural: “0 amostras”.

## The words of each field

precision =
    { $vocabulary ->
        [map] acurácia do usuário
        [medical] VPP
       *[ml] precisão
    }
Precision =
    { $vocabulary ->
        [map] Acurácia do usuário
        [medical] VPP
       *[ml] Precisão
    }
recall =
    { $vocabulary ->
        [map] acurácia do produtor
        [medical] sensibilidade
       *[ml] revocação
    }
Recall =
    { $vocabulary ->
        [map] Acurácia do produtor
        [medical] Sensibilidade
       *[ml] Revocação
    }
accuracy =
    { $vocabulary ->
        [map] acurácia global
       *[ml] acurácia
    }
Accuracy =
    { $vocabulary ->
        [map] Acurácia global
       *[ml] Acurácia
    }
false-discovery-rate =
    { $vocabulary ->
        [map] erro de comissão
       *[ml] taxa de falsas descobertas
    }
False-discovery-rate =
    { $vocabulary ->
        [map] Erro de comissão
       *[ml] Taxa de falsas descobertas
    }
miss-rate =
    { $vocabulary ->
        [map] erro de omissão
        [medical] taxa de falsos negativos
       *[ml] taxa de omissão
    }
Miss-rate =
    { $vocabulary ->
        [map] Erro de omissão
        [medical] Taxa de falsos negativos
       *[ml] Taxa de omissão
    }
support =
    { $vocabulary ->
        [map] total de referência
        [medical] casos
       *[ml] suporte
    }
Support =
    { $vocabulary ->
        [map] Total de referência
        [medical] Casos
       *[ml] Suporte
    }
actual =
    { $vocabulary ->
        [map] referência
        [medical] condição
       *[ml] real
    }
Actual =
    { $vocabulary ->
        [map] Referência
        [medical] Condição
       *[ml] Real
    }
predicted =
    { $vocabulary ->
        [map] mapa
        [medical] resultado
       *[ml] previsto
    }
Predicted =
    { $vocabulary ->
        [map] Mapa
        [medical] Resultado
       *[ml] Previsto
    }
model =
    { $vocabulary ->
        [map] mapa
        [medical] teste
       *[ml] modelo
    }
prediction =
    { $vocabulary ->
        [map] amostra mapeada
        [medical] resultado
       *[ml] previsão
    }
predictions =
    { $vocabulary ->
        [map] amostras mapeadas
        [medical] resultados
       *[ml] previsões
    }
false-alarm =
    { $vocabulary ->
        [map] erro de comissão
        [medical] falso positivo
       *[ml] alarme falso
    }
false-alarms =
    { $vocabulary ->
        [map] erros de comissão
        [medical] falsos positivos
       *[ml] alarmes falsos
    }
miss =
    { $vocabulary ->
        [map] erro de omissão
        [medical] falso negativo
       *[ml] omissão
    }
misses =
    { $vocabulary ->
        [map] erros de omissão
        [medical] falsos negativos
       *[ml] omissões
    }
a-miss =
    { $vocabulary ->
        [map] um erro de omissão
        [medical] um falso negativo
       *[ml] uma omissão
    }
never-predicted =
    { $vocabulary ->
        [map] nunca aparece no mapa
        [medical] nunca aparece nos resultados
       *[ml] nunca aparece nas previsões
    }
Never-predicted =
    { $vocabulary ->
        [map] Nunca no mapa
        [medical] Nunca nos resultados
       *[ml] Nunca nas previsões
    }
over-predicted =
    { $vocabulary ->
        [map] aparece demais no mapa
        [medical] aparece demais nos resultados
       *[ml] aparece demais nas previsões
    }
under-predicted =
    { $vocabulary ->
        [map] aparece menos do que deveria no mapa
        [medical] aparece menos do que deveria nos resultados
       *[ml] aparece menos do que deveria nas previsões
    }
predicted-as =
    { $vocabulary ->
        [map] mapeado como
        [medical] classificado como
       *[ml] previsto como
    }
actually =
    { $vocabulary ->
        [map] na referência
       *[ml] na realidade
    }
Actually =
    { $vocabulary ->
        [map] Na referência
       *[ml] Na realidade
    }
actual-axis =
    { $vocabulary ->
        [map] a referência
        [medical] a condição real
       *[ml] a classe real
    }
predicted-axis =
    { $vocabulary ->
        [map] o mapa
        [medical] o resultado do teste
       *[ml] a previsão
    }
actual-classes =
    { $vocabulary ->
        [map] as classes de referência
        [medical] a condição real
       *[ml] as classes reais
    }

## Numbers, lists and common words

language-name = Português
almost-none = quase 0%
almost-all = quase 100%
range = { $low } a { $high }
numbered-class = classe { $name }
Numbered-class = Classe { $name }
named-class = “{ $name }”
default-class = Classe { $number }
list-next = { $list }, { $next }
list-last = { $list } e { $last }
sentences = { $first } { $next }
quoted = “{ $text }”
undefined = indefinido
Class = Classe
Total = Total
All-classes = Todas as classes
Confusion-matrix = Matriz de confusão

## The page and its notices

ratings-help = Os níveis são apenas uma orientação: uma taxa é baixa se menor que 60%, média se menor que 80% e alta nos demais casos.
privacy = Tudo é calculado no seu navegador, e os seus dados nunca saem desta página.
paste = Colar
examples = Exemplos
settings = Ajustes
help = Ajuda (em inglês, abre uma nova aba)
help-short = Ajuda
share = Compartilhar
label = { $label }:
rated-low = ▼ baixa
rated-fair = ● média
rated-high = ▲ alta
chip-guessing = não supera dizer só { $class }
chip-guessing-help = Um { model } que sempre previsse { $class } acertaria pelo menos o mesmo número de vezes.
chip-hides = esconde { $class }
chip-hides-help = A { recall } para { $class } é baixa: é menor que 60%.
undo = Desfazer
undo-steps = Desfazer esta alteração e todas as seguintes
try-this = Experimente:
axes-swapped = Depois, os eixos foram trocados.
now-counts =
    Agora há { $classes ->
        [0] { $classes } classes
        [one] { $classes } classe
       *[other] { $classes } classes
    } e { $samples ->
        [0] { $samples } amostras
        [one] { $samples } amostra
       *[other] { $samples } amostras
    }.
scores-not-in-address = Se você recarregar esta página ou compartilhar o link, a matriz é mantida, mas as suas pontuações se perdem.
counts-made-up = A matriz agora conta as pontuações fictícias do exemplo acima e abaixo do limiar.
choose-a-card = Escolha um cartão para ver quais células ele conta.
choose-a-card-or-paste = { choose-a-card } Cole em qualquer lugar para substituir a matriz.
lost-matrix = Isso substituiu a sua matriz.
lost-rows = As contagens já não vêm das linhas que você colou.
lost-parts = Você alterou uma célula da classe juntada, por isso ela não pode mais ser separada nas classes originais.
lost-scores = As contagens já não vêm das linhas que você colou, por isso as pontuações delas se perderam.
lost-maps = As contagens já não vêm dos mapas que você pintou, por isso os mapas foram redesenhados a partir das contagens.
swap-back = Destrocar
swap-them = Trocar os eixos
they-are-right = Estão certos
leave-it-out = Deixar de fora
merge-them = Juntar
clear-caveat = Remover este aviso
too-large-for-address = Esta matriz é grande demais para um link, por isso ela se perde se você recarregar a página. Para mantê-la, use Compartilhar e salve-a como arquivo.
ok = OK
edit-the-pasted-text = Editar o texto colado
dismiss = Fechar
restore-it = Restaurar
example-changed = Você alterou o exemplo “{ $title }”.
progress = Leitura
cancel = Cancelar
busy = Lendo…
loading = Carregando…
loading-failed = Não foi possível carregar esta parte da página. Verifique a conexão. Se tentar de novo não ajudar, recarregue a página.
glue-try-again = Tentar de novo
cursor-moved = Você selecionou outra célula antes de o texto colado ser lido. Cole de novo.
unclear-text = Este texto pode ser lido de mais de uma maneira.
unreadable-file = O navegador não conseguiu abrir este arquivo.
strip-class = { $Class }
unweighted = sem ponderação
tabs = Mais visualizações
close = Fechar
page-calculate = Calcular
page-learn = Aprender
page-practise = Praticar
page-teach = Ensinar
qr-code = Código QR
end-present = Parar de apresentar
caption-too-long = O título pode ter até { $title } caracteres, e o enunciado, até { $story }.
new = Nova
choose-cards = Escolher os cartões
grid-menu = Mais opções da matriz
class-menu = Inserir, mover ou remover { $name }
merge-into = Juntar com
leave-out-class = Deixar de fora { $name } e suas amostras
empty-table-of = Matriz vazia com este número de classes:
empty-pair = 2×2 vazia
create = Criar
swap-axes-help = As contagens ficam onde estão, e “{ Actual }” e “{ Predicted }” trocam de lugar. Isso muda os resultados: os valores de { precision } e { recall } são trocados.
give-sizes = Informar o tamanho das classes
insert-before = Inserir classe antes
insert-after = Inserir classe depois
paste-or-open = Colar ou abrir
present = Modo de apresentação: letras grandes para projetor
type-counts = Digite as contagens nas células ou cole uma matriz em qualquer lugar.

## Settings, tabs and parts

vocabulary-ml = Aprendizado de máquina
vocabulary-map = Acurácia de mapas
vocabulary-medical = Teste diagnóstico
view-maps = Mapas
view-charts = Gráficos
view-compare = Comparar
view-rows = Linhas
view-threshold = Limiar e ROC
view-whatif = E se
view-statistics = Estatísticas
view-lesson = Lição
view-practice = Prática
view-backwards = Cálculo inverso
view-homework = Tarefa
theme-auto = Seguir o sistema
theme-light = Claro
theme-dark = Escuro
cells-counts = Contagens
cells-actual =
    % de cada { $vocabulary ->
        [map] classe de referência
        [medical] condição real
       *[ml] classe real
    }
cells-predicted =
    % de cada { $vocabulary ->
        [map] classe do mapa
        [medical] resultado
       *[ml] classe prevista
    }
cells-total = % de todas as amostras
chips-on = Mostrar
chips-off = Ocultar
undefined-as-zero = Contar como 0
undefined-as-skip = Deixar de fora
interval-wilson = Wilson
interval-exact = Exato (Clopper-Pearson)
part-header = Cabeçalho
part-cards = Cartões
part-grid = Grade
part-explanation = Explicação
part-findings = Destaques
part-table = Tabela por classe
part-tabs = Todas as abas
part-view = Só a aba aberta
setting-vocabulary = Vocabulário
setting-side = Nas linhas
setting-cells = As células mostram
setting-undefined = Valores indefinidos nas médias
setting-chips = Níveis (baixa, média, alta)
setting-theme = Tema
setting-language = Idioma
language-not-loaded = Não foi possível carregar esse idioma. Verifique a conexão e tente de novo.

## The grid

Matrix = Matriz
your-matrix = Sua matriz de confusão
axes-button = Linhas: { $axis }
remove-class = Remover { $name }
add-class = Nova classe
clear = Zerar todas as contagens
redo = Refazer
click-to-answer = Clique em uma célula para responder.
click-to-rename = { $name }: clique para renomear esta classe. Para inserir, mover ou remover uma classe, pressione ⋮ ou Alt+↓.
point-at-cell = Aponte para uma célula para ver o que o número dela significa.
type-or-point = Digite em uma célula ou aponte para ela para ver o que o número significa.
type-or-paste = Digite sobre qualquer contagem ou nome, ou cole de uma planilha, do Python ou do R.
cell-refused = O valor { $text } não foi aceito. { $cause } { $cell }
actual-name = { Actual } { $name }
predicted-name = { Predicted } { $name }
actual-total = { $total }: total, { Actual } { $name }
predicted-total = { $total }: total, { Predicted } { $name }
grand-total = { $total }: total de todas as amostras
cell-place = { $shown }: { actual } { $actual }, { predicted } { $predicted }
grid-cursor = Cursor da matriz
more-columns = mais { $columns } →

## Cards and the explanation

precision-of = { Precision } para { $class }
recall-of = { Recall } para { $class }
accuracy-of = { Accuracy } em todas as classes
precision-heading =
    { $vocabulary ->
        [map] { Precision } (user’s accuracy), que parte do mapa
        [medical] { Precision } (PPV), o valor preditivo positivo
       *[ml] Precisão (precision)
    }
recall-heading =
    { $vocabulary ->
        [map] { Recall } (producer’s accuracy), que parte do terreno
        [medical] { Recall } (sensitivity), a taxa de verdadeiros positivos
       *[ml] Revocação (recall)
    }
accuracy-heading =
    { Accuracy } { $vocabulary ->
        [map] (overall accuracy)
       *[ml] (accuracy)
    }, na matriz inteira
says-recall-share = Dos casos que são { $class } { actually }, { $share } foram encontrados.
says-precision-share =
    Dos casos { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }, { $share } realmente são.
says-precision-all =
    { $total ->
        [one] Há { $total } caso { predicted-as } { $class }, e ele realmente é
       *[other] Dos { $total } casos { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como { $class }, todos os { $total } realmente são
    }.
says-precision =
    { $total ->
        [one] De { $total } caso { predicted-as }
       *[other] Dos { $total } casos { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como
    } { $class }, { $right ->
        [0] nenhum realmente é
        [one] { $right } realmente é
       *[other] { $right } realmente são
    }.
says-recall-all =
    { $total ->
        [one] Há { $total } caso { $vocabulary ->
            [medical] com a condição { $class }
           *[ml] que é { $class } { actually }
        }, e ele foi encontrado
       *[other] Dos { $total } casos { $vocabulary ->
            [medical] com a condição { $class }
           *[ml] que são { $class } { actually }
        }, todos os { $total } foram encontrados
    }.
says-recall =
    { $total ->
        [one] De { $total } caso { $vocabulary ->
            [medical] com a condição { $class }
           *[ml] que é { $class } { actually }
        }
       *[other] Dos { $total } casos { $vocabulary ->
            [medical] com a condição { $class }
           *[ml] que são { $class } { actually }
        }
    }, { $right ->
        [0] nenhum foi encontrado
        [one] { $right } foi encontrado
       *[other] { $right } foram encontrados
    }.
says-accuracy-all =
    { $total ->
        [one] Em { $total } { prediction }, há { $total } acerto
       *[other] Em { $total } { predictions }, há { $total } acertos
    } e nenhum erro.
says-accuracy =
    Em { $total ->
        [0] { $total } { predictions }
        [one] { $total } { prediction }
       *[other] { $total } { predictions }
    }, { $right ->
        [0] não há nenhum acerto
        [one] há { $right } acerto
       *[other] há { $right } acertos
    }.
dots-right =
    { $right ->
        [0] { $right } acertos
        [one] { $right } acerto
       *[other] { $right } acertos
    }
dots-precision =
    { $total ->
        [0] { $total } { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como
        [one] { $total } { predicted-as }
       *[other] { $total } { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como
    } { $class }: { $right ->
        [0] { $right } acertos
        [one] { $right } acerto
       *[other] { $right } acertos
    }, { $wrong ->
        [0] { $wrong } { false-alarms }
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-found =
    { $found ->
        [0] { $found } encontrados
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }
dots-recall =
    { $total } { $class } { actually }: { $right ->
        [0] { $right } encontrados
        [one] { $right } encontrado
       *[other] { $right } encontrados
    }, { $wrong ->
        [0] { $wrong } omitidos
        [one] { $wrong } omitido
       *[other] { $wrong } omitidos
    }
dots-accuracy =
    { $total } no total: { $right ->
        [0] { $right } acertos
        [one] { $right } acerto
       *[other] { $right } acertos
    }, { $wrong ->
        [0] { $wrong } erros
        [one] { $wrong } erro
       *[other] { $wrong } erros
    }
cell-holds =
    { $samples ->
        [0] { $samples } amostras são de fato { $actual } e foram { $vocabulary ->
            [map] mapeadas
            [medical] classificadas
           *[ml] previstas
        } como { $predicted }
        [one] { $samples } amostra é de fato { $actual } e foi { $vocabulary ->
            [map] mapeada
            [medical] classificada
           *[ml] prevista
        } como { $predicted }
       *[other] { $samples } amostras são de fato { $actual } e foram { $vocabulary ->
            [map] mapeadas
            [medical] classificadas
           *[ml] previstas
        } como { $predicted }
    }
cell-tp = { $what }: acerto, um verdadeiro positivo (VP).
cell-fp = { $what }: erro, um { false-alarm } para { $class } (FP).
cell-fn = { $what }: erro, { a-miss } para { $class } (FN).
cell-tn = { $what }: acerto, e um verdadeiro negativo (VN) para { $class }.
cell-tn-wrong = { $what }: erro. Para { $class }, ainda é um verdadeiro negativo (VN), porque nenhuma das duas classes é { $class }.
cell-error = { $what }: erro. Conta como FN de { $actual } e como FP de { $predicted }.
no-value = { $reason }, por isso o denominador é 0 e o valor é indefinido.
divided-by = dividido por
answer-first = Responda primeiro, e a explicação aparecerá aqui.
answer-others-first = Responda antes os outros cartões, pois esta explicação mostra os valores deles.
dot-scale = Cada ponto representa { $unit }.
dot-scale-with-part = Cada ponto representa { $unit }. Um ponto pequeno representa menos.
specificity-advice = A especificidade é como a { recall }, mas para as amostras que não são { $class }. Só os { false-alarms } a reduzem.
npv-advice =
    O VPN diz com que frequência uma previsão negativa está correta. Só { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses } o reduzem, e ele sobe à medida que os casos de { $class } ficam mais raros.
f1-of = F1 para { $class }
specificity-of = Especificidade para { $class }
npv-of = VPN para { $class }
f1-heading = F1, { precision } e { recall } em um só número
specificity-heading = Especificidade, a taxa de verdadeiros negativos
npv-heading = VPN, o valor preditivo negativo
says-specificity-share =
    Dos que não são { $class }, { $share } foram { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como negativos.
says-npv-share =
    Dos { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como negativos, { $share } realmente não são { $class }.
says-f1 =
    Encontrados: { $found }. Há também { $errors ->
        [0] { $errors } erros
        [one] { $errors } erro
       *[other] { $errors } erros
    } (FP + FN).
says-specificity =
    { $total ->
        [one] De { $total } que não é
       *[other] Dos { $total } que não são
    } { $class }, { $right ->
        [0] nenhum foi { predicted-as } negativo
        [one] { $right } foi { predicted-as } negativo
       *[other] { $right } foram { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como negativos
    }.
says-npv =
    { $total ->
        [one] De { $total } { predicted-as } negativo
       *[other] Dos { $total } { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como negativos
    }, { $right ->
        [0] nenhum é realmente diferente de
        [one] { $right } realmente não é
       *[other] { $right } realmente não são
    } { $class }.
dots-twice =
    { $found ->
        [0] { $found } encontrados, contados
        [one] { $found } encontrado, contado
       *[other] { $found } encontrados, contados
    } duas vezes
dots-f1 =
    2 × { $found ->
        [0] { $found } encontrados
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }, { $alarms ->
        [0] { $alarms } { false-alarms }
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }, { $missed ->
        [0] { $missed } omitidos
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }
dots-ruled-out =
    { $right ->
        [0] { $right } negativos corretos
        [one] { $right } negativo correto
       *[other] { $right } negativos corretos
    }
dots-specificity =
    { $total ->
        [0] { $total } que não são
        [one] { $total } que não é
       *[other] { $total } que não são
    } { $class }: { $right ->
        [0] nenhum { predicted-as } negativo
        [one] { $right } { predicted-as } negativo
       *[other] { $right } { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como negativos
    }, { $wrong ->
        [0] { $wrong } { false-alarms }
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-npv =
    { $total ->
        [0] { $total } { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como negativos
        [one] { $total } { predicted-as } negativo
       *[other] { $total } { $vocabulary ->
            [map] mapeados
            [medical] classificados
           *[ml] previstos
        } como negativos
    }: { $right ->
        [0] { $right } acertos
        [one] { $right } acerto
       *[other] { $right } acertos
    }, { $wrong ->
        [0] { $wrong } omitidos
        [one] { $wrong } omitido
       *[other] { $wrong } omitidos
    }
spoken-value = { $name }: { $value }.
more-cards = + F1, kappa, taxa de erro…
other-cards = Outros cartões…
results-for = Resultados de
all-classes-by = todas as classes ({ $average })
macro-average = média macro
weighted-average = média ponderada
micro-average = média micro
macro-word = macro
weighted-word = ponderada
micro-word = micro
more-cards-short = + Mais
averaged = { $name }, { $average }
of-class = { $name } para { $class }
fpr-of = { False-positive-rate } para { $class }
iou-of = IoU para { $class }
fpr-heading = { False-positive-rate } (FPR)
iou-heading = IoU, interseção sobre união
mcc-heading = Coeficiente de correlação de Matthews
says-error-rate = Erros: { $wrong } de { $total }.
says-fpr = Do que não é { $class }, classificado como tal: { $wrong } de { $total }.
says-balanced = É a média da { recall } das classes.
says-kappa = 0 não é melhor que o acaso, e 1 é perfeito.
dots-errors =
    { $wrong ->
        [one] { $wrong } erro
       *[other] { $wrong } erros
    }
dots-false-alarms =
    { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-iou = { $total } são ou foram ditos { $class }: acertos, { $right }; erros, { $wrong }
dots-mix-up = Um ✕ roxo é um erro entre duas outras classes.
copy-working = Copiar o cálculo
copy-as-text = Copiar como texto
copy-as-latex = Copiar como LaTeX
latex-needs-amsmath = O LaTeX precisa do pacote amsmath.
more-terms = { $sum } (soma de mais { $terms } termos)
macro-recall-question = Em média, quanto de cada classe foi encontrado?
macro-precision-question =
    Em média entre as classes, com que frequência { $vocabulary ->
        [medical] um { prediction } está correto
       *[ml] uma { prediction } está correta
    }?
macro-question = Qual é a média de { $name } se todas as classes contam igual?
weighted-question = Qual é a média de { $name } se cada classe é ponderada pelo seu tamanho?
micro-question = Qual é o valor de { $name } se as contagens de todas as classes são somadas antes?
part-of-whole = { $part } de { $whole }
remaining-classes = Estas classes têm os valores mais baixos. As outras { $classes } classes ficam entre { $low } e { $high }.
quiz-right = ✓ { $name }: resposta certa.

## The statistics: names, questions and formulas

reason-never-predicted = { $Class } { never-predicted }
reason-never-occurs = { $Class } nunca ocorre
reason-nothing-else = Nenhuma classe ocorre além de { $class }
reason-absent = { $Class } nunca ocorre e { never-predicted }
reason-empty = A matriz está vazia
tp = VP
tp-names = Outros nomes: verdadeiros positivos, detecções corretas.
tp-question = Quantos casos de { $class } foram encontrados?
fp = FP
fp-names = Outros nomes: falsos positivos, alarmes falsos, erros do tipo I, erros de comissão.
fp-question =
    Quantos casos foram { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class } por engano?
fn-symbol = FN
fn-names = Outros nomes: falsos negativos, omissões, erros do tipo II, erros de omissão.
fn-question = Quantos casos de { $class } passaram despercebidos?
tn = VN
tn-names = Outros nomes: verdadeiros negativos, rejeições corretas.
tn-question =
    Quantos casos não são { $class } nem foram { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }?
tn-advice = Uma confusão entre duas outras classes é um erro, mas para { $class } conta como verdadeiro negativo.
support-names =
    { $vocabulary ->
        [map] Outros nomes: suporte, tamanho da classe.
        [medical] Outros nomes: suporte, tamanho da classe.
       *[ml] Outro nome: tamanho da classe.
    }
support-question = Quantos casos são de fato { $class }?
precision-names =
    { $vocabulary ->
        [map] Outros nomes da acurácia do usuário (user’s accuracy): precisão, VPP, valor preditivo positivo.
        [medical] Outros nomes do VPP (PPV): precisão, acurácia do usuário, valor preditivo positivo.
       *[ml] Outros nomes da precisão (precision): acurácia do usuário, VPP, valor preditivo positivo.
    }
precision-question = Quando o { model } diz { $class }, com que frequência ele acerta?
precision-advice =
    Use { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } quando um { false-alarm } custar mais que { a-miss }. Essa medida não conta o que o { model } não encontrou.
recall-names =
    { $vocabulary ->
        [map] Outros nomes da acurácia do produtor (producer’s accuracy): revocação, sensibilidade, taxa de verdadeiros positivos, poder.
        [medical] Outros nomes da sensibilidade (sensitivity): revocação, acurácia do produtor, taxa de verdadeiros positivos, poder.
       *[ml] Outros nomes da revocação (recall): acurácia do produtor, sensibilidade, taxa de verdadeiros positivos, poder.
    }
recall-question = De tudo o que é de fato { $class }, quanto o { model } encontrou?
recall-advice =
    Use a { recall } quando { a-miss } custar mais que um { false-alarm }. Um { model } que sempre diz { $class } obtém 100%, por isso confira também { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
false-discovery-rate-names =
    Outro nome: { $vocabulary ->
        [map] taxa de falsas descobertas
       *[ml] erro de comissão
    }.
false-discovery-rate-question = Quando o { model } diz { $class }, com que frequência ele erra?
false-discovery-rate-advice =
    É 100% menos { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
miss-rate-names =
    Outros nomes: { $vocabulary ->
        [map] taxa de omissão, taxa de falsos negativos
        [medical] taxa de omissão, erro de omissão
       *[ml] taxa de falsos negativos, erro de omissão
    }, taxa de erro do tipo II.
miss-rate-question = De tudo o que é de fato { $class }, quanto o { model } deixou passar?
miss-rate-advice = É 100% menos a { recall }.
specificity = especificidade
Specificity = Especificidade
specificity-names = Outros nomes: taxa de verdadeiros negativos, seletividade.
specificity-question = De tudo o que não é { $class }, quanto foi { predicted-as } negativo?
false-positive-rate = taxa de falsos positivos
False-positive-rate = Taxa de falsos positivos
false-positive-rate-names = Outros nomes: taxa de alarmes falsos, taxa de erro do tipo I.
false-positive-rate-question = De tudo o que não é { $class }, quanto foi { predicted-as } { $class }?
false-positive-rate-advice = É 100% menos a especificidade.
npv = VPN
npv-names = Outro nome: valor preditivo negativo.
npv-question = Quando o { model } diz “não é { $class }”, com que frequência ele acerta?
reason-npv = Todo caso foi { predicted-as } { $class }
f1 = F1
f1-names = Outros nomes: medida F, coeficiente de Dice.
f1-question =
    Em conjunto, como estão { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } e a { recall } para { $class }?
f1-advice = O F1 é a média harmônica dos dois valores, que fica perto do menor deles.
f-beta = F-beta
f-beta-names = Outro nome: medida F ponderada.
f-beta-question =
    Qual é a medida F para { $class }, se a { recall } tem β vezes a importância { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision }?
iou = IoU
iou-names = Outros nomes: interseção sobre união, índice de Jaccard, índice crítico de sucesso.
iou-question = De tudo o que é { $class } ou foi { predicted-as } { $class }, quanto é as duas coisas?
iou-advice = Os dois tipos de erro reduzem o IoU. Ele nunca é maior que o F1, que conta duas vezes os verdadeiros positivos.
lr-positive = RV+
lr-positive-names = Outro nome: razão de verossimilhança positiva.
lr-positive-question = Quando o { model } diz { $class }, por qual fator se multiplicam as chances de ser { $class }?
lr-positive-advice = É a { recall } dividida pela taxa de falsos positivos, e multiplica as chances (odds), não a probabilidade. Quando vale 1, um resultado positivo não informa nada.
reason-lr-positive = Nada foi { predicted-as } { $class } por engano, o que daria uma divisão por zero
lr-negative = RV−
lr-negative-names = Outro nome: razão de verossimilhança negativa.
lr-negative-question = Quando o { model } diz “não é { $class }”, por qual fator se multiplicam as chances de ser { $class }?
lr-negative-advice =
    É { $vocabulary ->
        [map] o { miss-rate } dividido
       *[ml] a { miss-rate } dividida
    } pela especificidade, e multiplica as chances (odds), não a probabilidade. Quando vale 1, um resultado negativo não informa nada.
reason-lr-negative = { $Class } não tem verdadeiros negativos, o que daria uma divisão por zero
odds-ratio = razão de chances diagnóstica
Odds-ratio = Razão de chances diagnóstica
odds-ratio-names = Outro nome: DOR. É a RV+ dividida pela RV−.
odds-ratio-question = Para { $class }, quantas vezes VP ÷ FN é maior que FP ÷ VN?
reason-odds-ratio = FP × FN é 0 para { $class }, o que daria uma divisão por zero
kappa-linear = kappa ponderado linear
Kappa-linear = Kappa ponderado linear
kappa-linear-question = Qual é o kappa, se um erro de dois graus na escala conta o dobro de um erro de um grau?
kappa-quadratic = kappa ponderado quadrático
Kappa-quadratic = Kappa ponderado quadrático
kappa-quadratic-question = Qual é o kappa, se um erro de dois graus na escala conta o quádruplo de um erro de um grau?
weighted-kappa-names = Outro nome: kappa ponderado de Cohen. 0 é o acaso e 1 é a perfeição.
within-one = proporção a até um grau
Within-one = A até um grau
within-one-names = Outro nome: concordância adjacente.
within-one-question = Com que frequência a classe atribuída é a correta ou uma classe vizinha?
ordered-advice = Use esta medida só se as classes formarem uma escala, como de 1 a 5 estrelas, e estiverem nessa ordem na matriz.
if-ordered = Se as classes formarem uma escala
formula-cost = custo médio
formula-chance-cost = custo médio ao acaso
formula-near = erros de um grau
method-f1 = { $kind }, por meio do índice de Jaccard
method-log = Método logarítmico
method-kappa = Variância para grandes amostras de Fleiss, Cohen e Everitt
method-stratified = Variância estratificada com aproximação normal
interval-by = Intervalo: { $method }.
no-log-interval = Sem intervalo, pois { $cell } é 0.
no-variance = Sem intervalo, pois a variância estimada é 0.
accuracy-names =
    { $vocabulary ->
        [map] Outros nomes da acurácia global (overall accuracy): exatidão global, proporção de acertos.
       *[ml] Outros nomes da acurácia (accuracy): acurácia global, exatidão, proporção de acertos.
    }
accuracy-question =
    { $vocabulary ->
        [medical] De todos os { predictions }, quantos estão certos?
       *[ml] De todas as { predictions }, quantas estão certas?
    }
accuracy-advice = Use a { accuracy } quando as classes tiverem frequências parecidas e todos os erros custarem o mesmo. Uma classe grande pode esconder os erros de uma pequena.
baseline = linha de base do palpite
Baseline = Linha de base do palpite
baseline-names = Outros nomes: taxa de não informação, acurácia da classe majoritária.
baseline-question = Que { accuracy } se obtém prevendo sempre a maior classe?
baseline-advice = Compare a { accuracy } com este valor. Um bom { model } deve ficar bem acima dele.
balanced-accuracy = acurácia balanceada
Balanced-accuracy = Acurácia balanceada
balanced-accuracy-names = Outros nomes: acurácia média por classe, revocação média não ponderada.
balanced-accuracy-question = Qual seria a { accuracy } se todas as classes fossem igualmente comuns?
balanced-accuracy-advice = É a média da { recall } das classes que têm amostras, por isso uma classe pequena conta tanto quanto uma grande.
error-rate = taxa de erro
Error-rate = Taxa de erro
error-rate-names = Também chamada taxa de classificação incorreta.
error-rate-question = Do total de { predictions }, que parte são erros?
error-rate-advice = É 100% menos a { accuracy }. Cada célula fora da diagonal é um erro.
formula-errors = erros
kappa = Kappa de Cohen
kappa-names = Outros nomes: κ, KHAT, índice de Heidke.
kappa-question = Quanto a concordância do { model } com a realidade é melhor que a do acaso?
kappa-advice = 0 é o acaso e 1 é perfeito. A contagem que o acaso poria em uma célula é o total da sua linha × o total da sua coluna ÷ todas as amostras.
reason-kappa = Todas as amostras e todas as previsões são de uma só classe, por isso a concordância ao acaso é 1
mcc = MCC
mcc-names = Outros nomes: coeficiente de correlação de Matthews, coeficiente phi.
mcc-question =
    Qual é a força da correlação entre { $vocabulary ->
        [medical] os
       *[ml] as
    } { predictions } e a realidade?
mcc-advice = 0 é nenhuma relação, 1 é a perfeição, e abaixo de 0 é pior que o acaso.
reason-mcc = Todas as amostras, ou todas as previsões, são de uma só classe, por isso não há correlação
formula-total = total
formula-beta-squared = β²
formula-chance = acaso
formula-diagonal = diagonal
formula-largest-class = maior classe
formula-recalls = soma da { recall } de cada classe
formula-classes = classes que ocorrem
formula-actual-squares =
    Σ (proporção { $vocabulary ->
        [map] na referência
        [medical] na condição
       *[ml] real
    })²
formula-predicted-squares =
    Σ (proporção { $vocabulary ->
        [map] no mapa
        [medical] nos resultados
       *[ml] prevista
    })²
true-positive = verdadeiro positivo
false-positive = falso positivo
false-negative = falso negativo
true-negative = verdadeiro negativo
reason = { $reason }.
average-macro = Média (macro)
average-weighted = Média (ponderada)
average-micro = Média (micro)
average-skips =
    { $classes ->
        [one] { $classes } classe não tem
       *[other] { $classes } classes não têm
    } { $name }, por isso a média usa só as outras classes.
average-zeroes =
    { $classes ->
        [one] { $classes } classe não tem
       *[other] { $classes } classes não têm
    } { $name }, e o valor que falta conta como 0 na média.
reason-no-class = Nenhuma das classes da média tem valor
total-cost = custo total
Total-cost = Custo total
total-cost-names = Também chamado custo de classificação incorreta ou perda.
total-cost-question = Quanto custa o total de { predictions }?
cost-per-sample = custo por amostra
Cost-per-sample = Custo por amostra
Cost-per-area = Custo por unidade de área
cost-per-sample-names = Também chamado custo esperado ou risco.
formula-costs = soma de contagem × custo
reason-no-costs = É preciso um custo para cada célula
reason-cost-missing = Uma célula com amostras ainda não tem custo
costs-help = Digite ou cole quanto custa uma amostra em cada célula. Escreva um ganho como custo negativo. Após a primeira entrada, as outras células recebem 1 fora da diagonal e 0 na diagonal.
merged-costs-differ = As classes unidas tinham custos diferentes, por isso suas células estão vazias. Digite um custo em cada uma ou desfaça a união.
given-costs = O custo de uma amostra em cada célula
given-cell-cost = Uma amostra de { $actual } prevista como { $predicted } custa { $cost }.
ask-total-cost = Qual é o custo total?
costs-of-errors = Cada falso negativo custa { $miss }, cada falso positivo custa { $alarm }, e um acerto não custa nada.
worked-total-cost = O custo total é { fn-symbol } × { $miss } + { fp } × { $alarm } = { $missed } × { $miss } + { $alarms } × { $alarm } = { $total }.
slip-one-cost = Esse é só o custo dos falsos negativos. Some o dos falsos positivos.
slip-costs-swapped = Você trocou os dois custos.
slip-errors-counted = Esse é o número de erros. Multiplique antes cada tipo de erro pelo seu custo.
ask-by-name = Calcule: { $name }.
as-decimal = Dê kappa, MCC, uma AUC ou um custo como número com até três casas decimais, e não como porcentagem.
remember-error = A taxa de erro são todas as amostras fora da diagonal, divididas pelo total.
remember-kappa = Kappa é (concordância observada − por acaso)/(1 − concordância por acaso).
remember-roc = { tpr } divide por todos os positivos, e { fpr } por todos os negativos.
remember-auc = Forme pares de cada amostra positiva com cada amostra negativa. A AUC é a proporção dos pares em que a amostra positiva tem a pontuação mais alta.
remember-total-cost = Multiplique cada contagem pelo custo da sua célula e some.
practise-this = Praticar isto
reveal = Revelar
cost-of-cell = Custo: { actual } { $actual }, { predicted } { $predicted }
cost-of-always = Prever sempre { $class }
cheaper-than-always = O { model } custa menos do que prever sempre { $class }, que é a classe mais barata de prever para todas as amostras.
no-cheaper-than-always = O { model } custa pelo menos o mesmo que prever sempre { $class }.
remove-costs = Remover os custos
first-row = Primeira linha visível
first-column = Primeira coluna visível
too-many-for-costs = É possível dar custos para até { $most } classes.
cost-too-large = Um custo ou um ganho pode ser no máximo { $most }.
are-these-costs = Usar esta tabela como custos?
costs-offer-help = Suas contagens não mudam. Cada número é o custo de uma amostra, e um negativo é um ganho. Confira se cada custo está na célula certa.
use-these-costs = Usar estes custos
cost-rows-actual = Sim, e as linhas são { actual-axis }
cost-rows-predicted = Sim, e as linhas são { predicted-axis }
they-are-counts = Não, ler como contagens
costs-do-not-fit = Esta tabela de custos tem { $given } classes, mas a sua matriz tem { $classes }. Informe primeiro as contagens e depois os custos.
costs-unreadable = Não foi encontrada uma tabela quadrada de custos. Ela precisa de uma linha e uma coluna por classe.
costs-left-out = Os custos do arquivo não combinam com as classes e foram ignorados.
cheaper = { $better } custa menos que { $worse }.
equally-cheap = { $better } e { $worse } custam o mesmo.
cost-against = { $name }: { $low } contra { $high }.
costs-not-compared = Não é possível comparar os custos. { $reason }.

## Caveats

caveat-no-true-negatives = VN não foi informado, por isso a { accuracy } não é conhecida.
type-true-negatives = Digite-o na célula que mostra 0.
caveat-row-shares = As células são proporções de cada classe real, não contagens. Elas dão a { recall }, mas não dão { precision } nem { accuracy }.
caveat-column-shares = As células são proporções do que foi atribuído a cada classe, não contagens. Permitem calcular { precision }, mas não { recall } nem { accuracy }.
caveat-background =
    Um detector de objetos não tem verdadeiros negativos. Por isso, é possível calcular { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } e a { recall } para os objetos, mas não a { accuracy }.
caveat-imagined-total = Só foram informadas taxas, por isso o total é fictício. As taxas estão corretas, mas as contagens não são reais e não há intervalos de confiança.
needs-true-negatives = É preciso o número de verdadeiros negativos (VN), que não foi informado
needs-actual-sizes = É preciso o número de amostras de cada classe real, e as células são só proporções
needs-predicted-sizes = É preciso o número de amostras atribuídas a cada classe, e as células são só proporções
needs-background-count = São precisos os verdadeiros negativos, que um detector não conta
needs-real-total = É preciso o número real de amostras, e só foram dadas taxas
from-shares = Estas contagens foram calculadas a partir de proporções e dos tamanhos das classes. Se as proporções estavam arredondadas, alguma contagem pode ter um pequeno desvio.
sizes-needed =
    { $classes ->
        [one] Informe um número inteiro.
       *[other] Informe um número inteiro para cada uma das { $classes } classes.
    }
no-shares = “{ $name }” não tem proporções, por isso seu tamanho deve ser 0.
size-too-small = As proporções de “{ $name }” não podem vir de { $size } amostras. Confira o tamanho dessa classe.
sizes-column = Um tamanho por linha, na ordem das classes
sizes-actual = Quantas amostras são de fato de cada classe?
sizes-predicted = Quantas amostras o { model } colocou em cada classe?
make-counts = Converter em contagens

## What stands out

empty = A matriz está vazia.
empty-detail = Digite ou cole contagens nas células.
guessing-detail = Prever sempre { $class } acerta { $guessed } de { $total } ({ $baseline }). Este { model } acerta { $correct } ({ $accuracy }).
no-better-than-guessing = A { accuracy } não supera a de prever sempre { $class }.
beats-guessing = A { accuracy } supera a do palpite.
never-predicted-hidden = { $Class } { never-predicted }, e a { accuracy } esconde isso.
is-never-predicted = { $Class } { never-predicted }.
mostly-missed-hidden = A maioria dos casos de { $class } passa despercebida, e a { accuracy } esconde isso.
mostly-missed = A maioria dos casos de { $class } passa despercebida.
hides-weak-class = A { accuracy } esconde uma classe fraca: { $class }.
weak-hidden-detail =
    { $found ->
        [0] Nenhum caso foi encontrado, de um total de { $total }
        [one] Só { $found } de { $total } foi encontrado ({ $recall })
       *[other] Só { $found } de { $total } foram encontrados ({ $recall })
    }, embora a { accuracy } seja de { $accuracy }. Esta é a classe com o pior resultado.
weak-detail =
    { $found ->
        [0] Nenhum caso foi encontrado, de um total de { $total }.
        [one] Só { $found } de { $total } foi encontrado ({ $recall }).
       *[other] Só { $found } de { $total } foram encontrados ({ $recall }).
    }
over-predicted-detail =
    O { model } diz { $class } para { $predicted ->
        [0] { $predicted } amostras
        [one] { $predicted } amostra
       *[other] { $predicted } amostras
    }, quando na realidade há { $actual }, e { $alarms ->
        [0] { $alarms } são { false-alarms }
        [one] { $alarms } é um { false-alarm }
       *[other] { $alarms } são { false-alarms }
    }.
is-over-predicted = { $Class } { over-predicted }.
under-predicted-detail =
    Tem { $misses ->
        [0] { $misses } { misses }
        [one] { $misses } { miss }
       *[other] { $misses } { misses }
    }, mas só { $alarms ->
        [0] { $alarms } { false-alarms }
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }.
is-under-predicted = { $Class } { under-predicted }.
too-few-detail =
    Com { $samples ->
        [0] { $samples } amostras
        [one] { $samples } amostra
       *[other] { $samples } amostras
    }, sua { recall } pode ter qualquer valor entre { $low } e { $high }.
too-few-others =
    { $others ->
        [one] Mais { $others } classe também tem
       *[other] Outras { $others } classes também têm
    } menos de { $fewest }.
too-few = { $Class } tem poucas amostras para se tirar conclusões.
no-errors-detail = Todas as amostras ({ $total }) estão na diagonal.
no-errors = Não há erros.
commonest-confusion-tied = Um dos erros mais comuns é classificar { $class } como { $other }.
commonest-confusion = O erro mais comum é classificar { $class } como { $other }.
commonest-confusion-detail =
    { $errors ->
        [one] Isso corresponde a { $times } de { $errors } erro.
       *[other] Isso corresponde a { $times } dos { $errors } erros.
    }
most-trustworthy-tied = { $Class } é uma das previsões mais confiáveis.
most-trustworthy = { $Class } é a previsão mais confiável.
most-trustworthy-detail =
    Tem { $vocabulary ->
        [medical] o
       *[ml] a
    } melhor { precision }: acerta { $right ->
        [0] { $right } vezes
        [one] { $right } vez
       *[other] { $right } vezes
    } em { $total } ({ $rate }).
nothing-stands-out = Nada se destaca nos valores que podem ser calculados.
ordered = As classes parecem formar uma escala, e o kappa ponderado quadrático é { $kappa }.
ordered-detail = { $near } das amostras ficam no máximo a um grau da classe certa. A { accuracy } ({ $accuracy }) conta um erro pequeno do mesmo modo que um grande.
chip-near = { $share } a até um grau
says-ordered = O kappa ponderado quadrático, para classes ordenadas, é { $kappa }.

## Tables and the printed report

all-by-class = Todas as estatísticas por classe
by-class = Por classe
move-up = Subir
move-down = Descer
filter-label = Filtrar as classes por nome
filter-by-name = Filtrar por nome
filter-empty = Nenhuma classe tem isso no nome.
order-like-table = Ordenar a matriz como esta tabela
interval-assumptions =
    Os intervalos supõem amostras aleatórias independentes. { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision }, o VPN e a { accuracy } só valem para dados em que cada classe é tão comum quanto aqui.
print-too-wide = A matriz tem { $classes } classes, mais do que é possível imprimir aqui. Em vez disso, exporte-a.
table-corner = { $down } (linhas), { $across } (colunas)
continued = { $caption } (continuação)
caption-averages = Médias
more-notes = Há outros valores indefinidos ou sem intervalo. A exportação em CSV de todas as estatísticas dá o motivo de cada um.
caption-ratios = Razões de verossimilhança e de chances
not-known = desconhecido
intervals-of = Intervalos de confiança de { $level } para { $names }: { $method }.
about-statistic = { $title }: { $why }
no-intervals = Não há intervalos, pois as células não são contagens inteiras de amostras.
averages-help = Na média macro, todas as classes contam igualmente. Na média ponderada, uma classe com mais amostras conta mais.
taken-for = { $Class } classifica-se como { $other }
intervals = Intervalos
confidence-level = Nível de confiança
beta = β do F-beta
as-positive = { $Class } como classe positiva
over-all-classes = Em todas as classes
open-a-statistic = Abra uma estatística para ver o que ela mede, seus outros nomes e sua fórmula.
commonest-confusions = Erros mais comuns
micro-help = Uma média micro soma primeiro as contagens de todas as classes. Cada erro é então um FP e um FN, por isso as médias micro de { precision }, { recall } e F1 são iguais à { accuracy }.
more-statistics = Mostrar mais estatísticas
fewer-statistics = Mostrar menos estatísticas
explain-with-picture = Explicar com uma figura

## Weighting by area

reason-small-stratum =
    { $samples ->
        [0] { $samples } amostras estão mapeadas
        [one] { $samples } amostra está mapeada
       *[other] { $samples } amostras estão mapeadas
    } como { $class }, e um estrato exige pelo menos duas
reason-not-mapped = Nenhuma amostra na área mapeada é de fato { $class }
reason-not-counts = As células não são as contagens completas de uma amostra
reason-no-area = A soma das áreas mapeadas não é um número positivo
areas-offer = Você amostrou cada classe de um mapa em separado?
area-weighted = { Accuracy } ponderada por área:
areas-method = Se você amostrou cada classe do mapa em separado, as contagens brutas dão resultados enviesados. Informe a área mapeada de cada classe para obter as estimativas estratificadas de Olofsson et al. 2014, com intervalos normais de { $level }.
weight-by-area = Ponderar por área
mapped-areas = Áreas mapeadas
areas-help = Informe a área de cada classe no mapa, todas na mesma unidade. Você pode colar uma coluna de áreas no primeiro campo.
area-missing =
    { $others ->
        [0] { $Class } ainda não tem área,
        [one] { $Class } e mais uma classe ainda não têm área,
       *[other] { $Class } e outras { $others } classes ainda não têm área,
    } por isso os valores estão sem ponderação.
not-weighted = { $reason }, por isso os valores estão sem ponderação.
by-area = por área
by-area-note = Ponderação por área, com os estimadores estratificados de Olofsson et al. 2014.
unweighted-note = Estes valores vêm das contagens da amostra, sem ponderação por área.
tab-is-unweighted = Esta aba usa as contagens da amostra, sem ponderá-las por área.
stratified-intervals =
    Só { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }, a { recall }, a { accuracy } e as áreas têm intervalos, que supõem uma amostra aleatória dentro de cada classe do mapa.
grid-is-sample = A matriz mostra as contagens brutas da amostra. Os resultados são ponderados por estas áreas, segundo Olofsson et al. 2014.
count-of-merged-strata = { $name } junta classes que têm cada uma a sua área, e esta contagem poderia ser de qualquer uma delas. Desfaça a junção para alterá-la.
merge-needs-sizes = Estas células são proporções de cada classe. Informe os tamanhos das classes antes de juntá-las.
merged-strata = As classes que foram juntadas continuam sendo estratos separados, cada um com a sua área (Stehman 2014).
left-out-of-strata = Estas classes e suas amostras ficam de fora: { $names }. A área de cada classe restante do mapa é repartida entre as amostras que lhe restam.
areas-are-of-another = As áreas que você informou são de outro modelo, grupo ou matriz. Informe as deste caso para ponderar os resultados.
ask-earlier-areas = Usar aqui as áreas da matriz anterior? Elas só estão certas se as duas matrizes forem do mesmo mapa.
use-earlier-areas = Sim, usar as mesmas
drop-earlier-areas = Não
reason-zero-area =
    { $samples ->
        [0] { $samples } amostras estão mapeadas
        [one] { $samples } amostra está mapeada
       *[other] { $samples } amostras estão mapeadas
    } como { $class }, cuja área é 0
reason-huge-area = A soma das áreas passa de 2^53
bad-area-cell = “{ $cell }” está entre as áreas. { $why }
area-of-no-class = Foi informada uma área para “{ $name }”, que não é nenhuma das classes.
says-interval = IC { $level }: { $range }.
says-unweighted = Sem ponderação: { $raw }.
areas-in-formula = Estas são áreas estimadas, não contagens: cada amostra representa uma parte igual da área mapeada com a sua classe.
dots-area-top = uma área de { $right }
dots-area-bottom = uma área de { $total }: { $right } de acerto, { $wrong } de erro
shifted = As áreas mudam a { recall } para { $class }.
shifted-detail = Ela é de { $weighted } quando ponderada por área, e de { $raw } com as contagens brutas.
extent-larger = { $Class } cobre mais do que o mapa mostra.
extent-smaller = { $Class } cobre menos do que o mapa mostra.
extent-unsure = A amostra não permite dizer se a área mapeada de { $class } é grande demais ou pequena demais.
extent-detail = A estimativa é de { $area } ({ $range }), contra { $mapped } no mapa.
weak-area = O mapa omite boa parte de { $class }.
weak-area-detail = O mapa mostra só { $rate } da área real dessa classe. A { accuracy } é de { $accuracy }.
area-name = área estimada
mapped-area-of = Área mapeada de { $name }
mapped-area = Área mapeada
estimated-area = Área estimada
weighted-by-area = Ponderado por área
estimates-by-area = Estimativas por área
earlier-classes = Classes anteriores
later-classes = Classes seguintes

## Charts

chart-lowest = As { $shown } classes de menor F1, de um total de { $classes }.
chart-rates = { $Class }: { precision } { $precision }, { recall } { $recall }.
chart-accuracy = { Accuracy } { $value }
chart-whiskers = Barras de erro: intervalos de confiança de { $level }, para uma amostra aleatória. Método: { $method }.
chart-by-class = { Precision } e { recall } por classe
shading-counts = Contagens
shading-actual = Por linha: { recall }
shading-predicted = Por coluna: { precision }
heat-cell =
    { $share } { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $other }
heat-row-empty = { Actually }, { $class }: nenhum caso.
heat-row = { Actually }, { $class }: { $cells }.
heat-counts = Matriz de confusão: contagens
heat-by-actual =
    Proporção de cada { $vocabulary ->
        [map] classe de referência
        [medical] condição real
       *[ml] classe real
    }: a diagonal é a { recall }
heat-by-predicted =
    Proporção de cada { $vocabulary ->
        [map] classe do mapa
        [medical] resultado
       *[ml] classe prevista
    }: a diagonal é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }
heat-percentages = Os números são porcentagens.
heat-some-names = Todas as { $classes } classes estão desenhadas, e uma em cada { $every } tem o nome indicado.
heat-right = acerto
heat-wrong = erro
shading-actual-turned = Por coluna: { recall }
shading-predicted-turned = Por linha: { precision }
save-dark = Salvar em cores escuras
plane-undefined =
    { $classes ->
        [one] { $classes } classe tem um valor indefinido ou desconhecido, por isso fica
       *[other] { $classes } classes têm um valor indefinido ou desconhecido, por isso ficam
    } sem ponto.
plane-note = O canto superior direito é o resultado perfeito. Acima da linha diagonal, a classe tem mais { misses } que { false-alarms }.
precision-against-recall = { Precision } versus { recall }
charts-lead =
    A { accuracy } pode esconder classes muito diferentes, por isso aqui cada classe tem { $vocabulary ->
        [medical] seu
       *[ml] sua
    } { precision } e sua { recall }.
show-heat-map = Mostrar a matriz como um mapa de calor que você pode salvar
save-svg = Salvar SVG
save-png = Salvar PNG

## Maps

other-classes =
    { $classes ->
        [one] { $classes } outra classe
       *[other] { $classes } outras classes
    }
bar-is-weight = Uma barra mais longa indica um peso maior na média.
averages-equal-sizes = Todas as classes têm o mesmo tamanho, então a média macro e a ponderada são iguais.
averages-agree = Nesta matriz a média macro e a ponderada coincidem.
averages-differ = A média macro e a ponderada diferem sobretudo por causa de { $class } ({ $rate }). O peso dessa classe é { $equal } na média macro, mas { $share } na ponderada, que usa os tamanhos das classes.
table-observed = Suas contagens: { $rate } concordam
table-by-chance = Ao acaso: { $rate } concordam
kappa-scale = A parte cinza é a concordância que o acaso sozinho daria. Kappa é a parte colorida dividida por toda a parte da barra que não é cinza.
kappa-scale-below = A parte cinza é a concordância observada. O acaso sozinho daria também a parte roxa, por isso o kappa fica abaixo de 0.
observed-agreement = Concordância observada pₒ
chance-agreement = Concordância ao acaso pₑ
sum-of-products =
    Soma de (total { $vocabulary ->
        [map] de referência × total do mapa
        [medical] da condição × total do resultado
       *[ml] real × total previsto
    })
sum-of-actual-squares = Soma dos totais ao quadrado ({ actual })
sum-of-predicted-squares = Soma dos totais ao quadrado ({ predicted })
maps-overlaid = Os dois mapas comparados
maps-precision =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } conta só o que foi { predicted-as } { $class }
maps-recall = A { recall } conta só o que é de fato { $class }
maps-accuracy = A { accuracy } conta todos os pixels
actual-map =
    { $vocabulary ->
        [map] Mapa de referência
       *[ml] Mapa real
    }
predicted-map =
    { $vocabulary ->
        [map] Mapa avaliado
       *[ml] Mapa previsto
    }
map-keys = { $name }. As setas movem o cursor, e Espaço pinta.
call-everything = Tudo como { $class }
call-nothing = Nada como { $class }
perfect-map = Mapa perfeito
paint-picture = Trocar minhas contagens pelas desta imagem, para poder pintar
view-of-user = O usuário parte do mapa: dos pixels que o mapa mostra como { $class }, { $rate } realmente são { $class }. Partindo do terreno, obtém-se a { recall }.
view-of-producer =
    O produtor do mapa parte do terreno: dos pixels que são de fato { $class }, o mapa mostra { $rate } como { $class }. Partindo do mapa, obtém-se { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
view-of-both =
    Os dois mapas coincidem em { $rate } dos pixels. A { recall } considera só os pixels que são de fato { $class }, e { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }, só os mapeados como { $class }.
no-pixels = { $reason }, por isso não há pixels para contar.
maps-scaled =
    Esta imagem está em escala: { $pixels ->
        [one] { $pixels } pixel representa
       *[other] { $pixels } pixels representam
    } { $samples ->
        [0] { $samples } amostras
        [one] { $samples } amostra
       *[other] { $samples } amostras
    } em { $classes ->
        [one] { $classes } classe
       *[other] { $classes } classes
    }. Os valores acima vêm das suas contagens.
maps-laid-out = Estes mapas foram desenhados a partir das suas contagens.
maps-how = Clique ou arraste nos dois primeiros mapas para repintá-los. Todos os números são atualizados.
pixel-place = Linha { $row }, coluna { $column }: { actual } { $actual }, { predicted } { $predicted }
maps-empty = A matriz está vazia, por isso não há o que mapear. Digite algumas contagens ou escolha um exemplo.
ground-title =
    { $vocabulary ->
        [map] Referência: o que há no terreno
       *[ml] Real: o que existe de fato
    }
drawn-title =
    { $vocabulary ->
        [map] Mapa: o que foi desenhado
       *[ml] Previsto: o que o { model } diz
    }
map-outcomes = O desfecho de cada pixel
paint-with = Pintar com
colour-names = vermelho vermelha, verde, azul, amarelo amarela, laranja, roxo roxa violeta, rosa, marrom castanho castanha, preto preta, branco branca, cinza cinzento cinzenta
maps-counted = { $name } conta só os pixels em cor viva

## Threshold

class-negative = Negativo
class-positive = Positivo
go-to-cheapest = Ir para o menor custo ({ $place })
go-to-best-f1 = Ir para o melhor F1 ({ $place })
at-threshold = limiar { $threshold }
top-ranks = { $ranks } primeiros
threshold-name = Limiar
lowest-cost = custo mínimo
see-curves = Ver a curva
cost-alarms =
    { $alarms ->
        [0] { $alarms } { false-alarms }
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }
threshold-lead-low = Uma amostra é prevista como { $class } se a sua pontuação for menor que o limiar.
threshold-lead = Uma amostra é prevista como { $class } se a sua pontuação for maior ou igual ao limiar.
threshold-lead-ranks = Os primeiros resultados da lista são previstos como { $class }. Arraste a linha para dizer quantos.
separates-0 = nem um pouco
separates-1 = mal
separates-2 = razoavelmente
separates-3 = bem
separates-4 = muito bem
exact-threshold = Limiar exato
scores-unusable = Estas pontuações são inventadas. A sua coluna de pontuações só dá uma curva com exatamente duas classes.
threshold-needs-scores = Um limiar e uma curva ROC precisam de uma pontuação para cada amostra, e esta matriz só tem contagens. Cole uma coluna de classes reais e outra de pontuações para ver os seus.
scores-need-two-classes = Uma coluna de pontuações só dá uma curva com duas classes. Com mais classes, cole uma coluna de pontuações para cada classe.
show-demonstration = Ver uma demonstração com pontuações inventadas
demonstration-is-made-up = Esta é uma demonstração com pontuações inventadas. Nenhum dos números se refere à sua matriz.
threshold-is-of-all = Esta aba usa todas as linhas, e não só o grupo exibido acima. Se você mover o limiar, a matriz acima também mostra todas as linhas.
scores-swapped =
    Os eixos foram trocados, por isso as pontuações são comparadas com a coluna que no início foi lida como a { $vocabulary ->
        [medical] dos
       *[ml] das
    } { predictions }.
scores-confidence = Estas são as suas pontuações. Cada uma foi lida como a confiança no rótulo previsto e convertida na probabilidade de { $class }.
scores-made-up = Estas pontuações são fictícias. Para usar as suas, cole uma coluna de rótulos ao lado de uma coluna de pontuações.
effect-follows = A matriz acompanha este limiar
effect-recounts = Mover o limiar altera a sua matriz
effect-replaces = Pontuações fictícias: substituem o exemplo
effect-made-up = Pontuações fictícias: a matriz não muda
effect-preview = Prévia: a matriz não muda
worse-than-chance = Estas pontuações se saem pior que o acaso: a AUC ROC é menor que 0,5. Talvez as pontuações altas indiquem { $class }.
turn-scores = Inverter as pontuações
separation = O { model } separa as classes
back-to-labels = Voltar aos rótulos previstos
threshold-spoken =
    { $threshold }: { $found ->
        [0] { $found } encontrados
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }, { $missed ->
        [0] { $missed } omitidos
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }, { $alarms ->
        [0] { $alarms } { false-alarms }
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }
band-title = { Actual }: { $class }
curve-spoken = { $title }. Agora em { $across } { $x }, { $up } { $y }.
curve-no-area = { $name }: valor indefinido com uma só classe.
average-precision = Precisão média
average-precision-help = Cada termo é o valor de { precision } no passo em que uma amostra de { $positive } é encontrada. A média deles é a área sombreada.
roc-curve = Curva ROC
precision-recall-curve = Curva de { precision } e { recall }
auc = AUC
tpr = TVP
fpr = TFP
tpr-heading = Taxa de verdadeiros positivos ({ tpr })
recall-or-tpr = { Recall } ({ tpr })
false-negative-costs = Um falso negativo custa
false-positive-costs = Um falso positivo custa
auc-boxes = Cada quadrado é um par formado por uma amostra de { $positive } e uma de { $negative }. Nos { $ordered } pares sombreados, as pontuações põem a de { $positive } em primeiro lugar.
auc-pairs = Forme pares de cada amostra de { $positive } com cada amostra de { $negative }. Em { $ordered } dos pares, as pontuações põem a de { $positive } em primeiro lugar.
auc-ties = Os pares empatados valem meio: há { $tied }.
unranked-add-nothing = Um resultado não recuperado soma 0: há { $missed }.
step-by-step = Passo a passo
step-heading = Passo
score-at-least = Pont. ≥
score-at-most = Pont. ≤
rank-at-most = Posição ≤
so-many-of = { $count } × { $name }
both-classes = ambas
step-start = Nenhuma amostra é prevista como positiva ainda, então a curva está no início, (0, 0).
step-up = A classe desta linha é { $positive }. Então { tp } aumenta em { $up }, e a curva sobe { $up }/{ $positives }.
step-across = A classe desta linha é { $negative }. Então { fp } aumenta em { $across }, e a curva avança { $across }/{ $negatives } para a direita.
step-diagonal = Há amostras das duas classes com esta pontuação, por isso nenhum limiar pode separá-las. A curva sobe { $up }/{ $positives } e avança { $across }/{ $negatives } para a direita em um só passo.
save-table = Salvar CSV
save-latex = Salvar LaTeX
curve-key = { $area } = { $value }: { $name }
curve-sizes = Amostras positivas: { $positives }. Amostras negativas: { $negatives }.
curve-positive = A classe positiva é { $name }.
curve-is-made-up = Estas pontuações são inventadas.
curves-of-classes = Classe contra o resto
curves-of-models = Curva
interval-at = Intervalo de { $level }
some-curves-drawn = São desenhadas no máximo { $most } curvas. Escolha um nome para ver a sua curva.
macro-area = { $name }, média macro: { $mean }. É a média de { $classes } classes, cada uma contra todas as outras.
aucs-differ = A AUC de { $better } menos a de { $worse } é { $gap } (intervalo de { $level }: { $range }; { $p }). { $verdict }
aucs-not-tested = A AUC de { $better } menos a de { $worse } é { $gap }. Não é possível testar, porque a variância é 0 nestas amostras.
more-than-chance = É pouco provável que uma diferença tão grande se deva ao acaso.
may-be-chance = Uma diferença tão pequena pode se dever ao acaso.
delong-paired = É o teste de DeLong, nas amostras que ambos pontuaram.
delong-independent = É o teste de DeLong para amostras independentes. Se os modelos pontuaram as mesmas amostras, cole as pontuações em colunas lado a lado.
tests-not-corrected = Vários modelos são testados aqui, por isso um valor p pequeno pode se dever ao acaso. Os valores p não são corrigidos para isso.

## What if

what-if-never = O { model } nunca diz { $class }, por isso não tem { precision }, por mais comum que { $class } seja.
what-if-no-alarms =
    Sem { false-alarms }, { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } fica em { $now }, por mais raros que sejam os casos de { $class }.
what-if-none-found =
    O { model } não encontra nenhum caso de { $class }, por isso { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } fica em { $now }.
what-if-same =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } é de { $now }, como na sua matriz. Torne os casos de { $class } mais raros para ver o valor mudar.
what-if-collapses =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } cai muito, de { $before } para { $now }. Para { $found ->
        [0] { $found } verdadeiros positivos
        [one] { $found } verdadeiro positivo
       *[other] { $found } verdadeiros positivos
    }, agora há cerca de { $alarms ->
        [0] { $alarms } { false-alarms }
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }.
what-if-falls =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } cai de { $before } para { $now }, pois há menos casos de { $class } para encontrar e mais ocasiões para um { false-alarm }.
what-if-rises =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } sobe de { $before } para { $now }, pois há mais casos de { $class } para encontrar e menos ocasiões para um { false-alarm }.
what-if-would-be =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } seria de { $now }.
what-if-recall = A { recall } permanece em { $recall }.
one-in = { $share } (1 em { $many })
what-if-lead = Mude apenas a frequência de { $class }. O { model } continua o mesmo: a { recall } é de { $recall }, e a especificidade, de { $specificity }.
crowd-spoken =
    Cerca de { $found ->
        [0] { $found } encontrados
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }, { $missed ->
        [0] { $missed } omitidos
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }, { $alarms ->
        [0] { $alarms } { false-alarms }
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    } e { $cleared ->
        [0] { $cleared } verdadeiros negativos
        [one] { $cleared } verdadeiro negativo
       *[other] { $cleared } verdadeiros negativos
    }
crowd-missed =
    { $missed ->
        [0] { $missed } omitidos
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }
crowd-cleared =
    { $cleared ->
        [0] { $cleared } verdadeiros negativos
        [one] { $cleared } verdadeiro negativo
       *[other] { $cleared } verdadeiros negativos
    }
what-if-needs = Isto requer a { recall } e a especificidade para { $class }. { $reason }
how-common = Frequência de { $class }
exact-prevalence = Prevalência exata
prevalence-example = 0,3% ou 1 em 5000
bad-prevalence = Digite uma porcentagem com o símbolo %, como 0,3%, ou uma proporção como 1 em 5000. O mínimo é um em um milhão.
own-mix = Voltar à minha prevalência
others-as-one = Aqui, todas as outras classes contam como uma só, “não { $class }”. Isso vale também para a { accuracy }.
crowd-title =
    De { $samples } amostras, cerca de { $positives ->
        [0] { $positives } são
        [one] { $positives } é
       *[other] { $positives } são
    } de fato { $class }
crowd-scale = No conjunto de todas as amostras, cada marca representa { $unit }.

## Examples

example-plants = Mapa de plantas
example-plants-story = Neste exemplo, um modelo procura plantas em 64 parcelas de terreno: digite sobre as contagens ou cole as suas.
class-plant = Planta
class-non-vegetated = Solo
example-colours = Três cores
example-colours-story =
    Um modelo prevê a cor de 40 objetos e diz Vermelho quando não tem certeza. Azul tem { $vocabulary ->
        [medical] o
       *[ml] a
    } melhor { precision }, e Amarelo é a cor mais omitida.
example-colours-try =
    Escolha Amarelo como classe positiva e compare { $vocabulary ->
        [medical] seu
       *[ml] sua
    } { precision } com sua { recall }.
class-red = Vermelho
class-blue = Azul
class-yellow = Amarelo
example-cancer = O modelo de câncer de 95%
example-cancer-story = Nestes números inventados, um modelo acerta em 95,0% dos pacientes, mas encontra só 20,0% dos cânceres de pâncreas. Prever sempre Saudável acertaria 89,0%.
example-cancer-try = Troque por 0 os 8 cânceres de pâncreas encontrados e veja como a { accuracy } muda pouco.
class-healthy = Saudável
class-lung = Pulmão
class-pancreatic = Pâncreas
example-passwords = Lista de senhas
example-passwords-story = Uma lista aponta 20 contas que talvez tenham senha repetida. Só 12 delas realmente têm. Nenhuma conta fora da lista tem.
example-passwords-try = Altere os 30 verdadeiros negativos. Dos três cartões, só o da { accuracy } muda.
class-reused = Repetida
class-unique = Única
example-everything = Tudo como Planta
example-everything-story = Um modelo preguiçoso classifica todas as 64 parcelas como Planta. Não deixa passar nenhuma planta, por isso sua { recall } é perfeita, mas o mapa dele não informa nada.
example-everything-try = Escolha o cartão { Precision } para ver o que há de errado com este modelo.
example-screening = Doença rara
example-screening-story = Só uma em cada dez pessoas com teste positivo está doente. Entre todas as pessoas, é cerca de uma em setenta, portanto o teste é útil. Mas um teste que sempre dissesse “Sadio” teria uma acurácia maior.
example-screening-try =
    Troque os 180 { false-alarms } por 18 e observe { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
class-ill = Doente
class-well = Sadio
example-landcover = Mapa de floresta
example-landcover-story = Um mapa de floresta é verificado em 1.000 pontos. As contagens são de Nicolau, Dyson, Saah e Clinton 2023, “Accuracy Assessment”, em Cloud-Based Remote Sensing with Google Earth Engine.
example-landcover-try =
    { $vocabulary ->
        [map] Compare a acurácia do produtor com a do usuário.
       *[ml] Compare a acurácia do produtor ({ recall }) com a do usuário ({ precision }).
    }
class-forest = Floresta
class-non-forest = Não floresta

## The lesson

lesson-outcomes = Quatro desfechos
lesson-outcomes-question = Um modelo examinou 64 parcelas de terreno e classificou cada uma como Planta ou Solo. Na grade, “{ Actual }” é o que existe de fato, e “{ Predicted }” é o que o modelo disse. Escolha a célula com as plantas reais que ele deixou passar.
lesson-outcomes-a-hint = Essas 16 são plantas reais que o modelo encontrou. Quais plantas reais ele classificou como outra coisa?
lesson-outcomes-c-hint = Essas 2 são solo exposto que o modelo classificou como Planta. Procure as plantas reais que ele classificou como Solo.
lesson-outcomes-d-hint = Essas 38 são solo exposto que o modelo classificou como Solo, o que está correto. Procure entre as parcelas que são de fato Planta.
lesson-outcomes-answer =
    Essas 8 são { $vocabulary ->
        [medical] falsos negativos
       *[ml] { misses }, ou falsos negativos
    } (FN): “negativo” é o que o modelo disse, e “falso” quer dizer que ele errou. As 2 são { $vocabulary ->
        [medical] falsos positivos
       *[ml] { false-alarms }, ou falsos positivos
    } (FP). As 16 (VP) e as 38 (VN) são acertos.
lesson-recall = { Recall }: encontrou o que havia?
lesson-recall-question = Você produziu este mapa. Partindo do terreno, você pergunta: de todas as plantas reais, quantas estão no meu mapa?
lesson-recall-a = 16 de 18
lesson-recall-a-hint = 18 é o número de parcelas que o modelo classificou como Planta. Quantas plantas existem de fato?
lesson-recall-b = 16 de 24
lesson-recall-c = 16 de 64
lesson-recall-c-hint = 64 inclui o solo exposto. Conte só as plantas reais.
lesson-recall-answer =
    Essa é a { $vocabulary ->
        [map] acurácia do produtor, ou revocação
       *[ml] { recall }, ou acurácia do produtor
    }: 66,7%. O denominador é tudo o que é de fato Planta. Só { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses } a reduzem. Lembre-se: a { recall } parte da realidade.
lesson-precision = { Precision }: posso confiar?
lesson-precision-question = Agora você usa o mapa e vai a pé até cada parcela que ele mostra como Planta. Quantas delas têm mesmo uma planta?
lesson-precision-a = 16 de 24
lesson-precision-a-hint = 24 é o número de plantas que existem de fato. Você só vai até as que o mapa mostra.
lesson-precision-b = 2 de 18
lesson-precision-b-hint = Essas são as parcelas que não têm planta. Quantas têm?
lesson-precision-c = 16 de 18
lesson-precision-answer =
    { $vocabulary ->
        [map] Essa é a acurácia do usuário, ou precisão
        [medical] Esse é o { precision }, ou acurácia do usuário
       *[ml] Essa é a { precision }, ou acurácia do usuário
    }: 88,9%. O numerador é o mesmo, 16, mas o denominador é tudo o que foi classificado como Planta. Só os { false-alarms } reduzem esse valor. Lembre-se: { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } parte da previsão.
lesson-accuracy = { Accuracy }: tudo de uma vez
lesson-accuracy-question = Considere juntos as plantas e o solo exposto. Quantas parcelas o modelo acertou?
lesson-accuracy-a = 54 de 64
lesson-accuracy-b = 16 de 64
lesson-accuracy-b-hint = Solo exposto classificado como Solo também é acerto.
lesson-accuracy-c = 38 de 40
lesson-accuracy-c-hint = Isso é só o solo exposto. Conte também as plantas.
lesson-accuracy-answer = Essa é a { accuracy }: 84,4%. Você divide a diagonal, 16 + 38, pelo total. Ela conta { a-miss } e um { false-alarm } do mesmo modo.
lesson-cheat = Um modo de trapacear
lesson-cheat-question = Um modelo preguiçoso vai classificar todas as 64 parcelas como Planta. O que acontecerá com a { recall } para Planta?
lesson-cheat-a = Cai
lesson-cheat-a-hint =
    Só { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses } reduzem a { recall }. Este modelo pode deixar passar alguma planta?
lesson-cheat-b = Fica igual
lesson-cheat-b-hint =
    Agora há 8 { misses }. { $vocabulary ->
        [map] Quantos
        [medical] Quantos
       *[ml] Quantas
    } vão sobrar?
lesson-cheat-c = Chega a 100%
lesson-cheat-answer =
    Nenhuma planta é omitida, por isso a { recall } é de 100%. Mas 40 { false-alarms } reduzem { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } a 37,5%. É fácil aumentar uma das medidas reduzindo a outra, então leia sempre as duas.
lesson-misleads = Quando a { accuracy } engana
lesson-misleads-question = Este modelo de câncer, com números inventados, acerta em 95% dos pacientes. Dos que têm de fato câncer de pâncreas, que proporção ele encontra?
lesson-misleads-a = Cerca de 95%
lesson-misleads-a-hint = Isso vale para o conjunto dos pacientes, e a maioria é saudável. Olhe só para os que são de fato da classe Pâncreas.
lesson-misleads-b = Cerca de 73%
lesson-misleads-b-hint = 8 de 11 parte do que o modelo disse. Parta de quem está de fato doente.
lesson-misleads-c = 20%
lesson-misleads-answer = Só 8 de 40. A { accuracy } é alta por causa das 890 pessoas saudáveis: prever sempre Saudável acertaria 89,0%. Quando uma classe é rara, olhe para a { recall } dela.
lesson-negatives = Verdadeiros negativos
lesson-negatives-question = Uma lista aponta 20 contas como tendo senha repetida, e 12 realmente têm. Outras 30 ficaram fora dela, com razão. Se essas 30 fossem 3.000, quais cartões mudariam?
lesson-negatives-a = Os três
lesson-negatives-a-hint =
    O 30 está na coluna { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision }? Está na linha da { recall }?
lesson-negatives-b = Só a { accuracy }
lesson-negatives-c =
    Só { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }
lesson-negatives-c-hint =
    As células que { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } conta estão contornadas. O 30 está dentro do contorno?
lesson-negatives-answer =
    A { accuracy } saltou de 84,0% para 99,7%, embora a lista não tenha melhorado. { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } e a { recall } nunca contam os verdadeiros negativos, e por isso servem bem à busca de coisas raras.
lesson-averages = Mais classes, e as médias
lesson-averages-question =
    Com três cores, qualquer uma pode ser a classe positiva, que é a classe que você procura. Cada uma tem { $vocabulary ->
        [medical] seu
       *[ml] sua
    } { precision } e sua { recall }. Qual cor é a mais omitida? Escolha-a no menu “{ results-for }”.
lesson-averages-a-hint = Todos os 20 casos de Vermelho foram encontrados. Tente outra cor.
lesson-averages-b-hint = 7 dos 10 casos de Azul foram encontrados. Outra cor se sai pior.
lesson-averages-answer = Só 3 dos 10 casos de Amarelo são encontrados. Na média macro da { recall }, todas as classes contam igualmente: (100% + 70% + 30%) / 3 = 66,7%. Na { accuracy }, todas as amostras contam igualmente, por isso a classe Vermelho, que é grande, a eleva a 75,0%.
chapter = Capítulo
next-chapter = Próximo capítulo
chapter-basics = O básico
chapter-averages = F1 e médias
chapter-rare = Classes raras
chapter-class = A aula de 15 minutos
lesson-f1 = Um número para os dois
lesson-f1-question = Este modelo chama toda parcela de Planta. { Precision }: 37,5%; { recall }: 100%. O F1 combina os dois e fica perto do menor, sem ser igual a ele. Quanto vale o F1?
lesson-f1-a-hint = Esse é o próprio valor menor. O maior aumenta um pouco o F1.
lesson-f1-c-hint = Essa é a média comum, no meio dos dois. O F1 fica mais perto do valor menor.
lesson-f1-answer = O F1 é a média harmônica: 2 × 0,375 × 1 / (0,375 + 1) = 54,5%. Só é alto se os dois valores forem altos.
lesson-macro = A média macro
lesson-macro-question = { Recall }: 98,9% nos 890 saudáveis, 88,6% nos 70 cânceres de pulmão e 20,0% nos 40 de pâncreas. Na média macro todas as classes contam igualmente. Quanto ela vale?
lesson-macro-a-hint = Esse é o valor de uma só classe. Uma média usa as três.
lesson-macro-c-hint = Assim a classe grande conta mais. Some os três valores e divida por 3.
lesson-macro-answer = A média macro é a média aritmética dos três valores, 69,1%. Uma classe pequena com mau resultado a reduz.
lesson-weighted = A média ponderada
lesson-weighted-question = A média ponderada multiplica o valor de cada classe pela sua proporção de amostras. 89% destas pessoas são saudáveis. Quanto vale a média ponderada?
lesson-weighted-a-hint = Esse é o valor de uma só classe. Uma média usa as três.
lesson-weighted-b-hint = Essa é a média macro. Aqui a grande classe dos saudáveis conta muito mais que as outras.
lesson-weighted-answer = É 95,0%. A média ponderada de { recall } é sempre igual a { accuracy }, então esconde uma classe pequena com mau resultado.
lesson-chance = Acertar por acaso
lesson-chance-question = Este teste declara doentes 200 de 2.030 pessoas, e a { accuracy } dele é de 90,6%. Só 30 estão de fato doentes. Se ele escolhesse as 200 ao acaso, qual seria, aproximadamente, a { accuracy }?
lesson-chance-a-hint = Essa é mais ou menos a parte que ele declara doente. Os demais ele declara sãos, e quase todos são.
lesson-chance-b-hint = Uma moeda daria isso. Mas este teste diz “são” nove em cada dez vezes, e quase todos são sãos.
lesson-chance-answer = O acaso sozinho acerta 89,0% das vezes. O kappa mede só o que o teste acrescenta a isso, e é apenas 0,152.
lesson-kappa = Calcular o kappa
lesson-kappa-question = Aqui a concordância observada é 0,844, e o acaso daria 0,555. O kappa é o ganho sobre o acaso, dividido pelo maior ganho possível. Quanto ele vale?
lesson-kappa-a-hint = Esse é o ganho sobre o acaso. Agora divida por 1 − 0,555.
lesson-kappa-c-hint = Essa é a concordância observada. Subtraia antes a do acaso.
lesson-kappa-answer = O kappa é (0,844 − 0,555) / (1 − 0,555) = 0,649. Um modelo perfeito tem 1, e o acaso 0.
lesson-lazy = Um modelo que sempre diz o mesmo
lesson-lazy-question = Este modelo chama toda parcela de Planta e acerta 37,5% delas. Qual é o seu kappa?
lesson-lazy-b-hint = Isso é o quanto ele acerta. Quanto acertaria sem olhar nenhuma parcela?
lesson-lazy-c-hint = Ele encontra todas as plantas, mas o kappa só é 1 se não houver erro nenhum.
lesson-lazy-answer = O seu kappa é 0,000. Um modelo que sempre responde o mesmo acerta exatamente tanto quanto o acaso.
lesson-lower = Mover o limiar
lesson-lower-question = Um modelo dá uma pontuação a cada amostra, e um limiar as transforma em previsões. O que acontece se você baixar o limiar? Dê um palpite e depois arraste.
lesson-lower-a = { tpr } sobe e { fpr } cai
lesson-lower-b = As duas sobem
lesson-lower-c = As duas caem
lesson-lower-a-hint = Olhe a fileira de pontos de baixo. Mais negativos também atingem o limiar.
lesson-lower-c-hint = Isso acontece se você o subir. Um limiar mais baixo é mais fácil de atingir.
lesson-lower-answer = Um limiar mais baixo prevê mais amostras como positivas. Ele encontra mais positivos e também gera mais falsos positivos.
lesson-corner = A curva ROC
lesson-corner-question = Cada limiar dá um ponto da curva ROC, com { fpr } na horizontal e { tpr } na vertical. Onde fica o ponto se o limiar for menor que todas as pontuações?
lesson-corner-a = Embaixo à esquerda
lesson-corner-b = Em cima à esquerda
lesson-corner-c = Em cima à direita
lesson-corner-a-hint = Ali nenhuma amostra é prevista como positiva: o limiar supera todas as pontuações.
lesson-corner-b-hint = Isso é um modelo perfeito, sem falso positivo. Aqui todo negativo atinge o limiar.
lesson-corner-answer = Então toda amostra é prevista como positiva, e as duas taxas são 1. Quando o limiar cai, o ponto vai do canto inferior esquerdo ao superior direito.
lesson-auc = A área sob a curva
lesson-auc-question = A AUC é a probabilidade de um positivo ao acaso pontuar mais que um negativo ao acaso. Qual é a AUC de pontuações aleatórias?
lesson-auc-a-hint = Então todo negativo superaria todo positivo, o que não é nada aleatório.
lesson-auc-c-hint = Isso é um modelo perfeito, em que todo positivo supera todo negativo.
lesson-auc-answer = Pontuações aleatórias ordenam bem metade dos pares: a AUC é 0,5 e a curva segue a diagonal. A AUC não depende do limiar.
lesson-positive-test = Um teste positivo
lesson-positive-test-question = Este teste dá positivo para 67% dos doentes e negativo para 91% dos sadios. O seu teste deu positivo. Qual é a probabilidade de você estar doente?
lesson-positive-test-b-hint = Essa é a parte dos doentes que testa positivo. Olhe para todos os que testam positivo.
lesson-positive-test-c-hint = Essa é a parte dos sãos que testa negativo. Olhe para todos os que testam positivo.
lesson-positive-test-answer = Dos 200 testes positivos, só 20 estão corretos, ou seja, 10,0%. Há tantas pessoas sadias que os falsos positivos delas são mais numerosos que os verdadeiros positivos.
lesson-rarer = Ainda mais rara
lesson-rarer-question = O mesmo teste é usado onde a doença é dez vezes mais rara. Que valor cai? Dê um palpite e depois mova o controle.
lesson-rarer-b-hint = Isso só olha para os doentes, e o teste detecta a mesma parte deles.
lesson-rarer-c-hint = Isso considera só os sadios, e o teste dá negativo para a mesma proporção deles.
lesson-rarer-answer = { Precision } cai. Há menos doentes para encontrar e quase tantos falsos positivos quanto antes.
lesson-balanced = Uma medida mais justa
lesson-balanced-question = Prever sempre “sadio” acerta 98,5% destas pessoas, mais que o teste. A acurácia balanceada é a média da proporção de acertos de cada classe. Quanto ela vale quando se prevê sempre “sadio”?
lesson-balanced-a-hint = Essa é a proporção de acertos entre os doentes. Mas essa previsão também acerta todos os sadios.
lesson-balanced-c-hint = Isso conta cada pessoa igualmente. Aqui cada classe conta igualmente.
lesson-balanced-answer = Prever sempre “sadio” dá (0% + 100%) / 2 = 50%. O teste dá 78,8%, então esta medida mostra que ele é útil.
lesson-class-fractions = Duas frações
lesson-class-fractions-question = { Precision } e { recall } têm o mesmo numerador, 16. Por que são diferentes?
lesson-class-fractions-answer = Os denominadores são diferentes. { Precision } divide pelas 18 parcelas previstas como Planta, e { recall } pelas 24 que realmente são.
lesson-class-maps = Pinte o mapa
lesson-class-maps-question =
    Pinte o mapa previsto. Você consegue levar a { recall } a 100%? O que acontece então com { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }?
lesson-class-maps-answer = Se tudo for Planta, nenhuma é omitida. Mas { precision } cai para 37,5%, então um número só nunca basta.
lesson-class-accuracy = O modelo de 95%
lesson-class-accuracy-question = Este modelo acerta 95% dos pacientes. Você confiaria nele para detectar câncer de pâncreas?
lesson-class-accuracy-answer = Ele detecta só 8 dos 40 cânceres de pâncreas. Os muitos saudáveis elevam o valor geral.
lesson-class-threshold = Escolha um limiar
lesson-class-threshold-question = Arraste o limiar e depois mude os custos. Onde você o poria em um teste de câncer? E em um filtro de spam?
lesson-class-threshold-answer = Baixo para o câncer, onde um falso negativo custa mais. Alto para o spam, onde um falso positivo perde uma mensagem real.
lesson-class-rare = Uma doença rara
lesson-class-rare-question =
    Desça até 1 em 1.000. O teste não mudou. Então por que { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } caiu?
lesson-class-rare-answer = Com poucos doentes, a maioria dos testes positivos vem dos muitos sãos. { Precision } depende de quão comum é a classe, e { recall } não.
try-another = Tente outra.
outline-recall-row = O denominador é a linha agora contornada em azul.
outline-recall-column = O denominador é a coluna agora contornada em azul.
outline-precision-column = O denominador é a coluna agora contornada em laranja.
outline-precision-row = O denominador é a linha agora contornada em laranja.
precision-reminder = Parte da previsão: posso confiar?
precision-pulled = Cai com os { false-alarms } (FP).
recall-reminder = Parte da realidade: encontrou o que havia?
recall-pulled =
    Cai com { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses } (FN).
accuracy-reminder = Parte de tudo: com que frequência acerta?
accuracy-pulled = Cai com qualquer erro.
lesson-summary = Resumo para imprimir
summary-title = { Precision }, { recall } e { accuracy } em uma página
lesson-step = Passo { $step } de { $steps }: { $title }
right = ✓ Certo.
sketch-called = dado como { $class }
sketch-not-called = dado como outro
sketch-really = de fato { $class }
sketch-really-not = de fato outro
lesson-lead = Alguns passos curtos na própria tela da calculadora. Cada um começa com uma pergunta. A sua matriz volta quando você sair.
start-the-lesson = Começar a lição
back = Voltar
skip = Pular
print = Imprimir
leave-the-lesson = Sair da lição
next = Avançar
now-practise = Agora pratique
go-to-step = Ir para um passo

## Practice and the quiz

answer-links = dividido por, em cada, dentre, sobre, dos, das, de, em
mistake-unknown = Não está correto. Pergunte-se: { $question }
mistake-precision-column =
    Isso é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }: você dividiu pela coluna, tudo o que foi { predicted-as } { $class }.
mistake-recall-row = Isso é a { recall }: você dividiu pela linha, tudo o que é de fato { $class }.
mistake-precision-row =
    Isso é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }: você dividiu pela linha, tudo o que foi { predicted-as } { $class }.
mistake-recall-column = Isso é a { recall }: você dividiu pela coluna, tudo o que é de fato { $class }.
mistake-precision =
    Isso é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }: você dividiu por tudo o que foi { predicted-as } { $class }.
mistake-recall = Isso é a { recall }: você dividiu por tudo o que é de fato { $class }.
mistake-accuracy = Isso é a { accuracy }: você contou todas as classes, e a pergunta é só sobre { $class }.
mistake-over-all = Você dividiu os verdadeiros positivos de { $class } por todas as amostras. O denominador é só uma linha ou uma coluna.
mistake-complement = Essa é a proporção de erros. O numerador deve contar as previsões corretas.
mistake-right-for-wrong = Essa é a proporção de acertos. Aqui o numerador deve contar os erros.
mistake-one-kind-of-error = Isso conta só parte dos erros. Some todas as células fora da diagonal.
mistake-fpr-denominator = O numerador está certo. Divida por tudo o que não é { $class }: FP + TN.
mistake-f1-for-iou = Isso é o F1. O IoU conta os verdadeiros positivos só uma vez.
mistake-unbalanced = Essa é a { accuracy } simples. Calcule a { recall } de cada classe e tire a média.
mistake-observed-agreement = Essa é a concordância observada. Para obter o kappa, você também deve subtrair a concordância ao acaso.
mistake-chance-agreement = Essa é a concordância ao acaso. Subtraia-a da observada e divida por 1 menos esse valor.
mistake-kappa-numerator = Isso é só o numerador. Divida por 1 menos a concordância ao acaso.
mistake-equal-chances = Você tomou todas as classes como igualmente prováveis. A concordância ao acaso vem dos totais das linhas e das colunas.
mistake-sign = A sua resposta tem o sinal errado (+ ou −). Confira a ordem da subtração.
mistake-costs-turned = Você trocou as linhas e as colunas dos custos. Multiplique cada contagem pelo custo da mesma célula.
mistake-cost-per-sample = Esse é o custo por amostra. O total não é dividido por nada.
mistake-other-average = Essa é outra média: a { $average }.
amount-unreadable = Escreva um número como 120 ou uma conta como 8*5+2.
mistake-over-errors = Você dividiu só pelos erros. O denominador inclui também os acertos.
mistake-one-class = Você contou só os acertos de { $class }. O numerador é a diagonal inteira.
mistake-true-negatives = Você usou (VP + VN) / total, que conta como acerto a confusão entre duas outras classes. Só a diagonal tem acertos.
answer-unreadable = Escreva no formato 1/2, 50% ou 0,5.
answer-too-long = Esta resposta é longa demais. Dê o resultado, ou só o último passo do cálculo.
mistake-undefined = Olhe para o denominador. Se ele for zero, a resposta é “indefinido”.
mistake-upside-down = Isso passa de 100%. A parte vai no numerador, e o todo, no denominador.
mistake-close = Está perto, mas não é exato o bastante. Dê a porcentagem inteira mais próxima ou a fração.
worked-precision =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } parte do que foi { predicted-as } { $class }: { $bottom }. Desse total, { $top ->
        [0] { $top } são
        [one] { $top } é
       *[other] { $top } são
    } de fato { $class }. Logo, o valor é { $top }/{ $bottom }, ou { $rate }.
worked-recall =
    A { recall } parte do que é de fato { $class }: { $bottom }. Desse total, { $top ->
        [0] { $top } foram encontrados
        [one] { $top } foi encontrado
       *[other] { $top } foram encontrados
    }. Logo, o valor é { $top }/{ $bottom }, ou { $rate }.
worked-accuracy =
    A { accuracy } parte de todas as amostras: { $bottom }. Desse total, { $top ->
        [0] { $top } estão certas
        [one] { $top } está certa
       *[other] { $top } estão certas
    }. Logo, o valor é { $top }/{ $bottom }, ou { $rate }.
class-spam = Spam
class-wanted = Desejado
class-fraud = Fraude
class-honest = Legítimo
class-sick = Doente
class-faulty = Defeituosa
class-sound = Boa
class-flooded = Inundado
class-dry = Seco
class-cat = Gato
class-dog = Cão
class-fox = Raposa
class-water = Água
class-town = Cidade
class-bus = Ônibus
class-car = Carro
class-van = Van
story-screening = Um primeiro teste, barato, faz a triagem de um câncer. Quem dá positivo faz um segundo teste, inofensivo; quem dá negativo vai para casa. O que importa mais?
story-screening-why = Não detectar um câncer é muito pior que fazer um segundo teste sem necessidade. Por isso, o que mais importa é a { recall }.
story-spam = Um filtro apaga o que considera spam, sem que ninguém veja. Um pouco de spam na caixa de entrada não incomoda ninguém. O que importa mais?
story-spam-why =
    Apagar um e-mail desejado é muito pior que deixar passar algum spam. Por isso, o que mais importa é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
story-postcodes = Um leitor óptico reconhece os dez algarismos em códigos postais. Todos os algarismos têm frequências parecidas, e qualquer algarismo errado extravia uma carta. O que importa mais?
story-postcodes-why = As classes são equilibradas, e todos os erros custam o mesmo. Por isso, o que mais importa é a { accuracy }.
story-sea = Um drone procura pessoas perdidas no mar. Um operador descarta um avistamento errado em um segundo. O que importa mais?
story-sea-why = O drone tem de encontrar todas as pessoas, e um avistamento errado não custa quase nada. Por isso, o que mais importa é a { recall }.
story-mushrooms = Um aplicativo diz a quem colhe cogumelos quais são comestíveis (a classe positiva). Deixar para trás um cogumelo bom não custa nada. O que importa mais?
story-mushrooms-why =
    Todo cogumelo que ele classifica como comestível tem de ser de fato comestível. Por isso, o que mais importa é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
story-shoes = Uma câmera separa os sapatos do pé esquerdo dos do pé direito. Eles vêm aos pares, e qualquer dos dois erros obriga a refazer uma caixa. O que importa mais?
story-shoes-why = As classes são equilibradas, e os dois erros custam o mesmo. Por isso, o que mais importa é a { accuracy }.
story-brakes = Uma fabricante de automóveis procura todos os carros que receberam um freio defeituoso. Inspecionar um carro sem defeito é barato. O que importa mais?
story-brakes-why = Todo freio defeituoso tem de ser encontrado. Por isso, o que mais importa é a { recall }.
story-wells = Uma empresa perfura onde o mapa indica água. Há locais de sobra, e cada poço seco custa uma fortuna. O que importa mais?
story-wells-why =
    Onde o mapa diz que há água, tem de haver água. Por isso, o que mais importa é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
story-shop = Uma loja mostra três produtos de que acha que você vai gostar, entre milhares de que você poderia gostar. O que importa mais?
story-shop-why =
    Os três têm de ser bons, e não é necessário encontrar todos os outros. Por isso, o que mais importa é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
ask-precision =
    Qual é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } para { $class }?
ask-recall = Qual é a { recall } para { $class }?
ask-accuracy = Qual é a { accuracy }?
pick-precision =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } para { $class } é uma fração. Marque todas as células do denominador: o total pelo qual você divide.
pick-recall = A { recall } para { $class } é uma fração. Marque todas as células do denominador: o total pelo qual você divide.
pick-nothing = Marque pelo menos uma célula.
picked-precision =
    Essas formam o denominador { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision }: tudo o que foi { predicted-as } { $class }.
picked-recall = Essas formam o denominador da { recall }: tudo o que é de fato { $class }.
picked-accuracy = Todas as células juntas formam o denominador da { accuracy }.
picked-top = Essa célula é o numerador. O denominador inclui essa célula e também alguns erros.
picked-errors = Os verdadeiros positivos de { $class } entram também no denominador, e não só no numerador.
picked-other = O denominador é uma linha inteira ou uma coluna inteira.
chose-precision =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } só conta os { false-alarms }, e aqui o que importa são { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses }.
chose-recall =
    A { recall } só conta { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses }, e aqui o que importa são os { false-alarms }.
chose-accuracy = A { accuracy } conta todos os erros por igual, e aqui um dos tipos custa muito mais.
quiz-task = Calcule cada valor a partir da matriz.
quiz-done = Tudo concluído.
show-me = Mostrar
answer-placeholder = % ou fração
number-placeholder = um número
check = Conferir
question-number = Questão { $number } de { $count }
question-and-score =
    Questão { $number } de { $count } · { $right ->
        [0] { $right } acertos
        [one] { $right } acerto
       *[other] { $right } acertos
    } em { $answered } até agora
next-question = Próxima questão
your-answer = Sua resposta. { $question }
you-answered = Você respondeu: { $answer }
your-pick = sua escolha
mistake-plain-mean =
    Essa é a média simples { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision } e da { recall }. O F1 é a média harmônica.
mistake-once = Você contou os verdadeiros positivos uma vez. O F1 os conta duas vezes, no numerador e no denominador.
mistake-npv = Isso é o VPN: você dividiu por tudo o que foi { predicted-as } negativo. Divida por tudo o que de fato não é { $class }.
mistake-positives = Isso é a { recall }, que considera as amostras de { $class }. Esta questão trata de todas as outras amostras.
mistake-specificity = Isso é a especificidade: você dividiu por tudo o que de fato não é { $class }. Divida por tudo o que foi { predicted-as } negativo.
mistake-called =
    Isso é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }, que considera o que foi { predicted-as } { $class }. Esta questão trata do que foi { predicted-as } negativo.
mistake-negatives-over-all = Você dividiu os verdadeiros negativos por todas as amostras. O denominador é só uma parte delas.
topic = Tópico
all-topics = Todos os tópicos
weak-topics = Tópicos para rever
finish-round = Encerrar a rodada
round-score = Você acertou { $right } de { $count }.
mastered = Dominado
look-again = Rever
skipped = Você pulou esta.
partly-skipped = Você pulou algumas destas perguntas.
remember-cell = “Positivo” ou “negativo” é o que o { model } disse. “Verdadeiro” ou “falso” indica se isso estava correto.
remember-precision =
    Divida os verdadeiros positivos por todos os que foram { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como positivos.
remember-recall = Divida os verdadeiros positivos por todos os que são de fato positivos.
remember-accuracy = Divida a diagonal inteira por todas as amostras.
remember-specificity = Divida os verdadeiros negativos por todos os que são de fato negativos.
remember-npv =
    Divida os verdadeiros negativos por todos os que foram { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como negativos.
remember-f1 =
    É a média harmônica { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision } e da { recall }, e não a média simples.
remember-story = Comece pelos verdadeiros positivos. Subtraia-os dos positivos reais para obter FN, e dos positivos previstos para obter FP.
remember-rates = Primeiro reparta o total entre as duas classes. Cada taxa é uma proporção de uma delas.
remember-labels = Cada caso é um par de rótulos e pertence a uma única célula.
remember-macro = Calcule o valor de cada classe e tire a média simples.
remember-weighted = Pondere o valor de cada classe pelo número de casos que são de fato dela.
remember-micro = Primeiro some as contagens de todas as classes; depois divida uma única vez.
remember-cost =
    Use a { recall } quando { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses } custam caro, e { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } quando os { false-alarms } custam caro.
remember-bottom =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } divide por tudo o que foi { predicted-as } positivo. A { recall } divide por tudo o que é de fato positivo.
practise-these = Praticar estes
another-round = Outra rodada

## Questions

topic-cell = Nomear a célula
topic-story = Tabela pelo enunciado
topic-rates = Tabela pelas taxas
topic-labels = Tabela pelos rótulos
topic-macro = Média macro
topic-weighted = Média ponderada
topic-micro = Média micro
topic-cost = Escolher a métrica
topic-bottom = Marcar o denominador
topic-own = Matriz dada
topic-roc = Um ponto de uma curva ROC
topic-auc = AUC de uma lista curta
Score = Pontuação
ask-error = Qual é a taxa de erro?
worked-error = { $top } das { $bottom } amostras estão fora da diagonal, então a taxa de erro é { $top }/{ $bottom } = { $rate }.
ask-observed = Qual é a concordância observada?
worked-observed = A diagonal contém { $right } das { $total } amostras: { $right }/{ $total } = { $rate }.
ask-chance = Que concordância o acaso daria?
worked-chance = Multiplique o total da linha e o da coluna de cada classe, some e divida pelo total ao quadrado: ({ $first_actual } × { $first_predicted } + { $second_actual } × { $second_predicted })/{ $total }² = { $rate }.
slip-one-product = Essa é a concordância ao acaso de uma só classe. Some a concordância ao acaso da outra classe.
slip-even-chance = O acaso só dá a metade se as classes forem igualmente frequentes. Use os totais das linhas e das colunas.
ask-kappa = Quanto vale o kappa de Cohen?
worked-kappa = Kappa é (observada − acaso)/(1 − acaso) = ({ $observed } − { $chance })/(1 − { $chance }) = { $kappa }.
scores-are-listed = Cada amostra tem uma pontuação. Na primeira linha, 1 significa { $class } e 0 a outra classe.
given-threshold = Uma amostra é prevista como { $class } se a sua pontuação for pelo menos { $threshold }. Encontre este ponto da curva ROC.
ask-tpr = Qual é a taxa de verdadeiros positivos ({ tpr })?
ask-fpr = Qual é a taxa de falsos positivos ({ fpr })?
worked-tpr = O limiar é atingido por { $top } dos { $bottom } positivos, então { tpr } = { $top }/{ $bottom } = { $rate }.
worked-fpr = O limiar é atingido por { $top } dos { $bottom } negativos, então { fpr } = { $top }/{ $bottom } = { $rate }.
slip-at-threshold = Você deixou de fora a amostra cuja pontuação é igual ao limiar. “Pelo menos” a inclui.
slip-specificity = Essa é a especificidade. A taxa de falsos positivos é 1 menos a especificidade.
ask-pairs = Quantos pares de uma amostra positiva e uma negativa existem?
worked-pairs = Cada positivo forma um par com cada negativo: { $positives } × { $negatives } = { $pairs }.
slip-samples-for-pairs = Esse é o número de amostras. Multiplique os positivos pelos negativos.
slip-any-pairs = Isso conta também os pares da mesma classe. Multiplique os positivos pelos negativos.
ask-ordered-pairs = Em quantos desses pares o positivo tem a pontuação mais alta?
worked-ordered-pairs = As pontuações estão ordenadas da maior para a menor. Para cada 1, conte os 0 que vêm depois dele. Essas contagens somam { $ordered }.
slip-wrong-order = Você contou os pares em que o negativo tem a pontuação mais alta.
ask-auc = Qual é a área sob a curva ROC (AUC)?
worked-auc = A AUC é a proporção dos pares em que o positivo tem a pontuação mais alta: { $ordered }/{ $pairs } = { $area }.
slip-accuracy-for-auc = Essa é a proporção de acertos com um limiar de 0,5. A AUC não usa limiar: ela conta pares.
check-anyway = Conferir como está
choose-one = Escolha uma das respostas.
count-unreadable = Escreva uma contagem em cada campo, como 12.
fill-every-box = Ainda há campos vazios.
you-wrote = você: { $answer }
marks-earned = Pontos: { $score } de { $out_of }
scroll-for-classes = Há { $classes } classes. Role a tabela para o lado se não vir todas.
no-answer = Sem resposta.
not-readable = Não foi possível ler isso como número.
follows = ✓ O seu método está certo. O número só difere por causa da sua resposta anterior.
mistake-other = Não está correto.
mistake-rounded-away = Está perto, mas o valor não é exatamente 0% nem 100%. Informe uma casa decimal ou a fração.
class-doped = Dopado
class-clean = Limpo
class-broken = Fraturado
class-intact = Íntegro
class-cleared = Desmatado
class-burnt = Queimado
class-unburnt = Não queimado
class-cold = Resfriado
class-flu = Gripe
class-allergy = Alergia
the-positive-class = A classe positiva é { $class }.
spam-setting = Um filtro procura spam entre os e-mails.
spam-tp = Um e-mail que anuncia relógios falsificados vai para a pasta de spam.
spam-fp = Um e-mail do dono do imóvel que você aluga vai para a pasta de spam.
spam-fn = Um e-mail que anuncia relógios falsificados vai para a caixa de entrada.
spam-tn = Um e-mail do dono do imóvel que você aluga vai para a caixa de entrada.
fraud-setting = Um banco procura fraudes em pagamentos com cartão.
fraud-tp = Um ladrão paga com um cartão roubado, e o banco bloqueia o pagamento.
fraud-fp = Uma cliente compra uma passagem com o próprio cartão, e o banco bloqueia o pagamento.
fraud-fn = Um ladrão paga com um cartão roubado, e o pagamento é aprovado.
fraud-tn = Uma cliente compra uma passagem com o próprio cartão, e o pagamento é aprovado.
parts-setting = Uma câmera procura peças defeituosas em uma fábrica.
parts-tp = Uma peça rachada é retirada da esteira.
parts-fp = Uma peça perfeita é retirada da esteira.
parts-fn = Uma peça rachada é aprovada e despachada.
parts-tn = Uma peça perfeita é aprovada e despachada.
doping-setting = Um laboratório faz exames antidoping em atletas.
doping-tp = Um corredor que tomou uma substância proibida é reprovado no exame.
doping-fp = Um corredor que não tomou nada é reprovado no exame.
doping-fn = Um corredor que tomou uma substância proibida passa no exame.
doping-tn = Um corredor que não tomou nada passa no exame.
infection-setting = Uma clínica experimenta um teste rápido para uma infecção.
infection-tp = Um paciente tem a infecção, e o teste a detecta.
infection-fp = Um paciente não tem a infecção, mas é isolado por causa do teste.
infection-fn = Um paciente tem a infecção, mas o teste a descarta.
infection-tn = Um paciente não tem a infecção, e o teste a descarta.
fracture-setting = Um programa procura punhos fraturados em radiografias.
fracture-tp = Um punho está fraturado, e o programa aponta uma fratura.
fracture-fp = Um punho tem só uma entorse, e o programa aponta uma fratura.
fracture-fn = Um punho está fraturado, e o programa não aponta nada.
fracture-tn = Um punho tem só uma entorse, e o programa não aponta nada.
clearing-setting = Um mapa de satélite do desmatamento ilegal é verificado em locais de amostragem.
clearing-tp = O mapa mostra um local como desmatado, e um fiscal só encontra tocos ali.
clearing-fp = O mapa mostra um local como desmatado, e um fiscal encontra as árvores de pé.
clearing-fn = O mapa mostra um local como floresta, e um fiscal só encontra tocos ali.
clearing-tn = O mapa mostra um local como floresta, e um fiscal encontra as árvores de pé.
flood-setting = O mapa de uma inundação, feito por radar, é verificado com visitas aos campos.
flood-tp = Um campo está debaixo d’água, e o mapa o mostra como inundado.
flood-fp = A água nunca chegou a um campo, e o mapa o mostra como inundado.
flood-fn = Um campo está debaixo d’água, e o mapa o mostra como seco.
flood-tn = A água nunca chegou a um campo, e o mapa o mostra como seco.
fire-setting = O mapa da área queimada por um incêndio florestal é verificado em locais de amostragem.
fire-tp = Um local está coberto de cinzas, e o mapa o mostra como queimado.
fire-fp = Um local continua verde, e o mapa o mostra como queimado.
fire-fn = Um local está coberto de cinzas, e o mapa o mostra como não queimado.
fire-tn = Um local continua verde, e o mapa o mostra como não queimado.
animals-setting = Uma câmera de jardim identifica os animais que vê.
land-setting = Um mapa de cobertura da terra é verificado em locais de amostragem.
traffic-setting = Uma câmera de trânsito classifica os veículos que passam.
cough-setting = Um teste rápido indica a causa da tosse de cada paciente.
own-opening = Use esta matriz.
ask-f1 = Qual é o F1 para { $class }?
ask-specificity = Qual é a especificidade, se { $class } é a classe positiva?
ask-npv = Qual é o VPN (valor preditivo negativo), se { $class } é a classe positiva?
worked-f1 =
    O F1 é a média harmônica { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision } e da { recall }. Em contagens, isso é 2 × VP / (2 × VP + FP + FN) = { $top }/{ $bottom }, ou { $rate }.
worked-specificity = A especificidade parte do que de fato não é { $class }: { $bottom }. Desse total, o { model } colocou { $top } na classe negativa. Logo, o valor é { $top }/{ $bottom }, ou { $rate }.
worked-npv =
    O VPN parte do que não foi { predicted-as } { $class }: { $bottom }. Desse total, { $top ->
        [0] { $top } são acertos
        [one] { $top } é um acerto
       *[other] { $top } são acertos
    }. Logo, o valor é { $top }/{ $bottom }, ou { $rate }.
ask-cell = Como se chama um caso assim?
ask-cell-count = Quantos casos assim há na tabela?
True-positive = Verdadeiro positivo
False-positive = Falso positivo
False-negative = Falso negativo
True-negative = Verdadeiro negativo
means-tp = Um verdadeiro positivo é { predicted-as } { $class } e é de fato { $class }.
means-fp = Um falso positivo é { predicted-as } { $class }, mas na verdade não é { $class }.
means-fn = Um falso negativo é de fato { $class }, mas não é { predicted-as } { $class }.
means-tn = Um verdadeiro negativo não é { predicted-as } { $class } e de fato não é { $class }.
counted-tp =
    Essa é a contagem dos verdadeiros positivos: os casos corretamente { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }.
counted-fp =
    Essa é a contagem dos falsos positivos: os casos incorretamente { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }.
counted-fn = Essa é a contagem dos falsos negativos: são de fato { $class }, mas passaram despercebidos.
counted-tn =
    Essa é a contagem dos verdadeiros negativos: não são { $class } e foram corretamente { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como negativos.
worked-cell = É a célula do que é { $actual } { actually } e foi { predicted-as } { $predicted }: { $count }.
cost-of-alarm = Cada { false-alarm } custa { $times } vezes o que custa cada { miss }. O que importa mais?
cost-of-alarm-why =
    Os erros caros são os { false-alarms }, e só eles reduzem { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }. Por isso, o que mais importa é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
cost-of-miss = Cada { miss } custa { $times } vezes o que custa cada { false-alarm }. O que importa mais?
cost-of-miss-why =
    Os erros caros são { $vocabulary ->
        [map] os { misses }, e só eles
        [medical] os { misses }, e só eles
       *[ml] as { misses }, e só elas
    } reduzem a { recall }. Por isso, o que mais importa é a { recall }.
ask-blank = { Actually } { $actual }, { predicted-as } { $predicted }
told-counts =
    De { $total } casos, { $actual } são de fato { $class }. Ao todo, { $flagged } são { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }, { $right } deles corretamente. Preencha a tabela.
story-tp =
    Os verdadeiros positivos são os casos corretamente { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }: { $tp }.
story-fp =
    Os falsos positivos são o restante dos { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }: { $flagged } − { $tp } = { $fp }.
rest-fn = Os falsos negativos são o restante dos que são de fato { $class }: { $actual } − { $tp } = { $missed }.
story-tn = Os verdadeiros negativos são todos os outros: { $total } − { $tp } − { $fp } − { $missed } = { $tn }.
slip-all-actual = Esse é o número de todos os casos que são de fato { $class }. Eles se repartem entre duas células.
slip-all-flagged =
    Esse é o número de todos os casos { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }. Eles se repartem entre duas células.
slip-all-negatives = Esse é o número de todos os casos que de fato não são { $class }. Ele inclui os falsos positivos.
slip-all-cleared =
    Esse é o número de todos os casos que não foram { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }. Ele inclui os falsos negativos.
slip-taken-twice = Você subtraiu os verdadeiros positivos duas vezes. Eles fazem parte dos dois totais.
told-rates = De { $total } casos, { $prevalence } são de fato { $class }. A { recall } é de { $recall }, e a especificidade, de { $specificity }. Preencha a tabela.
rates-tp = De { $total } casos, { $prevalence } são de fato { $class }: { $actual }. Os verdadeiros positivos são { $recall } deles: { $tp }.
rates-fp = Os outros casos são { $total } − { $actual } = { $others }. Desses, { $specificity } são verdadeiros negativos, e os restantes são falsos positivos: { $others } − { $tn } = { $fp }.
rates-tn = Os verdadeiros negativos são { $specificity } dos { $others } que não são { $class }: { $tn }.
slip-rate-of-all = Você aplicou a taxa a todos os casos. Ela é uma proporção de uma única classe.
slip-other-rate = Você usou a outra taxa. A { recall } trata do que é de fato { $class }, e a especificidade, do resto.
told-labels = Cada coluna é um caso, com 1 para { $class } e 0 para { $other }. Conte-os e preencha a tabela.
the-labels = Os rótulos dos casos
worked-labels = Conte as colunas com { $actual } em cima e { $predicted } embaixo: { $count }.
ask-macro-precision =
    Qual é a média macro { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision }?
ask-macro-recall = Qual é a média macro da { recall }?
ask-weighted =
    Qual é a média ponderada { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision }, com o tamanho real de cada classe como peso?
ask-micro =
    Qual é a média micro { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision }?
ask-all-tp = Quantos verdadeiros positivos têm as três classes juntas?
ask-all-fp = Quantos falsos positivos têm as três classes juntas?
worked-macro = A média macro conta cada classe uma vez: ({ $first } + { $second } + { $third }) / 3 = { $rate }.
worked-weighted = Cada valor é ponderado pelo número de casos que são de fato da sua classe: ({ $first_size } × { $first } + { $second_size } × { $second } + { $third_size } × { $third }) / { $total } = { $rate }.
worked-all-tp = Os verdadeiros positivos são a diagonal: { $right }.
worked-all-fp = Cada erro é um falso positivo de uma classe. Logo, são todas as células fora da diagonal: { $wrong }.
worked-micro = A média micro soma primeiro as contagens: { $right } / ({ $right } + { $wrong }) = { $rate }. Isso é sempre igual à { accuracy }.
slip-macro = Essa é a média macro: você contou cada classe uma vez, sem considerar o tamanho.
slip-weighted = Essa é a média ponderada: você ponderou o valor de cada classe pelo tamanho real dela.
slip-pooled = Essa é a média micro, que é igual à { accuracy }. Nela, as classes grandes contam mais. Na média macro, todas as classes contam igualmente.
slip-other-metric = Essa é a média macro da outra métrica: você confundiu as linhas com as colunas.
slip-wrong-weights = Você ponderou cada classe pelo seu número de { predictions }, o que dá a { accuracy }. Pondere-a pelo seu número real de amostras.
slip-all-samples = Essas são todas as amostras, as certas e as erradas.
slip-diagonal = Essa é a diagonal, onde ficam os verdadeiros positivos.
slip-off-diagonal = Esses são os erros. Os verdadeiros positivos ficam na diagonal.
slip-errors-twice = Você contou cada erro duas vezes. Ele é falso positivo de uma só classe e falso negativo de outra.

## A student’s homework

usual-heading = Tarefa: matrizes de confusão
instructions = Instruções
homework-size =
    Há { $questions ->
        [0] { $questions } questões
        [one] { $questions } questão
       *[other] { $questions } questões
    }, valendo { $marks ->
        [0] { $marks } pontos
        [one] { $marks } ponto
       *[other] { $marks } pontos
    }.
marked-at-once = Você pode conferir cada resposta uma só vez e ver os pontos imediatamente.
marked-at-end = Você pode mudar as respostas até entregá-las, e só então vê os seus pontos.
name-or-number = Seu nome ou número de matrícula
begin = Começar
kept-by-course = O site do curso guarda as suas respostas, então você pode sair e voltar.
name-decides-numbers = Cada nome recebe números diferentes.
kept-on-device = { name-decides-numbers } As respostas ficam salvas neste dispositivo, então você pode fechar a página e continuar depois.
continue-as = Continuar como { $name }
saved-on-device = As suas respostas estão salvas neste dispositivo.
remove-answers = Apagar as minhas respostas deste dispositivo
ask-remove-answers = Apagar o seu nome, as respostas e os pontos deste dispositivo? Isso não pode ser desfeito.
confirm-remove = Sim, apagar
cannot-save = Esta página não tem permissão para salvar nada neste dispositivo. Se você fechá-la ou recarregá-la, perderá as respostas, então termine sem fechá-la.
cannot-print = O site que contém esta página não permite imprimir. Copie o seu resultado e cole-o em um e-mail ou documento.
copy-result = Copiar o meu resultado
student-is = Estudante: { $name }
change-name = Alterar
marks =
    { $marks ->
        [0] { $marks } pontos
        [one] { $marks } ponto
       *[other] { $marks } pontos
    }
question-and-marks = { $question } · { $marks }
question-done = Questão { $number }, respondida
question-open = Questão { $number }, em aberto
finish-homework = Concluir
see-result = Ver o resultado
all-answered = Você respondeu a todas as questões.
not-answered =
    { $count ->
        [one] Na questão { $numbers }, há uma resposta que falta ou não pode ser lida.
       *[other] Nestas questões, há uma resposta que falta ou não pode ser lida: { $numbers }.
    }
go-back-to = Voltar à questão { $number }
hand-in = Entregar
hand-in-help = Quando você entregar, as suas respostas serão corrigidas. Depois disso, você não poderá alterá-las.
homework-score = Seus pontos: { $score } de { $out_of }
question-score = Questão { $number }: { $score } de { $out_of }
sent-to-course = O site do curso recebeu os seus pontos.
not-sent = Nada foi enviado. Copie o código e entregue-o como o seu professor pediu.
homework-unusable = Não é possível mostrar esta tarefa. { $cause }
ask-for-link = O link dela está danificado. Peça-o de novo.
viewing-only = O site do curso abriu esta tarefa só para visualização, por isso nada do que você fizer agora será registrado.
no-course = Este pacote não foi aberto a partir de um site de curso, por isso os seus pontos não serão registrados.
course-refused = O site do curso não salvou o seu trabalho mais recente. Verifique a conexão. Se esta mensagem continuar, imprima o resultado no final.
send-again = Enviar o meu trabalho de novo

## Setting homework

set-homework = Criar tarefa
questions-of-each = Questões de cada tipo ({ $count } no total, de no máximo { $most })
no-questions = A tarefa não tem questões. Escolha pelo menos uma.
setting-feedback = Correção
feedback-now = Após cada questão
feedback-end = No final
other-numbers = Gerar novos números
other-numbers-help = Para uma segunda tentativa ou para a turma do ano que vem.
add-own = Adicionar uma pergunta sobre a minha própria matriz
own-starts-with-example = Uma nova questão começa com um exemplo, porque a sua matriz não pode ser usada.
own-number = Pergunta { $number }
remove-own = Remover esta pergunta
own-matrix = A matriz, com uma linha por classe real. Digite ou cole
own-keeps-matrix = A questão continua usando a matriz anterior.
own-positive = Classe positiva
too-many-answers = Esta tarefa pede mais respostas do que um site de curso consegue guardar. Remova uma pergunta ou peça menos valores nas suas.
your-code = O seu código, que contém o seu nome e as suas respostas
copy-code = Copiar o código
collect-marks = Recolher notas
marking-assignment = Você está corrigindo “{ $title }”.
marked-link = Cole o link que você deu aos estudantes. Se deu um arquivo, adicione-o abaixo
paste-codes = Cole qualquer texto que contenha os códigos dos alunos
open-codes = Ou adicione um arquivo de texto, como o CSV de um formulário
codes-file-too-large = Esse arquivo tem mais de 20 MB.
codes-file-not-text = Esse arquivo não é texto em UTF-8. Abra-o e cole o conteúdo aqui.
codes-can-be-cheated = Um código só contém respostas, por isso um estudante não pode alterar a nota nele. Mas ainda é possível trapacear: um estudante poderia receber ajuda, recomeçar depois de ver as respostas ou digitar o nome de outra pessoa.
no-codes = Este texto não contém nenhum código. Um código começa com UC1-.
too-many-codes = É possível corrigir no máximo { $most } códigos de uma vez.
students-marked =
    { $students ->
        [one] { $students } entrega corrigida
       *[other] { $students } entregas corrigidas
    }
save-marks = Salvar as notas em CSV
codes-not-counted = Códigos não contados: { $codes }
code-on-line = Linha { $line }: { $reason }
code-is-copy = O mesmo código está na linha { $line }.
code-is-repeat = Este nome já tem um código diferente na linha { $line }. Só esse primeiro código conta.
code-is-other = Este código é de outra tarefa. Cole o link dessa tarefa para corrigi-lo.
code-is-later = Este código é de uma versão mais recente do Unconfuse.
code-is-damaged = Este código está danificado. Peça ao aluno que o copie de novo.
commonest-mistakes = Os erros mais comuns
mistake-made-by =
    { $students ->
        [one] { $students } aluno
       *[other] { $students } alunos
    }, pergunta { $number } ({ $topic }):
question-short = P{ $number }
column-name = Nome
column-marks = Pontos
column-out-of = De
column-line = Linha
column-context = Texto antes do código
column-not-counted = Por que não é contado
own-help = Você pode adicionar até { $most }. Cada uma começa com a matriz de “{ page-calculate }” e é igual para todos os estudantes.
own-story = Texto acima da matriz
own-asks = Pedir
own-axes = Não foi confirmado qual eixo tem as classes reais. Confira os títulos na prévia.
own-areas = A questão usa só as contagens, sem ponderação por área.
own-has-no-average = Sua própria questão trata de uma classe, e não de uma média das classes.
own-left-out = Estes valores são indefinidos para esta matriz e não são pedidos: { $names }.
own-size = Uma questão sobre a sua matriz exige de 2 a { $most } classes.
own-undefined = Todos os valores que a sua própria questão pede são indefinidos para a matriz dela.
own-caveat = A sua matriz não pode ser usada, porque alguns dos valores dela não são conhecidos. { $caveat }
reopen = Alterar uma tarefa já criada
reopen-help = Cole o link que você deu aos estudantes
reopened = A tarefa deste link agora está aberta.
not-homework = Esse não é o link de uma tarefa.
hand-out = Distribuir
way-online = On-line
online-help = Cada estudante digita o nome, recebe a sua própria versão e obtém um código para enviar a você. Guarde o link: você precisa dele para recolher as notas ou para alterar a tarefa.
try-it = Testar como estudante
embed-it = Incorporar em uma página
way-paper = Em papel
paper-help = Imprima versões numeradas, cada uma em sua página, e um gabarito com a resolução.
worksheet = Folha de exercícios
versions = Versões
versions-limit = Informe um número inteiro de 1 a { $most }.
way-gradebook = Com pontos no livro de notas
gradebook-help = Envie como atividade SCORM 1.2. Ela recebe do site a identificação de cada estudante e devolve a nota e cada resposta. Os estudantes podem parar e continuar depois.
scorm-package = Pacote SCORM
way-bank = Como questões do próprio site do curso
bank-help = O site escolhe uma versão para cada estudante e a corrige. Ele não dá pontos por um método correto depois de um erro anterior.
moodle-questions = Questões do Moodle
canvas-questions = Questões do Canvas
can-be-forged = O link, o arquivo e o pacote SCORM são corrigidos no navegador do estudante, por isso os pontos podem ser falsificados. Se a tarefa valer nota, use as questões do Moodle ou do Canvas: essas são corrigidas pelo site do curso.
zip-blocked = Se nenhum arquivo foi salvo, esta página está bloqueando downloads. Abra o Unconfuse em uma aba própria do navegador.
previewed-student = Nome ou número do estudante
show-key = Mostrar o gabarito
preview-help = O estudante “1” recebe os mesmos números da versão 1 da folha de exercícios e das questões para Moodle e Canvas.
version = Versão { $number }
named-version = { $name }, versão { $number }
key-to-version = Gabarito da versão { $number }
your-name = Nome:
worksheet-advice =
    { $count ->
        [one] Imprima este arquivo. O gabarito vem depois da folha de exercícios, em página própria.
       *[other] Imprima este arquivo. Cada uma das { $count } versões começa em uma nova página, e os gabaritos vêm depois da última.
    }
as-percentage = Dê cada taxa em porcentagem, com uma casa decimal e sem o símbolo %.
as-fine-percentage = Dê cada taxa em porcentagem, com quatro casas decimais e sem o símbolo %.
use-decimal-point = Escreva um ponto decimal, como em 12.5, e não uma vírgula.
how-to-write = Dê cada taxa como fração ou como a porcentagem inteira mais próxima.
slip-not-percentage = A proporção está certa, mas foi pedida uma porcentagem.
if-you-got = Se você obteve { $value }: { $diagnosis }

## Compare

kind-matrices = Matrizes
kind-models = Modelos
kind-groups = Grupos
kind-folds = Dobras ou execuções repetidas
say-folds = São dobras ou execuções repetidas
say-not-folds = Compará-las entre si
sum-of-folds = Soma de todas as dobras
folds-added-up = Foram lidas e somadas { $folds } dobras.
folds-headline = Quanto os resultados variam em { $folds } dobras ou execuções
each-fold = Cada ponto é uma dobra, e o traço é a média
show-one-fold = Mostrar só:
Mean = Média
Standard-deviation = Desvio padrão
Range = Amplitude
Lowest = Mínimo
Highest = Máximo
over-folds = { $name }: média { $mean }, desvio padrão { $deviation }, amplitude { $range }.
folds-method = O desvio padrão é o amostral, que divide por n − 1.
runs-share-samples = Se as execuções foram testadas nas mesmas amostras, a soma conta cada amostra várias vezes e os seus intervalos são estreitos demais.
folds-count-as-zero = { $name }: valor indefinido em { $folds }, onde conta como 0.
folds-are-left-out = O valor de { $name } é indefinido em { $folds }, por isso a média usa só as outras dobras.
folds-have-no-mean = { $name } não tem média: { $reason }.
folds-are-unweighted = Os valores das dobras não são ponderados por área.
write-up-folds = Os resultados vêm de { $folds } dobras ou execuções repetidas.
write-up-of-sum = Os valores a seguir são da soma das matrizes, e os intervalos supõem que nenhuma amostra foi testada duas vezes.
caption-folds = Resultados em { $folds } dobras ou execuções
kind-labels = Rótulos
groups-of = Grupos de: { $column }
showing-matrix = Mostrando a matriz
showing-model = Mostrando o modelo
showing-label = Mostrando o rótulo
showing-group = Mostrando { $column }
all-groups = Todos os grupos
empty-value = (vazio)
current-matrix = Atual
kept-matrix = Guardada { $number }
kept-matrix-of = { $kept } ({ $subject })
kept-name = Nome da matriz guardada { $number }
bad-kept-name = Cada matriz precisa de um nome diferente, com até { $most } caracteres.
numbered-matrix = Matriz { $number }
keep-to-compare = Guardar para comparar
nothing-kept = Ainda não há o que comparar. Guarde esta matriz e depois edite-a ou cole outra.
too-many-kept = Já há doze matrizes guardadas, que é o limite.
kept-let-go = As matrizes que você guardou não podem ser comparadas com esta e foram removidas. Use Desfazer para recuperá-las.
kept-by-place = As classes das matrizes guardadas são associadas a estas classes pela ordem.
grouped-as-kept = As classes são juntadas ou deixadas de fora como na matriz que você guardou.
forget-others = Parar de comparar
lost-others = As outras matrizes foram removidas.
export-comparison = Exportar a comparação
more-accurate = { $better } tem acurácia maior que { $worse }, além do que o acaso explicaria.
maybe-more-accurate = { $better } se sai melhor que { $worse }, mas o acaso pode explicar isso.
cannot-tell = { $better } se sai melhor que { $worse }, mas estes números não permitem dizer se é por acaso.
accuracy-not-known = A { accuracy } de { $name } não é conhecida.
classes-differ = { $first } e { $second } não têm as mesmas classes, por isso compare classe por classe.
only-one-has-class = Só { $name } tem a classe “{ $class_name }”. Se ela tem outro nome na outra matriz, dê o mesmo nome às duas. Para comparar o resto, junte-a a outra ou deixe-a de fora.
compared-unweighted = Estes valores não são ponderados por área, porque { $name } não tem áreas que possam ser usadas.
compared-by-area = Com as suas próprias áreas, { $better } acerta em { $rate } do mapa, e { $worse } em { $other_rate }.
equally-accurate = { $worse } e { $better } têm a mesma acurácia.
group-is-weaker = O { model } tem acurácia menor para { $worse } do que para { $better }, além do que o acaso explicaria.
group-may-be-weaker = O { model } se sai pior para { $worse } do que para { $better }, mas o acaso pode explicar isso.
group-among-many = O { model } se sai pior para { $worse } do que para { $better }, mas, entre { $groups } grupos, o acaso pode explicar isso.
groups-equal = O { model } tem a mesma acurácia para { $worse } e para { $better }.
same-so-far = Por enquanto, as duas são iguais. Edite a matriz ou cole outra.
nothing-to-compare = { $name } não tem amostras para comparar.
only-one-right =
    { $rows ->
        [one] Em { $rows } linha
       *[other] Das { $rows } linhas
    }, há { $ahead } que só { $better } acerta e { $behind } que só { $worse } acerta (teste exato de McNemar, { $p }).
p-below = p < { $p }
p-is = p = { $p }
rows-of-both = Se um dos dois modelos prevê uma classe que ficou de fora, essa linha fica de fora para ambos.
right-of-each =
    Há { $right ->
        [0] { $right } acertos
        [one] { $right } acerto
       *[other] { $right } acertos
    } em { $total } para { $better } e { $other_right } em { $other_total } para { $worse }.
not-counts = Estes números não são contagens completas de amostras, por isso não há teste nem intervalos.
unpaired = Um teste pareado precisa da previsão de cada amostra. Para obtê-lo, cole as classes reais e uma coluna de previsões para cada modelo.
unpaired-but-sure = Um teste pareado precisaria da previsão de cada amostra. Aqui ele chegaria à mesma conclusão, quaisquer que fossem essas previsões.
unpaired-other-sizes = Os tamanhos das classes diferem, por isso as duas matrizes são tratadas como amostras independentes.
unpaired-other-rows = Não é possível fazer um teste pareado, porque as duas matrizes não contam exatamente as mesmas linhas.
small-group = { $name } tem menos de { $least } amostras, por isso suas taxas são incertas.
many-comparisons = Esta comparação tem { $differences } diferenças. Mesmo que nada difira de fato, cerca de 1 em { $one_in } parece significativa por acaso. Por isso, confirme com dados novos uma diferença significativa isolada.
intervals-are = Intervalos: { $method }. Uma diferença em negrito é estatisticamente significativa.
printed-intervals = Intervalos de { $level } das diferenças: { $method }.
method-paired = de Bonett e Price, para as mesmas linhas
method-independent = de Newcombe, para amostras independentes
method-as-if-independent = de Newcombe, como se as amostras fossem independentes
method-by-area = normais, a partir das duas variâncias estratificadas, como se as amostras fossem independentes
within-group = Só são contadas as linhas em que { $column } é { $name }.
within-label = Isto se refere ao rótulo { $name }.
results-are-for = Estes resultados se referem a { $name }.
within-model = Isto se refere ao modelo { $name }.
small = pequeno
weakest-first = Mais fracos primeiro
Samples = Amostras
accuracy-with-interval = { Accuracy } (intervalo de { $level })
Points = Pontos percentuais
points-with-interval = Pontos (intervalo de { $level })
the-differences = As diferenças
most-changed-classes = Estas são as { $shown } classes que mais diferem. A exportação traz todas.
what-changed = O que mudou na matriz
corner = { Actual } ↓
corner-turned = { Predicted } ↓
no-cell-changed = Nenhuma célula mudou.
changes-in-samples = Cada célula mostra { $second } menos { $first }, em número de amostras.
changes-in-points =
    Cada célula é primeiro convertida em porcentagem da sua { $vocabulary ->
        [map] classe de referência
        [medical] condição real
       *[ml] classe real
    }. Depois, ela mostra { $second } menos { $first }, em pontos percentuais.
choose-changed-cell = Escolha uma célula para ver as linhas dela em { $second }.
weakest-label = O rótulo mais fraco pelo F1 é { $name }: foi omitido em { $misses } das amostras e atribuído por engano em { $alarms }.
every-label-right = Todos os rótulos estão certos em todas as amostras.
exact-match =
    Correspondência exata: todos os rótulos estão certos em { $exact } { $rows ->
        [one] de { $rows } linha
       *[other] das { $rows } linhas
    } ({ $share }).
exact-match-needs-rows = Para ver com que frequência todos os rótulos de uma amostra estão certos, cole uma linha por amostra.
label-averages-help = A média micro soma as contagens de todos os rótulos. A média macro dá o mesmo peso a cada rótulo.
undefined-in-macro = Valores indefinidos na média macro: { $rule }.
weakest-labels-only = Estes são os { $shown } rótulos mais fracos. As médias e a exportação incluem todos.
column-measure = Medida
column-first = Primeiro
column-first-samples = Amostras do primeiro
column-first-value = Valor do primeiro
column-second = Segundo
column-second-samples = Amostras do segundo
column-second-value = Valor do segundo
column-difference = Diferença
column-from = Inferior
column-to = Superior
column-level = Confiança
column-interval-method = Intervalo
column-only-first = Só o primeiro acerta
column-only-second = Só o segundo acerta
column-p = p exato de McNemar
column-subject = Resultados de
Label = Rótulo
All-labels = Todos os rótulos
Exact-match = Correspondência exata

## Rows

no-rows = Não há linhas de amostras aqui, porque um link não as inclui. Cole ou abra um arquivo de previsões para ver as amostras de cada célula.
Row = Linha
any-class = Qualquer
all-errors = Todos os erros
which-rows = Quais linhas
list-only-right =
    { $rows ->
        [one] Ver a linha que só { $name } acerta
       *[other] Ver as { $rows } linhas que só { $name } acerta
    }
rows-only-one-right =
    { $rows ->
        [one] Em { $rows } linha, { $right } acerta e { $wrong } erra.
       *[other] Em { $rows } linhas, { $right } acerta e { $wrong } erra.
    }
right-and-wrong = { $right } acerta, { $wrong } erra
rows-of-shown-model = Pelas classes do modelo exibido
save-rows = Salvar como CSV
predicted-from-scores = { Predicted } segundo as pontuações
rows-wrong =
    { $rows ->
        [0] Nenhuma linha está errada.
        [one] { $rows } linha está errada.
       *[other] { $rows } linhas estão erradas.
    }
rows-wrong-of-class =
    { $rows ->
        [0] Nenhuma destas linhas está errada.
        [one] { $rows } destas linhas está errada.
       *[other] { $rows } destas linhas estão erradas.
    }
rows-in-cell =
    { $rows ->
        [0] { $rows } linhas são { $actual } e foram { $vocabulary ->
            [map] mapeadas
            [medical] classificadas
           *[ml] previstas
        } como { $predicted }.
        [one] { $rows } linha é { $actual } e foi { $vocabulary ->
            [map] mapeada
            [medical] classificada
           *[ml] prevista
        } como { $predicted }.
       *[other] { $rows } linhas são { $actual } e foram { $vocabulary ->
            [map] mapeadas
            [medical] classificadas
           *[ml] previstas
        } como { $predicted }.
    }
surest-first = As previsões de maior confiança vêm primeiro.
rows-help = Escolha uma célula da matriz para listar as linhas dela, ou uma linha para lê-la inteira.
rows-cut =
    A tabela mostra só o início: { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    } e { $columns ->
        [one] { $columns } coluna
       *[other] { $columns } colunas
    }. O CSV traz tudo.

## Work backwards

Positives =
    { $vocabulary ->
        [map] Positivos na referência
        [medical] Doentes
       *[ml] Positivos reais
    }
Negatives =
    { $vocabulary ->
        [map] Negativos na referência
        [medical] Sadios
       *[ml] Negativos reais
    }
Predicted-positives =
    { $vocabulary ->
        [map] Positivos no mapa
        [medical] Testes positivos
       *[ml] Positivos previstos
    }
Predicted-negatives =
    { $vocabulary ->
        [map] Negativos no mapa
        [medical] Testes negativos
       *[ml] Negativos previstos
    }
Right-answers = Acertos
Errors = Erros
Prevalence = Prevalência
recall-box =
    { $vocabulary ->
        [map] { Recall }
        [medical] { Recall }
       *[ml] Revocação (sensibilidade)
    }
precision-box =
    { $vocabulary ->
        [map] { Precision }
        [medical] { Precision }
       *[ml] Precisão (VPP)
    }
new-backwards = Cálculo inverso a partir de totais e taxas
example-menu = Exemplo
clear-facts = Limpar
facts-help = Preencha os valores que você conhece. Os campos tracejados são calculados a partir deles.
facts-key = Você informou os valores em negrito. Os dos campos tracejados são calculados a partir deles.
rates-are = As taxas são
rates-exact = exatas
rates-rounded = arredondadas
use-this-matrix = Usar esta matriz
use-table = Usar
fact-not-used = { $name }: dado não utilizado. { $cause }
not-a-rate = Escreva a taxa no formato 90%, 0,9 ou 9/10.
negative-rate = Uma taxa não pode ser negativa.
rate-over-all = Uma taxa é no máximo 100%.
rate-without-sign = Uma taxa é no máximo 1, ou 100%. Se você quer dizer { $percent }, escreva o símbolo de porcentagem.
rate-either-way = Você escreveu outra porcentagem sem o símbolo %, por isso esta pode ser { $small } ou { $large }. Escreva o símbolo de porcentagem.
too-many-digits = Isto tem algarismos demais.
rounded-needs-whole = Com taxas arredondadas, a contagem deve ser um número inteiro.
no-facts = Ainda não há dados
no-facts-help = Quatro dados costumam bastar para achar a tabela, como o total, a prevalência, a { recall } e a especificidade. Uma taxa pode ser escrita como 90%, 0,9 ou 9/10.
one-table-fits = ✓ Uma única tabela é compatível
shares-fit = ✓ Os dados dão todas as taxas, mas não o total
shares-fit-help =
    O total não é conhecido, por isso a tabela é mostrada para { $total } { $vocabulary ->
        [medical] pessoas
       *[ml] amostras
    }. Todas as taxas são as mesmas para qualquer outro número.
several-fit =
    { $count ->
        [0] { $count } tabelas são compatíveis
        [one] { $count } tabela é compatível
       *[other] { $count } tabelas são compatíveis
    }
countless-fit = Mais de 10^15 tabelas são compatíveis
several-fit-help = Os campos tracejados mostram os valores que são iguais em todas elas. Informe mais algarismos ou outro dado para obter menos tabelas.
tables-that-fit = As tabelas compatíveis
first-tables = Estas são as primeiras { $listed }, em ordem de VP, FP e FN.
more-is-needed = Faltam dados
needs-one-of = Informe qualquer um destes dados para achar a tabela: { $names }.
needs-one-rate = Informe qualquer um destes dados para achar todas as outras taxas: { $names }.
needs-size = Taxas arredondadas são compatíveis com qualquer número de amostras. Informe qualquer um destes dados para limitar esse número: { $names }.
needs-more =
    { $more ->
        [one] Falta pelo menos mais um dado.
       *[other] Mais um dado não basta: faltam mais { $more }.
    }
no-table = ✗ Nenhuma tabela é compatível
no-whole-table = ✗ Nenhuma tabela de números inteiros é compatível
too-many-to-search = Grande demais para a busca
search-too-large = A busca aceita qualquer total até { $range }. Para um total maior, até { $total }, os dados devem deixar no máximo { $range } valores possíveis para VP.
expected-counts = Algumas contagens não são inteiras, portanto são contagens esperadas: o que um grupo assim daria em média.
fits-rounded = Há contagens inteiras compatíveis, se as taxas tiverem sido arredondadas.
take-as-rounded = Tratar como arredondadas
frequency-tree = Árvore de frequências
clash-fixed = Com { $facts }, o valor de { $name } tem de ser { $allowed }. O seu, { $given }, difere em { $gap }.
clash-at-most = Com { $facts }, o valor de { $name } é no máximo { $allowed }. O seu, { $given }, fica { $gap } acima.
clash-at-least = Com { $facts }, o valor de { $name } é no mínimo { $allowed }. O seu, { $given }, fica { $gap } abaixo.
clash-nearest = Com { $facts }, o valor possível de { $name } mais próximo do seu, { $given }, é { $allowed }. A diferença é de { $gap }.
clash-undefined = Com { $facts }, não há valor para { $name }: o denominador da fração é 0.
clash-plain = Estes dados se contradizem: { $facts }.
points-apart =
    { $points ->
        [0] { $points } pontos percentuais
        [one] { $points } ponto percentual
       *[other] { $points } pontos percentuais
    }
result-of-step = **{ $value }**
step-imagine =
    O total não foi informado, então imagine **{ $total }** { $vocabulary ->
        [medical] pessoas
       *[ml] amostras
    }.
step-prevalence =
    { $vocabulary ->
        [medical] De um total de { $whole }, { $rate } estão doentes: **{ $part }**.
       *[ml] De um total de { $whole }, { $rate } são de fato positivos: **{ $part }**.
    }
step-recall =
    { $vocabulary ->
        [medical] O teste encontra { $rate } { $whole ->
            [0] dos { $whole } doentes
            [one] de { $whole } doente
           *[other] dos { $whole } doentes
        }: **VP = { $part }**.
       *[ml] O { model } encontra { $rate } { $whole ->
            [0] dos { $whole } positivos
            [one] de { $whole } positivo
           *[other] dos { $whole } positivos
        }: **VP = { $part }**.
    }
step-specificity =
    { $vocabulary ->
        [medical] O teste dá negativo para { $rate } { $whole ->
            [0] dos { $whole } sadios
            [one] de { $whole } sadio
           *[other] dos { $whole } sadios
        }: **VN = { $part }**.
       *[ml] O { model } acerta { $rate } { $whole ->
            [0] dos { $whole } negativos
            [one] de { $whole } negativo
           *[other] dos { $whole } negativos
        }: **VN = { $part }**.
    }
step-false-positive-rate =
    { $vocabulary ->
        [medical] Mesmo sem a doença, { $rate } { $whole ->
            [0] dos { $whole } sadios
            [one] de { $whole } sadio
           *[other] dos { $whole } sadios
        } têm teste positivo: **FP = { $part }**.
       *[ml] Por engano, o { model } classifica como positivos { $rate } { $whole ->
            [0] dos { $whole } negativos
            [one] de { $whole } negativo
           *[other] dos { $whole } negativos
        }: **FP = { $part }**.
    }
step-precision =
    { $vocabulary ->
        [medical] { $whole ->
            [0] Das { $whole } pessoas
            [one] De { $whole } pessoa
           *[other] Das { $whole } pessoas
        } com teste positivo, { $rate } estão doentes: **VP = { $part }**.
       *[ml] { $whole ->
            [0] Dos { $whole } { $vocabulary ->
                [map] mapeados
                [medical] classificados
               *[ml] previstos
            } como positivos
            [one] De { $whole } { predicted-as } positivo
           *[other] Dos { $whole } { $vocabulary ->
                [map] mapeados
                [medical] classificados
               *[ml] previstos
            } como positivos
        }, { $rate } realmente são: **VP = { $part }**.
    }
step-npv =
    { $vocabulary ->
        [medical] { $whole ->
            [0] Das { $whole } pessoas
            [one] De { $whole } pessoa
           *[other] Das { $whole } pessoas
        } com teste negativo, { $rate } estão sadias: **VN = { $part }**.
       *[ml] { $whole ->
            [0] Dos { $whole } { $vocabulary ->
                [map] mapeados
                [medical] classificados
               *[ml] previstos
            } como negativos
            [one] De { $whole } { predicted-as } negativo
           *[other] Dos { $whole } { $vocabulary ->
                [map] mapeados
                [medical] classificados
               *[ml] previstos
            } como negativos
        }, { $rate } realmente são: **VN = { $part }**.
    }
step-accuracy = O { model } acerta em { $rate } de um total de { $whole }: **VP + VN = { $part }**.
step-rest-negatives =
    { $vocabulary ->
        [medical] Os demais estão sadios: **{ $rest }**.
       *[ml] Os demais são negativos: **{ $rest }**.
    }
step-rest-fn = Os demais são { misses }: **FN = { $rest }**.
step-rest-fp = Os demais são { false-alarms }: **FP = { $rest }**.
step-rest-tn = Os demais são verdadeiros negativos: **VN = { $rest }**.
step-rest-wrong = Os demais são erros: **FP + FN = { $rest }**.
step-worked = { $name } = { $formula } = { $working } = { $result }.
step-because = O valor de { $rate } indica que { $reason }. Logo, { $name } = { $working } = { $result }.
step-none = Com { $fact }, { $name } = { $result }.
step-equation = { $name } como equação: { $equation }.
step-solve-together = Resolva estas equações em conjunto. Nenhuma contagem pode ser negativa, portanto { $results }.
step-stands-for = { $fact } é um dado arredondado, por isso o valor exato está entre { $low } e { $high }.
step-one-whole = Só uma tabela de números inteiros satisfaz todos estes dados: { $results }.
f1-by-errors = F1 = 2 × VP ÷ (2 × VP + { Errors })
f1-by-totals = F1 = 2 × VP ÷ ({ Positives } + { Predicted-positives })
f1-of-rates = 2 × { $precision } × { $recall } ÷ ({ $precision } + { $recall })
f1-of-totals = { $f1 } × ({ $actual } + { $predicted }) ÷ 2
f1-to-errors = 2 × { $tp } × (1 − { $f1 }) ÷ ({ $f1 })
f1-of-errors = { $f1 } × { $errors } ÷ (1 − { $f1 }) ÷ 2
equals = { $left } = { $right }
plus = { $left } + { $right }
minus = { $left } − { $right }
times = { $left } × { $right }
divided = { $left } ÷ { $right }
fraction-of = { $top }/{ $bottom }
in-brackets = ({ $sum })
facts-read =
    O texto forneceu { $facts ->
        [0] { $facts } dados
        [one] um dado
       *[other] { $facts } dados
    } para o cálculo inverso.{ $unused ->
        [0] {""}
        [one] {" "}Um outro número dele não foi usado.
       *[other] {" "}Outros { $unused } números dele não foram usados.
    }
report-read =
    { $others ->
        [0] Estas são as métricas arredondadas do relatório
        [one] Entre vários relatórios, estas são as métricas arredondadas do último
       *[other] Entre vários relatórios, estas são as métricas arredondadas do último
    }, com { $name } como classe positiva. O F1 da outra classe e as médias não foram usados.
no-facts-in-text = Nenhum dado foi extraído deste texto. Informe cada um só uma vez, pelo nome: “total 1000, { recall } 90%”.
solved-from-facts = Esta matriz foi calculada a partir dos seus dados.
solved-expected = Estas contagens esperadas foram calculadas a partir dos seus dados.
back-to-facts = Voltar a Cálculo inverso
lost-facts = Isso substituiu os seus dados em Cálculo inverso.
lost-placeholder = Isso substituiu a matriz que estava aqui.
problem-screening = Um teste de triagem
problem-screening-story = De 1.000 pessoas, 2% estão doentes. Um teste dá positivo para 90% dos doentes e negativo para 95% dos outros. Qual é a probabilidade de um resultado positivo estar correto?
problem-rates = Só taxas
problem-rates-story =
    Uma pessoa em cada 1.000 está doente. Um teste dá positivo para 99% dos doentes e negativo para 95% dos outros. Você pode achar { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } sem nenhuma contagem.
problem-open = Falta um dado
problem-open-story = Um modelo tem { precision } de 0,8 e { recall } de 0,5 em 120 positivos. Isso determina os { false-alarms }, mas não a { accuracy }.
problem-paper = Métricas arredondadas de um artigo
problem-paper-story = Um artigo científico inventado traz três taxas para 110 amostras, mas nenhuma matriz. Quais matrizes dariam essas taxas?

## Pasting, and How it was read

paste-or = ou
paste-help = Você pode colar células de uma planilha, a saída do Python, do R ou de outra ferramenta, duas colunas de rótulos, rótulos com pontuações, quatro contagens ou taxas com nome. Também pode abrir uma imagem, uma planilha, um notebook ou um arquivo Parquet ou NumPy.
text-to-read = Texto a ler
read-it = Ler
open-a-file = Abrir arquivo…
classes =
    { $size ->
        [0] { $size } classes
        [one] { $size } classe
       *[other] { $size } classes
    }
number-of-classes = Número de classes
pasted-picture = A imagem que você colou
check-picture = Confira os números com a sua imagem
type-from-picture = Digite os números da sua imagem
picture-not-read = Não foi possível ler a sua imagem
picture-compare = Escolha uma célula para ver seu lugar na imagem. Um número lido incorretamente nem sempre é marcado.
picture-doubts =
    
    { $doubts ->
        [one] Confira a célula marcada com “?”.
       *[other] Confira as { $doubts } células marcadas com “?”.
    }
doubt-unclear = Este número é difícil de ler.
doubt-colour = Este número não corresponde à cor da sua célula.
doubt-total = Este número não combina com os totais ou percentuais impressos.
doubt-missing = Nenhum número foi encontrado nesta célula.
doubt-separator = Seu ponto ou vírgula pode marcar milhares ou decimais. Se for um número inteiro, digite-o sem o sinal.
picture-cell-empty = Cada célula precisa de um número. Digite 0 onde não há amostras.
picture-cell = Real { $actual }, previsto { $predicted }
picture-row-name = Nome da classe da linha { $row }
down-the-side = As linhas da imagem são
rows-run-backwards = As linhas estão na ordem inversa à das colunas
background-question = A classe “background”
background-of-detector = contém as omissões e os alarmes falsos de um detector
background-left-out = deve ser omitida, com suas contagens
background-is-class = é uma classe comum
type-it-instead = Desenhe uma caixa em volta da matriz para tentar de novo, ou digite seus números.
type-the-numbers = Digitar os números
draw-box = Desenhar uma caixa
draw-box-help = Arraste sobre a imagem, de um canto da matriz ao canto oposto.
picture-panels = A imagem tem { $panels } matrizes. Escolha uma.
picture-panel = Matriz { $number }
picture-several = A imagem tem { $panels } matrizes, e a primeira foi lida.
picture-stray-names = O número de rótulos nos eixos é diferente do número de linhas e colunas. Confira o número de classes.
picture-names-unread = Nem todos os nomes puderam ser lidos. Digite os outros e confira se linhas e colunas têm a mesma ordem.
picture-names-differ = Não foi possível parear os nomes dos dois eixos. Confira se linhas e colunas têm a mesma ordem.
picture-rows-reordered = Os nomes mostram que as linhas estão em uma ordem diferente da das colunas.
picture-rows-actual = As linhas da imagem são { actual-axis }.
picture-rows-predicted = As linhas da imagem são { predicted-axis }.
picture-axes-assumed = Nenhum título da imagem nomeia um eixo, então se supõe que as linhas são { actual-axis }.
picture-no-numbers = Este mapa de calor não tem números legíveis, e só as cores não dão as contagens.
picture-too-small = Os números desta imagem são pequenos ou borrados demais. Precisam ter ao menos 6 pixels de altura.
picture-no-matrix = Não foi encontrado nesta imagem um mapa de calor nem uma tabela quadrada de contagens. Ela precisa estar nítida e sem inclinação.
picture-too-many-classes = Uma imagem pode ser lida com até { $most } classes, e esta tem mais.
picture-too-large = Esta imagem é grande demais. Os limites são 25 MB e 50 milhões de pixels.
picture-damaged = Não é possível abrir esta imagem. Salve-a como PNG, JPEG ou WebP.
picture-failed = A leitura desta imagem falhou. Pode funcionar se ela for salva como PNG.
picture-go-back = Voltar aos números em que você estava trabalhando
picture-no-reader = Não foi possível carregar a parte que lê imagens. Na primeira vez, ela precisa de conexão.
caveat-rounded = A imagem trazia algumas contagens arredondadas, como 3.1e+02, por isso todos os valores são aproximados.
choose = Escolher…
encoding-windows-1252 = Europa Ocidental (Windows-1252)
encoding-windows-1250 = Europa Central (Windows-1250)
encoding-windows-1251 = Cirílico (Windows-1251)
encoding-koi8-r = Cirílico (KOI8-R)
encoding-ibm866 = Cirílico (DOS 866)
encoding-gb18030 = Chinês simplificado (GBK)
encoding-big5 = Chinês tradicional (Big5)
encoding-shift-jis = Japonês (Shift JIS)
encoding-euc-jp = Japonês (EUC-JP)
encoding-euc-kr = Coreano (EUC-KR)
encoding-windows-1253 = Grego (Windows-1253)
encoding-windows-1254 = Turco (Windows-1254)
encoding-windows-1255 = Hebraico (Windows-1255)
encoding-windows-1256 = Árabe (Windows-1256)
encoding-windows-1257 = Báltico (Windows-1257)
encoding-windows-1258 = Vietnamita (Windows-1258)
encoding-windows-874 = Tailandês (Windows-874)
encoding-macintosh = Europa Ocidental (Mac)
encoding-utf-16le = Unicode (UTF-16)
encoding-damaged = UTF-8, com as letras danificadas como estão
choose-an-encoding = Escolha uma codificação
encoding-help = “{ $name }” tem letras que não são UTF-8 válido, por isso classes diferentes podem virar uma só. Escolha a codificação em que elas aparecem corretamente.
encoding = Codificação
preview = Prévia
still-lost = Ainda há letras perdidas (�). Tente outra codificação.
how-it-was-read = Como foi lido
edit-the-text = Editar o texto
done = Pronto
text-is-cut = Só uma parte do texto é mostrada, a partir da linha { $line }.
mark-count = contagens
mark-name = nomes das classes
mark-axis = eixos
mark-check = usado para conferir
mark-trouble = a conferir
point-last = Agora escolha a última contagem, no canto inferior direito.
point-at-table = Se isto for, na verdade, uma tabela de contagens, arraste sobre elas.
point-at-counts = Se as contagens estão aqui, arraste sobre elas ou escolha a primeira e depois a última.
point-elsewhere = Não são esses os números? Arraste sobre as contagens ou escolha a primeira e depois a última.
the-pasted-text = O texto colado
your-choice = Escolha sua.
matrix-meant = A matriz a usar
the-columns = As colunas
nothing-to-check = Não há totais para conferir
does-not-add-up = ⚠ Alguns totais ou taxas não conferem
adds-up = ✓ As verificações conferem
also = Além disso
rows-are = As linhas do texto são
axes-menu = Linhas e colunas
show-in-rows = Mostrar “{ $axis }” nas linhas
show-in-rows-help = A tabela é transposta. Nenhum resultado muda.
rows-are-really = Minhas linhas são na verdade “{ $axis }”
offer-backwards = Só taxas? Cálculo inverso
give-costs = Dar um custo a cada célula
tap-to-rename = { $name }: toque para renomear. O botão ⋮ insere, move ou remove uma classe.
tap-a-cell = Toque em uma célula para ver o que o número dela significa.
tap-to-type = Toque em uma contagem ou um nome para alterar.
cell-right = acerto
cell-missed = omitido
cell-wrong = erro
legend-false-alarm = { false-alarm } para { $class }
legend-miss = omissão de { $class }
legend-other-error = erro entre outras classes
positive-is = A classe positiva é
no-checks = Não foram encontrados no texto totais nem taxas para estas contagens.
stays-until-chosen = Sua matriz não muda até você escolher.
none-is-right =
    { $readings ->
        [1] Não está certa?
       *[other] Nenhuma está certa?
    }
say-each-column = Dizer o que é cada coluna
say-each-number = Dizer o que é cada número
point-at-the-counts = Selecionar as contagens
show-the-question = Mostrar a pergunta
preview-samples =
    { $samples ->
        [one] { $samples } amostra
       *[other] { $samples } amostras
    }, { accuracy } { $accuracy }
preview-accuracy = { Accuracy } { $accuracy }
preview-rates = Para “{ $name }”: { precision } { $precision }, { recall } { $recall }
preview-corner = As primeiras { $shown } de { $classes } classes
preview-compared = Esta é uma das { $matrices } matrizes a comparar.
what-each-column = O que é cada coluna?
roles-help = Escolha uma função para cada coluna. Várias podem ser previsões, uma para cada modelo.
role-ignore = Ignorar
role-score = Pontuação
role-class-score = Pontuação de “{ $name }”
role-weight = Contagem ou peso
role-group = Grupo
role-run = Modelo, partição ou época
roles-need-actual = Escolha a coluna que contém as classes reais.
roles-need-predicted = Escolha uma coluna de previsões ou de pontuações.
roles-need-one-score = Escolha uma classe para cada coluna de pontuações, ou para nenhuma.
columns-shown = São mostradas { $shown } das { $columns } colunas.
question-follows = Há mais uma pergunta a seguir.
use-these = Usar estas
what-each-number = O que é cada número?
number-roles-help = Toque em um número e diga o que ele é. Deixe de fora os que não importam.
what-is-number = O que é { $number }?
only-start-shown = Só o início do texto é mostrado.
role-not-used = Não usado
roles-clash = Estes números se contradizem.
nothing-follows-yet = Ainda não é possível calcular mais nada a partir destes números.
show-the-steps = Mostrar os passos

## What the reader says of a text

axes-were-assumed = O texto colado não dizia qual eixo indica { actual-axis }, por isso foi feita uma suposição.
ask-confirm = Esta é a sua matriz?
answer-confirm = Sim, usar esta matriz.
change-answer = Alterar
ask-which-reading = Qual leitura está certa?
ask-axes = Qual eixo tem { actual-classes }?
answer-rows-actual = As linhas do texto indicam { actual-classes }.
answer-rows-predicted = As colunas do texto indicam { actual-classes }.
answer-keys-actual = As chaves externas indicam { actual-classes }.
answer-keys-predicted = As chaves internas indicam { actual-classes }.
outer-keys-unclear = O pandas escreve as colunas como chaves externas, e outras ferramentas escrevem as linhas.
medical-axes-unclear = Nenhum título diz qual é, e as tabelas médicas são impressas das duas maneiras.
titles-lost = Não está claro qual título pertence às linhas.
ask-thousands = Que número é { $cited }?
read-as-thousands = { $cited } é lido como um inteiro com separador de milhares.
read-as-decimal = { $cited } é lido como um decimal.
read-as-two-numbers = { $cited } é lido como dois números, e o segundo é a contagem.
read-it-as-decimal = Ler como decimal
read-it-as-thousands = Ler como inteiro
ask-totals = A última linha e a última coluna são totais?
answer-last-is-class = A última linha e a última coluna são uma classe.
ask-percentages = São contagens ou porcentagens?
are-counts-of-100 = Os números são lidos como contagens, embora cada linha ou cada coluna some 100.
are-row-percentages = Os números são lidos como porcentagens de cada classe real.
are-column-percentages = Os números são lidos como porcentagens do que foi atribuído a cada classe.
read-as-percentages = Ler como porcentagens
read-as-counts = Ler como contagens
ask-matching = Quais nomes indicam a mesma classe?
answer-as-written = Cada nome é uma classe à parte.
and-so-on = Os outros nomes são associados da mesma forma.
ask-one-class = { $first } e { $second } são a mesma classe?
spellings-joined =
    { $second } conta como { $first }{ $others ->
        [0] .
       *[other] , e outras grafias também são unidas.
    }
spellings-apart = { $first } e { $second } contam como classes diferentes.
keep-apart = Manter separadas
ask-is-class = { $name } é uma classe?
counted-as-class = { $name } conta como uma classe.
count-as-class = Contar como classe
mark-left-out = As amostras marcadas com { $name } ficam de fora.
answer-missing-value = { $name } é um valor ausente.
combinations-are-classes = Cada combinação, como { $name }, conta como uma classe.
ask-no-prediction = Como devem contar as linhas sem previsão?
first-on-line = A primeira linha sem previsão é a linha { $line }.
answer-leave-out-unpredicted =
    { $rows ->
        [one] { $rows } linha sem previsão fica de fora.
       *[other] { $rows } linhas sem previsão ficam de fora.
    }
answer-count-unpredicted =
    { $rows ->
        [one] { $rows } linha sem previsão conta como erro.
       *[other] { $rows } linhas sem previsão contam como erros.
    }
ask-is-sample = A linha { $line } é uma amostra?
labels-nowhere-else = Os rótulos da linha { $line } não aparecem em nenhuma outra linha.
answer-not-samples =
    { $rows ->
        [one] { $rows } linha fica de fora por ser cabeçalho ou total.
       *[other] { $rows } linhas ficam de fora por serem cabeçalhos ou totais.
    }
answer-all-samples = Todas as linhas são contadas.
total-row-left-out = A última linha contém totais e fica de fora.
total-rows-left-out = As linhas com { $name } contêm totais e ficam de fora.
ask-count = Qual número é { $outcome }?
answer-count = { $outcome } é { $number }.
ask-truth-column = Qual coluna tem { actual-classes }?
ask-predicted-column = Qual coluna é a previsão?
ask-lists = Quais listas devem ser contadas?
answer-lists = Usar { $names }. Estas listas terminam na linha { $line }.
answer-truth-column = { $actual } tem { actual-classes }, e { $predicted } tem as previsões.
ask-score-column = Quais pontuações devem ser usadas?
answer-score-column = As pontuações são as de { $column }.
ask-weight = { $column } diz quantas amostras cada linha representa?
answer-weight = Cada linha representa tantas amostras quanto diz { $column }.
answer-no-weight = Cada linha é uma amostra.
ask-runs = { $column } indica a qual modelo, partição dos dados ou época de treinamento cada linha pertence?
answer-runs = Cada valor de { $column } tem a sua própria matriz.
answer-one-run = Todas as linhas são contadas juntas.
ask-sections = As linhas vêm em { $parts } partes. São modelos, partições ou épocas diferentes?
truths-repeat = As classes reais das primeiras { $rows } linhas se repetem na mesma ordem.
answer-sections = Cada parte tem a sua própria matriz.
numbered-section = Parte { $number }
one-of-runs = As linhas contêm { $runs } resultados separados; na leitura foi escolhido { $name }.
too-many-runs = As linhas contêm mais de { $most } resultados separados, que é o limite para tantas classes.
too-many-groups = { $column } tem mais de { $most } valores, demais para comparar como grupos.
groups-not-used = Os grupos de { $column } são somados. Eles não podem ser comparados quando cada linha tem uma contagem.
last-matrices-kept = Só as últimas { $most } podem ser escolhidas ou comparadas.
suspect-truth-column = Nenhum título diz que { $column } tem { actual-classes }, e ela raramente concorda com as previsões.
suspect-truth-from-scores = Estes rótulos podem ser calculados exatamente a partir das pontuações, por isso podem ser previsões, e não { actual-classes }.
suspect-all-correct = Todas as previsões estão corretas, e há outras colunas sem uso. Estas podem ser as colunas erradas.
suspect-nothing-correct = Nenhuma previsão está correta.
suspect-many-classes = Há quase tantas classes quanto amostras.
suspect-fractions = Os números têm decimais, mas não somam como proporções somariam.
suspect-name = { $name } não parece o nome de uma classe.
suspect-zeros = A maioria das células não está no texto e foi preenchida com 0.
suspect-lost-lines = O texto perdeu as linhas e as colunas, por isso as contagens foram colocadas na matriz na ordem em que aparecem.
suspect-first-line = A primeira linha é lida como nomes de classes, mas pode ser uma linha em que falta uma contagem.
suspect-row-above = A linha acima da tabela também termina em números, mas fica de fora.
third-label = { $name } é um terceiro rótulo.
no-truth-column = Esta lista tem previsões, mas nenhuma coluna com as classes reais.
table-of-rates = Esta é uma tabela de taxas, que não contém as contagens. Cole a própria matriz de confusão.
table-of-costs = Esta é uma tabela de custos ou distâncias, não de contagens.
table-of-correlations = Esta é uma tabela de correlações, não de contagens.
table-of-outcomes = Cada linha contém VP, FP, VN, FN e o suporte de uma classe. Cole a própria matriz de confusão.
list-and-more = { $list } e mais { $more }
truncated = Parte dos dados foi suprimida (…) na impressão. Imprima tudo, com .tolist() ou .to_csv().
report-only = Este é um relatório de métricas, que não contém as contagens. Cole a própria matriz de confusão.
text-too-large = O texto tem mais de 64 MB, que é o limite.
utf-16 = Este texto foi salvo em UTF-16. Salve-o em UTF-8, ou copie e cole.
not-text = Isto não é texto. Planilhas e arquivos Parquet e NumPy podem ser abertos como arquivos. De qualquer outra coisa, copie a tabela e cole-a.
from-sheet = Da planilha
read-as-tokens = Cada rótulo das listas conta como uma amostra, então estes números são por token, e não por entidade inteira.
count-as-sets = Ler cada lista como um conjunto de rótulos
lists-are-sets = Cada lista é o conjunto de rótulos de uma amostra.
count-tokens = Contar cada rótulo
unequal-tags = As duas listas de rótulos desta frase têm tamanhos diferentes: { $actual } reais e { $predicted } previstos.
notebook-no-matrix = Nenhuma saída deste notebook contém uma matriz de confusão. Execute uma célula que imprima uma e salve o notebook de novo.
notebook-only-pictures = Este notebook não imprime nenhuma matriz de confusão como texto, mas tem uma imagem que pode ser uma.
columns-left-out = Estas colunas contêm imagens, listas longas ou outros dados que não podem ser exibidos, e não foram lidas: { $columns }.
cell-not-calculated = A fórmula da célula { $place } nunca foi calculada. Abra o arquivo em um programa de planilhas, salve-o uma vez e abra-o aqui de novo.
cell-is-error = A célula { $place } contém o erro { $error } em vez de um número.
cell-is-merged = A célula { $place } está mesclada com a de cima, por isso não tem contagem própria. Separe-as e informe a contagem de cada linha.
ask-hidden-rows = Algumas linhas desta planilha estão filtradas ou ocultas. Elas devem ser contadas?
answer-visible-rows =
    { $rows ->
        [one] A linha oculta fica de fora.
       *[other] As { $rows } linhas ocultas ficam de fora.
    }
answer-all-rows = Todas as linhas são contadas, inclusive as ocultas.
hidden-sheet = { $name } (oculta)
part-missing = Para ler este tipo de arquivo, { $file } deve estar junto do aplicativo, e não foi possível carregá-lo. Salve os dados como CSV ou cole as células.
file-encrypted = Este arquivo está criptografado. Salve uma cópia sem senha.
file-codec = Este arquivo Parquet usa uma compressão que não pode ser lida aqui. Grave-o com Snappy, LZ4, Brotli, zstd, gzip ou sem compressão.
file-too-large = Este arquivo é grande demais. Os limites são { $unpacked } MB depois de descompactado, { $cells } células e { $text } MB como texto.
file-damaged = Este arquivo está danificado ou incompleto.
file-one-list = Este arquivo não tem uma matriz nem duas listas do mesmo tamanho. Salve juntas as classes reais e as previsões, como em np.savez("results", y_true=…, y_pred=…).
file-pickled = Este array do NumPy contém objetos do Python, que só o Python consegue ler. Salve-o de novo depois de astype(str) ou astype(int).
file-other-zip = Isto é um arquivo zip ou um documento, não uma planilha. Descompacte-o e abra o arquivo com os dados, ou copie a tabela e cole-a.
file-empty = Este arquivo não contém valores.
text-empty = Não há nada para ler: o texto está vazio.
too-deep = Há mais de 8 níveis de parênteses, colchetes ou chaves, que é o limite.
unclosed = Um parêntese, colchete ou chave que abre aqui nunca se fecha. Copie o texto até o fim.
read-fractional =
    Leitura concluída: { $classes ->
        [0] { $classes } classes
        [one] { $classes } classe
       *[other] { $classes } classes
    }, com contagens fracionárias.
read-shares = Foram lidas proporções de { $classes } classes.
read-counts =
    Leitura concluída: { $classes ->
        [0] { $classes } classes
        [one] { $classes } classe
       *[other] { $classes } classes
    } e { $samples ->
        [0] { $samples } amostras
        [one] { $samples } amostra
       *[other] { $samples } amostras
    }.
two-readings = Estes números podem formar uma tabela de duas maneiras.
unclear-columns = Não está claro quais das colunas { $columns } usar. Deixe duas, chamadas “real” e “previsto”, e a de “contagem”, se houver.
one-class = Há só uma classe. Uma matriz de confusão precisa de pelo menos duas para ser útil.
letters-lost = Algumas letras se perderam (�), por isso classes diferentes podem ter virado uma só. Abra o próprio arquivo e escolha a codificação.
counts-agree = As contagens conferem com { $list }.
cells-are-shares = As células são proporções, por isso o número de amostras é desconhecido.
positive-stated = { $name } é a classe positiva. { $why }
positive-guessed = Supõe-se que { $name } seja a classe positiva.
perhaps-cut-off = { $name } tem coluna, mas não tem linha. Falta o fim da tabela?
why-yes = Esta classe significa “sim” nos dois eixos.
only-actual = { Never-predicted }: { $actual }.
only-predicted =
    { $vocabulary ->
        [map] Só no mapa, nunca na referência
        [medical] Só como resultado do teste, nunca como condição real
       *[ml] Só nas previsões, nunca nas classes reais
    }: { $predicted }.
unmatched-names =
    Confira a grafia. { $vocabulary ->
        [map] Só na referência: { $actual }. Só no mapa: { $predicted }.
        [medical] Só como condição real: { $actual }. Só como resultado do teste: { $predicted }.
       *[ml] Só nas classes reais: { $actual }. Só nas previsões: { $predicted }.
    }
too-many-labels = Há mais de { $most } classes em { $column }, e esse é o limite. Será uma coluna de identificadores?
multi-label = { $name } são vários rótulos em uma célula. Uma matriz de confusão precisa de um rótulo por amostra.
unequal-lists =
    As listas têm tamanhos diferentes: uma tem { $values ->
        [0] { $values } valores
        [one] { $values } valor
       *[other] { $values } valores
    }, e outra tem mais.
ragged-cells =
    Esta linha tem { $has ->
        [0] { $has } células
        [one] { $has } célula
       *[other] { $has } células
    }, mas deveria ter { $needs }.
missing-labels =
    { $rows ->
        [one] Ficou de fora { $rows } linha
       *[other] Ficaram de fora { $rows } linhas
    } com valor ausente, a partir da linha { $line }.
text-left-out = O texto da linha { $line } em diante fica de fora.
columns-stated = { $actual } indica { actual-axis }, e { $predicted }, { predicted-axis }.
first-labels-assumed = Supõe-se que os primeiros rótulos indiquem { actual-classes }.
Numbered-column = Coluna { $number }
numbered-column = “coluna { $number }”
count-not-a-number = { $text } ({ $place }) não é um número.
scores-need-two = Pontuações como { $scores } exigem exatamente duas classes em { $column }. Em vez delas, cole rótulos.
scores-not-used = As pontuações em { $column } não são usadas, pois cada linha tem uma contagem.
missing-scores =
    As curvas deixam de fora { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    } com pontuação ausente ou infinita em { $column }, a partir da linha { $line }.
no-labelled-row =
    Nenhuma linha tem ao mesmo tempo { $vocabulary ->
        [map] um rótulo de referência e um do mapa
        [medical] uma condição real e um resultado do teste
       *[ml] um rótulo real e um previsto
    }.
holds-measurements = Os valores em { $column } são medições, não classes.
holds-ids = Cada linha tem um valor diferente em { $column }, portanto são identificadores, não classes.
no-common-labels =
    { $vocabulary ->
        [map] As classes de referência ({ $actual }) e as do mapa ({ $predicted })
        [medical] As condições reais ({ $actual }) e os resultados do teste ({ $predicted })
       *[ml] As classes reais ({ $actual }) e as previstas ({ $predicted })
    } não têm nenhum nome em comum. Dê a cada classe o mesmo nome nas duas listas.
label-taken-as =
    { $vocabulary ->
        [map] No mapa
        [medical] Nos resultados
       *[ml] Nas previsões
    }, { $name } conta como { $other }.
other-matrix = A matriz mostrada foi contada a partir dos rótulos. O texto também tem uma matriz com outras contagens.
count-column = As contagens vêm de { $column }.
weighted-scores = Não é possível usar pontuações junto com uma coluna de contagens. Use uma linha por amostra.
splits-together = Algumas linhas estão marcadas como treino e outras como teste. Aqui elas são contadas juntas. Para separá-las, cole apenas um tipo.
score-counts-as = Uma pontuação de { $threshold } ou mais conta como { $name }.
why-scores = Supõe-se que as pontuações altas indiquem esta classe.
why-ranks = Supõe-se que as primeiras posições indiquem esta classe.
ranks-count-as = Os resultados até a posição { $ranks } contam como previstos { $name }.
list-taken-as-whole = Supõe-se que a lista contenha todos os resultados da classe { $name }.
ask-unranked = A linha { $line } menciona resultados que não estão na lista ordenada. Eles devem ser contados?
answer-not-retrieved = Sim. Não foram recuperados.
answer-only-listed = Não. Contar só os resultados com posição.
score-is-infinite = A pontuação { $text } ({ $place }) é infinita. Troque-a por um número maior ou menor que todos os outros.
scores-of-one-class = Todas as classes reais são { $name }. Um limiar e uma curva exigem amostras de duas classes.
numbered-model = Modelo { $number }
empty-count =
    { $rows ->
        [one] { $rows } linha não tem nada em { $column } e conta como 0.
       *[other] { $rows } linhas não têm nada em { $column } e contam como 0.
    }
last-matrix = O texto tem { $found } matrizes; esta é a última.
last-table = O texto tem { $found } matrizes; esta é a última tabela.
found-table =
    { $classes ->
        [0] { $classes } classes
        [one] { $classes } classe
       *[other] { $classes } classes
    }, total { $total }
found-titled = Linha { $line }, { $title }: { $content }
found-untitled = Linha { $line }: { $content }
found-labels = linhas de rótulos
found-unreadable = não pode ser lida
no-matrix = Nenhuma matriz ou lista de rótulos foi encontrada. Cole uma tabela de contagens, duas colunas de rótulos ou VP, FP, FN e VN.
keys-assumed = Supõe-se que as chaves externas indiquem { actual-classes }.
rows-assumed = Supõe-se que as linhas indiquem { actual-classes }.
rows-actual-fits = As linhas do texto indicam { actual-axis }, porque só assim { $sign } confere com as contagens.
rows-actual = As linhas do texto indicam { actual-axis }, porque o texto diz { $sign }.
rows-predicted-fits = As linhas do texto indicam { predicted-axis }, porque só assim { $sign } confere com as contagens.
rows-predicted = As linhas do texto indicam { predicted-axis }, porque o texto diz { $sign }.
placed-by-name = Cada contagem é posicionada pelo nome.
axes-unclear = O texto se contradiz quanto aos eixos: veja { $sign }.
axes-conflict = { $sign } e { $other } se contradizem sobre o que cada eixo indica.
why-named = O texto a indica pelo nome.
why-key = A legenda põe VP na célula desta classe.
check-report = o relatório
other-report = O relatório ao lado destas contagens não confere com elas, mesmo que os eixos sejam trocados.
check-copy = uma segunda cópia
check-scaled-copy = uma cópia em outra escala
check-outcomes = os valores listados de VP, FP e FN
why-listed = O VP do texto é a célula desta classe.
check-printed-rates =
    { $rates ->
        [one] { $rates } taxa impressa
       *[other] { $rates } taxas impressas
    }
check-accuracy = a { accuracy } impressa
other-accuracy = O texto dá uma { accuracy } de { $printed }, mas estas contagens dão { $counted }.
check-supports = os suportes
why-rates = As taxas impressas são as desta classe.
why-label = A matriz é a deste rótulo.
read-as-labels = Cada linha é lida como uma amostra que pode ter vários dos { $labels } rótulos.
labels-of-one-model = A contagem usa só { $column }, pois aqui não é possível comparar modelos com vários rótulos por amostra. Para escolher outro, abra “{ how-it-was-read }”.
count-combinations = Contar cada combinação como uma classe
split-labels = Separar os rótulos
read-as-stack = As { $labels } matrizes são lidas como uma por rótulo, na ordem do scikit-learn: VN, FP, FN, VP.
too-many-tags = Linhas com vários rótulos podem ter { $most } rótulos no total, em até { $sets } combinações.
likeliest-class = a classe de maior pontuação
took-likeliest =
    A previsão de cada linha é a classe com a maior das suas { $columns } pontuações.{ $ties ->
        [0] {""}
        [one] {" "}Um empate ficou com a primeira coluna.
       *[other] {" "}{ $ties } empates ficaram com a primeira coluna.
    }
stack-of-matrices = Aqui há várias matrizes, por exemplo uma por rótulo, e não uma única matriz de confusão. Cole uma delas.
code-transposes = O código transpõe a matriz, por isso cada lista interna é uma coluna.
names-differ-and-more = A linha { $row } e a coluna { $column } são lidas como a mesma classe, e assim por diante, na ordem.
names-differ = A linha { $row } e a coluna { $column } são lidas como a mesma classe.
unnamed-rectangle =
    As contagens têm { $height ->
        [one] { $height } linha
       *[other] { $height } linhas
    } e { $width ->
        [one] { $width } coluna
       *[other] { $width } colunas
    }, sem nomes que permitam associá-las.
no-common-names = As linhas ({ $rows }) e as colunas ({ $columns }) não têm nenhum nome em comum. Dê a cada classe o mesmo nome em ambas.
taken-as = { $name } conta como { $other }.
matched-by-word = As colunas são associadas às linhas por uma palavra em comum.
matched-by-position = As colunas são associadas às linhas pela posição.
truth-unclear = O texto não diz se é { $row } ou { $column } que tem { actual-classes }.
repeated-name = Duas linhas ou duas colunas têm o nome { $name }.
count-negative = { $text } ({ $place }) é negativo, o que uma contagem não pode ser.
count-other-mark = { $text } ({ $place }) tem um separador decimal diferente do das outras células.
scaled-count = { $cited } não está escrito só com algarismos. Escreva o número completo, como 2000.
cut-off = { $text } parece estar cortado. Copie o texto até o fim.
empty-cells = Células sem número são lidas como 0.
ragged-row =
    A linha { $row } tem { $has ->
        [0] { $has } números
        [one] { $has } número
       *[other] { $has } números
    }, mas deveria ter { $needed }.
row-and-column = linha { $row }, coluna { $column }
nameless-row = Esta linha tem contagens, mas não tem nome.
nameless-column = Esta linha tem uma contagem em uma coluna sem nome.
numbers-left-out =
    { $others ->
        [0] { $first } está ao lado das contagens e fica
        [one] { $first } e mais { $others } número estão ao lado das contagens e ficam
       *[other] { $first } e mais { $others } números estão ao lado das contagens e ficam
    } de fora.
why-marked = A célula dela está marcada como a dos verdadeiros positivos.
shares-left-out = As proporções abaixo das contagens ficam de fora.
check-totals =
    { $totals ->
        [one] { $totals } total
       *[other] { $totals } totais
    }
check-rates =
    { $rates ->
        [one] { $rates } taxa
       *[other] { $rates } taxas
    }
last-row-is-total = A última linha é a soma das outras e fica de fora.
last-column-is-total = A última coluna é a soma das outras e fica de fora.
last-lines-are-totals = A última linha e a última coluna são a soma das outras e ficam de fora.
wrong-row-total = O total da linha { $name } é { $total }, mas as células dela somam { $sum }.
wrong-column-total = O total da coluna { $name } é { $total }, mas as células dela somam { $sum }.
nameless-row-left-out = A linha sem nome fica de fora.
nameless-column-left-out = A coluna sem nome fica de fora.
row-left-out = A linha { $name } fica de fora.
column-left-out = A coluna { $name } fica de fora.
total-as-class = { $name } conta como classe: não é a soma das outras.
rows-among-text = Estas linhas de rótulos estão no meio de outras saídas, em um texto longo. Cole só as linhas.
names-do-not-fit =
    Há { $names ->
        [0] { $names } nomes
        [one] { $names } nome
       *[other] { $names } nomes
    } para { $size ->
        [0] { $size } linhas ou colunas
        [one] { $size } linha ou coluna
       *[other] { $size } linhas ou colunas
    } de contagens.
newer-export = Esta exportação usa a versão { $version } do formato, e este Unconfuse lê a versão 1. Abra-a em um mais recente.
areas-left-out = As áreas ficam de fora: cada classe deve ter um número não negativo ou null.
pointed-rectangle =
    { $rows ->
        [one] É { $rows } linha
       *[other] São { $rows } linhas
    } de { $numbers ->
        [0] { $numbers } números
        [one] { $numbers } número
       *[other] { $numbers } números
    }. Uma matriz de confusão tem tantas linhas quantas colunas.
pointed-numbers =
    { $numbers ->
        [0] São { $numbers } números.
        [one] É { $numbers } número.
       *[other] São { $numbers } números.
    } Uma matriz de confusão tem 4, 9, 16 ou outro quadrado perfeito de contagens.
empty-lists = As listas não contêm rótulos.
title-unplaced = { $title } pode ser o título das linhas ou das colunas.
repeated-count = { $outcome } tem mais de um número. Informe um único conjunto de contagens.
count-from-total = { $outcome } não foi informado. É o total de { $total } menos as outras três contagens, ou seja, { $rest }.
other-total = As contagens somam { $sum }, mas o texto dá um total de { $total }. Esse total não foi usado.
missing-count = Falta { $outcome }. Informe VP, FP e FN, e também VN, se for conhecido.
why-outcomes = VP, FP e FN são contados para esta classe.
rounded-for-display = Estes números foram reescalados e arredondados para exibição. Imprima-os por inteiro, com mat2str.
comments-do-not-fit = Os comentários indicam números de linhas e colunas diferentes dos que as contagens têm.
panels-missing = Faltam algumas partes desta tabela. Copie a tabela inteira.

## Refused entries and matrices

on-line = Linha { $line }: { $cause }
verbatim = { $text }
not-square =
    { $size ->
        [0] { $size } classes exigem { $size } linhas de { $size } contagens cada.
        [one] Uma classe exige uma linha com uma contagem.
       *[other] { $size } classes exigem { $size } linhas de { $size } contagens cada.
    }
in-cell = Linha { $row }, coluna { $column }: { $cause }
too-many-classes = Há mais de { $most } classes, que é o limite.
name-too-long = O nome de uma classe pode ter até { $most } caracteres, e todos os nomes juntos, até um milhão.
total-too-large = As contagens somam mais de 2^53, o máximo que se pode contar sem arredondar.
no-classes = Uma matriz deve ter pelo menos uma classe.
empty-name = Uma classe deve ter um nome.
duplicate-name = Já existe uma classe chamada “{ $name }”.
count-not-finite = Uma contagem deve ser um número finito.
negative-count = Uma contagem não pode ser negativa.
divides-by-zero = Isto não tem valor: é uma divisão por zero.
count-too-large = Uma contagem é no máximo 2^53.
negative-area = Uma área não pode ser negativa.
area-too-large = Uma área é no máximo 2^53.
not-a-number = Isto não é um número.
unfinished = Este cálculo está incompleto.
ambiguous-marks = Há duas leituras possíveis. Escreva { $whole } para o número inteiro ou { $fraction } para o número com decimais.
several-numbers = Isto pode ser mais de um número. Escreva no formato 1234 ou 12,5.
thousands-or-decimals = Em { $cell }, o separador pode marcar milhares ou decimais. Copie as células sem separadores de milhares.
unchanged = { $cause } A sua matriz não mudou.
paste-in-lesson = A lição tem suas próprias matrizes. Para colar a sua, saia primeiro da lição.
takes-one-number = Este campo aceita um só número, e foram colados vários.
areas-do-not-fit = Você colou { $areas } áreas, mas há menos campos a partir deste.
cells-do-not-fit = Estas { $height } × { $width } células não cabem se começarem na célula selecionada. Adicione classes ou comece mais acima ou mais à esquerda.
how-to-replace = Para substituir a matriz inteira, cole-as na primeira célula.
looks-like-a-date = Isto parece uma data.
entry-not-used = { $cause } “{ $text }” não entra nos resultados.
bad-cost = O custo deve ficar entre 0,000000001 e 1.000.000.000.

## Share

way-link = Link
way-frame = Iframe
way-jupyter = Jupyter
way-element = Elemento
way-file = Arquivo
copy-link = Copiar o link
frame-snippet = Código do iframe
copy-frame = Copiar o código do iframe
element-snippet = Código do elemento
copy-element = Copiar o código do elemento
share-or-embed = Compartilhar ou incorporar
parts-to-show = Partes a mostrar
open-tab = Aba aberta
for-students = Para estudantes
qr-is-private = Só este computador consegue abrir este link. Publique antes o Unconfuse em um site, para que os celulares o alcancem.
qr-too-long = Este link é longo demais para um código QR. Coloque-o na página do seu curso.
qr-too-fine = Este link é longo, por isso o código QR tem quadrados muito pequenos. Talvez não seja possível lê-lo do fundo da sala.
preset-explore = Explorar
preset-quiz = Quiz
preset-lecture = Aula
preset-explore-help = É possível mudar as contagens e ver o que acontece.
preset-quiz-help = Os alunos calculam cada valor antes de vê-lo.
preset-lecture-help = Letras grandes para um projetor, sem os controles de edição.
more-options = Mais opções
teach-page = Colocar na minha página
teach-lecture-help = Mostre o Unconfuse em letras grandes. Avance pelas perguntas preparadas com as teclas de seta ou um passador. A sua própria matriz não muda.
teach-homework-help = Cada aluno recebe os seus próprios números e, no fim, um código para entregar. Cole os códigos aqui para obter as notas. Não é preciso um site de curso.
start-class = Começar a aula de 15 minutos
present-own = Apresentar a minha matriz
gallery-own = A minha própria matriz
gallery-examples = Exemplos
gallery-activities = Atividades
gallery-chapters = Capítulos
gallery-try = Experimente como os seus leitores vão ver
read-only = Somente leitura
as-quiz = Quiz: perguntar os valores
scores-stay = A matriz é compartilhada, mas as linhas que você colou e as pontuações delas ficam de fora.
others-stay = As outras matrizes da comparação são grandes demais para compartilhar. Em vez disso, exporte a comparação.
areas-stay = As áreas ficam de fora, porque esta matriz e suas classes originais são grandes demais para um link. A exportação em JSON as mantém.
rows-stay = A matriz é compartilhada, mas as linhas que você colou ficam de fora.
told-of-axes = Quem abrir será avisado de que os eixos são uma suposição.
download-file = Baixar como arquivo único
app-is-private = Este aplicativo está em execução no seu computador, por isso outras pessoas não conseguem abrir este link. Envie a elas o arquivo.
too-large-for-link = Esta matriz é grande demais para um link ou um trecho de código. Em vez disso, baixe-a como arquivo.
file-help = Um único arquivo HTML com o aplicativo e esta matriz. Funciona sem internet: envie-o a alguém ou coloque-o no site de um curso.
link-help = A matriz fica no próprio link, depois do #, por isso nenhum servidor a vê.
frame-help = Para o Canvas, o Moodle e outros sites que não permitem scripts. Cole no editor HTML da página.
script-beside = Coloque o arquivo unconfuse.js na mesma pasta da sua página.
script-not-loaded = Não foi possível obter o arquivo unconfuse.js, por isso nada foi salvo. Verifique a conexão e tente de novo.
download-script = Baixar { $file }
language-beside = Coloque lá também { $file }, ou a calculadora ficará em inglês.
element-help = Para o seu próprio HTML, Quarto ou reveal.js. O elemento cresce com o conteúdo.
jupyter-snippet = Python para um notebook
copy-jupyter = Copiar o código Python
jupyter-help = Execute em uma célula. Os atalhos de teclado do notebook não vão interferir na matriz.
script-beside-notebook = Coloque o arquivo unconfuse.js na mesma pasta do seu notebook.
resizer-offer = Deixar o quadro crescer com o conteúdo
resizer = Script de ajuste
copy-resizer = Copiar o script de ajuste
resizer-help = Se o site permitir scripts, coloque estas linhas uma só vez na página, acima do quadro. No Canvas, não são necessárias.
frame-height = Altura em pixels
as-on-phone = Na largura de um celular
caption-title = Título
caption-story = Enunciado, mostrado acima da matriz

## Exports

export-matrix = A matriz
export-summary = { Precision }, { recall } e F1 por classe
export-statistics = Todas as estatísticas
format-tsv = Planilha
format-csv = CSV
format-md = Markdown
format-tex = LaTeX
latex-needs-font = Algumas letras precisam de XeLaTeX ou LuaLaTeX, e de uma fonte que as tenha.
format-json = JSON
heading-note = Nota
heading-f-beta = F-beta (beta = { $beta })
heading-by-area = { $title }, por área
heading-unweighted = { $title }, sem ponderação
heading-method = Método do intervalo
heading-share = n/N
heading-interval = IC { $level }
heading-statistic = Estatística
heading-value = Valor
heading-low = Inferior ({ $level })
heading-high = Superior ({ $level })
export = Exportar
what-to-export = O que exportar
export-format = Formato
copy = Copiar
download = Baixar
print-a-report = Imprimir relatório
copy-picture = Se nada foi salvo, esta página bloqueia downloads. Nesse caso, copie esta imagem:
download-blocked = Se nada foi salvo, esta página bloqueia downloads. Nesse caso, copie o texto para um arquivo:
copy-blocked = Esta página bloqueia a cópia. Selecione o texto e copie-o manualmente:
copied = Copiado.
downloaded = Enviado para os seus downloads.
no-png = O navegador não conseguiu gerar um PNG. Salve o SVG.
text-to-copy = Texto para copiar
chart-to-copy = O gráfico, para copiar

## The write-up

export-comparison-content = A comparação
export-write-up = Texto para um artigo
format-rich = Texto formatado, para editor de texto
write-up-field = Área
write-up-offer = Vai escrever um artigo?
see-write-up = Obter uma frase e uma tabela
write-up-assumes-axes = Não foi confirmado qual eixo tem as classes reais. Confira isso antes de citar este texto.
quoted-value = { $value } (IC { $level }: { $range })
quoted-share = { $value } ({ $hits }/{ $trials }; IC { $level }: { $range })
among-samples =
    Em { $total } { $vocabulary ->
        [medical] { $total ->
            [0] casos
            [one] caso
           *[other] casos
        }
       *[ml] { $total ->
            [0] amostras
            [one] amostra
           *[other] amostras
        }
    }
among-unweighted = Em uma amostra de tamanho { $total }, sem ponderação por área
among-stratified = Em uma amostra estratificada de tamanho { $total }, ponderada pela área mapeada
among-weighted = Com ponderação pela área mapeada
among-unknown = Nesta matriz
write-up-medical = { $among }, a sensibilidade para { $name } foi { $sensitivity }; a especificidade, { $specificity }; o valor preditivo positivo, { $ppv }; e o valor preditivo negativo, { $npv }.
write-up-medical-unnamed = { $among }, a sensibilidade foi de { $sensitivity }, a especificidade de { $specificity }, o valor preditivo positivo de { $ppv } e o valor preditivo negativo de { $npv }.
write-up-map = { $among }, a acurácia global foi { $accuracy }; para { $name }, a acurácia do usuário foi { $precision } e a do produtor, { $recall }.
write-up-map-by-area = { $among }, a acurácia global foi { $accuracy }; para { $name }, a acurácia do usuário foi { $precision }; a do produtor, { $recall }; e a área estimada, { $area }.
write-up-pair = { $among }, a acurácia foi { $accuracy }; para { $name }, a precisão foi { $precision }; a revocação, { $recall }; e o F1, { $f1 }.
write-up-pair-unnamed = { $among }, a acurácia foi de { $accuracy }, a precisão de { $precision }, a revocação de { $recall } e o F1 de { $f1 }.
write-up-classes = { $among }, a acurácia foi { $accuracy }; a média macro do F1, { $f1 }; e o kappa de Cohen, { $kappa }.
write-up-ordered = { $among }, o kappa ponderado quadrático foi { $kappa }; a proporção a até um grau da classe correta, { $near }; a acurácia, { $accuracy }; e a média macro do F1, { $f1 }.
all-but = Não { $name }
caption-two-by-two = Resultado do teste versus condição real, com { $name } como classe positiva
caption-diagnostic = Acurácia diagnóstica para { $name }
caption-two-by-two-unnamed = Resultado do teste versus condição real
caption-diagnostic-unnamed = Acurácia diagnóstica
the-class-called = a classe “{ $name }”
caption-error = Matriz de erros
caption-error-counts = Matriz de erros, em número de amostras
caption-error-shares = Matriz de erros, em proporções estimadas de área
simple-random-assumed = Supõe-se que a amostra seja aleatória simples.

## Faults in links and attributes

element-unreadable = Não foi possível ler esta matriz de confusão. { $cause }
value-too-long = O valor de { $name } tem mais de { $most } caracteres e foi ignorado.
bad-value = “{ $value }” não é um valor válido para { $name } e foi ignorado.
scores-omitted = Esta matriz veio com pontuações, que um link não pode conter. Cole-as de novo para usar a aba Limiar e ROC.
rows-omitted = Esta matriz foi contada a partir de linhas coladas, que não são mantidas ao recarregar. Cole-as de novo para ver as linhas e os seus grupos.
other-areas-omitted = Ao recarregar, só as matrizes comparadas mantêm as suas áreas.
link-damaged = Este link está danificado, por isso é mostrado um exemplo. { $cause }
in-this-link = Este link tem um erro. { $cause }
link-ragged =
    { $rows ->
        [0] Ele tem { $rows } linhas, por isso a linha { $row } deveria ter o mesmo número de contagens.
        [one] Ele tem 1 linha, que deveria ter 1 contagem.
       *[other] Ele tem { $rows } linhas, por isso a linha { $row } deveria ter o mesmo número de contagens.
    }
link-omitted = A matriz era grande demais para um link, por isso é mostrado um exemplo. Cole a matriz de novo.
link-omitted-in-file = A matriz alterada era grande demais para um link, por isso é mostrada a matriz original do arquivo.
link-in-file = A matriz dele está no arquivo de onde ele foi copiado.
link-no-counts = Ele nomeia classes, mas não tem contagens.
link-bad-count = “{ $text }” não é uma contagem.
unknown-example = Não há nenhum exemplo chamado “{ $id }”.
link-newer = O formato dele é “{ $version }”, e esta versão lê o formato 1.
link-cut-off = A parte compactada dele foi cortada ou alterada.
link-too-large = Descompactado, ele passa de 64 MB, que é o limite.
link-too-many-keys = Ele tem mais de 10.000 chaves, que é o limite.
link-long-value = Um valor nele tem mais de 100.000 caracteres, que é o limite.
link-long-count = Uma contagem nele tem mais de 400 algarismos, que é o limite.

## Said without the WebAssembly

glue-title = Unconfuse: calculadora de matriz de confusão
glue-description = Cole uma matriz de confusão e veja sua precisão, revocação e acurácia explicadas.
glue-no-script = O Unconfuse requer JavaScript, pois calcula tudo no seu navegador.
glue-blocked = O Unconfuse não conseguiu iniciar porque este navegador ou esta página bloqueia o WebAssembly. Uma Content Security Policy deve incluir 'wasm-unsafe-eval'.
glue-in-address = A sua matriz continua no link desta página, por isso não foi perdida.
glue-app-stopped = O Unconfuse parou. Recarregue a página para continuar com a sua matriz.
glue-element-stopped = Esta calculadora parou. Recarregue a página para reiniciá-la.
glue-not-loaded = Não foi possível carregar uma parte do Unconfuse. Verifique a conexão e recarregue a página.
glue-more-below = Mais abaixo
glue-starting = O Unconfuse ainda está carregando. Você já pode colar uma matriz.
glue-not-ready = Use await Unconfuse.ready primeiro.
