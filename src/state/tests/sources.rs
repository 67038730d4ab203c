use super::*;
use crate::document::maps::Layer;
use crate::document::{Edit, Source};
use crate::editor::{DiscardedKind, Effect, Field};
use crate::features::maps::state::PaintAction;
use crate::features::threshold::state::ThresholdAction;
use crate::i18n::Localizer;

/// The predictions are not those of any one threshold.
pub(super) const LABELS_AND_SCORES: &str =
    "y_true,y_pred,y_score\n0,0,0.1\n0,1,0.7\n0,0,0.4\n1,1,0.35\n1,1,0.9\n1,1,0.8\n0,0,0.2";
pub(super) const SCORES: &str = "label,score\nno,0.1\nno,0.7\nno,0.4\nyes,0.35\nyes,0.9\nyes,0.8\nno,0.2";
const OF_POSITIVES: [f64; 3] = [0.35, 0.8, 0.9];

impl State {
    fn moved_to(self, threshold: f64) -> Self {
        self.then([Action::Threshold(ThresholdAction::MoveTo(threshold)), Action::Commit])
    }

    fn positive_scores(&self) -> Vec<f64> {
        self.thresholded().context.scored.unwrap().scores.positives().to_vec()
    }
}

fn painted() -> State {
    let stroke = [PaintAction::Begin(Layer::Predicted, 40), PaintAction::To(Layer::Predicted, 47)];
    link::open("").then(stroke.map(Action::Paint)).then([Action::Commit])
}

#[test]
fn scores_beside_predictions_are_kept_and_the_labels_can_be_had_back() {
    let state = own().pasted(Place::Page, LABELS_AND_SCORES);
    assert_eq!((state.cells(), state.positive_scores()), (vec![3.0, 1.0, 0.0, 3.0], OF_POSITIVES.into()));
    let moved = state.clone().moved_to(0.75);
    assert_eq!((moved.cells(), moved.effect()), (vec![4.0, 0.0, 1.0, 2.0], Effect::Follows));
    let back = moved.then([Action::Threshold(ThresholdAction::CountLabels)]).document().clone();
    assert_eq!((&back.matrix, &back.context.scored), (&state.document().matrix, &state.document().context.scored));
}

#[test]
fn scores_outlast_a_rename_a_new_order_and_a_class_that_comes_and_goes() {
    for text in [SCORES, LABELS_AND_SCORES] {
        let edits = [rename(1, "sick"), Edit::Reorder(vec![1, 0]), Edit::InsertClass(2), Edit::RemoveClass(2)];
        let state = own().pasted(Place::Page, text).edited(edits).moved_to(0.3);
        assert_eq!((state.matrix().name(0), state.cells()), ("sick", vec![3.0, 0.0, 2.0, 2.0]));
        assert_eq!(state.positive_scores(), OF_POSITIVES);
    }
}

#[test]
fn a_count_typed_over_scores_or_painted_maps_says_what_went() {
    for (before, lost) in
        [(link::open("").pasted(Place::Page, SCORES), DiscardedKind::Scores), (painted(), DiscardedKind::Maps)]
    {
        let state = before.clone().typed("9").pressed("Enter");
        assert_eq!((state.lost(), &state.document().context.source), (Some(lost), &Source::Counts));
        assert_eq!(state.then([Action::UndoDiscard]).document(), before.document());
        assert_eq!(before.clone().typed("9x").pressed("Tab").document(), before.document());
    }
}

#[test]
fn made_up_scores_replace_only_what_is_made_up() {
    for state in [own(), link::open("").edited([rename(0, "Tree")]), painted(), link::open("readonly")] {
        let moved =
            state.clone().moved_to(0.2).then([Action::Threshold(ThresholdAction::Separate(3.0)), Action::Commit]);
        assert_eq!((moved.document(), moved.effect(), moved.threshold()), (state.document(), Effect::StaysInTab, 0.2));
    }
    let state = link::open("").moved_to(0.2);
    assert_eq!((state.effect(), state.lost()), (Effect::Follows, None));
    assert_eq!(state.then([Action::Undo]).document(), link::open("").document());
}

#[test]
fn a_readonly_matrix_stays_while_its_own_scores_are_explored() {
    let state = own().pasted(Place::Page, SCORES).configured(|settings| settings.readonly = true);
    let moved = state.clone().moved_to(0.3);
    assert_eq!((moved.document(), moved.positive_scores()), (state.document(), OF_POSITIVES.into()));
    assert_eq!(moved.thresholded().matrix.counts().concat(), [2.0, 2.0, 0.0, 3.0]);
}

#[test]
fn turned_scores_stand_for_the_other_class() {
    let state = own().pasted(Place::Page, SCORES).then([Action::Threshold(ThresholdAction::TurnScores)]);
    assert_eq!((state.cells(), state.positive_scores()), (vec![1.0, 3.0, 2.0, 1.0], vec![0.1, 0.2, 0.4, 0.7]));
}

