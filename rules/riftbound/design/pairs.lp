% The other cards that could interact with the one under review: pair(Kind, Ability, Other, Its ability, About).

other(Card, Ability) :- has_part(Card, Ability), type(Card, _), not under_review(Card), not superseded(Card).
#defined superseded/1.

% A player has one legend, and a stage has one battlefield that matters.
excludes(Other) :- under_review(Card), type(Card, Type), type(Other, Type), Type = (legend; battlefield).

% ---- Triggers that come together, where one changes something that the other depends on

changes(Ability, might) :- effect(Ability, _, (give((might(_); might(_, _); base_might(_); keyword(_, _)), _); buff), _).
changes(Ability, might) :- effect(Ability, _, (double_might(_); swap_might(_); raise_might_to(_, _); attach_to(_); copy(_, _)), _).
changes(Ability, board) :- causes(Ability, (die; leave; move; play)).
changes(Ability, damage) :- causes(Ability, damage).
changes(Ability, damage) :- effect(Ability, _, (heal; prevent(_, _); prevent_next(_)), _).
changes(Ability, status) :- effect(Ability, _, (ready; exhaust; stun; buff; spend_buff; empower; disempower), _).
changes(Ability, hand) :- causes(Ability, (draw; discard; return_to_hand)).
changes(Ability, trash) :- causes(Ability, (discard; burn; die; recycle)).
changes(Ability, runes) :- effect(Ability, _, (channel(_, _); add(_, _)), _).
changes(Ability, tally) :- effect(Ability, _, (gain_xp(_); gain_points(_)), _).

depends_on(Ability, might) :- effect(Ability, _, (give(might(_, _), _); double_might(_); swap_might(_); raise_might_to(_, _)), _).
depends_on(Ability, might) :- causes(Ability, damage).
depends_on(Ability, might) :- such_that(Ability, _, (mighty; has_at_most(might, _); has_at_least(might, _); relative(weaker, _))).
depends_on(Ability, might) :- effect(Ability, _, give(might(might_of(_)), _), _).
depends_on(Ability, board) :- group(Ability, _, (unit; gear)).
depends_on(Ability, board) :- such_that(Ability, target(_), (here; at_battlefield; in_base)).
depends_on(Ability, board) :- causes(Ability, (move; leave)).
depends_on(Ability, damage) :- such_that(Ability, _, has_at_least(damage, 1)).
depends_on(Ability, damage) :- effect(Ability, _, (heal; prevent(_, _); prevent_next(_)), _).
depends_on(Ability, status) :- such_that(Ability, _, (ready; status(_))).
depends_on(Ability, status) :- effect(Ability, _, (ready; exhaust; spend_buff), _).
depends_on(Ability, status) :- only_if(Ability, _, is(_, (ready; status(_)))).
depends_on(Ability, (hand; trash)) :- group(Ability, _, card_in(_)).
depends_on(Ability, runes) :- group(Ability, _, rune).
depends_on(Ability, runes) :- effect(Ability, _, pay(_), _).
depends_on(Ability, tally) :- only_if(Ability, _, (level(_); at_least((points_of(_); tally(xp, _)), _))).

entangled(Mine, Theirs, What) :- together(Mine, Theirs, _), changes(Mine, What), depends_on(Theirs, What).
entangled(Mine, Theirs, What) :- together(Mine, Theirs, _), changes(Theirs, What), depends_on(Mine, What).

% Two cards are never played, chosen or attached to as one event.
singly((play; choose; attach; discard; ready; exhaust; buff; stun; empower)).
together(Mine, Theirs, Event) :-
    own(Mine), fires_on(Mine, Event, Whom), other(Other, Theirs), fires_on(Theirs, Event, Its), not excludes(Other),
    (Whom, Its) != (me, me) : singly(Event).

pair(order, Mine, Other, Theirs, Event) :- together(Mine, Theirs, Event), other(Other, Theirs), entangled(Mine, Theirs, _).

% ---- Replacements of one event

pair(race, Mine, Other, Theirs, Event) :-
    own(Mine), replaces(Mine, Event, _), other(Other, Theirs), replaces(Theirs, Event, _), not excludes(Other).

% ---- "Can" against "can't". Keywords that permit stand for an ability here.

permits(Card, Ability, go_to) :- has_part(Card, Ability), passive(Ability, _, (may_go_to(_); may_ambush_to(group(_)))).
permits(Card, Ability, play_from_trash) :- has_part(Card, Ability), passive(Ability, _, (may_play_from(trash); may_play_from(trash, _))).
permits(Card, Ability, play_from_trash) :- ability(Card, Ability), flow(Ability).
permits(Card, Ability, gank) :- has_part(Card, Ability), grants(Ability, _, keyword(ganking, _)).
permits(Card, keyword, Act) :- keyword(Card, Word), (Word, Act) = ((ambush, ambush); (ganking, gank); (hidden, unhide)).

% An instruction that a card can forbid: it is carried out in vain.
permits(Card, Ability, carry_out(move)) :- spell(Card, Ability), effect(Ability, _, move(_), _).
permits(Card, Ability, carry_out(counter)) :- spell(Card, Ability), effect(Ability, _, (counter; counter_to(_)), _).

rule_of(Ability, Rule) :- passive(Ability, _, Rule).
rule_of(Ability, Rule) :- grants(Ability, _, rule(Rule)).
rule_of(Ability, Rule) :- effect(Ability, _, give(rule(Rule), _), _).

forbids(Ability, (go_to; ambush; unhide)) :- passive(Ability, Whom, only_to(_)), Whom != me.
forbids(Ability, (go_to; ambush; unhide; play_from_trash)) :- rule_of(Ability, cannot(play_any(card))).
forbids(Ability, (go_to; ambush; unhide; play_from_trash)) :- passive(Ability, Whom, cannot(be_played)), Whom != me.
forbids(Ability, (unhide; play_from_trash)) :- rule_of(Ability, cannot(play_any(spell))).
forbids(Ability, gank) :- rule_of(Ability, cannot(move)).
forbids(Ability, carry_out(move)) :- rule_of(Ability, cannot((move; move_to_base; be(moved, enemy_effects)))).
forbids(Ability, carry_out(counter)) :- rule_of(Ability, cannot(be_countered)).

pair(permits, Mine, Other, Theirs, Act) :-
    under_review(Card), permits(Card, Mine, Act), other(Other, Theirs), forbids(Theirs, Act).
pair(forbids, Mine, Other, Theirs, Act) :-
    own(Mine), forbids(Mine, Act), permits(Other, Theirs, Act), type(Other, _), not under_review(Other), not superseded(Other).

shown(Card) :- under_review(Card).
shown(Card) :- pair(_, _, Card, _, _).
shown(Card) :- lender(Card).

#show pair/5.
#show entangled/3.
#show bears_itself(Card, Ability) : shown(Card), has_part(Card, Ability), passive(Ability, me, _).
#show bears_itself(Card, Ability) : shown(Card), has_part(Card, Ability), grants(Ability, me, _).
#show bears_itself(Card, Ability) : shown(Card), ability(Card, Ability), flow(Ability).
