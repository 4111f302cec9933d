#!/usr/bin/env python3
"""Builds the word game's dictionary, its definitions and their notices.

Needs Debian's scowl and wordnet-base, npm, and `pip install wordfreq==3.1.1`. A change to dictionary.bin
changes what seeds deal, so raise `Words::VERSION` with it. To keep games ranked, change only its
amendments: lists/added.txt and lists/uncommon.txt.
"""

import argparse
import os
import string
import struct
import zlib
from pathlib import Path

import amendments
import definitions
import pack
import vocabulary
import wordnet

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "frontend/assets/words"
BLOCK_BYTES = 128 * 1024

NOTICE = """\
The word game's dictionary is a modified selection from SCOWL, by Kevin Atkinson, and WordNet 3.0,
by Princeton University. Its definitions are shortened from WordNet. SCOWL includes ENABLE and the UK
Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.
The word-list package (MIT licence, Sindre Sorhus, from Atebits' Words) served as a filter.
The word frequencies of wordfreq 3.1.1, by Robyn Speer (https://github.com/rspeer/wordfreq), decided which
inflections are too rare to suggest. Its data is under CC BY-SA 4.0, and so are the files made with it,
dictionary-amendments.txt and en.bin (https://creativecommons.org/licenses/by-sa/4.0/).
Puzzlebox's own additions, exclusions and definitions are model-labelled.
"""


def dictionary_file(words: set[str], common: set[str]) -> bytes:
    """The format is described in shared/src/words/dictionary.rs."""
    ordered = sorted(words)
    data = bytearray(b"PBWORDS1" + struct.pack("<I", len(ordered)))
    kept = 0
    for word, following in zip(ordered, [*ordered[1:], ""], strict=True):
        data += word[kept:].encode()
        kept = len(os.path.commonprefix([word, following]))
        data.append(0x80 | (0x40 if word in common else 0) | (len(word) - kept))
    return bytes(data)


def packed_file(accepted: set[str], common: set[str], counted: set[str]) -> bytes:
    """The list and its amendments as the one file that the app reads."""
    alphabet = pack.Alphabet(string.ascii_lowercase, string.ascii_uppercase)
    return pack.dictionary_file(alphabet, ((word, word in common) for word in sorted(accepted)), counted)


def amendments_file(words_in_file: int, added: set[str], uncommon: set[str]) -> str:
    """The format is described in shared/src/words/dictionary/amendments.rs."""
    lines = [*(f"+{word}" for word in sorted(added)), *(f"-{word}" for word in sorted(uncommon))]
    return "".join(f"{line}\n" for line in [f"PBAMENDS1 {words_in_file}", *lines])


def definitions_file(defined: dict[str, list[definitions.Sense]]) -> bytes:
    """The format is described in backend/src/api/definitions.rs."""
    blocks: list[tuple[str, bytearray]] = []
    for word in sorted(defined):
        if not blocks or len(blocks[-1][1]) >= BLOCK_BYTES:
            blocks.append((word, bytearray()))
        fields = [word, *(field for sense in defined[word] for field in sense)]
        blocks[-1][1].extend(("\t".join(fields) + "\n").encode())
    packed = [(first, zlib.compress(text, 9)) for first, text in blocks]
    index = " ".join(f"{first}:{len(block)}" for first, block in packed)
    return index.encode() + b"\n" + b"".join(block for _, block in packed)


def notices() -> str:
    texts = [
        (name, Path(f"/usr/share/doc/{name}/copyright").read_text()) for name in ("scowl", "wordnet-base")
    ]
    return NOTICE + "".join(f"\n\n===== {name} =====\n\n{text}" for name, text in texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--report", type=Path, help="a folder for the words that each step added or dropped")
    report: Path | None = parser.parse_args().report

    senses = wordnet.senses()
    chosen = vocabulary.choose(set(senses))
    added = amendments.added(chosen.words)
    defined = definitions.define(chosen.words | added, senses)
    reasons = amendments.uncommon(chosen.common, defined)
    uncommon = set().union(*reasons.values())
    (ASSETS / "dictionary.bin").write_bytes(dictionary_file(chosen.words, chosen.common))
    (ASSETS / "dictionary-amendments.txt").write_text(amendments_file(len(chosen.words), added, uncommon))
    (ASSETS / "en.bin").write_bytes(packed_file(chosen.words | added, chosen.common - uncommon, chosen.common))
    (ASSETS / "notices.txt").write_text(notices())
    (ROOT / "backend/data/definitions.bin").write_bytes(definitions_file(defined))

    lists = {"accepted": chosen.words | added, "common": chosen.common - uncommon, "defined": set(defined)}
    for name, words in (lists | chosen.steps | {"added-by-amendment": added} | reasons).items():
        print(f"{len(words):7} {name}")
        if report:
            report.mkdir(parents=True, exist_ok=True)
            (report / f"{name}.txt").write_text("".join(f"{word}\n" for word in sorted(words)))


if __name__ == "__main__":
    main()
