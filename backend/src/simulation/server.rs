//! The server's routes over tables in memory. Every decision about a game is `ranking`'s.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use shared::{
    api::{
        DailyAttempt, KeptGame, Overview, PersonalResult, Problem, Profile, ResultPage, ResultTotals, Save,
        SaveHeader,
    },
    daily,
    game::Resources,
    random::Seed,
    record::{Id, Origin},
    verify,
};
use sync::{Errand, Purpose, Reply, Request, Step};

use super::game::Counting;
use crate::{
    error::Error,
    ranking::{self, Barred, Intent, SavedGame, Sender, Stage, Stored, Submitted, Tombstone, Write},
};

/// Small, so that lists take several pages.
const PAGE_RESULTS: usize = 3;

/// A copy of it is a backup.
#[derive(Clone, Default)]
pub struct Server {
    /// Each token's player. A token is the key that its browser joined with.
    pub tokens: BTreeMap<Id, Id>,
    /// The ids and tokens of deleted players.
    deleted: BTreeSet<Id>,
    pub games: BTreeMap<Id, SavedGame>,
    tombstones: Vec<(Id, Seed, Tombstone)>,
}

fn refused(code: &str) -> Reply {
    Reply::Refused(Problem { code: code.into(), message: String::new() })
}

impl Server {
    /// Gives the reply, and the cookie that comes with it.
    pub fn answer(&mut self, cookie: Option<&Id>, step: &Step, now: i64) -> (Reply, Option<Id>) {
        let player = cookie.and_then(|token| self.tokens.get(token)).cloned();
        if let Some(named) = step.player.as_ref().filter(|&named| Some(named) != player.as_ref()) {
            if self.deleted.contains(named) || cookie.is_some_and(|token| self.deleted.contains(token)) {
                return (refused("player_deleted"), None);
            }
            if !matches!(step.request, Request::Overview(_)) {
                return (refused("other_player"), None);
            }
        }
        let reply = match (&step.request, player) {
            (Request::Overview(known), player) => self.overview(player, known, now),
            (Request::Join(_), Some(player)) => Reply::Joined(profile(Some(player))),
            (Request::Join(key), None) if self.deleted.contains(key) => refused("player_deleted"),
            (Request::Join(key), None) => {
                let new = Id::from_bytes(i128::from(now).to_be_bytes());
                let player = self.tokens.entry(key.clone()).or_insert(new).clone();
                return (Reply::Joined(profile(Some(player))), Some(key.clone()));
            }
            (request, None) => panic!("{request:?} was sent without a player"),
            (Request::Errand(Errand::ChangePerson(_)), _) => Reply::Done,
            (Request::Errand(errand), _) => panic!("no history leads to {errand:?}"),
            (Request::Send { save, purpose, .. }, Some(player)) => self.take(player, save, *purpose, now),
            (Request::Fetch { id, .. }, Some(player)) => match self.own(&player, id) {
                Some(game) => Reply::Game(game.clone().into_save()),
                None => refused("not_found"),
            },
            (Request::Results(after), Some(player)) => {
                let all = self.results(&player);
                let later = all.iter().filter(|result| Some((result.changed, result.id.clone())) > *after);
                let results = later.take(PAGE_RESULTS).cloned().collect();
                Reply::Results(ResultPage { results, totals: ResultTotals::of(&all) })
            }
        };
        (reply, None)
    }

    pub fn of<'a>(&'a self, player: &'a Id) -> impl Iterator<Item = &'a SavedGame> {
        self.games.values().filter(move |game| game.player == *player)
    }

    fn own(&self, player: &Id, id: &Id) -> Option<&SavedGame> {
        self.games.get(id).filter(|game| game.player == *player)
    }

    pub fn results(&self, player: &Id) -> Vec<PersonalResult> {
        let read = |game: &SavedGame| {
            let (record, result) = (game.record.clone(), game.result.as_ref()?);
            Some(PersonalResult {
                id: record.id,
                changed: game.changed,
                finished_at: result.finished_at,
                game: record.game,
                settings: record.settings,
                origin: record.origin,
                outcome: result.outcome,
                ranked: result.ranked,
                cleared: result.cleared,
                name: game.name.clone(),
                stars: result.stars,
                picture: String::new(),
                utc_offset: result.utc_offset,
            })
        };
        let mut results: Vec<_> = self.of(player).filter_map(read).collect();
        results.sort_by_key(|result| result.changed);
        results
    }

