//! The matrices of a comparison as the value of a key: `groups:language|8,1;2,9::de|::en`.
//!
//! After the kind and its title, each matrix is its counts, its marks and its name. The shown one has no counts. The
//! counts are in the classes of `unmerged` where a link has that key, and the row of a class that a matrix lacks is
//! empty. The marks are its caveats, `areas=5;3;2` and `kept`. A last entry marked `all` has the areas of all groups.

use crate::document::{Discordant, Document, ExtraMatrices, Member, Set};
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::keys::unmerged::{self, MAX_CELLS, escaped, unescaped};
use crate::keys::{Key, Snapshot};
use crate::metrics::comparison::{Design, SetKind};
use crate::model::matrix::{Caveat, ClassId};
use crate::util::by_ptr::ByPtr;

const MAX_VALUE_LENGTH: usize = 40_000;
/// Up to this many models, a link has the discordant counts of every pair, and else those of the pair that is shown.
const MAX_PAIRED: usize = 3;

pub(crate) const KEYS: &[Key] = &[
    Key { name: "others", get: write, set },
    Key { name: "pair", get: write_pair, set: set_pair },
    Key { name: "discordant", get: write_discordant, set: set_discordant },
];

pub(crate) fn are_left_out(snapshot: &Snapshot) -> bool {
    snapshot.document.set_in_use(&snapshot.settings).is_some() && write(snapshot).is_none()
}

fn write(Snapshot { document, settings, .. }: &Snapshot) -> Option<String> {
    written(document, document.set_in_use(settings)?)
}

fn areas_mark(member: &Member, ids: &[ClassId]) -> Option<String> {
    let area = |&id: &ClassId| member.area(id).map(crate::util::format::score).unwrap_or_default();
    let has_any = ids.iter().any(|&id| member.area(id).is_some());
    has_any.then(|| format!("areas={}", ids.iter().map(area).collect::<Vec<_>>().join(";")))
}

fn written(document: &Document, set: Set) -> Option<String> {
    let (ids, (kind, title), selected) = (unmerged::identities(document), document.kind(set), document.selected(set));
    (document.names(set).len() * ids.len().pow(2) <= MAX_CELLS).then_some(())?;
    let title = if kind == SetKind::Groups { escaped(&title.to_string()) } else { String::new() };
    // Models that are counted for one group must not pass for those of all rows, nor one model's groups for another's.
    let narrowed = document.subject(Some(set)).map(|subject| format!(" ({subject})")).unwrap_or_default();
    let mut parts = vec![format!("{}:{title}", kind.key())];
    for (place, member) in document.members(set)?.iter().enumerate() {
        let rows = if selected == Some(place) { Vec::new() } else { unmerged::rows(&member.original, &ids) };
        let caveats = member.caveats.iter().map(|caveat| caveat.key().to_owned());
        let areas = areas_mark(member, &ids).filter(|_| selected != Some(place));
        let marks: Vec<String> = caveats.chain(areas).chain(member.is_kept.then(|| "kept".into())).collect();
        let name =
            member.name.to_string() + if set == Set::ExtraMatrices && selected != Some(place) { "" } else { &narrowed };
        parts.push(format!("{}:{}:{}", rows.join(";"), marks.join(","), escaped(&name)));
    }
    if kind.has_sum() && selected.is_some() && document.knows_of_areas() {
        let all = document.member(set, None, message!(all_groups).into())?;
        parts.extend(areas_mark(&all, &ids).map(|areas| format!(":{areas},all:")));
    }
    Some(parts.join("|")).filter(|value| value.len() <= MAX_VALUE_LENGTH)
}

/// The names that the app gave are in English in a link, and follow the language again once it is opened.
fn name_from(text: String) -> Message {
    let number = text.rsplit(' ').next().and_then(|number| number.parse::<usize>().ok()).unwrap_or(0);
    let given = [message!(current_matrix).into(), message!(kept_matrix, number)];
    given.into_iter().find(|name: &Message| name.to_string() == text).unwrap_or_else(|| message!(verbatim, text))
}

