//! Names the app's files by their content, compresses them, and writes the table that the server embeds.

use std::{
    fmt::Write as _,
    fs,
    hash::{DefaultHasher, Hasher},
    io::Write as _,
    path::{Path, PathBuf},
};

use crate::{Build, Effort, Result};

struct File {
    name: String,
    path: String,
    hash: String,
    bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Bundle {
    files: Vec<File>,
}

impl Bundle {
    /// Adds a file under a path that changes whenever its content does.
    pub fn add_hashed(&mut self, name: &str, bytes: Vec<u8>) {
        let hash = hash(&bytes);
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "bin"));
        self.files.push(File {
            name: name.to_owned(),
            path: format!("/assets/{stem}-{hash}.{extension}"),
            hash,
            bytes,
        });
    }

    /// Adds a file that browsers look for under a fixed path.
    pub fn add_fixed(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.push(File { name: name.to_owned(), path: format!("/{name}"), hash: hash(&bytes), bytes });
    }

    /// Replaces each `{{name}}` with that file's path, `{{assets}}` with all names and paths so far
    /// (`name=path`, split by spaces), and `{{release}}` with a hash of all files so far.
    pub fn fill_in(&self, template: &str) -> Result<Vec<u8>> {
        self.fill_in_from("", template)
    }

    /// Likewise, for a script or a style sheet in `/assets`. Its paths are relative, so it works under any base path.
    pub fn fill_in_relative(&self, template: &str) -> Result<Vec<u8>> {
        self.fill_in_from("..", template)
    }

    fn fill_in_from(&self, root: &str, template: &str) -> Result<Vec<u8>> {
        let assets: Vec<String> =
            self.files.iter().map(|file| format!("{}={}", file.name, file.path)).collect();
        let hashes: String = self.files.iter().map(|file| file.hash.as_str()).collect();
        let mut text = template
            .replace("{{assets}}", &assets.join(" "))
            .replace("{{release}}", &hash(hashes.as_bytes()));
        for file in &self.files {
            text = text.replace(&format!("{{{{{}}}}}", file.name), &format!("{root}{}", file.path));
        }
        match text.split_once("\"{{") {
            Some((_, rest)) => {
                Err(format!("No asset is named {}", rest.split('}').next().unwrap_or(rest)).into())
            }
            None => Ok(text.into_bytes()),
        }
    }

    pub fn embed(&self, build: &Build) -> Result<()> {
        let cache = build.target.join("assets");
        fs::create_dir_all(&cache)?;
        let mut table = String::from("&[\n");
        for File { name, path, hash, bytes } in &self.files {
            let plain = cached(&cache, hash, || Ok(bytes.clone()))?;
            let (mut brotli, mut gzip) = ("None".to_owned(), "None".to_owned());
            if ![".webp", ".png", ".woff2"].iter().any(|packed| name.ends_with(packed)) {
                let (quality, level) = if build.effort == Effort::Full { (11, 9) } else { (1, 1) };
                let file = cached(&cache, &format!("{hash}.{quality}.br"), || with_brotli(bytes, quality))?;
                brotli = format!("Some(include_bytes!({file:?}))");
                let file = cached(&cache, &format!("{hash}.{level}.gz"), || with_gzip(bytes, level))?;
                gzip = format!("Some(include_bytes!({file:?}))");
            }
            writeln!(
                table,
                "Asset {{ name: {name:?}, path: {path:?}, hash: {hash:?}, plain: include_bytes!({plain:?}), \
                 brotli: {brotli}, gzip: {gzip} }},"
            )?;
        }
        Ok(fs::write(build.out.join("assets.rs"), table + "]")?)
    }
}

fn hash(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{:012x}", hasher.finish() >> 16)
}

/// The path of a file in a cache folder, which is made first if it is not there yet.
pub fn cached(folder: &Path, name: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<PathBuf> {
    let path = folder.join(name);
    if !path.exists() {
        // An interrupted build must not leave half a file to be trusted by the next.
        let partial = folder.join(format!("{name}.{}", std::process::id()));
        fs::write(&partial, make()?)?;
        fs::rename(&partial, &path)?;
    }
    Ok(path)
}

fn with_brotli(bytes: &[u8], quality: u32) -> Result<Vec<u8>> {
    let mut writer = brotli::CompressorWriter::new(Vec::new(), 1 << 16, quality, 22);
    writer.write_all(bytes)?;
    Ok(writer.into_inner())
}

fn with_gzip(bytes: &[u8], level: u32) -> Result<Vec<u8>> {
    let mut writer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(level));
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
