//! Finds out before the start whether SQLite may write its files. It would open them for reading alone, and say nothing.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::Target;

impl Target {
    /// The error is one line for the operator.
    pub fn check_access(&self) -> Result<(), String> {
        let Some(file) = &self.file else { return Ok(()) };
        let beside = |ending: &str| {
            let mut name = file.clone().into_os_string();
            name.push(ending);
            PathBuf::from(name)
        };
        let folder = file.parent().unwrap_or(file);
        let paths = [file.clone(), beside("-wal"), beside("-shm"), folder.to_owned()];
        let (refused, errors): (Vec<&Path>, Vec<io::Error>) =
            paths.iter().filter_map(|path| Some((path.as_path(), system::refusal(path)?))).unzip();
        let Some(error) = errors.first() else { return Ok(()) };
        let what = if refused[0] == folder { "the data folder" } else { "the database file" };
        Err(cannot_write(what, &refused, error))
    }
}

/// Names the first of the paths, the cause, and where it is known, the user and a cure for all of them.
pub fn cannot_write(what: &str, paths: &[&Path], error: &io::Error) -> String {
    let explanation = match error.kind() {
        io::ErrorKind::PermissionDenied => system::explain(paths),
        _ => None,
    };
    let otherwise = || format!("{error}; choose another with --data-dir or DATA_DIR");
    format!("cannot write to {what} {:?}: {}", paths[0], explanation.unwrap_or_else(otherwise))
}

#[cfg(unix)]
mod system {
    use std::{io, os::unix::fs::MetadataExt, path::Path};

    use nix::unistd::{AccessFlags, Gid, Uid, User, access};

    /// It asks without opening the file: closing it again would drop the locks that this process holds on it.
    pub fn refusal(path: &Path) -> Option<io::Error> {
        let error = io::Error::from(access(path, AccessFlags::R_OK | AccessFlags::W_OK).err()?);
        matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem)
            .then_some(error)
    }

    pub fn explain(paths: &[&Path]) -> Option<String> {
        // A file in a closed folder cannot be looked at, and the folder stands for it.
        let owner = Uid::from_raw(paths.iter().find_map(|path| path.metadata().ok())?.uid());
        let (own, group) = (Uid::effective(), Gid::effective());
        // Each is named, because the folder may hold other programs' files.
        let listed = paths.iter().map(|path| format!("{path:?}")).collect::<Vec<_>>().join(" ");
        if owner == own {
            return Some(format!("{} may not write to it; run `chmod u+rwX {listed}`", user(own)));
        }
        Some(format!(
            "it belongs to {}, and Puzzlebox runs as {}; run `sudo chown {own}:{group} {listed}`, \
             or start Puzzlebox as its owner",
            user(owner),
            user(own)
        ))
    }

    fn user(id: Uid) -> String {
        match User::from_uid(id) {
            Ok(Some(user)) => format!("user {} ({id})", user.name),
            _ => format!("user {id}"),
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::{io, path::Path};

    pub fn refusal(path: &Path) -> Option<io::Error> {
        let is_read_only = path.is_file() && path.metadata().ok()?.permissions().readonly();
        is_read_only.then(|| io::ErrorKind::PermissionDenied.into())
    }

    pub fn explain(_: &[&Path]) -> Option<String> {
        None
    }
}
