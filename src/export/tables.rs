//! Tables for people to read, as the write-up and the printed report share them.

use crate::i18n::choice::Choice;
use crate::metrics::{Analysis, Entry, Line, Statistic};
use crate::model::settings::Side;
use crate::util::text_width;

/// The letters that fit across a page beside the names of the rows.
const ROOM: usize = 64;
const MAX_NOTES: usize = 12;
/// A larger matrix would fill pages that nobody reads.
pub(crate) const MAX_TABULATED: usize = 60;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PaperTable {
    pub(crate) caption: String,
    pub(crate) header: Vec<String>,
    /// Each begins with its name.
    pub(crate) rows: Vec<Vec<PaperCell>>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct PaperCell {
    pub(crate) text: String,
    /// Its interval, or nothing.
    pub(crate) range: String,
    pub(crate) is_on_diagonal: bool,
}

impl From<String> for PaperCell {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

/// Makes tables, and collects what must be said under them.
pub(crate) struct Tabulator<'a> {
    analysis: &'a Analysis<'a>,
    notes: Vec<String>,
    /// Each method of an interval, with the statistics that used it.
    methods: Vec<(String, Vec<String>)>,
}

impl<'a> Tabulator<'a> {
    pub(crate) fn new(analysis: &'a Analysis<'a>) -> Self {
        Self { analysis, notes: analysis.warnings(), methods: Vec::new() }
    }

    pub(crate) fn note(&mut self, note: String) {
        add_once(&mut self.notes, note);
    }

    /// The methods, and then the notes.
    pub(crate) fn closing(self) -> String {
        let analysis = self.analysis;
        let listed = |items: Vec<String>| items.into_iter().reduce(|list, next| tr!(analysis, list_next, list, next));
        let level = analysis.localizer.level(analysis.conventions.confidence);
        let methods = self.methods.into_iter().map(|(method, names)| {
            tr!(analysis, intervals_of, level = &level, names = listed(names).unwrap_or_default(), method)
        });
        methods.chain(self.notes).collect::<Vec<_>>().join(" ")
    }

    /// The caveat stands under the table, so a value that it withholds needs no note of its own.
    pub(crate) fn figure(&mut self, entry: &Entry) -> PaperCell {
        let (analysis, statistic) = (self.analysis, entry.statistic);
        if entry.is_unknown {
            return tr!(analysis, not_known).into();
        }
        let (interval, why) = entry.interval_or_why();
        match entry.value.as_ref().err().map(|reason| tr!(analysis, reason, reason)).or(why) {
            Some(_) if self.notes.len() >= MAX_NOTES => self.note(tr!(analysis, more_notes)),
            Some(why) => self.note(tr!(analysis, about_statistic, title = analysis.title(statistic), why)),
            None => {}
        }
        entry.note.iter().for_each(|note| self.note(format!("* {note}")));
        if let Some(method) = interval.and(entry.interval_method()) {
            match self.methods.iter_mut().find(|(known, _)| *known == method) {
                Some((_, names)) => add_once(names, analysis.name(statistic)),
                None => self.methods.push((method, vec![analysis.name(statistic)])),
            }
        }
        let range = interval.map(|ends| analysis.range(statistic, ends)).unwrap_or_default();
        PaperCell { range, ..entry.text(analysis).into() }
    }

    pub(crate) fn by_class(&mut self, caption: String, lines: &[Line], statistics: &[Statistic]) -> PaperTable {
        let analysis = self.analysis;
        let mut row = |&line: &Line| {
            let entries = statistics.iter().map(|&statistic| analysis.entry(line, statistic));
            let figures = entries.map(|entry| entry.map(|entry| self.figure(&entry)).unwrap_or_default());
            [analysis.line_title(line).into()].into_iter().chain(figures).collect()
        };
        let titles = statistics.iter().map(|&statistic| analysis.title(statistic));
        let header = [tr!(analysis, Class)].into_iter().chain(titles).collect();
        let rows = lines.iter().map(&mut row).collect();
        PaperTable { caption: analysis.marked(caption), header, rows }
    }

    /// A row for each statistic of one class, or of all. A column that would be empty is left out.
    pub(crate) fn by_statistic(&mut self, caption: String, class: usize, statistics: &[Statistic]) -> PaperTable {
        let analysis = self.analysis;
        let mut row = |&statistic: &Statistic| {
            let entry = analysis.of(class).entry(statistic);
            let share =
                entry.hits_and_trials().map(|(hits, trials)| [hits, trials].map(|it| analysis.amount(it)).join("/"));
            let PaperCell { text, range, .. } = self.figure(&entry);
            [analysis.title(statistic), share.unwrap_or_default(), text, range]
        };
        let rows: Vec<[String; 4]> = statistics.iter().map(&mut row).collect();
        let level = analysis.localizer.level(analysis.conventions.confidence);
        let header = [
            tr!(analysis, heading_statistic),
            tr!(analysis, heading_share),
            tr!(analysis, heading_value),
            tr!(analysis, heading_interval, level),
        ];
        let used = |row: &[String; 4]| -> Vec<String> {
            (0..4)
                .filter(|&column| rows.iter().any(|row| !row[column].is_empty()))
                .map(|column| row[column].clone())
                .collect()
        };
        let figures = |row| used(row).into_iter().map(PaperCell::from).collect();
        PaperTable {
            caption: analysis.marked(caption),
            header: used(&header),
            rows: rows.iter().map(figures).collect(),
        }
    }
}

fn add_once(known: &mut Vec<String>, item: String) {
    if !known.contains(&item) {
        known.push(item);
    }
}

/// How the cells of a matrix are written, and what stands in its margins after the totals.
pub(crate) struct TableStyle<'a> {
    pub(crate) side: Side,
    pub(crate) number: &'a dyn Fn(f64) -> String,
    /// The title and the values of a last column or row, for the actual and for the predicted classes.
    pub(crate) margins: Option<[(String, Vec<String>); 2]>,
}

