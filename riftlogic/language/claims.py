"""Turning the parse tree of an expectation into a claim, with one method for each alias in the grammars."""

from dataclasses import replace
from typing import Any

from lark import Token, v_args

from riftlogic.base.terms import Term
from riftlogic.language import syntax
from riftlogic.language.builder import StatementBuilder, natural, returning
from riftlogic.language.syntax import Action, Name, Pick, Player, Seen


@v_args(inline=True)
class Builder(StatementBuilder):
    """Builds any line."""

    def expect(self, claim: Any) -> syntax.Expectation:
        return claim if isinstance(claim, syntax.Expectation) else syntax.Expectation(claim)

    def negated(self, claim: Any) -> syntax.Expectation:
        inner = self.expect(claim)
        return syntax.Expectation(inner.claim, not inner.negated)

    def invalid_setup(self, reason: Name | None) -> syntax.InvalidSetup:
        return syntax.InvalidSetup(reason)

    def no_verdict(self, reason: Name | None) -> syntax.Unsettled:
        return syntax.Unsettled(reason)

    def condition(self, *parts: Any) -> tuple[syntax.Expectation, ...]:
        return parts[::2]

    def possible(self, condition: tuple[syntax.Expectation, ...], bound: Token | None) -> syntax.Future:
        return syntax.Future("possible", condition, natural(bound) if bound else None)

    def never(self, condition: tuple[syntax.Expectation, ...], bound: Token | None) -> syntax.Future:
        return syntax.Future("never", condition, natural(bound) if bound else None)

    def force(self, player: Player, condition: tuple[syntax.Expectation, ...], bound: Token | None) -> syntax.Future:
        return syntax.Future("force", condition, natural(bound) if bound else None, player)

    loop = returning(syntax.Future("loop"))

    def can(self, player: Player, action: Action) -> syntax.Can:
        return syntax.Can(self.step(player, action))

    def cannot(self, player: Player, action: Action, reason: Name | None) -> syntax.Cannot:
        return syntax.Cannot(self.step(player, action), reason)

    def only_pass(self, player: Player) -> syntax.Acts:
        return syntax.Acts(player, "only_pass")

    def cannot_act(self, player: Player) -> syntax.Acts:
        return syntax.Acts(player, "nothing")

    def decides(self, player: Player) -> syntax.Acts:
        return syntax.Acts(player, "decides")

    def has_priority(self, player: Player) -> Seen:
        return Seen("priority", (player,))

    def has_focus(self, player: Player) -> Seen:
        return Seen("focus", (player,))

    no_focus = returning(Seen("focus", ("nobody",)))

    def whose_turn(self, player: Player) -> Seen:
        return Seen("turn", (player,))

    def state(self, fighting: str, openness: str) -> Seen:
        return Seen("state", (fighting, openness))

    def phase(self, name: Name) -> Seen:
        return Seen("phase", (name,))

    def showdown(self, place: Name) -> Seen:
        return Seen("showdown", (place,))

    def combat(self, place: Name) -> Seen:
        return Seen("combat", (place,))

    chain_empty = returning(syntax.Chain(()))

    def chain(self, items: tuple[Name, ...]) -> syntax.Chain:
        return syntax.Chain(items)

    def count(self, player: Player, what: str, amount: Token) -> Seen:
        return Seen("count", (player, what, int(amount)))

    def controls(self, player: Player, thing: Name) -> Seen:
        return Seen("controls", (player, thing))

    def wins(self, player: Player) -> Seen:
        return Seen("wins", (player,))

    def can_see(self, player: Player, thing: Name) -> Seen:
        return Seen("sees", (player, thing))

    def cannot_see(self, player: Player, thing: Name) -> syntax.Expectation:
        return self.negated(self.can_see(player, thing))

    def of_one(self, thing: Name, about: Seen) -> Seen:
        return Seen(about.kind, (thing, *about.parts))

    def of_so_many(self, count: Token, thing: Name, about: Seen) -> Seen:
        return replace(self.of_one(thing, about), count=natural(count))

    def of_every(self, thing: Name, about: Seen) -> Seen:
        return replace(self.of_one(thing, about), every=True)

    def in_zone(self, zone: Pick) -> Seen:
        return Seen("where", (zone,))

    at_place = in_zone
    gone = returning(Seen("where", ("gone",)))

    def hidden_at(self, place: Name) -> Seen:
        return Seen("hidden", (place,))

    def might(self, amount: Token) -> Seen:
        return Seen("might", (int(amount),))

    def damage(self, amount: Token) -> Seen:
        return Seen("damage", (int(amount),))

    def is_(self, status: str) -> Seen:
        return Seen("status", (status,))

    def has(self, keyword: Name, value: Token | None) -> Seen:
        return Seen("has", (keyword, int(value)) if value else (keyword,))

    def has_tag(self, tag: Name) -> Seen:
        return Seen("tag", (tag,))

    is_token = returning(Seen("status", ("token",)))

    def triggered(self, times: Token | None) -> Seen:
        return Seen("triggered", (natural(times),) if times else ())

    died = returning(Seen("died", ()))

    def dies(self, thing: Name) -> syntax.Expectation:
        return self.expect(Seen("died", (thing,)))

    def has_word(self, keyword: str) -> Seen:
        return Seen("has", (keyword,))

    def measure(self, what: Term, value: Term) -> Seen:
        return Seen("measure", (what, value))

    def attached(self, host: Name) -> Seen:
        return Seen("attached", (host,))
