use shared::{
    mines::{Grid, Layout, Preset, deal::Request},
    random::{Random, Seed},
};

use crate::checker;

fn request(grid: Grid, mines: usize, seed: u64) -> (Request, Random) {
    let mut random = Random::new(Seed(seed), 0);
    let corners = [0, grid.columns - 1, grid.cells() - 1];
    let start = corners.get(seed as usize).copied().unwrap_or(random.below(grid.cells() as u32) as usize);
    (Request { grid, mines, start, least_bbbv: 0 }, random)
}

fn needs_no_guess(layout: &Layout, request: &Request) -> bool {
    let (row, column) = request.grid.place(request.start);
    checker::clears(&layout.to_string(), (row as i32, column as i32))
}

#[test]
fn every_no_guess_board_is_cleared_by_the_checker_from_any_first_cell() {
    let presets = Preset::ALL.map(|preset| (preset.grid.columns, preset.grid.rows, preset.mines, 12));
    let others =
        [(30, 16, 170, 6), (50, 50, 500, 1), (9, 9, 40, 12), (9, 9, 70, 6), (2, 20, 8, 12), (30, 1, 4, 12)];
    for (columns, rows, mines, boards) in presets.into_iter().chain(others) {
        for seed in 0..boards {
            let (request, mut random) = request(Grid::new(columns, rows), mines, seed);
            let layout = request.no_guess(&mut random).unwrap();
            assert_eq!((layout.mines(), layout.number(request.start)), (mines, Some(0)));
            assert!(needs_no_guess(&layout, &request), "from {}:\n{layout}", request.start);
        }
    }
}

#[test]
fn a_tiny_board_is_dealt_soundly_or_refused() {
    let (mut dealt, mut refused) = (0, 0);
    for (columns, rows) in [(2, 1), (1, 5), (2, 2), (3, 3), (4, 3)] {
        for mines in 0..columns * rows {
            let (request, mut random) = request(Grid::new(columns, rows), mines, mines as u64);
            assert!(!request.random(&mut random).unwrap().is_mine(request.start));
            match request.no_guess(&mut random) {
                Ok(layout) => {
                    dealt += i32::from(layout.mines() == mines && needs_no_guess(&layout, &request))
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert_eq!(dealt + refused, 2 + 5 + 4 + 9 + 12);
    assert!(dealt > refused && refused > 0);
}

#[test]
fn a_board_that_always_needs_a_guess_is_refused_rather_than_dealt_at_random() {
    let request = Request { grid: Grid::new(3, 3), mines: 2, start: 4, least_bbbv: 0 };
    let refusal = request.no_guess(&mut Random::new(Seed(1), 0)).unwrap_err();
    assert!(refusal.to_string().contains("without a guess"));
}

#[test]
fn random_boards_open_an_area_and_often_need_a_guess() {
    let guesses = (0..10).filter(|&seed| {
        let (request, mut random) = request(Preset::EXPERT.grid, 99, seed);
        let layout = request.random(&mut random).unwrap();
        assert_eq!((layout.mines(), layout.number(request.start)), (99, Some(0)));
        !needs_no_guess(&layout, &request)
    });
    assert!(guesses.count() >= 7);
}

#[test]
fn no_board_falls_below_the_3bv_floor() {
    let floors = Preset::ALL.map(|preset| preset.least_bbbv);
    assert_eq!(floors, [5, 5, 5, 5, 30, 100]);
    let mut lucky = 0;
    for seed in 0..500 {
        let (free, mut random) = request(Preset::EASY.grid, 7, seed);
        lucky += i32::from(free.no_guess(&mut random).unwrap().rating().bbbv < 5);
        let floored = Request { least_bbbv: 5, ..free };
        assert!(floored.no_guess(&mut random).unwrap().rating().bbbv >= 5);
        assert!(floored.random(&mut random).unwrap().rating().bbbv >= 5);
    }
    assert!(lucky > 0, "the floor never came into play");
}
