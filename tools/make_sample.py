"""Writes the constructed, model-labelled sample under pipeline/sample: `python tools/make_sample.py`.

Sentences are drawn from a few frames. The two nouns of a group, and the two verbs or adjectives of a pair,
are planted synonyms: they are drawn for the same places and never stand together.
"""

import random
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

SAMPLE = Path(__file__).parent.parent / "pipeline" / "sample"
AUTHOR = "Constructed sample (model-labelled)"
NOTICE = "<!-- Constructed for lemmaspace by tools/make_sample.py and model-labelled. It is no ancient text. -->"

# A noun is gender, nominative, genitive, dative, accusative. A verb is lemma and third person singular.
# Columns: concept, hypernym, two nouns, two adjectives, two verbs that take it as object, a preposition and its case.
THINGS = """
sword    weapon   n:ξίφος:ξίφους:ξίφει:ξίφος f:μάχαιρα:μαχαίρας:μαχαίρᾳ:μάχαιραν τομός θηκτός σπάω:σπᾷ ἕλκω:ἕλκει σύν:d
spear    weapon   n:δόρυ:δόρατος:δόρατι:δόρυ f:λόγχη:λόγχης:λόγχῃ:λόγχην μακρός δολιχός βάλλω:βάλλει ῥίπτω:ῥίπτει σύν:d
ship     vehicle  f:ναῦς:νεώς:νηΐ:ναῦν n:πλοῖον:πλοίου:πλοίῳ:πλοῖον κοῖλος γλαφυρός πληρόω:πληροῖ γεμίζω:γεμίζει ἐπί:g
wagon    vehicle  f:ἅμαξα:ἁμάξης:ἁμάξῃ:ἅμαξαν f:ἀπήνη:ἀπήνης:ἀπήνῃ:ἀπήνην ξύλινος δρύϊνος ἐλαύνω:ἐλαύνει ἄγω:ἄγει ἐπί:g
house    building m:οἶκος:οἴκου:οἴκῳ:οἶκον f:οἰκία:οἰκίας:οἰκίᾳ:οἰκίαν μικρός ὀλίγος οἰκέω:οἰκεῖ ναίω:ναίει ἐν:d
temple   building m:ναός:ναοῦ:ναῷ:ναόν n:ἱερόν:ἱεροῦ:ἱερῷ:ἱερόν ἅγιος σεμνός ἱδρύω:ἱδρύει κτίζω:κτίζει ἐν:d
sea      location f:θάλασσα:θαλάσσης:θαλάσσῃ:θάλασσαν m:πόντος:πόντου:πόντῳ:πόντον ἁλμυρός γλαυκός περάω:περᾷ διαβαίνω:διαβαίνει διά:g
road     location f:ὁδός:ὁδοῦ:ὁδῷ:ὁδόν f:κέλευθος:κελεύθου:κελεύθῳ:κέλευθον στενός λεπτός εὑρίσκω:εὑρίσκει ζητέω:ζητεῖ διά:g
anger    feeling  f:ὀργή:ὀργῆς:ὀργῇ:ὀργήν m:θυμός:θυμοῦ:θυμῷ:θυμόν πικρός χαλεπός παύω:παύει κατέχω:κατέχει ὑπό:g
fear     feeling  m:φόβος:φόβου:φόβῳ:φόβον n:δέος:δέους:δέει:δέος δεινός φοβερός κρύπτω:κρύπτει καλύπτω:καλύπτει ὑπό:g
tale     speech   m:λόγος:λόγου:λόγῳ:λόγον m:μῦθος:μύθου:μύθῳ:μῦθον παλαιός ἀρχαῖος λέγω:λέγει φράζω:φράζει περί:g
song     speech   f:ᾠδή:ᾠδῆς:ᾠδῇ:ᾠδήν n:μέλος:μέλους:μέλει:μέλος καλός τερπνός ᾄδω:ᾄδει μέλπω:μέλπει μετά:g
"""
# Columns: concept, two nouns, two adjectives, two verbs of their own, the kinds of thing that they deal with.
PEOPLE = """
king    m:βασιλεύς:βασιλέως:βασιλεῖ:βασιλέα m:ἄναξ:ἄνακτος:ἄνακτι:ἄνακτα πλούσιος ὄλβιος ἄρχω:ἄρχει κρατέω:κρατεῖ building,feeling
slave   m:δοῦλος:δούλου:δούλῳ:δοῦλον m:οἰκέτης:οἰκέτου:οἰκέτῃ:οἰκέτην πιστός χρηστός πονέω:πονεῖ μοχθέω:μοχθεῖ vehicle,building
child   m:παῖς:παιδός:παιδί:παῖδα n:τέκνον:τέκνου:τέκνῳ:τέκνον νέος νεαρός παίζω:παίζει ἀθύρω:ἀθύρει speech,feeling
soldier m:στρατιώτης:στρατιώτου:στρατιώτῃ:στρατιώτην m:ὁπλίτης:ὁπλίτου:ὁπλίτῃ:ὁπλίτην ἀνδρεῖος ἰσχυρός πολεμέω:πολεμεῖ στρατεύω:στρατεύει weapon,location
citizen m:πολίτης:πολίτου:πολίτῃ:πολίτην m:ἀστός:ἀστοῦ:ἀστῷ:ἀστόν ἐλεύθερος γνήσιος δικάζω:δικάζει κρίνω:κρίνει speech,location
sailor  m:ναύτης:ναύτου:ναύτῃ:ναύτην m:ἐρέτης:ἐρέτου:ἐρέτῃ:ἐρέτην σοφός δεξιός πλέω:πλεῖ ἐρέσσω:ἐρέσσει vehicle,location
"""
UPPER = {
    "weapon": "object", "vehicle": "object", "building": "object", "feeling": "thought", "speech": "thought",
    "object": "entity", "location": "entity", "thought": "entity", "person": "entity",
}  # fmt: skip
ARTICLES = {"m": "ὁ τοῦ τῷ τόν", "f": "ἡ τῆς τῇ τήν", "n": "τό τοῦ τῷ τό"}
PROIEL_TAGS = {"n": "Nb", "v": "V-", "a": "A-", "l": "S-", "r": "R-", "c": "C-"}
PROIEL_LABELS = {"PRED": "pred", "SBJ": "sub", "OBJ": "obj", "ATR": "atr", "AuxP": "adv", "ADV": "obl"}


