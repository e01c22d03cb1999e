//! The command line: what it asks for, and the commands that need no display.

mod audit;
mod exchange;
mod export;
mod games;
mod licences;
mod link;
mod playtest;
mod rulings;
mod surveys;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{Resettable, StyledStr};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::error::{Error, Fault, summary};
use crate::map::Position;
use crate::platform::Desktop;
use crate::storage;
use crate::text::{Language, closest, excerpt, msg, tr};

const BAD_INPUT: u8 = 2;

#[derive(Parser)]
#[command(name = "coverline", version, about = "help-about", after_help = "help-examples")]
pub struct Arguments {
    #[arg(help = "help-file")]
    pub file: Option<PathBuf>,
    #[arg(long, help = "help-edit")]
    pub edit: bool,
    #[arg(long, help = "help-no-skin")]
    pub no_skin: bool,
    #[arg(long, global = true, value_name = "CODE", value_parser = language, help = "help-lang")]
    pub lang: Option<Language>,
    #[arg(long, global = true, help = "help-json")]
    pub json: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Arguments {
    /// Reads the program's arguments and takes up their language. Exits after `--help` or a mistake.
    pub fn from_environment() -> Self {
        let words: Vec<OsString> = std::env::args_os().collect();
        // The help is worded while the arguments are parsed, so the language is needed first.
        let plain: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        let after_flag = plain.windows(2).find(|pair| pair[0] == "--lang").map(|pair| &*pair[1]);
        let code =
            after_flag.or_else(|| plain.iter().find_map(|word| word.strip_prefix("--lang=")));
        code.and_then(Language::from_code).unwrap_or_else(Language::of_the_system).make_current();
        // Loading the messages would be most of a quick command's time, so it waits until needed.
        Self::try_parse_from(&words).unwrap_or_else(|_| {
            let mut command = worded(Self::command());
            let first = words.get(1).map(|word| word.to_string_lossy()).unwrap_or_default();
            let meant = closest(&first, command.get_subcommands().map(clap::Command::get_name));
            // Otherwise it is taken for a file, and the word after it gets the blame.
            if let Some(meant) = meant.filter(|&meant| meant != first) {
                let message = tr!(
                    "did-you-mean",
                    cause = msg!("command-unknown", given = excerpt(&first)),
                    choice = meant
                );
                command.error(ErrorKind::InvalidSubcommand, message).exit();
            }
            let matches = command.get_matches_from(&words);
            Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
        })
    }
}

/// Turns the Fluent ids that stand for a command's help into words.
fn worded(command: clap::Command) -> clap::Command {
    let words = |id: Option<&StyledStr>| {
        Resettable::from(id.map(|id| StyledStr::from(Language::current().words(&id.to_string()))))
    };
    let (about, examples) = (words(command.get_about()), words(command.get_after_help()));
    let argument = |argument: clap::Arg| {
        let help = words(argument.get_help());
        argument.help(help)
    };
    command.about(about).after_help(examples).mut_args(argument).mut_subcommands(worded)
}

fn language(code: &str) -> Result<Language, String> {
    let choices = Language::ALL.map(Language::code).join(", ");
    Language::from_code(code).ok_or_else(|| tr!("language-unknown", choices = choices))
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = "help-check")]
    Check(rulings::Check),
    #[command(about = "help-move")]
    Move(rulings::Move),
    #[command(about = "help-reach")]
    Reach(rulings::Reach),
    #[command(about = "help-exposure")]
    Exposure(surveys::Exposure),
    #[command(about = "help-audit")]
    Audit(audit::Audit),
    #[command(about = "help-playtest")]
    Playtest(playtest::Playtest),
    #[command(about = "help-sight")]
    Sight(rulings::Sight),
    #[command(about = "help-cards")]
    Cards(games::Cards),
    #[command(about = "help-squad")]
    Squad(games::Squad),
    #[command(about = "help-replay")]
    Replay(games::Replay),
    #[command(about = "help-export")]
    Export(export::Export),
    #[command(about = "help-import")]
    Import(exchange::Import),
    #[command(about = "help-trace")]
    Trace(exchange::Trace),
    #[command(about = "help-link")]
    Link(link::MakeLink),
    #[command(about = "help-licences")]
    Licences,
}

impl Command {
    /// Answers on standard output, or explains bad input on standard error.
    pub fn run(&self, json: bool) -> ExitCode {
        let format = if json { Format::Json } else { Format::Text };
        let answer = match self {
            Self::Check(command) => command.run(format),
            Self::Move(command) => command.run(format),
            Self::Reach(command) => command.run(format),
            Self::Exposure(command) => command.run(format),
            Self::Audit(command) => command.run(format),
            Self::Playtest(command) => command.run(format),
            Self::Sight(command) => command.run(format),
            Self::Cards(command) => command.run(format),
            Self::Squad(command) => command.run(format),
            Self::Replay(command) => command.run(format),
            Self::Export(command) => command.run(format),
            Self::Import(command) => command.run(format),
            Self::Trace(command) => command.run(format),
            Self::Link(command) => command.run(format),
            Self::Licences => Ok(licences::run(format)),
        };
        match answer.map(|answer| writeln!(io::stdout(), "{answer}")) {
            Ok(Ok(())) => ExitCode::SUCCESS,
            Ok(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Ok(Err(error)) => {
                complain(&error);
                ExitCode::FAILURE
            }
            Err(error) => {
                complain(&error);
                ExitCode::from(BAD_INPUT)
            }
        }
    }
}

/// Whom a command answers.
#[derive(Clone, Copy)]
enum Format {
    Text,
    Json,
}

impl Format {
    fn choose(
        self,
        json: impl FnOnce() -> serde_json::Value,
        text: impl FnOnce() -> String,
    ) -> String {
        match self {
            Self::Json => json().to_string(),
            Self::Text => text(),
        }
    }
}

/// Writes to standard error. If even that is closed, there is no one left to tell.
pub fn complain(message: &dyn std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn warn(path: &Path, warnings: &[Fault]) {
    for line in summary(warnings, Some(&path.display().to_string())) {
        complain(&line);
    }
}

fn open_map(path: &Path) -> Result<Position, Error> {
    let file = storage::open_map(&Desktop::default(), path)?.value;
    warn(path, &file.warnings);
    Ok(file.position)
}
