"""Turning the parse tree of a heading, a set-up line or a step into a statement, with one method for each alias."""

from dataclasses import dataclass, replace
from typing import Any

from lark import Token, Transformer, Tree, v_args

from riftlogic.base.errors import Mistake, Span
from riftlogic.base.terms import Term
from riftlogic.language import syntax
from riftlogic.language.syntax import Action, Entry, Name, Pick, Player


@dataclass(frozen=True)
class Heading:
    """A line that opens a block, or one of a scenario's headers."""

    word: str
    first: Name
    second: Name | None = None


_NOBODY = Player("", Span(0))


def _span(token: Token) -> Span:
    return Span(token.line or 0, token.column or 1, (token.end_column or 1) - (token.column or 1))


def _name(token: Token) -> Name:
    return Name(str(token), _span(token))


def natural(token: Token, least: int = 0) -> int:
    if int(token) < least:
        raise Mistake(_span(token), f"This number must be {least} or more.")
    return int(token)


def _heading(word: str) -> Any:
    return lambda _, first: Heading(word, first)


def returning(value: object) -> Any:
    return lambda *_: value


def _action(verb: str, *clauses: tuple[str, Any], subject: Pick | None = None) -> Action:
    merged: dict[str, tuple[Pick, ...]] = {}
    for kind, picks in clauses:
        for each in (kind, "target") if kind == "on" else (kind,):
            merged[each] = merged.get(each, ()) + tuple(picks)
    said_on = merged.pop("on", ())
    ability: Any = merged.pop("ability", (None, None))
    if len(ability) > 2 or (any(ability) and verb != "activate"):
        span = subject.span if isinstance(subject, Name) else Span(0)
        raise Mistake(span, "`ability` goes with `activates`, and only once.")
    return Action(_NOBODY, verb, subject, merged, ability[0], ability[1], said_on=said_on)


