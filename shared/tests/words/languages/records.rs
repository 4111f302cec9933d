use shared::{
    daily,
    games::{self, GAMES, Listing},
    play::Illegal,
    route::Route,
    verify::Rejection,
    words::{Fault, Mode, TIME_LIMIT},
};

use super::*;

#[test]
fn each_language_is_an_edition_with_its_own_pages_and_daily_board() {
    let mut seeds = Vec::new();
    for language in Language::ALL {
        let name = language.edition().name;
        assert_eq!((Listing::find(name).unwrap().game(), Language::of_game(name)), ("words", Some(language)));
        assert_eq!(format!("/{name}/scores").parse(), Ok(Route::GamePage(name, "scores")));
        assert_eq!(games::daily_seed(name, 9), Some(daily::board_of_edition::<Words>(name, 9).0));
        seeds.push(games::daily_seed(name, 9).unwrap().0);
    }
    assert_eq!(seeds[0], daily::board::<Words>(9).0.0);
    seeds.sort_unstable();
    seeds.dedup();
    assert_eq!(seeds.len(), Language::COUNT);
    assert_eq!(
        Listing::all().filter(|game| game.is_competitive()).count(),
        GAMES.len() + Language::COUNT - 1
    );
    assert!(Listing::find("words-xx").is_none() && "/words-en".parse::<Route>().is_err());
}

#[test]
fn a_word_scores_its_languages_values() {
    for (tag, word, score) in [("en", "zoo", 12), ("de", "zoo", 7), ("de", "öl", 10), ("tr", "ışığı", 18)]
    {
        let mut play = laid(tag, "classic", word);
        play.apply(&spell(&play, word), 0).unwrap();
        assert_eq!((play.game().turns()[0].word.as_str(), play.game().score()), (word, score));
    }
}

#[test]
fn capitals_follow_the_language() {
    assert_eq!(language("tr").capitals("ışıltılı iğne"), "IŞILTILI İĞNE");
    assert_eq!(language("de").capitals("übrig"), "ÜBRIG");
    let small =
        |tag, text: &str| text.chars().map(|c| language(tag).played_as(c)).collect::<Option<String>>();
    assert_eq!(small("tr", "IİÂÎû").unwrap(), "ıiaiu");
    assert_eq!(small("de", "IÄßẞÉ").unwrap(), "iässsse");
    assert_eq!((small("tr", "w"), small("de", "ş")), (None, None));
}

#[test]
fn each_refused_word_has_its_cause() {
    let (play, german) = (laid("de", "path", "ölquelltürjjjjj"), resources_of(language("de")));
    let check = |tiles: &[u8], at| play.game().check(tiles, at, &german);
    assert_eq!(check(&[7, 8, 9], 0).as_deref(), Ok("tür"));
    // Two letters are too short, however many bytes they take.
    assert_eq!(check(&[0, 1], 0), Err(Fault::TooShort(Mode::Path)));
    assert_eq!(check(&[0, 1, 9], 0), Err(Fault::NotTouching));
    assert_eq!(check(&[7, 8, 7], 0), Err(Fault::NoSuchTile));
    assert_eq!(check(&[10, 11, 12], 0), Err(Fault::NotInDictionary));
    assert_eq!(check(&[7, 8, 9], TIME_LIMIT), Err(Fault::TimeUp));
    assert_eq!(play.game().check(&[7, 8, 9], 0, &resources()), Err(Fault::NoDictionary));
    let mut later = play.clone();
    later.apply(&Move::Word(vec![7, 8, 9]), 0).unwrap();
    assert_eq!(later.game().check(&[7, 8, 9], 0, &german), Err(Fault::AlreadyFound));
    later.apply(&Move::End, 0).unwrap();
    assert_eq!(later.game().check(&[7, 8, 9], 0, &german), Err(Fault::GameOver));
}

#[test]
fn german_path_has_a_qu_tile() {
    let play = laid("de", "path", "qark");
    assert_eq!(play.game().word(&[0, 1, 2, 3]).unwrap(), "quark");
    let found = paths(dictionary(language("de")).all(), play.game().board().unwrap().letters());
    assert!(found.contains(&("quark".into(), vec![0, 1, 2, 3])));
}

#[test]
fn a_deal_takes_only_the_letters_of_its_language() {
    for (tag, letter) in [("en", "ä"), ("de", "ş"), ("tr", "q"), ("tr", "ä")] {
        let deal = letter.repeat(25).parse().unwrap();
        assert!(begun(language(tag), "classic", 1).take_deal(&deal, 0).is_err(), "{tag}");
    }
}

#[test]
fn a_record_is_judged_by_its_own_editions_version() {
    for language in others() {
        let record = begun(language, "classic", 1).record().clone();
        let newer = Record { version: language.edition().version + 1, ..record };
        assert_eq!(games::replay(&newer), Err(Rejection::Illegal(Illegal::Newer)));
    }
}

#[test]
fn the_frozen_records_of_version_1_keep_their_results() {
    for (tag, text, words, score) in [
        ("de", include_str!("../../fixtures/words-de-v1.json"), "eingewöhnung injektion selbstbildnis", 61),
        ("tr", include_str!("../../fixtures/words-tr-v1.json"), "hijyenik araştırmacı bahsedilmek", 64),
    ] {
        let (language, record): (_, Record) = (language(tag), serde_json::from_str(text).unwrap());
        let play = Play::<Words>::resume(&record).unwrap();
        assert!(play.game().turns().iter().map(|turn| &turn.word).eq(words.split(' ')));
        let verdict = games::verify(&record, &resources_of(language)).unwrap();
        assert_eq!(verdict.outcome.map(|outcome| outcome.score), Some(score));
        assert_eq!(verdict.tables.len(), usize::from(language.edition().version == 1));
    }
}
