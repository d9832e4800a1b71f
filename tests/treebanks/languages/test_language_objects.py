import pytest
from builders import agdt, chain, conllu

from lemmaspace.treebanks import languages, normalise_lemma
from lemmaspace.treebanks.languages import language_of
from lemmaspace.treebanks.languages.language import known_languages
from lemmaspace.treebanks.languages.wordlists import read_stopwords

GOTHIC = """
from lemmaspace.treebanks.languages import Language

class Gothic(Language):
    numbers_homographs = True

    def _spelled_lemma(self, text):
        return text.replace("ƕ", "hw")

LANGUAGE = Gothic("got", "Gothic")
"""


@pytest.fixture
def with_gothic(tmp_path, monkeypatch):
    (tmp_path / "more/gothic/data").mkdir(parents=True)
    (tmp_path / "more/gothic/__init__.py").write_text(GOTHIC, encoding="utf-8")
    (tmp_path / "more/gothic/data/stopwords.txt").write_text("wisan\n")
    monkeypatch.setattr(languages, "__path__", [*languages.__path__, str(tmp_path / "more")])
    caches = (known_languages, language_of, normalise_lemma)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


def test_one_module_adds_a_language(with_gothic, parsed):
    corpus = parsed(conllu("saiƕan1/VERB/0/root wisan/VERB/1/xcomp"), language="got")
    assert dict(zip(corpus.lemmas["lemma"], corpus.lemmas["stop"], strict=True)) == {"saihwan": False, "wisan": True}
    assert corpus.lexicon.resolve("saiƕan").lemma == "saihwan"


@pytest.mark.parametrize(
    ("written", "lemma"),
    [
        ("Kόνων", "Κόνων"), ("λόγoς", "λόγος"), ("λóγος", "λόγος"), ("Βυζάντιοv", "Βυζάντιον"), ("λόγ\u043eς", "λόγος"),
        ("ϑεόϲ", "θεός"), ("ϲοϕία", "σοφία"), ("ϐίοσ", "βίος"), ("\u00b5ένω", "μένω"), ("προςάγω", "προσάγω"),
        ("εἰς-ἄγω", "εἰς-ἄγω"), ("box", ""),
    ],
)  # fmt: skip
def test_letters_that_only_look_greek(written, lemma):
    assert normalise_lemma(written) == lemma


@pytest.mark.parametrize(
    ("written", "lemma"),
    [
        ("jam", "iam"), ("vir1", "uir"), ("amō", "amo"), ("aër", "aer"), ("cælum", "caelum"), ("-que1", "que"),
        ("dis-sideo", "dissideo"), ("ex(s)isto", "exsisto"), ("lavo,", "lauo"), ("Juppiter", "Iuppiter"),
        ("Uenus", "Venus"), (",", ""),
    ],
)  # fmt: skip
def test_latin_has_one_spelling(written, lemma):
    assert normalise_lemma(written, "lat") == lemma == normalise_lemma(lemma, "lat")


def test_latin_names_and_stop_words(parsed):
    assert language_of("lat").as_name("uenus") == "Venus" and language_of("eng").as_name("eBay") == "eBay"
    lemmas = parsed(agdt(chain(["jam", "iam", "sum1", "non", "vir"]), language="lat")).lemmas.set_index("lemma")
    assert lemmas["stop"].to_dict() == {"iam": True, "sum": True, "non": True, "uir": False}


@pytest.mark.parametrize("code", ["grc", "lat"])
def test_stop_lists_are_spelled_as_lemmas_are(code):
    words = read_stopwords(None, code)
    assert len(words) > 100 and [normalise_lemma(word, code) for word in words] == words


@pytest.mark.parametrize(
    ("code", "tokens", "printed"),
    [
        ("grc", "ὁ δ\u0313 ἀλλ᾽ ἔφη", "ὁ δ’ ἀλλ’ ἔφη"), ("grc", "οὔ -τε οὐ δ\u0313 μη- -δʼ", "οὔτε οὐδ’ μηδ’"),
        ("grc", "κ- εἶτα κ- ἐγώ κ- ἀγώ κ- οὐκ", "κᾆτα κἀγώ κἀγώ κοὐκ"),
        ("grc", "τ- ὄνομα τ- ἐμόν τ- ἐναντία", "τοὔνομα τοὐμόν τἀναντία"),
        ("grc", "κα- κἀγώ τα- θάτερον ὁ- οὑμός", "κἀγώ θάτερον οὑμός"), ("grc", "καί - ἐγώ", "καί - ἐγώ"),
        ("lat", "arma virum -que uidit que ne eat", "arma virumque uiditque ne eat"), ("eng", "a -b", "a -b"),
    ],
)  # fmt: skip
def test_printing_as_an_edition_does(code, tokens, printed):
    words = language_of(code).printed(tokens.split())
    assert "".join(words).strip() == printed and len(words) == len(tokens.split())
