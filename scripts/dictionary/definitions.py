"""Chooses up to three short senses for each word, the one that a player most likely means first."""

from collections import defaultdict

import inflection
import sources
import wordnet
from lexicon import Lexicon
from wordnet import Lemma

PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
MOST_SENSES = 3
SHORT = 110

Sense = tuple[str, str, str]
"""The headword, the part of speech and the text."""


def shorten(gloss: str) -> str:
    """The gloss without later clauses once it is long enough."""
    first, *clauses = gloss.split("; ")
    for clause in clauses:
        if len(first) + len(clause) > SHORT or first.count("(") != first.count(")"):
            break
        first += "; " + clause
    return (first + ")" * (first.count("(") - first.count(")"))).replace("`", "'")


def glossary() -> dict[str, list[Sense]]:
    """Entries that replace all that WordNet has for a word."""
    entries: dict[str, list[Sense]] = defaultdict(list)
    for line in sources.lines("glossary.txt"):
        words, part, text = line.split(" | ")
        for entry in words.split():
            word, _, parts = entry.partition("/")
            inflected = [form for letter in parts for form in inflection.regular(word, letter)]
            for form in dict.fromkeys([word, *inflected]):
                entries[form].append((word, part, text))
    return entries


def candidates(word: str, lexicon: Lexicon) -> list[tuple[Lemma, wordnet.Sense]]:
    """Each lemma's first sense, then each one's second."""
    lemmas = lexicon.lemmas(lexicon.best_spelling(word))
    plain = {lemma: lexicon.plain_senses(lemma) for lemma in lemmas}
    found = [(lemma, plain[lemma][place]) for place in (0, 1) for lemma in lemmas if place < len(plain[lemma])]
    if found or not lemmas:
        return found
    # Only delicate senses are left. "drunks" does not fall back on one, since "drunk" means something else.
    headword = lemmas[0][0]
    means_more = any(lexicon.plain_senses((headword, part)) for part in PARTS)
    return [] if means_more else [(lemmas[0], lexicon.senses[lemmas[0]][0])]


def look_up(word: str, lexicon: Lexicon) -> list[Sense]:
    found = candidates(word, lexicon)
    # A later sense that the tagged texts never use is often a curiosity ("off": to kill) or a jibe ("ostrich").
    any_known = any(lexicon.is_known(lemma, sense) for lemma, sense in found)
    later = [
        (lemma, sense)
        for lemma, sense in found[1:]
        if lexicon.is_known(lemma, sense) or not (any_known or sense.topic == wordnet.PERSON)
    ]
    chosen = [*found[:1], *later][:MOST_SENSES]
    return [(headword, PARTS[part], shorten(sense.gloss)) for (headword, part), sense in chosen]


def define(words: set[str], senses: dict[Lemma, list[wordnet.Sense]]) -> dict[str, list[Sense]]:
    lexicon, own = Lexicon(words, senses), glossary()
    return {word: found for word in words if (found := own.get(word) or look_up(word, lexicon))}
