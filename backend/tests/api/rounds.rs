//! A room's rounds: moves, times, standings and points.

use puzzlebox::assets;
use serde_json::json;
use shared::{
    api::{Moves, Room, Save},
    game::Resources,
    mines::{self, Mines},
    play::Play,
    record::{Action, Event, Record},
    words::{self, Words},
};

use crate::{
    app::{TestApp, serve},
    racing::{open, played, solved},
};

fn standings(room: &Room) -> Vec<(&str, u32, u32)> {
    room.round
        .iter()
        .flat_map(|round| &round.lanes)
        .map(|lane| (lane.name.as_str(), lane.place, lane.points))
        .collect()
}

fn with_event(record: &Record, action: Action) -> Record {
    record.with_events([&record.events[..], &[Event { at: 500, action }]].concat())
}

#[tokio::test]
async fn a_match_has_standings_points_and_replays_and_then_begins_again() {
    for app in TestApp::each().await {
        let ada = open(app.address, "Ada", json!({ "rounds": 2 })).await;
        let bo = ada.joined_by(app.address, "Bo").await;
        let board = ada.start(&app.database, 3).await;
        let late = ada.joined_by(app.address, "Cem").await;
        late.report(&solved(&board, 1_000), 0).await.assert_code(409, "round_closed");

        assert_eq!(ada.report(&solved(&board, 3_000), 0).await.status, 200);
        assert_eq!((ada.lane().await.millis, ada.lane().await.replay), (Some(3_000), None));
        assert!(!ada.room().await.round.unwrap().over);
        bo.report(&solved(&board, 2_000), 0).await;
        let room = late.room().await;
        assert!(room.round.as_ref().unwrap().over, "all have finished");
        assert_eq!(standings(&room), [("Bo", 1, 2), ("Ada", 2, 1)]);

        let replay = format!("/api/replays/{}", bo.lane().await.replay.unwrap());
        let Save { record, name, .. } = late.browser.get(&replay).await.json();
        assert_eq!((record.events, name.as_str()), (solved(&board, 2_000).events, "Bo"));
        assert_eq!(app.browser().named("Dora").await.get(&replay).await.status, 404);

        let second = ada.start(&app.database, 3).await;
        assert_ne!(second.seed, board.seed);
        late.report(&played(&second, 3, 1_000), 0).await;
        ada.report(&played(&second, 1, 1_000), 0).await;
        let room: Room = ada.ask("POST", "/end", json!({})).await.json();
        assert_eq!(standings(&room), [("Cem", 1, 3), ("Ada", 2, 2), ("Bo", 3, 0)]);
        let totals: Vec<_> =
            room.totals.iter().map(|total| (total.name.as_str(), total.place, total.points)).collect();
        assert_eq!(totals, [("Ada", 1, 3), ("Cem", 1, 3), ("Bo", 3, 2)]);
        late.ask("DELETE", "/players/3", json!({})).await;
        assert_eq!(ada.room().await.totals, room.totals, "whoever leaves stays on the podium");

        let again: Room = ada.ask("POST", "/start", json!({})).await.json();
        assert_eq!((again.round.unwrap().number, again.totals.len(), again.players.len()), (1, 0, 2));
        assert_eq!(app.database.count("entries").await, 0);
    }
}

#[tokio::test]
async fn a_round_ends_at_its_limit_and_takes_only_the_moves_from_before_it() {
    let app = TestApp::sqlite(&[]).await;
    let ada = open(app.address, "Ada", json!({ "seconds": 30 })).await;
    let (bo, cem) = (ada.joined_by(app.address, "Bo").await, ada.joined_by(app.address, "Cem").await);
    let board = ada.start(&app.database, 40).await;
    assert!(ada.room().await.round.unwrap().over);

    // Both were offline at the end.
    assert_eq!(ada.report(&solved(&played(&board, 2, 1_000), 31_000), 0).await.status, 200);
    bo.report(&solved(&board, 25_000), 0).await;
    assert!(matches!(ada.lane().await, lane if lane.millis.is_none() && (16..=34).contains(&lane.progress)));
    assert!(
        matches!(bo.lane().await, lane if (lane.millis, lane.late, lane.place) == (Some(25_000), true, 1))
    );

    ada.let_pass(&app.database, 90).await;
    cem.report(&solved(&board, 20_000), 0).await.assert_code(409, "round_closed");
}

