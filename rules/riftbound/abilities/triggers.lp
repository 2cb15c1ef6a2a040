% Triggered abilities: whether one triggers, and whose it is. abilities/trigger_order.lp then puts it on the chain.
%
% An ability is judged against each event in four steps:
%   sees_event      the event is of the kind that it waits for, and happened to the right object or player
%   condition_met   any "if" right after the trigger is true as well
%   would_trigger   and its source is there to see it
%   fires           and no limit, such as "once each turn", keeps it from triggering
% A replacement effect takes the first two steps in the same way. One ability with one event is watch(Text, Verb, Subject).

% concerns(Ability, Verb, Whom): the ability waits for such an event, of `me`, `you` or `any`.
% @rule trigger_condition
concerns(Ability, Verb, Whom) :- trigger(Ability, Verb, Whom).

% ---- When an event is judged

% Most events are judged just after they have happened.
% incident(Verb, Subject, Name, Value): what is known of an event that is being judged.
% @rule trigger_condition
incident(Verb, Subject, Name, Value) :- doing(notice), holds(happened(Verb, Subject, Name, Value)).

% Leaving the board is judged just before it happens, while the object is still there to be looked at.
% looks_back_on(Verb): such an event is judged just before it happens.
% @rule leaving_triggers
looks_back_on((die; leave)).
early_watcher(Text, Verb, Whom) :- active(Text, Ability, _, _), trigger(Ability, Verb, Whom), looks_back_on(Verb).

% Of an event that is about to happen, it is known to what, by whom, with what, and where.
% @rule leaving_triggers, replacing
incident(Verb, Object, it, Object) :- threatens(Verb, Object, _).
incident(Verb, Object, by, Player) :- threatens(Verb, Object, by(Player, _, _)).
incident(Verb, Object, with, Source) :- threatens(Verb, Object, by(_, Source, _)).
incident(Verb, Object, there, Place) :- threatens(Verb, Object, _), holds(at(Object, Place)).

% ---- Which abilities see it

% Every ability that is switched on listens.
% listener(Text, Ability, Source, Player): an ability that can see events now.
% @rule trigger_condition
listener(Text, Ability, Source, Player) :- active(Text, Ability, Source, Player).

% An ability that works in the trash also sees the death that puts it there.
% @rule triggers_off_the_board
listens_from_trash(text(Object, Ability, Object), Ability, Object, Player) :-
    works_in(Ability, trash), bears(Object, Ability, Object), on_board(Object), owner(Object, Player).
early_watcher(Text, die, any) :- listens_from_trash(Text, Ability, _, _), trigger(Ability, die, _).
listener(Text, Ability, Object, Player) :- listens_from_trash(Text, Ability, Object, Player), threatens(die, Object, _).

% "When a unit moves" sees every move, "when I move" only its source's, and "when you conquer" only its controller's.
% sees_event(Text, Ability, Source, Player, Verb, Subject): the event is of the kind, and about the one, that the ability waits for.
% @rule trigger_condition
sees_event(Text, Ability, Source, Player, Verb, Subject) :-
    listener(Text, Ability, Source, Player), concerns(Ability, Verb, any), incident(Verb, Subject, it, _), not pretended(Subject).
sees_event(Text, Ability, Source, Player, Verb, Subject) :-
    listener(Text, Ability, Source, Player), concerns(Ability, Verb, me), incident(Verb, Subject, it, Source).
sees_event(Text, Ability, Source, Player, Verb, Subject) :-
    listener(Text, Ability, Source, Player), concerns(Ability, Verb, you), incident(Verb, Subject, it, Player).

% ---- The "if" right after the trigger

% It is read with the ability's own "me" and "you", and with "it", "there" and so on taken from the event.
% @rule trigger_condition
context(watch(Text, Verb, Subject), Ability, Source, Player) :- sees_event(Text, Ability, Source, Player, Verb, Subject).
recalls(watch(Text, Verb, Subject), Text) :- sees_event(Text, _, _, _, Verb, Subject), holds(delayed(Text, _, _, _, _)).
note(watch(Text, Verb, Subject), Name, Value) :- sees_event(Text, _, _, _, Verb, Subject), incident(Verb, Subject, Name, Value).

