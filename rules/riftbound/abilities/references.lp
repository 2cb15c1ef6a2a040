% What the words of a card point to, and what its amounts come to.
%
% A chapter asks with needs(Context, Expression) and reads value(Context, Expression, Value).
% An expression whose information is gone has no value, and the instruction that uses it is ignored.

% ---- Plain references, which selectors may use too

% An item or delayed ability has notes: its choices, what triggered it, and what its instructions did.
% note(Context, Name, Value): something that the context remembers.
% @rule linked_instructions
note(Context, Name, Value) :- recalls(Context, Holder), holds(noted(Holder, Name, Value)).

% An object that has changed zones is a new object. Only a note that was made since then speaks of that one.
% gone_from(Context, Object): the object has changed zones since the context knew it.
% anew(Context, Name, Object): the reference was made after that change, and so means the new object.
% points_to(Context, Name, Value): what a plain reference, such as `me`, `here` or `it`, stands for.
% @rule changing_zones
gone_from(Context, Object) :- recalls(Context, Holder), holds(lost(Holder, Object)).
anew(Context, Name, Object) :- recalls(Context, Holder), holds(found(Holder, Name, Object)), holds(noted(Holder, Name, Object)).
anew(watch(Text, Verb, Subject), Name, Object) :-
    holds(lost(Text, Object)), recalls(watch(Text, Verb, Subject), Text), incident(Verb, Subject, Name, Object).
met_again(Context, Name, Object) :- anew(Context, Name, Object).
met_again(Item, Name, Object) :- anew(Item, chosen(Run, Name), Object), running(Item), current_run(Item, Run).
points_to(Context, Name, Object) :- met_again(Context, Name, Object).

% current_run(Item, Run): which run of its instructions the item is on.
% @rule repeat
current_run(Item, Run) :- holds(noted(Item, run, Run)).
current_run(Item, 1) :- running(Item), not holds(noted(Item, run, _)).

% @rule referents
points_to(Context, me, Source) :- context(Context, _, Source, _), not gone_from(Context, Source).
points_to(Context, you, Player) :- context(Context, _, _, Player), Player != nobody.
points_to(Context, here, Place) :- context(Context, _, Source, _), holds(at(Source, Place)), not gone_from(Context, Source).
points_to(Context, here, Place) :- context(Context, _, Source, _), note(Context, last(Source), place(Place)).
points_to(Context, Name, Value) :- note(Context, Name, Value), not gone_from(Context, Value).
points_to(Item, Name, Value) :-
    running(Item), current_run(Item, Run), note(Item, chosen(Run, Name), Value), not gone_from(Item, Value).

% The Equipment that lends an ability.
% @rule effect_text
lent_by(text(Unit, Ability, Gear), Gear) :- holds(attached(Gear, Unit)), card(Gear, Card), effect_text(Card, Ability).
points_to(Text, this_gear, Gear) :- lent_by(Text, Gear).
note(watch(Text, Verb, Subject), this_gear, Gear) :- sees_event(Text, _, _, _, Verb, Subject), lent_by(Text, Gear).
new_note(instead, this_gear, Gear) :- replaced(_, Text, _), lent_by(Text, Gear).
new_note(own, this_gear, Gear) :- does(Root), activating(Root, Ability, Unit, _), lent_by(text(Unit, Ability, Gear), Gear).

% ---- References for filters and tests, asked with looks_up(Context, Reference). They do not check targets again.

% refers(Context, Reference, Value): what a reference points to, with no check of targets.
% @rule referents
refers(Context, Reference, Value) :- looks_up(Context, Reference), points_to(Context, Reference, Value).
refers(Context, opponents, Other) :- looks_up(Context, opponents), context(Context, _, _, Player), opposed(Player, Other).
refers(Context, players, Player) :- looks_up(Context, players), player(Player).
refers(Context, base, base(Player)) :- looks_up(Context, base), context(Context, _, _, Player).

% An item looks back at what it moved to another zone, or at what left to trigger it.
% seen_as(Context, Reference, Thing): the object that a reference means, as it is or as was(Object).
% @rule looking_back
ever_meant(Context, Reference, Object) :- looks_up(Context, Reference), note(Context, Reference, Object).
ever_meant(Context, me, Source) :- looks_up(Context, me), context(Context, _, Source, _).
ever_meant(Item, target(N), Object) :-
    looks_up(Item, target(N)), current_run(Item, Run), note(Item, chosen(Run, target(N)), Object).
