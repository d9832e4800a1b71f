"""Finding the schemes, telling which of them a file follows, and reading tags by one."""

import importlib
import pkgutil
from functools import cache, lru_cache

import numpy as np
import pandas as pd
import pyarrow as pa

from lemmaspace.treebanks import schemes
from lemmaspace.treebanks.schemes.scheme import Scheme, Tag, WrittenTag
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS
from lemmaspace.treebanks.schemes.tenses import with_tense_name
from lemmaspace.treebanks.support.columns import Coded

_UNIVERSAL = "ud"


@cache
def known_schemes() -> dict[str, Scheme]:
    """Each scheme by the name of its module, Universal Dependencies first."""
    names = dict.fromkeys([_UNIVERSAL, *(each.name for each in pkgutil.iter_modules(schemes.__path__))])
    modules = {name: importlib.import_module(f"{schemes.__name__}.{name}") for name in names}
    return {name: module.SCHEME for name, module in modules.items() if hasattr(module, "SCHEME")}


def likeliest_scheme(tokens: pa.Table) -> str:
    """For a format that doesn't name its scheme: the first of those that understand most tags and labels."""
    codes, tags = written_tags(tokens)
    labels = Coded.from_arrow(tokens["relation"])

    def understood(name: str) -> int:
        scheme = known_schemes()[name]
        read = [_tag(written, name) for written in tags]
        tag_known = np.array([tag.understood and bool(tag.pos) for tag in read])[codes]
        return int(tag_known.sum() + labels.map(scheme.label).compute(scheme.knows_label).sum())

    return max(known_schemes(), key=understood)


def written_tags(tokens: pa.Table) -> tuple[np.ndarray, list[WrittenTag]]:
    """The distinct tags in a reader's table, and which of them each token has."""
    columns = [Coded.from_arrow(tokens[name]) for name in WrittenTag._fields]
    sizes = [len(column.values) for column in columns]
    codes, distinct = pd.factorize(np.ravel_multi_index([column.codes for column in columns], sizes))
    texts = (
        [_unless_blank(column.values[place]) for place in places.tolist()]
        for column, places in zip(columns, np.unravel_index(distinct, sizes), strict=True)
    )
    return codes, list(map(WrittenTag, *texts))


@lru_cache(maxsize=1 << 16)
def read_tag(written: WrittenTag, scheme: str, language_code: str) -> Tag:
    tag = _tag(written, scheme)
    # Where a tag itself doesn't name its tense, Greek treebanks use one aspect for both aorist and perfect.
    return tag._replace(features=with_tense_name(tag.features, language_code, perfect_may_be_aorist=True))


@lru_cache(maxsize=1 << 16)
def _tag(written: WrittenTag, scheme: str) -> Tag:
    """Universal tags go with the labels of any scheme. X is left to the scheme, since it is in them all."""
    universal = written.tag in UD_TAGS and written.tag != "X"
    return known_schemes()[_UNIVERSAL if universal else scheme].tag(written)


def _unless_blank(text: str) -> str:
    return "" if text.strip() == "_" else text.strip()
