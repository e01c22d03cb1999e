//! The command `audit`.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, Value, json};

use super::{Format, open_map};
use crate::audit::{self, Cut, Evidence, LongLine, Measure, SideReport, Viewer, Way};
use crate::board::Route;
use crate::error::Error;
use crate::files::BuiltIn;
use crate::grid::{Dimensions, Run};
use crate::map::Side;
use crate::progress::Progress;
use crate::text::{Reason, tr};
use crate::wording::{audit as words, names};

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
        Ok(format.choose(|| audit_json(&audit, dimensions), || audit_text(&audit, dimensions)))
    }
}

fn findings(audit: &audit::Audit, dimensions: Dimensions) -> Vec<Reason> {
    audit.mistakes.iter().map(|found| words::mistake(found, dimensions)).collect()
}

fn chokepoints(audit: &audit::Audit, dimensions: Dimensions) -> Vec<Reason> {
    audit.arrival.chokepoints.iter().map(|&gap| words::chokepoint(gap, dimensions)).collect()
}

const fn key(measure: Measure) -> &'static str {
    match measure {
        Measure::Setup => "setup",
        Measure::SeenAtStart => "seen_at_start",
        Measure::SeenAfterAMove => "seen_after_a_move",
        Measure::CostToCentre => "cost_to_centre",
        Measure::CostToEnemy => "cost_to_enemy",
        Measure::CentreExposure => "centre_exposure",
        Measure::CentreCover => "centre_cover_percent",
        Measure::DoorsToCutOff => "doors_to_cut_off",
        Measure::DoorsToBarCentre => "doors_to_bar_centre",
        Measure::LargeGetsAcross => "large_gets_across",
        Measure::HugeGetsAcross => "huge_gets_across",
    }
}

fn by_measure(value: impl Fn(Measure) -> Value) -> Map<String, Value> {
    Measure::ALL.into_iter().map(|measure| (key(measure).into(), value(measure))).collect()
}

fn audit_json(audit: &audit::Audit, dimensions: Dimensions) -> Value {
    let [rebel, imperial] = audit.sides.each_ref().map(|side| side_json(side, dimensions));
    let differing = Measure::ALL.into_iter().filter(|it| it.differs_much(&audit.sides));
    let range = |measure| {
        let range = BuiltIn::scale().range(measure);
        json!(range.map(|it| [*it.start(), *it.end()].map(|end| number_json(measure, end))))
    };
    json!({
        "findings": findings(audit, dimensions),
        "sides": { "rebel": rebel, "imperial": imperial },
        "differs_much": differing.map(key).collect::<Vec<_>>(),
        "built_in_range": by_measure(range),
        "doors_open_at_start": runs_json(&audit.open_at_start),
        "front_line": runs_json(&audit.arrival.front),
        "chokepoints": chokepoints(audit, dimensions),
        "longest_sight_lines": lines_json(&audit.longest_lines),
        "longest_sight_lines_doors_shut": lines_json(&audit.longest_lines_doors_shut),
    })
}

fn number_json(measure: Measure, number: u32) -> Value {
    match measure {
        Measure::CentreExposure => json!(f64::from(number) / 10.0),
        Measure::LargeGetsAcross | Measure::HugeGetsAcross => json!(number > 0),
        _ => json!(number),
    }
}

fn side_json(side: &SideReport, dimensions: Dimensions) -> Value {
    let mut answer = by_measure(|measure| match measure.evidence(side) {
        Evidence::Squares(squares) => json!(squares),
        Evidence::Seen(seen) => json!(seen.squares),
        Evidence::Cut(Cut::Doors { doors, .. }) => {
            json!({ "count": doors.len(), "squares": words::beside(doors, dimensions) })
        }
        _ => json!(measure.of(side).map(|number| number_json(measure, number))),
    });
    let evidence = by_measure(|measure| evidence_json(measure.evidence(side)));
    answer.insert("evidence".into(), evidence.into());
    answer.into()
}

fn evidence_json(evidence: Evidence<'_>) -> Value {
    let viewer_json = |it: &Viewer| {
        let (path, line) = (path_json(&it.route), it.line.segment.in_squares());
        json!({ "at": it.at(), "path": path, "sees": it.sees, "sight_line": line })
    };
    match evidence {
        Evidence::Squares(squares) => json!({ "squares": squares }),
        Evidence::Seen(seen) => {
            json!({ "shooters": seen.viewers.iter().map(viewer_json).collect::<Value>() })
        }
        Evidence::Way(Way::Found(route)) | Evidence::Cut(Cut::Bypassed(route)) => {
            json!({ "path": path_json(route), "cost": route.cost() })
        }
        Evidence::Way(Way::KeptTo(squares)) => json!({ "kept_to": squares }),
        Evidence::Vantages(vantages) => json!({ "shooters": vantages }),
        Evidence::Cut(Cut::Doors { doors, kept_to }) => {
            json!({ "doors": runs_json(doors), "kept_to": kept_to })
        }
    }
}

/// A big figure's places are areas, so that a squeeze shows.
fn path_json(route: &Route) -> Value {
    route.places().map(|place| place.to_string()).collect()
}

fn runs_json(runs: &[Run]) -> Value {
    let run_json = |run: &Run| {
        let [from, to] = run.ends().map(|corner| [corner.x, corner.y]);
        json!({ "from": from, "to": to })
    };
    runs.iter().map(run_json).collect()
}

fn lines_json(lines: &[LongLine]) -> Value {
    let line_json = |it: &LongLine| {
        let line = it.line.segment.in_squares();
        json!({ "from": it.from, "to": it.to, "length": it.length(), "sight_line": line })
    };
    lines.iter().map(line_json).collect()
}

fn audit_text(audit: &audit::Audit, dimensions: Dimensions) -> String {
    let list = |title: String, reasons: Vec<Reason>| {
        reasons.iter().fold(title, |list, reason| format!("{list}\n  {}", reason.message))
    };
    let lines = |lines: &[LongLine]| lines.iter().copied().map(words::long_line).collect();
    let gaps = audit.arrival.chokepoints.len();
    [
        list(tr!("audit-mistakes", count = audit.mistakes.len()), findings(audit, dimensions)),
        table(&audit.sides),
        list(tr!("audit-chokepoints", count = gaps), chokepoints(audit, dimensions)),
        list(tr!("audit-long-lines"), lines(&audit.longest_lines)),
        list(tr!("audit-long-lines-shut"), lines(&audit.longest_lines_doors_shut)),
    ]
    .join("\n\n")
}

fn table(sides: &[SideReport; 2]) -> String {
    let labels = Measure::ALL.map(|measure| words::label(measure).to_string());
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let row = |label: &str, [rebel, imperial]: [String; 2], mark: char, range: String| {
        format!("{label:width$} {rebel:>11} {imperial:>11} {mark} {range:>11}")
    };
    let heads = Side::ALL.map(|side| names::side(side).to_string());
    let mut rows = vec![row("", heads, ' ', tr!("audit-built-in"))];
    for (measure, label) in Measure::ALL.into_iter().zip(&labels) {
        let values = sides.each_ref().map(|it| words::value(measure, measure.of(it)).to_string());
        let mark = if measure.differs_much(sides) { '≠' } else { ' ' };
        rows.push(row(label, values, mark, words::range(measure, BuiltIn::scale()).to_string()));
    }
    if Measure::ALL.iter().any(|measure| measure.differs_much(sides)) {
        rows.push(tr!("audit-differs"));
    }
    rows.join("\n")
}
