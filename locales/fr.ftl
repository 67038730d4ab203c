### Unconfuse in French. This translation is model-made, and has not been reviewed by native speakers.
### The reader is addressed as "vous". A no-break space stands before : ; ? ! % and inside guillemets.
###
###              ml           medical       map
### precision    précision    VPP           exactitude de l’utilisateur
### recall       rappel       sensibilité   exactitude du producteur
### accuracy     exactitude   exactitude    exactitude globale
###
### TP, FP, FN, TN are VP, FP, FN, VN. PPV and NPV are VPP and VPN, LR is RV, and CI is IC.
### One sample is a "cas", a set of them an "échantillon", a count an "effectif", and a card a "fiche" ("carte" is a map).
### A class name cannot elide, so it never follows "de" or "que". { predicted-as } is a participle that takes -e and -s.

## The words of each field

precision =
    { $vocabulary ->
        [map] exactitude de l’utilisateur
        [medical] VPP
       *[ml] précision
    }
Precision =
    { $vocabulary ->
        [map] Exactitude de l’utilisateur
        [medical] VPP
       *[ml] Précision
    }
recall =
    { $vocabulary ->
        [map] exactitude du producteur
        [medical] sensibilité
       *[ml] rappel
    }
Recall =
    { $vocabulary ->
        [map] Exactitude du producteur
        [medical] Sensibilité
       *[ml] Rappel
    }
accuracy =
    { $vocabulary ->
        [map] exactitude globale
       *[ml] exactitude
    }
Accuracy =
    { $vocabulary ->
        [map] Exactitude globale
       *[ml] Exactitude
    }
false-discovery-rate =
    { $vocabulary ->
        [map] erreur de commission
       *[ml] taux de fausses découvertes
    }
False-discovery-rate =
    { $vocabulary ->
        [map] Erreur de commission
       *[ml] Taux de fausses découvertes
    }
miss-rate =
    { $vocabulary ->
        [map] erreur d’omission
        [medical] taux de faux négatifs
       *[ml] taux de non-détection
    }
Miss-rate =
    { $vocabulary ->
        [map] Erreur d’omission
        [medical] Taux de faux négatifs
       *[ml] Taux de non-détection
    }
support =
    { $vocabulary ->
        [map] total de référence
        [medical] cas
       *[ml] support
    }
Support =
    { $vocabulary ->
        [map] Total de référence
        [medical] Cas
       *[ml] Support
    }
actual =
    { $vocabulary ->
        [map] référence
        [medical] état réel
       *[ml] réel
    }
Actual =
    { $vocabulary ->
        [map] Référence
        [medical] État réel
       *[ml] Réel
    }
predicted =
    { $vocabulary ->
        [map] carte
        [medical] résultat
       *[ml] prédit
    }
Predicted =
    { $vocabulary ->
        [map] Carte
        [medical] Résultat
       *[ml] Prédit
    }
model =
    { $vocabulary ->
        [map] carte
        [medical] test
       *[ml] modèle
    }
prediction =
    { $vocabulary ->
        [map] cas cartographié
        [medical] résultat
       *[ml] prédiction
    }
predictions =
    { $vocabulary ->
        [map] cas cartographiés
        [medical] résultats
       *[ml] prédictions
    }
false-alarm =
    { $vocabulary ->
        [map] erreur de commission
        [medical] faux positif
       *[ml] fausse alerte
    }
false-alarms =
    { $vocabulary ->
        [map] erreurs de commission
        [medical] faux positifs
       *[ml] fausses alertes
    }
miss =
    { $vocabulary ->
        [map] erreur d’omission
        [medical] faux négatif
       *[ml] omission
    }
misses =
    { $vocabulary ->
        [map] erreurs d’omission
        [medical] faux négatifs
       *[ml] omissions
    }
a-miss =
    { $vocabulary ->
        [map] une erreur d’omission
        [medical] un faux négatif
       *[ml] une omission
    }
never-predicted =
    { $vocabulary ->
        [map] jamais cartographié
        [medical] jamais déclaré
       *[ml] jamais prédit
    }
Never-predicted =
    { $vocabulary ->
        [map] Jamais cartographié
        [medical] Jamais déclaré
       *[ml] Jamais prédit
    }
over-predicted =
    { $vocabulary ->
        [map] trop souvent cartographié
        [medical] trop souvent déclaré
       *[ml] trop souvent prédit
    }
under-predicted =
    { $vocabulary ->
        [map] trop rarement cartographié
        [medical] trop rarement déclaré
       *[ml] trop rarement prédit
    }
predicted-as =
    { $vocabulary ->
        [map] cartographié
        [medical] déclaré
       *[ml] prédit
    }
actually = réellement
Actually =
    { $vocabulary ->
        [map] En référence
       *[ml] Réellement
    }
actual-axis =
    { $vocabulary ->
        [map] la référence
        [medical] l’état réel
       *[ml] la réalité
    }
predicted-axis =
    { $vocabulary ->
        [map] la carte
        [medical] le résultat du test
       *[ml] la prédiction
    }
actual-classes =
    { $vocabulary ->
        [map] les classes de référence
        [medical] l’état réel
       *[ml] les classes réelles
    }

## Numbers, lists and common words

language-name = Français
almost-none = presque 0 %
almost-all = presque 100 %
range = { $low } à { $high }
numbered-class = classe { $name }
Numbered-class = Classe { $name }
named-class = « { $name } »
default-class = Classe { $number }
list-next = { $list }, { $next }
list-last = { $list } et { $last }
sentences = { $first } { $next }
quoted = « { $text } »
undefined = indéfini
Class = Classe
Total = Total
All-classes = Toutes les classes
Confusion-matrix = Matrice de confusion

## The page and its notices

ratings-help = Les appréciations sont indicatives : une valeur est faible sous 60 %, modérée sous 80 %, et élevée sinon.
privacy = Tout est calculé dans votre navigateur, et vos données ne quittent jamais cette page.
paste = Coller
examples = Exemples
settings = Réglages
help = Aide (en anglais, ouvre un nouvel onglet)
help-short = Aide
share = Partager
label = { $label } :
rated-low = ▼ faible
rated-fair = ● modéré
rated-high = ▲ élevé
chip-guessing = pas mieux que toujours dire { $class }
chip-guessing-help =
    { $vocabulary ->
        [map] Une carte qui indique
        [medical] Un test qui indique
       *[ml] Un modèle qui prédit
    } toujours { $class } aurait raison au moins aussi souvent.
chip-hides = masque { $class }
chip-hides-help =
    { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } pour { $class } est faible : sa valeur est inférieure à 60 %.
undo = Annuler
undo-steps = Annuler cette modification et les suivantes
try-this = Essayez :
axes-swapped = Les axes ont ensuite été inversés.
now-counts =
    Il y a maintenant { $classes ->
        [one] { $classes } classe
       *[other] { $classes } classes
    } et { $samples } cas.
scores-not-in-address = Si vous rechargez cette page ou partagez son lien, la matrice est conservée, mais vos scores sont perdus.
counts-made-up = La matrice compte maintenant les scores fictifs de l’exemple au-dessus et en dessous du seuil.
choose-a-card = Choisissez une fiche pour voir quelles cellules elle compte.
choose-a-card-or-paste = { choose-a-card } Collez n’importe où pour remplacer la matrice.
lost-matrix = Votre matrice a été remplacée.
lost-rows = Les effectifs ne viennent plus des lignes que vous avez collées.
lost-parts = Vous avez modifié une cellule de la classe fusionnée : elle ne peut donc plus être séparée en ses classes d’origine.
lost-scores = Les effectifs ne viennent plus des lignes que vous avez collées : leurs scores ont donc disparu.
lost-maps = Les effectifs ne viennent plus des cartes que vous avez peintes : les cartes ont donc été redessinées à partir des effectifs.
swap-back = Rétablir les axes
swap-them = Les inverser
they-are-right = Ils sont corrects
leave-it-out = L’exclure
merge-them = Les fusionner
clear-caveat = Retirer cet avertissement
too-large-for-address = Cette matrice est trop grande pour un lien : elle sera perdue si vous rechargez la page. Pour la garder, enregistrez-la dans un fichier avec « Partager ».
ok = OK
edit-the-pasted-text = Modifier le texte collé
dismiss = Fermer
restore-it = Le restaurer
example-changed = Vous avez modifié l’exemple « { $title } ».
progress = Lecture
cancel = Annuler
busy = Lecture…
loading = Chargement…
loading-failed = Cette partie de la page n’a pas pu être chargée. Vérifiez votre connexion. Si un nouvel essai ne suffit pas, rechargez la page.
glue-try-again = Réessayer
cursor-moved = Vous avez sélectionné une autre cellule avant la lecture du texte collé. Collez-le de nouveau.
unclear-text = Ce texte peut se lire de plusieurs façons.
unreadable-file = Le navigateur n’a pas pu ouvrir ce fichier.
strip-class = { $Class }
unweighted = non pondéré
tabs = Autres vues
close = Fermer
page-calculate = Calculer
page-learn = Apprendre
page-practise = S’exercer
page-teach = Enseigner
qr-code = Code QR
end-present = Quitter la présentation
caption-too-long = Un titre peut compter jusqu’à { $title } caractères, et un contexte jusqu’à { $story }.
new = Nouvelle
choose-cards = Choisir les fiches
grid-menu = Autres actions sur la matrice
class-menu = Insérer, déplacer ou supprimer { $name }
merge-into = Fusionner avec
leave-out-class = Exclure { $name } et ses cas
empty-table-of = Matrice vide, nombre de classes :
empty-pair = 2×2 vide
create = Créer
swap-axes-help =
    Les effectifs restent en place, et les titres « { Actual } » et « { Predicted } » sont échangés. Cela change les résultats : les valeurs de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } et { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    } sont échangées.
give-sizes = Indiquer la taille des classes
insert-before = Insérer une classe avant
insert-after = Insérer une classe après
paste-or-open = Coller ou ouvrir
present = Mode présentation : gros caractères pour projeter
type-counts = Saisissez vos effectifs dans les cellules, ou collez une matrice n’importe où.

## Settings, tabs and parts

vocabulary-ml = Apprentissage automatique
vocabulary-map = Validation de cartes
vocabulary-medical = Test médical
view-maps = Cartes
view-charts = Graphiques
view-compare = Comparer
view-rows = Lignes
view-threshold = Seuil et ROC
view-whatif = Et si…
view-statistics = Statistiques
view-lesson = Leçon
view-practice = Exercices
view-backwards = Calcul inverse
view-homework = Devoir
theme-auto = Comme le système
theme-light = Clair
theme-dark = Sombre
cells-counts = Effectifs
cells-actual =
    % par classe { $vocabulary ->
        [map] de référence
       *[ml] réelle
    }
cells-predicted = % par classe { predicted-as }e
cells-total = % de tous les cas
chips-on = Afficher
chips-off = Masquer
undefined-as-zero = Compter comme 0
undefined-as-skip = Exclure
interval-wilson = Wilson
interval-exact = Exact (Clopper-Pearson)
part-header = En-tête
part-cards = Fiches
part-grid = Grille
part-explanation = Explication
part-findings = Ce qui ressort
part-table = Tableau par classe
part-tabs = Tous les onglets
part-view = L’onglet ouvert seul
setting-vocabulary = Vocabulaire
setting-side = En lignes
setting-cells = Contenu des cellules
setting-undefined = Valeurs indéfinies dans les moyennes
setting-chips = Appréciations (faible, modéré, élevé)
setting-theme = Thème
setting-language = Langue
language-not-loaded = Cette langue n’a pas pu être chargée. Vérifiez votre connexion, puis réessayez.

## The grid

Matrix = Matrice
your-matrix = Votre matrice de confusion
axes-button = Lignes : { $axis }
remove-class = Supprimer { $name }
add-class = Ajouter une classe
clear = Tout mettre à 0
redo = Rétablir
click-to-answer = Cliquez sur une cellule pour répondre.
click-to-rename = { $name } : cliquez pour renommer cette classe. Pour insérer, déplacer ou supprimer une classe, appuyez sur ⋮ ou Alt+↓.
point-at-cell = Pointez une cellule pour voir ce que signifie son nombre.
type-or-point = Tapez dans une cellule, ou pointez-la pour voir ce que signifie son nombre.
type-or-paste = Tapez sur un effectif ou un nom, ou collez depuis un tableur, Python ou R.
cell-refused = La saisie { $text } a été refusée. { $cause } { $cell }
actual-name = { Actual } { $name }
predicted-name = { Predicted } { $name }
actual-total = { $total } : total, { Actual } { $name }
predicted-total = { $total } : total, { Predicted } { $name }
grand-total = { $total } : total de tous les cas
cell-place = { $shown } : { actual } { $actual }, { predicted } { $predicted }
grid-cursor = Curseur de la matrice
more-columns = { $columns } de plus →

## Cards and the explanation

precision-of = { Precision } pour { $class }
recall-of = { Recall } pour { $class }
accuracy-of = { Accuracy }, toutes classes
precision-heading =
    { $vocabulary ->
        [map] { Precision } (user’s accuracy), pour qui part de la carte
        [medical] { Precision } (PPV), la valeur prédictive positive
       *[ml] { Precision } (precision)
    }
recall-heading =
    { $vocabulary ->
        [map] { Recall } (producer’s accuracy), pour qui part du terrain
        [medical] { Recall } (sensitivity), le taux de vrais positifs
       *[ml] { Recall } (recall)
    }
accuracy-heading =
    { Accuracy } { $vocabulary ->
        [map] (overall accuracy)
       *[ml] (accuracy)
    }, sur toute la grille
says-recall-share = Parmi les cas { actually } { $class }, { $share } ont été trouvés.
says-precision-share = Parmi les cas { predicted-as }s comme { $class }, { $share } le sont vraiment.
says-precision-all =
    Sur { $total } cas { $total ->
        [one] { predicted-as }
       *[other] { predicted-as }s
    } comme { $class }, { $total ->
        [one] { $total } l’est
       *[other] les { $total } le sont
    } vraiment.
says-precision =
    Sur { $total } cas { $total ->
        [one] { predicted-as }
       *[other] { predicted-as }s
    } comme { $class }, { $right ->
        [0] aucun ne l’est
        [one] { $right } l’est
       *[other] { $right } le sont
    } vraiment.
says-recall-all =
    Sur { $total } cas { actually } { $class }, { $total ->
        [one] { $total } a été trouvé
       *[other] les { $total } ont été trouvés
    }.
says-recall =
    Sur { $total } cas { actually } { $class }, { $right ->
        [0] aucun n’a été trouvé
        [one] { $right } a été trouvé
       *[other] { $right } ont été trouvés
    }.
says-accuracy-all =
    Sur { $total } { $total ->
        [one] { prediction }, { $total } est juste
       *[other] { predictions }, les { $total } sont justes
    }.
says-accuracy =
    Sur { $total } { $total ->
        [one] { prediction }
       *[other] { predictions }
    }, { $right ->
        [0] { $vocabulary ->
            [map] aucun
            [medical] aucun
           *[ml] aucune
        } n’est juste
        [one] { $right } est juste
       *[other] { $right } sont justes
    }.
dots-right =
    { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    }
dots-precision =
    { $total } { $total ->
        [one] { predicted-as }
       *[other] { predicted-as }s
    } comme { $class } : { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    }, { $wrong } { $wrong ->
        [one] { false-alarm }
       *[other] { false-alarms }
    }
dots-found =
    { $found ->
        [one] { $found } trouvé
       *[other] { $found } trouvés
    }
dots-recall =
    { $total } { actually } { $class } : { $right ->
        [one] { $right } trouvé
       *[other] { $right } trouvés
    }, { $wrong ->
        [one] { $wrong } manqué
       *[other] { $wrong } manqués
    }
dots-accuracy =
    { $total } en tout : { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    }, { $wrong } faux
cell-holds =
    { $samples ->
        [one] { $samples } cas est réellement { $actual } et a été { predicted-as } comme { $predicted }
       *[other] { $samples } cas sont réellement { $actual } et ont été { predicted-as }s comme { $predicted }
    }
cell-tp = { $what } : c’est juste, un vrai positif (VP).
cell-fp =
    { $what } : c’est incorrect, { $vocabulary ->
        [medical] un
       *[ml] une
    } { false-alarm } pour { $class } (FP).
cell-fn = { $what } : c’est incorrect, { a-miss } pour { $class } (FN).
cell-tn = { $what } : c’est juste, et c’est un vrai négatif (VN) pour { $class }.
cell-tn-wrong = { $what } : c’est incorrect. Pour { $class }, c’est tout de même un vrai négatif (VN), car aucune des deux classes n’est { $class }.
cell-error = { $what } : c’est incorrect. C’est un FN pour { $actual } et un FP pour { $predicted }.
no-value = { $reason } : le dénominateur vaut donc 0, et la valeur est indéfinie.
divided-by = divisé par
answer-first = Répondez d’abord, et l’explication apparaîtra ici.
answer-others-first = Répondez d’abord aux autres fiches, car cette explication montre leurs valeurs.
dot-scale = Chaque point représente { $unit }.
dot-scale-with-part = Chaque point représente { $unit }. Un petit point en représente moins.
specificity-advice =
    La spécificité est comme { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    }, mais pour les cas qui ne sont pas { $class }. { $vocabulary ->
        [medical] Seuls
       *[ml] Seules
    } les { false-alarms } la font baisser.
npv-advice =
    La VPN indique à quelle fréquence une prédiction négative est juste. { $vocabulary ->
        [medical] Seuls
       *[ml] Seules
    } les { misses } la font baisser, et elle monte quand { $class } devient plus rare.
f1-of = F1 pour { $class }
specificity-of = Spécificité pour { $class }
npv-of = VPN pour { $class }
f1-heading = F1, { precision } et { recall } en un seul nombre
specificity-heading = Spécificité, le taux de vrais négatifs
npv-heading = VPN, la valeur prédictive négative
says-specificity-share = Parmi les cas qui ne sont pas { $class }, { $share } ont été { predicted-as }s négatifs.
says-npv-share = Parmi les cas { predicted-as }s négatifs, { $share } ne sont effectivement pas { $class }.
says-f1 =
    Cas trouvés : { $found }. Il y a aussi { $errors ->
        [one] { $errors } erreur
       *[other] { $errors } erreurs
    } (FP + FN).
says-specificity =
    Sur { $total } cas qui { $total ->
        [one] n’est
       *[other] ne sont
    } pas { $class }, { $right ->
        [0] aucun n’a été { predicted-as } négatif
        [one] { $right } a été { predicted-as } négatif
       *[other] { $right } ont été { predicted-as }s négatifs
    }.
says-npv =
    Sur { $total } cas { $total ->
        [one] { predicted-as } négatif
       *[other] { predicted-as }s négatifs
    }, { $right ->
        [0] aucun ne l’a été à raison : tous sont
        [one] { $right } n’est effectivement pas
       *[other] { $right } ne sont effectivement pas
    } { $class }.
dots-twice =
    { $found } { $found ->
        [one] trouvé, compté
       *[other] trouvés, comptés
    } deux fois
dots-f1 =
    2 × { $found ->
        [one] { $found } trouvé
       *[other] { $found } trouvés
    }, { $alarms } { $alarms ->
        [one] { false-alarm }
       *[other] { false-alarms }
    }, { $missed ->
        [one] { $missed } manqué
       *[other] { $missed } manqués
    }
dots-ruled-out =
    { $right ->
        [one] { $right } { predicted-as } négatif
       *[other] { $right } { predicted-as }s négatifs
    } à raison
dots-specificity =
    { $total } non { $class } : { $right ->
        [one] { $right } { predicted-as } négatif
       *[other] { $right } { predicted-as }s négatifs
    }, { $wrong } { $wrong ->
        [one] { false-alarm }
       *[other] { false-alarms }
    }
dots-npv =
    { $total ->
        [one] { $total } { predicted-as } négatif
       *[other] { $total } { predicted-as }s négatifs
    } : { $right } à raison, { $wrong ->
        [one] { $wrong } manqué
       *[other] { $wrong } manqués
    }
spoken-value = { $name } : { $value }.
more-cards = + F1, kappa, taux d’erreur…
other-cards = Autres fiches…
results-for = Résultats pour
all-classes-by = toutes les classes ({ $average })
macro-average = moyenne macro
weighted-average = moyenne pondérée
micro-average = moyenne micro
macro-word = macro
weighted-word = pondérée
micro-word = micro
more-cards-short = + Plus
averaged = { $name }, { $average }
of-class = { $name } pour { $class }
fpr-of = { False-positive-rate } pour { $class }
iou-of = IoU pour { $class }
fpr-heading = { False-positive-rate } (FPR)
iou-heading = IoU, intersection sur union
mcc-heading = Coefficient de corrélation de Matthews
says-error-rate = Erreurs : { $wrong } sur { $total }.
says-fpr = Cas non { $class } pris pour tels : { $wrong } sur { $total }.
says-balanced = { Recall }, en moyenne sur les classes.
says-kappa = 0 n’est pas mieux que le hasard, et 1 est parfait.
dots-errors = { $wrong } faux
dots-false-alarms =
    { $wrong ->
        [one] { $wrong } { false-alarm }
       *[other] { $wrong } { false-alarms }
    }
dots-iou = { $total } sont ou sont dits { $class } : justes, { $right } ; faux, { $wrong }
dots-mix-up = Un ✕ violet est une erreur entre deux autres classes.
copy-working = Copier le calcul
copy-as-text = Copier en texte
copy-as-latex = Copier en LaTeX
latex-needs-amsmath = Le LaTeX a besoin du paquet amsmath.
more-terms = { $sum } (somme de { $terms } autres termes)
macro-recall-question = En moyenne, quelle part de chaque classe a été trouvée ?
macro-precision-question = En moyenne sur les classes, quelle part des { predictions } est juste ?
macro-question = Quelle est la moyenne ({ $name }) si chaque classe compte autant ?
weighted-question = Quelle est la moyenne ({ $name }) si chaque classe est pondérée par sa taille ?
micro-question = Quelle est la valeur ({ $name }) si l’on additionne d’abord les effectifs de toutes les classes ?
part-of-whole = { $part } sur { $whole }
remaining-classes = Ces classes ont les valeurs les plus basses. Les { $classes } autres classes sont entre { $low } et { $high }.
quiz-right = ✓ { $name } : c’est juste.

## The statistics: names, questions and formulas

reason-never-predicted = Aucun cas n’a été { predicted-as } comme { $class }
reason-never-occurs = Aucun cas n’est réellement { $class }
reason-nothing-else = Tous les cas sont réellement { $class }
reason-absent = Aucun cas n’est réellement { $class } ni n’a été { predicted-as } comme tel
reason-empty = La matrice est vide
tp = VP
tp-names = Autres noms : vrais positifs, détections correctes.
tp-question = Combien de cas { $class } ont été trouvés ?
fp = FP
fp-names = Autres noms : faux positifs, fausses alertes, erreurs de première espèce, erreurs de commission.
fp-question = Combien de cas ont été { predicted-as }s à tort comme { $class } ?
fn-symbol = FN
fn-names = Autres noms : faux négatifs, omissions, erreurs de seconde espèce, erreurs d’omission.
fn-question = Combien de cas { $class } ont été manqués ?
tn = VN
tn-names = Autres noms : vrais négatifs, rejets corrects.
tn-question = Combien de cas ne sont pas { $class } et n’ont pas été { predicted-as }s comme { $class } ?
tn-advice = Une confusion entre deux autres classes est une erreur, mais reste un vrai négatif pour { $class }.
support-names =
    { $vocabulary ->
        [map] Autres noms : support, taille de la classe.
        [medical] Autres noms : support, taille de la classe.
       *[ml] Autre nom : taille de la classe.
    }
support-question = Combien de cas sont réellement { $class } ?
precision-names =
    Autres noms : { $vocabulary ->
        [map] précision, précision de l’utilisateur, VPP, valeur prédictive positive (en anglais : user’s accuracy)
        [medical] précision, exactitude de l’utilisateur, valeur prédictive positive (en anglais : PPV)
       *[ml] exactitude de l’utilisateur, VPP, valeur prédictive positive (en anglais : precision)
    }.
precision-question =
    Quand { $vocabulary ->
        [map] la
       *[ml] le
    } { model } indique { $class }, dans quelle proportion est-ce juste ?
precision-advice =
    Utilisez { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } quand { $vocabulary ->
        [medical] un
       *[ml] une
    } { false-alarm } coûte plus cher qu’{ a-miss }. Elle ne compte pas ce que { $vocabulary ->
        [map] la
       *[ml] le
    } { model } a manqué.
recall-names =
    Autres noms : { $vocabulary ->
        [map] rappel, sensibilité, taux de vrais positifs, puissance (en anglais : producer’s accuracy)
        [medical] rappel, exactitude du producteur, taux de vrais positifs, puissance (en anglais : sensitivity)
       *[ml] exactitude du producteur, sensibilité, taux de vrais positifs, puissance (en anglais : recall)
    }.
recall-question =
    Sur tout ce qui est réellement { $class }, quelle part { $vocabulary ->
        [map] la
       *[ml] le
    } { model } a-t-{ $vocabulary ->
        [map] elle
       *[ml] il
    } trouvée ?
recall-advice =
    Utilisez { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } quand { a-miss } coûte plus cher qu’{ $vocabulary ->
        [medical] un
       *[ml] une
    } { false-alarm }. { $vocabulary ->
        [map] Une
       *[ml] Un
    } { model } qui indique toujours { $class } obtient 100 % : vérifiez donc aussi { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }.
false-discovery-rate-names =
    Autre nom : { $vocabulary ->
        [map] taux de fausses découvertes
       *[ml] erreur de commission
    }.
