//! How a matrix is looked at. Nothing here changes its counts.

use crate::i18n::choice::{Choice, choice};
use crate::i18n::{Language, Localizer, Vocabulary};

choice! {
    /// The statistics that can have a card.
    pub(crate) enum Metric {
        #[default] Precision = "precision", Precision;
        Recall = "recall", Recall;
        Accuracy = "accuracy", Accuracy;
        F1 = "f1", f1;
        Specificity = "specificity", Specificity;
        Npv = "npv", npv;
        Fpr = "fpr", False_positive_rate;
        Iou = "iou", iou;
        Error = "error", Error_rate;
        Balanced = "balanced", Balanced_accuracy;
        Kappa = "kappa", kappa;
        Mcc = "mcc", mcc;
        Cost = "cost", Total_cost;
    }
}

choice! {
    pub(crate) enum Averaging {
        #[default] Macro = "macro", average_macro;
        Weighted = "weighted", average_weighted;
        Micro = "micro", average_micro;
    }
}

choice! {
    pub(crate) enum View {
        #[default] Maps = "maps", view_maps;
        Charts = "charts", view_charts;
        Compare = "compare", view_compare;
        Rows = "rows", view_rows;
        Threshold = "threshold", view_threshold;
        WhatIf = "whatif", view_whatif;
        Statistics = "statistics", view_statistics;
        Lesson = "lesson", view_lesson;
        Practice = "practice", view_practice;
        Backwards = "backwards", view_backwards;
        Assign = "assign", set_homework;
        Homework = "homework", view_homework;
        Teach = "teach", page_teach;
        Marks = "marks", collect_marks;
    }
}

choice! {
    /// Of Learn. The last is the 15-minute class, which a teacher steps through.
    pub(crate) enum Chapter {
        #[default] Basics = "basics", chapter_basics;
        Averages = "averages", chapter_averages;
        Kappa = "kappa", kappa;
        Roc = "roc", view_threshold;
        Rare = "rare", chapter_rare;
        Class = "class", chapter_class;
    }
}

choice! {
    pub(crate) enum Theme {
        #[default] Auto = "auto", theme_auto;
        Light = "light", theme_light;
        Dark = "dark", theme_dark;
    }
}

choice! {
    /// Which axis is drawn down the side. The data's rows are the actual classes either way.
    pub(crate) enum Side {
        #[default] Actual = "actual", Actual;
        Predicted = "predicted", Predicted;
    }
}

choice! {
    pub(crate) enum Cells {
        #[default] Counts = "counts", cells_counts;
        OfActual = "actual", cells_actual;
        OfPredicted = "predicted", cells_predicted;
        OfTotal = "total", cells_total;
    }
}

choice! {
    pub(crate) enum Chips {
        #[default] On = "on", chips_on;
        Off = "off", chips_off;
    }
}

choice! {
    /// What an undefined value does in an average.
    #[non_exhaustive]
    pub enum UndefinedAs {
        /// It counts as 0, as in scikit-learn.
        #[default] Zero = "zero", undefined_as_zero;
        /// It is left out.
        Skip = "skip", undefined_as_skip;
    }
}

choice! {
    /// The kind of confidence interval.
    #[non_exhaustive]
    pub enum Interval {
        /// Wilson's score interval.
        #[default] Wilson = "wilson", interval_wilson;
        /// Clopper and Pearson's interval.
        Exact = "exact", interval_exact;
    }
}

choice! {
    pub(crate) enum Part {
        #[default] Header = "header", part_header;
        Cards = "cards", part_cards;
        Grid = "grid", part_grid;
        Explanation = "explanation", part_explanation;
        Findings = "findings", part_findings;
        Table = "table", part_table;
        Tabs = "tabs", part_tabs;
        View = "view", part_view;
    }
}

impl View {
    /// Whether it is always a screen of its own, and never a tab.
    pub(crate) fn is_screen(self) -> bool {
        matches!(self, Self::Backwards | Self::Assign | Self::Homework | Self::Teach | Self::Marks)
    }
}

impl Side {
    /// A row and a column as the actual and the predicted class, or those as a row and a column.
    pub(crate) fn turned<T>(self, first: T, second: T) -> (T, T) {
        if self == Self::Actual { (first, second) } else { (second, first) }
    }

