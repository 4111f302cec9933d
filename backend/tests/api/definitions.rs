//! What the word game's definitions say: single words through the API, and sweeps over the whole file.

use std::{collections::BTreeMap, ops::ControlFlow, sync::LazyLock};

use shared::words::{Definition, Dictionary, Sense, find};

use crate::app::TestApp;

static DEFINED: LazyLock<BTreeMap<String, Vec<Sense>>> = LazyLock::new(|| {
    let file = include_bytes!("../../data/definitions.bin");
    let (index, mut blocks) = file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    let mut defined = BTreeMap::new();
    for entry in str::from_utf8(index).unwrap().split_whitespace() {
        let block = blocks.split_off(..entry.split_once(':').unwrap().1.parse().unwrap()).unwrap();
        let text = String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(block).unwrap()).unwrap();
        for line in text.lines() {
            let fields: Vec<&str> = line.split('\t').collect();
            let sense = |&[headword, part, text]: &[&str; 3]| Sense {
                headword: headword.to_owned(),
                part: part.to_owned(),
                text: text.to_owned(),
            };
            defined.insert(fields[0].to_owned(), fields[1..].as_chunks().0.iter().map(sense).collect());
        }
    }
    defined
});

fn dictionary() -> Dictionary {
    Dictionary::from_bytes(include_bytes!("../../../frontend/assets/words/dictionary.bin")).unwrap()
}

/// Each line is a word, its first sense's headword and part of speech, and a piece of that sense.
fn assert_first(table: &str) {
    for line in table.lines().map(str::trim) {
        let [word, headword, part, text] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let first = &DEFINED[word][0];
        assert!(
            first.headword == headword && first.part == part && first.text.contains(text),
            "{line}: {first:?}"
        );
    }
}

/// The senses that have a word that starts with one of the stems.
fn senses_with(stems: &[&str], senses: &[Sense]) -> Vec<String> {
    let has = |text: &str| {
        let spaced = format!(" {} ", text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " "));
        stems.iter().any(|stem| spaced.contains(&format!(" {stem}")))
    };
    senses
        .iter()
        .filter(|sense| has(&sense.text))
        .map(|sense| format!("{}: {}", sense.headword, sense.text))
        .collect()
}

#[test]
fn the_usual_meaning_comes_first_across_parts_of_speech() {
    assert_first(
        "tiger tiger noun wild cat
        bear bear noun animal
        crane crane noun lifting
        lettuce lettuce noun salads
        table table noun furniture
        tables table noun furniture
        tap tap verb strike lightly
        shy shy adjective nervous
        tree tree noun plant
        kite kite noun flown
        kale kale noun cabbage
        dolphins dolphin noun mammal
        barked bark verb dog
        flavours flavor noun taste",
    );
}

#[test]
fn innocent_words_show_their_innocent_meanings_and_no_other() {
    assert_first(
        "peter peter verb fade
        scarf scarf noun neck
        scarfed scarf verb eat
        come come verb move
        hugging hug verb arms
        kissing kiss verb lips
        idiocy idiocy noun foolish
        shrimp shrimp noun shellfish
        runt runt noun litter",
    );
    let stems =
        ["people", "woman", "girl", "unpleasant", "obnoxious", "drug", "smoking", "urin", "insane", "stupid"];
    let words = "peter scarf come shrimp runt cow dog pig bag tart broad fruit pot grass weed joint roach acid \
        crack snow horse nut nuts buns bunny ostrich vegetable tomato dish screw bang hump tool wee";
    for word in words.split_whitespace() {
        let mut found = senses_with(&stems, &DEFINED[word]);
        found.retain(|sense| !sense.contains("that people ride"));
        assert_eq!(found, [""; 0]);
    }
}

#[test]
fn a_word_with_a_meaning_of_its_own_shows_it_first() {
    let words = "weed offer forest alas feed dive genus corps seed need number evening morning wedding building \
        ceiling stocking news lens species stamina trigger butcher rose saw ground glasses goods wicked pants";
    for word in words.split_whitespace() {
        assert_eq!(DEFINED[word][0].headword, word);
    }
    assert_first(
        "senses sense noun sight\nweed weed noun plant\ndive dive verb water\nalas alas interjection sorrow",
    );
}

#[test]
fn an_inflection_is_used_only_where_it_is_one() {
    let pairs = "weed<wee offer<off forest<fore alas<ala senses<sens feed<fee dive<diva genus<genu corps<corp \
        seed<see number<numb corpses<corps singed<sing trigger<trig wicked<wick taxes<taxis stamina<stamen";
    for (word, lookalike) in pairs.split_whitespace().filter_map(|pair| pair.split_once('<')) {
        assert!(DEFINED[word].iter().all(|sense| sense.headword != lookalike), "{word}: {:?}", DEFINED[word]);
    }
    assert_first(
        "sang sing verb music\nwon win verb winner\nteeth tooth noun mouth\nbigger big adjective size",
    );
    assert!(!DEFINED.contains_key("vasts"), "an adjective has no plural");
}

#[test]
fn every_common_word_is_defined_and_every_defined_word_is_accepted() {
    let dictionary = dictionary();
    let mut undefined = Vec::new();
    find::anagrams(dictionary.common(), "abcdefghijklmnopqrstuvwxyz".repeat(12).as_bytes(), &mut |word| {
        undefined.extend((!DEFINED.contains_key(word)).then(|| word.to_owned()));
        ControlFlow::Continue(())
    });
    assert_eq!(undefined, [""; 0]);
    for (word, senses) in DEFINED.iter() {
        assert!(dictionary.all().contains(word) && (1..=3).contains(&senses.len()), "{word}");
    }
}

#[test]
fn no_word_shows_a_sexual_or_insulting_sense_or_drug_slang() {
    let stems = "sexual,intercourse,copulat,masturbat,orgasm,foreplay,erotic,porno,prostitut,whore,slut,promiscu,\
        penis,vagina,genital,testicle,semen,anus ,buttock,obscen,lewd,lustful,seduc,ethnic slur,offensive term,\
        offensive name,disparaging term,derogatory term,vulgar slang,uncomplimentary term,street name,retardation,\
        mentally retarded,subnormal intell,mentally irregular,negro,marijuana,unattractive woman,unpleasant woman";
    let stems: Vec<&str> = stems.split(',').collect();
    assert_eq!(DEFINED.values().flat_map(|senses| senses_with(&stems, senses)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_common_word_shows_a_sense_about_drugs_or_the_toilet() {
    let stems = [
        "cocaine",
        "heroin ",
        "lsd",
        "cannabis",
        "defecat",
        "urinat",
        "feces",
        "excrement",
        "ugly",
        "stupid",
    ];
    let dictionary = dictionary();
    let common = DEFINED.iter().filter(|(word, _)| dictionary.common().contains(word));
    assert_eq!(common.flat_map(|(_, senses)| senses_with(&stems, senses)).collect::<Vec<_>>(), [""; 0]);
}

#[tokio::test]
async fn modern_words_are_defined() {
    let app = TestApp::sqlite(&[]).await;
    for (word, text) in [
        ("fest", "festival"),
        ("phish", "passwords"),
        ("phishing", "passwords"),
        ("admin", "running"),
        ("cyber", "computers"),
        ("ramen", "noodles"),
        ("tased", "stun"),
        ("tasing", "stun"),
        ("bubbe", "grandmother"),
        ("zen", "calm"),
    ] {
        let reply = app.browser().get(&format!("/api/words/{word}/definition")).await;
        let first = &reply.json::<Definition>().senses[0];
        assert!(first.text.contains(text), "{word}: {}", first.text);
    }
}
