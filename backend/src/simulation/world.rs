//! Devices with tabs, a server, the network between them, and what a player can do.

use shared::{
    daily::{self, DAY_MILLIS},
    game::Game,
    play::Play,
    random::Seed,
    record::{Id, Origin, Record},
};
use sync::{
    Account, Device, Heard, Machine, Notes, Reply, Step,
    daily::Attempt,
    screen::{self, Follow},
    tidying,
};

use super::{
    browser::Storage,
    game::{Counting, Number},
    server::Server,
};

pub const DEVICES: usize = 3;
pub const TABS: usize = 2;
/// A round that takes more steps than this is going in circles.
const LONGEST_ROUND: usize = 2_000;

/// A device and one of its tabs.
pub type Place = (usize, usize);

pub struct Browser {
    pub storage: Storage,
    pub cookie: Option<Id>,
    pub online: bool,
    /// How far its clock is ahead.
    pub clock_error: i64,
    pub tabs: Vec<Tab>,
}

pub struct Tab {
    pub machine: Machine,
    /// The game on screen, and the account's erasures when it was opened.
    pub screen: Option<(Record, u32)>,
    pub request: Option<Flight>,
}

/// A request on its way, with the cookie that it left with, and then its reply.
#[derive(Clone)]
pub struct Flight {
    pub step: Step,
    pub cookie: Option<Id>,
    pub reply: Option<(Reply, Option<Id>)>,
}

/// A version of a game that a player played or deleted on a device, which had been erased so often.
pub struct Deed {
    pub device: usize,
    pub erasures: u32,
    pub record: Record,
}

