"""Explanations and answers as people read them, in a terminal or pasted into a chat."""

import re
from collections.abc import Iterator, Sequence

from riftlogic.base import styled
from riftlogic.base.spelling import either
from riftlogic.base.styled import Line
from riftlogic.explain.results import Because, Explanation, Stage, TestResult

_MARKUP = re.compile(r"([\\*_~|<>\[\]#@&`])")
_QUOTED_LINE = re.compile(r", since line \d+ \((?:[^()]|\([^()]*\))*\)")  # whoever reads an answer has no file


def explanations(found: Sequence[Explanation], verdicts: bool = True) -> Iterator[Line]:
    """Without `verdicts`, only the reasons: the verdict has been given already."""
    for each in found:
        verdict = {True: "Yes.", False: "No.", None: ""}[each.holds] if verdicts or each.when else ""
        is_sum = " = " in each.headline
        headline = each.headline if verdicts or each.when or is_sum else ""
        if opening := " ".join(filter(None, [f"After {each.when}:" * bool(each.when), verdict, headline])):
            yield (opening, "bold") if verdicts else opening
        for reason in each.reasons:
            yield [f"    {reason.text or reason.sentence}{_lines(reason)}", (_number(reason), "cyan")]
            if reason.text and reason.sentence and not reason.lines and each.headline.startswith("Illegal"):
                yield (f"      {reason.sentence}", "dim")


def answer(test: TestResult, markdown: bool = False) -> Iterator[Line]:
    def plain(text: str) -> str:
        return _escaped(text) if markdown else text

    def strong(text: str) -> Line:
        return f"**{_escaped(text)}**" if markdown else (text, "bold")

    judgement, edition = test.judgement, f"Core Rules {test.rules}" if test.rules[:1].isdigit() else test.rules
    yield strong(judgement.verdict if judgement else test.message)
    asked = judgement.question + f" ({test.case})" * bool(test.case) if judgement and judgement.question else test.title
    yield plain(f"{asked} [{edition}]")
    for course in judgement.courses if judgement else ():
        yield from ["", strong(f"{course.when}: {course.outcome}")][not markdown :] if course.when else ()
        yield from (f"- {plain(_stage(stage))}" for stage in course.stages)
    for name, said in judgement.cards if judgement else ():
        yield f"> **{plain(name)}** {plain(said)}  " if markdown else [(f"{name}  ", "cyan"), said]
    for reason in judgement.rules if judgement else ():
        text = plain(" ".join([reason.text, *reason.facts]))
        yield (
            f"> **{reason.rule or reason.name}** {text}  "
            if markdown
            else [(f"{reason.rule or reason.name}  ", "cyan"), text]
        )
    yield from (plain(f"Assumed: {each.text}") for each in test.assumptions)


def as_text(test: TestResult, markdown: bool) -> str:
    return styled.plain(answer(test, markdown))


def _stage(stage: Stage) -> str:
    events = (
        f"{' '.join(each.text.split()) or each.sentence.rstrip('.') or 'refused'}{_number(each)}"
        for each in stage.events
    )
    steps = ", then ".join(step.replace('"', "") for step in stage.steps)
    return _QUOTED_LINE.sub("", f"{steps}{': ' if steps and stage.events else ''}{'; '.join(events)}.")


def _lines(reason: Because) -> str:
    said = f"{'since ' * reason.since}line{'s' * (len(reason.lines) > 1)} {either(list(map(str, reason.lines)), 'and')}"
    return f", {said}" if reason.lines else ""


def _number(reason: Because) -> str:
    return f" ({reason.rule})" if reason.rule else ""


def _escaped(text: str) -> str:
    """Text in backticks is left as code."""
    parts = re.split(r"(`[^`]+`)", text)
    return "".join(part if at % 2 else _MARKUP.sub(r"\\\1", part) for at, part in enumerate(parts))
