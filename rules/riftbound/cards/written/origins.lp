% Cards of Origins and Proving Grounds, written directly and not by the card-text reader. Model-written.

% Noxus Saboteur
type(noxus_saboteur, unit). cost(noxus_saboteur, 3, 0). printed_might(noxus_saboteur, 3). domain(noxus_saboteur, fury).
tag(noxus_saboteur, (trifarian; noxus)).
ability(noxus_saboteur, noxus_saboteur(1)).
group(noxus_saboteur(1), 1, facedown).
such_that(noxus_saboteur(1), group(1), (enemy; here)).
passive(noxus_saboteur(1), all(group(1)), cannot(be_played)).

% Party Favors
type(party_favors, spell). cost(party_favors, 3, 0).
domain(party_favors, calm).
spell(party_favors, party_favors(1)).
group(party_favors(1), (1; 2), player). such_that(party_favors(1), (group(1); group(2)), non(yours)).
such_that(party_favors(1), group(2), non(relative(same, affected(1)))).
effect(party_favors(1), 1, each(party_favors(2)), all(group(1))).
effect(party_favors(1), 2, for_each(party_favors(3)), affected(1)).
effect(party_favors(1), 3, for_each(party_favors(4)), all(group(2))).
effect(party_favors(2), 1, pick_mode(2), you).
effect(party_favors(2), 2, choose, you). only_if(party_favors(2), 2, mode(1)).
effect(party_favors(3), 1, draw(1), you).
effect(party_favors(3), 2, draw(1), it).
effect(party_favors(4), 1, channel(1, exhausted), you).
effect(party_favors(4), 2, channel(1, exhausted), it).

% Promising Future
type(promising_future, spell). cost(promising_future, 5, 1).
domain(promising_future, mind).
spell(promising_future, promising_future(1)).
effect(promising_future(1), 1, each(promising_future(2)), players).
effect(promising_future(1), 2, each_from_next(promising_future(3)), players).
group(promising_future(2), (1; 2), among(affected(1))). such_that(promising_future(2), group(2), in_zone(deck)).
effect(promising_future(2), 1, look(5), you).
effect(promising_future(2), 2, pick(group(1)), you).
effect(promising_future(2), 3, banish, affected(2)).
effect(promising_future(2), 4, recycle, all(group(2))).
group(promising_future(3), 1, among(banished_with_me)). such_that(promising_future(3), group(1), owned).
effect(promising_future(3), 1, play, all(group(1))). played_with(promising_future(3), 1, ignoring(energy)).

% Wraith of Echoes
type(wraith_of_echoes, unit). cost(wraith_of_echoes, 6, 1). printed_might(wraith_of_echoes, 5).
domain(wraith_of_echoes, mind). tag(wraith_of_echoes, spirit). tag(wraith_of_echoes, shadow_isles).
ability(wraith_of_echoes, wraith_of_echoes(1)).
trigger(wraith_of_echoes(1), die, any).
requires(wraith_of_echoes(1), (is(it, type(unit)); is(it, friendly); is(it, another))).
nth_time(wraith_of_echoes(1), 1).
effect(wraith_of_echoes(1), 1, draw(1), you).

% Overt Operation
type(overt_operation, spell). cost(overt_operation, 5, 2).
domain(overt_operation, body).
keyword(overt_operation, action).
spell(overt_operation, overt_operation(1)).
group(overt_operation(1), (1; 2), unit).
such_that(overt_operation(1), (group(1); group(2)), friendly).
such_that(overt_operation(1), group(1), (yours; status(buffed))).
effect(overt_operation(1), 1, for_each(overt_operation(2)), all(group(1))).
effect(overt_operation(1), 2, buff, all(group(2))).
effect(overt_operation(2), 1, may, it).
effect(overt_operation(2), 2, spend_buff, it). only_if(overt_operation(2), 2, did(1)).
effect(overt_operation(2), 3, ready, it). only_if(overt_operation(2), 3, did(2)).

% Whirlwind
type(whirlwind, spell). cost(whirlwind, 3, 1).
domain(whirlwind, chaos).
spell(whirlwind, whirlwind(1)).
effect(whirlwind(1), 1, each_from_next(whirlwind(2)), players).
group(whirlwind(2), 1, unit). quantity(whirlwind(2), group(1), 0, 1).
effect(whirlwind(2), 1, pick(group(1)), you).
effect(whirlwind(2), 2, return_to_hand, affected(1)).

% Symbol of the Solari
type(symbol_of_the_solari, gear). cost(symbol_of_the_solari, 1, 0). domain(symbol_of_the_solari, order).
ability(symbol_of_the_solari, symbol_of_the_solari(1)).
passive(symbol_of_the_solari(1), you, ties_recall_all).

% King's Edict
type(kings_edict, spell). cost(kings_edict, 6, 2).
domain(kings_edict, order).
spell(kings_edict, kings_edict(1)).
group(kings_edict(1), 1, player). such_that(kings_edict(1), group(1), non(yours)).
effect(kings_edict(1), 1, choose, you).
effect(kings_edict(1), 2, each_from_next(kings_edict(2)), all(group(1))).
effect(kings_edict(1), 3, kill, affected(2)).
group(kings_edict(2), 1, unit).
such_that(kings_edict(2), group(1), (non(relative(controlled_by, earlier(1))); non(relative(same, earlier_result(0))))).
effect(kings_edict(2), 1, pick(group(1)), you).

% Hallowed Tomb
type(hallowed_tomb, battlefield).
ability(hallowed_tomb, hallowed_tomb(1)).
trigger(hallowed_tomb(1), hold, you).
requires(hallowed_tomb(1), is(there, here)).
optional(hallowed_tomb(1)).
target(hallowed_tomb(1), 1, card_in(trash)).
such_that(hallowed_tomb(1), target(1), (yours; chosen_champion)).
group(hallowed_tomb(1), 1, card_in(champion)).
such_that(hallowed_tomb(1), group(1), yours).
effect(hallowed_tomb(1), 1, put_in(champion), target(1)).
only_if(hallowed_tomb(1), 1, non(some(group(1)))).
