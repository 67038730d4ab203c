### Unconfuse in Spanish, neutral between Spain and Latin America. Model-made, and not reviewed by native speakers.
### The reader is addressed as “tú”.
###
###             ml              medical        map
### precision   precisión       VPP            exactitud del usuario
### recall      exhaustividad   sensibilidad   exactitud del productor
### accuracy    exactitud       exactitud      exactitud global
###
### TP, FP, FN, TN are VP, FP, FN, VN. PPV and NPV are VPP and VPN, LR is RV, and CI is IC.
### “VPP” is masculine and “prueba”, “falsa alarma” and “omisión” are feminine, so their articles select on $vocabulary.
### “Predicted as” is “clasificado como” in all three vocabularies. A bare count is of “casos”, and so masculine.

## The words of each field

precision =
    { $vocabulary ->
        [map] exactitud del usuario
        [medical] VPP
       *[ml] precisión
    }
Precision =
    { $vocabulary ->
        [map] Exactitud del usuario
        [medical] VPP
       *[ml] Precisión
    }
recall =
    { $vocabulary ->
        [map] exactitud del productor
        [medical] sensibilidad
       *[ml] exhaustividad
    }
Recall =
    { $vocabulary ->
        [map] Exactitud del productor
        [medical] Sensibilidad
       *[ml] Exhaustividad
    }
accuracy =
    { $vocabulary ->
        [map] exactitud global
       *[ml] exactitud
    }
Accuracy =
    { $vocabulary ->
        [map] Exactitud global
       *[ml] Exactitud
    }
false-discovery-rate =
    { $vocabulary ->
        [map] error de comisión
       *[ml] tasa de falsos descubrimientos
    }
False-discovery-rate =
    { $vocabulary ->
        [map] Error de comisión
       *[ml] Tasa de falsos descubrimientos
    }
miss-rate =
    { $vocabulary ->
        [map] error de omisión
        [medical] tasa de falsos negativos
       *[ml] tasa de omisiones
    }
Miss-rate =
    { $vocabulary ->
        [map] Error de omisión
        [medical] Tasa de falsos negativos
       *[ml] Tasa de omisiones
    }
support =
    { $vocabulary ->
        [map] total de referencia
        [medical] casos
       *[ml] soporte
    }
Support =
    { $vocabulary ->
        [map] Total de referencia
        [medical] Casos
       *[ml] Soporte
    }
actual =
    { $vocabulary ->
        [map] referencia
        [medical] condición
       *[ml] real
    }
Actual =
    { $vocabulary ->
        [map] Referencia
        [medical] Condición
       *[ml] Real
    }
predicted =
    { $vocabulary ->
        [map] mapa
        [medical] resultado
       *[ml] predicción
    }
Predicted =
    { $vocabulary ->
        [map] Mapa
        [medical] Resultado
       *[ml] Predicción
    }
model =
    { $vocabulary ->
        [map] mapa
        [medical] prueba
       *[ml] modelo
    }
prediction =
    { $vocabulary ->
        [map] muestra clasificada
        [medical] resultado
       *[ml] predicción
    }
predictions =
    { $vocabulary ->
        [map] muestras clasificadas
        [medical] resultados
       *[ml] predicciones
    }
false-alarm =
    { $vocabulary ->
        [map] error de comisión
        [medical] falso positivo
       *[ml] falsa alarma
    }
false-alarms =
    { $vocabulary ->
        [map] errores de comisión
        [medical] falsos positivos
       *[ml] falsas alarmas
    }
miss =
    { $vocabulary ->
        [map] error de omisión
        [medical] falso negativo
       *[ml] omisión
    }
misses =
    { $vocabulary ->
        [map] errores de omisión
        [medical] falsos negativos
       *[ml] omisiones
    }
a-miss =
    { $vocabulary ->
        [map] un error de omisión
        [medical] un falso negativo
       *[ml] una omisión
    }
never-predicted =
    { $vocabulary ->
        [map] nunca aparece en el mapa
        [medical] nunca sale como resultado
       *[ml] nunca se predice
    }
Never-predicted =
    { $vocabulary ->
        [map] Nunca en el mapa
        [medical] Nunca como resultado
       *[ml] Nunca como predicción
    }
over-predicted =
    { $vocabulary ->
        [map] se sobrestima en el mapa
        [medical] se diagnostica de más
       *[ml] se predice más de lo debido
    }
under-predicted =
    { $vocabulary ->
        [map] se subestima en el mapa
        [medical] se diagnostica de menos
       *[ml] se predice menos de lo debido
    }
predicted-as = clasificado como
actually =
    { $vocabulary ->
        [map] en la referencia
       *[ml] en realidad
    }
Actually =
    { $vocabulary ->
        [map] En la referencia
       *[ml] En realidad
    }
actual-axis =
    { $vocabulary ->
        [map] la referencia
        [medical] la condición real
       *[ml] la clase real
    }
predicted-axis =
    { $vocabulary ->
        [map] la clase del mapa
        [medical] el resultado de la prueba
       *[ml] la predicción
    }
actual-classes =
    { $vocabulary ->
        [map] las clases de referencia
        [medical] la condición real
       *[ml] las clases reales
    }

## Numbers, lists and common words

language-name = Español
almost-none = casi 0 %
almost-all = casi 100 %
range = { $low } a { $high }
numbered-class = la clase { $name }
Numbered-class = La clase { $name }
named-class = «{ $name }»
default-class = Clase { $number }
list-next = { $list }, { $next }
list-last = { $list } y { $last }
sentences = { $first } { $next }
quoted = «{ $text }»
undefined = indefinido
Class = Clase
Total = Total
All-classes = Todas las clases
Confusion-matrix = Matriz de confusión

## The page and its notices

ratings-help = Las valoraciones son orientativas: baja por debajo del 60 %, media por debajo del 80 % y alta en los demás casos.
privacy = Todo se calcula en tu navegador, y tus datos nunca salen de esta página.
paste = Pegar
examples = Ejemplos
settings = Ajustes
help = Ayuda (en inglés, abre una pestaña nueva)
help-short = Ayuda
share = Compartir
label = { $label }:
rated-low = ▼ baja
rated-fair = ● media
rated-high = ▲ alta
chip-guessing = no supera a decir siempre { $class }
chip-guessing-help =
    { $vocabulary ->
        [medical] Una
       *[ml] Un
    } { model } que siempre predijera { $class } acertaría al menos las mismas veces.
chip-hides = oculta { $class }
chip-hides-help =
    La { recall } { $vocabulary ->
        [map] para
       *[ml] de
    } { $class } es baja: es menor que el 60 %.
undo = Deshacer
undo-steps = Deshacer este cambio y todos los posteriores
try-this = Inténtalo:
axes-swapped = Después se intercambiaron los ejes.
now-counts =
    Ahora hay { $classes ->
        [one] { $classes } clase
       *[other] { $classes } clases
    } y { $samples ->
        [one] { $samples } muestra
       *[other] { $samples } muestras
    }.
scores-not-in-address = Si recargas esta página o compartes su enlace, la matriz se conserva, pero tus puntuaciones se pierden.
counts-made-up = La matriz cuenta ahora las puntuaciones ficticias del ejemplo por encima y por debajo del umbral.
choose-a-card = Elige una tarjeta para ver qué celdas cuenta.
choose-a-card-or-paste = { choose-a-card } Pega en cualquier parte para reemplazar la matriz.
lost-matrix = Esto reemplazó tu matriz.
lost-rows = Los recuentos ya no proceden de las filas que pegaste.
lost-parts = Cambiaste una celda de la clase combinada, así que ya no se puede separar en sus clases originales.
lost-scores = Los recuentos ya no proceden de las filas que pegaste, así que se perdieron sus puntuaciones.
lost-maps = Los recuentos ya no proceden de los mapas que pintaste, así que los mapas se dibujaron de nuevo a partir de los recuentos.
swap-back = Volver a intercambiar
swap-them = Intercambiarlos
they-are-right = Están bien
leave-it-out = Excluirla
merge-them = Combinarlas
clear-caveat = Quitar esta advertencia
too-large-for-address = Esta matriz es demasiado grande para un enlace, así que se pierde si recargas la página. Para conservarla, guárdala como archivo en «Compartir».
ok = Aceptar
edit-the-pasted-text = Editar el texto pegado
dismiss = Descartar
restore-it = Restaurarlo
example-changed = Modificaste el ejemplo «{ $title }».
progress = Lectura
cancel = Cancelar
busy = Leyendo…
loading = Cargando…
loading-failed = No se pudo cargar esta parte de la página. Revisa tu conexión. Si reintentar no ayuda, recarga la página.
glue-try-again = Reintentar
cursor-moved = Seleccionaste otra celda antes de que se leyera el texto pegado. Pégalo de nuevo.
unclear-text = Este texto se puede leer de más de una manera.
unreadable-file = El navegador no pudo abrir este archivo.
strip-class = { $Class }
unweighted = sin ponderar
tabs = Más vistas
close = Cerrar
page-calculate = Calcula
page-learn = Aprende
page-practise = Practica
page-teach = Enseñar
qr-code = Código QR
end-present = Dejar de presentar
caption-too-long = Un título puede tener hasta { $title } caracteres, y un enunciado, hasta { $story }.
new = Nueva
choose-cards = Elegir las tarjetas
grid-menu = Más opciones de la matriz
class-menu = Insertar, mover o eliminar { $name }
merge-into = Combinar con
leave-out-class = Excluir { $name } y sus muestras
empty-table-of = Matriz vacía con este número de clases:
empty-pair = 2×2 vacía
create = Crear
swap-axes-help =
    Los recuentos no se mueven, y «{ Actual }» y «{ Predicted }» intercambian su lugar. Esto cambia los resultados: se intercambian { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } y la { recall }.
give-sizes = Indicar el tamaño de las clases
insert-before = Insertar una clase antes
insert-after = Insertar una clase después
paste-or-open = Pegar o abrir
present = Modo de presentación: letra grande para proyector
type-counts = Escribe tus recuentos en las celdas o pega una matriz en cualquier parte.

## Settings, tabs and parts

vocabulary-ml = Aprendizaje automático
vocabulary-map = Exactitud de mapas
vocabulary-medical = Prueba médica
view-maps = Mapas
view-charts = Gráficos
view-compare = Comparar
view-rows = Filas
view-threshold = Umbral y ROC
view-whatif = ¿Y si…?
view-statistics = Estadísticos
view-lesson = Lección
view-practice = Ejercicios
view-backwards = Cálculo inverso
view-homework = Tarea
theme-auto = Según el sistema
theme-light = Claro
theme-dark = Oscuro
cells-counts = Recuentos
cells-actual =
    % de cada { $vocabulary ->
        [map] clase de referencia
        [medical] condición real
       *[ml] clase real
    }
cells-predicted =
    % de cada { $vocabulary ->
        [map] clase del mapa
        [medical] tipo de resultado
       *[ml] clase predicha
    }
cells-total = % de todas las muestras
chips-on = Mostrar
chips-off = Ocultar
undefined-as-zero = Contar como 0
undefined-as-skip = Excluir
interval-wilson = Wilson
interval-exact = Exacto (Clopper-Pearson)
part-header = Encabezado
part-cards = Tarjetas
part-grid = Cuadrícula
part-explanation = Explicación
part-findings = Lo que destaca
part-table = Tabla por clase
part-tabs = Todas las pestañas
part-view = Solo la pestaña abierta
setting-vocabulary = Vocabulario
setting-side = En las filas
setting-cells = Las celdas muestran
setting-undefined = Valores indefinidos en los promedios
setting-chips = Valoraciones (baja, media, alta)
setting-theme = Tema
setting-language = Idioma
language-not-loaded = No se pudo cargar ese idioma. Revisa tu conexión e inténtalo de nuevo.

## The grid

Matrix = Matriz
your-matrix = Tu matriz de confusión
axes-button = Filas: { $axis }
remove-class = Eliminar { $name }
add-class = Añadir clase
clear = Poner todo a 0
redo = Rehacer
click-to-answer = Haz clic en una celda para responder.
click-to-rename = { $name }: haz clic para cambiar el nombre de esta clase. Para insertar, mover o eliminar una clase, pulsa ⋮ o Alt+↓.
point-at-cell = Señala una celda para ver qué significa su número.
type-or-point = Escribe en una celda, o señálala para ver qué significa su número.
type-or-paste = Escribe sobre cualquier recuento o nombre, o pega desde una hoja de cálculo, Python o R.
cell-refused = No se aceptó { $text }. { $cause } { $cell }
actual-name = { Actual }: { $name }
predicted-name = { Predicted }: { $name }
actual-total = { $total }: total, { actual } { $name }
predicted-total = { $total }: total, { predicted } { $name }
grand-total = { $total }: total de todas las muestras
cell-place = { $shown }: { actual } { $actual }, { predicted } { $predicted }
grid-cursor = Cursor de la matriz
more-columns = { $columns } más →

## Cards and the explanation

precision-of =
    { Precision } { $vocabulary ->
        [map] para
       *[ml] de
    } { $class }
recall-of =
    { Recall } { $vocabulary ->
        [map] para
       *[ml] de
    } { $class }
accuracy-of = { Accuracy } de todas las clases
precision-heading =
    { $vocabulary ->
        [map] { Precision } (user’s accuracy), que parte del mapa
        [medical] { Precision } (PPV), el valor predictivo positivo
       *[ml] { Precision } (precision)
    }
recall-heading =
    { $vocabulary ->
        [map] { Recall } (producer’s accuracy), que parte del terreno
        [medical] { Recall } (sensitivity), la tasa de verdaderos positivos
       *[ml] { Recall } (recall)
    }
accuracy-heading =
    { Accuracy } ({ $vocabulary ->
        [map] overall accuracy
       *[ml] accuracy
    }), en toda la matriz
says-recall-share = De los casos reales de { $class }, se encontró el { $share }.
says-precision-share = De los clasificados como { $class }, el { $share } lo es de verdad.
says-precision-all = De { $total } clasificados como { $class }, los { $total } lo son de verdad.
says-precision =
    De { $total ->
        [one] { $total } clasificado
       *[other] { $total } clasificados
    } como { $class }, { $right ->
        [0] ninguno lo es
        [one] { $right } lo es
       *[other] { $right } lo son
    } de verdad.
says-recall-all =
    De { $total } casos { $vocabulary ->
        [map] de referencia
       *[ml] reales
    } de { $class }, se encontraron los { $total }.
says-recall =
    De { $vocabulary ->
        [map] { $total ->
            [one] { $total } caso
           *[other] { $total } casos
        } de referencia
       *[ml] { $total ->
            [one] { $total } caso real
           *[other] { $total } casos reales
        }
    } de { $class }, { $right ->
        [0] no se encontró ninguno
        [one] se encontró { $right }
       *[other] se encontraron { $right }
    }.
says-accuracy-all =
    De { $total } { predictions }, { $vocabulary ->
        [medical] los
       *[ml] las
    } { $total } son aciertos.
says-accuracy =
    De { $total ->
        [one] { $total } { prediction }
       *[other] { $total } { predictions } en total
    }, { $right ->
        [0] no hay ningún acierto
        [one] { $right } es un acierto
       *[other] { $right } son aciertos
    }.
dots-right =
    { $right ->
        [one] { $right } acierto
       *[other] { $right } aciertos
    }
