"""Reading ASP that a user wrote. It may hold rules, but nothing that runs code or opens a file."""

import re
import unicodedata

import clingo
from clingo import ast

from riftlogic.base.errors import InputError, Problem
from riftlogic.language.source import Source
from riftlogic.rulebase import former

# clingo follows an #include while it parses, so these are looked for in the raw text, comments and all.
_REFUSED = re.compile(r"#\s*(script|include)\b")
_PROSE = r'%\*.*?\*%|%[^\n]*|"(?:[^"\\\n]|\\.)*"'  # a comment or a string
_STRAY = re.compile(rf"{_PROSE}|([^\t\n -~]|@)", re.DOTALL)
# One constant less another means nothing in ASP, so a hyphen between them can only be part of a name.
_HYPHENS = "[-\u2010-\u2013]"
_HYPHENATED = re.compile(rf"{_PROSE}|(?<![\w'#])([a-z]\w*(?:{_HYPHENS}[a-z0-9]\w*)+)", re.DOTALL | re.ASCII)
CARDS = re.compile(r"^[ \t]*%\* *cards[ \t]*\n(.*?)^[ \t]*\*%", re.DOTALL | re.MULTILINE | re.IGNORECASE)
_NUL = re.compile("\0")
_MESSAGE = re.compile(r"<(?:string|block)>:(\d+):(\d+)\S*: (?:error|note): (.*)")
_PLAIN = str.maketrans({"“": '"', "”": '"', "\t": " ", "\u00a0": " ", "\ufeff": " ", "\x1a": " "})


def problem(source: Source, line: int, message: str, column: int = 1, length: int = 0) -> Problem:
    lines = source.lines()
    line = min(line, len(lines))
    return Problem(source.name, line, column, length or len(lines[line - 1]) - column + 1, lines[line - 1], message)


def code(source: Source) -> str:
    """Its text as clingo is given it, with `_` for the hyphens of names. Every character keeps its line and column."""
    text = CARDS.sub(lambda found: re.sub(".", " ", found[0]), "\n".join(source.lines()).translate(_PLAIN))
    return _HYPHENATED.sub(lambda found: re.sub(_HYPHENS, "_", found[1]) if found[1] else found[0], text)


def uncommented(source: Source) -> str:
    return re.sub(_PROSE, lambda found: found[0] if found[0][0] == '"' else " ", code(source), flags=re.DOTALL)


def bare(source: Source) -> str:
    """The same without its comments and strings."""
    return re.sub(_PROSE, " ", code(source), flags=re.DOTALL)


def parse(source: Source, plain: bool) -> list[ast.AST]:
    """Its statements. With `plain`, only those that a chapter may hold: no choice rule and no constraint."""
    text = code(source)

    def refusal(found: re.Match[str], message: str) -> InputError:
        line, column = text.count("\n", 0, found.start()) + 1, found.start() - text.rfind("\n", 0, found.start())
        return InputError([problem(source, line, message, column, len(found[0]))])

    if found := _REFUSED.search(text):
        raise refusal(found, f"`#{found[1]}` is refused here, even in a comment. This file may hold only rules.")
    for found in _STRAY.finditer(text):
        if found[1] == "@":
            raise refusal(found, "A call to a script (`@`) is refused here.")
        if stray := found if found[1] else _NUL.search(text, *found.span()):
            raise refusal(stray, f"This is not ASP: it has {_character(stray[0])}.")
    statements: list[ast.AST] = []
    messages: list[str] = []
    try:
        ast.parse_string(text, statements.append, logger=lambda _, message: messages.append(message))
        if faults := [(each, fault) for each in statements[1:] if (fault := _fault(each, plain))]:
            raise InputError(problem(source, each.location.begin.line, fault) for each, fault in faults)
        control = clingo.Control(["--warn=none"], logger=lambda _, message: messages.append(message))
        control.add(text)
        control.ground([])  # which checks that every variable is bound
    except (RuntimeError, UnicodeError):
        raise InputError(_problems(source, messages)) from None
    return list(map(former.in_todays_words, statements))


def _character(stray: str) -> str:
    number = f"U+{ord(stray):04X}"
    if name := unicodedata.name(stray, ""):
        return f"the character {number} ({name.lower()}), which may stand only in a comment or in quotes"
    known = {"\0": " (a NUL)", "\x1b": " (an escape, as in a terminal's colour codes)"}
    return f"the control character {number}{known.get(stray, '')}. Delete it"


def _fault(statement: ast.AST, plain: bool) -> str:
    kind = statement.ast_type
    if kind in (ast.ASTType.Comment, ast.ASTType.Defined):
        return ""
    if kind != ast.ASTType.Rule or "&" in re.sub(r'"(?:[^"\\]|\\.)*"', "", str(statement)):
        return "This file may hold only rules and facts."
    head = statement.head
    simple = head.ast_type == ast.ASTType.Literal and head.atom.ast_type == ast.ASTType.SymbolicAtom and not head.sign
    if plain and not simple:
        return "A rule change may hold no choice rule or constraint. To forbid an action, derive `barred`."
    odd = plain and any(_is_odd(part) for variant in statement.unpool() for part in [variant.head, *variant.body])
    return "Write this with plain atoms, `not`, comparisons, and #count, #sum, #min or #max." if odd else ""


def _is_odd(literal: ast.AST) -> bool:
    """Whether it is a form that the compiler cannot tag with a position: `{ … }` in a body, or `-atom`."""
    if literal.ast_type == ast.ASTType.ConditionalLiteral:
        return any(map(_is_odd, [literal.literal, *literal.condition]))
    atom = literal.atom
    if atom.ast_type == ast.ASTType.BodyAggregate:
        return any(_is_odd(part) for element in atom.elements for part in element.condition)
    negative = atom.ast_type == ast.ASTType.SymbolicAtom and atom.symbol.ast_type != ast.ASTType.Function
    return bool(negative or atom.ast_type == ast.ASTType.Aggregate)


def _problems(source: Source, messages: list[str]) -> list[Problem]:
    problems = []
    for message in messages:
        if found := _MESSAGE.findall(message):
            line, column, text = found[-1]
            text = re.sub(r"'(.*)' is unsafe", r"the variable \1 must occur in a positive atom of the body", text)
            problems.append(problem(source, int(line), f"{text[:1].upper()}{text[1:]}.", int(column), 1))
    return problems or [Problem.of_file(source.name, "This is not ASP.")]