class Word(NamedTuple):
    form: str
    lemma: str
    tag: str
    head: int
    relation: str


class Group(NamedTuple):
    concept: str
    hypernym: str
    nouns: list[str]
    adjectives: list[str]
    verbs: list[str]
    extra: str


def groups(table: str, hypernym: list[str]) -> list[Group]:
    rows = ([cells[0], *hypernym, *cells[1:]] for cells in map(str.split, table.strip().splitlines()))
    return [Group(row[0], row[1], row[2:4], row[4:6], row[6:8], row[8]) for row in rows]


def agreeing(adjective: str, gender: str, case: str) -> str:
    """The nominative or accusative singular of an adjective in -ος."""
    if gender != "f":
        return adjective[:-1] + ("ς" if (gender, case) == ("m", "n") else "ν")
    stem, final_accent = adjective[:-2], adjective[-2] == "ό"
    vowel = "α" if re.search("[ρειῖ]$", stem) else "η"
    if not final_accent:  # The long ending draws the accent to the syllable before it.
        bare = re.sub("[\u0301\u0342]", "", unicodedata.normalize("NFD", stem))
        stem = re.sub("([αεηιουω][\u0308\u0313\u0314]*)([^αεηιουω]*)$", "\\1\u0301\\2", bare)
    return unicodedata.normalize("NFC", stem + vowel + "\u0301" * final_accent + "ν" * (case == "a"))


def sentence(draw: random.Random, things: list[Group], people: list[Group]) -> list[Word]:
    """Heads count from 1. The verb comes last, and is -1 until its place is known."""
    words: list[Word] = []

    def phrase(group: Group, case: str, head: int, relation: str) -> None:
        gender, *forms = draw.choice(group.nouns).split(":")
        place, tag = "ngda".index(case), f"-s---{gender}{case}-"
        described = case in "na" and draw.random() < 0.6
        noun = len(words) + 2 + described
        words.append(Word(ARTICLES[gender].split()[place], "ὁ", "l" + tag, noun, "ATR"))
        if described:
            adjective = draw.choice(group.adjectives)
            words.append(Word(agreeing(adjective, gender, case), adjective, "a" + tag, noun, "ATR"))
        words.append(Word(forms[place], forms[0], "n" + tag, head, relation))

    def prepositional(group: Group) -> None:
        preposition, case = group.extra.split(":")
        words.append(Word(preposition, preposition, "r--------", -1, "AuxP"))
        phrase(group, case, len(words), "ADV")

    person = draw.choice(people)
    thing = draw.choice([each for each in things if each.hypernym in person.extra])
    frame = draw.random()
    phrase(person, "n", -1, "SBJ")
    if frame < 0.6:
        phrase(thing, "a", -1, "OBJ")
    elif frame < 0.7:
        phrase(thing, "a", 0, "OBJ_CO")
        words.append(Word("καί", "καί", "c--------", -1, "COORD"))
        words[-2] = words[-2]._replace(head=len(words))
        phrase(
            next(each for each in things if each.hypernym == thing.hypernym and each != thing),
            "a",
            len(words),
            "OBJ_CO",
        )
    else:
        prepositional(thing)
    lemma, form = draw.choice(thing.verbs if frame < 0.7 else person.verbs).split(":")
    words.append(Word(form, lemma, "v3spia---", 0, "PRED"))
    return [
        word._replace(
            form=word.form if word.head == 0 else with_grave(word.form), head=len(words) if word.head < 0 else word.head
        )
        for word in words
    ]


