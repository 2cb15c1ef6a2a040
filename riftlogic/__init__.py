"""The rules of the Riftbound card game as an executable, citable knowledge base. Unofficial."""

import importlib.util
from typing import TYPE_CHECKING

from riftlogic.version import __version__

if TYPE_CHECKING:
    from riftlogic.api import (
        blocks,
        card,
        cards,
        check,
        diff,
        editions,
        explore,
        facts,
        legal,
        new,
        position,
        positions,
        prove,
        review,
        rule,
        trace,
        which,
    )
    from riftlogic.base.errors import InputError, NoVerdict, Problem
    from riftlogic.cardpool.report import CardReport, Reading
    from riftlogic.checking.suite import Report
    from riftlogic.design.results import Coverage, Finding, Review, Reviews, Window
    from riftlogic.explain.results import Event, Ground, Listing, Proof, Reason, Refusal, Search, TestResult, TracedStep
    from riftlogic.explain.views import View
    from riftlogic.language.source import Source
    from riftlogic.proving.gaps import Gap
    from riftlogic.proving.prover import Counterexample, Proofs, TheoremResult, Verdict
    from riftlogic.regression.book import Account
    from riftlogic.regression.citations import Unexercised, unexercised
    from riftlogic.regression.differences import (
        Cause,
        Comparison,
        Difference,
        Divergence,
        Footing,
        Parting,
        RestatedRule,
    )
    from riftlogic.regression.lookup import RuleEntry, RuleReport
    from riftlogic.research.notebook import IllegalStep, Position
    from riftlogic.research.outcomes import Drawing, Exploration, Explorations, Outcome
    from riftlogic.research.which.results import Answer, CardGroup, Shortlist, Shortlists
    from riftlogic.rulebase.tables import Card

__all__ = [
    "Account",
    "Answer",
    "Card",
    "CardGroup",
    "CardReport",
    "Cause",
    "Comparison",
    "Counterexample",
    "Coverage",
    "Difference",
    "Divergence",
    "Footing",
    "RestatedRule",
    "Drawing",
    "Event",
    "Exploration",
    "Explorations",
    "Finding",
    "Ground",
    "Gap",
    "IllegalStep",
    "InputError",
    "Listing",
    "NoVerdict",
    "Outcome",
    "Parting",
    "Position",
    "Problem",
    "Proof",
    "Proofs",
    "Reading",
    "Reason",
    "Refusal",
    "Report",
    "Review",
    "Reviews",
    "RuleEntry",
    "RuleReport",
    "Search",
    "Shortlist",
    "Shortlists",
    "Source",
    "TestResult",
    "TheoremResult",
    "TracedStep",
    "Unexercised",
    "Verdict",
    "View",
    "Window",
    "__version__",
    "blocks",
    "card",
    "cards",
    "check",
    "diff",
    "editions",
    "explore",
    "facts",
    "legal",
    "new",
    "position",
    "positions",
    "prove",
    "review",
    "rule",
    "trace",
    "unexercised",
    "which",
]

# The modules that define those names. Each is imported when one of its names is first used.
_MODULES = {
    "api": "blocks card cards check diff editions explore facts legal new position positions prove review rule "
    "trace which",
    "base.errors": "InputError NoVerdict Problem",
    "cardpool.report": "CardReport Reading",
    "checking.suite": "Report",
    "design.results": "Coverage Finding Review Reviews Window",
    "explain.results": "Event Ground Listing Proof Reason Refusal Search TestResult TracedStep",
    "explain.views": "View",
    "language.source": "Source",
    "proving.gaps": "Gap",
    "proving.prover": "Counterexample Proofs TheoremResult Verdict",
    "regression.book": "Account",
    "regression.citations": "Unexercised unexercised",
    "regression.differences": "Cause Comparison Difference Divergence Footing Parting RestatedRule",
    "regression.lookup": "RuleEntry RuleReport",
    "research.notebook": "IllegalStep Position",
    "research.outcomes": "Drawing Exploration Explorations Outcome",
    "research.which.results": "Answer CardGroup Shortlist Shortlists",
    "rulebase.tables": "Card",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # a type checker would take it to allow any name

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names.split():
                globals()[name] = getattr(importlib.import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        if name.isidentifier() and importlib.util.find_spec(f"{__name__}.{name}"):
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
