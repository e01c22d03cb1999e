//! What can be clicked in the audit's panel, and what each shows on the board.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::audit::{Audit, Cut, Evidence, LongLine, Measure};
use crate::board::Board;
use crate::grid::{Area, Run};
use crate::map::Side;
use crate::scene::{Ink, Scene};
use crate::text::{Message, Reason, msg};
use crate::wording::audit as words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Mistake(usize),
    Measurement(Measure, Side),
    Arrival,
    Line { line: LongLine, doors_shut: bool },
}

pub struct Illustration {
    /// With no figures, and the doors as they were measured.
    pub board: Arc<Board>,
    pub marks: Scene,
    pub caption: Message,
    /// What to bring into view.
    pub extent: Option<Area>,
}

impl Entry {
    pub fn illustrate(self, audit: &Audit, board: &Board) -> Illustration {
        let (mut marks, map) = (Scene::default(), board.map());
        let mut highlight = |Reason { squares, message, .. }| {
            marks.highlight(&squares, Ink::Warning);
            (message, Area::holding(squares))
        };
        let (caption, extent) = match self {
            Self::Mistake(index) => {
                highlight(words::mistake(&audit.mistakes[index], map.dimensions()))
            }
            Self::Line { line, .. } => {
                let shown = highlight(words::long_line(line));
                marks.sight_line(line.line);
                shown
            }
            Self::Measurement(measure, side) => {
                let report = &audit.sides[side as usize];
                marks.evidence(map, measure, report, side);
                (words::evidence(measure, report), measure.evidence(report).extent())
            }
            Self::Arrival => {
                marks.arrival(&audit.arrival);
                (msg!("why-arrival"), None)
            }
        };
        Illustration { board: Arc::new(self.as_measured(audit, board)), marks, caption, extent }
    }

    fn as_measured(self, audit: &Audit, board: &Board) -> Board {
        let board = board.emptied();
        let with_only = |doors: &[Run], open: bool| {
            let doors: BTreeSet<&Run> = doors.iter().collect();
            board.with_doors(|door| doors.contains(&board.map().doors[door].run) == open)
        };
        match self {
            Self::Mistake(_) | Self::Line { doors_shut: true, .. } => board,
            Self::Arrival | Self::Line { .. } => board.with_doors(|_| true),
            Self::Measurement(measure, side) => match measure.evidence(&audit.sides[side as usize])
            {
                Evidence::Seen(_) => with_only(&audit.open_at_start, true),
                Evidence::Cut(Cut::Doors { doors, .. }) => with_only(doors, false),
                Evidence::Cut(Cut::Bypassed(_)) => board.with_doors(|_| false),
                _ => board.with_doors(|_| true),
            },
        }
    }
}
