use std::collections::BTreeSet;

use shared::{
    coach::{self, Better, Details, Measure, Moment, Task, Topic},
    game::{Game, Resources},
    mines::{
        Cell, Deal, Face, Grid, Layout, Mines, Move, Phase,
        hint::{Rule, Way},
        odds::odds,
        question::Advice,
    },
    play::Play,
    random::{Random, Seed},
    record::{Action, Event, MAX_EVENTS, Record},
};

use crate::{before, english, figures, judged, move_at, play_after, review, start, tenths};

fn laid(rows: &str, first: Cell) -> Play<Mines> {
    let rows: Vec<&str> = rows.split(' ').collect();
    let (grid, cells) = (Grid::new(rows[0].len(), rows.len()), rows.concat().into_bytes());
    let layout = Layout::new(grid, |cell| cells[cell] == b'*');
    let mut play = start::<Mines>(&format!("{}x{}/{} random", grid.columns, grid.rows, layout.mines()), 0);
    play.apply(&Move::Reveal(first), 0).unwrap();
    play.take_deal(&Deal::of(&layout), 0).unwrap();
    play
}

fn chances(game: &Mines) -> Vec<Option<f64>> {
    odds(&game.position(), game.settings().mines()).unwrap()
}

fn opened(game: &Mines, step: Move) -> Vec<Cell> {
    match step {
        Move::Reveal(cell) => vec![cell],
        Move::Chord(cell) => {
            game.settings().grid().around(cell).filter(|&near| game.faces()[near] == Face::Covered).collect()
        }
        _ => Vec::new(),
    }
}

fn risk(game: &Mines, step: Move) -> f64 {
    let chances = chances(game);
    opened(game, step).into_iter().map(|cell| chances[cell].unwrap()).fold(0.0, f64::max)
}

fn lowest(game: &Mines) -> f64 {
    chances(game).into_iter().flatten().fold(1.0, f64::min)
}

/// A player who mostly reasons, and now and then stops, guesses, or flags at random.
fn careless_game(seed: u64) -> Play<Mines> {
    let (mut play, random) = (
        start::<Mines>(["9x9/12 random", "beginner no-guess"][seed as usize % 2], seed),
        &mut Random::new(Seed(seed), 9),
    );
    play.apply(&Move::Reveal(40), 0).unwrap();
    play.deal(&Resources::default(), 0).unwrap();
    while !play.game().is_over() {
        let (game, any) = (play.game(), random.below(81) as usize);
        let way = Way::first(&game.position(), game.settings().mines());
        let safe = way.map_or(any, |way| way.last.safe[0]);
        let step = match random.below(100) {
            _ if game.faces()[safe] == Face::Flag => Move::Flag(safe),
            0 if seed.is_multiple_of(5) => Move::Finish,
            0..4 => Move::Reveal(any),
            4..8 => Move::Flag(any),
            8..25 => Move::Flag(game.forced_flags().first().copied().unwrap_or(any)),
            25..60 => Move::Chord(any),
            _ => Move::Reveal(safe),
        };
        let wait = if random.below(12) == 0 { 2_000 + random.below(9_000) } else { 200 + random.below(500) };
        _ = play.apply(&step, play.record().clock + wait);
    }
    play
}

/// The events that opened cells, from the deal on.
fn openings(record: &Record) -> Vec<usize> {
    let opens = |&event: &usize| {
        event == 1 || !matches!(move_at::<Mines>(record, event), Move::Flag(_) | Move::Finish)
    };
    (1..record.events.len()).filter(opens).collect()
}

fn is_percent(figure: u32, chance: f64) -> bool {
    (f64::from(figure) - 100.0 * chance).abs() <= 1.0
}

