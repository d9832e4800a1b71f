import csv
import re
from collections import Counter, deque
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from builders import agdt, chain, space_of
from lxml import html

from lemmaspace.embeddings import Space, train
from lemmaspace.embeddings.analysis.comparison.comparing import compare
from lemmaspace.pipeline.explorer.app import create_app
from lemmaspace.pipeline.explorer.server import open_site
from lemmaspace.pipeline.explorer.site import Model, Site
from lemmaspace.pipeline.explorer.views import words
from lemmaspace.treebanks import parse

CARRIES = "ἀνήρ/n:n/2/SBJ φέρω/v/0/PRED {}/n:a/2/OBJ"
BOTH = "ἔχω/v/0/PRED ξίφος/n:a/3/OBJ_CO καί/c/1/COORD μάχαιρα/n:a/3/OBJ_CO τε/g/3/AuxY δόρυ/n:a/3/OBJ_CO ./u/0/AuxK"
GLOSSES = {"ξίφος": "a sword", "μάχαιρα": "a sword, a knife", "δόρυ": "a spear", "φέρω": "to carry", "τε": "and"}


def client_for(corpus, **spaces):
    app = create_app(Site(corpus, {name: Model.of(name, space) for name, space in spaces.items()}, list(spaces)))
    app.testing = True
    return app.test_client()


def read(client, path, status=200):
    response = client.get(path)
    assert response.status_code == status, path
    return html.fromstring(response.text)


def texts(page, xpath):
    return [" ".join(each.text_content().split()) for each in page.xpath(xpath)]


def follow(client, page, xpath):
    return read(client, page.xpath(xpath)[0].get("href"))


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Two authors, with a stop word, a rare word, a slip of accents and a lemma that holds a pattern's signs."""
    folder = tmp_path_factory.mktemp("two")
    (folder / "in").mkdir()
    objects = {
        "old": ["ξίφος"] * 60 + ["μάχαιρα", "δόρυ", "ξιφίδιον"] * 5 + ["ξιφος", "α&β|γ"],
        "new": ["μάχαιρα", "ὕδωρ", "ξίφος"] * 6,
    }
    for name, nouns in objects.items():
        sentences = [*map(CARRIES.format, nouns), *[BOTH] * (name == "old")]
        (folder / "in" / f"{name}.xml").write_text(agdt(*sentences, document=name), encoding="utf-8")
    (folder / "about.csv").write_text("file,author,genre,date\nold.xml,Old,Epic,-450\nnew.xml,New,Prose,150\n")
    (folder / "glosses.tsv").write_text(
        "lemma\tgloss\n" + "".join(f"{a}\t{b}\n" for a, b in GLOSSES.items()), encoding="utf-8"
    )
    return parse(folder / "in", folder / "arms", metadata=folder / "about.csv", dictionary=[folder / "glosses.tsv"], keep_spellings=True, keep_duplicates=True)  # fmt: skip


@pytest.fixture(scope="module")
def spaces(corpus):
    return {"dependency": train("dependency", corpus), "new": train("bow1", corpus, author="New")}


@pytest.fixture(scope="module")
def client(corpus, spaces):
    return client_for(corpus, **spaces)


def crawl(client, start, of_each_kind):
    """Follows every link, but only so many with the same path and names of arguments. Gives the paths reached."""
    waiting, seen, kinds = deque(start), set(start), Counter()
    examples = set()  # The help's patterns may find nothing. Any other link promises passages.
    while waiting:
        address = waiting.popleft()
        response = client.get(address)
        assert response.status_code == 200, unquote(address)
        if response.mimetype != "text/html" or address == "/report":
            continue
        page = html.fromstring(response.text)
        assert address in examples or "Nothing matches" not in response.text, unquote(address)
        examples.update(page.xpath("//a[code]/@href"))
        for link in page.xpath("//a/@href"):
            target = urlsplit(link)
            if not target.path:
                assert page.xpath("//*[@id=$name]", name=target.fragment), (unquote(address), link)
            elif (link := target._replace(fragment="").geturl()) not in seen:
                seen.add(link)
                kind = re.sub(r"\d", "", target.path), *sorted(parse_qs(target.query))
                kinds[kind] += 1
                if kinds[kind] <= of_each_kind.get(kind, 3):
                    waiting.append(link)
    return {path for path, *_ in kinds}


