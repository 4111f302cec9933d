//! The host's right, routes and commands.

use std::fs;

use serde_json::{Value, json};
use shared::api::{
    HostStatus, Overview, PlayerStorage, Profile, RecentName, RecentPicture, RecentText, TopScore,
};

use crate::{
    binary::{Process, fails, host_link, puzzlebox, succeeds},
    browser::Browser,
    database::Database,
    runs::Run,
};

async fn id_of(player: &Browser) -> String {
    player.get("/api/me").await.json::<Profile>().id.unwrap().to_string()
}

async fn names_on_the_table(browser: &Browser) -> Vec<String> {
    browser.table("rows=runs").await.scores.into_iter().map(|score| score.name).collect()
}

#[tokio::test]
async fn a_link_makes_one_browser_the_hosts_until_the_right_is_withdrawn() {
    for database in Database::each().await {
        let server = Process::start(puzzlebox(&database).env("LOG_LEVEL", "debug"));
        let (link, first, second) = (host_link(&database), server.browser(), server.browser());
        assert_eq!(second.send("HEAD", &link, &[], "").await.status, 404);
        let opened = first.get(&link).await;
        assert_eq!((opened.status, opened.header("location")), (303, "/host"));
        assert!(opened.header("set-cookie").contains("HttpOnly"));
        assert_eq!((first.get("/host").await.status, first.get(&link).await.status), (200, 303));
        assert!(first.get("/api/sync").await.json::<Overview>().is_host);
        assert_eq!((second.get(&link).await.status, second.cookie()), (404, None));
        assert!(!server.log().contains(link.split('=').nth(1).unwrap()));

        let (second, third) = (server.host(&database).await, server.host(&database).await);
        assert_eq!(first.get("/api/host").await.json::<HostStatus>().browsers, 3);
        let copy = first.at(server.address);
        first.delete("/api/host").await;
        assert_eq!((copy.get("/api/host").await.status, second.get("/api/host").await.status), (404, 200));
        second.delete("/api/host?all=true").await;
        assert_eq!(third.get("/api/host").await.status, 404);

        let (fourth, unused) = (server.host(&database).await, host_link(&database));
        succeeds(puzzlebox(&database).args(["host-link", "--revoke"]));
        assert_eq!((fourth.get("/host").await.status, fourth.get(&unused).await.status), (404, 404));
        let old = host_link(&database);
        database.execute("UPDATE host_keys SET expires = expires - 86400001").await;
        assert_eq!(server.browser().get(&old).await.status, 404);
    }
}

#[tokio::test]
async fn to_everybody_else_the_hosts_routes_are_not_there() {
    let database = Database::sqlite();
    let server = Process::start(&mut puzzlebox(&database));
    let player = server.browser().named("Ada").await;
    let (id, picture) = (id_of(&player).await, player.add_picture().await.id);
    // A link's key is no token.
    let key = format!("puzzlebox_host={}", host_link(&database).split('=').nth(1).unwrap());
    let lists = ["", "/backup", "/names", "/texts", "/scores?game=swap", "/pictures", "/players"]
        .map(|path| ("GET", path.to_owned()));
    let others = [
        ("GET", format!("/pictures/{picture}/image")),
        ("PATCH", format!("/players/{id}/name")),
        ("DELETE", format!("/players/{id}")),
        ("DELETE", String::new()),
        ("PUT", String::new()),
    ];
    for (method, path) in lists.into_iter().chain(others) {
        let reply = player.send(method, &format!("/api/host{path}"), &[("cookie", &key)], "").await;
        reply.assert_error(404, "not_found", "There is nothing at this address.");
    }
    assert_eq!((player.get("/host").await.status, player.get("/host/").await.status), (404, 404));
}

