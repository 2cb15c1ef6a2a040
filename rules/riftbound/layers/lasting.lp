% Effects that change an object for a while.

% ---- How long. An effect that is tied to its source never begins if that is already gone.

% stated_duration(Item, Duration): the duration of the instruction, as it is written.
% @rule lasting_effects
stated_duration(Item, Duration) :-
    instruction(Item, (give(_, Duration); delay(_, Duration); prevent(_, Duration); prevent_next(Duration); copy(_, Duration))).
stated_duration(Item, Duration) :-
    instruction(Item, (double_might(Duration); swap_might(Duration); raise_might_to(_, Duration))).
stated_duration(Item, Duration) :- instruction(Item, give_control(_, Duration)).

% lasts(Item, Until): how long the effect of the item's instruction lasts.
% @rule lasting_effects
lasts(Item, Duration) :- stated_duration(Item, Duration), Duration = (this_turn; this_combat; this_cleanup; for_good).
lasts(Item, until_ending(Player)) :- stated_duration(Item, until_your(ending)), controller(Item, Player).
lasts(Item, until_turn(Player)) :- stated_duration(Item, until_your(awaken)), controller(Item, Player).
lasts(Item, while_here(Source)) :- stated_duration(Item, while_i_am(on_the_board)), points_to(Item, me, Source), in_play(Source).
lasts(Item, while_attached(Gear)) :-
    stated_duration(Item, while_i_am(attached)), points_to(Item, me, Gear), holds(attached(Gear, _)).

% expires(Until): effects with that duration run out in this step.
% @rule lasting_effects
tied(Until) :- holds(lasting(_, _, _, Until)).
tied(Until) :- holds(delayed(_, _, _, _, Until)).
expires(while_here(Source)) :- tied(while_here(Source)), departs(Source).
expires(while_attached(Gear)) :- tied(while_attached(Gear)), comes_loose(Gear).
expires(until_ending(Player)) :- tied(until_ending(Player)), doing(step(ending)), holds(turn(Player)).
expires(until_turn(Player)) :- tied(until_turn(Player)), doing(step(awaken)), holds(turn(Player)).

% ---- What. A chapter says confers(Item, Object, Change); amounts are fixed now, once and for all.

% @rule arithmetic
needs(Item, Amount) :- instruction(Item, give((might(Amount); might(Amount, _); base_might(Amount); keyword(_, Amount)), _)).

% adjusts(Item, Unit, Change): the instruction changes the unit's Might by so much, which is fixed from now on.
% @rule arithmetic
adjusts(Item, Unit, N) :- acts(Item, give(might(Amount), _), Unit, _), value(Item, Amount, N).

% confers(Item, Object, Change): the instruction gives the object that change, with its amounts fixed.
% @rule base_might
confers(Item, Unit, base_might(N)) :- acts(Item, give(base_might(Amount), _), Unit, _), value(Item, Amount, N).

% @rule ability_effects
confers(Item, Object, keyword(Keyword, N)) :-
    acts(Item, give(keyword(Keyword, Amount), _), Object, _), value(Item, Amount, N), N > 0.

% @rule trait_effects
confers(Item, Object, tag(Tag)) :- acts(Item, give(tag(Tag), _), Object, _).

% @rule ability_effects
confers(Item, Object, ability(Ability)) :- acts(Item, give(ability(Ability), _), Object, _).
confers(Item, Object, rule(Rule, Source)) :- acts(Item, give(rule(Rule), _), Object, by(_, Source, _)).
unsure(change_not_modelled(Object)) :- acts(_, give(borrows(exhaust_abilities, _), _), Object, _).

% A reduction "to a minimum of" is worked out once, and stays that size.
% @rule snapshotting
adjusts(Item, Unit, Change) :-
    acts(Item, give(might(Amount, Floor), _), Unit, _), value(Item, Amount, N), summed_might(Unit, Might),
    Room = #min { V : V = (0; Floor - Might) }, Change = #max { V : V = (N; Room) }.

% Doubling and raising are increases, which are never negative. A swap is one of each sign.
% @rule doubling
adjusts(Item, Unit, Might) :- acts(Item, double_might(_), Unit, _), might(Unit, Might).

% @rule snapshotting
needs(Item, Amount) :- instruction(Item, raise_might_to(Amount, _)).
adjusts(Item, Unit, Goal - Might) :-
    acts(Item, raise_might_to(Amount, _), Unit, _), value(Item, Amount, Goal), arithmetic_might(Unit, Might), Goal > Might.

