//! Initiative.

use std::cmp::Ordering;

use super::{Scope, require};
use crate::ability::{Condition, Rule, Trigger};
use crate::game::sequel::Sequel;
use crate::game::task::{Rolls, Task};
use crate::game::{Event, Refusal, Table};
use crate::map::Side;

impl Table {
    /// Whether one of a side's figures bends initiative by this rule, and no enemy forbids it.
    fn bends_initiative(&self, side: Side, rule: Rule) -> bool {
        let any = |side, rule| self.state.squad(side).any(|unit| self.obeys(unit, rule));
        any(side, rule) && !any(side.opponent(), Rule::PlainInitiative)
    }

    /// The side that owes an initiative roll.
    pub(in crate::game) fn next_to_roll(&self, rolls: &Rolls) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| match rolls[side as usize].len() {
            0 => true,
            1 => self.bends_initiative(side, Rule::SecondInitiativeDie),
            _ => false,
        })
    }

    pub(super) fn roll_initiative(&self, rolls: &Rolls, die: u8) -> Sequel {
        let Some(side) = self.next_to_roll(rolls) else { return self.offer_rerolls(rolls) };
        let mut rolls = rolls.clone();
        rolls[side as usize].push(die);
        Sequel::from(Event::InitiativeRolled { side, die }).then(Task::Initiative(rolls))
    }

    pub(super) fn offer_rerolls(&self, rolls: &Rolls) -> Sequel {
        let mut sequel = Sequel::default();
        for side in Side::ALL {
            let answers = self.answers_among(
                self.state.squad(side),
                Trigger::InitiativeRolled,
                Scope::default(),
            );
            sequel = sequel.offering_one_of(answers);
        }
        sequel.then(Task::Compare(rolls.clone()))
    }

    /// Of two dice the higher is kept unasked, since the winner chooses who starts, unless the
    /// lower would set off an effect.
    pub(in crate::game) fn side_to_keep_a_die(&self, rolls: &Rolls) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| {
            let &[first, second] = &rolls[side as usize][..] else { return false };
            let is_set_off = |condition: &Condition| {
                matches!(condition, Condition::Initiative(on) if on.contains(&first.min(second).into()))
            };
            let mut effects = self.state.squad(side).flat_map(|unit| self.all_effects(unit));
            first != second && effects.any(|held| held.effect.when.iter().any(is_set_off))
        })
    }

    pub(super) fn keep_die(&self, rolls: &Rolls, die: u8) -> Result<Sequel, Refusal> {
        let side = self.side_to_keep_a_die(rolls).ok_or(Refusal::NotNow)?;
        require(rolls[side as usize].contains(&die), Refusal::NotNow)?;
        let mut rolls = rolls.clone();
        rolls[side as usize] = vec![die];
        Ok(Task::Compare(rolls).into())
    }

    pub(super) fn compare_initiative(&self, rolls: &Rolls) -> Sequel {
        let dice = rolls.each_ref().map(|rolls| rolls.iter().copied().max().unwrap_or(1));
        let masters = Side::ALL.map(|side| self.bends_initiative(side, Rule::WinsInitiative));
        let [rebel, imperial] =
            [0, 1].map(|it| (masters[it] && !masters[1 - it] && dice[it] != 1, dice[it]));
        let winner = match rebel.cmp(&imperial) {
            Ordering::Greater => Side::Rebel,
            Ordering::Less => Side::Imperial,
            Ordering::Equal => {
                return Sequel::from(Event::InitiativeTied)
                    .then(Task::Initiative(Rolls::default()));
            }
        };
        let beat_the_dice = dice[winner as usize] <= dice[winner.opponent() as usize];
        let master = self.state.squad(winner).find_map(|unit| {
            let ability = self.source_of(unit, Rule::WinsInitiative, Scope::default())?;
            beat_the_dice.then_some(Event::Used { unit, ability, replaces_attacks: false })
        });
        Sequel::from(Event::InitiativeSettled { dice })
            .events(master)
            .then(Task::ChooseStarter(winner))
    }
}
