//! Finds the students' codes in a text, and marks them.

use crate::export;
use crate::i18n::{Localizer, Message};
use crate::model::matrix::Matrix;
use crate::questions::answer::Mark;
use crate::questions::assignment::{Versions, student_id};
use crate::questions::code::{HandedIn, PREFIX};
use crate::questions::{Kind, Question, marks_in};

/// More than this are refused at once.
pub(super) const MAX_CODES: usize = 3_000;
pub(super) const MAX_TEXT_LENGTH: usize = 20_000_000;
/// A run of at least so many letters and digits of base 32 is taken for a code that has lost its prefix.
const MIN_LETTERS: usize = 30;
/// A mail program may break a code over so many lines.
const MAX_PIECES: usize = 40;

/// Something in the text that is, or was meant to be, a code.
pub(super) struct Entry {
    /// From 1.
    pub(super) line: usize,
    /// What stands before the code on its line, such as a form's own columns.
    pub(super) context: String,
    pub(super) status: Status,
    /// None if it is damaged or of a later version.
    pub(super) work: Option<HandedIn>,
    /// For each question, if it is of this assignment.
    pub(super) marks: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Counted,
    /// The name has a code on this earlier line, which is the one that counts.
    Repeat {
        line: usize,
        is_same: bool,
    },
    OtherAssignment,
    LaterVersion,
    Damaged,
}

pub(super) struct Collection {
    pub(super) entries: Vec<Entry>,
    /// The marks that each question is worth.
    pub(super) worth: Vec<usize>,
    /// The commonest first.
    pub(super) mistakes: Vec<ClassMistake>,
}

pub(super) struct ClassMistake {
    /// The place of the question.
    pub(super) question: usize,
    pub(super) diagnosis: String,
    pub(super) students: usize,
}

impl Status {
    /// Why it is not counted.
    pub(super) fn reason(self) -> Option<Message> {
        Some(match self {
            Self::Counted => return None,
            Self::Repeat { line, is_same: true } => message!(code_is_copy, line = line.to_string()),
            Self::Repeat { line, .. } => message!(code_is_repeat, line = line.to_string()),
            Self::OtherAssignment => message!(code_is_other).into(),
            Self::LaterVersion => message!(code_is_later).into(),
            Self::Damaged => message!(code_is_damaged).into(),
        })
    }
}

/// Each code with its line and its context. They are not yet marked.
fn find(text: &str) -> Vec<Entry> {
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let start = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize;
    // Only a line break, and the signs that mail puts around one, may lie between the pieces of a code.
    let is_joined = |at: usize| {
        text[start(words[at - 1]) + words[at - 1].len()..start(words[at])]
            .trim_matches([' ', '\r', '\n', '>', '=', '-'])
            .is_empty()
    };
    let (mut entries, mut at, mut line, mut counted) = (Vec::new(), 0, 1, 0);
    while at < words.len() && entries.len() <= MAX_CODES {
        let word = words[at];
        let version =
            word.get(..2).filter(|it| it.eq_ignore_ascii_case(&PREFIX[..2])).and_then(|_| word[2..].parse::<u8>().ok());
        let has_prefix = version.is_some() && text[start(word) + word.len()..].starts_with(['-', '–']);
        let is_like_code = |word: &str| {
            word.len() >= MIN_LETTERS
                && word.bytes().all(|it| it.is_ascii_uppercase() || (b'2'..=b'7').contains(&it) || it == b'1')
        };
        if !has_prefix && !is_like_code(word) {
            at += 1;
            continue;
        }
        let first = at + usize::from(has_prefix);
        let pieces = (first..words.len()).take(MAX_PIECES).take_while(|&next| next == first || is_joined(next));
        let whole = pieces.clone().find_map(|last| Some((last, HandedIn::from_code(&words[first..=last].concat())?)));
        line += text[counted..start(word)].matches('\n').count();
        counted = start(word);
        let context = text[..counted].rsplit('\n').next().unwrap_or("");
        let context = crate::util::format::shortened(context.trim_matches([' ', ',', ';', '\t', '"', '\u{FEFF}']), 80);
        let (status, last, work) = match whole {
            _ if has_prefix && version > Some(1) => (Status::LaterVersion, first, None),
            Some((last, work)) => (Status::Counted, last, Some(work)),
            None => (Status::Damaged, first, None),
        };
        entries.push(Entry { line, context, status, work, marks: Vec::new() });
        at = last + 1;
    }
    entries
}

