% Cards and tokens played by an effect (179 to 186, 420.3). They wait on the chain, pending, until the effect is over.

effect_plays(play(Card), Card, Player) :- acts(_, play, Card, by(Player, _, _)), holds(in(Card, _)), playable_type(Card).

new_item(Key, card, Card, Ability, Player) :- effect_plays(Key, Card, Player), text_of(Card, Ability).
new_note(Key, from, Zone) :- effect_plays(Key, Card, _), holds(in(Card, Zone)).
sent(Card, chain) :- effect_plays(_, Card, _).
adds(controls(Player, Card)) :- effect_plays(_, Card, Player), not owner(Card, Player).
told(plays(Player, Card), played_by_effect) :- effect_plays(_, Card, Player).

% ---- Tokens

needs(Item, Amount) :- instruction(Item, play_token(_, Amount)).
mints(token(Made + 1..Made + N), Card, Player) :-
    acts(Item, play_token(Card, Amount), Player, _), value(Item, Amount, N), not nowhere_to_play,
    Made = #count { K : holds(object(token(K), _, _)) }.

adds(object(Token, Card, Player)) :- mints(Token, Card, Player).
adds(in(Token, chain)) :- mints(Token, _, _).
new_item(play(Token), card, Token, none, Player) :- mints(Token, _, Player).
new_note(play(Token), from, gone) :- mints(Token, _, _).
told(plays_token(Player, Card), tokens) :- mints(_, Card, Player).

% ---- On what terms: to(Place), ready, exhausted, ignoring(cost), ignoring(energy)

stated(Item, Term) :- doing(perform(Item, Step, _, _)), context(Item, Ability, _, _), played_with(Ability, Step, Term).
needs(Item, Where) :- stated(Item, to(Where)).
nowhere_to_play :- stated(Item, to(Where)), not value(Item, Where, _).

play_term(to(Place)) :- stated(Item, to(Where)), value(Item, Where, Place).
play_term(Term) :- stated(Item, Term), #count { Where : stated(Item, to(Where)), Term = to(Where) } = 0.
new_note(play(Card), terms, Term) :- new_item(play(Card), card, _, _, _), play_term(Term).
