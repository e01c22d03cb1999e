//! The window with no display.

use std::path::Path;
use std::sync::Arc;

use coverline::platform::Platform;
use coverline::text::Language;
use coverline::window::{App, Launch};
use egui_kittest::Harness;

/// With skins off, which would take longer to paint than most tests take to run.
pub fn start(platform: impl Platform + 'static, launch: Launch) -> Harness<'static, App> {
    let launch = Launch { no_skin: true, ..launch };
    let builder = Harness::builder().with_size([1280.0, 720.0]).with_max_steps(50);
    builder.build_eframe(|setup| {
        App::new(&setup.egui_ctx, Arc::new(platform), launch, Language::English)
    })
}

pub fn opening(file: impl AsRef<Path>) -> Launch {
    Launch { file: Some(file.as_ref().to_owned()), ..Launch::default() }
}
