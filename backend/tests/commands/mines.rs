//! `puzzlebox mines`, run as a user would.

use serde_json::{Value, json};

/// Standard output, or standard error if the command fails.
fn mines(arguments: &str, input: &str) -> Result<String, String> {
    crate::answer(["mines"].into_iter().chain(arguments.split(' ')), input)
}

fn answers(arguments: &str, input: &str) -> Vec<Value> {
    mines(arguments, input).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn deal_prints_layouts_that_open_at_the_start_and_depend_on_the_seed() {
    let deal = |seed| {
        mines(&format!("deal --width 30 --height 16 --mines 99 --start 2,20 --count 3 --seed {seed}"), "")
    };
    let text = deal("7").unwrap();
    let layouts: Vec<Vec<&str>> = text.split("\n\n").map(|layout| layout.lines().collect()).collect();
    assert_eq!(layouts.len(), 3);
    assert_ne!(layouts[0], layouts[1]);
    for rows in layouts {
        assert_eq!((rows.len(), rows[0].len(), rows.concat().matches('*').count()), (16, 30, 99));
        assert!(rows[1..=3].iter().all(|row| &row[19..=21] == "..."));
    }
    assert_eq!(deal("7").unwrap(), text);
    assert_ne!(deal("monday").unwrap(), text);
    assert!(answers("rate", &text).iter().all(|rating| rating["bbbv"].as_u64().unwrap() >= 100));
}

#[test]
fn rate_reads_layouts_however_they_were_saved() {
    let expected = [json!({"bbbv": 3, "openings": 2}), json!({"bbbv": 8, "openings": 0})];
    for text in [
        "..*..\n.....\n\n...\n.*.\n...",
        "\u{feff}\r\n..*..\r\n.....\r\n\r\n \r\n...\r\n.*.\r\n...\r\n\r\n",
        "# first\n5 2 1 3\n. . * . .\n. . . . .\n\n.,.,.\n.,*,.\n.,.,.\n",
    ] {
        assert_eq!(answers("rate", text), expected);
    }
}

#[test]
fn odds_are_null_where_a_cell_is_revealed() {
    let expected = [json!({"odds": [[0.5, null, 0.5, 0.0]]}), json!({"odds": [[0.25, 0.25], [0.25, 0.25]]})];
    assert_eq!(answers("odds --mines 1", "?1??\r\n\r\n??\r\n??\r\n"), expected);
}

#[test]
fn a_hint_names_its_pattern_and_shows_a_safe_cell() {
    for (mines, position, pattern, safe, found) in [
        (2, "???\n121\n000", json!("1-2-1"), json!([[0, 1]]), json!([[0, 0], [0, 2]])),
        (2, "?????\n11211", json!("1-2-1"), json!([[0, 0], [0, 2], [0, 4]]), json!([[0, 1], [0, 3]])),
        (2, "?1\n?2\n?2\n?1", json!("1-2-2-1"), json!([[0, 0], [3, 0]]), json!([[1, 0], [2, 0]])),
        (2, "?????\n11111", json!("1-1"), json!([[0, 2]]), json!([])),
        (3, "?????\n?12??\n?????", Value::Null, json!([]), json!([])),
        (1, "1?1?\n111?", Value::Null, json!([[0, 3], [1, 3]]), json!([[0, 1]])),
        (1, "?1??", json!("mine count"), json!([[0, 3]]), json!([])),
    ] {
        let hint = &answers(&format!("hint --mines {mines}"), position)[0];
        assert_eq!(
            [&hint["pattern"], &hint["safe"], &hint["mines"]],
            [&pattern, &safe, &found],
            "{position}"
        );
        assert!(hint["text"].as_str().unwrap().ends_with("safe."), "{hint}");
    }
}

#[test]
fn bad_input_is_answered_with_its_line_and_cause() {
    for (arguments, input, message) in [
        ("rate", "..\n\n...\n..\n", "line 4: this row has 2 cells, but the rows above have 3"),
        ("rate", "..\n.é\n", "line 2: column 2 is 'é'"),
        ("rate", "#..\n...\n", "line 1: column 1 is '#'"),
        ("rate", "3 2 1\n..*\n", "line 1: this heading says 3x2"),
        ("odds --mines 1", "??\n?9\n", "line 2: column 2 is '9'"),
        ("odds --mines 1", "\n??\n?4\n", "line 3: column 2: this number cannot be met"),
        ("odds --mines 3", "1?\n??\n", "line 1: no layout fits"),
        ("hint --mines 1", "\n??\n?4\n", "line 3: column 2: this number cannot be met"),
        ("hint --mines 3", "1?\n??\n", "line 1: no layout fits"),
        ("deal --width 9 --height 5 --mines 3 --start 5,0", "", "rows go from 0 to 4"),
        ("deal --width 9 --height 5 --mines 3 --start 5", "", "such as 4,7"),
        ("deal --width 3 --height 3 --mines 9 --start 0,0", "", "no safe cell"),
        ("deal --width 3 --height 3 --mines 2 --start 1,1", "", "without a guess"),
    ] {
        let error = mines(arguments, input).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
