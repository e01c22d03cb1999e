//! The command `export`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::json;

use super::exchange::Output;
use super::{Format, complain, open_map};
use crate::board::{Board, Shooter};
use crate::error::Error;
use crate::export::{self, Look, Options, Paper};
use crate::platform::{Desktop, Over};
use crate::scene::Scene;
use crate::text::{msg, tr};
use crate::{question, storage};

#[derive(Args)]
pub struct Export {
    #[arg(help = "help-map")]
    file: PathBuf,
    #[command(flatten)]
    output: Output,
    #[arg(long, default_value = "a4", ignore_case = true, help = "help-paper")]
    paper: Paper,
    #[arg(long, conflicts_with = "bleed", help = "help-handout")]
    handout: bool,
    #[arg(long, default_value = "colour", ignore_case = true, help = "help-style")]
    style: Look,
    #[arg(
        long,
        value_name = "PIXELS",
        default_value_t = Options::default().pixels_per_square,
        value_parser = value_parser!(u32).range(
            i64::from(*Options::PIXELS_PER_SQUARE.start())
                ..=i64::from(*Options::PIXELS_PER_SQUARE.end())
        ),
        help = "help-square"
    )]
    square: u32,
    #[arg(long, help = "help-no-grid")]
    no_grid: bool,
    #[arg(long, help = "help-no-names")]
    no_names: bool,
    #[arg(long, help = "help-no-figures")]
    no_figures: bool,
    #[arg(long, help = "help-no-picture")]
    no_picture: bool,
    #[arg(long, help = "help-coordinates")]
    coordinates: bool,
    #[arg(long, help = "help-title")]
    title: bool,
    #[arg(long, help = "help-author")]
    author: bool,
    #[arg(long, help = "help-legend")]
    legend: bool,
    #[arg(long, value_name = "MM", help = "help-bleed")]
    #[arg(value_parser = value_parser!(u32).range(0..=i64::from(Options::MOST_BLEED)))]
    bleed: Option<Option<u32>>,
    #[arg(long, num_args = 2, value_names = ["FROM", "TO"], help = "help-shot")]
    #[arg(action = clap::ArgAction::Set)]
    shot: Vec<String>,
}

impl Export {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let options = self.options()?;
        let board = Board::new(open_map(&self.file)?);
        let picture = board.map().picture.as_ref().map(|picture| picture.path.as_path());
        let path = self.output.claim(picture.into_iter().chain([self.file.as_path()]))?;
        let (disk, ruling) = (Desktop::default(), self.ruling(&board)?);
        let exported =
            export::export(&board, ruling.as_ref(), &options, &storage::picture_reader(&disk))?;
        if self.author && board.map().author.trim().is_empty() {
            complain(&msg!("export-no-author"));
        }
        for warning in &exported.warnings {
            complain(warning);
        }
        storage::write(&disk, path, &exported.bytes, Over::Anything)?;
        let file = path.display().to_string();
        let json = || json!({ "file": file, "bytes": exported.bytes.len() });
        Ok(format.choose(json, || tr!("export-done", file = &file)))
    }

    fn options(&self) -> Result<Options, Error> {
        let format = export::Format::of(&self.output.path)?;
        let Self { handout, coordinates, title, author, legend, .. } = *self;
        let bleed = self.bleed.map_or(0, |given| given.unwrap_or(Options::USUAL_BLEED));
        if handout && (format != export::Format::Pdf || self.paper == Paper::Poster) {
            return Err(msg!("export-handout-needs-sheet").into());
        }
        let has_margin = coordinates || title || author || legend || bleed > 0;
        if has_margin && format == export::Format::UniversalVtt {
            return Err(msg!("export-margin-impossible").into());
        }
        Ok(Options {
            format,
            handout,
            look: self.style,
            paper: self.paper,
            pixels_per_square: self.square,
            grid: !self.no_grid,
            names: !self.no_names,
            figures: !self.no_figures,
            picture: !self.no_picture,
            coordinates,
            title,
            author,
            legend,
            bleed,
        })
    }

    fn ruling(&self, board: &Board) -> Result<Option<Scene>, Error> {
        let [from, to] = self.shot.as_slice() else { return Ok(None) };
        let attacker = question::subject(board, question::square(board, from)?, None)?;
        let target = question::target(board, attacker, question::square(board, to)?)?;
        let mut scene = Scene::default();
        scene.picked(board, attacker);
        scene.shot(board, &Shooter::new(board, attacker).shoot(target), None);
        Ok(Some(scene))
    }
}