seen_as(Context, Reference, was(Object)) :-
    ever_meant(Context, Reference, Object), note(Context, last(Object), _), not met_again(Context, Reference, Object).
seen_as(Context, Reference, Object) :- looks_up(Context, Reference), met_again(Context, Reference, Object).
seen_as(Context, Reference, Object) :- refers(Context, Reference, Object), not note(Context, last(Object), _).

% looks_up(Context, Reference): a filter or a test wants to know what the reference points to.
% @rule referents
looks_up(Context, Reference) :-
    looks_up(Context, (controller_of(Reference); owner_of(Reference); place_of(Reference); legend_of(Reference))).
examined(Context, Thing) :- seen_as(Context, _, Thing).
refers(Context, controller_of(Reference), Player) :-
    looks_up(Context, controller_of(Reference)), seen_as(Context, Reference, Thing), trait(Context, Thing, controller(Player)).
refers(Context, owner_of(Reference), Player) :-
    looks_up(Context, owner_of(Reference)), seen_as(Context, Reference, Thing), stands_for(Thing, Object), owner(Object, Player).
refers(Context, place_of(Reference), Place) :-
    looks_up(Context, place_of(Reference)), seen_as(Context, Reference, Thing), trait(Context, Thing, place(Place)).
refers(Context, legend_of(Reference), Legend) :-
    looks_up(Context, legend_of(Reference)), refers(Context, Reference, Player), legend(Legend), controller(Legend, Player).

% ---- Values

% In the order of terms, only numbers come before the empty tuple.
% value(Context, Expression, Value): an object, player, place or number that the expression comes to.
% @rule referents
value(Context, N, N) :- needs(Context, N), N < ().
value(Context, base, base) :- needs(Context, base).

% checked(Reference): it is a target, and so is checked again whenever it is used.
% @rule referents
checked(target(N)) :- target(_, N, _).
value(Context, Reference, Value) :- needs(Context, Reference), points_to(Context, Reference, Value), not checked(Reference).

% A target is checked again each time that an instruction uses it.
% strays(Context, Target, Object): the target is illegal for a reason that is not in its description.
% @rule targets_checked_again
seeks(Context, target(N)) :- needs(Context, target(N)).
value(Context, target(N), Object) :-
    needs(Context, target(N)), points_to(Context, target(N), Object), matches(Context, target(N), Object),
    not strays(Context, target(N), Object).

% @rule not_targeted
seeks(Context, Group) :- needs(Context, all(Group)).
value(Context, all(Group), Object) :- needs(Context, all(Group)), matches(Context, Group, Object).

% @rule not_targeted
value(Context, opponents, Other) :- needs(Context, opponents), context(Context, _, _, Player), opposed(Player, Other).
value(Context, players, Player) :- needs(Context, players), player(Player).
probe(Context, Player, Filter) :- needs(Context, players_who(Filter)), player(Player).
value(Context, players_who(Filter), Player) :- needs(Context, players_who(Filter)), player(Player), meets(Context, Player, Filter).

% ---- What can be read off an object, as it is or as the item last knew it

% needs(Context, Expression): the expression is to be worked out.
% @rule referents, missing_information
reads(Context, Reference) :-
    needs(Context, (controller_of(Reference); owner_of(Reference); place_of(Reference); might_of(Reference);
        tally(damage, Reference))).
reads(Context, Reference) :- needs(Context, (energy_cost_of(Reference); power_cost_of(Reference); keyword_of(Reference, _))).
needs(Context, Reference) :- reads(Context, Reference).
looks_up(Context, Reference) :- reads(Context, Reference).

% @rule referents, missing_information
present(Context, Reference, Object) :-
    reads(Context, Reference), value(Context, Reference, Object), not note(Context, last(Object), _).
present(Context, Reference, Object) :-
    reads(Context, Reference), value(Context, Reference, Object), met_again(Context, Reference, Object).
