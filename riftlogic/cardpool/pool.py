"""The pool tool: `python -m riftlogic.cardpool.pool EXPORT` rewrites the shipped cards from an export."""

import json
import os
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import repeat
from pathlib import Path

import click

from riftlogic.base import cache, resources, terms
from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import fold, identifier, printable
from riftlogic.base.terms import Term
from riftlogic.cardpool import checker, english, exports, printings, reading
from riftlogic.cardpool.facts import FRAME, Printed, spaced, subject, values, written
from riftlogic.cardpool.reading import NotModelled
from riftlogic.cardtext.reader import Lexicon, Unread
from riftlogic.language import source
from riftlogic.rulebase import loading, statements
from riftlogic.rulebase.tables import Card, Tables

FOLDER = resources.RULES / "riftbound"

_WIDTH = 130
_COMMAND = "`python -m riftlogic.cardpool.pool`"
_SET_CODE = re.compile(r"(?!CARDS$|SETS$|NOT$)[A-Z][A-Z0-9]{1,7}")
_CARDS_FOR_A_PROCESS = 50


@dataclass
class Entry:
    """A card of the pool. Without `printed`, the export does not have it, and it stays as it was."""

    card: Card
    facts: list[Term] = field(default_factory=list)
    printed: Printed | None = None
    cause: str = ""  # why its facts are not in its set's file
    is_read: bool = False
    is_barred: bool = False
    is_written: bool = False

    @property
    def is_modelled(self) -> bool:
        return self.is_written or not self.cause


def facts_in(paths: Iterable[Path]) -> dict[str, list[Term]]:
    """The facts that some files state, by the card that they are about."""
    found: dict[str, list[Term]] = {}
    files = sorted(paths)
    for rule in statements.read(files)[0] if files else ():
        if not rule.body:
            fact = terms.parse(str(rule.head))
            found.setdefault(terms.functor(subject(fact)), []).append(fact)
    return found


def build(export: Sequence[Printed], tables: Tables, folder: Path = FOLDER) -> list[Entry]:
    """Every card of the catalog and of the export, with its facts or the reason for leaving them out."""
    entries = {
        card.id: Entry(card, tables.facts(card.id), cause="" if card.modelled else "it is not in this export")
        for card in tables.cards.values()
    }
    named = {name: card.id for name, card in tables.card_named.items()}
    for printed in export:
        card = named.setdefault(fold(printed.name), _free_id(printed.name, entries))
        entry = entries.setdefault(card, Entry(Card(card, printed.name, printed.set, False, printed.other_names)))
        # A reprint, in its own set or a later one, leaves the first printing as it is.
        if entry.printed is None and entry.card.set == printed.set:
            entry.printed, entry.card = printed, replace(entry.card, code=entry.card.code or printed.code)
    by_hand = facts_in((folder / "cards" / "written").rglob("*.lp"))
    # Tokens are read first, since a text that makes one is held to what the token is.
    everything = list(entries.values())
    _read_all([entry for entry in everything if _is_token(entry)], everything, by_hand, tables)
    _read_all([entry for entry in everything if not _is_token(entry)], everything, by_hand, tables)

    barred = _barred(folder / "cards" / "not-modelled.txt", named)
    tokens: set[str] = set()
    for entry in entries.values():
        entry.is_written = bool(values(by_hand.get(entry.card.id, ()), "type"))
        tokens |= {entry.card.id} if entry.is_written and _is_token(entry) else set()
    for entry in sorted(entries.values(), key=lambda each: not _is_token(each)):
        card = entry.card.id
        entry.cause = barred.get(card) or entry.cause or "".join(checker.faults(card, entry.facts, tables, tokens)[:1])
        entry.is_read, entry.is_barred = not entry.cause, card in barred
        tokens |= {card} if entry.is_modelled and _is_token(entry) else set()
        if entry.is_written:
            entry.facts = by_hand[card]
    return list(entries.values())


def write(entries: Sequence[Entry], tables: Tables, folder: Path = FOLDER) -> None:
    """Rewrite the file of each set that the export has, the list of those files, and the catalog."""
    for code in {entry.card.set for entry in entries if entry.printed}:
        lines = [f"% The set {code}, as read from its card text. {_COMMAND} wrote this file; do not edit it."]
        for entry in entries:
            if entry.card.set == code and not entry.cause and not entry.is_written:
                lines += ["", f"% {_comment(entry.card.name)}", *written(entry.facts)]
        _save(folder / "cards" / f"{code.lower()}.lp", lines)
    files = [f"{code.lower()}.lp" for code in dict.fromkeys(entry.card.set for entry in entries)]
    includes = [f'#include "{file}".' for file in files if (folder / "cards" / file).exists()]
    _save(folder / "cards" / "sets.lp", [f"% The sets whose facts {_COMMAND} wrote.", "", *includes])
    _save(folder / "tables" / "catalog.lp", _catalog(entries, tables))


