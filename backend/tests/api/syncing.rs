//! What a browser that syncs relies on: appended moves, tombstones, cursors, and requests that name their player.

use serde::Serialize;
use serde_json::json;
use shared::{
    api::{
        JOIN_HEADER, KeptGame, LinkCode, NewEvents, Overview, PLAYER_HEADER, PictureList, Profile,
        ResultList, ResultPage, ResultTotals, Save, SaveHeader, Upload, fingerprint,
    },
    record::{Id, Origin},
    swap::Mode,
};

use crate::{
    app::TestApp,
    binary::{puzzlebox, succeeds},
    browser::{Browser, Reply},
    database::Database,
    runs::Run,
};

/// A browser that names its player in every request, as the app does.
pub struct Synced {
    pub browser: Browser,
    player: Id,
}

impl Synced {
    pub async fn new(browser: Browser) -> Self {
        Self { player: browser.post("/api/me", &()).await.json::<Profile>().id.unwrap(), browser }
    }

    pub async fn send(&self, method: &str, path: &str, body: &impl Serialize) -> Reply {
        let body = serde_json::to_vec(body).unwrap();
        self.browser.send(method, path, &[(PLAYER_HEADER, self.player.as_str())], body).await
    }

    pub async fn overview(&self) -> Overview {
        self.send("GET", "/api/sync", &()).await.json()
    }

    async fn keep(&self, run: &Run) -> KeptGame {
        self.send("PUT", &run.path(), &run.save()).await.json()
    }

    async fn delete(&self, run: &Run) -> KeptGame {
        self.send("POST", &format!("{}/deletion", run.path()), &run.save()).await.json()
    }

    async fn append(&self, known: &Run, run: &Run) -> Reply {
        let (known, record) = (known.save().record.events, run.save().record);
        let events = record.events[known.len()..].to_vec();
        let new = NewEvents {
            after: known.len(),
            fingerprint: fingerprint(&known),
            events,
            clock: record.clock,
            saved_at: 1,
        };
        self.send("PATCH", &run.path(), &new).await
    }
}

#[tokio::test]
async fn new_moves_are_appended_only_to_the_moves_that_they_follow() {
    for app in TestApp::each().await {
        let (player, start) = (Synced::new(app.browser()).await, Run::classic(1));
        let (one, other) = (start.clone().good_move(100), start.clone().mistakes(1));
        assert_eq!(player.append(&start, &one).await.error().1, "out_of_step");
        player.keep(&start).await;
        let kept: KeptGame = player.append(&start, &one).await.json();
        assert_eq!(player.append(&start, &one).await.json::<KeptGame>(), kept);
        assert_eq!(player.browser.get(&one.path()).await.json::<Save>().record, one.save().record);
        assert_eq!(
            player.overview().await.saves,
            [(SaveHeader { id: one.id(), events: kept.events as u32 }, kept.changed)]
        );

        assert_eq!(player.append(&other, &other.clone().mistakes(1)).await.error().1, "out_of_step");
        assert_eq!(player.append(&start, &other).await.json::<KeptGame>().origin, Origin::Fork);
        assert_eq!(Synced::new(app.browser()).await.append(&start, &one).await.error().1, "out_of_step");
    }
}

#[tokio::test]
async fn a_deleted_game_stays_deleted_also_through_a_backup() {
    for app in TestApp::each().await {
        let (player, start) = (Synced::new(app.browser()).await, Run::classic(1));
        let (deleted, cleared) =
            (start.clone().good_move(100), Run::new(Mode::Classic, 2, Origin::Retry).solved(100).stopped());
        player.keep(&deleted).await;
        assert!(!player.delete(&start).await.deleted, "it did not know of the last move");
        assert!(player.delete(&deleted).await.deleted);
        player.browser.submit(&cleared).await;
        player.browser.delete("/api/results?game=swap").await;
        assert_eq!(app.database.count("records").await, 0);

        let (copy, file) = (Database::sqlite(), app.database.folder().join("backup"));
        succeeds(puzzlebox(&app.database).arg("backup").arg(&file));
        succeeds(puzzlebox(&copy).arg("restore").arg(&file));
        let restored = TestApp::on(copy, &[]).await;
        let player = Synced::new(player.browser.at(restored.address)).await;
        for run in [&start, &deleted, &cleared] {
            assert!(player.keep(run).await.deleted);
        }
        assert_eq!(player.browser.saved().await, []);
        assert!(!player.keep(&deleted.good_move(100)).await.deleted);
    }
}

#[tokio::test]
async fn requests_with_one_key_make_one_player() {
    for app in TestApp::each().await {
        let (key, tabs) = (puzzlebox::random::id(), [app.browser(), app.browser()]);
        let header = [(JOIN_HEADER, key.as_str())];
        let replies =
            futures_util::future::join_all(tabs.iter().map(|tab| tab.send("POST", "/api/me", &header, "")))
                .await;
        assert_eq!(replies[0].json::<Profile>(), replies[1].json::<Profile>());
        assert_eq!((app.database.count("players").await, tabs[0].cookie()), (1, tabs[1].cookie()));
        // A request that arrives late must not replace the cookie by which its browser hears of a deletion.
        tabs[0].delete("/api/me").await;
        assert_eq!(tabs[1].send("POST", "/api/me", &header, "").await.error().1, "player_deleted");
    }
}

