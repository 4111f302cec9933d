//! A group's points. Playing a daily board earns 2, and the group's best three on it get 3, 2 and 1 more.

use std::collections::HashMap;

use shared::{
    api::{DailyPlace, Member},
    game::Outcome,
    games::Listing,
    record::Id,
};

const FOR_PLAYING: u32 = 2;
const FOR_PLACES: [u32; 3] = [3, 2, 1];

#[derive(Clone, Debug)]
pub struct GroupMember {
    pub id: Id,
    pub player: Id,
    pub name: String,
    pub joined: i64,
    /// When the group was last handed over to them, or 0.
    pub handed_over: i64,
}

impl GroupMember {
    /// Whoever was handed the group last, or else joined first. So a group whose owner goes has the next at once.
    pub fn owner(members: &[Self]) -> Option<&Self> {
        members.iter().min_by_key(|member| (-member.handed_over, member.joined, &member.id))
    }
}

/// A member's attempt at a daily board.
pub struct DailyResult {
    pub member: Id,
    pub game: &'static Listing,
    pub day: u32,
    pub outcome: Outcome,
    pub ranked: bool,
}

impl DailyResult {
    /// As in the day's table, where the faster game wins a tie.
    fn sort_key(&self) -> (i64, u32) {
        (self.game.daily_table.order.key(&self.outcome), self.outcome.millis)
    }
}

/// The members with the points of a week's results and with what they played on `day`, the most points first.
pub fn week_table(
    members: &[GroupMember],
    results: &[DailyResult],
    day: u32,
    viewer: Option<&Id>,
) -> Vec<Member> {
    let mut ranked: HashMap<(&str, u32), Vec<(i64, u32)>> = HashMap::new();
    for result in results.iter().filter(|result| result.ranked) {
        ranked.entry((result.game.name, result.day)).or_default().push(result.sort_key());
    }
    // A game counts once a day, in whichever of its languages went best.
    let mut counted: HashMap<&Id, HashMap<(u32, &str), DailyPlace>> = HashMap::new();
    for result in results {
        let ahead = || ranked[&(result.game.name, result.day)].iter().filter(|&&key| key < result.sort_key());
        let place = result.ranked.then(|| ahead().count() as u32 + 1);
        let placed = DailyPlace { game: result.game.name.into(), outcome: result.outcome, place };
        let boards = counted.entry(&result.member).or_default();
        let best = boards.entry((result.day, result.game.game())).or_insert(placed.clone());
        if place.unwrap_or(u32::MAX) < best.place.unwrap_or(u32::MAX) {
            *best = placed;
        }
    }

    let owner = GroupMember::owner(members).map(|owner| &owner.id);
    let row = |member: &GroupMember| {
        let boards = counted.remove(&member.id).unwrap_or_default();
        let of_the_day = boards.iter().filter(|((played, _), _)| *played == day);
        let mut today: Vec<DailyPlace> = of_the_day.map(|(_, placed)| placed.clone()).collect();
        today.sort_by(|one, other| one.game.cmp(&other.game));
        Member {
            id: member.id.clone(),
            name: member.name.clone(),
            points: boards.values().map(points).sum(),
            owner: Some(&member.id) == owner,
            own: Some(&member.player) == viewer,
            today,
        }
    };
    let mut table: Vec<Member> = members.iter().map(row).collect();
    table.sort_by_key(|member| std::cmp::Reverse(member.points));
    table
}

fn points(placed: &DailyPlace) -> u32 {
    FOR_PLAYING + placed.place.and_then(|place| FOR_PLACES.get(place as usize - 1)).unwrap_or(&0)
}

/// Those with the most points in a week, if anybody has any.
pub fn winners<'a>(members: &'a [GroupMember], results: &[DailyResult]) -> Vec<(&'a GroupMember, u32)> {
    let table = week_table(members, results, 0, None);
    let most = table.first().map_or(0, |first| first.points);
    let has_won = |member: &&GroupMember| table.iter().any(|row| row.id == member.id && row.points == most);
    members.iter().filter(|_| most > 0).filter(has_won).map(|member| (member, most)).collect()
}
