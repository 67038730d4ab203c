//! Finds the candidates that only repeat another: the same counts again, their shares, or one class's TP, FP and FN.

use crate::parse::propose::{Candidate, ClueRank, Confidence, Content, CountTable, Layout};
use crate::parse::reading::MarkKind;
use crate::parse::text::Label;
use crate::parse::words::{self, Axis};

/// Each is compared with this many of its neighbours, which keeps a long log quick.
const REACH: usize = 6;

/// Removes the copies, and gives what they add to their originals.
pub(crate) fn fold(found: &mut Vec<Candidate>, text: &str) {
    let mut copy = 0;
    while copy < found.len() {
        // Of two equal ones the first is kept, unless others lie between them: the last matrix must stay the last.
        let wins_tie = |other: usize| (other < copy) == (other.abs_diff(copy) == 1);
        let original = neighbours(found, copy)
            .filter_map(|other| Some((other, likeness(&found[other], &found[copy], wins_tie(other))?)))
            .find(|&(other, likeness)| match likeness {
                Likeness::Scaled => holds_shares(found, copy, text),
                _ => !are_equal_by_chance(found, [other, copy], text),
            });
        let Some((original, likeness)) = original else {
            copy += 1;
            continue;
        };
        let repeated = found.remove(copy);
        let original = &mut found[original - usize::from(original > copy)];
        original.confidence = original.confidence.max(repeated.confidence);
        match (&mut original.content, repeated.content) {
            (Ok(Content::Table(original)), Ok(Content::Table(repeated))) => learn(original, repeated, likeness),
            (Ok(Content::Samples(samples)), Ok(Content::Table(repeated))) => {
                samples.printed = Some(repeated.sorted_counts());
            }
            _ => {}
        }
    }
}

fn neighbours(found: &[Candidate], place: usize) -> impl Iterator<Item = usize> + use<> {
    (place.saturating_sub(REACH)..found.len().min(place + REACH + 1)).filter(move |&other| other != place)
}

fn end_of_table_before(found: &[Candidate], place: usize) -> usize {
    found[..place].iter().rfind(|before| before.table().is_some()).map_or(0, |before| before.extent.end)
}

/// Whole numbers are shares only if the text says so. A test set of 100 samples may well be proportional to its training set.
fn holds_shares(found: &[Candidate], place: usize, text: &str) -> bool {
    let extent = found[place].extent;
    let with_title = &text[end_of_table_before(found, place).min(extent.start)..extent.end];
    found[place].table().is_some_and(|table| table.has_fractions() || table.is_in_percent)
        || words::speaks_of_percentages(with_title)
}

/// Two folds, or two models, may have the same counts. They are printed alike, and either their titles are numbered or
/// the text has another matrix that it prints only once.
fn are_equal_by_chance(found: &[Candidate], pair: [usize; 2], text: &str) -> bool {
    let counts = |place: usize| found[place].table().map(|table| &table.counts);
    let is_alike = |place: usize| counts(place).is_some() && found[place].score == found[pair[0]].score;
    if counts(pair[0]) != counts(pair[1]) || !is_alike(pair[1]) {
        return false;
    }
    let titles = |place: usize| super::titles::above(&found[place], end_of_table_before(found, place), text);
    // A matrix that is printed twice in a row has its title above the first.
    let [first, second] = pair.map(|place| {
        titles(place - usize::from(place > 0 && titles(place).is_empty() && counts(place - 1) == counts(place)))
    });
    if first.iter().any(|title| words::is_fold(title) && second.contains(title)) {
        return false;
    }
    let letters = |title: &str| title.replace(|letter: char| !letter.is_alphabetic(), "");
    let is_numbered =
        |title: &&str| !second.contains(title) && second.iter().any(|other| letters(other) == letters(title));
    let is_printed_once = |place: usize| {
        is_alike(place)
            && found[place].table().is_some_and(|table| {
                !table.has_fractions()
                    && !table.is_in_percent
                    && !table.evidence.checks.contains(&message!(check_copy).into())
            })
            && neighbours(found, place).all(|other| counts(other) != counts(place))
    };
    first.iter().any(is_numbered)
        || titles(pair[0]).is_empty() == titles(pair[1]).is_empty() && neighbours(found, pair[1]).any(is_printed_once)
}

#[derive(Clone, Copy)]
enum Likeness {
    Same,
    Scaled,
    /// The outcomes of this class, with the rows as the table has them if only one way fits.
    Outcomes(usize, Option<Axis>),
}

