use super::*;

fn assert_all(words: &str, set: &Trie, expected: bool) {
    let wrong: Vec<_> = words.split_whitespace().filter(|word| set.contains(word) != expected).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

fn accepted(words: &str) {
    assert_all(words, DICTIONARY.all(), true);
}

fn refused(words: &str) {
    assert_all(words, DICTIONARY.all(), false);
}

#[test]
fn inflections_and_both_spellings_are_in() {
    accepted("geese oxen cacti ran swum happier biggest quizzes cancelled canceled travelling");
    accepted("colour color organise organize centre center tyre aluminium aluminum plough maths cafe naive");
}

#[test]
fn modern_words_are_in_with_their_forms() {
    accepted("apps emojis vlogged vlogging hashtags unfollowed livestreaming webinars chatbots googled");
    accepted("barcodes rebranding probiotics mojitos bitcoin ebooks smartphones wifi memes podcasted");
}

#[test]
fn names_are_out_unless_they_are_ordinary_words() {
    refused("london paris texas canada spain english christian tuesday april james paul emma sean fedex");
    accepted("mark will rose china turkey japan polish may august frank jack robin amazon frisbee merlot");
}

#[test]
fn abbreviations_numerals_and_scraps_are_out() {
    refused("etc dept govt kcal mph kg ufo nasa html ceo mr st tv cs ms ts ssh iii ix xl mcm cd didnt thats");
    refused("a i");
    accepted("laser radar scuba gym lab flu ad bio mix mid dim civic qi za ox");
}

#[test]
fn slurs_are_out_with_their_forms_and_their_lookalikes_stay() {
    refused("wop wops kike kikes dago dagoes honky honkies jewed jewing gypped poofters retards squaws");
    accepted("hell pawn knob spade cracker raccoon spice snigger squawk jewel gypsum retardant cocktail");
}

#[test]
fn vulgar_words_are_accepted_but_never_suggested() {
    let vulgar = "shit fucking arses bitches bastard whores crap tits penis raped porn pissed";
    accepted(vulgar);
    assert_all(vulgar, DICTIONARY.common(), false);
    assert_all("house quickly assess title cockpit colour color", DICTIONARY.common(), true);
}

#[test]
fn a_damaged_or_cut_file_is_refused() {
    let cuts = (0..400).chain([FILE.len() / 2, FILE.len() - 1]);
    assert!(cuts.into_iter().all(|length| Dictionary::from_bytes(&FILE[..length]).is_err()));
    let too_long = [b"PBWORDS1\x01\0\0\0".as_slice(), &[b'a'; 40], b"\xa8"].concat();
    for bytes in [
        b"<!doctype html>".as_slice(),
        b"PBWORDS1\x02\0\0\0b\x81a\x81",
        b"PBWORDS1\x01\0\0\0a\x85",
        &too_long,
    ] {
        assert!(Dictionary::from_bytes(bytes).is_err());
    }
    assert_eq!(Dictionary::from_bytes(b"PBWORDS1\x02\0\0\0a\x81b\xc1").unwrap().common().count(), 1);
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn what_players_reported_is_judged_as_they_expect() {
    let (good, bad) = (sample("accept.txt"), sample("refuse.txt"));
    accepted(&good);
    refused(&bad);
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn nearly_all_of_enable_is_in() {
    let enable = sample("enable2k.txt");
    let known = enable.lines().filter(|word| DICTIONARY.all().contains(word)).count();
    assert!(known * 1_000 / enable.lines().count() >= 993, "{known}");
}
