//! What a drag on the board does in the review. The strokes are the editor's.

use egui::Ui;

use super::correction::Correction;
use crate::editor::{self, Brush, Pen, Stroke};
use crate::import::trace::{Meaning, Place};
use crate::map::{Map, Side, Terrain};
use crate::text::tr;
use crate::window::widgets;
use crate::wording::names;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// A click asks about one place, and a drag pans.
    Ask,
    Print(Meaning),
    /// For what is no part of the board, which no outline marks.
    Solid,
    Bevel,
    Setup(Side),
}

impl Tool {
    /// `None` for the one that draws nothing.
    pub fn pen(self) -> Option<Pen> {
        let (tool, brush) = match self {
            Self::Ask => return None,
            Self::Print(Meaning::Wall) => (editor::Tool::Wall, Brush::Freehand),
            Self::Print(Meaning::Door) => (editor::Tool::Door, Brush::Freehand),
            Self::Print(Meaning::Terrain(it)) => (editor::Tool::Paint(it), Brush::Freehand),
            Self::Print(Meaning::Nothing) => (editor::Tool::Eraser, Brush::Freehand),
            Self::Solid => (editor::Tool::Paint(Terrain::Solid), Brush::Rectangle),
            Self::Bevel => (editor::Tool::Bevel, Brush::Freehand),
            Self::Setup(_) => (editor::Tool::Zone, Brush::Rectangle),
        };
        Some(Pen { tool, brush, ..Pen::default() })
    }

    /// What `stroke`, made with this tool on `map`, says.
    pub fn corrections(self, stroke: &Stroke, map: &Map) -> Vec<Correction> {
        let aim = stroke.aim(map);
        if let Self::Setup(side) = self {
            let side = if stroke.erases() { None } else { Some(side) };
            return aim.squares.iter().map(|square| Correction::Setup(square, side)).collect();
        }
        if self == Self::Solid && !stroke.erases() {
            return aim.squares.iter().map(Correction::Solid).collect();
        }
        let meaning = match self {
            Self::Print(meaning) if !stroke.erases() => meaning,
            _ => Meaning::Nothing,
        };
        let places = aim.edges.iter().map(Place::Edge).chain(aim.squares.iter().map(Place::Square));
        let is_inside =
            |place: &Place| place.squares().iter().all(|&it| map.dimensions().contains(it));
        let printed = places.filter(is_inside).map(|place| Correction::Printed(place, meaning));
        let bevel = |&at| Correction::Bevel(at, !stroke.erases() && !map.bevels.contains(&at));
        printed.chain(aim.corners.iter().map(bevel)).collect()
    }

    pub fn hint(self) -> String {
        match self {
            Self::Ask => tr!("review-hint"),
            Self::Print(Meaning::Wall | Meaning::Door) => tr!("review-hint-edges"),
            Self::Print(Meaning::Terrain(_)) | Self::Solid | Self::Setup(_) => {
                tr!("review-hint-squares")
            }
            Self::Print(Meaning::Nothing) => tr!("hint-eraser"),
            Self::Bevel => tr!("hint-bevel"),
        }
    }

    fn label(self) -> String {
        match self {
            Self::Ask => tr!("review-tool-ask"),
            Self::Print(Meaning::Nothing) => tr!("tool-eraser"),
            Self::Print(Meaning::Terrain(Terrain::Difficult)) => tr!("tool-difficult"),
            Self::Print(meaning) => meaning.name().to_string(),
            Self::Solid => names::terrain(Terrain::Solid).to_string(),
            Self::Bevel => tr!("tool-bevel"),
            Self::Setup(Side::Rebel) => tr!("zone-rebel"),
            Self::Setup(Side::Imperial) => tr!("zone-imperial"),
        }
    }
}

pub fn chooser(ui: &mut Ui, chosen: &mut Tool) {
    widgets::section(ui, &tr!("review-tools"));
    let extras = [Tool::Solid, Tool::Bevel, Tool::Setup(Side::Rebel), Tool::Setup(Side::Imperial)];
    ui.horizontal_wrapped(|ui| {
        for tool in [Tool::Ask].into_iter().chain(Meaning::ALL.map(Tool::Print)).chain(extras) {
            let mut button = ui.add(
                widgets::choice(tool == *chosen, tool.label()).min_size(widgets::least_size(ui)),
            );
            if tool != Tool::Ask {
                // The question below has buttons with the same words.
                button = button.accessible_name(tr!("review-tool", tool = tool.label()));
            }
            if button.clicked() {
                *chosen = tool;
            }
        }
    });
}
