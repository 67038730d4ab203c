### German. Model-made, and not reviewed by native speakers. The reader is addressed as "Sie".
###
###             ml              medical         map
### precision   Präzision       PPW             Nutzergenauigkeit
### recall      Trefferquote    Sensitivität    Herstellergenauigkeit
### accuracy    Richtigkeit     Richtigkeit     Gesamtgenauigkeit
###
### "Genauigkeit" alone names no metric here, since German sources use it for both precision and accuracy.
### TP, FP, FN, TN are RP, FP, FN, RN. PPV and NPV are PPW and NPW. A card is a "Kachel", a sample a "Fall".
### `model` holds its article, and `predicted-as` is the participle that follows "als { $class }". The words for
### false alarms and misses are nominative (the plurals accusative too), and take no definite article.

## The words of each field

precision =
    { $vocabulary ->
        [map] Nutzergenauigkeit
        [medical] PPW
       *[ml] Präzision
    }
Precision =
    { $vocabulary ->
        [map] Nutzergenauigkeit
        [medical] PPW
       *[ml] Präzision
    }
recall =
    { $vocabulary ->
        [map] Herstellergenauigkeit
        [medical] Sensitivität
       *[ml] Trefferquote
    }
Recall =
    { $vocabulary ->
        [map] Herstellergenauigkeit
        [medical] Sensitivität
       *[ml] Trefferquote
    }
accuracy =
    { $vocabulary ->
        [map] Gesamtgenauigkeit
       *[ml] Richtigkeit
    }
Accuracy =
    { $vocabulary ->
        [map] Gesamtgenauigkeit
       *[ml] Richtigkeit
    }
false-discovery-rate =
    { $vocabulary ->
        [map] Kommissionsfehler
       *[ml] Falscherkennungsrate
    }
False-discovery-rate =
    { $vocabulary ->
        [map] Kommissionsfehler
       *[ml] Falscherkennungsrate
    }
miss-rate =
    { $vocabulary ->
        [map] Auslassungsfehler
       *[ml] Falsch-negativ-Rate
    }
Miss-rate =
    { $vocabulary ->
        [map] Auslassungsfehler
       *[ml] Falsch-negativ-Rate
    }
support =
    { $vocabulary ->
        [map] Referenzsumme
        [medical] Fallzahl
       *[ml] Anzahl
    }
Support =
    { $vocabulary ->
        [map] Referenzsumme
        [medical] Fallzahl
       *[ml] Anzahl
    }
actual =
    { $vocabulary ->
        [map] Referenz
        [medical] Zustand
       *[ml] tatsächlich
    }
Actual =
    { $vocabulary ->
        [map] Referenz
        [medical] Zustand
       *[ml] Tatsächlich
    }
predicted =
    { $vocabulary ->
        [map] Karte
        [medical] Ergebnis
       *[ml] vorhergesagt
    }
Predicted =
    { $vocabulary ->
        [map] Karte
        [medical] Ergebnis
       *[ml] Vorhergesagt
    }
model =
    { $vocabulary ->
        [map] die Karte
        [medical] der Test
       *[ml] das Modell
    }
prediction =
    { $vocabulary ->
        [map] Zuordnung
        [medical] Befund
       *[ml] Vorhersage
    }
predictions =
    { $vocabulary ->
        [map] Zuordnungen
        [medical] Befunde
       *[ml] Vorhersagen
    }
false-alarm =
    { $vocabulary ->
        [map] Kommissionsfehler
        [medical] falsch positiver Befund
       *[ml] Fehlalarm
    }
false-alarms =
    { $vocabulary ->
        [map] Kommissionsfehler
        [medical] falsch positive Befunde
       *[ml] Fehlalarme
    }
miss =
    { $vocabulary ->
        [map] Auslassungsfehler
        [medical] falsch negativer Befund
       *[ml] übersehener Fall
    }
misses =
    { $vocabulary ->
        [map] Auslassungsfehler
        [medical] falsch negative Befunde
       *[ml] übersehene Fälle
    }
a-miss = ein { miss }
never-predicted =
    { $vocabulary ->
        [map] nie kartiert
        [medical] nie festgestellt
       *[ml] nie vorhergesagt
    }
Never-predicted =
    { $vocabulary ->
        [map] Nie kartiert
        [medical] Nie festgestellt
       *[ml] Nie vorhergesagt
    }
over-predicted =
    { $vocabulary ->
        [map] zu oft kartiert
        [medical] zu oft festgestellt
       *[ml] zu oft vorhergesagt
    }
under-predicted =
    { $vocabulary ->
        [map] zu selten kartiert
        [medical] zu selten festgestellt
       *[ml] zu selten vorhergesagt
    }
predicted-as =
    { $vocabulary ->
        [map] kartiert
        [medical] eingestuft
       *[ml] vorhergesagt
    }
actually =
    { $vocabulary ->
        [map] laut Referenz
       *[ml] tatsächlich
    }
Actually =
    { $vocabulary ->
        [map] Laut Referenz
       *[ml] Tatsächlich
    }
actual-axis =
    { $vocabulary ->
        [map] die Referenz
        [medical] der wahre Zustand
       *[ml] die tatsächliche Klasse
    }
predicted-axis =
    { $vocabulary ->
        [map] die Karte
        [medical] das Testergebnis
       *[ml] die Vorhersage
    }
actual-classes =
    { $vocabulary ->
        [map] die Referenzklassen
        [medical] die wahren Zustände
       *[ml] die tatsächlichen Klassen
    }

## Numbers, lists and common words

language-name = Deutsch
almost-none = fast 0 %
almost-all = fast 100 %
range = { $low } bis { $high }
numbered-class = Klasse { $name }
Numbered-class = Klasse { $name }
named-class = „{ $name }“
default-class = Klasse { $number }
list-next = { $list }, { $next }
list-last = { $list } und { $last }
sentences = { $first } { $next }
quoted = „{ $text }“
undefined = undefiniert
Class = Klasse
Total = Gesamt
All-classes = Alle Klassen
Confusion-matrix = Konfusionsmatrix

## The page and its notices

ratings-help = Die Bewertungen sind nur ein grober Richtwert: Unter 60 % ist niedrig, unter 80 % ist mittel, und der Rest ist hoch.
privacy = Alles wird in Ihrem Browser berechnet, und Ihre Daten verlassen diese Seite nie.
paste = Einfügen
examples = Beispiele
settings = Optionen
help = Hilfe (auf Englisch, öffnet einen neuen Tab)
help-short = Hilfe
share = Teilen
label = { $label }:
rated-low = ▼ niedrig
rated-fair = ● mittel
rated-high = ▲ hoch
chip-guessing = nicht besser als immer { $class }
chip-guessing-help =
    { $vocabulary ->
        [map] Eine Karte, die immer { $class } zeigt
        [medical] Ein Test, der immer { $class } ergibt
       *[ml] Ein Modell, das immer { $class } vorhersagt
    }, läge mindestens genauso oft richtig.
chip-hides = verdeckt { $class }
chip-hides-help = Die { recall } für { $class } ist niedrig: Sie liegt unter 60 %.
undo = Rückgängig
undo-steps = Diese und alle späteren Änderungen rückgängig machen
try-this = Zum Ausprobieren:
axes-swapped = Danach wurden die Achsen getauscht.
now-counts =
    Jetzt { $classes ->
        [one] { $classes } Klasse
       *[other] { $classes } Klassen
    } und { $samples ->
        [one] { $samples } Fall
       *[other] { $samples } Fälle
    }.
scores-not-in-address = Wenn Sie diese Seite neu laden oder ihren Link teilen, bleibt die Matrix erhalten, aber Ihre Scores gehen verloren.
counts-made-up = Die Matrix zählt jetzt die erfundenen Beispiel-Scores über und unter dem Schwellenwert.
choose-a-card = Wählen Sie eine Kachel, um zu sehen, welche Zellen sie zählt.
choose-a-card-or-paste = { choose-a-card } Fügen Sie an beliebiger Stelle Daten ein, um die Matrix zu ersetzen.
lost-matrix = Ihre Matrix wurde dadurch ersetzt.
lost-rows = Die Häufigkeiten stammen nicht mehr aus Ihren eingefügten Zeilen.
lost-parts = Sie haben eine Zelle der zusammengelegten Klasse geändert. Daher lässt sie sich nicht mehr in die ursprünglichen Klassen aufteilen.
lost-scores = Die Häufigkeiten stammen nicht mehr aus Ihren eingefügten Zeilen, daher entfallen deren Scores.
lost-maps = Die Häufigkeiten stammen nicht mehr aus Ihren gemalten Karten. Daher wurden die Karten nach den Häufigkeiten neu gezeichnet.
swap-back = Zurücktauschen
swap-them = Tauschen
they-are-right = Stimmt so
leave-it-out = Weglassen
merge-them = Zusammenlegen
clear-caveat = Diese Warnung entfernen
too-large-for-address = Diese Matrix ist zu groß für einen Link und geht daher verloren, wenn Sie die Seite neu laden. Um sie zu behalten, speichern Sie sie unter „Teilen“ als Datei.
ok = OK
edit-the-pasted-text = Eingefügten Text ändern
dismiss = Ausblenden
restore-it = Zurücksetzen
example-changed = Sie haben das Beispiel „{ $title }“ geändert.
progress = Einlesen
cancel = Abbrechen
busy = Wird gelesen …
loading = Wird geladen …
loading-failed = Dieser Teil der Seite konnte nicht geladen werden. Prüfen Sie Ihre Verbindung. Wenn ein neuer Versuch nicht hilft, laden Sie die Seite neu.
glue-try-again = Erneut versuchen
cursor-moved = Sie haben eine andere Zelle gewählt, bevor der eingefügte Text gelesen war. Fügen Sie ihn noch einmal ein.
unclear-text = Dieser Text lässt sich auf mehrere Arten lesen.
unreadable-file = Der Browser konnte diese Datei nicht öffnen.
strip-class = { $Class }
unweighted = ungewichtet
tabs = Weitere Ansichten
close = Schließen
page-calculate = Rechnen
page-learn = Lernen
page-practise = Üben
page-teach = Lehren
qr-code = QR-Code
end-present = Präsentation beenden
caption-too-long = Ein Titel darf höchstens { $title } Zeichen haben, ein Begleittext höchstens { $story }.
new = Neu
choose-cards = Kacheln wählen
grid-menu = Mehr zur Matrix
class-menu = { $name }: einfügen, verschieben oder entfernen
merge-into = Zusammenlegen mit
leave-out-class = { $name } samt Fällen weglassen
empty-table-of = Leere Matrix, Zahl der Klassen:
empty-pair = 2×2, leer
create = Erstellen
swap-axes-help = Die Häufigkeiten bleiben stehen, und „{ Actual }“ und „{ Predicted }“ tauschen den Platz. Das ändert die Ergebnisse: { precision } und { recall } werden vertauscht.
give-sizes = Klassengrößen angeben
insert-before = Klasse davor einfügen
insert-after = Klasse danach einfügen
paste-or-open = Einfügen oder öffnen
present = Präsentationsmodus: große Schrift für den Beamer
type-counts = Tippen Sie Ihre Häufigkeiten in die Zellen, oder fügen Sie an beliebiger Stelle eine Matrix ein.

## Settings, tabs and parts

vocabulary-ml = Maschinelles Lernen
vocabulary-map = Kartenvalidierung
vocabulary-medical = Medizinischer Test
view-maps = Karten
view-charts = Diagramme
view-compare = Vergleich
view-rows = Zeilen
view-threshold = Schwellenwert und ROC
view-whatif = Was wäre, wenn
view-statistics = Alle Kennzahlen
view-lesson = Lektion
view-practice = Übung
view-backwards = Zurückrechnen
view-homework = Hausaufgabe
theme-auto = Wie das System
theme-light = Hell
theme-dark = Dunkel
cells-counts = Häufigkeiten
cells-actual =
    % je { $vocabulary ->
        [map] Referenzklasse
        [medical] Zustand
       *[ml] tatsächlicher Klasse
    }
cells-predicted =
    % je { $vocabulary ->
        [map] Kartenklasse
        [medical] Testergebnis
       *[ml] vorhergesagter Klasse
    }
cells-total = % aller Fälle
chips-on = Anzeigen
chips-off = Ausblenden
undefined-as-zero = Als 0 zählen
undefined-as-skip = Weglassen
interval-wilson = Wilson
interval-exact = Exakt (Clopper-Pearson)
part-header = Kopfzeile
part-cards = Kacheln
part-grid = Matrix
part-explanation = Erklärung
part-findings = Was auffällt
part-table = Tabelle nach Klassen
part-tabs = Alle Reiter
part-view = Nur der offene Reiter
setting-vocabulary = Fachsprache
setting-side = In den Zeilen
setting-cells = Zellen zeigen
setting-undefined = Undefinierte Werte beim Mitteln
setting-chips = Bewertungen (niedrig, mittel, hoch)
setting-theme = Farbschema
setting-language = Sprache
language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüfen Sie Ihre Verbindung, und versuchen Sie es noch einmal.

## The grid

Matrix = Matrix
your-matrix = Ihre Konfusionsmatrix
axes-button = Zeilen: { $axis }
remove-class = { $name } entfernen
add-class = Neue Klasse
clear = Alle Zellen auf 0 setzen
redo = Wiederholen
click-to-answer = Klicken Sie zum Antworten auf eine Zelle.
click-to-rename = { $name }: Klicken Sie, um diese Klasse umzubenennen. Mit ⋮ oder Alt+↓ können Sie eine Klasse einfügen, verschieben oder entfernen.
point-at-cell = Zeigen Sie auf eine Zelle, um zu sehen, was ihre Zahl bedeutet.
type-or-point = Tippen Sie in eine Zelle, oder zeigen Sie darauf, um zu sehen, was ihre Zahl bedeutet.
type-or-paste = Überschreiben Sie Zahlen und Namen, oder fügen Sie Daten aus einer Tabellenkalkulation, Python oder R ein.
cell-refused = { $text } wurde nicht übernommen. { $cause } { $cell }
actual-name = { Actual } { $name }
predicted-name = { Predicted } { $name }
actual-total = { $total }: Summe, { Actual } { $name }
predicted-total = { $total }: Summe, { Predicted } { $name }
grand-total = { $total }: Summe aller Fälle
cell-place = { $shown }: { actual } { $actual }, { predicted } { $predicted }
grid-cursor = Cursor der Matrix
more-columns = noch { $columns } →

## Cards and the explanation

# The soft hyphens let the long names break on a phone.
precision-of =
    { $vocabulary ->
        [map] Nutzer{ "\u00AD" }genauigkeit
       *[ml] { Precision }
    } für { $class }
recall-of =
    { $vocabulary ->
        [map] Hersteller{ "\u00AD" }genauigkeit
       *[ml] { Recall }
    } für { $class }
accuracy-of =
    { $vocabulary ->
        [map] Gesamt{ "\u00AD" }genauigkeit
       *[ml] { Accuracy }
    } über alle Klassen
precision-heading =
    { $vocabulary ->
        [map] { Precision } (engl. user’s accuracy), von der Karte aus gesehen
        [medical] { Precision } (engl. PPV), der positive prädiktive Wert
       *[ml] { Precision } (engl. precision)
    }
recall-heading =
    { $vocabulary ->
        [map] { Recall } (engl. producer’s accuracy), vom Gelände aus gesehen
        [medical] { Recall } (engl. sensitivity), die Richtig-positiv-Rate
       *[ml] { Recall } (engl. recall)
    }
accuracy-heading =
    { Accuracy } (engl. { $vocabulary ->
        [map] overall accuracy
       *[ml] accuracy
    }), über die ganze Matrix
says-recall-share = Von allem, was { actually } { $class } ist, wurden { $share } gefunden.
says-precision-share = Von den als { $class } { predicted-as }en Fällen sind es { $share } wirklich.
says-precision-all =
    Von { $total } als { $class } { predicted-as }en { $total ->
        [one] Fall ist es { $total } wirklich
       *[other] Fällen sind es alle { $total } wirklich
    }.
says-precision =
    Von { $total } als { $class } { predicted-as }en { $total ->
        [one] Fall
       *[other] Fällen
    } { $right ->
        [0] ist es keiner
        [one] ist es { $right }
       *[other] sind es { $right }
    } wirklich.
says-recall-all =
    Von { $total ->
        [one] { $total } Fall, der { actually } { $class } ist, wurde { $total }
       *[other] { $total } Fällen, die { actually } { $class } sind, wurden alle { $total }
    } gefunden.
says-recall =
    Von { $total ->
        [one] { $total } Fall, der { actually } { $class } ist
       *[other] { $total } Fällen, die { actually } { $class } sind
    }, { $right ->
        [0] wurde keiner
        [one] wurde { $right }
       *[other] wurden { $right }
    } gefunden.
says-accuracy-all =
    Von { $total ->
        [one] { $total } { prediction } ist { $total }
       *[other] { $total } { $vocabulary ->
            [map] Zuordnungen
            [medical] Befunden
           *[ml] Vorhersagen
        } sind alle { $total }
    } richtig.
says-accuracy =
    Von { $total ->
        [one] { $total } { prediction }
       *[other] allen { $total } { $vocabulary ->
            [map] Zuordnungen
            [medical] Befunden
           *[ml] Vorhersagen
        }
    } { $right ->
        [0] ist { $vocabulary ->
            [medical] keiner
           *[ml] keine
        }
        [one] ist { $right }
       *[other] sind { $right }
    } richtig.
dots-right = { $right } richtig
dots-precision =
    { $total } als { $class } { predicted-as }: { $right } richtig, { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-found = { $found } gefunden
dots-recall = { $total } { actually } { $class }: { $right } gefunden, { $wrong } übersehen
dots-accuracy = { $total } insgesamt: { $right } richtig, { $wrong } falsch
cell-holds =
    { $samples ->
        [one] { $samples } Fall ist tatsächlich { $actual } und wurde
       *[other] { $samples } Fälle sind tatsächlich { $actual } und wurden
    } als { $predicted } { predicted-as }
cell-tp = { $what }: Das stimmt und ist richtig positiv (RP).
cell-fp = { $what }: Das ist ein { false-alarm } für { $class } (FP).
cell-fn = { $what }: Das ist { a-miss } für { $class } (FN).
cell-tn = { $what }: Das stimmt und ist für { $class } richtig negativ (RN).
cell-tn-wrong = { $what }: Das ist falsch. Für { $class } ist es trotzdem richtig negativ (RN), denn keine der beiden Klassen ist { $class }.
cell-error = { $what }: falsch. Das zählt als FN für { $actual } und als FP für { $predicted }.
no-value = { $reason }. Der Nenner ist also 0, und der Wert ist undefiniert.
divided-by = geteilt durch
answer-first = Antworten Sie zuerst, dann erscheint hier die Erklärung.
answer-others-first = Beantworten Sie zuerst die anderen Kacheln, denn diese Erklärung zeigt deren Werte.
dot-scale = Jeder Punkt steht für { $unit }.
dot-scale-with-part = Jeder Punkt steht für { $unit }, ein kleiner Punkt für weniger.
specificity-advice = Die Spezifität entspricht der { recall }, gilt aber für die Fälle, die nicht { $class } sind. Nur { false-alarms } senken sie.
npv-advice = Der NPW gibt an, wie oft eine negative Vorhersage richtig ist. Nur { misses } senken ihn, und er steigt, wenn { $class } seltener wird.
f1-of = F1 für { $class }
specificity-of = Spezifität für { $class }
npv-of = NPW für { $class }
f1-heading = F1: { precision } und { recall } in einem
specificity-heading = Spezifität, die Richtig-negativ-Rate
npv-heading = NPW, der negative prädiktive Wert
says-specificity-share = Von den Fällen, die nicht { $class } sind, wurden { $share } als negativ { predicted-as }.
says-npv-share = Von den als negativ { predicted-as }en Fällen sind { $share } wirklich nicht { $class }.
says-f1 =
    Gefunden: { $found }. Dazu { $errors ->
        [one] kommt { $errors } Fehler
       *[other] kommen { $errors } Fehler
    } (FP + FN).
says-specificity =
    Von { $total ->
        [one] { $total } Fall, der nicht { $class } ist
       *[other] { $total } Fällen, die nicht { $class } sind
    }, { $right ->
        [0] wurde keiner
        [one] wurde { $right }
       *[other] wurden { $right }
    } als negativ { predicted-as }.
says-npv =
    Von { $total } als negativ { predicted-as }en { $total ->
        [one] Fall
       *[other] Fällen
    } { $right ->
        [0] ist keiner
        [one] ist { $right }
       *[other] sind { $right }
    } wirklich nicht { $class }.
dots-twice = { $found } gefunden, doppelt gezählt
dots-f1 =
    2 × { $found } gefunden, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }, { $missed } übersehen
