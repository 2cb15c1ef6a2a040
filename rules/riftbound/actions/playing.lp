% Cards and tokens played by an effect. They wait on the chain, pending, until the effect is over.

% told_to_play(Card, Player): an instruction has that player play the card.
% @rule played_by_effect
needs(Item, Who) :- instruction(Item, played_by(Who)).
told_to_play(Card, Player) :- acts(_, play, Card, by(Player, _, _)).
told_to_play(Card, Player) :- acts(Item, played_by(Who), Card, _), value(Item, Who, Player).

% An instruction to play that is forbidden, or that names another player's base, is skipped.
% effect_plays(Key, Card, Player): an instruction puts the card on the chain in this step, as the item of that key.
% @rule played_by_effect
effect_plays(play(Card), Card, Player) :-
    told_to_play(Card, Player), holds(in(Card, Zone)), Zone != chain, playable_type(Card), not token(Card),
    not nowhere_to_play, not foreign_base(Player), not ruled(Player, cannot(play_any(card)), _).
foreign_base(Player) :- told_to_play(_, Player), play_term(to(base(Other))), Other != Player.

% @rule played_by_effect
new_item(Key, card, Card, Ability, Player) :- effect_plays(Key, Card, Player), text_of(Card, Ability).
new_note(Key, from, Zone) :- effect_plays(Key, Card, _), holds(in(Card, Zone)).
sent(Card, chain) :- effect_plays(_, Card, _).
adds(controls(Player, Card)) :- effect_plays(_, Card, Player), not owner(Card, Player).
told(plays(Player, Card), played_by_effect) :- effect_plays(_, Card, Player).
adds(noted(Item, affected(Step), Card)) :- effect_plays(_, Card, _), doing(perform(Item, Step, _, _)).

% Several at once go on the chain in turn order, and each player chooses the order of their own.
% @rule turn_order
queued(cards_played_together, line_up(First)) :-
    effect_plays(_, _, _), #count { Key : effect_plays(Key, _, _) } > 1,
    First = #min { N : effect_plays(Key, _, _), made(Key, item(N)) }.
lining_up(Item, Seats, Rank) :-
    doing(line_up(First)), holds(rank(Item, Rank)), Rank >= First, holds(item(Item, _, _, _, Player)), turn_order(Player, Seats).
drops(rank(Item, Rank)) :- lining_up(Item, _, Rank).
adds(rank(Item, First + Ahead)) :-
    lining_up(Item, Seats, Rank), doing(line_up(First)), Ahead = #count { I : lining_up(I, S, R), (S, R) < (Seats, Rank) }.
adds(unordered(Item, First + Ahead)) :-
    lining_up(Item, Seats, _), doing(line_up(First)), #count { I : lining_up(I, Seats, _) } > 1,
    Ahead = #count { I : lining_up(I, S, _), S < Seats }.

% ---- Tokens, numbered in turn order

% creates_token(Token, Card, Player): an instruction makes this token in this step.
% @rule tokens
needs(Item, Amount) :- instruction(Item, play_token(_, Amount)).
tokens_to_create(Player, Seats, Card, N) :-
    acts(Item, play_token(Card, Amount), Player, _), value(Item, Amount, N), turn_order(Player, Seats), not nowhere_to_play.
creates_token(token(Made + Before + 1..Made + Before + N), Card, Player) :-
    tokens_to_create(Player, Seats, Card, N), Before = #sum { M, S : tokens_to_create(_, S, _, M), S < Seats },
    Made = #count { K : holds(object(token(K), _, _)) }.

% @rule tokens
adds(object(Token, Card, Player)) :- creates_token(Token, Card, Player).
adds(in(Token, chain)) :- creates_token(Token, _, _).
new_item(play(Token), card, Token, none, Player) :- creates_token(Token, _, Player).
new_note(play(Token), from, gone) :- creates_token(Token, _, _).
told(plays_token(Player, Card), tokens) :- creates_token(_, Card, Player).
adds(noted(Item, affected(Step), Token)) :- creates_token(Token, _, _), doing(perform(Item, Step, _, _)).

% ---- On what terms. Places and amounts are worked out now, and without them nothing is played.

