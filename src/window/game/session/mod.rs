//! A game in the window: the game, what the players have picked, and its files.

mod answers;
mod clicks;
mod dice;
mod figure_card;
mod header;
mod marks;
mod overrides;
mod panel;
mod picks;
mod pointed;
mod practice;
mod question;
mod records;
mod recruits;
mod request;
mod rosters;
mod situation;

use std::sync::Arc;

use egui::{Key, Ui};

use self::panel::{Facts, Panel};
use self::picks::{Picks, Tool};
use self::pointed::{Pointed, Pointer};
use self::practice::Computer;
use self::request::Request;
use self::situation::Situation;
use super::card_form::{CardForm, FormOutcome};
use super::cards::Cards;
use super::files::GameFiles;
use super::title::title;
use crate::game::{Command, Decision, Game, UnitId, words};
use crate::platform::Platform;
use crate::scene::{Spot, square_at};
use crate::text::Message;
use crate::window::actions::Action;
use crate::window::board_view::{BoardView, Button, Focus, Shown, Touch};
use crate::window::widgets::{self, Memo, Notices, Sheet};

pub struct Session {
    platform: Arc<dyn Platform>,
    pub files: GameFiles<Game>,
    situation: Situation,
    picks: Picks,
    panel: Panel,
    computer: Computer,
    /// The card that is being corrected, and one of its figures.
    form: Option<(UnitId, CardForm)>,
    /// The figure under a press that may become a drag.
    grabbed: Option<UnitId>,
    pointer: Option<Spot>,
    pointed: Memo<(Picks, Option<Pointer>), Arc<Pointed>>,
}

impl Session {
    pub fn new(platform: &Arc<dyn Platform>, files: GameFiles<Game>) -> Self {
        Self {
            platform: Arc::clone(platform),
            situation: Situation::of(Arc::clone(files.autosave.value())),
            computer: Computer::new(platform, files.autosave.value()),
            files,
            picks: Picks::default(),
            panel: Panel::default(),
            form: None,
            grabbed: None,
            pointer: None,
            pointed: Memo::default(),
        }
    }

    pub const fn game(&self) -> &Arc<Game> {
        &self.situation.game
    }

    pub fn title(&self) -> String {
        title(self.game())
    }

    pub fn is_correcting(&self) -> bool {
        self.form.as_ref().is_some_and(|(_, form)| form.is_changed())
    }

    pub const fn is_typing_a_roll(&self) -> bool {
        self.panel.dice.is_typing()
    }

    pub fn go_to(&mut self, done: usize) {
        let mut game = Game::clone(self.game());
        game.go_to(done);
        if game.done() != self.game().done() {
            let shows_log = self.picks.shows_log;
            self.computer.start_over();
            self.take_up(game);
            self.picks.shows_log = shows_log;
        }
    }

    /// Carries out a command of either side, or says why not.
    pub fn play(&mut self, command: &Command) -> Result<(), Message> {
        let mut game = Game::clone(self.game());
        game.play(command).map_err(|refusal| words::refusal(game.table(), &refusal))?;
        self.go_on_with(game);
        Ok(())
    }

    /// Every step forward ends here.
    fn go_on_with(&mut self, mut game: Game) {
        self.panel.dice.roll_unasked(&mut game);
        self.computer.follow(&self.situation.game, &game);
        self.take_up(game);
    }

    fn take_up(&mut self, mut game: Game) {
        // The clock starts with the first round and stops with the game, or as either is undone.
        if game.state().is_under_way() != self.game().state().is_under_way() {
            let (now, runs) = (self.platform.now(), game.state().is_under_way());
            game.clock = game.clock.map(|it| it.following(runs, now));
        }
        let Picks { tool, unit, door, .. } = self.picks;
        self.picks = Picks { tool, ..Picks::default() };
        if tool == Tool::Override {
            // A figure that has just been added is picked, so that the next click places it.
            let added = game.state().ids().nth(self.game().state().units.len());
            self.picks.unit = added.or(unit).filter(|unit| unit.0 < game.state().units.len());
            self.picks.door = door.filter(|_| added.is_none());
        }
        (self.situation, self.pointed) = (Situation::of(Arc::new(game)), Memo::default());
        self.grabbed = None;
        self.panel.dice.forget_typing();
        self.files.autosave.set(Arc::clone(self.game()));
    }

