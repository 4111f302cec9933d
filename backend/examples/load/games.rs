//! Plays games, to have real records to send.

use puzzlebox::random;
use shared::{
    api::Save,
    game::{Game, Resources},
    play::Play,
    random::Seed,
    record::{Origin, Record},
    swap::{Move, Phase, Swap},
};

use crate::{Result, client::Call};

pub fn start<G: Game>(settings: &str) -> Result<Play<G>> {
    let seed = Seed(u64::from_le_bytes(random::bytes()));
    Ok(Play::start(random::id(), &settings.parse()?, seed, Origin::Fresh, None))
}

pub fn shuffle(play: &mut Play<Swap>) -> Result<()> {
    while play.game().phase() != Phase::Ready {
        play.deal(&Resources::default(), play.record().clock)?;
    }
    Ok(())
}

/// The places and pieces that are not right yet.
pub fn loose(play: &Play<Swap>) -> Result<Vec<(u8, u8)>> {
    let pieces: Vec<u8> =
        play.game().order().to_string().split(' ').map(str::parse).collect::<std::result::Result<_, _>>()?;
    Ok((0..).zip(pieces).filter(|(place, piece)| place != piece).collect())
}

pub fn solve(play: &mut Play<Swap>, pace: u32) -> Result<()> {
    while let Some(&(place, piece)) = loose(play)?.first() {
        play.apply(&Move::Swap(place, piece), play.record().clock + pace)?;
    }
    Ok(())
}

/// A 4x4 swap puzzle, solved at one to five seconds a move.
pub fn first_level() -> Result<Record> {
    let mut play = start::<Swap>("classic")?;
    shuffle(&mut play)?;
    solve(&mut play, 1_000 + u32::from_le_bytes(random::bytes()) % 4_000)?;
    play.apply(&Move::Stop, play.record().clock)?;
    Ok(play.record().clone())
}

pub fn submission(record: Record, token: String) -> Result<Call> {
    let body = serde_json::to_vec(&Save { record, saved_at: 0, name: String::new() })?.into();
    Ok(Call { path: "/api/scores", token, body, expected: "\"rank\":" })
}
