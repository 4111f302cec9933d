//! `puzzlebox words`, run as a user runs it.

/// What it printed, or its complaint if it failed. The input is also the file `list.txt`.
fn words(arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    crate::answer(["words"].iter().chain(arguments).copied(), input)
}

#[test]
fn check_answers_each_word_however_the_file_was_saved() {
    let answers = words(&["check"], "\u{feff}Colour\r\n\r\n  xyzzy \r\ndon't\r\nCAFÉ");
    assert_eq!(answers.unwrap(), "Colour\tyes\nxyzzy\tno\ndon't\tno\nCAFÉ\tyes\n");
}

#[test]
fn check_names_the_line_that_is_not_a_word() {
    assert_eq!(words(&["check"], b"cat\n\xff\n").unwrap_err(), "puzzlebox: line 2: this is not UTF-8 text\n");
    assert!(words(&["check"], "cat\n\ncat\tdog\n").unwrap_err().contains("line 3: expected one word"));
}

#[test]
fn find_lists_the_words_of_the_letters() {
    assert_eq!(words(&["find", "TCa"], "").unwrap(), "act\nat\ncat\nta\n");
}

#[test]
fn find_follows_paths_in_another_dictionary() {
    let list = "\u{feff}QUITE\r\nquit\r\n\r\nsew\r\nit\r\nit's\r\nquit\r\n";
    for letters in ["qitsweexxxxxxxxx", "QITS/WEEX/XXXX/XXXX", "qitsx weexx xxxxx xxxxx xxxxx"] {
        let found = words(&["find", "--path", "--dictionary", "list.txt", letters], list);
        assert_eq!(found.unwrap(), "quit\nquite\n");
    }
}

#[test]
fn find_says_what_is_wrong_with_its_arguments() {
    for (arguments, list, cause) in [
        (&["find", "ab3"][..], "", "'3', which is not a letter"),
        (&["find", ""], "", "no letter"),
        (&["find", "--path", "abcde"], "", "16 or 25 letters, not 5"),
        (&["find", "--dictionary", "missing.txt", "abc"], "", "missing.txt: "),
        (&["find", "--dictionary", "list.txt", "abc"], "\n", "list.txt: it holds no word"),
        (&["find", "--dictionary", "list.txt", "abc"], "\ncab,3\n", "list.txt: line 2: expected one word"),
    ] {
        let complaint = words(arguments, list).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

/// The answers of `words check` in a language, without the words.
fn checked(language: &str, input: &str) -> String {
    let answers = words(&["check", "--language", language], input.replace(' ', "\n")).unwrap();
    answers.lines().map(|line| line.split_once('\t').unwrap().1).collect::<Vec<_>>().join(" ")
}

#[test]
fn check_reads_german_in_either_case_and_either_form_of_unicode() {
    assert_eq!(checked("de", "Straße STRASSE STRAẞE HÄUSER Ha\u{308}user Café Œuvre"), ["yes"; 7].join(" "));
    assert_eq!(checked("de", "Mädchen Madchen Maedchen horse"), "yes no no no");
    assert_eq!(words(&["check", "--language", "DE"], "Straße").unwrap(), "Straße\tyes\n");
}

#[test]
fn check_keeps_the_turkish_dot_on_i_and_drops_the_circumflex() {
    assert_eq!(checked("tr", "IŞIK ışık İĞNE I\u{307}G\u{306}NE i\u{307}ğne"), ["yes"; 5].join(" "));
    assert_eq!(checked("tr", "kâğıt KA\u{302}ĞIT kağıt MİLLÎ MİLLI\u{302}"), ["yes"; 5].join(" "));
    assert_eq!(checked("tr", "İŞİK IĞNE isik kitaplar www"), ["no"; 5].join(" "));
}

#[test]
fn find_lists_words_as_tiles_spell_them_in_the_order_of_their_alphabet() {
    let find = |language, letters, list| {
        words(&["find", "--language", language, "--dictionary", "list.txt", letters], list).unwrap()
    };
    assert_eq!(find("tr", "KIİRÇAZ", "zar\nkir\nKIR\nçar\nkâr\nşık\n"), "çar\nkar\nkır\nkir\nzar\n");
    assert_eq!(find("de", "fußuU\u{308}sz", "zu\nFuß\nsüß\nso\n"), "fuss\nsüss\nzu\n");
    assert!(words(&["find", "--language", "de", "TÜR"], "").unwrap().contains("tür\n"));
    let path = words(&["find", "--language", "tr", "--path", "IŞIK/JJJJ/JJJJ/JJJJ"], "").unwrap();
    assert!(path.lines().any(|word| word == "ışık"), "{path}");
}

#[test]
fn an_unknown_language_or_a_letter_of_another_is_named() {
    let complaint = words(&["check", "--language", "xx"], "").unwrap_err();
    assert!(complaint.contains("'xx'") && complaint.contains("one of en, de, tr"), "{complaint}");
    let complaint = words(&["find", "--language", "tr", "waxy"], "").unwrap_err();
    assert!(complaint.contains("'w', which is not a letter of --language tr"), "{complaint}");
}
