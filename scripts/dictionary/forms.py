"""Finds the words that a word really is an inflection of."""

from collections import defaultdict

import inflection
import sources
import wordnet
from wordnet import Lemma

# SCOWL's size for words that most readers know.
FAMILIAR = 50


def possible_forms(word: str, part: str, words: set[str]) -> set[str]:
    """What the endings give. An adjective has both -er and -est, or neither: "offer" is not more "off"."""
    forms = inflection.regular(word, part) if len(word) > 2 or part == "v" else []
    if part == "a":
        return set(forms) if words.issuperset(forms) else set()
    if part in "nv" and word.endswith(("o", "ch")):
        forms += [word + "s", word + "es"]
    if part == "n" and word.endswith("man"):
        forms.append(word[:-3] + "men")
    if part == "v" and len(word) > 4 and word[-1] not in "aeiouwxy":
        # "travelled" and "formatting" double their last letter, and "panicked" adds a k.
        forms += [word + ("k" if word.endswith("c") else word[-1]) + ending for ending in ("ed", "ing")]
    return set(forms)


def bases(lemmas: set[Lemma], words: set[str]) -> dict[str, list[Lemma]]:
    """The lemmas that each accepted word is a form of."""
    irregular = wordnet.irregular_forms()
    for line in sources.lines("irregular.txt"):
        entry, *listed = line.split()
        irregular.setdefault(sources.lemma(entry), []).extend(listed)
    familiar = {word for word, size in sources.scowl("words").items() if size <= FAMILIAR}
    false_forms = set(sources.entries("false-forms.txt"))
    headwords = {word for word, _ in lemmas}

    def is_lookalike(form: str, word: str, part: str) -> bool:
        if f"{form}<{word}" in false_forms or form in irregular.get((form, part), []):
            return True
        # "weed" is a verb itself, so it is not the past of "wee", and "seed" is not that of "see".
        return part == "v" and form.endswith("ed") and (form, "v") in lemmas

    found: dict[str, list[Lemma]] = defaultdict(list)
    for word, part in sorted(lemmas):
        for form in {*possible_forms(word, part, words), *irregular.get((word, part), [])} - {word}:
            if word in words and form in words and not is_lookalike(form, word, part):
                found[form].append((word, part))

    # "senses" is not from "sens", nor "corps" from "corp": a familiar word has a familiar explanation.
    for form, candidates in found.items():
        likely = [(word, part) for word, part in candidates if word in familiar]
        if form in familiar and (likely or form in headwords):
            found[form] = likely
    return dict(found)
