//! Starting a game, and opening a saved one at its address.

use markup::prelude::*;
use shared::{
    random::Seed,
    record::{Id, Origin, Record},
    route::Route,
    together::Occasion,
};

use super::{Card, Session};
use crate::{
    platform::{self, events::spawn, router},
    store::{self, account, challenges, sync},
    text::{format, t},
    ui::{self, Button, Look, Page, icons},
};

pub struct NewGame {
    pub settings: String,
    pub picture: Option<String>,
    pub seed: Seed,
    pub origin: Origin,
}

impl NewGame {
    /// A board that nobody has seen.
    pub fn fresh(settings: String, picture: Option<String>) -> Self {
        Self { settings, picture, seed: platform::random_seed(), origin: Origin::Fresh }
    }
}

/// Saves a new game and goes to it. From another game's screen, Back does not return to that game.
pub fn start(card: &'static Card, game: NewGame) {
    let in_game = matches!(untrack(router::route), Some(Route::Play(..)));
    save_and_open(card, game, if in_game { router::replace } else { router::go });
}

/// Like [`start`], from a screen that is worth coming Back to.
pub fn start_next(card: &'static Card, game: NewGame) {
    save_and_open(card, game, router::go);
}

fn save_and_open(card: &'static Card, NewGame { settings, picture, seed, origin }: NewGame, open: fn(&str)) {
    let record = Record {
        id: Id::from_bytes(platform::random_bytes()),
        game: card.rules.name.to_owned(),
        version: card.rules.version,
        settings,
        seed,
        origin,
        picture,
        events: Vec::new(),
        clock: 0,
    };
    if save_new(card, &record) {
        sync::soon();
        open(&card.play_path(&record.id));
    }
}

/// Saves a new game for whoever is playing, or says that it cannot be played and gives false.
pub fn save_new(card: &Card, record: &Record) -> bool {
    let notes = store::Notes {
        saved_at: platform::unix_millis(),
        name: untrack(account::name),
        ..Default::default()
    };
    let play = (card.rules.resume)(record).inspect_err(|_| ui::notify(t!("game-cannot-start")));
    play.map(|play| store::write(play.record(), card.summary_of(&*play), notes, 0)).is_ok()
}

impl Session {
    /// Starts another game in place of this one, which is given up if it is not over. A daily board
    /// has one attempt, so it is only set aside.
    pub fn replace_with(self, game: NewGame) {
        // With its clock stopped, the session does not save once more on leaving.
        self.interrupt(false);
        match self.peek(|play| play.is_over()) {
            true => {}
            false if self.is_daily() => ui::notify(t!("game-daily-kept")),
            false => self.give_up(),
        }
        start(self.card, game);
    }

    pub fn is_daily(self) -> bool {
        self.day().is_some()
    }

    /// The day whose table it is played for.
    pub fn day(self) -> Option<u32> {
        self.peek(|play| if let Origin::Daily(day) = play.record().origin { Some(day) } else { None })
    }

    /// The picture that the board is cut from.
    pub fn picture(self) -> Option<String> {
        self.peek(|play| play.record().picture.clone())
    }
}

/// A game's mode and language, and where its board came from if that is worth saying.
pub fn mode_label(card: &Card, settings: &str, origin: &Origin) -> String {
    let mode = card.with_language(&(card.mode)(settings));
    let source = match origin {
        Origin::Fresh => return mode,
        Origin::Retry => t!("game-retry"),
        // A game's daily board may be a mode of its own.
        Origin::Daily(_) if mode == t!("mode-daily") => return t!("game-daily").into(),
        Origin::Daily(_) => t!("game-daily"),
        Origin::Challenge(id) => match Occasion::of_id(id) {
            Some(Occasion::Gift) => t!("game-gift"),
            Some(Occasion::Round) => t!("game-room"),
            None => t!("game-challenge"),
        },
        Origin::Fork => t!("game-second-version"),
    };
    format::details(&[source, &mode])
}

/// A saved game's screen. One that this browser lacks, or has damaged, is fetched from the server.
#[component]
pub fn Opened(card: &'static Card, id: Id) -> View {
    let open = move |id: &Id| {
        let game = store::game(id)?;
        let play = (card.rules.resume)(&store::record(id)?).ok()?;
        challenges::fetch_if_missing(&game.record);
        Some((card.screen)(Session::open(card, play, &game, None)))
    };
    if let Some(screen) = open(&id) {
        return screen;
    }
    let searching = RwSignal::new(true);
    let wanted = id.clone();
    spawn(async move {
        sync::fetch(wanted).await;
        searching.set(false);
    });
    ui::dynamic(move || {
        if searching.get() {
            return ui::loading();
        }
        untrack(|| open(&id)).unwrap_or_else(|| {
            view! {
                <Page title=t!("game-gone-title") back=card.path() class="narrow">
                    {ui::empty(icons::ALERT, t!("game-gone-detail"))}
                    <Button label=t!("game-new-game") look=Look::Primary href=card.path() />
                </Page>
            }
        })
    })
}