dots-precision =
    { $total ->
        [one] { $total } clasificado
       *[other] { $total } clasificados
    } como { $class }: { $right ->
        [one] { $right } acierto
       *[other] { $right } aciertos
    }, { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-found =
    { $found ->
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }
dots-recall =
    { $vocabulary ->
        [map] { $total ->
            [one] { $total } caso
           *[other] { $total } casos
        } de referencia
       *[ml] { $total ->
            [one] { $total } caso real
           *[other] { $total } casos reales
        }
    } de { $class }: { $right ->
        [one] { $right } encontrado
       *[other] { $right } encontrados
    }, { $wrong ->
        [one] { $wrong } omitido
       *[other] { $wrong } omitidos
    }
dots-accuracy =
    { $total } en total: { $right ->
        [one] { $right } acierto
       *[other] { $right } aciertos
    }, { $wrong ->
        [one] { $wrong } error
       *[other] { $wrong } errores
    }
cell-holds =
    { $samples ->
        [one] { $samples } muestra es en realidad { $actual } y se clasificó como { $predicted }
       *[other] { $samples } muestras son en realidad { $actual } y se clasificaron como { $predicted }
    }
cell-tp = { $what }: es un acierto, un verdadero positivo (VP).
cell-fp =
    { $what }: es un fallo, { $vocabulary ->
        [map] un
        [medical] un
       *[ml] una
    } { false-alarm } de { $class } (FP).
cell-fn = { $what }: es un fallo, { a-miss } de { $class } (FN).
cell-tn = { $what }: es un acierto, y un verdadero negativo (VN) de { $class }.
cell-tn-wrong = { $what }: es un fallo. Para { $class } sigue siendo un verdadero negativo (VN), porque ninguna de las dos clases es { $class }.
cell-error = { $what }: es un fallo. Cuenta como FN de { $actual } y como FP de { $predicted }.
no-value = { $reason }, así que el denominador es 0 y el valor es indefinido.
divided-by = dividido entre
answer-first = Responde primero, y la explicación aparecerá aquí.
answer-others-first = Responde antes las otras tarjetas, porque esta explicación muestra sus valores.
dot-scale = Cada punto equivale a { $unit }.
dot-scale-with-part = Cada punto equivale a { $unit }. Un punto pequeño equivale a menos.
specificity-advice =
    La especificidad es como la { recall }, pero para las muestras que no son { $class }. Solo baja con { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { false-alarms }.
npv-advice =
    El VPN indica con qué frecuencia es correcta una predicción negativa. Solo baja con { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { misses }, y sube cuanto menos frecuente es { $class }.
f1-of = F1 de { $class }
specificity-of = Especificidad de { $class }
npv-of = VPN de { $class }
f1-heading = F1, { precision } y { recall } en un solo valor
specificity-heading = Especificidad, la tasa de verdaderos negativos
npv-heading = VPN, el valor predictivo negativo
says-specificity-share = De los que no son { $class }, el { $share } se clasificó como negativo.
says-npv-share = De los clasificados como negativos, el { $share } de verdad no es { $class }.
says-f1 =
    Encontrados: { $found }. También hay { $errors ->
        [one] { $errors } error
       *[other] { $errors } errores
    } (FP + FN).
says-specificity =
    De { $total ->
        [one] { $total } que no es
       *[other] { $total } que no son
    } { $class }, { $right ->
        [0] ninguno se clasificó como negativo
        [one] { $right } se clasificó como negativo
       *[other] { $right } se clasificaron como negativos
    }.
says-npv =
    De { $total ->
        [one] { $total } clasificado como negativo
       *[other] { $total } clasificados como negativos
    }, { $right ->
        [0] ninguno es de verdad distinto de
        [one] { $right } de verdad no es
       *[other] { $right } de verdad no son
    } { $class }.
dots-twice =
    { $found ->
        [one] { $found } encontrado, contado
       *[other] { $found } encontrados, contados
    } dos veces
dots-f1 =
    2 × { $found ->
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }, { $missed ->
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }
dots-ruled-out =
    { $right ->
        [one] { $right } negativo bien clasificado
       *[other] { $right } negativos bien clasificados
    }
dots-specificity =
    { $total ->
        [one] { $total } que no es
       *[other] { $total } que no son
    } { $class }: { $right ->
        [one] { $right } clasificado como negativo
       *[other] { $right } clasificados como negativos
    }, { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-npv =
    { $total ->
        [one] { $total } clasificado como negativo
       *[other] { $total } clasificados como negativos
    }: { $right ->
        [one] { $right } acierto
       *[other] { $right } aciertos
    }, { $wrong ->
        [one] { $wrong } omitido
       *[other] { $wrong } omitidos
    }
spoken-value = { $name }: { $value }.
more-cards = + F1, kappa, tasa de error…
other-cards = Otras tarjetas…
results-for = Resultados de
all-classes-by = todas las clases ({ $average })
macro-average = promedio macro
weighted-average = promedio ponderado
micro-average = promedio micro
macro-word = macro
weighted-word = ponderado
micro-word = micro
more-cards-short = + Más
averaged = { $name }, { $average }
of-class = { $name } de { $class }
fpr-of = { False-positive-rate } de { $class }
iou-of = IoU de { $class }
fpr-heading = { False-positive-rate } (FPR)
iou-heading = IoU, intersección sobre unión
mcc-heading = Coeficiente de correlación de Matthews
says-error-rate = Errores: { $wrong } de { $total }.
says-fpr = De lo que no es { $class }, clasificado como tal: { $wrong } de { $total }.
says-balanced = Es la media de la { recall } de las clases.
says-kappa = 0 no es mejor que el azar, y 1 es perfecto.
dots-errors =
    { $wrong ->
        [one] { $wrong } error
       *[other] { $wrong } errores
    }
dots-false-alarms =
    { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-iou = { $total } son o se clasificaron como { $class }: aciertos, { $right }; errores, { $wrong }
dots-mix-up = Una ✕ morada es un error entre otras dos clases.
copy-working = Copiar el cálculo
copy-as-text = Copiar como texto
copy-as-latex = Copiar como LaTeX
latex-needs-amsmath = El LaTeX necesita el paquete amsmath.
more-terms = { $sum } (suma de { $terms } términos más)
macro-recall-question = En promedio, ¿qué parte de cada clase se encontró?
macro-precision-question =
    En promedio entre las clases, ¿con qué frecuencia es { $vocabulary ->
        [medical] correcto un
       *[ml] correcta una
    } { prediction }?
macro-question = ¿Cuál es la media de { $name } si todas las clases cuentan igual?
weighted-question = ¿Cuál es la media de { $name } si cada clase se pondera por su tamaño?
micro-question = ¿Cuál es el valor de { $name } si antes se suman los recuentos de todas las clases?
part-of-whole = { $part } de { $whole }
remaining-classes = Estas clases tienen los valores más bajos. Las otras { $classes } clases están entre { $low } y { $high }.
quiz-right = ✓ { $name }: correcto.

## The statistics: names, questions and formulas

reason-never-predicted = { $Class } { never-predicted }
reason-never-occurs = No hay casos reales de { $class }
reason-nothing-else = Solo hay casos reales de { $class }
reason-absent = { $Class } no tiene casos reales y { never-predicted }
reason-empty = La matriz está vacía
tp = VP
tp-names = Otros nombres: verdaderos positivos, detecciones correctas.
tp-question = ¿Cuántos casos de { $class } se encontraron?
fp = FP
fp-names = Otros nombres: falsos positivos, falsas alarmas, errores de tipo I, errores de comisión.
fp-question = ¿Cuántos casos se clasificaron por error como { $class }?
fn-symbol = FN
fn-names = Otros nombres: falsos negativos, omisiones, errores de tipo II, errores de omisión.
fn-question = ¿Cuántos casos de { $class } se pasaron por alto?
tn = VN
tn-names = Otros nombres: verdaderos negativos, rechazos correctos.
tn-question = ¿Cuántos casos no son { $class } ni se clasificaron como { $class }?
tn-advice = Una confusión entre otras dos clases es un error, pero para { $class } cuenta como verdadero negativo.
support-names =
    { $vocabulary ->
        [map] Otros nombres: soporte, tamaño de la clase.
        [medical] Otros nombres: soporte, tamaño de la clase.
       *[ml] Otro nombre: tamaño de la clase.
    }
support-question = ¿Cuántos casos son realmente { $class }?
precision-names =
    { $vocabulary ->
        [map] La { precision } (user’s accuracy) también se llama precisión, VPP o valor predictivo positivo.
        [medical] El { precision } (PPV) también se llama precisión, exactitud del usuario o valor predictivo positivo.
       *[ml] La { precision } (precision) también se llama exactitud del usuario, VPP o valor predictivo positivo.
    }
precision-question =
    Cuando { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } dice { $class }, ¿con qué frecuencia acierta?
precision-advice =
    Usa { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } cuando { $vocabulary ->
        [map] un
        [medical] un
       *[ml] una
    } { false-alarm } cueste más que { a-miss }. Esta medida no cuenta lo que { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } no encontró.
recall-names =
    { $vocabulary ->
        [map] La { recall } (producer’s accuracy) también se llama exhaustividad, sensibilidad, tasa de verdaderos positivos o potencia.
        [medical] La { recall } (sensitivity) también se llama exhaustividad, exactitud del productor, tasa de verdaderos positivos o potencia.
       *[ml] La { recall } (recall) también se llama exactitud del productor, sensibilidad, tasa de verdaderos positivos o potencia.
    }
recall-question =
    De todo lo que realmente es { $class }, ¿cuánto encontró { $vocabulary ->
        [medical] la
       *[ml] el
    } { model }?
recall-advice =
    Usa la { recall } cuando { a-miss } cueste más que { $vocabulary ->
        [map] un
        [medical] un
       *[ml] una
    } { false-alarm }. { $vocabulary ->
        [medical] Una
       *[ml] Un
    } { model } que siempre dice { $class } obtiene el 100 %, así que revisa también { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
false-discovery-rate-names =
    { $vocabulary ->
        [map] Otro nombre: tasa de falsos descubrimientos.
       *[ml] Otro nombre: error de comisión.
    }
false-discovery-rate-question =
    Cuando { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } dice { $class }, ¿con qué frecuencia se equivoca?
false-discovery-rate-advice =
    Es el 100 % menos { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
miss-rate-names =
    { $vocabulary ->
        [map] Otros nombres: tasa de omisiones, tasa de falsos negativos, tasa de error de tipo II.
        [medical] Otros nombres: tasa de omisiones, error de omisión, tasa de error de tipo II.
       *[ml] Otros nombres: tasa de falsos negativos, error de omisión, tasa de error de tipo II.
    }
miss-rate-question =
    De todo lo que realmente es { $class }, ¿cuánto pasó por alto { $vocabulary ->
        [medical] la
       *[ml] el
    } { model }?
miss-rate-advice = Es el 100 % menos la { recall }.
specificity = especificidad
Specificity = Especificidad
specificity-names = Otros nombres: tasa de verdaderos negativos, selectividad.
specificity-question = De todo lo que no es { $class }, ¿cuánto se clasificó como negativo?
false-positive-rate = tasa de falsos positivos
False-positive-rate = Tasa de falsos positivos
false-positive-rate-names = Otros nombres: tasa de falsas alarmas, tasa de error de tipo I.
false-positive-rate-question = De todo lo que no es { $class }, ¿cuánto se clasificó como { $class }?
false-positive-rate-advice = Es el 100 % menos la especificidad.
npv = VPN
npv-names = Otro nombre: valor predictivo negativo.
npv-question =
    Cuando { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } dice «no es { $class }», ¿con qué frecuencia acierta?
reason-npv = Todas las muestras se clasificaron como { $class }
f1 = F1
f1-names = Otros nombres: valor F, coeficiente de Dice.
f1-question =
    ¿Qué tal son, en conjunto, { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } y la { recall } de { $class }?
f1-advice = F1 es su media armónica, que queda cerca del menor de los dos valores.
f-beta = F-beta
f-beta-names = Otro nombre: valor F ponderado.
f-beta-question =
    ¿Cuál es el valor F de { $class }, si la { recall } importa β veces lo que importa { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }?
iou = IoU
iou-names = Otros nombres: intersección sobre unión, índice de Jaccard, índice de éxito crítico.
iou-question = De todo lo que es { $class } o se clasificó como { $class }, ¿cuánto cumple ambas cosas?
iou-advice = Los dos tipos de error bajan el IoU. Nunca es mayor que F1, que cuenta dos veces los verdaderos positivos.
lr-positive = RV+
lr-positive-names = Otros nombres: razón de verosimilitud positiva, cociente de probabilidad positivo, LR+.
lr-positive-question =
    Cuando { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } dice { $class }, ¿por cuánto se multiplican las odds de { $class }?
lr-positive-advice = Es la { recall } dividida entre la tasa de falsos positivos, y multiplica las odds, no la probabilidad. Si vale 1, un resultado positivo no aporta información.
reason-lr-positive = Nada se clasificó por error como { $class }, así que habría que dividir entre cero
lr-negative = RV−
lr-negative-names = Otros nombres: razón de verosimilitud negativa, cociente de probabilidad negativo, LR−.
lr-negative-question =
    Cuando { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } dice «no es { $class }», ¿por cuánto se multiplican las odds de { $class }?
lr-negative-advice =
    Es { $vocabulary ->
        [map] el { miss-rate } dividido
       *[ml] la { miss-rate } dividida
    } entre la especificidad, y multiplica las odds, no la probabilidad. Si vale 1, un resultado negativo no aporta información.
reason-lr-negative = { $Class } no tiene verdaderos negativos, así que habría que dividir entre cero
odds-ratio = odds ratio diagnóstica
Odds-ratio = Odds ratio diagnóstica
odds-ratio-names = También se llama ORD o DOR. Es la RV+ dividida entre la RV−.
odds-ratio-question = Para { $class }, ¿cuántas veces mayor es VP ÷ FN que FP ÷ VN?
reason-odds-ratio = FP × FN es 0 para { $class }, así que habría que dividir entre cero
kappa-linear = kappa ponderado lineal
Kappa-linear = Kappa ponderado lineal
kappa-linear-question = ¿Cuánto vale kappa si un error de dos niveles en la escala cuenta el doble que un error de un nivel?
kappa-quadratic = kappa ponderado cuadrático
Kappa-quadratic = Kappa ponderado cuadrático
kappa-quadratic-question = ¿Cuánto vale kappa si un error de dos niveles en la escala cuenta cuatro veces lo que un error de un nivel?
weighted-kappa-names = También se llama kappa ponderado de Cohen. El 0 es el azar, y el 1, el acuerdo perfecto.
within-one = proporción a un nivel o menos
Within-one = A un nivel o menos
within-one-names = Otro nombre: acuerdo adyacente.
within-one-question = ¿Con qué frecuencia se asigna la clase correcta o una clase vecina?
ordered-advice = Usa esta medida solo si las clases forman una escala, como de 1 a 5 estrellas, y están en ese orden en la matriz.
if-ordered = Si las clases forman una escala
formula-cost = costo medio
formula-chance-cost = costo medio por azar
formula-near = a un nivel
method-f1 = { $kind }, a través del índice de Jaccard
method-log = Método logarítmico
method-kappa = Varianza para muestras grandes de Fleiss, Cohen y Everitt
method-stratified = Varianza estratificada con aproximación normal
interval-by = Intervalo: { $method }.
no-log-interval = No hay intervalo, porque { $cell } es 0.
no-variance = No hay intervalo, porque la varianza estimada es 0.
accuracy-names =
    { $vocabulary ->
        [map] La { accuracy } (overall accuracy) también se llama proporción de aciertos.
       *[ml] La { accuracy } (accuracy) también se llama exactitud global o proporción de aciertos.
    }
accuracy-question = Del total de { predictions }, ¿qué parte son aciertos?
accuracy-advice = Usa la { accuracy } cuando las clases sean más o menos igual de frecuentes y todos los errores cuesten lo mismo. Una clase grande puede ocultar los errores de una pequeña.
baseline = línea base al adivinar
Baseline = Línea base al adivinar
baseline-names = Otros nombres: tasa de no información, exactitud de la clase mayoritaria.
baseline-question = ¿Qué { accuracy } se obtiene al predecir siempre la clase más grande?
baseline-advice =
    Compara la { accuracy } con este valor. { $vocabulary ->
        [medical] Una buena
       *[ml] Un buen
    } { model } debería superarlo con claridad.
balanced-accuracy = exactitud balanceada
Balanced-accuracy = Exactitud balanceada
balanced-accuracy-names = Otros nombres: exactitud equilibrada, exactitud media por clase, exhaustividad media no ponderada.
balanced-accuracy-question = ¿Cuál sería la { accuracy } si todas las clases fueran igual de frecuentes?
balanced-accuracy-advice = Es la media de la { recall } de las clases que tienen muestras, así que una clase pequeña cuenta tanto como una grande.
error-rate = tasa de error
Error-rate = Tasa de error
error-rate-names = También se llama tasa de clasificación errónea.
error-rate-question = Del total de { predictions }, ¿qué parte son errores?
error-rate-advice = Es el 100 % menos la { accuracy }. Cada celda fuera de la diagonal es un error.
formula-errors = errores
kappa = Kappa de Cohen
kappa-names = Otros nombres: κ, KHAT, índice de habilidad de Heidke.
kappa-question =
    ¿Cuánto mejor que el azar coincide { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } con la realidad?
kappa-advice = 0 es el azar y 1 es perfecto. El recuento que el azar pondría en una celda es el total de su fila × el total de su columna ÷ todas las muestras.
reason-kappa = Todas las muestras y todas las predicciones son de una sola clase, así que el acuerdo por azar es 1
mcc = MCC
mcc-names = Otros nombres: coeficiente de correlación de Matthews, coeficiente phi.
mcc-question =
    ¿Qué fuerza tiene la correlación entre { $vocabulary ->
        [medical] los
       *[ml] las
    } { predictions } y la realidad?
mcc-advice = El 0 indica que no hay relación; el 1, que es perfecta; y menos de 0 es peor que el azar.
reason-mcc = Todas las muestras, o todas las predicciones, son de una sola clase, así que no hay correlación
formula-total = total
formula-beta-squared = β²
formula-chance = azar
formula-diagonal = diagonal
formula-largest-class = clase más grande
formula-recalls = suma de la { recall } de cada clase
formula-classes = clases con casos reales
formula-actual-squares =
    Σ (proporción { $vocabulary ->
        [map] de referencia
       *[ml] real
    })²
formula-predicted-squares =
    Σ (proporción { $vocabulary ->
        [map] en el mapa
        [medical] en los resultados
       *[ml] predicha
    })²
true-positive = verdadero positivo
false-positive = falso positivo
false-negative = falso negativo
true-negative = verdadero negativo
reason = { $reason }.
average-macro = Promedio (macro)
average-weighted = Promedio (ponderado)
average-micro = Promedio (micro)
average-skips =
    { $classes ->
        [one] { $classes } clase no tiene
       *[other] { $classes } clases no tienen
    } valor de { $name }, así que el promedio usa solo las demás clases.
average-zeroes =
    { $classes ->
        [one] { $classes } clase no tiene valor de { $name }, y cuenta
       *[other] { $classes } clases no tienen valor de { $name }, y cuentan
    } como 0 en el promedio.
reason-no-class = Ninguna de las clases del promedio tiene valor
total-cost = coste total
Total-cost = Coste total
total-cost-names = También se llama coste de clasificación errónea o pérdida.
total-cost-question = ¿Cuánto cuesta el total de { predictions }?
cost-per-sample = coste por muestra
Cost-per-sample = Coste por muestra
Cost-per-area = Coste por unidad de superficie
cost-per-sample-names = También se llama coste esperado o riesgo.
formula-costs = suma de recuento × coste
reason-no-costs = Hace falta un coste para cada celda
reason-cost-missing = Una celda con muestras aún no tiene coste
costs-help = Escribe o pega lo que cuesta una muestra en cada celda. Escribe una ganancia como un coste negativo. Tras tu primera entrada, las demás celdas toman el valor 1 fuera de la diagonal y 0 en la diagonal.
merged-costs-differ = Las clases unidas tenían costes distintos, así que sus celdas están vacías. Escribe un coste en cada una o deshaz la unión.
given-costs = El coste de una muestra en cada celda
given-cell-cost = Una muestra de { $actual } predicha como { $predicted } cuesta { $cost }.
ask-total-cost = ¿Cuál es el coste total?
costs-of-errors = Cada falso negativo cuesta { $miss }, cada falso positivo cuesta { $alarm } y un acierto no cuesta nada.
worked-total-cost = El coste total es { fn-symbol } × { $miss } + { fp } × { $alarm } = { $missed } × { $miss } + { $alarms } × { $alarm } = { $total }.
slip-one-cost = Ese es solo el coste de los falsos negativos. Suma el de los falsos positivos.
slip-costs-swapped = Has intercambiado los dos costes.
slip-errors-counted = Ese es el número de errores. Multiplica antes cada tipo de error por su coste.
ask-by-name = Calcula: { $name }.
as-decimal = Da kappa, MCC, un AUC o un coste como número con hasta tres decimales, no como porcentaje.
remember-error = La tasa de error son todas las muestras fuera de la diagonal, divididas por el total.
remember-kappa = Kappa es (concordancia observada − por azar)/(1 − concordancia por azar).
remember-roc = { tpr } divide por todos los positivos, y { fpr } por todos los negativos.
remember-auc = Empareja cada muestra positiva con cada muestra negativa. El AUC es la proporción de pares en los que la muestra positiva tiene la puntuación más alta.
remember-total-cost = Multiplica cada recuento por el coste de su celda y suma.
practise-this = Practicar esto
reveal = Mostrar
cost-of-cell = Coste: { actual } { $actual }, { predicted } { $predicted }
cost-of-always = Predecir siempre { $class }
cheaper-than-always =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } cuesta menos que predecir siempre { $class }, que es la clase más barata de predecir para todas las muestras.
no-cheaper-than-always =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } cuesta al menos lo mismo que predecir siempre { $class }.
remove-costs = Quitar los costes
first-row = Primera fila visible
first-column = Primera columna visible
too-many-for-costs = Se pueden dar costes para { $most } clases como máximo.
cost-too-large = Un coste o una ganancia puede ser como máximo { $most }.
are-these-costs = ¿Usar esta tabla como costes?
costs-offer-help = Tus recuentos no cambian. Cada número es el coste de una muestra, y uno negativo es una ganancia. Comprueba que cada coste está en la celda correcta.
use-these-costs = Usar estos costes
cost-rows-actual = Sí, y sus filas son { actual-axis }
cost-rows-predicted = Sí, y sus filas son { predicted-axis }
they-are-counts = No, leerla como recuentos
costs-do-not-fit = Esta tabla de costes tiene { $given } clases, pero tu matriz tiene { $classes }. Indica primero los recuentos y después sus costes.
costs-unreadable = No se encontró una tabla cuadrada de costes. Necesita una fila y una columna por clase.
costs-left-out = Los costes del archivo no encajan con sus clases y se omitieron.
cheaper = { $better } cuesta menos que { $worse }.
equally-cheap = { $better } y { $worse } cuestan lo mismo.
cost-against = { $name }: { $low } frente a { $high }.
costs-not-compared = No se pueden comparar los costes. { $reason }.

## Caveats

caveat-no-true-negatives = No se indicó VN, así que no se conoce la { accuracy }.
type-true-negatives = Escríbelo en la celda que muestra 0.
caveat-row-shares = Las celdas son proporciones de cada clase real, no recuentos. Dan la { recall }, pero no dan { precision } ni { accuracy }.
caveat-column-shares = Las celdas son proporciones de lo asignado a cada clase, no recuentos. Permiten calcular { precision }, pero no { recall } ni { accuracy }.
caveat-background =
    Un detector de objetos no tiene verdaderos negativos. Por eso se pueden calcular { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } y la { recall } de los objetos, pero no la { accuracy }.
caveat-imagined-total = Solo se indicaron tasas, así que el total es ficticio. Las tasas son correctas, pero los recuentos no son reales y no hay intervalos de confianza.
needs-true-negatives = Hace falta el número de verdaderos negativos (VN), que no se indicó
needs-actual-sizes = Hace falta el número de muestras de cada clase real, y las celdas son solo proporciones
needs-predicted-sizes = Hace falta el número de muestras asignadas a cada clase, y las celdas son solo proporciones
needs-background-count = Hacen falta los verdaderos negativos, que un detector no cuenta
needs-real-total = Hace falta el número real de muestras, y solo se dieron tasas
from-shares = Estos recuentos se calcularon a partir de las proporciones y el tamaño de las clases. Si las proporciones estaban redondeadas, alguno puede desviarse un poco.
sizes-needed =
    { $classes ->
        [one] Indica un número entero.
       *[other] Indica un número entero para cada una de las { $classes } clases.
    }
no-shares = «{ $name }» no tiene proporciones, así que su tamaño debe ser 0.
size-too-small = Las proporciones de «{ $name }» no pueden proceder de { $size } muestras. Revisa el tamaño de esta clase.
sizes-column = Un tamaño por línea, en el orden de las clases
sizes-actual = ¿Cuántas muestras son realmente de cada clase?
sizes-predicted =
    ¿Cuántas muestras asignó { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } a cada clase?
make-counts = Convertir proporciones en recuentos

## What stands out

empty = La matriz está vacía.
empty-detail = Escribe recuentos en sus celdas, o pégalos.
guessing-detail =
    Predecir siempre { $class } da { $guessed ->
        [one] { $guessed } acierto
       *[other] { $guessed } aciertos
    } de { $total } ({ $baseline }). { $vocabulary ->
        [medical] Esta
       *[ml] Este
    } { model } logra { $correct } ({ $accuracy }).
no-better-than-guessing = La { accuracy } no supera la de predecir siempre { $class }.
beats-guessing = La { accuracy } supera la de adivinar.
never-predicted-hidden = { $Class } { never-predicted }, y la { accuracy } lo oculta.
is-never-predicted = { $Class } { never-predicted }.
mostly-missed-hidden = La mayoría de los casos de { $class } se pasan por alto, y la { accuracy } lo oculta.
mostly-missed = La mayoría de los casos de { $class } se pasan por alto.
hides-weak-class = La { accuracy } oculta una clase débil: { $class }.
weak-hidden-detail =
    { $found ->
        [0] Se encuentra 0 veces de { $total }
        [one] Solo se encontró { $found } de { $total } ({ $recall })
       *[other] Solo se encontraron { $found } de { $total } ({ $recall })
    }, aunque la { accuracy } es de { $accuracy }. Esta es la clase con peor resultado.
weak-detail =
    { $found ->
        [0] Se encuentra 0 veces de { $total }.
        [one] Solo se encontró { $found } de { $total } ({ $recall }).
       *[other] Solo se encontraron { $found } de { $total } ({ $recall }).
    }
over-predicted-detail =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } dice { $class } en { $predicted ->
        [one] { $predicted } muestra
       *[other] { $predicted } muestras
    }, cuando en realidad hay { $actual }, y { $alarms ->
        [one] { $alarms } es { $vocabulary ->
            [map] un
            [medical] un
           *[ml] una
        } { false-alarm }
       *[other] { $alarms } son { false-alarms }
    }.
is-over-predicted = { $Class } { over-predicted }.
under-predicted-detail =
    Tiene { $misses ->
        [one] { $misses } { miss }
       *[other] { $misses } { misses }
    }, pero solo { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }.
is-under-predicted = { $Class } { under-predicted }.
too-few-detail =
    Con { $samples ->
        [one] { $samples } muestra
       *[other] { $samples } muestras
    }, su { recall } podría ser cualquier valor entre { $low } y { $high }.
too-few-others =
    { $others ->
        [one] Hay { $others } clase más
       *[other] Hay otras { $others } clases
    } con menos de { $fewest }.
too-few = { $Class } tiene muy pocas muestras para sacar conclusiones.
no-errors-detail = Todas las muestras ({ $total }) están en la diagonal.
no-errors = No hay errores.
commonest-confusion-tied = Uno de los errores más frecuentes es que { $class } se clasifica como { $other }.
commonest-confusion = El error más frecuente es que { $class } se clasifica como { $other }.
commonest-confusion-detail =
    { $errors ->
        [one] Supone { $times } de { $errors } error.
       *[other] Supone { $times } de los { $errors } errores.
    }
most-trustworthy-tied = { $Class } es una de las predicciones más fiables.
most-trustworthy = { $Class } es la predicción más fiable.
most-trustworthy-detail =
    Tiene { $vocabulary ->
        [medical] el
       *[ml] la
    } mejor { precision }: acierta { $right ->
        [one] { $right } vez
       *[other] { $right } veces
    } de { $total } ({ $rate }).
nothing-stands-out = Nada destaca entre los valores que se pueden calcular.
ordered = Las clases parecen formar una escala, y el kappa ponderado cuadrático es { $kappa }.
ordered-detail = El { $near } de las muestras queda como máximo a un nivel de la clase correcta. La { accuracy } ({ $accuracy }) cuenta igual un error pequeño que uno grande.
chip-near = { $share } a un nivel o menos
says-ordered = El kappa ponderado cuadrático, para clases ordenadas, es { $kappa }.

## Tables and the printed report

all-by-class = Todos los estadísticos por clase
by-class = Por clase
move-up = Subir
move-down = Bajar
filter-label = Filtrar las clases por nombre
filter-by-name = Filtrar por nombre
filter-empty = Ninguna clase tiene eso en su nombre.
order-like-table = Ordenar la matriz como esta tabla
interval-assumptions =
    Los intervalos suponen muestras aleatorias independientes. { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision }, el VPN y la { accuracy } solo son válidos para datos en los que cada clase sea tan frecuente como aquí.
print-too-wide = La matriz tiene { $classes } clases, demasiadas para imprimirlas aquí. Puedes exportarla.
table-corner = { $down } (filas), { $across } (columnas)
continued = { $caption } (continuación)
caption-averages = Promedios
more-notes = Hay más valores indefinidos o sin intervalo. La exportación en CSV de todos los estadísticos da el motivo de cada uno.
caption-ratios = Razones de verosimilitud y odds ratio
not-known = se desconoce
intervals-of = Intervalos de confianza del { $level } de { $names }: { $method }.
about-statistic = { $title }: { $why }
no-intervals = No hay intervalos, porque las celdas no son recuentos enteros de muestras.
averages-help = En el promedio macro, todas las clases cuentan igual. En el promedio ponderado, una clase con más muestras cuenta más.
taken-for = { $Class } se clasifica como { $other }
intervals = Intervalos
confidence-level = Nivel de confianza
beta = β de F-beta
as-positive = { $Class } como clase positiva
over-all-classes = En todas las clases
open-a-statistic = Abre cualquier estadístico para ver qué mide, sus otros nombres y su fórmula.
commonest-confusions = Errores más frecuentes
micro-help = Un promedio micro suma primero los recuentos de todas las clases. Cada error es entonces un FP y un FN, así que los promedios micro de { precision }, { recall } y F1 son iguales a la { accuracy }.
more-statistics = Mostrar más estadísticos
fewer-statistics = Mostrar menos estadísticos
explain-with-picture = Explicarlo con un dibujo

## Weighting by area

reason-small-stratum =
    Hay { $samples ->
        [one] { $samples } muestra cartografiada
       *[other] { $samples } muestras cartografiadas
    } como { $class }, y un estrato necesita al menos dos
reason-not-mapped = Ninguna muestra de la superficie cartografiada es realmente { $class }
reason-not-counts = Las celdas no son los recuentos completos de una muestra
reason-no-area = La suma de las superficies cartografiadas no es un número positivo
areas-offer = ¿Muestreaste por separado cada clase de un mapa?
area-weighted = { Accuracy } ponderada por superficie:
areas-method = Si muestreaste por separado cada clase del mapa, los recuentos sin ponderar dan resultados sesgados. Indica la superficie cartografiada de cada clase para obtener las estimaciones estratificadas de Olofsson et al. 2014, con intervalos normales del { $level }.
weight-by-area = Ponderar por superficie
mapped-areas = Superficies cartografiadas
areas-help = Indica la superficie de cada clase en el mapa, todas en la misma unidad. Puedes pegar una columna entera en la primera casilla.
area-missing =
    { $others ->
        [0] { $Class } aún no tiene superficie,
        [one] { $Class } y otra clase aún no tienen superficie,
       *[other] { $Class } y otras { $others } clases aún no tienen superficie,
    } así que los valores están sin ponderar.
not-weighted = { $reason }, así que los valores están sin ponderar.
by-area = por superficie
by-area-note = Ponderado por superficie, con los estimadores estratificados de Olofsson et al. 2014.
unweighted-note = Estos valores salen de los recuentos de la muestra, sin ponderar por superficie.
tab-is-unweighted = Esta pestaña usa los recuentos de la muestra, y no los pondera por superficie.
stratified-intervals =
    Solo { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }, la { recall }, la { accuracy } y las superficies tienen intervalos, que suponen una muestra aleatoria dentro de cada clase del mapa.
grid-is-sample = La matriz muestra los recuentos de la muestra, sin ponderar. Los resultados se ponderan por estas superficies, según Olofsson et al. 2014.
count-of-merged-strata = { $name } combina clases que tienen cada una su superficie, y este recuento podría ser de cualquiera de ellas. Deshaz la combinación para cambiarlo.
merge-needs-sizes = Estas celdas son proporciones de cada clase. Indica los tamaños de las clases antes de combinarlas.
merged-strata = Las clases combinadas siguen siendo estratos distintos, cada uno con su superficie (Stehman 2014).
left-out-of-strata = Se excluyen estas clases y sus muestras: { $names }. La superficie de cada clase restante del mapa se reparte entre las muestras que le quedan.
areas-are-of-another = Las superficies que indicaste son de otro modelo, grupo o matriz. Indica las de este caso para ponderar sus resultados.
ask-earlier-areas = ¿Usar aquí las superficies de la matriz anterior? Solo son correctas si las dos matrices son del mismo mapa.
use-earlier-areas = Sí, usarlas
drop-earlier-areas = No
reason-zero-area =
    Hay { $samples ->
        [one] { $samples } muestra cartografiada
       *[other] { $samples } muestras cartografiadas
    } como { $class }, cuya superficie es 0
reason-huge-area = Las superficies suman más de 2^53
bad-area-cell = Entre las superficies aparece «{ $cell }». { $why }
area-of-no-class = Se indica una superficie para «{ $name }», que no es ninguna de las clases.
says-interval = IC del { $level }: { $range }.
says-unweighted = Sin ponderar: { $raw }.
areas-in-formula = Son superficies estimadas, no recuentos: cada muestra representa una parte igual de la superficie cartografiada como su clase.
dots-area-top = una superficie de { $right }
dots-area-bottom = una superficie de { $total }: { $right } de acierto, { $wrong } de error
shifted =
    Las superficies cambian la { recall } { $vocabulary ->
        [map] para
       *[ml] de
    } { $class }.
shifted-detail = Es de { $weighted } al ponderar por superficie, y de { $raw } con los recuentos sin ponderar.
extent-larger = { $Class } ocupa más de lo que indica el mapa.
extent-smaller = { $Class } ocupa menos de lo que indica el mapa.
extent-unsure = La muestra no permite saber si la superficie cartografiada de { $class } es demasiado grande o demasiado pequeña.
extent-detail = La estimación es de { $area } ({ $range }), frente a { $mapped } en el mapa.
weak-area = El mapa omite gran parte de { $class }.
weak-area-detail = El mapa muestra solo el { $rate } de su superficie real. La { accuracy } es de { $accuracy }.
area-name = superficie estimada
mapped-area-of = Superficie cartografiada de { $name }
mapped-area = Superficie en el mapa
estimated-area = Superficie estimada
weighted-by-area = Ponderado por superficie
estimates-by-area = Estimaciones por superficie
earlier-classes = Clases anteriores
later-classes = Clases siguientes

## Charts

chart-lowest = Las { $shown } clases con menor F1, de un total de { $classes }.
chart-rates = { $Class }: { precision } { $precision }, { recall } { $recall }.
chart-accuracy = { Accuracy } { $value }
chart-whiskers = Barras de error: intervalos de confianza del { $level }, para una muestra aleatoria. Método: { $method }.
chart-by-class = { Precision } y { recall } por clase
shading-counts = Recuentos
shading-actual = Por fila: { recall }
shading-predicted = Por columna: { precision }
heat-cell = { $share } con { predicted } { $other }
heat-row-empty = { Actually } { $class }: ningún caso.
heat-row = { Actually } { $class }: { $cells }.
heat-counts = Matriz de confusión: recuentos
heat-by-actual =
    Proporción de cada { $vocabulary ->
        [map] clase de referencia
        [medical] condición real
       *[ml] clase real
    }: la diagonal es la { recall }
heat-by-predicted =
    Proporción de cada { $vocabulary ->
        [map] clase del mapa
        [medical] tipo de resultado
       *[ml] clase predicha
    }: la diagonal es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }
heat-percentages = Los números son porcentajes.
heat-some-names = Se dibujan las { $classes } clases, y se nombra una de cada { $every }.
heat-right = acierto
heat-wrong = error
shading-actual-turned = Por columna: { recall }
shading-predicted-turned = Por fila: { precision }
save-dark = Guardar en colores oscuros
plane-undefined =
    { $classes ->
        [one] { $classes } clase tiene un valor indefinido o desconocido, así que no tiene
       *[other] { $classes } clases tienen un valor indefinido o desconocido, así que no tienen
    } punto.
plane-note = La esquina superior derecha es el resultado perfecto. Por encima de la línea diagonal, una clase tiene más { misses } que { false-alarms }.
precision-against-recall = { Precision } frente a { recall }
charts-lead = La { accuracy } puede ocultar clases muy distintas, así que aquí cada clase tiene su { precision } y su { recall }.
show-heat-map = Mostrar la matriz como un mapa de calor que puedes guardar
save-svg = Guardar SVG
save-png = Guardar PNG

## Maps

other-classes =
    { $classes ->
        [one] { $classes } clase más
       *[other] Otras { $classes } clases
    }
bar-is-weight = Una barra más larga indica un peso mayor en el promedio.
averages-equal-sizes = Todas las clases tienen el mismo tamaño, así que el promedio macro y el ponderado son iguales.
averages-agree = En esta matriz coinciden el promedio macro y el ponderado.
averages-differ = El promedio macro y el ponderado difieren sobre todo por { $class } ({ $rate }). Su peso es del { $equal } en el promedio macro, pero del { $share } en el ponderado, que usa el tamaño de las clases.
table-observed = Tus recuentos: acuerdo del { $rate }
table-by-chance = Por azar: acuerdo del { $rate }
kappa-scale = La parte gris es el acuerdo que daría el azar por sí solo. Kappa es la parte coloreada dividida entre toda la parte de la barra que no es gris.
kappa-scale-below = La parte gris es el acuerdo observado. El azar por sí solo daría también la parte morada, así que kappa es menor que 0.
observed-agreement = Acuerdo observado pₒ
chance-agreement = Acuerdo por azar pₑ
sum-of-products =
    Suma de (total { $vocabulary ->
        [map] de referencia × total del mapa
        [medical] de la condición × total del resultado
       *[ml] real × total predicho
    })
sum-of-actual-squares = Suma de los totales al cuadrado ({ actual })
sum-of-predicted-squares = Suma de los totales al cuadrado ({ predicted })
maps-overlaid = Los dos mapas comparados
maps-precision =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } solo cuenta lo clasificado como { $class }
maps-recall = La { recall } solo cuenta lo que realmente es { $class }
maps-accuracy = La { accuracy } cuenta todos los píxeles
actual-map =
    { $vocabulary ->
        [map] Mapa de referencia
       *[ml] Mapa real
    }
predicted-map =
    { $vocabulary ->
        [map] Mapa evaluado
       *[ml] Mapa predicho
    }
map-keys = { $name }. Muévete con las flechas y pinta con Espacio.
call-everything = Clasificar todo como { $class }
call-nothing = No clasificar nada como { $class }
perfect-map = Mapa perfecto
paint-picture = Reemplazar mis recuentos por los de esta imagen, para poder pintar
view-of-user = El usuario parte del mapa: de los píxeles que el mapa muestra como { $class }, el { $rate } realmente es { $class }. Si se parte del terreno, se obtiene la { recall }.
view-of-producer =
    El productor del mapa parte del terreno: de los píxeles que realmente son { $class }, el mapa muestra el { $rate } como { $class }. Si se parte del mapa, se obtiene { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
view-of-both =
    Los dos mapas coinciden en el { $rate } de los píxeles. La { recall } solo considera los píxeles que realmente son { $class }, y { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }, solo los que el mapa muestra como { $class }.
no-pixels = { $reason }, así que no hay píxeles que contar.
maps-scaled =
    Es una imagen a escala: { $pixels ->
        [one] { $pixels } píxel representa
       *[other] { $pixels } píxeles representan
    } { $samples ->
        [one] { $samples } muestra
       *[other] { $samples } muestras
    } de { $classes ->
        [one] { $classes } clase
       *[other] { $classes } clases
    }. Los valores de arriba salen de tus recuentos.
maps-laid-out = Estos mapas se dibujan a partir de tus recuentos.
maps-how = Haz clic o arrastra sobre los dos primeros mapas para repintarlos, y todos los números se actualizarán.
pixel-place = Fila { $row }, columna { $column }: { actual } { $actual }, { predicted } { $predicted }
maps-empty = La matriz está vacía, así que no hay nada que dibujar. Escribe algunos recuentos o elige un ejemplo.
ground-title =
    { $vocabulary ->
        [map] Referencia: lo que hay en el terreno
       *[ml] { Actual }: lo que hay de verdad
    }
drawn-title =
    { $vocabulary ->
        [map] Mapa: lo que se dibujó
        [medical] Resultado: lo que dice la prueba
       *[ml] Predicción: lo que dice el modelo
    }
map-outcomes = El resultado de cada píxel
paint-with = Pintar con
colour-names = rojo roja, verde, azul, amarillo amarilla, naranja anaranjado anaranjada, morado morada violeta púrpura, rosa rosado rosada, marrón castaño pardo, negro negra, blanco blanca, gris
maps-counted = { $name }: solo cuentan los píxeles a todo color

## Threshold

class-negative = Negativo
class-positive = Positivo
go-to-cheapest = Ir al coste más bajo ({ $place })
go-to-best-f1 = Ir al mejor F1 ({ $place })
at-threshold = umbral { $threshold }
top-ranks = { $ranks } primeros
threshold-name = Umbral
lowest-cost = coste mínimo
see-curves = Ver la curva
cost-alarms =
    { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }
threshold-lead-low = Una muestra se predice como { $class } si su puntuación es menor que el umbral.
threshold-lead = Una muestra se predice como { $class } si su puntuación es mayor o igual que el umbral.
threshold-lead-ranks = Los primeros resultados de la lista se predicen como { $class }. Arrastra la línea para decir cuántos.
separates-0 = nada
separates-1 = mal
separates-2 = bastante bien
separates-3 = bien
separates-4 = muy bien
exact-threshold = Umbral exacto
scores-unusable = Estas puntuaciones son inventadas. Tu columna de puntuaciones solo da una curva con exactamente dos clases.
threshold-needs-scores = Un umbral y una curva ROC necesitan una puntuación para cada muestra, y esta matriz solo tiene recuentos. Pega una columna de clases reales y otra de puntuaciones para ver los tuyos.
scores-need-two-classes = Una columna de puntuaciones solo da una curva con dos clases. Con más clases, pega una columna de puntuaciones por clase.
show-demonstration = Ver una demostración con puntuaciones inventadas
demonstration-is-made-up = Esto es una demostración con puntuaciones inventadas. Ninguno de sus números se refiere a tu matriz.
threshold-is-of-all = Esta pestaña usa todas las filas, y no solo el grupo que se muestra arriba. Si mueves el umbral, la matriz de arriba también muestra todas las filas.
scores-swapped = Se intercambiaron los ejes, así que las puntuaciones se comparan con la columna que al principio se leyó como { predicted-axis }.
scores-confidence = Estas son tus puntuaciones. Cada una se leyó como la confianza en la etiqueta predicha, y se convirtió en la probabilidad de { $class }.
scores-made-up = Estas puntuaciones son ficticias. Para usar las tuyas, pega una columna de etiquetas junto a una de puntuaciones.
effect-follows = La matriz sigue este umbral
effect-recounts = Mover el umbral cambia tu matriz
effect-replaces = Puntuaciones ficticias: reemplazan el ejemplo
effect-made-up = Puntuaciones ficticias: la matriz no cambia
effect-preview = Vista previa: la matriz no cambia
worse-than-chance = Estas puntuaciones dan peor resultado que el azar: el AUC ROC es menor que 0,5. Puede que las puntuaciones altas indiquen { $class }.
turn-scores = Invertir las puntuaciones
separation =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } separa las clases
back-to-labels = Volver a las etiquetas predichas
threshold-spoken =
    { $threshold }: { $found ->
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }, { $missed ->
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }
band-title = { Actual }: { $class }
curve-spoken = { $title }. Ahora en { $across } { $x }, { $up } { $y }.
curve-no-area = { $name }: valor indefinido con una sola clase.
average-precision = Precisión media
average-precision-help = Cada término es el valor de { precision } en el paso en que se encuentra una muestra de { $positive }. Su media es el área sombreada.
roc-curve = Curva ROC
precision-recall-curve = Curva de { precision } y { recall }
auc = AUC
tpr = TVP
fpr = TFP
tpr-heading = Tasa de verdaderos positivos ({ tpr })
recall-or-tpr = { Recall } ({ tpr })
false-negative-costs = Un falso negativo cuesta
false-positive-costs = Un falso positivo cuesta
auc-boxes = Cada casilla es un par formado por una muestra de { $positive } y una de { $negative }. En los { $ordered } pares sombreados, las puntuaciones ponen primero la de { $positive }.
auc-pairs = Empareja cada muestra de { $positive } con cada muestra de { $negative }. En { $ordered } de los pares, las puntuaciones ponen primero la de { $positive }.
auc-ties = Los pares empatados cuentan la mitad: hay { $tied }.
unranked-add-nothing = Un resultado no recuperado suma 0: hay { $missed }.
step-by-step = Paso a paso
step-heading = Paso
score-at-least = Punt. ≥
score-at-most = Punt. ≤
rank-at-most = Puesto ≤
so-many-of = { $count } × { $name }
both-classes = ambas
step-start = Aún no se predice ninguna muestra como positiva, así que la curva está en su inicio, (0, 0).
step-up = La clase de esta fila es { $positive }. Así que { tp } aumenta en { $up } y la curva sube { $up }/{ $positives }.
step-across = La clase de esta fila es { $negative }. Así que { fp } aumenta en { $across } y la curva avanza { $across }/{ $negatives } a la derecha.
step-diagonal = Hay muestras de las dos clases con esta puntuación, así que ningún umbral puede separarlas. La curva sube { $up }/{ $positives } y avanza { $across }/{ $negatives } a la derecha en un solo paso.
save-table = Guardar CSV
save-latex = Guardar LaTeX
curve-key = { $area } = { $value }: { $name }
curve-sizes = Muestras positivas: { $positives }. Muestras negativas: { $negatives }.
curve-positive = La clase positiva es { $name }.
curve-is-made-up = Estas puntuaciones son inventadas.
curves-of-classes = Clase frente al resto
curves-of-models = Curva
interval-at = Intervalo del { $level }
some-curves-drawn = Se dibujan como máximo { $most } curvas. Elige un nombre para ver su curva.
macro-area = { $name }, media macro: { $mean }. Es la media de { $classes } clases, cada una frente a todas las demás.
aucs-differ = El AUC de { $better } menos el de { $worse } es { $gap } (intervalo del { $level }: { $range }; { $p }). { $verdict }
aucs-not-tested = El AUC de { $better } menos el de { $worse } es { $gap }. No se puede contrastar, porque su varianza es 0 en estas muestras.
more-than-chance = Es poco probable que una diferencia tan grande se deba al azar.
may-be-chance = Una diferencia tan pequeña podría deberse al azar.
delong-paired = Es la prueba de DeLong, sobre las muestras que ambos han puntuado.
delong-independent = Es la prueba de DeLong para muestras independientes. Si los modelos puntuaron las mismas muestras, pega sus puntuaciones en columnas contiguas.
tests-not-corrected = Aquí se prueban varios modelos, así que un valor p pequeño puede deberse al azar. Los valores p no están corregidos por ello.

## What if

what-if-never =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } nunca dice { $class }, así que no tiene { precision }, por muy frecuente que sea { $class }.
what-if-no-alarms =
    Sin { false-alarms }, { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } se mantiene en { $now }, por poco frecuente que sea { $class }.
what-if-none-found =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } no encuentra ningún caso de { $class }, así que { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } se mantiene en { $now }.
what-if-same =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } es de { $now }, como en tu matriz. Haz que { $class } sea menos frecuente para ver cómo cambia.
what-if-collapses =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } baja mucho, de { $before } a { $now }. Para { $found ->
        [one] { $found } verdadero positivo
       *[other] { $found } verdaderos positivos
    } hay ahora alrededor de { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }.
