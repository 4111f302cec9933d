"""Packs a language's words into the file that the game reads. docs/formats.md gives its layout."""

import itertools
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

# Letters of loanwords that Unicode does not take apart into a plain letter and an accent.
UNMARKED = str.maketrans({"œ": "oe", "ł": "l", "ø": "o"})


class Alphabet(NamedTuple):
    """As in shared/src/words/language/sets.rs, which refuses a file with other letters."""

    small: str
    capitals: str

    def played_as(self, written: str) -> str:
        """The letters that one written character is played as: ß is ss, and Â is a."""
        if written in self.capitals:
            return self.small[self.capitals.index(written)]
        if written in self.small:
            return written
        plain = unicodedata.normalize("NFD", written.casefold().translate(UNMARKED))
        return "".join(letter for letter in plain if not unicodedata.combining(letter))


NOTE, WORD, LINK, LAST = 0x1F, 0x20, 0x40, 0x80
NO_CHILDREN = 0

# A node is its letter with the WORD bit, and the number of the branch below it. A branch is a row of siblings.
Branch = tuple[tuple[int, int], ...]


def dictionary_file(alphabet: Alphabet, entries: Iterable[tuple[str, bool]], counted: Iterable[str] = ()) -> bytes:
    """Entries are spellings, and whether each is common. Those that share tiles come the most usual first.

    English also has the words that the dealer counts, which are the common ones before any amendment.
    """
    patterns: dict[bytes, list[str]] = {}
    common = set()
    for spelling, is_common in entries:
        letters = "".join(map(alphabet.played_as, spelling))
        if set(letters) - set(alphabet.small):
            raise ValueError(f"{spelling} cannot be played with {alphabet.small}")
        word = bytes(map(alphabet.small.index, letters))
        patterns.setdefault(word, []).append(pattern(alphabet, spelling))
        if is_common:
            common.add(word)

    counted_words = [bytes(map(alphabet.small.index, word)) for word in counted]
    lines = {word: "/".join(ways) for word, ways in patterns.items()}
    uses = Counter(line for line in lines.values() if line)
    table = ["", *sorted(uses, key=lambda line: (-uses[line], line))]
    notes = {line: note(number) for number, line in enumerate(table)}
    return b"".join(
        [
            f"PBWORDS2 {alphabet.small}\n".encode(),
            trie([path for word, line in lines.items() for path in {word, word + notes[line]}]),
            trie(list(common)),
            trie(counted_words) if counted_words else b"",
            "".join(f"{line}\n" for line in [*table, "end"]).encode(),
        ]
    )


def pattern(alphabet: Alphabet, spelling: str) -> str:
    """How a spelling differs from its tiles: ^...ß for Straße."""
    marks = ("." if mark in alphabet.small else "^" if mark in alphabet.capitals else mark for mark in spelling)
    return "".join(marks).rstrip(".")


def note(number: int) -> bytes:
    """What follows a word in the trie to give it a number: nothing for 0, else NOTE and digits in base 32."""
    digits = b""
    while number:
        number, digit = divmod(number, 32)
        digits = bytes([digit]) + digits
    return digits and bytes([NOTE]) + digits


def trie(paths: list[bytes]) -> bytes:
    """Writes each branch where it first occurs, and a link to it wherever it occurs again."""
    numbers: dict[Branch, int] = {(): NO_CHILDREN}

    def branch_of(paths: list[bytes], depth: int) -> int:
        nodes = []
        for letter, group in itertools.groupby(paths, key=lambda path: path[depth]):
            below = list(group)
            ends = len(below[0]) == depth + 1
            is_word = ends and NOTE not in below[0]
            nodes.append((letter | WORD * is_word, branch_of(below[ends:], depth + 1)))
        return numbers.setdefault(tuple(nodes), len(numbers))

    top = branch_of(sorted(paths), 0)
    branches = list(numbers)
    heads, links, owners = bytearray(), [], {NO_CHILDREN: -1}

    def write(branch: Branch) -> None:
        for place, (head, below) in enumerate(branch, 1):
            heads.append(head | LINK * (below in owners) | LAST * (place == len(branch)))
            if below in owners:
                links.append(below)
            else:
                owners[below] = len(heads) - 1
                write(branches[below])

    write(branches[top])
    uses = Counter(below for below in links if below != NO_CHILDREN)
    shared = sorted(uses, key=lambda below: (-uses[below], owners[below]))
    ranks = {below: rank for rank, below in enumerate([NO_CHILDREN, *shared])}
    places = [0, *(owners[below] for below in shared)]
    steps = [(place - before) % len(heads) for before, place in itertools.pairwise(places)]
    table = [len(heads), len(shared), *steps]
    return b"".join([*map(number, table), heads, *(number(ranks[below]) for below in links)])


def number(value: int) -> bytes:
    """Seven bits a byte, the lowest first. The high bit says that another byte follows."""
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)
