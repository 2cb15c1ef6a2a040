"""The instructions of an ability as sentences: their order, conditions, players and modes."""

from typing import Any

from riftlogic.base.terms import functor
from riftlogic.cardwriter import amounts, instructions, passives, phrases, triggers
from riftlogic.cardwriter.costs import bill, buffs, own_cards, price
from riftlogic.cardwriter.draft import (
    Draft,
    Thing,
    capital,
    flattened,
    keyword,
    listed,
    number_word,
    power,
    spaced,
)
from riftlogic.cardwriter.instructions import OF_PLAYERS, duration
from riftlogic.cardwriter.phrases import player, refer
from riftlogic.cardwriter.steps import Steps
from riftlogic.cardwriter.words import kinds_of


def _negated(tests: list[Any]) -> Any:
    each = [test[1] if functor(test) == "non" else ("non", test) for test in tests]
    return each[0] if len(each) == 1 else ("either", each[0], _negated(tests[1:]))


def _third_person(order: str) -> str:
    verb, _, rest = order.partition(" ")
    return (
        order
        if verb in ("may", "must") or verb.startswith("[")
        else spaced("readies" if verb == "ready" else f"{verb}es" if verb.endswith("sh") else f"{verb}s", rest)
    )


class Body(Steps):
    """Each method writes some steps from the front, under the conditions in `given`."""

    def sentences(self, given: list[Any]) -> list[str]:
        said: list[str] = []
        while self._skip_handing_down() or self._within(given):  # type: ignore[func-returns-value]
            said += self.targets_first(given)
            said.append(self.sentence(given))
        return said

    def sentence(self, given: list[Any]) -> str:
        draft, extra, branch = self.draft, self._extra(given), self.branch
        self.branch = []
        untried = [each for each in extra if functor(each) == "non" and functor(each[1]) == "did"]
        stated = [each for each in extra if each not in untried or len(extra) == 1]
        if branch and stated == [_negated(branch)]:
            return f"otherwise, {self.chain(given + extra)}"
        if not extra or extra == [("is", "me", "at_battlefield")] and draft.steps[self.left[0]][0] == ("move", "here"):
            return self.clause(given)
        later = next((self.guards[step] for step in self.left if stated[0] not in self.guards[step]), [])
        positive = flattened(stated[0], "either")
        positive = [each[1] if functor(each) == "non" else ("non", each) for each in positive]
        if (
            len(stated) == 1
            and functor(flattened(stated[0], "either")[0]) == "non"
            and all(each in later for each in positive)
        ):
            first, latest = self.chain(given + stated, joiner=" and "), draft.latest
            opening = self._opening(positive)
            draft.latest = latest
            given = given + self._extra(given)
            second, further = self.clause(given), self.chain(given)
            return spaced(
                f"{first}{self._break(opening)}{capital(opening)} {second} instead", f"and {further}" * bool(further)
            )
        if len(stated) == 1 and self._is_twin():
            return self._twin(given)
        self.branch = stated
        is_first = self.left[0] == 1 and not self.has_chosen and bool(draft.rows("trigger") or draft.rows("deathknell"))
        # An "if" straight after a trigger would be part of it, and a destination must be named before it is "there".
        if is_first or draft.steps[self.left[0]] == (("move", ("destination", 1)), "me"):
            return f"{self.chain(given + extra)} {self._opening(stated).removesuffix(',')}"
        opening = self._opening(stated)
        return f"{opening} {self.chain(given + extra)}"

    @staticmethod
    def _break(opening: str) -> str:
        return ".\n" if opening.startswith("[") else ". "

    def _is_twin(self) -> bool:
        return [self.draft.steps[each][0] for each in self.left[:2]] == ["play", "play"]

    def _twin(self, given: list[Any]) -> str:
        first, second = self.left.pop(0), self.left.pop(0)
        return (
            f"{instructions.on_objects(self.draft, second, self.draft.steps[first][1])}. If it's a unit, play it here"
        )

    def chain(self, given: list[Any], joiner: str = ", then ") -> str:
        """All the steps that are under these conditions, as one sentence."""
        said: list[str] = []
        while self._skip_handing_down() or self._within(given):  # type: ignore[func-returns-value]
            extra = self._extra(given)
            if extra and said and functor(extra[0]) == "did":  # a sentence of its own
                shared = [each for each in given if each in self.guards[self.left[0]]]
                return f"{joiner.join(said)}. {capital(self.sentence(shared))}"
            said.append(self.sentence(given) if extra else self.clause(given))
        return joiner.join(said)

    def clause(self, given: list[Any]) -> str:
        draft, step = self.draft, self.left.pop(0)
        verb, whom = draft.steps[step]
        done = [*given, ("did", step)]
        match verb:
            case "may":
                return f"{draft.you} may {self.chain(done)}"
            case ("pay", _) | "offer" if whom != "you" and any(
                ("non", ("did", step)) in self.guards[each] for each in self.left[: 1 + (verb == "offer")]
            ):
                return self._unless(step, given)
            case "offer":
                return f"{player(draft, whom)} may {self.chain(done).removeprefix('they ')}"
            case ("pay", price_):
                who, cost = player(draft, whom), bill(draft, price_, for_another=whom != "you")
                if self._within(done) and draft.one_of(True, False):
                    return f"{who} may {cost} to {self.chain(done).removeprefix('they ')}"
                return f"{who} may {cost}"
            case ("pay_any", resource):
                what = "Energy" if resource == "energy" else power(resource[1])
                return f"pay any amount of {what} to {self.chain(done)}"
            case ("pick", selector):
                return self._pick(step, selector, given)
            case ("pick_mode", count):
                return self._pick_mode(step, count, given)
            case ("each" | "each_from_next" | "for_each", _):
                return _for_several(draft, step)
            case ("do_this", ability):
                times = 1
                while self.left and draft.steps[self.left[0]] == (verb, whom):
                    times, _ = times + 1, self.left.pop(0)
                how_often = {1: "", 2: " twice"}.get(times, f" {times} times")
                return f"do this{how_often}: {capital(body(draft.inner(ability, whom, inherits=True)))}"
            case ("delay", ability, lasts):
                return _delayed(draft, draft.inner(ability, whom), lasts, whom)
        return self._plain_clause(step, given)

    def _plain_clause(self, step: int, given: list[Any]) -> str:
        draft = self.draft
        verb, whom = draft.steps[step]
        if functor(verb) in OF_PLAYERS:
            if whom == "you":
                return instructions.of_a_player(draft, step, draft.your)
            return _by(player(draft, whom), instructions.of_a_player(draft, step, "their"))
        if functor(verb) == "give" and functor(verb[1]) in ("might", "keyword", "ability", "borrows"):
            changes = [verb[1]]
            while self.left and self.guards[self.left[0]] == self.guards[step] and self._gives_more(step, changes):
                changes.append(draft.steps[self.left.pop(0)][0][1])
            if len(changes) > 1:
                return instructions.give(draft, refer(draft, whom), changes, verb[2])
        actor = verb[1] if functor(verb) in ("played_by", "give_control") else "you"
        if verb == "reveal" and functor(whom) == "all":
            actor = next((each[2] for each in draft.values("such_that", whom[1]) if functor(each) == "relative"), "you")
        who = player(draft, actor) if actor != "you" else ""
        said = instructions.on_objects(draft, step, whom)
        if draft.steps.get(step - 1) == ("choose", ("place_of", whom)):
            said = said.replace("at a battlefield", "from a battlefield")
        if (
            verb == ("move", "here")
            and ("is", "me", "at_battlefield") in self.guards[step]
            and ("is", "me", "at_battlefield") not in given
        ):
            said = said.replace("to here", "to my battlefield" if draft.me == "me" else "to this battlefield")
        if who and functor(verb) == "played_by":
            said = said.replace("to your base", "to their base")
        return _by(who, said) if who else said

    def _gives_more(self, first: int, changes: list[Any]) -> bool:
        (verb, whom), (other, same) = self.draft.steps[first], self.draft.steps[self.left[0]]
        is_plain = (
            functor(other) == "give" and other[2] == verb[2] and functor(other[1]) in ("might", "keyword", "ability")
        )
        is_plain = is_plain and all(
            isinstance(each[-1], int)
            and len(each) < 3 + (each[0] == "keyword")
            or each[0] != "might"
            or not amounts.is_a_count(each[1])
            and len(each) == 2
            for each in [*changes, other[1]]
        )
        return is_plain and same in (whom, ("subject", first))

    def _unless(self, step: int, given: list[Any]) -> str:
        draft = self.draft
        verb, whom = draft.steps[step]
        way_out = (
            bill(draft, verb[1], for_another=True)
            if verb != "offer"
            else f"have you {self.chain([*given, ('did', step)])}"
        )
        said = self.chain([*given, ("non", ("did", step))])
        return f"{said} unless {_by(player(draft, whom), way_out).replace('haves', 'has')}"

    def _pick(self, step: int, selector: Any, given: list[Any]) -> str:
        draft, picked = self.draft, ("affected", step)
        kinds, filters = kinds_of(draft, selector), draft.values("such_that", selector)
        verb, whom = draft.steps[self.left[0]] if self.left else ("", "")
        if kinds == ["battlefield"] and functor(verb) == "play_token":
            return self.clause(given)
        is_declinable = self._within([("did", step)]) and draft.rows("quantity", selector) == [(0, 1)]
        is_inline = whom == picked and (
            self._within(given) and (not self._extra(given) or is_declinable or self._is_twin())
        )
        if is_inline and (
            said := own_cards(draft, verb, selector) or (verb == "spend_buff" and buffs(draft, selector))
        ):
            draft.name(picked, Thing("card", " 1" not in said))
            self.left.pop(0)
            return said
        said, thing = phrases.named(draft, selector, "a" if is_declinable else None)
        if (
            functor(kinds[0]) == "among"
            and all(functor(each) == "in_zone" for each in filters)
            and (filters or "among them" not in said and "from it" not in said)
        ):
            low, high = (1, 1) if is_declinable else next(iter(draft.rows("quantity", selector)), (1, 1))
            said = f"{'any number' if high > 99 else 'up to ' * (low < high) + number_word(high)} of them"
        is_natural = (
            draft.picking or functor(kinds[0]) == "among" or kinds[0] in (("card_in", "hand"), ("card_in", "deck"))
        )
        may = f"{draft.you} may " * (
            is_declinable or (draft.rows("quantity", selector) == [(0, 1)] and said.startswith("a"))
        )
        if is_inline:
            draft.unsaid[picked] = said, thing
            text = self.chain([*given, ("did", step)]) if is_declinable else self.sentence(given)
            return spaced(may.strip() or "you must" * (not is_natural), text)
        draft.name(picked, thing)
        return f"{may}{'choose' if is_natural else 'pick'} {said}"

    def _pick_mode(self, step: int, count: int, given: list[Any]) -> str:
        draft, whom = self.draft, self.draft.steps[step][1]
        ways = [draft.steps[each] for each in self.left[:count]]
        verbs = [verb for verb, _ in ways]
        if all(functor(verb) == "give" and functor(verb[1]) == "tag" for verb in verbs):
            del self.left[:count]
            return f"choose {listed([draft.text.names[verb[1][1]] for verb in verbs], 'or')}. I gain that tag"
        if len({subject for _, subject in ways}) == 1 and ways[0][1] != "you":
            del self.left[:count]
            subject = refer(draft, ways[0][1])
            if verbs == ["put_on_top", ("put_in", "deck")]:
                said = f"put {subject} on the top or bottom of their Main Deck"
            elif functor(verbs[0]) == "give":
                said = spaced(
                    "give",
                    subject,
                    "your choice of",
                    listed([keyword(*verb[1][1:]) for verb in verbs], "or"),
                    duration(verbs[0][2]),
                )
            else:
                said = f"{listed(verbs, 'or')} {subject}"
            return said if whom == "you" else _by(player(draft, whom), said)
        if whom != "you":
            return f"{_by(player(draft, whom), 'choose')} one —{self.modes(count, given)}"
        return " or ".join(self.chain([*given, ("mode", mode)]) for mode in range(1, count + 1))

    def modes(self, count: int, given: list[Any]) -> str:
        known, latest, lines = dict(self.draft.things), self.draft.latest, []
        for mode in range(1, count + 1):
            self.draft.things, self.draft.latest = dict(known), latest
            lines.append(joined(self.sentences([*given, ("mode", mode)])))
        return "".join(f"\n- {capital(line)}." for line in lines)[:-1]

    def cases(self) -> str:
        """A list of reflexive triggers, by the type or domain of a card."""
        lines, what = [], ""
        while self.left and functor(verb := self.draft.steps[self.left[0]][0]) == "do_this":
            what, name = self.guards[self.left.pop(0)][0][-1][-1]
            label = name.title() if what == "type" else power(name)
            lines.append(f"\n- {label} — {capital(body(self.draft.inner(verb[1], inherits=True), as_one=True))}.")
        return f"do {'one of ' * (what == 'domain')}the following based on its {what}:{''.join(lines)}"[:-1]


