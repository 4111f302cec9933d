//! Histories that are worth telling, each with the exact state that it must end in.

use shared::{daily::DAY_MILLIS, record::Id};
use sync::{Device, daily::Attempt, tidying};

use super::{
    game::ALL_MOVES,
    promises,
    world::{Place, World},
};

const DESK: Place = (0, 0);
const DESKS_OTHER_TAB: Place = (0, 1);
const PHONE: Place = (1, 0);

fn linked() -> World {
    let mut world = World::new(1);
    world.link(PHONE.0, DESK.0);
    world.settle();
    world
}

impl World {
    fn begin(&mut self, place: Place, moves: u32) -> Id {
        let id = self.start(place);
        self.play(place, moves);
        id
    }

    fn open_games(&mut self, (device, _): Place) -> Vec<Id> {
        self.storage(device)
            .games()
            .iter()
            .filter(|game| game.is_open())
            .map(|game| game.id().clone())
            .collect()
    }

    fn settle_and_check(&mut self) {
        self.settle();
        assert_eq!(promises::check(self), Ok(()));
    }
}

#[test]
fn a_restored_server_gets_games_results_and_deletions_again() {
    let mut world = linked();
    let (grown, deleted) = (world.begin(DESK, 1), world.begin(DESK, 1));
    world.settle();
    let backup = world.server.clone();
    world.delete(DESK.0, &deleted);
    world.open(DESK, &grown);
    world.play(DESK, 1);
    let finished = world.begin(DESK, ALL_MOVES);
    world.settle();

    world.server = backup;
    world.settle_and_check();
    assert_eq!(world.server.games[&grown].record.events.len(), 2);
    assert!(world.server.games[&finished].is_ranked());
    assert_eq!(world.open_games(PHONE), [grown]);
}

#[test]
fn a_daily_from_a_fast_clock_is_sent_once_its_day_has_come() {
    let mut world = World::new(1);
    world.browsers[DESK.0].clock_error = 2 * DAY_MILLIS;
    let id = world.start_daily(DESK).unwrap();
    world.play(DESK, ALL_MOVES);
    for _ in 0..2 {
        world.settle();
        assert!(world.server.games.is_empty() && world.tab(DESK).machine.retry_millis().is_some());
        world.wait_a_day();
    }
    world.settle_and_check();
    assert!(world.server.games[&id].is_ranked());
}

#[test]
fn a_browser_that_joins_follows_what_becomes_of_its_games() {
    let mut world = World::new(1);
    let (finished, deleted) = (world.begin(PHONE, 1), world.begin(PHONE, 1));
    world.link(PHONE.0, DESK.0);
    world.settle();
    world.open(DESK, &finished);
    world.play(DESK, ALL_MOVES);
    world.delete(DESK.0, &deleted);
    world.settle_and_check();
    assert_eq!(world.open_games(PHONE), []);
}

#[test]
fn two_tabs_that_race_on_a_first_visit_are_one_player() {
    let mut world = World::new(1);
    world.begin(DESK, 1);
    world.begin(DESKS_OTHER_TAB, 1);
    for _ in 0..3 {
        [DESK, DESKS_OTHER_TAB].into_iter().for_each(|place| _ = world.advance(place));
    }
    world.settle_and_check();
    assert_eq!((world.server.tokens.len(), world.server.games.len()), (1, 2));
}

#[test]
fn deleted_data_stays_deleted_whoever_has_it_on_screen() {
    let mut world = linked();
    let id = world.begin(DESKS_OTHER_TAB, 1);
    world.settle();
    world.open(PHONE, &id);
    world.delete_player(DESK.0, true);
    for _ in 0..2 {
        [DESKS_OTHER_TAB, PHONE].into_iter().for_each(|place| world.play(place, 1));
        world.settle_and_check();
    }
    assert!(world.server.games.is_empty() && world.server.tokens.is_empty());
    assert_eq!([world.open_games(DESK), world.open_games(PHONE)], [[], []]);
}

#[test]
fn a_daily_has_one_state_on_every_device() {
    let mut world = linked();
    let id = world.start_daily(DESK).unwrap();
    world.settle();
    assert_eq!(world.attempt(PHONE.0, world.today()), Attempt::Begun(id.clone()));
    world.delete(PHONE.0, &id);
    world.link(2, DESK.0);
    world.settle_and_check();
    assert!((0..3).all(|device| world.attempt(device, world.today()) == Attempt::GivenUp));
}

#[test]
fn moves_that_a_deletion_did_not_know_of_outlive_it() {
    let mut world = linked();
    let id = world.begin(DESK, 1);
    world.settle();
    world.play(DESK, 1);
    world.delete(PHONE.0, &id);
    world.round(PHONE);
    world.settle_and_check();
    assert_eq!(world.open_games(PHONE), [id]);
}

#[test]
fn only_untouched_boards_make_room_for_new_ones() {
    let mut world = World::new(1);
    let with_work = [world.start_daily(DESK).unwrap(), world.begin(DESK, 2)];
    let mut latest = Vec::new();
    for _ in 0..10 {
        let id = world.start(DESK);
        let storage = world.storage(DESK.0);
        let game = storage.game(&id).unwrap();
        storage.keep(&game.record.with_events(vec!["0 deal 0".parse().unwrap()]), game.notes.clone());
        tidying::make_room(storage, &id, 4);
        latest.insert(0, id);
    }
    assert_eq!(world.open_games(DESK), [&latest[0], &latest[1], &with_work[1], &with_work[0]].map(Id::clone));
}

#[test]
fn a_daily_that_was_only_looked_at_frees_its_place_once_its_table_has_closed() {
    let mut world = World::new(1);
    let id = world.start_daily(DESK).unwrap();
    for expected in [vec![id.clone()], vec![id], vec![]] {
        world.settle();
        tidying::tidy(world.storage(DESK.0), i64::MAX);
        world.settle_and_check();
        assert_eq!(world.open_games(DESK), expected);
        world.wait_a_day();
    }
}
