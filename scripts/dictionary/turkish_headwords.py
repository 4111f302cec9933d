"""Gathers the Turkish headwords. Zemberek leaves regular derivations to its grammar, so they are made here."""

import re
from functools import cache
from typing import NamedTuple

import sources
import turkish_sources
import turkish_suffixes as suffixes
from turkish_sources import tiles

# Zemberek's shorter additions are mostly misspellings and abbreviations. The good ones are in lists/tr/added.txt.
SHORTEST_ADDITION = 7
# The forms in hunspell-tr that show a derivation to be in use. A short one may be another word's form.
FORMS_OF_DERIVATION = 4


class Headword(NamedTuple):
    spelling: str
    is_verb: bool
    takes_front_vowels: bool = False
    suffix: str = ""
    base: str = ""


@cache
def usual_spellings() -> set[str]:
    return set(sources.entries("tr/usual-spellings.txt"))


def modern(word: str) -> str:
    """Zemberek keeps circumflexes that today's spelling has dropped: after l (klâsik), and on most i (maddî)."""
    return word if word in usual_spellings() else word.replace("lâ", "la").replace("lû", "lu").replace("î", "i")


def forms(word: Headword) -> set[str]:
    spelled = tiles(word.spelling)
    return suffixes.verb_forms(spelled) if word.is_verb else suffixes.noun_forms(spelled, word.takes_front_vowels)


def listed() -> list[Headword]:
    additions = {
        word: labels
        for word, labels in turkish_sources.zemberek("non-tdk").items()
        if len(word) >= SHORTEST_ADDITION and tiles(word) in turkish_sources.hunspell()
    }
    own = {word: [""] for word in sources.entries("tr/added.txt")}
    found = []
    for word, entries in (own | additions | turkish_sources.zemberek("master-dictionary")).items():
        # ImplicitP2sg marks a possessive form (annenler).
        labels = [label for label in entries if "ImplicitP2sg" not in label and "Prop" not in label]
        if labels and re.fullmatch("[a-pr-vyzçğıöşüâîû]{2,25}", word):
            is_verb = len(word) > 4 and word.endswith(("mak", "mek")) and any("P:" not in label for label in labels)
            harmonies = sorted({"InverseHarmony" in label for label in labels})
            found += [Headword(modern(word), is_verb, front) for front in harmonies]
    return found


def is_in_use(word: Headword) -> bool:
    spelled = tiles(word.spelling)
    known = turkish_sources.hunspell()
    count = known[spelled] + (known[spelled[:-3]] if word.is_verb else 0)
    return spelled in known and count >= FORMS_OF_DERIVATION or spelled in turkish_sources.frequencies()


def derivations(word: Headword, adjectives: set[str]) -> list[Headword]:
    base = tiles(word.spelling)
    if word.is_verb:
        made = {suffix: suffixes.join(base[:-3], suffix) for suffix in suffixes.FROM_VERB}
        if word.suffix not in ("passive", "causative"):
            made["causative"] = suffixes.causative(base)
        if word.suffix != "passive":
            made["passive"] = suffixes.passive(base)
    elif word.suffix in ("", "mA", "IcI/yIcI"):
        endings = suffixes.FROM_NOUN + (suffixes.FROM_ADJECTIVE if word.spelling in adjectives else ())
        if word.suffix:
            endings = ("lIk",) if word.suffix != "mA" else ("CI", "CIlIk")
        made = {suffix: suffixes.join(base, suffix, word.takes_front_vowels) for suffix in endings}
    else:
        return []
    kept = len(base) - 3 * word.is_verb - 1
    return [
        Headword(word.spelling[:kept] + form[kept:], form.endswith(("mak", "mek")), False, suffix, base)
        for suffix, form in made.items()
        if len(form) <= 25
    ]


def headwords(refused: set[str]) -> list[Headword]:
    """The listed words, then what is derived from them, up to three suffixes deep (yap-tır-ıl-ma)."""
    master = turkish_sources.zemberek("master-dictionary")
    adjectives = {modern(word) for word, labels in master.items() if any("Adj" in label for label in labels)}
    found = [word for word in listed() if word.spelling not in refused]
    seen = {tiles(word.spelling) for word in found} | refused
    # "Ağacı" is a form of ağaç before it is anything made of ağa.
    inflected = {form for word in found if not word.is_verb for form in forms(word)}
    newest = list(found)
    for _ in range(3):
        candidates = [made for word in newest for made in derivations(word, adjectives)]
        newest = []
        for word in candidates:
            spelled = tiles(word.spelling)
            is_form = word.suffix in ("lI", "CI") and spelled in inflected
            if spelled not in seen and not is_form and is_in_use(word):
                seen.add(spelled)
                newest.append(word)
        found += newest
    return found
