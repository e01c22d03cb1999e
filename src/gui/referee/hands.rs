//! What clicks and drags on the board do in the referee.

use std::sync::Arc;

use egui::{Key, Ui};

use super::{Errand, Picks, Referee, Ruling, Tool, figures};
use crate::board::{Board, Piece};
use crate::grid::{Area, Offset, Square};
use crate::gui::desk::Desk;
use crate::gui::stage::{Button, Stage, Touch};
use crate::gui::widgets;
use crate::map::{Figure, FigureId, Position};
use crate::scene::{Ink, Layer, Scene, Shape, Spot, Stroke, door_near, square_at};
use crate::text::tr;
use crate::wording::ruling;

/// A figure in the user's hand.
pub(super) struct Carry {
    figure: FigureId,
    /// From the square that was grabbed to the figure's top left one.
    grip: Offset,
    /// Where it is held, once it has been dragged.
    over: Option<Square>,
    /// The board with the figure set down there, if it fits.
    pub preview: Option<Arc<Board>>,
}

impl Carry {
    fn move_to(&mut self, position: &Position, spot: Spot) {
        let at = square_at(spot) + self.grip;
        if self.over.replace(at) != Some(at) {
            let moved =
                figures::changed(position, |position| figures::set_down(position, self.figure, at));
            self.preview = moved.ok().map(Arc::new);
        }
    }
}

impl Referee {
    /// Acts on this frame's touches, marks what the next would do, and says that in words.
    pub(super) fn take_touches(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        stage: &Stage,
        marks: &mut Scene,
    ) -> String {
        for &touch in &stage.touches {
            self.touch(desk, touch, ui.input(|input| input.modifiers.shift));
        }
        if let Some(square) = self.menu_square {
            stage.canvas.context_menu(|ui| {
                ui.reset_style();
                figures::menu(ui, desk, square);
            });
        }
        if widgets::pressed(ui.ctx(), Key::Escape) {
            self.step_back();
        }

        let board = desk.document.board();
        if let Some(Carry { figure, over: Some(at), preview, .. }) = &self.carry {
            if preview.is_none() {
                marks.crossed_out(board.piece(*figure).moved_to(*at).space());
            }
            return tr!("hint-carrying");
        }
        if let Some(door) = stage
            .spot
            .and_then(|spot| door_near(board.map(), spot))
            .filter(|_| self.errand.is_none())
        {
            marks.add(
                Layer::Marks,
                Shape::bar(board.map().doors[door].run, 0.4, Ink::Door.faded(0.45)),
            );
            return tr!("hint-door", status = ruling::door_status(board, door).message);
        }
        if let Some(at) = stage.square {
            match self.errand.filter(|_| board.fit(Piece::bare(at)).is_ok()) {
                Some(Errand::Drop(side)) => marks.figure(at.into(), side, "+", 0.6),
                _ => marks.add(
                    Layer::Tint,
                    Shape::outline(Area::from(at), Stroke::solid(0.04, Ink::Faint)),
                ),
            }
        }
        match (self.errand, self.tool, self.picks.subject, self.picks.pinned) {
            (Some(Errand::Drop(_)), ..) => tr!("hint-drop"),
            (Some(Errand::WhatIf), ..) => tr!("hint-what-if"),
            (_, Tool::Shoot, Some(_), None) => tr!("hint-target"),
            (_, Tool::Shoot, ..) => tr!("hint-attacker"),
            (_, Tool::Move, None, _) => tr!("hint-mover"),
            (_, Tool::Move, _, None) => tr!("hint-destination"),
            (_, Tool::Move, ..) => match self.ruling(board, &self.picks.clone()) {
                Ruling::Move(ruling) if ruling.playable(board).is_some() => tr!("hint-make-move"),
                _ => tr!("hint-destination"),
            },
        }
    }

    fn step_back(&mut self) {
        if self.carry.take().is_none()
            && self.errand.take().is_none()
            && self.picks.pinned.take().is_none()
        {
            self.picks = Picks::default();
        }
    }

    fn touch(&mut self, desk: &mut Desk, touch: Touch, shift: bool) {
        let (board, _) = self.situation(desk);
        match touch {
            Touch::Press(spot, Button::Primary) => {
                let grabbed = square_at(spot);
                let carry = |figure| Carry {
                    figure,
                    grip: board.piece(figure).at - grabbed,
                    over: None,
                    preview: None,
                };
                self.carry = board.occupant(grabbed).map(carry);
                if self.carry.is_none() {
                    desk.view.pan_with_this_press();
                }
            }
            Touch::Press(spot, Button::Secondary) => {
                self.menu_square =
                    Some(square_at(spot)).filter(|&at| board.dimensions().contains(at));
            }
            Touch::Drag(spot) => self
                .carry
                .iter_mut()
                .for_each(|carry| carry.move_to(desk.document.position(), spot)),
            Touch::Drop(spot) => {
                if let Some(Carry { figure, grip, .. }) = self.carry.take() {
                    figures::change(desk, |position| {
                        figures::set_down(position, figure, square_at(spot) + grip)
                    });
                }
            }
            Touch::Click(spot, Button::Primary) => {
                self.carry = None;
                match (
                    door_near(board.map(), spot).filter(|_| self.errand.is_none()),
                    square_at(spot),
                ) {
                    (Some(door), _) => {
                        figures::set_door(desk, door, board.map().doors[door].state.next())
                    }
                    (None, at) if board.dimensions().contains(at) => {
                        self.click(desk, &board, at, shift)
                    }
                    (None, _) => {}
                }
            }
            Touch::Click(_, Button::Secondary) => {}
        }
    }

    fn click(&mut self, desk: &mut Desk, board: &Board, at: Square, shift: bool) {
        let subject = self.picks.subject.map(|subject| board.piece_at(subject));
        let clicked = board.piece_at(at);
        match (self.errand, self.tool) {
            (Some(Errand::Drop(side)), _) if clicked.figure.is_none() => {
                figures::add(desk, Figure::new(side, at))
            }
            (Some(Errand::Drop(_)), _) => (self.picks, self.errand) = (Picks::of(clicked.at), None),
            (Some(Errand::WhatIf), _) => (self.picks.what_if, self.errand) = (Some(at), None),
            _ if subject.is_none() => self.picks = Picks::of(clicked.at),
            (None, Tool::Shoot) if self.picks.pinned.is_some() => {
                self.picks = Picks::of(clicked.at)
            }
            (None, Tool::Shoot) if subject == Some(clicked) && self.picks.what_if.is_none() => {}
            (None, Tool::Shoot) => self.picks.pinned = Some(at),
            (None, Tool::Move) if shift => self.add_waypoint(desk, at),
            (None, Tool::Move) if self.picks.pinned == Some(at) => {
                if let Ruling::Move(ruling) = self.ruling(board, &self.picks.clone()) {
                    self.make_move(desk, &ruling);
                }
            }
            (None, Tool::Move)
                if clicked.figure.is_some() && (subject != Some(clicked) || at == clicked.at) =>
            {
                self.picks = Picks::of(clicked.at);
            }
            (None, Tool::Move) => self.picks.pinned = Some(at),
        }
    }
}
