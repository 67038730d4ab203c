use super::*;
use crate::document::{Edit, Shares};
use crate::editor::{DiscardedKind, Field};
use crate::features::lesson::state::LessonAction;
use crate::features::quiz::state::QuizAction;
use crate::features::threshold::state::{ThresholdAction, offers_demonstration};
use crate::i18n::Vocabulary;
use crate::metrics::Statistic;
use crate::metrics::explain;
use crate::model::matrix::Caption;
use crate::model::settings::{Cards, Side};
use crate::questions::answer::Mark;

const TURNED: &str = "Predicted\\Actual,ill,well\nill,45,5\nwell,15,135";
const CLINIC: &str = "class=ill&class=well&counts=45,15;5,135&positive=ill";

fn link_of(state: &State) -> String {
    link::write(&state.snapshot()).unwrap()
}

#[test]
fn each_screen_is_come_back_to_as_it_was_left() {
    let turn = |state: State, page| state.then([Action::TurnTo(page)]);
    let learning = turn(link::open(&format!("{CLINIC}&view=whatif")), Page::Learn)
        .then([Action::Lesson(LessonAction::GoToStep(3))]);
    assert_eq!((learning.matrix().name(0), link_of(&learning)), ("Plant", format!("{CLINIC}&view=lesson")));
    let back = turn(turn(learning, Page::Practise), Page::Calculate);
    assert_eq!(link_of(&back), format!("{CLINIC}&view=whatif"));
    assert_eq!(turn(back, Page::Learn).lesson.unwrap().position, 3);
}

#[test]
fn without_the_header_or_behind_a_quiz_there_are_no_screens() {
    for link in ["view=practice&show=cards,tabs", "view=lesson&show=view", "view=practice&quiz"] {
        let state = link::open(link).then([Action::Leave]);
        assert_eq!((state.page(), state.lesson.is_none()), (Page::Calculate, true), "{link}");
    }
}

#[test]
fn the_users_data_opens_on_charts_and_an_old_embed_on_its_maps() {
    let view = |link: &str| link::open(link).settings.view;
    assert_eq!(["", CLINIC, "counts=1&show=view"].map(view), [View::Maps, View::Charts, View::Maps]);
    let pasted = |link: &str| link::open(link).pasted(Place::Page, TURNED).settings.view;
    assert_eq!(["", "view=whatif"].map(pasted), [View::Charts, View::WhatIf]);
}

#[test]
fn a_pasted_table_keeps_its_layout_also_when_its_axes_are_swapped() {
    let first_row = |state: &State| state.clone().at(1, 1).pressed("Shift+ArrowRight").copied();
    let state = own().pasted(Place::Page, TURNED);
    assert_eq!(
        (state.settings.side, state.cells(), first_row(&state)),
        (Side::Predicted, vec![45.0, 15.0, 5.0, 135.0], "45\t5".into())
    );
    let swapped = state.edited([Edit::SwapAxes]);
    assert_eq!((swapped.settings.side, swapped.cells()[1], first_row(&swapped)), (Side::Actual, 5.0, "45\t5".into()));
    assert_eq!(swapped.then([Action::Undo]).settings.side, Side::Predicted);
}

#[test]
fn new_gives_an_empty_table_with_the_cursor_in_its_first_cell() {
    let state = own().at(2, 2).then([Action::New(2)]).typed("7");
    assert_eq!(
        (state.matrix().classes(), state.positive(), state.cells()),
        (&["Positive".into(), "Negative".into()][..], 0, vec![7.0, 0.0, 0.0, 0.0])
    );
    assert_eq!(state.lost(), Some(DiscardedKind::Matrix));
    assert_eq!(link::open("").then([Action::New(2), Action::New(9)]).lost(), None);
}

#[test]
fn a_class_is_inserted_in_the_middle_and_the_others_keep_what_is_theirs() {
    let state = link::open(&format!("{CLINIC}&positive=well&areas=1,2")).edited([Edit::InsertClass(1)]);
    assert_eq!(
        link_of(&state),
        "class=ill&class=Class+2&class=well&counts=45,0,15;0,0,0;5,0,135&positive=well&areas=1,,2"
    );
}

#[test]
fn medicine_brings_its_cards_when_it_is_chosen_but_not_in_a_link() {
    assert_eq!(link::open("vocabulary=medical").settings.cards, Cards::USUAL);
    let medical = link::open("metric=accuracy").configured(|settings| settings.choose_vocabulary(Vocabulary::Medical));
    assert_eq!(link_of(&medical), "example=plants&cards=recall,specificity,precision,npv&vocabulary=medical");
    assert_eq!(medical.configured(|settings| settings.choose_vocabulary(Vocabulary::Map)).settings.cards, Cards::MAP);
    assert_eq!(link::open("cards=npv,f1,npv").settings.cards.all(), [Metric::Npv, Metric::F1]);
    assert_eq!(link::open("cards=npv").settings.metric, Metric::Npv);
}

