//! Areas, merges and kept matrices keep their meaning when they are combined.

use super::*;
use crate::document::{Edit, Set};
use crate::editor::DiscardedKind;
use crate::export::{self, Format};
use crate::features::compare::state::CompareAction;
use crate::features::compare::tests::{TICKETS, opened};
use crate::i18n::choice::Choice;
use crate::metrics::Statistic::{self, Accuracy, Precision, Recall, Support};

const MAP: &str = "map \\ reference,Forest,Mangrove,Cropland\nForest,48,0,2\nMangrove,5,25,20\nCropland,2,0,48";
const BETTER_MAP: &str = "map \\ reference,Forest,Mangrove,Cropland\nForest,50,0,0\nMangrove,1,48,1\nCropland,1,0,49";

fn areas(areas: &[f64]) -> Edit {
    Edit::Areas { first: 0, areas: areas.iter().copied().map(Some).collect() }
}

fn merge() -> Edit {
    Edit::Merge(vec![vec!["Forest".into(), "Mangrove".into()]])
}

fn weighted() -> State {
    opened(MAP).edited([areas(&[59_000.0, 1_000.0, 40_000.0])])
}

impl State {
    fn shown(&self, class: usize, statistic: Statistic) -> String {
        self.displayed().of(class).text(statistic)
    }
}

#[test]
fn merged_classes_stay_separate_strata() {
    let merged = weighted().edited([merge()]);
    let json = export::matrix(merged.matrix(), merged.document().extras(), Format::Json);
    let merged_first = opened(MAP).edited([merge()]).by_link().edited([areas(&[59_000.0, 1_000.0, 40_000.0])]);
    for state in [merged.by_link(), opened(&json), merged_first, merged] {
        assert_eq!([state.shown(0, Accuracy), state.shown(1, Support)], ["95.6%", "41,160"]);
        assert_eq!(state.report().by_area.unwrap().accuracy.value.map(|it| (it * 1e4).round()), Some(9564.0));
        // Σ W² p (1 − p) / (n − 1) over the three strata, and over the two that are mapped as forest.
        let half_width = |statistic| {
            state
                .displayed()
                .of(0)
                .interval(statistic)
                .map(|(low, _)| state.displayed().of(0).value(statistic).unwrap() - low)
                .unwrap()
        };
        let spread = |weight: f64, p: f64| weight * weight * p * (1.0 - p) / 49.0;
        let of_all = spread(0.59, 0.96) + spread(0.01, 0.6) + spread(0.4, 0.96);
        let of_forest = spread(59.0 / 60.0, 0.96) + spread(1.0 / 60.0, 0.6);
        assert!((half_width(Accuracy) - 1.959_964 * of_all.sqrt()).abs() < 1e-7);
        assert!((half_width(Precision) - 1.959_964 * of_forest.sqrt()).abs() < 1e-7);
    }
}

#[test]
fn a_count_cannot_be_typed_into_several_strata() {
    let state = weighted().edited([merge()]).at(1, 1).typed("7").then([Action::Leave]);
    assert!(state.tr(state.refusals()[0].sentence()).contains("Undo the merge") && state.cells()[0] == 78.0);
    let mended = state.at(2, 2).typed("98").then([Action::Leave]);
    assert_eq!(mended.shown(1, Precision), "98.0%");
    assert_eq!(mended.shown(0, Precision), "95.4%");
}

#[test]
fn a_matrix_is_as_accurate_as_itself() {
    for edit in [merge(), Edit::RemoveClass(1), rename(0, "Woods")] {
        let kept = weighted().edited([edit]).then([Action::Compare(CompareAction::KeepCopy)]);
        let again = kept.clone().pasted(Place::Page, MAP);
        assert!(kept.by_link().pasted(Place::Page, MAP).verdict().starts_with("The two are the same"));
        assert!(again.verdict().starts_with("The two are the same"), "{}", again.verdict());
        assert_eq!((again.shown(0, Accuracy), again.lost()), (kept.shown(0, Accuracy), None));
    }
    let bare = "[[5 1 0]\n [2 6 1]\n [0 3 9]]";
    let named = opened(bare).edited([
        rename(0, "a"),
        rename(1, "b"),
        rename(2, "c"),
        Edit::Merge(vec![vec!["c".into(), "a".into()]]),
    ]);
    assert!(
        named
            .then([Action::Compare(CompareAction::KeepCopy)])
            .by_link()
            .pasted(Place::Page, bare)
            .verdict()
            .starts_with("The two are the same")
    );
}

