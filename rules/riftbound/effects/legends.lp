% Legends that a card adds to a Legend Zone for a time (107.4.d.1, 440.3). They wait in the zone spare_legends.

belongs(Legend) :- holds(in(Legend, spare_legends)), is_a(Legend, legend).

stated_duration(Item, Duration) :- instruction(Item, add_legend(Duration)).
summoned(Legend, Until) :- acts(Item, add_legend(_), Legend, _), lasts(Item, Until).
sent(Legend, legend) :- summoned(Legend, _).
arrives(Legend) :- summoned(Legend, _).
given(Legend, visiting, Until) :- summoned(Legend, Until).
told(joins_legends(Legend), creating) :- summoned(Legend, _).

visiting(Legend) :- holds(lasting(_, Legend, visiting, _)).
queued(15, dismiss(Legend)) :- holds(lasting(_, Legend, visiting, Until)), expires(Until).
sent(Legend, spare_legends) :- doing(dismiss(Legend)).

unsure(which_legend(Legend)) :- visiting(Legend), value(_, legend_of(_), Legend).
doubtful(Action, which_legend(Legend)) :- visiting(Legend), spends(Action, _, Legend), outlay(Action, _, Legend, (_, legend_of(_))).
