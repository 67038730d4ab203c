//! The table of two classes from any mix of cells, totals and rates. Each fact is linear in the four cells.

mod clash;
mod condition;
mod fraction;
mod given;
mod lattice;
mod region;
mod search;
mod steps;
#[cfg(test)]
mod tests;

pub(crate) use given::Given;

use crate::Error;
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::model::error::ErrorKind;
use crate::model::facts::{Each, Quantity};
use condition::{Condition, value_in};
use fraction::Fraction;
use region::Region;
use search::{MAX_RANGE, MAX_TOTAL, Search, SearchResult, cells_of};

const MAX_LISTED: usize = 20;
/// Around the results in a step, which the page sets in bold.
pub(crate) const EMPHASIS: &str = "**";

/// TP, FP, FN and TN.
pub(crate) type Table = [f64; 4];

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Status {
    One,
    /// So many tables of whole numbers.
    Several(f64),
    /// How many more facts are needed at least, and those of which one would do.
    Open(usize, Vec<Quantity>),
    /// A smallest set that clashes.
    Impossible(Vec<Quantity>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Solution {
    pub(crate) status: Status,
    /// The first that fit, in order of TP, FP and FN.
    pub(crate) tables: Vec<Table>,
    /// What was given, and all that it fixes.
    pub(crate) known: Each<Option<f64>>,
    /// Where rates alone fix every share: all values, for a round number of samples.
    pub(crate) imagined: Option<Each<Option<f64>>>,
    pub(crate) steps: Vec<Message>,
}

/// It fails only past the limits of the search for rounded rates.
pub(crate) fn solve(facts: &[Given], is_rounded: bool) -> Result<Solution, Error> {
    let conditions = conditions(facts, is_rounded);
    let region = Region::new(&conditions);
    let found = match (region.is_empty(), is_rounded) {
        (true, _) => None,
        (false, true) => rounded(facts, &conditions, &region)?,
        (false, false) => Some(exact(facts, &region)),
    };
    let mut solution = found.unwrap_or_else(|| {
        let (clashing, sentence) = clash::explain(facts, is_rounded);
        let status = Status::Impossible(clashing.iter().map(|fact| fact.quantity).collect());
        Solution::new(status, &Each::default(), vec![sentence])
    });
    facts.iter().for_each(|fact| solution.known[fact.quantity.index()] = Some(fact.value()));
    Ok(solution)
}

/// Whether taking the rates as rounded would mend a clash, or counts that are not whole.
pub(crate) fn is_better_rounded(facts: &[Given], exact: &Solution) -> bool {
    (matches!(exact.status, Status::Impossible(_)) || has_fractions(&exact.known))
        && facts.iter().all(|fact| fact.quantity.is_rate() || fact.value().fract() == 0.0)
        && matches!(search::find(&conditions(facts, true)), SearchResult::Table(_))
}

fn conditions(facts: &[Given], is_rounded: bool) -> Vec<Condition> {
    facts.iter().map(|&fact| Condition::new(fact, is_rounded)).collect()
}

fn for_each(value: &dyn Fn(Quantity) -> Option<f64>) -> Each<Option<f64>> {
    std::array::from_fn(|place| value(Quantity::ALL[place]))
}

pub(crate) fn table_in(values: &Each<Option<f64>>) -> Option<Table> {
    Some([values[0]?, values[1]?, values[2]?, values[3]?])
}

pub(crate) fn has_fractions(values: &Each<Option<f64>>) -> bool {
    values[..Quantity::COUNTS.len()].iter().flatten().any(|count| count.fract() != 0.0)
}

fn settling(region: &Region, among: &[Quantity], is_settled: fn(&Region) -> bool) -> Vec<Quantity> {
    among.iter().copied().filter(|&it| region.given(it).is_some_and(|narrower| is_settled(&narrower))).collect()
}

fn exact(facts: &[Given], region: &Region) -> Solution {
    let known = for_each(&|quantity| region.value(quantity));
    let steps = steps::exact(facts, region, &known);
    if region.is_one_table() {
        return Solution {
            tables: table_in(&known).into_iter().collect(),
            ..Solution::new(Status::One, &known, steps)
        };
    }
    // Without a count, it is enough to settle the shares.
    let shares = region.has_no_scale().then(|| region.given(Quantity::Total)).flatten();
    if let Some((total, scaled)) = shares.as_ref().filter(|it| it.is_one_table()).and_then(|_| round_number(region)) {
        let (values, facts) = (for_each(&|quantity| scaled.value(quantity)), [&[total], facts].concat());
        let steps =
            [vec![message!(step_imagine, total = total.value())], steps::exact(&facts, &scaled, &values)].concat();
        let status = Status::Open(1, settling(region, Quantity::COUNTS, Region::is_one_table));
        return Solution { imagined: Some(values), ..Solution::new(status, &known, steps) };
    }
    let (region, among) = shares.as_ref().map_or((region, Quantity::ALL), |shares| (shares, Quantity::RATES));
    Solution::new(Status::Open(region.freedom(), settling(region, among, Region::is_one_table)), &known, steps)
}

/// The first power of ten from 100 that makes the counts whole, else the first that leaves none between 0 and 1.
fn round_number(region: &Region) -> Option<(Given, Region)> {
    let scaled = |zeros: usize| {
        let total = Given::new(Quantity::Total, &format!("1e{zeros}"), false).ok()?;
        Some((total, region.with(&Condition::new(total, false))))
    };
    let with_cells = |mut zeros: std::ops::Range<usize>, is_fit: fn(f64) -> bool| {
        let fits = |region: &Region| Quantity::CELLS.iter().all(|&cell| region.value(cell).is_some_and(is_fit));
        zeros.find_map(|zeros| scaled(zeros).filter(|(_, region)| fits(region)))
    };
    with_cells(2..7, |count| count.fract() == 0.0)
        .or_else(|| with_cells(3..13, |count| count == 0.0 || count >= 1.0))
        .or_else(|| scaled(12))
}

/// None if no table fits.
fn rounded(facts: &[Given], conditions: &[Condition], region: &Region) -> Result<Option<Solution>, Error> {
    let (endless, search) = (region.endless(), Search::new(conditions, region));
    let (count, tables) = match search {
        Ok(search) if endless == 0 && search.is_within_limit() => search.all(MAX_LISTED),
        Err(SearchResult::Nothing) => (0, Vec::new()),
        _ if endless == 0 => {
            let message = message!(search_too_large, range = MAX_RANGE as f64, total = MAX_TOTAL as f64);
            return Err(Error::new(ErrorKind::SearchTooLarge, message));
        }
        _ => match search.map_or_else(|finding| finding, |search| search.first()) {
            SearchResult::Table(table) => (i128::MAX, vec![table]),
            SearchResult::PastLimit => (i128::MAX, Vec::new()),
            SearchResult::Nothing => (0, Vec::new()),
        },
    };
    let shared = |quantity: Quantity| {
        let value: Fraction = value_in(*tables.first().filter(|_| cells_of(quantity) & endless == 0)?, quantity)?;
        let is_shared = tables.iter().all(|&table| value_in(table, quantity).as_ref() == Some(&value))
            && (count == tables.len() as i128 || search::is_shared(conditions, quantity, &value));
        is_shared.then(|| value.value())
    };
    // Exact fractions and counts fix some values whatever the size.
    let fixed = |quantity: Quantity| region.value(quantity).filter(|_| !quantity.is_rate() || endless != 0);
    let is_given = |quantity| count > 1 && facts.iter().any(|fact| fact.quantity == quantity);
    let known = for_each(&|it| if is_given(it) { None } else { fixed(it).or_else(|| shared(it)) });
    let status = match count {
        0 => return Ok(None),
        1 => Status::One,
        _ if endless == 0 => Status::Several(count as f64),
        _ => Status::Open(1, settling(region, Quantity::ALL, |narrower| narrower.endless() == 0)),
    };
    let tables = tables.iter().filter(|_| endless == 0).map(|table| table.map(|count| count as f64)).collect();
    let steps = steps::rounded(facts, (count == 1).then_some(&known));
    Ok(Some(Solution { tables, ..Solution::new(status, &known, steps) }))
}

impl Solution {
    fn new(status: Status, known: &Each<Option<f64>>, steps: Vec<Message>) -> Self {
        Self { status, tables: Vec::new(), known: *known, imagined: None, steps }
    }

    /// What the boxes show.
    pub(crate) fn shown(&self) -> &Each<Option<f64>> {
        self.imagined.as_ref().unwrap_or(&self.known)
    }
}
