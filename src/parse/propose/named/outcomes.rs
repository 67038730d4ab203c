//! Pairs each TP, FP, FN and TN in a text with its number, as in `TP=12 FP=8 FN=0 TN=30`.

use super::arithmetic;
use crate::model::facts::Quantity;
use crate::model::matrix::Outcome;
use crate::parse::split::numbers_in;
use crate::parse::text::Span;
use crate::parse::words::{self, Word};

/// In the order of the cells, the positive class first.
pub(super) const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::TruePositive, "TP"),
    (Outcome::FalseNegative, "FN"),
    (Outcome::FalsePositive, "FP"),
    (Outcome::TrueNegative, "TN"),
];
const LINKS: &str = "is are was were of count counts equals np int float tensor n cases samples";

/// Each row under a header is a matrix of its own. A table with more rows than this gives none.
const MAX_ROWS: usize = 1_000;
#[derive(Clone, Copy)]
pub(crate) struct Mention {
    /// An index into [`OUTCOMES`].
    pub(crate) cell: usize,
    pub(crate) span: Span,
}

struct TextLine<'a> {
    text: &'a str,
    whole: &'a str,
    mentions: Vec<Mention>,
    numbers: Vec<Span>,
}

pub(super) type NamedCount = (Mention, Span);

/// The numbers of a text that are surely named as one of the four counts.
pub(crate) fn named_counts(text: &str) -> Vec<(Quantity, Span)> {
    let is_sure = |(mention, number): &NamedCount| other_number(*mention, *number, text).is_none();
    let quantity = |(mention, number): NamedCount| {
        ([Quantity::Tp, Quantity::Fn, Quantity::Fp, Quantity::Tn][mention.cell], number)
    };
    pairs(text, Span::new(0, text.len())).into_iter().filter(is_sure).map(quantity).collect()
}

/// In "76 of the 91 were found (TP)", a sentence must be understood to know which is the count.
pub(super) fn other_number(mention: Mention, number: Span, text: &str) -> Option<Span> {
    let between = text.get(number.end..mention.span.start).filter(|between| !between.contains('\n'))?;
    numbers_in(between, text).into_iter().rfind(|other| !text[other.end..].trim_start().starts_with('%'))
}

pub(super) fn pairs(text: &str, passage: Span) -> Vec<NamedCount> {
    let lines: Vec<TextLine> = passage
        .of(text)
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric))
        .map(|line| TextLine::new(line, text))
        .collect();
    if lines.iter().map(|line| line.mentions.len()).sum::<usize>() < 2 {
        return Vec::new();
    }
    let mut pairs: Vec<NamedCount> = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.mentions.is_empty()) {
        let (after, before) = (line.numbers_after(), line.numbers_before());
        let in_order = line.numbers_in_order(&lines[index + 1..]);
        // In "n = 20 TP = 8 FP = 1" a number stands before each name too.
        let opens_with_count = before.first().is_some_and(|(_, number)| {
            !line.text[..number.start - Span::locate(line.text, text).start].contains(char::is_alphanumeric)
        });
        let is_tied =
            after.iter().any(|(mention, number)| line.between(mention.span.end, number.start).contains([':', '=']));
        let ends_in_word = !line.text.trim_end_matches([' ', '\r', '.']).ends_with(char::is_numeric);
        let are_tags = before
            .iter()
            .all(|(mention, number)| line.between(number.end, mention.span.start).trim_matches([' ', '*']) == "(");
        let is_before = (before.len() > after.len() || before.len() == after.len() && are_tags) && !is_tied
            || before.len() == after.len() && before.len() > 1 && opens_with_count && ends_in_word && !is_tied;
        if in_order.len() > after.len().max(before.len()) {
            pairs.extend(in_order);
            continue;
        }
        // A sentence may put some numbers before their names and others after.
        let (usual, other) = if is_before { (before, after) } else { (after, before) };
        let is_free = |pair: &&NamedCount| usual.iter().all(|taken| !taken.1.overlaps(pair.1));
        let of = |mention: &Mention| {
            usual.iter().chain(other.iter().filter(is_free)).find(|pair| pair.0.span == mention.span).copied()
        };
        pairs.extend(line.mentions.iter().filter_map(of));
    }
    pairs
}

