//! What hangs on an attack, and what came of a game.

use super::{figure, origin, side};
use crate::game::tournament::MatchResult;
use crate::game::{Attack, Forecast, Table};
use crate::map::Side;
use crate::text::{Argument, Message, msg};

/// The target's Hit Points, and what a hit would leave of them.
pub fn stakes(table: &Table, attack: &Attack, forecast: &Forecast) -> Message {
    let (state, target) = (table.state(), attack.aim.target);
    let has = table[target].hit_points;
    let hit = match has.saturating_sub(forecast.damage()) {
        0 => msg!("stakes-defeats"),
        left if forecast.critical_damage() >= has => msg!("stakes-critical-defeats", left = left),
        left => msg!("stakes-leaves", left = left),
    };
    let stakes = msg!("stakes", name = figure(state, target), hit_points = has, hit = hit);
    let defences = table.defences(attack);
    if defences.is_empty() {
        return stakes;
    }
    let defences = Argument::list(defences.into_iter().map(|it| origin(state, it)));
    msg!("stakes-defended", stakes = stakes, defences = defences)
}

/// `None` while the game goes on.
pub fn result(table: &Table) -> Option<MatchResult> {
    let state = table.state();
    Some(MatchResult {
        outcome: state.outcome?,
        names: Side::ALL.map(|it| side(state, it).to_string()),
        scores: Side::ALL.map(|it| table.score(it)),
        winning_score: state.winning_score,
        round: table.rounds_begun().max(1),
    })
}
