//! Says which files make up the web app. A file is added after those that it refers to.

use std::{
    fs,
    path::{Path, PathBuf},
};

use shared::games::GAMES;

use crate::{Build, Effort, Result, bundle::Bundle, languages, meanings, slide_tables, styles, wasm};

/// The styles in folders of these names, and the Fluent files whose names start with one, are loaded later.
pub const MORE_FEATURES: [&str; 3] = ["together", "coach", "host"];

pub fn assemble(build: &Build) -> Result<Bundle> {
    let frontend = build.root.join("frontend");
    let mut bundle = Bundle::default();

    let assets = frontend.join("assets");
    for file in files_under(&assets)? {
        let name = file.strip_prefix(&assets)?.to_string_lossy().replace('\\', "/");
        bundle.add_hashed(&name, fs::read(&file)?);
    }
    let languages = languages::read(&frontend.join("locales"))?;
    for language in &languages {
        for (name, catalogue) in language.catalogues()? {
            bundle.add_hashed(&name, catalogue);
        }
    }
    for (name, table) in slide_tables::files(&build.target.join("slide"))? {
        bundle.add_hashed(&name, table);
    }
    bundle.add_hashed(shared::words::Dictionary::MEANINGS_ASSET, meanings::of_common_words(&build.root)?);

    for (package, profile) in [(wasm::APP, "web"), ("worker", "worker"), ("coach-worker", "worker")] {
        let module = if build.effort == Effort::Skip {
            wasm::Module::default()
        } else {
            wasm::ensure_target()?;
            wasm::compile(build, package, profile)?
        };
        bundle.add_hashed(&format!("{package}.wasm"), module.wasm);
        bundle.add_hashed(&format!("{package}.js"), module.bindings);
        if package == wasm::APP {
            bundle.add_hashed("more.wasm", module.more);
        }
    }

    // The shared styles come first, so that the styles beside a component can override them.
    let sheets = [files_under(&frontend.join("styles"))?, by_feature(&frontend.join("src"))?].concat();
    let sheets = sheets.iter().filter(|file| file.extension().is_some_and(|extension| extension == "css"));
    let is_more =
        |file: &Path| file.iter().any(|folder| MORE_FEATURES.iter().any(|&feature| folder == feature));
    let (more, first): (Vec<_>, Vec<_>) =
        sheets.partition(|file| file.strip_prefix(&frontend).is_ok_and(is_more));
    for (name, sheets) in [("app.css", first), ("more.css", more)] {
        let sheet = bundle
            .fill_in_relative(&sheets.iter().map(fs::read_to_string).collect::<std::io::Result<String>>()?)?;
        bundle.add_hashed(name, styles::for_oldest_browsers(str::from_utf8(&sheet)?)?);
    }

    let skeletons = r#"<div class="skeleton"></div>"#.repeat(GAMES.len());
    let template = |name: &str| fs::read_to_string(frontend.join("page").join(name));
    // The two workers have the same script around different code.
    let coach = template("solver.js")?.replace("{{worker.", "{{coach-worker.");
    bundle.add_hashed("coach.js", bundle.fill_in_relative(&coach)?);
    for name in ["solver.js", "start.js", "boot.js"] {
        bundle.add_hashed(name, bundle.fill_in_relative(&template(name)?)?);
    }
    for language in &languages {
        let manifest = language.translate(&template("manifest.webmanifest")?, languages::for_json);
        bundle.add_fixed(&language.file_name("manifest", "webmanifest"), bundle.fill_in(&manifest)?);
    }
    let page = template("index.html")?
        .replace("{{skeletons}}", &skeletons)
        .replace("{{languages}}", &languages::list(&languages));
    // All are filled in before any is added, so that no page lists another among its assets.
    let mut pages = Vec::new();
    for language in &languages {
        let manifest = format!("/{}", language.file_name("manifest", "webmanifest"));
        let page = language.translate(&page, languages::for_html).replace("{{manifest}}", &manifest);
        pages.push((language.file_name("index", "html"), bundle.fill_in(&page)?));
    }
    for (name, page) in pages {
        bundle.add_fixed(&name, page);
    }
    bundle.add_fixed("service-worker.js", bundle.fill_in(&template("service-worker.js")?)?);
    Ok(bundle)
}

/// The app's source files in order of their features' names, whichever floor a feature is on.
fn by_feature(source: &Path) -> Result<Vec<PathBuf>> {
    let mut files = files_under(source)?;
    files.sort_by_key(|file| {
        let folders = [source.join("games"), source.join("pages"), source.to_owned()];
        folders.iter().find_map(|folder| file.strip_prefix(folder).ok()).map(Path::to_owned)
    });
    Ok(files)
}

/// Every file below a folder, in order of their paths.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
