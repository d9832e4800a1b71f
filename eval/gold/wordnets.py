"""Wordnets in the formats of the Open Multilingual Wordnet (OMW): its tab files, and the XML of WN-LMF."""

import re
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pandas as pd

from lemmaspace.eval.gold.kinds import Wordnet, counted
from lemmaspace.eval.gold.princeton import POS_OF_LETTER, SYNSET_ID, read_hierarchy, semantic_class
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike
from lemmaspace.treebanks.support.tables import Row

_LEMMA_ROW = re.compile(r"(\w+:)?lemma", re.IGNORECASE)
_ALWAYS_FEW, _FEW = 10, 0.05
"""How many of the synset ids of one part of speech may be stale: this number, or this share."""

Princeton = PathLike | Callable[[], PathLike] | None


def is_omw(rows: list[Row]) -> bool:
    return any(len(cells) > 2 and cells[0][:1].isdigit() and _LEMMA_ROW.fullmatch(cells[1]) for _, cells in rows[:50])


def read_omw(name: str, path: Path, rows_and_comments: list[Row], wordnet: Princeton) -> Wordnet:
    senses, other_rows, has_more = [], [], False
    for line, cells in rows_and_comments:
        synset, kind, lemma, fourth = [*cells, "", "", ""][:4]
        if kind == "headword":  # Pollux's sets give their first member in a comment line.
            senses.append((fourth, synset.lstrip("#"), line))
        elif synset.startswith("#"):
            continue
        elif _LEMMA_ROW.fullmatch(kind):
            senses.append((lemma, synset.lower().replace("-s", "-a"), line))
            has_more = has_more or any(cells[3:])
        elif senses and not lemma:
            raise LemmaspaceError(f"{path}, line {line}: expected a synset, its kind of entry, and a lemma.")
        elif synset[:1].isdigit():
            other_rows.append(f"{synset} {kind}")
    table = pd.DataFrame(senses, columns=["lemma", "synset", "line"])
    gold = Wordnet(
        name,
        table[["lemma", "synset"]].assign(pos=""),
        left_out=counted("a definition or other note", other_rows),
        unused_columns=("column 4",) if has_more else (),
    )
    if not table["synset"].str.fullmatch(r"\d+-[nvar]").any():
        return gold
    for _, synset, line in table[~table["synset"].str.fullmatch(SYNSET_ID.pattern)].itertuples(index=False):
        raise LemmaspaceError(f"{path}, line {line}: {synset!r} is no WordNet 3.0 synset id such as 00007846-n.")
    gold = gold.with_rows(gold.senses.assign(pos=table["synset"].str[-1].map(POS_OF_LETTER)))
    return _under_princeton(gold, path, wordnet)


def read_lmf(name: str, path: Path, content: bytes, wordnet: Princeton) -> Wordnet:
    lexicons = _lexicons(path, content)
    senses = [
        (entry["lemma"]["writtenForm"], sense["synset"], POS_OF_LETTER.get(entry["lemma"]["partOfSpeech"], "X"))
        for lexicon in lexicons
        for entry in lexicon.get("entries", [])
        for sense in entry.get("senses", [])
        if "lemma" in entry
    ]
    links, classes = set(), {}
    for synset in (synset for lexicon in lexicons for synset in lexicon.get("synsets", [])):
        for relation in synset.get("relations", []):
            if relation["relType"] in ("hypernym", "instance_hypernym"):
                links.add((synset["id"], relation["target"]))
            elif relation["relType"] in ("hyponym", "instance_hyponym"):
                links.add((relation["target"], synset["id"]))
        if synset.get("lexfile"):
            classes[synset["id"]] = semantic_class(synset["lexfile"])
    hypernyms: dict[str, list[str]] = {}
    for below, above in sorted(links):
        hypernyms.setdefault(below, []).append(above)
    gold = Wordnet(name, pd.DataFrame(senses, columns=["lemma", "synset", "pos"], dtype=str), hypernyms, classes)
    offsets = gold.senses["synset"].str[-10:].str.replace("-s", "-a")
    borrows_hierarchy = not links and len(senses) and offsets.str.fullmatch(SYNSET_ID.pattern).all()
    if borrows_hierarchy:
        return _under_princeton(gold.with_rows(gold.senses.assign(synset=offsets)), path, wordnet)
    return gold


def _lexicons(path: Path, content: bytes) -> list:
    try:
        from wn import Error, lmf
    except ImportError:
        raise LemmaspaceError(f"Reading {path} as WN-LMF needs the wn package: pip install '.[lmf]'.") from None
    if b"<!ENTITY" in content:
        raise LemmaspaceError(f"{path}, line 1: the file declares XML entities, which are not allowed.")
    with tempfile.TemporaryDirectory() as folder:  # wn reads only plain files.
        plain = Path(folder, "lexicon.xml")
        plain.write_bytes(content)
        try:
            return list(lmf.load(plain, progress_handler=None)["lexicons"])
        except (Error, AssertionError, KeyError, ValueError) as error:
            raise LemmaspaceError(f"{path} is not valid WN-LMF: {error.__cause__ or error}.") from None


def _under_princeton(gold: Wordnet, path: Path, wordnet: Princeton) -> Wordnet:
    """The gold with WordNet 3.0's hierarchy, less the few senses whose ids name no synset there."""
    synsets = gold.senses["synset"].drop_duplicates()
    hypernyms, classes = read_hierarchy(_princeton(path, wordnet), synsets.tolist())
    stale = ~synsets.isin(classes)
    by_pos = stale.groupby(synsets.str[-1])
    if stale.mean() > 0.5 or ((by_pos.sum() > _ALWAYS_FEW) & (by_pos.mean() > _FEW)).any():
        raise LemmaspaceError(
            f"{path}: {stale.sum():,} of its {len(synsets):,} synset ids, such as {synsets[stale].iloc[0]}, are not "
            "in WordNet 3.0. That is too many to be slips: the file seems made for another version, "
            "or for Debian's wordnet-base, where the ids are shifted."
        )
    gold = gold.without(gold.senses["synset"].isin(synsets[stale]), "a synset id that WordNet 3.0 does not have")
    return replace(gold, hypernyms=hypernyms, classes=classes)


def _princeton(gold: Path, wordnet: Princeton) -> PathLike:
    if wordnet is not None and not callable(wordnet):
        return wordnet
    if gold.with_name("wordnet.zip").is_file():
        return gold.with_name("wordnet.zip")
    if wordnet is None:
        raise LemmaspaceError(
            f"{gold} needs the hierarchy of WordNet 3.0. Put wordnet.zip beside it, or name it with --wordnet."
        )
    return wordnet()
