//! What an overlay's marks mean, and what it says of the square under the pointer.

use egui::{Align, Label, Layout, RichText, TextStyle, Ui, UiBuilder, WidgetText, vec2};

use super::question::{Detail, Kind};
use crate::audit::Measure;
use crate::grid::{Edge, Square};
use crate::map::Side;
use crate::overlay::{FiringPlace, First, Threat, Visibility};
use crate::scene::{Ink, Layer, RANKED_PLACES, Scene, Shape, Stroke};
use crate::text::{Argument, tr};
use crate::window::widgets;
use crate::wording::{audit, names};

const A1: Square = Square::new(0, 0);
const GAP: f32 = 3.0;

/// A swatch and its meaning, which go to the next row together if this one is full.
fn entry(ui: &mut Ui, meaning: String, draw: impl FnOnce(&mut Scene)) {
    let mut sample = Scene::default();
    draw(&mut sample);
    let meaning = WidgetText::from(RichText::new(meaning).size(13.0));
    let meaning = meaning.into_galley(ui, None, f32::INFINITY, TextStyle::Body);
    let size = vec2(widgets::SWATCH + GAP + meaning.size().x, ui.cursor().height());
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        widgets::swatch(ui, &sample);
        ui.label(meaning);
    });
}

pub fn show(ui: &mut Ui, kind: Kind, detail: &Detail) {
    match (kind, detail) {
        (Kind::ShotsFrom | Kind::ShotsAt, _) => {
            for (visibility, meaning) in [
                (Visibility::Clear, tr!("legend-clear")),
                (Visibility::Cover, tr!("legend-cover")),
                (Visibility::Hidden, tr!("legend-hidden")),
                (Visibility::BehindDoor, tr!("legend-behind-door")),
            ] {
                entry(ui, meaning, |sample| sample.visibility_of(A1.into(), visibility));
            }
        }
        (Kind::CoverLines, _) => {
            let meanings = [tr!("legend-lit"), tr!("legend-screened"), tr!("legend-walled")];
            for (tint, meaning) in Scene::SHADOW_TINTS.into_iter().zip(meanings) {
                entry(ui, meaning, |sample| {
                    sample.add(Layer::Tint, Shape::area(A1.into(), 0.0, tint))
                });
            }
        }
        (Kind::Threat, _) => {
            entry(ui, tr!("legend-threat-now"), |sample| sample.threat_on(A1, true, 2));
            entry(ui, tr!("legend-threat-later"), |sample| sample.threat_on(A1, false, 2));
        }
        (Kind::Firing, _) => {
            let plain = FiringPlace {
                target_has_cover: false,
                is_exposed: true,
                provokes: 0,
                cost: 0,
                at: A1,
            };
            for (place, meaning) in [
                (plain, tr!("legend-clear")),
                (FiringPlace { target_has_cover: true, ..plain }, tr!("legend-target-cover")),
                (FiringPlace { is_exposed: false, ..plain }, tr!("legend-own-cover")),
                (FiringPlace { provokes: 1, ..plain }, tr!("legend-provokes")),
            ] {
                entry(ui, meaning, |sample| sample.firing_place(&place));
            }
        }
        (Kind::Arrival, _) => {
            for side in Side::ALL {
                let name = names::side(side).to_string();
                entry(ui, name, |sample| sample.first_on(A1, First::Side(side)));
            }
            entry(ui, tr!("legend-both"), |sample| sample.first_on(A1, First::Both));
            entry(ui, tr!("legend-front"), |sample| sample.front(Edge::left_of(A1).into()));
            entry(ui, tr!("legend-chokepoint"), |sample| sample.badge([0.5, 0.5], 2, Ink::Warning));
        }
        (_, Detail::Exposure(exposure)) => {
            let most = exposure.iter().map(|(_, count)| count).max().unwrap_or(0);
            widgets::hint(ui, &tr!("legend-seen-from"));
            for quarter in 0..=4 {
                let level = (quarter * 255 / 4) as u8;
                entry(ui, (most * quarter / 4).to_string(), |sample| {
                    sample.add(Layer::Tint, Scene::heat(A1, level))
                });
            }
        }
        _ => {}
    }
}

pub fn read_out(ui: &mut Ui, detail: &Detail, pointed: Option<Square>, marks: &mut Scene) {
    // With less than this left of the legend's row, it gets a row of its own.
    let width: f32 = match detail {
        Detail::None => return,
        Detail::Threats(_) | Detail::Arrival(_) => 380.0,
        Detail::Places(_) | Detail::Exposure(_) => 240.0,
    };
    let width = width.min(ui.max_rect().width());
    // Room is kept even with nothing to say, or the board would move under the pointer.
    let (_, room) = ui.allocate_space(vec2(width, ui.cursor().height()));
    let text = match (detail, pointed) {
        (Detail::Places(places), _) if places.is_empty() => tr!("firing-nowhere"),
        (Detail::Places(places), _) => tr!(
            "firing-best",
            squares = Argument::list(places.iter().take(RANKED_PLACES).map(|place| place.at))
        ),
        (Detail::Exposure(exposure), Some(at)) => match exposure.0.get(at) {
            Some(&Some(count)) => tr!("exposure-at", at = at, count = count),
            _ => return,
        },
        (Detail::Arrival(arrival), Some(at)) if arrival.first_at(at).is_some() => {
            let [rebel, imperial] =
                arrival.costs[at].map(|cost| audit::value(Measure::CostToEnemy, cost));
            tr!("arrival-at", at = at, rebel = rebel, imperial = imperial)
        }
        (Detail::Threats(threats), Some(at)) if !threats.places.contains(at) => {
            tr!("threat-no-room", at = at)
        }
        (Detail::Threats(threats), Some(at)) => {
            let (now, later): (Vec<&Threat>, Vec<&Threat>) = threats
                .by_enemy
                .iter()
                .filter(|threat| threat.after_a_move.contains(at))
                .partition(|threat| threat.now.contains(at));
            for (threats, stroke) in [
                (&now, Stroke::solid(0.14, Ink::Bad)),
                (&later, Stroke::dashed(0.14, Ink::Warning)),
            ] {
                for threat in threats {
                    marks.ring(threat.enemy.space(), stroke);
                }
            }
            let list = |threats: Vec<&Threat>| match threats[..] {
                [] => tr!("threat-nobody").into(),
                _ => Argument::list(threats.iter().map(|threat| threat.enemy.at)),
            };
            tr!("threat-at", at = at, now = list(now), later = list(later))
        }
        _ => return,
    };
    let rest = UiBuilder::new()
        .max_rect(room.with_min_x(room.left() + 2.0 * GAP).with_max_x(ui.max_rect().right()));
    ui.new_child(rest.layout(Layout::left_to_right(Align::Center)))
        .add(Label::new(RichText::new(text).size(13.0).strong()).truncate());
}
