"""Louw & Nida's lexicon, in the United Bible Societies' XML: a folder with a file for each lemma."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from lxml import etree

from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.treebanks.support.errors import LemmaspaceError

_ENTRY_CODE = re.compile(r"\d+\.\d+[a-z]?")
_DOMAIN_OF_NAMES = "93."
_POS_OF_LABEL = {"noun": "NOUN", "verb": "VERB", "adjc": "ADJ", "advb": "ADV"}


class _Sense(NamedTuple):
    lemma: str
    synset: str
    pos: str
    is_name: bool
    in_idiom: bool


def read_louw_nida(folder: Path) -> Wordnet:
    """The lemmas that share an entry, such as 15.230, are a synonym set. Their class is its domain, 15."""
    parser = etree.XMLParser(resolve_entities=False)
    senses = [sense for file in sorted(folder.rglob("*.xml")) for sense in _senses(file, parser)]
    if not senses:
        raise LemmaspaceError(
            f"{folder} is a folder, but it holds no entry of Louw & Nida's lexicon. Name a gold standard's file."
        )
    gold = Wordnet("louw-nida", pd.DataFrame(senses))
    gold = gold.without(gold.senses["is_name"], "a name")
    gold = gold.without(gold.senses["in_idiom"], "part of an idiom")
    gold = gold.without(gold.senses["synset"] == "", "no entry number")
    classes = {synset: synset.partition(".")[0] for synset in gold.senses["synset"].tolist()}
    return replace(gold, senses=gold.senses[["lemma", "synset", "pos"]], classes=classes)


def _senses(file: Path, parser: etree.XMLParser) -> Iterator[_Sense]:
    try:
        entry = etree.fromstring(file.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise LemmaspaceError(f"{file} is not well-formed XML: {error.msg}.") from None
    for form in entry.iterfind("BaseForms/BaseForm"):
        labels = " ".join(label.text or "" for label in form.iterfind("PartsOfSpeech/PartOfSpeech"))
        parts_of_speech = [pos for label, pos in _POS_OF_LABEL.items() if label in labels] or ["X"]
        for meaning in form.iterfind("LEXMeanings/LEXMeaning"):
            code = _ENTRY_CODE.match(meaning.get("EntryCode", ""))
            synset = code[0] if code else ""
            is_name = synset.startswith(_DOMAIN_OF_NAMES) or "noun-name" in labels
            # A phrase is filed under each of its words. A collocation of one word is only a form of the lemma.
            in_idiom = any(" " in (each.text or "").strip() for each in meaning.iterfind("LEXCollocations/*"))
            for pos in parts_of_speech:
                yield _Sense(entry.get("Lemma", ""), synset, pos, is_name, in_idiom)
