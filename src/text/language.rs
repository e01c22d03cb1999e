//! The languages, and the one that this thread speaks.

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Polish,
    Dutch,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
static IS_FOR_FINGERS: Cell<bool> = const { Cell::new(false) };
}

/// Whether this thread uses a message's `.finger` wording, which names no key and no mouse button.
pub fn word_for_fingers(it_does: bool) {
    IS_FOR_FINGERS.set(it_does);
}

/// One language's Fluent files, a topic each.
macro_rules! sources {
    ($folder:literal) => {
        sources!(
            $folder: "computer", "links", "pocket", "thumb",
            "abilities", "art",
            "board", "commands", "editor", "editor-shapes", "exchange", "exchange-window",
            "files", "game", "game-window", "help", "library", "licences", "lists", "match", "referee", "roster",
            "playtest", "practice", "printing", "scorekeeping", "squads", "surveys", "window"
        )
    };
    ($folder:literal: $($topic:literal),*) => {
        &[$(include_str!(concat!($folder, "/", $topic, ".ftl"))),*]
    };
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Polish, Self::Dutch];

    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Polish => "pl",
            Self::Dutch => "nl",
        }
    }

    /// What it calls itself.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Polish => "Polski",
            Self::Dutch => "Nederlands",
        }
    }

    /// Reads `nl`, and also a locale such as `nl-BE` or `nl_NL.UTF-8`.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the user's languages that the program speaks.
    pub fn of_the_system() -> Self {
        super::locale::preferred()
            .iter()
            .find_map(|locale| Self::from_code(locale))
            .unwrap_or_default()
    }

    const fn sources(self) -> &'static [&'static str] {
        match self {
            Self::English => sources!("en"),
            Self::Polish => sources!("pl"),
            Self::Dutch => sources!("nl"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // The invisible isolation marks would end up in JSON and in the clipboard.
            bundle.set_use_isolating(false);
            for &source in self.sources() {
                let resource = FluentResource::try_new(source.into());
                let added = bundle.add_resource(resource.expect("the built-in messages parse"));
                debug_assert_eq!(added, Ok(()));
            }
            bundle
        })
    }

    /// The words of a message that has no arguments.
    pub fn words(self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    pub(super) fn format(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let bundle = self.bundle();
        let mut faults = Vec::new();
        let pattern =
            bundle.get_message(id).and_then(|message| match message.get_attribute("finger") {
                Some(wording) if IS_FOR_FINGERS.get() => Some(wording.value()),
                _ => message.value(),
            });
        let words =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut faults));
        debug_assert!(words.is_some() && faults.is_empty(), "message {id}: {faults:?}");
        words.map_or_else(|| id.to_owned(), Into::into)
    }
}
