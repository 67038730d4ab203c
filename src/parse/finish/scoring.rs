//! Works out what a column of scores stands for.

use super::positive;
use crate::model::matrix::{ClassId, Rows, Scores};
use crate::model::number::is_digits;
use crate::parse::progress::{self, Progress, STRIDE};
use crate::parse::words;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Scoring {
    pub(crate) scores: Scores,
    /// The classes that low and high scores stand for.
    pub(crate) ends: [usize; 2],
    /// The usual threshold, or else one that gives the predicted labels.
    pub(crate) start: f64,
    /// If the column held the confidence in whichever label was predicted: the class that the scores were made to
    /// stand for, and the most that one can be.
    pub(crate) confidence: Option<(usize, f64)>,
}

/// The lowest and the highest score that was predicted as a class.
type Range = (f64, f64);

/// One for each model, which is None unless its scored rows have exactly two actual classes. `class_of` gives an index
/// into `names`, or none for a class that is left out. `is_swapped` says that the predictions are the truth.
pub(crate) fn scorings(
    rows: &Rows,
    is_swapped: bool,
    class_of: &[Option<ClassId>],
    names: &[String],
) -> Vec<Option<Scoring>> {
    progress::complete(scorings_in_slices(rows, is_swapped, class_of, names, &Progress::default()))
}

pub(super) async fn scorings_in_slices(
    rows: &Rows,
    is_swapped: bool,
    class_of: &[Option<ClassId>],
    names: &[String],
    progress: &Progress,
) -> Vec<Option<Scoring>> {
    let mut scorings: Vec<Option<Scoring>> = Vec::new();
    for model in 0..rows.models() {
        let first_high = scorings.iter().flatten().next().map(|first| first.ends[1]);
        scorings.push(of_model(rows, (model, first_high), is_swapped, class_of, names, progress).await);
    }
    scorings
}

/// `first_high` is the class of the first model's high scores. It holds for any other whose own column does not tell.
async fn of_model(
    rows: &Rows,
    (model, first_high): (usize, Option<usize>),
    is_swapped: bool,
    class_of: &[Option<ClassId>],
    names: &[String],
    progress: &Progress,
) -> Option<Scoring> {
    let (column, own, predicted) = (rows.scores_of(model)?, &rows.truths[..], rows.predictions_of(model));
    let (truths, guesses) = if is_swapped { (predicted, own) } else { (own, predicted) };
    // Indexed loops, since a build for size leaves an iterator as calls.
    let all_scores = &column.values[..];
    let sample = |row: usize| {
        let guess = if guesses.is_empty() { None } else { Some(class_of[usize::from(guesses[row])]?) };
        Some((class_of[usize::from(truths[row])]?, guess, all_scores[row])).filter(|sample| !sample.2.is_nan())
    };
    let length = all_scores.len().min(truths.len());
    let (mut classes, mut sums) = (Vec::<ClassId>::new(), [(0.0, 0.0); 2]);
    let mut ranges = vec![(f64::INFINITY, f64::NEG_INFINITY); names.len()];
    for row in 0..length {
        if row % STRIDE == STRIDE - 1 {
            progress.pause_here().await;
        }
        let Some((truth, guess, score)) = sample(row) else { continue };
        let side = match classes[..] {
            [first, ..] if first == truth => 0,
            [_, second] if second == truth => 1,
            [_, _] => return None,
            _ => {
                classes.push(truth);
                classes.len() - 1
            }
        };
        sums[side] = (sums[side].0 + score, sums[side].1 + 1.0);
        if let Some(range) = guess.map(|guess| &mut ranges[usize::from(guess)]) {
            *range = (range.0.min(score), range.1.max(score));
        }
    }
    let classes: [ClassId; 2] = classes.try_into().ok()?;
    let ranges = classes.map(|class| ranges[usize::from(class)]);
    let names = classes.map(|class| names[usize::from(class)].clone());
    let named = match column.class {
        _ if column.last_rank.is_some() => Some(1 - positive::guess(&names)),
        // The probability of a third class says nothing about these two.
        Some(id) => Some(classes.iter().position(|&class| Some(class) == class_of[usize::from(id)])?),
        None => named_in(&column.title, &names).filter(|_| rows.models() == 1),
    };
    let parted = parted(ranges);
    let was_confidence = named.is_none() && is_confidence(&column.title, ranges, parted.is_some());
    let high = if was_confidence {
        positive::guess(&names)
    } else {
        let as_first = classes.iter().position(|&class| Some(usize::from(class)) == first_high);
        named.or(parted).or(as_first).unwrap_or_else(|| likelier_high(&names, sums.map(|(sum, count)| sum / count)))
    };
    let whole = if ranges[0].1.max(ranges[1].1) > 1.0 { 100.0 } else { 1.0 };
    let mut by_class = [1 - high, high].map(|side| Vec::with_capacity(sums[side].1 as usize));
    for row in 0..length {
        if row % STRIDE == STRIDE - 1 {
            progress.pause_here().await;
        }
        let Some((truth, guess, score)) = sample(row) else { continue };
        let is_against = was_confidence && guess != Some(classes[high]);
        let score = if is_against { crate::util::format::round_float_noise(whole - score) } else { score };
        by_class[usize::from(truth == classes[high])].push(score);
    }
    for scores in by_class.iter_mut().filter(|scores| scores.len() > STRIDE) {
        radix_sort(scores, progress).await;
    }
    let [negatives, positives] = by_class;
    let mut scores = Scores::new(negatives, positives);
    scores.last_rank = column.last_rank;
    let are_logits = words::any_in(&words::words(&column.title), "logit logits margin logodds");
    let usual = if are_logits { 0.0 } else { scores.starting_threshold() };
    let (below, above) = (ranges[1 - high].1, ranges[high].0);
    let start = match was_confidence {
        true => whole / 2.0,
        false if parted == Some(high) && !(below < usual && usual <= above) => above,
        false => usual,
    };
    Some(Scoring {
        scores,
        ends: [classes[1 - high], classes[high]].map(usize::from),
        start,
        confidence: was_confidence.then_some((classes[high].into(), whole)),
    })
}