def _free_id(name: str, taken: Iterable[str]) -> str:
    used, stem = {*taken, "not"}, identifier(name)
    return next(card for card in (stem + "_card" * count for count in range(len(used) + 1)) if card not in used)


def _is_token(entry: Entry) -> bool:
    return "token" in (entry.printed.supertypes if entry.printed else values(entry.facts, "supertype"))


def _frame(entry: Entry) -> list[Term]:
    return entry.printed.frame(entry.card.id) if entry.printed else []


def _read_one(card: str, printed: Printed, words: Lexicon) -> tuple[list[Term], str]:
    try:
        if "rune" in printed.types:
            raise NotModelled("a rune's abilities are not in its text")
        return reading.read(card, printed, words), ""
    except (Unread, NotModelled) as error:
        return printed.frame(card), reading.cause(error, printed)


def _read_all(entries: list[Entry], everything: list[Entry], by_hand: dict[str, list[Term]], tables: Tables) -> None:
    entries = [entry for entry in entries if entry.printed]
    cards = [entry.printed for entry in entries if entry.printed]
    tokens = [
        replace(each.card, facts=tuple(by_hand.get(each.card.id) or each.facts or _frame(each)))
        for each in everything
        if _is_token(each)
    ]
    words = reading.lexicon(tables, (each.printed for each in everything if each.printed), tokens)
    ids = [entry.card.id for entry in entries]
    code = [resources.digest(resources.PACKAGE / folder, "*.py") for folder in ("base", "cardpool", "cardtext")]
    known = sorted(words.tags), sorted(words.tokens.items()), sorted(words.token_facts.items())
    key = cache.key("pool", ids, cards, known, code, resources.digest(resources.GRAMMAR, "card_text.lark"))
    results = cache.compiled(key, lambda: _in_parallel(ids, cards, words))
    for entry, (facts, cause) in zip(entries, results, strict=True):
        entry.facts, entry.cause = facts, cause