false-discovery-rate-question =
    Quand { $vocabulary ->
        [map] la
       *[ml] le
    } { model } indique { $class }, dans quelle proportion est-ce faux ?
false-discovery-rate-advice =
    C’est 100 % moins { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }.
miss-rate-names =
    Autres noms : { $vocabulary ->
        [map] taux de non-détection, taux de faux négatifs
        [medical] taux de non-détection, erreur d’omission
       *[ml] taux de faux négatifs, erreur d’omission
    }, risque de seconde espèce.
miss-rate-question =
    Sur tout ce qui est réellement { $class }, quelle part { $vocabulary ->
        [map] la
       *[ml] le
    } { model } a-t-{ $vocabulary ->
        [map] elle
       *[ml] il
    } manquée ?
miss-rate-advice =
    C’est 100 % moins { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    }.
specificity = spécificité
Specificity = Spécificité
specificity-names = Autres noms : taux de vrais négatifs, sélectivité.
specificity-question = Sur tout ce qui n’est pas { $class }, quelle part a été { predicted-as }e négative ?
false-positive-rate = taux de faux positifs
False-positive-rate = Taux de faux positifs
false-positive-rate-names = Autres noms : antispécificité, risque de première espèce.
false-positive-rate-question = Sur tout ce qui n’est pas { $class }, quelle part a été { predicted-as }e comme { $class } ?
false-positive-rate-advice = C’est 100 % moins la spécificité.
npv = VPN
npv-names = Autre nom : valeur prédictive négative.
npv-question =
    Quand { $vocabulary ->
        [map] la
       *[ml] le
    } { model } indique « non { $class } », dans quelle proportion est-ce juste ?
reason-npv = Tous les cas ont été { predicted-as }s comme { $class }
f1 = F1
f1-names = Autres noms : score F1, F-mesure, coefficient de Dice.
f1-question =
    Pour { $class }, que valent ensemble { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } et { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } ?
f1-advice = Le F1 est leur moyenne harmonique, qui reste proche de la plus faible des deux valeurs.
f-beta = F-bêta
f-beta-names = Autre nom : F-mesure pondérée.
f-beta-question =
    Que vaut la F-mesure pour { $class }, si { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } compte β fois autant que { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } ?
iou = IoU
iou-names = Autres noms : intersection sur union, indice de Jaccard, indice de succès critique.
iou-question = Sur tout ce qui est { $class } ou a été { predicted-as } comme { $class }, quelle part est les deux à la fois ?
iou-advice = Les deux types d’erreur font baisser l’IoU. Sa valeur ne dépasse jamais le F1, qui compte deux fois les vrais positifs.
lr-positive = RV+
lr-positive-names = Autre nom : rapport de vraisemblance positif.
lr-positive-question =
    Quand { $vocabulary ->
        [map] la
       *[ml] le
    } { model } indique { $class }, par combien la cote pour { $class } est-elle multipliée ?
lr-positive-advice =
    C’est { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } { $vocabulary ->
        [map] divisée
        [medical] divisée
       *[ml] divisé
    } par le taux de faux positifs. Ce rapport multiplie la cote, et non la probabilité. S’il vaut 1, un résultat positif ne vous apprend rien.
reason-lr-positive = Rien n’a été { predicted-as } à tort comme { $class }, si bien qu’il faudrait diviser par zéro
lr-negative = RV−
lr-negative-names = Autre nom : rapport de vraisemblance négatif.
lr-negative-question =
    Quand { $vocabulary ->
        [map] la
       *[ml] le
    } { model } indique « non { $class } », par combien la cote pour { $class } est-elle multipliée ?
lr-negative-advice =
    C’est { $vocabulary ->
        [map] l’{ miss-rate } divisée
       *[ml] le { miss-rate } divisé
    } par la spécificité. Ce rapport multiplie la cote, et non la probabilité. S’il vaut 1, un résultat négatif ne vous apprend rien.
reason-lr-negative = { $Class } n’a aucun vrai négatif, si bien qu’il faudrait diviser par zéro
odds-ratio = rapport de cotes diagnostique
Odds-ratio = Rapport de cotes diagnostique
odds-ratio-names = Autres noms : odds ratio diagnostique, DOR. C’est RV+ divisé par RV−.
odds-ratio-question = Pour { $class }, combien de fois VP ÷ FN est-il plus grand que FP ÷ VN ?
reason-odds-ratio = FP × FN vaut 0 pour { $class }, si bien qu’il faudrait diviser par zéro
kappa-linear = kappa pondéré linéaire
Kappa-linear = Kappa pondéré linéaire
kappa-linear-question = Que vaut kappa, si une erreur de deux échelons compte deux fois plus qu’une erreur d’un échelon ?
kappa-quadratic = kappa pondéré quadratique
Kappa-quadratic = Kappa pondéré quadratique
kappa-quadratic-question = Que vaut kappa, si une erreur de deux échelons compte quatre fois plus qu’une erreur d’un échelon ?
weighted-kappa-names = Autre nom : kappa pondéré de Cohen. 0 correspond au hasard, et 1 à l’accord parfait.
within-one = part à un échelon près
Within-one = À un échelon près
within-one-names = Autre nom : accord adjacent.
within-one-question = À quelle fréquence la classe { predicted-as }e est-elle la bonne classe, ou la classe voisine ?
ordered-advice = Utilisez cette mesure seulement si les classes forment une échelle, par exemple de 1 à 5 étoiles, et sont dans cet ordre dans la matrice.
if-ordered = Si les classes forment une échelle
formula-cost = coût moyen
formula-chance-cost = coût moyen au hasard
formula-near = écarts d’un échelon
method-f1 = { $kind }, via l’indice de Jaccard
method-log = Méthode logarithmique
method-kappa = Variance asymptotique de Fleiss, Cohen et Everitt
method-stratified = Variance stratifiée avec approximation normale
interval-by = Intervalle : { $method }.
no-log-interval = Pas d’intervalle, car { $cell } vaut 0.
no-variance = Pas d’intervalle, car la variance estimée vaut 0.
accuracy-names =
    { $vocabulary ->
        [map] Autre nom : taux de bon classement (en anglais : overall accuracy).
       *[ml] Autres noms : exactitude globale, taux de bon classement (en anglais : accuracy).
    }
accuracy-question = Sur l’ensemble des { predictions }, quelle part est juste ?
accuracy-advice = Utilisez l’{ accuracy } quand les classes ont à peu près la même fréquence et que toutes les erreurs coûtent autant. Une grande classe peut masquer les erreurs d’une petite.
baseline = score naïf
Baseline = Score naïf
baseline-names = Autres noms : taux de non-information, exactitude de la classe majoritaire.
baseline-question = Quelle { accuracy } obtenez-vous en prédisant toujours la plus grande classe ?
baseline-advice =
    Comparez l’{ accuracy } à cette valeur. { $vocabulary ->
        [map] Une bonne
       *[ml] Un bon
    } { model } devrait la dépasser nettement.
balanced-accuracy = exactitude équilibrée
Balanced-accuracy = Exactitude équilibrée
balanced-accuracy-names = Autres noms : exactitude moyenne par classe, rappel moyen non pondéré.
balanced-accuracy-question = Que vaudrait l’{ accuracy } si toutes les classes avaient la même fréquence ?
balanced-accuracy-advice =
    C’est la moyenne { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    } sur les classes qui ont des cas : une petite classe compte donc autant qu’une grande.
error-rate = taux d’erreur
Error-rate = Taux d’erreur
error-rate-names = Aussi appelé taux de mauvais classement.
error-rate-question = Sur l’ensemble des { predictions }, quelle part est fausse ?
error-rate-advice = C’est 100 % moins l’{ accuracy }. Chaque cellule hors de la diagonale est une erreur.
formula-errors = erreurs
kappa = Kappa de Cohen
kappa-names = Autres noms : κ, KHAT, score de Heidke.
kappa-question =
    De combien l’accord entre { $vocabulary ->
        [map] la
       *[ml] le
    } { model } et la réalité dépasse-t-il celui du hasard ?
kappa-advice = 0 est le hasard et 1 est parfait. L’effectif que le hasard mettrait dans une cellule est le total de sa ligne × le total de sa colonne ÷ le nombre de cas.
reason-kappa = Tous les cas et toutes les prédictions sont d’une seule classe, si bien que l’accord dû au hasard vaut 1
mcc = MCC
mcc-names = Autres noms : coefficient de corrélation de Matthews, coefficient phi.
mcc-question = Quelle est la force de la corrélation entre les { predictions } et la réalité ?
mcc-advice = 0 signifie aucun lien, 1 un accord parfait, et moins de 0 pire que le hasard.
reason-mcc = Tous les cas, ou toutes les prédictions, sont d’une seule classe, si bien qu’il n’y a pas de corrélation
formula-total = total
formula-beta-squared = β²
formula-chance = hasard
formula-diagonal = diagonale
formula-largest-class = plus grande classe
formula-recalls =
    somme des { $vocabulary ->
        [map] exactitudes du producteur
        [medical] sensibilités
       *[ml] rappels
    } par classe
formula-classes = classes présentes
formula-actual-squares =
    Σ (part { $vocabulary ->
        [map] de référence
       *[ml] réelle
    })²
formula-predicted-squares = Σ (part { predicted-as }e)²
true-positive = vrai positif
false-positive = faux positif
false-negative = faux négatif
true-negative = vrai négatif
reason = { $reason }.
average-macro = Moyenne (macro)
average-weighted = Moyenne (pondérée)
average-micro = Moyenne (micro)
average-skips =
    { $classes ->
        [one] { $classes } classe n’a
       *[other] { $classes } classes n’ont
    } pas de valeur ({ $name }) : la moyenne n’utilise donc que les autres classes.
average-zeroes =
    { $classes ->
        [one] { $classes } classe n’a pas de valeur ({ $name }) et compte
       *[other] { $classes } classes n’ont pas de valeur ({ $name }) et comptent
    } pour 0 dans la moyenne.
reason-no-class = Aucune des classes de la moyenne n’a de valeur
total-cost = coût total
Total-cost = Coût total
total-cost-names = Aussi appelé coût de mauvais classement, ou perte.
total-cost-question = Combien coûte l’ensemble des { predictions } ?
cost-per-sample = coût par cas
Cost-per-sample = Coût par cas
Cost-per-area = Coût par unité de surface
cost-per-sample-names = Aussi appelé coût attendu, ou risque.
formula-costs = somme des effectifs × coûts
reason-no-costs = Il faut un coût pour chaque cellule
reason-cost-missing = Une cellule qui contient des cas n’a pas encore de coût
costs-help = Tapez ou collez ce que coûte un cas dans chaque cellule. Écrivez un gain comme un coût négatif. Après votre première saisie, les autres cellules hors de la diagonale sont mises à 1, et celles de la diagonale à 0.
merged-costs-differ = Les classes fusionnées avaient des coûts différents : leurs cellules sont donc vides. Tapez un coût dans chacune, ou annulez la fusion.
given-costs = Le coût d’un cas dans chaque cellule
given-cell-cost = Un cas { $actual } prédit { $predicted } coûte { $cost }.
ask-total-cost = Quel est le coût total ?
costs-of-errors = Chaque faux négatif coûte { $miss }, chaque faux positif coûte { $alarm }, et une réponse juste ne coûte rien.
worked-total-cost = Le coût total est { fn-symbol } × { $miss } + { fp } × { $alarm } = { $missed } × { $miss } + { $alarms } × { $alarm } = { $total }.
slip-one-cost = C’est seulement le coût des faux négatifs. Ajoutez celui des faux positifs.
slip-costs-swapped = Vous avez inversé les deux coûts.
slip-errors-counted = C’est le nombre d’erreurs. Multipliez d’abord chaque type d’erreur par son coût.
ask-by-name = Calculez : { $name }.
as-decimal = Donnez kappa, MCC, une AUC ou un coût comme un nombre à trois décimales au plus, et non en pourcentage.
remember-error = Le taux d’erreur, ce sont tous les cas hors de la diagonale, divisés par le total.
remember-kappa = Kappa vaut (accord observé − accord dû au hasard)/(1 − accord dû au hasard).
remember-roc = { tpr } divise par tous les positifs, et { fpr } par tous les négatifs.
remember-auc = Associez chaque cas positif à chaque cas négatif. L’AUC est la part des paires où le cas positif a le score le plus élevé.
remember-total-cost = Multipliez chaque effectif par le coût de sa cellule, puis additionnez.
practise-this = S’exercer
reveal = Révéler
cost-of-cell = Coût : { actual } { $actual }, { predicted } { $predicted }
cost-of-always = Prédire toujours { $class }
cheaper-than-always =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } coûte moins cher que de prédire toujours { $class }, qui est la classe la moins chère à prédire pour tous les cas.
no-cheaper-than-always =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } coûte au moins autant que de prédire toujours { $class }.
remove-costs = Retirer les coûts
first-row = Première ligne affichée
first-column = Première colonne affichée
too-many-for-costs = Les coûts sont possibles jusqu’à { $most } classes.
cost-too-large = Un coût ou un gain peut valoir au plus { $most }.
are-these-costs = Utiliser ce tableau comme coûts ?
costs-offer-help = Vos effectifs ne changent pas. Chaque nombre est le coût d’un cas, et un nombre négatif est un gain. Vérifiez que chacun est dans la bonne cellule.
use-these-costs = Utiliser ces coûts
cost-rows-actual = Oui, et ses lignes sont { actual-axis }
cost-rows-predicted = Oui, et ses lignes sont { predicted-axis }
they-are-counts = Non, le lire comme des effectifs
costs-do-not-fit = Ce tableau de coûts a { $given } classes, mais votre matrice en a { $classes }. Saisissez d’abord les effectifs, puis leurs coûts.
costs-unreadable = Aucun tableau carré de coûts n’a été trouvé. Il faut une ligne et une colonne par classe.
costs-left-out = Les coûts du fichier ne correspondent pas à ses classes et ont été ignorés.
cheaper = { $better } coûte moins que { $worse }.
equally-cheap = { $better } et { $worse } coûtent autant.
cost-against = { $name } : { $low } contre { $high }.
costs-not-compared = Les coûts ne peuvent pas être comparés. { $reason }.

## Caveats

caveat-no-true-negatives = VN n’a pas été fourni, donc l’{ accuracy } est inconnue.
type-true-negatives = Saisissez-le dans la cellule qui affiche 0.
caveat-row-shares = Les cellules sont des proportions de chaque classe réelle, et non des effectifs. Calculable : { recall }. Non calculables : { precision } et { accuracy }.
caveat-column-shares = Les cellules sont des proportions de chaque classe attribuée, et non des effectifs. Calculable : { precision }. Non calculables : { recall } et { accuracy }.
caveat-background =
    Un détecteur d’objets n’a pas de vrais négatifs. On peut donc calculer { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } et { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } des objets, mais pas l’{ accuracy }.
caveat-imagined-total = Seuls des taux ont été fournis : le total est donc fictif. Les taux sont justes, mais les effectifs ne sont pas réels et il n’y a pas d’intervalles de confiance.
needs-true-negatives = Il faut le nombre de vrais négatifs (VN), qui n’a pas été fourni
needs-actual-sizes = Il faut le nombre de cas de chaque classe réelle, et les cellules ne sont que des proportions
needs-predicted-sizes = Il faut le nombre de cas attribués à chaque classe, et les cellules ne sont que des proportions
needs-background-count = Il faut les vrais négatifs, qu’un détecteur ne compte pas
needs-real-total = Il faut le nombre réel de cas, et seuls des taux ont été fournis
from-shares = Ces effectifs ont été déduits des proportions et de la taille des classes. Si les proportions étaient arrondies, un effectif peut être légèrement faux.
sizes-needed =
    { $classes ->
        [one] Indiquez un nombre entier.
       *[other] Indiquez un nombre entier pour chacune des { $classes } classes.
    }
no-shares = La classe « { $name } » n’a pas de proportions : sa taille doit donc être 0.
size-too-small = Les proportions de la classe « { $name } » ne peuvent pas provenir de { $size } cas. Vérifiez la taille de cette classe.
sizes-column = Une taille par ligne, dans l’ordre des classes
sizes-actual = Combien de cas appartiennent réellement à chaque classe ?
sizes-predicted =
    Combien de cas { $vocabulary ->
        [map] la carte a-t-elle
       *[ml] le { model } a-t-il
    } placés dans chaque classe ?
make-counts = Convertir les proportions en effectifs

## What stands out

empty = La matrice est vide.
empty-detail = Saisissez des effectifs dans ses cellules, ou collez-en.
guessing-detail =
    Prédire toujours { $class } donne { $guessed } { $guessed ->
        [one] bonne réponse
       *[other] bonnes réponses
    } sur { $total } ({ $baseline }). { $vocabulary ->
        [map] Cette
       *[ml] Ce
    } { model } en donne { $correct } ({ $accuracy }).
no-better-than-guessing = L’{ accuracy } n’est pas meilleure qu’en prédisant toujours { $class }.
beats-guessing = L’{ accuracy } dépasse le score naïf.
never-predicted-hidden = Aucun cas n’est { predicted-as } comme { $class }, et l’{ accuracy } le masque.
is-never-predicted = Aucun cas n’est { predicted-as } comme { $class }.
mostly-missed-hidden = La plupart des cas { $class } sont manqués, et l’{ accuracy } le masque.
mostly-missed = La plupart des cas { $class } sont manqués.
hides-weak-class = L’{ accuracy } masque une classe faible : { $class }.
weak-hidden-detail =
    { $found ->
        [0] Aucun cas trouvé sur { $total }
        [one] Seulement { $found } cas trouvé sur { $total } ({ $recall })
       *[other] Seulement { $found } cas trouvés sur { $total } ({ $recall })
    }, alors que l’{ accuracy } vaut { $accuracy }. C’est la classe la plus faible.
weak-detail =
    { $found ->
        [0] Aucun cas trouvé sur { $total }.
        [one] Seulement { $found } cas trouvé sur { $total } ({ $recall }).
       *[other] Seulement { $found } cas trouvés sur { $total } ({ $recall }).
    }
over-predicted-detail =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } indique { $class } pour { $predicted } cas alors qu’il y en a réellement { $actual }, et { $alarms ->
        [one] { $alarms } est { $vocabulary ->
            [medical] un
           *[ml] une
        } { false-alarm }
       *[other] { $alarms } sont des { false-alarms }
    }.
is-over-predicted = Trop de cas sont { predicted-as }s comme { $class }.
under-predicted-detail =
    Cette classe compte { $misses } { $misses ->
        [one] { miss }
       *[other] { misses }
    }, mais seulement { $alarms } { $alarms ->
        [one] { false-alarm }
       *[other] { false-alarms }
    }.
is-under-predicted = Trop peu de cas sont { predicted-as }s comme { $class }.
too-few-detail =
    Avec { $samples } cas, { $vocabulary ->
        [medical] sa
       *[ml] son
    } { recall } peut se situer n’importe où entre { $low } et { $high }.
too-few-others =
    { $others ->
        [one] { $others } autre classe en a
       *[other] { $others } autres classes en ont
    } aussi moins de { $fewest }.
too-few = { $Class } a trop peu de cas pour qu’on puisse en juger.
no-errors-detail = Les { $total } cas sont tous sur la diagonale.
no-errors = Il n’y a aucune erreur.
commonest-confusion-tied = L’une des erreurs les plus fréquentes est qu’un cas { $class } soit { predicted-as } comme { $other }.
commonest-confusion = L’erreur la plus fréquente est qu’un cas { $class } soit { predicted-as } comme { $other }.
commonest-confusion-detail =
    Cela représente { $times ->
        [one] { $times } erreur
       *[other] { $times } erreurs
    } sur { $errors }.
most-trustworthy-tied = { $Class } est l’une des prédictions les plus fiables.
most-trustworthy = { $Class } est la prédiction la plus fiable.
most-trustworthy-detail = Elle a la meilleure { precision } : juste { $right } fois sur { $total } ({ $rate }).
nothing-stands-out = Rien ne ressort des valeurs qui peuvent être calculées.
ordered = Les classes semblent former une échelle, et le kappa pondéré quadratique vaut { $kappa }.
ordered-detail = { $near } des cas sont au plus à un échelon de la bonne classe. L’{ accuracy } ({ $accuracy }) compte une petite erreur autant qu’une grande.
chip-near = { $share } à un échelon près
says-ordered = Le kappa pondéré quadratique vaut { $kappa }, pour des classes ordonnées.

## Tables and the printed report

all-by-class = Toutes les statistiques par classe
by-class = Par classe
move-up = Monter
move-down = Descendre
filter-label = Filtrer les classes par nom
filter-by-name = Filtrer par nom
filter-empty = Aucun nom de classe ne contient ce texte.
order-like-table = Trier la matrice comme ce tableau
interval-assumptions =
    Les intervalles supposent des cas indépendants et tirés au hasard. { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    }, la VPN et l’{ accuracy } ne valent que pour des données où chaque classe est aussi fréquente qu’ici.
print-too-wide = La matrice a { $classes } classes, ce qui est trop pour l’imprimer ici. Exportez-la plutôt.
table-corner = { $down } (lignes), { $across } (colonnes)
continued = { $caption } (suite)
caption-averages = Moyennes
more-notes = D’autres valeurs sont indéfinies ou n’ont pas d’intervalle. L’export CSV de toutes les statistiques donne la raison pour chacune.
caption-ratios = Rapports de vraisemblance et de cotes
not-known = inconnu
intervals-of = Intervalles de confiance à { $level } ({ $names }) : { $method }.
about-statistic = { $title } : { $why }
no-intervals = Il n’y a pas d’intervalles, car les cellules ne contiennent pas des nombres entiers de cas.
averages-help = Dans la moyenne macro, toutes les classes comptent autant. Dans la moyenne pondérée, une classe qui a plus de cas compte davantage.
taken-for = { $Class } { predicted-as } comme { $other }
intervals = Intervalles
confidence-level = Niveau de confiance
beta = β du F-bêta
as-positive = { $Class } comme classe positive
over-all-classes = Sur toutes les classes
open-a-statistic = Ouvrez une statistique pour voir ce qu’elle mesure, ses autres noms et sa formule.
commonest-confusions = Erreurs les plus fréquentes
micro-help =
    Une moyenne micro additionne d’abord les effectifs de toutes les classes. Chaque erreur est alors un FP et un FN : les moyennes micro de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }, { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    } et du F1 sont donc toutes égales à l’{ accuracy }.
more-statistics = Afficher plus de statistiques
fewer-statistics = Afficher moins de statistiques
explain-with-picture = Expliquer avec un dessin

## Weighting by area

reason-small-stratum =
    { $samples ->
        [one] { $samples } cas est cartographié
       *[other] { $samples } cas sont cartographiés
    } comme { $class }, or il en faut au moins deux par strate
reason-not-mapped = Aucun cas de la zone cartographiée n’est réellement { $class }
reason-not-counts = Les cellules ne sont pas les effectifs complets d’un échantillon
reason-no-area = La somme des superficies cartographiées n’est pas un nombre supérieur à 0
areas-offer = Avez-vous échantillonné séparément chaque classe d’une carte ?
area-weighted = { Accuracy } pondérée par la superficie :
areas-method = Si vous avez échantillonné séparément chaque classe cartographiée, les effectifs bruts donnent des résultats biaisés. Saisissez la superficie cartographiée de chaque classe pour obtenir les estimations stratifiées d’Olofsson et al. 2014, avec des intervalles à { $level } par approximation normale.
weight-by-area = Pondérer par la superficie
mapped-areas = Superficies cartographiées
areas-help = Indiquez la superficie de chaque classe sur la carte, dans une même unité de votre choix. Vous pouvez en coller une colonne dans le premier champ.
area-missing =
    { $others ->
        [0] { $Class } n’a
        [one] { $Class } et une autre classe n’ont
       *[other] { $Class } et { $others } autres classes n’ont
    } pas encore de superficie : les valeurs ne sont donc pas pondérées.
not-weighted = { $reason } : les valeurs ne sont donc pas pondérées.
by-area = par superficie
by-area-note = Pondération par la superficie, avec les estimateurs stratifiés d’Olofsson et al. 2014.
unweighted-note = Ces valeurs portent sur les effectifs de l’échantillon, sans pondération par la superficie.
tab-is-unweighted = Cet onglet utilise les effectifs de l’échantillon, sans les pondérer par la superficie.
stratified-intervals =
    Il n’y a d’intervalles que pour { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }, { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    }, l’{ accuracy } et les superficies. Ils supposent un échantillon aléatoire dans chaque classe cartographiée.
grid-is-sample = La matrice montre les effectifs bruts de l’échantillon. Les résultats sont pondérés par ces superficies, d’après Olofsson et al. 2014.
count-of-merged-strata = { $name } résulte de la fusion de classes qui ont chacune leur superficie, et cet effectif pourrait appartenir à n’importe laquelle. Annulez la fusion pour le modifier.
merge-needs-sizes = Ces cellules sont des proportions de chaque classe. Indiquez la taille des classes avant de les fusionner.
merged-strata = Les classes fusionnées restent des strates distinctes, chacune avec sa superficie (Stehman 2014).
left-out-of-strata = Ces classes et leurs cas sont exclus : { $names }. La superficie de chaque classe cartographiée restante est répartie entre les cas qui y restent.
areas-are-of-another = Les superficies indiquées appartiennent à un autre modèle, à un autre groupe ou à une autre matrice. Indiquez celles d’ici pour pondérer ces résultats.
ask-earlier-areas = Utiliser ici les superficies de la matrice précédente ? Elles ne sont justes que si les deux matrices portent sur la même carte.
use-earlier-areas = Oui, les reprendre
drop-earlier-areas = Non
reason-zero-area =
    { $samples ->
        [one] { $samples } cas est cartographié
       *[other] { $samples } cas sont cartographiés
    } comme { $class }, dont la superficie est 0
