//! Who plays each seat. It is one line until the computer is wanted.

use egui::{Grid, Ui};

use crate::computer::{Level, words};
use crate::game::Seat;
use crate::map::Side;
use crate::text::tr;
use crate::window::widgets;
use crate::wording::names;

pub fn show(ui: &mut Ui, seats: &mut [Seat; 2]) {
    let mut has_a_computer = *seats != [Seat::Person; 2];
    if ui.checkbox(&mut has_a_computer, tr!("practice-against")).changed() {
        *seats = [Seat::Person, if has_a_computer { Seat::Strong } else { Seat::Person }];
    }
    if !has_a_computer {
        return;
    }
    Grid::new("players").min_row_height(24.0).show(ui, |ui| {
        for (side, chosen) in Side::ALL.into_iter().zip(seats) {
            let side = names::side(side).to_string();
            ui.label(&side);
            if widgets::is_small(ui) {
                ui.end_row();
            }
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding.x = 8.0;
                for (seat, name) in [
                    (Seat::Person, tr!("practice-person")),
                    (Seat::Quick, words::level(Level::Quick).to_string()),
                    (Seat::Strong, words::level(Level::Strong).to_string()),
                ] {
                    let button = ui.add(
                        widgets::choice(*chosen == seat, &name).min_size(widgets::least_size(ui)),
                    );
                    if button.accessible_name(format!("{side}: {name}")).clicked() {
                        *chosen = seat;
                    }
                }
            });
            ui.end_row();
        }
    });
}
