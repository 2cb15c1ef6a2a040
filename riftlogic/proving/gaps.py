"""A rule that a proof never got to try, and finding out what the theorem's world lacks for it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from clingo import Function, Number, Symbol

from riftlogic.base.spelling import either
from riftlogic.proving.clauses import Literal
from riftlogic.proving.worlds import World


@dataclass(frozen=True)
class Gap:
    """The rule at that line cannot arise in the theorem's world. `message` says what it needs."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


def probe(name: str, *numbers: int) -> Symbol:
    """An atom that is added to a world only to be asked about. Their names start with `_`."""
    return Function(name, [Number(each) for each in numbers])


def joined(literals: Iterable[Literal]) -> str:
    return "; ".join(each.text for each in literals) or "#true"


def probes_of_parts(name: str, number: int, literals: Sequence[Literal]) -> Iterator[str]:
    """Whether each atom that a rule requires is ever true, for `lack`."""
    for at, literal in enumerate(literals):
        if literal.required and literal.atoms:
            yield f"{name}({number},{at}) :- {literal.atoms[0].pattern}."


def lacking(world: World, name: str, number: int, literals: Sequence[Literal], among: Iterable[int]) -> list[Literal]:
    required = (at for at in among if literals[at].required and literals[at].atoms)
    return [literals[at] for at in required if not world.allows(probe(name, number, at))]


def needs(each: Sequence[Literal], together: Sequence[Literal]) -> str:
    """The end of a sentence: `each` is never true, or else these are never true `together`."""
    if each or len(together) == 1:
        wanted = either([f"`{literal.text}`" for literal in each or together], "and")
        return f"needs {wanted}, which the theorem's world never has"
    return f"needs `{', '.join(literal.text for literal in together)}`, which the theorem's world never has all at once"
