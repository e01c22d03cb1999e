//! The shapes that things are built from. Each knows how deep a spot lies in it, for its bevel.

use resvg::tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use crate::grid::{Area, Offset};
use crate::scene::{Spot, centre};

pub fn distance(a: Spot, b: Spot) -> f32 {
    length([a[0] - b[0], a[1] - b[1]])
}

pub fn length([x, y]: Spot) -> f32 {
    (x * x + y * y).sqrt()
}

/// A place and a direction, so that a thing is described once and laid any way round.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Spot,
    /// Where its x axis points. Its y axis is a quarter turn clockwise from there.
    axis: Spot,
}

impl Frame {
    pub const fn at(origin: Spot) -> Self {
        Self { origin, axis: [1.0, 0.0] }
    }

    /// In the middle of `area`, with the side that faces `back` at the top. Also its half size.
    pub fn backing(area: Area, back: Offset) -> (Self, Spot) {
        let [across, down] = [area.width(), area.height()].map(|side| side as f32 / 2.0);
        let frame = Self { origin: centre(area), axis: [-back.y as f32, back.x as f32] };
        (frame, if back.x == 0 { [across, down] } else { [down, across] })
    }

    pub fn moved(self, to: Spot) -> Self {
        Self { origin: self.spot(to), ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        let ((sine, cosine), [x, y]) = (angle.sin_cos(), self.axis);
        Self { axis: [x * cosine - y * sine, x * sine + y * cosine], ..self }
    }

    pub fn spot(self, [x, y]: Spot) -> Spot {
        let [cosine, sine] = self.axis;
        [self.origin[0] + x * cosine - y * sine, self.origin[1] + x * sine + y * cosine]
    }

    /// The inverse of [`Frame::spot`].
    pub fn local(self, [x, y]: Spot) -> Spot {
        let ([cosine, sine], x, y) = (self.axis, x - self.origin[0], y - self.origin[1]);
        [x * cosine + y * sine, y * cosine - x * sine]
    }

    pub fn slab(self, middle: Spot, half: Spot, radius: f32) -> Shape {
        Shape::Slab { frame: self.moved(middle), half, radius: radius.min(half[0]).min(half[1]) }
    }

    pub fn disc(self, middle: Spot, radius: f32) -> Shape {
        self.slab(middle, [radius; 2], radius)
    }

    /// A rectangle with its corners cut off.
    pub fn octagon(self, [x, y]: Spot, cut: f32) -> Shape {
        let (u, v) = (x - cut, y - cut);
        self.polygon([[-u, -y], [u, -y], [x, -v], [x, v], [u, y], [-u, y], [-x, v], [-x, -v]])
    }

    /// `corners` go clockwise round a convex shape.
    pub fn polygon(self, corners: impl IntoIterator<Item = Spot>) -> Shape {
        let corners: Vec<Spot> = corners.into_iter().map(|it| self.spot(it)).collect();
        let inward = |(&a, &b): (&Spot, &Spot)| {
            [a[1] - b[1], b[0] - a[0]].map(|it| it / distance(a, b).max(f32::EPSILON))
        };
        let inwards = corners.iter().zip(corners.iter().cycle().skip(1)).map(inward).collect();
        Shape::Polygon { corners, inwards }
    }

    pub fn line(self, points: impl IntoIterator<Item = Spot>, width: f32) -> Shape {
        Shape::Line { points: points.into_iter().map(|it| self.spot(it)).collect(), width }
    }
}

pub enum Shape {
    /// A rectangle with round corners, and so also a disc or a capsule.
    Slab {
        frame: Frame,
        half: Spot,
        radius: f32,
    },
    Polygon {
        corners: Vec<Spot>,
        inwards: Vec<Spot>,
    },
    Line {
        points: Vec<Spot>,
        width: f32,
    },
}

impl Shape {
    /// Its top left and bottom right.
    pub fn bounds(&self) -> [Spot; 2] {
        let round = |points: &[Spot], by: f32| {
            let along = |axis: usize| points.iter().map(move |point| point[axis]);
            let min = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min) - by);
            [min, [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max) + by)]
        };
        match *self {
            Self::Slab { frame, half: [x, y], .. } => {
                round(&[[-x, -y], [x, -y], [x, y], [-x, y]].map(|it| frame.spot(it)), 0.0)
            }
            Self::Polygon { ref corners, .. } => round(corners, 0.0),
            Self::Line { ref points, width } => round(points, width / 2.0),
        }
    }

    /// How far inside its outline `spot` is.
    #[inline]
    pub fn depth(&self, spot: Spot) -> f32 {
        match self {
            Self::Slab { frame, half, radius } => {
                let [x, y] = frame.local(spot);
                let (x, y) = (x.abs() - half[0] + radius, y.abs() - half[1] + radius);
                radius - if x > 0.0 && y > 0.0 { length([x, y]) } else { x.max(y) }
            }
            Self::Polygon { corners, inwards } => {
                let from = |(at, to): (&Spot, &Spot)| {
                    (spot[0] - at[0]) * to[0] + (spot[1] - at[1]) * to[1]
                };
                corners.iter().zip(inwards).map(from).fold(f32::MAX, f32::min)
            }
            Self::Line { points, width } => {
                let from = |ends: &[Spot]| distance_to_segment(spot, ends[0], ends[1]);
                width / 2.0 - points.windows(2).map(from).fold(f32::MAX, f32::min)
            }
        }
    }

    /// The share of each pixel that it covers, in a box of `size` whose top left pixel is `first`.
    /// A slab has none: its depth tells as much, and sooner.
    pub fn mask(&self, first: [i32; 2], size: [i32; 2], detail: f32) -> Option<Mask> {
        let (points, width) = match self {
            Self::Slab { .. } => return None,
            Self::Polygon { corners, .. } => (corners, None),
            Self::Line { points, width } => (points, Some(width * detail)),
        };
        let mut path = PathBuilder::new();
        for [x, y] in points {
            let (x, y) = (x * detail - first[0] as f32, y * detail - first[1] as f32);
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let mut path = path.finish()?;
        if let Some(width) = width {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            path = path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 1.0)?;
        }
        let mut mask = Mask::new(size[0].cast_unsigned(), size[1].cast_unsigned())?;
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
        Some(mask)
    }
}

fn distance_to_segment(spot: Spot, from: Spot, to: Spot) -> f32 {
    let ([x, y], [dx, dy]) =
        ([spot[0] - from[0], spot[1] - from[1]], [to[0] - from[0], to[1] - from[1]]);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    length([x - along * dx, y - along * dy])
}

/// Points along the cubic Bézier curve of four `handles`.
pub fn curve(handles: [Spot; 4]) -> impl Iterator<Item = Spot> {
    const STEPS: u8 = 14;
    (0..=STEPS).map(move |step| {
        let t = f32::from(step) / f32::from(STEPS);
        let s = 1.0 - t;
        let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
        [0, 1].map(|axis| handles.iter().zip(weights).map(|(at, weight)| at[axis] * weight).sum())
    })
}

/// `count` places from `-reach` to `reach`, each in the middle of its share.
pub fn spread(count: usize, reach: f32) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |index| reach * ((2 * index + 1) as f32 / count as f32 - 1.0))
}

/// The four corners of a rectangle round the origin.
pub const fn corners([x, y]: Spot) -> [Spot; 4] {
    [[-x, -y], [x, -y], [x, y], [-x, y]]
}

/// `half` with `by` taken off every side.
pub const fn inset([x, y]: Spot, by: f32) -> Spot {
    [x - by, y - by]
}
