% Preventing and doubling damage. These are replacement effects, ordered with the others.


% @rule preventing
needs(Item, Amount) :- instruction(Item, prevent(Amount, _)).
confers(Item, Unit, prevention(up_to(N), Source)) :-
    acts(Item, prevent(Amount, _), Unit, by(_, Source, _)), value(Item, Amount, N), N > 0.
confers(Item, Unit, prevention(next, Source)) :- acts(Item, prevent_next(_), Unit, by(_, Source, _)).

% @rule preventing
barrier(text(Source, lasting(N), Unit), Unit, How) :- holds(lasting(N, Unit, prevention(How, Source), _)).

% alters(Text, Unit, How): an effect on the unit's damage: `double`, up_to(Value), `next` or effects(Player).
% @rule preventing
alters(Text, Unit, How) :- barrier(Text, Unit, How).

% @rule doubling_damage
alters(Text, Unit, double) :- ruled(Unit, doubles(damage_taken), Text).

% @rule preventing
alters(Text, Unit, effects(Player)) :- ruled(Unit, spared(effects), Text), player(Player).
alters(Text, Unit, effects(Enemy)) :-
    ruled(Unit, spared(enemy_effects), Text), controller(Unit, Player), opposed(Player, Enemy).

% What cannot take damage has none to replace.
% invulnerable(Unit): it cannot take damage.
% @rule cannot_be_damaged
invulnerable(Unit) :- ruled(Unit, cannot(take_damage), _).

% ---- As damage is dealt

% @rule preventing, doubling_damage
watched(damage, Unit) :- proposed(damage(Unit, _), _), alters(_, Unit, _).

% @rule preventing, doubling_damage
damage_due(Batch, Unit, N, Cause) :- holds(would(Batch, damage(Unit, N), Cause)).
effect_damage(by(Player, Source, step(Item, Step)), Player) :-
    damage_due(_, _, _, by(Player, Source, step(Item, Step))), holds(item(Item, _, _, Ability, _)),
    effect(Ability, Step, (deal(_); split(_)), _).

% @rule preventing, doubling_damage
bears_on(Batch, Text, Unit, N, Cause, How) :- damage_due(Batch, Unit, N, Cause), alters(Text, Unit, How), How = (double; next).
bears_on(Batch, Text, Unit, N, Cause, up_to(Value)) :- damage_due(Batch, Unit, N, Cause), alters(Text, Unit, up_to(Value)).
bears_on(Batch, Text, Unit, N, Cause, all) :-
    damage_due(Batch, Unit, N, Cause), effect_damage(Cause, Player), alters(Text, Unit, effects(Player)).

% @rule preventing, doubling_damage
replaceable(Text, Unit) :-
    doing(carry_out(Batch)), bears_on(Batch, Text, Unit, _, _, _), not holds(waived(Batch, on(Text, Unit))).

% There is nothing more to choose once it has been put first, except which of several sources a barrier meets first.
% @rule ordering_replacements
comes_to_bear(Batch, Text, Unit, N, Cause, How) :-
    decided(first_replacement(Batch)), comes_first(Text), holds(applicable(Text, Unit)),
    bears_on(Batch, Text, Unit, N, Cause, How).
several_sources(Batch, Text, Unit) :-
    comes_to_bear(Batch, Text, Unit, _, One, _), comes_to_bear(Batch, Text, Unit, _, Other, _),
    One < Other, barrier(Text, Unit, _).
queued(replacements, decide(Player, first_damage(Batch, Text, Unit))) :- several_sources(Batch, Text, Unit), controller(Unit, Player).
slot(Root, (1, 0), first) :- deciding(Root, first_damage(_, _, _)).
fault(Root, first, ordering_replacements) :- deciding(Root, first_damage(_, _, _)).
considers(Root, first, Cause) :- deciding(Root, first_damage(Batch, _, Unit)), damage_due(Batch, Unit, _, Cause).

% @rule preventing, doubling_damage
altering(Batch, Text, Unit, N, Cause, How) :- comes_to_bear(Batch, Text, Unit, N, Cause, How), not several_sources(Batch, Text, Unit).
altering(Batch, Text, Unit, N, Cause, How) :-
    decided(first_damage(Batch, Text, Unit)), chose(first, Cause), bears_on(Batch, Text, Unit, N, Cause, How).
drops(applicable(Text, Object)) :- comes_to_bear(_, _, _, _, _, _), holds(applicable(Text, Object)).

% A barrier is used up or stops all of that damage, so only the others need be kept from applying to it again.
% @rule preventing, doubling_damage
adds(waived(Batch, on(Text, Unit))) :- altering(Batch, Text, Unit, _, _, _), not barrier(Text, Unit, _).
drops(would(Batch, damage(Unit, N), Cause)) :- altering(Batch, _, Unit, N, Cause, _).

% @rule doubling_damage
adds(would(Batch, damage(Unit, 2 * N), Cause)) :- altering(Batch, _, Unit, N, Cause, double).

% @rule preventing
adds(would(Batch, damage(Unit, N - Value), Cause)) :- altering(Batch, _, Unit, N, Cause, up_to(Value)), N > Value.

% @rule doubling_damage
told(damage_doubled(Text, Unit), doubling_damage) :- altering(_, Text, Unit, _, _, double).

% @rule preventing
told(damage_prevented(Text, Unit), preventing) :- altering(_, Text, Unit, _, _, How), How != double.

% A Prevent Value goes down by what it prevented.
% @rule preventing
drops(lasting(K, Unit, prevention(How, Source), Until)) :-
    altering(_, text(Source, lasting(K), Unit), Unit, _, _, How), holds(lasting(K, Unit, prevention(How, Source), Until)).
adds(lasting(K, Unit, prevention(up_to(Value - N), Source), Until)) :-
    altering(_, text(Source, lasting(K), Unit), Unit, N, _, up_to(Value)), holds(lasting(K, Unit, _, Until)), Value > N.
