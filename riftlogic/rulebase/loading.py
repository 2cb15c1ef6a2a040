"""The compiled rule base, from the cache if it is there."""

from dataclasses import dataclass
from functools import cache

from riftlogic.base import cache as disk
from riftlogic.base import resources
from riftlogic.rulebase import program, statements
from riftlogic.rulebase.tables import Tables


@dataclass(frozen=True)
class RuleBase:
    program: program.Program
    tables: Tables


@cache
def load() -> RuleBase:
    code = [resources.digest(resources.PACKAGE / folder, "*.py") for folder in ("base", "rulebase")]
    return disk.compiled(disk.key("rules", resources.digest(resources.RULES, "*.lp"), code), _compile)


def _compile() -> RuleBase:
    rules, inputs = statements.read(program.ENTRIES)
    tables, _ = statements.read(sorted((resources.RULES / "riftbound" / "tables").rglob("*.lp")))
    facts = [str(rule.head) for rule in [*rules, *tables] if not rule.body]
    known = Tables(facts)
    of_cards = [(name, arity) for kind, name, arity in known.words if kind == "fact"]
    return RuleBase(program.compile_rules(rules, inputs, of_cards), known)
