//! Opening a room, and what its leader does.

use std::ops::RangeInclusive;

use axum::{Json, extract::State, http::StatusCode};
use shared::{
    api::{self, RoomChoices},
    games,
    pictures::gallery,
    record::Id,
    together::{MAX_ROUNDS, Occasion, USUAL_ROUNDS},
};

use super::Visit;
use crate::{
    api::{gifts, players::person, scores::listing, storing::Storing},
    clock,
    database::Player,
    error::{Error, Result},
    http::Body,
    random,
    state::App,
    together::{Plan, Room},
};

/// 27 bits, which the limit on wrong codes makes enough.
const CODE_LENGTH: usize = 6;
const SECONDS: RangeInclusive<u32> = 10..=3_600;
const USUAL_SECONDS: u32 = 600;

fn within(chosen: u32, limits: RangeInclusive<u32>, what: &str) -> Result<u32> {
    let message = format!("A room has {} to {} {what}.", limits.start(), limits.end());
    limits.contains(&chosen).then_some(chosen).ok_or_else(|| Error::invalid("bad_settings", message))
}

/// A plan with a player's choices. A board is dealt to try its settings.
async fn chosen_plan(app: &App, player: &Id, choices: RoomChoices, mut plan: Plan) -> Result<Plan> {
    plan.rounds = within(choices.rounds.unwrap_or(plan.rounds), 1..=MAX_ROUNDS, "rounds")?;
    plan.seconds = within(choices.seconds.unwrap_or(plan.seconds), SECONDS, "seconds a round")?;
    if choices.game.is_some() || choices.settings.is_some() || choices.picture.is_some() {
        let game = listing(choices.game.as_ref().unwrap_or(&plan.game))?.name;
        let kept = |own: &String| choices.game.is_none().then(|| own.clone());
        let settings = choices.settings.or(kept(&plan.settings));
        plan.settings = app.referee.deal(random::id(), game.into(), settings).await?.settings;
        let picture = choices.picture.filter(|picture| !picture.is_empty() && games::is_pictured(game));
        if let Some(picture) = &picture {
            gifts::picture_file(app, player, picture).await?;
        }
        plan.picture = picture.or(kept(&plan.picture)).unwrap_or_default();
        plan.game = game.into();
    }
    Ok(plan)
}

pub async fn create(
    State(app): State<App>,
    storing: Storing,
    player: Player,
    Body(mut choices): Body<RoomChoices>,
) -> Result<(StatusCode, Json<api::Room>)> {
    choices.game.get_or_insert_default();
    let (locked, now) = (choices.locked.unwrap_or(false), clock::now());
    let (maker, racing) =
        (person(&app, &player, choices.name.as_deref()).await?, choices.racing.unwrap_or(true));
    let (game, settings, picture) = Default::default();
    let usual = Plan { game, settings, picture, rounds: USUAL_ROUNDS, seconds: USUAL_SECONDS };
    let plan = chosen_plan(&app, &player.id, choices, usual).await?;
    let (code, seats, rounds) = Default::default();
    let mut room = Room { id: random::id(), code, version: 0, plan, locked: false, seats, rounds };
    let seat = room.join(&player.id, &maker, now)?;
    room.set_racing(&player.id, seat, racing, now)?;
    storing.a_few_rows(&player.id).await?;
    let room = app.database.add_room(Room { locked, ..room }, random::code::<CODE_LENGTH>).await??;
    Ok((StatusCode::CREATED, Json(room.view(Some(&player.id), now))))
}

/// The room's plan, for its leader. The database asks again, but dealing is too costly to do for anybody.
fn leaders_plan(visit: &Visit) -> Result<Plan> {
    let player = visit.player()?;
    visit.room.hear_from(player);
    Ok(visit.room.read(|room| room.check_leader(player, clock::now()).map(|()| room.plan.clone()))?)
}

pub async fn change(
    State(app): State<App>,
    visit: Visit,
    Body(choices): Body<RoomChoices>,
) -> Result<Json<api::Room>> {
    let (player, locked) = (visit.player()?, choices.locked);
    let changes_plan = choices != RoomChoices { locked, ..RoomChoices::default() };
    let plan = chosen_plan(&app, player, choices, leaders_plan(&visit)?).await?;
    let change = |room: &mut Room, now| {
        room.check_leader(player, now)?;
        room.locked = locked.unwrap_or(room.locked);
        if changes_plan { room.set_plan(plan, now) } else { Ok(()) }
    };
    visit.room.change(player, change).await??;
    visit.reply()
}

pub async fn start(State(app): State<App>, storing: Storing, visit: Visit) -> Result<Json<api::Room>> {
    let (player, plan) = (visit.player()?, leaders_plan(&visit)?);
    storing.a_few_rows(player).await?;
    let Plan { game, settings, picture, .. } = plan.clone();
    let mut board = app.referee.deal(Occasion::Round.id(random::id()), game, Some(settings)).await?;
    if games::is_pictured(&board.game) {
        let any = || gallery().cycle().nth(random::bytes::<1>()[0].into()).map(|picture| picture.id.into());
        board.picture =
            if picture.is_empty() { any() } else { Some(gifts::picture_in_records(&board.id, &picture)) };
    }
    let (scored, own_limit) = games::racer(&board).map(|racer| (racer.is_scored(), racer.time_limit()))?;
    let start = |room: &mut Room, now| {
        room.check_leader(player, now)?;
        // Another tab may have chosen another game while this board was dealt.
        if room.plan == plan { room.start(board, scored, own_limit, now) } else { Ok(()) }
    };
    visit.room.change(player, start).await??;
    visit.reply()
}

pub async fn end(visit: Visit) -> Result<Json<api::Room>> {
    let player = visit.player()?;
    visit
        .room
        .change(player, |room, now| room.check_leader(player, now).map(|()| room.end_round(now)))
        .await??;
    visit.reply()
}
