//! Finds a ranked list of results that are marked as relevant or not: `R N R R N`.

use super::exercise::{MAX_STRIDE, MIN_SAMPLES, PickedList};
use super::prose::{Token, are_of_two_kinds, stretches, title_before};
use crate::parse::roles::ColumnRole;
use crate::parse::text::{Label, Span, line_end, line_start};
use crate::parse::words;

const RELEVANT: &str = "relevant relevante relevantes pertinent pertinents pertinente rel 相关";
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve";
/// The most relevant results that a text may say it has left out.
const MAX_UNRANKED: usize = 10_000;

/// Whether a word says "relevant" or "not relevant", if it says either.
fn relevance(token: &Token) -> Option<bool> {
    let rest = ["not", "non", "nicht", "não", "ir", "不"].iter().find_map(|not| token.key.strip_prefix(not));
    let is_negated = rest.is_some_and(|rest| words::is_in(RELEVANT, rest.trim_start_matches([' ', '-', '_'])));
    (is_negated || token.is_in("n nr")).then_some(false).or((token.is_in(RELEVANT) || token.is_in("r")).then_some(true))
}

fn mark(token: &Token) -> Option<bool> {
    relevance(token).or_else(|| words::polarity(&token.key))
}

pub(super) fn find(tokens: &[Token], text: &str) -> Option<PickedList> {
    let tokens: Vec<Token> = tokens.iter().flat_map(|token| letter_by_letter(token, text)).collect();
    let is_about_ranks =
        tokens.iter().any(|it| it.is_in(RELEVANT) || words::is_rank(&it.key) || it.is_in("ranked ranking"));
    let is_one_line =
        |list: &[&Token]| !list[0].label.span.join(list[list.len() - 1].label.span).of(text).contains('\n');
    let is_list = |list: &Vec<&Token>| {
        list.len() >= MIN_SAMPLES
            && are_of_two_kinds(list.iter().copied())
            && list.iter().any(|it| mark(it) != mark(list[0]))
            && (is_about_ranks || is_one_line(list) && list.iter().all(|it| relevance(it).is_some()))
    };
    let in_a_row = || {
        let lists = stretches(&tokens, &|token| mark(token).is_some()).into_iter();
        let lists: Vec<_> =
            lists.map(|list| without_title(&tokens[list])).filter(|it| it.len() >= MIN_SAMPLES).collect();
        // No list is shown if another cannot be.
        lists.iter().all(is_list).then_some(lists)
    };
    let lists: Vec<Vec<&Token>> = numbered(&tokens).filter(is_list).map_or_else(in_a_row, |list| Some(vec![list]))?;
    let titles: Vec<Label> = lists.iter().map(|list| title_before(list[0], text)).collect();
    let is_own = |title: &Label| {
        !title.text.is_empty()
            && words::axis(&title.text).is_none()
            && titles.iter().filter(|it| it.text == title.text).count() == 1
    };
    (lists.len() == 1 || !lists.is_empty() && titles.iter().all(is_own)).then_some(())?;
    let mut rows = Vec::new();
    for (list, title) in lists.iter().zip(&titles) {
        let are_words = list.iter().all(|it| relevance(it).is_some());
        let class = |token: &Token| match mark(token) {
            Some(is_relevant) if are_words => if is_relevant { "Relevant" } else { "Not relevant" }.into(),
            _ => token.label.text.clone(),
        };
        let row = |class: String, rank: String, span: Span| {
            let run = (lists.len() > 1).then(|| title.text.clone());
            [class, rank].into_iter().chain(run).map(|text| Label { text, span }).collect::<Vec<_>>()
        };
        rows.extend(
            list.iter().zip(1..).map(|(token, rank): (_, u32)| row(class(token), rank.to_string(), token.label.span)),
        );
        let found: Vec<&&Token> = list.iter().filter(|it| mark(it) == Some(true)).collect();
        let totals = stated_totals(&tokens, found.len(), list.len());
        // Which of several totals belongs to which list cannot be told.
        let has_other_number = |span: &Span| {
            let line = &text[line_start(text, span.start)..line_end(text, span.end)];
            lists.len() > 1 && line.split_whitespace().filter(|word| word.starts_with(char::is_numeric)).count() > 1
        };
        totals.iter().all(|(total, span)| *total == totals[0].0 && !has_other_number(span)).then_some(())?;
        if let Some(&(total, span)) = totals.first() {
            rows.extend(vec![row(class(found[0]), String::new(), span); total - found.len()]);
        }
    }
    let mut columns = vec![(Label::default(), ColumnRole::Actual), (Label::made("rank"), ColumnRole::Score)];
    columns.extend((lists.len() > 1).then(|| (Label::default(), ColumnRole::Run)));
    Some(PickedList { columns, rows })
}