#[test]
fn a_matrix_that_lacks_a_class_is_compared_and_keeps_its_own_averages() {
    let two = "map \\ reference,cropland,Forest\ncropland,40,1\nForest,2,45";
    let both = opened(&format!("Old:\n{MAP}\n\nNew:\n{}", two.replace("crop", "Crop")));
    for state in [opened(MAP).then([Action::Compare(CompareAction::KeepCopy)]).pasted(Place::Page, two), both] {
        for state in [state.by_link(), state] {
            assert!(state.verdict().contains("has the class “Mangrove”"), "{}", state.verdict());
            assert_eq!((state.cells(), state.pair().line(None, 0.95).stands_out), (vec![40.0, 2.0, 1.0, 45.0], None));
            let first = state
                .clone()
                .then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(0) })]);
            assert_eq!((first.matrix().size(), first.matrix().total()), (3, 150.0));
            assert_eq!(
                first
                    .by_link()
                    .then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(1) })])
                    .cells(),
                state.cells()
            );
        }
    }
    let renamed = opened(MAP)
        .then([Action::Compare(CompareAction::KeepCopy)])
        .pasted(Place::Page, &MAP.replace("Mangrove", "Swamp"));
    assert!(renamed.edited([rename(1, "Mangrove")]).verdict().starts_with("The two are the same"));
}

#[test]
fn each_matrix_is_compared_by_its_own_areas_or_the_counts_are_marked() {
    let pasted = weighted().then([Action::Compare(CompareAction::KeepCopy)]).pasted(Place::Page, BETTER_MAP);
    assert!(pasted.verdict().contains("not weighted by area, because Current has no areas"));
    assert_eq!(pasted.tr(pasted.pair().marked(message!(Accuracy))), "Accuracy, unweighted");
    let same_areas = pasted.edited([Edit::TakeEarlierAreas(true)]);
    for state in [same_areas.by_link(), same_areas] {
        let rates = state.pair().line(None, 0.95).rates.map(|rate| state.localizer().percent(rate.unwrap()));
        assert_eq!(rates, [weighted().shown(0, Accuracy), state.shown(0, Accuracy)]);
        assert_eq!(rates, ["95.5%", "99.2%"]);
    }
}

#[test]
fn areas_belong_to_the_group_and_the_model_that_they_were_given_for() {
    let all = opened(TICKETS).edited([areas(&[1.0, 2.0, 3.0, 40.0])]);
    for (set, member) in [(Set::Groups(2), Some(0)), (Set::Models, Some(1))] {
        let other = all.clone().then([Action::Compare(CompareAction::Select { set, member })]);
        assert!(other.displayed().weighting().is_none() && other.displayed().basis_note().is_some());
        let home = member.filter(|_| set == Set::Models).map(|_| 0);
        let own = other.edited([areas(&[9.0, 1.0, 1.0, 1.0])]);
        let back = own.clone().then([Action::Compare(CompareAction::Select { set, member: home })]);
        assert_eq!(back.shown(0, Accuracy), all.shown(0, Accuracy));
        assert_eq!(
            back.then([Action::Compare(CompareAction::Select { set, member })]).shown(0, Accuracy),
            own.shown(0, Accuracy)
        );
        let linked = own.comparing(set, None).by_link();
        assert_eq!(
            linked
                .then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: home })])
                .shown(0, Accuracy),
            all.shown(0, Accuracy)
        );
    }
}

#[test]
fn a_swap_leaves_a_matrix_of_another_text_alone() {
    let sides = |state: &State| state.pair().matrices.map(|matrix| matrix.counts().concat());
    let swapped = own()
        .then([Action::Compare(CompareAction::KeepCopy)])
        .edited([Edit::SwapAxes])
        .then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(0) })]);
    assert_eq!(sides(&swapped.edited([Edit::SwapAxes])), [[50.0, 3.0, 2.0, 4.0]; 2]);
    let mixed = opened("Old:\n[[7 3]\n [4 8]]\n\nNew:\nactual \\ predicted,x,y\nx,5,1\ny,2,6").edited([Edit::SwapAxes]);
    assert_eq!(sides(&mixed), [[7.0, 3.0, 4.0, 8.0], [5.0, 2.0, 1.0, 6.0]]);
}