fn likeness(original: &Candidate, copy: &Candidate, wins_tie: bool) -> Option<Likeness> {
    let is_better = original.score > copy.score || original.score == copy.score && wins_tie;
    let repeated = copy.table()?;
    let Some(table) = original.table() else {
        // Labels that are counted say more than the matrix that a program made of them.
        let counts_it = original.confidence == Confidence::High
            && original
                .samples()
                .is_some_and(|samples| samples.seen as f64 == repeated.total() && samples.printed.is_none());
        return counts_it.then_some(Likeness::Same);
    };
    if repeated.layout == Layout::Outcomes && table.layout != Layout::Outcomes {
        return of_one_class(table, &repeated.counts);
    }
    if table.layout == Layout::Outcomes && repeated.layout != Layout::Outcomes
        || table.counts.len() != repeated.counts.len()
        || table.partners.len() != repeated.partners.len()
    {
        return None;
    }
    if table.counts == repeated.counts || is_turned(table, repeated) {
        return is_better.then_some(Likeness::Same);
    }
    is_scaled(table, repeated).then_some(Likeness::Scaled)
}

/// Whether one is the other with its axes exchanged, and titled so.
fn is_turned(table: &CountTable, other: &CountTable) -> bool {
    let rows = |table: &CountTable| table.evidence.clues.first().map(|clue| clue.rows);
    let is_mirrored = |(row, cells): (usize, &Vec<f64>)| {
        cells.iter().copied().eq(other.counts.iter().filter_map(|counts| counts.get(row).copied()))
    };
    rows(table).is_some()
        && rows(table).map(Axis::other) == rows(other)
        && table.counts.iter().enumerate().all(is_mirrored)
}

/// Whether `shares` is the table over its total, or over the total of each row or of each column.
fn is_scaled(table: &CountTable, shares: &CountTable) -> bool {
    let (counts, total) = (&table.counts, table.total());
    let rows: Vec<f64> = counts.iter().map(|row| row.iter().sum()).collect();
    let columns: Vec<f64> =
        (0..table.partners.len()).map(|column| counts.iter().map(|row| row[column]).sum()).collect();
    let bottoms: [&dyn Fn(usize, usize) -> f64; 3] = [&|_, _| total, &|row, _| rows[row], &|_, column| columns[column]];
    let fits = |bottom: &dyn Fn(usize, usize) -> f64, whole: f64| {
        let is_near = |row: usize, column: usize| {
            bottom(row, column) == 0.0
                || (counts[row][column] / bottom(row, column) - shares.counts[row][column] / whole).abs() < 0.0051
        };
        (0..rows.len()).all(|row| (0..columns.len()).all(|column| is_near(row, column)))
    };
    !table.has_fractions()
        && !table.is_in_percent
        && (shares.has_fractions() || shares.is_in_percent || (total - shares.total()).abs() > rows.len() as f64)
        && bottoms.iter().any(|bottom| fits(bottom, 1.0) || fits(bottom, 100.0))
}

fn of_one_class(table: &CountTable, outcomes: &[Vec<f64>]) -> Option<Likeness> {
    let square = table.squared();
    let (tp, fn_, fp) = (outcomes[0][0], outcomes[0][1], outcomes[1][0]);
    (0..square.len()).filter(|&class| square[class][class] == tp).find_map(|class| {
        let errors = (square[class].iter().sum::<f64>() - tp, square.iter().map(|row| row[class]).sum::<f64>() - tp);
        let rows = match (errors == (fn_, fp), errors == (fp, fn_)) {
            (true, true) => None,
            (true, false) => Some(Axis::Actual),
            (false, true) => Some(Axis::Predicted),
            (false, false) => return None,
        };
        Some(Likeness::Outcomes(class, rows))
    })
}

fn learn(table: &mut CountTable, copy: CountTable, likeness: Likeness) {
    let check = match likeness {
        Likeness::Same => message!(check_copy),
        Likeness::Scaled => message!(check_scaled_copy),
        Likeness::Outcomes(..) => message!(check_outcomes),
    };
    if !table.evidence.checks.contains(&check.into()) {
        table.evidence.checks.push(check.into());
    }
    for mark in copy.evidence.marks.iter().filter(|mark| mark.part == MarkKind::Count).take(500) {
        table.evidence.mark(mark.span, MarkKind::Check);
    }
    if let Likeness::Outcomes(class, rows) = likeness {
        rows.inspect(|&rows| table.evidence.clue(rows, ClueRank::CellTags, &Label::made("FN")));
        if table.counts.len() == 2 && class < 2 {
            table.positive.get_or_insert((class, message!(why_listed)));
        }
    } else if table.rows.is_empty()
        && table.columns.is_empty()
        && (table.counts == copy.counts || matches!(likeness, Likeness::Scaled))
    {
        (table.rows, table.columns, table.partners) = (copy.rows, copy.columns, copy.partners);
        table.evidence.clues.extend(copy.evidence.clues);
    }
}
