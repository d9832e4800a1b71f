"""Files of vectors as other tools and people write them."""

import gzip
from pathlib import Path

import numpy as np
import pytest
from builders import run

from lemmaspace.embeddings import read_vectors
from lemmaspace.treebanks import LemmaspaceError

WORDS, MATRIX = ["ἵππος", "ὄνος", "οἶνος"], np.float32([[1, 0.1, 0], [0.9, -0.2, 0], [0, 1e-3, 1]])


def text(separator=" ", end="\n", header="3 3", key="{}"):
    rows = [separator.join([key.format(word), *map(str, row)]) for word, row in zip(WORDS, MATRIX, strict=True)]
    return "".join(line + end for line in [header, *rows] if line).encode()


def binary(keys=WORDS, end=b"\n"):
    keys = [key.encode() if isinstance(key, str) else key for key in keys]
    return b"3 3\n" + b"".join(key + b" " + row.tobytes() + end for key, row in zip(keys, MATRIX, strict=True))


GOOD = {
    "word2vec": text(),
    "fastText's .vec": text(end=" \n"),
    "GloVe": text(header=""),
    "tabs": text("\t", header=""),
    "tabs under a header": text("\t", header="3\t3"),
    "a tab and then spaces": text().replace("ς ".encode(), "ς\t".encode()),
    "Windows": b"\xef\xbb\xbf" + text(end="\r\n\r\n"),
    "R": text(",", header='"","V1","V2","V3"', key='"{}"'),
    "pandas": text(",", header=",0,1,2"),
    "semicolons": text(";", header="lemma;x;y;z"),
    "binary": binary(),
    "binary without line ends": binary(end=b""),
    "gzip under any name": gzip.compress(binary()),
}


@pytest.mark.parametrize("name", GOOD)
def test_every_layout_gives_the_same_vectors(name):
    Path("vectors").write_bytes(GOOD[name])
    space = read_vectors("vectors")
    assert space.lemmas == WORDS
    np.testing.assert_array_equal(space.matrix, MATRIX)


def test_a_key_cut_in_a_letter_is_left_out_and_counted():
    Path("cut.bin").write_bytes(binary([*WORDS[:2], "λλλ".encode()[:-1]]))
    assert read_vectors("cut.bin").lemmas == WORDS[:2]
    assert "cut short, no word, or an earlier lemma again: 1." in run("neighbours", "ὄνος", "--space", "cut.bin").stderr


def test_fasttexts_own_binary_gives_the_vectors_that_gensim_has():
    from gensim.models.fasttext import FastText, save_facebook_model

    model = FastText([WORDS] * 5, vector_size=4, bucket=50, min_count=1, workers=1)
    save_facebook_model(model, "model.bin")
    space = read_vectors("model.bin")
    np.testing.assert_allclose(space.matrix, model.wv[space.lemmas], atol=1e-6)
    assert sorted(space.lemmas) == sorted(WORDS)
    Path("model.bin").write_bytes(Path("model.bin").read_bytes()[:200])
    with pytest.raises(LemmaspaceError, match="not a whole fastText model"):
        read_vectors("model.bin")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (text(header="4 3"), "promises 4 vectors, but it has 3"),
        (text(header="3 2"), "line 2 is not a word and 2 numbers"),
        (text(header="") + b"x 1 2\n", "line 4 is not a word and 3 numbers"),
        (text("\t", header="").replace(b".", b","), "decimal points"),
        (binary()[:-5], "vector 3 is cut short"),
        (gzip.compress(text())[:-9], "compressed file is cut short"),
        ("λόγος 1 2\n".encode("iso-8859-7"), "not UTF-8"),
        (text().decode().encode("utf-16"), "neither UTF-8 text"),
        ("ἵππος\nὄνος\n".encode(), "is not a word and its numbers"),
        (b"0.1\t0.2\n0.3\t0.4\n", "No key"),
        (b"99999999999 99999999999\n", "promises"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(content, cause):
    Path("vectors.txt").write_bytes(content)
    with pytest.raises(LemmaspaceError, match=f"vectors.txt .*{cause}"):
        read_vectors("vectors.txt")
