//! The match clock, and the menu that ends a match early.

use std::time::Duration;

use egui::{Button, RichText, Ui, vec2};

use crate::game::tournament::Clock;
use crate::map::Side;
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::theme;
use crate::window::widgets;

pub enum MatchRequest {
    SetClock(Clock),
    CallTime,
    Concede(Side),
}

pub struct MatchControls<'a> {
    pub names: &'a [String; 2],
    pub clock: Option<Clock>,
    pub now: Duration,
    pub may_call_time: bool,
    pub may_concede: bool,
}

impl MatchControls<'_> {
    /// The menu and then the clock, for a row that runs from right to left.
    pub fn show(&self, ui: &mut Ui) -> Option<MatchRequest> {
        let menu = ui
            .menu_button(tr!("match-menu"), |ui| widgets::menu_body(ui, |ui| self.menu(ui)))
            .inner
            .flatten();
        menu.or(self.clock.and_then(|clock| self.face(ui, clock)))
    }

    /// A click pauses or starts it. Once it has run out, a click calls time.
    fn face(&self, ui: &mut Ui, clock: Clock) -> Option<MatchRequest> {
        let (left, size) = (clock.left(self.now), vec2(84.0, 0.0));
        if left.is_zero() && self.may_call_time {
            let call =
                widgets::primary(ui, tr!("match-time-is-up")).fill(theme::colour(ui, Ink::Bad));
            let call = ui.add(call.min_size(size)).on_hover_text(tr!("match-call-time-tip"));
            return call.clicked().then_some(MatchRequest::CallTime);
        }
        let (symbol, action, ink, next) = if clock.is_running() {
            ("❚❚", tr!("match-pause"), Ink::Text, clock.paused(self.now))
        } else {
            ("▶", tr!("match-start"), Ink::Warning, clock.started(self.now))
        };
        if clock.is_running() && !left.is_zero() {
            ui.request_repaint_after(Duration::new(0, left.subsec_nanos()).max(SOONEST_REPAINT));
        }
        let reading = clock.reading(self.now);
        let text = RichText::new(format!("{symbol} {reading}")).color(theme::colour(ui, ink));
        let button = ui.add(Button::new(text).min_size(size));
        let button = button.accessible_name(format!("{action} ({reading})")).on_hover_text(action);
        button.clicked().then_some(MatchRequest::SetClock(next))
    }

    fn menu(&self, ui: &mut Ui) -> Option<MatchRequest> {
        let mut request = None;
        if let Some(clock) = self.clock {
            widgets::row(ui, |ui| {
                ui.label(tr!("match-minutes"));
                for minutes in [-5, -1, 1, 5] {
                    if ui
                        .add(Button::new(format!("{minutes:+}")).min_size(widgets::least_size(ui)))
                        .clicked()
                    {
                        request = Some(MatchRequest::SetClock(clock.adjusted(minutes, self.now)));
                    }
                }
            });
        }
        if self.may_call_time
            && ui.button(tr!("match-call-time")).on_hover_text(tr!("match-call-time-tip")).clicked()
        {
            request = Some(MatchRequest::CallTime);
        }
        for side in Side::ALL {
            let concede = Button::new(tr!("match-concede", side = &self.names[side as usize]));
            if ui.add_enabled(self.may_concede, concede).clicked() {
                request = Some(MatchRequest::Concede(side));
            }
        }
        request
    }
}

/// The face is drawn again when its second changes, but no more often than this.
const SOONEST_REPAINT: Duration = Duration::from_millis(500);
