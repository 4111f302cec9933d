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
        let files = [file.clone(), beside("-wal"), beside("-shm")].map(|file| ("the database file", file));
        for (what, path) in files.into_iter().chain([("the data folder", folder.to_owned())]) {
            if let Some(error) = system::refusal(&path) {
                return Err(cannot_write(what, &path, &error));
            }
        }
        Ok(())
    }
}

/// Names the file or folder, the cause, and where it is known, the user and the cure.
pub fn cannot_write(what: &str, path: &Path, error: &io::Error) -> String {
    let explanation = match error.kind() {
        io::ErrorKind::PermissionDenied => system::explain(path),
        _ => None,
    };
    let otherwise = || format!("{error}; choose another with --data-dir or DATA_DIR");
    format!("cannot write to {what} {path:?}: {}", explanation.unwrap_or_else(otherwise))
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

    pub fn explain(path: &Path) -> Option<String> {
        let (owner, own) = (Uid::from_raw(path.metadata().ok()?.uid()), Uid::effective());
        if owner == own {
            return Some(format!("{} may not write to it; run `chmod u+rw {path:?}`", user(own)));
        }
        // After a run under sudo, the folder and all of SQLite's files have the same fault.
        let (folder, group) = (if path.is_dir() { path } else { path.parent()? }, Gid::effective());
        Some(format!(
            "it belongs to {}, and Puzzlebox runs as {}; run `sudo chown -R {own}:{group} {folder:?}`, \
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

    pub fn explain(_: &Path) -> Option<String> {
        None
    }
}
