//! The program: a command, or else the window.

use std::process::ExitCode;

use coverline::cli::{self, Arguments};

fn main() -> ExitCode {
    let arguments = Arguments::from_environment();
    if let Some(command) = &arguments.command {
        return command.run(arguments.json);
    }
    match open_window(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            cli::complain(&why);
            ExitCode::FAILURE
        }
    }
}

#[cfg(feature = "window")]
fn open_window(Arguments { file, edit, no_skin, lang, .. }: Arguments) -> Result<(), String> {
    use coverline::window::{self, Launch};
    window::run(Launch { file, edit, no_skin, language: lang }).map_err(|why| why.to_string())
}

#[cfg(not(feature = "window"))]
fn open_window(_: Arguments) -> Result<(), String> {
    Err(coverline::text::Language::current().words("window-not-built"))
}
