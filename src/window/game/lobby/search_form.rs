//! The filters and the order of a list of cards or of squads.

use egui::{ComboBox, DragValue, Response, Ui};

use crate::roster::{Order, Search, Searchable};
use crate::text::{excerpt, tr};
use crate::window::widgets::{self, Memo};

/// The field for the highest cost shows no limit as this.
const ANY_COST: u32 = 999;

/// `Items` is whatever changes when the items do.
pub struct SearchForm<Items> {
    pub search: Search,
    factions: Memo<Items, Vec<String>>,
    found: Memo<(Items, Search), Vec<usize>>,
}

impl<Items> Default for SearchForm<Items> {
    fn default() -> Self {
        Self { search: Search::default(), factions: Memo::default(), found: Memo::default() }
    }
}

impl<Items: Clone + PartialEq> SearchForm<Items> {
    /// Returns the text field, and the places of the items that are found.
    pub fn show<'a, T: Searchable + 'a>(
        &mut self,
        ui: &mut Ui,
        source: &Items,
        items: impl Iterator<Item = &'a T> + Clone,
    ) -> (Response, Vec<usize>) {
        let search = &mut self.search;
        let factions = self.factions.get(source.clone(), || Search::factions(items.clone()));
        let first_row = ui.horizontal(|ui| {
            let width = if widgets::is_small(ui) { 120.0 } else { 150.0 };
            let field = widgets::field(ui, &tr!("play-search"), &mut search.text, width);
            let factions = std::iter::once(None).chain(factions.iter().cloned().map(Some));
            list(ui, &tr!("search-faction"), &mut search.faction, factions, |faction| {
                faction.as_deref().map_or_else(|| tr!("search-any-faction"), excerpt)
            });
            field
        });
        ui.horizontal(|ui| {
            costs(ui, search);
            list(ui, &tr!("search-order"), &mut search.order, Order::ALL, order_name);
        });
        let found = self.found.get((source.clone(), search.clone()), || search.among(items));
        (first_row.inner, found.clone())
    }
}

fn costs(ui: &mut Ui, search: &mut Search) {
    ui.label(tr!("play-card-cost"));
    widgets::number(ui, DragValue::new(&mut search.least_cost).range(0..=ANY_COST))
        .accessible_name(tr!("search-least-cost"));
    ui.label("–");
    let mut most = search.most_cost.unwrap_or(ANY_COST);
    widgets::number(ui, DragValue::new(&mut most).range(0..=ANY_COST))
        .accessible_name(tr!("search-most-cost"));
    search.most_cost = (most < ANY_COST).then_some(most);
}

/// A list that drops down and takes the rest of its row. Its choices say what it is for.
fn list<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    chosen: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) {
    let list = ComboBox::from_id_salt(label).width(ui.available_width() - 10.0).height(360.0);
    let shown = list.truncate().selected_text(name(chosen)).show_ui(ui, |ui| {
        for choice in choices {
            let text = name(&choice);
            ui.selectable_value(chosen, choice, text);
        }
    });
    shown.response.accessible_name(label);
}

fn order_name(order: &Order) -> String {
    match order {
        Order::Name => tr!("search-by-name"),
        Order::Cheapest => tr!("search-cheapest"),
        Order::Costliest => tr!("search-costliest"),
        Order::Faction => tr!("search-by-faction"),
    }
}
