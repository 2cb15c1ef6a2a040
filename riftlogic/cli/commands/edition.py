"""`edition new`: the file of a new edition, from two rule books."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from difflib import SequenceMatcher
from textwrap import shorten

import click

import riftlogic
from riftlogic import EditionDraft, Revision, RuleEntry
from riftlogic.cli import data, saving
from riftlogic.cli.shared import edition_named, finish, json_option, with_option
from riftlogic.cli.terminal import Line

_WIDTH, _RULINGS_SHOWN, _WORDS_AROUND = 200, 3, 3
_HEADINGS = {
    "in doubt": "Matches in doubt",
    "reworded": "Reworded",
    "gone": "Gone",
    "new": "New, and covered by nothing yet",
}


@click.group()
def edition() -> None:
    """Add an edition of the Core Rules."""


@edition.command()
@click.argument("name")
@click.option("--from", "follows", required=True, callback=edition_named, metavar="EDITION", help="The one it follows.")
@click.option("--books", nargs=2, required=True, metavar="OLD.txt NEW.txt", help="The two rule books, as text.")
@click.option("--out", metavar="FILE.lp", help="Where to write it. It never overwrites.  [default: NAME.lp]")
@click.option("-v", "--verbose", is_flag=True, help="Show whole texts, the ASP itself, and every ruling.")
@with_option
@json_option
def new(
    name: str,
    follows: str,
    books: tuple[str, str],
    out: str | None,
    verbose: bool,
    changes: Sequence[str],
    as_json: bool,
) -> None:
    """Line up two rule books by their wording, write the new numbers to a file, and list what needs a person."""
    try:
        draft = riftlogic.new_edition(name.lower(), follows, *books, changes=changes)
    except ValueError as error:
        raise click.UsageError(f"{error}.") from None
    out = out or f"{name}.lp"
    if not draft.problems:
        saving.create(out, draft.text)
    document = {"format": data.FORMAT, "file": None if draft.problems else out, **asdict(draft)}
    document["errors"] = document.pop("problems")
    finish(draft, json.dumps(document, indent=1).splitlines() if as_json else _text(draft, out, verbose))


def _text(draft: EditionDraft, out: str, verbose: bool) -> Iterator[Line]:
    if draft.problems:
        return
    shown: set[str] = set()

    def ours(names: Sequence[str]) -> Iterator[Line]:
        for name in names:
            yield from [f"      {name}: see above"] if name in shown else _entry(draft.entries[name], verbose)
            shown.add(name)

    by_kind = {kind: [each for each in draft.revisions if each.kind == kind] for kind in (*_HEADINGS, "examples")}
    if draft.renamed:
        yield (f"Our names whose numbers are in doubt: {len(draft.renamed)}", "bold")
    for renamed in draft.renamed:
        yield [(f"  {renamed.new or 'no number'}", "cyan"), f"  {renamed.name}: {renamed.doubt}"]
        yield from ours([renamed.name])
    for kind, heading in _HEADINGS.items():
        yield from ("", (f"{heading}: {len(by_kind[kind])}", "bold")) if by_kind[kind] else ()
        for each in by_kind[kind]:
            about = each.doubt or ("" if each.rules or not each.old else each.account)
            numbers = " -> ".join(filter(None, (each.old, each.new)))
            yield [(f"  {numbers}", "cyan"), f"  ({about})" if about else "", f"  {_wording(each, verbose)}"]
            yield from ours(each.rules)
    if examples := by_kind["examples"]:
        yield from ("", (f"Only their examples changed: {len(examples)}", "bold"))
        yield f"  {', '.join(each.new for each in examples)}"
    yield from ((f"Note: {note}", "yellow") for note in draft.notes)
    counts = ", ".join(f"{len(by_kind[kind])} {kind}" for kind in _HEADINGS)
    yield from ("", f"Wrote {out}: {draft.unchanged + len(examples):,} rules say the same, {counts}.")
    yield f"Add its changes of behaviour, and then run: riftlogic diff {draft.follows} {draft.name} --with {out}"


def _entry(entry: RuleEntry, verbose: bool) -> Iterator[Line]:
    yield ["      ", (entry.name, "bold"), f"  {entry.text}"]
    if verbose:
        for passage in entry.asp:
            yield (f"        {passage.file}:{passage.line}", "dim")
            yield from (f"          {line}" for line in passage.text.splitlines())
    else:
        yield (f"        ASP: {', '.join(f'{each.file}:{each.line}' for each in entry.asp)}", "dim")
    rulings = entry.rulings if verbose else entry.rulings[:_RULINGS_SHOWN]
    yield from ((f"        Ruling: {each.scenario} (rulings/{each.file})", "dim") for each in rulings)
    if more := len(entry.rulings) - len(rulings):
        yield (f"        ... and {more} more (-v lists them)", "dim")


def _wording(revision: Revision, whole: bool) -> str:
    """The text or, where there are two, the words that were [-taken out-] and {+put in+}."""
    old, new = (text.split() for text in revision.texts)
    pieces = []
    for how, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        gone, added = old[old_from:old_to], new[new_from:new_to]
        if not (old and new):
            pieces += gone + added
        elif how != "equal":
            pieces += [f"[-{' '.join(gone)}-]"] * bool(gone) + [f"{{+{' '.join(added)}+}}"] * bool(added)
        elif whole or len(gone) <= 2 * _WORDS_AROUND:
            pieces += gone
        else:
            pieces += [*gone[:_WORDS_AROUND], "...", *gone[-_WORDS_AROUND:]]
    return " ".join(pieces) if whole else shorten(" ".join(pieces), _WIDTH, placeholder=" ...")