% It must be true now. It is not checked again on resolution.
% @rule if_in_a_trigger
consulted(watch(Text, Verb, Subject)) :- sees_event(Text, _, _, _, Verb, Subject).

% condition_met(Text, Ability, Source, Player, Verb, Subject): the ability sees the event, and any "if" after its trigger is true.
% @rule trigger_condition, if_in_a_trigger
condition_met(Text, Ability, Source, Player, Verb, Subject) :-
    sees_event(Text, Ability, Source, Player, Verb, Subject), not unmet(watch(Text, Verb, Subject)).

% ---- Triggering

% An object that leaves together with another does not see it go.
% misses_event(Text, Subject): the ability leaves the board along with the subject, and so does not see it go.
% @rule leaving_together
misses_event(Text, Subject) :-
    active(Text, _, Source, _), threatens(leave, Source, _), threatens(_, Subject, _), Subject != Source, not recalls(Text, Text).

% Nor does it see itself go, unless its ability is about that.
% @rule leaving_together
misses_event(Text, Source) :-
    active(Text, Ability, Source, _), threatens(leave, Source, _), trigger(Ability, Verb, any), looks_back_on(Verb),
    not trigger(Ability, Verb, me), not recalls(Text, Text).

% An event that has happened triggers every ability whose condition it meets.
% would_trigger(Watch, Ability, Source, Player): the ability triggers on that event, unless a limit keeps it from doing so.
% @rule triggering
would_trigger(watch(Text, Verb, Subject), Ability, Source, Player) :-
    condition_met(Text, Ability, Source, Player, Verb, Subject), trigger(Ability, Verb, _), doing(notice).

% Leaving the board does so once it is certain that nothing replaces it.
% @rule leaving_triggers
would_trigger(watch(Text, Verb, Subject), Ability, Source, Player) :-
    condition_met(Text, Ability, Source, Player, Verb, Subject), trigger(Ability, Verb, _), carried_out(_), not misses_event(Text, Subject).

% abilities/limits.lp and abilities/retriggering.lp say what keeps an ability from triggering.
% fires(Watch, Ability, Source, Player): the ability triggers on that event in this step.
% kept_from_triggering(Watch): a limit or another card keeps it from triggering.
% @rule triggering
fires(Watch, Ability, Source, Player) :- would_trigger(Watch, Ability, Source, Player), not kept_from_triggering(Watch).

% A delayed ability for "the next time" is then used up.
% @rule delayed_abilities
ends(Text) :- fires(watch(Text, _, _), Ability, _, _), once(Ability).

% ---- Whose trigger it is

% It belongs to the controller of its source.
% fires_for(Watch, Player): the player who puts the trigger on the chain, and controls it.
% @rule triggering
fires_for(Watch, Player) :- fires(Watch, _, _, Player), Player != nobody, not handed_over(Watch).

% The turn player looks after the triggers of an uncontrolled battlefield.
% @rule battlefield_abilities
fires_for(Watch, Player) :- fires(Watch, _, _, nobody), holds(turn(Player)), not handed_over(Watch).

% A battlefield's trigger that has a particular player choose is that player's, whoever controls the battlefield.
% @rule battlefield_abilities
handed_over(Watch) :- fires(Watch, Ability, _, _), run_by(Ability, _).
fires_for(Watch, Player) :-
    fires(Watch, Ability, _, _), run_by(Ability, controller_of(it)), note(Watch, it, Thing), controller(Thing, Player).
fires_for(Watch, Player) :- fires(Watch, Ability, _, _), run_by(Ability, Name), note(Watch, Name, Player), player(Player).
fires_for(Watch, Player) :- fires(Watch, Ability, _, _), run_by(Ability, owner_of(it)), note(Watch, its_owner, Player).
