//! What the machine has done, as Linux counts it. It shows what limits the rate of submissions.

use std::fs;

use crate::client::Server;

/// Of each of the times in `/proc/stat`.
const TICK_MILLIS: f64 = 10.0;

pub struct Work {
    /// Of all cores, for every process.
    busy_millis: f64,
    /// By the server itself, so without PostgreSQL's.
    written_bytes: f64,
}

impl Work {
    /// `None` on other systems.
    pub fn so_far(server: &Server) -> Option<Self> {
        let stat = fs::read_to_string("/proc/stat").ok()?;
        let ticks: Vec<f64> = stat.lines().next()?.split_whitespace().flat_map(str::parse).collect();
        let [user, nice, system, _idle, _waiting, interrupts, soft_interrupts, ..] = ticks[..] else {
            return None;
        };
        let io = fs::read_to_string(format!("/proc/{}/io", server.id())).ok()?;
        Some(Self {
            busy_millis: (user + nice + system + interrupts + soft_interrupts) * TICK_MILLIS,
            written_bytes: io.lines().find_map(|line| line.strip_prefix("wchar: "))?.parse().ok()?,
        })
    }

    pub fn print_since(&self, before: &Self, submissions: usize) {
        let millis = (self.busy_millis - before.busy_millis) / submissions as f64;
        let kilobytes = (self.written_bytes - before.written_bytes) / submissions as f64 / 1e3;
        println!("  each took {millis:.2} ms of the machine's CPU, and the server wrote {kilobytes:.0} KB");
    }
}
