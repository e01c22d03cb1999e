//! A score-only game in words.

use super::{Figure, Next, Refusal, Scorebook};
use crate::roster::Squad;
use crate::text::{Message, msg};

impl Scorebook {
    /// What each figure is called: its name without what follows a comma or a bracket, and a
    /// number if it has namesakes.
    pub fn labels(&self) -> Vec<String> {
        let short = |figure: &Figure| {
            let name = figure.card.name.as_str();
            name.split([',', '('])
                .map(str::trim)
                .find(|it| !it.is_empty())
                .unwrap_or(name)
                .to_owned()
        };
        let names: Vec<String> = self.tally.figures.iter().map(short).collect();
        let label = |(place, name): (usize, &String)| {
            let namesakes = |among: &[String]| among.iter().filter(|other| *other == name).count();
            match namesakes(&names) {
                1 => name.clone(),
                _ => format!("{name} {}", namesakes(&names[..=place])),
            }
        };
        names.iter().enumerate().map(label).collect()
    }

    pub fn prompt(&self) -> Message {
        match self.tally.next() {
            Next::Initiative => msg!("scores-initiative"),
            Next::Activation(phase) => msg!(
                "scores-activation",
                side = &self.names()[phase.side as usize],
                number = phase.made + 1,
                count = phase.allowed
            ),
            Next::RoundEnd if self.tally.format.tournament_scoring => msg!("scores-centre"),
            Next::RoundEnd => msg!("scores-round-over"),
            Next::Nothing => msg!("refuse-over"),
        }
    }

    pub fn explain(&self, refusal: Refusal) -> Message {
        let label = |figure: usize| self.labels().swap_remove(figure);
        match refusal {
            Refusal::NotNow => msg!("refuse-not-now", prompt = self.prompt()),
            Refusal::Over => msg!("refuse-over"),
            Refusal::OtherPhase(side, count) => {
                msg!("refuse-phase", side = &self.names()[side as usize], count = count)
            }
            Refusal::Activated(figure) => msg!("refuse-activated", name = label(figure)),
            Refusal::Defeated(figure) => msg!("refuse-defeated", name = label(figure)),
            Refusal::TooManyFigures => msg!("squad-too-many", most = Squad::MOST_FIGURES),
        }
    }
}