fn set(value: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let Some(value) = value else {
        document.context.others = None;
        return Some(());
    };
    let mut parts = value.trim().split('|');
    let (kind, title) = parts.next().map(|head| head.split_once(':').unwrap_or((head, "")))?;
    let (mut others, ids) =
        (ExtraMatrices::new(SetKind::from_key(kind)?, Vec::new(), None), unmerged::listed_identities(document));
    others.title = unescaped(title);
    for part in parts {
        let [counts, marks, name] = part.splitn(3, ':').collect::<Vec<_>>()[..] else { return None };
        let (mut caveats, mut areas) = (Vec::new(), Vec::new());
        for mark in marks.split(',').filter(|mark| !matches!(*mark, "" | "kept" | "all")) {
            match mark.strip_prefix("areas=") {
                Some(list) => areas = by_identity(list, &ids)?,
                None => caveats.push(Caveat::from_key(mark)?),
            }
        }
        if marks.ends_with("all") {
            others.set_areas_of_all(areas);
            continue;
        }
        let original = if counts.trim().is_empty() {
            others.selected.replace(others.members.len()).is_none().then(|| document.original())?
        } else {
            unmerged::from_rows(&counts.split(';').collect::<Vec<_>>(), &ids, document.context.classes.names())?
        };
        let mut member = Member::new(name_from(unescaped(name.trim())), original, caveats, areas);
        member.is_kept = marks.ends_with("kept");
        others.members.push(member);
    }
    // Only whole matrices may differ in their classes.
    let classes = &document.context.classes;
    let has_same_classes =
        others.members.iter().flat_map(|member| &member.original.ids).all(|&id| classes.place(id).is_some());
    (has_same_classes || others.kind == SetKind::Matrices).then_some(())?;
    let has_top = others.selected.is_some() || others.kind.has_sum();
    let is_sound =
        has_top && others.members.len() > 1 && (others.kind != SetKind::Labels || document.matrix.size() == 2);
    if is_sound && others.kind != SetKind::Matrices {
        document.context.classes.forget_absent();
    }
    is_sound.then(|| document.context.others = Some(ByPtr::new(others)))
}

fn by_identity(list: &str, ids: &[ClassId]) -> Option<Vec<Option<f64>>> {
    let given = crate::keys::area_list(list, ';').filter(|areas| areas.len() == ids.len())?;
    let mut areas = vec![None; usize::from(*ids.iter().max()?) + 1];
    ids.iter().zip(given).for_each(|(&id, area)| areas[usize::from(id)] = area);
    Some(areas)
}

fn write_pair(Snapshot { document, settings, .. }: &Snapshot) -> Option<String> {
    let [first, second] =
        settings.compared.pair.filter(|_| document.set_in_use(settings) == document.set(settings.compared))?;
    Some(format!("{first},{second}"))
}

fn two<T: std::str::FromStr>(text: &str) -> Option<[T; 2]> {
    text.split_once(',').and_then(|(a, b)| Some([a.trim().parse().ok()?, b.trim().parse().ok()?]))
}

fn set_pair(value: Option<&str>, Snapshot { settings, .. }: &mut Snapshot) -> Option<()> {
    value.map_or(Some(None), |value| two(value).map(Some)).map(|pair| settings.compared.pair = pair)
}

/// `0,1:3,9;2,4`: two models, and for each class the rows that only the first has right, and only the second.
fn write_discordant(Snapshot { document, settings, .. }: &Snapshot) -> Option<String> {
    let set = document.set_in_use(settings).filter(|&set| document.kind(set).0 == SetKind::Models)?;
    discordant_written(document, set, settings.compared.pair.filter(|_| Some(set) == document.set(settings.compared)))
}

fn discordant_written(document: &Document, set: Set, shown: Option<[usize; 2]>) -> Option<String> {
    let models = document.names(set).len();
    (models * unmerged::identities(document).len().pow(2) <= MAX_CELLS).then_some(())?;
    let mut pairs: Vec<[usize; 2]> =
        (0..models).flat_map(|second| (0..second).map(move |first| [first, second])).collect();
    if models > MAX_PAIRED && set == Set::Models {
        pairs = vec![shown.filter(|pair| pair.iter().all(|&model| model < models)).unwrap_or([0, 1])];
    }
    let entry = |&[first, second]: &[usize; 2]| {
        let (_, Design::Paired { only, has_same_classes }) = document.paired(set, [first, second])? else {
            return None;
        };
        let mark = if has_same_classes { "" } else { ":swapped" };
        Some(format!(
            "{first},{second}:{}{mark}",
            only.iter().map(|[a, b]| format!("{a},{b}")).collect::<Vec<_>>().join(";")
        ))
    };
    Some(pairs.iter().filter_map(entry).collect::<Vec<_>>().join("|")).filter(|value| !value.is_empty())
}

fn set_discordant(value: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let Some(mut others) = document.context.others.as_deref().cloned() else { return value.is_none().then_some(()) };
    let ids: Vec<ClassId> = document.context.classes.all(&document.matrix).iter().map(|class| class.ids[0]).collect();
    let is_count = |count: &f64| *count >= 0.0 && count.fract() == 0.0;
    let entry = |entry: &str| {
        let (members, counts) = entry.trim_end_matches(":swapped").split_once(':')?;
        let members = two::<usize>(members).filter(|pair| pair.iter().all(|&it| it < others.members.len()))?;
        let counts: Vec<[f64; 2]> =
            counts.split(';').map(|it| two(it).filter(|it| it.iter().all(is_count))).collect::<Option<_>>()?;
        (counts.len() == ids.len()).then(|| Discordant {
            members,
            by_class: ids.iter().copied().zip(counts).collect(),
            is_swapped: entry.ends_with(":swapped"),
        })
    };
    others.discordant = value.into_iter().flat_map(|value| value.split('|')).map(entry).collect::<Option<_>>()?;
    document.context.others = Some(ByPtr::new(others));
    Some(())
}
