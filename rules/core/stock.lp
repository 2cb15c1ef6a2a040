% For clingo on its own, without riftlogic's driver: list every legal action, with all its choices made.
% These are the only integrity constraints. The driver leaves them out, and reads the reasons instead.

judging.
listing(1000).

asked(answer(Player, Decision), answer(Player, Decision)) :- holds(doing(decide(Player, Decision))), not answered(_).
asked(answer(Player, Decision), Action) :- holds(doing(decide(Player, Decision))), answered(Action).
asked(Root, Action) :- asked(Root, with(Action, _, _)).
explore(Action, 1000) :- answered(Action).
explore(answer(Player, Decision), 1000) :- holds(doing(decide(Player, Decision))), not answered(_).

% The part of a waiting decision that is already answered.
#defined answered/1.

% Not every game has a use for each of these.
#defined seen/1.
#defined assumes/1.
#defined follows_a_ruling/1.
#defined doubtful/2.
#defined refused_in_doubt/2.
#defined depends/4.
#defined in_order/2.
#defined quiet/1.
#defined tacit/1.
#defined chance/1.
#defined stake/2.
#defined unusual/2.
#defined on_trial/1.
#defined undone/2.
#defined indifferent/1.
#defined beyond_reach/1.
#defined distance/2.
#defined unread/1.
#defined in_reserve/1.
#defined cannot_pass/0.
#defined reaches_decks/0.
#defined aside/2.
#defined behind/2.
#defined account/3.

:- impossible(_, _).
:- does(_, Action), refused(Action, _).

#show legal/1.
#show on_trial/1.
#show unsure/1.
#show doubtful/2.
#show refused_in_doubt/2.
