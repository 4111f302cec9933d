//! Records made to break the decoder and the rules of every game: the answer is a verdict or a reason,
//! never a panic. `PUZZLEBOX_FUZZ_ROUNDS=100` runs a hundred times as many, from other seeds.

use std::{
    env,
    sync::{Arc, LazyLock},
};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use shared::{
    game::{Game, Resources},
    games::{self, GAMES},
    mines::Mines,
    play::Play,
    random::{Random, Seed},
    record::{Action, Event, Id, MAX_DEALS, MAX_EVENT_BYTES, MAX_EVENTS, Origin, Record},
    slide::Slide,
    swap::Swap,
    verify::Rejection,
    words::{Dictionary, Language, Words},
};

static RESOURCES: LazyLock<Resources> = LazyLock::new(|| {
    let file = include_bytes!("../../frontend/assets/words/dictionary.bin");
    Resources { dictionary: Some(Arc::new(Dictionary::from_bytes(file).unwrap())) }
});

/// With the dictionary of the record's language.
fn resources_for(record: &Record) -> &'static Resources {
    static ALL: LazyLock<[Resources; Language::COUNT]> = LazyLock::new(|| {
        Language::ALL.map(|language| {
            if language == Language::ENGLISH {
                return RESOURCES.clone();
            }
            let path =
                format!("{}/../frontend/assets/{}", env!("CARGO_MANIFEST_DIR"), Dictionary::asset(language));
            let dictionary = Dictionary::unpack(language, &std::fs::read(path).unwrap()).unwrap();
            Resources { dictionary: Some(Arc::new(dictionary)) }
        })
    });
    &ALL[Language::of_game(&record.game).unwrap_or_default().index()]
}

/// Finished games, which reach the checks that only a ranked record gets.
const FINISHED: [&str; 5] = [
    include_str!("fixtures/mines-v1.json"),
    include_str!("fixtures/slide-v1.json"),
    include_str!("fixtures/words-v1.json"),
    include_str!("fixtures/words-de-v1.json"),
    include_str!("fixtures/words-tr-v1.json"),
];

const EDGES: [&str; 18] = [
    "0",
    "1",
    "-1",
    "+1",
    "24",
    "25",
    "64",
    "255",
    "256",
    "2499",
    "2500",
    "65536",
    "2147483648",
    "4294967295",
    "4294967296",
    "",
    "é",
    "\0",
];

type Wander = fn(&str, &mut Random) -> Record;

/// Each game with its ordinary and its extreme settings.
const STARTS: [(&str, Wander, &[&str]); 4] = [
    (Swap::NAME, wander::<Swap>, &["classic", "survival", "daily"]),
    (Slide::NAME, wander::<Slide>, &["3", "4", "8"]),
    (Words::NAME, wander::<Words>, &["classic", "path", "classic practice"]),
    (
        Mines::NAME,
        wander::<Mines>,
        &[
            "easy no-guess",
            "expert random start 479",
            "1x2/1 random",
            "50x1/7 random",
            "50x50/2499 random",
            "3x3/1 no-guess",
        ],
    ),
];

fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len() as u32) as usize]
}

/// Something like a move of one game or another.
fn any_move(random: &mut Random) -> String {
    let mut number = |bound| random.below(bound).to_string();
    let (small, other, third, large) = (number(16), number(25), number(25), number(2_600));
    match random.below(200) {
        0 => pick(&["stop", "end", "finish"], random).to_owned(),
        1..8 => pick(&["next", "undo", "redo"], random).to_owned(),
        8..40 => small,
        40..110 => format!("{small} {other}"),
        110..140 => format!("{small} {other} {third}"),
        140..160 => format!("{} {large}", pick(&["reveal", "flag", "chord"], random)),
        _ => format!("{} {other}", pick(&["reveal", "flag", "chord"], random)),
    }
}

/// Plays whatever the rules accept of random deals and moves.
fn wander<G: Game>(settings: &str, random: &mut Random) -> Record {
    let seed = Seed(random.next_u32().into());
    let mut play =
        Play::<G>::start(Id::from_bytes([1; 16]), &settings.parse().unwrap(), seed, Origin::Fresh, None);
    let (mut at, pace) = (0_u32, pick(&[1, 300, 30_000_000], random));
    for _ in 0..random.below(1_500) {
        at = at.saturating_add(random.below(pace));
        if random.below(10) == 0 {
            play.deal(&RESOURCES, at).ok();
        }
        play.push(Event { at, action: Action::Move(any_move(random)) }).ok();
    }
    let resumed = Play::<G>::resume(play.record()).expect("what was played can be replayed");
    assert_eq!(resumed.game().outcome(), play.game().outcome());
    play.record().clone()
}

fn legal_record(random: &mut Random) -> Record {
    if random.below(3) == 0 {
        return serde_json::from_str(pick(&FINISHED, random)).unwrap();
    }
    let (_, wander, settings) = pick(&STARTS, random);
    wander(pick(settings, random), random)
}

