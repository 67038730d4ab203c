use super::findings::Name;
use super::*;
use crate::parse::Orientation;

fn heat_map(cells: &str, rows: &str, columns: &str, side_title: &str) -> Findings {
    let names = |names: &str| names.split('|').map(|text| Name { text: text.into(), confidence: 0.9 }).collect();
    Findings {
        panels: vec![[0.0, 0.0, 1.0, 1.0]],
        printed: cells.split(' ').map(|text| Printed { text: text.into(), ..Printed::default() }).collect(),
        row_names: names(rows),
        column_names: names(columns),
        side_title: side_title.into(),
        ..Findings::default()
    }
}

fn read(findings: &Findings) -> Reading {
    read_for_program(findings).unwrap().0
}

#[test]
fn a_title_or_the_names_say_which_axis_is_down_the_side() {
    let turned = [[8.0, 1.0], [2.0, 9.0]];
    assert_eq!(read(&heat_map("8 2 1 9", "a|b", "a|b", "Predicted")).matrix.counts(), turned);
    assert_eq!(
        read(&Findings { other_titles: vec!["True".into()], ..heat_map("8 2 1 9", "a|b", "a|b", "") }).matrix.counts(),
        turned
    );
    let by_names = read(&heat_map("8 2 1 9", "Predicted cat|Predicted dog", "Actual cat|Actual dog", ""));
    assert_eq!((by_names.matrix.counts(), by_names.matrix.name(1)), (turned.map(Vec::from).into(), "dog"));
    assert_eq!(read(&heat_map("8 2 1 9", "a|b", "a|b", "")).orientation, Orientation::Assumed);
    let contradiction = Findings { other_titles: vec!["True".into()], ..heat_map("8 2 1 9", "a|b", "a|b", "Actual") };
    assert_eq!(Draft::from_findings(&contradiction).unwrap().side, None);
}

#[test]
fn rows_in_another_order_are_put_in_that_of_the_columns() {
    assert_eq!(read(&heat_map("1 9 8 2", "b|a", "a|b", "Actual")).matrix.counts(), [[8.0, 2.0], [1.0, 9.0]]);
    let mixed = read(&heat_map("0 5 0 4 0 0 0 0 6", "b|a|c", "a|b|c", "Actual"));
    assert_eq!(mixed.matrix.correct(), 15.0);
}

#[test]
fn named_rows_keep_their_names_when_the_other_axis_is_reversed() {
    let mut draft = Draft::from_findings(&heat_map("0 5 0 4 0 0 0 0 6", "b|a|c", "a|b|c", "Actual")).unwrap();
    draft.reverse_an_axis();
    assert_eq!(draft.row_classes.iter().map(|&class| &*draft.classes[class]).collect::<Vec<_>>(), ["b", "a", "c"]);
}

#[test]
fn rounded_numbers_and_shares_get_their_caveats() {
    let caveats = |cells| read(&heat_map(cells, "a|b", "a|b", "Actual")).caveats;
    assert_eq!(caveats("3.1e+02 4 3 1.6e+02"), [Caveat::Rounded]);
    assert_eq!(caveats("90% 10% 30% 70%"), [Caveat::RowShares]);
    assert_eq!(caveats("1,204 4 3 16"), []);
}

#[test]
fn a_background_class_is_what_the_user_says() {
    let draft =
        Draft::from_findings(&heat_map("9 0 2 1 8 3 4 5 0", "a|b|background", "a|b|background", "Predicted")).unwrap();
    let with = |answer| {
        let reading = Draft { background: Some(answer), ..draft.clone() }.reading(Localizer::default()).unwrap();
        (reading.matrix.total(), reading.caveats)
    };
    assert_eq!(with(Background::OfDetector), (32.0, vec![Caveat::Background]));
    assert_eq!(with(Background::LeftOut), (18.0, vec![]));
    assert_eq!(with(Background::OrdinaryClass), (32.0, vec![]));
}

#[test]
fn a_cell_that_was_not_read_must_be_typed() {
    let mut draft = Draft::from_findings(&heat_map("8 2  9", "a|b", "a|b", "Actual")).unwrap();
    assert_eq!(draft.reading(Localizer::default()).unwrap_err().1, Some(2));
    draft.cells[2].overwrite("7".into());
    assert_eq!(draft.reading(Localizer::default()).unwrap().matrix.count(1, 0), 7.0);
}

#[test]
fn the_cells_of_a_table_keep_their_places_and_doubts() {
    let text = "            actual\npredicted   0    1\n        0   56   1\n        1   4    58\n";
    let word = |(place, word): (usize, &str)| Printed {
        text: word.into(),
        offset: word.as_ptr() as usize - text.as_ptr() as usize,
        area: [place as f32; 4],
        doubt: (word == "4").then_some(Reason::Unclear),
    };
    let findings = Findings {
        text: text.into(),
        printed: text.split_whitespace().enumerate().map(word).collect(),
        ..Findings::default()
    };
    let draft = Draft::from_findings(&findings).unwrap();
    let cells: Vec<_> = draft.cells.iter().map(|cell| (&*cell.text, cell.area.unwrap()[0], cell.doubt)).collect();
    assert_eq!(cells, [("56", 5.0, None), ("1", 6.0, None), ("4", 8.0, Some(Reason::Unclear)), ("58", 9.0, None)]);
    assert_eq!(draft.side, Some(Axis::Predicted));
}

#[test]
fn names_are_kept_whole_and_an_order_that_they_do_not_show_is_warned_of() {
    let draft = |rows, columns| Draft::from_findings(&heat_map("1 9 8 2", rows, columns, "Actual")).unwrap();
    assert_eq!(draft("Class 1|Class 2", "Class 1|Class 2").classes, ["Class 1", "Class 2"]);
    assert_eq!(draft("HER2-|HER2+", "HER2+|HER2-").row_classes, [1, 0]);
    let mut one_sided = draft("dog|cat", "|");
    assert_eq!(one_sided.warnings.len(), 1);
    one_sided.reverse_an_axis();
    let matrix = one_sided.reading(Localizer::default()).unwrap().matrix;
    assert_eq!((matrix.name(0), matrix.row(0)), ("cat", &[8.0, 2.0][..]));
}

#[test]
fn a_point_among_whole_counts_is_doubted() {
    let doubt = |cells| Draft::from_findings(&heat_map(cells, "a|b", "a|b", "")).unwrap().cells[0].doubt;
    assert_eq!(
        ["1.204 37 5 880", "1.000 0.000 0.125 0.875", "1,204 37 5 880"].map(doubt),
        [Some(Reason::Separator), None, None]
    );
}
