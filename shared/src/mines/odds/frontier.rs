//! Boils the clues down to what is still open, and groups the cells that they cannot tell apart.

use super::Uncounted;
use crate::mines::{Cell, position::Clue};

/// Up to eight indices, which is as many neighbours as a cell has.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Few {
    items: [u32; 8],
    count: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.count)] = item as u32;
        self.count += 1;
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = usize> {
        self.items[..usize::from(self.count)].iter().map(|&item| item as usize)
    }
}

/// Cells that touch the very same clues, and so have the same odds.
pub struct Group {
    pub cells: Vec<Cell>,
    pub clues: Few,
}

/// What is left of a clue: so many mines in so many cells, which make up these groups.
#[derive(Clone, Copy)]
pub struct Need {
    pub mines: usize,
    pub cells: usize,
    pub groups: Few,
}

pub struct Frontier {
    /// For each cell, whether it is a mine, if a chain of single numbers says so.
    pub settled: Vec<Option<bool>>,
    /// One for each clue.
    pub needs: Vec<Need>,
    pub groups: Vec<Group>,
}

impl Frontier {
    pub fn new(cells: usize, clues: &[Clue]) -> Result<Self, Uncounted> {
        let mut touching = vec![Few::default(); cells];
        for (index, clue) in clues.iter().enumerate() {
            clue.cells.iter().for_each(|&cell| touching[cell].push(index));
        }
        let need = |clue: &Clue| Need { mines: clue.mines, cells: clue.cells.len(), groups: Few::default() };
        let mut frontier =
            Self { settled: vec![None; cells], needs: clues.iter().map(need).collect(), groups: Vec::new() };
        frontier.settle(clues, &touching)?;
        for (cell, clues) in touching.iter().enumerate() {
            frontier.group(cell, clues);
        }
        Ok(frontier)
    }

    fn settle(&mut self, clues: &[Clue], touching: &[Few]) -> Result<(), Uncounted> {
        let mut waiting: Vec<usize> = (0..clues.len()).rev().collect();
        while let Some(index) = waiting.pop() {
            let Need { mines, cells, .. } = self.needs[index];
            if mines > cells {
                return Err(Uncounted::Number(clues[index].at));
            }
            if cells == 0 || (mines != 0 && mines != cells) {
                continue;
            }
            for &cell in &clues[index].cells {
                if self.settled[cell].is_some() {
                    continue;
                }
                self.settled[cell] = Some(mines > 0);
                for other in touching[cell].iter() {
                    let need = &mut self.needs[other];
                    need.cells -= 1;
                    need.mines = need
                        .mines
                        .checked_sub((mines > 0).into())
                        .ok_or(Uncounted::Number(clues[other].at))?;
                    waiting.push(other);
                }
            }
        }
        Ok(())
    }

    fn group(&mut self, cell: Cell, clues: &Few) {
        let Some(first) = clues.iter().next().filter(|_| self.settled[cell].is_none()) else { return };
        let known = self.needs[first].groups.iter().find(|&group| self.groups[group].clues == *clues);
        match known {
            Some(group) => self.groups[group].cells.push(cell),
            None => {
                clues.iter().for_each(|clue| self.needs[clue].groups.push(self.groups.len()));
                self.groups.push(Group { cells: vec![cell], clues: *clues });
            }
        }
    }
}
