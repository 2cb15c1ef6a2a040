% The entries of flow(Kind, Word, Entry), and the instructions of the cards read by them.
%
%   uses(State), yields(State)          of the instruction's subject, such as ready or buffed
%   uses(Stock, N), yields(Stock, N)    of its player: energy, power, xp, runes or points
%   causes(Event)                       happens to the subject
%   from(Zone), goes(Zone)              the subject changes zone; with no `from`, from wherever it is
%   uses(its_cost)                      unless a term `waives` that; `saves` gives some of it back
%   on(Card, N), of(Type)               the subject is N such cards, whatever the instruction says; is of this type
%   finds(Zone)                         later instructions act on cards there
%   runs(Ability), as(Word), or_as(Word)  it comes to that
%   when(Event), doubles(Event)         a passive acts as a trigger would; makes triggers go twice
%   nothing, unfollowed                 no lap could depend on it; some could, and this search does not see how
%
% argument(N) is the word's Nth argument. @name, @argument and @amount take a term apart.

present(Card) :- under_review(Card).
present(Card) :- named(Card).
present(Token) :- present(Card), part(Card, Ability), said(Ability, _, play_token(Token, _), _).
present((recruit; gold)) :- eligible(_).
considered(Card) :- present(Card).
considered(Card) :- eligible(Card).

printed(Card, Ability) :- considered(Card), ability(Card, Ability).
printed(Card, Ability) :- considered(Card), spell(Card, Ability).
printed(Card, Ability) :- considered(Card), effect_text(Card, Ability).

% said(Ability, Step, Term, Whom). A cost is the step cost(Term), and what a passive does is the step `passive`.
said(Ability, Step, Verb, Whom) :- part(_, Ability), effect(Ability, Step, Verb, Whom).
said(Ability, 0, Verb, me) :- part(_, Ability), implied(Ability, Verb).
said(Ability, cost(Verb, Whom), Verb, Whom) :- part(_, Ability), price(Ability, do(Verb, Whom)).
said(Ability, passive, Rule, Whom) :- part(_, Ability), passive(Ability, Whom, Rule).
said(Ability, passive, Rule, Whom) :- part(_, Ability), grants(Ability, Whom, rule(Rule)).
said(Ability, passive, might_here, Whom) :-
    part(_, Ability), grants(Ability, Whom, might(N)), N > 0, Whom = all(Group), such_that(Ability, Group, (here; at_battlefield)).
said(Ability, passive, might_on_attack, Whom) :- part(_, Ability), grants(Ability, Whom, keyword(assault, _)).

% An ability is folded into the one that runs it, unless it then stands by itself.
inner(Ability, Inner) :- said(Ability, _, Term, _), flow(_, @name(Term), runs(argument(N))), Inner = @argument(Term, N).
inner(Ability, Inner) :- part(_, Ability), price(Ability, one_of(Inner, _)).
inner(Ability, Inner) :- part(_, Ability), played_with(Ability, _, for(Inner)).
given(Ability, Inner) :- said(Ability, _, give(ability(Inner), _), _).
given(Ability, Inner) :- part(_, Ability), grants(Ability, _, ability(Inner)).
standing(Inner) :- inner(_, Inner), trigger(Inner, _, _), not once(Inner).
standing(Inner) :- given(_, Inner).
standing(Ability) :- printed(_, Ability), not additional_cost(Ability), not optional_cost(Ability, _).

part(Card, Ability) :- printed(Card, Ability).
part(Card, Inner) :- part(Card, Ability), inner(Ability, Inner).
part(Card, Inner) :- part(Card, Ability), given(Ability, Inner).

within(Ability, Ability) :- standing(Ability).
within(Ability, Inner) :- within(Ability, Outer), inner(Outer, Inner), not standing(Inner).
within(Ability, Cost) :- spell(Card, Ability), printed(Card, Cost), additional_cost(Cost).
within(Ability, Cost) :- printed(Card, Ability), requires(Ability, paid(Name)), printed(Card, Cost), optional_cost(Cost, Name).

% ---- read_as(Ability, Step, Word, Term): one way to read an instruction

kind_of_step(Ability, Step, rule) :- said(Ability, Step, _, _), Step = passive.
kind_of_step(Ability, Step, verb) :- said(Ability, Step, _, _), Step != passive.

read_as(Ability, Step, @name(Term), Term) :- said(Ability, Step, Term, _).
read_as(Ability, Step, Other, Term) :- read_as(Ability, Step, Word, Term), flow(verb, Word, or_as(Other)).
read_as(Ability, Step, more_might, none) :- said(Ability, Step, give((might(N); might(N, _)), _), _), N > 0.
read_as(Ability, Step, less_might, none) :- said(Ability, Step, give((might(N); might(N, _)), _), _), N < 0.
read_as(Ability, Step, (more_might; less_might), none) :- said(Ability, Step, give(base_might(_), _), _).

