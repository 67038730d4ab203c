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

ratings-help = Os níveis são uma regra prática: baixo se menor que 60%, médio se menor que 80% e alto nos demais casos.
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
chip-guessing-help = Responder sempre { $class } daria pelo menos o mesmo número de acertos.
chip-hides = esconde { $class }
chip-hides-help = A { recall } para { $class } é menor que 60%, o que é baixo pela regra prática.
undo = Desfazer
undo-steps = Desfazer isso e o que veio depois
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
scores-not-in-address = O endereço guarda a matriz, mas não as pontuações.
counts-made-up = A matriz conta as pontuações fictícias de cada lado do limiar.
choose-a-card = Escolha um cartão para ver quais células ele conta.
choose-a-card-or-paste = { choose-a-card } Cole em qualquer lugar para substituir a matriz.
lost-matrix = Isso substituiu a sua matriz.
lost-rows = As contagens já não vêm das linhas que você colou.
lost-parts = A classe juntada não guarda mais as contagens das suas partes, porque você alterou uma das células.
lost-scores = As contagens já não vêm das linhas que você colou, por isso as pontuações delas se perderam.
lost-maps = As contagens já não vêm dos mapas que você pintou, por isso eles foram redesenhados.
swap-back = Destrocar
swap-them = Trocar os eixos
they-are-right = Estão certos
leave-it-out = Deixar de fora
merge-them = Juntar
clear-caveat = Remover esta ressalva
too-large-for-address = Esta matriz é grande demais para o endereço: recarregar a página ou abrir um favorito não a trará de volta. Em Compartilhar, você pode salvá-la como arquivo.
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
cursor-moved = O cursor se moveu antes de a colagem ser lida. Cole de novo.
unclear-text = O texto não deixa claro o que se pretende.
unreadable-file = O navegador não conseguiu abrir este arquivo.
strip-class = { $Class }
unweighted = sem ponderação
tabs = Aprofundar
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
leave-out-class = Deixar de fora { $name } e suas linhas
empty-table-of = Tabela vazia, classes:
empty-pair = 2×2 vazia
create = Criar
swap-axes-help = As contagens ficam no lugar e os dois títulos são trocados. Isso muda os resultados: { precision } e { recall } são trocados.
give-sizes = Informar o tamanho das classes
insert-before = Inserir classe antes
insert-after = Inserir classe depois
paste-or-open = Colar ou abrir
present = Apresentar: letras grandes para projetor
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
setting-chips = Selos de nível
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
click-to-rename = { $name }: clique ou digite para renomear. O botão ⋮, ou Alt+↓, insere, move ou remove.
point-at-cell = Aponte para uma célula para ler o que ela contém.
type-or-point = Digite em uma célula ou aponte para ela para ler o que contém.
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
        [map] { Precision } (user’s accuracy), para quem parte do mapa
        [medical] { Precision } (PPV), o valor preditivo positivo
       *[ml] Precisão (precision)
    }
recall-heading =
    { $vocabulary ->
        [map] { Recall } (producer’s accuracy), para quem parte do terreno
        [medical] { Recall } (sensitivity), a taxa de verdadeiros positivos
       *[ml] Revocação (recall)
    }
accuracy-heading =
    { Accuracy } { $vocabulary ->
        [map] (overall accuracy)
       *[ml] (accuracy)
    }, na grade inteira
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
cell-tn-wrong = { $what }: erro, mas ainda assim um verdadeiro negativo (VN) para { $class }, que não entra nessa confusão.
cell-error = { $what }: erro. Conta como FN de { $actual } e como FP de { $predicted }.
no-value = { $reason }, por isso o denominador é zero e a fração não tem valor.
divided-by = dividido por
answer-first = Responda primeiro, e a explicação aparecerá aqui.
answer-others-first = Responda antes os outros cartões, pois esta explicação os revelaria.
dot-scale = Cada ponto representa { $unit }.
dot-scale-with-part = Cada ponto representa { $unit }, e um ponto pequeno, menos que isso.
specificity-advice = A especificidade é a { recall } para tudo o que não é { $class }. Só os { false-alarms } a reduzem.
npv-advice =
    O VPN diz até que ponto se pode confiar em uma resposta negativa. Só { $vocabulary ->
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
says-specificity-share = Dos casos que não são { $class }, { $share } foram descartados.
says-npv-share = Dos casos descartados, { $share } realmente não são { $class }.
says-f1 =
    { $found ->
        [0] { $found } encontrados
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }, contra { $errors ->
        [0] { $errors } erros
        [one] { $errors } erro
       *[other] { $errors } erros
    } de um tipo ou de outro.
says-specificity =
    { $total ->
        [one] De { $total } caso que não é
       *[other] Dos { $total } casos que não são
    } { $class }, { $right ->
        [0] nenhum foi descartado
        [one] { $right } foi descartado
       *[other] { $right } foram descartados
    }.
says-npv =
    { $total ->
        [one] De { $total } caso descartado
       *[other] Dos { $total } casos descartados
    }, { $right ->
        [0] nenhum deixa de ser { $class } na realidade
        [one] { $right } realmente não é { $class }
       *[other] { $right } realmente não são { $class }
    }.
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
        [0] { $right } descartados
        [one] { $right } descartado
       *[other] { $right } descartados
    } corretamente
