% Effects on other triggered abilities: they trigger again, on another event, on demand, or not at all.

% ---- An additional time. Only the named effects do: for a death, that is Deathknell.
% "When you or an ally hold" is a hold effect when it is its own controller who holds.

% @rule card_beats_rules, triggering
named_effect(Ability) :- trigger(Ability, Verb, (me; you)), Verb != die.
named_effect(Ability) :- deathknell(Ability).

% triggers_twice(Watch, Text): that text makes the ability trigger once more.
% @rule card_beats_rules, triggering
truly_fires(watch(Text, Verb, Subject), Verb, Source, Player) :-
    fires(watch(Text, Verb, Subject), Ability, Source, Player), named_effect(Ability),
    not pretended(Subject), not times_a_turn(Ability, _).
truly_fires(watch(Text, Verb, at(Player, Place)), Verb, Source, Player) :-
    fires(watch(Text, Verb, at(Player, Place)), Ability, Source, Player), trigger(Ability, Verb, any), Verb = (conquer; hold),
    not times_a_turn(Ability, _).
triggers_twice(Watch, Text) :- ruled(Source, triggers_again(Verb), Text), truly_fires(Watch, Verb, Source, _).
triggers_twice(Watch, Text) :-
    ruled(Player, triggers_again_here(Verb), Text), truly_fires(Watch, Verb, _, Player), note(Watch, there, Place),
    points_to(Text, here, Place).
firing((Order, again(Watch, Text)), Watch, Player) :- triggers_twice(Watch, Text), chain_order(Watch, Player, Order).

% @rule card_beats_rules, triggering
kept_from_triggering(Watch) :- ruled(Source, idle(Keyword), _), would_trigger(Watch, Keyword, Source, _).

% ---- On another event as well

% @rule card_beats_rules, triggering
also_on(Text, Verb, Whom) :-
    passive(Rule, me, also_trigger(Named, Verb)), active(_, Rule, Source, _), active(Text, Ability, Source, _),
    trigger(Ability, Named, Whom), Whom != any, not holds(delayed(Text, _, _, _, _)).
sees_event(Text, Ability, Source, Player, Verb, Subject) :-
    also_on(Text, Verb, me), active(Text, Ability, Source, Player), incident(Verb, Subject, it, Source).
sees_event(Text, Ability, Source, Player, Verb, Subject) :-
    also_on(Text, Verb, you), active(Text, Ability, Source, Player), incident(Verb, Subject, it, Player).
would_trigger(watch(Text, Verb, Subject), Ability, Source, Player) :-
    also_on(Text, Verb, _), condition_met(Text, Ability, Source, Player, Verb, Subject), doing(notice).
listened_for(Verb) :- occurs(Verb, _), also_on(_, Verb, _).

% ---- On demand. No such event occurs, so only the object's own abilities hear of it.

% @rule activating_triggers
pretends(Item, Verb, Object, Player) :- acts(Item, set_off(Verb), Object, by(Player, _, _)).
adds(happened(Verb, as_if(Object), it, Object)) :- pretends(_, Verb, Object, _).
adds(happened(Verb, as_if(Object), by, Player)) :- pretends(_, Verb, Object, Player).
adds(happened(Verb, as_if(Object), there, Place)) :- pretends(_, Verb, Object, _), holds(at(Object, Place)).
queued(triggers, notice) :- pretends(_, _, _, _).

% pretended(Subject): no such event happened, and an effect only sets off its triggers.
% @rule activating_triggers
pretended(as_if(Object)) :- holds(happened(_, as_if(Object), it, _)).
sees_event(Text, Ability, Source, Player, Verb, as_if(Source)) :-
    incident(Verb, as_if(Source), it, _), listener(Text, Ability, Source, Player), trigger(Ability, Verb, you).

% A Deathknell can repeat its own card's effects.
% @rule activating_triggers
sees_event(text(Object, Ability, Object), Ability, Object, Player, Verb, as_if(Object)) :-
    incident(Verb, as_if(Object), by, Player), not in_play(Object), bears(Object, Ability, Object), trigger(Ability, Verb, me).
