//! What we save of the fullest and oddest maps can be read again.

use coverline::files::MapFile;
use coverline::grid::{Dimensions, column_name};

fn saved(file: &MapFile) -> String {
    MapFile::text(&file.position, &file.margins, None)
}

fn saved_and_read_again(rest: &str) -> String {
    let rows = format!("\"{}\",", ".".repeat(200)).repeat(200);
    let file = MapFile::parse(&format!("format=1\nterrain=[{rows}]\n{rest}")).unwrap();
    let text = saved(&file);
    assert!(text.len() as u64 <= MapFile::MOST_MEGABYTES << 20);
    let again = MapFile::parse(&text).unwrap();
    assert!(again.position == file.position && again.margins == file.margins);
    text
}

#[test]
fn a_door_on_every_edge() {
    let mut doors =
        String::from("doors=[\n# the first\n{from=[0,0],to=[1,0],state='open',key=2},\n");
    for edge in Dimensions::new(200, 200).unwrap().area().inner_edges() {
        let [from, to] = edge.ends();
        doors += &format!("{{from={from},to={to}}},");
    }
    let text = saved_and_read_again(&(doors + "]"));
    assert!(text.contains("# the first\n{from=[0,0],to=[1,0],state=\"open\",key=2},\n"));
}

#[test]
fn zones_that_are_lattices() {
    let stripes = |at| format!("'A{0}:GR{0}','{1}1:{1}200',", at + 1, column_name(at));
    let squares: String = (0..200).step_by(2).map(stripes).collect();
    saved_and_read_again(&format!("[[zones]]\nname='a b'\nsquares=[{squares}]\n").repeat(80));
}

#[test]
fn a_long_list_under_an_unknown_key() {
    saved_and_read_again(&format!("x=[{}]", "1,".repeat(700_000)));
}

#[test]
fn what_only_toml_1_1_reads_is_saved_as_1_0() {
    for (given, expected) in [
        ("d = 10:30", "d = 10:30:00"),
        ("d = [1979-05-27 07:32Z, 1979-05-27]", "d = [1979-05-27T07:32:00Z, 1979-05-27]"),
        ("d = {\n  at = [{ t = 07:32 }],\n}", "d = { at = [{ t = 07:32:00 }] }"),
        ("[d]\nat = 07:32", "d = { at = 07:32:00 }"),
        (r#""\e" = "\e\x01\x41""#, r#""\u001B" = "\u001B\u0001A""#),
    ] {
        let file = MapFile::parse(&format!("format = 1\nterrain = ['.']\n{given}")).unwrap();
        assert_eq!(saved(&file).lines().last(), Some(expected));
    }
    let named = MapFile::parse("format = 1\nterrain = ['.']\nname = \"\\e\\x7F\"").unwrap();
    assert!(saved(&named).contains(r#"name = "\u001B\u007F""#));
}
