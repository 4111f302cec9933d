"""Reads SCOWL, the word-list and wordfreq packages, and the project's own lists."""

import hashlib
import re
import subprocess
import sys
import tarfile
import tempfile
import unicodedata
from pathlib import Path

import inflection
import wordfreq  # type: ignore[import-not-found]

SCOWL = Path("/usr/share/dict/scowl")
LISTS = Path(__file__).parent / "lists"
WORD_LIST = "word-list@4.1.0"
WORD_LIST_SHA256 = "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"
WORDFREQ_SHA256 = "dffae8066b78dce0a6667cf5f58e567054f902674667090a7ac8a8a44628b05c"

MAIN_SPELLINGS = ("english", "american", "british", "british_z")
ALL_SPELLINGS = (*MAIN_SPELLINGS, "variant_[123]", "british_variant_[12]")


def playable(word: str) -> bool:
    return re.fullmatch("[a-z]{2,31}", word) is not None


def scowl(kind: str, spellings: tuple[str, ...] = ALL_SPELLINGS) -> dict[str, int]:
    """Each entry of a kind, without its accents, and the smallest size that has it."""
    sizes: dict[str, int] = {}
    for spelling in spellings:
        for file in SCOWL.glob(f"{spelling}-{kind}.*"):
            size = int(file.suffix[1:])
            text = unicodedata.normalize("NFD", file.read_text(encoding="utf-8"))
            for word in re.sub("[\u0300-\u036f]", "", text).split():
                sizes[word] = min(size, sizes.get(word, size))
    if not sizes:
        sys.exit(f"{SCOWL} has no {kind}: install Debian's scowl package.")
    return sizes


def word_list() -> set[str]:
    """The npm package's words. They only vouch for words from elsewhere."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", WORD_LIST]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        archive = next(Path(folder).glob("*.tgz"))
        if hashlib.sha256(archive.read_bytes()).hexdigest() != WORD_LIST_SHA256:
            sys.exit(f"{WORD_LIST} is not the archive that the lists were checked against.")
        with tarfile.open(archive) as package:
            words = package.extractfile("package/words.txt")
            return set(words.read().decode().split()) if words else set()


def frequencies() -> dict[str, float]:
    """Each word's share of English texts. They only tell which inflections nobody uses."""
    file = Path(wordfreq.available_languages("large")["en"])
    if hashlib.sha256(file.read_bytes()).hexdigest() != WORDFREQ_SHA256:
        sys.exit(f"{file} is not that of wordfreq 3.1.1, which the lists were checked against.")
    return dict(wordfreq.get_frequency_dict("en", "large"))


def lines(name: str) -> list[str]:
    text = (LISTS / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def entries(name: str) -> list[str]:
    return " ".join(lines(name)).split()


def lemma(entry: str) -> tuple[str, str]:
    """The word and the part of speech of `word/n`, `/v`, `/a` or `/r`."""
    word, _, part = entry.partition("/")
    if not playable(word) or part not in ("n", "v", "a", "r"):
        sys.exit(f"{entry!r} is not a word with /n, /v, /a or /r.")
    return word, part


def own_list(name: str) -> set[str]:
    """A list's words. `/n`, `/v` and `/a` after one add its forms as a noun, verb or adjective."""
    words: set[str] = set()
    for entry in entries(name):
        word, _, parts = entry.partition("/")
        if not playable(word) or not set(parts) <= set("nva"):
            sys.exit(f"{name}: {entry!r} is not a word with optional /n, /v or /a.")
        words.add(word)
        for part in parts:
            words.update(inflection.regular(word, part))
    return words
