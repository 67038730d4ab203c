//! Which values a caveat leaves standing.

use super::Statistic::{
    self, BalancedAccuracy, F1, FBeta, FalseDiscoveryRate, FalsePositiveRate, Fn, Fp, Iou, MissRate, Npv, Precision,
    Recall, Specificity, Support, Tp,
};
use super::{Analysis, OneVsRest};
use crate::model::matrix::Caveat;
use crate::parse::{guess_positive, is_background};

impl Analysis<'_> {
    /// Whether the cells count samples one by one, and are no weights or shares.
    pub(crate) fn holds_samples(&self) -> bool {
        let is_share = |caveat: &Caveat| caveat.is_of_shares() || *caveat == Caveat::ImaginedTotal;
        !self.caveats.iter().any(is_share) && !self.matrix.has_fractions() && self.weighting().is_none()
    }
}

impl OneVsRest<'_> {
    /// The caveat that makes this value unknowable, if one does.
    pub(crate) fn spoiling_caveat(&self, statistic: Statistic) -> Option<Caveat> {
        let is_pair = self.analysis.matrix.size() == 2;
        let holds = |caveat: &Caveat| match caveat {
            // Of two classes, these are the recall and the precision of the other one.
            Caveat::RowShares if is_pair && matches!(statistic, Specificity | FalsePositiveRate) => true,
            Caveat::RowShares if is_pair && Statistic::RATIOS.contains(&statistic) => true,
            Caveat::ColumnShares if is_pair && matches!(statistic, Npv | Statistic::OddsRatio) => true,
            Caveat::RowShares => matches!(statistic, Recall | MissRate | BalancedAccuracy),
            Caveat::ColumnShares => matches!(statistic, Precision | FalseDiscoveryRate),
            Caveat::ImaginedTotal => {
                !matches!(statistic, Tp | Fp | Fn | Statistic::Tn | Support | Statistic::TotalCost)
            }
            Caveat::Rounded => true,
            Caveat::CellShares => statistic != Statistic::TotalCost,
            // Samples that were not counted add nothing if they are free.
            Caveat::NoTrueNegatives | Caveat::Background if statistic == Statistic::TotalCost => {
                let is_free =
                    |it: &OneVsRest| self.analysis.costs.is_none_or(|costs| costs.get(it.class, it.class) == Some(0.0));
                self.analysis.classes().filter(OneVsRest::stands_for_the_uncounted).all(|it| is_free(&it))
            }
            Caveat::NoTrueNegatives | Caveat::Background => {
                let ignores_negatives = matches!(
                    statistic,
                    Tp | Fp | Fn | Support | Precision | Recall | FalseDiscoveryRate | MissRate | F1 | FBeta | Iou
                );
                ignores_negatives && !self.stands_for_the_uncounted()
            }
        };
        self.analysis.caveats.iter().copied().find(|caveat| !holds(caveat))
    }

    /// Whether this is the negative or the background class, whose cell on the diagonal was never counted. Where
    /// its name or its place no longer tells, every class with nothing in that cell may be it.
    fn stands_for_the_uncounted(&self) -> bool {
        let matrix = self.analysis.matrix;
        let is_uncounted = |class: &usize| matrix.count(*class, *class) == 0.0;
        let by_name = || (0..matrix.size()).filter(is_uncounted).find(|&class| is_background(matrix.name(class)));
        let by_place = (matrix.size() == 2 && matrix.correct() == 0.0).then(|| 1 - guess_positive(matrix));
        is_uncounted(&self.class) && by_name().or(by_place).is_none_or(|class| class == self.class)
    }
}
