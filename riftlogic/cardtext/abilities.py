"""Lines of text as abilities: which sentence starts one, and which carries on the one before."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext import later, own_keywords, playing, prices, statics, steps
from riftlogic.cardtext.changes import keyword
from riftlogic.cardtext.costs import price
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import said
from riftlogic.cardtext.riders import rider
from riftlogic.cardtext.scope import ANY_NUMBER, Card, Mention, Misfit, Scope, meaning, negate
from riftlogic.cardtext.splitting import one_for_each_event

_STATICS = ("static", "statics", "while_any")
_FOLLOW_UPS = ("instead", "instead_if", "otherwise", "if_done", "diverted", "when_this_way", "for_each_killed")


@dataclass(frozen=True)
class Line:
    sentences: Sequence[Node]
    bullet: bool = False


class Writer:
    """Writes the abilities of a card's text, of an Equipment's effect text, or of a quotation."""

    def __init__(self, card: Card, types: Sequence[str], link: str) -> None:
        self.card, self.types, self.link = card, types, link
        self.made: list[Scope] = []
        self.spell: Scope | None = None
        self.current: Scope | None = None  # the ability that this line's next sentence carries on
        self.modal: Scope | None = None
        self.rivals: list[Scope] = []  # the passives that an "instead" would switch off
        self.subject: Node | None = None  # what they are about
        self.gates: list[Node] = []
        self.offer: Node | None = None  # a cost that is lent to other cards, until a sentence says what for
        self.after_cost = self.gated = False

    def write(self, lines: Sequence[Line]) -> None:
        split = (
            Line([first, *each.sentences[1:]], each.bullet)
            for each in lines
            for first in one_for_each_event(each.sentences[0])
        )
        for line in split:
            if line.bullet:
                self._mode(line)
                continue
            self._close_modes(line.sentences[0])
            self.current, self.after_cost, self.gated = None, False, False
            self.gates = line.sentences[0].all("gate")
            for index, sentence in enumerate(line.sentences):
                if sentence.find("case") or (index and sentence.all("gate")):
                    raise Misfit(sentence, "start a new line for this.")
                self._sentence(sentence.nodes[-1])
            if self.offer:
                raise self.offer.unread("say what comes of paying it.")
            if self.current and self.current.modes == 0:
                self.modal = self.current
        if lines:
            self._close_modes(lines[-1].sentences[-1])
        for scope in self.made:
            runs = (
                any(self._says(scope, name) for name in ("activated", "trigger", "deathknell")) or scope is self.spell
            )
            if runs and not scope.verbs:
                raise lines[-1].sentences[-1].unread("an ability here does nothing.")

    def _says(self, scope: Scope, name: str) -> bool:
        return any(isinstance(fact, tuple) and fact[:2] == (name, scope.id) for fact in self.card.facts)

    def _mode(self, line: Line) -> None:
        scope = self.modal
        if scope is None or scope.modes is None:
            raise line.sentences[0].unread('a list needs "Choose one —" before it.')
        scope.modes += 1
        scope.mode = 0 if scope.is_by_case else scope.modes
        mentions, scope.condition, scope.attempt, scope.sentence = [*map(replace, scope.mentions)], None, None, range(0)
        with scope.only_if([("mode", scope.mode)] if scope.mode else []):
            for sentence in line.sentences:
                if scope.listed and len(line.sentences) == 1:
                    scope.listed(sentence)
                elif len(sentence.nodes) > 1 or scope.listed:
                    raise Misfit(sentence, "this doesn't fit in such a list.")
                else:
                    self._carry_on(scope, sentence.nodes[0])
        scope.mode, scope.mentions, scope.reflex, scope.seen = 0, mentions, None, None

    def _close_modes(self, node: Node) -> None:
        if self.modal:
            if (self.modal.modes or 0) < 2:
                raise node.unread('"Choose one —" needs a list of modes, each on a line that starts with "-".')
            if step := self.modal.mode_step:
                if self.modal.facts("in_mode"):
                    raise node.unread("a mode that is chosen on resolution can't have a target. Choose that first.")
                asked = next(fact for fact in self.modal.facts("effect") if fact[1] == step)
                self.modal.retract("effect", step)
                self.modal.fact("effect", step, ("pick_mode", self.modal.modes or 0), asked[3])
            elif not self.modal.is_by_case:
                self.modal.fact("modes", self.modal.modes or 0)
            else:  # several may fit
                self.modal.step("in_any_order", "you")
        self.modal = None

    def _keyword(self, *arguments: Term) -> None:
        if self.link == "ability":
            self.card.facts.append(("keyword", self.card.id, *arguments))

    def _tests(self, gates: Sequence[Node]) -> list[Term]:
        tests: dict[str, Term] = {"legion": "legion", "empowered": ("is", "me", ("status", "empowered"))}
        found = []
        for gate in gates:
            tests["level"] = ("level", gate.number())
            for name in filter(gate.has, tests):
                self._keyword(name)
                found.append(tests[name])
        return found

    def _new(self, *, link: str = "", allowed: str = "") -> Scope:
        scope = Scope(self.card, self.types, worn=self.link == "effect_text")
        self.made.append(scope)
        if link := link or self.link:
            self.card.facts.append((link, self.card.id, scope.id))
        if link != "spell":
            self._gate(scope, self.gates, allowed)
        return scope

    def _gate(self, scope: Scope, gates: Sequence[Node], allowed: str) -> None:
        scope.require(self._tests(gates))
        for gate in gates:
            for speed in gate.values("KEYWORD"):
                if allowed != "speed" or speed not in ("action", "reaction"):
                    raise gate.unread("only [Action] or [Reaction] can stand here, and only for an activated ability.")
                scope.fact("speed", speed)
            if gate.has("deathknell") and allowed != "deathknell":
                raise gate.unread("it must be followed by instructions.")

    def _carry_on(self, scope: Scope, node: Node) -> None:
        if scope.modes == 0:
            raise node.unread('expected a list of modes, each on a line that starts with "-".')
        if scope.facts("run_by") and not scope.replacing and not said(node).startswith(("they", "if they")):
            raise node.unread("the card vocabulary can't speak of you in an ability that another player controls.")
        if node.rule in ("steps", *_FOLLOW_UPS):
            steps.sentence(scope.reflex or scope, node)
        elif node.rule == "static" and playing.further_if(scope.reflex or scope, node):
            return
        elif node.rule != "static" or len(node.nodes) > 1:
            raise Misfit(node, "this needs a line of its own.")
        elif scope is self.spell and said(node).startswith("this") and "this turn" not in said(node)[:9]:
            self._static(node, [])
        elif not playing.further_terms(scope.reflex or scope, node.nodes[0]):
            raise Misfit(node, "a passive ability needs a line of its own.")

    def _sentence(self, node: Node) -> None:
        if node.rule in ("use_only", "spend_only", "ability_discount", "anyone_uses"):
            rider(node, self.made, self.current, self._new)
        elif node.rule == "static_instead":
            self._static_instead(node)
        elif node.rule == "if_done" and node.nodes[1].has("do") and (self.after_cost or self.offer):
            self._if_paid(node.nodes[-1])
        elif self.current is None and self.gates and self.gated:
            raise node.unread("a spell's dependent keyword can govern only one sentence.")
        elif self.current and self.current.instructs:
            self._carry_on(self.current, node)
        elif node.rule in _STATICS:
            self._static(node, [])
        elif node.rule in ("steps", *_FOLLOW_UPS):
            self._instructions(node)
        else:
            getattr(self, f"_{node.rule}")(node)

    def _deck_building(self, node: Node) -> None:
        self.card.facts.append(("deck_allows", self.card.id, "copies", ANY_NUMBER))

    def _for_each_player(self, node: Node) -> None:
        if node.nodes[0].rule in _STATICS:
            self._static(node.nodes[0], [], any_player=True)
            return
        self.current = scope = self._new()
        scope.instructs = scope.any_player = True
        later.listen(scope, node.nodes[0])
        if not scope.facts("per_player"):
            raise node.unread('"for each player" goes with "the first time".')

    def _keywords(self, node: Node) -> None:
        if self.link == "ability" and not self.gates:
            for part in node.nodes:
                name, value = keyword(part, self.card.lexicon)
                if any(
                    isinstance(fact, tuple) and fact[:3] == ("keyword", self.card.id, name) for fact in self.card.facts
                ):
                    raise part.unread("the card has this keyword already.")
                self._keyword(*((name,) if value == 1 else (name, value)))
                own_keywords.print_on(self.card, part, name, value)
            return
        scope = self._new()
        for part in node.nodes:
            for change in own_keywords.given(self.card, part, *keyword(part, self.card.lexicon), self.types):
                scope.fact("grants", "me", change)

    def _priced(self, node: Node) -> None:
        name = node.words[0].kind
        if self.link != "ability" or (node.has("/") and name != "repeat"):
            raise node.unread("the card vocabulary can't say that here.")
        self._keyword(name)
        for cost in node.nodes[1:]:
            self.current = scope = self._new()
            scope.fact(*(("optional_cost", "repeat") if name == "repeat" else (name,)))
            price(scope, cost)

    def _show_off(self, node: Node) -> None:
        found = describe(scope := self._new(), node.nodes[0])
        if found.determiner != "a" or found.source or self.link != "ability" or self.card.payments:
            raise node.unread("the card vocabulary can show off only one thing, described by type, tag or cost.")
        self._keyword("show_off")
        scope.fact("show_off")
        kinds: list[Term] = [kind for kind in found.types if kind != "spell"]
        if found.types == ["card"]:  # one that is face down shows no more than that it is a card
            kinds = ["unit", "gear", *["facedown"] * (not found.filters)]
        shown = found.mention(
            scope.selector("payment", [*kinds, ("card_in", "hand")], found.type_filters + found.filters)
        )
        shown.fate, shown.sort = "shown", "payment"
        self.card.payments.append(shown)

    def _activated(self, node: Node) -> None:
        self.current = scope = self._new(allowed="speed")
        scope.fact("activated")
        self._gate(scope, node.all("gate"), "speed")
        price(scope, node.nodes[0])
        scope.instructs = True
        steps.sentence(scope, node.nodes[-1])

    def _extra_cost(self, node: Node) -> None:
        scope = self._new()
        costs = node.all("costs")[0]
        if node.has("may"):
            if self.card.extra_cost:
                raise node.unread("the card vocabulary has room for one optional additional cost.")
            scope.fact("optional_cost", "extra")
            self.card.extra_cost, self.after_cost = scope, True
        else:
            scope.fact("additional_cost")
            self.card.extra_costs.append(scope)
        scope.require([test for part in node.but("costs", "self") for test in scope.read(part)])
        price(scope, costs)
        self.card.payments += scope.mentions

    def _if_paid(self, node: Node) -> None:
        self.after_cost = False
        if self.offer:
            if node.rule != "static" or node.nodes[0].rule != "lent_place":
                raise Misfit(node, "the card vocabulary can lend a cost only for a place.")
            prices.lend_cost(self._new(), self.offer)
            self.offer = None
        elif node.rule == "static" and node.nodes[0].rule == "free" and self.card.extra_cost:
            if node.nodes[0].nodes[0].has("its") or node.nodes[0].nodes[0].find("phrase", "that"):
                raise node.unread('expected "this spell\'s cost" or "my cost".')
            self.card.extra_cost.fact("replaces_cost")
        elif node.rule in _STATICS:
            self._static(node, [("paid", "extra")])
        else:
            self.current = scope = self._spell(node)
            first = scope.next_step
            with scope.only_if([("paid", "extra")]):
                steps.sentence(scope, node)
            scope.condition = [("paid", "extra")], range(first, scope.next_step)

    def _as_played(self, node: Node) -> None:
        self.current = scope = self._new()
        scope.fact("as_played")
        scope.instructs = scope.picking = True
        steps.sentence(scope, node.nodes[-1])

    def _as_it_happens(self, node: Node) -> None:
        self.current = scope = self._new()
        for how in ["looked_at" if part.has("look") else "revealed" for part in node.all("seeing")] or ["attached"]:
            scope.fact("as_i_am", how)
        scope.instructs = scope.picking = True
        if node.has("attached"):
            scope.mention(Mention("it", frozenset({"unit"}), filters=("equipped",)))
        steps.sentence(scope, node.nodes[-1])

    def _spell(self, node: Node) -> Scope:
        if "spell" not in self.types or self.link != "ability":
            raise Misfit(node, 'only a spell has bare instructions. Start with "When ...," or with a cost and a colon.')
        self.spell = self.spell or self._new(link="spell")
        self.spell.instructs, self.spell.reflex = True, None
        return self.spell

    def _instructions(self, node: Node) -> None:
        first = node.nodes[0]
        if node.rule != "steps" and (self.spell is None or "spell" not in self.types):
            raise Misfit(node, "nothing before it says what this leans on.")
        if any(gate.has("deathknell") for gate in self.gates):
            self._keyword("deathknell")
            self.current = scope = self._new(allowed="deathknell")
            scope.fact("deathknell")
            scope.instructs = scope.opening = True
            steps.sentence(scope, node)
        elif first.rule in ("triggered", "replacement") and not ("spell" in self.types and _for_this_turn(first)):
            self.current = scope = self._new()
            scope.instructs = True
            if later.listen(scope, first).this_turn or self._says(scope, "once") or "the next" in said(first.nodes[0]):
                raise first.unread('"this turn" and "the next time" belong in an instruction.')
            if "spell" in self.types and not self._says(scope, "works_in"):
                raise first.unread("it isn't clear where the spell is when this happens.")
        else:
            self.current = scope = self._spell(node)
            if any(gate.values("KEYWORD") for gate in self.gates):
                raise self.gates[0].unread("put this keyword on a line of its own.")
            tests, targets = self._tests(self.gates), scope.selectors["target"]
            if node.rule == "instead" and tests:
                scope.earlier, scope.before = scope.before, []
                steps.instead(scope, node, tests)
                scope.sentence = range(0)
            else:
                with scope.only_if(tests):
                    steps.sentence(scope, node)
            for target in range(targets + 1, scope.selectors["target"] + 1) if tests else ():
                if list(map(functor, tests)) != ["level"] or ("move", ("destination", target)) in scope.verbs:
                    raise node.unread("the card vocabulary can't have a target that only this keyword asks for.")
                scope.fact("at_level", ("target", target), *arguments(tests[0]))
            if tests:
                self.current, self.gated = None, True

    def _static(self, node: Node, tests: list[Term], *, any_player: bool = False) -> None:
        listed = statics.statements(node)
        if listed[0].rule == "lent_cost":
            self.offer = listed[0]
            return
        self.rivals, self.subject = [], listed[0].nodes[0] if listed[0].rule == "says" and len(listed) == 1 else None
        for statement, piece in ((each, piece) for each in listed for piece in statics.pieces(each)):
            if piece.rule in ("free", "lent_place"):
                raise Misfit(piece, 'this goes after "If you do".')
            scope = self._new()
            scope.any_player = any_player
            if said(node).startswith("if you play me to a battlefield ,") and said(piece) == "i enter ready":
                scope.fact("passive", prices.being_played(scope, piece.nodes[0]), ("enters_ready_at", "at_battlefield"))
                continue
            scope.require(tests if statement is node else tests + statics.conditions(scope, node, statement))
            scope.read(piece)
            if "spell" in self.types and not self._says(scope, "works_in") and not piece.find("self"):
                raise Misfit(node, 'on a spell, this needs a duration such as "this turn".')
            self.rivals.append(scope)

    def _static_instead(self, node: Node) -> None:
        *condition, statement = node.nodes
        if self.current or statement.rule != "says" or not self.subject or not (condition or self.gates):
            raise Misfit(node, "it isn't clear what this replaces.")
        subject = statement.nodes[0]
        if subject.rule == "player":
            raise Misfit(node, "it isn't clear what this replaces.")
        if subject.rule != "them" and (subject.rule, self.subject.rule) != ("self", "self"):
            raise node.unread("it isn't clear what this replaces.")
        for rival in self.rivals:
            rival.require([negate(self._tests(self.gates) + [test for part in condition for test in rival.read(part)])])
        scope = self._new()
        scope.require([test for part in condition for test in scope.read(part)])
        scope.read(Node("says", (self.subject, statement.nodes[1])))
        if any(self._says(scope, "works_in") != self._says(rival, "works_in") for rival in self.rivals):
            raise node.unread("it isn't clear what this replaces.")
        self.rivals.append(scope)


def _for_this_turn(node: Node) -> bool:
    """Does the part before the comma say "this turn"?"""
    kinds = [word.kind for word in node.words]
    return "this turn" in " ".join(kinds[: kinds.index(",")])


@meaning("quoted")
def _quoted(scope: Scope, node: Node) -> Term:
    writer = Writer(scope.card, sorted(scope.own_types), "")
    writer.write([Line(node.nodes)])
    if len(writer.made) != 1:
        raise node.unread("a quotation must be one ability.")
    return writer.made[0].id
