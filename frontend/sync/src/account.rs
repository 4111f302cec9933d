//! Who this browser is to the server, and which of the persons who share it is playing.

use serde::{Deserialize, Serialize};
use shared::{
    api::{Overview, PersonChange, Profile, ProfileChange, Renaming},
    record::Id,
};

use crate::Device;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The player, with the name of the person who is playing in this browser.
    #[serde(skip)]
    pub profile: Profile,
    /// The names that were chosen in this browser. An empty one stands for playing without.
    pub names: Vec<String>,
    /// What the server has yet to hear, the earliest first.
    pub errands: Vec<Errand>,
    /// The secret with which every tab asks for a player, so that together they get one.
    pub join_key: Option<Id>,
    /// How often everything here was deleted. What began before the last time must not store anything.
    pub erasures: u32,
    /// The renamings that the server last reported, so that each is followed once.
    pub renamings: Vec<Renaming>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    ChangePerson(PersonChange),
    /// A change that storage of format 1 had not sent yet.
    ChangeProfile(ProfileChange),
    /// Deletes a save whose record this browser cannot send.
    DeleteSave(Id),
}

impl Account {
    /// Says who is playing from now on. It counts here at once, and is sent when it can be.
    pub fn change_person(device: &mut dyn Device, change: PersonChange) {
        let mut account = device.account();
        // Whoever played until now stays one tap away.
        if !account.profile.name.is_empty() {
            account.remember(account.profile.name.clone());
        }
        if let Some(former) = &change.former_name {
            account.names.retain(|name| name != former);
            rename_games(device, former, &change.name);
            let mut results = device.results().to_vec();
            for result in results.iter_mut().filter(|result| result.name == *former) {
                result.name.clone_from(&change.name);
            }
            device.set_results(results);
        }
        account.remember(change.name.clone());
        account.profile.name.clone_from(&change.name);
        if let Some(location) = &change.location {
            account.profile.location.clone_from(location);
        }
        account.errands.push(Errand::ChangePerson(change));
        device.set_account(account);
    }

    /// Removes everything of the player's from this browser, and starts it afresh.
    pub fn erase(device: &mut dyn Device) {
        let erasures = device.account().erasures + 1;
        device.erase();
        let join_key = Some(device.random_id());
        device.set_account(Self { erasures, join_key, ..Self::default() });
    }

    fn remember(&mut self, name: String) {
        if !self.names.contains(&name) {
            self.names.push(name);
        }
    }

    /// Takes the server's word for the player, except for changes that it has yet to hear.
    pub(crate) fn learn(device: &mut dyn Device, overview: &Overview) {
        let before = device.account();
        let mut account = before.clone();
        // Another player's renamings say nothing about this one's.
        if account.profile.id != overview.profile.id {
            account.renamings.clear();
        }
        account.profile.id.clone_from(&overview.profile.id);
        account.join_key = match overview.profile.id {
            Some(_) => None,
            None => account.join_key.or_else(|| Some(device.random_id())),
        };
        if overview.profile.id.is_some() && account.errands.is_empty() {
            account.profile.location.clone_from(&overview.profile.location);
            // Another device's turn-taking is its own. Only a renaming is followed, or a first name.
            if account.names.is_empty() && account.profile.name.is_empty() {
                account.profile.name.clone_from(&overview.profile.name);
            }
            account.follow_renamings(overview);
        }
        if account != before {
            device.set_account(account);
        }
    }

    fn follow_renamings(&mut self, overview: &Overview) {
        let latest = |renamings: &[Renaming]| renamings.last().map_or(0, |last| last.at);
        let (seen, reported) = (latest(&self.renamings), latest(&overview.renamings));
        for Renaming { former_name, name, .. } in
            overview.renamings.iter().filter(|renaming| renaming.at > seen)
        {
            self.names.retain(|known| known != former_name);
            // Unless somebody has taken the former name again since.
            if self.profile.name == *former_name && overview.profile.name != *former_name {
                self.profile.name.clone_from(name);
            }
        }
        // A restored server has forgotten these, and is told again.
        let known = std::mem::replace(&mut self.renamings, overview.renamings.clone());
        for lost in known.into_iter().filter(|renaming| renaming.at > reported && renaming.with_games) {
            let change =
                PersonChange { name: lost.name, location: None, former_name: Some(lost.former_name) };
            self.errands.push(Errand::ChangePerson(change));
        }
    }

    /// Notes the player that the server has just made, or found. One without a name is told this browser's.
    pub(crate) fn join(device: &mut dyn Device, theirs: Profile) {
        let mut account = device.account();
        let Profile { name, location, .. } = account.profile.clone();
        if theirs.name.is_empty() && !name.is_empty() && account.errands.is_empty() {
            let change = PersonChange { name, location: Some(location), former_name: None };
            account.errands.push(Errand::ChangePerson(change));
        }
        account.profile.id = theirs.id;
        device.set_account(account);
    }
}

fn rename_games(device: &mut dyn Device, former: &str, name: &str) {
    for game in device.games().iter().filter(|game| game.notes.name == former) {
        game.rename(device, name);
    }
}
