//! What each kind of cell shows, and what is read out for it.

use super::geometry::{BOLD, Geometry, MENU_WIDTH};
use super::sheet::VisibleCells;
use crate::editor::Field;
use crate::features::grid::spot::Spot;
use crate::i18n::Phrase;
use crate::metrics::{Outline, Statistic};
use crate::model::matrix::Outcome;
use crate::model::settings::{Cells, Side};
use crate::state::State;
use crate::util::{format, text_width};

/// A name in a cell's spoken label is cut to this many letters.
const SPOKEN_NAME: usize = 200;

/// What differs from one kind of cell to another.
#[derive(Default)]
pub(super) struct Look {
    pub(super) class: String,
    pub(super) text: String,
    pub(super) label: String,
    pub(super) caption: String,
    pub(super) style: String,
}

/// How the cells get their hues.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shading {
    /// By what each cell is for this class.
    ByOutcome(usize),
    /// In an average, every error is a miss for one class and a false alarm for another. The statistic decides which of
    /// the two matters. Where both do, the error has the hue of a mix-up, which is a true negative.
    AllErrorsAs(Outcome),
}

impl Shading {
    pub(super) fn new(state: &State) -> Self {
        let statistic = state.explained();
        if state.settings.average.is_none()
            || statistic.is_by_class() && state.with_results(|it| it.averaging(statistic).is_none())
        {
            return Self::ByOutcome(state.positive());
        }
        Self::AllErrorsAs(
            match [Outcome::FalsePositive, Outcome::FalseNegative].map(|error| statistic.has_in_denominator(error)) {
                [true, false] => Outcome::FalsePositive,
                [false, true] => Outcome::FalseNegative,
                _ => Outcome::TrueNegative,
            },
        )
    }
}

pub(super) fn error_word(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::FalsePositive => message!(false_alarm),
        Outcome::FalseNegative => message!(cell_missed),
        _ => message!(cell_wrong),
    }
}