#[test]
fn a_comparison_shows_no_value_that_a_caveat_withholds() {
    let state = opened("TP=12 FP=8 FN=3")
        .then([Action::Compare(CompareAction::KeepCopy)])
        .pasted(Place::Page, "TP=14 FP=2 FN=1");
    assert!(state.verdict().starts_with("The accuracy of Kept 1 is not known."));
    let rates = [None, Some(0), Some(1)].map(|class| state.pair().line(class, 0.95).rates[0]);
    assert_eq!((rates, state.pair().tallies[0].accuracy()), ([None, Some(0.8), None], None));
    let mut shares = opened("[[0.8 0.1 0.1]\n [0.2 0.7 0.1]\n [0.3 0.3 0.4]]");
    assert_eq!(shares.shown(0, Recall), "80.0%");
    assert!(shares.reduce(Action::Apply(Edit::Merge(vec![vec!["Class 0".into(), "Class 1".into()]]))).is_err());
}

#[test]
fn the_model_and_the_group_are_named_wherever_their_numbers_go() {
    let state = opened(TICKETS).then([
        Action::Compare(CompareAction::Select { set: Set::Models, member: Some(1) }),
        Action::Compare(CompareAction::Select { set: Set::Groups(2), member: Some(2) }),
    ]);
    let group = state.tr(&state.document().names(Set::Groups(2))[2]);
    for state in [state.by_link(), state.clone().comparing(Set::Groups(2), None).by_link(), state] {
        let (analysis, settings) = (state.displayed(), state.settings);
        let mut texts = Format::ALL
            .iter()
            .map(|&format| export::matrix(state.matrix(), state.document().extras(), format))
            .collect::<Vec<_>>();
        texts.iter().for_each(|text| assert_eq!(parse::read(text).unwrap().matrix, *state.matrix(), "{text}"));
        texts.extend(
            [export::summary(&analysis), export::statistics(&analysis)]
                .map(|it| export::sheet(&it, Format::Csv, state.localizer())),
        );
        texts.push(export::write_up(&analysis.of(0), settings.vocabulary, settings.side).sentence);
        texts.push(export::printed(&analysis.of(0), settings.side).sentence);
        for text in texts {
            assert!(
                text.replace('\\', "").contains("pred_large") && text.contains(&format!("language = {group}")),
                "{text}"
            );
        }
    }
}

#[test]
fn a_link_keeps_the_paired_test_while_the_counts_are_those_of_the_rows() {
    let state = opened(TICKETS);
    let linked = state.by_link().by_link();
    assert_eq!(linked.verdict(), state.verdict());
    let turned = |state: &State| {
        state.clone().comparing(state.document().sets()[0], Some([1, 0])).pair().line(Some(2), 0.95).test
    };
    assert!(turned(&state).is_some() && turned(&linked) == turned(&state));
    let swapped = state.clone().edited([Edit::SwapAxes]);
    assert_eq!(
        [linked.clone().edited([Edit::SwapAxes]).verdict(), swapped.by_link().verdict()],
        [swapped.verdict(), swapped.verdict()]
    );
    assert_eq!(linked.clone().edited([Edit::Reorder(vec![3, 1, 0, 2])]).by_link().verdict(), state.verdict());
    let merge = Edit::Merge(vec![vec!["billing".into(), "refund".into()]]);
    assert_eq!(state.clone().edited([merge.clone()]).by_link().verdict(), state.edited([merge.clone()]).verdict());
    for edit in [merge, first_cell(1.0), Edit::RemoveClass(0)] {
        assert_eq!(linked.clone().edited([edit]).pair().line(None, 0.95).test, None);
    }
}