/// A wide matrix comes in several blocks of columns. Long names give way to numbers above them.
pub(crate) fn matrix(
    analysis: &Analysis,
    caption: &str,
    TableStyle { side, number, margins }: TableStyle,
) -> Vec<PaperTable> {
    let (matrix, size, is_turned) = (analysis.matrix, analysis.matrix.size(), side == Side::Predicted);
    if size > MAX_TABULATED {
        return Vec::new();
    }
    let letters = |text: &str| text.chars().count() + 2;
    // A title may take several lines.
    let widest = |title: &str| title.split(text_width::JOINTS).map(letters).max().unwrap_or(0);
    let names: Vec<String> = (0..size).map(|class| analysis.class_name(class)).collect();
    let is_short = |name: &String, most| letters(name) <= most;
    let are_crowded =
        names.iter().map(|name| widest(name)).sum::<usize>() > ROOM * 2 / 3 && !names.iter().all(|it| is_short(it, 7));
    let is_numbered = are_crowded || !names.iter().all(|name| is_short(name, (100 / size).max(7)));
    let mut header = vec![tr!(analysis, table_corner, down = side.label(), across = side.other().label())];
    let mut rows: Vec<Vec<PaperCell>> = Vec::new();
    for line in 0..=size {
        let name = names.get(line).cloned().unwrap_or_else(|| tr!(analysis, Total));
        let mark = (is_numbered && line < size).then(|| format!("({})", line + 1));
        let cell = |other: usize| {
            let (actual, predicted) = side.turned(line, other);
            let count = match (actual < size, predicted < size) {
                (true, true) => matrix.count(actual, predicted),
                (true, false) => matrix.row_total(actual),
                (false, true) => matrix.column_total(predicted),
                (false, false) => matrix.total(),
            };
            PaperCell { is_on_diagonal: other == line && line < size, ..number(count).into() }
        };
        let title = mark.as_ref().map_or_else(|| name.clone(), |mark| format!("{mark} {name}"));
        rows.push([title.into()].into_iter().chain((0..=size).map(cell)).collect());
        header.push(mark.unwrap_or(name));
    }
    if let Some([of_actual, of_predicted]) = margins {
        let (beside, below) = if is_turned { (of_predicted, of_actual) } else { (of_actual, of_predicted) };
        header.push(beside.0);
        rows.iter_mut().zip(beside.1).for_each(|(row, value)| row.push(value.into()));
        rows.push([below.0].into_iter().chain(below.1).map(PaperCell::from).collect());
        rows.iter_mut().for_each(|row| row.resize(header.len(), PaperCell::default()));
    }

    let width = |column: usize| {
        let title = if column > size { 0 } else { widest(&header[column]) };
        rows.iter().map(|row| letters(&row[column].text)).fold(title, usize::max)
    };
    let blocks = (1..header.len()).map(width).sum::<usize>().div_ceil(ROOM);
    let columns: Vec<usize> = (1..header.len()).collect();
    let block = |(place, columns): (usize, &[usize])| {
        let kept = || [0].into_iter().chain(columns.iter().copied());
        PaperTable {
            caption: if place == 0 { caption.into() } else { tr!(analysis, continued, caption) },
            header: kept().map(|column| header[column].clone()).collect(),
            rows: rows.iter().map(|row| kept().map(|column| row[column].clone()).collect()).collect(),
        }
    };
    columns.chunks(columns.len().div_ceil(blocks)).enumerate().map(block).collect()
}
