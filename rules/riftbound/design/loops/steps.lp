% The things that a lap can do, each with what it takes(Deed, Thing, N) and makes(Deed, Thing, N).
%
%   run(Ability, Me, It)      an ability is used, or triggers for It
%   step(Way, Subject, From)  one instruction or action is carried out on a subject, which was in a zone
%
% A run makes orders, and a step takes one. Orders may go unused, since an instruction does only as much as it can.

% ---- Steps

on_subject(Way) :- entry(Way, (uses(_); yields(_); goes(_))).
on_subject(Way) :- entry(Way, causes(_)), not entry(Way, yields(_, _)).
on_subject(Way) :- entry(Way, saves(_, _)).
live(Inner) :- repeats(Ability), within(Ability, Inner).

place(way(Ability, Step, Word), Zone, Trait) :-
    on_subject(way(Ability, Step, Word)), live(Ability), aims(Ability, Step, Zone, Trait), not bound(Ability, Step, _),
    Zone = From : entry(way(Ability, Step, Word), from(From)).
place(Way, Zone, anything) :- unaimed(Way), entry(Way, from(Zone)).
place(Way, board, anything) :- unaimed(Way), not entry(Way, from(_)), not discount(Way).
place(Way, play, anything) :- unaimed(Way), discount(Way).
discount(Way) :- entry(Way, saves(_, _)), entry(Way, when(_)).
place(Way, (hand; trash; banishment), anything) :- unaimed(Way), entry(Way, goes(_)), not entry(Way, from(_)).
unaimed(way(Ability, Step, Word)) :- on_subject(way(Ability, Step, Word)), live(Ability), bound(Ability, Step, _).
unaimed(action(Action)) :- flow(action, Action, _).

% An instruction that goes on with what an earlier one moved finds it where that put it.
place(way(Ability, Step, Word), Zone, anything) :-
    entry(way(Ability, Step, Word), goes(_)), live(Ability), refers(Ability, Step, Back), earlier_step(Back, Earlier),
    entry(way(Ability, Earlier, _), goes(Zone)), Zone != play.

wants(Way, Filter) :- Way = way(Ability, Step, _), on_subject(Way), demands(Ability, Step, Filter), not bound(Ability, Step, _).
wants(Way, type(Type)) :- entry(Way, of(Type)).
wants(action(accelerate), keyword(accelerate)).
wants(action(grow_mighty), has_at_most(might, 4)).
wants(action(Action), yours) :- flow(action, Action, _), Action != grow_mighty.
wants(Way, yours) :- entry(Way, (goes(play); on(cards, _))).

% Instructions that are alike in all of this share their steps, so that the search learns of them all at once.
feature(Ability, Step, (Word, Entry)) :- place(way(Ability, Step, Word), _, _), entry(way(Ability, Step, Word), Entry), @name(Entry) != on.
feature(Ability, Step, (Word, Zone, Trait)) :- place(way(Ability, Step, Word), Zone, Trait).
feature(Ability, Step, Filter) :- wants(way(Ability, Step, _), Filter), on_face(Filter).
feature(Ability, Step, Filter) :- wants(way(Ability, Step, _), Filter), Filter = (yours; friendly; owned; enemy).
feature(Ability, Step, bound) :- unaimed(way(Ability, Step, _)).
feature(Ability, Step, cost) :- place(way(Ability, Step, _), _, _), Step = cost(_, _).
feature(Ability, Step, target) :- place(way(Ability, Step, _), _, _), refers(Ability, Step, target(_)).
feature(Ability, Step, the(Card)) :- made_only(way(Ability, Step, _)), live(Ability), refers(Ability, Step, the(Card)).
feature(Ability, Step, (Word, Entry)) :- made_only(way(Ability, Step, Word)), live(Ability), entry(way(Ability, Step, Word), Entry), @name(Entry) != on.
has_steps(Ability, Step) :- feature(Ability, Step, _).
shape(Ability, Step, Shape) :- has_steps(Ability, Step), Shape = #sum { @digest(Feature), Feature : feature(Ability, Step, Feature) }.
a_shape(Shape) :- shape(_, _, Shape).
pattern(Ability, Step, Shape) :- a_shape(Shape), (Ability, Step) = #min { (A, S) : shape(A, S, Shape) }.

