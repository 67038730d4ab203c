//! What a teacher has chosen in Share, and the settings that it comes to.

use crate::i18n::choice::choice;
use crate::model::settings::{Part, Parts, Settings, View};

choice! {
    pub(crate) enum Way {
        #[default] Link = "link", way_link;
        Frame = "frame", way_frame;
        Jupyter = "jupyter", way_jupyter;
        Element = "element", way_element;
        File = "file", way_file;
    }
}

choice! {
    pub(crate) enum Preset {
        #[default] Explore = "explore", preset_explore;
        Quiz = "quiz", preset_quiz;
        Lecture = "lecture", preset_lecture;
    }
}

impl Preset {
    /// The one that these settings come closest to.
    pub(crate) fn of(settings: &Settings) -> Self {
        match (settings.present, settings.quiz) {
            (true, _) => Self::Lecture,
            (_, true) => Self::Quiz,
            _ => Self::Explore,
        }
    }
}

impl Way {
    pub(crate) fn is_frame(self) -> bool {
        matches!(self, Self::Frame | Self::Jupyter)
    }
}

/// The heights that a frame may be given, in px.
pub(super) const HEIGHTS: [u32; 2] = [240, 4000];
const LESSON_HEIGHT: u32 = 750;
const FEEDBACK_HEIGHT: u32 = 560;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Plan {
    pub(crate) way: Way,
    /// The teacher's own choice of parts. Until then, each way has its usual ones.
    parts: Option<Parts>,
    /// Each is the teacher's own setting until it is chosen here.
    pub(crate) view: Option<View>,
    pub(crate) present: Option<bool>,
    quiz: Option<bool>,
    readonly: Option<bool>,
    /// Whether Read-only came with Quiz, and so goes with it.
    is_locked_by_quiz: bool,
    /// As typed, if anything was.
    pub(crate) height: Option<String>,
    /// What the content would like on a wide screen.
    wanted_height: u32,
    measured_with: Option<Settings>,
    pub(crate) is_phone: bool,
}

impl Plan {
    /// `own` are the teacher's settings.
    pub(crate) fn settings(&self, own: Settings, is_on_calculate: bool) -> Settings {
        let view = self.view.unwrap_or(own.view);
        let settings = Settings {
            view,
            present: self.present.unwrap_or(own.present),
            quiz: self.quiz.unwrap_or(own.quiz) && view != View::Backwards,
            readonly: self.readonly.unwrap_or(own.readonly),
            ..own
        };
        let settings = if self.way == Way::Link { settings } else { settings.naming_language() };
        let parts = self.parts.unwrap_or(match self.way {
            Way::Link | Way::File => own.parts,
            _ if is_on_calculate && view != View::Threshold || settings.quiz => Parts::ELEMENT,
            _ => Parts::NONE.with(Part::View, true),
        });
        Settings { parts: parts.with(Part::Grid, settings.quiz || parts.has(Part::Grid)), ..settings }
    }

    pub(super) fn choose(&mut self, preset: Preset) {
        let is_quiz = preset == Preset::Quiz;
        (self.quiz, self.readonly, self.is_locked_by_quiz) = (Some(is_quiz), Some(is_quiz), is_quiz);
        self.present = Some(preset == Preset::Lecture);
    }

    /// What holds for the next time that Share is opened, with `view` open. The tab and the height go with one screen.
    pub(super) fn remembered(&self, view: View) -> Self {
        let shows_view = |parts: &Parts| parts.has(Part::View) || parts.has(Part::Tabs);
        let is_alone = view.is_screen() || matches!(view, View::Threshold | View::Lesson | View::Practice);
        let parts = self.parts.filter(|parts| shows_view(parts) || !is_alone);
        let Self { way, present, quiz, readonly, is_locked_by_quiz, .. } = *self;
        // A quiz would show the matrix in place of that view.
        if is_alone && quiz == Some(true) {
            return Self { way, parts, present, ..Self::default() };
        }
        Self { way, parts, present, quiz, readonly, is_locked_by_quiz, ..Self::default() }
    }

    /// A quiz keeps its matrix, and the last part stays.
    pub(super) fn can_toggle(part: Part, now: &Settings) -> bool {
        !(part == Part::Grid && now.quiz) && now.parts.with(part, false) != Parts::NONE
    }

    pub(crate) fn toggle(&mut self, part: Part, now: &Settings) {
        let parts = match part {
            Part::Tabs => now.parts.with(Part::View, false),
            Part::View => now.parts.with(Part::Tabs, false),
            _ => now.parts,
        };
        if Self::can_toggle(part, now) {
            self.parts = Some(parts.with(part, !now.parts.has(part)));
        }
    }

