% Putting items on the chain and taking them off.
%
% A chapter asks for an item with new_item(Key, Kind, Source, Ability, Controller). Items made in one step go on in
% the order of their keys. The instructions of a replacement effect run as an item too, but never on the chain.

% last_number(N): the highest number that an item has before this step.
% new_item(Key, Kind, Source, Ability, Player): an item is made in this step, in the order of its key.
% made(Key, Item): the item that is made for that key in this step.
% @rule the_chain
last_number(Last) :- new_item(_, _, _, _, _), Last = #max { 0; N : holds(item(item(N), _, _, _, _)); N : holds(rank(_, N)) }.
made(Key, item(Last + Place)) :-
    new_item(Key, _, _, _, _), last_number(Last), Place = #count { K : new_item(K, _, _, _, _), K <= Key }.

% new_note(Key, Name, Value): a note that the new item starts with.
% @rule the_chain
adds(item(Item, Kind, Source, Ability, Player)) :- new_item(Key, Kind, Source, Ability, Player), made(Key, Item).
adds(noted(Item, Name, Value)) :- new_note(Key, Name, Value), made(Key, Item).

% joins_chain(Item): it goes on the chain in this step.
% @rule the_chain
joins_chain(Item) :- new_item(Key, Kind, _, _, _), Kind != replacement, Kind != part, made(Key, Item).
adds(rank(item(N), N)) :- joins_chain(item(N)).
adds(pending(Item)) :- joins_chain(Item).

% oldest_pending(Item): the item that is finalized next.
% @rule finalizing
oldest_pending(Item) :-
    holds(pending(Item)), holds(rank(Item, Rank)), Rank = #min { R : holds(pending(I)), holds(rank(I, R)) }.

% What opened the chain decides whether focus passes when it closes.
% chain_opens(Key): the new item of that key opens the chain.
% @rule focus_stays
chain_opens(Key) :- joins_chain(Item), made(Key, Item), not holds(opened_by(_)).
adds(opened_by(add)) :- chain_opens(Key), new_item(Key, activated, _, Ability, _), adds_resources(Ability).
adds(opened_by(play)) :- chain_opens(Key), new_item(Key, activated, _, Ability, _), not adds_resources(Ability).
adds(opened_by(play)) :- chain_opens(Key), new_item(Key, card, _, _, _).
adds(opened_by(combat)) :- chain_opens(_), combat_just_opened.
adds(opened_by(trigger)) :- chain_opens(Key), new_item(Key, triggered, _, _, _), not combat_just_opened.
drops(opened_by(What)) :- doing(close_chain), holds(opened_by(What)).

% ---- Leaving

% leaves(Item): the item is gone after this step.
% @rule the_chain
drops(item(Item, Kind, Source, Ability, Player)) :- leaves(Item), holds(item(Item, Kind, Source, Ability, Player)).
drops(rank(Item, Rank)) :- leaves(Item), holds(rank(Item, Rank)).
drops(pending(Item)) :- leaves(Item), holds(pending(Item)).
drops(unordered(Item, Batch)) :- leaves(Item), holds(unordered(Item, Batch)).
drops(noted(Item, Name, Value)) :- leaves(Item), holds(noted(Item, Name, Value)).
drops(lost(Item, Object)) :- leaves(Item), holds(lost(Item, Object)).

% @rule the_chain
adds(lost(Other, Item)) :- leaves(Item), holds(noted(Other, _, Item)), not leaves(Other).
