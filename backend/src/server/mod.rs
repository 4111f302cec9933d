//! Starts up, serves, and shuts down without dropping a request.

pub(crate) mod chores;
mod connections;
mod opening;
pub(crate) mod routes;

use std::{io, net::SocketAddr, time::Duration};

use hyper_util::server::graceful::GracefulShutdown;
use tokio::{net::TcpListener, time::timeout};

use crate::{
    addresses,
    config::Config,
    hosting::Hosting,
    state::{self, App},
};

/// Fly kills the process five seconds after its signal.
const GRACE: Duration = Duration::from_millis(3_800);
const CLOSING: Duration = Duration::from_millis(500);

pub struct Server {
    pub app: App,
    pub address: SocketAddr,
    listener: TcpListener,
}

impl Server {
    /// Does everything that can fail at the start. The error is one line for the operator.
    pub async fn start(config: Config) -> Result<Self, String> {
        Self::start_with(config, Hosting::default()).await
    }

    pub(crate) async fn start_with(config: Config, hosting: Hosting) -> Result<Self, String> {
        let (host, port) = (config.host.trim_matches(['[', ']']), config.port);
        let cannot_listen = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => {
                format!("port {port} is already in use; choose another with --port or PORT")
            }
            _ => format!("cannot listen on {host}, port {port}: {error}"),
        };
        let listener = TcpListener::bind((host, port)).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;

        let database = opening::open(&config.data).await?;
        let app = state::new(config, hosting, address, database);
        chores::write_score_file(&app).await;
        Ok(Self { app, address, listener })
    }

    pub fn url(&self) -> String {
        addresses::for_this_machine(&self.address.ip().to_string(), self.address.port())
            + &self.app.hosting.public_url.base
    }

    /// Serves until `stop` resolves, and then finishes the open requests.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { app, listener, .. } = self;
        let chores = [
            tokio::spawn(chores::sweep(app.clone())),
            tokio::spawn(chores::keep_score_file_current(app.clone())),
        ];
        let open = GracefulShutdown::new();
        tokio::select! {
            () = connections::accept(listener, routes::router(&app), &open) => {}
            () = stop => {}
        }
        app.rooms.stop();
        if timeout(GRACE, open.shutdown()).await.is_err() {
            tracing::warn!("stopping with requests still open");
        }
        chores.iter().for_each(|chore| chore.abort());
        let close = async {
            chores::write_score_file(&app).await;
            app.rooms.save().await;
            app.database.close().await;
        };
        // Everything acknowledged is committed already, so there is no harm in giving up.
        timeout(CLOSING, close).await.ok();
    }
}