reason-huge-area = La somme des superficies dépasse 2^53
bad-area-cell = « { $cell } » figure parmi les superficies. { $why }
area-of-no-class = Une superficie est donnée pour « { $name } », qui n’est pas l’une des classes.
says-interval = IC à { $level } : { $range }.
says-unweighted = Sans pondération : { $raw }.
areas-in-formula = Ce sont des superficies estimées, et non des effectifs : chaque cas représente une part égale de la superficie cartographiée dans sa classe.
dots-area-top = une superficie de { $right }
dots-area-bottom = une superficie de { $total }, juste sur { $right } et fausse sur { $wrong }
shifted =
    Les superficies modifient { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } pour { $class }.
shifted-detail = Sa valeur est de { $weighted } avec la pondération par la superficie, et de { $raw } d’après les effectifs bruts.
extent-larger = { $Class } couvre plus que ce que montre la carte.
extent-smaller = { $Class } couvre moins que ce que montre la carte.
extent-unsure = L’échantillon ne permet pas de dire si la superficie cartographiée comme { $class } est trop grande ou trop petite.
extent-detail = L’estimation est de { $area } ({ $range }), contre { $mapped } sur la carte.
weak-area = Une grande partie de ce qui est { $class } échappe à la carte.
weak-area-detail = La carte ne montre que { $rate } de la superficie réelle de cette classe. L’{ accuracy } vaut { $accuracy }.
area-name = superficie estimée
mapped-area-of = Superficie cartographiée : { $name }
mapped-area = Superficie sur la carte
estimated-area = Superficie estimée
weighted-by-area = Pondéré par la superficie
estimates-by-area = Estimations par superficie
earlier-classes = Classes précédentes
later-classes = Classes suivantes

## Charts

chart-lowest = Les { $shown } classes sur { $classes } dont le F1 est le plus bas.
chart-rates = { $Class } : { precision } { $precision }, { recall } { $recall }.
chart-accuracy = { Accuracy } { $value }
chart-whiskers = Barres d’erreur : intervalles de confiance à { $level }, pour un échantillon aléatoire. Méthode : { $method }.
chart-by-class = { Precision } et { recall } par classe
shading-counts = Effectifs
shading-actual = Par ligne : { recall }
shading-predicted = Par colonne : { precision }
heat-cell = { $share } { predicted-as }s comme { $other }
heat-row-empty = { Actually } { $class } : aucun cas.
heat-row = { Actually } { $class } : { $cells }.
heat-counts = Matrice de confusion : effectifs
heat-by-actual =
    Part de chaque classe { $vocabulary ->
        [map] de référence
       *[ml] réelle
    } : la diagonale donne { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    }
heat-by-predicted =
    Part de chaque classe { predicted-as }e : la diagonale donne { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }
heat-percentages = Les nombres sont des pourcentages.
heat-some-names = Les { $classes } classes sont toutes dessinées, et une sur { $every } est nommée.
heat-right = juste
heat-wrong = faux
shading-actual-turned = Par colonne : { recall }
shading-predicted-turned = Par ligne : { precision }
save-dark = Enregistrer en couleurs sombres
plane-undefined =
    { $classes ->
        [one] { $classes } classe n’a
       *[other] { $classes } classes n’ont
    } pas de point, car une valeur est indéfinie ou inconnue.
plane-note =
    Le coin supérieur droit est l’idéal. Au-dessus de la diagonale, une classe a plus { $vocabulary ->
        [medical] de { misses }
       *[ml] d’{ misses }
    } que { $vocabulary ->
        [map] d’{ false-alarms }
       *[ml] de { false-alarms }
    }.
precision-against-recall =
    { Precision } en fonction { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    }
charts-lead =
    L’{ accuracy } peut masquer des classes très différentes : chaque classe a donc ici { $vocabulary ->
        [map] son
       *[ml] sa
    } { precision } et { $vocabulary ->
        [medical] sa
       *[ml] son
    } { recall }.
show-heat-map = Afficher la matrice en carte de chaleur à enregistrer
save-svg = Enregistrer en SVG
save-png = Enregistrer en PNG

## Maps

other-classes =
    { $classes ->
        [one] { $classes } autre classe
       *[other] { $classes } autres classes
    }
bar-is-weight = Une barre plus longue indique un poids plus grand dans la moyenne.
averages-equal-sizes = Toutes les classes ont la même taille, donc les moyennes macro et pondérée sont égales.
averages-agree = Les moyennes macro et pondérée coïncident sur cette matrice.
averages-differ = Les moyennes macro et pondérée diffèrent surtout à cause des cas { $class } ({ $rate }). Le poids de cette classe est de { $equal } dans la moyenne macro, mais de { $share } dans la moyenne pondérée, qui utilise la taille des classes.
table-observed = Vos effectifs : { $rate } d’accord
table-by-chance = Par hasard : { $rate } d’accord
kappa-scale = La partie grise est l’accord que donnerait le hasard seul. Kappa est la partie colorée divisée par toute la partie de la barre qui n’est pas grise.
kappa-scale-below = La partie grise est l’accord observé. Le hasard seul donnerait aussi la partie violette : kappa est donc inférieur à 0.
observed-agreement = Accord observé pₒ
chance-agreement = Accord dû au hasard pₑ
sum-of-products = Somme des produits : total ({ actual }) × total ({ predicted })
sum-of-actual-squares = Somme des totaux au carré ({ actual })
sum-of-predicted-squares = Somme des totaux au carré ({ predicted })
maps-overlaid = Les deux cartes comparées
maps-precision =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } ne compte que ce qui a été { predicted-as } comme { $class }
maps-recall =
    { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } ne compte que ce qui est réellement { $class }
maps-accuracy = L’{ accuracy } compte tous les pixels
actual-map =
    { $vocabulary ->
        [map] Carte de référence
       *[ml] Carte réelle
    }
predicted-map =
    { $vocabulary ->
        [map] Carte évaluée
       *[ml] Carte prédite
    }
map-keys = { $name }. Les flèches déplacent le curseur, et Espace peint.
call-everything = Tout classer { $class }
call-nothing = Ne rien classer { $class }
perfect-map = Carte parfaite
paint-picture = Remplacer mes effectifs par ceux de cette image, pour la peindre
view-of-user =
    Un utilisateur part de la carte : parmi les pixels qu’elle montre comme { $class }, { $rate } sont réellement { $class }. En partant du terrain, on obtient plutôt { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    }.
view-of-producer =
    Le producteur de la carte part du terrain : parmi les pixels qui sont réellement { $class }, la carte en montre { $rate } comme { $class }. En partant de la carte, on obtient plutôt { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }.
view-of-both =
    Les deux cartes concordent sur { $rate } des pixels. { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } ne porte que sur les pixels qui sont réellement { $class }, et { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } que sur ceux qui sont cartographiés comme { $class }.
no-pixels = { $reason } : il n’y a donc aucun pixel à compter.
maps-scaled =
    Cette image est mise à l’échelle : { $pixels ->
        [one] { $pixels } pixel représente
       *[other] { $pixels } pixels représentent
    } { $samples } cas dans { $classes ->
        [one] { $classes } classe
       *[other] { $classes } classes
    }. Les valeurs ci-dessus viennent de vos effectifs.
maps-laid-out = Ces cartes sont dessinées à partir de vos effectifs.
maps-how = Cliquez ou faites glisser sur les deux premières cartes pour les repeindre. Tous les nombres sont mis à jour.
pixel-place = Ligne { $row }, colonne { $column } : { actual } { $actual }, { predicted } { $predicted }
maps-empty = La matrice est vide : il n’y a rien à cartographier. Saisissez des effectifs, ou choisissez un exemple.
ground-title =
    { $vocabulary ->
        [map] Référence : ce qu’il y a sur le terrain
       *[ml] Réel : ce qu’il y a vraiment
    }
drawn-title =
    { $vocabulary ->
        [map] Carte : ce qui a été dessiné
       *[ml] Prédit : ce que dit le { model }
    }
map-outcomes = L’issue de chaque pixel
paint-with = Peindre en
colour-names = rouge rouges, vert verte verts vertes, bleu bleue bleus bleues, jaune jaunes, orange, violet violette mauve pourpre, rose roses, marron brun brune, noir noire noirs noires, blanc blanche blancs blanches, gris grise grises
maps-counted = { $name } : seuls comptent les pixels en couleur vive

## Threshold

class-negative = Négatif
class-positive = Positif
go-to-cheapest = Aller au coût le plus bas ({ $place })
go-to-best-f1 = Aller au meilleur F1 ({ $place })
at-threshold = seuil { $threshold }
top-ranks = { $ranks } premiers
threshold-name = Seuil
lowest-cost = coût minimal
see-curves = Voir la courbe
cost-alarms =
    { $alarms } { $alarms ->
        [one] { false-alarm }
       *[other] { false-alarms }
    }
threshold-lead-low = Un cas est prédit { $class } si son score est inférieur au seuil.
threshold-lead = Un cas est prédit { $class } si son score est supérieur ou égal au seuil.
threshold-lead-ranks = Les premiers résultats du classement sont prédits { $class }. Faites glisser la ligne pour dire combien.
separates-0 = pas du tout
separates-1 = mal
separates-2 = assez bien
separates-3 = bien
separates-4 = très bien
exact-threshold = Valeur du seuil
scores-unusable = Ces scores sont inventés. Votre colonne de scores ne donne une courbe qu’avec exactement deux classes.
threshold-needs-scores = Un seuil et une courbe ROC demandent un score pour chaque échantillon, et cette matrice n’a que des effectifs. Collez une colonne de classes réelles et une colonne de scores pour voir les vôtres.
scores-need-two-classes = Une colonne de scores ne donne une courbe que pour deux classes. Avec plus de classes, collez une colonne de scores par classe.
show-demonstration = Voir une démonstration avec des scores inventés
demonstration-is-made-up = Ceci est une démonstration avec des scores inventés. Aucun de ses nombres ne concerne votre matrice.
threshold-is-of-all = Cet onglet utilise toutes les lignes, et pas seulement le groupe affiché en haut. Si vous déplacez le seuil, la matrice du haut montre aussi toutes les lignes.
scores-swapped = Les axes ont été inversés : les scores sont donc comparés à la colonne qui avait été lue comme celle des { predictions }.
scores-confidence = Ce sont vos propres scores. Chacun a été lu comme la confiance en l’étiquette prédite, puis converti en probabilité pour { $class }.
scores-made-up = Ces scores sont fictifs. Pour utiliser les vôtres, collez une colonne d’étiquettes à côté d’une colonne de scores.
effect-follows = La matrice suit ce seuil
effect-recounts = Déplacer le seuil modifie votre matrice
effect-replaces = Scores fictifs : ils remplacent l’exemple
effect-made-up = Scores fictifs : la matrice ne change pas
effect-preview = Aperçu : la matrice ne change pas
worse-than-chance = Ces scores font moins bien que le hasard : l’AUC ROC est inférieure à 0,5. Les scores élevés désignent peut-être { $class }.
turn-scores = Inverser les scores
separation =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } sépare les classes
back-to-labels = Revenir aux étiquettes prédites
threshold-spoken =
    { $threshold } : { $found ->
        [one] { $found } trouvé
       *[other] { $found } trouvés
    }, { $missed ->
        [one] { $missed } manqué
       *[other] { $missed } manqués
    }, { $alarms } { $alarms ->
        [one] { false-alarm }
       *[other] { false-alarms }
    }
band-title = { Actual } : { $class }
curve-spoken = { $title }. Position actuelle : { $across } { $x }, { $up } { $y }.
curve-no-area = { $name } : valeur indéfinie avec une seule classe.
average-precision = Précision moyenne
average-precision-help = Chaque terme est la valeur de { precision } à l’étape où un cas { $positive } est trouvé. Leur moyenne est l’aire grisée.
roc-curve = Courbe ROC
precision-recall-curve = Courbe { precision }–{ recall }
auc = AUC
tpr = TVP
fpr = TFP
tpr-heading = Taux de vrais positifs ({ tpr })
recall-or-tpr = { Recall } ({ tpr })
false-negative-costs = Un faux négatif coûte
false-positive-costs = Un faux positif coûte
auc-boxes = Chaque case est une paire formée d’un cas { $positive } et d’un cas { $negative }. Dans les { $ordered } paires grisées, les scores classent le cas { $positive } en premier.
auc-pairs = Associez chaque cas { $positive } à chaque cas { $negative }. Dans { $ordered } de ces paires, les scores classent le cas { $positive } en premier.
auc-ties = Les paires ex æquo comptent pour moitié : il y en a { $tied }.
unranked-add-nothing = Un résultat non retrouvé ajoute 0 : il y en a { $missed }.
step-by-step = Pas à pas
step-heading = Pas
score-at-least = Score ≥
score-at-most = Score ≤
rank-at-most = Rang ≤
so-many-of = { $count } × { $name }
both-classes = les deux
step-start = Aucun cas n’est encore prédit positif : la courbe est à son départ, (0, 0).
step-up = La classe de cette ligne est { $positive }. Donc { tp } augmente de { $up }, et la courbe monte de { $up }/{ $positives }.
step-across = La classe de cette ligne est { $negative }. Donc { fp } augmente de { $across }, et la courbe avance de { $across }/{ $negatives } vers la droite.
step-diagonal = Des cas des deux classes ont ce score : aucun seuil ne peut donc les séparer. En un seul pas, la courbe monte de { $up }/{ $positives } et avance de { $across }/{ $negatives } vers la droite.
save-table = Enregistrer en CSV
save-latex = Enregistrer en LaTeX
curve-key = { $area } = { $value }: { $name }
curve-sizes = Cas positifs : { $positives }. Cas négatifs : { $negatives }.
curve-positive = La classe positive est { $name }.
curve-is-made-up = Ces scores sont inventés.
curves-of-classes = Classe contre les autres
curves-of-models = Courbe
interval-at = Intervalle à { $level }
some-curves-drawn = Au plus { $most } courbes sont tracées. Choisissez un nom pour voir sa courbe.
macro-area = { $name }, moyenne macro : { $mean }. C’est la moyenne de { $classes } classes, chacune contre toutes les autres.
aucs-differ = L’AUC de { $better } moins celle de { $worse } vaut { $gap } (intervalle à { $level } : { $range } ; { $p }). { $verdict }
aucs-not-tested = L’AUC de { $better } moins celle de { $worse } vaut { $gap }. Aucun test n’est possible, car sa variance est nulle sur ces cas.
more-than-chance = Une différence aussi grande n’est probablement pas due au hasard.
may-be-chance = Une différence aussi petite peut être due au hasard.
delong-paired = C’est le test de DeLong, sur les cas notés par les deux.
delong-independent = C’est le test de DeLong pour échantillons indépendants. Si les modèles ont noté les mêmes cas, collez leurs scores en colonnes côte à côte.
tests-not-corrected = Plusieurs modèles sont testés ici : une petite valeur p isolée peut donc être due au hasard. Les valeurs p ne sont pas corrigées pour en tenir compte.

## What if

what-if-never =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } n’indique jamais { $class } : { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } n’a donc pas de valeur, quelle que soit la fréquence des cas { $class }.
what-if-no-alarms =
    Sans { false-alarms }, { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } reste à { $now }, si rares que soient les cas { $class }.
what-if-none-found =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } ne trouve aucun cas { $class } : { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } reste donc à { $now }.
what-if-same =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } vaut { $now }, comme dans votre matrice. Rendez { $class } plus rare pour la voir changer.
what-if-collapses =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } baisse fortement, de { $before } à { $now }. Pour { $found } { $found ->
        [one] vrai positif
       *[other] vrais positifs
    }, il y a maintenant environ { $alarms } { $alarms ->
        [one] { false-alarm }
       *[other] { false-alarms }
    }.
what-if-falls =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } baisse de { $before } à { $now }, car il y a moins de cas { $class } à trouver et plus d’occasions de produire { $vocabulary ->
        [medical] un
       *[ml] une
    } { false-alarm }.
what-if-rises =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } monte de { $before } à { $now }, car il y a plus de cas { $class } à trouver et moins d’occasions de produire { $vocabulary ->
        [medical] un
       *[ml] une
    } { false-alarm }.
what-if-would-be =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } vaudrait { $now }.
what-if-recall =
    { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } reste à { $recall }.
one-in = { $share } (1 sur { $many })
what-if-lead =
    Ne changez que la fréquence des cas { $class }. { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } ne change pas : { $vocabulary ->
        [medical] sa
       *[ml] son
    } { recall } vaut { $recall }, et sa spécificité { $specificity }.
crowd-spoken =
    Environ { $found ->
        [one] { $found } trouvé
       *[other] { $found } trouvés
    }, { $missed ->
        [one] { $missed } manqué
       *[other] { $missed } manqués
    }, { $alarms } { $alarms ->
        [one] { false-alarm }
       *[other] { false-alarms }
    } et { $cleared ->
        [one] { $cleared } vrai négatif
       *[other] { $cleared } vrais négatifs
    }
crowd-missed =
    { $missed ->
        [one] { $missed } manqué
       *[other] { $missed } manqués
    }
crowd-cleared =
    { $cleared ->
        [one] { $cleared } vrai négatif
       *[other] { $cleared } vrais négatifs
    }
what-if-needs =
    Il faut ici { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } et la spécificité pour { $class }. { $reason }
how-common = Fréquence des cas { $class }
exact-prevalence = Prévalence exacte
prevalence-example = 0,3 % ou 1 sur 5000
bad-prevalence = Saisissez un pourcentage avec le signe %, comme 0,3 %, ou une part comme 1 sur 5000. Le minimum est un sur un million.
own-mix = Revenir à ma prévalence
others-as-one = Ici, toutes les autres classes comptent comme une seule classe, « non { $class } ». Cela vaut aussi pour l’{ accuracy }.
crowd-title =
    Sur { $samples } cas, environ { $positives } { $positives ->
        [one] est
       *[other] sont
    } réellement { $class }
crowd-scale = Dans l’ensemble des cas, chaque symbole en représente { $unit }.

## Examples

example-plants = Carte des plantes
example-plants-story = Dans cet exemple, un modèle cherche des plantes sur 64 parcelles : remplacez ses effectifs, ou collez les vôtres.
class-plant = Plante
class-non-vegetated = Sol nu
example-colours = Trois couleurs
example-colours-story = Un modèle prédit la couleur de 40 objets, et répond Rouge quand il n’est pas sûr. Bleu a la meilleure { precision }, et Jaune est la couleur la plus souvent manquée.
example-colours-try =
    Prenez Jaune comme classe positive, et comparez { $vocabulary ->
        [map] son
       *[ml] sa
    } { precision } à { $vocabulary ->
        [medical] sa
       *[ml] son
    } { recall }.
class-red = Rouge
class-blue = Bleu
class-yellow = Jaune
example-cancer = Cancer : le modèle à 95 %
example-cancer-story = Dans ces chiffres inventés, un modèle a raison pour 95,0 % des patients, mais ne trouve que 20,0 % des cancers du pancréas. Prédire toujours Sain donnerait 89,0 %.
example-cancer-try = Remplacez par 0 les 8 cancers du pancréas trouvés, et voyez comme l’{ accuracy } change peu.
class-healthy = Sain
class-lung = Poumon
class-pancreatic = Pancréas
example-passwords = Liste de mots de passe
example-passwords-story = Une liste désigne 20 comptes qui réutilisent peut-être un mot de passe. Seuls 12 le font vraiment. Aucun compte hors de la liste ne le fait.
example-passwords-try = Modifiez les 30 vrais négatifs. Sur les trois fiches, seule l’{ accuracy } change.
class-reused = Réutilisé
class-unique = Unique
example-everything = Tout classer Plante
example-everything-story =
    Un modèle paresseux classe les 64 parcelles comme Plante. Aucune plante ne lui échappe : { $vocabulary ->
        [medical] sa
       *[ml] son
    } { recall } est donc { $vocabulary ->
        [map] parfaite
        [medical] parfaite
       *[ml] parfait
    }, et pourtant sa carte ne vous apprend rien.
example-everything-try = Choisissez la fiche { Precision } pour voir ce qui ne va pas dans ce modèle.
example-screening = Maladie rare
example-screening-story = Parmi les personnes testées positives, une sur dix seulement est malade. Parmi toutes les personnes, c’est environ une sur soixante-dix : le test est donc utile. Mais un test qui répond toujours « Sain » aurait une meilleure exactitude.
example-screening-try =
    Remplacez les 180 { false-alarms } par 18, et observez { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }.
class-ill = Malade
class-well = Sain
example-landcover = Carte forestière
example-landcover-story = Une carte forestière est contrôlée en 1 000 points. Les effectifs sont tirés de Nicolau, Dyson, Saah et Clinton 2023, « Accuracy Assessment », dans Cloud-Based Remote Sensing with Google Earth Engine.
example-landcover-try =
    { $vocabulary ->
        [map] Comparez l’exactitude du producteur à celle de l’utilisateur.
       *[ml] Comparez l’exactitude du producteur ({ recall }) à celle de l’utilisateur ({ precision }).
    }
class-forest = Forêt
class-non-forest = Non-forêt

## The lesson

lesson-outcomes = Quatre issues
lesson-outcomes-question = Un modèle a examiné 64 parcelles et a classé chacune comme Plante ou Sol nu. Dans la grille, « { Actual } » est ce qu’il y a vraiment, et « { Predicted } » ce qu’a dit le modèle. Choisissez la cellule des vraies plantes qu’il a manquées.
lesson-outcomes-a-hint = Ces 16 sont de vraies plantes que le modèle a trouvées. Quelles vraies plantes a-t-il classées autrement ?
lesson-outcomes-c-hint = Ces 2 sont des parcelles nues que le modèle a classées Plante. Cherchez les vraies plantes qu’il a classées Sol nu.
lesson-outcomes-d-hint = Ces 38 sont des parcelles nues que le modèle a classées Sol nu, ce qui est juste. Cherchez parmi les parcelles qui sont réellement Plante.
lesson-outcomes-answer =
    Ces 8 sont des { $vocabulary ->
        [medical] faux négatifs
       *[ml] { misses }, ou faux négatifs
    } (FN) : « négatif » est ce qu’a dit le modèle, et « faux » signifie qu’il s’est trompé. Les 2 sont des { $vocabulary ->
        [medical] faux positifs
       *[ml] { false-alarms }, ou faux positifs
    } (FP). Les 16 (VP) et les 38 (VN) sont justes.
lesson-recall = { Recall } : les a-t-il trouvées ?
lesson-recall-question = Vous avez produit cette carte. Vous partez du terrain et vous vous demandez : sur toutes les vraies plantes, combien figurent sur ma carte ?
lesson-recall-a = 16 sur 18
lesson-recall-a-hint = 18, c’est le nombre de parcelles que le modèle a classées Plante. Combien y a-t-il réellement de plantes ?
lesson-recall-b = 16 sur 24
lesson-recall-c = 16 sur 64
lesson-recall-c-hint = 64 inclut les parcelles nues. Ne comptez que les vraies plantes.
lesson-recall-answer =
    C’est { $vocabulary ->
        [map] l’exactitude du producteur, ou rappel
        [medical] la { recall }, ou exactitude du producteur
       *[ml] le { recall }, ou exactitude du producteur
    } : 66,7 %. Son dénominateur est tout ce qui est réellement Plante. { $vocabulary ->
        [medical] Seuls
       *[ml] Seules
    } les { misses } { $vocabulary ->
        [map] la
        [medical] la
       *[ml] le
    } font baisser. À retenir : { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } part de la réalité.
lesson-precision = { Precision } : puis-je m’y fier ?
lesson-precision-question = Vous utilisez maintenant la carte. Vous vous rendez sur chaque parcelle qu’elle indique comme Plante. Combien portent vraiment une plante ?
lesson-precision-a = 16 sur 24
lesson-precision-a-hint = 24, c’est le nombre de plantes qui existent vraiment. Vous n’allez voir que celles que la carte indique.
lesson-precision-b = 2 sur 18
lesson-precision-b-hint = Ce sont les parcelles sans plante. Combien en ont une ?
lesson-precision-c = 16 sur 18
lesson-precision-answer =
    C’est { $vocabulary ->
        [map] l’exactitude de l’utilisateur, ou précision
       *[ml] la { precision }, ou exactitude de l’utilisateur
    } : 88,9 %. Le numérateur est toujours 16, mais le dénominateur est tout ce qui a été prédit comme Plante. { $vocabulary ->
        [medical] Seuls
       *[ml] Seules
    } les { false-alarms } la font baisser. À retenir : { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } part de la prédiction.
lesson-accuracy = { Accuracy } : tout à la fois
lesson-accuracy-question = Prenez ensemble les plantes et le sol nu. Combien de parcelles le modèle a-t-il bien classées ?
lesson-accuracy-a = 54 sur 64
lesson-accuracy-b = 16 sur 64
lesson-accuracy-b-hint = Une parcelle nue classée Sol nu est, elle aussi, bien classée.
lesson-accuracy-c = 38 sur 40
lesson-accuracy-c-hint = Ce ne sont que les parcelles nues. Comptez aussi les plantes.
lesson-accuracy-answer =
    C’est l’{ accuracy } : 84,4 %. Vous divisez la diagonale, 16 + 38, par le total. Elle compte { a-miss } autant qu’{ $vocabulary ->
        [medical] un
       *[ml] une
    } { false-alarm }.
lesson-cheat = Une façon de tricher
lesson-cheat-question =
    Un modèle paresseux s’apprête à classer les 64 parcelles comme Plante. Que va devenir { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } pour Plante ?
lesson-cheat-a =
    { $vocabulary ->
        [map] Elle
        [medical] Elle
       *[ml] Il
    } baisse
