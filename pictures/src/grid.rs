//! Fits a grid of equal cells to the borders. A wrong number of cells is the worst fault that a reading can have, so the
//! borders only propose sizes, and the places of the text choose among them.

use crate::MAX_CLASSES;
use crate::borders::{Border, Figure, figures};
use crate::image::{Picture, Rect, X, Y, difference};

/// In pixels.
const SMALLEST_CELL: f32 = 11.0;
/// The share of the borders that must lie on a grid's lines.
const MIN_FIT: f32 = 0.78;

/// The cells along one axis.
#[derive(Debug, Clone, Copy)]
struct Spacing {
    start: f32,
    step: f32,
    count: usize,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Grid([Spacing; 2]);

impl Spacing {
    fn line(self, index: usize) -> f32 {
        self.start + self.step * index as f32
    }

    fn tolerance(self) -> f32 {
        (self.step * 0.035).max(2.0)
    }

    /// The index of the line at this place, if there is one. The lines go on beyond the grid.
    fn line_at(self, place: f32) -> Option<isize> {
        let index = ((place - self.start) / self.step).round();
        ((self.start + index * self.step - place).abs() <= self.tolerance()).then_some(index as isize)
    }

    /// Whether most of its inner lines have a border.
    fn is_drawn(self, borders: &[Border]) -> bool {
        let has_border = |&line: &usize| borders.iter().any(|border| self.line_at(border.place) == Some(line as isize));
        (1..self.count).filter(has_border).count() * 10 >= (self.count - 1) * 6
    }

    fn extended(self, before: usize, after: usize) -> Self {
        Self { start: self.start - self.step * before as f32, count: self.count + before + after, ..self }
    }
}

impl Grid {
    pub(crate) fn size(&self) -> usize {
        self.0[Y].count
    }

    pub(crate) fn rect(&self) -> Rect {
        self.cell([0, 0]).union(self.cell(self.0.map(|spacing| spacing.count - 1)))
    }

    /// By its column and its row.
    pub(crate) fn cell(&self, place: [usize; 2]) -> Rect {
        let corner = |offset: usize| [X, Y].map(|axis| self.0[axis].line(place[axis] + offset).round() as usize);
        Rect { start: corner(0), end: corner(1) }
    }

    /// Row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Rect> {
        Rect { start: [0, 0], end: self.0.map(|spacing| spacing.count) }.points().map(|place| self.cell(place))
    }

    fn is_square(&self) -> bool {
        self.0[X].count == self.0[Y].count
    }

    fn extended(mut self, axis: usize, before: usize, after: usize) -> Self {
        self.0[axis] = self.0[axis].extended(before, after);
        self
    }
}

/// Counts the sharp edges that are no borders in any rectangle, from a table of sums. These are its text.
struct Edges {
    corners: Rect,
    sums: Vec<u32>,
}

impl Edges {
    fn new(picture: &Picture, figures: &[Figure]) -> Self {
        let mut is_border = vec![false; picture.rect.area()];
        let runs = figures.iter().flat_map(|figure| &figure.runs);
        runs.flat_map(|run| run.grown(2).within(picture.rect).points())
            .for_each(|point| is_border[picture.rect.index(point)] = true);
        let corners = Rect { start: [0, 0], end: picture.rect.end.map(|it| it + 1) };
        let mut sums = vec![0; corners.area()];
        for y in picture.rect.range(Y) {
            let mut in_row = 0;
            for x in picture.rect.range(X) {
                let differs = |other| difference(picture.at([x, y]), picture.at(other)) > 28;
                let is_edge = differs([x.saturating_sub(1), y]) || differs([x, y.saturating_sub(1)]);
                in_row += u32::from(is_edge && !is_border[picture.rect.index([x, y])]);
                sums[corners.index([x + 1, y + 1])] = sums[corners.index([x + 1, y])] + in_row;
            }
        }
        Self { corners, sums }
    }

    fn count(&self, rect: Rect) -> u32 {
        let Rect { start, end } = rect.within(Rect { start: [0, 0], end: self.corners.end.map(|it| it - 1) });
        let sum = |x, y| self.sums[self.corners.index([x, y])];
        sum(end[X], end[Y]) + sum(start[X], start[Y]) - sum(start[X], end[Y]) - sum(end[X], start[Y])
    }

