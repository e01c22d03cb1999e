//! Card tables, card files, squad lists and the rules for squads.

use std::fs;
use std::path::Path;

use coverline::map::{Ability, AbilityKind, Size};
use coverline::roster::{Card, CardFile, Library, Match, Squad, SquadList};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::saved::sample;
use crate::scene::rebel;

const HEADINGS: &str = "name,faction,cost,size,hit points,defense,attack,damage,special abilities,force points,force powers";
const ROW: &str = "\"Żana, Sage\",Rebel,20,large,60,17,4,20,Unique;Careful Shot 4,2,Heal 20";

fn card_file(path: &Path) -> CardFile {
    CardFile::from_bytes(&fs::read(path).unwrap(), path).unwrap()
}

fn library() -> Library {
    card_file(&sample("cards.csv")).library
}

fn list(text: &str) -> (u32, usize, Vec<&'static str>) {
    let list = SquadList::parse(text, &library()).unwrap();
    let squad = list.squad();
    let problems = [list.problems(), squad.problems(100)].concat();
    (squad.points(), squad.cards.len(), problems.iter().map(|problem| problem.kind).collect())
}

#[test]
fn every_ability_reads_back_as_it_is_written() {
    for &kind in AbilityKind::ALL {
        let ability = Ability::Known(kind, if kind.takes_a_number() { 3 } else { 0 });
        assert_eq!(Ability::from_name(&ability.to_string().to_uppercase()), ability);
    }
    for text in ["Speed", "Speed -2", "Force Lightning 6", "Stealth 2"] {
        assert_eq!(Ability::from_name(text).kind(), None, "{text}");
    }
}

#[test]
fn labels_are_known_and_so_not_played_by_hand() {
    let card = rebel("A1", "Pilot; Order 66; Trooper; Gunner; Commander Effect").card;
    assert_eq!(card.by_hand().map(ToString::to_string).collect::<Vec<_>>(), ["Commander Effect"]);
    assert_eq!(rebel("A1", "Commander Effect").commanding("attack = 1").card.by_hand().count(), 0);
}

#[test]
fn heal_among_the_powers_of_a_card_file_is_force_heal() {
    let table = CardFile::from_table(&format!("{HEADINGS}\n{ROW}")).unwrap().library;
    let early = table.to_toml().replace("Force Heal", "Heal");
    assert_ne!(early, table.to_toml());
    assert_eq!(CardFile::from_toml(&early).unwrap().library, table);
}

