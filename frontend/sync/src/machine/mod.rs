//! One tab's conversation with the server. It goes in rounds: first this browser's news is sent, and
//! then, if a look was asked for, the server's is fetched.

mod receiving;
mod sending;

use shared::{api::Problem, game::Outcome, record::Id};

use crate::{Account, Device, Reply, Request, Step, messages::Obstacle, results::Download};

const FIRST_RETRY_MILLIS: u32 = 1_000;
const LONGEST_RETRY_MILLIS: u32 = 15_000;
const POSTPONED_RETRY_MILLIS: u32 = 60_000;

/// Nothing in here has to outlive the tab: a new machine works it all out again from the [`Device`].
#[derive(Debug)]
pub struct Machine {
    look: Look,
    /// Whether a player is needed although there is nothing to send.
    wants_player: bool,
    /// Whether this round has asked for a player already.
    joined: bool,
    /// A game is sent once a round, so that a running clock cannot keep the round from ending.
    sent: Vec<Id>,
    /// Games that got a second turn in this round, because the server turned out to lack them.
    sent_again: Vec<Id>,
    /// Games that wait for the next look, or for an outcome other than the one that they had.
    postponed: Vec<(Id, Option<Outcome>)>,
    /// Games of which the server has news, each with the mark of its copy if that is known.
    to_fetch: Vec<(Id, Option<i64>)>,
    download: Option<Download>,
    /// Rounds in a row that did not reach the server.
    failures: u32,
}

/// Whether to ask the server what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    No,
    AfterSending,
    /// It is in doubt who this browser is.
    BeforeSending,
}

/// What a reply means for the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    GoOn,
    /// The round ends. [`Machine::retry_millis`] says when to begin the next.
    Unreachable,
    /// The player was deleted, and everything in this browser with them.
    Erased,
}

impl Machine {
    /// Its first round has a look at the server.
    pub fn new(device: &mut dyn Device) -> Self {
        let account = device.account();
        // Made long before it is needed, so that tabs which open together have agreed on one by then.
        if account.profile.id.is_none() && account.join_key.is_none() {
            let join_key = Some(device.random_id());
            device.set_account(Account { join_key, ..account });
        }
        Self {
            look: Look::AfterSending,
            wants_player: false,
            joined: false,
            sent: Vec::new(),
            sent_again: Vec::new(),
            postponed: Vec::new(),
            to_fetch: Vec::new(),
            download: None,
            failures: 0,
        }
    }

    pub fn begin_round(&mut self) {
        self.sent.clear();
        self.sent_again.clear();
        self.joined = false;
    }

    /// Has the next round fetch what is new on the server, and try postponed games again.
    pub fn want_look(&mut self) {
        self.look_again();
        self.postponed.clear();
    }

    /// Has the next round make sure that the server knows this browser.
    pub fn want_player(&mut self) {
        self.wants_player = true;
        self.look = Look::BeforeSending;
    }

    /// Has the next round fetch a game that this browser lacks.
    pub fn want_game(&mut self, id: Id) {
        self.to_fetch.push((id, None));
    }

    /// When the next round is due, if nothing is played meanwhile. With a postponed game it wants a look.
    pub fn retry_millis(&self) -> Option<u32> {
        match self.failures {
            0 => (!self.postponed.is_empty()).then_some(POSTPONED_RETRY_MILLIS),
            failures => Some((FIRST_RETRY_MILLIS << (failures - 1).min(4)).min(LONGEST_RETRY_MILLIS)),
        }
    }

    /// Whether the last request got through.
    pub fn is_reachable(&self) -> bool {
        self.failures == 0
    }

    /// `None` ends the round.
    pub fn next_step(&mut self, device: &mut dyn Device) -> Option<Step> {
        let account = device.account();
        let Some(request) = self.next_request(device, &account) else {
            self.failures = 0;
            return None;
        };
        Some(Step { player: account.profile.id, erasures: account.erasures, request })
    }

