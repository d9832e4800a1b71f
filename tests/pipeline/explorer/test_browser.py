import os
import re
import shutil
import subprocess
import sys

import pytest

SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("main *")].filter((each) => each.firstChild?.data?.trim())
    .map((each) => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1)))"""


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
    page.goto("/search?k=5")
    page.locator("h1").click()
    page.keyboard.press("/")
    page.keyboard.type("xip")
    page.get_by_role("option", name="ξίφος").wait_for()
    page.wait_for_load_state("networkidle")
    page.keyboard.press("ArrowDown")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.locator("#corner svg").wait_for()
    assert "k=5" in page.url and page.locator(".neighbours h2").count() == 3
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    assert download.value.suggested_filename == "sample-ξίφος-neighbours.csv"
    assert "dependency,ξίφος,1,μάχαιρα" in download.value.path().read_text(encoding="utf-8-sig")

    visited = [page.url]
    for link, heading in ((".neighbours td a", "ξίφος and"), (".passages", "ξίφος or"), (".citation", "Constructed")):
        with page.expect_navigation():
            page.locator(link).first.click()
        assert page.locator("h1").inner_text().startswith(heading)
        visited.append(page.url)
    assert page.locator(".tree .marked").count() >= 2

    page.set_viewport_size({"width": 340, "height": 300})
    for address in ["/", "/search", "/search?pattern=ADJ+NOUN", "/search?pattern=ADJ+NOUN&by=lemma", *visited]:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, address
        assert page.evaluate(SMALLEST_TEXT) >= 12, address
    assert 0 <= page.locator(".tree .marked").first.bounding_box()["y"] < 300
    page.locator("nav [href='/report']").click()
    assert page.locator(".answer").is_visible()
