//! From what the players enter to facts.

use super::tally::{Fact, Figure, Phase, Tally};
use crate::ability::{Change, Quantity, Trigger};
use crate::game::phases;
use crate::game::tournament::{self, Outcome, RoundEnd};
use crate::map::Side;
use crate::roster::{Card, Squad};

/// A `usize` in it is a figure's place in the [`Tally`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A round's first one also says which side starts.
    Activate(usize),
    /// Outside its phase, as for combined fire.
    SetActivated(usize, bool),
    HitPoints(usize, i16),
    Force(usize, i16),
    /// Its side activates no more in this phase.
    EndPhase,
    /// With whether each side holds the centre.
    EndRound([bool; 2]),
    /// A Reinforcement or a Reserve.
    Add(Side, Box<Card>),
    CorrectScore(Side, i16),
    CallTime,
    Concede(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    Over,
    OtherPhase(Side, usize),
    Activated(usize),
    Defeated(usize),
    TooManyFigures,
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Initiative,
    /// In this phase, which allows no more than its side has figures for.
    Activation(Phase),
    RoundEnd,
    Nothing,
}

impl Tally {
    pub fn next(&self) -> Next {
        let ready = |side| self.squad(side).filter(|figure| !figure.activated).count();
        let bounded = |phase: Phase| {
            let most = usize::from(phase.made) + ready(phase.side);
            Phase { allowed: phase.allowed.min(u8::try_from(most).unwrap_or(u8::MAX)), ..phase }
        };
        match self.phase.map(bounded) {
            _ if self.outcome.is_some() => Next::Nothing,
            _ if self.survivors().contains(&false) => Next::RoundEnd,
            None if Side::ALL.map(ready) == [0, 0] => Next::RoundEnd,
            None => Next::Initiative,
            Some(phase) if phase.made < phase.allowed => Next::Activation(phase),
            Some(last) => match phases::next_side(last.side, |side| ready(side) > 0) {
                Some(side) => Next::Activation(bounded(Phase {
                    side,
                    made: 0,
                    allowed: self.activations(side),
                })),
                None => Next::RoundEnd,
            },
        }
    }

    pub fn scores(&self) -> [u32; 2] {
        Side::ALL.map(|side| {
            let defeated = self.figures.iter().filter(|it| it.side != side && it.defeated);
            tournament::score(defeated.map(|it| it.cost), self.other_points[side as usize])
        })
    }

    /// Whether the centre is scored, and the side has a figure that costs enough for it.
    pub fn may_hold_the_centre(&self, side: Side) -> bool {
        let Some(size) = self.format.winning_score() else { return false };
        self.squad(side).any(|figure| tournament::can_hold_the_centre(figure.cost, size))
    }

    pub const fn may_call_time(&self) -> bool {
        self.format.tournament_scoring && !self.time_is_called && self.outcome.is_none()
    }

    fn survivors(&self) -> [bool; 2] {
        Side::ALL.map(|side| self.squad(side).next().is_some())
    }

    fn activations(&self, side: Side) -> u8 {
        let changes = self.squad(side).flat_map(|figure| figure.card.standing_changes());
        phases::activations(changes.filter_map(|change| match change {
            Change::Set(Quantity::Activations, count) => Some(*count),
            _ => None,
        }))
    }

    /// All that follows from `entry`.
    pub(super) fn consequences(&self, entry: &Entry) -> Result<Vec<Fact>, Refusal> {
        let mut facts = self.facts_of(entry)?;
        facts.extend(self.after(std::slice::from_ref(&facts)).sequel_of(entry));
        Ok(facts)
    }