lesson-cheat-a-hint =
    { $vocabulary ->
        [medical] Seuls
       *[ml] Seules
    } les { misses } font baisser { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    }. Ce modèle peut-il manquer une plante ?
lesson-cheat-b =
    { $vocabulary ->
        [map] Elle
        [medical] Elle
       *[ml] Il
    } ne change pas
lesson-cheat-b-hint = Il y a pour l’instant 8 { misses }. Combien en restera-t-il ?
lesson-cheat-c =
    { $vocabulary ->
        [map] Elle
        [medical] Elle
       *[ml] Il
    } atteint 100 %
lesson-cheat-answer =
    Aucune plante n’est manquée : { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } vaut donc 100 %. Mais 40 { false-alarms } font baisser { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } à 37,5 %. Il est facile d’augmenter l’une de ces mesures en diminuant l’autre : lisez donc toujours les deux.
lesson-misleads = Quand l’{ accuracy } induit en erreur
lesson-misleads-question = Ce modèle de détection du cancer, aux chiffres inventés, a raison pour 95 % des patients. Parmi ceux qui ont réellement un cancer du pancréas, quelle part trouve-t-il ?
lesson-misleads-a = Environ 95 %
lesson-misleads-a-hint = Ce chiffre porte sur tous les patients, dont la plupart sont sains. Ne regardez que ceux dont la vraie classe est Pancréas.
lesson-misleads-b = Environ 73 %
lesson-misleads-b-hint = 8 sur 11 part de ce que le modèle a prédit. Partez des personnes qui ont réellement cette maladie.
lesson-misleads-c = 20 %
lesson-misleads-answer =
    Seulement 8 sur 40. L’{ accuracy } est élevée à cause des 890 personnes saines : prédire toujours Sain donnerait 89,0 %. Quand une classe est rare, regardez { $vocabulary ->
        [medical] sa
       *[ml] son
    } { recall }.
lesson-negatives = Les vrais négatifs
lesson-negatives-question = Une liste désigne 20 comptes comme réutilisant un mot de passe, et 12 le font vraiment. Il y en a 30 autres qui, à raison, n’y figurent pas. Si ces 30 étaient 3 000, quelles fiches changeraient ?
lesson-negatives-a = Les trois
lesson-negatives-a-hint =
    Le 30 est-il dans la colonne de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } ? Est-il dans la ligne { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    } ?
lesson-negatives-b = Seulement l’{ accuracy }
lesson-negatives-c =
    Seulement { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }
lesson-negatives-c-hint =
    Les cellules que compte { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } sont encadrées. Le 30 en fait-il partie ?
lesson-negatives-answer =
    L’{ accuracy } a bondi de 84,0 % à 99,7 %, sans que la liste soit meilleure. { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } et { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } ne comptent jamais les vrais négatifs : c’est pourquoi ces mesures conviennent à la recherche de choses rares.
lesson-averages = Plusieurs classes, et les moyennes
lesson-averages-question =
    Avec trois couleurs, chacune peut être la classe positive, c’est-à-dire la classe que vous cherchez. Chacune a { $vocabulary ->
        [map] son
       *[ml] sa
    } { precision } et { $vocabulary ->
        [medical] sa
       *[ml] son
    } { recall }. Quelle couleur est le plus souvent manquée ? Choisissez-la dans le menu « { results-for } ».
lesson-averages-a-hint = Les 20 objets rouges ont tous été trouvés. Essayez une autre couleur.
lesson-averages-b-hint = 7 objets bleus sur 10 ont été trouvés. Une autre couleur fait moins bien.
lesson-averages-answer =
    Seuls 3 objets jaunes sur 10 sont trouvés. Dans la moyenne macro { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    }, toutes les classes comptent autant : (100 % + 70 % + 30 %) / 3 = 66,7 %. Dans l’{ accuracy }, tous les cas comptent autant, si bien que la grande classe Rouge la fait monter à 75,0 %.
chapter = Chapitre
next-chapter = Chapitre suivant
chapter-basics = Les bases
chapter-averages = F1 et moyennes
chapter-rare = Classes rares
chapter-class = Le cours de 15 minutes
lesson-f1 = Un nombre pour les deux
lesson-f1-question = Ce modèle appelle Plante toutes les parcelles. { Precision } : 37,5 % ; { recall } : 100 %. F1 combine les deux et reste proche du plus bas, sans lui être égal. Que vaut F1 ?
lesson-f1-a-hint = C’est la valeur la plus basse elle-même. La plus haute relève un peu F1.
lesson-f1-c-hint = C’est la moyenne ordinaire, à mi-chemin. F1 est plus proche de la valeur la plus basse.
lesson-f1-answer = F1 est la moyenne harmonique : 2 × 0,375 × 1 / (0,375 + 1) = 54,5 %. Elle n’est élevée que si les deux valeurs le sont.
lesson-macro = La moyenne macro
lesson-macro-question = { Recall } : 98,9 % pour les 890 personnes saines, 88,6 % pour les 70 cancers du poumon et 20,0 % pour les 40 cancers du pancréas. Dans la moyenne macro, chaque classe compte autant. Que vaut-elle ?
lesson-macro-a-hint = C’est la valeur d’une seule classe. Une moyenne utilise les trois.
lesson-macro-c-hint = Ainsi la grande classe compte le plus. Additionnez les trois valeurs et divisez par 3.
lesson-macro-answer = La moyenne macro est la moyenne ordinaire des trois valeurs, 69,1 %. Une petite classe mal reconnue la fait baisser.
lesson-weighted = La moyenne pondérée
lesson-weighted-question = La moyenne pondérée multiplie la valeur de chaque classe par sa part des cas. 89 % de ces personnes sont saines. Que vaut la moyenne pondérée ?
lesson-weighted-a-hint = C’est la valeur d’une seule classe. Une moyenne utilise les trois.
lesson-weighted-b-hint = C’est la moyenne macro. Ici, la grande classe des personnes saines compte bien plus que les autres.
lesson-weighted-answer = Elle vaut 95,0 %. La moyenne pondérée de { recall } est toujours égale à { accuracy } : elle cache donc une petite classe mal reconnue.
lesson-chance = Juste par hasard
lesson-chance-question = Ce test déclare malades 200 personnes sur 2 030, et son { accuracy } vaut 90,6 %. Seules 30 sont réellement malades. S’il choisissait ses 200 au hasard, que vaudrait à peu près son { accuracy } ?
lesson-chance-a-hint = C’est à peu près la part qu’il déclare malade. Il déclare sains tous les autres, et presque tous le sont.
lesson-chance-b-hint = Une pièce donnerait cela. Mais ce test dit « sain » neuf fois sur dix, et presque tout le monde l’est.
lesson-chance-answer = Le hasard seul a raison dans 89,0 % des cas. Kappa ne mesure que ce que le test y ajoute, et ne vaut que 0,152.
lesson-kappa = Calculer kappa
lesson-kappa-question = Ici, l’accord observé est de 0,844, et le hasard donnerait 0,555. Kappa est le gain sur le hasard, divisé par le plus grand gain possible. Que vaut-il ?
lesson-kappa-a-hint = C’est le gain sur le hasard. Divisez-le maintenant par 1 − 0,555.
lesson-kappa-c-hint = C’est l’accord observé. Soustrayez d’abord l’accord dû au hasard.
lesson-kappa-answer = Kappa vaut (0,844 − 0,555) / (1 − 0,555) = 0,649. Un modèle parfait a 1, et le hasard 0.
lesson-lazy = Un modèle qui dit toujours la même chose
lesson-lazy-question = Ce modèle appelle Plante toutes les parcelles et a raison pour 37,5 % d’entre elles. Quel est son kappa ?
lesson-lazy-b-hint = C’est sa part de réponses justes. Combien en aurait-il sans regarder aucune parcelle ?
lesson-lazy-c-hint = Il trouve toutes les plantes, mais kappa ne vaut 1 que s’il n’y a aucune erreur.
lesson-lazy-answer = Son kappa vaut 0,000. Un modèle qui répond toujours la même chose a raison exactement aussi souvent que le hasard.
lesson-lower = Déplacer le seuil
lesson-lower-question = Un modèle donne un score à chaque cas, et un seuil en fait des prédictions. Que se passe-t-il si vous baissez le seuil ? Devinez, puis déplacez-le.
lesson-lower-a = { tpr } monte et { fpr } baisse
lesson-lower-b = Les deux montent
lesson-lower-c = Les deux baissent
lesson-lower-a-hint = Regardez la rangée de points du bas. Davantage de négatifs atteignent aussi le seuil.
lesson-lower-c-hint = Cela arrive si vous le montez. Un seuil plus bas est plus facile à atteindre.
lesson-lower-answer = Un seuil plus bas prédit plus de cas comme positifs. Il trouve plus de positifs, et fait aussi plus de faux positifs.
lesson-corner = La courbe ROC
lesson-corner-question = Chaque seuil donne un point de la courbe ROC, avec { fpr } en abscisse et { tpr } en ordonnée. Où est le point si le seuil est inférieur à tous les scores ?
lesson-corner-a = En bas à gauche
lesson-corner-b = En haut à gauche
lesson-corner-c = En haut à droite
lesson-corner-a-hint = Là, aucun cas n’est prédit positif : le seuil dépasse tous les scores.
lesson-corner-b-hint = C’est un modèle parfait, sans faux positif. Ici, tous les négatifs atteignent le seuil.
lesson-corner-answer = Tous les cas sont alors prédits positifs, et les deux taux valent 1. Quand le seuil baisse, le point va d’en bas à gauche vers en haut à droite.
lesson-auc = L’aire sous la courbe
lesson-auc-question = L’AUC est la probabilité qu’un positif pris au hasard ait un score plus élevé qu’un négatif pris au hasard. Quelle est l’AUC de scores tirés au hasard ?
lesson-auc-a-hint = Tout négatif dépasserait alors tout positif, ce qui n’a rien d’aléatoire.
lesson-auc-c-hint = C’est un modèle parfait, où tout positif dépasse tout négatif.
lesson-auc-answer = Des scores au hasard ordonnent bien la moitié des paires : l’AUC vaut 0,5 et la courbe suit la diagonale. L’AUC ne dépend pas du seuil.
lesson-positive-test = Un test positif
lesson-positive-test-question = Ce test est positif pour 67 % des malades, et négatif pour 91 % des personnes saines. Votre test est positif. Quelle est la probabilité que vous soyez malade ?
lesson-positive-test-b-hint = C’est la part des malades dont le test est positif. Regardez plutôt tous ceux dont le test est positif.
lesson-positive-test-c-hint = C’est la part des personnes saines dont le test est négatif. Regardez plutôt tous ceux dont le test est positif.
lesson-positive-test-answer = Sur les 200 tests positifs, seuls 20 sont justes, soit 10,0 %. Il y a tant de personnes saines que leurs faux positifs sont plus nombreux que les vrais positifs.
lesson-rarer = Plus rare encore
lesson-rarer-question = Le même test sert là où la maladie est dix fois plus rare. Quelle valeur baisse ? Devinez, puis déplacez le curseur.
lesson-rarer-b-hint = Cela ne regarde que les malades, et le test en trouve la même part.
lesson-rarer-c-hint = Cette mesure ne porte que sur les personnes saines, et le test est négatif pour la même part d’entre elles.
lesson-rarer-answer = { Precision } baisse. Il y a moins de malades à trouver, et à peu près autant de faux positifs qu’avant.
lesson-balanced = Une mesure plus juste
lesson-balanced-question = Prédire toujours « sain » est juste pour 98,5 % de ces personnes, ce qui est plus que le test. L’exactitude équilibrée est la moyenne des parts de prédictions justes dans chaque classe. Que vaut-elle si l’on prédit toujours « sain » ?
lesson-balanced-a-hint = C’est la part de prédictions justes parmi les malades. Mais la prédiction est aussi juste pour toutes les personnes saines.
lesson-balanced-c-hint = Cela compte chaque personne autant. Ici, chaque classe compte autant.
lesson-balanced-answer = Prédire toujours « sain » donne (0 % + 100 %) / 2 = 50 %. Le test obtient 78,8 % : cette mesure montre donc qu’il est utile.
lesson-class-fractions = Deux fractions
lesson-class-fractions-question = { Precision } et { recall } ont tous deux 16 pour numérateur. Pourquoi diffèrent-ils ?
lesson-class-fractions-answer = Leurs dénominateurs diffèrent. { Precision } divise par les 18 parcelles prédites Plante, et { recall } par les 24 qui le sont vraiment.
lesson-class-maps = Peindre la carte
lesson-class-maps-question =
    Peignez la carte prédite. Pouvez-vous porter { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } à 100 % ? Que devient alors { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } ?
lesson-class-maps-answer = Si tout est Plante, aucune n’est manquée. Mais { precision } tombe à 37,5 % : un seul nombre ne suffit jamais.
lesson-class-accuracy = Le modèle à 95 %
lesson-class-accuracy-question = Ce modèle a raison pour 95 % des patients. Lui feriez-vous confiance pour trouver le cancer du pancréas ?
lesson-class-accuracy-answer = Il ne trouve que 8 des 40 cancers du pancréas. Les nombreuses personnes saines gonflent le chiffre global.
lesson-class-threshold = Choisir un seuil
lesson-class-threshold-question = Déplacez le seuil, puis changez les coûts. Où le mettre pour un test de cancer ? Et pour un filtre antispam ?
lesson-class-threshold-answer = Bas pour le cancer, où un faux négatif coûte le plus. Haut pour le spam, où un faux positif fait perdre un vrai message.
lesson-class-rare = Une maladie rare
lesson-class-rare-question =
    Descendez à 1 sur 1 000. Le test n’a pas changé. Alors pourquoi { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } a-t-elle baissé ?
lesson-class-rare-answer = Avec peu de malades, la plupart des tests positifs viennent des nombreuses personnes saines. { Precision } dépend de la fréquence de la classe, mais pas { recall }.
try-another = Essayez une autre réponse.
outline-recall-row = Le dénominateur est la ligne maintenant encadrée en bleu.
outline-recall-column = Le dénominateur est la colonne maintenant encadrée en bleu.
outline-precision-column = Le dénominateur est la colonne maintenant encadrée en orange.
outline-precision-row = Le dénominateur est la ligne maintenant encadrée en orange.
precision-reminder = On part de la prédiction : puis-je m’y fier ?
precision-pulled = Baisse à cause des { false-alarms } (FP).
recall-reminder = On part de la réalité : a-t-on tout trouvé ?
recall-pulled = Baisse à cause des { misses } (FN).
accuracy-reminder = On part de l’ensemble : quelle proportion est juste ?
accuracy-pulled = Baisse à chaque erreur.
lesson-summary = Résumé à imprimer
summary-title = { Precision }, { recall } et { accuracy } en une page
lesson-step = Étape { $step } sur { $steps } : { $title }
right = ✓ C’est juste.
sketch-called = classé { $class }
sketch-not-called = classé autre
sketch-really = réellement { $class }
sketch-really-not = réellement autre
lesson-lead = Quelques courtes étapes sur le véritable écran. Chacune commence par une question. Vous retrouverez votre matrice en quittant la leçon.
start-the-lesson = Commencer la leçon
back = Retour
skip = Passer
print = Imprimer
leave-the-lesson = Quitter la leçon
next = Suivant
now-practise = Passer aux exercices
go-to-step = Aller à une étape

## Practice and the quiz

answer-links = parmi, sur
mistake-unknown = Ce n’est pas la bonne réponse. Posez-vous la question : { $question }
mistake-precision-column =
    Votre résultat est { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } : vous avez divisé par la colonne, tout ce qui a été { predicted-as } comme { $class }.
mistake-recall-row =
    Votre résultat est { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } : vous avez divisé par la ligne, tout ce qui est réellement { $class }.
mistake-precision-row =
    Votre résultat est { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } : vous avez divisé par la ligne, tout ce qui a été { predicted-as } comme { $class }.
mistake-recall-column =
    Votre résultat est { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } : vous avez divisé par la colonne, tout ce qui est réellement { $class }.
mistake-precision =
    Votre résultat est { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } : vous avez divisé par tout ce qui a été { predicted-as } comme { $class }.
mistake-recall =
    Votre résultat est { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } : vous avez divisé par tout ce qui est réellement { $class }.
mistake-accuracy = Votre résultat est l’{ accuracy } : vous avez compté toutes les classes, alors que la question ne porte que sur { $class }.
mistake-over-all = Vous avez divisé les vrais positifs pour { $class } par tous les cas. Le dénominateur est une seule ligne ou une seule colonne.
mistake-complement = C’est la part des erreurs. Le numérateur doit compter les prédictions justes.
mistake-right-for-wrong = C’est la part des cas justes. Ici, le numérateur contient les erreurs.
mistake-one-kind-of-error = Cela ne compte qu’une partie des erreurs. Additionnez toutes les cellules hors de la diagonale.
mistake-fpr-denominator = Le numérateur est juste. Divisez-le par tout ce qui n’est pas { $class } : FP + TN.
mistake-f1-for-iou = C’est F1. L’IoU ne compte les vrais positifs qu’une fois.
mistake-unbalanced = C’est l’{ accuracy } simple. Calculez la valeur de chaque classe ({ recall }), puis faites la moyenne.
mistake-observed-agreement = C’est l’accord observé. Pour kappa, vous devez aussi soustraire l’accord dû au hasard.
mistake-chance-agreement = C’est l’accord dû au hasard. Retirez-le de l’accord observé, puis divisez par 1 moins cette valeur.
mistake-kappa-numerator = Ce n’est que le numérateur. Divisez-le par 1 moins l’accord dû au hasard.
mistake-equal-chances = Vous avez supposé toutes les classes également probables. L’accord dû au hasard vient des totaux des lignes et des colonnes.
mistake-sign = Votre réponse n’a pas le bon signe (+ ou −). Vérifiez l’ordre de votre soustraction.
mistake-costs-turned = Vous avez inversé les lignes et les colonnes des coûts. Multipliez chaque effectif par le coût de la même cellule.
mistake-cost-per-sample = C’est le coût par cas. Le total n’est divisé par rien.
mistake-other-average = C’est une autre moyenne : la { $average }.
amount-unreadable = Écrivez un nombre comme 120, ou un calcul comme 8*5+2.
mistake-over-errors = Vous avez divisé par les seules erreurs. Le dénominateur contient aussi les cas bien classés.
mistake-one-class = Vous n’avez compté que les cas { $class } bien classés. Le numérateur est toute la diagonale.
mistake-true-negatives = Vous avez pris (VP + VN) / total, ce qui compte comme juste une confusion entre deux autres classes. Seule la diagonale est juste.
answer-unreadable = Écrivez par exemple 1/2, 50 % ou 0,5.
answer-too-long = Cette réponse est trop longue. Donnez le résultat, ou seulement la dernière étape du calcul.
mistake-undefined = Regardez le dénominateur. S’il est nul, la réponse est « indéfini ».
mistake-upside-down = Cela dépasse 100 %. La partie va au numérateur, et le tout au dénominateur.
mistake-close = C’est proche, mais pas assez précis. Donnez le pourcentage entier le plus proche, ou la fraction.
worked-precision =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } part de ce qui a été { predicted-as } comme { $class } : { $bottom }. Parmi ces cas, { $top } { $top ->
        [one] est
       *[other] sont
    } réellement { $class }. On obtient donc { $top }/{ $bottom }, soit { $rate }.
worked-recall =
    { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } part de ce qui est réellement { $class } : { $bottom }. Parmi ces cas, { $top } { $top ->
        [one] a été trouvé
       *[other] ont été trouvés
    }. On obtient donc { $top }/{ $bottom }, soit { $rate }.
worked-accuracy =
    L’{ accuracy } part de tous les cas : { $bottom }. Parmi eux, { $top } { $top ->
        [one] est bien classé
       *[other] sont bien classés
    }. On obtient donc { $top }/{ $bottom }, soit { $rate }.
class-spam = Spam
class-wanted = Légitime
class-fraud = Fraude
class-honest = Honnête
class-sick = Malade
class-faulty = Défectueux
class-sound = Conforme
class-flooded = Inondé
class-dry = Sec
class-cat = Chat
class-dog = Chien
class-fox = Renard
class-water = Eau
class-town = Ville
class-bus = Bus
class-car = Voiture
class-van = Fourgon
story-screening = Un premier test bon marché dépiste un cancer. Toute personne qu’il signale passe un second test sans danger ; les autres rentrent chez elles. Quelle mesure compte le plus ?
story-screening-why =
    Un cancer manqué est bien plus grave qu’un second test inutile. C’est donc { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } qui compte le plus.
story-spam = Un filtre supprime ce qu’il prend pour du spam, sans que personne le voie. Un peu de spam dans la boîte de réception ne gêne personne. Quelle mesure compte le plus ?
story-spam-why =
    Un e-mail légitime supprimé est bien plus grave que quelques spams qui passent. C’est donc { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } qui compte le plus.
story-postcodes = Un scanner lit les codes postaux. Les dix chiffres sont tous à peu près aussi fréquents, et tout chiffre mal lu envoie une lettre au mauvais endroit. Quelle mesure compte le plus ?
story-postcodes-why = Les classes sont équilibrées, et toutes les erreurs coûtent autant. C’est donc l’{ accuracy } qui compte le plus.
story-sea = Un drone cherche des personnes perdues en mer. Un opérateur peut écarter un signalement erroné en une seconde. Quelle mesure compte le plus ?
story-sea-why =
    Le drone ne doit manquer personne, et un signalement erroné ne coûte presque rien. C’est donc { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } qui compte le plus.
story-mushrooms = Une application indique aux cueilleurs quels champignons sont comestibles (la classe positive). En laisser un bon ne coûte rien. Quelle mesure compte le plus ?
story-mushrooms-why =
    Chaque champignon qu’elle dit comestible doit l’être vraiment. C’est donc { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } qui compte le plus.
story-shoes = Une caméra sépare les chaussures gauches des droites. Elles vont par paires, et l’une ou l’autre erreur oblige à refaire une boîte. Quelle mesure compte le plus ?
story-shoes-why = Les classes sont équilibrées, et les deux erreurs coûtent autant. C’est donc l’{ accuracy } qui compte le plus.
story-brakes = Un constructeur recherche toutes les voitures équipées d’un frein défectueux. Inspecter une voiture en bon état coûte peu. Quelle mesure compte le plus ?
story-brakes-why =
    Il faut trouver tous les freins défectueux. C’est donc { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } qui compte le plus.
story-wells = Une entreprise fore partout où la carte indique de l’eau. Les sites ne manquent pas, et chaque puits sec coûte une fortune. Quelle mesure compte le plus ?
story-wells-why =
    Là où la carte indique de l’eau, il doit y en avoir. C’est donc { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } qui compte le plus.
story-shop = Une boutique vous montre trois produits qui devraient vous plaire, parmi des milliers qui le pourraient. Quelle mesure compte le plus ?
story-shop-why =
    Les trois doivent être bons, et il n’est pas nécessaire de trouver tous les autres. C’est donc { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } qui compte le plus.
ask-precision =
    Que vaut { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } pour { $class } ?
ask-recall =
    Que vaut { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } pour { $class } ?
ask-accuracy = Que vaut l’{ accuracy } ?
pick-precision =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } pour { $class } est une fraction. Choisissez toutes les cellules de son dénominateur : le total par lequel on divise.
pick-recall =
    { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } pour { $class } est une fraction. Choisissez toutes les cellules de son dénominateur : le total par lequel on divise.
pick-nothing = Choisissez au moins une cellule.
picked-precision =
    Ces cellules forment le dénominateur de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } : tout ce qui a été { predicted-as } comme { $class }.
picked-recall =
    Ces cellules forment le dénominateur { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    } : tout ce qui est réellement { $class }.
picked-accuracy = L’ensemble des cellules forme le dénominateur de l’{ accuracy }.
picked-top = Cette cellule est le numérateur. Le dénominateur la contient, avec aussi des erreurs.
picked-errors = Les cas { $class } bien classés sont au numérateur, mais aussi au dénominateur.
picked-other = Le dénominateur est une ligne entière ou une colonne entière.
chose-precision =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } ne compte que les { false-alarms }, or ce sont ici les { misses } qui importent.
chose-recall =
    { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } ne compte que les { misses }, or ce sont ici les { false-alarms } qui importent.
chose-accuracy = L’{ accuracy } compte toutes les erreurs de la même façon, or un type d’erreur coûte ici bien plus cher.
quiz-task = Calculez chaque valeur à partir de la matrice.
quiz-done = Tout est fait.
show-me = Voir la réponse
answer-placeholder = % ou fraction
number-placeholder = un nombre
check = Vérifier
question-number = Question { $number } sur { $count }
question-and-score =
    Question { $number } sur { $count } · { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    } sur { $answered } jusqu’ici
next-question = Question suivante
your-answer = Votre réponse. { $question }
you-answered = Vous avez répondu : { $answer }
your-pick = votre choix
mistake-plain-mean =
    C’est la moyenne arithmétique de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } et { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    }. Le F1 est leur moyenne harmonique.
mistake-once = Vous n’avez compté les vrais positifs qu’une fois. Le F1 les compte deux fois, au numérateur comme au dénominateur.
mistake-npv = Votre résultat est la VPN : vous avez divisé par tout ce qui a été { predicted-as } négatif. Divisez par tout ce qui, en réalité, n’est pas { $class }.
mistake-positives =
    Votre résultat est { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    }, qui porte sur les cas { $class }. Cette question porte sur tous les autres cas.
mistake-specificity = Votre résultat est la spécificité : vous avez divisé par tout ce qui, en réalité, n’est pas { $class }. Divisez par tout ce qui a été { predicted-as } négatif.
mistake-called =
    Votre résultat est { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }, qui porte sur les cas { predicted-as }s comme { $class }. Cette question porte sur les cas { predicted-as }s négatifs.
