"""Neighbours as people read them."""

import numpy as np
import pandas as pd
import pytest
from builders import run

from lemmaspace.embeddings import Space
from lemmaspace.treebanks import LemmaspaceError

CROWD = [f"{letter}αμος" for letter in "βγδζθκλμνξπρ"]


@pytest.fixture
def running():
    """Words on a circle. βαίνω lies near τρέχω, but has a crowd of nearer words."""
    words = {"τρέχω": (0, 500), "ἐπιτρέχω": (5, 60), "θέω": (-9, 30), "σπεύδω": (-15, 7), "βαίνω": (40, 900)}
    words |= {word: (45 + place**1.1, 100) for place, word in enumerate(CROWD)}
    angles = np.radians([angle for angle, _ in words.values()])
    vocabulary = pd.DataFrame(
        {"lemma": list(words), "pos": "VERB", "frequency": [count for _, count in words.values()]}
    )
    space = Space(vocabulary, np.column_stack([np.cos(angles), np.sin(angles)]), {"corpus": {"language": "grc"}})
    return Space(vocabulary, space.matrix, space.info, space.words.with_glosses({"θέω": "to run", "τρέχω": "run"}))


def test_each_neighbour_has_its_gloss_family_and_trust(running):
    assert running.neighbours("τρέχω", 4)[["lemma", "gloss", "family", "trust"]].to_numpy().tolist() == [
        ["ἐπιτρέχω", "", True, "high"],
        ["θέω", "to run", False, "fair"],
        ["σπεύδω", "", False, "low"],
        ["βαίνω", "", False, "fair"],
    ]


@pytest.mark.parametrize("k", [3, 12])
def test_a_thesaurus_marks_words_as_single_questions_do(running, k):
    singly = pd.concat([running.thesaurus([lemma], k) for lemma in running.lemmas], ignore_index=True)
    columns = ["target", "lemma", "trust", "family"]
    assert running.thesaurus(k=k)[columns].to_numpy().tolist() == singly[columns].to_numpy().tolist()


def test_hiding_the_family_still_gives_k_words(running):
    assert running.neighbours("τρέχω", 3, hide_family=True)["lemma"].tolist() == ["θέω", "σπεύδω", "βαίνω"]
    assert running.thesaurus(k=3, hide_family=True)["lemma"].tolist()[:3] == ["θέω", "σπεύδω", "βαίνω"]


def test_the_family_stands_apart_in_the_terminal(running):
    running.save("space")
    lines = run("neighbours", "τρέχω", "-k", 3, "--space", "space").stdout.splitlines()
    assert [line.split()[0] for line in lines if line] == ["τρέχω", "space", "θέω", "σπεύδω", "Of", "ἐπιτρέχω"]
    assert "ἐπιτρέχω" not in run("neighbours", "τρέχω", "--space", "space", "--hide-family").stdout
    assert "θέω" in run("neighbours", "τρέχω", "--space", "space", "--csv").stdout.partition("to run")[0]


def test_filters_need_what_they_filter_by(running):
    bare = Space(running.vocabulary.assign(pos="", frequency=0), running.matrix, running.info)
    assert set(bare.neighbours("τρέχω")["trust"]) == {""}
    with pytest.raises(LemmaspaceError, match="no parts of speech"):
        bare.neighbours("τρέχω", pos="VERB")
