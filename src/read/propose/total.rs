//! A total that stands beside named counts. It gives the one that is missing, or checks all four.

use super::Findings;
use super::named::{Figure, figures};
use crate::facts::Quantity;
use crate::format;
use crate::language::Phrase;
use crate::read::number::{Decimal, Number};
use crate::read::reading::{Note, Part, Topic};
use crate::read::text::{Span, line_end, line_start};
use crate::read::words;

pub(super) struct Total(Figure);

impl Total {
    /// On the lines of the counts, or next to them. “Total images” and “total loss” are of something else.
    pub(super) fn beside(counts: &[Option<(Span, Span)>], text: &str) -> Option<Self> {
        let extent =
            counts.iter().flatten().fold(Span::default(), |extent, &(name, number)| extent.join(name).join(number));
        let above = text[..line_start(text, extent.start)].trim_end().len();
        let below = text.len() - text[line_end(text, extent.end)..].trim_start().len();
        let near = &text[line_start(text, above)..line_end(text, below)];
        let is_bare = |it: &Figure| {
            let between = &text[it.label.end.min(it.number.end)..it.label.start.max(it.number.start)];
            let before = &text[line_start(text, it.label.start)..it.label.start];
            let is_qualified = it.label.start < it.number.start && before.ends_with('_');
            let is_count = counts.iter().flatten().any(|(_, count)| count.overlaps(it.number));
            let is_tied =
                between.contains('\n') || words::all_words(between).iter().all(|it| it.is_in("is of count number"));
            is_tied && !is_qualified && !is_count
        };
        // Beside a P, an N counts the negatives.
        let has_p = words::any_in(&words::all_words(near), "p");
        let is_total = |it: &Figure| it.name.quantity == Quantity::Total && !(has_p && it.label.len() == 1);
        let mut totals = figures(near, text).0.into_iter().filter(|it| is_total(it) && is_bare(it));
        totals.next().filter(|first| totals.all(|it| it.number.of(text) == first.number.of(text))).map(Self)
    }

    /// What it leaves for a count that is missing.
    pub(super) fn rest(
        &self,
        sum: f64,
        missing: &[Phrase],
        mark: Decimal,
        text: &str,
        findings: &mut Findings,
    ) -> Option<f64> {
        let total = Number::of(self.0.number.of(text))?.under(mark)?;
        let rest = format::without_dust(total - sum);
        match missing {
            [outcome] if rest >= 0.0 => {
                let said = message!(count_from_total, outcome = *outcome, rest, total);
                findings.notes.push(Note::info("count-from-total", said).about(Topic::Assumption));
                findings.mark(self.0.number, Part::Count);
                return Some(rest);
            }
            [] if rest == 0.0 => findings.mark(self.0.number, Part::Check),
            [] | [_] => findings.warn("other-total", message!(other_total, sum, total), self.0.number),
            _ => {}
        }
        None
    }
}
