use proptest::prelude::*;

use super::sources::{LABELS_AND_SCORES, SCORES};
use super::*;
use crate::document::examples::EXAMPLES;
use crate::document::maps::Layer;
use crate::document::{Document, Edit, Source};
use crate::editor::{Effect, Field};
use crate::features::grid::state::GridAction;
use crate::features::maps::state::PaintAction;
use crate::features::threshold::state::ThresholdAction;
use crate::i18n::Localizer;
use crate::i18n::choice::Choice;
use crate::metrics::explain;
use crate::model::matrix::tests::{any_matrix, seeded};
use crate::model::matrix::{Caveat, Matrix};

fn after(actions: impl IntoIterator<Item = Action>) -> State {
    own().then(actions)
}

#[test]
fn undo_keeps_as_many_steps_as_fit_its_memory() {
    let steps = |size, loads: u32| {
        let empty = Matrix::empty(size);
        let load = |count| Edit::Load(Document::new(empty.with_count(0, 0, count).unwrap(), 0));
        let state = own().edited((1..=loads).map(f64::from).map(load));
        std::iter::successors(Some(state), |state| state.can_undo().then(|| state.clone().then([Action::Undo]))).count()
            - 1
    };
    assert_eq!((steps(2, 300), steps(2000, 5)), (300, 3));
}

#[test]
fn the_positive_class_and_the_areas_follow_their_class() {
    let area = Edit::Areas { first: 1, areas: vec![Some(9.0)] };
    let state = after([Action::ChoosePositive(1), Action::Apply(area), Action::Apply(Edit::Reorder(vec![1, 0]))]);
    assert_eq!(state.matrix().name(state.positive()), "B");
    assert_eq!(state.document().given_areas(), [Some(9.0), None]);
}

#[test]
fn undoing_a_count_keeps_the_chosen_class() {
    assert_eq!(after([Action::Apply(first_cell(5.0)), Action::ChoosePositive(1), Action::Undo]).positive(), 1);
}

#[test]
fn swapping_axes_turns_row_shares_into_column_shares() {
    let mut shares = Document::new(lettered([[60, 40], [10, 90]]), 0);
    shares.context.caveats = vec![Caveat::RowShares];
    let state = after([Action::Apply(Edit::Load(shares)), Action::Apply(Edit::SwapAxes)]);
    assert_eq!(state.document().context.caveats, [Caveat::ColumnShares]);
}

