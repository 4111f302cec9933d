use shared::{random::Random, words::Mode};

use super::*;

fn assert_all(tag: &str, words: &str, expected: bool) {
    let known = dictionary(language(tag)).all();
    let wrong: Vec<_> = words.split_whitespace().filter(|word| known.contains(word) != expected).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn german_takes_inflections_and_plays_sharp_s_as_ss() {
    assert_all("de", "haus häuser häusern ging gegangen schönsten strasse grösser cafe quelle öl", true);
    assert_all("de", "straße Haus hausx berlin usw gmbh haeuser", false);
}

#[test]
fn turkish_takes_headwords_and_tells_its_two_is_apart() {
    assert_all("tr", "ev kitap ışık iğne kır kir kağıt gelmek çocuk şeker", true);
    assert_all("tr", "evler kitabı geliyorum işik ığne kâğıt istanbul tbmm", false);
}

#[test]
fn a_word_is_spelled_as_it_is_written() {
    for (tag, word, spelling) in [
        ("de", "strasse", "Straße"),
        ("de", "strassen", "Straßen"),
        ("de", "übel", "Übel"),
        ("de", "schön", "schön"),
        ("de", "cafe", "Café"),
        ("de", "oeuvre", "Œuvre"),
        ("de", "masse", "Masse"),
        ("de", "masse", "Maße"),
        ("tr", "kağıt", "kâğıt"),
        ("tr", "ışık", "ışık"),
        ("en", "house", "house"),
    ] {
        let spellings = dictionary(language(tag)).spellings(word);
        assert!(spellings.iter().any(|found| found == spelling), "{spelling}: {spellings:?}");
    }
    assert_eq!(dictionary(language("de")).spellings("xyzzy"), ["xyzzy"]);
}

/// Every word of up to 31 of any letter.
fn every_word(language: Language, words: &Trie) -> Vec<String> {
    let letters: String = language.bag().flat_map(|(letter, _)| [letter; 31]).collect();
    anagrams(words, &language.codes(&letters).unwrap())
}

#[test]
fn every_common_word_is_accepted_and_its_spellings_are_played_as_its_tiles() {
    for language in others() {
        let (dictionary, common) =
            (dictionary(language), every_word(language, dictionary(language).common()));
        assert_eq!(common.len(), dictionary.common().count());
        for word in common {
            assert!(dictionary.all().contains(&word), "{word}");
            for spelling in dictionary.spellings(&word) {
                // Unicode's tables for the accents of the rarest loanwords are the command line's alone.
                let played: Option<String> = spelling.chars().map(|c| language.played_as(c)).collect();
                assert!(played.is_none_or(|played| played == word), "{spelling}");
            }
        }
    }
}

#[test]
fn shared_branches_give_the_same_words_as_a_plain_trie() {
    for language in others() {
        let packed = dictionary(language).all();
        let plain = Trie::of_language(language, &every_word(language, packed));
        for seed in 0..20 {
            let mut play = begun(language, Mode::Path.name(), seed);
            play.deal(&resources_of(language), 0).unwrap();
            let letters = play.game().board().unwrap().letters();
            assert_eq!(paths(packed, letters), paths(&plain, letters));
            assert_eq!(anagrams(packed, letters), anagrams(&plain, letters));
        }
    }
}

#[test]
fn a_cut_file_or_another_languages_is_refused() {
    let (turkish, file) = (language("tr"), file(language("tr")));
    let cuts = (0..file.len()).step_by(211).chain(file.len() - 50..file.len());
    assert!(cuts.into_iter().all(|length| Dictionary::unpack(turkish, &file[..length]).is_err()));
    assert!(Dictionary::unpack(language("de"), &file).is_err());
    assert!(Dictionary::unpack(turkish, FILE).is_err());
}

#[test]
fn a_damaged_file_is_refused_or_can_still_be_searched() {
    let (turkish, whole) = (language("tr"), file(language("tr")));
    let (mut random, mut refused) = (Random::new(Seed(1), 0), 0);
    let letters = turkish.codes("kalemışıtaserüdonibayeçuz").unwrap();
    for _ in 0..500 {
        let mut file = whole.clone();
        file[random.below(whole.len() as u32) as usize] = random.next_u32() as u8;
        match Dictionary::unpack(turkish, &file) {
            Err(_) => refused += 1,
            Ok(read) => {
                assert!(anagrams(read.all(), &letters).iter().all(|word| !read.spellings(word).is_empty()));
            }
        }
    }
    assert!(refused > 0);
}

#[test]
fn a_dictionary_changes_only_with_its_editions_version() {
    let checksum =
        |file: Vec<u8>| file.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let found: Vec<_> = others().map(|one| (one.tag(), one.edition().version, checksum(file(one)))).collect();
    assert_eq!(found, [("de", 1, 2_166_804_557), ("tr", 1, 1_086_600_343)]);
}

#[test]
fn vulgar_words_are_accepted_but_never_suggested() {
    for (tag, vulgar, ordinary) in
        [("de", "scheisse arsch ficken", "haus schön"), ("tr", "bok sikmek göt", "ev güzel")]
    {
        let common = dictionary(language(tag)).common();
        assert_all(tag, vulgar, true);
        assert!(!vulgar.split(' ').any(|word| common.contains(word)), "{tag}");
        assert!(ordinary.split(' ').all(|word| common.contains(word)), "{tag}");
    }
}
