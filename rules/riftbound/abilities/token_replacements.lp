% Replacement effects on playing a unit token. They are settled while the token is still pending.

% @rule token_replacements
creates_unit_token(Token, Player) :- creates_token(Token, Card, Player), type(Card, unit).

% ---- One more copy, on the same terms, once a turn

% @rule token_replacements
may_copy_token(Player, Text) :-
    ruled(Player, may_copy_a_token, Text), creates_unit_token(_, Player), active(Text, _, Source, _),
    not holds(status(Source, this_turn(copied_token))).
to_copy(Player, Text, Token, step(Item, Step)) :-
    may_copy_token(Player, Text), Token = #min { T : creates_unit_token(T, Player) }, doing(perform(Item, Step, _, _)).
queued(consequences, decide(Player, copy_token(Text, Token, Step))) :- to_copy(Player, Text, Token, Step), not to_swap(_, Token, _).
yes_or_no(Root) :- deciding(Root, copy_token(_, _, _)).

% @rule token_replacements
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

% @rule token_replacements
to_swap(Player, Token, Other) :-
    ruled(Player, may_swap_tokens_for(Other), _), creates_token(Token, Card, Player), type(Card, unit), Card != Other.
queued(consequences, decide(Player, swap_token(Token, Other))) :- to_swap(Player, Token, Other), not to_copy(_, _, Token, _).
yes_or_no(Root) :- deciding(Root, swap_token(_, _)).

% @rule token_replacements
token_swapped(Token, Other, Player) :- does(answer(Player, swap_token(Token, Other))), chose(may, yes).
drops(object(Token, Card, Player)) :- token_swapped(Token, _, _), holds(object(Token, Card, Player)).
adds(object(Token, Other, Player)) :- token_swapped(Token, Other, Player).
told(is_replaced_with(Token, Other), replacing) :- token_swapped(Token, Other, _).

% ---- Where both apply, the token's controller says which comes first. A copy that is made first may be swapped too.

% @rule ordering_replacements
queued(token_replacements, decide(Player, first_for_token(Token, Step))) :- to_copy(Player, _, Token, Step), to_swap(Player, Token, _).

% @rule ordering_replacements
copier(Root, Text) :-
    deciding(Root, first_for_token(_, _)), Root = answer(Player, _), ruled(Player, may_copy_a_token, Text),
    active(Text, _, Source, _), not holds(status(Source, this_turn(copied_token))).
swapper(Root, Text, Other) :-
    deciding(Root, first_for_token(Token, _)), Root = answer(Player, _), ruled(Player, may_swap_tokens_for(Other), Text),
    not card(Token, Other).
slot(Root, (1, 0), first) :- deciding(Root, first_for_token(_, _)).
fault(Root, first, ordering_replacements) :- deciding(Root, first_for_token(_, _)).
considers(Root, first, Text) :- copier(Root, Text).
considers(Root, first, Text) :- swapper(Root, Text, _).

% @rule ordering_replacements
turn_of_swap(token_replacements) :- swapper(_, Text, _), chose(first, Text).
turn_of_swap(later(consequences, 2)) :- copier(_, Text), chose(first, Text).
queued(Stage, decide(Player, swap_token(Token, Other))) :-
    does(answer(Player, first_for_token(Token, _))), swapper(_, _, Other), turn_of_swap(Stage).
queued(consequences, decide(Player, copy_token(Text, Token, Step))) :-
    does(answer(Player, first_for_token(Token, Step))), copier(_, Text), chose(first, Text).
queued(later(consequences, 1), decide(Player, copy_token(Text, Token, Step))) :-
    does(answer(Player, first_for_token(Token, Step))), copier(_, Text), not chose(first, Text).
queued(consequences, decide(Player, swap_token(Copy, Other))) :-
    token_copied(Copy, Token, Player), holds(waiting(_, decide(Player, swap_token(Token, Other)))).
