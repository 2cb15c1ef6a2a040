% What the cards of this game can ever ask of the rules.
%
% A card that is not in the game must change no step, and a mechanic that no card uses must cost nothing. So the set-up
% reads the cards once and leaves its findings in the position. No other chapter may act on card facts alone.
%
%   heard(Verb)         some trigger waits for that event
%   chronicled(Verb)    some card looks back on it (abilities/history.lp)
%   rule_in_game(Rule)  some card can put that rule in force
%   keeps(What)         some card asks for this to be kept track of
%   steady(Ability)     what that passive ability grants is not easily changed (layers/layers.lp)

% ---- The cards, with their abilities and keywords, and the tokens and further abilities that those can make

% in_game(Thing): a card, keyword or ability that this game has, or can come to have.
in_game(Card) :- setting_up, holds(object(_, Card, _)).
in_game(Keyword) :- setting_up, keyword_instance(_, Keyword, _, _).
in_game(Keyword) :- in_game(Card), keyword(Card, Keyword).
in_game(Keyword) :- in_game(Card), keyword(Card, Keyword, _).
in_game(Ability) :- in_game(Card), ability(Card, Ability).
in_game(Ability) :- in_game(Card), spell(Card, Ability).
in_game(Ability) :- in_game(Card), effect_text(Card, Ability).
in_game(Ability) :- stated_verb((pay(Ability); each(Ability); each_from_next(Ability); for_each(Ability))).
in_game(Ability) :- stated_verb((delay(Ability, _); do_this(Ability); play_again(Ability, _))).
in_game(Token) :- stated_verb((play_token(Token, _); replace_with(Token))).
in_game(Gained) :- stated_change((ability(Gained); keyword(Gained, _))).
in_game(Token) :- stated_rule((enters_new_battlefield(Token); may_swap_tokens_for(Token))).
in_game(Bill) :- stated_rule((may_play_from(_, Bill); may_play_for(Bill); may_hide_for(Bill); pays_to_move_here(Bill, _))).
in_game(Bill) :- in_game(Ability), played_with(Ability, _, for(Bill)).
in_game(Bill) :- in_game(Ability), price(Ability, (one_of(Bill, _); one_of(_, Bill))).

% ---- What they say

% stated_verb(Verb): some card in this game has such an instruction.
stated_verb(Verb) :- in_game(Ability), effect(Ability, _, Verb, _).

% stated_change(Change): some card in this game can make that change.
stated_change(Change) :- in_game(Ability), grants(Ability, _, Change).
stated_change(Change) :- stated_verb(give(Change, _)).

% stated_rule(Rule): some card in this game can bend that rule.
stated_rule(Rule) :- in_game(Ability), passive(Ability, _, Rule).
stated_rule(Rule) :- stated_change(rule(Rule)).
stated_rule(Rule) :- stated_rule(cost_of(empower, Rule)).

% stated_test(Test): some card in this game makes that test.
stated_test(Test) :- in_game(Ability), requires(Ability, Test).
stated_test(Test) :- in_game(Ability), only_if(Ability, _, Test).
stated_test(Test) :- in_game(Ability), check_before(Ability, _, Test).
stated_test(Test) :- in_game(Ability), spent_only_if(Ability, Test).
stated_test(Test) :- stated_test((non(Test); either(Test, _); either(_, Test); both(Test, _); both(_, Test))).

% used_filter(Filter): some card in this game uses that filter.
used_filter(Filter) :- in_game(Ability), such_that(Ability, _, Filter).
used_filter(Filter) :- in_game(Ability), spent_only_on(Ability, Filter).
used_filter(Filter) :- in_game(Ability), spent_on_abilities_of(Ability, Filter).
used_filter(Filter) :- stated_test(is(_, Filter)).
used_filter(Filter) :- stated_rule(enters_ready_at(Filter)).
used_filter(Filter) :- used_filter((non(Filter); done_with(Filter))).
used_filter(Filter) :- used_filter((either(Filter, _); either(_, Filter); both(Filter, _); both(_, Filter))).

