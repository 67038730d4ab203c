//! The pages, the tabs of Calculate, and going from one to another.

use super::State;
use crate::features::grid::spot::{Selection, Spot};
use crate::features::lesson::state::Lesson;
use crate::features::maps::state::Painter;
use crate::i18n::choice::{Choice, choice};
use crate::model::settings::{Chapter, Part, Parts, Settings, View};

choice! {
    /// A whole screen.
    pub(crate) enum Page {
        #[default] Calculate = "calculate", page_calculate;
        Learn = "learn", page_learn;
        Practise = "practise", page_practise;
        Backwards = "backwards", view_backwards;
        Assign = "assign", set_homework;
        Homework = "homework", view_homework;
        Teach = "teach", page_teach;
        Marks = "marks", collect_marks;
    }
}

impl Page {
    /// Those that the header leads to. Work backwards is reached from New, and the homework pages from Teach.
    pub(crate) const IN_HEADER: [Self; 4] = [Self::Calculate, Self::Learn, Self::Practise, Self::Teach];

    pub(crate) fn in_header(self) -> Self {
        match self {
            Self::Backwards => Self::Calculate,
            Self::Assign | Self::Marks => Self::Teach,
            _ => self,
        }
    }

    /// Whether it shows nothing of the calculator.
    pub(crate) fn hides_calculator(self) -> bool {
        matches!(self, Self::Practise | Self::Assign | Self::Homework | Self::Teach | Self::Marks)
    }
}

impl State {
    /// Whether the header leads to the lesson and to practice. Without it they are tabs. A quiz comes first.
    pub(crate) fn has_pages(&self) -> bool {
        let parts = self.own.settings.parts;
        parts.has(Part::Header) && parts.has(Part::Tabs) && !self.quiz.is_open(&self.own)
    }

    /// A student's homework has none, since it leads to a calculator.
    pub(crate) fn has_header(&self) -> bool {
        self.settings.parts.has(Part::Header) && self.page() != Page::Homework
    }

    pub(crate) fn page(&self) -> Page {
        match self.own().settings.view {
            View::Lesson if self.has_pages() => Page::Learn,
            View::Practice if self.has_pages() => Page::Practise,
            View::Backwards => Page::Backwards,
            View::Assign => Page::Assign,
            View::Homework => Page::Homework,
            View::Teach => Page::Teach,
            View::Marks => Page::Marks,
            _ => Page::Calculate,
        }
    }

    /// The page of the manual that is about this screen, as its file in `docs/` is called.
    pub(crate) fn help_page(&self) -> &'static str {
        match self.own.settings.view {
            View::Lesson | View::Practice => "students",
            View::Teach => "teachers",
            View::Assign | View::Marks | View::Homework => "homework",
            View::Backwards => "backwards",
            View::Threshold => "thresholds",
            View::Compare | View::Rows => "comparing",
            View::Statistics => "metrics",
            View::Maps | View::Charts | View::WhatIf => "calculate",
        }
    }

    /// The tabs that are offered. The open one always is, since a link may name it.
    pub(crate) fn tabs(&self) -> Vec<View> {
        let is_offered = |view: &View| match view {
            _ if view.is_screen() => false,
            View::Lesson | View::Practice => !self.has_pages(),
            _ => *view == self.settings.view || self.offers(*view),
        };
        View::ALL.iter().copied().filter(is_offered).collect()
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        if page == self.page() {
            return;
        }
        self.leave_lesson();
        // The 15-minute class is started from Teach, and is not what Learn opens on afterwards.
        if self.page() == Page::Learn && self.own.settings.chapter == Chapter::Class {
            self.own.settings.chapter = Chapter::default();
        }
        let view = match page {
            Page::Calculate => None,
            Page::Learn => Some(View::Lesson),
            Page::Practise => Some(View::Practice),
            Page::Backwards => Some(View::Backwards),
            Page::Assign => Some(View::Assign),
            Page::Homework => Some(View::Homework),
            Page::Teach => Some(View::Teach),
            Page::Marks => Some(View::Marks),
        };
        let is_on_calculate = self.page() == Page::Calculate;
        self.own.open_page(view, is_on_calculate);
    }

    /// Learn is the lesson, at the step where it was left.
    pub(super) fn follow_page(&mut self) {
        if self.page() == Page::Learn && self.lesson.is_none() {
            let alert = self.own.alert.take();
            self.go_to_step(self.controls.step);
            self.editor_mut().alert = alert;
        }
    }

    pub(super) fn open_chapter(&mut self, chapter: Chapter) {
        self.own.settings.chapter = chapter;
        if self.has_pages() {
            self.turn_to(Page::Learn);
        }
        self.go_to_step(0);
    }

    pub(super) fn go_to_step(&mut self, position: usize) {
        self.editor_mut().leave_entry();
        let around = if self.has_pages() { Parts::NONE.with(Part::Header, true) } else { self.own.settings.parts };
        if let Some(lesson) =
            Lesson::at(position, Settings { chapter: self.own.settings.chapter, ..self.settings }, around)
        {
            self.switch_editor(Some(lesson));
        }
    }

    pub(crate) fn leave_lesson(&mut self) {
        if let Some(lesson) = &self.lesson {
            self.controls.step = lesson.position;
            self.switch_editor(None);
        }
    }

    fn switch_editor(&mut self, lesson: Option<Lesson>) {
        let notice_count = self.notice_count;
        let fresh = (Selection::new(Spot::FIRST), Painter::default(), false);
        let next = match (&self.lesson, &lesson) {
            (_, None) => self.before_lesson.take().unwrap_or(fresh),
            (Some(_), Some(_)) => fresh,
            (None, Some(_)) => {
                self.before_lesson = Some((self.selection, self.painter, self.controls.wants_areas));
                fresh
            }
        };
        (self.selection, self.painter, self.controls.wants_areas) = next;
        self.lesson = lesson;
        self.editor_mut().notice_count = notice_count;
    }
}
