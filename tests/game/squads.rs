//! The squad library's file, its filters, copied lists and the printed page.

use coverline::export::squad_page;
use coverline::map::Side;
use coverline::roster::{Card, CardFile, Library, Order, Search, Squad, SquadLibrary, SquadList};
use coverline::storage::Stored;
use coverline::text::{Language, NaturalOrder};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Cards that a name and a cost don't tell apart, and names that look like counts and totals.
const AWKWARD: &str = "name,faction,cost,hp,def,atk,dmg,abilities,force\n\
    Twin,Rebel,9,10,12,4,10,,0\nTwin,Rebel,9,10,12,4,10,Flight,0\nTwin,Rebel,9,10,12,4,10,,2\n\
    Twin,Rebel,9,20,12,4,10,,0\nTwin,Imperial,9,10,12,4,10,,0\nTwin,Rebel,18,10,12,4,10,,0\n\
    Cub,Fringe,3,10,12,4,10,,0\n7-KT,Fringe,7,10,12,4,10,,0\nUnit X2,Fringe,2,10,12,4,10,,0\n\
    Unit,Fringe,1,10,12,4,10,,0\nŻołnierz (zwiad),Rebel,5,10,12,4,10,,0\nTotal,Sith,4,10,9,1,10,,0\n\
    Lord (Seer),Sith,30,90,18,9,20,,0\nLord: Seer,Sith,30,90,18,9,20,,0";

fn awkward() -> Library {
    CardFile::from_table(AWKWARD).unwrap().library
}

fn named(name: &str) -> Squad {
    Squad { name: name.into(), cards: awkward().cards[..1].into() }
}

#[test]
fn a_copied_list_reads_back_as_the_same_squad_with_no_question() {
    let (library, dice) = (awkward(), &mut ChaCha8Rng::seed_from_u64(1));
    let names = ["", "Imperial", "200 points", "Twin", "Reinforcements", "Zażółć 2x", "Total: 5"];
    for round in 0..200 {
        Language::ALL[round % 3].make_current();
        let mut squad = Squad { name: names[round % names.len()].into(), cards: Vec::new() };
        for card in library.cards.choose_multiple(dice, 1 + round % 5) {
            squad.cards.extend(vec![card.clone(); dice.random_range(1..=3)]);
        }
        let text = squad.to_exact_list(&library);
        let list = SquadList::parse(&text, &library).unwrap();
        assert_eq!((list.squad(), list.problems()), (squad, vec![]), "{text}");
    }
}

#[test]
fn a_copied_list_says_no_more_than_it_must() {
    let library = awkward();
    let cards = [1, 4, 4, 5, 6].map(|place| library.cards[place].clone()).into();
    assert_eq!(
        Squad { name: "Night\nwatch".into(), cards }.to_exact_list(&library),
        "--Night watch--\n9 Twin (Rebel, 9) [10/12/+4/10, Force 0, Flight]\n\
         18 Twin (Imperial, 9) x2\n18 Twin\n3 Cub\n(48 pts)\n"
    );
}

#[test]
fn names_sort_as_people_count() {
    let sorted = ["1", "2", "10", "Ångström", "deck 02", "Deck 9", "Deck 10", "Łowcy", "Mewy"];
    assert!(sorted.map(NaturalOrder::of).is_sorted_by(|a, b| a < b));
}

#[test]
fn cards_and_squads_are_filtered_and_sorted_alike() {
    let cards = awkward().cards;
    let of_cards = |search: Search| search.among(cards.iter());
    let fringe = Search { faction: Some("fringe".into()), ..Search::default() };
    assert_eq!(of_cards(fringe.clone()), [7, 6, 9, 8]);
    assert_eq!(of_cards(Search { order: Order::Costliest, ..fringe.clone() }), [7, 6, 8, 9]);
    assert_eq!(of_cards(Search { least_cost: 2, most_cost: Some(3), ..fringe }), [6, 8]);
    assert_eq!(of_cards(Search { text: "twin fli".into(), ..Search::default() }), [1]);

    let squad = |name: &str, places: &[usize]| Squad {
        name: name.into(),
        cards: places.iter().map(|&place| cards[place].clone()).collect(),
    };
    let squads = [squad("A 10", &[5, 4]), squad("A 9", &[4, 7, 7]), squad("B", &[6])];
    let by = |order| Search { order, ..Search::default() }.among(squads.iter());
    assert_eq!(Order::ALL.map(by), [[1, 0, 2], [2, 1, 0], [0, 1, 2], [2, 1, 0]]);
    assert_eq!(Search::factions(squads.iter()), ["Fringe", "Imperial", "Rebel"]);
    assert_eq!(Search { text: "cub".into(), ..Search::default() }.among(squads.iter()), [2]);
}

#[test]
fn the_librarys_file_holds_any_name_and_a_fault_names_its_line() {
    let mut library = SquadLibrary::starter();
    let place = library.add(named("\"]]\n[[squads]] ż"));
    library.add(Squad::default());
    library.seat(Side::Rebel, place);
    library.seat(Side::Imperial, place);
    assert_eq!(SquadLibrary::from_toml(&library.to_toml()), Ok(library));

    let frozen = include_str!("../formats/squads-1.toml");
    assert_eq!(
        SquadLibrary::from_toml(frozen).unwrap().seated(Side::Imperial).unwrap().points(),
        9
    );
    let error = SquadLibrary::from_toml(&frozen.replace("\"Sentry\"", "\"\"")).unwrap_err();
    assert!(error.to_string().to_lowercase().contains("line 8"), "{error}");
}

#[test]
fn a_squad_that_one_window_deletes_stays_if_the_other_has_changed_or_seated_it() {
    let mut base = SquadLibrary::default();
    for name in ["changed", "seated", "unused", "twice", "twice"] {
        base.add(named(name));
    }
    let (mut mine, mut theirs) = (base.clone(), base.clone());
    mine.squads_mut()[0].name += "!";
    mine.seat(Side::Rebel, 1);
    for _ in 0..4 {
        theirs.delete(0);
    }
    for [mine, theirs] in [[&mine, &theirs], [&theirs, &mine]] {
        let both = Stored::merged(&base, mine, theirs).unwrap();
        let mut names: Vec<&str> = both.squads().iter().map(|it| it.name.as_str()).collect();
        names.sort_unstable();
        assert_eq!(names, ["changed!", "seated", "twice"]);
        assert_eq!(both.seated(Side::Rebel), Some(&named("seated")));
    }
}

#[test]
fn a_squad_of_any_size_is_one_page() {
    let card = |number: u16| Card {
        name: format!("<Żołnierz & {number}>"),
        hit_points: if number == 7 { u16::MAX } else { 10 * (number % 3) },
        ..awkward().cards.swap_remove(2)
    };
    for count in [0, 12, Squad::MOST_FIGURES as u16] {
        let squad = Squad { name: String::new(), cards: (0..count).map(card).collect() };
        let pdf = squad_page("Łowcy </text>", &squad).unwrap().bytes;
        assert!(String::from_utf8_lossy(&pdf).contains("/Type/Pages/Count 1/"), "{count}");
    }
}
