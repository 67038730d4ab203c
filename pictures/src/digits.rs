//! Reads a line of printed numbers with the small network that `train.py` trains. General OCR takes `11` for `1`, and
//! drops decimal points.

use crate::image::{Ink, Rect, X, Y};

/// The first stands for no sign, and `?` for any word.
const ALPHABET: &[u8] = b"_0123456789.,%e+-()[]=/ ?";
const BLANK_AND_DIGITS: usize = 11;
/// The kernel's width, the stride and the output channels of each convolution.
const LAYERS: [[usize; 3]; 5] = [[5, 1, 48], [3, 2, 64], [5, 1, 64], [3, 1, 64], [1, 1, ALPHABET.len()]];
const HEIGHT: usize = 16;
/// The weights are 16-bit integers, in steps of one over this.
const SCALE: f32 = 4096.0;
/// A sign with a lower probability is unclear.
const SURE: f32 = 0.6;

pub(crate) struct Model(Vec<f32>);

pub(crate) struct Line {
    pub(crate) text: String,
    pub(crate) is_clear: bool,
}

impl Model {
    pub(crate) fn load() -> Self {
        let (weights, _) = include_bytes!("../digits.bin").as_chunks();
        Self(weights.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / SCALE).collect())
    }

    /// The line is read at three sizes, and is clear if they agree.
    pub(crate) fn read(&self, ink: &Ink, line: Rect) -> Line {
        self.read_with(ink, line, ALPHABET.len())
    }

    /// For a single sign that looks like a letter, where only a digit makes sense.
    pub(crate) fn likeliest_digit(&self, ink: &Ink, line: Rect) -> Line {
        Line { is_clear: false, ..self.read_with(ink, line, BLANK_AND_DIGITS) }
    }

    /// Only the first so many `signs` of the alphabet are considered.
    fn read_with(&self, ink: &Ink, line: Rect, signs: usize) -> Line {
        let [small, usual, large] =
            [0.105, 0.07, 0.04].map(|share| self.read_once(ink, line, share * line.size(Y) as f32, signs));
        let is_clear = small.0 == usual.0 && large.0 == usual.0 && small.1 + usual.1 + large.1 >= 3.0 * SURE;
        let text = if small.0 == large.0 { small.0 } else { usual.0 };
        // No sign is wider than tall, so a wider line holds something that was not read.
        let is_whole = text.contains('?') || line.size(X) * 10 <= line.size(Y) * (text.len() * 10 + 4);
        // More shapes than signs: one was passed over, as the `k` of `12.9k` is.
        let shapes = ink.slices(line, X, ink.cut(line).strongest() * 0.2, 0).len();
        let is_clear =
            is_clear && (text.contains('?') || shapes <= text.replace(' ', "").len() + 2 * text.matches('%').count());
        Line { text: if is_whole { text } else { "?".into() }, is_clear }
    }

    /// Also gives the probability of its least likely sign.
    fn read_once(&self, ink: &Ink, line: Rect, margin: f32, signs: usize) -> (String, f32) {
        let (pixels, width) = ink.scaled(line, [line.size(Y) as f32 / 7.0, margin], HEIGHT);
        let blank = |count: usize| std::iter::repeat_n(vec![0.0; HEIGHT], count);
        let column = |x: usize| pixels.iter().skip(x).step_by(width).copied().collect();
        let scores = self.scores(blank(2).chain((0..width).map(column)).chain(blank(8)).collect());
        // The likeliest sign at each step, with its probability.
        let likeliest = |scores: &Vec<f32>| {
            // A letter's score must not go to the blank, or the sign would vanish.
            let is_letter = signs < scores.len() && scores[signs..].iter().any(|&score| score > scores[0]);
            let (sign, best) = scores[..signs]
                .iter()
                .enumerate()
                .skip(usize::from(is_letter))
                .fold((0, f32::MIN), |best, (sign, &score)| if score > best.1 { (sign, score) } else { best });
            (sign, 1.0 / scores.iter().map(|score| (score - best).exp()).sum::<f32>())
        };
        let steps: Vec<(usize, f32)> = scores.iter().map(likeliest).collect();
        let signs = || steps.chunk_by(|one, next| one.0 == next.0).filter(|run| run[0].0 != 0);
        let probability = |run: &[(usize, f32)]| run.iter().map(|step| step.1).fold(0.0, f32::max);
        (signs().map(|run| char::from(ALPHABET[run[0].0])).collect(), signs().map(probability).fold(1.0, f32::min))
    }

    /// The weights of a layer are its kernel, by place, input and output, and then its bias.
    fn scores(&self, mut values: Vec<Vec<f32>>) -> Vec<Vec<f32>> {
        let mut weights = &self.0[..];
        for (layer, [width, stride, outputs]) in LAYERS.into_iter().enumerate() {
            let inputs = values[0].len();
            let (kernel, rest) = weights.split_at(width * inputs * outputs);
            let (bias, rest) = rest.split_at(outputs);
            weights = rest;
            let convolved = |centre: usize| {
                let mut sums = bias.to_vec();
                for (tap, kernel) in kernel.chunks(inputs * outputs).enumerate() {
                    let column = (centre + tap).checked_sub(width / 2).and_then(|place| values.get(place));
                    for (&value, weights) in column.into_iter().flatten().zip(kernel.chunks(outputs)) {
                        if value > 0.0 || layer == 0 {
                            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
                        }
                    }
                }
                sums
            };
            values = (0..values.len()).step_by(stride).map(convolved).collect();
        }
        values
    }
}

/// The value of a count, a share or a percentage as it is printed. None for anything else, such as `097`.
pub(crate) fn value(text: &str) -> Option<f64> {
    let text = text.strip_suffix('%').unwrap_or(text);
    let mut groups = text.split('.').next()?.split(',');
    let has_thousands = !groups.next()?.starts_with('0') && groups.all(|group| group.len() == 3);
    let plain = text.replace(',', if has_thousands { "" } else { "." });
    let has_leading_zero = matches!(plain.as_bytes(), [b'0', b'0'..=b'9', ..]);
    plain.parse().ok().filter(|number: &f64| !has_leading_zero && !plain.starts_with(['-', '+']) && number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_taken_as_plots_print_them() {
        let read = ["1,204", "0,85", "0,125", "3.1e+02", "97.6%", "1,204.5", "097", "-3", "1e999", "?"].map(value);
        assert_eq!(read[..6], [1204.0, 0.85, 0.125, 310.0, 97.6, 1204.5].map(Some));
        assert_eq!(read[6..], [None; 4]);
    }
}
