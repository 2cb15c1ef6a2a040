% The table as a player sees it, and the facts behind each refusal.

seen(status(Card, in_play)) :- in_play(Card).
seen(status(Card, an_effect)) :- is_effect(Card).
seen(detail(Card, combat(Combat))) :- combat(Card, Combat), has_stat(Card), in_play(Card).
seen(detail(Card, power(Power))) :- power(Card, Power), has_stat(Card), in_play(Card).
seen(note(may_answer(Player))) :- window, sequence_time(Player), not holds(passed(Player)).

seen(count(Player, hand, N)) :- player(Player), N = #count { Card : in_hand(Card, Player) }.
seen(count(Player, damage, N)) :- player(Player), N = #sum { Damage : holds(damage(Player, Damage)) }.
seen(count(Player, free_zones, N)) :- free_zones(Player, N).

% ---- Evidence

about_time((ignition_table; sequence_table; immediate_at_dawn; slow_cards_in_primary; timed_like_an_ignition; own_turn_ends)).
because(Root, Rule, now(Player, Phase)) :- barred(Root, Rule), about_time(Rule), holds(turn(Player)), holds(phase(Phase)).
because(Root, Rule, waits(Item)) :- barred(Root, Rule), Rule = (sequence_first; timed_like_an_ignition), newest(Item).
because(Root, Rule, not_immediate(Card)) :-
    barred(Root, Rule), Rule = (immediate_at_dawn; slow_cards_in_primary), plays_card(Root, Card).
because(Root, nothing_to_answer, nothing_waits) :- barred(Root, nothing_to_answer).
because(Root, needs_free_zone, takes_zone(Thing)) :- barred(Root, needs_free_zone), attempt(Root, Player, _), takes_zone(Player, Thing).
because(Root, has_passed, passed(Player)) :- barred(Root, has_passed), holds(passed(Player)).
because(Root, hand_or_active_zone, lies(Card, Zone)) :- barred(Root, hand_or_active_zone), activates(Root, Card), holds(in(Card, Zone)).

because(with(Action, Slot, Card), Rule, lies(Card, Zone)) :-
    draft(Root, with(Action, Slot, Card)), objection(Root, Slot, Card, Rule), holds(in(Card, Zone)).
because(with(Action, target, Card), effects_in_effect_zones, in_sequence(Card)) :-
    draft(Root, with(Action, target, Card)), objection(Root, target, Card, effects_in_effect_zones), in_sequence(Card).
because(Root, Rule, too_little) :- too_few(Root, Slot), fault(Root, Slot, Rule).

since(now(Player, Phase), phase(Phase)) :- because(_, _, now(Player, Phase)).
since(waits(Item), rank(Item, Rank)) :- because(_, _, waits(Item)), holds(rank(Item, Rank)).
since(passed(Player), passed(Player)) :- because(_, _, passed(Player)).
since(lies(Card, Zone), in(Card, Zone)) :- because(_, _, lies(Card, Zone)).
