% The order of the tasks that one step queues. The gaps leave room for later(Stage, N), which is N places further on.

% @rule cleanups
stage(end_of_game, 0).

% Costs are paid first.
% @rule paying_resources
stage(earmarked_payment, 4).
stage(payment, 5).
stage(floating_energy, 6).

% Then what the step did is finished: events that waited for a replacement effect, and cards to take from a deck.
% @rule events
stage(cards_played_together, 9).
stage(replacements, 10).
stage((replaced_events; shuffling; burning_out), 11).
stage(taking_from_deck, 12).
stage(as_it_happens, 15).

% The board is worked out again, and only then are triggers judged.
% @rule layers, trigger_condition
stage(layers, 20).
stage(might_changes, 25).
stage(picking_events, 29).
stage(triggers, 30).
stage(targeting_triggers, 31).
stage(standard_move, 32).
stage(at_once, 35).

% The decisions that an instruction leads to, one place for each player in turn order.
% @rule resolving
stage(token_replacements, 39).
stage(consequences, 40).
stage((as_played; each_object), 45).
stage(instruction_again, 46).

% The item in hand goes on.
% @rule finalizing, resolving
stage(legality_check, 50).
stage(trigger_costs, 52).
stage(finalizing, 55).
stage(target_check, 59).
stage(resolving, 60).

% Last come the game's own procedures.
% @rule cleanups
stage(chores, 70).
stage(attacker_assigns, 71).
stage(defender_assigns, 72).
stage(combat_damage, 73).
stage(combat_deaths, 74).
stage(cleanup, 80).
stage(next_step, 90).
stage(priority, 95).