#[test]
fn every_picture_is_the_fraction_of_its_card() {
    link::open("example=colours&positive=Blue").with_results(|scope| {
        for statistic in Statistic::BY_CLASS.into_iter().chain(Statistic::OVERALL).filter(|&it| explain::has_dots(it)) {
            let picture = explain::picture(scope, statistic);
            let [top, bottom] =
                [picture.top, picture.bottom].map(|groups| groups.iter().map(|(count, _)| count).sum::<f64>());
            assert_eq!(Ok((top, bottom.max(1.0))), scope.positive.fraction(statistic), "{statistic:?}");
        }
    });
}

#[test]
fn a_quiz_asks_for_its_cards_and_knows_their_mistakes() {
    let quiz = link::open(&format!("{CLINIC}&quiz&cards=f1,specificity,npv"));
    let answered = |state: State, metric, text: &str| {
        state.then([QuizAction::Type(text.into()), QuizAction::Check].map(|ask| Action::Quiz(metric, ask)))
    };
    for (metric, text, diagnosis) in [
        (Metric::F1, "82.5%", "plain mean"),
        (Metric::F1, "45/65", "twice"),
        (Metric::Specificity, "135/150", "That is NPV"),
        (Metric::Npv, "135/140", "That is specificity"),
    ] {
        let state = answered(quiz.clone(), metric, text);
        let mark = state.quiz.mark_of(metric, &state);
        assert!(matches!(&mark, Some(Mark::Wrong(said)) if said.contains(diagnosis)), "{text}: {mark:?}");
    }
    let two = answered(answered(quiz, Metric::F1, "90/110"), Metric::Specificity, "135/140");
    assert!(two.hides(Metric::Recall) && !answered(two, Metric::Npv, "90%").hides_any_value());
}

#[test]
fn shares_become_whole_counts_that_add_up_to_their_sizes() {
    let sized = |text, sizes: [f64; 2]| own().pasted(Place::Page, text).edited([Edit::GiveSizes(sizes.into())]);
    let state = sized("0.67 0.33\n0.05 0.95", [24.0, 40.0]);
    assert_eq!((state.cells(), &state.document().context.caveats[..]), (vec![16.0, 8.0, 2.0, 38.0], &[][..]));
    assert_eq!(sized("0.9 0.25\n0.1 0.75", [10.0, 8.0]).cells(), [9.0, 2.0, 1.0, 6.0]);
    let percentages = own().chosen("in percent\n\n50 50\n10 90", 1).edited([Edit::GiveSizes(vec![31.0, 10.0])]);
    assert_eq!(percentages.cells(), [16.0, 15.0, 1.0, 9.0]);
    assert!(Shares(Side::Actual).counted(state.matrix(), &[24.0]).is_err());
}

#[test]
fn a_title_and_a_story_travel_in_links_and_json_and_are_not_dropped_unsaid() {
    let state = link::open("")
        .typing(Some(Field::Title), "<b>\"Ferns\"")
        .typing(Some(Field::Story), "One\nTwo")
        .then([Action::Leave]);
    let caption = Caption::new("<b>\"Ferns\"", "One\nTwo").unwrap();
    let json = crate::export::matrix(state.matrix(), state.document().extras(), crate::export::Format::Json);
    assert_eq!(
        (&*state.by_link().document().context.caption, &parse::read(&json).unwrap().caption),
        (&caption, &caption)
    );
    assert_eq!(
        *state
            .clone()
            .then([Action::Threshold(ThresholdAction::MoveTo(0.3)), Action::Commit])
            .document()
            .context
            .caption,
        caption
    );
    assert_eq!(state.pasted(Place::Page, TURNED).lost(), Some(DiscardedKind::Matrix));
    assert!(link::open(&format!("title={}", "x".repeat(201))).alert.is_some());
}

#[test]
fn enter_goes_on_to_the_next_column() {
    let typed = ["45", "5", "15", "135"]
        .iter()
        .fold(own().then([Action::New(2)]), |state, count| state.typed(count).pressed("Enter"));
    assert_eq!(typed.cells(), [45.0, 15.0, 5.0, 135.0]);
}

#[test]
fn typed_shares_get_their_caveat_and_can_be_given_sizes() {
    let typing = |state: State, share: &&str| state.typed(share).pressed("Tab");
    let typed = ["0.85", "0.15", "0.08", "0.92"].iter().fold(own().then([Action::New(2)]), typing);
    let filled = own().pasted(Place::Grid, "0.85\t0.15\n0.08\t0.92");
    for state in [typed, filled] {
        assert_eq!(state.document().context.caveats, [crate::model::matrix::Caveat::RowShares]);
        assert!(state.clone().reduce(Action::Apply(Edit::GiveSizes(vec![2.0, 7.0]))).is_err());
        assert_eq!(state.edited([Edit::GiveSizes(vec![47.0, 1253.0])]).cells(), [40.0, 7.0, 100.0, 1153.0]);
    }
    assert_eq!(own().typed("2.5").pressed("Enter").document().context.caveats, []);
}