dots-ruled-out = { $right } zu Recht als negativ { predicted-as }
dots-specificity =
    { $total } nicht { $class }: { $right } als negativ { predicted-as }, { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-npv = { $total } als negativ { predicted-as }: { $right } richtig, { $wrong } übersehen
spoken-value = { $name }: { $value }.
more-cards = + F1, Kappa, Fehlerrate …
other-cards = Andere Kacheln …
results-for = Ergebnisse für
all-classes-by = alle Klassen ({ $average })
macro-average = Makro-Mittel
weighted-average = gewichtetes Mittel
micro-average = Mikro-Mittel
macro-word = Makro
weighted-word = gewichtet
micro-word = Mikro
more-cards-short = + Mehr
averaged = { $name }, { $average }
of-class = { $name } für { $class }
fpr-of = { False-positive-rate } für { $class }
iou-of = IoU für { $class }
fpr-heading = { False-positive-rate } (FPR)
iou-heading = IoU, Schnittmenge durch Vereinigung
mcc-heading = Matthews-Korrelationskoeffizient
says-error-rate = Falsch: { $wrong } von { $total }.
says-fpr = Nicht { $class }, aber so { predicted-as }: { $wrong } von { $total }.
says-balanced = { Recall } im Mittel über die Klassen.
says-kappa = 0 ist nicht besser als Zufall, 1 ist perfekt.
dots-errors = { $wrong } falsch
dots-false-alarms =
    { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-iou = { $total } sind { $class } oder so { predicted-as }: { $right } gefunden, { $wrong } falsch
dots-mix-up = Ein violettes ✕ ist ein Fehler zwischen zwei anderen Klassen.
copy-working = Rechenweg kopieren
copy-as-text = Als Text kopieren
copy-as-latex = Als LaTeX kopieren
latex-needs-amsmath = Der LaTeX-Code braucht das Paket amsmath.
more-terms = { $sum } (Summe von { $terms } weiteren Termen)
macro-recall-question = Wie viel von jeder Klasse wurde im Mittel gefunden?
macro-precision-question = Wie oft sind die { predictions } im Mittel über die Klassen richtig?
macro-question = { $name }: Wie hoch ist das Mittel, wenn jede Klasse gleich zählt?
weighted-question = { $name }: Wie hoch ist der Mittelwert, wenn jede Klasse mit ihrer Größe gewichtet wird?
micro-question = { $name }: Wie hoch ist der Wert, wenn zuerst die Zahlen aller Klassen addiert werden?
part-of-whole = { $part } von { $whole }
remaining-classes = Diese Klassen haben die niedrigsten Werte. Die anderen { $classes } Klassen liegen zwischen { $low } und { $high }.
quiz-right = ✓ { $name } stimmt.

## The statistics: names, questions and formulas

reason-never-predicted = { $Class } wurde { never-predicted }
reason-never-occurs = { $Class } kommt nie vor
reason-nothing-else = Außer { $class } kommt keine Klasse vor
reason-absent = { $Class } kommt nie vor und wurde { never-predicted }
reason-empty = Die Matrix ist leer
tp = RP
tp-names = Auch: richtig Positive, Treffer.
tp-question = Wie viele Fälle von { $class } wurden gefunden?
fp = FP
fp-names = Auch: falsch Positive, Fehlalarme, Fehler 1. Art, Kommissionsfehler.
fp-question = Wie viele Fälle wurden zu Unrecht als { $class } { predicted-as }?
fn-symbol = FN
fn-names = Auch: falsch Negative, übersehene Fälle, Fehler 2. Art, Auslassungsfehler.
fn-question = Wie viele Fälle von { $class } wurden übersehen?
tn = RN
tn-names = Auch: richtig Negative, korrekte Zurückweisungen.
tn-question = Wie viele Fälle sind nicht { $class } und wurden auch nicht als { $class } { predicted-as }?
tn-advice = Eine Verwechslung zweier anderer Klassen ist ein Fehler, zählt für { $class } aber als richtig negativ.
support-names =
    { $vocabulary ->
        [map] Auch: Support, Klassengröße.
        [medical] Auch: Support, Klassengröße.
       *[ml] Auch: Support.
    }
support-question = Wie viele Fälle sind tatsächlich { $class }?
precision-names =
    { $vocabulary ->
        [map] { Precision } (engl. user’s accuracy) heißt auch Präzision, PPW oder positiver prädiktiver Wert.
        [medical] Der { precision } (engl. PPV) heißt auch Präzision, Nutzergenauigkeit, positiver prädiktiver Wert oder positiver Vorhersagewert.
       *[ml] { Precision } (engl. precision) heißt auch Nutzergenauigkeit, PPW oder positiver prädiktiver Wert.
    }
precision-question = Wenn { model } { $class } meldet, wie oft stimmt das?
precision-advice =
    Verwenden Sie { $vocabulary ->
        [medical] den
       *[ml] die
    } { precision }, wenn ein { false-alarm } mehr kostet als { a-miss }. { $vocabulary ->
        [medical] Er
       *[ml] Sie
    } zählt nicht mit, was { model } übersehen hat.
recall-names =
    { $vocabulary ->
        [map] { Recall } (engl. producer’s accuracy) heißt auch Produzentengenauigkeit, Trefferquote, Sensitivität,
        [medical] { Recall } (engl. sensitivity) heißt auch Trefferquote, Herstellergenauigkeit,
       *[ml] { Recall } (engl. recall) heißt auch Herstellergenauigkeit, Sensitivität,
    } Richtig-positiv-Rate oder Teststärke.
recall-question = Wie viel von allem, was tatsächlich { $class } ist, hat { model } gefunden?
recall-advice =
    Verwenden Sie die { recall }, wenn { a-miss } mehr kostet als ein { false-alarm }. { $vocabulary ->
        [map] Eine Karte, die immer { $class } zeigt
        [medical] Ein Test, der immer { $class } ergibt
       *[ml] Ein Modell, das immer { $class } vorhersagt
    }, erreicht 100 %. Prüfen Sie deshalb auch { $vocabulary ->
        [medical] den
       *[ml] die
    } { precision }.
false-discovery-rate-names =
    { $vocabulary ->
        [map] Auch: Falscherkennungsrate.
       *[ml] Auch: Kommissionsfehler.
    }
false-discovery-rate-question = Wenn { model } { $class } meldet, wie oft ist das falsch?
false-discovery-rate-advice = Der Wert ist 100 % minus { precision }.
miss-rate-names =
    { $vocabulary ->
        [map] Auch: Falsch-negativ-Rate, Rate der Fehler 2. Art.
       *[ml] Auch: Auslassungsfehler, Rate der Fehler 2. Art.
    }
miss-rate-question = Wie viel von allem, was tatsächlich { $class } ist, hat { model } übersehen?
miss-rate-advice = Der Wert ist 100 % minus { recall }.
specificity = Spezifität
Specificity = Spezifität
specificity-names = Auch: Richtig-negativ-Rate, Selektivität.
specificity-question = Wie viel von allem, was nicht { $class } ist, wurde als negativ { predicted-as }?
false-positive-rate = Falsch-positiv-Rate
False-positive-rate = Falsch-positiv-Rate
false-positive-rate-names = Auch: Ausfallrate, Rate der Fehler 1. Art.
false-positive-rate-question = Wie viel von allem, was nicht { $class } ist, wurde als { $class } { predicted-as }?
false-positive-rate-advice = Der Wert ist 100 % minus Spezifität.
npv = NPW
npv-names = Auch: negativer prädiktiver Wert, negativer Vorhersagewert.
npv-question = Wenn { model } „nicht { $class }“ meldet, wie oft stimmt das?
reason-npv = Jeder Fall wurde als { $class } { predicted-as }
f1 = F1
f1-names = Auch: F-Maß, Dice-Koeffizient.
f1-question = Wie gut sind { precision } und { recall } für { $class } zusammengenommen?
f1-advice = F1 ist ihr harmonisches Mittel, und das liegt nahe am kleineren der beiden Werte.
f-beta = F-Beta
f-beta-names = Auch: gewichtetes F-Maß.
f-beta-question =
    Wie hoch ist das F-Maß für { $class }, wenn die { recall } β-mal so viel zählt wie { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision }?
iou = IoU
iou-names = Auch: Schnittmenge durch Vereinigungsmenge, Jaccard-Index, Critical Success Index.
iou-question = Auf wie viel von allem, was { $class } ist oder als { $class } { predicted-as } wurde, trifft beides zu?
iou-advice = Beide Fehlerarten senken IoU. Der Wert ist nie höher als F1, das die richtig Positiven doppelt zählt.
lr-positive = LR+
lr-positive-names = Auch: positiver Likelihood-Quotient.
lr-positive-question = Wenn { model } { $class } meldet, um welchen Faktor ändern sich die Odds für { $class }?
lr-positive-advice = Der Wert ist die { recall } geteilt durch die Falsch-positiv-Rate. Mit ihm werden die Odds multipliziert, nicht die Wahrscheinlichkeit. Bei 1 sagt ein positives Ergebnis nichts aus.
reason-lr-positive = Nichts wurde zu Unrecht als { $class } { predicted-as }, man müsste also durch null teilen
lr-negative = LR−
lr-negative-names = Auch: negativer Likelihood-Quotient.
lr-negative-question = Wenn { model } „nicht { $class }“ meldet, um welchen Faktor ändern sich die Odds für { $class }?
lr-negative-advice =
    Der Wert ist { $vocabulary ->
        [map] der
       *[ml] die
    } { miss-rate } geteilt durch die Spezifität. Mit ihm werden die Odds multipliziert, nicht die Wahrscheinlichkeit. Bei 1 sagt ein negatives Ergebnis nichts aus.
reason-lr-negative = Für { $class } gibt es keine richtig Negativen, man müsste also durch null teilen
odds-ratio = diagnostische Odds Ratio
Odds-ratio = Diagnostische Odds Ratio
odds-ratio-names = Auch: DOR. Sie ist LR+ geteilt durch LR−.
odds-ratio-question = Wievielmal so groß ist für { $class } RP ÷ FN wie FP ÷ RN?
reason-odds-ratio = FP × FN ist für { $class } gleich 0, man müsste also durch null teilen
kappa-linear = linear gewichtetes Kappa
Kappa-linear = Linear gewichtetes Kappa
kappa-linear-question = Wie groß ist Kappa, wenn ein Fehler um zwei Stufen der Skala doppelt so viel zählt wie ein Fehler um eine Stufe?
kappa-quadratic = quadratisch gewichtetes Kappa
Kappa-quadratic = Quadratisch gewichtetes Kappa
kappa-quadratic-question = Wie groß ist Kappa, wenn ein Fehler um zwei Stufen der Skala viermal so viel zählt wie ein Fehler um eine Stufe?
weighted-kappa-names = Auch: Cohens gewichtetes Kappa. 0 ist Zufall, 1 ist perfekt.
within-one = Anteil innerhalb einer Stufe
Within-one = Innerhalb einer Stufe
within-one-names = Auch: Übereinstimmung bis auf eine Stufe.
within-one-question = Wie oft nennt { model } die richtige Klasse oder die Klasse daneben?
ordered-advice = Verwenden Sie den Wert nur, wenn die Klassen eine Skala bilden, etwa 1 bis 5 Sterne, und in dieser Reihenfolge in der Matrix stehen.
if-ordered = Wenn die Klassen Stufen einer Skala sind
formula-cost = mittlere Kosten
formula-chance-cost = mittlere Kosten bei Zufall
formula-near = eine Stufe daneben
method-f1 = { $kind }, über den Jaccard-Index
method-log = Log-Methode
method-kappa = Asymptotische Varianz nach Fleiss, Cohen und Everitt
method-stratified = Geschichtete Varianz mit Normalapproximation
interval-by = Intervall: { $method }.
no-log-interval = Kein Intervall, da { $cell } gleich 0 ist.
no-variance = Kein Intervall, da die geschätzte Varianz 0 ist.
accuracy-names =
    { $vocabulary ->
        [map] { Accuracy } (engl. overall accuracy) heißt auch Richtigkeit
       *[ml] { Accuracy } (engl. accuracy) heißt auch Gesamtgenauigkeit
    } oder Korrektklassifikationsrate.
accuracy-question = Wie viele der { predictions } sind insgesamt richtig?
accuracy-advice = Verwenden Sie die { accuracy }, wenn die Klassen etwa gleich häufig sind und alle Fehler gleich viel kosten. Eine große Klasse kann die Fehler in einer kleinen verdecken.
baseline = Basiswert durch Raten
Baseline = Basiswert durch Raten
baseline-names = Auch: No-Information-Rate, Anteil der Mehrheitsklasse.
baseline-question = Welche { accuracy } erreichen Sie, wenn Sie immer die größte Klasse vorhersagen?
baseline-advice =
    Vergleichen Sie die { accuracy } mit diesem Wert. { $vocabulary ->
        [map] Eine gute Karte
        [medical] Ein guter Test
       *[ml] Ein gutes Modell
    } sollte deutlich darüber liegen.
balanced-accuracy =
    balancierte { $vocabulary ->
        [map] Gesamtgenauigkeit
       *[ml] Richtigkeit
    }
Balanced-accuracy =
    Balancierte { $vocabulary ->
        [map] Gesamtgenauigkeit
       *[ml] Richtigkeit
    }
balanced-accuracy-names = Auch: mittlere Richtigkeit je Klasse, ungewichtetes Mittel der Trefferquoten.
balanced-accuracy-question = Wie hoch wäre die { accuracy }, wenn alle Klassen gleich häufig wären?
balanced-accuracy-advice = Der Wert ist die mittlere { recall } der Klassen, die Fälle haben. Eine kleine Klasse zählt also so viel wie eine große.
error-rate = Fehlerrate
Error-rate = Fehlerrate
error-rate-names = Auch Fehlklassifikationsrate genannt.
error-rate-question = Wie viele der { predictions } sind insgesamt falsch?
error-rate-advice = Sie ist 100 % minus { accuracy }. Jede Zelle außerhalb der Diagonale ist ein Fehler.
formula-errors = Fehler
kappa = Cohens Kappa
kappa-names = Auch: κ, KHAT, Heidke Skill Score.
kappa-question = Wie viel besser als der Zufall stimmt { model } mit der Wirklichkeit überein?
kappa-advice = 0 ist Zufall, und 1 ist perfekt. Die Häufigkeit, die durch Zufall in einer Zelle stünde, ist ihre Zeilensumme × ihre Spaltensumme ÷ alle Fälle.
reason-kappa = Alle Fälle und alle Vorhersagen gehören zu einer Klasse, daher ist die zufällige Übereinstimmung 1
mcc = MCC
mcc-names = Auch: Matthews-Korrelationskoeffizient, Phi-Koeffizient.
mcc-question = Wie stark korrelieren die { predictions } mit der Wirklichkeit?
mcc-advice = 0 heißt kein Zusammenhang, 1 ist perfekt, und unter 0 ist schlechter als der Zufall.
reason-mcc = Alle Fälle oder alle Vorhersagen gehören zu einer Klasse, daher gibt es keine Korrelation
formula-total = Gesamtzahl
formula-beta-squared = β²
formula-chance = Zufall
formula-diagonal = Diagonale
formula-largest-class = größte Klasse
formula-recalls = Summe der { recall } aller Klassen
formula-classes = vorkommende Klassen
formula-actual-squares =
    Σ { $vocabulary ->
        [map] Referenzanteil
        [medical] wahrer Anteil
       *[ml] tatsächlicher Anteil
    }²
formula-predicted-squares =
    Σ { $vocabulary ->
        [map] Kartenanteil
        [medical] Ergebnisanteil
       *[ml] vorhergesagter Anteil
    }²
true-positive = richtig positiv
false-positive = falsch positiv
false-negative = falsch negativ
true-negative = richtig negativ
reason = { $reason }.
average-macro = Mittel (Makro)
average-weighted = Mittel (gewichtet)
average-micro = Mittel (Mikro)
average-skips =
    { $name }: { $classes ->
        [one] { $classes } Klasse hat
       *[other] { $classes } Klassen haben
    } keinen Wert, daher gehen nur die anderen Klassen in den Mittelwert ein.
average-zeroes =
    { $name }: { $classes ->
        [one] { $classes } Klasse hat keinen Wert und zählt
       *[other] { $classes } Klassen haben keinen Wert und zählen
    } beim Mitteln als 0.
reason-no-class = Keine der Klassen im Mittelwert hat einen Wert
total-cost = Gesamtkosten
Total-cost = Gesamtkosten
total-cost-names = Auch Fehlklassifikationskosten oder Verlust genannt.
total-cost-question = Was kosten alle { predictions } zusammen?
cost-per-sample = Kosten je Fall
Cost-per-sample = Kosten je Fall
Cost-per-area = Kosten je Flächeneinheit
cost-per-sample-names = Auch erwartete Kosten oder Risiko genannt.
formula-costs = Summe aus Anzahl × Kosten
reason-no-costs = Dafür braucht jede Zelle Kosten
reason-cost-missing = Eine Zelle mit Fällen hat noch keine Kosten
costs-help = Geben Sie ein, was ein Fall in jeder Zelle kostet, oder fügen Sie es ein. Schreiben Sie einen Gewinn als negative Kosten. Nach Ihrer ersten Eingabe werden die übrigen Zellen außerhalb der Diagonale auf 1 gesetzt und die auf der Diagonale auf 0.
merged-costs-differ = Die zusammengeführten Klassen hatten verschiedene Kosten, daher sind ihre Zellen leer. Geben Sie Kosten ein, oder machen Sie das Zusammenführen rückgängig.
given-costs = Die Kosten eines Falls in jeder Zelle
given-cell-cost = Ein Fall von { $actual }, der als { $predicted } vorhergesagt wird, kostet { $cost }.
ask-total-cost = Wie hoch sind die Gesamtkosten?
costs-of-errors = Jeder falsch negative Fall kostet { $miss }, jeder falsch positive { $alarm }, und eine richtige Antwort kostet nichts.
worked-total-cost = Die Gesamtkosten sind { fn-symbol } × { $miss } + { fp } × { $alarm } = { $missed } × { $miss } + { $alarms } × { $alarm } = { $total }.
slip-one-cost = Das sind nur die Kosten der falsch negativen Fälle. Addieren Sie die der falsch positiven.
slip-costs-swapped = Sie haben die beiden Kosten vertauscht.
slip-errors-counted = Das ist die Zahl der Fehler. Multiplizieren Sie zuerst jede Fehlerart mit ihren Kosten.
ask-by-name = Berechnen Sie: { $name }.
as-decimal = Geben Sie Kappa, MCC, eine AUC oder Kosten als Zahl mit bis zu drei Dezimalstellen an, nicht in Prozent.
remember-error = Die Fehlerrate sind alle Fälle außerhalb der Diagonale, geteilt durch die Gesamtzahl.
remember-kappa = Kappa ist (beobachtete − zufällige Übereinstimmung)/(1 − zufällige Übereinstimmung).
remember-roc = { tpr } teilt durch alle positiven Fälle, { fpr } durch alle negativen.
remember-auc = Bilden Sie alle Paare aus einem positiven und einem negativen Fall. Die AUC ist der Anteil der Paare, in denen der positive Fall den höheren Score hat.
remember-total-cost = Multiplizieren Sie jede Anzahl mit den Kosten ihrer Zelle, und addieren Sie.
practise-this = Dazu üben
reveal = Aufdecken
cost-of-cell = Kosten: { actual } { $actual }, { predicted } { $predicted }
cost-of-always = Immer { $class } vorhersagen
cheaper-than-always =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } kostet weniger, als immer { $class } vorherzusagen. Das ist die billigste Klasse, wenn man für alle Fälle dieselbe vorhersagt.
no-cheaper-than-always =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } kostet mindestens so viel, wie immer { $class } vorherzusagen.
remove-costs = Kosten entfernen
first-row = Erste gezeigte Zeile
first-column = Erste gezeigte Spalte
too-many-for-costs = Kosten sind für bis zu { $most } Klassen möglich.
cost-too-large = Kosten oder Gewinn dürfen höchstens { $most } betragen.
are-these-costs = Diese Tabelle als Kosten verwenden?
costs-offer-help = Ihre Zahlen bleiben, wie sie sind. Jeder Wert gibt die Kosten eines Falls an, ein negativer einen Gewinn. Prüfen Sie, ob jeder in der richtigen Zelle steht.
use-these-costs = Diese Kosten verwenden
cost-rows-actual = Ja, und die Zeilen sind { actual-axis }
cost-rows-predicted = Ja, und die Zeilen sind { predicted-axis }
they-are-counts = Nein, als Anzahlen lesen
costs-do-not-fit = Diese Kostentabelle hat { $given } Klassen, Ihre Matrix aber { $classes }. Geben Sie zuerst die Häufigkeiten ein und dann deren Kosten.
costs-unreadable = Es wurde keine quadratische Kostentabelle gefunden. Sie braucht für jede Klasse eine Zeile und eine Spalte.
costs-left-out = Die Kosten in der Datei passen nicht zu ihren Klassen und wurden weggelassen.
cheaper = { $better } ist billiger als { $worse }.
equally-cheap = { $better } und { $worse } kosten gleich viel.
cost-against = { $name }: { $low } gegenüber { $high }.
costs-not-compared = Die Kosten lassen sich nicht vergleichen. { $reason }.

## Caveats

caveat-no-true-negatives = RN wurde nicht angegeben, daher ist die { accuracy } nicht bekannt.
type-true-negatives = Tragen Sie es in die Zelle ein, die 0 zeigt.
caveat-row-shares = Die Zellen sind Anteile je tatsächlicher Klasse, keine Anzahlen. Sie ergeben die { recall }, aber weder { precision } noch { accuracy }.
caveat-column-shares = Die Zellen sind Anteile je zugeordneter Klasse, keine Anzahlen. Daraus folgt { precision }, aber weder { recall } noch { accuracy }.
caveat-background = Bei einem Objektdetektor gibt es keine richtig Negativen. Daher lassen sich { precision } und { recall } der Objekte berechnen, die { accuracy } aber nicht.
caveat-imagined-total = Es wurden nur Raten angegeben, die Gesamtzahl ist also erfunden. Die Raten stimmen, aber die Häufigkeiten sind nicht echt, und es gibt keine Konfidenzintervalle.
needs-true-negatives = Dafür fehlt die Zahl der richtig Negativen (RN)
needs-actual-sizes = Dafür fehlt die Zahl der Fälle je tatsächlicher Klasse; die Zellen sind nur Anteile
needs-predicted-sizes = Dafür fehlt die Zahl der Fälle, die jeder Klasse zugeordnet wurden; die Zellen sind nur Anteile
needs-background-count = Dafür fehlen die richtig Negativen, die ein Detektor nicht zählt
needs-real-total = Dafür fehlt die wirkliche Zahl der Fälle; es wurden nur Raten angegeben
from-shares = Diese Häufigkeiten wurden aus Anteilen und Klassengrößen berechnet. Waren die Anteile gerundet, können sie leicht abweichen.
sizes-needed =
    { $classes ->
        [one] Geben Sie eine ganze Zahl an.
       *[other] Geben Sie für jede der { $classes } Klassen eine ganze Zahl an.
    }
no-shares = „{ $name }“ hat keine Anteile, die Größe muss also 0 sein.
size-too-small = Die Anteile von „{ $name }“ können nicht aus { $size } Fällen stammen. Prüfen Sie die Größe dieser Klasse.
sizes-column = Eine Größe pro Zeile, in der Reihenfolge der Klassen
sizes-actual = Wie viele Fälle gehören tatsächlich zu jeder Klasse?
sizes-predicted = Wie viele Fälle hat { model } jeder Klasse zugeordnet?
make-counts = Anteile in Anzahlen umrechnen

## What stands out

empty = Die Matrix ist leer.
empty-detail = Tippen Sie Häufigkeiten in die Zellen, oder fügen Sie welche ein.
guessing-detail =
    Wer immer { $class } vorhersagt, hat { $guessed } von { $total } richtig ({ $baseline }). { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } hat { $correct } richtig ({ $accuracy }).
no-better-than-guessing = Die { accuracy } ist nicht besser, als wenn man immer { $class } vorhersagt.
beats-guessing = Die { accuracy } ist besser als beim Raten.
never-predicted-hidden = { $Class } wird { never-predicted }, und die { accuracy } verdeckt das.
is-never-predicted = { $Class } wird { never-predicted }.
mostly-missed-hidden = { $Class } wird meist übersehen, und die { accuracy } verdeckt das.
mostly-missed = { $Class } wird meist übersehen.
hides-weak-class = Die { accuracy } verdeckt eine schwache Klasse: { $class }.
weak-hidden-detail =
    { $found ->
        [0] 0 von { $total } gefunden
       *[other] Nur { $found } von { $total } gefunden ({ $recall })
    }, obwohl die { accuracy } bei { $accuracy } liegt. Dies ist die schwächste Klasse.
weak-detail =
    { $found ->
        [0] 0 von { $total } gefunden.
       *[other] Nur { $found } von { $total } gefunden ({ $recall }).
    }
over-predicted-detail =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } meldet { $class } in { $predicted ->
        [one] { $predicted } Fall
       *[other] { $predicted } Fällen
    }, tatsächlich { $actual ->
        [one] ist es { $actual }
       *[other] sind es { $actual }
    }. { $alarms ->
        [one] { $alarms } Meldung ist ein { false-alarm }
       *[other] { $alarms } Meldungen sind { false-alarms }
    }.
is-over-predicted = { $Class } wird { over-predicted }.
under-predicted-detail =
    Auf diese Klasse { $misses ->
        [one] entfällt { $misses } { miss }
       *[other] entfallen { $misses } { misses }
    }, aber nur { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }.
is-under-predicted = { $Class } wird { under-predicted }.
too-few-detail =
    Bei { $samples ->
        [one] { $samples } Fall
       *[other] { $samples } Fällen
    } kann die { recall } irgendwo zwischen { $low } und { $high } liegen.
too-few-others =
    { $others ->
        [one] { $others } weitere Klasse hat
       *[other] { $others } weitere Klassen haben
    } ebenfalls weniger als { $fewest }.
too-few = { $Class } hat zu wenige Fälle für ein Urteil.
no-errors-detail = Alle { $total } Fälle liegen auf der Diagonale.
no-errors = Es gibt keine Fehler.
commonest-confusion-tied = Einer der häufigsten Fehler ist, dass { $class } als { $other } { predicted-as } wird.
commonest-confusion = Der häufigste Fehler ist, dass { $class } als { $other } { predicted-as } wird.
commonest-confusion-detail =
    Das betrifft { $errors ->
        [one] { $times } von { $errors } Fehler
       *[other] { $times } der { $errors } Fehler
    }.
most-trustworthy-tied = { $Class } ist eine der verlässlichsten Vorhersagen.
most-trustworthy = { $Class } ist die verlässlichste Vorhersage.
most-trustworthy-detail =
    Hier ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } am höchsten: { $right } von { $total } richtig ({ $rate }).
nothing-stands-out = An den Werten, die sich berechnen lassen, fällt nichts auf.
ordered = Die Klassen scheinen eine Skala zu bilden, und das quadratisch gewichtete Kappa beträgt { $kappa }.
ordered-detail = { $near } der Fälle liegen höchstens eine Stufe neben der richtigen Klasse. Die { accuracy } ({ $accuracy }) zählt einen kleinen Fehler genauso wie einen großen.
chip-near = { $share } innerhalb einer Stufe
says-ordered = Das quadratisch gewichtete Kappa für geordnete Klassen beträgt { $kappa }.

## Tables and the printed report

all-by-class = Alle Kennzahlen nach Klassen
by-class = Nach Klassen
move-up = Nach oben
move-down = Nach unten
filter-label = Klassen nach Namen filtern
filter-by-name = Nach Namen filtern
filter-empty = Kein Klassenname enthält das.
order-like-table = Matrix wie diese Tabelle ordnen
interval-assumptions = Die Intervalle setzen unabhängige, zufällig gezogene Fälle voraus. { Precision }, NPW und { accuracy } gelten nur für Daten, in denen jede Klasse so häufig ist wie hier.
print-too-wide = Die Matrix hat { $classes } Klassen, zu viele, um sie hier zu drucken. Exportieren Sie sie stattdessen.
table-corner = { $down } (Zeilen), { $across } (Spalten)
continued = { $caption } (Fortsetzung)
caption-averages = Mittelwerte
more-notes = Weitere Werte sind undefiniert oder haben kein Intervall. Der CSV-Export aller Kennzahlen nennt jeweils den Grund.
caption-ratios = Likelihood-Quotienten und Odds Ratios
not-known = unbekannt
intervals-of = Konfidenzintervalle ({ $level }) für { $names }: { $method }.
about-statistic = { $title }: { $why }
no-intervals = Es gibt keine Intervalle, da die Zellen keine ganzen Zahlen von Fällen enthalten.
averages-help = Im Makro-Mittel zählt jede Klasse gleich viel. Im gewichteten Mittel zählt eine Klasse mit mehr Fällen mehr.
taken-for = { $Class } als { $other } { predicted-as }
intervals = Intervalle
confidence-level = Konfidenzniveau
beta = β von F-Beta
as-positive = { $Class } als positive Klasse
over-all-classes = Über alle Klassen
open-a-statistic = Öffnen Sie eine Kennzahl, um zu sehen, was sie misst, wie sie sonst heißt und wie ihre Formel lautet.
commonest-confusions = Häufigste Fehler
micro-help = Ein Mikro-Mittel addiert zuerst die Häufigkeiten aller Klassen. Jeder Fehler zählt dann einmal als FP und einmal als FN. Deshalb sind die Mikro-Mittel von { precision }, { recall } und F1 alle gleich der { accuracy }.
more-statistics = Mehr Kennzahlen zeigen
fewer-statistics = Weniger Kennzahlen zeigen
explain-with-picture = Mit einem Bild erklären

## Weighting by area

reason-small-stratum =
    { $samples ->
        [one] { $samples } Stichprobenpunkt ist
       *[other] { $samples } Stichprobenpunkte sind
    } als { $class } kartiert, eine Schicht braucht aber mindestens zwei
reason-not-mapped = Kein Stichprobenpunkt in der kartierten Fläche ist tatsächlich { $class }
reason-not-counts = Die Zellen sind nicht die vollständigen Häufigkeiten einer Stichprobe
reason-no-area = Die Summe der kartierten Flächen ist keine positive Zahl
areas-offer = Haben Sie für jede Klasse einer Karte eine eigene Stichprobe gezogen?
area-weighted = Flächengewichtete { accuracy }:
areas-method = Wenn Sie für jede kartierte Klasse eine eigene Stichprobe gezogen haben, liefern die ungewichteten Häufigkeiten verzerrte Ergebnisse. Geben Sie die kartierte Fläche jeder Klasse ein, um die geschichteten Schätzungen nach Olofsson et al. 2014 zu erhalten, mit Intervallen ({ $level }) nach der Normalapproximation.
weight-by-area = Nach Fläche gewichten
mapped-areas = Kartierte Flächen
areas-help = Geben Sie für jede Klasse ihre Fläche auf der Karte an, in einer beliebigen, aber gleichen Einheit. In das erste Feld können Sie eine ganze Spalte einfügen.
area-missing =
    { $others ->
        [0] { $Class } hat
        [one] { $Class } und eine weitere Klasse haben
       *[other] { $Class } und { $others } weitere Klassen haben
    } noch keine Fläche, daher sind die Werte ungewichtet.
not-weighted = { $reason }. Daher sind die Werte ungewichtet.
by-area = nach Fläche
by-area-note = Nach Fläche gewichtet, mit den geschichteten Schätzern nach Olofsson et al. 2014.
unweighted-note = Diese Werte beruhen auf den Häufigkeiten der Stichprobe und sind nicht nach Fläche gewichtet.
tab-is-unweighted = Dieser Reiter rechnet mit den Häufigkeiten der Stichprobe und gewichtet sie nicht nach Fläche.
stratified-intervals = Nur { precision }, { recall }, { accuracy } und die Flächen haben Intervalle. Diese setzen eine Zufallsstichprobe innerhalb jeder kartierten Klasse voraus.
grid-is-sample = Die Matrix zeigt die ungewichteten Häufigkeiten der Stichprobe. Die Ergebnisse sind nach Olofsson et al. 2014 mit diesen Flächen gewichtet.
count-of-merged-strata = { $name } wurde aus Klassen zusammengelegt, die je eine eigene Fläche haben, und diese Zahl könnte zu jeder davon gehören. Machen Sie das Zusammenlegen rückgängig, um sie zu ändern.
merge-needs-sizes = Diese Zellen sind Anteile der einzelnen Klassen. Geben Sie die Klassengrößen an, bevor Sie Klassen zusammenlegen.
merged-strata = Zusammengelegte Klassen bleiben getrennte Schichten, jede mit ihrer eigenen Fläche (Stehman 2014).
left-out-of-strata = Diese Klassen und ihre Fälle werden weggelassen: { $names }. Die Fläche jeder übrigen Kartenklasse wird auf die Fälle verteilt, die in ihr verbleiben.
areas-are-of-another = Die angegebenen Flächen gehören zu einem anderen Modell, einer anderen Gruppe oder einer anderen Matrix. Geben Sie die hier geltenden Flächen an, um die Ergebnisse zu gewichten.
ask-earlier-areas = Die Flächen der vorherigen Matrix auch hier verwenden? Sie stimmen nur, wenn beide Matrizen zur selben Karte gehören.
use-earlier-areas = Ja, übernehmen
drop-earlier-areas = Nein
reason-zero-area =
    { $samples ->
        [one] { $samples } Stichprobenpunkt ist
       *[other] { $samples } Stichprobenpunkte sind
    } als { $class } kartiert, die Fläche dieser Klasse ist aber 0
reason-huge-area = Die Flächen ergeben zusammen mehr als 2^53
bad-area-cell = Unter den Flächen steht „{ $cell }“. { $why }
area-of-no-class = Für „{ $name }“ ist eine Fläche angegeben, aber keine Klasse heißt so.
says-interval = { $level }-KI { $range }.
says-unweighted = Ungewichtet: { $raw }.
areas-in-formula = Dies sind geschätzte Flächen, keine Anzahlen: Jeder Stichprobenpunkt steht für einen gleich großen Teil der Fläche, die als seine Klasse kartiert ist.
dots-area-top = eine Fläche von { $right }
dots-area-bottom = eine Fläche von { $total }: { $right } richtig, { $wrong } falsch
shifted = Die Flächen verändern die { recall } für { $class }.
shifted-detail = Nach Fläche gewichtet beträgt der Wert { $weighted }, aus den ungewichteten Häufigkeiten { $raw }.
extent-larger = { $Class } bedeckt mehr Fläche, als die Karte zeigt.
extent-smaller = { $Class } bedeckt weniger Fläche, als die Karte zeigt.
extent-unsure = Die Stichprobe zeigt nicht, ob die kartierte Fläche für { $class } zu groß oder zu klein ist.
extent-detail = Die Schätzung beträgt { $area } ({ $range }), die kartierte Fläche { $mapped }.
weak-area = Auf der Karte fehlt viel von { $class }.
weak-area-detail = Die Karte zeigt nur { $rate } der tatsächlichen Fläche dieser Klasse. Die { accuracy } liegt bei { $accuracy }.
area-name = geschätzte Fläche
mapped-area-of = Kartierte Fläche für { $name }
mapped-area = Kartierte Fläche
estimated-area = Geschätzte Fläche
weighted-by-area = Nach Fläche gewichtet
estimates-by-area = Schätzungen nach Fläche
earlier-classes = Vorige Klassen
later-classes = Nächste Klassen

