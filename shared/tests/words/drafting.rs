use shared::words::{Board, Draft, Mode};

use super::*;

fn board() -> Board {
    let mut play = undealt("path", 1);
    play.take_deal(&"qitxcxxexxxxxxxxxxcaxxxxt".parse().unwrap(), 0).unwrap();
    *play.game().board().unwrap()
}

fn pressed(tiles: &[u8], mode: Mode) -> Vec<u8> {
    let mut draft = Draft::default();
    tiles.iter().for_each(|&tile| draft.press(tile, mode));
    draft.tiles().to_vec()
}

fn typed(text: &str, mode: Mode) -> Option<Vec<u8>> {
    let mut draft = Draft::default();
    text.bytes().all(|letter| draft.write(letter, &board(), mode)).then(|| draft.tiles().to_vec())
}

#[test]
fn choosing_a_tile_again_takes_it_out_of_the_middle_of_a_word() {
    assert_eq!(pressed(&[4, 19, 2, 19], Mode::Classic), [4, 2]);
}

#[test]
fn a_path_is_cut_at_a_chosen_tile_and_starts_anew_at_a_distant_one() {
    assert_eq!(pressed(&[0, 1, 2, 1], Mode::Path), [0]);
    assert_eq!(pressed(&[0, 1, 24], Mode::Path), [24]);
}

#[test]
fn dragging_back_takes_one_step_back_and_never_jumps() {
    let mut draft = Draft::default();
    [0, 1, 1, 2, 7, 2, 24, 0].into_iter().for_each(|tile| draft.drag(tile));
    assert_eq!(draft.tiles(), [0, 1, 2]);
}

#[test]
fn typing_takes_a_free_tile_for_each_letter() {
    assert_eq!(typed("tact", Mode::Classic), Some(vec![2, 19, 4, 24]));
    assert_eq!(typed("aa", Mode::Classic), None);
}

#[test]
fn a_typed_path_moves_to_the_tiles_that_lead_on_and_qu_is_one_tile() {
    assert_eq!(typed("c", Mode::Path), Some(vec![4]));
    assert_eq!(typed("cat", Mode::Path), Some(vec![18, 19, 24]));
    assert_eq!(typed("quite", Mode::Path), Some(vec![0, 1, 2, 7]));
    assert_eq!(typed("ice", Mode::Path), None);
}