dots-specificity =
    { $total ->
        [0] { $total } que não são
        [one] { $total } que não é
       *[other] { $total } que não são
    } { $class }: { $right ->
        [0] { $right } descartados
        [one] { $right } descartado
       *[other] { $right } descartados
    }, { $wrong ->
        [0] { $wrong } { false-alarms }
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-npv =
    { $total ->
        [0] { $total } descartados
        [one] { $total } descartado
       *[other] { $total } descartados
    }: { $right } corretamente, { $wrong ->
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
says-kappa = 0 é a concordância ao acaso, e 1 é perfeito.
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
macro-precision-question = Em média entre as classes, com que frequência a resposta está certa?
macro-question = Qual é a média de { $name } se todas as classes contam igual?
weighted-question = Qual é a média de { $name } se cada classe conta pelo seu tamanho?
micro-question = Qual é o valor de { $name } se as contagens de todas as classes são somadas antes?
part-of-whole = { $part } de { $whole }
remaining-classes = Estas são as mais baixas. As outras { $classes } classes ficam entre { $low } e { $high }.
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
tn-advice = Uma confusão entre duas outras classes é um erro, mas ainda assim é um verdadeiro negativo para { $class }.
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
    Priorize { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } quando um { false-alarm } custar mais que { a-miss }. Essa medida nada diz sobre o que o { model } deixou passar.
recall-names =
    { $vocabulary ->
        [map] Outros nomes da acurácia do produtor (producer’s accuracy): revocação, sensibilidade, taxa de verdadeiros positivos, poder.
        [medical] Outros nomes da sensibilidade (sensitivity): revocação, acurácia do produtor, taxa de verdadeiros positivos, poder.
       *[ml] Outros nomes da revocação (recall): acurácia do produtor, sensibilidade, taxa de verdadeiros positivos, poder.
    }
recall-question = De tudo o que é de fato { $class }, quanto o { model } encontrou?
recall-advice =
    Priorize a { recall } quando { a-miss } custar mais que um { false-alarm }. Classificar tudo como { $class } encontraria todos os casos, por isso leia-a junto com { $vocabulary ->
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
specificity-question = De tudo o que não é { $class }, quanto o { model } descartou?
false-positive-rate = taxa de falsos positivos
False-positive-rate = Taxa de falsos positivos
false-positive-rate-names = Outros nomes: taxa de alarmes falsos, taxa de erro do tipo I.
false-positive-rate-question = De tudo o que não é { $class }, quanto foi { predicted-as } { $class }?
false-positive-rate-advice = É 100% menos a especificidade.
npv = VPN
npv-names = Outro nome: valor preditivo negativo.
npv-question = Quando o { model } descarta { $class }, com que frequência ele acerta?
reason-npv = A resposta foi sempre { $class }
f1 = F1
f1-names = Outros nomes: medida F, coeficiente de Dice.
f1-question =
    Em conjunto, como estão { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } e a { recall } para { $class }?
f1-advice = É a média harmônica dos dois valores, que fica perto do pior deles.
f-beta = F-beta
f-beta-names = Outro nome: medida F ponderada.
f-beta-question =
    Qual é o desempenho para { $class }, se a { recall } tem β vezes a importância { $vocabulary ->
        [medical] do
       *[ml] da
    } { precision }?
iou = IoU
iou-names = Outros nomes: interseção sobre união, índice de Jaccard, índice crítico de sucesso.
iou-question = De tudo o que é { $class } ou foi { predicted-as } { $class }, quanto é as duas coisas?
iou-advice = Os dois tipos de erro o reduzem. Nunca passa do F1, que conta duas vezes os verdadeiros positivos.
lr-positive = RV+
lr-positive-names = Outro nome: razão de verossimilhança positiva.
lr-positive-question = Quando o { model } diz { $class }, por qual fator se multiplicam as chances de ser { $class }?
lr-positive-advice = O valor 1 não informa nada, e quanto maior, melhor.
reason-lr-positive = Nada foi { predicted-as } { $class } por engano, o que daria uma divisão por zero
lr-negative = RV−
lr-negative-names = Outro nome: razão de verossimilhança negativa.
lr-negative-question = Quando o { model } descarta { $class }, por qual fator se multiplicam as chances de ser { $class }?
lr-negative-advice = O valor 1 não informa nada, e quanto menor, melhor.
reason-lr-negative = { $Class } não tem verdadeiros negativos, o que daria uma divisão por zero
odds-ratio = razão de chances diagnóstica
Odds-ratio = Razão de chances diagnóstica
odds-ratio-names = Outro nome: DOR. É a RV+ dividida pela RV−.
odds-ratio-question = Quantas vezes maiores são as chances de o { model } dizer { $class } quando isso é verdade do que quando não é?
reason-odds-ratio = FP × FN é 0 para { $class }, o que daria uma divisão por zero
kappa-linear = kappa ponderado linear
Kappa-linear = Kappa ponderado linear
kappa-linear-question = Quanto da discordância esperada ao acaso é evitado, se errar por dois graus custa o dobro de errar por um?
kappa-quadratic = kappa ponderado quadrático
Kappa-quadratic = Kappa ponderado quadrático
kappa-quadratic-question = Quanto da discordância esperada ao acaso é evitado, se errar por dois graus custa o quádruplo de errar por um?
weighted-kappa-names = Outro nome: kappa ponderado de Cohen. 0 é o acaso e 1 é a perfeição.
within-one = proporção a até um grau
Within-one = A até um grau
within-one-names = Outro nome: concordância adjacente.
within-one-question = Com que frequência a resposta está certa ou cai em uma classe vizinha?
ordered-advice = Só faz sentido se as classes forem os graus de uma escala, na ordem da grade.
if-ordered = Se as classes forem os graus de uma escala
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
accuracy-advice = Priorize a { accuracy } quando as classes tiverem frequências parecidas e todos os erros custarem o mesmo. Uma classe grande pode esconder uma pequena.
baseline = linha de base do palpite
Baseline = Linha de base do palpite
baseline-names = Outros nomes: taxa de não informação, acurácia da classe majoritária.
baseline-question = Quanto se acertaria respondendo sempre a classe mais comum?
baseline-advice = A { accuracy } diz pouco enquanto não superar este valor.
balanced-accuracy = acurácia balanceada
Balanced-accuracy = Acurácia balanceada
balanced-accuracy-names = Outros nomes: acurácia média por classe, revocação média não ponderada.
balanced-accuracy-question = Qual seria a { accuracy } se todas as classes fossem igualmente comuns?
balanced-accuracy-advice = É a média da { recall } das classes que ocorrem, então uma classe grande não esconde uma pequena.
error-rate = taxa de erro
Error-rate = Taxa de erro
error-rate-names = Também chamada taxa de classificação incorreta.
error-rate-question = Do total de { predictions }, que parte são erros?
error-rate-advice = É 100% menos a { accuracy }. Cada célula fora da diagonal é um erro.
formula-errors = erros
kappa = Kappa de Cohen
kappa-names = Outros nomes: κ, KHAT, índice de Heidke.
kappa-question = Quanto o { model } avançou no caminho entre a concordância ao acaso e a perfeita?
kappa-advice = 0 é acaso e 1 é perfeito. Ao acaso, uma célula teria o total da sua linha vezes o da sua coluna, dividido por todas as amostras.
reason-kappa = Só uma classe ocorre e é dada como resposta, de modo que o acaso concorda sempre
mcc = MCC
mcc-names = Outros nomes: coeficiente de correlação de Matthews, coeficiente phi.
mcc-question =
    Até que ponto { $vocabulary ->
        [medical] os
       *[ml] as
    } { predictions } acompanham a realidade?
mcc-advice = 0 é nenhuma relação, 1 é a perfeição, e abaixo de 0 é pior que o acaso.
reason-mcc = Só uma classe ocorre, ou só uma é dada como resposta, de modo que não há o que correlacionar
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
    } { $name }, e o valor que falta fica fora da média.
average-zeroes =
    { $classes ->
        [one] { $classes } classe não tem
       *[other] { $classes } classes não têm
    } { $name }, e o valor que falta conta como 0 na média.
reason-no-class = Nenhuma das classes consideradas tem valor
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
costs-help = Digite ou cole quanto custa uma amostra em cada célula. Um ganho é negativo. Após a primeira entrada, os outros erros começam em 1 e os acertos em 0.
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
remember-auc = A AUC é a proporção dos pares em que o positivo pontua mais que o negativo.
remember-total-cost = Multiplique cada contagem pelo custo da sua célula e some.
practise-this = Praticar isto
reveal = Revelar
cost-of-cell = Custo: { actual } { $actual }, { predicted } { $predicted }
cost-of-always = Responder sempre { $class }
cheaper-than-always = Sai mais barato do que responder sempre { $class }, a resposta única mais barata.
no-cheaper-than-always = Não sai mais barato do que responder sempre { $class }.
remove-costs = Remover os custos
first-row = Primeira linha visível
first-column = Primeira coluna visível
too-many-for-costs = É possível dar custos para até { $most } classes.
cost-too-large = Um custo ou um ganho pode ser no máximo { $most }.
are-these-costs = Usar esta tabela como custos?
costs-offer-help = Suas contagens não mudam. Cada número é o custo de uma amostra, e um negativo é um ganho. Confira se cada um está na célula certa.
use-these-costs = Usar estes custos
cost-rows-actual = Sim, e as linhas são { actual-axis }
cost-rows-predicted = Sim, e as linhas são { predicted-axis }
they-are-counts = Não, ler como contagens
costs-do-not-fit = A tabela tem { $given } classes e sua matriz tem { $classes }, então não serve como custos. Informe primeiro as contagens.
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
    O fundo de um detector não tem verdadeiros negativos: { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } e a { recall } para os objetos valem, mas a { accuracy } não.
caveat-imagined-total = Só foram informadas taxas, por isso o total é fictício: as taxas valem, mas as contagens não são reais e não têm intervalos.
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
size-too-small = Não há contagens inteiras de soma { $size } que se aproximem das proporções de “{ $name }”. Confira o tamanho dessa classe.
sizes-column = Um tamanho por linha, na ordem das classes
sizes-actual = Quantas amostras são de fato de cada classe?
sizes-predicted =
    Quantas amostras foram { $vocabulary ->
        [map] mapeadas
        [medical] classificadas
       *[ml] previstas
    } em cada classe?
make-counts = Converter em contagens

## What stands out

empty = A matriz está vazia.
empty-detail = Digite ou cole contagens nas células.
guessing-detail = Responder sempre { $class } acerta { $guessed } de { $total } ({ $baseline }); este { model } acerta { $correct } ({ $accuracy }).
no-better-than-guessing = A { accuracy } não supera a de responder sempre { $class }.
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
    }, embora a { accuracy } seja de { $accuracy }. É a classe que mais pede atenção.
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
    } contra { $alarms ->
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
no-errors-detail = A diagonal contém { $total } de { $total }.
no-errors = Não há erros.
commonest-confusion-tied = Uma das confusões mais comuns é tomar { $class } por { $other }.
commonest-confusion = A confusão mais comum é tomar { $class } por { $other }.
commonest-confusion-detail =
    { $errors ->
        [one] Isso corresponde a { $times } de { $errors } erro.
       *[other] Isso corresponde a { $times } dos { $errors } erros.
    }
most-trustworthy-tied = { $Class } está entre as respostas mais confiáveis.
most-trustworthy = { $Class } é a resposta mais confiável.
most-trustworthy-detail =
    Tem { $vocabulary ->
        [medical] o
       *[ml] a
    } melhor { precision }: acerta { $right ->
        [0] { $right } vezes
        [one] { $right } vez
       *[other] { $right } vezes
    } em { $total } ({ $rate }).
nothing-stands-out = Nada se destaca nos valores que são válidos.
ordered = As classes parecem ordenadas, e o kappa ponderado quadrático é { $kappa }.
ordered-detail = { $near } ficam a até um grau da classe certa. A { accuracy } ({ $accuracy }) conta um erro pequeno do mesmo modo que um grande.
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
    } { precision }, o VPN e a { accuracy } só valem onde as classes são tão comuns quanto nesta amostra.
