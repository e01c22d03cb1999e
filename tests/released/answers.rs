//! The JSON of every command. Keys may be added; none may go or change its value.
//!
//! `answers.jsonl` has a line for each run. It leaves out wording, paths and byte counts.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{path, read};

#[derive(Deserialize)]
struct Recording {
    /// `OUT/` stands for a scratch folder, so that a run can ask about what an earlier one wrote.
    run: String,
    answer: Value,
}

fn recordings() -> Vec<Recording> {
    read("answers.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn run(words: &str, scratch: &Path) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coverline"));
    for word in words.split(' ') {
        match word.strip_prefix("OUT/") {
            Some(name) => command.arg(scratch.join(name)),
            None => command.arg(word),
        };
    }
    let output = command.arg("--json").current_dir(path("")).output().unwrap();
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    let mut answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    // This kind of reason was added since. The others must be as they were, and in their order.
    if let Some(Value::Array(reasons)) = answer.get_mut("reasons") {
        reasons.retain(|reason| reason["kind"] != "reading");
    }
    answer
}

/// The first place at which `now` lacks or contradicts `then`.
fn difference(then: &Value, now: &Value, place: &str) -> Option<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().find_map(|(key, then)| {
            let place = format!("{place}/{key}");
            match now.get(key) {
                Some(now) => difference(then, now, &place),
                None => Some(format!("{place} is gone")),
            }
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            let mut items = then.iter().zip(now).enumerate();
            items.find_map(|(at, (then, now))| difference(then, now, &format!("{place}/{at}")))
        }
        (Value::String(left_out), _) if left_out == "*" => None,
        _ => (then != now).then(|| format!("{place} was {then}, and is {now}")),
    }
}

#[test]
fn every_recorded_key_keeps_its_value() {
    let scratch = tempfile::tempdir().unwrap();
    for Recording { run: words, answer } in recordings() {
        assert_eq!(difference(&answer, &run(&words, scratch.path()), ""), None, "{words}");
    }
}

#[test]
fn every_command_is_recorded() {
    let recordings = recordings();
    let recorded: BTreeSet<&str> =
        recordings.iter().filter_map(|recording| recording.run.split(' ').next()).collect();
    let released = "check move reach sight exposure audit cards squad replay export import trace";
    assert_eq!(recorded, released.split(' ').collect());
}

#[test]
fn a_new_key_is_no_difference_but_a_lost_or_changed_one_is() {
    let then = json!({ "cost": 4, "reasons": [{ "message": "*" }] });
    let differs = |now| difference(&then, &now, "").is_some();
    assert!(!differs(json!({ "cost": 4, "reasons": [{ "message": "Four.", "new": 1 }] })));
    assert!(differs(json!({ "cost": 5, "reasons": [{ "message": "Five." }] })));
    assert!(differs(json!({ "cost": 4, "reasons": [{}] })));
    assert!(differs(json!({ "cost": 4, "reasons": [] })));
}
