% Triggered abilities (382 to 389, 403 to 405).

concerns(Ability, Verb, Whom) :- trigger(Ability, Verb, Whom).

% ---- Does an ability care about an incident? Replacement effects ask in the same way.

% Leaving the board is judged just before it happens, and everything else just after (383.2.c).
looks_back_on((die; leave)).
early_watcher(Text, Verb, Whom) :- active(Text, Ability, _, _), trigger(Ability, Verb, Whom), looks_back_on(Verb).

incident(Verb, Subject, Name, Value) :- doing(notice), holds(happened(Verb, Subject, Name, Value)).
incident(Verb, Object, it, Object) :- threatens(Verb, Object, _).
incident(Verb, Object, by, Player) :- threatens(Verb, Object, by(Player, _, _)).
incident(Verb, Object, with, Source) :- threatens(Verb, Object, by(_, Source, _)).
incident(Verb, Object, there, Place) :- threatens(Verb, Object, _), holds(at(Object, Place)).

listener(Text, Ability, Source, Player) :- active(Text, Ability, Source, Player).

% An ability that works in the trash sees the death that puts it there (383.2.c.1).
from_the_grave(text(Object, Ability, Object), Ability, Object, Player) :-
    works_in(Ability, trash), bears(Object, Ability, Object), on_board(Object), owner(Object, Player).
early_watcher(Text, die, any) :- from_the_grave(Text, Ability, _, _), trigger(Ability, die, _).
listener(Text, Ability, Object, Player) :- from_the_grave(Text, Ability, Object, Player), threatens(die, Object, _).

watches(Text, Ability, Source, Player, Verb, Subject) :-
    listener(Text, Ability, Source, Player), concerns(Ability, Verb, any), incident(Verb, Subject, it, _), not pretended(Subject).
watches(Text, Ability, Source, Player, Verb, Subject) :-
    listener(Text, Ability, Source, Player), concerns(Ability, Verb, me), incident(Verb, Subject, it, Source).
watches(Text, Ability, Source, Player, Verb, Subject) :-
    listener(Text, Ability, Source, Player), concerns(Ability, Verb, you), incident(Verb, Subject, it, Player).

context(watch(Text, Verb, Subject), Ability, Source, Player) :- watches(Text, Ability, Source, Player, Verb, Subject).
consulted(watch(Text, Verb, Subject)) :- watches(Text, _, _, _, Verb, Subject).
recalls(watch(Text, Verb, Subject), Text) :- watches(Text, _, _, _, Verb, Subject), holds(delayed(Text, _, _, _, _)).
note(watch(Text, Verb, Subject), Name, Value) :- watches(Text, _, _, _, Verb, Subject), incident(Verb, Subject, Name, Value).

heeds(Text, Ability, Source, Player, Verb, Subject) :-
    watches(Text, Ability, Source, Player, Verb, Subject), not unmet(watch(Text, Verb, Subject)).

% ---- Triggering

% An object that leaves together with another does not see it go (383.2.c.2).
blinded(Text, Subject) :-
    active(Text, _, Source, _), threatens(leave, Source, _), threatens(_, Subject, _), Subject != Source, not recalls(Text, Text).

% Nor does it see itself go, unless its ability is about that.
blinded(Text, Source) :-
    active(Text, Ability, Source, _), threatens(leave, Source, _), trigger(Ability, Verb, any), looks_back_on(Verb),
    not trigger(Ability, Verb, me), not recalls(Text, Text).

roused(watch(Text, Verb, Subject), Ability, Source, Player) :-
    heeds(Text, Ability, Source, Player, Verb, Subject), trigger(Ability, Verb, _), doing(notice).
roused(watch(Text, Verb, Subject), Ability, Source, Player) :-
    heeds(Text, Ability, Source, Player, Verb, Subject), trigger(Ability, Verb, _), carried_out(_), not blinded(Text, Subject).

