//! The ranking policy, case by case.

use shared::{
    daily::{self, DAY_MILLIS},
    game::{Game, Outcome},
    play::Unranked,
    random::Seed,
    record::{Id, Origin, Record},
    swap::Swap,
    verify::Verdict,
};

use super::*;

const TODAY: u32 = 20_000;
const NOW: i64 = TODAY as i64 * DAY_MILLIS + 1_000;

fn id(number: u8) -> Id {
    Id::from_bytes([number; 16])
}

/// Each letter is a move. `w` wins a level, and `.` ends the game.
fn sent(intent: Intent, moves: &str) -> Submitted {
    let events = moves.chars().map(|step| format!("0 move {step}").parse().unwrap()).collect();
    let (game, settings) = ("swap".into(), "classic".into());
    let record = Record {
        id: id(1),
        game,
        version: 1,
        settings,
        seed: Seed(7),
        origin: Origin::Fresh,
        picture: None,
        events,
        clock: 0,
    };
    let outcome =
        moves.rfind('w').map(|last| Outcome { won: true, moves: last as u32 + 1, ..Outcome::default() });
    let tables = outcome.map(|_| Swap::TABLES[0]).into_iter().collect();
    let verdict = Verdict { over: moves.ends_with('.'), outcome, tables, unranked: None };
    let (player, name) = (id(100), "Ada".into());
    Submitted {
        player,
        name,
        saved_at: 0,
        record,
        verdict,
        too_fast: false,
        levels: Vec::new(),
        utc_offset: None,
        public_seed: false,
        intent,
        sender: Sender::Syncing,
    }
}

fn save(moves: &str) -> Submitted {
    sent(Intent::Save, moves)
}

fn score(moves: &str) -> Submitted {
    sent(Intent::Score, moves)
}

fn delete(moves: &str) -> Submitted {
    sent(Intent::Delete, moves)
}

impl Submitted {
    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    fn daily(self, day: u32) -> Self {
        self.with(|it| it.record.origin = Origin::Daily(day))
    }

    fn named(self, name: &str) -> Self {
        self.with(|it| it.name = name.into())
    }

    fn too_fast(self) -> Self {
        self.with(|it| it.too_fast = true)
    }

    fn plain(self) -> Self {
        self.with(|it| it.sender = Sender::Plain)
    }

    fn forked(self) -> Self {
        self.with(|it| (it.record.id, it.record.origin) = (id(2), Origin::Fork))
    }
}

fn nothing() -> Stored {
    Stored::default()
}

/// What is stored after one submission.
fn after(submitted: Submitted) -> Stored {
    let Decision { game, write, .. } = decide(&nothing(), &submitted, NOW - 1).unwrap();
    match write {
        Write::Bury => Stored { tombstones: vec![Tombstone::of(&game.record)], ..nothing() },
        _ => Stored { games: vec![game], ..nothing() },
    }
}

fn removed(mut stored: Stored) -> Stored {
    stored.games[0].bar(Barred::Removed);
    stored
}

/// The write, the stage, the moves held and the name; then whether it forked, and how it is ranked.
fn told(decided: Result<Decision, Refusal>) -> String {
    let Decision { game, write, duplicates, .. } = match decided {
        Ok(decision) => decision,
        Err(refusal) => return format!("{refusal:?}"),
    };
    let moves: String = game.record.events.iter().filter_map(|event| event.to_string().pop()).collect();
    let mut words = vec![format!("{write:?} {:?} {moves} {}", game.stage, game.name)];
    words.extend((game.record.origin == Origin::Fork).then(|| "fork".to_owned()));
    words.extend(game.is_ranked().then(|| "ranked".to_owned()));
    words.extend(game.result.and_then(|result| Some(result.unranked?.code().to_owned())));
    words.extend(duplicates.iter().map(|_| "less a duplicate".to_owned()));
    words.join(" ")
}

