//! The fourth stage: chooses among the candidates, and checks the chosen one against the rest of the text.

mod axes;
mod copies;
mod rates;
mod report;
mod sentences;
mod titles;

pub(crate) use axes::settle;
pub(crate) use report::{ReportHeader, ReportRow};

use super::doubt::{Doubt, OpenDoubt};
use super::propose::{Candidate, Confidence, Content, CountTable, Evidence, Layout, pairing};
use super::reading::{Choices, Note, Topic};
use super::roles::ColumnRole;
use super::text::{ParseError, Span, line_at, line_end};
use crate::Error;
use crate::i18n::Message;
use crate::model::error::{ErrorKind, quoted};

/// How far around a matrix the text is searched for evidence, in bytes.
const NEARBY: usize = 3_000;
/// A figure that stands this close is taken to be about the matrix.
const BESIDE: usize = 200;
/// Candidates for the same numbers whose scores differ by less than this are a question for the user.
const CLOSE: f64 = 0.2;
const MAX_OFFERED: usize = 30;

pub(crate) struct BestCandidate {
    pub(crate) candidate: Candidate,
    /// A line on each matrix that the text holds, if it holds several.
    pub(crate) matrices: Vec<Message>,
    pub(crate) chosen: Option<usize>,
    /// The notes and the doubt that the choice gave.
    pub(crate) evidence: Evidence,
    /// The name of each table of a text that has a few, with the table unless it is the chosen one.
    pub(crate) tables: Vec<(Message, Option<CountTable>)>,
}

pub(crate) fn choose(candidates: Vec<Candidate>, text: &str, clean: &str, choices: &Choices) -> BestCandidate {
    let (wanted, mut evidence) = (choices.matrix, Evidence::new(choices.answers));
    let (found, rival) = best_in_each_place(without_tables_as_rows(candidates, text, clean));
    let mut matrices = meant(found, text);
    let rival = rival.filter(|rival| matches!(&matrices[..], [only] if only.extent.overlaps(rival.extent)));
    if let Some(rival) = rival {
        let options = [&matrices[0], &rival].map(|candidate| description(candidate, candidate.extent.start, text));
        if evidence.ask(
            OpenDoubt::new(Doubt::Layout, message!(ask_which_reading), options.into())
                .because(message!(two_readings).into()),
        ) == 1
        {
            matrices = vec![rival];
        }
    }
    let are_compared = !choices.is_for_program && matrices.len() > 1;
    let found = matrices.len();
    matrices.drain(..matrices.len().saturating_sub(MAX_OFFERED));
    let last =
        matrices.iter().rposition(|candidate| candidate.table().is_none_or(|table| table.layout != Layout::Outcomes));
    let Some(chosen) = wanted.filter(|&wanted| wanted < matrices.len()).or(last).or(matrices.len().checked_sub(1))
    else {
        return BestCandidate {
            candidate: Candidate::refused(nothing_found(text), Confidence::Low, 0.0),
            matrices: Vec::new(),
            chosen: None,
            evidence,
            tables: Vec::new(),
        };
    };
    let end_before = |index: usize| matrices[..index].last().map_or(0, |before| before.extent.end);
    let lines: Vec<Message> = (0..matrices.len())
        .filter(|_| found > 1)
        .map(|index| description(&matrices[index], end_before(index), text))
        .collect();
    let starts: Vec<usize> = (0..matrices.len()).map(end_before).collect();
    let names = if are_compared { titles::names(&matrices, &starts, text) } else { Vec::new() };
    let mut candidate = matrices.remove(chosen);
    let table = |(place, mut other): (usize, Candidate)| {
        weigh_evidence(&mut other, starts[place + usize::from(place >= chosen)], text, clean);
        if let Ok(Content::Table(table)) = other.content { Some(table) } else { None }
    };
    let mut tables: Vec<Option<CountTable>> =
        matrices.into_iter().filter(|_| are_compared).enumerate().map(table).collect();
    tables.insert(chosen.min(tables.len()), None);
    let is_member = |(place, (_, table)): &(usize, (Message, Option<CountTable>))| *place == chosen || table.is_some();
    let tables = names.into_iter().zip(tables).enumerate().filter(is_member).map(|(_, member)| member).collect();
    if wanted.is_none() && lines.len() > 1 {
        let which = if chosen + 1 == lines.len() { message!(last_matrix, found) } else { message!(last_table, found) };
        evidence.notes.push(Note::warning("several-matrices", which));
    }
    if found > MAX_OFFERED && are_compared {
        evidence.notes.push(
            Note::info("too-many-matrices", message!(last_matrices_kept, most = MAX_OFFERED)).about(Topic::Assumption),
        );
    }
    weigh_evidence(&mut candidate, starts[chosen], text, clean);
    BestCandidate { candidate, chosen: (!lines.is_empty()).then_some(chosen), matrices: lines, evidence, tables }
}