print-too-wide = A matriz tem { $classes } classes, mais do que cabe aqui. Em vez disso, exporte-a.
table-corner = { $down } (linhas), { $across } (colunas)
continued = { $caption } (continuação)
caption-averages = Médias
more-notes = Há outros valores indefinidos ou sem intervalo; a exportação longa em CSV dá o motivo de cada um.
caption-ratios = Razões de verossimilhança e de chances
not-known = desconhecido
intervals-of = Intervalos de confiança de { $level } para { $names }: { $method }.
about-statistic = { $title }: { $why }
no-intervals = Não há intervalos, pois as células não são contagens inteiras de amostras.
averages-help = A média macro dá um voto a cada classe; a ponderada, a cada amostra.
taken-for = { $Class } passa por { $other }
intervals = Intervalos
confidence-level = Nível de confiança
beta = β do F-beta
as-positive = { $Class } como classe positiva
over-all-classes = Em todas as classes
open-a-statistic = Abra uma estatística para ver a pergunta a que ela responde, seus outros nomes e sua fórmula.
commonest-confusions = Confusões mais comuns
micro-help = As médias micro reúnem todas as classes, e aí cada erro é um FP e um FN; por isso, todas são iguais à { accuracy }.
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
reason-no-area = A soma das áreas mapeadas não forma uma área
areas-offer = Vai avaliar um mapa amostrado classe por classe?
area-weighted = { Accuracy } ponderada por área:
areas-method = Se cada classe do mapa foi amostrada em separado, a matriz bruta é enviesada. Com a área mapeada de cada classe, estas são as estimativas estratificadas de Olofsson et al. 2014, com intervalos normais de { $level }.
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
grid-is-sample = A grade é a amostra bruta, sem ponderação. Os resultados são ponderados por estas áreas, segundo Olofsson et al. 2014.
count-of-merged-strata = { $name } reúne estratos que têm cada um a sua área, e esta contagem poderia ser de qualquer um deles. Desfaça a junção para alterá-la.
merge-needs-sizes = Estas células são proporções de cada classe. Informe os tamanhos das classes antes de juntá-las.
merged-strata = As classes que foram juntadas continuam sendo estratos separados, cada um com a sua área (Stehman 2014).
left-out-of-strata = Deixadas de fora com todas as suas amostras: { $names }. A área de cada classe restante do mapa é repartida entre as amostras que lhe restam.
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
shifted-detail = Ela é de { $weighted } por área e de { $raw } na amostra bruta.
extent-larger = { $Class } cobre mais do que o mapa mostra.
extent-smaller = { $Class } cobre menos do que o mapa mostra.
extent-unsure = A amostra não permite dizer se a área mapeada de { $class } está errada.
extent-detail = A estimativa é de { $area } ({ $range }), contra { $mapped } no mapa.
weak-area = O mapa omite boa parte de { $class }.
weak-area-detail = Ele mostra { $rate } da área dessa classe, com uma { accuracy } de { $accuracy }.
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
plane-note = O canto superior direito é a perfeição. Acima da diagonal, a classe tem mais { misses } que { false-alarms }.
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
bar-is-weight = Uma barra mais longa conta mais.
averages-equal-sizes = Todas as classes têm o mesmo tamanho, então a média macro e a ponderada são iguais.
averages-agree = Nesta matriz a média macro e a ponderada coincidem.
averages-differ = A média macro e a ponderada diferem sobretudo por causa de { $class } ({ $rate }). Essa classe pesa { $equal } na macro, mas { $share } na ponderada, que segue o tamanho.
table-observed = Suas contagens: { $rate } concordam
table-by-chance = Ao acaso: { $rate } concordam
kappa-scale = O cinza é a concordância ao acaso. Kappa é a parte colorida do resto.
kappa-scale-below = Sua concordância termina com a barra cinza. O acaso somaria a parte roxa, então kappa fica abaixo de 0.
observed-agreement = Concordância observada pₒ
chance-agreement = Concordância ao acaso pₑ
sum-of-products = Soma dos produtos dos totais
sum-of-actual-squares = Soma dos totais ao quadrado ({ actual })
sum-of-predicted-squares = Soma dos totais ao quadrado ({ predicted })
maps-overlaid = Os dois, sobrepostos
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
paint-picture = Trocar minhas contagens pelas desta imagem, para pintá-la
view-of-user = O usuário parte do mapa: dos pixels que o mapa mostra como { $class }, { $rate } realmente são. O produtor parte do terreno e obtém a { recall }.
view-of-producer =
    O produtor parte do terreno: dos pixels que são de fato { $class }, { $rate } chegaram ao mapa. O usuário parte do mapa e obtém { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
view-of-both = Sobreponha os dois mapas: { $rate } dos pixels coincidem. O produtor só pergunta pelo que é de fato { $class } ({ recall }), e o usuário, só pelo que foi mapeado como { $class } ({ precision }).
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
maps-how = Clique ou arraste nos dois primeiros mapas para repintá-los, e todos os números acompanham.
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
threshold-is-of-all = Esta aba mostra todas as linhas, e não só o grupo exibido acima. Mover o limiar volta a exibir todas as linhas acima.
scores-swapped =
    Os eixos foram trocados, por isso as pontuações são avaliadas com base na coluna que foi lida como a { $vocabulary ->
        [medical] dos
       *[ml] das
    } { predictions }.
scores-confidence = Estas são as suas pontuações. Elas foram entendidas como a confiança em cada rótulo previsto e convertidas na confiança em { $class }.
scores-made-up = Estas pontuações são fictícias. Para usar as suas, cole uma coluna de rótulos ao lado de uma coluna de pontuações.
effect-follows = A matriz acompanha este limiar
effect-recounts = Mover isto reconta a sua matriz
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
auc-boxes = Cada quadrado é um par: uma amostra de { $positive } e uma de { $negative }. Os { $ordered } pares sombreados estão na ordem certa.
auc-pairs = Forme pares de cada amostra de { $positive } com cada uma de { $negative }. As pontuações põem { $ordered } dos pares na ordem certa.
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
step-up = Esta linha é { $positive }. Então { tp } aumenta em { $up }, e a curva sobe { $up }/{ $positives }.
step-across = Esta linha é { $negative }. Então { fp } aumenta em { $across }, e a curva avança { $across }/{ $negatives } para a direita.
step-diagonal = As duas classes têm esta pontuação, e nenhum limiar separa um empate. Então a curva sobe { $up }/{ $positives } e avança { $across }/{ $negatives } de uma vez.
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
more-than-chance = É pouco provável que seja acaso.
may-be-chance = Isso pode ser acaso.
delong-paired = É o teste de DeLong, nas amostras que ambos pontuaram.
delong-independent = É o teste de DeLong para amostras independentes. Se os modelos pontuaram as mesmas amostras, cole as pontuações em colunas lado a lado.
tests-not-corrected = Os valores p não são corrigidos pelo número de testes.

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
    } { precision } desaba de { $before } para { $now }: agora há cerca de { $alarms ->
        [0] { $alarms } { false-alarms }
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    } contra { $found ->
        [0] { $found } casos encontrados
        [one] { $found } caso encontrado
       *[other] { $found } casos encontrados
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
what-if-lead = O { model } ainda encontra { $recall } dos casos de { $class } ({ recall }) e ainda descarta { $specificity } dos demais (especificidade). Mude apenas a frequência de { $class }.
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
        [0] { $cleared } descartados
        [one] { $cleared } descartado
       *[other] { $cleared } descartados
    } corretamente
crowd-missed =
    { $missed ->
        [0] { $missed } omitidos
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }
crowd-cleared =
    { $cleared ->
        [0] { $cleared } descartados
        [one] { $cleared } descartado
       *[other] { $cleared } descartados
    } corretamente
what-if-needs = Isto requer a { recall } e a especificidade para { $class }. { $reason }
how-common = Frequência de { $class }
exact-prevalence = Prevalência exata
prevalence-example = 0,3% ou 1 em 5000
bad-prevalence = Digite uma porcentagem com o sinal, como 0,3%, ou uma proporção como 1 em 5000. O mínimo é um em um milhão.
own-mix = Voltar à minha proporção
others-as-one = Aqui, todas as classes exceto { $class } contam como uma só, inclusive na { accuracy }.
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
    Um modelo separa 40 objetos por cor e, na dúvida, diz Vermelho. Azul tem { $vocabulary ->
        [medical] o
       *[ml] a
    } melhor { precision }, e Amarelo pede mais treino.
example-colours-try =
    Escolha Amarelo como classe positiva e compare { $vocabulary ->
        [medical] seu
       *[ml] sua
    } { precision } com sua { recall }.
class-red = Vermelho
class-blue = Azul
class-yellow = Amarelo
example-cancer = O modelo de câncer de 95%
example-cancer-story = Nestes números inventados, um modelo acerta em 95,0% dos pacientes, mas encontra só 20,0% dos cânceres de pâncreas. Responder sempre Saudável acertaria 89,0%.
example-cancer-try = Troque por 0 os 8 cânceres de pâncreas encontrados e veja como a { accuracy } muda pouco.
class-healthy = Saudável
class-lung = Pulmão
class-pancreatic = Pâncreas
example-passwords = Lista de senhas
example-passwords-story = Alguém lista 20 contas como tendo senha repetida. Só 12 delas têm, mas essas são todas as contas que têm.
example-passwords-try = O 30 é arbitrário: mude-o e, dos três cartões, só o da { accuracy } se altera.
class-reused = Repetida
class-unique = Única
example-everything = Tudo como Planta
example-everything-story = Um modelo preguiçoso classifica todas as 64 parcelas como Planta. Não deixa passar nenhuma planta, por isso sua { recall } é perfeita, mas o mapa dele não informa nada.
example-everything-try = Escolha o cartão { Precision } para ver quanto isso custou.
example-screening = Doença rara
example-screening-story = Uma em cada dez pessoas com teste positivo está doente, cerca de sete vezes a taxa da população toda, portanto o teste é útil. Mesmo assim, responder sempre Sadio daria uma acurácia maior.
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
lesson-outcomes-d-hint = Essas 38 são solo exposto, classificado corretamente. Procure entre as parcelas que são de fato Planta.
lesson-outcomes-answer =
    Essas 8 são { $vocabulary ->
        [medical] falsos negativos
       *[ml] { misses }, ou falsos negativos
    } (FN): “negativo” é o que o modelo disse, e “falso” quer dizer que ele errou. As 2 são { $vocabulary ->
        [medical] falsos positivos
       *[ml] { false-alarms }, ou falsos positivos
    } (FP). As 16 (VP) e as 38 (VN) são acertos.
lesson-recall = { Recall }: encontrou o que havia?
lesson-recall-question = Você produziu este mapa. Partindo do terreno, você pergunta: de todas as plantas reais, quantas chegaram ao meu mapa?
lesson-recall-a = 16 de 18
lesson-recall-a-hint = 18 é o número de parcelas que o modelo classificou como Planta. Quantas plantas existem de fato?
lesson-recall-b = 16 de 24
lesson-recall-c = 16 de 64
lesson-recall-c-hint = 64 inclui o solo exposto. Conte só as plantas reais.
lesson-recall-answer =
    Essa é a { $vocabulary ->
        [map] acurácia do produtor, ou revocação
       *[ml] { recall }, ou acurácia do produtor
    }: 66,7%. É uma fração, e você divide por tudo o que é de fato Planta. Só { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses } a reduzem. Lembre-se: a { recall } parte da realidade.