fn is_true(moment: &Moment, record: &Record) -> bool {
    let (game, step) = (before::<Mines>(record, moment.event), move_at::<Mines>(record, moment.event));
    let (after, end) =
        (before::<Mines>(record, moment.event + 1), before::<Mines>(record, record.events.len()));
    let (text, said) = (english(&moment.text[0]), figures(&moment.text[0]));
    let tells_of_loss = text.contains("lost the game") == (after.phase() == Phase::Lost);
    let around = |cell| game.settings().grid().around(cell);
    match (moment.kind.as_str(), step) {
        ("mine", _) => risk(&game, step) == 1.0 && lowest(&game) == 0.0,
        ("guess", _) => {
            is_percent(said[0], risk(&game, step))
                && lowest(&game) == 0.0
                && tells_of_loss
                && text.contains("chord") == matches!(step, Move::Chord(_))
        }
        ("forced-guess", _) => {
            is_percent(said[0], risk(&game, step))
                && is_percent(said[1], lowest(&game))
                && lowest(&game) > 0.0
                && tells_of_loss
        }
        ("slow", _) => {
            let named = english(&moment.text[1]);
            said[0] == tenths(record.events[moment.event].at - record.events[moment.event - 1].at)
                && (!text.contains("reduced")
                    || named.starts_with("Reduced")
                    || named.contains("already touches"))
                && (said.len() == 1
                    || figures(&moment.text[1]) == said[1..]
                    || named.contains("already touches"))
        }
        ("finish", Move::Finish) => {
            said == [end.count(Face::WrongFlag) as u32, end.count(Face::MissedMine) as u32]
        }
        ("wasted-flag", Move::Flag(cell)) => {
            let later = (moment.event + 1..record.events.len()).map(|event| move_at::<Mines>(record, event));
            later
                .take_while(|&later| later != step)
                .all(|later| !matches!(later, Move::Chord(number) if around(number).any(|near| near == cell)))
        }
        ("wasted-click", _) => {
            let Better::Cells { advice: Advice::Sure(better), .. } = &moment.better else { return false };
            let mut instead = game.clone();
            if game.faces()[better.safe[0]] == Face::Flag {
                instead.apply(&Move::Flag(better.safe[0]), 0).unwrap();
            }
            instead.apply(&Move::Reveal(better.safe[0]), 0).unwrap();
            game.cleared_bbbv() == after.cleared_bbbv() && instead.cleared_bbbv() > game.cleared_bbbv()
        }
        _ => false,
    }
}

#[test]
fn what_a_review_says_agrees_with_the_board() {
    let (mut kinds, mut advice) = (BTreeSet::new(), BTreeSet::new());
    let mut explained_mines = 0;
    for seed in 0..1_500 {
        let play = careless_game(seed);
        let (record, review) = (play.record(), review(&play));
        for moment in &review.moments {
            assert!(
                is_true(moment, record),
                "seed {seed}, event {}: {}",
                moment.event,
                english(&moment.text[0])
            );
            let chances = chances(&before::<Mines>(record, moment.event));
            match &moment.better {
                Better::Cells { advice: Advice::Sure(step), .. } => {
                    assert!(step.safe.iter().all(|&cell| chances[cell] == Some(0.0)), "seed {seed}");
                    assert!(
                        step.mines.iter().chain(&step.given).all(|&cell| chances[cell] == Some(1.0)),
                        "seed {seed}"
                    );
                }
                _ => assert!(!chances.contains(&Some(0.0)), "seed {seed}"),
            }
            if let Better::Cells { played: Some(cell), advice } = &moment.better {
                let (game, step) =
                    (before::<Mines>(record, moment.event), move_at::<Mines>(record, moment.event));
                assert!(
                    opened(&game, step).contains(cell)
                        || [Move::Flag(*cell), Move::Chord(*cell)].contains(&step),
                    "seed {seed}"
                );
                explained_mines += u32::from(
                    moment.kind == "mine"
                        && matches!(advice, Advice::Sure(step) if step.mines.contains(cell)),
                );
            } else {
                assert!(
                    ["slow", "finish"].contains(&moment.kind.as_str()),
                    "seed {seed}: the move is marked"
                );
            }
            kinds.insert(moment.kind.clone());
        }
        let is_needless = |&&event: &&usize| {
            let game = before::<Mines>(record, event);
            risk(&game, move_at::<Mines>(record, event)) > 0.0 && lowest(&game) == 0.0
        };
        let Details::Mines(details) = &review.details else { panic!() };
        assert_eq!(
            details.needless_guesses as usize,
            openings(record)[1..].iter().filter(is_needless).count(),
            "seed {seed}"
        );
        assert_eq!(details.clicks, play.game().outcome().unwrap().moves, "seed {seed}");
        assert_eq!(review.advice.id() == "advice-mines-guesses", details.needless_guesses > 0, "seed {seed}");
        if play.game().phase() == Phase::Lost {
            assert_eq!(review.moments[0].event, record.events.len() - 1, "seed {seed}: the loss costs most");
        }
        advice.insert(review.advice.id().to_owned());
    }
    assert_eq!(
        Vec::from_iter(kinds),
        ["finish", "forced-guess", "guess", "mine", "slow", "wasted-click", "wasted-flag"]
    );
    assert!(explained_mines > 20);
    assert!(advice.len() >= 6, "{advice:?}");
}

