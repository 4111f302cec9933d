//! Saved games, and what happens when two devices send the same one.

use puzzlebox::storage::MAX_SAVES;
use shared::{
    api::{Save, SaveList},
    play::Unranked,
    record::{Id, Origin},
};

use crate::{app::TestApp, browser::Browser, runs::Run};

impl Browser {
    pub async fn saved(&self) -> Vec<Id> {
        self.get("/api/saves").await.json::<SaveList>().saves.into_iter().map(|save| save.id).collect()
    }
}

#[tokio::test]
async fn a_save_only_ever_moves_forward() {
    for app in TestApp::each().await {
        let (player, early) = (app.browser(), Run::classic(1));
        let late = early.clone().good_move(100);
        let mut waited = late.clone();
        waited.0.tick(5_000);
        for run in [&early, &late, &waited, &late, &early] {
            assert_eq!(player.keep(run).await.id, early.id());
        }
        assert_eq!(player.get(&early.path()).await.json::<Save>().record, waited.save().record);
        assert_eq!(player.saved().await, [early.id()]);
        player.keep(&late.solved(100).stopped()).await;
        assert_eq!(player.saved().await, []);
    }
}

#[tokio::test]
async fn when_two_devices_moved_on_both_versions_survive() {
    for app in TestApp::each().await {
        let (player, start) = (app.browser(), Run::classic(1));
        let (one, other) = (start.clone().good_move(100), start.clone().mistakes(2));
        player.keep(&one).await;
        let fork = player.keep(&other).await.id;
        assert_ne!(fork, start.id());
        assert_eq!(player.keep(&other).await.id, fork);
        assert_eq!(player.saved().await.len(), 2);
        let kept: Save = player.get(&format!("/api/saves/{fork}")).await.json();
        assert_eq!((kept.record.origin, kept.record.events), (Origin::Fork, other.save().record.events));

        let mut finished = other.solved(100);
        let receipt = player.submit(&finished).await;
        assert_eq!((&receipt.id, &receipt.unranked), (&fork, &Some(Unranked::Forked.to_string())));
        finished.0.fork(fork);
        assert_eq!(player.submit(&finished).await, receipt);
        assert_eq!(player.submit(&one.solved(100)).await.unranked, None);
    }
}

#[tokio::test]
async fn deleting_a_save_keeps_its_result() {
    for app in TestApp::each().await {
        let (player, scored, begun) = (app.browser(), Run::classic(1).solved(100), Run::classic(2));
        player.submit(&scored).await;
        player.keep(&begun).await;
        for run in [&scored, &begun, &scored, &begun] {
            assert_eq!(player.delete(&run.path()).await.status, 204);
        }
        player.keep(&scored).await;
        assert_eq!(player.saved().await, []);
        assert_eq!(player.ranked("").await, [scored.id()]);
    }
}

#[tokio::test]
async fn a_finished_game_that_was_only_saved_can_be_deleted() {
    for app in TestApp::each().await {
        let (player, run) = (app.browser(), Run::classic(1).solved(100).stopped());
        player.keep(&run).await;
        assert_eq!(player.delete(&run.path()).await.status, 204);
        assert_eq!(player.get(&run.path()).await.status, 404);
    }
}

#[tokio::test]
async fn one_player_cannot_read_change_or_delete_anothers_save() {
    for app in TestApp::each().await {
        let (owner, run) = (app.browser(), Run::classic(1));
        owner.keep(&run).await;
        for other in [app.browser(), app.browser().named("Eve").await] {
            other.get(&run.path()).await.assert_error(404, "not_found", "There is no such saved game.");
            other.delete(&run.path()).await.assert_error(404, "not_found", "There is no such saved game.");
            assert_eq!(other.get(&format!("/api/replays/{}", run.id())).await.status, 404);
            let further = run.clone().solved(1).save();
            for reply in [other.put(&run.path(), &further).await, other.post("/api/scores", &further).await] {
                reply.assert_error(409, "id_taken", "Another player's game has this id.");
            }
            assert_eq!(other.saved().await, []);
        }
        let reply = owner.get(&run.path()).await;
        assert_eq!(reply.json::<Save>().record, run.save().record);
        assert_eq!(reply.header("cache-control"), "private, no-store");
    }
}

#[tokio::test]
async fn saves_are_limited_but_a_score_is_never_turned_away() {
    for app in TestApp::each().await {
        let player = app.browser().named("Ada").await;
        let runs: Vec<Run> = (0..MAX_SAVES as u64).map(Run::classic).collect();
        for some in runs.chunks(50) {
            futures_util::future::join_all(some.iter().map(|run| player.keep(run))).await;
        }
        let extra = Run::classic(1_000);
        let reply = player.put(&extra.path(), &extra.save()).await;
        reply.assert_error(
            429,
            "too_many_saves",
            "The server keeps at most 200 unfinished games. Finish or delete some.",
        );
        assert_eq!(reply.header("retry-after"), "60");
        player.keep(&runs[0].clone().good_move(100)).await;
        assert_eq!(player.submit(&extra.solved(100)).await.standings[0].rank, 1);
    }
}
