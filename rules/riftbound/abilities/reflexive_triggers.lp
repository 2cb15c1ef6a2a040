% Reflexive triggers ("do this"). One goes on the chain with all that its maker knew.

% @rule reflexive_triggers
new_item(reflex, triggered, Source, Ability, Player) :- acts(_, do_this(Ability), _, by(Player, Source, _)).
new_note(reflex, earlier(Step), Object) :- acts(Item, do_this(_), _, _), points_to(Item, subject(Step), Object).
new_note(reflex, earlier_result(Step), Object) :-
    holds(keeps(result(Step))), acts(Item, do_this(_), _, _), note(Item, affected(Step), Object).
new_note(reflex, watched, Object) :- acts(_, do_this(_), Object, _).
new_note(reflex, Name, Value) :-
    acts(Item, do_this(_), _, _), Name = (it; by; with; there; this_gear; paid), points_to(Item, Name, Value).
new_note(reflex, last(Object), Last) :- acts(Item, do_this(_), _, _), note(Item, last(Object), Last).
adds(lost(Reflex, Source)) :- acts(Item, do_this(_), _, by(_, Source, _)), made(reflex, Reflex), gone_from(Item, Source).
adds(found(Reflex, Name, Source)) :-
    acts(Item, do_this(_), _, by(_, Source, _)), made(reflex, Reflex), gone_from(Item, Source), new_note(reflex, Name, Source).

% Those that one condition triggers together are ordered by their controller.
% @rule reflexive_triggers
fellow_reflex(Item, Rank) :-
    acts(Maker, in_any_order, _, by(_, Source, _)), context(Maker, Ability, _, _), effect(Ability, _, do_this(Reflex), _),
    holds(item(Item, triggered, Source, Reflex, _)), holds(pending(Item)), holds(rank(Item, Rank)).
adds(unordered(Item, First)) :-
    fellow_reflex(Item, _), #count { I : fellow_reflex(I, _) } > 1, First = #min { Rank : fellow_reflex(_, Rank) }.
