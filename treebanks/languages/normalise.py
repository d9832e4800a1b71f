"""One spelling for lemmas, whether they come from a treebank, a gold standard, a word list or a query."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from lemmaspace.treebanks.languages.language import known_languages, language_of
from lemmaspace.treebanks.languages.letters import LETTER

DEFAULT_LANGUAGE = "grc"
UNKNOWN_LANGUAGE = "und"


@lru_cache(maxsize=1 << 18)
def normalise_lemma(text: str, language: str = DEFAULT_LANGUAGE) -> str:
    """The canonical spelling of a lemma, or "" for a placeholder such as `_` or `punc1`.

    Accents and case are kept, since they tell words apart: εἰμί and εἶμι, Ῥώμη and ῥώμη.

    >>> normalise_lemma("λέγω3"), normalise_lemma("ἢ"), normalise_lemma("jŭvo1", "lat"), normalise_lemma("mp3", "eng")
    ('λέγω', 'ἤ', 'iuuo', 'mp3')
    """
    return language_of(language).lemma(text)


@lru_cache(maxsize=1 << 18)
def normalise_form(text: str, language: str = DEFAULT_LANGUAGE) -> str:
    """A word form as a dictionary would cite it: in Greek, with no editorial marks, grave or second accent."""
    return language_of(language).form(text)


@cache
def language_code(declared: str | None) -> str:
    """The three-letter code for a two- or three-letter one; `und` if there is none."""
    code = re.split("[-_]", (declared or "").strip().lower())[0]
    if code in known_languages():
        return code
    import langcodes

    try:
        return str(langcodes.Language.get(code).to_alpha3())
    except (LookupError, ValueError):
        return UNKNOWN_LANGUAGE


def language_by_script(words: Iterable[str]) -> str:
    """The language in whose own letters most of the words are written, if there is one."""
    words = [word for word in words if LETTER.search(word)]
    for code, language in known_languages().items():
        if language.script and 2 * sum(bool(language.script.search(word)) for word in words) > len(words):
            return code
    return UNKNOWN_LANGUAGE