#[test]
fn a_table_reads_the_same_however_a_spreadsheet_saved_it() {
    let expected = CardFile::from_table(&format!("{HEADINGS}\n{ROW}")).unwrap().library;
    let card = &expected.cards[0];
    assert_eq!(
        (card.cost, card.size, card.hit_points, card.defense, card.attack, card.damage),
        (20, Size::Large, 60, 17, 4, 20)
    );
    assert_eq!(card.powers, [Ability::Known(AbilityKind::ForceHeal, 20)]);

    let semicolons = "My cards\n\nsep=;\nHP ; DEFENCE;Atk;Damage;Name;Cost;Faction;Size;Notes;Abilities;Force;Powers\n;;;\n\
        60,0; 17 ;+4;20.0; Żana,  Sage ;20;Rebel;LARGE;x;\"unique; careful shot +4\";2;heal 20\n";
    let tabs = semicolons.replace("; c", "| c").replace(';', "\t");
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(tabs.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let marked = format!("\u{feff}{}", semicolons.replace('\n', "\r\n")).into_bytes();
    let code_page = encoding_rs::WINDOWS_1250.encode(semicolons).0.into_owned();
    let folder = tempfile::tempdir().unwrap();
    for (bytes, warnings) in [(marked, 0), (utf16, 0), (code_page, 1)] {
        let path = folder.path().join("cards.csv");
        fs::write(&path, bytes).unwrap();
        let file = card_file(&path);
        assert_eq!((file.library, file.warnings.len()), (expected.clone(), warnings));
    }
}

#[test]
fn a_missing_number_or_a_misspelt_ability_is_flagged_and_played_by_hand() {
    let file = CardFile::from_table(&format!(
        "{HEADINGS}\n{}",
        ROW.replace("Unique;Careful Shot 4", "Stelth;Grenades")
    ))
    .unwrap();
    assert_eq!(file.library.cards[0].by_hand().count(), 2);
    let warnings: Vec<String> =
        file.warnings.iter().map(|warning| warning.placed(None).to_string()).collect();
    assert!(
        warnings[0].contains("Did you mean \"Stealth\"")
            && warnings[1].contains("Grenades lacks its number"),
        "{warnings:?}"
    );
}

#[test]
fn a_broken_table_names_the_line_and_the_cause() {
    let table = format!("{HEADINGS}\n\n{ROW}\n");
    for (broken, line, cause) in [
        (table.replace(",60,", ",6.5,"), Some(3), "\"6.5\" under \"hit points\""),
        (table.replace(",60,", ",1.000,"), Some(3), "not a whole number"),
        (table.replace(",17,", ",,"), Some(3), "under \"defense\" is empty"),
        (table.replace("large", "lorge"), Some(3), "is no size"),
        (table.replace('"', ""), Some(3), "Put quotes"),
        (table.replace("Heal", "\"Heal") + "x,y\n", Some(3), "never closed"),
        (table.replace("damage", "damgae"), Some(1), "Did you mean \"damage\""),
        (table.replace("special abilities", "special abilites"), Some(1), "Did you mean"),
        (table.replace("cost", "rarity"), Some(1), "\"cost\" is missing"),
        (table.replace("size", "hp"), Some(1), "Two columns"),
        (
            format!("{HEADINGS}\n{}", "a,b,1,,1,1,1,1\n".repeat(Library::MOST_CARDS + 1)),
            None,
            "limit of 5000",
        ),
        (String::new(), None, "No row of headings"),
    ] {
        let error = CardFile::from_table(&broken).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_card_file_of_format_1_opens_and_a_saved_one_reads_back() {
    let mut kept = card_file(&sample("cards-1.toml")).library;
    let effect = &kept.cards[0].commander_effects()[0];
    assert_eq!(
        effect.describe(),
        "Allies (within 6, non-Unique, named Guard), without moving: +3 Attack, +1 Defense, \
         +10 Damage, has Evade, may move 2 more at the end of its turn."
    );
    assert_eq!(kept.merge(library().cards), library().cards.len() - 1, "one card is there twice");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cards.toml");
    fs::write(&path, kept.to_toml()).unwrap();
    assert_eq!(card_file(&path).library, kept);
    let error = CardFile::from_toml(&kept.to_toml().replacen("cost", "cots", 1)).unwrap_err();
    assert!(error.line().is_some() && error.to_string().contains("cots"), "{error}");
}

#[test]
fn a_list_is_read_in_the_forms_that_players_write() {
    for form in [
        "20 Dune Trooper x4",
        "4x Dune Trooper",
        "Dune Trooper x 4 [20]",
        "4 X dune  trooper (5 pts)",
        "- Dune Trooper ×4, 20.0",
        "20pts\tDune Trooper\tx4",
    ] {
        assert_eq!(list(form), (20, 4, vec![]), "{form}");
    }
    assert_eq!(list("Ysolde Marr (Duelist) [31]\n7-KT\n2x 7-KT\n9 Unit 9"), (64, 5, vec![]));
    let (sample, _) =
        SquadList::from_bytes(&fs::read(sample("squad.txt")).unwrap(), &library()).unwrap();
    assert_eq!(
        (sample.title.as_str(), sample.squad().points(), sample.problems()),
        ("Dune patrol", 76, vec![])
    );
}

#[test]
fn a_kept_squad_of_format_1_opens() {
    let squad = Squad::from(card_file(&sample("squad-1.toml")));
    assert_eq!((squad.name.as_str(), squad.points(), squad.tally().len()), ("Dune patrol", 10, 2));
}

#[test]
fn titles_and_totals_are_not_figures_but_a_wrong_total_or_cost_is_a_problem() {
    for frame in [
        "My squad (100)\n{}\nTotal: 5",
        "100 point squad\nRebels:\n{}\n(5pts. 1 activations)",
        "# notes\n{}\n100 points",
    ] {
        assert_eq!(list(&frame.replace("{}", "Dune Trooper")), (5, 1, vec![]), "{frame}");
    }
    assert_eq!(list("Dune Trooper\nTotal: 7").2, ["wrong_total"]);
    assert_eq!(list("2 Dune Trooper").2, ["wrong_cost"]);
}

#[test]
fn an_unknown_name_gets_suggestions_and_a_shared_name_a_question() {
    let read =
        SquadList::parse("Dune Troper\nYsolde Marr\nScout\n12 Scout\nNobody", &library()).unwrap();
    let counts = read.entries.iter().map(|entry| match &entry.found {
        Match::Card(card) => ("card", card.cost.into()),
        Match::Several(cards) => ("several", cards.len()),
        Match::Unknown(cards) => ("unknown", cards.len()),
    });
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [("unknown", 1), ("unknown", 2), ("several", 2), ("card", 12), ("unknown", 0)]
    );
    assert!(
        read.problems()[0]
            .message
            .to_string()
            .starts_with("Line 1: No card is called \"Dune Troper\". Did you mean")
    );
    assert_eq!(SquadList::parse("\n999x Scout", &library()).unwrap_err().line(), Some(2));
}

#[test]
fn a_squad_is_within_its_points_of_one_faction_plus_fringe_with_one_of_each_person() {
    assert_eq!(list("20x Dune Trooper").2, [""; 0]);
    assert_eq!(list("21x Dune Trooper").2, ["over_points"]);
    assert_eq!(list("Dune Trooper\n7-KT\nLord Grath").2, ["mixed_factions"]);
    assert_eq!(list("Ysolde Marr, Duelist\nYsolde Marr, Exile").2, ["duplicate_unique"]);
    assert_eq!(list("Lord Grath\nDarth Grath on Throne").2, ["duplicate_unique"]);
    let twice = SquadList::parse("2x Lord Grath", &library()).unwrap().squad().problems(200);
    assert_eq!(twice[0].message.to_string(), "Lord Grath is Unique, so a squad may hold only one.");
    let unique = |name: &str, person: &str| Card {
        person: person.into(),
        ..rebel("A1", "Unique").named(name).card
    };
    assert!(unique("The Masked One", "Grath").is_same_person(&unique("Lord Grath", "")));
    assert!(!unique("Ysolde Marr", "").is_same_person(&unique("Tobin Marr", "")));
}

#[test]
fn the_starter_squads_are_legal_automated_and_worth_a_hundred_points() {
    for squad in Library::starter_squads() {
        assert_eq!((squad.points(), squad.problems(100)), (100, vec![]));
        let any = |test: fn(&Card) -> bool| squad.cards.iter().any(test);
        assert!(
            any(Card::is_commander)
                && any(|card| card.has(AbilityKind::Droid))
                && any(Card::has_lightsaber)
                && any(|card| card.size == Size::Large)
        );
        assert!(!any(|card| card.by_hand().next().is_some()));
        let read: Squad = SquadList::parse(&squad.to_list(), &Library::starter()).unwrap().squad();
        assert_eq!(read, squad);
    }
}

#[test]
fn no_text_makes_a_reader_panic() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    let scraps = [
        "\"",
        ",",
        ";",
        "\t",
        "\n",
        "\r",
        "x",
        " x",
        "×",
        "[",
        "(",
        ")",
        "-",
        "0",
        "99999999999",
        "65535",
        ".0",
        "ß",
        "İ",
        "\u{1b}",
        "pts",
        "Total",
        "=",
        "{",
        "",
    ];
    let (library, mut accepted) = (library(), 0);
    for name in ["cards.csv", "cards-1.toml", "squad.txt"] {
        let original: Vec<String> =
            std::fs::read_to_string(sample(name)).unwrap().chars().map(Into::into).collect();
        for _ in 0..700 {
            let mut text = original.clone();
            for _ in 0..rng.random_range(1..8) {
                let start = rng.random_range(0..text.len());
                let end = text.len().min(start + rng.random_range(0..5));
                text.splice(start..end, [(*scraps.choose(rng).unwrap()).into()]);
            }
            let text = text.concat();
            let problems = SquadList::parse(&text, &library)
                .map(|list| (list.problems(), list.squad().problems(100)));
            assert!(problems.is_ok() || problems.is_err_and(|error| error.line().is_some()));
            for file in
                [CardFile::from_table(&text), CardFile::from_toml(&text)].into_iter().flatten()
            {
                assert_eq!(
                    CardFile::from_toml(&file.library.to_toml()).unwrap().library,
                    file.library
                );
                accepted += 1;
            }
        }
    }
    assert!(accepted > 20, "only {accepted} were read");
}
