"""Where gold standards meet spaces: one spelling for both, who may be judged, and what became of each row."""

from collections import ChainMap
from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

import pandas as pd

from lemmaspace.embeddings.settings import settings_of
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, GoldRows, LeftOut, SynonymChoice, Wordnet
from lemmaspace.treebanks.languages import language_of

AnyGold = TypeVar("AnyGold", bound=GoldRows)

USED, LEFT_OUT, UNUSED_COLUMN = "used", "left out", "column not used"


def matched(golds: Gold | Sequence[Gold], spaces: Mapping[str, Space]) -> list[Gold]:
    """The golds to score, spelled as the spaces are. A synonym choice comes after its own synonym sets."""
    ready: list[Gold] = []
    for given in [golds] if isinstance(golds, Gold) else golds:
        gold = spelled_like(given, spaces)
        if isinstance(gold, SynonymChoice):
            gold = _with_names_as_decoys(gold, spaces)
            ready.append(gold.as_sets())
        ready.append(gold)
    return ready


def _with_names_as_decoys(gold: SynonymChoice, spaces: Mapping[str, Space]) -> SynonymChoice:
    """Published lists have their names in lower case. Any word will do for a decoy, so `erebus` may be Erebus."""
    decoys = gold.items.filter(like="decoy_")
    unknown = [word for word in decoys.stack().dropna().unique() if not any(word in each for each in spaces.values())]
    names = {
        word: name
        for space in spaces.values()
        for word in unknown
        if (name := language_of(space.language).as_name(word)) in space
    }
    return gold.with_rows(
        gold.items.assign(**{title: column.map(lambda word: names.get(word, word)) for title, column in decoys.items()})
    )


def spelled_like(gold: AnyGold, spaces: Mapping[str, Space]) -> AnyGold:
    """The gold with the corrections and joins of the spaces' corpora. Where they disagree, the first space decides."""

    def canonical(lemmas: list[str]) -> list[str]:
        distinct = dict.fromkeys(space.words for space in spaces.values())
        spellings = zip(lemmas, *(words.canonical(lemmas) for words in distinct), strict=True)
        return [next((each for each in found if each and each != lemma), lemma) for lemma, *found in spellings]

    return gold.respelled(canonical)


def corrected(wordnet: Wordnet, spaces: Mapping[str, Space]) -> Wordnet:
    """`spelled_like` for a wordnet that was read in the spaces' language. It counts nothing, and is quick."""
    spellings = dict(ChainMap(*(space.words.spellings for space in spaces.values())))
    lemmas = [spellings.get(lemma, lemma) for lemma in wordnet.senses["lemma"].tolist()]
    return wordnet.with_rows(wordnet.senses.assign(lemma=lemmas))


def judged_by(gold: Gold, spaces: Mapping[str, Space]) -> dict[str, Space]:
    """The spaces that a gold may score. One made from glosses would only reward a model for having read them."""
    return {name: space for name, space in spaces.items() if not (gold.made_from_glosses and _read_glosses(space))}


def _read_glosses(space: Space) -> bool:
    settings = settings_of(space.info)
    return settings is not None and settings.uses_dictionary


def account_for_rows(golds: Sequence[Gold], lemmas: Collection[str]) -> pd.DataFrame:
    """What became of the rows of `matched` golds, where `lemmas` are those that every space has."""
    table = []
    # Of a synonym choice and its sets, which share a name, the later one has the file's rows.
    for gold in {gold.name: gold for gold in golds}.values():
        unknown = gold.words.notna() & ~gold.words.isin(list(lemmas))
        usable = gold.without(unknown.any(axis=1), "a word that some space lacks")
        table.append((gold.name, USED, gold.kind, len(usable.rows), ""))
        table += [(gold.name, LEFT_OUT, *each) for each in usable.left_out]
        table += [(gold.name, UNUSED_COLUMN, column, 0, "") for column in gold.unused_columns]
    return pd.DataFrame(table, columns=["gold", "outcome", "reason", "rows", "example"])


def describe_rows(account: pd.DataFrame) -> list[str]:
    """A sentence or three for each gold in the table of `account_for_rows`."""
    lines = []
    for name, table in account.groupby("gold", sort=False):
        used, left_out, columns = (table[table["outcome"] == each] for each in (USED, LEFT_OUT, UNUSED_COLUMN))
        line = (
            f"{name}: {used['rows'].sum():,} of {table['rows'].sum():,} rows can be used, as {used['reason'].iloc[0]}."
        )
        if len(left_out):
            line += f" Left out: {'; '.join(str(LeftOut(*row)) for row in left_out[list(LeftOut._fields)].to_numpy())}."
        if len(columns):
            line += f" Columns not used: {', '.join(columns['reason'])}."
        lines.append(line)
    return lines
