//! What was found in a picture, as a draft that the user checks and corrects before it becomes a matrix.

#[allow(unreachable_pub, reason = "the crate in `pictures/` exports these")]
mod findings;
mod names;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use findings::{Area, Findings, MAX_CLASSES, Reason};

use super::finish::{checked_reading, is_background};
use super::{Axis, Note, Reading, words};
use crate::Error;
use crate::i18n::{Localizer, Message, Phrase};
use crate::model::error::ErrorKind;
use crate::model::matrix::{Caveat, Matrix};
use crate::model::number::{Decimal, Number, Spelling};
use crate::model::typed;
use findings::{Fault, Printed};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Draft {
    /// In the order of the columns.
    pub(crate) classes: Vec<String>,
    /// The class of each row. ggplot draws them from the bottom up.
    pub(crate) row_classes: Vec<usize>,
    /// Whether the names were read beside the rows, and not by the columns.
    pub(crate) are_rows_named: bool,
    /// Row by row, as they stand in the picture.
    pub(crate) cells: Vec<DraftCell>,
    /// The axis down the side, once a title or the user has said it.
    pub(crate) side: Option<Axis>,
    pub(crate) background: Option<Background>,
    pub(crate) warnings: Vec<Message>,
    /// Those that the numbers alone do not show.
    pub(crate) caveats: Vec<Caveat>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct DraftCell {
    pub(crate) text: String,
    pub(crate) area: Option<Area>,
    pub(crate) doubt: Option<Reason>,
    /// Of the text as it was read. What the user types is read in the page's language.
    printed: Option<f64>,
}

/// What a class that is called "background" is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Background {
    OfDetector,
    LeftOut,
    OrdinaryClass,
}

impl Reason {
    pub(crate) fn sentence(self) -> Phrase {
        match self {
            Self::Unclear => message!(doubt_unclear),
            Self::Colour => message!(doubt_colour),
            Self::Total => message!(doubt_total),
            Self::Missing => message!(doubt_missing),
            Self::Separator => message!(doubt_separator),
        }
    }
}

impl Fault {
    fn refusal(self) -> Error {
        match self {
            Self::NoNumbers => Error::new(ErrorKind::NoMatrix, message!(picture_no_numbers)),
            Self::TextTooSmall => Error::new(ErrorKind::NoMatrix, message!(picture_too_small)),
            Self::NoMatrix => Error::new(ErrorKind::NoMatrix, message!(picture_no_matrix)),
            Self::TooManyClasses => {
                Error::new(ErrorKind::TooManyClasses, message!(picture_too_many_classes, most = MAX_CLASSES))
            }
            Self::TooLarge => Error::new(ErrorKind::TooLarge, message!(picture_too_large)),
            Self::Damaged => Error::new(ErrorKind::UnreadableFile, message!(picture_damaged)),
            Self::Failed => Error::new(ErrorKind::UnreadableFile, message!(picture_failed)),
            Self::NoReader => Error::new(ErrorKind::UnreadableFile, message!(picture_no_reader)),
        }
    }
}

impl Findings {
    /// Whether the file cannot even be shown to type from.
    pub(crate) fn is_unusable(&self) -> bool {
        matches!(self.fault, Some(Fault::TooLarge | Fault::Damaged))
    }
}

impl DraftCell {
    fn from_printed(Printed { text, area, doubt, .. }: &Printed) -> Self {
        let printed = Number::parse(text.trim_end_matches('%')).map(|number| number.value);
        Self {
            text: text.clone(),
            area: Some(*area),
            doubt: doubt.or(printed.is_none().then_some(Reason::Unclear)),
            printed,
        }
    }

    pub(crate) fn overwrite(&mut self, text: String) {
        (self.text, self.printed, self.doubt) = (text, None, None);
    }

    pub(crate) fn value(&self, localizer: Localizer) -> Result<f64, Error> {
        let typed = self.text.trim().trim_end_matches('%');
        match self.printed {
            Some(value) => Ok(value),
            None if typed.is_empty() => Err(Error::new(ErrorKind::MissingCount, message!(picture_cell_empty))),
            None => typed::check_marks(typed, localizer).and_then(|()| typed::count(typed)),
        }
    }
}

impl Draft {
    /// To type into.
    pub(crate) fn empty(size: usize) -> Self {
        Self {
            classes: (0..size).map(Matrix::default_name).collect(),
            row_classes: (0..size).collect(),
            cells: vec![DraftCell::default(); size * size],
            ..Self::default()
        }
    }

