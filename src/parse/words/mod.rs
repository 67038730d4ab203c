//! Cuts a text into words, and says what they mean. `languages.rs` is the table.

mod axis;
mod class;
mod languages;
mod phrases;
pub(crate) mod sense;

use std::sync::LazyLock;

use super::names::QuickMap;
use crate::model::number::narrowed;
use crate::util::format::lowercase;
use sense::{COUNT, MISSING, SCORE, Sense};

pub(crate) use axis::Axis;
pub(crate) use axis::{axis, axis_of_words, hinted_axis, without_axis_word};
pub(crate) use class::could_be_margin;
pub(crate) use class::{Margin, bare_polarity, is_everyday, leaning, margin, outcome, polarity};
pub(crate) use phrases::named_figure;

/// A title or a name with an axis word is no longer than this, in bytes.
const MAX_TITLE_LENGTH: usize = 160;
const SHORTEST_STEM: usize = 4;
/// In letters, for the scripts that put no spaces between words.
const MAX_UNSPACED_LENGTH: usize = 5;

#[derive(Default)]
struct Lexicon {
    words: QuickMap<&'static str, Sense>,
    stems: QuickMap<&'static str, Sense>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    for (sense, list) in languages::LANGUAGES.into_iter().flatten() {
        for word in list.split(' ') {
            let stem = word.strip_suffix('*');
            let known = if stem.is_some() { &mut lexicon.stems } else { &mut lexicon.words };
            *known.entry(stem.unwrap_or(word)).or_default() |= sense;
        }
    }
    lexicon
});

#[derive(Debug, Clone)]
pub(crate) struct Word {
    /// In lower case.
    pub(crate) text: String,
    pub(crate) start: usize,
    pub(crate) end: usize,
    sense: Sense,
}

impl Word {
    fn new(text: &str, start: usize, end: usize) -> Self {
        let text = lowercase(&narrowed(&text[start..end])).replace(['\'', '’'], "");
        let ends = text.char_indices().map(|(at, letter)| at + letter.len_utf8()).skip(SHORTEST_STEM - 1).take(12);
        let by_stem = ends.filter_map(|end| LEXICON.stems.get(&text[..end])).fold(0, |all, sense| all | sense);
        Self { sense: by_stem | LEXICON.words.get(text.as_str()).unwrap_or(&0), text, start, end }
    }

    /// Whether it has any of these senses.
    pub(crate) fn is(&self, senses: Sense) -> bool {
        self.sense & senses != 0
    }

    /// Whether it is in a list that is parted by spaces. This is for a tool's own terms, which have no translations.
    pub(crate) fn is_in(&self, list: &str) -> bool {
        is_in(list, &self.text)
    }
}

pub(crate) fn is_in(list: &str, word: &str) -> bool {
    // By bytes, since `split` is slow when built for size, and this is asked several times for each line of a text.
    let (list, word, mut start) = (list.as_bytes(), word.as_bytes(), 0);
    while start <= list.len() {
        let mut end = start;
        while end < list.len() && list[end] != b' ' {
            end += 1;
        }
        if end - start == word.len() && list[start..end] == *word {
            return true;
        }
        start = end + 1;
    }
    false
}

pub(crate) fn any(words: &[Word], senses: Sense) -> bool {
    words.iter().any(|word| word.is(senses))
}

pub(crate) fn any_in(words: &[Word], list: &str) -> bool {
    words.iter().any(|word| word.is_in(list))
}

/// The words of a short text. `y_pred`, `yPred` and `Y pred` have the same. A long text has none.
pub(crate) fn words(text: &str) -> Vec<Word> {
    if text.len() > MAX_TITLE_LENGTH { Vec::new() } else { all_words(text) }
}

pub(crate) fn all_words(text: &str) -> Vec<Word> {
    let (mut words, mut start, mut previous) = (Vec::new(), None, ' ');
    let mut letters = text.char_indices().chain([(text.len(), ' ')]);
    while let Some((at, letter)) = letters.next() {
        if matches!(letter, '\'' | '’') && start.is_some() && text[at + letter.len_utf8()..].starts_with('s') {
            continue;
        }
        let known = unspaced_word(&text[at..]);
        if (known.is_some() || !goes_on(previous, letter, start.map_or(0, |start| at - start)))
            && let Some(start) = start.take()
        {
            words.push(Word::new(text, start, at));
        }
        if let Some(word) = known {
            words.push(Word::new(text, at, at + word.len()));
            letters.by_ref().take(word.chars().count() - 1).count();
        } else if start.is_none() && (letter.is_alphanumeric() || letter == '∑') {
            start = Some(at);
        }
        previous = letter;
    }
    words
}

fn goes_on(previous: char, letter: char, length: usize) -> bool {
    let is_f1 = length == 1 && matches!((previous, letter), ('f' | 'F', '1'));
    let is_same_kind = previous.is_numeric() == letter.is_numeric() && is_unspaced(previous) == is_unspaced(letter);
    letter.is_alphanumeric() && (is_same_kind || is_f1) && !(previous.is_lowercase() && letter.is_uppercase())
}

fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}')
}

/// The longest known Chinese, Japanese or Korean word that the text starts with.
fn unspaced_word(text: &str) -> Option<&str> {
    let run = text.char_indices().take(MAX_UNSPACED_LENGTH).take_while(|(_, letter)| is_unspaced(*letter));
    run.map(|(at, letter)| &text[..at + letter.len_utf8()]).filter(|word| LEXICON.words.contains_key(word)).last()
}

pub(crate) fn is_score(text: &str) -> bool {
    any(&words(text), SCORE)
}

/// Whether a title is a word for a place in a ranking, and nothing else.
pub(crate) fn is_rank(text: &str) -> bool {
    is_in("rank ranks rang rango posição 排名", &lowercase(text))
}

/// Whether a title or a value speaks of a fold of a cross-validation.
pub(crate) fn is_fold(text: &str) -> bool {
    let is_numbered = text.contains(char::is_numeric);
    any_in(&words(text), "fold folds kfold")
        || (is_numbered || words(text).len() == 1) && any_in(&words(text), "pliegue pli dobra")
        || is_numbered && (any_in(&words(text), "cv") || text.contains('折'))
}

pub(crate) fn is_fold_or_run(title: &str) -> bool {
    let runs = "run seed trial repeat repetition replicate lauf durchlauf semilla ejecución essai execução semente";
    is_fold(title) || any_in(&words(title), runs)
}

/// Whether titles differ only in their numbers, and speak of folds or of repeated runs.
pub(crate) fn are_repeats(titles: &[&str]) -> bool {
    let letters = |title: &str| lowercase(&title.replace(|letter: char| !letter.is_alphabetic(), ""));

    titles.len() > 1 && titles.iter().all(|title| letters(title) == letters(titles[0])) && is_fold_or_run(titles[0])
}

/// The numbers that tell titles apart, in ascending order. None if no one number does, as in `Fold 1 Epoch 2`.
pub(crate) fn numbering(titles: &[&str]) -> Option<Vec<u32>> {
    let numbers: Vec<Vec<&str>> = titles
        .iter()
        .map(|title| title.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect())
        .collect();
    (0..numbers.first()?.len()).find_map(|place| {
        let own = numbers.iter().map(|numbers| numbers.get(place)?.parse().ok()).collect::<Option<Vec<u32>>>()?;
        let sorted: Vec<u32> = crate::util::order::ranked(own.len(), &|title| own[title].into())
            .into_iter()
            .map(|title| own[title])
            .collect();
        sorted.windows(2).all(|pair| pair[0] != pair[1]).then_some(sorted)
    })
}

/// Whether they are the titles of folds that have no samples in common, with none missing between them.
pub(crate) fn are_consecutive_folds(titles: &[&str]) -> bool {
    let may_share_samples = any_in(&words(titles[0]), "cumulative accumulated running after epoch");
    is_fold(titles[0])
        && !may_share_samples
        && numbering(titles).is_some_and(|numbers| numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]))
}

pub(crate) fn speaks_of_percentages(text: &str) -> bool {
    let text = text.to_lowercase();
    ["(%)", "[%]", "in %", "% of", "percent", "prozent", "pourcent", "porcent", "normali", "百分"]
        .iter()
        .any(|sign| text.contains(sign))
}

pub(crate) fn is_count(text: &str) -> bool {
    match &words(text)[..] {
        [only] => only.is(COUNT),
        [first, second] => {
            first.is_in("count")
                || first.is_in("n num") && second.is_in("predictions samples")
                || first.is_in("sample") && second.is_in("weight weights")
        }
        _ => false,
    }
}

/// Words that multiply the number before them.
pub(crate) const SCALES: &str =
    "thousand million billion mil millón millones milhão milhões mille millions tausend tsd mio millionen";

/// The same in Chinese and Japanese, which put no space before them.
pub(crate) const SCALE_CHARACTERS: &str = "千 万 萬 亿 億";

/// Whether a cell stands for no value. A spreadsheet's errors, such as `#DIV/0!`, do in any language.
pub(crate) fn is_missing(cell: &str) -> bool {
    let is_error = cell.starts_with('#') && cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase);
    cell.is_empty() || is_error || LEXICON.words.get(cell).is_some_and(|sense| sense & MISSING != 0)
}

/// Whether a title or a value names a kind of model, as `xgboost` and `svm_rbf` do.
pub(crate) fn is_model_name(text: &str) -> bool {
    let names = "logreg logistic svm svc knn rf forest randomforest tree xgb xgboost lgbm lightgbm catboost adaboost \
        boost boosting gbm bayes mlp cnn lstm bert roberta resnet gpt llm baseline ensemble";
    // `ResNet` is cut into two words.
    let words = words(text);
    any_in(&words, names) || words.windows(2).any(|pair| is_in(names, &[&*pair[0].text, &*pair[1].text].concat()))
}
