//! The kinds of work that can be unsaved, and the question that is asked about each.

use egui::Context;

use crate::text::tr;
use crate::window::widgets::{self, Answer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Map,
    /// These three are kept as they change, so they are unsaved only if that has failed.
    Game,
    Squads,
    Cards,
    /// These three are tasks that are half done.
    Tracing,
    SquadBuilder,
    Export,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Save,
    GiveUp,
}

impl Work {
    pub const ALL: [Self; 7] = [
        Self::Export,
        Self::Tracing,
        Self::SquadBuilder,
        Self::Game,
        Self::Squads,
        Self::Cards,
        Self::Map,
    ];

    /// Enter never gives anything up.
    pub fn ask(self, context: &Context, title: &str) -> Answer<Choice> {
        let half_done = match self {
            Self::Tracing => tr!("unfinished-tracing"),
            Self::SquadBuilder => tr!("unfinished-squad"),
            Self::Export => tr!("unfinished-export"),
            Self::Map | Self::Game | Self::Squads | Self::Cards => {
                let body = tr!("unsaved-body", title = title);
                let choices = vec![
                    (tr!("unsaved-save"), Choice::Save),
                    (tr!("unsaved-discard"), Choice::GiveUp),
                ];
                return widgets::ask(
                    context,
                    &tr!("unsaved-heading"),
                    &body,
                    choices,
                    &tr!("cancel"),
                );
            }
        };
        let content = |ui: &mut egui::Ui| {
            ui.label(half_done);
            ui.add_space(8.0);
            let stay = vec![(tr!("unfinished-stay"), ())];
            match ui.horizontal(|ui| widgets::buttons(ui, stay, &tr!("unfinished-give-up"))).inner {
                Answer::Given(()) => Answer::Cancelled,
                Answer::Cancelled => Answer::Given(Choice::GiveUp),
                _ => Answer::Waiting,
            }
        };
        widgets::modal(context, &tr!("unfinished-heading"), content).unwrap_or(Answer::Cancelled)
    }
}
