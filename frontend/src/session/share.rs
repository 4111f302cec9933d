//! Daily results to pass on, which spoil nothing: of one board, or of a whole day.

use markup::prelude::*;
use shared::{
    api::Save,
    record::{Id, Record},
    story::{self, Stretch},
};

use super::{Card, share_picture::draw};
use crate::{
    platform::{events::spawn, http, share_sheet, site},
    store::{self, results},
    text::{format, t},
    ui::{Button, Sharer, icons},
};

/// A finished daily board.
pub struct SharedBoard {
    pub card: &'static Card,
    pub id: Id,
    /// From [`Card::daily_summary`].
    pub summary: String,
}

/// What is told of one board.
pub(super) struct Told {
    pub title: String,
    pub summary: String,
    /// Empty if the game was played on another device, and the server cannot be reached.
    pub story: Vec<Stretch>,
}

fn story_of(card: &Card, record: &Record) -> Option<Vec<Stretch>> {
    let mut play = (card.rules.resume)(&record.with_events(Vec::new())).ok()?;
    let mut moments = Vec::new();
    for event in &record.events {
        play.push(event.clone()).ok()?;
        moments.push((event.at, play.progress()));
    }
    Some(story::tell(&moments).into())
}

async fn tell(SharedBoard { card, id, summary }: SharedBoard) -> Told {
    let record = match store::record(&id).filter(|_| store::game(&id).is_some_and(|game| game.over)) {
        Some(record) => Some(record),
        None => {
            let reply = http::send("GET", &format!("/api/replays/{id}"), None).await;
            http::reply::<Save>(reply).ok().map(|save| save.record)
        }
    };
    let story = record.and_then(|record| story_of(card, &record)).unwrap_or_default();
    Told { title: card.with_language((card.title)()), summary, story }
}

async fn share(sharer: Sharer, day: u32, boards: Vec<SharedBoard>) {
    let (path, streak) = match &boards[..] {
        [board] => (board.card.daily_path(), String::new()),
        _ => ("/".into(), t!("daily-streak", days = results::streaks(day).current)),
    };
    let heading = t!("share-daily", date = format::day(day));
    let (mut text, mut all) = (format!("{heading}\n"), Vec::new());
    for board in boards {
        let told = tell(board).await;
        text += &t!("share-board", game = told.title.as_str(), result = told.summary.as_str());
        text.push('\n');
        text.extend(
            told.story.iter().map(|stretch| stretch.symbol()).chain(told.story.first().map(|_| '\n')),
        );
        all.push(told);
    }
    let address = site::absolute(&path);
    sharer.show(text + &address);
    sharer.picture.set(draw(&heading, &all, &format::details(&[&streak, &address])).await.ok());
}

#[component]
pub fn ShareButton(
    day: u32,
    /// Asked at the press.
    #[prop(into)]
    boards: Callback<(), Vec<SharedBoard>>,
    /// Whether those are all of the day's.
    #[prop(optional)]
    whole_day: bool,
) -> View {
    let sharer = Sharer::new();
    let (label, icon) = match share_sheet::exists() {
        _ if whole_day => (t!("share-day"), icons::SHARE),
        true => (t!("share-result"), icons::SHARE),
        false => (t!("share-copy-result"), icons::COPY),
    };
    let press = move || spawn(async move { share(sharer, day, boards.run(())).await });
    view! { <Button label icon on_press=press />{sharer.dialog(label, t!("share-legend"))} }
}