    /// 1 for a cell with text in its middle, −1 for one with text elsewhere, and 0 for an empty one.
    fn centring(&self, cell: Rect) -> i32 {
        let (inner, middle) = (cell.shrunk(0.1, 2), cell.shrunk(0.29, 0));
        // A long number may fill its cell's width, but not its height.
        let (between, centre) = (self.count(cell.with(Y, inner.range(Y))), self.count(middle));
        match self.count(cell) {
            _ if self.count(inner) < 6 => 0,
            all if between * 10 >= all * 8 && centre * 4 >= all => 1,
            _ => -1,
        }
    }

    /// Whether a cell has text in its middle, with room on both sides.
    fn stands_clear(&self, cell: Rect) -> bool {
        self.centring(cell) == 1
            && self.count(cell.with(X, cell.shrunk(0.06, 2).range(X))) * 100 >= self.count(cell) * 97
    }

    fn score(&self, grid: &Grid) -> i32 {
        grid.cells().map(|cell| self.centring(cell)).sum::<i32>().max(0)
    }
}

/// The square grids of a region, in reading order.
pub(crate) fn find(picture: &Picture, region: Rect) -> Vec<Grid> {
    if region.size(X).min(region.size(Y)) < 2 * SMALLEST_CELL as usize {
        return Vec::new();
    }
    let searches = figures(picture, region);
    let (edges, mut found) = (Edges::new(picture, &searches[1]), Vec::new());
    for mut figures in searches {
        figures.sort_by_key(|figure| std::cmp::Reverse(figure.rect.area()));
        for figure in figures.iter().take(16) {
            let grid = fitted(figure, &edges)
                .map(|grid| with_blank_cells(with_pale_cells(grid, picture, &edges), &figures, picture, &edges));
            found
                .extend(grid.filter(|grid| grid.is_square() && grid.size() > 1).map(|grid| (edges.score(&grid), grid)));
        }
    }
    found.retain(|(score, grid)| grid.rect().area() * if *score >= 2 { 40 } else { 8 } >= region.area());
    found.sort_by_key(|(score, _)| -score);
    let mut grids: Vec<Grid> = Vec::new();
    for (score, grid) in found {
        let is_apart = grids.iter().all(|other| other.rect().within(grid.rect()).area() * 10 < grid.rect().area());
        let is_peer = |best: &Grid| score >= grid.size() as i32 && grid.rect().area() * 4 >= best.rect().area();
        if is_apart && grids.first().is_none_or(is_peer) {
            grids.push(grid);
        }
    }
    let rects: Vec<Rect> = grids.iter().map(Grid::rect).collect();
    let row_of = |rect: Rect| rects.iter().filter(|other| other.gap(rect, Y) < 0.0).map(|other| other.start[Y]).min();
    grids.sort_by_key(|grid| (row_of(grid.rect()), grid.rect().start[X]));
    grids
}

/// The spacings that the borders allow, each with the share of them that lies on its lines.
fn spacings(borders: &[Border]) -> Vec<(Spacing, f32)> {
    let (whole, mut found) = (borders[borders.len() - 1].place - borders[0].place, Vec::new());
    // A frame or a panel may lie around the cells.
    let ends = (0..3).flat_map(|first| (1..=3).map(move |from_end| (first, borders.len().saturating_sub(from_end))));
    for (first, last) in ends.filter(|(first, last)| first < last) {
        let (inner, length) = (&borders[first..=last], borders[last].place - borders[first].place);
        let total: f32 = inner.iter().map(|border| border.weight).sum();
        let share_on = |spacing: Spacing| {
            inner.iter().filter(|it| spacing.line_at(it.place).is_some()).map(|it| it.weight).sum::<f32>() / total
        };
        // One more class is allowed for totals, and one to tell that there are too many.
        for count in
            (1..=MAX_CLASSES + 2).filter(|&count| length >= whole * 0.8 && length >= SMALLEST_CELL * count as f32)
        {
            let spacing = Spacing { start: inner[0].place, step: length / count as f32, count };
            // Some styles draw lines through the middle of the cells.
            let (on_lines, on_middles) =
                (share_on(spacing), share_on(Spacing { start: spacing.start + spacing.step / 2.0, ..spacing }));
            if on_lines + on_middles >= MIN_FIT {
                found.push((spacing, on_lines));
            }
        }
    }
    found
}

