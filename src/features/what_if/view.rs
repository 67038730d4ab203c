//! The What if tab. Its slider never changes the matrix.

use std::fmt::Write;

use yew::prelude::*;

use super::population::{self, Population};
use crate::editor::Field;
use crate::i18n::Value;
use crate::i18n::choice::Choice;
use crate::metrics::{Analysis, OneVsRest};
use crate::model::settings::Metric;
use crate::store::Screen;
use crate::widgets::input_box::{entry_box_with, refusal};
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::slider::{SliderProps, slider};
use crate::widgets::{bar, button_if, field, group, hint, list, path, status, tag, when};

pub(crate) static VIEW: LazyView = lazy_view!(what_if, WhatIf);

#[component]
fn WhatIf(screen: &Screen) -> Html {
    let (chosen, store) = (screen.state.settings.sliders.prevalence, screen.store.clone());
    let choose =
        Callback::from(move |prevalence| store.configure(&|settings| settings.sliders.prevalence = prevalence));
    screen.state.with_positive(|own| {
        let own_prevalence = population::own_prevalence(own);
        let (prevalence, stops) = (chosen.unwrap_or(own_prevalence), population::stops(own_prevalence));
        let population = match population::population(own, prevalence) {
            Ok(population) => population,
            Err(reason) => return hint(tr!(own, what_if_needs, reason)),
        };
        let analysis = Analysis { localizer: own.localizer(), ..Analysis::plain(&population.matrix) };
        let nearest = stops.partition_point(|&stop| stop < prevalence).min(stops.len() - 1);
        let shown = match prevalence {
            ..=0.1 => tr!(
                own,
                one_in,
                share = chosen
                    .map_or(Value::Percent(prevalence), |it| Value::Level(format!("{it:.2e}").parse().unwrap_or(it))),
                many = (1.0 / prevalence).round()
            ),
            _ => own.localizer().percent(prevalence),
        };
        let [recall, specificity] = [crate::metrics::Statistic::Recall, crate::metrics::Statistic::Specificity]
            .map(|statistic| own.text(statistic));
        list(vec![
            tag("p", "lead", tr!(own, what_if_lead, recall, specificity)),
            group(
                "div",
                "what-if",
                [
                    group(
                        "div",
                        "choices",
                        [
                            slider(SliderProps {
                                localizer: own.localizer(),
                                label: tr!(own, how_common),
                                shown,
                                stops: stops.len(),
                                at: nearest,
                                slide: choose.reform(move |stop: usize| stops.get(stop).copied()),
                                release: Callback::noop(),
                            }),
                            tag(
                                "div",
                                "fields exact",
                                field(
                                    &tr!(own, exact_prevalence),
                                    entry_box_with(
                                        screen,
                                        Field::Prevalence,
                                        tr!(own, exact_prevalence),
                                        Some(tr!(own, prevalence_example)),
                                        screen.state.refusal(Field::Prevalence).is_some(),
                                    ),
                                ),
                            ),
                            refusal(screen, |field| field == Field::Prevalence),
                            tag(
                                "div",
                                "rates",
                                list(
                                    screen
                                        .state
                                        .settings
                                        .cards
                                        .all()
                                        .iter()
                                        .map(|&metric| rate(screen, &analysis.of(0), metric))
                                        .collect(),
                                ),
                            ),
                            status("verdict", population.sentence(own).into()),
                            tag(
                                "div",
                                "buttons",
                                button_if(chosen.is_some(), "", &tr!(own, own_mix), choose.reform(|_| None)),
                            ),
                            hint(if own.analysis.matrix.size() > 2 { tr!(own, others_as_one) } else { String::new() }),
                        ],
                    ),
                    crowd(&analysis.of(0), &population),
                ],
            ),
        ])
    })
}

fn rate(screen: &Screen, target: &OneVsRest, metric: Metric) -> Html {
    let statistic = metric.statistic();
    group(
        "div",
        metric.key(),
        [
            tag("span", "", screen.tr(metric.label())),
            tag("b", "", target.text(statistic)),
            bar(target.value(statistic).unwrap_or(0.0)),
        ],
    )
}

/// The whole population, and its positives again at a size that can be counted.
fn crowd(target: &OneVsRest, population: &Population) -> Html {
    let members = population.members();
    let [tp, fn_, fp, tn] = members;
    let unit = population.unit();
    let columns = (population.size / unit * 2.5).sqrt().round() as usize;
    let positives = members[0] + members[1];
    let all = tr!(target, crowd_spoken, found = tp, missed = fn_, alarms = fp, cleared = tn);
    let entry = |class, text: String| group("span", "", [tag("i", class, ""), text.into()]);
    group(
        "div",
        "crowd",
        [
            tag("h3", "", tr!(target, crowd_title, samples = population.size, positives)),
            tag(
                "div",
                "close-up",
                if columns > 20 && positives <= 100.0 {
                    grid_of(&members[..2], 34, String::new())
                } else {
                    Html::default()
                },
            ),
            grid_of(&population.in_units(unit), columns, all),
            when(unit > 1.0, || hint(tr!(target, crowd_scale, unit))),
            group(
                "div",
                "buttons",
                [
                    entry("dot tp", tr!(target, dots_found, found = tp)),
                    entry("dot fn", tr!(target, crowd_missed, missed = fn_)),
                    entry("dot fp", tr!(target, cost_alarms, alarms = fp)),
                    entry("dot tn", tr!(target, crowd_cleared, cleared = tn)),
                ],
            ),
        ],
    )
}

/// Each group is one path, so that ten thousand members cost four elements.
fn grid_of(members: &[f64], columns: usize, label: String) -> Html {
    const SHAPES: [&str; 3] =
        ["m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", "m-5 0l5-5 5 5-5 5z"];
    let (members, mut next) = (members.iter().map(|&count| count as usize).collect::<Vec<_>>(), 0);
    let group = |(kind, &count): (usize, &usize)| {
        let (mut shape, end) = (String::new(), next + count);
        while next < end {
            let (x, y, run) =
                (next % columns * 10 + 5, next / columns * 10 + 5, (columns - next % columns).min(end - next));
            // The many that are rightly cleared are the dashes of a line.
            let (outline, drawn) =
                SHAPES.get(kind).map_or_else(|| (format!("h{}", run * 10 - 9), run), |&outline| (outline.into(), 1));
            write!(shape, "M{x} {y}{outline}").ok();
            next += drawn;
        }
        path(["tp", "fn", "fp", "cleared"][kind], shape)
    };
    let paths = list(members.iter().enumerate().map(group).collect());
    let (rows, is_named) = (members.iter().sum::<usize>().div_ceil(columns), !label.is_empty());
    html! {
        <svg viewBox={format!("0 0 {} {}", columns * 10, rows * 10)} role={is_named.then_some("img")} aria-hidden={(!is_named).then_some("true")}
            aria-label={is_named.then_some(label)}>{paths}</svg>
    }
}
