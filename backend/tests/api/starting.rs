//! How the binary starts, logs and stops.

use std::{fs, net::TcpListener, thread};

use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::{
    app::eventually,
    binary::{Process, fails, puzzlebox},
    database::Database,
    runs::Run,
};

#[test]
fn what_stops_the_start_is_explained_in_one_line() {
    let (database, busy) = (Database::sqlite(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = busy.local_addr().unwrap().port().to_string();
    let complaint = |name: &str, value: &str| fails(puzzlebox(&database).env(name, value));
    assert_eq!(
        complaint("PORT", &port),
        format!("puzzlebox: port {port} is already in use; choose another with --port or PORT")
    );
    let file = database.folder().join("file");
    fs::write(&file, "not a database, and long enough to show it").unwrap();
    assert!(
        complaint("DATA_DIR", file.join("data").to_str().unwrap())
            .contains("cannot write to the data folder")
    );
    assert!(complaint("DATABASE_URL", &format!("sqlite:{}", file.display())).contains("not a database"));
    assert_eq!(
        complaint("DATABASE_URL", "mysql://x"),
        "puzzlebox: DATABASE_URL must start with sqlite: or postgres://"
    );
    drop(busy);
    let refused = complaint("DATABASE_URL", &format!("postgres://ada:secret@127.0.0.1:{port}/x"));
    assert!(
        refused.contains("cannot use the PostgreSQL database") && !refused.contains("secret"),
        "{refused}"
    );
}

#[tokio::test]
async fn scores_and_their_file_are_back_after_a_restart_in_any_folder() {
    let database = Database::sqlite();
    let folder = database.folder().join("çok güzel 100%?#/data");
    let start = || Process::start(puzzlebox(&database).env("DATABASE_URL", "").env("DATA_DIR", &folder));
    let (server, run) = (start(), Run::classic(1).solved(100));
    server.browser().named("Ada").await.submit(&run).await;
    drop(server);
    fs::remove_file(folder.join("enyuksekskor.txt")).unwrap();
    let server = start();
    assert!(fs::read_to_string(folder.join("enyuksekskor.txt")).unwrap().starts_with("Ada\t"));
    assert!(folder.join("puzzlebox.db").exists());
    assert_eq!(server.browser().ranked("").await, [run.id()]);
}

#[tokio::test]
async fn sqlite_can_be_kept_in_memory() {
    let database = Database::sqlite();
    let server = Process::start(puzzlebox(&database).env("DATABASE_URL", "sqlite::memory:"));
    let id = server.browser().submit(&Run::classic(1).solved(100)).await.id;
    assert_eq!(server.browser().ranked("").await, [id]);
    assert!(!database.folder().join("puzzlebox.db").exists());
}

#[tokio::test]
async fn servers_that_start_together_share_a_database() {
    for database in Database::each().await {
        let servers = thread::scope(|scope| {
            [(); 4]
                .map(|()| scope.spawn(|| Process::start(&mut puzzlebox(&database))))
                .map(|start| start.join().unwrap())
        });
        let player = servers[0].browser().named("Ada").await;
        let (browsers, run) =
            (servers.each_ref().map(|server| player.at(server.address)), Run::classic(1).solved(100));
        futures_util::future::join_all(browsers.iter().map(|browser| browser.submit(&run))).await;
        for browser in browsers {
            assert_eq!(browser.ranked("rows=runs").await, [run.id()]);
        }
    }
}

#[tokio::test]
async fn postgres_is_reached_over_tls() {
    let Some(database) = Database::postgres().await else { return };
    if database.count("pg_settings WHERE name = 'ssl' AND setting = 'on'").await == 0 {
        return eprintln!("TLS is skipped: this PostgreSQL has no certificate.");
    }
    let url = format!("{}&sslmode=require&application_name=over_tls", database.url);
    let server = Process::start(puzzlebox(&database).env("DATABASE_URL", url));
    assert_eq!(server.browser().get("/healthz").await.status, 200);
    assert!(
        database
            .count(
                "pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE ssl AND application_name = 'over_tls'"
            )
            .await
            > 0
    );
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    for database in Database::each().await {
        database
            .execute("CREATE TABLE meta (name TEXT, value BIGINT); INSERT INTO meta VALUES ('version', 999)")
            .await;
        let file = || fs::read(database.folder().join("puzzlebox.db")).ok();
        let before = file();
        assert!(fails(&mut puzzlebox(&database)).contains("it comes from a newer release (format 999"));
        assert_eq!(file(), before);
        assert_eq!(database.count("meta WHERE value = 999").await, 1);
    }
}

#[tokio::test]
async fn the_log_has_request_ids_a_warning_on_heroku_and_no_secrets() {
    for database in Database::each().await {
        let server = Process::start(puzzlebox(&database).env("DYNO", "web.1").env("LOG_LEVEL", "debug"));
        let browser = server.browser();
        let code = browser.post("/api/me/link-codes", &()).await.json::<shared::api::LinkCode>().code;
        let id = browser.get(&format!("/link/{code}")).await.header("x-request-id").to_owned();
        eventually("the request is logged", async || {
            server.log().contains(&id) && server.log().ends_with('\n')
        })
        .await;
        let log = server.log();
        let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(lines.iter().any(|line| line["route"] == "/api/me/link-codes" && line["status"] == 200));
        assert_eq!(log.contains("Heroku wipes the disk"), database.is_sqlite());
        assert!(!log.contains(&code) && !log.contains(&browser.cookie().unwrap()["puzzlebox=".len()..]));
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_lets_an_open_request_finish() {
    for signal in ["TERM", "INT"] {
        let (database, run) = (Database::sqlite(), Run::classic(1).solved(100));
        let mut server = Process::start(&mut puzzlebox(&database));
        let _idle = TcpStream::connect(server.address).await.unwrap();
        let (mut stream, body) =
            (TcpStream::connect(server.address).await.unwrap(), serde_json::to_vec(&run.save()).unwrap());
        let head = format!(
            "POST /api/scores HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all(head.as_bytes()).await.unwrap();
        stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();
        server.signal(signal);
        eventually("it stops listening", async || TcpStream::connect(server.address).await.is_err()).await;
        stream.write_all(&body).await.unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).await.unwrap();
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        assert!(server.child.wait().unwrap().success());
        assert_eq!(database.count("records").await, 1);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_ends_a_start_that_waits_for_its_database() {
    let (database, silent) =
        (Database::sqlite(), tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap());
    let url = format!("postgres://nobody@{}/none", silent.local_addr().unwrap());
    let mut server = puzzlebox(&database).env("DATABASE_URL", url).spawn().unwrap();
    let _waiting = silent.accept().await.unwrap();
    crate::binary::signal(&server, "TERM");
    assert!(server.wait().unwrap().success());
}
