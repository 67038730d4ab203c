//! Counts typed columns into a matrix for each run.

use super::columns::{BLANK_ROW, Categories, Partition, SampleList};
use super::labels::{ACTUAL, Labels, PREDICTED};
use super::{classes, matching, predictions, rows, runs, sections, tags};
use crate::Error;
use crate::i18n::Message;
use crate::model::error::{ErrorKind, quoted};
use crate::model::matrix::{ClassId, MAX_CLASSES, Matrix, Rows};
use crate::model::number::{is_fraction, parse_score};
use crate::parse::finish::scoring::scorings_in_slices;
use crate::parse::finish::{Counted, table};
use crate::parse::progress::Progress;
use crate::parse::propose::Evidence;
use crate::parse::reading::{Choices, ExtraMatrix, Note, Orientation, ParsedMatrices, Topic};
use crate::parse::roles::ColumnRole;
use crate::parse::text::ParseError;

/// The matrices of all runs together may have this many cells.
const MAX_CELLS: usize = 5 * MAX_CLASSES * MAX_CLASSES;

/// The class of each row, in the truth and then in each model.
pub(super) struct Classified {
    pub(super) names: Vec<String>,
    pub(super) columns: Vec<Vec<ClassId>>,
    pub(super) partition: Partition,
}

pub(super) async fn count(
    list: &mut SampleList,
    choices: &Choices,
    text: &str,
    evidence: &mut Evidence,
    progress: &Progress,
) -> Result<Counted, ParseError> {
    let actual = list.with_role(&ColumnRole::Actual)[0];
    let truths = list.columns[actual].categories.take().unwrap_or_default();
    take_late_decimals_as_scores(list, &truths);
    let model_columns = list.with_role(&ColumnRole::Predicted);
    let mut models: Vec<Categories> =
        model_columns.iter().filter_map(|&column| list.columns[column].categories.take()).collect();
    if choices.roles.is_none() {
        runs::propose_roles(list, &truths, list.weights().is_none() && !choices.is_for_program, evidence);
    }
    sections::find_repeats(list, &truths, models.first(), evidence);
    progress.pause_here().await;

    let mut predicted = list.cite(
        list.roles
            .iter()
            .position(|role| *role == ColumnRole::Predicted)
            .or(list.roles.iter().position(ColumnRole::is_score))
            .unwrap_or(0),
    );
    if models.is_empty() {
        super::threshold::check_scores(list)?;
        models.extend(
            predictions::likeliest_classes(list, evidence).inspect(|_| predicted = message!(likeliest_class).into()),
        );
    }
    let opening = match list.columns[actual].title.text.as_str() {
        "" => message!(Numbered_column, number = actual + 1),
        title => quoted(title),
    };
    let axes =
        Note::info("orientation-stated", message!(columns_stated, actual = opening, predicted)).about(Topic::Axes);

    progress.pause_here().await;
    let mut labels = Labels::new([&truths].into_iter().chain(&models).collect());
    classes::check_is_whole(&labels)?;
    classes::leave_out_odd_rows(&mut labels, list, text, evidence);
    classes::leave_out_margins(&mut labels, list, evidence);
    if let Some(tagged) = tags::read_as_sets(&labels, list, choices, text, evidence)? {
        return tags::count(tagged, list, axes, evidence);
    }
    classes::settle_missing_values(&mut labels, list, text, evidence);
    check_are_classes(&labels, list, [actual, model_columns.first().copied().unwrap_or(actual)])?;
    progress.pause_here().await;
    classes::join_spellings(&mut labels, evidence);
    classes::leave_out_marks(&mut labels, evidence);
    matching::match_labels(&mut labels, evidence)?;
    let mut classified = classify(&labels, list)?;
    progress.pause_here().await;

    if models.is_empty() {
        return super::threshold::count(classified, list, axes, text, evidence, progress).await;
    }
    if !evidence.notes.iter().any(|note| note.topic == Topic::Classes) {
        let sizes = labels.sizes();
        let only = |axis: usize| -> Vec<&str> {
            let one_sided = (0..sizes.len()).filter(|&label| sizes[label][axis] > 0.0 && sizes[label][1 - axis] == 0.0);
            one_sided
                .map(|label| labels.name(label))
                .filter(|name| classified.names.iter().any(|class| class == name))
                .collect()
        };
        evidence.notes.extend(
            table::one_sided_note(&only(ACTUAL), &only(PREDICTED))
                .map(|note| Note { level: crate::parse::Level::Info, ..note }),
        );
    }
    super::threshold::report_missing_scores(list, &classified.partition, text, evidence);
    let mut names = runs::split(list, &mut classified.partition);
    check_size(&classified, models.len())?;
    let classes = classified.names.clone();
    let mut members = Vec::new();
    if let Some(weights) = list.weights() {
        report_unused_columns(list, evidence);
        let weights = classified.partition.split(Vec::from(weights));
        let columns: Vec<_> = classified.columns.into_iter().map(|column| classified.partition.split(column)).collect();
        for (run, weights) in weights.iter().enumerate() {
            for (model, predictions) in columns[1..].iter().enumerate() {
                let matrix = matrix(&classes, &columns[ACTUAL][run], &predictions[run], weights)?;
                let title = model_columns
                    .get(model)
                    .filter(|_| models.len() > 1)
                    .map(|&it| message!(verbatim, text = &list.columns[it].title.text));
                let name =
                    Message::list(&mut names.get(run).cloned().into_iter().chain(title)).unwrap_or_else(|| quoted(""));
                let caveats = crate::parse::finish::evident_caveats(&matrix, false);
                members.push(ExtraMatrix::new(name, matrix, caveats));
            }
        }
    } else {
        names.resize(classified.partition.runs, quoted(""));
        let as_they_are: Vec<_> = (0..classes.len() as ClassId).map(Some).collect();
        for (name, rows) in names.into_iter().zip(rows::of_each_run(classified, list, evidence)) {
            progress.pause_here().await;
            let matrix = matrix(&classes, &rows.truths, &rows.predictions, &[])?;
            let scorings = scorings_in_slices(&rows, false, &as_they_are, &classes, progress).await;
            members.push(ExtraMatrix { rows: Some(rows), scorings, ..ExtraMatrix::new(name, matrix, Vec::new()) });
        }
    }
    Ok(with_one_on_top(members, axes, evidence))
}

