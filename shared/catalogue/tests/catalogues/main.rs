//! The catalogues in `frontend/locales`: that they agree with the source and with each other, and read as Fluent does.

mod filling;
mod source;
mod translations;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use catalogue::{Part, Pattern};

type Names = BTreeSet<String>;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The text of a file, or of every file below a folder that has an extension.
fn texts(path: &Path, extension: &str) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| texts(&entry.unwrap().path(), extension))
            .collect();
    }
    path.extension()
        .filter(|own| *own == extension)
        .map(|_| fs::read_to_string(path).unwrap())
        .into_iter()
        .collect()
}

fn languages() -> Vec<String> {
    let folders = fs::read_dir(project("frontend/locales")).unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

fn fluent_files(language: &str) -> Vec<String> {
    texts(&project("frontend/locales").join(language), "ftl")
}

fn messages(language: &str) -> BTreeMap<String, Pattern> {
    let mut messages = BTreeMap::new();
    for file in fluent_files(language) {
        for (id, pattern) in catalogue::read(&file).unwrap_or_else(|fault| panic!("{language}: {fault}")) {
            assert!(messages.insert(id.clone(), pattern).is_none(), "{language} has {id} twice");
        }
    }
    messages
}

/// The parts of a pattern, with those in all its variants.
fn all_parts(pattern: &[Part]) -> Vec<&Part> {
    let mut parts: Vec<&Part> = pattern.iter().collect();
    for part in pattern {
        if let Part::Choice(_, variants) = part {
            parts.extend(variants.iter().flat_map(|(_, wording)| all_parts(wording)));
        }
    }
    parts
}

fn arguments(pattern: &[Part]) -> Names {
    let name = |part: &Part| match part {
        Part::Argument(name) | Part::Choice(name, _) => Some(name.clone()),
        Part::Text(_) => None,
    };
    all_parts(pattern).into_iter().filter_map(name).collect()
}

#[track_caller]
fn assert_no_faults(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
