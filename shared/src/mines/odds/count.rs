//! Counts layouts along a line of groups, by dynamic programming.
//!
//! After each group, all that the rest of the line needs to know is how many mines each half-counted
//! clue still lacks (the state) and how many mines have been used. A pass forward counts the ways to
//! reach each of those, a pass backward the ways to finish from it. Their product weighs each choice.

use std::ops::Range;

use super::{Budget, Uncounted, frontier::Frontier, wide::Wide};

/// Four bits for each half-counted clue.
type Key = u128;

pub struct Chances {
    /// Of a cell of each group, in the order of the line.
    pub groups: Vec<f64>,
    /// Of a cell that no clue touches.
    pub outside: f64,
}

struct State {
    key: Key,
    /// The fewest mines that reach it.
    fewest: usize,
    /// Where its counts are in the layer: one for each total of mines from `fewest` up.
    counts: Range<usize>,
}

/// Putting so many mines in a group leads from a state of one layer to a state of the next.
struct Step {
    from: u32,
    to: u32,
    mines: u8,
}

#[derive(Default)]
struct Layer {
    states: Vec<State>,
    counts: Vec<Wide>,
    /// The steps that lead here.
    steps: Vec<Step>,
}

/// How a group bears on one of its clues.
struct Effect {
    shift: u32,
    /// The clue's mines if it begins with this group, otherwise 0.
    brought: usize,
    /// The clue's cells in later groups.
    room: usize,
}

pub fn chances(
    frontier: &Frontier,
    line: &[usize],
    outside: usize,
    mines: Option<usize>,
    budget: &mut Budget,
) -> Result<Chances, Uncounted> {
    let layers = forward(frontier, line, mines.is_some(), budget)?;
    let last = &layers[line.len()];
    let fewest = last.states.first().ok_or(Uncounted::Impossible)?.fewest;
    let (mut finishes, outside) = match mines {
        Some(mines) => spread_outside(&last.counts, mines.checked_sub(fewest), outside)?,
        None => (vec![Wide::ONE], 0.5),
    };
    let mut groups = vec![0.0; line.len()];
    for (index, &group) in line.iter().enumerate().rev() {
        let size = frontier.groups[group].cells.len();
        (finishes, groups[index]) =
            backward(&layers[index], &layers[index + 1], &finishes, size, mines.is_some());
    }
    Ok(Chances { groups, outside })
}

fn forward(
    frontier: &Frontier,
    line: &[usize],
    tally: bool,
    budget: &mut Budget,
) -> Result<Vec<Layer>, Uncounted> {
    let start = State { key: 0, fewest: 0, counts: 0..1 };
    let mut layers = vec![Layer { states: vec![start], counts: vec![Wide::ONE], steps: Vec::new() }];
    let mut room: Vec<usize> = frontier.needs.iter().map(|need| need.cells).collect();
    let mut slots = vec![0; room.len()];
    let mut free_slots = u32::MAX;
    for (index, &group) in line.iter().enumerate() {
        let group = &frontier.groups[group];
        let mut effects = Vec::with_capacity(8);
        for clue in group.clues.iter() {
            let need = &frontier.needs[clue];
            let begins = room[clue] == need.cells;
            if begins {
                slots[clue] = free_slots.trailing_zeros();
                free_slots &= free_slots.checked_sub(1).ok_or(Uncounted::TooLarge)?;
            }
            room[clue] -= group.cells.len();
            let brought = if begins { need.mines } else { 0 };
            effects.push(Effect { shift: 4 * slots[clue], brought, room: room[clue] });
        }
        group.clues.iter().filter(|&clue| room[clue] == 0).for_each(|clue| free_slots |= 1 << slots[clue]);
        layers.push(next_layer(&layers[index], &effects, group.cells.len(), tally, budget)?);
    }
    Ok(layers)
}

