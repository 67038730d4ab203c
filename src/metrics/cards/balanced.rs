//! Balanced accuracy: the mean recall of the classes that occur.

use super::{Asked, Card};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::BalancedAccuracy,
    full_name: OfClass(message!(Balanced_accuracy)),
    heading: message!(Balanced_accuracy),
    sentence: |target, _| tr!(target, says_balanced),
    sentence_for_shares: |target, _| tr!(target, says_balanced),
    captions: None,
};

pub(super) const ASKED: Asked =
    Asked { homework: None, mistakes: |_, common| vec![(common.accuracy.0, OfClass(message!(mistake_unbalanced)))] };