/// The outcomes that a line names, but not those in a formula or in the name of a rate.
pub(crate) fn mentions(line: &str, text: &str) -> Vec<Mention> {
    let (words, offset) = (words::all_words(line), Span::locate(line, text).start);
    let (mut mentions, mut index, mut follows_subtracted) = (Vec::<Mention>::new(), 0, false);
    while index < words.len() {
        let Some((outcome, length)) = words::outcome(&words[index..]) else {
            index += 1;
            continue;
        };
        let (start, end) = (words[index].start, words[index + length - 1].end);
        index += length;
        let is_rate =
            words.get(index).is_some_and(|next| next.start <= end + 1 && next.is_in("rate rates ratio fraction r 率"));
        let is_formula = line[..start].trim_end().ends_with(['+', '×', '/'])
            || line[end..].trim_start().starts_with(['+', '×', '/']);
        // In `TN = 100 - TP - FP - FN = 47`, and not where dashes part the counts.
        let is_subtracted = line[..start].trim_end().ends_with(['-', '−'])
            && line[..start].contains('=')
            && (follows_subtracted || !line[end..].trim_start().starts_with(['=', ':']));
        follows_subtracted = is_subtracted;
        let is_list = || {
            line[..start].trim_end().ends_with('/') && !line.contains('+')
                || line[end..].trim_start().starts_with('/') && !line.contains('+')
        };
        let cell = OUTCOMES.iter().position(|known| known.0 == outcome).unwrap_or(0);
        let span = Span::new(offset + start, offset + end);
        match mentions.last_mut() {
            _ if is_rate || is_subtracted || is_formula && !is_list() => {}
            // "True positives (TP)" names one count.
            Some(last) if last.cell == cell && !text[last.span.end..span.start].contains(char::is_numeric) => {
                last.span.end = span.end;
            }
            _ => mentions.push(Mention { cell, span }),
        }
    }
    mentions
}

impl<'a> TextLine<'a> {
    fn new(text: &'a str, whole: &'a str) -> Self {
        let is_short = text.len() < 2_000;
        Self {
            text,
            whole,
            mentions: if is_short { mentions(text, whole) } else { Vec::new() },
            numbers: if is_short { numbers_in(text, whole) } else { Vec::new() },
        }
    }

