//! Groups. To anybody but its members, a group is not there.

use axum::{
    Extension, Json, Router,
    extract::{Path, Query, State},
    http::StatusCode,
    routing::{delete, get, post},
};
use serde::Deserialize;
use shared::{
    api::{Group, GroupChange, GroupJoining, GroupList, Invitation, NewGroup},
    daily, names,
    record::Id,
    together::{MAX_GROUP_NAME, plain_code},
};

use super::{players::person, storing::Storing};
use crate::{
    clock,
    database::{Player, StoredGroup},
    error::{Error, Result},
    http::{Body, Client, PathId, Visitor},
    random,
    state::App,
    together::{self, Denial},
};

/// 45 bits. It is rarely typed.
const CODE_LENGTH: usize = 10;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/groups", get(list).post(create))
        .route("/api/groups/join", post(join))
        .route("/api/groups/{id}", get(show).patch(change).delete(remove))
        .route("/api/groups/{id}/members/{member}", delete(remove_member))
        .route("/api/invitations/{code}", get(invitation))
}

#[derive(Deserialize)]
struct Today {
    /// The asker's own, which may not be that of UTC.
    day: Option<u32>,
}

impl Today {
    /// A device whose clock is wrong gets the nearest day that is today somewhere.
    fn get(&self) -> u32 {
        let days = daily::current_days(clock::now());
        self.day.map_or_else(clock::today, |day| day.clamp(*days.start(), *days.end()))
    }
}

async fn view(app: &App, group: StoredGroup, viewer: &Id, day: u32) -> Result<Group> {
    let week = daily::week(day);
    let results = app.database.week_results(&group.id, week).await?;
    let winners = app.database.winners_before(&group, week).await?;
    let members = together::week_table(&group.members, &results, day, Some(viewer));
    Ok(Group { id: group.id, name: group.name, code: group.code, members, winners })
}

async fn reply(app: &App, id: &Id, viewer: &Id, today: Today) -> Result<Json<Group>> {
    let group = app.database.group(id, viewer).await?.ok_or(Denial::NoGroup)?;
    Ok(Json(view(app, group, viewer, today.get()).await?))
}

fn member(visitor: &Visitor) -> Result<&Id> {
    Ok(visitor.id().ok_or(Denial::NoGroup)?)
}

fn group_name(typed: &str) -> Result<String> {
    match names::tidy(typed, MAX_GROUP_NAME) {
        Ok(name) if name.is_empty() => Err(Error::invalid("bad_name", "A group needs a name.")),
        tidied => tidied.map_err(|refusal| Error::invalid("bad_name", refusal.0)),
    }
}

async fn list(
    State(app): State<App>,
    visitor: Visitor,
    Query(today): Query<Today>,
) -> Result<Json<GroupList>> {
    let Some(player) = visitor.id() else { return Ok(Json::default()) };
    let mut groups = Vec::new();
    for group in app.database.groups(player).await? {
        groups.push(view(&app, group, player, today.get()).await?);
    }
    Ok(Json(GroupList { groups }))
}

async fn create(
    State(app): State<App>,
    storing: Storing,
    player: Player,
    Query(today): Query<Today>,
    Body(new): Body<NewGroup>,
) -> Result<(StatusCode, Json<Group>)> {
    let (name, person) = (group_name(&new.name)?, person(&app, &player, new.person.as_deref()).await?);
    storing.a_few_rows(&player.id).await?;
    let id = app.database.add_group(&name, &random::code::<CODE_LENGTH>(), &player.id, &person).await??;
    Ok((StatusCode::CREATED, reply(&app, &id, &player.id, today).await?))
}

/// A wrong code counts as one of the address's guesses.
pub async fn find(app: &App, client: &Client, typed: &str) -> Result<StoredGroup> {
    let code = plain_code(typed);
    let group = app.database.group_with_code(&code).await?;
    app.code_guesses.admit(client, &code, group.is_some())?;
    group.ok_or_else(|| {
        Error::not_found("This link leads to no group. It may have been renewed: ask for the new one.")
            .with_reason("no_invitation")
    })
}

async fn invitation(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    visitor: Visitor,
    Path(code): Path<String>,
) -> Result<Json<Invitation>> {
    let group = find(&app, &client, &code).await?;
    let own = group.members.into_iter().filter(|member| Some(&member.player) == visitor.id());
    let persons: Vec<String> = own.map(|member| member.name).collect();
    Ok(Json(Invitation { name: group.name, joined: (!persons.is_empty()).then_some((group.id, persons)) }))
}

async fn join(
    State(app): State<App>,
    storing: Storing,
    player: Player,
    Query(today): Query<Today>,
    Body(joining): Body<GroupJoining>,
) -> Result<Json<Group>> {
    let person = person(&app, &player, joining.name.as_deref()).await?;
    let code = find(&app, &storing.client, &joining.code).await?.code;
    storing.a_few_rows(&player.id).await?;
    let id = app.database.join_group(&code, &player.id, &person).await??;
    reply(&app, &id, &player.id, today).await
}

async fn show(
    State(app): State<App>,
    visitor: Visitor,
    PathId(id): PathId,
    Query(today): Query<Today>,
) -> Result<Json<Group>> {
    reply(&app, &id, member(&visitor)?, today).await
}

async fn change(
    State(app): State<App>,
    visitor: Visitor,
    PathId(id): PathId,
    Query(today): Query<Today>,
    Body(change): Body<GroupChange>,
) -> Result<Json<Group>> {
    let (player, name) = (member(&visitor)?, change.name.as_deref().map(group_name).transpose()?);
    let code = change.renew_code.then(random::code::<CODE_LENGTH>);
    app.database.change_group(&id, player, name.as_deref(), code.as_deref(), change.owner.as_ref()).await??;
    reply(&app, &id, player, today).await
}

async fn remove(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<StatusCode> {
    let player = member(&visitor)?;
    app.database.removing(|| app.database.delete_group(&id, player)).await??;
    Ok(StatusCode::NO_CONTENT)
}

async fn remove_member(
    State(app): State<App>,
    visitor: Visitor,
    Path((id, leaving)): Path<(Id, Id)>,
) -> Result<StatusCode> {
    app.database.remove_member(&id, member(&visitor)?, &leaving).await??;
    Ok(StatusCode::NO_CONTENT)
}
