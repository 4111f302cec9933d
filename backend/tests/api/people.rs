//! Several persons who share one browser.

use puzzlebox::clock::today;
use serde_json::json;
use shared::api::{KeptGame, LinkCode, ResultList, Save, Standing};

use crate::{app::TestApp, runs::Run, syncing::Synced};

impl Synced {
    async fn submit_as(&self, name: &str, run: &Run) -> KeptGame {
        self.send("POST", "/api/scores", &Save { name: name.into(), ..run.save() }).await.json()
    }

    async fn names(&self, query: &str) -> Vec<String> {
        self.browser.table(query).await.scores.into_iter().map(|score| score.name).collect()
    }
}

#[tokio::test]
async fn each_person_has_a_best_and_a_rank_of_their_own() {
    for app in TestApp::each().await {
        let tablet = app.browser().named("Ada").await;
        let (adas, bos) = (Run::classic(1).solved(100), Run::classic(2).mistakes(10).solved(100));
        tablet.submit(&adas).await;
        let tablet = tablet.named("Bo").await;
        assert_eq!(tablet.table("own=true").await.own, None);
        let standing = Standing { table: "classic".into(), rank: 2, personal_best: true };
        assert_eq!(tablet.submit(&bos).await.standings[0], standing);
        for period in ["all", "week", "today"] {
            assert_eq!(tablet.ranked(&format!("period={period}")).await, [adas.id(), bos.id()]);
            for (name, run, rank) in [("", &bos, 2), ("&name=Ada", &adas, 1)] {
                let own = tablet.table(&format!("period={period}&own=true{name}")).await.own.unwrap();
                assert_eq!((own.id, own.rank), (run.id(), rank));
            }
        }
        tablet.delete("/api/results?game=swap&name=Bo").await;
        let results = tablet.get("/api/results").await.json::<ResultList>().results;
        assert_eq!(results.iter().map(|result| &result.id).collect::<Vec<_>>(), [&adas.id()]);
    }
}

#[tokio::test]
async fn a_nameless_score_stays_nameless_until_somebody_asks_for_it() {
    for app in TestApp::each().await {
        let tablet = Synced::new(app.browser().named("Ada").await).await;
        let (best, other) = (Run::classic(1).solved(100), Run::classic(2).mistakes(10).solved(100));
        tablet.submit_as("", &best).await;
        tablet.submit_as("", &other).await;
        tablet.send("PATCH", "/api/me", &json!({ "name": "Bo" })).await;
        let code = tablet.browser.post("/api/me/link-codes", &()).await.json::<LinkCode>().code;
        app.browser().post("/api/me/link", &json!({ "code": code })).await;
        assert_eq!(tablet.names("").await, [""]);

        assert_eq!(tablet.submit_as("Bo", &best).await.standings[0].rank, 1);
        assert_eq!(tablet.submit_as("Cy", &best).await.name, "Bo");
        assert_eq!(tablet.names("").await, ["Bo", ""]);
        tablet.send("PATCH", "/api/me", &json!({ "name": "Bo", "former_name": "" })).await;
        assert_eq!(tablet.names("").await, ["Bo"]);
        assert_eq!(tablet.names("rows=runs").await, ["Bo", "Bo"]);
        let last = tablet.overview().await.renamings.pop().unwrap();
        assert_eq!((last.former_name.as_str(), last.name.as_str(), last.with_games), ("", "Bo", true));
    }
}

#[tokio::test]
async fn each_person_has_one_attempt_at_a_daily_board() {
    for app in TestApp::each().await {
        let tablet = Synced::new(app.browser()).await;
        for (name, pace, code) in [("Ada", 900, None), ("Bo", 500, None), ("Ada", 100, Some("played_before"))]
        {
            let kept = tablet.submit_as(name, &Run::daily(today()).solved(pace)).await;
            assert_eq!(kept.unranked_code.as_deref(), code);
        }
        assert_eq!(tablet.names("table=daily").await, ["Bo", "Ada"]);
        // Taking one's own name again does not make the second attempt count.
        tablet.send("PATCH", "/api/me", &json!({ "name": "Ada", "former_name": "Bo" })).await;
        let scores = tablet.browser.table("table=daily").await.scores;
        assert_eq!((scores.len(), scores[0].millis / scores[0].moves), (1, 900));
    }
}
