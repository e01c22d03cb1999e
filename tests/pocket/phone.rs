//! A window of a phone's size, and the fingers on it.

use std::sync::Arc;

use coverline::grid::Square;
use coverline::platform::{Memory, Platform};
use coverline::text::Language;
use coverline::window::{App, Launch};
use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

pub const UPRIGHT: [f32; 2] = [390.0, 844.0];

pub struct Phone(pub Harness<'static, App>);

impl Phone {
    pub fn start(platform: impl Platform + 'static, size: [f32; 2], language: Language) -> Self {
        let launch = Launch { no_skin: true, ..Launch::default() };
        let builder = Harness::builder().with_size(size).with_max_steps(50);
        let mut harness = builder
            .build_eframe(|setup| App::new(&setup.egui_ctx, Arc::new(platform), launch, language));
        harness.run();
        Self(harness)
    }

    pub fn new() -> Self {
        Self::start(Memory::default(), UPRIGHT, Language::English)
    }

    pub fn app(&self) -> &App {
        self.0.state()
    }

    pub fn at(&self, square: &str) -> Pos2 {
        self.app().locate_square(Square::from_name(square).unwrap())
    }

    /// As a browser reports it: the first finger is also the pointer.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let events = &mut self.0.input_mut().events;
        match phase {
            _ if id > 0 => {}
            TouchPhase::Start => events.push(press(true)),
            TouchPhase::Move => events.push(Event::PointerMoved(pos)),
            TouchPhase::End | TouchPhase::Cancel => {
                events.extend([press(false), Event::PointerGone])
            }
        }
        let (device_id, id) = (TouchDeviceId(0), TouchId(id));
        events.push(Event::Touch { device_id, id, phase, pos, force: None });
        self.0.step();
    }

    pub fn slide(&mut self, points: &[Pos2]) {
        self.finger(0, TouchPhase::Start, points[0]);
        for &point in &points[1..] {
            self.finger(0, TouchPhase::Move, point);
        }
        self.finger(0, TouchPhase::End, points[points.len() - 1]);
        self.0.run();
    }

    pub fn tap(&mut self, square: &str) {
        self.slide(&[self.at(square)]);
    }

    pub fn press(&mut self, label: &str) {
        self.0.get_by_label(label).click_accesskit();
        self.0.run();
    }

    pub fn choose_from_the_menu(&mut self, label: &str) {
        self.press("Menu");
        self.press(label);
    }

    pub fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.to_owned()));
        self.0.run();
    }

    pub fn says(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }
}
