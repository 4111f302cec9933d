//! Turns each folder of Fluent files into a catalogue for the app, and puts its words into the page.

use std::{collections::BTreeMap, fs, path::Path};

use catalogue::{Part, Pattern, SOURCE_LANGUAGE};

use crate::{
    Result,
    site::{MORE_FEATURES, files_under},
};

type Messages = BTreeMap<String, Pattern>;

pub struct Language {
    /// Its folder's name: `de`.
    pub tag: String,
    messages: Messages,
    /// Those of the part of the app that is loaded later.
    more: Messages,
}

/// What a translation still lacks is in English, so that it can be tried while it grows. The tests refuse it.
pub fn read(locales: &Path) -> Result<Vec<Language>> {
    let mut languages = Vec::new();
    for entry in fs::read_dir(locales)? {
        let entry = entry?;
        if entry.path().is_dir() {
            let tag = entry.file_name().to_string_lossy().into_owned();
            let mut language = Language { tag, messages: Messages::new(), more: Messages::new() };
            language.add(&locales.join(SOURCE_LANGUAGE))?;
            language.add(&entry.path())?;
            languages.push(language);
        }
    }
    languages.sort_by(|one, other| one.tag.cmp(&other.tag));
    Ok(languages)
}

/// Each language's tag and its own name for itself, for the page: `de=Deutsch,en=English`.
pub fn list(languages: &[Language]) -> String {
    let entry = |language: &Language| language.translate("{{language}}={{text language-name}}", for_html);
    languages.iter().map(entry).collect::<Vec<_>>().join(",")
}

impl Language {
    fn add(&mut self, folder: &Path) -> Result<()> {
        for file in
            files_under(folder)?.iter().filter(|file| file.extension().is_some_and(|end| end == "ftl"))
        {
            let read = catalogue::read(&fs::read_to_string(file)?);
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let is_more = MORE_FEATURES.iter().any(|feature| name.starts_with(feature));
            let messages = if is_more { &mut self.more } else { &mut self.messages };
            messages.extend(read.map_err(|fault| format!("{}: {fault}", file.display()))?);
        }
        Ok(())
    }

    /// Each catalogue's asset name and bytes.
    pub fn catalogues(&self) -> Result<[(String, Vec<u8>); 2]> {
        Ok([
            (format!("catalogues/{}.json", self.tag), serde_json::to_vec(&self.messages)?),
            (format!("catalogues/more/{}.json", self.tag), serde_json::to_vec(&self.more)?),
        ])
    }

    /// `index.html` in English, and `index-de.html` in German.
    pub fn file_name(&self, stem: &str, extension: &str) -> String {
        match self.tag.as_str() {
            SOURCE_LANGUAGE => format!("{stem}.{extension}"),
            tag => format!("{stem}-{tag}.{extension}"),
        }
    }

    /// Replaces `{{language}}` with the tag, and each `{{text id}}` with that message.
    pub fn translate(&self, template: &str, escape: fn(&str) -> String) -> String {
        let mut text = template.replace("{{language}}", &self.tag);
        for (id, pattern) in &self.messages {
            if let [Part::Text(words)] = &pattern[..] {
                text = text.replace(&format!("{{{{text {id}}}}}"), &escape(words));
            }
        }
        text
    }
}

pub fn for_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// Without the quotes around it, which the template has.
pub fn for_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}
