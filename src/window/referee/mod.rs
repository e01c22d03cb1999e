//! The Referee mode: pick two figures or squares, and see the ruling with its proof.

mod cards;
mod clicks;
mod door_list;
mod drag;
mod figure_form;
mod move_panel;
mod movement;
mod panel;
mod picks;
mod request;
mod ruling;
mod setup;
mod shot;
mod shot_panel;
mod square_field;
mod tools;

use std::sync::Arc;

use egui::{Context, Key, Popup, PopupCloseBehavior, Ui};

use self::drag::Drag;
use self::panel::Panel;
use self::picks::{NextClick, Picks, Query};
use self::request::Request;
use self::ruling::{Ruling, Rulings};
use crate::board::Board;
use crate::files::Asked;
use crate::grid::Square;
use crate::map::Position;
use crate::roster::Library;
use crate::scene::{Scene, Token, square_at};
use crate::storage::Document;
use crate::text::{Message, msg, tr};
use crate::window::board_view::{BoardView, Button, Focus, Input, Shown, Touch};
use crate::window::widgets::{self, Mentions, Notices, Sheet};

#[derive(Default)]
pub struct Referee {
    query: Query,
    rulings: Rulings,
    panel: Panel,
    drag: Option<Drag>,
    pointed: Option<Square>,
    /// The square that the context menu is about.
    menu_square: Option<Square>,
    /// The position that the picks refer to.
    position: Option<Arc<Position>>,
}

impl Referee {
    /// Opens on the most instructive shot of the position, so that a first run shows a ruling.
    pub fn showing_an_example(board: &Board) -> Self {
        Self {
            query: Query { picks: Picks::example(board), ..Query::default() },
            ..Self::default()
        }
    }

    pub fn asking(asked: Option<Asked>) -> Self {
        Self { query: asked.map(Query::from).unwrap_or_default(), ..Self::default() }
    }

