from .building.parsing import parse as parse
from .corpus.stored import Corpus as Corpus
from .languages.normalise import normalise_lemma as normalise_lemma
from .queries.lemma_trees import lemma_trees as lemma_trees
from .queries.lookup import UnknownWord as UnknownWord
from .queries.patterns import search as search
from .support.errors import LemmaspaceError as LemmaspaceError
from .tagging.tagger import Tagger as Tagger
