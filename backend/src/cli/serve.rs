//! What the binary does without a subcommand.

use std::{
    io::{self, IsTerminal, Write},
    pin::pin,
    time::Duration,
};

use tracing_appender::non_blocking::NonBlockingBuilder;

use super::{host_link, input::Failure};
use crate::{config::Config, hosting::Hosting, server::Server};

pub fn run(config: Config, hosting: Hosting) -> Result<(), Failure> {
    // A log that nobody reads loses lines instead of stopping the server.
    let (log, _flush) = NonBlockingBuilder::default().buffered_lines_limit(4_096).finish(io::stderr());
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_max_level(config.log_level)
        .with_writer(log)
        .init();
    // Many systems start a program with room for 1,024 connections, and let it ask for more.
    rlimit::increase_nofile_limit(u64::MAX).ok();

    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(async {
        let mut stop = pin!(stop_signal()?);
        // The start may be waiting for a database that does not answer.
        let server = tokio::select! {
            started = Server::start_with(config, hosting) => started.map_err(Failure::Other)?,
            () = &mut stop => return Ok(()),
        };
        writeln!(io::stdout(), "Puzzlebox is ready at {}", server.url()).ok();
        // Never into a log, which others may read.
        if io::stdout().is_terminal()
            && let Ok(Some(greeting)) = host_link::greeting(&server).await
        {
            writeln!(io::stdout(), "{greeting}").ok();
        }
        server.run(stop).await;
        Ok(())
    });
    // A picture may still be decoding for a request that was given up.
    runtime.shutdown_timeout(Duration::from_millis(100));
    served
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        tokio::signal::ctrl_c().await.ok();
    })
}
