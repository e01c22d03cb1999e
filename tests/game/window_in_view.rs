//! At large text in a small window, what is needed next is in view without scrolling.

use coverline::platform::Memory;
use egui::{Event, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;

use crate::scene::{self, at, imperial, rebel};
use crate::window::Window;
use crate::window_table::rect;

impl Window {
    /// As much room as 1280x720 has at 130% text.
    fn cramped(mut self) -> Self {
        self.0.set_size(vec2(1280.0, 720.0) / 1.3);
        self.0.run();
        self
    }

    fn scroll_the_panel_down(&mut self) -> &mut Self {
        self.0.hover_at(pos2(900.0, 300.0));
        self.0.event(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -2000.0),
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        });
        self.0.run();
        self
    }

    /// Whether `label` is between the game's tools and its die.
    fn has_in_view(&self, label: &str) -> bool {
        let control = rect(self, label);
        control.top() >= rect(self, "Measure").bottom()
            && control.bottom() <= rect(self, "Rolled 1").top()
    }
}

#[test]
fn an_overrides_controls_come_into_view_when_they_are_unfolded_or_picked() {
    let map = scene::map("doors = [{ from = [4, 0], to = [4, 1] }]");
    let game = scene::phase_on(&map, &[rebel("A1", ""), imperial("H9", "")]).game;
    let mut window = Window::opening(&Memory::default(), "test.game", &game.text()).cramped();
    assert!(window.press("Override").click(at("A1")).press("A save").has_in_view("Roll the save"));
    window.press("A bonus or an ability");
    let step = rect(&window, "Attack +1");
    assert_eq!(rect(window.press("Attack +1"), "Attack +1"), step);
    assert!(window.press("Ability").write("lightsaber").has_in_view("for this round"));

    assert!(!window.scroll_the_panel_down().has_in_view("Defeat"));
    assert!(window.click(at("H9")).has_in_view("Defeat"));
}

#[test]
fn a_match_whose_clock_runs_is_offered_above_the_new_game() {
    let computer = Memory::default();
    let mut window = Window::new(&computer);
    window.press("Game").press("Tournament 100").press("Start the game");
    window.press("Begin the first round");
    drop(window);
    let mut window = Window::new(&computer).cramped();
    let offer = rect(window.press("Game"), "Resume Outriders against Garrison, round 1");
    assert!(offer.bottom() <= rect(&window, "New game").top());
}

#[test]
fn scrolling_one_mode_leaves_another_at_its_top() {
    let mut window = Window::new(&Memory::default());
    window.0.set_size(vec2(980.0, 420.0));
    window.0.run();
    let (button, heading) = (rect(&window, "New position"), rect(window.press("Game"), "New game"));
    assert!(rect(window.scroll_the_panel_down(), "New game").top() < heading.top());
    assert_eq!(rect(window.press("Referee"), "New position"), button);
}

#[test]
fn a_long_notice_over_a_dialog_is_read_from_its_start() {
    let rows = (1..9).map(|number| format!("Jawa {number},Fringe,5,10,10,1,10,Careful Shot\n"));
    let heads = "name,faction,cost,hit points,defense,attack,damage,special abilities\n";
    let table = heads.to_owned() + &rows.collect::<String>();
    let mut window = Window::opening(&Memory::default(), "cards.csv", &table).cramped();
    window.press("Game").press("Edit the Rebel squad");
    let notice = window.0.get_by_label_contains("8 cards were added").rect();
    let controls = rect(&window, "Squad builder").bottom() + 10.0;
    assert!(notice.top() >= 0.0 && notice.bottom() > controls, "{notice:?}");
    assert!(rect(&window, "Dismiss").bottom() <= controls);
}
