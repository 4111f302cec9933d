//! `puzzlebox words`: checks words against the game's dictionary and finds those that letters allow.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use shared::words::{Dictionary, Language, Trie, find};
use unicode_normalization::{UnicodeNormalization, char::compose};

use super::input::{self, Failure};
use crate::assets;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read a word a line, and answer each with the word, a tab, and yes or no
    Check {
        #[command(flatten)]
        game: Game,
    },
    /// List each word that the letters allow, in the order of the alphabet
    Find {
        #[command(flatten)]
        game: Game,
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

#[derive(clap::Args)]
pub struct Game {
    #[arg(long, default_value = "en", value_parser = language, help = format!("One of {}", tags()))]
    language: Language,
}

fn language(tag: &str) -> Result<Language, String> {
    Language::from_tag(&tag.to_ascii_lowercase()).ok_or_else(|| format!("the language is one of {}", tags()))
}

fn tags() -> String {
    Language::ALL.map(Language::tag).join(", ")
}

pub fn run(command: Command) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Check { game } => check(game.language, &mut out)?,
        Command::Find { game: Game { language }, path, dictionary, letters } => {
            let letters = board(language, &letters.concat(), path)?;
            let mut found = match dictionary {
                Some(file) => search(&word_list(language, &file)?, &letters, path),
                None => search(built_in(language)?.all(), &letters, path),
            };
            found.sort_by_cached_key(|word| language.codes(word));
            found.iter().try_for_each(|word| writeln!(out, "{word}"))?;
        }
    }
    Ok(out.flush()?)
}

fn check(language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let dictionary = built_in(language)?;
    let interactive = io::stdin().is_terminal();
    for line in input::lines(io::stdin())? {
        let line = line?;
        if line.text.contains(char::is_control) {
            return Err(line.refuse("expected one word, but found a tab or a control character"));
        }
        if !line.text.is_empty() {
            let known = plain(language, &line.text).is_ok_and(|word| dictionary.all().contains(&word));
            writeln!(out, "{}\t{}", line.text, if known { "yes" } else { "no" })?;
        }
        if interactive {
            out.flush()?;
        }
    }
    Ok(())
}

fn search(words: &Trie, letters: &[u8], path: bool) -> Vec<String> {
    let mut found = Vec::new();
    let mut keep = |word: &str| {
        found.push(word.to_owned());
        ControlFlow::Continue(())
    };
    if path {
        find::paths(words, letters, &mut |word, _| keep(word));
    } else {
        find::anagrams(words, letters, &mut keep);
    }
    found
}

/// The text as tiles would spell it, or the first character that no tile has.
fn plain(language: Language, text: &str) -> Result<String, char> {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    // English loses only the accents that `played_as` knows.
    let text: String = if language == Language::ENGLISH { text.into() } else { text.nfd().collect() };
    let (mut word, mut characters) = (String::new(), text.chars().skip_while(is_accent).peekable());
    while let Some(mut letter) = characters.next() {
        // An o and its dots are ö again. An accent that makes no letter of the game is dropped.
        while let Some(accent) = characters.next_if(is_accent) {
            letter = compose(letter, accent).filter(|&c| language.played_as(c).is_some()).unwrap_or(letter);
        }
        word += &language.played_as(letter).ok_or(letter)?;
    }
    Ok(word)
}

/// The language's letters, as a complaint names them.
fn alphabet(language: Language) -> String {
    if language == Language::ENGLISH {
        "from a to z".into()
    } else {
        format!("of --language {}", language.tag())
    }
}

fn board(language: Language, text: &str, path: bool) -> Result<Vec<u8>, Failure> {
    let text = text.replace(|c: char| c.is_whitespace() || matches!(c, ',' | '/' | '\u{feff}'), "");
    let letters = plain(language, &text).map_err(|c| {
        Failure::Other(format!("LETTERS holds {c:?}, which is not a letter {}", alphabet(language)))
    })?;
    let letters = language.codes(&letters).unwrap_or_default();
    match letters.len() {
        0 => Err(Failure::Other("LETTERS holds no letter".into())),
        count if path && count != 16 && count != 25 => {
            let advice = if language.codes("q").is_some() { " (write the Qu tile as q)" } else { "" };
            Err(Failure::Other(format!("--path takes 16 or 25 letters, not {count}{advice}")))
        }
        _ => Ok(letters),
    }
}

fn built_in(language: Language) -> Result<Dictionary, Failure> {
    assets::dictionary_of(language).map_err(|refusal| Failure::Other(refusal.to_string()))
}

/// Entries such as "don't" are in most lists and on no board, so they are counted and left out.
fn word_list(language: Language, file: &Path) -> Result<Trie, Failure> {
    let in_file = |cause: &dyn ToString| Failure::Other(format!("{}: {}", file.display(), cause.to_string()));
    let source = File::open(file).map_err(|error| in_file(&error))?;
    let (mut words, mut skipped) = (Vec::new(), Vec::new());
    for line in input::lines(source).map_err(|failure| in_file(&failure))? {
        let line = line.map_err(|failure| in_file(&failure))?;
        match plain(language, &line.text) {
            Ok(word) if word.is_empty() => {}
            Ok(word) => words.push(word),
            Err(_) => skipped.push(line.number),
        }
    }
    match skipped.first() {
        Some(first) if words.is_empty() => {
            let letters = alphabet(language);
            return Err(in_file(&format!("line {first}: expected one word a line, with letters {letters}")));
        }
        None if words.is_empty() => return Err(in_file(&"it holds no word")),
        Some(first) => eprintln!(
            "puzzlebox: {}: left out {} line(s) with more than letters, from line {first} on",
            file.display(),
            skipped.len()
        ),
        None => {}
    }
    Ok(Trie::of_language(language, &words))
}
