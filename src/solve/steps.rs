//! The working, as a teacher would write it. It only puts into order what the solver has found.

use super::condition::{Condition, ratio};
use super::given::Given;
use super::region::Region;
use crate::i18n::choice::Choice;
use crate::i18n::{Message, Value};
use crate::model::facts::{CELLS, EVERY_CELL, Each, FN, FP, Group, Quantity, TN, TP};

const RIGHT: Group = TP | TN;
const WRONG: Group = FP | FN;
/// Each is a count and its parts. The earlier ones make the plainer steps.
const SPLITS: [&[Group]; 10] = [
    &[EVERY_CELL, TP, FP, FN, TN],
    &[TP | FN, TP, FN],
    &[FP | TN, FP, TN],
    &[TP | FP, TP, FP],
    &[FN | TN, FN, TN],
    &[RIGHT, TP, TN],
    &[WRONG, FP, FN],
    &[EVERY_CELL, TP | FN, FP | TN],
    &[EVERY_CELL, TP | FP, FN | TN],
    &[EVERY_CELL, RIGHT, WRONG],
];

struct DerivationStep {
    gives: Vec<Group>,
    uses: Vec<Group>,
    said: Message,
}

struct Chain<'a> {
    facts: &'a [Given],
    region: &'a Region,
    reached: Vec<Group>,
}

/// For exact facts. `known` is all that they fix.
pub(super) fn exact(facts: &[Given], region: &Region, known: &Each<Option<f64>>) -> Vec<Message> {
    let is_new = |it: &&Quantity| known[it.index()].is_some() && facts.iter().all(|fact| fact.quantity != **it);
    // Once the cells are known, the table shows their sums well enough.
    let counts = &Quantity::COUNTS[..if region.is_one_table() { 5 } else { Quantity::COUNTS.len() }];
    let (counts, rates) = (counts.iter().filter(is_new), Quantity::RATES.iter().filter(is_new));
    let reached = facts.iter().filter(|fact| !fact.quantity.is_rate()).map(|fact| fact.quantity.groups().0).collect();
    let chain = Chain { facts, region, reached }.to(counts.clone().map(|count| count.groups().0).collect());
    let mut unexplained: Vec<Quantity> = counts.copied().filter(|_| chain.is_none()).collect();
    let mut closing = Vec::new();
    for &rate in rates.filter(|rate| is_worth_a_step(**rate, region)) {
        match worked_rate(rate, known).or_else(|| complement(rate, facts)).or_else(|| from_rates(rate, facts, known)) {
            Some(step) => closing.push(step),
            None => unexplained.push(rate),
        }
    }
    let result = |&it: &Quantity| result(it, known);
    let mut steps = chain.unwrap_or_default();
    if let Some(results) = Message::list(&mut unexplained.iter().map(result)) {
        steps.extend(facts.iter().map(|&fact| equation(fact)));
        steps.push(message!(step_solve_together, results));
    }
    [steps, closing].concat()
}

fn result(quantity: Quantity, known: &Each<Option<f64>>) -> Message {
    message!(equals, left = quantity.label(), right = strong(shown(quantity, known)))
}

/// For rounded rates: what each stands for, and its value in the one table that fits.
pub(super) fn rounded(facts: &[Given], only: Option<&Each<Option<f64>>>) -> Vec<Message> {
    let range = |&fact: &Given| {
        let [low, high] = Condition::new(fact, true).ends.map(|end| Value::Level(end.value().clamp(0.0, 1.0)));
        message!(step_stands_for, fact = fact.named(), low, high)
    };
    let mut steps: Vec<Message> = facts.iter().filter(|fact| fact.can_be_rounded()).map(range).collect();
    if let Some(known) = only {
        let cell = |&it: &Quantity| result(it, known);
        steps.extend(
            Message::list(&mut Quantity::CELLS.iter().map(cell)).map(|it| message!(step_one_whole, results = it)),
        );
        steps.extend(facts.iter().filter_map(|fact| worked_rate(fact.quantity, known)));
    }
    steps
}

/// With the whole table known, every rate is. Those that a problem seldom asks for get no step.
fn is_worth_a_step(rate: Quantity, region: &Region) -> bool {
    !region.is_one_table() || !matches!(rate, Quantity::Prevalence | Quantity::FalsePositiveRate)
}

fn shown(quantity: Quantity, known: &Each<Option<f64>>) -> Value {
    let value = known[quantity.index()].unwrap_or(0.0);
    if quantity.is_rate() { Value::Percent(value) } else { Value::Count(value) }
}

fn strong(value: Value) -> Message {
    message!(result_of_step, value)
}

fn name(group: Group) -> Value {
    let other = if group == RIGHT { message!(Right_answers) } else { message!(Errors) };
    Quantity::counting(group).map_or(other, Choice::label).into()
}

