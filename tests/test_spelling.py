"""However a file is spelt and saved, it means the same."""

import codecs
import re
import unicodedata
from dataclasses import replace

import pytest
from support import check, only_problem, only_test, statuses

import riftlogic
from riftlogic import Source
from riftlogic.language import lexer, lines, source

SAMPLE = """\
# A comment, with a "quote
scenario "Zoë's ruling"
  A base: unit Éclair 4 exhausted, "Vi, Destructive"
  A hand: Fox-Fire, "Last Breath", "Doran's Blade"
  B at Left: unit Guard 3 with Shield 2
  B hand: "Get Excited!", Gust

  A plays "Last Breath" targeting Éclair, Guard  # and another
  A passes
  expect B cannot play "Get Excited!" because needs-reaction
  expect not B's Guard might -2
  expect Vi in base
"""


def curly(text: str, opening: str = "“", closing: str = "”") -> str:
    return re.sub(r'"([^"\n]*)"', rf"{opening}\1{closing}", text).replace("'", "’")


SAVED = {
    "BOM": codecs.BOM_UTF8 + SAMPLE.encode(),
    "two BOMs": codecs.BOM_UTF8 * 2 + SAMPLE.encode(),
    "Notepad's Unicode": codecs.BOM_UTF16_LE + SAMPLE.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + SAMPLE.encode("utf-16-be"),
    "UTF-16 LE unmarked": SAMPLE.encode("utf-16-le"),
    "UTF-16 BE unmarked": SAMPLE.encode("utf-16-be"),
    "UTF-32": SAMPLE.encode("utf-32"),
    "Windows-1252": curly(SAMPLE).replace("\n", "\r\n").encode("cp1252"),
}

TYPED = {
    "CRLF": SAMPLE.replace("\n", "\r\n"),
    "CRLF converted twice": SAMPLE.replace("\n", "\r\r\n"),
    "CR": SAMPLE.replace("\n", "\r"),
    "Word's line break": SAMPLE.replace("\n", "\v"),
    "line separator": SAMPLE.replace("\n", "\u2028"),
    "no last newline": SAMPLE.rstrip(),
    "Ctrl-Z at the end": SAMPLE + "\x1a",
    "tabs": SAMPLE.replace(" ", "\t"),
    "no indentation": SAMPLE.replace("\n  ", "\n"),
    "trailing blanks": SAMPLE.replace("\n", " \t\u00a0\n"),
    "empty lines": SAMPLE.replace("\n", "\n\n \n"),
    "non-breaking spaces": SAMPLE.replace(" ", "\u00a0"),
    "French spacing": curly(SAMPLE, "«", "»").replace(":", "\u202f:"),
    "tight punctuation": SAMPLE.replace(": ", ":").replace(", ", ","),
    "full-width punctuation": SAMPLE.replace(": ", "：").replace(", ", "，"),
    "curly quotes": curly(SAMPLE),
    "German quotes": curly(SAMPLE, "„", "“"),
    "half-curled quotes": curly(SAMPLE, '"', "”"),
    "en dashes": SAMPLE.replace("-", "–"),
    "non-breaking hyphens": SAMPLE.replace("-", "\u2011"),
    "soft hyphens": SAMPLE.replace("targeting", "tar\u00adget\u00ading").replace("Breath", "Bre\u00adath"),
    "zero-width marks": SAMPLE.replace("\n", "\u200b\n\u200e"),
    "decomposed accents": unicodedata.normalize("NFD", SAMPLE),
    "a chat window's code fence": f"```rift\n{SAMPLE}```\n",
    "upper case": SAMPLE.upper(),
    "lower case": SAMPLE.lower(),
    "needless quotes": SAMPLE.replace("Gust", '"Gust"').replace("targeting Éclair", 'targeting "Éclair"'),
    "no accent in a step": SAMPLE.replace("targeting Éclair", "targeting Eclair"),
    "a dash in a card's name": SAMPLE.replace("Vi, Destructive", "Vi - Destructive"),
    "no punctuation in cards' names": SAMPLE.replace("Vi, D", "vi d").replace("!", "").replace("n's", "ns"),
    "no spaces in cards' names": SAMPLE.replace('"Last Breath"', "LastBreath").replace("Fox-Fire", "Foxfire"),
    "a reason by number": SAMPLE.replace("needs-reaction", "309.1.a"),
    "a reason by its section": SAMPLE.replace("needs-reaction", "309"),
    "set-up in another order": SAMPLE.replace("4 exhausted,", "4 exhausted\nA base:"),
}


def meaning(given: str | Source) -> tuple[str, tuple[tuple[str, ...], ...]]:
    test = only_test(riftlogic.facts(given, cache=False))
    assert test.status == "passed", test.message
    return test.scenario.lower(), test.positions


@pytest.fixture(scope="module")
def expected():
    return meaning(Source("plain", SAMPLE))


@pytest.mark.parametrize("way", SAVED)
def test_any_encoding(way, expected, write):
    assert meaning(write(SAVED[way])) == expected


@pytest.mark.parametrize("way", TYPED)
def test_any_spelling(way, expected):
    assert meaning(Source(way, TYPED[way])) == expected


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r\r\n", "\r"])
def test_lines_are_counted_as_an_editor_counts_them(ending):
    assert only_problem(check(ending.join(['scenario "t"', "", "A hand: Stupify"]))).line == 3


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        (r'"say \"no\" \\ twice"', r'say "no" \ twice'),
        (r"“say \”no\””", 'say "no"'),
        ('"the “Hidden” keyword"', 'the "Hidden" keyword'),
        ("“the “Hidden” keyword”", 'the "Hidden" keyword'),
        ('"ruling #3"', "ruling #3"),
        ('"判定 👩\u200d⚖️"', "判定 👩\u200d⚖️"),
    ],
)
def test_strings(typed, title):
    assert [word.text for word in lexer.split(f"scenario {typed} # comment", 1)] == ["scenario", title]


@pytest.mark.parametrize("name", ["Focus", "Chain", "Hidden", "Resolve", "Every", "Unit", "Страж", "守卫", "R2-D2"])
def test_a_bare_name_may_be_a_keyword_or_in_any_script(name):
    text = f"scenario t\nA base: unit {name} 2\nA moves {name} to Left\nexpect {name} at Left"
    assert statuses(check(text)) == ["passed"]


def test_the_ways_to_name_an_object():
    text = """scenario t
      battlefield Left: "Vilemaw's Lair"
      A legend: "lee sin blind monk"
      A at "vilemaws lair": "Vi, Destructive" buffed as mine damage 1 exhausted
      B trash: "Vi, Destructive"
      expect mine at Left
      expect Vi at "Vilemaw's Lair"
      expect A's Vi is buffed
      expect b'S "VI DESTRUCTIVE" in trash
      expect not B's Vi at Left
    """
    assert statuses(check(text)) == ["passed"]


def test_every_card_can_be_written_down_and_read_back():
    for card in riftlogic.cards():
        (word,) = lexer.split(lines.written(card.name), 1)
        assert word.text == card.name.replace("’", "'")


def test_a_result_does_not_depend_on_the_name_of_its_file(write):
    first, second = riftlogic.check(write(SAMPLE, "a b.rift"), write(SAMPLE, "règles/É.RIFT"), cache=False).tests
    assert replace(first, file="") == replace(second, file="")


def test_a_file_that_ends_in_half_a_character_is_refused():
    with pytest.raises(riftlogic.InputError, match="Save it as UTF-8"):
        source.of_bytes("cut.rift", (SAMPLE + "\x81").encode("utf-16")[:-1])