    fn between(&self, start: usize, end: usize) -> &'a str {
        &self.whole[start..end]
    }

    fn is_percent(&self, number: Span) -> bool {
        self.whole[number.end..].trim_start_matches(' ').starts_with('%')
    }

    /// A space may group thousands.
    fn are_groups(&self, first: Span, next: Span) -> bool {
        next.len() == 3 && matches!(self.between(first.end, next.start), " " | "\u{A0}") && !self.is_percent(next)
    }

    fn with_later_groups(&self, mut number: Span, later: &mut dyn Iterator<Item = &Span>) -> Span {
        // In NumPy's `[140 150 164]`, a space separates numbers and not thousands.
        let is_in_array = self.whole[..number.start].trim_end_matches(' ').ends_with('[');
        while let Some(group) = later.next().filter(|group| !is_in_array && self.are_groups(number, **group)) {
            number.end = group.end;
        }
        number
    }

    /// `TP = 8`, `True positives (found in time): 8`.
    fn numbers_after(&self) -> Vec<NamedCount> {
        let pair = |(index, mention): (usize, &Mention)| {
            let limit = self.mentions.get(index + 1).map_or(usize::MAX, |next| next.span.start);
            let is_tied = |number: &&Span| {
                let between = self.between(mention.span.end, number.start);
                let is_bare =
                    |text: &str| words::all_words(text).iter().all(|word| word.is_in(LINKS) || word.is_in("32 64"));
                let is_in_remark = between.matches('(').count() > between.matches(')').count() && !is_bare(between);
                let tied = between
                    .rsplit_once([':', '=', '|', '\t', '→', '：'])
                    .filter(|(remark, _)| remark.len() < 120 && !remark.contains([';', '.']));
                let after_remark = between.rsplit_once(')').filter(|(remark, _)| remark.contains('('));
                !is_in_remark
                    && is_bare(tied.or(after_remark).map_or(between, |(_, after)| after))
                    && !(between.starts_with([',', '.']) && between.len() > 1)
            };
            let mut numbers = self.numbers.iter().filter(|number| (mention.span.end..limit).contains(&number.start));
            let number = *numbers.find(is_tied)?;
            let end = limit.min(Span::locate(self.text, self.whole).end);
            Some((*mention, arithmetic::result(self.with_later_groups(number, &mut numbers), end, self.whole)))
        };
        self.mentions.iter().enumerate().filter_map(pair).collect()
    }

    /// `8 TP`, `8 were found in time (true positives)`.
    fn numbers_before(&self) -> Vec<NamedCount> {
        let pair = |(index, mention): (usize, &Mention)| {
            let earliest = index.checked_sub(1).map_or(0, |last| self.mentions[last].span.end);
            let mut numbers = self
                .numbers
                .iter()
                .filter(|number| (earliest..mention.span.start).contains(&number.start) && !self.is_percent(**number));
            let is_bracketed = self.between(0, mention.span.start).trim_end_matches('*').ends_with('(');
            let mut number = *if is_bracketed {
                // In "tried on 452 parcels: 76 were flagged (TP)", the count opens the last clause.
                let lead = self.between(earliest.max(Span::locate(self.text, self.whole).start), mention.span.start);
                let clause = [": ", "; ", ". ", ", "]
                    .iter()
                    .filter_map(|end| lead.rfind(end))
                    .max()
                    .map_or(0, |at| Span::locate(lead, self.whole).start + at);
                let is_count = |number: &&Span| !self.whole[number.end..].starts_with(". ");
                let has_own = numbers.clone().any(|number| number.start > clause && is_count(&number));
                numbers.find(|number| is_count(number) && (number.start > clause || !has_own))
            } else {
                numbers.next_back()
            }?;
            if is_bracketed {
                number = self.with_later_groups(number, &mut numbers);
            } else {
                let mut group = number;
                while let Some(&earlier) =
                    numbers.next_back().filter(|it| it.len() <= 3 && self.are_groups(**it, group))
                {
                    (group, number.start) = (earlier, earlier.start);
                }
            }
            let between = self.between(number.end, mention.span.start);
            let is_bare = words::all_words(between).iter().all(|word: &Word| word.is_in(LINKS))
                && !between.contains([',', ';', '.', ')']);
            (is_bare || is_bracketed).then_some((*mention, number))
        };
        self.mentions.iter().enumerate().filter_map(pair).collect()
    }

    /// Names in a row, and their numbers after them or on the lines below: `tn, fp, fn, tp = 5, 1, 2, 7`.
    fn numbers_in_order(&self, below: &[TextLine]) -> Vec<NamedCount> {
        let last = self.mentions[self.mentions.len() - 1].span.end;
        let zipped = |numbers: &[Span]| self.mentions.iter().copied().zip(numbers.iter().copied()).collect::<Vec<_>>();
        if self.numbers.len() == self.mentions.len() && self.numbers[0].start >= last {
            return zipped(&self.numbers);
        }
        let mut pairs = Vec::new();
        for row in below.iter().take_while(|row| row.mentions.is_empty() && self.numbers.is_empty()).take(MAX_ROWS + 1)
        {
            let found = self
                .under_names(row)
                .or_else(|| (row.numbers.len() == self.mentions.len()).then(|| row.numbers.clone()));
            let is_prose = self.mentions.len() < 3
                && (words::all_words(row.text).len() > 2 * row.numbers.len() || !pairs.is_empty());
            let Some(numbers) = found.filter(|_| !is_prose) else { break };
            pairs.extend(zipped(&numbers));
        }
        if pairs.len() > MAX_ROWS * self.mentions.len() { Vec::new() } else { pairs }
    }

    /// The numbers in the same cells as the names. The ends are aligned, since a row number has no name over it.
    fn under_names(&self, row: &TextLine) -> Option<Vec<Span>> {
        let separator = ['|', '\t', '&', ';', ',']
            .into_iter()
            .find(|&separator| self.text.trim().contains(separator) && row.text.trim().contains(separator));
        let cells = |line: &str| -> Vec<Span> {
            let cells: Vec<&str> = separator
                .map_or_else(|| line.split_whitespace().collect(), |separator| line.split(separator).collect());
            cells.into_iter().rev().map(|cell| Span::locate(cell, self.whole)).collect()
        };
        let (names, values) = (cells(self.text), cells(row.text));
        let under = |mention: &Mention| {
            let cell = values.get(names.iter().position(|name| name.overlaps(mention.span))?)?;
            numbers_in(cell.of(self.whole), self.whole).first().map(|first| {
                if separator == Some(',') {
                    *first
                } else {
                    row.numbers.iter().copied().find(|number| number.overlaps(*first)).unwrap_or(*first)
                }
            })
        };
        let are_apart = |numbers: &Vec<Span>| numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0] != pair[1]);
        self.mentions.iter().map(under).collect::<Option<_>>().filter(are_apart).filter(|_| values.len() >= names.len())
    }
}