fn fitted(figure: &Figure, edges: &Edges) -> Option<Grid> {
    let [across, down] = [X, Y].map(|axis| spacings(&figure.borders[axis]));
    let pairs =
        across.iter().flat_map(|across| down.iter().map(move |down| (Grid([across.0, down.0]), across.1 + down.1)));
    // Lines with no border on them are believed only if nearly every cell has its number. Else each digit could get a cell.
    let is_likely = |grid: &Grid| {
        [X, Y].into_iter().all(|axis| grid.0[axis].is_drawn(&figure.borders[axis]))
            || grid.is_square()
                && grid.cells().filter(|&cell| edges.stands_clear(cell)).count() * 100 >= grid.cells().count() * 85
    };
    let pairs = pairs.filter(|(grid, _)| grid.0[X].count.abs_diff(grid.0[Y].count) <= 8 && is_likely(grid));
    let rank = |&(grid, fit): &(Grid, f32)| {
        let fewest = std::cmp::Reverse(grid.0[X].count + grid.0[Y].count);
        (edges.score(&grid), (fit * 8.0).round() as u32, grid.is_square(), fewest, grid.rect().area())
    };
    pairs.max_by_key(rank).map(|(grid, _)| grid)
}

/// Adds the rows and columns around it that have a number in each cell, but are too pale to have borders.
fn with_pale_cells(found: Grid, picture: &Picture, edges: &Edges) -> Grid {
    let colour = |cell: Rect| picture.background(cell.within(picture.rect));
    let (colours, mut grid) = (found.cells().map(colour).collect::<Vec<_>>(), found);
    let is_cell = |cell: Rect| {
        let own = colour(cell);
        edges.centring(cell) == 1 && colours.iter().any(|&other| difference(own, other) <= 3)
    };
    for (axis, before, after) in [(X, 1, 0), (X, 0, 1), (Y, 1, 0), (Y, 0, 1)] {
        loop {
            let (larger, rect) = (grid.extended(axis, before, after), grid.rect());
            if larger.0[axis].start < 0.0 || !larger.cells().filter(|cell| cell.gap(rect, axis) >= -1.0).all(is_cell) {
                break;
            }
            grid = larger;
        }
    }
    if grid.is_square() { grid } else { found }
}

/// YOLO leaves the cells of zeros white. Its grid then falls into pieces, and reaches as far as its labels show.
fn with_blank_cells(mut grid: Grid, figures: &[Figure], picture: &Picture, edges: &Edges) -> Grid {
    let is_white = |cell: Rect| difference(picture.background(cell.within(picture.rect)), [255; 3]) <= 2;
    let is_blank = |cell: Rect| edges.centring(cell) == 0 && is_white(cell);
    if edges.score(&grid) == 0 || grid.cells().count() > 1 && !grid.cells().any(is_blank) {
        return grid;
    }
    for other in figures {
        let lines = [X, Y].map(|axis| {
            let [first, .., last] = other.borders[axis][..] else { return None };
            grid.0[axis].line_at(first.place).zip(grid.0[axis].line_at(last.place)).filter(|(first, last)| first < last)
        });
        if let [Some(across), Some(down)] = lines {
            for (axis, (first, last)) in [(X, across), (Y, down)] {
                let beyond = last - grid.0[axis].count as isize;
                grid = grid.extended(axis, (-first).max(0) as usize, beyond.max(0) as usize);
            }
        }
    }
    let labels_left =
        |grid: &Grid, rows: Rect| edges.count(rows.with(X, 0..grid.rect().start[X].saturating_sub(4))) > 5;
    let is_empty = |strip: Rect| edges.count(strip.shrunk(0.03, 4)) == 0 && is_white(strip);
    loop {
        let rect = grid.rect();
        let (left, lower, higher) = (grid.extended(X, 1, 0), grid.extended(Y, 0, 1), grid.extended(Y, 1, 0));
        let [before, under, above] = [
            rect.with(X, left.rect().start[X]..rect.start[X]),
            rect.with(Y, rect.end[Y]..lower.rect().end[Y]),
            rect.with(Y, higher.rect().start[Y]..rect.start[Y]),
        ];
        grid = if left.0[X].start > 0.0 && is_empty(before) && labels_left(&left, rect) {
            left
        } else if under.end[Y] < picture.rect.end[Y] && is_empty(under) && labels_left(&grid, under.shrunk(0.3, 0)) {
            lower
        } else if higher.0[Y].start > 0.0 && is_empty(above) && labels_left(&grid, above.shrunk(0.3, 0)) {
            higher
        } else {
            break;
        };
    }
    // The last column has no labels beyond it that could show where it ends.
    let wider = grid.extended(X, 0, grid.size().saturating_sub(grid.0[X].count));
    let added = wider.rect().with(X, grid.rect().end[X]..wider.rect().end[X]);
    if added.end[X] <= picture.rect.end[X] && is_empty(added) { wider } else { grid }
}
