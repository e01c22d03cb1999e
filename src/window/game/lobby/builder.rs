//! The squad builder: the cards on the left, the squad on the right.

use std::sync::Arc;

use egui::{Button, Context, RichText, TextEdit, Ui, ViewportCommand, vec2};

use super::draft::{Draft, Problems};
use super::parts::{self, Step};
use super::questions::questions;
use super::search_form::SearchForm;
use crate::roster::{Card, Library, SquadList};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::game::card_form::{CardForm, FormOutcome, Needs};
use crate::window::game::cards::Cards;
use crate::window::paint::theme;
use crate::window::widgets::{self, card_view};

pub enum BuilderRequest {
    Close,
    Cancel,
    /// A card as it was, and as the user has saved it.
    Correct(Box<Card>, Box<Card>),
    Step(Step),
    Window(Action),
}

pub struct Builder {
    search: SearchForm<Arc<Library>>,
    problems: Problems,
    /// The list that is being pasted, in place of the cards.
    pasted: Option<String>,
    /// What is wrong with the list that was last pasted, as a whole.
    fault: Option<String>,
    form: Option<CardForm>,
    needs: Needs,
    /// The card of the figure that was last taken out of the squad.
    removed: Option<Card>,
    wants_focus: bool,
    /// A small screen has either the squad or the cards.
    shows_the_squad: bool,
}

impl Builder {
    pub fn new() -> Self {
        Self {
            search: SearchForm::default(),
            problems: Problems::default(),
            pasted: None,
            fault: None,
            form: None,
            needs: Needs::default(),
            removed: None,
            wants_focus: true,
            shows_the_squad: false,
        }
    }

    pub fn has_unfinished_work(&self) -> bool {
        self.has_pasted_text()
            || self.needs.has_typing()
            || self.form.as_ref().is_some_and(CardForm::is_changed)
    }

    fn has_pasted_text(&self) -> bool {
        self.pasted.as_ref().is_some_and(|text| !text.trim().is_empty())
    }

    pub fn show(
        &mut self,
        context: &Context,
        draft: &mut Draft,
        points: u32,
        cards: &mut Cards,
    ) -> Option<BuilderRequest> {
        if let Some(form) = &mut self.form {
            let outcome = form.show(context, cards)?;
            (self.form, self.wants_focus) = (None, true);
            if let FormOutcome::Saved { old, new } = outcome {
                self.search = SearchForm::default();
                self.search.search.text.clone_from(&new.name);
                if let Some(old) = old {
                    return Some(BuilderRequest::Correct(old, new));
                }
            }
        }
        let library = cards.library();
        let content = |ui: &mut Ui| {
            if widgets::is_small(ui) {
                return self.in_one_column(ui, draft, points, cards);
            }
            let step = parts::two_columns(ui, |left, right| {
                match self.pasted {
                    Some(_) => self.paste(left, draft, &library),
                    None => self.cards(left, draft, &library),
                }
                self.squad(right, draft, points, cards)
            });
            if let Some(fault) = &self.fault {
                widgets::coloured(ui, fault, Ink::Bad);
            }
            ui.separator();
            ui.horizontal_wrapped(|ui| self.buttons(ui, draft, &library)).inner.or(step)
        };
        widgets::modal(context, &tr!("play-builder"), content).unwrap_or_else(|| self.escape())
    }

    fn in_one_column(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        points: u32,
        cards: &mut Cards,
    ) -> Option<BuilderRequest> {
        let library = cards.library();
        ui.set_width(widgets::dialog_room(ui).x);
        let request = ui.horizontal_wrapped(|ui| self.buttons(ui, draft, &library)).inner;
        if let Some(fault) = &self.fault {
            widgets::coloured(ui, fault, Ink::Bad);
        }
        if self.pasted.is_some() {
            self.paste(ui, draft, &library);
            self.shows_the_squad = true;
            return request;
        }
        let squad = tr!("builder-squad", points = draft.squad.points(), size = points);
        widgets::tabs(
            ui,
            &mut self.shows_the_squad,
            [(false, tr!("builder-cards")), (true, squad)],
        );
        if self.shows_the_squad {
            return request.or(self.squad(ui, draft, points, cards));
        }
        self.cards(ui, draft, &library);
        request
    }

