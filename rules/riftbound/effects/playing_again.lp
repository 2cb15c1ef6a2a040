% A spell that is played again as it resolves. The card stays on the chain, as a new item that counts the damage dealt.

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
sent(Card, trash) :- stalled(finalize(Item)), holds(item(Item, card, Card, _, _)), holds(noted(Item, from, chain)).
