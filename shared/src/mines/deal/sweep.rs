//! Plays a board by sure reasoning alone, fast enough to try thousands of boards in a moment.
//!
//! Squares are cells of the board with a margin of two around it, so that no step needs an edge test.

use crate::mines::{Cell, Grid, Layout};

const MARGIN: usize = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Margin,
    Covered,
    Open,
    Flagged,
}

#[derive(Clone, Copy, Default)]
pub struct Square {
    /// The covered neighbours, at bit `8 * row + column` of the 3x3 window. With rows eight bits
    /// apart, one shift lines up the windows of two nearby squares.
    pub covered: u32,
    /// The mines among them.
    pub hidden: u8,
    pub state: State,
    pub mine: bool,
    /// Whether it waits for a look at its number alone, and for a look beside the numbers near it.
    queued: [bool; 2],
}

const WINDOW: [u32; 8] = [0, 1, 2, 8, 10, 16, 17, 18];

pub struct Sweep {
    grid: Grid,
    stride: usize,
    pub start: usize,
    /// The squares that may hold a mine.
    pub sites: Vec<usize>,
    pub squares: Vec<Square>,
    /// The board with everything covered and no mines.
    blank: Vec<Square>,
    pub mines: Vec<usize>,
    queues: [Vec<usize>; 2],
    pub safe_left: usize,
    pub mines_left: usize,
    /// Roughly how many squares have been looked at.
    pub effort: usize,
}

impl Sweep {
    pub fn new(grid: Grid, start: Cell, sites: &[Cell]) -> Self {
        let stride = grid.columns + 2 * MARGIN;
        let mut sweep = Self {
            grid,
            stride,
            start: 0,
            sites: Vec::new(),
            squares: vec![Square::default(); stride * (grid.rows + 2 * MARGIN)],
            blank: Vec::new(),
            mines: Vec::new(),
            queues: Default::default(),
            safe_left: 0,
            mines_left: 0,
            effort: 0,
        };
        sweep.start = sweep.square(start);
        sweep.sites = sites.iter().map(|&cell| sweep.square(cell)).collect();
        for cell in 0..grid.cells() {
            let square = sweep.square(cell);
            sweep.squares[square].state = State::Covered;
            for (near, bit) in sweep.around(square).into_iter().zip(WINDOW) {
                sweep.squares[near].covered |= 1 << (18 - bit);
            }
        }
        sweep.blank = sweep.squares.clone();
        sweep
    }

    fn square(&self, cell: Cell) -> usize {
        let (row, column) = self.grid.place(cell);
        (row + MARGIN) * self.stride + column + MARGIN
    }

    pub fn around(&self, square: usize) -> [usize; 8] {
        let (above, below) = (square - self.stride, square + self.stride);
        [above - 1, above, above + 1, square - 1, square + 1, below - 1, below, below + 1]
    }

    pub fn lay(&mut self, mines: &[Cell]) {
        self.mines = mines.iter().map(|&cell| self.square(cell)).collect();
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.grid, |cell| self.squares[self.square(cell)].mine)
    }

    /// Covers the board and plays it from the start, as far as it goes.
    pub fn clears(&mut self) -> bool {
        self.squares.copy_from_slice(&self.blank);
        self.queues.iter_mut().for_each(Vec::clear);
        for &mine in &self.mines {
            self.squares[mine].mine = true;
            for near in self.around(mine) {
                self.squares[near].hidden += 1;
            }
        }
        (self.mines_left, self.safe_left) = (self.mines.len(), self.grid.cells() - self.mines.len());
        self.effort += 2 * self.squares.len();
        self.settle(self.start);
        self.advance()
    }

    /// Reasons until nothing more follows, and says whether the board is as good as cleared.
    pub fn advance(&mut self) -> bool {
        while self.safe_left > 0 && self.mines_left > 0 {
            if let Some(square) = self.next(0) {
                self.look_alone(square);
            } else if let Some(square) = self.next(1) {
                self.look_in_pairs(square);
            } else {
                return false;
            }
        }
        true
    }

    fn next(&mut self, queue: usize) -> Option<usize> {
        let square = self.queues[queue].pop()?;
        self.squares[square].queued[queue] = false;
        Some(square)
    }

    #[inline]
    pub fn queue(&mut self, queue: usize, square: usize) {
        let at = &mut self.squares[square];
        if (at.state == State::Open) & (at.covered != 0) & !at.queued[queue] {
            at.queued[queue] = true;
            self.queues[queue].push(square);
        }
    }

    fn look_alone(&mut self, square: usize) {
        let Square { covered, hidden, .. } = self.squares[square];
        if hidden == 0 || u32::from(hidden) == covered.count_ones() {
            self.settle_all(square - self.stride - 1, covered.into());
        } else {
            self.queue(1, square);
        }
    }

    /// If one number needs as many more mines than another as it has cells to itself, those cells
    /// are all mines, and the cells that the other has to itself are all safe.
    fn look_in_pairs(&mut self, square: usize) {
        let one = self.squares[square];
        if one.covered == 0 {
            return;
        }
        self.effort += 25;
        let ours = u64::from(one.covered) << 18;
        for row in 0..5 {
            let first = square + row * self.stride - 2 * self.stride - 2;
            for (column, other) in self.squares[first..first + 5].iter().enumerate() {
                let theirs = u64::from(other.covered) << (8 * row + column);
                if (other.state != State::Open) | (ours & theirs == 0) | (ours == theirs) {
                    continue;
                }
                let more = i32::from(one.hidden) - i32::from(other.hidden);
                if more == (ours & !theirs).count_ones() as i32
                    || -more == (theirs & !ours).count_ones() as i32
                {
                    // The corner of the 7x7 window may lie before the first square; its set bits never do.
                    self.settle_all(square.wrapping_sub(3 * self.stride + 3), ours ^ theirs);
                    return self.queue(1, square);
                }
            }
        }
    }

    fn settle_all(&mut self, corner: usize, mut window: u64) {
        while window != 0 {
            let bit = window.trailing_zeros() as usize;
            window &= window - 1;
            self.settle(corner.wrapping_add(bit / 8 * self.stride + bit % 8));
        }
    }

    /// Opens or flags a covered square whose nature has been proved.
    fn settle(&mut self, square: usize) {
        let mine = self.squares[square].mine;
        self.squares[square].state = if mine { State::Flagged } else { State::Open };
        self.mines_left -= usize::from(mine);
        self.safe_left -= usize::from(!mine);
        self.effort += 8;
        for (near, bit) in self.around(square).into_iter().zip(WINDOW) {
            self.squares[near].covered &= !(1 << (18 - bit));
            self.squares[near].hidden -= u8::from(mine);
            self.queue(0, near);
        }
        self.queue(0, square);
    }
}
