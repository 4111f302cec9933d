use shared::{
    game::{Game, Resources},
    mines::{
        Mines, Move,
        hint::{Hint, hint},
        question::{self, Advice, answer},
    },
    random::{Random, Seed},
};

use crate::boards::{layout, started};

fn ask(question: &str) -> Advice {
    Advice::read(&answer(question).unwrap())
}

#[test]
fn the_worker_deals_what_the_seed_deals() {
    for (settings, found) in [("expert no-guess", true), ("3x3/2 no-guess", false)] {
        let mut game = Mines::new(&settings.parse().unwrap());
        game.apply(&Move::Reveal(4), 0).unwrap();
        let deal = game.deal(&mut Random::new(Seed(9), 0), &Resources::default());
        assert_eq!(deal.is_ok(), found);
        assert_eq!(
            answer(&question::deal(&game, Seed(9))),
            Some(deal.map_or(String::new(), |deal| deal.to_string()))
        );
    }
}

#[test]
fn hints_and_reviews_reach_the_page_whole() {
    let game = started(&layout(".*.*. ..... ....."), 12);
    let Hint::Sure(found) = hint(&game.position(), 2, &[1]) else { panic!() };
    assert_eq!(ask(&question::hint(&game, &[1])), Advice::Sure(found));
    assert_eq!(ask(&question::review(&game)), Advice::Safe(vec![0, 2, 4]));
    let toss = started(&layout(".*."), 0);
    assert_eq!(ask(&question::review(&toss)), Advice::Safe(vec![2]));
    let toss = started(&layout(".* .."), 0);
    assert_eq!(ask(&question::hint(&toss, &[])), Advice::Odds(vec![0, 3_333, 3_333, 3_333]));
    assert_eq!(answer("hint 2 2 1;9;;"), None);
}