    fn next_request(&mut self, device: &mut dyn Device, account: &Account) -> Option<Request> {
        let overview = |device: &dyn Device| Some(Request::Overview(device.overview().version));
        if self.look == Look::BeforeSending {
            return overview(device);
        }
        let news = account.errands.first().cloned().map(Request::Errand).or_else(|| self.next_game(device));
        if account.profile.id.is_none() && (news.is_some() || self.wants_player) {
            return Some(Request::Join(account.join_key.clone().unwrap_or_else(|| device.random_id())));
        }
        self.wants_player = false;
        if news.is_some() {
            return news;
        }
        if self.look == Look::AfterSending {
            return overview(device);
        }
        if account.profile.id.is_none() {
            self.to_fetch.clear();
            self.download = None;
        }
        match self.to_fetch.last().cloned() {
            Some((id, changed)) => Some(Request::Fetch { id, changed }),
            None => self.download.as_ref().map(|download| Request::Results(download.cursor())),
        }
    }

    pub fn hear(&mut self, device: &mut dyn Device, step: Step, reply: Reply) -> Heard {
        let account = device.account();
        // Another tab has linked, joined or deleted meanwhile, so the reply is about somebody else.
        if (&step.player, step.erasures) != (&account.profile.id, account.erasures) {
            self.start_over();
            return Heard::GoOn;
        }
        match (step.request, reply) {
            (request, Reply::Refused(problem)) => return self.hear_refusal(device, request, problem),
            (Request::Join(_), Reply::Joined(profile)) => {
                Account::join(device, profile);
                self.look_again();
                // Twice in a round means that the cookie does not stick.
                if std::mem::replace(&mut self.joined, true) {
                    return self.fail();
                }
            }
            (Request::Errand(errand), Reply::Done) => self.finish_errand(device, &errand),
            (Request::Send { save, outcome, purpose }, Reply::Kept(kept)) => {
                self.hear_kept(device, &save, outcome, purpose, kept);
            }
            (Request::Overview(_), Reply::Overview(overview)) => self.hear_overview(device, overview),
            (Request::Overview(version), Reply::Done) => {
                let overview = device.overview();
                if overview.version == version {
                    self.hear_overview(device, overview);
                }
            }
            (Request::Fetch { id, changed }, Reply::Game(save)) => {
                self.to_fetch.retain(|(wanted, _)| *wanted != id);
                self.hear_game(device, save, changed);
            }
            (Request::Results(_), Reply::Results(page)) => self.hear_results(device, page),
            _ => return self.fail(),
        }
        Heard::GoOn
    }

    fn hear_refusal(&mut self, device: &mut dyn Device, request: Request, problem: Problem) -> Heard {
        let gone = problem.code == "not_found";
        match (Obstacle::of(&problem), request) {
            (Obstacle::PlayerDeleted, _) => {
                Account::erase(device);
                self.start_over();
                return Heard::Erased;
            }
            (Obstacle::OtherPlayer, _) => self.start_over(),
            (_, Request::Send { save, outcome, purpose }) => {
                self.hear_game_refused(device, &save, outcome, purpose, problem);
            }
            (obstacle, Request::Errand(errand)) if gone || obstacle == Obstacle::Final => {
                self.finish_errand(device, &errand);
            }
            (_, Request::Fetch { id, .. }) => self.to_fetch.retain(|(wanted, _)| *wanted != id),
            _ => return self.fail(),
        }
        Heard::GoOn
    }

    fn look_again(&mut self) {
        if self.look == Look::No {
            self.look = Look::AfterSending;
        }
    }

    /// Drops what was under way for a player that this browser may no longer be.
    fn start_over(&mut self) {
        self.look = Look::BeforeSending;
        self.sent.clear();
        self.download = None;
    }

    fn fail(&mut self) -> Heard {
        self.failures += 1;
        Heard::Unreachable
    }
}
