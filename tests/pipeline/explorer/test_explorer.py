import os
import re
import shutil
import subprocess
import sys

import pytest
from builders import agdt, chain

from lemmaspace.embeddings import Explainer, train
from lemmaspace.pipeline.explorer.server import open_site
from lemmaspace.pipeline.explorer.views import Site, create_app


@pytest.fixture
def client(in_sample_run):
    return create_app(open_site(["fused", "bow1"])).test_client()


def test_foreign_hosts_are_refused(client):
    for path in ("/", "/complete?q=a", "/report", "/static/style.css"):
        assert client.get(path, headers={"Host": "rebound.example"}).status_code == 400
        assert client.get(path, headers={"Host": "127.0.0.1:8765"}).status_code == 200


@pytest.mark.parametrize(
    ("path", "status", "text"),
    [
        ("/?q=ξιφοσς", 404, "Did you mean ξίφος"), ("/?q=ξίφος&k=0", 400, "whole number"), ("/?q=ξίφος&model=x", 404, "Choose from"),
        ("/?q=ξίφος&min_frequency=99999", 400, "without filters"), ("/?q=ξίφος&endpoint=x&_anchor=y", 200, "μάχαιρα"),
        ("/explain?a=ξίφος", 404, "Type a word"), ("/sentence/999999999999999999999", 404, "no sentence"), ("/nowhere", 404, "not found"),
        ("/concordance?word=ξίφος&kind=x&context=y", 404, "no such kind"), ("/search?pattern=NOUN+NOUN+NOUN", 200, "Nothing matches"),
        ("/search?pattern=ADJ+NOUN&view=frequencies", 200, "νέος παῖς"), ("/search.csv?pattern=ADJ", 200, "citation,left,match"),
    ],
)  # fmt: skip
def test_empty_and_error_states(client, path, status, text):
    response = client.get(path)
    assert response.status_code == status and text in response.text


def test_corpus_text_is_escaped_on_every_page(parsed):
    markup = "<i>λόγος"
    corpus = parsed(agdt(*[chain([markup, "ἔργον", "μῦθος"]), chain(["πῦρ", "γῆ"])] * 5, document="&lt;i&gt;"))
    client = create_app(Site(Explainer(corpus), {"m": train("bow1", corpus)}, ["m"], None, None)).test_client()
    paths = [
        "/",
        f"/?q={markup}",
        "/?q=<i>zzz",
        "/explain?a=ἔργον&b=μῦθος",
        "/sentence/0",
        "/search?pattern=NOUN",
        f"/concordance?word=ἔργον&kind=near&context={markup}&model=m",
    ]
    for path in paths:
        page = client.get(path).text
        assert "&lt;i&gt;" in page and "<i>" not in page


@pytest.fixture
def page(in_sample_run):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.skip("Chromium is not installed, so the page is not tested in a browser")
    from playwright.sync_api import sync_playwright

    command = [sys.executable, "-m", "lemmaspace.pipeline", "explore", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
            page = playwright.chromium.launch(executable_path=chromium, args=quiet).new_page(base_url=address)
            faults = []
            page.on("request", lambda request: request.url.startswith((address, "data:")) or faults.append(request.url))
            page.on("console", lambda message: faults.append(message.text))
            page.on("pageerror", faults.append)
            yield page
            assert faults == []
        finally:
            server.terminate()


def test_from_a_typed_word_to_a_tree_in_a_browser(page):
    page.goto("/search")
    page.locator("h1").click()
    page.keyboard.press("/")
    page.keyboard.type("xip")
    page.get_by_role("option", name="ξίφος").wait_for()
    page.wait_for_load_state("networkidle")
    page.keyboard.press("ArrowDown")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.locator(".neighbours h2").all_inner_texts() == ["fused", "dependency", "node2vec"]
    assert page.locator("svg.picture").count() == 2
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    assert "fused,ξίφος,1,μάχαιρα" in download.value.path().read_text(encoding="utf-8-sig")

    visited = [page.url]
    for link, heading in (
        (".neighbours a", "ξίφος and μάχαιρα"),
        (".context a", "ξίφος"),
        (".citation", "Constructed sample"),
    ):
        with page.expect_navigation():
            page.locator(link).first.click()
        assert page.locator("h1").inner_text().startswith(heading)
        visited.append(page.url)
    assert page.locator(".tree .arc").count() >= 3

    page.set_viewport_size({"width": 340, "height": 700})
    for address in [*visited, "/search?pattern=ADJ+NOUN"]:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.get_by_text("Evaluation report").click()
    assert "finds synonyms best" in page.locator(".answer").inner_text()