what-if-falls =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } baja de { $before } a { $now }, porque hay menos casos de { $class } que encontrar y más ocasiones para { $vocabulary ->
        [map] un
        [medical] un
       *[ml] una
    } { false-alarm }.
what-if-rises =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } sube de { $before } a { $now }, porque hay más casos de { $class } que encontrar y menos ocasiones para { $vocabulary ->
        [map] un
        [medical] un
       *[ml] una
    } { false-alarm }.
what-if-would-be =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } sería de { $now }.
what-if-recall = La { recall } se queda en { $recall }.
one-in = { $share } (1 de cada { $many })
what-if-lead =
    Cambia solo la frecuencia de { $class }. { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } no cambia: su { recall } es del { $recall }, y su especificidad, del { $specificity }.
crowd-spoken =
    Alrededor de { $found ->
        [one] { $found } encontrado
       *[other] { $found } encontrados
    }, { $missed ->
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    } y { $cleared ->
        [one] { $cleared } verdadero negativo
       *[other] { $cleared } verdaderos negativos
    }
crowd-missed =
    { $missed ->
        [one] { $missed } omitido
       *[other] { $missed } omitidos
    }
crowd-cleared =
    { $cleared ->
        [one] { $cleared } verdadero negativo
       *[other] { $cleared } verdaderos negativos
    }
what-if-needs = Para esto hacen falta la { recall } y la especificidad de { $class }. { $reason }
how-common = Frecuencia de { $class }
exact-prevalence = Prevalencia exacta
prevalence-example = 0,3 % o 1 de 5000
bad-prevalence = Escribe un porcentaje con el signo %, como 0,3 %, o una proporción como 1 de 5000. El mínimo es uno por millón.
own-mix = Volver a mi prevalencia
others-as-one = Aquí todas las demás clases cuentan como una sola, «no { $class }». Esto se aplica también a la { accuracy }.
crowd-title =
    De { $samples } muestras, alrededor de { $positives ->
        [one] { $positives } es
       *[other] { $positives } son
    } realmente { $class }
crowd-scale = En el conjunto de las muestras, cada marca equivale a { $unit }.

## Examples

example-plants = Mapa de plantas
example-plants-story = En este ejemplo, un modelo busca plantas en 64 parcelas de terreno: escribe sobre sus recuentos o pega los tuyos.
class-plant = Planta
class-non-vegetated = Suelo
example-colours = Tres colores
example-colours-story =
    Un modelo predice el color de 40 objetos, y dice Rojo cuando no está seguro. Azul tiene { $vocabulary ->
        [medical] el
       *[ml] la
    } mejor { precision }, y Amarillo es el color que más se omite.
