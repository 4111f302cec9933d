"""Decides which words the game accepts, and which of them it may suggest."""

import re
from dataclasses import dataclass

import inflection
import sources
from wordnet import Lemma

ROMAN_NUMERAL = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")

# SCOWL's sizes: a larger one adds rarer words, and more mistakes.
COMMON = 35
WELL_KNOWN_NAME = 50
TRUSTED = 60
IN_DESK_DICTIONARIES = 70
NEEDS_A_WITNESS = 80
UNLISTED = 100


@dataclass(frozen=True)
class Vocabulary:
    words: set[str]
    common: set[str]
    steps: dict[str, set[str]]
    """What each step added or dropped, to be read after a change."""


def attested(sizes: dict[str, int], witness: set[str], lemmas: set[str]) -> set[str]:
    """SCOWL's trusted words, and the words that two sources agree on."""
    rare = {word for word, size in sizes.items() if size <= NEEDS_A_WITNESS}
    # WordNet's short entries are full of symbols and units.
    defined = {word for word in lemmas if len(word) > 4}
    trusted = {word for word, size in sizes.items() if size <= TRUSTED}
    return trusted | (rare & witness) | (rare & defined) | (defined & witness)


def missing_forms(words: set[str], sizes: dict[str, int], lemmas: set[Lemma], witness: set[str]) -> set[str]:
    """Inflections and other spellings of accepted words, where the witness has them."""
    familiar = {word for word in words if sizes.get(word, UNLISTED) <= IN_DESK_DICTIONARIES}
    spellings = {other for word in words for other in inflection.other_spellings(word)} & witness
    forms = {inflection.with_s(word) for word in familiar if len(word) > 3 and not word.endswith("s")}
    for word, part in lemmas:
        if word in words:
            forms.update(inflection.regular(word, part))
    return (spellings | (forms & witness)) - words


def names(words: set[str], sizes: dict[str, int], lemmas: set[str]) -> set[str]:
    """Well-known names whose use in lower case is obscure: "paris" and "texas", not "bill" or "march"."""
    capitalised = [*sources.scowl("upper").items(), *sources.scowl("proper-names").items()]
    known = {name.lower() for name, size in capitalised if size <= WELL_KNOWN_NAME}

    def ordinary(word: str) -> bool:
        return sizes.get(word, UNLISTED) <= TRUSTED or (word in lemmas and word in words)

    plurals = {inflection.with_s(word) for word in words if len(word) > 2 and ordinary(word)}
    return {word for word in words & known if not ordinary(word) and word not in plurals}


def choose(lemmas: set[Lemma]) -> Vocabulary:
    sizes = sources.scowl("words")
    witness = sources.word_list()
    headwords = {word for word, _ in lemmas}
    added = set().union(*map(sources.own_list, ["modern.txt", "ordinary.txt", "vulgar.txt"]))

    words = {word for word in attested(sizes, witness, headwords) if sources.playable(word)}
    forms = missing_forms(words, sizes, lemmas, witness)
    words |= forms
    dropped = {
        "two-letters": {word for word in words if len(word) == 2},
        "numerals": {word for word in words if ROMAN_NUMERAL.fullmatch(word)},
        "names": names(words, sizes, headwords) | sources.own_list("names.txt"),
        "not-words": sources.own_list("not-words.txt"),
    }
    # A name or an abbreviation takes its plural with it, unless that is a word in its own right.
    plurals = {inflection.with_s(word) for word in (dropped["names"] | dropped["not-words"]) - added}
    dropped["plurals"] = {
        word for word in plurals if sizes.get(word, UNLISTED) > TRUSTED and word not in headwords
    }
    slurs = sources.own_list("slurs.txt")
    steps = {f"dropped-{kind}": (found & words) - added for kind, found in dropped.items()}
    steps |= {"dropped-slurs": slurs & words, "added-forms": forms, "added-listed": added - words}
    words = (words.difference(*dropped.values()) | added) - slurs

    main = sources.scowl("words", sources.MAIN_SPELLINGS)
    common = {word for word in words if main.get(word, UNLISTED) <= COMMON}
    unsuggested = sources.own_list("vulgar.txt") | sources.own_list("unsuggested.txt")
    steps["unsuggested"] = common & unsuggested
    return Vocabulary(words, common - unsuggested, steps)
