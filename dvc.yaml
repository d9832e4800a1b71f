# Outputs persist, so that DVC does not delete them before a stage has made their replacements.
stages:
  fetch:
    cmd: lemmaspace fetch ${corpus}
    deps: [pipeline, treebanks]
    params: [corpora]
    outs:
      - data/sources/${corpus}: {cache: false, persist: true}

  # DVC cannot depend on a list of paths, so each of the user's inputs leaves a fingerprint in data/sources.
  watch:
    foreach: ${inputs}
    do:
      cmd: lemmaspace watch ${key}
      deps: ["${item}"]
      outs:
        - data/sources/${key}.fingerprint: {cache: false, persist: true}

  parse:
    cmd: lemmaspace run --corpus ${corpus} --stage parse
    deps: [data/sources, pipeline, treebanks]
    params: [corpora]
    outs:
      - data/${corpus}/corpus: {persist: true}

  gold:
    cmd: lemmaspace run --corpus ${corpus} --stage gold
    deps: [data/sources, "data/${corpus}/corpus", pipeline, treebanks, embeddings, eval]
    params: [corpora]
    outs:
      - data/${corpus}/gold: {persist: true}

  graph:
    cmd: lemmaspace graph data/${corpus}/corpus -o data/${corpus}/supergraph.tsv
    deps: ["data/${corpus}/corpus", pipeline, treebanks, embeddings]
    outs:
      - data/${corpus}/supergraph.tsv: {persist: true}

  train:
    foreach: ${models}
    do:
      cmd: lemmaspace train ${key} data/${corpus}/corpus -o data/${corpus}/spaces/${key}
      deps: ["data/${corpus}/corpus", pipeline, treebanks, embeddings]
      params: ["models.${key}"]
      outs:
        - data/${corpus}/spaces/${key}: {persist: true}

  test-tagger:
    foreach: ${taggers_to_evaluate}
    do:
      cmd: lemmaspace evaluate-tagger data/${corpus}/corpus --kind ${item} -o data/${corpus}/tagger-scores/${item}
      deps: ["data/${corpus}/corpus", pipeline, treebanks, eval]
      outs:
        - data/${corpus}/tagger-scores/${item}: {persist: true}

  evaluate:
    cmd: lemmaspace run --corpus ${corpus} --stage evaluate
    deps: ["data/${corpus}", pipeline, treebanks, embeddings, eval]
    params: [models, evaluation, taggers_to_evaluate]
    outs:
      - results/${corpus}: {persist: true}

metrics:
  - results/${corpus}/metrics

plots:
  - Wu & Palmer of nearest neighbours:
      template: bar_horizontal
      x: wup
      y: {"results/${corpus}/summary.csv": model}
  - Share of synonyms among nearest neighbours:
      template: bar_horizontal
      x: synonym
      y: {"results/${corpus}/summary.csv": model}