% limits.lp and retriggering.lp hold some of them off.
fires(Watch, Ability, Source, Player) :- roused(Watch, Ability, Source, Player), not held_off(Watch).

ends(Text) :- fires(watch(Text, _, _), Ability, _, _), once(Ability).

% The turn player looks after the triggers of an uncontrolled battlefield (190.6.b).
fires_for(Watch, Player) :- fires(Watch, _, _, Player), Player != nobody, not handed_over(Watch).
fires_for(Watch, Player) :- fires(Watch, _, _, nobody), holds(turn(Player)), not handed_over(Watch).

% Players put their triggers on the chain in turn order. As a combat opens, the attacker is first and the defender last.
placing_order(Player, Seats) :- turn_order(Player, Seats), not combat_just_opened.
placing_order(Player, Seats) :-
    combat_just_opened, holds(combat(_, Attacker, Defender)), seats_on(Attacker, Player, Seats), Player != Defender.
placing_order(Defender, 4) :- combat_just_opened, holds(combat(_, _, Defender)).

% Before those come, in turn order, what triggers on the start of a fight (466.2.b) and on its own object's death (323.4).
early(watch(Text, Verb, Place)) :-
    combat_just_opened, fires(watch(Text, Verb, Place), _, _, _), Verb = (showdown_begins; combat_begins).
early(watch(Text, die, Source)) :- deathknell(Ability), fires(watch(Text, die, Source), Ability, Source, _).
early(watch(Text, die, Source)) :-
    trigger(Ability, die, me), fires(watch(Text, die, Source), Ability, Source, _), not in_force(only_deathknell_comes_first).
wave(Watch, Player, Seats - 4) :- early(Watch), fires_for(Watch, Player), turn_order(Player, Seats).
wave(Watch, Player, Order) :- fires_for(Watch, Player), placing_order(Player, Order), not early(Watch).

firing((Order, Watch), Watch, Player) :- wave(Watch, Player, Order).

new_item(Key, triggered, Source, Ability, Player) :- firing(Key, Watch, Player), fires(Watch, Ability, Source, _).
new_note(Key, Name, Value) :- firing(Key, Watch, _), note(Watch, Name, Value).
new_note(Key, last(Object), Last) :- firing(Key, watch(_, Verb, Object), _), looks_back_on(Verb), last_known(Object, Last).
adds(lost(Item, Object)) :- firing(Key, Watch, _), made(Key, Item), gone_from(Watch, Object).
adds(found(Item, Name, Object)) :- firing(Key, Watch, _), made(Key, Item), anew(Watch, Name, Object), not departs(Object).
told(triggers(Source, Player), triggering) :- new_item(_, triggered, Source, _, Player).

% ---- A player with several at once chooses their order (383.3.d)

batch_of(Wave, First) :-
    firing((Wave, _), _, _), #count { Key : firing((Wave, Key), _, _) } > 1, First = #min { N : made((Wave, _), item(N)) }.
adds(unordered(Item, Batch)) :- firing((Wave, Key), _, _), made((Wave, Key), Item), batch_of(Wave, Batch).

ordering(Root, Item) :- deciding(Root, order_triggers(Batch)), holds(unordered(Item, Batch)).
slot(Root, (1, 0), order) :- ordering(Root, _).
in_order(Root, order) :- ordering(Root, _).
how_many(Root, order, Count, Count) :- ordering(Root, _), Count = #count { Item : ordering(Root, Item) }.
fault(Root, order, ordering_triggers) :- ordering(Root, _).
considers(Root, order, Item) :- ordering(Root, Item).

% The order of identical triggers may be given, but the game does not wait for it.
tacit(Root) :- ordering(Root, _), #count { Ability : ordering(Root, Item), holds(item(Item, _, _, Ability, _)) } = 1.

put_at(Item, Batch + Earlier) :-
    does(Root), deciding(Root, order_triggers(Batch)), asked(Root, with(Action, order, Item)),
    Earlier = #count { I : picked(Action, order, I) }.
