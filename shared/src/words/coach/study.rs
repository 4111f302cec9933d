//! Sets each word that was played beside those that its board offered.

use std::{cmp::Reverse, collections::HashSet};

use catalogue::{Argument, Message, message};

use super::{
    answer,
    offers::{Offer, Offers, is_one_letter_longer},
};
use crate::{
    coach::{Better, Details, Digest, Measure, Moment, Review, Task, Topic, WordTip, WordsDetails},
    game::Millis,
    record::{Action, Record},
    words::{Dictionary, Mode, Words},
};

/// A better word is within reach if it has at most so many letters more than the player's, or [`SHORT`] in all.
const MORE_LETTERS: usize = 2;
const SHORT: usize = 5;
/// The tips of each kind.
const TIPS: usize = 3;
/// The least share, in percent, for each title after the first.
const TITLES: [u32; 4] = [25, 40, 55, 75];
/// Each of those also takes so many more words, since one good word is easy.
const WORDS_A_TITLE: usize = 2;
/// Words that begin with so many equal letters make one tip.
const STEM: usize = 4;
/// Fewer words a minute than this is what to work on first.
const FEW_WORDS_A_MINUTE: u32 = 3;

/// A word that was there to be played in place of the player's, or at the end when there was none.
struct Missed {
    event: usize,
    played: Option<Offer>,
    better: Offer,
    tiles: Vec<u8>,
}

impl Missed {
    fn gain(&self) -> u64 {
        self.better.points.saturating_sub(self.played.as_ref().map_or(0, |played| played.points)).into()
    }

    /// The word that was played, if it was one letter short of the better one.
    fn short_word(&self) -> Option<&str> {
        self.played
            .as_ref()
            .map(|played| played.word.as_str())
            .filter(|word| is_one_letter_longer(&self.better.word, word))
    }

    fn moment(self, game: &Words) -> Moment {
        let capitals = |word: &str| game.language().capitals(word);
        let (better, points) = (capitals(&self.better.word), self.better.points);
        let (kind, topic, happened) = match &self.played {
            Some(played) => {
                let (word, scored) = (capitals(&played.word), played.points);
                let is_longer = self.better.word.chars().count() > played.word.chars().count();
                let happened = message!(
                    "moment-words-better",
                    word = word,
                    scored = scored,
                    better = better,
                    points = points
                );
                let kind = if self.short_word().is_some() { "one-letter-short" } else { "better-word" };
                (kind, if is_longer { Topic::LongerWord } else { Topic::BetterWord }, happened)
            }
            None => (
                "missed-word",
                Topic::BetterWord,
                message!("moment-words-missed", better = better, points = points),
            ),
        };
        // Halfway from the player's word to the better one.
        let target = points - self.gain() as u32 / 2;
        Moment::new(self.event, kind, [happened, answer(&self.better, game)], Better::Word(self.tiles))
            .with_drill(topic, Task::Score(target))
    }
}

#[derive(Default)]
struct Findings {
    /// What the best common words would have scored, in as many turns.
    par: u32,
    /// For each turn, the best word within reach, and the best with one more letter. The largest gain first.
    better: Vec<Missed>,
    longer: Vec<Missed>,
    /// For each turn, the best few words of at most [`SHORT`] letters. The most points first.
    short: Vec<Offer>,
}

pub fn review(record: &Record, game: &Words, dictionary: &Dictionary) -> Review {
    let (events, times): (Vec<usize>, Vec<Millis>) = (record.events.iter().enumerate())
        .filter(|(_, event)| matches!(event.action, Action::Move(_)))
        .map(|(index, event)| (index, event.at))
        .unzip();
    let found = compare(game, dictionary, &events);

    let mut pace = vec![(0, 0)];
    for (index, at) in times.into_iter().enumerate() {
        let points = game.turns().get(index).map_or(0, |turn| game.language().worth(&turn.word));
        pace.push((game.ended.map_or(at, |end| end.min(at)), pace[index].1 + points));
    }
    let share = (100 * game.score() + found.par / 2).checked_div(found.par).unwrap_or(0);
    let percent = Argument::Percent { ten_thousandths: 100 * share as usize, decimals: 0 };
    let rank = TITLES.iter().filter(|&&least| share >= least).count().min(game.turns().len() / WORDS_A_TITLE);
    let verdict = vec![
        message!("words-rank-title", rank = rank).into(),
        message!(
            "words-share",
            share = percent,
            points = game.score(),
            par = found.par,
            turns = game.turns().len().max(1)
        )
        .into(),
    ];
    let details = Details::Words(WordsDetails { verdict, tips: tips(game, &found, dictionary) });
    let digest = Digest { measures: vec![(Measure::WordShare, share)], ..Digest::default() };
    let advice = advice(game, &found, pace.last().map_or(0, |&(at, _)| at));
    let moments = found.better.into_iter().map(|missed| missed.moment(game));
    Review::new(advice, pace, moments, details, digest)
}

