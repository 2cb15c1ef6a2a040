% A scenario's set-up: what makes it impossible, and what cannot be judged.

setting_up :- doing(set_up).
queued(settling, settle) :- setting_up.

impossible(three_effect_zones, too_many_effects(Player)) :- setting_up, free_zones(Player, Free), Free < 0.
impossible(consumed, already_lethal(Card)) :-
    setting_up, in_play(Card), combat(Card, Combat), Combat <= #sum { N : holds(damage(Card, N)) }.
impossible(effects_in_effect_zones, facedown_elsewhere(Card)) :-
    setting_up, holds(status(Card, facedown)), not holds(in(Card, effects)).

unsure(two_abilities(Card)) :- setting_up, main_text(Card, Text), main_text(Card, Other), Text < Other.
unsure(two_abilities(Card)) :- setting_up, support_text(Card, Text), support_text(Card, Other), Text < Other.
unsure(two_targets(Card)) :- setting_up, text_of(Card, Text), wants(Text, Kind), wants(Text, Other), Kind < Other.
unsure(targeted_trigger(Card)) :- setting_up, trigger_text(Card, Text, _), wants(Text, _).
unsure(two_prices(Card)) :- setting_up, trait(Card, cost(N)), trait(Card, cost(Other)), N < Other.
