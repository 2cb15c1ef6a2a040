% Replacement effects on playing a unit token (371.2, 446.3). They are settled while the token is still pending.

unit_minted(Token, Player) :- mints(Token, Card, Player), type(Card, unit).

% ---- One more copy, on the same terms, once a turn

may_copy_token(Player, Text) :-
    ruled(Player, may_copy_a_token, Text), unit_minted(_, Player), active(Text, _, Source, _),
    not holds(status(Source, this_turn(copied_token))).
queued(40, decide(Player, copy_token(Text, Token, step(Item, Step)))) :-
    may_copy_token(Player, Text), Token = #min { T : unit_minted(T, Player) }, doing(perform(Item, Step, _, _)).
yes_or_no(Root) :- deciding(Root, copy_token(_, _, _)).

token_copied(token(Made + 1), Token, Player) :-
    does(answer(Player, copy_token(_, Token, _))), chose(may, yes), Made = #count { K : holds(object(token(K), _, _)) }.
adds(object(Copy, Card, Player)) :- token_copied(Copy, Token, Player), card(Token, Card).
adds(in(Copy, chain)) :- token_copied(Copy, _, _).
new_item(copy(Copy), card, Copy, none, Player) :- token_copied(Copy, _, Player).
new_note(copy(Copy), Name, Value) :-
    token_copied(Copy, Token, _), holds(item(Item, card, Token, _, _)), holds(noted(Item, Name, Value)).
adds(noted(Item, affected(Step), Copy)) :- token_copied(Copy, _, _), decided(copy_token(_, _, step(Item, Step))).
adds(status(Source, this_turn(copied_token))) :-
    token_copied(_, _, _), decided(copy_token(Text, _, _)), active(Text, _, Source, _).
told(plays_token(Player, Card), tokens) :- token_copied(_, Token, Player), card(Token, Card).

% ---- Another kind of token, on the same terms

queued(40, decide(Player, swap_token(Token, Other))) :-
    ruled(Player, may_swap_tokens_for(Other), _), mints(Token, Card, Player), type(Card, unit), Card != Other.
yes_or_no(Root) :- deciding(Root, swap_token(_, _)).

token_swapped(Token, Other, Player) :- does(answer(Player, swap_token(Token, Other))), chose(may, yes).
drops(object(Token, Card, Player)) :- token_swapped(Token, _, _), holds(object(Token, Card, Player)).
adds(object(Token, Other, Player)) :- token_swapped(Token, Other, Player).
told(is_replaced_with(Token, Other), replacing) :- token_swapped(Token, Other, _).

unsure(token_replacements_meet(Player)) :- may_copy_token(Player, _), ruled(Player, may_swap_tokens_for(_), _).
