//! The Shoot tool: its ruling, on the panel and on the board.

use egui::{Button, Grid, Key, RichText, Ui, vec2};

use super::{Picks, Referee};
use crate::board::{Board, CornerView, Piece, Shooter, Shot, Sighting, Standing};
use crate::grid::{Corner, Square};
use crate::gui::stage::View;
use crate::gui::{theme, widgets};
use crate::question;
use crate::scene::{Ink, Scene, labels, spot};
use crate::text::{Message, tr};
use crate::wording::{names, ruling};

pub(super) struct ShotRuling {
    pub attacker: Piece,
    /// Legal targets first, then the others in sight, each by range. A bare square has no targets.
    enemies: Vec<(Sighting, Option<Standing>)>,
    /// The shot, or why nothing can stand on the target's square.
    shot: Option<Result<Shot, Message>>,
}

impl ShotRuling {
    pub fn new(board: &Board, attacker: Piece, target: Option<Square>) -> Self {
        let shooter = Shooter::new(board, attacker);
        let standing =
            |enemy: &Sighting| attacker.opposes(enemy.target).then(|| shooter.standing(enemy));
        let mut enemies: Vec<_> =
            shooter.enemies().iter().map(|enemy| (*enemy, standing(enemy))).collect();
        enemies.sort_by_key(|(enemy, standing)| {
            (!enemy.in_sight(), !is_legal(*standing), enemy.range.is_none(), enemy.range)
        });
        let target = target.filter(|&at| !attacker.space().contains(at));
        let shot = target
            .map(|at| question::target(board, attacker, at).map(|target| shooter.shoot(target)));
        Self { attacker, enemies, shot }
    }

    pub fn caption(&self, board: &Board) -> Vec<String> {
        let Some(Ok(shot)) = &self.shot else { return Vec::new() };
        ruling::shot(board, shot)
            .caption(names::piece(board, self.attacker), names::piece(board, shot.target()))
    }

    /// The corner whose cone is drawn.
    pub fn corner(&self, chosen: Option<Corner>) -> Option<Corner> {
        Some(self.shot.as_ref()?.as_ref().ok()?.corner_or_best(chosen)?.corner)
    }

    /// Returns the target.
    pub fn draw(&self, marks: &mut Scene, board: &Board, corner: Option<Corner>) -> Option<Piece> {
        marks.picked(board, self.attacker);
        let shot = self.shot.as_ref().and_then(|shot| shot.as_ref().ok());
        shot.into_iter().for_each(|shot| marks.shot(board, shot, corner));
        for (enemy, standing) in &self.enemies {
            standing.iter().for_each(|&standing| marks.enemy(enemy, standing));
        }
        shot.map(Shot::target)
    }
}

fn is_legal(standing: Option<Standing>) -> bool {
    standing.is_some_and(|standing| standing.legality.is_legal())
}

fn describe(board: &Board, view: &CornerView) -> String {
    if view.is_clear() {
        return tr!("corner-clear", corner = view.corner);
    }
    let obstacles = ruling::obstacles(board, &view.obstacles);
    tr!("corner-obstructed", corner = view.corner, obstacles = obstacles)
}

impl Referee {
    pub(super) fn shot_panel(
        &mut self,
        ui: &mut Ui,
        view: &View,
        board: &Board,
        ruling: &ShotRuling,
    ) {
        match &ruling.shot {
            None => widgets::card(ui, |ui| _ = ui.label(tr!("prompt-target"))),
            Some(Err(why)) => widgets::card(ui, |ui| _ = ui.label(why.to_string())),
            Some(Ok(shot)) => {
                widgets::verdict(ui, &ruling::shot(board, shot));
                self.corners(ui, view, board, shot);
            }
        }
        if !ruling.enemies.is_empty() {
            self.enemies(ui, board, &ruling.enemies);
        }
    }

    pub(super) fn swap_button(&mut self, ui: &mut Ui) {
        let Picks { subject, pinned, .. } = self.picks;
        ui.add_enabled_ui(subject.is_some() && pinned.is_some(), |ui| {
            if widgets::keyed(ui, Button::new(tr!("swap")), Key::X) {
                self.picks = Picks { subject: pinned, pinned: subject, ..Picks::default() };
            }
        });
    }