## Charts

chart-lowest = Die { $shown } von { $classes } Klassen mit dem niedrigsten F1.
chart-rates = { $Class }: { precision } { $precision }, { recall } { $recall }.
chart-accuracy = { Accuracy } { $value }
chart-whiskers = Fehlerbalken: Konfidenzintervalle ({ $level }) für eine Zufallsstichprobe. Methode: { $method }.
chart-by-class = { Precision } und { recall } nach Klassen
shading-counts = Häufigkeiten
shading-actual = Je Zeile: { recall }
shading-predicted = Je Spalte: { precision }
heat-cell = { $share } als { $other } { predicted-as }
heat-row-empty = { Actually } { $class }: keine.
heat-row = { Actually } { $class }: { $cells }.
heat-counts = Konfusionsmatrix: Häufigkeiten
heat-by-actual =
    Anteil je { $vocabulary ->
        [map] Referenzklasse
        [medical] Zustand
       *[ml] tatsächlicher Klasse
    }: Die Diagonale ist die { recall }
heat-by-predicted =
    Anteil je { $vocabulary ->
        [map] Kartenklasse
        [medical] Testergebnis
       *[ml] vorhergesagter Klasse
    }: Die Diagonale ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision }
heat-percentages = Die Zahlen sind Prozentwerte.
heat-some-names = Alle { $classes } Klassen sind eingezeichnet, eine von je { $every } ist beschriftet.
heat-right = richtig
heat-wrong = falsch
shading-actual-turned = Je Spalte: { recall }
shading-predicted-turned = Je Zeile: { precision }
save-dark = In dunklen Farben speichern
plane-undefined =
    { $classes ->
        [one] { $classes } Klasse hat
       *[other] { $classes } Klassen haben
    } keinen Punkt, weil ein Wert undefiniert oder unbekannt ist.
plane-note = Die Ecke oben rechts ist perfekt. Oberhalb der Diagonale hat eine Klasse mehr { misses } als { false-alarms }.
precision-against-recall = { Precision } gegen { recall }
charts-lead = Die { accuracy } kann große Unterschiede zwischen Klassen verdecken. Deshalb stehen hier { precision } und { recall } für jede Klasse einzeln.
show-heat-map = Die Matrix als speicherbare Heatmap zeigen
save-svg = SVG speichern
save-png = PNG speichern

## Maps

other-classes =
    { $classes ->
        [one] { $classes } weitere Klasse
       *[other] { $classes } weitere Klassen
    }
bar-is-weight = Ein längerer Balken bedeutet ein größeres Gewicht im Mittelwert.
averages-equal-sizes = Alle Klassen sind gleich groß, also sind Makro-Mittel und gewichtetes Mittel gleich.
averages-agree = Makro-Mittel und gewichtetes Mittel stimmen bei dieser Matrix überein.
averages-differ = Makro-Mittel und gewichtetes Mittel unterscheiden sich vor allem wegen { $class } ({ $rate }). Diese Klasse hat im Makro-Mittel das Gewicht { $equal }, aber { $share } im gewichteten Mittel, das die Klassengrößen verwendet.
table-observed = Ihre Zahlen: { $rate } stimmen überein
table-by-chance = Durch Zufall: { $rate } stimmen überein
kappa-scale = Der graue Teil ist die Übereinstimmung, die allein der Zufall ergäbe. Kappa ist der farbige Teil geteilt durch den ganzen Teil des Balkens, der nicht grau ist.
kappa-scale-below = Der graue Teil ist die beobachtete Übereinstimmung. Der Zufall allein ergäbe zusätzlich den violetten Teil, also liegt Kappa unter 0.
observed-agreement = Beobachtete Übereinstimmung pₒ
chance-agreement = Zufällige Übereinstimmung pₑ
sum-of-products = Summe der Produkte: Summe ({ actual }) × Summe ({ predicted })
sum-of-actual-squares = Summe der quadrierten Summen ({ actual })
sum-of-predicted-squares = Summe der quadrierten Summen ({ predicted })
maps-overlaid = Beide Karten im Vergleich
maps-precision =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } zählt nur, was als { $class } { predicted-as } wurde
maps-recall = Die { recall } zählt nur, was tatsächlich { $class } ist
maps-accuracy = Die { accuracy } zählt jedes Pixel
actual-map =
    { $vocabulary ->
        [map] Referenzkarte
       *[ml] Tatsächliche Karte
    }
predicted-map =
    { $vocabulary ->
        [map] Geprüfte Karte
       *[ml] Vorhergesagte Karte
    }
map-keys = { $name }. Mit den Pfeiltasten bewegen, mit der Leertaste malen.
call-everything = Alles als { $class } einstufen
call-nothing = Nichts als { $class } einstufen
perfect-map = Perfekte Karte
paint-picture = Meine Häufigkeiten durch die dieses Bildes ersetzen, damit ich malen kann
view-of-user = Ein Nutzer geht von der Karte aus: Von den Pixeln, die sie als { $class } zeigt, sind { $rate } wirklich { $class }. Wer vom Gelände ausgeht, erhält stattdessen die { recall }.
view-of-producer =
    Der Hersteller der Karte geht vom Gelände aus: Von den Pixeln, die tatsächlich { $class } sind, zeigt die Karte { $rate } als { $class }. Wer von der Karte ausgeht, erhält stattdessen { $vocabulary ->
        [medical] den
       *[ml] die
    } { precision }.
view-of-both =
    Die beiden Karten stimmen bei { $rate } der Pixel überein. Die { recall } betrachtet nur die Pixel, die tatsächlich { $class } sind, und { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } nur die, die als { $class } kartiert sind.
no-pixels = { $reason }. Es gibt also keine Pixel zu zählen.
maps-scaled =
    Dieses Bild ist skaliert: { $pixels ->
        [one] { $pixels } Pixel steht
       *[other] { $pixels } Pixel stehen
    } für { $samples ->
        [one] { $samples } Fall
       *[other] { $samples } Fälle
    } in { $classes ->
        [one] { $classes } Klasse
       *[other] { $classes } Klassen
    }. Die Werte oben stammen aus Ihren Häufigkeiten.
maps-laid-out = Diese Karten wurden nach Ihren Häufigkeiten gezeichnet.
maps-how = Übermalen Sie die ersten beiden Karten durch Klicken oder Ziehen, und alle Zahlen passen sich an.
pixel-place = Zeile { $row }, Spalte { $column }: { actual } { $actual }, { predicted } { $predicted }
maps-empty = Die Matrix ist leer, es gibt also nichts zu kartieren. Tippen Sie Häufigkeiten ein, oder wählen Sie ein Beispiel.
ground-title =
    { $vocabulary ->
        [map] Referenz: was im Gelände ist
       *[ml] Tatsächlich: was wirklich da ist
    }
drawn-title =
    { $vocabulary ->
        [map] Karte: was eingezeichnet wurde
       *[ml] Vorhergesagt: was { model } sagt
    }
map-outcomes = Ausgang je Pixel
paint-with = Malen mit
colour-names = rot, grün, blau, gelb, orange, lila violett, rosa pink, braun, schwarz, weiß weiss, grau
maps-counted = { $name } zählt nur die Pixel in voller Farbe

## Threshold

class-negative = Negativ
class-positive = Positiv
go-to-cheapest = Zu den niedrigsten Kosten ({ $place })
go-to-best-f1 = Zum besten F1 ({ $place })
at-threshold = Schwellenwert { $threshold }
top-ranks = die ersten { $ranks }
threshold-name = Schwellenwert
lowest-cost = Kostenminimum
see-curves = Kurve ansehen
cost-alarms =
    { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }
threshold-lead-low = Ein Fall wird als { $class } vorhergesagt, wenn sein Score unter dem Schwellenwert liegt.
threshold-lead = Ein Fall wird als { $class } vorhergesagt, wenn sein Score mindestens den Schwellenwert erreicht.
threshold-lead-ranks = Die obersten Ergebnisse der Rangliste werden als { $class } vorhergesagt. Mit der Linie wählen Sie, wie viele.
separates-0 = gar nicht
separates-1 = schlecht
separates-2 = recht gut
separates-3 = gut
separates-4 = sehr gut
exact-threshold = Exakter Schwellenwert
scores-unusable = Diese Scores sind erfunden. Ihre eigene Spalte mit Scores ergibt nur bei genau zwei Klassen eine Kurve.
threshold-needs-scores = Ein Schwellenwert und eine ROC-Kurve brauchen für jeden Fall einen Score, doch diese Matrix hat nur Häufigkeiten. Fügen Sie eine Spalte mit den tatsächlichen Klassen und eine mit Scores ein, um Ihre eigenen zu sehen.
scores-need-two-classes = Eine Spalte mit Scores ergibt nur bei zwei Klassen eine Kurve. Fügen Sie bei mehr Klassen für jede Klasse eine Spalte mit Scores ein.
show-demonstration = Eine Vorführung mit erfundenen Scores zeigen
demonstration-is-made-up = Dies ist eine Vorführung mit erfundenen Scores. Keine ihrer Zahlen betrifft Ihre Matrix.
threshold-is-of-all = Dieser Reiter verwendet alle Zeilen, nicht nur die oben angezeigte Gruppe. Wenn Sie den Schwellenwert verschieben, zeigt auch die Matrix oben alle Zeilen.
scores-swapped = Die Achsen wurden getauscht. Die Scores werden daher mit der Spalte verglichen, aus der zuerst die { predictions } gelesen wurden.
scores-confidence = Dies sind Ihre eigenen Scores. Jeder wurde als Konfidenz des vorhergesagten Labels gelesen und in die Wahrscheinlichkeit für { $class } umgerechnet.
scores-made-up = Diese Scores sind erfunden. Um eigene zu verwenden, fügen Sie eine Spalte mit Labels neben einer Spalte mit Scores ein.
effect-follows = Die Matrix folgt diesem Schwellenwert
effect-recounts = Ein anderer Schwellenwert ändert Ihre Matrix
effect-replaces = Erfundene Scores ersetzen das Beispiel
effect-made-up = Erfundene Scores: Die Matrix bleibt gleich
effect-preview = Vorschau: Die Matrix bleibt gleich
worse-than-chance = Diese Scores sind schlechter als der Zufall: Die ROC-AUC liegt unter 0,5. Vielleicht stehen hohe Scores für { $class }.
turn-scores = Scores umkehren
separation =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } trennt die Klassen
back-to-labels = Zurück zu den vorhergesagten Labels
threshold-spoken =
    { $threshold }: { $found } gefunden, { $missed } übersehen, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }
band-title = { Actual }: { $class }
curve-spoken = { $title }. Jetzt bei { $across } { $x }, { $up } { $y }.
curve-no-area = { $name } ist bei nur einer Klasse undefiniert.
average-precision = Mittlere Präzision
average-precision-help = Jeder Summand ist der Wert von { Precision } in dem Schritt, in dem ein Fall von { $positive } gefunden wird. Ihr Mittel ist die getönte Fläche.
roc-curve = ROC-Kurve
precision-recall-curve = { Precision }-{ Recall }-Kurve
auc = AUC
tpr = TPR
fpr = FPR
tpr-heading = Richtig-positiv-Rate ({ tpr })
recall-or-tpr = { Recall } ({ tpr })
false-negative-costs = Ein falsch negativer Fall kostet
false-positive-costs = Ein falsch positiver Fall kostet
auc-boxes = Jedes Kästchen ist ein Paar aus einem Fall { $positive } und einem Fall { $negative }. In den { $ordered } getönten Paaren steht { $positive } nach den Scores an erster Stelle.
auc-pairs = Bilden Sie alle Paare aus einem Fall { $positive } und einem Fall { $negative }. In { $ordered } der Paare steht { $positive } nach den Scores an erster Stelle.
auc-ties = Paare mit gleichem Score zählen halb: hier { $tied }.
unranked-add-nothing = Ein nicht gefundenes Ergebnis trägt 0 bei: hier { $missed }.
step-by-step = Schritt für Schritt
step-heading = Schritt
score-at-least = Score ≥
score-at-most = Score ≤
rank-at-most = Rang ≤
so-many-of = { $count } × { $name }
both-classes = beide
step-start = Noch wird kein Fall als positiv vorhergesagt, also steht die Kurve an ihrem Anfang, (0, 0).
step-up = Die Klasse dieser Zeile ist { $positive }. Also wächst { tp } um { $up }, und die Kurve steigt um { $up }/{ $positives }.
step-across = Die Klasse dieser Zeile ist { $negative }. Also wächst { fp } um { $across }, und die Kurve geht um { $across }/{ $negatives } nach rechts.
step-diagonal = Fälle beider Klassen haben diesen Score, daher kann kein Schwellenwert sie trennen. Die Kurve geht in einem Schritt um { $up }/{ $positives } nach oben und um { $across }/{ $negatives } nach rechts.
save-table = CSV speichern
save-latex = LaTeX speichern
curve-key = { $area } = { $value }: { $name }
curve-sizes = Positive Fälle: { $positives }. Negative Fälle: { $negatives }.
curve-positive = Die positive Klasse ist { $name }.
curve-is-made-up = Diese Scores sind erfunden.
curves-of-classes = Klasse gegen den Rest
curves-of-models = Kurve
interval-at = { $level }-Intervall
some-curves-drawn = Es werden höchstens { $most } Kurven gezeichnet. Wählen Sie einen Namen, um seine Kurve zu sehen.
macro-area = { $name }, Makro-Mittel: { $mean }. Das ist das Mittel von { $classes } Klassen, jede gegen alle anderen.
aucs-differ = Die AUC von { $better } minus die von { $worse } ist { $gap } ({ $level }-Intervall { $range }; { $p }). { $verdict }
aucs-not-tested = Die AUC von { $better } minus die von { $worse } ist { $gap }. Das lässt sich nicht testen, weil die Varianz in diesen Fällen 0 ist.
more-than-chance = Ein so großer Unterschied ist wahrscheinlich kein Zufall.
may-be-chance = Ein so kleiner Unterschied kann Zufall sein.
delong-paired = Das ist der DeLong-Test, auf den Fällen, für die beide einen Score haben.
delong-independent = Das ist der DeLong-Test für unabhängige Stichproben. Wenn die Modelle dieselben Fälle bewertet haben, fügen Sie ihre Scores als Spalten nebeneinander ein.
tests-not-corrected = Hier werden mehrere Modelle getestet, daher kann ein einzelner kleiner p-Wert Zufall sein. Die p-Werte sind dafür nicht korrigiert.

## What if

what-if-never =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } meldet nie { $class }. Daher gibt es { $vocabulary ->
        [medical] keinen
       *[ml] keine
    } { precision }, wie häufig { $class } auch ist.
what-if-no-alarms =
    Ohne { false-alarms } bleibt { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } bei { $now }, wie selten { $class } auch ist.
what-if-none-found =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } findet keinen Fall von { $class }, daher bleibt { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } bei { $now }.
what-if-same =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } beträgt { $now }, wie in Ihrer Matrix. Machen Sie { $class } seltener, um zu sehen, wie sich der Wert ändert.
what-if-collapses =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } sinkt stark, von { $before } auf { $now }. Auf { $found } { $found ->
        [one] richtig positiven Fall
       *[other] richtig positive Fälle
    } { $alarms ->
        [one] kommt jetzt etwa { $alarms } { false-alarm }
       *[other] kommen jetzt etwa { $alarms } { false-alarms }
    }.
what-if-falls =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } sinkt von { $before } auf { $now }, denn es gibt weniger Fälle von { $class } zu finden und mehr Gelegenheiten für { false-alarms }.
what-if-rises =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } steigt von { $before } auf { $now }, denn es gibt mehr Fälle von { $class } zu finden und weniger Gelegenheiten für { false-alarms }.
what-if-would-be =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } läge bei { $now }.
what-if-recall = Die { recall } bleibt bei { $recall }.
one-in = { $share } (1 von { $many })
what-if-lead =
    Ändern Sie nur, wie häufig { $class } ist. { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } bleibt gleich: Die { recall } beträgt { $recall } und die Spezifität { $specificity }.
crowd-spoken =
    Etwa { $found } gefunden, { $missed } übersehen, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    } und { $cleared } richtig negativ
crowd-missed = { $missed } übersehen
crowd-cleared = { $cleared } richtig negativ
what-if-needs = Dafür werden die { recall } und die Spezifität für { $class } benötigt. { $reason }
how-common = Wie häufig { $class } ist
exact-prevalence = Genaue Prävalenz
prevalence-example = 0,3 % oder 1 von 5000
bad-prevalence = Geben Sie einen Prozentsatz mit Prozentzeichen ein, etwa 0,3 %, oder einen Anteil wie 1 von 5000. Das Minimum ist 1 von einer Million.
own-mix = Zurück zu meiner Prävalenz
others-as-one = Hier zählen alle anderen Klassen als eine Klasse, „nicht { $class }“. Das gilt auch für die { accuracy }.
crowd-title =
    Von { $samples } Fällen { $positives ->
        [one] ist etwa { $positives }
       *[other] sind etwa { $positives }
    } tatsächlich { $class }
crowd-scale = Im Bild aller Fälle steht jedes Zeichen für { $unit }.

## Examples

example-plants = Pflanzenkarte
example-plants-story = In diesem Beispiel sucht ein Modell auf 64 Parzellen nach Pflanzen. Überschreiben Sie die Zahlen, oder fügen Sie eigene ein.
class-plant = Pflanze
class-non-vegetated = Kahl
example-colours = Drei Farben
example-colours-story =
    Ein Modell sagt die Farbe von 40 Dingen vorher und wählt Rot, wenn es unsicher ist. Bei Blau ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } am höchsten, und Gelb wird am häufigsten übersehen.
example-colours-try = Machen Sie Gelb zur positiven Klasse, und vergleichen Sie für diese Klasse { precision } und { recall }.
class-red = Rot
class-blue = Blau
class-yellow = Gelb
example-cancer = Das 95-%-Krebsmodell
example-cancer-story = In diesen erfundenen Zahlen liegt ein Modell bei 95,0 % der Patienten richtig, findet aber nur 20,0 % der Fälle von Pankreaskrebs. Wer immer „Gesund“ vorhersagt, käme auf 89,0 %.
example-cancer-try = Ändern Sie die 8 gefundenen Fälle von Pankreaskrebs auf 0, und sehen Sie, wie wenig sich die { accuracy } ändert.
class-healthy = Gesund
class-lung = Lunge
class-pancreatic = Pankreas
example-passwords = Passwortliste
example-passwords-story = Eine Liste nennt 20 Konten, deren Passwort vielleicht mehrfach verwendet wird. Das stimmt nur bei 12 davon. Außerhalb der Liste gibt es kein solches Konto.
example-passwords-try = Ändern Sie die 30 richtig Negativen. Von den drei Kacheln ändert sich nur die { accuracy }.
class-reused = Mehrfach
class-unique = Einmalig
example-everything = Alles ist Pflanze
example-everything-story = Ein faules Modell stuft alle 64 Parzellen als „Pflanze“ ein. Es übersieht keine Pflanze, seine { recall } ist also perfekt, und doch sagt seine Karte nichts aus.
example-everything-try = Wählen Sie die Kachel „{ Precision }“, um zu sehen, was an diesem Modell schlecht ist.
example-screening = Seltene Krankheit
example-screening-story = Nur eine von zehn positiv getesteten Personen ist krank. Unter allen Personen ist es etwa eine von siebzig, der Test ist also nützlich. Aber ein Test, der immer „Gesund“ ergibt, läge öfter richtig.
example-screening-try =
    Ändern Sie die 180 { $vocabulary ->
        [map] Kommissionsfehler
        [medical] falsch positiven Befunde
       *[ml] Fehlalarme
    } auf 18, und beobachten Sie { $vocabulary ->
        [medical] den
       *[ml] die
    } { precision }.
class-ill = Krank
class-well = Gesund
example-landcover = Waldkarte
example-landcover-story = Eine Waldkarte wird an 1.000 Punkten geprüft. Die Zahlen stammen aus Nicolau, Dyson, Saah und Clinton 2023, „Accuracy Assessment“, in: Cloud-Based Remote Sensing with Google Earth Engine.
example-landcover-try =
    { $vocabulary ->
        [map] Vergleichen Sie die Herstellergenauigkeit mit der Nutzergenauigkeit.
       *[ml] Vergleichen Sie die Herstellergenauigkeit ({ recall }) mit der Nutzergenauigkeit ({ precision }).
    }
class-forest = Wald
class-non-forest = Nicht-Wald

## The lesson

lesson-outcomes = Vier Ausgänge
lesson-outcomes-question = Ein Modell hat 64 Parzellen betrachtet und jede als „Pflanze“ oder „Kahl“ eingestuft. In der Matrix steht „{ Actual }“ für das, was wirklich da ist, und „{ Predicted }“ für das, was das Modell gesagt hat. Wählen Sie die Zelle mit den echten Pflanzen, die es übersehen hat.
lesson-outcomes-a-hint = Diese 16 sind echte Pflanzen, die das Modell gefunden hat. Welche echten Pflanzen hat es anders eingestuft?
lesson-outcomes-c-hint = Diese 2 sind kahler Boden, den das Modell als „Pflanze“ eingestuft hat. Suchen Sie echte Pflanzen, die es als „Kahl“ eingestuft hat.
lesson-outcomes-d-hint = Diese 38 sind kahler Boden, den das Modell richtig als „Kahl“ eingestuft hat. Suchen Sie unter den Parzellen, die tatsächlich „Pflanze“ sind.
lesson-outcomes-answer =
    Diese 8 sind { $vocabulary ->
        [medical] { misses }
       *[ml] { misses }, also falsch Negative
    } (FN): „Negativ“ ist, was das Modell gesagt hat, und „falsch“ heißt, dass es sich geirrt hat. Die 2 sind { $vocabulary ->
        [medical] { false-alarms }
       *[ml] { false-alarms }, also falsch Positive
    } (FP). Die 16 (RP) und die 38 (RN) sind richtig.
lesson-recall = { Recall }: Wurden sie gefunden?
lesson-recall-question = Sie haben diese Karte hergestellt. Sie gehen vom Gelände aus und fragen: Wie viele von allen echten Pflanzen sind auf meiner Karte?
lesson-recall-a = 16 von 18
lesson-recall-a-hint = 18 Parzellen hat das Modell als „Pflanze“ eingestuft. Wie viele Pflanzen sind wirklich da?
lesson-recall-b = 16 von 24
lesson-recall-c = 16 von 64
lesson-recall-c-hint = In den 64 steckt auch der kahle Boden. Zählen Sie nur die echten Pflanzen.
lesson-recall-answer =
    Das ist die { recall }, auch { $vocabulary ->
        [map] Trefferquote
       *[ml] Herstellergenauigkeit
    } genannt: 66,7 %. Ihr Nenner ist alles, was tatsächlich „Pflanze“ ist. Nur { misses } senken sie. Merke: Die { recall } geht von den Tatsachen aus.
lesson-precision = { Precision }: Kann ich der Antwort trauen?
lesson-precision-question = Jetzt nutzen Sie die Karte. Sie gehen zu jeder Parzelle, die sie als „Pflanze“ zeigt. Auf wie vielen davon steht wirklich eine Pflanze?
lesson-precision-a = 16 von 24
lesson-precision-a-hint = 24 Pflanzen gibt es wirklich. Sie gehen aber nur zu denen, die die Karte zeigt.
lesson-precision-b = 2 von 18
lesson-precision-b-hint = Das sind die Parzellen ohne Pflanze. Auf wie vielen steht eine?
lesson-precision-c = 16 von 18
lesson-precision-answer =
    Das ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision }, auch { $vocabulary ->
        [map] Präzision
       *[ml] Nutzergenauigkeit
    } genannt: 88,9 %. Im Zähler stehen dieselben 16, aber der Nenner ist alles, was als „Pflanze“ vorhergesagt wurde. Nur { false-alarms } senken { $vocabulary ->
        [medical] ihn
       *[ml] sie
    }. Merke: { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } geht von der Prognose aus.
lesson-accuracy = { Accuracy }: alles auf einmal
lesson-accuracy-question = Nehmen Sie Pflanzen und kahlen Boden zusammen. Wie viele Parzellen hat das Modell richtig eingestuft?
lesson-accuracy-a = 54 von 64
lesson-accuracy-b = 16 von 64
lesson-accuracy-b-hint = Kahler Boden, der als „Kahl“ eingestuft wurde, ist ebenfalls richtig.
lesson-accuracy-c = 38 von 40
lesson-accuracy-c-hint = Das ist nur der kahle Boden. Zählen Sie die Pflanzen mit.
lesson-accuracy-answer = Das ist die { accuracy }: 84,4 %. Sie teilen die Diagonale, 16 + 38, durch die Gesamtzahl. Dabei zählt { a-miss } genauso viel wie ein { false-alarm }.
lesson-cheat = So kann man schummeln
lesson-cheat-question = Ein faules Modell will alle 64 Parzellen als „Pflanze“ einstufen. Was passiert dann mit der { recall } für „Pflanze“?
lesson-cheat-a = Sie sinkt
lesson-cheat-a-hint = Nur { misses } senken die { recall }. Kann dieses Modell eine Pflanze übersehen?
lesson-cheat-b = Sie bleibt gleich
lesson-cheat-b-hint = Jetzt gibt es 8 { misses }. Wie viele bleiben übrig?
lesson-cheat-c = Sie erreicht 100 %
lesson-cheat-answer =
    Keine Pflanze wird übersehen, also liegt die { recall } bei 100 %. Aber 40 { false-alarms } senken { $vocabulary ->
        [medical] den
       *[ml] die
    } { precision } auf 37,5 %. Es ist leicht, den einen Wert zu erhöhen, indem man den anderen senkt. Betrachten Sie deshalb immer beide.
lesson-misleads = Wenn die { accuracy } täuscht
lesson-misleads-question = Dieses Krebsmodell mit erfundenen Zahlen liegt bei 95 % der Patienten richtig. Welchen Anteil derer, die tatsächlich Pankreaskrebs haben, findet es?
lesson-misleads-a = Etwa 95 %
lesson-misleads-a-hint = Das gilt über alle Patienten, und die meisten sind gesund. Betrachten Sie nur die, die tatsächlich zu „Pankreas“ gehören.
lesson-misleads-b = Etwa 73 %
lesson-misleads-b-hint = 8 von 11 geht von dem aus, was das Modell vorhergesagt hat. Gehen Sie von den Personen aus, die diese Krankheit tatsächlich haben.
lesson-misleads-c = 20 %
lesson-misleads-answer = Nur 8 von 40. Die { accuracy } ist wegen der 890 Gesunden so hoch: Wer immer „Gesund“ vorhersagt, käme auf 89,0 %. Ist eine Klasse selten, achten Sie auf ihre { recall }.
lesson-negatives = Die richtig Negativen
lesson-negatives-question = Eine Liste nennt 20 Konten, deren Passwort mehrfach verwendet sein soll, und bei 12 stimmt das. Weitere 30 stehen zu Recht nicht darauf. Welche Kacheln würden sich ändern, wenn es 3.000 statt 30 wären?
lesson-negatives-a = Alle drei
lesson-negatives-a-hint =
    Steht die 30 in der Spalte { $vocabulary ->
        [medical] des
       *[ml] der
    } { precision }? Steht sie in der Zeile der { recall }?
lesson-negatives-b = Nur die { accuracy }
lesson-negatives-c =
    Nur { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision }
lesson-negatives-c-hint =
    Die Zellen, die für { $vocabulary ->
        [medical] den
       *[ml] die
    } { precision } zählen, sind umrandet. Gehört die 30 dazu?
