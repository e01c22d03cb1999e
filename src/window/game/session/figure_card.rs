//! A figure's card as it stands in the game, with its label.

use egui::{Label, RichText, TextEdit, Ui};

use super::request::Request;
use super::situation::Situation;
use crate::ability::{Effect, Who};
use crate::game::{Command, UnitId, words};
use crate::scene::{Ink, LONGEST_LABEL};
use crate::text::{msg, tr};
use crate::window::paint::theme;
use crate::window::widgets::{self, Mentions, card_view};

#[derive(Default)]
pub struct FigureCard {
    /// The label that is being typed, and for whom.
    typed: Option<(UnitId, String)>,
}

impl FigureCard {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        id: UnitId,
        mentions: &mut Mentions,
    ) -> Option<Request> {
        let table = situation.table();
        let unit = &table[id];
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let heading = |ui: &mut Ui| {
                let label = self.label_field(ui, situation, id);
                let corrects = widgets::symbol(ui, "✎", &tr!("play-correct-card")).clicked();
                let name = RichText::new(&unit.card.name).font(theme::font(14.0, true));
                ui.add(Label::new(name).wrap());
                label.map(Request::Play).or(corrects.then_some(Request::CorrectCard(id)))
            };
            let request = ui.horizontal(heading).inner;
            let (hit_points, most) = (unit.hit_points, unit.card.hit_points);
            ui.label(tr!(
                "play-unit-reserves",
                hit_points = hit_points,
                most = most,
                force = unit.force
            ));
            card_view::body(ui, &unit.card);
            for (origin, effect) in table.borrowed_effects(id) {
                let name = words::origin(table.state(), origin);
                // For whom it is meant goes without saying on this card.
                let effect = Effect { who: Who::default(), ..effect.clone() }.describe();
                mentions.line(ui, &msg!("play-led-by", name = name, effect = effect), Ink::Accent);
            }
            request
        })
    }

    /// What is typed counts once the field is left.
    fn label_field(&mut self, ui: &mut Ui, situation: &Situation, id: UnitId) -> Option<Command> {
        let (id, mut text) =
            self.typed.take().unwrap_or_else(|| (id, situation.labels[id.0].clone()));
        // By its own id, the field keeps the focus while the lines above it change.
        let field = TextEdit::singleline(&mut text).id(egui::Id::unique("figure label"));
        let field = field.desired_width(92.0).char_limit(LONGEST_LABEL);
        let field = widgets::replaceable(ui, field, egui::Response::gained_focus);
        let field = field.accessible_name(tr!("play-label")).on_hover_text(tr!("play-label-tip"));
        if field.has_focus() {
            self.typed = Some((id, text));
            return None;
        }
        let is_changed = situation.labels.get(id.0).is_some_and(|label| label != text.trim());
        (field.lost_focus() && is_changed).then_some(Command::Label(id, text))
    }
}
