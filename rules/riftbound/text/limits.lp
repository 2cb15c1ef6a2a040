% How often an ability works: "once each turn" (371, 383.3.e), "the first time" (383.1.b), "one or more".

% ---- Incidents that rouse one ability at the same moment are a crowd

rationed(Ability) :- times_a_turn(Ability, _).
rationed(Ability) :- nth_time(Ability, _).
rationed(Ability) :- once_for_all(Ability).
once_for_all(Ability) :- at_least_together(Ability, _).

whose_incident(watch(Text, Verb, Subject), Player) :-
    watches(Text, Ability, _, _, Verb, Subject), per_player(Ability), Verb != die, incident(Verb, Subject, by, Player).
whose_incident(watch(Text, die, Subject), Player) :-
    watches(Text, Ability, _, _, die, Subject), per_player(Ability), controller(Subject, Player).

crowd(watch(Text, Verb, Subject), (Text, all)) :-
    roused(watch(Text, Verb, Subject), Ability, _, _), rationed(Ability), not per_player(Ability).
crowd(watch(Text, Verb, Subject), (Text, Player)) :-
    roused(watch(Text, Verb, Subject), _, _, _), whose_incident(watch(Text, Verb, Subject), Player).
place_in_crowd(Watch, Place) :- crowd(Watch, Crowd), Place = #count { Other : crowd(Other, Crowd), Other <= Watch }.

% "One or more" triggers once, and "it" is then all of them.
held_off(Watch) :- roused(Watch, Ability, _, _), once_for_all(Ability), place_in_crowd(Watch, Place), Place > 1.
new_note(Key, it, Object) :-
    firing(Key, Watch, _), fires(Watch, Ability, _, _), once_for_all(Ability), crowd(Watch, Crowd), crowd(Other, Crowd),
    note(Other, it, Object).

% ---- "The Nth time" counts the whole turn, even from before the ability was there

counting(watch(Text, Verb, Subject), Kept, Whom) :-
    watches(Text, Ability, _, _, Verb, Subject), nth_time(Ability, _), trigger(Ability, Verb, Whom), kept_as(Verb, Kept).
in_hand(deed(Serial, Kept, Subject)) :-
    counting(watch(_, Verb, _), Kept, _), holds(happened(Verb, Subject, it, _)), doing(notice),
    Serial = #max { S : holds(deed(deed(S, Kept, Subject), _)) }.
before(Watch, Whom, deed(Serial, Kept, Subject)) :-
    counting(Watch, Kept, Whom), holds(deed(deed(Serial, Kept, Subject), controller(_))),
    not in_hand(deed(Serial, Kept, Subject)), not holds(deed(deed(Serial, Kept, Subject), passive)).

precedent(Watch, Deed) :- before(Watch, any, Deed).
precedent(Watch, Deed) :- before(Watch, me, Deed), context(Watch, _, Source, _), deed_of(Source, Deed, _).
precedent(Watch, Deed) :- before(Watch, you, Deed), context(Watch, _, _, Player), deed_of(Player, Deed, _).

% An earlier event counts if it passes the tests that are about the event. Those about the state of the game are left out.
nth_test(Test) :- nth_time(Ability, _), requires(Ability, Test).
nth_test(Test) :- nth_test((non(Test); either(Test, _); either(_, Test))).
about_event(is(Reference, Filter)) :- nth_test(is(Reference, Filter)), Reference = (it; by; with; there; from).
about_event(played_from(Zone)) :- nth_test(played_from(Zone)).
about_event(non(Test)) :- nth_test(non(Test)), about_event(Test).
about_event(either(One, Other)) :- nth_test(either(One, Other)), about_event(One), about_event(Other).

context(then(Watch, Deed), Ability, Source, Player) :- precedent(Watch, Deed), context(Watch, Ability, Source, Player).
note(then(Watch, Deed), it, Deed) :- precedent(Watch, Deed).
note(then(Watch, Deed), Name, Value) :- precedent(Watch, Deed), holds(deed(Deed, detail(Name, Value))).
asks(then(Watch, Deed), Test) :-
    precedent(Watch, Deed), context(Watch, Ability, _, _), requires(Ability, Test), about_event(Test).
unlike(Watch, Deed) :-
    precedent(Watch, Deed), context(Watch, Ability, _, _), requires(Ability, Test), about_event(Test),
    not satisfied(then(Watch, Deed), Test).
