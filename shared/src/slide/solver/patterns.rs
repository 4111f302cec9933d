//! Additive pattern databases for the 4x4 board (Korf and Felner), in groups of 6, 6 and 3.
//!
//! For each way to place a group of tiles, a table knows the fewest moves of those tiles that bring
//! them home. No move counts for two groups, so the three numbers add up to a lower bound. That
//! number is the group's Manhattan distance plus two moves for each step away from home, so only
//! these *detours* are stored, capped at three to fit in two bits.

use crate::{
    game::Refusal,
    slide::{Tile, board::steps_between},
};

/// Of a dozen splits tried on Korf's 100 boards, this one left the fewest boards to visit.
pub const GROUPS: [&[Tile]; 3] = [&[5, 6, 9, 10, 13, 14], &[4, 7, 8, 11, 12, 15], &[1, 2, 3]];

/// Where a group's tiles are: four bits each, the first tile lowest.
pub type Placing = u32;
/// The bits of the largest group's [`Placing`].
pub const GROUP_BITS: u32 = 24;

/// A set of places, a bit each.
type Places = u16;

pub struct Tables {
    /// Two bits for each group and [`Placing`]. With room for the impossible ones, no ranking is needed.
    detours: Vec<u8>,
}

impl Tables {
    /// What the file is called among the app's assets.
    pub const ASSET: &str = "slide-tables.bin";
    /// What the file starts with. It changes whenever [`Self::generate`] gives other bytes.
    pub const FORMAT: &str = "slide-663-2";

    /// The file: the format's name, then two bits for each possible placing of each group, in order.
    pub fn generate() -> Vec<u8> {
        let mut file = Self::FORMAT.as_bytes().to_vec();
        for group in GROUPS {
            let detours = search(group);
            let mut count = 0;
            each_placing(group.len(), 0, 0, &mut |placing| {
                if count % 4 == 0 {
                    file.push(0);
                }
                let last = file.len() - 1;
                file[last] |= detours[placing as usize].min(3) << (count % 4 * 2);
                count += 1;
            });
        }
        file
    }

    pub fn read(file: &[u8]) -> Result<Self, Refusal> {
        let length = |group: &[Tile]| (17 - group.len()..=16).product::<usize>() / 4;
        let body = file.strip_prefix(Self::FORMAT.as_bytes());
        let mut body = body
            .filter(|body| body.len() == GROUPS.map(length).iter().sum())
            .ok_or("The solver's tables are damaged or from another release.")?;
        let mut detours = vec![0; GROUPS.len() << (GROUP_BITS - 2)];
        for (group, table) in GROUPS.iter().zip(detours.chunks_mut(1 << (GROUP_BITS - 2))) {
            let mut count = 0;
            each_placing(group.len(), 0, 0, &mut |placing| {
                table[placing as usize / 4] |= two_bits(body, count) << (placing % 4 * 2);
                count += 1;
            });
            body = &body[length(group)..];
        }
        Ok(Self { detours })
    }

    #[inline]
    pub(super) fn detours(&self, group: u32, placing: Placing) -> u8 {
        two_bits(&self.detours, (group << GROUP_BITS | placing) as usize)
    }
}

#[inline]
fn two_bits(bytes: &[u8], index: usize) -> u8 {
    bytes[index / 4] >> (index % 4 * 2) & 3
}

/// Visits, in rising order, every way to put some more tiles on the places not yet taken.
fn each_placing(tiles: usize, so_far: Placing, taken: Places, visit: &mut impl FnMut(Placing)) {
    let mut free = !taken;
    while free != 0 {
        let place = free.trailing_zeros();
        free &= free - 1;
        match tiles {
            1 => visit(so_far << 4 | place),
            _ => each_placing(tiles - 1, so_far << 4 | place, taken | 1 << place, visit),
        }
    }
}

fn neighbours(places: Places) -> Places {
    places << 4 | places >> 4 | (places & 0x7777) << 1 | (places & 0xeeee) >> 1
}

/// The detours of each placing, by a breadth-first search back from the goal. Other tiles move for
/// free, so the gap is a set: all the places that it can reach without moving one of the group.
fn search(group: &[Tile]) -> Vec<u8> {
    let placings = 1 << (4 * group.len());
    let mut detours = vec![0; placings];
    let [mut seen, mut frontier, mut next] = [(); 3].map(|()| vec![0 as Places; placings]);
    frontier[group.iter().rev().fold(0, |placing, &tile| placing << 4 | usize::from(tile - 1))] = 1 << 15;
    for moves in 0.. {
        let mut grew = false;
        // Most of the frontier is empty, and a whole block of it is checked in a few instructions.
        let blocks = frontier.chunks_exact_mut(16).enumerate();
        for (block, gaps) in blocks.filter(|(_, gaps)| gaps.iter().fold(0, |any, gap| any | gap) != 0) {
            for (placing, gap) in (block * 16..).zip(gaps) {
                let mut gap = std::mem::take(gap) & !seen[placing];
                if gap == 0 {
                    continue;
                }
                grew = true;
                let places = (0..group.len()).map(|slot| placing >> (4 * slot) & 15);
                if seen[placing] == 0 {
                    let steps = |(place, &tile)| steps_between(place, usize::from(tile) - 1, 4);
                    detours[placing] =
                        ((moves - places.clone().zip(group).map(steps).sum::<u32>()) / 2) as u8;
                }
                let free = !places.clone().fold(0, |taken: Places, place| taken | 1 << place);
                while neighbours(gap) & free & !gap != 0 {
                    gap |= neighbours(gap) & free;
                }
                seen[placing] |= gap;
                for (slot, place) in places.enumerate() {
                    let mut targets = neighbours(1 << place) & gap;
                    while targets != 0 {
                        next[placing ^ (place ^ targets.trailing_zeros() as usize) << (4 * slot)] |=
                            1 << place;
                        targets &= targets - 1;
                    }
                }
            }
        }
        if !grew {
            break;
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    detours
}
