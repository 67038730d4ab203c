//! What is chosen inside the tabs. It outlasts a change of tab, and changes no number.

use crate::features::charts::state::ChartOptions;
use crate::features::homework::state::Handout;
use crate::features::statistics::state::{Arrangement, ExportOptions};
use crate::metrics::Statistic;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Controls {
    /// A statistic that cannot have a card, while it is explained in place of the chosen card.
    pub(crate) explained: Option<Statistic>,
    pub(crate) shows_all_statistics: bool,
    /// The first row and column in view, of a table of costs that is too large to show whole.
    pub(crate) first_cost: [usize; 2],
    pub(crate) charts: ChartOptions,
    /// Whether Threshold and ROC draws the precision-recall curve. None is what suits the scores.
    pub(crate) shows_precision_recall: Option<bool>,
    pub(crate) export: ExportOptions,
    /// The boxes for areas show before any is filled in.
    pub(crate) wants_areas: bool,
    pub(crate) area_page: usize,
    /// The lesson's step to come back to.
    pub(crate) step: usize,
    /// A link has named the open tab, which has yet to be brought into view.
    pub(crate) is_tab_wanted: bool,
    pub(crate) handout: Handout,
    /// The short table by class, and the full one.
    pub(crate) tables: [Arrangement; 2],
}
