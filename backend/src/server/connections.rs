//! Accepts connections, and closes those that take too long.

use std::{
    io,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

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

/// How long a new connection may take over its first request's head.
const FIRST_HEAD_TIMEOUT: Duration = Duration::from_secs(15);
/// How long it may then sit idle. Heroku's router keeps a connection for 90 s, and a request that it sends
/// while the server is closing one is lost.
const IDLE_TIMEOUT: Duration = Duration::from_secs(100);
const MAX_HEAD_BYTES: usize = 64 * 1024;
/// Each player in a room holds two: a stream, and one for their moves.
const MAX_CONNECTIONS: usize = 8_192;

pub async fn accept(listener: TcpListener, router: Router, open: &GracefulShutdown) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT);
    // The buffer's size alone lets a longer head through if it arrives in one read.
    http.max_header_size(MAX_HEAD_BYTES).max_buf_size(MAX_HEAD_BYTES);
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
        let (router, has_asked) = (router.clone(), Arc::new(AtomicBool::new(false)));
        let asked = has_asked.clone();
        let service = service_fn(move |mut request: Request<_>| {
            asked.store(true, Relaxed);
            request.extensions_mut().insert(ConnectInfo(peer));
            router.clone().oneshot(request)
        });
        let connection = open.watch(http.serve_connection(TokioIo::new(stream), service));
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            if timeout(FIRST_HEAD_TIMEOUT, &mut connection).await.is_err() && has_asked.load(Relaxed) {
                connection.await.ok();
            }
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
