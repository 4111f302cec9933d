//! Submitting results.

use serde_json::json;
use shared::{
    api::{ResultList, Save, Standing},
    play::Unranked,
    random::Seed,
    record::{Action, Event, MAX_EVENTS, Origin},
    swap::Mode,
};

use crate::{
    app::{TestApp, eventually},
    runs::Run,
};

#[tokio::test]
async fn a_run_is_one_row_that_follows_its_levels() {
    for app in TestApp::each().await {
        let player = app.browser().named("Aslı").await;
        let other = Run::classic(2).mistakes(2).solved(500).stopped();
        let first = Run::classic(1).solved(500);
        player.submit(&other).await;
        let receipt = player.submit(&first).await;
        assert_eq!(receipt.outcome.unwrap().score, first.score());
        let standing = |table: &str| Standing { table: table.into(), rank: 1, personal_best: true };
        assert_eq!(receipt.standings, [standing("classic"), standing("classic-4")]);
        assert_eq!(player.submit(&first).await, receipt);

        let second = first.clone().next_level().mistakes(40).solved(500);
        player.keep(&second).await;
        assert!(!player.submit(&second).await.standings[0].personal_best);
        assert_eq!(player.submit(&first).await.outcome.unwrap().score, second.score());
        for period in ["all", "week", "today"] {
            assert_eq!(player.ranked(&format!("period={period}")).await, [other.id()]);
            assert_eq!(player.ranked(&format!("period={period}&table=classic-4")).await, [other.id()]);
            let page = player.table(&format!("period={period}&table=classic-6&own=true")).await;
            assert_eq!((page.scores[0].id.clone(), page.own), (first.id(), Some(page.scores[0].clone())));
        }
        assert_eq!(player.ranked("rows=runs").await, [other.id(), first.id()]);

        let line = |run: &Run| format!("Aslı\t{}\t{}\n", run.0.game().moves(), run.score());
        let (file, text) = (app.database.folder().join("enyuksekskor.txt"), line(&other) + &line(&second));
        assert_eq!(player.get("/enyuksekskor.txt").await.text(), text);
        eventually("the file is written", async || std::fs::read_to_string(&file).unwrap() == text).await;
    }
}

#[tokio::test]
async fn a_copied_record_earns_nothing_and_costs_the_original_nothing() {
    for app in TestApp::each().await {
        let (player, copier) = (app.browser(), app.browser());
        let original = Run::classic(1);
        player.keep(&original).await;
        let receipt = copier.submit(&Run::classic(1).solved(1)).await;
        assert_eq!(receipt.unranked, Some(Unranked::PlayedBefore.to_string()));
        assert_eq!(player.submit(&original.clone().solved(900)).await.unranked, None);
        assert_eq!(player.ranked("").await, [original.id()]);
    }
}

#[tokio::test]
async fn a_bad_record_is_refused_with_the_reason_and_leaves_no_trace() {
    for app in TestApp::each().await {
        let player = app.browser();
        let refusal = async |change: fn(&mut Save)| {
            let mut save = Run::classic(1).solved(100).save();
            change(&mut save);
            let (status, code, message) = player.post("/api/scores", &save).await.error();
            format!("{status} {code}: {message}")
        };
        assert_eq!(
            refusal(|save| save.record.seed = Seed(2)).await,
            "422 forged: Event 1 is not what the seed deals."
        );
        assert_eq!(
            refusal(|save| save.record.events[0] = "0 move 1 2".parse().unwrap()).await,
            "422 illegal: Event 1 is not allowed: Shuffle the picture first."
        );
        assert_eq!(
            refusal(|save| drop(save.record.events.pop())).await,
            "422 unfinished: This game is not finished, so it has no score yet."
        );
        assert_eq!(
            refusal(|save| save.record.events = vec![Event { at: 0, action: Action::Hint }; MAX_EVENTS + 1])
                .await,
            "413 too_large: A record holds at most 20000 events."
        );
        assert_eq!(
            refusal(|save| save.record.game = "chess\0".into()).await,
            "422 unknown_game: There is no such game."
        );
        assert_eq!(
            refusal(|save| save.record.version += 1).await,
            "422 illegal: The record comes from a newer release."
        );
        assert_eq!(
            refusal(|save| save.record.picture = Some("../x".into())).await,
            "422 illegal: A picture is a gallery picture's name or an uploaded picture's id."
        );
        assert_eq!(
            refusal(|save| save.name = "a\tb".into()).await,
            "422 bad_name: Tabs, line breaks and other control characters cannot be used."
        );
        assert_eq!(app.database.count("records").await, 0);
    }
}

