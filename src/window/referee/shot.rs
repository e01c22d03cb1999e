//! The Shoot tool's ruling, and its marks on the board.

use std::sync::{Arc, OnceLock};

use crate::board::{Board, Piece, Shooter, Shot, Sighting, Standing};
use crate::game::{Appraisal, words};
use crate::grid::{Corner, Square};
use crate::question;
use crate::scene::Scene;
use crate::text::Message;
use crate::wording::names;
use crate::wording::ruling::{self, Wording};

pub struct ShotRuling {
    pub attacker: Piece,
    /// Legal targets first, then the others in sight, each by range. A bare square has no targets.
    pub enemies: Vec<(Sighting, Option<Standing>)>,
    /// The shot, or why nothing can stand on the target's square.
    pub shot: Option<Result<Shot, Message>>,
    /// If any figure has a card.
    pub appraisal: Option<Arc<Appraisal>>,
    /// Its readings take further rulings, which an overlay has no use for.
    wording: OnceLock<Wording>,
}

impl ShotRuling {
    pub fn new(
        board: &Board,
        attacker: Piece,
        target: Option<Square>,
        appraisal: Option<Arc<Appraisal>>,
    ) -> Self {
        let shooter = Shooter::new(board, attacker);
        let standing = |enemy: &Sighting| match &appraisal {
            Some(appraisal) => appraisal.standing(enemy.target),
            None => attacker.opposes(enemy.target).then(|| shooter.standing(enemy)),
        };
        let mut enemies: Vec<_> =
            shooter.enemies().iter().map(|enemy| (*enemy, standing(enemy))).collect();
        enemies.sort_by_key(|(enemy, standing)| {
            (!enemy.in_sight(), !is_legal(*standing), enemy.range.is_none(), enemy.range)
        });
        let target = target.filter(|&at| !attacker.space().contains(at));
        let shoot = |target| match &appraisal {
            Some(appraisal) => appraisal.shot(target),
            None => shooter.shoot(target),
        };
        let shot = target.map(|at| question::target(board, attacker, at).map(shoot));
        Self { attacker, enemies, shot, appraisal, wording: OnceLock::new() }
    }

    /// `shot` is its own.
    pub fn wording(&self, board: &Board, shot: &Shot) -> &Wording {
        self.wording.get_or_init(|| match &self.appraisal {
            Some(appraisal) => words::appraisal(appraisal, shot).with_notes(ruling::shot_readings(
                board,
                shot,
                &appraisal.readings(shot),
            )),
            None => ruling::shot_with_readings(board, shot),
        })
    }

    pub fn caption(&self, board: &Board) -> Vec<String> {
        let Some(Ok(shot)) = &self.shot else { return Vec::new() };
        self.wording(board, shot)
            .caption(names::piece(board, self.attacker), names::piece(board, shot.target()))
    }

    /// The corner whose cone is drawn.
    pub fn corner(&self, chosen: Option<Corner>) -> Option<Corner> {
        Some(self.shot.as_ref()?.as_ref().ok()?.corner_or_best(chosen)?.corner)
    }

    pub fn draw(&self, marks: &mut Scene, board: &Board, corner: Option<Corner>) {
        marks.picked(board, self.attacker);
        let shot = self.shot.as_ref().and_then(|shot| shot.as_ref().ok());
        if let Some(shot) = shot {
            marks.shot(board, shot, corner);
        }
        for (enemy, standing) in &self.enemies {
            if let Some(standing) = *standing {
                marks.enemy(enemy, standing);
            }
        }
    }
}

pub fn is_legal(standing: Option<Standing>) -> bool {
    standing.is_some_and(|standing| standing.legality.is_legal())
}
