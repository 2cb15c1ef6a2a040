% Where an ability can trigger on only some of a crowd of incidents (limits.lp), its controller picks which (383.1.b).
% They are asked only if the ability speaks of the incident.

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
scored_in(watch(Text, Verb, at(Player, Place)), Place) :- crowd(watch(Text, Verb, at(Player, Place)), _).
incident_name(Watch, Place) :- scored_in(Watch, Place).
incident_name(watch(Text, Verb, Subject), Subject) :-
    crowd(watch(Text, Verb, Subject), _), not scored_in(watch(Text, Verb, Subject), _).

too_many(among(Text, Whose), Watch) :-
    fires(Watch, Ability, _, _), speaks_of_it(Ability), not once_for_all(Ability), crowd(Watch, (Text, Whose)),
    crowd(Other, (Text, Whose)), held_off(Other), not echo_of_another(Other).
echo_of_another(watch(Text, Verb, again(Object, N))) :- crowd(watch(Text, Verb, again(Object, N)), _).

in_the_running(among(Text, Whose), Watch, Name) :-
    too_many(among(Text, Whose), _), crowd(Watch, (Text, Whose)), incident_name(Watch, Name).
adds(instance(Crowd, Name, Note, Value)) :- in_the_running(Crowd, Watch, Name), note(Watch, Note, Value).
adds(instance(Crowd, Name, last(Object), Last)) :-
    in_the_running(Crowd, watch(_, Verb, Object), Name), looks_back_on(Verb), last_known(Object, Last).
new_note(Key, nth_of(Crowd), Place) :- too_many(Crowd, Watch), firing(Key, Watch, _), place_in_crowd(Watch, Place).
queued(29, decide(Player, which_incident(Crowd, Count))) :-
    too_many(Crowd, Watch), fires_for(Watch, Player), Count = #count { Each : too_many(Crowd, Each) }.

slot(Root, (1, 0), pick) :- deciding(Root, which_incident(_, _)).
fault(Root, pick, picking_an_incident) :- deciding(Root, which_incident(_, _)).
how_many(Root, pick, Count, Count) :- deciding(Root, which_incident(_, Count)).
considers(Root, pick, Name) :- deciding(Root, which_incident(Crowd, _)), holds(instance(Crowd, Name, _, _)).

% Each item forgets the incident that it began with, and learns the one that was picked.
picked_for(Item, Crowd, Name) :-
    decided(which_incident(Crowd, _)), chose(pick, Name), holds(noted(Item, nth_of(Crowd), Place)),
    Place = #count { Other : chose(pick, Other), Other <= Name }.
drops(noted(Item, Note, Value)) :-
    picked_for(Item, Crowd, _), holds(noted(Item, Note, Value)), holds(instance(Crowd, _, Note, Value)).
adds(noted(Item, Note, Value)) :- picked_for(Item, Crowd, Name), holds(instance(Crowd, Name, Note, Value)).
drops(noted(Item, nth_of(Crowd), Place)) :- picked_for(Item, Crowd, _), holds(noted(Item, nth_of(Crowd), Place)).
drops(instance(Crowd, Name, Note, Value)) :- decided(which_incident(Crowd, _)), holds(instance(Crowd, Name, Note, Value)).
told(picks_out(Player, Name), picking_an_incident) :- does(answer(Player, which_incident(_, _))), chose(pick, Name).
