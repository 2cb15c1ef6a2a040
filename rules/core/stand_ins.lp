% For a game of two players whose cards are all stand-ins: their text, and a pile of items that wait to resolve.
% core.lp leaves this out, and such a game includes it.

seat(duel, a, 0).
seat(duel, b, 1).
player(Player) :- seat(duel, Player, _).
other(Player, Other) :- player(Player), player(Other), Player != Other.

owner(Object, Player) :- holds(object(Object, _, Player)).
trait(Object, Trait) :- holds(trait(Object, Trait)).

% Each `text of` line is one ability, numbered from 1.
part(text(Object, N), Part) :- holds(text(Object, N, _, Part)).
text_of(Object, text(Object, N)) :- holds(text(Object, N, _, _)).

% ---- Zones

drops(in(Object, Zone)) :- goes(Object, To), holds(in(Object, Zone)), Zone != To.
adds(in(Object, Zone)) :- goes(Object, Zone).

% ---- The pile

waiting_item(Item) :- holds(rank(Item, _)).
height(Height) :- Height = #count { Item : waiting_item(Item) }.
top_rank(Rank) :- Rank = #max { R : holds(rank(_, R)); 0 }.
newest(Item) :- holds(rank(Item, Rank)), top_rank(Rank).
last_item(N) :- N = #max { K : holds(item(item(K), _, _, _, _)); 0 }.

drops(item(Item, Kind, Source, Text, Player)) :- leaves_pile(Item), holds(item(Item, Kind, Source, Text, Player)).
drops(rank(Item, Rank)) :- leaves_pile(Item), holds(rank(Item, Rank)).
drops(target(Item, Target)) :- leaves_pile(Item), holds(target(Item, Target)).

% ---- Steps

taken(Action) :- does(Action).

% A clause that the action has no use for.
refused(with(Action, remark(Clause), Value), no_such_choice) :- draft(_, with(Action, remark(Clause), Value)).

% `resolve` and `resolve all`: everyone passes.
taken(pass(Player)) :- shortcut(_), waiting_item(_), holds(priority(Player)), not cannot_pass.
idle(Shortcut) :- shortcut(Shortcut), not taken(pass(_)).

% ---- What is seen

seen(turn(Player)) :- holds(turn(Player)).
seen(phase(Phase)) :- holds(phase(Phase)).
seen(where(Object, Zone)) :- holds(in(Object, Zone)).
seen(status(Object, Status)) :- holds(status(Object, Status)).
seen(chain(Rank, Item, Player)) :- holds(rank(Item, Rank)), holds(item(Item, _, _, _, Player)).
seen(damage(Object, Damage)) :- holds(damage(Object, Damage)), owner(Object, _).
seen(damage(Object, 0)) :- owner(Object, _), not holds(damage(Object, _)).
