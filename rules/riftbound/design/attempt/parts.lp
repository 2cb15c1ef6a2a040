% The abilities of the card under review, and how each comes to be at work.

#defined under_review/1.

% Keywords that stand for an ability.
trigger(Ability, die, me) :- deathknell(Ability).
activated(Ability) :- equip(Ability).
target(Ability, 1, unit) :- equip(Ability).
such_that(Ability, target(1), yours) :- equip(Ability).
effect(Ability, 1, attach_to(target(1)), me) :- equip(Ability).
activated(Ability) :- empower(Ability).
effect(Ability, 1, empower, me) :- empower(Ability).

% A printed keyword that such a card has no use for is tried as an ability that grants it.
for_units((accelerate; ambush; assault; backline; disarm; ganking; hunt; shield; tank; weaponmaster)).
has_keyword(Word) :- under_review(Card), keyword(Card, Word).
has_keyword(Word) :- under_review(Card), keyword(Card, Word, _).
is_a(Type) :- under_review(Card), type(Card, Type).
is_a(unit) :- effect(_, _, animate(_), me).
misprinted(Word) :- has_keyword(Word), for_units(Word), not is_a(unit), not roams(Word).
misprinted(Word) :- has_keyword(Word), not_for(Word, Type), is_a(Type).
misprinted(ganking) :- has_keyword(ganking), always(cannot(move)).
misprinted(accelerate) :- has_keyword(accelerate), always(enters_ready).
misprinted(deflect) :- has_keyword(deflect), always(cannot(be(chosen, enemy_effects))).
misprinted(flow) :- has_keyword(flow), not is_a(spell).
misprinted(repeat) :- has_keyword(repeat), not is_a(spell), not activated(_).
roams(ganking) :- has_keyword(deploy).
not_for(temporary, spell).
not_for((hidden; vision), (legend; battlefield)).
always(Rule) :- under_review(Card), ability(Card, Ability), passive(Ability, me, Rule), not requires(Ability, _).
grants(printed(Word), me, keyword(Word, 1)) :- misprinted(Word).

% origin(Ability, How): it is printed on the card, lent to its wearer, or made by another ability.
origin(Ability, printed) :- under_review(Card), ability(Card, Ability).
origin(Ability, printed) :- under_review(Card), spell(Card, Ability).
origin(printed(Word), printed) :- misprinted(Word).
origin(Ability, worn) :- under_review(Card), effect_text(Card, Ability).
origin(Ability, given(Maker, Whom, Until)) :- effect(Maker, _, give(ability(Ability), Until), Whom).
origin(Ability, given(Maker, Whom, while_granted)) :- grants(Maker, Whom, ability(Ability)).
origin(Ability, delayed(Maker, Whom, Until)) :- effect(Maker, _, delay(Ability, Until), Whom).

maker(Ability, Maker) :- origin(Ability, (given(Maker, _, _); delayed(Maker, _, _))).

% These are carried out as part of the ability that names them.
inner(Ability, Part) :- effect(Ability, _, (do_this(Part); each(Part); each_from_next(Part); for_each(Part); pay(Part)), _).

% occasion(Ability, Occasion, Whose): when it could do something. A price has none.
occasion(Ability, on(Event), Whom) :- trigger(Ability, Event, Whom).
occasion(Ability, instead_of(Event), Whom) :- replaces(Ability, Event, Whom).
occasion(Ability, on(play), me) :- as_played(Ability).
occasion(Ability, on(attach), gear) :- as_i_am(Ability, attached).
occasion(Ability, on(look), me) :- as_i_am(Ability, looked_at).
occasion(Ability, on(reveal), me) :- as_i_am(Ability, revealed).
occasion(Ability, use, any) :- activated(Ability).
occasion(Ability, use, any) :- spell(_, Ability).
occasion(Ability, standing, any) :- grants(Ability, _, _).
occasion(Ability, standing, any) :- passive(Ability, _, _).

to_try(Ability) :- origin(Ability, _), occasion(Ability, _, _).

% An instruction that only prepares a later one. Each of the others is also tried by itself, if there are several.
leads_on((choose; may; offer; in_any_order)).
leads_on(Verb) :- effect(_, _, Verb, _), Verb = (pick(_); pick_mode(_); name_a(_); pay(_); pay_any(_)).
acts_in(Ability, Step) :- effect(Ability, Step, Verb, _), not leads_on(Verb).
instruction(Ability, Step) :-
    to_try(Ability), acts_in(Ability, Step), acts_in(Ability, Other), Other != Step, not replaces(Ability, _, _).

#show to_try/1.
#show instruction/2.