lesson-negatives-answer = Die { accuracy } ist von 84,0 % auf 99,7 % gesprungen, obwohl die Liste nicht besser geworden ist. { Precision } und { recall } zählen die richtig Negativen nie mit. Deshalb eignen sie sich für die Suche nach Seltenem.
lesson-averages = Mehr Klassen und Mittelwerte
lesson-averages-question = Bei drei Farben kann jede die positive Klasse sein, also die Klasse, die Sie suchen. Jede hat eigene Werte für { precision } und { recall }. Welche Farbe wird am häufigsten übersehen? Wählen Sie sie im Menü „{ results-for }“.
lesson-averages-a-hint = Bei Rot wurden alle 20 gefunden. Versuchen Sie eine andere Farbe.
lesson-averages-b-hint = Bei Blau wurden 7 von 10 gefunden. Eine andere Farbe schneidet schlechter ab.
lesson-averages-answer = Bei Gelb werden nur 3 von 10 gefunden. Im Makro-Mittel der { recall } zählt jede Klasse gleich viel: (100 % + 70 % + 30 %) / 3 = 66,7 %. Bei der { accuracy } zählt jeder Fall gleich viel, deshalb erhöht die große Klasse Rot sie auf 75,0 %.
chapter = Kapitel
next-chapter = Nächstes Kapitel
chapter-basics = Grundlagen
chapter-averages = F1 und Mittelwerte
chapter-rare = Seltene Klassen
chapter-class = Die 15-Minuten-Einheit
lesson-f1 = Eine Zahl für beide
lesson-f1-question = Dieses Modell nennt jede Fläche Pflanze. { Precision }: 37,5 %, { Recall }: 100 %. F1 verbindet beide und bleibt nahe beim kleineren Wert, ohne ihm zu gleichen. Wie groß ist F1?
lesson-f1-a-hint = Das ist der kleinere Wert selbst. Der größere erhöht F1 ein wenig.
lesson-f1-c-hint = Das ist das gewöhnliche Mittel, genau zwischen beiden. F1 liegt näher am kleineren Wert.
lesson-f1-answer = F1 ist das harmonische Mittel: 2 × 0,375 × 1 / (0,375 + 1) = 54,5 %. Es ist nur hoch, wenn beide Werte hoch sind.
lesson-macro = Das Makro-Mittel
lesson-macro-question = { Recall }: 98,9 % bei den 890 Gesunden, 88,6 % bei den 70 Lungenkrebsfällen und 20,0 % bei den 40 Pankreaskrebsfällen. Im Makro-Mittel zählt jede Klasse gleich. Wie groß ist es?
lesson-macro-a-hint = Das ist der Wert einer einzigen Klasse. Ein Mittel verwendet alle drei.
lesson-macro-c-hint = Dabei zählt die große Klasse am meisten. Addieren Sie die drei Werte und teilen Sie durch 3.
lesson-macro-answer = Das Makro-Mittel ist das gewöhnliche Mittel der drei Werte, 69,1 %. Eine kleine Klasse, die schlecht abschneidet, senkt es.
lesson-weighted = Das gewichtete Mittel
lesson-weighted-question = Das gewichtete Mittel multipliziert den Wert jeder Klasse mit ihrem Anteil an den Fällen. 89 % dieser Menschen sind gesund. Wie groß ist das gewichtete Mittel?
lesson-weighted-a-hint = Das ist der Wert einer einzigen Klasse. Ein Mittel verwendet alle drei.
lesson-weighted-b-hint = Das ist das Makro-Mittel. Hier zählt die große Klasse der Gesunden viel mehr als die anderen.
lesson-weighted-answer = Es ist 95,0 %. Das gewichtete Mittel von { Recall } ist immer gleich { Accuracy } und verbirgt daher eine kleine Klasse, die schlecht abschneidet.
lesson-chance = Durch Zufall richtig
lesson-chance-question = Dieser Test stuft 200 von 2.030 Menschen als krank ein, und seine { accuracy } beträgt 90,6 %. Nur 30 sind wirklich krank. Wie hoch wäre seine { accuracy } ungefähr, wenn er die 200 zufällig wählte?
lesson-chance-a-hint = Das ist etwa der Anteil, den er krank nennt. Alle anderen nennt er gesund, und fast alle sind es.
lesson-chance-b-hint = Das ergäbe eine Münze. Dieser Test sagt aber in neun von zehn Fällen „gesund“, und fast alle sind gesund.
lesson-chance-answer = Schon der Zufall hat in 89,0 % der Fälle recht. Kappa misst nur, was der Test darüber hinaus leistet, und beträgt bloß 0,152.
lesson-kappa = Kappa berechnen
lesson-kappa-question = Hier ist die beobachtete Übereinstimmung 0,844, und der Zufall ergäbe 0,555. Kappa ist der Gewinn gegenüber dem Zufall, geteilt durch den größtmöglichen Gewinn. Wie groß ist es?
lesson-kappa-a-hint = Das ist der Gewinn gegenüber dem Zufall. Teilen Sie ihn nun durch 1 − 0,555.
lesson-kappa-c-hint = Das ist die beobachtete Übereinstimmung. Ziehen Sie zuerst die zufällige ab.
lesson-kappa-answer = Kappa ist (0,844 − 0,555) / (1 − 0,555) = 0,649. Ein perfektes Modell hat 1, der Zufall 0.
lesson-lazy = Ein Modell, das immer dasselbe sagt
lesson-lazy-question = Dieses Modell nennt jede Fläche Pflanze und hat bei 37,5 % recht. Wie groß ist sein Kappa?
lesson-lazy-b-hint = So oft hat es recht. Wie oft hätte es recht, ohne eine einzige Fläche anzusehen?
lesson-lazy-c-hint = Es findet jede Pflanze, aber Kappa ist nur 1, wenn es gar keinen Fehler gibt.
lesson-lazy-answer = Sein Kappa ist 0,000. Ein Modell, das immer dasselbe antwortet, stimmt genauso oft mit der Wahrheit überein wie der Zufall.
lesson-lower = Den Schwellenwert verschieben
lesson-lower-question = Ein Modell gibt jedem Fall einen Score, und ein Schwellenwert macht daraus Vorhersagen. Was passiert, wenn Sie ihn senken? Raten Sie, und ziehen Sie ihn dann.
lesson-lower-a = { tpr } steigt, { fpr } sinkt
lesson-lower-b = Beide steigen
lesson-lower-c = Beide sinken
lesson-lower-a-hint = Achten Sie auf die untere Punktreihe. Auch mehr negative Fälle erreichen den Schwellenwert.
lesson-lower-c-hint = Das passiert, wenn Sie ihn erhöhen. Ein niedrigerer Schwellenwert ist leichter zu erreichen.
lesson-lower-answer = Ein niedrigerer Schwellenwert sagt mehr Fälle als positiv vorher. Er findet mehr positive Fälle und erzeugt auch mehr falsch positive.
lesson-corner = Die ROC-Kurve
lesson-corner-question = Jeder Schwellenwert ergibt einen Punkt der ROC-Kurve, mit { fpr } nach rechts und { tpr } nach oben. Wo liegt der Punkt, wenn der Schwellenwert unter allen Scores liegt?
lesson-corner-a = Links unten
lesson-corner-b = Links oben
lesson-corner-c = Rechts oben
lesson-corner-a-hint = Dort wird kein Fall als positiv vorhergesagt, der Schwellenwert liegt also über allen Scores.
lesson-corner-b-hint = Das ist ein perfektes Modell ohne falsch positive Fälle. Hier erreicht jeder negative Fall den Schwellenwert.
lesson-corner-answer = Dann wird jeder Fall als positiv vorhergesagt, also sind beide Raten 1. Sinkt der Schwellenwert, wandert der Punkt von links unten nach rechts oben.
lesson-auc = Die Fläche unter der Kurve
lesson-auc-question = Die AUC ist die Wahrscheinlichkeit, dass ein zufälliger positiver Fall einen höheren Score hat als ein zufälliger negativer. Wie groß ist die AUC zufällig gezogener Scores?
lesson-auc-a-hint = Dann läge jeder negative Fall über jedem positiven, und das ist alles andere als zufällig.
lesson-auc-c-hint = Das ist ein perfektes Modell, in dem jeder positive Fall über jedem negativen liegt.
lesson-auc-answer = Zufällige Scores ordnen die Hälfte der Paare richtig, also ist die AUC 0,5 und die Kurve folgt der Diagonale. Die AUC hängt nicht vom Schwellenwert ab.
lesson-positive-test = Ein positiver Test
lesson-positive-test-question = Dieser Test ist bei 67 % der Kranken positiv und bei 91 % der Gesunden negativ. Ihr Test ist positiv. Wie wahrscheinlich ist es, dass Sie krank sind?
lesson-positive-test-b-hint = Das ist der Anteil der Kranken mit positivem Test. Betrachten Sie stattdessen alle mit positivem Test.
lesson-positive-test-c-hint = Das ist der Anteil der Gesunden mit negativem Test. Betrachten Sie stattdessen alle mit positivem Test.
lesson-positive-test-answer = Von den 200 positiven Tests sind nur 20 richtig, also 10,0 %. Es gibt so viele Gesunde, dass die falsch Positiven unter ihnen zahlreicher sind als die richtig Positiven.
lesson-rarer = Noch seltener
lesson-rarer-question = Derselbe Test wird dort eingesetzt, wo die Krankheit zehnmal seltener ist. Welcher Wert sinkt? Raten Sie, und bewegen Sie dann den Regler.
lesson-rarer-b-hint = Das betrachtet nur die Kranken, und der Test findet denselben Anteil von ihnen.
lesson-rarer-c-hint = Dieser Wert betrachtet nur die Gesunden, und der Test ist bei demselben Anteil von ihnen negativ.
lesson-rarer-answer = { Precision } sinkt. Es gibt weniger Kranke zu finden und etwa so viele falsch positive Fälle wie zuvor.
lesson-balanced = Ein faireres Maß
lesson-balanced-question = Immer „gesund“ vorherzusagen, ist bei 98,5 % dieser Menschen richtig, also öfter als der Test. Die { balanced-accuracy } ist der Mittelwert der richtigen Anteile der einzelnen Klassen. Wie hoch ist sie, wenn man immer „gesund“ vorhersagt?
lesson-balanced-a-hint = Das ist der richtige Anteil unter den Kranken. Die Vorhersage ist aber auch bei allen Gesunden richtig.
lesson-balanced-c-hint = Dabei zählt jeder Mensch gleich. Hier zählt jede Klasse gleich.
lesson-balanced-answer = Immer „gesund“ vorherzusagen, ergibt (0 % + 100 %) / 2 = 50 %. Der Test erreicht 78,8 %. Dieses Maß zeigt also, dass er nützlich ist.
lesson-class-fractions = Zwei Brüche
lesson-class-fractions-question = { Precision } und { Recall } haben beide den Zähler 16. Warum sind sie verschieden?
lesson-class-fractions-answer = Ihre Nenner sind verschieden. { Precision } teilt durch die 18 als Pflanze vorhergesagten Flächen, { Recall } durch die 24, die es wirklich sind.
lesson-class-maps = Die Karte malen
lesson-class-maps-question =
    Malen Sie die vorhergesagte Karte. Können Sie die { recall } auf 100 % bringen? Was geschieht dann mit { $vocabulary ->
        [medical] dem
       *[ml] der
    } { precision }?
lesson-class-maps-answer = Nennt man alles Pflanze, wird keine übersehen. Aber { Precision } sinkt dann auf 37,5 %; eine Zahl allein genügt also nie.
lesson-class-accuracy = Das 95-%-Modell
lesson-class-accuracy-question = Dieses Modell hat bei 95 % der Patienten recht. Würden Sie ihm zutrauen, Pankreaskrebs zu finden?
lesson-class-accuracy-answer = Es findet nur 8 der 40 Pankreaskrebsfälle. Die vielen Gesunden machen den Gesamtwert hoch.
lesson-class-threshold = Einen Schwellenwert wählen
lesson-class-threshold-question = Ziehen Sie den Schwellenwert, und ändern Sie dann die Kosten. Wohin gehört er bei einem Krebstest? Und bei einem Spamfilter?
lesson-class-threshold-answer = Niedrig bei Krebs, wo ein falsch negativer Fall am meisten kostet. Hoch bei Spam, wo ein falsch positiver eine echte Nachricht kostet.
lesson-class-rare = Eine seltene Krankheit
lesson-class-rare-question =
    Schieben Sie den Regler auf 1 von 1.000. Der Test hat sich nicht geändert. Warum ist dann { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } gesunken?
lesson-class-rare-answer = Bei wenigen Kranken stammen die meisten positiven Tests von den vielen Gesunden. { Precision } hängt davon ab, wie häufig die Klasse ist, { Recall } nicht.
try-another = Versuchen Sie eine andere Antwort.
outline-recall-row = Der Nenner ist die Zeile, die jetzt blau umrandet ist.
outline-recall-column = Der Nenner ist die Spalte, die jetzt blau umrandet ist.
outline-precision-column = Der Nenner ist die Spalte, die jetzt orange umrandet ist.
outline-precision-row = Der Nenner ist die Zeile, die jetzt orange umrandet ist.
precision-reminder = Geht von der Prognose aus: Kann ich ihr trauen?
precision-pulled = Sinkt durch { false-alarms } (FP).
recall-reminder = Geht von den Tatsachen aus: Wurden die Fälle gefunden?
recall-pulled = Sinkt durch { misses } (FN).
accuracy-reminder = Geht von allem aus: Wie oft stimmt die Antwort?
accuracy-pulled = Sinkt durch jeden Fehler.
lesson-summary = Übersicht zum Drucken
summary-title = { Precision }, { recall } und { accuracy } auf einer Seite
lesson-step = Schritt { $step } von { $steps }: { $title }
right = ✓ Richtig.
sketch-called = als { $class } gemeldet
sketch-not-called = nicht gemeldet
sketch-really = wirklich { $class }
sketch-really-not = wirklich nicht
lesson-lead = Einige kurze Schritte direkt im Rechner. Jeder beginnt mit einer Frage. Wenn Sie die Lektion verlassen, ist Ihre eigene Matrix wieder da.
start-the-lesson = Lektion starten
back = Zurück
skip = Überspringen
print = Drucken
leave-the-lesson = Lektion verlassen
next = Weiter
now-practise = Jetzt üben
go-to-step = Zu einem Schritt

## Practice and the quiz

answer-links = geteilt durch, durch, von, aus
mistake-unknown = Das stimmt nicht. Fragen Sie sich: { $question }
mistake-precision-column =
    Das ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision }: Sie haben durch die Spalte geteilt, also durch alles, was als { $class } { predicted-as } wurde.
mistake-recall-row = Das ist die { recall }: Sie haben durch die Zeile geteilt, also durch alles, was tatsächlich { $class } ist.
mistake-precision-row =
    Das ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision }: Sie haben durch die Zeile geteilt, also durch alles, was als { $class } { predicted-as } wurde.
mistake-recall-column = Das ist die { recall }: Sie haben durch die Spalte geteilt, also durch alles, was tatsächlich { $class } ist.
mistake-precision =
    Das ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision }: Sie haben durch alles geteilt, was als { $class } { predicted-as } wurde.
mistake-recall = Das ist die { recall }: Sie haben durch alles geteilt, was tatsächlich { $class } ist.
mistake-accuracy = Das ist die { accuracy }: Sie haben alle Klassen gezählt, gefragt ist aber nur nach { $class }.
mistake-over-all = Sie haben die richtig Positiven von { $class } durch alle Fälle geteilt. Der Nenner ist nur eine Zeile oder eine Spalte.
mistake-complement = Das ist der Anteil der Fehler. In den Zähler gehören die richtigen Vorhersagen.
mistake-right-for-wrong = Das ist der Anteil der richtigen Fälle. Hier stehen im Zähler die Fehler.
mistake-one-kind-of-error = Das zählt nur einen Teil der Fehler. Addieren Sie alle Zellen außerhalb der Diagonale.
mistake-fpr-denominator = Der Zähler stimmt. Teilen Sie durch alles, was nicht { $class } ist, also FP + TN.
mistake-f1-for-iou = Das ist F1. IoU zählt die richtig Positiven nur einmal.
mistake-unbalanced = Das ist die einfache { accuracy }. Berechnen Sie { recall } für jede Klasse, und bilden Sie das Mittel.
mistake-observed-agreement = Das ist die beobachtete Übereinstimmung. Für Kappa müssen Sie noch die zufällige Übereinstimmung subtrahieren.
mistake-chance-agreement = Das ist die zufällige Übereinstimmung. Ziehen Sie sie von der beobachteten ab, und teilen Sie durch 1 minus sie.
mistake-kappa-numerator = Das ist nur der Zähler. Teilen Sie ihn durch 1 minus die zufällige Übereinstimmung.
mistake-equal-chances = Sie haben alle Klassen als gleich wahrscheinlich angenommen. Die zufällige Übereinstimmung folgt aus den Zeilen- und Spaltensummen.
mistake-sign = Ihre Antwort hat das falsche Vorzeichen (+ oder −). Prüfen Sie die Reihenfolge Ihrer Subtraktion.
mistake-costs-turned = Sie haben Zeilen und Spalten der Kosten vertauscht. Multiplizieren Sie jede Anzahl mit den Kosten derselben Zelle.
mistake-cost-per-sample = Das sind die Kosten je Fall. Die Gesamtkosten werden durch nichts geteilt.
mistake-other-average = Das ist ein anderes Mittel: { $average }.
amount-unreadable = Schreiben Sie eine Zahl wie 120 oder eine Rechnung wie 8*5+2.
mistake-over-errors = Sie haben nur durch die Fehler geteilt. Der Nenner enthält auch die richtigen Vorhersagen.
mistake-one-class = Sie haben nur die richtig erkannten Fälle von { $class } gezählt. Im Zähler steht die ganze Diagonale.
mistake-true-negatives = Sie haben (RP + RN) / Gesamtzahl gerechnet. Damit zählt eine Verwechslung zweier anderer Klassen als richtig. Richtig ist aber nur die Diagonale.
answer-unreadable = Schreiben Sie zum Beispiel 1/2, 50 % oder 0,5.
answer-too-long = Diese Antwort ist zu lang. Geben Sie das Ergebnis oder nur den letzten Rechenschritt an.
mistake-undefined = Sehen Sie sich den Nenner an. Ist er null, lautet die Antwort „undefiniert“.
mistake-upside-down = Das sind mehr als 100 %. Der Teil gehört in den Zähler, das Ganze in den Nenner.
mistake-close = Das ist fast richtig, aber nicht genau genug. Runden Sie auf ganze Prozent, oder geben Sie den Bruch an.
worked-precision =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } geht von dem aus, was als { $class } { predicted-as } wurde: { $bottom }. Davon { $top ->
        [one] ist { $top }
       *[other] sind { $top }
    } tatsächlich { $class }. Das ergibt { $top }/{ $bottom }, also { $rate }.
worked-recall =
    Die { recall } geht von dem aus, was tatsächlich { $class } ist: { $bottom }. Davon { $top ->
        [one] wurde { $top }
       *[other] wurden { $top }
    } gefunden. Das ergibt { $top }/{ $bottom }, also { $rate }.
worked-accuracy =
    Die { accuracy } geht von allen Fällen aus: { $bottom }. Davon { $top ->
        [one] ist { $top }
       *[other] sind { $top }
    } richtig. Das ergibt { $top }/{ $bottom }, also { $rate }.
class-spam = Spam
class-wanted = Erwünscht
class-fraud = Betrug
class-honest = Legitim
class-sick = Krank
class-faulty = Defekt
class-sound = Intakt
class-flooded = Überflutet
class-dry = Trocken
class-cat = Katze
class-dog = Hund
class-fox = Fuchs
class-water = Wasser
class-town = Siedlung
class-bus = Bus
class-car = Auto
class-van = Transporter
story-screening = Ein billiger erster Test sucht nach einer Krebsart. Wer auffällig ist, bekommt einen harmlosen zweiten Test; wer unauffällig ist, geht nach Hause. Worauf kommt es vor allem an?
story-screening-why = Ein übersehener Krebs ist weit schlimmer als ein unnötiger zweiter Test. Daher ist die { recall } am wichtigsten.
story-spam = Ein Filter löscht ungesehen, was er für Spam hält. Etwas Spam im Posteingang stört niemanden. Worauf kommt es vor allem an?
story-spam-why =
    Eine gelöschte erwünschte E-Mail ist weit schlimmer als etwas Spam, der durchkommt. Daher ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } am wichtigsten.
story-postcodes = Ein Scanner liest die Ziffern 0 bis 9 in Postleitzahlen. Alle zehn sind etwa gleich häufig, und jede falsche Ziffer leitet einen Brief fehl. Worauf kommt es vor allem an?
story-postcodes-why = Die Klassen sind ausgewogen, und alle Fehler kosten gleich viel. Daher ist die { accuracy } am wichtigsten.
story-sea = Eine Drohne sucht auf See nach Vermissten. Eine falsche Sichtung kann die Leitstelle in einer Sekunde verwerfen. Worauf kommt es vor allem an?
story-sea-why = Die Drohne darf niemanden übersehen, und eine falsche Sichtung kostet fast nichts. Daher ist die { recall } am wichtigsten.
story-mushrooms = Eine App sagt beim Sammeln, welche Pilze essbar sind (die positive Klasse). Einen guten stehen zu lassen, kostet nichts. Worauf kommt es vor allem an?
story-mushrooms-why =
    Jeder Pilz, den die App essbar nennt, muss wirklich essbar sein. Daher ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } am wichtigsten.
story-shoes = Eine Kamera trennt linke von rechten Schuhen. Sie kommen paarweise, und bei jedem der beiden Fehler muss ein Karton neu gepackt werden. Worauf kommt es vor allem an?
story-shoes-why = Die Klassen sind ausgewogen, und beide Fehler kosten gleich viel. Daher ist die { accuracy } am wichtigsten.
story-brakes = Ein Autohersteller sucht jedes Auto, in das eine defekte Bremse eingebaut wurde. Ein intaktes Auto zu prüfen, ist billig. Worauf kommt es vor allem an?
story-brakes-why = Jede defekte Bremse muss gefunden werden. Daher ist die { recall } am wichtigsten.
story-wells = Eine Firma bohrt überall dort, wo die Karte Wasser zeigt. Standorte gibt es reichlich, und jede trockene Bohrung kostet ein Vermögen. Worauf kommt es vor allem an?
story-wells-why =
    Wo die Karte Wasser zeigt, muss Wasser sein. Daher ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } am wichtigsten.
story-shop = Ein Onlineshop zeigt drei Produkte, von denen er meint, dass sie Ihnen gefallen, aus Tausenden, die Ihnen gefallen könnten. Worauf kommt es vor allem an?
story-shop-why =
    Die drei müssen gut sein, und er muss nicht alle anderen finden. Daher ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } am wichtigsten.
ask-precision =
    Wie hoch ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } für { $class }?
ask-recall = Wie hoch ist die { recall } für { $class }?
ask-accuracy = Wie hoch ist die { accuracy }?
pick-precision =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } für { $class } ist ein Bruch. Wählen Sie alle Zellen seines Nenners, also der Summe, durch die geteilt wird.
pick-recall = Die { recall } für { $class } ist ein Bruch. Wählen Sie alle Zellen seines Nenners, also der Summe, durch die geteilt wird.
pick-nothing = Wählen Sie mindestens eine Zelle.
picked-precision =
    Das ist der Nenner { $vocabulary ->
        [medical] des
       *[ml] der
    } { precision }: alles, was als { $class } { predicted-as } wurde.
picked-recall = Das ist der Nenner der { recall }: alles, was tatsächlich { $class } ist.
picked-accuracy = Alle Zellen zusammen sind der Nenner der { accuracy }.
picked-top = Diese Zelle ist der Zähler. Der Nenner enthält sie und dazu einige Fehler.
picked-errors = Die richtig erkannten Fälle von { $class } stehen nicht nur im Zähler, sondern auch im Nenner.
picked-other = Der Nenner ist eine ganze Zeile oder eine ganze Spalte.
chose-precision =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } zählt nur { false-alarms }, hier kommt es aber auf { misses } an.
chose-recall = Die { recall } zählt nur { misses }, hier kommt es aber auf { false-alarms } an.
chose-accuracy = Die { accuracy } zählt alle Fehler gleich, hier kostet eine Art aber weit mehr.
quiz-task = Berechnen Sie jeden Wert aus der Matrix.
quiz-done = Alle sind gelöst.
show-me = Lösung
answer-placeholder = % oder Bruch
number-placeholder = eine Zahl
check = Prüfen
question-number = Frage { $number } von { $count }
question-and-score = Frage { $number } von { $count } · bisher { $right } von { $answered } richtig
next-question = Nächste Frage
your-answer = Ihre Antwort. { $question }
you-answered = Ihre Antwort: { $answer }
your-pick = Ihre Wahl
mistake-plain-mean = Das ist das arithmetische Mittel aus { precision } und { recall }. F1 ist ihr harmonisches Mittel.
mistake-once = Sie haben die richtig Positiven einmal gezählt. F1 zählt sie doppelt, im Zähler und im Nenner.
mistake-npv = Das ist der NPW: Sie haben durch alles geteilt, was als negativ { predicted-as } wurde. Teilen Sie durch alles, was tatsächlich nicht { $class } ist.
mistake-positives = Das ist die { recall }, die die Fälle von { $class } betrachtet. In dieser Frage geht es um alle anderen Fälle.
mistake-specificity = Das ist die Spezifität: Sie haben durch alles geteilt, was tatsächlich nicht { $class } ist. Teilen Sie durch alles, was als negativ { predicted-as } wurde.
mistake-called =
    Das ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision }. Dabei geht es um die Fälle, die als { $class } { predicted-as } wurden. In dieser Frage geht es um die Fälle, die als negativ { predicted-as } wurden.
mistake-negatives-over-all = Sie haben die richtig Negativen durch alle Fälle geteilt. Im Nenner steht nur ein Teil aller Fälle.
topic = Thema
all-topics = Alle Themen
weak-topics = Themen zum Wiederholen
finish-round = Runde beenden
round-score = Sie haben { $right } von { $count } richtig.
mastered = Gemeistert
look-again = Wiederholen
skipped = Das haben Sie übersprungen.
partly-skipped = Sie haben einige dieser Fragen übersprungen.
remember-cell = „Positiv“ oder „negativ“ gibt an, was { model } gesagt hat. „Richtig“ oder „falsch“ gibt an, ob das stimmte.
remember-precision = Teilen Sie die richtig Positiven durch alle, die als positiv { predicted-as } wurden.
remember-recall = Teilen Sie die richtig Positiven durch alle, die tatsächlich positiv sind.
remember-accuracy = Teilen Sie die ganze Diagonale durch alle Fälle.
remember-specificity = Teilen Sie die richtig Negativen durch alle, die tatsächlich negativ sind.
remember-npv = Teilen Sie die richtig Negativen durch alle, die als negativ { predicted-as } wurden.
remember-f1 = Es ist das harmonische Mittel aus { precision } und { recall }, nicht das arithmetische.
remember-story = Beginnen Sie mit den richtig Positiven. Subtrahieren Sie sie von den tatsächlich Positiven, um FN zu erhalten, und von den vorhergesagten Positiven, um FP zu erhalten.
remember-rates = Verteilen Sie zuerst die Gesamtzahl auf die beiden Klassen. Jede Rate ist ein Anteil an einer von ihnen.
remember-labels = Jeder Fall ist ein Paar von Labels und gehört in genau eine Zelle.
remember-macro = Berechnen Sie den Wert jeder Klasse, und bilden Sie das arithmetische Mittel.
remember-weighted = Gewichten Sie den Wert jeder Klasse mit der Zahl der Fälle, die tatsächlich zu ihr gehören.
remember-micro = Addieren Sie zuerst die Häufigkeiten aller Klassen, und teilen Sie dann einmal.
remember-cost =
    Verwenden Sie die { recall }, wenn { misses } teuer sind, und { $vocabulary ->
        [medical] den
       *[ml] die
    } { precision }, wenn { false-alarms } teuer sind.
remember-bottom =
    { $vocabulary ->
        [medical] Der
       *[ml] Die
    } { precision } teilt durch alle Fälle, die als positiv { predicted-as } wurden. Die { recall } teilt durch alle Fälle, die tatsächlich positiv sind.
practise-these = Diese üben
another-round = Neue Runde

## Questions

