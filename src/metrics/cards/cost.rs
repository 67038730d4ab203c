//! Total cost: each count times the cost of its cell.

use super::{Asked, Card};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::TotalCost,
    full_name: OfClass(message!(Total_cost)),
    heading: message!(Total_cost),
    sentence: |target, _| {
        let each = Statistic::CostPerSample;
        tr!(target, spoken_value, name = target.analysis.title(each), value = target.text(each))
    },
    sentence_for_shares: |_, _| String::new(),
    captions: None,
};

pub(super) const ASKED: Asked = Asked {
    homework: None,
    mistakes: |target, _| {
        let analysis = target.analysis;
        let turned = analysis.costs.and_then(|costs| costs.transposed().total(analysis.matrix));
        vec![
            (turned.unwrap_or(f64::NAN), OfClass(message!(mistake_costs_turned))),
            (super::value_or_nan(target, Statistic::CostPerSample), OfClass(message!(mistake_cost_per_sample))),
        ]
    },
};