/// Takes one of the runs as the matrix that was read, and keeps the others to compare it with.
pub(super) fn with_one_on_top(mut members: Vec<ExtraMatrix>, axes: Note, evidence: &mut Evidence) -> Counted {
    let own = runs::first_shown(&members.iter().map(|member| member.name.clone()).collect::<Vec<_>>());
    let count = members.len();
    let top = &mut members[own];
    if count > 1 {
        evidence.notes.push(Note::warning(
            "several-matrices",
            message!(one_of_runs, runs = count, name = message!(quoted, text = &top.name)),
        ));
    }
    let size = top.matrix.size();
    let mut never_positive: Vec<usize> =
        (0..size).filter(|&class| size > 2 && top.matrix.row_total(class) == 0.0).collect();
    never_positive.truncate(size - 1);
    let (rows, scorings, caveats): (Option<Rows>, _, _) =
        (top.rows.take(), std::mem::take(&mut top.scorings), top.caveats.clone());
    let matrix = if count > 1 { top.matrix.clone() } else { members.swap_remove(0).matrix };
    let extra_matrices = ParsedMatrices { members, own, are_labels: false };
    Counted {
        never_positive,
        caveats,
        rows,
        scorings,
        extra_matrices,
        ..Counted::new(matrix, Orientation::Stated, axes)
    }
}

/// Scores may begin with so many zeros and ones that they were taken for labels.
fn take_late_decimals_as_scores(list: &mut SampleList, truths: &Categories) {
    let has_decimals = |column: &Categories| column.names.list.iter().any(|name| is_fraction(name));
    if let [only] = list.with_role(&ColumnRole::Predicted)[..]
        && let column = &mut list.columns[only]
        && let Some(values) = column.categories.take_if(|values| {
            has_decimals(values)
                && !has_decimals(truths)
                && values
                    .names
                    .list
                    .iter()
                    .all(|name| parse_score(name).is_some() || crate::parse::words::is_missing(name))
        })
    {
        let scores: Vec<f64> = values.names.list.iter().map(|name| parse_score(name).unwrap_or(f64::NAN)).collect();
        (column.numbers, column.text) =
            (values.codes.iter().map(|&code| scores[usize::from(code)]).collect(), values.to_text());
        list.roles.iter_mut().filter(|role| role.is_score()).for_each(|role| *role = ColumnRole::Ignore);
        list.roles[only] = ColumnRole::Score;
    }
}

