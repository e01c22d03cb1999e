//! The effects that each figure has: printed, gained, granted, and lent by auras and commanders.
//!
//! Who has an effect is worked out after the events that can change it. Its conditions, and those
//! of the grant that it came by, are asked each time that it is used.

use std::sync::Arc;

use super::Scope;
use crate::ability::{Ability, AbilityKind, Change, Condition, Details, Effect, Trigger};
use crate::game::{Origin, State, Table, UnitId};

/// How a figure came by an effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tenure {
    Printed,
    Gained,
    /// It is of an ability that `by` grants on these conditions.
    Granted {
        by: Origin,
        when: Vec<Condition>,
    },
    /// Another figure's aura or commander effect reaches it.
    Lent,
}

#[derive(Clone, Debug)]
pub struct Held {
    pub origin: Origin,
    /// Tells apart the effects of one origin. Of two that are alike in both, one counts.
    pub index: usize,
    /// The ability's number.
    pub number: u16,
    pub effect: Arc<Effect>,
    pub giver: UnitId,
    pub tenure: Tenure,
    pub is_command: bool,
}

impl Held {
    /// Whether it is for others, or is a commander effect: those work only where they are lent.
    pub fn is_to_be_lent(&self) -> bool {
        self.tenure != Tenure::Lent && (self.is_command || !self.effect.who.is_itself())
    }

    /// The known ability that the figure has, if this is part of one.
    pub const fn ability(&self) -> Option<AbilityKind> {
        match (&self.tenure, self.origin) {
            (Tenure::Printed | Tenure::Granted { .. }, Origin::Known(kind)) => Some(kind),
            _ => None,
        }
    }

    pub fn grant_conditions(&self) -> &[Condition] {
        match &self.tenure {
            Tenure::Granted { when, .. } => when,
            _ => &[],
        }
    }

    /// Whether someone else gives it only to a figure that does not move.
    pub fn is_for_standing_still(&self) -> bool {
        self.grant_conditions().contains(&Condition::NotMoved)
            || (self.tenure == Tenure::Lent && self.effect.when.contains(&Condition::NotMoved))
    }
}

/// What a figure's effects could give, for answering "no" at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub rules: u64,
    pub triggers: u64,
    lends: bool,
    pub gains_by_standing: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Holding {
    held: Vec<Held>,
    lost: Vec<AbilityKind>,
    pub summary: Summary,
    /// How many of `held` are printed, and their summary.
    printed: (usize, Summary),
}

impl Holding {
    pub fn printed(state: &State, unit: UnitId) -> Self {
        let (card, mut holding) = (&state[unit].card, Self::default());
        let printed = |origin, index, number, effect: &Arc<Effect>, is_command| Held {
            origin,
            index,
            number,
            effect: Arc::clone(effect),
            giver: unit,
            tenure: Tenure::Printed,
            is_command,
        };
        for (place, effects) in &card.automated {
            let (origin, number) = match card.ability(*place) {
                Some(&Ability::Known(kind, number)) => (Origin::Known(kind), number),
                _ => (Origin::Own { unit, index: *place as u8 }, 0),
            };
            for (index, effect) in effects.iter().enumerate() {
                holding.add(printed(origin, index, number, effect, false));
            }
        }
        for (index, effect) in (0..).zip(&card.commands) {
            holding.add(printed(Origin::Commander { unit, index }, 0, 0, effect, true));
        }
        holding.printed = (holding.held.len(), holding.summary);
        holding
    }

    /// Adds an effect, with the abilities that it grants and less those that it takes away.
    fn add(&mut self, held: Held) {
        let (effect, summary) = (Arc::clone(&held.effect), &mut self.summary);
        if held.is_to_be_lent() {
            summary.lends = true;
            return self.held.push(held);
        }
        let conditions = || held.grant_conditions().iter().chain(&effect.when);
        summary.rules |= effect.rules();
        summary.triggers |= effect.on.bit();
        summary.gains_by_standing |= conditions().any(|it| *it == Condition::NotMoved);
        for change in &effect.what {
            if let Change::Grant(Ability::Known(kind, number)) = *change {
                let tenure =
                    Tenure::Granted { by: held.origin, when: conditions().cloned().collect() };
                for (index, effect) in kind.effects(number, &Details::default()).iter().enumerate()
                {
                    self.add(Held {
                        origin: Origin::Known(kind),
                        index,
                        number,
                        effect: Arc::clone(effect),
                        giver: held.giver,
                        tenure: tenure.clone(),
                        is_command: false,
                    });
                }
            }
        }
        self.held.push(held);
    }

    pub fn kept(&self) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(|held| held.ability().is_none_or(|it| !self.lost.contains(&it)))
    }
}

impl Table {
    /// Auras come before commander effects, since Empathy decides whom those reach, and again after
    /// them, since a commander may grant one.
    pub(in crate::game) fn gather_effects(&mut self) {
        let holdings = Arc::make_mut(&mut self.holdings);
        for (holding, unit) in holdings.iter_mut().zip(&self.state.units) {
            holding.held.truncate(holding.printed.0);
            holding.summary = holding.printed.1;
            holding.lost.clear();
            for (index, gained) in (Effect::MOST_PARTS..).zip(&unit.gained) {
                holding.add(Held {
                    origin: gained.origin,
                    index,
                    number: 0,
                    effect: Arc::clone(&gained.effect),
                    giver: gained.giver,
                    tenure: Tenure::Gained,
                    is_command: gained.commands,
                });
            }
        }
        let own: Vec<usize> = holdings.iter().map(|holding| holding.held.len()).collect();
        self.lend(|held, _, _| !held.is_command);
        self.take_away();
        self.lend(|held, _, _| held.is_command);
        self.lend(|held, giver, place| !held.is_command && place >= own[giver.0]);
        self.take_away();
    }

    /// Lends each chosen effect to the figures that it reaches.
    fn lend(&mut self, is_chosen: impl Fn(&Held, UnitId, usize) -> bool) {
        let mut loans = Vec::new();
        for giver in self.state.in_play().filter(|giver| self.holdings[giver.0].summary.lends) {
            let holding = &self.holdings[giver.0];
            for (place, held) in holding.held.iter().enumerate() {
                if !held.is_to_be_lent()
                    || !is_chosen(held, giver, place)
                    || held.ability().is_some_and(|kind| holding.lost.contains(&kind))
                    || !self.all_hold(giver, held.origin, held.grant_conditions(), Scope::default())
                {
                    continue;
                }
                for unit in self.state.in_play() {
                    let reaches = match held.is_command {
                        true => self.commands(giver, &held.effect.who, unit),
                        false => self.is_among(giver, &held.effect.who, unit),
                    };
                    if reaches {
                        loans.push((unit, Held { giver, tenure: Tenure::Lent, ..held.clone() }));
                    }
                }
            }
        }
        let holdings = Arc::make_mut(&mut self.holdings);
        for (unit, held) in loans {
            holdings[unit.0].add(held);
        }
    }

    fn take_away(&mut self) {
        let mut losses = Vec::new();
        for unit in self.state.in_play() {
            for held in self.effects(unit, Trigger::Always) {
                for change in &held.effect.what {
                    if let Change::Lose(kind) = *change
                        && self.works(unit, held, Scope::default())
                    {
                        losses.push((unit, kind));
                    }
                }
            }
        }
        for (unit, kind) in losses {
            Arc::make_mut(&mut self.holdings)[unit.0].lost.push(kind);
        }
    }
}
