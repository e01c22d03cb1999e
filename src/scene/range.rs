//! Ranges, counted out square by square.

use super::{Ink, Layer, Scene, Shape, Stroke, centre};
use crate::board::Count;

impl Scene {
    /// The first is to the target, and any second to its rival for nearest.
    pub(super) fn ranges(&mut self, counts: &[Count]) {
        for (count, ink) in counts.iter().zip([Ink::Text, Ink::Good]).rev() {
            self.range(count, ink);
        }
    }

    fn range(&mut self, Count { to, squares }: &Count, ink: Ink) {
        for (number, &square) in (1..).zip(squares) {
            let ([x, y], number) = (centre(square.into()), u32::to_string(&number));
            if to.figure.is_some() && to.space().contains(square) {
                return self.tag_at(
                    [to.space().right as f32, to.space().bottom as f32],
                    &number,
                    ink,
                );
            }
            let frame = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
            let points = frame.map(|[right, down]| [x + 0.42 * right, y + 0.42 * down]).into();
            self.add(
                Layer::Tint,
                Shape::Line { points, stroke: Stroke::solid(0.03, ink.faded(0.55)) },
            );
            // In a corner, since a line of sight most often runs through the middle.
            let half = 0.04 + 0.115 * number.len() as f32;
            let (min, max) = ([x + 0.44 - 2.0 * half, y + 0.08], [x + 0.44, y + 0.44]);
            self.add(Layer::Marks, Shape::Rect { min, max, fill: Ink::Table.faded(0.85) });
            self.add(Layer::Marks, Shape::text([x + 0.44 - half, y + 0.26], 0.36, number, ink));
        }
    }
}
