% What the world's words mean when a theorem is held to a step of a real game.

site(Site) :- battlefield(Site).
link(Item) :- holds(item(Item, _, _, _, _)).
