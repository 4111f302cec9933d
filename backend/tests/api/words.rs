use shared::words::{Definition, Sense};

use crate::{app::TestApp, browser::Browser};

async fn senses(browser: &Browser, word: &str) -> Vec<Sense> {
    browser.get(&format!("/api/words/{word}/definition")).await.json::<Definition>().senses
}

#[tokio::test]
async fn a_word_is_defined_by_its_usual_sense_and_a_form_by_its_headword() {
    let app = TestApp::sqlite(&[]).await;
    let browser = app.browser();
    for (word, headword, part, text) in [
        ("aa", "aa", "noun", "lava"),
        ("Geese", "goose", "noun", "birds"),
        ("are", "are", "verb", "\"be\""),
        ("hoped", "hope", "verb", "wish"),
        ("seed", "seed", "noun", "fruit"),
        ("went", "go", "verb", "move"),
        ("happiest", "happy", "adjective", "joy"),
        ("colours", "color", "noun", "visual"),
        ("selfies", "selfie", "noun", "photograph"),
        ("zygotes", "zygote", "noun", "cell"),
    ] {
        let first = &senses(&browser, word).await[0];
        assert_eq!((first.headword.as_str(), first.part.as_str()), (headword, part), "{word}");
        assert!(first.text.contains(text), "{word}: {}", first.text);
    }
}

#[tokio::test]
async fn an_ordinary_word_is_not_given_its_coarse_sense() {
    let app = TestApp::sqlite(&[]).await;
    for word in ["spade", "fairy", "pansy", "jazzed", "frog"] {
        for Sense { text, .. } in senses(&app.browser(), word).await {
            assert!(
                !["offensive", "slur", "sexual"].iter().any(|mark| text.contains(mark)),
                "{word}: {text}"
            );
        }
    }
}

#[tokio::test]
async fn anything_else_has_no_definition() {
    let app = TestApp::sqlite(&[]).await;
    for word in ["a", "zzzzzz", "london", "wop", "cat%09cat", "%C3%A9", &"x".repeat(2_000)] {
        let reply = app.browser().get(&format!("/api/words/{word}/definition")).await;
        reply.assert_error(404, "not_found", "There is no definition of that word.");
    }
    assert_eq!(app.browser().get("/api/words/%FF/definition").await.error().0, 400);
}