    /// Returns what is not the game's to do.
    fn obey(&mut self, request: Request, notices: &mut Notices) -> Option<Action> {
        match request {
            Request::Play(command) => match self.play(&command) {
                Ok(()) => notices.clear_passing(),
                Err(refusal) => return self.obey(Request::Tell(refusal), notices),
            },
            Request::GoOnWith(game) => {
                self.go_on_with(*game);
                notices.clear_passing();
            }
            Request::SetClock(clock) => {
                let mut game = Game::clone(self.game());
                game.clock = Some(clock);
                self.take_up(game);
            }
            Request::SetPractice(practice) => {
                let mut game = Game::clone(self.game());
                game.practice = practice;
                self.take_up(game);
            }
            Request::CorrectCard(unit) => {
                self.form = Some((unit, CardForm::of(&self.situation.table()[unit].card)));
            }
            Request::GoTo(done) => self.go_to(done),
            Request::Tell(message) => notices.tell(self.situation.mentions().words(&message)),
            Request::Window(action) => return Some(action),
        }
        None
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cards: &mut Cards,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Shown, Option<Action>) {
        let before = (Arc::clone(self.game()), self.picks.clone(), self.pointer);
        if let Some(command) = self.computer.advance(ui.ctx(), &self.situation.game, &self.picks) {
            self.obey(Request::Play(command), notices);
        }
        let (pointed, library) = (self.pointed(), cards.library());
        let (situation, now) = (&self.situation, self.platform.now());
        let (facts, mut mentions) =
            (Facts { situation, pointed: &pointed, library: &library, now }, situation.mentions());
        let (panel, picks, computer) = (&mut self.panel, &mut self.picks, &mut self.computer);
        let request = if widgets::is_small(ui) {
            widgets::side_panel(ui, "game", |ui| {
                panel.show_in_a_sheet(ui, facts, picks, computer, &mut mentions)
            })
        } else {
            let asked = widgets::unscrolled_side_panel(ui, |ui| {
                panel.show(ui, facts, picks, computer, &mut mentions)
            });
            asked.or(rosters::show(ui, situation, picks, &mut mentions))
        };
        let action = request.and_then(|request| self.obey(request, notices));

        if let Some((unit, form)) = &mut self.form
            && let Some(outcome) = form.show(ui.ctx(), cards)
        {
            let unit = *unit;
            self.form = None;
            if let FormOutcome::Saved { new, .. } = outcome {
                self.obey(Request::Play(Command::Correct(unit, new)), notices);
            }
        }

        let input = view.input(ui, self.situation.board.dimensions());
        self.pointer = input.square.and(input.spot);
        let shift = ui.input(|input| input.modifiers.shift);
        for &touch in &input.touches {
            self.touch(touch, shift, view, notices);
        }
        if widgets::pressed(ui.ctx(), Key::Escape) {
            self.picks = Picks::default();
        }
        let is_playing = self.picks.tool == Tool::Play && !self.picks.shows_log;
        let has_played_on = is_playing && before.0.done() != self.game().done();
        if has_played_on
            || (before.1.tool, before.1.shows_log) != (self.picks.tool, self.picks.shows_log)
        {
            Sheet::come_to_rest(ui);
        }
        if !Arc::ptr_eq(&before.0, self.game())
            || (&before.1, before.2) != (&self.picks, self.pointer)
        {
            // The panel was drawn before this frame's clicks were read.
            ui.request_repaint();
        }
        let mut shown = self.shown();
        if widgets::is_small(ui)
            && self.picks.tool == Tool::Play
            && let Decision::Roll(_) = self.situation.table().decision()
        {
            // The die's faces fill the sheet, so its head says what is rolled for.
            shown.hint = self.situation.mentions().words(&self.situation.prompt());
        }
        mentions.draw(&mut shown.marks);
        (shown, action)
    }

    fn shown(&mut self) -> Shown {
        let (pointed, situation, picks) = (self.pointed(), &self.situation, &self.picks);
        let hint = pointed.hint.as_ref().map(|hint| situation.mentions().words(hint));
        let hint = hint.unwrap_or_else(|| clicks::hint(situation, picks));
        let mut marks = marks::of(situation, picks);
        marks.merge(&pointed.marks);
        self.computer.draw(&mut marks, &situation.game);
        let focus = Focus { subject: pointed.subject, target: pointed.target, corner: None };
        Shown { marks, focus, ..Shown::new(Arc::clone(&situation.board), hint) }
    }

    fn pointed(&mut self) -> Arc<Pointed> {
        let (situation, picks) = (&self.situation, &self.picks);
        let spot = if picks.only_watches(&situation.game) { None } else { self.pointer };
        let pointer = spot.map(|spot| (square_at(spot), picks.anchor(situation.table(), spot)));
        let answer = || Arc::new(Pointed::new(situation, picks, pointer));
        Arc::clone(self.pointed.get((picks.clone(), pointer), answer))
    }

    fn touch(&mut self, touch: Touch, shift: bool, view: &mut BoardView, notices: &mut Notices) {
        let (situation, picks) = (&self.situation, &mut self.picks);
        let (table, grabbed) = (situation.table(), self.grabbed);
        let holds_the_mover = grabbed.is_some() && grabbed == picks.mover(table);
        let request = match touch {
            Touch::Press(spot, button) => {
                let grabs = button == Button::Primary && picks.tool != Tool::Measure;
                self.grabbed = if grabs { table.unit_at(square_at(spot)) } else { None };
                if view.is_finger_down() && !picks.places_figures(table) {
                    // It slides to find its square and see what a tap would do, so it drags only the mover.
                    self.grabbed = self.grabbed.filter(|&unit| Some(unit) == picks.mover(table));
                }
                if self.grabbed.is_none() {
                    view.pan_with_this_press();
                }
                None
            }
            Touch::Click(spot, Button::Secondary) => {
                picks.unit = table.unit_at(square_at(spot));
                None
            }
            Touch::Click(spot, Button::Primary) => clicks::click(situation, picks, spot, shift),
            Touch::Drag(_) if !holds_the_mover => {
                grabbed.and_then(|it| clicks::lift(situation, picks, it))
            }
            Touch::Drop(spot) if holds_the_mover => clicks::click(situation, picks, spot, false),
            Touch::Drag(_) | Touch::Drop(_) => None,
        };
        if let Some(request) = request {
            self.obey(request, notices);
        }
        if let Touch::Drag(_) = touch {
            // The drag goes on only if it has made the figure the one to move.
            self.grabbed =
                grabbed.filter(|&unit| Some(unit) == self.picks.mover(self.situation.table()));
        }
    }
}
