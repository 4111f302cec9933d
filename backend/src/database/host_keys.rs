//! The one-time links that make a browser the host's, and the tokens of those browsers. Only hashes are stored.

use shared::daily::DAY_MILLIS;

use super::{Database, Result, TOKEN_DAYS, statements::sql};
use crate::{clock, random, secrets::hash};

const LINK_MILLIS: i64 = DAY_MILLIS;

impl Database {
    /// Gives the key of a new link.
    pub async fn add_host_link(&self) -> Result<String> {
        let (mut write, key) = (self.write().await?, random::token());
        sql!("INSERT INTO host_keys VALUES ($1, 0, $2)", &hash(&key), clock::now() + LINK_MILLIS)
            .execute(&mut *write)
            .await?;
        write.commit().await?;
        Ok(key)
    }

    /// Whether a link has ever been made. Rows stay when they expire, so that this is known.
    pub async fn has_made_a_host_link(&self) -> Result<bool> {
        Ok(sql!("SELECT 1 FROM host_keys LIMIT 1").fetch_optional(&self.pool).await?.is_some())
    }

    /// Spends a link, and gives the token of its browser. `None` for one that is wrong, used or expired.
    pub async fn use_host_link(&self, key: &str) -> Result<Option<String>> {
        // A reader looks first, so that guesses do not queue for the writer.
        if !self.has_host_key(key, false).await? {
            return Ok(None);
        }
        let (mut write, token, now) = (self.write().await?, random::token(), clock::now());
        let statement = "UPDATE host_keys SET hash = $2, used = 1, expires = $4 WHERE hash = $1 AND used = 0 AND expires > $3";
        let spent = sql!(statement, &hash(key), &hash(&token), now, now + TOKEN_DAYS * DAY_MILLIS)
            .execute(&mut *write)
            .await?;
        write.commit().await?;
        Ok((spent.rows_affected() > 0).then_some(token))
    }

    pub async fn is_host(&self, token: &str) -> Result<bool> {
        self.has_host_key(token, true).await
    }

    async fn has_host_key(&self, key: &str, used: bool) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM host_keys WHERE hash = $1 AND used = $2 AND expires > $3",
            &hash(key),
            used,
            clock::now()
        );
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    pub async fn host_browsers(&self) -> Result<u32> {
        let query = sql!("SELECT 1 FROM host_keys WHERE used = 1 AND expires > $1", clock::now());
        Ok(query.fetch_all(&self.pool).await?.len() as u32)
    }

    /// From the browser with a token, or without one from every browser and every unused link.
    pub async fn withdraw_hosting(&self, token: Option<&str>) -> Result<()> {
        let mut write = self.write().await?;
        let hash = token.map(hash).unwrap_or_default();
        sql!("UPDATE host_keys SET expires = 0 WHERE $1 IN (hash, '')", &hash).execute(&mut *write).await?;
        write.commit().await
    }
}
