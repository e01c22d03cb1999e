//! The side panel of a game. Only its middle changes shape, so what is pressed often never moves.

use std::time::Duration;

use egui::{ScrollArea, Ui};

use super::dice::DicePanel;
use super::figure_card::FigureCard;
use super::overrides::Overrides;
use super::picks::{Picks, Tool};
use super::pointed::Pointed;
use super::practice::{Computer, bar, cards};
use super::question::Question;
use super::request::Request;
use super::situation::Situation;
use super::{header, records, rosters};
use crate::game::{Decision, Die, DoorId, Game, UnitId};
use crate::roster::Library;
use crate::text::tr;
use crate::window::widgets::{self, Mentions};

#[derive(Default)]
pub struct Panel {
    pub dice: DicePanel,
    question: Question,
    overrides: Overrides,
    card: FigureCard,
    subject: Option<Subject>,
}

/// What the top of the middle is about. A new one is scrolled to.
#[derive(PartialEq)]
enum Subject {
    Log,
    Question(String),
    Measurement,
    Override(Option<UnitId>, Option<DoorId>),
}

impl Subject {
    fn of(situation: &Situation, picks: &Picks) -> Self {
        match picks.tool {
            _ if picks.shows_log => Self::Log,
            Tool::Play => Self::Question(situation.prompt().to_string()),
            Tool::Measure => Self::Measurement,
            Tool::Override => Self::Override(picks.unit, picks.door),
        }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
enum Part {
    Header,
    Middle,
    Dice,
    Practice,
}

/// What the panel reads.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub situation: &'a Situation,
    pub pointed: &'a Pointed,
    pub library: &'a Library,
    pub now: Duration,
}

impl Panel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        facts: Facts<'_>,
        picks: &mut Picks,
        computer: &mut Computer,
        mentions: &mut Mentions,
    ) -> Option<Request> {
        let Facts { situation, now, .. } = facts;
        let top = widgets::panel_column(ui, |ui| header::show(ui, situation, picks, now));
        let game = &*situation.game;
        let has_a_bar = game.practice.has_a_computer();
        let foot = DicePanel::HEIGHT + if has_a_bar { bar::HEIGHT } else { 0.0 };
        let height = (ui.available_height() - foot).max(0.0);
        let mut area = ScrollArea::vertical().id_salt("game").auto_shrink(false);
        let subject = Subject::of(situation, picks);
        if self.subject.as_ref() != Some(&subject) {
            area = area.vertical_scroll_offset(0.0);
        }
        self.subject = Some(subject);
        let area = area.min_scrolled_height(0.0).max_height(height);
        let middle = area.show(ui, |ui| {
            widgets::panel_column(ui, |ui| self.middle(ui, facts, picks, computer, mentions))
        });
        let mut practice = None;
        if has_a_bar {
            practice = widgets::panel_column(ui, |ui| bar::show(ui, computer, game, picks));
        }
        let plays = plays(game, picks, computer);
        let bottom = widgets::panel_column(ui, |ui| {
            ui.add_enabled_ui(plays, |ui| self.dice.show(ui, situation)).inner
        });
        top.or(middle.inner).or(practice.map(Request::SetPractice)).or(bottom.map(Request::Play))
    }

    /// On a small screen all of it scrolls, and what the game waits for comes first.
    pub fn show_in_a_sheet(
        &mut self,
        ui: &mut Ui,
        facts: Facts<'_>,
        picks: &mut Picks,
        computer: &mut Computer,
        mentions: &mut Mentions,
    ) -> Option<Request> {
        let Facts { situation, now, .. } = facts;
        let game = &*situation.game;
        let is_playing = picks.tool == Tool::Play && !picks.shows_log;
        let order = if !is_playing {
            [Part::Header, Part::Middle, Part::Dice, Part::Practice]
        } else if game.asks_the_computer() {
            [Part::Dice, Part::Practice, Part::Middle, Part::Header]
        } else {
            [Part::Dice, Part::Middle, Part::Practice, Part::Header]
        };
        let mut request = None;
        for part in order {
            let asked = ui.push_id(part, |ui| match part {
                Part::Header => header::show(ui, situation, picks, now),
                Part::Middle => self.middle(ui, facts, picks, computer, mentions),
                Part::Dice if plays(game, picks, computer) => {
                    self.dice.show(ui, situation).map(Request::Play)
                }
                Part::Practice if game.practice.has_a_computer() => {
                    bar::show(ui, computer, game, picks).map(Request::SetPractice)
                }
                Part::Dice | Part::Practice => None,
            });
            request = request.or(asked.inner);
        }
        let listed = ui.scope(|ui| rosters::in_a_sheet(ui, situation, picks, mentions)).inner;
        let correction = self.card(ui, situation, picks, mentions);
        self.dice.always_box(ui);
        request.or(listed).or(correction)
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        picks: &Picks,
        mentions: &mut Mentions,
    ) -> Option<Request> {
        let table = situation.table();
        let shown = picks.unit.or(table.decision().figure()).or(table.actor())?;
        self.card.show(ui, situation, shown, mentions)
    }

    fn middle(
        &mut self,
        ui: &mut Ui,
        facts: Facts<'_>,
        picks: &mut Picks,
        computer: &Computer,
        mentions: &mut Mentions,
    ) -> Option<Request> {
        let Facts { situation, pointed, library, .. } = facts;
        if picks.shows_log {
            return records::log(ui, situation, mentions).map(Request::GoTo);
        }
        let rulings = |ui: &mut Ui, mentions: &mut Mentions| {
            for ruling in &pointed.rulings {
                widgets::verdict(ui, ruling, mentions);
            }
        };
        let game = &*situation.game;
        let request = match picks.tool {
            Tool::Play if game.asks_the_computer() => {
                cards::turn(ui, computer, game, picks, mentions);
                None
            }
            Tool::Play => {
                let hint = cards::hint(ui, computer, game, mentions).map(Request::Play);
                hint.or(self.question.show(ui, situation, picks, library, mentions))
            }
            Tool::Override => {
                self.overrides.show(ui, situation, picks, library, mentions).map(Request::Play)
            }
            Tool::Measure if pointed.rulings.is_empty() => {
                widgets::card(ui, |ui| ui.label(tr!("play-measure-help")));
                None
            }
            Tool::Measure => {
                rulings(ui, mentions);
                None
            }
        };
        let table = situation.table();
        if picks.tool == Tool::Play && matches!(table.decision(), Decision::Roll(Die::Attack(_))) {
            ui.collapsing(tr!("play-proof"), |ui| rulings(ui, mentions));
        }
        if let Decision::Deploy(_) = table.decision() {
            cards::left_alone(ui, game);
        }
        let has_an_account =
            picks.tool == Tool::Play && cards::account(ui, computer, game, mentions);
        if picks.tool != Tool::Measure && !has_an_account {
            records::latest(ui, situation, mentions);
        }
        if widgets::is_small(ui) {
            request
        } else {
            request.or(self.card(ui, situation, picks, mentions))
        }
    }
}

/// Whether a person may give a roll or end a turn.
fn plays(game: &Game, picks: &Picks, computer: &Computer) -> bool {
    picks.tool != Tool::Measure && (!game.asks_the_computer() || computer.awaits_its_die(game))
}
