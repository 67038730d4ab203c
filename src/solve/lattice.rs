//! Counts the whole-number points of a solid, one slice at a time and without visiting them.

/// `x * [0] + y * [1] + z * [2] + [3]` is at least 0.
pub(super) type Limit = [i128; 4];

/// A bounded solid.
pub(super) struct Solid {
    /// What bounds z from above, and what bounds -z. Each has the size of its factor of z in that place.
    sides: [Vec<Limit>; 2],
    /// The limits of its shadow, in which z has no part.
    shadow: Vec<Limit>,
    ys: [i128; 2],
}

/// The polygon at one x.
pub(super) struct Slice<'a> {
    solid: &'a Solid,
    x: i128,
    ys: [i128; 2],
}

/// WebAssembly has no division of 128 bits of its own.
fn floor(top: i128, bottom: i128) -> i128 {
    match (i64::try_from(top), i64::try_from(bottom)) {
        (Ok(top), Ok(bottom)) => top.div_euclid(bottom).into(),
        _ => top.div_euclid(bottom),
    }
}

/// The sum of `floor((start + slope * i) / bottom)` for `i` below `length`, by Euclid's algorithm.
fn floor_sum(mut length: i128, mut start: i128, mut slope: i128, mut bottom: i128) -> i128 {
    let mut sum = 0;
    while length > 0 {
        let (base, rise) = (floor(start, bottom), floor(slope, bottom));
        sum += base * length + rise * ((length * (length - 1)) >> 1);
        let rest = slope - rise * bottom;
        let end = start - base * bottom + rest * length;
        length = floor(end, bottom);
        (start, slope, bottom) = (end - length * bottom, bottom, rest);
    }
    sum
}

impl Solid {
    pub(super) fn new(limits: &[Limit], ys: [i128; 2]) -> Self {
        let with_sign = |sign: i128| {
            let same = limits.iter().filter(|limit| limit[2].signum() == sign);
            same.map(|&[x, y, z, rest]| [x, y, z.abs(), rest]).collect::<Vec<_>>()
        };
        let (above, below, mut shadow) = (with_sign(-1), with_sign(1), with_sign(0));
        for upper in &above {
            shadow.extend(
                below.iter().map(|lower| std::array::from_fn(|at| upper[at] * lower[2] + lower[at] * upper[2])),
            );
        }
        Self { sides: [above, below], shadow, ys }
    }

    /// Drops what limits nothing between these two values of x.
    pub(super) fn trim(&mut self, xs: [i128; 2]) {
        let least = |factor: i128, [low, high]: [i128; 2]| (factor * low).min(factor * high);
        self.shadow.retain(|&[x, y, _, rest]| least(x, xs) + least(y, self.ys) + rest < 0);
    }

    pub(super) fn slice(&self, x: i128) -> Option<Slice<'_>> {
        let [mut low, mut high] = self.ys;
        for &[of_x, slope, _, rest] in &self.shadow {
            let start = of_x * x + rest;
            match slope.signum() {
                1 => low = low.max(-floor(start, slope)),
                -1 => high = high.min(floor(start, -slope)),
                _ if start < 0 => return None,
                _ => {}
            }
        }
        (low <= high).then_some(Slice { solid: self, x, ys: [low, high] })
    }
}

impl Slice<'_> {
    pub(super) fn count(&self) -> i128 {
        self.count_in(self.ys)
    }

    fn count_in(&self, ys: [i128; 2]) -> i128 {
        self.heights(0, ys) + self.heights(1, ys) + ys[1] - ys[0] + 1
    }

    /// The sum, over these values of y, of the greatest z or the greatest -z.
    fn heights(&self, side: usize, [mut y, last]: [i128; 2]) -> i128 {
        let (limits, mut sum) = (&self.solid.sides[side], 0);
        while y <= last {
            let line = |&[of_x, slope, bottom, rest]: &Limit| [of_x * self.x + slope * y + rest, slope, bottom];
            let [mut start, mut slope, mut bottom] = line(&limits[0]);
            for other in limits[1..].iter().map(line) {
                if other[0] * bottom < start * other[2] {
                    [start, slope, bottom] = other;
                }
            }
            // It is the lowest line until another crosses it.
            let mut length = last - y + 1;
            for other in limits.iter().map(line) {
                let closing = slope * other[2] - other[1] * bottom;
                if closing > 0 {
                    length = length.min(floor(other[0] * bottom - start * other[2], closing) + 1);
                }
            }
            sum += floor_sum(length, start, slope, bottom);
            y += length;
        }
        sum
    }

    /// Its first points, in order of y and z.
    pub(super) fn points(&self, most: usize) -> Vec<[i128; 3]> {
        let ([mut from, last], mut points) = (self.ys, Vec::new());
        while points.len() < most && from <= last && self.count_in([from, last]) > 0 {
            let [mut y, mut beyond] = [from, last];
            while y < beyond {
                let middle = (y + beyond) >> 1;
                if self.count_in([from, middle]) > 0 { beyond = middle } else { y = middle + 1 }
            }
            let zs = -self.heights(1, [y, y])..=self.heights(0, [y, y]);
            points.extend(zs.take(most - points.len()).map(|z| [self.x, y, z]));
            from = y + 1;
        }
        points
    }
}
