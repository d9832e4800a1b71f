"""From a reader's columns of raw text to the tables of a corpus: tokens, links, and notes on what was mended."""

import re
import unicodedata
from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lemmaspace.treebanks.languages import Language, language_of
from lemmaspace.treebanks.languages.normalise import normalise_lemma
from lemmaspace.treebanks.schemes.choosing import known_schemes, read_tag, written_tags
from lemmaspace.treebanks.schemes.forest import ROOT, find_parents
from lemmaspace.treebanks.schemes.links import RELATIONS, Edges, Tree, name_relations
from lemmaspace.treebanks.schemes.scheme import Scheme
from lemmaspace.treebanks.support.columns import Coded

KINDS = ["word", "punctuation", "artificial"]
_ALPHANUMERIC = re.compile(r"[^\W_]")


class Annotated(NamedTuple):
    """Each table has a column `sentence` that counts from 0."""

    tokens: pa.Table
    links: pa.Table
    notes: pa.Table


class _Tags(NamedTuple):
    pos: Coded
    features: Coded
    source: Coded
    unknown: np.ndarray


class _Faults(NamedTuple):
    """For each reason the tokens that have it, and the column to quote in their notes."""

    tokens: dict[str, np.ndarray]
    quoted: pa.Array | pa.ChunkedArray


def annotate(
    raw: pa.Table, lengths: np.ndarray, treeless: np.ndarray, scheme: str, language: str, corrections: dict[str, str]
) -> Annotated:
    """`lengths` has each sentence's tokens; `treeless` marks sentences that are not meant to have heads."""
    rules, speech = known_schemes()[scheme], language_of(language)
    sentence = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    position = (np.arange(len(raw)) - np.repeat(np.cumsum(lengths) - lengths, lengths) + 1).astype(np.int32)
    form, source_lemma, after = (_composed(raw[name]) for name in ("form", "lemma", "after"))
    mark, tags = Coded.from_arrow(raw["artificial"]), _tags(raw, scheme, language)
    artificial = ~mark.equals("") | rules.placeholders(form)
    punctuation = _punctuation(form, tags.pos) & ~artificial
    pos = tags.pos.replace(punctuation, "PUNCT").replace(artificial, "")
    lemma, lemma_faults = _lemmas(source_lemma, ~artificial & ~punctuation, pos.equals("PROPN"), speech, corrections)

    needs_head = ~treeless[sentence] & (rules.attaches_artificial_tokens | ~artificial)
    parent, label, tree_faults = _dependencies(raw, sentence, needs_head, rules)
    tree = Tree(parent, label, pos, tags.features, mark)
    edges = rules.edges(tree)
    tree = tree._replace(pos=rules.refined_pos(tree, lemma, speech))
    tokens = {
        "sentence": sentence,
        "position": position,
        "form": form.to_arrow(),
        "lemma": lemma.to_arrow(),
        "pos": tree.pos.to_arrow(),
        "features": tree.features.to_arrow(),
        "head": np.select([parent >= 0, parent == ROOT], [position[np.maximum(parent, 0)], 0], -1).astype(np.int32),
        "relation": label.to_arrow(),
        "kind": Coded(punctuation + 2 * artificial, KINDS).to_arrow(),
        "after": after.to_arrow(),
        "source_lemma": source_lemma.to_arrow(),
        "source_tag": tags.source.to_arrow(),
    }
    mended = Coded.from_arrow(raw["mended"])
    faults = [
        *tree_faults,
        _Faults(lemma_faults, raw["lemma"]),
        _Faults({"unknown tag": tags.unknown}, tokens["source_tag"]),
        _Faults({reason: mended.equals(reason) for reason in mended.values if reason}, raw["form"]),
    ]
    relation = name_relations(edges, tree, partial(rules.is_direct_object, language=speech))
    links = _links(edges, relation, lemma, sentence, position)
    return Annotated(pa.table(tokens), links, _notes(faults, sentence, raw["id"]))


def _composed(column: pa.ChunkedArray) -> Coded:
    return Coded.from_arrow(column).map(lambda text: unicodedata.normalize("NFC", text).replace("\0", "").strip())


