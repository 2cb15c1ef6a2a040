"""The file of a new edition. It has numbers and our own names, and nothing of either book's text."""

from collections.abc import Iterable, Iterator, Sequence

from riftlogic.revising.results import Renamed, Revision
from riftlogic.rulebase.own_editions import GONE
from riftlogic.rulebase.renumbering import Renumbering, in_order

_OPENING = """\
% Core Rules {name}. Use it with `--with FILE`. What it changes holds from {name} on, and in no earlier edition.

follows_edition("{name}", "{follows}").

% ---- Changes of behaviour: rules, `repeal` and `replace` as in a proposal, or switches to introduce or retire

% ---- New cards and errata, as `card` and `erratum` blocks
%* cards
*%
"""


def file_text(
    name: str, follows: str, renumbering: Renumbering, revisions: Sequence[Revision], renamed: Sequence[Renamed]
) -> str:
    moves = sorted(renumbering.moves, key=lambda move: in_order(move[0] or move[1]))
    doubts = {each.old: f"  % in doubt: {each.doubt}" for each in revisions if each.doubt}
    sections = {
        "To review. Delete each line when you have: until then, `diff` and `rule` say that it is open": (
            f'to_review("{name}", "{each.new or GONE + each.old}").  % {_remark(each)}'
            for each in revisions
            if _matters(each)
        ),
        "Our names whose numbers are in doubt. Without its line, a name follows its old rule": (
            f'{"" if each.new else "% "}number("{name}", {each.name}, "{each.new}").  % in doubt: {each.doubt}'
            for each in renamed
        ),
        "Rules that have a new number. Sub-rules go along, unless they are listed too": (
            f'moved("{name}", "{old}", "{new}").{doubts.get(old, "")}' for old, new in moves if old and new
        ),
        "Rules that are gone, by their old numbers": (f'dropped("{name}", "{old}").' for old, new in moves if not new),
        "Rules that are new": (f'inserted("{name}", "{new}").' for old, new in moves if not old),
    }
    parts = (line for title, lines in sections.items() for line in _section(title, lines))
    return _OPENING.format(name=name, follows=follows) + "".join(f"{line}\n" for line in parts)


def _section(title: str, lines: Iterable[str]) -> Iterator[str]:
    if kept := list(lines):
        yield from ("", f"% ---- {title}", *kept)


def _matters(revision: Revision) -> bool:
    return revision.kind in ("new", "in doubt", "reworded") or (revision.kind == "gone" and bool(revision.rules))


def _remark(revision: Revision) -> str:
    was = f", was {revision.old}" if revision.old and revision.new else ""
    return revision.kind + was + (f": {', '.join(revision.rules)}" if revision.rules else "")