% stated(Item, Term): a term on which the instruction plays something, as it is written.
% @rule terms_of_play
stated(Item, Term) :- doing(perform(Item, Step, _, _)), context(Item, Ability, _, _), played_with(Ability, Step, Term).

% @rule terms_of_play
worked_out(to(Where)) :- stated(_, to(Where)).
needs(Item, Where) :- stated(Item, to(Where)).
nowhere_to_play :- stated(Item, to(Where)), not value(Item, Where, _).
play_term(to(Place)) :- stated(Item, to(Where)), value(Item, Where, Place).

% @rule terms_of_play
worked_out(or_to(Where)) :- stated(_, or_to(Where)).
needs(Item, Where) :- stated(Item, or_to(Where)).
play_term(or_to(Place)) :- stated(Item, or_to(Where)), value(Item, Where, Place).
usual_place(Root, Battlefield) :-
    terms(Root, or_to(Battlefield)), battlefield(Battlefield), entering(Root, Card, _), is_a(Card, unit).

% @rule terms_of_play
worked_out(to_any(Group)) :- stated(_, to_any(Group)).
seeks(Item, Group) :- stated(Item, to_any(Group)).
nowhere_to_play :- stated(Item, to_any(Group)), not matches(Item, Group, _).
play_term(among_places(Place)) :- stated(Item, to_any(Group)), matches(Item, Group, Place).

% @rule terms_of_play
worked_out(costing_less(Amount)) :- stated(_, costing_less(Amount)).
needs(Item, Amount) :- stated(Item, costing_less(Amount)).
nowhere_to_play :- stated(Item, costing_less(Amount)), not value(Item, Amount, _).
play_term(costing_less(N)) :- stated(Item, costing_less(Amount)), value(Item, Amount, N).

% @rule terms_of_play
play_term(Term) :- stated(_, Term), not worked_out(Term).
new_note(play(Card), terms, Term) :- new_item(play(Card), card, _, _, _), play_term(Term).

% ---- A spell that is played again as it resolves. The card stays on the chain, as a new item that counts the damage dealt.

% @rule played_by_effect
played_again(Item, Card, Player, Bill, Step) :-
    acts(Item, play_again(Bill, Step), Player, by(_, Card, _)), not ruled(Player, cannot(play_any(card)), _).
new_item(again, card, Card, Ability, Player) :- played_again(Item, Card, Player, _, _), holds(item(Item, _, _, Ability, _)).
new_note(again, terms, for(Bill)) :- played_again(_, _, _, Bill, _).
new_note(again, from, chain) :- played_again(_, _, _, _, _).
new_note(again, times_dealt, Earlier + Now) :-
    played_again(Item, _, _, _, Step), Earlier = #sum { N : holds(noted(Item, times_dealt, N)) },
    Now = #count { 1 : holds(noted(Item, affected(Step), _)) }.
adds(lost(Item, Card)) :- played_again(Item, Card, _, _, _).
drops(controls(Old, Card)) :- played_again(_, Card, _, _, _), holds(controls(Old, Card)).
adds(controls(Player, Card)) :- played_again(_, Card, Player, _, _), not owner(Card, Player).
told(plays(Player, Card), played_by_effect) :- played_again(_, Card, Player, _, _).
dealt_bonus(Item, More, again) :- running(Item), holds(noted(Item, times_dealt, More)).

% If it cannot be finalized, it goes where it would have gone.
% @rule played_by_effect
sent(Card, trash) :- stalled(finalize(Item)), holds(item(Item, card, Card, _, _)), holds(noted(Item, from, chain)).

% ---- What an effect has taken off the board may be played back by its owner, to where it was or to their base

% @rule terms_of_play
to_be_played(Item, Whom) :- doing(perform(Item, _, play_back, Whom)).
played_back(Item, Card, Player) :- acts(Item, play_back, Card, _), owner(Card, Player).
told_to_play(Card, Player) :- played_back(_, Card, Player).

% @rule terms_of_play
new_note(play(Card), terms, among_places(base)) :- played_back(_, Card, _), effect_plays(_, Card, _).
new_note(play(Card), terms, among_places(Battlefield)) :-
    played_back(Item, Card, _), effect_plays(_, Card, _), note(Item, last(Card), place(Battlefield)), battlefield(Battlefield).