def with_grave(form: str) -> str:
    return unicodedata.normalize("NFC", re.sub("\u0301(?=[\u0345νςρ]?$)", "\u0300", unicodedata.normalize("NFD", form)))


def sayings() -> list[list[Word]]:
    """The two answers of Thales that Pedrazzini uses to show how trees merge."""

    def saying(what: str, adjective: str, pronoun: tuple[str, str, str], verb: tuple[str, str, str]) -> list[Word]:
        return [
            Word(what, "τίς", "p-s---nn-", 2, "SBJ"),
            Word(adjective[:-1] + "ν", adjective, "a-s---nn-", 0, "PRED"),
            Word(";", ";", "u--------", 0, "AuxK"),
            Word("Τὸ", "ὁ", "l-s---nn-", 6, "ATR"),
            Word(*pronoun, 6, "OBJ"),
            Word(*verb, 2, "SBJ"),
        ]

    return [
        saying("Τί", "δύσκολος", ("ἑαυτὸν", "ἑαυτοῦ", "p-s---ma-"), ("γνῶναι", "γιγνώσκω", "v--ana---")),
        saying("τί", "εὔκολος", ("ἄλλῳ", "ἄλλος", "p-s---md-"), ("ὑποτίθεσθαι", "ὑποτίθημι", "v--pne---")),
    ]


def agdt(title: str, sentences: list[list[Word]]) -> str:
    lines = ['<treebank xml:lang="grc">', f"<header><author>{AUTHOR}</author><title>{title}</title></header>"]
    for number, words in enumerate(sentences, start=1):
        lines.append(f'<sentence id="{number}" subdoc="{number}">')
        for at, word in enumerate([*words, Word(".", ".", "u--------", 0, "AuxK")], start=1):
            lines.append(
                f'<word id="{at}" form="{word.form}" lemma="{word.lemma}" postag="{word.tag}" head="{word.head}" relation="{word.relation}"/>'
            )
        lines.append("</sentence>")
    return "\n".join([*lines, "</treebank>"])


def proiel(title: str, sentences: list[list[Word]]) -> str:
    lines = [
        '<proiel schema-version="2.1">',
        f'<source id="sample" language="grc"><title>{title}</title><author>{AUTHOR}</author><div>',
    ]
    before = 0
    for number, words in enumerate(sentences, start=1):
        lines.append(f'<sentence id="{number}">')
        for at, word in enumerate(words, start=1):
            label = "aux" if word.lemma == "ὁ" else PROIEL_LABELS.get(word.relation, "obj")
            head = f' head-id="{before + word.head}"' if word.head else ' presentation-after="."'
            lines.append(
                f'<token id="{before + at}" form="{word.form}" citation-part="{number}" lemma="{word.lemma}" '
                f'part-of-speech="{PROIEL_TAGS[word.tag[0]]}" morphology="{word.tag[1:]}-i" relation="{label}"{head}/>'
            )
        lines.append("</sentence>")
        before += len(words)
    return "\n".join([*lines, "</div></source>", "</proiel>"])


def taxonomy(all_groups: list[Group]) -> str:
    lines = ["# A toy taxonomy, constructed for lemmaspace's sample and model-labelled.", "lemma,synset,hypernym,pos"]
    lines += [f",{below},{above},n" for below, above in UPPER.items()]
    for group in all_groups:
        lines += [f"{noun.split(':')[1]},{group.concept},{group.hypernym},n" for noun in group.nouns]
        lines += [f"{verb.split(':')[0]},verb of {group.concept},verb of {group.hypernym},v" for verb in group.verbs]
        lines += [f"{adjective},adjective of {group.concept},,a" for adjective in group.adjectives]
    return "\n".join(lines)


def files() -> dict[str, str]:
    draw, things, people = random.Random(1), groups(THINGS, []), groups(PEOPLE, ["person"])

    def drawn(count: int) -> list[list[Word]]:
        return [sentence(draw, things, people) for _ in range(count)]

    treebanks = {
        "sayings.xml": agdt("Sayings", sayings()),
        "exercises-1.xml": agdt("Exercises 1", drawn(250)),
        "exercises-2.xml": agdt("Exercises 2", drawn(250)),
        "exercises-3.xml": proiel("Exercises 3", drawn(150)),
    }
    prolog = f'<?xml version="1.0" encoding="UTF-8"?>\n{NOTICE}\n'
    return {f"treebanks/{name}": f"{prolog}{xml}\n" for name, xml in treebanks.items()} | {
        "sample-taxonomy.csv": taxonomy(things + people) + "\n"
    }


if __name__ == "__main__":
    for name, content in files().items():
        (SAMPLE / name).write_text(content, encoding="utf-8", newline="\n")
