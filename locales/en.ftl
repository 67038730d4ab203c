### Every sentence of Unconfuse, in Fluent (projectfluent.org). docs/translating.md says how to translate it.
###
### $vocabulary is given to every message: ml (machine learning), map (map accuracy) or medical.
### $class is the class that a message is about, and $Class the same at the start of a sentence.

## The words of each field
##
## English can put these into its sentences as they are. Where gender or case would break, choose by
## $vocabulary in the sentence itself. A capital in the id means one in the text.

precision =
    { $vocabulary ->
        [map] user’s accuracy
        [medical] PPV
       *[ml] precision
    }
Precision =
    { $vocabulary ->
        [map] User’s accuracy
        [medical] PPV
       *[ml] Precision
    }
recall =
    { $vocabulary ->
        [map] producer’s accuracy
        [medical] sensitivity
       *[ml] recall
    }
Recall =
    { $vocabulary ->
        [map] Producer’s accuracy
        [medical] Sensitivity
       *[ml] Recall
    }
accuracy =
    { $vocabulary ->
        [map] overall accuracy
       *[ml] accuracy
    }
Accuracy =
    { $vocabulary ->
        [map] Overall accuracy
       *[ml] Accuracy
    }
false-discovery-rate =
    { $vocabulary ->
        [map] commission error
       *[ml] false discovery rate
    }
False-discovery-rate =
    { $vocabulary ->
        [map] Commission error
       *[ml] False discovery rate
    }
miss-rate =
    { $vocabulary ->
        [map] omission error
        [medical] false negative rate
       *[ml] miss rate
    }
Miss-rate =
    { $vocabulary ->
        [map] Omission error
        [medical] False negative rate
       *[ml] Miss rate
    }
support =
    { $vocabulary ->
        [map] reference total
        [medical] cases
       *[ml] support
    }
Support =
    { $vocabulary ->
        [map] Reference total
        [medical] Cases
       *[ml] Support
    }
actual =
    { $vocabulary ->
        [map] reference
        [medical] condition
       *[ml] actual
    }
Actual =
    { $vocabulary ->
        [map] Reference
        [medical] Condition
       *[ml] Actual
    }
predicted =
    { $vocabulary ->
        [map] map
        [medical] result
       *[ml] predicted
    }
Predicted =
    { $vocabulary ->
        [map] Map
        [medical] Result
       *[ml] Predicted
    }
model =
    { $vocabulary ->
        [map] map
        [medical] test
       *[ml] model
    }
prediction =
    { $vocabulary ->
        [map] mapped sample
        [medical] result
       *[ml] prediction
    }
predictions =
    { $vocabulary ->
        [map] mapped samples
        [medical] results
       *[ml] predictions
    }
false-alarm =
    { $vocabulary ->
        [map] commission error
        [medical] false positive
       *[ml] false alarm
    }
false-alarms =
    { $vocabulary ->
        [map] commission errors
        [medical] false positives
       *[ml] false alarms
    }
miss =
    { $vocabulary ->
        [map] omission error
        [medical] false negative
       *[ml] miss
    }
misses =
    { $vocabulary ->
        [map] omission errors
        [medical] false negatives
       *[ml] misses
    }
a-miss =
    { $vocabulary ->
        [map] an omission error
        [medical] a false negative
       *[ml] a miss
    }
never-predicted =
    { $vocabulary ->
        [map] never mapped
        [medical] never reported
       *[ml] never predicted
    }
Never-predicted =
    { $vocabulary ->
        [map] Never mapped
        [medical] Never reported
       *[ml] Never predicted
    }
over-predicted =
    { $vocabulary ->
        [map] over-mapped
        [medical] over-reported
       *[ml] over-predicted
    }
under-predicted =
    { $vocabulary ->
        [map] under-mapped
        [medical] under-reported
       *[ml] under-predicted
    }
predicted-as =
    { $vocabulary ->
        [map] mapped as
        [medical] reported as
       *[ml] predicted
    }
actually =
    { $vocabulary ->
        [map] reference
        [medical] truly
       *[ml] actual
    }
Actually =
    { $vocabulary ->
        [map] Reference
        [medical] Truly
       *[ml] Actual
    }
actual-axis =
    { $vocabulary ->
        [map] the reference
        [medical] the true condition
       *[ml] actual
    }
predicted-axis =
    { $vocabulary ->
        [map] the map
        [medical] the test result
       *[ml] predicted
    }
actual-classes =
    { $vocabulary ->
        [map] the reference classes
        [medical] the true condition
       *[ml] the actual classes
    }

## Numbers, lists and common words

# This language’s own name for itself, as Settings lists it.
language-name = English
# A rate too small to write out.
almost-none = almost 0%
almost-all = almost 100%
# The ends of a confidence interval.
range = { $low } to { $high }
# A class whose name is a number, inside a sentence and at its start. They become $class and $Class.
numbered-class = class { $name }
Numbered-class = Class { $name }
# Any other class inside a sentence. A language may put quotation marks around it.
named-class = { $name }
# The name of a class that was given none.
default-class = Class { $number }
# Adds an item to a list.
list-next = { $list }, { $next }
list-last = { $list } and { $last }
# One sentence after another.
sentences = { $first } { $next }
# A piece of the user’s text.
quoted = “{ $text }”
# In place of a value whose fraction has a zero at the bottom. A student may type it as an answer.
undefined = undefined
# The heading of a column of class names.
Class = Class
Total = Total
All-classes = All classes
Confusion-matrix = Confusion matrix

## The page and its notices

ratings-help = The ratings are a rough guide: under 60% is low, under 80% is fair, and the rest is high.
privacy = Everything is computed in your browser, and your data never leaves this page.
# The same on a narrow screen.
paste = Paste
examples = Examples
settings = Settings
help = Help (opens a new tab)
help-short = Help
# A verb.
share = Share
# Before the value of a slider.
label = { $label }:
rated-low = ▼ low
# Between low and high.
rated-fair = ● fair
rated-high = ▲ high
# On the card of accuracy, as is “hides”. There is little room.
chip-guessing = no better than always { $class }
chip-guessing-help = A { model } that always predicts { $class } would be correct at least as often.
chip-hides = hides { $class }
chip-hides-help = The { recall } of { $class } is low: it is under 60%.
undo = Undo
undo-steps = Undo this and every later change
# Before something to try out on an example.
try-this = Try:
axes-swapped = The axes were then swapped.
now-counts =
    Now { $classes ->
        [one] { $classes } class
       *[other] { $classes } classes
    } and { $samples ->
        [one] { $samples } sample
       *[other] { $samples } samples
    }.
scores-not-in-address = If you reload this page or share its link, the matrix is kept, but your scores are lost.
counts-made-up = The matrix now counts the made-up example scores above and below the threshold.
choose-a-card = Choose a card to see which cells it counts.
choose-a-card-or-paste = { choose-a-card } Paste anywhere to replace the matrix.
lost-matrix = This replaced your matrix.
lost-rows = The counts no longer come from your pasted rows.
lost-parts = You changed a cell of the merged class, so the counts of its original classes are no longer kept.
lost-scores = The counts no longer come from your pasted rows, so their scores are gone.
lost-maps = The counts no longer come from your painted maps, so the maps were redrawn from the counts.
swap-back = Swap back
# The axes, as in the next.
swap-them = Swap them
they-are-right = They are right
# A class.
leave-it-out = Leave it out
# Classes.
merge-them = Merge them
clear-caveat = Remove this warning
too-large-for-address = This matrix is too large for a link, so it is lost if you reload the page. To keep it, use Share to save it as a file.
ok = OK
edit-the-pasted-text = Edit the pasted text
dismiss = Dismiss
# The example.
restore-it = Restore it
example-changed = You have changed the example “{ $title }”.
progress = Reading
cancel = Cancel
busy = Reading…
loading = Loading…
loading-failed = This part of the page could not be loaded. Check your connection. If trying again does not help, reload the page.
glue-try-again = Try again
cursor-moved = You selected another cell before the pasted text was read. Paste it again.
unclear-text = This text can be read in more than one way.
unreadable-file = The browser could not open this file.
# Beside the three values, once the cards are out of view.
strip-class = { $Class }
# Not weighted by area.
unweighted = unweighted
# The name of the row of tabs.
tabs = More views
close = Close
# The three screens. Each is a verb.
page-calculate = Calculate
page-learn = Learn
page-practise = Practise
page-teach = Teach
qr-code = QR code
end-present = Stop presenting
caption-too-long = A title can have up to { $title } characters, and a story up to { $story }.
# A new matrix.
new = New
choose-cards = Choose the cards
grid-menu = More for the matrix
class-menu = Insert, move or remove { $name }
# Before a menu of the other classes.
merge-into = Merge into
leave-out-class = Leave out { $name } and its samples
# Before a box for their number.
empty-table-of = Empty matrix with this many classes:
empty-pair = Empty 2×2
create = Create
swap-axes-help = The counts stay where they are, and “{ Actual }” and “{ Predicted }” change places. This changes the results: { precision } and { recall } are swapped.
give-sizes = Enter the class sizes
insert-before = Insert a class before
insert-after = Insert a class after
paste-or-open = Paste or open
present = Presentation mode: large text for a projector
type-counts = Type your counts into the cells, or paste a matrix anywhere.

## Settings, tabs and parts

vocabulary-ml = Machine learning
vocabulary-map = Map accuracy
vocabulary-medical = Medical test
view-maps = Maps
view-charts = Charts
view-compare = Compare
view-rows = Rows
view-threshold = Threshold and ROC
view-whatif = What if
view-statistics = All statistics
view-lesson = Lesson
view-practice = Practice
view-backwards = Work backwards
view-homework = Homework
theme-auto = Follow the system
theme-light = Light
theme-dark = Dark
cells-counts = Counts
cells-actual = % of each { actual } class
cells-predicted = % of each { predicted } class
cells-total = % of all samples
chips-on = Show
chips-off = Hide
undefined-as-zero = Count as 0
undefined-as-skip = Leave out
interval-wilson = Wilson
interval-exact = Exact (Clopper-Pearson)
part-header = Header
part-cards = Cards
part-grid = Grid
part-explanation = Explanation
part-findings = What stands out
part-table = Table by class
part-tabs = All tabs
part-view = The open tab alone
setting-vocabulary = Vocabulary
setting-side = In the rows
setting-cells = Cells show
setting-undefined = Undefined values in averages
setting-chips = Ratings (low, fair, high)
setting-theme = Theme
setting-language = Language
language-not-loaded = That language could not be fetched. Check your connection, and try again.

## The grid

# The grid’s title on a narrow screen.
Matrix = Matrix
your-matrix = Your confusion matrix
axes-button = Rows are: { $axis }
remove-class = Remove { $name }
add-class = Add class
# An order.
clear = Set all counts to 0
redo = Redo
click-to-answer = Click a cell to answer.
click-to-rename = { $name }: click to rename this class. To insert, move or remove a class, press ⋮ or Alt+↓.
point-at-cell = Point at a cell to see what its number means.
type-or-point = Type in a cell, or point at it to see what its number means.
type-or-paste = Type over any count or name, or paste from a spreadsheet, Python or R.
# This and the next few are read out for a cell.
cell-refused = { $text } was not accepted. { $cause } { $cell }
actual-name = { Actual } { $name }
predicted-name = { Predicted } { $name }
actual-total = { $total }: total, { Actual } { $name }
predicted-total = { $total }: total, { Predicted } { $name }
grand-total = { $total }: total of all samples
cell-place = { $shown }: { actual } { $actual }, { predicted } { $predicted }
grid-cursor = Cursor of the matrix
# Columns that are out of view.
more-columns = { $columns } more →

## Cards and the explanation

# A card’s title, as are the others that end in “-of”. The metric’s name is set in bold wherever it stands.
precision-of = { Precision } of { $class }
recall-of = { Recall } of { $class }
accuracy-of = { Accuracy } over all classes
precision-heading =
    { $vocabulary ->
        [map] { Precision }, which starts from the map
        [medical] { Precision }, the positive predictive value
       *[ml] Precision
    }
recall-heading =
    { $vocabulary ->
        [map] { Recall }, which starts from the ground
        [medical] { Recall }, the true positive rate
       *[ml] Recall
    }
accuracy-heading = { Accuracy }, over the whole matrix
says-recall-share = Of the { actually } { $class }, { $share } were found.
says-precision-share = Of those { predicted-as } { $class }, { $share } really are.
says-precision-all = Of the { $total } { predicted-as } { $class }, all { $total } really are.
says-precision =
    Of the { $total } { predicted-as } { $class }, { $right ->
        [0] none really is
        [one] { $right } really is
       *[other] { $right } really are
    }.
says-recall-all =
    { $vocabulary ->
        [medical] Of the { $total } with the condition { $class }
       *[ml] Of the { $total } { actually } { $class }
    }, all { $total } were found.
says-recall =
    { $vocabulary ->
        [medical] Of the { $total } with the condition { $class }
       *[ml] Of the { $total } { actually } { $class }
    }, { $right ->
        [0] none was
        [one] { $right } was
       *[other] { $right } were
    } found.
says-accuracy-all = Of all { $total } { predictions }, all { $total } are right.
says-accuracy =
    Of { $total ->
        [one] { $total } { prediction }
       *[other] all { $total } { predictions }
    }, { $right ->
        [0] none is
        [one] { $right } is
       *[other] { $right } are
    } right.
# The captions of the dots above and below the line of a fraction.
dots-right = { $right } right
dots-precision =
    { $total } { predicted-as } { $class }: { $right } right, { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-found = { $found } found
dots-recall = { $total } { actually } { $class }: { $right } found, { $wrong } missed
dots-accuracy = { $total } in all: { $right } right, { $wrong } wrong
# A whole sentence without its full stop, which is $what in the next five.
cell-holds =
    { $samples ->
        [one] { $samples } sample really is { $actual } and was { predicted-as } { $predicted }
       *[other] { $samples } samples really are { $actual } and were { predicted-as } { $predicted }
    }
cell-tp = { $what }: right, a true positive (TP).
cell-fp = { $what }: wrong, a { false-alarm } for { $class } (FP).
cell-fn = { $what }: wrong, { a-miss } of { $class } (FN).
cell-tn = { $what }: right, and a true negative (TN) of { $class }.
cell-tn-wrong = { $what }: wrong. For { $class } it is still a true negative (TN), because neither class is { $class }.
cell-error = { $what }: wrong. That is an FN of { $actual } and an FP of { $predicted }.
no-value = { $reason }, so the denominator is 0 and the value is undefined.
# Read out for the line of a fraction.
divided-by = divided by
answer-first = Answer first, and the explanation appears here.
answer-others-first = Answer the other cards first, because this explanation shows their values.
dot-scale = Each dot stands for { $unit }.
dot-scale-with-part = Each dot stands for { $unit }. A small dot stands for fewer.
specificity-advice = Specificity is like { recall }, but for the samples that are not { $class }. Only { false-alarms } lower it.
npv-advice = NPV tells you how often a negative prediction is correct. Only { misses } lower it, and it rises as { $class } gets rarer.
f1-of = F1 of { $class }
specificity-of = Specificity of { $class }
npv-of = NPV of { $class }
f1-heading = F1, { precision } and { recall } in one
specificity-heading = Specificity, the true negative rate
npv-heading = NPV, the negative predictive value
says-specificity-share = Of those that are not { $class }, { $share } were { predicted-as } negative.
says-npv-share = Of those { predicted-as } negative, { $share } really are not { $class }.
says-f1 =
    { $errors ->
        [one] Found: { $found }. There is also { $errors } error (FP + FN).
       *[other] Found: { $found }. There are also { $errors } errors (FP + FN).
    }
says-specificity =
    Of the { $total } not { $class }, { $right ->
        [0] none was
        [one] { $right } was
       *[other] { $right } were
    } { predicted-as } negative.
says-npv =
    Of the { $total } { predicted-as } negative, { $right ->
        [0] none really is
        [one] { $right } really is
       *[other] { $right } really are
    } not { $class }.
dots-twice = { $found } found, counted twice
dots-f1 =
    2 × { $found } found, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }, { $missed } missed
