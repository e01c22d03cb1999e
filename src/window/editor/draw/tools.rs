//! The tools' buttons. Each carries a sample of what it draws, and its rule in a tooltip.

use egui::{Align2, Button, Context, Key, Rect, RichText, Ui, vec2};

use crate::board::Board;
use crate::editor::{Overlap, Pen, Tool};
use crate::grid::{Area, Dimensions, Square};
use crate::map::{Map, Position, Terrain};
use crate::scene::{Ink, Layer, Scene, Shape, Spot, Stroke, Style};
use crate::text::tr;
use crate::window::paint::theme;
use crate::window::widgets;
use crate::wording::names;

const TOOLS: [(Tool, Key); 15] = [
    (Tool::Room, Key::R),
    (Tool::RoundRoom, Key::U),
    (Tool::Corridor, Key::C),
    (Tool::Wall, Key::W),
    (Tool::Door, Key::D),
    (Tool::Bevel, Key::B),
    (Tool::Paint(Terrain::LowObjects), Key::L),
    (Tool::Paint(Terrain::Difficult), Key::T),
    (Tool::Paint(Terrain::Pit), Key::P),
    (Tool::Paint(Terrain::Solid), Key::S),
    (Tool::Paint(Terrain::Floor), Key::F),
    (Tool::Zone, Key::Z),
    (Tool::Select, Key::V),
    (Tool::Eraser, Key::E),
    (Tool::Mirror, Key::M),
];

const BUTTON: egui::Vec2 = vec2(156.0, 25.0);
const SAMPLE: f32 = 22.0;

/// The tool whose key was pressed.
pub fn keyed(context: &Context) -> Option<Tool> {
    TOOLS.into_iter().find(|&(_, key)| widgets::pressed(context, key)).map(|(tool, _)| tool)
}

/// Returns the tool that was clicked.
pub fn buttons(ui: &mut Ui, in_hand: Tool) -> Option<Tool> {
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
        let (columns, size) = if widgets::is_small(ui) {
            (3, vec2(((ui.available_width() - 8.0) / 3.0).floor(), theme::THUMB))
        } else {
            (2, BUTTON)
        };
        for row in TOOLS.chunks(columns) {
            ui.horizontal(|ui| {
                for &(tool, key) in row {
                    if button(ui, size, tool, key, tool == in_hand) {
                        clicked = Some(tool);
                    }
                }
            });
        }
    });
    clicked
}

fn button(ui: &mut Ui, size: egui::Vec2, tool: Tool, key: Key, is_in_hand: bool) -> bool {
    let button = ui.add(Button::new("").selected(is_in_hand).min_size(size));
    let (rect, painter) = (button.rect, ui.painter());
    let (label, font) = (label(tool), theme::font(13.5, false));
    let start = rect.left_center() + vec2(SAMPLE + 8.0, 0.0);
    let ink = ui.visuals().text_color();
    if widgets::is_small(ui) {
        let words =
            painter.layout(label.clone(), theme::font(12.0, false), ink, rect.right() - start.x);
        painter.galley(start - vec2(0.0, words.size().y / 2.0), words, ink);
    } else {
        painter.text(start, Align2::LEFT_CENTER, &label, font, ink);
        let (end, weak) = (rect.right_center() - vec2(6.0, 0.0), ui.visuals().weak_text_color());
        painter.text(end, Align2::RIGHT_CENTER, key.name(), theme::font(12.0, false), weak);
    }
    let middle = rect.left_center() + vec2(SAMPLE / 2.0 + 3.0, 0.0);
    widgets::paint_swatch(ui, Rect::from_center_size(middle, vec2(SAMPLE, SAMPLE)), &sample(tool));
    let tooltip = |ui: &mut Ui| {
        if let Some(rule) = rule(tool) {
            ui.label(RichText::new(rule).font(theme::font(14.0, true)));
        }
        ui.label(hint(Pen { tool, ..Pen::default() }));
    };
    button.accessible_name(label).on_hover_ui(tooltip).clicked()
}