% stated_amount(Amount): some card in this game uses that amount.
stated_amount((One; Other)) :- stated_test((at_least(One, Other); at_most(One, Other); equals(One, Other))).
stated_amount(Amount) :- stated_verb((deal(Amount); split(Amount); prevent(Amount, _); raise_might_to(Amount, _))).
stated_amount(Amount) :- stated_verb((draw(Amount); look(Amount); reveal_top(Amount); predict(Amount); burn(Amount))).
stated_amount(Amount) :- stated_verb((put_top_in(_, Amount); channel(Amount, _); add(_, Amount); play_token(_, Amount))).
stated_amount(Amount) :- stated_verb((gain_xp(Amount); gain_points(Amount))).
stated_amount(Amount) :- stated_change((might(Amount); might(Amount, _); base_might(Amount); keyword(_, Amount))).
stated_amount(Amount) :- stated_rule((costs_less(Amount, _); costs_more(Amount); power_less(_, Amount); power_more(_, Amount))).
stated_amount(Amount) :- stated_rule((bonus_damage(Amount); takes_bonus_damage(Amount))).
stated_amount(Amount) :- used_filter((has_at_most(_, Amount); has_at_least(_, Amount))).
stated_amount(Amount) :- in_game(Ability), played_with(Ability, _, costing_less(Amount)).
stated_amount(Amount) :- stated_amount((times(_, Amount); plus(Amount, _); plus(_, Amount); minus(Amount, _); minus(_, Amount))).

% ---- The findings

% to_hear(Verb): some trigger in this game waits for that event.
to_hear(Verb) :- in_game(Ability), trigger(Ability, Verb, _).
to_hear(Verb) :- stated_rule(also_trigger(_, Verb)).
adds(heard(Verb)) :- to_hear(Verb).

% to_chronicle(Verb): some card in this game looks back on that event.
to_chronicle(Verb) :- stated_amount((so_far(Verb, _); your_deeds(Verb, _))).
to_chronicle(Verb) :- used_filter((this_turn(Verb); by_you_this_turn(Verb))).
to_chronicle(Kept) :- in_game(Ability), nth_time(Ability, _), trigger(Ability, Verb, _), kept_as(Verb, Kept).
adds(chronicled(Verb)) :- to_chronicle(Verb).

adds(rule_in_game(Rule)) :- stated_rule(Rule).

adds(keeps(excess)) :- stated_amount(excess_damage).
adds(keeps(spending)) :- stated_amount(energy_spent).
adds(keeps(spending)) :- used_filter(spent_at_least(_)).
adds(keeps(result(Step))) :- stated_amount(size(earlier_result(Step))).
adds(keeps(champions)) :- used_filter(chosen_champion).
adds(keeps(banished)) :- in_game(Ability), effect(Ability, _, _, banished_with_me).
adds(keeps(banished)) :- in_game(Ability), described(Ability, _, among(banished_with_me)).
adds(keeps(banished)) :- stated_test(is(banished_with_me, _)).
adds(keeps(banished)) :- stated_amount(size(banished_with_me)).
adds(keeps(banished)) :- used_filter(relative(_, banished_with_me)).

% A passive ability is steady if it reads only where units and gear are, whose they are, and what they have been made.
steady_filter((yours; friendly; enemy; another; here; at_battlefield; in_base; alone; in_combat; equipped; mighty)) :- setting_up.
steady_filter(status((buffed; stunned; empowered; attacking; defending))) :- setting_up.
steady_filter(type(Name)) :- used_filter(type(Name)).
steady_filter(supertype(Name)) :- used_filter(supertype(Name)).
steady_filter(tag(Name)) :- used_filter(tag(Name)).
steady_filter(keyword(Name)) :- used_filter(keyword(Name)).
steady_filter(non(Filter)) :- used_filter(non(Filter)), steady_filter(Filter).

steady_test(is(me, Filter)) :- stated_test(is(me, Filter)), steady_filter(Filter).
steady_test(level(N)) :- stated_test(level(N)).

layered(Ability) :- in_game(Ability), grants(Ability, _, _).
restless(Ability) :- layered(Ability), works_in(Ability, _).
restless(Ability) :- layered(Ability), requires(Ability, Test), not steady_test(Test).
restless(Ability) :- layered(Ability), such_that(Ability, _, Filter), not steady_filter(Filter).
restless(Ability) :- layered(Ability), described(Ability, _, Kind), Kind != unit, Kind != gear.
restless(Ability) :- layered(Ability), grants(Ability, Whom, _), Whom != me, Whom != all(group(1)).
restless(Ability) :- layered(Ability), grants(Ability, _, borrows(exhaust_abilities, _)).
restless(Ability) :-
    layered(Ability), grants(Ability, _, (might(Amount); might(Amount, _); base_might(Amount); keyword(_, Amount))), Amount >= ().
adds(steady(Ability)) :- layered(Ability), not restless(Ability).
