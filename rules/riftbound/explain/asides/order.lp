% Why things happen in the order that they do, and where nobody gets to act.

% ---- Going on the chain

placed_at(Order, Source) :- reasoning, firing((Order, Watch), Watch, _), fires(Watch, _, Source, _).
placed_next(Order, Source, Other) :-
    placed_at(Order, Source), placed_at(Later, Other), Later = #min { O : placed_at(O, _), O > Order }.
aside(goes_below(Source, Other, starts_the_fight), combat_chain) :- placed_next(Order, Source, Other), Order < 0, combat_just_opened.
aside(goes_below(Source, Other, attacker_first), combat_chain) :- placed_next(Order, Source, Other), Order >= 0, combat_just_opened.
aside(goes_below(Source, Other, own_death_first), leaving_triggers) :-
    placed_next(Order, Source, Other), Order < 0, not combat_just_opened.
aside(goes_below(Source, Other, in_turn_order), turn_order) :- placed_next(Order, Source, Other), Order >= 0, not combat_just_opened.
aside(orders_triggers(Player), ordering_triggers) :-
    reasoning, does(answer(Player, order_triggers(Batch))),
    #count { Ability : holds(unordered(Item, Batch)), holds(item(Item, _, _, Ability, _)) } > 1.

in_full(plays(Player, Card), waits_on_the_chain(Player, Card), played_by_effect) :- reasoning, effect_plays(_, Card, Player).
aside(played_not_hidden(Card), playing_a_card) :- reasoning, effect_plays(_, Card, _), has(Card, hidden).

next_pending(Item, Next) :-
    reasoning, doing(finalize(Item)), holds(pending(Next)), holds(rank(Next, Rank)), holds(rank(Item, Own)),
    Rank = #min { R : holds(pending(I)), holds(rank(I, R)), R > Own }.
is_a_card(Item) :- reasoning, holds(item(Item, card, Card, _, _)), not token(Card).
aside(finalized_before(Item, Next), finalizing) :- next_pending(Item, Next), is_a_card(Next).
aside(finalized_before(Item, Next), finalizing) :- next_pending(Item, Next), is_a_card(Item), not lands(Item, _, _).
aside(finalized_before(Item, Next), finalizing) :-
    next_pending(Item, Next), is_a_card(Item), holds(item(Next, triggered, _, Ability, _)), target(Ability, _, _).

aside(uses_the_chain(Item), activating) :-
    reasoning, does(play(Player, _)), newest(Item), holds(item(Item, activated, _, _, Other)), Other != Player.

% ---- Resolving

at_once(Item) :- reasoning, doing(resolve(Item)), holds(item(Item, (activated; triggered), _, Ability, _)), adds_resources(Ability).
in_full(resolves(Item), resolves_at_once(Item), adding_at_once) :- at_once(Item).
in_full(resolves(Item), resolves_before(Item, Older), resolving) :-
    reasoning, doing(resolve(Item)), not at_once(Item), holds(rank(Item, Own)), holds(rank(Older, Rank)),
    Rank = #max { R : holds(rank(_, R)), R < Own }.

banned(Player, Text) :- reasoning, ruled(Player, cannot(play_any((card; spell))), Text).
banned(Player, Text) :-
    reasoning, active(Text, Ability, _, Other), passive(Ability, _, cannot(be_played)), opposed(Player, Other), ruling(Text, _, _).
aside(played_before_the_ban(Card, Text), playing_a_card) :-
    banned(Player, Text), doing(resolve(Item)), holds(item(Item, card, Card, _, Player)).

in_full(gains_focus(Player), focus_after_chain(Player), focus_passes) :- reasoning, doing(close_chain), adds(focus(Player)).

% ---- Replacements

in_full(replaces(Source, Object), replaces_at_once(Text, Object), replacing) :-
    reasoning, replaced(_, Text, Object), active(Text, _, Source, _).
aside(picks_first(Player), ordering_replacements) :-
    reasoning, does(answer(Player, first_replacement(_))), #count { Text : holds(applicable(Text, _)) } > 1.
aside(picks_event(Player, Text), replacing) :-
    reasoning, does(answer(Player, replace(_, Text))), #count { Object : holds(applicable(Text, Object)) } > 1.
aside(may_replace(Player, Text), optional_replacements) :- reasoning, does(answer(Player, replace(_, Text))), chose(may, _).
aside(decides_that(Player), Rule) :-
    reasoning, does(answer(Player, Decision)), fault(answer(Player, Decision), _, Rule),
    Rule = (picking_an_incident; narrowing_targets; new_choices).