def _tags(raw: pa.Table, scheme: str, language: str) -> _Tags:
    codes, written = written_tags(raw)
    tags = [read_tag(each, scheme, language) for each in written]
    return _Tags(
        Coded.merging(codes, [tag.pos for tag in tags]),
        Coded.merging(codes, [tag.features for tag in tags]),
        Coded.merging(codes, [tag.source for tag in tags]),
        ~np.array([tag.understood for tag in tags], bool)[codes],
    )


def _punctuation(form: Coded, pos: Coded) -> np.ndarray:
    """By its tag or, where it has none, by its form."""
    punctuation, untagged = pos.equals("PUNCT"), pos.equals("")
    punctuation[untagged] = form.take(untagged).compact().compute(lambda text: text and not _ALPHANUMERIC.search(text))
    return punctuation


def _lemmas(
    written: Coded, word: np.ndarray, name: np.ndarray, language: Language, corrections: dict[str, str]
) -> tuple[Coded, dict[str, np.ndarray]]:
    names = written.take(name).compact()
    codes = written.codes.copy()
    codes[name] = len(written.values) + names.codes
    texts = [*written.values, *names.values]
    spelled = [normalise_lemma(text, language.code) for text in texts]
    spelled[len(written.values) :] = map(language.as_name, spelled[len(written.values) :])
    both = list(zip(texts, spelled, strict=True))
    corrected = [corrections.get(text) or corrections.get(spelling, spelling) for text, spelling in both]
    lemma = Coded.merging(codes, corrected).replace(~word, "")
    usable = ~lemma.equals("")
    was_corrected = (np.array(corrected, object) != np.array(spelled, object))[codes]
    was_respelled = (np.array(texts, object) != np.array(spelled, object))[codes]
    return lemma, {
        "no usable lemma": word & ~usable,
        "lemma corrected": usable & was_corrected,
        "lemma respelled": usable & ~was_corrected & was_respelled,
    }


def _dependencies(
    raw: pa.Table, sentence: np.ndarray, needs_head: np.ndarray, scheme: Scheme
) -> tuple[np.ndarray, Coded, list[_Faults]]:
    """Each token's parent and label."""
    label = Coded.from_arrow(raw["relation"]).map(scheme.label)
    ids, heads = raw["id"].combine_chunks(), raw["head"].combine_chunks()
    parent, of_heads = find_parents(sentence, ids, heads, label.compute(scheme.is_root_without_head))
    of_heads["missing head"] &= needs_head
    of_heads["missing relation"] = label.equals("") & needs_head
    unknown = label.compute(lambda name: name and not scheme.knows_label(name))
    return parent, label, [_Faults(of_heads, heads), _Faults({"unknown relation": unknown}, raw["relation"])]


def _links(edges: Edges, relation: np.ndarray, lemma: Coded, sentence: np.ndarray, position: np.ndarray) -> pa.Table:
    """The edges between words that have lemmas, in the order of their dependents."""
    has_lemma = ~lemma.equals("")
    kept = np.flatnonzero(has_lemma[edges.head] & has_lemma[edges.dependent])
    kept = kept[np.argsort(edges.dependent[kept] * np.int64(len(sentence)) + edges.head[kept], kind="stable")]
    head, preposition = edges.head[kept], edges.preposition[kept]
    links = {
        "sentence": sentence[head],
        "head": position[head],
        "dependent": position[edges.dependent[kept]],
        "relation": Coded(relation[kept], list(RELATIONS)).to_arrow(),
        "preposition": lemma.take(preposition).replace(preposition < 0, "").to_arrow(),
    }
    return pa.table(links)


def _notes(faults: list[_Faults], sentence: np.ndarray, ids: pa.ChunkedArray) -> pa.Table:
    tables = []
    for tokens, quoted in faults:
        for reason, has_it in tokens.items():
            rows = np.flatnonzero(has_it)
            columns = {"sentence": sentence[rows], "reason": pa.repeat(reason, len(rows)), "token": ids.take(rows)}
            tables.append(pa.table({**columns, "value": quoted.take(rows).cast(pa.string())}))
    return pa.concat_tables(tables)