#[test]
fn readonly_stops_edits_and_leaves_exploring() {
    let readonly = Action::Configure(Settings { readonly: true, ..Settings::default() });
    let state =
        after([readonly, Action::Apply(Edit::Clear), Action::LoadExample(&EXAMPLES[0]), Action::ChoosePositive(1)]);
    assert_eq!((state.matrix().total(), state.positive()), (59.0, 1));
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let class = || 0..7usize;
    let count = prop::sample::select(vec![0.0, 1.0, 17.0, 0.1, 1e-300, 4e15, 9e15, -1.0, f64::NAN, f64::INFINITY]);
    let name = prop::sample::select(
        ["", " ", "A", "B", "3", "{0}", "שלום", "<b>", &"x".repeat(200)].map(String::from).to_vec(),
    );
    prop_oneof![
        6 => (class(), class(), count).prop_map(|(actual, predicted, count)| Edit::Count { actual, predicted, count }),
        2 => (class(), name).prop_map(|(class, name)| rename(class, &name)),
        1 => class().prop_map(Edit::InsertClass),
        2 => class().prop_map(Edit::RemoveClass),
        2 => (2..5usize).prop_flat_map(|size| Just((0..size).collect::<Vec<_>>()).prop_shuffle()).prop_map(Edit::Reorder),
        1 => Just(Edit::SwapAxes),
        1 => Just(Edit::Clear),
        1 => Just(Edit::GiveSizes(vec![7.0, 3.0])),
        2 => (class(), prop::option::of(0.0..1e6)).prop_map(|(first, area)| Edit::Areas { first, areas: vec![area] }),
        1 => any_matrix().prop_map(|matrix| Edit::Load(Document::guessing(matrix))),
    ]
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        5 => any_edit().prop_map(Action::Apply),
        4 => prop::sample::select(vec!["7", "40+", "4o", "", "B", "1e17"]).prop_map(|text| Action::Grid(GridAction::Type(text.into()))),
        3 => (0..5usize, 0..5usize, 0..4usize).prop_map(|(row, column, kind)| Action::Grid([GridAction::Go, GridAction::Reach, GridAction::Enter, GridAction::Tab][kind](Spot { row, column }))),
        2 => prop::sample::select(vec![GridAction::Open, GridAction::Escape, GridAction::Delete, GridAction::SelectAll]).prop_map(Action::Grid),
        3 => (prop::sample::select(vec![Field::Area(1), Field::Threshold, Field::MissCost]), "[0-9.k]{0,3}").prop_map(|(field, text)| Action::Type(field, text)),
        2 => (0..70usize, any::<bool>()).prop_map(|(pixel, begins)| Action::Paint(if begins { PaintAction::Begin } else { PaintAction::To }(Layer::Actual, pixel))),
        2 => (0.0..1.0).prop_map(|it| Action::Threshold(ThresholdAction::MoveTo(it))),
        2 => prop::sample::select(vec![Action::Threshold(ThresholdAction::Separate(2.0)), Action::Threshold(ThresholdAction::TurnScores), Action::Threshold(ThresholdAction::CountLabels), Action::UndoDiscard, Action::Leave]),
        2 => prop::sample::select(vec![SCORES, LABELS_AND_SCORES]).prop_map(|text| Action::Apply(Edit::Load(Document::from_reading(parse::read(text).unwrap(), None)))),
        4 => prop::sample::select(vec![Action::Commit, Action::Cancel, Action::Undo, Action::Redo]),
        1 => (0..EXAMPLES.len()).prop_map(|index| Action::LoadExample(&EXAMPLES[index])),
        1 => (0..7usize).prop_map(Action::ChoosePositive),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_actions_leave_a_sound_state_and_undo_returns_to_the_start(actions in prop::collection::vec(any_action(), 150)) {
        let mut state = after([]);
        let start = state.document().matrix.clone();
        for action in actions {
            let mut after = state.clone();
            if after.reduce(action).is_ok() {
                state = after;
            }
            if state.effect() == Effect::Follows {
                prop_assert_eq!(&state.thresholded().matrix, &state.document().matrix);
            }
            if matches!(state.document().context.source, Source::Maps { .. }) {
                prop_assert_eq!(state.document().layout(Localizer::default()).maps.matrix().unwrap().counts(), state.matrix().counts());
            }
            prop_assert!(state.thresholded().context.scored.unwrap().scores.range().0.is_finite());
            prop_assert_eq!(state.by_link().document().matrix.clone(), state.document().matrix.clone());
            let sentences = state.with_positive(|target| Metric::ALL.iter().map(|&metric| explain::sentence(target, metric)).collect::<String>());
            let said = format!("{:?} {sentences}", state.report());
            prop_assert!(!said.contains("NaN") && !said.contains("inf") && !said.contains("value: None, reason: None"), "{}", said);
        }
        while state.can_undo() {
            state.reduce(Action::Undo).unwrap();
        }
        prop_assert_eq!(state.document().matrix.clone(), start);
    }
}

#[test]
fn merging_adds_rows_and_columns_and_can_be_undone() {
    let apart = Document::new(lettered([[1, 2, 3], [4, 5, 6], [7, 8, 9]]), 0);
    let merge = Edit::Merge(vec![vec!["C".into(), "A".into()]]);
    let mut state = after([Action::Apply(Edit::Load(apart.clone())), Action::Apply(merge)]);
    assert_eq!(
        (state.matrix().counts(), state.matrix().name(state.positive())),
        (vec![vec![5.0, 10.0], vec![10.0, 20.0]], "C")
    );
    state.reduce(Action::Undo).unwrap();
    assert_eq!(*state.document(), apart);
}

#[test]
fn undo_does_not_bring_back_the_guess_of_another_positive_class() {
    let pasted =
        own().pasted(crate::state::Place::Page, "actual\\predicted,a,b\na,8,2\nb,1,9").edited([first_cell(5.0)]);
    let is_guessed =
        |state: &State| state.document().notes().iter().any(|note| note.topic == crate::parse::Topic::Positive);
    assert!(is_guessed(&pasted));
    let state = pasted.then([Action::ChoosePositive(1), Action::Undo]);
    assert_eq!((state.positive(), is_guessed(&state), state.document().context.is_positive_named), (1, false, true));
}

#[test]
fn kept_matrices_do_not_go_unannounced_with_a_cleared_one() {
    let keep = Action::Compare(crate::features::compare::state::CompareAction::KeepCopy);
    let state = after([keep, Action::Apply(Edit::Clear), Action::LoadExample(&EXAMPLES[0])]);
    assert_eq!((state.document().context.others.is_some(), state.lost().is_some()), (false, true));
}

#[test]
fn an_export_without_true_negatives_is_pasted_back_as_it_was() {
    let state = own().pasted(crate::state::Place::Page, "TP=30 FP=10 FN=20");
    for &format in crate::export::Format::ALL {
        let text = crate::export::matrix(state.matrix(), state.document().extras(), format);
        let again = own().pasted(crate::state::Place::Page, &text);
        assert_eq!(
            (again.cells(), &again.document().context.caveats),
            (state.cells(), &vec![Caveat::NoTrueNegatives]),
            "{text}"
        );
    }
}
