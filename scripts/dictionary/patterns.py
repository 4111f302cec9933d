"""Reads the lists that name whole families of words.

An entry is a word in lower-case tiles. `*` at either end stands for any letters, `+` at its end for the
language's endings, and `!` before it spares the innocent words that another entry would catch.
"""

import re

import sources


class Patterns:
    def __init__(self, name: str, endings: str) -> None:
        entries = sources.entries(name)
        self.caught = expression([entry for entry in entries if entry[0] != "!"], endings)
        self.spared = expression([entry[1:] for entry in entries if entry[0] == "!"], endings)

    def __contains__(self, word: str) -> bool:
        return bool(self.caught.search(word)) and not self.spared.search(word)


def expression(entries: list[str], endings: str) -> re.Pattern[str]:
    """Grouped by how an entry starts, so that most are tried only at a word's first letter."""

    def body(entry: str) -> str:
        end = {"*": "", "+": f"(?:{endings})?$"}.get(entry[-1], "$")
        return re.escape(entry.strip("*+")) + end

    at_start = "|".join(body(entry) for entry in entries if entry[0] != "*") or "(?!)"
    anywhere = "|".join(body(entry) for entry in entries if entry[0] == "*") or "(?!)"
    return re.compile(f"^(?:{at_start})|{anywhere}")
