% Why a position is as it is: account(Topic, Remark, Rule), for the topic that the driver is `wondering` about.
% In a remark, `its_cause` stands for the source of the item that made the fact behind it true.

% ---- Might

weighed(Unit) :- wondering(might, Unit).
account(Unit, starts_at(Might, printed), might) :- weighed(Unit), base_might(Unit, Might), not rebased(Unit, _), not copies(Unit, _).
account(Unit, starts_at(Might, copied), copying) :- weighed(Unit), base_might(Unit, Might), not rebased(Unit, _), copies(Unit, _).
account(Unit, starts_at(Might, set_by(Why)), base_might) :-
    weighed(Unit), rebased(Unit, Might), modified(Unit, base_might(Might), Origin), comes_from(Unit, Origin, Why).
account(Unit, adds_up(Change, Why, Origin), Rule) :- might_part(Unit, Change, Origin, Why, Rule).
account(Unit, counts_as_zero, negative_might) :- weighed(Unit), summed_might(Unit, Might), Might < 0.

might_part(Unit, Change, Origin, Why, arithmetic) :-
    weighed(Unit), modified(Unit, might(Change), Origin), comes_from(Unit, Origin, Why).
might_part(Unit, After - Before, Text, down_to(Why, Floor), arithmetic) :-
    weighed(Unit), sequenced(Unit, floor, N, Text, Floor), floored(Unit, N - 1, Before), floored(Unit, N, After),
    comes_from(Unit, Text, Why).
might_part(Unit, Change, Origin, Why, Rule) :- weighed(Unit), might_change(Unit, Change, Origin), by_rule(Unit, Origin, Why, Rule).

by_rule(Unit, assault, while_in_role(assault, attacking), assault) :- weighed(Unit).
by_rule(Unit, shield, while_in_role(shield, defending), shield) :- weighed(Unit).
by_rule(Unit, buff, its_buff, buff_might) :- weighed(Unit).
by_rule(Unit, buff(N), its_buff, buff_might) :- weighed(Unit), might_change(Unit, _, buff(N)).
by_rule(Unit, buff(Text, N), more_from_buff(Text), buff_might) :- weighed(Unit), might_change(Unit, _, buff(Text, N)).
by_rule(Unit, Gear, bonus_of(Gear), might_bonus) :- weighed(Unit), holds(attached(Gear, Unit)).
by_rule(Unit, (doubled(Gear); redoubled(Gear)), bonus_doubled(Gear), doubling) :- weighed(Unit), holds(attached(Gear, Unit)).

% A proposal may change Might in a way of its own.
account(Unit, adds_up(Change, Origin, Origin), arithmetic) :-
    weighed(Unit), might_change(Unit, Change, Origin), not might_part(Unit, _, Origin, _, _).

behind(adds_up(Change, Why, Origin), Fact) :- might_part(Unit, Change, Origin, Why, _), began_with(Unit, Origin, Fact).
behind(starts_at(Might, set_by(Why)), Fact) :-
    weighed(Unit), modified(Unit, base_might(Might), Origin), comes_from(Unit, Origin, Why), began_with(Unit, Origin, Fact).

% ---- Keywords

account(Object, keyword_from(Keyword, Value, Why, Origin), keywords) :- instance_of(Object, Keyword, Value, Origin, Why).
instance_of(Object, Keyword, Value, Origin, Why) :-
    wondering(has, Object), keyword_instance(Object, Keyword, Value, Origin), comes_from(Object, Origin, Why).
instance_of(Unit, Keyword, Value, Origin, Why) :-
    weighed(Unit), might_part(Unit, _, Keyword, _, _), keyword_instance(Unit, Keyword, Value, Origin), comes_from(Unit, Origin, Why),
    Why != printed.
account(Object, keyword_from(Keyword, 1, passive_of(Text), Text), keywords) :-
    wondering(has, Object), fills_in(Object, Keyword), holds(applied(Text, Object, rule(has_if_lacking(Keyword)))).
behind(keyword_from(Keyword, Value, Why, Origin), Fact) :-
    instance_of(Object, Keyword, Value, Origin, Why), began_with(Object, Origin, Fact).

% ---- Where a change comes from, and since when

looked_over(Object) :- wondering((might; has), Object).
comes_from(Object, Object, printed) :- looked_over(Object), not copies(Object, _).
comes_from(Object, Object, copied) :- looked_over(Object), copies(Object, _).
comes_from(Object, printed(N), printed) :- looked_over(Object), holds(printed(N, Object, _, _)).
comes_from(Object, lasting(N), given_by(its_cause, Until)) :- looked_over(Object), holds(lasting(N, Object, _, Until)).
comes_from(Object, Text, passive_of(Text, in_words(passive, Ability, none))) :-
    looked_over(Object), holds(applied(Text, Object, _)), active(Text, Ability, _, _).

began_with(Object, lasting(N), lasting(N, Object, Change, Until)) :- looked_over(Object), holds(lasting(N, Object, Change, Until)).
began_with(Object, Text, applied(Text, Object, Change)) :- looked_over(Object), holds(applied(Text, Object, Change)).
began_with(Unit, buff, status(Unit, buffed)) :- looked_over(Unit).
began_with(Unit, assault, status(Unit, attacking)) :- looked_over(Unit).
began_with(Unit, shield, status(Unit, defending)) :- looked_over(Unit).
began_with(Unit, Gear, attached(Gear, Unit)) :- looked_over(Unit), holds(attached(Gear, Unit)).

