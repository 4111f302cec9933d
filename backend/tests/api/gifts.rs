//! Photos that are sent as puzzles.

use puzzlebox::random;
use serde_json::{Value, json};
use shared::{
    api::{Gift, GiftList, Receipt, Save},
    record::{Id, Record},
};

use crate::{
    app::TestApp,
    browser::{Browser, Reply},
    racing::solved,
};

impl Browser {
    /// Twelve relaxed pieces, with whatever else is chosen.
    pub async fn send_gift(&self, picture: &str, choices: Value) -> Reply {
        let mut gift = json!({ "picture": picture, "game": "swap-relaxed", "settings": "4x3" });
        gift.as_object_mut().unwrap().extend(choices.as_object().unwrap().clone());
        self.post("/api/gifts", &gift).await
    }

    pub async fn solve(&self, gift: &Gift) -> Id {
        let record = Record { id: random::id(), ..solved(&gift.board, 9_000) };
        self.post("/api/scores", &json!({ "record": record })).await.json::<Receipt>().id
    }

    /// How often each was solved, and how much of that is news.
    async fn gift_news(&self) -> Vec<(u32, u32)> {
        self.get("/api/gifts")
            .await
            .json::<GiftList>()
            .gifts
            .iter()
            .map(|gift| (gift.solved, gift.news))
            .collect()
    }
}

fn addresses(gift: &Gift) -> [String; 4] {
    ["gifts/ID", "gifts/ID/scrambled.jpg", "challenges/ID", "challenges/ID/picture"]
        .map(|path| format!("/api/{}", path.replace("ID", gift.id.as_str())))
}

async fn statuses(browser: &Browser, gift: &Gift) -> Vec<u16> {
    futures_util::future::join_all(addresses(gift).iter().map(async |path| browser.get(path).await.status))
        .await
}

#[tokio::test]
async fn the_sender_alone_sees_who_solved_it_until_it_is_withdrawn() {
    for app in TestApp::each().await {
        let (ada, bo) = (app.browser().named("Ada").await, app.browser().named("Bo").await);
        let picture = ada.add_picture().await;
        let gift: Gift = ada.send_gift(&picture.id, json!({ "message": " Hello\r\nthere " })).await.json();
        let [path, scrambled, board, photo] = addresses(&gift);
        let opened: Gift = app.browser().get(&path).await.json();
        assert_eq!(
            (opened.name.as_str(), opened.message.as_str(), &opened.solvers),
            ("Ada", "Hello\nthere", &None)
        );
        assert_eq!(app.browser().get(&photo).await.body, ada.get(&picture.url).await.body);
        assert_ne!(app.browser().get(&scrambled).await.body, ada.get(&picture.url).await.body);
        let told = bo.get(&board).await.text();
        assert!(!told.contains(&picture.id) && !told.contains("Bee"), "{told}");

        ada.solve(&gift).await;
        assert_eq!(ada.gift_news().await, [(0, 0)], "her own try is no news");
        let record = bo.solve(&gift).await;
        assert_eq!((ada.gift_news().await, bo.gift_news().await), (vec![(1, 1)], vec![]));
        let solver = ada.get(&path).await.json::<Gift>().solvers.unwrap().remove(0);
        assert_eq!((solver.name.as_str(), solver.outcome.millis, solver.new), ("Bo", 9_000, true));
        ada.post(&format!("{path}/seen"), &json!({ "until": solver.at })).await;
        assert_eq!(ada.gift_news().await, [(1, 0)]);

        let replay = format!("/api/replays/{record}");
        assert_eq!(ada.get(&replay).await.json::<Save>().record.picture, gift.board.picture);
        assert_eq!(app.browser().named("Cem").await.get(&replay).await.status, 404);

        assert_eq!((bo.delete(&path).await.status, statuses(&bo, &gift).await), (404, vec![200; 4]));
        assert_eq!((ada.delete(&path).await.status, ada.delete(&path).await.status), (204, 204));
        assert_eq!((statuses(&bo, &gift).await, ada.get(&replay).await.status), (vec![404; 4], 404));
    }
}

#[tokio::test]
async fn a_gift_to_a_group_is_for_its_members_and_goes_with_the_group_or_the_picture() {
    for app in TestApp::each().await {
        let (ada, bo, cem) = (app.browser(), app.browser(), app.browser().named("Cem").await);
        let (group, picture) = (ada.make_group("Family").await, ada.add_picture().await);
        bo.join(&group).await;
        cem.send_gift("bee", json!({ "group": group.id })).await.assert_code(404, "not_found");
        let gift: Gift = ada.send_gift(&picture.id, json!({ "group": group.id })).await.json();
        assert_eq!((statuses(&bo, &gift).await, statuses(&cem, &gift).await), (vec![200; 4], vec![404; 4]));
        assert_eq!(bo.gift_news().await, [(0, 0)]);
        bo.solve(&gift).await;
        assert_eq!(bo.gift_news().await, [(1, 0)]);

        bo.send_gift("bee", json!({ "group": group.id })).await.json::<Gift>();
        let member = bo.group(&group).await.members.into_iter().find(|member| member.own).unwrap();
        ada.delete(&format!("/api/groups/{}/members/{}", group.id, member.id)).await;
        assert_eq!(
            (ada.gift_news().await.len(), bo.gift_news().await.len()),
            (1, 0),
            "his gift went with him"
        );

        ada.send_gift(&picture.id, json!({ "game": "slide", "settings": "3" })).await.json::<Gift>();
        ada.delete(&format!("/api/groups/{}", group.id)).await;
        assert_eq!(app.database.count("gifts").await, 1);
        ada.delete(&format!("/api/pictures/{}", picture.id)).await;
        assert_eq!(app.database.count("gifts").await, 0);
    }
}

#[tokio::test]
async fn a_gift_has_limits() {
    let app = TestApp::sqlite(&[]).await;
    let (ada, foreign) = (app.browser(), app.browser().add_picture().await.id);
    ada.send_gift(&foreign, json!({})).await.assert_code(404, "not_found");
    for (choices, code) in [
        (json!({ "game": "mines", "settings": null }), "bad_settings"),
        (json!({ "settings": "1x1" }), "bad_settings"),
        (json!({ "message": "x".repeat(301) }), "bad_message"),
        (json!({ "message": "a\u{0}b" }), "bad_message"),
        (json!({ "name": "\u{3164}" }), "bad_name"),
    ] {
        ada.send_gift("bee", choices).await.assert_code(422, code);
    }
    assert_eq!(ada.send_gift("bee", json!({ "message": "ş".repeat(300) })).await.status, 201);
    let copies = "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 99)
        INSERT INTO gifts SELECT n, player, name, message, picture, group_id, game, settings, seed, board, created, seen, ''
        FROM gifts, copies";
    app.database.execute(copies).await;
    ada.send_gift("bee", json!({})).await.assert_code(409, "too_many_gifts");
}
