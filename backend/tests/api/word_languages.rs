//! The word game's languages, each an edition with its own tables.

use std::sync::Arc;

use puzzlebox::{assets, clock::today, random};
use serde_json::{Value, json};
use shared::{
    api::{Challenge, Receipt, Save, ScorePage},
    daily,
    game::Resources,
    play::Play,
    random::Seed,
    record::{Id, Origin, Record},
    words::{Dictionary, Language, Move, Words, find},
};

use crate::{app::TestApp, browser::Browser};

/// A finished game of three words, each the best that its board had.
fn played(language: Language, settings: &str, seed: Seed, origin: Origin) -> Save {
    let dictionary = Arc::new(match language {
        Language::ENGLISH => assets::dictionary().unwrap(),
        _ => {
            Dictionary::unpack(language, assets::named(&Dictionary::asset(language)).unwrap().plain).unwrap()
        }
    });
    let (resources, edition) = (Resources { dictionary: Some(dictionary.clone()) }, language.edition());
    let english = Play::<Words>::start(random::id(), &settings.parse().unwrap(), seed, origin, None);
    let record = Record { game: edition.name.into(), version: edition.version, ..english.record().clone() };
    let mut play = Play::<Words>::resume(&record).unwrap();
    for at in [10_000, 20_000, 30_000] {
        if play.game().needs_deal() {
            play.deal(&resources, play.record().clock).unwrap();
        }
        let (board, mode) = (*play.game().board().unwrap(), play.game().settings().mode);
        let word = &find::best(dictionary.common(), &board, mode, play.game().turns(), 1)[0];
        play.apply(&Move::Word(find::trace(&board, mode, word).unwrap()), at).unwrap();
    }
    play.apply(&Move::End, 40_000).unwrap();
    Save { record: play.record().clone(), saved_at: 0, name: String::new() }
}

async fn ranked(browser: &Browser, game: &str, table: &str) -> Vec<Id> {
    let page: ScorePage = browser.get(&format!("/api/scores?game={game}&table={table}")).await.json();
    page.scores.into_iter().map(|score| score.id).collect()
}

#[tokio::test]
async fn a_score_is_ranked_in_the_tables_of_its_language_alone() {
    for app in TestApp::each().await {
        let (player, day, mut sent) = (app.browser().named("Aslı").await, today(), Vec::new());
        for language in Language::ALL {
            let game = language.edition().name;
            let (seed, settings) = daily::board_of_edition::<Words>(game, day);
            for (table, save) in [
                ("classic", played(language, "classic", Seed(1), Origin::Fresh)),
                ("path", played(language, "path", Seed(2), Origin::Fresh)),
                ("daily", played(language, &settings, seed, Origin::Daily(day))),
            ] {
                let receipt: Receipt = player.post("/api/scores", &save).await.json();
                assert_eq!((receipt.unranked, receipt.standings[0].rank), (None, 1), "{game} {table}");
                sent.push((game, table, receipt.id));
            }
        }
        let overview: Value = player.get("/api/sync").await.json();
        assert_eq!(overview["dailies"].as_array().unwrap().len(), Language::COUNT);
        let export = player.get("/api/me/export.json").await.text();
        for (game, table, id) in sent {
            assert!(export.contains(id.as_str()));
            assert_eq!(ranked(&player, game, table).await, [id], "{game} {table}");
            let results: Value = player.get(&format!("/api/results?game={game}")).await.json();
            assert_eq!(results["results"].as_array().unwrap().len(), 3);
        }
    }
}

#[tokio::test]
async fn a_score_is_checked_against_its_languages_dealer_and_dictionary() {
    let app = TestApp::sqlite(&[]).await;
    for language in Language::ALL.into_iter().skip(1) {
        let mut other_seed = played(language, "classic", Seed(1), Origin::Fresh);
        other_seed.record.seed = Seed(2);
        assert_eq!(app.browser().post("/api/scores", &other_seed).await.error().1, "forged");

        let mut no_word = played(language, "path", Seed(1), Origin::Fresh);
        no_word.record.events[1] = "10000 move 0 1 2 3 4 9 8 7 6 5".parse().unwrap();
        let (status, _, message) = app.browser().post("/api/scores", &no_word).await.error();
        assert_eq!((status, message.as_str()), (422, "Event 2 is not allowed: Not in the dictionary."));

        let english_day =
            played(language, "classic", daily::board::<Words>(today()).0, Origin::Daily(today()));
        let reply = app.browser().post("/api/scores", &english_day).await;
        reply.assert_error(422, "forged", "This is not that day's board.");
    }
}

#[tokio::test]
async fn a_challenge_and_a_replay_keep_their_language() {
    let app = TestApp::sqlite(&[]).await;
    let (player, save) =
        (app.browser(), played(Language::from_tag("tr").unwrap(), "path", Seed(3), Origin::Fresh));
    let id = player.post("/api/scores", &save).await.json::<Receipt>().id;
    let challenge: Challenge = player.post("/api/challenges", &json!({ "record": id })).await.json();
    assert_eq!((challenge.game.as_str(), challenge.settings.as_str()), ("words-tr", "path"));
    let replay: Value = app.browser().get(&format!("/api/replays/{id}")).await.json();
    assert_eq!(replay["record"], json!(save.record));
}
