% The steps of combat, apart from assigning damage.

% The attacker is whoever contested the battlefield.
% @rule combat_begins
sides(Battlefield, Attacker, Defender) :-
    combat_opens(Battlefield), holds(contested(Battlefield, Attacker)), occupies(Defender, Battlefield), Defender != Attacker.
adds(combat(Battlefield, Attacker, Defender)) :- sides(Battlefield, Attacker, Defender).
occurs(combat_begins, Battlefield) :- sides(Battlefield, _, _).
occurs(attack, Attacker) :- sides(_, Attacker, _).
occurs(defend, Defender) :- sides(_, _, Defender).
detail(attack, Attacker, there, Battlefield) :- sides(Battlefield, Attacker, _).
detail(defend, Defender, there, Battlefield) :- sides(Battlefield, _, Defender).
told(combat_begins(Battlefield, Attacker, Defender), combat_begins) :- sides(Battlefield, Attacker, Defender).

% Its first triggers go on the chain with the attacker's at the bottom and the defender's on top.
% combat_just_opened: the triggers now being judged are those of a combat's opening.
% @rule combat_chain
remembered(combat_begins).
combat_just_opened :- doing(notice), holds(happened(combat_begins, _, it, _)).

% ---- Attackers and defenders

% @rule designations
fighting(Battlefield, Attacker, Defender) :- holds(combat(Battlefield, Attacker, Defender)), not holds(roles_over).
fighting(Battlefield, Attacker, Defender) :- sides(Battlefield, Attacker, Defender).

% role(Role): attacking or defending.
% @rule designations
role((attacking; defending)).
deserves(Unit, attacking) :- fighting(Battlefield, Attacker, _), unit_at(Unit, Attacker, Battlefield).
deserves(Unit, defending) :- fighting(Battlefield, _, Defender), unit_at(Unit, Defender, Battlefield).

% designation_wrong: some unit lacks its role in the combat, or has one that it should not.
% @rule designations
missing_role(Unit, Role) :- deserves(Unit, Role), not holds(status(Unit, Role)).
stale_role(Unit, Role) :- holds(status(Unit, Role)), role(Role), not deserves(Unit, Role).
designation_wrong :- missing_role(_, _).
designation_wrong :- stale_role(_, _).

% @rule designations
designating :- doing(designate).
designating :- sides(_, _, _).
board_changed :- designating.

% takes_role(Unit, Role): it becomes an attacker or a defender in this step.
% @rule designations
takes_role(Unit, Role) :- designating, missing_role(Unit, Role).
adds(status(Unit, Role)) :- takes_role(Unit, Role).
adds(status(Unit, this_combat(Role))) :- takes_role(Unit, Role).
drops(status(Unit, Role)) :- designating, stale_role(Unit, Role).
told(takes_role(Unit, Role), designations) :- takes_role(Unit, Role).

% A unit attacks or defends only the first time that it takes the role in a combat.
% @rule attack_triggers
first_takes(Unit, attack) :- takes_role(Unit, attacking), not holds(status(Unit, this_combat(attacking))).
first_takes(Unit, defend) :- takes_role(Unit, defending), not holds(status(Unit, this_combat(defending))).
occurs(Verb, Unit) :- first_takes(Unit, Verb).
detail(Verb, Unit, there, Place) :- first_takes(Unit, Verb), holds(at(Unit, Place)).

% ---- After the showdown

% @rule combat_damage_step
both_remain :- holds(combat(Battlefield, Attacker, Defender)), occupies(Attacker, Battlefield), occupies(Defender, Battlefield).

% to_assign(Player, Total): the player has that much combat damage to assign in this step.
% @rule combat_damage_step
damage_step :- doing(close_showdown), both_remain.
to_assign(Player, Total) :- damage_step, strength(Player, Total), Total > 0, exposed_to(Player, _).
queued(attacker_assigns, decide(Attacker, assign(Total))) :- damage_step, holds(combat(_, Attacker, _)), to_assign(Attacker, Total).
queued(defender_assigns, decide(Defender, assign(Total))) :- damage_step, holds(combat(_, _, Defender)), to_assign(Defender, Total).
queued(combat_damage, combat(damage)) :- damage_step.
queued(combat_deaths, deaths) :- damage_step.
queued(next_step, combat(cleanup)) :- doing(close_showdown), holds(combat(_, _, _)).

% Everyone heals, and attackers go home if any defender is still standing.
% @rule combat_cleanup
proposed(heal(Unit), game) :- doing(combat(cleanup)), holds(damage(Unit, _)).

% @rule attackers_recalled
repelled(Unit) :-
    doing(combat(cleanup)), both_remain, holds(combat(Battlefield, Attacker, _)), unit_at(Unit, Attacker, Battlefield).
repelled(Unit) :-
    doing(combat(cleanup)), both_remain, holds(combat(Battlefield, Attacker, _)), ruled(Attacker, ties_recall_all, _),
    unit_at(Unit, _, Battlefield).
proposed(recall(Unit), game) :- repelled(Unit).
adds(no_result) :- repelled(_).
told(repelled(Unit), attackers_recalled) :- repelled(Unit).
adds(roles_over) :- doing(combat(cleanup)), in_force(roles_end_in_combat_cleanup).

% Whatever each step starts on the chain resolves before the next one.
% @rule combat_cleanup
combat_follows(cleanup, result).
combat_follows(result, control).
combat_follows(control, end).
queued(cleanup, settle) :- doing(combat(Step)), Step != damage.
queued(next_step, combat(Next)) :- doing(combat(Step)), combat_follows(Step, Next).

% in_combat(Player, Battlefield): the player attacks or defends there.
% @rule combat_result
in_combat(Player, Battlefield) :- holds(combat(Battlefield, Player, _)).
in_combat(Player, Battlefield) :- holds(combat(Battlefield, _, Player)).

% wins_combat(Player, Battlefield): the combat there ends with only their units left.
% @rule combat_result
wins_combat(Player, Battlefield) :-
    doing(combat(result)), in_combat(Player, Battlefield), occupies(Player, Battlefield), not both_remain, not holds(no_result).
occurs(win_combat, Player) :- wins_combat(Player, _).
occurs(win_combat, Unit) :- wins_combat(Player, Battlefield), unit_at(Unit, Player, Battlefield).
told(wins_combat(Player, Battlefield), combat_result) :- wins_combat(Player, Battlefield).

% @rule establishing_control
claimed(Battlefield) :- doing(combat(control)), holds(combat(Battlefield, _, _)).

% combat_ends: the combat ends in this step.
% @rule combat_ends
combat_ends :- doing(combat(end)).
drops(combat(Battlefield, Attacker, Defender)) :- combat_ends, holds(combat(Battlefield, Attacker, Defender)).
drops(no_result) :- combat_ends.
drops(roles_over) :- combat_ends.
drops(status(Unit, Role)) :- combat_ends, holds(status(Unit, Role)), role(Role).
drops(status(Unit, this_combat(What))) :- combat_ends, holds(status(Unit, this_combat(What))).
expires(this_combat) :- combat_ends.
board_changed :- combat_ends.
told(combat_ends(Battlefield), combat_ends) :- combat_ends, holds(combat(Battlefield, _, _)).
