//! The rules that depend on the time, or on cases that requests reach only slowly.

use shared::{
    game::{Outcome, Resources},
    games::{self, Listing},
    random::Seed,
    record::Id,
};

use super::{room::COUNTDOWN_MILLIS, seats::AWAY_MILLIS, *};

fn id(number: u8) -> Id {
    Id::from_bytes([number; 16])
}

/// Players 1 to 3 in seats 1 to 3, at the time 0.
fn room() -> Room {
    let plan =
        Plan { game: "slide".into(), settings: "3".into(), picture: String::new(), rounds: 2, seconds: 60 };
    let (code, seats, rounds) = Default::default();
    let mut room = Room { id: id(0), code, version: 0, plan, locked: false, seats, rounds };
    for player in 1..=3 {
        room.join(&id(player), &format!("P{player}"), 0).unwrap();
    }
    room
}

fn start(room: &mut Room) -> Result<(), Denial> {
    let board = games::shared_board(id(9), "slide", Some("3"), Seed(1), &Resources::default()).unwrap();
    room.start(board, false, None, 0)
}

#[test]
fn whoever_is_next_leads_while_the_leader_is_away_and_cannot_remove_them() {
    let (mut room, later) = (room(), AWAY_MILLIS + 10);
    assert_eq!(room.leader(later).unwrap().number, 1, "with nobody there, the lead stays");
    room.see(&id(3), later);
    assert_eq!(
        (room.check_leader(&id(3), later), room.check_leader(&id(2), later)),
        (Ok(()), Err(Denial::NotLeader))
    );
    assert_eq!(
        (room.vacate(&id(3), 1, later), room.vacate(&id(3), 2, later)),
        (Err(Denial::NotLeader), Ok(()))
    );
    room.see(&id(1), later);
    assert_eq!(room.leader(later).unwrap().number, 1);
}

#[test]
fn the_countdown_still_admits_players_and_ending_it_leaves_no_round() {
    let mut room = room();
    room.set_racing(&id(1), 1, false, 0).unwrap();
    start(&mut room).unwrap();
    for (player, now) in [(4, COUNTDOWN_MILLIS - 1), (5, COUNTDOWN_MILLIS)] {
        room.join(&id(player), "Late", now).unwrap();
        room.settle(now);
    }
    assert_eq!(room.rounds[0].lanes.iter().map(|lane| lane.seat).collect::<Vec<_>>(), [2, 3, 4]);
    room.end_round(COUNTDOWN_MILLIS - 1);
    assert_eq!(room.rounds, []);

    (2..=5).for_each(|seat| room.set_racing(&id(1), seat, false, 0).unwrap());
    assert_eq!(start(&mut room), Err(Denial::NobodyRacing));
}

#[test]
fn nobody_waits_for_a_player_who_has_left_and_equal_times_share_a_place() {
    let mut room = room();
    start(&mut room).unwrap();
    for (seat, millis) in [(1, 5_001), (2, 5_009)] {
        assert!(room.advance(
            &id(9),
            seat,
            Mark { events: 20, progress: 100, millis: Some(millis), ..Mark::default() }
        ));
    }
    assert!(
        !room.advance(&id(9), 1, Mark { restarts: 1, millis: Some(1), ..Mark::default() }),
        "a finish is final"
    );
    room.vacate(&id(3), 3, 10_000).unwrap();
    room.settle(10_000);
    let round = room.view(None, 10_000).round.unwrap();
    assert!(round.over);
    assert_eq!(
        round.lanes.iter().map(|lane| (lane.place, lane.points)).collect::<Vec<_>>(),
        [(1, 2), (1, 2), (3, 0)]
    );
}

#[test]
fn a_numbered_name_is_no_longer_than_any_other() {
    let (mut room, longest) = (room(), "ş".repeat(24));
    for player in [4, 5] {
        room.join(&id(player), &longest, 0).unwrap();
    }
    assert_eq!(room.seats[4].name, "ş".repeat(22) + " 2");
}

#[test]
fn turning_up_beats_winning_now_and_then_and_a_game_counts_once_a_day() {
    let member = |number| GroupMember {
        id: id(number),
        player: id(number),
        name: String::new(),
        joined: 0,
        handed_over: 0,
    };
    let result = |number, game, day, score, ranked| DailyResult {
        member: id(number),
        game: Listing::find(game).unwrap(),
        day,
        outcome: Outcome { score, ..Outcome::default() },
        ranked,
    };
    let mut results: Vec<DailyResult> = (0..7).map(|day| result(1, "mines", day, 0, false)).collect();
    results.extend([
        result(2, "words", 0, 10, true),
        result(2, "words-de", 0, 50, true),
        result(2, "words", 1, 9, true),
    ]);
    results.extend([result(3, "words", 0, 20, true), result(3, "words", 1, 9, true)]);

    let members = [1, 2, 3, 4].map(member);
    let table = week_table(&members, &results, 0, None);
    assert_eq!(table.iter().map(|row| row.points).collect::<Vec<_>>(), [14, 10, 10, 0]);
    assert_eq!(table[1].today.iter().map(|board| board.game.as_str()).collect::<Vec<_>>(), ["words-de"]);
    assert_eq!((winners(&members[1..], &results[7..]).len(), winners(&members, &[]).len()), (2, 0));
}
