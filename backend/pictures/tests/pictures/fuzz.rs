//! Seeded mutation of files, as a failing disk or a broken exporter would do it.
//! `PROPTEST_CASES=1000000 PROPTEST_RNG_SEED=2` makes a longer run on other cases.

use pictures::{Error, Fetcher, Limits, Studio};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use crate::cards;

#[test]
fn a_damaged_file_gives_a_picture_or_a_reason() {
    let tagged = |encoder: &mut jpeg_encoder::Encoder<&mut Vec<u8>>| {
        encoder.add_exif_metadata(&cards::exif(6, b"R03")).unwrap();
    };
    let mut files = cards::all();
    files.push(("exif".into(), cards::jpeg(&cards::card(16, 8), tagged)));
    files.push(("avif".into(), include_bytes!("../refused/card.avif").into()));
    files.push(("svg".into(), b"<?xml version='1.0'?><!-- a --><!DOCTYPE svg><svg width='1'/>".into()));

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let studio =
        Studio::new(Limits { decoding: 24 << 20, ..Limits::default() }, Fetcher::new(false).unwrap());
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        (config.cases, config.rng_seed) = (5000, RngSeed::Fixed(1));
    }
    let byte = prop_oneof![any::<u8>(), Just(0), Just(1), Just(0x7f), Just(0xff)];
    proptest!(config, |(which in 0..files.len(), changes in vec((any::<Index>(), byte), 1..5))| {
        let (name, mut file) = files[which].clone();
        for (place, byte) in changes {
            *place.get_mut(&mut file) = byte;
        }
        let outcome = runtime.block_on(async {
            let mut intake = studio.admit()?;
            intake.push(&file).await?;
            studio.prepare(intake).await
        });
        prop_assert!(outcome.err() != Some(Error::Crashed), "{name}");
    });
}