/// With classes that are called alike in every story, so that one mistake has one diagnosis.
fn with_plain_names(mut question: Question) -> Question {
    let name = |class: usize| match question.matrix.size() {
        2 if class == question.positive => tr!(question.localizer, class_positive),
        2 => tr!(question.localizer, class_negative),
        _ => Matrix::default_name(class + 1),
    };
    if question.kind != Kind::Own {
        let names = (0..question.matrix.size()).map(name).collect();
        question.matrix = question.matrix.clone().named(names);
    }
    question
}

impl Collection {
    /// `assignment` is the id that its codes hold. Of several codes under one name, the first counts.
    pub(super) fn new(text: &str, versions: &Versions, assignment: u32) -> Result<Self, Message> {
        let mut entries = find(text);
        if entries.len() > MAX_CODES {
            return Err(message!(too_many_codes, most = MAX_CODES));
        }
        let (mut first_codes, mut mistakes) = (Vec::<(String, usize, HandedIn)>::new(), Vec::<ClassMistake>::new());

        for entry in &mut entries {
            let Some(work) = &entry.work else { continue };
            if work.assignment != assignment {
                entry.status = Status::OtherAssignment;
                continue;
            }
            let student = student_id(&work.name);
            match first_codes.iter().find(|(known, ..)| *known == student) {
                Some((_, line, first)) => {
                    entry.status = Status::Repeat { line: *line, is_same: first.answers == work.answers }
                }
                None => first_codes.push((student, entry.line, work.clone())),
            }
            for (place, question) in versions.of(&work.name).into_iter().map(with_plain_names).enumerate() {
                let marks = question.marks(work.answers.get(place).map_or(&[], |answers| answers));
                entry.marks.push(marks.iter().filter(|mark| mark.earns()).count());
                let is_new =
                    |(part, mark): &(usize, &Mark)| entry.status == Status::Counted && !marks[..*part].contains(mark);
                for (part, mark) in marks.iter().enumerate().filter(is_new) {
                    let Mark::Wrong(diagnosis) = mark else { continue };
                    match mistakes.iter_mut().find(|it| it.question == place && it.diagnosis == *diagnosis) {
                        Some(known) => known.students += 1,
                        None if !question.names_mistake(part, diagnosis) => {}
                        None => {
                            mistakes.push(ClassMistake { question: place, diagnosis: diagnosis.clone(), students: 1 });
                        }
                    }
                }
            }
        }
        mistakes.sort_by_key(|mistake| std::cmp::Reverse(mistake.students));
        let worth = versions.of("").chunks(1).map(marks_in).collect();
        Ok(Self { entries, worth, mistakes })
    }

    /// A row for every code. Only those that count have a total, so that the column can go into a gradebook.
    pub(super) fn csv(&self, localizer: Localizer) -> String {
        let questions = (1..=self.worth.len()).map(|number| tr!(localizer, own_number, number));
        let titles =
            [message!(column_name), message!(column_marks), message!(column_out_of)].map(|it| localizer.tr(it));
        let last =
            [message!(column_line), message!(column_context), message!(column_not_counted)].map(|it| localizer.tr(it));
        let as_line =
            |cells: Vec<String>| cells.iter().map(|cell| export::name_cell(cell)).collect::<Vec<_>>().join(",") + "\n";
        let mut csv = as_line(titles.into_iter().chain(questions).chain(last).collect());
        for Entry { line, context, status, work, marks } in &self.entries {
            let total = |marks: &[usize]| {
                if *status == Status::Counted { marks.iter().sum::<usize>().to_string() } else { String::new() }
            };
            let mut cells =
                vec![work.as_ref().map(|it| it.name.clone()).unwrap_or_default(), total(marks), total(&self.worth)];
            cells.extend((0..self.worth.len()).map(|place| marks.get(place).map(usize::to_string).unwrap_or_default()));
            cells.extend([
                line.to_string(),
                context.clone(),
                status.reason().map(|it| localizer.tr(it)).unwrap_or_default(),
            ]);
            csv += &as_line(cells);
        }
        csv
    }
}