dots-ruled-out = { $right } correctly { predicted-as } negative
dots-specificity =
    { $total } not { $class }: { $right } { predicted-as } negative, { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-npv = { $total } { predicted-as } negative: { $right } right, { $wrong } missed
# Read out for each card.
spoken-value = { $name }: { $value }.
# A narrow button beside the cards.
more-cards = + F1, kappa, error rate…
other-cards = Other cards…
results-for = Results for
all-classes-by = all classes ({ $average })
macro-average = macro average
weighted-average = weighted average
micro-average = micro average
macro-word = macro
weighted-word = weighted
micro-word = micro
more-cards-short = + More
averaged = { $name }, { $average }
of-class = { $name } of { $class }
fpr-of = { False-positive-rate } of { $class }
iou-of = IoU of { $class }
fpr-heading = { False-positive-rate } (FPR)
iou-heading = IoU, the intersection over union
mcc-heading = Matthews correlation coefficient
says-error-rate = Wrong: { $wrong } of { $total }.
says-fpr =
    Of the { $total } not { $class }, { $wrong ->
        [one] { $wrong } was
       *[other] { $wrong } were
    } { predicted-as } { $class }.
says-balanced = It is the mean { recall } of the classes.
says-kappa = 0 is no better than chance, and 1 is perfect.
dots-errors = { $wrong } wrong
dots-false-alarms =
    { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-iou = { $total } { actually } or { predicted-as } { $class }: { $right } found, { $wrong } wrong
dots-mix-up = A purple ✕ is an error between two other classes.
copy-working = Copy the working
copy-as-text = Copy as text
copy-as-latex = Copy as LaTeX
latex-needs-amsmath = The LaTeX needs the package amsmath.
more-terms = { $sum } (the sum of { $terms } more terms)
macro-recall-question = On average, how much of each class did the { model } find?
macro-precision-question = On average over the classes, how often is a { prediction } correct?
macro-question = What is the mean { $name }, if every class counts the same?
weighted-question = What is the mean { $name }, if each class is weighted by its size?
micro-question = What is the { $name }, if the counts of all classes are added up first?
part-of-whole = { $part } of { $whole }
remaining-classes = These classes have the lowest values. The other { $classes } classes are between { $low } and { $high }.
# $name is that of a card.
quiz-right = ✓ { $name } is right.

## The statistics: names, questions and formulas

# Each reason why a value is undefined is a whole sentence without its full stop.
reason-never-predicted = { $Class } was { never-predicted }
reason-never-occurs = { $Class } never occurs
reason-nothing-else = No class but { $class } occurs
reason-absent = { $Class } never occurs and was { never-predicted }
reason-empty = The matrix is empty
tp = TP
tp-names = Also called true positives, hits.
tp-question = How many { $class } were found?
fp = FP
fp-names = Also called false positives, false alarms, type I errors, errors of commission.
fp-question = How many were wrongly { predicted-as } { $class }?
fn-symbol = FN
fn-names = Also called false negatives, misses, type II errors, errors of omission.
fn-question = How many { $class } were missed?
tn = TN
tn-names = Also called true negatives, correct rejections.
tn-question = How many are not { $class }, and were not { predicted-as } { $class }?
tn-advice = A confusion between two other classes is an error, but for { $class } it counts as a true negative.
support-names =
    { $vocabulary ->
        [map] Also called support, class size.
        [medical] Also called support, class size.
       *[ml] Also called class size.
    }
support-question = How many really are { $class }?
precision-names =
    { $vocabulary ->
        [map] Also called precision, PPV, positive predictive value.
        [medical] Also called precision, user’s accuracy, positive predictive value.
       *[ml] Also called user’s accuracy, PPV, positive predictive value.
    }
precision-question = When the { model } says { $class }, how often is it right?
precision-advice = Use { precision } when a { false-alarm } costs more than { a-miss }. It does not count what the { model } missed.
recall-names =
    { $vocabulary ->
        [map] Also called recall, sensitivity, true positive rate, power.
        [medical] Also called recall, producer’s accuracy, true positive rate, power.
       *[ml] Also called producer’s accuracy, sensitivity, true positive rate, power.
    }
recall-question = Of everything that really is { $class }, how much did the { model } find?
recall-advice = Use { recall } when { a-miss } costs more than a { false-alarm }. A { model } that always says { $class } gets 100%, so check { precision } too.
false-discovery-rate-names =
    { $vocabulary ->
        [map] Also called false discovery rate.
       *[ml] Also called commission error.
    }
false-discovery-rate-question = When the { model } says { $class }, how often is it wrong?
false-discovery-rate-advice = It is 100% minus { precision }.
miss-rate-names =
    { $vocabulary ->
        [map] Also called miss rate, false negative rate, type II error rate.
        [medical] Also called miss rate, omission error, type II error rate.
       *[ml] Also called false negative rate, omission error, type II error rate.
    }
miss-rate-question = Of everything that really is { $class }, how much did the { model } miss?
miss-rate-advice = It is 100% minus { recall }.
specificity = specificity
Specificity = Specificity
specificity-names = Also called true negative rate, selectivity.
specificity-question = Of everything that is not { $class }, how much was { predicted-as } negative?
false-positive-rate = false positive rate
False-positive-rate = False positive rate
false-positive-rate-names = Also called fall-out, type I error rate.
false-positive-rate-question = Of everything that is not { $class }, how much was { predicted-as } { $class }?
false-positive-rate-advice = It is 100% minus specificity.
npv = NPV
npv-names = Also called negative predictive value.
npv-question = When the { model } says “not { $class }”, how often is it right?
reason-npv = Every sample was { predicted-as } { $class }
f1 = F1
f1-names = Also called F-score, Dice coefficient.
f1-question = How good are the { precision } and the { recall } of { $class } together?
f1-advice = F1 is their harmonic mean, which stays close to the lower of the two.
f-beta = F-beta
f-beta-names = Also called weighted F-score.
f-beta-question = What is the F-score of { $class }, if { recall } matters β times as much as { precision }?
iou = IoU
iou-names = Also called intersection over union, Jaccard index, critical success index.
iou-question = Of everything that is { $class } or was { predicted-as } { $class }, how much is both?
iou-advice = Both kinds of error lower IoU. It is never higher than F1, which counts the true positives twice.
lr-positive = LR+
lr-positive-names = Also called positive likelihood ratio.
lr-positive-question = When the { model } says { $class }, by what factor do the odds of { $class } change?
lr-positive-advice = It is { recall } divided by the false positive rate, and multiplies the odds, not the probability. At 1, a positive result tells you nothing.
reason-lr-positive = Nothing was wrongly { predicted-as } { $class }, so the ratio would divide by zero
lr-negative = LR−
lr-negative-names = Also called negative likelihood ratio.
lr-negative-question = When the { model } says “not { $class }”, by what factor do the odds of { $class } change?
lr-negative-advice = It is the { miss-rate } divided by specificity, and multiplies the odds, not the probability. At 1, a negative result tells you nothing.
reason-lr-negative = { $Class } has no true negatives, so the ratio would divide by zero
odds-ratio = diagnostic odds ratio
Odds-ratio = Diagnostic odds ratio
odds-ratio-names = Also called DOR. It is LR+ divided by LR−.
odds-ratio-question = For { $class }, how many times larger is TP ÷ FN than FP ÷ TN?
reason-odds-ratio = FP × FN is 0 for { $class }, so the ratio would divide by zero
kappa-linear = linear weighted kappa
Kappa-linear = Linear weighted kappa
kappa-linear-question = What is kappa, if an error of two steps on the scale counts twice as much as an error of one step?
kappa-quadratic = quadratic weighted kappa
Kappa-quadratic = Quadratic weighted kappa
kappa-quadratic-question = What is kappa, if an error of two steps on the scale counts four times as much as an error of one step?
weighted-kappa-names = Also called Cohen’s weighted kappa. 0 is chance and 1 is perfect.
# A step is the distance between neighbouring classes of a scale, such as 3 and 4 stars.
within-one = share within one step
Within-one = Within one step
within-one-names = Also called adjacent agreement.
within-one-question = How often is the { prediction } the correct class, or the class next to it?
ordered-advice = Use it only if the classes form a scale, such as 1 to 5 stars, and are in that order in the matrix.
if-ordered = If the classes form a scale
formula-cost = mean cost
formula-chance-cost = mean cost by chance
formula-near = one step off
# The methods of confidence intervals. $kind is Wilson or Exact.
method-f1 = { $kind }, through the Jaccard index
method-log = Log method
method-kappa = Large-sample variance of Fleiss, Cohen and Everitt
method-stratified = Stratified variance with a normal approximation
interval-by = Interval: { $method }.
# $cell is TP, FP, FN or TN.
no-log-interval = No interval, since { $cell } is 0.
no-variance = No interval, since the estimated variance is 0.
accuracy-names =
    { $vocabulary ->
        [map] Also called proportion correct.
       *[ml] Also called overall accuracy, proportion correct.
    }
accuracy-question = Of all { predictions }, how many are right?
accuracy-advice = Use { accuracy } when the classes are about equally common and all errors cost the same. A large class can hide the errors in a small one.
baseline = guessing baseline
Baseline = Guessing baseline
baseline-names = Also called no-information rate, majority-class accuracy.
baseline-question = What { accuracy } do you get by always predicting the largest class?
baseline-advice = Compare the { accuracy } with this value. A good { model } should be well above it.
balanced-accuracy = balanced accuracy
Balanced-accuracy = Balanced accuracy
balanced-accuracy-names = Also called mean per-class accuracy, unweighted average recall.
balanced-accuracy-question = What would { accuracy } be if all classes were equally common?
balanced-accuracy-advice = It is the mean { recall } of the classes that have samples, so a small class counts as much as a large one.
error-rate = error rate
Error-rate = Error rate
error-rate-names = Also called misclassification rate.
error-rate-question = Of all { predictions }, how many are wrong?
error-rate-advice = It is 100% minus { accuracy }. Every cell off the diagonal is an error.
formula-errors = errors
kappa = Cohen’s kappa
kappa-names = Also called κ, KHAT, Heidke skill score.
kappa-question = How much better than chance does the { model } agree with the truth?
kappa-advice = 0 is chance and 1 is perfect. The count that chance would put in a cell is its row total × its column total ÷ all samples.
reason-kappa = All samples and all predictions are of one class, so the chance agreement is 1
mcc = MCC
mcc-names = Also called Matthews correlation coefficient, phi coefficient.
mcc-question = How strongly do the { predictions } correlate with the truth?
mcc-advice = 0 is no relation, 1 is perfect, and below 0 is worse than chance.
reason-mcc = All samples, or all predictions, are of one class, so there is no correlation
# This and the next are the parts of formulas.
formula-total = total
formula-beta-squared = β²
# The agreement that chance alone gives.
formula-chance = chance
formula-diagonal = diagonal
formula-largest-class = largest class
formula-recalls = sum of each class’s { recall }
formula-classes = classes that occur
formula-actual-squares = Σ { actual } share²
formula-predicted-squares = Σ { predicted } share²
true-positive = true positive
false-positive = false positive
false-negative = false negative
true-negative = true negative
# Makes a sentence of a reason.
reason = { $reason }.
average-macro = Average (macro)
average-weighted = Average (weighted)
average-micro = Average (micro)
# $name is that of precision, recall or F1. Where it would need a case or a gender, write “{ $name }: …”.
average-skips =
    { $classes ->
        [one] { $classes } class has
       *[other] { $classes } classes have
    } no { $name }, so the average uses only the other classes.
average-zeroes =
    { $classes ->
        [one] { $classes } class has
       *[other] { $classes } classes have
    } no { $name }, which counts as 0 in the average.
reason-no-class = None of the classes in the average has a value
total-cost = total cost
Total-cost = Total cost
total-cost-names = Also called misclassification cost, or loss.
total-cost-question = What do all the { predictions } cost together?
cost-per-sample = cost per sample
Cost-per-sample = Cost per sample
Cost-per-area = Cost per unit of area
cost-per-sample-names = Also called expected cost, or risk.
formula-costs = sum of count × cost
reason-no-costs = It needs a cost for each cell
reason-cost-missing = A cell that has samples has no cost yet
costs-help = Type or paste what one sample costs in each cell. Write a gain as a negative cost. After your first entry, the other cells off the diagonal are set to 1, and those on it to 0.
merged-costs-differ = The merged classes had different costs, so their cells are empty. Type a cost into each, or undo the merge.
given-costs = The cost of one sample in each cell
given-cell-cost = A sample of { $actual } that is predicted { $predicted } costs { $cost }.
ask-total-cost = What is the total cost?
costs-of-errors = Each false negative costs { $miss }, each false positive costs { $alarm }, and a right answer costs nothing.
worked-total-cost = The total cost is { fn-symbol } × { $miss } + { fp } × { $alarm } = { $missed } × { $miss } + { $alarms } × { $alarm } = { $total }.
slip-one-cost = That is the cost of the false negatives alone. Add that of the false positives.
slip-costs-swapped = You swapped the two costs.
slip-errors-counted = That is the number of errors. Multiply each kind of error by its cost first.
ask-by-name = Calculate: { $name }.
as-decimal = Give kappa, MCC, an AUC or a cost as a number with up to three decimals, and not as a percentage.
remember-error = The error rate is all the samples off the diagonal, divided by the total.
remember-kappa = Kappa is (observed agreement − chance agreement)/(1 − chance agreement).
remember-roc = { tpr } divides by all the positives, and { fpr } by all the negatives.
remember-auc = Pair every positive sample with every negative one. The AUC is the share of pairs in which the positive sample has the higher score.
remember-total-cost = Multiply each count by the cost of its cell, and add these up.
practise-this = Practise this
reveal = Reveal
cost-of-cell = Cost: { actual } { $actual }, { predicted } { $predicted }
cost-of-always = Always predicting { $class }
cheaper-than-always = The { model } costs less than always predicting { $class }, which is the cheapest class to predict for every sample.
no-cheaper-than-always = The { model } costs at least as much as always predicting { $class }.
remove-costs = Remove the costs
first-row = First row shown
first-column = First column shown
too-many-for-costs = Costs can be given for up to { $most } classes.
cost-too-large = A cost or a gain may be at most { $most }.
are-these-costs = Use this table as costs?
costs-offer-help = Your counts stay as they are. Each number is the cost of one sample, and a negative one is a gain. Check that each cost is in the correct cell.
use-these-costs = Use these costs
cost-rows-actual = Yes, and its rows are { actual-axis }
cost-rows-predicted = Yes, and its rows are { predicted-axis }
they-are-counts = No, read it as counts
costs-do-not-fit = This table of costs has { $given } classes, but your matrix has { $classes }. Enter the counts first, and then their costs.
costs-unreadable = No square table of costs was found. It needs one row and one column for each class.
costs-left-out = The costs in the file do not fit its classes, and were left out.
cheaper = { $better } is cheaper than { $worse }.
equally-cheap = { $better } and { $worse } cost the same.
cost-against = { $name }: { $low } against { $high }.
costs-not-compared = The costs cannot be compared. { $reason }.

## Caveats

caveat-no-true-negatives = TN was not given, so { accuracy } is not known.
type-true-negatives = Type it into the cell that shows 0.
caveat-row-shares = The cells are shares of each { actual } class, not counts. They give { recall }, but not { precision } or { accuracy }.
caveat-column-shares = The cells are shares of each { predicted } class, not counts. They give { precision }, but not { recall } or { accuracy }.
caveat-background = An object detector has no true negatives. So { precision } and { recall } of the objects can be calculated, but { accuracy } cannot.
caveat-imagined-total = Only rates were given, so the total is made up. The rates are correct, but the counts are not real and there are no confidence intervals.
# This and the next four say why a value is not known. A full stop is added.
needs-true-negatives = It needs the number of true negatives (TN), which was not given
needs-actual-sizes = It needs the number of samples in each { actual } class, and the cells are only shares
needs-predicted-sizes = It needs the number of samples in each { predicted } class, and the cells are only shares
needs-background-count = It needs the true negatives, which a detector does not count
needs-real-total = It needs the real number of samples, and only rates were given
from-shares = These counts were calculated from shares and class sizes. If the shares were rounded, a count may be slightly wrong.
sizes-needed =
    { $classes ->
        [one] Give one whole number.
       *[other] Give a whole number for each of the { $classes } classes.
    }
no-shares = “{ $name }” has no shares, so its size must be 0.
size-too-small = The shares of “{ $name }” cannot come from { $size } samples. Check the size of this class.
sizes-column = One size on each line, in the order of the classes
sizes-actual = How many samples really are in each class?
sizes-predicted = How many samples did the { model } put in each class?
make-counts = Turn the shares into counts

## What stands out

empty = The matrix is empty.
empty-detail = Type counts into its cells, or paste some.
guessing-detail = Always predicting { $class } gets { $guessed } of { $total } right ({ $baseline }). This { model } gets { $correct } ({ $accuracy }).
no-better-than-guessing = { Accuracy } is no better than always predicting { $class }.
beats-guessing = { Accuracy } beats guessing.
never-predicted-hidden = { $Class } is { never-predicted }, and { accuracy } hides it.
is-never-predicted = { $Class } is { never-predicted }.
mostly-missed-hidden = { $Class } is mostly missed, and { accuracy } hides it.
mostly-missed = { $Class } is mostly missed.
hides-weak-class = { Accuracy } hides a weak class, { $class }.
weak-hidden-detail =
    { $found ->
        [0] It is found 0 times in { $total }
       *[other] Only { $found } of { $total } found ({ $recall })
    }, though { accuracy } is { $accuracy }. This is the weakest class.
weak-detail =
    { $found ->
        [0] It is found 0 times in { $total }.
       *[other] Only { $found } of { $total } found ({ $recall }).
    }
over-predicted-detail =
    The { model } says { $class } for { $predicted ->
        [one] { $predicted } sample
       *[other] { $predicted } samples
    } where there really { $actual ->
        [one] is
       *[other] are
    } { $actual }, and { $alarms ->
        [one] { $alarms } is a { false-alarm }
       *[other] { $alarms } are { false-alarms }
    }.
is-over-predicted = { $Class } is { over-predicted }.
under-predicted-detail =
    It has { $misses ->
        [one] { $misses } { miss }
       *[other] { $misses } { misses }
    } but only { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }.
is-under-predicted = { $Class } is { under-predicted }.
too-few-detail =
    With { $samples ->
        [one] { $samples } sample
       *[other] { $samples } samples
    }, its { recall } could be anywhere from { $low } to { $high }.
too-few-others =
    { $others ->
        [one] { $others } other class has
       *[other] { $others } other classes have
    } fewer than { $fewest } too.
too-few = { $Class } has too few samples to judge.
no-errors-detail = Every sample is on the diagonal ({ $total } in all).
no-errors = There are no errors.
# $other is another class, written as $class is.
commonest-confusion-tied = One of the most common errors is that { $class } is { predicted-as } { $other }.
commonest-confusion = The most common error is that { $class } is { predicted-as } { $other }.
commonest-confusion-detail =
    { $errors ->
        [one] That is { $times } of { $errors } error.
       *[other] That is { $times } of the { $errors } errors.
    }
most-trustworthy-tied = { $Class } is one of the most reliable predictions.
most-trustworthy = { $Class } is the most reliable prediction.
most-trustworthy-detail =
    It has the best { precision }: right { $right ->
        [one] { $right } time
       *[other] { $right } times
    } in { $total } ({ $rate }).
nothing-stands-out = Nothing stands out in the values that can be calculated.
ordered = The classes seem to form a scale, and quadratic weighted kappa is { $kappa }.
ordered-detail = { $near } of the samples are at most one step from the correct class. { Accuracy } ({ $accuracy }) counts a small error the same as a large one.
chip-near = { $share } within one step
says-ordered = Quadratic weighted kappa is { $kappa }, for ordered classes.

## Tables and the printed report

all-by-class = All statistics by class
by-class = By class
move-up = Move up
move-down = Move down
filter-label = Filter classes by name
filter-by-name = Filter by name
filter-empty = No class has that in its name.
order-like-table = Order the matrix like this table
interval-assumptions = The intervals assume independent random samples. { Precision }, NPV and { accuracy } apply only to data in which each class is as common as it is here.
print-too-wide = The matrix has { $classes } classes, which is too many to print here. Export it instead.
# The corner of a matrix, between the titles of its axes.
table-corner = { $down } (rows), { $across } (columns)
continued = { $caption } (continued)
caption-averages = Averages
more-notes = More values are undefined or have no interval. The CSV export of all statistics gives the reason for each.
caption-ratios = Likelihood and odds ratios
# In place of a value that the cells cannot give.
not-known = not known
# Under a table. $names is a list of statistics.
intervals-of = { $level } confidence intervals of { $names }: { $method }.
about-statistic = { $title }: { $why }
no-intervals = There are no intervals, since the cells are not whole counts of samples.
averages-help = In the macro average, every class counts equally. In the weighted average, a class with more samples counts more.
taken-for = { $Class } { predicted-as } { $other }
intervals = Intervals
confidence-level = Confidence level
beta = β of F-beta
as-positive = { $Class } as the positive class
over-all-classes = Over all classes
open-a-statistic = Open any statistic to see what it measures, its other names and its formula.
commonest-confusions = Most common errors
micro-help = A micro average adds up the counts of all classes first. Every error is then one FP and one FN, so micro { precision }, { recall } and F1 all equal { accuracy }.
more-statistics = Show more statistics
fewer-statistics = Show fewer statistics
explain-with-picture = Explain it with a picture

## Weighting by area

reason-small-stratum =
    { $samples ->
        [one] { $samples } sample is
       *[other] { $samples } samples are
    } mapped as { $class }, and a stratum needs at least two
reason-not-mapped = No sample in the mapped area really is { $class }
reason-not-counts = The cells are not the complete counts of a sample
reason-no-area = The sum of the mapped areas is not a positive number
areas-offer = Did you sample each class of a map separately?
area-weighted = Area-weighted { accuracy }:
areas-method = If you sampled each mapped class separately, the raw counts give biased results. Enter the mapped area of every class to get the stratified estimates of Olofsson et al. 2014, with { $level } normal intervals.
weight-by-area = Weight by area
mapped-areas = Mapped areas
areas-help = Give each class’s area on the map, in any one unit. A column of them can be pasted into the first box.
area-missing =
    { $others ->
        [0] { $Class } has no area yet,
        [one] { $Class } and one other class have no area yet,
       *[other] { $Class } and { $others } other classes have no area yet,
    } so the values are unweighted.
not-weighted = { $reason }, so the values are unweighted.
# A mark beside a value.
by-area = by area
by-area-note = Weighted by area, with the stratified estimators of Olofsson et al. 2014.
unweighted-note = These values are of the sample’s counts, and not weighted by area.
tab-is-unweighted = This tab works with the sample’s counts, and does not weight them by area.
stratified-intervals = Only { precision }, { recall }, { accuracy } and the areas have intervals, which assume a random sample within each mapped class.
grid-is-sample = The matrix shows the raw counts of the sample. The results are weighted by these areas, following Olofsson et al. 2014.
count-of-merged-strata = { $name } was merged from classes that each have their own area, and this count could belong to any of them. Undo the merge to change it.
merge-needs-sizes = These cells are shares of each class. Enter the class sizes before you merge classes.
merged-strata = Classes that were merged stay separate strata, each with its own area (Stehman 2014).
left-out-of-strata = These classes and their samples are left out: { $names }. The area of every remaining mapped class is divided among the samples that remain in it.
areas-are-of-another = The areas that you entered belong to another model, group or matrix. Enter the areas of this one to weight its results.
ask-earlier-areas = Use the previous matrix’s areas for this one? They are right only if both matrices are of the same map.
use-earlier-areas = Yes, use them
drop-earlier-areas = No
reason-zero-area =
    { $samples ->
        [one] { $samples } sample is
       *[other] { $samples } samples are
    } mapped as { $class }, whose area is 0
reason-huge-area = The areas add up to more than 2^53
bad-area-cell = “{ $cell }” is among the areas. { $why }
area-of-no-class = An area is given for “{ $name }”, which is none of the classes.
says-interval = { $level } CI { $range }.
says-unweighted = Unweighted: { $raw }.
areas-in-formula = These are estimated areas, not counts: each sample stands for an equal part of the area that is mapped as its class.
dots-area-top = an area of { $right }
dots-area-bottom = an area of { $total }: { $right } right, { $wrong } wrong
shifted = The areas change the { recall } of { $class }.
shifted-detail = It is { $weighted } when weighted by area, and { $raw } from the raw counts.
extent-larger = { $Class } covers more than the map shows.
extent-smaller = { $Class } covers less than the map shows.
extent-unsure = The sample cannot tell whether the mapped area of { $class } is too large or too small.
extent-detail = The estimate is { $area } ({ $range }), against { $mapped } mapped.
weak-area = The map misses much of { $class }.
weak-area-detail = The map shows only { $rate } of its real area. { Accuracy } is { $accuracy }.
area-name = estimated area
mapped-area-of = Mapped area of { $name }
mapped-area = Mapped area
estimated-area = Estimated area
weighted-by-area = Weighted by area
estimates-by-area = Estimates by area
earlier-classes = Previous classes
later-classes = Next classes

## Charts

chart-lowest = The { $shown } of { $classes } classes with the lowest F1.
# Read out in place of a chart.
chart-rates = { $Class }: { precision } { $precision }, { recall } { $recall }.
chart-accuracy = { Accuracy } { $value }
chart-whiskers = Error bars: { $level } confidence intervals, for a random sample. Method: { $method }.
chart-by-class = { Precision } and { recall } by class
shading-counts = Counts
shading-actual = By row: { recall }
shading-predicted = By column: { precision }
# An item of $cells below, which is read out in place of the heat map.
heat-cell = { $share } { predicted-as } { $other }
heat-row-empty = { Actually } { $class }: none.
heat-row = { Actually } { $class }: { $cells }.
heat-counts = Confusion matrix: counts
heat-by-actual = Share of each { actual } class: the diagonal is { recall }
heat-by-predicted = Share of each { predicted } class: the diagonal is { precision }
heat-percentages = Numbers are percentages.
heat-some-names = All { $classes } classes are drawn, and one in { $every } is named.
# The two strips of the colour bar.
heat-right = right
heat-wrong = wrong
shading-actual-turned = By column: { recall }
shading-predicted-turned = By row: { precision }
save-dark = Save in dark colours
plane-undefined =
    { $classes ->
        [one] { $classes } class has
       *[other] { $classes } classes have
    } no point, because a value is undefined or unknown.
plane-note = The top right corner is perfect. Above the diagonal line, a class has more { misses } than { false-alarms }.
precision-against-recall = { Precision } against { recall }
charts-lead = { Accuracy } can hide very different classes, so each class has its own { precision } and { recall } here.
show-heat-map = Show the matrix as a heat map that you can save
save-svg = Save SVG
save-png = Save PNG

## Maps

other-classes =
    { $classes ->
        [one] { $classes } other class
       *[other] { $classes } other classes
    }
bar-is-weight = A longer bar means a larger weight in the average.
averages-equal-sizes = All classes have the same size, so the macro and the weighted average are equal.
averages-agree = The macro and the weighted average agree on this matrix.
averages-differ = The averages differ mostly because of { $class } ({ $rate }). Its weight is { $equal } in the macro average, but { $share } in the weighted one.
table-observed = Your counts: { $rate } agree
table-by-chance = By chance: { $rate } agree
kappa-scale = The grey part is the agreement that chance alone would give. Kappa is the coloured part divided by all of the bar that is not grey.
kappa-scale-below = The grey part is the observed agreement. Chance alone would give the purple part too, so kappa is below 0.
observed-agreement = Observed agreement pₒ
chance-agreement = Chance agreement pₑ
sum-of-products = Sum of ({ actual } total × { predicted } total)
sum-of-actual-squares = Sum of squared { actual } totals
sum-of-predicted-squares = Sum of squared { predicted } totals
maps-overlaid = Both maps compared
maps-precision = { Precision } counts only what was { predicted-as } { $class }
maps-recall = { Recall } counts only what really is { $class }
maps-accuracy = { Accuracy } counts every pixel
actual-map =
    { $vocabulary ->
        [map] Reference map
       *[ml] Actual map
    }
predicted-map =
    { $vocabulary ->
        [map] Assessed map
       *[ml] Predicted map
    }
map-keys = { $name }. Arrow keys move, and Space paints.
call-everything = Call everything { $class }
call-nothing = Call nothing { $class }
perfect-map = Perfect map
paint-picture = Replace my counts with those of this picture, so that I can paint
view-of-user = A user starts from the map: of the pixels that it shows as { $class }, { $rate } really are { $class }. Starting from the ground gives { recall } instead.
view-of-producer = The map’s producer starts from the ground: of the pixels that really are { $class }, the map shows { $rate } as { $class }. Starting from the map gives { precision } instead.
view-of-both = The two maps agree on { $rate } of the pixels. { Recall } looks only at the pixels that really are { $class }, and { precision } only at those mapped as { $class }.
no-pixels = { $reason }, so there are no pixels to count.
maps-scaled =
    This is a scaled picture: { $pixels ->
        [one] { $pixels } pixel stands
       *[other] { $pixels } pixels stand
    } for { $samples ->
        [one] { $samples } sample
       *[other] { $samples } samples
    } in { $classes ->
        [one] { $classes } class
       *[other] { $classes } classes
    }. The values above come from your counts.
maps-laid-out = These maps were drawn from your counts.
maps-how = Click or drag on the first two maps to repaint them. All the numbers update.
pixel-place = Row { $row }, column { $column }: { actual } { $actual }, { predicted } { $predicted }
maps-empty = The matrix is empty, so there is nothing to map. Type some counts, or choose an example.
ground-title =
    { $vocabulary ->
        [map] Reference: what is on the ground
       *[ml] Actual: what is really there
    }
drawn-title =
    { $vocabulary ->
        [map] Map: what was drawn
       *[ml] Predicted: what the { model } says
    }
map-outcomes = Each pixel’s outcome
paint-with = Paint with
# A class that is called one of these is drawn in that colour. Keep the order, and put a space between two words for one colour.
colour-names = red, green, blue, yellow, orange, purple violet, pink, brown, black, white, grey gray
# $name is that of a card.
maps-counted = { $name } counts only the pixels in full colour

## Threshold and ROC

# Any class that has this name in English is shown so.
class-negative = Negative
class-positive = Positive
go-to-cheapest = Go to the lowest cost ({ $place })
go-to-best-f1 = Go to the best F1 ({ $place })
at-threshold = threshold { $threshold }
top-ranks = top { $ranks }
threshold-name = Threshold
lowest-cost = lowest cost
see-curves = See the curve
# A key in What if.
cost-alarms =
    { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }
threshold-lead-low = A sample is predicted { $class } if its score is below the threshold.
threshold-lead = A sample is predicted { $class } if its score is at least the threshold.
threshold-lead-ranks = The results at the top of the ranking are predicted { $class }. Drag the line to say how many.
# How well the classes are separated, in five steps.
separates-0 = not at all
separates-1 = poorly
separates-2 = fairly well
separates-3 = well
separates-4 = very well
exact-threshold = Exact threshold
scores-unusable = These scores are made up. Your own column of scores gives a curve only for exactly two classes.
threshold-needs-scores = A threshold and an ROC curve need a score for each sample, and this matrix has only counts. Paste a column of actual classes and a column of scores to see yours.
scores-need-two-classes = One column of scores gives a curve only for two classes. For more classes, paste a column of scores for each class.
show-demonstration = Show a demonstration with made-up scores
demonstration-is-made-up = This is a demonstration with made-up scores. None of its numbers is about your matrix.
threshold-is-of-all = This tab uses all rows, and not only the group that is shown above. If you move the threshold, the matrix above shows all rows too.
scores-swapped = The axes were swapped, so the scores are compared with the column that was first read as the { predictions }.
scores-confidence = These are your own scores. Each was read as the confidence in the predicted label, and converted to the probability of { $class }.
scores-made-up = These scores are made up. To use your own, paste a column of labels beside a column of scores.
effect-follows = The matrix follows this threshold
effect-recounts = Moving the threshold changes your matrix
effect-replaces = Made-up scores: they replace the example
effect-made-up = Made-up scores: the matrix stays as it is
effect-preview = Preview: the matrix stays as it is
worse-than-chance = These scores do worse than chance: ROC AUC is under 0.5. High scores may stand for { $class }.
turn-scores = Reverse the scores
# A slider’s label. Its value follows after a colon.
separation = The { model } separates the classes
back-to-labels = Back to the predicted labels
threshold-spoken =
    { $threshold }: { $found } found, { $missed } missed, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    }
band-title = { Actual }: { $class }
# $across and $up are the titles of the axes.
curve-spoken = { $title }. Now at { $across } { $x }, { $up } { $y }.
curve-no-area = { $name } is undefined with one class.
average-precision = Average precision
average-precision-help = Each term is the { precision } at the step where a sample of { $positive } is found. Their mean is the shaded area.
roc-curve = ROC curve
precision-recall-curve = { Precision }–{ recall } curve
auc = AUC
tpr = TPR
fpr = FPR
tpr-heading = True positive rate ({ tpr })
recall-or-tpr = { Recall } ({ tpr })
false-negative-costs = A false negative costs
false-positive-costs = A false positive costs
auc-boxes = Each box is a pair of one sample of { $positive } and one of { $negative }. In the { $ordered } shaded pairs, the scores rank { $positive } first.
auc-pairs = Pair each sample of { $positive } with each sample of { $negative }. In { $ordered } of the pairs, the scores rank { $positive } first.
auc-ties =
    Tied pairs count half: there { $tied ->
        [one] is { $tied }
       *[other] are { $tied }
    }.
unranked-add-nothing =
    A result that was not retrieved adds 0: there { $missed ->
        [one] is { $missed }
       *[other] are { $missed }
    }.
step-by-step = Step by step
step-heading = Step
score-at-least = Score ≥
score-at-most = Score ≤
rank-at-most = Rank ≤
so-many-of = { $count } × { $name }
both-classes = both
step-start = No sample is predicted positive yet, so the curve is at its start, (0, 0).
step-up = The class of this row is { $positive }. So { tp } grows by { $up }, and the curve goes up by { $up }/{ $positives }.
step-across = The class of this row is { $negative }. So { fp } grows by { $across }, and the curve goes right by { $across }/{ $negatives }.
step-diagonal = Samples of both classes have this score, so no threshold can separate them. The curve goes up by { $up }/{ $positives } and right by { $across }/{ $negatives } in one step.
save-table = Save CSV
save-latex = Save LaTeX
curve-key = { $area } = { $value }: { $name }
curve-sizes = Positive samples: { $positives }. Negative samples: { $negatives }.
curve-positive = The positive class is { $name }.
curve-is-made-up = These scores are made up.
curves-of-classes = Class against the rest
curves-of-models = Curve
interval-at = { $level } interval
some-curves-drawn = At most { $most } curves are drawn. Choose a name to see its curve.
macro-area = { $name }, macro average: { $mean }. That is the mean of { $classes } classes, each against all the others.
aucs-differ = The AUC of { $better } minus that of { $worse } is { $gap } ({ $level } interval { $range }; { $p }). { $verdict }
aucs-not-tested = The AUC of { $better } minus that of { $worse } is { $gap }. It cannot be tested, because its variance is 0 in these samples.
more-than-chance = A difference this large is unlikely to be chance.
may-be-chance = A difference this small could be chance.
delong-paired = This is DeLong’s test, on the samples that both have scored.
delong-independent = This is DeLong’s test for independent samples. If the models scored the same samples, paste their scores as columns side by side.
tests-not-corrected = Several models are tested here, so one small p-value may be chance. The p-values are not corrected for that.

## What if

what-if-never = The { model } never says { $class }, so it has no { precision }, however common { $class } is.
what-if-no-alarms = With no { false-alarms }, { precision } stays at { $now } however rare { $class } is.
what-if-none-found = The { model } finds no { $class }, so { precision } stays at { $now }.
what-if-same = { Precision } is { $now }, as in your matrix. Make { $class } rarer to see it change.
what-if-collapses =
    { Precision } falls sharply, from { $before } to { $now }. For { $found } true positives there { $alarms ->
        [one] is now about { $alarms } { false-alarm }
       *[other] are now about { $alarms } { false-alarms }
    }.
what-if-falls = { Precision } falls from { $before } to { $now }, since there are fewer { $class } to find and more chances for a { false-alarm }.
what-if-rises = { Precision } rises from { $before } to { $now }, since there are more { $class } to find and fewer chances for a { false-alarm }.
what-if-would-be = { Precision } would be { $now }.
what-if-recall = { Recall } stays at { $recall }.
# “0.1% (1 in 1,000)”.
one-in = { $share } (1 in { $many })
what-if-lead = Change only how common { $class } is. The { model } stays the same: its { recall } is { $recall }, and its specificity is { $specificity }.
crowd-spoken =
    About { $found } found, { $missed } missed, { $alarms ->
        [one] { $alarms } { false-alarm }
       *[other] { $alarms } { false-alarms }
    } and { $cleared } true negatives
crowd-missed = { $missed } missed
crowd-cleared =
    { $cleared ->
        [one] { $cleared } true negative
       *[other] { $cleared } true negatives
    }
what-if-needs = This needs the { recall } and the specificity of { $class }. { $reason }
how-common = How common { $class } is
exact-prevalence = Exact prevalence
prevalence-example = 0.3% or 1 in 5000
bad-prevalence = Type a percentage with a % sign, such as 0.3%, or a share such as 1 in 5000. The lowest is one in a million.
own-mix = Back to my own prevalence
others-as-one = Here all other classes count as one class, “not { $class }”. That applies to { accuracy } too.
crowd-title = Of { $samples } samples, about { $positives } really are { $class }
crowd-scale = Among all samples, each mark stands for { $unit }.

## Examples

example-plants = Plant map
example-plants-story = In this example a model looks for plants in 64 patches of ground: type over its counts, or paste your own.
class-plant = Plant
class-non-vegetated = Non-vegetated
example-colours = Three colours
example-colours-story = A model predicts the colour of 40 things, and says Red when it is unsure. Blue has the best { precision }, and Yellow is missed most.
example-colours-try = Make Yellow the positive class, and compare its { precision } with its { recall }.
class-red = Red
class-blue = Blue
class-yellow = Yellow
example-cancer = The 95% cancer model
example-cancer-story = In these invented figures a model is right about 95.0% of patients, yet finds only 20.0% of pancreatic cancers. Always predicting Healthy would score 89.0%.
example-cancer-try = Change the 8 pancreatic cancers found to 0, and see how little { accuracy } changes.
class-healthy = Healthy
class-lung = Lung
class-pancreatic = Pancreatic
example-passwords = Password list
example-passwords-story = A list names 20 accounts that may reuse a password. Only 12 of them really do. No account outside the list does.
example-passwords-try = Change the 30 true negatives. Of the three cards, only { accuracy } changes.
class-reused = Reused
class-unique = Unique
example-everything = Call everything Plant
example-everything-story = A lazy model calls all 64 patches Plant. It misses no plant, so its { recall } is perfect, and yet its map tells you nothing.
example-everything-try = Choose the { Precision } card to see what is wrong with this model.
example-screening = Rare illness
example-screening-story = Only one in ten people who test positive is ill. Among all people it is about one in seventy, so the test is useful. But a test that always says “Well” would be more accurate.
example-screening-try = Change the 180 { false-alarms } to 18, and watch { precision }.
class-ill = Ill
class-well = Well
example-landcover = Forest map
example-landcover-story = A forest map is checked at 1,000 points. The counts are from Nicolau, Dyson, Saah and Clinton 2023, “Accuracy Assessment”, in Cloud-Based Remote Sensing with Google Earth Engine.
example-landcover-try =
    { $vocabulary ->
        [map] Compare the producer’s accuracy with the user’s.
       *[ml] Compare the producer’s accuracy ({ recall }) with the user’s ({ precision }).
    }
class-forest = Forest
class-non-forest = Non-forest

## The lesson

lesson-outcomes = Four outcomes
lesson-outcomes-question = A model looked at 64 patches of ground and called each one Plant or Non-vegetated. In the grid, “{ Actual }” is what is really there, and “{ Predicted }” is what the model said. Pick the cell with the real plants that it missed.
lesson-outcomes-a-hint = Those 16 are real plants that the model found. Which real plants did it call something else?
lesson-outcomes-c-hint = Those 2 are bare ground that the model called Plant. Look for real plants that it called Non-vegetated.
lesson-outcomes-d-hint = Those 38 are bare ground that the model called Non-vegetated, which is correct. Look among the patches that really are Plant.
lesson-outcomes-answer =
    Those 8 are { $vocabulary ->
        [medical] false negatives
       *[ml] { misses }, or false negatives
    } (FN): “negative” is what the model said, and “false” means it was wrong. The 2 are { $vocabulary ->
        [medical] false positives
       *[ml] { false-alarms }, or false positives
    } (FP). The 16 (TP) and the 38 (TN) are right.
lesson-recall = { Recall }: did it find them?
lesson-recall-question = You produced this map. You start from the ground and ask: of all the real plants, how many are on my map?
lesson-recall-a = 16 of 18
lesson-recall-a-hint = 18 is how many the model called Plant. How many plants are really there?
lesson-recall-b = 16 of 24
lesson-recall-c = 16 of 64
lesson-recall-c-hint = 64 includes the bare ground. Count only the real plants.
lesson-recall-answer =
    That is { $vocabulary ->
        [map] the producer’s accuracy, or recall
       *[ml] { recall }, the producer’s accuracy
    }: 66.7%. Its denominator is everything that really is Plant. Only { misses } lower it. Remember: { recall } starts from reality.
lesson-precision = { Precision }: can I trust it?
lesson-precision-question = Now you use the map. You walk to every patch that it shows as Plant. How many of those really have a plant?
lesson-precision-a = 16 of 24
lesson-precision-a-hint = 24 is how many plants really exist. You walk only to those that the map shows.
lesson-precision-b = 2 of 18
lesson-precision-b-hint = Those are the patches that have no plant. How many do have one?
lesson-precision-c = 16 of 18
lesson-precision-answer =
    That is { $vocabulary ->
        [map] the user’s accuracy, or precision
       *[ml] { precision }, the user’s accuracy
    }: 88.9%. The numerator is the same 16, but the denominator is everything predicted as Plant. Only { false-alarms } lower it. Remember: { precision } starts from the prediction.
lesson-accuracy = { Accuracy }: everything at once
lesson-accuracy-question = Take plants and bare ground together. How many patches did the model get right?
lesson-accuracy-a = 54 of 64
lesson-accuracy-b = 16 of 64
lesson-accuracy-b-hint = Bare ground that was called Non-vegetated is right too.
lesson-accuracy-c = 38 of 40
lesson-accuracy-c-hint = That is the bare ground alone. Count the plants too.
lesson-accuracy-answer = That is { accuracy }: 84.4%. You divide the diagonal, 16 + 38, by the total. It counts { a-miss } and a { false-alarm } the same.
lesson-cheat = A way to cheat
lesson-cheat-question = A lazy model is about to call all 64 patches Plant. What will happen to the { recall } of Plant?
lesson-cheat-a = It falls
lesson-cheat-a-hint = Only { misses } lower { recall }. Can this model miss a plant?
lesson-cheat-b = It stays
lesson-cheat-b-hint = There are 8 { misses } now. How many will be left?
lesson-cheat-c = It reaches 100%
lesson-cheat-answer = No plant is missed, so { recall } is 100%. But 40 { false-alarms } lower { precision } to 37.5%. It is easy to raise one of the two by lowering the other, so always read both.
lesson-misleads = When { accuracy } misleads
lesson-misleads-question = This cancer model, with invented figures, is right about 95% of patients. Of those who really have pancreatic cancer, what share does it find?
lesson-misleads-a = About 95%
lesson-misleads-a-hint = That is over all patients, and most are healthy. Look only at those who really are Pancreatic.
lesson-misleads-b = About 73%
lesson-misleads-b-hint = 8 of 11 starts from what the model predicted. Start from the people who really have it.
lesson-misleads-c = 20%
lesson-misleads-answer = Only 8 of 40. The { accuracy } is high because of the 890 healthy people: always predicting Healthy would score 89.0%. When a class is rare, look at its { recall }.
lesson-negatives = True negatives
lesson-negatives-question = A list names 20 accounts as reusing a password, and 12 really do. Another 30 were correctly left off it. If those 30 were 3,000, which cards would change?
lesson-negatives-a = All three
lesson-negatives-a-hint = Is the 30 in the column of { precision }? Is it in the row of { recall }?
lesson-negatives-b = Only { accuracy }
lesson-negatives-c = Only { precision }
lesson-negatives-c-hint = The cells that { precision } counts are outlined. Is the 30 inside?
lesson-negatives-answer = { Accuracy } jumped from 84.0% to 99.7%, though the list is no better. { Precision } and { recall } never count true negatives, which is why they suit a search for rare things.
lesson-averages = More classes, and averages
lesson-averages-question = With three colours, any one can be the positive class, which is the class that you look for. Each has its own { precision } and { recall }. Which colour is missed most? Choose it in the menu “{ results-for }”.
lesson-averages-a-hint = All 20 Red were found. Try another colour.
lesson-averages-b-hint = 7 of 10 Blue were found. Another colour does worse.
lesson-averages-answer = Only 3 of 10 Yellow are found. In the macro average of { recall }, every class counts equally: (100% + 70% + 30%) / 3 = 66.7%. In { accuracy } every sample counts equally, so the large Red class raises it to 75.0%.
chapter = Chapter
next-chapter = Next chapter
chapter-basics = The basics
chapter-averages = F1 and averages
chapter-rare = Rare classes
chapter-class = The 15-minute class
lesson-f1 = One number for both
lesson-f1-question = This model calls every patch Plant. { Precision } is 37.5% and { recall } is 100%. F1 combines the two, and stays near the lower one without being equal to it. What is its F1?
lesson-f1-a-hint = That is the lower value itself. The higher one raises F1 a little.
lesson-f1-c-hint = That is the ordinary mean, halfway between the two. F1 is nearer to the lower value.
lesson-f1-answer = F1 is the harmonic mean: 2 × 0.375 × 1 / (0.375 + 1) = 54.5%. It is high only if both values are high.
lesson-macro = The macro average
lesson-macro-question = { Recall } is 98.9% for the 890 healthy people, 88.6% for the 70 lung cancers and 20.0% for the 40 pancreatic cancers. In the macro average every class counts equally. What is it?
lesson-macro-a-hint = That is the value of one class alone. An average uses all three.
lesson-macro-c-hint = That lets the large class count the most. Add the three values and divide by 3.
lesson-macro-answer = The macro average is the ordinary mean of the three values, 69.1%. A small class that does badly lowers it.
lesson-weighted = The weighted average
lesson-weighted-question = The weighted average multiplies each class’s { recall } by its share of the samples. 89% of these people are healthy. What is the weighted average?
lesson-weighted-a-hint = That is the value of one class alone. An average uses all three.
lesson-weighted-b-hint = That is the macro average. Here the large healthy class counts far more than the others.
lesson-weighted-answer = It is 95.0%. The weighted average of { recall } always equals { accuracy }, so it hides a small class that does badly.
lesson-chance = Right by chance
lesson-chance-question = This test calls 200 of 2,030 people ill, and its { accuracy } is 90.6%. Only 30 really are ill. If it picked its 200 at random, roughly what would its { accuracy } be?
lesson-chance-a-hint = That is about the share that it calls ill. It calls everyone else well, and nearly all of them are.
lesson-chance-b-hint = A coin would give that. But this test says “well” nine times in ten, and nearly everyone is well.
lesson-chance-answer = Chance alone is right 89.0% of the time. Kappa measures only what the test adds to that, and is just 0.152.
lesson-kappa = Working out kappa
lesson-kappa-question = Here the observed agreement is 0.844, and chance would give 0.555. Kappa is the gain over chance, divided by the largest gain that is possible. What is it?
lesson-kappa-a-hint = That is the gain over chance. Now divide it by 1 − 0.555.
lesson-kappa-c-hint = That is the observed agreement. Subtract the chance agreement first.
lesson-kappa-answer = Kappa is (0.844 − 0.555) / (1 − 0.555) = 0.649. A perfect model has 1, and chance has 0.
lesson-lazy = A model that always says the same
lesson-lazy-question = This model calls every patch Plant, and is right about 37.5% of them. What is its kappa?
lesson-lazy-b-hint = That is how often it is right. How often would it be right without looking at any patch?
lesson-lazy-c-hint = It finds every plant, but kappa is 1 only if there is no error at all.
lesson-lazy-answer = Its kappa is 0.000. A model that always gives the same answer agrees with the truth exactly as often as chance does.
lesson-lower = Moving the threshold
lesson-lower-question = A model gives each sample a score, and a threshold turns the scores into predictions. What happens if you lower the threshold? Guess, and then drag it.
lesson-lower-a = { tpr } rises and { fpr } falls
lesson-lower-b = Both rise
lesson-lower-c = Both fall
lesson-lower-a-hint = Watch the lower row of dots. More negatives reach the threshold too.
lesson-lower-c-hint = That happens if you raise it. A lower threshold is easier to reach.
lesson-lower-answer = A lower threshold predicts more samples as positive. It finds more of the positives, and it also makes more false positives.
lesson-corner = The ROC curve
lesson-corner-question = Each threshold gives one point of the ROC curve, with { fpr } across and { tpr } up. Where is the point if the threshold is below every score?
lesson-corner-a = Bottom left
lesson-corner-b = Top left
lesson-corner-c = Top right
lesson-corner-a-hint = There no sample is predicted positive, so the threshold is above every score.
lesson-corner-b-hint = That is a perfect model, with no false positive. Here every negative reaches the threshold.
lesson-corner-answer = Every sample is then predicted positive, so both rates are 1. As the threshold falls, the point goes from the bottom left to the top right.
lesson-auc = The area under the curve
lesson-auc-question = The AUC is the chance that a random positive has a higher score than a random negative. What is the AUC of scores that are drawn at random?
lesson-auc-a-hint = Then every negative would score above every positive, which is far from random.
lesson-auc-c-hint = That is a perfect model, in which every positive scores above every negative.
lesson-auc-answer = Random scores put half of the pairs in the right order, so the AUC is 0.5 and the curve follows the diagonal. The AUC does not depend on the threshold.
lesson-positive-test = A positive test
lesson-positive-test-question = This test is positive for 67% of ill people, and negative for 91% of well people. Your test is positive. How likely is it that you are ill?
lesson-positive-test-b-hint = That is the share of ill people who test positive. Look at everyone who tests positive instead.
lesson-positive-test-c-hint = That is the share of well people who test negative. Look at everyone who tests positive instead.
lesson-positive-test-answer = Of the 200 positive tests only 20 are correct, which is 10.0%. There are so many well people that their false positives outnumber the true positives.
lesson-rarer = Rarer still
lesson-rarer-question = The same test is used where the illness is ten times rarer. Which value falls? Guess, and then move the slider.
lesson-rarer-b-hint = That looks only at ill people, and the test finds the same share of them.
lesson-rarer-c-hint = That looks only at well people, and the test is negative for the same share of them.
lesson-rarer-answer = { Precision } falls. There are fewer ill people to find, and about as many false positives as before.
lesson-balanced = A fairer measure
lesson-balanced-question = Always predicting “well” is correct for 98.5% of these people, which is more than the test gets. Balanced accuracy is the mean of the share that is correct in each class. What is it for always predicting “well”?
lesson-balanced-a-hint = That is the share that it gets correct among the ill people. But it is also correct for every well person.
lesson-balanced-c-hint = That counts each person equally. Here each class counts equally.
lesson-balanced-answer = Always predicting “well” gets (0% + 100%) / 2 = 50%. The test gets 78.8%, so this measure shows that it is useful.
lesson-class-fractions = Two fractions
lesson-class-fractions-question = { Precision } and { recall } both have 16 as their numerator. Why do they differ?
lesson-class-fractions-answer = Their denominators differ. { Precision } divides by the 18 patches that were predicted Plant, and { recall } by the 24 that really are.
lesson-class-maps = Paint the map
lesson-class-maps-question = Paint the predicted map. Can you get { recall } to 100%? What then happens to { precision }?
lesson-class-maps-answer = Call everything Plant, and no plant is missed. But { precision } then falls to 37.5%, so one number alone is never enough.
lesson-class-accuracy = The 95% model
lesson-class-accuracy-question = This model is right about 95% of patients. Would you trust it to find pancreatic cancer?
lesson-class-accuracy-answer = It finds only 8 of the 40 pancreatic cancers. The many healthy people make the overall figure high.
lesson-class-threshold = Choose a threshold
lesson-class-threshold-question = Drag the threshold, and then change the costs. Where would you put it for a cancer test? And for a spam filter?
lesson-class-threshold-answer = Put it low for cancer, where a false negative costs most. Put it high for spam, where a false positive loses a real message.
lesson-class-rare = A rare illness
lesson-class-rare-question = Slide down to 1 in 1,000. The test has not changed. So why has { precision } fallen?
lesson-class-rare-answer = With few ill people, most positive tests come from the many well people. { Precision } depends on how common the class is, and { recall } does not.
try-another = Try another.
outline-recall-row = The denominator is the row that is now outlined in blue.
outline-recall-column = The denominator is the column that is now outlined in blue.
outline-precision-column = The denominator is the column that is now outlined in orange.
outline-precision-row = The denominator is the row that is now outlined in orange.
precision-reminder = Starts from the prediction: can I trust it?
precision-pulled = Lowered by { false-alarms } (FP).
recall-reminder = Starts from reality: did it find them?
recall-pulled = Lowered by { misses } (FN).
accuracy-reminder = Starts from everything: how often is it right?
accuracy-pulled = Lowered by any error.
lesson-summary = Summary, to print
summary-title = { Precision }, { recall } and { accuracy } on one page
lesson-step = Step { $step } of { $steps }: { $title }
right = ✓ Right.
# The four headings of a small grid.
sketch-called = called { $class }
sketch-not-called = not called
sketch-really = really { $class }
sketch-really-not = really not
lesson-lead = A few short steps on the real screen. Each one starts with a question. Your own matrix comes back when you leave.
start-the-lesson = Start the lesson
back = Back
skip = Skip
print = Print
leave-the-lesson = Leave the lesson
next = Next
now-practise = Now practise
go-to-step = Go to a step

## Practice and the quiz

# The words that a student may type between the top and the bottom of a fraction, longest first.
answer-links = out of, of
mistake-unknown = That is not correct. Ask yourself: { $question }
mistake-precision-column = That is { precision }: you divided by the column, everything { predicted-as } { $class }.
mistake-recall-row = That is { recall }: you divided by the row, everything that really is { $class }.
mistake-precision-row = That is { precision }: you divided by the row, everything { predicted-as } { $class }.
mistake-recall-column = That is { recall }: you divided by the column, everything that really is { $class }.
mistake-precision = That is { precision }: you divided by everything { predicted-as } { $class }.
mistake-recall = That is { recall }: you divided by everything that really is { $class }.
mistake-accuracy = That is { accuracy }: you counted every class, and the question is about { $class } alone.
mistake-over-all = You divided the true positives of { $class } by all samples. The denominator is only one row or one column.
mistake-complement = That is the share that is wrong. The numerator should count the correct predictions.
mistake-right-for-wrong = That is the share that is right. Here the numerator should count the errors.
mistake-one-kind-of-error = That counts only some of the errors. Add up every cell off the diagonal.
mistake-fpr-denominator = The numerator is right. Divide it by everything that is not { $class }, which is FP + TN.
mistake-f1-for-iou = That is F1. IoU counts the true positives only once.
mistake-unbalanced = That is the plain { accuracy }. Work out the { recall } of each class, and take their mean.
mistake-observed-agreement = That is the observed agreement. For kappa, you must also subtract the chance agreement.
mistake-chance-agreement = That is the chance agreement. Subtract it from the observed agreement, and divide by 1 minus it.
mistake-kappa-numerator = That is only the numerator. Divide it by 1 minus the chance agreement.
mistake-equal-chances = You assumed that every class is equally likely. Chance agreement comes from the row and column totals.
mistake-sign = Your answer has the wrong sign (+ or −). Check the order of your subtraction.
mistake-costs-turned = You swapped the rows and the columns of the costs. Multiply each count by the cost of the same cell.
mistake-cost-per-sample = That is the cost per sample. The total is not divided by anything.
mistake-other-average = That is another average: the { $average }.
amount-unreadable = Write a number such as 120, or a calculation such as 8*5+2.
mistake-over-errors = You divided by the errors alone. The denominator includes the correct predictions too.
mistake-one-class = You counted only the correct predictions of { $class }. The numerator is the whole diagonal.
mistake-true-negatives = You used (TP + TN) / total, which counts a confusion of two other classes as correct. Only the diagonal is correct.
answer-unreadable = Write it like 1/2, 50% or 0.5.
answer-too-long = This answer is too long. Give the result, or only the last step of your working.
mistake-undefined = Look at the denominator. If it is zero, the answer is “undefined”.
mistake-upside-down = That is more than 100%. The part is the numerator, and the whole is the denominator.
mistake-close = That is close, but not exact enough. Give the nearest whole percent, or the fraction.
worked-precision =
    { Precision } starts from what was { predicted-as } { $class }: { $bottom }. Of those, { $top ->
        [one] { $top } really is
       *[other] { $top } really are
    } { $class }. So it is { $top }/{ $bottom }, or { $rate }.
worked-recall =
    { Recall } starts from what really is { $class }: { $bottom }. Of those, { $top ->
        [one] { $top } was
       *[other] { $top } were
    } found. So it is { $top }/{ $bottom }, or { $rate }.
worked-accuracy =
    { Accuracy } starts from all samples: { $bottom }. Of those, { $top ->
        [one] { $top } is
       *[other] { $top } are
    } right. So it is { $top }/{ $bottom }, or { $rate }.
class-spam = Spam
class-wanted = Wanted
class-fraud = Fraud
class-honest = Honest
class-sick = Sick
class-faulty = Faulty
class-sound = Sound
class-flooded = Flooded
class-dry = Dry
class-cat = Cat
class-dog = Dog
class-fox = Fox
class-water = Water
class-town = Town
class-bus = Bus
class-car = Car
class-van = Van
story-screening = A cheap first test screens for a cancer. Anyone it flags gets a harmless second test; anyone it clears goes home. Which matters most?
story-screening-why = A missed cancer is far worse than a needless second test. So { recall } matters most.
story-spam = A filter deletes what it takes for spam, unseen. A little spam in the inbox bothers nobody. Which matters most?
story-spam-why = A wanted email that is deleted is far worse than some spam that gets through. So { precision } matters most.
story-postcodes = A scanner reads the ten digits on postcodes. All digits are about equally common, and any wrong digit misroutes a letter. Which matters most?
story-postcodes-why = The classes are balanced, and all errors cost the same. So { accuracy } matters most.
story-sea = A drone looks for people lost at sea. An operator can dismiss a wrong sighting in a second. Which matters most?
story-sea-why = The drone must not miss anybody, and a wrong sighting costs almost nothing. So { recall } matters most.
story-mushrooms = An app tells foragers which mushrooms are edible (the positive class). Passing over a good one costs nothing. Which matters most?
story-mushrooms-why = Every mushroom that it calls edible must really be edible. So { precision } matters most.
story-shoes = A camera sorts left shoes from right shoes. They come in pairs, and either mistake means repacking one box. Which matters most?
story-shoes-why = The classes are balanced, and both errors cost the same. So { accuracy } matters most.
story-brakes = A carmaker looks for every car that got a faulty brake. Inspecting a sound car is cheap. Which matters most?
story-brakes-why = Every faulty brake must be found. So { recall } matters most.
story-wells = A company drills wherever the map shows water. There are plenty of sites, and each dry well costs a fortune. Which matters most?
story-wells-why = Where the map says water, there must be water. So { precision } matters most.
story-shop = A shop shows three products that it thinks you will like, out of thousands that you might. Which matters most?
story-shop-why = The three must be good, and it need not find all the others. So { precision } matters most.
ask-precision = What is the { precision } of { $class }?
ask-recall = What is the { recall } of { $class }?
ask-accuracy = What is the { accuracy }?
pick-precision = The { precision } of { $class } is a fraction. Pick every cell in its denominator: the total that you divide by.
pick-recall = The { recall } of { $class } is a fraction. Pick every cell in its denominator: the total that you divide by.
pick-nothing = Pick at least one cell.
picked-precision = Those are the denominator of { precision }: everything { predicted-as } { $class }.
picked-recall = Those are the denominator of { recall }: everything that really is { $class }.
picked-accuracy = All the cells are the denominator of { accuracy }.
picked-top = That cell is the numerator. The denominator includes it, and some errors too.
picked-errors = The true positives of { $class } are in the denominator too, and not only in the numerator.
picked-other = The denominator is one whole row or one whole column.
chose-precision = { Precision } counts only { false-alarms }, and here { misses } matter.
chose-recall = { Recall } counts only { misses }, and here { false-alarms } matter.
chose-accuracy = { Accuracy } counts all errors alike, and here one kind costs far more.
quiz-task = Work out each value from the matrix.
quiz-done = All are done.
show-me = Show me
answer-placeholder = % or fraction
number-placeholder = a number
# A verb.
check = Check
question-number = Question { $number } of { $count }
question-and-score = Question { $number } of { $count } · { $right } of { $answered } right so far
next-question = Next question
your-answer = Your answer. { $question }
you-answered = You answered: { $answer }
your-pick = your pick
mistake-plain-mean = That is the plain mean of { precision } and { recall }. F1 is their harmonic mean.
mistake-once = You counted the true positives once. F1 counts them twice, both in the numerator and in the denominator.
mistake-npv = That is NPV: you divided by everything that was { predicted-as } negative. Divide by everything that really is not { $class }.
mistake-positives = That is { recall }, which looks at the samples of { $class }. This question is about all the other samples.
mistake-specificity = That is specificity: you divided by everything that really is not { $class }. Divide by everything that was { predicted-as } negative.
mistake-called = That is { precision }, which looks at the samples { predicted-as } { $class }. This question is about those { predicted-as } negative.
mistake-negatives-over-all = You divided the true negatives by all samples. The denominator is only a part of them.
topic = Topic
all-topics = All topics
weak-topics = Topics to review
finish-round = Finish the round
round-score = You got { $right } of { $count } right.
mastered = Mastered
look-again = To review
skipped = You skipped this.
partly-skipped = You skipped some of these questions.
# What to remember of each topic.
remember-cell = “Positive” or “negative” is what the { model } said. “True” or “false” is whether that was correct.
remember-precision = Divide the true positives by all that were { predicted-as } positive.
remember-recall = Divide the true positives by all that really are positive.
remember-accuracy = Divide the whole diagonal by all samples.
remember-specificity = Divide the true negatives by all that really are negative.
remember-npv = Divide the true negatives by all that were { predicted-as } negative.
remember-f1 = It is the harmonic mean of { precision } and { recall }, and not the plain one.
remember-story = Start with the true positives. Subtract them from the actual positives to get FN, and from the predicted positives to get FP.
remember-rates = Split the total into the two classes first. Each rate is a share of one of them.
remember-labels = Each case is a pair of labels, and belongs in just one cell.
remember-macro = Work out each class’s value, and take their plain mean.
remember-weighted = Weight each class’s value by how many really are of that class.
remember-micro = Add up the counts of all classes first, and divide once.
remember-cost = Use { recall } where { misses } are costly, and { precision } where { false-alarms } are costly.
remember-bottom = { Precision } divides by all that were { predicted-as } positive. { Recall } divides by all that really are positive.
practise-these = Practise these
another-round = Another round

## Questions

topic-cell = Name the cell
topic-story = Table from a story
topic-rates = Table from rates
topic-labels = Table from labels
topic-macro = Macro average
topic-weighted = Weighted average
topic-micro = Micro average
topic-cost = Choose the metric
topic-bottom = Pick the denominator
topic-own = Given matrix
topic-roc = A point of a ROC curve
topic-auc = AUC from a short list
Score = Score
ask-error = What is the error rate?
worked-error = { $top } of the { $bottom } samples are off the diagonal, so the error rate is { $top }/{ $bottom } = { $rate }.
ask-observed = What is the observed agreement?
worked-observed = The diagonal holds { $right } of the { $total } samples: { $right }/{ $total } = { $rate }.
ask-chance = What agreement would chance give?
worked-chance = Multiply the row total and the column total of each class, add these up, and divide by the total squared: ({ $first_actual } × { $first_predicted } + { $second_actual } × { $second_predicted })/{ $total }² = { $rate }.
slip-one-product = That is the chance agreement of only one class. Add the chance agreement of the other class.
slip-even-chance = Chance gives one half only if the classes are equally common. Use the row and column totals.
ask-kappa = What is Cohen’s kappa?
worked-kappa = Kappa is (observed − chance)/(1 − chance) = ({ $observed } − { $chance })/(1 − { $chance }) = { $kappa }.
scores-are-listed = Each sample has a score. In the first row, 1 means { $class } and 0 means the other class.
given-threshold = A sample is predicted { $class } if its score is at least { $threshold }. Find this point of the ROC curve.
ask-tpr = What is the true positive rate ({ tpr })?
ask-fpr = What is the false positive rate ({ fpr })?
worked-tpr = The threshold is reached by { $top } of the { $bottom } positives, so { tpr } = { $top }/{ $bottom } = { $rate }.
worked-fpr = The threshold is reached by { $top } of the { $bottom } negatives, so { fpr } = { $top }/{ $bottom } = { $rate }.
slip-at-threshold = You left out the sample whose score equals the threshold. “At least” includes it.
slip-specificity = That is the specificity. The false positive rate is 1 minus the specificity.
ask-pairs = How many pairs of one positive and one negative sample are there?
worked-pairs = Each positive is paired with each negative: { $positives } × { $negatives } = { $pairs }.
slip-samples-for-pairs = That is the number of samples. Multiply the positives by the negatives.
slip-any-pairs = That also counts pairs of the same class. Multiply the positives by the negatives.
ask-ordered-pairs = In how many of those pairs does the positive have the higher score?
worked-ordered-pairs = The scores are sorted from high to low. For each 1, count the 0s that come after it. These counts add up to { $ordered }.
slip-wrong-order = You counted the pairs in which the negative has the higher score.
ask-auc = What is the area under the ROC curve (AUC)?
worked-auc = The AUC is the share of the pairs in which the positive has the higher score: { $ordered }/{ $pairs } = { $area }.
slip-accuracy-for-auc = That is the share of right predictions at a threshold of 0.5. The AUC uses no threshold: it counts pairs.
check-anyway = Check it as it is
choose-one = Choose one of the answers.
count-unreadable = Write a count in each box, such as 12.
fill-every-box = Some boxes are still empty.
you-wrote = you: { $answer }
marks-earned = Marks: { $score } of { $out_of }
scroll-for-classes = There are { $classes } classes. Scroll the table sideways if you do not see them all.
no-answer = No answer.
not-readable = That could not be read as a number.
follows = ✓ Your method is right. The number differs only because of your earlier answer.
mistake-other = That is not correct.
mistake-rounded-away = That is close, but the value is not exactly 0% or 100%. Give a decimal place, or the fraction.
class-doped = Doped
class-clean = Clean
class-broken = Broken
class-intact = Intact
class-cleared = Cleared
class-burnt = Burnt
class-unburnt = Unburnt
# The illness.
class-cold = Cold
class-flu = Flu
class-allergy = Allergy
the-positive-class = The positive class is { $class }.
# Each setting has four cases, which must describe the case without naming its cell.
spam-setting = A filter looks for spam among emails.
spam-tp = An email that advertises fake watches lands in the spam folder.
spam-fp = An email from your landlord lands in the spam folder.
spam-fn = An email that advertises fake watches lands in the inbox.
spam-tn = An email from your landlord lands in the inbox.
fraud-setting = A bank checks card payments for fraud.
fraud-tp = A thief pays with a stolen card, and the bank blocks the payment.
fraud-fp = A customer buys a train ticket with her own card, and the bank blocks the payment.
fraud-fn = A thief pays with a stolen card, and the payment goes through.
fraud-tn = A customer buys a train ticket with her own card, and the payment goes through.
parts-setting = A camera in a factory looks for faulty parts.
parts-tp = A cracked part is taken off the belt.
parts-fp = A flawless part is taken off the belt.
parts-fn = A cracked part is passed and shipped.
parts-tn = A flawless part is passed and shipped.
doping-setting = A laboratory tests athletes for doping.
doping-tp = A runner who took a banned drug fails the test.
doping-fp = A runner who took nothing fails the test.
doping-fn = A runner who took a banned drug passes the test.
doping-tn = A runner who took nothing passes the test.
infection-setting = A clinic tries a rapid test for an infection.
infection-tp = A patient has the infection, and the test shows it.
infection-fp = A patient has no infection, but is isolated because of the test.
infection-fn = A patient has the infection, but the test clears him.
infection-tn = A patient has no infection, and the test clears him.
fracture-setting = A program looks for broken wrists on X-rays.
fracture-tp = A wrist is broken, and the program reports a fracture.
fracture-fp = A wrist is only sprained, and the program reports a fracture.
fracture-fn = A wrist is broken, and the program reports nothing.
fracture-tn = A wrist is only sprained, and the program reports nothing.
clearing-setting = A satellite map of illegal forest clearing is checked at sample plots.
clearing-tp = The map shows a plot as cleared, and a ranger finds only stumps there.
clearing-fp = The map shows a plot as cleared, and a ranger finds its trees standing.
clearing-fn = The map shows a plot as forest, and a ranger finds only stumps there.
clearing-tn = The map shows a plot as forest, and a ranger finds its trees standing.
flood-setting = A radar map of a flood is checked against visits to fields.
flood-tp = A field stands under water, and the map shows it as flooded.
flood-fp = The water never reached a field, and the map shows it as flooded.
flood-fn = A field stands under water, and the map shows it as dry.
flood-tn = The water never reached a field, and the map shows it as dry.
fire-setting = A map of the land that a wildfire burnt is checked at sample plots.
fire-tp = A plot is covered in ash, and the map shows it as burnt.
fire-fp = A plot is still green, and the map shows it as burnt.
fire-fn = A plot is covered in ash, and the map shows it as unburnt.
fire-tn = A plot is still green, and the map shows it as unburnt.
animals-setting = A garden camera names the animals that it sees.
land-setting = A map of land cover is checked at sample plots.
traffic-setting = A traffic camera sorts the vehicles that pass.
cough-setting = A quick test names the cause of each patient’s cough.
own-opening = Work from this matrix.
ask-f1 = What is the F1 of { $class }?
ask-specificity = What is the specificity, if { $class } is the positive class?
ask-npv = What is the NPV (negative predictive value), if { $class } is the positive class?
worked-f1 = F1 is the harmonic mean of { precision } and { recall }. In counts, that is 2 × TP / (2 × TP + FP + FN) = { $top }/{ $bottom }, or { $rate }.
worked-specificity = Specificity starts from what really is not { $class }: { $bottom }. Of those, { $top } were { predicted-as } negative. So it is { $top }/{ $bottom }, or { $rate }.
worked-npv = NPV starts from what was not { predicted-as } { $class }: { $bottom }. That is right for { $top } of those. So it is { $top }/{ $bottom }, or { $rate }.
ask-cell = What is such a case called?
ask-cell-count = How many such cases are in the table?
True-positive = True positive
False-positive = False positive
False-negative = False negative
True-negative = True negative
means-tp = A true positive is { predicted-as } { $class }, and really is { $class }.
means-fp = A false positive is { predicted-as } { $class }, but really is not.
means-fn = A false negative really is { $class }, but is not { predicted-as } { $class }.
means-tn = A true negative is not { predicted-as } { $class }, and really is not.
counted-tp = That is the count of the true positives: correctly { predicted-as } { $class }.
counted-fp = That is the count of the false positives: wrongly { predicted-as } { $class }.
counted-fn = That is the count of the false negatives: really { $class }, but missed.
counted-tn = That is the count of the true negatives: not { $class }, and correctly { predicted-as } negative.
worked-cell = It is the cell of { actually } { $actual } and { predicted-as } { $predicted }: { $count }.
cost-of-alarm = Each { false-alarm } costs { $times } times as much as each { miss }. Which matters most?
cost-of-alarm-why = The { false-alarms } are the costly errors, and only they lower { precision }. So { precision } matters most.
cost-of-miss = Each { miss } costs { $times } times as much as each { false-alarm }. Which matters most?
cost-of-miss-why = The { misses } are the costly errors, and only they lower { recall }. So { recall } matters most.
# The name of a box in a table.
ask-blank = { Actually } { $actual }, { predicted-as } { $predicted }
# From here to the averages, $total and the other sums are always more than 1.
told-counts = Of { $total } cases, { $actual } really are { $class }. In all, { $flagged } are { predicted-as } { $class }, { $right } of them rightly. Fill in the table.
story-tp = The true positives are those that are correctly { predicted-as } { $class }: { $tp }.
story-fp = The false positives are the rest of those { predicted-as } { $class }: { $flagged } − { $tp } = { $fp }.
rest-fn = The false negatives are the rest of those that really are { $class }: { $actual } − { $tp } = { $missed }.
story-tn = The true negatives are all the others: { $total } − { $tp } − { $fp } − { $missed } = { $tn }.
slip-all-actual = That is the number of all cases that really are { $class }. They are split between two cells.
slip-all-flagged = That is the number of all cases that are { predicted-as } { $class }. They are split between two cells.
slip-all-negatives = That is the number of all cases that really are not { $class }. It includes the false positives.
slip-all-cleared = That is the number of all cases that are not { predicted-as } { $class }. It includes the false negatives.
slip-taken-twice = You subtracted the true positives twice. They are part of both totals.
told-rates = Of { $total } cases, { $prevalence } really are { $class }. The { recall } is { $recall }, and the specificity is { $specificity }. Fill in the table.
rates-tp = Of { $total } cases, { $prevalence } really are { $class }: { $actual }. The true positives are { $recall } of those: { $tp }.
rates-fp = The other cases are { $total } − { $actual } = { $others }. Of those, { $specificity } are true negatives, and the rest are false positives: { $others } − { $tn } = { $fp }.
rates-tn = The true negatives are { $specificity } of the { $others } that are not { $class }: { $tn }.
slip-rate-of-all = You applied the rate to all cases. It is a share of only one class.
slip-other-rate = You used the other rate. { Recall } is about what really is { $class }, and specificity about the rest.
told-labels = Each column is one case, with 1 for { $class } and 0 for { $other }. Count them into the table.
the-labels = The labels of the cases
worked-labels = Count the columns with { $actual } above and { $predicted } below: { $count }.
ask-macro-precision = What is the macro average of { precision }?
ask-macro-recall = What is the macro average of { recall }?
ask-weighted = What is the weighted average of { precision }, with each class weighted by its true size?
ask-micro = What is the micro average of { precision }?
ask-all-tp = How many true positives have the three classes together?
ask-all-fp = How many false positives have the three classes together?
worked-macro = The macro average counts each class once: ({ $first } + { $second } + { $third }) / 3 = { $rate }.
worked-weighted = Each value is weighted by how many really are of its class: ({ $first_size } × { $first } + { $second_size } × { $second } + { $third_size } × { $third }) / { $total } = { $rate }.
worked-all-tp = The true positives are the diagonal: { $right }.
worked-all-fp = Each error is a false positive of one class. So they are all the cells off the diagonal: { $wrong }.
worked-micro = The micro average adds up the counts first: { $right } / ({ $right } + { $wrong }) = { $rate }. That is always the { accuracy } too.
slip-macro = That is the macro average: you counted each class once, whatever its size.
slip-weighted = That is the weighted average: you weighted each class’s value by its true size.
slip-pooled = That is the micro average, which equals the { accuracy }. Large classes count more in it. In the macro average, every class counts equally.
slip-other-metric = That is the macro average of the other metric: you mixed up the rows and the columns.
slip-wrong-weights = You weighted each class by its number of { predictions }, which gives the { accuracy }. Weight it by its actual number of samples.
slip-all-samples = That is all the samples, the right and the wrong ones.
slip-diagonal = That is the diagonal, which holds the true positives.
slip-off-diagonal = Those are the errors. The true positives are on the diagonal.
slip-errors-twice = You counted each error twice. It is a false positive of one class only, and a false negative of another.

## A student’s homework

usual-heading = Homework: confusion matrices
instructions = Instructions
homework-size =
    { $questions ->
        [one] There is { $questions } question
       *[other] There are { $questions } questions
    }, for { $marks ->
        [one] { $marks } mark.
       *[other] { $marks } marks.
    }
marked-at-once = You can check each answer once, and see its marks immediately.
marked-at-end = You can change your answers until you hand them in, and then you see your marks.
name-or-number = Your name or student number
begin = Start
kept-by-course = The course site keeps your answers, so you can leave and come back.
name-decides-numbers = Each name gets different numbers.
kept-on-device = { name-decides-numbers } Your answers are saved on this device, so you can close the page and continue later.
continue-as = Continue as { $name }
saved-on-device = Your answers are saved on this device.
remove-answers = Remove my answers from this device
ask-remove-answers = Remove your name, answers and marks from this device? This cannot be undone.
confirm-remove = Yes, remove them
cannot-save = This page is not allowed to save anything on this device. If you close or reload it, your answers are lost, so finish without closing it.
cannot-print = The site that contains this page does not allow printing. Copy your result, and paste it into an email or a document.
copy-result = Copy my result
student-is = Student: { $name }
change-name = Change
# Points for an answer.
marks =
    { $marks ->
        [one] { $marks } mark
       *[other] { $marks } marks
    }
question-and-marks = { $question } · { $marks }
question-done = Question { $number }, answered
question-open = Question { $number }, open
finish-homework = Finish
see-result = See the result
all-answered = You have answered every question.
not-answered =
    { $count ->
        [one] In question { $numbers }, an answer is missing or cannot be read.
       *[other] In these questions, an answer is missing or cannot be read: { $numbers }.
    }
go-back-to = Back to question { $number }
hand-in = Hand in
hand-in-help = When you hand in, your answers are marked. After that you cannot change them.
homework-score = Your marks: { $score } of { $out_of }
question-score = Question { $number }: { $score } of { $out_of }
sent-to-course = The course site has your marks.
not-sent = Nothing has been sent. Copy the code, and hand it in the way your teacher asked.
homework-unusable = This homework cannot be shown. { $cause }
ask-for-link = Its link is damaged. Ask for it again.
viewing-only = The course site has opened this for viewing only, so nothing that you do now is recorded.
no-course = This package was not opened from a course site, so your marks will not be recorded.
course-refused = The course site did not save your latest work. Check your connection. If this message stays, print your result at the end.
send-again = Send my work again

## Setting homework

set-homework = Set homework
questions-of-each = Questions of each kind ({ $count } in all, of { $most } at most)
no-questions = The homework has no questions. Choose at least one.
setting-feedback = Feedback
feedback-now = After each question
feedback-end = At the end
other-numbers = Generate new numbers
other-numbers-help = For a second try, or next year’s class.
add-own = Add a question on my own matrix
own-starts-with-example = A new question starts with an example, because your matrix cannot be used.
own-number = Question { $number }
remove-own = Remove this question
own-matrix = The matrix, with a row for each actual class. Type or paste it
own-keeps-matrix = The question still uses the previous matrix.
own-positive = Positive class
too-many-answers = This homework asks for more answers than a course site can store. Remove a question, or ask for fewer values in your own.
your-code = Your code, which holds your name and your answers
copy-code = Copy the code
collect-marks = Collect marks
marking-assignment = You are marking “{ $title }”.
marked-link = Paste the link that you gave your students. If you gave them a file, add it below
paste-codes = Paste any text that holds the students’ codes
open-codes = Or add a text file, such as the CSV of a form
codes-file-too-large = That file is larger than 20 MB.
codes-file-not-text = That file is not text in UTF-8. Open it, and paste its contents here.
codes-can-be-cheated = A code contains only answers, so a student cannot change a mark in it. But cheating is still possible: a student could get help, start again after seeing the answers, or type someone else’s name.
no-codes = This text holds no code. A code begins with UC1-.
too-many-codes = At most { $most } codes can be marked at once.
students-marked =
    { $students ->
        [one] { $students } student
       *[other] { $students } students
    } marked
save-marks = Save the marks as CSV
codes-not-counted = Codes that are not counted: { $codes }
code-on-line = Line { $line }: { $reason }
code-is-copy = The same code is on line { $line }.
code-is-repeat = This name already has a different code on line { $line }. Only that first code counts.
code-is-other = This code is for other homework. Paste the link of that homework to mark it.
code-is-later = This code is from a later version of Unconfuse.
code-is-damaged = This code is damaged. Ask the student to copy it again.
commonest-mistakes = The most common mistakes
mistake-made-by =
    { $students ->
        [one] { $students } student
       *[other] { $students } students
    }, question { $number } ({ $topic }):
question-short = Q{ $number }
column-name = Name
column-marks = Marks
column-out-of = Out of
column-line = Line
column-context = Text before the code
column-not-counted = Why it is not counted
own-help = You can add up to { $most }. Each starts with the matrix in Calculate, and is the same for all students.
own-story = Text above the matrix
own-asks = Ask for
own-axes = It is not confirmed which axis has the actual classes. Check the titles in the preview.
own-areas = The question is on the counts alone, and not weighted by area.
own-has-no-average = Your own question asks about one class, and not about an average of the classes.
own-left-out = These values are undefined for this matrix, and are not asked: { $names }.
own-size = A question on your own matrix needs from 2 to { $most } classes.
own-undefined = Every value that your own question asks for is undefined for its matrix.
own-caveat = Your own matrix cannot be used, because some of its values are not known. { $caveat }
reopen = Change homework that you set before
reopen-help = Paste the link that you gave your students
reopened = The homework of this link is now open.
not-homework = That is not a link to homework.
hand-out = Hand it out
way-online = Online
online-help = Each student types their name, gets their own version, and is given a code to send to you. Keep the link: you need it to collect the marks, or to change the homework.
try-it = Try it as a student
embed-it = Embed it in a page
way-paper = On paper
paper-help = Print numbered versions, each on its own page, and an answer key with the working.
worksheet = Worksheet
versions = Versions
versions-limit = Give a whole number from 1 to { $most }.
way-gradebook = With marks in the gradebook
gradebook-help = Upload it as a SCORM 1.2 activity. It gets each student’s id from the site, and sends back the score and each answer. Students can stop and continue later.
scorm-package = SCORM package
way-bank = As the course site’s own questions
bank-help = The site picks a version for each student and marks it. It gives no marks for a correct method after an earlier mistake.
moodle-questions = Moodle questions
canvas-questions = Canvas questions
can-be-forged = The link, the file and the SCORM package are marked in the student’s browser, so their marks can be forged. For marks that count, use the Moodle or Canvas questions: the course site marks those.
zip-blocked = If no file was saved, this page is blocking downloads. Open Unconfuse in its own browser tab.
previewed-student = Student’s name or number
show-key = Show the key
preview-help = The student “1” gets the same numbers as version 1 of the worksheet and of the Moodle and Canvas questions.
version = Version { $number }
named-version = { $name }, version { $number }
key-to-version = Key to version { $number }
your-name = Name:
worksheet-advice =
    { $count ->
        [one] Print this file. The key follows the worksheet, on a page of its own.
       *[other] Print this file. Each of the { $count } versions starts a page, and the keys follow the last one.
    }
as-percentage = Give each rate as a percentage to one decimal place, without the % sign.
as-fine-percentage = Give each rate as a percentage to four decimal places, without the % sign.
use-decimal-point = Write a decimal point, as in 12.5, and not a comma.
how-to-write = Give each rate as a fraction or to the nearest percent.
slip-not-percentage = That is the right share, but a percentage was asked for.
if-you-got = If you got { $value }: { $diagnosis }

## Compare

kind-matrices = Matrices
kind-models = Models
kind-groups = Groups
kind-folds = Folds or repeated runs
say-folds = These are folds or repeated runs
say-not-folds = Compare them with each other instead
sum-of-folds = All folds added up
folds-added-up = Read { $folds } folds, and added them up.
folds-headline = How much the results vary over { $folds } folds or runs
each-fold = Each dot is one fold, and the line is the mean
show-one-fold = Show only:
Mean = Mean
Standard-deviation = Standard deviation
Range = Range
Lowest = Lowest
Highest = Highest
over-folds = { $name }: mean { $mean }, standard deviation { $deviation }, range { $range }.
folds-method = This is the sample standard deviation, which divides by n − 1.
runs-share-samples = If the runs were tested on the same samples, their sum counts each sample several times, so its intervals are too narrow.
folds-count-as-zero = { $name } is undefined in { $folds }, and counts as 0 there.
folds-are-left-out = { $name } is undefined in { $folds }, so the mean uses only the other folds.
folds-have-no-mean = { $name } has no mean: { $reason }.
folds-are-unweighted = The values of the folds are not weighted by area.
write-up-folds = The results are from { $folds } folds or repeated runs.
write-up-of-sum = The following values are for the sum of their matrices, and the intervals assume that no sample was tested twice.
caption-folds = Results over { $folds } folds or runs
kind-labels = Labels
groups-of = Groups of: { $column }
# Each stands before a menu of what the cards and the grid can show.
showing-matrix = Showing the matrix
showing-model = Showing the model
showing-label = Showing the label
showing-group = Showing { $column }
all-groups = All groups
# The group of rows that have nothing in its column.
empty-value = (empty)
current-matrix = Current
kept-matrix = Kept { $number }
kept-matrix-of = { $kept } ({ $subject })
kept-name = Name of kept matrix { $number }
bad-kept-name = A matrix needs a name that no other has, with up to { $most } characters.
numbered-matrix = Matrix { $number }
keep-to-compare = Keep this one to compare
nothing-kept = There is nothing to compare yet. Keep this matrix, and then edit it or paste another.
too-many-kept = Twelve matrices are kept already, which is the limit.
kept-let-go = The matrices that you kept cannot be compared with this one, and were removed. Undo brings them back.
kept-by-place = The classes of the kept matrices are matched to these classes by their order.
grouped-as-kept = Its classes are merged or left out as in the matrix that you kept.
forget-others = Stop comparing
lost-others = The other matrices were removed.
export-comparison = Export the comparison
# $better and $worse are the names of two models, matrices or groups.
more-accurate = { $better } is more accurate than { $worse }, by more than chance would explain.
maybe-more-accurate = { $better } scores higher than { $worse }, but chance could explain that.
cannot-tell = { $better } scores higher than { $worse }, but these numbers cannot tell whether that is chance.
accuracy-not-known = The { accuracy } of { $name } is not known.
classes-differ = { $first } and { $second } do not have the same classes, so compare them class by class.
only-one-has-class = Only { $name } has the class “{ $class_name }”. If it has another name in the other matrix, give both the same name. To compare the rest, merge it or leave it out.
compared-unweighted = These values are not weighted by area, because { $name } has no areas that can be used.
compared-by-area = Weighted by its own areas, { $better } is right on { $rate } of its map, and { $worse } on { $other_rate }.
equally-accurate = { $worse } and { $better } are equally accurate.
group-is-weaker = The { model } is less accurate for { $worse } than for { $better }, by more than chance would explain.
group-may-be-weaker = The { model } scores lower for { $worse } than for { $better }, but chance could explain that.
group-among-many = The { model } scores lower for { $worse } than for { $better }, but among { $groups } groups chance could explain that.
groups-equal = The { model } is as accurate for { $worse } as for { $better }.
same-so-far = The two are the same so far. Edit the matrix, or paste another.
nothing-to-compare = { $name } has no samples to compare.
only-one-right = Of the { $rows } rows, { $ahead } are right only for { $better }, and { $behind } only for { $worse } (McNemar’s exact test, { $p }).
p-below = p < { $p }
p-is = p = { $p }
rows-of-both = If either model predicts a class that is left out, that row is left out for both.
right-of-each = { $right } of { $total } are right for { $better }, and { $other_right } of { $other_total } for { $worse }.
not-counts = These numbers are not complete counts of samples, so there is no test and there are no intervals.
unpaired = A paired test needs the prediction for each sample. To get one, paste the actual classes and a column of predictions for each model.
unpaired-but-sure = A paired test would need the prediction for each sample. Here it would reach the same conclusion, whatever those are.
unpaired-other-sizes = The class sizes differ, so the two matrices are treated as independent samples.
unpaired-other-rows = A paired test is not possible, because the two matrices do not count exactly the same rows.
small-group = { $name } has fewer than { $least } samples, so its rates are uncertain.
many-comparisons = This comparison has { $differences } differences. Even if nothing really differs, about 1 in { $one_in } looks significant by chance. So check a single significant difference on new data.
intervals-are = Intervals: { $method }. A difference in bold is statistically significant.
printed-intervals = The { $level } intervals of the differences: { $method }.
method-paired = Bonett and Price’s, for the same rows
method-independent = Newcombe’s, for independent samples
method-as-if-independent = Newcombe’s, as if the samples were independent
method-by-area = normal, from the two stratified variances, as if the samples were independent
within-group = Only the rows whose { $column } is { $name } are counted.
within-label = This is for the label { $name }.
results-are-for = These results are for { $name }.
within-model = This is for the model { $name }.
# Of a group.
small = small
weakest-first = Weakest first
Samples = Samples
accuracy-with-interval = { Accuracy } ({ $level } interval)
Points = Percentage points
points-with-interval = Points ({ $level } interval)
the-differences = The differences
most-changed-classes = These are the { $shown } classes that differ most. The export has all.
what-changed = What changed in the matrix
corner = { Actual } ↓
corner-turned = { Predicted } ↓
no-cell-changed = No cell changed.
changes-in-samples = Each cell shows { $second } minus { $first }, as a number of samples.
changes-in-points = Each cell is first turned into a percentage of its { actual } class. It then shows { $second } minus { $first }, in percentage points.
choose-changed-cell = Choose a cell to see its rows for { $second }.
weakest-label = The weakest label by F1 is { $name }: missed in { $misses } of the samples, and wrongly given in { $alarms }.
every-label-right = Every label is right in every sample.
exact-match = Exact match: all labels are right in { $exact } of the { $rows } rows ({ $share }).
exact-match-needs-rows = To see how often all labels of a sample are right, paste one row for each sample.
label-averages-help = The micro average adds up the counts of all labels. The macro average gives each label the same weight.
undefined-in-macro = Undefined values in the macro average: { $rule }.
weakest-labels-only = These are the { $shown } weakest labels. The averages and the export have all.
# The columns of an export.
column-measure = Measure
column-first = First
column-first-samples = Samples of first
column-first-value = Value of first
column-second = Second
column-second-samples = Samples of second
column-second-value = Value of second
column-difference = Difference
column-from = Low
column-to = High
column-level = Confidence
column-interval-method = Interval
column-only-first = Only first right
column-only-second = Only second right
column-p = McNemar’s exact p
column-subject = Results for
Label = Label
All-labels = All labels
Exact-match = Exact match

## Rows

no-rows = There are no rows of samples here, because a link does not include them. Paste or open a file of predictions to see the samples in each cell.
# The heading of the numbers that the rows have in the file.
Row = Row
any-class = Any
all-errors = All errors
which-rows = Which rows
list-only-right =
    { $rows ->
        [one] List the row that only { $name } gets right
       *[other] List the { $rows } rows that only { $name } gets right
    }
rows-only-one-right =
    { $rows ->
        [one] In { $rows } row, { $right } is right and { $wrong } is wrong.
       *[other] In { $rows } rows, { $right } is right and { $wrong } is wrong.
    }
right-and-wrong = { $right } right, { $wrong } wrong
rows-of-shown-model = By the classes of the shown model
save-rows = Save as CSV
predicted-from-scores = { Predicted } from the scores
rows-wrong =
    { $rows ->
        [0] No row is wrong.
        [one] { $rows } row is wrong.
       *[other] { $rows } rows are wrong.
    }
rows-wrong-of-class =
    { $rows ->
        [one] { $rows } of these rows is wrong.
       *[other] { $rows } of these rows are wrong.
    }
rows-in-cell =
    { $rows ->
        [one] { $rows } row is { $actual }, and was { predicted-as } { $predicted }.
       *[other] { $rows } rows are { $actual }, and were { predicted-as } { $predicted }.
    }
surest-first = The most confident predictions come first.
rows-help = Choose a cell of the matrix to list its rows, or a row to read it whole.
rows-cut = The first { $rows } rows and { $columns } columns are shown. The CSV has all.

## Work backwards

# These six name a count, as the heading of a row or a column and in a formula.
Positives =
    { $vocabulary ->
        [map] Reference positives
        [medical] Ill
       *[ml] Actual positives
    }
Negatives =
    { $vocabulary ->
        [map] Reference negatives
        [medical] Well
       *[ml] Actual negatives
    }
Predicted-positives =
    { $vocabulary ->
        [map] Mapped positives
        [medical] Positive tests
       *[ml] Predicted positives
    }
Predicted-negatives =
    { $vocabulary ->
        [map] Mapped negatives
        [medical] Negative tests
       *[ml] Predicted negatives
    }
Right-answers = Right answers
Errors = Errors
Prevalence = Prevalence
recall-box =
    { $vocabulary ->
        [ml] Recall (sensitivity)
       *[map] { Recall }
    }
precision-box =
    { $vocabulary ->
        [ml] Precision (PPV)
       *[map] { Precision }
    }
new-backwards = Work backwards from totals and rates
# The button of a menu.
example-menu = Example
# An order.
clear-facts = Clear
facts-help = Fill in the values that you know. The dashed boxes are calculated from them.
facts-key = You gave the values in bold. Those in dashed boxes are calculated from them.
# Before the next two.
rates-are = The rates are
rates-exact = exact
rates-rounded = rounded
use-this-matrix = Use this matrix
# An order, beside each of several tables.
use-table = Use
fact-not-used = { $name } is not used. { $cause }
not-a-rate = Write a rate as 90%, 0.9 or 9/10.
negative-rate = A rate cannot be negative.
rate-over-all = A rate is at most 100%.
rate-without-sign = A rate is at most 1, or 100%. If you mean { $percent }, write the percent sign.
rate-either-way = You wrote another percentage without a % sign, so this could be { $small } or { $large }. Write the percent sign.
too-many-digits = This has too many digits.
rounded-needs-whole = With rounded rates, a count must be a whole number.
no-facts = Nothing is given yet
no-facts-help = Four facts are usually enough to find the table, such as the total, prevalence, { recall } and specificity. A rate may be written as 90%, 0.9 or 9/10.
one-table-fits = ✓ One table fits
shares-fit = ✓ The facts give every rate, but not the total
shares-fit-help =
    The total is not known, so the table is shown for { $total } { $vocabulary ->
        [medical] people
       *[ml] samples
    }. Every rate is the same for any other number.
several-fit =
    { $count ->
        [one] { $count } table fits
       *[other] { $count } tables fit
    }
countless-fit = Over a million billion tables fit
several-fit-help = The dashed boxes show the values that are the same in all of them. Give more digits or another fact to get fewer tables.
tables-that-fit = The tables that fit
first-tables = These are the first { $listed }, in order of TP, FP and FN.
more-is-needed = More facts are needed
needs-one-of = Give any one of these to find the table: { $names }.
needs-one-rate = Give any one of these to find every other rate: { $names }.
needs-size = Rounded rates fit any number of samples. Give any one of these to limit that number: { $names }.
needs-more =
    { $more ->
        [one] At least one more fact is needed.
       *[other] One more fact is not enough: { $more } more are needed.
    }
no-table = ✗ No table fits
no-whole-table = ✗ No table of whole numbers fits
too-many-to-search = Too large to search
search-too-large = The search works for any total up to { $range }. For a larger total, up to { $total }, the facts must leave at most { $range } possible values for TP.
expected-counts = Some counts are not whole, so they are expected counts: what such a group would give on average.
fits-rounded = Whole counts do fit if the rates were rounded.
take-as-rounded = Take them as rounded
frequency-tree = Frequency tree
# $facts lists the other facts, such as “TP = 30 and FP = 10”. $name is a count or a rate, and $gap a difference.
clash-fixed = { $name } must be { $allowed }, given { $facts }. Your { $given } is off by { $gap }.
clash-at-most = { $name } is at most { $allowed }, given { $facts }. Your { $given } is too high by { $gap }.
clash-at-least = { $name } is at least { $allowed }, given { $facts }. Your { $given } is too low by { $gap }.
clash-nearest = Given { $facts }, the possible value of { $name } that is nearest to your { $given } is { $allowed }. The difference is { $gap }.
clash-undefined = { $name } has no value, given { $facts }: its denominator is 0.
clash-plain = These facts contradict each other: { $facts }.
points-apart =
    { $points ->
        [one] { $points } percentage point
       *[other] { $points } percentage points
    }
# The steps. What stands between two pairs of stars is set in bold.
result-of-step = **{ $value }**
step-imagine =
    The total is not given, so imagine **{ $total }** { $vocabulary ->
        [medical] people
       *[ml] samples
    }.
step-prevalence =
    { $vocabulary ->
        [medical] { $rate } of the { $whole } are ill: **{ $part }**.
       *[ml] { $rate } of the { $whole } really are positive: **{ $part }**.
    }
step-recall =
    { $vocabulary ->
        [medical] The test finds { $rate } of the { $whole } who are ill: **TP = { $part }**.
       *[ml] The { model } finds { $rate } of the { $whole } positives: **TP = { $part }**.
    }
step-specificity =
    { $vocabulary ->
        [medical] The test is negative for { $rate } of the { $whole } who are well: **TN = { $part }**.
       *[ml] The { model } is right about { $rate } of the { $whole } negatives: **TN = { $part }**.
    }
step-false-positive-rate =
    { $vocabulary ->
        [medical] { $rate } of the { $whole } who are well still test positive: **FP = { $part }**.
       *[ml] The { model } wrongly calls { $rate } of the { $whole } negatives positive: **FP = { $part }**.
    }
step-precision =
    { $vocabulary ->
        [medical] Of the { $whole } who test positive, { $rate } are ill: **TP = { $part }**.
       *[ml] Of the { $whole } that are { predicted-as } positive, { $rate } really are: **TP = { $part }**.
    }
step-npv =
    { $vocabulary ->
        [medical] Of the { $whole } who test negative, { $rate } are well: **TN = { $part }**.
       *[ml] Of the { $whole } that are { predicted-as } negative, { $rate } really are: **TN = { $part }**.
    }
step-accuracy = The { model } is right about { $rate } of the { $whole }: **TP + TN = { $part }**.
step-rest-negatives =
    { $vocabulary ->
        [medical] The rest are well: **{ $rest }**.
       *[ml] The rest are negative: **{ $rest }**.
    }
step-rest-fn = The rest are { misses }: **FN = { $rest }**.
step-rest-fp = The rest are { false-alarms }: **FP = { $rest }**.
step-rest-tn = The rest are true negatives: **TN = { $rest }**.
step-rest-wrong = The rest are errors: **FP + FN = { $rest }**.
step-worked = { $name } = { $formula } = { $working } = { $result }.
# $rate is the name of one, and $reason an equation.
step-because = { $rate } says that { $reason }. So { $name } = { $working } = { $result }.
step-none = With { $fact }, { $name } = { $result }.
step-equation = { $name } as an equation: { $equation }.
step-solve-together = Solve these equations together. No count can be negative, so { $results }.
step-stands-for = { $fact } is rounded, so the exact value is between { $low } and { $high }.
step-one-whole = Only one table of whole numbers fits all these facts: { $results }.
f1-by-errors = F1 = 2 × TP ÷ (2 × TP + { Errors })
f1-by-totals = F1 = 2 × TP ÷ ({ Positives } + { Predicted-positives })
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
    The text gave { $facts ->
        [one] one fact
       *[other] { $facts } facts
    } to work back from.{ $unused ->
        [0] {""}
        [one] {" "}One other number in it was not used.
       *[other] {" "}{ $unused } other numbers in it were not used.
    }
report-read =
    { $others ->
        [0] These are the report’s
       *[other] Of several reports, these are the last one’s
    } rounded scores, with { $name } taken as positive. The F1 of the other class and the averages were not used.
no-facts-in-text = No facts were taken from this text. Give each once, by its name: “total 1000, { recall } 90%”.
solved-from-facts = This matrix was worked out from your facts.
solved-expected = These expected counts were worked out from your facts.
back-to-facts = Back to Work backwards
lost-facts = This replaced your facts in Work backwards.
lost-placeholder = It replaced the matrix that was here.
problem-screening = A screening test
problem-screening-story = Of 1,000 people, 2% are ill. A test is positive for 90% of the ill people, and negative for 95% of the others. How likely is a positive result to be correct?
problem-rates = Rates alone
problem-rates-story = One person in 1,000 is ill. A test is positive for 99% of the ill people, and negative for 95% of the others. You can find its { precision } without any count.
problem-open = One fact is missing
problem-open-story = A model has a { precision } of 0.8 and a { recall } of 0.5 on 120 positives. That gives its { false-alarms }, but not its { accuracy }.
problem-paper = A paper’s rounded scores
problem-paper-story = An invented research paper gives three rates for 110 samples, but no matrix. Which matrices would give those rates?

## Pasting, and How it was read

# Between two samples of what can be pasted.
paste-or = or
paste-help = You can paste cells from a spreadsheet, the output of Python, R or another tool, two columns of labels, labels with scores, four counts, or named rates. You can also open a picture, a workbook, a notebook, or a Parquet or NumPy file.
text-to-read = Text to read
read-it = Read it
open-a-file = Open a file…
classes =
    { $size ->
        [one] { $size } class
       *[other] { $size } classes
    }
number-of-classes = Number of classes
pasted-picture = The picture that you pasted
check-picture = Check the numbers against your picture
type-from-picture = Type the numbers of your picture
picture-not-read = Your picture could not be read
picture-compare = Choose a cell to see its place in the picture. A misread number is not always marked.
picture-doubts =
    
    { $doubts ->
        [one] Check the cell marked “?”.
       *[other] Check the { $doubts } cells marked “?”.
    }
doubt-unclear = This number is hard to read.
doubt-colour = This number does not match the colour of its cell.
doubt-total = This number does not fit the printed totals or percentages.
doubt-missing = No number was found in this cell.
doubt-separator = Its point or comma may mark thousands or decimals. If it is a whole number, type it without the mark.
picture-cell-empty = Every cell needs a number. Type 0 where there are no samples.
picture-cell = Really { $actual }, predicted { $predicted }
picture-row-name = Name of the class in row { $row }
down-the-side = The picture’s rows are
rows-run-backwards = The rows are in the opposite order to the columns
background-question = The class “background”
background-of-detector = holds a detector’s misses and false alarms
background-left-out = should be left out, with its counts
background-is-class = is an ordinary class
type-it-instead = Draw a box around the matrix to try again, or type its numbers.
type-the-numbers = Type the numbers
draw-box = Draw a box
draw-box-help = Drag across the picture, from one corner of the matrix to the opposite one.
picture-panels = The picture has { $panels } matrices. Choose one.
picture-panel = Matrix { $number }
picture-several = The picture has { $panels } matrices, and the first was read.
picture-stray-names = The number of labels on the axes differs from the number of rows and columns. Check the number of classes.
picture-names-unread = Not every class name could be read. Type the others, and check that the rows and columns have the same order.
picture-names-differ = The names on the two axes could not be matched. Check that the rows and columns have the same order.
picture-rows-reordered = The names show that the rows are in a different order from the columns.
picture-rows-actual = The picture’s rows are { actual-axis }.
picture-rows-predicted = The picture’s rows are { predicted-axis }.
picture-axes-assumed = No title in the picture names an axis, so its rows are assumed to be { actual-axis }.
picture-no-numbers = This heat map has no numbers that can be read, and its colours alone do not give counts.
picture-too-small = The numbers in this picture are too small or too blurred. They must be at least 6 pixels tall.
picture-no-matrix = No heat map or square table of counts was found in this picture. It must be sharp, and not tilted.
picture-too-many-classes = A picture can be read with up to { $most } classes, and this one has more.
picture-too-large = This picture is too large. The limits are 25 MB and 50 million pixels.
picture-damaged = This picture cannot be opened. Save it as PNG, JPEG or WebP.
picture-failed = Reading this picture failed. It may work once it is saved as PNG.
picture-go-back = Go back to the numbers that you were working on
picture-no-reader = The part that reads pictures could not be loaded. It needs a connection the first time.
caveat-rounded = The picture printed some counts rounded, as in 3.1e+02, so every value here is approximate.
choose = Choose…
encoding-windows-1252 = Western European (Windows-1252)
encoding-windows-1250 = Central European (Windows-1250)
encoding-windows-1251 = Cyrillic (Windows-1251)
encoding-koi8-r = Cyrillic (KOI8-R)
encoding-ibm866 = Cyrillic (DOS 866)
encoding-gb18030 = Simplified Chinese (GBK)
encoding-big5 = Traditional Chinese (Big5)
encoding-shift-jis = Japanese (Shift JIS)
encoding-euc-jp = Japanese (EUC-JP)
encoding-euc-kr = Korean (EUC-KR)
encoding-windows-1253 = Greek (Windows-1253)
encoding-windows-1254 = Turkish (Windows-1254)
encoding-windows-1255 = Hebrew (Windows-1255)
encoding-windows-1256 = Arabic (Windows-1256)
encoding-windows-1257 = Baltic (Windows-1257)
encoding-windows-1258 = Vietnamese (Windows-1258)
encoding-windows-874 = Thai (Windows-874)
encoding-macintosh = Western European (Mac)
encoding-utf-16le = Unicode (UTF-16)
encoding-damaged = UTF-8, with the damaged letters as they are
choose-an-encoding = Choose an encoding
encoding-help = “{ $name }” has letters that are not valid UTF-8, so different classes could become one. Choose the encoding in which they look right.
encoding = Encoding
preview = Preview
still-lost = Some letters are still lost (�). Try another encoding.
how-it-was-read = How it was read
edit-the-text = Edit the text
done = Done
text-is-cut = Only a part of the text is shown, starting at line { $line }.
# The key to the marks in a pasted text.
mark-count = counts
mark-name = class names
mark-axis = axes
mark-check = used as a check
mark-trouble = please check
point-last = Now choose the last count, at the bottom right.
point-at-table = If this is a table of counts instead, drag over the counts.
point-at-counts = If the counts are here, drag over them, or choose the first and then the last.
point-elsewhere = Not the right numbers? Drag over the counts, or choose the first and then the last.
the-pasted-text = The pasted text
your-choice = Your choice.
matrix-meant = The matrix to use
the-columns = The columns
nothing-to-check = No totals to check
does-not-add-up = ⚠ Some totals or rates do not match
adds-up = ✓ The checks match
also = Also
# Above two buttons that name the axes.
rows-are = The text’s rows are
axes-menu = Rows and columns
show-in-rows = Show “{ $axis }” in the rows
show-in-rows-help = This transposes the table. No result changes.
rows-are-really = My rows are really “{ $axis }”
offer-backwards = Only have rates? Work backwards
give-costs = Give each cell a cost
tap-to-rename = { $name }: tap to rename it. Its ⋮ button inserts, moves or removes a class.
tap-a-cell = Tap a cell to see what its number means.
tap-to-type = Tap any count or name to change it.
cell-right = right
cell-missed = missed
cell-wrong = wrong
legend-false-alarm = { false-alarm } for { $class }
legend-miss = missed { $class }
legend-other-error = error between other classes
# Above a button for each class.
positive-is = The positive class is
no-checks = No totals or rates for these counts were found in the text.
stays-until-chosen = Your matrix stays as it is until you choose.
# Links follow. $readings is how many were offered.
none-is-right =
    { $readings ->
        [1] Not right?
        [2] Neither?
       *[other] None of these?
    }
say-each-column = Say what each column is
say-each-number = Say what each number is
point-at-the-counts = Select the counts
show-the-question = Show the question
# This and the next three stand under a small matrix.
preview-samples =
    { $samples ->
        [one] { $samples } sample
       *[other] { $samples } samples
    }, { accuracy } { $accuracy }
preview-accuracy = { Accuracy } { $accuracy }
preview-rates = For “{ $name }”: { precision } { $precision }, { recall } { $recall }
preview-corner = The first { $shown } of { $classes } classes
preview-compared = This is one of { $matrices } matrices to compare.
what-each-column = What is each column?
roles-help = Choose a role for each column. Several columns may be predictions, one for each model.
# This and the next five are roles in a menu.
role-ignore = Ignore
role-score = Score
role-class-score = Score of “{ $name }”
role-weight = Count or weight
role-group = Group
role-run = Model, split or epoch
roles-need-actual = Choose the column that holds the true classes.
roles-need-predicted = Choose a column of predictions or of scores.
roles-need-one-score = Choose a class for every column of scores, or for none of them.
columns-shown = { $shown } of the { $columns } columns are shown.
question-follows = One more question follows.
use-these = Use these
what-each-number = What is each number?
number-roles-help = Press a number and say what it is. Leave out those that do not matter.
what-is-number = What is { $number }?
only-start-shown = Only the start of the text is shown.
role-not-used = Not used
roles-clash = These numbers contradict each other.
nothing-follows-yet = Say what more of the numbers are. So far, no other value can be calculated.
show-the-steps = Show the steps

## What the reader says of a text
##
## A name or a piece of the text comes with its quotation marks.

axes-were-assumed = The pasted text did not say which axis is { actual-axis }, so that was assumed.
# The questions are titles. The answers are sentences, which the notice repeats once they are chosen.
ask-confirm = Is this your matrix?
answer-confirm = Yes, use this matrix.
change-answer = Change
ask-which-reading = Which reading is right?
ask-axes = Which axis has { actual-classes }?
answer-rows-actual = The text’s rows are { actual-classes }.
answer-rows-predicted = The text’s columns are { actual-classes }.
answer-keys-actual = The outer keys are { actual-classes }.
answer-keys-predicted = The inner keys are { actual-classes }.
outer-keys-unclear = pandas writes the columns as the outer keys, and other tools write the rows.
medical-axes-unclear = No title says which, and medical tables are printed both ways.
titles-lost = It is unclear which title belongs to the rows.
ask-thousands = What number is { $cited }?
read-as-thousands = { $cited } is read as a whole number, with a thousands separator.
read-as-decimal = { $cited } is read as a decimal.
read-as-two-numbers = { $cited } is read as two numbers, of which the second is the count.
read-it-as-decimal = Read it as a decimal
read-it-as-thousands = Read it as a whole number
ask-totals = Are the last row and column totals?
answer-last-is-class = The last row and column are a class.
ask-percentages = Are these counts or percentages?
are-counts-of-100 = The numbers are read as counts, though each row or each column adds up to 100.
are-row-percentages = The numbers are read as percentages of each { actual } class.
are-column-percentages = The numbers are read as percentages of each { predicted } class.
read-as-percentages = Read them as percentages
read-as-counts = Read them as counts
ask-matching = Which names mean the same class?
answer-as-written = Each name is a class of its own.
and-so-on = The other names are matched in the same way.
ask-one-class = Are { $first } and { $second } the same class?
spellings-joined =
    { $second } is counted as { $first }{ $others ->
        [0] .
       *[other] , and other spellings are joined too.
    }
spellings-apart = { $first } and { $second } are counted as different classes.
keep-apart = Keep them apart
ask-is-class = Is { $name } a class?
counted-as-class = { $name } is counted as a class.
count-as-class = Count it as a class
mark-left-out = Samples marked { $name } are left out.
answer-missing-value = { $name } is a missing value.
combinations-are-classes = Each combination, such as { $name }, is counted as one class.
ask-no-prediction = How should rows with no prediction count?
first-on-line = The first row with no prediction is on line { $line }.
answer-leave-out-unpredicted =
    { $rows ->
        [one] { $rows } row with no prediction is left out.
       *[other] { $rows } rows with no prediction are left out.
    }
answer-count-unpredicted =
    { $rows ->
        [one] { $rows } row with no prediction counts as an error.
       *[other] { $rows } rows with no prediction count as errors.
    }
ask-is-sample = Is line { $line } a sample?
labels-nowhere-else = The labels on line { $line } are not on any other line.
answer-not-samples =
    { $rows ->
        [one] { $rows } row is left out as a header or a total.
       *[other] { $rows } rows are left out as headers or totals.
    }
answer-all-samples = Every row is counted.
total-row-left-out = The last row holds totals, and is left out.
total-rows-left-out = The rows with { $name } hold totals, and are left out.
# $outcome is TP, FP, FN or TN.
ask-count = Which number is { $outcome }?
answer-count = { $outcome } is { $number }.
ask-truth-column = Which column has { actual-classes }?
ask-predicted-column = Which column is the prediction?
ask-lists = Which lists should be counted?
answer-lists = Use { $names }. These lists end on line { $line }.
answer-truth-column = { $actual } has { actual-classes }, and { $predicted } has the predictions.
ask-score-column = Which scores should be used?
answer-score-column = The scores are those in { $column }.
ask-weight = Does { $column } say how many samples each row stands for?
answer-weight = Each row stands for as many samples as { $column } says.
answer-no-weight = Each row is one sample.
ask-runs = Does { $column } say which model, data split or training epoch each row belongs to?
answer-runs = Each value of { $column } gets a matrix of its own.
answer-one-run = All rows are counted together.
ask-sections = The rows come in { $parts } parts. Are these different models, splits or epochs?
truths-repeat = The actual classes of the first { $rows } rows are repeated in the same order.
answer-sections = Each part gets a matrix of its own.
numbered-section = Part { $number }
one-of-runs = The rows hold { $runs } separate results; { $name } was shown first.
too-many-runs = The rows hold more than { $most } separate results, which is the limit for so many classes.
too-many-groups = { $column } has more than { $most } values, which is too many to compare as groups.
groups-not-used = The groups in { $column } are added up. They cannot be compared when each row has a count.
last-matrices-kept = Only the last { $most } can be chosen or compared.
# Each message whose id begins with “suspect” says why a reading must be confirmed.
suspect-truth-column = No title says that { $column } has { actual-classes }, and it rarely agrees with the predictions.
suspect-truth-from-scores = These labels can be calculated exactly from the scores, so they may be predictions and not { actual-classes }.
suspect-all-correct = Every prediction is correct, and other columns are not used. These may be the wrong columns.
suspect-nothing-correct = Not one prediction is correct.
suspect-many-classes = There are nearly as many classes as samples.
suspect-fractions = The numbers have decimals, but do not add up as shares would.
suspect-name = { $name } does not look like the name of a class.
suspect-zeros = Most cells are not in the text, and were filled in with 0.
suspect-lost-lines = The text has lost its rows and columns, so the counts were put into the matrix in order.
suspect-first-line = The first line is read as class names, but it may be a row with one count missing.
suspect-row-above = The line above the table also ends with numbers, but it is left out.
third-label = { $name } is a third label.
no-truth-column = This list has predictions, but no column with the true classes.
table-of-rates = This is a table of rates, which does not contain the counts. Paste the confusion matrix itself.
table-of-costs = This is a table of costs or distances, not of counts.
table-of-correlations = This is a table of correlations, not of counts.
table-of-outcomes = Each row here holds the TP, FP, TN, FN and support of one class. Paste the confusion matrix itself.
list-and-more = { $list } and { $more } more
truncated = Part of the data was left out (…) when it was printed. Print it in full, with .tolist() or .to_csv().
report-only = This is a report of scores, which does not contain the counts. Paste the confusion matrix itself.
text-too-large = The text is larger than 64 MB, which is the limit.
utf-16 = This text was saved as UTF-16. Save it as UTF-8, or copy and paste it.
not-text = This is not text. Workbooks, Parquet and NumPy files can be opened as files. From anything else, copy the table and paste it.
from-sheet = From the sheet
read-as-tokens = Each tag in the lists counts as one sample, so these figures are for tokens and not for whole entities.
count-as-sets = Read each list as a set of labels
lists-are-sets = Each list is the set of labels of one sample.
count-tokens = Count each tag
unequal-tags = The two lists of tags of this sentence differ in length: { $actual } actual and { $predicted } predicted.
notebook-no-matrix = No output of this notebook holds a confusion matrix. Run a cell that prints one, and save the notebook again.
notebook-only-pictures = This notebook prints no confusion matrix as text, but it has a picture that may be one.
columns-left-out = These columns hold pictures, long lists or other data that cannot be shown, and were not read: { $columns }.
cell-not-calculated = The formula in cell { $place } has never been calculated. Open the file in a spreadsheet program, save it once, and open it here again.
cell-is-error = Cell { $place } holds the error { $error } in place of a number.
cell-is-merged = Cell { $place } is merged with the cell above it, so it has no count of its own. Unmerge them, and give each row its count.
ask-hidden-rows = Some rows of this sheet are filtered out or hidden. Should they be counted?
answer-visible-rows =
    { $rows ->
        [one] The hidden row is left out.
       *[other] The { $rows } hidden rows are left out.
    }
answer-all-rows = All rows are counted, the hidden ones too.
hidden-sheet = { $name } (hidden)
part-missing = Reading this kind of file needs { $file } beside the app, and that could not be loaded. Save the data as CSV, or paste its cells.
file-encrypted = This file is encrypted. Save a copy without a password.
file-codec = This Parquet file is compressed in a way that cannot be read here. Write it with Snappy, LZ4, Brotli, zstd, gzip or no compression.
file-too-large = This file is too large. The limits are { $unpacked } MB unpacked, { $cells } cells, and { $text } MB as text.
file-damaged = This file is damaged or cut off.
file-one-list = This file has no matrix, and no two lists of the same length. Save the actual classes and the predictions together, as in np.savez("results", y_true=…, y_pred=…).
file-pickled = This NumPy array holds Python objects, which only Python can read. Save it again after astype(str) or astype(int).
file-other-zip = This is a zip archive or a document, and not a workbook. Unpack it and open the file with the data, or copy the table and paste it.
file-empty = This file has no values in it.
text-empty = There is nothing to read: the text is empty.
too-deep = The brackets are nested more than 8 deep, which is the limit.
unclosed = A bracket that opens here is never closed. Copy the text to its end.
# “Read” is in the past tense.
read-fractional =
    Read { $classes ->
        [one] { $classes } class
       *[other] { $classes } classes
    }, with fractional counts.
read-shares = Read shares for { $classes } classes.
read-counts =
    Read { $classes ->
        [one] { $classes } class
       *[other] { $classes } classes
    } and { $samples ->
        [one] { $samples } sample
       *[other] { $samples } samples
    }.
two-readings = These numbers can be arranged as a table in two ways.
# “actual”, “predicted” and “count” are headers that the reader knows.
unclear-columns = It is unclear which of the columns { $columns } to use. Keep only two, named “actual” and “predicted”, and a column “count” if you have one.
one-class = There is only one class. A confusion matrix needs at least two to be useful.
letters-lost = Some letters were lost (�), so different classes may have become one. Open the file itself, and choose its encoding.
# $list is made of the messages that begin with “check”.
counts-agree = The counts agree with { $list }.
cells-are-shares = The cells are shares, so the number of samples is unknown.
# $why is one of the sentences that begin with “why”.
positive-stated = { $name } is positive. { $why }
positive-guessed = { $name } is taken as positive.
perhaps-cut-off = { $name } has a column but no row. Is the end of the table missing?
why-yes = This class means “yes” on both axes.
# $actual and $predicted are lists of classes.
only-actual = { Never-predicted }: { $actual }.
only-predicted =
    { $vocabulary ->
        [map] Only on the map, never in the reference: { $predicted }.
        [medical] Only a test result, never the true condition: { $predicted }.
       *[ml] Only predicted, never actual: { $predicted }.
    }
unmatched-names =
    { $vocabulary ->
        [map] Check the spelling. Only in the reference: { $actual }. Only on the map: { $predicted }.
        [medical] Check the spelling. Only as a true condition: { $actual }. Only as a test result: { $predicted }.
       *[ml] Check the spelling. Only actual: { $actual }. Only predicted: { $predicted }.
    }
# $column is a quoted header or “column 2”, here and below.
too-many-labels = There are more than { $most } classes in { $column }, which is the limit. Is it a column of ids?
multi-label = { $name } is several labels in one cell. One confusion matrix needs one label for each sample.
unequal-lists =
    The lists differ in length: one has { $values ->
        [one] { $values } value
       *[other] { $values } values
    } and another more.
ragged-cells =
    This row has { $has ->
        [one] { $has } cell
       *[other] { $has } cells
    } where { $needs ->
        [one] { $needs } is
       *[other] { $needs } are
    } expected.
missing-labels =
    Left out { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } with a missing value, from line { $line }.
text-left-out = The text from line { $line } on is left out.
columns-stated = { $actual } is { actual-axis } and { $predicted } { predicted-axis }.
first-labels-assumed = The first labels are assumed to be { actual-classes }.
Numbered-column = Column { $number }
numbered-column = column { $number }
# $place is a column, “row 2, column 3”, or one of TP, FP, FN and TN.
count-not-a-number = { $text } in { $place } is not a number.
scores-need-two = Scores such as { $scores } need exactly two classes in { $column }. Paste labels instead.
scores-not-used = The scores in { $column } are not used, because each row has a count.
missing-scores =
    The curves leave out { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } with a missing or infinite score in { $column }, from line { $line }.
no-labelled-row =
    { $vocabulary ->
        [map] No row has both a reference and a map label.
        [medical] No row has both a true condition and a test result.
       *[ml] No row has both an actual and a predicted label.
    }
holds-measurements = The values in { $column } are measurements, not classes.
holds-ids = Every row has a different value in { $column }, so these are ids and not classes.
no-common-labels =
    { $vocabulary ->
        [map] The reference classes ({ $actual }) and the mapped ones ({ $predicted })
        [medical] The true conditions ({ $actual }) and the test results ({ $predicted })
       *[ml] The actual classes ({ $actual }) and the predicted ones ({ $predicted })
    } have no name in common. Give each class the same name in both.
label-taken-as = { Predicted } { $name } is taken as { $other }.
other-matrix = The matrix shown was counted from the labels. The text also has a matrix with different counts.
count-column = Counts are from { $column }.
weighted-scores = Scores cannot be used together with a column of counts. Give one row for each sample.
splits-together = Some lines are marked as training and others as test. They are counted together here. To keep them apart, paste only one kind.
score-counts-as = A score of { $threshold } or more counts as { $name }.
why-scores = High scores are assumed to mean this class.
why-ranks = The first ranks are assumed to mean this class.
ranks-count-as = The results up to rank { $ranks } count as predicted { $name }.
list-taken-as-whole = The list is assumed to contain every result that is { $name }.
ask-unranked = Line { $line } mentions results that are not in the ranked list. Should they be counted?
answer-not-retrieved = Yes. They were not retrieved.
answer-only-listed = No. Count only the ranked results.
score-is-infinite = The score { $text } in { $place } is infinite. Give it a number above or below all the others.
scores-of-one-class = Every actual class is { $name }. A threshold and a curve need samples of two classes.
numbered-model = Model { $number }
empty-count =
    { $rows ->
        [one] { $rows } row has nothing in { $column }, and is counted as 0.
       *[other] { $rows } rows have nothing in { $column }, and are counted as 0.
    }
last-matrix = The text has { $found } matrices; this is the last.
last-table = The text has { $found } matrices; this is the last table.
# This and the next two describe a matrix in the text, as $content.
found-table =
    { $classes ->
        [one] { $classes } class
       *[other] { $classes } classes
    }, total { $total }
found-titled = Line { $line }, { $title }: { $content }
found-untitled = Line { $line }: { $content }
found-labels = rows of labels
found-unreadable = cannot be read
no-matrix = No matrix or list of labels was found. Paste a table of counts, two columns of labels, or TP, FP, FN and TN.
keys-assumed = Outer keys are assumed to be { actual-classes }.
rows-assumed = Rows are assumed to be { actual-classes }.
# $sign is a quoted piece of the text.
rows-actual-fits = The text’s rows are { actual-axis }, because { $sign } fits the counts only that way.
rows-actual = The text’s rows are { actual-axis }, because it says { $sign }.
rows-predicted-fits = The text’s rows are { predicted-axis }, because { $sign } fits the counts only that way.
rows-predicted = The text’s rows are { predicted-axis }, because it says { $sign }.
placed-by-name = Each count is placed by its name.
axes-unclear = The text contradicts itself about its axes: see { $sign }.
axes-conflict = { $sign } and { $other } disagree about which axis is which.
why-named = The text names it.
why-key = The legend puts TP in the cell of this class.
# A classification report.
check-report = the report
other-report = The report next to these counts does not fit them, even if the axes are swapped.
check-copy = a second copy
check-scaled-copy = a scaled copy
check-outcomes = the listed TP, FP and FN
why-listed = The TP in the text is the cell of this class.
check-printed-rates =
    { $rates ->
        [one] { $rates } printed rate
       *[other] { $rates } printed rates
    }
check-accuracy = the printed { accuracy }
other-accuracy = The text gives an { accuracy } of { $printed }, but these counts give { $counted }.
# The class sizes of a report.
check-supports = the supports
why-rates = The printed rates are for this class.
why-label = The matrix is for this label.
read-as-labels = Each row is read as a sample that can have several of the { $labels } labels.
labels-of-one-model = Only { $column } is counted, because models with several labels for each sample cannot be compared here. To choose another, open “{ how-it-was-read }”.
count-combinations = Count each combination as one class
split-labels = Split the labels
read-as-stack = The { $labels } matrices are taken as one for each label, in scikit-learn’s order: TN, FP, FN, TP.
too-many-tags = Rows with several labels may have { $most } labels in all, in up to { $sets } combinations.
# In place of the name of the predicted column.
likeliest-class = the class with the highest score
took-likeliest =
    Each row is predicted as the class with the highest of its { $columns } scores.{ $ties ->
        [0] {""}
        [one] {" "}One tie went to the first column.
       *[other] {" "}{ $ties } ties went to the first column.
    }
stack-of-matrices = These are several matrices, such as one for each label, not one confusion matrix. Paste one of them.
code-transposes = The code transposes the matrix, so each inner list is a column.
names-differ-and-more = The row { $row } and the column { $column } are taken as one class, and so on in order.
names-differ = The row { $row } and the column { $column } are taken as one class.
unnamed-rectangle =
    The counts have { $height ->
        [one] { $height } row
       *[other] { $height } rows
    } and { $width ->
        [one] { $width } column
       *[other] { $width } columns
    }, and no names to match them by.
no-common-names = The rows ({ $rows }) and the columns ({ $columns }) have no name in common. Give each class the same name in both.
taken-as = { $name } is taken as { $other }.
matched-by-word = Columns are matched to rows by a word that they share.
matched-by-position = Columns are matched to rows by position.
truth-unclear = The text does not say whether { $row } or { $column } has { actual-classes }.
repeated-name = Two rows or two columns have the name { $name }.
# $place is as in count-not-a-number.
count-negative = { $text } in { $place } is negative, which a count cannot be.
# $place is as in count-not-a-number.
count-other-mark = { $text } in { $place } uses a different decimal separator from the other cells.
scaled-count = { $cited } is not written out in digits. Write the whole count, such as 2000.
cut-off = { $text } seems to be cut off. Copy the text to its end.
empty-cells = Cells without a number are read as 0.
ragged-row =
    Row { $row } has { $has ->
        [one] { $has } number
       *[other] { $has } numbers
    } where { $needed ->
        [one] { $needed } is
       *[other] { $needed } are
    } expected.
# Each is a quoted name or a number.
row-and-column = row { $row }, column { $column }
nameless-row = This row has counts but no name.
nameless-column = This row has a count in a column that has no name.
numbers-left-out =
    { $others ->
        [0] { $first } is
        [one] { $first } and { $others } more number are
       *[other] { $first } and { $others } more numbers are
    } next to the counts, and left out.
why-marked = Its cell is marked as the true positives.
shares-left-out = The shares under the counts are left out.
check-totals =
    { $totals ->
        [one] { $totals } total
       *[other] { $totals } totals
    }
check-rates =
    { $rates ->
        [one] { $rates } rate
       *[other] { $rates } rates
    }
last-row-is-total = The last row is the sum of the others, and left out.
last-column-is-total = The last column is the sum of the others, and left out.
last-lines-are-totals = The last row and column are the sum of the others, and left out.
wrong-row-total = The total of row { $name } is { $total }, but its cells sum to { $sum }.
wrong-column-total = The total of column { $name } is { $total }, but its cells sum to { $sum }.
nameless-row-left-out = The row without a name is left out.
nameless-column-left-out = The column without a name is left out.
row-left-out = The row { $name } is left out.
column-left-out = The column { $name } is left out.
total-as-class = { $name } is read as a class: it is not the sum of the others.
rows-among-text = These rows of labels are mixed with other output in a long text. Paste only the rows.
names-do-not-fit =
    There { $names ->
        [one] is { $names } name
       *[other] are { $names } names
    } for { $size ->
        [one] { $size } row or column
       *[other] { $size } rows or columns
    } of counts.
newer-export = This export has format version { $version }, and this Unconfuse reads version 1. Open it in a newer one.
areas-left-out = The areas are left out: each class needs a number that is not negative, or null.
pointed-rectangle =
    These are { $rows } rows of { $numbers ->
        [one] { $numbers } number
       *[other] { $numbers } numbers
    }. A confusion matrix has as many rows as columns.
pointed-numbers =
    { $numbers ->
        [one] This is { $numbers } number.
       *[other] These are { $numbers } numbers.
    } A confusion matrix has 4, 9, 16 or another square number of counts.
empty-lists = The lists hold no labels.
title-unplaced = { $title } could be the title of the rows or of the columns.
# $outcome is TP, FP, FN or TN.
repeated-count = { $outcome } has more than one number. Give one set of counts.
count-from-total = { $outcome } was not given. It is the total of { $total } minus the other three counts, which is { $rest }.
other-total = The counts add up to { $sum }, but the text gives a total of { $total }. That total was not used.
missing-count = { $outcome } is missing. Give TP, FP and FN, and TN if it is known.
why-outcomes = TP, FP and FN are counted for this class.
rounded-for-display = These numbers were scaled and rounded for display. Print them in full, with mat2str.
comments-do-not-fit = The comments give a different number of rows and columns from the counts.
panels-missing = Some parts of this table are missing. Copy all of it.

## Refused entries and matrices

# $cause is one or more whole sentences, here and below.
on-line = Line { $line }: { $cause }
# Text that is already worded.
verbatim = { $text }
not-square =
    { $size ->
        [1] One class needs one row with one count.
       *[other] { $size } classes need { $size } rows of { $size } counts each.
    }
in-cell = Row { $row }, column { $column }: { $cause }
too-many-classes = There are more than { $most } classes, which is the limit.
name-too-long = A class name can have up to { $most } characters, and all names together up to a million.
total-too-large = The counts add up to more than 2^53, the most that can be counted exactly.
no-classes = A matrix needs at least one class.
empty-name = A class needs a name.
duplicate-name = There is already a class called “{ $name }”.
count-not-finite = A count must be a finite number.
negative-count = A count cannot be negative.
divides-by-zero = This has no value: it divides by zero.
count-too-large = A count is at most 2^53.
negative-area = An area cannot be negative.
area-too-large = An area is at most 2^53.
not-a-number = This is not a number.
# A typed sum such as “40+”.
unfinished = This calculation is not finished.
# For 1.234 or 1,234 where the language has a decimal comma. $whole is then 1234, and $fraction 1,2340.
ambiguous-marks = It can be read in two ways. Write { $whole } for the whole number, or { $fraction } for the one with decimals.
several-numbers = This could be several numbers. Write it as 1234 or 12.5.
thousands-or-decimals = In { $cell }, the separator could mark thousands or decimals. Copy the cells without thousands separators.
unchanged = { $cause } Your matrix is unchanged.
paste-in-lesson = The lesson has its own matrices. To paste your own, leave the lesson first.
takes-one-number = This box takes one number, and several were pasted.
areas-do-not-fit = You pasted { $areas } areas, but fewer boxes are left, starting from this one.
cells-do-not-fit = These { $height } × { $width } cells do not fit if they start at the selected cell. Add classes, or start further up or left.
how-to-replace = To replace the whole matrix, paste them into its first cell.
looks-like-a-date = This looks like a date.
entry-not-used = { $cause } “{ $text }” is not used in the results.
bad-cost = A cost must be between one billionth and one billion.

## Share

way-link = Link
way-frame = Iframe
way-jupyter = Jupyter
way-element = Element
way-file = File
copy-link = Copy the link
frame-snippet = Iframe snippet
copy-frame = Copy the iframe snippet
element-snippet = Element snippet
copy-element = Copy the element snippet
share-or-embed = Share or embed
parts-to-show = Parts to show
# The tab that is open.
open-tab = Open tab
for-students = For students
qr-is-private = Only this computer can open this link. Put Unconfuse on a web site first, so that phones can reach it.
qr-too-long = This link is too long for a QR code. Put it on your course page instead.
qr-too-fine = This link is long, so its QR code has very small squares. It may not scan from the back of a room.
preset-explore = Explore
preset-quiz = Quiz
preset-lecture = Lecture
preset-explore-help = Readers can change the counts and see what happens.
preset-quiz-help = Students work out each value before it is shown.
preset-lecture-help = Large text for a projector, without the editing controls.
more-options = More options
teach-page = Put it in my page
teach-lecture-help = Show Unconfuse in large text. Go through the prepared questions with the arrow keys or a clicker. Your own matrix stays as it is.
teach-homework-help = Each student gets their own numbers, and ends with a code to hand in. Paste the codes here to get the marks. You need no course site.
start-class = Start the 15-minute class
present-own = Present my matrix
gallery-own = My own matrix
gallery-examples = Examples
gallery-activities = Activities
gallery-chapters = Chapters
gallery-try = Try it as your readers will see it
read-only = Read-only
as-quiz = Quiz: ask for the values
scores-stay = The matrix is shared, but your pasted rows and their scores are left out.
others-stay = The other matrices of the comparison are too large to share. Export the comparison instead.
areas-stay = The areas are left out, because this matrix and its original classes are too large for a link. The JSON export keeps them.
rows-stay = The matrix is shared, but your pasted rows are left out.
told-of-axes = Readers will see a note that the axes were assumed.
download-file = Download as one file
app-is-private = This app runs on your own computer, so others cannot open this link. Give them the file instead.
too-large-for-link = This matrix is too large for a link or a snippet. Download it as a file instead.
file-help = One HTML file with the app and this matrix. It needs no network: send it, or upload it to a course site.
link-help = The matrix is in the link itself, after the #, so no server sees it.
frame-help = For Canvas, Moodle and other sites that do not allow scripts. Paste it into the page’s HTML view.
script-beside = Put the file unconfuse.js beside your page.
script-not-loaded = The file unconfuse.js could not be fetched, so nothing was saved. Check your connection, and try again.
# $file is unconfuse.js, or the file of a language.
download-script = Download { $file }
language-beside = Put { $file } there too, or the calculator will be in English.
element-help = For your own HTML, Quarto or reveal.js. It grows with its content.
jupyter-snippet = Python for a notebook
copy-jupyter = Copy the Python
jupyter-help = Run it in a cell. The notebook’s keyboard shortcuts will not interfere with the matrix.
script-beside-notebook = Put the file unconfuse.js beside your notebook.
# A resizer is a short script that makes a frame as tall as its content.
resizer-offer = Let the frame grow with its content
resizer = Resizer
copy-resizer = Copy the resizer
resizer-help = If the site allows scripts, put these lines on the page once, above the frame. Canvas needs none.
frame-height = Height in pixels
as-on-phone = At a phone’s width
caption-title = Title
caption-story = Story, shown above the matrix

## Exports

export-matrix = The matrix
export-summary = { Precision }, { recall } and F1 by class
export-statistics = All statistics
format-tsv = Spreadsheet
format-csv = CSV
format-md = Markdown
format-tex = LaTeX
latex-needs-font = Some letters here need XeLaTeX or LuaLaTeX, and a font that has them.
format-json = JSON
heading-note = Note
heading-f-beta = F-beta (beta = { $beta })
# $title is that of a statistic.
heading-by-area = { $title }, by area
heading-unweighted = { $title }, unweighted
heading-method = Method of the interval
# The top and the bottom of a fraction.
heading-share = n/N
# CI is “confidence interval”.
heading-interval = { $level } CI
heading-statistic = Statistic
heading-value = Value
# The lower end of an interval: “Low (95% Wilson)”.
heading-low = Low ({ $level })
heading-high = High ({ $level })
export = Export
what-to-export = What to export
export-format = Format
copy = Copy
download = Download
print-a-report = Print a report
copy-picture = If nothing was saved, this page blocks downloads. Copy this picture instead:
download-blocked = If nothing was saved, this page blocks downloads. Copy the text into a file instead:
copy-blocked = This page blocks copying. Select the text and copy it yourself:
copied = Copied.
downloaded = Sent to your downloads.
no-png = The browser could not make a PNG. Save the SVG instead.
text-to-copy = Text to copy
chart-to-copy = The chart, to copy

## The write-up
##
## Sentences for a paper, in the past tense. A statistic's value comes with its interval, and $name is the positive class.

export-comparison-content = The comparison
export-write-up = Write-up for a paper
format-rich = Rich text, for a word processor
write-up-field = Field
write-up-offer = Writing a paper?
see-write-up = Get a sentence and a table
write-up-assumes-axes = It is not confirmed which axis has the actual classes. Check that before you quote this.
quoted-value = { $value } ({ $level } CI { $range })
quoted-share = { $value } ({ $hits }/{ $trials }; { $level } CI { $range })
# Each of the next five begins a sentence, as $among.
among-samples =
    In { $total } { $vocabulary ->
        [medical] { $total ->
            [one] case
           *[other] cases
        }
       *[ml] { $total ->
            [one] sample
           *[other] samples
        }
    }
among-unweighted = In a sample of { $total }, not weighted by area
among-stratified = In a stratified sample of { $total }, weighted by mapped area
among-weighted = Weighted by mapped area
among-unknown = In this matrix
write-up-medical = { $among }, sensitivity for { $name } was { $sensitivity }, specificity { $specificity }, positive predictive value { $ppv } and negative predictive value { $npv }.
write-up-medical-unnamed = { $among }, sensitivity was { $sensitivity }, specificity { $specificity }, positive predictive value { $ppv } and negative predictive value { $npv }.
write-up-map = { $among }, overall accuracy was { $accuracy }; { $name } had a user’s accuracy of { $precision } and a producer’s accuracy of { $recall }.
write-up-map-by-area = { $among }, overall accuracy was { $accuracy }; { $name } had a user’s accuracy of { $precision }, a producer’s accuracy of { $recall } and an estimated area of { $area }.
write-up-pair = { $among }, accuracy was { $accuracy }; for { $name }, precision was { $precision }, recall { $recall } and F1 { $f1 }.
write-up-pair-unnamed = { $among }, accuracy was { $accuracy }, precision { $precision }, recall { $recall } and F1 { $f1 }.
write-up-classes = { $among }, accuracy was { $accuracy }, macro-averaged F1 { $f1 } and Cohen’s kappa { $kappa }.
write-up-ordered = { $among }, quadratic weighted kappa was { $kappa }, the share within one step { $near }, accuracy { $accuracy } and macro-averaged F1 { $f1 }.
# The other classes together.
all-but = Not { $name }
caption-two-by-two = Test result against true condition, with { $name } as the positive class
caption-diagnostic = Diagnostic accuracy for { $name }
caption-two-by-two-unnamed = Test result against true condition
caption-diagnostic-unnamed = Diagnostic accuracy
the-class-called = the class “{ $name }”
caption-error = Error matrix
caption-error-counts = Error matrix, in sample counts
caption-error-shares = Error matrix, in estimated proportions of area
simple-random-assumed = The sample is taken to be a simple random one.

## Faults in links and attributes

element-unreadable = This confusion matrix could not be read. { $cause }
# $name is a key of a link or an attribute, such as “metric”.
value-too-long = The value for { $name } is longer than { $most } characters, and was ignored.
bad-value = “{ $value }” is not a valid value for { $name }, and was ignored.
scores-omitted = This matrix came with scores, which a link cannot contain. Paste them again for Threshold and ROC.
rows-omitted = This matrix was counted from pasted rows, which a reload does not keep. Paste them again to see the rows and their groups.
other-areas-omitted = After a reload, only the matrices that are compared keep their areas.
link-damaged = This link is damaged, so an example is shown instead. { $cause }
in-this-link = This link has an error. { $cause }
# “It” is the link, here and below.
link-ragged =
    { $rows ->
        [1] It has 1 row, which should have 1 count.
       *[other] It has { $rows } rows, so row { $row } should have as many counts.
    }
link-omitted = The matrix was too large for a link, so an example is shown instead. Paste the matrix again.
link-omitted-in-file = The changed matrix was too large for a link, so the file’s original matrix is shown instead.
link-in-file = Its matrix is in the file that it was copied from.
link-no-counts = It names classes but has no counts.
link-bad-count = “{ $text }” is not a count.
unknown-example = There is no example called “{ $id }”.
link-newer = Its format is “{ $version }”, and this version reads format 1.
link-cut-off = Its compressed part was cut off or changed.
link-too-large = It unpacks to more than 64 MB, which is the limit.
link-too-many-keys = It has more than 10,000 keys, which is the limit.
link-long-value = A value in it is longer than 100,000 characters, which is the limit.
link-long-count = A count in it has more than 400 digits, which is the limit.

## For programmers
##
## The API speaks English, so these need no translation.

bad-confidence = confidence must lie between 0 and 1, such as 0.95.
bad-costs = costs must have one row and one column of numbers for each class, each between -1e12 and 1e12.
bad-beta = beta must be above 0, and at most a million.
bad-areas = areas must hold one finite number for each class, and none negative.
bad-positive = positive names no class: “{ $name }”.
needs-arrays = A matrix needs the two arrays classes and counts.
needs-strings = A matrix needs strings as its classes.
needs-numbers = A matrix needs rows of numbers as its counts.
bad-positive-type = positive must be a class name.
bad-undefined-as = undefinedAs must be "zero" or "skip".
bad-interval = interval must be "wilson" or "exact".
not-a-string = The text to read must be a string.
bad-rounded = rounded must be true or false.
bad-facts = The facts must be an object.
unknown-fact = There is no fact called “{ $name }”.
in-fact = { $name }: { $cause }
bad-options = The options must be an object.
bad-confidence-type = confidence must be a number.
bad-beta-type = beta must be a number.
bad-areas-type = areas must be an array of numbers.
only-by-area-is-weighted = Only the values under byArea are weighted by area.

## Said without the WebAssembly
##
## These must be plain text.

glue-title = Unconfuse: a confusion-matrix calculator
glue-description = Paste a confusion matrix, and see its precision, recall and accuracy explained.
glue-no-script = Unconfuse needs JavaScript, since it computes everything in your browser.
glue-blocked = Unconfuse could not start, because this browser or page blocks WebAssembly. A Content Security Policy needs 'wasm-unsafe-eval'.
glue-in-address = Your matrix is still in this page’s link, so it is not lost.
glue-app-stopped = Unconfuse has stopped. Reload the page to continue with your matrix.
glue-element-stopped = This calculator has stopped. Reload the page to restart it.
glue-not-loaded = A part of Unconfuse could not be loaded. Check your connection, and reload the page.
# At the foot of a frame that is lower than its content. Pressing it scrolls.
glue-more-below = More below
glue-starting = Unconfuse is still loading. You can already paste a matrix.
glue-not-ready = Await Unconfuse.ready first.
