//! Writes a backup full of scores, to be restored into the database under test.
//!
//! Each score is another player's and all are on the same two tables, which is the hardest case for
//! ranks. They are spread over the past year.

use std::io::{self, BufWriter, Write};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use shared::{
    daily::{self, DAY_MILLIS},
    random::{Random, Seed},
};

use crate::{Result, games};

/// How many of the players have a token.
pub const ACTIVE: u64 = 20_000;

pub fn token(active: u64) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(active.to_le_bytes())
}

struct Score {
    /// Of the record and of its player. In order, to load quickly, but spread as random ids are.
    id: String,
    points: i64,
    millis: i64,
    made: i64,
}

impl Score {
    fn new(nth: u64, count: u64, now: i64) -> Self {
        let mut random = Random::new(Seed(nth), 0);
        let mut below = |bound| i64::from(random.below(bound));
        Self {
            id: format!("{:032x}", u128::MAX / u128::from(count) * u128::from(nth)),
            points: 70 - 5 * (below(4) + below(4) + below(12) * below(2)),
            millis: 10_000 + below(30_000) + below(60_000),
            made: now - below(365 * 86_400) * 1_000,
        }
    }

    fn place(&self) -> i64 {
        (-self.points << 32) + self.millis
    }
}

pub fn write(count: u64) -> Result<()> {
    let (now, body) = (puzzlebox::clock::now(), serde_json::to_string(&games::first_level()?)?);
    let (today, boards) = (daily::day(now), ["swap/classic", "swap/classic-4"]);
    let mut output = BufWriter::new(io::stdout().lock());
    writeln!(output, "{}", json!({ "puzzlebox_backup": 1 }))?;
    let mut written = 0_u64;
    let mut table = |name: &str, columns: &str, rows: &dyn Fn(u64, Score) -> Vec<Value>| -> Result<()> {
        writeln!(
            output,
            "{}",
            json!({ "table": name, "columns": columns.split_whitespace().collect::<Vec<_>>() })
        )?;
        for row in (0..count).flat_map(|nth| rows(nth, Score::new(nth, count, now))) {
            writeln!(output, "{row}")?;
            written += 1;
        }
        Ok(())
    };

    table("players", "id name location created named", &|nth, score| {
        vec![json!([score.id, format!("Player {nth}"), "İzmir", score.made, score.made])]
    })?;
    table("tokens", "hash player renewed", &|nth, score| {
        let hash = || BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(token(nth / (count / ACTIVE))));
        nth.is_multiple_of(count / ACTIVE).then(|| json!([hash(), score.id, now])).into_iter().collect()
    })?;
    let columns =
        "id player game seed origin settings events saved_at listed played_before judged name won score
                   moves millis reach ranked unranked made cleared body";
    table("records", columns, &|nth, Score { id, points, millis, made }| {
        let (seed, name) = (&id[..16], format!("Player {nth}"));
        vec![json!([
            id, id, "swap", seed, "fresh", "classic", 15, made, 0, 0, 15, name, 1, points, 13, millis, 4, 1,
            "", made, 0, body
        ])]
    })?;
    table("entries", "record board place made", &|_, score| {
        boards.map(|board| json!([score.id, board, score.place(), score.made])).into()
    })?;
    table("bests", "player board period record place made", &|_, score| {
        let week = daily::week(daily::day(score.made));
        let periods = [
            Some(0),
            (week == daily::week(today)).then_some(-i64::from(week)),
            (score.made / DAY_MILLIS == i64::from(today)).then_some(today.into()),
        ];
        let row = |board, period| json!([score.id, board, period, score.id, score.place(), score.made]);
        periods.into_iter().flatten().flat_map(|period| boards.map(|board| row(board, period))).collect()
    })?;
    writeln!(output, "{}", json!({ "rows": written }))?;
    Ok(output.flush()?)
}
