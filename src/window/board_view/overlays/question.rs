//! The kinds of overlay, what each asks of the board, and its answer.

use crate::board::{Board, Piece};
use crate::grid::{Corner, Square};
use crate::map::{Figure, FigureId, Side};
use crate::overlay::{self, Arrival, CoverLines, Exposure, FiringPlace, Threats};
use crate::progress::{Cancelled, Progress};
use crate::scene::Scene;
use crate::text::tr;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    None,
    ShotsFrom,
    CoverLines,
    ShotsAt,
    Threat,
    Firing,
    Exposure,
    Arrival,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::ShotsFrom,
        Self::CoverLines,
        Self::ShotsAt,
        Self::Threat,
        Self::Firing,
        Self::Exposure,
        Self::Arrival,
    ];

    pub fn name(self) -> String {
        match self {
            Self::None => tr!("overlay-none"),
            Self::ShotsFrom => tr!("overlay-shots-from"),
            Self::CoverLines => tr!("overlay-cover-lines"),
            Self::ShotsAt => tr!("overlay-shots-at"),
            Self::Threat => tr!("overlay-threat"),
            Self::Firing => tr!("overlay-firing"),
            Self::Exposure => tr!("overlay-exposure"),
            Self::Arrival => tr!("overlay-arrival"),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Question {
    ShotsFrom(Piece),
    CoverLines(Piece, Corner),
    ShotsAt(Piece),
    Threat(Threatened),
    Firing(Piece, Piece),
    Exposure { doors_open: bool },
    Arrival,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Threatened {
    Figure(FigureId),
    /// A plain 1x1 figure of this side.
    AnyOf(Side),
}

/// What the legend has to say beyond the marks.
pub enum Detail {
    None,
    Threats(Threats),
    Places(Vec<FiringPlace>),
    Exposure(Exposure),
    Arrival(Arrival),
}

impl Question {
    pub fn answer(self, board: &Board, progress: &Progress) -> Result<(Scene, Detail), Cancelled> {
        let (mut marks, mut detail) = (Scene::default(), Detail::None);
        match self {
            Self::ShotsFrom(piece) => marks.visibility(&overlay::shots_from(board, piece)),
            Self::ShotsAt(piece) => marks.visibility(&overlay::shots_at(board, piece)),
            Self::CoverLines(piece, corner) => {
                marks.cover_lines(&CoverLines::new(board, piece, corner))
            }
            Self::Threat(threatened) => {
                let (board, figure) = match threatened {
                    Threatened::Figure(id) => {
                        (board.without_figure(id), board.position().figure(id).clone())
                    }
                    Threatened::AnyOf(side) => {
                        (board.clone(), Figure::new(side, Square::new(0, 0)))
                    }
                };
                let threats = Threats::to(&board, &figure, progress)?;
                marks.threats(&threats.by_enemy);
                detail = Detail::Threats(threats);
            }
            Self::Firing(attacker, target) => {
                let places = overlay::firing_places(board, attacker, target);
                marks.firing_places(&places);
                detail = Detail::Places(places);
            }
            Self::Exposure { doors_open } => {
                let exposure = Exposure::new(&board.with_doors(|_| doors_open), progress)?;
                marks.exposure(board.map(), &exposure);
                detail = Detail::Exposure(exposure);
            }
            Self::Arrival => {
                let arrival = Arrival::new(board);
                marks.arrival(&arrival);
                detail = Detail::Arrival(arrival);
            }
        }
        Ok((marks, detail))
    }
}