unlike(watch(Text, Verb, Subject), Deed) :-
    precedent(watch(Text, Verb, Subject), Deed), whose_incident(watch(Text, Verb, Subject), Player), Verb != die,
    not holds(deed(Deed, detail(by, Player))).
unlike(watch(Text, die, Subject), Deed) :-
    precedent(watch(Text, die, Subject), Deed), whose_incident(watch(Text, die, Subject), Player),
    not holds(deed(Deed, controller(Player))).

heft(watch(Text, draw, Subject), N) :- crowd(watch(Text, draw, Subject), _), incident(draw, Subject, event_amount, N).
heft(watch(Text, Verb, Subject), 1) :- crowd(watch(Text, Verb, Subject), _), Verb != draw.
is_nth(Watch) :-
    roused(Watch, Ability, _, _), nth_time(Ability, Nth), place_in_crowd(Watch, 1), crowd(Watch, Crowd),
    Earlier = #sum { N, Deed : precedent(Watch, Deed), not unlike(Watch, Deed), weight(Deed, N) },
    Earlier < Nth, #sum { N, Other : crowd(Other, Crowd), heft(Other, N) } >= Nth - Earlier.
held_off(Watch) :- roused(Watch, Ability, _, _), nth_time(Ability, _), not is_nth(Watch).
unreadable(not_remembered) :- roused(Watch, Ability, _, _), nth_time(Ability, _), not counting(Watch, _, _).

% ---- "Once each turn". holds(used(Text, N)) is its Nth use.

uses(Text, Count) :- active(Text, Ability, _, _), times_a_turn(Ability, _), Count = #count { N : holds(used(Text, N)) }.
last_use(Text, Last) :- uses(Text, _), Last = #max { 0; N : holds(used(Text, N)) }.
drops(used(Text, N)) :- holds(used(Text, N)), turn_passes.
drops(used(Text, N)) :- holds(used(Text, N)), ends(Text).
drops(used(text(Source, Ability, Origin), N)) :- holds(used(text(Source, Ability, Origin), N)), departs(Source).

% Each time that an object becomes a copy, its abilities are new ones (Vendetta FAQ).
drops(used(text(Source, Ability, Source), N)) :- holds(used(text(Source, Ability, Source), N)), copying(_, Source, _).

% A trigger that is declined, or that cannot be finalized, was not used.
held_off(watch(Text, Verb, Subject)) :-
    roused(watch(Text, Verb, Subject), Ability, _, _), times_a_turn(Ability, Most), uses(Text, Count),
    place_in_crowd(watch(Text, Verb, Subject), Place), Count + Place > Most.
spent_use(watch(Text, Verb, Subject), used(Text, Last + Place)) :-
    fires(watch(Text, Verb, Subject), _, _, _), last_use(Text, Last), place_in_crowd(watch(Text, Verb, Subject), Place).
adds(used(Text, N)) :- spent_use(Watch, used(Text, N)), fires(Watch, _, Source, _), not departs(Source).
new_note(Key, use, Use) :- firing(Key, Watch, _), spent_use(Watch, Use).
drops(used(Text, N)) :- declined(Item), holds(noted(Item, use, used(Text, N))), holds(used(Text, N)).
drops(used(Text, N)) :- stalled(finalize(Item)), holds(noted(Item, use, used(Text, N))), holds(used(Text, N)).

unmet(watch(Text, Verb, Subject)) :-
    watches(Text, Ability, _, _, Verb, Subject), replaces(Ability, _, _), times_a_turn(Ability, Most), uses(Text, Count),
    Count >= Most.
adds(used(Text, Last + 1)) :- replaced(_, Text, _), last_use(Text, Last).

activations(Root, text(Object, Ability, Object), Count, Most) :-
    activating(Root, Ability, Object, _), times_a_turn(Ability, Most),
    Count = #count { N : holds(used(text(Object, Ability, Object), N)) }.
barred(Root, ability_condition) :- activations(Root, _, Count, Most), Count >= Most.
because(Root, ability_condition, used_this_turn(Count)) :- activations(Root, _, Count, Most), Count >= Most.
adds(used(Text, Count + 1)) :- does(Root), activations(Root, Text, Count, _).
