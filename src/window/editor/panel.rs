//! The editor's side panel: the tools, their settings and the legend.

use std::sync::Arc;

use egui::{Key, Ui, vec2};

use super::audit::AuditPanel;
use super::details::Details;
use super::request::Request;
use super::{selection, zones};
use crate::board::Board;
use crate::editor::{Brush, Pen, Symmetry, Tool};
use crate::grid::{Corner, Dimensions, Edge, Run, Square};
use crate::map::{Door, Map, Position, Terrain};
use crate::platform::Platform;
use crate::scene::{Scene, Style};
use crate::text::tr;
use crate::window::widgets;
use crate::wording::names;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Draw,
    Map,
    Audit,
}

const TOOLS: [(Tool, Key); 12] = [
    (Tool::Room, Key::R),
    (Tool::Wall, Key::W),
    (Tool::Door, Key::D),
    (Tool::Paint(Terrain::LowObjects), Key::L),
    (Tool::Paint(Terrain::Difficult), Key::T),
    (Tool::Paint(Terrain::Pit), Key::P),
    (Tool::Paint(Terrain::Solid), Key::S),
    (Tool::Paint(Terrain::Floor), Key::F),
    (Tool::Bevel, Key::B),
    (Tool::Zone, Key::Z),
    (Tool::Select, Key::V),
    (Tool::Eraser, Key::E),
];

fn label(tool: Tool) -> String {
    match tool {
        Tool::Room => tr!("tool-room"),
        Tool::Wall => tr!("tool-wall"),
        Tool::Door => tr!("tool-door"),
        Tool::Bevel => tr!("tool-bevel"),
        Tool::Paint(Terrain::Difficult) => tr!("tool-difficult"),
        Tool::Paint(terrain) => names::terrain(terrain).to_string(),
        Tool::Zone => tr!("tool-zone"),
        Tool::Eraser => tr!("tool-eraser"),
        Tool::Select => tr!("tool-select"),
    }
}

pub fn hint(tool: Tool) -> String {
    match tool {
        Tool::Room => tr!("hint-room"),
        Tool::Wall => tr!("hint-wall"),
        Tool::Door => tr!("hint-door-tool"),
        Tool::Bevel => tr!("hint-bevel"),
        Tool::Paint(_) | Tool::Zone => tr!("hint-paint"),
        Tool::Eraser => tr!("hint-eraser"),
        Tool::Select => tr!("hint-select"),
    }
}

pub struct Panel {
    tab: Tab,
    details: Details,
    audit: AuditPanel,
}

impl Panel {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { tab: Tab::Draw, details: Details::default(), audit: AuditPanel::new(platform) }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        pen: &mut Pen,
        board: &Board,
        has_selection: bool,
    ) -> Option<Request> {
        let tabs = [
            (Tab::Draw, tr!("tab-draw")),
            (Tab::Map, tr!("tab-map")),
            (Tab::Audit, tr!("tab-audit")),
        ];
        widgets::tabs(ui, &mut self.tab, tabs);
        if self.tab != Tab::Audit {
            self.audit.call_off();
        }
        let keyed = TOOLS.into_iter().find(|&(_, key)| widgets::pressed(ui.ctx(), key));
        let request = match self.tab {
            Tab::Draw => tools(ui, pen, board.map(), has_selection),
            Tab::Map => self.details.show(ui, board.position()),
            Tab::Audit => self.audit.show(ui, board),
        };
        keyed.map(|(tool, _)| Request::TakeTool(tool)).or(request)
    }

    /// What the open tab shows on the board.
    pub fn marks(&self, dimensions: Dimensions) -> Scene {
        let mut marks = self.audit.marks().cloned().unwrap_or_default();
        if self.tab == Tab::Map {
            self.details.mark(&mut marks, dimensions);
        }
        marks
    }
}

fn tools(ui: &mut Ui, pen: &mut Pen, map: &Map, has_selection: bool) -> Option<Request> {
    let mut request = None;
    ui.add_space(2.0);
    for row in TOOLS.chunks(2) {
        ui.horizontal(|ui| {
            for &(tool, key) in row {
                let button =
                    widgets::choice(pen.tool == tool, label(tool)).shortcut_text(key.name());
                let button = ui
                    .add(button.truncate().min_size(vec2(155.0, 0.0)))
                    .accessible_name(label(tool));
                if button.on_hover_text(hint(tool)).clicked() {
                    request = Some(Request::TakeTool(tool));
                }
            }
        });
    }
    if pen.tool == Tool::Select {
        request = request.or(selection::buttons(ui, has_selection).map(Request::Selection));
    } else {
        symmetry(ui, pen);
        ui.add_enabled_ui(pen.tool.has_a_brush(), |ui| brushes(ui, pen));
    }
    if pen.tool == Tool::Zone {
        return request.or(zones::show(ui, &mut pen.zone, map));
    }
    legend(ui);
    request
}

fn brushes(ui: &mut Ui, pen: &mut Pen) {
    ui.horizontal_wrapped(|ui| {
        for (brush, label, key) in [
            (Brush::Freehand, tr!("brush-freehand"), Key::Num1),
            (Brush::Rectangle, tr!("brush-rectangle"), Key::Num2),
            (Brush::Fill, tr!("brush-fill"), Key::Num3),
        ] {
            if widgets::keyed(
                ui,
                widgets::choice(pen.brush == brush, label).min_size(vec2(101.0, 0.0)),
                key,
            ) {
                pen.brush = brush;
            }
        }
    });
}

fn symmetry(ui: &mut Ui, pen: &mut Pen) {
    let name = |symmetry| match symmetry {
        Symmetry::None => tr!("symmetry-none"),
        Symmetry::LeftRight => tr!("symmetry-left-right"),
        Symmetry::TopBottom => tr!("symmetry-top-bottom"),
        Symmetry::Both => tr!("symmetry-both"),
        Symmetry::HalfTurn => tr!("symmetry-half-turn"),
    };
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        widgets::drop_down(ui, &tr!("symmetry"), &mut pen.symmetry, &Symmetry::ALL, name)
    });
    if widgets::pressed(ui.ctx(), Key::Y) {
        pen.symmetry = Symmetry::ALL[(pen.symmetry as usize + 1) % Symmetry::ALL.len()];
    }
}

/// Each thing as the board draws it, with its rule.
fn legend(ui: &mut Ui) {
    const A1: Square = Square::new(0, 0);
    type Drawing = fn(&mut Map);
    let entries: [(Drawing, String); 7] = [
        (|map| map.walls.extend([Edge::above(A1), Edge::left_of(A1)]), tr!("legend-wall")),
        (|map| map.doors.push(Door::new(Run::from(Edge::left_of(A1)))), tr!("legend-door")),
        (|map| map.terrain[A1] = Terrain::LowObjects, tr!("legend-low-objects")),
        (|map| map.terrain[A1] = Terrain::Difficult, tr!("legend-difficult")),
        (|map| map.terrain[A1] = Terrain::Pit, tr!("legend-pit")),
        (|map| map.terrain[A1] = Terrain::Solid, tr!("legend-solid")),
        (|map| _ = map.bevels.insert(Corner::new(1, 1)), tr!("legend-bevel")),
    ];
    widgets::section(ui, &tr!("legend"));
    ui.spacing_mut().item_spacing.y = 2.0;
    for (draw, meaning) in entries {
        let mut map = Map::blank(Dimensions::ONE_SQUARE);
        draw(&mut map);
        let sample = Scene::of(&Board::new(Position::new(map)), &Style::default());
        widgets::legend_entry(ui, &sample, &meaning);
    }
}
