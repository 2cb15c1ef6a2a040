% What the world's words mean when a theorem is held to a step of a real game.

site(Site) :- battlefield(Site).
link(Item) :- holds(item(Item, _, _, _, _)).

% The game gives asked/2 for the action taken. A rule may add to what is given, but not read it back.
asked_about(Root, Action) :- considered(Root, Action).
asked_about(Root, Action) :- asked_about(Root, with(Action, _, _)).
asked(Root, Action) :- asked_about(Root, Action).
