//! A matrix as two maps of pixels: what is on the ground, and what the model drew.

use crate::i18n::Localizer;
use crate::model::matrix::Matrix;
use crate::util::format::lowercase;
use crate::util::order;

/// Up to this many samples, each is one pixel.
pub(crate) const MAX_PIXELS: f64 = 400.0;
/// The size that a larger matrix is scaled to.
const SCALED_PIXELS: f64 = 196.0;
/// Even if every cell of this many classes is filled, each gets a pixel.
pub(crate) const MAX_MAPPED: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layer {
    Actual,
    Predicted,
}

/// The class of each pixel, row by row. The last row may be short.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Maps {
    pub(crate) classes: Vec<String>,
    pub(crate) actual: Vec<usize>,
    pub(crate) predicted: Vec<usize>,
}

/// Maps for a matrix that has none of its own.
pub(crate) struct MapLayout {
    pub(crate) maps: Maps,
    /// The positive class, among the classes of the maps.
    pub(crate) positive: usize,
    /// Whether the maps add up to the matrix, and are not just a picture of it.
    pub(crate) is_exact: bool,
}

impl Maps {
    /// Two 8 × 8 maps of two classes. A byte is a row, and a set bit is the first class.
    pub(crate) fn from_bits(classes: Vec<String>, [actual, predicted]: [u64; 2]) -> Self {
        let pixels = |bits: u64| (0..64).rev().map(|bit| usize::from(bits >> bit & 1 == 0)).collect();
        Self { classes, actual: pixels(actual), predicted: pixels(predicted) }
    }

    pub(crate) fn columns(&self) -> usize {
        columns_for(self.actual.len())
    }

    pub(crate) fn layer(&self, layer: Layer) -> &[usize] {
        if layer == Layer::Actual { &self.actual } else { &self.predicted }
    }

    pub(crate) fn matrix(&self) -> Option<Matrix> {
        let mut counts = vec![vec![0.0; self.classes.len()]; self.classes.len()];
        for (&actual, &predicted) in self.actual.iter().zip(&self.predicted) {
            counts[actual][predicted] += 1.0;
        }
        Matrix::new(self.classes.clone(), counts).ok()
    }

    /// Paints a straight stroke, so that a fast drag leaves no gaps.
    pub(crate) fn paint(&mut self, layer: Layer, from: usize, to: usize, class: usize) {
        let columns = self.columns();
        let (start, end) = (place(from, columns), place(to, columns));
        let steps = (end.0 - start.0).abs().max((end.1 - start.1).abs()).max(1.0);
        let pixels = if layer == Layer::Actual { &mut self.actual } else { &mut self.predicted };
        for step in 0..=steps as usize {
            let along = |start: f64, end: f64| (start + (end - start) * step as f64 / steps).round() as usize;
            if let Some(pixel) = pixels.get_mut(along(start.1, end.1) * columns + along(start.0, end.0)) {
                *pixel = class;
            }
        }
    }

    pub(crate) fn calling_everything(&self, class: usize) -> Self {
        Self { predicted: vec![class; self.actual.len()], ..self.clone() }
    }

    /// What was called `class` becomes the commonest other class on the ground.
    pub(crate) fn calling_nothing(&self, class: usize) -> Self {
        let pixels_of = |other: &usize| self.actual.iter().filter(|pixel| *pixel == other).count();
        let instead = (0..self.classes.len()).filter(|&other| other != class).max_by_key(pixels_of).unwrap_or(class);
        Self {
            predicted: self.predicted.iter().map(|&pixel| if pixel == class { instead } else { pixel }).collect(),
            ..self.clone()
        }
    }

    pub(crate) fn perfect(&self) -> Self {
        Self { predicted: self.actual.clone(), ..self.clone() }
    }

    /// A mark for each class, so that colour never stands alone: initials if they differ, else numbers.
    pub(crate) fn marks(&self) -> Vec<String> {
        let initial = |name: &String| match name.strip_prefix("Class ").unwrap_or(name) {
            short if short.len() <= 2 => short.to_owned(),
            long => long.chars().find(|letter| letter.is_alphanumeric()).unwrap_or('·').to_ascii_uppercase().into(),
        };
        let initials: Vec<String> = self.classes.iter().map(initial).collect();
        let differ = initials.iter().enumerate().all(|(class, mark)| !initials[..class].contains(mark));
        if differ { initials } else { (1..=initials.len()).map(|number| number.to_string()).collect() }
    }
}

