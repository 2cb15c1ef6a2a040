% What a report says of an attempt. said(Kind, Term) is a word of the vocabulary, put into English.

heading(("Its", Words)) :- part_name(Words), not only(_).
heading(("Instruction", Step, "of its", Words)) :- part_name(Words), only(Step).
part_name(("trigger on", quoted(said(event, Event)))) :- chosen(on(Event)).
part_name(("replacement of", quoted(said(event, Event)))) :- chosen(instead_of(Event)).
part_name("text") :- chosen(use), tried(Ability), spell(_, Ability).
part_name("activated ability") :- chosen(use), tried(Ability), activated(Ability).
part_name("passive ability") :- chosen(standing), not tried(printed(_)).
part_name(name(Word)) :- tried(printed(Word)).

% shortfall(Weight, Words): the heaviest is the one to give.
shortfall(9, ("it works only on a card in play, and this card is never there",)) :- unmet(in_place).
shortfall(8, ("it waits for something that never happens to such a card",)) :- unmet((subject; receiver)).
shortfall(8, ("it waits for something that the card itself forbids",)) :- unmet(forbidden).
shortfall(8, ("what was just played has not entered yet, so it needs", quoted("Then do this:"))) :- unmet(entered).
shortfall(7, ("what it needs is there only at times when its timing forbids it",)) :- unmet(timing).
shortfall(7, ("it is of use only while the card itself forbids using it",)) :- unmet(barred).
shortfall(7, ("Temporary kills the card first",)) :- unmet(survival(temporary)).
shortfall(7, ("another of its abilities takes the card away first",)) :- unmet(survival(own_text)).
shortfall(7, ("it has expired by the time that its moment comes",)) :- unmet(in_time).
shortfall(6, ("it needs", quoted(said(test, Test)), "to be true, and at such a moment that never is")) :- unmet(condition(Test)).
shortfall(6, ("it needs", quoted(said(test, Test)), "to be true, and at such a moment that never is")) :-
    unmet(change), only(Step), tried(Ability), only_if(Ability, Step, Test), momentary(Test), not true(Ability, Test).
shortfall(5, ("nothing can fit", said(selector, Name), "at such a moment")) :- unmet(choice(Name)).
shortfall(5, ("its price can never be paid at such a moment",)) :- unmet(price).
shortfall(4, ("at such a moment there is never anything for it to change",)) :- unmet(change).
shortfall(3, ("what it gives is gone before it can matter",)) :- unmet(meaning), expires_unused.
shortfall(2, ("what it gives is of no use to its receiver for as long as it lasts",)) :- unmet(meaning).
shortfall(1, ("what it gives is for a second combat in that turn, with the sides changed",)) :- unmet(help(second_fight)).
shortfall(1, ("it needs something exhausted, and the turn has just readied everything",)) :- unmet(help(exhausting)).
shortfall(1, ("it enters exhausted, and Temporary kills it as soon as it is ready",)) :- unmet(help(readying)).
shortfall(1, ("the card has no way to become Empowered",)) :- unmet(help(empowering)).
shortfall(1, ("the card has no way to become attached",)) :- unmet(help(attaching)).
shortfall(1, ("the card has left the battlefield by then",)) :- unmet(help(moving)).
shortfall(1, ("it needs so many points that a duel is won first",)) :- unmet(help(longer_game)).
shortfall(1, ("the cost is as low as it can make it already",)) :- unmet(help(dearer)).
needs_help :- unmet(help(_)), not hopeless.
expires_unused :- tried(Ability), effect(Ability, _, Verb, _), too_late(Verb).
hopeless :- unmet(Demand), dearness(Demand, Rank), Rank >= 0.

% The ability is expected to go off, to no purpose.
harmless_to_fire :- unmet((meaning; help((second_fight; dearer)))).
may_be_refused :- chosen(use).
may_be_refused :- unmet(forbidden).
of_use :- chosen(use).
of_playing :- tried(Ability), spell(_, Ability), not only(_).
is_passive :- chosen(standing).
afterwards((Thing, "has", name(Word))) :-
    unmet(meaning), tried(Ability), effect(Ability, Step, give(keyword(Word, N), Until), _), bites(Ability, Step, Thing),
    too_late(give(keyword(Word, N), Until)).

% ---- Watching it at work

watched(Ability) :- tried(Ability).
watched(Part) :- watched(Ability), effect(Ability, _, Verb, _), stands_for(Verb, Part).

% The instructions and tasks that only pass from an ability to a part of it, or back.
hands_over(Verb) :- stands_for(Verb, _).
hands_over((part; resolve; finish)).

% An instruction that only shows or names something has done its work once it has a subject. So has any of a replacement.
informs(Verb) :- verb(Verb), Verb = (look(_); reveal; reveal_top(_); reveal_top_rune; predict(_); rechoose).
informs(Verb) :- verb(Verb), not deed(_).
informs(Verb) :- verb(Verb), chosen(instead_of(_)).

% The facts of a position that change while any ability resolves.
bookkeeping((doing; waiting; noted; priority; passed; focus; passed_focus; lost; found; payment_asked; pending; would; waived)).
