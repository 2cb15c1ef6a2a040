% Texts that may keep an opponent from ever playing a card, or from ever gaining a point. A title in lockouts.rift
% starts with what is locked.

bans(Ability, play_any(Type)) :- passive(Ability, Whom, cannot(play_any(Type))), Whom != you.
bans(Ability, gain_points) :- passive(Ability, Whom, cannot(gain_points)), Whom != you.

% Twelve runes are all that a player can have.
prices_out(Ability, Name) :- passive(Ability, all(Name), (costs_more(N); power_more(_, N))), 12 < N, N < ().
prices_out(Ability, Name) :- passive(Ability, all(Name), cannot(be_played)).

% A ban on some cards counts only if it goes by nothing but their side and their type.
card_type((unit; gear; spell)).
type_filter(Filter) :- prices_out(Ability, Name), such_that(Ability, Name, Filter).
type_filter((One; Other)) :- type_filter(either(One, Other)).
admits(type(Type), Type) :- card_type(Type).
admits(non(type(Other)), Type) :- card_type(Other), card_type(Type), Type != Other.
admits((enemy; non(yours); non(friendly); non(supertype(token))), Type) :- card_type(Type).
admits(either(One, Other), Type) :- type_filter(either(One, Other)), admits((One; Other), Type).

bars(Ability, Type) :-
    prices_out(Ability, Name), group(Ability, _, card_being_played), card_type(Type),
    admits(Filter, Type) : such_that(Ability, Name, Filter).
bars(Ability, Type) :- bans(Ability, play_any(card)), card_type(Type).
bars(Ability, Type) :- bans(Ability, play_any(Type)), card_type(Type).

barred_type(Type) :- own(Ability), bars(Ability, Type).
locks(cards, Ability) :- own(Ability), bars(Ability, _), barred_type(Type) : card_type(Type).
locks(points, Ability) :- own(Ability), bans(Ability, gain_points).

% Another card may bar the types that this one leaves.
completes(Mine, Other, Theirs) :-
    own(Mine), bars(Mine, _), not locks(cards, Mine), other(Other, Theirs), bars(Theirs, _),
    covers(Other, Type) : card_type(Type), not barred_type(Type);
    #count { Type : covers(Other, Type) } < 3.
covers(Other, Type) :- other(Other, Ability), bars(Ability, Type).
shown(Other) :- completes(_, Other, _).

#show locks/2.
#show completes/3.
