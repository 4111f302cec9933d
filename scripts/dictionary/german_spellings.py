"""Orders the German spellings that share their tiles: "Haus" before the imperative "haus", "gehen" before "Gehen"."""

from enum import IntEnum

import german_nouns
import packages
from german_common import listed
from german_grammar import Grammar


class Rank(IntEnum):
    LISTED_AS_USUAL = 0
    LISTED_AS_COMMON = 1
    BEFORE_NOUN = 2
    NOUN = 3
    AFTER_NOUN = 4
    RARE_NOUN = 5


def ordered(spellings: list[str], grammar: Grammar) -> list[str]:
    """Of two that rank alike, the one with ß is first: the other is mostly its Swiss or a rare form."""
    if len(spellings) == 1:
        return spellings
    return sorted(spellings, key=lambda word: (rank(word, grammar), "ß" not in word, word))


def rank(word: str, grammar: Grammar) -> Rank:
    if word in listed("usual-spellings"):
        return Rank.LISTED_AS_USUAL
    if word in listed("common"):
        return Rank.LISTED_AS_COMMON
    if not word.islower():
        return Rank.NOUN if word in german_nouns.lemmas() else Rank.RARE_NOUN
    own = packages.frequency(word, "de")
    adjectives, verbs = grammar.adjective_stems(word), grammar.verb_stems(word)
    # No noun ends in -em as an adjective does, so that form shows how much the adjective is used.
    if any(packages.frequency(f"{stem}em", "de") >= own / 200 for stem in adjectives):
        return Rank.BEFORE_NOUN
    # An imperative or a first person ("frage") gives way to the noun, however common the verb is.
    if word.endswith(("n", "t")) and any(grammar.use_of_verb(stem) >= own / 8 for stem in verbs if stem != word):
        return Rank.BEFORE_NOUN
    return Rank.AFTER_NOUN
