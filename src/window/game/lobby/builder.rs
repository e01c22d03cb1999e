//! The squad builder: the cards on the left, the squad on the right.

use std::sync::Arc;

use egui::{Button, Context, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::draft::Draft;
use crate::roster::{Card, Entry, Library, Match, Squad, SquadList};
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::window::actions::Action;
use crate::window::game::card_form::{CardForm, FormOutcome, Needs};
use crate::window::game::cards::Cards;
use crate::window::paint::theme;
use crate::window::widgets::{self, card_view};

const LIST_HEIGHT: f32 = 360.0;
const ROW_HEIGHT: f32 = 24.0;

pub enum BuilderRequest {
    Close,
    OpenFile,
    ExportCards,
    Undo,
    Redo,
}

pub struct Builder {
    /// What Cancel goes back to.
    original: Arc<Draft>,
    query: String,
    /// The list that is being pasted, in place of the cards.
    pasted: Option<String>,
    /// What is wrong with the list that was last pasted, as a whole.
    fault: Option<String>,
    form: Option<CardForm>,
    needs: Needs,
    /// The card of the figure that was last taken out of the squad.
    removed: Option<Card>,
    wants_focus: bool,
}

impl Builder {
    pub fn new(original: Arc<Draft>) -> Self {
        Self {
            original,
            query: String::new(),
            pasted: None,
            fault: None,
            form: None,
            needs: Needs::default(),
            removed: None,
            wants_focus: true,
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
        problems: &[Message],
        points: u32,
        cards: &mut Cards,
    ) -> Option<BuilderRequest> {
        if let Some(form) = &mut self.form {
            if let FormOutcome::Saved { old, new } = form.show(context, cards)? {
                if let Some(old) = old {
                    draft.replace(&old, &new);
                }
                self.query = new.name;
            }
            (self.form, self.wants_focus) = (None, true);
        }
        let library = cards.library();
        let content = |ui: &mut Ui| {
            ui.set_width(800.0);
            let step = ui.columns_const(|[left, right]| {
                // A column would justify its text.
                left.vertical(|ui| match self.pasted {
                    Some(_) => self.paste(ui, draft, &library),
                    None => self.cards(ui, draft, &library),
                });
                right.vertical(|ui| self.squad(ui, draft, problems, points, cards)).inner
            });
            if let Some(fault) = &self.fault {
                widgets::coloured(ui, fault, Ink::Bad);
            }
            ui.separator();
            ui.horizontal_wrapped(|ui| self.buttons(ui, draft, &library)).inner.or(step)
        };
        widgets::modal(context, &tr!("play-builder"), content).unwrap_or_else(|| self.escape())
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
            (*draft, request) = (Draft::clone(&self.original), Some(BuilderRequest::Close));
        }
        ui.separator();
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
            request = Some(BuilderRequest::OpenFile);
        }
        if Action::ExportCards.button(ui, Button::new(Action::ExportCards.label())) {
            request = Some(BuilderRequest::ExportCards);
        }
        if ui.add(widgets::choice(self.pasted.is_some(), tr!("play-paste"))).clicked() {
            (self.pasted, self.wants_focus) = (self.pasted.is_none().then(String::new), true);
        }
        if ui.button(tr!("play-copy")).clicked() {
            ui.ctx().copy_text(draft.squad.to_list());
        }
        if ui.button(tr!("play-clear")).clicked() {
            *draft = Squad::default().into();
        }
        request
    }

    fn cards(&mut self, ui: &mut Ui, draft: &mut Draft, library: &Library) {
        let search = ui
            .horizontal(|ui| widgets::field(ui, &tr!("play-search"), &mut self.query, 280.0))
            .inner;
        let mut found: Vec<&Card> = library.search(&self.query).collect();
        // The card of just that name comes first, and so is the one that Enter adds.
        let name = self.query.trim().to_lowercase();
        found.sort_by_cached_key(|card| card.name.to_lowercase() != name);
        let is_entered = widgets::is_entered(&search);
        if is_entered
            && !self.query.is_empty()
            && let Some(card) = found.first()
        {
            draft.add(card, 1);
        }
        if std::mem::take(&mut self.wants_focus) || is_entered {
            search.request_focus();
        }
        let scroll = ScrollArea::vertical()
            .id_salt("cards")
            .auto_shrink(false)
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT);
        scroll.show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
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
        });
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
        let field = ScrollArea::vertical()
            .id_salt("paste")
            .max_height(LIST_HEIGHT - 40.0)
            .show(ui, |ui| ui.add(field))
            .inner;
        let field = field.labelled_by(label.id);
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if ui.add(widgets::primary(ui, tr!("play-use-list"))).clicked() {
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
        problems: &[Message],
        points: u32,
        cards: &mut Cards,
    ) -> Option<BuilderRequest> {
        let top = ui.horizontal(|ui| {
            widgets::field(ui, &tr!("play-squad-name"), &mut draft.squad.name, 200.0);
            undo_and_redo(ui)
        });
        let squad = draft.squad.clone();
        let total =
            tr!("squad-summary", points = squad.points(), size = points, count = squad.cards.len());
        ui.label(RichText::new(total).font(theme::font(17.0, true)));
        ScrollArea::vertical().id_salt("squad").max_height(LIST_HEIGHT - 30.0).show(ui, |ui| {
            for problem in problems {
                widgets::coloured(ui, problem, Ink::Warning);
            }
            questions(ui, draft);
            if let Some((old, new)) = self.needs.show(ui, &squad.cards) {
                self.fault = cards.replace(Some(old), &new).err().map(|fault| fault.to_string());
                draft.replace(old, &new);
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
        top.inner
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

fn undo_and_redo(ui: &mut Ui) -> Option<BuilderRequest> {
    // Redo first, since Undo's keys also match with Shift added.
    let [redoes, undoes] = [Action::Redo, Action::Undo].map(|it| it.take_presses(ui.ctx()) > 0);
    let undoes = widgets::symbol(ui, "↶", &tr!("play-undo-squad")).clicked() || undoes;
    let redoes = widgets::symbol(ui, "↷", &tr!("play-redo-squad")).clicked() || redoes;
    undoes.then_some(BuilderRequest::Undo).or(redoes.then_some(BuilderRequest::Redo))
}

fn questions(ui: &mut Ui, draft: &mut Draft) {
    for mut entry in std::mem::take(&mut draft.questions) {
        let (chosen, is_dismissed) = widgets::card(ui, |ui| {
            (question(ui, &entry).cloned(), ui.button(tr!("dismiss")).clicked())
        });
        if let Some(card) = chosen {
            draft.add(&card, entry.count.into());
            // Only now can its cost be checked.
            entry.found = Match::Card(Box::new(card));
        }
        if !is_dismissed && entry.problem().is_some() {
            draft.questions.push(entry);
        }
    }
}

/// What is unclear about a line, with a button for each card that it may mean.
fn question<'a>(ui: &mut Ui, entry: &'a Entry) -> Option<&'a Card> {
    widgets::coloured(ui, entry.problem()?.message, Ink::Warning);
    let (Match::Several(choices) | Match::Unknown(choices)) = &entry.found else { return None };
    let mut chosen = None;
    for card in choices {
        let button = ui.add(Button::new(card.label_among(choices).to_string()).wrap());
        if button.on_hover_ui(|ui| card_view::card(ui, card)).clicked() {
            chosen = Some(card);
        }
    }
    chosen
}
