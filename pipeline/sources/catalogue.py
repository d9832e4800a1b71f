"""The public data that lemmaspace can fetch: where it is, which files to use, and whom to credit."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lemmaspace.treebanks.languages import language_of


@dataclass(frozen=True)
class Source:
    credit: str
    licence: str
    file: str = ""
    """Its name in a mirror, less the archive's extension. Empty for what ships with the package."""
    url: str = ""
    """Empty where only a mirror can have it."""
    commit: str = ""
    members: tuple[str, ...] = ()
    """For an archive, patterns for the files to unpack, below its top folder."""
    sha256: str = ""
    needs: str = ""
    """Another source that must be fetched with this one."""
    language: str = ""
    """Empty where it has several, or none."""
    also_in: str = ""
    """Another archive of a mirror that holds the same members."""


def _archive(name: str, repository: str, commit: str, *members: str, credit: str, licence: str, **rest: Any) -> Source:
    url = f"https://github.com/{repository}/archive/{commit}.tar.gz"
    return Source(credit, licence, name, url, commit, members, **rest)


def _file(name: str, repository: str, commit: str, path: str, *, credit: str, licence: str, **rest: Any) -> Source:
    url = f"https://raw.githubusercontent.com/{repository}/{commit}/{path}"
    return Source(credit, licence, name, url, commit, **rest)


def _ud(treebank: str, commit: str, licence: str, language: str, members: str = "*.conllu", **rest: Any) -> Source:
    return _archive(
        f"ud-{treebank.lower()}", f"UniversalDependencies/UD_{treebank}", commit, members,
        credit=f"Universal Dependencies, {treebank}", licence=licence, language=language, **rest,
    )  # fmt: skip


_GLAUX = ("alekkeersmaekers/glaux", "7266decf66ca8f7a710bb01bba0ffeaffaf6704b")
_OMW = ("omwn/omw-data", "f75be19ec590da12a7a5665e361690b5badb7a25")
_PERSEUS = ("PerseusDL/treebank_data", "bf4334f0af5e13d16b04c1cccd6237e683ac6f5f")
_PROIEL = ("proiel/proiel-treebank", "8e388967a1335ed12335ddc655fe46993ee7d57a")
_SAMPLE = "lemmaspace's own sample: constructed and model-labelled"

_TREEBANKS: dict[str, Source] = {
    "sample": Source(_SAMPLE, "MIT", language="grc"),
    "gorman": _archive(
        "gorman", "perseids-publications/gorman-trees", "83d93a554a46ff6e9a34a15a9e0be2dff270a612", "public/xml/*.xml",
        credit="Gorman Trees (Vanessa Gorman)", language="grc",
        licence="stated as CC0 1.0, CC BY-SA 4.0 and CC BY-NC-SA 4.0 in different places",
    ),
    "perseus": _archive(
        "perseus", *_PERSEUS, "v2.1/Greek/texts/*.xml",
        credit="Ancient Greek Dependency Treebank 2.1 (Perseus Digital Library)", licence="CC BY-SA 3.0 US",
        language="grc",
    ),
    "papygreek": _archive(
        "papygreek", "papygreek/papygreek-treebanks", "0e5139b06e41d89275f3a1ace4ee0dc5513f2f7d", "*.xml",
        credit="PapyGreek Treebanks", licence="CC BY-SA 4.0", language="grc",
    ),
    "pedalion": _archive(
        "pedalion", "perseids-publications/pedalion-trees", "112c106b86b865ddde4be7e5f3e409d9c42689f9",
        "public/xml/*.xml", credit="Pedalion Trees", licence="CC BY-SA 4.0", language="grc",
    ),
    "proiel": _archive(
        "proiel", *_PROIEL, "chron.xml", "hdt.xml", "greek-nt.xml",
        credit="PROIEL Treebank", licence="CC BY-NC-SA 3.0", language="grc",
    ),
    "glaux": _archive(
        "glaux", *_GLAUX, "xml/*.xml", "metadata.txt", credit="GLAUx (Alek Keersmaekers)", language="grc",
        licence="CC BY-SA 4.0 in general; some texts are NC or ND (see its metadata.txt)",
    ),
    "perseus-latin": _archive(
        "perseus-latin", *_PERSEUS, "v2.1/Latin/texts/*.xml",
        credit="Latin Dependency Treebank 2.1 (Perseus Digital Library)", licence="CC BY-SA 3.0 US", language="lat",
    ),
    "proiel-latin": _archive(
        "proiel", *_PROIEL, "caes-gal.xml", "cic-att.xml", "cic-off.xml", "latin-nt.xml", "pal-agr.xml", "per-aeth.xml",
        credit="PROIEL Treebank, Latin texts", licence="CC BY-NC-SA 4.0", language="lat",
    ),
    "lasla": _archive(
        "lasla", "CIRCSE/LASLA", "c2e2bb6500b5ef9c6f5f31df6774423e9bb9fddc", "conllup/*.conllup",
        credit="LASLA's Latin corpus, as published by CIRCSE", licence="CC BY-NC-SA 4.0", language="lat",
    ),
    "ud-latin-ittb": _ud("Latin-ITTB", "457fd4ac5f4c30ee3dfbeb2cf224914fc95eb7d9", "CC BY-NC-SA 3.0", "lat"),
    "ud-latin-llct": _ud("Latin-LLCT", "6ee23f2b60594add0d7409682f4192dd4bd5b519", "CC BY-SA 4.0", "lat"),
    "ud-latin-udante": _ud("Latin-UDante", "fb106848f645fdf8a19f7da60fdb32713832e42d", "CC BY-NC-SA 3.0", "lat"),
    "ud-latin-circse": _ud("Latin-CIRCSE", "285bb71c9071df7a416e29b8292bfaa32f62de2a", "CC BY-SA 4.0", "lat"),
    "ud-dutch-alpino": _ud(
        "Dutch-Alpino", "672a362f952294dc2198a6c1fed32f6eb4f3be2d", "CC BY-SA 4.0", "nld", "nl_alpino-*.conllu",
        also_in="ud",
    ),
    "ud-dutch-lassysmall": _ud(
        "Dutch-LassySmall", "96a87eedbf28af4f203792131894dc62503c1d2b", "CC BY-SA 4.0", "nld", "nl_lassysmall-*.conllu",
        also_in="ud",
    ),
    "ud": Source("Universal Dependencies", "by treebank: CC BY-SA 4.0 or CC BY-NC-SA", "ud", members=("*.conllu",)),
}  # fmt: skip