    /// As it stands in a sentence.
    pub(crate) fn word(self) -> crate::i18n::Phrase {
        if self == Self::Actual { message!(actual) } else { message!(predicted) }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Actual { Self::Predicted } else { Self::Actual }
    }
}

impl Metric {
    /// Those that the lesson and practice are about.
    pub(crate) const USUAL: [Self; 3] = [Self::Precision, Self::Recall, Self::Accuracy];
}

/// The metrics that have a card, in their order. There is at least one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cards {
    metrics: [Metric; Metric::ALL.len()],
    count: usize,
}

impl Cards {
    pub(crate) const USUAL: Self = Self::NONE.with(Metric::Precision).with(Metric::Recall).with(Metric::Accuracy);
    pub(crate) const MEDICAL: Self =
        Self::NONE.with(Metric::Recall).with(Metric::Specificity).with(Metric::Precision).with(Metric::Npv);
    pub(crate) const MAP: Self =
        Self::NONE.with(Metric::Accuracy).with(Metric::Recall).with(Metric::Precision).with(Metric::Kappa);
    const NONE: Self = Self { metrics: [Metric::Precision; Metric::ALL.len()], count: 0 };

    fn of_vocabulary(vocabulary: Vocabulary) -> Self {
        match vocabulary {
            Vocabulary::MachineLearning => Self::USUAL,
            Vocabulary::Map => Self::MAP,
            Vocabulary::Medical => Self::MEDICAL,
        }
    }

    pub(crate) fn new(metrics: &[Metric]) -> Option<Self> {
        let add = |cards: Self, &metric| if cards.has(metric) { cards } else { cards.with(metric) };
        Some(metrics.iter().fold(Self::NONE, add)).filter(|cards| cards.count > 0)
    }

    pub(crate) fn all(&self) -> &[Metric] {
        &self.metrics[..self.count]
    }

    pub(crate) fn has(&self, metric: Metric) -> bool {
        self.all().contains(&metric)
    }

    /// The last card stays.
    pub(crate) fn toggled(self, metric: Metric) -> Self {
        let others: Vec<Metric> = self.all().iter().copied().filter(|&other| other != metric).collect();
        if self.has(metric) { Self::new(&others).unwrap_or(self) } else { self.with(metric) }
    }

    const fn with(mut self, metric: Metric) -> Self {
        self.metrics[self.count] = metric;
        self.count += 1;
        self
    }
}

/// The parts of the screen that are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Parts(u8);

impl Parts {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const PAGE: Self = Self(u8::MAX).with(Part::View, false);
    pub(crate) const ELEMENT: Self =
        Self::NONE.with(Part::Cards, true).with(Part::Grid, true).with(Part::Explanation, true);

    pub(crate) const fn with(self, part: Part, shown: bool) -> Self {
        let bit = 1 << part as u8;
        Self(if shown { self.0 | bit } else { self.0 & !bit })
    }

    pub(crate) fn has(self, part: Part) -> bool {
        self.with(part, true) == self
    }
}

/// The choices that change a reported number.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Conventions {
    pub(crate) undefined_as: UndefinedAs,
    pub(crate) interval: Interval,
    pub(crate) confidence: f64,
    pub(crate) beta: f64,
}

impl Conventions {
    pub(crate) fn is_confidence(level: f64) -> bool {
        level > 0.0 && level < 1.0
    }

    pub(crate) fn is_beta(beta: f64) -> bool {
        beta > 0.0 && beta <= 1e6
    }
}

impl Default for Conventions {
    fn default() -> Self {
        Self { undefined_as: UndefinedAs::Zero, interval: Interval::Wilson, confidence: 0.95, beta: 2.0 }
    }
}

/// Of a false negative and of a false positive.
pub(crate) const STARTING_ERROR_COSTS: [f64; 2] = [5.0, 1.0];
pub(crate) const STARTING_SEPARATION: f64 = 1.6;
pub(crate) const MAX_SEPARATION: f64 = 5.0;

