# Each stage depends on the code that decides its output, and on no other: see docs/running.md.
# Outputs persist, so that DVC does not delete them before a stage has made their replacements.
vars:
  - comparisons: {}  # For a params.yaml without this section.

stages:
  # DVC cannot depend on a list of paths, so these two stages leave fingerprints in data/.watched.
  fetch:
    cmd: lemmaspace fetch ${corpus}
    deps: [pipeline/sources, pipeline/running/corpus_files.py, pipeline/running/params.py]
    params: [corpora, inputs]
    outs:
      - data/.watched/sources: {cache: false, persist: true}

  watch:
    foreach: ${inputs}
    do:
      cmd: lemmaspace watch ${key}
      deps: ["${item}"]
      outs:
        - data/.watched/${key}: {cache: false, persist: true}

  parse:
    cmd: lemmaspace run --corpus ${corpus} --stage parse
    deps:
      - data/.watched
      - treebanks
      - pipeline/sources
      - pipeline/running/code_version.py
      - pipeline/running/corpus_files.py
      - pipeline/running/params.py
      - pipeline/running/parse_step.py
      - pipeline/running/tagger_step.py
      - pipeline/running/text_step.py
      - pipeline/running/whole_run.py
    params: [corpora]
    outs:
      - data/${corpus}/corpus: {persist: true}

  gold:
    cmd: lemmaspace run --corpus ${corpus} --stage gold
    deps:
      - data/.watched
      - data/${corpus}/corpus
      - treebanks
      - eval/gold
      - pipeline/sources
      - pipeline/running/corpus_files.py
      - pipeline/running/params.py
      - pipeline/running/whole_run.py
    params: [corpora]
    outs:
      - data/${corpus}/gold: {persist: true}

  graph:
    cmd: lemmaspace run --corpus ${corpus} --stage graph
    deps: &training
      - data/${corpus}/corpus
      - treebanks
      - embeddings/contexts
      - embeddings/models
      - embeddings/space
      - embeddings/settings.py
      - pipeline/running/code_version.py
      - pipeline/running/own_files.py
      - pipeline/running/params.py
      - pipeline/running/train_step.py
      - pipeline/running/whole_run.py
    outs:
      - data/${corpus}/supergraph.tsv: {persist: true}

  train:
    foreach: ${models}
    do:
      cmd: lemmaspace run --corpus ${corpus} --stage train --only ${key}
      deps: *training
      params: ["models.${key}"]
      outs:
        - data/${corpus}/spaces/${key}: {persist: true}

  test-tagger:
    foreach: ${taggers_to_evaluate}
    do:
      cmd: lemmaspace run --corpus ${corpus} --stage test-tagger --only ${item}
      deps: ["data/${corpus}/corpus", treebanks, eval, pipeline/running/tagger_step.py]
      outs:
        - data/${corpus}/tagger-scores/${item}: {persist: true}

  evaluate:
    cmd: lemmaspace run --corpus ${corpus} --stage evaluate
    deps: ["data/${corpus}", treebanks, embeddings, eval, pipeline/report, pipeline/running, pipeline/sources]
    params: [models, evaluation, taggers_to_evaluate]
    outs:
      - results/${corpus}: {persist: true}

  compare:
    foreach: ${comparisons}
    do:
      cmd: lemmaspace run --corpus ${corpus} --stage compare --only ${key}
      deps:
        - data/.watched
        - data/${corpus}/corpus
        - treebanks
        - embeddings/analysis
        - embeddings/contexts
        - embeddings/space
        - eval/gold
        - eval/tasks/rated_change.py
        - pipeline/report
        - pipeline/running/compare_step.py
        - pipeline/running/params.py
        - pipeline/running/whole_run.py
        - pipeline/sources
      params: ["comparisons.${key}"]
      outs:
        - results/comparisons/${corpus}/${key}: {persist: true}

metrics:
  - results/${corpus}/metrics

plots:
  - Synonyms from other families among the ten shown:
      template: bar_horizontal
      x: found
      y: {"results/${corpus}/summary.csv": model}
  - Share of the ten shown from the word's own family:
      template: bar_horizontal
      x: family
      y: {"results/${corpus}/summary.csv": model}
  - Wu & Palmer of nearest neighbours:
      template: bar_horizontal
      x: wup
      y: {"results/${corpus}/summary.csv": model}
  - Share of synonyms among nearest neighbours:
      template: bar_horizontal
      x: synonym
      y: {"results/${corpus}/summary.csv": model}
