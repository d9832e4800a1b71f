"""Small treebanks and spaces, written compactly."""

import os
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import quoteattr

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

from lemmaspace.embeddings import Space
from lemmaspace.pipeline.cli import cli

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "pipeline" / "sample"
MIRROR = Path(os.environ.get("LEMMASPACE_MIRROR") or ROOT.parent / "shared" / "data").resolve()
needs_mirror = pytest.mark.skipif(not (MIRROR / "gorman.tar.xz").exists(), reason="no mirror of the real data")


def agdt(*sentences, document="", language="grc"):
    """Each sentence is tokens `lemma/tag/head/relation`, or `form=lemma/…`. A tag such as `n:a` gives a case."""
    lines = [f'<treebank xml:lang="{language}">']
    for number, sentence in enumerate(sentences, start=1):
        lines.append(f'<sentence id="{number}" document_id="{document}" subdoc="{number}">')
        for at, token in enumerate(sentence.split(), start=1):
            word, tag, head, relation = token.rsplit("/", 3)
            form, _, lemma = word.partition("=") if "=" in word[1:] else (word, "", word)
            tag = tag[0] + "------" + (tag[2:] or "-") + "-" if tag else ""
            lines.append(
                f'<word id="{at}" form={quoteattr(form)} lemma={quoteattr(lemma)} postag="{tag}" head="{head}" relation="{relation}"/>'
            )
        lines.append("</sentence>")
    return "\n".join([*lines, "</treebank>\n"])


def proiel(*sentences, language="grc"):
    """Tokens are `lemma/tag/head/relation`; the lemma `C` is an empty conjunction."""
    lines = [f'<proiel><source id="text" language="{language}"><title>Text</title><div><title>Chapter</title>']
    for number, sentence in enumerate(sentences, start=1):
        lines.append(f'<sentence id="{number}">')
        for at, token in enumerate(sentence.split(), start=1):
            lemma, tag, head, relation = token.split("/")
            word = f'form="{lemma}" lemma="{lemma}" part-of-speech="{tag[:2]}" morphology="------{tag[3:] or "-"}--i"'
            head = f'head-id="{head}"' * (head != "0")
            word = 'empty-token-sort="C"' if lemma == "C" else word
            lines.append(f'<token id="{at}" {word} {head} relation="{relation}"/>')
        lines.append("</sentence>")
    return "\n".join([*lines, "</div></source></proiel>\n"])


def conllu(*sentences):
    blocks = []
    for number, sentence in enumerate(sentences, start=1):
        lines = [f"# sent_id = {number}"]
        for at, token in enumerate(sentence.split(), start=1):
            lemma, tag, head, relation = token.split("/")
            tag, _, case = tag.partition(":")
            lines.append(
                f"{at}\t{lemma}\t{lemma}\t{tag}\t_\t{f'Case={case}' if case else '_'}\t{head}\t{relation}\t_\t_"
            )
        blocks.append("\n".join(lines) + "\n\n")
    return "".join(blocks)


def chain(words):
    """A sentence of nouns, each the attribute of the one before."""
    return " ".join(f"{word}/n/{at}/ATR" for at, word in enumerate(words))


def space_of(vectors):
    """From a dict of lemma to vector."""
    vocabulary = pd.DataFrame({"lemma": list(vectors), "pos": "NOUN", "frequency": 100})
    return Space(vocabulary, np.array(list(vectors.values()), float), {"corpus": {"language": "eng"}})


def run(*arguments, fails=False, **options):
    """A command in this process. Any exception that would reach the user as a traceback fails the test."""
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False, **options)
    assert (result.exit_code != 0) == fails, result.output
    return result


def run_apart(*arguments, cwd=None, **environment):
    """A command in a process of its own."""
    command = [sys.executable, "-m", "lemmaspace.pipeline", *map(str, arguments)]
    result = subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
