//! The overlay that is chosen, in every mode: what it asks, and its marks on the board.

mod legend;
mod question;

use std::sync::Arc;

use egui::{Key, Ui};

use self::question::{Detail, Kind, Question, Threatened};
use crate::board::{Board, DoorStatus, Piece};
use crate::grid::{Area, Corner, Offset, Square};
use crate::map::{Position, Side};
use crate::platform::Platform;
use crate::progress::Progress;
use crate::scene::Scene;
use crate::text::tr;
use crate::window::paint::Viewport;
use crate::window::widgets::{self, Background};

/// A question, with the position and the doors that it is asked of.
type Asked = (Arc<Position>, Vec<DoorStatus>, Question);

/// Whom an overlay is about. With no subject, it follows the pointer.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    pub subject: Option<Piece>,
    pub target: Option<Piece>,
    /// The corner that a pinned ruling is shown from.
    pub corner: Option<Corner>,
}

pub struct Overlays {
    kind: Kind,
    /// One of the subject's four outer corners, clockwise from the top left.
    vertex: usize,
    /// For a big figure, any corner of its squares, as an offset from its top left.
    corner: Offset,
    doors_shut: bool,
    /// With no figure picked, whether the threat is to an Imperial.
    to_imperial: bool,
    /// What the pointer last pointed at, so that an overlay stays while the pointer is elsewhere.
    last_pointed: Option<Square>,
    job: Background<Asked, (Scene, Detail)>,
    /// In a narrow window the legend takes several rows.
    legend_height: f32,
    /// The overlay and the width that the legend was measured for.
    measured_for: (Kind, f32),
}

