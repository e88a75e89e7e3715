"""The manual's examples run: `console` blocks as commands, and `pycon` blocks as doctests."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = "src", "tests", "tools", "benchmarks", "deploy", ".ci", ".github"
SOURCES = [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
BLOCK = re.compile(r"^```(console|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text(page):
    return page.read_text(encoding="utf-8")


def matches(shown, printed):
    """Spacing aside, and with `...` for anything."""
    pattern = ".*".join(
        map(re.escape, " ".join(shown.split()).replace(" ... ", "...").split("..."))
    )
    return re.fullmatch(
        pattern.replace(r".*\ ", ".*").replace(r"\ .*", ".*"), " ".join(printed.split())
    )


@pytest.mark.parametrize("page", [p for p in PAGES if BLOCK.search(text(p))], ids=lambda p: p.name)
def test_examples(page, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, block in BLOCK.findall(text(page)):
        if kind == "pycon":
            test, report = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0), []
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            result = runner.run(test, out=report.append, clear_globs=False)
            assert result.attempted > result.failed == 0, "".join(report)
            names = test.globs
            continue
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            program, *args = shlex.split(command, comments=True)
            ran = run(*args)
            assert (program, ran.code) == ("lcr", 0), ran.err
            assert matches(shown, ran.out), f"{command} printed:\n{ran.out}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_a_page_names_exist(page):
    named = re.findall(r"`([\w./-]+\.(?:py|js|sh|toml|yml))`", text(page))
    assert [name for name in named if not any(path.match(name) for path in SOURCES)] == []


def test_every_picture_is_shown():
    manual = "".join(map(text, PAGES))
    pictures = (ROOT / "docs" / "images").iterdir()
    assert [it.name for it in pictures if f"images/{it.name})" not in manual] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text(PAGES[0])] == []
