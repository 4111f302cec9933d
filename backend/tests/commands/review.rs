//! `puzzlebox review`, run as a user runs it.

use serde_json::{Value, json};

fn review(input: impl AsRef<[u8]>) -> Result<String, String> {
    crate::answer(["review"], input)
}

/// Its third event is a lucky guess while a 1-2-1 was there, and its fourth comes late.
fn record() -> Value {
    let events = ["0 move reveal 10", "0 deal 540", "500 move reveal 0", "6500 move reveal 4"];
    json!({
        "id": "0".repeat(32), "game": "mines", "version": 1, "settings": "3x4/3 random", "seed": "0", "origin": "fresh",
        "events": events, "clock": 6500
    })
}

#[test]
fn the_moments_come_the_costliest_first() {
    let answer: Value = serde_json::from_str(&review(record().to_string()).unwrap()).unwrap();
    let moments = answer["moments"].as_array().unwrap();
    let found: Vec<_> = moments.iter().map(|moment| json!([moment["event"], moment["kind"]])).collect();
    assert_eq!(found, [json!([2, "guess"]), json!([3, "slow"])]);
    let text = moments[0]["text"].as_str().unwrap();
    assert!(text.starts_with("You guessed, at a risk of 33%, while a safe cell was known."), "{text}");
}

#[test]
fn a_record_may_be_saved_in_any_ordinary_way() {
    let (plain, pretty) =
        (review(record().to_string()).unwrap(), serde_json::to_string_pretty(&record()).unwrap());
    let utf16: Vec<u8> = format!("\u{feff}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let replay = json!({"record": record(), "name": "Aslı"}).to_string();
    for input in
        [format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")).into_bytes(), utf16, replay.into_bytes()]
    {
        assert_eq!(review(input).unwrap(), plain);
    }
    assert_eq!(review(format!("{0}\n\n{0}\n", record())).unwrap(), plain.repeat(2));
}

#[test]
fn letters_may_be_composed_or_not() {
    let turkish = include_str!("../../../shared/tests/fixtures/words-tr-v1.json");
    let decomposed: String = unicode_normalization::UnicodeNormalization::nfd(turkish).collect();
    assert_ne!(decomposed, turkish);
    assert_eq!(review(decomposed).unwrap(), review(turkish).unwrap());
}

#[test]
fn every_frozen_record_is_reviewed() {
    let files: Vec<_> = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/tests/fixtures"))
        .unwrap()
        .collect();
    assert!(files.len() >= 4);
    for file in files
        .into_iter()
        .map(|file| file.unwrap().path())
        .filter(|path| !path.to_string_lossy().contains("deals"))
    {
        let answer = review(std::fs::read(&file).unwrap())
            .unwrap_or_else(|cause| panic!("{}: {cause}", file.display()));
        assert!(answer.starts_with(r#"{"moments":["#) && !answer.contains("{$"), "{answer}");
    }
}

#[test]
fn a_damaged_or_illegal_record_is_answered_with_the_cause() {
    let with = |field: &str, value: Value| {
        let mut record = record();
        record[field] = value;
        record.to_string()
    };
    for (input, cause) in [
        (" \n".to_owned(), "it is empty"),
        (record().to_string()[..60].to_owned(), "the record is damaged: "),
        ("{}".to_owned(), "missing field `id`"),
        (with("events", json!(["0 jump"])), "An event is a time and then"),
        (with("game", json!("chess")), "There is no such game."),
        (with("version", json!(99)), "newer release"),
        (with("settings", json!("huge")), "The settings are not valid"),
        (
            with("events", json!(["0 move reveal 10", "0 deal 540", "5 move reveal 10"])),
            "Event 3 is not allowed",
        ),
        (with("events", json!(vec!["0 move flag 1"; 20_001])), "at most 20000 events"),
    ] {
        let complaint = review(input).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}
