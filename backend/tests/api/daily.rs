//! The daily board.

use puzzlebox::clock::{now, today};
use shared::{
    api::{Overview, ResultPage, Turnout},
    daily,
    play::Unranked,
    record::Origin,
    swap::{Mode, Swap},
};

use crate::{app::TestApp, runs::Run};

#[tokio::test]
async fn only_the_first_attempt_counts_even_if_it_is_deleted() {
    for app in TestApp::each().await {
        let (steady, quitter, day) = (app.browser(), app.browser(), today());
        let (first, given_up) = (Run::daily(day), Run::daily(day));
        steady.keep(&first).await;
        quitter.keep(&given_up).await;
        quitter.delete(&given_up.path()).await;
        for (player, run) in [(&steady, Run::daily(day)), (&quitter, Run::daily(day)), (&quitter, given_up)] {
            assert_eq!(
                player.submit(&run.solved(1)).await.unranked,
                Some(Unranked::PlayedBefore.to_string())
            );
        }
        let standings = steady.submit(&first.clone().solved(900)).await.standings;
        assert_eq!((standings.len(), standings[0].table.as_str(), standings[0].rank), (1, "daily", 1));
        assert_eq!(steady.ranked(&format!("table=daily&day={day}&period=week")).await, [first.id()]);
        assert_eq!(steady.ranked("").await, []);
    }
}

#[tokio::test]
async fn a_days_table_is_open_from_that_day_to_the_end_of_the_next() {
    for app in TestApp::each().await {
        let (player, day) = (app.browser(), today());
        let not_begun_anywhere = daily::current_days(now()).end() + 1;
        let early = player.post("/api/scores", &Run::daily(not_begun_anywhere).solved(100).save()).await;
        early.assert_error(422, "future_day", "That day has not begun yet. Check this device's clock.");
        let yesterday = player.submit(&Run::daily(day - 1).solved(100)).await.id;
        assert_eq!(player.ranked(&format!("table=daily&day={}", day - 1)).await, [yesterday]);
        assert_eq!(player.ranked("table=daily").await, []);
        assert_eq!(
            player.submit(&Run::daily(day - 2).solved(100)).await.unranked,
            Some(Unranked::DayClosed.to_string())
        );
        let other_board = Run::new(Mode::Daily, 1, Origin::Daily(day)).solved(100).save();
        player.post("/api/scores", &other_board).await.assert_error(
            422,
            "forged",
            "This is not that day's board.",
        );
    }
}

#[tokio::test]
async fn a_daily_seed_is_not_a_fresh_board() {
    let app = TestApp::sqlite(&[]).await;
    let run = Run::classic(daily::board::<Swap>(today() + 1).0.0).solved(100);
    assert_eq!(app.browser().submit(&run).await.unranked, Some(Unranked::PlayedBefore.to_string()));
}

#[tokio::test]
async fn todays_replays_open_after_ones_own_attempt() {
    for app in TestApp::each().await {
        let replay = async |day| {
            format!("/api/replays/{}", app.browser().submit(&Run::daily(day).solved(100)).await.id)
        };
        let (path, finisher, quitter) = (replay(today()).await, app.browser(), app.browser());
        let (finished, given_up) = (Run::daily(today()), Run::daily(today()));
        for (player, run) in [(&finisher, &finished), (&quitter, &given_up)] {
            player.get(&path).await.assert_error(
                403,
                "play_first",
                "This is a daily board. Play it first, then watch others.",
            );
            player.keep(run).await;
            // A second attempt does not open them while the one that counts goes on.
            player.submit(&Run::daily(today()).solved(1)).await;
            assert_eq!(player.get(&path).await.status, 403);
        }
        finisher.submit(&finished.solved(100)).await;
        quitter.delete(&given_up.path()).await;
        assert_eq!((finisher.get(&path).await.status, quitter.get(&path).await.status), (200, 200));
    }
}

#[tokio::test]
async fn yesterdays_replays_wait_for_an_attempt_that_can_still_be_ranked() {
    for app in TestApp::each().await {
        let path =
            format!("/api/replays/{}", app.browser().submit(&Run::daily(today() - 1).solved(100)).await.id);
        let (player, begun) = (app.browser(), Run::daily(today() - 1));
        player.keep(&begun).await;
        assert_eq!(player.get(&path).await.status, 403);
        player.submit(&begun.solved(100)).await;
        assert_eq!(player.get(&path).await.status, 200);
    }
}

#[tokio::test]
async fn each_day_that_is_today_somewhere_is_ranked_and_keeps_its_replays() {
    for app in TestApp::each().await {
        let (player, onlooker, days) = (app.browser(), app.browser(), daily::current_days(now()));
        for day in today() - 1..=*days.end() {
            let id = player.submit(&Run::daily(day).solved(100)).await.id;
            assert_eq!(player.ranked(&format!("table=daily&day={day}")).await, std::slice::from_ref(&id));
            let status = onlooker.get(&format!("/api/replays/{id}")).await.status;
            assert_eq!(status, if days.contains(&day) { 403 } else { 200 });
            let overview: Overview = player.get("/api/sync").await.json();
            assert!(overview.dailies.iter().any(|attempt| attempt.id == id && attempt.day == day));
        }
    }
}

#[tokio::test]
async fn a_board_that_was_played_unranked_opens_its_replays() {
    let app = TestApp::sqlite(&[]).await;
    let path = format!("/api/replays/{}", app.browser().submit(&Run::daily(today()).solved(100)).await.id);
    let (player, (seed, settings)) = (app.browser(), daily::board::<Swap>(today()));
    let settings: shared::swap::Settings = settings.parse().unwrap();
    player.submit(&Run::new(settings, seed.0, Origin::Retry).solved(100)).await;
    assert_eq!(player.get(&path).await.status, 200);
}

#[tokio::test]
async fn a_result_remembers_where_it_was_played_and_says_how_many_played() {
    for app in TestApp::each().await {
        for (count, (query, offset)) in (1..).zip([("?utc_offset=-480", Some(-480)), ("", None)]) {
            let (player, save) = (app.browser(), Run::daily(today()).solved(100).save());
            assert_eq!(player.post("/api/scores?utc_offset=east", &save).await.status, 400);
            assert_eq!(player.post(&format!("/api/scores{query}"), &save).await.status, 200);
            let page: ResultPage = player.get("/api/sync/results").await.json();
            assert_eq!(page.results[0].utc_offset, offset);
            let turnout: Turnout = player.get("/api/scores?game=swap&table=daily&own=true").await.json();
            assert_eq!(turnout.persons, count);
        }
    }
}
