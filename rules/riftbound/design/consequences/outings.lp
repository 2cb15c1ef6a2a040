% How an ability is set off, and the units that it needs around it.

made_by(Inner, Outer) :- effect(Outer, _, (delay(Inner, _); do_this(Inner); give(ability(Inner), _)), _).
made_by(Inner, Outer) :- effect(Outer, _, (each(Inner); each_from_next(Inner); for_each(Inner)), _).
made_by(Inner, Outer) :- grants(Outer, _, ability(Inner)).

% starter(Ability, Starter): the nearest ability, itself or one that makes it, that a step or an event sets off.
starts(Ability) :- fires_on(Ability, _, _).
starts(Ability) :- usable(Ability).
starts(Ability) :- replaces(Ability, _, _).
starts(Ability) :- top(_, Ability).
starter(Ability, Ability) :- shown(Card), has_part(Card, Ability), starts(Ability).
starter(Inner, Starter) :- made_by(Inner, Outer), starter(Outer, Starter), not starts(Inner).

set_off(Ability, by(Event, Whom)) :- starter(_, Ability), fires_on(Ability, Event, Whom).
set_off(Ability, by(Event, Whom)) :- starter(_, Ability), replaces(Ability, Event, Whom).
set_off(Ability, activated) :- starter(_, Ability), usable(Ability), ability(_, Ability).
set_off(Ability, activated_by_subject) :- starter(_, Ability), usable(Ability), not ability(_, Ability).
set_off(Ability, played) :- starter(_, Ability), spell(_, Ability).
set_off(Ability, played) :- starter(_, Ability), as_played(Ability).

% Whether the card had best be the stage's Subject, or be worn by it.
of_itself(Card) :- shown(Card), type(Card, unit).
of_itself(Card) :- shown(Card), effect_text(Card, _).

% ---- A further unit for each description that the stage's plain ones do not fit

described(Card, unit(Ability, Name), Filter) :-
    shown(Card), has_part(Card, Ability), such_that(Ability, Name, Filter), selects_units(Ability, Name),
    not unwanted(Ability, Name).
unwanted(Ability, Name) :- requires(Ability, (non(some(Name)); equals(count(Name), 0); at_most(count(Name), _))).
described(Card, Unit, One) :- described(Card, Unit, either(One, _)).
described(Card, Unit, (One; Other)) :- described(Card, Unit, both(One, Other)).
selects_units(Ability, target(N)) :- target(Ability, N, unit).
selects_units(Ability, group(N)) :- group(Ability, N, unit).
selects_units(Ability, paid(N)) :- payment(Ability, N, unit).

state_word(status(Status), Status) :- Status = (exhausted; buffed; stunned; empowered).
state_word(non(ready), exhausted).
state_word(has_at_least(damage, 1), "damage 1").
extra_is(Card, Unit, Word) :- described(Card, Unit, Filter), state_word(Filter, Word).
extra_has(Card, Unit, Keyword) :- described(Card, Unit, keyword(Keyword)), Keyword != flow.

extra_might(Card, Unit, 6) :- described(Card, Unit, mighty).
extra_might(Card, Unit, Least) :- described(Card, Unit, has_at_least(might, Least)), 2 < Least, Least < ().
extra_might(Card, Unit, 1) :- described(Card, Unit, (has_at_most(might, 1); relative(weaker, _))).

extra_card(Card, Unit, recruit) :- described(Card, Unit, supertype(token)).
fits_extra(Card, Unit, Other) :- described(Card, Unit, tag(Tag)), tag(Other, Tag).
fits_extra(Card, Unit, Other) :- described(Card, Unit, domain(Domain)), domain(Other, Domain).
fits_extra(Card, Unit, Other) :- described(Card, Unit, supertype(champion)), supertype(Other, champion).
extra_card(Card, Unit, Plainest) :-
    fits_extra(Card, Unit, _), not described(Card, Unit, supertype(token)),
    (_, Plainest) = #min { (Count, Other) : fits_extra(Card, Unit, Other), plainness(Other, Count), Other != Card }.
plainness(Card, Count) :- fits_extra(_, _, Card), type(Card, unit), Count = #count { Ability : ability(Card, Ability) }.

special(Card, Unit) :- extra_is(Card, Unit, _).
special(Card, Unit) :- extra_has(Card, Unit, _).
special(Card, Unit) :- extra_might(Card, Unit, _).
special(Card, Unit) :- extra_card(Card, Unit, _).

% extra(Card, Unit, Whose, Where). A unit of no stated side is an enemy's.
on_own_side(Card, Unit) :- described(Card, Unit, (yours; friendly)).
whose_extra(Card, Unit, own) :- special(Card, Unit), on_own_side(Card, Unit).
whose_extra(Card, Unit, enemy) :- special(Card, Unit), not on_own_side(Card, Unit).
extra(Card, Unit, Whose, base) :- whose_extra(Card, Unit, Whose), described(Card, Unit, in_base).
extra(Card, Unit, Whose, battlefield) :- whose_extra(Card, Unit, Whose), not described(Card, Unit, in_base).

% ---- What keeps the condition of a passive true, as a line of the set-up. Here is wherever the Subject is.

upkeep(Ability, "A xp: 20") :- own(Ability), requires(Ability, at_least(tally(xp, you), _)).
upkeep(Ability, "Here: \"B.F. Sword\" attached to Subject") :-
    own(Ability), passive(Ability, _, _), requires(Ability, is(me, (mighty; has_at_least(might, _); equipped))).

#show upkeep/2.
#show starter/2.
#show set_off/2.
#show of_itself/1.
#show extra/4.
#show extra_is/3.
#show extra_has/3.
#show extra_might/3.
#show extra_card/3.