/// For each class, its place among the catalogue's colour names, if its name has one that no shorter name took.
pub(crate) fn named_colours(classes: &[String], localizer: Localizer) -> Vec<Option<usize>> {
    let lists = [localizer, Localizer::default()].map(|localizer| tr!(localizer, colour_names));
    let mut found = vec![None; classes.len()];
    for class in crate::util::order::ranked(classes.len(), &|class| classes[class].len() as f64) {
        let name = lowercase(&classes[class]);
        let is_named = |words: &str| {
            name.split(|letter: char| !letter.is_alphabetic())
                .any(|word| words.split_whitespace().any(|colour| colour == word))
        };
        let colour = lists.iter().find_map(|list| list.split(',').position(is_named));
        found[class] = colour.filter(|_| !found.contains(&colour));
    }
    found
}

impl MapLayout {
    pub(crate) fn new(matrix: &Matrix, positive: usize, localizer: Localizer) -> Self {
        let (classes, counts, positive) = at_most_a_few_classes(matrix, positive, localizer);
        let fits = matrix.total() <= MAX_PIXELS && !matrix.has_fractions();
        let pixels = |&count: &f64| match count {
            _ if fits || count == 0.0 => count as usize,
            _ => ((count / matrix.total() * SCALED_PIXELS).round() as usize).max(1),
        };
        let counts: Vec<Vec<usize>> = counts.iter().map(|row| row.iter().map(pixels).collect()).collect();
        let (actual, predicted) = patches(&counts);
        Self { is_exact: fits && classes.len() == matrix.size(), maps: Maps { classes, actual, predicted }, positive }
    }
}

/// The positive class and the largest ones, with all the rest as one class.
fn at_most_a_few_classes(
    matrix: &Matrix,
    positive: usize,
    localizer: Localizer,
) -> (Vec<String>, Vec<Vec<f64>>, usize) {
    if matrix.size() <= MAX_MAPPED {
        return (matrix.classes().to_vec(), matrix.counts(), positive);
    }
    let rank = |class| if class == positive { f64::NEG_INFINITY } else { -matrix.row_total(class) };
    let kept = order::lowest(matrix.size(), MAX_MAPPED / 2, &rank);
    let mut place = vec![kept.len(); matrix.size()];
    kept.iter().enumerate().for_each(|(new, &old)| place[old] = new);
    let mut counts = vec![vec![0.0; kept.len() + 1]; kept.len() + 1];
    for &actual in &kept {
        matrix
            .row(actual)
            .iter()
            .enumerate()
            .for_each(|(predicted, count)| counts[place[actual]][place[predicted]] += count);
    }
    // The last row is summed without visiting its million cells.
    for actual in (0..matrix.size()).filter(|&actual| place[actual] == kept.len()) {
        let rest = &mut counts[kept.len()];
        let named: f64 = kept.iter().map(|&predicted| matrix.count(actual, predicted)).sum();
        for &predicted in &kept {
            rest[place[predicted]] += matrix.count(actual, predicted);
        }
        rest[kept.len()] += (matrix.row_total(actual) - named).max(0.0);
    }
    let others = tr!(localizer, other_classes, classes = matrix.size() - kept.len());
    (kept.iter().map(|&class| matrix.name(class).to_owned()).chain([others]).collect(), counts, place[positive])
}

fn columns_for(pixels: usize) -> usize {
    ((pixels as f64).sqrt().ceil() as usize).max(1)
}

fn place(pixel: usize, columns: usize) -> (f64, f64) {
    ((pixel % columns) as f64, (pixel / columns) as f64)
}

/// Each actual class is one patch, and its errors lie on the side of the class they were taken for.
fn patches(counts: &[Vec<usize>]) -> (Vec<usize>, Vec<usize>) {
    let sizes: Vec<usize> = counts.iter().map(|row| row.iter().sum()).collect();
    let total = sizes.iter().sum();
    let columns = columns_for(total);
    let mut regions = Vec::new();
    divide(&(0..total).collect::<Vec<_>>(), &sizes, columns, &mut regions);
    let centre = |region: &[usize]| {
        let mean = |axis: fn((f64, f64)) -> f64| {
            region.iter().map(|&pixel| axis(place(pixel, columns))).sum::<f64>() / region.len().max(1) as f64
        };
        (mean(|place| place.0), mean(|place| place.1))
    };
    let (mut actual, mut predicted) = (vec![0; total], vec![0; total]);
    for (class, region) in regions.iter().enumerate() {
        let mut free = region.clone();
        for &pixel in region {
            (actual[pixel], predicted[pixel]) = (class, class);
        }
        for (other, &errors) in
            counts[class].iter().enumerate().filter(|&(other, &errors)| other != class && errors > 0)
        {
            let (x, y) = centre(&regions[other]);
            free = order::ascending(&free, &|pixel| {
                (place(pixel, columns).0 - x).powi(2) + (place(pixel, columns).1 - y).powi(2)
            });
            free.drain(..errors).for_each(|pixel| predicted[pixel] = other);
        }
    }
    (actual, predicted)
}

