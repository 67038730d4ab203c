//! The Share dialog: a link, a frame, an element or a file, with a live preview.

mod preview;
mod result;
pub(crate) mod teach;

use yew::prelude::*;

use super::plan::{HEIGHTS, Plan, Preset, Way};
use crate::document::{Edit, Source};
use crate::editor::Field;
use crate::i18n::choice::Choice;
use crate::keys::Snapshot;
use crate::model::settings::{Part, Settings, View};
use crate::state::{Action, Page};
use crate::store::Screen;
use crate::widgets::delivery::use_delivery;
use crate::widgets::dialog::Dialog;
use crate::widgets::hooks::{Local, use_local};
use crate::widgets::input_box::{refusal, story_box};
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{checkbox, checkbox_if, choices, field, group, link as text_link, list, tag, toggle, when};
use crate::{browser, link};
use preview::Preview;

pub(crate) static VIEW: LazyView = lazy_view!(share, ShareDialog).with_all_words();

#[component]
fn ShareDialog(screen: &Screen) -> Html {
    let (local, delivery) = (use_local::<Plan>(), use_delivery());
    let own = screen.state.snapshot();
    use_memo((), |()| local.quietly(|plan| *plan = screen.ui.share_plan.remembered(own.settings.view)));
    let (plan, store) = (local.get().clone(), screen.store.clone());
    use_effect_with(plan.remembered(View::default()), move |plan| store.change_ui(&|ui| ui.share_plan = plan.clone()));
    let settings = plan.settings(own.settings, screen.state.page() == Page::Calculate);
    let shared = Snapshot::new(own.document, settings);
    let reset = delivery.resets();
    use_effect_with((plan.way, plan.height(), settings, screen.state.document().context.clone()), move |_| {
        reset.emit(());
    });

    let measured = local.on(move |plan, height: f64| plan.measure(height as u32, &settings));
    let chosen = [presets(screen, &local, settings), options(screen, &local, settings)];
    let outcome = [
        ways(screen, &local),
        result::result(screen, &plan, &shared, &delivery),
        left_behind(screen, &shared),
        delivery.outcome(screen),
    ];
    html! {
        <Dialog store={screen.store.clone()} title={tr!(screen, share_or_embed)} class="wide">
            {group("div", "columns", [group("div", "choices", chosen), group("div", "choices", outcome)])}
            {preview_head(screen, &local, &plan)}
            <Preview screen={screen.clone()} snapshot={shared.clone()} label={tr!(screen, preview)}
                height={plan.way.is_frame().then(|| plan.height())} is_phone={plan.previews_phone(&settings)} is_live=false {measured} />
        </Dialog>
    }
}

fn ways(screen: &Screen, local: &Local<Plan>) -> Html {
    let way = |&way: &Way| {
        toggle("", screen.tr(way.label()).into(), way == local.get().way, local.on(move |plan, _| plan.way = way))
    };
    tag("div", "buttons", list(Way::ALL.iter().map(way).collect()))
}

fn presets(screen: &Screen, local: &Local<Plan>, settings: Settings) -> Html {
    let helps = [message!(preset_explore_help), message!(preset_quiz_help), message!(preset_lecture_help)];
    let preset = |&preset: &Preset| {
        let content = list(vec![
            tag("b", "", screen.tr(preset.label())),
            " ".into(),
            tag("small", "", screen.tr(helps[preset.index()])),
        ]);
        toggle("", content, preset == Preset::of(&settings), local.on(move |plan, _| plan.choose(preset)))
    };
    let offered = Preset::ALL.iter().filter(|&&preset| preset != Preset::Quiz || settings.view != View::Backwards);
    tag("div", "buttons presets", list(offered.map(preset).collect()))
}

