"""Joins Turkish suffixes to words. In a suffix, A is a or e, I is ı, i, u or ü, D is d or t, and C is c or ç."""

VOWELS = "aeıioöuü"
VOICELESS = "çfhkpsşt"
VOICED = {"p": "b", "ç": "c", "t": "d", "k": "ğ"}
HIGH_VOWEL = dict(zip(VOWELS, "ıiıiuüuü", strict=True))

# A suffix in two shapes has the one after a consonant first, then the one after a vowel.
NOUN_ENDINGS = ("lAr", "lArI", "lArIn", "lArA", "lArdA", "lArInI", "DA", "DAn", "DIr", "I/sI", "I/yI", "A/yA",
                "In/nIn", "lA/ylA", "Im/m", "InI/sInI", "InA/sInA", "IndA/sIndA", "InIn/sInIn", "ImI/mI")
VERB_ENDINGS = ("mAk", "mAyA", "mAsI", "DI", "DIm", "DIlAr", "DIğI", "mIş", "mIştI", "An/yAn", "ArAk/yArAk",
                "Ip/yIp", "AcAk/yAcAk", "mAz", "mAdI", "mAktAdIr", "mIştIr")
FROM_NOUN = ("lI", "sIz", "lIk", "CI", "CIlIk", "sIzlIk", "lIlIk", "sAl", "lAşmAk", "lAnmAk", "lAştIrmAk", "lAndIrmAk")
FROM_ADJECTIVE = ("CA",)
FROM_VERB = ("mA", "Iş/yIş", "IcI/yIcI")


def join(stem: str, suffix: str, front: bool = False) -> str:
    """`front` is for loanwords that take front vowels after a back one (saat, saatler)."""
    word = stem
    last = next((letter for letter in reversed(stem) if letter in VOWELS), "e")
    if front:
        last = {"a": "e", "ı": "i", "o": "ö", "u": "ü"}.get(last, last)
    for letter in suffix.split("/")[-1 if stem[-1] in VOWELS else 0]:
        if letter == "A":
            letter = "a" if last in "aıou" else "e"
        elif letter == "I":
            letter = HIGH_VOWEL[last]
        elif letter in "DC":
            letter = {"D": "dt", "C": "cç"}[letter][word[-1] in VOICELESS]
        last = letter if letter in VOWELS else last
        word += letter
    return word


def noun_forms(noun: str, front: bool) -> set[str]:
    """Before a vowel both stems are tried (kitabı, sepeti): the wrong one is seldom a word."""
    forms = {join(noun, ending, front) for ending in NOUN_ENDINGS}
    if noun[-1] in VOICED and len(noun) > 3:
        voiced = noun[:-1] + ("g" if noun.endswith("nk") else VOICED[noun[-1]])
        forms |= {join(voiced, ending, front) for ending in NOUN_ENDINGS if ending[0] in "AI"}
    return forms


def verb_forms(infinitive: str) -> set[str]:
    stem = infinitive[:-3]
    forms = {join(stem, ending) for ending in VERB_ENDINGS}
    return forms | {join(stem[:-1] if stem[-1] in VOWELS else stem, "Iyor")}


def passive(infinitive: str) -> str:
    stem = infinitive[:-3]
    if stem.endswith(("et", "git")):
        stem = stem[:-1] + "d" if stem.endswith("git") or stem == "et" or len(stem) > 5 else stem
    return join(stem, "InmAk/nmAk" if stem[-1] in f"{VOWELS}l" else "IlmAk")


def causative(infinitive: str) -> str:
    stem = infinitive[:-3]
    is_long = sum(letter in VOWELS for letter in stem) > 1
    return join(stem, "tmAk" if is_long and stem[-1] in f"{VOWELS}lr" else "DIrmAk")
