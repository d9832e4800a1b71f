"""Two periods of a made-up language, in which it is known what changed."""

from pathlib import Path

import numpy as np

from lemmaspace.treebanks import parse

TOPICS = {topic: [topic + letter for letter in "abcdefgh"] for topic in ("sea", "war", "law", "god", "farm", "love")}
BEFORE, AFTER = {"date": "..-1"}, {"date": "1.."}


def text(random, topic_of, sentences=120, trees=False):
    """Each sentence has one topic. A word of `topic_of` stands in sentences of a topic drawn from its list."""
    blocks = []
    for number in range(sentences):
        guest = list(topic_of)[number % len(topic_of)]
        words = random.choice(TOPICS[random.choice(topic_of[guest])], 6).tolist()
        words.insert(random.integers(7), guest)
        rows = [
            [
                at,
                word,
                word,
                *(("NOUN", "_", "_", at - 1, "nmod" if at > 1 else "root") if trees else "_____"),
                "_",
                "_",
            ]
            for at, word in enumerate(words, start=1)
        ]
        blocks.append("".join("\t".join(map(str, row)) + "\n" for row in rows))
    return "\n".join(blocks) + "\n"


def uses(late, author=1):
    """`moved` changes wholly and `half` in part. `habit` is odd in one late author, and `steady` never."""
    return {
        "moved": ["god"] if late else ["law"],
        "half": ["sea", "war"] if late else ["sea"],
        "habit": ["farm"] if late and author == 0 else ["love"],
        "steady": ["war"],
        "anywhere": list(TOPICS),
    }


def corpus_of(folder, files, **options):
    """`files` has an author, genre, date and text for each."""
    folder = Path(folder)
    (folder / "texts").mkdir(parents=True)
    rows = ["file,author,title,genre,date"]
    for number, (author, genre, date, content) in enumerate(files):
        (folder / "texts" / f"{number:02}.conllu").write_text(content, encoding="utf-8")
        rows.append(f"{number:02}.conllu,{author},Book {number},{genre},{date}")
    (folder / "dates.csv").write_text("\n".join(rows) + "\n", encoding="utf-8")
    return parse(folder / "texts", folder / "corpus", language="fin", metadata=folder / "dates.csv", **options)


def many_authors(folder, trees=False):
    """Nine on each side, in two centuries each. The one with the habit wrote more than the rest of his side."""
    random = np.random.default_rng(1)
    files = [
        (
            f"{'Late' if late else 'Early'} {author}",
            "Letters" if author < (7 if late else 2) else "Epic",
            (50 + author % 2 * 100) * (1 if late else -1),
            text(random, uses(late, author), 1200 if late and not author else 120, trees),
        )
        for late in (False, True)
        for author in range(9)
    ]
    return corpus_of(folder, files)