/// Where the sliders of Threshold and What if stand.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Sliders {
    /// For as long as the matrix does not follow it.
    pub(crate) threshold: Option<f64>,
    /// How far apart the classes lie in the built-in scores.
    pub(crate) separation: f64,
    /// Whether the built-in scores were asked for beside the user's own matrix.
    pub(crate) shows_demonstration: bool,
    /// What a false negative and a false positive cost, if someone has said. The costs of the document come first.
    pub(crate) error_costs: Option<[f64; 2]>,
    /// None is the matrix's own.
    pub(crate) prevalence: Option<f64>,
}

impl Sliders {
    pub(crate) fn is_cost(cost: f64) -> bool {
        (1e-9..=1e9).contains(&cost)
    }
}

impl Default for Sliders {
    fn default() -> Self {
        Self {
            threshold: None,
            separation: STARTING_SEPARATION,
            shows_demonstration: false,
            error_costs: None,
            prevalence: None,
        }
    }
}

/// What Compare shows: a place among the document's sets, and the two members that the user chose of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Compared {
    pub(crate) set: usize,
    pub(crate) pair: Option<[usize; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Settings {
    pub(crate) metric: Metric,
    pub(crate) cards: Cards,
    /// Set while the results are for all classes, and not for the positive one.
    pub(crate) average: Option<Averaging>,
    pub(crate) view: View,
    pub(crate) chapter: Chapter,
    pub(crate) vocabulary: Vocabulary,
    /// The one that was asked for. Only this goes into a link.
    pub(crate) lang: Option<Language>,
    /// The browser's where the app is the whole window, and else English.
    pub(crate) usual_language: Language,
    pub(crate) theme: Theme,
    pub(crate) side: Side,
    pub(crate) cells: Cells,
    pub(crate) chips: Chips,
    pub(crate) conventions: Conventions,
    pub(crate) sliders: Sliders,
    pub(crate) compared: Compared,
    pub(crate) parts: Parts,
    pub(crate) readonly: bool,
    pub(crate) quiz: bool,
    /// In large type, for a projector.
    pub(crate) present: bool,
    pub(crate) seed: Option<u64>,
    /// The kinds of question that are practised, a bit for each. 0 stands for all of them.
    pub(crate) topics: u32,
}

impl Settings {
    /// The explanation is of one of the cards.
    pub(crate) fn set_cards(&mut self, cards: Cards) {
        self.cards = cards;
        if !cards.has(self.metric) {
            self.metric = cards.all()[0];
        }
    }

    /// Explains this metric, and gives it a card if it has none.
    pub(crate) fn show_card(&mut self, metric: Metric) {
        self.cards = if self.cards.has(metric) { self.cards } else { self.cards.with(metric) };
        self.metric = metric;
    }

    /// As a user chooses it. Medicine and maps bring their own cards, and take them away again. A quiz keeps its questions.
    pub(crate) fn choose_vocabulary(&mut self, vocabulary: Vocabulary) {
        let [before, now] = [std::mem::replace(&mut self.vocabulary, vocabulary), vocabulary].map(Cards::of_vocabulary);
        if !self.quiz && (now != Cards::USUAL || self.cards == before) {
            self.set_cards(now);
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.lang.unwrap_or(self.usual_language)
    }

    /// For a frame, an element or a file, which follow no browser: they name the language on screen, unless it is English.
    pub(crate) fn naming_language(self) -> Self {
        let spoken = self.localizer().language();
        Self { lang: spoken.file().map(|_| spoken), usual_language: Language::default(), ..self }
    }

    pub(crate) fn localizer(&self) -> Localizer {
        Localizer::new(self.language(), self.vocabulary)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            metric: Metric::default(),
            cards: Cards::USUAL,
            average: None,
            view: View::default(),
            chapter: Chapter::default(),
            vocabulary: Vocabulary::default(),
            lang: None,
            usual_language: Language::default(),
            theme: Theme::default(),
            side: Side::default(),
            cells: Cells::default(),
            chips: Chips::default(),
            conventions: Conventions::default(),
            sliders: Sliders::default(),
            compared: Compared::default(),
            parts: Parts::PAGE,
            readonly: false,
            quiz: false,
            present: false,
            seed: None,
            topics: 0,
        }
    }
}
