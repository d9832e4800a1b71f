import io
import re
import tarfile
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from builders import SAMPLE, agdt, chain, contents, run

from lemmaspace.pipeline.sources import fetching
from lemmaspace.pipeline.sources.catalogue import SOURCES

TREEBANK = agdt(chain(["πῦρ", "γῆ"])).encode()


def archive(members, compression="gz"):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode=f"w:{compression}") as tar:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, str):
                member.type, member.linkname = tarfile.SYMTYPE, content
            else:
                member.size = len(content)
            tar.addfile(member, None if member.issym() else io.BytesIO(content))
    return stream.getvalue()


GOOD = archive({"top/public/xml/a.xml": TREEBANK, "top/README.md": b"unused"})


@pytest.fixture
def answers(monkeypatch):
    """Every source's address is a server on loopback that gives these answers in turn: bytes, or (bytes, claimed length)."""
    queue = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answer = queue.pop(0) if queue else b""
            body, length = answer if isinstance(answer, tuple) else (answer, len(answer))
            self.send_response(200 if body else 404)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        for name, source in SOURCES.items():
            monkeypatch.setitem(SOURCES, name, replace(source, url=f"http://127.0.0.1:{server.server_port}/{name}"))
        monkeypatch.setattr("time.sleep", lambda seconds: None)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield queue
        server.shutdown()


@pytest.mark.parametrize(
    "bad",
    [(GOOD[:40], len(GOOD)), GOOD[:-30], GOOD[:-8] + bytes(4) + GOOD[-4:], b"<html>sign in</html>", b""],
    ids=["cut off", "short", "checksum", "page", "404"],
)
def test_a_bad_download_is_tried_again(answers, bad):
    answers += [bad, GOOD]
    assert "trying again" in run("fetch", "gorman").stderr
    assert sorted(map(str, contents("data/sources/gorman"))) == ["lemmaspace.json", str(Path("public/xml/a.xml"))]
    run("fetch", "gorman")  # The server has nothing more to give, so this one must not ask.


def test_a_damaged_copy_is_fetched_again(answers):
    answers += [GOOD, GOOD]
    run("fetch", "gorman")
    Path("data/sources/gorman/public/xml/a.xml").write_text("cut")
    run("fetch", "gorman")
    assert Path("data/sources/gorman/public/xml/a.xml").read_bytes() == TREEBANK


def test_failure_names_the_source_and_the_mirror_and_builds_nothing(answers):
    said = run("run", "--corpus", "greek", fails=True).stderr
    assert "Could not download gorman" in said and "--mirror" in said and contents(".") == {}


def test_a_pinned_file_must_have_its_checksum(answers):
    answers += [b"00000001-n\tgrc:lemma\tx\n"] * 3
    assert "SHA-256" in run("fetch", "greek-wordnet", fails=True).stderr


def from_mirror(content, fails):
    Path("mirror").mkdir()
    Path("mirror/gorman.tar.xz").write_bytes(content)
    return run("fetch", "gorman", "--mirror", "mirror", fails=fails).stderr


@pytest.mark.parametrize(
    "name",
    ["top/public/xml/../../../../escaped.xml", "top/public/xml/..\\..\\..\\..\\escaped.xml", "{here}/escaped.xml"],
)
def test_archives_stay_in_their_folder(name, tmp_path):
    assert "outside its folder" in from_mirror(archive({name.format(here=tmp_path): TREEBANK}, "xz"), fails=True)
    assert not list(tmp_path.rglob("escaped.xml"))


def test_links_in_archives_are_not_followed(tmp_path):
    from_mirror(archive({"top/public/xml": str(tmp_path), "top/public/xml/a.xml": TREEBANK}, "xz"), fails=False)
    assert not Path("a.xml").exists() and Path("data/sources/gorman/public/xml/a.xml").is_file()


def test_expansion_is_limited(monkeypatch):
    monkeypatch.setattr(fetching, "_ALWAYS_ALLOWED", 100_000)
    assert "expands more than" in from_mirror(archive({"top/public/xml/a.xml": bytes(2_000_000)}, "xz"), fails=True)


def test_another_mirror_replaces_the_copy_and_the_same_one_does_not():
    for mirror, name in (("old", "a"), ("new", "b")):
        Path(mirror).mkdir()
        Path(mirror, "gorman.tar.gz").write_bytes(archive({f"top/public/xml/{name}.xml": TREEBANK}))
        run("fetch", "gorman", "--mirror", mirror)
    (file,) = Path("data/sources/gorman/public/xml").iterdir()
    identity = file.stat().st_ino
    run("fetch", "gorman", "--mirror", "new")
    assert file.name == "b.xml" and file.stat().st_ino == identity
    assert "has no gorman" in run("fetch", "gorman", "--mirror", "empty", fails=True).stderr


def test_dutch_comes_from_its_own_address_or_from_a_mirrors_ud(answers):
    answers += [archive({"top/nl_alpino-ud-dev.conllu": b"downloaded"})]
    run("fetch", "ud-dutch-alpino")
    Path("ud.tar.gz").write_bytes(archive({"ud/nl_alpino-ud-dev.conllu": b"mirrored", "ud/en_ewt-ud-dev.conllu": b""}))
    run("fetch", "ud-dutch-alpino", "--mirror", ".")
    assert [file.read_bytes() for file in Path("data/sources/ud-dutch-alpino").glob("*.conllu")] == [b"mirrored"]


def test_every_address_but_wordnets_is_pinned_to_a_commit():
    unpinned = {name for name, source in SOURCES.items() if source.url and not re.search("/[0-9a-f]{40}", source.url)}
    assert unpinned == {"wordnet"}


def test_a_damaged_mirror_is_named():
    assert "mirror's copy of gorman, is damaged" in from_mirror(
        archive({"top/public/xml/a.xml": TREEBANK}, "xz")[:-20], fails=True
    )


def test_after_one_default_has_failed_the_others_are_tried_once(answers):
    Path("mine.xml").write_bytes((SAMPLE / "treebanks" / "sayings.xml").read_bytes())
    Path("params.yaml").write_text("inputs: {mine: mine.xml}")
    said = run("run", "--corpus", "mine", "--stage", "parse").stderr
    assert said.count("Going on without") == 2 and said.count("trying again") == 2
