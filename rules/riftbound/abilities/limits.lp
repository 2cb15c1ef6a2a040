% How often an ability works: "once each turn", "the first time", "one or more".

% ---- Events that meet one ability's condition at the same moment

% @rule trigger_condition
rationed(Ability) :- times_a_turn(Ability, _).
rationed(Ability) :- nth_time(Ability, _).
rationed(Ability) :- once_for_all(Ability).
once_for_all(Ability) :- at_least_together(Ability, _).

% @rule trigger_condition
whose_incident(watch(Text, Verb, Subject), Player) :-
    sees_event(Text, Ability, _, _, Verb, Subject), per_player(Ability), Verb != die, incident(Verb, Subject, by, Player).
whose_incident(watch(Text, die, Subject), Player) :-
    sees_event(Text, Ability, _, _, die, Subject), per_player(Ability), controller(Subject, Player).

% same_moment(Watch, Moment): the event meets a rationed ability's condition together with the others of that moment.
% place_in_moment(Watch, Place): where it comes among them, from 1.
% @rule trigger_condition
same_moment(watch(Text, Verb, Subject), (Text, all)) :-
    would_trigger(watch(Text, Verb, Subject), Ability, _, _), rationed(Ability), not per_player(Ability).
same_moment(watch(Text, Verb, Subject), (Text, Player)) :-
    would_trigger(watch(Text, Verb, Subject), _, _, _), whose_incident(watch(Text, Verb, Subject), Player).
place_in_moment(Watch, Place) :- same_moment(Watch, Moment), Place = #count { Other : same_moment(Other, Moment), Other <= Watch }.

% "One or more" triggers once, and "it" is then all of them.
% @rule trigger_condition
kept_from_triggering(Watch) :- would_trigger(Watch, Ability, _, _), once_for_all(Ability), place_in_moment(Watch, Place), Place > 1.
new_note(Key, it, Object) :-
    firing(Key, Watch, _), fires(Watch, Ability, _, _), once_for_all(Ability), same_moment(Watch, Moment), same_moment(Other, Moment),
    note(Other, it, Object).

% ---- "The Nth time" counts the whole turn, even from before the ability was there

% @rule nth_time
counting(watch(Text, Verb, Subject), Kept, Whom) :-
    sees_event(Text, Ability, _, _, Verb, Subject), nth_time(Ability, _), trigger(Ability, Verb, Whom), kept_as(Verb, Kept).
in_hand(deed(Serial, Kept, Subject)) :-
    counting(watch(_, Verb, _), Kept, _), holds(happened(Verb, Subject, it, _)), doing(notice),
    Serial = #max { S : holds(deed(deed(S, Kept, Subject), _)) }.
before(Watch, Whom, deed(Serial, Kept, Subject)) :-
    counting(Watch, Kept, Whom), holds(deed(deed(Serial, Kept, Subject), controller(_))),
    not in_hand(deed(Serial, Kept, Subject)), not holds(deed(deed(Serial, Kept, Subject), passive)).

% precedent(Watch, Deed): an earlier deed of this turn that might count towards "the Nth time".
% @rule nth_time
precedent(Watch, Deed) :- before(Watch, any, Deed).
precedent(Watch, Deed) :- before(Watch, me, Deed), context(Watch, _, Source, _), deed_of(Source, Deed, _).
precedent(Watch, Deed) :- before(Watch, you, Deed), context(Watch, _, _, Player), deed_of(Player, Deed, _).

% An earlier event counts if it passes the tests that are about the event. Those about the state of the game are left out.
% nth_test(Test): a test of an ability that counts "the Nth time".
% about_event(Test): the test is about the event itself, and so can be put to an earlier one.
% @rule nth_time
nth_test(Test) :- nth_time(Ability, _), requires(Ability, Test).
nth_test(Test) :- nth_test((non(Test); either(Test, _); either(_, Test))).
about_event(is(Reference, Filter)) :- nth_test(is(Reference, Filter)), Reference = (it; by; with; there; from).
about_event(played_from(Zone)) :- nth_test(played_from(Zone)).
about_event(non(Test)) :- nth_test(non(Test)), about_event(Test).
about_event(either(One, Other)) :- nth_test(either(One, Other)), about_event(One), about_event(Other).

% unlike(Watch, Deed): that deed does not meet the ability's condition.
% @rule nth_time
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

