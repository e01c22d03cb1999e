//! Groups of squares, worked on a row at a time, against the same work done square by square.

use std::collections::BTreeSet;

use coverline::grid::{Area, Dimensions, Edge, Region, Run, Square, SquareSet};
use rand::Rng;

use crate::random;

fn largest() -> Dimensions {
    Dimensions::new(Dimensions::MAX_SIDE, Dimensions::MAX_SIDE).unwrap()
}

/// Rectangles in a band along the top or the bottom, so that they meet, cross words and overhang.
fn sample(seed: u64) -> (Region, BTreeSet<Square>) {
    let dice = &mut random::dice(seed);
    let top = if dice.random() { -2 } else { 190 };
    let area = |_| {
        let at = Square::new(dice.random_range(-5..200), top + dice.random_range(0..10));
        Area::new(at, dice.random_range(1..25), dice.random_range(1..4))
    };
    let areas: Vec<Area> = (0..seed).map(area).collect();
    let squares = areas.iter().flat_map(|area| area.squares()).filter(|&at| largest().contains(at));
    (areas.iter().copied().collect(), squares.collect())
}

#[test]
fn its_rectangles_cover_just_its_squares() {
    for (region, squares) in (0..60).map(sample) {
        assert!(region.iter().eq(squares.iter().copied()) && region.len() == squares.len());
        let mut covered: Vec<Square> = region.areas().into_iter().flat_map(Area::squares).collect();
        covered.sort_unstable();
        assert!(covered.iter().eq(&squares));
        assert_eq!(Region::from_iter(region.overlapping_areas()), region);
        assert_eq!(Region::from_iter(SquareSet::of(largest(), squares).runs()), region);
    }
}

#[test]
fn its_outline_parts_members_from_others() {
    for (region, squares) in (0..60).map(sample) {
        let parts = |edge: &Edge| edge.squares().iter().any(|at| !squares.contains(at));
        let edges = squares.iter().flat_map(|&at| Edge::round(at)).filter(parts);
        assert_eq!(region.outline(), Run::joining(edges));
    }
}

#[test]
fn its_parts_are_joined_by_their_sides() {
    for (region, squares) in (0..60).map(sample) {
        let mut rest = SquareSet::of(largest(), squares.iter().copied());
        let parts = squares.iter().map(|&first| rest.take_region(first, |_| false));
        let parts: Vec<Region> =
            parts.filter(|part| !part.is_empty()).map(Region::from_iter).collect();
        assert_eq!(region.parts().collect::<Vec<_>>(), parts);
    }
}