_GOLD_STANDARDS: dict[str, Source] = {
    "sample-gold": Source(_SAMPLE, "MIT", language="grc"),
    # Its address names a branch, not a commit.
    "wordnet": replace(
        _file(
            "wordnet.zip", "nltk/nltk_data", "gh-pages", "packages/corpora/wordnet.zip",
            credit="Princeton WordNet 3.0", licence="WordNet licence",
        ),
        commit="",
    ),
    "greek-wordnet": _file(
        "wn-data-grc.tab", "CaterinaDAngelo/thesis", "98ca83a8b79d9a660bc98d320f39a261e707b470", "wn-data-grc.tab",
        credit="Open Ancient Greek WordNet (Bizzoni et al. 2014)", licence="reported as CC BY-SA 4.0", language="grc",
        sha256="f721ac51c45c783c21334309e289b00844431ad01cfbe0b768090b9e0756dc47", needs="wordnet",
    ),
    "louw-nida": _archive(
        "louw-nida", "globalbibletools/semantic-dictionary", "874370849a7fc94662f72c2252c6b8b1e5ef56b5",
        "data/eng/greek/*.xml", credit="Louw & Nida's lexicon, as revised by the United Bible Societies",
        licence="CC BY-SA 4.0", language="grc",
    ),
    "pollux": _file(
        "pollux.tab", "alan-turing-institute/ancient-greek-semantic-space", "bb64aefec6baa36ec9e14066e1bb54894c9ae608",
        "pollux_lexicon.txt", credit="Synonym sets from Pollux's Onomasticon (Rodda, Probert & McGillivray 2019)",
        licence="none stated", language="grc",
    ),
    "ratings": _file(
        "ratings.tsv", "alekkeersmaekers/greek-count-vectors", "507e778d97599f9bb47e1e7062fb77ba39f90028",
        "data_wordsim.txt", credit="Word pairs graded by two raters (Keersmaekers & Speelman 2023)",
        licence="none stated", language="grc",
    ),
    "latin-synonyms": _file(
        "latin-synonyms.tsv", "CIRCSE/Lemma-Embeddings-for-Latin", "6805a0b698b18d60c8f1df93ca100e3aeda74861",
        "syn-selection-benchmark-Latin.tsv", credit="Latin synonym choice (Sprugnoli, Passarotti & Moretti 2019)",
        licence="CC BY-NC-SA 4.0", language="lat",
    ),
    "latin-wordnet": _file(
        "wn-wikt-lat.tab", *_OMW, "wns/wikt/wn-wikt-lat.tab",
        credit="Latin wordnet drawn from Wiktionary (Open Multilingual Wordnet)", licence="CC BY-SA", language="lat",
        needs="wordnet",
    ),
    "dutch-wordnet": _file(
        "wn-data-nld.tab", *_OMW, "wns/nld/wn-data-nld.tab",
        credit="Open Dutch WordNet", licence="CC BY-SA 4.0", language="nld", needs="wordnet",
    ),
}  # fmt: skip

_REFERENCE_WORKS: dict[str, Source] = {
    "shortdefs": _archive(
        "shortdefs", "helmadik/shortdefs", "53d50e3f304cf78dc1d5ef890e4fa50d58d3d747",
        "ShortdefsforOKLemmas", "shortdefsGreekEnglishLogeion", "LogeionLatinshortdefs.txt",
        credit="Short definitions from Perseus and Logeion", licence="none stated; it asks for credit",
    ),
    "glaux-metadata": _file(
        "glaux-metadata.txt", *_GLAUX, "metadata.txt",
        credit="Dates, genres and authors from GLAUx (Alek Keersmaekers)", licence="CC BY-SA 4.0", language="grc",
    ),
}  # fmt: skip

SOURCES = _TREEBANKS | _GOLD_STANDARDS | _REFERENCE_WORKS


class UsualSources(NamedTuple):
    """What a corpus in some language gets for each of these keys that it leaves out."""

    gold: tuple[str, ...]
    dictionary: tuple[str, ...]
    metadata: tuple[str, ...]


def usual_sources(language: str) -> UsualSources:
    """Every public source in the language, in this file's order: the first gold standard gives the headline."""

    def among(sources: dict[str, Source]) -> tuple[str, ...]:
        return tuple(name for name, source in sources.items() if source.url and source.language == language != "")

    dictionary = ("shortdefs",) if language_of(language).dictionary_files else ()
    return UsualSources(among(_GOLD_STANDARDS), dictionary, among(_REFERENCE_WORKS))
