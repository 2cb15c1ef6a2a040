% Legends that a card adds to a Legend Zone for a time. They wait in the zone spare_legends.

% @rule further_legends
belongs(Legend) :- holds(in(Legend, spare_legends)), is_a(Legend, legend).

% @rule further_legends
stated_duration(Item, Duration) :- instruction(Item, add_legend(Duration)).
legend_added(Legend, Until) :- acts(Item, add_legend(_), Legend, _), lasts(Item, Until).
sent(Legend, legend) :- legend_added(Legend, _).
arrives(Legend) :- legend_added(Legend, _).
given(Legend, visiting, Until) :- legend_added(Legend, Until).
told(joins_legends(Legend), creating) :- legend_added(Legend, _).

% visiting(Legend): an effect has added it to the Legend Zone for a time.
% @rule further_legends
visiting(Legend) :- holds(lasting(_, Legend, visiting, _)).
queued(as_it_happens, dismiss(Legend)) :- holds(lasting(_, Legend, visiting, Until)), expires(Until).
sent(Legend, spare_legends) :- doing(dismiss(Legend)).

% ---- A player who has several picks which is "your legend", on resolution or as the cost is paid

% @rule your_legend
one_of_legends(Player, Legend) :-
    visiting(Guest), controller(Guest, Player), legend(Legend), controller(Legend, Player), legend(Other),
    controller(Other, Player), Other != Legend.

% not_that_legend(Item, Legend): the player picked another as "your legend".
% @rule your_legend
legend_to_pick(Item, Step, Player) :-
    doing(perform(Item, Step, _, legend_of(Whose))), value(Item, Whose, Player), one_of_legends(Player, _), not passed_by,
    not holds(noted(Item, legend(Step, Player), _)).
put_off :- legend_to_pick(_, _, _).
queued(consequences, decide(Player, which_legend(Item, Step))) :- legend_to_pick(Item, Step, Player).
queued(instruction_again, perform(Item, Step, Verb, Whom)) :- legend_to_pick(_, _, _), doing(perform(Item, Step, Verb, Whom)).
slot(Root, (1, 0), pick) :- deciding(Root, which_legend(_, _)).
fault(Root, pick, picking) :- deciding(Root, which_legend(_, _)).
considers(Root, pick, Legend) :- deciding(Root, which_legend(_, _)), Root = answer(Player, _), one_of_legends(Player, Legend).
adds(noted(Item, legend(Step, Player), Legend)) :- does(answer(Player, which_legend(Item, Step))), chose(pick, Legend).
told(picks_out(Player, Legend), picking) :- does(answer(Player, which_legend(_, _))), chose(pick, Legend).
drops(noted(Item, legend(Step, Player), Legend)) :- runs_again(Item, _), holds(noted(Item, legend(Step, Player), Legend)).
not_that_legend(Item, Legend) :-
    doing(perform(Item, Step, _, _)), holds(noted(Item, legend(Step, Player), Picked)), one_of_legends(Player, Legend),
    Legend != Picked.

% kept_back(Action, Bill, Legend): another of the player's legends pays the bill.
% @rule your_legend
pays_with_legend(Root, Bill, Legend) :-
    paid_by_name(Root, Bill, _, legend_of(you)), payer(Root, Player), one_of_legends(Player, Legend).
slot(Root, (70, (Bill, 0)), paying(Bill, 0)) :- pays_with_legend(Root, Bill, _), not idle_bill(Root, Bill).
fault(Root, paying(Bill, 0), needs_payment) :- pays_with_legend(Root, Bill, _).
considers(Root, paying(Bill, 0), Legend) :- pays_with_legend(Root, Bill, Legend).
depends(Root, paying(Bill, 0), Extra, yes) :- pays_with_legend(Root, Bill, _), extra(Root, Bill, Extra).
kept_back(Action, Bill, Legend) :- pays_with_legend(_, Bill, Legend), picked(Action, paying(Bill, 0), Picked), Picked != Legend.