#[tokio::test]
async fn the_servers_clock_bounds_each_time() {
    let app = TestApp::sqlite(&[]).await;
    let ada = open(app.address, "Ada", json!({})).await;
    let (bo, cem) = (ada.joined_by(app.address, "Bo").await, ada.joined_by(app.address, "Cem").await);
    let board = ada.start(&app.database, 60).await;
    ada.report(&solved(&board, 300_000), 0).await.assert_code(409, "ahead_of_clock");

    ada.report(&board, 0).await;
    ada.report(&solved(&board, 5_000), 0).await;
    assert!(ada.lane().await.millis.unwrap() >= 58_000, "she had not finished when she last reported");
    bo.report(&solved(&board, 5_000), 0).await;
    assert_eq!(bo.lane().await.millis, Some(5_000), "a minute offline costs no place");
    ada.let_pass(&app.database, 60).await;
    cem.report(&solved(&board, 5_000), 0).await;
    assert!(cem.lane().await.millis.unwrap() >= 30_000);
}

#[tokio::test]
async fn moves_are_replayed_and_may_come_in_parts_twice_or_to_a_new_server() {
    for app in TestApp::each().await {
        let ada = open(app.address, "Ada", json!({})).await;
        let bo = ada.joined_by(app.address, "Bo").await;
        let board = ada.start(&app.database, 3).await;
        for action in
            [Action::Hint, Action::Pause(1), Action::Move("0 0".into()), board.events[0].action.clone()]
        {
            ada.report(&with_event(&board, action), 0).await.assert_code(422, "illegal");
        }
        let for_ada =
            Moves { round: board.id.clone(), seat: ada.seat, restarts: 0, after: 0, events: Vec::new() };
        bo.ask("POST", "/moves", json!(for_ada)).await.assert_code(404, "not_found");

        ada.report(&played(&board, 4, 900), 3).await.assert_code(409, "out_of_step");
        for (moves, after) in [(2, 1), (2, 1), (4, 2), (1, 0)] {
            assert_eq!(ada.report(&played(&board, moves, 900), after).await.status, 200);
        }
        assert!(ada.lane().await.progress >= 33);

        let moved = ada.at(serve(&app.database, &[]).await);
        let whole = solved(&played(&board, 4, 900), 2_500);
        moved.report(&whole, 5).await.assert_code(409, "out_of_step");
        assert_eq!(moved.report(&whole, 0).await.status, 200);
        assert_eq!(ada.lane().await.millis, Some(2_500));
    }
}

#[tokio::test]
async fn minesweeper_starts_opened_and_a_mine_starts_it_again() {
    let app = TestApp::sqlite(&[]).await;
    let ada = open(app.address, "Ada", json!({ "game": "mines", "settings": "intermediate no-guess" })).await;
    let board = ada.start(&app.database, 9).await;
    let opened = Play::<Mines>::resume(&board).unwrap();
    assert!(opened.game().uncovered() > 0);
    let after = |play: &Play<Mines>, cell| {
        let mut play = play.clone();
        play.apply(&mines::Move::Reveal(cell), 9_000).is_ok().then_some(play)
    };
    let is_lost = |play: &Play<Mines>| play.game().phase() == mines::Phase::Lost;

    ada.report((0..256).filter_map(|cell| after(&opened, cell)).find(is_lost).unwrap().record(), 0).await;
    assert!(!ada.room().await.round.unwrap().over);
    let won =
        (0..256).fold(opened, |play, cell| after(&play, cell).filter(|next| !is_lost(next)).unwrap_or(play));
    let events = won.record().events.clone();
    ada.ask(
        "POST",
        "/moves",
        json!(Moves { round: board.id, seat: ada.seat, restarts: 1, after: 0, events }),
    )
    .await;
    assert!(
        matches!(ada.lane().await, lane if (lane.restarts, lane.progress) == (1, 100) && lane.millis >= Some(9_000))
    );
}

