//! 100 rooms of 30 players, who each make two moves a second until they have solved a puzzle of 100 pieces.
//!
//! Each right move raises a player's percentage, so a listener can tell which move it has seen.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::Rc,
    time::{Duration, Instant},
};

use futures_util::future::{try_join, try_join_all};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use puzzlebox::clock;
use serde_json::json;
use shared::{
    api::{Moves, Room, Round, RoundProgress, ServerTime},
    play::Play,
    swap::{Move, Relaxed},
    together::ClockOffset,
};
use tokio::{
    sync::oneshot,
    task::{LocalSet, spawn_local},
    time::{sleep, sleep_until},
};

use crate::{
    Result,
    client::{Connection, Server},
};

const ROOMS: usize = 100;
const PLAYERS: usize = 30;
/// By then the last room has finished.
const SECONDS: u32 = 65;
const PACE: Duration = Duration::from_millis(500);
/// The app sends its last few events again with each new one.
const OVERLAP: usize = 8;
/// Reading every stream's JSON would make this tool the bottleneck. The others are read and dropped.
const MEASURING_LISTENERS: [usize; 2] = [0, PLAYERS - 1];

#[derive(Default)]
struct Notes {
    /// For each measuring listener and each player: the percentages that it has yet to see, and when they were due.
    unseen: [[VecDeque<(i32, Instant)>; PLAYERS]; 2],
    delays: Vec<Duration>,
    countdown_ends: Vec<Instant>,
}

struct Player {
    connection: Connection,
    cookie: String,
    path: String,
    index: usize,
    notes: Rc<RefCell<Notes>>,
}

async fn new_player(server: &Server) -> Result<(Connection, String)> {
    let mut connection = server.connect().await?;
    let reply = connection.send("/api/me", "", "{}".into()).await?;
    let cookie = reply.headers()["set-cookie"].to_str()?.split(';').next().unwrap_or_default().to_owned();
    reply.collect().await?;
    Ok((connection, cookie))
}

/// The players' cookies, the leader's first, and the room's path.
async fn fill_room(server: &Server) -> Result<(Vec<String>, String)> {
    let (mut cookies, mut path) = (Vec::new(), String::new());
    for index in 0..PLAYERS {
        let (mut connection, cookie) = new_player(server).await?;
        if index == 0 {
            let choices = json!({ "game": "swap-relaxed", "settings": "10x10" }).to_string();
            path = format!(
                "/api/rooms/{}",
                connection.json::<Room>("/api/rooms", &cookie, choices.into()).await?.code
            );
        }
        let name = json!({ "name": format!("Player {index}") }).to_string();
        connection.json::<Room>(&format!("{path}/players"), &cookie, name.into()).await?;
        cookies.push(cookie);
    }
    Ok((cookies, path))
}

