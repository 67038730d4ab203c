//! Finds matrices and labels in JSON objects and Python dictionaries.

use super::arrays;
use crate::i18n::choice::Choice;
use crate::model::costs::Costs;
use crate::model::error::{ErrorKind, quoted};
use crate::model::matrix::{Caption, Caveat, Matrix, Unmerged};
use crate::parse::MarkKind;
use crate::parse::doubt::Answers;
use crate::parse::names::Names;
use crate::parse::progress::{self, Progress};
use crate::parse::propose::samples::rows;
use crate::parse::propose::tables::raw_table::{self, RawTable};
use crate::parse::propose::tables::{delimited, pairing};
use crate::parse::propose::{Candidate, ClueRank, Confidence, Content, Layout, MAX_LINES};
use crate::parse::split::literal::{Items, Literal, Named};
use crate::parse::split::{CellGrid, Dialect, RowSource};
use crate::parse::text::{Label, ParseError, Span, line_end};
use crate::parse::words::{self, Axis};

/// The version of the JSON export.
pub(crate) const FORMAT_VERSION: u32 = 1;
/// How many objects are searched for a matrix, those inside others included.
const MAX_OBJECTS: usize = 200;

/// An object's members, each under its key as the text has it.
struct Members<'a> {
    list: Vec<Named<'a>>,
    text: &'a str,
}

pub(crate) async fn propose(values: &[Named<'_>], text: &str, answers: Answers, progress: &Progress) -> Vec<Candidate> {
    let mut found = Vec::new();
    let mut waiting: Vec<Literal> = values.iter().map(|named| named.value).collect();
    let objects: Vec<&Literal> = waiting.iter().filter(|value| value.is_object()).collect();
    if let [first, _, .., last] = objects[..]
        && objects.len() == values.len()
    {
        found.extend(records(Span::locate(first.0, text).join(Span::locate(last.0, text)), text));
    }
    for _ in 0..MAX_OBJECTS {
        let Some(value) = waiting.pop() else { break };
        if value.is_object() {
            let members = Members::new(value, text);
            let (mut more, is_settled) = members.propose(Span::locate(value.0, text), answers, progress).await;
            found.append(&mut more);
            waiting.extend(
                members
                    .list
                    .iter()
                    .map(|member| member.value)
                    .filter(|inner| !is_settled && inner.0.len() > 12 && inner.0.contains('{')),
            );
        } else if value.0.starts_with('[') && value.inside().trim_start().starts_with('{') && !arrays::is_table(value) {
            let more = records(Span::locate(value.inside(), text), text);
            waiting.extend(
                value
                    .items()
                    .take(if more.iter().any(|it| it.content.is_ok()) { 0 } else { 20 })
                    .map(|item| item.value),
            );
            found.extend(more);
        }
    }
    found
}

/// JSON Lines, or a list of records, where a long text is one.
pub(crate) fn long_records(text: &str) -> Option<Vec<Candidate>> {
    let opens = |line: &&str| line.trim_start_matches(crate::parse::is_blank).starts_with(['{', '[']);
    let data = text[Span::locate(text.split('\n').take(20).find(opens)?, text).start..]
        .trim_start_matches(crate::parse::is_blank);
    let (first, second) = (&data[..line_end(data, 0)], data.strip_prefix('[').map(str::trim_start));
    let is_lines =
        first.starts_with('{') && first.trim_end().trim_end_matches(',').ends_with('}') && first.len() < data.len() / 3;
    let rows = second.filter(|rest| rest.starts_with('{')).or(is_lines.then_some(data))?;
    Some(records(Span::locate(rows, text), text)).filter(|found| !found.is_empty())
}

/// The keys of the first objects, if they have any. The search stops once there are more than a table can have.
fn keys<'a>(objects: impl Iterator<Item = Literal<'a>>, text: &str) -> Option<Vec<Label>> {
    let (mut seen, mut keys, mut members, mut rows) = (Names::default(), Vec::new(), 0, 0);
    for object in objects.take(MAX_LINES) {
        rows += 1;
        for key in object.items().take(MAX_LINES + 1).filter_map(|item| item.key).map(|key| key.piece(text)) {
            members += 1;
            keys.extend(seen.insert(&key.text).then(|| key.label()));
        }
        // Objects that are all full have shown their keys early.
        if members > rows::SAMPLE_CELLS && members == rows * keys.len() || keys.len() > MAX_LINES {
            break;
        }
    }
    Some(keys).filter(|keys| !keys.is_empty())
}

