//! How full the server is, whether it can write, and the backup.

use markup::prelude::*;
use shared::api::HostStatus;

use crate::{
    text::{format, t},
    ui::{Button, icon, icons, list, nothing},
};

pub fn size(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => t!("host-kilobytes", number = format::number(bytes.div_ceil(1_000))),
        1_000_000..1_000_000_000 => {
            t!("host-megabytes", number = format::number((bytes + 500_000) / 1_000_000))
        }
        _ => t!("host-gigabytes", number = format::two_decimals((bytes / 10_000_000) as u32)),
    }
}

pub fn figures(status: HostStatus) -> View {
    let used = match status.limit {
        Some(limit) => {
            let words = t!("host-used-of", used = size(status.used), limit = size(limit));
            view! {
                <strong>{words.clone()}</strong>
                <progress max=limit.to_string() value=status.used.to_string() aria-label=words></progress>
            }
        }
        None => view! { <strong>{t!("host-used", used = size(status.used))}</strong> },
    };
    let disk = status
        .free_disk
        .map_or_else(nothing, |free| view! { <p class="hint">{t!("host-disk", free = size(free))}</p> });
    let writes = match (&status.write_fault, status.room_for_games) {
        (Some(_), _) => (false, t!("host-writes-fail")),
        (None, false) => (false, t!("host-full")),
        (None, true) => (true, t!("host-writes-work")),
    };
    let pictures = match (status.uploads, status.room_for_pictures) {
        (false, _) => Some((true, t!("host-uploads-off"))),
        (true, false) => Some((false, t!("host-pictures-full"))),
        (true, true) => writes.0.then(|| (true, t!("host-pictures-fit"))),
    };
    let line = |(is_well, text): (bool, &'static str)| {
        let (class, picture) =
            if is_well { ("row", icons::CHECK) } else { ("row host-trouble", icons::ALERT) };
        view! { <li class=class>{icon(picture)}<span class="row-text">{text}</span></li> }
    };
    view! {
        {used}
        {disk}
        <ul class="rows host-checks">{list([writes].into_iter().chain(pictures).map(line))}</ul>
        {status.write_fault.map_or_else(nothing, |fault| view! { <code class="host-command" translate="no" lang="en">{fault}</code> })}
    }
}

pub fn backup() -> View {
    view! {
        <div class="buttons"><Button label=t!("host-backup") icon=icons::DOWNLOAD href="/api/host/backup" download=true /></div>
        <p class="hint">{t!("host-backup-lead")}</p>
    }
}