#[test]
fn the_layout_never_changes_how_a_paste_is_read() {
    let turned = own().pasted(Place::Page, TURNED);
    for before in [link::open("side=predicted"), turned.by_link(), turned.clone().then([Action::New(2)])] {
        let bare = before.pasted(Place::Page, "[[45 5]\n [15 135]]");
        assert_eq!((bare.settings.side, bare.cells()), (Side::Actual, vec![45.0, 5.0, 15.0, 135.0]));
    }
    assert_eq!(turned.then([Action::New(2)]).settings.side, Side::Actual);
    let own_layout = link::open("side=predicted").pasted(Place::Page, "1 2\n3 4").then([Action::New(2)]);
    assert_eq!(own_layout.settings.side, Side::Predicted);
    assert_eq!(own().pasted(Place::Page, TURNED).pasted(Place::Page, "1 2\n3 4").cells(), [1.0, 2.0, 3.0, 4.0]);
    let undone = own().pasted(Place::Page, TURNED).then([Action::Undo]);
    assert_eq!((undone.settings.side, undone.then([Action::Redo]).settings.side), (Side::Actual, Side::Predicted));
}

#[test]
fn a_new_table_leaves_the_maps_of_an_example_that_was_typed_over() {
    assert_eq!(link::open("").typed("7").then([Action::New(2)]).settings.view, View::Charts);
}

#[test]
fn a_quiz_keeps_its_questions_and_its_answers() {
    let reveal = |&metric: &Metric| Action::Quiz(metric, QuizAction::Reveal);
    let done = link::open("example=colours&quiz&view=practice").then(Metric::USUAL.iter().map(reveal));
    assert_eq!(done.page(), Page::Calculate);
    let medical = done.clone().configured(|settings| settings.choose_vocabulary(Vocabulary::Medical));
    let shown = done.clone().then([Action::ShowCell { actual: 2, predicted: None, metric: Some(Metric::Recall) }]);
    let other = done.clone().then([Action::ChoosePositive(1)]);
    assert_eq!((other.positive(), other.result()), (done.positive(), Some([0, 3])));
    assert!(![medical, shown, other].iter().any(State::hides_any_value));
}

#[test]
fn a_link_scrolls_past_no_alert() {
    let scrolls = |link: &str| link::open(link).controls.is_tab_wanted;
    assert_eq!(["view=charts", "omitted&view=charts"].map(scrolls), [true, false]);
}

#[test]
fn a_link_in_the_same_tab_takes_no_matrix_away_in_silence() {
    let after = |link: &str| {
        let opened = link::open(link);
        own().then([Action::Open(opened.snapshot()), Action::TurnTo(Page::Calculate)])
    };
    assert_eq!(after("example=plants&view=lesson").cells(), own().cells());
    assert_eq!(
        ["view=lesson&title=Week+1", "counts=1,2;3,4"].map(|link| after(link).lost()),
        [Some(DiscardedKind::Matrix); 2]
    );
    assert!(!link::open("view=charts&title=Week+1").controls.is_tab_wanted);
}

#[test]
fn present_and_the_theme_outlast_a_link_and_a_reload_in_the_lesson() {
    use crate::model::settings::Theme;
    let chosen = link::open("view=lesson").configured(|it| (it.present, it.theme) = (true, Theme::Dark));
    let display = |state: &State| (state.settings.present, state.settings.theme);
    assert_eq!(display(&chosen.reloaded()), (true, Theme::Dark));
    for (link, theme) in [("example=cancer", Theme::Dark), ("theme=light", Theme::Light)] {
        let mut next = link::open(link);
        next = next.with_settings(link::display::carried(&link::display::write(&chosen.settings), link, &next));
        assert_eq!(display(&next), (true, theme));
    }
}

#[test]
fn made_up_scores_are_shown_beside_the_users_matrix_only_when_asked_for() {
    let offers = |keys: &str| offers_demonstration(&link::open(&format!("view=threshold&{keys}")));
    let own_matrix = ["", "separation=1.6", "threshold=0.3"].map(|keys| offers(&format!("counts=5,1;2,7&{keys}")));
    assert_eq!((own_matrix, offers("")), ([true, false, false], false));
    let shown = own().configured(|settings| settings.sliders.shows_demonstration = true);
    assert!(
        !offers_demonstration(shown.by_link().editor()) && offers_demonstration(&shown.pasted(Place::Page, "1 2\n3 4"))
    );
}
