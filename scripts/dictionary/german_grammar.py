"""Tells German verbs and adjectives by which of their forms the word list holds."""

import packages

ADJECTIVE_ENDINGS = ("em", "en", "er", "es", "e", "")
VERB_ENDINGS = ("ten", "te", "en", "st", "et", "n", "t", "e", "")


class Grammar:
    def __init__(self, spellings: set[str]) -> None:
        self.spellings = spellings

    def adjective_stems(self, word: str) -> list[str]:
        return [
            stem
            for stem in stems(word, ADJECTIVE_ENDINGS)
            if all(stem + ending in self.spellings for ending in ("em", "er", "es"))
        ]

    def verb_stems(self, word: str) -> list[str]:
        """A verb is known by its present participle."""
        return [
            stem
            for stem in stems(word, VERB_ENDINGS)
            if stem + ("nd" if stem.endswith(("el", "er")) else "end") in self.spellings
            or stem + "end" in self.spellings
        ]

    def use_of_verb(self, stem: str) -> float:
        """The frequencies ignore case, so only the forms that cannot be a noun are counted."""
        forms = {stem + ending for ending in ("t", "et", "te", "ete", "st", "ende")}
        forms |= {f"ge{stem}{ending}" for ending in ("t", "et", "en")}
        for length in range(2, 7):
            prefix, rest = stem[:length], stem[length:]
            forms |= {f"{prefix}zu{rest}en", f"{prefix}ge{rest}t"}
        verb_only = (form for form in sorted(forms & self.spellings) if form.capitalize() not in self.spellings)
        return sum(packages.frequency(form, "de") for form in verb_only)


def stems(word: str, endings: tuple[str, ...]) -> list[str]:
    return [word.removesuffix(ending) for ending in endings if word.endswith(ending)]
