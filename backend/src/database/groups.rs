//! Groups and their members. Each query names the asking player, so that a group is not found by others.

use shared::{daily, record::Id};
use sqlx::{AnyConnection, Row};

use super::{Database, Result, Write, parse, rows, statements::sql};
use crate::{
    clock, random,
    together::{Denial, GroupMember, MAX_GROUPS, MAX_MEMBERS},
};

pub struct StoredGroup {
    pub id: Id,
    pub name: String,
    pub code: String,
    /// The last week whose winners have been written down.
    pub settled_week: u32,
    /// In the order in which they joined.
    pub members: Vec<GroupMember>,
}

impl StoredGroup {
    pub fn has(&self, player: &Id) -> bool {
        self.members.iter().any(|member| member.player == *player)
    }

    fn is_owned_by(&self, player: &Id) -> bool {
        GroupMember::owner(&self.members).is_some_and(|owner| owner.player == *player)
    }
}

/// `key` is a group's id or its code.
pub(super) async fn load(connection: &mut AnyConnection, key: &str) -> Result<Option<StoredGroup>> {
    let query = sql!("SELECT * FROM player_groups WHERE id = $1 OR code = $1", key);
    let Some(row) = query.fetch_optional(&mut *connection).await? else { return Ok(None) };
    let id: Id = parse(row.try_get("id")?)?;
    let mut members = Vec::new();
    let query = sql!("SELECT * FROM group_members WHERE group_id = $1 ORDER BY joined, id", &id);
    for member in query.fetch_all(connection).await? {
        members.push(GroupMember {
            id: parse(member.try_get("id")?)?,
            player: parse(member.try_get("player")?)?,
            name: member.try_get("name")?,
            joined: member.try_get("joined")?,
            handed_over: member.try_get("handed_over")?,
        });
    }
    let settled_week = rows::count(&row, "settled_week")?;
    Ok(Some(StoredGroup {
        id,
        name: row.try_get("name")?,
        code: row.try_get("code")?,
        settled_week,
        members,
    }))
}

/// Those that a player is in, in the order of joining.
async fn ids_of(connection: &mut AnyConnection, player: &Id) -> Result<Vec<Id>> {
    let query = sql!(
        "SELECT group_id FROM group_members WHERE player = $1 GROUP BY group_id ORDER BY MIN(joined)",
        player
    );
    query.fetch_all(connection).await?.iter().map(|row| parse(row.try_get(0)?)).collect()
}

/// With the gifts that were sent to it. Says whether there was such a group.
pub(super) async fn delete(write: &mut Write, id: &Id) -> Result<bool> {
    sql!("DELETE FROM gifts WHERE group_id = $1", id).execute(&mut **write).await?;
    Ok(sql!("DELETE FROM player_groups WHERE id = $1", id).execute(&mut **write).await?.rows_affected() > 0)
}

/// Deletes the groups that have nobody but this player in them.
pub(super) async fn delete_those_only_of(write: &mut Write, player: &Id) -> Result<()> {
    for id in ids_of(write, player).await? {
        let others =
            sql!("SELECT 1 FROM group_members WHERE group_id = $1 AND player <> $2 LIMIT 1", &id, player);
        if others.fetch_optional(&mut **write).await?.is_none() {
            delete(write, &id).await?;
        }
    }
    Ok(())
}

/// A member without a name takes the first that their player joins under.
async fn admit(
    write: &mut Write,
    group: &StoredGroup,
    player: &Id,
    name: &str,
) -> Result<Result<(), Denial>> {
    let member =
        |name: &str| group.members.iter().find(|member| member.player == *player && member.name == name);
    if let Some(member) = member(name).or(member("")) {
        sql!("UPDATE group_members SET name = $2 WHERE id = $1", &member.id, name)
            .execute(&mut **write)
            .await?;
        return Ok(Ok(()));
    }
    if group.members.len() >= MAX_MEMBERS {
        return Ok(Err(Denial::GroupFull));
    }
    if !group.has(player) && ids_of(write, player).await?.len() >= MAX_GROUPS {
        return Ok(Err(Denial::TooManyGroups));
    }
    let joined = clock::now().max(group.members.last().map_or(0, |last| last.joined + 1));
    sql!(
        "INSERT INTO group_members VALUES ($1, $2, $3, $4, $5, 0)",
        &random::id(),
        &group.id,
        player,
        name,
        joined
    )
    .execute(&mut **write)
    .await?;
    Ok(Ok(()))
}

impl Database {
    /// `None` unless the player is in it.
    pub async fn group(&self, id: &Id, player: &Id) -> Result<Option<StoredGroup>> {
        Ok(load(&mut *self.pool.acquire().await?, id.as_str()).await?.filter(|group| group.has(player)))
    }

