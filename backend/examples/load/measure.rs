//! The measurements.

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use futures_util::future::try_join_all;

use crate::{
    Result,
    client::{Call, Server},
    costly, games,
    stock::{ACTIVE, token},
    work::Work,
};

const CONNECTIONS: usize = 32;
const READING: Duration = Duration::from_secs(2);
const WRITING: Duration = Duration::from_secs(8);
const SUBMISSIONS: u64 = 40_000;
const SAMPLES: u64 = 200;

struct Times {
    sorted: Vec<Duration>,
    per_second: f64,
}

impl Times {
    fn new(mut times: Vec<Duration>, took: Duration) -> Self {
        times.sort();
        Self { per_second: times.len() as f64 / took.as_secs_f64(), sorted: times }
    }

    fn millis(&self, percentile: usize) -> f64 {
        self.sorted[(self.sorted.len() - 1) * percentile / 100].as_secs_f64() * 1e3
    }

    fn print(&self, what: &str) {
        let (rate, median, high, most) =
            (self.per_second, self.millis(50), self.millis(99), self.millis(100));
        println!(
            "  {what:<30} {rate:>7.0}/s   median {median:>6.2} ms   p99 {high:>6.2} ms   max {most:>6.2} ms"
        );
    }
}

/// Each connection sends the next call as soon as it has its reply, until calls or time run out.
async fn run<'a>(
    server: &Server,
    connections: usize,
    limit: Duration,
    calls: impl Iterator<Item = &'a Call>,
) -> Result<Times> {
    let (calls, started) = (RefCell::new(calls), Instant::now());
    let next = || calls.borrow_mut().next().filter(|_| started.elapsed() < limit);
    let send = async || -> Result<Vec<Duration>> {
        let (mut connection, mut times) = (server.connect().await?, Vec::new());
        while let Some(call) = next() {
            times.push(connection.time(call).await?);
        }
        Ok(times)
    };
    let times = try_join_all((0..connections).map(|_| send())).await?.concat();
    Ok(Times::new(times, started.elapsed()))
}

pub async fn load(binary: &str, scores: u64) -> Result<()> {
    let submission = |nth: u64| games::submission(games::first_level()?, token(nth * 7_919 % ACTIVE));
    let submissions = (0..SUBMISSIONS).map(submission).collect::<Result<Vec<_>>>()?;
    let (sampled, submissions) = submissions.split_at(SAMPLES as usize);
    let server = Server::start(binary)?;
    tokio::time::sleep(Duration::from_secs(1)).await;
    let (ready, resident) = (server.ready_after.as_millis(), server.resident_megabytes()?);
    println!("  {scores} scores: ready in {ready} ms, {resident:.0} MB resident when idle");

    let health = Call { path: "/healthz", expected: "ok", ..Call::default() };
    let table = Call { path: "/api/scores?game=swap", expected: "\"rank\":1,", ..Call::default() };
    run(&server, CONNECTIONS, READING, std::iter::repeat(&health)).await?.print("/healthz");
    run(&server, CONNECTIONS, READING, std::iter::repeat(&table)).await?.print("a table");

    let (mut connection, mut times) = (server.connect().await?, Vec::new());
    for call in sampled {
        connection.time(call).await?;
        times.push(connection.time(&table).await?);
    }
    Times::new(times.clone(), times.iter().sum()).print("a table just after a change");

    // The second are players who have just scored, and so are on this week's table.
    for (what, path, step) in [
        ("own rank, all time", "/api/scores?game=swap&own=true", ACTIVE / SAMPLES),
        ("own rank, this week", "/api/scores?game=swap&own=true&period=week", 7_919),
    ] {
        let call =
            |nth| Call { path, token: token(nth * step % ACTIVE), expected: "\"own\":{", ..Call::default() };
        run(&server, 1, WRITING, (0..SAMPLES).map(call).collect::<Vec<_>>().iter()).await?.print(what);
    }

    let before = Work::so_far(&server);
    let times = run(&server, CONNECTIONS, WRITING, submissions.iter()).await?;
    times.print("submissions");
    if let Some((before, after)) = before.zip(Work::so_far(&server)) {
        after.print_since(&before, times.sorted.len());
    }
    println!("  {:.0} MB resident afterwards", server.resident_megabytes()?);
    Ok(())
}

/// Starts the server once, which upgrades the database.
pub fn upgrade(binary: &str) -> Result<()> {
    let server = Server::start(binary)?;
    println!("  upgraded in {:.1} s", server.ready_after.as_secs_f64());
    Ok(())
}

pub async fn costly_records(binary: &str) -> Result<()> {
    let server = Server::start(binary)?;
    for make in [costly::swap, costly::slide, costly::mines, costly::words] {
        let records = (0..5).map(|_| make()).collect::<Result<Vec<_>>>()?;
        let what = format!("{}, {} events", records[0].game, records[0].events.len());
        let calls = records
            .into_iter()
            .map(|record| games::submission(record, String::new()))
            .collect::<Result<Vec<_>>>()?;
        run(&server, 1, WRITING, calls.iter()).await?.print(&what);
    }
    Ok(())
}
