//! Groups the named counts of a text into sets of TP, FP, FN and TN, and proposes a matrix for each set.

use super::arithmetic;
use super::outcomes::{Mention, NamedCount, OUTCOMES, other_number, pairs};
use super::total::Total;
use crate::i18n::Message;
use crate::model::error::{ErrorKind, quoted};
use crate::model::matrix::Caveat;
use crate::model::number::is_digits;
use crate::parse::MarkKind;
use crate::parse::doubt::{Answers, Doubt, OpenDoubt};
use crate::parse::propose::tables::counts::{self, DecimalMarks};
use crate::parse::propose::{Candidate, Confidence, Content, CountTable, Evidence, Layout};
use crate::parse::split::{Cell, Dialect, numbers_in};
use crate::parse::text::{Label, ParseError, Span, line_end, line_start};
use crate::parse::words;

/// Rows that describe the other rows of a table, and are no matrix of their own.
const SUMMARIES: &str = "mean average avg median std sd min max count";
/// About the score of a table with the same four counts and their names.
const SCORE: f64 = 12.0;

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

#[derive(Default)]
struct CountSet {
    given: [Option<NamedCount>; 4],
    /// A second, different number for one of its names.
    clash: Option<NamedCount>,
    total: Option<Total>,
}

/// The name of a row under a header. A bare number is a name only under a title such as `fold`, and gives `fold 3`.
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
        has_words || words::is_fold_or_run(name) || words::any_in(&words::words(name), "threshold epoch")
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
    let unspaced = rest.chars().next().filter(|letter| words::SCALE_CHARACTERS.contains(*letter)).map(char::len_utf8);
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

    /// Whether `later` begins a new set, although its first count equals one of this set's. Otherwise the text only
    /// mentions that count again.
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
