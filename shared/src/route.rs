//! The address of every page, for the app that draws it and the server that serves it.

use std::{fmt, str::FromStr};

use crate::{
    game::Refusal,
    games::{self, Listing},
    record::Id,
    together::plain_code,
};

/// A path without its query. Each `game` is the name of one of [`Listing::all`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    Home,
    Scores,
    Profile,
    Settings,
    About,
    /// For whoever runs the server. To everybody else it is not there.
    Host,
    /// Of the first game, unless it names one.
    Statistics(Option<&'static str>),
    /// The calendar, or the page from which a game's daily board is started.
    Daily(Option<&'static str>),
    /// Where a link code is entered. It may be empty.
    Link(String),
    Replay(Id),
    /// The coach's review of a finished game.
    Review(Id),
    /// What there is to practise in a game: the first, unless it names one.
    Practice(Option<&'static str>),
    /// A round of a game's drills.
    Drills(&'static str),
    Challenge(Id),
    /// Where a photo is sent as a puzzle, or one that was sent.
    Gifts(Option<Id>),
    /// The player's groups, or one of them.
    Groups(Option<Id>),
    /// A group's link, with its code.
    Invitation(String),
    /// Where a room is opened or its code is entered, or the room with a code.
    Rooms(Option<String>),
    /// A game's first page.
    Game(&'static str),
    /// Another page of a game: the game, and the page.
    GamePage(&'static str, &'static str),
    /// A game in play, and the id of its record.
    Play(&'static str, Id),
}

impl Route {
    /// The game that the page belongs to.
    pub fn game(&self) -> Option<&'static str> {
        match *self {
            Self::Game(game) | Self::GamePage(game, _) | Self::Play(game, _) | Self::Drills(game) => {
                Some(game)
            }
            Self::Statistics(game) | Self::Daily(game) | Self::Practice(game) => game,
            _ => None,
        }
    }

    /// The address with a query that names a game: the one to show, or the one to go back to.
    pub fn for_game(&self, game: &str) -> String {
        format!("{self}?game={game}")
    }

    fn find(path: &str) -> Option<Self> {
        let game = |name: &str| Listing::find(name).map(|listing| listing.name);
        let competitive = |name: &str| Some(Listing::find(name).filter(|game| game.is_competitive())?.name);
        let segments: Vec<&str> = path.trim_matches('/').split('/').collect();
        Some(match segments[..] {
            [""] => Self::Home,
            ["scores"] => Self::Scores,
            ["profile"] => Self::Profile,
            ["settings"] => Self::Settings,
            ["about"] => Self::About,
            ["host"] => Self::Host,
            ["statistics"] => Self::Statistics(None),
            ["statistics", name] => Self::Statistics(Some(game(name)?)),
            ["daily"] => Self::Daily(None),
            ["daily", name] => Self::Daily(Some(competitive(name)?)),
            ["link"] => Self::Link(String::new()),
            ["link", code] => Self::Link(code.to_owned()),
            ["replay", id] => Self::Replay(id.parse().ok()?),
            ["review", id] => Self::Review(id.parse().ok()?),
            ["practice"] => Self::Practice(None),
            ["practice", name] => Self::Practice(Some(competitive(name)?)),
            ["practice", name, "drills"] => Self::Drills(competitive(name)?),
            ["challenge", id] => Self::Challenge(id.parse().ok()?),
            ["gifts"] => Self::Gifts(None),
            ["gifts", id] => Self::Gifts(Some(id.parse().ok()?)),
            ["groups"] => Self::Groups(None),
            ["groups", id] => Self::Groups(Some(id.parse().ok()?)),
            ["groups", "join", code] => Self::Invitation(plain_code(code)),
            ["rooms"] => Self::Rooms(None),
            ["rooms", code] => Self::Rooms(Some(plain_code(code))),
            [name] => Self::Game(competitive(name)?),
            [name, "play", id] => Self::Play(game(name)?, id.parse().ok()?),
            [name, page] => {
                let listing = Listing::find(name)?;
                Self::GamePage(listing.name, games::pages(name).iter().find(|&&known| known == page)?)
            }
            _ => return None,
        })
    }
}

impl FromStr for Route {
    type Err = Refusal;

    fn from_str(path: &str) -> Result<Self, Refusal> {
        Self::find(path).ok_or_else(|| "There is no page at this address.".into())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => f.write_str("/"),
            Self::Scores => f.write_str("/scores"),
            Self::Profile => f.write_str("/profile"),
            Self::Settings => f.write_str("/settings"),
            Self::About => f.write_str("/about"),
            Self::Host => f.write_str("/host"),
            Self::Statistics(None) => f.write_str("/statistics"),
            Self::Statistics(Some(game)) => write!(f, "/statistics/{game}"),
            Self::Daily(None) => f.write_str("/daily"),
            Self::Daily(Some(game)) => write!(f, "/daily/{game}"),
            Self::Link(code) if code.is_empty() => f.write_str("/link"),
            Self::Link(code) => write!(f, "/link/{code}"),
            Self::Replay(id) => write!(f, "/replay/{id}"),
            Self::Review(id) => write!(f, "/review/{id}"),
            Self::Practice(None) => f.write_str("/practice"),
            Self::Practice(Some(game)) => write!(f, "/practice/{game}"),
            Self::Drills(game) => write!(f, "/practice/{game}/drills"),
            Self::Challenge(id) => write!(f, "/challenge/{id}"),
            Self::Gifts(None) => f.write_str("/gifts"),
            Self::Gifts(Some(id)) => write!(f, "/gifts/{id}"),
            Self::Groups(None) => f.write_str("/groups"),
            Self::Groups(Some(id)) => write!(f, "/groups/{id}"),
            Self::Invitation(code) => write!(f, "/groups/join/{code}"),
            Self::Rooms(None) => f.write_str("/rooms"),
            Self::Rooms(Some(code)) => write!(f, "/rooms/{code}"),
            Self::Game(game) => write!(f, "/{game}"),
            Self::GamePage(game, page) => write!(f, "/{game}/{page}"),
            Self::Play(game, id) => write!(f, "/{game}/play/{id}"),
        }
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.to_string()
    }
}

/// Whether a web address, as a browser writes it, leads each device to itself.
pub fn is_only_for_this_machine(address: &str) -> bool {
    let rest = address.split('/').nth(2).unwrap_or_default();
    let host = rest.split(':').next().unwrap_or_default();
    let is_loopback =
        host.starts_with("127.") && host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    is_loopback
        || host == "0.0.0.0"
        || host == "localhost"
        || host.ends_with(".localhost")
        || rest.starts_with("[::1]")
        || rest.starts_with("[::]")
}

/// Whether a web address is of the kind that a home's or a school's network keeps to itself.
pub fn is_only_for_this_network(address: &str) -> bool {
    let host = address.split('/').nth(2).and_then(|rest| rest.split(':').next()).unwrap_or_default();
    let numbers: Option<Vec<u8>> = host.split('.').map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some([10, _, _, _] | [172, 16..32, _, _] | [192, 168, _, _]) => true,
        _ if host.starts_with('[') => host.starts_with("[fd"),
        _ => {
            !host.contains('.')
                || [".local", ".lan", ".home.arpa", ".fritz.box"].iter().any(|ending| host.ends_with(ending))
        }
    }
}
