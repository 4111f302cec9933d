"""Reads Zemberek's dictionaries, and the forms that hunspell-tr knows."""

import unicodedata
from collections import Counter
from functools import cache

import packages

PLAIN = str.maketrans("âîûIİ", "aiuıi")


def tiles(spelling: str) -> str:
    """In lower case, without circumflexes."""
    return spelling.translate(PLAIN).lower().translate(PLAIN)


@cache
def zemberek(name: str) -> dict[str, list[str]]:
    """Each word's labels, such as "[P:Adj; A:NoVoicing]", once for each of its entries."""
    text = packages.wheel_file(packages.ZEYREK, f"zeyrek/resources/tr/{name}.dict").decode()
    words: dict[str, list[str]] = {}
    for line in unicodedata.normalize("NFC", text).splitlines():
        word, _, labels = line.strip().partition(" ")
        if word and not word.startswith("#"):
            words.setdefault(word, []).append(labels)
    return words


@cache
def names() -> set[str]:
    files = ("person-names", "locations-tr", "proper", "proper-from-corpus", "abbreviations")
    return {tiles(name) for file in files for name in zemberek(file)}


@cache
def first_names() -> set[str]:
    return {tiles(name) for name in zemberek("person-names")}


@cache
def places() -> set[str]:
    return {tiles(name) for name in zemberek("locations-tr")}


@cache
def hunspell() -> Counter[str]:
    """How many forms each stem has. They were gathered from texts, so a word in wide use has many."""
    text = packages.debian_file(packages.HUNSPELL_TR, "/usr/share/hunspell/tr_TR.dic").decode()
    forms: Counter[str] = Counter()
    for line in text.splitlines()[1:]:
        stem, _, suffixes = line.partition("/")
        if stem.islower():
            forms[tiles(stem)] += 1 + (suffixes.count(",") + 1 if suffixes else 0)
    return forms


@cache
def frequencies() -> dict[str, float]:
    """Uses in a million words, by tiles. No form under one in a million is known."""
    found: dict[str, float] = {}
    for form, frequency in packages.per_million("tr").items():
        found[tiles(form)] = found.get(tiles(form), 0) + frequency
    return found
