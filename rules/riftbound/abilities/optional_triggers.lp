% Triggered abilities that open with "you may", or with a cost.

% A trigger that opens with "you may", or with a cost, can be declined as it is finalized.
% declinable(Ability): it opens with "you may", or with a cost.
% @rule optional_triggers
declinable(Ability) :- optional(Ability).
declinable(Ability) :- price(Ability, _).

% opting(Root, Item): the answer says whether the trigger is performed.
% @rule optional_triggers
opting(Root, Item) :-
    deciding(Root, finalize(Item)), holds(item(Item, triggered, _, Ability, _)), declinable(Ability),
    not in_force(triggers_decided_on_resolution).

% decides_on_resolution(Item): under an older edition, its "you may" is asked only now.
% @rule optional_triggers
decides_on_resolution(Item) :-
    doing(resolve(Item)), holds(item(Item, triggered, _, Ability, _)), declinable(Ability),
    in_force(triggers_decided_on_resolution),
    not opens_with_payment(Ability).
queued(consequences, decide(Player, opt_in(Item))) :- decides_on_resolution(Item), controller(Item, Player).
opting(Root, Item) :- deciding(Root, opt_in(Item)).

% @rule optional_triggers
yes_or_no(Root) :- opting(Root, _).
bill(Root, Ability, Source, Player) :- opting(Root, Item), holds(item(Item, _, Source, Ability, Player)).
recalls(part(Root, Ability), Item) :- opting(Root, Item), holds(item(Item, _, _, Ability, _)).

% declined(Item): the trigger is given up in this step.
% @rule optional_triggers
goes_on(Item, 1) :- decided(opt_in(Item)), chose(may, yes).
adds(noted(Item, paid(N), Object)) :- decided(opt_in(Item)), chosen_note(paid(N), Object).
adds(noted(Item, last(Object), Last)) :- decided(opt_in(Item)), chosen_note(last(Object), Last).
declined(Item) :- does(Root), opting(Root, Item), chose(may, no).
leaves(Item) :- declined(Item).
told(declined(Item), optional_triggers) :- declined(Item).