def _by(who: str, order: str) -> str:
    is_plural = who in ("you", "they") or who.endswith(("s", "and each opponent", "and defender"))
    return f"{who} {order if is_plural else _third_person(order)}"


def joined(sentences: list[str]) -> str:
    said = ""
    for each in sentences:
        said += (".\n" if each.startswith(("[Legion]", "[Level")) else ". ") + capital(each) if said else each
    return said


def _for_several(draft: Draft, step: int) -> str:
    (how, ability), whom = draft.steps[step]
    inner = draft.inner(ability, inherits=True)
    if how == "for_each":
        said, thing = phrases.named(draft, whom[1], "each")
        inner.name("it", thing)
        return f"for {said}, {Body(inner).chain([])}"
    inner.for_another = inner.picking = True
    inner.latest = draft.latest
    who, body = player(draft, whom), Body(inner)
    if all(functor(verb) == "pick" for verb, _ in inner.steps.values()):
        said = f"choose {listed([phrases.phrase(inner, verb[1]) for verb, _ in inner.steps.values()])}"
        draft.name(("affected", step), Thing("unit", plural=True))
    else:
        said = body.chain([]).removeprefix("they ")
    if not (who == "they" or who.endswith("s")):
        said = ", then ".join(
            [
                said.split(", then ")[0],
                *(
                    each if each.startswith(("they", "if")) or said.startswith("may") else _third_person(each)
                    for each in said.split(", then ")[1:]
                ),
            ]
        )
    return spaced("starting with the next player," * (how == "each_from_next"), _by(who, said))


