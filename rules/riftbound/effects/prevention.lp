% Preventing and doubling damage (433.1.b, 438). These are replacement effects, ordered with the others (372).
%
% alters(Text, Unit, How) says that one is on a unit. How is `double`, up_to(Value), `next` or effects(Player).

needs(Item, Amount) :- instruction(Item, prevent(Amount, _)).
confers(Item, Unit, prevention(up_to(N), Source)) :-
    acts(Item, prevent(Amount, _), Unit, by(_, Source, _)), value(Item, Amount, N), N > 0.
confers(Item, Unit, prevention(next, Source)) :- acts(Item, prevent_next(_), Unit, by(_, Source, _)).

barrier(text(Source, lasting(N), Unit), Unit, How) :- holds(lasting(N, Unit, prevention(How, Source), _)).

alters(Text, Unit, How) :- barrier(Text, Unit, How).
alters(Text, Unit, double) :- ruled(Unit, doubles(damage_taken), Text).
alters(Text, Unit, effects(Player)) :- ruled(Unit, spared(effects), Text), player(Player).
alters(Text, Unit, effects(Enemy)) :-
    ruled(Unit, spared(enemy_effects), Text), controller(Unit, Player), opposed(Player, Enemy).

% What cannot take damage has none to replace.
invulnerable(Unit) :- ruled(Unit, cannot(take_damage), _).

% ---- As damage is dealt

watched(damage, Unit) :- proposed(damage(Unit, _), _), alters(_, Unit, _).

looming(Batch, Unit, N, Cause) :- holds(would(Batch, damage(Unit, N), Cause)).
effect_damage(by(Player, Source, step(Item, Step)), Player) :-
    looming(_, _, _, by(Player, Source, step(Item, Step))), holds(item(Item, _, _, Ability, _)),
    effect(Ability, Step, (deal(_); split(_)), _).

bears_on(Batch, Text, Unit, N, Cause, How) :- looming(Batch, Unit, N, Cause), alters(Text, Unit, How), How = (double; next).
bears_on(Batch, Text, Unit, N, Cause, up_to(Value)) :- looming(Batch, Unit, N, Cause), alters(Text, Unit, up_to(Value)).
bears_on(Batch, Text, Unit, N, Cause, all) :-
    looming(Batch, Unit, N, Cause), effect_damage(Cause, Player), alters(Text, Unit, effects(Player)).

replaceable(Text, Unit) :-
    doing(carry_out(Batch)), bears_on(Batch, Text, Unit, _, _, _), not holds(waived(Batch, on(Text, Unit))).

% There is nothing more to choose once it has been put first, except which of several sources a barrier meets first (373).
comes_to_bear(Batch, Text, Unit, N, Cause, How) :-
    decided(first_replacement(Batch)), comes_first(Text), holds(applicable(Text, Unit)),
    bears_on(Batch, Text, Unit, N, Cause, How).
beset(Batch, Text, Unit) :-
    comes_to_bear(Batch, Text, Unit, _, One, _), comes_to_bear(Batch, Text, Unit, _, Other, _),
    One < Other, barrier(Text, Unit, _).
queued(10, decide(Player, first_damage(Batch, Text, Unit))) :- beset(Batch, Text, Unit), controller(Unit, Player).
slot(Root, (1, 0), first) :- deciding(Root, first_damage(_, _, _)).
fault(Root, first, ordering_replacements) :- deciding(Root, first_damage(_, _, _)).
considers(Root, first, Cause) :- deciding(Root, first_damage(Batch, _, Unit)), looming(Batch, Unit, _, Cause).

altering(Batch, Text, Unit, N, Cause, How) :- comes_to_bear(Batch, Text, Unit, N, Cause, How), not beset(Batch, Text, Unit).
altering(Batch, Text, Unit, N, Cause, How) :-
    decided(first_damage(Batch, Text, Unit)), chose(first, Cause), bears_on(Batch, Text, Unit, N, Cause, How).
drops(applicable(Text, Object)) :- comes_to_bear(_, _, _, _, _, _), holds(applicable(Text, Object)).

% A barrier is used up or stops all of that damage, so only the others need be kept from applying to it again.
adds(waived(Batch, on(Text, Unit))) :- altering(Batch, Text, Unit, _, _, _), not barrier(Text, Unit, _).
drops(would(Batch, damage(Unit, N), Cause)) :- altering(Batch, _, Unit, N, Cause, _).

adds(would(Batch, damage(Unit, 2 * N), Cause)) :- altering(Batch, _, Unit, N, Cause, double).
adds(would(Batch, damage(Unit, N - Value), Cause)) :- altering(Batch, _, Unit, N, Cause, up_to(Value)), N > Value.

told(damage_doubled(Text, Unit), doubling) :- altering(_, Text, Unit, _, _, double).
told(damage_prevented(Text, Unit), preventing) :- altering(_, Text, Unit, _, _, How), How != double.

% A Prevent Value goes down by what it prevented (438.3).
drops(lasting(K, Unit, prevention(How, Source), Until)) :-
    altering(_, text(Source, lasting(K), Unit), Unit, _, _, How), holds(lasting(K, Unit, prevention(How, Source), Until)).
adds(lasting(K, Unit, prevention(up_to(Value - N), Source), Until)) :-
    altering(_, text(Source, lasting(K), Unit), Unit, N, _, up_to(Value)), holds(lasting(K, Unit, _, Until)), Value > N.