def test_no_link_leads_to_an_error(client, corpus):
    everywhere = {("/", "exact", "q"): 99, ("/search", "pattern"): 60, ("/explain", "a", "b", "exact", "in"): 12}
    reached = crawl(client, ["/", "/?q=sword", "/sentence/95"], everywhere)
    assert reached >= {"/explain", "/concordance", "/search", "/sentence/", "/neighbours.csv", "/search.csv"}


def test_no_link_of_the_samples_run_leads_to_an_error(in_sample_run):
    reached = crawl(create_app(open_site()).test_client(), ["/"], {("/", "exact", "q"): 25})
    assert "/report" in reached


def test_no_link_leads_to_an_error_with_foreign_vectors_or_lemmas_alone(parsed):
    corpus = parsed(agdt(*["ξίφος///  δόρυ/// ὕδωρ///", "δόρυ/// πῦρ///"] * 5))
    foreign = space_of({"ξίφος": [1, 0], "φάσγανον": [1, 0.1], "δόρυ": [1, 1]})
    client = client_for(corpus, foreign=foreign, own=train("bow1", corpus))
    assert "/explain" in crawl(client, ["/", "/?q=φασγανον"], {("/", "exact", "q"): 9})


def test_every_lemma_has_a_page_with_its_own_passages(client, corpus):
    for lemma, frequency in corpus.lemmas[["lemma", "frequency"]].to_numpy():
        page = read(client, f"/?q={lemma.replace('&', '%26')}&exact=1")
        assert texts(page, "//h1") == [lemma] and texts(page, "//*[@class='meaning']") == [GLOSSES.get(lemma, "")]
        assert page.xpath("//*[@id='sketch']") and page.xpath("//*[@id='passages']//mark")
        found = follow(client, page, "//a[.='All passages']")
        assert texts(found, "//*[contains(@class, 'results')]/b")[0].startswith(f"{frequency} match")


def test_a_word_without_a_vector_says_why_and_has_no_similarity(client):
    assert "is a stop word" in texts(read(client, "/?q=τε"), "//*[@class='note']")[0]
    columns = texts(read(client, "/?q=δόρυ"), "//*[contains(@class, 'neighbours')]")
    assert "μάχαιρα a sword, a knife" in columns[0] and "under the frequency floor" in columns[1]
    page = read(client, "/explain?a=ξίφος&b=δόρυ&in=new").text_content()
    assert "no similarity" in page and "0.000" not in page


def test_an_english_word_offers_lemmas_and_completion_has_glosses(client):
    assert texts(read(client, "/?q=sword"), "//td[@class='word']")[:2] == ["ξίφος a sword", "μάχαιρα a sword, a knife"]
    assert client.get("/complete?q=dor").json == [{"lemma": "δόρυ", "gloss": "a spear", "frequency": 6}]
    chosen = follow(client, read(client, "/explain?a=δόρυ&b=sword"), "//td/a")
    assert texts(chosen, "//h1") == ["δόρυ and ξίφος"]


def test_the_family_has_a_line_of_its_own_and_can_be_hidden(client):
    page = read(client, "/?q=ξίφος&model=dependency")
    assert texts(page, "//p[@class='family']/a[@lang]") == ["ξιφίδιον"]
    assert "ξιφίδιον" not in texts(page, "//*[contains(@class, 'neighbours')]//td/a")
    hidden = follow(client, page, "//a[.='Hide']")
    assert "ξιφίδιον" not in texts(hidden, "//*[contains(@class, 'neighbours')]")[0]


def test_filters_reach_the_map_the_links_and_the_next_look_up(client):
    page = read(client, "/?q=ξίφος&model=dependency&min_frequency=10&pos=NOUN&author=New")
    listed = texts(page, "//*[contains(@class, 'neighbours')]//td/a")
    assert listed == ["μάχαιρα"] and texts(page, "(//svg[@class='picture'])[1]/a") == ["ξίφος", *listed]
    assert dict(page.forms[0].form_values()) == {"q": "ξίφος", "model": "dependency", "min_frequency": "10", "pos": "NOUN", "author": "New"}  # fmt: skip
    assert "6 times in the chosen texts" in page.text_content()
    assert "6 matches" in follow(client, page, "//a[.='All passages']").text_content()
    assert "No word that passes the filters" in read(client, "/?q=ξίφος&min_frequency=9999").text_content()


