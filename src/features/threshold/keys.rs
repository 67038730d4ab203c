//! The link keys of the tab Threshold and ROC.

use crate::keys::{Key, Snapshot, is_separation, optional};
use crate::model::settings::{STARTING_SEPARATION, Sliders};
use crate::util::format;

pub(crate) const KEYS: &[Key] = &[
    Key { name: "threshold", get: threshold, set: set_threshold },
    Key { name: "separation", get: separation, set: set_separation },
    Key { name: "cost", get: cost, set: set_cost },
];

/// A threshold among pasted scores would mean nothing without them.
fn threshold(Snapshot { document, settings, .. }: &Snapshot) -> Option<String> {
    let is_among_own =
        document.has_own_scores() && document.context.scored.is_some() || document.class_threshold().is_some();
    settings.sliders.threshold.filter(|_| !is_among_own).map(format::score)
}

fn set_threshold(value: Option<&str>, Snapshot { document, settings, .. }: &mut Snapshot) -> Option<()> {
    let threshold = optional(value, |_| true)?;
    let is_fixed = settings.readonly && !document.has_own_scores();
    let counted = document.context.scored.as_ref().filter(|_| !is_fixed).and_then(|scored| match threshold {
        None => document.by_labels().or_else(|| document.at_threshold(scored.start)),
        Some(threshold) => document.at_threshold(threshold),
    });
    settings.sliders.threshold = threshold.filter(|_| counted.is_none());
    *document = counted.unwrap_or_else(|| document.clone());
    Some(())
}

fn separation(Snapshot { settings, .. }: &Snapshot) -> Option<String> {
    let Sliders { separation, shows_demonstration, .. } = settings.sliders;
    (shows_demonstration || separation != STARTING_SEPARATION).then(|| separation.to_string())
}

fn set_separation(value: Option<&str>, Snapshot { settings, .. }: &mut Snapshot) -> Option<()> {
    let separation = optional(value, is_separation)?;
    settings.sliders.separation = separation.unwrap_or(STARTING_SEPARATION);
    settings.sliders.shows_demonstration = separation.is_some();
    Some(())
}

/// What a false negative costs, and then what a false positive costs unless that is 1. The document's costs take its place.
fn cost(Snapshot { document, settings, .. }: &Snapshot) -> Option<String> {
    let is_replaced = document.has_costs() && document.matrix.size() == 2;
    settings
        .sliders
        .error_costs
        .filter(|_| !is_replaced)
        .map(|[miss, alarm]| if alarm == 1.0 { miss.to_string() } else { format!("{miss},{alarm}") })
}

fn set_cost(value: Option<&str>, Snapshot { settings, .. }: &mut Snapshot) -> Option<()> {
    let (miss, alarm) = value.map(|value| value.split_once(',').unwrap_or((value, "1"))).unzip();
    settings.sliders.error_costs =
        optional(miss, Sliders::is_cost)?.zip(optional(alarm, Sliders::is_cost)?).map(Into::into);
    Some(())
}
