//! The score-only game, worked by clicks.

use std::io::ErrorKind;
use std::time::Duration;

use coverline::game::tournament::Outcome;
use coverline::map::Side;
use coverline::platform::{Memory, Platform};
use coverline::roster::{Card, Library, Squad};
use coverline::scorebook::{Next, Scorebook};
use egui::{Key, Modifiers, Rect, pos2};
use egui_kittest::kittest::Queryable;

use crate::window::Window;

impl Window {
    fn keeping_score(computer: &Memory, format: &str) -> Self {
        let mut window = Self::new(computer);
        window.press("Game").press(format).press("Keep score only");
        window
    }

    fn book(&self) -> &Scorebook {
        self.0.state().scorebook().unwrap()
    }

    fn press_figure(&mut self, figure: usize) -> &mut Self {
        let start = format!("{}: ", self.book().labels()[figure]);
        self.0.get_by(|node| node.label().is_some_and(|it| it.starts_with(&start))).click();
        self.0.run();
        self
    }

    fn press_damage(&mut self, figure: usize, amount: u16) -> &mut Self {
        let label = format!("{amount} damage to {}", self.book().labels()[figure]);
        self.press(&label)
    }

    fn command(&mut self, key: Key) -> &mut Self {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.0.run();
        self
    }

    /// Each turn is a click on the figure, and on every other turn one more for its damage.
    /// Each round's end is a click on `end`. Returns the turns and the clicks.
    fn play_out(&mut self, end: &str) -> (usize, usize) {
        let (mut turns, mut clicks) = (0, 0);
        loop {
            let tally = self.book().tally().clone();
            let side = match tally.next() {
                Next::Nothing => return (turns, clicks),
                Next::Initiative => Side::ALL[tally.round as usize % 2],
                Next::Activation(phase) => phase.side,
                Next::RoundEnd => {
                    self.press(end);
                    clicks += 1;
                    continue;
                }
            };
            let standing = || tally.figures.iter().enumerate().filter(|(_, it)| !it.defeated);
            let (figure, own) =
                standing().find(|(_, it)| it.side == side && !it.activated).unwrap();
            assert!(self.press_figure(figure).book().tally().figures[figure].activated);
            (turns, clicks) = (turns + 1, clicks + 1);
            if turns % 2 == 0 {
                let (target, hit) = standing().find(|(_, it)| it.side != side).unwrap();
                let damage = (2 * own.card.damage).clamp(10, 40);
                let left =
                    self.press_damage(target, damage).book().tally().figures[target].hit_points;
                assert_eq!(left, hit.hit_points.saturating_sub(damage));
                clicks += 1;
            }
        }
    }
}

#[test]
fn a_skirmish_is_played_to_its_result_at_one_or_two_inputs_a_turn() {
    let mut window = Window::keeping_score(&Memory::default(), "Skirmish 100");
    let (turns, clicks) = window.play_out("Next round");
    assert!(turns > 20 && clicks <= 2 * turns, "{clicks} clicks in {turns} turns");
    let result = window.book().result().unwrap();
    let Outcome::LastStanding(winner) = result.outcome else { panic!("{result:?}") };
    assert_eq!(result.scores[winner as usize], 100);
    assert!(window.shows(&result.headline().to_string()));
    assert!(window.press("Set up another game").shows("Review Outriders against Garrison"));
}

#[test]
fn a_timed_tournament_game_outlasts_a_crash_and_ends_at_time_with_a_result_to_copy() {
    let computer = Memory::default();
    let mut window = Window::keeping_score(&computer, "Tournament 100");
    assert!(window.press("Roll for both").shows("chooses"));
    assert!(window.press_figure(0).shows("Garrison: activation 1 of 2"));
    assert!(window.press_figure(1).shows("has 2 activations left"));
    let before = window.book().clone();
    drop(window);

    computer.let_time_pass(Duration::from_secs(3600));
    let mut window = Window::new(&computer);
    window.press("Game").press("Resume Outriders against Garrison, round 1 (score only)");
    assert_eq!(*window.book(), before);
    window.press("Time is up").play_out("Only Garrison");
    let [rebel, imperial] = window.book().tally().scores();
    let winner = if rebel > imperial { Side::Rebel } else { Side::Imperial };
    let tally = window.book().tally();
    assert_eq!(
        (tally.outcome, tally.round, tally.other_points),
        (Some(Outcome::AtTime(winner)), 1, [0, 5])
    );
    let copied = window.copied_by("Copy the result");
    assert!(copied.contains("at time") && copied.contains("match points 2"), "{copied}");
}

