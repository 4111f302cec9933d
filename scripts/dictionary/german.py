"""Chooses the German words, and which of them are common."""

import gzip
import re
import unicodedata

import german_common
import german_nouns
import german_spellings
import packages
import sources
from german_grammar import Grammar
from patterns import Patterns

ENDINGS = "e|em|en|ens|er|ern|ers|es|n|s|in|innen"


def tiles(spelling: str) -> str:
    """In lower case, with ß as ss and without the accents of loanwords."""
    word = spelling.casefold()
    if word.isascii():
        return word
    word = word.replace("œ", "oe").replace("ł", "l").replace("ø", "o")
    return "".join(letter if letter in "äöü" else unicodedata.normalize("NFD", letter)[0] for letter in word)


def source_spellings() -> set[str]:
    """A line is a word in capitals, then its spellings unless the only one is that word in lower case."""
    packed = packages.debian_file(packages.TANGLET, "/usr/share/tanglet/gamedata/de/words")
    lines = (line.split() for line in unicodedata.normalize("NFC", gzip.decompress(packed).decode()).splitlines())
    return {spelling for capitals, *spellings in lines for spelling in spellings or [capitals.lower()]}


def is_abbreviation(spelling: str) -> bool:
    """It has a capital inside (BAföG), or is a noun without a vowel (Pkw)."""
    return not spelling[1:].islower() or spelling[0].isupper() and not re.search("[aeiouyäöü]", tiles(spelling))


def accepted() -> dict[str, list[str]]:
    """The spellings of each word's tiles, the most usual first."""
    spellings = source_spellings() | set(sources.entries("de/added.txt"))
    names = german_nouns.names() | set(sources.entries("de/names.txt"))
    names |= {f"{name}s" for name in names} - (german_nouns.lemmas().keys() - names)
    names -= set(sources.entries("de/added.txt"))
    slurs = Patterns("de/slurs.txt", ENDINGS)
    words: dict[str, list[str]] = {}
    for spelling in spellings - names:
        word = tiles(spelling)
        if re.fullmatch("[a-zäöü]{2,25}", word) and not is_abbreviation(spelling) and word not in slurs:
            words.setdefault(word, []).append(spelling)
    grammar = Grammar(spellings)
    return {word: german_spellings.ordered(words[word], grammar) for word in sorted(words)}


def common(words: dict[str, list[str]]) -> set[str]:
    grammar = Grammar({spelling for spellings in words.values() for spelling in spellings})
    known = {word for word, [usual, *_] in words.items() if german_common.is_known(usual, grammar)}
    vulgar, unsuggested = Patterns("de/vulgar.txt", ENDINGS), Patterns("de/unsuggested.txt", ENDINGS)
    return {word for word in known if word not in vulgar and word not in unsuggested}


def entries() -> list[tuple[str, bool]]:
    """Each spelling and whether it is common, ordered by tiles. Of those with the same tiles, the usual one is first."""
    words = accepted()
    suggested = common(words)
    return [(spelling, word in suggested) for word, spellings in words.items() for spelling in spellings]
