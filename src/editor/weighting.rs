//! Weighting by mapped area: whether it can be done, and how areas are pasted.

use std::rc::Rc;

use super::Editor;
use crate::document::Edit;
use crate::i18n::Message;
use crate::metrics::{Analysis, OneVsRest, Scope, Weighting};
use crate::model::typed;
use crate::util::format;
use crate::util::format::lowercase;

impl Editor {
    /// Weighted by area where that can be done, unless a quiz asks about the counts.
    pub(crate) fn displayed(&self) -> Analysis<'_> {
        self.analysis().weighted(self.weighting().filter(|_| !self.settings.quiz))
    }

    pub(crate) fn with_displayed<T>(&self, look: impl FnOnce(&OneVsRest) -> T) -> T {
        look(&self.displayed().of(self.positive()))
    }

    /// Calls `look` with what the cards show.
    pub(crate) fn with_results<T>(&self, look: impl FnOnce(&Scope) -> T) -> T {
        self.with_displayed(|&positive| look(&Scope { positive, average: self.settings.average }))
    }

    /// The same for an export, which keeps class names such as "Positive" in English.
    pub(crate) fn with_exported_results<T>(&self, look: impl FnOnce(&Scope) -> T) -> T {
        let analysis = self.displayed().for_export();
        look(&Scope { positive: analysis.of(self.positive()), average: self.settings.average })
    }

    /// Why the areas that were given are not used.
    pub(crate) fn why_unweighted(&self) -> Option<String> {
        if self.weighting().is_some() {
            return None;
        }
        if let Some(Err(reason)) = self.weigh() {
            return Some(tr!(self, not_weighted, reason));
        }
        let areas = self.document.has_areas().then(|| self.document.given_areas())?;
        let (_, name) = self.document.original_classes()[areas.iter().position(Option::is_none)?];
        let others = areas.iter().filter(|area| area.is_none()).count() - 1;
        Some(self.localizer().tr_for_class(name, message!(area_missing, others)))
    }

    /// A refusal is not kept, since it is already translated and the language may yet arrive.
    fn weighting(&self) -> Option<&Weighting> {
        self.cache.weighting.get_or_init(|| self.weigh()?.ok().map(Rc::new)).as_deref()
    }

    fn weigh(&self) -> Option<Result<Weighting, String>> {
        Some(self.analysis().strata(&self.document.sampling_design()?).weighting())
    }

    /// A row or a column goes to the classes from `first` on. With a name before each area, it goes by the names.
    pub(crate) fn pasted_areas(&self, first: usize, text: &str) -> Result<Edit, Message> {
        let strata = self.document.original_classes();
        let (text, size) = (text.trim_end_matches(['\r', '\n']), strata.len());
        let mut cells: Vec<&str> = text.split(if text.contains('\n') { '\n' } else { '\t' }).map(str::trim).collect();
        let is_title = |cell: &str| cell.rsplit('\t').next().is_some_and(|it| it.starts_with(char::is_alphabetic));
        // Any less sure, and a first value that is mistyped would move all the others up.
        if is_title(cells[0]) && first + cells.len() == size + 1 {
            cells.remove(0);
        }
        let area = |cell: &str| {
            let area = (!cell.is_empty())
                .then(|| {
                    typed::check_marks(cell, self.localizer()).and_then(|()| typed::area(cell.trim_end_matches('%')))
                })
                .transpose();
            area.map_err(|error| message!(bad_area_cell, cell = format::isolated(cell, 30), why = error.cause))
        };
        let Some(named) = cells.iter().map(|cell| cell.split_once('\t')).collect::<Option<Vec<_>>>() else {
            if first + cells.len() > size {
                return Err(message!(areas_do_not_fit, areas = cells.len()));
            }
            return Ok(Edit::Areas { first, areas: cells.into_iter().map(area).collect::<Result<_, _>>()? });
        };
        let mut areas = self.document.given_areas();
        for (name, cell) in named {
            let name = name.trim();
            let in_any_case = || strata.iter().position(|(_, it)| lowercase(it) == lowercase(name));
            let class = strata.iter().position(|(_, it)| *it == name).or_else(in_any_case);
            areas[class.ok_or_else(|| message!(area_of_no_class, name = format::isolated(name, 40)))?] =
                area(cell.trim())?;
        }
        Ok(Edit::Areas { first: 0, areas })
    }
}

#[cfg(test)]
mod tests {
    use crate::link;

    const SAMPLE: &str = "class=Wood&class=Field&counts=9,2;1,8";

    #[test]
    fn areas_are_taken_as_a_spreadsheet_has_them() {
        let state = link::open(SAMPLE);
        let pasted = |text| {
            let (mut after, edit) = (state.clone(), state.pasted_areas(0, text).map_err(|why| why.to_string())?);
            after.reduce(crate::state::Action::Apply(edit)).unwrap();
            Ok::<_, String>(after.document.given_areas())
        };
        for text in ["Area (km2)\r\n30\r\n70\r\n", "field\t70\nWood\t30", "Class\tha\nWood\t30\nField\t70", "30%\t70%"]
        {
            assert_eq!(pasted(text), Ok(vec![Some(30.0), Some(70.0)]), "{text}");
        }
        assert!(pasted("NA\n70").unwrap_err().contains("NA") && pasted("Wood\t1\nSea\t2").unwrap_err().contains("Sea"));
    }

    #[test]
    fn areas_that_are_not_used_say_why() {
        for (areas, cause) in
            [("5,", "Field has no area yet"), ("0,5", "10 samples are mapped as Wood"), ("9e15,9e15", "add up")]
        {
            let state = link::open(&format!("{SAMPLE}&areas={areas}"));
            assert!(
                state.why_unweighted().unwrap().contains(cause) && state.displayed().weighting().is_none(),
                "{areas}"
            );
        }
    }
}