lesson-precision = { Precision }: posso confiar?
lesson-precision-question = Agora você usa o mapa e vai a pé até cada parcela que ele mostra como Planta. Quantas delas têm mesmo uma planta?
lesson-precision-a = 16 de 24
lesson-precision-a-hint = 24 é o número de plantas que existem de fato. Você só vai até as que o mapa mostra.
lesson-precision-b = 2 de 18
lesson-precision-b-hint = Essas são as suas viagens perdidas. Quantas não foram perdidas?
lesson-precision-c = 16 de 18
lesson-precision-answer =
    { $vocabulary ->
        [map] Essa é a acurácia do usuário, ou precisão
        [medical] Esse é o { precision }, ou acurácia do usuário
       *[ml] Essa é a { precision }, ou acurácia do usuário
    }: 88,9%. São as mesmas 16, mas você divide por tudo o que foi classificado como Planta. Só os { false-alarms } reduzem esse valor. Lembre-se: { $vocabulary ->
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
lesson-accuracy-answer = Essa é a { accuracy }: 84,4%. Você divide a diagonal, 16 + 38, pela grade inteira. Ela não distingue { a-miss } de um { false-alarm }.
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
    Nenhuma planta escapa, por isso a { recall } é de 100%. Mas 40 { false-alarms } derrubam { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } para 37,5%. É fácil aumentar uma das medidas à custa da outra, então leia sempre as duas.
lesson-misleads = Quando a { accuracy } engana
lesson-misleads-question = Este modelo de câncer, com números inventados, acerta em 95% dos pacientes. Dos que têm de fato câncer de pâncreas, que proporção ele encontra?
lesson-misleads-a = Cerca de 95%
lesson-misleads-a-hint = Isso vale para o conjunto dos pacientes, e a maioria é saudável. Olhe só para os que são de fato da classe Pâncreas.
lesson-misleads-b = Cerca de 73%
lesson-misleads-b-hint = 8 de 11 parte do que o modelo disse. Parta de quem está de fato doente.
lesson-misleads-c = 20%
lesson-misleads-answer = Só 8 de 40. As 890 pessoas saudáveis sustentam a { accuracy }: responder sempre Saudável acertaria 89,0%. Quando uma classe é rara, olhe para a { recall } dela.
lesson-negatives = O que duas medidas nunca veem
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
    Com três cores, cada uma tem sua vez de ser a classe positiva, aquela que se procura, com { $vocabulary ->
        [medical] seu
       *[ml] sua
    } { precision } e sua { recall }. Qual cor mais passa despercebida? Escolha-a como classe positiva no menu “{ results-for }”.
lesson-averages-a-hint = Todos os 20 casos de Vermelho foram encontrados. Tente outra cor.
lesson-averages-b-hint = 7 dos 10 casos de Azul foram encontrados. Outra cor se sai pior.
lesson-averages-answer = Só 3 dos 10 casos de Amarelo são encontrados. A média macro da { recall } dá um voto a cada classe: (100% + 70% + 30%) / 3 = 66,7%. A { accuracy } dá um voto a cada amostra, por isso a classe Vermelho, que é grande, a eleva a 75,0%.
chapter = Capítulo
next-chapter = Próximo capítulo
chapter-basics = O básico
chapter-averages = F1 e médias
chapter-rare = Classes raras
chapter-class = A aula de 15 minutos
lesson-f1 = Um número para os dois
lesson-f1-question = Este modelo chama toda parcela de Planta. { Precision }: 37,5%; { recall }: 100%. O F1 combina os dois e fica perto do menor, sem ser igual a ele. Quanto vale o F1?
lesson-f1-a-hint = Esse é o próprio valor menor. O maior puxa o F1 um pouco para cima.
lesson-f1-c-hint = Essa é a média comum, no meio dos dois. O F1 fica mais perto do valor menor.
lesson-f1-answer = O F1 é a média harmônica: 2 × 0,375 × 1 / (0,375 + 1) = 54,5%. Só é alto se os dois valores forem altos.
lesson-macro = A média macro
lesson-macro-question = { Recall }: 98,9% nos 890 saudáveis, 88,6% nos 70 cânceres de pulmão e 20,0% nos 40 de pâncreas. Na média macro todas as classes contam igualmente. Quanto ela vale?
lesson-macro-a-hint = Esse é o valor de uma só classe. Uma média usa as três.
lesson-macro-c-hint = Assim a classe grande conta mais. Some os três valores e divida por 3.
lesson-macro-answer = A média macro é a média comum dos três valores, 69,1%. Uma classe pequena com mau resultado a puxa para baixo.
lesson-weighted = A média ponderada
lesson-weighted-question = A média ponderada multiplica o valor de cada classe pela sua proporção de amostras. 89% destas pessoas são saudáveis. Quanto vale a média ponderada?
lesson-weighted-a-hint = Esse é o valor de uma só classe. Uma média usa as três.
lesson-weighted-b-hint = Essa é a média macro. Aqui a grande classe dos saudáveis conta muito mais que as outras.
lesson-weighted-answer = É 95,0%. A média ponderada de { recall } é sempre igual a { accuracy }, então esconde uma classe pequena com mau resultado.
lesson-chance = Acertar por acaso
lesson-chance-question = Este teste declara doentes 200 de 2.030 pessoas e acerta 90,6% de todas. Só 30 estão doentes. Se escolhesse as 200 ao acaso, quanto acertaria, mais ou menos?
lesson-chance-a-hint = Essa é mais ou menos a parte que ele declara doente. Os demais ele declara sãos, e quase todos são.
lesson-chance-b-hint = Uma moeda daria isso. Mas este teste diz “são” nove em cada dez vezes, e quase todos são sãos.
lesson-chance-answer = O acaso sozinho acerta 89,0% das vezes. O kappa mede só o que o teste acrescenta a isso, e é apenas 0,152.
lesson-kappa = Calcular o kappa
lesson-kappa-question = Aqui a concordância observada é 0,844, e o acaso daria 0,555. O kappa é o ganho sobre o acaso, dividido pelo maior ganho possível. Quanto ele vale?
lesson-kappa-a-hint = Esse é o ganho sobre o acaso. Agora divida por 1 − 0,555.
lesson-kappa-c-hint = Essa é a concordância observada. Subtraia antes a do acaso.
lesson-kappa-answer = O kappa é (0,844 − 0,555) / (1 − 0,555) = 0,649. Um modelo perfeito tem 1, e o acaso 0.
lesson-lazy = Um modelo que não olha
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
lesson-positive-test-question = Este teste detecta 67% dos doentes e libera corretamente 91% dos sãos. O seu teste deu positivo. Qual é a probabilidade de você estar doente?
lesson-positive-test-b-hint = Essa é a parte dos doentes que testa positivo. Olhe para todos os que testam positivo.
lesson-positive-test-c-hint = Essa é a parte dos sãos que testa negativo. Olhe para todos os que testam positivo.
lesson-positive-test-answer = Dos 200 testes positivos só 20 estão certos: 10,0%. Há tantos sãos que os seus poucos erros superam os doentes.
lesson-rarer = Ainda mais rara
lesson-rarer-question = O mesmo teste é usado onde a doença é dez vezes mais rara. Que valor cai? Dê um palpite e depois mova o controle.
lesson-rarer-b-hint = Isso só olha para os doentes, e o teste detecta a mesma parte deles.
lesson-rarer-c-hint = Isso só olha para os sãos, e o teste libera a mesma parte deles.
lesson-rarer-answer = { Precision } cai. Há menos doentes para encontrar e quase tantos falsos positivos quanto antes.
lesson-balanced = Uma medida mais justa
lesson-balanced-question = Responder sempre “são” acerta 98,5% destas pessoas, mais que o teste. A acurácia balanceada é a média dos acertos de cada classe. Quanto daria responder sempre “são”?
lesson-balanced-a-hint = Esse é o acerto nos doentes. Mas acerta todos os sãos.
lesson-balanced-c-hint = Isso conta cada pessoa igualmente. Aqui cada classe conta igualmente.
lesson-balanced-answer = Responder sempre “são” dá (0% + 100%) / 2 = 50%. O teste dá 78,8%, então esta medida mostra que ele é útil.
lesson-class-fractions = Duas frações
lesson-class-fractions-question = { Precision } e { recall } têm o mesmo numerador, 16. Por que são diferentes?
lesson-class-fractions-answer = Os denominadores são diferentes. { Precision } divide pelas 18 parcelas previstas como Planta, e { recall } pelas 24 que realmente são.
lesson-class-maps = Pinte o mapa
lesson-class-maps-question = Pinte o mapa previsto. Você consegue levar { recall } a 100%? Quanto isso custa?
lesson-class-maps-answer = Se tudo for Planta, nenhuma é omitida. Mas { precision } cai para 37,5%, então um número só nunca basta.
lesson-class-accuracy = O modelo de 95%
lesson-class-accuracy-question = Este modelo acerta 95% dos pacientes. Você confiaria nele para detectar câncer de pâncreas?
lesson-class-accuracy-answer = Ele detecta só 8 dos 40 cânceres de pâncreas. Os muitos saudáveis elevam o valor geral.
lesson-class-threshold = Escolha um limiar
lesson-class-threshold-question = Arraste o limiar e depois mude os custos. Onde você o poria em um teste de câncer? E em um filtro de spam?
lesson-class-threshold-answer = Baixo para o câncer, onde um falso negativo custa mais. Alto para o spam, onde um falso positivo perde uma mensagem real.
lesson-class-rare = Uma doença rara
lesson-class-rare-question = Desça até 1 em 1.000. O teste não mudou. Por que { precision } muda?
lesson-class-rare-answer = Com poucos doentes, a maioria dos testes positivos vem dos muitos sãos. { Precision } depende de quão comum é a classe, e { recall } não.
try-another = Tente outra.
outline-recall-row = Você divide pela linha agora contornada em azul.
outline-recall-column = Você divide pela coluna agora contornada em azul.
outline-precision-column = Você divide pela coluna agora contornada em laranja.
outline-precision-row = Você divide pela linha agora contornada em laranja.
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
summary-title = As três medidas em resumo
lesson-step = Passo { $step } de { $steps }: { $title }
right = ✓ Certo.
sketch-called = dado como { $class }
sketch-not-called = dado como outro
sketch-really = de fato { $class }
sketch-really-not = de fato outro
lesson-lead = Oito passos curtos na própria tela da calculadora, em cerca de dez minutos. Cada um começa com uma pergunta. A sua matriz volta quando você sair.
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
mistake-unknown = Não é isso. Pergunte-se: { $question }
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
mistake-over-all = Você dividiu os acertos de { $class } por todas as amostras. O denominador é só uma parte delas.
mistake-complement = Essa é a proporção de erros. No numerador ficam os acertos.
mistake-right-for-wrong = Essa é a proporção de acertos. Aqui o numerador leva os erros.
mistake-one-kind-of-error = Isso conta só parte dos erros. Some todas as células fora da diagonal.
mistake-fpr-denominator = O numerador está certo. Divida por tudo o que não é { $class }: FP + TN.
mistake-f1-for-iou = Isso é o F1. O IoU conta os verdadeiros positivos só uma vez.
mistake-unbalanced = Essa é a { accuracy } simples. Calcule a { recall } de cada classe e tire a média.
mistake-observed-agreement = Essa é a concordância observada. Kappa ainda desconta a concordância ao acaso.
mistake-chance-agreement = Essa é a concordância ao acaso. Subtraia-a da observada e divida por 1 menos esse valor.
mistake-kappa-numerator = Isso é só o numerador. Divida por 1 menos a concordância ao acaso.
mistake-equal-chances = Você tomou todas as classes como igualmente prováveis. A concordância ao acaso vem dos totais das linhas e das colunas.
mistake-sign = O tamanho está certo, mas o sinal não. Confira a ordem da subtração.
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
mistake-close = Quase, mas não é isso. Dê a porcentagem inteira mais próxima ou a fração.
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
story-screening-why = Deixar passar um câncer é muito pior que fazer um segundo teste sem necessidade. Por isso, observe a { recall }.
story-spam = Um filtro apaga o que considera spam, sem que ninguém veja. Um pouco de spam na caixa de entrada não incomoda ninguém. O que importa mais?
story-spam-why =
    Apagar um e-mail desejado é muito pior que deixar passar algum spam. Por isso, observe { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
story-postcodes = Um leitor óptico reconhece os dez algarismos em códigos postais. Todos os algarismos têm frequências parecidas, e qualquer algarismo errado extravia uma carta. O que importa mais?
story-postcodes-why = As classes são equilibradas, e todos os erros custam o mesmo. Por isso, observe a { accuracy }.
story-sea = Um drone procura pessoas perdidas no mar. Um operador descarta um avistamento errado em um segundo. O que importa mais?
story-sea-why = Ninguém pode passar despercebido, e um avistamento errado não custa quase nada. Por isso, observe a { recall }.
story-mushrooms = Um aplicativo diz a quem colhe cogumelos quais são comestíveis (a classe positiva). Deixar para trás um cogumelo bom não custa nada. O que importa mais?
story-mushrooms-why =
    Tudo o que ele diz ser comestível tem de ser mesmo. Por isso, observe { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
story-shoes = Uma câmera separa os sapatos do pé esquerdo dos do pé direito. Eles vêm aos pares, e qualquer dos dois erros obriga a refazer uma caixa. O que importa mais?
story-shoes-why = As classes são equilibradas, e os dois erros custam o mesmo. Por isso, observe a { accuracy }.
story-brakes = Uma fabricante de automóveis procura todos os carros que receberam um freio defeituoso. Inspecionar um carro sem defeito é barato. O que importa mais?
story-brakes-why = Todo freio defeituoso tem de ser encontrado. Por isso, observe a { recall }.
story-wells = Uma empresa perfura onde o mapa indica água. Há locais de sobra, e cada poço seco custa uma fortuna. O que importa mais?
story-wells-why =
    Onde o mapa diz que há água, tem de haver água. Por isso, observe { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
story-shop = Uma loja mostra três produtos de que acha que você vai gostar, entre milhares de que você poderia gostar. O que importa mais?
story-shop-why =
    Os três têm de ser bons, e não é necessário encontrar todos os outros. Por isso, observe { $vocabulary ->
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
picked-errors = Os acertos de { $class } entram também no denominador, além de estarem no numerador.
picked-other = O denominador é uma linha inteira ou uma coluna inteira.
chose-precision =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } só vê os { false-alarms }, e aqui o que importa são { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses }.
chose-recall =
    A { recall } só vê { $vocabulary ->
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
mistake-npv = Isso é o VPN: você dividiu por tudo o que foi descartado. Parta do que de fato não é { $class }.
mistake-positives = Isso é a { recall }, que trata de { $class }. Esta medida trata de todo o resto.
mistake-specificity = Isso é a especificidade: você dividiu por tudo o que de fato não é { $class }. Parta do que foi descartado.
mistake-called =
    Isso é { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }, que trata do que foi { predicted-as } { $class }. Esta medida trata do que foi descartado.
mistake-negatives-over-all = Você dividiu os verdadeiros negativos por todas as amostras. O denominador é só uma parte delas.
topic = Tópico
all-topics = Todos os tópicos
weak-topics = O que rever
finish-round = Encerrar a rodada
round-score = Você acertou { $right } de { $count }.
mastered = Dominado
look-again = Rever
skipped = Você pulou esta.
partly-skipped = Você pulou algumas destas perguntas.
remember-cell = A segunda palavra indica o que o { model } disse, e a primeira, se ele acertou.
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
remember-story = Comece pelos verdadeiros positivos e subtraia-os de cada soma.
remember-rates = Primeiro reparta o total entre as duas classes. Cada taxa é uma proporção de uma delas.
remember-labels = Cada caso é um par de rótulos e pertence a uma única célula.
remember-macro = Calcule o valor de cada classe e tire a média simples.
remember-weighted = Pondere o valor de cada classe pelo número de casos que são de fato dela.
remember-micro = Primeiro some as contagens de todas as classes; depois divida uma única vez.
remember-cost =
    Observe a { recall } quando { $vocabulary ->
        [map] os
        [medical] os
       *[ml] as
    } { misses } custam caro, e { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision } quando o que custa caro são os { false-alarms }.
remember-bottom =
    { $vocabulary ->
        [medical] O
       *[ml] A
    } { precision } parte do que foi { predicted-as } positivo, e a { recall }, do que é de fato positivo.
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
slip-one-product = Essa é a concordância por acaso de uma só classe. Some a da outra classe.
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
worked-ordered-pairs = Para cada 1, conte os 0 à sua direita. No total são { $ordered }.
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
follows = ✓ Certo, com base na sua resposta anterior.
mistake-other = Não é isso.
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
worked-specificity = A especificidade parte do que de fato não é { $class }: { $bottom }. Desse total, o { model } descarta { $top }. Logo, o valor é { $top }/{ $bottom }, ou { $rate }.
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
    Essa é a contagem dos verdadeiros positivos: { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }, e com razão.
counted-fp =
    Essa é a contagem dos falsos positivos: { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }, mas por engano.
counted-fn = Essa é a contagem dos falsos negativos: são de fato { $class }, mas passaram despercebidos.
counted-tn = Essa é a contagem dos verdadeiros negativos: não são { $class } e foram descartados corretamente.
worked-cell = É a célula do que é { $actual } { actually } e foi { predicted-as } { $predicted }: { $count }.
cost-of-alarm = Cada { false-alarm } custa { $times } vezes o que custa cada { miss }. O que importa mais?
cost-of-alarm-why =
    Os erros caros são os { false-alarms }, e só eles reduzem { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }. Por isso, observe { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
cost-of-miss = Cada { miss } custa { $times } vezes o que custa cada { false-alarm }. O que importa mais?
cost-of-miss-why =
    Os erros caros são { $vocabulary ->
        [map] os { misses }, e só eles
        [medical] os { misses }, e só eles
       *[ml] as { misses }, e só elas
    } reduzem a { recall }. Por isso, observe a { recall }.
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
slip-all-actual = Esses são todos os que são de fato { $class }. Eles se repartem entre duas células.
slip-all-flagged =
    Esses são todos os { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }. Eles se repartem entre duas células.
slip-all-negatives = Esses são todos os que de fato não são { $class }. Os falsos positivos estão entre eles.
slip-all-cleared =
    Esses são todos os que não foram { $vocabulary ->
        [map] mapeados
        [medical] classificados
       *[ml] previstos
    } como { $class }. Os falsos negativos estão entre eles.
slip-taken-twice = Você subtraiu os verdadeiros positivos duas vezes. Eles estão nas duas somas.
told-rates = De { $total } casos, { $prevalence } são de fato { $class }. A { recall } é de { $recall }, e a especificidade, de { $specificity }. Preencha a tabela.
rates-tp = De { $total } casos, { $prevalence } são de fato { $class }: { $actual }. Os verdadeiros positivos são { $recall } deles: { $tp }.
rates-fp = Os outros casos são { $total } − { $actual } = { $others }. O { model } descarta { $specificity } deles, e os restantes são falsos positivos: { $others } − { $tn } = { $fp }.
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
slip-pooled = Essa é a média micro, e também a { accuracy }: nela, as classes grandes pesam mais. A média macro conta cada classe uma vez.
slip-other-metric = Essa é a média macro da outra métrica: você dividiu ao longo do outro eixo.
slip-wrong-weights =
    Você ponderou pelo que foi { $vocabulary ->
        [map] mapeado
        [medical] classificado
       *[ml] previsto
    } em cada classe, o que dá a { accuracy }. Pondere pelo que é de fato de cada classe.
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
marked-at-once = Você pode conferir cada uma só uma vez e vê os pontos na hora.
marked-at-end = Você pode mudar as respostas até entregá-las, e só então vê os seus pontos.
name-or-number = Seu nome ou número de matrícula
begin = Começar
kept-by-course = O site do curso guarda as suas respostas, então você pode sair e voltar.
name-decides-numbers = O seu nome determina os seus números.
kept-on-device = { name-decides-numbers } As respostas ficam salvas neste dispositivo, então você pode fechar a página e continuar depois.
continue-as = Continuar como { $name }
saved-on-device = As suas respostas estão salvas neste dispositivo.
remove-answers = Apagar as minhas respostas deste dispositivo
ask-remove-answers = Apagar o seu nome, as respostas e os pontos deste dispositivo? Isso não pode ser desfeito.
confirm-remove = Sim, apagar
cannot-save = Esta página não tem permissão para salvar nada neste dispositivo. Se você fechá-la ou recarregá-la, perderá as respostas, então termine de uma só vez.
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
hand-in-help = Quando você entregar, todas as respostas serão corrigidas como estão e não poderão ser alteradas.
homework-score = Seus pontos: { $score } de { $out_of }
question-score = Questão { $number }: { $score } de { $out_of }
sent-to-course = O site do curso recebeu os seus pontos.
not-sent = Nada foi enviado. Copie o código e entregue-o como o seu professor pediu.
homework-unusable = Não é possível mostrar esta tarefa. { $cause }
ask-for-link = O link dela está danificado. Peça-o de novo.
viewing-only = O site do curso abriu esta tarefa só para visualização, por isso nada do que você fizer agora será registrado.
no-course = Não foi encontrado nenhum site de curso que hospede este pacote, por isso os seus pontos não serão registrados.
course-refused = O site do curso não salvou o seu trabalho mais recente. Verifique a conexão. Se esta mensagem continuar, imprima o resultado no final.
send-again = Enviar o meu trabalho de novo

## Setting homework

set-homework = Criar tarefa
questions-of-each = Questões de cada tipo ({ $count } no total, de no máximo { $most })
no-questions = A tarefa não tem questões. Escolha pelo menos uma.
setting-feedback = Correção
feedback-now = Após cada questão
feedback-end = No final
other-numbers = Sortear outros números
other-numbers-help = Para uma segunda tentativa ou para a turma do ano que vem.
add-own = Adicionar uma pergunta sobre a minha própria matriz
own-starts-with-example = Ela começa com um exemplo, porque a matriz da calculadora não pode ser usada.
own-number = Pergunta { $number }
remove-own = Remover esta pergunta
own-matrix = A matriz, com uma linha por classe real. Digite ou cole
own-keeps-matrix = A pergunta mantém a sua última matriz.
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
codes-can-be-cheated = Ninguém pode mudar a nota, porque cada código é corrigido de novo aqui. Um aluno ainda pode usar uma calculadora, pedir ajuda, recomeçar depois de ver as respostas ou digitar o nome de outra pessoa.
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
code-is-repeat = Este nome tem outras respostas na linha { $line }, e são essas que contam.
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
own-help = Você pode adicionar { $most }. Cada uma começa com a matriz da calculadora e é igual para todos.
own-story = Enunciado
own-asks = Pedir
own-axes = Ninguém indicou qual dos eixos é a realidade. Confira os títulos na prévia.
own-areas = A questão usa só as contagens, sem ponderação por área.
own-has-no-average = Sua própria questão trata de uma classe, e não de uma média das classes.
own-left-out = Fica de fora, por não ter valor nesta matriz: { $names }.
own-size = Uma questão sobre a sua matriz exige de 2 a { $most } classes.
own-undefined = A sua matriz não tem valor para nada do que a questão pede.
own-caveat = Não é possível corrigir com segurança a questão sobre a sua matriz. { $caveat }
reopen = Alterar uma tarefa já criada
reopen-help = Cole o link que você deu aos estudantes
reopened = Ela está aberta acima. Distribua-a de novo depois de alterá-la.
not-homework = Esse não é o link de uma tarefa.
hand-out = Distribuir
way-online = On-line
online-help = Cada estudante digita um nome ou número, recebe seus próprios valores e termina com um resultado que pode ser impresso. A tarefa fica no link, então guarde-o para alterá-la depois.
try-it = Testar como estudante
embed-it = Incorporar em uma página
way-paper = Em papel
paper-help = Versões numeradas para imprimir, cada uma em sua página, seguidas de um gabarito com a resolução.
worksheet = Folha de exercícios
versions = Versões
versions-limit = Informe um número inteiro de 1 a { $most }.
way-gradebook = Com pontos no livro de notas
gradebook-help = Envie como atividade SCORM 1.2. Ela obtém a identificação de cada estudante, informa a nota e cada resposta e retoma de onde parou.
scorm-package = Pacote SCORM
way-bank = Como questões do próprio site do curso
bank-help = O site sorteia uma versão para cada estudante e a corrige. Ele não dá pontos a uma resposta coerente com um erro anterior.
moodle-questions = Questões do Moodle
canvas-questions = Questões do Canvas
can-be-forged = O link, o arquivo e o pacote SCORM são corrigidos no navegador do estudante, por isso os pontos podem ser falsificados. Se a tarefa valer nota, use as questões do Moodle ou do Canvas: essas são corrigidas pelo site do curso.
zip-blocked = Se nada foi salvo, esta página bloqueia downloads. Abra o Unconfuse em uma aba própria.
previewed-student = Nome ou número do estudante
show-key = Mostrar o gabarito
preview-help = A versão 1 da folha de exercícios e dos bancos de questões é a do estudante “1”.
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
sum-of-folds = A soma
folds-added-up = Foram lidas e somadas { $folds } dobras.
folds-headline = Quanto os resultados variam em { $folds } dobras ou execuções
each-fold = Um ponto para cada uma e um traço na média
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
folds-are-left-out = { $name }: valor indefinido em { $folds }, então a média é das demais.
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
kept-let-go = O que você guardou não pode ser comparado com isto e foi removido. Use Desfazer para recuperá-lo.
kept-by-place = As classes do que você guardou são associadas a estas pela ordem.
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
rows-of-both = Uma linha fica de fora para os dois se qualquer deles previr uma classe que ficou de fora.
right-of-each =
    Há { $right ->
        [0] { $right } acertos
        [one] { $right } acerto
       *[other] { $right } acertos
    } em { $total } para { $better } e { $other_right } em { $other_total } para { $worse }.
not-counts = Estas não são contagens simples de amostras, ou têm uma ressalva, por isso não há teste nem intervalos.
unpaired = Sem as linhas, não é possível fazer um teste pareado. Para isso, cole uma coluna de previsões de cada um.
unpaired-but-sure = Sem as linhas, não é possível fazer um teste pareado, mas ele daria a mesma conclusão com qualquer pareamento.
unpaired-other-sizes = Sem as linhas, não é possível fazer um teste pareado. Os tamanhos das classes diferem, por isso as amostras são tratadas como independentes.
unpaired-other-rows = Sem as linhas, não é possível fazer um teste pareado, e os dois não foram contados exatamente nas mesmas linhas.
small-group = { $name } tem menos de { $least } amostras, por isso suas taxas dizem pouco.
many-comparisons = Ao todo, seria possível examinar { $differences } diferenças aqui. Quando nada difere de fato, cerca de 1 em { $one_in } ainda se destaca por acaso; por isso, confirme com dados novos uma diferença isolada.
intervals-are = Intervalos: { $method }. Uma diferença em negrito vai além do que o acaso explicaria.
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
Points = Pontos
points-with-interval = Pontos (intervalo de { $level })
the-differences = As diferenças
most-changed-classes = Estas são as { $shown } classes que mais diferem. A exportação traz todas.
what-changed = O que mudou na matriz
corner = { Actual } ↓
corner-turned = { Predicted } ↓
no-cell-changed = Nenhuma célula mudou.
changes-in-samples = { $second } menos { $first }, em amostras.
changes-in-points =
    { $second } menos { $first }, em pontos percentuais de cada { $vocabulary ->
        [map] classe de referência
        [medical] condição real
       *[ml] classe real
    }.
choose-changed-cell = Escolha uma célula para ver as linhas dela em { $second }.
weakest-label = O rótulo mais fraco pelo F1 é { $name }: foi omitido em { $misses } das amostras e atribuído por engano em { $alarms }.
every-label-right = Todos os rótulos estão certos em todas as amostras.
exact-match =
    Correspondência exata: todos os rótulos estão certos em { $exact } { $rows ->
        [one] de { $rows } linha
       *[other] das { $rows } linhas
    } ({ $share }).
exact-match-needs-rows = Só as linhas permitem saber com que frequência todos os rótulos de uma amostra estão certos ao mesmo tempo.
label-averages-help = A média micro reúne as contagens de todos os rótulos. A média macro dá o mesmo peso a cada rótulo.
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

no-rows = Não há linhas aqui, e um link nunca as contém. Cole ou abra um arquivo de previsões para ver as amostras de cada célula.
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
surest-first = As de maior confiança vêm primeiro.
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
facts-help = Preencha o que você sabe, em qualquer campo. Os campos tracejados são deduzidos.
facts-key = Os valores em negrito são dados, e os dos campos tracejados decorrem deles.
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
rate-either-way = Outra taxa é uma porcentagem sem o símbolo, por isso esta pode ser { $small } ou { $large }. Escreva o símbolo de porcentagem.
too-many-digits = Isto tem algarismos demais.
rounded-needs-whole = Com taxas arredondadas, a contagem deve ser um número inteiro.
no-facts = Ainda não há dados
no-facts-help = Quatro dados costumam determinar a tabela, como o total, a prevalência, a { recall } e a especificidade. Uma taxa pode ser escrita como 90%, 0,9 ou 9/10.
one-table-fits = ✓ Uma única tabela é compatível
shares-fit = ✓ Os dados determinam a tabela, mas não o tamanho
shares-fit-help =
    Nada determina o total, por isso a tabela é mostrada para { $total } { $vocabulary ->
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
several-fit-help = Os campos tracejados mostram o que elas têm em comum. Mais algarismos ou outro dado podem reduzir as opções.
tables-that-fit = As tabelas compatíveis
first-tables = Estas são as primeiras { $listed }, em ordem de VP, FP e FN.
more-is-needed = Faltam dados
needs-one-of = Qualquer um destes dados resolveria: { $names }.
needs-one-rate = Qualquer um destes dados determinaria todas as outras taxas: { $names }.
needs-size = Taxas arredondadas são compatíveis com tabelas de qualquer tamanho. Qualquer um destes dados o limitaria: { $names }.
needs-more =
    { $more ->
        [one] Falta pelo menos mais um dado.
       *[other] Nenhum dado sozinho resolveria: faltam mais { $more }.
    }
no-table = ✗ Nenhuma tabela é compatível
no-whole-table = ✗ Nenhuma tabela de números inteiros é compatível
too-many-to-search = Grande demais para a busca
search-too-large = A busca aceita qualquer total até { $range }. Um total maior, até { $total }, exige dados que limitem VP a uma faixa de { $range }.
expected-counts = Algumas contagens não são inteiras, portanto são contagens esperadas: o que um grupo assim daria em média.
fits-rounded = Há contagens inteiras compatíveis, se as taxas tiverem sido arredondadas.
take-as-rounded = Tratar como arredondadas
frequency-tree = Árvore de frequências
clash-fixed = Com { $facts }, o valor de { $name } tem de ser { $allowed }. O seu, { $given }, difere em { $gap }.
clash-at-most = Com { $facts }, o valor de { $name } é no máximo { $allowed }. O seu, { $given }, fica { $gap } acima.
clash-at-least = Com { $facts }, o valor de { $name } é no mínimo { $allowed }. O seu, { $given }, fica { $gap } abaixo.
clash-nearest = Com { $facts }, o valor de { $name } mais próximo do seu, { $given }, é { $allowed }. A diferença é de { $gap }.
clash-undefined = Com { $facts }, não há valor para { $name }: o denominador da fração é 0.
clash-plain = Estes dados não podem valer ao mesmo tempo: { $facts }.
points-apart =
    { $points ->
        [0] { $points } pontos percentuais
        [one] { $points } ponto percentual
       *[other] { $points } pontos percentuais
    }
result-of-step = **{ $value }**
step-imagine =
    Nada determina o total, então imagine **{ $total }** { $vocabulary ->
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
        [medical] O teste descarta a doença em { $rate } { $whole ->
            [0] dos { $whole } sadios
            [one] de { $whole } sadio
           *[other] dos { $whole } sadios
        }: **VN = { $part }**.
       *[ml] O { model } descarta { $rate } { $whole ->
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
step-rest-tn = Os demais são descartados corretamente: **VN = { $rest }**.
step-rest-wrong = Os demais são erros: **FP + FN = { $rest }**.
step-worked = { $name } = { $formula } = { $working } = { $result }.
step-because = O valor de { $rate } indica que { $reason }. Logo, { $name } = { $working } = { $result }.
step-none = Com { $fact }, { $name } = { $result }.
step-equation = { $name } como equação: { $equation }.
step-solve-together = Resolvidas em conjunto, sem nenhuma contagem abaixo de 0, essas equações dão { $results }.
step-stands-for = { $fact } representa qualquer valor de { $low } a { $high }.
step-one-whole = Só uma tabela de números inteiros satisfaz tudo isso: { $results }.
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
problem-screening-story = De 1.000 pessoas, 2% estão doentes. Um teste encontra 90% delas e descarta a doença em 95% das outras. Até que ponto se pode confiar em um resultado positivo?
problem-rates = Só taxas
problem-rates-story =
    Uma pessoa em cada 1.000 está doente. Um teste encontra 99% dos doentes e descarta a doença em 95% dos outros. Nenhuma contagem é necessária para achar { $vocabulary ->
        [medical] o
       *[ml] a
    } { precision }.
problem-open = Falta um dado
problem-open-story = Um modelo tem { precision } de 0,8 e { recall } de 0,5 em 120 positivos. Isso determina os { false-alarms }, mas não a { accuracy }.
problem-paper = Métricas arredondadas de um artigo
problem-paper-story = Um artigo inventado traz três métricas sobre 110 amostras e nenhuma matriz. Quais matrizes ele poderia ter tido?

## Pasting, and How it was read

paste-or = ou
paste-help = Células de uma planilha, o que o Python, o R ou outra ferramenta imprimiu, duas colunas de rótulos, rótulos com pontuações, quatro contagens ou taxas com nome. Um arquivo também pode ser uma imagem, uma planilha, um notebook, Parquet ou NumPy.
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
picture-compare = Escolha uma célula para ver seu lugar na imagem. Um erro pequeno pode ficar sem marca.
picture-doubts =
    
    { $doubts ->
        [one] Confira a célula marcada com “?”.
       *[other] Confira as { $doubts } células marcadas com “?”.
    }
doubt-unclear = Este número é difícil de ler.
doubt-colour = Este número não combina com a sua cor.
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
picture-stray-names = Os eixos não têm um rótulo por linha e coluna. Confira o número de classes.
picture-names-unread = Nem todos os nomes puderam ser lidos. Digite os outros e confira se linhas e colunas têm a mesma ordem.
picture-names-differ = Não foi possível parear os nomes dos dois eixos. Confira se linhas e colunas têm a mesma ordem.
picture-rows-reordered = As linhas têm outra ordem que as colunas, e são pareadas pelos nomes.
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
text-is-cut = É mostrada uma parte do texto, a partir da linha { $line }.
mark-count = contagens
mark-name = nomes das classes
mark-axis = eixos
mark-check = usado para conferir
mark-trouble = pede atenção
point-last = Agora escolha a última contagem, no canto inferior direito.
point-at-table = Se isto for, na verdade, uma tabela de contagens, arraste sobre elas.
point-at-counts = Se as contagens estão aqui, arraste sobre elas ou escolha a primeira e depois a última.
point-elsewhere = Não são esses os números? Arraste sobre as contagens ou escolha a primeira e depois a última.
the-pasted-text = O texto colado
your-choice = Escolha sua.
matrix-meant = A matriz desejada
which-matrix = Qual matriz usar?
the-columns = As colunas
nothing-to-check = Nada com que conferir
does-not-add-up = ⚠ Nem tudo confere
adds-up = ✓ Tudo confere
also = Além disso
rows-are = As linhas do texto são
axes-menu = Linhas e colunas
show-in-rows = Mostrar “{ $axis }” nas linhas
show-in-rows-help = A tabela é transposta. Nenhum resultado muda.
rows-are-really = Minhas linhas são na verdade “{ $axis }”
offer-backwards = Só taxas? Cálculo inverso
give-costs = Dar um custo a cada célula
tap-to-rename = { $name }: toque para renomear. O botão ⋮ insere, move ou remove uma classe.
tap-a-cell = Toque em uma célula para ler o que ela contém.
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
point-at-the-counts = Apontar as contagens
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
roles-need-one-score = Diga a classe de todas as colunas de pontuações, ou de nenhuma.
columns-shown = São mostradas { $shown } das { $columns } colunas.
question-follows = Há mais uma pergunta a seguir.
use-these = Usar estas
what-each-number = O que é cada número?
number-roles-help = Toque em um número e diga o que ele é. Deixe de fora os que não importam.
what-is-number = O que é { $number }?
only-start-shown = Só o início do texto é mostrado.
role-not-used = Não usado
roles-clash = Estes números se contradizem.
nothing-follows-yet = Ainda não se deduz mais nada deles.
show-the-steps = Mostrar os passos

## What the reader says of a text

axes-were-assumed = O texto de onde isto foi lido não dizia qual eixo indica { actual-axis }, por isso foi feita uma suposição.
ask-confirm = Esta é a sua matriz?
answer-confirm = Sim, usar esta matriz.
change-answer = Alterar
ask-which-reading = Qual leitura está certa?
ask-axes = Qual eixo é a verdade?
answer-rows-actual = As linhas do texto indicam { actual-classes }.
answer-rows-predicted = As colunas do texto indicam { actual-classes }.
answer-keys-actual = As chaves externas indicam { actual-classes }.
answer-keys-predicted = As chaves internas indicam { actual-classes }.
outer-keys-unclear = O pandas escreve as colunas como chaves externas, e outras ferramentas escrevem as linhas.
medical-axes-unclear = Nenhum título diz, e as tabelas médicas são impressas das duas maneiras.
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
and-so-on = Os demais seguem da mesma forma.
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
labels-nowhere-else = Os rótulos da linha { $line } não aparecem em nenhum outro lugar.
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
ask-truth-column = Qual coluna é a verdade?
ask-predicted-column = Qual coluna é a previsão?
ask-lists = Quais listas devem ser contadas?
answer-lists = { $names }, que terminam na linha { $line }.
answer-truth-column = { $actual } é a verdade, e { $predicted } a previsão.
ask-score-column = Quais pontuações devem ser usadas?
answer-score-column = As pontuações são as de { $column }.
ask-weight = { $column } diz quantas amostras cada linha representa?
answer-weight = Cada linha representa tantas amostras quanto diz { $column }.
answer-no-weight = Cada linha é uma amostra.
ask-runs = Há vários modelos, partições ou épocas empilhados em { $column }?
answer-runs = Cada valor de { $column } tem a sua própria matriz.
answer-one-run = Todas as linhas são contadas juntas.
ask-sections = As linhas vêm em { $parts } partes. São modelos, partições ou épocas diferentes?
truths-repeat = As classes reais das primeiras { $rows } linhas se repetem na mesma ordem.
answer-sections = Cada parte tem a sua própria matriz.
numbered-section = Parte { $number }
one-of-runs = As linhas contêm { $runs } resultados separados; na leitura foi escolhido { $name }.
too-many-runs = As linhas contêm mais de { $most } resultados separados, que é o limite para tantas classes.
too-many-groups = { $column } tem mais de { $most } valores, demais para comparar como grupos.
groups-not-used = Os grupos de { $column } são somados e não podem ser comparados, pois as linhas têm contagens.
last-matrices-kept = Só as últimas { $most } podem ser escolhidas ou comparadas.
suspect-truth-column = Nenhum título diz que { $column } é a verdade, e ela quase não concorda com as previsões.
suspect-truth-from-scores = Os rótulos decorrem exatamente das pontuações, por isso podem ser previsões, e não a verdade.
suspect-all-correct = Todas as amostras saem certas, e há outras colunas sem uso.
suspect-nothing-correct = Nenhuma amostra sai certa.
suspect-many-classes = Há quase tantas classes quanto amostras.
suspect-fractions = Os números têm decimais, mas não somam como proporções somariam.
suspect-name = { $name } não parece o nome de uma classe.
suspect-zeros = A maioria das células não está no texto e foi preenchida com 0.
suspect-lost-lines = O texto perdeu a forma da tabela, por isso as contagens foram tomadas na ordem em que aparecem.
suspect-first-line = A primeira linha é tomada como nomes, mas podem ser contagens com uma faltando.
suspect-row-above = A linha acima da tabela também termina em contagens, e fica de fora.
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
one-class = Com uma só classe, não há o que confundir.
letters-lost = Algumas letras se perderam (�), por isso classes diferentes podem ter virado uma só. Abra o próprio arquivo e escolha a codificação.
counts-agree = As contagens conferem com { $list }.
cells-are-shares = As células são proporções, por isso o número de amostras é desconhecido.
positive-stated = { $name } é a classe positiva. { $why }
positive-guessed = Supõe-se que { $name } seja a classe positiva.
perhaps-cut-off = { $name } tem coluna, mas não tem linha. Falta o fim da tabela?
why-yes = Ela é o “sim” dos dois eixos.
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
scores-not-used = As pontuações em { $column } não são usadas, pois as linhas têm contagens.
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
    } não têm nenhum nome em comum. Use os mesmos nomes.
label-taken-as =
    { $vocabulary ->
        [map] No mapa
        [medical] Nos resultados
       *[ml] Nas previsões
    }, { $name } conta como { $other }.
other-matrix = O texto também tem uma matriz com outras contagens. Estas foram obtidas dos rótulos do texto.
count-column = As contagens vêm de { $column }.
weighted-scores = Não é possível ler pontuações junto com contagens. Use uma linha por amostra.
score-counts-as = Uma pontuação de { $threshold } ou mais conta como { $name }.
why-scores = Supõe-se que as pontuações altas a indiquem.
why-ranks = Supõe-se que as primeiras posições a indiquem.
ranks-count-as = Os resultados até a posição { $ranks } contam como previstos { $name }.
list-taken-as-whole = Supõe-se que a lista contenha todos os resultados da classe { $name }.
ask-unranked = A linha { $line } fala de resultados que não têm posição na lista. Devem ser contados?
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
rows-actual-fits = As linhas do texto indicam { actual-axis }: só assim { $sign } confere com as contagens.
rows-actual = As linhas do texto indicam { actual-axis }, a julgar por { $sign }.
rows-predicted-fits = As linhas do texto indicam { predicted-axis }: só assim { $sign } confere com as contagens.
rows-predicted = As linhas do texto indicam { predicted-axis }, a julgar por { $sign }.
placed-by-name = Cada contagem é posicionada pelo nome.
axes-unclear = O texto se contradiz quanto aos eixos: veja { $sign }.
axes-conflict = { $sign } aponta para os eixos na ordem contrária à de { $other }.
why-named = O texto a indica pelo nome.
why-key = A legenda põe VP na célula dela.
check-report = o relatório
other-report = O relatório ao lado destas contagens não confere com elas em nenhuma das duas orientações.
check-copy = uma segunda cópia
check-scaled-copy = uma cópia em outra escala
check-outcomes = os valores listados de VP, FP e FN
why-listed = O VP listado é a célula dela.
check-printed-rates =
    { $rates ->
        [one] { $rates } taxa impressa
       *[other] { $rates } taxas impressas
    }
check-accuracy = a { accuracy } impressa
other-accuracy = O texto dá uma { accuracy } de { $printed }, mas estas contagens dão { $counted }.
check-supports = os suportes
why-rates = As taxas impressas se referem a ela.
why-label = A matriz é a deste rótulo.
read-as-labels = Considera-se que cada linha pode ter qualquer número dos { $labels } rótulos.
labels-of-one-model = A contagem usa só { $column }, pois aqui não é possível comparar modelos que dão vários rótulos. Os outros estão em “Como foi lido”.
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
code-transposes = O código transpõe os números, por isso cada lista interna é uma coluna.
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
no-common-names = As linhas ({ $rows }) e as colunas ({ $columns }) não têm nenhum nome em comum. Use os mesmos nomes.
taken-as = { $name } conta como { $other }.
matched-by-word = As colunas são associadas às linhas por uma palavra em comum.
matched-by-position = As colunas são associadas às linhas pela posição.
truth-unclear = O texto não diz se a realidade é { $row } ou { $column }.
repeated-name = { $name } dá nome a duas linhas ou a duas colunas.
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
rows-among-text = Estas linhas de rótulos estão no meio de outras saídas, em um texto longo. Cole-as sozinhas.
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
count-from-total = { $outcome } não foi informado e vale { $rest }, o que sobra do total de { $total }.
other-total = As contagens somam { $sum }, mas o texto dá um total de { $total }. Esse total não foi usado.
missing-count = Falta { $outcome }. Informe VP, FP e FN, e também VN, se for conhecido.
why-outcomes = VP, FP e FN são contados para ela.
rounded-for-display = Estes números foram reescalados e arredondados para exibição. Imprima-os por inteiro, com mat2str.
comments-do-not-fit = Os comentários indicam números de linhas e colunas diferentes dos que as contagens têm.
panels-missing = Faltam alguns painéis desta tabela. Copie todos.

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
unfinished = Isto está incompleto.
ambiguous-marks = Há duas leituras possíveis. Escreva { $whole } para o número inteiro ou { $fraction } para o número com decimais.
several-numbers = Isto pode ser mais de um número. Escreva no formato 1234 ou 12,5.
thousands-or-decimals = { $cell } pode ter milhares ou decimais. Copie as células sem separadores de milhares.
unchanged = { $cause } A sua matriz não mudou.
paste-in-lesson = A lição tem suas próprias matrizes. Saia dela para colar a sua.
takes-one-number = Este campo aceita um só número, e foram colados vários.
areas-do-not-fit = Você colou { $areas } áreas, mas há menos campos a partir deste.
cells-do-not-fit = Estas { $height } × { $width } células não cabem a partir do cursor. Adicione classes ou comece mais acima ou mais à esquerda.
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
qr-too-fine = Este link é longo, então o código pode ser fino demais para ler do fundo da sala.
preset-explore = Explorar
preset-quiz = Quiz
preset-lecture = Aula
preset-explore-help = É possível mudar as contagens e ver o que acontece.
preset-quiz-help = Os alunos calculam cada valor antes de vê-lo.
preset-lecture-help = Letras grandes para um projetor, sem os controles de edição.
more-options = Mais opções
teach-page = Colocar na minha página
teach-lecture-help = Mostre em letras grandes. Avance pela aula com as setas ou um passador. A sua própria matriz não muda.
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
scores-stay = A matriz vai junto, mas as linhas que você colou e as pontuações delas ficam de fora.
others-stay = As outras matrizes da comparação são grandes demais para ir junto. Em vez disso, exporte a comparação.
areas-stay = As áreas ficam de fora: com as partes das classes juntadas, esta matriz é grande demais para um link. A exportação em JSON as mantém.
rows-stay = A matriz vai junto, mas as linhas que você colou ficam de fora.
told-of-axes = Quem abrir será avisado de que os eixos são uma suposição.
download-file = Baixar como arquivo único
app-is-private = Este aplicativo está em execução no seu computador, por isso outras pessoas não conseguem abrir este link. Envie a elas o arquivo.
too-large-for-link = Esta matriz é grande demais para um link ou um trecho de código. No arquivo cabe qualquer matriz.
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
jupyter-help = Execute em uma célula. O quadro impede que os atalhos do notebook interfiram na grade.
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
write-up-assumes-axes = Ninguém indicou qual eixo é a realidade. Confira isso antes de citar este texto.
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
caption-two-by-two = Resultado versus condição, com { $name } como classe positiva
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
scores-omitted = Esta matriz veio com pontuações, que um endereço não pode guardar. Cole-as de novo para usar a aba Limiar.
rows-omitted = Esta matriz foi contada a partir de linhas coladas, que não são mantidas ao recarregar. Cole-as de novo para ver as linhas e os seus grupos.
other-areas-omitted = Ao recarregar, só as matrizes comparadas mantêm as suas áreas.
link-damaged = Este link está danificado, por isso é mostrado um exemplo. { $cause }
in-this-link = Este link tem um problema. { $cause }
link-ragged =
    { $rows ->
        [0] Ele tem { $rows } linhas, por isso a linha { $row } deveria ter o mesmo número de contagens.
        [one] Ele tem 1 linha, que deveria ter 1 contagem.
       *[other] Ele tem { $rows } linhas, por isso a linha { $row } deveria ter o mesmo número de contagens.
    }
link-omitted = A matriz era grande demais para um link, por isso é mostrado um exemplo. Cole a matriz de novo.
link-omitted-in-file = A matriz alterada era grande demais para um link, por isso é mostrada a do próprio arquivo.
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
glue-in-address = A sua matriz continua no endereço.
glue-app-stopped = O Unconfuse parou. A sua matriz continua no endereço. Recarregue a página para prosseguir.
glue-element-stopped = Esta calculadora parou. Recarregue a página para reiniciá-la.
glue-not-loaded = Não foi possível carregar uma parte do Unconfuse. Verifique a conexão e recarregue a página.
glue-more-below = Mais abaixo
glue-starting = O Unconfuse ainda está carregando. Você já pode colar uma matriz.
glue-not-ready = Use await Unconfuse.ready primeiro.