    fn overview(&self, player: Option<Id>, known: &str, now: i64) -> Reply {
        let today = daily::day(now);
        let mut overview = Overview { today, profile: profile(player.clone()), ..Overview::default() };
        for game in player.iter().flat_map(|player| self.of(player)) {
            let id = game.record.id.clone();
            let header = SaveHeader { id: id.clone(), events: game.record.events.len() as u32 };
            overview.saves.extend((game.stage == Stage::Open).then_some((header, game.changed)));
            if let Origin::Daily(day) = game.record.origin
                && day + 1 >= today
            {
                let (first, given_up) =
                    (game.barred != Some(Barred::PlayedBefore), game.stage == Stage::GivenUp);
                let (name, game) = (game.name.clone(), game.record.game.clone());
                overview.dailies.push(DailyAttempt { id, game, day, name, first, given_up });
            }
        }
        overview.dailies.sort_by_key(|attempt| attempt.given_up);
        overview.results = player.map(|player| ResultTotals::of(&self.results(&player))).unwrap_or_default();
        overview.version =
            BuildHasherDefault::<DefaultHasher>::default().hash_one(format!("{overview:?}")).to_string();
        if overview.version == known { Reply::Done } else { Reply::Overview(overview) }
    }

    fn take(&mut self, player: Id, save: &Save, purpose: Purpose, now: i64) -> Reply {
        let Save { mut record, saved_at, mut name } = save.clone();
        if let Purpose::Append(after) = purpose {
            let whole = |game: &SavedGame| {
                Some((ranking::append(&game.record, Purpose::new_events(save, after))?, game.name.clone()))
            };
            let Some(whole) = self.own(&player, &record.id).and_then(whole) else {
                return refused("out_of_step");
            };
            (record, name) = whole;
        }
        let intent = match purpose {
            Purpose::Save | Purpose::Append(_) => Intent::Save,
            Purpose::Score => Intent::Score,
            Purpose::Delete => Intent::Delete,
        };
        let verdict = verify::verify::<Counting>(&record, &Resources::default()).unwrap();
        let sender = Sender::Syncing;
        let submitted = Submitted {
            player,
            name,
            saved_at,
            record,
            verdict,
            too_fast: false,
            levels: Vec::new(),
            utc_offset: None,
            public_seed: false,
            intent,
            sender,
        };
        let decision = match ranking::decide(&self.stored(&submitted), &submitted, now) {
            Ok(decision) => decision,
            Err(refusal) => return refused(Error::from(refusal).code),
        };
        let (game, id) = (decision.game.clone(), decision.game.record.id);
        self.games.retain(|id, _| !decision.duplicates.contains(id));
        match decision.write {
            Write::Nothing | Write::StayBuried => {}
            Write::Insert | Write::Update => _ = self.games.insert(id.clone(), game.clone()),
            Write::Bury => {
                self.games.remove(&id);
                self.tombstones.push((submitted.player, game.record.seed, Tombstone::of(&game.record)));
            }
        }
        Reply::Kept(KeptGame {
            id,
            outcome: game.result.filter(|_| intent != Intent::Save).map(|result| result.outcome),
            unranked: None,
            unranked_code: None,
            standings: Vec::new(),
            level_standings: Vec::new(),
            origin: game.record.origin,
            name: game.name,
            events: game.record.events.len(),
            changed: game.changed,
            deleted: game.stage == Stage::GivenUp,
        })
    }

    fn stored(&self, Submitted { player, name, record, .. }: &Submitted) -> Stored {
        let games: Vec<SavedGame> =
            self.games.values().filter(|game| game.record.seed == record.seed).cloned().collect();
        let others = || games.iter().filter(|game| game.record.id != record.id);
        let buried =
            self.tombstones.iter().filter(|(owner, seed, _)| owner == player && *seed == record.seed);
        Stored {
            tombstones: buried.map(|(_, _, tombstone)| tombstone.clone()).collect(),
            board_known: others().next().is_some(),
            board_known_to_person: others().any(|game| game.player == *player && game.name == *name),
            open_games: self.of(player).filter(|game| game.stage == Stage::Open).count() as i64,
            games,
        }
    }

    pub fn link(&mut self, from: &Id, into: &Id, now: i64) {
        let owners = (self.tokens.values_mut())
            .chain(self.games.values_mut().map(|game| &mut game.player))
            .chain(self.tombstones.iter_mut().map(|(owner, _, _)| owner));
        owners.filter(|owner| *owner == from).for_each(|owner| owner.clone_from(into));
        let merged = ranking::merge(&self.of(into).cloned().collect::<Vec<_>>(), now);
        self.games.extend(merged.barred.into_iter().map(|game| (game.record.id.clone(), game)));
        self.games.retain(|id, _| !merged.duplicates.contains(id));
    }

    pub fn remove_player(&mut self, player: &Id) {
        self.deleted.insert(player.clone());
        self.deleted.extend(self.tokens.extract_if(.., |_, owner| owner == player).map(|(token, _)| token));
        self.games.retain(|_, game| game.player != *player);
        self.tombstones.retain(|(owner, _, _)| owner != player);
    }
}

fn profile(id: Option<Id>) -> Profile {
    Profile { id, ..Profile::default() }
}