open_to(way(Ability, Step, Word), Subject) :- pattern(Ability, Step, Shape), read_as(Ability, Step, Word, _), told(_, _, _, order(Shape, Subject)), subject(Subject).
open_to(way(Ability, Step, Word), Subject) :- pattern(Ability, Step, _), read_as(Ability, Step, Word, _), not bound(Ability, Step, _), subject(Subject).
open_to(action(Action), Subject) :- flow(action, Action, _), subject(Subject).

placed(step(Way, Subject, Zone), Trait) :-
    place(Way, Zone, Trait), open_to(Way, Subject), may_be(Subject, Zone), not unfit(Subject, Trait),
    not unfit(Subject, Filter) : wants(Way, Filter); may_be(Subject, play) : entry(Way, goes(play));
    not made_only(Way), Zone != To : entry(Way, goes(To)), To != deck.
made_only(Way) :- Way = way(Ability, Step, _), on_subject(Way), refers(Ability, Step, the(_)).
placed(step(Way, the(Card), Zone), anything) :-
    made_only(Way), Way = way(Ability, Step, _), pattern(Ability, Step, _), refers(Ability, Step, the(Card)), subject(the(Card)),
    Zone = #max { nowhere : entry(Way, from(nowhere)); board }.
deed(Step) :- placed(Step, _).

% An enemy can take any amount of damage.
takes(step(Way, Subject, Zone), is(Subject, State), 1) :-
    deed(step(Way, Subject, Zone)), entry(Way, uses(State)), State != its_cost, (Subject, State) != (foe, unhurt).
makes(step(Way, Subject, Zone), is(Subject, State), 1) :- deed(step(Way, Subject, Zone)), entry(Way, yields(State)).
causes(step(Way, Subject, Zone), Event, Subject) :- deed(step(Way, Subject, Zone)), entry(Way, causes(Event)).

% The deck has no end of blank cards.
takes(step(Way, Subject, Zone), in(Subject, Zone), 1) :-
    deed(step(Way, Subject, Zone)), entry(Way, goes(_)), Zone != nowhere, (Subject, Zone) != (the(filler), deck).
makes(step(Way, Subject, Zone), in(Subject, To), 1) :- deed(step(Way, Subject, Zone)), entry(Way, goes(To)), may_be(Subject, To).
causes(step(Way, Subject, board), leave, Subject) :- deed(step(Way, Subject, board)), entry(Way, goes(_)).

takes(step(action(Action), Subject, Zone), stock(Stock), N) :- deed(step(action(Action), Subject, Zone)), flow(action, Action, uses(Stock, N)).
makes(step(Way, Subject, Zone), stock(Stock), @amount(N)) :- deed(step(Way, Subject, Zone)), entry(Way, saves(Stock, N)).
hears(step(action(Action), Subject, Zone), Event, Subject) :- deed(step(action(Action), Subject, Zone)), flow(action, Action, when(Event)).

waived(Way, (energy; power)) :- entry(Way, waives((cost; all))).
waived(Way, Stock) :- entry(Way, waives(Stock)).
pays(step(Way, Subject, Zone), Subject, Stock) :-
    deed(step(Way, Subject, Zone)), entry(Way, uses(its_cost)), Stock = (energy; power), not waived(Way, Stock).

% A unit with Assault can become Mighty by attacking.
makes(step(action(attack), Subject, board), is(Subject, (growth; room_to_grow)), 1) :-
    deed(step(action(attack), Subject, board)), Subject = the(Card), keyword(Card, assault, N), printed_might(Card, Might), Might + N >= 5.

% ---- Orders