/// Objects that are each one row: of samples, or of a table.
fn records(span: Span, text: &str) -> Vec<Candidate> {
    let Some(keys) = keys(Items(span.of(text)).map(|item| item.value), text) else { return Vec::new() };
    let source = RowSource::Records(keys.iter().map(|key| key.text.clone()).collect(), span);
    let mut grid = CellGrid::new(text, Dialect::Brackets);
    grid.push(&mut keys.iter().map(Label::piece).collect());
    let is_all = grid.sample(&mut *source.open(text), MAX_LINES, rows::SAMPLE_CELLS);
    let mut found: Vec<Candidate> = rows::in_source(&grid, Some(keys), 1, source, !is_all).into_iter().collect();
    if is_all {
        found.extend(
            progress::complete(raw_table::candidates(
                delimited::raw_tables(&grid),
                Answers::default(),
                &Progress::default(),
            ))
            .into_iter()
            .filter(|table| table.confidence == Confidence::High),
        );
    }
    found.iter_mut().for_each(|candidate| candidate.extent = span);
    found
}

impl<'a> Members<'a> {
    fn new(object: Literal<'a>, text: &'a str) -> Self {
        let member =
            |item: crate::parse::split::literal::Item<'a>| Some(Named { name: item.key?.0, value: item.value });
        Self { list: object.items().take(MAX_LINES).filter_map(member).collect(), text }
    }

