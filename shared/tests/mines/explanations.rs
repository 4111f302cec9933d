use std::collections::BTreeSet;

use shared::{
    game::Game,
    mines::{
        Cell, Face, Grid, Layout, Mines, Move, Phase, Preset,
        deal::Request,
        explanation::{Explanation, Mark},
        hint::{review, whole_hint},
        question::Advice,
    },
    random::{Random, Seed},
};

use crate::{
    boards::{drawn, layout, started},
    english::english,
    proofreader::proofread,
};

/// More would not fit beside the board on a small phone. The browser tests show that this much does.
const LONGEST_HINT: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flags {
    Never,
    Rightly,
    AlsoWrongly,
}

fn cells_showing(game: &Mines, face: Face) -> Vec<Cell> {
    (0..game.faces().len()).filter(|&cell| game.faces()[cell] == face).collect()
}

fn ask(game: &Mines, told: &[Cell]) -> Advice {
    whole_hint(&game.position(), game.settings().mines(), &[told, &cells_showing(game, Face::Flag)].concat())
        .into()
}

fn explain(game: &Mines, advice: &Advice) -> Option<Explanation> {
    Explanation::of_hint(advice, game.settings().grid(), game.faces(), game.settings().mines())
}

fn said(game: &Mines, told: &[Cell]) -> String {
    english(&explain(game, &ask(game, told)).unwrap())
}

fn loss(game: &Mines) -> Explanation {
    Explanation::of_loss(game, Some(&review(&game.position(), game.settings().mines()).into()))
}

fn play(game: &mut Mines, steps: &[Move]) {
    steps.iter().for_each(|step| game.apply(step, 0).unwrap());
}

fn deal(seed: u64, random: &mut Random) -> (Layout, Mines) {
    let (grid, mines) = match seed % 40 {
        0 => (Preset::DIFFICULT.grid, Preset::DIFFICULT.mines),
        1..=10 => (Preset::EASY.grid, Preset::EASY.mines),
        11..=20 => (Grid::new(8, 8), 14),
        _ => (Grid::new(6, 5), 8),
    };
    let start = random.below(grid.cells() as u32) as usize;
    let request = Request { grid, mines, start, least_bbbv: 0 };
    let layout = if seed % 7 < 2 { request.no_guess(random) } else { request.random(random) };
    let layout = layout.or_else(|_| request.random(random)).unwrap();
    let game = started(&layout, start);
    (layout, game)
}

/// The marks tell the truth about the mines, which the proofreader cannot see.
fn marks_are_right(game: &Mines, layout: &Layout, hint: &Explanation) -> bool {
    let vouches_for_flags = english(hint).contains("Every unmarked flag is right");
    hint.marks().iter().enumerate().all(|(cell, mark)| match mark {
        Some(Mark::Dotted | Mark::Red) => layout.is_mine(cell),
        Some(Mark::Ticked) => !layout.is_mine(cell),
        None if vouches_for_flags && game.faces()[cell] == Face::Flag => layout.is_mine(cell),
        _ => true,
    })
}

/// Keeps the proofreader honest.
fn any_other_figure_is_caught(game: &Mines, hint: &Explanation) -> bool {
    let text = english(hint);
    text.match_indices(|letter: char| letter.is_ascii_digit()).all(|(at, digit)| {
        let altered = format!("{}{}{}", &text[..at], if digit == "2" { 3 } else { 2 }, &text[at + 1..]);
        proofread(game, hint.marks(), &altered).is_err()
    })
}

/// One step of following a hint. Where there are only odds, the player guesses luckily.
fn follow(
    game: &Mines,
    layout: &Layout,
    hint: &Explanation,
    flags: Flags,
    random: &mut Random,
) -> Option<Move> {
    let step = |(cell, mark): (Cell, &Option<Mark>)| match ((*mark)?, game.faces()[cell]) {
        (Mark::Red | Mark::Dotted, Face::Covered) if flags != Flags::Never => Some(Move::Flag(cell)),
        (Mark::Red | Mark::Dotted | Mark::Circled | Mark::Boxed, _) => None,
        (_, Face::Flag) if !layout.is_mine(cell) => Some(Move::Flag(cell)),
        (_, Face::Covered) if !layout.is_mine(cell) => Some(Move::Reveal(cell)),
        _ => None,
    };
    let steps: Vec<Move> = hint.marks().iter().enumerate().filter_map(step).collect();
    steps.get(random.below(steps.len() as u32) as usize).copied()
}

/// Plays a game by hints alone, and has each one proofread at every step of following it.
fn play_by_hints(seed: u64, flags: Flags, wordings: &mut BTreeSet<String>) {
    let random = &mut Random::new(Seed(seed), 0);
    let (layout, mut game) = deal(seed, random);
    let mut told = Vec::new();
    while !game.is_over() {
        let mut covered = cells_showing(&game, Face::Covered);
        covered
            .retain(|&cell| flags == Flags::AlsoWrongly || (flags == Flags::Rightly && layout.is_mine(cell)));
        if let Some(&cell) = covered.get(random.below(2 * covered.len() as u32) as usize) {
            play(&mut game, &[Move::Flag(cell)]);
        }
        let advice = ask(&game, &told);
        if let Advice::Sure(found) = &advice {
            told.extend(&found.mines);
        }
        assert!(explain(&game, &advice).is_some(), "seed {seed}: a new hint has something to do");
        while let Some(hint) = explain(&game, &advice).filter(|_| !game.is_over()) {
            let text = english(&hint);
            let context = || format!("seed {seed}, {flags:?}\n{text}\n{}\n{advice:?}", drawn(&game));
            let checked = proofread(&game, hint.marks(), &text);
            wordings.extend(checked.unwrap_or_else(|fault| panic!("{fault}\n{}", context())));
            if seed.is_multiple_of(53) {
                assert!(any_other_figure_is_caught(&game, &hint), "{}", context());
            }
            assert!(marks_are_right(&game, &layout, &hint), "{}", context());
            assert!(text.chars().count() <= LONGEST_HINT, "{}", context());
            let Some(step) = follow(&game, &layout, &hint, flags, random) else { break };
            play(&mut game, &[step]);
            if matches!((&advice, step), (Advice::Odds(_), Move::Reveal(_))) {
                break;
            }
        }
    }
    assert_eq!(game.phase(), Phase::Won);
}

