//! The floor on what hands can do.

use shared::{
    game::{Game, Millis},
    games::is_too_fast,
    play::Play,
    record::{Action, Event, Record},
    slide::{self, Slide},
    words::{self, MAX_WORDS, TIME_LIMIT, Words},
};

fn frozen() -> [Record; 4] {
    let files = [
        include_str!("fixtures/swap-v1.json"),
        include_str!("fixtures/slide-v1.json"),
        include_str!("fixtures/mines-v1.json"),
        include_str!("fixtures/words-v1.json"),
    ];
    files.map(|text| serde_json::from_str(text).unwrap())
}

/// The same game with each move a time after the one before.
fn paced(record: &Record, gap: impl Fn(&str) -> Millis) -> Record {
    let mut at = 0;
    let retimed = record.events.iter().map(|event| {
        at += if let Action::Move(text) = &event.action { gap(text) } else { 0 };
        Event { at, ..event.clone() }
    });
    record.with_events(retimed.collect())
}

#[test]
fn a_game_without_time_for_its_moves_is_too_fast_in_every_game() {
    for record in frozen() {
        assert!(!is_too_fast(&record), "{}", record.game);
        for gap in [0, 1] {
            let waits_for_the_end = |text: &str| if text == "end" { 100_000 } else { gap };
            assert!(is_too_fast(&paced(&record, waits_for_the_end)), "{} at {gap} ms", record.game);
        }
    }
}

#[test]
fn a_pace_beyond_any_players_is_still_not() {
    // In milliseconds for a swap, a tile, a click and a word.
    for (record, gap) in frozen().iter().zip([100, 20, 30, 250]) {
        assert!(!is_too_fast(&paced(record, |_| gap)), "{}", record.game);
    }
}

#[test]
fn a_burst_of_chords_is_ordinary() {
    let [_, _, mines, _] = frozen();
    assert!(mines.events.iter().any(|event| event.to_string().contains("chord")));
    assert!(!is_too_fast(&paced(&mines, |text| if text.starts_with("chord") { 0 } else { 60 })));
}

#[test]
fn tiles_that_slide_along_one_line_need_no_time() {
    let [_, record, ..] = frozen();
    let mut play = Play::<Slide>::resume(&record.with_events(record.events[..1].to_vec())).unwrap();
    let (board, side) = (play.game().board().clone(), play.game().size().side());
    let tiles: Vec<u8> = board.to_string().split(' ').map(|tile| tile.parse().unwrap()).collect();
    let row = tiles.chunks(side).nth(board.gap() / side).unwrap();
    for &tile in row.iter().filter(|&&tile| tile != slide::GAP).cycle().take(30) {
        play.apply(&slide::Move::Push(tile), 0).unwrap();
    }
    assert!(!is_too_fast(play.record()));
}

/// A three-minute game of so many words of three letters, evenly spread. No dictionary is asked.
fn word_game(count: usize) -> Record {
    let [.., record] = frozen();
    let letters = |number: usize| -> String {
        [number / 676, number / 26, number].map(|n| char::from(b'a' + (n % 26) as u8)).iter().collect()
    };
    let mut play = Play::<Words>::resume(&record.with_events(record.events[..1].to_vec())).unwrap();
    for number in 0..count {
        let at = (TIME_LIMIT as usize * number / count) as Millis + 100;
        play.apply(&words::Move::Word(vec![0, 1, 2]), at).unwrap();
        if !play.game().is_over() {
            play.take_deal(&letters(number).parse().unwrap(), at).unwrap();
        }
    }
    play.record().clone()
}

#[test]
fn a_word_game_of_999_words_is_too_fast_and_one_of_400_is_not() {
    assert!(is_too_fast(&word_game(MAX_WORDS)));
    assert!(!is_too_fast(&word_game(400)));
}
