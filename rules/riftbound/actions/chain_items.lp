% Countering a chain item, taking control of it, and making new choices for it.

% @rule countering
countering(Item, trash, Cause) :- acts(_, counter, Item, Cause), finalized(Item).
countering(Item, Zone, Cause) :- acts(_, counter_to(Zone), Item, Cause), finalized(Item).

% "This can't be countered" works on the chain.
% @rule countering
works(Card, Ability, Origin) :- passive(Ability, me, cannot(be_countered)), bears(Card, Ability, Origin), holds(in(Card, chain)).
stands_firm(Item, Text) :-
    countering(Item, _, _), holds(item(Item, _, _, _, Player)), ruled((Item; Player), cannot(be_countered), Text).
stands_firm(Item, Text) :- countering(Item, _, _), holds(item(Item, card, Card, _, _)), ruled(Card, cannot(be_countered), Text).
told(not_countered(Item, Text), negated) :- stands_firm(Item, Text).

% countered(Item): it is countered in this step.
% @rule countering
countered(Item) :- countering(Item, _, _), not stands_firm(Item, _).
leaves(Item) :- countered(Item).
told(countered(Item), countering) :- countered(Item).

% A spell that was to go somewhere else on leaving the chain still does.
% @rule countering
diverted(Item, Zone) :- countered(Item), countering(Item, Zone, _), Zone != trash, not holds(noted(Item, terms, then(_))).
sent(Card, Zone) :- diverted(Item, Zone), holds(item(Item, card, Card, _, _)).
discarded_spell(Item, Card) :- countered(Item), holds(item(Item, card, Card, _, _)), not diverted(Item, _).

% Later instructions look back at it.
% @rule countering
countered_by(Other, Step, Item) :- countered(Item), countering(Item, _, by(_, _, step(Other, Step))).
adds(noted(Other, affected(Step), Item)) :- countered_by(Other, Step, Item).
adds(noted(Other, last(Item), controller(Player))) :- countered_by(Other, _, Item), controller(Item, Player).
adds(noted(Other, last(Item), (owner(Player); energy(Energy); power(Power)))) :-
    countered_by(Other, _, Item), holds(item(Item, card, Spell, _, _)), owner(Spell, Player), card(Spell, Card),
    printed_cost(Card, Energy, Power).
adds(noted(Other, last(Item), card(Card))) :-
    countered_by(Other, _, Item), holds(item(Item, _, Source, _, _)), card(Source, Card).

% @rule control_of_spells
seized(Item, Player) :- acts(_, take_control, Item, by(Player, _, _)), finalized(Item).
adds(item(Item, Kind, Source, Ability, Player)) :- seized(Item, Player), holds(item(Item, Kind, Source, Ability, _)).
drops(item(Item, Kind, Source, Ability, Old)) :- seized(Item, _), holds(item(Item, Kind, Source, Ability, Old)).
adds(controls(Player, Card)) :- seized(Item, Player), holds(item(Item, card, Card, _, _)), not owner(Card, Player).
drops(controls(Old, Card)) :-
    seized(Item, Player), holds(item(Item, card, Card, _, _)), holds(controls(Old, Card)), Old != Player.
adds(noted(Item, played_by, Old)) :-
    seized(Item, _), holds(item(Item, card, _, _, Old)), not holds(noted(Item, played_by, _)).
told(takes_control(Player, Item), control_of_spells) :- seized(Item, Player).

% All choices are made anew, or none. Nothing is paid for the new ones.
% @rule new_choices
queued(consequences, decide(Player, rechoose(Item))) :- acts(_, rechoose, Item, by(Player, _, _)), finalized(Item).
yes_or_no(Root) :- deciding(Root, rechoose(_)).
run(Root, Run) :- deciding(Root, rechoose(Item)), holds(noted(Item, extra_run, Run)).

% rechosen(Item): its choices are made anew in this step.
% @rule new_choices
rechosen(Item) :- decided(rechoose(Item)), chose(may, yes).
drops(noted(Item, chosen(Run, Name), Value)) :- rechosen(Item), holds(noted(Item, chosen(Run, Name), Value)).
adds(noted(Item, Name, Value)) :- rechosen(Item), chosen_note(Name, Value).
aims_at(Item, Object) :- rechosen(Item), chose(target(_, _), Object).
told(targets(Item, Object), new_choices) :- rechosen(Item), chose(target(_, _), Object).
