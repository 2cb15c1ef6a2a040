"""`legal --why`, `trace` and `facts` can be asked anywhere. `make explanations` asks at every step of every ruling."""

import explaining
import pytest

import riftlogic
from riftlogic import Source
from riftlogic.base.resources import RULINGS


def test_a_board_with_an_attached_equipment_is_explained():
    text = 'scenario "s"\nA base: unit G 3, "Doran\'s Blade" attached to G\n'
    (test,) = riftlogic.legal(Source("attached", text), why=True, cache=False).tests
    refused = {each.action: [reason.name for reason in each.reasons] for each in test.listing.refused}
    assert "attached-text-inactive" in refused['A activates "Doran\'s Blade"']


@pytest.mark.parametrize("name", ["faq/03-weaponmaster-equips-one", "rulebook/edges/new-objects"])
def test_every_step_of_some_rulings_is_explained(name):
    steps, faults = explaining.rulings(name, (RULINGS / f"{name}.rift").read_text(encoding="utf-8"))
    assert steps > 4
    assert faults == []


def test_every_step_of_a_random_game_is_explained_and_what_is_listed_is_legal():
    steps, faults = explaining.games([1], length=6)
    assert steps == 6
    assert faults == []
