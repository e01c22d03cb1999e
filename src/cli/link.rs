//! The command `link`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Format, open_map};
use crate::board::Board;
use crate::error::Error;
use crate::files::{Asked, Link};
use crate::question;

#[derive(Args)]
pub struct MakeLink {
    #[arg(help = "help-map")]
    file: PathBuf,
    #[arg(long, num_args = 2, value_names = ["FROM", "TO"], help = "help-link-shot")]
    shot: Option<Vec<String>>,
    #[arg(
        long = "move",
        num_args = 2,
        value_names = ["FROM", "TO"],
        conflicts_with = "shot",
        help = "help-link-move"
    )]
    movement: Option<Vec<String>>,
    #[arg(long, value_name = "URL", help = "help-link-site")]
    site: String,
}

impl MakeLink {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let board = Board::new(open_map(&self.file)?);
        let link = Link::new(board.position(), self.asked(&board)?).address(&self.site)?;
        Ok(format.choose(|| json!({ "link": link }), || link.clone()))
    }

    fn asked(&self, board: &Board) -> Result<Option<Asked>, Error> {
        let Some([from, to, ..]) = self.shot.as_deref().or(self.movement.as_deref()) else {
            return Ok(None);
        };
        let (from, to) = (question::square(board, from)?, question::square(board, to)?);
        let subject = question::subject(board, from, None)?;
        if self.shot.is_none() {
            return Ok(Some(Asked::Move {
                from,
                to,
                what_if: None,
                via: Vec::new(),
                safest: false,
            }));
        }
        question::target(board, subject, to)?;
        Ok(Some(Asked::Shot { from, to, what_if: None }))
    }
}