@v_args(inline=True)
class StatementBuilder(Transformer[Token, Any]):
    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        """The aliases by which a game's grammar brings its own verbs, stand-ins and terms."""
        form, _, name = data.partition("_")
        if form == "do":
            return _action(name, *children[1:], subject=children[0] if children else None)
        if form == "new":
            count, called, *rest = children
            figures = [each for each in rest if isinstance(each, int)]
            entry = self.card_entry(count, called, *rest[len(figures) :])
            return replace(entry, kind=(name, *figures) if figures else name)
        if form == "a":
            return (name, *children) if children else name
        return Tree(data, children)

    # ---- Names and lists

    def name(self, token: Token) -> Name:
        if not token.strip():
            raise Mistake(_span(token), "A name cannot be empty.")
        return _name(token)

    def text(self, token: Token) -> Name:
        return _name(token)

    reason = text

    def rune_name(self, token: Token) -> Name:
        return Name(f"{token} rune", _span(token))

    def player(self, token: Token) -> Player:
        return Player(token.lower(), _span(token))

    def player_pick(self, pick: Pick) -> Pick:
        return pick

    def thing(self, owner: Player | None, _: Token | None, name: Name, nth: Token | None) -> Name:
        return replace(name, owner=owner, nth=natural(nth, 1) if nth else None)

    def things(self, *items: Any) -> tuple[Any, ...]:
        return items

    picks = numbers = things

    def zone(self, *words: Token) -> str:
        return "_".join(words).lower()

    tally = setup_status = origin = fighting = openness = counted = resting_place = status = word = zone
    base = returning("base")

    def number(self, token: Token) -> int:
        return natural(token)

    def signed(self, token: Token) -> int:
        return int(token)

    # ---- Headings

    scenario = _heading("scenario")
    case = _heading("case")
    card = _heading("card")
    source = _heading("source")
    question = _heading("question")
    answer = _heading("answer")
    mode = _heading("mode")
    game = _heading("game")

    def rules_exactly(self, edition: Token) -> Heading:
        return Heading("rules", _name(edition), _name(edition))

    def rules_between(self, oldest: Token, newest: Token) -> Heading:
        return Heading("rules", _name(oldest), _name(newest))

    def rules_from(self, oldest: Token) -> Heading:
        return Heading("rules", _name(oldest))

    # ---- Set-up

    def turn(self, player: Player) -> syntax.Turn:
        return syntax.Turn(player)

    def first_phase(self, phase: Name) -> syntax.Phase:
        return syntax.Phase(phase)

    start_of_game = returning(syntax.Phase(Name("setup", Span(0))))

    def text_line(self, thing: Name, *parts: Term | None) -> syntax.Text:
        return syntax.Text(thing, tuple(part for part in parts if part is not None))

    def battlefield(self, place: Name, entry: Entry) -> syntax.ZoneLine:
        return syntax.ZoneLine(None, "battlefield", [entry], place)

    def zone_line(self, player: Player, zone: str, *entries: Entry) -> syntax.ZoneLine:
        return syntax.ZoneLine(player, zone, list(entries))

    def at_line(self, player: Player, place: Name, *entries: Entry) -> syntax.ZoneLine:
        return syntax.ZoneLine(player, "at", list(entries), place)

    def hidden_line(self, player: Player, place: Name, *entries: Entry) -> syntax.ZoneLine:
        return syntax.ZoneLine(player, "hidden", list(entries), place)

    def tally_line(self, player: Player, what: str, amount: Token) -> syntax.Tally:
        return syntax.Tally(player, what, natural(amount))

    def card_entry(self, count: Token | None, name: Name, *modifiers: tuple[str, Any]) -> Entry:
        entry = Entry(name, natural(count) if count else 1)
        for field, value in modifiers:
            if field in ("keywords", "statuses", "traits"):
                getattr(entry, field).append(value)
            elif getattr(entry, field):
                raise Mistake(name.span, f"This entry gives its {field.replace('_to', ' unit')} twice.")
            else:
                setattr(entry, field, value)
        return entry

    def stand_in_entry(self, count: Token | None, name: Name, might: Token, *modifiers: tuple[str, Any]) -> Entry:
        return replace(self.card_entry(count, name, *modifiers), might=int(might))

    def alias(self, name: Name) -> tuple[str, Any]:
        return "alias", name

    def with_keyword(self, name: Name, value: Token | None) -> tuple[str, Any]:
        return "keywords", (name, natural(value) if value else None)

    def with_status(self, status: str) -> tuple[str, Any]:
        return "statuses", status

    def trait(self, trait: Term) -> tuple[str, Any]:
        return "traits", trait

    def with_damage(self, amount: Token) -> tuple[str, Any]:
        return "damage", natural(amount)

    def attached_to(self, host: Name) -> tuple[str, Any]:
        return "attached_to", host

    def owned_by(self, player: Player) -> tuple[str, Any]:
        return "owner", player

    # ---- Steps

    def step(self, player: Player, action: Action) -> Action:
        return replace(action, player=player)

    def move(self, units: tuple[Name, ...], place: Pick | None) -> Action:
        return _action("move", ("along", units[1:]), *([("place", [place])] if place else []), subject=units[0])

    def attack(self, place: Name, units: tuple[Name, ...]) -> Action:
        return self.move(units, place)

    def respond(self, card: Name, *clauses: tuple[str, Any]) -> Action:
        verb = "activate" if any(kind == "ability" for kind, _ in clauses) else "play"
        return replace(_action(verb, *clauses, subject=card), responding=True)

    def on(self, picks: tuple[Pick, ...]) -> tuple[str, Any]:
        return "on", picks

    def hide(self, card: Name, place: Pick | None) -> Action:
        return _action("hide", *([("place", [place])] if place else []), subject=card)

    def choose(self, picks: tuple[Pick, ...]) -> Action:
        return _action("choose", ("pick", picks))

    def choose_mode(self, modes: tuple[int, ...]) -> Action:
        return _action("choose", ("mode", modes))

    def assign(self, *shares: syntax.Share) -> Action:
        return _action("assign", ("share", shares))

    def rechoose(self, *clauses: tuple[str, Any]) -> Action:
        return _action("rechoose", *clauses)

    def order(self, items: tuple[Name, ...]) -> Action:
        return _action("order", ("order", items))

    def share(self, amount: Token, unit: Name) -> syntax.Share:
        return syntax.Share(natural(amount), unit)

    def targeting(self, picks: tuple[Pick, ...]) -> tuple[str, Any]:
        return "target", picks

    def to(self, *places: Pick) -> tuple[str, Any]:
        return "place", places

    def from_(self, origin: str) -> tuple[str, Any]:
        return "from", [origin]

    def paying(self, picks: tuple[Pick, ...]) -> tuple[str, Any]:
        return "paying", picks

    def with_(self, *extras: list[str]) -> tuple[str, Any]:
        return "extra", [word for words in extras for word in words]

    def extra(self, name: Name, times: Token | None) -> list[str]:
        word = name.text.lower()
        if word not in syntax.EXTRAS:
            raise Mistake(name.span, "After `with`, I expected `Accelerate`, `Repeat`, `Flow` or `extra`.")
        if times and int(times) > 20:
            raise Mistake(_span(times), "A cost can be named at most 20 times.")
        return [word] * (natural(times) if times else 1)

    def no_extra(self, name: Name) -> list[str]:
        return [f"no_{word}" for word in self.extra(name, None)]

    def alternate(self, name: Name) -> list[str]:
        if name.text.lower() != "flow":
            raise Mistake(name.span, "After `alternate`, I expected `Flow`.")
        return ["alternate_flow"]

    def modes(self, modes: tuple[int, ...]) -> tuple[str, Any]:
        return "mode", modes

    def ability(self, number: Token) -> tuple[str, Any]:
        return "ability", (natural(number, 1), None)

    def ability_of(self, number: Token | None, giver: Name) -> tuple[str, Any]:
        return "ability", (natural(number, 1) if number else None, giver)

    resolve = returning(syntax.Shortcut("resolve"))
    resolve_all = returning(syntax.Shortcut("resolve_all"))
    finish_showdown = returning(syntax.Shortcut("finish_showdown"))
