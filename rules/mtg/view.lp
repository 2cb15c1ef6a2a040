% The table as a player sees it, and the facts behind each refusal.

seen(priority(Player)) :- has_priority(Player).
seen(note(paying(Player, N))) :- paying(Player, N).
seen(wins(Player)) :- loses(Other), other(Other, Player), not loses(Player).
seen(controls(Player, Object)) :- controller(Object, Player).
seen(attached(Aura, Creature)) :- holds(attached(Aura, Creature)).
seen(count(Player, life, N)) :- holds(life(Player, N)).
seen(count(Player, mana, N)) :- pool(Player, N).

seen(status(Object, untapped)) :- permanent(Object), not holds(status(Object, tapped)).
seen(status(Creature, Colour)) :- colour(Creature, Colour).
seen(status(Creature, unblockable)) :- unblockable(Creature).
seen(has(Object, Keyword)) :- has_keyword(Object, Keyword).
seen(has(Object, Keyword, 1)) :- has_keyword(Object, Keyword).

seen(measure(Creature, power, N)) :- power(Creature, N).
seen(measure(Creature, toughness, N)) :- toughness(Creature, N).
seen(measure(Object, loyalty, N)) :- loyalty(Object, N).
seen(measure(Object, abilities, N)) :- abilities(Object, N).
seen(detail(Creature, size(Power, Toughness))) :- power(Creature, Power), toughness(Creature, Toughness).
seen(detail(Walker, loyalty(N))) :- planeswalker(Walker), loyalty(Walker, N).

seen(ability(Object, N, Object)) :- text_of(Object, text(Object, N)).
seen(measure(Object, ability(N), Type)) :- type(text(Object, N), Type).
seen(measure(Object, ability(N), mana)) :- mana_ability(text(Object, N)).
seen(measure(Object, ability(N), loyalty)) :- loyalty_ability(text(Object, N)).

% ---- Evidence

because(Root, needs_priority, has_priority(Player)) :- barred(Root, needs_priority), has_priority(Player).
because(Root, only_mana_while_paying, paying(Player, N)) :- barred(Root, only_mana_while_paying), paying(Player, N).
about_time(Root, Rule) :- barred(Root, Rule), Rule = (sorcery_timing; loyalty_timing).
because(Root, Rule, now(Player, Phase)) :-
    about_time(Root, Rule), actor(Root, Actor), not main_phase(Actor), holds(turn(Player)), holds(phase(Phase)).
because(Root, Rule, on_stack(Item)) :- about_time(Root, Rule), newest(Item).
because(Root, loyalty_once, loyalty_used(Source)) :- barred(Root, loyalty_once), loyalty_cost(Root, Source, _).
because(Root, controller_activates, controls(Player, Source)) :-
    barred(Root, controller_activates), activating(Root, _, Source, _), controller(Source, Player).
because(Root, abilities_lost, stripped(Source)) :- barred(Root, abilities_lost), activating(Root, _, Source, _).
because(Root, needs_activated_ability, is_of_type(Source, Type)) :-
    barred(Root, needs_activated_ability), activating(Root, _, Source, Text), type(Text, Type), Type != activated.
because(Root, needs_payment, tapped(Source)) :- taps(Root, Source), holds(status(Source, tapped)).
because(Root, needs_payment, short_of(N, Most)) :- price(Root, N), can_raise(Root, Most), Most < N.
because(Root, needs_payment, has_loyalty(Source, Counters)) :- loyalty_cost(Root, Source, N), loyalty(Source, Counters), Counters + N < 0.
because(Root, needs_target, nothing_fits(Kind)) :- too_few(Root, target), aims(Root, Kind).

since(has_priority(Player), priority(Player)) :- because(_, _, has_priority(Player)).
since(on_stack(Item), rank(Item, Rank)) :- because(_, _, on_stack(Item)), holds(rank(Item, Rank)).
since(loyalty_used(Source), loyalty_used(Source)) :- because(_, _, loyalty_used(Source)).
since(tapped(Source), status(Source, tapped)) :- because(_, _, tapped(Source)).