bygone(Context, Reference, Object) :- reads(Context, Reference), seen_as(Context, Reference, was(Object)).
known(Context, Reference, Object) :- present(Context, Reference, Object).
known(Context, Reference, Object) :- bygone(Context, Reference, Object).
read_off(Context, Reference, controller(Player)) :- present(Context, Reference, Object), controller(Object, Player).
read_off(Context, Reference, controller(Player)) :- present(Context, Reference, base(Player)).
read_off(Context, Reference, place(Place)) :- present(Context, Reference, Object), place_of(Object, Place).
read_off(Context, Reference, might(Might)) :- present(Context, Reference, Object), might(Object, Might).
read_off(Context, Reference, Trait) :- bygone(Context, Reference, Object), note(Context, last(Object), Trait).

% @rule referents, missing_information
value(Context, controller_of(Reference), Player) :-
    needs(Context, controller_of(Reference)), read_off(Context, Reference, controller(Player)).
value(Context, place_of(Reference), Place) :- needs(Context, place_of(Reference)), read_off(Context, Reference, place(Place)).
value(Context, might_of(Reference), Might) :- needs(Context, might_of(Reference)), read_off(Context, Reference, might(Might)).
value(Context, owner_of(Reference), Player) :-
    needs(Context, owner_of(Reference)), known(Context, Reference, Object), owner(Object, Player).
value(Context, owner_of(Reference), Player) :-
    needs(Context, owner_of(Reference)), known(Context, Reference, Item), holds(item(Item, card, Card, _, _)),
    owner(Card, Player).
value(Context, owner_of(Reference), Player) :- needs(Context, owner_of(Reference)), read_off(Context, Reference, owner(Player)).
value(Context, tally(damage, Reference), Damage) :-
    needs(Context, tally(damage, Reference)), present(Context, Reference, Unit), damage(Unit, Damage).

% @rule printed_cost
appraising :- needs(_, (energy_cost_of(_); power_cost_of(_))).
value(Context, energy_cost_of(Reference), Energy) :-
    needs(Context, energy_cost_of(Reference)), present(Context, Reference, Object),
    face(Object, Card), printed_cost(Card, Energy, _).
value(Context, energy_cost_of(Reference), Energy) :-
    needs(Context, energy_cost_of(Reference)), read_off(Context, Reference, energy(Energy)).
value(Context, power_cost_of(Reference), Power) :-
    needs(Context, power_cost_of(Reference)), known(Context, Reference, Object),
    face(Object, Card), printed_cost(Card, _, Power).

% @rule printed_cost
value(Context, power_cost_of(Reference), Power) :-
    needs(Context, power_cost_of(Reference)), read_off(Context, Reference, power(Power)).

% @rule referents
value(Context, keyword_of(Reference, Keyword), Total) :-
    needs(Context, keyword_of(Reference, Keyword)), present(Context, Reference, Object),
    Total = #sum { Value : keyword_value(Object, Keyword, Value) }.
value(Context, keyword_of(Reference, Keyword), Total) :-
    needs(Context, keyword_of(Reference, Keyword)), bygone(Context, Reference, Object),
    Total = #sum { Value : note(Context, last(Object), keyword(Keyword, Value)) }.

% @rule referents
needs(Context, Reference) :- needs(Context, legend_of(Reference)).
value(Context, legend_of(Reference), Legend) :-
    needs(Context, legend_of(Reference)), value(Context, Reference, Player), legend(Legend), controller(Legend, Player),
    not not_that_legend(Context, Legend).

% @rule referents
reads_layers(Context) :- needs(Context, (might_of(_); keyword_of(_, _))).

% What the condition speaks of is read as it is met, so it is still known when that card has gone.
% @rule referents
adds(keeps(costs_when_played)) :- stated_amount(energy_cost_of(it)).
detail(play, Card, energy_when_played, Energy) :-
    holds(keeps(costs_when_played)), fully_played(_, Card, _), card(Card, Printed), printed_cost(Printed, Energy, _).
value(Context, energy_cost_of(it), Energy) :- needs(Context, energy_cost_of(it)), note(Context, energy_when_played, Energy).
adds(keeps(might_of_the_watched)) :- stated_amount(might_of(watched)).
watched_in_trash(Card) :-
    holds(keeps(might_of_the_watched)), acts(_, do_this(_), Card, _), holds(in(Card, trash)),
    not holds(noted(_, last(Card), might(_))).
new_note(reflex, last(Object), might(Might)) :-
    watched_in_trash(Object), card(Object, Card), printed_might(Card, Might).
new_note(reflex, last(Object), might(Might)) :- watched_in_trash(Object), holds(printed_might(Object, Might)).
