% Taking control of a permanent (191, 479.2). The latest effect wins, and when it ends control falls back to the one before.

needs(Item, Taker) :- instruction(Item, give_control(Taker, _)).
confers(Item, Object, control(Player, Source)) :-
    acts(Item, give_control(Taker, _), Object, by(_, Source, _)), value(Item, Taker, Player), on_board(Object).

taken_by(Object, Player) :-
    holds(lasting(N, Object, control(Player, _), _)), N = #max { K : holds(lasting(K, Object, control(_, _), _)) }.

% Losing control ends the effect by which the same card took it.
gives_back(N, Object, Player, Source) :-
    acts(_, lose_control, Object, by(Player, Source, _)), holds(lasting(N, Object, control(Player, Source), _)).
drops(lasting(N, Object, control(Player, Source), Until)) :-
    gives_back(N, Object, Player, Source), holds(lasting(N, Object, _, Until)).
stirred :- gives_back(_, _, _, _).
told(loses_control(Player, Object), lasting_effects) :- gives_back(_, Object, Player, _).
