from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from builders import agdt
from periods import AFTER, BEFORE, TOPICS, corpus_of, many_authors, text, uses
from scipy import stats

from lemmaspace.embeddings import compare
from lemmaspace.embeddings.analysis.comparison.effect import Contrast, beyond_peers
from lemmaspace.embeddings.analysis.comparison.permutation import Witnesses, false_discovery_rates, shuffle_tests
from lemmaspace.embeddings.analysis.comparison.surroundings import Surroundings
from lemmaspace.treebanks.support.errors import LemmaspaceError


@pytest.fixture(scope="module", params=["lemmas", "trees"])
def corpus(request, tmp_path_factory):
    return many_authors(tmp_path_factory.mktemp("periods"), trees=request.param == "trees")


@pytest.fixture(scope="module")
def comparison(corpus):
    return compare(corpus, BEFORE, AFTER)


def by_lemma(comparison):
    return comparison.changes.set_index("lemma")


def test_changes_are_graded_and_flagged(comparison):
    changes = by_lemma(comparison)
    assert changes.index[:2].tolist() == ["moved", "half"]
    assert (changes["q"][:2] < 0.05).all()
    assert (changes.loc[["steady", "anywhere"], "change"].abs() < changes.loc["half", "change"] / 5).all()
    columns = ["frequency_first", "frequency_second", "units_first", "units_second"]
    assert changes.loc["moved", columns].tolist() == [9 * 24, 8 * 24 + 240, 9, 9]


def test_one_prolific_authors_habit_is_no_change(comparison):
    changes = by_lemma(comparison)
    assert comparison.unit == "author"
    assert changes.loc["habit", "q"] > 0.05 and changes.loc["habit", "change"] < changes.loc["half", "change"] / 5


def test_the_notes_say_what_else_differs(comparison):
    notes = " ".join(comparison.notes)
    assert "Epic 78% against 11%" in notes and "Late 0 makes up 56% of the second side" in notes
    assert "too little text on the first side (7,560 tokens)" in notes


def test_swapping_the_sides_leaves_the_changes(corpus, comparison):
    swapped = by_lemma(compare(corpus, ["date=1.."], "date=..-1"))
    assert np.allclose(swapped["change"].sort_index(), by_lemma(comparison)["change"].sort_index(), atol=1e-3)


def test_the_result_is_the_same_on_any_number_of_cores(corpus, comparison, monkeypatch):
    monkeypatch.setattr("lemmaspace.embeddings.space.linear.available_cores", lambda: 5)
    assert compare(corpus, BEFORE, AFTER).changes.equals(comparison.changes)


def test_the_evidence_points_to_the_old_and_the_new_use(comparison):
    word, topic = comparison.word("moved"), {"first": "law", "second": "god"}
    for table, column in ((word.neighbours(4), "lemma"), (word.contexts(4), "context")):
        assert len(table) == 8
        assert all(lemma in TOPICS[topic[side]] for side, lemma in zip(table["side"], table[column], strict=True))
    for row in word.contexts(4).itertuples():
        assert f"<{row.context}>" in row.example.text("<{}>") and "<moved>" in row.example.text("<{}>")
        assert (row.count_first == 0) == (row.side == "second")
    gained = comparison.word("half").passages(3)["second"]
    assert all("war" in passage.text() and passage.citation.startswith("Late") for passage in gained)
    assert len({passage.citation.partition(",")[0] for passage in gained}) == 3


def test_the_course_has_each_century(comparison):
    course = comparison.word("moved").course()
    assert course["century"].tolist() == [-2, -1, 1, 2] and course["authors"].tolist() == [4, 5, 5, 4]
    assert np.allclose(course["frequency"], 10_000 / 35) and np.allclose(course["use"], [0, 0, 1, 1], atol=0.1)
    assert (course["frequency_low"] < course["frequency"]).all() and (course["use"] < course["use_high"]).all()


def test_a_word_that_one_side_lacks_has_no_evidence(comparison):
    with pytest.raises(LemmaspaceError, match="0 times on the first side"):
        comparison.word("absent")


@pytest.mark.parametrize(
    ("first", "second", "settings", "message"),
    [
        (BEFORE, {"genre": "Epic"}, {}, "The sides overlap.*Early"),
        (BEFORE, {}, {}, "second side: Nothing is chosen"),
        ({"author": "Erly 1"}, AFTER, {}, "first side: No document has the author.*Early 1"),
        (BEFORE, AFTER, {"min_count": 9999}, "too little text"),
        ({"genre": "Epic"}, {"genre": "Letters"}, {"hold": "genre"}, "no genre is known on both sides"),
        (BEFORE, AFTER, {"hould": "genre"}, "Did you mean hold"),
    ],
)
def test_bad_requests_are_explained(corpus, first, second, settings, message):
    with pytest.raises(LemmaspaceError, match=message):
        compare(corpus, first, second, **settings)


def test_holding_the_genre_removes_what_only_genre_explains(tmp_path):
    random, files = np.random.default_rng(2), []
    for late in (False, True):
        for author in range(16):
            genre = "Letters" if author < (13 if late else 3) else "Epic"
            topics = uses(late) | {"generic": ["law"] if genre == "Letters" else ["sea"]}
            files.append((f"Author {late} {author}", genre, 50 if late else -50, text(random, topics)))
    corpus = corpus_of(tmp_path, files)
    plain, held = (by_lemma(compare(corpus, BEFORE, AFTER, hold=hold)) for hold in (None, "genre"))
    assert plain.loc["generic", "q"] < 0.05 < held.loc["generic", "q"]
    assert held.loc["generic", "change"] < plain.loc["generic", "change"] / 5
    assert held.loc["moved", "q"] < 0.05


