//! The arithmetic that all games' reviews share.

use catalogue::Argument;

use crate::game::Millis;

/// How many moments a review has at most.
pub(super) const MOMENTS: usize = 3;

/// Keeps the costliest few of many, and of equals the earlier.
pub(crate) struct Costliest<T>(Vec<(u64, T)>);

impl<T> Costliest<T> {
    /// More than a review shows, since a closer look may find nothing better to do at some.
    const KEPT: usize = 4 * MOMENTS;

    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn offer(&mut self, cost: u64, item: T) {
        let place = self.0.partition_point(|(other, _)| *other >= cost);
        if place < Self::KEPT {
            self.0.insert(place, (cost, item));
            self.0.truncate(Self::KEPT);
        }
    }

    pub fn in_order(self) -> impl Iterator<Item = T> {
        self.0.into_iter().map(|(_, item)| item)
    }
}

/// The lower one, where there are two. 0 of nothing.
pub(crate) fn median(mut times: Vec<Millis>) -> Millis {
    times.sort_unstable();
    times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

/// For a message: `3.4`.
pub(crate) fn seconds(millis: Millis) -> Argument {
    Argument::Tenths(millis.saturating_add(50) / 100)
}
