% Objects that spells and abilities cannot target.

% @rule untargetable
untargetable(Object, Player, Text) :- protected(Object, chosen, Player, Text).

% out_of_bounds(Root, Slot, Object, Text): a card says that the action can't choose the object.
% @rule untargetable
out_of_bounds(Root, Slot, Object, Text) :-
    aiming(Root, Slot, _, _), using(Root, _, _, Player), untargetable(Object, Player, Text).
objection(Root, Slot, Object, (needs_target; forbidden_by_card)) :- out_of_bounds(Root, Slot, Object, _).

% What passive abilities rule can hang on what targets are, so it is looked up in a task of its own before each instruction.
% @rule untargetable
screened(Item) :- goes_on(Item, _), holds(noted(Item, chosen(_, target(_)), _)), rule_in_game(cannot(be(chosen, _))).
queued(target_check, screen(Item)) :- screened(Item).

% @rule untargetable
beyond_reach(Item, Object) :-
    doing(screen(Item)), holds(noted(Item, chosen(_, target(_)), Object)), controller(Item, Player),
    untargetable(Object, Player, _).
adds(noted(Item, untargetable, Object)) :- beyond_reach(Item, Object), not holds(noted(Item, untargetable, Object)).
drops(noted(Item, untargetable, Object)) :-
    doing(screen(Item)), holds(noted(Item, untargetable, Object)), not beyond_reach(Item, Object).

% @rule untargetable
strays(Item, target(N), Object) :- holds(noted(Item, untargetable, Object)), holds(noted(Item, chosen(_, target(N)), Object)).
