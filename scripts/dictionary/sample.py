#!/usr/bin/env python3
"""Prints words with the definitions that the game shows, to be read and judged. Run build.py with --report first.

A word passes if its first sense is the one that most people mean, under the right headword, and if no
sense of it is obscene or insulting.

    sample.py --seed 1 --count 300 REPORT/common.txt
    cargo run -p shared --example suggestions 0 1000 | sample.py --count 500 -
"""

import argparse
import random
import zlib
from pathlib import Path

DEFINITIONS = Path(__file__).resolve().parents[2] / "backend/data/definitions.bin"


def definitions() -> dict[str, list[str]]:
    """Each word's fields: a headword, a part of speech and a text for each sense."""
    index, _, blocks = DEFINITIONS.read_bytes().partition(b"\n")
    found: dict[str, list[str]] = {}
    for entry in index.split():
        length = int(entry.partition(b":")[2])
        for line in zlib.decompress(blocks[:length]).decode().splitlines():
            word, *fields = line.split("\t")
            found[word] = fields
        blocks = blocks[length:]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", type=argparse.FileType(), help="a file with a word first on each line, or -")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, help="draw words at random instead of taking the first")
    arguments = parser.parse_args()

    words = [line.split()[0] for line in arguments.words if line.strip()]
    if arguments.seed is not None:
        random.Random(arguments.seed).shuffle(words)
    defined = definitions()
    for word in words[: arguments.count]:
        fields = defined.get(word, [])
        senses = zip(fields[0::3], fields[1::3], fields[2::3], strict=True)
        print(f"{word}:", " | ".join(f"({headword}, {part}) {text}" for headword, part, text in senses))


if __name__ == "__main__":
    main()