def test_a_space_of_a_subcorpus_is_labelled_and_shown_with_its_own_texts(client):
    page = read(client, "/?q=ξίφος&model=new")
    assert "trained on author=New" in texts(page, "//h2")[0]
    assert {each.split(",")[0] for each in texts(page, "//a[@class='citation']")} == {"New"}
    assert "67 times" in follow(client, page, "//a[.='Use all texts']").text_content()
    reasons = read(client, "/explain?a=ξίφος&b=μάχαιρα&in=new")
    assert {each.split(",")[0] for each in texts(reasons, "//a[@class='citation']")} == {"New"}


def test_a_model_with_a_dictionary_is_labelled_wherever_it_is_named(corpus, spaces):
    plain = spaces["dependency"]
    client = client_for(corpus, mine=Space(plain.vocabulary, plain.matrix, {**plain.info, "model": "glossed", "settings": {}}, plain.words))  # fmt: skip
    for path in ("/", "/?q=ξίφος"):
        assert "uses a dictionary" in texts(read(client, path), "//*[@class='tag']")


def test_a_shared_context_shows_both_words_and_each_sentence_once(client):
    page = read(client, "/explain?a=ξίφος&b=μάχαιρα")
    together = page.xpath("//a[@class='passages'][contains(@href, 'kind=coordination')]")[0]
    assert together.text == "1 passage"
    assert texts(read(client, together.get("href")), "//mark") == ["ξίφος", "μάχαιρα", "δόρυ"]
    carried = follow(client, page, "//a[@class='passages'][.='77 passages']")
    assert {"ξίφος", "μάχαιρα"} <= set(texts(carried, "//mark"))
    assert all("% of the similarity" in each for each in texts(page, "//span[contains(., '%')]"))


def test_a_common_words_sections_have_pages_of_their_own(client, monkeypatch):
    whole = read(client, "/?q=φέρω")
    monkeypatch.setattr(words, "_MOST_TOKENS_AT_ONCE", 10)
    page = read(client, "/?q=φέρω")
    for name in ("sketch", "frames"):
        apart = follow(client, page, f"//*[@id='{name}']/a[@class='fetched']")
        assert texts(apart, f"//*[@id='{name}']") == texts(whole, f"//*[@id='{name}']")
    assert "accusative 95 times, 100% of this voice" in texts(whole, "//*[@id='frames']")[0]


def test_a_count_leads_to_just_its_passages(client):
    page = read(client, "/search?pattern=φέρω+>object+NOUN&by=2.lemma&by=author")
    assert texts(page, "//table[@class='counts']/tr[1]/td")[:4] == ["Old", "ξίφος a sword", "60", "237"]
    for count in page.xpath("//td[@class='number']/a"):
        assert texts(read(client, count.get("href")), "//*[contains(@class, 'results')]/b")[0].split()[0] == count.text
    of_one_author = follow(client, read(client, "/search?pattern=ὕδωρ&by=author"), "//td[@class='number']/a")
    assert "1111.11 per 10,000 of 54 words" in of_one_author.text_content()


def test_a_mistyped_pattern_stays_in_its_box_with_a_mended_one(client):
    page = read(client, "/search?pattern=VERB+>objct+NOUN&author=New", 400)
    assert page.xpath("//input[@name='pattern']/@value") == ["VERB >objct NOUN"] and texts(page, "//mark") == ["objct"]
    assert "18 matches in 18 passages" in follow(client, page, "//*[@role='alert']//a").text_content()


def test_a_page_beyond_the_last_is_the_last(client):
    page = read(client, "/search?pattern=ξίφος&page=875")
    assert page.xpath("//input[@name='page']/@value") == ["2"] and len(page.xpath("//mark")) == 17


def test_a_download_names_its_corpus_and_word(client):
    response = client.get("/neighbours.csv?q=xiphos")
    assert "arms-ξίφος-neighbours.csv" in unquote(response.headers["Content-Disposition"])
    rows = list(csv.DictReader(response.data.decode("utf-8-sig").splitlines()))
    assert {(row["model"], row["lemma"], row["gloss"]) for row in rows} >= {("new", "μάχαιρα", "a sword, a knife")}
    assert "arms-NOUN-author-New-counts.csv" in client.get("/search.csv?pattern=NOUN&by=lemma&author=New").headers["Content-Disposition"]  # fmt: skip


def test_a_sentence_stands_in_its_passage_with_its_words_marked(client):
    page = follow(client, read(client, "/search?pattern=ἔχω+>object+δόρυ"), "//a[@class='citation']")
    assert texts(page, "//li[contains(@class, 'marked')]//*[@class='token']") == ["ἔχω PRED", "δόρυ. OBJ_CO object of ἔχω"]  # fmt: skip
    assert len(page.xpath("//p[@class='around']")) == 3 and not page.xpath("//a[@rel='next']")
    assert texts(follow(client, page, "//a[@rel='prev']"), "//p[@class='own']") == ["ἀνήρ φέρω α&β|γ"]
    assert texts(page, "//*[@id='reference']")[0].endswith("old.xml, sentence 78)")