    /// A button for each corner, in the order in which they are seen. A big figure's form a grid.
    fn corners(&mut self, ui: &mut Ui, view: &View, board: &Board, shot: &Shot) {
        let Some(shown) = shot.corner_or_best(self.picks.corner) else { return };
        let space = shot.attacker.space();
        let mut corners: Vec<&CornerView> = shot.corners.iter().collect();
        corners.sort_by_key(|corner| {
            let point = view.to_screen(spot(corner.corner));
            (point.y as i32, point.x as i32)
        });
        let mut button = |ui: &mut Ui, corner: &CornerView| {
            let vertex = space.vertices().iter().position(|&vertex| vertex == corner.corner);
            let place = vertex.map_or("•", |vertex| view.vertex_symbol(vertex));
            let (mark, ink) =
                if corner.is_clear() { ("✓", Ink::Good) } else { ("✗", Ink::Warning) };
            let label = RichText::new(format!("{place} {mark}")).color(theme::colour(ui, ink));
            let button = Button::new(label).selected(corner == shown).min_size(vec2(44.0, 0.0));
            let meaning = describe(board, corner);
            if ui.add(button).accessible_name(&meaning).on_hover_text(&meaning).clicked() {
                self.picks.corner = Some(corner.corner);
            }
        };
        let in_a_row = if space.width() == 1 { corners.len() } else { corners.len().isqrt() };
        Grid::new("corners").spacing([4.0, 2.0]).show(ui, |ui| {
            for (index, row) in corners.chunks(in_a_row).enumerate() {
                ui.label(if index == 0 { tr!("corners") } else { String::new() });
                row.iter().for_each(|corner| button(ui, corner));
                ui.end_row();
            }
        });
        if self.picks.corner == Some(shown.corner) && !shown.is_clear() {
            widgets::hint(ui, &describe(board, shown));
        }
    }

    fn enemies(&mut self, ui: &mut Ui, board: &Board, enemies: &[(Sighting, Option<Standing>)]) {
        widgets::section(ui, &tr!("enemies"));
        ui.spacing_mut().item_spacing.y = 1.0;
        let (labels, mut last_objection) = (labels(board.position()), None);
        for &(enemy, standing) in enemies {
            let legality =
                standing.map(|standing| ruling::legality(enemy.target, standing.legality).message);
            let (mark, ink) = match (is_legal(standing), enemy.in_sight(), &legality) {
                (true, ..) => ("✓", Ink::Good),
                (_, false, _) => ("–", Ink::Faint),
                (_, _, None) => ("•", Ink::Text),
                (_, _, Some(objection)) => {
                    if last_objection.replace(objection.clone()).as_ref() != Some(objection) {
                        // It heads the rows below it.
                        ui.add_space(6.0);
                        widgets::hint(ui, &objection.to_string());
                    }
                    ("✗", Ink::Bad)
                }
            };
            let range = enemy.range.map_or_else(|| "–".to_owned(), |range| range.to_string());
            let facts = match enemy.cover {
                None => tr!("enemy-unseen", range = range),
                Some(true) => tr!("enemy-cover", range = range),
                Some(false) => tr!("enemy-clear", range = range),
            };
            let tinted = |text: String| RichText::new(text).color(theme::colour(ui, ink));
            let name = names::piece(board, enemy.target).to_string();
            let is_pinned = self.picks.pinned.is_some_and(|at| enemy.target.space().contains(at));
            let spoken = format!(
                "{name}: {facts}. {}",
                legality.map(|words| words.to_string()).unwrap_or_default()
            );
            let label = RichText::new(enemy.target.figure.map_or("", |id| &labels[id.0])).weak();
            let row = Button::selectable(is_pinned, (tinted(mark.to_owned()), label, name))
                .right_text(tinted(facts));
            let row = ui.add(row.truncate().min_size(vec2(ui.available_width(), 0.0)));
            if row.accessible_name(spoken).clicked() {
                (self.picks.pinned, self.picks.corner) = (Some(enemy.target.at), None);
            }
        }
        ui.spacing_mut().item_spacing.y = 6.0;
    }
}