example-colours-try = Elige Amarillo como clase positiva, y compara su { precision } con su { recall }.
class-red = Rojo
class-blue = Azul
class-yellow = Amarillo
example-cancer = El modelo de cáncer del 95 %
example-cancer-story = Con estas cifras inventadas, un modelo acierta en el 95,0 % de los pacientes, pero solo encuentra el 20,0 % de los cánceres de páncreas. Prediciendo siempre Sano se acertaría el 89,0 %.
example-cancer-try = Cambia a 0 los 8 cánceres de páncreas encontrados, y mira lo poco que varía la { accuracy }.
class-healthy = Sano
class-lung = Pulmón
class-pancreatic = Páncreas
example-passwords = Lista de contraseñas
example-passwords-story = Una lista señala 20 cuentas que quizá usan una contraseña repetida. Solo 12 de ellas la usan de verdad. Ninguna cuenta fuera de la lista lo hace.
example-passwords-try = Cambia los 30 verdaderos negativos. De las tres tarjetas, solo cambia la { accuracy }.
class-reused = Repetida
class-unique = Única
example-everything = Todo es Planta
example-everything-story = Un modelo perezoso clasifica las 64 parcelas como Planta. No se le escapa ninguna planta, así que su { recall } es perfecta, y aun así su mapa no te dice nada.
example-everything-try = Elige la tarjeta «{ Precision }» para ver qué falla en este modelo.
example-screening = Enfermedad rara
example-screening-story = Solo una de cada diez personas que dan positivo está enferma. Entre todas las personas es cerca de una de cada setenta, así que la prueba es útil. Pero una prueba que siempre dijera «Sano» tendría mayor { accuracy }.
example-screening-try =
    Cambia { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } 180 { false-alarms } a 18, y observa { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
class-ill = Enfermo
class-well = Sano
example-landcover = Mapa forestal
example-landcover-story = Un mapa forestal se comprueba en 1000 puntos. Los recuentos proceden de Nicolau, Dyson, Saah y Clinton 2023, «Accuracy Assessment», en Cloud-Based Remote Sensing with Google Earth Engine.
example-landcover-try =
    { $vocabulary ->
        [map] Compara la exactitud del productor con la del usuario.
       *[ml] Compara la exactitud del productor ({ recall }) con la del usuario ({ precision }).
    }
class-forest = Bosque
class-non-forest = No bosque

## The lesson

lesson-outcomes = Cuatro resultados
lesson-outcomes-question = Un modelo examinó 64 parcelas de terreno y clasificó cada una como Planta o Suelo. En la cuadrícula, «{ Actual }» es lo que hay de verdad, y «{ Predicted }», lo que dijo el modelo. Elige la celda de las plantas reales que pasó por alto.
lesson-outcomes-a-hint = Esas 16 son plantas reales que el modelo encontró. ¿Qué plantas reales tomó por otra cosa?
lesson-outcomes-c-hint = Esas 2 son suelo desnudo que el modelo clasificó como Planta. Busca plantas reales que haya clasificado como Suelo.
lesson-outcomes-d-hint = Esas 38 son suelo desnudo que el modelo clasificó como Suelo, lo cual es correcto. Busca entre las parcelas que realmente son Planta.
lesson-outcomes-answer =
    Esas 8 son { $vocabulary ->
        [medical] falsos negativos
       *[ml] { misses }, o falsos negativos
    } (FN): «negativo» es lo que dijo el modelo, y «falso» significa que se equivocó. Las 2 son { $vocabulary ->
        [medical] falsos positivos
       *[ml] { false-alarms }, o falsos positivos
    } (FP). Las 16 (VP) y las 38 (VN) son aciertos.
lesson-recall = { Recall }: ¿las encontró?
lesson-recall-question = Este mapa lo hiciste tú. Empiezas por el terreno y te preguntas: de todas las plantas reales, ¿cuántas están en mi mapa?
lesson-recall-a = 16 de 18
lesson-recall-a-hint = 18 son las que el modelo clasificó como Planta. ¿Cuántas plantas hay en realidad?
lesson-recall-b = 16 de 24
lesson-recall-c = 16 de 64
lesson-recall-c-hint = Las 64 incluyen el suelo desnudo. Cuenta solo las plantas reales.
lesson-recall-answer =
    Eso es { $vocabulary ->
        [map] la exactitud del productor, o exhaustividad
       *[ml] la { recall }, o exactitud del productor
    }: 66,7 %. Su denominador es todo lo que realmente es Planta. Solo baja con { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { misses }. Recuerda: la { recall } parte de la realidad.
lesson-precision = { Precision }: ¿puedo confiar?
lesson-precision-question = Ahora eres quien usa el mapa. Caminas hasta cada parcela que aparece como Planta. ¿En cuántas hay de verdad una planta?
lesson-precision-a = 16 de 24
lesson-precision-a-hint = 24 son las plantas que existen en realidad. Tú solo vas a las que muestra el mapa.
lesson-precision-b = 2 de 18
lesson-precision-b-hint = Esas son las parcelas que no tienen ninguna planta. ¿Cuántas sí tienen una?
lesson-precision-c = 16 de 18
lesson-precision-answer =
    Eso es { $vocabulary ->
        [map] la exactitud del usuario, o precisión
        [medical] el { precision }, o exactitud del usuario
       *[ml] la { precision }, o exactitud del usuario
    }: 88,9 %. El numerador es el mismo, 16, pero el denominador es todo lo clasificado como Planta. Solo baja con { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { false-alarms }. Recuerda: { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } parte de la predicción.
lesson-accuracy = { Accuracy }: todo a la vez
lesson-accuracy-question = Toma juntas las plantas y el suelo desnudo. ¿En cuántas parcelas acertó el modelo?
lesson-accuracy-a = 54 de 64
lesson-accuracy-b = 16 de 64
lesson-accuracy-b-hint = El suelo desnudo clasificado como Suelo también es un acierto.
lesson-accuracy-c = 38 de 40
lesson-accuracy-c-hint = Eso es solo el suelo desnudo. Cuenta también las plantas.
lesson-accuracy-answer =
    Eso es la { accuracy }: 84,4 %. Divides la diagonal, 16 + 38, entre el total. Esta medida cuenta igual { a-miss } que { $vocabulary ->
        [map] un
        [medical] un
       *[ml] una
    } { false-alarm }.
lesson-cheat = Cómo hacer trampa
lesson-cheat-question = Un modelo perezoso está a punto de clasificar las 64 parcelas como Planta. ¿Qué pasará con la { recall } de Planta?
lesson-cheat-a = Baja
lesson-cheat-a-hint =
    La { recall } solo baja con { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { misses }. ¿Puede este modelo omitir alguna planta?
lesson-cheat-b = No cambia
lesson-cheat-b-hint =
    Ahora hay 8 { misses }. ¿{ $vocabulary ->
        [map] Cuántos
        [medical] Cuántos
       *[ml] Cuántas
    } quedarán?
lesson-cheat-c = Llega al 100 %
lesson-cheat-answer =
    No se omite ninguna planta, así que la { recall } es del 100 %. Pero 40 { false-alarms } bajan { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } al 37,5 %. Es fácil subir una de las dos medidas bajando la otra, así que lee siempre ambas.
lesson-misleads = Cuando la { accuracy } engaña
lesson-misleads-question = Este modelo de cáncer, con cifras inventadas, acierta en el 95 % de los pacientes. De quienes realmente tienen cáncer de páncreas, ¿qué proporción encuentra?
lesson-misleads-a = Cerca del 95 %
lesson-misleads-a-hint = Eso es con todos los pacientes, y la mayoría están sanos. Mira solo los casos reales de Páncreas.
lesson-misleads-b = Cerca del 73 %
lesson-misleads-b-hint = 8 de 11 parte de lo que dijo el modelo. Empieza por quienes realmente están enfermos.
lesson-misleads-c = El 20 %
lesson-misleads-answer = Solo 8 de 40. La { accuracy } es alta por las 890 personas sanas: prediciendo siempre Sano se acertaría el 89,0 %. Cuando una clase es poco frecuente, fíjate en su { recall }.
lesson-negatives = Verdaderos negativos
lesson-negatives-question = Una lista señala 20 cuentas por usar una contraseña repetida, y 12 la usan de verdad. Otras 30 quedaron fuera de la lista, con razón. Si esas 30 fueran 3000, ¿qué tarjetas cambiarían?
lesson-negatives-a = Las tres
lesson-negatives-a-hint =
    ¿Está el 30 en la columna { $vocabulary ->
        [medical] del
       *[ml] de la
    } { precision }? ¿Y en la fila de la { recall }?
lesson-negatives-b = Solo la { accuracy }
lesson-negatives-c =
    Solo { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }
lesson-negatives-c-hint =
    Las celdas que cuenta { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } están enmarcadas. ¿Está el 30 dentro?
lesson-negatives-answer =
    La { accuracy } saltó del 84,0 % al 99,7 %, aunque la lista no es mejor que antes. { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } y la { recall } nunca cuentan los verdaderos negativos, y por eso sirven cuando se busca algo poco frecuente.
lesson-averages = Más clases, y promedios
lesson-averages-question = Con tres colores, cualquiera puede ser la clase positiva, que es la clase que buscas. Cada uno tiene su { precision } y su { recall }. ¿Qué color se omite más? Elígelo en el menú «{ results-for }».
lesson-averages-a-hint = Se encontraron los 20 de Rojo. Prueba con otro color.
lesson-averages-b-hint = Se encontraron 7 de los 10 de Azul. A otro color le va peor.
lesson-averages-answer = Solo se encuentran 3 de los 10 de Amarillo. En el promedio macro de la { recall }, todas las clases cuentan igual: (100 % + 70 % + 30 %) / 3 = 66,7 %. En la { accuracy } todas las muestras cuentan igual, así que Rojo, la clase grande, la sube al 75,0 %.
chapter = Capítulo
next-chapter = Capítulo siguiente
chapter-basics = Lo básico
chapter-averages = F1 y medias
chapter-rare = Clases raras
chapter-class = La clase de 15 minutos
lesson-f1 = Un número para ambos
lesson-f1-question = Este modelo llama Planta a todas las parcelas. { Precision }: 37,5 %; { recall }: 100 %. F1 combina ambos y queda cerca del menor, sin ser igual a él. ¿Cuánto vale F1?
lesson-f1-a-hint = Ese es el valor menor. El mayor sube un poco F1.
lesson-f1-c-hint = Esa es la media habitual, a medio camino. F1 está más cerca del valor menor.
lesson-f1-answer = F1 es la media armónica: 2 × 0,375 × 1 / (0,375 + 1) = 54,5 %. Solo es alta si ambos valores son altos.
lesson-macro = La media macro
lesson-macro-question = { Recall }: 98,9 % en los 890 sanos, 88,6 % en los 70 cánceres de pulmón y 20,0 % en los 40 de páncreas. En la media macro todas las clases cuentan igual. ¿Cuánto vale?
lesson-macro-a-hint = Ese es el valor de una sola clase. Una media usa las tres.
lesson-macro-c-hint = Así cuenta más la clase grande. Suma los tres valores y divide por 3.
lesson-macro-answer = El promedio macro es la media aritmética de los tres valores, 69,1 %. Una clase pequeña con mal resultado lo hace bajar.
lesson-weighted = La media ponderada
lesson-weighted-question = La media ponderada multiplica el valor de cada clase por su proporción de muestras. El 89 % de estas personas están sanas. ¿Cuánto vale la media ponderada?
lesson-weighted-a-hint = Ese es el valor de una sola clase. Una media usa las tres.
lesson-weighted-b-hint = Esa es la media macro. Aquí la gran clase de sanos cuenta mucho más que las otras.
lesson-weighted-answer = Es 95,0 %. La media ponderada de { recall } siempre es igual a { accuracy }, así que oculta una clase pequeña con mal resultado.
lesson-chance = Acertar por azar
lesson-chance-question = Esta prueba declara enfermas a 200 de 2030 personas, y su { accuracy } es del 90,6 %. Solo 30 están realmente enfermas. Si eligiera a las 200 al azar, ¿cuál sería aproximadamente su { accuracy }?
lesson-chance-a-hint = Esa es más o menos la parte que declara enferma. A los demás los declara sanos, y casi todos lo están.
lesson-chance-b-hint = Eso daría una moneda. Pero esta prueba dice «sano» nueve de cada diez veces, y casi todos están sanos.
lesson-chance-answer = El azar por sí solo acierta el 89,0 % de las veces. Kappa mide solo lo que la prueba añade a eso, y es apenas 0,152.
lesson-kappa = Calcular kappa
lesson-kappa-question = Aquí la concordancia observada es 0,844, y el azar daría 0,555. Kappa es la mejora sobre el azar, dividida por la mayor mejora posible. ¿Cuánto vale?
lesson-kappa-a-hint = Esa es la mejora sobre el azar. Ahora divídela por 1 − 0,555.
lesson-kappa-c-hint = Esa es la concordancia observada. Resta antes la del azar.
lesson-kappa-answer = Kappa es (0,844 − 0,555) / (1 − 0,555) = 0,649. Un modelo perfecto tiene 1, y el azar 0.
lesson-lazy = Un modelo que siempre dice lo mismo
lesson-lazy-question = Este modelo llama Planta a todas las parcelas y acierta en el 37,5 %. ¿Cuál es su kappa?
lesson-lazy-b-hint = Eso es cuánto acierta. ¿Cuánto acertaría sin mirar ninguna parcela?
lesson-lazy-c-hint = Encuentra todas las plantas, pero kappa solo es 1 si no hay ningún error.
lesson-lazy-answer = Su kappa es 0,000. Un modelo que siempre responde lo mismo acierta exactamente tanto como el azar.
lesson-lower = Mover el umbral
lesson-lower-question = Un modelo da a cada muestra una puntuación, y un umbral las convierte en predicciones. ¿Qué pasa si bajas el umbral? Adivina y luego arrástralo.
lesson-lower-a = { tpr } sube y { fpr } baja
lesson-lower-b = Ambas suben
lesson-lower-c = Ambas bajan
lesson-lower-a-hint = Mira la fila de puntos de abajo. También alcanzan el umbral más negativos.
lesson-lower-c-hint = Eso pasa si lo subes. Un umbral más bajo es más fácil de alcanzar.
lesson-lower-answer = Un umbral más bajo predice más muestras como positivas. Encuentra más positivos y también produce más falsos positivos.
lesson-corner = La curva ROC
lesson-corner-question = Cada umbral da un punto de la curva ROC, con { fpr } en horizontal y { tpr } en vertical. ¿Dónde está el punto si el umbral es menor que todas las puntuaciones?
lesson-corner-a = Abajo a la izquierda
lesson-corner-b = Arriba a la izquierda
lesson-corner-c = Arriba a la derecha
lesson-corner-a-hint = Ahí ninguna muestra se predice positiva: el umbral supera todas las puntuaciones.
lesson-corner-b-hint = Eso es un modelo perfecto, sin falsos positivos. Aquí todos los negativos alcanzan el umbral.
lesson-corner-answer = Entonces todas las muestras se predicen positivas, y ambas tasas son 1. Al bajar el umbral, el punto va de abajo a la izquierda a arriba a la derecha.
lesson-auc = El área bajo la curva
lesson-auc-question = El AUC es la probabilidad de que un positivo al azar puntúe más que un negativo al azar. ¿Cuál es el AUC de unas puntuaciones aleatorias?
lesson-auc-a-hint = Entonces todo negativo superaría a todo positivo, lo que no es nada aleatorio.
lesson-auc-c-hint = Eso es un modelo perfecto, en el que todo positivo supera a todo negativo.
lesson-auc-answer = Las puntuaciones aleatorias ordenan bien la mitad de los pares: el AUC es 0,5 y la curva sigue la diagonal. El AUC no depende del umbral.
lesson-positive-test = Una prueba positiva
lesson-positive-test-question = Esta prueba da positivo en el 67 % de los enfermos y negativo en el 91 % de los sanos. Tu prueba es positiva. ¿Qué probabilidad hay de que tengas la enfermedad?
lesson-positive-test-b-hint = Esa es la parte de los enfermos que da positivo. Mira en cambio a todos los que dan positivo.
lesson-positive-test-c-hint = Esa es la parte de los sanos que da negativo. Mira en cambio a todos los que dan positivo.
lesson-positive-test-answer = De las 200 pruebas positivas solo 20 son correctas, es decir, el 10,0 %. Hay tantas personas sanas que sus falsos positivos son más que los verdaderos positivos.
lesson-rarer = Aún más rara
lesson-rarer-question = La misma prueba se usa donde la enfermedad es diez veces más rara. ¿Qué valor baja? Adivina y luego mueve el control.
lesson-rarer-b-hint = Eso solo mira a los enfermos, y la prueba detecta la misma parte de ellos.
lesson-rarer-c-hint = Eso solo considera a los sanos, y la prueba da negativo en la misma proporción de ellos.
lesson-rarer-answer = Baja { precision }. Hay menos enfermos que encontrar y casi tantos falsos positivos como antes.
lesson-balanced = Una medida más justa
lesson-balanced-question = Predecir siempre «sano» acierta con el 98,5 % de estas personas, más que la prueba. La exactitud balanceada es la media de la proporción de aciertos de cada clase. ¿Cuánto vale si se predice siempre «sano»?
lesson-balanced-a-hint = Esa es su proporción de aciertos entre los enfermos. Pero también acierta con todos los sanos.
lesson-balanced-c-hint = Eso cuenta igual a cada persona. Aquí cuenta igual cada clase.
lesson-balanced-answer = Predecir siempre «sano» obtiene (0 % + 100 %) / 2 = 50 %. La prueba obtiene 78,8 %, así que esta medida muestra que es útil.
lesson-class-fractions = Dos fracciones
lesson-class-fractions-question = { Precision } y { recall } tienen el mismo numerador, 16. ¿Por qué son distintos?
lesson-class-fractions-answer = Sus denominadores son distintos. { Precision } divide por las 18 parcelas predichas como Planta, y { recall } por las 24 que lo son.
lesson-class-maps = Pinta el mapa
lesson-class-maps-question =
    Pinta el mapa predicho. ¿Puedes llevar la { recall } al 100 %? ¿Qué pasa entonces con { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }?
lesson-class-maps-answer = Si todo es Planta, no se omite ninguna. Pero { precision } cae al 37,5 %, así que un solo número nunca basta.
lesson-class-accuracy = El modelo del 95 %
lesson-class-accuracy-question = Este modelo acierta con el 95 % de los pacientes. ¿Confiarías en él para detectar el cáncer de páncreas?
lesson-class-accuracy-answer = Solo detecta 8 de los 40 cánceres de páncreas. Los muchos sanos elevan la cifra global.
lesson-class-threshold = Elige un umbral
lesson-class-threshold-question = Arrastra el umbral y luego cambia los costes. ¿Dónde lo pondrías para una prueba de cáncer? ¿Y para un filtro de spam?
lesson-class-threshold-answer = Bajo para el cáncer, donde lo más caro es un falso negativo. Alto para el spam, donde un falso positivo pierde un mensaje real.
lesson-class-rare = Una enfermedad rara
lesson-class-rare-question =
    Baja hasta 1 de cada 1000. La prueba no ha cambiado. Entonces, ¿por qué ha bajado { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }?
lesson-class-rare-answer = Con pocos enfermos, casi todas las pruebas positivas vienen de los muchos sanos. { Precision } depende de lo frecuente que sea la clase, y { recall } no.
try-another = Prueba otra opción.
outline-recall-row = El denominador es la fila que ahora está enmarcada en azul.
outline-recall-column = El denominador es la columna que ahora está enmarcada en azul.
outline-precision-column = El denominador es la columna que ahora está enmarcada en naranja.
outline-precision-row = El denominador es la fila que ahora está enmarcada en naranja.
precision-reminder = Empieza por la predicción: ¿puedo confiar?
precision-pulled =
    Baja con { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { false-alarms } (FP).
recall-reminder = Empieza por la realidad: ¿los encontró?
recall-pulled =
    Baja con { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { misses } (FN).
accuracy-reminder = Empieza por el total: ¿con qué frecuencia acierta?
accuracy-pulled = Baja con cualquier error.
lesson-summary = Resumen para imprimir
summary-title = { Precision }, { recall } y { accuracy } en una página
lesson-step = Paso { $step } de { $steps }: { $title }
right = ✓ Correcto.
sketch-called = se dice { $class }
sketch-not-called = no se dice
sketch-really = es { $class }
sketch-really-not = no lo es
lesson-lead = Unos pocos pasos breves en la pantalla real. Cada uno empieza con una pregunta. Al salir recuperas tu matriz.
start-the-lesson = Empezar la lección
back = Atrás
skip = Saltar
print = Imprimir
leave-the-lesson = Salir de la lección
next = Siguiente
now-practise = Ahora, a practicar
go-to-step = Ir a un paso

## Practice and the quiz

answer-links = dividido entre, dividido por, de cada, sobre, entre, de
mistake-unknown = No es correcto. Pregúntate: { $question }
mistake-precision-column =
    Eso es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }: dividiste entre la columna, todo lo clasificado como { $class }.
mistake-recall-row = Eso es la { recall }: dividiste entre la fila, todo lo que realmente es { $class }.
mistake-precision-row =
    Eso es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }: dividiste entre la fila, todo lo clasificado como { $class }.
mistake-recall-column = Eso es la { recall }: dividiste entre la columna, todo lo que realmente es { $class }.
mistake-precision =
    Eso es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }: dividiste entre todo lo clasificado como { $class }.
mistake-recall = Eso es la { recall }: dividiste entre todo lo que realmente es { $class }.
mistake-accuracy = Eso es la { accuracy }: contaste todas las clases, y la pregunta es solo sobre { $class }.
mistake-over-all = Dividiste los verdaderos positivos de { $class } entre todas las muestras. El denominador es solo una fila o una columna.
mistake-complement = Esa es la proporción de errores. El numerador debe contar las predicciones correctas.
mistake-right-for-wrong = Esa es la proporción de aciertos. Aquí el numerador debe contar los errores.
mistake-one-kind-of-error = Eso cuenta solo una parte de los errores. Suma todas las celdas fuera de la diagonal.
mistake-fpr-denominator = El numerador está bien. Divídelo entre todo lo que no es { $class }: FP + TN.
mistake-f1-for-iou = Eso es F1. IoU cuenta los verdaderos positivos una sola vez.
mistake-unbalanced = Esa es la { accuracy } simple. Calcula la { recall } de cada clase y haz la media.
mistake-observed-agreement = Ese es el acuerdo observado. Para obtener kappa, también debes restar el acuerdo por azar.
mistake-chance-agreement = Ese es el acuerdo por azar. Réstalo del observado y divide entre 1 menos ese valor.
mistake-kappa-numerator = Eso es solo el numerador. Divídelo entre 1 menos el acuerdo por azar.
mistake-equal-chances = Tomaste todas las clases como igual de probables. El acuerdo por azar sale de los totales de filas y columnas.
mistake-sign = Tu respuesta tiene el signo equivocado (+ o −). Revisa el orden de tu resta.
mistake-costs-turned = Intercambiaste las filas y las columnas de los costes. Multiplica cada recuento por el coste de la misma celda.
mistake-cost-per-sample = Ese es el coste por muestra. El total no se divide entre nada.
mistake-other-average = Ese es otro promedio: el { $average }.
amount-unreadable = Escribe un número como 120 o un cálculo como 8*5+2.
mistake-over-errors = Dividiste solo entre los errores. El denominador incluye también los aciertos.
mistake-one-class = Contaste solo los aciertos de { $class }. El numerador es toda la diagonal.
mistake-true-negatives = Calculaste (VP + VN) / total, que da por buena una confusión entre otras dos clases. Solo la diagonal contiene aciertos.
answer-unreadable = Escríbelo como 1/2, 50 % o 0,5.
answer-too-long = Esta respuesta es demasiado larga. Da el resultado, o solo el último paso de tu cálculo.
mistake-undefined = Mira el denominador. Si es cero, la respuesta es «indefinido».
mistake-upside-down = Eso es más del 100 %. La parte va en el numerador, y el todo, en el denominador.
mistake-close = Está cerca, pero no es lo bastante exacto. Da el porcentaje entero más cercano, o la fracción.
worked-precision =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } parte de lo clasificado como { $class }: { $bottom }. De esos casos, { $top ->
        [one] { $top } es
       *[other] { $top } son
    } realmente { $class }. Por tanto, es { $top }/{ $bottom }, o sea, { $rate }.
worked-recall =
    La { recall } parte de lo que realmente es { $class }: { $bottom }. De esos casos, { $top ->
        [one] se encontró { $top }
       *[other] se encontraron { $top }
    }. Por tanto, es { $top }/{ $bottom }, o sea, { $rate }.
worked-accuracy =
    La { accuracy } parte de todas las muestras: { $bottom }. De ellas, { $top ->
        [one] { $top } es un acierto
       *[other] { $top } son aciertos
    }. Por tanto, es { $top }/{ $bottom }, o sea, { $rate }.
class-spam = Spam
class-wanted = Deseado
class-fraud = Fraude
class-honest = Legítimo
class-sick = Enfermo
class-faulty = Defectuosa
class-sound = Buena
class-flooded = Inundado
class-dry = Seco
class-cat = Gato
class-dog = Perro
class-fox = Zorro
class-water = Agua
class-town = Ciudad
class-bus = Autobús
class-car = Auto
class-van = Furgoneta
story-screening = Una primera prueba barata sirve para detectar un cáncer. Quien da positivo pasa a una segunda prueba inofensiva; quien da negativo se va a casa. ¿Qué importa más?
story-screening-why = Un cáncer sin detectar es mucho peor que una segunda prueba innecesaria. Así que lo que más importa es la { recall }.
story-spam = Un filtro borra lo que toma por spam, sin que nadie lo vea. Un poco de spam en la bandeja de entrada no molesta a nadie. ¿Qué importa más?
story-spam-why =
    Borrar un correo deseado es mucho peor que dejar pasar algo de spam. Así que lo que más importa es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
story-postcodes = Un escáner lee los diez dígitos posibles de los códigos postales. Todos son más o menos igual de frecuentes, y cualquier dígito mal leído desvía una carta. ¿Qué importa más?
story-postcodes-why = Las clases están equilibradas, y todos los errores cuestan lo mismo. Así que lo que más importa es la { accuracy }.
story-sea = Un dron busca personas perdidas en el mar. Un operador puede descartar un falso avistamiento en un segundo. ¿Qué importa más?
story-sea-why = El dron debe encontrar a todas las personas, y un falso avistamiento no cuesta casi nada. Así que lo que más importa es la { recall }.
story-mushrooms = Una aplicación indica a los recolectores qué hongos son comestibles (la clase positiva). Dejar uno bueno no cuesta nada. ¿Qué importa más?
story-mushrooms-why =
    Todo lo que clasifique como comestible tiene que serlo de verdad. Así que lo que más importa es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
story-shoes = Una cámara separa los zapatos izquierdos de los derechos. Vienen en pares, y cualquiera de los dos errores obliga a rehacer una caja. ¿Qué importa más?
story-shoes-why = Las clases están equilibradas, y los dos errores cuestan lo mismo. Así que lo que más importa es la { accuracy }.
story-brakes = Un fabricante busca todos los vehículos que salieron con un freno defectuoso. Revisar uno que está bien es barato. ¿Qué importa más?
story-brakes-why = Hay que encontrar todos los frenos defectuosos. Así que lo que más importa es la { recall }.
story-wells = Una empresa perfora allí donde el mapa indica agua. Sobran lugares, y cada pozo seco cuesta una fortuna. ¿Qué importa más?
story-wells-why =
    Donde el mapa diga agua, tiene que haber agua. Así que lo que más importa es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
story-shop = Una tienda te muestra tres productos que cree que te gustarán, de entre miles que podrían gustarte. ¿Qué importa más?
story-shop-why =
    Los tres tienen que ser buenos, y no hace falta encontrar todos los demás. Así que lo que más importa es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
ask-precision =
    ¿Cuál es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } { $vocabulary ->
        [map] para
       *[ml] de
    } { $class }?
ask-recall =
    ¿Cuál es la { recall } { $vocabulary ->
        [map] para
       *[ml] de
    } { $class }?
ask-accuracy = ¿Cuál es la { accuracy }?
pick-precision =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } { $vocabulary ->
        [map] para
       *[ml] de
    } { $class } es una fracción. Elige todas las celdas de su denominador: el total entre el que divides.
pick-recall =
    La { recall } { $vocabulary ->
        [map] para
       *[ml] de
    } { $class } es una fracción. Elige todas las celdas de su denominador: el total entre el que divides.
pick-nothing = Elige al menos una celda.
picked-precision =
    Esas forman el denominador { $vocabulary ->
        [medical] del
       *[ml] de la
    } { precision }: todo lo clasificado como { $class }.
