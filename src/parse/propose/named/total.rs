//! A total that stands beside named counts. It gives the one that is missing, or checks all four.

use super::figures::{NamedFigure, figures};
use crate::i18n::Phrase;
use crate::model::facts::Quantity;
use crate::model::number::{Decimal, Number, is_fraction};
use crate::parse::propose::Evidence;
use crate::parse::reading::{MarkKind, Note, Topic};
use crate::parse::text::{Span, line_end, line_start};
use crate::util::format;

pub(crate) struct Total(NamedFigure);

impl Total {
    /// On the lines of the counts, or next to them.
    pub(crate) fn beside(counts: &[Option<(Span, Span)>], text: &str) -> Option<Self> {
        let extent =
            counts.iter().flatten().fold(Span::default(), |extent, &(name, number)| extent.join(name).join(number));
        let above = text[..line_start(text, extent.start)].trim_end().len();
        let below = text.len() - text[line_end(text, extent.end)..].trim_start().len();
        let near = &text[line_start(text, above)..line_end(text, below)];
        let is_count = |it: &NamedFigure| counts.iter().flatten().any(|(_, count)| count.overlaps(it.number));
        let mut totals =
            figures(near, text).0.into_iter().filter(|it| it.name.quantity == Quantity::Total && !is_count(it));
        let are_shares = counts
            .iter()
            .flatten()
            .any(|(_, count)| is_fraction(count.of(text)) || text[count.end..].trim_start().starts_with('%'));
        totals.next().filter(|first| !are_shares && totals.all(|it| it.value == first.value)).map(Self)
    }

    /// What it leaves for a count that is missing.
    pub(crate) fn rest(&self, sum: f64, missing: &[Phrase], mark: Decimal, evidence: &mut Evidence) -> Option<f64> {
        let total = Number::parse(&self.0.value)?.under(mark)?;
        let rest = format::round_float_noise(total - sum);
        match missing {
            [outcome] if rest >= 0.0 => {
                let said = message!(count_from_total, outcome = *outcome, rest, total);
                evidence.notes.push(Note::info("count-from-total", said).about(Topic::Assumption));
                evidence.mark(self.0.number, MarkKind::Count);
                return Some(rest);
            }
            [] if rest == 0.0 => evidence.mark(self.0.number, MarkKind::Check),
            [] | [_] => evidence.warn("other-total", message!(other_total, sum, total), self.0.number),
            _ => {}
        }
        None
    }
}
