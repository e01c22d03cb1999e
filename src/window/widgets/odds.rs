//! An attack's numbers before the roll.

use egui::{RichText, Ui};

use super::layout::hint;
use super::mentions::Mentions;
use crate::game::{Forecast, Source, Stat, State, words};
use crate::scene::Ink;
use crate::text::{msg, tr};
use crate::window::paint::theme;

/// The roll needed, and each number with all that makes it up.
pub fn odds(ui: &mut Ui, state: &State, forecast: &Forecast, mentions: &Mentions) {
    let needed = tr!("play-needs", needed = forecast.roll_needed(), odds = forecast.odds());
    ui.label(
        RichText::new(needed).font(theme::font(28.0, true)).color(theme::colour(ui, Ink::Good)),
    );
    let usual = ui.spacing().interact_size.y;
    // These rows hold no control.
    ui.spacing_mut().interact_size.y = usual.min(24.0);
    for &stat in Stat::ALL {
        let parts =
            forecast.modifiers.iter().filter(|modifier| modifier.stat == stat).map(|modifier| {
                let amount = match modifier.source {
                    Source::Card => modifier.amount.to_string(),
                    _ => format!("{:+}", modifier.amount),
                };
                let source = words::source(state, modifier.source);
                mentions.words(&msg!("play-part", amount = amount, source = source))
            });
        ui.horizontal_wrapped(|ui| {
            let total = format!("{} {}", words::stat(stat), forecast.total(stat));
            ui.label(RichText::new(total).font(theme::font(14.0, true)));
            let parts: Vec<String> = parts.collect();
            if parts.len() > 1 {
                hint(ui, &parts.join(", "));
            }
        });
    }
    ui.spacing_mut().interact_size.y = usual;
    let critical = if forecast.takes_criticals() {
        tr!("play-critical", die = forecast.critical_from, damage = forecast.critical_damage())
    } else {
        tr!("play-no-critical")
    };
    hint(ui, &critical);
}
