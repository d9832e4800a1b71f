"""A verb's valency: the sets of arguments that it is found with, in each voice."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.embeddings.analysis.sketches import split_by, stop_words
from lemmaspace.treebanks.queries import valency
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.grammar import quoted
from lemmaspace.treebanks.queries.keys import features_of
from lemmaspace.treebanks.queries.valency import FRAME_RELATIONS, NONE
from lemmaspace.treebanks.schemes.tagsets import feature

COLUMNS = ["voice", "voice_total", "frame", "count", "share", "fillers", "examples", "pattern"]

_VOICES = {"Act": "active", "Mid": "middle", "Pass": "passive", "Mid,Pass": "middle or passive", "": "unmarked"}


class Filler(NamedTuple):
    slot: str
    """One member of the frame, such as `dative`."""
    lemma: str
    gloss: str
    times: int
    pattern: str


def verb_frames(text: Text, lemma: str, limit: int = 8, fillers: int = 5, examples: int = 1) -> pd.DataFrame:
    """The `limit` commonest frames in each voice, with the commonest fillers of each slot; no rows if it is no verb.

    `share` is of the verb's `voice_total` tokens in that voice, and `pattern` finds the `count` that have the frame.
    """
    part = text.part
    verbs = text.within(part.tokens_of(lemma))
    verbs = verbs[part.column("pos").take(verbs).isin(("VERB", "AUX"))]
    verbs = verbs[text.corpus.documents["has_trees"].to_numpy()[text.document_of(verbs)] & part.written[verbs]]
    if not len(verbs):
        return pd.DataFrame(columns=COLUMNS)
    numbers, shape = filled = valency.arguments(part, verbs)
    frame = valency.frames(part, verbs, filled)
    voice = part.column("features").take(verbs).map(lambda bundle: feature(bundle, "Voice"))
    pairs = np.stack([part.links.head.take(numbers), part.links.dependent.take(numbers)], axis=1)
    verb_of_pair = verbs.searchsorted(pairs[:, 0])
    voice_of_pair, frame_of_pair = voice.codes[verb_of_pair], frame.codes[verb_of_pair]
    stop, marks_voice = stop_words(part), "Voice" in features_of(text.part)

    rows = []
    for in_voice in sorted(split_by(voice.codes), key=len, reverse=True):
        value = voice.values[voice.codes[in_voice[0]]]
        voiced = f"&Voice={quoted(value) if value else NONE}" if marks_voice else ""
        counts = np.bincount(frame.codes[in_voice])
        for code in np.argsort(-counts, kind="stable")[: min(limit, np.count_nonzero(counts))]:
            pattern = f"lemma={quoted(lemma)}&VERB|AUX{voiced}&frame={quoted(frame.values[code])}"
            own = np.flatnonzero((frame_of_pair == code) & (voice_of_pair == voice.codes[in_voice[0]]))
            found = [
                filler
                for slot in dict.fromkeys(frame.values[code].split(", "))
                for filler in _fillers(text, pairs[own[shape.take(own).equals(slot)], 1], slot, pattern, stop, fillers)
            ]
            tokens = verbs[in_voice[frame.codes[in_voice] == code]]
            shown = []
            for passage in text.shortest(tokens[:, None], examples):
                verb = part.starts[passage.sentence] + passage.marked[0]
                shown.append(text.passage([verb, *pairs[own[pairs[own, 0] == verb], 1]]))
            about = _VOICES.get(value, value), len(in_voice), frame.values[code], counts[code]
            rows.append((*about, counts[code] / len(in_voice), found, shown, pattern))
    return pd.DataFrame(rows, columns=COLUMNS)


def _fillers(text: Text, tokens: np.ndarray, slot: str, verb: str, stop: np.ndarray, limit: int) -> list[Filler]:
    """Pronouns and other stop words come last: they fill every slot of every verb."""
    lemmas, glosses = text.part.column("lemma"), text.corpus.words.glosses
    codes, counts = np.unique(lemmas.codes.take(tokens), return_counts=True)
    found = []
    for best in np.lexsort((-counts, stop[codes]))[:limit]:
        lemma = lemmas.values[codes[best]]
        pattern = f"{verb} >{'|'.join(FRAME_RELATIONS)} lemma={quoted(lemma)}&as={quoted(slot)}"
        found.append(Filler(slot, lemma, glosses.get(lemma, ""), int(counts[best]), pattern))
    return found