#[test]
fn a_long_stop_is_put_down_to_the_pattern_that_ended_it() {
    let mut play = laid("... *.* ... ...", 10);
    play_after(&mut play, &Move::Flag(3), 9_000);
    for cell in [4, 0, 1, 2] {
        play_after(&mut play, &Move::Reveal(cell), 400);
    }
    let review = review(&play);
    assert_eq!(review.moments[0].event, 2);
    assert_eq!(
        english(&review.moments[0].text[0]),
        "You stopped for 9.0 s, and a 1-2-1 pattern was waiting."
    );
    assert_eq!(
        english(&review.advice),
        "Work on the 1-2-1 pattern: you stopped for 9.0 s where that would have shown a move."
    );
    let times: Vec<_> =
        review.digest.patterns.iter().map(|time| (time.topic, time.moves, time.millis)).collect();
    assert_eq!(times, [(Topic::OneTwoOne, 1, 9_400), (Topic::OneNumber, 3, 1_200)]);
    assert_eq!(review.digest.measures, [(Measure::BbbvRate, 47), (Measure::Efficiency, 83)]);
}

#[test]
fn the_time_that_flags_take_is_no_stop() {
    let mut play = laid("... *.* ... ...", 10);
    for step in [Move::Flag(3), Move::Flag(5), Move::Flag(0), Move::Flag(0), Move::Chord(7), Move::Chord(4)] {
        play_after(&mut play, &step, 900);
    }
    assert!(review(&play).moments.iter().all(|moment| moment.kind != "slow"));
}

#[test]
fn a_flag_is_wasted_unless_a_chord_or_finish_uses_it_or_it_placed_itself() {
    let wasted = |moves: &[Move], is_automatic: bool| {
        let mut play = laid("... *.* ... ...", 10);
        if is_automatic {
            play.push(Event { at: 0, action: Action::Hint }).unwrap();
        }
        moves.iter().for_each(|step| play_after(&mut play, step, if is_automatic { 0 } else { 500 }));
        let Details::Mines(details) = review(&play).details else { panic!() };
        details.wasted_flags
    };
    assert_eq!(wasted(&[Move::Flag(3)], false), 1);
    assert_eq!(wasted(&[Move::Flag(3), Move::Flag(3)], false), 1);
    assert_eq!(wasted(&[Move::Flag(3), Move::Chord(6)], false), 0);
    assert_eq!(wasted(&[Move::Flag(3), Move::Flag(5), Move::Finish], false), 0);
    assert_eq!(wasted(&[Move::Flag(3)], true), 0);
}

/// Plays all that single numbers show.
fn play_simply(game: &mut Mines) {
    loop {
        let was = game.clone();
        game.forced_flags().into_iter().for_each(|cell| _ = game.apply(&Move::Flag(cell), 0));
        (0..game.faces().len()).for_each(|cell| _ = game.apply(&Move::Chord(cell), 0));
        if *game == was {
            return;
        }
    }
}