% @rule nth_time
event_count(watch(Text, draw, Subject), N) :- same_moment(watch(Text, draw, Subject), _), incident(draw, Subject, event_amount, N).
event_count(watch(Text, Verb, Subject), 1) :- same_moment(watch(Text, Verb, Subject), _), Verb != draw.
is_nth(Watch) :-
    would_trigger(Watch, Ability, _, _), nth_time(Ability, Nth), place_in_moment(Watch, 1), same_moment(Watch, Moment),
    Earlier = #sum { N, Deed : precedent(Watch, Deed), not unlike(Watch, Deed), weight(Deed, N) },
    Earlier < Nth, #sum { N, Other : same_moment(Other, Moment), event_count(Other, N) } >= Nth - Earlier.
kept_from_triggering(Watch) :- would_trigger(Watch, Ability, _, _), nth_time(Ability, _), not is_nth(Watch).
unreadable(not_remembered) :- would_trigger(Watch, Ability, _, _), nth_time(Ability, _), not counting(Watch, _, _).

% ---- "Once each turn". holds(used(Text, N)) is its Nth use.

% uses(Text, Count): how often a limited ability has been used this turn.
% @rule once_each_turn
uses(Text, Count) :- active(Text, Ability, _, _), times_a_turn(Ability, _), Count = #count { N : holds(used(Text, N)) }.
last_use(Text, Last) :- uses(Text, _), Last = #max { 0; N : holds(used(Text, N)) }.
drops(used(Text, N)) :- holds(used(Text, N)), turn_passes.
drops(used(Text, N)) :- holds(used(Text, N)), ends(Text).
drops(used(text(Source, Ability, Origin), N)) :- holds(used(text(Source, Ability, Origin), N)), departs(Source).

% Each time that an object becomes a copy, its abilities are new ones (Vendetta FAQ).
% @rule once_each_turn
drops(used(text(Source, Ability, Source), N)) :- holds(used(text(Source, Ability, Source), N)), copying(_, Source, _).

% A trigger that is declined, or that cannot be finalized, was not used.
% @rule once_each_turn
kept_from_triggering(watch(Text, Verb, Subject)) :-
    would_trigger(watch(Text, Verb, Subject), Ability, _, _), times_a_turn(Ability, Most), uses(Text, Count),
    place_in_moment(watch(Text, Verb, Subject), Place), Count + Place > Most.
spent_use(watch(Text, Verb, Subject), used(Text, Last + Place)) :-
    fires(watch(Text, Verb, Subject), _, _, _), last_use(Text, Last), place_in_moment(watch(Text, Verb, Subject), Place).
adds(used(Text, N)) :- spent_use(Watch, used(Text, N)), fires(Watch, _, Source, _), not departs(Source).
new_note(Key, use, Use) :- firing(Key, Watch, _), spent_use(Watch, Use).
drops(used(Text, N)) :- declined(Item), holds(noted(Item, use, used(Text, N))), holds(used(Text, N)).
drops(used(Text, N)) :- stalled(finalize(Item)), holds(noted(Item, use, used(Text, N))), holds(used(Text, N)).

% @rule once_each_turn
unmet(watch(Text, Verb, Subject)) :-
    sees_event(Text, Ability, _, _, Verb, Subject), replaces(Ability, _, _), times_a_turn(Ability, Most), uses(Text, Count),
    Count >= Most.
adds(used(Text, Last + 1)) :- replaced(_, Text, _), last_use(Text, Last).

% @rule once_each_turn
activations(Root, text(Object, Ability, Object), Count, Most) :-
    activating(Root, Ability, Object, _), times_a_turn(Ability, Most),
    Count = #count { N : holds(used(text(Object, Ability, Object), N)) }.
barred(Root, ability_condition) :- activations(Root, _, Count, Most), Count >= Most.
because(Root, ability_condition, used_this_turn(Count)) :- activations(Root, _, Count, Most), Count >= Most.
adds(used(Text, Count + 1)) :- does(Root), activations(Root, Text, Count, _).

% ---- Where an ability can trigger on only some of the events of one moment, its controller picks which.
% They are asked only if the ability speaks of the event.

% @rule picking_an_incident
incident_word((it; there; by; with; controller_of(it); owner_of(it); place_of(it); might_of(it); energy_cost_of(it))).
speaks_of_it(Ability) :- rationed(Ability), effect(Ability, _, _, Word), incident_word(Word).
speaks_of_it(Ability) :-
    rationed(Ability), incident_word(Word),
    effect(Ability, _, (deal(Word); draw(Word); gain_xp(Word); give(might(Word), _); give(base_might(Word), _); move(Word);
        copy(Word, _); attach_to(Word); struck_by(Word); fight(Word)), _).
