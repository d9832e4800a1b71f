import zlib

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import average_precision_score

from lemmaspace.embeddings import Space
from lemmaspace.eval import evaluate, scoreboard
from lemmaspace.eval.gold.kinds import Wordnet, WordPairs
from lemmaspace.treebanks import LemmaspaceError
from lemmaspace.treebanks.languages.families import same_family

VERBS = ["τρέχω", "θέω", "φέρω", "ἄγω", "λέγω", "φημί", "βάλλω", "ῥίπτω", "πέμπω", "στέλλω"]
LEMMAS = VERBS + [prefix + verb for prefix in ("ἀπο", "κατα", "περι") for verb in VERBS if verb[0] not in "ἄῥ"]
LEMMAS += ["ξίφος", "μάχαιρα", "ναῦς", "πλοῖον", "οἶκος", "δόμος"]
RARE = {"περιστέλλω", "πλοῖον"}
SETS = [LEMMAS[at:34:7] for at in range(7)] + [[*VERBS[:2], "ἀποτρέχω"], LEMMAS[34:36], LEMMAS[36:38], LEMMAS[38:]]


def space(seed, model="bow1", corpus="one"):
    vocabulary = pd.DataFrame({"lemma": LEMMAS, "pos": ["VERB"] * 34 + ["NOUN"] * 6})
    vocabulary["frequency"] = [3 if lemma in RARE else 100 for lemma in LEMMAS]
    info = {"model": model, "settings": {"seed": 1}, "corpus": {"language": "grc", "fingerprint": corpus}}
    return Space(vocabulary, np.random.default_rng(seed).normal(size=(len(LEMMAS), 6)), info)


def gold(sets=SETS, name="sets"):
    senses = [(lemma, str(number), "") for number, lemmas in enumerate(sets) for lemma in lemmas]
    return Wordnet(name, pd.DataFrame(senses, columns=["lemma", "synset", "pos"]))


def is_dev(lemma):
    return zlib.crc32(lemma.encode()) % 2 == 0


@pytest.mark.parametrize("half", ["all", "dev", "test"])
def test_the_measures_equal_a_count_of_what_neighbours_gives(half):
    model, found, family, precisions = space(1), [], [], []
    pos = dict(zip(LEMMAS, model.vocabulary["pos"], strict=True))
    for word in LEMMAS:
        if word in RARE or half == ("test" if is_dev(word) else "dev"):
            continue
        partners = [each for each in LEMMAS if not same_family(word, each, "grc") and (half != "dev" or is_dev(each))]
        synonyms = {each for lemmas in SETS if word in lemmas for each in lemmas if each in partners}
        shown = model.neighbours(word)["lemma"].tolist()
        family.append(np.mean([same_family(word, each, "grc") for each in shown]))
        if synonyms:
            found.append(len(synonyms.intersection(shown)))
        ranked = [each for each in partners if each not in RARE and pos[each] == pos[word]]
        if synonyms.intersection(ranked):
            cosines = model.similarities([word, *ranked])[0, 1:]
            precisions.append(average_precision_score([each in synonyms for each in ranked], cosines))
    rows = evaluate({"m": model}, gold(), half=half).leading_rows().query("model == 'm'").set_index("column")
    for column, values in {"found": found, "family": family, "map_other:sets": precisions}.items():
        assert rows.loc[column, ["n", "value"]].tolist() == pytest.approx([len(values), np.mean(values)])
    assert 0 < np.mean(family) < 1 and np.mean(found) > 0
    pd.testing.assert_series_equal(
        scoreboard({"m": model}, gold(), half).loc["m"], rows["value"], check_names=False, check_index_type=False
    )


def test_no_dev_figure_rewards_a_pair_with_a_test_word_and_no_test_figure_a_dev_pair():
    def figures(pairs, half):
        tables = evaluate({"m": space(1)}, gold([*pairs, *([lemma] for lemma in LEMMAS)])).tables
        rows = pd.concat([tables["shown"], tables["scores"]]).query("half == @half and model == 'm'")
        return rows.set_index(["gold", "pos", "protocol", "measure"])["value"].sort_index()

    pairs = [[first, second] for lemmas in SETS for first in lemmas for second in lemmas if first < second]
    among_dev = [pair for pair in pairs if all(map(is_dev, pair))]
    pd.testing.assert_series_equal(figures(pairs, "dev"), figures(among_dev, "dev"))
    pd.testing.assert_series_equal(
        figures(pairs, "test"), figures([each for each in pairs if each not in among_dev], "test")
    )


def test_golds_are_pooled_and_a_pair_counts_once():
    pairs = WordPairs("pairs", pd.DataFrame([SETS[-1], SETS[-3]], columns=["left", "right"]))
    together = scoreboard({"m": space(1)}, [gold(SETS[:-1]), pairs], "all")
    assert together.loc["m", "found"] == scoreboard({"m": space(1)}, gold(), "all").loc["m", "found"]


def test_ratios_are_over_the_best_published_recipe():
    spaces = {"ours": space(1, "fused"), "first": space(2), "second": space(3, "lsa")}
    evaluation = evaluate(spaces, gold(), half="all")
    scores = evaluation.leading()["map_other:sets"]
    (ratio,) = evaluation.table("ratios", measure="map_other").to_dict("records")
    assert (ratio["model"], ratio["rival"]) == ("ours", scores.drop("ours").idxmax())
    assert ratio["low"] < ratio["value"] == pytest.approx(scores["ours"] / scores.drop("ours").max())


def test_spaces_from_different_corpora_are_not_compared_unasked():
    with pytest.raises(LemmaspaceError, match=r"new against old.*different_corpora=true"):
        evaluate({"new": space(1), "old": space(2, corpus="two")}, gold())
