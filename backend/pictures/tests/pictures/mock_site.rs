//! A web site on loopback that answers with exactly the bytes it is given.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpListener},
    sync::{Arc, Mutex},
    thread,
};

pub struct Site {
    pub address: SocketAddr,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Site {
    /// `answer` gets the path. Without an answer, the connection stays open and silent.
    pub fn start(answer: impl Fn(&str) -> Option<Vec<u8>> + Send + 'static) -> Self {
        Self::start_on("127.0.0.1", answer)
    }

    pub fn start_on(host: &str, answer: impl Fn(&str) -> Option<Vec<u8>> + Send + 'static) -> Self {
        let listener = TcpListener::bind((host, 0)).unwrap();
        let site = Self { address: listener.local_addr().unwrap(), requests: Arc::default() };
        let requests = Arc::clone(&site.requests);
        thread::spawn(move || {
            let mut silent = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let mut request = [0; 8192];
                let length = stream.read(&mut request).unwrap_or_default();
                let request = String::from_utf8_lossy(&request[..length]).into_owned();
                let path = request.strip_prefix("GET ").and_then(|rest| rest.split(' ').next());
                let reply = path.map_or(Some(reply("400 Bad Request", "", b"")), &answer);
                requests.lock().unwrap().push(request);
                match reply {
                    Some(reply) => drop(stream.write_all(&reply)),
                    None => silent.push(stream),
                }
            }
        });
        site
    }

    /// Speaks TLS with a certificate that nobody vouches for.
    #[allow(deprecated, reason = "rustls discourages ring, which the server uses because it builds quickly")]
    pub fn self_signed() -> SocketAddr {
        let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = rustls::pki_types::PrivatePkcs8KeyDer::from(identity.signing_key.serialize_der());
        let config =
            rustls::ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
                .with_safe_default_protocol_versions()
                .unwrap()
                .with_no_client_auth();
        let config =
            Arc::new(config.with_single_cert(vec![identity.cert.der().clone()], key.into()).unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let _ = rustls::ServerConnection::new(Arc::clone(&config)).unwrap().complete_io(&mut stream);
            }
        });
        address
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

/// A reply that has no Content-Length unless `headers` has one.
pub fn reply(status: &str, headers: &str, body: &[u8]) -> Vec<u8> {
    [format!("HTTP/1.1 {status}\r\nConnection: close\r\n{headers}\r\n").as_bytes(), body].concat()
}

pub fn redirect(to: &str) -> Vec<u8> {
    reply("302 Found", &format!("Location: {to}\r\n"), b"")
}

pub fn page(picture: &str) -> Vec<u8> {
    let html = format!("<!doctype html><head><meta property=\"og:image\" content=\"{picture}\"></head>");
    reply("200 OK", "Content-Type: text/html\r\n", html.as_bytes())
}
