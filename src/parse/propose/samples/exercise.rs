//! Finds the labels and scores of an exercise on thresholds, which prints them among its sentences.

use std::ops::Range;

use super::column::SampleColumn;
use super::prose::{self, Token, are_of_two_kinds, stretches, title_before};
use super::ranking;
use super::roles::{RoleBasis, RoleProposal};
use crate::model::number::parse_score;
use crate::parse::propose::{Candidate, Confidence, Content, CountTable, Samples};
use crate::parse::roles::{ColumnPreview, ColumnRole};
use crate::parse::split::RowSource;
use crate::parse::text::{Label, Span};
use crate::parse::words;

/// In bytes.
const MAX_TEXT_LENGTH: usize = 6_000;
/// Fewer samples than this make a pattern by chance.
pub(super) const MIN_SAMPLES: usize = 4;
/// The most words and numbers that one sample may take, with its name or its number.
pub(super) const MAX_STRIDE: usize = 8;
const THRESHOLD_WORDS: &str = "threshold thresholds cutoff cut-off schwellenwert schwelle umbral seuil limiar";

/// The cells that were picked out, with a title and a role for each column.
pub(super) struct PickedList {
    pub(super) columns: Vec<(Label, ColumnRole)>,
    pub(super) rows: Vec<Vec<Label>>,
}

/// The samples of an exercise. None if `best` is a sure table, a list with predicted labels, a list that was refused, or
/// has those samples too.
pub(crate) fn exercise(best: &Candidate, text: &str) -> Option<Candidate> {
    // Between spaces, a title of two words puts the later titles over the wrong columns.
    let has_classes = |samples: &Samples| {
        let is_actual = |column: &&ColumnPreview| samples.proposal.roles[column.index] == ColumnRole::Actual;
        samples.previews.iter().find(is_actual).is_some_and(|column| !column.holds_decimals)
    };
    let is_settled = |samples: &Samples| match samples.proposal.basis {
        RoleBasis::Titles => samples.proposal.roles.contains(&ColumnRole::Predicted) && has_classes(samples),
        basis => matches!(basis, RoleBasis::Refused(_)),
    };
    (text.len() <= MAX_TEXT_LENGTH && !best.samples().is_some_and(is_settled)).then_some(())?;
    let (tokens, words) = (prose::tokens(text), words::all_words(text));
    let names_curve = words::any_in(&words, "roc auc auroc");
    let is_about_scores = names_curve
        || words::any_in(&words, THRESHOLD_WORDS)
        || tokens.iter().any(|it| it.is_in(THRESHOLD_WORDS))
        || text.contains("P(")
        || words.iter().any(|word| word.text.len() > 1 && word.is(words::sense::SCORE) || word.is_in("scored"));
    let scored = || {
        as_lists(&tokens, text)
            .or_else(|| as_pairs(&tokens))
            .or_else(|| as_models(&tokens, text))
            .or_else(|| by_class(&tokens, names_curve))
    };
    // With a column of predicted labels, the only labels that were found may be those.
    let is_about_scores = is_about_scores && !speaks_of_predicted_labels(&words);
    let list = is_about_scores.then(scored).flatten().or_else(|| ranking::find(&tokens, text))?;
    let are_filled = |samples: &Samples| {
        let filled = samples.previews.iter().filter(|column| column.first_cells.iter().any(|cell| !cell.is_empty()));
        filled.count() == samples.titles.len()
    };
    let is_known = |samples: &Samples| {
        let RoleProposal { roles, basis, .. } = &samples.proposal;
        samples.proposal.is_complete()
            && has_classes(samples)
            && (*basis == RoleBasis::Titles || roles.iter().any(ColumnRole::is_score) && are_filled(samples))
            && samples.seen >= list.rows.len()
    };
    let is_sure_table = |table: &CountTable| {
        best.confidence == Confidence::High && (!table.has_fractions() || table.counts.len() >= list.rows.len())
    };
    (!best.samples().is_some_and(is_known) && !best.table().is_some_and(is_sure_table)).then(|| list.into_candidate())
}

fn speaks_of_predicted_labels(words: &[words::Word]) -> bool {
    let is_of_scores = |at: usize| words.get(at + 1).is_some_and(|word| word.is(words::sense::SCORE));
    let is_prediction = |at: usize| words[at].is_in("pred prediction predictions predicted") && !is_of_scores(at);
    (0..words.len()).any(is_prediction) && !words::any(words, words::sense::ACTUAL)
}

impl PickedList {
    fn of_scores(samples: impl Iterator<Item = [Label; 2]>) -> Self {
        let columns = [ColumnRole::Actual, ColumnRole::Score].map(|role| (Label::default(), role));
        Self { columns: columns.into(), rows: samples.map(Vec::from).collect() }
    }