#[test]
#[rustfmt::skip]
fn each_case_is_decided_as_the_table_says() {
    let known = || Stored { board_known: true, ..nothing() };
    let tried = || Stored { board_known: true, board_known_to_person: true, ..nothing() };
    let full = || Stored { open_games: MAX_SAVES, ..nothing() };
    let daily_seed = |day| score("w.").with(|it| it.record.seed = daily::board::<Swap>(day).0);
    let assisted = score("w.").with(|it| (it.verdict.tables, it.verdict.unranked) = (vec![], Some(Unranked::Assisted)));
    let paused = score("w.").with(|it| it.verdict.unranked = Some(Unranked::LongPause));
    let strangers = save("ab").with(|it| it.player = id(101));

    let cases = [
        ("a new save", nothing(), save("a"), "Insert Open a Ada"),
        ("a save that goes further", after(save("a")), save("ab"), "Update Open ab Ada"),
        ("the same save", after(save("a")), save("a"), "Nothing Open a Ada"),
        ("a save that is behind", after(save("ab")), save("a"), "Nothing Open ab Ada"),
        ("a save that departs", after(save("ab")), save("ac"), "Insert Open ac Ada fork"),
        ("another player's id", after(strangers), save("abc"), "IdTaken"),
        ("a save too many", full(), save("a"), "TooManySaves"),
        ("a score with no room for its run", full(), score("w"), "Insert Closed w Ada ranked"),

        ("a new score", nothing(), score("w."), "Insert Closed w. Ada ranked"),
        ("the same score", after(score("w.")), score("w."), "Nothing Closed w. Ada ranked"),
        ("a score behind its save", after(save("wa")), score("w"), "Update Open wa Ada ranked"),
        ("a score that departs", after(save("a")), score("bw."), "Insert Closed bw. Ada fork forked"),
        ("a board that somebody has played", known(), score("w."), "Insert Closed w. Ada played_before"),
        ("next week's daily seed", nothing(), daily_seed(TODAY + 7), "Insert Closed w. Ada played_before"),
        ("a far day's seed", nothing(), daily_seed(TODAY + 8), "Insert Closed w. Ada ranked"),
        ("help was used", nothing(), assisted.clone(), "Insert Closed w. Ada assisted"),
        ("a long pause", nothing(), paused.clone(), "Insert Closed w. Ada ranked long_pause"),
        ("a removed score, played on", removed(after(score("w"))), score("ww."), "Update Closed ww. Ada removed"),

        ("a person's first daily", known(), score("w.").daily(TODAY), "Insert Closed w. Ada ranked"),
        ("a person's second daily", tried(), score("w.").daily(TODAY), "Insert Closed w. Ada played_before"),
        ("yesterday's daily", nothing(), score("w.").daily(TODAY - 1), "Insert Closed w. Ada ranked"),
        ("an older daily", nothing(), score("w.").daily(TODAY - 2), "Insert Closed w. Ada day_closed"),
        ("tomorrow's daily", nothing(), score("w.").daily(TODAY + 1), "FutureDay"),
        ("a daily that was given up", after(delete("a").daily(TODAY)), score("aw.").daily(TODAY), "Update Closed aw. Ada given_up"),

        ("too fast", nothing(), score("w.").too_fast(), "Insert Closed w. Ada too_fast"),
        ("too fast, on a known board", known(), score("w.").too_fast(), "Insert Closed w. Ada played_before"),
        ("too fast, with help", nothing(), assisted.too_fast(), "Insert Closed w. Ada assisted"),
        ("too fast, and paused", nothing(), paused.too_fast(), "Insert Closed w. Ada long_pause"),
        ("too fast, and ranked already", after(score("w")), score("w.").too_fast(), "Update Closed w. Ada ranked"),
        ("too fast in a later level", after(score("w")), score("ww").too_fast(), "Update Open ww Ada too_fast"),

        ("a deletion", after(save("a")), delete("ab"), "Bury GivenUp ab Ada"),
        ("a deletion with a result", nothing(), delete("wa"), "Insert GivenUp wa Ada ranked"),
        ("a deletion that missed moves", after(save("ab")), delete("a"), "Nothing Open ab Ada"),
        ("a deletion of another version", after(save("ab")), delete("ac"), "Bury GivenUp ac Ada fork"),
        ("a copy of a deleted game", after(delete("ab")), save("a"), "StayBuried GivenUp a Ada"),
        ("moves made since its deletion", after(delete("ab")), save("abc"), "Insert Open abc Ada"),
        ("other moves than were deleted", after(delete("ab")), save("c"), "Insert Open c Ada"),
        (
            "a deleted copy of a game that lives on otherwise",
            Stored { games: after(save("c")).games, ..after(delete("ab")) },
            save("ab"),
            "StayBuried GivenUp ab Ada fork",
        ),
        ("a script saves it anew", after(delete("ab")), save("a").plain(), "Insert Open a Ada"),

        ("a nameless score is named", after(score("w.").named("")), score("w."), "Update Closed w. Ada ranked"),
        ("a copy has an old name", after(save("a")), score("aw.").named("Bo"), "Update Closed aw. Ada ranked"),
        ("a script names its score", after(save("a")), score("aw.").named("Bo").plain(), "Update Closed aw. Bo ranked"),
        (
            "a nameless daily is named for somebody who has tried it",
            Stored { board_known_to_person: true, ..after(score("w.").daily(TODAY).named("")) },
            score("w.").daily(TODAY),
            "Update Closed w. Ada played_before",
        ),

        ("a fork that is the original", after(score("w.")), score("w.").forked(), "Nothing Closed w. Ada ranked"),
        ("an original that is the fork", after(score("w.").forked()), score("w."), "Insert Closed w. Ada ranked less a duplicate"),
    ];
    for (case, stored, submitted, expected) in cases {
        assert_eq!(told(decide(&stored, &submitted, NOW)), expected, "{case}");
    }
}

#[test]
fn a_days_board_is_taken_from_its_first_midnight_on_earth() {
    let at_hour = |hour: i64| told(decide(&nothing(), &score("w.").daily(TODAY + 1), NOW + hour * 3_600_000));
    assert_eq!([at_hour(9), at_hour(10)], ["FutureDay", "Insert Closed w. Ada ranked"]);
}

#[test]
fn every_change_raises_the_mark_even_if_the_clock_went_back() {
    let stored = after(save("a"));
    let changed = |submitted, now| decide(&stored, &submitted, now).unwrap().game.changed;
    assert_eq!(
        [changed(save("a"), NOW), changed(save("ab"), NOW + 5), changed(save("ab"), 0)],
        [NOW - 1, NOW + 5, NOW]
    );
}

#[test]
fn of_a_persons_daily_attempts_the_one_finished_first_counts_after_a_merge() {
    let attempt = |number, name, finished| {
        let submitted = score("w.").daily(TODAY).named(name).with(|it| it.record.id = id(number));
        decide(&nothing(), &submitted, finished).unwrap().game
    };
    let games = [attempt(1, "Ada", NOW + 1), attempt(2, "Ada", NOW), attempt(3, "Bo", NOW + 2)];
    let barred = merge(&games, NOW).barred;
    assert_eq!(
        barred.iter().map(|game| (&game.record.id, game.is_ranked())).collect::<Vec<_>>(),
        [(&id(1), false)]
    );
}
