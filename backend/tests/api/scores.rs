//! Submitting results.

use shared::{api::Standing, play::Unranked};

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
