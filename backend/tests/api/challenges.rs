//! Challenge links.

use serde_json::json;
use shared::{
    api::{Challenge, ChallengeList},
    play::Unranked,
    record::Origin,
};

use crate::{
    app::TestApp,
    browser::{Browser, Reply},
    runs::Run,
};

async fn send(browser: &Browser, run: &Run, share_picture: bool) -> Reply {
    browser.post("/api/challenges", &json!({ "record": run.id(), "share_picture": share_picture })).await
}

#[tokio::test]
async fn a_friend_gets_the_same_board_until_it_is_withdrawn() {
    for app in TestApp::each().await {
        let (sender, friend) = (app.browser().named("Ada").await, app.browser().named("Bo").await);
        let run = Run::with_picture(1, "bee").solved(100);
        sender.keep(&run).await;
        send(&sender, &run, false).await.assert_error(404, "not_found", "You have no such result.");
        let outcome = sender.submit(&run).await.outcome.unwrap();
        send(&friend, &run, false).await.assert_error(404, "not_found", "You have no such result.");
        let sent: Challenge = send(&sender, &run, false).await.json();
        assert_eq!(send(&sender, &run, false).await.json::<Challenge>(), sent);
        assert_eq!(
            (sent.name.as_str(), sent.outcome, sent.gallery_picture.as_deref()),
            ("Ada", outcome, Some("bee"))
        );

        let path = format!("/api/challenges/{}", sent.id);
        assert_eq!(app.browser().get(&path).await.json::<Challenge>(), sent);
        let answer = Run::new(
            sent.settings.parse::<shared::swap::Settings>().unwrap(),
            sent.seed.0,
            Origin::Challenge(sent.id.clone()),
        )
        .solved(100);
        assert_eq!(answer.save().record.events, run.save().record.events);
        assert_eq!(friend.submit(&answer).await.unranked, Some(Unranked::Sent.to_string()));

        assert_eq!(friend.delete(&path).await.status, 404);
        assert_eq!(friend.get("/api/challenges").await.json::<ChallengeList>().challenges, []);
        assert_eq!(sender.get("/api/challenges").await.json::<ChallengeList>().challenges, [sent]);
        assert_eq!((sender.delete(&path).await.status, sender.delete(&path).await.status), (204, 204));
        let message = "This challenge has been withdrawn, or its link is incomplete.";
        friend.get(&path).await.assert_error(404, "not_found", message);
    }
}

#[tokio::test]
async fn an_uploaded_picture_is_shared_only_by_its_owner_and_only_on_request() {
    for app in TestApp::each().await {
        let (sender, other) = (app.browser(), app.browser());
        let picture = sender.add_picture().await;
        let (run, borrowed) =
            (Run::with_picture(1, &picture.id).solved(100), Run::with_picture(2, &picture.id).solved(100));
        sender.submit(&run).await;
        other.submit(&borrowed).await;
        for reply in [send(&sender, &run, false).await, send(&other, &borrowed, true).await] {
            assert!(!reply.text().contains(&picture.id));
            let challenge: Challenge = reply.json();
            assert_eq!(other.get(&format!("/api/challenges/{}/picture", challenge.id)).await.status, 404);
        }

        let challenge: Challenge = send(&sender, &run, true).await.json();
        let shared = challenge.picture.unwrap();
        assert_eq!(shared.look_alikes, picture.look_alikes);
        for (public, private) in
            [(&shared.url, &picture.url), (&shared.thumbnail_url, &picture.thumbnail_url)]
        {
            let (theirs, own) = (app.browser().get(public).await, sender.get(private).await);
            assert_eq!(
                (theirs.header("content-type"), &theirs.body),
                (own.header("content-type"), &own.body)
            );
            assert_eq!(other.get(private).await.status, 404);
        }
        sender.delete(&format!("/api/challenges/{}", challenge.id)).await;
        assert_eq!(other.get(&shared.url).await.status, 404);
    }
}

#[tokio::test]
async fn a_challenge_stays_as_it_was_sent_when_the_run_goes_on() {
    for app in TestApp::each().await {
        let (sender, first) = (app.browser(), Run::classic(1).solved(100));
        sender.submit(&first).await;
        let sent: Challenge = send(&sender, &first, false).await.json();
        let second = first.next_level().solved(100);
        let outcome = sender.submit(&second).await.outcome.unwrap();
        let later: Challenge = send(&sender, &second, false).await.json();
        assert_eq!(later.outcome, outcome);
        assert_eq!(
            app.browser().get(&format!("/api/challenges/{}", sent.id)).await.json::<Challenge>(),
            sent
        );
    }
}
