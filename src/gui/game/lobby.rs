//! Before a game: the map, the two squads and the options.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Button, Key, RichText, Ui, vec2};

use super::builder::{Builder, Draft};
use super::session::{self, Session};
use super::shelf::Shelf;
use super::{Request, card_view};
use crate::board::Board;
use crate::error::{Error, summary};
use crate::game::{Game, Setup};
use crate::gui::command::Command;
use crate::gui::desk::Desk;
use crate::gui::memo::Memo;
use crate::gui::preferences::GameOptions;
use crate::gui::stage::{Show, Stage, Touch};
use crate::gui::{theme, widgets};
use crate::map::{Position, Side};
use crate::roster::{Library, Squad, SquadList};
use crate::scene::Ink;
use crate::text::{excerpt, tr};
use crate::wording::names;

/// The game as it would start, and its board.
type Preview = Result<(Game, Arc<Board>), Error>;

pub struct Lobby {
    drafts: [Draft; 2],
    /// The size of the game, in points.
    points: u32,
    builder: Option<(Side, Builder)>,
    preview: Memo<(Arc<Position>, [Squad; 2], GameOptions), Preview>,
    /// Read when it is first shown.
    recent: Option<Vec<(PathBuf, Game)>>,
}

impl Lobby {
    pub fn new(desk: &mut Desk, shelf: &Shelf) -> Self {
        let mut drafts = Library::starter_squads().map(Draft::from);
        for side in Side::ALL {
            match shelf.squad(side) {
                Ok(Some(squad)) => drafts[side as usize] = squad.into(),
                Ok(None) => {}
                Err(error) => desk.notices.fail(error),
            }
        }
        let usual = drafts[0].squad.usual_size().max(drafts[1].squad.usual_size());
        let chosen = desk.preferences.game.points.filter(|points| Squad::SIZES.contains(points));
        Self {
            drafts,
            points: chosen.unwrap_or(usual),
            builder: None,
            preview: Memo::default(),
            recent: None,
        }
    }

    pub fn forget_recent_games(&mut self) {
        self.recent = None;
    }

    /// Shows a list in the builder: the open one, or else that of the seat which its cards suggest.
    pub fn open_list(&mut self, desk: &mut Desk, shelf: &Shelf, path: &Path) {
        match SquadList::open(path, shelf.library()) {
            Ok((list, warning)) => {
                summary(warning.as_slice(), None)
                    .iter()
                    .for_each(|warning| desk.notices.warn(warning));
                let imperial = Side::Imperial.keyword();
                let is_imperial = list
                    .squad()
                    .cards
                    .iter()
                    .any(|card| card.faction.eq_ignore_ascii_case(imperial));
                let suggested = if is_imperial { Side::Imperial } else { Side::Rebel };
                let side = self.builder.as_ref().map_or(suggested, |(side, _)| *side);
                let builder = self.builder.take().map(|(_, builder)| builder);
                let builder =
                    builder.unwrap_or_else(|| Builder::new(self.drafts[side as usize].clone()));
                self.builder = Some((side, builder.showing(Draft::from(&list))));
            }
            Err(error) => desk.notices.fail(error),
        }
    }

    fn preview(&mut self, desk: &Desk) -> &Preview {
        let (position, options, points) =
            (desk.document.position(), desk.preferences.game, self.points);
        let squads = self.drafts.each_ref().map(|draft| draft.squad.clone());
        self.preview.get((Arc::clone(position), squads.clone(), options), || {
            let mut sheet = if options.without_terrain {
                Setup::without_terrain(position)
            } else {
                Position::clone(position)
            };
            if let Some(is_short) = options.short_first_phase {
                sheet.rules.first_phase_activations = if is_short { 1 } else { 2 };
            }
            let mut setup = Setup::new(&sheet, squads);
            (setup.points, setup.tournament_scoring) = (points, options.tournament_scoring);
            let game = Game::new(setup)?;
            let board = Arc::new(game.table().board().clone());
            Ok((game, board))
        })
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, shelf: &mut Shelf) -> Option<Request> {
        let mut request = None;
        widgets::side_panel(ui, |ui| request = self.panel(ui, desk, shelf));
        let preview = self.preview(desk).as_ref();
        let board = Arc::clone(preview.map_or(desk.document.board(), |(_, board)| board));
        let stage = Stage::new(ui, desk, board.dimensions());
        if stage.touches.iter().any(|touch| matches!(touch, Touch::Press(..))) {
            desk.view.pan_with_this_press();
        }
        stage.show(ui, desk, Show::new(board, tr!("play-hint-lobby")));

        if let Some((side, builder)) = &mut self.builder {
            let is_open = builder.show(ui.ctx(), shelf, self.points, &mut request);
            // Each change is kept at once, so that quitting or a crash loses none.
            let (kept, draft) = (&mut self.drafts[*side as usize], builder.draft());
            if kept != draft {
                shelf
                    .keep_squad(*side, &draft.squad)
                    .unwrap_or_else(|error| desk.notices.warn(error));
                *kept = draft.clone();
                ui.request_repaint();
            }
            self.builder.take_if(|_| !is_open);
        }
        request
    }