/// `earliest` is where the matrix before it ends.
fn weigh_evidence(candidate: &mut Candidate, earliest: usize, text: &str, clean: &str) {
    if let Ok(Content::Table(table)) = &mut candidate.content
        && table.layout != Layout::Export
        && table.stack.is_none()
    {
        let around = Surroundings::new(if candidate.is_cleaned { clean } else { text }, candidate.extent, earliest);
        sentences::weigh(table, &around);
        report::weigh(table, &around);
        rates::weigh_supports(table, &around);
        rates::weigh(table, &around);
    }
}

/// The text on both sides of a matrix.
struct Surroundings<'a> {
    text: &'a str,
    before: &'a str,
    after: &'a str,
    /// The part of `before` that follows any earlier matrix.
    lead: &'a str,
}

impl<'a> Surroundings<'a> {
    fn new(text: &'a str, extent: Span, earliest: usize) -> Self {
        let start = text.ceil_char_boundary(extent.start.saturating_sub(NEARBY));
        let end =
            text.floor_char_boundary(line_end(text, text.len().min(extent.end + NEARBY)).min(extent.end + 2 * NEARBY));
        Self {
            text,
            before: &text[start..extent.start],
            after: &text[extent.end..end],
            lead: &text[earliest.clamp(start, extent.start)..extent.start],
        }
    }

    fn is_close(&self, span: Span) -> bool {
        let (start, end) = (Span::locate(self.before, self.text).end, Span::locate(self.after, self.text).start);
        span.end + BESIDE > start && span.start < end + BESIDE
    }

    fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.before.lines().chain(self.after.lines())
    }
}

/// Where the same lines read both as a table and as a list of samples, drops the wrong one. The list's titles decide,
/// or else names that both axes share. Also drops a candidate that spans several printed arrays.
fn without_tables_as_rows(mut candidates: Vec<Candidate>, text: &str, clean: &str) -> Vec<Candidate> {
    let source = |candidate: &Candidate| if candidate.is_cleaned { clean } else { text };
    let titled: Vec<Span> =
        candidates.iter().filter(|it| it.samples().is_some_and(|it| it.outranks_tables)).map(|it| it.extent).collect();
    let lists: Vec<Span> = candidates.iter().filter(|it| it.samples().is_some()).map(|it| it.extent).collect();
    let is_list = |candidate: &Candidate| {
        let lies_in = |spans: &[Span]| spans.iter().any(|span| span.overlaps(candidate.extent));
        // Row numbers match the digits in titles such as `col1`, which does not make a tall list a table.
        let is_tall = |table: &CountTable| {
            table.counts.len() > 2 * table.partners.len()
                && table.evidence.checks.is_empty()
                && pairing::are_positions(pairing::texts(&table.rows))
                && !table.columns.iter().all(|name| crate::model::number::is_number(name.span.of(source(candidate))))
        };
        candidate.samples().is_none()
            && (lies_in(&titled) && candidate.table().is_some()
                || candidate.table().is_some_and(is_tall) && lies_in(&lists))
    };
    candidates.retain(|candidate| !is_list(candidate));
    // That a long list is not square is no news.
    let long: Vec<Span> = candidates
        .iter()
        .filter(|it| it.samples().is_some_and(|list| list.seen > 2 * list.titles.len()))
        .map(|it| it.extent)
        .collect();
    let is_not_square =
        |it: &Candidate| it.content.as_ref().is_err_and(|fault| fault.error.kind == ErrorKind::NotSquare);
    candidates.retain(|it| !is_not_square(it) || !long.iter().any(|list| list.overlaps(it.extent)));
    let mut tables: Vec<(Span, f64)> = Vec::new();
    for candidate in candidates.iter().filter(|it| it.table().is_some_and(|table| table.has_twin_names)).take(200) {
        tables.extend(
            tables
                .iter()
                .all(|known| !known.0.overlaps(candidate.extent))
                .then_some((candidate.extent, candidate.score)),
        );
    }
    let is_tables = |rows: &Candidate| {
        let inside = || tables.iter().filter(|table| table.0.overlaps(rows.extent));
        inside().map(|table| table.0.len()).sum::<usize>() * 2 > rows.extent.len()
            && inside().map(|table| table.1).sum::<f64>() * 2.0 > rows.score
    };
    let is_no_table = |rows: &Candidate| {
        rows.confidence == Confidence::High
            && rows.samples().is_some_and(|it| {
                it.is_long_form || !it.proposal.is_complete() || it.proposal.roles.iter().any(ColumnRole::is_score)
            })
    };
    // Cut at their spaces or commas, arrays that were printed one after another look like one table or list.
    let is_array = |it: &&Candidate| {
        it.confidence == Confidence::High && it.table().is_some() && it.extent.of(source(it)).starts_with('[')
    };
    let arrays: Vec<Span> = candidates.iter().filter(is_array).map(|it| it.extent).collect();
    let spans_arrays = |it: &Candidate| {
        let mut inside = arrays.iter().filter(|array| array.overlaps(it.extent) && **array != it.extent);
        inside.next().is_some_and(|first| inside.any(|other| !other.overlaps(*first)))
    };
    candidates.retain(|it| {
        it.samples().is_some_and(|samples| samples.proposal.is_by_titles) || is_array(&it) || !spans_arrays(it)
    });
    candidates.retain(|candidate| candidate.samples().is_none() || is_no_table(candidate) || !is_tables(candidate));
    candidates
}

