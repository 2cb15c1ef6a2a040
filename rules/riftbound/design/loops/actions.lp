% What the game's own actions use up, yield and cause, in the entries of entries.lp.

flow(action, play_card, (from(hand); goes(play); uses(its_cost))).
flow(action, hide, (from(hand); goes(facedown); uses(power, 1); causes(hide))).

% The Standard Move. An attack on a stunned unit that survives it ends with the attacker back in its base.
flow(action, standard_move, (of(unit); uses(ready); yields(exhausted); causes((move; exhaust)))).
flow(action, attack, (of(unit); uses(ready); yields(exhausted); causes((move; exhaust; attack)))).
flow(action, attack, causes((showdown_begins; combat_begins; combat_ends))).

% What comes of a card or token that is played.
flow(action, unit_enters, (of(unit); from(play); goes(board); yields(exhausted); causes(play))).
flow(action, unit_enters, yields((unbuffed; unempowered; unstunned; unhurt; room_to_grow))).
flow(action, gear_enters, (of(gear); from(play); goes(board); yields((ready; loose; unempowered)); causes(play))).
flow(action, spell_resolves, (of(spell); from(play); goes(trash); causes(play))).
flow(action, accelerate, (uses(energy, 1); uses(power, 1); uses(exhausted); yields(ready); when(play))).

% Paying with a rune. What it is worth is counted as it is readied or channeled.
flow(action, use_rune, (of(rune); causes((exhaust; recycle)))).

flow(action, grow_mighty, (of(unit); uses((growth; room_to_grow)); causes(become_mighty))).

% Equip and Empower are activated abilities whose instruction goes without saying. A token pays by its own ability.
implied(Ability, attach_to(target(1))) :- equip(Ability).
implied(Ability, empower) :- empower(Ability).

% A ready rune is as good as 1 Energy, and any rune as 1 Power.
rune_worth(ready, energy).
rune_worth(channel, power).

% Changes of Might, and attaching what is attached already.
flow(verb, more_might, yields(growth)).
flow(verb, less_might, (yields(room_to_grow); causes(lose_might))).
flow(verb, reattach, causes(attach)).

% A passive that gives Might in one place gives it anew to each unit that comes there.
flow(rule, might_here, (when(move); yields((growth; room_to_grow)))).
flow(rule, might_on_attack, (when(attack); yields((growth; room_to_grow)))).

% Nothing in one turn brings these about again and again.
once_a_turn((conquer; hold; score; win_combat; defend; start_of((beginning; main; ending)))).
