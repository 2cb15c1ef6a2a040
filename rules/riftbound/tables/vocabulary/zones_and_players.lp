% What an instruction can do with cards, decks and players. {whom} is the instruction's last argument.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.

% Choices during a resolution. Each is made by the instruction's controller unless it says otherwise.
word(verb, choose, "choose {whom}").
word(verb, no_verdict, "the rules do not settle what comes of {whom}").
word(verb, may, "you may go on with {whom}").
word(verb, offer, "{whom} may accept").
word(verb, pick(selector), "{whom} picks from {0}").
word(verb, pick_mode(number), "{whom} picks one of {0} modes").
word(verb, pay(ability), "{whom} may {0}").
word(verb, pay_any(resource), "{whom} pays any amount of {0}").
word(verb, name_a_spell, "{whom} names a spell").
word(verb, name_a_tag, "{whom} names a tag").
word(verb, each(ability), "{whom}, in turn order and each as \"you\": {0}").
word(verb, each_from_next(ability), "{whom}, starting with the next player and each as \"you\": {0}").
word(verb, for_each(ability), "for each of {whom}, as \"it\": {0}").
% After `each`, affected(N) is all that the runs affected or picked. Within a run, earlier(N) is subject(N) of its maker.
word(expression, chosen_so_far, "what the players before you picked").

% Zones
word(verb, kill, "kill {whom}").
word(verb, return_to_hand, "put {whom} in its owner's hand").
word(verb, banish, "banish {whom}").
word(verb, discard, "discard {whom}").
word(verb, recycle, "recycle {whom}").
word(verb, put_in(zone), "put {whom} in {0} of its owner").
word(verb, put_on_top, "put {whom} on top of its owner's deck").
word(verb, add_legend(duration), "put {whom} in its owner's Legend Zone {0}").
word(expression, banished_with_me, "the cards banished with me").

% Battlefield tokens
word(verb, replace_with(card), "replace the battlefield {whom} with a {0} token").
word(verb, swap_back, "replace {whom} with the battlefield that it replaced").
word(rule, enters_new_battlefield(card), "adds the {0} token to the board if it is not there, and then enters there").
word(rule, reached_from_anywhere, "units can move there from anywhere").

% Decks
word(verb, draw(expression), "{whom} draws {0}").
word(verb, draw_these, "draw {whom}").
word(verb, look(expression), "{whom} looks at the top {0} cards of their deck").
word(verb, reveal_top(expression), "{whom} reveals the top {0} cards of their deck").
% The selector of reveal_until is of kind card_in(deck). affected(N) is every card that was revealed.
word(verb, reveal_until(selector), "{whom} reveals cards from their deck up to the first of {0}").
word(verb, reveal, "reveal {whom}").
word(verb, predict(expression), "{whom} predicts {0}").
word(verb, burn(expression), "{whom} burns {0}").
word(verb, banish_top(expression), "{whom} banishes the top {0} cards of their deck").
word(verb, trash_top(expression), "{whom} puts the top {0} cards of their deck in their trash").
word(verb, channel(expression, name), "{whom} channels {0} runes, {1}").
word(verb, reveal_top_rune, "{whom} reveals the top rune of their Rune Deck").
word(fact, as_looked_at(ability), "as I am looked at on top of the deck").
word(fact, as_revealed(ability), "as I am revealed from the deck").
word(fact, compares_revealed(ability), "this compares the cards that it reveals").
word(rule, predicts_before_revealing, "predicts before revealing cards from a deck").
word(rule, channels_only(number), "channels only {0} in the Channel Phase").
word(rule, channels_one_more, "channels one more rune, exhausted, whenever they channel").
word(rule, banishes_instead_of_trash, "banishes what would reach their trash from the chain or by being put there").

% Players
word(verb, add(resource, expression), "{whom} adds {1} {0}").
word(verb, gain_xp(expression), "{whom} gains {0} XP").
word(verb, gain_points(expression), "{whom} gains {0} points").
word(verb, win, "{whom} wins the game").
word(verb, extra_turn, "{whom} takes a turn after this one").
word(resource, energy, "Energy").
word(resource, power(name), "{0} Power").
word(rule, adds_more_energy(card, number), "adds {1} more Energy with each {0}").
word(rule, skips(name), "skips the {0} phase").
word(rule, sleeps_through_awaken, "does not ready in the Awaken Phase").
word(rule, victory_score_up(number), "needs {0} more points to win").

% Playing by an effect
word(verb, play, "you play {whom}").
word(verb, played_by(expression), "{0} plays {whom}").
word(verb, play_again(ability, number), "{whom} plays this spell again, with 1 more Bonus Damage if instruction {1} dealt damage, for this price: {0}").
word(verb, play_back, "its owner plays {whom}, to where it was or to their base").
word(verb, play_token(card, expression), "{whom} plays {1} {0} tokens").
word(rule, may_copy_a_token, "may, once each turn, play a copy along with a unit token").
word(rule, may_swap_tokens_for(card), "may play a {0} token in place of any unit token").
word(term, to(expression), "to {0}").
word(term, or_to(expression), "to {0} if its player wishes").
word(term, to_any(selector), "to one of {0}").
word(term, ready, "ready").
word(term, exhausted, "exhausted").
word(term, ignoring(name), "ignoring this part of its price: {0}").
word(term, costing_less(expression), "for {0} Energy less").
word(term, for(ability), "for this price: {0}").
word(term, then(zone), "and then it goes to {0}").