def _delayed(draft: Draft, inner: Draft, lasts: Any, whom: Any) -> str:
    how_long, rules = duration(lasts) if lasts != "this_cleanup" else "", inner.rows("passive") + inner.rows("grants")
    if lasts == "this_cleanup":
        is_one = "by_this" in inner.values("requires") and not (draft.known(whom) or Thing("")).plural
        return f"{'if this kills it' if is_one else 'for each unit this kills'}, do this: {capital(body(inner))}"
    match rules:
        case [] if (
            inner.rows("once") and functor(inner.values("trigger") and inner.rows("trigger")[0][0] or "") == "start_of"
        ):
            phase = inner.rows("trigger")[0][0][1]
            when = "at end of turn" if phase == "ending" else f"at the start of your next {phase.title()} Phase"
            return f"{when}, {body(inner, as_one=True)}"
        case []:
            return triggered(inner, [], this_turn=lasts == "this_turn")
        case [("you", ("has_for_its_cost", "repeat"))]:
            return "give the next spell you play this turn [Repeat] equal to its cost"
        case [(("all", selector), "one_may_ignore_energy")]:
            return f"you may play {phrases.phrase(inner, selector, 'a')} {how_long}, ignoring its Energy cost"
        case [(("all", selector), ("spared", "effects"))] if not inner.rows("such_that"):
            return f"prevent all spell and ability damage {how_long}"
        case [("watched", _), *_]:
            return f"{passives.statement(inner, []).replace('they', player(draft, whom), 1)} {how_long}"
    is_next = bool(inner.rows("once"))
    return spaced(passives.statement(inner, inner.values("requires"), next_only=is_next), "" if is_next else how_long)


