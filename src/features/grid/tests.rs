use crate::document::Edit;
use crate::editor::Field;
use crate::model::settings::Side;
use crate::parse;
use crate::state::tests::*;
use crate::state::{Action, Place, Route};

const AREA: Option<Field> = Some(Field::Area(0));

#[test]
fn a_refused_count_changes_nothing_however_it_is_left() {
    for text in ["4o", "40+", "4-9", "1e17", "2024-01-05", "5/1/2024"] {
        for keys in ["Tab", "Enter", "ArrowDown", "Shift+Tab"] {
            let state = own().typed(text).pressed(keys);
            assert_eq!((state.cells()[0], &*state.refusals()[0].text), (50.0, text), "{text} {keys}");
        }
    }
    let state = own().typed("4o").pressed("Escape");
    assert_eq!((state.cells()[0], state.refusals(), state.can_undo()), (50.0, &[][..], false));
}

#[test]
fn a_refused_area_keeps_the_old_one_and_its_warning() {
    let state = own().typing(AREA, "7").then([Action::Leave]).typing(AREA, "18k").then([Action::Leave]);
    assert_eq!(
        (&*state.document().given_areas(), state.text_of(Field::Area(0))),
        (&[Some(7.0), None][..], "18k".into())
    );
    assert!(state.refusals()[0].sentence().to_string().contains("“18k” is not used"));
}

#[test]
fn no_refusal_outlasts_an_undo_or_a_new_matrix() {
    let refused = own().typed("4o").at(1, 0).typed("B").pressed("ArrowDown").typing(AREA, "18k").then([Action::Leave]);
    assert_eq!(refused.refusals().len(), 3);
    let undone = refused.clone().then([Action::Undo]);
    assert_eq!((undone.refusals(), undone.document()), (&[][..], own().document()));
    assert_eq!(refused.clone().pasted(Place::Page, "1 2\n3 4").refusals(), []);
    assert_eq!(refused.edited([Edit::RemoveClass(0)]).refusals(), []);
}

#[test]
fn sums_are_worked_out_as_they_are_typed() {
    let state = own().typed("40+5").pressed("Tab").typed("20*0.9").pressed("Tab").typed("１２");
    assert_eq!((state.cells(), state.refusals()), (vec![45.0, 18.0, 12.0, 4.0], &[][..]));
    assert_eq!(own().typed("40+").refusals(), []);
}

#[test]
fn the_keystrokes_of_a_cell_are_one_undo_step_also_after_tab() {
    for keys in ["Tab", "Tab Tab", "Enter", "ArrowRight"] {
        let state = own().typed("56").pressed(keys).then([Action::Undo]);
        assert_eq!((state.cells()[0], state.can_undo()), (50.0, false), "{keys}");
        assert_eq!(state.then([Action::Redo]).cells()[0], 56.0);
    }
}

#[test]
fn an_escaped_entry_keeps_the_redo_steps() {
    let state = own().edited([first_cell(5.0)]).then([Action::Undo]).typed("7").pressed("Escape").then([Action::Redo]);
    assert_eq!(state.cells()[0], 5.0);
}

#[test]
fn a_range_is_copied_and_cleared() {
    let state = own().pressed("Shift+ArrowDown Shift+ArrowRight Shift+ArrowRight");
    assert_eq!(state.selection.copied(state.editor()), "50\t2\t52\n3\t4\t7");
    assert_eq!(own().pressed("Shift+ArrowDown Delete").cells(), [0.0, 2.0, 0.0, 4.0]);
}

#[test]
fn the_whole_grid_copies_as_the_same_matrix_on_either_side() {
    for side in [Side::Actual, Side::Predicted] {
        let state = own().edited([rename(1, "=a\"b")]).configured(|settings| settings.side = side);
        let reading = parse::read(&state.clone().pressed("Control+a").copied()).unwrap();
        assert_eq!((&reading.matrix, reading.orientation), (state.matrix(), parse::Orientation::Stated));
    }
}

#[test]
fn a_readonly_grid_takes_no_key_and_no_paste() {
    let state = own().configured(|settings| settings.readonly = true).typed("7").pressed("Enter Delete");
    assert_eq!((state.document(), state.takes_text()), (own().document(), false));
    assert!(matches!(state.route(Place::Grid, "1\t2").unwrap(), Route::Reader));
}

#[test]
fn a_click_in_the_grid_draws_the_refusal_of_a_field_outside_it() {
    let typing = own().typing(Some(Field::MissCost), "3+");
    let left = typing.clone().at(2, 2);
    assert!(left.refusal(Field::MissCost).is_some() && left.revision() > typing.revision());
}

#[test]
fn undo_takes_back_whichever_came_last_of_a_refusal_and_an_edit() {
    let undone = own().typed("7").pressed("Tab").typed("4o").pressed("Tab").then([Action::Undo]);
    assert_eq!((undone.cells()[0], undone.refusals()), (7.0, &[][..]));
    let undone = own().typed("4o").pressed("Tab").typed("7").pressed("Tab").then([Action::Undo]);
    assert_eq!((undone.cells(), undone.refusals()), (own().cells(), &[][..]));
}

#[test]
fn typing_after_select_all_goes_to_the_cell_that_was_clicked() {
    let all = own().at(1, 2).pressed("Control+a");
    assert_eq!(parse::read(&all.copied()).unwrap().matrix, *own().matrix());
    assert_eq!(all.typed("7").pressed("Enter").cells(), [50.0, 7.0, 3.0, 4.0]);
}

#[test]
fn a_refused_entry_stays_with_its_cell() {
    let state = own().at(1, 2).typed("4o").then([Action::Leave]);
    for (edit, [actual, predicted]) in
        [(Edit::InsertClass(0), [1, 2]), (Edit::Reorder(vec![1, 0]), [1, 0]), (Edit::SwapAxes, [1, 0])]
    {
        assert_eq!(state.clone().edited([edit]).text_of(Field::Count { actual, predicted }), "4o");
    }
    assert!(state.edited([Edit::RemoveClass(1)]).refusals().is_empty());
}

#[test]
fn digits_that_are_pasted_over_selected_names_are_names() {
    let state = own().at(0, 1).pressed("Shift+ArrowRight").pasted(Place::Grid, "0\t1");
    assert_eq!((state.matrix().classes(), state.cells()), (&["0".to_owned(), "1".to_owned()][..], own().cells()));
}