/// Hands over the round when it comes, and ends when it is over.
async fn listen(
    mut body: Incoming,
    index: usize,
    notes: Rc<RefCell<Notes>>,
    started: oneshot::Sender<Round>,
) -> Result<()> {
    let measuring = MEASURING_LISTENERS.iter().position(|&own| own == index);
    let (mut started, mut unread) = (Some(started), String::new());
    while let Some(frame) = body.frame().await {
        unread += str::from_utf8(frame?.data_ref().ok_or("no data")?)?;
        let whole = unread.rfind("\n\n").map_or(0, |end| end + 2);
        let is_over = unread[..whole].contains(r#""over":true"#);
        let is_read = started.is_some() || measuring.is_some();
        for data in unread[..whole].lines().filter(|_| is_read) {
            let lanes = if data.starts_with(r#"data: {"round""#) {
                serde_json::from_str::<RoundProgress>(&data[6..])?.lanes
            } else if data.starts_with(r#"data: {"code""#) {
                let Some(round) = serde_json::from_str::<Room>(&data[6..])?.round else { continue };
                let lanes = round.lanes.iter().map(|lane| (lane.seat, lane.progress)).collect();
                if let Some(started) = started.take() {
                    _ = started.send(round);
                }
                lanes
            } else {
                continue;
            };
            let Some(listener) = measuring else { continue };
            let Notes { unseen, delays, .. } = &mut *notes.borrow_mut();
            for (seat, progress) in lanes {
                while let Some((_, due)) =
                    unseen[listener][seat as usize - 1].pop_front_if(|(made, _)| *made <= progress)
                {
                    delays.push(due.elapsed());
                }
            }
        }
        if is_over {
            return Ok(());
        }
        unread.drain(..whole);
    }
    Err("a stream ended early".into())
}

impl Player {
    async fn play(mut self, round: oneshot::Receiver<Round>) -> Result<()> {
        let round = round.await?;
        let sent = clock::now();
        let ServerTime { now } = self.connection.json("/api/time", "", Vec::new()).await?;
        let offset = ClockOffset::measured(sent, now, clock::now());
        sleep(Duration::from_millis((round.starts_at - offset.millis - clock::now()).max(0) as u64)).await;
        let start = Instant::now();
        self.notes.borrow_mut().countdown_ends.push(start);

        let (mut play, path) = (Play::<Relaxed>::resume(&round.board)?, format!("{}/moves", self.path));
        let mut due = start + PACE * self.index as u32 / PLAYERS as u32;
        while let Some([from, to]) = play.game().hint(None) {
            // A delay counts from when the move was due, so that a server which falls behind cannot hide it.
            due += PACE;
            sleep_until(due.into()).await;
            play.apply(&Move::Swap(from, to), (due - start).as_millis() as u32)?;
            let percent = play.game().order().placed() as i32;
            for (listener, unseen) in self.notes.borrow_mut().unseen.iter_mut().enumerate() {
                unseen[self.index]
                    .extend((MEASURING_LISTENERS[listener] != self.index).then_some((percent, due)));
            }
            let after = play.record().events.len().saturating_sub(OVERLAP + 1);
            let (round, seat, events) =
                (round.board.id.clone(), self.index as u32 + 1, play.record().events[after..].to_vec());
            let moves = serde_json::to_vec(&Moves { round, seat, restarts: 0, after, events })?;
            self.connection.json::<ServerTime>(&path, &self.cookie, moves).await?;
        }
        Ok(())
    }
}

async fn run_room(server: &Server, (cookies, path): &(Vec<String>, String), start: Instant) -> Result<Notes> {
    let (notes, events) = (Rc::new(RefCell::new(Notes::default())), format!("{path}/events"));
    let _never_read = server.connect().await?.send(&events, "", Vec::new()).await?;
    let mut tasks = Vec::new();
    for (index, cookie) in cookies.iter().enumerate() {
        let stream = server.connect().await?.send(&events, cookie, Vec::new()).await?.into_body();
        let (started, round) = oneshot::channel();
        tasks.push(spawn_local(listen(stream, index, notes.clone(), started)));
        let (connection, cookie, path) = (server.connect().await?, cookie.clone(), path.clone());
        tasks.push(spawn_local(Player { connection, cookie, path, index, notes: notes.clone() }.play(round)));
    }
    sleep_until(start.into()).await;
    server.connect().await?.json::<Room>(&format!("{path}/start"), &cookies[0], "{}".into()).await?;
    try_join_all(tasks.into_iter().map(async |task| task.await?)).await?;
    Ok(notes.take())
}

pub async fn race(binary: &str) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (server, mut rooms) = (Server::start(binary)?, Vec::new());
    for _ in 0..ROOMS / 10 {
        rooms.extend(try_join_all((0..10).map(|_| fill_room(&server))).await?);
    }
    // The leaders press Start within five seconds of each other.
    let first_start = Instant::now() + Duration::from_secs(4);
    let start = |nth: u32| first_start + Duration::from_millis(50) * nth;
    let races = try_join_all((0..).zip(&rooms).map(|(nth, room)| run_room(&server, room, start(nth))));
    let memory = async {
        let mut most: f64 = 0.0;
        for _ in 0..SECONDS / 5 {
            sleep(Duration::from_secs(5)).await;
            most = most.max(server.resident_megabytes()?);
        }
        Ok(most)
    };
    let (notes, megabytes) = LocalSet::new().run_until(try_join(races, memory)).await?;

    let mut delays: Vec<Duration> = notes.iter().flat_map(|room| room.delays.iter().copied()).collect();
    delays.sort();
    let unseen: usize = notes.iter().flat_map(|room| room.unseen.iter().flatten()).map(VecDeque::len).sum();
    let [median, p95, p99] = [50, 95, 99].map(|percent| delays[delays.len() * percent / 100].as_millis());
    let spread = |room: &Notes| Some(*room.countdown_ends.iter().max()? - *room.countdown_ends.iter().min()?);
    println!("{ROOMS} rooms of {PLAYERS}, each with a further listener that never reads");
    println!(
        "a move is seen after {median} ms (median), {p95} ms (p95), {p99} ms (p99): {} sightings, {unseen} missed",
        delays.len()
    );
    println!(
        "a room's countdowns end within {} ms at the worst",
        notes.iter().filter_map(spread).max().unwrap_or_default().as_millis()
    );
    println!("the server holds {megabytes:.0} MB at the most, read every five seconds");
    Ok(())
}
