"""Corrects the vocabulary without changing dictionary.bin, whose common words decide what seeds deal."""

import sources
from definitions import Sense

# Shares of wordfreq's English texts. A form is odd if it is rarer than the first figure, or if it is
# rarer than the second and its headword is met so many times as often: "untruer", "fulls".
UNUSED, SELDOM = 1.5e-8, 3e-7
HEADWORD_TIMES = 1_000


def added(words: set[str]) -> set[str]:
    return sources.own_list("added.txt") - words


def uncommon(common: set[str], defined: dict[str, list[Sense]]) -> dict[str, set[str]]:
    """The common words that the game no longer suggests, by their reason."""
    frequency = sources.frequencies()
    listed = sources.own_list("uncommon.txt")
    headword = {word: defined[word][0][0] for word in common if word in defined}

    def is_odd_form(word: str) -> bool:
        used, head_used = frequency.get(word, 0), frequency.get(headword[word], 0)
        return headword[word] != word and (used < UNUSED or used < min(SELDOM, head_used / HEADWORD_TIMES))

    return {
        "uncommon-undefined": common - set(defined),
        "uncommon-odd-forms": set(filter(is_odd_form, headword)),
        "uncommon-listed": {word for word in common if word in listed or headword.get(word) in listed},
    }
