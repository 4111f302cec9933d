//! Rows of format 1 that format 2 reads differently, upgraded in place and through `restore`.

use serde_json::{Value, json};
use shared::{
    api::{Challenge, KeptGame, Overview},
    play::Unranked,
};

use crate::{
    app::TestApp,
    binary::{puzzlebox, succeeds},
    database::Database,
    runs::Run,
};

const PLAYER: &str = "9b40c7773d8fb66fd6d962443cf52e17";
const COOKIE: [(&str, &str); 1] = [("cookie", "puzzlebox=VxAbClYMUgzTpVj3ezQFHmcG9eYKn4pWaHzlURaWnHs")];
const TOKEN_HASH: &str = "nfV6oWgZAm7Z563Od2wpUJnxdPXw81F4cAkRg5mjFbA";
const CHALLENGE: &str = "6e6576324b21b84fa0d63a561271a21d";
const REMOVED: &str = "The site's operator took this score off the tables.";

/// Two persons of one player, of whom format 1 listed the better alone.
struct Games {
    /// Ranked although no hand made it.
    instant: Run,
    second_persons: Run,
    copied: Run,
    removed: Run,
    given_up: Run,
}

type Table = (&'static str, &'static str, Vec<Value>);

impl Games {
    fn new() -> Self {
        Self {
            instant: Run::classic(1).solved(0),
            second_persons: Run::classic(2).mistakes(10).solved(100),
            copied: Run::classic(3).solved(100),
            removed: Run::classic(4).solved(100),
            given_up: Run::daily(puzzlebox::clock::today()),
        }
    }

    fn tables(&self) -> [Table; 6] {
        let now = puzzlebox::clock::now();
        let record = |run: &Run, name: &str, barred: i64, unranked: &str| {
            let (record, outcome) = (run.save().record, shared::game::Game::outcome(run.0.game()));
            let (events, done) = (record.events.len(), outcome.unwrap_or_default());
            json!([
                record.id,
                PLAYER,
                "swap",
                record.seed,
                record.origin,
                record.settings,
                events,
                0,
                0,
                barred,
                outcome.map_or(0, |_| events),
                name,
                i64::from(done.won),
                done.score,
                done.moves,
                done.millis,
                done.reach,
                1 - barred,
                unranked,
                now,
                0,
                serde_json::to_string(&record).unwrap()
            ])
        };
        let records = vec![
            record(&self.instant, "Ada", 0, ""),
            record(&self.second_persons, "Bo", 0, ""),
            record(&self.copied, "Ada", 1, &Unranked::PlayedBefore.to_string()),
            record(&self.removed, "Ada", 1, REMOVED),
            record(&self.given_up, "Ada", 1, ""),
        ];
        let place = |run: &Run| (-i64::from(run.score()) << 32) + i64::from(run.0.record().clock);
        let entry = |run: &Run| json!([run.id(), "swap/classic", place(run), now]);
        let best = json!([PLAYER, "swap/classic", 0, self.instant.id(), place(&self.instant), now]);
        let challenge = json!([CHALLENGE, PLAYER, self.instant.id(), "classic", "", now]);
        [
            ("players", "id name location created named", vec![json!([PLAYER, "Ada", "", now, now])]),
            ("tokens", "hash player renewed", vec![json!([TOKEN_HASH, PLAYER, now])]),
            (
                "records",
                "id player game seed origin settings events saved_at listed played_before judged name won score \
                 moves millis reach ranked unranked made cleared body",
                records,
            ),
            ("entries", "record board place made", vec![entry(&self.instant), entry(&self.second_persons)]),
            ("bests", "player board period record place made", vec![best]),
            ("challenges", "id player record settings picture created", vec![challenge]),
        ]
    }

    async fn assert_upgraded(self, database: Database) {
        let app = TestApp::on(database, &[]).await;
        if !app.database.is_sqlite() {
            let statistics = "pg_stats WHERE schemaname = current_schema() AND tablename = 'bests'";
            assert!(app.database.count(statistics).await > 0, "the planner knows the new table");
        }
        let browser = app.browser();
        let send = async |method, path: &str, body: Value| {
            browser.send(method, path, &COOKIE, body.to_string()).await
        };
        let score = async |run: Run| send("POST", "/api/scores", json!(run.save())).await.json::<KeptGame>();

        assert_eq!(browser.ranked("").await, [self.instant.id(), self.second_persons.id()]);
        assert_eq!(score(self.second_persons).await.standings[0].rank, 2);
        assert_eq!(score(self.instant.clone().stopped()).await.unranked, None);
        let challenge: Challenge = browser.get(&format!("/api/challenges/{CHALLENGE}")).await.json();
        assert_eq!(challenge.outcome.score, self.instant.score());

        let overview: Overview = send("GET", "/api/sync", json!(null)).await.json();
        assert!(overview.dailies[0].first && overview.dailies[0].given_up);
        assert_eq!(send("POST", "/api/challenges", json!({ "record": self.removed.id() })).await.status, 404);
        for (run, code, sentence) in [
            (self.copied, "played_before", Unranked::PlayedBefore.to_string()),
            (self.removed, "removed", REMOVED.to_owned()),
            (self.given_up.solved(100), "given_up", Unranked::PlayedBefore.to_string()),
        ] {
            let kept = score(run).await;
            assert_eq!((kept.unranked_code.as_deref(), kept.unranked), (Some(code), Some(sentence)));
        }
    }
}

#[tokio::test]
async fn a_database_of_format_1_is_upgraded_in_place() {
    for database in Database::each().await {
        let games = Games::new();
        let mut sql = match database.is_sqlite() {
            true => include_str!("../../../migrations/sqlite/1-tables.sql").to_owned(),
            false => include_str!("../../../migrations/postgres/1-tables.sql").to_owned(),
        };
        sql += "CREATE TABLE meta (name TEXT PRIMARY KEY, value BIGINT NOT NULL);
                INSERT INTO meta VALUES ('version', 1), ('revision', 0);";
        let literal = |value: &Value| {
            value.as_str().map_or(value.to_string(), |text| format!("'{}'", text.replace('\'', "''")))
        };
        for (table, _, rows) in games.tables() {
            for row in rows {
                let values: Vec<String> = row.as_array().unwrap().iter().map(literal).collect();
                sql += &format!("INSERT INTO {table} VALUES ({});", values.join(", "));
            }
        }
        database.execute(&sql).await;
        games.assert_upgraded(database).await;
    }
}

#[tokio::test]
async fn a_backup_of_format_1_is_upgraded_as_it_is_restored() {
    for database in Database::each().await {
        let (games, file) = (Games::new(), database.folder().join("backup"));
        let (mut lines, mut count) = (vec![json!({ "puzzlebox_backup": 1 })], 0);
        for (table, columns, rows) in games.tables() {
            count += rows.len();
            lines.push(json!({ "table": table, "columns": columns.split(' ').collect::<Vec<_>>() }));
            lines.extend(rows);
        }
        lines.push(json!({ "rows": count }));
        std::fs::write(&file, lines.iter().map(Value::to_string).collect::<Vec<_>>().join("\n")).unwrap();
        succeeds(puzzlebox(&database).arg("restore").arg(&file));
        games.assert_upgraded(database).await;
    }
}