fn label(tool: Tool) -> String {
    match tool {
        Tool::Room => tr!("tool-room"),
        Tool::RoundRoom => tr!("tool-round-room"),
        Tool::Corridor => tr!("tool-corridor"),
        Tool::Mirror => tr!("tool-mirror"),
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

pub fn hint(Pen { tool, overlap, .. }: Pen) -> String {
    match tool {
        _ if tool.draws_a_room() && overlap == Overlap::Merge => tr!("hint-merge"),
        _ if tool.draws_a_room() && overlap == Overlap::Cut => tr!("hint-cut-away"),
        Tool::Room => tr!("hint-room"),
        Tool::RoundRoom => tr!("hint-round-room"),
        Tool::Corridor => tr!("hint-corridor"),
        Tool::Mirror => tr!("hint-mirror"),
        Tool::Wall => tr!("hint-wall"),
        Tool::Door => tr!("hint-door-tool"),
        Tool::Bevel => tr!("hint-bevel"),
        Tool::Paint(_) | Tool::Zone => tr!("hint-paint"),
        Tool::Eraser => tr!("hint-eraser"),
        Tool::Select => tr!("hint-select"),
    }
}

/// What the thing that it draws does in a game.
fn rule(tool: Tool) -> Option<String> {
    Some(match tool {
        Tool::Wall => tr!("legend-wall"),
        Tool::Door => tr!("legend-door"),
        Tool::Bevel => tr!("legend-bevel"),
        Tool::Paint(Terrain::LowObjects) => tr!("legend-low-objects"),
        Tool::Paint(Terrain::Difficult) => tr!("legend-difficult"),
        Tool::Paint(Terrain::Pit) => tr!("legend-pit"),
        Tool::Paint(Terrain::Solid) => tr!("legend-solid"),
        _ => return None,
    })
}

/// One square. Terrain is as the board draws it.
fn sample(tool: Tool) -> Scene {
    let square = Area::from(Square::new(0, 0));
    let line = |points: &[Spot], stroke| Shape::Line { points: points.to_vec(), stroke };
    let solid = |points: &[Spot], ink| line(points, Stroke::solid(0.13, ink));
    let wall = |points: &[Spot]| solid(points, Ink::Wall);
    let shapes = match tool {
        Tool::Paint(terrain) => {
            let mut map = Map::blank(Dimensions::ONE_SQUARE);
            map.terrain[square.at()] = terrain;
            return Scene::of(&Board::new(Position::new(map)), &Style::default());
        }
        Tool::Room => vec![Shape::outline(square, Stroke::solid(0.13, Ink::Wall))],
        Tool::RoundRoom => {
            vec![Shape::Ring {
                centre: [0.5, 0.5],
                radius: 0.45,
                stroke: Stroke::solid(0.13, Ink::Wall),
            }]
        }
        Tool::Corridor => vec![
            wall(&[[0.0, 0.15], [0.85, 0.15], [0.85, 1.0]]),
            wall(&[[0.0, 0.6], [0.4, 0.6], [0.4, 1.0]]),
        ],
        Tool::Mirror => vec![
            solid(&[[0.35, 0.15], [0.35, 0.85], [0.0, 0.85], [0.35, 0.15]], Ink::Accent),
            solid(&[[0.65, 0.15], [0.65, 0.85], [1.0, 0.85], [0.65, 0.15]], Ink::Faint),
        ],
        Tool::Wall => vec![wall(&[[0.0, 0.5], [1.0, 0.5]])],
        Tool::Door => vec![
            wall(&[[0.0, 0.5], [1.0, 0.5]]),
            line(&[[0.25, 0.5], [0.75, 0.5]], Stroke::solid(0.26, Ink::Door)),
        ],
        Tool::Bevel => vec![wall(&[[0.0, 0.25], [0.4, 0.25], [0.75, 0.6], [0.75, 1.0]])],
        Tool::Zone => vec![
            Shape::area(square, 0.0, Ink::Accent.faded(0.4)),
            Shape::outline(square, Stroke::solid(0.07, Ink::Accent)),
        ],
        Tool::Select => vec![Shape::outline(square, Stroke::dashed(0.1, Ink::Text))],
        Tool::Eraser => vec![
            solid(&[[0.2, 0.2], [0.8, 0.8]], Ink::Bad),
            solid(&[[0.8, 0.2], [0.2, 0.8]], Ink::Bad),
        ],
    };
    let mut scene = Scene::default();
    scene.extend(Layer::Marks, shapes);
    scene
}
