//! Events as the sentences of the log.

use super::{door, figure, modifier, origin, origin_for, outcome, side, source};
use crate::game::{Aim, Dice, Event, Means, Modifier, Origin, Source, State};
use crate::text::{Argument, Message, excerpt, msg};

/// The sentences for one step. `state` is only asked for names.
pub fn log(state: &State, events: &[Event]) -> Vec<Message> {
    let mut lines = Vec::new();
    let mut by_players = false;
    for event in events {
        by_players |= *event == Event::Overridden;
        if let Some(line) = sentence(state, event) {
            lines.push(if std::mem::take(&mut by_players) {
                msg!("log-override", what = line)
            } else {
                line
            });
        } else if by_players && *event == Event::TurnEnded {
            lines.push(msg!("log-override", what = msg!("log-turn-ended")));
        }
    }
    lines
}

fn sentence(state: &State, event: &Event) -> Option<Message> {
    let name = |unit| figure(state, unit);
    Some(match *event {
        Event::Overridden | Event::TurnEnded | Event::Interlude => return None,
        Event::Boosted { .. } | Event::BoostEnded { .. } => return None,
        Event::InitiativeSettled { .. } | Event::Shifted { cost: 0, .. } => return None,
        // A figure's use of a power on itself has its line already.
        Event::Gained { unit, ref gained }
            if unit == gained.giver && gained.origin != Origin::Players =>
        {
            return None;
        }
        Event::Gained { unit, ref gained } => {
            let (lasts, effect) = (msg!(gained.lasts.id()), gained.effect.describe());
            msg!("log-gained", name = name(unit), lasts = lasts, effect = effect)
        }
        Event::CardChanged { unit, .. } => msg!("log-card-changed", name = name(unit)),
        Event::SideChanged { unit, side: to } => {
            msg!("log-side-changed", name = name(unit), side = side(state, to))
        }
        Event::Carried { unit, by } => msg!("log-carried", name = name(by), passenger = name(unit)),
        Event::Rerolled { aim } => msg!("log-rerolled", name = name(aim.unit)),
        Event::Cancelled { unit } => msg!("log-cancelled", name = name(unit)),
        Event::Halted => msg!("log-halted"),
        Event::Reinforced { side: owner, ref card, scores: false } => {
            msg!("log-reinforced", side = side(state, owner), name = &card.name)
        }
        Event::Reinforced { side: owner, ref card, scores: true } => {
            msg!("log-added", side = side(state, owner), name = &card.name)
        }
        Event::Labelled { unit, ref label } if label.is_empty() => {
            msg!("log-label-removed", name = super::name(state, unit))
        }
        Event::Labelled { unit, ref label } => {
            msg!("log-labelled", name = super::name(state, unit), label = excerpt(label))
        }
        Event::ScoreCorrected { side: owner, by } => {
            msg!("log-score-corrected", side = side(state, owner), amount = format!("{by:+}"))
        }
        Event::TimeCalled => msg!("log-time-called"),
        Event::Placed { unit, at } => msg!("log-placed", name = name(unit), at = at.0.at()),
        Event::RoundBegan { round } => msg!("log-round", round = round),
        Event::InitiativeRolled { side: roller, die } => {
            msg!("log-initiative", side = side(state, roller), die = die)
        }
        Event::InitiativeTied => msg!("log-tied"),
        Event::PhaseBegan { side: owner, .. } => msg!("log-phase", side = side(state, owner)),
        Event::TurnBegan { unit } => msg!("log-turn", name = name(unit)),
        Event::ActivationSet { unit, activated: true } => msg!("log-activated", name = name(unit)),
        Event::ActivationSet { unit, activated: false } => msg!("log-readied", name = name(unit)),
        Event::Reminded { unit } => {
            let abilities: Vec<String> =
                state[unit].card.by_hand().map(ToString::to_string).collect();
            abilities.first()?;
            msg!("log-reminder", name = name(unit), abilities = abilities.join(", "))
        }
        Event::Moved { unit, ref path, cost } | Event::Shifted { unit, ref path, cost } => {
            msg!("log-moved", name = name(unit), to = path.last()?.0.at(), cost = cost)
        }
        Event::Rooted { unit } => msg!("log-rooted", name = name(unit)),
        Event::Hastened { unit, squares } => {
            msg!("log-hastened", name = name(unit), count = squares)
        }
        Event::Used { unit, ability: of @ Origin::Commander { .. }, .. } => {
            msg!("log-used", name = name(unit), ability = origin_for(state, unit, of))
        }
        Event::Used { unit, ability, .. } => {
            msg!("log-used", name = name(unit), ability = source(state, Source::Ability(ability)))
        }
        Event::Aimed { aim, .. } => aimed(state, aim),
        Event::FireDrawn { by } => msg!("log-fire-drawn", name = name(by)),
        Event::FireCombined { helper } => msg!("log-combined", name = name(helper)),
        Event::Adjusted { by } => {
            let [attack, defense, damage] =
                [by.attack, by.defense, by.damage].map(|amount| format!("{amount:+}"));
            msg!("log-adjusted", attack = attack, defense = defense, damage = damage)
        }
        Event::AttackRolled { die, total, defense, hit, ref modifiers, .. } => {
            let roll = match (die, hit) {
                (Dice::SIDES, true) => msg!("log-natural-20"),
                (1, false) => msg!("log-natural-1"),
                (_, true) => msg!("log-hit", die = die, total = total, defense = defense),
                (_, false) => msg!("log-miss", die = die, total = total, defense = defense),
            };
            with_modifiers(state, roll, modifiers)
        }
        Event::SaveRolled { unit, ability: Origin::Players, die, made } => {
            let id = if made { "log-saved-by-hand" } else { "log-not-saved-by-hand" };
            msg!("log-override", what = msg!(id, name = name(unit), die = die))
        }
        Event::SaveRolled { unit, ability, die, made: true } => {
            msg!("log-saved", name = name(unit), ability = origin(state, ability), die = die)
        }
        Event::SaveRolled { unit, ability, die, made: false } => {
            msg!("log-not-saved", name = name(unit), ability = origin(state, ability), die = die)
        }
        Event::Guarded { unit, by } => msg!("log-guarded", name = name(by), ward = name(unit)),
        Event::DamageReduced { unit, by } => msg!("log-reduced", name = name(unit), amount = by),
        Event::Damaged { unit, amount, left } => {
            msg!("log-damaged", name = name(unit), amount = amount, left = left)
        }
        Event::HitPointsSet { unit, to } => msg!("log-hit-points", name = name(unit), count = to),
        Event::Defeated { unit } => msg!("log-defeated", name = name(unit)),
        Event::ForceSpent { unit, from, points, left } if unit == from => {
            msg!("log-force-spent", name = name(unit), count = points, left = left)
        }
        Event::ForceSpent { unit, from, points, left } => {
            msg!(
                "log-force-borrowed",
                name = name(unit),
                owner = name(from),
                count = points,
                left = left
            )
        }
        Event::ForceSet { unit, to } => msg!("log-force", name = name(unit), count = to),
        Event::SpendGained { unit } => msg!("log-spend-gained", name = name(unit)),
        Event::DoorMoved { door: id, open: true } => {
            msg!("log-door-opens", place = door(state, id))
        }
        Event::DoorMoved { door: id, open: false } => {
            msg!("log-door-shuts", place = door(state, id))
        }
        Event::DoorFixed { door: id, open: Some(true) } => {
            msg!("log-door-fixed-open", place = door(state, id))
        }
        Event::DoorFixed { door: id, open: Some(false) } => {
            msg!("log-door-fixed-shut", place = door(state, id))
        }
        Event::DoorFixed { door: id, open: None } => {
            msg!("log-door-freed", place = door(state, id))
        }
        Event::DoorHeld { unit, door: id, open: true, .. } => {
            msg!("log-door-held-open", name = name(unit), place = door(state, id))
        }
        Event::DoorHeld { unit, door: id, open: false, .. } => {
            msg!("log-door-held-shut", name = name(unit), place = door(state, id))
        }
        Event::DoorReleased { unit } => msg!("log-door-released", name = name(unit)),
        Event::CentreHeld { side: holder, points } => {
            msg!("log-centre", side = side(state, holder), count = points)
        }
        Event::Ended { outcome: end } => outcome(state, end),
        Event::Resumed => msg!("log-resumed"),
    })
}

fn aimed(state: &State, aim: Aim) -> Message {
    let (name, target) = (figure(state, aim.unit), figure(state, aim.target));
    match aim.means {
        Means::Attack | Means::ByHand => msg!("log-attacks", name = name, target = target),
        Means::Opportunity => msg!("log-opportunity", name = name, target = target),
        Means::Ability(of) => {
            msg!("log-targets", name = name, target = target, ability = origin(state, of))
        }
    }
}

fn with_modifiers(state: &State, roll: Message, modifiers: &[Modifier]) -> Message {
    let changes = modifiers.iter().filter(|modifier| modifier.source != Source::Card);
    let changes: Vec<Message> = changes.map(|it| modifier(state, it)).collect();
    if changes.is_empty() {
        roll
    } else {
        msg!("log-modified", roll = roll, modifiers = Argument::list(changes))
    }
}
