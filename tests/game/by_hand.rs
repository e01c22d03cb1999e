//! What is left to the players: what it lacks, and when it is recalled.

use coverline::ability::{Ability, Detail};
use coverline::game::words;
use coverline::roster::{CardFile, Moment, Need};

use crate::scene::*;

fn recalled(scene: &Scene) -> Vec<String> {
    words::reminders(scene).iter().map(ToString::to_string).collect()
}

fn ticking(figure: Figure, moments: &[Moment]) -> Figure {
    figure.with(|card| {
        card.customise(&card.abilities[0].clone(), |custom| custom.recall = Some(moments.into()));
    })
}

/// Whether something is recalled for `figure`, at A1: at initiative, on its turn, at its attack,
/// at an ally's attack, and at an attack on it.
fn moments(figure: Figure) -> [bool; 5] {
    let mut scene = deployed(&[figure, rebel("A5", ""), imperial("H1", "")]);
    [
        recalled(scene.pass()),
        recalled(scene.initiative().activate("A1")),
        recalled(scene.attack("H1")),
        recalled(scene.roll(2).pass().activate("A5").attack("H1")),
        recalled(scene.roll(2).pass().activate("H1").attack("A1")),
    ]
    .map(|lines| !lines.is_empty())
}

#[test]
fn an_ability_is_recalled_at_the_moments_that_its_user_ticks() {
    for (moment, expected) in [
        (Moment::Initiative, [true, false, false, false, false]),
        (Moment::ItsTurn, [false, true, false, false, false]),
        (Moment::ItsAttacks, [false, false, true, false, false]),
        (Moment::SideAttacks, [false, false, true, true, false]),
        (Moment::AttacksOnIt, [false, false, false, false, true]),
    ] {
        assert_eq!(moments(ticking(rebel("A1", "Moonwalk"), &[moment])), expected, "{moment:?}");
    }
}

#[test]
fn until_then_a_known_one_is_recalled_when_its_rules_would_work() {
    for (ability, expected) in [
        ("Fringe Reserves 20", [true, false, false, false, false]),
        ("!Master Tactician", [true, false, false, false, false]),
        ("Grenades", [false, true, false, false, false]),
        ("Synergy", [false, false, true, false, false]),
        ("!Fire Control", [false, false, true, true, false]),
        ("!Evade", [false, false, false, false, true]),
        ("Rapport", [false; 5]),
        ("Moonwalk", [false, true, true, false, true]),
    ] {
        assert_eq!(moments(rebel("A1", ability)), expected, "{ability}");
    }
}

#[test]
fn it_is_recalled_once_and_not_in_the_log() {
    let cub = |start| ticking(rebel(start, "Moonwalk; Twin Attack").named("Cub"), Moment::ALL);
    let mut scene = deployed(&[cub("A1"), cub("A5"), imperial("H1", "")]);
    let once = ["By hand for Cub: Moonwalk."];
    assert_eq!(recalled(scene.pass()), once);
    assert!(recalled(scene.clone().roll(5)).is_empty());
    assert_eq!(recalled(scene.initiative().activate("A1").attack("H1")), once);
    assert!(recalled(scene.roll(2)).is_empty() && recalled(scene.roll(2)).is_empty());
    assert!(!scene.log().concat().contains("Moonwalk"));
}

#[test]
fn the_rest_of_a_commander_effect_is_recalled_while_the_composed_part_works() {
    let commander = rebel("A7", "!Commander Effect").commanding("attack = 3");
    let scene = shot(&[rebel("A1", ""), imperial("H1", ""), commander]);
    assert_eq!(scene.numbers().0, 8);
    assert_eq!(recalled(&scene), ["By hand for A7: Commander Effect."]);
}

#[test]
fn an_ability_that_lacks_a_name_or_a_number_needs_it_until_it_is_given() {
    let mut card = rebel("A1", "Force Renewal; Force Push; Synergy; Moonwalk; !Rapport").card;
    let needs: Vec<_> = card.printed().map(|ability| card.need(ability)).collect();
    let number = Some(Need::Number);
    assert_eq!(needs, [number, number, Some(Need::Detail(Detail::Names)), None, None]);
    for ability in card.abilities.clone().into_iter().take(2) {
        card.replace(&ability, &ability.with_number(2));
    }
    card.customise(&Ability::from_name("Synergy"), |it| it.details.names.push("Cub".into()));
    assert_eq!(card.by_hand().map(Ability::name).collect::<Vec<_>>(), ["Moonwalk", "Rapport"]);
}

#[test]
fn the_spellings_of_card_tables_are_read() {
    let table = "name,faction,cost,hp,def,atk,dmg,abilities,force,powers\n\
        Cub,Rebel,5,10,10,1,10,Recon Squad Cover;Playeryin Bol;Indescriminate Rage;Flux Destiny 10;\
        Execute Order 66;Spotter 20;Gunner,2,Heal 20;Cloaked;Commander Effect;Force Grip 1;Force Storm";
    let card = CardFile::from_table(table).unwrap().library.cards.remove(0);
    let written =
        |list: &[Ability]| list.iter().map(Ability::to_string).collect::<Vec<_>>().join("; ");
    assert_eq!(
        written(&card.abilities),
        "Recon; Squad Cover; Plaeryin Bol; Indiscriminate Rage; Flux Density 10; Execute Order 66; \
         Spotter +20; Gunner; Cloaked; Commander Effect"
    );
    assert_eq!(written(&card.powers), "Force Heal 20; Force Grip; Force Storm");
}

#[test]
fn cards_that_have_the_same_to_recall_share_a_line() {
    let commander = |start| rebel(start, "!Commander Effect");
    let scene = shot(&[rebel("A1", ""), imperial("H1", ""), commander("A7"), commander("A8")]);
    assert_eq!(recalled(&scene), ["By hand for A7 and A8: Commander Effect."]);
    let spans = words::reminders(scene.game.table())[0].spans();
    assert_eq!(spans.iter().filter(|span| span.mention.is_some()).count(), 2);
}