    pub async fn group_with_code(&self, code: &str) -> Result<Option<StoredGroup>> {
        Ok(load(&mut *self.pool.acquire().await?, code).await?.filter(|group| group.code == code))
    }

    pub async fn groups(&self, player: &Id) -> Result<Vec<StoredGroup>> {
        let (mut connection, mut groups) = (self.pool.acquire().await?, Vec::new());
        for id in ids_of(&mut connection, player).await? {
            groups.extend(load(&mut connection, id.as_str()).await?);
        }
        Ok(groups)
    }

    pub async fn add_group(
        &self,
        name: &str,
        code: &str,
        player: &Id,
        person: &str,
    ) -> Result<Result<Id, Denial>> {
        let (mut write, id, now) = (self.write().await?, random::id(), clock::now());
        let settled_week = daily::week(daily::day(now)) - 1;
        sql!("INSERT INTO player_groups VALUES ($1, $2, $3, $4, $5)", &id, name, code, now, settled_week)
            .execute(&mut *write)
            .await?;
        let group =
            StoredGroup { id, name: name.into(), code: code.into(), settled_week, members: Vec::new() };
        let admitted = admit(&mut write, &group, player, person).await?;
        write.commit_if(admitted.map(|()| group.id)).await
    }

    pub async fn join_group(&self, code: &str, player: &Id, person: &str) -> Result<Result<Id, Denial>> {
        let mut write = self.write().await?;
        let Some(group) = load(&mut write, code).await?.filter(|group| group.code == code) else {
            return Ok(Err(Denial::NoGroup));
        };
        let admitted = admit(&mut write, &group, player, person).await?;
        write.commit_if(admitted.map(|()| group.id)).await
    }

    /// For its owner. What is `None` stays as it is.
    pub async fn change_group(
        &self,
        id: &Id,
        by: &Id,
        name: Option<&str>,
        code: Option<&str>,
        new_owner: Option<&Id>,
    ) -> Result<Result<(), Denial>> {
        let mut write = self.write().await?;
        let group = match owned(&mut write, id, by).await? {
            Ok(group) => group,
            Err(denial) => return Ok(Err(denial)),
        };
        let (name, code) = (name.unwrap_or(&group.name), code.unwrap_or(&group.code));
        sql!("UPDATE player_groups SET name = $2, code = $3 WHERE id = $1", id, name, code)
            .execute(&mut *write)
            .await?;
        if let Some(member) = new_owner {
            let at = group.members.iter().map(|member| member.handed_over + 1).fold(clock::now(), i64::max);
            let hand_over = sql!(
                "UPDATE group_members SET handed_over = $3 WHERE id = $1 AND group_id = $2",
                member,
                id,
                at
            );
            if hand_over.execute(&mut *write).await?.rows_affected() == 0 {
                return Ok(Err(Denial::NoMember));
            }
        }
        write.commit_if(Ok(())).await
    }

    /// For its owner.
    pub async fn delete_group(&self, id: &Id, by: &Id) -> Result<Result<(), Denial>> {
        let mut write = self.write().await?;
        let allowed = owned(&mut write, id, by).await?.map(drop);
        if allowed.is_ok() {
            delete(&mut write, id).await?;
        }
        write.commit_if(allowed).await
    }

    /// For the owner, or the member's own player. A player who goes takes their gifts to the group with them,
    /// and the last member the group itself.
    pub async fn remove_member(&self, id: &Id, by: &Id, member: &Id) -> Result<Result<(), Denial>> {
        let mut write = self.write().await?;
        let Some(group) = load(&mut write, id.as_str()).await?.filter(|group| group.has(by)) else {
            return Ok(Err(Denial::NoGroup));
        };
        match group.members.iter().find(|own| own.id == *member) {
            None => {}
            Some(member) if member.player != *by && !group.is_owned_by(by) => {
                return Ok(Err(Denial::NotOwner));
            }
            Some(_) if group.members.len() == 1 => _ = delete(&mut write, id).await?,
            Some(member) => {
                sql!("DELETE FROM group_members WHERE id = $1", &member.id).execute(&mut *write).await?;
                sql!(
                    "DELETE FROM gifts WHERE group_id = $1 AND player = $2
                     AND NOT EXISTS (SELECT 1 FROM group_members WHERE group_id = $1 AND player = $2)",
                    id,
                    &member.player
                )
                .execute(&mut *write)
                .await?;
            }
        }
        write.commit_if(Ok(())).await
    }
}

async fn owned(write: &mut Write, id: &Id, player: &Id) -> Result<Result<StoredGroup, Denial>> {
    Ok(match load(write, id.as_str()).await?.filter(|group| group.has(player)) {
        None => Err(Denial::NoGroup),
        Some(group) if group.is_owned_by(player) => Ok(group),
        Some(_) => Err(Denial::NotOwner),
    })
}
