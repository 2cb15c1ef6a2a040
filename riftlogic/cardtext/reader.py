"""Card text in, card facts out. Text that has no meaning here, or more than one, is refused and never guessed at."""

from collections.abc import Sequence
from itertools import product
from math import prod

from riftlogic.base.terms import Term
from riftlogic.cardtext import (
    actions,
    damage,
    decks,
    events,
    game_rules,
    history,
    modes,
    moves,
    players,
    playing,
    suggestions,
)
from riftlogic.cardtext.abilities import Line, Writer
from riftlogic.cardtext.parsing import MOST_READINGS, Node, known_words, parse, refusal
from riftlogic.cardtext.scope import Card, Misfit
from riftlogic.cardtext.words import Lexicon, Part, Unread, lines, sentences

__all__ = ["Lexicon", "Unread", "read_text"]

# Importing them gives the grammar's rules their meanings.
_MEANINGS = (actions, damage, decks, events, game_rules, history, modes, moves, players, playing)


def _readings(text: str, part: Part, name: str, lexicon: Lexicon) -> list[list[Line]]:
    """For each line, the ways to parse it."""
    found = []
    for words in lines(text, part, name, lexicon, known_words()):
        bullet = words[0].kind in ("-", "•", "*")
        parses = [parse(sentence) for sentence in sentences(words[bullet:])]
        if prod(map(len, parses)) > MOST_READINGS:
            raise refusal(words, "it can be read in too many ways. Split it into shorter lines.")
        if parses:
            found.append([Line(choice, bullet) for choice in product(*parses)])
    return found


def _differing(first: Sequence[Line], second: Sequence[Line]) -> Node:
    pairs = (
        pair
        for one, other in zip(first, second, strict=True)
        for pair in zip(one.sentences, other.sentences, strict=True)
    )
    return next(one for one, other in pairs if one != other)


def read_text(
    card: str, name: str, types: Sequence[str], text: str, effect: str, words: Lexicon, *, suggest: bool = True
) -> list[Term]:
    """The keyword and ability facts of the card whose id is `card`, from its text and its Equipment effect text.

    A refusal has a suggestion only if that sentence would be read in the place of the one at fault.
    """
    try:
        return _read(card, name, types, text, effect, words)
    except Unread as unread:
        at_fault = text if unread.part == "text" else effect
        for before, sentence in suggestions.rewordings(at_fault, unread.start, words) if suggest else ():
            parts = (before + sentence, "") if unread.part == "text" else ("", before + sentence)
            try:
                _read(card, name, types, *parts, words)
            except Unread:
                continue
            raise Unread(
                f'{unread.message} Did you mean "{sentence}"?', unread.part, unread.start, unread.end
            ) from None
        raise


def _read(card: str, name: str, types: Sequence[str], text: str, effect: str, words: Lexicon) -> list[Term]:
    own, worn = _readings(text, "text", name, words), _readings(effect, "effect", name, words)
    if prod(map(len, own + worn)) > 4 * MOST_READINGS:
        raise max(own + worn, key=len)[0].sentences[0].unread("it can be read in too many ways.")
    spoken = " ".join(word.kind for line in own + worn for sentence in line[0].sentences for word in sentence.words)
    meanings: dict[frozenset[Term], tuple[list[Term], Sequence[Line]]] = {}
    misfits = []
    for choice in product(*own, *worn):
        written = Card(card, types, words, _read, spoken)
        try:
            Writer(written, types, "ability").write(choice[: len(own)])
            Writer(written, ["unit"], "effect_text").write(choice[len(own) :])
        except Misfit as misfit:
            misfits.append(misfit.unread)
        else:
            meanings.setdefault(frozenset(written.facts), (list(dict.fromkeys(written.facts)), choice))
    if not meanings:
        raise max(misfits, key=lambda unread: (unread.part == "effect", unread.start))
    (facts, first), *others = meanings.values()
    if others:
        raise _differing(first, others[0][1]).unread("it has more than one meaning. Split it, or reword it.")
    return facts
