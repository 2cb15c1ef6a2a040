% Whether a player can pay the Energy and Power that is due, from their pool and their runes.
% A rune can be exhausted for Energy and then recycled for Power, so the two are counted apart.

% counted(Action, Player): the action's Energy and Power must come from that player's pool and runes.
% @rule paying_resources
counted(Action, Player) :- priced(Root, Action), payer(Root, Player), holds(limited(Player)).

% floating(Player, Resource, Amount): what is in the player's Rune Pool.
% @rule paying_resources
floating(Player, Resource, Amount) :- holds(pool(Player, Resource, Amount)).

% What is earmarked is counted apart (play/earmarks.lp).
% at_liberty(Player, Resource, Amount): what is in the pool, and may be spent on anything.
% own_rune(Player, Rune): a rune on the board that the player controls.
% @rule paying_resources
at_liberty(Player, Resource, Amount - Bound) :-
    holds(pool(Player, Resource, Amount)), Bound = #sum { N, Ability : holds(earmark(Player, Resource, Ability, N)) },
    Amount > Bound.
own_rune(Player, Rune) :- rune(Rune), controller(Rune, Player).

% @rule paying_resources
energy_to_hand(Player, Total) :-
    counted(_, Player),
    Total = #sum { Amount : at_liberty(Player, energy, Amount);
                   1, Rune : own_rune(Player, Rune), not holds(status(Rune, exhausted)) }.

% short_of_energy(Action, Player, Due, Total): the player can raise less Energy than is due.
% @rule paying_resources
short_of_energy(Action, Player, Due, Total) :-
    counted(Action, Player), energy_due(Action, Due), energy_to_hand(Player, Total), Due > Total.
refused(Action, needs_payment) :- short_of_energy(Action, _, _, _).

% ---- Power

% power_to_hand(Player, Domain, Total): how much Power of that domain the player can raise.
% @rule paying_resources
yields(Player, Rune, Domain) :- own_rune(Player, Rune), card(Rune, Card), domain(Card, Domain).
power_to_hand(Player, Domain, Total) :-
    counted(_, Player), known_domain(Domain),
    Total = #sum { Amount : at_liberty(Player, power(Domain), Amount); 1, Rune : yields(Player, Rune, Domain) }.

% Universal Power pays for any domain, and so does a discount of Power.
% @rule any_power
wild(Action, Total) :-
    counted(Action, Player), power_due(Action, _, _),
    Total = #sum { Amount, pool : at_liberty(Player, power(any), Amount); Amount, discount : free_power(Action, Amount) }.

% @rule paying_resources
lacking(Action, Domain, Due - Total) :-
    counted(Action, Player), power_due(Action, Domain, Due), power_to_hand(Player, Domain, Total), Due > Total.

% How much wild Power it takes: to cover each domain, and to cover a two-domain cost together with its two domains.
% @rule paying_resources
gap(Action, Gap) :- wild(Action, _), Gap = #sum { Short, Domain : lacking(Action, Domain, Short) }.
gap(Action, Due + Single + Others - First - Second) :-
    counted(Action, Player), power_due(Action, either(One, Two), Due),
    power_to_hand(Player, One, First), power_to_hand(Player, Two, Second),
    Single = #sum { Amount, Domain : power_due(Action, Domain, Amount), Domain = (One; Two) },
    Others = #sum { Short, Domain : lacking(Action, Domain, Short), Domain != One, Domain != Two }.

% @rule paying_resources
unknown_runes(Player, Count) :- counted(_, Player), Count = #count { Rune : own_rune(Player, Rune), card(Rune, unknown_rune) }.

% short_of_power(Action, Player): the player cannot raise the Power that is due.
% @rule paying_resources
short_of_power(Action, Player) :-
    counted(Action, Player), gap(Action, Gap), wild(Action, Wild), unknown_runes(Player, Unknown), Gap > Wild + Unknown.
short_of_power(Action, Player) :-
    counted(Action, Player), wild(Action, Wild), unknown_runes(Player, Unknown),
    #sum { Due, Kind : power_due(Action, Kind, Due);
                   -Total, have, Domain : power_to_hand(Player, Domain, Total) } > Wild + Unknown.
refused(Action, needs_payment) :- short_of_power(Action, _).

% A rune that is a target cannot be recycled to pay.
% must_recycle(Action, Rune): the action can be paid for only with a rune that it targets.
% @rule paying_with_targets
targeted_rune(Action, Rune) :- power_due(Action, _, _), counted(Action, Player), targeted(Action, Rune), own_rune(Player, Rune).
must_recycle(Action, Rune) :-
    targeted_rune(Action, Rune), counted(Action, Player), yields(Player, Rune, Domain), power_due(Action, Domain, Due),
    power_to_hand(Player, Domain, Total), wild(Action, Wild), unknown_runes(Player, Unknown),
    Due > Total + Wild + Unknown - Kept, Kept = #count { R : targeted_rune(Action, R), yields(Player, R, Domain) }.
must_recycle(Action, Rune) :-
    targeted_rune(Action, Rune), counted(Action, Player), wild(Action, Wild), unknown_runes(Player, Unknown),
    #sum { Due, Kind : power_due(Action, Kind, Due); 1, kept, R : targeted_rune(Action, R);
                   -Total, have, Domain : power_to_hand(Player, Domain, Total) } > Wild + Unknown.
refused(Action, needs_target) :- must_recycle(Action, _), not short_of_power(Action, _).

% @rule paying_resources
doubtful(Action, unknown_rune(Player)) :- counted(Action, Player), gap(Action, Gap), wild(Action, Wild), Gap > Wild.