topic-cell = Zelle benennen
topic-story = Tabelle aus einem Text
topic-rates = Tabelle aus Raten
topic-labels = Tabelle aus Labels
topic-macro = Makro-Mittel
topic-weighted = Gewichtetes Mittel
topic-micro = Mikro-Mittel
topic-cost = Kennzahl wählen
topic-bottom = Nenner wählen
topic-own = Vorgegebene Matrix
topic-roc = Ein Punkt einer ROC-Kurve
topic-auc = AUC aus einer kurzen Liste
Score = Score
ask-error = Wie hoch ist die Fehlerrate?
worked-error = { $top } der { $bottom } Fälle liegen außerhalb der Diagonale, also ist die Fehlerrate { $top }/{ $bottom } = { $rate }.
ask-observed = Wie hoch ist die beobachtete Übereinstimmung?
worked-observed = Auf der Diagonale liegen { $right } der { $total } Fälle: { $right }/{ $total } = { $rate }.
ask-chance = Welche Übereinstimmung ergäbe der Zufall?
worked-chance = Multiplizieren Sie für jede Klasse Zeilensumme und Spaltensumme, addieren Sie, und teilen Sie durch das Quadrat der Gesamtzahl: ({ $first_actual } × { $first_predicted } + { $second_actual } × { $second_predicted })/{ $total }² = { $rate }.
slip-one-product = Das ist die zufällige Übereinstimmung nur einer Klasse. Addieren Sie die zufällige Übereinstimmung der anderen Klasse.
slip-even-chance = Der Zufall ergibt nur bei gleich häufigen Klassen die Hälfte. Verwenden Sie die Zeilen- und Spaltensummen.
ask-kappa = Wie groß ist Cohens Kappa?
worked-kappa = Kappa ist (beobachtet − Zufall)/(1 − Zufall) = ({ $observed } − { $chance })/(1 − { $chance }) = { $kappa }.
scores-are-listed = Jeder Fall hat einen Score. In der ersten Zeile steht 1 für { $class } und 0 für die andere Klasse.
given-threshold = Ein Fall wird als { $class } vorhergesagt, wenn sein Score mindestens { $threshold } ist. Bestimmen Sie diesen Punkt der ROC-Kurve.
ask-tpr = Wie hoch ist die Richtig-positiv-Rate ({ tpr })?
ask-fpr = Wie hoch ist die Falsch-positiv-Rate ({ fpr })?
worked-tpr = Den Schwellenwert erreichen { $top } der { $bottom } positiven Fälle, also ist { tpr } = { $top }/{ $bottom } = { $rate }.
worked-fpr = Den Schwellenwert erreichen { $top } der { $bottom } negativen Fälle, also ist { fpr } = { $top }/{ $bottom } = { $rate }.
slip-at-threshold = Sie haben den Fall weggelassen, dessen Score gleich dem Schwellenwert ist. „Mindestens“ schließt ihn ein.
slip-specificity = Das ist die Spezifität. Die Falsch-positiv-Rate ist 1 minus die Spezifität.
ask-pairs = Wie viele Paare aus einem positiven und einem negativen Fall gibt es?
worked-pairs = Jeder positive Fall bildet mit jedem negativen ein Paar: { $positives } × { $negatives } = { $pairs }.
slip-samples-for-pairs = Das ist die Zahl der Fälle. Multiplizieren Sie die positiven mit den negativen.
slip-any-pairs = Damit sind auch Paare aus derselben Klasse gezählt. Multiplizieren Sie die positiven mit den negativen Fällen.
ask-ordered-pairs = In wie vielen dieser Paare hat der positive Fall den höheren Score?
worked-ordered-pairs = Die Scores sind absteigend sortiert. Zählen Sie zu jeder 1 die Nullen, die nach ihr kommen. Zusammen sind es { $ordered }.
slip-wrong-order = Sie haben die Paare gezählt, in denen der negative Fall den höheren Score hat.
ask-auc = Wie groß ist die Fläche unter der ROC-Kurve (AUC)?
worked-auc = Die AUC ist der Anteil der Paare, in denen der positive Fall den höheren Score hat: { $ordered }/{ $pairs } = { $area }.
slip-accuracy-for-auc = Das ist der Anteil richtiger Vorhersagen beim Schwellenwert 0,5. Die AUC braucht keinen Schwellenwert: Sie zählt Paare.
check-anyway = Trotzdem prüfen
choose-one = Wählen Sie eine der Antworten.
count-unreadable = Tragen Sie in jedes Feld eine Anzahl ein, etwa 12.
fill-every-box = Einige Felder sind noch leer.
you-wrote = Sie: { $answer }
marks-earned = Punkte: { $score } von { $out_of }
scroll-for-classes = Es gibt { $classes } Klassen. Scrollen Sie die Tabelle seitwärts, wenn Sie nicht alle sehen.
no-answer = Keine Antwort.
not-readable = Das ließ sich nicht als Zahl lesen.
follows = ✓ Ihr Rechenweg ist richtig. Die Zahl weicht nur wegen Ihrer früheren Antwort ab.
mistake-other = Das stimmt nicht.
mistake-rounded-away = Das ist nah dran, aber der Wert ist nicht genau 0 % oder 100 %. Geben Sie eine Nachkommastelle oder den Bruch an.
class-doped = Gedopt
class-clean = Sauber
class-broken = Gebrochen
class-intact = Intakt
class-cleared = Gerodet
class-burnt = Verbrannt
class-unburnt = Unverbrannt
class-cold = Erkältung
class-flu = Grippe
class-allergy = Allergie
the-positive-class = Die positive Klasse ist { $class }.
spam-setting = Ein Filter sucht unter E-Mails nach Spam.
spam-tp = Eine E-Mail, die für gefälschte Uhren wirbt, landet im Spam-Ordner.
spam-fp = Eine E-Mail Ihres Vermieters landet im Spam-Ordner.
spam-fn = Eine E-Mail, die für gefälschte Uhren wirbt, landet im Posteingang.
spam-tn = Eine E-Mail Ihres Vermieters landet im Posteingang.
fraud-setting = Eine Bank prüft Kartenzahlungen auf Betrug.
fraud-tp = Ein Dieb zahlt mit einer gestohlenen Karte, und die Bank sperrt die Zahlung.
fraud-fp = Eine Kundin kauft mit ihrer eigenen Karte ein Bahnticket, und die Bank sperrt die Zahlung.
fraud-fn = Ein Dieb zahlt mit einer gestohlenen Karte, und die Zahlung geht durch.
fraud-tn = Eine Kundin kauft mit ihrer eigenen Karte ein Bahnticket, und die Zahlung geht durch.
parts-setting = Eine Kamera in einer Fabrik sucht nach defekten Bauteilen.
parts-tp = Ein Bauteil mit Riss wird vom Band genommen.
parts-fp = Ein einwandfreies Bauteil wird vom Band genommen.
parts-fn = Ein Bauteil mit Riss wird freigegeben und ausgeliefert.
parts-tn = Ein einwandfreies Bauteil wird freigegeben und ausgeliefert.
doping-setting = Ein Labor testet Sportler auf Doping.
doping-tp = Ein Läufer, der ein verbotenes Mittel genommen hat, fällt beim Test durch.
doping-fp = Ein Läufer, der nichts genommen hat, fällt beim Test durch.
doping-fn = Ein Läufer, der ein verbotenes Mittel genommen hat, besteht den Test.
doping-tn = Ein Läufer, der nichts genommen hat, besteht den Test.
infection-setting = Eine Klinik erprobt einen Schnelltest auf eine Infektion.
infection-tp = Ein Patient hat die Infektion, und der Test zeigt sie an.
infection-fp = Ein Patient hat keine Infektion, wird aber wegen des Tests isoliert.
infection-fn = Ein Patient hat die Infektion, aber der Test gibt Entwarnung.
infection-tn = Ein Patient hat keine Infektion, und der Test gibt Entwarnung.
fracture-setting = Ein Programm sucht auf Röntgenbildern nach gebrochenen Handgelenken.
fracture-tp = Ein Handgelenk ist gebrochen, und das Programm meldet einen Bruch.
fracture-fp = Ein Handgelenk ist nur verstaucht, und das Programm meldet einen Bruch.
fracture-fn = Ein Handgelenk ist gebrochen, und das Programm meldet nichts.
fracture-tn = Ein Handgelenk ist nur verstaucht, und das Programm meldet nichts.
clearing-setting = Eine Satellitenkarte illegaler Rodungen wird auf Probeflächen überprüft.
clearing-tp = Die Karte zeigt eine Fläche als gerodet, und eine Försterin findet dort nur Baumstümpfe.
clearing-fp = Die Karte zeigt eine Fläche als gerodet, und eine Försterin sieht dort die Bäume noch stehen.
clearing-fn = Die Karte zeigt eine Fläche als Wald, und eine Försterin findet dort nur Baumstümpfe.
clearing-tn = Die Karte zeigt eine Fläche als Wald, und eine Försterin sieht dort die Bäume noch stehen.
flood-setting = Die Radarkarte eines Hochwassers wird vor Ort auf Feldern überprüft.
flood-tp = Ein Feld steht unter Wasser, und die Karte zeigt es als überflutet.
flood-fp = Das Wasser hat ein Feld nie erreicht, und die Karte zeigt es als überflutet.
flood-fn = Ein Feld steht unter Wasser, und die Karte zeigt es als trocken.
flood-tn = Das Wasser hat ein Feld nie erreicht, und die Karte zeigt es als trocken.
fire-setting = Die Karte einer Brandfläche wird auf Probeflächen überprüft.
fire-tp = Eine Fläche ist mit Asche bedeckt, und die Karte zeigt sie als verbrannt.
fire-fp = Eine Fläche ist noch grün, und die Karte zeigt sie als verbrannt.
fire-fn = Eine Fläche ist mit Asche bedeckt, und die Karte zeigt sie als unverbrannt.
fire-tn = Eine Fläche ist noch grün, und die Karte zeigt sie als unverbrannt.
animals-setting = Eine Gartenkamera bestimmt die Tiere, die sie sieht.
land-setting = Eine Karte der Landbedeckung wird auf Probeflächen überprüft.
traffic-setting = Eine Verkehrskamera ordnet die vorbeifahrenden Fahrzeuge ein.
cough-setting = Ein Schnelltest nennt bei jedem Patienten die Ursache des Hustens.
own-opening = Gehen Sie von dieser Matrix aus.
ask-f1 = Wie hoch ist F1 für { $class }?
ask-specificity = Wie hoch ist die Spezifität, wenn { $class } die positive Klasse ist?
ask-npv = Wie hoch ist der NPW (negativer prädiktiver Wert), wenn { $class } die positive Klasse ist?
worked-f1 = F1 ist das harmonische Mittel aus { precision } und { recall }. Mit den Häufigkeiten ergibt das 2 × RP / (2 × RP + FP + FN) = { $top }/{ $bottom }, also { $rate }.
worked-specificity = Die Spezifität geht von dem aus, was tatsächlich nicht { $class } ist: { $bottom }. Davon hat { model } { $top } als negativ { predicted-as }. Das ergibt { $top }/{ $bottom }, also { $rate }.
worked-npv = Der NPW geht von dem aus, was nicht als { $class } { predicted-as } wurde: { $bottom }. Bei { $top } davon stimmt das. Das ergibt { $top }/{ $bottom }, also { $rate }.
ask-cell = Wie nennt man einen solchen Fall?
ask-cell-count = Wie viele solche Fälle stehen in der Tabelle?
True-positive = Richtig positiv
False-positive = Falsch positiv
False-negative = Falsch negativ
True-negative = Richtig negativ
means-tp = Ein richtig positiver Fall wird als { $class } { predicted-as } und ist auch tatsächlich { $class }.
means-fp = Ein falsch positiver Fall wird als { $class } { predicted-as }, ist es aber tatsächlich nicht.
means-fn = Ein falsch negativer Fall ist tatsächlich { $class }, wird aber nicht als { $class } { predicted-as }.
means-tn = Ein richtig negativer Fall wird nicht als { $class } { predicted-as } und ist es auch tatsächlich nicht.
counted-tp = Das ist die Zahl der richtig Positiven: zu Recht als { $class } { predicted-as }.
counted-fp = Das ist die Zahl der falsch Positiven: zu Unrecht als { $class } { predicted-as }.
counted-fn = Das ist die Zahl der falsch Negativen: tatsächlich { $class }, aber übersehen.
counted-tn = Das ist die Zahl der richtig Negativen: nicht { $class } und zu Recht als negativ { predicted-as }.
worked-cell = Es ist die Zelle „{ actually } { $actual }, als { $predicted } { predicted-as }“: { $count }.
cost-of-alarm = Ein { false-alarm } kostet { $times }-mal so viel wie { a-miss }. Worauf kommt es vor allem an?
cost-of-alarm-why =
    Die teuren Fehler sind hier { false-alarms }, und nur sie senken { $vocabulary ->
        [medical] den
       *[ml] die
    } { precision }. Daher ist { $vocabulary ->
        [medical] der
       *[ml] die
    } { precision } am wichtigsten.
cost-of-miss = Ein { miss } kostet { $times }-mal so viel wie ein { false-alarm }. Worauf kommt es vor allem an?
cost-of-miss-why = Die teuren Fehler sind hier { misses }, und nur sie senken die { recall }. Daher ist die { recall } am wichtigsten.
ask-blank = { Actually } { $actual }, als { $predicted } { predicted-as }
told-counts = Von { $total } Fällen sind { $actual } tatsächlich { $class }. Insgesamt werden { $flagged } als { $class } { predicted-as }, davon { $right } zu Recht. Füllen Sie die Tabelle aus.
story-tp = Richtig positiv sind die Fälle, die zu Recht als { $class } { predicted-as } werden: { $tp }.
story-fp = Falsch positiv ist der Rest der Fälle, die als { $class } { predicted-as } werden: { $flagged } − { $tp } = { $fp }.
rest-fn = Falsch negativ ist der Rest der Fälle, die tatsächlich { $class } sind: { $actual } − { $tp } = { $missed }.
story-tn = Richtig negativ sind alle übrigen: { $total } − { $tp } − { $fp } − { $missed } = { $tn }.
slip-all-actual = Das ist die Zahl aller Fälle, die tatsächlich { $class } sind. Sie verteilen sich auf zwei Zellen.
slip-all-flagged = Das ist die Zahl aller Fälle, die als { $class } { predicted-as } werden. Sie verteilen sich auf zwei Zellen.
slip-all-negatives = Das ist die Zahl aller Fälle, die tatsächlich nicht { $class } sind. Sie enthält auch die falsch Positiven.
slip-all-cleared = Das ist die Zahl aller Fälle, die nicht als { $class } { predicted-as } werden. Sie enthält auch die falsch Negativen.
slip-taken-twice = Sie haben die richtig Positiven zweimal subtrahiert. Diese sind in beiden Summen enthalten.
told-rates = Von { $total } Fällen sind { $prevalence } tatsächlich { $class }. Die { recall } beträgt { $recall }, die Spezifität { $specificity }. Füllen Sie die Tabelle aus.
rates-tp = Von { $total } Fällen sind { $prevalence } tatsächlich { $class }: { $actual }. Davon sind { $recall } richtig positiv: { $tp }.
rates-fp = Übrig bleiben { $total } − { $actual } = { $others } Fälle. Davon sind { $specificity } richtig negativ, und der Rest ist falsch positiv: { $others } − { $tn } = { $fp }.
rates-tn = Richtig negativ sind { $specificity } der { $others } Fälle, die nicht { $class } sind: { $tn }.
slip-rate-of-all = Sie haben die Rate auf alle Fälle bezogen. Sie ist aber ein Anteil an nur einer Klasse.
slip-other-rate = Sie haben die andere Rate genommen. Die { recall } betrifft, was tatsächlich { $class } ist, die Spezifität den Rest.
told-labels = Jede Spalte ist ein Fall, mit 1 für { $class } und 0 für { $other }. Zählen Sie die Fälle aus, und tragen Sie sie in die Tabelle ein.
the-labels = Die Labels der Fälle
worked-labels = Zählen Sie die Spalten mit { $actual } oben und { $predicted } unten: { $count }.
ask-macro-precision =
    Wie hoch ist das Makro-Mittel { $vocabulary ->
        [medical] des
       *[ml] der
    } { precision }?
ask-macro-recall = Wie hoch ist das Makro-Mittel der { recall }?
ask-weighted =
    Wie hoch ist das gewichtete Mittel { $vocabulary ->
        [medical] des
       *[ml] der
    } { precision }, wenn jede Klasse mit ihrer tatsächlichen Größe gewichtet wird?
ask-micro =
    Wie hoch ist das Mikro-Mittel { $vocabulary ->
        [medical] des
       *[ml] der
    } { precision }?
ask-all-tp = Wie viele richtig Positive haben die drei Klassen zusammen?
ask-all-fp = Wie viele falsch Positive haben die drei Klassen zusammen?
worked-macro = Das Makro-Mittel zählt jede Klasse einmal: ({ $first } + { $second } + { $third }) / 3 = { $rate }.
worked-weighted = Jeder Wert wird mit der tatsächlichen Größe seiner Klasse gewichtet: ({ $first_size } × { $first } + { $second_size } × { $second } + { $third_size } × { $third }) / { $total } = { $rate }.
worked-all-tp = Die richtig Positiven bilden die Diagonale: { $right }.
worked-all-fp = Jeder Fehler ist für eine Klasse falsch positiv. Es sind also alle Zellen außerhalb der Diagonale: { $wrong }.
worked-micro = Das Mikro-Mittel addiert zuerst die Häufigkeiten: { $right } / ({ $right } + { $wrong }) = { $rate }. Das ist immer zugleich die { accuracy }.
slip-macro = Das ist das Makro-Mittel: Sie haben jede Klasse einmal gezählt, unabhängig von ihrer Größe.
slip-weighted = Das ist das gewichtete Mittel: Sie haben den Wert jeder Klasse mit ihrer tatsächlichen Größe gewichtet.
slip-pooled = Das ist das Mikro-Mittel, das gleich der { accuracy } ist. Große Klassen zählen darin mehr. Im Makro-Mittel zählt jede Klasse gleich viel.
slip-other-metric = Das ist das Makro-Mittel der anderen Kennzahl: Sie haben Zeilen und Spalten verwechselt.
slip-wrong-weights = Sie haben jede Klasse mit der Zahl ihrer { predictions } gewichtet. Das ergibt die { accuracy }. Gewichten Sie jede Klasse mit der tatsächlichen Zahl ihrer Fälle.
slip-all-samples = Das sind alle Fälle, die richtigen und die falschen.
slip-diagonal = Das ist die Diagonale, und dort stehen die richtig Positiven.
slip-off-diagonal = Das sind die Fehler. Die richtig Positiven stehen auf der Diagonale.
slip-errors-twice = Sie haben jeden Fehler doppelt gezählt. Er ist nur für eine Klasse falsch positiv und für eine andere falsch negativ.

## A student’s homework

usual-heading = Hausaufgabe: Konfusionsmatrizen
instructions = Hinweise
homework-size =
    Es gibt { $questions ->
        [one] { $questions } Frage
       *[other] { $questions } Fragen
    } für insgesamt { $marks ->
        [one] { $marks } Punkt
       *[other] { $marks } Punkte
    }.
marked-at-once = Sie können jede Antwort einmal prüfen und sehen sofort Ihre Punkte.
marked-at-end = Sie können Ihre Antworten bis zur Abgabe ändern und sehen danach Ihre Punkte.
name-or-number = Ihr Name oder Ihre Matrikelnummer
begin = Starten
kept-by-course = Die Lernplattform speichert Ihre Antworten. Sie können also unterbrechen und später weitermachen.
name-decides-numbers = Jeder Name erhält andere Zahlen.
kept-on-device = { name-decides-numbers } Ihre Antworten werden auf diesem Gerät gespeichert. Sie können die Seite also schließen und später weitermachen.
continue-as = Weiter als { $name }
saved-on-device = Ihre Antworten sind auf diesem Gerät gespeichert.
remove-answers = Meine Antworten von diesem Gerät entfernen
ask-remove-answers = Ihren Namen, Ihre Antworten und Ihre Punkte von diesem Gerät entfernen? Das lässt sich nicht rückgängig machen.
confirm-remove = Ja, entfernen
cannot-save = Diese Seite darf auf diesem Gerät nichts speichern. Wenn Sie sie schließen oder neu laden, gehen Ihre Antworten verloren. Lassen Sie sie daher geöffnet, bis Sie fertig sind.
cannot-print = Die Website, die diese Seite enthält, erlaubt das Drucken nicht. Kopieren Sie Ihr Ergebnis, und fügen Sie es in eine E-Mail oder ein Dokument ein.
copy-result = Mein Ergebnis kopieren
student-is = Bearbeitet von: { $name }
change-name = Ändern
marks =
    { $marks ->
        [one] { $marks } Punkt
       *[other] { $marks } Punkte
    }
question-and-marks = { $question } · { $marks }
question-done = Frage { $number }, beantwortet
question-open = Frage { $number }, offen
finish-homework = Beenden
see-result = Zum Ergebnis
all-answered = Sie haben alle Fragen beantwortet.
not-answered =
    { $count ->
        [one] Bei Frage { $numbers } fehlt eine Antwort oder ist nicht lesbar.
       *[other] Bei diesen Fragen fehlt eine Antwort oder ist nicht lesbar: { $numbers }.
    }
go-back-to = Zurück zu Frage { $number }
hand-in = Abgeben
hand-in-help = Wenn Sie abgeben, werden Ihre Antworten bewertet. Danach können Sie sie nicht mehr ändern.
homework-score = Ihre Punkte: { $score } von { $out_of }
question-score = Frage { $number }: { $score } von { $out_of }
sent-to-course = Die Lernplattform hat Ihre Punkte erhalten.
not-sent = Es wurde nichts gesendet. Kopieren Sie den Code, und geben Sie ihn so ab, wie es Ihre Lehrkraft verlangt.
homework-unusable = Diese Hausaufgabe kann nicht angezeigt werden. { $cause }
ask-for-link = Der Link dazu ist beschädigt. Lassen Sie ihn sich noch einmal geben.
viewing-only = Die Lernplattform hat die Aufgabe nur zur Ansicht geöffnet. Was Sie jetzt tun, wird also nicht gespeichert.
no-course = Dieses Paket wurde nicht von einer Lernplattform aus geöffnet, daher werden Ihre Punkte nicht gespeichert.
course-refused = Die Lernplattform hat Ihren letzten Stand nicht gespeichert. Prüfen Sie Ihre Verbindung. Bleibt diese Meldung stehen, drucken Sie am Ende Ihr Ergebnis aus.
send-again = Meine Arbeit erneut senden

## Setting homework

set-homework = Hausaufgabe stellen
questions-of-each = Fragen je Art (insgesamt { $count } von höchstens { $most })
no-questions = Die Hausaufgabe enthält keine Fragen. Wählen Sie mindestens eine.
setting-feedback = Rückmeldung
feedback-now = Nach jeder Frage
feedback-end = Am Ende
other-numbers = Neue Zahlen erzeugen
other-numbers-help = Für einen zweiten Versuch oder den nächsten Jahrgang.
add-own = Frage zu einer eigenen Matrix hinzufügen
own-starts-with-example = Eine neue Frage beginnt mit einem Beispiel, weil Ihre Matrix nicht verwendet werden kann.
own-number = Frage { $number }
remove-own = Diese Frage entfernen
own-matrix = Die Matrix, mit einer Zeile je tatsächlicher Klasse. Tippen oder einfügen
own-keeps-matrix = Die Frage verwendet weiterhin die vorige Matrix.
own-positive = Positive Klasse
too-many-answers = Diese Aufgabe verlangt mehr Antworten, als eine Kursplattform speichern kann. Entfernen Sie eine Frage, oder fragen Sie in Ihren eigenen nach weniger Werten.
your-code = Ihr Code, der Ihren Namen und Ihre Antworten enthält
copy-code = Code kopieren
collect-marks = Punkte einsammeln
marking-assignment = Sie bewerten „{ $title }“.
marked-link = Fügen Sie den Link ein, den Sie verteilt haben. Haben Sie eine Datei verteilt, fügen Sie sie unten hinzu
paste-codes = Einen beliebigen Text mit den Codes der Studierenden einfügen
open-codes = Oder eine Textdatei hinzufügen, etwa die CSV-Datei eines Formulars
codes-file-too-large = Diese Datei ist größer als 20 MB.
codes-file-not-text = Diese Datei ist kein Text in UTF-8. Öffnen Sie sie, und fügen Sie ihren Inhalt hier ein.
codes-can-be-cheated = Ein Code enthält nur Antworten, daher können Studierende darin keine Punkte ändern. Täuschen ist aber trotzdem möglich: Studierende könnten sich helfen lassen, nach dem Ansehen der Lösungen neu beginnen oder einen fremden Namen eingeben.
no-codes = Dieser Text enthält keinen Code. Ein Code beginnt mit UC1-.
too-many-codes = Es können höchstens { $most } Codes auf einmal bewertet werden.
students-marked =
    { $students ->
        [one] { $students } Abgabe
       *[other] { $students } Abgaben
    } bewertet
save-marks = Punkte als CSV speichern
codes-not-counted = Nicht gezählte Codes: { $codes }
code-on-line = Zeile { $line }: { $reason }
code-is-copy = Derselbe Code steht in Zeile { $line }.
code-is-repeat = Zu diesem Namen steht in Zeile { $line } schon ein anderer Code. Nur dieser erste Code zählt.
code-is-other = Dieser Code gehört zu einer anderen Aufgabe. Fügen Sie deren Link ein, um ihn zu bewerten.
code-is-later = Dieser Code stammt aus einer späteren Version von Unconfuse.
code-is-damaged = Dieser Code ist beschädigt. Bitten Sie darum, ihn erneut zu kopieren.
commonest-mistakes = Die häufigsten Fehler
mistake-made-by = { $students }-mal, Frage { $number } ({ $topic }):
question-short = F{ $number }
column-name = Name
column-marks = Punkte
column-out-of = Von
column-line = Zeile
column-context = Text vor dem Code
column-not-counted = Warum nicht gezählt
own-help = Sie können bis zu { $most } hinzufügen. Jede beginnt mit der Matrix unter „{ page-calculate }“ und ist für alle Studierenden gleich.
own-story = Text über der Matrix
own-asks = Fragen nach
own-axes = Es ist nicht bestätigt, auf welcher Achse die tatsächlichen Klassen stehen. Prüfen Sie die Titel in der Vorschau.
own-areas = Die Frage bezieht sich nur auf die Häufigkeiten, ohne Gewichtung nach Fläche.
own-has-no-average = Ihre eigene Aufgabe fragt nach einer Klasse und nicht nach einem Mittelwert über die Klassen.
own-left-out = Diese Werte sind für diese Matrix undefiniert und werden nicht abgefragt: { $names }.
own-size = Eine Frage zu Ihrer eigenen Matrix braucht 2 bis { $most } Klassen.
own-undefined = Jeder Wert, den Ihre eigene Frage verlangt, ist für deren Matrix undefiniert.
own-caveat = Ihre eigene Matrix kann nicht verwendet werden, weil einige ihrer Werte unbekannt sind. { $caveat }
reopen = Früher gestellte Hausaufgabe ändern
reopen-help = Fügen Sie den Link ein, den Sie Ihren Studierenden gegeben haben
reopened = Die Hausaufgabe aus diesem Link ist jetzt geöffnet.
not-homework = Das ist kein Link zu einer Hausaufgabe.
hand-out = Verteilen
way-online = Online
online-help = Die Studierenden geben ihren Namen ein, erhalten je eine eigene Variante und bekommen einen Code, den sie Ihnen schicken. Bewahren Sie den Link auf: Sie brauchen ihn, um die Punkte einzusammeln oder die Hausaufgabe zu ändern.
try-it = Selbst ausprobieren
embed-it = In eine Seite einbetten
way-paper = Auf Papier
paper-help = Drucken Sie nummerierte Varianten, jede auf einer eigenen Seite, und die Lösungen mit Rechenweg.
worksheet = Arbeitsblatt
versions = Varianten
versions-limit = Geben Sie eine ganze Zahl von 1 bis { $most } an.
way-gradebook = Mit Punkten im Notenbuch
gradebook-help = Laden Sie das Paket als SCORM-1.2-Aktivität hoch. Es erhält die Kennung jeder Person von der Plattform und meldet die Punktzahl und jede Antwort zurück. Die Studierenden können unterbrechen und später weitermachen.
scorm-package = SCORM-Paket
way-bank = Als Fragen der Lernplattform
bank-help = Die Plattform wählt für jede Person eine Variante und bewertet sie. Für einen richtigen Rechenweg nach einem früheren Fehler gibt sie keine Punkte.
moodle-questions = Moodle-Fragen
canvas-questions = Canvas-Fragen
can-be-forged = Link, Datei und SCORM-Paket werden im Browser der Studierenden bewertet, ihre Punkte lassen sich also fälschen. Wenn die Punkte zählen sollen, verwenden Sie die Moodle- oder Canvas-Fragen: Diese bewertet die Lernplattform.
zip-blocked = Wenn keine Datei gespeichert wurde, blockiert diese Seite Downloads. Öffnen Sie Unconfuse in einem eigenen Browser-Tab.
previewed-student = Name oder Matrikelnummer
show-key = Lösungen zeigen
preview-help = Die Person „1“ erhält dieselben Zahlen wie Variante 1 des Arbeitsblatts und der Moodle- und Canvas-Fragen.
version = Variante { $number }
named-version = { $name }, Variante { $number }
key-to-version = Lösungen zu Variante { $number }
your-name = Name:
worksheet-advice =
    { $count ->
        [one] Drucken Sie diese Datei. Die Lösungen folgen dem Arbeitsblatt auf einer eigenen Seite.
       *[other] Drucken Sie diese Datei. Jede der { $count } Varianten beginnt auf einer neuen Seite, und nach der letzten folgen die Lösungen.
    }
