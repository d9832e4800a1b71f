"""What the report calls things, and how it explains them to a reader who has nothing else at hand."""

from lemmaspace.eval.tasks.pools import RANKING
from lemmaspace.eval.tasks.shown import NO_GOLD
from lemmaspace.eval.tasks.synonyms import ALL_GOLDS, PEOPLES_GOLDS

WORD_CLASSES = {"NOUN": "nouns", "VERB": "verbs", "ADJ": "adjectives", "ADV": "adverbs", "all": "words"}
HALVES = {"test": "the test half", "dev": "the dev half", "all": "both halves"}
POOLED_GOLDS = {NO_GOLD: "", ALL_GOLDS: "all golds", PEOPLES_GOLDS: "people's golds"}

HEADINGS = {
    "wup": "Wu & Palmer",
    "map": "MAP",
    "map_other": "other-family MAP",
    "n_map": "n (MAP)",
    "mrr": "MRR",
    "spearman": "ρ",
    "cohyponym": "co-hyponym",
    "p_holm": "p (Holm)",
    "p_against": "p against",
    "trained_on": "trained on",
    **{name: f"{name[0].upper()}@{name.partition('@')[2]}" for name in RANKING if "@" in name},
}

INTRODUCTION = (
    "A model turns each lemma into a list of numbers, drawn from the company that it keeps in the corpus. Lemmas with "
    "similar lists are neighbours. This report asks how often those neighbours are synonyms according to a gold "
    "standard: a lexicon or word list that no model was trained on."
)

TERMS = {
    "found": "How many of a word's ten neighbours are gold synonyms from another family, on average, for the words "
    "that have such a synonym. At 0.5, every second word is shown one. No gold lists them all, so this undercounts: "
    "use it to compare models. It chooses the winner.",
    "family": "The share of the ten that are compounds, derivatives or variants of the word itself, as “overrun” and "
    "“runner” are of “run”. The spelling gives those away, so lower is better.",
    "other-family MAP": "Mean average precision: how high all of a word's synonyms stand when the gold's words of its "
    "part of speech, less its own family, are ranked. Two synonyms in places 1 and 4 score (1/1 + 2/4) / 2 = 0.75. "
    "The best possible is 1.",
    "ρ": "Spearman's rank correlation between a model's similarities and people's ratings of word pairs: 1 is the same "
    "order, and 0 no relation.",
    "dev and test": "The words are split into two halves. Settings are chosen on pairs of dev words alone, so that the "
    "test half can judge fairly.",
    "n, intervals and p": "n counts the words or pairs behind a figure. Brackets hold its 95% interval: the range "
    "that other words of the same kind would plausibly give. p is how often chance alone would give so large a "
    "difference; under 0.05 counts as clear. Words that are each other's neighbours count as one piece of evidence.",
    "dash (–)": "It marks what cannot be measured, or may not be.",
}

HEYLEN_TERMS = {
    "closed protocol": "Only words that the gold has are asked about, and only they can be neighbours. A model with no "
    "neighbour to offer has missed.",
    "open protocol": "As in the study: the nearest of all frequent words of the same kind, scored only if the gold "
    "has both. Models then differ in n.",
    "coverage": "The share of all those frequent words for which a pair was scored. Where it is low, a model has been "
    "judged on its easier words.",
    "Wu & Palmer": "How close a word and its nearest neighbour are in the gold's tree of meanings, from near 0 to 1 "
    "for synonyms. Even random pairs score well above 0, so compare with the row “random”.",
    "synonym, hyponym, hypernym, co-hyponym": "The share of nearest neighbours that mean the same (sword, blade), are "
    "one step narrower (sword, sabre), one step broader (sword, weapon), or siblings (sword, spear). Any of the four "
    "counts as related.",
    "MAP, MRR, P@k, R@k": "For words that have a synonym, own family included: mean average precision; the mean of 1 "
    "over the place of the first synonym; the share of the first k that are synonyms; and the share of the synonyms "
    "that are among the first k.",
    "random, frequency-matched": "What chance gives: any other word as the neighbour, or any of similar frequency.",
}

PAIR_MEASURES = {
    "spearman": "Spearman's ρ between similarity and mean rating, beside the raters' agreement with each other.",
    "mrr": "How high each word ranks its partner among all words: the mean of 1 over its place (MRR), and how often it "
    "is among the first ten (R@10).",
    "accuracy": "Synonym choice: how often a word is nearer to its synonym than to every decoy.",
}

VERDICTS = (
    "A claim is reproduced if p is under 0.05, contradicted if “p against” is, and otherwise undecided: the data are "
    "then too thin to tell."
)

MODELS = {
    "fused": "Joins several kinds of evidence from the corpus alone, from the trees and from nearby words.",
    "glossed": "Joins fused with a dictionary's English glosses, so it knows more than the corpus says.",
    "dependency": "Counts what a word is the subject, object or attribute of, and so on, and weights each count by how "
    "far it exceeds chance.",
    "bow1": "First-order bag of words: counts the lemmas that stand near a word, weighted against chance.",
    "bow2": "Second-order bag of words: describes a word by the company that its own companions keep (Schütze 1998).",
    "dependency-heylen": "dependency as in Heylen et al. 2008: eight relations, and the 4,000 commonest contexts.",
    "bow1-heylen": "bow1 as in Heylen et al. 2008, whose cut-offs were made for 300 million words.",
    "bow2-heylen": "bow2 as in Heylen et al. 2008.",
    "dependency-svd": "Keersmaekers' recipe: counts of a word's heads, dependents and coordinates, compressed to a few "
    "hundred numbers.",
    "bow1-svd": "bow1 compressed to a few hundred numbers, as in Rodda et al. 2019.",
    "node2vec": "Merges all trees into one network of lemmas, and learns from random walks through it.",
    "node2vec-classic": "node2vec with the settings of Pedrazzini's syntactic embeddings.",
    "lsa": "Latent semantic analysis: compares the passages in which words occur.",
    "word2vec": "Learns to predict the lemmas near a word.",
    "fasttext": "word2vec that also learns from the sequences of letters in a lemma.",
}

GOLDS = {
    "wn-data-grc": "The Ancient Greek WordNet, which lacks about a quarter of the frequent nouns.",
    "louw-nida": "Louw & Nida's lexicon of the New Testament by semantic domains, without names and idioms. Lemmas "
    "under one entry count as synonyms.",
    "pollux": "Sets of synonyms from Pollux's Onomasticon, of the second century CE.",
    "ratings": "Pairs of Greek words that two scholars graded from unrelated to synonymous.",
    "latin-synonyms": "Latin words, each with a synonym and three decoys (Sprugnoli, Passarotti & Moretti 2019).",
    "wn-wikt-lat": "A small Latin wordnet drawn from Wiktionary.",
    "wn-data-nld": "The Open Dutch WordNet.",
}
MADE_FROM_GLOSSES = (
    "It counts as made by matching English translations. Such a wordnet is noisy: it joins words that only share a "
    "translation, and misses true synonyms. It cannot judge a model that reads a dictionary."
)

PUBLISHED_ACCURACY = {
    "latin-synonyms": {
        "published: word2vec on all of LASLA (Sprugnoli et al. 2019)": 0.811,
        "published: fastText on all of LASLA (Sprugnoli et al. 2019)": 0.869,
        "published: Burns et al. 2021, on another corpus": 0.877,
    }
}


def measure_name(measure: str, gold: str) -> str:
    return ", ".join(filter(None, [HEADINGS.get(measure, measure), POOLED_GOLDS.get(gold, gold)]))
