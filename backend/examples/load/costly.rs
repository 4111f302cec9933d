//! Legal records that cost as much to verify as each game's rules allow.

use std::{ops::ControlFlow, sync::Arc};

use puzzlebox::assets;
use shared::{
    game::{Game, Millis, Resources},
    mines::{self, Mines},
    play::Play,
    record::{MAX_EVENTS, Record},
    slide::{self, Slide},
    swap::{self, Swap},
    words::{self, Words, find},
};

use crate::{Result, games};

/// The time for a move. A game that is faster than hands is not ranked, and costs less.
const PACE: Millis = 250;

fn step<G: Game>(play: &mut Play<G>, step: &G::Move) -> Result<()> {
    play.apply(step, play.record().clock + PACE)?;
    Ok(())
}

/// Ranked, so that it is replayed twice, with all spare events spent on mistakes at 12x12.
pub fn swap() -> Result<Record> {
    let mut play = games::start::<Swap>("classic")?;
    for _ in 0..4 {
        games::shuffle(&mut play)?;
        games::solve(&mut play, PACE)?;
        step(&mut play, &swap::Move::Next)?;
    }
    games::shuffle(&mut play)?;
    let loose = games::loose(&play)?;
    let &(one, held) = loose.last().ok_or("solved")?;
    let other =
        loose.iter().rev().skip(1).find(|&&(place, piece)| place != held && piece != one).ok_or("solved")?.0;
    while play.record().events.len() < MAX_EVENTS - 144 {
        step(&mut play, &swap::Move::Swap(one, other))?;
    }
    games::solve(&mut play, PACE)?;
    Ok(play.record().clone())
}

/// 8x8, wandering for all spare events before it is solved.
pub fn slide() -> Result<Record> {
    let mut play = games::start::<Slide>("8")?;
    play.deal(&Resources::default(), 0)?;
    for tile in (1..64).cycle() {
        if play.record().events.len() >= MAX_EVENTS - 2_000 {
            break;
        }
        step(&mut play, &slide::Move::Push(tile)).ok();
    }
    for tile in slide::solver::solve(play.game().board(), None, &mut || false).tiles {
        step(&mut play, &slide::Move::Push(tile))?;
    }
    Ok(play.record().clone())
}

/// The largest no-guess board that is ranked, and so dealt again, with all spare events spent on a flag.
pub fn mines() -> Result<Record> {
    let mut play = games::start::<Mines>("expert no-guess")?;
    play.apply(&mines::Move::Reveal(0), 0)?;
    let deal = play.next_deal(&Resources::default())?;
    let layout = deal.on(mines::Preset::EXPERT.grid).ok_or("not a deal")?;
    play.take_deal(&deal, 0)?;
    let mine = (0..480).find(|&cell| layout.is_mine(cell)).ok_or("no mine")?;
    while play.record().events.len() < MAX_EVENTS - 480 {
        step(&mut play, &mines::Move::Flag(mine))?;
    }
    for cell in (0..480).filter(|&cell| !layout.is_mine(cell)) {
        step(&mut play, &mines::Move::Reveal(cell)).ok();
    }
    Ok(play.record().clone())
}

/// As many words as hands can make in the time, each followed by a deal that searches the dictionary.
pub fn words() -> Result<Record> {
    let dictionary = Arc::new(assets::dictionary()?);
    let resources = Resources { dictionary: Some(dictionary.clone()) };
    let mut play = games::start::<Words>("classic")?;
    while play.deal(&resources, play.record().clock).is_ok() {
        let board = *play.game().board().ok_or("no board")?;
        find::anagrams(dictionary.all(), board.letters(), &mut |word| {
            let played = find::trace(&board, words::Mode::Classic, word).is_some_and(|tiles| {
                let step = words::Move::Word(tiles);
                play.apply(&step, play.record().clock + play.game().least_millis(&step)).is_ok()
            });
            if played { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
    play.apply(&words::Move::End, words::TIME_LIMIT).ok();
    Ok(play.record().clone())
}