mistake-negatives-over-all = Vous avez divisé les vrais négatifs par tous les cas. Le dénominateur n’en est qu’une partie.
topic = Sujet
all-topics = Tous les sujets
weak-topics = Sujets à revoir
finish-round = Terminer la série
round-score =
    Vous avez { $right } { $right ->
        [one] bonne réponse
       *[other] bonnes réponses
    } sur { $count }.
mastered = Acquis
look-again = À revoir
skipped = Vous avez passé cette question.
partly-skipped = Vous avez passé certaines de ces questions.
remember-cell =
    « Positif » ou « négatif » indique ce qu’a dit { $vocabulary ->
        [map] la
       *[ml] le
    } { model }. « Vrai » ou « faux » indique si c’était juste.
remember-precision = Divisez les vrais positifs par tous les cas { predicted-as }s comme positifs.
remember-recall = Divisez les vrais positifs par tous les cas réellement positifs.
remember-accuracy = Divisez toute la diagonale par tous les cas.
remember-specificity = Divisez les vrais négatifs par tous les cas réellement négatifs.
remember-npv = Divisez les vrais négatifs par tous les cas { predicted-as }s comme négatifs.
remember-f1 =
    C’est la moyenne harmonique de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } et { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    }, et non leur moyenne arithmétique.
remember-story = Partez des vrais positifs. Soustrayez-les des positifs réels pour obtenir FN, et des positifs prédits pour obtenir FP.
remember-rates = Répartissez d’abord le total entre les deux classes. Chaque taux est une part de l’une d’elles.
remember-labels = Chaque cas est une paire d’étiquettes, et va dans une seule cellule.
remember-macro = Calculez la valeur de chaque classe, puis faites-en la moyenne simple.
remember-weighted = Pondérez la valeur de chaque classe par le nombre de cas qui lui appartiennent réellement.
remember-micro = Additionnez d’abord les effectifs de toutes les classes, puis divisez une seule fois.
remember-cost =
    Utilisez { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } quand les { misses } coûtent cher, et { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } quand les { false-alarms } coûtent cher.
remember-bottom =
    { $vocabulary ->
        [map] L’{ precision }
       *[ml] La { precision }
    } divise par tous les cas { predicted-as }s positifs. { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } divise par tous les cas réellement positifs.
practise-these = Revoir ces sujets
another-round = Nouvelle série

## Questions

topic-cell = Nommer la cellule
topic-story = Tableau d’après un énoncé
topic-rates = Tableau d’après des taux
topic-labels = Tableau d’après des étiquettes
topic-macro = Moyenne macro
topic-weighted = Moyenne pondérée
topic-micro = Moyenne micro
topic-cost = Choisir la mesure
topic-bottom = Trouver le dénominateur
topic-own = Matrice donnée
topic-roc = Un point d’une courbe ROC
topic-auc = AUC d’une courte liste
Score = Score
ask-error = Quel est le taux d’erreur ?
worked-error = { $top } des { $bottom } cas sont hors de la diagonale, donc le taux d’erreur est { $top }/{ $bottom } = { $rate }.
ask-observed = Quel est l’accord observé ?
worked-observed = La diagonale contient { $right } des { $total } cas : { $right }/{ $total } = { $rate }.
ask-chance = Quel accord le hasard donnerait-il ?
worked-chance = Multipliez le total de ligne et le total de colonne de chaque classe, additionnez, puis divisez par le carré du total : ({ $first_actual } × { $first_predicted } + { $second_actual } × { $second_predicted })/{ $total }² = { $rate }.
slip-one-product = C’est l’accord dû au hasard pour une seule classe. Ajoutez celui de l’autre classe.
slip-even-chance = Le hasard ne donne un demi que si les classes sont aussi fréquentes. Utilisez les totaux des lignes et des colonnes.
ask-kappa = Que vaut le kappa de Cohen ?
worked-kappa = Kappa vaut (observé − hasard)/(1 − hasard) = ({ $observed } − { $chance })/(1 − { $chance }) = { $kappa }.
scores-are-listed = Chaque cas a un score. Dans la première ligne, 1 signifie { $class } et 0 l’autre classe.
given-threshold = Un cas est prédit { $class } si son score vaut au moins { $threshold }. Trouvez ce point de la courbe ROC.
ask-tpr = Quel est le taux de vrais positifs ({ tpr }) ?
ask-fpr = Quel est le taux de faux positifs ({ fpr }) ?
worked-tpr = Le seuil est atteint par { $top } des { $bottom } positifs, donc { tpr } = { $top }/{ $bottom } = { $rate }.
worked-fpr = Le seuil est atteint par { $top } des { $bottom } négatifs, donc { fpr } = { $top }/{ $bottom } = { $rate }.
slip-at-threshold = Vous avez oublié le cas dont le score est égal au seuil. « Au moins » l’inclut.
slip-specificity = C’est la spécificité. Le taux de faux positifs vaut 1 moins la spécificité.
ask-pairs = Combien y a-t-il de paires d’un cas positif et d’un cas négatif ?
worked-pairs = Chaque positif forme une paire avec chaque négatif : { $positives } × { $negatives } = { $pairs }.
slip-samples-for-pairs = C’est le nombre de cas. Multipliez les positifs par les négatifs.
slip-any-pairs = Cela compte aussi les paires d’une même classe. Multipliez les positifs par les négatifs.
ask-ordered-pairs = Dans combien de ces paires le positif a-t-il le score le plus élevé ?
worked-ordered-pairs = Les scores sont triés du plus élevé au plus bas. Pour chaque 1, comptez les 0 qui viennent après lui. La somme de ces nombres est { $ordered }.
slip-wrong-order = Vous avez compté les paires où le négatif a le score le plus élevé.
ask-auc = Quelle est l’aire sous la courbe ROC (AUC) ?
worked-auc = L’AUC est la part des paires où le positif a le score le plus élevé : { $ordered }/{ $pairs } = { $area }.
slip-accuracy-for-auc = C’est la part de prédictions justes au seuil de 0,5. L’AUC n’utilise aucun seuil : elle compte des paires.
check-anyway = Vérifier quand même
choose-one = Choisissez l’une des réponses.
count-unreadable = Écrivez un effectif dans chaque champ, par exemple 12.
fill-every-box = Certains champs sont encore vides.
you-wrote = vous : { $answer }
marks-earned = Points : { $score } sur { $out_of }
scroll-for-classes = Il y a { $classes } classes. Faites défiler le tableau sur le côté si vous ne les voyez pas toutes.
no-answer = Pas de réponse.
not-readable = Cette réponse n’a pas pu être lue comme un nombre.
follows = ✓ Votre méthode est juste. Le nombre diffère seulement à cause de votre réponse précédente.
mistake-other = Ce n’est pas la bonne réponse.
mistake-rounded-away = C’est proche, mais la valeur n’est pas exactement 0 % ou 100 %. Donnez une décimale, ou la fraction.
class-doped = Dopé
class-clean = Propre
class-broken = Fracturé
class-intact = Intact
class-cleared = Déboisé
class-burnt = Brûlé
class-unburnt = Épargné
class-cold = Rhume
class-flu = Grippe
class-allergy = Allergie
the-positive-class = La classe positive est { $class }.
spam-setting = Un filtre cherche le spam parmi des e-mails.
spam-tp = Un e-mail qui vante de fausses montres arrive dans le dossier des spams.
spam-fp = Un e-mail de votre propriétaire arrive dans le dossier des spams.
spam-fn = Un e-mail qui vante de fausses montres arrive dans la boîte de réception.
spam-tn = Un e-mail de votre propriétaire arrive dans la boîte de réception.
fraud-setting = Une banque cherche les fraudes parmi les paiements par carte.
fraud-tp = Un voleur paie avec une carte volée, et la banque bloque le paiement.
fraud-fp = Une cliente achète un billet de train avec sa propre carte, et la banque bloque le paiement.
fraud-fn = Un voleur paie avec une carte volée, et le paiement est accepté.
fraud-tn = Une cliente achète un billet de train avec sa propre carte, et le paiement est accepté.
parts-setting = Dans une usine, une caméra cherche les composants défectueux.
parts-tp = Un composant fissuré est retiré de la chaîne.
parts-fp = Un composant sans défaut est retiré de la chaîne.
parts-fn = Un composant fissuré est accepté et expédié.
parts-tn = Un composant sans défaut est accepté et expédié.
doping-setting = Un laboratoire soumet des athlètes à un contrôle antidopage.
doping-tp = Un coureur qui a pris un produit interdit échoue au contrôle.
doping-fp = Un coureur qui n’a rien pris échoue au contrôle.
doping-fn = Un coureur qui a pris un produit interdit passe le contrôle sans encombre.
doping-tn = Un coureur qui n’a rien pris passe le contrôle sans encombre.
infection-setting = Une clinique essaie un test rapide pour une infection.
infection-tp = Un patient a l’infection, et le test la révèle.
infection-fp = Un patient n’a pas d’infection, mais il est isolé à cause du test.
infection-fn = Un patient a l’infection, mais le test le déclare sain.
infection-tn = Un patient n’a pas d’infection, et le test le déclare sain.
fracture-setting = Un programme cherche les fractures du poignet sur des radiographies.
fracture-tp = Un poignet est cassé, et le programme signale une fracture.
fracture-fp = Un poignet est seulement foulé, et le programme signale une fracture.
fracture-fn = Un poignet est cassé, et le programme ne signale rien.
fracture-tn = Un poignet est seulement foulé, et le programme ne signale rien.
clearing-setting = Une carte satellite du déboisement illégal est contrôlée sur un échantillon de sites.
clearing-tp = La carte indique un site comme déboisé, et un garde forestier n’y trouve que des souches.
clearing-fp = La carte indique un site comme déboisé, et un garde forestier y trouve les arbres debout.
clearing-fn = La carte indique un site comme forêt, et un garde forestier n’y trouve que des souches.
clearing-tn = La carte indique un site comme forêt, et un garde forestier y trouve les arbres debout.
flood-setting = Une carte radar d’une inondation est contrôlée par des visites dans les champs.
flood-tp = Un champ est sous l’eau, et la carte l’indique comme inondé.
flood-fp = L’eau n’a jamais atteint un champ, et la carte l’indique comme inondé.
flood-fn = Un champ est sous l’eau, et la carte l’indique comme sec.
flood-tn = L’eau n’a jamais atteint un champ, et la carte l’indique comme sec.
fire-setting = Une carte des terres brûlées par un incendie est contrôlée sur un échantillon de sites.
fire-tp = Un site est couvert de cendres, et la carte l’indique comme brûlé.
fire-fp = Un site est encore vert, et la carte l’indique comme brûlé.
fire-fn = Un site est couvert de cendres, et la carte l’indique comme épargné.
fire-tn = Un site est encore vert, et la carte l’indique comme épargné.
animals-setting = Une caméra de jardin identifie les animaux qu’elle voit.
land-setting = Une carte d’occupation du sol est contrôlée sur un échantillon de sites.
traffic-setting = Une caméra routière classe les véhicules qui passent.
cough-setting = Un test rapide indique la cause de la toux de chaque patient.
own-opening = Travaillez à partir de cette matrice.
ask-f1 = Que vaut le F1 pour { $class } ?
ask-specificity = Que vaut la spécificité, si { $class } est la classe positive ?
ask-npv = Que vaut la VPN (valeur prédictive négative), si { $class } est la classe positive ?
worked-f1 =
    Le F1 est la moyenne harmonique de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } et { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    }. En effectifs, cela donne 2 × VP / (2 × VP + FP + FN) = { $top }/{ $bottom }, soit { $rate }.
worked-specificity = La spécificité part de ce qui, en réalité, n’est pas { $class } : { $bottom }. Parmi ces cas, le nombre de cas { predicted-as }s négatifs est { $top }. On obtient donc { $top }/{ $bottom }, soit { $rate }.
worked-npv = La VPN part de ce qui n’a pas été { predicted-as } comme { $class } : { $bottom }. C’est juste pour { $top } de ces cas. On obtient donc { $top }/{ $bottom }, soit { $rate }.
ask-cell = Comment appelle-t-on un tel cas ?
ask-cell-count = Combien de cas de ce type y a-t-il dans le tableau ?
True-positive = Vrai positif
False-positive = Faux positif
False-negative = Faux négatif
True-negative = Vrai négatif
means-tp = Un vrai positif est { predicted-as } comme { $class }, et il est réellement { $class }.
means-fp = Un faux positif est { predicted-as } comme { $class }, mais ne l’est pas en réalité.
means-fn = Un faux négatif est réellement { $class }, mais n’est pas { predicted-as } comme { $class }.
means-tn = Un vrai négatif n’est pas { predicted-as } comme { $class }, et ne l’est pas non plus en réalité.
counted-tp = C’est le nombre de vrais positifs : les cas { predicted-as }s à raison comme { $class }.
counted-fp = C’est le nombre de faux positifs : les cas { predicted-as }s à tort comme { $class }.
counted-fn = C’est le nombre de faux négatifs : réellement { $class }, mais manqués.
counted-tn = C’est le nombre de vrais négatifs : les cas qui ne sont pas { $class }, et qui sont { predicted-as }s négatifs à raison.
worked-cell = C’est la cellule des cas { actually } { $actual } et { predicted-as }s comme { $predicted } : { $count }.
cost-of-alarm = Chaque { false-alarm } coûte { $times } fois plus cher qu’{ a-miss }. Quelle mesure compte le plus ?
cost-of-alarm-why =
    Les { false-alarms } sont les erreurs qui coûtent cher, et rien d’autre ne fait baisser { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }. C’est donc { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } qui compte le plus.
cost-of-miss =
    Chaque { miss } coûte { $times } fois plus cher qu’{ $vocabulary ->
        [medical] un
       *[ml] une
    } { false-alarm }. Quelle mesure compte le plus ?
cost-of-miss-why =
    Les { misses } sont les erreurs qui coûtent cher, et rien d’autre ne fait baisser { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    }. C’est donc { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } qui compte le plus.
ask-blank = { Actually } { $actual }, { predicted-as } comme { $predicted }
told-counts = Sur { $total } cas, { $actual } sont réellement { $class }. En tout, { $flagged } sont { predicted-as }s comme { $class }, dont { $right } à raison. Complétez le tableau.
story-tp = Les vrais positifs sont les cas { predicted-as }s à raison comme { $class } : { $tp }.
story-fp = Les faux positifs sont le reste des cas { predicted-as }s comme { $class } : { $flagged } − { $tp } = { $fp }.
rest-fn = Les faux négatifs sont le reste des cas réellement { $class } : { $actual } − { $tp } = { $missed }.
story-tn = Les vrais négatifs sont tous les autres : { $total } − { $tp } − { $fp } − { $missed } = { $tn }.
slip-all-actual = C’est le nombre de tous les cas réellement { $class }. Ils se répartissent entre deux cellules.
slip-all-flagged = C’est le nombre de tous les cas { predicted-as }s comme { $class }. Ils se répartissent entre deux cellules.
slip-all-negatives = C’est le nombre de tous les cas qui, en réalité, ne sont pas { $class }. Il comprend les faux positifs.
slip-all-cleared = C’est le nombre de tous les cas qui ne sont pas { predicted-as }s comme { $class }. Il comprend les faux négatifs.
slip-taken-twice = Vous avez soustrait les vrais positifs deux fois. Ils font partie des deux totaux.
told-rates =
    Sur { $total } cas, { $prevalence } sont réellement { $class }. { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } vaut { $recall }, et la spécificité { $specificity }. Complétez le tableau.
rates-tp = Sur { $total } cas, { $prevalence } sont réellement { $class } : { $actual }. Les vrais positifs en représentent { $recall } : { $tp }.
rates-fp = Les autres cas sont au nombre de { $total } − { $actual } = { $others }. Parmi eux, { $specificity } sont des vrais négatifs, et les cas restants sont des faux positifs : { $others } − { $tn } = { $fp }.
rates-tn = Les vrais négatifs représentent { $specificity } des { $others } cas qui ne sont pas { $class } : { $tn }.
slip-rate-of-all = Vous avez appliqué le taux à tous les cas. Il ne porte que sur une seule classe.
slip-other-rate =
    Vous avez pris l’autre taux. { $vocabulary ->
        [map] L’{ recall }
        [medical] La { recall }
       *[ml] Le { recall }
    } porte sur ce qui est réellement { $class }, et la spécificité sur le reste.
told-labels = Chaque colonne est un cas, avec 1 pour { $class } et 0 pour { $other }. Comptez-les pour remplir le tableau.
the-labels = Les étiquettes des cas
worked-labels = Comptez les colonnes qui ont { $actual } en haut et { $predicted } en bas : { $count }.
ask-macro-precision =
    Quelle est la moyenne macro de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } ?
ask-macro-recall =
    Quelle est la moyenne macro { $vocabulary ->
        [map] de l’{ recall }
        [medical] de la { recall }
       *[ml] du { recall }
    } ?
ask-weighted =
    Quelle est la moyenne pondérée de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    }, chaque classe étant pondérée par sa taille réelle ?
ask-micro =
    Quelle est la moyenne micro de { $vocabulary ->
        [map] l’{ precision }
       *[ml] la { precision }
    } ?
ask-all-tp = Combien de vrais positifs les trois classes ont-elles en tout ?
ask-all-fp = Combien de faux positifs les trois classes ont-elles en tout ?
worked-macro = La moyenne macro compte chaque classe une fois : ({ $first } + { $second } + { $third }) / 3 = { $rate }.
worked-weighted = Chaque valeur est pondérée par le nombre de cas qui appartiennent réellement à sa classe : ({ $first_size } × { $first } + { $second_size } × { $second } + { $third_size } × { $third }) / { $total } = { $rate }.
worked-all-tp = Les vrais positifs forment la diagonale : { $right }.
worked-all-fp = Chaque erreur est un faux positif pour une classe. Ce sont donc toutes les cellules hors de la diagonale : { $wrong }.
worked-micro = La moyenne micro additionne d’abord les effectifs : { $right } / ({ $right } + { $wrong }) = { $rate }. Elle est toujours égale à l’{ accuracy }.
slip-macro = Votre résultat est la moyenne macro : vous avez compté chaque classe une fois, quelle que soit sa taille.
slip-weighted = Votre résultat est la moyenne pondérée : vous avez pondéré la valeur de chaque classe par sa taille réelle.
slip-pooled = Votre résultat est la moyenne micro, qui est égale à l’{ accuracy }. Les grandes classes y comptent davantage. Dans la moyenne macro, toutes les classes comptent autant.
slip-other-metric = Votre résultat est la moyenne macro de l’autre mesure : vous avez confondu les lignes et les colonnes.
slip-wrong-weights = Vous avez pondéré chaque classe par son nombre de { predictions }, ce qui donne l’{ accuracy }. Pondérez-la par son nombre réel de cas.
slip-all-samples = Ce sont tous les cas, bien ou mal classés.
slip-diagonal = C’est la diagonale, qui contient les vrais positifs.
slip-off-diagonal = Ce sont les erreurs. Les vrais positifs sont sur la diagonale.
slip-errors-twice = Vous avez compté chaque erreur deux fois. Elle est un faux positif pour une seule classe, et un faux négatif pour une autre.

## A student’s homework

usual-heading = Devoir : matrices de confusion
instructions = Consignes
homework-size =
    Il y a { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }, sur { $marks ->
        [one] { $marks } point
       *[other] { $marks } points
    }.
marked-at-once = Vous pouvez vérifier chaque réponse une fois, et voir aussitôt vos points.
marked-at-end = Vous pouvez modifier vos réponses jusqu’à la remise du devoir, puis vous verrez votre note.
name-or-number = Votre nom ou numéro d’étudiant
begin = Commencer
kept-by-course = Le site du cours conserve vos réponses : vous pouvez partir et revenir.
name-decides-numbers = Chaque nom reçoit des nombres différents.
kept-on-device = { name-decides-numbers } Vos réponses sont enregistrées sur cet appareil : vous pouvez fermer la page et continuer plus tard.
continue-as = Continuer en tant que { $name }
saved-on-device = Vos réponses sont enregistrées sur cet appareil.
remove-answers = Effacer mes réponses de cet appareil
ask-remove-answers = Effacer votre nom, vos réponses et vos points de cet appareil ? Cette action est définitive.
confirm-remove = Oui, les effacer
cannot-save = Cette page n’a pas le droit d’enregistrer sur cet appareil. Si vous la fermez ou la rechargez, vos réponses seront perdues : terminez donc sans la fermer.
cannot-print = Le site qui contient cette page n’autorise pas l’impression. Copiez votre résultat, et collez-le dans un e-mail ou un document.
copy-result = Copier mon résultat
student-is = Étudiant : { $name }
change-name = Modifier
marks =
    { $marks ->
        [one] { $marks } point
       *[other] { $marks } points
    }
question-and-marks = { $question } · { $marks }
question-done = Question { $number }, traitée
question-open = Question { $number }, à traiter
finish-homework = Terminer
see-result = Voir le résultat
all-answered = Vous avez répondu à toutes les questions.
not-answered =
    { $count ->
        [one] À la question { $numbers }, une réponse manque ou est illisible.
       *[other] Une réponse manque ou est illisible aux questions suivantes : { $numbers }.
    }
go-back-to = Revenir à la question { $number }
hand-in = Rendre le devoir
hand-in-help = Quand vous rendez le devoir, vos réponses sont notées. Vous ne pouvez plus les modifier ensuite.
homework-score = Votre note : { $score } sur { $out_of }
question-score = Question { $number } : { $score } sur { $out_of }
sent-to-course = Le site du cours a reçu votre note.
not-sent = Rien n’a été envoyé. Copiez le code et rendez-le comme votre enseignant l’a demandé.
homework-unusable = Ce devoir ne peut pas être affiché. { $cause }
ask-for-link = Son lien est endommagé. Redemandez-le.
viewing-only = Le site du cours a ouvert ce devoir en consultation seule : rien de ce que vous faites maintenant n’est enregistré.
no-course = Ce paquet n’a pas été ouvert depuis un site de cours : votre note ne sera donc pas enregistrée.
course-refused = Le site du cours n’a pas enregistré vos dernières réponses. Vérifiez votre connexion. Si ce message persiste, imprimez votre résultat à la fin.
send-again = Renvoyer mon travail

## Setting homework

set-homework = Créer un devoir
questions-of-each = Questions de chaque type ({ $count } en tout, sur { $most } au plus)
no-questions = Le devoir n’a aucune question. Choisissez-en au moins une.
setting-feedback = Correction
feedback-now = Après chaque question
feedback-end = À la fin
other-numbers = Générer d’autres nombres
other-numbers-help = Pour un second essai, ou pour la promotion suivante.
add-own = Ajouter une question sur ma propre matrice
own-starts-with-example = Une nouvelle question part d’un exemple, car votre matrice ne peut pas être utilisée.
own-number = Question { $number }
remove-own = Supprimer cette question
own-matrix = La matrice, avec une ligne par classe réelle. Saisissez-la ou collez-la
own-keeps-matrix = La question utilise toujours la matrice précédente.
own-positive = Classe positive
too-many-answers = Ce devoir demande plus de réponses qu’une plateforme de cours ne peut en garder. Supprimez une question, ou demandez moins de valeurs dans les vôtres.
your-code = Votre code, qui contient votre nom et vos réponses
copy-code = Copier le code
collect-marks = Relever les notes
marking-assignment = Vous corrigez « { $title } ».
marked-link = Collez le lien donné à vos étudiants. Si vous leur avez donné un fichier, ajoutez-le ci-dessous
paste-codes = Collez n’importe quel texte contenant les codes des étudiants
open-codes = Ou ajoutez un fichier texte, comme le CSV d’un formulaire
codes-file-too-large = Ce fichier dépasse 20 Mo.
codes-file-not-text = Ce fichier n’est pas du texte en UTF-8. Ouvrez-le et collez son contenu ici.
codes-can-be-cheated = Un code ne contient que des réponses : un étudiant ne peut donc pas y modifier une note. Mais il reste possible de tricher : un étudiant peut se faire aider, recommencer après avoir vu les réponses ou saisir le nom d’un autre.
no-codes = Ce texte ne contient aucun code. Un code commence par UC1-.
too-many-codes = On peut corriger au plus { $most } codes à la fois.
students-marked =
    { $students ->
        [one] { $students } copie corrigée
       *[other] { $students } copies corrigées
    }
save-marks = Enregistrer les notes en CSV
codes-not-counted = Codes non comptés : { $codes }
code-on-line = Ligne { $line } : { $reason }
code-is-copy = Le même code figure à la ligne { $line }.
code-is-repeat = Ce nom a déjà un autre code à la ligne { $line }. Seul ce premier code compte.
code-is-other = Ce code est celui d’un autre devoir. Collez le lien de ce devoir pour le corriger.
code-is-later = Ce code vient d’une version ultérieure d’Unconfuse.
code-is-damaged = Ce code est abîmé. Demandez à l’étudiant de le recopier.
commonest-mistakes = Les erreurs les plus fréquentes
mistake-made-by =
    { $students ->
        [one] { $students } étudiant
       *[other] { $students } étudiants
    }, question { $number } ({ $topic }) :
