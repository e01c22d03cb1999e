//! Above the squads: the round, the clock, and what the game waits for.

use std::time::Duration;

use egui::containers::menu::MenuButton;
use egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use crate::game::Dice;
use crate::game::tournament::Clock;
use crate::map::Side;
use crate::scene::Ink;
use crate::scorebook::{Entry, Next, Refusal, Scorebook};
use crate::text::tr;
use crate::window::game::scoreboard::{self, MatchControls, MatchRequest};
use crate::window::paint::theme;
use crate::window::widgets;

const BUTTON_HEIGHT: f32 = 34.0;

pub enum Request {
    Enter(Entry),
    SetClock(Clock),
    Leave,
}

#[derive(Default)]
pub struct Header {
    dice: Dice,
    /// The round whose initiative the program has rolled, and each side's die.
    rolled: Option<(u32, [u8; 2])>,
}

impl Header {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        book: &Scorebook,
        refusal: Option<Refusal>,
        now: Duration,
    ) -> Option<Request> {
        if let Some(result) = book.result() {
            scoreboard::result(ui, &result);
            let another = ui.add(large(widgets::primary(ui, tr!("play-another"))));
            return another.clicked().then_some(Request::Leave);
        }
        let request = ui.horizontal(|ui| status(ui, book, refusal, now)).inner;
        if widgets::is_small(ui)
            && let Some(warning) = warning(book, refusal)
        {
            widgets::coloured(ui, warning, Ink::Warning);
        }
        let row = ui.horizontal_wrapped(|ui| {
            ui.set_row_height(BUTTON_HEIGHT.max(widgets::least_size(ui).y));
            self.decision(ui, book)
        });
        request.or(row.inner.map(Request::Enter))
    }

    fn decision(&mut self, ui: &mut Ui, book: &Scorebook) -> Option<Entry> {
        let tally = book.tally();
        let prompt = RichText::new(book.prompt().to_string());
        if widgets::is_small(ui) {
            // Beside its button, so that the row keeps its height from one step to the next.
            wrapped_in(ui, ui.available_width() - 150.0, prompt.font(theme::font(14.0, true)));
            ui.spacing_mut().button_padding.x = 6.0;
        } else {
            ui.label(prompt.font(theme::font(17.0, true)));
        }
        match tally.next() {
            Next::Initiative => self.initiative(ui, book),
            Next::Activation(phase) if phase.made > 0 => {
                let end = ui.add(large(Button::new(tr!("scores-end-phase"))));
                return end.clicked().then_some(Entry::EndPhase);
            }
            // Four more buttons would move the tiles, while the last damage may be still to give.
            Next::RoundEnd if tally.format.tournament_scoring && widgets::is_small(ui) => {
                let button = large(widgets::primary(ui, tr!("option-end-round")));
                let answers = |ui: &mut Ui| {
                    // The menu may cover the question.
                    ui.strong(book.prompt().to_string());
                    widgets::menu_body(ui, |ui| centre(ui, book))
                };
                return MenuButton::from_button(button).ui(ui, answers).1?.inner;
            }
            Next::RoundEnd if tally.format.tournament_scoring => return centre(ui, book),
            Next::RoundEnd => {
                let next = ui.add(large(widgets::primary(ui, tr!("scores-next-round"))));
                return next.clicked().then_some(Entry::EndRound([false; 2]));
            }
            Next::Activation(_) | Next::Nothing => {}
        }
        None
    }

    fn initiative(&mut self, ui: &mut Ui, book: &Scorebook) {
        let round = book.tally().round;
        if let Some((_, [rebel, imperial])) = self.rolled.filter(|&(rolled, _)| rolled == round) {
            let winner = if rebel > imperial { Side::Rebel } else { Side::Imperial };
            let side = &book.names()[winner as usize];
            let words = tr!("scores-rolled", rebel = rebel, imperial = imperial, side = side);
            if widgets::is_small(ui) {
                wrapped_in(ui, ui.available_size_before_wrap().x, RichText::new(words).small());
            } else {
                ui.label(words);
            }
        } else if ui.add(large(Button::new(tr!("scores-roll")))).clicked() {
            let mut rolls = std::iter::repeat_with(|| Side::ALL.map(|_| self.dice.roll()));
            self.rolled = rolls.find(|[rebel, imperial]| rebel != imperial).map(|it| (round, it));
        }
    }
}

fn wrapped_in(ui: &mut Ui, width: f32, text: RichText) {
    let room = vec2(width, theme::THUMB);
    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(room);
        ui.add(Label::new(text).wrap());
    });
}

fn large(button: Button<'_>) -> Button<'_> {
    button.min_size(vec2(80.0, BUTTON_HEIGHT))
}

fn status(
    ui: &mut Ui,
    book: &Scorebook,
    refusal: Option<Refusal>,
    now: Duration,
) -> Option<Request> {
    let tally = book.tally();
    ui.heading(tr!("play-round", round = tally.round));
    let controls = MatchControls {
        names: &book.names(),
        clock: book.clock,
        now,
        may_call_time: tally.may_call_time(),
        may_concede: true,
    };
    let (note, ink) = match warning(book, refusal) {
        Some(warning) => (warning, Ink::Warning),
        None => (tr!("scores-hint"), Ink::Faint),
    };
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let request = controls.show(ui);
        let note = Label::new(RichText::new(note).color(theme::colour(ui, ink))).truncate();
        if !widgets::is_small(ui) {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(note));
        }
        request
    });
    Some(match row.inner? {
        MatchRequest::SetClock(clock) => Request::SetClock(clock),
        MatchRequest::CallTime => Request::Enter(Entry::CallTime),
        MatchRequest::Concede(side) => Request::Enter(Entry::Concede(side)),
    })
}

fn warning(book: &Scorebook, refusal: Option<Refusal>) -> Option<String> {
    match refusal {
        Some(refusal) => Some(book.explain(refusal).to_string()),
        None => book.tally().time_is_called.then(|| tr!("scores-last-round")),
    }
}

/// Any answer ends the round.
fn centre(ui: &mut Ui, book: &Scorebook) -> Option<Entry> {
    let ([rebel, imperial], mut entry) = (book.names(), None);
    for (label, holders) in [
        (tr!("scores-centre-neither"), [false, false]),
        (tr!("scores-centre-only", side = rebel), [true, false]),
        (tr!("scores-centre-only", side = imperial), [false, true]),
        (tr!("scores-centre-both"), [true, true]),
    ] {
        let is_able = |side| !holders[side as usize] || book.tally().may_hold_the_centre(side);
        let button = large(widgets::primary(ui, label)).truncate();
        let is_possible = Side::ALL.into_iter().all(is_able);
        let button = ui.scope(|ui| {
            if !widgets::is_small(ui) {
                ui.set_max_width(220.0);
            }
            ui.add_enabled(is_possible, button)
        });
        if button.inner.on_disabled_hover_text(tr!("scores-centre-too-cheap")).clicked() {
            entry = Some(Entry::EndRound(holders));
        }
    }
    entry
}
