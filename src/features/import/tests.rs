use crate::document::{Document, Edit};
use crate::editor::{Discarded, DiscardedKind, Field};
use crate::features::lesson::state::LessonAction;
use crate::features::threshold::state::ThresholdAction;
use crate::model::matrix::tests::lettered;
use crate::model::settings::Side;
use crate::state::tests::*;
use crate::state::{Action, Place, Route, State};
use crate::{link, parse};

#[test]
fn bare_cells_fill_from_the_cursor_and_keep_the_names() {
    let state = own().pasted(Place::Grid, "9\t8\r\n7\t6\r\n");
    assert_eq!((state.matrix(), state.lost()), (&lettered([[9, 8], [7, 6]]), None));
    assert_eq!(own().at(1, 2).pasted(Place::Grid, "9\n8").cells(), [50.0, 9.0, 3.0, 8.0]);
    assert_eq!(own().at(2, 1).typed("1").pasted(Place::Grid, "9\t8").cells(), [50.0, 2.0, 9.0, 8.0]);
    assert_eq!(state.then([Action::Undo]).document(), own().document());
}

#[test]
fn cells_land_where_they_are_seen() {
    let turned = own().configured(|settings| settings.side = Side::Predicted);
    assert_eq!(turned.pasted(Place::Grid, "9\t8").cells(), [9.0, 2.0, 8.0, 4.0]);
}

#[test]
fn one_number_fills_a_range_and_a_row_of_words_renames() {
    assert_eq!(own().pressed("Shift+ArrowRight").pasted(Place::Grid, "7").cells(), [7.0, 7.0, 3.0, 4.0]);
    let state = own().at(0, 1).pasted(Place::Grid, "cat\tdog");
    assert_eq!((state.matrix().classes(), state.cells()), (&["cat".into(), "dog".into()][..], own().cells()));
}

#[test]
fn a_paste_that_replaces_the_users_matrix_says_so_until_it_is_undone() {
    let state = own().at(2, 2).pasted(Place::Page, "9\t8\n7\t6");
    assert_eq!((state.cells(), state.lost()), (vec![9.0, 8.0, 7.0, 6.0], Some(DiscardedKind::Matrix)));
    let state = state.edited([Edit::SwapAxes]).then([Action::UndoDiscard]);
    assert_eq!((state.document(), state.lost()), (own().document(), None));
}

#[test]
fn an_untouched_example_is_replaced_without_a_word() {
    let state = link::open("").pasted(Place::Grid, "9\t8\n7\t6");
    assert_eq!((state.matrix().name(0), state.lost()), ("Class 0", None));
    let state = link::open("").typed("1").pressed("ArrowRight ArrowLeft").pasted(Place::Grid, "9\t8\n7\t6");
    assert_eq!((state.matrix().name(0), state.cells()[0]), ("Plant", 9.0));
}

#[test]
fn cells_that_cannot_be_counts_change_nothing() {
    let state = own().pasted(Place::Grid, "1.200\t5");
    assert!(state.alert.as_ref().unwrap().to_string().contains("thousands") && state.document() == own().document());
    let (mut state, Route::Action(negative)) = (own(), own().route(Place::Grid, "1\t-5").unwrap()) else { panic!() };
    assert!(state.reduce(negative).is_err() && state.document() == own().document());
}

#[test]
fn a_box_for_text_keeps_its_paste() {
    assert!(matches!(own().route(Place::Field, "1 2\n3 4").unwrap(), Route::Browser));
    assert!(matches!(own().typed("4").route(Place::Grid, "12").unwrap(), Route::Browser));
}

#[test]
fn a_table_whose_classes_are_numbers_is_not_taken_for_bare_cells() {
    let state = own().edited([Edit::InsertClass(2)]).pasted(Place::Grid, "\t0\t1\n0\t50\t2\n1\t3\t4");
    assert_eq!((state.cells(), state.lost()), (vec![50.0, 2.0, 3.0, 4.0], Some(DiscardedKind::Matrix)));
}

#[test]
fn typed_names_are_the_users_too() {
    let built_in = link::open("")
        .then([Action::Threshold(ThresholdAction::MoveTo(0.4)), Action::Commit])
        .edited([rename(0, "ham")]);
    assert_eq!(built_in.pasted(Place::Grid, "9\t8\n7\t6").matrix().name(0), "ham");
    assert_eq!(own().edited([Edit::Clear]).pasted(Place::Page, "9 8\n7 6").lost(), Some(DiscardedKind::Matrix));
}

