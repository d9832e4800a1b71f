"""Reading gold standards. The kind of a file is told from what it holds."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pandas as pd

from lemmaspace.eval.gold.kinds import Gold, Wordnet, WordPairs
from lemmaspace.eval.gold.louw_nida import read_louw_nida
from lemmaspace.eval.gold.matching import respelled
from lemmaspace.eval.gold.princeton import POS_OF_LETTER, SYNSET_ID, read_hierarchy, semantic_class
from lemmaspace.treebanks.languages.normalise import GREEK, normalise_lemma
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike
from lemmaspace.treebanks.support.tables import Row, read_rows, under_header, without_titles

GRADES = ("unrelated", "same_domain", "distantly_related", "related", "synonym")

_TAXONOMY_COLUMNS = {
    "lemma": ("lemma", "word", "lemmas", "words", "child", "hyponym"),
    "synset": ("synset", "concept", "set", "id"),
    "hypernym": ("hypernym", "parent", "hypernyms"),
    "pos": ("pos", "wordclass"),
    "class": ("class",),
}
_PAIR_COLUMNS = {
    "pair": ("pair",),
    "left": ("word1", "lemma1", "left", "target", "a"),
    "right": ("word2", "lemma2", "right", "related", "neighbour", "b"),
    "rating_0": ("rating", "score", "similarity", "grade"),
    **{f"rating_{n}": (f"r{n}", f"rater{n}", f"rating{n}") for n in range(1, 21)},
}
_OMW_TYPE = re.compile(r"(\w+:)?lemma", re.IGNORECASE)

Named = list[tuple[int, dict[str, str]]]
Princeton = PathLike | Callable[[], PathLike] | None


def read_gold(
    path: PathLike, language: str = GREEK, wordnet: Princeton = None, made_from_glosses: bool | None = None
) -> Gold:
    """An OMW tab file, WN-LMF, Louw & Nida's folder, a taxonomy table, synonym sets, or related or graded pairs.

    OMW files need Princeton WordNet 3.0: a `wordnet.zip` beside the file, or `wordnet`, which may be a
    function so that it is fetched only when needed.
    """
    path = Path(path)
    if path.is_dir():
        gold: Gold = read_louw_nida(path)
    else:
        with path.open("rb") as file:
            is_xml = file.read(64).lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<")
        gold = _lmf(path, wordnet) if is_xml else _table(path, read_rows(path, keep_comments=True), wordnet)
    gold = respelled(gold, lambda lemmas: [normalise_lemma(lemma, language) for lemma in lemmas])
    if gold.rows.empty:
        raise LemmaspaceError(f"{path} has no lemma in the language {language}.")
    if made_from_glosses is None:
        made_from_glosses = isinstance(gold, Wordnet) and gold.borrows_english_synsets
    return replace(gold, made_from_glosses=made_from_glosses)


def _table(path: Path, with_comments: list[Row], wordnet: Princeton) -> Gold:
    rows = [row for row in with_comments if not row.cells[0].startswith("#")]
    if any(len(cells) > 2 and cells[0][:1].isdigit() and _OMW_TYPE.fullmatch(cells[1]) for _, cells in rows[:50]):
        return _omw(path, with_comments, wordnet)
    for required in (["lemma", "synset"], ["lemma", "hypernym"]):
        if (named := under_header(rows, _TAXONOMY_COLUMNS, required)) is not None:
            return _taxonomy(path, named, words_are_synsets="synset" not in required)
    for required in (["pair"], ["left", "right"]):
        if (named := under_header(rows, _PAIR_COLUMNS, required)) is not None:
            return _pairs(path, named)
    rows = without_titles(rows)
    if rows and all(_grade(cell) is not None for cell in rows[0].cells[2:] if cell):
        names = ["left", "right", *(f"rating_{n}" for n in range(20))]
        return _pairs(path, [(line, dict(zip(names, cells, strict=False))) for line, cells in rows])
    raise LemmaspaceError(
        f"{path}, line {rows[0].line if rows else 1}: not a gold standard. Expected an OMW tab file, "
        "WN-LMF, or a table "
        "headed `lemma, synset, hypernym` or `word1, word2, rating` (the last column of each is optional)."
    )


def _omw(path: Path, rows: list[Row], wordnet: Princeton) -> Wordnet:
    senses = []
    for line, cells in rows:
        synset, kind, lemma, fourth = [*cells, "", "", ""][:4]
        if kind == "headword":  # Pollux's sets give their first member in a comment line.
            senses.append((fourth, synset.lstrip("#"), line))
        elif not synset.startswith("#") and _OMW_TYPE.fullmatch(kind):
            senses.append((lemma, synset.lower().replace("-s", "-a"), line))
        elif senses and not synset.startswith("#") and not lemma:
            raise LemmaspaceError(f"{path}, line {line}: expected a synset, its kind of entry, and a lemma.")
    table = pd.DataFrame(senses, columns=["lemma", "synset", "line"])
    princeton = table["synset"].str.fullmatch(SYNSET_ID.pattern)
    if not table["synset"].str.fullmatch(r"\d+-[nvar]").any():
        return Wordnet(path.stem, table[["lemma", "synset"]].assign(pos=""))
    if not princeton.all():
        _, synset, line = table[~princeton].iloc[0]
        raise LemmaspaceError(f"{path}, line {line}: {synset!r} is no WordNet 3.0 synset id such as 00007846-n.")
    table = table[["lemma", "synset"]].assign(pos=table["synset"].str[-1].map(POS_OF_LETTER))
    return Wordnet(path.stem, table, *read_hierarchy(_princeton(path, wordnet), table["synset"].tolist()))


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


def _taxonomy(path: Path, rows: Named, words_are_synsets: bool) -> Wordnet:
    senses = []
    hypernyms: dict[str, list[str]] = {}
    classes: dict[str, str] = {}
    for line, row in rows:
        if not words_are_synsets:  # The names of synsets are labels, and people type them in either case.
            row |= {column: row[column].casefold() for column in ("synset", "hypernym", "class")}
        synset, pos = row["lemma" if words_are_synsets else "synset"], row["pos"]
        pos = POS_OF_LETTER.get(pos.lower(), pos.upper())
        if not synset or pos not in ("", *POS_OF_LETTER.values()):
            problem = f"the part of speech {pos!r} is none of n, v, a, r" if synset else "the row names no synset"
            raise LemmaspaceError(f"{path}, line {line}: {problem}.")
        above = _several(row["hypernym"])
        senses += [(lemma, synset, pos) for lemma in _several(row["lemma"])]
        senses += [(word, word, pos) for word in above if words_are_synsets]
        hypernyms[synset] = list(dict.fromkeys(hypernyms.get(synset, []) + above))
        if row["class"]:
            classes[synset] = row["class"]
    hypernyms = {synset: above for synset, above in hypernyms.items() if above}
    return Wordnet(path.stem, pd.DataFrame(senses, columns=["lemma", "synset", "pos"]), hypernyms, classes)


def _several(cell: str) -> list[str]:
    return [each.strip() for each in re.split("[|,;]", cell) if each.strip()]


def _pairs(path: Path, rows: Named) -> WordPairs:
    records = []
    for line, row in rows:
        words = row["pair"].split("/") if row.get("pair") else [row.get("left", ""), row.get("right", "")]
        if len(words) != 2 or not all(words):
            raise LemmaspaceError(f"{path}, line {line}: expected two words.")
        record: dict[str, object] = {"left": words[0], "right": words[1]}
        for column, cell in row.items():
            if column.startswith("rating_") and cell:
                if (grade := _grade(cell)) is None:
                    raise LemmaspaceError(
                        f"{path}, line {line}: {cell!r} is neither a number nor one of {', '.join(GRADES)}."
                    )
                record[column] = grade
        records.append(record)
    return WordPairs(path.stem, pd.DataFrame(records) if records else pd.DataFrame(columns=["left", "right"]))


def _grade(cell: str) -> float | None:
    word = "_".join(cell.lower().split())
    if word in GRADES:
        return float(GRADES.index(word))
    return float(cell.replace(",", ".")) if re.fullmatch(r"[-+]?\d*[.,]?\d+([eE][-+]?\d\d?)?", cell) else None


def _lmf(path: Path, wordnet: Princeton) -> Wordnet:
    try:
        from wn import Error, lmf
    except ImportError:
        raise LemmaspaceError(f"Reading {path} as WN-LMF needs the wn package: pip install '.[lmf]'.") from None
    if b"<!ENTITY" in path.read_bytes():
        raise LemmaspaceError(f"{path}, line 1: the file declares XML entities, which are not allowed.")
    try:
        lexicons: list = lmf.load(path, progress_handler=None)["lexicons"]
    except (Error, AssertionError, KeyError) as error:
        raise LemmaspaceError(f"{path} is not valid WN-LMF: {error.__cause__ or error}.") from None
    senses = [
        (entry["lemma"]["writtenForm"], sense["synset"], POS_OF_LETTER.get(entry["lemma"]["partOfSpeech"], "X"))
        for lexicon in lexicons
        for entry in lexicon.get("entries", [])
        for sense in entry.get("senses", [])
        if "lemma" in entry
    ]
    table = pd.DataFrame(senses, columns=["lemma", "synset", "pos"])
    links, classes = set(), {}
    for synset in (synset for lexicon in lexicons for synset in lexicon.get("synsets", [])):
        for relation in synset.get("relations", []):
            if relation["relType"] in ("hypernym", "instance_hypernym"):
                links.add((synset["id"], relation["target"]))
            elif relation["relType"] in ("hyponym", "instance_hyponym"):
                links.add((relation["target"], synset["id"]))
        if synset.get("lexfile"):
            classes[synset["id"]] = semantic_class(synset["lexfile"])
    offsets = table["synset"].str[-10:].str.replace("-s", "-a")
    if (
        not links and len(table) and offsets.str.fullmatch(SYNSET_ID.pattern).all()
    ):  # OMW's lexicons borrow the hierarchy.
        return Wordnet(
            path.stem, table.assign(synset=offsets), *read_hierarchy(_princeton(path, wordnet), offsets.tolist())
        )
    hypernyms: dict[str, list[str]] = {}
    for below, above in sorted(links):
        hypernyms.setdefault(below, []).append(above)
    return Wordnet(path.stem, table, hypernyms, classes)