    pub(crate) fn from_findings(findings: &Findings) -> Result<Self, Error> {
        if let Some(fault) = findings.fault {
            return Err(fault.refusal());
        }
        let mut draft = if findings.panels.is_empty() { table::draft(findings)? } else { names::draft(findings) };
        draft.doubt_separators();
        let of_others = || {
            findings.other_titles.iter().find_map(|title| words::axis(title).filter(|_| title.split(' ').count() <= 3))
        };
        match (draft.side.or(words::axis(&findings.side_title)), of_others()) {
            (Some(side), Some(other)) if side == other => draft.side = None,
            (side, other) => draft.side = side.or(other.map(Axis::other)),
        }
        Ok(draft)
    }

    /// `1.204` with no other decimal point may be a thousand, and `1,000` among decimal commas may be one.
    fn doubt_separators(&mut self) {
        let number = |cell: &DraftCell| Number::parse(cell.text.trim_end_matches('%'));
        let numbers: Vec<Number> = self.cells.iter().filter_map(number).collect();
        let has_decimal = |mark| numbers.iter().any(|it| it.spelling == Spelling::Only(mark));
        for cell in &mut self.cells {
            if let Some(Number { spelling: Spelling::Doubtful(mark), .. }) = number(cell)
                && if mark == Decimal::Point { !has_decimal(mark) } else { has_decimal(mark) }
            {
                cell.doubt = Some(Reason::Separator);
            }
        }
    }

    /// Makes one axis run against the other, or with it again. The axis whose names were read keeps them.
    pub(crate) fn reverse_an_axis(&mut self) {
        if self.are_rows_named {
            let last = self.classes.len() - 1;
            self.row_classes.iter_mut().for_each(|class| *class = last - *class);
            self.classes.reverse();
        } else {
            self.row_classes.reverse();
        }
    }

    /// The class that the user is asked about.
    pub(crate) fn background_class(&self) -> Option<usize> {
        self.classes.iter().position(|name| is_background(name))
    }

    /// The actual and the predicted class of a cell. Rows are actual unless something says otherwise.
    pub(crate) fn classes_of(&self, cell: usize) -> (usize, usize) {
        let (row, column) = (self.row_classes[cell / self.classes.len()], cell % self.classes.len());
        if self.side == Some(Axis::Predicted) { (column, row) } else { (row, column) }
    }

    /// The error comes with the cell that it is about, if it is about one.
    pub(crate) fn reading(&self, localizer: Localizer) -> Result<Reading, (Error, Option<usize>)> {
        let size = self.classes.len();
        let (mut classes, mut counts): (Vec<String>, _) =
            (self.classes.iter().map(|name| name.trim().into()).collect(), vec![vec![0.0; size]; size]);
        for (place, cell) in self.cells.iter().enumerate() {
            let (actual, predicted) = self.classes_of(place);
            counts[actual][predicted] = cell.value(localizer).map_err(|error| (error, Some(place)))?;
        }
        let has_text = |sign: &str| self.cells.iter().any(|cell| cell.text.contains(sign));
        let whole = Matrix::new(classes.clone(), counts.clone()).map_err(|error| (error, None))?;
        let mut caveats = super::finish::evident_caveats(&whole, has_text("%"));
        caveats.extend(self.caveats.iter().copied().chain(has_text("e+").then_some(Caveat::Rounded)));
        if let Some((class, answer)) = self.background_class().zip(self.background) {
            caveats.retain(|&caveat| caveat != Caveat::Background);
            caveats.extend((answer == Background::OfDetector).then_some(Caveat::Background));
            if answer == Background::LeftOut {
                classes.remove(class);
                counts.remove(class);
                counts.iter_mut().for_each(|row| _ = row.remove(class));
            }
        }
        let matrix = Matrix::new(classes, counts).map_err(|error| (error, None))?;
        Ok(checked_reading(matrix, self.side, caveats))
    }
}

/// For a program, which has no user to ask: a number that was not read counts as 0, and has its doubt.
pub(crate) fn read_for_program(findings: &Findings) -> Result<(Reading, Draft), Error> {
    let mut draft = Draft::from_findings(findings)?;
    draft.cells.iter_mut().for_each(|cell| cell.printed = cell.printed.or(Some(0.0)));
    let mut reading = draft.reading(Localizer::default()).map_err(|(error, _)| error)?;
    reading.notes.extend(draft.warnings.iter().map(|warning| Note::warning("picture", warning.clone())));
    if findings.panels.len() > 1 {
        reading
            .notes
            .push(Note::warning("several-matrices", message!(picture_several, panels = findings.panels.len())));
    }
    Ok((reading, draft))
}
