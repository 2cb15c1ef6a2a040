% Targets that hang on something else about the spell.

% ---- An inactive Level ability asks for no target (727.1.b, 824.1.d)

dormant_target(Root, Ability, N) :-
    using(Root, Ability, _, Player), at_level(Ability, target(N), Level), xp(Player, XP), XP < Level.

% ---- A restriction that an optional cost lifts

restricted(Context, N, Object, Filter) :-
    context(Context, Ability, _, _), unless_paid(Ability, target(N), Filter), in_range(Context, target(N), Object),
    not note(Context, paid, extra).
probe(Context, Object, Filter) :- restricted(Context, _, Object, Filter).
needs_the_extra(Context, N, Object) :- restricted(Context, N, Object, Filter), not meets(Context, Object, Filter).

lifts_restriction(Action) :- unless_paid(_, _, _), own_extra(Action, extra).
refused(Action, needs_target) :-
    complete(Root, Action), needs_the_extra(part(Root, _), N, Object), picked(Action, target(_, N), Object),
    not lifts_restriction(Action).
strays(Item, target(N), Object) :- running(Item), needs_the_extra(Item, N, Object).
