//! The solvers' commands, run as a user runs them.

mod mines;
mod review;
mod slide;
mod words;

use std::{
    fs::{self, File},
    process::Command,
};

/// Whether it succeeded, and what it wrote to its two outputs. The input is also the file `list.txt`.
fn run<'a>(arguments: impl IntoIterator<Item = &'a str>, input: impl AsRef<[u8]>) -> (bool, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("list.txt");
    fs::write(&list, input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebox"));
    let output =
        command.args(arguments).current_dir(&folder).stdin(File::open(list).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

/// What it printed, or its complaint if it failed.
fn answer<'a>(
    arguments: impl IntoIterator<Item = &'a str>,
    input: impl AsRef<[u8]>,
) -> Result<String, String> {
    let (succeeded, printed, complaint) = run(arguments, input);
    if succeeded { Ok(printed) } else { Err(complaint) }
}
