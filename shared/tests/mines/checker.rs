//! Decides whether a printed layout can be cleared without a guess. It uses nothing of the crate,
//! and another method than the generator: it tries every filling of the cells around two numbers.

use std::collections::BTreeMap;

type Spot = (i32, i32);

pub fn clears(text: &str, start: Spot) -> bool {
    let rows = text.split_whitespace().zip(0..);
    let truth: BTreeMap<Spot, bool> =
        rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(cell, x)| ((y, x), cell == '*'))).collect();
    let mines = truth.values().filter(|&&mine| mine).count();
    let around = |(y, x): Spot| -> Vec<Spot> {
        let window = (y - 1..=y + 1).flat_map(|y| (x - 1..=x + 1).map(move |x| (y, x)));
        window.filter(|spot| truth.contains_key(spot)).collect()
    };
    let mut known = BTreeMap::from([(start, false)]);
    loop {
        assert!(known.iter().all(|(spot, mine)| truth[spot] == *mine), "a mine was opened");
        let flagged = known.values().filter(|&&mine| mine).count();
        if flagged == mines || known.len() - flagged == truth.len() - mines {
            return true;
        }
        let mut clues = Vec::new();
        for (&spot, _) in known.iter().filter(|(_, mine)| !**mine) {
            let number = around(spot).iter().filter(|near| truth[near]).count();
            let flags = around(spot).iter().filter(|near| known.get(near) == Some(&true)).count();
            let open: Vec<Spot> = around(spot).into_iter().filter(|near| !known.contains_key(near)).collect();
            clues.extend((!open.is_empty()).then_some((open, number - flags)));
        }
        let before = known.len();
        known.extend(clues.iter().flat_map(|clue| forced(&[clue])));
        if known.len() == before {
            for (index, one) in clues.iter().enumerate() {
                let overlapping =
                    clues[..index].iter().filter(|other| other.0.iter().any(|spot| one.0.contains(spot)));
                known.extend(overlapping.flat_map(|other| forced(&[one, other])));
            }
        }
        if known.len() == before {
            return false;
        }
    }
}

/// The cells that are the same in every filling that meets the clues.
fn forced(clues: &[&(Vec<Spot>, usize)]) -> Vec<(Spot, bool)> {
    let mut spots: Vec<Spot> = clues.iter().flat_map(|clue| clue.0.clone()).collect();
    spots.sort();
    spots.dedup();
    let bits = |cells: &[Spot]| cells.iter().map(|spot| 1 << spots.binary_search(spot).unwrap()).sum::<u32>();
    let masks: Vec<(u32, usize)> = clues.iter().map(|clue| (bits(&clue.0), clue.1)).collect();
    let fits =
        |filling: &u32| masks.iter().all(|&(mask, mines)| (filling & mask).count_ones() as usize == mines);
    let (always, ever) = (0..1 << spots.len())
        .filter(fits)
        .fold((!0, 0), |(all, any), filling| (all & filling, any | filling));
    let sure = spots.iter().enumerate().filter(|(bit, _)| (always ^ ever) >> bit & 1 == 0);
    sure.map(|(bit, &spot)| (spot, always >> bit & 1 == 1)).collect()
}

#[test]
fn the_checker_tells_a_coin_toss_from_a_pattern() {
    assert!(!clears("...* ....", (0, 0)));
    assert!(clears(".*.*. ..... .....", (2, 2)));
    assert!(!clears("*.. ... ...", (1, 1)));
}
