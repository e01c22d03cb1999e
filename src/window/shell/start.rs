//! Opening the window on a desktop.

use std::sync::Arc;

use super::app::{App, Launch};
use crate::platform::{Desktop, Platform};
use crate::storage::Preferences;
use crate::text::{Language, Message, excerpt, msg};

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), Message> {
    let platform: Arc<dyn Platform> = Arc::new(Desktop::of_this_user());
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("coverline")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(Preferences::open(&platform).value().window)
        .with_min_inner_size([360.0, 360.0]);
    let event_loop_builder = Some(Box::new(prepare_event_loop) as eframe::EventLoopBuilderHook);
    let options = eframe::NativeOptions { viewport, event_loop_builder, ..Default::default() };
    let start: eframe::AppCreator<'_> = Box::new(|setup| {
        // The program keeps a console for its commands. Now that no error is left to print there,
        // one that was opened for it goes.
        #[cfg(windows)]
        let _ = winsafe::FreeConsole();
        let desktop =
            Desktop::of_this_user().with_display(rfd::FileDialog::new().set_parent(setup));
        Ok(Box::new(App::new(
            &setup.egui_ctx,
            Arc::new(desktop),
            launch,
            Language::of_the_system(),
        )))
    });
    eframe::run_native("Coverline", options, start).map_err(|error| match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => msg!("window-no-display"),
        other => msg!("window-no-opengl", cause = excerpt(&other.to_string())),
    })
}

/// The default menu of macOS quits on Cmd+Q and asks nothing. Without it, the keys reach us.
#[cfg(target_os = "macos")]
fn prepare_event_loop(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
}

#[cfg(not(target_os = "macos"))]
const fn prepare_event_loop(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

fn icon() -> Option<egui::IconData> {
    let drawing =
        resvg::usvg::Tree::from_str(include_str!("icon.svg"), &Default::default()).ok()?;
    let (width, height) = drawing.size().to_int_size().dimensions();
    let mut pixels = resvg::tiny_skia::Pixmap::new(width, height)?;
    resvg::render(&drawing, Default::default(), &mut pixels.as_mut());
    Some(egui::IconData { rgba: pixels.take_demultiplied(), width, height })
}
