//! A write-up or a printed report as plain tables.

use yew::prelude::*;

use super::{group, hint, list, tag, when};
use crate::export::{Paper, PaperCell, PaperTable};

/// Rows past `most_rows` are left out of each table, and marked so.
pub(crate) fn paper(paper: &Paper, most_rows: usize) -> Html {
    let cell = |(column, PaperCell { text, range, is_on_diagonal }): (usize, &PaperCell)| match column {
        0 => tag("th", "", tag("bdi", "", text)),
        _ => group(
            "td",
            if *is_on_diagonal { "tp" } else { "" },
            [text.into(), when(!range.is_empty(), || tag("small", "", range))],
        ),
    };
    let table = |PaperTable { caption, header, rows }: &PaperTable| {
        let titles = list(header.iter().map(|title| tag("th", "", tag("bdi", "", title))).collect());
        let lines =
            rows.iter().take(most_rows).map(|row| tag("tr", "", list(row.iter().enumerate().map(cell).collect())));
        let more = when(rows.len() > most_rows, || tag("tr", "", tag("th", "", "⋮")));
        group(
            "table",
            "",
            [
                tag("caption", "", caption),
                tag("thead", "", tag("tr", "", titles)),
                group("tbody", "", [list(lines.collect()), more]),
            ],
        )
    };
    list(vec![
        when(!paper.sentence.is_empty(), || tag("p", "", &paper.sentence)),
        list(paper.tables.iter().map(table).collect()),
        hint(&paper.closing),
    ])
}