    fn get(&self, keys: &str) -> Option<Literal<'a>> {
        let joined = |key: &str| words::words(key).into_iter().map(|word| word.text).collect::<String>();
        self.list.iter().take(200).find(|member| words::is_in(keys, &joined(member.name))).map(|member| member.value)
    }

    fn strings(&self, keys: &str) -> Option<Vec<Label>> {
        self.get(keys).filter(|list| arrays::is_flat(*list)).map(|list| arrays::strings(list, self.text))
    }

    fn names(&self) -> Vec<Label> {
        self.list.iter().map(|member| Literal(member.name).piece(self.text).label()).collect()
    }

    /// Also says whether the objects inside need not be searched.
    async fn propose(&self, extent: Span, answers: Answers, progress: &Progress) -> (Vec<Candidate>, bool) {
        let is_export = self.get("format").is_some_and(|format| format.plain() == "unconfuse");
        if let Some(version) =
            self.get("version").filter(|version| is_export && version.0.parse() != Ok(FORMAT_VERSION))
        {
            let message = message!(newer_export, version = quoted(version.0));
            return (
                vec![Candidate::refused(
                    ParseError::new(ErrorKind::NewerVersion, message, extent),
                    Confidence::High,
                    f64::MAX,
                )],
                true,
            );
        }
        if let Some(report) = super::report::propose(&self.list, extent, self.text) {
            return (vec![report], true);
        }
        let mut found: Vec<Candidate> = Vec::new();
        let lists: Vec<Named> = self.list.iter().copied().filter(|member| !member.value.is_plain()).collect();
        let is_matrix_of_objects = self.list.iter().take(3).any(|member| {
            member.value.is_object()
                && member.value.items().take(MAX_LINES).any(|item| item.key.is_some_and(|key| key.0 == member.name))
        });
        found.extend(
            (!is_export && !is_matrix_of_objects)
                .then(|| super::label_lists::propose(&lists, self.text, answers))
                .flatten(),
        );
        if found.iter().any(|labels| labels.samples().is_some()) {
            return (found, true);
        }
        let tables = self.list.iter().filter(|member| arrays::is_table(member.value));
        let is_called_so =
            |member: &&Named| words::any_in(&words::words(member.name), "counts matrix confusion cm data values");
        let has_called = tables.clone().any(|member| is_called_so(&member));
        for member in tables.filter(|member| !has_called || is_called_so(member)).take(20) {
            found.extend(self.with_names(member.value, &lists, is_export, progress).await);
        }
        if self.list.len() > 1 || is_matrix_of_objects {
            found.extend(self.by_name(progress).await);
        }
        for candidate in found.iter_mut().filter(|_| is_export || is_matrix_of_objects) {
            (candidate.extent, candidate.score) =
                (extent, candidate.score + if is_export { extent.len() as f64 } else { 0.0 });
        }
        let is_settled = is_export || is_matrix_of_objects && !found.is_empty();
        (found, is_settled)
    }

    /// Counts whose names are in other members.
    async fn with_names(
        &self,
        table: Literal<'a>,
        lists: &[Named<'a>],
        is_export: bool,
        progress: &Progress,
    ) -> Vec<Candidate> {
        let classes = self.strings("classes labels classnames names categories targetnames displaylabels");
        let (rows, columns) = (self.strings("index rows").or(classes.clone()), self.strings("columns").or(classes));
        let mut found = Vec::new();
        if rows.is_none() && columns.is_none() {
            found = arrays::table(table, self.text, progress).await;
            found.iter_mut().for_each(|candidate| arrays::name_classes(candidate, lists, self.text));
        } else {
            let source = RowSource::Tuples(Span::locate(table.inside(), self.text));
            let mut grid = CellGrid::new(self.text, Dialect::Brackets);
            let is_all = arrays::take_rows(&mut grid, &source, progress).await;
            if grid.height() == 0 {
                return found;
            }
            let is_frame = self.get("data").is_some();
            found.extend(
                columns
                    .clone()
                    .filter(|_| is_frame)
                    .and_then(|names| rows::in_source(&grid, Some(names), 0, source, !is_all)),
            );
            let mut raw = RawTable {
                rows: rows.unwrap_or_default(),
                columns: columns.unwrap_or_default(),
                is_bare: !is_frame,
                ..RawTable::bare(&grid)
            };
            let sizes = [(raw.rows.len(), grid.height()), (raw.columns.len(), grid.row(0).len())];
            raw.extent = Span::locate(table.0, self.text);
            found.push(match sizes.into_iter().find(|&(names, size)| names > 0 && names != size) {
                Some((names, size)) => {
                    let message = message!(names_do_not_fit, names, size);
                    Candidate::refused(
                        ParseError::new(ErrorKind::NotSquare, message, raw.extent),
                        Confidence::High,
                        (size * size) as f64 + 2.0,
                    )
                }
                None if is_export => raw.with_names_as_given(),
                None => raw.candidate_in_slices(progress).await,
            });
        }
        for candidate in &mut found {
            self.add_statements(candidate, is_export);
        }
        found
    }

    /// What other members say of the axes, the positive class and the caveats.
    fn add_statements(&self, candidate: &mut Candidate, is_export: bool) {
        let Ok(Content::Table(table)) = &mut candidate.content else { return };
        candidate.score += 1.0;
        for (key, of_rows) in [("rows", (|role| role) as fn(Axis) -> Axis), ("columns", Axis::other)] {
            let value = self.get(key).filter(|value| value.is_plain()).map(|value| value.piece(self.text).label());
            if let Some((role, value)) = value.and_then(|value| Some((words::axis(&value.text)?, value))) {
                table.evidence.clue(of_rows(role), ClueRank::Title, &value);
            }
        }
        let is_for_all_classes = is_export && self.get("allclasses").is_some_and(|value| value.0 == "true");
        let positive = self.get("positive positiveclass poslabel").filter(|_| !is_for_all_classes);
        if let Some(name) = positive.map(|name| name.piece(self.text)) {
            table.positive = pairing::by_name(&table.rows, &[name.label()])[0].map(|row| (row, message!(why_named)));
            table.evidence.mark(name.span, MarkKind::Name);
        }
        let known = |name: &Label| Caveat::from_key(&name.text);
        table.caveats =
            self.get("caveats").map(|list| arrays::strings(list, self.text).iter().filter_map(known).collect());
        if is_export {
            (table.layout, candidate.confidence) = (Layout::Export, Confidence::High);
            let [title, story] =
                ["title", "story"].map(|key| self.get(key).map(|text| text.piece(self.text).text).unwrap_or_default());
            match Caption::new(&title, &story) {
                Ok(caption) => table.caption = caption,
                Err(error) => table.evidence.warn(error.code, error.cause, Span::default()),
            }
            if let Some(rows) = self.get("costs") {
                let cost = |text: &str| if text == "null" { Some(None) } else { text.parse().ok().map(Some) };
                let row = |row: Literal| {
                    row.items().take(MAX_LINES).map(|item| cost(item.value.0)).collect::<Option<Vec<_>>>()
                };
                let costs = rows
                    .items()
                    .take(MAX_LINES)
                    .map(|item| row(item.value))
                    .collect::<Option<_>>()
                    .and_then(Costs::new);
                table.costs = costs.filter(|costs| costs.size() == table.counts.len());
                if table.costs.is_none() {
                    table.evidence.warn("bad-costs", message!(costs_left_out), Span::locate(rows.0, self.text));
                }
            }
            let before_merge = self.get("unmerged").filter(|it| it.is_object()).map(|it| Members::new(it, self.text));
            table.unmerged = before_merge.as_ref().and_then(Members::unmerged);
            let Some(list) = before_merge.as_ref().unwrap_or(self).get("areas") else { return };
            let area = |text: &str| match text {
                "null" => Some(None),
                _ => text.parse().ok().filter(|area: &f64| area.is_finite() && *area >= 0.0).map(Some),
            };
            let areas: Option<Vec<_>> = list.items().take(MAX_LINES).map(|item| area(item.value.0)).collect();
            table.areas = areas.filter(|_| table.unmerged.is_some() == before_merge.is_some()).unwrap_or_default();
            if table.areas.is_empty() {
                let message = message!(areas_left_out);
                table.evidence.warn("bad-areas", message, Span::locate(list.0, self.text));
            }
        }
    }

    /// The member `unmerged` of our own JSON.
    fn unmerged(&self) -> Option<Unmerged> {
        let numbers = |list: Literal| {
            list.items().take(MAX_LINES).map(|item| item.value.0.parse().ok()).collect::<Option<Vec<f64>>>()
        };
        let counts =
            self.get("counts")?.items().take(MAX_LINES).map(|row| numbers(row.value)).collect::<Option<_>>()?;
        let matrix = Matrix::new(self.strings("classes")?.into_iter().map(|name| name.text).collect(), counts).ok()?;
        Some(Unmerged {
            matrix,
            merged_into: numbers(self.get("mergedinto")?)?.into_iter().map(|class| class as usize).collect(),
        })
    }

    /// `{"cat": {"cat": 8, "dog": 2}, …}`, `{"cat": [8, 2], …}`, or columns of labels under unknown names.
    async fn by_name(&self, progress: &Progress) -> Vec<Candidate> {
        let (text, values) = (self.text, || self.list.iter().map(|member| member.value));
        let (Some(first), Some(last)) = (values().next(), values().next_back()) else { return Vec::new() };
        let span = Span::locate(self.list[0].name, text).join(Span::locate(last.0, text));
        let mut grid = CellGrid::new(text, Dialect::Brackets);
        let mut columns = Vec::new();
        if values().all(Literal::is_object) {
            let Some(keys) = keys(values(), text).filter(|keys| keys.len() <= MAX_LINES) else { return Vec::new() };
            grid.fill(
                &mut *RowSource::Records(keys.iter().map(|key| key.text.clone()).collect(), span).open(text),
                progress,
            )
            .await;
            columns = keys;
        } else if !values().all(arrays::is_flat) {
            return Vec::new();
        } else if first.items().take(MAX_LINES).count() == self.list.len()
            && first.first().is_some_and(|count| crate::model::number::is_number(count.0))
        {
            grid.fill(&mut *RowSource::Tuples(span).open(text), progress).await;
        } else {
            return rows::side_by_side(&values().collect::<Vec<_>>(), Some(self.names()), text).into_iter().collect();
        }
        if grid.height() != self.list.len() {
            return Vec::new();
        }
        let is_named = !columns.is_empty();
        let mut candidate =
            RawTable { rows: self.names(), columns, is_bare: !is_named, extent: span, ..RawTable::bare(&grid) }
                .candidate_in_slices(progress)
                .await;
        if let Ok(Content::Table(table)) = &mut candidate.content {
            table.layout = Layout::Keys;
            // Both pandas and PyCM write this as JSON, each with another axis first. A printed dict is the user's own.
            if is_named && self.list[0].name.starts_with('"') {
                table.evidence.axes_doubt = Some((message!(outer_keys_unclear).into(), Span::default()));
            }
            candidate.score += 2.0;
        }
        vec![candidate]
    }
}