fn joined(terms: Vec<Value>, is_sum: bool) -> Value {
    let join = |left, right| if is_sum { message!(plus, left, right) } else { message!(minus, left, right) }.into();
    terms.into_iter().reduce(join).unwrap_or(Value::Count(0.0))
}

/// The top and the bottom of a quantity, with each cell as `write` has it.
fn written(quantity: Quantity, write: &dyn Fn(Quantity) -> Value) -> [Value; 2] {
    ratio(quantity).map(|sum| {
        let term = |cell: usize| match sum[cell] {
            1 => write(Quantity::ALL[cell]),
            times => message!(times, left = times as f64, right = write(Quantity::ALL[cell])).into(),
        };
        let terms: Vec<Value> = (0..4).filter(|&cell| sum[cell] > 0).map(term).collect();
        let needs_brackets = terms.len() > 1 && quantity.is_rate();
        let sum = joined(terms, true);
        if needs_brackets { message!(in_brackets, sum).into() } else { sum }
    })
}

fn equation(fact: Given) -> Message {
    let [top, bottom] = written(fact.quantity, &|cell| cell.label().into());
    let right = if fact.quantity.is_rate() {
        message!(times, left = fact.shown(), right = bottom).into()
    } else {
        fact.shown()
    };
    message!(step_equation, name = fact.quantity.label(), equation = message!(equals, left = top, right))
}

fn worked_rate(rate: Quantity, known: &Each<Option<f64>>) -> Option<Message> {
    let is_there = |cell: usize| rate.groups().1 & CELLS[cell] == 0 || known[cell].is_some();
    let over = |[left, right]: [Value; 2]| message!(divided, left, right);
    (rate.is_rate() && (0..4).all(is_there)).then(|| {
        let with = |write: &dyn Fn(Quantity) -> Value| {
            let [top, bottom] = written(rate, write);
            over([top, if rate.groups().1 == EVERY_CELL { write(Quantity::Total) } else { bottom }])
        };
        let (formula, working) = (with(&|count| count.label().into()), with(&|count| shown(count, known)));
        message!(step_worked, name = rate.label(), formula, working, result = strong(shown(rate, known)))
    })
}

/// A rate that follows although its cells do not.
fn from_rates(rate: Quantity, facts: &[Given], known: &Each<Option<f64>>) -> Option<Message> {
    let (name, result) = (rate.label(), strong(shown(rate, known)));
    if let Some(cell) = Quantity::counting(rate.groups().0).filter(|cell| known[cell.index()] == Some(0.0)) {
        return Some(message!(step_none, fact = message!(equals, left = cell.label(), right = 0.0), name, result));
    }
    let given = |wanted| facts.iter().find(|fact| fact.quantity == wanted && rate == Quantity::F1).map(|it| it.shown());
    let formula = message!(f1_of_rates, precision = Quantity::Precision.label(), recall = Quantity::Recall.label());
    let working = message!(f1_of_rates, precision = given(Quantity::Precision)?, recall = given(Quantity::Recall)?);
    Some(message!(step_worked, name, formula, working, result))
}

/// Specificity and the false positive rate each give the other.
fn complement(rate: Quantity, facts: &[Given]) -> Option<Message> {
    let (part, whole) = rate.groups();
    let other = facts.iter().find(|fact| fact.quantity.groups() == (whole ^ part, whole))?;
    let from_all = |right: Value| message!(minus, left = Value::Level(1.0), right);
    let (formula, working) = (from_all(other.quantity.label().into()), from_all(other.shown()));
    Some(message!(
        step_worked,
        name = rate.label(),
        formula,
        working,
        result = strong(Value::Percent(1.0 - other.value()))
    ))
}