@pytest.mark.parametrize(
    ("author", "files", "unit", "note"),
    [("", 1, "stretch", "no evidence of a change in the language"), ("Writer", 9, "work", "habit of an author")],
)
def test_without_enough_authors_smaller_units_are_shuffled(tmp_path, author, files, unit, note):
    random = np.random.default_rng(3)
    texts = [
        (
            author and f"{author} {late}",
            "",
            50 if late else -50,
            text(random, uses(late), (2700 if late else 540) // files),
        )
        for late in (False, True)
        for _ in range(files)
    ]
    comparison = compare(corpus_of(tmp_path, texts), BEFORE, AFTER)
    assert comparison.unit == unit and note in comparison.notes[0] and comparison.mix.empty
    assert comparison.ranking(flagged=True)["lemma"][:2].tolist() == ["moved", "half"]
    assert by_lemma(comparison).loc["steady", "change"] < 0.02


def test_too_few_authors_to_be_sure_is_said(corpus):
    first, second = ({"author": [f"{period} {number}" for number in range(4)]} for period in ("Early", "Late"))
    assert any("divided in only 35 ways" in note for note in compare(corpus, first, second).notes)


def test_surroundings_stay_in_the_sentence_and_pass_over_stop_words(parsed):
    corpus = parsed(agdt("ναῦς/n/0/PRED", "ξίφος/n/3/SBJ καί/d/3/AuxZ ἔχω/v/0/PRED ἀσπίς/n/3/OBJ", "πλέω/v/0/PRED"))
    whole = corpus.whole()
    lemmas = whole.column("lemma").values
    is_content = np.array([lemma not in ("", "καί") for lemma in lemmas])
    places = Surroundings(np.arange(len(lemmas)), is_content, True).of(whole, whole.tokens_of("ἔχω"))[0]
    kinds = ["near", "before", "after", "head", "dependent"]
    found = {(kinds[number // len(lemmas)], lemmas[number % len(lemmas)]) for number in places if number}
    assert found - {("dependent", "καί")} == {
        ("near", "ξίφος"), ("near", "ἀσπίς"), ("before", "καί"), ("after", "ἀσπίς"),
        ("dependent", "ξίφος"), ("dependent", "ἀσπίς"),
    }  # fmt: skip


def test_p_is_that_of_trying_every_division():
    random = np.random.default_rng(4)
    side, weight = np.repeat([0, 1], [4, 6]), random.uniform(1, 5, 10)
    means = (random.normal(size=(10, 5)) + side[:, None] * 0.9).astype(np.float32)
    departures = means - np.average(means, axis=0, weights=weight)
    departures *= (np.sqrt(weight) / np.linalg.norm(departures, axis=1))[:, None]

    def statistic(first):
        signs = np.array([-0.6 if unit in first else 0.4 for unit in range(10)])
        pairs = combinations(range(10), 2)
        return sum(signs[u] * signs[v] * departures[u] @ departures[v] for u, v in pairs) / (signs**2 @ weight)

    exact = np.mean([statistic(first) >= statistic(range(4)) for first in combinations(range(10), 4)])
    words = [Witnesses(means, weight, side, np.zeros(10, int))]
    estimates = [shuffle_tests(words, np.ones(1), seed)["p"][0] for seed in range(30)]
    assert 0.005 < exact < 0.2 and np.mean(estimates) == pytest.approx(exact, abs=0.012)


def test_without_change_p_is_uniform_and_the_distance_zero_for_sides_of_any_size():
    random, words = np.random.default_rng(5), 400
    side, weight = np.repeat([0, 1], [5, 25]), np.concatenate([np.full(5, 5.0), random.uniform(1, 3, 25)])
    means = (0.2 + random.normal(size=(words, 30, 20)) / np.sqrt(20 * weight[:, None])).astype(np.float32)
    tests = shuffle_tests([Witnesses(each, weight, side, np.zeros(30, int)) for each in means], np.ones(words), 1)
    assert 0.02 < (tests["p"] < 0.05).mean() < 0.08 and tests["q"].min() > 0.05
    cells = pd.DataFrame({"side": np.tile(side, words), "weight": np.tile(weight, words), "stratum": 0})
    distance = Contrast.of(cells.assign(word=np.repeat(np.arange(words), 30)), means.reshape(-1, 20)).distance
    assert abs(distance.mean()) < 3 * stats.sem(distance)


def test_with_equal_evidence_q_is_benjamini_and_hochbergs():
    assert false_discovery_rates(np.array([0.01, 0.04, 0.03, 0.5]), np.full(4, 7.0)) == pytest.approx(
        [0.04, 0.16 / 3, 0.16 / 3, 0.5]
    )


def test_change_follows_neither_frequency_nor_names():
    random = np.random.default_rng(6)
    frequency, is_name = np.exp(random.uniform(3, 9, 2000)), np.arange(2000) % 10 == 0
    distance = 1 / np.log(frequency) + random.normal(size=2000) * np.where(is_name, 0.2, 0.02)
    change = beyond_peers(distance, frequency, is_name)
    assert abs(stats.spearmanr(change, frequency).statistic) < 0.05
    assert is_name[np.argsort(-change)[:100]].mean() < 0.2
