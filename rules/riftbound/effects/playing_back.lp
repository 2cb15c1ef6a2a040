% Putting back on the board what an effect has taken off it.
% Each card is played by its owner, to where it was or to their base.

to_be_played(Item, Whom) :- doing(perform(Item, _, play_back, Whom)).
played_back(Item, Card, Player) :- acts(Item, play_back, Card, _), owner(Card, Player).
told_to_play(Card, Player) :- played_back(_, Card, Player).

new_note(play(Card), terms, among_places(base)) :- played_back(_, Card, _), effect_plays(_, Card, _).
new_note(play(Card), terms, among_places(Battlefield)) :-
    played_back(Item, Card, _), effect_plays(_, Card, _), note(Item, last(Card), place(Battlefield)), battlefield(Battlefield).