impl Overlays {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            kind: Kind::None,
            vertex: 0,
            corner: Offset::default(),
            doors_shut: false,
            to_imperial: false,
            last_pointed: None,
            job: Background::new(platform),
            legend_height: 0.0,
            measured_for: (Kind::None, 0.0),
        }
    }

    /// `None` while no overlay is chosen.
    pub fn legend_height(&self) -> Option<f32> {
        (self.kind != Kind::None).then_some(self.legend_height)
    }

    /// The control that chooses the overlay.
    pub fn chooser(&mut self, ui: &mut Ui) -> bool {
        let before = self.kind;
        widgets::drop_down(ui, &tr!("overlay"), &mut self.kind, &Kind::ALL, Kind::name)
            .on_hover_text(tr!("shortcut", key = "G"));
        if widgets::pressed(ui.ctx(), Key::G) {
            self.kind = Kind::ALL[(self.kind as usize + 1) % Kind::ALL.len()];
        }
        self.kind != before
    }

    fn question(
        &mut self,
        board: &Board,
        focus: Focus,
        pointed: Option<Square>,
    ) -> Option<Question> {
        let stands = |at: &Square| board.map().terrain_at(*at).bears_a_figure();
        self.last_pointed = pointed.filter(stands).or(self.last_pointed).filter(stands);
        let pointed = self.last_pointed.map(|at| board.piece_at(at));
        let subject = focus.subject.or(pointed);
        Some(match self.kind {
            Kind::None => return None,
            Kind::ShotsFrom => Question::ShotsFrom(subject?),
            Kind::ShotsAt => Question::ShotsAt(subject?),
            Kind::CoverLines => {
                let (piece, space) = (subject?, subject?.space());
                let chosen = Some(piece.at.top_left() + self.corner)
                    .filter(|&corner| is_big(focus) && space.touches(corner));
                let corner = focus.corner.or(chosen).unwrap_or(space.vertices()[self.vertex]);
                Question::CoverLines(piece, corner)
            }
            Kind::Threat => {
                let side = if self.to_imperial { Side::Imperial } else { Side::Rebel };
                Question::Threat(
                    focus
                        .subject
                        .and_then(|piece| piece.figure)
                        .map_or(Threatened::AnyOf(side), Threatened::Figure),
                )
            }
            Kind::Firing => {
                let (attacker, target) = (focus.subject?, focus.target.or(pointed)?);
                attacker.opposes(target).then_some(Question::Firing(attacker, target))?
            }
            Kind::Exposure => Question::Exposure { doors_open: !self.doors_shut },
            Kind::Arrival => Question::Arrival,
        })
    }

    /// Fills the strip over the board with the overlay's settings and legend. Returns its marks.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &Viewport,
        board: &Arc<Board>,
        focus: Focus,
        pointed: Option<Square>,
    ) -> Scene {
        self.settings(ui, view, focus);
        let kind = self.kind;
        let Some(question) = self.question(board, focus, pointed) else {
            self.job.call_off();
            widgets::hint(
                ui,
                &if kind == Kind::Firing {
                    tr!("overlay-needs-two")
                } else {
                    tr!("overlay-needs-one")
                },
            );
            return Scene::default();
        };
        let is_about_one_piece = matches!(
            question,
            Question::ShotsFrom(_) | Question::ShotsAt(_) | Question::CoverLines(..)
        );
        if !is_about_one_piece && self.job.leaves_out(ui, board.dimensions()) {
            return Scene::default();
        }
        let asked = (Arc::clone(board.position()), board.doors().to_vec(), question.clone());
        let board = Arc::clone(board);
        let work = move |progress: &Progress| question.answer(&board, progress);
        let Some((marks, detail)) = self.job.answer(ui, asked, work) else {
            return Scene::default();
        };
        let mut marks = marks.clone();
        legend::show(ui, kind, detail);
        legend::read_out(ui, detail, pointed, &mut marks);
        self.measure_legend(ui);
        marks
    }

    /// A row once taken is kept, or the board would jump when a click puts a setting away.
    fn measure_legend(&mut self, ui: &Ui) {
        let present = (self.kind, ui.max_rect().width());
        let is_same = std::mem::replace(&mut self.measured_for, present) == present;
        let least = if is_same { self.legend_height } else { 0.0 };
        let height = ui.min_rect().height().round().max(least);
        if std::mem::replace(&mut self.legend_height, height) != height {
            ui.request_repaint();
        }
    }

    fn settings(&mut self, ui: &mut Ui, view: &Viewport, focus: Focus) {
        match self.kind {
            // The panel has the buttons for it.
            Kind::CoverLines if focus.corner.is_some() => {}
            Kind::CoverLines
                if is_big(focus)
                    && let Some(piece) = focus.subject =>
            {
                let origin = piece.at.top_left();
                let corners: Vec<Offset> =
                    piece.space().corners().map(|corner| corner - origin).collect();
                if !corners.contains(&self.corner) {
                    self.corner = Offset::default();
                }
                widgets::drop_down(ui, &tr!("corners"), &mut self.corner, &corners, |offset| {
                    corner_name(view, piece.space(), origin + offset)
                });
            }
            Kind::CoverLines => {
                let names = [
                    tr!("corner-top-left"),
                    tr!("corner-top-right"),
                    tr!("corner-bottom-right"),
                    tr!("corner-bottom-left"),
                ];
                for (vertex, name) in names.into_iter().enumerate() {
                    if ui
                        .add(
                            widgets::choice(self.vertex == vertex, view.vertex_symbol(vertex))
                                .min_size(widgets::least_size(ui)),
                        )
                        .accessible_name(&name)
                        .on_hover_text(name)
                        .clicked()
                    {
                        self.vertex = vertex;
                    }
                }
            }
            Kind::Threat if focus.subject.is_none_or(|piece| piece.figure.is_none()) => {
                ui.radio_value(&mut self.to_imperial, false, tr!("overlay-to-rebel"));
                ui.radio_value(&mut self.to_imperial, true, tr!("overlay-to-imperial"));
            }
            Kind::Exposure => {
                ui.radio_value(&mut self.doors_shut, false, tr!("overlay-doors-open"));
                ui.radio_value(&mut self.doors_shut, true, tr!("overlay-doors-shut"));
                ui.separator();
            }
            _ => {}
        }
    }
}

/// A corner of `space` as that of one of its squares: "◤ C4".
fn corner_name(view: &Viewport, space: Area, corner: Corner) -> String {
    let square = Square::new(corner.x.min(space.right - 1), corner.y.min(space.bottom - 1));
    let vertex = Area::from(square).vertices().iter().position(|&vertex| vertex == corner);
    format!("{} {square}", view.vertex_symbol(vertex.unwrap_or_default()))
}

fn is_big(focus: Focus) -> bool {
    focus.subject.is_some_and(|piece| piece.size.width() > 1)
}