#[test]
fn a_paste_is_never_merged_into_one_class() {
    let bare =
        opened("[[20,1,2],[3,17,1],[5,2,13]]").edited([Edit::Merge(vec![vec!["Class 0".into(), "Class 1".into()]])]);
    let named = "actual \\ predicted,Forest,Mangrove\nForest,30,10\nMangrove,12,8";
    for (kept, text) in [(bare, "[[30,10],[12,8]]"), (opened(MAP).edited([merge()]), named)] {
        assert_eq!(
            kept.then([Action::Compare(CompareAction::KeepCopy)]).pasted(Place::Page, text).cells(),
            [30.0, 10.0, 12.0, 8.0]
        );
    }
}

#[test]
fn the_name_of_a_merged_class_does_not_take_the_place_of_a_part() {
    let kept = opened(MAP).edited([merge(), rename(0, "Trees")]).then([Action::Compare(CompareAction::KeepCopy)]);
    let merged = kept.pasted(Place::Page, "map \\ reference,Trees,Cropland\nTrees,78,22\nCropland,2,48");
    for state in [merged.clone(), merged.pasted(Place::Page, MAP)] {
        assert!(state.verdict().starts_with("The two are the same"), "{}", state.verdict());
    }
}

#[test]
fn typing_into_one_merged_class_says_so_and_leaves_the_parts_of_another() {
    let groups = [["Class 0", "Class 1"], ["Class 2", "Class 3"]].map(|group| group.map(String::from).into());
    let state =
        opened("[[9,1,2,3],[4,8,5,6],[1,2,7,3],[2,1,4,6]]").edited([Edit::Merge(groups.into()), first_cell(30.0)]);
    assert_eq!(
        (state.lost(), state.document().original().matrix.counts()),
        (Some(DiscardedKind::Parts), vec![vec![30.0, 7.0, 9.0], vec![3.0, 7.0, 3.0], vec![3.0, 4.0, 6.0]])
    );
}

#[test]
fn a_paste_says_that_it_replaced_an_edit_that_was_not_on_top() {
    let edited = own()
        .then([Action::Compare(CompareAction::KeepCopy)])
        .edited([first_cell(9.0)])
        .then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(0) })]);
    assert_eq!(edited.pasted(Place::Page, "1 2\n3 4").lost(), Some(DiscardedKind::Matrix));
}

#[test]
fn only_whole_matrices_may_have_other_classes_in_a_link() {
    let rows = opened(MAP)
        .then([Action::Compare(CompareAction::KeepCopy)])
        .pasted(Place::Page, "actual,pred_a,pred_b\nx,x,y\ny,y,y\nx,y,x\ny,x,y")
        .comparing(Set::Models, None);
    assert_eq!(
        rows.by_link()
            .then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(1) })])
            .verdict(),
        rows.verdict()
    );
    assert!(
        link::open("counts=1,2;3,4&unmerged=0:1,2:A|1:3,4:B|2::C&others=labels:|::x|1,2,0;3,4,0;0,0,1::y")
            .alert
            .is_some()
    );
    let labels = link::open("counts=1,2;3,4&unmerged=0:1,2:A|1:3,4:B|2::C&others=labels:|::x|1,2;3,4;::y");
    assert_eq!(
        labels
            .then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(1) })])
            .matrix()
            .size(),
        2
    );
}

#[test]
fn a_merge_leaves_the_strata_in_their_order() {
    let merge = Edit::Merge(vec![vec!["Forest".into(), "Cropland".into()]]);
    let merged_first = opened(MAP).edited([merge.clone(), areas(&[59_000.0, 1_000.0, 40_000.0])]);
    assert_eq!(merged_first.by_link().shown(0, Accuracy), weighted().edited([merge]).shown(0, Accuracy));
}

#[test]
fn a_paste_without_names_takes_those_of_the_kept_matrix() {
    let state = opened(MAP)
        .then([Action::Compare(CompareAction::KeepCopy)])
        .pasted(Place::Page, "[[5 1 0]\n [2 6 1]\n [0 3 9]]");
    assert_eq!(state.matrix().classes(), opened(MAP).matrix().classes());
}

#[test]
fn a_write_up_by_area_names_the_class_that_was_left_out() {
    let state = weighted().edited([Edit::RemoveClass(1)]).by_link();
    let paper = state.with_displayed(|target| export::write_up(target, state.settings.vocabulary, state.settings.side));
    assert!(paper.closing.contains("their samples are left out: “Mangrove”"), "{}", paper.closing);
}
