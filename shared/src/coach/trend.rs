//! Whether a player is getting better, by the measures that a game's players care about.

use serde::{Deserialize, Serialize};

use super::Digest;
use crate::{game::Outcome, games, slide::series::Solve};

/// The fewest and the most games on each side of a comparison.
const LEAST_COMPARED: usize = 3;
const MOST_COMPARED: usize = 10;
/// A change of less than this part of the earlier mean is none.
const NOTICEABLE: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// Of a win, in milliseconds.
    Time,
    Moves,
    Score,
    /// 100 for a win, and 0 for a loss.
    Wins,
    /// 3BV a second, in hundredths.
    BbbvRate,
    /// 3BV a click, in percent.
    Efficiency,
    /// Tiles a second, in hundredths.
    TileRate,
    /// Of the best common words' points, in percent.
    WordShare,
    /// In hundredths.
    PointsPerWord,
    /// The swaps that placed a piece, in percent.
    Accuracy,
    /// For each piece that was placed, in milliseconds, to a tenth of a second.
    PieceTime,
}

impl Measure {
    /// Those of a game or a mode with rules of its own.
    pub fn of_game(game: &str) -> &'static [Self] {
        games::coached(game).1
    }

    pub fn lower_is_better(self) -> bool {
        matches!(self, Self::Time | Self::Moves | Self::PieceTime)
    }

    /// `None` for a game that it says nothing about, or whose digest it would need.
    pub fn of(self, outcome: &Outcome, digest: Option<&Digest>) -> Option<i64> {
        let (moves, millis) = (i64::from(outcome.moves), i64::from(outcome.millis));
        match self {
            Self::Wins => Some(100 * i64::from(outcome.won)),
            _ if !outcome.won => None,
            Self::Time => Some(millis),
            Self::Moves => Some(moves),
            Self::Score => Some(outcome.score.into()),
            Self::TileRate => Solve::new(outcome.millis, outcome.moves).tiles_a_second().map(i64::from),
            Self::PointsPerWord => (100 * i64::from(outcome.score) + moves / 2).checked_div(moves),
            _ => {
                digest?.measures.iter().find(|(measure, _)| *measure == self).map(|&(_, value)| value.into())
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Better,
    /// The difference is small, or no larger than the games differ among themselves.
    Steady,
    Worse,
}

/// The latest games beside as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trend {
    pub verdict: Verdict,
    /// On each side.
    pub games: usize,
    /// The means, rounded.
    pub latest: i64,
    pub earlier: i64,
}

impl Trend {
    /// Takes the values the oldest first. `None` while there are too few.
    pub fn of(values: &[i64], lower_is_better: bool) -> Option<Self> {
        let games = Some((values.len() / 2).min(MOST_COMPARED)).filter(|&games| games >= LEAST_COMPARED)?;
        let (earlier, latest) = values[values.len() - 2 * games..].split_at(games);
        let [(earlier, earlier_variance), (latest, latest_variance)] =
            [earlier, latest].map(mean_and_variance);
        let standard_error = ((earlier_variance + latest_variance) / games as f64).sqrt();
        let verdict = match latest.round() - earlier.round() {
            change if change.abs() <= standard_error.max(NOTICEABLE * earlier.abs()) => Verdict::Steady,
            change if (change < 0.0) == lower_is_better => Verdict::Better,
            _ => Verdict::Worse,
        };
        Some(Self { verdict, games, latest: latest.round() as i64, earlier: earlier.round() as i64 })
    }

    /// For each value, whether it beat all that may be a best before it. Those that may not are `None`.
    pub fn bests(values: &[Option<i64>], lower_is_better: bool) -> Vec<bool> {
        let mut best = i64::MAX;
        let beats = |value: &Option<i64>| {
            let key = value.map_or(i64::MAX, |value| if lower_is_better { value } else { -value });
            let is_best = key < best;
            best = best.min(key);
            is_best
        };
        values.iter().map(beats).collect()
    }
}

fn mean_and_variance(values: &[i64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<i64>() as f64 / count;
    (mean, values.iter().map(|&value| (value as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0))
}
