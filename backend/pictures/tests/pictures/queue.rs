use std::{sync::Arc, time::Duration};

use pictures::{Error, Fetcher, Limits, Studio};

use crate::cards;

fn studio(limits: Limits) -> Studio {
    Studio::new(limits, Fetcher::new(false).unwrap())
}

async fn upload(studio: &Studio, file: &[u8]) -> Result<u32, Error> {
    let mut intake = studio.admit()?;
    for chunk in file.chunks(100) {
        studio.receive(&mut intake, chunk).await?;
        tokio::task::yield_now().await;
    }
    Ok(studio.prepare(intake).await?.width)
}

#[tokio::test]
async fn a_burst_larger_than_the_budget_takes_turns_and_all_of_it_is_served() {
    let studio = Arc::new(studio(Limits { arriving: 1000, head: 200, ..Limits::default() }));
    let mut burst = tokio::task::JoinSet::new();
    for _ in 0..30 {
        let studio = Arc::clone(&studio);
        burst.spawn(async move { upload(&studio, &cards::file("565.bmp")).await });
    }
    assert_eq!(burst.join_all().await, vec![Ok(66); 30]);
}

#[tokio::test]
async fn a_full_queue_says_busy_until_a_place_is_given_up() {
    let studio = studio(Limits { queue: 1, ..Limits::default() });
    let cancelled = studio.admit().unwrap();
    assert_eq!(upload(&studio, &cards::file("rgb.png")).await, Err(Error::Busy));
    drop(cancelled);
    assert_eq!(upload(&studio, &cards::file("rgb.png")).await, Ok(66));
}

#[tokio::test]
async fn a_file_that_finds_no_room_gives_up_in_time() {
    let studio =
        studio(Limits { arriving: 10, head: 0, patience: Duration::from_millis(50), ..Limits::default() });
    let mut stalled = [studio.admit().unwrap(), studio.admit().unwrap()];
    for intake in &mut stalled {
        intake.push(&[0; 11]).await.unwrap();
    }
    assert_eq!(upload(&studio, &cards::file("rgb.png")).await, Err(Error::Busy));
}

#[tokio::test]
async fn a_picture_that_cannot_fit_is_refused_from_its_header() {
    let refusal = upload(&studio(Limits::default()), &cards::claiming("progressive.jpg", 12_000, 9000)).await;
    assert_eq!(refusal, Err(Error::OverBudget { width: 12_000, height: 9000 }));
}

#[tokio::test]
async fn a_hopeless_file_is_refused_before_the_rest_of_it_arrives() {
    let studio = studio(Limits { head: 300, ..Limits::default() });
    for (file, refusal) in [
        (cards::claiming("progressive.jpg", 12_000, 9000), Error::OverBudget { width: 12_000, height: 9000 }),
        (
            cards::claiming("progressive.jpg", 20_000, 9000),
            Error::TooManyPixels { width: 20_000, height: 9000 },
        ),
        (vec![b'a'; 300], Error::NotAPicture),
    ] {
        assert_eq!(studio.receive(&mut studio.admit().unwrap(), &file[..300]).await, Err(refusal));
    }
}

#[tokio::test]
async fn no_good_file_is_refused_for_its_head_alone() {
    for head in [64, 150, 300] {
        let studio = studio(Limits { head, ..Limits::default() });
        for (name, file) in cards::all() {
            assert_eq!(upload(&studio, &file).await, Ok(66), "{name} after {head} bytes");
        }
    }
}
