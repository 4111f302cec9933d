//! The swap puzzle's tables by time, its stars, and its relaxed mode.

use puzzlebox::random;
use serde_json::json;
use shared::{
    api::{Challenge, KeptGame, LinkCode, ResultPage, Save},
    game::Resources,
    play::Play,
    random::Seed,
    record::Origin,
    swap::{Mode, Move, Relaxed, Skill},
};

use crate::{
    app::TestApp,
    binary::{puzzlebox, succeeds},
    database::Database,
    runs::Run,
};

#[tokio::test]
async fn each_level_enters_its_table_by_time_with_figures_of_its_own() {
    for app in TestApp::each().await {
        let (hasty, careful) = (app.browser(), app.browser());
        let (quick, slow) = (Run::classic(1).mistakes(2).solved(100), Run::classic(2).solved(600));
        hasty.submit(&quick).await;
        let longer = slow.clone().next_level().mistakes(1).solved(200);
        for run in [&slow, &longer] {
            careful.submit(run).await;
            assert_eq!(careful.ranked("table=time-4").await, [slow.id(), quick.id()]);
        }
        let first = &careful.table("table=time-4&period=today").await.scores;
        assert_eq!((first[0].millis, first[0].score), (first[0].moves * 600, slow.score()));
        assert_eq!(first[1].millis, first[1].moves * 100 + 10_000);
        let (second, level) =
            (&careful.table("table=time-6").await.scores[0], longer.0.game().skill().outcome());
        assert_eq!((second.millis, second.moves, second.reach), (level.millis, level.moves, 6));
        assert_eq!(Skill::mistakes_in(&level), 1);

        let kept: KeptGame = careful.post("/api/scores", &longer.stopped().save()).await.json();
        let by_level: Vec<_> = kept.level_standings.iter().map(|it| (it.table.as_str(), it.rank)).collect();
        assert_eq!((kept.standings.len(), by_level), (2, vec![("time-4", 1), ("time-6", 1)]));
    }
}

#[tokio::test]
async fn an_unranked_run_earns_stars_and_enters_no_table_by_time() {
    let app = TestApp::sqlite(&[]).await;
    let player = app.browser();
    player.submit(&Run::new(Mode::Classic, 1, Origin::Retry).mistakes(1).solved(100)).await;
    assert_eq!(player.ranked("table=time-4").await, []);
    assert_eq!(player.get("/api/sync/results").await.json::<ResultPage>().results[0].stars, 2);
}

#[tokio::test]
async fn a_runs_best_stars_and_its_levels_survive_a_backup() {
    let (app, copy) = (TestApp::sqlite(&[]).await, Database::sqlite());
    let (player, file) = (app.browser(), copy.folder().join("backup"));
    player.submit(&Run::with_picture(1, "bee").solved(100).next_level().mistakes(9).solved(100)).await;
    succeeds(puzzlebox(&app.database).arg("backup").arg(&file));
    succeeds(puzzlebox(&copy).arg("restore").arg(&file));
    let restored = TestApp::on(copy, &[]).await;
    let returning = player.at(restored.address);
    for browser in [&player, &returning] {
        let result = &browser.get("/api/sync/results").await.json::<ResultPage>().results[0];
        assert_eq!((result.stars, result.picture.as_str()), (3, "bee"));
    }
    assert_eq!(returning.table("table=time-4").await, player.table("table=time-4").await);
}

#[tokio::test]
async fn a_relaxed_game_is_saved_replayed_and_sent_and_has_no_table() {
    for app in TestApp::each().await {
        let (player, id) = (app.browser(), random::id());
        let mut play =
            Play::<Relaxed>::start(id.clone(), &"4x3".parse().unwrap(), Seed(5), Origin::Fresh, None);
        play.deal(&Resources::default(), 0).unwrap();
        let save =
            |play: &Play<Relaxed>| Save { record: play.record().clone(), saved_at: 0, name: String::new() };
        assert_eq!(player.put(&format!("/api/saves/{id}"), &save(&play)).await.status, 200);
        while let Some([from, to]) = play.game().hint(None) {
            play.apply(&Move::Swap(from, to), 0).unwrap();
        }
        let kept: KeptGame = player.post("/api/scores", &save(&play)).await.json();
        assert_eq!((kept.outcome.unwrap().reach, kept.unranked, kept.standings), (12, None, vec![]));
        assert_eq!(player.get(&format!("/api/replays/{id}")).await.json::<Save>().record, *play.record());
        let challenge: Challenge = player.post("/api/challenges", &json!({ "record": id })).await.json();
        assert_eq!((challenge.game.as_str(), challenge.settings.as_str()), ("swap-relaxed", "4x3"));
        assert_eq!(player.get("/api/scores?game=swap-relaxed").await.status, 400);
    }
}

#[tokio::test]
async fn a_levels_place_follows_its_person_through_a_rename_a_link_and_a_deletion() {
    for app in TestApp::each().await {
        let (phone, desk) = (app.browser().named("Ada").await, app.browser().named("Bo").await);
        let (quick, slow) = (Run::classic(1).solved(100), Run::classic(2).solved(900));
        phone.submit(&quick).await;
        desk.submit(&slow).await;
        desk.put("/api/me", &json!({ "name": "Ada", "rename_scores": true })).await;
        assert_eq!(desk.table("table=time-4&own=true").await.own.unwrap().rank, 2);
        let LinkCode { code, .. } = phone.post("/api/me/link-codes", &()).await.json();
        desk.post("/api/me/link", &json!({ "code": code })).await;
        assert_eq!(desk.ranked("table=time-4").await, [quick.id()]);
        succeeds(puzzlebox(&app.database).args(["remove", "score", quick.id().as_str()]));
        assert_eq!(desk.ranked("table=time-4").await, [slow.id()]);
        desk.delete("/api/me").await;
        for rows in ["level_entries", "level_bests", "tallies WHERE players <> 0"] {
            assert_eq!(app.database.count(rows).await, 0, "{rows}");
        }
    }
}
