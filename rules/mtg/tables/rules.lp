% Every rule that is cited, with our own sentence for it, and its section of the Comprehensive Rules.
% 113 and 602 to 606 are the subject. The other sections are there only as far as those need them.

edition("mtg", stand_ins).

rule(needs_priority, "A player casts a spell or activates an ability only with priority.").
number("mtg", needs_priority, "117").
rule(passing, "When both players pass in a row, the top of the stack resolves, or the phase ends if it is empty.").
number("mtg", passing, "117").
rule(sorcery_timing, "A spell that is not an instant needs its player's main phase and an empty stack.").
number("mtg", sorcery_timing, "117").
rule(resolving, "The stack resolves from the top, and then the active player gets priority.").
number("mtg", resolving, "405").
rule(phases, "The phases follow one another, and unspent mana is lost between them.").
number("mtg", phases, "500").
rule(casting, "A spell goes on the stack, its targets are chosen, and then it is paid for.").
number("mtg", casting, "601").
rule(cast_from_hand, "A player casts a card from their own hand, and a land is not cast.").
number("mtg", cast_from_hand, "601").
rule(needs_target, "A spell or ability that targets needs a legal target.").
number("mtg", needs_target, "601").
rule(needs_payment, "Every cost must be paid in full.").
number("mtg", needs_payment, "601").
rule(activating,
    "An ability with a cost before a colon is activated. It goes on the stack, unless it is a mana ability.").
number("mtg", activating, "602").
rule(needs_activated_ability, "Only an ability that a permanent has, with a cost before a colon, can be activated.").
number("mtg", needs_activated_ability, "602").
rule(controller_activates, "Only an object's controller activates its ability, unless the text says otherwise.").
number("mtg", controller_activates, "602").
rule(summoning_sick, "A creature cannot pay a tap cost until its controller has had it since their turn began.").
number("mtg", summoning_sick, "302").
rule(triggering,
    "An ability that starts with when, whenever or at triggers by itself. It goes on the stack, unless it is a mana ability.").
number("mtg", triggering, "603").
rule(mana_abilities,
    "An activated ability that makes mana, has no target and is no loyalty ability resolves at once, off the stack.").
number("mtg", mana_abilities, "605").
rule(triggered_mana, "An ability that triggers from a mana ability, makes mana and has no target resolves at once.").
number("mtg", triggered_mana, "605").
rule(only_mana_while_paying,
    "In the middle of a payment, the paying player may activate mana abilities, and nobody may do anything else.").
number("mtg", only_mana_while_paying, "605").
rule(loyalty_timing, "A loyalty ability needs its controller's main phase and an empty stack.").
number("mtg", loyalty_timing, "606").
rule(loyalty_once, "Each turn, only one loyalty ability of a permanent may be activated.").
number("mtg", loyalty_once, "606").
rule(abilities_lost,
    "An ability can be taken away, granted or not. A characteristic or a stated quality is no ability, and stays.").
number("mtg", abilities_lost, "113").
rule(effects, "A spell or ability does what it says, unless its target is no longer legal.").
number("mtg", effects, "608").
rule(countering, "What is countered leaves the stack and does nothing.").
number("mtg", countering, "701").
rule(state_checks,
    "Before a player gets priority, what is dead goes to the graveyard, and a player with no life loses.").
number("mtg", state_checks, "704").
rule(game_over, "Nothing is done once the game is over.").
number("mtg", game_over, "104").
rule(on_the_battlefield, "Only a permanent is on the battlefield, and only there is it tapped, damaged or attached.").
number("mtg", on_the_battlefield, "110").
rule(not_asked, "A player makes a choice only when the game asks them for it.").
number("mtg", not_asked, "riftlogic").
rule(no_such_choice, "The step names a choice that the action does not have.").
number("mtg", no_such_choice, "riftlogic").

wrong_object((needs_activated_ability; cast_from_hand)).
