//! The program: a command, or else the window.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    use std::process::ExitCode;

    use coverline::cli::{self, Arguments};

    let arguments = Arguments::from_environment();
    if let Some(command) = &arguments.command {
        return command.run(arguments.json);
    }
    #[cfg(feature = "window")]
    let opened = {
        let Arguments { file, edit, no_skin, lang, .. } = arguments;
        coverline::window::run(coverline::window::Launch { file, edit, no_skin, language: lang })
    };
    #[cfg(not(feature = "window"))]
    let opened = Err(coverline::text::Language::current().words("window-not-built"));
    match opened {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            cli::complain(&why);
            ExitCode::FAILURE
        }
    }
}

/// In a browser the page starts the window itself, through what the library exports.
#[cfg(target_family = "wasm")]
fn main() {
    use coverline as _;
}
