//! `recent` and `remove`, beside a running server.

use crate::{
    app::TestApp,
    binary::{fails, puzzlebox, succeeds},
    runs::Run,
};

#[tokio::test]
async fn an_operator_finds_and_removes_a_score_a_picture_and_a_player() {
    for app in TestApp::each().await {
        let player = app.browser().named("Rude").await;
        let (worse, best) = (Run::classic(1).mistakes(10).solved(100), Run::classic(2).solved(100));
        player.submit(&worse).await;
        player.submit(&best).await;
        let picture = player.add_picture().await;
        let run = |arguments: &[&str]| succeeds(puzzlebox(&app.database).args(arguments));

        let names = run(&["recent", "names"]);
        let latest: Vec<&str> = names.lines().nth(1).unwrap().split('\t').collect();
        assert_eq!((names.lines().count(), latest[2], latest[3]), (4, best.id().as_str(), "Rude"));
        assert_eq!(player.ranked("").await, [best.id()]);
        run(&["remove", "score", latest[2]]);
        assert_eq!(player.submit(&best.stopped()).await.standings, []);
        assert_eq!(player.ranked("").await, [worse.id()]);

        let folder = app.database.folder().join("look");
        assert!(
            run(&["recent", "pictures", "--save-to", folder.to_str().unwrap()])
                .ends_with(&format!("{}\tBee\n", picture.id))
        );
        assert_eq!(
            std::fs::read(folder.join(format!("{}.jpg", picture.id))).unwrap(),
            player.get(&picture.url).await.body
        );
        run(&["remove", "picture", &picture.id]);
        assert_eq!(player.get(&picture.url).await.status, 404);

        run(&["remove", "player", latest[1]]);
        assert_eq!(player.ranked("").await, []);
        let again = fails(puzzlebox(&app.database).args(["remove", "player", latest[1]]));
        assert_eq!(again, format!("puzzlebox: there is no player {}", latest[1]));
    }
}

#[tokio::test]
async fn a_removed_score_comes_back_neither_as_a_challenge_nor_by_clearing_and_resending() {
    for app in TestApp::each().await {
        let (player, run) = (app.browser(), Run::classic(1).solved(100).stopped());
        player.submit(&run).await;
        succeeds(puzzlebox(&app.database).args(["remove", "score", run.id().as_str()]));
        player.delete("/api/results?game=swap").await;
        assert_eq!(player.submit(&run).await.standings, []);
        let challenge = player.post("/api/challenges", &serde_json::json!({ "record": run.id() })).await;
        challenge.assert_error(
            404,
            "not_found",
            "The site's operator removed this score, so it cannot be sent.",
        );
    }
}
