"""From a reader's columns of raw text to the tables of a corpus: tokens, links, and notes on what was mended."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.languages.normalise import CLASSICAL, GREEK, normalise_lemma
from lemmaspace.treebanks.schemes.forest import ROOT, find_parents
from lemmaspace.treebanks.schemes.links import RELATIONS, edges_of_ud, edges_through_bridges, name_relations
from lemmaspace.treebanks.schemes.roles import agdt_roles, clean_label, proiel_roles
from lemmaspace.treebanks.schemes.tagsets import GREEK_PARTICLES, Scheme, universal_features, universal_pos
from lemmaspace.treebanks.support.columns import Coded

KINDS = ["word", "punctuation", "artificial"]
_PLACEHOLDER_FORM = re.compile(r"\[\d+\]")
_ALPHANUMERIC = re.compile(r"[^\W_]")


class Annotated(NamedTuple):
    """Each table has a column `sentence` that counts from 0."""

    tokens: pa.Table
    links: pa.Table
    notes: pa.Table


def annotate(
    raw: pa.Table, lengths: np.ndarray, treeless: np.ndarray, scheme: Scheme, language: str, corrections: dict[str, str]
) -> Annotated:
    """`lengths` has each sentence's tokens; `treeless` marks sentences that are not meant to have heads."""
    sentence = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    position = (np.arange(len(raw)) - np.repeat(np.cumsum(lengths) - lengths, lengths) + 1).astype(np.int32)
    form = Coded.from_arrow(raw["form"]).map(_composed)
    tag, mark = Coded.from_arrow(raw["tag"]), Coded.from_arrow(raw["artificial"])
    label = Coded.from_arrow(raw["relation"]).map(lambda text: clean_label(scheme, text))
    morphology = tag if scheme == "agdt" else Coded.from_arrow(raw["morphology"])
    features = morphology.map(lambda text: universal_features(scheme, text))
    pos = tag.map(lambda text: universal_pos(scheme, text))

    artificial = ~mark.equals("")
    if scheme == "agdt":
        artificial |= form.compute(_PLACEHOLDER_FORM.fullmatch)
    punctuation, untagged = pos.equals("PUNCT"), pos.equals("")
    punctuation[untagged] = form.take(untagged).compact().compute(lambda text: text and not _ALPHANUMERIC.search(text))
    punctuation &= ~artificial
    word = ~artificial & ~punctuation

    written = Coded.from_arrow(raw["lemma"]).map(_composed)
    lemma, lemma_faults = _lemmas(written, word, language, corrections)
    pos = pos.replace(punctuation, "PUNCT").replace(artificial, "")
    if language in CLASSICAL and scheme != "proiel":
        pos = pos.replace(pos.equals("NOUN") & lemma.compute(lambda text: text[:1] != text[:1].lower()), "PROPN")
    if scheme == "agdt":
        pos = pos.replace(pos.equals("CCONJ") & label.compute(lambda text: text.startswith("AuxC")), "SCONJ")
    if language == GREEK and scheme != "ud":
        pos = pos.replace(pos.isin(("ADV", "CCONJ", "SCONJ")) & lemma.isin(GREEK_PARTICLES), "PART")

    heads = raw["head"].combine_chunks()
    if scheme == "proiel":  # A root has no head; a token that nobody annotated has no relation either.
        heads = pc.if_else(pa.array(~label.equals("")), heads.fill_null("0"), heads)
    parent, tree_faults = find_parents(sentence, raw["id"].combine_chunks(), heads)
    expects_tree = ~treeless[sentence] & ~(artificial & (scheme == "ud"))
    tree_faults["missing head"] &= expects_tree
    tree_faults["missing relation"] = label.equals("") & expects_tree

    if scheme == "ud":
        edges = edges_of_ud(parent, label)
    else:
        roles = agdt_roles(parent, label) if scheme == "agdt" else proiel_roles(parent, label, tag, mark)
        edges = edges_through_bridges(parent, roles)
    relation = name_relations(edges, pos, features, cased_objects=scheme != "ud" or language == GREEK)
    has_lemma = ~lemma.equals("")
    kept = np.flatnonzero(has_lemma[edges.head] & has_lemma[edges.dependent])
    kept = kept[np.lexsort((edges.head[kept], edges.dependent[kept]))]
    preposition = edges.preposition[kept]

    tokens = {
        "sentence": sentence,
        "position": position,
        "form": form.to_arrow(),
        "lemma": lemma.to_arrow(),
        "pos": pos.to_arrow(),
        "features": features.to_arrow(),
        "head": np.select([parent >= 0, parent == ROOT], [position[np.maximum(parent, 0)], 0], -1).astype(np.int32),
        "relation": label.to_arrow(),
        "kind": Coded(punctuation + 2 * artificial, KINDS).to_arrow(),
        "after": Coded.from_arrow(raw["after"]).map(_composed).to_arrow(),
    }
    links = {
        "sentence": sentence[edges.head[kept]],
        "head": position[edges.head[kept]],
        "dependent": position[edges.dependent[kept]],
        "relation": Coded(relation[kept], list(RELATIONS)).to_arrow(),
        "preposition": lemma.take(preposition).replace(preposition < 0, "").to_arrow(),
    }
    notes = [
        *(_notes(reason, rows, sentence, raw["id"], heads) for reason, rows in tree_faults.items()),
        *(_notes(reason, rows, sentence, raw["id"], raw["lemma"]) for reason, rows in lemma_faults.items()),
    ]
    return Annotated(pa.table(tokens), pa.table(links), pa.concat_tables(notes))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\0", "").strip()


def _lemmas(
    written: Coded, word: np.ndarray, language: str, corrections: dict[str, str]
) -> tuple[Coded, dict[str, np.ndarray]]:
    spelled = [normalise_lemma(text, language) for text in written.values]
    both = list(zip(written.values, spelled, strict=True))
    corrected = [corrections.get(text) or corrections.get(spelling, spelling) for text, spelling in both]
    lemma = Coded.merging(written.codes, corrected).replace(~word, "")
    usable = ~lemma.equals("")
    was_corrected = (np.array(corrected, object) != np.array(spelled, object))[written.codes]
    was_respelled = np.array([text != spelling for text, spelling in both])[written.codes]
    return lemma, {
        "no usable lemma": word & ~usable,
        "lemma corrected": usable & was_corrected,
        "lemma respelled": usable & ~was_corrected & was_respelled,
    }


def _notes(reason: str, where: np.ndarray, sentence: np.ndarray, ids: pa.Array, values: pa.Array) -> pa.Table:
    rows = np.flatnonzero(where)
    reasons = pa.repeat(reason, len(rows))
    return pa.table(
        {"sentence": sentence[rows], "reason": reasons, "token": ids.take(rows), "value": values.take(rows)}
    )
