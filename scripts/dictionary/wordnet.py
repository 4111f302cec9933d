"""Reads WordNet: the senses of words in lower case, how often each is met, and irregular forms."""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_OF_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

# WordNet 3.0's usage domains "ethnic slur", "disparagement" and "obscenity".
COARSE_DOMAIN = re.compile(";u (06718862|06717170|07124340)")
COARSE_GLOSS = re.compile(
    "offensive (term|name|word)|ethnic slur|(obscene|derogatory) (term|word)|vulgar slang|sexual intercourse"
)

Lemma = tuple[str, str]
"""A word and its part of speech."""


@dataclass(frozen=True)
class Sense:
    gloss: str
    count: int
    """How often the sense was met in WordNet's tagged texts."""
    coarse: bool


def rows(name: str) -> list[str]:
    if not (FOLDER / name).exists():
        sys.exit(f"{FOLDER / name} is missing: install Debian's wordnet-base package.")
    return [row for row in (FOLDER / name).read_text().splitlines() if not row.startswith(" ")]


def senses() -> dict[Lemma, list[Sense]]:
    """The most usual first. A sense that is written with a capital, a name or a symbol, is left out."""
    counts: dict[tuple[str, str, int], int] = {}
    for row in rows("cntlist.rev"):
        key, place, count = row.split()
        word, _, kind = key.partition("%")
        counts[word, PART_OF_KEY[kind[0]], int(place)] = int(count)
    found: dict[Lemma, list[Sense]] = defaultdict(list)
    for part, file in FILES.items():
        synsets = {row[:8]: row for row in rows(f"data.{file}")}
        for row in rows(f"index.{file}"):
            word, _, total, *rest = row.split()
            for number, offset in enumerate(rest[-int(total) :], start=1):
                head, _, gloss = synsets[offset].partition(" | ")
                fields = head.split()
                members = [name.partition("(")[0] for name in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
                if word in members:
                    coarse = bool(COARSE_DOMAIN.search(head) or COARSE_GLOSS.search(gloss))
                    found[word, part].append(Sense(gloss, counts.get((word, part, number), 0), coarse))
    return dict(found)


def irregular_forms() -> dict[Lemma, list[str]]:
    forms: dict[Lemma, list[str]] = defaultdict(list)
    for part, file in FILES.items():
        for row in rows(f"{file}.exc"):
            form, *words = row.split()
            for word in words:
                forms[word, part].append(form)
    return dict(forms)
