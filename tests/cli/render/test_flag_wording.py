import ast
import re
from pathlib import Path

import pytest

import lcr
from lcr.cli.render.flag_wording import _WITH_FLAGS

SOURCE = Path(lcr.__file__).parent


def nodes(folder):
    for path in (SOURCE / folder).rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_each_reworded_template_is_one_that_the_source_says():
    said = {
        node.args[0].value
        for node in nodes(".")
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("say", "say_count")
        and isinstance(node.args[0], ast.Constant)
    }
    assert set(_WITH_FLAGS) - said == set()


def test_a_rewording_has_only_blanks_that_its_template_fills():
    for template, reworded in _WITH_FLAGS.items():
        assert set(re.findall(r"{\w+}", reworded)) <= set(re.findall(r"{\w+}", template))


@pytest.mark.parametrize("folder", ["core", "store", "hosting", "analysis", "pocket", "locale"])
def test_no_flag_is_named_outside_the_terminal(folder):
    constants = (str(node.value) for node in nodes(folder) if isinstance(node, ast.Constant))
    assert [text for text in constants if re.search(r"(?<![\w-])--[a-z]", text)] == []


def test_a_command_and_the_prompt_both_name_the_flag(run, typing):
    crowd = ("play", "--players", 50, "--chips", 20)
    assert "or --three-wilds win." in run(*crowd, "--rules", "wild").err
    typing("join Di", "quit")
    run("play", "--players", 16, "--chips", 20, "--rules", "wild")
    typing("abandon", "y", "", "quit")
    assert "or --three-wilds win." in run("play", "--resume").err
