"""The rules of the Riftbound card game as an executable, citable knowledge base. Unofficial."""

import importlib.util
from typing import TYPE_CHECKING

from riftlogic.version import __version__

if TYPE_CHECKING:
    from riftlogic.api import (
        answer,
        blocks,
        card,
        cards,
        check,
        diff,
        editions,
        explore,
        facts,
        faq,
        legal,
        new,
        new_edition,
        position,
        positions,
        prove,
        review,
        rule,
        trace,
        which,
        why,
    )
    from riftlogic.base.errors import InputError, NoVerdict, Problem
    from riftlogic.cardpool.report import CardReport, Reading
    from riftlogic.checking.suite import Report
    from riftlogic.design.results import Coverage, Finding, Review, Reviews, Window
    from riftlogic.explain.results import (
        Because,
        Course,
        Event,
        Explanation,
        Ground,
        Judgement,
        Listing,
        Proof,
        Reason,
        Refusal,
        Search,
        Stage,
        TestResult,
        TracedStep,
    )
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
    from riftlogic.regression.publishing import Faq
    from riftlogic.research.notebook import IllegalStep, Position
    from riftlogic.research.outcomes import Drawing, Exploration, Explorations, Outcome
    from riftlogic.research.which.results import Answer, CardGroup, Shortlist, Shortlists
    from riftlogic.revising.results import EditionDraft, Renamed, Revision
    from riftlogic.rulebase.tables import Card

__all__ = [
    "Account",
    "Answer",
    "Because",
    "Card",
    "CardGroup",
    "CardReport",
    "Cause",
    "Comparison",
    "Counterexample",
    "Course",
    "Coverage",
    "Difference",
    "Divergence",
    "Footing",
    "RestatedRule",
    "Drawing",
    "EditionDraft",
    "Event",
    "Explanation",
    "Exploration",
    "Explorations",
    "Faq",
    "Finding",
    "Ground",
    "Gap",
    "IllegalStep",
    "InputError",
    "Judgement",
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
    "Renamed",
    "Report",
    "Review",
    "Reviews",
    "Revision",
    "RuleEntry",
    "RuleReport",
    "Search",
    "Shortlist",
    "Shortlists",
    "Source",
    "Stage",
    "TestResult",
    "TheoremResult",
    "TracedStep",
    "Unexercised",
    "Verdict",
    "View",
    "Window",
    "__version__",
    "answer",
    "blocks",
    "card",
    "cards",
    "check",
    "diff",
    "editions",
    "explore",
    "facts",
    "faq",
    "legal",
    "new",
    "new_edition",
    "position",
    "positions",
    "prove",
    "review",
    "rule",
    "trace",
    "unexercised",
    "which",
    "why",
]

# The modules that define those names. Each is imported when one of its names is first used.
_MODULES = {
    "api": "answer blocks card cards check diff editions explore facts faq legal new new_edition position positions "
    "prove review rule trace which why",
    "base.errors": "InputError NoVerdict Problem",
    "cardpool.report": "CardReport Reading",
    "checking.suite": "Report",
    "design.results": "Coverage Finding Review Reviews Window",
    "explain.results": "Because Course Event Explanation Ground Judgement Listing Proof Reason Refusal Search Stage "
    "TestResult TracedStep",
    "explain.views": "View",
    "language.source": "Source",
    "proving.gaps": "Gap",
    "proving.prover": "Counterexample Proofs TheoremResult Verdict",
    "regression.book": "Account",
    "regression.citations": "Unexercised unexercised",
    "regression.differences": "Cause Comparison Difference Divergence Footing Parting RestatedRule",
    "regression.lookup": "RuleEntry RuleReport",
    "regression.publishing": "Faq",
    "research.notebook": "IllegalStep Position",
    "research.outcomes": "Drawing Exploration Explorations Outcome",
    "research.which.results": "Answer CardGroup Shortlist Shortlists",
    "revising.results": "EditionDraft Renamed Revision",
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
