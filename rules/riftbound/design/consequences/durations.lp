% Instructions that change Might or keywords, and do not say until when.

for_good(Ability, Whom, might) :-
    own(Ability), effect(Ability, _, give((might(_); might(_, _); base_might(_)), for_good), Whom).
for_good(Ability, Whom, might) :-
    own(Ability), effect(Ability, _, (double_might(for_good); swap_might(for_good); raise_might_to(_, for_good)), Whom).
for_good(Ability, Whom, keywords) :-
    own(Ability), effect(Ability, _, give(keyword(Keyword, _), for_good), Whom), not meant_to_stay(Keyword).
for_good(Ability, Whom, keywords) :- own(Ability), effect(Ability, _, give(borrows(keywords, _), for_good), Whom).

% Temporary brings its own end, and that of whatever is given along with it. So does an instruction to remove it later.
meant_to_stay(temporary).
same_thing(Ability, subject(Step), Whom) :- own(Ability), effect(Ability, Step, _, Whom).
same_thing(Ability, Whom, Whom) :- own(Ability), effect(Ability, _, _, Whom).
same_thing(Ability, Other, One) :- same_thing(Ability, One, Other).
same_thing(Ability, One, Third) :- same_thing(Ability, One, Other), same_thing(Ability, Other, Third).
short_lived(Ability, Same) :- effect(Ability, _, give(keyword(temporary, _), for_good), Whom), same_thing(Ability, Whom, Same).

short_lived(Ability, Same) :-
    effect(Ability, _, delay(Later, _), Whom), trigger(Later, start_of(ending), _), same_thing(Ability, Whom, Same),
    effect(Later, _, (kill; banish; return_to_hand), watched).

% What a token is given as it is made is part of that token.
own_token(Ability, affected(Step)) :- own(Ability), effect(Ability, Step, play_token(_, _), _).
own_token(Ability, Same) :- own_token(Ability, Whom), same_thing(Ability, Whom, Same).
own_token(Inner, (watched; it)) :- own_token(Outer, Whom), effect(Outer, _, (do_this(Inner); for_each(Inner)), Whom).
own_token(Inner, earlier(Step)) :- own_token(Outer, subject(Step)), made_by(Inner, Outer).

endless(Ability, What) :- for_good(Ability, Whom, What), not own_token(Ability, Whom), not short_lived(Ability, Whom).

#show endless/2.
#show meant_to_stay/1.
