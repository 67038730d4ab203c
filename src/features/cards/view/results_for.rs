//! The menu Results for: one class, or all of them by an average.

use yew::prelude::*;

use crate::i18n::Localizer;
use crate::i18n::choice::Choice;
use crate::model::settings::Averaging;
use crate::state::Action;
use crate::store::{Screen, Store};
use crate::util::by_ptr::ByPtr;
use crate::util::format;
use crate::widgets::{self, group, tag};

/// It is a component, so that a keystroke does not draw thousands of names anew.
#[derive(Properties, PartialEq)]
struct ResultsForProps {
    store: Store,
    localizer: Localizer,
    classes: ByPtr<Vec<String>>,
    positive: usize,
    average: Option<Averaging>,
    offers_averages: bool,
}

pub(super) fn menu(screen: &Screen) -> Html {
    let state = &screen.state;
    html! {
        <ResultsFor store={screen.store.clone()} localizer={screen.localizer()} classes={ByPtr(state.matrix().shared_classes())}
            positive={state.positive()} average={state.settings.average} offers_averages={state.lesson.is_none()} />
    }
}

#[component]
fn ResultsFor(
    &ResultsForProps { ref store, localizer, ref classes, positive, average, offers_averages }: &ResultsForProps,
) -> Html {
    let averages = if offers_averages { Averaging::ALL } else { &[] };
    let mut options: Vec<String> =
        classes.iter().map(|name| format::shortened(&localizer.class_name(name), 40)).collect();
    // Of two classes one is usually the point, so those come first.
    let (first_class, first_average) = if classes.len() > 2 { (averages.len(), 0) } else { (0, classes.len()) };
    options.splice(
        first_average..first_average,
        averages.iter().map(|it| tr!(localizer, all_classes_by, average = it.name())),
    );
    let chosen = average.map_or(first_class + positive, |average| first_average + average.index());
    let store = store.clone();
    let choose = Callback::from(move |place: usize| match averages.get(place.wrapping_sub(first_average)) {
        Some(&average) => store.configure(&|settings| settings.average = Some(average)),
        None => store.dispatch(Action::ChoosePositive(place - first_class)),
    });
    let label = tr!(localizer, results_for);
    group("label", "results-for", [tag("span", "", &label), widgets::menu(&label, options, chosen, choose)])
}
