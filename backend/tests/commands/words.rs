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