question-short = Q{ $number }
column-name = Nom
column-marks = Points
column-out-of = Sur
column-line = Ligne
column-context = Texte avant le code
column-not-counted = Pourquoi non compté
own-help = Vous pouvez en ajouter jusqu’à { $most }. Chacune part de la matrice de la page « { page-calculate } », et est la même pour tous les étudiants.
own-story = Texte au-dessus de la matrice
own-asks = Demander
own-axes = L’axe qui contient les classes réelles n’a pas été confirmé. Vérifiez les titres dans l’aperçu.
own-areas = La question ne porte que sur les effectifs, sans pondération par la superficie.
own-has-no-average = Votre propre question porte sur une classe, et non sur une moyenne des classes.
own-left-out = Ces valeurs sont indéfinies pour cette matrice, et ne sont pas demandées : { $names }.
own-size = Une question sur votre matrice demande entre 2 et { $most } classes.
own-undefined = Toutes les valeurs que demande votre propre question sont indéfinies pour sa matrice.
own-caveat = Votre matrice ne peut pas être utilisée, car certaines de ses valeurs sont inconnues. { $caveat }
reopen = Modifier un devoir déjà créé
reopen-help = Collez le lien que vous avez donné à vos étudiants
reopened = Le devoir de ce lien est maintenant ouvert.
not-homework = Ce n’est pas le lien d’un devoir.
hand-out = Distribuer
way-online = En ligne
online-help = Chaque étudiant saisit son nom, reçoit sa propre version et obtient un code à vous envoyer. Gardez le lien : vous en aurez besoin pour relever les notes ou modifier le devoir.
try-it = Essayer comme étudiant
embed-it = Intégrer à une page
way-paper = Sur papier
paper-help = Imprimez des versions numérotées, chacune sur sa page, et un corrigé avec les calculs.
worksheet = Feuille d’exercices
versions = Versions
versions-limit = Indiquez un nombre entier de 1 à { $most }.
way-gradebook = Avec report dans le carnet de notes
gradebook-help = Déposez le paquet comme activité SCORM 1.2. Il reçoit du site l’identifiant de chaque étudiant, et lui renvoie la note et chaque réponse. Les étudiants peuvent s’arrêter et reprendre plus tard.
scorm-package = Paquet SCORM
way-bank = Comme questions du site du cours
bank-help = Le site choisit une version pour chaque étudiant et la note. Il n’accorde pas de points pour une méthode juste après une erreur précédente.
moodle-questions = Questions Moodle
canvas-questions = Questions Canvas
can-be-forged = Le lien, le fichier et le paquet SCORM sont notés dans le navigateur de l’étudiant : leurs notes peuvent donc être falsifiées. Pour des notes qui comptent, utilisez les questions Moodle ou Canvas, que le site du cours note lui-même.
zip-blocked = Si aucun fichier n’a été enregistré, cette page bloque les téléchargements. Ouvrez Unconfuse dans un onglet à part du navigateur.
previewed-student = Nom ou numéro de l’étudiant
show-key = Afficher le corrigé
preview-help = L’étudiant « 1 » reçoit les mêmes nombres que la version 1 de la feuille d’exercices et des questions Moodle et Canvas.
version = Version { $number }
named-version = { $name }, version { $number }
key-to-version = Corrigé de la version { $number }
your-name = Nom :
worksheet-advice =
    { $count ->
        [one] Imprimez ce fichier. Le corrigé suit la feuille d’exercices, sur une page à part.
       *[other] Imprimez ce fichier. Chacune des { $count } versions commence sur une nouvelle page, et les corrigés suivent la dernière.
    }
as-percentage = Donnez chaque taux en pourcentage, avec une décimale, sans le signe %.
as-fine-percentage = Donnez chaque taux en pourcentage, avec quatre décimales, sans le signe %.
use-decimal-point = Écrivez un point décimal, comme dans 12.5, et non une virgule.
how-to-write = Donnez chaque taux sous forme de fraction, ou de pourcentage arrondi à l’unité.
slip-not-percentage = C’est la bonne proportion, mais on demandait un pourcentage.
if-you-got = Si vous avez trouvé { $value } : { $diagnosis }

## Compare

kind-matrices = Matrices
kind-models = Modèles
kind-groups = Groupes
kind-folds = Plis ou exécutions répétées
say-folds = Ce sont des plis ou des exécutions répétées
say-not-folds = Les comparer plutôt entre eux
sum-of-folds = Somme de tous les plis
folds-added-up = { $folds } plis ont été lus et additionnés.
folds-headline = Variation des résultats sur { $folds } plis ou exécutions
each-fold = Chaque point est un pli, et le trait est la moyenne
show-one-fold = Afficher seulement :
Mean = Moyenne
Standard-deviation = Écart type
Range = Étendue
Lowest = Minimum
Highest = Maximum
over-folds = { $name } : moyenne { $mean }, écart type { $deviation }, étendue { $range }.
folds-method = L’écart type est celui d’un échantillon, qui divise par n − 1.
runs-share-samples = Si les exécutions ont été testées sur les mêmes cas, leur somme compte chaque cas plusieurs fois et ses intervalles sont trop étroits.
folds-count-as-zero = { $name } : valeur non définie dans { $folds }, où elle compte pour 0.
folds-are-left-out = { $name } : la valeur est indéfinie dans { $folds }. La moyenne n’utilise donc que les autres plis.
folds-have-no-mean = { $name } n’a pas de moyenne : { $reason }.
folds-are-unweighted = Les valeurs des plis ne sont pas pondérées par la surface.
write-up-folds = Les résultats proviennent de { $folds } plis ou exécutions répétées.
write-up-of-sum = Les valeurs suivantes portent sur la somme de leurs matrices, et les intervalles supposent qu’aucun cas n’a été testé deux fois.
caption-folds = Résultats sur { $folds } plis ou exécutions
kind-labels = Étiquettes
groups-of = Groupes selon : { $column }
showing-matrix = Matrice affichée
showing-model = Modèle affiché
showing-label = Étiquette affichée
showing-group = Affichage selon { $column }
all-groups = Tous les groupes
empty-value = (vide)
current-matrix = Actuelle
kept-matrix = Gardée { $number }
kept-matrix-of = { $kept } ({ $subject })
kept-name = Nom de la matrice gardée { $number }
bad-kept-name = Chaque matrice doit avoir un nom distinct, de { $most } caractères au plus.
numbered-matrix = Matrice { $number }
keep-to-compare = Garder pour comparer
nothing-kept = Il n’y a encore rien à comparer. Gardez cette matrice, puis modifiez-la ou collez-en une autre.
too-many-kept = Douze matrices sont déjà gardées, ce qui est la limite.
kept-let-go = Les matrices que vous avez gardées ne peuvent pas être comparées à celle-ci, et ont été retirées. « Annuler » les fait revenir.
kept-by-place = Les classes des matrices gardées sont associées à ces classes selon leur ordre.
grouped-as-kept = Ses classes sont fusionnées ou écartées comme dans la matrice que vous avez gardée.
forget-others = Arrêter de comparer
lost-others = Les autres matrices ont été retirées.
export-comparison = Exporter la comparaison
more-accurate = { $better } dépasse { $worse } en exactitude, plus que le hasard ne peut l’expliquer.
maybe-more-accurate = { $better } devance { $worse }, mais le hasard pourrait l’expliquer.
cannot-tell = { $better } devance { $worse }, mais ces nombres ne permettent pas de dire si c’est dû au hasard.
accuracy-not-known = L’{ accuracy } de { $name } est inconnue.
classes-differ = { $first } et { $second } n’ont pas les mêmes classes : comparez-les classe par classe.
only-one-has-class = Seul { $name } a la classe « { $class_name } ». Si elle porte un autre nom dans l’autre matrice, donnez-leur le même nom. Pour comparer le reste, fusionnez-la ou écartez-la.
compared-unweighted = Ces valeurs ne sont pas pondérées par la superficie, car { $name } n’a pas de superficies utilisables.
compared-by-area = Avec ses propres superficies, { $better } est juste sur { $rate } de sa carte, et { $worse } sur { $other_rate }.
equally-accurate = { $worse } et { $better } ont la même exactitude.
group-is-weaker =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } a une exactitude plus faible pour { $worse } que pour { $better }, et le hasard ne suffit pas à l’expliquer.
group-may-be-weaker =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } fait moins bien pour { $worse } que pour { $better }, mais le hasard pourrait l’expliquer.
group-among-many =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } fait moins bien pour { $worse } que pour { $better }, mais sur { $groups } groupes, le hasard pourrait l’expliquer.
groups-equal =
    { $vocabulary ->
        [map] La
       *[ml] Le
    } { model } a la même exactitude pour { $worse } que pour { $better }.
same-so-far = Les deux sont identiques pour l’instant. Modifiez la matrice, ou collez-en une autre.
nothing-to-compare = { $name } n’a aucun cas à comparer.
only-one-right =
    Sur { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }, { $ahead } { $ahead ->
        [one] n’est juste
       *[other] ne sont justes
    } qu’avec { $better }, et { $behind } qu’avec { $worse } (test exact de McNemar, { $p }).
p-below = p < { $p }
p-is = p = { $p }
rows-of-both = Si l’un des deux modèles prédit une classe exclue, cette ligne est exclue pour les deux.
right-of-each =
    { $right } cas sur { $total } { $right ->
        [one] est juste
       *[other] sont justes
    } pour { $better }, et { $other_right } sur { $other_total } pour { $worse }.
not-counts = Ces nombres ne sont pas des effectifs complets de cas : il n’y a donc ni test ni intervalles.
unpaired = Un test apparié a besoin de la prédiction pour chaque cas. Pour en obtenir un, collez les classes réelles et une colonne de prédictions par modèle.
unpaired-but-sure = Un test apparié aurait besoin de la prédiction pour chaque cas. Ici, il arriverait à la même conclusion, quelles que soient ces prédictions.
unpaired-other-sizes = Les tailles des classes diffèrent : les deux matrices sont donc traitées comme des échantillons indépendants.
unpaired-other-rows = Un test apparié est impossible, car les deux matrices ne comptent pas exactement les mêmes lignes.
small-group = { $name } compte moins de { $least } cas : ses taux sont donc incertains.
many-comparisons =
    Cette comparaison contient { $differences ->
        [one] { $differences } différence
       *[other] { $differences } différences
    }. Même si rien ne diffère réellement, environ 1 sur { $one_in } paraît significative par hasard. Vérifiez donc une différence significative isolée sur de nouvelles données.
intervals-are = Intervalles : { $method }. Une différence en gras est statistiquement significative.
printed-intervals = Intervalles à { $level } des différences : { $method }.
method-paired = méthode de Bonett et Price, pour les mêmes lignes
method-independent = méthode de Newcombe, pour des échantillons indépendants
method-as-if-independent = méthode de Newcombe, comme si les échantillons étaient indépendants
method-by-area = normaux, d’après les deux variances stratifiées, comme si les échantillons étaient indépendants
within-group = Seules sont comptées les lignes où { $column } vaut { $name }.
within-label = Ceci concerne l’étiquette { $name }.
results-are-for = Ces résultats concernent { $name }.
within-model = Ceci concerne le modèle { $name }.
small = petit
weakest-first = Plus faibles d’abord
Samples = Cas
accuracy-with-interval = { Accuracy } (intervalle à { $level })
Points = Points de pourcentage
points-with-interval = Points (intervalle à { $level })
the-differences = Les différences
most-changed-classes = Voici les { $shown } classes qui diffèrent le plus. L’export les contient toutes.
what-changed = Ce qui a changé dans la matrice
corner = { Actual } ↓
corner-turned = { Predicted } ↓
no-cell-changed = Aucune cellule n’a changé.
changes-in-samples = Chaque cellule montre { $second } moins { $first }, en nombre de cas.
changes-in-points =
    Chaque cellule est d’abord convertie en pourcentage de sa classe { $vocabulary ->
        [map] de référence
       *[ml] réelle
    }. Elle montre ensuite { $second } moins { $first }, en points de pourcentage.
choose-changed-cell = Choisissez une cellule pour voir ses lignes pour { $second }.
weakest-label = L’étiquette au F1 le plus faible est { $name } : manquée dans { $misses } cas, et attribuée à tort dans { $alarms }.
every-label-right = Toutes les étiquettes sont justes dans tous les cas.
exact-match =
    Concordance totale : toutes les étiquettes sont justes dans { $exact ->
        [one] { $exact } ligne
       *[other] { $exact } lignes
    } sur { $rows } ({ $share }).
exact-match-needs-rows = Pour voir à quelle fréquence toutes les étiquettes d’un cas sont justes, collez une ligne par cas.
label-averages-help = La moyenne micro additionne les effectifs de toutes les étiquettes. La moyenne macro donne le même poids à chaque étiquette.
undefined-in-macro = Valeurs indéfinies dans la moyenne macro : { $rule }.
weakest-labels-only = Voici les { $shown } étiquettes les plus faibles. Les moyennes et l’export les incluent toutes.
column-measure = Mesure
column-first = Premier
column-first-samples = Cas du premier
column-first-value = Valeur du premier
column-second = Second
column-second-samples = Cas du second
column-second-value = Valeur du second
column-difference = Différence
column-from = Borne inf.
column-to = Borne sup.
column-level = Confiance
column-interval-method = Intervalle
column-only-first = Premier seul juste
column-only-second = Second seul juste
column-p = p exact de McNemar
column-subject = Résultats pour
Label = Étiquette
All-labels = Toutes les étiquettes
Exact-match = Concordance totale

## Rows

no-rows = Il n’y a pas de lignes de cas ici, car un lien ne les contient pas. Collez ou ouvrez un fichier de prédictions pour voir les cas de chaque cellule.
Row = Ligne
any-class = Toutes
all-errors = Toutes les erreurs
which-rows = Quelles lignes
list-only-right =
    { $rows ->
        [one] Voir la ligne où seul { $name } a raison
       *[other] Voir les { $rows } lignes où seul { $name } a raison
    }
rows-only-one-right =
    { $rows ->
        [one] Sur { $rows } ligne, { $right } a raison et { $wrong } se trompe.
       *[other] Sur { $rows } lignes, { $right } a raison et { $wrong } se trompe.
    }
right-and-wrong = { $right } a raison, { $wrong } se trompe
rows-of-shown-model = Selon les classes du modèle affiché
save-rows = Enregistrer en CSV
predicted-from-scores = { Predicted } d’après les scores
rows-wrong =
    { $rows ->
        [0] Aucune ligne n’est mal classée.
        [one] { $rows } ligne est mal classée.
       *[other] { $rows } lignes sont mal classées.
    }
rows-wrong-of-class =
    { $rows ->
        [one] { $rows } de ces lignes est mal classée.
       *[other] { $rows } de ces lignes sont mal classées.
    }
rows-in-cell =
    { $rows ->
        [one] { $rows } ligne est { $actual } et a été { predicted-as }e comme { $predicted }.
       *[other] { $rows } lignes sont { $actual } et ont été { predicted-as }es comme { $predicted }.
    }
surest-first = Les prédictions dont la confiance est la plus élevée viennent en premier.
rows-help = Choisissez une cellule de la matrice pour lister ses lignes, ou une ligne pour la lire en entier.
rows-cut =
    L’affichage s’arrête à { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } et { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }. Le CSV contient tout.

## Work backwards

Positives =
    { $vocabulary ->
        [map] Positifs de référence
        [medical] Malades
       *[ml] Positifs réels
    }
Negatives =
    { $vocabulary ->
        [map] Négatifs de référence
        [medical] Sains
       *[ml] Négatifs réels
    }
Predicted-positives =
    { $vocabulary ->
        [map] Positifs sur la carte
        [medical] Tests positifs
       *[ml] Positifs prédits
    }
Predicted-negatives =
    { $vocabulary ->
        [map] Négatifs sur la carte
        [medical] Tests négatifs
       *[ml] Négatifs prédits
    }
Right-answers = Bonnes réponses
Errors = Erreurs
Prevalence = Prévalence
recall-box =
    { $vocabulary ->
        [map] { Recall }
        [medical] { Recall }
       *[ml] Rappel (sensibilité)
    }
precision-box =
    { $vocabulary ->
        [map] { Precision }
        [medical] { Precision }
       *[ml] Précision (VPP)
    }
new-backwards = Calcul inverse, d’après des totaux et des taux
example-menu = Exemple
clear-facts = Effacer
facts-help = Saisissez les valeurs que vous connaissez. Les champs en pointillé sont calculés à partir de ces valeurs.
facts-key = Vous avez donné les valeurs en gras. Elles servent à calculer celles des champs en pointillé.
rates-are = Les taux sont
rates-exact = exacts
rates-rounded = arrondis
use-this-matrix = Utiliser cette matrice
use-table = Utiliser
fact-not-used = { $name } : cette donnée n’est pas utilisée. { $cause }
not-a-rate = Écrivez un taux sous la forme 90 %, 0,9 ou 9/10.
negative-rate = Un taux ne peut pas être négatif.
rate-over-all = Un taux vaut au plus 100 %.
rate-without-sign = Un taux vaut au plus 1, soit 100 %. Si vous voulez dire { $percent }, écrivez le signe %.
rate-either-way = Vous avez écrit un autre pourcentage sans le signe % : celui-ci peut donc valoir { $small } ou { $large }. Écrivez le signe %.
too-many-digits = Il y a trop de chiffres.
rounded-needs-whole = Avec des taux arrondis, un effectif doit être un nombre entier.
no-facts = Aucune donnée pour l’instant
no-facts-help =
    Quatre données suffisent en général à déterminer le tableau, par exemple le total, la prévalence, { $vocabulary ->
        [map] l’{ recall }
        [medical] la { recall }
       *[ml] le { recall }
    } et la spécificité. Un taux peut s’écrire 90 %, 0,9 ou 9/10.
one-table-fits = ✓ Un seul tableau convient
shares-fit = ✓ Les données déterminent tous les taux, mais pas le total
shares-fit-help =
    Le total est inconnu : le tableau est donc présenté pour { $total } { $vocabulary ->
        [medical] personnes
       *[ml] cas
    }. Tous les taux restent les mêmes pour tout autre nombre.
several-fit =
    { $count ->
        [one] { $count } tableau convient
       *[other] { $count } tableaux conviennent
    }
countless-fit = Plus d’un million de milliards de tableaux conviennent
several-fit-help = Les champs en pointillé montrent les valeurs qui sont les mêmes dans tous ces tableaux. Indiquez plus de chiffres ou une autre donnée pour obtenir moins de tableaux.
tables-that-fit = Les tableaux qui conviennent
first-tables = Voici les { $listed } premiers, triés par VP, FP et FN.
more-is-needed = Il manque des données
needs-one-of = Indiquez l’une de ces données pour trouver le tableau : { $names }.
needs-one-rate = Indiquez l’une de ces données pour trouver tous les autres taux : { $names }.
needs-size = Des taux arrondis conviennent à n’importe quel nombre de cas. Indiquez l’une de ces données pour limiter ce nombre : { $names }.
needs-more =
    { $more ->
        [one] Il faut au moins une donnée de plus.
       *[other] Une seule donnée ne suffirait pas : il en faut { $more } de plus.
    }
no-table = ✗ Aucun tableau ne convient
no-whole-table = ✗ Aucun tableau de nombres entiers ne convient
too-many-to-search = Recherche trop vaste
search-too-large = La recherche fonctionne pour tout total jusqu’à { $range }. Pour un total plus grand, jusqu’à { $total }, les données doivent laisser au plus { $range } valeurs possibles pour VP.
expected-counts = Certains effectifs ne sont pas entiers : ce sont des effectifs attendus, ceux qu’un tel groupe donnerait en moyenne.
fits-rounded = Des effectifs entiers conviennent si les taux ont été arrondis.
take-as-rounded = Les considérer comme arrondis
frequency-tree = Arbre des effectifs
clash-fixed = { $name } : avec { $facts }, la valeur doit être { $allowed }. La vôtre, { $given }, s’en écarte de { $gap }.
clash-at-most = { $name } : avec { $facts }, la valeur est au plus { $allowed }. La vôtre, { $given }, est trop élevée de { $gap }.
clash-at-least = { $name } : avec { $facts }, la valeur est au moins { $allowed }. La vôtre, { $given }, est trop basse de { $gap }.
clash-nearest = { $name } : avec { $facts }, la valeur possible la plus proche de la vôtre, { $given }, est { $allowed }. L’écart est de { $gap }.
clash-undefined = { $name } : avec { $facts }, il n’y a pas de valeur, car le dénominateur vaut 0.
clash-plain = Ces données se contredisent : { $facts }.
points-apart =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de pourcentage
result-of-step = **{ $value }**
step-imagine =
    Le total n’est pas donné : imaginez donc **{ $total }** { $vocabulary ->
        [medical] personnes
       *[ml] cas
    }.
step-prevalence =
    { $vocabulary ->
        [medical] Sur { $whole ->
            [one] { $whole } personne
           *[other] { $whole } personnes
        }, { $rate } sont malades : **{ $part }**.
       *[ml] Sur { $whole } cas, { $rate } sont réellement positifs : **{ $part }**.
    }
step-recall =
    Sur { $vocabulary ->
        [medical] { $whole ->
            [one] { $whole } malade
           *[other] { $whole } malades
        }
       *[ml] { $whole ->
            [one] { $whole } positif
           *[other] { $whole } positifs
        }
    }, { $vocabulary ->
        [map] la
       *[ml] le
    } { model } en trouve { $rate } : **VP = { $part }**.
step-specificity =
    Sur { $whole } { $vocabulary ->
        [medical] { $whole ->
            [one] personne saine
           *[other] personnes saines
        }, le test est négatif
       *[ml] { $whole ->
            [one] négatif
           *[other] négatifs
        }, { $vocabulary ->
            [map] la
           *[ml] le
        } { model } a raison
    } pour { $rate } : **VN = { $part }**.
step-false-positive-rate =
    { $vocabulary ->
        [map] Sur { $whole ->
            [one] { $whole } négatif
           *[other] { $whole } négatifs
        }, la { model } en classe { $rate } à tort comme positifs
        [medical] Sur { $whole } { $whole ->
            [one] personne saine
           *[other] personnes saines
        }, { $rate } ont malgré tout un test positif
       *[ml] Sur { $whole ->
            [one] { $whole } négatif
           *[other] { $whole } négatifs
        }, le { model } en classe { $rate } à tort comme positifs
    } : **FP = { $part }**.
step-precision =
    { $vocabulary ->
        [medical] Sur { $whole ->
            [one] { $whole } personne
           *[other] { $whole } personnes
        } dont le test est positif, { $rate } sont malades
       *[ml] Sur { $whole } cas { $whole ->
            [one] { predicted-as } comme positif
           *[other] { predicted-as }s comme positifs
        }, { $rate } le sont vraiment
    } : **VP = { $part }**.
step-npv =
    { $vocabulary ->
        [medical] Sur { $whole ->
            [one] { $whole } personne
           *[other] { $whole } personnes
        } dont le test est négatif, { $rate } sont saines
       *[ml] Sur { $whole } cas { $whole ->
            [one] { predicted-as } comme négatif
           *[other] { predicted-as }s comme négatifs
        }, { $rate } le sont vraiment
    } : **VN = { $part }**.
step-accuracy =
    Sur { $whole } cas, { $vocabulary ->
        [map] la
       *[ml] le
    } { model } en classe correctement { $rate } : **VP + VN = { $part }**.
step-rest-negatives =
    Les autres sont { $vocabulary ->
        [medical] des personnes saines
       *[ml] négatifs
    } : **{ $rest }**.
step-rest-fn = Les autres sont des { misses } : **FN = { $rest }**.
step-rest-fp = Les autres sont des { false-alarms } : **FP = { $rest }**.
step-rest-tn = Les autres cas sont des vrais négatifs : **VN = { $rest }**.
step-rest-wrong = Les autres sont des erreurs : **FP + FN = { $rest }**.
step-worked = { $name } = { $formula } = { $working } = { $result }.
step-because = { $rate } : on en tire { $reason }. Donc { $name } = { $working } = { $result }.
step-none = Avec { $fact }, { $name } = { $result }.
step-equation = { $name }, sous forme d’équation : { $equation }.
step-solve-together = Résolvez ces équations ensemble. Aucun effectif ne peut être négatif, donc { $results }.
step-stands-for = { $fact } est un arrondi : la valeur exacte est donc entre { $low } et { $high }.
step-one-whole = Un seul tableau de nombres entiers convient à toutes ces données : { $results }.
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
    Le texte a fourni { $facts ->
        [one] { $facts } donnée
       *[other] { $facts } données
    } pour le calcul inverse.{ $unused ->
        [0] {""}
        [one] {" "}Un autre de ses nombres n’a pas été utilisé.
       *[other] {" "}{ $unused } autres de ses nombres n’ont pas été utilisés.
    }
report-read =
    Ce sont les scores arrondis { $others ->
        [0] du rapport
        [one] du dernier de plusieurs rapports
       *[other] du dernier de plusieurs rapports
    }, avec { $name } comme classe positive. Le F1 de l’autre classe et les moyennes n’ont pas été utilisés.
no-facts-in-text = Aucune donnée n’a été tirée de ce texte. Indiquez chacune une seule fois, avec son nom : « total 1000, { recall } 90 % ».
solved-from-facts = Cette matrice a été déduite de vos données.
solved-expected = Ces effectifs attendus ont été déduits de vos données.
back-to-facts = Revenir à Calcul inverse
lost-facts = Vos données dans Calcul inverse ont été remplacées.
lost-placeholder = La matrice qui se trouvait ici a été remplacée.
problem-screening = Un test de dépistage
problem-screening-story = Sur 1 000 personnes, 2 % sont malades. Un test est positif pour 90 % des malades, et négatif pour 95 % des autres personnes. Quelle est la probabilité qu’un résultat positif soit juste ?
problem-rates = Seulement des taux
problem-rates-story =
    Une personne sur 1 000 est malade. Un test est positif pour 99 % des malades, et négatif pour 95 % des autres personnes. Vous pouvez calculer { $vocabulary ->
        [map] son
       *[ml] sa
    } { precision } sans aucun effectif.
problem-open = Il manque une donnée
problem-open-story =
    Un modèle a une { precision } de 0,8 et { $vocabulary ->
        [map] une
        [medical] une
       *[ml] un
    } { recall } de 0,5 sur 120 positifs. On en déduit ses { false-alarms }, mais pas son { accuracy }.