#[tokio::test]
async fn a_score_that_the_sender_claims_is_ignored() {
    let run = Run::classic(1).solved(100);
    let player = TestApp::sqlite(&[]).await;
    let body = json!({ "record": run.save().record, "score": 9_999, "outcome": { "score": 9_999 } });
    assert_eq!(player.browser().post("/api/scores", &body).await.status, 200);
    assert_eq!(player.browser().table("").await.scores[0].score, run.score());
}

#[tokio::test]
async fn a_record_sent_many_times_at_once_counts_once() {
    for app in TestApp::each().await {
        let (player, run) = (app.browser().named("Ada").await, Run::classic(1).solved(100));
        let receipts = futures_util::future::join_all((0..20).map(|_| player.submit(&run))).await;
        assert!(receipts.iter().all(|receipt| *receipt == receipts[0]));
        assert_eq!(player.ranked("rows=runs").await, [run.id()]);
    }
}

#[tokio::test]
async fn a_score_that_arrives_after_a_later_save_still_counts_and_replays_as_it_was() {
    for app in TestApp::each().await {
        let (player, level) = (app.browser(), Run::classic(1).solved(100));
        let later = level.clone().next_level().good_move(100);
        player.keep(&later).await;
        assert_eq!(player.submit(&level).await.standings[0].rank, 1);
        assert_eq!(player.get(&level.path()).await.json::<Save>().record, later.save().record);
        let replay: Save = app.browser().get(&format!("/api/replays/{}", level.id())).await.json();
        assert_eq!(replay.record, level.save().record);
    }
}

#[tokio::test]
async fn an_unranked_result_is_its_players_alone() {
    for app in TestApp::each().await {
        let (player, run) = (app.browser(), Run::new(Mode::Classic, 1, Origin::Retry).solved(100));
        let receipt = player.submit(&run).await;
        assert_eq!((receipt.unranked, receipt.standings), (Some(Unranked::PlayedBefore.to_string()), vec![]));
        assert_eq!(player.ranked("rows=runs").await, []);
        let results = player.get("/api/results").await.json::<ResultList>().results;
        assert_eq!((results.len(), results[0].ranked), (1, false));
        let path = format!("/api/replays/{}", run.id());
        assert_eq!(player.get(&path).await.status, 200);
        app.browser().get(&path).await.assert_error(404, "not_found", "There is no such replay.");
    }
}

#[tokio::test]
async fn a_replay_shows_others_a_gallery_picture_and_never_a_private_one() {
    for app in TestApp::each().await {
        let (player, private) = (app.browser(), puzzlebox::random::id().to_string());
        for (seed, picture, shown) in [(1, "bee", Some("bee")), (2, private.as_str(), None)] {
            let path = format!(
                "/api/replays/{}",
                player.submit(&Run::with_picture(seed, picture).solved(100)).await.id
            );
            assert_eq!(app.browser().get(&path).await.json::<Save>().record.picture.as_deref(), shown);
            assert_eq!(player.get(&path).await.json::<Save>().record.picture.as_deref(), Some(picture));
        }
    }
}