#[test]
fn the_referee_is_one_click_away_and_back_and_undo_there_leaves_the_game_alone() {
    let mut window = Window::keeping_score(&Memory::default(), "Skirmish 100");
    let before = window.press_figure(0).press_damage(9, 10).book().clone();
    assert!(!window.press("Referee").command(Key::Z).shows("activation 2 of 2"));
    assert!(window.press("Game").shows("activation 2 of 2") && *window.book() == before);
    assert!(window.press("Undo").press("Undo").shows("Initiative"));
    assert_eq!(*window.press("Redo").press("Redo").book(), before);
}

#[test]
fn force_points_combined_fire_added_figures_corrections_and_concession_are_clicks() {
    let mut window = Window::keeping_score(&Memory::default(), "Tournament 100");
    let figures = window.book().tally().figures.clone();
    let user = figures.iter().position(|figure| figure.force > 0).unwrap();
    let label = window.book().labels()[user].clone();
    window.press(&format!("{label} spends a Force point")).press(&format!("More for {label}"));
    window.press("Hit Points +10").press("Activated, as by combined fire").key(Key::Escape);
    let (was, is) = (&figures[user], &window.book().tally().figures[user]);
    assert_eq!((is.force, is.hit_points, is.activated), (was.force - 1, was.hit_points + 10, true));

    window.press("More for Garrison").press("Score +5");
    window.0.get_by_label("Add a figure").focus();
    window.0.run();
    let card = &figures[0].card;
    window.write(&card.name).press(&format!("Add {}", card.label())).key(Key::Escape);
    let tally = window.key(Key::Escape).book().tally();
    assert_eq!((tally.scores(), tally.figures.len()), ([0, 5], figures.len() + 1));
    assert!(window.press("Match").press("Concede for Garrison").shows("conceded by Garrison"));
}

#[test]
fn a_game_that_could_not_be_autosaved_is_asked_about_saved_and_opened_again() {
    let computer = Memory::default();
    let mut window = Window::keeping_score(&computer, "Skirmish 100");
    computer.fail_with(Some(ErrorKind::StorageFull));
    let book = window.press_figure(0).book().clone();
    assert!(window.command(Key::N).shows("\"Outriders against Garrison\" has changes"));
    computer.fail_with(None);
    assert!(window.press("Save").write("/ours\n").shows("New game"));
    let text = String::from_utf8(computer.read("/ours.score".as_ref(), 1).unwrap()).unwrap();
    let mut window = Window::opening(&Memory::default(), "ours.score", &text);
    assert_eq!(*window.book(), book);
    assert!(window.press_figure(1).command(Key::S).shows("ours.score"));
}

#[test]
fn twelve_figures_a_side_fit_in_polish_at_130_percent_and_no_button_moves() {
    let computer = Memory::default();
    computer.put("/preferences/preferences.toml", "language = 'pl'\ntext_size = 130");
    let cards: Vec<Card> = Library::starter().cards.into_iter().cycle().take(12).collect();
    let name = "Bardzo długa nazwa oddziału, która się nigdzie nie mieści";
    let squads = [1, 2].map(|it| Squad { name: format!("{it} {name}"), cards: cards.clone() });
    let format = coverline::game::tournament::Format::tournament(200);
    let text = Scorebook::new(squads, format).unwrap().text();
    let mut window = Window::opening(&computer, "ours.score", &text);
    window.0.set_size(egui::vec2(1280.0, 720.0) / 1.3);
    window.0.run();
    let screen = Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 720.0) / 1.3);
    assert!((window.0.ctx.content_rect().size() - screen.size()).length() < 1.0);
    let places = |window: &Window| -> Vec<Rect> {
        let buttons = window.0.query_all(egui_kittest::kittest::by().role(egui::Role::Button));
        assert!(buttons.into_iter().all(|button| screen.contains_rect(button.rect())));
        let rows = window.0.query_all_by_label_contains("Więcej");
        rows.map(|it| it.rect()).collect()
    };
    let before = places(&window);
    assert_eq!(before.len(), 26);
    while let tally = window.book().tally().clone()
        && tally.next() != Next::RoundEnd
    {
        let side =
            if let Next::Activation(phase) = tally.next() { phase.side } else { Side::Rebel };
        let figure = tally.figures.iter().position(|it| it.side == side && !it.activated).unwrap();
        window.press_figure(figure);
        assert_eq!(places(&window), before);
    }
}