fn options(screen: &Screen, local: &Local<Plan>, settings: Settings) -> Html {
    let parts = Part::ALL.iter().map(|&part| {
        let toggled = local.on(move |plan, _| plan.toggle(part, &settings));
        checkbox_if(Plan::can_toggle(part, &settings), &screen.tr(part.label()), settings.parts.has(part), toggled)
    });
    let has_tab = settings.parts.has(Part::Tabs) || settings.parts.has(Part::View);
    let travels = |view: &View| match view {
        View::Compare if !screen.state.document().sets().is_empty() => true,
        View::Compare | View::Rows => *view == settings.view,
        View::Assign | View::Homework | View::Teach | View::Marks => false,
        _ => true,
    };
    let views: Vec<View> = View::ALL.iter().copied().filter(travels).collect();
    let labels: Vec<_> = views.iter().map(|view| view.label()).collect();
    let open = views.iter().position(|&view| view == settings.view).unwrap_or(0);
    let open_tab = local.on(move |plan, index: usize| plan.view = Some(views[index]));
    let present = local.on(move |plan, _| plan.present = Some(!settings.present));

    let for_students = [
        tag("legend", "", tr!(screen, for_students)),
        checkbox(&tr!(screen, read_only), settings.readonly, local.on(move |plan, _| plan.toggle_readonly(&settings))),
        checkbox(&tr!(screen, present), settings.present, present),
        when(settings.view != View::Backwards, || {
            checkbox(&tr!(screen, as_quiz), settings.quiz, local.on(move |plan, _| plan.toggle_quiz(&settings)))
        }),
    ];
    let details = group(
        "div",
        "choices",
        [
            when(screen.state.page().in_header() == Page::Calculate, || caption(screen)),
            group("fieldset", "", [tag("legend", "", tr!(screen, parts_to_show)), list(parts.collect())]),
            when(has_tab, || choices(screen, &tr!(screen, open_tab), &labels, open, open_tab)),
            group("fieldset", "", for_students),
        ],
    );
    group("details", "", [tag("summary", "", tr!(screen, more_options)), details])
}

fn preview_head(screen: &Screen, local: &Local<Plan>, plan: &Plan) -> Html {
    let height = || {
        let oninput = local.on(|plan, event: InputEvent| plan.height = Some(browser::value_of(&event)));
        // Once it is left, the box shows the height that is used.
        let onblur = local.on(|plan, _| {
            plan.height = plan.height.as_ref().filter(|typed| !typed.is_empty()).map(|_| plan.height().to_string());
        });
        let value = plan.height.clone().unwrap_or_else(|| plan.height().to_string());
        html! {
            <label class="check">
                {tr!(screen, frame_height)}
                <input type="number" step="10" min={HEIGHTS[0].to_string()} max={HEIGHTS[1].to_string()} {value} {oninput} {onblur} />
            </label>
        }
    };
    let phone = checkbox(&tr!(screen, as_on_phone), plan.is_phone, local.on(|plan, _| plan.is_phone = !plan.is_phone));
    group("div", "preview-head", [tag("h3", "", tr!(screen, preview)), when(plan.way.is_frame(), height), phone])
}

/// The author's own words, which belong to the document.
fn caption(screen: &Screen) -> Html {
    let (state, send) = (&screen.state, screen.dispatcher());
    let oninput = send.reform(|event: InputEvent| Action::Type(Field::Title, browser::value_of(&event)));
    list(vec![
        field(
            &tr!(screen, caption_title),
            html! { <input type="text" dir="auto" readonly={!state.is_editable()} value={state.text_of(Field::Title)} {oninput} onblur={send.reform(|_| Action::Leave)} /> },
        ),
        field(&tr!(screen, caption_story), story_box(screen)),
        refusal(screen, |field| matches!(field, Field::Title | Field::Story)),
    ])
}

/// What does not travel, and what does that the sender may not expect.
fn left_behind(screen: &Screen, shared: &Snapshot) -> Html {
    let document = screen.state.document();
    let left = match document.context.source {
        Source::Rows { .. } if document.has_own_scores() => tr!(screen, scores_stay),
        Source::Rows { .. } => tr!(screen, rows_stay),
        _ => String::new(),
    };
    let assumed = || {
        let confirm = when(screen.state.is_editable(), || {
            text_link(&tr!(screen, they_are_right), screen.sends(Action::Apply(Edit::ConfirmAxes)))
        });
        group("p", "hint", [tr!(screen, told_of_axes).into(), confirm])
    };
    let others = when(link::leaves_out_comparison(shared), || tag("p", "warning", tr!(screen, others_stay)));
    let has_lost_areas = document.has_areas() && crate::keys::unmerged::is_left_out(document);
    let others = list(vec![others, when(has_lost_areas, || tag("p", "warning", tr!(screen, areas_stay)))]);
    list(vec![when(!left.is_empty(), || tag("p", "warning", left)), others, when(document.are_axes_assumed(), assumed)])
}
