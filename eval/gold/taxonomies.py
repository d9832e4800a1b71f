"""Tables of synonym sets and taxonomies."""

import re

import pandas as pd

from lemmaspace.eval.gold.columns import Table, places_of, several
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.eval.gold.princeton import POS_OF_LETTER
from lemmaspace.treebanks.support.errors import LemmaspaceError

_ROLES = {
    "lemma": "lemmas? lemmata words? child hyponym",
    "synset": "synset(id)? concept(id)? set(id)?",
    "id": "id",
    "hypernym": "hypernyms? hypernymid parents? parentid",
    "pos": "pos wordclass partofspeech",
    "class": "class",
}
_POS_OF_NAME = {
    "": "",
    **POS_OF_LETTER,
    **{pos.lower(): pos for pos in POS_OF_LETTER.values()},
    "adjective": "ADJ",
    "adverb": "ADV",
}


def is_taxonomy_header(headings: list[str]) -> bool:
    places = places_of(_ROLES, headings)
    return bool(places["lemma"] and (places["synset"] or places["hypernym"] or places["id"]))


def read_taxonomy(name: str, table: Table) -> Wordnet:
    places = places_of(_ROLES, table.headings)
    if not places["synset"] and places["id"] and _ids_are_sets(table, places):
        places["synset"] = places["id"]
    if not places["synset"] and not places["hypernym"]:
        raise LemmaspaceError(
            f"{table.origin}: every row has an id of its own, so no two words are related. "
            "Give synonyms the same id, or add a column `parent`."
        )
    words, parents = (table.column(places[role]).map(several) for role in ("lemma", "hypernym"))
    label = _label if places["synset"] else str
    synsets = table.column(places["synset"]).map(label) if places["synset"] else words.map("|".join)
    pos = table.column(places["pos"]).str.lower().map(_POS_OF_NAME)
    table.refuse(synsets == "", "the row names no synset" if places["synset"] else "the row has no word")
    table.refuse(pos.isna(), "the part of speech is none of n, v, a, r")
    senses = [(word, synset, tag) for each, synset, tag in zip(words, synsets, pos, strict=True) for word in each]

    sets_of_word: dict[str, list[str]] = {}
    for word, synset, _ in senses:
        sets_of_word.setdefault(word, []).append(synset)
    named = set(synsets)
    hypernyms: dict[str, list[str]] = {}
    for line, synset, tag, above in zip(table.cells.index, synsets, pos, parents, strict=True):
        for parent in above:
            # A parent is a synset's name, or a word of one, or else a top that has no row of its own.
            meant = {label(parent)} if label(parent) in named else set(sets_of_word.get(parent, [label(parent)]))
            if len(meant) > 1:
                raise LemmaspaceError(
                    f"{table.origin}, line {line}: the parent {parent} is a word of several synsets "
                    f"({', '.join(sorted(meant))}). Name one of them in its place."
                )
            if not places["synset"] and parent not in sets_of_word:
                sets_of_word[parent] = [parent]
                senses.append((parent, parent, tag))
            hypernyms[synset] = list(dict.fromkeys([*hypernyms.get(synset, []), *meant]))

    classes = zip(synsets, table.column(places["class"]).str.casefold(), strict=True)
    used = [place for role, found in places.items() if role != "id" for place in found[:1]]
    return Wordnet(
        name,
        pd.DataFrame(senses, columns=["lemma", "synset", "pos"]),
        hypernyms,
        {synset: named_class for synset, named_class in classes if named_class},
        unused_columns=table.unused(used),
    )


def _label(cell: str) -> str:
    """The name of a synset, which people type in either case, and which pandas writes as 3.0 for 3."""
    return re.sub(r"^(\d+)\.0$", r"\1", cell.casefold())


def _ids_are_sets(table: Table, places: dict[str, list[int]]) -> bool:
    """Whether the column `id` does more than number the rows: parents name it, or synonyms share it."""
    ids = table.column(places["id"]).map(_label)
    words, parents = (table.column(places[role]).map(several) for role in ("lemma", "hypernym"))
    named_as_parent = ids.isin([_label(parent) for above in parents for parent in above]).any()
    shared_by_rows = ids[ids != ""].duplicated().any()
    shared_in_a_cell = not places["hypernym"] and any(len(each) > 1 for each in words)
    return bool(named_as_parent or shared_by_rows or shared_in_a_cell)
