//! The order of the public tables, their pages, periods and ranks.

use std::collections::HashSet;

use futures_util::future::join_all;
use shared::{
    random::{Random, Seed},
    record::Id,
};

use crate::{
    app::{TestApp, serve},
    browser::Browser,
    runs::Run,
};

/// Every kind of rank against a plain sort, while bests are set, beaten, lowered and deleted.
#[tokio::test]
async fn ranks_agree_with_sorting_everyones_best() {
    for app in TestApp::each().await {
        let mut random = Random::new(Seed(7), 0);
        let mut players: Vec<(Browser, Vec<Run>)> = (0..30).map(|_| (app.browser(), Vec::new())).collect();
        let mut seed = 0;
        for (player, runs) in &mut players {
            for _ in 0..3 {
                seed += 1;
                let pace = [31, 32, 40, 700, 9_000][random.below(5) as usize] + random.below(3);
                let mut run = Run::classic(seed).solved(pace);
                player.submit(&run).await;
                if random.below(3) == 0 {
                    run = run.next_level().mistakes(2 * random.below(20)).solved(pace);
                    player.submit(&run).await;
                }
                runs.push(run);
            }
        }
        for (player, _) in players.drain(..4) {
            assert_eq!(player.delete("/api/me").await.status, 204);
        }

        let reader = app.browser();
        let mut runs = Vec::new();
        for page in 1..=4 {
            let found = reader.table(&format!("rows=runs&page={page}")).await;
            assert_eq!(found.more, page < 4);
            runs.extend(found.scores);
        }
        assert_eq!(runs.iter().map(|run| run.rank).collect::<Vec<_>>(), (1..=78).collect::<Vec<_>>());
        assert!(runs.is_sorted_by_key(|run| (-run.score, run.millis, run.at)));
        let place = |run: &Run| runs.iter().position(|row| row.id == run.id()).unwrap();
        let mut bests: Vec<_> = players
            .iter()
            .map(|(player, runs)| (player, runs.iter().min_by_key(|run| place(run)).unwrap()))
            .collect();
        bests.sort_by_key(|(_, run)| place(run));

        let expected: Vec<Id> = bests.iter().map(|(_, run)| run.id()).collect();
        assert_eq!([reader.ranked("").await, reader.ranked("page=2").await].concat(), expected);
        for (rank, (player, run)) in (1..).zip(bests) {
            for (query, rank) in
                [("period=all", rank), ("period=week", rank), ("rows=runs", place(run) as u32 + 1)]
            {
                let own = player.table(&format!("{query}&own=true")).await.own.unwrap();
                assert_eq!((own.id, own.rank), (run.id(), rank), "{query}");
            }
            assert_eq!(player.submit(run).await.standings[0].rank, rank);
        }
    }
}

#[tokio::test]
async fn ties_go_to_the_faster_game_and_then_to_the_earlier() {
    for app in TestApp::each().await {
        let (day, mut ids) = (puzzlebox::clock::today(), Vec::new());
        for pace in [200, 200, 100] {
            let player = app.browser().named("Ada").await;
            ids.push(player.submit(&Run::daily(day).solved(pace)).await.id);
        }
        ids.rotate_right(1);
        assert_eq!(app.browser().ranked("table=daily").await, ids);
    }
}

#[tokio::test]
async fn an_old_result_counts_for_all_time_only() {
    for app in TestApp::each().await {
        let (player, old, new) =
            (app.browser(), Run::classic(1).solved(100), Run::classic(2).mistakes(20).solved(100));
        player.submit(&old).await;
        let earlier =
            "UPDATE records SET made = made - 1209600000; UPDATE entries SET made = made - 1209600000;
                       DELETE FROM bests; INSERT INTO bests SELECT * FROM candidates";
        app.database.execute(earlier).await;
        player.submit(&new).await;
        for (period, best) in [("all", &old), ("week", &new), ("today", &new)] {
            assert_eq!(player.ranked(&format!("period={period}")).await, [best.id()]);
        }
        // A server that starts sweeps away the past periods of both tables, and no others.
        assert_eq!(app.database.count("bests").await, 10);
        serve(&app.database, &[]).await;
        crate::app::eventually("the past is swept", async || app.database.count("bests").await == 6).await;
        assert_eq!(player.table("period=week&own=true").await.own.unwrap().id, new.id());
    }
}

#[tokio::test]
async fn a_table_is_never_stale_on_another_server() {
    for app in TestApp::each().await {
        let (here, run) = (app.browser().named("Ada").await, Run::classic(1).solved(100));
        let there = here.at(serve(&app.database, &[]).await);
        assert_eq!(there.ranked("").await, []);
        here.submit(&run).await;
        assert_eq!(there.table("own=true").await.own.unwrap().id, run.id());
        assert_eq!(there.ranked("").await, [run.id()]);
        assert!(there.get("/enyuksekskor.txt").await.text().starts_with("Ada\t"));
    }
}

#[tokio::test]
async fn a_query_that_names_no_table_says_what_is_wrong() {
    let app = TestApp::sqlite(&[]).await;
    for (query, cause) in [
        ("", "The game is one of: swap"),
        ("game=chess", "The game is one of: swap"),
        ("game=swap&table=%00", "no such table"),
        ("game=swap&page=0", "from 1 to 5000"),
        ("game=swap&page=4294967295", "from 1 to 5000"),
        ("game=swap&period=year", "`today`, `week`, `all`"),
    ] {
        let (status, code, message) = app.browser().get(&format!("/api/scores?{query}")).await.error();
        assert_eq!((status, code.as_str()), (400, "bad_request"));
        assert!(message.contains(cause), "{message}");
    }
}

/// Records that arrive together share a transaction, and must fare as if they had come one by one.
#[tokio::test]
async fn scores_that_arrive_together_see_each_other() {
    for app in TestApp::each_with(&["--rate-limit", "off"]).await {
        let mut players = Vec::new();
        for number in 0..12 {
            players.push(app.browser().named(&format!("\"O'Hara\\ {number}\" 🧩")).await);
        }
        // Each player sends two boards of their own, one of them twice, and one that everybody plays.
        let runs: Vec<[Run; 3]> = (0..12)
            .map(|nth| {
                [(10 + nth, 100), (50 + nth, 300), (1, 500)]
                    .map(|(seed, pace)| Run::classic(seed).solved(pace))
            })
            .collect();
        let sends = [0, 2, 1, 0].into_iter().flat_map(|which| {
            players
                .iter()
                .zip(&runs)
                .map(move |(player, runs)| async move { (which, player.submit(&runs[which]).await) })
        });
        let receipts = join_all(sends).await;

        let ranked = |wanted| {
            receipts.iter().filter(|(which, kept)| *which == wanted && kept.unranked.is_none()).count()
        };
        assert_eq!([0, 1, 2].map(ranked), [24, 12, 1]);
        assert_eq!(app.database.count("records").await, 36);
        for period in ["all", "week", "today"] {
            let table = app.browser().table(&format!("period={period}")).await;
            let names: HashSet<&str> = table.scores.iter().map(|score| score.name.as_str()).collect();
            assert_eq!((table.scores.len(), names.len()), (12, 12), "{period}");
            assert!(names.contains("\"O'Hara\\ 7\" 🧩"));
            for player in &players {
                let own = player.table(&format!("period={period}&own=true")).await.own.unwrap();
                assert_eq!(table.scores[own.rank as usize - 1].id, own.id, "{period}");
            }
        }
    }
}