stated(way(Ability, Step, Word), Entry, Term) :- read_as(Ability, Step, Word, Term), kind_of_step(Ability, Step, Kind), flow(Kind, Word, Entry).
stated(way(Ability, Step, Word), Entry, Term) :-
    read_as(Ability, Step, Word, _), played_with(Ability, Step, Term), flow(term, @name(Term), Entry).
stated(way(Ability, price(Cost), price), Entry, Cost) :- part(_, Ability), price(Ability, Cost), flow(cost, @name(Cost), Entry).
stated(action(Action), Entry, none) :- flow(action, Action, Entry).

% entry(Way, Entry), with the arguments filled in.
entry(Way, @filled(Entry, Term)) :- stated(Way, Entry, Term).

stock(energy, energy; xp, xp; points, points; runes, power).
stock(power, power).
stock(power(Kind), power) :- entry(_, yields(power(Kind), _)).

% ---- What sets an ability off

waits(Ability, Event, Whom) :- standing(Ability), trigger(Ability, Event, Whom).
waits(Ability, Event, Whom) :- standing(Ability), replaces(Ability, Event, Whom).
waits(Ability, die, me) :- standing(Ability), deathknell(Ability).
waits(Ability, play, me) :- standing(Ability), as_played(Ability).
waits(Ability, play, me) :- spell(_, Ability), standing(Ability).
waits(Ability, Event, me) :- entry(way(Ability, passive, _), when(Event)), said(Ability, passive, _, me).
waits(Ability, Event, any) :- entry(way(Ability, passive, _), when(Event)), said(Ability, passive, _, Whom), Whom != me.

at_will(Ability) :- standing(Ability), activated(Ability).
at_will(Ability) :- standing(Ability), implied(Ability, _).
at_will(Ability) :- entry(way(Ability, passive, _), goes(play)).

rationed(Ability) :- times_a_turn(Ability, _).
rationed(Ability) :- nth_time(Ability, _).
rationed(Ability) :- once(Ability).
rationed(Ability) :- fresh_mode(Ability).
rationed(Ability) :- said(Ability, Step, _, this_gear), entry(way(Ability, Step, _), goes((trash; deck; banishment))).
rationed(Ability) :- waits(Ability, (die; leave), _), requires(Ability, is(it, relative(same, watched))).
rationed(Ability) :- requires(Ability, (played_from(facedown); first_turn; opponents_turn; in_phase(beginning))).
rationed(Ability) :- requires(Ability, is(by, enemy)), not prompts_opponents.
prompts_opponents :- present(Card), part(Card, Ability), for_an_opponent(Ability, _).
rationed(Ability) :- requires(Ability, at_least(excess_damage, _)).
rationed(Ability) :- requires(Ability, (at_most((so_far(_, _); your_deeds(_, _)), _); equals((so_far(_, _); your_deeds(_, _)), _))).

% A partner that has to be played again for each lap is looked at only if it brings cards back, or a card that must be there does.
spends_its_card(Ability) :- waits(Ability, (play; die; leave; discard; recycle; banish), me), not worn(Ability).
spends_its_card(Ability) :- Step = cost(_, me), entry(way(Ability, Step, _), goes(_)).
spends_its_card(Ability) :- entry(way(Ability, Step, _), goes((trash; deck; banishment))), said(Ability, Step, _, me), not worn(Ability).
brings_back(Card, Type) :-
    part(Card, Ability), entry(way(Ability, Step, _), goes((hand; play))), not entry(way(Ability, Step, _), on(_, _)),
    not refers(Ability, Step, cards_in(deck)), not rationed(Ability), not bound(Ability, Step, me), may_reach(Ability, Step, Type).
brings_back(Card, (unit; gear; spell)) :-
    part(Card, Ability), entry(way(Ability, Step, _), goes(deck)), aims(Ability, Step, trash, _), present(Card).
comes_back(Card) :- part(Card, Ability), entry(way(Ability, Step, _), goes((hand; play))), bound(Ability, Step, me).
comes_back(Card) :- brings_back(Card, Type), type(Card, Type).
comes_back(Card) :- brings_back(Card, Type), present(Other), type(Other, Type), type(Card, (unit; gear)).
comes_back(Card) :- brings_back(Other, Type), present(Other), eligible(Card), type(Card, Type).
out_of_reach(Ability) :- eligible(Card), part(Card, Ability), spends_its_card(Ability), not comes_back(Card).

repeats(Ability) :- at_will(Ability), not rationed(Ability), not out_of_reach(Ability).
repeats(Ability) :- waits(Ability, Event, _), not once_a_turn(Event), not rationed(Ability), not out_of_reach(Ability).