    pub fn setting_up() -> Self {
        Self { query: Query::setting_up(), ..Self::default() }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        library: Arc<Library>,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> Shown {
        self.rulings.use_library(library);
        let (board, _, ruling) = self.situation(document);
        let is_mid_turn =
            document.position().is_mid_turn() || self.rulings.turn_so_far(&board).is_some();
        let mut mentions = Mentions::new(Token::all_of(board.position()));
        let request = widgets::side_panel(ui, "referee", |ui| {
            let (panel, query, mentions) = (&mut self.panel, &mut self.query, &mut mentions);
            let answer = |ui: &mut Ui, query: &mut Query, mentions: &mut Mentions| {
                panel::answer(ui, query, &board, &ruling, &view.viewport, mentions)
            };
            // A low sheet shows only the top, which is for the verdict unless figures are being set up.
            let leads =
                widgets::is_small(ui) && !matches!(query.next_click, Some(NextClick::Drop(_)));
            if widgets::is_small(ui) {
                tools::in_the_head(ui, query);
            }
            let mut answered = None;
            if leads {
                // In a scope, so that a field below keeps its id and its focus as the answer changes.
                answered = ui.scope(|ui| answer(ui, query, mentions)).inner;
            }
            let asked = panel.question(ui, query, &board, is_mid_turn, mentions);
            if !leads {
                answered = answer(ui, query, mentions);
            }
            let change =
                panel.figures(ui, &mut query.picks, &board, &mut self.rulings.cards, mentions);
            asked.or(answered).or(change.map(Request::Change))
        });
        self.obey(request, document, notices);

        let input = view.input(ui, board.dimensions());
        self.pointed = input.square;
        let shift = ui.input(|input| input.modifiers.shift);
        if !input.touches.is_empty() {
            Sheet::come_to_rest(ui);
        }
        for &touch in &input.touches {
            let request = self.touch(touch, shift, document, view);
            self.obey(request, document, notices);
        }
        self.obey(self.context_menu(&input, document.board()), document, notices);
        if widgets::pressed(ui.ctx(), Key::Escape) && self.drag.take().is_none() {
            self.query.step_back();
        }
        self.shown(document, &input, &mentions)
    }

    /// Whom an overlay is about while the map is edited: what was picked here, as it is on `board`.
    /// Escape lets go of it there too.
    pub fn focus_on(&mut self, context: &Context, board: &Board) -> Focus {
        if widgets::pressed(context, Key::Escape) {
            self.query.picks = Picks::default();
        }
        let Some(before) = &self.position else { return Focus::default() };
        let mut picks = self.query.picks.clone();
        picks.follow(before, board.position(), self.query.tool);
        self.rulings.on(board, self.query.tool, &picks, None).focus()
    }

    fn shown(&mut self, document: &Document, input: &Input, mentions: &Mentions) -> Shown {
        let ((board, picks, ruling), mut marks) = (self.situation(document), Scene::default());
        let hint = match &self.drag {
            Some(drag) if drag.has_moved() => {
                drag.mark(&mut marks, document.board());
                tr!("hint-carrying")
            }
            _ => {
                let may_move = matches!(&ruling, Ruling::Move(it) if it.playable(&board).is_some());
                clicks::foretell(&mut marks, &self.query, &board, input.spot, may_move, mentions)
            }
        };
        let mut shown = Shown { marks, asked: self.query.asked(), ..Shown::new(board, hint) };
        ruling.add_to(&mut shown, &picks);
        mentions.draw(&mut shown.marks);
        shown
    }

    /// The board, the picks and the ruling as they look now, with any dragged figure set down.
    fn situation(&mut self, document: &Document) -> (Arc<Board>, Picks, Ruling) {
        let (position, tool) = (document.position(), self.query.tool);
        if let Some(before) = self.position.replace(Arc::clone(position))
            && before != *position
        {
            self.query.picks.follow(&before, position, tool);
            self.drag = None;
        }
        let mut picks = self.query.picks.clone();
        if self.query.next_click == Some(NextClick::WhatIf) {
            picks.what_if = self.pointed;
        }
        let preview = self.drag.as_ref().and_then(|drag| drag.preview.as_ref());
        if let Some(preview) = preview {
            picks.follow(position, preview.position(), tool);
        }
        let board = Arc::clone(preview.unwrap_or(document.board()));
        let is_busy = self.query.next_click.is_some() || self.drag.is_some();
        let ruling =
            self.rulings.on(&board, tool, &picks, if is_busy { None } else { self.pointed });
        (board, picks, ruling)
    }

    fn touch(
        &mut self,
        touch: Touch,
        shift: bool,
        document: &Document,
        view: &mut BoardView,
    ) -> Option<Request> {
        let (board, ..) = self.situation(document);
        match touch {
            Touch::Press(spot, Button::Primary) => {
                // A finger slides to find its square, so it drags only the figure that is picked.
                let picked = self.query.picks.subject.and_then(|at| board.occupant(at));
                let may_drag = !view.is_finger_down() || board.occupant(square_at(spot)) == picked;
                self.drag = if may_drag { Drag::begin(&board, spot) } else { None };
                if self.drag.is_none() {
                    view.pan_with_this_press();
                }
            }
            Touch::Press(spot, Button::Secondary) => self.menu_square = Some(square_at(spot)),
            Touch::Drag(spot) => self.drag.as_mut()?.move_to(document.position(), spot),
            Touch::Drop(spot) => return Some(Request::Change(self.drag.take()?.drop_at(spot))),
            Touch::Click(spot, Button::Primary) => {
                self.drag = None;
                return clicks::click(&mut self.query, &board, spot, shift);
            }
            Touch::Click(_, Button::Secondary) => {}
        }
        None
    }

    fn context_menu(&self, input: &Input, board: &Board) -> Option<Request> {
        let square = self.menu_square.filter(|&square| board.dimensions().contains(square))?;
        let mut change = None;
        // It is a form, so a click in it must not close it.
        let menu = Popup::context_menu(&input.canvas);
        menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.reset_style();
            change = figure_form::menu(ui, board, square, self.rulings.cards.library());
        });
        change.map(Request::Change)
    }

    fn obey(&mut self, request: Option<Request>, document: &mut Document, notices: &mut Notices) {
        let mut refusal = None;
        match request {
            None => {}
            Some(Request::Change(change)) => refusal = change.apply(document).err(),
            Some(Request::AddWaypoint(at)) => {
                refusal = self.add_waypoint(document.board(), at).err()
            }
            Some(Request::MakeMove) => self.make_move(document),
            Some(Request::NewPosition) => {
                document.edit(document.cleared());
                self.query = Query::setting_up();
                self.rulings.turn.clear();
            }
            Some(Request::EndTurn) => {
                document.change(Position::end_turn);
                self.rulings.turn.clear();
            }
        }
        if let Some(refusal) = refusal {
            notices.tell(Mentions::new(Token::all_of(document.position())).words(&refusal));
        }
    }

    fn add_waypoint(&mut self, board: &Board, at: Square) -> Result<(), Message> {
        let picks = &mut self.query.picks;
        let Some(piece) = picks.subject.map(|subject| board.piece_at(subject)) else {
            return Ok(());
        };
        let piece = piece.moved_to(picks.what_if.unwrap_or(piece.at));
        let waypoints = picks.waypoints.iter().copied().chain([at]);
        if board.fit(piece).is_err() || board.route_over(piece, waypoints).is_err() {
            return Err(msg!("waypoint-impossible", at = at));
        }
        picks.waypoints.push(at);
        picks.pinned = None;
        Ok(())
    }

    fn make_move(&mut self, document: &mut Document) {
        let (board, _, Ruling::Move(ruling)) = self.situation(document) else { return };
        let Some((id, route)) = ruling.playable(&board) else { return };
        let to = route.end().at();
        if ruling.question.turn.is_none() {
            self.rulings.turn.clear();
        }
        self.rulings.turn.push((id, route));
        document.edit(board.after_move(id, to));
        (self.query.picks, self.position) = (Picks::of(to), None);
    }
}
