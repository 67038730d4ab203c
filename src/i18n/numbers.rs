//! Numbers as a localizer writes them. Each is rounded once, as English has it, and then takes the language's marks.

use super::Localizer;
use crate::util::format;

/// Past this a float has no digits left to tell a rate from 100%.
const MAX_DECIMALS: i32 = 13;

impl Localizer {
    pub(crate) fn count(self, value: f64) -> String {
        self.local(count(value))
    }

    pub(crate) fn percent(self, rate: f64) -> String {
        match percent(rate) {
            Some(text) => self.local(text),
            None if rate < 0.5 => tr!(self, almost_none),
            None => tr!(self, almost_all),
        }
    }

    /// With just the digits that it has, as for a confidence level or a tick: "95%", "99.9%".
    pub(crate) fn level(self, rate: f64) -> String {
        self.local(format!("{}%", (rate * 1e12).round() / 1e10))
    }

    pub(crate) fn decimal(self, value: f64) -> String {
        self.local(decimal(value))
    }

    /// As [`Self::decimal`] up to 1, and with three significant digits from there, so that a ratio and the ends of its
    /// interval read alike: 171 (71.0 to 412).
    pub(crate) fn three_digits(self, value: f64) -> String {
        match value {
            99.95.. => self.count(value.round()),
            9.995.. => self.local(format!("{:.1}", (value * 10.0).round() / 10.0)),
            _ if value > 1.0 + 1e-9 => self.local(format!("{:.2}", (value * 100.0).round() / 100.0)),
            _ => self.decimal(value),
        }
    }

    /// A share of a whole, with the four decimals that an error matrix usually has, and more if it would read 0.
    pub(crate) fn proportion(self, share: f64) -> String {
        if share == 0.0 || share >= 5e-5 { self.local(format!("{share:.4}")) } else { self.decimal(share) }
    }

    pub(crate) fn exact(self, value: f64) -> String {
        self.local(format::score(value))
    }

    /// Grouped like a count, unless that would round it.
    pub(crate) fn grouped_exact(self, value: f64) -> String {
        let (grouped, exact) = (count(value), format::score(value));
        self.local(if grouped.replace(',', "") == exact { grouped } else { exact })
    }

    /// A difference of two rates, in percentage points and with its sign. A small one gets more decimals.
    pub(crate) fn points(self, difference: f64) -> String {
        let size = difference.abs() * 100.0;
        let decimals = (1..8).find(|&decimals| size == 0.0 || size * 10f64.powi(decimals) >= 3.0).unwrap_or(8);
        [sign(difference), &self.local(format!("{size:.*}", decimals as usize))].concat()
    }

    pub(crate) fn signed(self, change: f64) -> String {
        [sign(change), &self.count(change.abs())].concat()
    }

    /// An interval of two rates.
    pub(crate) fn range(self, (low, high): (f64, f64)) -> String {
        tr!(self, range, low = self.percent(low), high = self.percent(high))
    }

    fn local(self, english: String) -> String {
        match self.translation {
            Some(translation) => (translation.rules.number)(translation.language.tag(), &english),
            None => english,
        }
    }
}

fn sign(value: f64) -> &'static str {
    if value > 0.0 {
        "+"
    } else if value < 0.0 {
        "−"
    } else {
        ""
    }
}

/// One decimal, and more where that would show 0% or 100% for a rate that is neither.
fn percent(rate: f64) -> Option<String> {
    if rate == 0.0 || rate == 1.0 {
        return Some(if rate == 0.0 { "0%" } else { "100%" }.into());
    }
    (1..=MAX_DECIMALS).find_map(|decimals| {
        let whole = 10f64.powi(decimals + 2);
        let steps = (rate * whole).round();
        (steps != 0.0 && steps != whole).then(|| format!("{:.*}%", decimals as usize, steps / whole * 100.0))
    })
}

/// A count with thousands separators. A fraction keeps three decimals, or three digits if it is small.
pub(super) fn count(value: f64) -> String {
    let digits = if value.abs() >= 1e16 {
        return format!("{value:.4e}");
    } else if value.fract() == 0.0 {
        (value.abs() as u64).to_string()
    } else if value.abs() < 1e-6 {
        return format!("{value:.2e}");
    } else {
        let padded = decimal(value.abs());
        padded.trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    let whole_digits = digits.find('.').unwrap_or(digits.len());
    let mut text = String::from(if value < 0.0 { "-" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && index < whole_digits && (whole_digits - index) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Three decimals, and more where a small value needs them to show three digits.
fn decimal(value: f64) -> String {
    let mut decimals = 3;
    while value != 0.0 && decimals < MAX_DECIMALS && value.abs() * 10f64.powi(decimals) < 100.0 {
        decimals += 1;
    }
    format!("{value:.*}", decimals as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_exact_rates_show_as_all_or_none() {
        let shown = [0.0, 1.0, 0.75, 0.0625, 0.9996, 0.000_04, 1e-300].map(|rate| Localizer::default().percent(rate));
        assert_eq!(shown, ["0%", "100%", "75.0%", "6.3%", "99.96%", "0.004%", "almost 0%"]);
    }

    #[test]
    fn ratios_have_three_significant_digits() {
        let shown = [171.2, 12.25, 70.993, 9.996, 3.3456, 1.0, 0.351, 0.04567]
            .map(|ratio| Localizer::default().three_digits(ratio));
        assert_eq!(shown, ["171", "12.3", "71.0", "10.0", "3.35", "1.000", "0.351", "0.0457"]);
    }

    #[test]
    fn counts_are_grouped_and_small_fractions_survive() {
        let shown = [0.0, 999.0, 1_234_567.0, 1234.5, 0.1 + 0.2, 0.000_123_4, 2e-9, 9.9999].map(count);
        assert_eq!(shown, ["0", "999", "1,234,567", "1,234.5", "0.3", "0.000123", "2.00e-9", "10"]);
    }
}