#[test]
fn reading_a_text_anew_says_so_if_that_drops_edits() {
    let anew = |state: State| {
        let paste = state.document().context.paste().cloned();
        state.edited([Edit::Load(Document::from_reading(parse::read("5 6\n7 8").unwrap(), paste))]).discarded
    };
    let pasted = link::open("").pasted(Place::Page, "1 2\n3 4");
    assert_eq!(anew(pasted.clone().edited([Edit::SwapAxes])), None);
    assert_eq!(anew(pasted.edited([rename(0, "cat")])), Some(Discarded { of: DiscardedKind::Matrix, steps: 1 }));
    assert_eq!(anew(own().pasted(Place::Page, "1 2\n3 4")), Some(Discarded { of: DiscardedKind::Matrix, steps: 2 }));
}

#[test]
fn a_column_of_areas_fills_down_and_is_never_one_number() {
    let pasted = |class, text| own().pasted(Place::Number(Field::Area(class)), text);
    assert_eq!(pasted(0, "111\r\n222\r\n").document().given_areas(), [Some(111.0), Some(222.0)]);
    for refused in [pasted(1, "111\n222"), pasted(0, "1\nx"), own().pasted(Place::Number(Field::MissCost), "1\n000")] {
        assert!(refused.alert.is_some() && refused.document() == own().document());
    }
}

#[test]
fn a_paste_that_has_no_place_says_why() {
    let said = |state: State| state.alert.as_ref().unwrap().to_string();
    assert!(said(own().at(2, 2).pasted(Place::Grid, "1\t2\t3")).contains("1 × 3 cells do not fit"));
    assert!(
        said(
            own()
                .configured(|settings| settings.parts = crate::model::settings::Parts::ELEMENT)
                .then([Action::Lesson(LessonAction::GoToStep(0))])
                .pasted(Place::Page, "1 2\n3 4")
        )
        .contains("leave the lesson first")
    );
}

#[test]
fn a_block_in_the_middle_of_the_grid_never_replaces_the_matrix() {
    let three = own().edited([Edit::InsertClass(2)]);
    let overhanging = three.clone().at(3, 3).pasted(Place::Grid, "9\t8\n7\t6");
    assert!(
        overhanging.document() == three.document()
            && overhanging.alert.as_ref().unwrap().to_string().contains("first cell")
    );
    assert_eq!(
        three.at(2, 2).pasted(Place::Grid, "9\t-\n–\t6").cells(),
        [50.0, 2.0, 0.0, 3.0, 9.0, 0.0, 0.0, 0.0, 6.0]
    );
    assert_eq!(own().pasted(Place::Grid, "5\t1\t0\n1\t5\t0\n0\t1\t5").matrix().size(), 3);
}

#[test]
fn a_matrix_that_is_pasted_on_a_name_is_a_matrix() {
    for text in ["[[9, 8], [7, 6]]", "TP=9 FN=8 FP=7 TN=6", "9\t8\n7\t6"] {
        assert_eq!(own().at(0, 1).pasted(Place::Grid, text).cells(), [9.0, 8.0, 7.0, 6.0], "{text}");
    }
    assert_eq!(own().at(0, 1).pasted(Place::Grid, "Aged 18-25 or 65+").matrix().name(0), "Aged 18-25 or 65+");
}

#[test]
fn a_note_goes_with_what_it_describes() {
    let state = own().pasted(Place::Page, ",Ham,Spam\nHam,90,10\nSpam,20,80");
    let has = |state: &State| {
        ["perhaps-shares", "positive-guessed"].map(|code| state.document().notes().iter().any(|note| note.code == code))
    };
    assert_eq!(has(&state), [true, true]);
    for (edit, left) in [
        (first_cell(7.0), [false, true]),
        (Edit::SwapAxes, [false, true]),
        (rename(1, "Junk"), [true, false]),
        (Edit::RemoveClass(1), [false, false]),
    ] {
        let edited = state.clone().edited([edit]);
        assert_eq!((has(&edited), has(&edited.then([Action::Undo]))), (left, [true, true]));
    }
}

#[test]
fn a_reload_says_that_the_rows_are_gone() {
    let reloaded = own().pasted(Place::Page, "actual,predicted\na,a\nb,a\nb,b").reloaded().reloaded();
    assert!(reloaded.document().notes().iter().any(|note| note.message.contains("a reload does not keep")));
}
