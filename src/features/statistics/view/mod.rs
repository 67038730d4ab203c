//! The All statistics tab.

mod areas;
pub(crate) mod class_table;
mod export;

pub(crate) use export::EXPORT_DIALOG;
use export::Export;

use yew::prelude::*;

use crate::i18n::{Localizer, Vocabulary};
use crate::metrics::findings::commonest_confusions;
use crate::metrics::{Analysis, Line, OneVsRest, Statistic};
use crate::model::settings::{Conventions, Part};
use crate::state::Action;
use crate::store::Screen;
use crate::widgets::explaining::explains;
use crate::widgets::formula::formula;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{basis, button, field, group, hint, hue, list, menu, setting, tag, when};
use class_table::ClassTable;

const LEVELS: [f64; 5] = [0.8, 0.9, 0.95, 0.99, 0.999];
const BETAS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 3.0, 5.0];
const MAX_CONFUSIONS: usize = 8;

pub(crate) static VIEW: LazyView = lazy_view!(statistics, Statistics).with_all_words();

#[component]
fn Statistics(screen: &Screen) -> Html {
    let lines = |target: &OneVsRest, statistics: &[Statistic]| {
        list(suited(screen, statistics).into_iter().map(|statistic| line(screen, target, statistic)).collect())
    };
    screen.state.with_displayed(|target| {
        let shows_all = screen.state.controls.shows_all_statistics;
        let if_ordered = if shows_all { target.analysis.if_ordered() } else { &[] };
        let switch = screen.tr(if shows_all { message!(fewer_statistics) } else { message!(more_statistics) });
        let switch = button("", &switch, screen.adjusts(|it, _| it.shows_all_statistics = !it.shows_all_statistics));
        group(
            "div",
            "statistics",
            [
                group(
                    "div",
                    "fields",
                    [
                        setting(screen, &tr!(target, intervals), |settings| &mut settings.conventions.interval),
                        number_menu(screen, &tr!(target, confidence_level), &LEVELS, Localizer::level, |conventions| {
                            &mut conventions.confidence
                        }),
                        when(shows_all, || {
                            number_menu(screen, &tr!(target, beta), &BETAS, Localizer::exact, |conventions| {
                                &mut conventions.beta
                            })
                        }),
                        switch,
                        hint(assumptions(target.analysis)),
                    ],
                ),
                group(
                    "div",
                    if screen.state.settings.average.is_some() { "columns overall-first" } else { "columns" },
                    [
                        group(
                            "div",
                            "",
                            [tag("h3", "", tr!(target, as_positive)), lines(target, &Statistic::BY_CLASS)],
                        ),
                        group(
                            "div",
                            "",
                            [
                                tag("h3", "", tr!(target, over_all_classes)),
                                lines(target, &target.analysis.overall()),
                                hint(tr!(target, open_a_statistic)),
                                when(!if_ordered.is_empty(), || {
                                    list(vec![tag("h3", "", tr!(target, if_ordered)), lines(target, if_ordered)])
                                }),
                                confusions(screen, target),
                                when(!screen.state.settings.parts.has(Part::Header), || {
                                    list(vec![
                                        tag("h3", "", tr!(screen, export)),
                                        html! { <Export ..screen.clone() /> },
                                    ])
                                }),
                            ],
                        ),
                    ],
                ),
                group(
                    "div",
                    "",
                    [
                        tag("h3", "", tr!(target, by_class)),
                        html! { <ClassTable screen={screen.clone()} is_full=true /> },
                        hint(
                            tr!(screen, averages_help)
                                + " "
                                + &if target.analysis.matrix.size() > 2 {
                                    tr!(screen, micro_help)
                                } else {
                                    String::new()
                                },
                        ),
                    ],
                ),
                areas::areas(screen),
            ],
        )
    })
}

/// Those that suit the data, until the user asks for all. Few need the others, or a likelihood ratio among three classes.
fn suited(screen: &Screen, statistics: &[Statistic]) -> Vec<Statistic> {
    use Statistic::{
        FBeta, FalseDiscoveryRate, FalsePositiveRate, Iou, LrNegative, LrPositive, MissRate, Npv, OddsRatio,
        Specificity, Tn,
    };
    let (state, is_pair) = (&screen.state, screen.state.matrix().size() == 2);
    let suits = |statistic: &Statistic| match (statistic, state.settings.vocabulary) {
        (LrPositive | LrNegative | OddsRatio | Specificity | Npv | Tn, Vocabulary::Medical)
        | (MissRate | FalseDiscoveryRate | Iou, Vocabulary::Map) => true,
        (Specificity | Npv | FalsePositiveRate | Tn, _) => is_pair,
        (LrPositive | LrNegative | OddsRatio | MissRate | FalseDiscoveryRate | Iou, _) => false,
        (FBeta, _) => state.settings.conventions.beta != Conventions::default().beta,
        _ => true,
    };
    let has_card = |statistic: &Statistic| statistic.metric().is_some_and(|metric| state.settings.cards.has(metric));
    statistics.iter().copied().filter(|it| state.controls.shows_all_statistics || suits(it) || has_card(it)).collect()
}

