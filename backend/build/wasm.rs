//! Compiles a crate for the browser and generates its JavaScript bindings.

use std::{env, fs, path::PathBuf, process::Command};

use wasm_bindgen_cli_support::Bindgen;

use crate::{Build, Effort, Result, function_order, import_names, split};

const TARGET: &str = "wasm32-unknown-unknown";

/// The package that is split in two.
pub const APP: &str = "frontend";

#[derive(Default)]
pub struct Module {
    pub wasm: Vec<u8>,
    /// The module that is loaded later. It is an empty one if nothing was split off.
    pub more: Vec<u8>,
    pub bindings: Vec<u8>,
}

/// Adds the wasm32 standard library if the toolchain lacks it.
pub fn ensure_target() -> Result<()> {
    let library =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if PathBuf::from(String::from_utf8(library.stdout)?.trim()).is_dir() {
        return Ok(());
    }
    if !Command::new("rustup").args(["target", "add", TARGET]).status().is_ok_and(|status| status.success()) {
        return Err(format!(
            "The {TARGET} target is missing and could not be added. Run: rustup target add {TARGET}"
        )
        .into());
    }
    println!("cargo::warning=Added the {TARGET} target with rustup, to build the web app.");
    Ok(())
}

pub fn compile(build: &Build, package: &str, profile: &str) -> Result<Module> {
    let profile = if build.effort == Effort::Quick { "quick" } else { profile };
    let is_split = package == APP && build.effort == Effort::Full;
    let compiled = Command::new(env::var("CARGO")?)
        .current_dir(&build.root)
        .args([
            if is_split { "rustc" } else { "build" },
            "--package",
            package,
            "--target",
            TARGET,
            "--profile",
            profile,
            "--target-dir",
        ])
        .arg(&build.target)
        .args(if is_split { &["--", "-Clink-arg=--emit-relocs"][..] } else { &[] })
        // The outer build's flags are for the host, and its wrapper may be clippy. Type-erased
        // views compile faster and come out smaller.
        .env("CARGO_ENCODED_RUSTFLAGS", "--cfg=erase_components")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !compiled.success() {
        return Err(format!("The {package} crate did not compile for the browser; its errors follow.").into());
    }
    let linked = build.target.join(TARGET).join(profile).join(package).with_extension("wasm");
    let bound = build.out.join(package);
    Bindgen::new()
        .input_path(&linked)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;
    let whole = function_order::for_compression(&fs::read(bound.join(format!("{package}_bg.wasm")))?)?;
    let [mut wasm, more] = if is_split {
        split::in_two(&fs::read(linked)?, &whole)?
    } else {
        [whole, wasm_encoder::Module::new().finish()]
    };
    let mut bindings = fs::read(bound.join(format!("{package}.js")))?;
    import_names::renumber(&mut wasm, &mut bindings);
    Ok(Module { wasm, more, bindings })
}