#[cfg(unix)]
#[test]
fn only_a_first_start_in_a_terminal_prints_a_link() {
    use std::io::{BufRead, BufReader};
    let database = Database::sqlite();
    drop(Process::start(&mut puzzlebox(&database)));
    let start_in_a_terminal = |lines: usize| {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut server = puzzlebox(&database).stdout(terminal.slave).spawn().unwrap();
        let printed =
            BufReader::new(fs::File::from(terminal.master)).lines().nth(lines - 1).unwrap().unwrap();
        server.kill().unwrap();
        server.wait().unwrap();
        printed
    };
    let link = start_in_a_terminal(3);
    assert!(link.starts_with("http://localhost:") && link.contains("/host?key="), "{link}");
    assert!(start_in_a_terminal(2).ends_with("run `puzzlebox host-link`."));
}

#[tokio::test]
async fn the_host_sees_what_players_have_added_and_removes_it() {
    for database in Database::each().await {
        let server = Process::start(&mut puzzlebox(&database));
        let (host, ada, bo) = (
            server.host(&database).await,
            server.browser().named("Ada").await,
            server.browser().named("=Bo").await,
        );
        let (run, daily) = (Run::classic(1).solved(100), Run::daily(puzzlebox::clock::today()).solved(100));
        bo.submit(&daily).await;
        ada.submit(&run).await;
        let picture = ada.add_picture().await;
        let gift: Value = ada
            .post("/api/gifts", &json!({ "picture": picture.id, "game": "swap", "message": "Hello" }))
            .await
            .json();

        let names: Vec<RecentName> = host.get("/api/host/names").await.json();
        let result = names[0].result.as_ref().unwrap();
        assert_eq!(
            (names.len(), &*names[0].name, &*result.game, result.outcome.score),
            (2, "Ada", "swap", run.score())
        );
        assert_eq!(host.get(&format!("/api/replays/{}", daily.id())).await.status, 200);
        assert_eq!(host.get("/api/host/texts").await.json::<Vec<RecentText>>()[0].text, "Hello");
        assert_eq!(host.get("/api/host/pictures").await.json::<Vec<RecentPicture>>()[0].owner, "Ada");
        assert_eq!(
            host.get(&format!("/api/host/pictures/{}/image", picture.id)).await.body,
            ada.get(&picture.url).await.body
        );
        let top: Vec<TopScore> = host.get("/api/host/scores?game=swap").await.json();
        assert!(top.iter().any(|top| top.table == "daily" && top.score.id == daily.id()));
        let largest: Vec<PlayerStorage> = host.get("/api/host/players").await.json();
        assert!(
            largest[0].name == "Ada"
                && largest[0].pictures > 1_000
                && largest[1].pictures == 0
                && largest[1].games > 1_000
        );

        let command = |arguments: &[&str]| succeeds(puzzlebox(&database).args(arguments));
        let line = format!("\tAda\t\tswap\t{} points, {} moves, ", run.score(), run.0.game().moves());
        let listed = command(&["recent", "names"]);
        assert!(
            listed.contains(&line)
                && listed.contains(&format!("\t/replay/{}\n", run.id()))
                && listed.contains("\t'=Bo\t"),
            "{listed}"
        );
        assert!(command(&["top-scores"]).contains(&format!(
            "swap\tclassic\t1\t{}\t{}\tAda\t",
            id_of(&ada).await,
            run.id()
        )));
        assert!(command(&["storage", "--storage-limit-mb", "900"]).contains(" MB and may hold 900 MB."));

        for path in [
            format!("gifts/{}", gift["id"].as_str().unwrap()),
            format!("pictures/{}", picture.id),
            format!("scores/{}", run.id()),
            format!("players/{}", id_of(&bo).await),
        ] {
            for _ in 0..2 {
                assert_eq!(host.delete(&format!("/api/host/{path}")).await.status, 204);
            }
        }
        for (rows, left) in [("gifts", 0), ("pictures", 0), ("entries", 0), ("players", 1)] {
            assert_eq!(database.count(rows).await, left, "{rows}");
        }
    }
}

