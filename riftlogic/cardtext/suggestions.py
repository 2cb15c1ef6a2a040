"""Other wordings of a sentence that was not read: with this game's words for another's, and with slips mended."""

import re
from collections.abc import Iterator
from itertools import islice, product

from riftlogic.base.spelling import slips
from riftlogic.cardtext.parsing import known_words
from riftlogic.cardtext.words import Lexicon, domains, is_word, printed_keywords

_MOST_TRIED = 12
_YOURS = "(?: you control| under your control)?"
_ENTERS = r"(?:enters?(?: the battlefield| play)|comes? into play)"

# In the order in which they are applied.
_FROM_OTHER_GAMES = {
    r"whenever": "when",
    r"creature(s?)|minion(s?)": r"unit\1\2",
    r"artifacts?": "gear",
    r"(?:cast|summon)(s?)": r"play\1",
    r"nontoken": "non-token",
    r"taunt": "Tank",
    rf"when (?:I|this unit|this card) {_ENTERS}": "when you play me",
    rf"when this(?: gear)? {_ENTERS}": "when you play this",
    rf"when (an?|another) (?:friendly )?([\w -]+?){_YOURS} {_ENTERS}{_YOURS}": r"when you play \1 \2",
    rf"{_ENTERS} (tapped|untapped|ready|exhausted)": r"enter \1",
    r"(?:until|till) (?:the )?end of (?:the |this )?turn|for the turn": "this turn",
    r"until (?:the )?end of combat": "this combat",
    r"destroy(s?)": r"kill\1",
    r"(?:is|are) destroyed": "dies",
    r"sacrifice an?": "kill a friendly",
    r"sacrifice": "kill",
    r"exiles": "banishes",
    r"exile": "banish",
    r"tap(?= ?[:,])": "[E]",
    r"untapped": "ready",
    r"tapped": "exhausted",
    r"untap": "ready",
    r"tap": "exhaust",
    r"graveyard|discard pile": "trash",
    r"library": "Main Deck",
    r"mill (\d+)(?: cards?)?": r"[Burn \1]",
    r"scry (\d+)": r"[Predict \1]",
    r"(draws?|discards?) an? card": r"\1 1",
    r"(draws?|discards?) (\w+) cards": r"\1 \2",
    r"target ((?:\w+ )?(?:unit|gear))((?: [\w ]+?)?) (?:gets|gains)": r"give a \1\2",
    r"(up to \w+|another) target": r"\1",
    r"target": "a",
    r"an? (unit|gear) an opponent controls": r"an enemy \1",
}


def rewordings(text: str, at: int, words: Lexicon) -> Iterator[tuple[str, str]]:
    """The text before the sentence that has this offset, and each other wording of that sentence."""
    bare = re.sub(r"\([^()]*\)", lambda found: " " * len(found[0]), text)
    found = next((each for each in re.finditer(r"[^.\n\s][^.\n]*\.?", bare) if each.end() > at), None)
    if found is None:
        return
    sentence = " ".join(found[0].split())
    pieces = re.split(r"([A-Za-z][A-Za-z-]*(?:['’](?:t|m|ve|re))?)", _translated(sentence))
    choices = [_mended(piece, words) if index % 2 else [piece] for index, piece in enumerate(pieces)]
    for choice in islice(product(*choices), _MOST_TRIED):
        reworded = re.sub(
            r"\b([Aa])n? (?=([aeioAEIO])?)", lambda found: f"{found[1]}{'n' * bool(found[2])} ", "".join(choice)
        )
        if reworded != sentence:
            yield text[: found.start()], re.sub(r"(?:^|: )[a-z]", lambda first: first[0].upper(), reworded)


def _translated(sentence: str) -> str:
    for pattern, ours in _FROM_OTHER_GAMES.items():
        sentence = re.sub(rf"(?i)\b(?:{pattern})\b", ours, sentence)
    return sentence


def _mended(word: str, words: Lexicon) -> list[str]:
    """The word itself if it is known, or else the known ones that it may be a slip for."""
    names = {name.lower(): name for whole in (*words.tags, *words.tokens, "Equipment") for name in whole.split()}
    names |= {name: name.title() for name in (*printed_keywords(), *words.keywords, *domains())}
    if word in names.values() or word.removesuffix("s") in names.values() or is_word(word, known_words()):
        return [word]
    plain = {each: each.title() if word.istitle() else each for each in known_words() if each.isalpha()}
    spellings = names | plain
    plural = [f"{spellings[each]}s" for each in slips(word[:-1], spellings)] if word.endswith("s") else []
    near = dict.fromkeys([*plural, *(spellings[each] for each in slips(word, spellings))])
    # With another beginning it is more likely another word, or the opposite one, as "unbuffed" is.
    return [each for each in near if each[0].lower() == word[0].lower()][:3] or [word]
