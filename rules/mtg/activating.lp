% Activated abilities, and those of them that are loyalty abilities.

activating(activate(Player, Source, N), Player, Source, text(Source, N)) :- candidate(activate(Player, Source, N)).
actor(Root, Player) :- activating(Root, Player, _, _).
carries(Root, Text) :- activating(Root, _, _, Text).

activatable(Source, Text) :- has_text(Source, Text), type(Text, activated).
may_activate(Player, Text) :- text_of(Source, Text), controller(Source, Player).
may_activate(Player, Text) :- player(Player), part(Text, anyone).

offered(activate(Player, Source, N)) :- may_try(Player), activatable(Source, text(Source, N)), may_activate(Player, text(Source, N)).
offered(activate(Player, Source, N)) :- explaining, has_priority(Player), permanent(Source), type(text(Source, N), activated).

taken_away(Source, Text) :- stripped(Source), text_of(Source, Text), type(Text, activated).
barred(Root, abilities_lost) :- activating(Root, _, Source, Text), taken_away(Source, Text).
barred(Root, needs_activated_ability) :-
    activating(Root, _, Source, Text), not activatable(Source, Text), not taken_away(Source, Text).
barred(Root, controller_activates) :- activating(Root, Player, Source, Text), activatable(Source, Text), not may_activate(Player, Text).

% ---- Costs

price(Root, N) :- activating(Root, _, _, Text), part(Text, pay_mana(N)).
taps(Root, Source) :- activating(Root, _, Source, Text), part(Text, tap).
sick(Creature) :- creature(Creature), holds(just_arrived(Creature)).
barred(Root, needs_payment) :- taps(Root, Source), holds(status(Source, tapped)).
barred(Root, summoning_sick) :- taps(Root, Source), sick(Source).
adds(status(Source, tapped)) :- does(Root), taps(Root, Source).

activated(Player, Source, Text) :- does(Root), activating(Root, Player, Source, Text).
starts(activated, Source, Text, Player) :- activated(Player, Source, Text), not mana_ability(Text).
told(activates(Player, Source), activating) :- starts(activated, Source, _, Player).

% ---- Loyalty abilities

loyalty_cost(Root, Source, N) :- activating(Root, _, Source, Text), part(Text, loyalty(N)).
loyalty(Source, N) :- permanent(Source), N = #sum { Counters : holds(loyalty(Source, Counters)) }.

barred(Root, loyalty_timing) :- loyalty_cost(Root, _, _), actor(Root, Player), not sorcery_time(Player).
barred(Root, loyalty_once) :- loyalty_cost(Root, Source, _), holds(loyalty_used(Source)).
barred(Root, needs_payment) :- loyalty_cost(Root, Source, N), loyalty(Source, Counters), Counters + N < 0.

adds(loyalty_used(Source)) :- does(Root), loyalty_cost(Root, Source, _).
loyalty_changes(Source, N) :- does(Root), loyalty_cost(Root, Source, N).
drops(loyalty(Source, Old)) :- loyalty_changes(Source, _), holds(loyalty(Source, Old)).
adds(loyalty(Source, Old + N)) :- loyalty_changes(Source, N), loyalty(Source, Old).
