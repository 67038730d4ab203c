//! AUC and average precision, worked out with the user's numbers.

use super::sweep::{CurveKind, Sweep};
use crate::i18n::{Localizer, Phrase};
use crate::metrics::working::{Expression, Step};
use crate::metrics::{Token, Tone};

/// A longer sum is cut short with an ellipsis.
const MAX_TERMS: usize = 8;

impl CurveKind {
    pub(super) fn title(self) -> Phrase {
        if self == Self::Roc { message!(roc_curve) } else { message!(precision_recall_curve) }
    }

    pub(super) fn area_name(self) -> Phrase {
        if self == Self::Roc { message!(auc) } else { message!(average_precision) }
    }

    /// The titles across and up.
    pub(super) fn axes(self) -> [Phrase; 2] {
        if self == Self::Roc {
            [message!(fpr_heading), message!(tpr_heading)]
        } else {
            [message!(Recall), message!(Precision)]
        }
    }
}

/// `area` is the value that it comes to.
pub(super) fn working(sweep: &Sweep, kind: CurveKind, area: f64, localizer: Localizer) -> Step {
    let count = |count: f64| localizer.count(count);
    let (top, bottom) = if kind == CurveKind::Roc {
        let [ordered, tied] = sweep.pairs();
        let top = if tied > 0.0 { format!("{} + ½ × {}", count(ordered), count(tied)) } else { count(ordered) };
        (top, format!("{} × {}", count(sweep.positives), count(sweep.negatives)))
    } else {
        let term = |position: usize| {
            let (now, [found, _]) = (sweep.outcomes(position), sweep.gains(position));
            let precision = format!("{}/{}", count(now.tp), count(now.tp + now.fp));
            if found > 1.0 { format!("{} × {precision}", count(found)) } else { precision }
        };
        let finds = || (1..=sweep.len()).filter(|&position| sweep.gains(position)[0] > 0.0);
        let mut terms: Vec<String> = finds().take(MAX_TERMS + 1).map(term).collect();
        if terms.len() > MAX_TERMS {
            terms.truncate(2);
            terms.extend(["…".into()].into_iter().chain(finds().next_back().map(term)));
        }
        (if terms.is_empty() { count(0.0) } else { terms.join(" + ") }, count(sweep.positives))
    };
    let plain = |text: String| vec![Token { text, tone: Tone::Plain }];
    let expressions = vec![
        Expression { top: plain(top), bottom: Some(plain(bottom)) },
        Expression { top: plain(localizer.decimal(area)), bottom: None },
    ];
    Step { name: localizer.tr(kind.area_name()), expressions, is_in_picture: false }
}