def body(draft: Draft, *, as_one: bool = False, is_governed: bool = False) -> str:
    """All that it does, after any trigger or colon, without its last full stop. `as_one` keeps it to one sentence."""
    writer, start = Body(draft), ""
    if draft.rows("optional") and list(draft.steps.values()) == [(("move", "there"), "me")] and "from" in draft.things:
        return "I may be moved with it"
    if not draft.rows("activated") and (draft.rows("price") or draft.rows("optional")):
        who = "its controller" if draft.rows("run_by") and draft.rows("replaces") else draft.you
        start = spaced(
            f"{who} may" * bool(draft.rows("optional")), f"{price(draft)} to" if draft.rows("price") else "", ""
        )
    if count := next(iter(draft.values("modes")), 0):
        chosen = writer.targets_first([])
        fresh = ("you haven't already chosen" if "spell" in draft.types else "you haven't chosen this turn") * bool(
            draft.rows("fresh_mode")
        )
        heading = spaced("choose", number_word(next(iter(draft.values("modes_chosen")), 1)), fresh, "—")
        return spaced(start, ", then ".join([*chosen, heading])) + writer.modes(count, [])
    # What a price or a condition governs is best kept in its sentence, or the rest would look free.
    is_governed = (is_governed or bool(start)) and not any(writer.guards.values())
    by_case = [step for step, (verb, _) in draft.steps.items() if verb == "in_any_order"]
    if by_case:
        first = next(step for step, (verb, _) in draft.steps.items() if functor(verb) == "do_this")
        writer.left, later = writer.left[: first - 1], writer.left[first - 1 :]
        said = writer.sentences([])
        writer.left = later
        said.append(writer.cases())
    elif as_one or (is_governed and len(draft.steps) in (2, 3) and draft.one_of(True, False)):
        said = [", then ".join([*writer.targets_first([]), writer.chain([])])]
    else:
        said = writer.sentences([])
    if draft.for_another and draft.rows("run_by") and not start:
        start = "they"
    if said[0].startswith("you may ") and (draft.rows("trigger") or draft.rows("deathknell")) and not start:
        said[0] = f"then {said[0]}"  # or it would be decided as the trigger is finalized
    said += [f"if you paid the additional cost, choose {_widened(draft)} instead"] if draft.rows("unless_paid") else []
    return spaced(start, joined(said[:1] + said[-1:] + said[1:-1] if draft.rows("unless_paid") else said))


def _widened(draft: Draft) -> str:
    (target, filter_), *_ = draft.rows("unless_paid")
    return phrases.phrase(draft, target, "a", but=[filter_])


def triggered(draft: Draft, gated: list[Any], *, this_turn: bool = False) -> str:
    opening = triggers.opening(draft, gated=gated, this_turn=this_turn)
    draft.picking = bool(draft.rows("replaces"))
    draft.for_another |= bool(draft.rows("run_by")) and not draft.picking
    said = body(draft, as_one=draft.picking or draft.maker is not None, is_governed=", if " in opening)
    return spaced(f"{opening},", said, "instead" * draft.picking)