% @rule swapping
adjusts(Item, Unit, Theirs - Own) :-
    acts(Item, swap_might(_), Unit, _), acts(Item, swap_might(_), Other, _), Other != Unit,
    arithmetic_might(Unit, Own), arithmetic_might(Other, Theirs).

% given(Object, Change, Until): the object gets a lasting effect in this step.
% @rule lasting_effects
confers(Item, Unit, might(N)) :- adjusts(Item, Unit, N), N > 0, is_a(Unit, unit).
given(Object, Change, Until) :- confers(Item, Object, Change), lasts(Item, Until).
adds(noted(Item, affected(Step), Object)) :- confers(Item, Object, _), lasts(Item, _), doing(perform(Item, Step, _, _)).

% Losing Might is an event, since it can be replaced.
% @rule arithmetic
loses(Item, Unit, More - N) :-
    adjusts(Item, Unit, N), N < 0, unit(Unit), More = #sum { Extra, Text : weakened_more(Unit, Extra, Text) }.
weakened_more(Unit, Extra, Text) :-
    ruled(Player, weakens_more(Extra), Text), acts(Item, _, Unit, by(Player, _, _)),
    holds(noted(Item, chosen(_, target(_)), Unit)).

% The rules do not say whether the minimum binds what another card adds to the loss.
% @rule arithmetic
overshoots(Item, Unit, Might - Floor) :-
    weakened_more(Unit, _, _), loses(Item, Unit, Loss), instruction(Item, give(might(_, Floor), _)), summed_might(Unit, Might),
    Might - Loss < Floor, not holds(reading(past_the_minimum, goes_past)).
unsure(past_the_minimum(Unit)) :- overshoots(_, Unit, _), not holds(reading(past_the_minimum, _)).
proposed(weaken(Unit, Loss, Until), Cause) :-
    loses(Item, Unit, Loss), not overshoots(Item, Unit, _), lasts(Item, Until), acts(Item, _, Unit, Cause).
proposed(weaken(Unit, Loss, Until), Cause) :- overshoots(Item, Unit, Loss), lasts(Item, Until), acts(Item, _, Unit, Cause).
about(weaken(Unit, N, Until), lose_might, Unit) :- event(weaken(Unit, N, Until)).
given(Unit, might(-N), Until) :- happens(weaken(Unit, N, Until), _), unit(Unit).
occurs(lose_might, Unit) :- happens(weaken(Unit, _, _), _), unit(Unit).

% The number of an object's lasting effect is its timestamp.
% @rule timestamps, lasting_effects
adds(lasting(Last + Place, Object, Change, Until)) :-
    given(Object, Change, Until), Last = #max { 0; N : holds(lasting(N, Object, _, _)) },
    Place = #count { Other : given(Object, Other, _), Other <= Change }.
board_changed :- given(_, _, _).
told(is_given(Object, Change, Until), Rule) :- given(Object, Change, Until), made_by(Change, Rule).
told(is_given(Object, Change, Until), lasting_effects) :- given(Object, Change, Until), not made_by(Change, _).

% @rule lasting_effects
drops(lasting(N, Object, Change, Until)) :- expires(Until), holds(lasting(N, Object, Change, Until)).
drops(lasting(N, Item, Change, Until)) :- leaves(Item), holds(lasting(N, Item, Change, Until)).

% A change is told under the rule of its layer.
% made_by(Change, Rule): the rule under which a change is told.
% @rule layers
change_made(Change) :- given(_, Change, _).
change_made(Change) :- applies(_, _, Change).
made_by(copy(Model), copying) :- change_made(copy(Model)).
made_by(tag(Tag), trait_effects) :- change_made(tag(Tag)).
made_by(base_might(N), base_might) :- change_made(base_might(N)).
made_by(control(Player, Source), taking_control) :- change_made(control(Player, Source)).
made_by(keyword(Keyword, N), ability_effects) :- change_made(keyword(Keyword, N)).
made_by(ability(Ability), ability_effects) :- change_made(ability(Ability)).
made_by(might(N), arithmetic) :- change_made(might(N)).
made_by(might(N, Floor), arithmetic) :- change_made(might(N, Floor)).
made_by(prevention(How, Source), preventing) :- change_made(prevention(How, Source)).
