//! An attack, from naming the target to the roll and what follows it.

use super::{Scope, require};
use crate::ability::{Lasts, Rule, Targets, Trigger};
use crate::game::sequel::Sequel;
use crate::game::task::Task;
use crate::game::{
    Action, Aim, Attack, Command, Defence, Dice, Event, Harm, Means, Origin, Reaction, Refusal,
    Rolled, Table, UnitId,
};

impl Attack {
    /// Whether its user chose the target, so that Draw Fire can change it.
    fn is_chosen(&self) -> bool {
        match &self.by {
            Some(effect) => {
                matches!(effect.targets, Targets::One(_))
                    && (effect.splash == 0 || !effect.attacks())
            }
            None => self.aim.means == Means::Attack,
        }
    }
}

impl Table {
    pub(super) fn take_aim(&self, attack: &Attack) -> Sequel {
        let aim @ Aim { unit, target, .. } = attack.aim;
        if self.may_aim(attack).is_err() {
            return Sequel::default();
        }
        Sequel::from(Event::Aimed { aim, adjacent: self.in_reach(unit, target, false) })
            .events(self.aim_costs_move(attack).then_some(Event::Rooted { unit }))
            .offering_one_of(self.decoys(attack))
            .then(Task::Launch(attack.clone()))
    }

    /// What the target's allies may do about its being picked.
    pub(super) fn decoys(&self, attack: &Attack) -> Vec<Action> {
        if !attack.is_chosen() || self.is_unstoppable(attack) {
            return Vec::new();
        }
        let scope = Scope { other: Some(attack.aim.target), ..Scope::of_target(attack) };
        self.answers_among(self.allies(attack.aim.target), Trigger::AllyTargeted, scope)
    }

    fn is_unstoppable(&self, attack: &Attack) -> bool {
        attack.is_rolled() && self.obeys(attack.aim.unit, Rule::Unstoppable)
    }

    /// Whether only an ability that is granted for not moving allows this aim.
    pub fn aim_costs_move(&self, attack: &Attack) -> bool {
        self.gains_by_standing(attack.aim.unit)
            && self.state.turn_of(attack.aim.unit).is_some_and(|turn| !turn.rooted)
            && self.may_aim(&Attack { keeps_move: true, ..attack.clone() }).is_err()
    }

    pub(super) fn launch(&self, attack: &Attack) -> Sequel {
        let Aim { unit, target, .. } = attack.aim;
        if let Some(action) = attack.action()
            && !attack.is_rolled()
        {
            return Task::React(Reaction::Splash { action, target, chosen: Vec::new() }).into();
        }
        let mut answers = self.answers_of(unit, Trigger::Declares, Scope::of_attacker(attack));
        if !self.is_unstoppable(attack) {
            answers.extend(self.answers_of(target, Trigger::Targeted, Scope::of_target(attack)));
        }
        Sequel::default().offering(answers).then(Task::Attack(attack.clone()))
    }

    fn both_stand(&self, aim: Aim) -> bool {
        self[aim.unit].in_play() && self[aim.target].in_play()
    }

    pub(in crate::game) fn needs_roll(&self, attack: &Attack) -> bool {
        self.both_stand(attack.aim) && !self.is_a_natural_20(attack)
    }

    fn is_a_natural_20(&self, attack: &Attack) -> bool {
        !attack.rerolled
            && self.obeys_in(attack.aim.unit, Rule::Natural20, Scope::of_attacker(attack))
    }

    pub(super) fn attack_without_roll(&self, attack: &Attack) -> Sequel {
        if self.both_stand(attack.aim) {
            self.roll_attack(attack, Dice::SIDES)
        } else {
            Sequel::default()
        }
    }

    /// What the attacker may still change before the roll.
    pub(in crate::game) fn attack_options(&self, attack: &Attack) -> Vec<Command> {
        let unit = attack.aim.unit;
        let wishes = (self.allies(unit).map(Command::Combine))
            .chain([Command::KeepMove(!attack.keeps_move)])
            .chain(self.conceivable_uses(unit, |on| on == Trigger::BeforeRoll));
        wishes.filter(|command| self.accepts(command)).collect()
    }

    pub(super) fn combine(&self, attack: &Attack, ally: UnitId) -> Result<Sequel, Refusal> {
        require(!attack.rerolled, Refusal::AfterRoll)?;
        let mut attack = attack.clone();
        if attack.helpers.contains(&ally) {
            attack.helpers.retain(|&helper| helper != ally);
        } else {
            self.may_combine(attack.aim, ally)?;
            attack.helpers.push(ally);
        }
        Ok(Task::Attack(attack).into())
    }

    fn may_combine(&self, Aim { unit, target, means }: Aim, ally: UnitId) -> Result<(), Refusal> {
        let shoots = |unit| !self.obeys(unit, Rule::Melee) && self[unit].card.damage > 0;
        let crews = self.obeys(ally, Rule::Mounted)
            || (self.obeys(ally, Rule::Gunner) && self.adjacent(ally, unit));
        let is_its_turn = self.state.turn_of(unit).is_some() && means != Means::Opportunity;
        require(is_its_turn, Refusal::CombineOutOfTurn)?;
        require(self.allies(unit).any(|other| other == ally), Refusal::CombineWithNoAlly)?;
        require(shoots(unit) && shoots(ally), Refusal::CombineMelee)?;
        require(!self[ally].activated, Refusal::Activated(ally))?;
        require(!self.obeys(ally, Rule::NoAttacks), Refusal::CannotAttack(ally))?;
        for figure in [unit, ally] {
            if let Some(origin) = self.source_of(figure, Rule::NoCombinedFire, Scope::default()) {
                return Err(Refusal::Forbidden(figure, origin));
            }
        }
        require(self.sees(ally, target), Refusal::CombineUnseen(ally))?;
        require(crews || !self.obeys(unit, Rule::Mounted), Refusal::CombineMounted)
    }

