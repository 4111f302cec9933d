//! An HTTP client that keeps its cookie.

use std::{error::Error, net::SocketAddr, sync::Mutex};

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, Request},
};
use http_body_util::BodyExt;
use hyper_util::rt::TokioIo;
use serde::{Serialize, de::DeserializeOwned};
use shared::api::ErrorReply;
use tokio::net::TcpStream;

pub struct Browser {
    address: SocketAddr,
    cookie: Mutex<Option<String>>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Browser {
    pub fn new(address: SocketAddr) -> Self {
        Self { address, cookie: Mutex::default() }
    }

    pub fn cookie(&self) -> Option<String> {
        self.cookie.lock().unwrap().clone()
    }

    /// The same player at another server.
    pub fn at(&self, address: SocketAddr) -> Self {
        Self { address, cookie: Mutex::new(self.cookie()) }
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], "").await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, &[], "").await
    }

    pub async fn post(&self, path: &str, body: &impl Serialize) -> Reply {
        self.send_json("POST", path, body).await
    }

    pub async fn put(&self, path: &str, body: &impl Serialize) -> Reply {
        self.send_json("PUT", path, body).await
    }

    pub async fn send_json(&self, method: &str, path: &str, body: &impl Serialize) -> Reply {
        self.send(method, path, &[("content-type", "application/json")], serde_json::to_vec(body).unwrap())
            .await
    }

    pub async fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl Into<Body>,
    ) -> Reply {
        self.try_send(method, path, headers, body).await.unwrap()
    }

    pub async fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl Into<Body>,
    ) -> Result<Reply, Box<dyn Error + Send + Sync>> {
        let mut request =
            Request::builder().method(method).uri(path).header("host", self.address.to_string());
        for (name, value) in headers {
            request = request.header(*name, value.as_bytes());
        }
        if let Some(cookie) = self.cookie() {
            request = request.header("cookie", cookie);
        }
        let request = request.body(body.into())?;
        let stream = TokioIo::new(TcpStream::connect(self.address).await?);
        let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await?;
        tokio::spawn(connection);
        let (parts, body) = sender.send_request(request).await?.into_parts();
        if let Some(cookie) = parts.headers.get("set-cookie") {
            *self.cookie.lock().unwrap() = cookie.to_str()?.split(';').next().map(str::to_owned);
        }
        Ok(Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            body: body.collect().await?.to_bytes(),
        })
    }
}

impl Reply {
    /// The body of a success.
    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self) -> T {
        assert!(self.status < 300, "{} {}", self.status, self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The status, code and message of a refusal.
    #[track_caller]
    pub fn error(&self) -> (u16, String, String) {
        let Ok(ErrorReply { error }) = serde_json::from_slice(&self.body) else {
            panic!("not a refusal: {} {}", self.status, self.text())
        };
        (self.status, error.code, error.message)
    }

    #[track_caller]
    pub fn assert_error(&self, status: u16, code: &str, message: &str) {
        assert_eq!(self.error(), (status, code.to_owned(), message.to_owned()));
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
