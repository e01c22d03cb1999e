//! For every ability, a scene that comes out as stated with it, and otherwise without it.
//!
//! A proof names its abilities, gives the result, and plays the scene with `it` on a card. The scene
//! is then played again with `it` switched to by hand, and must not give that result.

/// `name: [abilities] => result, |it| scene;`
macro_rules! proofs {
    ($($name:ident: [$($ability:literal),+] => $result:expr, $scene:expr;)*) => {
        pub const PROVEN: &[&str] = &[$($($ability),+),*];
        $(
            #[test]
            fn $name() {
                for ability in [$($ability),+] {
                    super::prove(ability, $result, $scene);
                }
            }
        )*
    };
}

mod bonuses;
mod defences;
mod hits;
mod powers;
mod rounds;
mod turns;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use coverline::ability::{Ability, AbilityKind, Details};
use coverline::text::Language;

#[track_caller]
fn prove<T: Debug + PartialEq>(ability: &str, result: T, scene: fn(&str) -> T) {
    assert_eq!(scene(ability), result, "{ability}");
    // A commander is no follower even while its effect is by hand.
    let without = if ability == "Commander Effect" { String::new() } else { format!("!{ability}") };
    // Without the ability, a command of the scene may be refused.
    let outcome = catch_unwind(AssertUnwindSafe(|| scene(&without))).ok();
    assert_ne!(outcome, Some(result), "the scene does not depend on {ability}");
}

#[test]
fn every_ability_has_a_proof() {
    let lists = [
        bonuses::PROVEN,
        defences::PROVEN,
        hits::PROVEN,
        powers::PROVEN,
        rounds::PROVEN,
        turns::PROVEN,
    ];
    let proven: Vec<_> =
        lists.concat().into_iter().map(|name| Ability::from_name(name).kind()).collect();
    let unproven: Vec<_> =
        AbilityKind::ALL.iter().filter(|&&kind| !proven.contains(&Some(kind))).collect();
    assert_eq!(unproven, [&AbilityKind::Unique; 0]);
}

#[test]
fn every_entry_is_a_sound_list_of_effects_with_a_line_in_each_language() {
    for &kind in AbilityKind::ALL {
        let effects = kind.effects(10, &Details::default());
        assert!(!effects.is_empty(), "{kind:?}");
        for effect in effects.iter() {
            assert_eq!(effect.check(), Ok(()), "{kind:?}");
            let [english, polish, dutch] = Language::ALL.map(|language| {
                language.make_current();
                effect.describe()
            });
            assert!(english != polish && english != dutch && polish != dutch, "{english}");
        }
    }
}

#[test]
fn an_abilitys_line_is_put_together_from_its_entry() {
    let line = |kind: AbilityKind| kind.effects(20, &Details::default())[0].describe();
    assert_eq!(
        [AbilityKind::Evade, AbilityKind::Grenades, AbilityKind::DoctrineOfFear].map(line),
        [
            "When it is hit, if the other is not adjacent: save 11, if made no damage.",
            "Instead of attacking: one of the enemies (legal target, within 6), and all adjacent to \
             it: save 11, if failed takes 20 damage.",
            "Enemies (within 6): -4 Attack.",
        ]
    );
}
