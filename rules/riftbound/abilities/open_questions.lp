% Where neither the rules nor a ruling say what a card does, its facts say so, and there is no verdict.
% The driver then tries each reading that tables/questions.lp lists, as reading(Question, Reading) in the position.

% @rule none
unsure(open_question(Source)) :- acts(_, no_verdict, _, by(_, Source, _)), not holds(reading(open_question, _)).
adds(noted(Item, stopped, yes)) :- acts(Item, no_verdict, _, _), holds(reading(open_question, stops)).
passed_by :- doing(perform(Item, _, _, _)), holds(noted(Item, stopped, yes)).

% The rules do not say whether a place alone links two instructions.
% @rule linked_instructions
goes_by_destination(Ability, Step, Move) :-
    effect(Ability, Move, move(destination(N)), _), effect(Ability, Step, _, all(Group)), Move < Step,
    such_that(Ability, Group, relative(same_place, destination(N))).
unmoved(Item) :-
    doing(perform(Item, Step, _, _)), context(Item, Ability, _, _), goes_by_destination(Ability, Step, Move),
    not holds(noted(Item, subject(Move), _)).
unsure(place_of_ignored_move) :- unmoved(Item), acts(Item, _, _, _), not holds(reading(place_of_ignored_move, _)).
passed_by :- unmoved(_), holds(reading(place_of_ignored_move, ignored)).

% Nor is there one where a card asks something that cannot be worked out. A refusal may rest on that as well as a
% permission, unless it is one of timing.
% unreadable(Why): a card asks something that cannot be worked out.
% @rule none
unsure(Why) :- unreadable(Why), not setting_up.
doubtful(Action, Why) :- unreadable(Why), complete(_, Action).
untimely(Root) :- barred(Root, (needs_priority; needs_reaction; needs_action; game_over)).
refused_in_doubt(Action, Why) :- unreadable(Why), draft(Root, Action), refused(Action, _), not untimely(Root).
