//! News between the servers of one PostgreSQL database. It is lost on whoever is not listening.

use sqlx::postgres::PgListener;

use super::{Database, Result, statements::sql, to_json};

const CHANNEL: &str = "puzzlebox_rooms";

pub struct Listener(PgListener);

impl Listener {
    /// Fails when the connection has been lost, and news may have been with it.
    pub async fn next(&mut self) -> Result<String> {
        let news =
            self.0.try_recv().await?.ok_or_else(|| super::Fault::unavailable("the connection was lost"))?;
        Ok(news.payload().to_owned())
    }
}

impl Database {
    pub async fn listen(&self) -> Result<Listener> {
        let mut listener = PgListener::connect(&self.url).await?;
        listener.listen(CHANNEL).await?;
        Ok(Listener(listener))
    }

    /// Each text must be under 8,000 bytes.
    pub async fn announce(&self, news: &[String]) -> Result<()> {
        let statement =
            "SELECT COUNT(pg_notify($1, news)::TEXT) FROM json_array_elements_text($2::JSON) news";
        sql!(statement, CHANNEL, &to_json(&news)?).execute(&self.pool).await?;
        Ok(())
    }
}
