"""Bringing the ways in which exports spell card text to the one that the reader takes."""

import html
import re
from collections.abc import Iterable, Sequence

_SYMBOLS = {"might": "Might", "exhaust": "E", "tap": "E", "rainbow": "A", "rune": "A"}
_TAG = r"</?(?:p|br|ul|ol|li|div|span|b|i|u|em|strong)\b[^<>]*>"
_REMINDER = r"\([^()]*\)"


def respell(text: str, keywords: Iterable[str], domains: Sequence[str]) -> str:
    """Take out HTML, put each symbol and keyword in square brackets, and part the lines that were run together."""
    text = _without_html(text.replace("\r\n", "\n").replace("\r", "\n"))
    symbols = _SYMBOLS | {domain: domain.title() for domain in domains}

    def symbol(found: re.Match[str]) -> str:
        word = found[1].lower()
        return f"[{symbols.get(word, word)}]" if word in symbols or word.isdigit() else found[0]

    text = re.sub(r":rb_(?:energy_|rune_)?(\w+):", symbol, text)
    text = re.sub(r"\[(\w+)\]", symbol, text)
    capitals = "|".join(keyword.upper().replace("_", "[- ]") for keyword in (*keywords, "add", "mighty"))
    text = re.sub(rf"(?<!\[)\b(?:{capitals})\b(?: \d+\b)?(?!\])", lambda found: f"[{found[0].title()}]", text)
    text = _bracketed(text, "|".join(domain.title() for domain in domains))
    return "\n".join(filter(None, (re.sub(r"\s+", " ", line).strip() for line in _parted(text).split("\n"))))


def _without_html(text: str) -> str:
    text = re.sub(r"<li\b[^<>]*>(?:\s*<p>)?", "\n- ", text, flags=re.IGNORECASE)
    text = re.sub(r"</?(?:p|br|ul|ol|li|div)\b[^<>]*>", "\n", text, flags=re.IGNORECASE)
    return html.unescape(re.sub(_TAG, "", text, flags=re.IGNORECASE)).replace("\u00a0", " ").replace("’", "'")


def _bracketed(text: str, domain: str) -> str:
    """Symbols that a spreadsheet has as words: "1 EnergyFury", "Rune Rainbow", "+1 Might", "Exhaust:"."""
    text = re.sub(r"(\d+) Energy(?![a-z]| cost)", r"[\1]", text).replace("Rune Rainbow", "[A]")
    text = re.sub(r"(?<=\d) Might\b", " [Might]", text)
    text = re.sub(r"(?:^|(?<=[.)\n])|(?<=, ))Exhaust(?=[:,])", "[E]", text)
    text = re.sub(
        rf"(\d\]|\[A\]|\[(?:Add|Equip|Repeat)\] |\b[Pp]ay )((?:{domain})+)(?![a-z]| [Pp]ower| [Rr]une)",
        lambda found: found[1] + re.sub(domain, r"[\g<0>]", found[2]),
        text,
    )
    cost = rf"\[(?:\d+|A|{domain})\]"
    return re.sub(r" +(?=[.,:](?:\s|$))", "", re.sub(rf"({cost}) (?=\[(?:A|{domain})\])", r"\1", text))


def _parted(text: str) -> str:
    if "\n" in text.strip():
        return text
    head, dash, modes = text.partition("—") if re.search("—[A-Z]", text) and text.count("—") == 1 else (text, "", "")
    if dash:
        return f"{_parted(head)} —\n- " + re.sub(r"(?<=[.)])(?=[A-Z])", "\n- ", modes)
    text = re.sub(r"(?<=[.)])(?=[A-Z\[])", "\n", re.sub(":(?=[A-Z])", ": ", text))
    while (more := re.sub(rf"(?m)^((?:\[[^\]\n]+\] ?)+{_REMINDER}) +(?=[A-Z\[])", r"\1\n", text)) != text:
        text = more
    # After a reminder, the start of a triggered or an activated ability is the start of a line.
    return re.sub(r"(?<=\.\)) +(?=When (?:I|you) |[A-Z\[][^.:()\n]*: )", "\n", text)