fn assumptions(analysis: &Analysis) -> String {
    let about_intervals = match (analysis.sample().holds_samples(), analysis.weighting()) {
        (false, _) => message!(no_intervals),
        (true, None) => message!(interval_assumptions),
        (true, Some(_)) => message!(stratified_intervals),
    };
    let of_areas = analysis.weighting().map(|_| tr!(analysis, areas_in_formula));
    analysis
        .basis_note()
        .into_iter()
        .chain(of_areas)
        .chain([analysis.tr(about_intervals)])
        .collect::<Vec<_>>()
        .join(" ")
}

/// A link may bring a value that is not among the usual ones.
fn number_menu(
    screen: &Screen,
    label: &str,
    usual: &[f64],
    text: fn(Localizer, f64) -> String,
    place: fn(&mut Conventions) -> &mut f64,
) -> Html {
    let (now, store) = (*place(&mut { screen.state.settings.conventions }), screen.store.clone());
    let values: Vec<f64> = usual.iter().copied().chain((!usual.contains(&now)).then_some(now)).collect();
    let (options, chosen) = (
        values.iter().map(|&value| text(screen.localizer(), value)).collect(),
        values.iter().position(|&value| value == now),
    );
    let choose = move |index: usize| store.configure(&|settings| *place(&mut settings.conventions) = values[index]);
    field(label, menu(label, options, chosen.unwrap_or(0), choose.into()))
}

fn line(screen: &Screen, target: &OneVsRest, statistic: Statistic) -> Html {
    let (definition, entry) = (statistic.definition(), target.entry(statistic));
    let (interval, why) = entry.interval_or_why();
    let aside = match (&entry.value, interval) {
        (Err(reason), ..) => reason.clone(),
        (.., Some(ends)) => target.analysis.range(statistic, ends),
        _ => why.unwrap_or_default(),
    };
    let about = [
        definition.advice.map(|advice| target.tr(advice)),
        Some(target.tr(definition.other_names)),
        interval.and(entry.interval_method()).map(|method| tr!(target, interval_by, method)),
    ];
    group(
        "details",
        hue(statistic),
        [
            group(
                "summary",
                "",
                [
                    tag("span", "", target.analysis.title(statistic)),
                    tag("small", "", aside),
                    tag("b", "", target.text(statistic)),
                ],
            ),
            tag("p", "", target.tr(definition.question)),
            formula(target, statistic),
            explains(
                screen,
                statistic,
                if statistic.is_by_class() { Line::Class(target.class) } else { Line::Overall },
            )
            .map(|explain| tag("p", "", button("link", &tr!(screen, explain_with_picture), explain)))
            .unwrap_or_default(),
            hint(about.into_iter().flatten().collect::<Vec<_>>().join(" ")),
        ],
    )
}

fn confusions(screen: &Screen, target: &OneVsRest) -> Html {
    let matrix = target.analysis.matrix;
    let entry = |(actual, predicted): (usize, usize)| {
        let text =
            tr!(target.analysis.of(actual), taken_for, other = target.localizer().mention(matrix.name(predicted)));
        let has_grid = screen.state.settings.parts.has(Part::Grid);
        group(
            "li",
            "",
            [
                if has_grid {
                    button(
                        "link",
                        &text,
                        screen.jumps(Action::ShowCell { actual, predicted: Some(predicted), metric: None }),
                    )
                } else {
                    tag("span", "", text)
                },
                tag("b", "", target.analysis.amount(matrix.count(actual, predicted))),
            ],
        )
    };
    let cells = commonest_confusions(target.analysis, MAX_CONFUSIONS);
    when(!cells.is_empty(), || {
        list(vec![
            group("h3", "", [tr!(target, commonest_confusions).into(), basis(target.analysis)]),
            tag("ul", "confusions", list(cells.into_iter().map(entry).collect())),
        ])
    })
}