/// `columns` are those of the truth and of the first model.
fn check_are_classes(labels: &Labels, list: &SampleList, columns: [usize; 2]) -> Result<(), ParseError> {
    let rows = list.starts.iter().filter(|&&start| start != BLANK_ROW).count();
    let on_axes = [labels.on_axis(ACTUAL), labels.on_axis(PREDICTED)];
    let fewest = on_axes[ACTUAL].len().min(on_axes[PREDICTED].len());
    for (classes, column) in on_axes.iter().zip(columns.map(|column| list.cite(column))) {
        let decimals = classes.iter().filter(|&&class| is_fraction(labels.name(class))).count();
        if classes.len() * 2 > rows.max(6) && decimals * 2 > classes.len() {
            return Err(Error::new(ErrorKind::NotLabels, message!(holds_measurements, column)).into());
        }
        if let Some(&class) = classes.get(MAX_CLASSES) {
            let message = message!(too_many_labels, most = MAX_CLASSES, column);
            return Err(ParseError::new(ErrorKind::TooManyClasses, message, labels.list[class].span));
        }
        if classes.len() == rows && rows > 20 && fewest * 4 < rows && list.weights().is_none() {
            return Err(Error::new(ErrorKind::NotLabels, message!(holds_ids, column)).into());
        }
    }
    Ok(())
}

/// Leaves out the rows that have a label which is no class, and numbers the classes of the others by their names.
fn classify(labels: &Labels, list: &SampleList) -> Result<Classified, Error> {
    let of_category = |(column, own): (usize, &Vec<usize>)| {
        own.iter().map(|&label| labels.counted_as[label][column.min(PREDICTED)]).collect()
    };
    let classes: Vec<Vec<Option<usize>>> = labels.of_category.iter().enumerate().map(of_category).collect();
    let (mut partition, mut is_used) = (Partition::whole(), vec![false; labels.list.len()]);
    if classes.iter().flatten().all(Option::is_some) {
        classes.iter().flatten().flatten().for_each(|&class| is_used[class] = true);
    } else {
        for row in 0..list.len() {
            let in_row = || (0..classes.len()).map(|column| labels.class_at(column, row));
            if in_row().all(|class| class.is_some()) {
                in_row().flatten().for_each(|class| is_used[class] = true);
            } else {
                partition.leave_out(row, list.len());
            }
        }
    }
    let used: Vec<usize> = (0..is_used.len()).filter(|&label| is_used[label]).collect();
    if used.is_empty() {
        return Err(Error::new(ErrorKind::NoMatrix, message!(no_labelled_row)));
    }
    crate::model::matrix::check_size(used.len())?;
    let names: Vec<String> = used.iter().map(|&label| labels.name(label).into()).collect();
    let (order, mut ids) = (crate::util::order::by_name(&names), vec![0; is_used.len()]);
    order.iter().enumerate().for_each(|(id, &place)| ids[used[place]] = id as ClassId);
    let coded = |(classes, column): (&Vec<Option<usize>>, &&Categories)| {
        let (of_code, mut codes): (Vec<ClassId>, _) =
            (classes.iter().map(|class| class.map_or(0, |class| ids[class])).collect(), column.codes.clone());
        let of_code = of_code.as_slice();
        for code in &mut codes {
            *code = of_code[usize::from(*code)];
        }
        codes
    };
    let columns = classes.iter().zip(&labels.columns).map(coded).collect();
    Ok(Classified { names: order.into_iter().map(|place| names[place].clone()).collect(), columns, partition })
}

pub(super) fn check_size(classified: &Classified, models: usize) -> Result<(), Error> {
    let most = (MAX_CELLS / classified.names.len().pow(2)).min(MAX_CLASSES);
    let fits = classified.partition.runs == 1 || classified.partition.runs * models.max(1) <= most;
    fits.then_some(()).ok_or_else(|| Error::new(ErrorKind::TooLarge, message!(too_many_runs, most)))
}

/// With no `weights`, each row is one sample.
pub(super) fn matrix(
    classes: &[String],
    truths: &[ClassId],
    predictions: &[ClassId],
    weights: &[f64],
) -> Result<Matrix, Error> {
    let mut counts = vec![0.0; classes.len() * classes.len()];
    let cells = counts.as_mut_slice();
    for row in 0..truths.len() {
        cells[usize::from(truths[row]) * classes.len() + usize::from(predictions[row])] +=
            if weights.is_empty() { 1.0 } else { weights[row] };
    }
    Matrix::new(classes.to_vec(), counts.chunks(classes.len()).map(<[f64]>::to_vec).collect())
}

/// Rows with counts are not kept, so they have neither a threshold nor groups.
fn report_unused_columns(list: &SampleList, evidence: &mut Evidence) {
    for (column, role) in list.roles.iter().enumerate() {
        let column = list.cite(column);
        evidence.notes.extend(match role {
            ColumnRole::Weight => {
                Some(Note::info("count-column", message!(count_column, column)).about(Topic::Assumption))
            }
            ColumnRole::Score => Some(Note::info("weighted-scores", message!(scores_not_used, column))),
            ColumnRole::Group => {
                Some(Note::info("weighted-groups", message!(groups_not_used, column)).about(Topic::Assumption))
            }
            _ => None,
        });
    }
}
