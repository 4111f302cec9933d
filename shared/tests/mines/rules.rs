use shared::{
    game::Game,
    mines::{Deal, Difficulty, Grid, Mines, Move, Move::*, Phase, Preset, Settings},
};

use crate::boards::{drawn, layout, started};

/// `01??? 012?? 001??` is what the first reveal shows.
fn game(moves: &[Move]) -> Mines {
    let mut game = started(&layout("..*.. ..... ...*."), 0);
    for (step, at) in moves.iter().zip(1..) {
        game.apply(step, at * 100).unwrap();
    }
    game
}

fn refusal(game: &Mines, step: Move) -> String {
    let mut after = game.clone();
    let refusal = after.apply(&step, 9_000).unwrap_err();
    assert_eq!(&after, game);
    refusal.to_string()
}

#[test]
fn the_presets_have_their_sizes() {
    let sizes = Preset::ALL.map(|preset| (preset.grid.columns, preset.grid.rows, preset.mines));
    assert_eq!(sizes, [(6, 10, 7), (10, 16, 24), (12, 19, 46), (9, 9, 10), (16, 16, 40), (30, 16, 99)]);
}

#[test]
fn a_difficulty_is_a_share_of_the_cells_rounded_to_nearest() {
    let mines =
        |columns, rows| Difficulty::ALL.map(|difficulty| difficulty.mines(Grid::new(columns, rows)).ok());
    assert_eq!(mines(10, 5), [Some(6), Some(8), Some(10)]);
    assert_eq!(mines(12, 19), [Some(27), Some(34), Some(46)]);
    assert_eq!(mines(3, 3), [Some(1), Some(1), Some(2)]);
    assert_eq!([mines(8, 1), mines(7, 1)], [[None, Some(1), Some(2)], [None, Some(1), Some(1)]]);
    assert_eq!(
        [mines(6, 1), mines(5, 1), mines(4, 1)],
        [[None, None, Some(1)], [None, None, Some(1)], [None; 3]]
    );
}

#[test]
fn settings_that_make_no_board_are_refused_with_the_reason() {
    for (text, reason) in [
        ("51x5/3 random", "1 to 50 columns"),
        ("4294967295x4294967295/3 random", "1 to 50 columns"),
        ("5x0/3 random", "1 to 50 rows"),
        ("1x1/1 random", "two cells"),
        ("5x5/0 random", "at least one mine"),
        ("5x5/25 random", "at most 24"),
        ("easy random start 60", "not on the board"),
        ("easy", "a preset or"),
    ] {
        assert!(text.parse::<Settings>().unwrap_err().to_string().contains(reason), "{text}");
    }
    for text in ["expert no-guess", "50x50/2499 random start 2499"] {
        assert_eq!(text.parse::<Settings>().unwrap().to_string(), text);
    }
}

#[test]
fn mines_are_laid_and_the_clock_starts_at_the_first_reveal() {
    let mut game = Mines::new(&"3x1/1 random".parse().unwrap());
    assert!(game.take_deal(&Deal::of(&layout(".*."))).is_err());
    assert_eq!(refusal(&game, Finish), "Reveal a cell first.");
    game.apply(&Reveal(0), 0).unwrap();
    assert_eq!((game.phase(), game.clock_runs()), (Phase::Dealing, false));
    for wrong in ["8", "6", "0", "1", "40", ""] {
        assert!(game.take_deal(&wrong.parse().unwrap()).is_err(), "{wrong}");
    }
    game.take_deal(&"4".parse().unwrap()).unwrap();
    assert_eq!((drawn(&game).as_str(), game.clock_runs()), ("1??", true));
    assert!(game.take_deal(&"2".parse().unwrap()).is_err());
}

#[test]
fn a_marked_start_must_be_revealed_first() {
    let game = Mines::new(&"easy no-guess start 7".parse().unwrap());
    assert_eq!(refusal(&game, Reveal(8)), "Start at the marked cell.");
    assert_eq!(refusal(&game, Flag(7)), "The first cell is always safe.");
}

#[test]
fn revealing_every_safe_cell_wins() {
    assert_eq!(drawn(&game(&[])), "01??? 012?? 001??");
    let game = game(&[3, 4, 14].map(Reveal));
    assert_eq!(drawn(&game), "01R10 01221 001R1");
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.won, outcome.millis, outcome.moves, outcome.reach), (true, 300, 4, 13));
    assert_eq!((game.unflagged(), game.tables()), (0, vec![]));
    assert_eq!(refusal(&game, Flag(2)), "The game is over.");
}

#[test]
fn a_flag_guards_its_cell_until_it_is_taken_away_or_an_opening_reaches_it() {
    assert_eq!(refusal(&game(&[Flag(2)]), Reveal(2)), "Take the flag away first.");
    assert_eq!(refusal(&game(&[]), Flag(1)), "That cell is already revealed.");
    assert_eq!(refusal(&game(&[]), Flag(15)), "There is no such cell.");
    assert_eq!(game(&[2, 3, 4].map(Flag)).unflagged(), -1);
    assert_eq!(game(&[Flag(2), Flag(2)]).unflagged(), 2);
    assert_eq!(drawn(&game(&[Flag(3), Reveal(4)])), "01?10 01221 001??");
}

#[test]
fn a_number_opens_its_neighbours_only_when_the_flags_equal_it() {
    for flags in [&[Flag(2)][..], &[Flag(2), Flag(3), Flag(13)]] {
        assert!(refusal(&game(flags), Chord(7)).contains("as many flags"));
    }
    assert_eq!(drawn(&game(&[Flag(2), Flag(13), Chord(7)])), "01F1? 0122? 001F?");
    assert_eq!(drawn(&game(&[Flag(2), Flag(8), Chord(7)])), "01R?? 012W? 001X?");
}

#[test]
fn revealing_a_mine_loses() {
    let game = game(&[Reveal(2)]);
    assert_eq!((drawn(&game).as_str(), game.outcome().unwrap().won), ("01X?? 012?? 001*?", false));
}

#[test]
fn finishing_wins_only_when_the_flags_lie_exactly_on_the_mines() {
    let finished = |flags: &[usize]| {
        let game = game(&flags.iter().copied().map(Flag).chain([Finish]).collect::<Vec<_>>());
        assert!(!game.clock_runs());
        (game.phase(), drawn(&game))
    };
    assert_eq!(finished(&[2, 13]), (Phase::Won, "01R?? 012?? 001R?".into()));
    assert_eq!(finished(&[2]), (Phase::Lost, "01R?? 012?? 001*?".into()));
    assert_eq!(finished(&[2, 8]), (Phase::Lost, "01R?? 012W? 001*?".into()));
    assert_eq!(finished(&[2, 13, 4]), (Phase::Lost, "01R?W 012?? 001R?".into()));
}

#[test]
fn a_game_is_past_its_opening_when_the_board_shows_more() {
    let mut game = started(&layout(".*.*. ..... ....."), 12);
    assert!(!game.is_past_opening());
    for (step, is_past) in [(Move::Flag(1), true), (Move::Flag(1), false), (Move::Reveal(0), true)] {
        game.apply(&step, 0).unwrap();
        assert_eq!(game.is_past_opening(), is_past, "{step:?}");
    }
}
