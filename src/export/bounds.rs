//! Upright rectangles of a drawing or a page, and moving shapes from the one to the other.

use crate::grid::Area;
use crate::scene::{Paint, Shape, Spot, Stroke, spot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Spot,
    pub max: Spot,
}

impl Bounds {
    pub const fn of_size(size: [f32; 2]) -> Self {
        Self { min: [0.0, 0.0], max: size }
    }

    pub fn size(self) -> [f32; 2] {
        [0, 1].map(|axis| self.max[axis] - self.min[axis])
    }

    pub fn centre(self) -> Spot {
        [0, 1].map(|axis| self.min[axis].midpoint(self.max[axis]))
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min.map(|it| it - by), max: self.max.map(|it| it + by) }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].max(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].min(other.max[axis])),
        }
    }

    pub fn filled(self, fill: impl Into<Paint>) -> Shape {
        Shape::Rect { min: self.min, max: self.max, fill: fill.into() }
    }

    pub fn outlined(self, stroke: Stroke) -> Shape {
        let Self { min, max } = self;
        Shape::Line { points: vec![min, [max[0], min[1]], max, [min[0], max[1]], min], stroke }
    }
}

impl From<Area> for Bounds {
    fn from(area: Area) -> Self {
        let [min, _, max, _] = area.vertices().map(spot);
        Self { min, max }
    }
}

/// Where a map's top left corner falls, and how wide a square is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub origin: Spot,
    pub scale: f32,
}

impl Placement {
    /// `content` in the middle of `room`, as large as fits but at no more than `most_scale`.
    pub fn fitting(content: Bounds, room: Bounds, most_scale: f32) -> Self {
        let [across, down] = [0, 1].map(|axis| room.size()[axis] / content.size()[axis]);
        let scale = across.min(down).min(most_scale);
        let origin = [0, 1].map(|axis| room.centre()[axis] - scale * content.centre()[axis]);
        Self { origin, scale }
    }

    pub fn inverse(self) -> Self {
        Self { origin: self.origin.map(|it| -it / self.scale), scale: 1.0 / self.scale }
    }

    fn spot(self, spot: Spot) -> Spot {
        [0, 1].map(|axis| self.origin[axis] + self.scale * spot[axis])
    }

    pub fn bounds(self, bounds: Bounds) -> Bounds {
        Bounds { min: self.spot(bounds.min), max: self.spot(bounds.max) }
    }

    pub fn shape(self, shape: &Shape) -> Shape {
        let mut shape = shape.clone();
        match &mut shape {
            Shape::Rect { min, max, .. } => (*min, *max) = (self.spot(*min), self.spot(*max)),
            Shape::Polygon { points, .. } | Shape::Line { points, .. } => {
                for point in points {
                    *point = self.spot(*point);
                }
            }
            Shape::Disc { centre, radius: length, .. }
            | Shape::Ring { centre, radius: length, .. }
            | Shape::Text { centre, size: length, .. } => {
                (*centre, *length) = (self.spot(*centre), *length * self.scale);
            }
            Shape::Picture { .. } => {}
        }
        if let Shape::Line { stroke, .. } | Shape::Ring { stroke, .. } = &mut shape {
            stroke.width *= self.scale;
        }
        shape
    }
}
