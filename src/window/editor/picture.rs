//! The Map tab's controls for the picture under the map.

use egui::Ui;

use crate::files::file_name;
use crate::map::Picture;
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::widgets;

pub fn buttons(ui: &mut Ui, picture: Option<&Picture>) -> Option<Action> {
    widgets::section(ui, &tr!("picture-heading"));
    let actions = match picture {
        Some(picture) => {
            widgets::hint(ui, &file_name(&picture.path));
            vec![Action::RealignPicture, Action::RemovePicture]
        }
        None => vec![Action::AddPicture],
    };
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for action in actions {
            if ui.button(action.label()).clicked() {
                chosen = Some(action);
            }
        }
    });
    chosen
}