fn hints_agree_with_the_screen(flags: Flags, also_said: &[&str]) {
    let mut wordings = BTreeSet::new();
    (0..1_500).for_each(|seed| play_by_hints(seed, flags, &mut wordings));
    let always_said = [
        "touches only",
        "already touches",
        "so it needs # more",
        "That fills the boxed",
        "Only # of those",
        "The remaining",
        "Together",
        "placing the mines",
        "placing # mines",
        "Imagine no mine",
        "The lowest",
        "#-# pattern",
        "Reduced #-#-# pattern",
        "#-#-#-# pattern",
        "Mine count",
    ];
    for words in always_said.iter().chain(also_said) {
        assert!(wordings.iter().any(|wording| wording.contains(words)), "never said: {words}");
    }
}

#[test]
fn hints_agree_with_the_screen_of_a_player_who_never_flags() {
    hints_agree_with_the_screen(Flags::Never, &["− # unflagged dotted"]);
}

#[test]
fn hints_agree_with_the_screen_of_a_player_who_flags_rightly() {
    hints_agree_with_the_screen(Flags::Rightly, &["The counter shows", "covered or flagged", "not counted"]);
}

#[test]
fn hints_agree_with_the_screen_of_a_player_who_flags_wrongly() {
    let also_said = ["are wrong", "below zero", "+ # ticked flag", "+ # flags marked ?", "A red edge"];
    hints_agree_with_the_screen(Flags::AlsoWrongly, &also_said);
}

#[test]
fn a_hint_from_two_numbers_reads_as_one_argument() {
    assert_eq!(
        said(&started(&layout("*.**.* ...... ......"), 14), &[]),
        "1-2 pattern. The circled 1 needs 1 mine. The boxed 2 needs 2 mines. \
         Only 1 of those can touch the circled 1, so the red cell is a mine."
    );
}

#[test]
fn a_line_of_numbers_is_explained_as_one_pattern() {
    assert_eq!(
        said(&started(&layout("*.* ... ..."), 7), &[]),
        "1-2-1 pattern. The circled numbers need 1, 2 and 1 mines. The middle one can share only 1 mine with each \
         end, so the 2 red cells are mines. They fill both ends, so the ticked cell is safe."
    );
}

#[test]
fn the_mines_left_are_worked_out_from_the_counter() {
    let mut game = started(&layout("..*.."), 0);
    assert_eq!(
        said(&game, &[2]),
        "Mine count. The dotted cell is a known mine. Mines to place: 1 on the counter − 1 unflagged dotted cell = 0. \
         So the 2 ticked cells are safe."
    );
    play(&mut game, &[Move::Flag(2)]);
    assert_eq!(
        said(&game, &[]),
        "Mine count. Every unmarked flag is right. The counter shows 0 mines left. So the 2 ticked cells are safe."
    );
}

#[test]
fn a_wrong_flag_is_pointed_out_before_other_safe_cells() {
    for wrong in [0, 2, 4] {
        let mut game = started(&layout(".*.*. ..... ....."), 12);
        play(&mut game, &[Move::Flag(1), Move::Flag(3), Move::Flag(wrong)]);
        let hint = explain(&game, &ask(&game, &[])).unwrap();
        assert_eq!(hint.marks()[wrong], Some(Mark::Ticked));
        assert!(english(&hint).ends_with("ticked cell is wrong."), "{hint:?}");
    }
}

#[test]
fn a_loss_cites_only_the_ticks_that_are_drawn() {
    let mut crossed_out = 0;
    for seed in 0..3_000 {
        let random = &mut Random::new(Seed(seed), 0);
        let (_, mut game) = deal(seed, random);
        while !game.is_over() {
            let cell = random.below(game.faces().len() as u32) as usize;
            let step = match random.below(40) {
                0 => Move::Finish,
                1..=5 => Move::Reveal(cell),
                6..=20 => Move::Chord(cell),
                _ => Move::Flag(cell),
            };
            _ = game.apply(&step, 0);
        }
        if game.phase() == Phase::Won {
            continue;
        }
        let (loss, faces) = (loss(&game), game.faces());
        let ticked: Vec<Cell> = (0..faces.len()).filter(|&cell| loss.marks()[cell].is_some()).collect();
        assert!(ticked.iter().all(|&cell| faces[cell] == Face::Covered), "seed {seed}");
        let text = english(&loss);
        match ticked.len() {
            0 => assert!(!text.contains("tick"), "seed {seed}: {text}"),
            1 => assert!(text.contains("the ticked cell was"), "seed {seed}: {text}"),
            many => assert!(text.contains(&format!("the {many} ticked cells")), "seed {seed}: {text}"),
        }
        if text.contains("crossed-out") {
            assert!(faces.contains(&Face::WrongFlag), "seed {seed}");
            crossed_out += 1;
        }
    }
    assert!(crossed_out > 0);
}

#[test]
fn revealing_a_certain_mine_is_not_called_a_forced_guess() {
    let mut game = started(&layout("..*.*"), 0);
    play(&mut game, &[Move::Reveal(2)]);
    assert_eq!(
        english(&loss(&game)),
        "That was a mine. No cell was certainly safe, and the lowest risk was 50.00%."
    );
}