as-percentage = Geben Sie jede Rate in Prozent mit einer Nachkommastelle an, ohne das Zeichen %.
as-fine-percentage = Geben Sie jede Rate in Prozent mit vier Nachkommastellen an, ohne das Zeichen %.
use-decimal-point = Schreiben Sie einen Dezimalpunkt wie in 12.5 und kein Komma.
how-to-write = Geben Sie jede Rate als Bruch oder auf ganze Prozent gerundet an.
slip-not-percentage = Der Anteil stimmt, gefragt war aber eine Angabe in Prozent.
if-you-got = Falls Sie { $value } erhalten haben: { $diagnosis }

## Compare

kind-matrices = Matrizen
kind-models = Modelle
kind-groups = Gruppen
kind-folds = Folds oder wiederholte Läufe
say-folds = Das sind Folds oder wiederholte Läufe
say-not-folds = Stattdessen miteinander vergleichen
sum-of-folds = Summe aller Folds
folds-added-up = { $folds } Folds gelesen und addiert.
folds-headline = Wie stark die Ergebnisse über { $folds } Folds oder Läufe schwanken
each-fold = Jeder Punkt ist ein Fold, der Strich ist der Mittelwert
show-one-fold = Nur zeigen:
Mean = Mittelwert
Standard-deviation = Standardabweichung
Range = Spanne
Lowest = Minimum
Highest = Maximum
over-folds = { $name }: Mittelwert { $mean }, Standardabweichung { $deviation }, Spanne { $range }.
folds-method = Dies ist die Stichproben-Standardabweichung, bei der durch n − 1 geteilt wird.
runs-share-samples = Wurden die Läufe an denselben Fällen getestet, zählt ihre Summe jeden Fall mehrfach, und ihre Intervalle sind zu eng.
folds-count-as-zero = { $name } ist in { $folds } nicht definiert und zählt dort als 0.
folds-are-left-out = { $name } ist in { $folds } undefiniert, daher gehen nur die übrigen Folds in den Mittelwert ein.
folds-have-no-mean = { $name } hat keinen Mittelwert: { $reason }.
folds-are-unweighted = Die Werte der Folds sind nicht nach Fläche gewichtet.
write-up-folds = Die Ergebnisse stammen aus { $folds } Folds oder wiederholten Läufen.
write-up-of-sum = Die folgenden Werte gelten für die Summe ihrer Matrizen; die Intervalle setzen voraus, dass kein Fall zweimal getestet wurde.
caption-folds = Ergebnisse über { $folds } Folds oder Läufe
kind-labels = Labels
groups-of = Gruppen nach: { $column }
showing-matrix = Angezeigte Matrix
showing-model = Angezeigtes Modell
showing-label = Angezeigtes Label
showing-group = Angezeigt: { $column }
all-groups = Alle Gruppen
empty-value = (leer)
current-matrix = Aktuell
kept-matrix = Gemerkt { $number }
kept-matrix-of = { $kept } ({ $subject })
kept-name = Name der gemerkten Matrix { $number }
bad-kept-name = Eine Matrix braucht einen Namen, den keine andere hat, mit höchstens { $most } Zeichen.
numbered-matrix = Matrix { $number }
keep-to-compare = Zum Vergleich merken
nothing-kept = Noch gibt es nichts zu vergleichen. Wählen Sie „Zum Vergleich merken“. Ändern Sie dann die Matrix, oder fügen Sie eine andere ein.
too-many-kept = Es sind schon zwölf Matrizen gemerkt, mehr sind nicht möglich.
kept-let-go = Die gemerkten Matrizen lassen sich mit dieser nicht vergleichen und wurden entfernt. „Rückgängig“ holt sie zurück.
kept-by-place = Die Klassen der gemerkten Matrizen werden diesen der Reihe nach zugeordnet.
grouped-as-kept = Ihre Klassen sind so zusammengelegt oder weggelassen wie in der gemerkten Matrix.
forget-others = Vergleich beenden
lost-others = Die anderen Matrizen wurden entfernt.
export-comparison = Vergleich exportieren
more-accurate = { $better } hat eine höhere { accuracy } als { $worse }, und zwar deutlicher, als der Zufall erklären würde.
maybe-more-accurate = { $better } schneidet besser ab als { $worse }, aber das könnte Zufall sein.
cannot-tell = { $better } schneidet besser ab als { $worse }, aber diese Zahlen lassen offen, ob das Zufall ist.
accuracy-not-known = Die { accuracy } von { $name } ist nicht bekannt.
classes-differ = { $first } und { $second } haben nicht dieselben Klassen. Vergleichen Sie sie daher Klasse für Klasse.
only-one-has-class = Nur { $name } hat die Klasse „{ $class_name }“. Heißt sie in der anderen Matrix anders, geben Sie beiden denselben Namen. Um den Rest zu vergleichen, legen Sie sie mit einer anderen zusammen oder lassen Sie sie weg.
compared-unweighted = Diese Werte sind nicht nach Fläche gewichtet, weil { $name } keine verwendbaren Flächen hat.
compared-by-area = Mit den jeweils eigenen Flächen gewichtet, ist { $better } auf { $rate } der Karte richtig und { $worse } auf { $other_rate }.
equally-accurate = { $worse } und { $better } haben dieselbe { accuracy }.
group-is-weaker =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } hat bei { $worse } eine niedrigere { accuracy } als bei { $better }, und zwar deutlicher, als der Zufall erklären würde.
group-may-be-weaker =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } schneidet bei { $worse } schlechter ab als bei { $better }, aber das könnte Zufall sein.
group-among-many =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } schneidet bei { $worse } schlechter ab als bei { $better }, aber bei { $groups } Gruppen könnte das Zufall sein.
groups-equal =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } hat bei { $worse } dieselbe { accuracy } wie bei { $better }.
same-so-far = Bisher sind beide gleich. Ändern Sie die Matrix, oder fügen Sie eine andere ein.
nothing-to-compare = { $name } hat keine Fälle zum Vergleichen.
only-one-right =
    Von { $rows ->
        [one] { $rows } Zeile
       *[other] den { $rows } Zeilen
    } { $ahead ->
        [one] ist { $ahead }
       *[other] sind { $ahead }
    } nur bei { $better } richtig und { $behind } nur bei { $worse } (exakter McNemar-Test, { $p }).
p-below = p < { $p }
p-is = p = { $p }
rows-of-both = Wenn eines der beiden Modelle eine weggelassene Klasse vorhersagt, wird diese Zeile für beide weggelassen.
right-of-each = Richtig sind { $right } von { $total } bei { $better } und { $other_right } von { $other_total } bei { $worse }.
not-counts = Diese Zahlen sind keine vollständigen Häufigkeiten von Fällen. Daher gibt es weder einen Test noch Intervalle.
unpaired = Ein Test für verbundene Stichproben braucht die Vorhersage für jeden Fall. Fügen Sie dafür die tatsächlichen Klassen und für jedes Modell eine Spalte mit Vorhersagen ein.
unpaired-but-sure = Ein Test für verbundene Stichproben bräuchte die Vorhersage für jeden Fall. Hier käme er zum selben Schluss, wie auch immer diese Vorhersagen lauten.
unpaired-other-sizes = Die Klassengrößen unterscheiden sich, daher werden die beiden Matrizen als unabhängige Stichproben behandelt.
unpaired-other-rows = Ein Test für verbundene Stichproben ist nicht möglich, weil die beiden Matrizen nicht genau dieselben Zeilen zählen.
small-group = { $name } hat weniger als { $least } Fälle, daher sind die Raten unsicher.
many-comparisons = Dieser Vergleich enthält { $differences } Differenzen. Auch wenn sich in Wahrheit nichts unterscheidet, erscheint etwa 1 von { $one_in } durch Zufall signifikant. Prüfen Sie eine einzelne signifikante Differenz deshalb an neuen Daten.
intervals-are = Intervalle: { $method }. Eine fett gedruckte Differenz ist statistisch signifikant.
printed-intervals = Die { $level }-Intervalle der Differenzen: { $method }.
method-paired = nach Bonett und Price, für dieselben Zeilen
method-independent = nach Newcombe, für unabhängige Stichproben
method-as-if-independent = nach Newcombe, als wären die Stichproben unabhängig
method-by-area = normal, aus den beiden geschichteten Varianzen, als wären die Stichproben unabhängig
within-group = Gezählt werden nur die Zeilen mit { $name } in { $column }.
within-label = Dies gilt für das Label { $name }.
results-are-for = Diese Ergebnisse gelten für { $name }.
within-model = Dies gilt für das Modell { $name }.
small = klein
weakest-first = Schwächste zuerst
Samples = Fälle
accuracy-with-interval = { Accuracy } ({ $level }-Intervall)
Points = Prozentpunkte
points-with-interval = Prozentpunkte ({ $level }-Intervall)
the-differences = Die Differenzen
most-changed-classes = Dies sind die { $shown } Klassen mit den größten Unterschieden. Der Export enthält alle.
what-changed = Was sich in der Matrix geändert hat
corner = { Actual } ↓
corner-turned = { Predicted } ↓
no-cell-changed = Keine Zelle hat sich geändert.
changes-in-samples = Jede Zelle zeigt { $second } minus { $first }, als Zahl von Fällen.
changes-in-points =
    Jede Zelle wird zuerst in Prozent { $vocabulary ->
        [map] ihrer Referenzklasse
        [medical] ihres wahren Zustands
       *[ml] ihrer tatsächlichen Klasse
    } umgerechnet. Sie zeigt dann { $second } minus { $first }, in Prozentpunkten.
choose-changed-cell = Wählen Sie eine Zelle, um ihre Zeilen für { $second } zu sehen.
weakest-label = Das schwächste Label nach F1 ist { $name }: in { $misses } der Fälle übersehen und in { $alarms } zu Unrecht vergeben.
every-label-right = Jedes Label stimmt bei jedem Fall.
exact-match =
    Exakte Übereinstimmung: In { $exact } von { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } stimmen alle Labels ({ $share }).
exact-match-needs-rows = Um zu sehen, wie oft alle Labels eines Falls stimmen, fügen Sie eine Zeile pro Fall ein.
label-averages-help = Das Mikro-Mittel addiert die Häufigkeiten aller Labels. Das Makro-Mittel gibt jedem Label dasselbe Gewicht.
undefined-in-macro = Undefinierte Werte im Makro-Mittel: { $rule }.
weakest-labels-only = Dies sind die { $shown } schwächsten Labels. Die Mittelwerte und der Export enthalten alle.
column-measure = Kennzahl
column-first = A
column-first-samples = Fälle von A
column-first-value = Wert von A
column-second = B
column-second-samples = Fälle von B
column-second-value = Wert von B
column-difference = Differenz
column-from = Untergrenze
column-to = Obergrenze
column-level = Konfidenzniveau
column-interval-method = Intervall
column-only-first = Nur A richtig
column-only-second = Nur B richtig
column-p = Exaktes p nach McNemar
column-subject = Ergebnisse für
Label = Label
All-labels = Alle Labels
Exact-match = Exakte Übereinstimmung

## Rows

no-rows = Hier gibt es keine Zeilen mit Fällen, weil ein Link sie nicht enthält. Fügen Sie Vorhersagen ein, oder öffnen Sie eine Datei damit, um die Fälle jeder Zelle zu sehen.
Row = Zeile
any-class = Beliebig
all-errors = Alle Fehler
which-rows = Welche Zeilen
list-only-right =
    { $rows ->
        [one] Die Zeile zeigen, die nur { $name } richtig hat
       *[other] Die { $rows } Zeilen zeigen, die nur { $name } richtig hat
    }
rows-only-one-right =
    { $rows ->
        [one] In { $rows } Zeile liegt { $right } richtig und { $wrong } falsch.
       *[other] In { $rows } Zeilen liegt { $right } richtig und { $wrong } falsch.
    }
right-and-wrong = { $right } richtig, { $wrong } falsch
rows-of-shown-model = Nach den Klassen des gezeigten Modells
save-rows = Als CSV speichern
predicted-from-scores = { Predicted } laut Scores
rows-wrong =
    { $rows ->
        [0] Keine Zeile ist falsch.
        [one] { $rows } Zeile ist falsch.
       *[other] { $rows } Zeilen sind falsch.
    }
rows-wrong-of-class =
    { $rows ->
        [one] { $rows } dieser Zeilen ist falsch.
       *[other] { $rows } dieser Zeilen sind falsch.
    }
rows-in-cell =
    { $rows ->
        [one] { $rows } Zeile ist { $actual } und wurde
       *[other] { $rows } Zeilen sind { $actual } und wurden
    } als { $predicted } { predicted-as }.
surest-first = Die Vorhersagen mit der höchsten Konfidenz stehen oben.
rows-help = Wählen Sie eine Zelle der Matrix, um ihre Zeilen aufzulisten, oder eine Zeile, um sie ganz zu lesen.
rows-cut = Angezeigt werden die ersten { $rows } Zeilen und { $columns } Spalten. Die CSV-Datei enthält alle.

## Work backwards

Positives =
    { $vocabulary ->
        [map] Referenz positiv
        [medical] Krank
       *[ml] Tatsächlich positiv
    }
Negatives =
    { $vocabulary ->
        [map] Referenz negativ
        [medical] Gesund
       *[ml] Tatsächlich negativ
    }
Predicted-positives =
    { $vocabulary ->
        [map] Positiv kartiert
        [medical] Test positiv
       *[ml] Positiv vorhergesagt
    }
Predicted-negatives =
    { $vocabulary ->
        [map] Negativ kartiert
        [medical] Test negativ
       *[ml] Negativ vorhergesagt
    }
Right-answers = Richtige Antworten
Errors = Fehler
Prevalence = Prävalenz
recall-box =
    { $vocabulary ->
        [map] { Recall }
        [medical] { Recall }
       *[ml] Trefferquote (Sensitivität)
    }
precision-box =
    { $vocabulary ->
        [map] { Precision }
        [medical] { Precision }
       *[ml] Präzision (PPW)
    }
new-backwards = Aus Summen und Raten zurückrechnen
example-menu = Beispiel
clear-facts = Leeren
facts-help = Tragen Sie die Werte ein, die Sie kennen. Die gestrichelten Felder werden daraus berechnet.
facts-key = Die fett gedruckten Werte haben Sie angegeben. Die Werte in gestrichelten Feldern werden daraus berechnet.
rates-are = Die Raten sind
rates-exact = exakt
rates-rounded = gerundet
use-this-matrix = Matrix übernehmen
use-table = Wählen
fact-not-used = { $name } wird nicht verwendet. { $cause }
not-a-rate = Schreiben Sie eine Rate als 90 %, 0,9 oder 9/10.
negative-rate = Eine Rate kann nicht negativ sein.
rate-over-all = Eine Rate beträgt höchstens 100 %.
rate-without-sign = Eine Rate beträgt höchstens 1, also 100 %. Wenn Sie { $percent } meinen, schreiben Sie das Prozentzeichen dazu.
rate-either-way = Sie haben einen anderen Prozentsatz ohne Prozentzeichen geschrieben, daher könnte dies { $small } oder { $large } sein. Schreiben Sie das Prozentzeichen dazu.
too-many-digits = Das sind zu viele Ziffern.
rounded-needs-whole = Bei gerundeten Raten muss eine Anzahl eine ganze Zahl sein.
no-facts = Noch nichts angegeben
no-facts-help = Meist genügen vier Angaben, um die Tabelle zu bestimmen, etwa Gesamtzahl, Prävalenz, { recall } und Spezifität. Eine Rate können Sie als 90 %, 0,9 oder 9/10 schreiben.
one-table-fits = ✓ Genau eine Tabelle passt
shares-fit = ✓ Die Angaben ergeben alle Raten, aber nicht die Gesamtzahl
shares-fit-help =
    Die Gesamtzahl ist unbekannt, daher wird die Tabelle für { $total } { $vocabulary ->
        [medical] Personen
       *[ml] Fälle
    } gezeigt. Bei jeder anderen Zahl bleiben alle Raten gleich.
several-fit =
    { $count ->
        [one] { $count } Tabelle passt
       *[other] { $count } Tabellen passen
    }
countless-fit = Über eine Billiarde Tabellen passen
several-fit-help = Die gestrichelten Felder zeigen die Werte, die in allen Tabellen gleich sind. Geben Sie mehr Stellen oder eine weitere Angabe ein, um weniger Tabellen zu erhalten.
tables-that-fit = Die passenden Tabellen
first-tables = Dies sind die ersten { $listed }, geordnet nach RP, FP und FN.
more-is-needed = Es fehlen Angaben
needs-one-of = Geben Sie einen dieser Werte an, um die Tabelle zu bestimmen: { $names }.
needs-one-rate = Geben Sie einen dieser Werte an, um alle anderen Raten zu bestimmen: { $names }.
needs-size = Gerundete Raten passen zu jeder Zahl von Fällen. Geben Sie einen dieser Werte an, um diese Zahl zu begrenzen: { $names }.
needs-more =
    { $more ->
        [one] Es braucht mindestens eine weitere Angabe.
       *[other] Eine einzelne Angabe genügt nicht: Es braucht { $more } weitere.
    }
no-table = ✗ Keine Tabelle passt
no-whole-table = ✗ Keine Tabelle aus ganzen Zahlen passt
too-many-to-search = Zu groß für die Suche
search-too-large = Die Suche funktioniert für jede Gesamtzahl bis { $range }. Bei einer größeren Gesamtzahl, bis { $total }, dürfen die Angaben höchstens { $range } mögliche Werte für RP übrig lassen.
expected-counts = Einige Häufigkeiten sind nicht ganzzahlig. Es sind also erwartete Häufigkeiten: das, was eine solche Gruppe im Mittel ergäbe.
fits-rounded = Ganze Zahlen passen, falls die Raten gerundet waren.
take-as-rounded = Als gerundet behandeln
frequency-tree = Häufigkeitsbaum
clash-fixed = Mit { $facts } muss „{ $name }“ gleich { $allowed } sein. Ihre Angabe { $given } weicht um { $gap } ab.
clash-at-most = Mit { $facts } ist „{ $name }“ höchstens { $allowed }. Ihre Angabe { $given } ist um { $gap } zu hoch.
clash-at-least = Mit { $facts } ist „{ $name }“ mindestens { $allowed }. Ihre Angabe { $given } ist um { $gap } zu niedrig.
clash-nearest = Mit { $facts } ist { $allowed } der mögliche Wert für „{ $name }“, der Ihrer Angabe { $given } am nächsten liegt. Die Differenz beträgt { $gap }.
clash-undefined = Mit { $facts } hat „{ $name }“ keinen Wert: Der Nenner ist 0.
clash-plain = Diese Angaben widersprechen einander: { $facts }.
points-apart =
    { $points ->
        [one] { $points } Prozentpunkt
       *[other] { $points } Prozentpunkte
    }
result-of-step = **{ $value }**
step-imagine =
    Die Gesamtzahl ist nicht angegeben. Stellen Sie sich also **{ $total }** { $vocabulary ->
        [medical] Personen
       *[ml] Fälle
    } vor.
step-prevalence =
    { $rate } von { $whole } sind { $vocabulary ->
        [medical] krank
       *[ml] tatsächlich positiv
    }: **{ $part }**.
step-recall =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } findet { $rate } der { $whole } { $vocabulary ->
        [medical] Kranken
       *[ml] Positiven
    }: **RP = { $part }**.
step-specificity =
    { $vocabulary ->
        [map] Die Karte ist bei { $rate } der { $whole } Negativen richtig
        [medical] Der Test ist bei { $rate } der { $whole } Gesunden negativ
       *[ml] Das Modell liegt bei { $rate } der { $whole } Negativen richtig
    }: **RN = { $part }**.
step-false-positive-rate =
    { $vocabulary ->
        [map] Die Karte zeigt { $rate } der { $whole } Negativen zu Unrecht als positiv
        [medical] { $rate } der { $whole } Gesunden werden trotzdem positiv getestet
       *[ml] Das Modell stuft { $rate } der { $whole } Negativen zu Unrecht als positiv ein
    }: **FP = { $part }**.
step-precision =
    { $vocabulary ->
        [medical] Von den { $whole } positiv Getesteten sind { $rate } krank
       *[ml] Von den { $whole } als positiv { predicted-as }en Fällen sind es { $rate } wirklich
    }: **RP = { $part }**.
step-npv =
    { $vocabulary ->
        [medical] Von den { $whole } negativ Getesteten sind { $rate } gesund
       *[ml] Von den { $whole } als negativ { predicted-as }en Fällen sind es { $rate } wirklich
    }: **RN = { $part }**.
step-accuracy =
    { $vocabulary ->
        [map] Die Karte
        [medical] Der Test
       *[ml] Das Modell
    } liegt bei { $rate } von { $whole } richtig: **RP + RN = { $part }**.
step-rest-negatives =
    Die übrigen sind { $vocabulary ->
        [medical] gesund
       *[ml] negativ
    }: **{ $rest }**.
step-rest-fn = Die übrigen sind { misses }: **FN = { $rest }**.
step-rest-fp = Die übrigen sind { false-alarms }: **FP = { $rest }**.
step-rest-tn = Die übrigen sind richtig negativ: **RN = { $rest }**.
step-rest-wrong = Die übrigen sind Fehler: **FP + FN = { $rest }**.
step-worked = { $name } = { $formula } = { $working } = { $result }.
step-because = { $rate } besagt: { $reason }. Also ist { $name } = { $working } = { $result }.
step-none = Aus { $fact } folgt { $name } = { $result }.
step-equation = { $name } als Gleichung: { $equation }.
step-solve-together = Lösen Sie diese Gleichungen gemeinsam. Keine Häufigkeit kann negativ sein, also gilt { $results }.
step-stands-for = { $fact } ist gerundet, der genaue Wert liegt also zwischen { $low } und { $high }.
step-one-whole = Nur eine Tabelle aus ganzen Zahlen passt zu all diesen Angaben: { $results }.
f1-by-errors = F1 = 2 × RP ÷ (2 × RP + { Errors })
f1-by-totals = F1 = 2 × RP ÷ ({ Positives } + { Predicted-positives })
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
    Der Text enthielt { $facts ->
        [one] eine Angabe
       *[other] { $facts } Angaben
    } zum Zurückrechnen.{ $unused ->
        [0] {""}
        [one] {" "}Eine weitere Zahl darin wurde nicht verwendet.
       *[other] {" "}{ $unused } weitere Zahlen darin wurden nicht verwendet.
    }
report-read =
    Dies sind die gerundeten Kennzahlen { $others ->
        [0] des Berichts
       *[other] des letzten von mehreren Berichten
    }, mit { $name } als positiver Klasse. F1 der anderen Klasse und die Mittelwerte wurden nicht verwendet.
no-facts-in-text =
    Aus diesem Text wurden keine Angaben übernommen. Nennen Sie jede einmal mit ihrem Namen: „gesamt 1000, { $vocabulary ->
        [medical] Sensitivität
       *[ml] Trefferquote
    } 90 %“.
solved-from-facts = Diese Matrix wurde aus Ihren Angaben berechnet.
solved-expected = Diese erwarteten Häufigkeiten wurden aus Ihren Angaben berechnet.
back-to-facts = Wieder zu „Zurückrechnen“
lost-facts = Ihre Angaben unter „Zurückrechnen“ wurden dadurch ersetzt.
lost-placeholder = Die bisherige Matrix wurde dadurch ersetzt.
problem-screening = Ein Screening-Test
problem-screening-story = Von 1.000 Personen sind 2 % krank. Ein Test ist bei 90 % der Kranken positiv und bei 95 % der anderen negativ. Wie wahrscheinlich ist es, dass ein positives Ergebnis richtig ist?
problem-rates = Nur Raten
problem-rates-story =
    Eine von 1.000 Personen ist krank. Ein Test ist bei 99 % der Kranken positiv und bei 95 % der anderen negativ. Sie können { $vocabulary ->
        [medical] seinen
       *[ml] seine
    } { precision } bestimmen, ohne eine Häufigkeit zu kennen.
problem-open = Eine Angabe fehlt
problem-open-story =
    Ein Modell hat bei 120 Positiven { $vocabulary ->
        [medical] einen
       *[ml] eine
    } { precision } von 0,8 und eine { recall } von 0,5. Daraus folgt, wie viele { false-alarms } es liefert, aber nicht seine { accuracy }.
problem-paper = Gerundete Werte aus einem Artikel
problem-paper-story = Ein erfundener Fachartikel nennt drei Raten für 110 Fälle, aber keine Matrix. Welche Matrizen würden diese Raten ergeben?

## Pasting, and How it was read

paste-or = oder
paste-help = Sie können Zellen aus einer Tabelle einfügen, die Ausgabe von Python, R oder einem anderen Programm, zwei Spalten mit Labels, Labels mit Scores, vier Häufigkeiten oder benannte Raten. Sie können auch ein Bild, eine Arbeitsmappe, ein Notebook oder eine Parquet- oder NumPy-Datei öffnen.
text-to-read = Text zum Einlesen
read-it = Einlesen
open-a-file = Datei öffnen …
classes =
    { $size ->
        [one] { $size } Klasse
       *[other] { $size } Klassen
    }
number-of-classes = Anzahl der Klassen
pasted-picture = Das Bild, das Sie eingefügt haben
check-picture = Prüfen Sie die Zahlen anhand Ihres Bildes
type-from-picture = Geben Sie die Zahlen Ihres Bildes ein
picture-not-read = Ihr Bild konnte nicht gelesen werden
picture-compare = Wählen Sie eine Zelle, um ihre Stelle im Bild zu sehen. Eine falsch gelesene Zahl wird nicht immer markiert.
picture-doubts =
    
    { $doubts ->
        [one] Prüfen Sie die Zelle mit „?“.
       *[other] Prüfen Sie die { $doubts } Zellen mit „?“.
    }