order_for(step(way(Ability, Step, Word), Subject, Zone), order(Shape, Subject)) :-
    deed(step(way(Ability, Step, Word), Subject, Zone)), shape(Ability, Step, Shape), bound(Ability, Step, _).
order_for(step(way(Ability, Step, Word), Subject, Zone), order(Shape, any)) :-
    deed(step(way(Ability, Step, Word), Subject, Zone)), shape(Ability, Step, Shape), not bound(Ability, Step, _).
takes(Step, Order, 1) :- order_for(Step, Order).
makes(Step, paid(Order), 1) :- order_for(Step, Order), Step = step(way(_, cost(_, _), _), _, _).

% How many subjects an instruction may have.
counted(Ability, Step, @amount(N)) :- entry(way(Ability, Step, _), on(_, N)).
counted(Ability, Step, Most) :- refers(Ability, Step, Selector), quantity(Ability, Selector, _, Most), not entry(way(Ability, Step, _), on(_, _)).
counted(Ability, Step, 12) :- said(Ability, Step, _, all(_)), Step != passive.
breadth(Ability, Step, Most) :- live(Ability), said(Ability, Step, _, _), Most = #max { 1; N : counted(Ability, Step, N), N <= 12; 12 : counted(Ability, Step, N), N > 12 }.

% ---- Runs

deed(run(Ability, Me, nobody)) :- repeats(Ability), at_will(Ability), bearer(Ability, Me).
listens(run(Ability, Me, Me), Event, Me) :- repeats(Ability), waits(Ability, Event, me), bearer(Ability, Me), not on_battlefield(Ability).
listens(run(Ability, Me, nobody), Event, you) :- repeats(Ability), waits(Ability, Event, you), bearer(Ability, Me).
listens(run(Ability, nobody, nobody), Event, you) :- repeats(Ability), waits(Ability, Event, me), on_battlefield(Ability).
listens(run(Ability, Me, It), Event, It) :-
    repeats(Ability), waits(Ability, Event, any), bearer(Ability, Me), subject(It), not unfit(It, Filter) : demands(Ability, it, Filter);
    It != Me : requires(Ability, is(from, here)).
listens(run(Ability, Me, nobody), Event, you) :- repeats(Ability), waits(Ability, Event, any), bearer(Ability, Me), Event = (draw; gain_xp).
hears(Run, Event, Subject) :- listens(Run, Event, Subject), not once_a_turn(Event).
deed(Run) :- listens(Run, _, _).

% told(Run, Ability, Step, Order)
gives_order(Ability, Inner, Step, Shape) :- within(Ability, Inner), shape(Inner, Step, Shape).
told(run(Ability, Me, It), Inner, Step, order(Shape, Me)) :- deed(run(Ability, Me, It)), gives_order(Ability, Inner, Step, Shape), bound(Inner, Step, me).
told(run(Ability, Me, It), Inner, Step, order(Shape, It)) :- deed(run(Ability, Me, It)), gives_order(Ability, Inner, Step, Shape), bound(Inner, Step, it).
told(run(Ability, Me, It), Inner, Step, order(Shape, any)) :- deed(run(Ability, Me, It)), gives_order(Ability, Inner, Step, Shape), not bound(Inner, Step, _).
orders(Run, Order) :- told(Run, _, _, Order), order_for(_, Order).
makes(Run, Order, Total) :- orders(Run, Order), Total = #sum { N, Ability, Step : told(Run, Ability, Step, Order), breadth(Ability, Step, N) }.
takes(Run, paid(Order), N) :- told(Run, Ability, cost(_, Whom), Order), N = #max { 1; Least : quantity(Ability, Whom, Least, _) }.

% What an ability does for its player, summed.
brings(Ability, Way, Stock, @amount(N)) :- within(Ability, Inner), Way = way(Inner, _, _), entry(Way, yields(Kind, N)), stock(Kind, Stock).
brings(Ability, way(Inner, Step, ready), energy, @amount(N)) :- within(Ability, Inner), said(Inner, Step, channel(N, ready), _).
brings(Ability, way(Inner, Step, Verb), Stock, N) :-
    within(Ability, Inner), said(Inner, Step, Verb, _), on_runes(Inner, Step), rune_worth(Verb, Stock), breadth(Inner, Step, N).
