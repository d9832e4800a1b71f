"""The public data that lemmaspace can fetch: where it is, which files to use, and whom to credit."""

from dataclasses import dataclass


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


def _repository(name: str, repository: str, commit: str, members: tuple[str, ...], credit: str, licence: str) -> Source:
    return Source(credit, licence, name, f"https://github.com/{repository}/archive/{commit}.tar.gz", commit, members)


def _raw(repository: str, commit: str, path: str) -> str:
    return f"https://raw.githubusercontent.com/{repository}/{commit}/{path}"


_GREEK_WORDNET, _OMW = "98ca83a8b79d9a660bc98d320f39a261e707b470", "f75be19ec590da12a7a5665e361690b5badb7a25"
_POLLUX = "bb64aefec6baa36ec9e14066e1bb54894c9ae608"
_SAMPLE = "lemmaspace's own sample: constructed and model-labelled"

SOURCES: dict[str, Source] = {
    "sample": Source(_SAMPLE, "MIT"),
    "sample-gold": Source(_SAMPLE, "MIT"),
    "gorman": _repository(
        "gorman", "perseids-publications/gorman-trees", "83d93a554a46ff6e9a34a15a9e0be2dff270a612",
        ("public/xml/*.xml",), "Gorman Trees (Vanessa Gorman)",
        "stated as CC0 1.0, CC BY-SA 4.0 and CC BY-NC-SA 4.0 in different places",
    ),
    "perseus": _repository(
        "perseus", "PerseusDL/treebank_data", "bf4334f0af5e13d16b04c1cccd6237e683ac6f5f", ("v2.1/Greek/texts/*.xml",),
        "Ancient Greek Dependency Treebank 2.1 (Perseus Digital Library)", "CC BY-SA 3.0 US",
    ),
    "papygreek": _repository(
        "papygreek", "papygreek/papygreek-treebanks", "0e5139b06e41d89275f3a1ace4ee0dc5513f2f7d", ("*.xml",),
        "PapyGreek Treebanks", "CC BY-SA 4.0",
    ),
    "pedalion": _repository(
        "pedalion", "perseids-publications/pedalion-trees", "112c106b86b865ddde4be7e5f3e409d9c42689f9",
        ("public/xml/*.xml",), "Pedalion Trees", "CC BY-SA 4.0",
    ),
    "proiel": _repository(
        "proiel", "proiel/proiel-treebank", "8e388967a1335ed12335ddc655fe46993ee7d57a",
        ("chron.xml", "hdt.xml", "greek-nt.xml"), "PROIEL Treebank", "CC BY-NC-SA 3.0",
    ),
    "glaux": _repository(
        "glaux", "alekkeersmaekers/glaux", "7266decf66ca8f7a710bb01bba0ffeaffaf6704b", ("xml/*.xml", "metadata.txt"),
        "GLAUx (Alek Keersmaekers)", "CC BY-SA 4.0 in general; some texts are NC or ND (see its metadata.txt)",
    ),
    "ud": Source("Universal Dependencies", "by treebank: CC BY-SA 4.0 or CC BY-NC-SA", "ud", members=("*.conllu",)),
    "wordnet": Source(
        "Princeton WordNet 3.0", "WordNet licence", "wordnet.zip",
        _raw("nltk/nltk_data", "gh-pages", "packages/corpora/wordnet.zip"),
    ),
    "greek-wordnet": Source(
        "Open Ancient Greek WordNet (Bizzoni et al. 2014)", "reported as CC BY-SA 4.0", "wn-data-grc.tab",
        _raw("CaterinaDAngelo/thesis", _GREEK_WORDNET, "wn-data-grc.tab"), _GREEK_WORDNET,
        sha256="f721ac51c45c783c21334309e289b00844431ad01cfbe0b768090b9e0756dc47", needs="wordnet",
    ),
    "dutch-wordnet": Source(
        "Open Dutch WordNet", "CC BY-SA 4.0", "wn-data-nld.tab",
        _raw("omwn/omw-data", _OMW, "wns/nld/wn-data-nld.tab"), _OMW, needs="wordnet",
    ),
    "pollux": Source(
        "Synonym sets from Pollux's Onomasticon (Rodda, Probert & McGillivray 2019)", "see its "
        "repository", "pollux.tab",
        _raw("alan-turing-institute/ancient-greek-semantic-space", _POLLUX, "pollux_lexicon.txt"), _POLLUX,
    ),
    "ratings": Source(
        "Word pairs graded by two raters (Keersmaekers & Speelman 2023)", "see its repository", "ratings.tsv",
        _raw("alekkeersmaekers/greek-count-vectors", "HEAD", "data_wordsim.txt"),
    ),
}  # fmt: skip
