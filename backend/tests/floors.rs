//! The shape of the source: each crate's modules are floors, and none imports from one above it.
//!
//! A crate's root file lists its floors from the top, with a blank line between two floors.

use std::{
    fs,
    path::{Path, PathBuf},
};

use shared::games::GAMES;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The modules that a file declares, in the groups that blank lines make.
fn floors(root: &Path) -> Vec<Vec<String>> {
    let declared = |line: &str| Some(line.split_once("mod ")?.1.strip_suffix(';')?.to_owned());
    let source = fs::read_to_string(root).unwrap();
    let groups = source.split("\n\n").map(|group| group.lines().filter_map(declared).collect::<Vec<_>>());
    groups.filter(|group| !group.is_empty()).collect()
}

/// Each Rust file of a module, with how many `super`s lead from it to the module's parent.
fn files(parent: &Path, module: &str) -> Vec<(PathBuf, usize)> {
    let folder = parent.join(module);
    if !folder.is_dir() {
        return vec![(folder.with_extension("rs"), 1)];
    }
    let own = [folder.join("mod.rs"), folder.with_extension("rs")].into_iter().find(|file| file.exists());
    let mut found = Vec::from_iter(own.map(|file| (file, 1)));
    for entry in fs::read_dir(&folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name != "mod" && (path.is_dir() || path.extension().is_some_and(|extension| extension == "rs")) {
            found.extend(files(&folder, name).into_iter().map(|(file, depth)| (file, depth + 1)));
        }
    }
    found
}

/// Every path that follows a prefix in some source, with `{...}` groups written out.
fn paths_after(prefix: &str, source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut paths = Vec::new();
    for (start, _) in code.match_indices(prefix) {
        let (mut groups, mut path) = (Vec::new(), String::new());
        for c in code[start + prefix.len()..].chars() {
            match c {
                _ if c.is_alphanumeric() || c == '_' || c == ':' => path.push(c),
                '{' if path.is_empty() || path.ends_with("::") => groups.push(path.clone()),
                ',' | '}' if !groups.is_empty() => {
                    paths.push(path);
                    if c == '}' {
                        groups.pop();
                    }
                    path = groups.last().cloned().unwrap_or_default();
                }
                _ if groups.is_empty() => break,
                _ => {}
            }
        }
        paths.push(path);
    }
    paths
}

/// The files of `module` that name `other`, a sibling of it that is reached through `path_to_parent`.
fn imports(parent: &Path, path_to_parent: &str, module: &str, other: &str) -> Vec<String> {
    let names_other = |path: &String| format!("{path}::").starts_with(&format!("{path_to_parent}{other}::"));
    let importing = files(parent, module).into_iter().filter(|(file, depth)| {
        let source = fs::read_to_string(file).unwrap();
        let relative = paths_after(&"super::".repeat(*depth), &source);
        // An inline module of tests reaches its own file by one `super`, and names no sibling that way.
        paths_after("crate::", &source).iter().any(names_other)
            || relative.iter().any(|path| names_other(&format!("{path_to_parent}{path}")))
    });
    importing.map(|(file, _)| format!("{} imports {other}", file.display())).collect()
}

#[test]
fn grouped_and_inline_paths_are_both_found() {
    let source = "use crate::{ui::{self, Button}, games};\n// crate::hidden\nfn f() { crate::pages::home() }";
    let mut found = paths_after("crate::", source);
    found.retain(|path| !path.is_empty());
    assert_eq!(found, ["ui::self", "ui::Button", "games", "pages::home"]);
}

#[test]
fn a_module_imports_only_from_the_floors_below_it() {
    for root in ["frontend/src/main.rs", "backend/src/lib.rs"].map(project) {
        let (floors, source) = (floors(&root), root.parent().unwrap());
        assert!(floors.len() > 5, "{} lists its floors", root.display());
        let mut faults = Vec::new();
        for entry in fs::read_dir(source).unwrap() {
            let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
            if !["main", "lib"].contains(&name.as_str()) && !floors.concat().contains(&name) {
                faults.push(format!("{name} is on no floor"));
            }
        }
        for (height, floor) in floors.iter().enumerate() {
            for module in floor {
                for other in floors[..=height].iter().flatten().filter(|&other| other != module) {
                    faults.extend(imports(source, "", module, other));
                }
            }
        }
        assert_eq!(faults, [""; 0]);
    }
}

#[test]
fn the_server_does_not_use_what_is_kept_for_the_first_releases_callers() {
    let root = project("backend/src/lib.rs");
    for module in floors(&root).concat().iter().filter(|&module| module != "released") {
        for old_name in ["app", "pictures", "players", "storage"] {
            assert_eq!(imports(root.parent().unwrap(), "", module, old_name), [""; 0]);
        }
    }
}

#[test]
fn no_game_imports_another() {
    for game in GAMES {
        for other in GAMES.iter().filter(|other| other.name != game.name) {
            assert_eq!(imports(&project("frontend/src/games"), "games::", game.name, other.name), [""; 0]);
            assert_eq!(imports(&project("shared/src"), "", game.name, other.name), [""; 0]);
        }
    }
}

#[test]
fn the_app_lists_the_same_games_as_the_server_in_the_same_order() {
    let source = fs::read_to_string(project("frontend/src/games/mod.rs")).unwrap();
    for item_name in ["::CARD", "::COACHING"] {
        let listed = source.split('&').filter_map(|item| Some(item.split_once(item_name)?.0));
        assert_eq!(listed.collect::<Vec<_>>(), GAMES.iter().map(|game| game.name).collect::<Vec<_>>());
    }
}
