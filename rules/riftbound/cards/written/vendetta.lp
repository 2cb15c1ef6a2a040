% Cards of Vendetta, written directly and not by the card-text reader. Model-written.

% Endless Riches
type(endless_riches, gear). cost(endless_riches, 5, 1).
domain(endless_riches, fury).
ability(endless_riches, (endless_riches(1); endless_riches(2); endless_riches(3); endless_riches(4); endless_riches(5))).
trigger(endless_riches(1), play, me).
group(endless_riches(1), 1, (card_in(hand); card_in(trash))). such_that(endless_riches(1), group(1), yours).
effect(endless_riches(1), 1, banish, all(group(1))).
effect(endless_riches(1), 2, burn(7), you).
passive(endless_riches(2), you, skips(draw)).
group(endless_riches(3), 1, card_in(trash)). such_that(endless_riches(3), group(1), yours).
passive(endless_riches(3), all(group(1)), may_play_from(trash)).
replaces(endless_riches(4), (die; discard), any). requires(endless_riches(4), (is(it, owned); is(it, non(supertype(token))))).
effect(endless_riches(4), 1, banish, it).
passive(endless_riches(5), you, banishes_instead_of_trash).

% Mel, Newly Awakened
type(mel_newly_awakened, unit). supertype(mel_newly_awakened, champion). cost(mel_newly_awakened, 4, 1).
printed_might(mel_newly_awakened, 4). domain(mel_newly_awakened, mind). tag(mel_newly_awakened, (noxus; mel)).
keyword(mel_newly_awakened, (empower; empowered)).
ability(mel_newly_awakened, (mel_newly_awakened(1); mel_newly_awakened(2); mel_newly_awakened(3); mel_newly_awakened(4))).
trigger(mel_newly_awakened(1), play, me).
effect(mel_newly_awakened(1), 1, draw(1), you).
empower(mel_newly_awakened(2)).
price(mel_newly_awakened(2), energy(3)).
requires((mel_newly_awakened(3); mel_newly_awakened(4)), is(me, status(empowered))).
group(mel_newly_awakened(3), 1, (spell; ability)).
such_that(mel_newly_awakened(3), group(1), yours).
passive(mel_newly_awakened(3), all(group(1)), cannot(be_countered)).
passive(mel_newly_awakened(4), you, weakens_more(1)).

% Ambessa, The Wolf
type(ambessa_the_wolf, unit). supertype(ambessa_the_wolf, champion). cost(ambessa_the_wolf, 4, 0).
printed_might(ambessa_the_wolf, 4). domain(ambessa_the_wolf, body). tag(ambessa_the_wolf, (noxus; ambessa)).
keyword(ambessa_the_wolf, (empower; empowered)).
ability(ambessa_the_wolf, (ambessa_the_wolf(1); ambessa_the_wolf(2); ambessa_the_wolf(3))).
empower(ambessa_the_wolf(1)).
price(ambessa_the_wolf(1), (energy(3); power(body, 1))).
requires((ambessa_the_wolf(2); ambessa_the_wolf(3)), is(me, status(empowered))).
grants(ambessa_the_wolf(2), me, might(3)).
requires(ambessa_the_wolf(3), is(me, non(in_combat))).
passive(ambessa_the_wolf(3), me, cannot(take_damage)).

% Gangplank, Naval
type(gangplank_naval, unit). supertype(gangplank_naval, champion). cost(gangplank_naval, 6, 0).
printed_might(gangplank_naval, 6). domain(gangplank_naval, body). tag(gangplank_naval, (bilgewater; gangplank)).
keyword(gangplank_naval, (empower; empowered)).
ability(gangplank_naval, (gangplank_naval(1); gangplank_naval(2))).
empower(gangplank_naval(1)).
price(gangplank_naval(1), power(body, 2)).
replaces(gangplank_naval(2), (stun; lose_might; return_to_hand), me).
requires(gangplank_naval(2), (is(me, status(empowered)); chosen_by(effect))).
effect(gangplank_naval(2), 1, give(might(3), this_turn), me).

% Otterpus
type(otterpus, unit). cost(otterpus, 2, 0). printed_might(otterpus, 2). domain(otterpus, mind). tag(otterpus, bandle_city).
ability(otterpus, otterpus(1)).
group(otterpus(1), 1, player). such_that(otterpus(1), group(1), (turn_players; turns_at_most(2))).
passive(otterpus(1), all(group(1)), draws_instead_of_scoring).