problem-paper = Les scores arrondis d’un article
problem-paper-story = Un article de recherche fictif donne trois taux pour 110 cas, mais pas de matrice. Quelles matrices donneraient ces taux ?

## Pasting, and How it was read

paste-or = ou
paste-help = Vous pouvez coller des cellules d’un tableur, la sortie de Python, de R ou d’un autre outil, deux colonnes d’étiquettes, des étiquettes avec des scores, quatre effectifs ou des taux nommés. Vous pouvez aussi ouvrir une image, un classeur, un notebook, ou un fichier Parquet ou NumPy.
text-to-read = Texte à lire
read-it = Lire
open-a-file = Ouvrir un fichier…
classes =
    { $size ->
        [one] { $size } classe
       *[other] { $size } classes
    }
number-of-classes = Nombre de classes
pasted-picture = L’image que vous avez collée
check-picture = Vérifiez les nombres d’après votre image
type-from-picture = Tapez les nombres de votre image
picture-not-read = Votre image n’a pas pu être lue
picture-compare = Choisissez une cellule pour voir sa place dans l’image. Un nombre mal lu n’est pas toujours signalé.
picture-doubts =
    
    { $doubts ->
        [one] Vérifiez la cellule marquée « ? ».
       *[other] Vérifiez les { $doubts } cellules marquées « ? ».
    }
doubt-unclear = Ce nombre est difficile à lire.
doubt-colour = Ce nombre ne correspond pas à la couleur de sa cellule.
doubt-total = Ce nombre ne correspond pas aux totaux ou aux pourcentages imprimés.
doubt-missing = Aucun nombre n’a été trouvé dans cette cellule.
doubt-separator = Son point ou sa virgule peut marquer les milliers ou les décimales. Si c’est un entier, tapez-le sans ce signe.
picture-cell-empty = Chaque cellule demande un nombre. Tapez 0 là où il n’y a aucun cas.
picture-cell = Réel { $actual }, prédit { $predicted }
picture-row-name = Nom de la classe de la ligne { $row }
down-the-side = Les lignes de l’image sont
rows-run-backwards = Les lignes sont dans l’ordre inverse des colonnes
background-question = La classe « background »
background-of-detector = contient les oublis et fausses alertes d’un détecteur
background-left-out = doit être omise, avec ses effectifs
background-is-class = est une classe ordinaire
type-it-instead = Tracez un cadre autour de la matrice pour réessayer, ou tapez ses nombres.
type-the-numbers = Taper les nombres
draw-box = Tracer un cadre
draw-box-help = Faites glisser sur l’image, d’un coin de la matrice au coin opposé.
picture-panels = L’image contient { $panels } matrices. Choisissez-en une.
picture-panel = Matrice { $number }
picture-several = L’image contient { $panels } matrices, et la première a été lue.
picture-stray-names = Le nombre d’étiquettes sur les axes diffère du nombre de lignes et de colonnes. Vérifiez le nombre de classes.
picture-names-unread = Tous les noms n’ont pas pu être lus. Tapez les autres, et vérifiez que lignes et colonnes sont dans le même ordre.
picture-names-differ = Les noms des deux axes n’ont pas pu être appariés. Vérifiez que lignes et colonnes sont dans le même ordre.
picture-rows-reordered = Les noms montrent que les lignes ne sont pas dans le même ordre que les colonnes.
picture-rows-actual = Les lignes de l’image sont { actual-axis }.
picture-rows-predicted = Les lignes de l’image sont { predicted-axis }.
picture-axes-assumed = Aucun titre de l’image ne nomme un axe : on suppose que les lignes sont { actual-axis }.
picture-no-numbers = Cette carte de chaleur n’a pas de nombres lisibles, et ses couleurs seules ne donnent pas les effectifs.
picture-too-small = Les nombres de cette image sont trop petits ou trop flous. Ils doivent faire au moins 6 pixels de haut.
picture-no-matrix = Aucune carte de chaleur ni aucun tableau carré d’effectifs n’a été trouvé dans cette image. Elle doit être nette et bien droite.
picture-too-many-classes = Une image peut être lue jusqu’à { $most } classes, et celle-ci en a plus.
picture-too-large = Cette image est trop grande. Les limites sont 25 Mo et 50 millions de pixels.
picture-damaged = Cette image ne peut pas être ouverte. Enregistrez-la en PNG, JPEG ou WebP.
picture-failed = La lecture de cette image a échoué. Enregistrée en PNG, elle passera peut-être.
picture-go-back = Revenir aux nombres sur lesquels vous travailliez
picture-no-reader = La partie qui lit les images n’a pas pu être chargée. Il lui faut une connexion la première fois.
caveat-rounded = L’image donnait certains effectifs arrondis, comme 3.1e+02 : toutes les valeurs sont donc approchées.
choose = Choisir…
encoding-windows-1252 = Europe occidentale (Windows-1252)
encoding-windows-1250 = Europe centrale (Windows-1250)
encoding-windows-1251 = Cyrillique (Windows-1251)
encoding-koi8-r = Cyrillique (KOI8-R)
encoding-ibm866 = Cyrillique (DOS 866)
encoding-gb18030 = Chinois simplifié (GBK)
encoding-big5 = Chinois traditionnel (Big5)
encoding-shift-jis = Japonais (Shift JIS)
encoding-euc-jp = Japonais (EUC-JP)
encoding-euc-kr = Coréen (EUC-KR)
encoding-windows-1253 = Grec (Windows-1253)
encoding-windows-1254 = Turc (Windows-1254)
encoding-windows-1255 = Hébreu (Windows-1255)
encoding-windows-1256 = Arabe (Windows-1256)
encoding-windows-1257 = Balte (Windows-1257)
encoding-windows-1258 = Vietnamien (Windows-1258)
encoding-windows-874 = Thaï (Windows-874)
encoding-macintosh = Europe occidentale (Mac)
encoding-utf-16le = Unicode (UTF-16)
encoding-damaged = UTF-8, avec les caractères abîmés tels quels
choose-an-encoding = Choisir un encodage
encoding-help = « { $name } » contient des caractères qui ne sont pas de l’UTF-8 valide : des classes différentes pourraient donc se confondre. Choisissez l’encodage dans lequel ils s’affichent correctement.
encoding = Encodage
preview = Aperçu
still-lost = Certains caractères sont encore perdus (�). Essayez un autre encodage.
how-it-was-read = Détail de la lecture
edit-the-text = Modifier le texte
done = Terminé
text-is-cut = Seule une partie du texte est affichée, à partir de la ligne { $line }.
mark-count = effectifs
mark-name = noms de classes
mark-axis = axes
mark-check = sert de contrôle
mark-trouble = à vérifier
point-last = Choisissez maintenant le dernier effectif, en bas à droite.
point-at-table = S’il s’agit plutôt d’un tableau d’effectifs, sélectionnez-les par glissement.
point-at-counts = Si les effectifs sont ici, sélectionnez-les par glissement, ou choisissez le premier puis le dernier.
point-elsewhere = Ce ne sont pas les bons nombres ? Sélectionnez les effectifs par glissement, ou choisissez le premier puis le dernier.
the-pasted-text = Le texte collé
your-choice = Votre choix.
matrix-meant = La matrice à utiliser
the-columns = Les colonnes
nothing-to-check = Aucun total à vérifier
does-not-add-up = ⚠ Des totaux ou des taux ne concordent pas
adds-up = ✓ Les vérifications concordent
also = Par ailleurs
rows-are = Les lignes du texte sont
axes-menu = Lignes et colonnes
show-in-rows = Afficher « { $axis } » en lignes
show-in-rows-help = Le tableau est transposé. Aucun résultat ne change.
rows-are-really = Mes lignes sont en fait « { $axis } »
offer-backwards = Que des taux ? Calcul inverse
give-costs = Donner un coût à chaque cellule
tap-to-rename = { $name } : touchez pour renommer. Son bouton ⋮ insère, déplace ou supprime une classe.
tap-a-cell = Touchez une cellule pour voir ce que signifie son nombre.
tap-to-type = Touchez un effectif ou un nom pour le modifier.
cell-right = juste
cell-missed = manqué
cell-wrong = faux
legend-false-alarm = { false-alarm } pour { $class }
legend-miss = { $class } manqué
legend-other-error = erreur entre d’autres classes
positive-is = La classe positive est
no-checks = Le texte ne contient ni totaux ni taux pour ces effectifs.
stays-until-chosen = Votre matrice reste telle quelle jusqu’à votre choix.
none-is-right =
    { $readings ->
        [1] Ce n’est pas cela ?
       *[other] Aucune ne convient ?
    }
say-each-column = Indiquer le rôle de chaque colonne
say-each-number = Indiquer le rôle de chaque nombre
point-at-the-counts = Sélectionner les effectifs
show-the-question = Afficher la question
preview-samples = { $samples } cas, { accuracy } { $accuracy }
preview-accuracy = { Accuracy } { $accuracy }
preview-rates = Pour « { $name } » : { precision } { $precision }, { recall } { $recall }
preview-corner = Les { $shown } premières classes sur { $classes }
preview-compared = C’est l’une des { $matrices } matrices à comparer.
what-each-column = Que contient chaque colonne ?
roles-help = Choisissez un rôle pour chaque colonne. Plusieurs peuvent être des prédictions, une par modèle.
role-ignore = Ignorer
role-score = Score
role-class-score = Score de « { $name } »
role-weight = Effectif ou poids
role-group = Groupe
role-run = Modèle, partition ou époque
roles-need-actual = Choisissez la colonne qui contient les classes réelles.
roles-need-predicted = Choisissez une colonne de prédictions ou de scores.
roles-need-one-score = Indiquez la classe de toutes les colonnes de scores, ou d’aucune.
columns-shown = { $shown } des { $columns } colonnes sont affichées.
question-follows = Une autre question va suivre.
use-these = Utiliser ces rôles
what-each-number = Que représente chaque nombre ?
number-roles-help = Appuyez sur un nombre et indiquez ce qu’il représente. Laissez de côté ceux qui ne comptent pas.
what-is-number = Que représente { $number } ?
only-start-shown = Seul le début du texte est affiché.
role-not-used = Non utilisé
roles-clash = Ces nombres se contredisent.
nothing-follows-yet = On ne peut encore rien calculer d’autre à partir de ces nombres.
show-the-steps = Afficher les étapes

## What the reader says of a text

axes-were-assumed = Le texte d’origine n’indiquait pas quel axe représente { actual-axis } : il a donc fallu le supposer.
ask-confirm = Est-ce bien votre matrice ?
answer-confirm = Oui, utiliser cette matrice.
change-answer = Modifier
ask-which-reading = Quelle lecture est la bonne ?
ask-axes = Quel axe contient { actual-classes } ?
answer-rows-actual = Les lignes du texte représentent { actual-classes }.
answer-rows-predicted = Les colonnes du texte représentent { actual-classes }.
answer-keys-actual = Les clés extérieures représentent { actual-classes }.
answer-keys-predicted = Les clés intérieures représentent { actual-classes }.
outer-keys-unclear = pandas écrit les colonnes comme clés extérieures, et d’autres outils écrivent les lignes.
medical-axes-unclear = Aucun titre ne l’indique, et les tableaux médicaux s’impriment dans les deux sens.
titles-lost = On ne sait pas quel titre correspond aux lignes.
ask-thousands = Quel nombre est { $cited } ?
read-as-thousands = { $cited } est lu comme un entier avec séparateur de milliers.
read-as-decimal = { $cited } est lu comme un nombre décimal.
read-as-two-numbers = { $cited } est lu comme deux nombres, dont le second est l’effectif.
read-it-as-decimal = Le lire comme un décimal
read-it-as-thousands = Le lire comme un entier
ask-totals = La dernière ligne et la dernière colonne sont-elles des totaux ?
answer-last-is-class = La dernière ligne et la dernière colonne sont une classe.
ask-percentages = S’agit-il d’effectifs ou de pourcentages ?
are-counts-of-100 = Les nombres sont lus comme des effectifs, bien que chaque ligne ou chaque colonne totalise 100.
are-row-percentages = Les nombres sont lus comme des pourcentages de chaque classe réelle.
are-column-percentages = Les nombres sont lus comme des pourcentages de chaque classe attribuée.
read-as-percentages = Les lire comme des pourcentages
read-as-counts = Les lire comme des effectifs
ask-matching = Quels noms désignent la même classe ?
answer-as-written = Chaque nom est une classe à part.
and-so-on = Les autres noms sont associés de la même façon.
ask-one-class = { $first } et { $second } sont-ils la même classe ?
spellings-joined =
    { $second } compte comme { $first }{ $others ->
        [0] .
       *[other] , et d’autres graphies sont aussi réunies.
    }
spellings-apart = { $first } et { $second } comptent comme des classes différentes.
keep-apart = Les garder séparées
ask-is-class = { $name } est-il une classe ?
counted-as-class = { $name } compte comme une classe.
count-as-class = Le compter comme une classe
mark-left-out = Les cas marqués { $name } sont exclus.
answer-missing-value = { $name } est une valeur manquante.
combinations-are-classes = Chaque combinaison, comme { $name }, compte comme une classe.
ask-no-prediction = Comment compter les lignes sans prédiction ?
first-on-line = La première ligne sans prédiction est la ligne { $line }.
answer-leave-out-unpredicted =
    { $rows ->
        [one] { $rows } ligne sans prédiction est exclue.
       *[other] { $rows } lignes sans prédiction sont exclues.
    }
answer-count-unpredicted =
    { $rows ->
        [one] { $rows } ligne sans prédiction compte comme une erreur.
       *[other] { $rows } lignes sans prédiction comptent comme des erreurs.
    }
ask-is-sample = La ligne { $line } est-elle un cas ?
labels-nowhere-else = Les étiquettes de la ligne { $line } ne figurent sur aucune autre ligne.
answer-not-samples =
    { $rows ->
        [one] { $rows } ligne est exclue comme en-tête ou total.
       *[other] { $rows } lignes sont exclues comme en-têtes ou totaux.
    }
answer-all-samples = Toutes les lignes sont comptées.
total-row-left-out = La dernière ligne contient des totaux et est exclue.
total-rows-left-out = Les lignes avec { $name } contiennent des totaux et sont exclues.
ask-count = Quel nombre est { $outcome } ?
answer-count = { $outcome } vaut { $number }.
ask-truth-column = Quelle colonne contient { actual-classes } ?
ask-predicted-column = Quelle colonne contient la prédiction ?
ask-lists = Quelles listes faut-il compter ?
answer-lists = Utiliser { $names }. Ces listes se terminent à la ligne { $line }.
answer-truth-column = { $actual } contient { actual-classes }, et { $predicted } contient les prédictions.
ask-score-column = Quels scores faut-il utiliser ?
answer-score-column = Les scores sont ceux de { $column }.
ask-weight = { $column } indique-t-elle combien de cas chaque ligne représente ?
answer-weight = Chaque ligne représente autant de cas que l’indique { $column }.
answer-no-weight = Chaque ligne est un cas.
ask-runs = Les valeurs dans { $column } indiquent-elles à quel modèle, à quelle partition des données ou à quelle époque d’entraînement appartient chaque ligne ?
answer-runs = Chaque valeur de { $column } a sa propre matrice.
answer-one-run = Toutes les lignes sont comptées ensemble.
ask-sections = Les lignes forment { $parts } parties. S’agit-il de modèles, de partitions ou d’époques différents ?
truths-repeat = Les classes réelles des { $rows } premières lignes reviennent dans le même ordre.
answer-sections = Chaque partie a sa propre matrice.
numbered-section = Partie { $number }
one-of-runs = Les lignes contiennent { $runs } résultats distincts ; { $name } a été affiché en premier.
too-many-runs = Les lignes contiennent plus de { $most } résultats distincts, ce qui est la limite pour autant de classes.
too-many-groups = { $column } a plus de { $most } valeurs, trop pour les comparer comme groupes.
groups-not-used = Les groupes dans { $column } sont additionnés. Ils ne peuvent pas être comparés quand chaque ligne a un effectif.
last-matrices-kept = Seules les { $most } dernières peuvent être choisies ou comparées.
suspect-truth-column = Aucun titre ne dit que { $column } contient { actual-classes }, et cette colonne concorde rarement avec les prédictions.
suspect-truth-from-scores = Ces étiquettes se calculent exactement à partir des scores : ce sont peut-être des prédictions, et non { actual-classes }.
suspect-all-correct = Toutes les prédictions sont justes, et d’autres colonnes ne sont pas utilisées. Ce ne sont peut-être pas les bonnes colonnes.
suspect-nothing-correct = Aucune prédiction n’est juste.
suspect-many-classes = Il y a presque autant de classes que de cas.
suspect-fractions = Les nombres ont des décimales, mais ne s’additionnent pas comme des proportions.
suspect-name = { $name } ne ressemble pas à un nom de classe.
suspect-zeros = La plupart des cellules ne sont pas dans le texte et ont été remplies de 0.
suspect-lost-lines = Le texte a perdu ses lignes et ses colonnes : les effectifs ont donc été placés dans la matrice dans l’ordre.
suspect-first-line = La première ligne est lue comme des noms de classes, mais c’est peut-être une ligne à laquelle il manque un effectif.
suspect-row-above = La ligne au-dessus du tableau se termine aussi par des nombres, mais elle est exclue.
third-label = { $name } est une troisième étiquette.
no-truth-column = Cette liste contient des prédictions, mais aucune colonne avec les classes réelles.
table-of-rates = Ceci est un tableau de taux, qui ne contient pas les effectifs. Collez la matrice de confusion elle-même.
table-of-costs = Ceci est un tableau de coûts ou de distances, et non d’effectifs.
table-of-correlations = Ceci est un tableau de corrélations, et non d’effectifs.
table-of-outcomes = Chaque ligne contient les VP, FP, VN, FN et l’effectif d’une classe. Collez la matrice de confusion elle-même.
list-and-more =
    { $list } et { $more ->
        [one] { $more } autre
       *[other] { $more } autres
    }
truncated = Une partie des données a été omise (…) à l’affichage. Affichez-les en entier, avec .tolist() ou .to_csv().
report-only = Ceci est un rapport de scores, qui ne contient pas les effectifs. Collez la matrice de confusion elle-même.
text-too-large = Le texte dépasse la limite de 64 Mo.
utf-16 = Ce texte a été enregistré en UTF-16. Enregistrez-le en UTF-8, ou faites un copier-coller.
not-text = Ceci n’est pas du texte. Les classeurs et les fichiers Parquet et NumPy peuvent être ouverts comme fichiers. Pour tout le reste, copiez le tableau et collez-le.
from-sheet = Feuille à lire
read-as-tokens = Chaque étiquette des listes compte comme un échantillon : ces chiffres portent donc sur les tokens, et non sur des entités entières.
count-as-sets = Lire chaque liste comme un ensemble d’étiquettes
lists-are-sets = Chaque liste est l’ensemble des étiquettes d’un échantillon.
count-tokens = Compter chaque étiquette
unequal-tags = Les deux listes d’étiquettes de cette phrase n’ont pas la même longueur : { $actual } réelles et { $predicted } prédites.
notebook-no-matrix = Aucune sortie de ce notebook ne contient de matrice de confusion. Exécutez une cellule qui en affiche une, puis enregistrez de nouveau le notebook.
notebook-only-pictures = Ce notebook n’affiche aucune matrice de confusion en texte, mais il contient une image qui en est peut-être une.
columns-left-out = Ces colonnes contiennent des images, de longues listes ou d’autres données impossibles à afficher, et n’ont pas été lues : { $columns }.
cell-not-calculated = La formule de la cellule { $place } n’a jamais été calculée. Ouvrez le fichier dans un tableur, enregistrez-le une fois, puis rouvrez-le ici.
cell-is-error = La cellule { $place } contient l’erreur { $error } au lieu d’un nombre.
cell-is-merged = La cellule { $place } est fusionnée avec celle du dessus et n’a donc pas son propre effectif. Séparez-les et donnez l’effectif de chaque ligne.
ask-hidden-rows = Certaines lignes de cette feuille sont filtrées ou masquées. Faut-il les compter ?
answer-visible-rows =
    { $rows ->
        [one] La ligne masquée est ignorée.
       *[other] Les { $rows } lignes masquées sont ignorées.
    }
answer-all-rows = Toutes les lignes sont comptées, y compris celles qui sont masquées.
hidden-sheet = { $name } (masquée)
part-missing = Pour lire ce type de fichier, il faut { $file } à côté de l’application, et son chargement a échoué. Enregistrez les données en CSV, ou collez les cellules.
file-encrypted = Ce fichier est chiffré. Enregistrez une copie sans mot de passe.
file-codec = Ce fichier Parquet utilise une compression qui ne peut pas être lue ici. Écrivez-le avec Snappy, LZ4, Brotli, zstd, gzip ou sans compression.
file-too-large = Ce fichier est trop volumineux. Les limites sont de { $unpacked } Mo après décompression, { $cells } cellules et { $text } Mo sous forme de texte.
file-damaged = Ce fichier est endommagé ou incomplet.
file-one-list = Ce fichier ne contient ni matrice ni deux listes de même longueur. Enregistrez ensemble les classes réelles et les prédictions, comme avec np.savez("results", y_true=…, y_pred=…).
file-pickled = Ce tableau NumPy contient des objets Python, que seul Python peut lire. Enregistrez-le de nouveau après astype(str) ou astype(int).
file-other-zip = Ceci est une archive zip ou un document, et non un classeur. Décompressez-la et ouvrez le fichier des données, ou copiez le tableau et collez-le.
file-empty = Ce fichier ne contient aucune valeur.
text-empty = Il n’y a rien à lire : le texte est vide.
too-deep = L’imbrication des crochets dépasse la limite de 8 niveaux.
unclosed = Un crochet ou une parenthèse s’ouvre ici sans jamais se refermer. Copiez le texte jusqu’au bout.
read-fractional =
    Lu : { $classes ->
        [one] { $classes } classe
       *[other] { $classes } classes
    }, avec des effectifs non entiers.
read-shares = Des proportions ont été lues pour { $classes } classes.
read-counts =
    Lu : { $classes ->
        [one] { $classes } classe
       *[other] { $classes } classes
    } et { $samples } cas.
two-readings = Ces nombres peuvent former un tableau de deux façons.
unclear-columns = On ne sait pas quelles colonnes utiliser parmi { $columns }. Gardez-en deux, nommées « actual » et « predicted », et éventuellement « count ».
one-class = Il n’y a qu’une classe. Il en faut au moins deux pour qu’une matrice de confusion soit utile.
letters-lost = Des caractères ont été perdus (�) : des classes différentes ont donc pu se confondre. Ouvrez le fichier lui-même, et choisissez son encodage.
counts-agree = Les effectifs concordent avec { $list }.
cells-are-shares = Les cellules sont des proportions : le nombre de cas est donc inconnu.
positive-stated = { $name } est la classe positive. { $why }
positive-guessed = On suppose que la classe positive est { $name }.
perhaps-cut-off = { $name } a une colonne, mais pas de ligne. Manque-t-il la fin du tableau ?
why-yes = Cette classe signifie « oui » sur les deux axes.
only-actual = { Never-predicted } : { $actual }.
only-predicted =
    { $vocabulary ->
        [map] Seulement sur la carte, jamais dans la référence
        [medical] Seulement comme résultat du test, jamais comme état réel
       *[ml] Seulement dans les prédictions, jamais dans la réalité
    } : { $predicted }.
unmatched-names =
    Vérifiez l’orthographe. { $vocabulary ->
        [map] Seulement dans la référence : { $actual }. Seulement sur la carte : { $predicted }.
        [medical] Seulement comme état réel : { $actual }. Seulement comme résultat du test : { $predicted }.
       *[ml] Seulement dans la réalité : { $actual }. Seulement dans les prédictions : { $predicted }.
    }
too-many-labels = La limite de { $most } classes est dépassée dans { $column }. S’agit-il d’identifiants ?
multi-label = { $name } réunit plusieurs étiquettes dans une cellule. Une matrice de confusion demande une seule étiquette par cas.
unequal-lists =
    Les listes n’ont pas la même longueur : l’une a { $values ->
        [one] { $values } valeur
       *[other] { $values } valeurs
    }, et une autre davantage.
ragged-cells =
    Cette ligne a { $has ->
        [one] { $has } cellule
       *[other] { $has } cellules
    } au lieu de { $needs }.
missing-labels =
    { $rows ->
        [one] { $rows } ligne avec une valeur manquante a été exclue
       *[other] { $rows } lignes avec une valeur manquante ont été exclues
    }, à partir de la ligne { $line }.
text-left-out = Le texte est ignoré à partir de la ligne { $line }.
columns-stated = { $actual } représente { actual-axis }, et { $predicted } { predicted-axis }.
first-labels-assumed = On suppose que les premières étiquettes représentent { actual-classes }.
Numbered-column = Colonne { $number }
numbered-column = la colonne { $number }
count-not-a-number = { $text }, dans { $place }, n’est pas un nombre.
scores-need-two = Avec des scores comme { $scores }, il faut deux classes, ni plus ni moins, dans { $column }. Collez plutôt des étiquettes.
scores-not-used = Les scores dans { $column } ne sont pas utilisés, car chaque ligne a un effectif.
missing-scores =
    Les courbes excluent { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } au score manquant ou infini dans { $column }, à partir de la ligne { $line }.
no-labelled-row =
    Aucune ligne n’a à la fois { $vocabulary ->
        [map] une étiquette de référence et une étiquette de la carte
        [medical] un état réel et un résultat de test
       *[ml] une étiquette réelle et une étiquette prédite
    }.
