//! A random run of players' deeds and mishaps.

use shared::{
    api::PersonChange,
    daily::DAY_MILLIS,
    random::{Random, Seed},
};
use sync::{Account, Device, Reply};

use super::{
    server::Server,
    world::{DEVICES, Flight, TABS, World},
};

const ACTIONS: u32 = 150;
/// The furthest that a device's clock is off.
const MAX_DAYS_OFF: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Start,
    StartDaily,
    Open,
    Play,
    Delete,
    SwitchPerson,
    Link,
    DeleteMyData,
    Reload,
    /// Sync goes on for a few stages, and stops wherever it is.
    Sync,
    WholeRound,
    LoseReply,
    /// The request reaches the server a second time, at any later point.
    RepeatRequest,
    DeliverRepeat,
    ToggleNetwork,
    SetClock,
    NextDay,
    LoseCaches,
    BackUp,
    Restore,
}

/// Each action with its weight.
const MIX: [(Action, u32); 20] = [
    (Action::Start, 8),
    (Action::StartDaily, 5),
    (Action::Open, 16),
    (Action::Play, 40),
    (Action::Delete, 6),
    (Action::SwitchPerson, 2),
    (Action::Link, 4),
    (Action::DeleteMyData, 1),
    (Action::Reload, 3),
    (Action::Sync, 50),
    (Action::WholeRound, 20),
    (Action::LoseReply, 12),
    (Action::RepeatRequest, 6),
    (Action::DeliverRepeat, 6),
    (Action::ToggleNetwork, 6),
    (Action::SetClock, 2),
    (Action::NextDay, 1),
    (Action::LoseCaches, 2),
    (Action::BackUp, 3),
    (Action::Restore, 3),
];

struct History {
    world: World,
    random: Random,
    /// The last backup since a player was deleted. An earlier one brings that player back, as it should.
    backup: Option<Server>,
    repeats: Vec<Flight>,
}

/// Gives the world once it has settled.
pub fn run(seed: u64, verbose: bool) -> World {
    let mut history = History {
        world: World::new(seed),
        random: Random::new(Seed(seed), 0),
        backup: Some(Server::default()),
        repeats: Vec::new(),
    };
    history.world.verbose = verbose;
    // Half of the histories begin with all devices linked, so that they share more games.
    if seed.is_multiple_of(2) {
        (1..DEVICES).for_each(|device| history.world.link(device, 0));
    }
    let actions: Vec<Action> =
        MIX.iter().flat_map(|&(action, weight)| vec![action; weight as usize]).collect();
    for _ in 0..ACTIONS {
        let action = actions[history.below(actions.len())];
        history.act(action);
    }
    let mut world = history.world;
    world.settle();
    // The days that fast clocks have played come in the end.
    for _ in 0..MAX_DAYS_OFF {
        world.wait_a_day();
        world.settle();
    }
    world
}

impl History {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound as u32) as usize
    }

    fn act(&mut self, action: Action) {
        let place @ (device, _) = (self.below(DEVICES), self.below(TABS));
        let number = self.below(60);
        let world = &mut self.world;
        let open: Vec<_> = world.storage(device).games().into_iter().filter(|game| game.is_open()).collect();
        let some_game = open.get(number % open.len().max(1)).map(|game| game.id().clone());
        if world.verbose {
            println!("{place:?} {action:?} {number} {some_game:?}");
        }
        match (action, some_game) {
            (Action::Start, _) => _ = world.start(place),
            (Action::StartDaily, _) => _ = world.start_daily(place),
            (Action::Open, Some(id)) => _ = world.open(place, &id),
            (Action::Delete, Some(id)) => world.delete(device, &id),
            (Action::Open | Action::Delete, None) => {}
            (Action::Play, _) => world.play(place, number as u32 % 4),
            (Action::SwitchPerson, _) => {
                let name = ["", "Ada", "Bo"][number % 3].to_owned();
                Account::change_person(
                    world.storage(device),
                    PersonChange { name, location: None, former_name: None },
                );
            }
            (Action::Link, _) => world.link(device, number % DEVICES),
            (Action::DeleteMyData, _) => {
                world.delete_player(device, !number.is_multiple_of(4));
                self.backup = None;
            }
            (Action::Reload, _) => world.reload(place),
            (Action::Sync, _) => {
                if world.tab(place).request.is_none() {
                    world.tab(place).machine.begin_round();
                }
                if number.is_multiple_of(3) {
                    world.tab(place).machine.want_look();
                }
                _ = (0..=number % 10).all(|_| world.advance(place));
            }
            (Action::WholeRound, _) => world.round(place),
            (Action::LoseReply, _) => {
                if let Some(flight) = &mut world.tab(place).request {
                    flight.reply = Some((Reply::Unreachable, None));
                }
            }
            (Action::RepeatRequest, _) => self.repeats.extend(world.tab(place).request.clone()),
            (Action::DeliverRepeat, _) => {
                if let Some(Flight { step, cookie, .. }) = self.repeats.pop() {
                    let now = world.now();
                    world.server.answer(cookie.as_ref(), &step, now);
                }
            }
            (Action::ToggleNetwork, _) => world.browsers[device].online ^= true,
            (Action::SetClock, _) => {
                let days = number as i64 % (2 * i64::from(MAX_DAYS_OFF) + 1) - i64::from(MAX_DAYS_OFF);
                world.browsers[device].clock_error = days * DAY_MILLIS;
            }
            (Action::NextDay, _) => world.wait_a_day(),
            (Action::LoseCaches, _) => world.storage(device).lose_caches(),
            (Action::BackUp, _) => self.backup = Some(world.server.clone()),
            (Action::Restore, _) => {
                world.server = self.backup.clone().unwrap_or_else(|| world.server.clone())
            }
        }
    }
}