#[test]
fn the_threshold_and_the_cost_are_typed_to_the_last_digit() {
    for text in ["3", "100", "0.00243", "0.99999999977"] {
        let fields = [Field::Threshold, Field::MissCost];
        let state = own().pasted(Place::Page, SCORES);
        let state = fields.iter().fold(state, |state, &field| state.typing(Some(field), text)).then([Action::Leave]);
        assert_eq!(
            (fields.map(|field| state.text_of(field)), state.refusals()),
            ([text; 2].map(String::from), &[][..])
        );
    }
    let before = own().pasted(Place::Page, SCORES);
    let state = before.clone().typing(Some(Field::Threshold), "0.8z").typing(Some(Field::MissCost), "3z");
    assert_eq!((state.document(), state.settings, state.refusals().len()), (before.document(), before.settings, 2));
}

#[test]
fn painted_maps_outlast_a_rename_and_travel_in_a_link() {
    let pixels = |state: &State| {
        [Layer::Actual, Layer::Predicted]
            .map(|layer| state.document().layout(Localizer::default()).maps.layer(layer).to_vec())
    };
    let renamed = painted().edited([rename(0, "Tree")]);
    assert_eq!((pixels(&renamed), pixels(&renamed.by_link())), (pixels(&painted()), pixels(&painted())));
    assert_ne!(pixels(&renamed), pixels(&link::open("counts=18,6;8,32")));
}

#[test]
fn a_link_gives_the_senders_sliders_and_practice_seed() {
    let mut state =
        own().moved_to(0.37).then([Action::Threshold(ThresholdAction::Separate(2.5))]).configured(|settings| {
            (settings.sliders.error_costs, settings.sliders.prevalence, settings.view) =
                (Some([3.0, 1.0]), Some(0.02), View::Practice);
        });
    state.practice = Practice::new(77, 0);
    state.own.settings.sliders.shows_demonstration = true;
    assert_eq!((state.by_link().settings.sliders, state.by_link().practice.round.seed), (state.settings.sliders, 77));
    let followed = link::open("")
        .then([Action::Threshold(ThresholdAction::Separate(2.5))])
        .moved_to(0.37)
        .edited([Edit::Reorder(vec![1, 0])]);
    let opened = followed.by_link();
    assert_eq!((opened.effect(), opened.threshold(), opened.separation()), (Effect::Follows, 0.37, Some(2.5)));
}

#[test]
fn a_link_says_what_was_assumed_and_what_it_left_out() {
    let state = own().pasted(Place::Page, "1 2\n3 4");
    assert!(state.by_link().by_link().document().are_axes_assumed());
    assert!(!state.edited([Edit::ConfirmAxes]).by_link().document().are_axes_assumed());
    let opened = own().pasted(Place::Page, SCORES).by_link().by_link();
    assert!(opened.document().notes()[0].message.contains("came with scores") && opened.effect() == Effect::StaysInTab);
}

#[test]
fn the_probability_of_a_third_class_is_no_score_for_the_other_two() {
    let rows =
        "y_true,y_pred,prob_cat,prob_dog,prob_fox\ncat,cat,0.7,0.2,0.1\ndog,dog,0.1,0.6,0.3\ncat,dog,0.3,0.5,0.2";
    assert!(own().pasted(Place::Page, rows).document().context.scored.is_none());
    let three = own().pasted(Place::Page, &format!("{rows}\nfox,fox,0.1,0.1,0.8"));
    assert!(three.edited([Edit::RemoveClass(2)]).document().class_threshold().is_some());
}

#[test]
fn turned_scores_stay_turned_when_classes_come_and_go() {
    let turned = own().pasted(Place::Page, LABELS_AND_SCORES).then([Action::Threshold(ThresholdAction::TurnScores)]);
    assert_eq!(
        turned.clone().edited([Edit::InsertClass(2), Edit::RemoveClass(2)]).positive_scores(),
        turned.positive_scores()
    );
}

#[test]
fn a_link_knows_made_up_scores_and_unpainted_maps_after_an_edit() {
    assert_eq!(link::open("").moved_to(0.4).edited([Edit::InsertClass(2)]).by_link().effect(), Effect::Follows);
    assert_eq!(link::open("").edited([rename(0, "Tree")]).by_link().edited([first_cell(1.0)]).lost(), None);
}

#[test]
fn undo_does_not_reach_behind_a_threshold_that_the_host_has_set() {
    let mut state = link::open("").pasted(Place::Page, SCORES).edited([rename(0, "well")]);
    state
        .reduce(Action::Adopt(Snapshot::new(state.document().at_threshold(0.85).unwrap(), state.settings), None))
        .unwrap();
    let state = state.then([Action::Undo]);
    assert_eq!((state.threshold(), state.cells()), (0.85, vec![4.0, 0.0, 2.0, 1.0]));
}
