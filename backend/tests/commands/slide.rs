//! `puzzlebox slide solve`, run as a user runs it.

use shared::{
    random::{Random, Seed},
    slide::{Board, Plan, Size},
};

/// Whether it succeeded, and what it wrote to its two outputs.
fn solve(input: &str) -> (bool, String, String) {
    crate::run(["slide", "solve"], input)
}

/// The length of an answer, once its moves are seen to solve the board.
fn checked_length(board: &str, answer: &str) -> usize {
    let (length, tiles) = answer.split_once(' ').unwrap();
    let tiles: Vec<u8> = tiles.split(' ').map(|tile| tile.parse().unwrap()).collect();
    assert_eq!(length.parse(), Ok(tiles.len()));
    assert!(Plan::new(board.parse().unwrap(), tiles, false).is_some(), "{answer} does not solve {board}");
    length.parse().unwrap()
}

#[test]
fn each_board_gets_its_length_and_its_tiles() {
    let input = "1 2 3 4 5 6 0 7 8\n1 2 3 0\n1 2 3 4 5 6 7 8 9 10 0 11 13 14 15 12\n";
    assert_eq!(solve(input), (true, "2 7 8\n0\n2 11 12\n".into(), String::new()));
}

#[test]
fn by_rows_a_finished_row_is_never_touched() {
    let board = "1 2 3 4 9 14 12 7 8 15 0 10 13 6 5 11";
    let answer = crate::answer(["slide", "solve", "--rows"], board).unwrap();
    assert!(checked_length(board, answer.trim()) > 20);
    assert!(answer.split_whitespace().skip(1).all(|tile| tile.parse::<u8>().unwrap() > 4), "{answer}");
    assert!(
        crate::answer(["slide", "solve", "--rows"], "2 1 3 0")
            .unwrap_err()
            .contains("line 1: The board is unsolvable")
    );
}

#[test]
fn a_board_may_be_written_in_any_ordinary_way() {
    for input in [
        "\u{feff}\r\n1,2,3,4,5,6,0,7,8\r\n\r\n",
        "# two moves\n  1, 2, 3,  4, 5, 6,  0, 7, 8,",
        "1\t2\t3\t4\t5\t6\t0\t7\t8",
        "\"1\";\"2\";\"3\";\"4\";\"5\";\"6\";\"0\";\"7\";\"8\"\n;;;;;;;;",
        "[[1, 2, 3], [4, 5, 6], [0, 7, 8]]",
        "1.0,2.0,3.0,4.0,5.0,6.0,0.0,7.0,8.0",
        "01 02 03/04 05 06/00 07 08",
        "1 2 3 4 5 6 0 7 8\tan easy one",
    ] {
        assert_eq!(solve(input), (true, "2 7 8\n".into(), String::new()), "{input:?}");
    }
}

#[test]
fn a_bad_board_is_refused_with_its_line_and_its_fault() {
    for (board, cause) in [
        ("2 1 3 4 5 6 7 8 0", "unsolvable"),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0", "unsolvable"),
        ("1 2 3 4 0", "malformed: a square board has 4, 9, 16 and so on up to 256 numbers, not 5"),
        ("1 2 2 0", "malformed: 2 is there twice"),
        ("1 2 3 4", "malformed: 4 is not one of the tiles 1 to 3"),
        ("1 2 259 0", "malformed: 259 is not one of the tiles"),
        ("1 2 x 0", "malformed: \"x\" is not a tile's number"),
        ("#REF!,2,3,0", "malformed: \"#REF!\" is not a tile's number"),
        ("1 2 -3 0", "malformed: \"-3\" is not a tile's number"),
    ] {
        let (success, answers, message) = solve(&format!("1 2 0 3\n\n{board}\n"));
        assert_eq!((success, answers.as_str()), (false, "1 3\n"));
        assert!(message.starts_with(&format!("puzzlebox: line 3: The board is {cause}")), "{message}");
    }
}

#[test]
fn boards_of_every_size_are_solved() {
    let boards = Size::ALL.map(|size| Board::random(size, &mut Random::new(Seed(5), 0)).to_string());
    let (success, answers, _) = solve(&boards.join("\n"));
    assert!(success);
    assert_eq!(answers.lines().count(), boards.len());
    for (board, answer) in boards.iter().zip(answers.lines()) {
        checked_length(board, answer);
    }
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn korfs_hundred_come_out_at_their_optimal_length() {
    let samples = std::env::var("PUZZLEBOX_SAMPLES").expect("PUZZLEBOX_SAMPLES is set");
    let file = std::fs::read_to_string(format!("{samples}/slide/korf100.txt")).unwrap();
    let (success, answers, _) = solve(&file);
    assert!(success);
    assert_eq!(answers.lines().count(), 100);
    for (line, answer) in file.lines().zip(answers.lines()) {
        let (board, optimal) = line.split_once('\t').unwrap();
        assert_eq!(Ok(checked_length(board, answer)), optimal.parse(), "{board}");
    }
}
