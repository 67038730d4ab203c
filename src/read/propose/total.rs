//! A total that stands beside named counts. It gives the one that is missing, or checks all four.

use super::Findings;
use super::named::{Figure, figures};
use crate::facts::Quantity;
use crate::format;
use crate::language::Phrase;
use crate::read::number::{Decimal, Number, is_fraction};
use crate::read::reading::{Note, Part, Topic};
use crate::read::text::{Span, line_end, line_start};

pub(super) struct Total(Figure);

impl Total {
    /// On the lines of the counts, or next to them.
    pub(super) fn beside(counts: &[Option<(Span, Span)>], text: &str) -> Option<Self> {
        let extent =
            counts.iter().flatten().fold(Span::default(), |extent, &(name, number)| extent.join(name).join(number));
        let above = text[..line_start(text, extent.start)].trim_end().len();
        let below = text.len() - text[line_end(text, extent.end)..].trim_start().len();
        let near = &text[line_start(text, above)..line_end(text, below)];
        let is_count = |it: &Figure| counts.iter().flatten().any(|(_, count)| count.overlaps(it.number));
        let mut totals =
            figures(near, text).0.into_iter().filter(|it| it.name.quantity == Quantity::Total && !is_count(it));
        let are_shares = counts
            .iter()
            .flatten()
            .any(|(_, count)| is_fraction(count.of(text)) || text[count.end..].trim_start().starts_with('%'));
        totals.next().filter(|first| !are_shares && totals.all(|it| it.value == first.value)).map(Self)
    }

    /// What it leaves for a count that is missing.
    pub(super) fn rest(&self, sum: f64, missing: &[Phrase], mark: Decimal, findings: &mut Findings) -> Option<f64> {
        let total = Number::of(&self.0.value)?.under(mark)?;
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