impl Chain<'_> {
    /// The steps that lead to these counts, if single steps do.
    fn to(mut self, mut wanted: Vec<Group>) -> Option<Vec<Message>> {
        let mut steps = Vec::new();
        while let Some(step) = self.next() {
            self.reached.extend(&step.gives);
            steps.push(step);
        }
        wanted.iter().all(|&group| self.has(group)).then_some(())?;
        let mut needed = Vec::new();
        for step in steps.into_iter().rev() {
            if step.gives.iter().any(|group| wanted.contains(group)) {
                wanted.extend(step.uses);
                needed.insert(0, step.said);
            }
        }
        Some(needed)
    }

    fn has(&self, group: Group) -> bool {
        self.reached.contains(&group)
    }

    fn value(&self, group: Group) -> Value {
        self.region.count(group).unwrap_or(0.0).into()
    }

    fn next(&self) -> Option<DerivationStep> {
        let mut rates = self.facts.iter().copied().filter(|it| it.quantity.is_rate() && it.quantity != Quantity::F1);
        (rates.clone().find_map(|rate| self.share(rate)))
            .or_else(|| SPLITS.iter().find_map(|split| self.sum(split)))
            .or_else(|| rates.find_map(|rate| self.whole(rate)))
            .or_else(|| self.by_f1(*self.facts.iter().find(|fact| fact.quantity == Quantity::F1)?))
    }

    /// A rate of a known count, and the rest of that count.
    fn share(&self, fact: Given) -> Option<DerivationStep> {
        let (own, of) = fact.quantity.groups();
        (self.has(of) && !self.has(own)).then_some(())?;
        let (rate, whole, part) = (fact.shown(), self.value(of), self.value(own));
        let first = match fact.quantity {
            Quantity::Prevalence => message!(step_prevalence, rate, whole, part),
            Quantity::Recall => message!(step_recall, rate, whole, part),
            Quantity::Specificity => message!(step_specificity, rate, whole, part),
            Quantity::FalsePositiveRate => message!(step_false_positive_rate, rate, whole, part),
            Quantity::Precision => message!(step_precision, rate, whole, part),
            Quantity::Npv => message!(step_npv, rate, whole, part),
            _ => message!(step_accuracy, rate, whole, part),
        };
        let (others, rest) = (of ^ own, self.value(of ^ own));
        let second = match others {
            _ if self.has(others) => return Some(DerivationStep { gives: vec![own], uses: vec![of], said: first }),
            FN => message!(step_rest_fn, rest),
            FP => message!(step_rest_fp, rest),
            TN => message!(step_rest_tn, rest),
            WRONG => message!(step_rest_wrong, rest),
            _ => message!(step_rest_negatives, rest),
        };
        Some(DerivationStep {
            gives: vec![own, others],
            uses: vec![of],
            said: message!(sentences, first, next = second),
        })
    }

    /// The one count of a split that is missing.
    fn sum(&self, split: &[Group]) -> Option<DerivationStep> {
        let (uses, missing): (Vec<Group>, Vec<Group>) = split.iter().partition(|&&group| self.has(group));
        let [found] = missing[..] else { return None };
        let terms =
            |write: &dyn Fn(Group) -> Value| joined(uses.iter().map(|&it| write(it)).collect(), found == split[0]);
        let (formula, working) = (terms(&name), terms(&|group| self.value(group)));
        let said = message!(step_worked, name = name(found), formula, working, result = strong(self.value(found)));
        Some(DerivationStep { gives: missing, uses, said })
    }

    /// The count that a rate is of, from either of its parts. A rate of 0% or 100% empties one of them.
    fn whole(&self, fact: Given) -> Option<DerivationStep> {
        let (own, of) = fact.quantity.groups();
        let rate = fact.bottom.map_or(fact.shown(), |_| message!(in_brackets, sum = fact.shown()).into());
        let rest = message!(in_brackets, sum = message!(minus, left = Value::Level(1.0), right = fact.shown()));
        let sides = [(own, rate, fact.value() == 0.0), (of ^ own, rest.into(), fact.value() == 1.0)];
        sides.into_iter().find_map(|(part, share, is_none)| {
            if is_none {
                let said = message!(step_none, fact = fact.named(), name = name(part), result = strong(0.0.into()));
                return (!self.has(part)).then(|| DerivationStep { gives: vec![part], uses: Vec::new(), said });
            }
            (self.has(part) && !self.has(of)).then(|| {
                let working = message!(divided, left = self.value(part), right = share.clone());
                let reason =
                    message!(equals, left = name(part), right = message!(times, left = share, right = name(of)));
                self.because(fact, reason, working, of, vec![part])
            })
        })
    }

    /// F1 ties TP to the errors, and to the sum of its row and its column.
    fn by_f1(&self, fact: Given) -> Option<DerivationStep> {
        let [f1, tp, errors] = [fact.shown(), self.value(TP), self.value(WRONG)];
        let by_errors = message!(f1_by_errors).into();
        Some(match (self.has(TP), self.has(WRONG)) {
            (false, _) if self.has(TP | FN) && self.has(TP | FP) => {
                let working = message!(f1_of_totals, f1, actual = self.value(TP | FN), predicted = self.value(TP | FP));
                self.because(fact, message!(f1_by_totals).into(), working, TP, vec![TP | FN, TP | FP])
            }
            (true, false) if fact.value() > 0.0 => {
                self.because(fact, by_errors, message!(f1_to_errors, tp, f1), WRONG, vec![TP])
            }
            (false, true) if fact.value() < 1.0 => {
                self.because(fact, by_errors, message!(f1_of_errors, errors, f1), TP, vec![WRONG])
            }
            _ => return None,
        })
    }

    fn because(
        &self,
        fact: Given,
        reason: Message,
        working: Message,
        found: Group,
        uses: Vec<Group>,
    ) -> DerivationStep {
        let (rate, result) = (fact.quantity.label(), strong(self.value(found)));
        DerivationStep {
            gives: vec![found],
            uses,
            said: message!(step_because, rate, reason, name = name(found), working, result),
        }
    }
}
