% Delayed abilities. One outlives its source, and knows the subjects of its maker's instructions, as earlier(N).

% delays(Text, Item, Source, Ability, Player, Until): the item sets up a delayed ability in this step.
% @rule delayed_abilities
delays(delayed(Last + 1, Source), Item, Source, Ability, Player, Until) :-
    acts(Item, delay(Ability, _), _, by(Player, Source, _)), lasts(Item, Until),
    Last = #max { 0; N : holds(delayed(delayed(N, _), _, _, _, _)) }.

% @rule delayed_abilities
adds(delayed(Text, Source, Ability, Player, Until)) :- delays(Text, _, Source, Ability, Player, Until).
adds(noted(Text, earlier(Step), Object)) :- delays(Text, Item, _, _, _, _), points_to(Item, subject(Step), Object).
adds(noted(Text, earlier_result(Step), Object)) :-
    holds(keeps(result(Step))), delays(Text, Item, _, _, _, _), holds(noted(Item, affected(Step), Object)).
adds(noted(Text, watched, Object)) :- delays(Text, Item, _, _, _, _), acts(Item, _, Object, _).

% Its "me" is as lost as its maker's was, unless that moved the card itself.
% @rule delayed_abilities
delays_without(Text, Source) :-
    delays(Text, Item, Source, _, _, _), gone_from(Item, Source), not holds(noted(Item, moved(_), Source)).
adds(lost(Text, Source)) :- delays_without(Text, Source).
adds(found(Text, Name, Source)) :- delays_without(Text, Source), adds(noted(Text, Name, Source)).
board_changed :- delays(_, _, _, _, _, _).
told(delays(Source, Until), delayed_abilities) :- delays(_, _, Source, _, _, Until).

% ends(Text): the delayed ability is over after this step.
% @rule delayed_abilities
ends(Text) :- expires(Until), holds(delayed(Text, _, _, _, Until)).
drops(delayed(Text, Source, Ability, Player, Until)) :- ends(Text), holds(delayed(Text, Source, Ability, Player, Until)).
drops(noted(Text, Name, Value)) :- ends(Text), holds(noted(Text, Name, Value)).
drops(lost(Text, Object)) :- ends(Text), holds(lost(Text, Object)).