def _in_parallel(ids: list[str], cards: list[Printed], words: Lexicon) -> list[tuple[list[Term], str]]:
    processes = min(os.cpu_count() or 1, 8, len(cards) // _CARDS_FOR_A_PROCESS)
    if processes < 2:
        return list(map(_read_one, ids, cards, repeat(words)))
    with ProcessPoolExecutor(processes) as executor:
        return list(executor.map(_read_one, ids, cards, repeat(words), chunksize=_CARDS_FOR_A_PROCESS // 2))


def _barred(path: Path, named: dict[str, str]) -> dict[str, str]:
    """The cards of not-modelled.txt, with their reasons. A line is `Name: reason`."""
    barred: dict[str, str] = {}
    for number, line in enumerate(source.read(path).lines() if path.exists() else (), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            splits = [(line[:at], line[at + 1 :].strip()) for at, mark in enumerate(line) if mark == ":"]
            found = [(named[fold(name)], reason) for name, reason in splits if fold(name) in named and reason]
            if not found:
                raise InputError(
                    [Problem(str(path), number, 1, 1, line, "I expected a card's name, `:` and a reason.")]
                )
            barred.update(found[-1:])
    return barred


def _comment(name: str) -> str:
    return printable(name).replace("*", "")


def _string(text: str) -> str:
    return json.dumps(printable(text), ensure_ascii=False)


def _catalog(entries: Sequence[Entry], tables: Tables) -> Iterator[str]:
    yield "% Every printed card and token: its identifier, its name and its set. Legends go by champion and title."
    yield "% The names are from Riot Games' card gallery. A card is modelled if it has facts in cards/."
    yield f"% {_COMMAND} wrote this file, and keeps the cards and names that it finds here."
    yield ""
    cards = [entry.card for entry in entries]
    yield from (f"listed({card.id}, {_string(card.name)}, {card.set.lower()})." for card in cards)
    yield "\n% Other names under which a card has been printed or exported."
    yield from (f"also_named({card.id}, {_string(name)})." for card in cards for name in card.other_names)
    yield "\n% The collector code of each first printing."
    yield from textwrap.wrap(
        " ".join(f"collector_code({card.id},{_string(card.code)})." for card in cards if card.code), _WIDTH
    )
    yield "\n% The tags, as they are printed."
    tags = {identifier(tag): tag for entry in entries if entry.printed for tag in entry.printed.tags} | tables.tags
    yield from (f"tag_named({tag}, {_string(name)})." for tag, name in sorted(tags.items()) if tag != "not")
    yield "\n% What is known of the cards that are not modelled, for a card that shadows one of them."
    for entry in entries:
        frame = [(terms.functor(f), *terms.arguments(f)[1:]) for f in entry.facts if terms.functor(f) in FRAME]
        if frame and not entry.is_modelled:
            yield f"frame({entry.card.id}, ({'; '.join(spaced(fact) for fact in frame if 'not' not in fact)}))."
        if not entry.is_modelled:
            cause = entry.cause if entry.is_barred else "the reader cannot read its text"  # any more would quote it
            yield f"left_out_for({entry.card.id}, {_string(cause)})."


def remember_printings(export: Sequence[Printed], entries: Sequence[Entry], folder: Path = FOLDER) -> None:
    """Add the marks of each wording that the export has of a card of the catalog."""
    marks = printings.load(folder / printings.FILE)
    named = {fold(entry.card.name): entry for entry in entries}
    for printed in export:
        if entry := named.get(fold(printed.name)):
            earlier = [printings.mark(printed.before_errata)] if printed.before_errata else []
            marks.setdefault(entry.card.id, set()).update(
                printings.marks_of(printed, entry.card.id, entry.facts), earlier
            )
    heading = f"# Each card, with a mark for each wording in which it has been published. {_COMMAND} wrote this file."
    _save(folder / printings.FILE, [heading, *printings.lines(marks)])


def _save(path: Path, lines: Iterable[str]) -> None:
    temporary = path.with_suffix(".tmp")
    temporary.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
    temporary.replace(path)


def _counts(entries: Sequence[Entry]) -> Iterator[str]:
    counts: dict[str, Counter[str]] = {}
    for code, entry in [*((entry.card.set, entry) for entry in entries), *(("all", entry) for entry in entries)]:
        counts.setdefault(code, Counter()).update(
            cards=1, read=entry.is_read, written=entry.is_written, modelled=entry.is_modelled
        )
    yield f"{'Set':<8}{'Cards':>6}{'Read':>14}{'Written':>9}{'Modelled':>14}"
    for code, count in counts.items():
        read, modelled = (f"{count[key]} ({count[key] / count['cards']:.0%})" for key in ("read", "modelled"))
        yield f"{code:<8}{count['cards']:>6}{read:>14}{count['written']:>9}{modelled:>14}"


def _review(entries: Sequence[Entry], tables: Tables) -> Iterator[str]:
    for entry in entries:
        if entry.printed and entry.is_modelled:
            yield f"## {entry.card.name} ({entry.card.set}{', written' if entry.is_written else ''})"
            yield from (f"> {line}" for line in entry.printed.text.splitlines())
            yield from (f"> Effect: {line}" for line in entry.printed.effect.splitlines())
            yield from (*english.describe(entry.card.id, entry.facts, tables), "")


def _of_sets(export: list[Printed], code: str | None, file: str) -> list[Printed]:
    if code:
        given = [card if _SET_CODE.fullmatch(card.set) else replace(card, set=code.upper()) for card in export]
        export = [card for card in given if card.set == code.upper()]
    if not export:
        raise InputError([Problem.of_file(file, f"No card here is of the set {code}.")])
    if strays := [card for card in export if not _SET_CODE.fullmatch(card.set)]:
        raise InputError([Problem.of_file(file, f"{strays[0].name} has no set code such as OGN. Give one with --set.")])
    return export


@click.command(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.argument("export")
@click.option("--set", "code", metavar="CODE", help="Only this set. Cards that have no set code are taken to be in it.")
@click.option("--unread", is_flag=True, help="List each card that is not modelled, with the cause.")
@click.option("--review", is_flag=True, help="Print each modelled card's text beside the English of its facts.")
@click.option("--printings", "only_marks", is_flag=True, help="Only note its wordings as those of the printed cards.")
@click.option("--dry-run", is_flag=True, help="Write no file.")
def main(export: str, code: str | None, unread: bool, review: bool, only_marks: bool, dry_run: bool) -> None:
    """Read a JSON or CSV export, and rewrite rules/riftbound/cards/<set>.lp and tables/catalog.lp.

    A card is left out if it is unread, fails the checker, is defined under cards/written/, or is listed in
    cards/not-modelled.txt. Cards that the export does not have stay as they are.
    """
    tables = loading.load().tables
    try:
        printed = exports.read(source.read(export), tables)
        entries = build([] if only_marks else _of_sets(printed, code, export), tables)
    except InputError as error:
        click.echo(printable(str(error)), err=True)
        sys.exit(2)
    if not dry_run:
        remember_printings(printed, entries)
    if only_marks:
        return
    if not dry_run:
        write(entries, tables)
    shown = [entry for entry in entries if entry.printed]
    lines = list(_review(shown, tables)) if review else []
    lines += [f"{each.card.set}  {each.card.name}: {each.cause}" for each in shown if unread and not each.is_modelled]
    lines += _counts(shown) if shown else ["Every card here is a reprint from another set."]
    editions = {each for edition in tables.editions.values() for each in edition.sets}
    for new in sorted({entry.card.set for entry in shown} - editions):
        lines.append(f"No edition lists {new} yet, so scenarios with its cards are skipped: add it under editions/.")
    click.echo("\n".join(map(printable, lines)))


if __name__ == "__main__":
    main()