/// `events` has the index of each move: those of the turns, and then the end if there is one.
fn compare(game: &Words, dictionary: &Dictionary, events: &[usize]) -> Findings {
    let (mode, turns, mut found) = (game.settings().mode, game.turns(), Findings::default());
    let Some(last_board) = game.board() else { return found };
    let fixed = (mode == Mode::Path).then(|| Offers::on(last_board, mode, dictionary));
    let all_played: HashSet<&str> = turns.iter().map(|turn| turn.word.as_str()).collect();
    let mut played_before = HashSet::new();
    // A word may stay on the board for many turns, and is suggested for one of them.
    let mut suggested = HashSet::new();
    // A game without a word is reviewed at its end.
    for (index, &event) in events.iter().enumerate().take(turns.len().max(1)) {
        let turn = turns.get(index);
        let own = fixed
            .is_none()
            .then(|| Offers::on(turn.map_or(last_board, |turn| &turn.board), mode, dictionary));
        let Some(offers) = fixed.as_ref().or(own.as_ref()) else { continue };
        let best = if fixed.is_some() {
            offers.all().get(index)
        } else {
            offers.best(|word| !played_before.contains(word))
        };
        found.par += best.map_or(0, |offer| offer.points);
        played_before.extend(turn.map(|turn| turn.word.as_str()));

        let played =
            turn.map(|turn| Offer { word: turn.word.clone(), points: game.language().worth(&turn.word) });
        let word = played.as_ref().map_or("", |played| &played.word);
        let missed = |is_wanted: &dyn Fn(&str) -> bool| {
            let better = offers.best(|offer| is_wanted(offer) && !all_played.contains(offer))?;
            let missed =
                Missed { event, played: played.clone(), better: better.clone(), tiles: offers.tiles(better) };
            (missed.gain() > 0).then_some(missed)
        };
        let reach = SHORT.max(word.chars().count() + MORE_LETTERS);
        let better = missed(&|offer| offer.chars().count() <= reach && !suggested.contains(offer));
        suggested.extend(better.as_ref().map(|missed| missed.better.word.clone()));
        found.better.extend(better);
        found.longer.extend(missed(&|offer| is_one_letter_longer(offer, word)));
        let short = offers
            .all()
            .iter()
            .filter(|offer| offer.word.chars().count() <= SHORT && !all_played.contains(&*offer.word));
        found.short.extend(short.take(TIPS).cloned());
    }
    found.better.sort_by_key(|missed| Reverse(missed.gain()));
    found.longer.sort_by_key(|missed| Reverse(missed.gain()));
    found.short.sort_by_key(|offer| Reverse(offer.points));
    found
}

fn tips(game: &Words, found: &Findings, dictionary: &Dictionary) -> Vec<WordTip> {
    let tip = |word: String, reason: Message| WordTip {
        written: dictionary.spellings(&word).swap_remove(0),
        word,
        reason: reason.into(),
    };
    let mut stems = HashSet::new();
    let mut is_new = |word: &str| stems.insert(word.chars().take(STEM).collect::<String>());
    let longer_tip = |missed: &Missed| {
        let word = game.language().capitals(missed.short_word()?);
        let reason = message!("words-tip-longer", word = word, gain = missed.gain() as u32);
        Some(tip(missed.better.word.clone(), reason))
    };
    let mut tips: Vec<WordTip> = found
        .longer
        .iter()
        .filter(|missed| is_new(&missed.better.word))
        .take(TIPS)
        .filter_map(longer_tip)
        .collect();
    let short_tip = |Offer { word, points }: Offer| {
        let reason = message!("words-tip-short", letters = word.chars().count(), points = points);
        tip(word, reason)
    };
    tips.extend(found.short.iter().filter(|offer| is_new(&offer.word)).take(TIPS).cloned().map(short_tip));
    tips
}

fn advice(game: &Words, found: &Findings, played: Millis) -> Message {
    let (words, short) = (game.turns().len(), found.longer.len());
    let has_time_limit = !game.settings().practice;
    match () {
        () if words == 0 => message!("advice-words-begin"),
        () if has_time_limit && (words as u32) < played / 60_000 * FEW_WORDS_A_MINUTE => {
            message!("advice-words-more", words = words)
        }
        () if 2 * short >= words => message!("advice-words-longer", short = short, words = words),
        () if !found.better.is_empty() => {
            message!("advice-words-dearer", turns = found.better.len(), words = words)
        }
        () => message!("advice-keep-going"),
    }
}
