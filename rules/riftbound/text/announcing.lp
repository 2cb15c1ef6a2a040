% Events, and details of events, that only some cards ask about. Each is announced only while such a card is in the game.

minded(Verb) :- holds(heard(Verb)).
minded(Verb) :- chronicled(Verb).

% ---- Scoring is conquering or holding

occurs(score, Subject) :- minded(score), occurs((conquer; hold), Subject).
detail(score, Subject, Name, Value) :- minded(score), detail((conquer; hold), Subject, Name, Value).
detail(How, at(Player, Battlefield), by, Player) :- minded(Verb), Verb = (How; score), scored(Player, Battlefield, How).
detail(How, Unit, by, Player) :-
    minded(Verb), Verb = (How; score), scored(Player, Battlefield, How), unit_at(Unit, Player, Battlefield).

% ---- Fights

detail(Verb, Battlefield, there, Battlefield) :- Verb = (showdown_begins; combat_begins), minded(Verb), occurs(Verb, Battlefield).
detail(win_combat, Subject, there, Battlefield) :-
    minded(win_combat), occurs(win_combat, Subject), holds(combat(Battlefield, _, _)).

occurs(combat_ends, Unit) :- minded(combat_ends), combat_ends, holds(status(Unit, this_combat(Role))), role(Role).
occurs(combat_ends, Player) :- minded(combat_ends), combat_ends, in_combat(Player, _).
detail(combat_ends, Subject, there, Battlefield) :- occurs(combat_ends, Subject), holds(combat(Battlefield, _, _)).

% ---- Cards and abilities

% An activated ability is used once it resolves (377.2.a). The amount is its base Energy cost.
used_up_ability(Source, Ability, Player) :-
    minded(activate), doing(finish(Item)), holds(item(Item, activated, Source, Ability, Player)).
occurs(activate, Source) :- used_up_ability(Source, _, _).
detail(activate, Source, by, Player) :- used_up_ability(Source, _, Player).
detail(activate, Source, event_amount, Energy) :-
    used_up_ability(Source, Ability, _), Energy = #sum { N : price(Ability, energy(N)) }.

about(send(Object, banishment), banish, Object) :- minded(banish), event(send(Object, banishment)).
occurs(banish, Object) :- minded(banish), happens(send(Object, banishment), _).

detail(choose, Object, with, Source) :- minded(choose), aims_at(Item, Object), holds(item(Item, _, Source, _, _)).
detail(hide, Card, by, Player) :- minded(hide), does(hide(Player, Card)).
detail(hide, Card, there, Battlefield) :- minded(hide), hides(Card, Battlefield).

% Where an object was when it happened.
detail(Verb, Object, there, Place) :-
    Verb = (choose; stun; buff; ready; exhaust; empower; damage; lose_might; die), minded(Verb), occurs(Verb, Object),
    holds(at(Object, Place)).

detail(damage, Unit, event_amount, N) :- minded(damage), takes(Unit, N).

% ---- Players

detail(draw, Player, by, Player) :- minded(draw), occurs(draw, Player).
detail(draw, Player, event_amount, Count) :- minded(draw), occurs(draw, Player), Count = #sum { N : draws(Player, N) }.

occurs(gain_xp, Player) :- minded(gain_xp), gains_xp(Player, N), N > 0.
detail(gain_xp, Player, by, Player) :- minded(gain_xp), gains_xp(Player, _).
detail(gain_xp, Player, event_amount, N) :- minded(gain_xp), gains_xp(Player, N).

% ---- Reaching some Might (709). It is compared after the layers have settled, with what it was the time before.

threshold(become_mighty, 5) :- minded(become_mighty).
threshold(reach_might(Might), Might) :- minded(reach_might(Might)).

queued(25, weigh) :- threshold(_, _), stirred.
queued(25, weigh) :- threshold(_, _), nudged, not doing(weigh).
queued(25, weigh) :- to_hear((become_mighty; reach_might(_))).
queued(25, weigh) :- to_chronicle((become_mighty; reach_might(_))).

light(Unit, Verb) :- doing(weigh), threshold(Verb, Least), unit(Unit), might(Unit, Might), Might < Least.
adds(under(Unit, Verb)) :- light(Unit, Verb), not holds(under(Unit, Verb)).
drops(under(Unit, Verb)) :- doing(weigh), holds(under(Unit, Verb)), not light(Unit, Verb).
drops(under(Unit, Verb)) :- holds(under(Unit, Verb)), departs(Unit).
occurs(become_mighty, Unit) :- doing(weigh), holds(under(Unit, become_mighty)), unit(Unit), not light(Unit, become_mighty).
occurs(reach_might(Might), Unit) :-
    doing(weigh), holds(under(Unit, reach_might(Might))), unit(Unit), not light(Unit, reach_might(Might)).

% ---- A passive ability reduces Might whenever it comes to take off more than it did (the Radiance patch notes)

queued(25, weigh) :- minded(lose_might), stirred.
queued(25, weigh) :- to_hear(lose_might).
weighing_reductions :- doing(weigh), minded(lose_might).
pressure(Unit, Text, -Change) :- weighing_reductions, holds(applied(Text, Unit, might(Change))), Change < 0.
pressure(Unit, Text, Plain - Might) :-
    weighing_reductions, holds(applied(Text, Unit, might(_, _))), plain_might(Unit, Plain), summed_might(Unit, Might).
adds(pressed(Unit, Text, N)) :- pressure(Unit, Text, N).
drops(pressed(Unit, Text, N)) :- weighing_reductions, holds(pressed(Unit, Text, N)).
pressed_harder(Unit, Text) :-
    pressure(Unit, Text, N), N > #max { 0; Before : holds(pressed(Unit, Text, Before)) }, not holds(waiting(_, check_set_up)).
occurs(lose_might, Unit) :- pressed_harder(Unit, _).
detail(lose_might, Unit, by, Player) :- pressed_harder(Unit, Text), active(Text, _, _, Player).
