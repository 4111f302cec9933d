"""Tells which senses a family game may show. WordNet labels few of the others, so their text is searched."""

import re

import wordnet


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


SEXUAL = any_of(
    r"\bsex(?!t|ag)|(homo|hetero|bi|trans?|psycho|non)sexual|intercourse|coit(us|al)|copulat|masturbat|orgasm",
    r"foreplay|fellat|cunniling|sodom|oral stimul|(?<!scl)erotic|porno|striptease|prostitut|whore|brothel|\bpimp",
    r"promiscu|\bslut|fornicat|\bincest|adulter(y|er|ous|ess)|extramarital|cuckold|concubine|cohabits|seduc",
    r"lewd|\blust(ful|s?\b)|lascivi|lecher|libidin|prurien|licentious|obscen|unchaste|fondl|a lover who",
    r"(?<!con)genital|\bpenis|phall(us|ic)|vagina|vulva|clitor|testic|\btestes|scrot|\bsemen|\banus\b|\banal\b",
    r"buttock|you sit on|nudity|nakedness|minimal attire|breasts uncovered|\brap(ed|ing)\b|\brape\b(?! plant)",
)
INSULTING = any_of(
    r"(offensive|derogatory|disparaging|pejorative|insulting|uncomplimentary|dismissive|vulgar|contemptuous)"
    r" (\w+ )?(term|name|word|slang|reference|epithet)",
    r"(\((\w+ )*|(considered|sometimes|now|used|regarded as) (\w+ )?)"
    r"(offensive\b|derogatory|pejorative|disparaging)",
    r"ethnic slur|term of (disparagement|abuse)|express a low opinion|expletives? used|used as expletives",
    r"retardation|mentally (retard|deficient|subnormal|defective|irregular|slow)|subnormal intell|mental age of",
    r"retarded (person|in intell)|\bnegro|colou?red (person|people)|poor White|effemina|unsuitable feminine",
    r"(ugly|unattractive|aggressive|shameless|untidy|attractive|pretty)[\w -]* (woman|girl)|terms? for a.* woman",
)
DRUG_SLANG = any_of(r"street names?|marijuana|hashish|crack cocaine|low-grade cocaine")
UNFIT_LABELS = {"obscenity.10", "ethnic_slur.10", "disparagement.10", "prostitute.18", "unpleasant_woman.18"}

DELICATE = any_of(
    r"sperm(?! whale)|woman's breast|breasts|bosom|indecen|castrat|virginity|\bnude|contracepti|menstru|venereal",
    r"mistress|amorous|illegitimate|suicide|informal terms? for",
    r"cannabis|cocaine|heroin\b|\bLSD|opium|narcotic|amphetamine|hallucinogen|\bdrugs?\b|psychoactive",
    r"\bdrunk|intoxicat|inebriat|chronic drinker",
    r"defecat|urinat|\burine|\bfa?eces|fecal|excrement|\bexcreta|intestinal gas|bowel movement",
    r"stupid|\bidiot|\bugly|unattractive|\binsane|\bcrazy|crippled|mentally (incompetent|ill)",
)
UNKIND_LABELS = {"unwelcome_person.18", "simpleton.18", "libertine.18", "small_person.18", "eccentric.18"}
UNKIND = any_of(
    r"foolish|silly|clumsy|awkward|contempt|despicable|worthless|inept|incompetent|\bdull|boring|obnoxious",
    r"unpleasant|disreputable|coarse|ignorant|insignificant|\bweak|timid|cowardly|spiteful|malicious|\blazy",
    r"\bfat\b|untidy|dirty|gullible",
)


def is_unfit(sense: wordnet.Sense) -> bool:
    """Sex, slurs and drug slang, which no word shows."""
    marked = bool(sense.labels & UNFIT_LABELS)
    return marked or any(kind.search(sense.gloss) for kind in (SEXUAL, INSULTING, DRUG_SLANG))


def is_delicate(sense: wordnet.Sense) -> bool:
    """The body, drugs, slang and disliked people: fit only for a word that means nothing else ("coward")."""
    unkind = sense.topic == wordnet.PERSON and (sense.labels & UNKIND_LABELS or UNKIND.search(sense.gloss))
    return bool(unkind or "sexual_activity.04" in sense.labels or DELICATE.search(sense.gloss))
