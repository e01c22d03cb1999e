//! The Shoot tool's part of the panel.

use egui::{Button, Grid, RichText, Ui, vec2};

use super::picks::Picks;
use super::shot::{ShotRuling, is_legal};
use crate::board::{Board, CornerView, Shot, Sighting, Standing};
use crate::scene::{Ink, spot};
use crate::text::{Message, excerpt, msg, tr};
use crate::window::paint::{Viewport, theme};
use crate::window::widgets::{self, Mentions};
use crate::wording::ruling;

pub fn show(
    ui: &mut Ui,
    picks: &mut Picks,
    board: &Board,
    ruling: &ShotRuling,
    view: &Viewport,
    mentions: &mut Mentions,
) {
    match &ruling.shot {
        None => widgets::card(ui, |ui| _ = ui.label(tr!("prompt-target"))),
        Some(Err(why)) => widgets::card(ui, |ui| _ = mentions.line(ui, why, Ink::Text)),
        Some(Ok(shot)) => {
            widgets::verdict(ui, ruling.wording(board, shot), mentions);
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
            corners(ui, picks, view, board, shot, mentions);
        }
    }
    if !ruling.enemies.is_empty() {
        enemies(ui, picks, board, &ruling.enemies, mentions);
    }
}

/// A button for each corner, in the order in which they are seen. A big figure's form a grid.
fn corners(
    ui: &mut Ui,
    picks: &mut Picks,
    view: &Viewport,
    board: &Board,
    shot: &Shot,
    mentions: &mut Mentions,
) {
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
        let meaning = mentions.words(&describe(board, corner));
        if ui.add(button).accessible_name(&meaning).on_hover_text(&meaning).clicked() {
            picks.corner = Some(corner.corner);
        }
    };
    let in_a_row = if space.width() == 1 { corners.len() } else { corners.len().isqrt() };
    let has_a_label = !widgets::is_small(ui);
    if !has_a_label {
        widgets::section(ui, &tr!("corners"));
    }
    Grid::new("corners").spacing([4.0, 2.0]).show(ui, |ui| {
        for (index, row) in corners.chunks(in_a_row).enumerate() {
            if has_a_label {
                ui.label(if index == 0 { tr!("corners") } else { String::new() });
            }
            for corner in row {
                button(ui, corner);
            }
            ui.end_row();
        }
    });
    if picks.corner == Some(shown.corner) && !shown.is_clear() {
        mentions.line(ui, &describe(board, shown), Ink::Faint);
    }
}

/// A row for each. Pointing at one lights it, and its tooltip says why it is a legal target or not.
fn enemies(
    ui: &mut Ui,
    picks: &mut Picks,
    board: &Board,
    enemies: &[(Sighting, Option<Standing>)],
    mentions: &mut Mentions,
) {
    widgets::section(ui, &tr!("enemies"));
    ui.spacing_mut().item_spacing.y = 1.0;
    for &(enemy, standing) in enemies {
        let (mark, ink) = match standing {
            _ if is_legal(standing) => ("✓", Ink::Good),
            _ if !enemy.in_sight() => ("–", Ink::Faint),
            None => ("•", Ink::Text),
            Some(_) => ("✗", Ink::Bad),
        };
        let range = enemy.range.map_or_else(|| "–".to_owned(), |range| range.to_string());
        let facts = match enemy.cover {
            None => tr!("enemy-unseen", range = range),
            Some(true) => tr!("enemy-cover", range = range),
            Some(false) => tr!("enemy-clear", range = range),
        };
        let space = enemy.target.space();
        let label = mentions.label(space).unwrap_or_default().to_owned();
        let name = enemy.target.figure.map_or("", |id| &board.position().figure(id).name);
        let legality =
            standing.map(|it| ruling::legality(enemy.target, it.legality).reason.message);
        let legality = legality.map(|message| mentions.words(&message)).unwrap_or_default();
        let spoken = format!("{label}: {facts}. {legality}");
        let tinted = |text: String| RichText::new(text).color(theme::colour(ui, ink));
        let is_pinned = picks.pinned.is_some_and(|at| space.contains(at));
        let row = Button::selectable(is_pinned, (tinted(mark.to_owned()), label));
        let row =
            row.right_text(tinted(facts)).truncate().min_size(vec2(ui.available_width(), 0.0));
        let row = ui
            .add(row)
            .accessible_name(spoken)
            .on_hover_text([excerpt(name), legality].join("\n").trim());
        mentions.light_while_pointed_at(&row, space);
        if row.clicked() {
            (picks.pinned, picks.corner) = (Some(enemy.target.at), None);
        }
    }
    ui.spacing_mut().item_spacing.y = 6.0;
}

fn describe(board: &Board, view: &CornerView) -> Message {
    if view.is_clear() {
        return msg!("corner-clear", corner = view.corner);
    }
    let obstacles = ruling::obstacles(board, &view.obstacles);
    msg!("corner-obstructed", corner = view.corner, obstacles = obstacles)
}
