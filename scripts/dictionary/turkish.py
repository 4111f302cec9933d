"""Chooses the Turkish words, and which of them are common."""

from collections import Counter

import sources
import turkish_headwords
import turkish_sources
from patterns import Patterns
from turkish_headwords import Headword
from turkish_sources import tiles

ENDINGS = "l[ıiuü]k?|s[ıiuü]z|[cç][ıiuü](?:l[ıiuü]k)?|[cç][ae]"
# Uses in a million words, of all a word's forms together. A derivation must be more frequent, to be felt as a word.
COMMON = 1.0
COMMON_DERIVATION = 1.2
COMMON_VERBAL_NOUN = 6.0
# A word that is spelled like a name is known as a word if hunspell-tr has this many forms of it.
MANY_FORMS = 18
# Up to this length, a word is often spelled like a name or a form of another.
SHORT = 5


def use(words: list[Headword]) -> dict[str, float]:
    """Each word's frequency, with that of its forms. A form that two words share counts for neither."""
    frequencies = turkish_sources.frequencies()
    own: dict[str, set[str]] = {}
    for headword in words:
        known_forms = {form for form in turkish_headwords.forms(headword) if form in frequencies}
        own.setdefault(tiles(headword.spelling), set()).update(known_forms)
    claims = Counter(form for word, found in own.items() for form in found | {word})
    totals = {}
    for word, found in own.items():
        suffixed = sum(frequencies[form] for form in sorted(found) if claims[form] == 1)
        # A name's suffixes follow an apostrophe, so only suffixed forms show that it is a word as well.
        is_doubtful = len(word) <= SHORT and (claims[word] > 1 or word in turkish_sources.names())
        bare = frequencies.get(word, 0)
        totals[word] = suffixed + (min(bare, suffixed) if is_doubtful else bare) if bare or len(word) > SHORT else 0
    return totals


def is_known(word: Headword, frequency: float) -> bool:
    spelled = tiles(word.spelling)
    if word.suffix == "mA":
        return turkish_sources.frequencies().get(spelled, 0) >= COMMON_VERBAL_NOUN and len(spelled) > 6
    if word.suffix and spelled in turkish_sources.places():
        return turkish_sources.hunspell()[spelled] >= MANY_FORMS and frequency >= COMMON_DERIVATION
    if word.suffix:
        return frequency >= COMMON_DERIVATION and (word.is_verb or spelled in turkish_sources.frequencies())
    if len(spelled) > SHORT and spelled in turkish_sources.first_names():
        return turkish_sources.hunspell()[spelled] >= MANY_FORMS and frequency >= COMMON
    return frequency >= COMMON


def entries() -> list[tuple[str, bool]]:
    """Each spelling and whether it is common, ordered by tiles. Of those with the same tiles, the usual one is first."""
    slurs = Patterns("tr/slurs.txt", ENDINGS)
    vulgar, unsuggested = Patterns("tr/vulgar.txt", ENDINGS), Patterns("tr/unsuggested.txt", ENDINGS)
    words = turkish_headwords.headwords(refused=set(sources.entries("tr/not-words.txt")))
    words = [word for word in words if tiles(word.spelling) not in slurs and word.base not in slurs]
    frequency = use(words)
    common = {tiles(word.spelling) for word in words if is_known(word, frequency[tiles(word.spelling)])}
    common |= {tiles(word) for word in sources.entries("tr/common.txt")}
    common -= {tiles(word) for word in sources.entries("tr/uncommon.txt")}
    unfit: set[str] = set()
    for word in words:
        spelled = tiles(word.spelling)
        if spelled in vulgar or spelled in unsuggested or word.base in unfit and len(word.base) > 3:
            unfit.add(spelled)
    common -= unfit
    usual = turkish_headwords.usual_spellings()
    spellings = sorted({word.spelling for word in words}, key=lambda word: (tiles(word), word not in usual, word))
    return [(spelling, tiles(spelling) in common) for spelling in spellings]