    fn into_candidate(self) -> Candidate {
        let Self { columns, rows } = self;
        let (titles, roles): (Vec<Label>, Vec<ColumnRole>) = columns.into_iter().unzip();
        let preview = |(column, title): (usize, &Label)| {
            SampleColumn::new(&title.text, rows.iter().map(|row| row[column].text.as_str()).collect()).preview(column)
        };
        let extent = rows.iter().flatten().fold(Span::default(), |extent, cell| extent.join(cell.span));
        let samples = Samples {
            previews: titles.iter().enumerate().filter_map(preview).collect(),
            proposal: RoleProposal {
                roles,
                basis: RoleBasis::Titles,
                is_by_titles: true,
                doubts: Vec::new(),
                suspicion: None,
            },
            seen: rows.len(),
            source: RowSource::Picked(rows),
            titles,
            is_long_form: false,
            outranks_tables: true,
            goes_on: false,
            printed: None,
        };
        Candidate::new(Ok(Content::Samples(samples)), extent, Confidence::High, 1.0)
    }
}

/// Whether the number at this place comes soon after a word for a threshold.
fn is_threshold(tokens: &[Token], place: usize) -> bool {
    tokens[place.saturating_sub(6)..place].iter().any(|it| it.is_in(THRESHOLD_WORDS))
}

/// The number in "at a threshold of 0.7" or "if the score is greater than 0.7", if a short text names just one. Also
/// whether a score must be above it, and not only reach it.
pub(crate) fn stated_threshold(text: &str) -> Option<(f64, bool)> {
    let tokens = if text.len() <= MAX_TEXT_LENGTH { prose::tokens(text) } else { Vec::new() };
    let stated_at = |place: usize| {
        let (number, before) = (&tokens[place], &tokens[place.saturating_sub(4)..place]);
        let line = crate::parse::text::line_start(text, number.label.span.start);
        let is_said = |list: &str| before.iter().any(|it| it.label.span.start >= line && it.is_in(list));
        let is_alone = tokens.get(place + 1).is_none_or(|next| next.follows_break || !next.is_number())
            && before.last().is_some_and(|last| !last.is_number());
        let is_strict = is_said("greater higher above exceeds")
            && !is_said("equal")
            && before.iter().any(|it| words::is_score(&it.key));
        (number.is_score() && is_alone && (is_strict || is_said(THRESHOLD_WORDS)))
            .then(|| Some((parse_score(&number.key)?, is_strict)))?
    };
    let mut stated = (0..tokens.len()).filter_map(stated_at);
    stated.next().filter(|first| stated.all(|other| other == *first))
}

/// Whether every score in the text was used, apart from thresholds and from numbers that stand well away from the list.
fn has_all_scores(tokens: &[Token], used: &[usize]) -> bool {
    let others: Vec<usize> = (0..tokens.len())
        .filter(|&place| tokens[place].is_score() && !used.contains(&place) && !is_threshold(tokens, place))
        .collect();
    others.len() < 3 && others.iter().all(|other| used.iter().all(|place| place.abs_diff(*other) > 4))
}

/// One list of labels, and a list of as many scores for each model.
fn as_lists(tokens: &[Token], text: &str) -> Option<PickedList> {
    let is_scores = |list: &Range<usize>| list.len() >= MIN_SAMPLES && tokens[list.clone()].iter().any(Token::is_score);
    let scores: Vec<Range<usize>> = stretches(tokens, &Token::is_number).into_iter().filter(is_scores).collect();
    let (length, used) = (scores.first()?.len(), scores.iter().cloned().flatten().collect::<Vec<_>>());
    (scores.iter().all(|list| list.len() == length) && has_all_scores(tokens, &used)).then_some(())?;
    let is_labels = |&start: &usize| {
        let list = &tokens[start..start + length];
        let is_label = |place: Option<usize>| {
            place.and_then(|place| tokens.get(place)).is_some_and(|other| list.iter().any(|it| it.key == other.key))
        };
        // A longer list of labels would not say which of them have the scores.
        let goes_on = !list[0].follows_break && is_label(start.checked_sub(1))
            || is_label(Some(start + length)) && !tokens[start + length].follows_break;
        // In "are 1, 1, 1" the first word is no label, so a label that stands alone must be a yes or a no.
        let is_likely = |it: &Token| {
            words::polarity(&it.key).is_some() || list.iter().filter(|other| other.key == it.key).count() > 1
        };
        are_of_two_kinds(list.iter())
            && !goes_on
            && list.iter().all(is_likely)
            && !list[1..].iter().any(|it| it.follows_break)
            && !(start..start + length).any(|place| used.contains(&place))
    };
    let [labels] = (0..=tokens.len() - length).filter(is_labels).collect::<Vec<_>>()[..] else { return None };
    let starts = || std::iter::once(labels).chain(scores.iter().map(|list| list.start));
    let role = |start| if start == labels { ColumnRole::Actual } else { ColumnRole::Score };
    Some(PickedList {
        columns: starts().map(|start| (title_before(&tokens[start], text), role(start))).collect(),
        rows: (0..length).map(|row| starts().map(|start| tokens[start + row].label.clone()).collect()).collect(),
    })
}

