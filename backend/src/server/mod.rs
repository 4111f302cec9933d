//! Starts up, accepts connections, and shuts down without dropping a request.

pub(crate) mod routes;

use std::{fs, io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo, http::Request};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{sleep, timeout},
};
use tower::ServiceExt;

use crate::{
    api::score_file,
    config::Config,
    database::{Database, Engine},
    state::{self, App},
};

/// How long a connection may take over a request's head, or sit idle before the next.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_HEAD_BYTES: usize = 64 * 1024;
/// Each player in a room holds two: a stream, and one for their moves.
const MAX_CONNECTIONS: usize = 8_192;
/// Fly kills the process five seconds after its signal.
const GRACE: Duration = Duration::from_millis(3_800);
const CLOSING: Duration = Duration::from_millis(500);

/// Variables that only hosts which wipe the disk set.
const WIPING_HOSTS: [(&str, &str); 3] =
    [("DYNO", "Heroku"), ("RENDER", "Render"), ("K_SERVICE", "Cloud Run")];

pub struct Server {
    pub app: App,
    pub address: SocketAddr,
    listener: TcpListener,
}

impl Server {
    /// Does everything that can fail at the start. The error is one line for the operator.
    pub async fn start(config: Config) -> Result<Self, String> {
        let (host, port) = (config.host.trim_matches(['[', ']']), config.port);
        let cannot_listen = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => {
                format!("port {port} is already in use; choose another with --port or PORT")
            }
            _ => format!("cannot listen on {host}, port {port}: {error}"),
        };
        let listener = TcpListener::bind((host, port)).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;

        let folder = &config.data.data_dir;
        let probe = folder.join(format!(".probe-{}", crate::random::id()));
        fs::create_dir_all(folder).and_then(|()| fs::write(&probe, "")).and_then(|()| fs::remove_file(&probe)).map_err(
            |error| {
                format!("cannot write to the data folder {folder:?}: {error}; choose another with --data-dir or DATA_DIR")
            },
        )?;

        let database = Database::open(&config.data).await?;
        if database.engine() == Engine::Sqlite
            && let Some((_, host)) =
                WIPING_HOSTS.iter().find(|(variable, _)| std::env::var_os(variable).is_some())
        {
            tracing::warn!(
                "{host} wipes the disk at every restart, and every score in SQLite with it. \
                 Set DATABASE_URL to a PostgreSQL database, unless DATA_DIR is on a persistent disk."
            );
        }
        let app = state::new(config, database);
        score_file::write(&app).await;
        Ok(Self { app, address, listener })
    }

    pub fn url(&self) -> String {
        match self.address.ip().to_string().as_str() {
            "127.0.0.1" | "0.0.0.0" | "::" => format!("http://localhost:{}", self.address.port()),
            _ => format!("http://{}", self.address),
        }
    }

    /// Serves until `stop` resolves, and then finishes the open requests.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { app, listener, .. } = self;
        let chores =
            [tokio::spawn(routes::sweep(app.clone())), tokio::spawn(score_file::keep_current(app.clone()))];
        let open = GracefulShutdown::new();
        tokio::select! {
            () = accept(listener, routes::router(&app), &open) => {}
            () = stop => {}
        }
        app.rooms.stop();
        if timeout(GRACE, open.shutdown()).await.is_err() {
            tracing::warn!("stopping with requests still open");
        }
        chores.iter().for_each(|chore| chore.abort());
        let close = async {
            score_file::write(&app).await;
            app.rooms.save().await;
            app.database.close().await;
        };
        // Everything acknowledged is committed already, so there is no harm in giving up.
        timeout(CLOSING, close).await.ok();
    }
}

async fn accept(listener: TcpListener, router: Router, open: &GracefulShutdown) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_HEAD_BYTES);
    let room = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(seat) = room.clone().acquire_owned().await {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // Out of file descriptors, most likely: some will be free soon.
                tracing::warn!(%error, "a connection could not be accepted");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        tune(&stream).ok();
        let router = router.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.clone().oneshot(request)
        });
        let connection = open.watch(http.serve_connection(TokioIo::new(stream), service));
        tokio::spawn(async move {
            connection.await.ok();
            drop(seat);
        });
    }
}

fn tune(stream: &TcpStream) -> io::Result<()> {
    // Drops a client that has stopped reading its reply.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(stream).set_tcp_user_timeout(Some(Duration::from_secs(60)))?;
    stream.set_nodelay(true)
}