pub struct World {
    pub server: Server,
    pub browsers: Vec<Browser>,
    now: i64,
    pub played: Vec<Deed>,
    pub deleted: Vec<Deed>,
    /// The games of players who deleted their data, but for those that a stranger's browser had a copy of.
    pub erased: Vec<Id>,
    /// The devices of those players, each with how often it had been erased before.
    pub to_be_erased: Vec<(usize, u32)>,
    pub verbose: bool,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let browser = |number| {
            let mut storage = Storage::new(Seed(seed), number as u32 + 1);
            let tab = |_| Tab { machine: Machine::new(&mut storage), screen: None, request: None };
            let tabs = (0..TABS).map(tab).collect();
            Browser { storage, cookie: None, online: true, clock_error: 0, tabs }
        };
        let (server, played, deleted, erased, to_be_erased) = Default::default();
        let browsers = (0..DEVICES).map(browser).collect();
        Self {
            server,
            browsers,
            now: 20_000 * DAY_MILLIS,
            played,
            deleted,
            erased,
            to_be_erased,
            verbose: false,
        }
    }

    /// The server's time, which is later at each call.
    pub fn now(&mut self) -> i64 {
        self.now += 7;
        self.now
    }

    pub fn wait_a_day(&mut self) {
        self.now += DAY_MILLIS;
    }

    pub fn today(&self) -> u32 {
        daily::day(self.now)
    }

    pub fn player(&self, device: usize) -> Option<Id> {
        self.server.tokens.get(self.browsers[device].cookie.as_ref()?).cloned()
    }

    pub fn storage(&mut self, device: usize) -> &mut Storage {
        &mut self.browsers[device].storage
    }

    pub fn tab(&mut self, (device, tab): Place) -> &mut Tab {
        &mut self.browsers[device].tabs[tab]
    }

    fn deed(&mut self, device: usize, record: Record) -> Deed {
        Deed { device, erasures: self.storage(device).account().erasures, record }
    }

    pub fn start(&mut self, place: Place) -> Id {
        let seed = Seed(self.now() as u64);
        self.start_board(place, seed, Origin::Fresh)
    }

    /// Opens the daily board of the day that it is by the device's clock, unless the attempt is spent.
    pub fn start_daily(&mut self, place: Place) -> Option<Id> {
        let day = daily::day(self.now + self.browsers[place.0].clock_error);
        match self.attempt(place.0, day) {
            Attempt::NotBegun => {
                Some(self.start_board(place, daily::board::<Counting>(day).0, Origin::Daily(day)))
            }
            Attempt::Begun(id) => self.open(place, &id).then_some(id),
            Attempt::GivenUp | Attempt::Done(_) => None,
        }
    }

    pub fn attempt(&self, device: usize, day: u32) -> Attempt {
        let storage = &self.browsers[device].storage;
        sync::daily::attempt(storage, &storage.account().profile.name, Counting::NAME, day)
    }

    fn start_board(&mut self, place: Place, seed: Seed, origin: Origin) -> Id {
        let id = self.storage(place.0).random_id();
        let name = self.storage(place.0).account().profile.name;
        let play = Play::<Counting>::start(id.clone(), &Number(0), seed, origin, None);
        self.save(place.0, play.record(), name);
        self.open(place, &id);
        id
    }

    fn save(&mut self, device: usize, record: &Record, name: String) {
        let saved_at = self.now() + self.browsers[device].clock_error;
        self.storage(device).keep(record, Notes { saved_at, name, ..Notes::default() });
    }

    pub fn open(&mut self, place: Place, id: &Id) -> bool {
        let storage = self.storage(place.0);
        let shown = storage.game(id).filter(|game| !game.is_deleted()).map(|game| game.record.clone());
        let erasures = storage.account().erasures;
        self.tab(place).screen = shown.map(|record| (record, erasures));
        self.tab(place).screen.is_some()
    }

    /// Has a tab's screen catch up with storage, as it does before each move.
    fn catch_up(&mut self, place: Place) -> Option<(Play<Counting>, u32)> {
        let (mut shown, erasures) = self.tab(place).screen.take()?;
        let storage = self.storage(place.0);
        match screen::follow(storage, &shown, erasures) {
            Follow::Leave => return None,
            Follow::Take(stored) => shown = stored,
            Follow::Keep(id) if id == shown.id => {}
            Follow::Keep(id) => (shown.id, shown.origin) = (id, Origin::Fork),
            Follow::Fork => (shown.id, shown.origin) = (storage.random_id(), Origin::Fork),
        }
        Some((Play::resume(&shown).unwrap(), erasures))
    }

    /// Makes up to so many moves in the game on a tab's screen. With none, only its clock runs.
    pub fn play(&mut self, place: Place, moves: u32) {
        let Some((mut play, erasures)) = self.catch_up(place) else { return };
        if !play.game().is_over() {
            play.tick(play.record().clock + 1_000);
            for _ in 0..moves {
                // No two moves of a history are alike.
                _ = play.apply(&Number(self.now() as u32), play.record().clock + 500);
            }
            let storage = self.storage(place.0);
            let name = storage
                .game(&play.record().id)
                .map_or(storage.account().profile.name, |game| game.notes.name.clone());
            self.save(place.0, play.record(), name);
            if moves > 0 {
                let deed = self.deed(place.0, play.record().clone());
                self.played.push(deed);
            }
        }
        self.tab(place).screen = Some((play.record().clone(), erasures));
    }

    pub fn delete(&mut self, device: usize, id: &Id) {
        let record = self.storage(device).record(id).unwrap();
        let deed = self.deed(device, record);
        self.deleted.push(deed);
        tidying::delete(self.storage(device), id);
    }

    /// Makes one device's player part of another's.
    pub fn link(&mut self, joining: usize, owner: usize) {
        for device in [joining, owner] {
            self.tab((device, 0)).machine.want_player();
            self.round((device, 0));
        }
        if let (Some(from), Some(into)) = (self.player(joining), self.player(owner)) {
            let now = self.now();
            self.server.link(&from, &into, now);
        }
    }

    /// "Delete my data". If the reply is lost, the browser does not know that it happened.
    pub fn delete_player(&mut self, device: usize, reply_arrives: bool) {
        let Some(player) = self.player(device) else { return };
        // A restore to before a link or a first visit makes a stranger of a device.
        let is_theirs = |&device: &usize| {
            self.player(device).as_ref() == Some(&player)
                && self.browsers[device].storage.account().profile.id.is_some()
        };
        let (theirs, strangers): (Vec<_>, Vec<_>) = (0..DEVICES).partition(is_theirs);
        let is_copied =
            |id: &Id| strangers.iter().any(|&device| self.browsers[device].storage.game(id).is_some());
        let games: Vec<Id> =
            self.server.of(&player).map(|game| game.record.id.clone()).filter(|id| !is_copied(id)).collect();
        self.erased.extend(games);
        for device in theirs {
            let erasures = self.storage(device).account().erasures;
            self.to_be_erased.push((device, erasures));
        }
        self.server.remove_player(&player);
        if reply_arrives {
            self.browsers[device].cookie = None;
            Account::erase(self.storage(device));
        }
    }

    /// A tab's machine starts afresh, and the reply that it was waiting for is lost.
    pub fn reload(&mut self, place: Place) {
        let machine = Machine::new(self.storage(place.0));
        *self.tab(place) = Tab { machine, screen: None, request: None };
    }

    /// Takes a tab's sync one stage further: a request leaves, or the server answers it, or the answer
    /// arrives. False when that ends its round.
    pub fn advance(&mut self, (device, tab): Place) -> bool {
        let now = self.now();
        let Browser { storage, cookie, online, tabs, .. } = &mut self.browsers[device];
        let Tab { machine, request, .. } = &mut tabs[tab];
        let Some(mut flight) = request.take() else {
            *request =
                machine.next_step(storage).map(|step| Flight { step, cookie: cookie.clone(), reply: None });
            return request.is_some();
        };
        let Some((reply, new_cookie)) = flight.reply else {
            let answered = online.then(|| self.server.answer(flight.cookie.as_ref(), &flight.step, now));
            flight.reply = Some(answered.unwrap_or((Reply::Unreachable, None)));
            *request = Some(flight);
            return true;
        };
        if self.verbose {
            println!("  {device}.{tab} {:?}\n    -> {reply:?}", flight.step.request);
        }
        *cookie = new_cookie.or(cookie.take());
        machine.hear(storage, flight.step, reply) != Heard::Unreachable
    }

    /// A whole round of a tab, with a look at the server.
    pub fn round(&mut self, place: Place) {
        while self.tab(place).request.is_some() {
            self.advance(place);
        }
        self.tab(place).machine.want_look();
        self.tab(place).machine.begin_round();
        assert!((0..LONGEST_ROUND).any(|_| !self.advance(place)), "a round of {place:?} does not end");
    }

    /// Every device comes online, and is looked at until no more changes.
    pub fn settle(&mut self) {
        self.browsers.iter_mut().for_each(|browser| browser.online = true);
        let places = || (0..DEVICES).flat_map(|device| (0..TABS).map(move |tab| (device, tab)));
        for _ in 0..8 {
            let before = self.server.games.clone();
            places().for_each(|place| self.round(place));
            if self.server.games == before {
                return;
            }
        }
        panic!("the devices never stop changing the server");
    }
}
