% What an instruction can do with cards, decks and players. {whom} is the instruction's last argument.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.
% flow(Kind, Word, Entry): what it uses up, yields and causes. design/loops/entries.lp explains the entries.

% Choices during a resolution. Each is made by the instruction's controller unless it says otherwise.
word(verb, choose, "choose {whom}").
    flow(verb, choose, nothing).
word(verb, no_verdict, "the rules do not settle what comes of {whom}").
    flow(verb, no_verdict, nothing).
word(verb, may, "you may go on with {whom}").
    flow(verb, may, nothing).
word(verb, offer, "{whom} may accept").
    flow(verb, offer, nothing).
word(verb, pick(selector), "{whom} picks from {0}").
    flow(verb, pick, nothing).
word(verb, pick_mode(number), "{whom} picks one of {0} modes").
    flow(verb, pick_mode, nothing).
word(verb, pay(ability), "{whom} may {0}").
    flow(verb, pay, runs(argument(1))).
word(verb, pay_any(resource), "{whom} pays any amount of {0}").
    flow(verb, pay_any, nothing).
word(verb, name_a(name), "{whom} names a {0}").
    flow(verb, name_a, nothing).
word(verb, each(ability), "{whom}, in turn order and each as \"you\": {0}").
    flow(verb, each, runs(argument(1))).
word(verb, each_from_next(ability), "{whom}, starting with the next player and each as \"you\": {0}").
    flow(verb, each_from_next, runs(argument(1))).
word(verb, for_each(ability), "for each of {whom}, as \"it\": {0}").
    flow(verb, for_each, runs(argument(1))).
% After `each`, affected(N) is all that the runs affected or picked. Within a run, earlier(N) is subject(N) of its maker.

% Zones
word(verb, kill, "kill {whom}").
    flow(verb, kill, (from(board); goes(trash); causes(die))).
word(verb, return_to_hand, "put {whom} in its owner's hand").
    flow(verb, return_to_hand, (goes(hand); causes(return_to_hand))).
word(verb, banish, "banish {whom}").
    flow(verb, banish, (goes(banishment); causes(banish))).
word(verb, discard, "discard {whom}").
    flow(verb, discard, (from(hand); goes(trash); causes(discard))).
word(verb, recycle, "recycle {whom}").
    flow(verb, recycle, (goes(deck); causes(recycle))).
word(verb, put_in(zone), "put {whom} in {0} of its owner").
    flow(verb, put_in, goes(argument(1))).
word(verb, put_on_top, "put {whom} on top of its owner's deck").
    flow(verb, put_on_top, goes(deck)).
word(verb, add_legend(duration), "put {whom} in its owner's Legend Zone {0}").
    flow(verb, add_legend, unfollowed).
word(expression, banished_with_me, "the cards banished with me").

% Battlefield tokens
word(verb, replace_with(card), "replace the battlefield {whom} with a {0} token").
    flow(verb, replace_with, nothing).
word(verb, swap_back, "replace {whom} with the battlefield that it replaced").
    flow(verb, swap_back, nothing).
word(rule, enters_new_battlefield(card), "adds the {0} token to the board if it is not there, and then enters there").
    flow(rule, enters_new_battlefield, nothing).

% Decks
word(verb, draw(expression), "{whom} draws {0}").
    flow(verb, draw, (on(cards, argument(1)); from(deck); goes(hand); causes(draw))).
word(verb, draw_these, "draw {whom}").
    flow(verb, draw_these, (from(deck); goes(hand); causes(draw))).
word(verb, look(expression), "{whom} looks at the top {0} cards of their deck").
    flow(verb, look, finds(deck)).
word(verb, reveal_top(expression), "{whom} reveals the top {0} cards of their deck").
    flow(verb, reveal_top, finds(deck)).
% The selector of reveal_until is of kind card_in(deck). affected(N) is every card that was revealed.
word(verb, reveal_until(selector), "{whom} reveals cards from their deck up to the first of {0}").
    flow(verb, reveal_until, finds(deck)).
word(verb, reveal, "reveal {whom}").
    flow(verb, reveal, nothing).
word(verb, predict(expression), "{whom} predicts {0}").
    flow(verb, predict, (on(cards, argument(1)); from(deck); goes(deck); causes(recycle))).
