//! The command `exposure`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{Format, open_map};
use crate::board::Board;
use crate::error::Error;
use crate::grid::column_name;
use crate::overlay;
use crate::progress::Progress;
use crate::text::tr;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Doors {
    Open,
    Closed,
}

#[derive(Args)]
pub struct Exposure {
    #[arg(help = "help-map")]
    file: PathBuf,
    #[arg(long, help = "help-doors")]
    doors: Option<Doors>,
}

impl Exposure {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let mut board = Board::new(open_map(&self.file)?);
        if let Some(doors) = self.doors {
            board = board.with_doors(|_| doors == Doors::Open);
        }
        let exposure = Progress::unwatched(|progress| overlay::Exposure::new(&board, progress));
        Ok(match format {
            Format::Json => exposure_json(&exposure),
            Format::Text => exposure_table(&exposure),
        })
    }
}

/// Written directly: through a JSON tree, the output would take longer than the counting.
fn exposure_json(exposure: &overlay::Exposure) -> String {
    let dimensions = exposure.0.dimensions();
    let columns: Vec<String> =
        (0..dimensions.width()).map(|x| format!("\"{}", column_name(x))).collect();
    let mut json = String::with_capacity(14 * dimensions.count() + 12);
    let mut number = itoa::Buffer::new();
    json.push_str("{\"sees\":{");
    for (y, counts) in (1..).zip(exposure.0.rows()) {
        let row = format!("{y}\":");
        for (column, count) in columns.iter().zip(counts) {
            if let Some(count) = *count {
                json.extend([column, &row, number.format(count), ","]);
            }
        }
    }
    json.truncate(json.trim_end_matches(',').len());
    json + "}}"
}

fn exposure_table(exposure: &overlay::Exposure) -> String {
    let width =
        exposure.iter().map(|(_, count)| count).max().unwrap_or(0).to_string().len().max(2) + 1;
    let mut table = tr!("command-exposure") + "\n   ";
    table.extend(
        (0..exposure.0.dimensions().width()).map(|x| format!("{:>width$}", column_name(x))),
    );
    for (y, counts) in (1..).zip(exposure.0.rows()) {
        // Writing to a string can't fail.
        let _ = write!(table, "\n{y:>3}");
        for count in counts {
            let _ = match count {
                Some(count) => write!(table, "{count:>width$}"),
                None => write!(table, "{:>width$}", '-'),
            };
        }
    }
    table
}