/// Cuts the pixels across their longer side, on a slant, until each class has its region.
fn divide(pixels: &[usize], sizes: &[usize], columns: usize, regions: &mut Vec<Vec<usize>>) {
    if sizes.len() == 1 {
        return regions.push(pixels.to_vec());
    }
    let extent = |axis: &dyn Fn(usize) -> usize| {
        let values = || pixels.iter().map(|&pixel| axis(pixel));
        values().max().unwrap_or(0) - values().min().unwrap_or(0)
    };
    let is_wide = extent(&|pixel| pixel % columns) >= extent(&|pixel| pixel / columns);
    let sorted = order::ascending(pixels, &|pixel| {
        let (x, y) = place(pixel, columns);
        if is_wide { x + y * 0.37 } else { y + x * 0.37 }
    });
    let (first, second) = sizes.split_at(sizes.len() / 2);
    let (near, far) = sorted.split_at(first.iter().sum());
    divide(near, first, columns, regions);
    divide(far, second, columns, regions);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::document::examples::EXAMPLES;
    use crate::model::matrix::tests::{any_matrix, lettered, named, seeded};

    #[test]
    fn the_examples_maps_add_up_to_their_counts() {
        let drawn: Vec<_> = EXAMPLES.iter().filter_map(|example| Some((example.maps()?, example.matrix()))).collect();
        assert_eq!(drawn.len(), 2);
        for (maps, matrix) in drawn {
            assert_eq!(maps.matrix(), Some(matrix));
        }
    }

    #[test]
    fn a_class_that_is_called_a_colour_gets_it() {
        let names = ["Dark RED", "bored", "red wine", "gray"].map(String::from);
        assert_eq!(named_colours(&names, Localizer::default()), [Some(0), None, None, Some(10)]);
    }

    #[test]
    fn a_fast_stroke_leaves_no_gaps() {
        let mut maps = MapLayout::new(&lettered([[16, 0], [0, 0]]), 0, Localizer::default()).maps;
        maps.paint(Layer::Predicted, 0, 15, 1);
        assert_eq!(maps.matrix(), Some(lettered([[12, 4], [0, 0]])));
    }

    #[test]
    fn the_three_buttons_do_what_they_say() {
        let maps = MapLayout::new(&lettered([[16, 8], [2, 38]]), 0, Localizer::default()).maps;
        assert_eq!(maps.calling_everything(0).matrix(), Some(lettered([[24, 0], [40, 0]])));
        assert_eq!(maps.calling_nothing(0).matrix(), Some(lettered([[0, 24], [0, 40]])));
        assert_eq!(maps.perfect().matrix(), Some(lettered([[24, 0], [0, 40]])));
    }

    #[test]
    fn a_class_lies_in_one_patch() {
        let maps = MapLayout::new(&lettered([[20, 0, 0], [2, 7, 1], [5, 2, 3]]), 0, Localizer::default()).maps;
        let same_as_next =
            maps.actual.chunks(maps.columns()).flat_map(|row| row.windows(2)).filter(|pair| pair[0] == pair[1]);
        assert!(same_as_next.count() >= 26, "of 34 neighbours");
    }

    #[test]
    fn many_classes_keep_the_positive_one_apart() {
        let counts =
            (0..20).map(|row| (0..20).map(|column| f64::from(u8::from(row == column || column == 19))).collect());
        let layout = MapLayout::new(&named(counts.collect()), 19, Localizer::default());
        let merged = layout.maps.matrix().unwrap();
        assert_eq!((layout.is_exact, merged.total(), merged.name(layout.positive)), (false, 39.0, "T"));
        assert_eq!(merged.outcomes(layout.positive).fp, 19.0);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn maps_add_up_to_their_matrix_or_lose_no_cell_of_it(matrix in any_matrix()) {
            let layout = MapLayout::new(&matrix, 0, Localizer::default());
            let drawn = layout.maps.matrix().unwrap();
            let filled = |matrix: &Matrix| matrix.counts().concat().iter().map(|&count| count > 0.0).collect::<Vec<_>>();
            prop_assert_eq!(filled(&drawn), filled(&matrix));
            prop_assert_eq!(drawn == matrix, layout.is_exact);
        }
    }
}
