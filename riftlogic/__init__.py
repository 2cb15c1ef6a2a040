"""The rules of the Riftbound card game as an executable, citable knowledge base. Unofficial."""

from riftlogic.api import card, cards, check, editions, facts, legal, trace
from riftlogic.base.errors import InputError, Problem
from riftlogic.cardpool.report import CardReport, Reading
from riftlogic.checking.suite import Report
from riftlogic.explain.results import Event, Ground, Listing, Proof, Reason, Refusal, TestResult, TracedStep
from riftlogic.language.source import Source
from riftlogic.rulebase.tables import Card
from riftlogic.version import __version__

__all__ = [
    "Card",
    "CardReport",
    "Event",
    "Ground",
    "InputError",
    "Listing",
    "Problem",
    "Proof",
    "Reading",
    "Reason",
    "Refusal",
    "Report",
    "Source",
    "TestResult",
    "TracedStep",
    "__version__",
    "card",
    "cards",
    "check",
    "editions",
    "facts",
    "legal",
    "trace",
]