/// Swaps one run of letters or digits for an edge case, another of the runs, or itself many times over.
fn garble(text: &str, random: &mut Random) -> String {
    let mut words: Vec<&str> = text.split_inclusive([' ', 'x', '/']).collect();
    if words.is_empty() {
        return pick(&EDGES, random).to_owned();
    }
    let index = random.below(words.len() as u32) as usize;
    let word = words[index].trim_end_matches([' ', 'x', '/']);
    let garbled = match random.below(4) {
        0 => pick(&words, random).to_owned(),
        1 => words[index].repeat(random.below(300) as usize),
        _ => format!("{}{}", pick(&EDGES, random), &words[index][word.len()..]),
    };
    words[index] = &garbled;
    words.concat()
}

fn mutate(record: &mut Record, random: &mut Random) {
    let events = &mut record.events;
    // Deals come early, and hold the most structure.
    let reach = pick(&[2, events.len()], random).min(events.len()) as u32;
    let (one, other) = (random.below(reach) as usize, random.below(events.len() as u32) as usize);
    match random.below(12) {
        0 => record.settings = garble(&record.settings, random),
        1 => record.settings = pick(pick(&STARTS, random).2, random).to_owned(),
        2 => record.origin = pick(&["daily 0", "daily 4294967295", "fork"], random).parse().unwrap(),
        3 => (record.clock, record.version) = (u32::MAX, random.below(2)),
        _ if events.is_empty() => {}
        4 => drop(events.remove(one)),
        5 => events.insert(other, Event { at: events[other].at, ..events[one].clone() }),
        6 => events.swap(one, other),
        7 => events[other..].iter_mut().for_each(|event| event.at = u32::MAX),
        8 => events.insert(one, Event { at: events[one].at, action: Action::Pause(u32::MAX) }),
        _ => events[one] = garble(&events[one].to_string(), random).parse().unwrap_or(events[other].clone()),
    }
}

/// Everything that the server does with a record.
fn judge(record: &Record) {
    let (replayed, verified) = (games::replay(record), games::verify(record, resources_for(record)));
    if let Ok(verdict) = &verified {
        assert_eq!(replayed.as_ref(), Ok(verdict), "verifying refuses more, and never changes a result");
        assert!(verdict.tables.is_empty() || verdict.outcome.is_some());
        assert!(games::rematch(record).is_ok());
    }
    let written = serde_json::to_string(record).unwrap();
    assert_eq!(&serde_json::from_str::<Record>(&written).unwrap(), record);
}

fn config(cases: u32) -> Config {
    let rounds = env::var("PUZZLEBOX_FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    Config {
        cases: cases * rounds,
        rng_seed: RngSeed::Fixed(rounds.into()),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_mutated_record_is_judged_or_refused(seed: u64) {
        let random = &mut Random::new(Seed(seed), 0);
        let legal = legal_record(random);
        prop_assert!(games::replay(&legal).is_ok());
        for _ in 0..20 {
            let mut record = legal.clone();
            (0..=random.below(3)).for_each(|_| mutate(&mut record, random));
            judge(&record);
        }
    }

    #[test]
    fn damaged_json_is_judged_or_refused(seed: u64) {
        let random = &mut Random::new(Seed(seed), 0);
        let whole = serde_json::to_vec(&legal_record(random)).unwrap();
        for _ in 0..20 {
            let mut bytes = whole.clone();
            let place = random.below(bytes.len().min(600) as u32) as usize;
            match random.below(4) {
                0 => bytes.truncate(place),
                1 => bytes[place] = random.next_u32() as u8,
                2 => bytes[place] = pick(&whole, random),
                _ => drop(bytes.splice(place..=place, pick(&EDGES, random).bytes())),
            }
            if let Ok(record) = serde_json::from_slice(&bytes) {
                judge(&record);
            }
        }
    }

    #[test]
    fn a_ranked_record_does_not_pass_under_another_seed(seed: u64, game in 0..FINISHED.len()) {
        let record = Record { seed: Seed(seed), ..serde_json::from_str(FINISHED[game]).unwrap() };
        let verdict = games::verify(&record, resources_for(&record));
        prop_assert!(matches!(verdict, Err(Rejection::Forged { .. })), "{:?}", verdict);
    }
}

#[test]
fn every_game_is_tried() {
    assert_eq!(GAMES.len(), STARTS.len());
    assert!(GAMES.iter().all(|game| STARTS.iter().any(|(name, ..)| *name == game.name)));
}

#[test]
fn a_record_cannot_ask_for_unbounded_work() {
    let mut play =
        Play::<Swap>::start(Id::from_bytes([1; 16]), &Default::default(), Seed(1), Origin::Fresh, None);
    let deals = (0..).take_while(|_| play.deal(&RESOURCES, 0).is_ok()).count();
    assert_eq!(deals, MAX_DEALS as usize);
    let events = vec![Event { at: 0, action: Action::Hint }; MAX_EVENTS + 1];
    assert_eq!(games::replay(&Record { events, ..play.record().clone() }), Err(Rejection::Oversized));
    assert!(format!("0 move {}", "1 ".repeat(MAX_EVENT_BYTES / 2)).parse::<Event>().is_err());
}
