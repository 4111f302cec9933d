//! Sits in rooms and listens to them, for the tests of rooms.

use std::{net::SocketAddr, time::Duration};

use axum::{body::Body, http::Request};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use shared::{
    api::{Lane, Moves, Room},
    play::Play,
    record::Record,
    swap::{Move, Relaxed},
};
use tokio::net::TcpStream;

use crate::{
    browser::{Browser, Reply},
    database::Database,
};

pub struct Seated {
    pub browser: Browser,
    pub path: String,
    pub seat: u32,
}

/// A room of twelve relaxed pieces, with whatever else is chosen.
pub async fn open(address: SocketAddr, name: &str, mut choices: Value) -> Seated {
    if choices["game"].is_null() {
        (choices["game"], choices["settings"]) = ("swap-relaxed".into(), "4x3".into());
    }
    let browser = Browser::new(address).named(name).await;
    let room: Room = browser.post("/api/rooms", &choices).await.json();
    Seated { browser, path: format!("/api/rooms/{}", room.code), seat: room.own[0].0 }
}

/// A relaxed game, played on from a board for at most so many right moves. The last is made at `millis`.
pub fn played(board: &Record, moves: usize, millis: u32) -> Record {
    let mut play = Play::<Relaxed>::resume(board).unwrap();
    for _ in 0..moves {
        let Some([from, to]) = play.game().hint(None) else { break };
        play.apply(&Move::Swap(from, to), millis).unwrap();
    }
    play.record().clone()
}

pub fn solved(board: &Record, millis: u32) -> Record {
    played(board, usize::MAX, millis)
}

impl Seated {
    pub async fn try_joining(&self, browser: &Browser, name: &str) -> Reply {
        browser.post(&format!("{}/players", self.path), &json!({ "name": name })).await
    }

    /// Another browser in the same room, through any server.
    pub async fn joined_by(&self, address: SocketAddr, name: &str) -> Self {
        let browser = Browser::new(address);
        let room: Room = self.try_joining(&browser, name).await.json();
        Self { browser, path: self.path.clone(), seat: room.own[0].0 }
    }

    pub fn at(&self, address: SocketAddr) -> Self {
        Self { browser: self.browser.at(address), path: self.path.clone(), seat: self.seat }
    }

    pub async fn room(&self) -> Room {
        self.browser.get(&self.path).await.json()
    }

    pub async fn ask(&self, method: &str, rest: &str, body: Value) -> Reply {
        self.browser.send_json(method, &format!("{}{rest}", self.path), &body).await
    }

    /// Starts a round, which has then run for so many seconds. Gives its board.
    pub async fn start(&self, database: &Database, seconds: i64) -> Record {
        let round = self.ask("POST", "/start", json!({})).await.json::<Room>().round.unwrap();
        self.let_pass(database, 4 + seconds).await;
        round.board
    }

    pub async fn let_pass(&self, database: &Database, seconds: i64) {
        let millis = seconds * 1_000;
        database
            .execute(&format!(
                "UPDATE room_rounds SET starts_at = starts_at - {millis}, ends_at = ends_at - {millis}"
            ))
            .await;
        self.room().await;
    }

    /// Sends a record's events from one on.
    pub async fn report(&self, record: &Record, after: usize) -> Reply {
        let events = record.events[after..].to_vec();
        let moves = Moves { round: record.id.clone(), seat: self.seat, restarts: 0, after, events };
        self.ask("POST", "/moves", json!(moves)).await
    }

    pub async fn lane(&self) -> Lane {
        self.room().await.round.unwrap().lanes.into_iter().find(|lane| lane.seat == self.seat).unwrap()
    }

    pub async fn listen(&self, address: SocketAddr) -> Stream {
        let mut request = Request::get(format!("{}/events", self.path)).header("host", "localhost");
        request = request.header("cookie", self.browser.cookie().unwrap());
        let connection = TokioIo::new(TcpStream::connect(address).await.unwrap());
        let (mut sender, connection) = hyper::client::conn::http1::handshake(connection).await.unwrap();
        tokio::spawn(connection);
        let reply = sender.send_request(request.body(Body::empty()).unwrap()).await.unwrap();
        assert_eq!(reply.headers()["content-type"], "text/event-stream");
        Stream { body: reply.into_body(), unread: String::new() }
    }
}

pub struct Stream {
    body: Incoming,
    unread: String,
}

impl Stream {
    /// An event's name, which is empty for a whole room, and its data. `None` at the end of the stream.
    pub async fn next(&mut self) -> Option<(String, String)> {
        while !self.unread.contains("\n\n") {
            let frame = tokio::time::timeout(Duration::from_secs(60), self.body.frame()).await;
            let data = frame.expect("the stream is silent")?.unwrap().into_data().unwrap();
            self.unread += str::from_utf8(&data).unwrap();
        }
        let event: String = self.unread.drain(..self.unread.find("\n\n").unwrap() + 2).collect();
        let field =
            |name| event.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().to_owned();
        Some((field("event: "), field("data: ")))
    }

    /// The next event of a name for which something holds.
    pub async fn until<T: DeserializeOwned>(&mut self, name: &str, holds: impl Fn(&T) -> bool) -> T {
        // A stream that only says that it is alive has nothing more to tell.
        let mut heartbeats = 0;
        loop {
            let (found, data) = self.next().await.expect("the stream has ended");
            if let Some(data) = serde_json::from_str(&data).ok().filter(|data| found == name && holds(data)) {
                return data;
            }
            heartbeats += u32::from(found == "alive");
            assert!(heartbeats < 3, "the event never came");
        }
    }
}

impl Reply {
    /// The status and the code of a refusal.
    #[track_caller]
    pub fn assert_code(&self, status: u16, code: &str) {
        let (found, found_code, message) = self.error();
        assert_eq!((found, found_code.as_str()), (status, code), "{message}");
    }
}
