//! The server under test, and a connection to it that stays open.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use axum::{
    body::Bytes,
    http::{Request, Response},
};
use http_body_util::{BodyExt, Full};
use hyper::{
    body::Incoming,
    client::conn::http1::{SendRequest, handshake},
};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;

use crate::Result;

pub struct Server {
    child: Child,
    port: u16,
    pub ready_after: Duration,
}

impl Server {
    /// `DATA_DIR` and `DATABASE_URL` come from the environment.
    pub fn start(binary: &str) -> Result<Self> {
        let started = Instant::now();
        let mut child = Command::new(binary)
            .args(["--host", "127.0.0.1", "--port", "0", "--rate-limit", "off"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let port = line.trim().rsplit_once(':').ok_or("the server did not start")?.1.parse()?;
        Ok(Self { child, port, ready_after: started.elapsed() })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn resident_megabytes(&self) -> Result<f64> {
        let output = Command::new("ps").args(["-o", "rss=", "-p", &self.id().to_string()]).output()?;
        Ok(String::from_utf8(output.stdout)?.trim().parse::<f64>()? / 1024.0)
    }

    pub async fn connect(&self) -> Result<Connection> {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).await?;
        stream.set_nodelay(true)?;
        let (sender, connection) = handshake(TokioIo::new(stream)).await?;
        tokio::spawn(connection);
        Ok(Connection(sender))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub struct Connection(SendRequest<Full<Bytes>>);

/// A request that is made ahead of the measurement. With a body it is a POST.
#[derive(Clone, Default)]
pub struct Call {
    pub path: &'static str,
    pub token: String,
    pub body: Bytes,
    /// What the reply must contain.
    pub expected: &'static str,
}

impl Connection {
    /// A POST if it has a body. Any refusal ends the benchmark.
    pub async fn send(&mut self, path: &str, cookie: &str, body: Vec<u8>) -> Result<Response<Incoming>> {
        let method = if body.is_empty() { "GET" } else { "POST" };
        let request =
            Request::builder().method(method).uri(path).header("host", "localhost").header("cookie", cookie);
        self.0.ready().await?;
        let reply = self.0.send_request(request.body(Full::new(body.into()))?).await?;
        if reply.status().is_success() {
            Ok(reply)
        } else {
            Err(format!("{method} {path}: {}", reply.status()).into())
        }
    }

    pub async fn json<T: DeserializeOwned>(&mut self, path: &str, cookie: &str, body: Vec<u8>) -> Result<T> {
        Ok(serde_json::from_slice(&self.send(path, cookie, body).await?.collect().await?.to_bytes())?)
    }

    /// How long the call took. Anything but the expected reply ends the benchmark.
    pub async fn time(&mut self, call: &Call) -> Result<Duration> {
        let method = if call.body.is_empty() { "GET" } else { "POST" };
        let mut request = Request::builder().method(method).uri(call.path).header("host", "localhost");
        if !call.token.is_empty() {
            request = request.header("cookie", format!("puzzlebox={}", call.token));
        }
        self.0.ready().await?;
        let started = Instant::now();
        let (parts, body) =
            self.0.send_request(request.body(Full::new(call.body.clone()))?).await?.into_parts();
        let body = body.collect().await?.to_bytes();
        let (took, text) = (started.elapsed(), str::from_utf8(&body)?);
        if !parts.status.is_success() || !text.contains(call.expected) {
            return Err(format!("{method} {}: {} {text}", call.path, parts.status).into());
        }
        Ok(took)
    }
}
