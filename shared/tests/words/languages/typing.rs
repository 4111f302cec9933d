use shared::words::Draft;

use super::*;

/// What the word box shows after the keys, and the word that Enter would play. `<` is Backspace.
fn typed(play: &Play<Words>, keys: &str) -> Option<(String, String)> {
    let game = play.game();
    let (board, mode, resources) = (game.board()?, game.settings().mode, resources_of(game.language()));
    let mut draft = Draft::default();
    for key in keys.chars() {
        match key {
            '<' => draft.erase(),
            _ => draft.type_key(key, board, mode).then_some(())?,
        }
    }
    let meant = draft.meant(board, mode, &|tiles| game.check(tiles, 0, &resources).is_ok());
    Some((board.spell(draft.tiles(), mode), board.spell(&meant, mode)))
}

#[track_caller]
fn assert_typed(play: &Play<Words>, keys: &str, shown: &str, meant: &str) {
    assert_eq!(typed(play, keys), Some((shown.into(), meant.into())));
}

#[test]
fn a_languages_own_keyboard_types_its_letters() {
    let turkish = laid("tr", "classic", "kıirğaşst");
    assert_typed(&turkish, "kır", "kır", "kır");
    assert_typed(&turkish, "KIR", "kır", "kır");
    assert_typed(&turkish, "KİR", "kir", "kir");
    assert_typed(&turkish, "kâğıt", "kağıt", "kağıt");
    assert_eq!(typed(&turkish, "ç"), None);
    let german = laid("de", "classic", "strasseän");
    assert_typed(&german, "Straße", "strasse", "strasse");
    assert_typed(&german, "säen", "säen", "säen");
}

#[test]
fn a_plain_key_takes_the_twin_when_its_own_tile_is_missing() {
    assert_typed(&laid("tr", "classic", "ışık"), "isik", "ışık", "ışık");
    assert_typed(&laid("de", "classic", "tür"), "tur", "tür", "tür");
    assert_typed(&laid("de", "classic", "türe"), "tuer", "tür", "tür");
    assert_eq!(typed(&laid("de", "classic", "tur"), "tü"), None);
}

#[test]
fn with_both_tiles_on_the_board_enter_plays_the_one_that_makes_a_word() {
    assert_typed(&laid("tr", "classic", "ışıkiis"), "isik", "isik", "ışık");
    assert_typed(&laid("tr", "classic", "ışıkiisl"), "isil<k", "isik", "ışık");
    let german = laid("de", "classic", "türuenee");
    assert_typed(&german, "tuer", "tuer", "tür");
    assert_typed(&german, "neue", "neue", "neue");
    assert_typed(&german, "rtue", "rtue", "rtue");
}

#[test]
fn an_apostrophe_asks_for_the_twin() {
    let turkish = laid("tr", "classic", "acçıi");
    assert_typed(&turkish, "aci'", "acı", "acı");
    assert_typed(&turkish, "ac'i'", "açı", "açı");
    assert_typed(&turkish, "ac'<c", "ac", "aç");
    assert_eq!(typed(&turkish, "a'"), None);
    assert_typed(&laid("de", "classic", "schoön"), "scho'n", "schön", "schön");
}

#[test]
fn every_letter_can_be_typed_on_an_english_keyboard_beside_its_twin() {
    for (tag, keys, letters) in [("de", "aa'oo'uu'", "aäoöuü"), ("tr", "cc'gg'ii'oo'ss'uu'", "cçgğiıoösşuü")]
    {
        assert_typed(&laid(tag, "classic", letters), keys, letters, letters);
    }
}

#[test]
fn a_path_moves_to_the_twin_that_leads_on() {
    let play = laid("tr", "path", "sjjjjjjjjjşeker");
    assert_typed(&play, "s", "s", "s");
    assert_typed(&play, "seker", "şeker", "şeker");
    assert_typed(&laid("de", "path", "qark"), "quark", "quark", "quark");
}

#[test]
fn tiles_that_were_pressed_are_played_as_they_are() {
    let play = laid("tr", "classic", "isikışı");
    let (board, mode) = (play.game().board().unwrap(), play.game().settings().mode);
    let mut draft = Draft::default();
    (0..3).for_each(|tile| draft.press(tile, mode));
    assert!(draft.type_key('k', board, mode));
    assert_eq!(draft.meant(board, mode, &|tiles| board.spell(tiles, mode) == "ışık"), [0, 1, 2, 3]);
}

#[test]
fn english_keys_stand_for_one_letter_each() {
    let play = laid("en", "path", "qitxcxxexxxxxxxxxxcaxxxxt");
    assert_typed(&play, "QUITÉ", "quite", "quite");
    assert_typed(&play, "cat<", "ca", "ca");
    assert_eq!((typed(&play, "ice"), typed(&play, "c'")), (None, None));
}