costs(Ability, Way, Stock, N) :- within(Ability, Inner), Way = way(Inner, _, _), entry(Way, uses(Stock, N)).
costs(Ability, way(Inner, cost(Verb, Whom), Verb), power, 1) :- within(Ability, Inner), on_runes(Inner, cost(Verb, Whom)).
brings_in_all(Ability, Stock, Total) :-
    brings(Ability, _, Stock, _), Total = #sum { N, Way : brings(Ability, Way, Stock, N), not saved_up(Way) }.

% What comes only once several cards have gathered is not followed.
saved_up(way(Ability, Step, Word)) :- brings(_, way(Ability, Step, Word), _, _), gathers(Ability, Step).
gathers(Ability, Step) :- only_if(Ability, Step, (at_least(count(Group), _); equals(count(Group), _))), selects(Ability, Group, among(banished_with_me)).
gathers(Ability, Step) :- only_if(Ability, Step, did(Earlier)), gathers(Ability, Earlier).

costs_in_all(Ability, Stock, Total) :- costs(Ability, _, Stock, _), Total = #sum { N, Way : costs(Ability, Way, Stock, N) }.
makes(run(Ability, Me, It), stock(Stock), N) :- deed(run(Ability, Me, It)), brings_in_all(Ability, Stock, N), N > 0.
takes(run(Ability, Me, It), stock(Stock), N) :- deed(run(Ability, Me, It)), costs_in_all(Ability, Stock, N), N > 0.
causes(run(Ability, Me, It), Event, you) :-
    deed(run(Ability, Me, It)), within(Ability, Inner), Way = way(Inner, _, _), entry(Way, causes(Event)), entry(Way, yields(_, _)).

causes(run(Ability, Me, nobody), activate, Me) :- deed(run(Ability, Me, nobody)), activated(Ability), Me != nobody.
causes(run(Ability, nobody, nobody), activate, the(Card)) :- deed(run(Ability, nobody, nobody)), activated(Ability), part(Card, Ability), subject(the(Card)).
causes(step(way(Ability, Step, Word), Subject, board), choose, Subject) :-
    deed(step(way(Ability, Step, Word), Subject, board)), refers(Ability, Step, target(_)).

% A replacement that keeps a unit from dying is taken as its coming back.
rescues(Ability) :- replaces(Ability, die, _), said(Ability, _, recall, (it; me)).
takes(run(Ability, Me, It), in(It, trash), 1) :- deed(run(Ability, Me, It)), rescues(Ability), may_be(It, trash).
makes(run(Ability, Me, It), (in(It, board); is(It, (unhurt; exhausted))), 1) :- deed(run(Ability, Me, It)), rescues(Ability).

% A token that an opponent is made to play is a new enemy.
fresh_foe(Run) :- deed(Run), Run = run(Ability, _, _), within(Ability, Inner), for_an_opponent(Inner, _).
causes(Run, play, foe) :- fresh_foe(Run).
makes(Run, (in(foe, board); is(foe, (unstunned; exhausted))), 1) :- fresh_foe(Run).

% What a deed asks of a card that the search picks.
asks(step(Way, other(Slot), Zone), Slot, Filter) :- deed(step(Way, other(Slot), Zone)), wants(Way, Filter), on_face(Filter).
asks(step(Way, other(Slot), Zone), Slot, Trait) :- Step = step(Way, other(Slot), Zone), placed(Step, Trait), on_face(Trait), Trait = Other : placed(Step, Other).
asks(run(Ability, Me, other(Slot)), Slot, Filter) :- deed(run(Ability, Me, other(Slot))), demands(Ability, it, Filter), on_face(Filter).
asks(run(Ability, other(Slot), It), Slot, type(unit)) :- deed(run(Ability, other(Slot), It)), worn(Ability).