#[tokio::test]
async fn a_replaced_name_does_not_come_back_until_the_host_gives_it_back() {
    for database in Database::each().await {
        let server = Process::start(&mut puzzlebox(&database));
        let (host, player) = (server.host(&database).await, server.browser());
        player.put("/api/me", &json!({ "name": "Rude", "location": "Ruder" })).await;
        let (id, first) = (id_of(&player).await, Run::classic(1).solved(100));
        player.submit(&first).await;
        let room: Value = player.post("/api/rooms", &json!({ "game": "swap" })).await.json();
        let replace = async |former: &str, name: &str| {
            let change = json!({ "former_name": former, "name": name });
            host.send_json("PATCH", &format!("/api/host/players/{id}/name"), &change).await.status
        };
        assert_eq!(
            [replace("Rude", "Ada").await, replace("Rude", "Ada").await, replace("Nobody", "Bo").await],
            [204, 204, 404]
        );
        let seats: Value = player.get(&format!("/api/rooms/{}", room["code"].as_str().unwrap())).await.json();
        assert_eq!(seats["players"][0]["name"], "Ada");

        // As a browser does that has not heard of it.
        let mut late = Run::classic(2).solved(100).save();
        late.name = "Rude".into();
        player.post("/api/scores", &late).await;
        let again = json!({ "name": "Rude", "former_name": "Ada", "rename_scores": true });
        for method in ["PATCH", "PUT"] {
            assert_eq!(player.send_json(method, "/api/me", &again).await.json::<Profile>().name, "Ada");
        }
        let group: Value =
            player.post("/api/groups", &json!({ "name": "7b", "person": "Rude" })).await.json();
        assert_eq!(group["members"][0]["name"], "Ada");
        assert_eq!(names_on_the_table(&host).await, ["Ada", "Ada"]);

        let command = |arguments: &[&str]| succeeds(puzzlebox(&database).args(arguments));
        player.send_json("PATCH", "/api/me", &json!({ "name": "Ada", "location": "Ruder" })).await;
        command(&["hide", first.id().as_str()]);
        player
            .send("POST", "/api/scores", &[("puzzlebox-player", &id)], serde_json::to_vec(&late).unwrap())
            .await;
        assert_eq!(names_on_the_table(&host).await, ["", ""]);
        assert_eq!(host.table("").await.scores[0].location, "");
        command(&["rename", &id, "Rude"]);
        assert_eq!(names_on_the_table(&host).await, ["Rude", "Rude"]);
        assert!(fails(puzzlebox(&database).args(["rename", &id, "a\tb"])).contains("cannot be used"));
        assert!(
            fails(puzzlebox(&database).args(["hide", &id, "--from", "Bo"])).ends_with("has no name \"Bo\"")
        );
    }
}

#[tokio::test]
async fn the_downloaded_backup_restores_with_replaced_names_and_without_the_hosts_right() {
    for database in Database::each().await {
        let server = Process::start(&mut puzzlebox(&database));
        let (host, player) = (server.host(&database).await, server.browser().named("Rude").await);
        let score = player.submit(&Run::classic(1).solved(100)).await.id;
        succeeds(puzzlebox(&database).args(["rename", score.as_str(), "Ada"]));
        let backup = host.get("/api/host/backup").await;
        assert!(
            backup.header("content-disposition").starts_with("attachment; filename=\"puzzlebox-backup-20")
        );

        let copy = Database::sqlite();
        let file = copy.folder().join("backup.jsonl");
        fs::write(&file, backup.body).unwrap();
        succeeds(puzzlebox(&copy).arg("restore").arg(&file));
        let restored = Process::start(&mut puzzlebox(&copy));
        assert_eq!(names_on_the_table(&player.at(restored.address).named("Rude").await).await, ["Ada"]);
        assert_eq!(
            (
                copy.count("players WHERE name = 'Ada'").await,
                host.at(restored.address).get("/host").await.status
            ),
            (1, 404)
        );
    }
}

#[tokio::test]
async fn a_command_updates_the_score_file_of_a_server_that_is_idle() {
    let database = Database::sqlite();
    let server = Process::start(&mut puzzlebox(&database));
    let score = server.browser().named("Rude").await.submit(&Run::classic(1).solved(100)).await.id;
    let file = || fs::read_to_string(database.folder().join("enyuksekskor.txt")).unwrap();
    crate::app::eventually("the score is in the file", async || file().starts_with("Rude\t")).await;
    succeeds(puzzlebox(&database).args(["hide", score.as_str()]));
    assert!(file().starts_with("Anonymous\t"));
}
