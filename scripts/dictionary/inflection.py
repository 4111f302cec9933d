"""English endings. A part of speech is n, v, a or r (adverb), as in WordNet."""

import re


def with_s(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


def with_ending(word: str, ending: str) -> str:
    """Adds -ed, -ing, -er or -est. Only a word of one syllable doubles its last letter."""
    if ending == "ing" and word.endswith("ie"):
        return word[:-2] + "ying"
    if word.endswith("e") and not (ending == "ing" and re.search("[eoy]e$|^be$", word)):
        return word[:-1] + ending
    if ending != "ing" and re.search("[^aeiou]y$", word):
        return word[:-1] + "i" + ending
    if re.fullmatch("(s?qu|[^aeiou]*)[aeiouy][^aeiouwxy]", word):
        return word + word[-1] + ending
    return word + ending


def regular(word: str, part: str) -> list[str]:
    """The regular forms of a word, whether or not anybody uses them."""
    if part == "n":
        return [with_s(word)]
    if part == "v":
        return [with_s(word), with_ending(word, "ed"), with_ending(word, "ing")]
    return [with_ending(word, "er"), with_ending(word, "est")] if part == "a" else []


def other_spellings(word: str) -> set[str]:
    """The word with -ise for -ize, -our for -or, and the reverse."""
    swaps = [("([iy])z(?=[eai])", r"\1s"), ("([iy])s(?=e|ing|a[tb])", r"\1z"), ("(?<=..)or", "our")]
    return {re.sub(old, new, word) for old, new in [*swaps, ("(?<=..)our", "or")]} - {word}
