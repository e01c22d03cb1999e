//! The notices that the built-in fonts and libraries ask for.

use egui::{CollapsingHeader, RichText, Ui};

use crate::licences::Notices;
use crate::text::{Argument, tr};
use crate::window::widgets;

pub fn show(ui: &mut Ui, notices: &Notices) {
    let groups =
        [(tr!("licences-fonts"), &notices.fonts), (tr!("licences-crates"), &notices.crates)];
    for (heading, notices) in groups {
        widgets::section(ui, &heading);
        for (index, notice) in notices.iter().enumerate() {
            let title = format!("{} ({})", Argument::list(&notice.covers), notice.licence);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            let folded = CollapsingHeader::new(RichText::new(title).size(13.0));
            folded.id_salt((&heading, index)).show_unindented(ui, |ui| {
                ui.style_mut().wrap_mode = None;
                widgets::hint(ui, &notice.covers.join(", "));
                ui.label(RichText::new(&notice.text).small());
            });
        }
        ui.style_mut().wrap_mode = None;
    }
}