def test_two_sides_are_compared_as_the_library_does_it(client, corpus):
    form = next(each for each in read(client, "/compare").forms if each.action == "/compare")
    assert {name: value for name, value in form.form_values() if value} == {"first_date": "..-450", "second_date": "-449.."}  # fmt: skip
    asked = "/compare?first_author=Old&second_author=New"
    page = follow(client, read(client, asked), "//a[@class='fetched']")
    ranking = compare(corpus, {"author": "Old"}, {"author": "New"}).ranking()
    assert texts(page, "//td[@class='word']/a") == ranking["lemma"].tolist() != []
    evidence = read(client, f"{asked}&word=phero")
    assert texts(evidence, "//section[contains(@class, 'side')]/h2") == ["author=Old 77 times", "author=New 18 times"]
    assert "ὕδωρ" in texts(evidence, "//section[contains(@class, 'second')]//*[@class='lead']/a")
    assert "cannot be compared" in read(client, f"{asked}&word=δόρυ").text_content()
    assert "/compare.csv" in crawl(client, [asked], {})


@pytest.mark.parametrize(
    ("path", "status", "text"),
    [
        ("/?q=μαχαιρρα", 404, "Did you mean"), ("/?q=ξίφος&k=0", 400, "whole number"), ("/?q=ξίφος&model=x", 404, "Choose from"),
        ("/?q=ξίφος&author=Nwe", 400, "without filters"), ("/?q=ξίφος&path=x&_anchor=y", 200, "μάχαιρα"), ("/?q=ξίφος&date=x", 400, "no range"),
        ("/explain?a=ξίφος", 404, "Type a word"), ("/sentence/999999999999999999999", 404, "no sentence"), ("/nowhere", 404, "not found"),
        ("/concordance?a=ξίφος&b=δόρυ&kind=x&context=y", 400, "Neither"), ("/search?pattern=NOUN+NOUN+NOUN", 200, "Nothing matches"),
        ("/search?pattern=VERB+NOUN&view=frequencies", 200, "a sword"), ("/search.csv?pattern=NOUN", 200, "citation,left,match"),
        ("/search?pattern=NOUN&by=colour", 400, "key to count by"), ("/search?pattern=NOUN&only=x", 400, "key to count by"),
        ("/search?pattern=NOUN+VERB+ADJ&min_score=2", 200, "score 2"), ("/sentence/0?mark=99&mark=x", 200, "φέρω"), ("/report", 404, "no report"),
        ("/compare?first_author=Old", 400, "both sides"), ("/compare?first_author=Old&second_genre=Epic&wait=1", 400, "overlap"),
    ],
)  # fmt: skip
def test_empty_and_error_states(client, path, status, text):
    response = client.get(path)
    assert response.status_code == status and text in response.text


def test_foreign_hosts_are_refused(client):
    for path in ("/", "/complete?q=a", "/font", "/static/style.css"):
        assert client.get(path, headers={"Host": "rebound.example"}).status_code == 400
        response = client.get(path, headers={"Host": "127.0.0.1:8765"})
        assert response.status_code == 200 and "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_text_stays_text_on_every_page(parsed):
    markup = "<i>λόγος"
    corpus = parsed(agdt(*[chain([markup, "ἔργον", "μῦθος"]), chain(["πῦρ", "γῆ"])] * 5, document="&lt;i&gt;"))
    space = train("bow1", corpus)
    space.words = corpus.words.with_glosses(dict.fromkeys(space.lemmas, "<i>"))
    client = client_for(corpus, **{"<i>": space})
    paths = [
        "/", f"/?q={markup}", "/?q=<i>zzz", "/explain?a=ἔργον&b=μῦθος", "/sentence/0", "/search?pattern=NOUN", "/search?pattern=<i>",
        "/search?pattern=NOUN&by=lemma", "/search?pattern=NOUN&author=<i>", f"/concordance?a=ἔργον&b=μῦθος&kind=near&context={markup}",
        "/sketch?q=ἔργον", "/corner?q=ἔργον",
    ]  # fmt: skip
    for path in paths:
        page = client.get(path).text
        assert "&lt;i&gt;" in page and "<i>" not in page, path
