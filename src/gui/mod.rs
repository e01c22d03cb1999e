//! The window. egui appears here alone, and no rule does: panels ask the board and draw answers.

mod app;
mod background;
mod command;
mod desk;
mod dialogs;
mod editor;
mod exchange;
mod file_picker;
mod filing;
mod game;
mod help;
mod host;
mod job;
mod memo;
mod menus;
mod notices;
mod overlays;
mod referee;
mod stage;
mod theme;
mod widgets;

pub use app::{App, Launch};
pub use host::Host;

use crate::text::{Language, Message, excerpt, msg};
use preferences::Preferences;

/// Opens the window, and returns when it is closed. A `language` overrides the remembered one.
pub fn run(launch: Launch, language: Option<Language>) -> Result<(), Message> {
    let host = Host { language, ..Host::of_this_user() };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("coverline")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(Preferences::load(&host).window)
        .with_min_inner_size([800.0, 500.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let start: eframe::AppCreator<'_> =
        Box::new(|setup| Ok(Box::new(App::new(&setup.egui_ctx, host, launch))));
    eframe::run_native("Coverline", options, start).map_err(|error| match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => msg!("window-no-display"),
        other => msg!("window-no-opengl", cause = excerpt(&other.to_string())),
    })
}

fn icon() -> Option<egui::IconData> {
    let drawing =
        resvg::usvg::Tree::from_str(include_str!("icon.svg"), &Default::default()).ok()?;
    let (width, height) = drawing.size().to_int_size().dimensions();
    let mut pixels = resvg::tiny_skia::Pixmap::new(width, height)?;
    resvg::render(&drawing, Default::default(), &mut pixels.as_mut());
    Some(egui::IconData { rgba: pixels.take_demultiplied(), width, height })
}
