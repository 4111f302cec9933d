//! `puzzlebox review`: what the coach says of a record.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use serde::Serialize;
use serde_json::Value;
use shared::{coach, game::Resources, record::Record, words::Language};
use unicode_normalization::UnicodeNormalization;

use super::input::{self, Failure};
use crate::{assets, sentences::english};

#[derive(Serialize)]
struct Review {
    moments: Vec<Moment>,
    advice: String,
}

#[derive(Serialize)]
struct Moment {
    event: usize,
    kind: String,
    text: String,
}

/// Several records may follow each other, and each may be laid out over many lines.
pub fn run() -> Result<(), Failure> {
    let lines = input::lines(io::stdin())?
        .map(|line| line.map(|line| line.text.nfc().chain(['\n']).collect::<String>()));
    let text: String = lines.collect::<Result<_, _>>()?;
    if text.trim().is_empty() {
        return Err(Failure::Other("expected a record as JSON on standard input, but it is empty".into()));
    }
    let mut dictionaries = HashMap::new();
    for value in serde_json::Deserializer::from_str(&text).into_iter() {
        let record = read_record(value.map_err(damaged)?)?;
        let mut resources = Resources::default();
        if let Some(language) = Language::of_game(&record.game) {
            let load = || assets::dictionary_of(language).ok().map(Into::into);
            resources.dictionary.clone_from(dictionaries.entry(language.tag()).or_insert_with(load));
        }
        let review = coach::review(&record, &resources).map_err(|cause| Failure::Other(cause.to_string()))?;
        let moment = |moment: coach::Moment| Moment {
            event: moment.event,
            kind: moment.kind,
            text: english(moment.text),
        };
        let review = Review {
            moments: review.moments.into_iter().map(moment).collect(),
            advice: english([review.advice]),
        };
        writeln!(io::stdout(), "{}", serde_json::to_string(&review).map_err(io::Error::from)?)?;
    }
    Ok(())
}

/// A save and a replay hold theirs in the field `record`.
fn read_record(mut value: Value) -> Result<Record, Failure> {
    let inner = value.get_mut("record").map(Value::take);
    serde_json::from_value(inner.unwrap_or(value)).map_err(damaged)
}

fn damaged(cause: serde_json::Error) -> Failure {
    Failure::Other(format!("the record is damaged: {cause}"))
}
