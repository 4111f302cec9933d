//! Puts the groups in a line along which few clues are half counted at any point, since the work of
//! counting grows exponentially with that number.

use super::{Budget, Uncounted, frontier::Frontier};
use crate::mines::Grid;

/// A line that costs less than this is not worth improving.
const CHEAP: f64 = 2_000.0;
/// How many more starting points a costly region is tried from.
const STARTS: usize = 12;

pub fn line(frontier: &Frontier, grid: Grid, budget: &mut Budget) -> Result<Vec<usize>, Uncounted> {
    let mut planner =
        Planner { frontier, placed: vec![false; frontier.groups.len()], done: vec![0; frontier.needs.len()] };
    let mut reached = vec![false; frontier.groups.len()];
    let mut regions = Vec::new();
    for first in 0..frontier.groups.len() {
        if !reached[first] {
            regions.push(planner.best(region(frontier, first, &mut reached), grid, budget)?);
        }
    }
    // Each state carries a count for every total of mines so far, so the costly regions go first.
    regions.sort_by(|one, other| other.0.total_cmp(&one.0));
    Ok(regions.into_iter().flat_map(|(_, line)| line).collect())
}

/// The groups that clues connect with one group, the nearest first.
fn region(frontier: &Frontier, first: usize, reached: &mut [bool]) -> Vec<usize> {
    reached[first] = true;
    let (mut found, mut next) = (vec![first], 0);
    while let Some(&group) = found.get(next) {
        next += 1;
        for clue in frontier.groups[group].clues.iter() {
            found.extend(
                frontier.needs[clue]
                    .groups
                    .iter()
                    .filter(|&near| !std::mem::replace(&mut reached[near], true)),
            );
        }
    }
    found
}

struct Planner<'a> {
    frontier: &'a Frontier,
    placed: Vec<bool>,
    /// For each clue, how many of its groups are in the line.
    done: Vec<usize>,
}

impl Planner<'_> {
    /// The cheapest line found through a region, and its cost.
    fn best(
        &mut self,
        region: Vec<usize>,
        grid: Grid,
        budget: &mut Budget,
    ) -> Result<(f64, Vec<usize>), Uncounted> {
        let mut best = (self.cost(&region), region.clone());
        for attempt in 0..STARTS + 2 {
            if best.0 < CHEAP {
                break;
            }
            budget.spend(40 * region.len())?;
            let line = if attempt < STARTS {
                self.greedy(region[(region.len() - 1) * (STARTS - attempt) / STARTS], budget)?
            } else {
                let mut line = region.clone();
                line.sort_by_key(|&group| {
                    let (row, column) = grid.place(self.frontier.groups[group].cells[0]);
                    if attempt == STARTS { (row, column) } else { (column, row) }
                });
                line
            };
            let cost = self.cost(&line);
            if cost < best.0 {
                best = (cost, line);
            }
        }
        Ok(best)
    }

    /// Always finishes the begun clue that this takes the fewest new clues for.
    fn greedy(&mut self, first: usize, budget: &mut Budget) -> Result<Vec<usize>, Uncounted> {
        let Frontier { groups, needs, .. } = self.frontier;
        let (mut line, mut begun) = (Vec::new(), Vec::new());
        let mut next = vec![first];
        while !next.is_empty() {
            for &group in &next {
                self.placed[group] = true;
                for clue in groups[group].clues.iter() {
                    self.done[clue] += 1;
                    begun.extend((self.done[clue] == 1).then_some(clue));
                }
            }
            line.append(&mut next);
            begun.retain(|&clue| self.done[clue] < needs[clue].groups.iter().len());
            budget.spend(10 * begun.len())?;
            let rest = |clue: usize| needs[clue].groups.iter().filter(|&group| !self.placed[group]);
            let fresh =
                |group: usize| groups[group].clues.iter().filter(|&clue| self.done[clue] == 0).count();
            if let Some(&clue) = begun.iter().min_by_key(|&&clue| rest(clue).map(fresh).sum::<usize>()) {
                next.extend(rest(clue));
            }
        }
        self.forget(&line);
        Ok(line)
    }

    /// An estimate of the states that counting along a line goes through.
    fn cost(&mut self, line: &[usize]) -> f64 {
        let (mut begun, mut cost) = (0, 0.0);
        for &group in line {
            for clue in self.frontier.groups[group].clues.iter() {
                self.done[clue] += 1;
                begun += i32::from(self.done[clue] == 1);
                begun -= i32::from(self.done[clue] == self.frontier.needs[clue].groups.iter().len());
            }
            cost += 2_f64.powi(begun);
        }
        self.forget(line);
        cost
    }

    fn forget(&mut self, line: &[usize]) {
        for &group in line {
            self.placed[group] = false;
            self.frontier.groups[group].clues.iter().for_each(|clue| self.done[clue] = 0);
        }
    }
}
