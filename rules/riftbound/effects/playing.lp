% Cards and tokens played by an effect (179 to 186, 420.3). They wait on the chain, pending, until the effect is over.

needs(Item, Who) :- instruction(Item, played_by(Who)).
told_to_play(Card, Player) :- acts(_, play, Card, by(Player, _, _)).
told_to_play(Card, Player) :- acts(Item, played_by(Who), Card, _), value(Item, Who, Player).

% An instruction to play that is forbidden, or that names another player's base, is skipped (358.3.a).
effect_plays(play(Card), Card, Player) :-
    told_to_play(Card, Player), holds(in(Card, Zone)), Zone != chain, playable_type(Card), not token(Card),
    not nowhere_to_play, not foreign_base(Player), not ruled(Player, cannot(play_any(card)), _).
foreign_base(Player) :- told_to_play(_, Player), play_term(to(base(Other))), Other != Player.

new_item(Key, card, Card, Ability, Player) :- effect_plays(Key, Card, Player), text_of(Card, Ability).
new_note(Key, from, Zone) :- effect_plays(Key, Card, _), holds(in(Card, Zone)).
sent(Card, chain) :- effect_plays(_, Card, _).
adds(controls(Player, Card)) :- effect_plays(_, Card, Player), not owner(Card, Player).
told(plays(Player, Card), played_by_effect) :- effect_plays(_, Card, Player).
adds(noted(Item, affected(Step), Card)) :- effect_plays(_, Card, _), doing(perform(Item, Step, _, _)).

% Several at once go on the chain in turn order, and each player chooses the order of their own (303.2.a).
queued(9, line_up(First)) :-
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

needs(Item, Amount) :- instruction(Item, play_token(_, Amount)).
to_mint(Player, Seats, Card, N) :-
    acts(Item, play_token(Card, Amount), Player, _), value(Item, Amount, N), turn_order(Player, Seats), not nowhere_to_play.
mints(token(Made + Before + 1..Made + Before + N), Card, Player) :-
    to_mint(Player, Seats, Card, N), Before = #sum { M, S : to_mint(_, S, _, M), S < Seats },
    Made = #count { K : holds(object(token(K), _, _)) }.

adds(object(Token, Card, Player)) :- mints(Token, Card, Player).
adds(in(Token, chain)) :- mints(Token, _, _).
new_item(play(Token), card, Token, none, Player) :- mints(Token, _, Player).
new_note(play(Token), from, gone) :- mints(Token, _, _).
told(plays_token(Player, Card), tokens) :- mints(_, Card, Player).
adds(noted(Item, affected(Step), Token)) :- mints(Token, _, _), doing(perform(Item, Step, _, _)).

% ---- On what terms. Places and amounts are worked out now, and without them nothing is played (359.3.e.12).

stated(Item, Term) :- doing(perform(Item, Step, _, _)), context(Item, Ability, _, _), played_with(Ability, Step, Term).

worked_out(to(Where)) :- stated(_, to(Where)).
needs(Item, Where) :- stated(Item, to(Where)).
nowhere_to_play :- stated(Item, to(Where)), not value(Item, Where, _).
play_term(to(Place)) :- stated(Item, to(Where)), value(Item, Where, Place).

worked_out(or_to(Where)) :- stated(_, or_to(Where)).
needs(Item, Where) :- stated(Item, or_to(Where)).
play_term(or_to(Place)) :- stated(Item, or_to(Where)), value(Item, Where, Place).
usual_place(Root, Battlefield) :-
    terms(Root, or_to(Battlefield)), battlefield(Battlefield), entering(Root, Card, _), is_a(Card, unit).

worked_out(to_any(Group)) :- stated(_, to_any(Group)).
seeks(Item, Group) :- stated(Item, to_any(Group)).
nowhere_to_play :- stated(Item, to_any(Group)), not matches(Item, Group, _).
play_term(among_places(Place)) :- stated(Item, to_any(Group)), matches(Item, Group, Place).

worked_out(costing_less(Amount)) :- stated(_, costing_less(Amount)).
needs(Item, Amount) :- stated(Item, costing_less(Amount)).
nowhere_to_play :- stated(Item, costing_less(Amount)), not value(Item, Amount, _).
play_term(costing_less(N)) :- stated(Item, costing_less(Amount)), value(Item, Amount, N).

play_term(Term) :- stated(_, Term), not worked_out(Term).
new_note(play(Card), terms, Term) :- new_item(play(Card), card, _, _, _), play_term(Term).