    /// Escape also leaves a field, and is too easily pressed to throw a list away.
    fn escape(&mut self) -> Option<BuilderRequest> {
        if !self.has_pasted_text() {
            return Some(BuilderRequest::Close);
        }
        self.fault = Some(tr!("play-list-unused"));
        None
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        library: &Library,
    ) -> Option<BuilderRequest> {
        let mut request = None;
        if ui.add(widgets::primary(ui, tr!("play-done"))).clicked()
            && self.use_pasted_list(draft, library)
        {
            request = Some(BuilderRequest::Close);
        }
        if ui.button(tr!("cancel")).clicked() {
            request = Some(BuilderRequest::Cancel);
        }
        if widgets::is_small(ui) {
            let menu =
                |ui: &mut Ui| widgets::menu_body(ui, |ui| self.other_buttons(ui, draft, library));
            return request.or(ui.menu_button(tr!("builder-more"), menu).inner.flatten());
        }
        ui.separator();
        self.other_buttons(ui, draft, library).or(request)
    }

    fn other_buttons(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        library: &Library,
    ) -> Option<BuilderRequest> {
        let mut request = None;
        if ui.button(tr!("play-new-card")).clicked() {
            let faction = draft
                .squad
                .cards
                .iter()
                .find(|card| !card.is_fringe())
                .map(|card| card.faction.as_str());
            self.form = Some(CardForm::blank(faction.unwrap_or(Card::FRINGE)));
        }
        if ui.button(tr!("play-import")).clicked() {
            request = Some(BuilderRequest::Window(Action::Open));
        }
        if Action::ExportCards.button(ui, Button::new(Action::ExportCards.label())) {
            request = Some(BuilderRequest::Window(Action::ExportCards));
        }
        if ui.add(widgets::choice(self.pasted.is_some(), tr!("play-paste"))).clicked() {
            (self.pasted, self.wants_focus) = (self.pasted.is_none().then(String::new), true);
        }
        if ui.button(tr!("play-copy")).clicked() {
            ui.ctx().copy_text(draft.squad.to_exact_list(library));
        }
        if ui.button(tr!("play-clear")).clicked() {
            draft.squad.cards.clear();
            draft.questions.clear();
        }
        request
    }

    fn cards(&mut self, ui: &mut Ui, draft: &mut Draft, library: &Arc<Library>) {
        let (search, found) = self.search.show(ui, library, library.cards.iter());
        let found: Vec<&Card> = found.into_iter().map(|place| &library.cards[place]).collect();
        let is_entered = widgets::is_entered(&search);
        if is_entered
            && !self.search.search.text.is_empty()
            && let Some(card) = found.first()
        {
            draft.add(card, 1);
        }
        if std::mem::take(&mut self.wants_focus) || is_entered {
            widgets::offer_the_keys(&search);
        }
        parts::list(ui, "cards", 0.0).show_rows(
            ui,
            parts::row_height(ui),
            found.len(),
            |ui, rows| {
                for &card in &found[rows] {
                    if self.card_row(
                        ui,
                        card,
                        &tr!("play-add", card = card.label()),
                        card.name.clone(),
                        card.cost.into(),
                    ) {
                        draft.add(card, 1);
                    }
                }
            },
        );
        if found.iter().any(|card| card.by_hand().next().is_some()) {
            widgets::hint(ui, &tr!("play-by-hand-legend"));
        }
    }

    /// A card as a wide button, after one that edits it. Returns whether the wide one was clicked.
    fn card_row(
        &mut self,
        ui: &mut Ui,
        card: &Card,
        action: &str,
        text: String,
        cost: usize,
    ) -> bool {
        let row = |ui: &mut Ui| {
            if widgets::symbol(ui, "✎", &tr!("play-edit-card", card = card.label())).clicked() {
                self.form = Some(CardForm::of(card));
            }
            let ink = if card.by_hand().next().is_some() { Ink::Warning } else { Ink::Faint };
            let facts =
                RichText::new(format!("{}  {cost}", card.faction)).color(theme::colour(ui, ink));
            let button = Button::new(text)
                .right_text(facts)
                .truncate()
                .min_size(vec2(ui.available_width() - 10.0, 0.0));
            let tooltip = |ui: &mut Ui| {
                widgets::hint(ui, action);
                card_view::card(ui, card);
            };
            ui.add(button).accessible_name(action).on_hover_ui(tooltip).clicked()
        };
        ui.horizontal(row).inner
    }