    fn panel(&mut self, ui: &mut Ui, desk: &mut Desk, shelf: &Shelf) -> Option<Request> {
        ui.heading(tr!("play-new"));
        widgets::hint(ui, &tr!("play-on-map", map = desk.document.title()));
        Side::ALL.into_iter().for_each(|side| self.squad(ui, side));
        self.options(ui, &mut desk.preferences.game, desk.document.position());
        let mut request = None;
        match self.preview(desk) {
            Ok((game, _)) => {
                let start = widgets::primary(ui, tr!("play-start")).min_size(vec2(0.0, 36.0));
                if ui.vertical_centered_justified(|ui| widgets::keyed(ui, start, Key::S)).inner {
                    request = Some(Request::Play(Box::new(Session::new(
                        game.clone(),
                        shelf.new_autosave(),
                    ))));
                }
            }
            Err(error) => _ = widgets::coloured(ui, error, Ink::Bad),
        }
        widgets::section(ui, &tr!("play-earlier"));
        for (path, game) in self.recent.get_or_insert_with(|| shelf.recent_games()) {
            let (title, round) = (session::title(game), game.state().round);
            let label = match game.state().outcome {
                Some(_) => tr!("play-review", title = title),
                None => tr!("play-resume", title = title, round = round),
            };
            if ui.add(Button::new(label).wrap()).clicked() {
                request =
                    Some(Request::Play(Box::new(Session::new(game.clone(), Some(path.clone())))));
            }
        }
        ui.button(tr!("play-open-button"))
            .clicked()
            .then_some(Request::Obey(Command::Open))
            .or(request)
    }

    fn squad(&mut self, ui: &mut Ui, side: Side) {
        let draft = &self.drafts[side as usize];
        let squad = &draft.squad;
        widgets::card(ui, |ui| {
            ui.horizontal(|ui| {
                card_view::disc(ui, side, "");
                let name = if squad.name.is_empty() {
                    names::side(side).to_string()
                } else {
                    excerpt(&squad.name)
                };
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    let edit = ui
                        .button(tr!("play-edit"))
                        .accessible_name(tr!("play-edit-squad", side = names::side(side)));
                    if edit.clicked() {
                        self.builder = Some((side, Builder::new(draft.clone())));
                    }
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.add(
                            egui::Label::new(RichText::new(name).font(theme::font(16.0, true)))
                                .truncate(),
                        );
                    });
                });
            });
            let points = self.points;
            ui.label(tr!(
                "squad-summary",
                points = squad.points(),
                size = points,
                count = squad.cards.len()
            ));
            draft
                .problems(points)
                .for_each(|problem| _ = widgets::coloured(ui, problem, Ink::Warning));
        });
    }

    fn options(&mut self, ui: &mut Ui, options: &mut GameOptions, position: &Position) {
        ui.horizontal(|ui| {
            ui.label(tr!("play-points"));
            for size in Squad::SIZES {
                if ui.add(widgets::choice(self.points == size, size)).clicked() {
                    (self.points, options.points) = (size, Some(size));
                }
            }
        });
        let mut has_terrain = !options.without_terrain;
        ui.checkbox(&mut has_terrain, tr!("play-terrain"));
        options.without_terrain = !has_terrain;
        ui.checkbox(&mut options.tournament_scoring, tr!("play-tournament"));
        let on_this_map = position.rules.first_phase_activations == 1;
        let mut is_short = options.short_first_phase.unwrap_or(on_this_map);
        if ui.checkbox(&mut is_short, tr!("play-short-phase")).changed() {
            options.short_first_phase = (is_short != on_this_map).then_some(is_short);
        }
    }
}