holds-measurements = Les valeurs dans { $column } sont des mesures, et non des classes.
holds-ids = Chaque ligne a une valeur différente dans { $column } : ce sont donc des identifiants, et non des classes.
no-common-labels =
    { $vocabulary ->
        [map] Les classes de référence ({ $actual }) et celles de la carte ({ $predicted })
        [medical] Les états réels ({ $actual }) et les résultats du test ({ $predicted })
       *[ml] Les classes réelles ({ $actual }) et les classes prédites ({ $predicted })
    } n’ont aucun nom en commun. Donnez à chaque classe le même nom des deux côtés.
label-taken-as = Côté { predicted }, on assimile { $name } à { $other }.
other-matrix = La matrice affichée a été comptée à partir des étiquettes. Le texte contient aussi une matrice avec d’autres effectifs.
count-column = Les effectifs sont pris dans { $column }.
weighted-scores = Des scores ne peuvent pas être utilisés avec une colonne d’effectifs. Donnez une ligne par cas.
splits-together = Certaines lignes sont marquées comme entraînement et d’autres comme test. Elles sont comptées ensemble ici. Pour les séparer, ne collez qu’une sorte.
score-counts-as = Un score de { $threshold } ou plus compte comme { $name }.
why-scores = On suppose que les scores élevés désignent cette classe.
why-ranks = On suppose que les premiers rangs désignent cette classe.
ranks-count-as = Les résultats jusqu’au rang { $ranks } comptent comme prédits { $name }.
list-taken-as-whole = On suppose que la liste contient tous les résultats de la classe { $name }.
ask-unranked = La ligne { $line } mentionne des résultats qui ne figurent pas dans le classement. Faut-il les compter ?
answer-not-retrieved = Oui. Ils n’ont pas été retrouvés.
answer-only-listed = Non. Ne compter que les résultats classés.
score-is-infinite = Le score { $text }, dans { $place }, est infini. Remplacez-le par un nombre supérieur ou inférieur à tous les autres.
scores-of-one-class = Toutes les classes réelles sont { $name }. Un seuil et une courbe exigent des cas de deux classes.
numbered-model = Modèle { $number }
empty-count =
    { $rows ->
        [one] { $rows } ligne n’a rien dans { $column }, et compte pour 0.
       *[other] { $rows } lignes n’ont rien dans { $column }, et comptent pour 0.
    }
last-matrix = Le texte contient { $found } matrices ; voici la dernière.
last-table = Le texte contient { $found } matrices ; voici le dernier tableau.
found-table =
    { $classes ->
        [one] { $classes } classe
       *[other] { $classes } classes
    }, total { $total }
found-titled = Ligne { $line }, { $title } : { $content }
found-untitled = Ligne { $line } : { $content }
found-labels = lignes d’étiquettes
found-unreadable = illisible
no-matrix = Aucune matrice ni liste d’étiquettes n’a été trouvée. Collez un tableau d’effectifs, deux colonnes d’étiquettes, ou VP, FP, FN et VN.
keys-assumed = On suppose que les clés extérieures représentent { actual-classes }.
rows-assumed = On suppose que les lignes représentent { actual-classes }.
rows-actual-fits = Les lignes du texte représentent { actual-axis } : { $sign } ne concorde avec les effectifs que dans ce sens.
rows-actual = Les lignes du texte représentent { actual-axis }, d’après { $sign }.
rows-predicted-fits = Les lignes du texte représentent { predicted-axis } : { $sign } ne concorde avec les effectifs que dans ce sens.
rows-predicted = Les lignes du texte représentent { predicted-axis }, d’après { $sign }.
placed-by-name = Chaque effectif est placé d’après son nom.
axes-unclear = Le texte se contredit sur ses axes : voir { $sign }.
axes-conflict = { $sign } et { $other } indiquent des sens opposés pour les axes.
why-named = Le texte la désigne.
why-key = La légende place VP dans la cellule de cette classe.
check-report = le rapport
other-report = Le rapport qui accompagne ces effectifs ne leur correspond pas, même si l’on inverse les axes.
check-copy = une seconde copie
check-scaled-copy = une copie mise à l’échelle
check-outcomes = les VP, FP et FN indiqués
why-listed = Le VP du texte est la cellule de cette classe.
check-printed-rates =
    { $rates } taux { $rates ->
        [one] affiché
       *[other] affichés
    }
check-accuracy = l’{ accuracy } affichée
other-accuracy = Le texte indique une { accuracy } de { $printed }, mais ces effectifs donnent { $counted }.
check-supports = les supports
why-rates = Les taux affichés portent sur cette classe.
why-label = La matrice est celle de cette étiquette.
read-as-labels = Chaque ligne est lue comme un cas qui peut avoir plusieurs des { $labels } étiquettes.
labels-of-one-model = Le décompte ne porte que sur { $column }, car les modèles qui donnent plusieurs étiquettes par cas ne peuvent pas être comparés ici. Pour en choisir un autre, ouvrez « { how-it-was-read } ».
count-combinations = Compter chaque combinaison comme une classe
split-labels = Séparer les étiquettes
read-as-stack = Les { $labels } matrices sont lues à raison d’une par étiquette, dans l’ordre de scikit-learn : VN, FP, FN, VP.
too-many-tags = Les lignes à plusieurs étiquettes peuvent compter { $most } étiquettes en tout, en { $sets } combinaisons au plus.
likeliest-class = la classe au score le plus élevé
took-likeliest =
    Pour chaque ligne, la classe prédite est celle qui a le plus élevé de ses { $columns } scores.{ $ties ->
        [0] {""}
        [one] {" "}Une égalité a été tranchée en faveur de la première colonne.
       *[other] {" "}{ $ties } égalités ont été tranchées en faveur de la première colonne.
    }
stack-of-matrices = Ce sont plusieurs matrices, par exemple une par étiquette, et non une seule matrice de confusion. Collez l’une d’elles.
code-transposes = Le code transpose la matrice : chaque liste intérieure est donc une colonne.
names-differ-and-more = La ligne { $row } et la colonne { $column } sont lues comme une même classe, et ainsi de suite dans l’ordre.
names-differ = La ligne { $row } et la colonne { $column } sont lues comme une même classe.
unnamed-rectangle =
    Les effectifs occupent { $height ->
        [one] { $height } ligne
       *[other] { $height } lignes
    } et { $width ->
        [one] { $width } colonne
       *[other] { $width } colonnes
    }, sans noms pour les faire correspondre.
no-common-names = Les lignes ({ $rows }) et les colonnes ({ $columns }) n’ont aucun nom en commun. Donnez à chaque classe le même nom des deux côtés.
taken-as = On assimile { $name } à { $other }.
matched-by-word = Les colonnes sont associées aux lignes d’après un mot qu’elles ont en commun.
matched-by-position = Les colonnes sont associées aux lignes d’après leur position.
truth-unclear = Le texte n’indique pas si c’est { $row } ou { $column } qui contient { actual-classes }.
repeated-name = Deux lignes ou deux colonnes portent le nom { $name }.
count-negative = { $text }, dans { $place }, est négatif, ce qu’un effectif ne peut pas être.
count-other-mark = { $text }, dans { $place }, n’a pas le même séparateur décimal que les autres cellules.
scaled-count = { $cited } n’est pas écrit entièrement en chiffres. Écrivez le nombre complet, par exemple 2000.
cut-off = { $text } semble tronqué. Copiez le texte jusqu’au bout.
empty-cells = Les cellules sans nombre sont lues comme 0.
ragged-row =
    La ligne { $row } a { $has ->
        [one] { $has } nombre
       *[other] { $has } nombres
    } au lieu de { $needed }.
row-and-column = la ligne { $row }, colonne { $column }
nameless-row = Cette ligne a des effectifs, mais pas de nom.
nameless-column = Cette ligne a un effectif dans une colonne sans nom.
numbers-left-out =
    { $others ->
        [0] { $first } se trouve à côté des effectifs, et est ignoré.
        [one] { $first } et { $others } autre nombre se trouvent à côté des effectifs, et sont ignorés.
       *[other] { $first } et { $others } autres nombres se trouvent à côté des effectifs, et sont ignorés.
    }
why-marked = Sa cellule est marquée comme celle des vrais positifs.
shares-left-out = Les proportions sous les effectifs sont ignorées.
check-totals =
    { $totals ->
        [one] { $totals } total
       *[other] { $totals } totaux
    }
check-rates = { $rates } taux
last-row-is-total = La dernière ligne, qui est la somme des autres, est ignorée.
last-column-is-total = La dernière colonne, qui est la somme des autres, est ignorée.
last-lines-are-totals = La dernière ligne et la dernière colonne, qui sont la somme des autres, sont ignorées.
wrong-row-total = Le total de la ligne { $name } est { $total }, mais la somme de ses cellules vaut { $sum }.
wrong-column-total = Le total de la colonne { $name } est { $total }, mais la somme de ses cellules vaut { $sum }.
nameless-row-left-out = La ligne sans nom est ignorée.
nameless-column-left-out = La colonne sans nom est ignorée.
row-left-out = La ligne { $name } est ignorée.
column-left-out = La colonne { $name } est ignorée.
total-as-class = { $name } compte comme une classe : ce n’est pas la somme des autres.
rows-among-text = Ces lignes d’étiquettes sont mêlées à d’autres sorties dans un long texte. Collez seulement ces lignes.
names-do-not-fit =
    Il y a { $names ->
        [one] { $names } nom
       *[other] { $names } noms
    } pour { $size ->
        [one] { $size } ligne ou colonne
       *[other] { $size } lignes ou colonnes
    } d’effectifs.
newer-export = Cet export utilise la version { $version } du format, et cette édition d’Unconfuse lit la version 1. Ouvrez-le dans une édition plus récente.
areas-left-out = Les superficies sont ignorées : il faut pour chaque classe un nombre positif ou nul, ou null.
pointed-rectangle =
    Il y a ici { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } de { $numbers ->
        [one] { $numbers } nombre
       *[other] { $numbers } nombres
    }. Une matrice de confusion a autant de lignes que de colonnes.
pointed-numbers =
    Il y a ici { $numbers ->
        [one] { $numbers } nombre
       *[other] { $numbers } nombres
    }. Dans une matrice de confusion, le nombre d’effectifs est 4, 9, 16 ou un autre carré.
empty-lists = Les listes ne contiennent aucune étiquette.
title-unplaced = { $title } peut être le titre des lignes ou celui des colonnes.
repeated-count = { $outcome } a plusieurs valeurs. Donnez une seule série d’effectifs.
count-from-total = { $outcome } n’a pas été fourni. C’est le total de { $total } moins les trois autres effectifs, soit { $rest }.
other-total = La somme des effectifs vaut { $sum }, mais le texte indique un total de { $total }. Ce total n’a pas été utilisé.
missing-count = Il manque { $outcome }. Indiquez VP, FP et FN, ainsi que VN s’il est connu.
why-outcomes = VP, FP et FN sont comptés pour cette classe.
rounded-for-display = Ces nombres ont été mis à l’échelle et arrondis pour l’affichage. Affichez-les en entier, avec mat2str.
comments-do-not-fit = Les commentaires indiquent d’autres nombres de lignes et de colonnes que ceux des effectifs.
panels-missing = Il manque des parties de ce tableau. Copiez-le en entier.

## Refused entries and matrices

on-line = Ligne { $line } : { $cause }
verbatim = { $text }
not-square =
    { $size ->
        [1] Pour une classe, il faut une ligne avec un effectif.
       *[other] Pour { $size } classes, il faut { $size } lignes de { $size } effectifs chacune.
    }
in-cell = Ligne { $row }, colonne { $column } : { $cause }
too-many-classes = La limite de { $most } classes est dépassée.
name-too-long = Un nom de classe peut compter jusqu’à { $most } caractères, et tous les noms réunis jusqu’à un million.
total-too-large = La somme des effectifs dépasse 2^53, le maximum que l’on puisse compter sans arrondi.
no-classes = Une matrice doit avoir au moins une classe.
empty-name = Une classe doit avoir un nom.
duplicate-name = Il existe déjà une classe nommée « { $name } ».
count-not-finite = Un effectif doit être un nombre fini.
negative-count = Un effectif ne peut pas être négatif.
divides-by-zero = Ce calcul n’a pas de valeur : il divise par zéro.
count-too-large = Un effectif vaut au plus 2^53.
negative-area = Une superficie ne peut pas être négative.
area-too-large = Une superficie vaut au plus 2^53.
not-a-number = Ce n’est pas un nombre.
unfinished = Ce calcul est incomplet.
ambiguous-marks = Ce nombre peut se lire de deux façons. Écrivez { $whole } pour le nombre entier, ou { $fraction } pour le nombre décimal.
several-numbers = Il pourrait s’agir de plusieurs nombres. Écrivez-le sous la forme 1234 ou 12,5.
thousands-or-decimals = Dans { $cell }, le séparateur peut marquer les milliers ou les décimales. Copiez les cellules sans séparateurs de milliers.
unchanged = { $cause } Votre matrice n’a pas changé.
paste-in-lesson = La leçon a ses propres matrices. Pour coller la vôtre, quittez d’abord la leçon.
takes-one-number = Ce champ accepte un seul nombre, et plusieurs ont été collés.
areas-do-not-fit = Vous avez collé { $areas } superficies, mais il y a moins de champs à partir de celui-ci.
cells-do-not-fit = Ces { $height } × { $width } cellules ne tiennent pas si elles commencent à la cellule sélectionnée. Ajoutez des classes, ou commencez plus haut ou plus à gauche.
how-to-replace = Pour remplacer toute la matrice, collez-les dans sa première cellule.
looks-like-a-date = Cela ressemble à une date.
entry-not-used = { $cause } La saisie « { $text } » n’est pas utilisée dans les résultats.
bad-cost = Un coût doit être compris entre un milliardième et un milliard.

## Share

way-link = Lien
way-frame = Iframe
way-jupyter = Jupyter
way-element = Élément
way-file = Fichier
copy-link = Copier le lien
frame-snippet = Code de l’iframe
copy-frame = Copier le code de l’iframe
element-snippet = Code de l’élément
copy-element = Copier le code de l’élément
share-or-embed = Partager ou intégrer
parts-to-show = Parties à afficher
open-tab = Onglet ouvert
for-students = Pour les étudiants
qr-is-private = Seul cet ordinateur peut ouvrir ce lien. Mettez d’abord Unconfuse sur un site web, pour que les téléphones y accèdent.
qr-too-long = Ce lien est trop long pour un code QR. Mettez-le plutôt sur la page de votre cours.
qr-too-fine = Ce lien est long : son code QR a donc de très petits carrés. Il risque de ne pas pouvoir être scanné du fond de la salle.
preset-explore = Explorer
preset-quiz = Quiz
preset-lecture = Cours
preset-explore-help = On peut modifier les effectifs et voir ce qui se passe.
preset-quiz-help = Les étudiants calculent chaque valeur avant de la voir.
preset-lecture-help = De grands caractères pour un projecteur, sans les commandes d’édition.
more-options = Plus d’options
teach-page = L’intégrer à ma page
teach-lecture-help = Affichez Unconfuse en grands caractères. Parcourez les questions préparées avec les flèches ou une télécommande. Votre propre matrice ne change pas.
teach-homework-help = Chaque étudiant a ses propres nombres et obtient à la fin un code à rendre. Collez les codes ici pour avoir les notes. Aucune plateforme de cours n’est nécessaire.
start-class = Lancer le cours de 15 minutes
present-own = Présenter ma matrice
gallery-own = Ma propre matrice
gallery-examples = Exemples
gallery-activities = Activités
gallery-chapters = Chapitres
gallery-try = Essayez-le tel que vos lecteurs le verront
read-only = Lecture seule
as-quiz = Quiz : demander les valeurs
scores-stay = La matrice est transmise, mais pas vos lignes collées ni leurs scores.
others-stay = Les autres matrices de la comparaison sont trop grandes pour être transmises. Exportez plutôt la comparaison.
areas-stay = Les superficies sont omises, car cette matrice et ses classes d’origine sont trop grandes pour un lien. L’export JSON les conserve.
rows-stay = La matrice est transmise, mais pas vos lignes collées.
told-of-axes = La personne qui l’ouvrira sera avertie que le sens des axes a été supposé.
download-file = Télécharger en un seul fichier
app-is-private = Cette application tourne sur votre ordinateur : personne d’autre ne peut donc ouvrir ce lien. Donnez plutôt le fichier.
too-large-for-link = Cette matrice est trop grande pour un lien ou un code à intégrer. Téléchargez-la plutôt sous forme de fichier.
file-help = Un seul fichier HTML, avec l’application et cette matrice. Il fonctionne sans réseau : envoyez-le, ou déposez-le sur un site de cours.
link-help = La matrice est dans le lien lui-même, après le #, si bien qu’aucun serveur ne la voit.
frame-help = Pour Canvas, Moodle et les autres sites qui n’autorisent pas les scripts. Collez-le dans la vue HTML de la page.
script-beside = Placez le fichier unconfuse.js à côté de votre page.
script-not-loaded = Le fichier unconfuse.js n’a pas pu être chargé : rien n’a donc été enregistré. Vérifiez votre connexion, puis réessayez.
download-script = Télécharger { $file }
language-beside = Placez-y aussi { $file }, sinon le calculateur sera en anglais.
element-help = Pour vos propres pages HTML, Quarto ou reveal.js. Il s’agrandit avec son contenu.
jupyter-snippet = Code Python pour un notebook
copy-jupyter = Copier le code Python
jupyter-help = Exécutez ce code dans une cellule. Les raccourcis clavier du notebook ne gêneront pas la matrice.
script-beside-notebook = Placez le fichier unconfuse.js à côté de votre notebook.
resizer-offer = Adapter le cadre à son contenu
resizer = Script d’ajustement
copy-resizer = Copier le script d’ajustement
resizer-help = Si le site autorise les scripts, placez ces lignes une seule fois sur la page, au-dessus du cadre. Canvas n’en a pas besoin.
frame-height = Hauteur en pixels
as-on-phone = À la largeur d’un téléphone
caption-title = Titre
caption-story = Contexte, affiché au-dessus de la matrice

## Exports

export-matrix = La matrice
export-summary = { Precision }, { recall } et F1 par classe
export-statistics = Toutes les statistiques
format-tsv = Tableur
format-csv = CSV
format-md = Markdown
format-tex = LaTeX
latex-needs-font = Certaines lettres demandent XeLaTeX ou LuaLaTeX, et une police qui les contient.
format-json = JSON
heading-note = Remarque
heading-f-beta = F-bêta (bêta = { $beta })
heading-by-area = { $title }, par superficie
heading-unweighted = { $title }, sans pondération
heading-method = Méthode de l’intervalle
heading-share = n/N
heading-interval = IC à { $level }
heading-statistic = Statistique
heading-value = Valeur
heading-low = Borne inf. ({ $level })
heading-high = Borne sup. ({ $level })
export = Exporter
what-to-export = Contenu à exporter
export-format = Format
copy = Copier
download = Télécharger
print-a-report = Imprimer un rapport
copy-picture = Si rien n’a été enregistré, c’est que cette page bloque les téléchargements. Copiez plutôt cette image :
download-blocked = Si rien n’a été enregistré, c’est que cette page bloque les téléchargements. Copiez plutôt le texte dans un fichier :
copy-blocked = Cette page bloque la copie. Sélectionnez le texte et copiez-le vous-même :
copied = Copié.
downloaded = Envoyé dans vos téléchargements.
no-png = Le navigateur n’a pas pu créer de PNG. Enregistrez plutôt en SVG.
text-to-copy = Texte à copier
chart-to-copy = Le graphique, à copier

## The write-up

export-comparison-content = La comparaison
export-write-up = Texte pour un article
format-rich = Texte enrichi, pour un traitement de texte
write-up-field = Domaine
write-up-offer = Vous rédigez un article ?
see-write-up = Obtenir une phrase et un tableau
write-up-assumes-axes = L’axe qui contient les classes réelles n’a pas été confirmé. Vérifiez-le avant de citer ces résultats.
quoted-value = { $value } (IC à { $level } : { $range })
quoted-share = { $value } ({ $hits }/{ $trials } ; IC à { $level } : { $range })
among-samples =
    Sur { $vocabulary ->
        [medical] { $total } cas
       *[ml] { $total ->
            [one] { $total } observation
           *[other] { $total } observations
        }
    }
among-unweighted = Dans un échantillon de taille { $total }, sans pondération par la superficie
among-stratified = Dans un échantillon stratifié de taille { $total }, pondéré par la superficie cartographiée
among-weighted = Après pondération par la superficie cartographiée
among-unknown = Dans cette matrice
write-up-medical = { $among }, la sensibilité pour { $name } était de { $sensitivity }, la spécificité de { $specificity }, la valeur prédictive positive de { $ppv } et la valeur prédictive négative de { $npv }.
write-up-medical-unnamed = { $among }, la sensibilité était de { $sensitivity }, la spécificité de { $specificity }, la valeur prédictive positive de { $ppv } et la valeur prédictive négative de { $npv }.
write-up-map = { $among }, l’exactitude globale était de { $accuracy } ; pour { $name }, l’exactitude de l’utilisateur était de { $precision } et celle du producteur de { $recall }.
write-up-map-by-area = { $among }, l’exactitude globale était de { $accuracy } ; pour { $name }, l’exactitude de l’utilisateur était de { $precision }, celle du producteur de { $recall } et la superficie estimée de { $area }.
write-up-pair = { $among }, l’exactitude était de { $accuracy } ; pour { $name }, la précision était de { $precision }, le rappel de { $recall } et le F1 de { $f1 }.
write-up-pair-unnamed = { $among }, l’exactitude était de { $accuracy }, la précision de { $precision }, le rappel de { $recall } et le F1 de { $f1 }.
write-up-classes = { $among }, l’exactitude était de { $accuracy }, le F1 en moyenne macro de { $f1 } et le kappa de Cohen de { $kappa }.
write-up-ordered = { $among }, le kappa pondéré quadratique était de { $kappa }, la part à un échelon près de { $near }, l’exactitude de { $accuracy } et le F1 en moyenne macro de { $f1 }.
all-but = Non { $name }
caption-two-by-two = Résultat du test selon l’état réel, avec { $name } comme classe positive
caption-diagnostic = Performances diagnostiques pour { $name }
caption-two-by-two-unnamed = Résultat du test selon l’état réel
caption-diagnostic-unnamed = Performances diagnostiques
the-class-called = la classe « { $name } »
caption-error = Matrice d’erreur
caption-error-counts = Matrice d’erreur, en effectifs de l’échantillon
caption-error-shares = Matrice d’erreur, en proportions estimées de la superficie
simple-random-assumed = L’échantillon est supposé aléatoire simple.

## Faults in links and attributes

element-unreadable = Cette matrice de confusion n’a pas pu être lue. { $cause }
value-too-long = La valeur donnée pour { $name } dépasse { $most } caractères, et a été ignorée.
bad-value = La valeur « { $value } » ne convient pas pour { $name }, et a été ignorée.
scores-omitted = Cette matrice était accompagnée de scores, qu’un lien ne peut pas contenir. Collez-les de nouveau pour l’onglet « { view-threshold } ».
rows-omitted = Cette matrice a été comptée à partir de lignes collées, qu’un rechargement ne conserve pas. Collez-les de nouveau pour voir les lignes et leurs groupes.
other-areas-omitted = Après un rechargement, seules les matrices comparées gardent leurs superficies.
link-damaged = Ce lien est endommagé : un exemple est affiché à la place. { $cause }
in-this-link = Ce lien comporte une erreur. { $cause }
link-ragged =
    { $rows ->
        [1] Il a 1 ligne, qui devrait avoir 1 effectif.
       *[other] Il a { $rows } lignes : la ligne { $row } devrait donc avoir autant d’effectifs.
    }
link-omitted = La matrice était trop grande pour un lien : un exemple est affiché à la place. Collez de nouveau la matrice.
link-omitted-in-file = La matrice modifiée était trop grande pour un lien : la matrice d’origine du fichier est affichée à la place.
link-in-file = Sa matrice se trouve dans le fichier d’où il a été copié.
link-no-counts = Il nomme des classes, mais n’a pas d’effectifs.
link-bad-count = « { $text } » n’est pas un effectif.
unknown-example = Il n’existe pas d’exemple nommé « { $id } ».
link-newer = Son format est « { $version } », et cette version lit le format 1.
link-cut-off = Sa partie compressée a été tronquée ou modifiée.
link-too-large = Une fois décompressé, il dépasse la limite de 64 Mo.
link-too-many-keys = Il dépasse la limite de 10 000 clés.
link-long-value = L’une de ses valeurs dépasse la limite de 100 000 caractères.
link-long-count = L’un de ses effectifs dépasse la limite de 400 chiffres.

## Said without the WebAssembly

glue-title = Unconfuse : un calculateur de matrice de confusion
glue-description = Collez une matrice de confusion, et obtenez sa précision, son rappel et son exactitude, explications à l’appui.
glue-no-script = Unconfuse a besoin de JavaScript, car tout est calculé dans votre navigateur.
glue-blocked = Unconfuse n’a pas pu démarrer, car ce navigateur ou cette page bloque WebAssembly. Une Content Security Policy doit autoriser 'wasm-unsafe-eval'.
glue-in-address = Votre matrice est toujours dans le lien de cette page : elle n’est donc pas perdue.
glue-app-stopped = Unconfuse s’est arrêté. Rechargez la page pour continuer avec votre matrice.
glue-element-stopped = Ce calculateur s’est arrêté. Rechargez la page pour le relancer.
glue-not-loaded = Une partie d’Unconfuse n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez la page.
glue-more-below = Suite plus bas
glue-starting = Unconfuse se charge encore. Vous pouvez déjà coller une matrice.
glue-not-ready = Attendez d’abord Unconfuse.ready (await).