#[tokio::test]
async fn clearing_statistics_keeps_public_scores() {
    for app in TestApp::each().await {
        let (player, run) = (app.browser(), Run::classic(1).solved(100).stopped());
        player.submit(&run).await;
        player.submit(&Run::new(Mode::Classic, 2, Origin::Retry).solved(100).stopped()).await;
        let count = async || player.get("/api/results?game=swap").await.json::<ResultList>().results.len();
        assert_eq!(player.delete("/api/results").await.status, 400);
        assert_eq!(player.delete("/api/results?game=words").await.status, 204);
        assert_eq!(count().await, 2);
        assert_eq!(player.delete("/api/results?game=swap").await.status, 204);
        player.submit(&run).await;
        assert_eq!(count().await, 0);
        assert_eq!(player.ranked("").await, [run.id()]);
    }
}

#[tokio::test]
async fn the_score_file_mixes_both_modes_and_keeps_names_as_text() {
    for app in TestApp::each().await {
        let classic = Run::classic(1).mistakes(2).solved(100);
        let survival = Run::new(Mode::Survival, 2, Origin::Fresh).solved(100);
        app.browser().named("=1+1").await.submit(&classic).await;
        app.browser().submit(&survival).await;
        app.browser().submit(&Run::daily(puzzlebox::clock::today()).solved(100)).await;
        let line = |name, run: &Run| format!("{name}\t{}\t{}\n", run.0.game().moves(), run.score());
        let reply = app.browser().get("/highest-score.txt").await;
        assert_eq!(reply.text(), line("Anonymous", &survival) + &line("'=1+1", &classic));
        assert_eq!(reply.header("content-type"), "text/plain; charset=utf-8");
    }
}

#[tokio::test]
async fn results_that_arrive_together_are_judged_as_if_in_turn() {
    for app in TestApp::each().await {
        let player = app.browser().named("Ada").await;
        // Ten seeds, each twice.
        let runs: Vec<Run> = (0..20).map(|nth| Run::classic(nth / 2).solved(100).stopped()).collect();
        let receipts = futures_util::future::join_all(runs.iter().map(|run| player.submit(run))).await;
        assert!(receipts.chunks(2).all(|pair| pair[0].standings.len() + pair[1].standings.len() == 2));
        let ranked = player.ranked("rows=runs").await;
        assert_eq!((ranked.len(), &player.ranked("").await[..]), (10, &ranked[..1]));
    }
}

#[tokio::test]
async fn a_result_that_no_hands_could_make_is_kept_unranked() {
    for app in TestApp::each().await {
        let player = app.browser();
        let kept: shared::api::KeptGame =
            player.post("/api/scores", &Run::classic(1).solved(0).save()).await.json();
        assert_eq!(kept.unranked.as_deref(), Some("The moves came faster than hands can make them."));
        assert_eq!((kept.unranked_code.as_deref(), kept.standings), (Some("too_fast"), vec![]));
        assert_eq!(player.ranked("rows=runs").await, []);
        assert!(!player.get("/api/results").await.json::<ResultList>().results[0].ranked);
    }
}

#[tokio::test]
async fn the_score_files_address_takes_a_mode() {
    for app in TestApp::each().await {
        let survival = Run::new(shared::swap::Mode::Survival, 2, shared::record::Origin::Fresh);
        app.browser().named("Ada").await.submit(&Run::classic(1).solved(100)).await;
        app.browser().named("Bo").await.submit(&survival.solved(100)).await;
        for (address, names) in [
            ("/enyuksekskor.txt", "Bo Ada"),
            ("/enyuksekskor.txt?mode=classic", "Ada"),
            ("/highest-score.txt?mode=Survival", "Bo"),
        ] {
            let text = app.browser().get(address).await.text();
            assert_eq!(
                Vec::from_iter(text.lines().filter_map(|line| line.split('\t').next())).join(" "),
                names
            );
        }
        app.browser().get("/enyuksekskor.txt?mode=daily").await.assert_error(
            400,
            "bad_request",
            "The mode is classic or survival.",
        );
    }
}
