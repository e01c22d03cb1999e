//! One side: its name, its score and its figures.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align, Button, Label, Layout, PopupCloseBehavior, RichText, Ui, vec2};

use super::figure_row::{self, FigureRow};
use crate::map::Side;
use crate::roster::Library;
use crate::scene::Ink;
use crate::scorebook::{Entry, Next, Scorebook};
use crate::text::tr;
use crate::window::game::scoreboard::{Readiness, RosterEntry};
use crate::window::paint::theme;
use crate::window::widgets::{self, card_view};

const HEADING_HEIGHT: f32 = 34.0;
const GAP: f32 = 3.0;
const NARROWEST_TILE: f32 = 54.0;
const MOST_CARDS_OFFERED: usize = 6;

pub struct SquadColumn<'a> {
    pub book: &'a Scorebook,
    pub side: Side,
    pub labels: &'a [String],
    /// What it should fit in.
    pub height: f32,
}

impl SquadColumn<'_> {
    pub fn show(
        &self,
        ui: &mut Ui,
        cards: &Library,
        query: &mut String,
        picked: &mut Option<usize>,
    ) -> Option<Entry> {
        let tally = self.book.tally();
        let count = |side| tally.figures.iter().filter(|figure| figure.side == side).count();
        let rows = count(Side::Rebel).max(count(Side::Imperial)) as f32;
        let height = ((self.height - HEADING_HEIGHT) / rows - GAP).floor().clamp(24.0, 48.0);
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let size = vec2(ui.available_width(), HEADING_HEIGHT).max(widgets::least_size(ui));
        let layout = Layout::right_to_left(Align::Center);
        let mut entry =
            ui.allocate_ui_with_layout(size, layout, |ui| self.heading(ui, cards, query)).inner;
        if widgets::is_small(ui) {
            self.tiles(ui, picked);
            return entry;
        }
        for (place, figure) in tally.figures.iter().enumerate() {
            if figure.side == self.side {
                let is_acting = tally.acting == Some(place);
                let row = FigureRow { place, figure, label: &self.labels[place], is_acting };
                entry = entry.or(ui.horizontal(|ui| row.show(ui, height)).inner);
            }
        }
        entry
    }

    /// As large as lets both squads be seen at once, if any size does.
    fn tiles(&self, ui: &mut Ui, picked: &mut Option<usize>) {
        let tally = self.book.tally();
        let places =
            |side| (0..tally.figures.len()).filter(move |&it| tally.figures[it].side == side);
        let rows = |columns: usize| {
            Side::ALL
                .map(|side| places(side).count().div_ceil(columns))
                .iter()
                .sum::<usize>()
                .max(1)
        };
        let height =
            |columns| (self.height - 2.0 * (theme::THUMB + GAP)) / rows(columns) as f32 - GAP;
        let most = ((ui.available_width() / NARROWEST_TILE) as usize).max(1);
        let columns = (3..most).find(|&columns| height(columns) >= theme::THUMB).unwrap_or(most);
        let width = (ui.available_width() + GAP) / columns as f32 - GAP;
        let size = vec2(width, height(columns).clamp(theme::THUMB, 64.0)).floor();
        for row in places(self.side).collect::<Vec<_>>().chunks(columns) {
            ui.horizontal(|ui| {
                for &place in row {
                    let (figure, label) = (&tally.figures[place], &self.labels[place]);
                    let row = FigureRow { place, figure, label, is_acting: false };
                    let mut tile = RosterEntry { is_picked: *picked == Some(place), ..row.entry() };
                    if tally.acting == Some(place) && !figure.defeated {
                        tile.readiness = Readiness::Acting;
                    }
                    if tile.show(ui, size).clicked() {
                        *picked = Some(place);
                    }
                }
            });
        }
    }

    /// From right to left.
    fn heading(&self, ui: &mut Ui, cards: &Library, query: &mut String) -> Option<Entry> {
        let (tally, name) = (self.book.tally(), &self.book.names()[self.side as usize]);
        let button = Button::new("⋯").min_size(
            vec2(figure_row::BUTTON_WIDTH, HEADING_HEIGHT - 6.0).max(widgets::least_size(ui)),
        );
        let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let (button, menu) = MenuButton::from_button(button)
            .config(stays_open)
            .ui(ui, |ui| widgets::menu_body(ui, |ui| self.menu(ui, cards, query)));
        button.accessible_name(tr!("scores-more", name = name));
        ui.add_space(8.0);
        let score = tally.scores()[self.side as usize];
        ui.label(RichText::new(score.to_string()).font(theme::font(26.0, true)))
            .accessible_name(tr!("replay-score", side = name, score = score));
        let is_up = matches!(tally.next(), Next::Activation(phase) if phase.side == self.side);
        let colour = theme::colour(ui, if is_up { Ink::Accent } else { Ink::Text });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            card_view::disc(ui, self.side, "");
            ui.add(Label::new(RichText::new(name).heading().color(colour)).truncate());
        });
        menu?.inner
    }

    fn menu(&self, ui: &mut Ui, cards: &Library, query: &mut String) -> Option<Entry> {
        let correction = figure_row::steps(ui, &tr!("scores-score"), &[-5, -1, 1, 5]);
        let mut entry = correction.map(|points| Entry::CorrectScore(self.side, points));
        ui.separator();
        ui.horizontal(|ui| widgets::field(ui, &tr!("scores-add"), query, 160.0));
        if query.trim().is_empty() {
            return entry;
        }
        for card in cards.named_like(query).take(MOST_CARDS_OFFERED) {
            let button = ui.button(tr!("play-add", card = card.label()));
            if button.on_hover_ui(|ui| card_view::card(ui, card)).clicked() {
                entry = Some(Entry::Add(self.side, Box::new(card.clone())));
            }
        }
        entry
    }
}
