import unicodedata

import pytest

from lemmaspace.treebanks.languages.glossary import Glossary
from lemmaspace.treebanks.support.errors import LemmaspaceError

FILES = {
    "ShortdefsforOKLemmas": "lemma\tdef\nξίφος\tblade\nἄπειμι\tstay off\nἄπειμι2\twalk off\nἵππος\t[lexical cite]\n",
    "shortdefsGreekEnglishLogeion": (
        "ξίφος\tsomething sharp\nἀποθνῄσκω\tpass away\nφυλάσσω\tmind\nἡγέομαι\tgo first\nᾗ\twhich way\n"
        "Ῥώμη\tthe city\nἈγεσίλας\t[> Ἀγησίλαος]\nἈγησίλαος\ta king\nβορός\tgreedy\nβορός2\t[Dor.]\nἵππος\tsteed\n"
        "ἰδίᾳ\tin private\n"
    ),
    "LogeionLatinshortdefs.txt": (
        "dico\tto hallow\ndico2\tto put, word,   voice, air, phrase, frame, tell, cry\nvinclum\tsee vinculum\nvinculum\t a strap\n"
        "luce\tby day, see lux\nile\tsee ilia\npraevideo\tto see ahead\naffero\tto hand over\nRoma\tthe city\n"
        "a\tsee b\nb\tsee a\nlux\tshine\nsemen\tseeds\nharena\tgrit\nmoto\tto stir\nbonus\tfine\n"
        "malum\tharm\nmalum2\tsee lux\nperspicio\tto scan, see through\n"
    ),
}


@pytest.fixture
def shortdefs(tmp_path):
    folder = tmp_path / "shortdefs" / "unpacked"
    folder.mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    (folder / "README.md").write_text("Not a dictionary, though it has commas", encoding="utf-8")
    return folder.parent


@pytest.mark.parametrize(
    ("lemma", "language", "gloss"),
    [
        ("ξίφος", "grc", "blade"), ("ἄπειμι", "grc", "stay off; walk off"), ("ἄπειμι2", "grc", "stay off; walk off"),
        ("βορός", "grc", "greedy"), ("Ἀγεσίλας", "grc", "a king"), ("ἵππος", "grc", "steed"),
        ("ἀποθνήσκω", "grc", "pass away"), ("φυλάττω", "grc", "mind"), ("φυλάττομαι", "grc", "mind"),
        ("ἡγέω", "grc", "go first"), ("ξῖφος", "grc", "blade"), ("Ξίφος", "grc", None),
        ("ἥ", "grc", None), ("ῥώμη", "grc", None), ("ἰδία", "grc", None),
        ("dico", "lat", "to put, word, voice, air; to hallow"), ("vinclum", "lat", "a strap"),
        ("luce", "lat", "by day"), ("praevideo", "lat", "to see ahead"), ("adfero", "lat", "to hand over"),
        ("roma", "lat", "the city"), ("ile", "lat", None), ("a", "lat", None),
        ("semen", "lat", "seeds"), ("arena", "lat", "grit"), ("motor", "lat", None), ("boni", "lat", "fine"),
        ("malum", "lat", "harm"), ("perspicio", "lat", "to scan, see through"),
    ],
)  # fmt: skip
def test_shortdefs(shortdefs, lemma, language, gloss):
    assert Glossary.read(shortdefs, language).of([lemma]).get(lemma) == gloss


def test_its_files_in_any_order_give_what_its_folder_gives(shortdefs):
    files = [shortdefs / "unpacked" / name for name in reversed(FILES)]
    glossary = Glossary.read(files, "grc")
    assert glossary.of(["ξίφος"]) == {"ξίφος": "blade"}
    assert set(glossary.headwords) == set(Glossary.read(shortdefs, "grc").headwords)
    assert "ἄπειμι" in glossary.headwords and not {"ἄπειμι2", "lemma", "dico"} & glossary.headwords


@pytest.mark.parametrize(
    "text",
    [
        "ξίφος\tsword, dagger\nλόγος\tword\n",
        "ξίφος,sword, dagger\nλόγος,word\n",
        'lemma,gloss\r\nξίφος,"sword, dagger"\r\n\r\nλόγος,word\r\n',
        "lemma,gloss\nξίφος,sword, dagger\nλόγος,word\n",
        "\ufeffMy words\nNo.;Meaning;Lemma\n1;sword, dagger;ξίφος\n2;word;λ\u1f79γος\n3;;ἵππος\n",
        unicodedata.normalize("NFD", "Greek\tEnglish\nξίφος \t sword, dagger\nλόγος1\tword\n"),
    ],
)
def test_a_table_as_people_save_it(tmp_path, text):
    (tmp_path / "mine.csv").write_text(text, encoding="utf-8", newline="")
    glossary = Glossary.read(tmp_path / "mine.csv", "grc")
    assert glossary.of(["ξίφος", "λόγος", "ἵππος"]) == {"ξίφος": "sword, dagger", "λόγος": "word"}


def test_a_users_table_wins_and_is_taken_at_its_word(shortdefs, tmp_path):
    (tmp_path / "mine.tsv").write_text("ξίφος\t[short] sword\nὁράω\tsee\nβλέπω\tsee clearly\n", encoding="utf-8")
    glosses = Glossary.read([shortdefs, tmp_path / "mine.tsv"], "grc").of(["ξίφος", "ὁράω", "βλέπω", "φυλάσσω"])
    assert list(glosses.values()) == ["[short] sword", "see", "see clearly", "mind"]


def test_a_small_table_lends_no_gloss_to_a_word_with_another_accent(tmp_path):
    (tmp_path / "mine.tsv").write_text("νόμος\tlaw\nφυλάσσω\tguard\n", encoding="utf-8")
    assert Glossary.read(tmp_path / "mine.tsv", "grc").of(["νομός", "φυλάττω"]) == {"φυλάττω": "guard"}


def test_what_is_no_dictionary_is_refused(shortdefs, tmp_path):
    (tmp_path / "list.txt").write_text("ξίφος\nλόγος\n", encoding="utf-8")
    (tmp_path / "empty").mkdir()
    for paths, language, message in [
        (tmp_path / "list.txt", "grc", "two columns"),
        (tmp_path / "missing.tsv", "grc", "no dictionary at"),
        ([shortdefs, tmp_path / "empty"], "grc", "none of the files"),
        (shortdefs, "nld", "language nld"),
    ]:
        with pytest.raises(LemmaspaceError, match=message):
            Glossary.read(paths, language)