    pub(super) fn toggle_quiz(&mut self, now: &Settings) {
        let was_locked = std::mem::replace(&mut self.is_locked_by_quiz, !now.quiz && !now.readonly);
        (self.quiz, self.readonly) = (Some(!now.quiz), Some(!now.quiz || now.readonly && !was_locked));
    }

    pub(super) fn toggle_readonly(&mut self, now: &Settings) {
        self.is_locked_by_quiz = false;
        self.readonly = Some(!now.readonly);
    }

    /// The lesson and practice open on less than they will show.
    pub(crate) fn measure(&mut self, height: u32, now: &Settings) {
        let has_view = now.parts.has(Part::View) || now.parts.has(Part::Tabs);
        let later = match now.view {
            View::Lesson if has_view => LESSON_HEIGHT,
            View::Practice if has_view => FEEDBACK_HEIGHT,
            _ => 0,
        };
        if !self.previews_phone(now) {
            (self.wanted_height, self.measured_with) = (height.max(later), Some(*now));
        }
    }

    /// A frame's preview is wide until it has been measured so.
    pub(super) fn previews_phone(&self, now: &Settings) -> bool {
        self.is_phone && (!self.way.is_frame() || self.measured_with == Some(*now))
    }

    /// Unless one is typed, it leaves a little room for an answer or a note to appear.
    pub(crate) fn height(&self) -> u32 {
        let typed = self.height.as_ref().and_then(|typed| typed.parse::<f64>().ok());
        typed
            .map_or((self.wanted_height + 40).next_multiple_of(10), |height| height as u32)
            .clamp(HEIGHTS[0], HEIGHTS[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link;
    use crate::state::Page;

    fn after(link: &str, steps: &[fn(&mut Plan, &Settings)]) -> Settings {
        let (state, mut plan) = (link::open(link), Plan { way: Way::Frame, ..Plan::default() });
        for step in steps {
            let now = plan.settings(state.settings, state.page() == Page::Calculate);
            step(&mut plan, &now);
        }
        plan.settings(state.settings, state.page() == Page::Calculate)
    }

    #[test]
    fn a_quiz_has_its_matrix_in_whatever_order_the_boxes_are_ticked() {
        let grid = |plan: &mut Plan, now: &Settings| plan.toggle(Part::Grid, now);
        let has_grid = |steps: &[fn(&mut Plan, &Settings)]| after("", steps).parts.has(Part::Grid);
        assert!(!has_grid(&[grid]) && has_grid(&[grid, Plan::toggle_quiz]) && has_grid(&[Plan::toggle_quiz, grid]));
    }

    #[test]
    fn read_only_goes_with_the_quiz_unless_it_was_chosen() {
        let (quiz, readonly) = (Plan::toggle_quiz, Plan::toggle_readonly);
        assert!(after("", &[quiz]).readonly && !after("", &[quiz, quiz]).readonly);
        assert!(after("", &[readonly, quiz, quiz]).readonly && after("readonly", &[quiz, quiz]).readonly);
    }

    #[test]
    fn an_embed_from_another_screen_shows_that_screen() {
        assert!(after("view=lesson", &[]).parts.has(Part::View) && !after("", &[]).parts.has(Part::View));
    }

    #[test]
    fn threshold_is_embedded_when_it_is_open_whatever_parts_were_chosen_before() {
        let plan = Plan { way: Way::Frame, parts: Some(Parts::ELEMENT), ..Plan::default() };
        let settings = link::open("view=threshold").settings;
        assert!(plan.remembered(settings.view).settings(settings, true).parts.has(Part::View));
        assert_eq!(plan.remembered(View::Charts).parts, plan.parts);
    }

    #[test]
    fn a_lesson_gets_room_for_its_steps() {
        let height = |link| {
            let mut plan = Plan::default();
            plan.measure(400, &after(link, &[]));
            plan.height()
        };
        assert_eq!(["", "view=lesson"].map(height), [440, 790]);
    }

    #[test]
    fn the_height_is_that_of_a_wide_screen_also_while_a_phone_is_previewed() {
        let (mut plan, now) = (Plan { way: Way::Frame, is_phone: true, ..Plan::default() }, after("", &[]));
        assert!(!plan.previews_phone(&now));
        [640, 1040].into_iter().for_each(|height| plan.measure(height, &now));
        assert_eq!((plan.height(), plan.previews_phone(&now)), (680, true));
    }

    #[test]
    fn a_height_is_the_typed_one_within_limits() {
        let height = |typed: Option<&str>| {
            Plan { height: typed.map(Into::into), wanted_height: 603, ..Plan::default() }.height()
        };
        assert_eq!([None, Some(""), Some("500"), Some("-5"), Some("1e9")].map(height), [650, 650, 500, 240, 4000]);
    }
}
