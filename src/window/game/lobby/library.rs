//! The squad library's dialog: the squads on the left, the chosen one on the right.

use egui::{Button, Context, Label, RichText, Ui, vec2};

use super::parts::{self, Step};
use super::search_form::SearchForm;
use super::squads::Drafts;
use crate::map::Side;
use crate::roster::{Searchable, Squad};
use crate::text::{excerpt, tr};
use crate::window::widgets::{self, card_view};
use crate::wording::names;

/// A number in it is a squad's place in the library.
pub enum LibraryRequest {
    Close,
    New,
    Seat(Side, usize),
    Edit(usize),
    MakeCopy(usize),
    Delete(usize),
    CopyList(usize),
    Print(usize),
    Step(Step),
}

pub struct LibraryDialog {
    /// The seat that it was opened from.
    pub side: Side,
    chosen: Option<usize>,
    form: SearchForm<Drafts>,
    /// A small screen has either the chosen squad or the list.
    shows_the_squad: bool,
}

impl LibraryDialog {
    pub fn new(side: Side, chosen: Option<usize>) -> Self {
        Self { side, chosen, form: SearchForm::default(), shows_the_squad: false }
    }

    pub const fn choose(&mut self, place: Option<usize>) {
        self.chosen = place;
    }

    pub fn show(&mut self, context: &Context, drafts: &Drafts) -> Option<LibraryRequest> {
        let content = |ui: &mut Ui| {
            if widgets::is_small(ui) {
                return self.in_one_column(ui, drafts);
            }
            let request = parts::two_columns(ui, |left, right| {
                self.list(left, drafts);
                let chosen = self.chosen.and_then(|it| Some((it, drafts.squads().get(it)?)));
                let Some((place, draft)) = chosen else {
                    widgets::hint(right, &tr!("squads-choose-one"));
                    return None;
                };
                self.details(right, place, &draft.squad, drafts)
            });
            ui.separator();
            ui.horizontal(buttons).inner.or(request)
        };
        widgets::modal(context, &tr!("squads-heading"), content)
            .unwrap_or(Some(LibraryRequest::Close))
    }

    fn in_one_column(&mut self, ui: &mut Ui, drafts: &Drafts) -> Option<LibraryRequest> {
        ui.set_width(widgets::dialog_room(ui).x);
        let chosen = self.chosen.and_then(|it| Some((it, drafts.squads().get(it)?)));
        if let Some((place, draft)) = chosen
            && self.shows_the_squad
        {
            self.shows_the_squad = !ui.button(tr!("squads-all")).clicked();
            return self.details(ui, place, &draft.squad, drafts);
        }
        let request = ui.horizontal_wrapped(buttons).inner;
        self.list(ui, drafts);
        request
    }

    fn list(&mut self, ui: &mut Ui, drafts: &Drafts) {
        let squads = drafts.squads().iter().map(|draft| &draft.squad);
        let (_, found) = self.form.show(ui, drafts, squads);
        parts::list(ui, "squads", 0.0).show_rows(
            ui,
            parts::row_height(ui),
            found.len(),
            |ui, rows| {
                for &place in &found[rows] {
                    let squad = &drafts.squads()[place].squad;
                    let (name, faction) = (parts::name(squad), excerpt(squad.faction()));
                    let spoken =
                        tr!("card-label", name = &name, faction = &faction, cost = squad.points());
                    let facts = RichText::new(format!("{faction}  {}", squad.points())).weak();
                    ui.horizontal(|ui| {
                        let button = Button::new(name).right_text(facts).truncate();
                        let button = button.selected(self.chosen == Some(place));
                        let row = ui.add(button.min_size(vec2(ui.available_width() - 10.0, 0.0)));
                        if row.accessible_name(spoken).clicked() {
                            (self.chosen, self.shows_the_squad) = (Some(place), true);
                        }
                    });
                }
                if found.is_empty() {
                    widgets::hint(ui, &tr!("search-nothing"));
                }
            },
        );
    }

    fn details(
        &self,
        ui: &mut Ui,
        place: usize,
        squad: &Squad,
        drafts: &Drafts,
    ) -> Option<LibraryRequest> {
        let mut request = None;
        ui.add(Label::new(RichText::new(parts::name(squad)).heading()).truncate());
        widgets::row(ui, |ui| {
            for side in Side::ALL {
                if !widgets::is_small(ui) {
                    card_view::disc(ui, side, "");
                }
                let label = tr!("squads-seat", side = names::side(side));
                let button = match drafts.place_of(side) == Some(place) {
                    true => widgets::choice(true, format!("✓ {label}")),
                    false if side == self.side => widgets::primary(ui, label.clone()),
                    false => widgets::choice(false, &label),
                };
                if ui.add(button).accessible_name(label).clicked() {
                    request = Some(LibraryRequest::Seat(side, place));
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            for (label, asked) in [
                (tr!("squads-edit"), LibraryRequest::Edit(place)),
                (tr!("squads-make-copy"), LibraryRequest::MakeCopy(place)),
                (tr!("squads-delete"), LibraryRequest::Delete(place)),
                (tr!("play-copy"), LibraryRequest::CopyList(place)),
                (tr!("squads-print"), LibraryRequest::Print(place)),
            ] {
                if ui.button(label).clicked() {
                    request = Some(asked);
                }
            }
        });
        ui.label(parts::summary(squad, squad.usual_size()));
        parts::list(ui, "figures", 60.0).show(ui, |ui| {
            for (card, count) in squad.tally() {
                ui.add(Label::new(format!("{count} × {}", card.name)).truncate())
                    .on_hover_ui(|ui| card_view::card(ui, card));
            }
        });
        request
    }
}

fn buttons(ui: &mut Ui) -> Option<LibraryRequest> {
    let closes = ui.button(tr!("play-done")).clicked().then_some(LibraryRequest::Close);
    let starts = ui.button(tr!("squads-new")).clicked().then_some(LibraryRequest::New);
    parts::undo_and_redo(ui).map(LibraryRequest::Step).or(closes).or(starts)
}
