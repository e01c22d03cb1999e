//! The strip over the board: for each side its score, and every figure's Hit Points and Force.

use egui::{
    Align, Frame, Label, Layout, Margin, RichText, Role, ScrollArea, Ui, Vec2, WidgetInfo, vec2,
};

use super::clicks;
use super::picks::Picks;
use super::request::Request;
use super::situation::Situation;
use crate::game::{State, UnitId, words};
use crate::map::Side;
use crate::scene::Ink;
use crate::text::tr;
use crate::window::game::scoreboard::{Readiness, RosterEntry};
use crate::window::paint::theme;
use crate::window::widgets::{self, Mentions};

const ROW: f32 = 33.0;
const GAP: f32 = 2.0;
const SCORE_WIDTH: f32 = 66.0;
const NARROWEST: f32 = 34.0;
const WIDEST: f32 = 84.0;
/// The rows of larger squads than any that is played are scrolled.
const MOST_ROWS: usize = 4;

pub fn show(
    ui: &mut Ui,
    situation: &Situation,
    picks: &mut Picks,
    mentions: &mut Mentions,
) -> Option<Request> {
    let margin = Margin::symmetric(6, 3);
    let rosters = Rosters::new(ui, situation, ui.available_width() - margin.sum().x);
    let rows: usize =
        rosters.squads.iter().map(|squad| squad.len().div_ceil(rosters.columns).max(1)).sum();
    let height = rows.min(MOST_ROWS) as f32 * (ROW + GAP) + margin.sum().y;
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(margin);
    let panel = egui::Panel::top("rosters").exact_size(height).resizable(false).frame(frame);
    let area = ScrollArea::vertical().id_salt("rosters").auto_shrink(false);
    panel
        .show(ui, |ui| area.show(ui, |ui| rosters.show(ui, situation, picks, mentions)).inner)
        .inner
}

/// A small screen has no room for the strip.
pub fn in_a_sheet(
    ui: &mut Ui,
    situation: &Situation,
    picks: &mut Picks,
    mentions: &mut Mentions,
) -> Option<Request> {
    Rosters::new(ui, situation, ui.available_width()).show(ui, situation, picks, mentions)
}

struct Rosters {
    squads: [Vec<UnitId>; 2],
    columns: usize,
    /// Of each entry.
    size: Vec2,
}

impl Rosters {
    fn new(ui: &Ui, situation: &Situation, width: f32) -> Self {
        let state = situation.game.state();
        let squads = Side::ALL
            .map(|side| state.ids().filter(|&id| state[id].side == side).collect::<Vec<_>>());
        let (room, least) =
            (width - SCORE_WIDTH, vec2(NARROWEST, ROW).max(widgets::least_size(ui)));
        let fitting = (room / (least.x + GAP)) as usize;
        let columns = squads[0].len().max(squads[1].len()).min(fitting).max(1);
        let size = vec2((room / columns as f32 - GAP).floor().clamp(least.x, WIDEST), least.y);
        Self { squads, columns, size }
    }

    fn show(
        &self,
        ui: &mut Ui,
        situation: &Situation,
        picks: &mut Picks,
        mentions: &mut Mentions,
    ) -> Option<Request> {
        let mut request = None;
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (side, squad) in Side::ALL.into_iter().zip(&self.squads) {
            ui.horizontal_top(|ui| {
                score(ui, situation, side);
                ui.vertical(|ui| {
                    for row in squad.chunks(self.columns) {
                        ui.horizontal(|ui| {
                            for &id in row {
                                let asked = entry(ui, situation, picks, mentions, id, self.size);
                                request = request.take().or(asked);
                            }
                        });
                    }
                });
            });
        }
        request
    }
}

/// The side whose phase it is has the accent.
fn score(ui: &mut Ui, situation: &Situation, side: Side) {
    let (table, name) = (situation.table(), &situation.side_name(side));
    let has_the_phase =
        table.state().is_under_way() && table.state().phase.is_some_and(|phase| phase.side == side);
    let colour = theme::colour(ui, if has_the_phase { Ink::Accent } else { Ink::Text });
    let score = table.score(side);
    let (shown, spoken) = match table.state().winning_score {
        Some(goal) => {
            (format!("{score}/{goal}"), tr!("play-score", side = name, score = score, goal = goal))
        }
        None => (score.to_string(), tr!("replay-score", side = name, score = score)),
    };
    ui.allocate_ui_with_layout(vec2(SCORE_WIDTH, ROW), Layout::top_down(Align::Min), |ui| {
        ui.set_width(SCORE_WIDTH);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(RichText::new(name).size(11.0).color(colour)).truncate());
        let shown = RichText::new(shown).font(theme::font(14.0, true)).color(colour);
        let label = ui.add(Label::new(shown).truncate());
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    });
}

fn entry(
    ui: &mut Ui,
    situation: &Situation,
    picks: &mut Picks,
    mentions: &mut Mentions,
    id: UnitId,
    size: Vec2,
) -> Option<Request> {
    let state = situation.game.state();
    let unit = &state[id];
    let entry = RosterEntry {
        side: unit.side,
        label: &situation.labels[id.0],
        hit_points: unit.hit_points,
        printed_hit_points: unit.card.hit_points,
        force: unit.force,
        readiness: readiness(state, id),
        is_picked: picks.unit == Some(id),
    };
    let response = entry.show(ui, size).on_hover_text(words::name(state, id));
    if let Some(space) = unit.space {
        mentions.light_while_pointed_at(&response, space);
    }
    // A finger's first tap shows the card, as a right click does.
    let only_picks = widgets::is_small(ui) && picks.unit != Some(id) && picks.next_click.is_none();
    if response.secondary_clicked() || (response.clicked() && only_picks) {
        (picks.unit, picks.door) = (Some(id), None);
        return None;
    }
    if response.clicked() { clicks::click_listed(situation, picks, id) } else { None }
}

fn readiness(state: &State, id: UnitId) -> Readiness {
    if !state[id].in_play() {
        Readiness::Defeated
    } else if state.turn_of(id).is_some() {
        Readiness::Acting
    } else if state[id].activated {
        Readiness::Activated
    } else {
        Readiness::YetToAct
    }
}