/// `RRNNN` is five results.
fn letter_by_letter(token: &Token, text: &str) -> Vec<Token> {
    let word = token.label.span.of(text);
    if word.len() < 3 || !word.chars().all(|letter| "RN".contains(letter)) {
        return vec![token.clone()];
    }
    let letter = |at: usize| Token {
        label: Label::slice(&word[at..=at], text),
        key: word[at..=at].to_lowercase(),
        follows_break: token.follows_break && at == 0,
    };
    (0..word.len()).map(letter).collect()
}

/// In `Relevant 1 0 1` and in `System 1 R N R`, the first mark belongs to the title.
fn without_title(marks: &[Token]) -> Vec<&Token> {
    let is_title =
        (marks[0].is_in(RELEVANT) || marks[0].is_number()) && marks[1..].iter().all(|other| other.key != marks[0].key);
    marks[usize::from(is_title && are_of_two_kinds(marks[1..].iter()))..].iter().collect()
}

/// The marks of a list whose results are numbered from 1, with only one mark for each.
fn numbered(tokens: &[Token]) -> Option<Vec<&Token>> {
    let length = |start: usize, stride: usize| {
        let is_next = |&(token, rank): &(&Token, u32)| token.key == rank.to_string();
        tokens[start..].iter().step_by(stride).zip(1..).take_while(is_next).count()
    };
    let lists = (0..tokens.len()).flat_map(|start| (2..=MAX_STRIDE).map(move |stride| (start, stride)));
    let (start, stride) = lists.max_by_key(|&(start, stride)| length(start, stride))?;
    let length = length(start, stride);
    // A result with a word more or less would cut the list short.
    let after = tokens.iter().skip(start + length.checked_sub(1)? * stride).take(2 * MAX_STRIDE);
    let marks_after =
        after.clone().skip(stride).filter(|it| it.key.len() > 1 && relevance(it).is_some() || it.is_in("r n")).count();
    (marks_after == 0 || !after.skip(1).any(|it| it.key == (length + 1).to_string())).then_some(())?;
    let column = |offset: usize| {
        let marks = (0..length).map(|row| tokens.get(start + row * stride + offset).filter(|it| mark(it).is_some()));
        marks.collect::<Option<Vec<_>>>()
    };
    let mut columns = (1..stride).filter_map(column);
    columns.next().filter(|_| columns.next().is_none())
}

/// The numbers in sentences such as "There are 8 relevant documents in all", where the list has fewer.
fn stated_totals(tokens: &[Token], found: usize, listed: usize) -> Vec<(usize, Span)> {
    let total_at = |place: usize| {
        let in_words = NUMBER_WORDS.split(' ').position(|word| word == tokens[place].key).map(|index| index + 1);
        let number: usize = tokens[place].key.parse().ok().or(in_words)?;
        let before = tokens[..=place].iter().rev().take(8).take_while(|it| !it.follows_break);
        let sentence = || before.clone().chain(tokens[place + 1..].iter().take(8).take_while(|it| !it.follows_break));
        let is_said = |list: &str| sentence().any(|it| it.is_in(list));
        let precedes_relevant =
            tokens[place + 1..].iter().take(3).take_while(|it| !it.is_number()).any(|it| it.is_in(RELEVANT));
        let follows_is = place > 0 && tokens[place - 1].is_in("is are") && is_said(RELEVANT);
        let is_extra = precedes_relevant && is_said("other more further additional missed")
            || sentence().any(|it| it.key == "not retrieved");
        let total = if is_extra { found + number } else { number };
        let is_total = is_extra || is_said("total all altogether collection corpus exist there has insgesamt tout");
        ((precedes_relevant || follows_is)
            && is_total
            && (found + 1..=MAX_UNRANKED).contains(&total)
            && (total != listed || is_extra || is_said("total")))
        .then_some((total, tokens[place].label.span))
    };
    (0..tokens.len()).filter_map(total_at).collect()
}
