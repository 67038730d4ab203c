//! Finds the four counts of two classes where each is named: `TP=12 FP=8 FN=0 TN=30`.

use super::arithmetic;
use super::total::Total;
use crate::i18n::Message;
use crate::model::error::{ErrorKind, quoted};
use crate::model::facts::Quantity;
use crate::model::matrix::{Caveat, Outcome};
use crate::model::number::is_digits;
use crate::parse::MarkKind;
use crate::parse::doubt::{Answers, Doubt, OpenDoubt};
use crate::parse::propose::tables::counts::{self, DecimalMarks};
use crate::parse::propose::{Candidate, Confidence, Content, CountTable, Evidence, Layout};
use crate::parse::split::{Cell, Dialect, numbers_in};
use crate::parse::text::{Label, ParseError, Span, line_end, line_start};
use crate::parse::words::{self, Word};

/// In the order of the cells, the positive class first.
const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::TruePositive, "TP"),
    (Outcome::FalseNegative, "FN"),
    (Outcome::FalsePositive, "FP"),
    (Outcome::TrueNegative, "TN"),
];
const LINKS: &str = "is are was were of count counts equals np int float tensor n cases samples";

/// Rows that describe the other rows of a table, and are no matrix of their own.
const SUMMARIES: &str = "mean average avg median std sd min max count";
/// Each row under a header is a matrix of its own. A table with more rows than this is not read so.
const MAX_ROWS: usize = 1_000;
/// About the score of a table with the same four counts and their names.
const SCORE: f64 = 12.0;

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

type NamedCount = (Mention, Span);

pub(crate) fn propose(text: &str, passage: Span, answers: Answers) -> Vec<Candidate> {
    let mut sets = sets(&pairs(text, passage), text);
    if sets.len() > 1 {
        let name = |set: &CountSet| set.first().and_then(|(mention, number)| row_name(mention.span, number, text));
        sets.retain(|set| !name(set).is_some_and(|name| words::is_in(SUMMARIES, &name.to_lowercase())));
    }
    if let [only] = &mut sets[..] {
        only.total = Total::beside(&only.given.map(|pair| pair.map(|(name, number)| (name.span, number))), text);
    }
    sets.iter().filter_map(|set| set.candidate(text, answers)).collect()
}

/// The numbers of a text that are surely named as one of the four counts.
pub(crate) fn named_counts(text: &str) -> Vec<(Quantity, Span)> {
    let is_sure = |(mention, number): &NamedCount| other_number(*mention, *number, text).is_none();
    let quantity = |(mention, number): NamedCount| {
        ([Quantity::Tp, Quantity::Fn, Quantity::Fp, Quantity::Tn][mention.cell], number)
    };
    pairs(text, Span::new(0, text.len())).into_iter().filter(is_sure).map(quantity).collect()
}

/// In "76 of the 91 were found (TP)", a sentence must be understood to know which is the count.
fn other_number(mention: Mention, number: Span, text: &str) -> Option<Span> {
    let between = text.get(number.end..mention.span.start).filter(|between| !between.contains('\n'))?;
    numbers_in(between, text).into_iter().rfind(|other| !text[other.end..].trim_start().starts_with('%'))
}

