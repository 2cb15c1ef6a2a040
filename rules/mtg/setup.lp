% A scenario's set-up: what follows from it, what makes it impossible, and what cannot be judged.

setting_up :- doing(set_up).
queued(settling, settle(Player)) :- setting_up, holds(turn(Player)).

adds(life(Player, 20)) :- setting_up, player(Player), not holds(life(Player, _)).
adds(loyalty(Walker, N)) :- setting_up, planeswalker(Walker), trait(Walker, planeswalker(N)).

impossible(state_checks, already_dead(Object)) :- setting_up, dying(Object).
impossible(state_checks, loses(Player)) :- setting_up, loses(Player).
misplaced(Card) :- permanent(Card), one_shot(Card).
misplaced(Card) :- holds((status(Card, _); damage(Card, _); controls(_, Card))), not permanent(Card).
misplaced(Card) :- holds(attached(Card, _)), not permanent(Card).
misplaced(Card) :- holds(attached(Card, _)), not trait(Card, aura).
impossible(on_the_battlefield, misplaced(Card)) :- setting_up, misplaced(Card).

stated(Source, Text) :- setting_up, text_of(Source, Text).
unsure(two_targets(Source)) :- stated(Source, Text), wants(Text, Kind), wants(Text, Other), Kind < Other.
unsure(mana_for_mana(Source)) :- stated(Source, Text), mana_ability(Text), part(Text, pay_mana(_)).
unsure(two_like_costs(Source)) :-
    stated(Source, text(Source, N)), #count { K : holds(text(Source, N, K, pay_mana(_))) } > 1.
unsure(two_like_costs(Source)) :-
    stated(Source, text(Source, N)), #count { K : holds(text(Source, N, K, loyalty(_))) } > 1.
unsure(two_like_costs(Card)) :- setting_up, trait(Card, cost(N)), trait(Card, cost(Other)), N < Other.
unsure(bare_instructions(Source)) :- stated(Source, Text), type(Text, spell), not one_shot(Source).
unsure(bare_instructions(Source)) :- stated(Source, Text), stated(Source, Other), type(Text, spell), type(Other, spell), Text < Other.

% Whether such an ability still applies depends on the order of layers, which is not modelled.
unsure(static_ability_lost(Source)) :- settling(_), stripped(Source), text_of(Source, Text), type(Text, static).