#[test]
fn a_lesson_s_board_needs_its_pattern_and_nothing_else() {
    let names = [
        "The circled",
        "1-1 pattern.",
        "1-2 pattern.",
        "1-2-1 pattern.",
        "1-2-2-1 pattern.",
        "Reduced",
        "Mine count.",
    ];
    for (topic, name) in Topic::LESSONS.into_iter().zip(names) {
        for seed in 0..100 {
            let drill = coach::fresh_drill("mines", topic, Seed(seed), &Resources::default()).expect(name);
            let (Task::OpenSafe { safe, .. }, Better::Cells { advice: Advice::Sure(step), .. }) =
                (&drill.task, &drill.better)
            else {
                panic!()
            };
            assert!(english(&drill.answer[0]).starts_with(name), "{topic:?}, seed {seed}");
            let mut game = before::<Mines>(&drill.record, drill.record.events.len());
            let chances = chances(&game);
            for cell in (0..chances.len()).filter(|&cell| game.faces()[cell] == Face::Covered) {
                assert_eq!(safe.contains(&cell), chances[cell] == Some(0.0));
                assert_eq!(
                    judged(&drill, [Move::Reveal(cell)]),
                    Some(safe.contains(&cell)),
                    "a lucky guess is a miss"
                );
                assert_eq!(judged(&drill, [Move::Flag(cell)]), None);
            }
            let dealt = game.clone();
            play_simply(&mut game);
            if step.rule != Rule::Satisfied {
                assert_eq!(game, dealt, "{topic:?}, seed {seed}: single numbers get no further");
                step.mines.iter().for_each(|&cell| game.apply(&Move::Flag(cell), 0).unwrap());
                step.safe.iter().for_each(|&cell| _ = game.apply(&Move::Reveal(cell), 0));
                play_simply(&mut game);
            }
            assert_eq!(game.phase(), Phase::Won, "{topic:?}, seed {seed}");
        }
    }
}

#[test]
fn an_own_drill_is_the_board_of_its_moment() {
    let mut drills = 0;
    for seed in 0..100 {
        let play = careless_game(seed);
        for (event, topic) in review(&play).digest.mistakes {
            let drill = coach::own_drill(play.record(), event, &Resources::default()).unwrap();
            let (Task::OpenSafe { safe, .. }, game) = (&drill.task, before::<Mines>(play.record(), event))
            else {
                panic!()
            };
            assert_eq!((drill.topic, &drill.record.events[..]), (topic, &play.record().events[..event]));
            let unflag = (game.faces()[safe[0]] == Face::Flag).then_some(Move::Flag(safe[0]));
            assert_eq!(judged(&drill, unflag.into_iter().chain([Move::Reveal(safe[0])])), Some(true));
            drills += 1;
        }
    }
    assert!(drills > 100);
}

#[test]
fn the_longest_record_on_the_largest_board_is_reviewed() {
    let mut play = start::<Mines>("50x50/600 random", 3);
    play.apply(&Move::Reveal(1_275), 0).unwrap();
    let layout = play.next_deal(&Resources::default()).unwrap().on(Grid::new(50, 50)).unwrap();
    play.take_deal(&Deal::of(&layout), 0).unwrap();
    let mut cells: Vec<Cell> = (0..2_500).collect();
    Random::new(Seed(1), 0).shuffle(&mut cells);
    let (mines, safe): (Vec<Cell>, Vec<Cell>) = cells.into_iter().partition(|&cell| layout.is_mine(cell));
    (0..MAX_EVENTS - 2_000).for_each(|_| play_after(&mut play, &Move::Flag(mines[0]), 50));
    safe.into_iter().for_each(|cell| _ = play.apply(&Move::Reveal(cell), play.record().clock + 300));
    let review = review(&play);
    assert_eq!(review.moments.len(), 3);
    assert!(review.pace.len() <= 201);
}
