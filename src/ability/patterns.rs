//! Effects to start from, and the parts that they are composed of.

use std::sync::Arc;

use super::Change::*;
use super::Condition::*;
use super::Trigger::*;
use super::build::*;
use super::{
    Ability, AbilityKind as Kind, Change, Condition, Effect, Filter, Filter as Is, Lasts,
    Placement, Quantity, Rule, Stat,
};
use crate::text::{Message, msg};

/// The usual shapes of a commander effect, each with its title.
pub fn for_commanders() -> Vec<(Message, Effect)> {
    let nearby = || FOLLOWERS.within(6);
    let ordered = Arc::new(on(AtOnce).may().one(legal()).what([Attack, attack(4), damage(10)]));
    vec![
        (msg!("pattern-bonus"), has([attack(3), defense(3)]).to(nearby())),
        (msg!("pattern-bonus-if"), has([attack(4)]).to(nearby()).when([Other(Is::Activated)])),
        (msg!("pattern-grant"), grant(Kind::Evade).to(FOLLOWERS)),
        (msg!("pattern-swap"), on(TurnEnd).may().one(ALLIES.within(6)).what([Swap])),
        (msg!("pattern-order"), on(TurnEnd).may().one(nearby()).what([Order(ordered)])),
        (msg!("pattern-extra-move"), set(Quantity::ExtraMove, 2).to(nearby())),
        (msg!("pattern-early-move"), on(RoundStart).may().one(ALLIES).what([MoveItsSpeed])),
        (
            msg!("pattern-last-attack"),
            on(Falling).to(nearby()).may().one(legal()).what([Attack, damage(10)]),
        ),
        (msg!("pattern-move-on"), on(Defeats).to(nearby()).what([Slip(2)])),
        (msg!("pattern-activations"), set(Quantity::Activations, 1)),
        (
            msg!("pattern-reroll"),
            on(FailsSave).to(nearby()).when([OncePerTurn]).may().what([Reroll]),
        ),
        (msg!("pattern-share-force"), rule(Rule::DrawsOnGiver).to(ALLIES.only(Is::ForceUser))),
        (msg!("pattern-help"), set(Quantity::HelpGiven, 6).to(FOLLOWERS)),
        (msg!("pattern-admit"), has([Admit(vec![Is::Has(Kind::Order66)])])),
    ]
}

/// The usual shapes of an ability, each with its title.
pub fn for_abilities() -> Vec<(Message, Effect)> {
    vec![
        (msg!("pattern-bonus-if"), has([attack(4), damage(10)]).when([Adjacent])),
        (msg!("pattern-aura"), has([defense(2)]).to(ALLIES.within(6))),
        (msg!("pattern-hit"), on(Attacks).when([Landed]).other().unless(11, [Activate])),
        (msg!("pattern-defence"), on(Hit).saving(11, [Prevent])),
        (msg!("pattern-instead"), on(Instead).one(legal().within(6)).unless(11, [Damage(20)])),
        (msg!("pattern-power"), on(OnItsTurn).force(1).what([gain(Lasts::Turn, has([attack(4)]))])),
    ]
}

/// One of each kind of filter.
pub fn filters() -> Vec<Filter> {
    use Filter::*;
    let kinds = [Unique, NonUnique, Trooper, Droid, NonDroid, Living, Nonliving, Commander];
    let names =
        [Named(Vec::new()), faction("Fringe"), Has(Kind::Stealth), Lacks(Kind::MeleeAttack)];
    let force = [ForceUser, NoForceUser, LightsaberUser, Emperor, Vehicle];
    let states = [Activated, Ready, Wounded, AboveHalf, AtMostHalf, Below(40), Defeated];
    let others = [BaseAtMost(1), Huge, Damage(10), Namesake, Costlier, Marked];
    [&kinds[..], &names, &force, &states, &others].concat()
}

/// One of each kind of condition.
pub fn conditions() -> Vec<Condition> {
    let moves = [NotMoved, HasMoved, OwnTurn, CanMove, Adjacent, Distant, Within(6)];
    let figures = [Other, Itself, Attacker, HelpedBy].map(|ask| ask(Is::Unique));
    let counts = [AtLeast(1, ALLIES.within(6)), AtMost(0, ALLIES.within(6))];
    let attacks = [Melee, Ranged, Lightsaber, NoLightsaber, Opportunity, TurnAttack, InCover];
    let turns = [SecondHit, AllAdjacent, SameTarget, OncePerTurn, OncePerRound, OncePerEnemy];
    let dice = [Landed, Missed, Critical, Die(1, 1), SavedBy(Kind::Evade), Initiative(vec![11])];
    [&moves[..], &figures, &counts, &attacks, &turns, &dice].concat()
}

/// One of each kind of change.
pub fn changes() -> Vec<Change> {
    let (standing, fringe) = (|| Arc::new(has([attack(2)])), || vec![faction("Fringe")]);
    let sequel = || Arc::new(on(AtOnce).may().one(legal()).what([Attack]));
    let bonuses = [attack(4), defense(4), damage(10), Set(Quantity::ExtraMove, 2)];
    let counted =
        [BonusPerNearby, BonusPerNearOther].map(|per| per(Stat::Attack, 1, ALLIES.within(6)));
    let abilities = [Grant(Ability::Known(Kind::Evade, 0)), Lose(Kind::Stealth), Rule(Rule::Twin)];
    let names = [Label(String::new()), Ignore(String::new()), Join(Vec::new())];
    let squads = [Discount(1, fringe()), Admit(fringe()), Reinforce(20, fringe())];
    let reserves = [Reserves(20, fringe()), ReservesBeside(20, fringe()), ChangeSides, OpenDoor];
    let health = [Damage(10), Heal(10), Restore, Defeat, Activate, Force(1), ExtraSpend];
    let moves = [Attack, Throw, Haste(2), MoveItsSpeed, Move(2), Slip(2), Swap, Carry];
    let puts = [Placement::Push(2), Placement::PushOut(3), Placement::Within(6), Placement::Beside];
    let lasting = [Gain(Lasts::Turn, standing()), Accumulate(standing()), Command(standing()), End];
    let sequels = [Then(sequel()), Order(sequel())];
    let answers = [Prevent, Reduce(10), Resist(10), Absorb, Reflect, TakeOver, Reroll, Cancel];
    let standing = [&bonuses[..], &counted, &abilities, &names, &squads].concat();
    [&standing[..], &health, &moves, &puts.map(Put), &lasting, &sequels, &reserves, &answers]
        .concat()
}
