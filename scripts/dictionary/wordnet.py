"""Reads WordNet: the senses of words in lower case, how often each is met, and irregular forms."""

import re
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_OF_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

# The topics that WordNet files nouns under, by its own numbers.
ANIMAL, ARTIFACT, BODY, FOOD, PERSON, PLANT, SUBSTANCE = 5, 6, 8, 13, 18, 20, 27

Lemma = tuple[str, str]
"""A word and its part of speech."""


@dataclass(frozen=True)
class Sense:
    gloss: str
    """Without its examples."""
    count: int = 0
    """How often the sense was met in WordNet's tagged texts."""
    topic: int | None = None
    labels: frozenset[str] = frozenset()
    """The first names of its usage domains ("obscenity"), of itself, and of all that it is a kind of."""


def rows(name: str) -> list[str]:
    if not (FOLDER / name).exists():
        sys.exit(f"{FOLDER / name} is missing: install Debian's wordnet-base package.")
    return [row for row in (FOLDER / name).read_text().splitlines() if not row.startswith(" ")]


@cache
def synsets(part: str) -> dict[str, str]:
    return {row[:8]: row for row in rows(f"data.{FILES[part]}")}


@cache
def labels(offset: str, part: str) -> frozenset[str]:
    """Each is a name with its topic, such as "obscenity.10", since a name alone has many senses."""
    row = synsets(part)[offset]
    _, topic, _, _, name, *_ = row.split(maxsplit=5)
    # A few verbs are kinds of each other, so only a noun's kinds are followed.
    pointers = re.findall(r" (?:;u|@) (\d{8}) n", row)
    return frozenset({f"{name}.{topic}"}).union(*(labels(target, "n") for target in pointers if target != offset))


def tagged_counts() -> Counter[tuple[Lemma, str, int, str]]:
    """By sense key. The file's sense numbers are those of an older WordNet, and point at wrong senses."""
    counts: Counter[tuple[Lemma, str, int, str]] = Counter()
    for row in rows("cntlist.rev"):
        key, _, count = row.split()
        word, kind, topic, number, head, _ = re.split("[%:]", key)
        counts[(word, PART_OF_KEY[kind]), topic, int(number), head.partition("(")[0]] += int(count)
    return counts


def head_adjective(row: str) -> str:
    """The adjective that a shade of meaning is filed under, or nothing."""
    similar = re.search(r"^\d+ \d+ s .*? & (\d{8}) a", row)
    return synsets("a")[similar[1]].split()[4].partition("(")[0].lower() if similar else ""


def senses() -> dict[Lemma, list[Sense]]:
    """In WordNet's order. A sense that is written with a capital, a name or a symbol, is left out."""
    counts = tagged_counts()
    found: dict[Lemma, list[Sense]] = defaultdict(list)
    for part, file in FILES.items():
        for entry in rows(f"index.{file}"):
            word, _, total, *rest = entry.split()
            for offset in rest[-int(total) :]:
                row, _, text = synsets(part)[offset].partition(" | ")
                _, topic, _, size, *fields = row.split()
                names = [name.partition("(")[0] for name in fields[: 2 * int(size, 16) : 2]]
                if word in names:
                    number = int(fields[2 * names.index(word) + 1], 16)
                    count = counts[(word, part), topic, number, head_adjective(row)]
                    gloss = re.split(r'[;:,]\s*(?:e\.g\.,? )?"', text)[0].strip(" ;:")
                    found[word, part].append(Sense(gloss, count, int(topic), labels(offset, part)))
    return dict(found)


def irregular_forms() -> dict[Lemma, list[str]]:
    """A word that is listed as its own form only looks like a form of another: "weed", "forest"."""
    forms: dict[Lemma, list[str]] = defaultdict(list)
    for part, file in FILES.items():
        for row in rows(f"{file}.exc"):
            form, *words = row.split()
            for word in words:
                forms[word, part].append(form)
    return dict(forms)