/// Sorts as `f64::total_cmp` does. Unlike the standard sort it can pause, and on millions of scores it is the faster.
async fn radix_sort(scores: &mut Vec<f64>, progress: &Progress) {
    const BITS: u32 = 11;
    let mut sorted = vec![0.0; scores.len()];
    for shift in (0..64).step_by(BITS as usize) {
        // With these bits flipped, the order of the whole numbers is that of the floats.
        let digit = |bits: u64| ((bits ^ ((bits as i64 >> 63) as u64 | 1 << 63)) >> shift) as usize % (1 << BITS);
        let (from, to, mut starts, mut at) = (&scores[..], &mut sorted[..], vec![0_usize; (1 << BITS) + 1], 0);
        while at < from.len() {
            starts[digit(from[at].to_bits()) + 1] += 1;
            at += 1;
        }
        (1..starts.len()).for_each(|digit| starts[digit] += starts[digit - 1]);
        at = 0;
        while at < from.len() {
            let start = &mut starts[digit(from[at].to_bits())];
            to[*start] = from[at];
            *start += 1;
            at += 1;
        }
        std::mem::swap(scores, &mut sorted);
        progress.pause_here().await;
    }
}

/// `prob_cat` names a class.
pub(crate) fn named_in(title: &str, names: &[String]) -> Option<usize> {
    let spelled = |text: &str| words::words(text).into_iter().map(|word| word.text).collect::<Vec<_>>();
    let title = spelled(title);
    let length =
        |class: usize| Some(spelled(&names[class])).filter(|name| title.ends_with(name)).map_or(0, |name| name.len());
    // "prob_not_spam" ends in two names.
    (0..names.len()).filter(|&class| length(class) > 0).max_by_key(|&class| length(class))
}

/// The class that is predicted for the higher scores, if one threshold gives all the predictions.
fn parted([first, second]: [Range; 2]) -> Option<usize> {
    let are_both_predicted = first.0 <= first.1 && second.0 <= second.1;
    (are_both_predicted && (first.1 < second.0 || second.1 < first.0)).then(|| usize::from(first.1 < second.0))
}

/// Of two classes, the one that is predicted always has at least half.
fn is_confidence(title: &str, [first, second]: [Range; 2], are_parted: bool) -> bool {
    let (lowest, highest) = (first.0.min(second.0), first.1.max(second.1));
    let is_at_least_half = lowest >= 0.5 && highest <= 1.0 || lowest >= 50.0 && highest <= 100.0;
    let are_both_predicted = first.0 <= first.1 && second.0 <= second.1;
    let is_called_so = words::any_in(&words::words(title), "confidence conf certainty max");
    lowest <= highest && is_at_least_half && (is_called_so || are_both_predicted && !are_parted)
}

/// A "yes", or else the class that scores higher.
fn likelier_high(names: &[String; 2], means: [f64; 2]) -> usize {
    let are_plain_numbers = names.iter().all(|name| is_digits(name) && name != "0");
    if !are_plain_numbers && words::polarity(&names[0]) != words::polarity(&names[1]) {
        positive::guess(names)
    } else {
        usize::from(means[1] >= means[0])
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_radix_sort_agrees_with_the_standard_one() {
        let mut scores: Vec<f64> =
            (0..5_000).map(|it| f64::from(it * 7919 % 1013 - 500) * 0.1_f64.powi(it % 7 * 40)).collect();
        let mut expected = scores.clone();
        expected.sort_by(f64::total_cmp);
        super::progress::complete(super::radix_sort(&mut scores, &super::Progress::default()));
        assert_eq!(scores, expected);
    }
}
