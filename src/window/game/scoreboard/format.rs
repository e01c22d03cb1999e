//! The one choice that sets a match's points, scoring and first phase.

use egui::{DragValue, Grid, Ui};

use crate::game::tournament::{Clock, Format};
use crate::roster::Squad;
use crate::storage::GameOptions;
use crate::text::tr;
use crate::window::widgets;

/// `points` and `on_the_map` are as for [`GameOptions::format`].
pub fn format_choice(ui: &mut Ui, options: &mut GameOptions, points: u32, on_the_map: u8) {
    let format = options.format(points, on_the_map);
    Grid::new("format").show(ui, |ui| {
        for (is_tournament, kind) in
            [(false, tr!("match-skirmish")), (true, tr!("match-tournament"))]
        {
            ui.label(&kind);
            ui.horizontal(|ui| {
                for size in Squad::SIZES {
                    let is_chosen =
                        (format.tournament_scoring, format.points) == (is_tournament, size);
                    let button =
                        ui.add(widgets::choice(is_chosen, size).min_size(widgets::least_size(ui)));
                    if button.accessible_name(format!("{kind} {size}")).clicked() {
                        (options.tournament_scoring, options.points) = (is_tournament, Some(size));
                    }
                }
            });
            ui.end_row();
        }
    });
    if format.tournament_scoring {
        minutes(ui, options, format);
    } else {
        let mut is_short = format.first_phase_activations == 1;
        if ui.checkbox(&mut is_short, tr!("play-short-phase")).changed() {
            options.short_first_phase = (is_short != (on_the_map == 1)).then_some(is_short);
        }
    }
}

fn minutes(ui: &mut Ui, options: &mut GameOptions, format: Format) {
    ui.horizontal(|ui| {
        let label = ui.label(tr!("match-minutes"));
        let mut minutes = format.minutes.unwrap_or(0);
        let field =
            widgets::number(ui, DragValue::new(&mut minutes).range(0..=Clock::MOST_MINUTES));
        if field.labelled_by(label.id).on_hover_text(tr!("match-minutes-tip")).changed() {
            options.minutes = Some(minutes);
        }
    });
}
