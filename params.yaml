# The settings of a run. docs/running.md explains every key.

# The corpus that `dvc repro` runs: sample, greek, glaux, latin, dutch, or a name from `inputs` or `corpora`.
# `make run CORPUS=NAME` sets this line.
corpus: sample

# Your own files and folders, each under a name. A name by itself is a corpus, in the language of its files.
inputs:
  <<: {}  # Adds nothing. DVC needs this line while there is no other.
#  mine: ../my-treebanks

# Corpora put together from inputs and built-in sources.
corpora:
  papyri: {treebanks: [papygreek]}

# A stage is made for each entry. Under a name of your own, say which `model` it is. See docs/models.md.
# An entry with `corpora` runs only on those.
models:
  fused: {spelling: true}
  glossed: {}
  dependency: {relations: all, min_count: 5}
  bow1: {window: 5, min_count: 5}
  bow2: {window: 5, min_count: 5}
  dependency-tuned: {model: dependency, keep_stopwords: true}
  dependency-heylen: {}
  bow1-heylen: {}
  bow2-heylen: {}
  dependency-svd: {dimensions: 300}
  bow1-svd: {dimensions: 300}
  node2vec: {dimensions: 128, num_walks: 10, walk_length: 80, p: 1.0, q: 1.0, seed: 1}
  node2vec-classic: {}
  node2vec-seed2: {model: node2vec, seed: 2}
  word2vec: {corpora: [latin]}
  fasttext: {corpora: [latin]}
#  lsa: {}
#  fused-no-spelling: {model: fused, spelling: false}

# See docs/evaluation.md.
evaluation:
  pos: [NOUN, VERB]

# Any of maxent, hmm and baseline. Each is trained and tested on held-out works, for the report.
taggers_to_evaluate: []

# A stage is made for each pair of subcorpora to compare. See docs/comparing.md.
comparisons:
  <<: {}  # Adds nothing. DVC needs this line while there is no other.
#  christ: {first: {date: ..-1}, second: {date: 1..}, words: [πίστις], corpora: [glaux]}