fn pairs(text: &str, passage: Span) -> Vec<NamedCount> {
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
        // In NumPy's `[140 150 164]` it separates numbers.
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

#[derive(Default)]
struct CountSet {
    given: [Option<NamedCount>; 4],
    /// A second, different number for one of its names.
    clash: Option<NamedCount>,
    total: Option<Total>,
}

/// The name of a row under a header. A number is one only with its column's title, as in `fold 3`.
fn row_name(title: Span, number: Span, text: &str) -> Option<String> {
    let lead = |span: Span| {
        let words = text[line_start(text, span.start)..span.start].split([',', ';', '|', '&', '"', '\t', ' ']);
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let (titles, cells) = (lead(title), lead(number));
    if line_end(text, title.end) > number.start || cells.is_empty() {
        return None;
    }
    let has_words = cells.contains(char::is_alphabetic);
    Some(if has_words { cells } else { format!("{titles} {cells}") }).filter(|name| {
        has_words || words::are_repeats(&[name, name]) || words::any_in(&words::words(name), "threshold epoch")
    })
}

/// Splits the pairs into sets of counts. A name that comes again with another number starts a new set.
fn sets(pairs: &[NamedCount], text: &str) -> Vec<CountSet> {
    let is_in_named_row = |(mention, number): NamedCount| {
        text[line_start(text, number.start)..line_end(text, number.end)].contains(char::is_alphabetic)
            || row_name(mention.span, number, text).is_some()
    };
    let mut sets = vec![CountSet::default()];
    for (index, &(mention, number)) in pairs.iter().enumerate() {
        let Some(set) = sets.last_mut() else { break };
        // Nothing tells two numbers apart if their rows have no names, or if they are on one line and no set follows.
        let is_clash = |(earlier, its_number): NamedCount| {
            if earlier.span == mention.span {
                !is_in_named_row((mention, number)) && !is_in_named_row((earlier, its_number))
            } else {
                line_end(text, earlier.span.end) > mention.span.start && pairs.len() - index < 3
            }
        };
        match set.given[mention.cell] {
            None => set.given[mention.cell] = Some((mention, number)),
            Some((name, earlier))
                if earlier.of(text) == number.of(text)
                    && name.span != mention.span
                    && !set.is_followed_by_another(&pairs[index..], text)
                    || text[number.end..].trim_start().starts_with('%') => {}
            Some(earlier) if is_clash(earlier) => {
                set.clash = Some((mention, number));
            }
            Some(_) => {
                let mut next = CountSet::default();
                next.given[mention.cell] = Some((mention, number));
                sets.push(next);
            }
        }
    }
    sets
}

/// The numbers that follow a count on the line of its name, if the first of them could be a count too.
fn further_counts(mention: Mention, count: Span, text: &str) -> Vec<Span> {
    let Some(between) = text.get(mention.span.end..count.start).filter(|between| !between.contains('\n')) else {
        return Vec::new();
    };
    let rest = text[count.end..line_end(text, count.end)].split([']', '}']).next().unwrap_or("");
    let numbers = numbers_in(&rest[..rest.floor_char_boundary(2_000)], text);
    let is_count = |next: &Span| {
        // In `"TP": {"svm": 80, "forest": 82}` each has a key.
        let is_next = between.contains('{')
            || text[count.end..next.start].trim_matches([' ', '\t', ',', ';', '|', '&']).is_empty();
        is_next && is_digits(next.of(text)) && !text[next.end..].trim_start_matches(' ').starts_with('%')
    };
    if numbers.first().is_some_and(is_count) { numbers } else { Vec::new() }
}

/// Where a word ends that multiplies the number before it, as in `2 mil`, `1.2万` or `3k`.
fn scale_after(number: Span, text: &str) -> Option<usize> {
    let after = &text[number.end..];
    let rest = after.trim_start_matches([' ', '\u{A0}']);
    let unspaced = rest.chars().next().filter(|letter| "千万萬亿億".contains(*letter)).map(char::len_utf8);
    let word = rest.split(|letter: char| !letter.is_alphanumeric()).next()?;
    let is_scale = words::is_in(words::SCALES, &word.to_lowercase())
        || rest.len() == after.len() && matches!(word, "k" | "K" | "M");
    Some(text.len() - rest.len() + unspaced.or(is_scale.then_some(word.len()))?)
}

/// Whether a word that may have a number of its own, as "fold" and "run" have, stands right before this one.
fn follows_noun(number: Span, text: &str) -> bool {
    let before = text[line_start(text, number.start)..number.start].trim_end();
    before.ends_with(char::is_alphabetic)
        && words::all_words(before).last().is_some_and(|word| !word.is_in("and et y e und with avec con com mit"))
}

impl CountSet {
    fn first(&self) -> Option<NamedCount> {
        self.given.iter().flatten().copied().min_by_key(|(_, number)| number.start)
    }

    /// The first of `later` repeats one of its counts. It may say that count again, or begin a set that has the same.
    fn is_followed_by_another(&self, later: &[NamedCount], text: &str) -> bool {
        let cell = |place: usize| later.get(place).map(|(mention, _)| mention.cell);
        let is_new = |&place: &usize| cell(place).is_some() && (0..place).all(|before| cell(before) != cell(place));
        let run = &later[..(0..4).take_while(is_new).count()];
        let differs = |(mention, number): &NamedCount| {
            self.given[mention.cell].is_some_and(|(_, earlier)| earlier.of(text) != number.of(text))
        };
        if run.len() < 3 {
            return false;
        }
        if self.first().map(|(mention, _)| mention.cell) != cell(0) {
            return run.iter().any(differs) && (1..=4).all(|place| cell(place) != cell(0));
        }
        let end = self.given.iter().flatten().map(|(_, number)| number.end).max().unwrap_or(0);
        let is_whole_again = run.len() == 4 && self.given.iter().all(Option::is_some);
        run.iter().any(differs) || is_whole_again || text.get(end..run[0].1.start).is_some_and(words::is_fold)
    }

    fn candidate(&self, text: &str, answers: Answers) -> Option<Candidate> {
        let pairs = || self.given.iter().flatten();
        // A header may be shared with other sets, so it is no part of this one.
        let on_line =
            |mention: Span, number: Span| if line_end(text, mention.end) > number.start { mention } else { number };
        let extent = pairs().fold(Span::default(), |extent, &(mention, number)| {
            extent.join(on_line(mention.span, number)).join(number)
        });
        let refuse = |code, message: Message, span| {
            Some(Candidate::new(
                Err(ParseError::new(code, message, span)),
                extent,
                Confidence::Medium,
                pairs().count() as f64 * 2.5,
            ))
        };
        if let Some((mention, number)) = self.clash {
            return refuse(
                ErrorKind::RepeatedCount,
                message!(repeated_count, outcome = OUTCOMES[mention.cell].0.symbol()),
                number,
            );
        }
        pairs().nth(1)?;
        let table = self.table(text, answers);
        let is_completed = table.as_ref().is_ok_and(|table| table.caveats.is_none());
        if let Some(missing) = self.given[..3].iter().position(Option::is_none).filter(|_| !is_completed) {
            let message = message!(missing_count, outcome = OUTCOMES[missing].0.symbol());
            return refuse(ErrorKind::MissingCount, message, extent)
                .map(|candidate| Candidate { confidence: Confidence::Low, ..candidate });
        }
        let score = SCORE * pairs().count() as f64 / 4.0;
        let confidence =
            if table.as_ref().is_ok_and(CountTable::has_fractions) { Confidence::Medium } else { Confidence::High };
        Some(Candidate::new(table.map(Content::Table), extent, confidence, score))
    }

    fn table(&self, text: &str, answers: Answers) -> Result<CountTable, ParseError> {
        let (mut marks, mut evidence, mut counts) =
            (DecimalMarks::default(), Evidence::new(answers), vec![vec![0.0; 2]; 2]);
        let cells: Vec<(Mention, Cell)> = self
            .given
            .iter()
            .flatten()
            .map(|(mention, number)| (*mention, Cell::new(number.of(text), *number, true)))
            .collect();
        cells.iter().for_each(|(_, cell)| marks.see(cell, cell.span.of(text)));
        let decimal = marks.settle(Dialect::Spaces, &mut evidence);
        for (mention, cell) in &cells {
            let number = cell.span.of(text);
            if let Some(end) = scale_after(cell.span, text) {
                let cited = quoted(&text[cell.span.start..end]);
                return Err(ParseError::new(ErrorKind::NotANumber, message!(scaled_count, cited), cell.span));
            }
            let read = || counts::count(cell, number, decimal, &|| OUTCOMES[mention.cell].0.symbol().into());
            let mut count = arithmetic::value(number).map_or_else(read, Ok)?;
            let is_before_name =
                cell.span.end <= mention.span.start && line_end(text, cell.span.end) > mention.span.start;
            // In "fold 2 120 TP" it is two numbers.
            if let Some((_, last)) = number.rsplit_once(' ').filter(|_| is_before_name && follows_noun(cell.span, text))
            {
                let cited = quoted(number);
                let options =
                    vec![message!(read_as_thousands, cited = &cited), message!(read_as_two_numbers, cited = &cited)];
                if evidence.ask(OpenDoubt::new(Doubt::Thousands, message!(ask_thousands, cited), options)) == 1 {
                    count = last.parse().unwrap_or(count);
                }
            }
            if let Some(other) = other_number(*mention, cell.span, text) {
                let outcome = OUTCOMES[mention.cell].0.symbol();
                let options = [number, other.of(text)].map(|number| message!(answer_count, outcome, number));
                let doubt = OpenDoubt::new(Doubt::CELLS[mention.cell], message!(ask_count, outcome), options.into());
                evidence.mark(other, MarkKind::Trouble);
                if evidence.ask(doubt) == 1 {
                    let cell = Cell::new(other.of(text), other, true);
                    count = counts::count(&cell, other.of(text), decimal, &|| outcome.into())?;
                }
            }
            counts[mention.cell / 2][mention.cell % 2] = count;
            evidence.mark(mention.span, MarkKind::Name);
            evidence.mark(cell.span, MarkKind::Count);
        }
        // In a table with a column for each model or class, these are only the counts of the first.
        let mut later: Vec<Vec<Span>> =
            cells.iter().map(|(mention, cell)| further_counts(*mention, cell.span, text)).collect();
        later
            .iter_mut()
            .for_each(|numbers| numbers.retain(|number| cells.iter().all(|(_, cell)| !cell.span.overlaps(*number))));
        if later.iter().filter(|numbers| !numbers.is_empty()).count() > 1 {
            let later = later.concat();
            let (first, others) = (later[0], later.len() - 1);
            evidence.suspect("left-out", message!(numbers_left_out, first = quoted(first.of(text)), others), first);
        }
        let missing: Vec<usize> = (0..4).filter(|&cell| self.given[cell].is_none()).collect();
        let rest = self.total.as_ref().and_then(|total| {
            let missing = missing.iter().map(|&cell| OUTCOMES[cell].0.symbol()).collect::<Vec<_>>();
            total.rest(counts.concat().iter().sum(), &missing, decimal, &mut evidence)
        });
        rest.into_iter().for_each(|rest| counts[missing[0] / 2][missing[0] % 2] = rest);
        let classes = vec![Label::made("Positive"), Label::made("Negative")];
        Ok(CountTable {
            rows: classes,
            partners: vec![Some(0), Some(1)],
            counts,
            row_name: self.first().and_then(|(mention, number)| row_name(mention.span, number, text)),
            layout: Layout::Outcomes,
            positive: Some((0, message!(why_outcomes))),
            caveats: (!missing.is_empty() && rest.is_none()).then(|| vec![Caveat::NoTrueNegatives]),
            corners: cells
                .iter()
                .map(|(_, cell)| (cell.span, cell.span))
                .reduce(|a, b| {
                    (if a.0.start < b.0.start { a.0 } else { b.0 }, if a.1.start > b.1.start { a.1 } else { b.1 })
                })
                .unwrap_or_default(),
            is_in_percent: text[cells[0].1.span.end..].starts_with('%'),
            evidence,
            ..CountTable::default()
        })
    }
}