impl VisibleCells<'_> {
    pub(super) fn look(&self, spot: Spot) -> Look {
        match spot.field(self.geometry.size, self.state.settings.side) {
            Some(Field::Count { actual, predicted }) => self.count(actual, predicted),
            Some(Field::Name(class)) => self.name(class, spot),
            _ => self.margin(spot),
        }
    }

    pub(super) fn is_shaded(&self) -> bool {
        self.geometry.size > 2 || matches!(self.shading, Shading::AllErrorsAs(_))
    }

    fn spoken(&self, class: usize) -> String {
        match &*self.localizer.class_name(self.state.matrix().name(class)) {
            name if name.is_ascii() && name.len() <= SPOKEN_NAME => name.into(),
            name => format::shortened(name, SPOKEN_NAME),
        }
    }

    fn count(&self, actual: usize, predicted: usize) -> Look {
        let (matrix, geometry, settings) = (self.state.matrix(), &self.geometry, &self.state.settings);
        let count = matrix.count(actual, predicted);
        let share = |whole: f64| if whole > 0.0 { self.localizer.percent(count / whole) } else { "–".into() };
        let text = match if self.state.hides_any_value() { Cells::Counts } else { settings.cells } {
            Cells::Counts => self.localizer.count(count),
            Cells::OfActual => share(matrix.row_total(actual)),
            Cells::OfPredicted => share(matrix.column_total(predicted)),
            Cells::OfTotal => share(matrix.total()),
        };
        let outcome = match self.shading {
            Shading::ByOutcome(positive) => Outcome::new(actual, predicted, positive),
            Shading::AllErrorsAs(_) if actual == predicted => Outcome::TruePositive,
            Shading::AllErrorsAs(_) if count == 0.0 => Outcome::TrueNegative,
            Shading::AllErrorsAs(error) => error,
        };
        let is_shaded = self.is_shaded();
        let symbol = match self.shading {
            Shading::AllErrorsAs(error) if actual != predicted && count > 0.0 && !geometry.is_heat_map => {
                self.localizer.tr(error_word(error))
            }
            // From three classes on, a cell that does not involve the positive class is just right or wrong.
            Shading::ByOutcome(_) if !is_shaded || outcome != Outcome::TrueNegative => {
                self.localizer.tr(outcome.symbol())
            }
            _ => String::new(),
        };
        let short = [if actual == predicted { "✓ " } else { "" }, &symbol].concat().trim().to_owned();
        let fits = |caption: &String| text_width::width_in_ems(caption) * 11.2 < geometry.cell_width - 6.0;
        let caption = if geometry.is_heat_map || self.state.asks_for_cell() {
            String::new()
        } else {
            // The full name may take two lines.
            let name = self.localizer.tr(outcome.name());
            let long =
                (!is_shaded && name.split(' ').all(|word| fits(&word.into()))).then(|| format!("{short} · {name}"));
            long.or(Some(short).filter(fits)).unwrap_or_default()
        };
        let largest_font = if geometry.is_heat_map { 13.0 } else { (geometry.cell_height * 0.4).min(24.0) };
        // A large cell has bold digits in a box.
        let room = if geometry.is_heat_map { geometry.cell_width - 9.0 } else { (geometry.cell_width - 12.0) / BOLD };
        let mut style =
            format!("font-size:{}px;", (room / text_width::width_in_ems(&text)).clamp(9.0, largest_font) as u8);
        if is_shaded {
            let heat = if count > 0.0 { 6.0 + 40.0 * (count / matrix.row_total(actual)).sqrt() } else { 0.0 };
            style = format!("{style}--heat:{}%;", heat as u8);
        }
        // It begins with what the cell shows, so that it can be named by voice.
        let shown = [text.as_str(), " ", if geometry.is_heat_map { &symbol } else { &caption }].concat();
        let label = tr!(
            self.localizer,
            cell_place,
            shown = shown.trim(),
            actual = self.spoken(actual),
            predicted = self.spoken(predicted)
        );
        let role = ["cell tp", "cell fp", "cell fn", "cell tn"][outcome as usize];
        let class =
            [role, if actual == predicted { " right" } else { "" }, if count == 0.0 { " zero" } else { "" }].concat();
        Look { class, text, label, caption, style }
    }

    fn name(&self, class: usize, spot: Spot) -> Look {
        let name = &self.spoken(class);
        let label = match self.axis_of(spot.column == 0) {
            Side::Actual => tr!(self.localizer, actual_name, name),
            Side::Predicted => tr!(self.localizer, predicted_name, name),
        };
        let Geometry { names_width, names_height, names_are_turned, is_heat_map, cell_width, .. } = self.geometry;
        let is_positive = self.shading == Shading::ByOutcome(class);
        let font = self.geometry.name_size * if is_heat_map && !is_positive { 1.0 } else { BOLD };
        let text = match spot.row {
            0 if names_are_turned => text_width::fitted(name, (names_height - 6.0) / font),
            0 => text_width::in_two_lines(name, (cell_width - 2.0) / font),
            _ if is_heat_map => text_width::fitted(name, (names_width - MENU_WIDTH - 2.0) / font),
            _ => text_width::in_two_lines(name, (names_width - MENU_WIDTH - 2.0) / font),
        };
        let label = if text.replace('\n', " ") == *name { label } else { format!("{label} ({text})") };
        Look { class: if is_positive { "name positive" } else { "name" }.into(), text, label, ..Look::default() }
    }

    /// The totals, their titles, and the corner.
    fn margin(&self, spot: Spot) -> Look {
        let (matrix, size) = (self.state.matrix(), self.geometry.size);
        let axis = self.axis_of(spot.column > size);
        let largest_font = if self.geometry.is_heat_map { 12.0 } else { 14.0 };
        let (total, whose) = match (spot.row.min(spot.column), axis) {
            (0, _) => {
                let text = self.localizer.tr(if spot.number() == 0 { message!(Class) } else { message!(Total) });
                let size = (self.geometry.totals_width - 2.0) / text_width::width_in_ems(&text);
                let style = format!("font-size:{}px;", size.min(largest_font).floor());
                return Look { class: "total".into(), label: text.clone(), text, style, ..Look::default() };
            }
            (line, _) if line > size => (matrix.total(), None),
            (line, Side::Actual) => (matrix.row_total(line - 1), Some(line - 1)),
            (line, Side::Predicted) => (matrix.column_total(line - 1), Some(line - 1)),
        };
        let text = self.localizer.count(total);
        let label = match whose {
            Some(class) if axis == Side::Actual => tr!(self.localizer, actual_total, name = self.spoken(class), total),
            Some(class) => tr!(self.localizer, predicted_total, name = self.spoken(class), total),
            None => tr!(self.localizer, grand_total, total),
        };
        let room = if spot.column > size { self.geometry.totals_width } else { self.geometry.cell_width } - 3.0;
        let style = format!(
            "font-size:{}px;",
            (room / BOLD / text_width::width_in_ems(&text)).clamp(6.0, largest_font).floor()
        );
        let positive = self.state.positive();
        let is_bottom = self.outlined.is_some_and(|(statistic, outline)| match (whose, outline) {
            (None, _) => outline == Outline::Whole,
            (_, Outline::Whole) => matches!(statistic, Statistic::Kappa | Statistic::Mcc),
            (_, Outline::EachActual) => axis == Side::Actual,
            (_, Outline::EachPredicted) => axis == Side::Predicted,
            // A total is marked if the bottom of the fraction takes its whole line. The line has two kinds of cell.
            (Some(class), Outline::OfClass) => {
                // `class + 1` stands for any other class, and need not exist.
                let other = if class == positive { class + 1 } else { positive };
                let (actual, predicted) = axis.turned(class, other);
                let cells = [Outcome::new(class, class, positive), Outcome::new(actual, predicted, positive)];
                cells.iter().all(|&cell| statistic.has_in_denominator(cell))
            }
        });
        Look { class: if is_bottom { "total on" } else { "total" }.into(), text, label, style, ..Look::default() }
    }

    /// Which axis the rows, or else the columns, stand for.
    pub(super) fn axis_of(&self, is_row: bool) -> Side {
        if is_row == (self.state.settings.side == Side::Actual) { Side::Actual } else { Side::Predicted }
    }
}