picked-recall = Esas forman el denominador de la { recall }: todo lo que realmente es { $class }.
picked-accuracy = Todas las celdas juntas forman el denominador de la { accuracy }.
picked-top = Esa celda es el numerador. El denominador la incluye, junto con algunos errores.
picked-errors = Los verdaderos positivos de { $class } están también en el denominador, y no solo en el numerador.
picked-other = El denominador es una fila entera o una columna entera.
chose-precision =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } solo cuenta { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { false-alarms }, y aquí importan { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { misses }.
chose-recall =
    La { recall } solo cuenta { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { misses }, y aquí importan { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { false-alarms }.
chose-accuracy = La { accuracy } cuenta todos los errores por igual, y aquí un tipo cuesta mucho más.
quiz-task = Calcula cada valor a partir de la matriz.
quiz-done = Ya están todos.
show-me = Muéstrame
answer-placeholder = % o fracción
number-placeholder = un número
check = Comprobar
question-number = Pregunta { $number } de { $count }
question-and-score = Pregunta { $number } de { $count } · aciertos hasta ahora: { $right } de { $answered }
next-question = Siguiente pregunta
your-answer = Tu respuesta. { $question }
you-answered = Respondiste: { $answer }
your-pick = tu elección
mistake-plain-mean =
    Esa es la media aritmética { $vocabulary ->
        [medical] del
       *[ml] de la
    } { precision } y la { recall }. El F1 es su media armónica.
mistake-once = Contaste los verdaderos positivos una vez. El F1 los cuenta dos veces, tanto en el numerador como en el denominador.
mistake-npv = Eso es el VPN: dividiste entre todo lo clasificado como negativo. Divide entre todo lo que realmente no es { $class }.
mistake-positives = Eso es la { recall }, que considera las muestras de { $class }. Esta pregunta trata de todas las demás muestras.
mistake-specificity = Eso es la especificidad: dividiste entre todo lo que realmente no es { $class }. Divide entre todo lo clasificado como negativo.
mistake-called =
    Eso es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }, que considera las muestras clasificadas como { $class }. Esta pregunta trata de las clasificadas como negativas.
mistake-negatives-over-all = Dividiste los verdaderos negativos entre todas las muestras. El denominador es solo una parte de ellas.
topic = Tema
all-topics = Todos los temas
weak-topics = Temas para repasar
finish-round = Terminar la ronda
round-score = Acertaste { $right } de { $count }.
mastered = Dominado
look-again = Para repasar
skipped = Te saltaste esta pregunta.
partly-skipped = Te saltaste algunas de estas preguntas.
remember-cell =
    «Positivo» o «negativo» es lo que dijo { $vocabulary ->
        [medical] la
       *[ml] el
    } { model }. «Verdadero» o «falso» indica si eso fue correcto.
remember-precision = Divide los verdaderos positivos entre todos los clasificados como positivos.
remember-recall = Divide los verdaderos positivos entre todos los que realmente son positivos.
remember-accuracy = Divide toda la diagonal entre todas las muestras.
remember-specificity = Divide los verdaderos negativos entre todos los que realmente son negativos.
remember-npv = Divide los verdaderos negativos entre todos los clasificados como negativos.
remember-f1 =
    Es la media armónica { $vocabulary ->
        [medical] del
       *[ml] de la
    } { precision } y la { recall }, no la aritmética.
remember-story = Empieza por los verdaderos positivos. Réstalos de los positivos reales para obtener FN, y de los positivos predichos para obtener FP.
remember-rates = Reparte primero el total entre las dos clases. Cada tasa es una proporción de una de ellas.
remember-labels = Cada caso es un par de etiquetas, y va en una sola celda.
remember-macro = Calcula el valor de cada clase, y saca su media aritmética.
remember-weighted = Pondera el valor de cada clase por el número de casos que realmente son de esa clase.
remember-micro = Suma primero los recuentos de todas las clases, y divide una sola vez.
remember-cost =
    Usa la { recall } cuando { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { misses } cuesten mucho, y { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision } cuando cuesten mucho { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { false-alarms }.
remember-bottom =
    { $vocabulary ->
        [medical] El
       *[ml] La
    } { precision } divide entre todo lo clasificado como positivo. La { recall } divide entre todo lo que realmente es positivo.
practise-these = Practicar estos temas
another-round = Otra ronda

## Questions

topic-cell = Nombrar la celda
topic-story = Tabla desde un enunciado
topic-rates = Tabla desde tasas
topic-labels = Tabla desde etiquetas
topic-macro = Promedio macro
topic-weighted = Promedio ponderado
topic-micro = Promedio micro
topic-cost = Elegir la métrica
topic-bottom = Elegir el denominador
topic-own = Matriz dada
topic-roc = Un punto de una curva ROC
topic-auc = AUC de una lista corta
Score = Puntuación
ask-error = ¿Cuál es la tasa de error?
worked-error = { $top } de las { $bottom } muestras están fuera de la diagonal, así que la tasa de error es { $top }/{ $bottom } = { $rate }.
ask-observed = ¿Cuál es la concordancia observada?
worked-observed = La diagonal contiene { $right } de las { $total } muestras: { $right }/{ $total } = { $rate }.
ask-chance = ¿Qué concordancia daría el azar?
worked-chance = Multiplica el total de fila y el de columna de cada clase, súmalos y divide por el total al cuadrado: ({ $first_actual } × { $first_predicted } + { $second_actual } × { $second_predicted })/{ $total }² = { $rate }.
slip-one-product = Ese es el acuerdo por azar de una sola clase. Suma el acuerdo por azar de la otra clase.
slip-even-chance = El azar solo da la mitad si las clases son igual de frecuentes. Usa los totales de filas y columnas.
ask-kappa = ¿Cuánto vale la kappa de Cohen?
worked-kappa = Kappa es (observada − azar)/(1 − azar) = ({ $observed } − { $chance })/(1 − { $chance }) = { $kappa }.
scores-are-listed = Cada muestra tiene una puntuación. En la primera fila, 1 significa { $class } y 0 la otra clase.
given-threshold = Una muestra se predice como { $class } si su puntuación es al menos { $threshold }. Halla este punto de la curva ROC.
ask-tpr = ¿Cuál es la tasa de verdaderos positivos ({ tpr })?
ask-fpr = ¿Cuál es la tasa de falsos positivos ({ fpr })?
worked-tpr = Alcanzan el umbral { $top } de los { $bottom } positivos, así que { tpr } = { $top }/{ $bottom } = { $rate }.
worked-fpr = Alcanzan el umbral { $top } de los { $bottom } negativos, así que { fpr } = { $top }/{ $bottom } = { $rate }.
slip-at-threshold = Has omitido la muestra cuya puntuación es igual al umbral. «Al menos» la incluye.
slip-specificity = Esa es la especificidad. La tasa de falsos positivos es 1 menos la especificidad.
ask-pairs = ¿Cuántos pares de una muestra positiva y una negativa hay?
worked-pairs = Cada positivo se empareja con cada negativo: { $positives } × { $negatives } = { $pairs }.
slip-samples-for-pairs = Ese es el número de muestras. Multiplica los positivos por los negativos.
slip-any-pairs = Eso cuenta también los pares de la misma clase. Multiplica los positivos por los negativos.
ask-ordered-pairs = ¿En cuántos de esos pares tiene el positivo la puntuación más alta?
worked-ordered-pairs = Las puntuaciones están ordenadas de mayor a menor. Para cada 1, cuenta los 0 que vienen después. Estos recuentos suman { $ordered }.
slip-wrong-order = Has contado los pares en los que el negativo tiene la puntuación más alta.
ask-auc = ¿Cuál es el área bajo la curva ROC (AUC)?
worked-auc = El AUC es la proporción de pares en los que el positivo tiene la puntuación más alta: { $ordered }/{ $pairs } = { $area }.
slip-accuracy-for-auc = Esa es la proporción de aciertos con un umbral de 0,5. El AUC no usa ningún umbral: cuenta pares.
check-anyway = Comprobar tal como está
choose-one = Elige una de las respuestas.
count-unreadable = Escribe un recuento en cada casilla, por ejemplo 12.
fill-every-box = Aún quedan casillas vacías.
you-wrote = tú: { $answer }
marks-earned = Puntos: { $score } de { $out_of }
scroll-for-classes = Hay { $classes } clases. Desplaza la tabla hacia los lados si no las ves todas.
no-answer = Sin respuesta.
not-readable = Eso no se pudo leer como un número.
follows = ✓ Tu método es correcto. El número solo difiere por tu respuesta anterior.
mistake-other = No es correcto.
mistake-rounded-away = Está cerca, pero el valor no es exactamente 0 % ni 100 %. Escribe un decimal o la fracción.
class-doped = Dopado
class-clean = Limpio
class-broken = Fracturada
class-intact = Intacta
class-cleared = Talado
class-burnt = Quemado
class-unburnt = No quemado
class-cold = Resfriado
class-flu = Gripe
class-allergy = Alergia
the-positive-class = La clase positiva es { $class }.
spam-setting = Un filtro busca spam entre los correos.
spam-tp = Un correo que anuncia relojes falsificados acaba en la carpeta de spam.
spam-fp = Un correo de tu arrendador acaba en la carpeta de spam.
spam-fn = Un correo que anuncia relojes falsificados acaba en la bandeja de entrada.
spam-tn = Un correo de tu arrendador acaba en la bandeja de entrada.
fraud-setting = Un banco revisa los pagos con tarjeta en busca de fraudes.
fraud-tp = Un ladrón paga con una tarjeta robada, y el banco bloquea el pago.
fraud-fp = Una clienta compra un pasaje de tren con su propia tarjeta, y el banco bloquea el pago.
fraud-fn = Un ladrón paga con una tarjeta robada, y el pago se acepta.
fraud-tn = Una clienta compra un pasaje de tren con su propia tarjeta, y el pago se acepta.
parts-setting = En una fábrica, una cámara busca piezas defectuosas.
parts-tp = Una pieza agrietada se retira de la cinta.
parts-fp = Una pieza impecable se retira de la cinta.
parts-fn = Una pieza agrietada se aprueba y se envía.
parts-tn = Una pieza impecable se aprueba y se envía.
doping-setting = Un laboratorio hace controles de dopaje a deportistas.
doping-tp = Un corredor que tomó una sustancia prohibida no supera el control.
doping-fp = Un corredor que no tomó nada no supera el control.
doping-fn = Un corredor que tomó una sustancia prohibida supera el control.
doping-tn = Un corredor que no tomó nada supera el control.
infection-setting = Una clínica ensaya una prueba rápida para una infección.
infection-tp = Un paciente tiene la infección, y la prueba la detecta.
infection-fp = Un paciente no tiene la infección, pero lo aíslan a causa de la prueba.
infection-fn = Un paciente tiene la infección, pero la prueba la descarta.
infection-tn = Un paciente no tiene la infección, y la prueba la descarta.
fracture-setting = Un programa busca muñecas fracturadas en radiografías.
fracture-tp = Una muñeca está rota, y el programa señala una fractura.
fracture-fp = Una muñeca solo tiene un esguince, y el programa señala una fractura.
fracture-fn = Una muñeca está rota, y el programa no señala nada.
fracture-tn = Una muñeca solo tiene un esguince, y el programa no señala nada.
clearing-setting = Un mapa satelital de talas ilegales se comprueba en terrenos de muestra.
clearing-tp = El mapa muestra un terreno como talado, y un guardabosques solo encuentra allí troncos cortados.
clearing-fp = El mapa muestra un terreno como talado, y un guardabosques encuentra sus árboles en pie.
clearing-fn = El mapa muestra un terreno como bosque, y un guardabosques solo encuentra allí troncos cortados.
clearing-tn = El mapa muestra un terreno como bosque, y un guardabosques encuentra sus árboles en pie.
flood-setting = Un mapa de radar de una inundación se comprueba visitando los campos.
flood-tp = Un campo está bajo el agua, y el mapa lo muestra como inundado.
flood-fp = El agua nunca llegó a un campo, y el mapa lo muestra como inundado.
flood-fn = Un campo está bajo el agua, y el mapa lo muestra como seco.
flood-tn = El agua nunca llegó a un campo, y el mapa lo muestra como seco.
fire-setting = Un mapa de la zona quemada por un incendio forestal se comprueba en terrenos de muestra.
fire-tp = Un terreno está cubierto de ceniza, y el mapa lo muestra como quemado.
fire-fp = Un terreno sigue verde, y el mapa lo muestra como quemado.
fire-fn = Un terreno está cubierto de ceniza, y el mapa lo muestra como no quemado.
fire-tn = Un terreno sigue verde, y el mapa lo muestra como no quemado.
animals-setting = Una cámara de jardín identifica los animales que ve.
land-setting = Un mapa de cobertura del suelo se comprueba en parcelas de muestra.
traffic-setting = Una cámara de tráfico clasifica los vehículos que pasan.
cough-setting = Una prueba rápida identifica la causa de la tos de cada paciente.
own-opening = Trabaja con esta matriz.
ask-f1 = ¿Cuál es el F1 de { $class }?
ask-specificity = ¿Cuál es la especificidad, si { $class } es la clase positiva?
ask-npv = ¿Cuál es el VPN (valor predictivo negativo), si { $class } es la clase positiva?
worked-f1 =
    El F1 es la media armónica { $vocabulary ->
        [medical] del
       *[ml] de la
    } { precision } y la { recall }. Con recuentos, es 2 × VP / (2 × VP + FP + FN) = { $top }/{ $bottom }, o sea, { $rate }.
worked-specificity =
    La especificidad parte de lo que realmente no es { $class }: { $bottom }. De esos casos, { $vocabulary ->
        [medical] la
       *[ml] el
    } { model } clasificó { $top } en la clase negativa. Por tanto, es { $top }/{ $bottom }, o sea, { $rate }.
worked-npv = El VPN parte de lo que no se clasificó como { $class }: { $bottom }. Se acierta en { $top } de esos casos. Por tanto, es { $top }/{ $bottom }, o sea, { $rate }.
ask-cell = ¿Cómo se llama un caso así?
ask-cell-count = ¿Cuántos casos así hay en la tabla?
True-positive = Verdadero positivo
False-positive = Falso positivo
False-negative = Falso negativo
True-negative = Verdadero negativo
means-tp = Un verdadero positivo se clasifica como { $class }, y realmente es { $class }.
means-fp = Un falso positivo se clasifica como { $class }, pero en realidad no lo es.
means-fn = Un falso negativo realmente es { $class }, pero no se clasifica como { $class }.
means-tn = Un verdadero negativo no se clasifica como { $class }, y realmente no lo es.
counted-tp = Ese es el número de verdaderos positivos: los clasificados correctamente como { $class }.
counted-fp = Ese es el número de falsos positivos: los clasificados por error como { $class }.
counted-fn = Ese es el número de falsos negativos: realmente son { $class }, pero se pasaron por alto.
counted-tn = Ese es el número de verdaderos negativos: no son { $class }, y se clasificaron correctamente como negativos.
worked-cell = Es la celda de lo que { actually } es { $actual } y se clasificó como { $predicted }: { $count }.
cost-of-alarm = Cada { false-alarm } cuesta { $times } veces lo que cada { miss }. ¿Qué importa más?
cost-of-alarm-why =
    Los errores costosos son { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { false-alarms }, que son lo único que hace bajar { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }. Así que lo que más importa es { $vocabulary ->
        [medical] el
       *[ml] la
    } { precision }.
cost-of-miss = Cada { miss } cuesta { $times } veces lo que cada { false-alarm }. ¿Qué importa más?
cost-of-miss-why =
    Los errores costosos son { $vocabulary ->
        [map] los
        [medical] los
       *[ml] las
    } { misses }, que son lo único que hace bajar la { recall }. Así que lo que más importa es la { recall }.
ask-blank = { Actually } { $actual }, { predicted-as } { $predicted }
told-counts = De { $total } casos, { $actual } son realmente { $class }. En total, { $flagged } se clasifican como { $class }, { $right } de ellos correctamente. Completa la tabla.
story-tp = Los verdaderos positivos son los clasificados correctamente como { $class }: { $tp }.
story-fp = Los falsos positivos son el resto de los clasificados como { $class }: { $flagged } − { $tp } = { $fp }.
rest-fn = Los falsos negativos son el resto de los que realmente son { $class }: { $actual } − { $tp } = { $missed }.
story-tn = Los verdaderos negativos son todos los demás: { $total } − { $tp } − { $fp } − { $missed } = { $tn }.
slip-all-actual = Ese es el número de todos los casos que realmente son { $class }. Se reparten entre dos celdas.
slip-all-flagged = Ese es el número de todos los casos clasificados como { $class }. Se reparten entre dos celdas.
slip-all-negatives = Ese es el número de todos los casos que realmente no son { $class }. Incluye los falsos positivos.
slip-all-cleared = Ese es el número de todos los casos que no se clasifican como { $class }. Incluye los falsos negativos.
slip-taken-twice = Restaste dos veces los verdaderos positivos. Forman parte de los dos totales.
told-rates = De { $total } casos, el { $prevalence } es realmente { $class }. La { recall } es del { $recall }, y la especificidad, del { $specificity }. Completa la tabla.
rates-tp = De { $total } casos, el { $prevalence } es realmente { $class }: { $actual }. Los verdaderos positivos son el { $recall } de ellos: { $tp }.
rates-fp = Los demás casos son { $total } − { $actual } = { $others }. De ellos, el { $specificity } son verdaderos negativos, y el resto son falsos positivos: { $others } − { $tn } = { $fp }.
rates-tn = Los verdaderos negativos son el { $specificity } de los { $others } que no son { $class }: { $tn }.
slip-rate-of-all = Aplicaste la tasa a todos los casos. Es una proporción de una sola clase.
slip-other-rate = Usaste la otra tasa. La { recall } se refiere a lo que realmente es { $class }, y la especificidad, al resto.
told-labels = Cada columna es un caso, con 1 para { $class } y 0 para { $other }. Cuéntalos y completa la tabla.
the-labels = Las etiquetas de los casos
worked-labels = Cuenta las columnas que tienen { $actual } arriba y { $predicted } abajo: { $count }.
ask-macro-precision =
    ¿Cuál es el promedio macro { $vocabulary ->
        [medical] del
       *[ml] de la
    } { precision }?
ask-macro-recall = ¿Cuál es el promedio macro de la { recall }?
ask-weighted =
    ¿Cuál es el promedio ponderado { $vocabulary ->
        [medical] del
       *[ml] de la
    } { precision }, si cada clase se pondera por su tamaño real?
ask-micro =
    ¿Cuál es el promedio micro { $vocabulary ->
        [medical] del
       *[ml] de la
    } { precision }?
ask-all-tp = ¿Cuántos verdaderos positivos suman las tres clases?
ask-all-fp = ¿Cuántos falsos positivos suman las tres clases?
worked-macro = El promedio macro cuenta cada clase una vez: ({ $first } + { $second } + { $third }) / 3 = { $rate }.
worked-weighted = Cada valor se pondera por el número de casos reales de su clase: ({ $first_size } × { $first } + { $second_size } × { $second } + { $third_size } × { $third }) / { $total } = { $rate }.
worked-all-tp = Los verdaderos positivos son la diagonal: { $right }.
worked-all-fp = Cada error es un falso positivo de una clase. Por tanto, son todas las celdas fuera de la diagonal: { $wrong }.
worked-micro = El promedio micro suma primero los recuentos: { $right } / ({ $right } + { $wrong }) = { $rate }. Siempre coincide con la { accuracy }.
slip-macro = Ese es el promedio macro: contaste cada clase una vez, sin importar su tamaño.
slip-weighted = Ese es el promedio ponderado: ponderaste el valor de cada clase por su tamaño real.
slip-pooled = Ese es el promedio micro, que es igual a la { accuracy }. En él cuentan más las clases grandes. En el promedio macro, todas las clases cuentan igual.
slip-other-metric = Ese es el promedio macro de la otra métrica: confundiste las filas con las columnas.
slip-wrong-weights = Ponderaste cada clase por su número de { predictions }, y eso da la { accuracy }. Pondérala por su número real de muestras.
slip-all-samples = Esas son todas las muestras, tanto los aciertos como los errores.
slip-diagonal = Esa es la diagonal, que contiene los verdaderos positivos.
slip-off-diagonal = Esos son los errores. Los verdaderos positivos están en la diagonal.
slip-errors-twice = Contaste cada error dos veces. Es un falso positivo de una sola clase, y un falso negativo de otra.

## A student’s homework

usual-heading = Tarea: matrices de confusión
instructions = Instrucciones
homework-size =
    Hay { $questions ->
        [one] { $questions } pregunta
       *[other] { $questions } preguntas
    }, por un total de { $marks ->
        [one] { $marks } punto
       *[other] { $marks } puntos
    }.
marked-at-once = Puedes comprobar cada respuesta una sola vez, y ver sus puntos de inmediato.
marked-at-end = Puedes cambiar tus respuestas hasta que las entregues, y entonces verás tus puntos.
name-or-number = Tu nombre o número de estudiante
begin = Empezar
kept-by-course = El aula virtual guarda tus respuestas, así que puedes salir y volver.
name-decides-numbers = Cada nombre recibe números distintos.
kept-on-device = { name-decides-numbers } Tus respuestas se guardan en este dispositivo, así que puedes cerrar la página y seguir más tarde.
continue-as = Continuar como { $name }
saved-on-device = Tus respuestas están guardadas en este dispositivo.
remove-answers = Borrar mis respuestas de este dispositivo
ask-remove-answers = ¿Borrar tu nombre, tus respuestas y tus puntos de este dispositivo? No se puede deshacer.
confirm-remove = Sí, borrarlos
cannot-save = Esta página no tiene permiso para guardar nada en este dispositivo. Si la cierras o la recargas, perderás tus respuestas, así que termina sin cerrarla.
cannot-print = El sitio que contiene esta página no permite imprimir. Copia tu resultado y pégalo en un correo o en un documento.
copy-result = Copiar mi resultado
student-is = Estudiante: { $name }
change-name = Cambiar
marks =
    { $marks ->
        [one] { $marks } punto
       *[other] { $marks } puntos
    }
question-and-marks = { $question } · { $marks }
question-done = Pregunta { $number }, respondida
question-open = Pregunta { $number }, pendiente
finish-homework = Terminar
see-result = Ver el resultado
all-answered = Respondiste todas las preguntas.
not-answered =
    { $count ->
        [one] En la pregunta { $numbers }, una respuesta falta o no se puede leer.
       *[other] En estas preguntas, alguna respuesta falta o no se puede leer: { $numbers }.
    }
go-back-to = Volver a la pregunta { $number }
hand-in = Entregar
hand-in-help = Al entregar, tus respuestas se corrigen. Después ya no puedes cambiarlas.
homework-score = Tus puntos: { $score } de { $out_of }
question-score = Pregunta { $number }: { $score } de { $out_of }
sent-to-course = El aula virtual ya tiene tus puntos.
not-sent = No se ha enviado nada. Copia el código y entrégalo como te haya pedido tu docente.
homework-unusable = No se puede mostrar esta tarea. { $cause }
ask-for-link = Su enlace está dañado. Pídelo de nuevo.
viewing-only = El aula virtual abrió esto solo para consulta, así que no se registra nada de lo que hagas ahora.
no-course = Este paquete no se abrió desde un aula virtual, así que tus puntos no se registrarán.
course-refused = El aula virtual no guardó lo último que hiciste. Revisa tu conexión. Si este mensaje no desaparece, imprime tu resultado al final.
send-again = Volver a enviar mi trabajo

## Setting homework

set-homework = Crear una tarea
questions-of-each = Preguntas de cada tipo ({ $count } en total, de un máximo de { $most })
no-questions = La tarea no tiene preguntas. Elige al menos una.
setting-feedback = Corrección
feedback-now = Tras cada pregunta
feedback-end = Al final
other-numbers = Generar otros números
other-numbers-help = Para un segundo intento, o para el grupo del año que viene.
add-own = Añadir una pregunta sobre mi propia matriz
own-starts-with-example = Una pregunta nueva empieza con un ejemplo, porque tu matriz no se puede usar.
own-number = Pregunta { $number }
remove-own = Quitar esta pregunta
own-matrix = La matriz, con una fila por clase real. Escríbela o pégala
own-keeps-matrix = La pregunta sigue usando la matriz anterior.
own-positive = Clase positiva
too-many-answers = Esta tarea pide más respuestas de las que puede guardar un campus virtual. Quita una pregunta o pide menos valores en las tuyas.
your-code = Tu código, que contiene tu nombre y tus respuestas
copy-code = Copiar el código
collect-marks = Recoger notas
marking-assignment = Estás corrigiendo «{ $title }».
marked-link = Pega el enlace que diste a tus estudiantes. Si les diste un archivo, añádelo abajo
paste-codes = Pega cualquier texto que contenga los códigos de los estudiantes
open-codes = O añade un archivo de texto, como el CSV de un formulario
codes-file-too-large = Ese archivo supera los 20 MB.
codes-file-not-text = Ese archivo no es texto en UTF-8. Ábrelo y pega aquí su contenido.
codes-can-be-cheated = Un código solo contiene respuestas, así que un estudiante no puede cambiar en él su nota. Pero aún es posible hacer trampa: un estudiante podría recibir ayuda, empezar de nuevo tras ver las soluciones o escribir el nombre de otra persona.
no-codes = Este texto no contiene ningún código. Un código empieza por UC1-.
too-many-codes = Se pueden corregir como máximo { $most } códigos a la vez.
students-marked =
    { $students ->
        [one] { $students } entrega corregida
       *[other] { $students } entregas corregidas
    }
save-marks = Guardar las notas en CSV
codes-not-counted = Códigos que no se cuentan: { $codes }
code-on-line = Línea { $line }: { $reason }
code-is-copy = El mismo código está en la línea { $line }.
code-is-repeat = Este nombre ya tiene un código distinto en la línea { $line }. Solo cuenta ese primer código.
code-is-other = Este código es de otra tarea. Pega el enlace de esa tarea para corregirlo.
code-is-later = Este código es de una versión posterior de Unconfuse.
code-is-damaged = Este código está dañado. Pide que lo copien de nuevo.
commonest-mistakes = Los errores más frecuentes
mistake-made-by =
    { $students ->
        [one] { $students } estudiante
       *[other] { $students } estudiantes
    }, pregunta { $number } ({ $topic }):
question-short = P{ $number }
column-name = Nombre
column-marks = Puntos
column-out-of = Sobre
column-line = Línea
column-context = Texto antes del código
column-not-counted = Por qué no se cuenta
own-help = Puedes añadir hasta { $most }. Cada una empieza con la matriz de «{ page-calculate }» y es igual para todos los estudiantes.
own-story = Texto encima de la matriz
own-asks = Preguntar por
own-axes = No se ha confirmado qué eje tiene las clases reales. Revisa los títulos en la vista previa.
own-areas = La pregunta usa solo los recuentos, sin ponderar por superficie.
own-has-no-average = Tu propia pregunta trata de una clase, no de un promedio de las clases.
own-left-out = Estos valores son indefinidos para esta matriz, y no se preguntan: { $names }.
own-size = Una pregunta sobre tu matriz necesita de 2 a { $most } clases.
own-undefined = Todos los valores que pide tu propia pregunta son indefinidos para su matriz.
own-caveat = Tu matriz no se puede usar, porque algunos de sus valores no se conocen. { $caveat }
reopen = Modificar una tarea que ya creaste
reopen-help = Pega el enlace que diste a tus estudiantes
reopened = La tarea de este enlace ya está abierta.
not-homework = Eso no es un enlace a una tarea.
hand-out = Repartirla
way-online = En línea
online-help = Cada estudiante escribe su nombre, recibe su propia versión y obtiene un código para enviártelo. Guarda el enlace: lo necesitas para recoger las notas o para modificar la tarea.
try-it = Probarla como estudiante
embed-it = Insertarla en una página
way-paper = En papel
paper-help = Imprime versiones numeradas, cada una en su página, y las soluciones paso a paso.
worksheet = Hoja de ejercicios
versions = Versiones
versions-limit = Indica un número entero de 1 a { $most }.
way-gradebook = Con nota en el libro de calificaciones
gradebook-help = Súbela como actividad SCORM 1.2. Recibe del aula virtual el identificador de cada estudiante, y le devuelve los puntos y cada respuesta. Los estudiantes pueden parar y continuar más tarde.
scorm-package = Paquete SCORM
way-bank = Como preguntas propias del aula virtual
bank-help = El aula virtual elige una versión para cada estudiante y la corrige. No da puntos por un método correcto después de un error anterior.
moodle-questions = Preguntas para Moodle
canvas-questions = Preguntas para Canvas
can-be-forged = El enlace, el archivo y el paquete SCORM se corrigen en el navegador del estudiante, así que sus puntos se pueden falsificar. Si cuentan para la nota, usa las preguntas para Moodle o Canvas: esas las corrige el aula virtual.
zip-blocked = Si no se guardó ningún archivo, esta página bloquea las descargas. Abre Unconfuse en una pestaña aparte del navegador.
previewed-student = Nombre o número del estudiante
show-key = Mostrar las soluciones
preview-help = El estudiante «1» recibe los mismos números que la versión 1 de la hoja de ejercicios y de las preguntas para Moodle y Canvas.
version = Versión { $number }
named-version = { $name }, versión { $number }
key-to-version = Soluciones de la versión { $number }
your-name = Nombre:
worksheet-advice =
    { $count ->
        [one] Imprime este archivo. Las soluciones van después de la hoja de ejercicios, en una página aparte.
       *[other] Imprime este archivo. Cada una de las { $count } versiones empieza en una página nueva, y las soluciones van después de la última.
    }
as-percentage = Da cada tasa como porcentaje con un decimal, sin el signo %.
as-fine-percentage = Da cada tasa como porcentaje con cuatro decimales, sin el signo %.
use-decimal-point = Escribe un punto decimal, como en 12.5, y no una coma.
how-to-write = Da cada tasa como fracción o redondeada al porcentaje entero más cercano.
slip-not-percentage = La proporción es correcta, pero se pedía un porcentaje.
if-you-got = Si obtuviste { $value }: { $diagnosis }

## Compare

kind-matrices = Matrices
kind-models = Modelos
kind-groups = Grupos
kind-folds = Pliegues o ejecuciones repetidas
say-folds = Son pliegues o ejecuciones repetidas
say-not-folds = Compararlos entre sí
sum-of-folds = Suma de todos los pliegues
folds-added-up = Se leyeron { $folds } pliegues y se sumaron.
folds-headline = Cuánto varían los resultados en { $folds } pliegues o ejecuciones
each-fold = Cada punto es un pliegue, y la línea es la media
show-one-fold = Mostrar solo:
Mean = Media
Standard-deviation = Desviación estándar
Range = Rango
Lowest = Mínimo
Highest = Máximo
over-folds = { $name }: media { $mean }, desviación estándar { $deviation }, rango { $range }.
folds-method = Esta es la desviación estándar muestral, que divide entre n − 1.
runs-share-samples = Si las ejecuciones se probaron con las mismas muestras, la suma cuenta cada muestra varias veces y sus intervalos son demasiado estrechos.
folds-count-as-zero = { $name }: sin definir en { $folds }, donde cuenta como 0.
folds-are-left-out = El valor de { $name } es indefinido en { $folds }, así que la media usa solo los demás pliegues.
folds-have-no-mean = { $name } no tiene media: { $reason }.
folds-are-unweighted = Los valores de los pliegues no están ponderados por área.
write-up-folds = Los resultados proceden de { $folds } pliegues o ejecuciones repetidas.
write-up-of-sum = Los valores siguientes son de la suma de sus matrices, y los intervalos suponen que ninguna muestra se probó dos veces.
caption-folds = Resultados en { $folds } pliegues o ejecuciones
kind-labels = Etiquetas
groups-of = Grupos según: { $column }
showing-matrix = Se muestra la matriz
showing-model = Se muestra el modelo
showing-label = Se muestra la etiqueta
showing-group = Se muestra { $column }
all-groups = Todos los grupos
empty-value = (vacío)
current-matrix = Actual
kept-matrix = Guardada { $number }
kept-matrix-of = { $kept } ({ $subject })
kept-name = Nombre de la matriz guardada { $number }
bad-kept-name = Cada matriz necesita un nombre distinto, de hasta { $most } caracteres.
numbered-matrix = Matriz { $number }
keep-to-compare = Guardar esta para comparar
nothing-kept = Aún no hay nada que comparar. Guarda esta matriz, y después edítala o pega otra.
too-many-kept = Ya hay doce matrices guardadas, que es el límite.
kept-let-go = Las matrices que guardaste no se pueden comparar con esta, y se quitaron. Con «Deshacer» las recuperas.
kept-by-place = Las clases de las matrices guardadas se emparejan con estas clases según su orden.
grouped-as-kept = Sus clases se combinan o se excluyen igual que en la matriz que guardaste.
forget-others = Dejar de comparar
lost-others = Se quitaron las demás matrices.
export-comparison = Exportar la comparación
more-accurate = { $better } tiene mayor exactitud que { $worse }, con más diferencia de la que explicaría el azar.
maybe-more-accurate = { $better } obtiene mejor resultado que { $worse }, pero podría deberse al azar.
cannot-tell = { $better } obtiene mejor resultado que { $worse }, pero estos números no permiten saber si se debe al azar.
accuracy-not-known = No se conoce la { accuracy } de { $name }.
classes-differ = { $first } y { $second } no tienen las mismas clases, así que compáralas clase por clase.
only-one-has-class = Solo { $name } tiene la clase «{ $class_name }». Si en la otra matriz se llama de otro modo, dales el mismo nombre. Para comparar el resto, combínala con otra o exclúyela.
compared-unweighted = Estos valores no se ponderan por superficie, porque { $name } no tiene superficies que se puedan usar.
compared-by-area = Con sus propias superficies, { $better } acierta en el { $rate } de su mapa, y { $worse } en el { $other_rate }.
equally-accurate = { $worse } y { $better } tienen la misma exactitud.
group-is-weaker =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } tiene menor exactitud en { $worse } que en { $better }, con más diferencia de la que explicaría el azar.
group-may-be-weaker =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } obtiene peor resultado en { $worse } que en { $better }, pero podría deberse al azar.
group-among-many =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } obtiene peor resultado en { $worse } que en { $better }, pero con { $groups } grupos podría deberse al azar.
groups-equal =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } tiene la misma exactitud en { $worse } que en { $better }.
same-so-far = Por ahora las dos son iguales. Edita la matriz o pega otra.
nothing-to-compare = { $name } no tiene muestras que comparar.
only-one-right =
    De { $rows ->
        [one] { $rows } fila
       *[other] las { $rows } filas
    }, en { $ahead } solo acierta { $better }, y en { $behind }, solo { $worse } (prueba exacta de McNemar, { $p }).
p-below = p < { $p }
p-is = p = { $p }
rows-of-both = Si alguno de los dos modelos predice una clase excluida, esa fila se excluye para ambos.
right-of-each = Aciertos: { $right } de { $total } para { $better }, y { $other_right } de { $other_total } para { $worse }.
not-counts = Estos números no son recuentos completos de muestras, así que no hay prueba estadística ni intervalos.
unpaired = Una prueba pareada necesita la predicción de cada muestra. Para hacerla, pega las clases reales y una columna de predicciones por cada modelo.
unpaired-but-sure = Una prueba pareada necesitaría la predicción de cada muestra. Aquí llegaría a la misma conclusión con cualesquiera predicciones.
unpaired-other-sizes = Los tamaños de las clases difieren, así que las dos matrices se tratan como muestras independientes.
unpaired-other-rows = No se puede hacer una prueba pareada, porque las dos matrices no cuentan exactamente las mismas filas.
small-group = { $name } tiene menos de { $least } muestras, así que sus tasas son inciertas.
many-comparisons = Esta comparación tiene { $differences } diferencias. Aunque en realidad nada difiera, cerca de 1 de cada { $one_in } parece significativa por azar. Por eso, si solo una diferencia es significativa, compruébala con datos nuevos.
intervals-are = Intervalos: { $method }. Una diferencia en negrita es estadísticamente significativa.
printed-intervals = Intervalos del { $level } de las diferencias: { $method }.
method-paired = de Bonett y Price, para las mismas filas
method-independent = de Newcombe, para muestras independientes
method-as-if-independent = de Newcombe, como si las muestras fueran independientes
method-by-area = normales, a partir de las dos varianzas estratificadas, como si las muestras fueran independientes
within-group = Solo se cuentan las filas en las que { $column } es { $name }.
within-label = Esto corresponde a la etiqueta { $name }.
results-are-for = Estos resultados corresponden a { $name }.
within-model = Esto corresponde al modelo { $name }.
small = pequeño
weakest-first = Primero lo más débil
Samples = Muestras
accuracy-with-interval = { Accuracy } (intervalo del { $level })
Points = Puntos porcentuales
points-with-interval = Puntos (intervalo del { $level })
the-differences = Las diferencias
most-changed-classes = Estas son las { $shown } clases que más difieren. La exportación las incluye todas.
what-changed = Qué cambió en la matriz
corner = { Actual } ↓
corner-turned = { Predicted } ↓
no-cell-changed = No cambió ninguna celda.
changes-in-samples = Cada celda muestra { $second } menos { $first }, en número de muestras.
changes-in-points =
    Cada celda se convierte primero en un porcentaje de su { $vocabulary ->
        [map] clase de referencia
        [medical] condición real
       *[ml] clase real
    }. Después muestra { $second } menos { $first }, en puntos porcentuales.
choose-changed-cell = Elige una celda para ver sus filas en { $second }.
weakest-label = La etiqueta más débil según el F1 es { $name }: se omite en { $misses } de las muestras, y se asigna por error en { $alarms }.
every-label-right = Todas las etiquetas son correctas en todas las muestras.
exact-match =
    Coincidencia exacta: todas las etiquetas son correctas en { $exact } de { $rows ->
        [one] { $rows } fila
       *[other] las { $rows } filas
    } ({ $share }).
exact-match-needs-rows = Para ver con qué frecuencia son correctas todas las etiquetas de una muestra, pega una fila por muestra.
label-averages-help = El promedio micro suma los recuentos de todas las etiquetas. El promedio macro da el mismo peso a cada etiqueta.
undefined-in-macro = Valores indefinidos en el promedio macro: { $rule }.
weakest-labels-only = Estas son las { $shown } etiquetas más débiles. Los promedios y la exportación las incluyen todas.
column-measure = Medida
column-first = Primero
column-first-samples = Muestras del primero
column-first-value = Valor del primero
column-second = Segundo
column-second-samples = Muestras del segundo
column-second-value = Valor del segundo
column-difference = Diferencia
column-from = Inferior
column-to = Superior
column-level = Confianza
column-interval-method = Intervalo
column-only-first = Solo acierta el primero
column-only-second = Solo acierta el segundo
column-p = p exacta de McNemar
column-subject = Resultados de
Label = Etiqueta
All-labels = Todas las etiquetas
Exact-match = Coincidencia exacta

## Rows

no-rows = Aquí no hay filas de muestras, porque un enlace no las incluye. Pega o abre un archivo de predicciones para ver las muestras de cada celda.
Row = Fila
any-class = Cualquiera
all-errors = Todos los errores
which-rows = Qué filas
list-only-right =
    { $rows ->
        [one] Ver la fila que solo acierta { $name }
       *[other] Ver las { $rows } filas que solo acierta { $name }
    }
rows-only-one-right =
    { $rows ->
        [one] En { $rows } fila, { $right } acierta y { $wrong } falla.
       *[other] En { $rows } filas, { $right } acierta y { $wrong } falla.
    }
right-and-wrong = { $right } acierta, { $wrong } falla
rows-of-shown-model = Según las clases del modelo mostrado
save-rows = Guardar como CSV
predicted-from-scores = { Predicted } según las puntuaciones
rows-wrong =
    { $rows ->
        [0] Ninguna fila está mal clasificada.
        [one] { $rows } fila está mal clasificada.
       *[other] { $rows } filas están mal clasificadas.
    }
rows-wrong-of-class =
    { $rows ->
        [one] { $rows } de estas filas está mal clasificada.
       *[other] { $rows } de estas filas están mal clasificadas.
    }
rows-in-cell =
    { $rows ->
        [one] { $rows } fila es { $actual } y se clasificó como { $predicted }.
       *[other] { $rows } filas son { $actual } y se clasificaron como { $predicted }.
    }
surest-first = Primero van las predicciones de mayor confianza.
rows-help = Elige una celda de la matriz para ver sus filas, o una fila para leerla entera.
rows-cut = Se muestran las primeras { $rows } filas y { $columns } columnas. El CSV lo incluye todo.

## Work backwards

Positives =
    { $vocabulary ->
        [map] Positivos de referencia
        [medical] Enfermos
       *[ml] Positivos reales
    }
Negatives =
    { $vocabulary ->
        [map] Negativos de referencia
        [medical] Sanos
       *[ml] Negativos reales
    }
Predicted-positives =
    { $vocabulary ->
        [map] Positivos del mapa
        [medical] Pruebas positivas
       *[ml] Positivos predichos
    }
Predicted-negatives =
    { $vocabulary ->
        [map] Negativos del mapa
        [medical] Pruebas negativas
       *[ml] Negativos predichos
    }
Right-answers = Aciertos
Errors = Errores
Prevalence = Prevalencia
recall-box =
    { $vocabulary ->
        [ml] Exhaustividad (sensibilidad)
       *[map] { Recall }
    }
precision-box =
    { $vocabulary ->
        [ml] Precisión (VPP)
       *[map] { Precision }
    }
new-backwards = Cálculo inverso desde totales y tasas
example-menu = Ejemplo
clear-facts = Borrar
facts-help = Escribe los valores que conozcas. Las casillas de borde discontinuo se calculan a partir de ellos.
facts-key = Tú indicaste los valores en negrita. Los de las casillas de borde discontinuo se calculan a partir de ellos.
rates-are = Las tasas son
rates-exact = exactas
rates-rounded = redondeadas
use-this-matrix = Usar esta matriz
use-table = Usar
fact-not-used = No se usa el dato «{ $name }». { $cause }
not-a-rate = Escribe una tasa como 90 %, 0,9 o 9/10.
negative-rate = Una tasa no puede ser negativa.
rate-over-all = Una tasa es como máximo el 100 %.
rate-without-sign = Una tasa es como máximo 1, o el 100 %. Si quieres decir { $percent }, escribe el signo de porcentaje.
rate-either-way = Escribiste otro porcentaje sin el signo %, así que este podría ser { $small } o { $large }. Escribe el signo de porcentaje.
too-many-digits = Esto tiene demasiadas cifras.
rounded-needs-whole = Con tasas redondeadas, un recuento debe ser un número entero.
no-facts = Aún no hay datos
no-facts-help = Cuatro datos suelen bastar para hallar la tabla, por ejemplo el total, la prevalencia, la { recall } y la especificidad. Una tasa se puede escribir como 90 %, 0,9 o 9/10.
one-table-fits = ✓ Encaja una sola tabla
shares-fit = ✓ Los datos dan todas las tasas, pero no el total
shares-fit-help =
    No se conoce el total, así que la tabla se muestra para { $total } { $vocabulary ->
        [medical] personas
       *[ml] muestras
    }. Con cualquier otro número, las tasas son las mismas.
several-fit =
    { $count ->
        [one] Encaja { $count } tabla
       *[other] Encajan { $count } tablas
    }
countless-fit = Encajan más de mil billones de tablas
several-fit-help = Las casillas de borde discontinuo muestran los valores que son iguales en todas ellas. Indica más cifras u otro dato para obtener menos tablas.
tables-that-fit = Las tablas que encajan
first-tables = Estas son las primeras { $listed }, ordenadas por VP, FP y FN.
more-is-needed = Faltan datos
needs-one-of = Indica cualquiera de estos datos para hallar la tabla: { $names }.
needs-one-rate = Indica cualquiera de estos datos para hallar todas las demás tasas: { $names }.
needs-size = Las tasas redondeadas encajan con cualquier número de muestras. Indica cualquiera de estos datos para limitar ese número: { $names }.
needs-more =
    { $more ->
        [one] Hace falta al menos un dato más.
       *[other] No bastaría con un solo dato: hacen falta { $more } más.
    }
no-table = ✗ No encaja ninguna tabla
no-whole-table = ✗ No encaja ninguna tabla de números enteros
too-many-to-search = Demasiado grande para buscar
search-too-large = La búsqueda admite cualquier total hasta { $range }. Para un total mayor, hasta { $total }, los datos deben dejar como máximo { $range } valores posibles de VP.
expected-counts = Algunos recuentos no son enteros, así que son recuentos esperados: lo que daría en promedio un grupo así.
fits-rounded = Sí encajan recuentos enteros si las tasas estaban redondeadas.
take-as-rounded = Tomarlas como redondeadas
frequency-tree = Árbol de frecuencias
clash-fixed = Con { $facts }, «{ $name }» debe valer { $allowed }. Tu { $given } se desvía en { $gap }.
clash-at-most = Con { $facts }, «{ $name }» vale como máximo { $allowed }. Tu { $given } se pasa en { $gap }.
clash-at-least = Con { $facts }, «{ $name }» vale como mínimo { $allowed }. Tu { $given } se queda corto en { $gap }.
clash-nearest = Con { $facts }, el valor posible de «{ $name }» más cercano a tu { $given } es { $allowed }. La diferencia es de { $gap }.
clash-undefined = Con { $facts }, «{ $name }» no tiene valor: su denominador es 0.
clash-plain = Estos datos se contradicen: { $facts }.
points-apart =
    { $points ->
        [one] { $points } punto porcentual
       *[other] { $points } puntos porcentuales
    }
result-of-step = **{ $value }**
step-imagine =
    No se indicó el total, así que imagina **{ $total }** { $vocabulary ->
        [medical] personas
       *[ml] muestras
    }.
step-prevalence =
    { $vocabulary ->
        [medical] El { $rate } de { $whole } tiene la enfermedad: **{ $part }**.
       *[ml] El { $rate } de { $whole } es realmente positivo: **{ $part }**.
    }
step-recall =
    { $vocabulary ->
        [medical] La prueba detecta al { $rate } de { $whole ->
            [one] { $whole } enfermo
           *[other] los { $whole } enfermos
        }: **VP = { $part }**.
       *[ml] El { model } encuentra el { $rate } de { $whole ->
            [one] { $whole } positivo
           *[other] los { $whole } positivos
        }: **VP = { $part }**.
    }
step-specificity =
    { $vocabulary ->
        [medical] La prueba da negativo en el { $rate } de { $whole ->
            [one] { $whole } sano
           *[other] los { $whole } sanos
        }: **VN = { $part }**.
       *[ml] El { model } acierta en el { $rate } de { $whole ->
            [one] { $whole } negativo
           *[other] los { $whole } negativos
        }: **VN = { $part }**.
    }
step-false-positive-rate =
    { $vocabulary ->
        [medical] El { $rate } de { $whole ->
            [one] { $whole } sano
           *[other] los { $whole } sanos
        } da positivo de todos modos: **FP = { $part }**.
       *[ml] El { model } clasifica por error como positivo el { $rate } de { $whole ->
            [one] { $whole } negativo
           *[other] los { $whole } negativos
        }: **FP = { $part }**.
    }
step-precision =
    { $vocabulary ->
        [medical] De { $whole ->
            [one] { $whole } que da
           *[other] los { $whole } que dan
        } positivo, el { $rate } tiene la enfermedad: **VP = { $part }**.
       *[ml] De { $whole ->
            [one] { $whole } clasificado como positivo
           *[other] los { $whole } clasificados como positivos
        }, el { $rate } lo es de verdad: **VP = { $part }**.
    }
step-npv =
    { $vocabulary ->
        [medical] De { $whole ->
            [one] { $whole } que da
           *[other] los { $whole } que dan
        } negativo, el { $rate } está sano: **VN = { $part }**.
       *[ml] De { $whole ->
            [one] { $whole } clasificado como negativo
           *[other] los { $whole } clasificados como negativos
        }, el { $rate } lo es de verdad: **VN = { $part }**.
    }
step-accuracy =
    { $vocabulary ->
        [medical] La
       *[ml] El
    } { model } acierta en el { $rate } de { $whole ->
        [one] { $whole } caso
       *[other] los { $whole } casos
    }: **VP + VN = { $part }**.
step-rest-negatives =
    { $vocabulary ->
        [medical] Los demás están sanos: **{ $rest }**.
       *[ml] Los demás son negativos: **{ $rest }**.
    }
step-rest-fn = Los demás son { misses }: **FN = { $rest }**.
step-rest-fp = Los demás son { false-alarms }: **FP = { $rest }**.
step-rest-tn = Los demás son verdaderos negativos: **VN = { $rest }**.
step-rest-wrong = Los demás son errores: **FP + FN = { $rest }**.
step-worked = { $name } = { $formula } = { $working } = { $result }.
step-because = El dato «{ $rate }» indica que { $reason }. Por tanto, { $name } = { $working } = { $result }.
step-none = Con { $fact }, { $name } = { $result }.
step-equation = { $name }, como ecuación: { $equation }.
step-solve-together = Resuelve juntas estas ecuaciones. Ningún recuento puede ser negativo, así que { $results }.
step-stands-for = { $fact } es un dato redondeado, así que el valor exacto está entre { $low } y { $high }.
step-one-whole = Solo una tabla de números enteros cumple todos estos datos: { $results }.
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
    El texto aportó { $facts ->
        [one] un dato
       *[other] { $facts } datos
    } para el cálculo inverso.{ $unused ->
        [0] {""}
        [one] {" "}Contiene otro número que no se usó.
       *[other] {" "}Contiene otros { $unused } números que no se usaron.
    }
report-read =
    { $others ->
        [0] Estas son las métricas redondeadas del informe
       *[other] Hay varios informes, y estas son las métricas redondeadas del último
    }, con { $name } como clase positiva. No se usaron el F1 de la otra clase ni los promedios.
no-facts-in-text =
    No se extrajo ningún dato de este texto. Indica cada uno una sola vez, por su nombre: «total 1000, { $vocabulary ->
        [map] sensibilidad
       *[ml] { recall }
    } 90 %».
solved-from-facts = Esta matriz se dedujo de tus datos.
solved-expected = Estos recuentos esperados se dedujeron de tus datos.
back-to-facts = Volver a «Cálculo inverso»
lost-facts = Esto reemplazó tus datos de «Cálculo inverso».
lost-placeholder = Reemplazó la matriz que había aquí.
problem-screening = Una prueba de detección
problem-screening-story = De 1000 personas, el 2 % tiene una enfermedad. Una prueba da positivo en el 90 % de los enfermos, y negativo en el 95 % de los demás. ¿Qué probabilidad hay de que un resultado positivo sea correcto?
problem-rates = Solo tasas
problem-rates-story = Una de cada 1000 personas está enferma. Una prueba da positivo en el 99 % de los enfermos, y negativo en el 95 % de los demás. Puedes hallar su { precision } sin ningún recuento.
problem-open = Falta un dato
problem-open-story =
    Un modelo tiene { $vocabulary ->
        [medical] un
       *[ml] una
    } { precision } de 0,8 y una { recall } de 0,5 con 120 positivos. De ahí salen sus { false-alarms }, pero no su { accuracy }.
problem-paper = Las cifras redondeadas de un artículo
problem-paper-story = Un artículo científico inventado da tres tasas para 110 muestras, pero ninguna matriz. ¿Qué matrices darían esas tasas?

## Pasting, and How it was read

paste-or = o
paste-help = Puedes pegar celdas de una hoja de cálculo, la salida de Python, R u otra herramienta, dos columnas de etiquetas, etiquetas con puntuaciones, cuatro recuentos o tasas con su nombre. También puedes abrir una imagen, un libro de cálculo, un notebook o un archivo Parquet o NumPy.
text-to-read = Texto para leer
read-it = Leer
open-a-file = Abrir un archivo…
classes =
    { $size ->
        [one] { $size } clase
       *[other] { $size } clases
    }
number-of-classes = Número de clases
pasted-picture = La imagen que pegaste
check-picture = Comprueba los números con tu imagen
type-from-picture = Escribe los números de tu imagen
picture-not-read = No se pudo leer tu imagen
picture-compare = Elige una celda para ver su lugar en la imagen. Un número mal leído no siempre se marca.
picture-doubts =
    
    { $doubts ->
        [one] Comprueba la celda marcada con «?».
       *[other] Comprueba las { $doubts } celdas marcadas con «?».
    }
doubt-unclear = Este número se lee mal.
doubt-colour = Este número no coincide con el color de su celda.
doubt-total = Este número no encaja con los totales o porcentajes impresos.
doubt-missing = No se encontró ningún número en esta celda.
doubt-separator = Su punto o coma puede marcar miles o decimales. Si es un número entero, escríbelo sin el signo.
picture-cell-empty = Cada celda necesita un número. Escribe 0 donde no haya muestras.
picture-cell = Real { $actual }, predicción { $predicted }
picture-row-name = Nombre de la clase de la fila { $row }
down-the-side = Las filas de la imagen son
rows-run-backwards = Las filas van en orden inverso al de las columnas
background-question = La clase «background»
background-of-detector = recoge las omisiones y falsas alarmas de un detector
background-left-out = debe omitirse, con sus recuentos
background-is-class = es una clase normal
type-it-instead = Dibuja un recuadro alrededor de la matriz para reintentarlo, o escribe sus números.
type-the-numbers = Escribir los números
draw-box = Dibujar un recuadro
draw-box-help = Arrastra sobre la imagen, de una esquina de la matriz a la opuesta.
picture-panels = La imagen tiene { $panels } matrices. Elige una.
picture-panel = Matriz { $number }
picture-several = La imagen tiene { $panels } matrices, y se leyó la primera.
picture-stray-names = El número de etiquetas de los ejes es distinto del número de filas y columnas. Comprueba el número de clases.
picture-names-unread = No se pudieron leer todos los nombres. Escribe los demás y comprueba que filas y columnas tienen el mismo orden.
picture-names-differ = No se pudieron emparejar los nombres de los dos ejes. Comprueba que filas y columnas tienen el mismo orden.
picture-rows-reordered = Los nombres indican que las filas están en un orden distinto del de las columnas.
picture-rows-actual = Las filas de la imagen son { actual-axis }.
picture-rows-predicted = Las filas de la imagen son { predicted-axis }.
picture-axes-assumed = Ningún título de la imagen nombra un eje, así que se supone que las filas son { actual-axis }.
picture-no-numbers = Este mapa de calor no tiene números legibles, y sus colores no bastan para dar recuentos.
picture-too-small = Los números de esta imagen son demasiado pequeños o borrosos. Deben medir al menos 6 píxeles de alto.
picture-no-matrix = No se encontró en esta imagen un mapa de calor ni una tabla cuadrada de recuentos. Debe estar nítida y sin inclinar.
picture-too-many-classes = Se puede leer una imagen de hasta { $most } clases, y esta tiene más.
picture-too-large = Esta imagen es demasiado grande. Los límites son 25 MB y 50 millones de píxeles.
picture-damaged = No se puede abrir esta imagen. Guárdala como PNG, JPEG o WebP.
picture-failed = Falló la lectura de esta imagen. Puede funcionar si la guardas como PNG.
picture-go-back = Volver a los números en los que trabajabas
picture-no-reader = No se pudo cargar la parte que lee imágenes. La primera vez necesita conexión.
caveat-rounded = La imagen mostraba algunos recuentos redondeados, como 3.1e+02, así que todos los valores son aproximados.
choose = Elegir…
encoding-windows-1252 = Europa occidental (Windows-1252)
encoding-windows-1250 = Europa central (Windows-1250)
encoding-windows-1251 = Cirílico (Windows-1251)
encoding-koi8-r = Cirílico (KOI8-R)
encoding-ibm866 = Cirílico (DOS 866)
encoding-gb18030 = Chino simplificado (GBK)
encoding-big5 = Chino tradicional (Big5)
encoding-shift-jis = Japonés (Shift JIS)
encoding-euc-jp = Japonés (EUC-JP)
encoding-euc-kr = Coreano (EUC-KR)
encoding-windows-1253 = Griego (Windows-1253)
encoding-windows-1254 = Turco (Windows-1254)
encoding-windows-1255 = Hebreo (Windows-1255)
encoding-windows-1256 = Árabe (Windows-1256)
encoding-windows-1257 = Báltico (Windows-1257)
encoding-windows-1258 = Vietnamita (Windows-1258)
encoding-windows-874 = Tailandés (Windows-874)
encoding-macintosh = Europa occidental (Mac)
encoding-utf-16le = Unicode (UTF-16)
encoding-damaged = UTF-8, con los caracteres dañados tal cual
choose-an-encoding = Elige una codificación
encoding-help = «{ $name }» tiene caracteres que no son UTF-8 válido, así que clases distintas podrían quedar como una sola. Elige la codificación con la que se vean bien.
encoding = Codificación
preview = Vista previa
still-lost = Todavía se pierden algunos caracteres (�). Prueba otra codificación.
how-it-was-read = Cómo se leyó
edit-the-text = Editar el texto
done = Listo
text-is-cut = Solo se muestra una parte del texto, desde la línea { $line }.
mark-count = recuentos
mark-name = nombres de clase
mark-axis = ejes
mark-check = usado para comprobar
mark-trouble = hay que revisarlo
point-last = Ahora elige el último recuento, abajo a la derecha.
point-at-table = Si en realidad es una tabla de recuentos, arrastra sobre ellos.
point-at-counts = Si los recuentos están aquí, arrastra sobre ellos, o elige el primero y luego el último.
point-elsewhere = ¿No son estos números? Arrastra sobre los recuentos, o elige el primero y luego el último.
the-pasted-text = El texto pegado
your-choice = Lo elegiste tú.
matrix-meant = La matriz que se usa
the-columns = Las columnas
nothing-to-check = No hay totales que comprobar
does-not-add-up = ⚠ Algunos totales o tasas no coinciden
adds-up = ✓ Las comprobaciones coinciden
also = Además
rows-are = Las filas del texto son
axes-menu = Filas y columnas
show-in-rows = Mostrar «{ $axis }» en las filas
show-in-rows-help = La tabla se transpone. Ningún resultado cambia.
rows-are-really = Mis filas son en realidad «{ $axis }»
offer-backwards = ¿Solo tasas? Cálculo inverso
give-costs = Dar un coste a cada celda
tap-to-rename = { $name }: toca para cambiarle el nombre. Su botón ⋮ inserta, mueve o elimina una clase.
tap-a-cell = Toca una celda para ver qué significa su número.
tap-to-type = Toca un recuento o un nombre para cambiarlo.
cell-right = acierto
cell-missed = omitido
cell-wrong = error
legend-false-alarm = { false-alarm } de { $class }
legend-miss = omisión de { $class }
legend-other-error = error entre otras clases
positive-is = La clase positiva es
no-checks = No se encontraron en el texto totales ni tasas de estos recuentos.
stays-until-chosen = Tu matriz no cambia hasta que elijas.
none-is-right =
    { $readings ->
        [1] ¿No es correcta?
       *[other] ¿Ninguna es correcta?
    }
say-each-column = Indicar qué es cada columna
say-each-number = Indicar qué es cada número
point-at-the-counts = Seleccionar los recuentos
show-the-question = Mostrar la pregunta
preview-samples =
    { $samples ->
        [one] { $samples } muestra
       *[other] { $samples } muestras
    }, { accuracy } { $accuracy }
preview-accuracy = { Accuracy } { $accuracy }
preview-rates = Para «{ $name }»: { precision } { $precision }, { recall } { $recall }
preview-corner = Las primeras { $shown } de { $classes } clases
preview-compared = Es una de las { $matrices } matrices que se comparan.
what-each-column = ¿Qué es cada columna?
roles-help = Elige una función para cada columna. Varias pueden ser predicciones, una por modelo.
role-ignore = Ignorar
role-score = Puntuación
role-class-score = Puntuación de «{ $name }»
role-weight = Recuento o peso
role-group = Grupo
role-run = Modelo, partición o época
roles-need-actual = Elige la columna que contiene las clases reales.
roles-need-predicted = Elige una columna de predicciones o de puntuaciones.
roles-need-one-score = Elige una clase para cada columna de puntuaciones, o para ninguna.
columns-shown = Se muestran { $shown } de las { $columns } columnas.
question-follows = Sigue una pregunta más.
use-these = Usar estas
what-each-number = ¿Qué es cada número?
number-roles-help = Pulsa un número e indica qué es. Deja fuera los que no importan.
what-is-number = ¿Qué es { $number }?
only-start-shown = Solo se muestra el principio del texto.
role-not-used = No se usa
roles-clash = Estos números se contradicen.
nothing-follows-yet = Todavía no se puede calcular nada más a partir de estos números.
show-the-steps = Mostrar los pasos

## What the reader says of a text

axes-were-assumed = El texto pegado no decía qué eje indica { actual-axis }, así que hubo que suponerlo.
ask-confirm = ¿Es esta tu matriz?
answer-confirm = Sí, usar esta matriz.
change-answer = Cambiar
ask-which-reading = ¿Qué lectura es la correcta?
ask-axes = ¿Qué eje tiene { actual-classes }?
answer-rows-actual = Las filas del texto son { actual-classes }.
answer-rows-predicted = Las columnas del texto son { actual-classes }.
answer-keys-actual = Las claves exteriores son { actual-classes }.
answer-keys-predicted = Las claves interiores son { actual-classes }.
outer-keys-unclear = pandas escribe las columnas como claves exteriores, y otras herramientas escriben las filas.
medical-axes-unclear = Ningún título lo indica, y las tablas médicas se imprimen de las dos maneras.
titles-lost = No está claro qué título corresponde a las filas.
ask-thousands = ¿Qué número es { $cited }?
read-as-thousands = { $cited } se lee como un entero con separador de miles.
read-as-decimal = { $cited } se lee como un decimal.
read-as-two-numbers = { $cited } se lee como dos números, y el segundo es el recuento.
read-it-as-decimal = Leerlo como decimal
read-it-as-thousands = Leerlo como entero
ask-totals = ¿La última fila y la última columna son totales?
answer-last-is-class = La última fila y la última columna son una clase.
ask-percentages = ¿Son recuentos o porcentajes?
are-counts-of-100 = Los números se leen como recuentos, aunque cada fila o cada columna suma 100.
are-row-percentages = Los números se leen como porcentajes de cada clase real.
are-column-percentages = Los números se leen como porcentajes de lo asignado a cada clase.
read-as-percentages = Leerlos como porcentajes
read-as-counts = Leerlos como recuentos
ask-matching = ¿Qué nombres designan la misma clase?
answer-as-written = Cada nombre es una clase distinta.
and-so-on = Los demás nombres se emparejan del mismo modo.
ask-one-class = ¿{ $first } y { $second } son la misma clase?
spellings-joined =
    { $second } se cuenta como { $first }{ $others ->
        [0] .
       *[other] , y también se unen otras grafías.
    }
spellings-apart = { $first } y { $second } se cuentan como clases distintas.
keep-apart = Mantenerlas separadas
ask-is-class = ¿{ $name } es una clase?
counted-as-class = { $name } se cuenta como una clase.
count-as-class = Contarla como clase
mark-left-out = Se excluyen las muestras marcadas con { $name }.
answer-missing-value = { $name } es un valor ausente.
combinations-are-classes = Cada combinación, como { $name }, se cuenta como una clase.
ask-no-prediction = ¿Cómo deben contar las filas sin predicción?
first-on-line = La primera fila sin predicción está en la línea { $line }.
answer-leave-out-unpredicted =
    { $rows ->
        [one] Se excluye { $rows } fila sin predicción.
       *[other] Se excluyen { $rows } filas sin predicción.
    }
answer-count-unpredicted =
    { $rows ->
        [one] { $rows } fila sin predicción cuenta como error.
       *[other] { $rows } filas sin predicción cuentan como errores.
    }
ask-is-sample = ¿La línea { $line } es una muestra?
labels-nowhere-else = Las etiquetas de la línea { $line } no aparecen en ninguna otra línea.
answer-not-samples =
    { $rows ->
        [one] Se excluye { $rows } fila por ser un encabezado o un total.
       *[other] Se excluyen { $rows } filas por ser encabezados o totales.
    }
answer-all-samples = Se cuentan todas las filas.
total-row-left-out = La última fila contiene totales y se excluye.
total-rows-left-out = Las filas con { $name } contienen totales y se excluyen.
ask-count = ¿Qué número es { $outcome }?
answer-count = { $outcome } es { $number }.
ask-truth-column = ¿Qué columna tiene { actual-classes }?
ask-predicted-column = ¿Qué columna es la predicción?
ask-lists = ¿Qué listas se cuentan?
answer-lists = Usar { $names }. Estas listas terminan en la línea { $line }.
answer-truth-column = { $actual } tiene { actual-classes }, y { $predicted } tiene las predicciones.
ask-score-column = ¿Qué puntuaciones se usan?
answer-score-column = Las puntuaciones son las de { $column }.
ask-weight = ¿Indica { $column } cuántas muestras representa cada fila?
answer-weight = Cada fila representa tantas muestras como indica { $column }.
answer-no-weight = Cada fila es una muestra.
ask-runs = ¿Indica { $column } a qué modelo, partición de los datos o época de entrenamiento pertenece cada fila?
answer-runs = Cada valor de { $column } tiene su propia matriz.
answer-one-run = Todas las filas se cuentan juntas.
ask-sections = Las filas vienen en { $parts } partes. ¿Son modelos, particiones o épocas distintos?
truths-repeat = Las clases reales de las primeras { $rows } filas se repiten en el mismo orden.
answer-sections = Cada parte tiene su propia matriz.
numbered-section = Parte { $number }
one-of-runs = Las filas contienen { $runs } resultados distintos; al leerlas se eligió { $name }.
too-many-runs = Las filas contienen más de { $most } resultados distintos, que es el límite para tantas clases.
too-many-groups = { $column } tiene más de { $most } valores, demasiados para compararlos como grupos.
groups-not-used = Los grupos de { $column } se suman. No se pueden comparar cuando cada fila tiene un recuento.
last-matrices-kept = Solo se pueden elegir o comparar las últimas { $most }.
suspect-truth-column = Ningún título dice que { $column } tenga { actual-classes }, y rara vez coincide con las predicciones.
suspect-truth-from-scores = Estas etiquetas se pueden calcular exactamente a partir de las puntuaciones, así que pueden ser predicciones y no { actual-classes }.
suspect-all-correct = Todas las predicciones son correctas, y hay otras columnas sin usar. Puede que estas sean las columnas equivocadas.
suspect-nothing-correct = Ninguna predicción es correcta.
suspect-many-classes = Hay casi tantas clases como muestras.
suspect-fractions = Los números tienen decimales, pero no suman como lo harían unas proporciones.
suspect-name = { $name } no parece el nombre de una clase.
suspect-zeros = La mayoría de las celdas no están en el texto y se rellenaron con 0.
suspect-lost-lines = El texto perdió sus filas y columnas, así que los recuentos se colocaron en la matriz por orden.
suspect-first-line = La primera línea se lee como nombres de clase, pero puede ser una fila a la que le falta un recuento.
suspect-row-above = La línea que hay encima de la tabla también termina en números, pero se excluye.
third-label = { $name } es una tercera etiqueta.
no-truth-column = Esta lista tiene predicciones, pero ninguna columna con las clases reales.
table-of-rates = Esto es una tabla de tasas, que no contiene los recuentos. Pega la propia matriz de confusión.
table-of-costs = Esto es una tabla de costes o distancias, no de recuentos.
table-of-correlations = Esto es una tabla de correlaciones, no de recuentos.
table-of-outcomes = Cada fila contiene los VP, FP, VN, FN y el soporte de una clase. Pega la propia matriz de confusión.
list-and-more = { $list } y { $more } más
truncated = Al imprimir los datos se omitió una parte (…). Imprímelos completos, con .tolist() o .to_csv().
report-only = Esto es un informe de métricas, que no contiene los recuentos. Pega la propia matriz de confusión.
text-too-large = El texto supera los 64 MB, que es el límite.
utf-16 = Este texto se guardó como UTF-16. Guárdalo como UTF-8, o cópialo y pégalo.
not-text = Esto no es texto. Los libros de cálculo y los archivos Parquet y NumPy se pueden abrir como archivos. De cualquier otra cosa, copia la tabla y pégala.
from-sheet = De la hoja
read-as-tokens = Cada etiqueta de las listas cuenta como una muestra, así que estas cifras son por token y no por entidad completa.
count-as-sets = Leer cada lista como un conjunto de etiquetas
lists-are-sets = Cada lista es el conjunto de etiquetas de una muestra.
count-tokens = Contar cada etiqueta
unequal-tags = Las dos listas de etiquetas de esta frase tienen distinta longitud: { $actual } reales y { $predicted } predichas.
notebook-no-matrix = Ninguna salida de este notebook contiene una matriz de confusión. Ejecuta una celda que imprima una y guarda de nuevo el notebook.
notebook-only-pictures = Este cuaderno no imprime ninguna matriz de confusión como texto, pero tiene una imagen que puede serlo.
columns-left-out = Estas columnas contienen imágenes, listas largas u otros datos que no se pueden mostrar, y no se leyeron: { $columns }.
cell-not-calculated = La fórmula de la celda { $place } nunca se ha calculado. Abre el archivo en una hoja de cálculo, guárdalo una vez y vuelve a abrirlo aquí.
cell-is-error = La celda { $place } contiene el error { $error } en lugar de un número.
cell-is-merged = La celda { $place } está combinada con la de arriba, así que no tiene un recuento propio. Sepáralas y escribe el recuento de cada fila.
ask-hidden-rows = Algunas filas de esta hoja están filtradas u ocultas. ¿Deben contarse?
answer-visible-rows =
    { $rows ->
        [one] Se omite la fila oculta.
       *[other] Se omiten las { $rows } filas ocultas.
    }
answer-all-rows = Se cuentan todas las filas, también las ocultas.
hidden-sheet = { $name } (oculta)
part-missing = Para leer este tipo de archivo hace falta { $file } junto a la aplicación, y no se pudo cargar. Guarda los datos como CSV, o pega sus celdas.
file-encrypted = Este archivo está cifrado. Guarda una copia sin contraseña.
file-codec = Este archivo Parquet usa una compresión que aquí no se puede leer. Guárdalo con Snappy, LZ4, Brotli, zstd, gzip o sin compresión.
file-too-large = Este archivo es demasiado grande. Los límites son { $unpacked } MB una vez descomprimido, { $cells } celdas y { $text } MB como texto.
file-damaged = Este archivo está dañado o incompleto.
file-one-list = Este archivo no tiene una matriz ni dos listas de la misma longitud. Guarda juntas las clases reales y las predicciones, como en np.savez("results", y_true=…, y_pred=…).
file-pickled = Este array de NumPy contiene objetos de Python, que solo Python puede leer. Guárdalo de nuevo tras astype(str) o astype(int).
file-other-zip = Esto es un archivo zip o un documento, no un libro de cálculo. Descomprímelo y abre el archivo con los datos, o copia la tabla y pégala.
file-empty = Este archivo no contiene valores.
text-empty = No hay nada que leer: el texto está vacío.
too-deep = Hay más de 8 niveles de paréntesis o corchetes anidados, que es el límite.
unclosed = Aquí se abre un paréntesis o corchete que nunca se cierra. Copia el texto hasta el final.
read-fractional =
    { $classes ->
        [one] Se leyó { $classes } clase
       *[other] Se leyeron { $classes } clases
    }, con recuentos no enteros.
read-shares = Se leyeron proporciones de { $classes } clases.
read-counts =
    Se leyeron { $classes ->
        [one] { $classes } clase
       *[other] { $classes } clases
    } y { $samples ->
        [one] { $samples } muestra
       *[other] { $samples } muestras
    }.
two-readings = Estos números se pueden repartir en una tabla de dos maneras.
unclear-columns = No está claro cuáles de las columnas { $columns } hay que usar. Deja dos llamadas «real» y «predicho», y «frecuencia» si la hay.
one-class = Solo hay una clase. Una matriz de confusión necesita al menos dos para ser útil.
letters-lost = Se perdieron algunos caracteres (�), así que clases distintas pueden haber quedado como una sola. Abre el propio archivo y elige su codificación.
counts-agree = Los recuentos concuerdan con { $list }.
cells-are-shares = Las celdas son proporciones, así que se desconoce el número de muestras.
positive-stated = { $name } es la clase positiva. { $why }
positive-guessed = Se toma { $name } como clase positiva.
perhaps-cut-off = { $name } tiene columna, pero no fila. ¿Falta el final de la tabla?
why-yes = Esta clase significa «sí» en los dos ejes.
only-actual = { Never-predicted }: { $actual }.
only-predicted =
    { $vocabulary ->
        [map] Solo en el mapa, nunca en la referencia: { $predicted }.
        [medical] Solo como resultado de la prueba, nunca como condición real: { $predicted }.
       *[ml] Solo como predicción, nunca como clase real: { $predicted }.
    }
unmatched-names =
    { $vocabulary ->
        [map] Revisa la ortografía. Solo en la referencia: { $actual }. Solo en el mapa: { $predicted }.
        [medical] Revisa la ortografía. Solo como condición real: { $actual }. Solo como resultado de la prueba: { $predicted }.
       *[ml] Revisa la ortografía. Solo como clase real: { $actual }. Solo como predicción: { $predicted }.
    }
too-many-labels = En { $column } hay más de { $most } clases, que es el límite. ¿Contiene identificadores?
multi-label = { $name } son varias etiquetas en una celda. Una matriz de confusión necesita una etiqueta por muestra.
unequal-lists =
    Las listas tienen distinta longitud: una tiene { $values ->
        [one] { $values } valor
       *[other] { $values } valores
    }, y otra, más.
ragged-cells =
    Esta fila tiene { $has ->
        [one] { $has } celda
       *[other] { $has } celdas
    }, y { $needs ->
        [one] se esperaba { $needs }
       *[other] se esperaban { $needs }
    }.
missing-labels =
    { $rows ->
        [one] Se excluyó { $rows } fila a la que le falta
       *[other] Se excluyeron { $rows } filas a las que les falta
    } un valor, desde la línea { $line }.
text-left-out = Se excluye el texto a partir de la línea { $line }.
columns-stated = { $actual } indica { actual-axis }, y { $predicted }, { predicted-axis }.
first-labels-assumed = Se supone que las primeras etiquetas son { actual-classes }.
Numbered-column = Columna { $number }
numbered-column = la columna { $number }
count-not-a-number = { $text }, en { $place }, no es un número.
scores-need-two = Las puntuaciones como las de { $scores } necesitan dos clases en { $column }, ni más ni menos. Pega etiquetas en su lugar.
scores-not-used = Las puntuaciones de { $column } no se usan, porque cada fila tiene un recuento.
missing-scores =
    Las curvas excluyen { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } con una puntuación ausente o infinita en { $column }, desde la línea { $line }.
no-labelled-row =
    { $vocabulary ->
        [map] Ninguna fila tiene a la vez una etiqueta de referencia y una del mapa.
        [medical] Ninguna fila tiene a la vez una condición real y un resultado de la prueba.
       *[ml] Ninguna fila tiene a la vez una etiqueta real y una predicha.
    }
holds-measurements = Los valores de { $column } son mediciones, no clases.
holds-ids = Cada fila tiene un valor distinto en { $column }, así que son identificadores y no clases.
no-common-labels =
    { $vocabulary ->
        [map] Las clases de referencia ({ $actual }) y las del mapa ({ $predicted })
        [medical] Las condiciones reales ({ $actual }) y los resultados de la prueba ({ $predicted })
       *[ml] Las clases reales ({ $actual }) y las predichas ({ $predicted })
    } no tienen ningún nombre en común. Da a cada clase el mismo nombre en ambas listas.
label-taken-as =
    { $vocabulary ->
        [map] La clase del mapa
        [medical] El resultado
       *[ml] La predicción
    } { $name } se toma como { $other }.
other-matrix = La matriz que se muestra se contó a partir de las etiquetas. El texto tiene también una matriz con otros recuentos.
count-column = Los recuentos salen de { $column }.
weighted-scores = Las puntuaciones no se pueden usar junto con una columna de recuentos. Pon una fila por muestra.
splits-together = Unas líneas están marcadas como entrenamiento y otras como prueba. Aquí se cuentan juntas. Para separarlas, pega solo un tipo.
score-counts-as = Una puntuación de { $threshold } o más cuenta como { $name }.
why-scores = Se supone que las puntuaciones altas indican esta clase.
why-ranks = Se supone que los primeros puestos indican esta clase.
ranks-count-as = Los resultados hasta el puesto { $ranks } cuentan como predichos { $name }.
list-taken-as-whole = Se supone que la lista contiene todos los resultados de la clase { $name }.
ask-unranked = La línea { $line } menciona resultados que no están en la lista ordenada. ¿Deben contarse?
answer-not-retrieved = Sí. No se recuperaron.
answer-only-listed = No. Contar solo los resultados con puesto.
score-is-infinite = La puntuación { $text }, en { $place }, es infinita. Cámbiala por un número mayor o menor que todos los demás.
scores-of-one-class = Todas las clases reales son { $name }. Un umbral y una curva necesitan muestras de dos clases.
numbered-model = Modelo { $number }
empty-count =
    { $rows ->
        [one] { $rows } fila no tiene nada en { $column }, y cuenta como 0.
       *[other] { $rows } filas no tienen nada en { $column }, y cuentan como 0.
    }
last-matrix = El texto tiene { $found } matrices; esta es la última.
last-table = El texto tiene { $found } matrices; esta es la última tabla.
found-table =
    { $classes ->
        [one] { $classes } clase
       *[other] { $classes } clases
    }, total { $total }
found-titled = Línea { $line }, { $title }: { $content }
found-untitled = Línea { $line }: { $content }
found-labels = filas de etiquetas
found-unreadable = no se puede leer
no-matrix = No se encontró ninguna matriz ni lista de etiquetas. Pega una tabla de recuentos, dos columnas de etiquetas, o VP, FP, FN y VN.
keys-assumed = Se supone que las claves exteriores son { actual-classes }.
rows-assumed = Se supone que las filas son { actual-classes }.
rows-actual-fits = Las filas del texto indican { actual-axis }, porque { $sign } solo coincide con los recuentos de esa manera.
rows-actual = Las filas del texto indican { actual-axis }, porque el texto dice { $sign }.
rows-predicted-fits = Las filas del texto indican { predicted-axis }, porque { $sign } solo coincide con los recuentos de esa manera.
rows-predicted = Las filas del texto indican { predicted-axis }, porque el texto dice { $sign }.
placed-by-name = Cada recuento se coloca según su nombre.
axes-unclear = El texto se contradice sobre sus ejes: mira { $sign }.
axes-conflict = { $sign } y { $other } se contradicen sobre qué indica cada eje.
why-named = El texto la nombra.
why-key = La leyenda pone VP en la celda de esta clase.
check-report = el informe
other-report = El informe que acompaña a estos recuentos no coincide con ellos, aunque se intercambien los ejes.
check-copy = una segunda copia
check-scaled-copy = una copia a escala
check-outcomes = los VP, FP y FN indicados
why-listed = El VP del texto es la celda de esta clase.
check-printed-rates =
    { $rates ->
        [one] { $rates } tasa impresa
       *[other] { $rates } tasas impresas
    }
check-accuracy = la { accuracy } impresa
other-accuracy = El texto da una { accuracy } de { $printed }, pero estos recuentos dan { $counted }.
check-supports = los soportes
why-rates = Las tasas impresas son las de esta clase.
why-label = La matriz es la de esta etiqueta.
read-as-labels = Cada fila se lee como una muestra que puede tener varias de las { $labels } etiquetas.
labels-of-one-model = Solo se cuenta { $column }, porque aquí no se pueden comparar modelos con varias etiquetas por muestra. Para elegir otro, abre «{ how-it-was-read }».
count-combinations = Contar cada combinación como una clase
split-labels = Separar las etiquetas
read-as-stack = Las { $labels } matrices se toman como una por etiqueta, en el orden de scikit-learn: VN, FP, FN, VP.
too-many-tags = Las filas con varias etiquetas pueden tener { $most } etiquetas en total, en un máximo de { $sets } combinaciones.
likeliest-class = la clase con mayor puntuación
took-likeliest =
    La predicción de cada fila es la clase con la mayor de sus { $columns } puntuaciones.{ $ties ->
        [0] {""}
        [one] {" "}Un empate se resolvió a favor de la primera columna.
       *[other] {" "}{ $ties } empates se resolvieron a favor de la primera columna.
    }
stack-of-matrices = Esto son varias matrices, por ejemplo una por etiqueta, y no una sola matriz de confusión. Pega una de ellas.
code-transposes = El código transpone la matriz, así que cada lista interior es una columna.
names-differ-and-more = La fila { $row } y la columna { $column } se toman como una misma clase, y así sucesivamente.
names-differ = La fila { $row } y la columna { $column } se toman como una misma clase.
unnamed-rectangle =
    Los recuentos tienen { $height ->
        [one] { $height } fila
       *[other] { $height } filas
    } y { $width ->
        [one] { $width } columna
       *[other] { $width } columnas
    }, y no hay nombres con los que emparejarlas.
no-common-names = Las filas ({ $rows }) y las columnas ({ $columns }) no tienen ningún nombre en común. Da a cada clase el mismo nombre en ambas.
taken-as = { $name } se toma como { $other }.
matched-by-word = Las columnas se emparejan con las filas por una palabra en común.
matched-by-position = Las columnas se emparejan con las filas por su posición.
truth-unclear = El texto no dice si es { $row } o { $column } lo que tiene { actual-classes }.
repeated-name = { $name } es el nombre de dos filas o de dos columnas.
count-negative = { $text }, en { $place }, es negativo, y un recuento no puede serlo.
count-other-mark = { $text }, en { $place }, usa un separador decimal distinto del de las demás celdas.
scaled-count = { $cited } no está escrito solo con cifras. Escribe el número completo, por ejemplo 2000.
cut-off = Parece que { $text } está cortado. Copia el texto hasta el final.
empty-cells = Las celdas sin número se leen como 0.
ragged-row =
    La fila { $row } tiene { $has ->
        [one] { $has } número
       *[other] { $has } números
    }, y { $needed ->
        [one] se esperaba { $needed }
       *[other] se esperaban { $needed }
    }.
row-and-column = la fila { $row }, columna { $column }
nameless-row = Esta fila tiene recuentos, pero no nombre.
nameless-column = Esta fila tiene un recuento en una columna sin nombre.
numbers-left-out =
    { $others ->
        [0] { $first } está junto a los recuentos, y se excluye.
        [one] { $first } y { $others } número más están junto a los recuentos, y se excluyen.
       *[other] { $first } y { $others } números más están junto a los recuentos, y se excluyen.
    }
why-marked = Su celda está marcada como la de los verdaderos positivos.
shares-left-out = Se excluyen las proporciones que hay bajo los recuentos.
check-totals =
    { $totals ->
        [one] { $totals } total
       *[other] { $totals } totales
    }
check-rates =
    { $rates ->
        [one] { $rates } tasa
       *[other] { $rates } tasas
    }
last-row-is-total = La última fila es la suma de las demás, y se excluye.
last-column-is-total = La última columna es la suma de las demás, y se excluye.
last-lines-are-totals = La última fila y la última columna son la suma de las demás, y se excluyen.
wrong-row-total = El total de la fila { $name } es { $total }, pero sus celdas suman { $sum }.
wrong-column-total = El total de la columna { $name } es { $total }, pero sus celdas suman { $sum }.
nameless-row-left-out = Se excluye la fila sin nombre.
nameless-column-left-out = Se excluye la columna sin nombre.
row-left-out = Se excluye la fila { $name }.
column-left-out = Se excluye la columna { $name }.
total-as-class = { $name } se lee como una clase: no es la suma de las demás.
rows-among-text = Estas filas de etiquetas están mezcladas con otras salidas en un texto largo. Pega solo las filas.
names-do-not-fit =
    Hay { $names ->
        [one] { $names } nombre
       *[other] { $names } nombres
    } para { $size ->
        [one] { $size } fila o columna
       *[other] { $size } filas o columnas
    } de recuentos.
newer-export = Esta exportación tiene la versión de formato { $version }, y este Unconfuse lee la versión 1. Ábrela en uno más reciente.
areas-left-out = Se excluyen las superficies: cada clase necesita un número no negativo, o null.
pointed-rectangle =
    { $rows ->
        [one] Es { $rows } fila
       *[other] Son { $rows } filas
    } de { $numbers ->
        [one] { $numbers } número
       *[other] { $numbers } números
    }. Una matriz de confusión tiene tantas filas como columnas.
pointed-numbers =
    { $numbers ->
        [one] Es { $numbers } número.
       *[other] Son { $numbers } números.
    } Una matriz de confusión tiene 4, 9, 16 u otro número cuadrado de recuentos.
empty-lists = Las listas no contienen etiquetas.
title-unplaced = { $title } puede ser el título de las filas o el de las columnas.
repeated-count = { $outcome } tiene más de un número. Indica un solo conjunto de recuentos.
count-from-total = No se indicó { $outcome }. Es el total de { $total } menos los otros tres recuentos, es decir, { $rest }.
other-total = Los recuentos suman { $sum }, pero el texto da un total de { $total }. Ese total no se usó.
missing-count = Falta { $outcome }. Indica VP, FP y FN, y también VN si se conoce.
why-outcomes = VP, FP y FN se cuentan para esta clase.
rounded-for-display = Estos números se escalaron y redondearon para mostrarlos. Imprímelos completos, con mat2str.
comments-do-not-fit = Los comentarios indican un número de filas y columnas distinto del que tienen los recuentos.
panels-missing = Faltan algunas partes de esta tabla. Cópiala entera.

## Refused entries and matrices

on-line = Línea { $line }: { $cause }
verbatim = { $text }
not-square =
    { $size ->
        [1] Una clase necesita una fila con un recuento.
       *[other] { $size } clases necesitan { $size } filas de { $size } recuentos cada una.
    }
in-cell = Fila { $row }, columna { $column }: { $cause }
too-many-classes = Hay más de { $most } clases, que es el límite.
name-too-long = El nombre de una clase puede tener hasta { $most } caracteres, y todos los nombres juntos, un millón.
total-too-large = Los recuentos suman más de 2^53, lo máximo que se puede contar sin redondear.
no-classes = Una matriz necesita al menos una clase.
empty-name = Una clase necesita un nombre.
duplicate-name = Ya hay una clase llamada «{ $name }».
count-not-finite = Un recuento debe ser un número finito.
negative-count = Un recuento no puede ser negativo.
divides-by-zero = Esto no tiene valor: divide entre cero.
count-too-large = Un recuento es como máximo 2^53.
negative-area = Una superficie no puede ser negativa.
area-too-large = Una superficie es como máximo 2^53.
not-a-number = Esto no es un número.
unfinished = Este cálculo está incompleto.
ambiguous-marks = Se puede leer de dos maneras. Escribe { $whole } para el número entero, o { $fraction } para el decimal.
several-numbers = Esto podría ser varios números. Escríbelo como 1234 o 12,5.
thousands-or-decimals = En { $cell }, el separador podría marcar miles o decimales. Copia las celdas sin separadores de miles.
unchanged = { $cause } Tu matriz sigue igual.
paste-in-lesson = La lección tiene sus propias matrices. Para pegar la tuya, sal primero de la lección.
takes-one-number = Esta casilla admite un solo número, y se pegaron varios.
areas-do-not-fit = Pegaste { $areas } superficies, pero hay menos casillas a partir de esta.
cells-do-not-fit = Estas { $height } × { $width } celdas no caben si empiezan en la celda seleccionada. Añade clases, o empieza más arriba o más a la izquierda.
how-to-replace = Para sustituir toda la matriz, pégalas en su primera celda.
looks-like-a-date = Esto parece una fecha.
entry-not-used = { $cause } «{ $text }» no se usa en los resultados.
bad-cost = Un coste debe estar entre una milmillonésima y mil millones.

## Share

way-link = Enlace
way-frame = Iframe
way-jupyter = Jupyter
way-element = Elemento
way-file = Archivo
copy-link = Copiar el enlace
frame-snippet = Código del iframe
copy-frame = Copiar el código del iframe
element-snippet = Código del elemento
copy-element = Copiar el código del elemento
share-or-embed = Compartir o insertar
parts-to-show = Partes que se muestran
open-tab = Pestaña abierta
for-students = Para estudiantes
qr-is-private = Solo este ordenador puede abrir este enlace. Publica antes Unconfuse en un sitio web para que los móviles lleguen a él.
qr-too-long = Este enlace es demasiado largo para un código QR. Ponlo en la página de tu curso.
qr-too-fine = Este enlace es largo, así que su código QR tiene cuadros muy pequeños. Puede que no se pueda escanear desde el fondo del aula.
preset-explore = Explorar
preset-quiz = Cuestionario
preset-lecture = Clase
preset-explore-help = Se pueden cambiar los recuentos y ver qué pasa.
preset-quiz-help = Los estudiantes calculan cada valor antes de verlo.
preset-lecture-help = Letra grande para un proyector, sin los controles de edición.
more-options = Más opciones
teach-page = Ponerlo en mi página
teach-lecture-help = Muestra Unconfuse con letra grande. Avanza por las preguntas preparadas con las teclas de flecha o un mando. Tu propia matriz no cambia.
teach-homework-help = Cada estudiante recibe sus propios números y, al final, un código para entregar. Pega aquí los códigos para obtener las notas. No hace falta un campus virtual.
start-class = Empezar la clase de 15 minutos
present-own = Presentar mi matriz
gallery-own = Mi propia matriz
gallery-examples = Ejemplos
gallery-activities = Actividades
gallery-chapters = Capítulos
gallery-try = Pruébalo tal como lo verán
read-only = Solo lectura
as-quiz = Cuestionario: pedir los valores
scores-stay = Se comparte la matriz, pero no las filas que pegaste ni sus puntuaciones.
others-stay = Las demás matrices de la comparación son demasiado grandes para compartirlas. En su lugar, exporta la comparación.
areas-stay = Se omiten las superficies, porque esta matriz y sus clases originales son demasiado grandes para un enlace. La exportación JSON las conserva.
rows-stay = Se comparte la matriz, pero no las filas que pegaste.
told-of-axes = Quien abra esto verá un aviso de que los ejes son una suposición.
download-file = Descargar en un solo archivo
app-is-private = Esta aplicación se ejecuta en tu propio equipo, así que otras personas no pueden abrir este enlace. Dales el archivo.
too-large-for-link = Esta matriz es demasiado grande para un enlace o un fragmento de código. En su lugar, descárgala como archivo.
file-help = Un solo archivo HTML con la aplicación y esta matriz. No necesita conexión: envíalo o súbelo a un aula virtual.
link-help = La matriz va en el propio enlace, después del #, así que ningún servidor la ve.
frame-help = Para Canvas, Moodle y otros sitios que no permiten scripts. Pégalo en la vista HTML de la página.
script-beside = Pon el archivo unconfuse.js junto a tu página.
script-not-loaded = No se pudo obtener el archivo unconfuse.js, así que no se guardó nada. Revisa tu conexión e inténtalo de nuevo.
download-script = Descargar { $file }
language-beside = Pon ahí también { $file }, o la calculadora estará en inglés.
element-help = Para tu propio HTML, Quarto o reveal.js. Crece con su contenido.
jupyter-snippet = Python para un cuaderno
copy-jupyter = Copiar el código Python
jupyter-help = Ejecútalo en una celda. Los atajos de teclado del cuaderno no interferirán con la matriz.
script-beside-notebook = Pon el archivo unconfuse.js junto a tu cuaderno.
resizer-offer = Hacer que el marco crezca con su contenido
resizer = Script de altura
copy-resizer = Copiar el script de altura
resizer-help = Si el sitio permite scripts, pon estas líneas una sola vez en la página, encima del marco. En Canvas no hacen falta.
frame-height = Altura en píxeles
as-on-phone = Con ancho de teléfono
caption-title = Título
caption-story = Enunciado, encima de la matriz

## Exports

export-matrix = La matriz
export-summary = { Precision }, { recall } y F1 por clase
export-statistics = Todos los estadísticos
format-tsv = Hoja de cálculo
format-csv = CSV
format-md = Markdown
format-tex = LaTeX
latex-needs-font = Algunas letras necesitan XeLaTeX o LuaLaTeX, y una fuente que las tenga.
format-json = JSON
heading-note = Nota
heading-f-beta = F-beta (beta = { $beta })
heading-by-area = { $title }, por superficie
heading-unweighted = { $title }, sin ponderar
heading-method = Método del intervalo
heading-share = n/N
heading-interval = IC del { $level }
heading-statistic = Estadístico
heading-value = Valor
heading-low = Inferior ({ $level })
heading-high = Superior ({ $level })
export = Exportar
what-to-export = Qué exportar
export-format = Formato
copy = Copiar
download = Descargar
print-a-report = Imprimir un informe
copy-picture = Si no se guardó nada, esta página bloquea las descargas. En ese caso, copia esta imagen:
download-blocked = Si no se guardó nada, esta página bloquea las descargas. En ese caso, copia el texto en un archivo:
copy-blocked = Esta página no permite copiar automáticamente. Selecciona el texto y cópialo tú:
copied = Copiado.
downloaded = Enviado a tus descargas.
no-png = El navegador no pudo crear un PNG. Guarda el SVG en su lugar.
text-to-copy = Texto para copiar
chart-to-copy = El gráfico, para copiar

## The write-up

export-comparison-content = La comparación
export-write-up = Redacción para un artículo
format-rich = Texto con formato, para un procesador de textos
write-up-field = Disciplina
write-up-offer = ¿Escribes un artículo?
see-write-up = Obtener una frase y una tabla
write-up-assumes-axes = No se ha confirmado qué eje tiene las clases reales. Compruébalo antes de citar esto.
quoted-value = { $value } (IC del { $level }: { $range })
quoted-share = { $value } ({ $hits }/{ $trials }; IC del { $level }: { $range })
among-samples =
    En { $total } { $vocabulary ->
        [medical] { $total ->
            [one] caso
           *[other] casos
        }
       *[ml] { $total ->
            [one] muestra
           *[other] muestras
        }
    }
among-unweighted = En una muestra de tamaño { $total }, sin ponderar por superficie
among-stratified = En una muestra estratificada de tamaño { $total }, ponderada por la superficie cartografiada
among-weighted = Al ponderar por la superficie cartografiada
among-unknown = En esta matriz
write-up-medical = { $among }, la sensibilidad para { $name } fue de { $sensitivity }; la especificidad, de { $specificity }; el valor predictivo positivo, de { $ppv }, y el valor predictivo negativo, de { $npv }.
write-up-medical-unnamed = { $among }, la sensibilidad fue de { $sensitivity }, la especificidad de { $specificity }, el valor predictivo positivo de { $ppv } y el valor predictivo negativo de { $npv }.
write-up-map = { $among }, la exactitud global fue de { $accuracy }; { $name } tuvo una exactitud del usuario de { $precision } y una exactitud del productor de { $recall }.
write-up-map-by-area = { $among }, la exactitud global fue de { $accuracy }; { $name } tuvo una exactitud del usuario de { $precision }, una exactitud del productor de { $recall } y una superficie estimada de { $area }.
write-up-pair = { $among }, la exactitud fue de { $accuracy }. Para { $name }, la precisión fue de { $precision }; la exhaustividad, de { $recall }, y el F1, de { $f1 }.
write-up-pair-unnamed = { $among }, la exactitud fue de { $accuracy }, la precisión de { $precision }, la exhaustividad de { $recall } y el F1 de { $f1 }.
write-up-classes = { $among }, la exactitud fue de { $accuracy }; el promedio macro del F1, de { $f1 }, y el kappa de Cohen, de { $kappa }.
write-up-ordered = { $among }, el kappa ponderado cuadrático fue de { $kappa }; la proporción a un nivel o menos, de { $near }; la exactitud, de { $accuracy }, y el promedio macro del F1, de { $f1 }.
all-but = No { $name }
caption-two-by-two = Resultado de la prueba frente a la condición real, con { $name } como clase positiva
caption-diagnostic = Exactitud diagnóstica para { $name }
caption-two-by-two-unnamed = Resultado de la prueba frente a la condición real
caption-diagnostic-unnamed = Exactitud diagnóstica
the-class-called = la clase «{ $name }»
caption-error = Matriz de error
caption-error-counts = Matriz de error, en número de muestras
caption-error-shares = Matriz de error, en proporciones estimadas de superficie
simple-random-assumed = Se supone que la muestra es aleatoria simple.

## Faults in links and attributes

element-unreadable = No se pudo leer esta matriz de confusión. { $cause }
value-too-long = El valor de { $name } tiene más de { $most } caracteres, y se ignoró.
bad-value = «{ $value }» no es un valor válido para { $name }, y se ignoró.
scores-omitted = Esta matriz venía con puntuaciones, que un enlace no puede contener. Pégalas de nuevo para usar «Umbral y ROC».
rows-omitted = Esta matriz se contó a partir de filas pegadas, que no se conservan al recargar. Pégalas de nuevo para ver las filas y sus grupos.
other-areas-omitted = Al recargar, solo conservan sus superficies las matrices que se comparan.
link-damaged = Este enlace está dañado, así que se muestra un ejemplo en su lugar. { $cause }
in-this-link = Este enlace tiene un error. { $cause }
link-ragged =
    { $rows ->
        [1] Tiene 1 fila, que debería tener 1 recuento.
       *[other] Tiene { $rows } filas, así que la fila { $row } debería tener ese mismo número de recuentos.
    }
link-omitted = La matriz era demasiado grande para un enlace, así que se muestra un ejemplo en su lugar. Pega la matriz de nuevo.
link-omitted-in-file = La matriz modificada era demasiado grande para un enlace, así que se muestra la matriz original del archivo.
link-in-file = Su matriz está en el archivo del que se copió.
link-no-counts = Nombra clases, pero no tiene recuentos.
link-bad-count = «{ $text }» no es un recuento.
unknown-example = No hay ningún ejemplo llamado «{ $id }».
link-newer = Su formato es «{ $version }», y esta versión lee el formato 1.
link-cut-off = Su parte comprimida se cortó o se modificó.
link-too-large = Descomprimido supera los 64 MB, que es el límite.
link-too-many-keys = Tiene más de 10.000 claves, que es el límite.
link-long-value = Uno de sus valores tiene más de 100.000 caracteres, que es el límite.
link-long-count = Uno de sus recuentos tiene más de 400 cifras, que es el límite.

## Said without the WebAssembly

glue-title = Unconfuse: una calculadora de matrices de confusión
glue-description = Pega una matriz de confusión y verás explicadas su precisión, su exhaustividad y su exactitud.
glue-no-script = Unconfuse necesita JavaScript, porque lo calcula todo en tu navegador.
glue-blocked = Unconfuse no pudo iniciarse, porque este navegador o esta página bloquea WebAssembly. Si hay una política de seguridad de contenido (CSP), debe incluir 'wasm-unsafe-eval'.
glue-in-address = Tu matriz sigue en el enlace de esta página, así que no se ha perdido.
glue-app-stopped = Unconfuse se detuvo. Recarga la página para continuar con tu matriz.
glue-element-stopped = Esta calculadora se detuvo. Recarga la página para reiniciarla.
glue-not-loaded = No se pudo cargar una parte de Unconfuse. Revisa tu conexión y recarga la página.
glue-more-below = Hay más abajo
glue-starting = Unconfuse aún se está cargando. Ya puedes pegar una matriz.
glue-not-ready = Espera primero a Unconfuse.ready con await.
