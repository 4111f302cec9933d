//! The source asks for every English message, for no other, and with the right arguments.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::{Names, arguments, assert_no_faults, messages, project, texts};

/// Codes in `docs/api.md` that only a faulty program can meet, or that sync deals with unseen.
const NEVER_SHOWN: [&str; 7] = [
    "bad_request",
    "method_not_allowed",
    "malformed",
    "out_of_step",
    "ahead_of_clock",
    "round_closed",
    "too_many_streams",
];

/// What follows a name wherever it stands in some Rust: the tokens in the first such brackets after it.
fn brackets_after(path: &str, name: &[&str], brackets: Delimiter) -> Vec<Vec<TokenTree>> {
    fn search(tokens: TokenStream, name: &[&str], brackets: Delimiter, found: &mut Vec<Vec<TokenTree>>) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let is = |token: &TokenTree, word: &str| {
            !matches!(token, TokenTree::Group(_)) && token.to_string() == word
        };
        for (index, token) in tokens.iter().enumerate() {
            let rest = &tokens[index..];
            if rest.len() > name.len() && rest.iter().zip(name).all(|(token, word)| is(token, word)) {
                found.extend(rest.iter().find_map(|token| match token {
                    TokenTree::Group(group) if group.delimiter() == brackets => {
                        Some(group.stream().into_iter().collect())
                    }
                    _ => None,
                }));
            }
            if let TokenTree::Group(group) = token {
                search(group.stream(), name, brackets, found);
            }
        }
    }
    let mut found = Vec::new();
    for source in texts(&project(path), "rs") {
        search(source.parse().unwrap(), name, brackets, &mut found);
    }
    found
}

fn strings(tokens: &[TokenTree]) -> Vec<String> {
    let within = |token: &TokenTree| match token {
        TokenTree::Group(group) => strings(&Vec::from_iter(group.stream())),
        token => {
            Vec::from_iter(token.to_string().strip_prefix('"').map(|text| text.trim_end_matches('"').into()))
        }
    };
    tokens.iter().flat_map(within).collect()
}

fn strings_after(path: &str, name: &[&str], brackets: Delimiter) -> Vec<String> {
    strings(&brackets_after(path, name, brackets).concat())
}

/// Each `t!`, `message!` and `{{text id}}`, with the names of its arguments.
fn named_uses() -> Vec<(String, Names)> {
    let in_app = brackets_after("frontend/src", &["t", "!"], Delimiter::Parenthesis);
    let in_rules = brackets_after("shared/src", &["message", "!"], Delimiter::Parenthesis);
    let in_previews = brackets_after("backend/src", &["message", "!"], Delimiter::Parenthesis);
    let mut uses = Vec::new();
    for tokens in [in_app, in_rules, in_previews].concat() {
        let is_name = |three: &&[TokenTree]| three[0].to_string() == "," && three[2].to_string() == "=";
        let names = tokens.windows(3).filter(is_name).map(|three| three[1].to_string()).collect();
        uses.push((strings(&tokens).remove(0), names));
    }
    let templates = [("frontend/page", "html"), ("frontend/page", "webmanifest"), ("backend/build", "rs")];
    for template in templates.into_iter().flat_map(|(path, extension)| texts(&project(path), extension)) {
        let code: String = template.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let ids = code.split("{{text ").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
        uses.extend(ids.filter(|id| !id.starts_with('{')).map(|id| (id.to_owned(), Names::new())));
    }
    uses
}

/// The API's codes as its manual lists them, the finer reasons, and the faults that the app finds itself.
fn error_codes() -> Vec<String> {
    let manual = texts(&project("docs/api.md"), "md").concat();
    let rows = manual.lines().map(|line| line.split(" | ").collect::<Vec<_>>());
    let of_errors =
        rows.filter(|cells| cells[0].strip_prefix("| ").is_some_and(|status| status.parse::<u16>().is_ok()));
    let mut codes: Vec<String> =
        of_errors.flat_map(|cells| cells[1].split('`').skip(1).step_by(2).map(str::to_owned)).collect();
    codes.retain(|code| *code == code.to_lowercase() && !NEVER_SHOWN.contains(&code.as_str()));
    codes.extend(strings_after("backend/src", &["with_reason"], Delimiter::Parenthesis));
    codes.extend(strings_after("frontend/src", &[":", "local"], Delimiter::Parenthesis));
    codes.extend(strings_after("frontend/src/pictures", &["refusal"], Delimiter::Parenthesis));
    codes
}

/// The ids that the app puts together from a family and a code.
fn ids_by_code() -> Names {
    let returned_by = |path, function| strings_after(path, &["fn", function], Delimiter::Brace);
    let gallery = texts(&project("shared/src/pictures"), "tsv").concat();
    let families = [
        ("error", error_codes()),
        ("unranked", returned_by("shared/src/play.rs", "code")),
        ("unranked", returned_by("backend/src/ranking/reason.rs", "code")),
        ("warning", returned_by("backend/pictures/src/detail.rs", "warning_code")),
        ("gallery", gallery.lines().filter_map(|line| Some(line.split('\t').next()?.to_owned())).collect()),
    ];
    let ids = |(family, codes): (&'static str, Vec<String>)| {
        codes.into_iter().map(move |code| format!("{family}-{}", code.replace('_', "-")))
    };
    families.into_iter().flat_map(ids).collect()
}

#[test]
fn no_message_is_missing_and_none_is_unused() {
    let english: Names = messages("en").into_keys().collect();
    let asked: Names = named_uses().into_iter().map(|(id, _)| id).chain(ids_by_code()).collect();
    let missing = asked.difference(&english).map(|id| format!("{id} is missing in English"));
    let unused = english.difference(&asked).map(|id| format!("{id} is not used"));
    assert_no_faults(&missing.chain(unused).collect::<Vec<_>>());
}

#[test]
fn a_message_is_given_exactly_its_arguments() {
    let (english, mut faults) = (messages("en"), Vec::new());
    for (id, given) in named_uses() {
        if let Some(taken) =
            english.get(&id).map(|pattern| arguments(pattern)).filter(|taken| *taken != given)
        {
            faults.push(format!("{id} takes {taken:?}, and is given {given:?}"));
        }
    }
    let sent: Names =
        strings_after("backend/src", &["with_value"], Delimiter::Parenthesis).into_iter().collect();
    for id in ids_by_code() {
        let taken = english.get(&id).map(|pattern| arguments(pattern)).unwrap_or_default();
        let unsent = taken.iter().filter(|name| !id.starts_with("error-") || !sent.contains(*name));
        faults.extend(unsent.map(|name| format!("{id} takes {name}, which the server never sends")));
    }
    assert_no_faults(&faults);
}
