from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from lemmaspace.embeddings import Space
from lemmaspace.eval import read_gold
from lemmaspace.eval.gold.kinds import save_golds
from lemmaspace.pipeline.running.workspace import Workspace
from lemmaspace.pipeline.sources.finding_gold import golds_for, query_wordnet
from lemmaspace.treebanks import LemmaspaceError


def spaces(language, **provenance):
    vocabulary = pd.DataFrame({"lemma": ["a"], "pos": "", "frequency": 1})
    return {"m": Space(vocabulary, np.ones((1, 2)), {"corpus": {"language": language, **provenance}})}


@pytest.fixture
def after_a_run():
    Path("sets.csv").write_text("set,lemma\n1,gladius\n1,ensis\n", encoding="utf-8")
    save_golds([read_gold("sets.csv", "lat")], Workspace("mine").gold, "lat")
    Workspace("mine").remember()


@pytest.mark.parametrize("language", ["lat", "und"])
def test_the_last_runs_gold_is_the_default(after_a_run, language):
    assert [gold.name for gold in golds_for([], spaces(language), None, None)] == ["sets"]
    assert query_wordnet(None, spaces(language)).name == "sets"


def test_spaces_that_no_run_fits_get_the_usual_golds_of_their_language(after_a_run):
    assert query_wordnet(None, spaces("fin")) is None
    assert golds_for([], spaces("fin"), None, None) == []
    assert "sample-taxonomy" in [gold.name for gold in golds_for([], spaces("grc", constructed=True), None, None)]
    Path("mirror").mkdir()
    with pytest.raises(LemmaspaceError, match="wn-data-grc"):
        golds_for([], spaces("grc"), None, Path("mirror"))


def test_the_samples_gold_judges_only_the_sample():
    save_golds([], Workspace("sample").gold, "grc")
    Workspace("sample").remember()
    assert golds_for([], spaces("grc", constructed=True), None, None) == []
    with pytest.raises(LemmaspaceError, match="No run fits"):
        golds_for([], spaces("und"), None, None)


def test_a_built_in_gold_is_fetched_by_its_name():
    Path("mirror").mkdir()
    Path("mirror/latin-synonyms.tsv").write_text("gladius\tensis\taqua\tamo\n", encoding="utf-8")
    (gold,) = golds_for([Path("latin-synonyms")], spaces("lat"), None, Path("mirror"))
    assert gold.items.to_numpy().tolist() == [["gladius", "ensis", "aqua", "amo"]]
    with pytest.raises(LemmaspaceError, match=r"no file latin-synonym.*Did you mean latin-synonyms"):
        golds_for([Path("latin-synonym")], spaces("lat"), None, None)


def test_a_query_gets_the_wordnet_in_the_spelling_of_the_corpus(after_a_run):
    corrected = spaces("lat")
    corrected["m"].words.spellings = {"gladius": "gladium"}
    assert query_wordnet(None, corrected).senses["lemma"].tolist() == ["gladium", "ensis"]


def test_pairs_cannot_name_relations():
    Path("pairs.csv").write_text("gladius,ensis\n", encoding="utf-8")
    with pytest.raises(LemmaspaceError, match="holds related pairs"):
        query_wordnet(Path("pairs.csv"), spaces("lat"))
