//! Squad lists as players type them.

use coverline::roster::{CardFile, Library, SquadList};

const CARDS: &str = "name,faction,cost,hp,def,atk,dmg,abilities
Captain Ilse Varn,Rebel,30,80,18,9,20,Unique
Rebel Lookout,Rebel,8,10,13,4,10,
Tunnel Sapper,Fringe,3,10,11,2,10,
Envoy Tal Moren,Rebel,8,30,14,3,10,Unique
Envoy Tal Moren,Imperial,8,30,14,3,10,Unique
Dune Trooper,Rebel,9,10,13,6,20,Order 66
Dune Trooper,Rebel,9,10,13,6,20,
Canyon Spy,Fringe,7,10,13,6,20,
Gunman on Skiff,Fringe,11,10,13,6,20,
Point Guard,Imperial,6,10,13,6,20,
Zoé Brandt,Fringe,12,10,13,6,20,Unique
The Veil (Ilse Varn),Fringe,20,10,13,6,20,Unique
Odo Pike (Dune Scout),Fringe,10,10,13,6,20,Unique
Una Roe (Dune Scout),Fringe,10,10,13,6,20,Unique
Kit Sool and Una Roe,Fringe,15,10,13,6,20,Unique";

fn library() -> Library {
    CardFile::from_table(CARDS).unwrap().library
}

/// Each case is a list, with `;` between its lines, then its points and its problems.
#[track_caller]
fn check(cases: &[(&str, u32, &[&str])]) {
    let library = library();
    for &(text, points, expected) in cases {
        let list = SquadList::parse(&text.replace(';', "\n"), &library).unwrap();
        let problems = [list.problems(), list.squad().problems(100)].concat();
        let kinds: Vec<&str> = problems.iter().map(|problem| problem.kind).collect();
        assert_eq!((list.squad().points(), &kinds[..]), (points, expected), "{text}");
    }
}

#[test]
fn a_number_that_may_be_a_count_or_a_cost_is_asked_about() {
    check(&[
        ("Captain Ilse Varn;Tunnel Sapper (3)", 33, &["ambiguous_count"]),
        ("Captain Ilse Varn;3 Tunnel Sapper", 33, &["ambiguous_count"]),
        ("2x Rebel Lookout;Tunnel Sapper 3", 19, &["ambiguous_count"]),
        ("9 Tunnel Sapper (3)", 9, &["ambiguous_count"]),
        ("30 Captain Ilse Varn;6 Tunnel Sappers", 48, &["ambiguous_count"]),
        ("Captain Ilse Varn;Tunnel Sapper (2)", 33, &["wrong_cost"]),
    ]);
}

#[test]
fn the_rest_of_the_list_settles_a_bare_number() {
    check(&[
        ("Captain Ilse Varn (30);Tunnel Sapper (3)", 33, &[]),
        ("Captain Ilse Varn;Tunnel Sapper (3);Total: 33", 33, &[]),
        ("Captain Ilse Varn;Tunnel Sapper (3 pts)", 33, &[]),
        ("1 Captain Ilse Varn;2 Rebel Lookouts;2 Tunnel Sapper", 52, &[]),
        ("1. Captain Ilse Varn;2. Rebel Lookout;3) Tunnel Sapper", 41, &[]),
    ]);
}

#[test]
fn counts_and_costs_are_read_however_they_are_set() {
    for form in [
        "2 Rebel Lookouts",
        "Rebel Lookouts (2)",
        "two Rebel Lookouts",
        "Rebel Lookout(s) x2",
        "2xRebel Lookout",
        "Rebel Lookout×2",
        "Rebel Lookout *2",
        "2 Rebel Lookout (16)",
        "16 Rebel Lookout (2)",
        "2 Rebel Lookouts, 8 pts each",
        "Rebel Lookout (2x8=16)",
        "Rebel Lookout x2/16",
        "2x Rebel Lookout @8",
        "**Rebel Lookout x2** // a screen",
    ] {
        check(&[(form, 16, &[])]);
    }
    check(&[("2 Canyon Spies;2 Gunmen on Skiff;Point Guard x2", 48, &[])]);
    check(&[("Captain Ilse Varn;Rebel Lookouts", 30, &["unknown_name"])]);
}