#[tokio::test]
async fn the_word_game_checks_words_and_letters_and_the_highest_score_wins() {
    let app = TestApp::sqlite(&[]).await;
    let ada = open(app.address, "Ada", json!({ "game": "words", "seconds": 30 })).await;
    let bo = ada.joined_by(app.address, "Bo").await;
    let board = ada.start(&app.database, 5).await;
    let round = ada.room().await.round.unwrap();
    assert_eq!((round.scored, round.ends_at - round.starts_at), (true, 180_000));

    let resources = Resources { dictionary: Some(assets::dictionary().unwrap().into()) };
    let mut play = Play::<Words>::resume(&board).unwrap();
    let tiles =
        (0..25 * 25 * 25_u32).map(|three| [three / 625, three / 25 % 25, three % 25].map(|tile| tile as u8));
    let (known, unknown): (Vec<_>, Vec<_>) = tiles
        .filter(|tiles| play.game().word(tiles).is_ok())
        .partition(|tiles| play.game().check(tiles, 0, &resources).is_ok());
    let nonsense = Action::Move(words::Move::Word(unknown[0].into()).to_string());
    ada.report(&with_event(&board, nonsense), 0).await.assert_code(422, "illegal");

    play.apply(&words::Move::Word(known[0].into()), 500).unwrap();
    ada.report(&with_event(play.record(), Action::Deal("qqq".into())), 0).await.assert_code(422, "illegal");
    play.deal(&resources, 500).unwrap();
    assert_eq!(ada.report(play.record(), 0).await.status, 200);
    bo.report(&with_event(&board, Action::Move("end".into())), 0).await;
    assert_eq!((ada.lane().await.progress, ada.lane().await.place), (play.game().score() as i32, 1));
}

#[tokio::test]
async fn a_rooms_own_picture_is_for_those_in_it() {
    for app in TestApp::each().await {
        let ada = open(app.address, "Ada", json!({})).await;
        let (picture, bo) = (ada.browser.add_picture().await, ada.joined_by(app.address, "Bo").await);
        ada.ask("PATCH", "", json!({ "game": "slide", "picture": picture.id })).await.json::<Room>();
        let board = ada.start(&app.database, 0).await;
        ada.ask("PATCH", "", json!({ "rounds": 1 })).await.assert_code(409, "round_under_way");

        let path = format!("/api/challenges/{}/picture", board.id);
        assert_eq!(board.picture, Some(format!("challenge-{}", board.id)));
        assert_eq!(bo.browser.get(&path).await.body, ada.browser.get(&picture.url).await.body);
        assert_eq!(app.browser().named("Cem").await.get(&path).await.status, 404);
        ada.browser.delete(&format!("/api/pictures/{}", picture.id)).await;
        assert_eq!(bo.browser.get(&path).await.status, 404);
    }
}

#[tokio::test]
async fn a_picture_leaves_the_room_with_its_owner() {
    for app in TestApp::each().await {
        for deletes_everything in [false, true] {
            let ada = open(app.address, "Ada", json!({})).await;
            let (picture, bo) = (ada.browser.add_picture().await, ada.joined_by(app.address, "Bo").await);
            ada.ask("PATCH", "", json!({ "picture": picture.id })).await.json::<Room>();
            ada.browser
                .delete(&if deletes_everything {
                    "/api/me".into()
                } else {
                    format!("{}/players/1", ada.path)
                })
                .await;
            assert!(shared::pictures::in_gallery(&bo.start(&app.database, 0).await.picture.unwrap()));
        }
    }
}

#[tokio::test]
async fn a_board_that_is_lost_after_the_end_costs_no_place() {
    let app = TestApp::sqlite(&[]).await;
    let ada = open(app.address, "Ada", json!({})).await;
    let board = ada.start(&app.database, 3).await;
    ada.report(&played(&board, 3, 1_000), 0).await;
    ada.ask("POST", "/end", json!({})).await;
    let (before, events) = (ada.lane().await.progress, played(&board, 1, 200_000).events);
    let moves = Moves { round: board.id, seat: ada.seat, restarts: 1, after: 0, events };
    assert_eq!(ada.ask("POST", "/moves", json!(moves)).await.status, 200);
    assert_eq!((ada.lane().await.progress, ada.lane().await.restarts, before > 0), (before, 0, true));
}
