//! Builds the web app and embeds it, so that `cargo run --release` is the whole set-up.
//!
//! `PUZZLEBOX_WEB=quick` builds the app unoptimised, for work on it, and `PUZZLEBOX_WEB=skip` leaves
//! its WASM out, for linting and for work on the server.

mod bundle;
mod function_order;
mod import_names;
mod languages;
mod meanings;
mod site;
mod slide_tables;
mod split;
mod styles;
mod wasm;

use std::{env, error::Error, path::PathBuf, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    Full,
    Quick,
    Skip,
}

struct Build {
    /// The workspace.
    root: PathBuf,
    /// A target folder of the app's own, which debug and release builds share.
    target: PathBuf,
    out: PathBuf,
    effort: Effort,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            println!("cargo::error={error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    println!("cargo::rerun-if-env-changed=PUZZLEBOX_WEB");
    let effort = match env::var("PUZZLEBOX_WEB").unwrap_or_default().as_str() {
        "" | "full" => Effort::Full,
        "quick" => Effort::Quick,
        "skip" => Effort::Skip,
        other => return Err(format!("PUZZLEBOX_WEB is full, quick or skip, not {other:?}").into()),
    };
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // OUT_DIR is <target>/<profile>/build/<package>/out.
    let target = out.ancestors().nth(4).ok_or("OUT_DIR is not inside a target folder")?.join("web");
    for watched in ["frontend", "backend/data", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={}", root.join(watched).display());
    }
    let build = Build { root, target, out, effort };
    site::assemble(&build)?.embed(&build)
}
