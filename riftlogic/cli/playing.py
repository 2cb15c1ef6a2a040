"""The conversation of `riftlogic play`. A line is added to the scenario only if it can be played."""

import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter

from riftlogic import InputError, Report, Source
from riftlogic.checking.plans import Choice
from riftlogic.cli import saving, terminal, text
from riftlogic.cli.commands import asking
from riftlogic.cli.terminal import Line
from riftlogic.language import source
from riftlogic.workbench.scenes import Scene, Scenes, Shot

_HELP = (
    "Type an action's number, or any step, shortcut or expectation. Tab completes it.",
    "  why not STEP   the rules that forbid a step; alone, every refused step",
    "  why CLAIM      the reasons for a claim or a topic, as in: why Poro might",
    "  undo           take back the last line",
    "  save [FILE]    write the scenario",
    "  board · help · quit",
)


class Session:
    def __init__(self, first: Source, file: str | None, choice: Choice, edition: str | None, timeout: float) -> None:
        self._scenes, self._shot = Scenes(choice, timeout), Shot(first, edition=edition)
        self._scene = Scene()
        self._earlier: list[tuple[Shot, Scene, str]] = []  # before each line that was added, and that line
        self._file = file
        self._saved = first.text  # what that file holds, as far as this session knows

    def run(self) -> int:
        self._scene = scene = self._scenes.show(self._shot)
        if not scene.picture or (scene.result and scene.result.status != "passed"):
            terminal.write(_trouble(scene, whole=True), sys.stderr)
            return Report((scene.result,) if scene.result else (), scene.problems).exit_status or 3
        others = (
            [(f"This is the first of {len(scene.tests)} tests; -k picks another.", "dim")] if scene.tests[1:] else []
        )
        terminal.write([(scene.tests[0], "bold"), *others, (_HELP[0] + " `help` says more.", "dim")])
        terminal.write(self._board())
        ask = self._asker()
        try:
            while (said := ask().strip()).lower() not in ("quit", "exit"):
                self._attend(said)
        except (EOFError, KeyboardInterrupt):
            pass
        if self._shot.source.text != self._saved:
            terminal.write(
                ["The last changes were not saved. You added:", *(f"  {line}" for _, _, line in self._earlier)]
            )
        return 0

    def _asker(self) -> Callable[[], str]:
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            return input
        completer = WordCompleter(self._completions, ignore_case=True, sentence=True)
        session: PromptSession[str] = PromptSession("> ", completer=completer, complete_while_typing=False)
        return session.prompt

    def _completions(self) -> list[str]:
        listing = self._scenes.show(replace(self._shot, why=True)).listing
        refused = [f"why not {each.action}" for each in listing.refused] if listing else []
        return [*self._actions(), "why not", *refused, "undo", "save", "board", "help", "quit"]

    def _attend(self, said: str) -> None:
        try:
            terminal.write(list(self._reply(said)))
        except click.ClickException as error:
            terminal.write([(error.message, "red")])
        except KeyboardInterrupt:
            terminal.write(["Interrupted. The game is as it was."])

    def _reply(self, said: str) -> Iterator[Line]:
        word, _, rest = said.partition(" ")
        if asked := re.fullmatch(r"why( not)?\b\s*(.*?)\??", said, re.IGNORECASE):
            is_step = not asked[2] or re.match(r"(?i)resolve|finish", asked[2]) or self._is_step(asked[2])
            yield from self._why_not(asked[2]) if is_step else self._why(asked[2])
        elif word.lower() == "save":
            yield self._save(rest.strip().strip('"') or self._file)
        elif said.lower() == "undo" and not self._earlier:
            yield "There is nothing to undo."
        elif said.lower() == "undo":
            self._shot, self._scene, line = self._earlier.pop()
            yield from (f"Took back: {line}", *self._board())
        elif said.lower() in ("help", "?"):
            yield from _HELP
        elif said.lower() in ("board", ""):
            yield from self._board()
        elif said.isdecimal() and not (len(said) < 9 and 0 < int(said) <= len(self._actions())):
            yield f"There is no action {said}."
        else:
            yield from self._add(self._actions()[int(said) - 1] if said.isdecimal() else said)

    def _actions(self) -> list[str]:
        return [*(self._scene.listing.legal if self._scene.listing else ()), *self._scene.shortcuts]

    def _board(self) -> Iterator[Line]:
        scene = self._scene
        yield from ("", *(scene.picture.lines() if scene.picture else ()), "")
        yield from text.assumptions(scene.result.assumptions if scene.result else ())
        for number, action in enumerate(self._actions(), 1):
            yield [(f"{number:>3}  ", "cyan"), action]
        yield from ((note, "dim") for note in (scene.listing.notes if scene.listing else ()))
        yield from [] if self._actions() else ["Nobody can act."]

    def _tried(self, line: str) -> tuple[Shot, Scene, bool]:
        """The scenario with one more line, and whether that line went through."""
        assert self._scene.cut
        lines, at = self._shot.source.lines(), self._scene.cut[1]
        indent = "    " if self._scene.result and self._scene.result.case else "  "
        longer = "\n".join([*lines[:at], indent + line, *(lines[at:] or [""])])
        shot = replace(self._shot, source=replace(self._shot.source, text=longer))
        scene = self._scenes.show(shot)
        if not scene.problems and scene.tests != self._scene.tests:
            raise click.ClickException("A new scenario or case cannot be started here.")
        return shot, scene, bool(scene.picture and scene.result and scene.result.status == "passed")

    def _add(self, line: str) -> Iterator[Line]:
        shot, scene, played = self._tried(line)
        if not played:
            yield from _trouble(scene)
            return
        self._earlier.append((self._shot, self._scene, line))
        self._shot, self._scene = shot, scene
        yield (line, "bold")
        if scene.result and line.lower().startswith("expect"):
            yield " ".join(["This holds.", *(each.message for each in scene.result.searches[-1:] if each.step == line)])
            return
        for event in scene.events:
            yield [(f"  {event.rule:<11} ", "cyan"), event.text]
        yield from self._board()

    def _is_step(self, said: str) -> bool:
        return (
            not self._tried(said)[1].problems
            and not said.lower().startswith("expect")
            and not said.lower().endswith("dies")
        )

    def _why(self, claim: str) -> Iterator[Line]:
        report = self._scenes.why(self._shot, claim)
        yield from (*text.problems(report.problems), *asking.explained(report))

    def _why_not(self, step: str) -> Iterator[Line]:
        if step:
            _, scene, played = self._tried(step)
            yield from ["Nothing forbids it."] if played else _trouble(scene)
            return
        scene = self._scenes.show(replace(self._shot, why=True))
        yield from _trouble(scene)
        for refusal in scene.listing.refused if scene.listing else ():
            yield from ((refusal.action, "bold"), *text.reasons(refusal.reasons, "  "))

    def _save(self, name: str | None) -> str:
        if not name:
            raise click.ClickException("Say where, as in: save game.rift")
        path, ours = Path(name), name == self._file
        try:
            there = "\n".join(source.read(name).lines()) if path.exists() else None
        except (InputError, OSError):
            raise click.ClickException(f"{name} cannot be replaced. Give another name.") from None
        if there not in (None, self._shot.source.text, self._saved if ours else None):
            why = "has changed since it was opened" if ours else "exists"
            raise click.ClickException(f"{name} {why}, so I will not overwrite it. Give another name.")
        saving.write(path, self._shot.source.text)
        self._file, self._saved = name, self._shot.source.text
        return f"Saved {name}"


def _trouble(scene: Scene, whole: bool = False) -> Iterator[Line]:
    yield from text.problems(scene.problems)
    if scene.result and scene.result.status != "passed":
        proof = scene.result.proof and replace(scene.result.proof, legal_instead=())
        yield from text.verdict(scene.result) if whole else text.explanation(replace(scene.result, proof=proof))