/// Each score with its label beside it: `(0.9, +), (0.8, -)`.
fn as_pairs(tokens: &[Token]) -> Option<PickedList> {
    let scores: Vec<usize> = (0..tokens.len()).filter(|&place| tokens[place].is_score()).collect();
    let middle = scores.len().checked_sub(2)? / 2;
    let stride = Some(scores[middle + 1] - scores[middle]).filter(|stride| (2..=MAX_STRIDE).contains(stride))?;
    // A score of exactly 0 or 1 may lack its decimals.
    let is_score = |place: &usize| tokens[*place].is_score() || tokens[*place].is_in("0 1");
    let first = (0..=scores[middle]).rev().step_by(stride).take_while(is_score).last()?;
    let places: Vec<usize> = (first..tokens.len()).step_by(stride).take_while(is_score).collect();
    (places.len() >= MIN_SAMPLES && has_all_scores(tokens, &places)).then_some(())?;
    let labels_at = |offset: isize| {
        let labels: Vec<&Token> =
            places.iter().map(|place| tokens.get(place.checked_add_signed(offset)?)).collect::<Option<_>>()?;
        let is_common = |label: &&Token| labels.iter().filter(|other| other.key == label.key).count() > 1;
        let is_likely =
            |label: &&Token| !label.is_score() && (is_common(label) || words::polarity(&label.key).is_some());
        (are_of_two_kinds(labels.iter().copied()) && labels.iter().all(is_likely)).then_some(labels)
    };
    let reach = stride as isize - 1;
    let [labels] = &(-reach..=reach).filter_map(labels_at).collect::<Vec<_>>()[..] else { return None };
    Some(PickedList::of_scores(
        labels.iter().zip(&places).map(|(label, &place)| [label.label.clone(), tokens[place].label.clone()]),
    ))
}

/// A line for each sample, with its label and the probabilities that several models gave it.
fn as_models(tokens: &[Token], text: &str) -> Option<PickedList> {
    let is_same_line = |a: &Token, b: &Token| !text[a.label.span.end..b.label.span.start].contains('\n');
    let scores_in = |line: &[Token]| (0..line.len()).filter(|&column| line[column].is_score()).collect::<Vec<_>>();
    let lines: Vec<&[Token]> = tokens.chunk_by(is_same_line).filter(|line| scores_in(line).len() > 1).collect();
    let (first, scores) = (lines.first()?, scores_in(lines.first()?));
    let values =
        |line: &[Token]| scores.iter().filter_map(|&column| parse_score(&line[column].key)).collect::<Vec<_>>();
    let fits = |line: &&[Token]| {
        line.len() == first.len() && scores_in(line) == scores && values(line).iter().all(|it| (0.0..=1.0).contains(it))
    };
    // Columns that add up to 1 are the scores of one model for each class.
    let adds_up = |line: &&[Token]| (values(line).iter().sum::<f64>() - 1.0).abs() < 0.02;
    let others =
        tokens.iter().filter(|it| it.is_score()).count() - lines.iter().map(|it| scores_in(it).len()).sum::<usize>();
    let is_whole = others <= usize::from(stated_threshold(text).is_some());
    (lines.len() >= MIN_SAMPLES && is_whole && lines.iter().all(fits) && !lines.iter().all(adds_up)).then_some(())?;
    let is_labels =
        |column: &usize| !scores.contains(column) && are_of_two_kinds(lines.iter().map(|line| &line[*column]));
    let [labels] = (0..first.len()).filter(is_labels).collect::<Vec<_>>()[..] else { return None };
    let columns = || std::iter::once(labels).chain(scores.iter().copied());
    let role = |column| if column == labels { ColumnRole::Actual } else { ColumnRole::Score };
    Some(PickedList {
        columns: columns().map(|column| (Label::default(), role(column))).collect(),
        rows: lines.iter().map(|line| columns().map(|column| line[column].label.clone()).collect()).collect(),
    })
}

/// The scores of each class after its name: `Ill: 0.9, 0.8. Healthy: 0.7, 0.2, 0.1`.
fn by_class(tokens: &[Token], may_be_whole: bool) -> Option<PickedList> {
    let is_scores = |list: &Range<usize>| {
        list.len() > 1 && tokens[list.clone()].iter().any(Token::is_score) || may_be_whole && list.len() > 2
    };
    let lists: Vec<Range<usize>> = stretches(tokens, &Token::is_number).into_iter().filter(is_scores).collect();
    let [first, second] = &lists[..] else { return None };
    let used: Vec<usize> = first.clone().chain(second.clone()).collect();
    // Two names with two numbers each are a matrix.
    (used.len() > MIN_SAMPLES && has_all_scores(tokens, &used)).then_some(())?;
    let name = |before: Range<usize>| {
        let is_name = |token: &&Token| token.key.len() > 2 && !token.is_in("other rest well true false");
        let mut names = tokens[before].iter().rev().take(MAX_STRIDE).filter(is_name);
        names.find_map(|token| Some((token.label.clone(), words::polarity(&token.key)?)))
    };
    let names = [name(0..first.start)?, name(first.end..second.start)?];
    let sample = |&place: &usize| {
        let score = tokens[place].label.clone();
        [Label { span: score.span, ..names[usize::from(place >= second.start)].0.clone() }, score]
    };
    (names[0].1 != names[1].1).then(|| PickedList::of_scores(used.iter().map(sample)))
}
