//! scikit-learn's `classification_report(output_dict=True)`. With two classes and all its digits, it gives the counts.

use super::arrays::is_table;
use crate::parse::propose::{Candidate, ClueRank, Confidence, Content, CountTable};
use crate::parse::split::literal::{Literal, Named};
use crate::parse::text::{Label, ParseError, Span};

/// One class's entry, with its figures as they are written.
pub(crate) struct ReportEntry<'a> {
    pub(crate) name: Label,
    /// Precision, recall and support.
    pub(crate) figures: [&'a str; 3],
}

/// The entries of the classes, if the object is such a report.
pub(crate) fn entries<'a>(members: &[Named<'a>], text: &str) -> Option<Vec<ReportEntry<'a>>> {
    let figure = |entry: Literal<'a>, key: &str| {
        entry.items().take(10).find(|item| item.key.is_some_and(|own| own.plain() == key)).map(|item| item.value.0)
    };
    let entry = |member: &Named<'a>| {
        let figures =
            [figure(member.value, "precision")?, figure(member.value, "recall")?, figure(member.value, "support")?];
        Some(ReportEntry { name: Literal(member.name).piece(text).label(), figures })
    };
    let is_class = |member: &&Named| member.value.is_object() && !Literal(member.name).plain().ends_with(" avg");
    members.iter().filter(is_class).map(entry).collect::<Option<Vec<_>>>().filter(|entries| entries.len() > 1)
}

pub(super) fn propose(members: &[Named], extent: Span, text: &str) -> Option<Candidate> {
    let entries = entries(members, text)?;
    // A matrix that is saved among the figures says more than they do.
    let has_table = |member: &Named| {
        is_table(member.value)
            || member.value.is_object() && member.value.items().take(10).any(|item| is_table(item.value))
    };
    if members.iter().any(has_table) {
        return None;
    }
    let content = counts(&entries).ok_or_else(ParseError::scores_only).map(|counts| {
        let names: Vec<Label> = entries.iter().map(|entry| entry.name.clone()).collect();
        let partners = vec![Some(0), Some(1)];
        let mut table = CountTable {
            rows: names.clone(),
            columns: names,
            partners,
            counts,
            has_twin_names: true,
            ..CountTable::default()
        };
        let sign = extent
            .of(text)
            .matches("support")
            .next()
            .map_or_else(|| Label::made("support"), |word| Label::slice(word, text));
        table.evidence.clue(crate::parse::words::Axis::Actual, ClueRank::Arithmetic, &sign);
        table.evidence.checks.push(message!(check_report).into());
        table.corners = (extent, extent);
        Content::Table(table)
    });
    let (confidence, score) =
        if content.is_ok() { (Confidence::High, extent.len() as f64) } else { (Confidence::Low, 0.0) };
    Some(Candidate::new(content, extent, confidence, score))
}

/// None unless the recalls give whole counts, and those give just the precisions.
fn counts(entries: &[ReportEntry]) -> Option<Vec<Vec<f64>>> {
    let [first, second] = entries else { return None };
    let number = |text: &str| text.parse::<f64>().ok();
    let mut rows = Vec::new();
    for [precision, recall, support] in [first.figures, second.figures] {
        let (right, support) = (number(recall)? * number(support)?, number(support)?);
        ((right - right.round()).abs() < 1e-6 && (0.0..=support).contains(&right.round())).then_some(())?;
        rows.push((right.round(), support - right.round(), number(precision)?));
    }
    let fits = |own: usize| {
        let (right, predicted) = (rows[own].0, rows[own].0 + rows[1 - own].1);
        predicted == 0.0 || (right / predicted - rows[own].2).abs() < 1e-9
    };
    (fits(0) && fits(1)).then(|| vec![vec![rows[0].0, rows[0].1], vec![rows[1].1, rows[1].0]])
}
