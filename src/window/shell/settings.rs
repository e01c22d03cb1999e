//! The user's preferences, and their effect on the window.

use std::sync::Arc;

use egui::{Context, Ui};

use crate::platform::Platform;
use crate::scene::Palette;
use crate::storage::{Kept, Preferences};
use crate::text::{Argument, Language, Message, msg, tr};
use crate::window::paint::{Screen, theme};
use crate::window::widgets::{self, Memo};

pub struct Settings {
    pub preferences: Kept<Preferences>,
    /// The language that the command line asked for, which holds until another is chosen.
    asked_for: Option<Language>,
    system_language: Language,
    /// Whether the command line turned skins off, which holds until they are turned on.
    pub no_skin: bool,
    applied: Memo<(Palette, u16, Screen), ()>,
}

impl Settings {
    pub fn open(
        platform: &Arc<dyn Platform>,
        asked_for: Option<Language>,
        system_language: Language,
    ) -> Self {
        Self {
            preferences: Preferences::open(platform),
            asked_for,
            system_language,
            no_skin: false,
            applied: Memo::default(),
        }
    }

    /// What to say of preferences that could not be used.
    pub fn complaints(&self) -> Vec<Message> {
        let keys = self.preferences.value().unusable_keys();
        let file = self.preferences.path().map(|path| path.display().to_string());
        match file {
            Some(file) if !keys.is_empty() => {
                vec![msg!("preferences-unusable", file = file, keys = Argument::list(keys))]
            }
            _ => Vec::new(),
        }
    }

    /// `None` follows the system.
    fn chosen_language(&self) -> Option<Language> {
        self.asked_for.or(self
            .preferences
            .value()
            .language
            .as_deref()
            .and_then(Language::from_code))
    }

    pub fn shows_skins(&self) -> bool {
        self.preferences.value().skins && !self.no_skin
    }

    pub fn apply(&mut self, context: &Context) {
        self.chosen_language().unwrap_or(self.system_language).make_current();
        let Preferences { theme, text_size, .. } = **self.preferences.value();
        let screen = Screen::of(context);
        crate::text::word_for_fingers(screen.is_small());
        self.applied.get((theme, text_size, screen), || {
            theme::choose(context, theme);
            theme::fit_to(context, screen);
            // A small screen has no room for larger text, and its controls must not shrink.
            let percent = if screen.is_small() { 100 } else { text_size };
            context.set_zoom_factor(f32::from(percent) / 100.0);
        });
    }

    /// Its part of the View menu.
    pub fn menu(&mut self, ui: &mut Ui) {
        let mut preferences = Preferences::clone(self.preferences.value());
        let mut skins = self.shows_skins();
        if ui.checkbox(&mut skins, tr!("view-skins")).changed() {
            (preferences.skins, self.no_skin) = (skins, false);
        }
        widgets::section(ui, &tr!("menu-theme"));
        ui.radio_value(&mut preferences.theme, Palette::Dark, tr!("theme-dark"));
        ui.radio_value(&mut preferences.theme, Palette::Light, tr!("theme-light"));
        if !Screen::of(ui.ctx()).is_small() {
            widgets::section(ui, &tr!("menu-text-size"));
            for size in Preferences::TEXT_SIZES {
                ui.radio_value(&mut preferences.text_size, size, format!("{size}%"));
            }
        }
        widgets::section(ui, &tr!("menu-language"));
        for language in [None].into_iter().chain(Language::ALL.map(Some)) {
            let name =
                language.map_or_else(|| tr!("language-system"), |it| it.own_name().to_owned());
            if ui.radio(self.chosen_language() == language, name).clicked() {
                self.asked_for = None;
                preferences.language = language.map(|language| language.code().to_owned());
            }
        }
        self.preferences.change(|kept| *kept = preferences);
    }
}
