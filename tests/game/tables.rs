//! Card tables as players type them.

use coverline::roster::{Card, CardFile};

fn read(headings: &str, cells: &str) -> Result<CardFile, coverline::Error> {
    CardFile::from_table(&format!("name,cost,hp,def,atk,dmg,{headings}\nA,5,10,13,5,10,{cells}"))
}

fn card(headings: &str, cells: &str) -> Card {
    read(headings, cells).unwrap().library.cards.remove(0)
}

fn printed(card: &Card) -> Vec<String> {
    card.printed().map(ToString::to_string).collect()
}

#[test]
fn force_points_are_found_among_the_powers() {
    for force in ["Force 4", "force: 4", "4 Force Points", "Force (4)", "FP 4"] {
        let card = card("Force Powers", &format!("\"{force}, Force Renewal 1\""));
        assert_eq!((card.force, printed(&card)), (4, vec!["Force Renewal 1".into()]), "{force}");
    }
    assert_eq!(card("force", "Force 4").force, 4);
    assert_eq!(card("force,abilities", "4,Force 4").force, 4);
    let warnings = read("faction,size,abilities,powers", "Rebel,m,,Force 4").unwrap().warnings;
    assert_eq!(warnings, []);
    let error = read("force,powers", "3,Force 4").unwrap_err();
    assert_eq!(error.to_string(), "Line 2: The Force points are given twice, as 3 and as 4.");
}

#[test]
fn a_commander_is_marked_by_a_tick_or_by_words() {
    for (cell, expected) in [
        ("x", true),
        ("✓", true),
        ("Allies get +2", true),
        ("-", false),
        ("N", false),
        ("n/a", false),
    ] {
        assert_eq!(card("CE", cell).is_commander(), expected, "{cell}");
    }
}

#[test]
fn a_loose_heading_gives_way_to_the_usual_one() {
    assert_eq!(printed(&card("SA", "Stealth")), ["Stealth"]);
    assert_eq!(printed(&card("Special,Abilities", "Promo,Stealth")), ["Stealth"]);
    assert_eq!(card("Force (points)", "2").force, 2);
}

#[test]
fn reminder_text_is_no_ability() {
    for cell in [
        "Droid (a machine; ignores commanders)\nMelee Attack (close up only)\nGrenades 10 (thrown, with a save)",
        "Droid [a machine (of sorts), mostly] Melee Attack; Grenades (10)",
        "Droid. Melee Attack. Grenades 10.",
        "• Droid • Melee Attack • Grenades 10",
    ] {
        let card = card("abilities", &format!("\"{cell}\""));
        assert_eq!(printed(&card), ["Droid", "Melee Attack", "Grenades 10"], "{cell}");
    }
    assert_eq!(printed(&card("abilities,powers", "None,n/a")), [""; 0]);
    let error = read("abilities", "Droid (a machine; Stealth").unwrap_err().to_string();
    assert_eq!(error, "Line 2: The bracket in \"(a machine; Stealth\" is never closed.");
}

#[test]
fn a_row_between_two_stray_quotes_does_not_vanish() {
    for cells in ["\"Unique\nB,5,10,13,5,10,\"Droid", "\"Unique\nB,5,10,13,5,10,Droid\""] {
        let error = read("abilities", &format!("{cells}\nC,5,10,13,5,10,")).unwrap_err();
        assert_eq!(error.to_string(), "Line 2: A quotation mark is opened and never closed.");
    }
}

#[test]
fn a_forums_code_fence_is_no_row() {
    let file = CardFile::from_table("```csv\nname,cost,hp,def,atk,dmg\nA,5,10,13,5,10\n```");
    assert_eq!(file.unwrap().library.cards.len(), 1);
}
