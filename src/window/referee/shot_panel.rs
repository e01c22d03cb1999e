//! The Shoot tool's part of the panel.

use egui::{AtomExt, Button, Grid, RichText, Ui, vec2};

use super::picks::Picks;
use super::shot::{ShotRuling, is_legal};
use crate::board::{Board, CornerView, Shot, Sighting, Standing};
use crate::scene::{Ink, labels, spot};
use crate::text::tr;
use crate::window::paint::{Viewport, theme};
use crate::window::widgets;
use crate::wording::{names, ruling};

pub fn show(ui: &mut Ui, picks: &mut Picks, board: &Board, ruling: &ShotRuling, view: &Viewport) {
    match &ruling.shot {
        None => widgets::card(ui, |ui| _ = ui.label(tr!("prompt-target"))),
        Some(Err(why)) => widgets::card(ui, |ui| _ = ui.label(why.to_string())),
        Some(Ok(shot)) => {
            widgets::verdict(ui, &ruling.wording(board, shot), &mut widgets::Mentions::default());
            if let Some(appraisal) = &ruling.appraisal
                && shot.sighting.in_sight()
                && let Some(forecast) = appraisal.forecast(shot.target())
            {
                widgets::card(ui, |ui| {
                    widgets::odds(
                        ui,
                        appraisal.table.state(),
                        &forecast,
                        &widgets::Mentions::default(),
                    );
                    widgets::hint(ui, &tr!("appraisal-assumes"));
                });
            }
            corners(ui, picks, view, board, shot);
        }
    }
    if !ruling.enemies.is_empty() {
        enemies(ui, picks, board, &ruling.enemies);
    }
}

/// A button for each corner, in the order in which they are seen. A big figure's form a grid.
fn corners(ui: &mut Ui, picks: &mut Picks, view: &Viewport, board: &Board, shot: &Shot) {
    let Some(shown) = shot.corner_or_best(picks.corner) else { return };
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
            picks.corner = Some(corner.corner);
        }
    };
    let in_a_row = if space.width() == 1 { corners.len() } else { corners.len().isqrt() };
    Grid::new("corners").spacing([4.0, 2.0]).show(ui, |ui| {
        for (index, row) in corners.chunks(in_a_row).enumerate() {
            ui.label(if index == 0 { tr!("corners") } else { String::new() });
            for corner in row {
                button(ui, corner);
            }
            ui.end_row();
        }
    });
    if picks.corner == Some(shown.corner) && !shown.is_clear() {
        widgets::hint(ui, &describe(board, shown));
    }
}

fn enemies(
    ui: &mut Ui,
    picks: &mut Picks,
    board: &Board,
    enemies: &[(Sighting, Option<Standing>)],
) {
    widgets::section(ui, &tr!("enemies"));
    ui.spacing_mut().item_spacing.y = 1.0;
    let (labels, mut last_objection) = (labels(board.position()), None);
    for &(enemy, standing) in enemies {
        let legality = standing
            .map(|standing| ruling::legality(enemy.target, standing.legality).reason.message);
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
        let is_pinned = picks.pinned.is_some_and(|at| enemy.target.space().contains(at));
        let spoken = format!(
            "{name}: {facts}. {}",
            legality.map(|words| words.to_string()).unwrap_or_default()
        );
        let label = RichText::new(enemy.target.figure.map_or("", |id| &labels[id.0])).weak();
        let row =
            Button::selectable(is_pinned, (tinted(mark.to_owned()), label, name.atom_shrink(true)))
                .right_text(tinted(facts));
        let row = ui.add(row.truncate().min_size(vec2(ui.available_width(), 0.0)));
        if row.accessible_name(spoken).clicked() {
            (picks.pinned, picks.corner) = (Some(enemy.target.at), None);
        }
    }
    ui.spacing_mut().item_spacing.y = 6.0;
}

fn describe(board: &Board, view: &CornerView) -> String {
    if view.is_clear() {
        return tr!("corner-clear", corner = view.corner);
    }
    let obstacles = ruling::obstacles(board, &view.obstacles);
    tr!("corner-obstructed", corner = view.corner, obstacles = obstacles)
}