    fn paste(&mut self, ui: &mut Ui, draft: &mut Draft, library: &Library) {
        let Some(text) = &mut self.pasted else { return };
        let label = ui.label(tr!("play-paste-label"));
        let field = TextEdit::multiline(text).desired_rows(18).desired_width(350.0);
        let field = if widgets::is_small(ui) {
            ui.add(field.desired_rows(6).desired_width(f32::INFINITY))
        } else {
            parts::list(ui, "paste", 0.0).show(ui, |ui| ui.add(field)).inner
        };
        let field = field.labelled_by(label.id);
        let buttons = |ui: &mut Ui| {
            let is_used = ui.add(widgets::primary(ui, tr!("play-use-list"))).clicked();
            // A phone has no keys for it, and what its keyboard pastes loses its line breaks.
            (is_used, widgets::is_small(ui) && ui.button(tr!("paste-here")).clicked())
        };
        let (is_used, is_pasted) = ui.horizontal(buttons).inner;
        if std::mem::take(&mut self.wants_focus) || is_pasted {
            field.request_focus();
        }
        if is_pasted {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        } else if is_used {
            self.use_pasted_list(draft, library);
        }
    }

    /// Returns whether it raised nothing that the user should see.
    fn use_pasted_list(&mut self, draft: &mut Draft, library: &Library) -> bool {
        let Some(text) = self.pasted.as_ref().filter(|text| !text.trim().is_empty()) else {
            return true;
        };
        match SquadList::parse(text, library) {
            Ok(mut list) => {
                if list.title.is_empty() {
                    list.title.clone_from(&draft.squad.name);
                }
                let problems = list.problems();
                let total = problems.iter().find(|problem| problem.kind == "wrong_total");
                self.fault = total.map(|problem| problem.message.to_string());
                (*draft, self.pasted) = (Draft::from(&list), None);
                problems.is_empty()
            }
            Err(error) => {
                self.fault = Some(error.to_string());
                false
            }
        }
    }

    fn squad(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        points: u32,
        cards: &mut Cards,
    ) -> Option<BuilderRequest> {
        let top = ui.horizontal(|ui| {
            let width = if widgets::is_small(ui) { 110.0 } else { 200.0 };
            widgets::field(ui, &tr!("play-squad-name"), &mut draft.squad.name, width);
            parts::undo_and_redo(ui)
        });
        let mut request = top.inner.map(BuilderRequest::Step);
        let squad = draft.squad.clone();
        ui.label(RichText::new(parts::summary(&squad, points)).font(theme::font(17.0, true)));
        parts::list(ui, "squad", 0.0).show(ui, |ui| {
            for problem in self.problems.of(draft, points) {
                widgets::coloured(ui, problem, Ink::Warning);
            }
            questions(ui, draft);
            if let Some((old, new)) = self.needs.show(ui, &squad.cards) {
                self.fault = cards.replace(Some(old), &new).err().map(|fault| fault.to_string());
                request = Some(BuilderRequest::Correct(old.clone().into(), new.into()));
                // The rows move up under the pointer, as after a removal.
                self.removed = Some(old.clone());
            }
            let costs = squad.costs();
            for (card, count) in squad.tally() {
                let place = squad.cards.iter().position(|it| it == card);
                let cost = place.map_or(card.cost, |place| costs[place]);
                let (action, text) =
                    (tr!("play-remove", card = card.label()), format!("{count} × {}", card.name));
                if self.card_row(ui, card, &action, text, usize::from(cost) * count) {
                    self.remove(ui, draft, card);
                }
            }
        });
        request
    }

    fn remove(&mut self, ui: &Ui, draft: &mut Draft, card: &Card) {
        // Between the halves of a double click, another row may have moved under the pointer.
        let is_stray = self.removed.as_ref().is_some_and(|removed| removed != card)
            && widgets::is_repeated_click(ui.ctx());
        let cards = &mut draft.squad.cards;
        if !is_stray && let Some(last) = cards.iter().rposition(|other| other == card) {
            self.removed = Some(cards.remove(last));
        }
    }
}