doubt-unclear = Diese Zahl ist schwer zu lesen.
doubt-colour = Diese Zahl passt nicht zur Farbe ihrer Zelle.
doubt-total = Diese Zahl passt nicht zu den gedruckten Summen oder Prozentwerten.
doubt-missing = In dieser Zelle wurde keine Zahl gefunden.
doubt-separator = Punkt oder Komma kann hier Tausender oder Dezimalstellen trennen. Ist es eine ganze Zahl, geben Sie sie ohne das Zeichen ein.
picture-cell-empty = Jede Zelle braucht eine Zahl. Geben Sie 0 ein, wo es keine Fälle gibt.
picture-cell = Tatsächlich { $actual }, vorhergesagt { $predicted }
picture-row-name = Name der Klasse in Zeile { $row }
down-the-side = Die Zeilen im Bild sind
rows-run-backwards = Die Zeilen stehen in umgekehrter Reihenfolge zu den Spalten
background-question = Die Klasse „background“
background-of-detector = enthält Verpasstes und Fehlalarme eines Detektors
background-left-out = soll mit ihren Zahlen entfallen
background-is-class = ist eine gewöhnliche Klasse
type-it-instead = Ziehen Sie für einen neuen Versuch einen Rahmen um die Matrix, oder geben Sie ihre Zahlen ein.
type-the-numbers = Zahlen eingeben
draw-box = Rahmen ziehen
draw-box-help = Ziehen Sie im Bild von einer Ecke der Matrix zur gegenüberliegenden.
picture-panels = Das Bild enthält { $panels } Matrizen. Wählen Sie eine.
picture-panel = Matrix { $number }
picture-several = Das Bild enthält { $panels } Matrizen, und die erste wurde gelesen.
picture-stray-names = Die Zahl der Beschriftungen an den Achsen weicht von der Zahl der Zeilen und Spalten ab. Prüfen Sie die Zahl der Klassen.
picture-names-unread = Nicht alle Klassennamen waren lesbar. Geben Sie die übrigen ein, und prüfen Sie, ob Zeilen und Spalten dieselbe Reihenfolge haben.
picture-names-differ = Die Namen der beiden Achsen ließen sich nicht zuordnen. Prüfen Sie, ob Zeilen und Spalten dieselbe Reihenfolge haben.
picture-rows-reordered = Die Namen zeigen, dass die Zeilen eine andere Reihenfolge haben als die Spalten.
picture-rows-actual = In den Zeilen des Bildes steht { actual-axis }.
picture-rows-predicted = In den Zeilen des Bildes steht { predicted-axis }.
picture-axes-assumed = Kein Titel im Bild nennt eine Achse, daher wird angenommen, dass in den Zeilen { actual-axis } steht.
picture-no-numbers = Diese Heatmap hat keine lesbaren Zahlen, und aus den Farben allein ergeben sich keine Anzahlen.
picture-too-small = Die Zahlen in diesem Bild sind zu klein oder zu unscharf. Sie müssen mindestens 6 Pixel hoch sein.
picture-no-matrix = In diesem Bild wurde keine Heatmap und keine quadratische Tabelle mit Anzahlen gefunden. Es muss scharf und gerade sein.
picture-too-many-classes = Ein Bild kann mit bis zu { $most } Klassen gelesen werden, und dieses hat mehr.
picture-too-large = Dieses Bild ist zu groß. Die Grenzen sind 25 MB und 50 Millionen Pixel.
picture-damaged = Dieses Bild lässt sich nicht öffnen. Speichern Sie es als PNG, JPEG oder WebP.
picture-failed = Das Lesen dieses Bildes ist fehlgeschlagen. Als PNG gespeichert klappt es vielleicht.
picture-go-back = Zurück zu den Zahlen, an denen Sie gearbeitet haben
picture-no-reader = Der Teil, der Bilder liest, konnte nicht geladen werden. Beim ersten Mal braucht er eine Verbindung.
caveat-rounded = Im Bild standen einige Anzahlen gerundet, etwa als 3.1e+02, daher sind alle Werte hier Näherungen.
choose = Wählen …
encoding-windows-1252 = Westeuropäisch (Windows-1252)
encoding-windows-1250 = Mitteleuropäisch (Windows-1250)
encoding-windows-1251 = Kyrillisch (Windows-1251)
encoding-koi8-r = Kyrillisch (KOI8-R)
encoding-ibm866 = Kyrillisch (DOS 866)
encoding-gb18030 = Chinesisch, vereinfacht (GBK)
encoding-big5 = Chinesisch, traditionell (Big5)
encoding-shift-jis = Japanisch (Shift JIS)
encoding-euc-jp = Japanisch (EUC-JP)
encoding-euc-kr = Koreanisch (EUC-KR)
encoding-windows-1253 = Griechisch (Windows-1253)
encoding-windows-1254 = Türkisch (Windows-1254)
encoding-windows-1255 = Hebräisch (Windows-1255)
encoding-windows-1256 = Arabisch (Windows-1256)
encoding-windows-1257 = Baltisch (Windows-1257)
encoding-windows-1258 = Vietnamesisch (Windows-1258)
encoding-windows-874 = Thailändisch (Windows-874)
encoding-macintosh = Westeuropäisch (Mac)
encoding-utf-16le = Unicode (UTF-16)
encoding-damaged = UTF-8, beschädigte Zeichen bleiben so
choose-an-encoding = Kodierung wählen
encoding-help = „{ $name }“ enthält Zeichen, die kein gültiges UTF-8 sind. Dadurch könnten verschiedene Klassen zu einer werden. Wählen Sie die Kodierung, in der die Zeichen richtig aussehen.
encoding = Kodierung
preview = Vorschau
still-lost = Einige Zeichen fehlen noch (�). Versuchen Sie eine andere Kodierung.
how-it-was-read = So wurde gelesen
edit-the-text = Text ändern
done = Fertig
text-is-cut = Angezeigt wird nur ein Teil des Textes, ab Zeile { $line }.
mark-count = Häufigkeiten
mark-name = Klassennamen
mark-axis = Achsen
mark-check = zur Kontrolle genutzt
mark-trouble = bitte prüfen
point-last = Wählen Sie jetzt die letzte Zahl, unten rechts.
point-at-table = Falls dies doch eine Häufigkeitstabelle ist, markieren Sie die Zahlen durch Ziehen.
point-at-counts = Falls die Häufigkeiten hier stehen, markieren Sie sie durch Ziehen, oder wählen Sie die erste und dann die letzte.
point-elsewhere = Nicht die richtigen Zahlen? Markieren Sie die Häufigkeiten durch Ziehen, oder wählen Sie die erste und dann die letzte.
the-pasted-text = Der eingefügte Text
your-choice = Ihre Wahl.
matrix-meant = Zu verwendende Matrix
the-columns = Die Spalten
nothing-to-check = Keine Summen zum Prüfen
does-not-add-up = ⚠ Einige Summen oder Raten stimmen nicht
adds-up = ✓ Die Proben stimmen
also = Außerdem
rows-are = Die Zeilen im Text bedeuten
axes-menu = Zeilen und Spalten
show-in-rows = „{ $axis }“ in den Zeilen zeigen
show-in-rows-help = Die Tabelle wird transponiert. Kein Ergebnis ändert sich.
rows-are-really = Meine Zeilen sind in Wahrheit „{ $axis }“
offer-backwards = Nur Raten? Zurückrechnen
give-costs = Kosten für jede Zelle angeben
tap-to-rename = { $name }: Zum Umbenennen antippen. Mit ⋮ können Sie Klassen einfügen, verschieben oder entfernen.
tap-a-cell = Tippen Sie auf eine Zelle, um zu sehen, was ihre Zahl bedeutet.
tap-to-type = Tippen Sie auf eine Zahl oder einen Namen, um sie zu ändern.
cell-right = richtig
cell-missed = übersehen
cell-wrong = falsch
legend-false-alarm = { false-alarm } für { $class }
legend-miss = { $class } übersehen
legend-other-error = Fehler zwischen anderen Klassen
positive-is = Die positive Klasse ist
no-checks = Im Text wurden keine Summen oder Raten zu diesen Häufigkeiten gefunden.
stays-until-chosen = Ihre Matrix bleibt unverändert, bis Sie wählen.
none-is-right =
    { $readings ->
        [1] Nicht richtig?
       *[other] Keine davon?
    }
say-each-column = Angeben, was jede Spalte ist
say-each-number = Angeben, was jede Zahl ist
point-at-the-counts = Die Häufigkeiten markieren
show-the-question = Frage anzeigen
preview-samples =
    { $samples ->
        [one] { $samples } Fall
       *[other] { $samples } Fälle
    }, { accuracy } { $accuracy }
preview-accuracy = { Accuracy } { $accuracy }
preview-rates = Für „{ $name }“: { precision } { $precision }, { recall } { $recall }
preview-corner = Die ersten { $shown } von { $classes } Klassen
preview-compared = Dies ist eine von { $matrices } Matrizen zum Vergleichen.
what-each-column = Was ist jede Spalte?
roles-help = Wählen Sie für jede Spalte eine Rolle. Mehrere Spalten können Vorhersagen sein, eine je Modell.
role-ignore = Ignorieren
role-score = Score
role-class-score = Score für „{ $name }“
role-weight = Anzahl oder Gewicht
role-group = Gruppe
role-run = Modell, Split oder Epoche
roles-need-actual = Wählen Sie die Spalte mit den wahren Klassen.
roles-need-predicted = Wählen Sie eine Spalte mit Vorhersagen oder Scores.
roles-need-one-score = Geben Sie entweder zu jeder Spalte mit Scores die Klasse an oder zu keiner.
columns-shown = { $shown } der { $columns } Spalten werden gezeigt.
question-follows = Es folgt noch eine Frage.
use-these = Übernehmen
what-each-number = Was ist jede Zahl?
number-roles-help = Tippen Sie auf eine Zahl und geben Sie an, was sie ist. Lassen Sie unwichtige Zahlen aus.
what-is-number = Was ist { $number }?
only-start-shown = Nur der Anfang des Textes wird gezeigt.
role-not-used = Nicht verwendet
roles-clash = Diese Zahlen widersprechen einander.
nothing-follows-yet = Aus diesen Zahlen lässt sich noch nichts Weiteres berechnen.
show-the-steps = Rechenweg zeigen

## What the reader says of a text

axes-were-assumed = Der eingelesene Text gab nicht an, auf welcher Achse { actual-axis } steht. Es wurde daher eine Annahme getroffen.
ask-confirm = Ist das Ihre Matrix?
answer-confirm = Ja, diese Matrix verwenden.
change-answer = Ändern
ask-which-reading = Welche Lesart ist richtig?
ask-axes = Welche Achse enthält { actual-classes }?
answer-rows-actual = Die Zeilen des Textes sind { actual-classes }.
answer-rows-predicted = Die Spalten des Textes sind { actual-classes }.
answer-keys-actual = Die äußeren Schlüssel sind { actual-classes }.
answer-keys-predicted = Die inneren Schlüssel sind { actual-classes }.
outer-keys-unclear = pandas schreibt die Spalten als äußere Schlüssel, andere Werkzeuge die Zeilen.
medical-axes-unclear = Kein Titel sagt es, und medizinische Tabellen gibt es in beiden Anordnungen.
titles-lost = Es ist unklar, welcher Titel zu den Zeilen gehört.
ask-thousands = Welche Zahl ist { $cited }?
read-as-thousands = { $cited } wird als ganze Zahl mit Tausendertrennzeichen gelesen.
read-as-decimal = { $cited } wird als Dezimalzahl gelesen.
read-as-two-numbers = { $cited } wird als zwei Zahlen gelesen; die zweite ist die Anzahl.
read-it-as-decimal = Als Dezimalzahl lesen
read-it-as-thousands = Als ganze Zahl lesen
ask-totals = Sind die letzte Zeile und Spalte Summen?
answer-last-is-class = Die letzte Zeile und Spalte sind eine Klasse.
ask-percentages = Sind das Anzahlen oder Prozentwerte?
are-counts-of-100 = Die Zahlen werden als Anzahlen gelesen, obwohl jede Zeile oder jede Spalte 100 ergibt.
are-row-percentages = Die Zahlen werden als Prozentwerte je tatsächlicher Klasse gelesen.
are-column-percentages = Die Zahlen werden als Prozentwerte je zugeordneter Klasse gelesen.
read-as-percentages = Als Prozentwerte lesen
read-as-counts = Als Anzahlen lesen
ask-matching = Welche Namen meinen dieselbe Klasse?
answer-as-written = Jeder Name ist eine eigene Klasse.
and-so-on = Die übrigen Namen werden auf dieselbe Weise zugeordnet.
ask-one-class = Sind { $first } und { $second } dieselbe Klasse?
spellings-joined =
    { $second } wird als { $first } gezählt{ $others ->
        [0] .
       *[other] , und weitere Schreibweisen werden ebenfalls zusammengelegt.
    }
spellings-apart = { $first } und { $second } werden als verschiedene Klassen gezählt.
keep-apart = Getrennt lassen
ask-is-class = Ist { $name } eine Klasse?
counted-as-class = { $name } wird als Klasse gezählt.
count-as-class = Als Klasse zählen
mark-left-out = Fälle mit { $name } werden weggelassen.
answer-missing-value = { $name } ist ein fehlender Wert.
combinations-are-classes = Jede Kombination, etwa { $name }, wird als eine Klasse gezählt.
ask-no-prediction = Wie sollen Zeilen ohne Vorhersage zählen?
first-on-line = Die erste Zeile ohne Vorhersage ist Zeile { $line }.
answer-leave-out-unpredicted =
    { $rows ->
        [one] { $rows } Zeile ohne Vorhersage wird weggelassen.
       *[other] { $rows } Zeilen ohne Vorhersage werden weggelassen.
    }
answer-count-unpredicted =
    { $rows ->
        [one] { $rows } Zeile ohne Vorhersage zählt als Fehler.
       *[other] { $rows } Zeilen ohne Vorhersage zählen als Fehler.
    }
ask-is-sample = Ist Zeile { $line } ein Fall?
labels-nowhere-else = Die Labels in Zeile { $line } kommen in keiner anderen Zeile vor.
answer-not-samples =
    { $rows ->
        [one] { $rows } Zeile wird als Kopfzeile oder Summe weggelassen.
       *[other] { $rows } Zeilen werden als Kopfzeilen oder Summen weggelassen.
    }
answer-all-samples = Jede Zeile wird gezählt.
total-row-left-out = Die letzte Zeile enthält Summen und wird weggelassen.
total-rows-left-out = Die Zeilen mit { $name } enthalten Summen und werden weggelassen.
ask-count = Welche Zahl ist { $outcome }?
answer-count = { $outcome } ist { $number }.
ask-truth-column = Welche Spalte enthält { actual-classes }?
ask-predicted-column = Welche Spalte ist die Vorhersage?
ask-lists = Welche Listen sollen gezählt werden?
answer-lists = { $names } verwenden. Diese Listen enden in Zeile { $line }.
answer-truth-column = { $actual } enthält { actual-classes }, und { $predicted } enthält die Vorhersagen.
ask-score-column = Welche Scores sollen verwendet werden?
answer-score-column = Die Scores sind die in { $column }.
ask-weight = Gibt { $column } an, für wie viele Fälle jede Zeile steht?
answer-weight = Jede Zeile steht für so viele Fälle, wie { $column } angibt.
answer-no-weight = Jede Zeile ist ein Fall.
ask-runs = Gibt { $column } an, zu welchem Modell, welchem Daten-Split oder welcher Trainingsepoche jede Zeile gehört?
answer-runs = Jeder Wert von { $column } bekommt eine eigene Matrix.
answer-one-run = Alle Zeilen werden zusammen gezählt.
ask-sections = Die Zeilen stehen in { $parts } Abschnitten. Sind das verschiedene Modelle, Splits oder Epochen?
truths-repeat = Die tatsächlichen Klassen der ersten { $rows } Zeilen wiederholen sich in derselben Reihenfolge.
answer-sections = Jeder Abschnitt bekommt eine eigene Matrix.
numbered-section = Abschnitt { $number }
one-of-runs = Die Zeilen enthalten { $runs } getrennte Ergebnisse; zuerst gezeigt wurde { $name }.
too-many-runs = Die Zeilen enthalten mehr als { $most } getrennte Ergebnisse; das ist die Grenze bei so vielen Klassen.
too-many-groups = { $column } hat mehr als { $most } Werte, zu viele für einen Vergleich als Gruppen.
groups-not-used = Die Gruppen in { $column } werden addiert. Sie lassen sich nicht vergleichen, wenn jede Zeile eine Häufigkeit hat.
last-matrices-kept = Nur die letzten { $most } lassen sich wählen oder vergleichen.
suspect-truth-column = Kein Titel sagt, dass { $column } { actual-classes } enthält, und die Spalte stimmt selten mit den Vorhersagen überein.
suspect-truth-from-scores = Diese Labels lassen sich genau aus den Scores berechnen. Sie sind also vielleicht Vorhersagen und nicht { actual-classes }.
suspect-all-correct = Jede Vorhersage ist richtig, und andere Spalten werden nicht verwendet. Vielleicht sind dies die falschen Spalten.
suspect-nothing-correct = Keine einzige Vorhersage ist richtig.
suspect-many-classes = Es gibt fast so viele Klassen wie Fälle.
suspect-fractions = Die Zahlen haben Nachkommastellen, summieren sich aber nicht wie Anteile.
suspect-name = { $name } sieht nicht wie der Name einer Klasse aus.
suspect-zeros = Die meisten Zellen stehen nicht im Text und wurden mit 0 gefüllt.
suspect-lost-lines = Der Text hat seine Zeilen und Spalten verloren, daher wurden die Häufigkeiten der Reihe nach in die Matrix eingetragen.
suspect-first-line = Die erste Zeile wird als Klassennamen gelesen, ist aber vielleicht eine Zeile, in der eine Häufigkeit fehlt.
suspect-row-above = Die Zeile über der Tabelle endet ebenfalls mit Zahlen, wird aber weggelassen.
third-label = { $name } ist ein drittes Label.
no-truth-column = Diese Liste enthält Vorhersagen, aber keine Spalte mit den wahren Klassen.
table-of-rates = Dies ist eine Tabelle mit Raten, die die Häufigkeiten nicht enthält. Fügen Sie die Konfusionsmatrix selbst ein.
table-of-costs = Dies ist eine Tabelle mit Kosten oder Abständen, nicht mit Häufigkeiten.
table-of-correlations = Dies ist eine Tabelle mit Korrelationen, nicht mit Häufigkeiten.
table-of-outcomes = Jede Zeile enthält RP, FP, RN, FN und die Größe einer Klasse. Fügen Sie die Konfusionsmatrix selbst ein.
list-and-more = { $list } und { $more } weitere
truncated = Bei der Ausgabe wurde ein Teil der Daten ausgelassen (…). Geben Sie sie vollständig aus, mit .tolist() oder .to_csv().
report-only = Dies ist ein Bericht mit Kennzahlen, der die Häufigkeiten nicht enthält. Fügen Sie die Konfusionsmatrix selbst ein.
text-too-large = Der Text überschreitet die Grenze von 64 MB.
utf-16 = Dieser Text wurde als UTF-16 gespeichert. Speichern Sie ihn als UTF-8, oder kopieren Sie ihn und fügen Sie ihn ein.
not-text = Das ist kein Text. Arbeitsmappen, Parquet- und NumPy-Dateien lassen sich als Datei öffnen. Aus allem anderen kopieren Sie die Tabelle und fügen sie ein.
from-sheet = Aus dem Tabellenblatt
read-as-tokens = Jedes Tag in den Listen zählt als ein Fall. Die Werte gelten also für Tokens, nicht für ganze Entitäten.
count-as-sets = Jede Liste als Menge von Labels lesen
lists-are-sets = Jede Liste ist die Menge der Labels eines Falls.
count-tokens = Jedes Tag zählen
unequal-tags = Die beiden Tag-Listen dieses Satzes sind verschieden lang: { $actual } tatsächliche und { $predicted } vorhergesagte.
notebook-no-matrix = Keine Ausgabe dieses Notebooks enthält eine Konfusionsmatrix. Führen Sie eine Zelle aus, die eine ausgibt, und speichern Sie das Notebook erneut.
notebook-only-pictures = Dieses Notebook gibt keine Konfusionsmatrix als Text aus, enthält aber ein Bild, das eine sein kann.
columns-left-out = Diese Spalten enthalten Bilder, lange Listen oder andere Daten, die sich nicht anzeigen lassen, und wurden nicht gelesen: { $columns }.
cell-not-calculated = Die Formel in Zelle { $place } wurde nie berechnet. Öffnen Sie die Datei in einer Tabellenkalkulation, speichern Sie sie einmal und öffnen Sie sie hier erneut.
cell-is-error = Zelle { $place } enthält statt einer Zahl den Fehler { $error }.
cell-is-merged = Zelle { $place } ist mit der Zelle darüber verbunden und hat daher keine eigene Häufigkeit. Heben Sie den Verbund auf, und geben Sie für jede Zeile die Häufigkeit an.
ask-hidden-rows = Einige Zeilen dieses Blatts sind herausgefiltert oder ausgeblendet. Sollen sie mitgezählt werden?
answer-visible-rows =
    { $rows ->
        [one] Die ausgeblendete Zeile wird weggelassen.
       *[other] Die { $rows } ausgeblendeten Zeilen werden weggelassen.
    }
answer-all-rows = Alle Zeilen werden gezählt, auch die ausgeblendeten.
hidden-sheet = { $name } (ausgeblendet)
part-missing = Zum Lesen dieser Dateiart muss { $file } neben der App liegen, ließ sich aber nicht laden. Speichern Sie die Daten als CSV, oder fügen Sie die Zellen ein.
file-encrypted = Diese Datei ist verschlüsselt. Speichern Sie eine Kopie ohne Passwort.
file-codec = Die Kompression dieser Parquet-Datei kann hier nicht gelesen werden. Schreiben Sie die Datei mit Snappy, LZ4, Brotli, zstd, gzip oder ohne Kompression.
file-too-large = Diese Datei ist zu groß. Die Grenzen sind { $unpacked } MB entpackt, { $cells } Zellen und { $text } MB als Text.
file-damaged = Diese Datei ist beschädigt oder unvollständig.
file-one-list = Diese Datei enthält keine Matrix und keine zwei gleich langen Listen. Speichern Sie die tatsächlichen Klassen und die Vorhersagen zusammen, etwa mit np.savez("results", y_true=…, y_pred=…).
file-pickled = Dieses NumPy-Array enthält Python-Objekte, die nur Python lesen kann. Speichern Sie es nach astype(str) oder astype(int) noch einmal.
file-other-zip = Das ist ein ZIP-Archiv oder ein Dokument, keine Arbeitsmappe. Entpacken Sie es und öffnen Sie die Datei mit den Daten, oder kopieren Sie die Tabelle und fügen Sie sie ein.
file-empty = Diese Datei enthält keine Werte.
text-empty = Es gibt nichts zu lesen: Der Text ist leer.
too-deep = Die Klammern sind tiefer als die erlaubten 8 Ebenen verschachtelt.
unclosed = Eine Klammer, die hier beginnt, wird nie geschlossen. Kopieren Sie den Text bis zum Ende.
read-fractional =
    { $classes ->
        [one] { $classes } Klasse
       *[other] { $classes } Klassen
    } gelesen, mit nicht ganzzahligen Häufigkeiten.
read-shares = Anteile für { $classes } Klassen gelesen.
read-counts =
    { $classes ->
        [one] { $classes } Klasse
       *[other] { $classes } Klassen
    } und { $samples ->
        [one] { $samples } Fall
       *[other] { $samples } Fälle
    } gelesen.
two-readings = Diese Zahlen lassen sich auf zwei Arten zu einer Tabelle ordnen.
unclear-columns = Es ist unklar, welche der Spalten { $columns } gemeint sind. Behalten Sie zwei mit den Namen „tatsächlich“ und „vorhergesagt“ und gegebenenfalls „Anzahl“.
one-class = Es gibt nur eine Klasse. Eine Konfusionsmatrix ist erst ab zwei Klassen nützlich.
letters-lost = Einige Zeichen gingen verloren (�), daher sind vielleicht verschiedene Klassen zu einer geworden. Öffnen Sie die Datei selbst, und wählen Sie ihre Kodierung.
counts-agree = Die Häufigkeiten stimmen mit { $list } überein.
cells-are-shares = Die Zellen sind Anteile, daher ist die Zahl der Fälle unbekannt.
positive-stated = { $name } ist die positive Klasse. { $why }
positive-guessed = { $name } wird als positive Klasse angenommen.
perhaps-cut-off = { $name } hat eine Spalte, aber keine Zeile. Fehlt das Ende der Tabelle?
why-yes = Diese Klasse bedeutet auf beiden Achsen „ja“.
only-actual = { Never-predicted }: { $actual }.
only-predicted =
    { $vocabulary ->
        [map] Nur auf der Karte, nie in der Referenz
        [medical] Nur als Testergebnis, nie als wahrer Zustand
       *[ml] Nur vorhergesagt, nie tatsächlich
    }: { $predicted }.
unmatched-names =
    Prüfen Sie die Schreibweise. { $vocabulary ->
        [map] Nur in der Referenz: { $actual }. Nur auf der Karte: { $predicted }.
        [medical] Nur als wahrer Zustand: { $actual }. Nur als Testergebnis: { $predicted }.
       *[ml] Nur tatsächlich: { $actual }. Nur vorhergesagt: { $predicted }.
    }
too-many-labels = In { $column } stehen mehr als die erlaubten { $most } Klassen. Enthält die Spalte IDs?
multi-label = { $name } sind mehrere Labels in einer Zelle. Eine Konfusionsmatrix braucht ein Label pro Fall.
unequal-lists =
    Die Listen sind verschieden lang: Eine hat { $values ->
        [one] { $values } Wert
       *[other] { $values } Werte
    }, eine andere mehr.
ragged-cells =
    Diese Zeile hat { $has ->
        [one] { $has } Zelle
       *[other] { $has } Zellen
    }, erwartet { $needs ->
        [one] wird { $needs }
       *[other] werden { $needs }
    }.
missing-labels =
    { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } mit fehlendem Wert weggelassen, ab Zeile { $line }.
text-left-out = Der Text ab Zeile { $line } wird weggelassen.
columns-stated = { $actual } ist { actual-axis } und { $predicted } { predicted-axis }.
first-labels-assumed = Es wird angenommen, dass die ersten Labels { actual-classes } sind.
Numbered-column = Spalte { $number }
numbered-column = Spalte { $number }
count-not-a-number = { $text } in { $place } ist keine Zahl.
scores-need-two = Scores wie { $scores } brauchen genau zwei Klassen in { $column }. Fügen Sie stattdessen Labels ein.
scores-not-used = Die Scores in { $column } werden nicht verwendet, weil jede Zeile eine Häufigkeit hat.
missing-scores =
    Die Kurven lassen { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } mit fehlendem oder unendlichem Score in { $column } weg, ab Zeile { $line }.
no-labelled-row =
    Keine Zeile hat sowohl { $vocabulary ->
        [map] ein Label der Referenz als auch eines der Karte
        [medical] einen wahren Zustand als auch ein Testergebnis
       *[ml] ein tatsächliches als auch ein vorhergesagtes Label
    }.
holds-measurements = Die Werte in { $column } sind Messwerte, keine Klassen.
holds-ids = Jede Zeile hat in { $column } einen anderen Wert. Das sind also IDs und keine Klassen.
no-common-labels =
    { $vocabulary ->
        [map] Die Referenzklassen ({ $actual }) und die kartierten Klassen ({ $predicted })
        [medical] Die wahren Zustände ({ $actual }) und die Testergebnisse ({ $predicted })
       *[ml] Die tatsächlichen Klassen ({ $actual }) und die vorhergesagten ({ $predicted })
    } haben keinen Namen gemeinsam. Geben Sie jeder Klasse in beiden denselben Namen.
label-taken-as =
    { $vocabulary ->
        [map] Die Kartenklasse
        [medical] Das Ergebnis
       *[ml] Die Vorhersage
    } { $name } wird als { $other } gelesen.
