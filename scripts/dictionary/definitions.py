"""Chooses up to three short senses for each word, the one that a player most likely means first."""

import re
from collections import defaultdict

import inflection
import sources
import wordnet
from wordnet import Lemma

PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
MOST_SENSES = 3
SHORT = 110
# A word's own entry comes before the word that it may be a form of ("building", "build"), unless
# that word is met this many times as often ("saw", "see"). A plural's own entry ("colors") gets no such favour.
OWN_ENTRY_WEIGHT = 12

Sense = tuple[str, str, str]
"""The headword, the part of speech and the text."""


def shorten(gloss: str) -> str:
    """The gloss without its examples, and without later clauses once it is long enough."""
    first, *clauses = re.split(r'[;:,]\s*(?:e\.g\.,? )?"', gloss)[0].strip(" ;:").split("; ")
    for clause in clauses:
        if len(first) + len(clause) > SHORT or first.count("(") != first.count(")"):
            break
        first += "; " + clause
    return (first + ")" * (first.count("(") - first.count(")"))).replace("`", "'")


def bases(senses: dict[Lemma, list[wordnet.Sense]]) -> dict[str, list[Lemma]]:
    """The lemmas that each form may come from."""
    irregular = wordnet.irregular_forms()
    headwords = {word for word, _ in senses}
    found: dict[str, list[Lemma]] = defaultdict(list)
    for word, part in senses:
        listed = irregular.get((word, part), [])
        forms = inflection.regular(word, part) if len(word) > 2 or part == "v" else []
        # "seed" is not from "see", nor "number" from "numb": such a guess yields to a real entry.
        doubtful = forms[1:2] if part == "v" and listed else forms[:1] if part == "a" else []
        forms = [form for form in forms if form not in doubtful or form not in headwords]
        if part in "nv" and word.endswith(("o", "ch")):
            forms += [word + "s", word + "es"]
        if part == "n" and word.endswith("man"):
            forms.append(word[:-3] + "men")
        for form in {*forms, *listed} - {word}:
            found[form].append((word, part))
    return found


def glossary() -> dict[str, list[Sense]]:
    """The project's own definitions. An entry replaces whatever WordNet has."""
    entries: dict[str, list[Sense]] = defaultdict(list)
    for line in sources.lines("glossary.txt"):
        words, part, text = line.split(" | ")
        for entry in words.split():
            word, _, parts = entry.partition("/")
            forms = [form for letter in parts for form in inflection.regular(word, letter)]
            for form in dict.fromkeys([word, *forms]):
                entries[form].append((word, part, text))
    return entries


def define(words: set[str], senses: dict[Lemma, list[wordnet.Sense]]) -> dict[str, list[Sense]]:
    forms, own, slurs = bases(senses), glossary(), sources.own_list("slurs.txt")

    def candidates(word: str) -> list[Lemma]:
        return [(word, part) for part in PARTS if (word, part) in senses] + forms.get(word, [])

    def met(lemma: Lemma) -> int:
        return sum(sense.count for sense in senses[lemma])

    def best_spelling(word: str) -> str:
        """WordNet's counts come from American texts, and only they put the senses in order."""
        others = sorted(inflection.other_spellings(word) & words) if len(word) > 5 else []
        glosses = {sense.gloss for lemma in candidates(word) for sense in senses[lemma]}
        for other in others:
            found = candidates(other)
            same = any(sense.gloss in glosses for lemma in found for sense in senses[lemma])
            if (found and not glosses) or (same and sum(map(met, found)) > sum(map(met, candidates(word)))):
                return other
        return word

    def look_up(word: str) -> list[Sense]:
        ranked: list[tuple[bool, int, float, Sense]] = []
        for lemma in candidates(word):
            headword, part = lemma
            favour = 1 if word.endswith("s") else OWN_ENTRY_WEIGHT
            weight = met(lemma) * favour + 0.5 if headword == word else met(lemma)
            for place, sense in enumerate(sorted(senses[lemma], key=lambda sense: sense.coarse)[:2]):
                obscure = place > 0 and met(lemma) > 0 and sense.count == 0
                if not obscure and not (sense.coarse and headword in slurs):
                    ranked.append(
                        (sense.coarse, place, -weight, (headword, PARTS[part], shorten(sense.gloss)))
                    )
        # Each lemma's first sense comes before any second one. A coarse sense shows only if it is all there is.
        ranked.sort(key=lambda entry: entry[:3])
        chosen = [sense for coarse, _, _, sense in ranked if not coarse] or [entry[3] for entry in ranked[:1]]
        return chosen[:MOST_SENSES]

    defined = {word: own.get(word) or look_up(best_spelling(word)) for word in words}
    return {word: found for word, found in defined.items() if found}
