//! What must be true once a history has settled.

use std::collections::BTreeSet;

use shared::record::{Id, Origin, Record};
use sync::{Device, State};

use super::{
    game::ALL_MOVES,
    world::{DEVICES, Deed, World},
};
use crate::ranking::Stage;

type Kept = Result<(), String>;

pub fn check(world: &World) -> Kept {
    every_finished_game_is_on_the_server_once(world)?;
    no_move_is_lost(world)?;
    nothing_deleted_is_back(world)?;
    (0..DEVICES).try_for_each(|device| agrees_with_the_server(world, device))?;
    linked_devices_agree_on_the_daily_boards(world)
}

fn ensure(holds: bool, fault: impl FnOnce() -> String) -> Kept {
    if holds { Ok(()) } else { Err(fault()) }
}

fn has_all_of(longer: &Record, shorter: &Record) -> bool {
    longer.seed == shorter.seed && longer.events.starts_with(&shorter.events)
}

/// The deeds on devices whose data has not been deleted since.
fn standing<'a>(world: &'a World, deeds: &'a [Deed]) -> impl Iterator<Item = &'a Deed> {
    deeds.iter().filter(|deed| world.browsers[deed.device].storage.account().erasures == deed.erasures)
}

/// A restore to before a link makes two players of one again. A game that is now the other's waits in
/// this browser until they are linked again.
fn waits_for_a_link(world: &World, deed: &Deed) -> bool {
    let games = world.browsers[deed.device].storage.games();
    games
        .iter()
        .any(|game| matches!(game.state, State::OtherPlayers(_)) && has_all_of(&game.record, &deed.record))
}

fn every_finished_game_is_on_the_server_once(world: &World) -> Kept {
    for deed in standing(world, &world.played).filter(|deed| deed.record.events.len() == ALL_MOVES as usize) {
        let copies = world.server.games.values().filter(|game| game.record.events == deed.record.events);
        let scored = copies
            .filter(|game| game.result.as_ref().is_some_and(|result| result.outcome.moves == ALL_MOVES));
        let owners: Vec<&Id> = scored.map(|game| &game.player).collect();
        let is_there = !owners.is_empty() || waits_for_a_link(world, deed);
        ensure(is_there, || format!("the finished game {} is not on the server", deed.record.id))?;
        let is_single = owners.iter().collect::<BTreeSet<_>>().len() == owners.len();
        ensure(is_single, || format!("a player has the finished game {} twice", deed.record.id))?;
    }
    Ok(())
}

fn no_move_is_lost(world: &World) -> Kept {
    for deed in standing(world, &world.played) {
        let kept = world.server.games.values().map(|game| &game.record);
        let mut known = kept.chain(world.deleted.iter().map(|deed| &deed.record));
        let is_safe = known.any(|record| has_all_of(record, &deed.record)) || waits_for_a_link(world, deed);
        ensure(is_safe, || format!("moves of {} on device {} are lost", deed.record.id, deed.device))?;
    }
    Ok(())
}

fn nothing_deleted_is_back(world: &World) -> Kept {
    // A deletion is of the moves that its device knew. It does not count against later ones.
    let is_outlived = |deleted: &Record| {
        world.played.iter().any(|deed| deed.record.id == deleted.id && !has_all_of(deleted, &deed.record))
    };
    for deed in standing(world, &world.deleted).filter(|deed| !is_outlived(&deed.record)) {
        let Some(player) = world.player(deed.device) else { continue };
        let mut open = world.server.of(&player).filter(|game| game.stage == Stage::Open);
        let is_back = open.any(|game| game.record.id == deed.record.id);
        ensure(!is_back, || format!("{}, deleted on device {}, is back", deed.record.id, deed.device))?;
    }
    for id in &world.erased {
        ensure(!world.server.games.contains_key(id), || format!("{id} of a deleted player is back"))?;
    }
    for &(device, erasures) in &world.to_be_erased {
        let is_erased = world.browsers[device].storage.account().erasures > erasures;
        ensure(is_erased, || format!("device {device} still has a deleted player's data"))?;
    }
    Ok(())
}

fn agrees_with_the_server(world: &World, device: usize) -> Kept {
    let storage = &world.browsers[device].storage;
    let player = world.player(device);
    ensure(storage.account().profile.id == player, || {
        format!("device {device} is mistaken about its player")
    })?;
    let mut here: Vec<_> = (storage.games().iter())
        .filter(|game| game.is_open() && game.is_begun() && !matches!(game.state, State::OtherPlayers(_)))
        .map(|game| (game.id().clone(), game.record.events.clone(), game.notes.name.clone()))
        .collect();
    here.sort_by(|one, other| one.0.cmp(&other.0));
    let there: Vec<_> = (player.iter().flat_map(|player| world.server.of(player)))
        .filter(|game| game.stage == Stage::Open)
        .map(|game| (game.record.id.clone(), game.record.events.clone(), game.name.clone()))
        .collect();
    let ids = |games: &[(Id, _, _)]| games.iter().map(|game| game.0.to_string()).collect::<Vec<_>>();
    ensure(here == there, || {
        format!("device {device} has the saves {:?}, not {:?}", ids(&here), ids(&there))
    })?;
    let is_current = player.is_none_or(|player| *storage.results() == world.server.results(&player));
    ensure(is_current, || format!("device {device} has other results than the server"))
}

fn linked_devices_agree_on_the_daily_boards(world: &World) -> Kept {
    for game in world.server.games.values() {
        let Origin::Daily(day) = game.record.origin else { continue };
        let linked = (0..DEVICES).filter(|&device| world.player(device).as_ref() == Some(&game.player));
        let attempts: Vec<_> = linked
            .map(|device| &world.browsers[device].storage)
            .filter(|storage| {
                !storage.games().iter().any(|game| matches!(game.state, State::OtherPlayers(_)))
            })
            .map(|storage| sync::daily::attempt(storage, &game.name, &game.record.game, day))
            .collect();
        // The server tells of the last two days' attempts, and no screen shows an older one.
        let agree = day + 1 < world.today() || attempts.windows(2).all(|pair| pair[0] == pair[1]);
        ensure(agree, || format!("devices disagree about day {day}: {attempts:?}"))?;
    }
    Ok(())
}
