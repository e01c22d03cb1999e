//! The Skin tab: how the map is dressed, and the floors of its rooms.

use std::sync::Arc;

use egui::{DragValue, Ui};

use super::request::Request;
use crate::art::room_at;
use crate::editor::places_of;
use crate::grid::{Region, Square};
use crate::map::{Art, Floor, Map, Position, Skin};
use crate::scene::{Ink, Layer, Shape, Stroke, square_at};
use crate::storage::Document;
use crate::text::tr;
use crate::window::board_view::{Button, Input, Shown, Touch};
use crate::window::widgets::{self, Memo};

#[derive(Default)]
pub struct SkinPanel {
    /// What a click lays. `None` leaves the floor to the skin again.
    floor: Option<Floor>,
    pointed_room: Memo<(Square, Arc<Position>), Region>,
}

impl SkinPanel {
    pub fn show(&mut self, ui: &mut Ui, art: Option<&Art>) -> Option<Request> {
        let before = art.map(|art| art.skin);
        let mut skin = before;
        widgets::section(ui, &tr!("skin-heading"));
        let skins = [None].into_iter().chain(Skin::ALL.map(Some));
        widgets::choices(ui, &mut skin, skins.map(|skin| (skin, skin_name(skin))));
        let mut request =
            (skin != before).then(|| Request::Change(Box::new(move |it| dress(it, skin))));
        let Some(art) = art else {
            widgets::hint(ui, &tr!("skin-none-hint"));
            return request;
        };
        request = request.or(seed(ui, art.seed));

        widgets::section(ui, &tr!("skin-floors"));
        widgets::hint(ui, &tr!("skin-floors-hint"));
        let floors = [None].into_iter().chain(Floor::ALL.map(Some));
        widgets::choices(ui, &mut self.floor, floors.map(|floor| (floor, floor_name(floor))));
        request
    }

    /// Lays the chosen floor in a room that is clicked, and outlines the one that is pointed at.
    pub fn use_board(&mut self, input: &Input, document: &mut Document, shown: &mut Shown) {
        if document.position().map.art.is_none() {
            return;
        }
        for touch in &input.touches {
            if let Touch::Click(spot, button) = *touch {
                let room = rooms(&document.position().map, square_at(spot));
                let floor = if button == Button::Primary { self.floor } else { None };
                document.change(|position| change_art(position, |art| art.lay(floor, &room)));
            }
        }
        shown.board = Arc::clone(document.board());
        shown.hint = match self.floor {
            Some(_) => tr!("skin-click-hint", floor = floor_name(self.floor)),
            None => tr!("skin-click-usual-hint"),
        };
        if let Some(square) = input.square {
            let position = document.position();
            let room = self
                .pointed_room
                .get((square, Arc::clone(position)), || rooms(&position.map, square));
            let tint = |area| Shape::area(area, 0.0, Ink::Accent.faded(0.1));
            shown.marks.extend(Layer::Marks, room.areas().into_iter().map(tint));
            shown.marks.outline(Layer::Marks, room, Stroke::solid(0.08, Ink::Accent));
        }
    }
}

/// The room at `square`, and those that the map's symmetry pairs with it.
fn rooms(map: &Map, square: Square) -> Region {
    let rooms = places_of(square.into(), map).into_iter().map(|place| room_at(map, place.at()));
    rooms.fold(Region::default(), |all, room| all.union(&room))
}

fn dress(position: &mut Position, skin: Option<Skin>) {
    match skin {
        Some(skin) => position.map.art.get_or_insert_default().skin = skin,
        None => position.map.art = None,
    }
}

fn change_art(position: &mut Position, change: impl FnOnce(&mut Art)) {
    if let Some(art) = &mut position.map.art {
        change(art);
    }
}

fn seed(ui: &mut Ui, mut seed: u32) -> Option<Request> {
    let set = |seed| Box::new(move |it: &mut Position| change_art(it, |art| art.seed = seed));
    let row = ui.horizontal_wrapped(|ui| {
        let label = ui.label(tr!("skin-seed"));
        let field = DragValue::new(&mut seed).range(0..=Art::MAX_SEED).speed(0.05);
        let field = widgets::number(ui, field).labelled_by(label.id);
        if ui.button(tr!("skin-another")).on_hover_text(tr!("skin-another-hint")).clicked() {
            return Some(Request::Change(set((seed + 1) % (Art::MAX_SEED + 1))));
        }
        field.changed().then(|| Request::Type(field.id, set(seed)))
    });
    row.inner
}

fn skin_name(skin: Option<Skin>) -> String {
    match skin {
        None => tr!("skin-none"),
        Some(Skin::Station) => tr!("skin-station"),
        Some(Skin::Desert) => tr!("skin-desert"),
        Some(Skin::Industrial) => tr!("skin-industrial"),
    }
}

fn floor_name(floor: Option<Floor>) -> String {
    match floor {
        None => tr!("floor-usual"),
        Some(Floor::Deck) => tr!("floor-deck"),
        Some(Floor::Plating) => tr!("floor-plating"),
        Some(Floor::Grating) => tr!("floor-grating"),
        Some(Floor::Tiles) => tr!("floor-tiles"),
        Some(Floor::Concrete) => tr!("floor-concrete"),
        Some(Floor::Paving) => tr!("floor-paving"),
        Some(Floor::Planks) => tr!("floor-planks"),
        Some(Floor::Earth) => tr!("floor-earth"),
        Some(Floor::Sand) => tr!("floor-sand"),
    }
}
