//! The classes under the matrix as the value of a key: `0:48,5,2:Forest|0:0,25,0:Mangrove|1:2,20,48:Cropland`.
//!
//! Each is the number of the class that it is merged into, its row of counts, and its name. A class that only other
//! matrices of a comparison have has no counts. Last come those that were left out of a kept or weighted matrix, with only a name.

use super::Snapshot;
use crate::document::{Class, Classes, Document, Original, Source};
use crate::model::matrix::{ClassId, MAX_CLASSES, Matrix};
use crate::util::format::shortened;

/// More would not fit into a link beside the shown matrix.
pub(crate) const MAX_CELLS: usize = 8_000;
pub(crate) const MAX_NAME_LENGTH: usize = 100;
const MAX_LEFT_OUT: usize = 100;

pub(crate) fn escaped(name: &str) -> String {
    shortened(name, MAX_NAME_LENGTH).replace('%', "%25").replace('|', "%7C")
}

pub(crate) fn unescaped(name: &str) -> String {
    name.replace("%7C", "|").replace("%25", "%")
}

/// The classes, with only the identities that some matrix has.
fn used_classes(document: &Document) -> Vec<Class> {
    let own: Vec<ClassId> = document.original_classes().into_iter().map(|(id, _)| id).collect();
    let others = document.context.others.iter().flat_map(|others| &others.members);
    let mut is_used = vec![false; document.context.classes.names().len()];
    own.iter().chain(others.flat_map(|member| &member.original.ids)).for_each(|&id| is_used[usize::from(id)] = true);
    let mut all = document.context.classes.all(&document.matrix);
    all.iter_mut().for_each(|class| class.ids.retain(|&id| is_used[usize::from(id)]));
    all.retain(|class| !class.ids.is_empty());
    all
}

/// In the order in which a link lists them: that of the matrix, or with this key the order in which they came, since a
/// later paste without names is matched by that.
fn in_order(classes: Vec<Class>, document: &Document) -> Vec<ClassId> {
    let ids: Vec<ClassId> = classes.into_iter().flat_map(|class| class.ids).collect();
    if ids.len() == document.matrix.size() {
        return ids;
    }
    crate::util::order::ranked(ids.len(), &|index| ids[index].into()).into_iter().map(|index| ids[index]).collect()
}

pub(crate) fn identities(document: &Document) -> Vec<ClassId> {
    in_order(used_classes(document), document)
}

/// While a link is opened, and its other matrices are yet to come.
pub(crate) fn listed_identities(document: &Document) -> Vec<ClassId> {
    in_order(document.context.classes.all(&document.matrix), document)
}

/// A row for each identity, which is empty if the matrix lacks that class.
pub(crate) fn rows(original: &Original, ids: &[ClassId]) -> Vec<String> {
    let own: Vec<Option<usize>> = ids.iter().map(|id| original.ids.iter().position(|own| own == id)).collect();
    let row = |row: usize| {
        own.iter().flatten().map(|&column| original.matrix.count(row, column).to_string()).collect::<Vec<_>>()
    };
    own.iter().map(|index| index.map(|index| row(index).join(",")).unwrap_or_default()).collect()
}

/// `names` are those of all identities.
pub(crate) fn from_rows(rows: &[&str], ids: &[ClassId], names: &[String]) -> Option<Original> {
    (rows.len() == ids.len()).then_some(())?;
    let (rows, ids): (Vec<&str>, Vec<ClassId>) = rows.iter().zip(ids).filter(|(row, _)| !row.trim().is_empty()).unzip();
    let row = |row: &&str| row.split(',').map(|count| count.trim().parse().ok()).collect::<Option<Vec<f64>>>();
    let matrix =
        Matrix::new((0..ids.len()).map(Matrix::default_name).collect(), rows.iter().map(row).collect::<Option<_>>()?)
            .ok()?;
    Some(Original { matrix: matrix.named(ids.iter().map(|&id| names[usize::from(id)].clone()).collect()).into(), ids })
}

/// Whether a link lacks the parts of the merged classes, and so their areas too.
pub(crate) fn is_left_out(document: &Document) -> bool {
    document.has_merged_classes()
        && document.context.classes.names().len().pow(2) > MAX_CELLS
        && identities(document).len().pow(2) > MAX_CELLS
}

pub(crate) fn write(Snapshot { document, .. }: &Snapshot) -> Option<String> {
    (document.has_merged_classes()
        || document.context.others.is_some()
        || document.has_areas() && !document.context.classes.left_out().is_empty())
    .then(|| written(document))?
}

fn written(document: &Document) -> Option<String> {
    let (classes, ids) = (used_classes(document), identities(document));
    let has_kept = document.context.others.iter().flat_map(|others| &others.members).any(|member| member.is_kept);
    let left_out = if has_kept || document.has_areas() { document.context.classes.left_out() } else { Vec::new() };
    let names = document.context.classes.names();
    // The next paste may have the names that the kept matrix came with.
    let is_renamed = has_kept && document.original_classes().iter().any(|&(id, name)| names[usize::from(id)] != name);
    ((ids.len() > document.matrix.size() || !left_out.is_empty() || is_renamed) && ids.len().pow(2) <= MAX_CELLS)
        .then_some(())?;
    let entry = |(&id, row): (&ClassId, String)| {
        let (number, class) = classes.iter().enumerate().find(|(_, class)| class.ids.contains(&id))?;
        let is_absent = class.ids.len() == 1 && document.context.classes.place(id).is_none();
        let name = if is_absent { &class.name } else { &names[usize::from(id)] };
        Some(format!("{number}:{row}:{}", escaped(name)))
    };
    let mut entries: Vec<String> =
        ids.iter().zip(rows(&document.original(), &ids)).map(entry).collect::<Option<_>>()?;
    entries.extend(left_out.into_iter().take(MAX_LEFT_OUT).map(|name| format!("::{}", escaped(name))));
    Some(entries.join("|"))
}

/// The identities are given anew, so the document must hold nothing that knows the old ones.
pub(crate) fn set(value: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let (mut names, mut rows, mut all) = (Vec::new(), Vec::new(), Vec::<Class>::new());
    let Some(value) = value else { return Some(()) };
    (document.context.source == Source::Counts && document.context.others.is_none() && !document.has_areas())
        .then_some(())?;
    for entry in value.trim().split('|').take(MAX_CLASSES) {
        let [number, row, name] = entry.splitn(3, ':').collect::<Vec<_>>()[..] else { return None };
        if number.is_empty() {
            names.push(unescaped(name));
            rows.push("");
            continue;
        }
        let number = number.trim().parse::<usize>().ok().filter(|&number| number < MAX_CLASSES)?;
        all.resize(all.len().max(number + 1), Class { name: String::new(), ids: Vec::new() });
        if all[number].ids.is_empty() {
            all[number].name = unescaped(name);
        }
        all[number].ids.push(names.len() as ClassId);
        names.push(unescaped(name));
        rows.push(row);
    }
    all.iter().all(|class| !class.name.trim().is_empty()).then_some(())?;
    let original = from_rows(&rows, &(0..names.len() as ClassId).collect::<Vec<_>>(), &names)?;
    let classes = Classes::from_list(names, &all, &|class| class.ids.iter().any(|id| original.ids.contains(id)));
    original.under(&classes)?.0.gives(&document.matrix).then_some(())?;
    document.context.classes = classes;
    document.context.count_from(&[&original], document.matrix.size());
    Some(())
}
