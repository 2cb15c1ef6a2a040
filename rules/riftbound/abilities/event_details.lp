% Events, and details of events, that only some cards ask about. Each is announced only while such a card is in the game.

% asked_about(Verb): some card in this game triggers on that event, or looks back on it.
% @rule events
asked_about(Verb) :- holds(heard(Verb)).
asked_about(Verb) :- chronicled(Verb).

% ---- Scoring is conquering or holding

% @rule scoring_triggers
occurs(score, Subject) :- asked_about(score), occurs((conquer; hold), Subject).
detail(score, Subject, Name, Value) :- asked_about(score), detail((conquer; hold), Subject, Name, Value).
detail(How, at(Player, Battlefield), by, Player) :- asked_about(Verb), Verb = (How; score), scored(Player, Battlefield, How).
detail(How, Unit, by, Player) :-
    asked_about(Verb), Verb = (How; score), scored(Player, Battlefield, How), unit_at(Unit, Player, Battlefield).

% ---- Fights

% @rule combat_begins
detail(Verb, Battlefield, there, Battlefield) :- Verb = (showdown_begins; combat_begins), asked_about(Verb), occurs(Verb, Battlefield).

% @rule combat_result
detail(win_combat, Subject, there, Battlefield) :-
    asked_about(win_combat), occurs(win_combat, Subject), holds(combat(Battlefield, _, _)).

% @rule combat_ends
occurs(combat_ends, Unit) :- asked_about(combat_ends), combat_ends, holds(status(Unit, this_combat(Role))), role(Role).
occurs(combat_ends, Player) :- asked_about(combat_ends), combat_ends, in_combat(Player, _).
detail(combat_ends, Subject, there, Battlefield) :- occurs(combat_ends, Subject), holds(combat(Battlefield, _, _)).

% ---- Cards and abilities

% An activated ability is used once it resolves. The amount is its base Energy cost.
% @rule using_an_ability
used_up_ability(Source, Ability, Player) :-
    asked_about(activate), doing(finish(Item)), holds(item(Item, activated, Source, Ability, Player)).
occurs(activate, Source) :- used_up_ability(Source, _, _).
detail(activate, Source, by, Player) :- used_up_ability(Source, _, Player).
detail(activate, Source, event_amount, Energy) :-
    used_up_ability(Source, Ability, _), Energy = #sum { N : price(Ability, energy(N)) }.

% @rule banishing
about(send(Object, banishment), banish, Object) :- asked_about(banish), event(send(Object, banishment)).
occurs(banish, Object) :- asked_about(banish), happens(send(Object, banishment), _).

% @rule targeting_triggers
detail(choose, Object, with, Source) :- asked_about(choose), aims_at(Item, Object), holds(item(Item, _, Source, _, _)).

% @rule hiding
detail(hide, Card, by, Player) :- asked_about(hide), does(hide(Player, Card)).
detail(hide, Card, there, Battlefield) :- asked_about(hide), hides(Card, Battlefield).

% Where an object was when it happened.
% @rule events
detail(Verb, Object, there, Place) :-
    Verb = (choose; stun; buff; ready; exhaust; empower; damage; lose_might; die), asked_about(Verb), occurs(Verb, Object),
    holds(at(Object, Place)).

% @rule events
detail(damage, Unit, event_amount, N) :- asked_about(damage), takes(Unit, N).

% ---- Players

% @rule events
detail(draw, Player, by, Player) :- asked_about(draw), occurs(draw, Player).
detail(draw, Player, event_amount, Count) :- asked_about(draw), occurs(draw, Player), Count = #sum { N : draws(Player, N) }.

% @rule events
occurs(gain_xp, Player) :- asked_about(gain_xp), gains_xp(Player, N), N > 0.
detail(gain_xp, Player, by, Player) :- asked_about(gain_xp), gains_xp(Player, _).
detail(gain_xp, Player, event_amount, N) :- asked_about(gain_xp), gains_xp(Player, N).

% ---- Reaching some Might. It is compared after the layers have settled, with what it was the time before.

% @rule becoming_mighty
threshold(become_mighty, 5) :- asked_about(become_mighty).
threshold(reach_might(Might), Might) :- asked_about(reach_might(Might)).

% @rule becoming_mighty
queued(might_changes, weigh) :- threshold(_, _), board_changed.
queued(might_changes, weigh) :- threshold(_, _), slight_change, not doing(weigh).
queued(might_changes, weigh) :- to_hear((become_mighty; reach_might(_))).
queued(might_changes, weigh) :- to_chronicle((become_mighty; reach_might(_))).

% @rule becoming_mighty
light(Unit, Verb) :- doing(weigh), threshold(Verb, Least), unit(Unit), might(Unit, Might), Might < Least.
adds(under(Unit, Verb)) :- light(Unit, Verb), not holds(under(Unit, Verb)).
drops(under(Unit, Verb)) :- doing(weigh), holds(under(Unit, Verb)), not light(Unit, Verb).
drops(under(Unit, Verb)) :- holds(under(Unit, Verb)), departs(Unit).
occurs(become_mighty, Unit) :- doing(weigh), holds(under(Unit, become_mighty)), unit(Unit), not light(Unit, become_mighty).
occurs(reach_might(Might), Unit) :-
    doing(weigh), holds(under(Unit, reach_might(Might))), unit(Unit), not light(Unit, reach_might(Might)).

% ---- A passive ability reduces Might whenever it comes to take off more than it did (the Radiance patch notes)

% @rule events
queued(might_changes, weigh) :- asked_about(lose_might), board_changed.
queued(might_changes, weigh) :- to_hear(lose_might).
weighing_reductions :- doing(weigh), asked_about(lose_might).
pressure(Unit, Text, -Change) :- weighing_reductions, holds(applied(Text, Unit, might(Change))), Change < 0.
pressure(Unit, Text, Plain - Might) :-
    weighing_reductions, holds(applied(Text, Unit, might(_, _))), plain_might(Unit, Plain), summed_might(Unit, Might).
adds(pressed(Unit, Text, N)) :- pressure(Unit, Text, N).
drops(pressed(Unit, Text, N)) :- weighing_reductions, holds(pressed(Unit, Text, N)).
pressed_harder(Unit, Text) :-
    pressure(Unit, Text, N), N > #max { 0; Before : holds(pressed(Unit, Text, Before)) }, not holds(waiting(_, check_set_up)).
occurs(lose_might, Unit) :- pressed_harder(Unit, _).
detail(lose_might, Unit, by, Player) :- pressed_harder(Unit, Text), active(Text, _, _, Player).

% What goes back to a hand is no longer there to be asked, and a token is nowhere at all.
% @rule referents
returning(Object) :- occurs(return_to_hand, Object), on_board(Object).
detail(return_to_hand, Unit, from, Place) :- returning(Unit), holds(at(Unit, Place)).
detail(return_to_hand, Unit, its_owner, Player) :- returning(Unit), owner(Unit, Player).

% A spell's reflexive or delayed trigger has that spell for its source, but it is an ability that targets.
% @rule targeting_triggers
detail(choose, Object, targeter, card) :-
    holds(keeps(targeters)), aims_at(Item, Object), holds(item(Item, card, _, _, _)).
adds(keeps(targeters)) :- stated_test(chosen_by(spell)).
true(Context, chosen_by(spell)) :- asks(Context, chosen_by(spell)), note(Context, targeter, card).
about_event(chosen_by(spell)) :- nth_test(chosen_by(spell)).
