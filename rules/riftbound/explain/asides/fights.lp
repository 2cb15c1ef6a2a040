% Showdowns and combats, control of battlefields, and points.

% ---- Fighting

aside(joins_showdown(Place), showdown_becomes_combat) :- reasoning, doing(open_combat(Place)).
in_full(combat_begins(Place, Attacker, Defender), contester_attacks(Place, Attacker, Defender), combat_begins) :-
    reasoning, adds(combat(Place, Attacker, Defender)).
aside(deals_no_damage(Unit), stunning) :-
    reasoning, doing(decide(_, assign(_))), holds(status(Unit, stunned)), holds(status(Unit, (attacking; defending))).
aside(keeps_damage(Unit), healing) :- reasoning, closing(_), not holds(combat(_, _, _)), holds(damage(Unit, _)).
in_full(has_lethal_damage(Unit), damage_reaches_might(Unit, Damage, Might), lethal_damage) :-
    reasoning, doing(deaths), lethally_damaged(Unit), holds(damage(Unit, Damage)), might(Unit, Might), Damage >= Might.
in_full(has_lethal_damage(Unit), any_damage_kills(Unit, Text), lethal_damage) :-
    reasoning, doing(deaths), lethally_damaged(Unit), holds(damage(Unit, Damage)), might(Unit, Might), Damage < Might,
    holds(status(Unit, marked_by(Player))), ruled(Player, any_damage_lethal, Text).
aside(comes_damaged(Unit, Damage), healing) :- reasoning, takes_role(Unit, _), holds(damage(Unit, Damage)).
in_full(role_bonus(Unit, Value, assault), bonus_at_once(Unit, Value, assault), assault) :-
    reasoning, takes_role(Unit, attacking), keyword_value(Unit, assault, Value).
in_full(role_bonus(Unit, Value, shield), bonus_at_once(Unit, Value, shield), shield) :-
    reasoning, takes_role(Unit, defending), keyword_value(Unit, shield, Value).
in_full(healed(Unit), healed_in_cleanup(Unit), combat_cleanup) :- reasoning, doing(combat(cleanup)), holds(damage(Unit, _)).
aside(fights_again(Place), combat_result) :- reasoning, doing(combat(control)), holds(combat(Place, _, _)), combat_staged(Place).
aside(no_combat(Item), source_of_damage) :- reasoning, acts(Item, fight(_), _, _), not holds(combat(_, _, _)).

% It is worth saying only where somebody could have wanted to act.
could_react :- reasoning, holds(in(_, facedown(_))).
could_react :- reasoning, holds(in(Card, hand)), card(Card, Name), keyword(Name, reaction).
aside(no_window_for_damage, dealing_combat_damage) :- doing(combat(damage)), could_react.

% ---- Control

in_full(contests(Player, Place), contests_for_later(Player, Place), staging) :-
    reasoning, closed, adds(contested(Place, Player)), running(_).
aside(no_time_to_flip(Card, Unit), moving) :-
    reasoning, does(move(Player, Unit, _)), holds(at(Unit, Place)), holds(in(Card, facedown(Place))), owner(Card, Player).
aside(keeps_control_for_now(Player, Place), losing_control) :-
    reasoning, settling, closed, battlefield(Place), holds(controls(Player, Place)), not occupies(Player, Place), not abandoned(Player, Place).

% ---- A point that is scored, or is not

aside(may_not_score(Player, Place, Text), forbidden_by_card) :-
    reasoning, scores(Player, Place, _), ruled(Player, cannot(score_here), Text), points_to(Text, here, Place).
aside(may_not_gain(Player, Text), forbidden_by_card) :-
    reasoning, happens(gain_points(Player, _), _), ruled(Player, cannot(gain_points), Text).
aside(card_for_point(Player, Text), replacing) :- reasoning, earns(Player, _), ruled(Player, draws_instead_of_scoring, Text).
aside(unscored(Player, Other), final_point) :-
    reasoning, denied(Player), battlefield(Other), not used_up(Player, Other), not scored(Player, Other, _).
aside(no_conquest(Player, Place), conquering) :- reasoning, wins_combat(Player, Place), holds(controls(Player, Place)).
behind(already_scored(Player, Place), scored(Ally, Place)) :- reasoning, scores(Player, Place, _), holds(scored(Ally, Place)).
aside(still_in_role(Unit), combat_ends) :-
    reasoning, scored(Player, Place, conquer), unit_at(Unit, Player, Place), holds(status(Unit, attacking)), has(Unit, assault),
    active(_, Ability, _, _), trigger(Ability, conquer, _).

at_match_point(Player) :- reasoning, points(Player, Points), victory_score(Goal), Points >= Goal - 1.
aside(scored_everywhere(Player), final_point) :- at_match_point(Player), scored(Player, _, conquer), not denied(Player).
aside(no_conquest_needed(Player), final_point) :- at_match_point(Player), scored(Player, _, hold).
aside(no_conquest_needed(Player), final_point) :- at_match_point(Player), acts(_, gain_points(_), Player, _).
