//! The one scale on which everything is weighed: the points that figures cost and score.

use crate::game::{Dice, Unit};

/// In thousandths of a point.
pub type Worth = i64;
pub const POINT: Worth = 1000;

/// A chance, in thousandths.
pub type Odds = i64;
pub const CERTAIN: Odds = 1000;

pub const fn percent(worth: Worth, percent: Worth) -> Worth {
    worth * percent / 100
}

pub const fn likely(worth: Worth, odds: Odds) -> Worth {
    worth * odds / CERTAIN
}

/// The chance that a d20 shows at least this.
pub fn at_least(needed: i32) -> Odds {
    let sides = Odds::from(Dice::SIDES);
    (sides + 1 - Odds::from(needed)).clamp(0, sides) * CERTAIN / sides
}

/// An unhurt figure.
pub fn whole(unit: &Unit) -> Worth {
    Worth::from(unit.card.cost.max(1)) * POINT
}

/// What a figure of its cost does in a turn of fighting.
pub fn turn(unit: &Unit) -> Worth {
    whole(unit) / 5
}

/// What is left of a figure with these Hit Points. The last count for most, so fire is focused.
fn left(unit: &Unit, hit_points: Worth) -> Worth {
    if hit_points <= 0 {
        return 0;
    }
    let full = Worth::from(unit.card.hit_points.max(unit.hit_points));
    let missing = CERTAIN * (full - hit_points.min(full)) / full.max(1);
    whole(unit) - likely(whole(unit), missing / 2 + likely(missing, missing) / 5)
}

pub fn present(unit: &Unit) -> Worth {
    left(unit, unit.hit_points.into())
}

/// What a figure's side loses by this damage. A figure that falls before its turn loses that too.
pub fn wound(unit: &Unit, damage: Worth) -> Worth {
    let hit_points = Worth::from(unit.hit_points);
    let loses_its_turn = damage >= hit_points && hit_points > 0 && !unit.activated;
    left(unit, hit_points) - left(unit, hit_points - damage)
        + if loses_its_turn { turn(unit) } else { 0 }
}

pub fn defeat(unit: &Unit) -> Worth {
    wound(unit, unit.hit_points.into())
}

pub fn healing(unit: &Unit, amount: Worth) -> Worth {
    let hit_points = Worth::from(unit.hit_points);
    left(unit, hit_points + amount) - left(unit, hit_points)
}

/// What Force points are worth if they are kept: less to a figure that has many, or is near defeat.
pub fn force(unit: &Unit, points: u16) -> Worth {
    let life = Worth::from(unit.hit_points.min(unit.card.hit_points));
    let each = percent(whole(unit), 30) * life / Worth::from(unit.card.hit_points.max(1));
    each * Worth::from(points) / (Worth::from(unit.force) + 3)
}
