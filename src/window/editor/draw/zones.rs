//! The list of zones, and the form of the one that is being painted.

use egui::{Button, ComboBox, Ui, vec2};

use crate::map::{Map, Position, Side, Zone, ZoneKind};
use crate::text::{excerpt, tr};
use crate::window::editor::request::Request;
use crate::window::widgets;

const LIST_WIDTH: f32 = 208.0;

/// What a zone can be for.
const PURPOSES: [(ZoneKind, Option<Side>); 5] = [
    (ZoneKind::Setup, Some(Side::Rebel)),
    (ZoneKind::Setup, Some(Side::Imperial)),
    (ZoneKind::Setup, None),
    (ZoneKind::Centre, None),
    (ZoneKind::Label, None),
];

fn purpose(purpose: (ZoneKind, Option<Side>)) -> String {
    match purpose {
        (ZoneKind::Setup, Some(Side::Rebel)) => tr!("zone-rebel"),
        (ZoneKind::Setup, Some(Side::Imperial)) => tr!("zone-imperial"),
        (ZoneKind::Setup, None) => tr!("zone-either"),
        (ZoneKind::Centre, _) => tr!("zone-centre"),
        (ZoneKind::Label, _) => tr!("zone-label"),
    }
}

/// `chosen` is the index of the zone that is being painted.
pub fn show(ui: &mut Ui, chosen: &mut usize, map: &Map) -> Option<Request> {
    let (count, mut request) = (map.zones.len(), None);
    *chosen = (*chosen).min(count.saturating_sub(1));
    let mut added = None;
    let mut add_buttons = |ui: &mut Ui| {
        for (kind, side) in PURPOSES {
            let button = Button::new(format!("+ {}", purpose((kind, side))));
            if ui.add_enabled(count < Map::MAX_ZONES, button).clicked() {
                added = Some(new_zone(map, kind, side));
            }
        }
    };
    if count == 0 {
        widgets::hint(ui, &tr!("zones-new"));
        ui.horizontal_wrapped(add_buttons);
    } else {
        ui.horizontal(|ui| {
            list(ui, chosen, map);
            ui.menu_button(tr!("zone-add"), &mut add_buttons);
        });
    }
    if let Some(zone) = added.as_ref().or(map.zones.get(*chosen)) {
        let needs_a_name = added.is_some() && zone.kind == ZoneKind::Label;
        request = form(ui, *chosen, zone, needs_a_name);
    }
    added.and_then(|zone| add(zone, chosen, map)).or(request)
}

/// Makes it the chosen one, unless the map has all the zones that it may.
pub fn add(zone: Zone, chosen: &mut usize, map: &Map) -> Option<Request> {
    if map.zones.len() == Map::MAX_ZONES {
        return None;
    }
    *chosen = map.zones.len();
    Some(Request::Change(Box::new(|position| position.map.zones.push(zone))))
}

/// A centre zone starts with the usual squares.
pub fn new_zone(map: &Map, kind: ZoneKind, side: Option<Side>) -> Zone {
    let is_centre = kind == ZoneKind::Centre;
    let squares = if is_centre { map.dimensions().centre().collect() } else { Default::default() };
    Zone { name: String::new(), kind, side, squares }
}

fn list(ui: &mut Ui, chosen: &mut usize, map: &Map) {
    let name = |zone: &Zone| match zone.name.as_str() {
        "" => purpose((zone.kind, zone.side)),
        name => excerpt(name),
    };
    let rows = |ui: &mut Ui, chosen: &mut usize| {
        for (index, zone) in map.zones.iter().enumerate() {
            let row = Button::selectable(index == *chosen, name(zone))
                .right_text(tr!("zone-size", count = zone.squares.len()));
            if ui.add(row).clicked() {
                *chosen = index;
            }
        }
    };
    let width = if widgets::is_small(ui) { 190.0 } else { LIST_WIDTH };
    ui.allocate_ui(vec2(width, ui.available_height()), |ui| {
        let list = ComboBox::from_id_salt("zones").width(width).height(400.0).truncate();
        let list = list.selected_text(name(&map.zones[*chosen])).show_ui(ui, |ui| rows(ui, chosen));
        list.response.accessible_name(tr!("zone-painted"))
    });
}

fn form(ui: &mut Ui, index: usize, zone: &Zone, needs_a_name: bool) -> Option<Request> {
    let (mut name, mut used_for) = (zone.name.clone(), (zone.kind, zone.side));
    let field =
        ui.horizontal(|ui| widgets::field(ui, &tr!("zone-name"), &mut name, f32::INFINITY)).inner;
    if needs_a_name {
        field.request_focus();
    }
    let delete = ui.horizontal_wrapped(|ui| {
        widgets::drop_down(ui, &tr!("zone-kind"), &mut used_for, &PURPOSES, purpose);
        ui.button(tr!("zone-delete"))
    });
    let has_changed = used_for != (zone.kind, zone.side);
    let changed = Zone { name, kind: used_for.0, side: used_for.1, squares: zone.squares.clone() };
    let replace = Box::new(move |position: &mut Position| position.map.zones[index] = changed);
    if delete.inner.clicked() {
        Some(Request::Change(Box::new(move |position| _ = position.map.zones.remove(index))))
    } else if field.changed() {
        Some(Request::Type(field.id.with(index), replace))
    } else {
        has_changed.then_some(Request::Change(replace))
    }
}