adds(rank(Item, Rank)) :- put_at(Item, Rank).
drops(rank(Item, Rank)) :- put_at(Item, _), holds(rank(Item, Rank)).
drops(unordered(Item, Batch)) :- put_at(Item, _), holds(unordered(Item, Batch)).

% ---- "You may", and costs

% A trigger that opens with "you may", or with a cost, can be declined as it is finalized (383.3.a, 383.3.b).
declinable(Ability) :- optional(Ability).
declinable(Ability) :- price(Ability, _).

opting(Root, Item) :-
    deciding(Root, finalize(Item)), holds(item(Item, triggered, _, Ability, _)), declinable(Ability),
    not in_force(triggers_decided_on_resolution).

decides_on_resolution(Item) :-
    doing(resolve(Item)), holds(item(Item, triggered, _, Ability, _)), declinable(Ability),
    in_force(triggers_decided_on_resolution),
    not opens_with_payment(Ability).
queued(40, decide(Player, opt_in(Item))) :- decides_on_resolution(Item), controller(Item, Player).
opting(Root, Item) :- deciding(Root, opt_in(Item)).

yes_or_no(Root) :- opting(Root, _).
bill(Root, Ability, Source, Player) :- opting(Root, Item), holds(item(Item, _, Source, Ability, Player)).
recalls(part(Root, Ability), Item) :- opting(Root, Item), holds(item(Item, _, _, Ability, _)).

goes_on(Item, 1) :- decided(opt_in(Item)), chose(may, yes).
adds(noted(Item, paid(N), Object)) :- decided(opt_in(Item)), chosen_note(paid(N), Object).
adds(noted(Item, last(Object), Last)) :- decided(opt_in(Item)), chosen_note(last(Object), Last).
declined(Item) :- does(Root), opting(Root, Item), chose(may, no).
leaves(Item) :- declined(Item).
told(declined(Item), optional_triggers) :- declined(Item).

% ---- Reflexive triggers ("do this") go on the chain with all that their maker knew (387 to 389)

new_item(reflex, triggered, Source, Ability, Player) :- acts(_, do_this(Ability), _, by(Player, Source, _)).
new_note(reflex, earlier(Step), Object) :- acts(Item, do_this(_), _, _), points_to(Item, subject(Step), Object).
new_note(reflex, earlier_result(Step), Object) :-
    holds(keeps(result(Step))), acts(Item, do_this(_), _, _), note(Item, affected(Step), Object).
new_note(reflex, watched, Object) :- acts(_, do_this(_), Object, _).
new_note(reflex, Name, Value) :-
    acts(Item, do_this(_), _, _), Name = (it; by; with; there; this_gear; paid), points_to(Item, Name, Value).
new_note(reflex, last(Object), Last) :- acts(Item, do_this(_), _, _), note(Item, last(Object), Last).
adds(lost(Reflex, Source)) :- acts(Item, do_this(_), _, by(_, Source, _)), made(reflex, Reflex), gone_from(Item, Source).
adds(found(Reflex, Name, Source)) :-
    acts(Item, do_this(_), _, by(_, Source, _)), made(reflex, Reflex), gone_from(Item, Source), new_note(reflex, Name, Source).

% Those that one condition rouses together are ordered by their controller (387.1.b).
fellow_reflex(Item, Rank) :-
    acts(Maker, in_any_order, _, by(_, Source, _)), context(Maker, Ability, _, _), effect(Ability, _, do_this(Reflex), _),
    holds(item(Item, triggered, Source, Reflex, _)), holds(pending(Item)), holds(rank(Item, Rank)).
adds(unordered(Item, First)) :-
    fellow_reflex(Item, _), #count { I : fellow_reflex(I, _) } > 1, First = #min { Rank : fellow_reflex(_, Rank) }.
