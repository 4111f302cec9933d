//! Removes players whom no cookie can reach, and of whom nobody else sees anything.

use super::{Database, Result, statements::sql};

/// So many go in one transaction.
const AT_ONCE: u32 = 50;

/// The condition for the player `p`. A game on a gift is seen by the gift's sender.
macro_rules! forgotten {
    () => {
        "NOT EXISTS (SELECT 1 FROM tokens WHERE player = p.id)
         AND NOT EXISTS (SELECT 1 FROM records WHERE player = p.id
                         AND (ranked = 1 OR origin IN (SELECT 'challenge ' || id FROM gifts)))
         AND NOT EXISTS (SELECT 1 FROM challenges WHERE player = p.id)
         AND NOT EXISTS (SELECT 1 FROM gifts WHERE player = p.id)
         AND NOT EXISTS (SELECT 1 FROM group_members WHERE player = p.id)
         AND NOT EXISTS (SELECT 1 FROM group_winners WHERE player = p.id)
         AND NOT EXISTS (SELECT 1 FROM room_seats WHERE player = p.id)"
    };
}

impl Database {
    /// They leave no tombstone, so a browser that comes back with its games sends them again.
    pub(super) async fn sweep_players(&self) -> Result<()> {
        loop {
            // Found by a reader, so that writers do not wait for a scan.
            let query =
                sqlx::query_scalar(concat!("SELECT id FROM players p WHERE ", forgotten!(), " LIMIT $1"));
            let found: Vec<String> = query.bind(i64::from(AT_ONCE)).fetch_all(&self.pool).await?;
            if found.is_empty() {
                return Ok(());
            }
            let mut write = self.write().await?;
            for id in &found {
                sql!(concat!("DELETE FROM players AS p WHERE id = $1 AND ", forgotten!()), id)
                    .execute(&mut *write)
                    .await?;
            }
            write.commit().await?;
        }
    }
}
