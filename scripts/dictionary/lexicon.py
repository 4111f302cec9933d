"""WordNet as the project's lists correct it: which entries explain a word, and in what order."""

from collections import defaultdict

import decency
import forms
import inflection
import sources
import wordnet
from wordnet import Lemma, Sense

PARTS = "nvar"
# A word's own entry comes before the word that it is a form of ("building", "build"), unless that
# word is met this many times as often ("taken", "take").
OWN_ENTRY_WEIGHT = 12
THINGS = {wordnet.ANIMAL, wordnet.ARTIFACT, wordnet.BODY, wordnet.FOOD, wordnet.PLANT, wordnet.SUBSTANCE}
# Up to this count, WordNet's order of senses is little more than chance.
THIN = 2


def meanings() -> dict[Lemma, list[str]]:
    """Entries that replace WordNet's senses of a word as one part of speech."""
    entries: dict[Lemma, list[str]] = {}
    for line in sources.lines("meanings.txt"):
        lemmas, *texts = line.split(" | ")
        entries |= {sources.lemma(entry): texts for entry in lemmas.split()}
    return entries


def usual_first(senses: list[Sense]) -> list[Sense]:
    """Where the counts say little: a tiger is a beast before a person, and a pea is food before a plant."""
    first = senses[0]
    better = {wordnet.PERSON: {wordnet.ANIMAL, wordnet.FOOD}, wordnet.PLANT: {wordnet.FOOD}}
    if first.count <= THIN and first.topic in better:
        return sorted(senses, key=lambda sense: sense.topic not in better[first.topic or 0])
    return senses


class Lexicon:
    def __init__(self, words: set[str], senses: dict[Lemma, list[Sense]]) -> None:
        self.words = words
        self.written = meanings()
        self.leading = dict(sources.lemma(entry) for entry in sources.entries("first-part.txt"))
        self.forms_first = sources.own_list("form-first.txt")
        self.met = defaultdict(int, {lemma: sum(each.count for each in senses[lemma]) for lemma in senses})
        self.bases = forms.bases({*senses, *self.written}, words)
        polite = words - sources.own_list("vulgar.txt")
        fit = {lemma: [each for each in senses[lemma] if not decency.is_unfit(each)] for lemma in senses}
        self.senses = {lemma: usual_first(fit[lemma]) for lemma in fit if fit[lemma] and lemma[0] in polite}
        self.senses |= {lemma: [Sense(text) for text in texts] for lemma, texts in self.written.items()}

    def by_use(self, lemmas: list[Lemma]) -> list[Lemma]:
        known = [lemma for lemma in lemmas if lemma in self.senses]

        def rank(lemma: Lemma) -> tuple[bool, int, int]:
            word, part = lemma
            return self.leading.get(word) != part, -self.met[lemma], PARTS.index(part)

        ranked = sorted(known, key=rank)
        # A listed part of speech leads among its own headword's only: "axes" may be from two.
        weight = {word: sum(self.met[lemma] for lemma in known if lemma[0] == word) for word, _ in known}
        return sorted(ranked, key=lambda lemma: -weight[lemma[0]])

    def lemmas(self, word: str) -> list[Lemma]:
        """The word's own entries and those that it is a form of, the most usual first."""
        own = self.by_use([(word, part) for part in PARTS])
        bases = self.by_use(self.bases.get(word, []))
        # A listed participle's own entry is an oddity: "built", "of soaps or cleaning agents".
        if bases and word in self.forms_first and word.endswith(("ed", "ing")):
            return bases
        return bases + own if own and bases and not self.stands_alone(own[0], bases[0]) else own + bases

    def stands_alone(self, own: Lemma, base: Lemma) -> bool:
        """Whether an inflection has a meaning of its own ("building", "rose"), or only echoes its base."""
        word = own[0]
        if word in self.leading or word in self.forms_first:
            return word in self.leading
        if word.endswith("s"):
            return self.met[own] > self.met[base]
        if base[1] == "a" and word in inflection.regular(*base):
            return own[1] not in "ar"
        if not word.endswith(("ed", "ing", "en")):
            return True
        is_more_than_an_action = own[1] == "a" or self.senses[own][0].topic in THINGS or self.met[own] > 0
        return is_more_than_an_action and self.met[own] * OWN_ENTRY_WEIGHT >= self.met[base]

    def best_spelling(self, word: str) -> str:
        """The spelling that has a written meaning, or else the one that WordNet's American texts count."""
        others = sorted(inflection.other_spellings(word) & self.words) if len(word) > 5 else []
        mine = self.lemmas(word)
        if mine and mine[0] in self.written:
            return word
        for other in others:
            theirs = self.lemmas(other)
            glosses = {sense.gloss for lemma in mine for sense in self.senses[lemma]}
            same = any(sense.gloss in glosses for lemma in theirs for sense in self.senses[lemma])
            more_used = sum(self.met[lemma] for lemma in theirs) > sum(self.met[lemma] for lemma in mine)
            if theirs and (theirs[0] in self.written or not mine or (same and more_used)):
                return other
        return word

    def plain_senses(self, lemma: Lemma) -> list[Sense]:
        senses = self.senses.get(lemma, [])
        return [sense for sense in senses if lemma in self.written or not decency.is_delicate(sense)]

    def is_known(self, lemma: Lemma, sense: Sense) -> bool:
        return lemma in self.written or sense.count > 0