word(verb, burn(expression), "{whom} burns {0}").
    flow(verb, burn, (on(cards, argument(1)); from(deck); goes(trash); causes(burn))).
word(verb, put_top_in(zone, expression), "{whom} puts the top {1} cards of their deck in {0}").
    flow(verb, put_top_in, (on(cards, argument(2)); from(deck); goes(argument(1)); causes(banish))).
word(verb, channel(expression, name), "{whom} channels {0} runes, {1}").
    flow(verb, channel, yields(runes, argument(1))).
word(verb, reveal_top_rune, "{whom} reveals the top rune of their Rune Deck").
    flow(verb, reveal_top_rune, nothing).
word(rule, predicts_before_revealing, "predicts before revealing cards from a deck").
    flow(rule, predicts_before_revealing, nothing).
word(rule, channels_only(number), "channels only {0} in the Channel Phase").
    flow(rule, channels_only, nothing).
word(rule, channels_one_more, "channels one more rune, exhausted, whenever they channel").
    flow(rule, channels_one_more, unfollowed).
word(rule, banishes_instead_of_trash, "banishes what would reach their trash from the chain or by being put there").
    flow(rule, banishes_instead_of_trash, nothing).

% Players
word(verb, add(resource, expression), "{whom} adds {1} {0}").
    flow(verb, add, yields(argument(1), argument(2))).
word(verb, gain_xp(expression), "{whom} gains {0} XP").
    flow(verb, gain_xp, (yields(xp, argument(1)); causes(gain_xp))).
word(verb, gain_points(expression), "{whom} gains {0} points").
    flow(verb, gain_points, yields(points, argument(1))).
word(verb, win, "{whom} wins the game").
    flow(verb, win, yields(points, 1)).
word(verb, extra_turn, "{whom} takes a turn after this one").
    flow(verb, extra_turn, unfollowed).
word(resource, energy, "Energy").
word(resource, power(name), "{0} Power").
word(rule, adds_more_energy(card, number), "adds {1} more Energy with each {0}").
    flow(rule, adds_more_energy, (when(activate); yields(energy, argument(2)))).
% A player skips any phase; an object, only `awaken`.
word(rule, skips(name), "skips the {0} phase").
    flow(rule, skips, nothing).

% Playing by an effect
word(verb, play, "you play {whom}").
    flow(verb, play, (goes(play); uses(its_cost))).
word(verb, played_by(expression), "{0} plays {whom}").
    flow(verb, played_by, (goes(play); uses(its_cost))).
word(verb, play_again(ability, number), "{whom} plays this spell again, with 1 more Bonus Damage if instruction {1} dealt damage, for this price: {0}").
    flow(verb, play_again, unfollowed).
word(verb, play_back, "its owner plays {whom}, to where it was or to their base").
    flow(verb, play_back, (goes(play); uses(its_cost))).
word(verb, play_token(card, expression), "{whom} plays {1} {0} tokens").
    flow(verb, play_token, (on(argument(1), argument(2)); from(nowhere); goes(play))).
word(rule, may_copy_a_token, "may, once each turn, play a copy along with a unit token").
    flow(rule, may_copy_a_token, nothing).
word(rule, may_swap_tokens_for(card), "may play a {0} token in place of any unit token").
    flow(rule, may_swap_tokens_for, unfollowed).
word(term, to(expression), "to {0}").
    flow(term, to, nothing).
word(term, or_to(expression), "to {0} if its player wishes").
    flow(term, or_to, nothing).
word(term, to_any(selector), "to one of {0}").
    flow(term, to_any, nothing).
word(term, ready, "ready").
    flow(term, ready, (uses(exhausted); yields(ready))).
word(term, exhausted, "exhausted").
    flow(term, exhausted, (uses(ready); yields(exhausted))).
word(term, ignoring(name), "ignoring this part of its price: {0}").
    flow(term, ignoring, waives(argument(1))).
word(term, costing_less(expression), "for {0} Energy less").
    flow(term, costing_less, saves(energy, argument(1))).
word(term, for(ability), "for this price: {0}").
    flow(term, for, (waives(cost); runs(argument(1)))).
word(term, then(zone), "and then it goes to {0}").
    flow(term, then, nothing).
