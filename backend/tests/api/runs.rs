//! Plays the swap puzzle, to have real records to send.

use puzzlebox::{assets, random};
use shared::{
    api::{Picture, Receipt, Save, ScorePage, Upload},
    daily,
    game::Resources,
    play::Play,
    random::Seed,
    record::{Id, Origin},
    swap::{Mode, Move, Phase, Settings, Swap},
};

use crate::browser::Browser;

#[derive(Clone)]
pub struct Run(pub Play<Swap>);

impl Run {
    /// A shuffled first level.
    pub fn new(settings: impl Into<Settings>, seed: u64, origin: Origin) -> Self {
        Self(Play::start(random::id(), &settings.into(), Seed(seed), origin, None)).shuffled()
    }

    pub fn classic(seed: u64) -> Self {
        Self::new(Mode::Classic, seed, Origin::Fresh)
    }

    pub fn with_picture(seed: u64, picture: &str) -> Self {
        Self(Play::start(
            random::id(),
            &Mode::Classic.into(),
            Seed(seed),
            Origin::Fresh,
            Some(picture.into()),
        ))
        .shuffled()
    }

    pub fn daily(day: u32) -> Self {
        let (seed, settings) = daily::board::<Swap>(day);
        Self::new(settings.parse::<Settings>().unwrap(), seed.0, Origin::Daily(day))
    }

    fn shuffled(mut self) -> Self {
        while self.0.game().phase() != Phase::Ready {
            self.0.deal(&Resources::default(), self.0.record().clock).unwrap();
        }
        self
    }

    fn play(mut self, step: Move, millis: u32) -> Self {
        self.0.apply(&step, self.0.record().clock + millis).unwrap();
        self
    }

    fn pieces(&self) -> Vec<u8> {
        self.0.game().order().to_string().split(' ').map(|piece| piece.parse().unwrap()).collect()
    }

    /// One move that places a piece.
    pub fn good_move(self, millis: u32) -> Self {
        let (place, piece) = (0..).zip(self.pieces()).find(|(place, piece)| place != piece).unwrap();
        self.play(Move::Swap(place, piece), millis)
    }

    /// Moves that place nothing: the same two pieces, to and fro.
    pub fn mistakes(self, count: u32) -> Self {
        let loose: Vec<(u8, u8)> = (0..).zip(self.pieces()).filter(|(place, piece)| place != piece).collect();
        let (one, held) = loose[0];
        let (other, _) = *loose[1..].iter().find(|&&(place, piece)| place != held && piece != one).unwrap();
        (0..count).fold(self, |run, _| run.play(Move::Swap(one, other), 100))
    }

    /// Finishes the level, with this much time for each move.
    pub fn solved(mut self, millis: u32) -> Self {
        while !self.0.game().order().is_solved() {
            self = self.good_move(millis);
        }
        self
    }

    pub fn next_level(self) -> Self {
        self.play(Move::Next, 0).shuffled()
    }

    pub fn stopped(self) -> Self {
        self.play(Move::Stop, 0)
    }

    pub fn id(&self) -> Id {
        self.0.record().id.clone()
    }

    pub fn score(&self) -> i32 {
        self.0.game().score()
    }

    pub fn save(&self) -> Save {
        Save { record: self.0.record().clone(), saved_at: 0, name: String::new() }
    }

    pub fn path(&self) -> String {
        format!("/api/saves/{}", self.id())
    }
}

impl Browser {
    pub async fn submit(&self, run: &Run) -> Receipt {
        self.post("/api/scores", &run.save()).await.json()
    }

    pub async fn keep(&self, run: &Run) -> Receipt {
        self.put(&run.path(), &run.save()).await.json()
    }

    pub async fn table(&self, query: &str) -> ScorePage {
        self.get(&format!("/api/scores?game=swap&{query}")).await.json()
    }

    /// The records on a page of a table, the best first.
    pub async fn ranked(&self, query: &str) -> Vec<Id> {
        self.table(query).await.scores.into_iter().map(|score| score.id).collect()
    }

    pub async fn add_picture(&self) -> Picture {
        let file = assets::named("gallery/bee-small.webp").unwrap().plain;
        let upload: Upload = self.send("POST", "/api/uploads", &[], file).await.json();
        self.post("/api/pictures", &serde_json::json!({ "upload": upload.id, "name": "Bee" })).await.json()
    }

    pub async fn named(self, name: &str) -> Self {
        assert_eq!(self.put("/api/me", &serde_json::json!({ "name": name })).await.status, 200);
        self
    }
}