/// The candidates that no better one overlaps, in the order of the text. Also one that is as good as the best of
/// these but reads its numbers differently.
fn best_in_each_place(mut candidates: Vec<Candidate>) -> (Vec<Candidate>, Option<Candidate>) {
    let (mut kept, mut rival): (Vec<Candidate>, _) = (Vec::new(), None);
    let order = crate::util::order::ranked(candidates.len(), &|index| -candidates[index].score);
    let mut waiting: Vec<Option<Candidate>> = candidates.drain(..).map(Some).collect();
    for candidate in order.into_iter().filter_map(|index| waiting[index].take()) {
        // Numbers that make nothing, such as a log's, do not hide a matrix that lies among them.
        let hides = |better: &&Candidate| {
            better.extent.overlaps(candidate.extent)
                && (better.confidence > Confidence::Low || candidate.confidence < Confidence::High)
        };
        match kept.iter().find(hides) {
            None => kept.insert(kept.partition_point(|other| other.extent.start < candidate.extent.start), candidate),
            Some(better) => {
                let differs = |(a, b): (&CountTable, &CountTable)| a.total() != b.total();
                if rival.is_none()
                    && better.score - candidate.score < CLOSE
                    && better.confidence == candidate.confidence
                    && better.table().zip(candidate.table()).is_some_and(differs)
                {
                    rival = Some(candidate);
                }
            }
        }
    }
    (kept, rival)
}

/// Takes out those that are meant as matrices, each once. If none can be read, that is the nearest miss.
fn meant(mut found: Vec<Candidate>, text: &str) -> Vec<Candidate> {
    copies::fold(&mut found, text);
    let rank = |candidate: &Candidate| {
        (
            candidate.confidence,
            candidate.confidence == Confidence::High
                || candidate.content.is_ok()
                    && candidate.samples().is_none_or(|samples| samples.proposal.is_complete()),
        )
    };
    let Some(top) = found.iter().map(rank).max() else { return Vec::new() };
    let size = |candidate: &Candidate| {
        candidate.table().filter(|table| !table.has_fractions()).map(|table| table.counts.len())
    };
    let sizes: Vec<usize> = found.iter().filter(|candidate| rank(candidate) == top).filter_map(size).collect();
    found.retain(|candidate| {
        rank(candidate) == top
            || candidate.confidence == Confidence::Medium && size(candidate).is_some_and(|size| sizes.contains(&size))
    });
    if top < (Confidence::High, true) {
        // Nothing vouches for any of them, so a small block does not stand in for a larger one.
        let most = found.iter().fold(f64::MIN, |most, candidate| most.max(candidate.score));
        found.retain(|candidate| candidate.score >= if top.1 { most * 0.7 } else { most }.min(most));
    }
    let largest = found.iter().filter_map(Candidate::table).fold(0.0, |most: f64, table| most.max(table.total()));
    // The head of a data frame is not the data that the matrix beside it counts.
    found.retain(|candidate| {
        candidate.samples().is_none_or(|samples| samples.seen as f64 >= largest || samples.is_long_form)
    });
    let last = found.pop();
    let mut meant: Vec<Candidate> = found.into_iter().filter(|candidate| candidate.content.is_ok()).collect();
    meant.extend(last);
    meant
}

fn description(candidate: &Candidate, earliest: usize, text: &str) -> Message {
    let line = line_at(text, candidate.table().map_or(0, |table| table.corners.0.start).max(candidate.extent.start));
    let title = titles::above(candidate, earliest, text).first().copied();
    let content = match &candidate.content {
        Ok(Content::Table(table)) => {
            message!(found_table, classes = table.counts.len(), total = table.total())
        }
        Ok(Content::Samples(_)) => message!(found_labels).into(),
        Err(_) => message!(found_unreadable).into(),
    };
    match title {
        Some(title) => message!(found_titled, title = quoted(title), line, content),
        None => message!(found_untitled, line, content),
    }
}

fn nothing_found(text: &str) -> ParseError {
    let opening = text[..text.floor_char_boundary(1024)].to_ascii_lowercase();
    if opening.contains("precision") && opening.contains("recall") {
        return ParseError::scores_only();
    }
    Error::new(ErrorKind::NoMatrix, message!(no_matrix)).into()
}
