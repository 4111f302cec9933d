//! Days in a row with a finished daily board. A day that travel took away does not end a streak.

use crate::daily::{self, UtcOffset};

/// The most that summer time moves a clock, in minutes. That never costs anybody a day.
const SUMMER_TIME: u16 = 60;
const DAY_MINUTES: u16 = 24 * 60;

/// A finished daily board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub day: u32,
    pub finished_at: i64,
    /// Where it was played. `None` for a board that was dealt by the UTC day, wherever its player was.
    pub offset: Option<UtcOffset>,
}

impl Played {
    /// Whether a streak goes on from this board to a later day, which is played at some offset.
    fn leads_to(self, day: u32, offset: Option<UtcOffset>) -> bool {
        match (day.saturating_sub(self.day).saturating_sub(1), self.offset, offset) {
            (0, ..) => true,
            // A journey can take a day out of the calendar, and two between the ends of the time zones.
            (missed, Some(from), Some(to)) if from.abs_diff(to) > SUMMER_TIME => {
                missed <= 1 + u32::from(from.abs_diff(to) / DAY_MINUTES)
            }
            // A morning in Tokyo is the day before in UTC: the player did play on the day that looks missed.
            (1, None, Some(offset)) => daily::local_day(self.finished_at, offset) == self.day + 1,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// It lasts for as long as playing today would continue it.
    pub current: u32,
    pub longest: u32,
}

impl Streaks {
    /// For a player whose calendar shows `today`, at this offset.
    pub fn of(played: &[Played], today: u32, offset: UtcOffset) -> Self {
        // After a journey west, the latest board may be tomorrow's. Later ones come from a wrong clock.
        let mut in_order: Vec<Played> = Vec::new();
        for board in played.iter().rev().filter(|board| board.day <= today.saturating_add(1)) {
            in_order.insert(in_order.partition_point(|other| other.day <= board.day), *board);
        }
        let (mut streaks, mut before) = (Self::default(), &[][..]);
        let goes_on = |before: &[Played], day, offset| before.iter().any(|board| board.leads_to(day, offset));
        for boards in in_order.chunk_by(|one, other| one.day == other.day) {
            let continues = boards.iter().any(|board| goes_on(before, board.day, board.offset));
            streaks.current = if continues { streaks.current + 1 } else { 1 };
            streaks.longest = streaks.longest.max(streaks.current);
            before = boards;
        }
        if goes_on(before, today, Some(offset)) { streaks } else { Self { current: 0, ..streaks } }
    }
}
