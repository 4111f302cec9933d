//! `puzzlebox words`: checks words against the game's dictionary and finds those that letters allow.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use shared::words::{Dictionary, Trie, find, plain_letter};

use super::input::{self, Failure};
use crate::assets;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read a word a line, and answer each with the word, a tab, and yes or no
    Check,
    /// List each word that the letters allow, in the order of the alphabet
    Find {
        /// Follow neighbouring tiles: LETTERS are 16 or 25 letters row by row, and q stands for "qu"
        #[arg(long)]
        path: bool,
        /// Use this list, a word a line, instead of the game's dictionary
        #[arg(long, value_name = "FILE")]
        dictionary: Option<PathBuf>,
        /// In either case; spaces, commas and slashes may part the rows
        #[arg(required = true)]
        letters: Vec<String>,
    },
}

pub fn run(command: Command) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Check => check(&mut out)?,
        Command::Find { path, dictionary, letters } => {
            let letters = board(&letters.concat(), path)?;
            let found = match dictionary {
                Some(file) => search(&word_list(&file)?, &letters, path),
                None => search(built_in()?.all(), &letters, path),
            };
            found.iter().try_for_each(|word| writeln!(out, "{word}"))?;
        }
    }
    Ok(out.flush()?)
}

fn check(out: &mut impl Write) -> Result<(), Failure> {
    let dictionary = built_in()?;
    let interactive = io::stdin().is_terminal();
    for line in input::lines(io::stdin())? {
        let line = line?;
        if line.text.contains(char::is_control) {
            return Err(line.refuse("expected one word, but found a tab or a control character"));
        }
        if !line.text.is_empty() {
            let known = plain(&line.text).is_ok_and(|word| dictionary.all().contains(&word));
            writeln!(out, "{}\t{}", line.text, if known { "yes" } else { "no" })?;
        }
        if interactive {
            out.flush()?;
        }
    }
    Ok(())
}

fn search(words: &Trie, letters: &str, path: bool) -> Vec<String> {
    let mut found = Vec::new();
    let mut keep = |word: &str| {
        found.push(word.to_owned());
        ControlFlow::Continue(())
    };
    if path {
        find::paths(words, letters.as_bytes(), &mut |word, _| keep(word));
    } else {
        find::anagrams(words, letters.as_bytes(), &mut keep);
    }
    found.sort_unstable();
    found
}

/// The text as tiles would spell it, or the first character that no tile has.
fn plain(text: &str) -> Result<String, char> {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    text.chars().filter(|c| !is_accent(c)).map(|c| plain_letter(c).map(char::from).ok_or(c)).collect()
}

fn board(text: &str, path: bool) -> Result<String, Failure> {
    let letters =
        plain(&text.replace(|c: char| c.is_whitespace() || matches!(c, ',' | '/' | '\u{feff}'), ""))
            .map_err(|c| Failure::Other(format!("LETTERS holds {c:?}, which is not a letter from a to z")))?;
    match letters.len() {
        0 => Err(Failure::Other("LETTERS holds no letter".into())),
        count if path && count != 16 && count != 25 => Err(Failure::Other(format!(
            "--path takes 16 or 25 letters, not {count} (write the Qu tile as q)"
        ))),
        _ => Ok(letters),
    }
}

fn built_in() -> Result<Dictionary, Failure> {
    assets::dictionary().map_err(|refusal| Failure::Other(refusal.to_string()))
}

/// Entries such as "don't" are in most lists and on no board, so they are counted and left out.
fn word_list(file: &Path) -> Result<Trie, Failure> {
    let in_file = |cause: &dyn ToString| Failure::Other(format!("{}: {}", file.display(), cause.to_string()));
    let source = File::open(file).map_err(|error| in_file(&error))?;
    let (mut words, mut skipped) = (Vec::new(), Vec::new());
    for line in input::lines(source).map_err(|failure| in_file(&failure))? {
        let line = line.map_err(|failure| in_file(&failure))?;
        match plain(&line.text) {
            Ok(word) if word.is_empty() => {}
            Ok(word) => words.push(word),
            Err(_) => skipped.push(line.number),
        }
    }
    match skipped.first() {
        Some(first) if words.is_empty() => {
            return Err(in_file(&format!("line {first}: expected one word a line, of the letters a to z")));
        }
        None if words.is_empty() => return Err(in_file(&"it holds no word")),
        Some(first) => eprintln!(
            "puzzlebox: {}: left out {} line(s) with more than letters, from line {first} on",
            file.display(),
            skipped.len()
        ),
        None => {}
    }
    Ok(Trie::from_words(words))
}