    fn facts_of(&self, entry: &Entry) -> Result<Vec<Fact>, Refusal> {
        let next = self.next();
        // The blow that ends a game may not be the last of its turn.
        let is_a_wipe_out = self.survivors().contains(&false);
        Ok(match *entry {
            Entry::HitPoints(figure, by) if next != Next::Nothing || is_a_wipe_out => {
                let to = self.figures[figure].hit_points.saturating_add_signed(by);
                vec![Fact::HitPoints { figure, to }]
            }
            Entry::HitPoints(..) => return Err(Refusal::Over),
            _ if next == Next::Nothing => return Err(Refusal::Over),
            Entry::Activate(figure) => self.activate(figure, next)?,
            Entry::SetActivated(figure, to) => vec![Fact::Activation { figure, to }],
            Entry::Force(figure, by) => {
                vec![Fact::Force {
                    figure,
                    to: self.figures[figure].force.saturating_add_signed(by),
                }]
            }
            Entry::EndPhase
                if let Next::Activation(phase) = next
                    && phase.made > 0 =>
            {
                vec![Fact::Phase(Phase { allowed: phase.made, ..phase })]
            }
            Entry::EndRound(holders) if next == Next::RoundEnd => self.score_centre(holders)?,
            Entry::Add(side, ref card) => {
                if self.figures.iter().filter(|it| it.side == side).count() >= Squad::MOST_FIGURES {
                    return Err(Refusal::TooManyFigures);
                }
                vec![Fact::Added { side, card: card.clone() }]
            }
            Entry::CorrectScore(side, points) => vec![Fact::Correction { side, points }],
            Entry::CallTime if self.may_call_time() => vec![Fact::TimeCalled],
            Entry::Concede(side) => {
                vec![Fact::Outcome(Some(Outcome::ByConcession(side.opponent())))]
            }
            Entry::EndPhase | Entry::EndRound(_) | Entry::CallTime => return Err(Refusal::NotNow),
        })
    }

    fn activate(&self, figure: usize, next: Next) -> Result<Vec<Fact>, Refusal> {
        let chosen @ &Figure { side, .. } = &self.figures[figure];
        let phase = match next {
            _ if chosen.defeated => return Err(Refusal::Defeated(figure)),
            _ if chosen.activated => return Err(Refusal::Activated(figure)),
            Next::Initiative => {
                let agreed = self.format.first_phase_activations;
                Phase {
                    side,
                    made: 0,
                    allowed: phases::first_activations(agreed, self.activations(side)),
                }
            }
            Next::Activation(Phase { side: other, made, allowed }) if other != side => {
                return Err(Refusal::OtherPhase(other, (allowed - made).into()));
            }
            Next::Activation(phase) => phase,
            Next::RoundEnd | Next::Nothing => return Err(Refusal::NotNow),
        };
        let mut facts =
            vec![Fact::Phase(Phase { made: phase.made + 1, ..phase }), Fact::TurnBegan { figure }];
        let to = renewals(chosen).fold(chosen.force, u16::saturating_add_signed);
        facts.extend((to != chosen.force).then_some(Fact::Force { figure, to }));
        Ok(facts)
    }

    fn score_centre(&self, holders: [bool; 2]) -> Result<Vec<Fact>, Refusal> {
        let points = tournament::centre_points(self.format.points);
        let held = |side| {
            let fact = self.may_hold_the_centre(side).then_some(Fact::Centre { side, points });
            fact.ok_or(Refusal::NotNow)
        };
        Side::ALL.into_iter().filter(|&side| holders[side as usize]).map(held).collect()
    }

    /// The game's end or the next round, once `entry` has been applied.
    fn sequel_of(&self, entry: &Entry) -> Option<Fact> {
        let at_a_rounds_end = || {
            let (winning_score, survives) = (self.format.winning_score()?, self.survivors());
            let (scores, time_is_called) = (self.scores(), self.time_is_called);
            let outcome = RoundEnd { winning_score, scores, survives, time_is_called }.outcome()?;
            Some(Fact::Outcome(Some(outcome)))
        };
        match entry {
            Entry::EndRound(_) => at_a_rounds_end().or(Some(Fact::RoundBegan)),
            // Between two rounds there is none to finish.
            Entry::CallTime if self.phase.is_none() => at_a_rounds_end(),
            _ => {
                let is_scored = self.format.tournament_scoring;
                let outcome = Outcome::in_mid_round(self.outcome, is_scored, self.survivors());
                (outcome != self.outcome).then_some(Fact::Outcome(outcome))
            }
        }
    }
}

/// The Force points that a figure gains as its turn starts, wherever it stands.
fn renewals(figure: &Figure) -> impl Iterator<Item = i16> {
    let effects = figure.card.automated.iter().flat_map(|(_, effects)| effects.iter());
    let certain = effects.filter(|it| {
        it.on == Trigger::TurnStart && it.who.is_itself() && it.when.is_empty() && !it.optional
    });
    certain.flat_map(|effect| &effect.what).filter_map(|change| match change {
        Change::Force(points) => Some(*points),
        _ => None,
    })
}