    pub(super) fn keep_move(&self, attack: &Attack, keeps_move: bool) -> Result<Sequel, Refusal> {
        require(!attack.rerolled, Refusal::AfterRoll)?;
        let claiming = Attack { keeps_move: false, ..attack.clone() };
        let gains = self.forecast(&claiming).needs_standing_still;
        require(gains && self.might_move(attack.aim.unit), Refusal::NothingToKeep)?;
        Ok(Task::Attack(Attack { keeps_move, ..claiming }).into())
    }

    /// Whether it has a move that it could still make, or be freed to make.
    fn might_move(&self, unit: UnitId) -> bool {
        self.state.turn_of(unit).is_some_and(|turn| {
            self.movement_limit(turn).is_ok() || (self.holds_its_ground(turn) && !turn.rooted)
        })
    }

    pub(super) fn roll_attack(&self, attack: &Attack, die: u8) -> Sequel {
        let (aim @ Aim { unit, target, .. }, forecast) = (attack.aim, self.forecast(attack));
        let (hit, critical) = (die >= forecast.roll_needed(), forecast.is_critical(die));
        let amount = if critical { forecast.critical_damage() } else { forecast.damage() };
        let harm = hit.then(|| Harm {
            victim: target,
            amount,
            blow: Some(self.blow(attack)),
            next: Defence::Dodge,
        });
        let rolled = Rolled { attack: attack.clone(), die, critical, harm };
        let helpers = if attack.rerolled { &[][..] } else { &attack.helpers };
        let roots = forecast.needs_standing_still && self.might_move(unit);
        Sequel::default()
            .events(helpers.iter().map(|&helper| Event::FireCombined { helper }))
            .events(roots.then_some(Event::Rooted { unit }))
            .event(Event::AttackRolled {
                aim,
                die,
                total: i32::from(die) + forecast.attack(),
                defense: forecast.defense(),
                hit,
                modifiers: forecast.modifiers,
            })
            .offering(self.rerolls(&rolled))
            .then(Task::Rolled(rolled))
    }

    /// Reading: a die is rerolled at most once, whoever asks for it.
    fn rerolls(&self, rolled: &Rolled) -> Vec<Action> {
        let (attack, rolled) = (&rolled.attack, Some(rolled));
        let Aim { unit, target, .. } = attack.aim;
        if attack.rerolled {
            Vec::new()
        } else if rolled.is_some_and(|rolled| rolled.harm.is_some()) {
            let scope = Scope { rolled, ..Scope::of_target(attack) };
            self.answers_among(self.enemies(unit), Trigger::EnemyHits, scope)
        } else {
            let scope = Scope { rolled, ..Scope::of_attacker(attack) };
            let mut answers = self.answers_of(unit, Trigger::Misses, scope);
            if self.may_have_force(unit) {
                answers.push(Action::of_the_force(unit, Trigger::Misses, Some(target)));
            }
            answers
        }
    }

    /// The roll stands.
    ///
    /// Reading: the damage comes first, then what the attack also does, whether or not the damage
    /// was avoided, and then the answers of a target that still stands.
    pub(super) fn settle_attack(&self, rolled: &Rolled) -> Sequel {
        let (attack, blow) = (&rolled.attack, rolled.harm.and_then(|harm| harm.blow));
        let Aim { unit, target, .. } = attack.aim;
        let own = Scope { rolled: Some(rolled), ..Scope::of_attacker(attack) };
        let mut answers = self.answers_of(unit, Trigger::Attacks, own);
        let helpers = self.answers_among(
            attack.helpers.iter().copied(),
            Trigger::Helps,
            Scope { moving: false, ..own },
        );
        answers.extend(
            helpers.into_iter().filter(|it| !it.effect.changes().all(|it| it.is_standing())),
        );
        let scope = Scope { rolled: Some(rolled), blow, ..Scope::of_target(attack) };
        let mut replies = self.answers_of(target, Trigger::Attacked, scope);
        replies
            .retain(|it| !(it.effect.attacks() && self.obeys_in(unit, Rule::NoCounterattack, own)));
        let mut spent: Vec<Origin> = Vec::new();
        for gained in self[unit].gained.iter().filter(|gained| gained.lasts == Lasts::Attack) {
            if !spent.contains(&gained.origin) {
                spent.push(gained.origin);
            }
        }
        Sequel::default()
            .events(spent.into_iter().map(|ability| Event::BoostEnded { unit, ability }))
            .then_all(rolled.harm.map(Task::Harm))
            .offering(answers.into_iter().chain(replies))
            .then(Task::Conclude(attack.clone()))
    }

    pub(super) fn conclude(&self, attack: &Attack) -> Sequel {
        let Attack { aim, keeps_move, .. } = *attack;
        let twin = self.source_of(aim.unit, Rule::Twin, Scope::of_attacker(attack));
        let (Some(ability), false) = (twin, attack.twin || aim.means == Means::ByHand) else {
            return Sequel::default();
        };
        let second = Attack { by: attack.by.clone(), twin: true, keeps_move, ..Attack::new(aim) };
        if self.may_aim(&Attack { keeps_move: false, ..second.clone() }).is_err() {
            return Sequel::default();
        }
        Sequel::from(Event::Used { unit: aim.unit, ability, replaces_attacks: false })
            .then(Task::Launch(second))
    }
}