% A passive ability that could apply, and does not.
account(Object, does_not_apply(Text, not_so(in_words(test, Ability, Test))), passive_abilities) :-
    dormant(Object, Text, Ability), grants(Ability, me, _), active(Text, _, Object, _), requires(Ability, Test).
account(Object, does_not_apply(Text, only(in_words(passive, Ability, none))), passive_abilities) :-
    dormant(Object, Text, Ability), grants(Ability, all(_), _).
dormant(Unit, Text, Ability) :-
    weighed(Unit), active(Text, Ability, _, _), grants(Ability, _, (might(_); might(_, _))), not holds(applied(Text, Unit, _)).
dormant(Object, Text, Ability) :-
    wondering(has, Object), active(Text, Ability, _, _), grants(Ability, _, keyword(_, _)), not holds(applied(Text, Object, _)).
account(Unit, out_of_role(Keyword, Role), Keyword) :-
    weighed(Unit), has(Unit, Keyword), by_rule(Unit, Keyword, while_in_role(Keyword, Role), _), not holds(status(Unit, Role)).

% ---- Whereabouts, and what an object waits for

account(Object, is_at(Object, Place), locations) :- wondering(where, Object), holds(at(Object, Place)).
account(Object, is_in(Object, Zone), changing_zones) :- wondering(where, Object), holds(in(Object, Zone)).
behind(is_at(Object, Place), at(Object, Place)) :- wondering(where, Object), holds(at(Object, Place)).
behind(is_in(Object, Zone), in(Object, Zone)) :- wondering(where, Object), holds(in(Object, Zone)).
account(Unit, survives(Unit, Damage, Might), lethal_damage) :-
    wondering((where; died), Unit), unit(Unit), holds(damage(Unit, Damage)), might(Unit, Might), Damage < Might.

account(Place, keeps_control(Player, Place), losing_control) :-
    wondering(controls, Place), battlefield(Place), holds(controls(Player, Place)), not occupies(Player, Place).

account(Object, waits_for(Object, in_words(trigger, Ability, none)), trigger_condition) :-
    wondering(triggered, Object), bears(Object, Ability, _), trigger(Ability, _, _), not of_a_keyword(Ability).
account(Object, waits_for(Object, when_it(in_words(event, Ability, Verb))), trigger_condition) :-
    wondering(triggered, Object), bears(Object, Ability, _), trigger(Ability, Verb, _), of_a_keyword(Ability).
of_a_keyword(Ability) :- wondering(triggered, _), deathknell(Ability).
of_a_keyword(Keyword) :- wondering(triggered, _), known_keyword(Keyword, _).
account(Object, never_triggers(Object), trigger_condition) :-
    wondering(triggered, Object), card(Object, _), #count { Ability : bears(Object, Ability, _), trigger(Ability, _, _) } = 0.

% ---- Who may act, and with what

account(game, priority_for(Player, Why), Rule) :- wondering(priority, _), holds(priority(Player)), holds_it(Player, Why, Rule).
holds_it(Player, in_an_open_turn, priority) :- wondering(priority, _), holds(priority(Player)), neutral_open.
holds_it(Player, with_focus, priority_with_focus) :- wondering(priority, _), holds(priority(Player)), not closed, showdown_state.
holds_it(Player, with_the_newest(Item), priority_on_chain) :-
    wondering(priority, _), holds(priority(Player)), newest(Item), not holds(passed(_)).
holds_it(Player, after_a_pass(Item), passing) :- wondering(priority, _), holds(priority(Player)), newest(Item), holds(passed(_)).
account(game, must_decide(Player), needs_priority) :- wondering(priority, _), doing(decide(Player, _)).
account(game, wins(Player), game_over) :- wondering(priority, _), holds(winner(Player)).
behind(priority_for(Player, Why), priority(Player)) :- holds_it(Player, Why, _).
behind(must_decide(Player), doing(Task)) :- wondering(priority, _), doing(Task), Task = decide(Player, _).

account(Card, has(Card, reaction), reaction) :- wondering(timing, Card), has(Card, reaction), not neutral_open.
account(Card, has(Card, action), action) :- wondering(timing, Card), has(Card, action), not has(Card, reaction), showdown_state.
account(Card, has(Card, ambush), ambush) :- wondering(timing, Card), has(Card, ambush), not neutral_open.
account(Card, hidden_at(Card, Place), playing_from_hidden) :- wondering(timing, Card), holds(in(Card, facedown(Place))).

% ---- What has yet to happen

account(game, unresolved(Item), resolving) :- wondering(pending, _), holds(rank(Item, _)).
account(game, undecided_at(Place), showdown_closes) :- wondering(pending, _), holds(showdown(Place)).
behind(unresolved(Item), rank(Item, Rank)) :- wondering(pending, _), holds(rank(Item, Rank)).
behind(undecided_at(Place), showdown(Place)) :- wondering(pending, _), holds(showdown(Place)).
