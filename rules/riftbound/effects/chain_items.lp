% Countering a chain item (426), taking control of it, and making new choices for it (750 to 755).

countered(Item) :- acts(_, counter, Item, _), finalized(Item).
leaves(Item) :- countered(Item).
discarded_spell(Item, Card) :- countered(Item), holds(item(Item, card, Card, _, _)).
told(countered(Item), countering) :- countered(Item).

seized(Item, Player) :- acts(_, take_control, Item, by(Player, _, _)), finalized(Item).
adds(item(Item, Kind, Source, Ability, Player)) :- seized(Item, Player), holds(item(Item, Kind, Source, Ability, _)).
drops(item(Item, Kind, Source, Ability, Old)) :- seized(Item, _), holds(item(Item, Kind, Source, Ability, Old)).
told(takes_control(Player, Item), control_of_spells) :- seized(Item, Player).

% All choices are made anew, or none. Nothing is paid for the new ones.
queued(40, decide(Player, rechoose(Item))) :- acts(_, rechoose, Item, by(Player, _, _)), finalized(Item).
yes_or_no(Root) :- deciding(Root, rechoose(_)).
run(Root, Run) :- deciding(Root, rechoose(Item)), holds(noted(Item, extra_run, Run)).

rechosen(Item) :- decided(rechoose(Item)), chose(may, yes).
drops(noted(Item, chosen(Run, Name), Value)) :- rechosen(Item), holds(noted(Item, chosen(Run, Name), Value)).
adds(noted(Item, Name, Value)) :- rechosen(Item), chosen_note(Name, Value).
drops(lost(Item, Object)) :- rechosen(Item), holds(lost(Item, Object)), chose(target(_, _), Object).
aims_at(Item, Object) :- rechosen(Item), chose(target(_, _), Object).
told(targets(Item, Object), new_choices) :- rechosen(Item), chose(target(_, _), Object).
