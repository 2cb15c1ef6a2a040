% A battlefield's trigger that has a particular player choose is that player's, whoever controls the battlefield (190.6.c).

handed_over(Watch) :- fires(Watch, Ability, _, _), run_by(Ability, _).
fires_for(Watch, Player) :-
    fires(Watch, Ability, _, _), run_by(Ability, controller_of(it)), note(Watch, it, Thing), controller(Thing, Player).
fires_for(Watch, Player) :- fires(Watch, Ability, _, _), run_by(Ability, Name), note(Watch, Name, Player), player(Player).
fires_for(Watch, Player) :- fires(Watch, Ability, _, _), run_by(Ability, owner_of(it)), note(Watch, its_owner, Player).

% What goes back to a hand is no longer there to be asked, and a token is nowhere at all.
returning(Object) :- occurs(return_to_hand, Object), on_board(Object).
detail(return_to_hand, Unit, from, Place) :- returning(Unit), holds(at(Unit, Place)).
detail(return_to_hand, Unit, its_owner, Player) :- returning(Unit), owner(Unit, Player).