other-matrix = Die gezeigte Matrix wurde aus den Labels ausgezählt. Der Text enthält auch eine Matrix mit anderen Häufigkeiten.
count-column = Die Häufigkeiten stammen aus { $column }.
weighted-scores = Scores lassen sich nicht zusammen mit einer Spalte von Häufigkeiten verwenden. Geben Sie eine Zeile pro Fall an.
splits-together = Einige Zeilen sind als Training markiert, andere als Test. Hier werden sie zusammen gezählt. Um sie zu trennen, fügen Sie nur eine Art ein.
score-counts-as = Ein Score von { $threshold } oder mehr zählt als { $name }.
why-scores = Es wird angenommen, dass hohe Scores für diese Klasse stehen.
why-ranks = Es wird angenommen, dass die ersten Ränge für diese Klasse stehen.
ranks-count-as = Die Ergebnisse bis Rang { $ranks } gelten als { $name } vorhergesagt.
list-taken-as-whole = Es wird angenommen, dass die Liste alle Ergebnisse der Klasse { $name } enthält.
ask-unranked = Zeile { $line } nennt Ergebnisse, die nicht in der Rangliste stehen. Sollen sie mitgezählt werden?
answer-not-retrieved = Ja. Sie wurden nicht gefunden.
answer-only-listed = Nein. Nur die Ergebnisse mit Rang zählen.
score-is-infinite = Der Score { $text } in { $place } ist unendlich. Ersetzen Sie ihn durch eine Zahl über oder unter allen anderen.
scores-of-one-class = Alle Fälle gehören tatsächlich zu { $name }. Ein Schwellenwert und eine Kurve brauchen Fälle aus zwei Klassen.
numbered-model = Modell { $number }
empty-count =
    { $rows ->
        [one] { $rows } Zeile ist in { $column } leer und zählt
       *[other] { $rows } Zeilen sind in { $column } leer und zählen
    } als 0.
last-matrix = Der Text enthält { $found } Matrizen; dies ist die letzte.
last-table = Der Text enthält { $found } Matrizen; dies ist die letzte Tabelle.
found-table =
    { $classes ->
        [one] { $classes } Klasse
       *[other] { $classes } Klassen
    }, Summe { $total }
found-titled = Zeile { $line }, { $title }: { $content }
found-untitled = Zeile { $line }: { $content }
found-labels = Zeilen mit Labels
found-unreadable = nicht lesbar
no-matrix = Es wurde keine Matrix und keine Liste von Labels gefunden. Fügen Sie eine Häufigkeitstabelle, zwei Spalten mit Labels oder RP, FP, FN und RN ein.
keys-assumed = Es wird angenommen, dass die äußeren Schlüssel { actual-classes } sind.
rows-assumed = Es wird angenommen, dass die Zeilen { actual-classes } sind.
rows-actual-fits = In den Zeilen des Textes steht { actual-axis }: { $sign } passt nur so herum zu den Häufigkeiten.
rows-actual = In den Zeilen des Textes steht { actual-axis }, zu erkennen an { $sign }.
rows-predicted-fits = In den Zeilen des Textes steht { predicted-axis }: { $sign } passt nur so herum zu den Häufigkeiten.
rows-predicted = In den Zeilen des Textes steht { predicted-axis }, zu erkennen an { $sign }.
placed-by-name = Jede Häufigkeit wird nach ihrem Namen eingeordnet.
axes-unclear = Der Text widerspricht sich bei den Achsen: siehe { $sign }.
axes-conflict = { $sign } und { $other } widersprechen sich darin, welche Achse welche ist.
why-named = Der Text nennt sie.
why-key = Laut Legende steht RP in der Zelle dieser Klasse.
check-report = dem Bericht
other-report = Der Bericht neben diesen Häufigkeiten passt nicht zu ihnen, auch nicht mit getauschten Achsen.
check-copy = einer zweiten Kopie
check-scaled-copy = einer skalierten Kopie
check-outcomes = den aufgeführten RP, FP und FN
why-listed = Der RP-Wert im Text ist die Zelle dieser Klasse.
check-printed-rates =
    { $rates ->
        [one] { $rates } angegebenen Rate
       *[other] { $rates } angegebenen Raten
    }
check-accuracy = der angegebenen { accuracy }
other-accuracy = Der Text nennt eine { accuracy } von { $printed }, diese Häufigkeiten ergeben aber { $counted }.
check-supports = den Klassengrößen
why-rates = Die angegebenen Raten gelten für diese Klasse.
why-label = Die Matrix gehört zu diesem Label.
read-as-labels = Jede Zeile wird als ein Fall gelesen, der mehrere der { $labels } Labels haben kann.
labels-of-one-model = Nur { $column } wird gezählt, weil sich Modelle mit mehreren Labels pro Fall hier nicht vergleichen lassen. Um ein anderes zu wählen, öffnen Sie „{ how-it-was-read }“.
count-combinations = Jede Kombination als eine Klasse zählen
split-labels = Labels aufteilen
read-as-stack = Die { $labels } Matrizen werden als je eine pro Label gelesen, in der Reihenfolge von scikit-learn: RN, FP, FN, RP.
too-many-tags = Zeilen mit mehreren Labels dürfen insgesamt { $most } Labels haben, in bis zu { $sets } Kombinationen.
likeliest-class = die Klasse mit dem höchsten Score
took-likeliest =
    Als Vorhersage jeder Zeile gilt die Klasse mit dem höchsten ihrer { $columns } Scores.{ $ties ->
        [0] {""}
        [one] {" "}Bei einem Gleichstand wurde die erste Spalte gewählt.
       *[other] {" "}Bei { $ties } Gleichständen wurde die erste Spalte gewählt.
    }
stack-of-matrices = Dies sind mehrere Matrizen, etwa eine pro Label, und nicht eine Konfusionsmatrix. Fügen Sie eine davon ein.
code-transposes = Der Code transponiert die Matrix, daher ist jede innere Liste eine Spalte.
names-differ-and-more = Die Zeile { $row } und die Spalte { $column } werden als eine Klasse gelesen, und so weiter der Reihe nach.
names-differ = Die Zeile { $row } und die Spalte { $column } werden als eine Klasse gelesen.
unnamed-rectangle =
    Die Tabelle hat { $height ->
        [one] { $height } Zeile
       *[other] { $height } Zeilen
    } und { $width ->
        [one] { $width } Spalte
       *[other] { $width } Spalten
    }, aber keine Namen, um sie einander zuzuordnen.
no-common-names = Die Zeilen ({ $rows }) und die Spalten ({ $columns }) haben keinen Namen gemeinsam. Geben Sie jeder Klasse in beiden denselben Namen.
taken-as = { $name } wird als { $other } gelesen.
matched-by-word = Die Spalten werden den Zeilen über ein gemeinsames Wort zugeordnet.
matched-by-position = Die Spalten werden den Zeilen nach ihrer Position zugeordnet.
truth-unclear = Der Text sagt nicht, ob { $row } oder { $column } { actual-classes } enthält.
repeated-name = Zwei Zeilen oder zwei Spalten haben den Namen { $name }.
count-negative = { $text } in { $place } ist negativ, und das kann eine Häufigkeit nicht sein.
count-other-mark = { $text } in { $place } hat ein anderes Dezimalzeichen als die übrigen Zellen.
scaled-count = { $cited } ist nicht in Ziffern ausgeschrieben. Schreiben Sie die ganze Zahl, etwa 2000.
cut-off = { $text } scheint abgeschnitten zu sein. Kopieren Sie den Text bis zum Ende.
empty-cells = Zellen ohne Zahl werden als 0 gelesen.
ragged-row =
    Zeile { $row } hat { $has ->
        [one] { $has } Zahl
       *[other] { $has } Zahlen
    }, erwartet { $needed ->
        [one] wird { $needed }
       *[other] werden { $needed }
    }.
row-and-column = Zeile { $row }, Spalte { $column }
nameless-row = Diese Zeile hat Häufigkeiten, aber keinen Namen.
nameless-column = Diese Zeile hat eine Häufigkeit in einer Spalte ohne Namen.
numbers-left-out =
    { $others ->
        [0] { $first } steht neben den Häufigkeiten und wird
        [one] { $first } und { $others } weitere Zahl stehen neben den Häufigkeiten und werden
       *[other] { $first } und { $others } weitere Zahlen stehen neben den Häufigkeiten und werden
    } weggelassen.
why-marked = Ihre Zelle ist als richtig positiv markiert.
shares-left-out = Die Anteile unter den Häufigkeiten werden weggelassen.
check-totals =
    { $totals ->
        [one] { $totals } Summe
       *[other] { $totals } Summen
    }
check-rates =
    { $rates ->
        [one] { $rates } Rate
       *[other] { $rates } Raten
    }
last-row-is-total = Die letzte Zeile ist die Summe der anderen und wird weggelassen.
last-column-is-total = Die letzte Spalte ist die Summe der anderen und wird weggelassen.
last-lines-are-totals = Die letzte Zeile und die letzte Spalte sind die Summen der anderen und werden weggelassen.
wrong-row-total = Die Summe der Zeile { $name } lautet { $total }, ihre Zellen ergeben aber { $sum }.
wrong-column-total = Die Summe der Spalte { $name } lautet { $total }, ihre Zellen ergeben aber { $sum }.
nameless-row-left-out = Die Zeile ohne Namen wird weggelassen.
nameless-column-left-out = Die Spalte ohne Namen wird weggelassen.
row-left-out = Die Zeile { $name } wird weggelassen.
column-left-out = Die Spalte { $name } wird weggelassen.
total-as-class = { $name } wird als Klasse gelesen, denn es ist nicht die Summe der anderen.
rows-among-text = Diese Zeilen mit Labels stehen in einem langen Text zwischen anderen Ausgaben. Fügen Sie nur diese Zeilen ein.
names-do-not-fit =
    Es gibt { $names ->
        [one] { $names } Namen
       *[other] { $names } Namen
    } für { $size ->
        [one] { $size } Zeile oder Spalte
       *[other] { $size } Zeilen oder Spalten
    } mit Häufigkeiten.
newer-export = Dieser Export hat die Formatversion { $version }, dieses Unconfuse liest aber Version 1. Öffnen Sie ihn in einem neueren.
areas-left-out = Die Flächen werden weggelassen: Jede Klasse braucht eine nicht negative Zahl oder den Eintrag „null“.
pointed-rectangle =
    Dies sind { $rows } Zeilen mit je { $numbers ->
        [one] { $numbers } Zahl
       *[other] { $numbers } Zahlen
    }. Eine Konfusionsmatrix hat so viele Zeilen wie Spalten.
pointed-numbers =
    { $numbers ->
        [one] Dies ist { $numbers } Zahl.
       *[other] Dies sind { $numbers } Zahlen.
    } Eine Konfusionsmatrix hat 4, 9, 16 oder eine andere Quadratzahl von Häufigkeiten.
empty-lists = Die Listen enthalten keine Labels.
title-unplaced = { $title } kann der Titel der Zeilen oder der Spalten sein.
repeated-count = Für { $outcome } gibt es mehr als eine Zahl. Geben Sie nur einen Satz von Häufigkeiten an.
count-from-total = { $outcome } wurde nicht angegeben. Der Wert ist die Gesamtzahl { $total } minus die drei anderen Häufigkeiten, also { $rest }.
other-total = Die Häufigkeiten ergeben zusammen { $sum }, der Text nennt aber die Gesamtzahl { $total }. Diese wurde nicht verwendet.
missing-count = { $outcome } fehlt. Geben Sie RP, FP und FN an, und RN, falls bekannt.
why-outcomes = RP, FP und FN sind für diese Klasse gezählt.
rounded-for-display = Diese Zahlen wurden für die Anzeige skaliert und gerundet. Geben Sie sie mit mat2str vollständig aus.
comments-do-not-fit = Die Kommentare nennen andere Zeilen- und Spaltenzahlen, als die Tabelle hat.
panels-missing = Einige Teile dieser Tabelle fehlen. Kopieren Sie die ganze Tabelle.

## Refused entries and matrices

on-line = Zeile { $line }: { $cause }
verbatim = { $text }
not-square =
    { $size ->
        [1] Eine Klasse braucht eine Zeile mit einer Häufigkeit.
       *[other] { $size } Klassen brauchen { $size } Zeilen mit je { $size } Häufigkeiten.
    }
in-cell = Zeile { $row }, Spalte { $column }: { $cause }
too-many-classes = Das sind mehr als die erlaubten { $most } Klassen.
name-too-long = Ein Klassenname darf höchstens { $most } Zeichen haben, alle Namen zusammen höchstens eine Million.
total-too-large = Die Häufigkeiten ergeben zusammen mehr als 2^53. Mehr lässt sich nicht exakt zählen.
no-classes = Eine Matrix braucht mindestens eine Klasse.
empty-name = Eine Klasse braucht einen Namen.
duplicate-name = Es gibt schon eine Klasse namens „{ $name }“.
count-not-finite = Eine Häufigkeit muss eine endliche Zahl sein.
negative-count = Eine Häufigkeit kann nicht negativ sein.
divides-by-zero = Das hat keinen Wert: Es wird durch null geteilt.
count-too-large = Eine Häufigkeit beträgt höchstens 2^53.
negative-area = Eine Fläche kann nicht negativ sein.
area-too-large = Eine Fläche beträgt höchstens 2^53.
not-a-number = Das ist keine Zahl.
unfinished = Diese Rechnung ist unvollständig.
ambiguous-marks = Das lässt sich auf zwei Arten lesen. Schreiben Sie { $whole } für die ganze Zahl oder { $fraction } für die Dezimalzahl.
several-numbers = Das könnten mehrere Zahlen sein. Schreiben Sie zum Beispiel 1234 oder 12,5.
thousands-or-decimals = In { $cell } könnte das Trennzeichen Tausender oder Nachkommastellen abtrennen. Kopieren Sie die Zellen ohne Tausendertrennzeichen.
unchanged = { $cause } Ihre Matrix bleibt unverändert.
paste-in-lesson = Die Lektion hat eigene Matrizen. Um Ihre Matrix einzufügen, verlassen Sie zuerst die Lektion.
takes-one-number = In dieses Feld gehört eine Zahl, eingefügt wurden aber mehrere.
areas-do-not-fit = Sie haben { $areas } Flächen eingefügt, aber ab diesem Feld gibt es weniger Felder.
cells-do-not-fit = Diese { $height } × { $width } Zellen passen nicht, wenn sie bei der gewählten Zelle beginnen. Fügen Sie Klassen hinzu, oder beginnen Sie weiter oben oder links.
how-to-replace = Um die ganze Matrix zu ersetzen, fügen Sie sie in deren erste Zelle ein.
looks-like-a-date = Das sieht aus wie ein Datum.
entry-not-used = { $cause } „{ $text }“ geht nicht in die Ergebnisse ein.
bad-cost = Die Kosten müssen zwischen einem Milliardstel und einer Milliarde liegen.

## Share

way-link = Link
way-frame = Iframe
way-jupyter = Jupyter
way-element = Element
way-file = Datei
copy-link = Link kopieren
frame-snippet = Iframe-Code
copy-frame = Iframe-Code kopieren
element-snippet = Element-Code
copy-element = Element-Code kopieren
share-or-embed = Teilen oder einbetten
parts-to-show = Sichtbare Teile
open-tab = Offener Reiter
for-students = Für Studierende
qr-is-private = Nur dieser Computer kann den Link öffnen. Stellen Sie Unconfuse zuerst auf eine Website, damit Handys es erreichen.
qr-too-long = Dieser Link ist zu lang für einen QR-Code. Stellen Sie ihn stattdessen auf Ihre Kursseite.
qr-too-fine = Dieser Link ist lang, daher hat sein QR-Code sehr kleine Quadrate. Von hinten im Raum lässt er sich vielleicht nicht scannen.
preset-explore = Erkunden
preset-quiz = Quiz
preset-lecture = Vorlesung
preset-explore-help = Man kann die Zahlen ändern und sehen, was passiert.
preset-quiz-help = Studierende berechnen jeden Wert, bevor er gezeigt wird.
preset-lecture-help = Große Schrift für den Beamer, ohne Bedienelemente zum Bearbeiten.
more-options = Weitere Optionen
teach-page = In meine Seite einbauen
teach-lecture-help = Zeigen Sie Unconfuse in großer Schrift. Gehen Sie mit den Pfeiltasten oder einem Presenter durch die vorbereiteten Fragen. Ihre eigene Matrix bleibt unverändert.
teach-homework-help = Alle bekommen eigene Zahlen und am Ende einen Code zum Abgeben. Fügen Sie die Codes hier ein, um die Punkte zu erhalten. Eine Kursplattform ist nicht nötig.
start-class = Die 15-Minuten-Einheit starten
present-own = Meine Matrix präsentieren
gallery-own = Meine eigene Matrix
gallery-examples = Beispiele
gallery-activities = Aktivitäten
gallery-chapters = Kapitel
gallery-try = Probieren Sie es aus, wie andere es sehen werden
read-only = Nur lesen
as-quiz = Quiz: Werte abfragen
scores-stay = Die Matrix wird weitergegeben, Ihre eingefügten Zeilen und deren Scores aber nicht.
others-stay = Die anderen Matrizen des Vergleichs sind zum Weitergeben zu groß. Exportieren Sie stattdessen den Vergleich.
areas-stay = Die Flächen werden weggelassen, weil diese Matrix mit ihren ursprünglichen Klassen zu groß für einen Link ist. Der JSON-Export enthält sie.
rows-stay = Die Matrix wird weitergegeben, Ihre eingefügten Zeilen aber nicht.
told-of-axes = Wer dies öffnet, sieht einen Hinweis, dass die Zuordnung der Achsen angenommen wurde.
download-file = Als eine Datei herunterladen
app-is-private = Diese App läuft auf Ihrem eigenen Computer, daher können andere diesen Link nicht öffnen. Geben Sie ihnen stattdessen die Datei.
too-large-for-link = Diese Matrix ist zu groß für einen Link oder Einbettungscode. Laden Sie sie stattdessen als Datei herunter.
file-help = Eine HTML-Datei mit der App und dieser Matrix. Sie braucht kein Netz: Verschicken Sie sie, oder laden Sie sie auf eine Lernplattform hoch.
link-help = Die Matrix steht im Link selbst, hinter dem #. Kein Server bekommt sie also zu sehen.
frame-help = Für Canvas, Moodle und andere Websites, die keine Skripte erlauben. Fügen Sie den Code in die HTML-Ansicht der Seite ein.
script-beside = Legen Sie die Datei unconfuse.js neben Ihre Seite.
script-not-loaded = Die Datei unconfuse.js konnte nicht geladen werden, daher wurde nichts gespeichert. Prüfen Sie Ihre Verbindung, und versuchen Sie es noch einmal.
download-script = { $file } herunterladen
language-beside = Legen Sie auch { $file } dorthin, sonst erscheint der Rechner auf Englisch.
element-help = Für eigenes HTML, Quarto oder reveal.js. Das Element wächst mit seinem Inhalt.
jupyter-snippet = Python für ein Notebook
copy-jupyter = Python-Code kopieren
jupyter-help = Führen Sie den Code in einer Zelle aus. Die Tastenkürzel des Notebooks stören die Matrix nicht.
script-beside-notebook = Legen Sie die Datei unconfuse.js neben Ihr Notebook.
resizer-offer = Frame mit dem Inhalt wachsen lassen
resizer = Höhenskript
copy-resizer = Höhenskript kopieren
resizer-help = Wenn die Website Skripte erlaubt, setzen Sie diese Zeilen einmal auf die Seite, oberhalb des Frames. Canvas braucht sie nicht.
frame-height = Höhe in Pixeln
as-on-phone = In Handybreite
caption-title = Titel
caption-story = Begleittext, über der Matrix

## Exports

export-matrix = Die Matrix
export-summary = { Precision }, { recall } und F1 nach Klassen
export-statistics = Alle Kennzahlen
format-tsv = Tabellenkalkulation
format-csv = CSV
format-md = Markdown
format-tex = LaTeX
latex-needs-font = Einige Zeichen hier brauchen XeLaTeX oder LuaLaTeX und eine Schrift, die sie enthält.
format-json = JSON
heading-note = Anmerkung
heading-f-beta = F-Beta (Beta = { $beta })
heading-by-area = { $title }, nach Fläche
heading-unweighted = { $title }, ungewichtet
heading-method = Methode des Intervalls
heading-share = n/N
heading-interval = { $level }-KI
heading-statistic = Kennzahl
heading-value = Wert
heading-low = Untergrenze ({ $level })
heading-high = Obergrenze ({ $level })
export = Export
what-to-export = Inhalt des Exports
export-format = Format
copy = Kopieren
download = Herunterladen
print-a-report = Bericht drucken
copy-picture = Wurde nichts gespeichert, blockiert diese Seite Downloads. Kopieren Sie stattdessen dieses Bild:
download-blocked = Wurde nichts gespeichert, blockiert diese Seite Downloads. Kopieren Sie den Text stattdessen in eine Datei:
copy-blocked = Diese Seite blockiert das Kopieren. Markieren Sie den Text, und kopieren Sie ihn selbst:
copied = Kopiert.
downloaded = An Ihre Downloads übergeben.
no-png = Der Browser konnte kein PNG erzeugen. Speichern Sie stattdessen das SVG.
text-to-copy = Text zum Kopieren
chart-to-copy = Das Diagramm zum Kopieren

## The write-up

export-comparison-content = Der Vergleich
export-write-up = Text für einen Fachartikel
format-rich = Formatierter Text für die Textverarbeitung
write-up-field = Fachgebiet
write-up-offer = Schreiben Sie einen Artikel?
see-write-up = Satz und Tabelle erstellen
write-up-assumes-axes = Es ist nicht bestätigt, auf welcher Achse die tatsächlichen Klassen stehen. Prüfen Sie das, bevor Sie dies zitieren.
quoted-value = { $value } ({ $level }-KI { $range })
quoted-share = { $value } ({ $hits }/{ $trials }; { $level }-KI { $range })
among-samples =
    Bei { $total } { $vocabulary ->
        [map] { $total ->
            [one] Stichprobenpunkt
           *[other] Stichprobenpunkten
        }
       *[ml] { $total ->
            [one] Fall
           *[other] Fällen
        }
    }
among-unweighted = In einer nicht nach Fläche gewichteten Stichprobe vom Umfang { $total }
among-stratified = In einer geschichteten, nach kartierter Fläche gewichteten Stichprobe vom Umfang { $total }
among-weighted = Nach kartierter Fläche gewichtet
among-unknown = In dieser Matrix
write-up-medical = { $among } lag die Sensitivität für { $name } bei { $sensitivity }, die Spezifität bei { $specificity }, der positive prädiktive Wert bei { $ppv } und der negative prädiktive Wert bei { $npv }.
write-up-medical-unnamed = { $among } lag die Sensitivität bei { $sensitivity }, die Spezifität bei { $specificity }, der positive prädiktive Wert bei { $ppv } und der negative prädiktive Wert bei { $npv }.
write-up-map = { $among } betrug die Gesamtgenauigkeit { $accuracy }; { $name } erreichte eine Nutzergenauigkeit von { $precision } und eine Herstellergenauigkeit von { $recall }.
write-up-map-by-area = { $among } betrug die Gesamtgenauigkeit { $accuracy }; { $name } hatte eine Nutzergenauigkeit von { $precision }, eine Herstellergenauigkeit von { $recall } und eine geschätzte Fläche von { $area }.
write-up-pair = { $among } betrug die Richtigkeit { $accuracy }; für { $name } lag die Präzision bei { $precision }, die Trefferquote bei { $recall } und F1 bei { $f1 }.
write-up-pair-unnamed = { $among } betrug die Richtigkeit { $accuracy }, die Präzision { $precision }, die Trefferquote { $recall } und F1 { $f1 }.
write-up-classes = { $among } lag die Richtigkeit bei { $accuracy }, das Makro-Mittel von F1 bei { $f1 } und Cohens Kappa bei { $kappa }.
write-up-ordered = { $among } lag das quadratisch gewichtete Kappa bei { $kappa }, der Anteil innerhalb einer Stufe bei { $near }, die Richtigkeit bei { $accuracy } und das Makro-Mittel von F1 bei { $f1 }.
all-but = Nicht { $name }
caption-two-by-two = Testergebnis und wahrer Zustand, wobei { $name } als positiv gilt
caption-diagnostic = Diagnostische Güte für { $name }
caption-two-by-two-unnamed = Testergebnis und wahrer Zustand
caption-diagnostic-unnamed = Diagnostische Güte
the-class-called = die Klasse „{ $name }“
caption-error = Fehlermatrix
caption-error-counts = Fehlermatrix, in Stichprobenpunkten
caption-error-shares = Fehlermatrix, in geschätzten Flächenanteilen
simple-random-assumed = Es wird eine einfache Zufallsstichprobe angenommen.

## Faults in links and attributes

element-unreadable = Diese Konfusionsmatrix konnte nicht gelesen werden. { $cause }
value-too-long = Der Wert für { $name } ist länger als { $most } Zeichen und wurde ignoriert.
bad-value = „{ $value }“ ist kein gültiger Wert für { $name } und wurde ignoriert.
scores-omitted = Zu dieser Matrix gehörten Scores, die ein Link nicht enthalten kann. Fügen Sie sie für „{ view-threshold }“ erneut ein.
rows-omitted = Diese Matrix wurde aus eingefügten Zeilen ausgezählt, die beim Neuladen nicht erhalten bleiben. Fügen Sie sie erneut ein, um die Zeilen und ihre Gruppen zu sehen.
other-areas-omitted = Nach dem Neuladen behalten nur die verglichenen Matrizen ihre Flächen.
link-damaged = Dieser Link ist beschädigt, daher wird stattdessen ein Beispiel gezeigt. { $cause }
in-this-link = Dieser Link enthält einen Fehler. { $cause }
link-ragged =
    { $rows ->
        [1] Er hat 1 Zeile, die 1 Häufigkeit enthalten sollte.
       *[other] Er hat { $rows } Zeilen, also sollte Zeile { $row } ebenso viele Häufigkeiten enthalten.
    }
link-omitted = Die Matrix war zu groß für einen Link, daher wird stattdessen ein Beispiel gezeigt. Fügen Sie die Matrix erneut ein.
link-omitted-in-file = Die geänderte Matrix war zu groß für einen Link, daher wird stattdessen die ursprüngliche Matrix der Datei gezeigt.
link-in-file = Seine Matrix steht in der Datei, aus der er kopiert wurde.
link-no-counts = Er nennt Klassen, enthält aber keine Häufigkeiten.
link-bad-count = „{ $text }“ ist keine Häufigkeit.
unknown-example = Es gibt kein Beispiel namens „{ $id }“.
link-newer = Sein Format ist „{ $version }“, diese Version liest aber Format 1.
link-cut-off = Sein komprimierter Teil wurde abgeschnitten oder verändert.
link-too-large = Entpackt überschreitet er die Grenze von 64 MB.
link-too-many-keys = Er hat mehr als die erlaubten 10.000 Schlüssel.
link-long-value = Ein Wert darin ist länger als die erlaubten 100.000 Zeichen.
link-long-count = Eine Häufigkeit darin hat mehr als die erlaubten 400 Ziffern.

## Said without the WebAssembly

glue-title = Unconfuse: ein Rechner für Konfusionsmatrizen
glue-description = Fügen Sie eine Konfusionsmatrix ein, und lassen Sie sich Präzision, Trefferquote und Richtigkeit erklären.
glue-no-script = Unconfuse braucht JavaScript, da es alles in Ihrem Browser berechnet.
glue-blocked = Unconfuse konnte nicht starten, weil dieser Browser oder diese Seite WebAssembly blockiert. Eine Content Security Policy braucht 'wasm-unsafe-eval'.
glue-in-address = Ihre Matrix steht noch im Link dieser Seite und ist daher nicht verloren.
glue-app-stopped = Unconfuse läuft nicht mehr. Laden Sie die Seite neu, um mit Ihrer Matrix weiterzumachen.
glue-element-stopped = Dieser Rechner läuft nicht mehr. Laden Sie die Seite neu, um ihn wieder zu starten.
glue-not-loaded = Ein Teil von Unconfuse konnte nicht geladen werden. Prüfen Sie Ihre Verbindung, und laden Sie die Seite neu.
glue-more-below = Unten mehr
glue-starting = Unconfuse wird noch geladen. Sie können schon eine Matrix einfügen.
glue-not-ready = Warten Sie zuerst mit await auf Unconfuse.ready.
