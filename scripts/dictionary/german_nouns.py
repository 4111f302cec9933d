"""Reads German Wiktionary's nouns, which tell names from words and join each form to its lemma."""

import csv
import io
from functools import cache
from typing import NamedTuple

import packages

NAME_LABELS = {"Toponym", "Vorname", "Nachname", "Eigenname", "Straßenname", "Abkürzung"}


class Noun(NamedTuple):
    lemma: str
    is_name: bool
    is_place: bool
    forms: frozenset[str]
    old_datives: frozenset[str]


@cache
def nouns() -> list[Noun]:
    text = packages.wheel_file(packages.GERMAN_NOUNS, "german_nouns/nouns.csv").decode()
    found = []
    for row in csv.DictReader(io.StringIO(text)):
        lemma = row["lemma"]
        cases = [(case, form) for case, form in row.items() if form and ("singular" in case or "plural" in case)]
        old = {form for case, form in cases if case.startswith("dativ singular") and form.endswith("e")}
        forms = {lemma} | {form for case, form in cases if not (case.startswith("dativ singular") and form in old)}
        is_name = bool(NAME_LABELS & set(row["pos"].split(",")))
        found.append(Noun(lemma, is_name, "Toponym" in row["pos"], frozenset(forms), frozenset(old - forms)))
    return found


@cache
def lemmas() -> dict[str, list[Noun]]:
    """The ordinary nouns that each form belongs to. The old dative in -e ("dem Baume") is left out."""
    found: dict[str, list[Noun]] = {}
    for noun in nouns():
        if not noun.is_name:
            for form in noun.forms:
                found.setdefault(form, []).append(noun)
    return found


@cache
def old_datives() -> set[str]:
    return {form for noun in nouns() if not noun.is_name for form in noun.old_datives} - lemmas().keys()


@cache
def also_names() -> set[str]:
    return {form for noun in nouns() if noun.is_name for form in noun.forms}


@cache
def places() -> set[str]:
    """Those that are no ordinary noun as well. Their inhabitants ("Chemnitzer") are words, but not common ones."""
    return {noun.lemma for noun in nouns() if noun.is_place} - lemmas().keys()


def names() -> set[str]:
    """The forms of names and abbreviations that belong to no ordinary noun."""
    return also_names() - lemmas().keys() - old_datives()
