//! The list of outline colours, with an eyedropper for each.

use egui::{Color32, ComboBox, Sense, Ui, vec2};

use crate::import::trace::{Ink, Legend, Meaning};
use crate::text::tr;
use crate::window::widgets;

#[derive(Default)]
pub struct Inks {
    pub legend: Legend,
    /// The place in the legend that the next click on the picture fills. It may be a new one.
    picking: Option<usize>,
}

impl Inks {
    pub const fn is_picking(&self) -> bool {
        self.picking.is_some()
    }

    pub fn picked(&mut self, colour: [u8; 3]) {
        let Some(index) = self.picking.take() else { return };
        match self.legend.inks.get_mut(index) {
            Some(ink) => *ink = Ink::picked(colour, ink.meaning),
            None => self.legend.inks.push(Ink::picked(colour, Meaning::Wall)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        widgets::hint(ui, &tr!("inks-help"));
        let mut toggled = None;
        for (index, ink) in self.legend.inks.iter_mut().enumerate() {
            widgets::row(ui, |ui| {
                let ([red, green, blue], number) = (ink.colour, index + 1);
                let (swatch, _) = ui.allocate_exact_size(vec2(28.0, 20.0), Sense::hover());
                ui.painter().rect_filled(swatch, 4, Color32::from_rgb(red, green, blue));
                let meanings = ComboBox::from_id_salt(("ink", index)).width(150.0);
                let meanings =
                    meanings.selected_text(ink.meaning.name().to_string()).show_ui(ui, |ui| {
                        for meaning in Meaning::ALL {
                            ui.selectable_value(
                                &mut ink.meaning,
                                meaning,
                                meaning.name().to_string(),
                            );
                        }
                    });
                meanings.response.accessible_name(tr!("inks-meaning", number = number));
                let pick = ui.add(widgets::choice(self.picking == Some(index), tr!("inks-pick")));
                if pick.accessible_name(tr!("inks-pick-number", number = number)).clicked() {
                    toggled = Some(index);
                }
            });
        }
        ui.horizontal_wrapped(|ui| {
            let next = self.legend.inks.len();
            if ui.add(widgets::choice(self.picking == Some(next), tr!("inks-add"))).clicked() {
                toggled = Some(next);
            }
            if ui.button(tr!("inks-reset")).clicked() {
                *self = Self::default();
            }
        });
        if toggled.is_some() {
            self.picking = if self.picking == toggled { None } else { toggled };
        }
    }
}