#[test]
fn a_plural_of_two_cards_is_a_choice_for_that_many() {
    let list = SquadList::parse("2 Rebel Lookouts\n3 Dune Troopers", &library()).unwrap();
    let kinds: Vec<&str> = list.problems().iter().map(|problem| problem.kind).collect();
    assert_eq!(
        (list.squad().points(), list.entries[1].count, kinds),
        (16, 3, vec!["ambiguous_name"])
    );
}

#[test]
fn the_squads_faction_picks_between_cards_of_one_name() {
    check(&[
        ("Captain Ilse Varn;Envoy Tal Moren;Rebel Lookout", 46, &[]),
        ("Envoy Tal Moren;Point Guard", 14, &[]),
        ("Imperials:;Envoy Tal Moren;Tunnel Sapper", 11, &[]),
        ("Envoy Tal Moren;Dune Trooper", 8, &["ambiguous_name"]),
        ("Envoy Tal Moren;Tunnel Sapper", 3, &["ambiguous_name"]),
        ("Envoy Tal Moren;Point Guard;Rebel Lookout", 14, &["ambiguous_name", "mixed_factions"]),
    ]);
}

#[test]
fn titles_headings_and_notes_are_no_figures() {
    check(&[
        ("Rebel /38;Captain Ilse Varn /30;Rebel Lookout /8", 38, &[]),
        ("-A reply-;Quiet Night;Captain Ilse Varn [30];(30 pts. - 1 activations)", 30, &[]),
        (
            "Quiet Night;by Ann;Faction: Rebel Alliance;Captain Ilse Varn;Fringe;Tunnel Sapper",
            33,
            &[],
        ),
        ("Lookout 2;Captain Ilse Varn;Total: 1 figure, 30 points;Go for the centre.", 30, &[]),
        ("Quiet Night;```text;Captain Ilse Varn;```", 30, &[]),
        ("Captain Ilse Varn;Points: 30;Activations: 1", 30, &[]),
        (
            "Captain Ilse Varn;;Preferred Reinforcements:;(Varn) 8 Rebel Lookout;;Tunnel Sapper",
            33,
            &[],
        ),
    ]);
    let list = SquadList::parse("-A reply-\nQuiet Night\n30 Captain Ilse Varn", &library());
    assert_eq!(list.unwrap().title, "A reply");
}

#[test]
fn a_line_that_may_be_a_figure_is_never_passed_over() {
    check(&[
        ("Quiet Night;Nobody Known;Captain Ilse Varn", 30, &["unknown_name"]),
        ("Quiet Night;12 Nobody Known;30 Captain Ilse Varn", 30, &["unknown_name"]),
        ("Quiet Night;Rebel Lokout;30 Captain Ilse Varn", 30, &["unknown_name"]),
        ("30 Captain Ilse Varn;Nobody Known;Total: 30", 30, &["unknown_name"]),
    ]);
}

#[test]
fn a_name_matches_however_its_accents_are_typed() {
    for name in ["Zoé Brandt", "Zoe\u{301} Brandt", "ZOE BRANDT"] {
        check(&[(name, 12, &[])]);
    }
}

#[test]
fn an_alias_or_a_pair_is_the_person_that_it_names() {
    check(&[
        ("The Veil (Ilse Varn);Captain Ilse Varn", 50, &["duplicate_unique"]),
        ("Una Roe (Dune Scout);Kit Sool and Una Roe", 25, &["duplicate_unique"]),
        ("Odo Pike (Dune Scout);Una Roe (Dune Scout)", 20, &[]),
    ]);
}