speaks_of_it(Ability) :- rationed(Ability), effect(Ability, _, (do_this(_); for_each(_); each(_)), _).
speaks_of_it(Ability) :- rationed(Ability), stated_filter(Ability, _, relative(_, Word)), incident_word(Word).
speaks_of_it(Ability) :- rationed(Ability), played_with(Ability, _, to(Word)), incident_word(Word).
speaks_of_it(Ability) :- rationed(Ability), only_if(Ability, _, is(Word, _)), incident_word(Word).

% An incident goes by its object, or by the battlefield that was scored.
% @rule picking_an_incident
scored_in(watch(Text, Verb, at(Player, Place)), Place) :- same_moment(watch(Text, Verb, at(Player, Place)), _).
incident_name(Watch, Place) :- scored_in(Watch, Place).
incident_name(watch(Text, Verb, Subject), Subject) :-
    same_moment(watch(Text, Verb, Subject), _), not scored_in(watch(Text, Verb, Subject), _).

% @rule picking_an_incident
too_many(among(Text, Whose), Watch) :-
    fires(Watch, Ability, _, _), speaks_of_it(Ability), not once_for_all(Ability), same_moment(Watch, (Text, Whose)),
    same_moment(Other, (Text, Whose)), kept_from_triggering(Other), not echo_of_another(Other).
echo_of_another(watch(Text, Verb, again(Object, N))) :- same_moment(watch(Text, Verb, again(Object, N)), _).

% @rule picking_an_incident
in_the_running(among(Text, Whose), Watch, Name) :-
    too_many(among(Text, Whose), _), same_moment(Watch, (Text, Whose)), incident_name(Watch, Name).
adds(instance(Moment, Name, Note, Value)) :- in_the_running(Moment, Watch, Name), note(Watch, Note, Value).
adds(instance(Moment, Name, last(Object), Last)) :-
    in_the_running(Moment, watch(_, Verb, Object), Name), looks_back_on(Verb), last_known(Object, Last).
new_note(Key, nth_of(Moment), Place) :- too_many(Moment, Watch), firing(Key, Watch, _), place_in_moment(Watch, Place).
queued(picking_events, decide(Player, which_incident(Moment, Count))) :-
    too_many(Moment, Watch), fires_for(Watch, Player), Count = #count { Each : too_many(Moment, Each) }.

% @rule picking_an_incident
slot(Root, (1, 0), pick) :- deciding(Root, which_incident(_, _)).
fault(Root, pick, picking_an_incident) :- deciding(Root, which_incident(_, _)).
how_many(Root, pick, Count, Count) :- deciding(Root, which_incident(_, Count)).
considers(Root, pick, Name) :- deciding(Root, which_incident(Moment, _)), holds(instance(Moment, Name, _, _)).

% Each item forgets the incident that it began with, and learns the one that was picked.
% @rule picking_an_incident
picked_for(Item, Moment, Name) :-
    decided(which_incident(Moment, _)), chose(pick, Name), holds(noted(Item, nth_of(Moment), Place)),
    Place = #count { Other : chose(pick, Other), Other <= Name }.
drops(noted(Item, Note, Value)) :-
    picked_for(Item, Moment, _), holds(noted(Item, Note, Value)), holds(instance(Moment, _, Note, Value)).
adds(noted(Item, Note, Value)) :- picked_for(Item, Moment, Name), holds(instance(Moment, Name, Note, Value)).
drops(noted(Item, nth_of(Moment), Place)) :- picked_for(Item, Moment, _), holds(noted(Item, nth_of(Moment), Place)).
drops(instance(Moment, Name, Note, Value)) :- decided(which_incident(Moment, _)), holds(instance(Moment, Name, Note, Value)).
told(picks_out(Player, Name), picking_an_incident) :- does(answer(Player, which_incident(_, _))), chose(pick, Name).

% "Three or more at the same time"
% @rule trigger_condition
kept_from_triggering(Watch) :-
    at_least_together(Ability, Least), would_trigger(Watch, Ability, _, _), same_moment(Watch, Moment),
    #count { Other : same_moment(Other, Moment) } < Least.
