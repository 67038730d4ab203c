//! Finds the borders of cells: long, straight runs where the colour changes across the run.

use crate::image::{Picture, Rect, X, Y, components};

/// The least change of colour, for one search each. The first finds the palest cells, and the last gets past JPEG's noise.
const THRESHOLDS: [i16; 3] = [4, 12, 32];

/// Borders that touch each other.
pub(crate) struct Figure {
    pub(crate) rect: Rect,
    /// Along each axis, in order.
    pub(crate) borders: [Vec<Border>; 2],
    pub(crate) runs: Vec<Rect>,
}

#[derive(Clone, Copy)]
pub(crate) struct Border {
    pub(crate) place: f32,
    /// The length of all its runs together.
    pub(crate) weight: f32,
}

/// The figures that each threshold gives.
pub(crate) fn figures(picture: &Picture, region: Rect) -> Vec<Vec<Figure>> {
    let shortest = (region.size(X).min(region.size(Y)) / 45).max(10);
    let changes = [X, Y].map(|axis| changes(picture, region, axis));
    let with = |threshold| {
        let runs = [X, Y].map(|axis| runs(&changes[axis], region, axis, threshold, shortest));
        joined(&runs, region, shortest)
    };
    THRESHOLDS.into_iter().map(with).collect()
}

/// For each pixel, the change from its neighbour before to the one after, in the channel that changes most. Beyond the
/// region the page is white, so that a grid that was cropped closely still has its outer border.
fn changes(picture: &Picture, region: Rect, axis: usize) -> Vec<i16> {
    let change = |point: [usize; 2]| {
        let [before, after] = [-1, 1].map(|step| {
            let mut near = point;
            near[axis] = point[axis].wrapping_add_signed(step);
            if region.range(axis).contains(&near[axis]) { picture.at(near) } else { [255; 3] }
        });
        let [red, green, blue] = [0, 1, 2].map(|channel| i16::from(after[channel]) - i16::from(before[channel]));
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        if most >= -least { most } else { least }
    };
    region.points().map(change).collect()
}

/// Each run is one pixel thick along `axis`.
fn runs(changes: &[i16], region: Rect, axis: usize, threshold: i16, shortest: usize) -> Vec<Rect> {
    // For each line: the sign of the change in its open run, and where that began.
    let (mut open, mut found) = (vec![(0, 0); region.end[axis]], Vec::new());
    let mut step = |line: usize, along: usize, sign: i16| {
        let (earlier, start) = open[line];
        if sign != earlier {
            if earlier != 0 && along - start >= shortest {
                found.push(region.with(axis, line..line + 1).with(1 - axis, start..along));
            }
            open[line] = (sign, along);
        }
    };
    for (point, change) in region.points().zip(changes) {
        step(point[axis], point[1 - axis], if change.abs() >= threshold { change.signum() } else { 0 });
    }
    region.range(axis).for_each(|line| step(line, region.end[1 - axis], 0));
    found
}

/// The strokes of letters are runs too, but they stand alone, and make figures that are too small.
fn joined(runs: &[Vec<Rect>; 2], region: Rect, shortest: usize) -> Vec<Figure> {
    let block = (shortest / 7).max(2);
    let coarse =
        |rect: Rect| Rect { start: rect.start.map(|it| it / block), end: rect.end.map(|it| it.div_ceil(block)) };
    let map = coarse(region);
    let mut is_marked = vec![false; map.area()];
    runs.iter().flatten().flat_map(|&run| coarse(run).points()).for_each(|point| is_marked[map.index(point)] = true);
    let (groups, labels) = components(map, &is_marked);
    let mut members = vec![[Vec::new(), Vec::new()]; groups.len()];
    for axis in [X, Y] {
        for &run in &runs[axis] {
            members[labels[map.index(coarse(run).start)] as usize - 1][axis].push(run);
        }
    }
    let figure = |runs: [Vec<Rect>; 2]| {
        let rect = runs.iter().flatten().copied().reduce(Rect::union)?;
        let borders = [X, Y].map(|axis| borders(&runs[axis], axis, block + 1));
        let is_large = |axis: usize| rect.size(axis) >= 2 * shortest && borders[axis].len() >= 2;
        (is_large(X) && is_large(Y)).then_some(Figure { rect, borders, runs: runs.concat() })
    };
    members.into_iter().filter_map(figure).collect()
}

/// Runs within `reach` of each other are one border, as the two sides of a drawn line are.
fn borders(runs: &[Rect], axis: usize, reach: usize) -> Vec<Border> {
    let mut runs = runs.to_vec();
    runs.sort_by_key(|run| run.start[axis]);
    let border = |runs: &[Rect]| {
        let length = |run: &Rect| run.size(1 - axis) as f32;
        let weight: f32 = runs.iter().map(length).sum();
        Border { place: runs.iter().map(|run| run.centre(axis) * length(run)).sum::<f32>() / weight, weight }
    };
    let mut borders: Vec<Border> =
        runs.chunk_by(|one, next| next.start[axis] - one.start[axis] <= reach).map(border).collect();
    let heaviest = borders.iter().map(|border| border.weight).fold(0.0, f32::max);
    borders.retain(|border| border.weight >= heaviest / 60.0);
    borders
}
