//! The commands `exposure` and `audit`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::{Format, open_map};
use crate::audit::{self, LongLine, SideReport};
use crate::board::Board;
use crate::error::Error;
use crate::grid::{Dimensions, Run, Square, column_name};
use crate::map::Side;
use crate::overlay;
use crate::progress::Progress;
use crate::text::{Reason, tr};
use crate::wording::names;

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

#[derive(Args)]
pub struct Audit {
    #[arg(help = "help-map")]
    file: PathBuf,
}

impl Audit {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let position = open_map(&self.file)?;
        let dimensions = position.map.dimensions();
        let audit = Progress::unwatched(|progress| audit::Audit::new(&position, progress));
        let findings: Vec<Reason> = audit
            .mistakes
            .iter()
            .map(|found| crate::wording::audit::mistake(found, dimensions))
            .collect();
        let json = || {
            let [rebel, imperial] = audit.sides.each_ref().map(|side| side_json(side, dimensions));
            json!({
                "findings": findings,
                "sides": { "rebel": rebel, "imperial": imperial },
                "longest_sight_lines": audit.longest_lines.iter().map(line_json).collect::<Vec<_>>(),
            })
        };
        Ok(format.choose(json, || audit_text(&audit, &findings, dimensions)))
    }
}

fn line_json(line: &LongLine) -> serde_json::Value {
    json!({ "from": line.from, "to": line.to, "length": line.length() })
}

fn side_json(side: &SideReport, dimensions: Dimensions) -> serde_json::Value {
    let cost = |nearest: Option<(Square, u32)>| nearest.map(|(_, cost)| cost);
    let doors = |doors: &Option<Vec<Run>>| {
        let doors = doors.as_ref()?;
        Some(
            json!({ "count": doors.len(), "squares": crate::wording::audit::beside(doors, dimensions) }),
        )
    };
    json!({
        "setup": side.setup,
        "seen_at_start": side.seen_at_start,
        "seen_after_a_move": side.seen_after_a_move,
        "cost_to_centre": cost(side.to_centre),
        "cost_to_enemy": cost(side.to_enemy),
        "centre_exposure": side.centre_exposure,
        "centre_cover_percent": side.centre_cover,
        "doors_to_cut_off": doors(&side.doors_to_cut_off),
        "doors_to_bar_centre": doors(&side.doors_to_bar_centre),
        "large_gets_across": side.large_gets_across,
        "huge_gets_across": side.huge_gets_across,
    })
}

fn audit_text(audit: &audit::Audit, findings: &[Reason], dimensions: Dimensions) -> String {
    let mut lines = vec![tr!("audit-mistakes", count = findings.len())];
    lines.extend(findings.iter().map(|finding| format!("  {}", finding.message)));
    let [rebel, imperial] =
        audit.sides.each_ref().map(|side| crate::wording::audit::measurements(side, dimensions));
    let width = rebel.iter().map(|row| row.label.to_string().chars().count()).max().unwrap_or(0);
    let row = |label: String, [a, b]: [String; 2]| format!("{label:width$} {a:>11} {b:>11}");
    lines.extend([
        String::new(),
        row(String::new(), Side::ALL.map(|side| names::side(side).to_string())),
    ]);
    lines.extend(
        rebel
            .iter()
            .zip(&imperial)
            .map(|(a, b)| row(a.label.to_string(), [a.value.to_string(), b.value.to_string()])),
    );
    lines.extend([String::new(), tr!("audit-long-lines")]);
    lines.extend(
        audit
            .longest_lines
            .iter()
            .map(|&line| format!("  {}", crate::wording::audit::long_line(line).message)),
    );
    lines.join("\n")
}
