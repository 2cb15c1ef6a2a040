"""Saying in the user's words what is wrong with a line."""

import re
from collections.abc import Sequence

from riftlogic.base.errors import Mistake, Span
from riftlogic.base.spelling import either, slips
from riftlogic.language.grammar import Grammar
from riftlogic.language.lexer import Word

_WORDS_IN_A_NAME = 30

_DESCRIPTIONS = {
    "WORD": "a name",
    "STRING": "a name",
    "NUMBER": "a number",
    "DOTTED": "a number such as 1.5",
    "$END": "the end of the line",
}

_AFTER_A_PLAYER = "an action (such as `plays`, `moves` or `passes`) or set-up (such as `hand:`, `base:` or `at Left:`)"

# What players of other games, and of this one at the table, say instead.
_SAID_FOR = {
    "plays": ("casts",),
    "play": ("cast",),
    "casts": ("plays",),
    "activates": ("uses", "equips"),
    "chooses": ("picks", "selects", "targets"),
    "targeting": ("on", "target", "targets", "choosing"),
    "trash": ("graveyard", "discard"),
    "banishment": ("exile", "banished"),
    "deck": ("library",),
    "exhausted": ("tapped",),
    "ready": ("untapped",),
    "chain": ("stack",),
    "showdown": ("combat",),
    ",": ("and",),
}


def _keyword(text: str) -> Word:
    return Word("WORD" if text.isalpha() else "MARK", text, Span(0))


def mistake(grammar: Grammar, words: Sequence[Word], at: int, as_names: frozenset[int]) -> Mistake:
    if slip := _wrong_word(grammar, words, at, as_names):
        return slip
    if at <= 1 and words[0].text.lower() != "expect" and grammar.reach([_keyword("expect"), *words]) > len(words) + 1:
        return Mistake(words[0].span, "An expectation starts with `expect`.")
    # Any name can start a line, as in `Guard dies`, so a first word that is wrong only fails at the second.
    at = 0 if at == 1 and "dies" in grammar.accepted(words, as_names, at)[1] else at
    if at == 0 and grammar.reach([_keyword("a"), *words]) > len(words) + 1:
        return Mistake(words[0].span, "Start this line with its player (A to D).")
    if at == 0:
        starts = [f"`{word}`" for word in grammar.accepted(words, as_names, 0)[1] if len(word) > 1]
        return Mistake(words[0].span, f"A line starts with {either(['a player (A to D)', *starts])}.")
    expected = _expected(words, *grammar.accepted(words, as_names, at))
    if at == len(words):
        last = words[-1].span
        return Mistake(Span(last.line, last.column + last.length), f"The line stops short: I expected {expected}.")
    if any(re.fullmatch(r"\d+x|x\d+", word.text, re.IGNORECASE) for word in words[at - 1 : at + 1]):
        return Mistake(words[at].span, "A count goes before the name, with no `x`, as in `2 Gust`.")
    if [word.text.lower() for word in words[at - 1 : at + 1]] == ["can", "not"]:
        return Mistake(words[at].span, "Write `cannot` as one word.")
    if name := _unquoted_name(grammar, words, at):
        listed = " If these are separate things, put commas between them." if _is_list(grammar, words, at) else ""
        return Mistake(name.span, f'A name with spaces or punctuation goes in double quotes: "{name.text}".{listed}')
    found = f'"{words[at].text}"' if words[at].kind == "STRING" else words[at].text
    hint = " Leave it out." if _is_spare(grammar, words, at) else ""
    return Mistake(words[at].span, f"I expected {expected} here, not `{found}`.{hint}")


def _wrong_word(grammar: Grammar, words: Sequence[Word], at: int, as_names: frozenset[int]) -> Mistake | None:
    """A slip for a keyword. It may have passed for a name, so that the line only fails one word later."""
    for index in (at, at - 1):
        if not 0 <= index < len(words) or words[index].kind != "WORD":
            continue
        text = words[index].text
        keywords = grammar.accepted(words, as_names, index)[1]
        meant = [keyword for keyword in keywords if text.lower() in _SAID_FOR.get(keyword, ())]
        if text.lower() not in grammar.terminals:
            meant += slips(text, [keyword for keyword in keywords if len(keyword) > 1])
        for keyword in meant:
            if grammar.reach([*words[:index], _keyword(keyword), *words[index + 1 :]], as_names - {index}) > at:
                return Mistake(words[index].span, f"I don't know `{text}` here. Did you mean `{keyword}`?")
    return None


def _unquoted_name(grammar: Grammar, words: Sequence[Word], at: int) -> Word | None:
    """The shortest run of words around the fault that makes the line whole when it is taken as one name."""
    if words[at - 1].kind != "WORD" or words[at].kind not in ("WORD", "POSSESSIVE"):
        return None
    if (
        "WORD" not in grammar.accepted(words, frozenset(), at - 1)[0]
        or grammar.reach([*words[:at], _keyword("to"), *words[at:]]) > at + 1
    ):
        return None
    for end in range(at + 1, min(len(words), at + _WORDS_IN_A_NAME) + 1):
        if words[end - 1].kind in ("MARK", "STRING"):
            break
        first, *others = words[at - 1 : end]
        text = first.text + "".join(word.text if word.kind == "POSSESSIVE" else f" {word.text}" for word in others)
        length = others[-1].span.column + others[-1].span.length - first.span.column
        name = Word("STRING", text, Span(first.span.line, first.span.column, length))
        mended = [*words[: at - 1], name, *words[end:]]
        if grammar.reach(mended) > at:
            return name
    return None


def _is_list(grammar: Grammar, words: Sequence[Word], at: int) -> bool:
    return grammar.reach([*words[:at], _keyword(","), *words[at:]]) > len(words) + 1


def _is_spare(grammar: Grammar, words: Sequence[Word], at: int) -> bool:
    """Whether the line is whole without this mark or little word, so that nothing that was meant is lost."""
    return words[at].text.lower() in (":", ",", "'s", "the", "ready") and grammar.reach(
        [*words[:at], *words[at + 1 :]]
    ) >= len(words)


def _expected(words: Sequence[Word], kinds: set[str], keywords: Sequence[str]) -> str:
    if set(keywords) >= set(re.findall(r"`(\w+)", _AFTER_A_PLAYER)):
        return _AFTER_A_PLAYER
    if words[0].text.lower() in ("scenario", "case", "source", "question", "answer") and "STRING" in kinds:
        return "some text in double quotes"
    hidden = {*"abcd", "rune", "trigger"}
    expected = [f"`{word}`" for word in keywords if word not in hidden and not _is_bare_verb(word, words, keywords)]
    expected += ["a player (A to D)"] if "a" in keywords else []
    expected += sorted({_DESCRIPTIONS[kind] for kind in kinds if kind in _DESCRIPTIONS})
    if expected == ["a number"] and any(word.text.lower() == "unit" for word in words):
        return "a number (a stand-in is written `unit NAME MIGHT`)"
    return either(expected)


def _is_bare_verb(word: str, words: Sequence[Word], keywords: Sequence[str]) -> bool:
    """Both "play" and "plays" are accepted everywhere, but only the one that reads well is offered."""
    if words[0].text.lower() == "expect":
        return word.removesuffix("s") in set(keywords) - {word} or word == "passes"
    return f"{word}s" in keywords or word == "pass"
