//! Opens the data folder and the database, and says what is wrong with them.

use std::{fs, path::Path};

use crate::{
    config::Data,
    database::{Database, Engine, Target, cannot_write},
    random, score_file,
};

/// Variables that only hosts which wipe the disk set.
const WIPING_HOSTS: [(&str, &str); 3] =
    [("DYNO", "Heroku"), ("RENDER", "Render"), ("K_SERVICE", "Cloud Run")];
/// An empty file, which says that the data folder was last served with PostgreSQL.
const POSTGRES_MARK: &str = ".uses-postgres";

/// The error is one line for the operator.
pub async fn open(data: &Data) -> Result<Database, String> {
    let (folder, target) = (&data.data_dir, Target::of(data)?);
    // Before the folder is tried, so that the complaint names the database file if both are closed.
    target.check_access()?;
    check_folder(folder)?;
    check_choice(data)?;
    if let Some(file) = target.file.filter(|file| file.metadata().is_ok_and(|file| file.len() == 0)) {
        tracing::warn!(
            "the database file {file:?} is empty (0 bytes), so Puzzlebox starts with no players or scores. \
             If it had any, stop it, delete that file, and run `puzzlebox restore` on a backup."
        );
    }
    let database = Database::open(data).await?;
    if database.engine() == Engine::Postgres {
        fs::write(folder.join(POSTGRES_MARK), "").ok();
    } else {
        if data.database_url.is_some() {
            fs::remove_file(folder.join(POSTGRES_MARK)).ok();
        }
        warn_of_wiping();
    }
    if score_file::has_scores(folder) && database.is_unused().await == Ok(true) {
        let copy = score_file::keep_a_copy(folder)
            .map_err(|error| cannot_write("the data folder", &[folder], &error))?;
        tracing::warn!(
            "the database is new, and {} has the scores of another. They are kept in {copy:?}.",
            score_file::NAME
        );
    }
    Ok(database)
}

fn check_folder(folder: &Path) -> Result<(), String> {
    let probe = folder.join(format!(".probe-{}", random::id()));
    let tried = fs::create_dir_all(folder)
        .and_then(|()| fs::write(&probe, ""))
        .and_then(|()| fs::remove_file(&probe));
    tried.map_err(|error| cannot_write("the data folder", &[folder], &error))
}

/// Compose passes an empty `DATABASE_URL` where the variable has been forgotten.
fn check_choice(data: &Data) -> Result<(), String> {
    let complaint =
        "this data folder was last served with PostgreSQL, and now DATABASE_URL names no database";
    match data.database_url.as_deref().map(str::trim) {
        _ if !data.data_dir.join(POSTGRES_MARK).exists() => {}
        Some("") => {
            return Err(format!(
                "{complaint}; set it again (for Compose, in .env), or set it to sqlite: to change to SQLite"
            ));
        }
        None => tracing::warn!("{complaint}, so SQLite is used. If that is meant, set it to sqlite: once."),
        Some(_) => {}
    }
    Ok(())
}

fn warn_of_wiping() {
    if let Some((_, host)) = WIPING_HOSTS.iter().find(|(variable, _)| std::env::var_os(variable).is_some()) {
        tracing::warn!(
            "{host} wipes the disk at every restart, and every score in SQLite with it. \
             Set DATABASE_URL to a PostgreSQL database, unless DATA_DIR is on a persistent disk."
        );
    }
}