fn next_layer(
    before: &Layer,
    effects: &[Effect],
    size: usize,
    tally: bool,
    budget: &mut Budget,
) -> Result<Layer, Uncounted> {
    let brought: Key = effects.iter().map(|effect| (effect.brought as Key) << effect.shift).sum();
    let one_mine: Key = effects.iter().map(|effect| 1 << effect.shift).sum();
    let mut choices = Vec::with_capacity(2 * before.states.len());
    for (from, state) in before.states.iter().enumerate() {
        let key = state.key + brought;
        let (mut least, mut most) = (0, size);
        for effect in effects {
            let lacking = (key >> effect.shift) as usize & 15;
            (least, most) = (least.max(lacking.saturating_sub(effect.room)), most.min(lacking));
        }
        for mines in least..most + 1 {
            budget.spend(16 + state.counts.len())?;
            choices.push((key - one_mine * mines as Key, from as u32, mines as u8));
        }
    }
    // The choices are a few ascending runs, interleaved; a stable sort makes use of that.
    choices.sort_by_key(|choice| choice.0);

    let ways = binomials(size);
    let mut layer = Layer { steps: Vec::with_capacity(choices.len()), ..Layer::default() };
    for alike in choices.chunk_by(|one, other| one.0 == other.0) {
        let totals = |&(_, from, mines): &(Key, u32, u8)| {
            let state = &before.states[from as usize];
            let fewest = state.fewest + if tally { mines.into() } else { 0 };
            fewest..fewest + state.counts.len()
        };
        let (fewest, end) = alike
            .iter()
            .map(totals)
            .fold((usize::MAX, 0), |all, one| (all.0.min(one.start), all.1.max(one.end)));
        budget.spend(6 * (end - fewest))?;
        let first = layer.counts.len();
        layer.counts.resize(first + end - fewest, Wide::ZERO);
        for choice @ &(_, from, mines) in alike {
            let sums = &mut layer.counts[first + totals(choice).start - fewest..];
            for (sum, &count) in
                sums.iter_mut().zip(&before.counts[before.states[from as usize].counts.clone()])
            {
                *sum += count * ways[usize::from(mines)];
            }
            layer.steps.push(Step { from, to: layer.states.len() as u32, mines });
        }
        layer.states.push(State { key: alike[0].0, fewest, counts: first..layer.counts.len() });
    }
    Ok(layer)
}

/// For each total of the line, the ways to put the other mines outside it, up to a common factor;
/// and the chance of a mine there. `spare` is what the line's lowest total leaves over.
fn spread_outside(
    counts: &[Wide],
    spare: Option<usize>,
    outside: usize,
) -> Result<(Vec<Wide>, f64), Uncounted> {
    let spare = spare.ok_or(Uncounted::Impossible)?;
    let mut finishes = vec![Wide::ZERO; counts.len()];
    let (mut ways, mut all, mut mined, mut safe) = (Wide::ONE, Wide::ZERO, Wide::ZERO, Wide::ZERO);
    for index in spare.saturating_sub(outside)..counts.len().min(spare.saturating_add(1)) {
        let mines = spare - index;
        finishes[index] = ways;
        all += counts[index] * ways;
        mined += counts[index] * ways * Wide::new(mines as f64);
        safe += counts[index] * ways * Wide::new((outside - mines) as f64);
        // C(n, k - 1) = C(n, k) * k / (n - k + 1)
        ways = ways * Wide::new(mines as f64 / (outside - mines + 1) as f64);
    }
    if all.is_zero() { Err(Uncounted::Impossible) } else { Ok((finishes, mined.share(safe))) }
}

/// The ways to finish from the layer before a group, and the chance of a mine in a cell of the group.
fn backward(before: &Layer, after: &Layer, finishes: &[Wide], size: usize, tally: bool) -> (Vec<Wide>, f64) {
    let ways = binomials(size);
    let mut earlier = vec![Wide::ZERO; before.counts.len()];
    let mut weights = [Wide::ZERO; 9];
    for step in &after.steps {
        let (from, to) = (&before.states[step.from as usize], &after.states[step.to as usize]);
        let mines = usize::from(step.mines);
        let first = to.counts.start + from.fewest + if tally { mines } else { 0 } - to.fewest;
        for (index, &finish) in from.counts.clone().zip(&finishes[first..]) {
            let onward = finish * ways[mines];
            earlier[index] += onward;
            weights[mines] += before.counts[index] * onward;
        }
    }
    let (mut mined, mut safe) = (Wide::ZERO, Wide::ZERO);
    for (mines, &weight) in weights[..=size].iter().enumerate() {
        mined += weight * Wide::new(mines as f64);
        safe += weight * Wide::new((size - mines) as f64);
    }
    (earlier, mined.share(safe))
}

/// The ways to put 0, 1, 2... mines in a group.
fn binomials(size: usize) -> [Wide; 9] {
    let (mut row, mut ways) = ([Wide::ZERO; 9], 1);
    for (mines, entry) in row[..=size].iter_mut().enumerate() {
        *entry = Wide::new(ways as f64);
        ways = ways * (size - mines) / (mines + 1);
    }
    row
}
