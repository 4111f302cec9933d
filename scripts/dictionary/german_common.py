"""Tells which German spellings most adults know. Frequencies are uses in a million words."""

from functools import cache

import german_nouns
import packages
import sources
from german_grammar import Grammar
from german_nouns import Noun

FREQUENT = 0.25
FREQUENT_COMPOUND = 0.5
FORM_OF_KNOWN_NOUN = 0.1
FREQUENT_LOANWORD = 1.5
FREQUENT_IMPERATIVE = 3
SHORTEST_COMPOUND = 8
NOUN_SUFFIXES = ("ung", "ungen", "heit", "heiten", "keit", "keiten", "erin", "innen", "chen")
# Shorter words that English has too are mostly names and abbreviations, so they must be listed.
SHORTEST_LOANWORD = 6


@cache
def listed(name: str) -> set[str]:
    return set(sources.entries(f"de/{name}.txt"))


def frequency(spelling: str) -> float:
    return packages.frequency(spelling, "de")


def is_frequent(spelling: str) -> bool:
    """A word that is half as frequent in English may owe its count to English texts, or to a name."""
    return frequency(spelling) >= max(FREQUENT, 2 * packages.frequency(spelling, "en"))


def is_known(spelling: str, grammar: Grammar) -> bool:
    if spelling in listed("uncommon"):
        return False
    if spelling in listed("common"):
        return True
    if frequency(spelling) < FORM_OF_KNOWN_NOUN:
        return False
    if spelling.islower():
        return is_used(spelling, grammar) and not is_odd_verb_form(spelling, grammar)
    if nouns := german_nouns.lemmas().get(spelling):
        return any(is_known_noun(noun, grammar) and is_usual_form(spelling, noun) for noun in nouns)
    if frequency(spelling) < FREQUENT_COMPOUND or spelling in german_nouns.old_datives():
        return False
    return is_frequent(spelling) and is_built_of_known_parts(spelling)


def is_known_noun(noun: Noun, grammar: Grammar) -> bool:
    lemma = noun.lemma
    if lemma in listed("uncommon"):
        return False
    if lemma in listed("common"):
        return True
    if lemma.endswith("er") and lemma.removesuffix("er") in german_nouns.places():
        return False
    if is_frequent(lemma):
        return True
    if len(lemma) >= SHORTEST_LOANWORD and lemma not in german_nouns.also_names():
        if frequency(lemma) >= FREQUENT_LOANWORD:
            return True
        own_forms = (form for form in noun.forms if form.lower() not in grammar.spellings)
        return frequency(lemma) >= FORM_OF_KNOWN_NOUN and any(is_frequent(form) for form in own_forms)
    return False


def is_usual_form(form: str, noun: Noun) -> bool:
    """A rare form must not be a genitive ("Hahns"), which nobody thinks of as a word to find."""
    return form == noun.lemma or frequency(form) >= FREQUENT or not form.endswith("s")


def is_built_of_known_parts(noun: str) -> bool:
    """Of the nouns that Wiktionary lacks, only compounds and regular derivations are widely understood."""
    last_parts = (noun[start:].capitalize() for start in range(3, len(noun) - 3))
    is_built = noun.endswith(NOUN_SUFFIXES) or any(part in german_nouns.lemmas() for part in last_parts)
    return is_built and len(noun) >= SHORTEST_COMPOUND


def is_used(word: str, grammar: Grammar) -> bool:
    """An adjective that English has too ("normal") shows by a form that only German has."""
    declined = (f"{stem}en" for stem in grammar.adjective_stems(word))
    is_loanword = len(word) >= SHORTEST_LOANWORD and frequency(word) >= FREQUENT and any(map(is_frequent, declined))
    return is_frequent(word) or is_loanword


def is_odd_verb_form(word: str, grammar: Grammar) -> bool:
    """A bare imperative that is seldom given ("dörr"), or a subjunctive in -et ("sehet")."""
    verbs = grammar.verb_stems(word)
    if word in verbs and word not in grammar.adjective_stems(word):
        return not word.endswith(("t", "n")) and frequency(word) < FREQUENT_IMPERATIVE
    stem = word.removesuffix("et")
    return stem in verbs and stem != word and frequency(f"{stem}t") > frequency(word) and not stem.endswith(("d", "t"))
