"""The rules of the Riftbound card game as an executable, citable knowledge base. Unofficial."""

from riftlogic.api import (
    card,
    cards,
    check,
    diff,
    editions,
    explore,
    facts,
    legal,
    position,
    positions,
    prove,
    review,
    rule,
    trace,
)
from riftlogic.base.errors import InputError, NoVerdict, Problem
from riftlogic.cardpool.report import CardReport, Reading
from riftlogic.checking.suite import Report
from riftlogic.design.results import Coverage, Finding, Review, Reviews, Window
from riftlogic.explain.results import Event, Ground, Listing, Proof, Reason, Refusal, Search, TestResult, TracedStep
from riftlogic.language.source import Source
from riftlogic.proving.gaps import Gap
from riftlogic.proving.prover import Counterexample, Proofs, TheoremResult, Verdict
from riftlogic.regression.citations import Unexercised, unexercised
from riftlogic.regression.differences import Cause, Comparison, Difference, Footing, Parting
from riftlogic.regression.lookup import RuleEntry, RuleReport
from riftlogic.research.notebook import IllegalStep, Position
from riftlogic.research.outcomes import Drawing, Exploration, Explorations, Outcome
from riftlogic.rulebase.tables import Card
from riftlogic.version import __version__

__all__ = [
    "Card",
    "CardReport",
    "Cause",
    "Comparison",
    "Counterexample",
    "Coverage",
    "Difference",
    "Footing",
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
    "Source",
    "TestResult",
    "TheoremResult",
    "TracedStep",
    "Unexercised",
    "Verdict",
    "Window",
    "__version__",
    "card",
    "cards",
    "check",
    "diff",
    "editions",
    "explore",
    "facts",
    "legal",
    "position",
    "positions",
    "prove",
    "review",
    "rule",
    "trace",
    "unexercised",
]
