//! The list of zones, and the form of the one that is being painted.

use egui::{Button, Ui, vec2};

use crate::map::{Map, Position, Side, Zone, ZoneKind};
use crate::text::{excerpt, tr};
use crate::window::editor::request::Request;
use crate::window::widgets;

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
    widgets::section(ui, &tr!("zones-new"));
    ui.horizontal_wrapped(|ui| {
        for (kind, side) in PURPOSES {
            let button = Button::new(format!("+ {}", purpose((kind, side))));
            if ui.add_enabled(count < Map::MAX_ZONES, button).clicked() {
                added = Some(new_zone(map, kind, side));
            }
        }
    });
    if let Some(zone) = added.as_ref().or(map.zones.get(*chosen)) {
        let needs_a_name = added.is_some() && zone.kind == ZoneKind::Label;
        request = widgets::card(ui, |ui| form(ui, *chosen, zone, needs_a_name));
    }
    list(ui, chosen, map);
    let Some(zone) = added else { return request };
    *chosen = count;
    Some(Request::Change(Box::new(|position| position.map.zones.push(zone))))
}

/// A centre zone starts with the usual squares.
fn new_zone(map: &Map, kind: ZoneKind, side: Option<Side>) -> Zone {
    let is_centre = kind == ZoneKind::Centre;
    let squares = if is_centre { map.dimensions().centre().collect() } else { Default::default() };
    Zone { name: String::new(), kind, side, squares }
}

fn list(ui: &mut Ui, chosen: &mut usize, map: &Map) {
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, zone) in map.zones.iter().enumerate() {
        let name = if zone.name.is_empty() {
            purpose((zone.kind, zone.side))
        } else {
            excerpt(&zone.name)
        };
        let row = Button::selectable(index == *chosen, name)
            .right_text(tr!("zone-size", count = zone.squares.len()));
        if ui.add(row.truncate().min_size(vec2(ui.available_width(), 0.0))).clicked() {
            *chosen = index;
        }
    }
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