#[tokio::test]
async fn a_deleted_players_browsers_are_told_so_and_make_no_new_one() {
    for app in TestApp::each().await {
        let (desk, phone) = (Synced::new(app.browser()).await, Synced::new(app.browser()).await);
        let code = desk.browser.post("/api/me/link-codes", &()).await.json::<LinkCode>().code;
        phone.browser.post("/api/me/link", &json!({ "code": code })).await;
        let run = Run::classic(1);
        assert_eq!(phone.send("PUT", &run.path(), &run.save()).await.error().1, "other_player");
        assert_eq!(phone.overview().await.profile.id.as_ref(), Some(&desk.player));

        desk.browser.delete("/api/me").await;
        // The phone still takes itself for the player that it was before the link.
        for device in [&desk, &phone] {
            for (method, path) in [("PUT", run.path().as_str()), ("GET", "/api/sync")] {
                let reply = device.send(method, path, &run.save()).await;
                reply.assert_error(410, "player_deleted", "This player's data has been deleted.");
            }
        }
        assert_eq!(app.database.count("players").await, 0);
    }
}

#[tokio::test]
async fn a_deleted_name_is_in_none_of_the_databases_files() {
    let app = TestApp::sqlite(&[]).await;
    let (name, player) = ("Zebediah Quill", app.browser().named("Zebediah Quill").await);
    let files_with_it = || {
        let files = ["puzzlebox.db", "puzzlebox.db-wal"]
            .map(|file| std::fs::read(app.database.folder().join(file)).unwrap());
        files.iter().filter(|bytes| bytes.windows(name.len()).any(|part| part == name.as_bytes())).count()
    };
    for seed in 0..40 {
        player.submit(&Run::classic(seed).solved(100)).await;
    }
    assert!(files_with_it() > 0);
    player.delete("/api/me").await;
    assert_eq!(files_with_it(), 0);
}

#[tokio::test]
async fn results_are_fetched_since_a_cursor_and_an_unchanged_overview_is_empty() {
    for app in TestApp::each().await {
        let (player, first) = (Synced::new(app.browser()).await, Run::classic(1).solved(100));
        player.browser.submit(&first).await;
        let (overview, page) =
            (player.overview().await, player.browser.get("/api/sync/results").await.json::<ResultPage>());
        assert_eq!([overview.results, page.totals], [ResultTotals::of(&page.results); 2]);
        let unchanged = format!("/api/sync?version={}", overview.version);
        assert_eq!(player.browser.get(&unchanged).await.status, 204);

        let since = format!("/api/sync/results?changed={}&id={}", page.results[0].changed, first.id());
        assert_eq!(player.browser.get(&since).await.json::<ResultPage>().results, []);
        player.browser.delete("/api/results?game=swap").await;
        assert_eq!(player.browser.get(&unchanged).await.status, 200);
        let later = player.browser.get(&since).await.json::<ResultPage>().results;
        assert_eq!((later.len(), &later[0].id, later[0].cleared), (1, &first.id(), true));
    }
}

#[tokio::test]
async fn the_list_of_results_is_whole_across_pages_compressed_on_request_and_tagged() {
    for app in TestApp::each().await {
        let player = app.browser();
        player.submit(&Run::classic(1).solved(100)).await;
        let copies = "WITH RECURSIVE n (i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 1599)
            INSERT INTO records SELECT 'aaaaaaaaaaaaaaaaaaaaaaaaaaaa' || i, player, game, seed, origin, settings, events, saved_at,
                0, 1, judged, name, won, score, moves, millis, reach, 0, '', i / 7, 0, body, 0, 0, 0, '', '' FROM n, records";
        app.database.execute(copies).await;
        let plain = player.get("/api/results").await;
        let results = plain.json::<ResultList>().results;
        assert_eq!(results.len(), 601);
        assert!(results.is_sorted_by(|one, other| (-one.at, &one.id) < (-other.at, &other.id)));
        assert_eq!(player.get("/api/me/scores.csv").await.text().lines().count(), 602);

        let packed = player.send("GET", "/api/results", &[("accept-encoding", "gzip")], "").await;
        assert_eq!(packed.header("content-encoding"), "gzip");
        assert_eq!(miniz_oxide::inflate::decompress_to_vec(&packed.body[10..]).unwrap(), plain.body);
        let tag = [("if-none-match", plain.header("etag"))];
        assert_eq!(player.send("GET", "/api/results", &tag, "").await.status, 304);
        assert_eq!(app.browser().send("GET", "/api/results", &tag, "").await.status, 200);
        player.submit(&Run::classic(2).solved(100)).await;
        assert_eq!(player.send("GET", "/api/results", &tag, "").await.status, 200);
    }
}

#[tokio::test]
async fn a_crop_that_is_sent_again_makes_one_picture() {
    for app in TestApp::each().await {
        let (player, file) =
            (app.browser(), puzzlebox::assets::named("gallery/bee-small.webp").unwrap().plain);
        let upload: Upload = player.send("POST", "/api/uploads", &[], file).await.json();
        let new = json!({ "upload": upload.id, "name": "Bee" });
        let (first, again) =
            (player.post("/api/pictures", &new).await, player.post("/api/pictures", &new).await);
        assert_eq!((first.status, first.body), (again.status, again.body));
        player
            .post(
                "/api/pictures",
                &json!({ "upload": upload.id, "name": "Bee", "crop": { "x": 1, "y": 1, "size": 200 } }),
            )
            .await;
        assert_eq!(player.get("/api/pictures").await.json::<PictureList>().pictures.len(), 2);
    }
}

#[tokio::test]
async fn a_run_that_had_no_room_outlives_cleared_statistics_and_is_listed_when_there_is() {
    let app = TestApp::sqlite(&[]).await;
    let (player, run) =
        (Synced::new(app.browser()).await, Run::new(Mode::Classic, 1, Origin::Retry).solved(100));
    player.browser.submit(&run).await;
    app.database.execute("UPDATE records SET listed = 0").await;
    player.browser.delete("/api/results?game=swap").await;
    assert!(!player.keep(&run).await.deleted);
    assert_eq!(player.browser.saved().await, [run.id()]);
}
