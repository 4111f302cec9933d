#!/usr/bin/env python3
"""Builds the word game's dictionaries of the languages other than English.

Needs apt-get, dpkg-deb, pip and `pip install wordfreq==3.1.1`. A change to a language's file changes what its
seeds deal, so raise the version of its edition in shared/src/words/language/sets.rs with it.
"""

import argparse
from pathlib import Path

import german
import pack
import turkish

ASSETS = Path(__file__).resolve().parents[2] / "frontend/assets/words"

# Each language's alphabet, and the function that chooses its words.
LANGUAGES = {
    "de": (pack.Alphabet("aäbcdefghijklmnoöpqrstuüvwxyz", "AÄBCDEFGHIJKLMNOÖPQRSTUÜVWXYZ"), german.entries),
    "tr": (pack.Alphabet("abcçdefgğhıijklmnoöprsştuüvyz", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"), turkish.entries),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, help="build this one alone")
    only: str | None = parser.parse_args().language
    for tag in [only] if only else LANGUAGES:
        alphabet, choose = LANGUAGES[tag]
        entries = choose()
        size = (ASSETS / f"{tag}.bin").write_bytes(pack.dictionary_file(alphabet, entries))
        print(f"{tag}: {len(entries)} spellings, {sum(common for _, common in entries)} common, {size} bytes")


if __name__ == "__main__":
    main()
