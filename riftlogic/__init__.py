"""The rules of the Riftbound card game as an executable, citable knowledge base. Unofficial."""

from riftlogic.api import cards, check, editions, facts, legal, trace
from riftlogic.base.errors import Problem
from riftlogic.checking.suite import Report
from riftlogic.explain.results import Event, Ground, Listing, Proof, Reason, Refusal, TestResult, TracedStep
from riftlogic.language.source import Source
from riftlogic.rulebase.tables import Card
from riftlogic.version import __version__

__all__ = [
    "Card",
    "Event",
    "Ground",
    "Listing",
    "Problem",
    "Proof",
    "Reason",
    "Refusal",
    "Report",
    "Source",
    "TestResult",
    "TracedStep",
    "__version__",
    "cards",
    "check",
    "editions",
    "facts",
    "legal",
    "trace",
]
