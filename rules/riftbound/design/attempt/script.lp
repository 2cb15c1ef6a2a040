% The steps that lead to the moment, as step(Order, Words). Each waits until it is legal, while the players pass.
% A lever is a Reaction made for the purpose, which does one thing.

other(a, b; b, a).
clutter(turn, 3) :- not turn(a).
clutter(phase, 6) :- not phase(main).
clutter(fight, 5) :- fight(showdown).
clutter(fight, 7) :- fight(combat).
clutter(doer, 1) :- doer(Player), not turn(Player).
clutter(origin, 2) :- came_from(zone(Zone)), Zone != hand.

% pulls(Order, Player, Text, Words)
named(lever(Order), own("Lever")) :- pulls(Order, _, _, _).
block_line(lever(Order), 1, ("type Spell",)) :- pulls(Order, _, _, _).
block_line(lever(Order), 2, ("text", quoted("[Reaction]"))) :- pulls(Order, _, _, _).
block_line(lever(Order), 3, ("text", quoted(Text))) :- pulls(Order, _, Text, _).
entry(lever(Order), (Player, "hand:"), 1) :- pulls(Order, Player, _, _).
step(Order, (Player, "plays", lever(Order), Words)) :- pulls(Order, Player, _, Words).

% lever_for(Event, Kind, Text)
lever_for((die; leave), Kind, ("Kill a", word(Kind), ".")) :- Kind = (unit; gear).
lever_for((ready; choose), Kind, ("Ready a", word(Kind), ".")) :- Kind = (gear; rune; legend).
lever_for(recycle, rune, "Recycle a rune.").
lever_for(ready, unit, "Ready a unit.").
lever_for(exhaust, Kind, ("Exhaust a", word(Kind), ".")) :- Kind = (unit; gear; rune; legend).
lever_for(empower, Kind, ("Empower a", word(Kind), ".")) :- Kind = (unit; gear; legend).
lever_for(banish, Kind, ("Banish a", word(Kind), ".")) :- Kind = (unit; gear).
lever_for(return_to_hand, Kind, ("Return a", word(Kind), "to its owner's hand.")) :- Kind = (unit; gear).
lever_for(damage, unit, "Deal 1 to a unit.").
lever_for(buff, unit, "Buff a unit.").
lever_for(stun, unit, "Stun a unit.").
lever_for(choose, unit, "Give a unit +1 [Might] this turn.").
lever_for(lose_might, unit, "Give a unit -1 [Might] this turn.").
lever_for(become_mighty, unit, "Give a unit +9 [Might] this turn.").
lever_for(reach_might(N), unit, ("Give a unit", plus(N), "[Might] this turn.")) :- may_meet(reach_might(N)).
lever_for(move, unit, "Move a unit.").

% These have no target, and are pulled by the subject's player.
bare_lever_for(draw, player, "Draw 1.").
bare_lever_for(gain_xp, player, "Gain 1 XP.").
bare_lever_for(discard, (unit; gear; spell), "Discard 1.").
bare_lever_for(burn, (unit; gear; spell), "[Burn 1].").
bare_lever_for(look, (unit; gear; spell), "[Predict].").
bare_lever_for(reveal, (unit; gear; spell), "Reveal the top card of your Main Deck.").
bare_lever_for(recycle, (unit; gear; spell), "Recycle a card from your trash.").
bare_lever_for(spend_buff, unit, "Spend a buff. If you do, draw 1.").

% ---- 10: the ability that makes this one is used

made_by(Maker) :- made_until(Maker, Until), Until != while_granted.

% One that is made by a trigger is tried on a copy of the card, on which that trigger is an activated ability instead.
% A witness has the card itself: the trigger is set off first, and then a round is played.
stood_in(activated(Maker)) :- made_by(Maker), trigger(Maker, _, _), not comes_with_play(Maker).
set_off_first(Maker) :- stood_in(activated(Maker)).
sequel(1, ("A ends turn",)) :- set_off_first(_).
sequel(2, ("B ends turn",)) :- set_off_first(_).
left_out(trigger(Maker, Event, Whom)) :- stood_in(activated(Maker)), trigger(Maker, Event, Whom).
left_out(deathknell(Maker)) :- stood_in(activated(Maker)), deathknell(Maker).
left_out(requires(Maker, Test)) :- stood_in(activated(Maker)), requires(Maker, Test).
left_out(optional(Maker)) :- stood_in(activated(Maker)), optional(Maker).
left_out(nth_time(Maker, N)) :- stood_in(activated(Maker)), nth_time(Maker, N).

makes_on_play :- made_by(Maker), comes_with_play(Maker).
makes_by_use :- made_by(Maker), activated(Maker), bearer(Maker, _).
brought_from(x(card), zone(hand)) :- makes_on_play.
step(10, ("A plays", x(card), all(play_clauses))) :- makes_on_play.
step(10, ("A activates", Thing)) :- makes_by_use, made_by(Maker), bearer(Maker, Thing).
step(11, ("resolve all",)) :- step(10, _).
awkward(maker) :- makes_on_play, is_a(spell), not at(x(card), zone(trash)).
awkward(maker) :- makes_on_play, not is_a(spell), not on_board(x(card)).
awkward(maker) :- makes_on_play, at(x(card), Field), field(Field), not garrison(Field, a).
awkward(maker) :- made_until(Maker, _), origin(Maker, printed), not comes_with_play(Maker), cast(card, Thing), not in_play(Thing).
awkward(maker) :- made_until(Maker, while_granted), missed((choice(Maker, _); condition(Maker, _))).
awkward(maker) :- made_by(Maker), missed(choice(Maker, _)).
awkward(maker) :- made_until(_, this_turn), not turn(a).
listed(play_clauses, "with extra", 1) :- hoped(paid(extra)).
listed(play_clauses, "with Accelerate", 1) :- has_keyword(accelerate), is_played(x(card)), is(x(card), ready).

% ---- 20: what has happened earlier this turn

earlier(Ability, Name, Event, N) :- hoped(Ability, at_least((so_far(Event, Name); your_deeds(Event, Name)), N)), N <= 4.
earlier(Ability, Name, Event, N) :- hoped(Ability, equals(so_far(Event, Name), N)), N <= 4.

% A prop that is sought only for its past is used up on the way.
bygone(x(sought(Ability, Name)), Event, N) :- earlier(Ability, Name, Event, N), prop(x(sought(Ability, Name))).
bygone(x(card), move, N) :- earlier(Ability, Name, move, N), cast(sought(Ability, Name), x(card)).
crowd(sought(Ability, Name), N) :- questioned(Ability, at_least((so_far(_, Name); your_deeds(_, Name)), N)), N <= 4.
crowd(sought(Ability, Name), N) :- questioned(Ability, equals(so_far(_, Name), N)), N <= 4.
missed(past(Thing)) :- bygone(Thing, (play; discard; die), N), not copies(Thing, N).
missed(past(Thing)) :- bygone(Thing, (play; discard), _), not side(Thing, a).
missed(past(Thing)) :- bygone(Thing, die, _), at(Thing, left).
missed(past(Thing)) :- bygone(Thing, (die; choose; move), _), not on_board(Thing).
missed(past(Ability, Name)) :- earlier(Ability, Name, _, _), not bygone(_, _, _).
brought_from(Thing, zone(hand)) :- bygone(Thing, (play; discard), _).
step((20, Thing, 1..N, 0), (Player, "plays", Thing)) :- bygone(Thing, play, N), side(Thing, Player).
pulls((20, Thing, 1..N, 0), a, Text, ("targeting", Thing)) :-
    bygone(Thing, Event, N), kind(Thing, Kind), lever_for(Event, Kind, Text).
pulls((20, Thing, 1..N, 0), a, "Discard 1.", ()) :- bygone(Thing, discard, N).
step((20, Thing, 1..N, 1), ("resolve all",)) :- bygone(Thing, _, N).

arranged(Thing, this_turn(Event)) :- asked(_, this_turn(Event)), kind(Thing, Kind), lever_for(Event, Kind, _).
arranged(a, this_turn(Event)) :- asked(_, this_turn(Event)), bare_lever_for(Event, player, _).
pulls((21, Thing, 0, 0), a, Text, ("targeting", Thing)) :-
    hoped(_, Thing, this_turn(Event)), kind(Thing, Kind), lever_for(Event, Kind, Text).
pulls((21, a, 0, 0), a, Text, ()) :- hoped(_, a, this_turn(Event)), bare_lever_for(Event, player, Text).

pulls((21, power, 0, 0), a, "Draw 1.", ()) :- hoped(at_least(tally(power_spent, you), _)).
block_line(lever((21, power, 0, 0)), 1, ("cost", N, "power")) :- hoped(at_least(tally(power_spent, you), N)).

% The card under review is made stronger by a lever.
pumped :- under_review(Card), printed_might(Card, N), might(x(card), N + 9), not grown(x(card)).
awkward(might) :- under_review(Card), printed_might(Card, N), not might(x(card), N), not might(x(card), N + 9).
awkward(might) :- pumped, not starts_in_play(x(card)).
clutter(might(x(card)), 20) :- pumped.
pulls(22, a, "Give a unit +9 [Might] this turn.", ("targeting", x(card))) :- pumped.
step(23, ("resolve all",)) :- pumped.
step((21, Thing, 0, 1), ("resolve all",)) :- pulls((21, Thing, 0, 0), _, _, _).

% ---- 30: the turn comes

new_turn :- phase(beginning).
new_turn :- event(start_of(main)).
opener(a) :- from_my_turn.
from_my_turn :- step(10, _).
from_my_turn :- unmet((survival(own_text); help(moving))).
opener(Other) :- not from_my_turn, new_turn, turn(Player), other(Player, Other).
opener(Player) :- not from_my_turn, not new_turn, turn(Player).
setup_line(0, ("turn B",)) :- opener(b).
step(30, ("A ends turn",)) :- opener(a), turn(b).
step(30, ("A ends turn",)) :- opener(a), new_turn.
step(31, ("B ends turn",)) :- turn(a), new_turn.
step(70, (Player, "ends turn")) :- event(start_of(ending)), turn(Player).
awkward(phase) :- phase(ending), not event(start_of(ending)).
awkward(phase) :- phase(beginning), fight(_).
awkward(hold) :- event(hold), whose(Player), not garrison(left, Player).

% The turn readies its player's things, and a Temporary token makes the game pause in the Beginning Phase.
awkward(awake(Thing)) :- new_turn, bears(Thing, status(exhausted)), side(Thing, Player), turn(Player).
setup_line(9, (Player, "base:", card(sprite))) :- phase(beginning), not calm, turn(Player).

% ---- 40: the fight opens

marches(Thing) :- fight(_), unit(Thing), at(Thing, left), side(Thing, Player), attacker(Player), not joins(Thing).
joins(Thing) :- played(Thing), event(play).
joins(Thing) :- subject(Thing), event(move), not opens_by_moving.
opens_by_moving :- event(move), there(left), whose(Player), attacker(Player).
brought_from(Thing, base(Player)) :- marches(Thing), side(Thing, Player), not subject(Thing).
brought_from(Thing, base(Player)) :- marches(Thing), side(Thing, Player), not event(move).
listed(marchers, Thing, Many) :- marches(Thing), copies(Thing, Many).
standard_attack :- attacker(Player), turn(Player).
step(40, (Player, "moves", all(marchers), "to Left")) :- standard_attack, attacker(Player).
pulls(40, Player, "Move a unit.", ("targeting", Thing, "to Left")) :- marches(Thing), not standard_attack, turn(Player).
clutter(lured, 9) :- fight(_), not standard_attack.
awkward(march) :- fight(_), not marches(_).
awkward(march) :- not standard_attack, #count { Thing : marches(Thing) } > 1.
awkward(march(Thing)) :- marches(Thing), standard_attack, not bears(Thing, status(exhausted)).
brought_about(Thing, status(exhausted)) :- marches(Thing), standard_attack.
awkward(mixed(Field)) :- mixed(Field), not fight(combat), not invades.
awkward(mixed(right)) :- mixed(right), not invades.

% These follow a fight that the attacker has won, against a defender that is not in the picture any more.
won :- event((conquer; win_combat; combat_ends)).
awkward(won) :- won, whose(Player), not attacker(Player).
awkward(won) :- event(combat_ends), not fight(combat).
awkward(defender) :- fight(combat), not won, not mixed(left).
awkward(defender) :- fight(showdown), garrison(left, _).
awkward(defender) :- hoped(was(0, is(there, uncontrolled))), fight(combat).
setup_line(3, (Other, "at Left: unit Guard 1 stunned")) :- won, fight(combat), attacker(Player), other(Player, Other).
overkill :- hoped(at_least(excess_damage, _)).
awkward(overkill) :- overkill, not fight(combat).
awkward(overkill) :- overkill, not 1 { marches(Thing) : might(Thing, N), N >= 9 }.
awkward(feeble) :- won, fight(combat), not 1 { marches(Thing) : might(Thing, N), N >= 1 }.

% ---- 50: cards go on the chain

step((50, Thing, 0, 0), (Player, "plays", Thing)) :-
    on_chain(Thing), kind(Thing, spell), side(Thing, Player), prop(Thing), unspent(Thing).
unspent(Thing) :- prop(Thing), not bygone(Thing, _, _).
named(Thing, own("Source")) :- kind(Thing, ability).
block_line(Thing, 1, ("type Gear",)) :- kind(Thing, ability).
block_line(Thing, 2, ("text", quoted("[Reaction][>] [1]: Give a unit +1 [Might] this turn."))) :- kind(Thing, ability).
entry(Thing, (Player, "base:"), 1) :- kind(Thing, ability), side(Thing, Player).
step((50, Thing, 0, 0), (Player, "activates", Thing)) :- kind(Thing, ability), side(Thing, Player).
missed(aim) :- kind(_, ability), not unit(_).
missed(aim) :- takes_aim, not unit(_).
missed(chain(Thing)) :- on_chain(Thing), not fight(_), side(Thing, Player), not turn(Player), not answered.
answered :- on_chain(Thing), side(Thing, Player), turn(Player).

% ---- 60: the event, or the use

brought_about(Thing, State) :- event(Event), turns(Event, State, on), subject(Thing).
grown(Thing) :- happened((become_mighty; reach_might(_))), subject(Thing).

by_lever(Text) :- event(Event), Event != move, subject(Thing), kind(Thing, Kind), lever_for(Event, Kind, Text).
pulls(60, Player, Text, ("targeting", Thing)) :- by_lever(Text), doer(Player), subject(Thing), not in_numbers.
in_numbers :- tried(Ability), at_least_together(Ability, N), N > 1, event(exhaust).
missed(numbers) :- tried(Ability), at_least_together(Ability, N), N > 1, subject(Thing), not copies(Thing, N).
listed(company, Thing, Many) :- subject(Thing), copies(Thing, Many), own_thing(Thing).
step(60, (Player, "moves", all(company), "to Right")) :- in_numbers, whose(Player).
pulls(60, Player, Text, ()) :- event(Event), subject(Thing), kind(Thing, Kind), bare_lever_for(Event, Kind, Text), whose(Player).
awkward(doer) :- pulls(60, Player, _, _), not doer(Player).
favoured(Thing) :- subject(Thing), own_thing(Thing), not chosen(_, me).
brought_from(Thing, base(Player)) :- happened((banish; return_to_hand)), subject(Thing), side(Thing, Player).
brought_from(Thing, zone(hand)) :- happened((discard; hide)), subject(Thing).
brought_from(Thing, base(Player)) :- happened(recycle), subject(Thing), kind(Thing, rune), side(Thing, Player).
brought_from(Thing, zone(deck)) :- happened(burn), subject(Thing).
brought_from(Thing, zone(trash)) :- happened(recycle), subject(Thing), not kind(Thing, rune).

% A player who has no priority on their opponent's turn gets it when a spell is played.
acts(Player) :- pulls(60, Player, _, _).
acts(a) :- chosen(use).
acts(Player) :- played(Thing), event(play), side(Thing, Player).
acts(Player) :- on_chain(Thing), side(Thing, Player).
acts(Player) :- at(Thing, zone(play)), side(Thing, Player).
pulls(45, Other, "Draw 1.", ()) :- acts(Player), turn(Other), Player != Other, not fight(_), phase(main).
clutter(interruption, 6) :- pulls(45, _, _, _).

% What no effect can ready is readied by its next turn.
step(70, ("A ends turn",); 71, ("B ends turn",)) :- event(ready), always(cannot(be(readied, effects))).

brought_from(Thing, Place) :- event(move), subject(Thing), came_from(Place).
strolls :-
    event(move), not fight(_), whose(Player), turn(Player), doer(Player), phase(main), subject(Thing), not unmet(forbidden),
    not repeats(_),
    bears(Thing, status(exhausted)), 1 { there(base(Player)); came_from(base(Player)) }.
step(60, (Player, "moves", Thing, "to", Place)) :- strolls, subject(Thing), whose(Player), there(Place).
brought_about(Thing, status(exhausted)) :- strolls, subject(Thing).
pulls(60, Player, "Move a unit.", ("targeting", Thing, "to", Place)) :-
    event(move), not strolls, not opens_by_moving, doer(Player), subject(Thing), there(Place).
clutter(pushed, 5) :- event(move), pulls(60, _, _, _).
awkward(gank) :- opens_by_moving, came_from(right).

step(60, (Player, "hides", Thing, "at", Field)) :- event(hide), subject(Thing), whose(Player), hidden_at(Thing, Field).
awkward(hiding) :- event(hide), whose(Player), not turn(Player).

brought_from(Gear, base(Player)) :- event(attach), subject(Gear), side(Gear, Player).
text(Gear, "[Equip] [1]") :- event(attach), subject(Gear), prop(Gear).
listed(tags(Gear), name(equipment), 1) :- event(attach), subject(Gear), prop(Gear).
step(60, (Player, "activates", Gear, "targeting", Unit)) :- event(attach), subject(Gear), whose(Player), host(Gear, Unit).
brought_about(Unit, equipped) :- event(attach), subject(Gear), host(Gear, Unit).

activated_prop(Thing) :- event(activate), subject(Thing).
activated_prop(Thing) :- chosen(standing), cast(sought(Ability, Name), Thing), selector(Ability, Name, ability_being_played).
text(Thing, "[8]: Draw 1.") :- activated_prop(Thing), prop(Thing).
step(60, (Player, "activates", Thing)) :- activated_prop(Thing), side(Thing, Player).
awkward(activation) :- activated_prop(Thing), side(Thing, Player), not turn(Player).
awkward(activation) :- activated_prop(Thing), not in_play(Thing).

% A card is played from where it is asked to come from, and a token by a lever.
is_played(Thing) :- played(Thing), event(play).
is_played(x(card)) :- chosen(use), tried(Ability), spell(_, Ability).
is_played(x(card)) :- chosen(standing), tried(Ability), origin(Ability, printed), is_a(spell), at(x(card), zone(chain)).
is_played(Thing) :- at(Thing, zone(play)), not bygone(Thing, _, _).
minted(Thing) :- is_played(Thing), printed(Thing, supertype(token)).
minted(x(card)) :- is_played(x(card)), is(x(card), supertype(token)).
pulls(60, Player, "Play a 1 [Might] Recruit unit token.", ()) :-
    minted(Thing), kind(Thing, unit), side(Thing, Player), prop(Thing).
pulls(60, Player, "Play a Gold gear token.", ()) :- minted(Thing), kind(Thing, gear), side(Thing, Player), prop(Thing).
brought_from(Thing, Zone) :- is_played(Thing), played(Thing), came_from(Zone).
brought_from(Thing, zone(hand)) :- is_played(Thing), not played(Thing).
goes(Thing, ("to", Place)) :- is_played(Thing), kind(Thing, unit), hoped(Ability, Thing, here), means(Ability, here, Place).
brought_about(Thing, status(exhausted)) :- is_played(Thing), unit(Thing).
missed(entering(Thing)) :- is_played(Thing), unit(Thing), not bears(Thing, status(exhausted)).
revived(Thing) :- is_played(Thing), starts(Thing, zone(trash)).
pulls(60, Player, ("Play a", word(Kind), "from your trash."), ()) :- revived(Thing), kind(Thing, Kind), side(Thing, Player).
awkward(origin) :- is_played(Thing), starts(Thing, zone((banishment; deck; champion))).
goes(Thing, ("to", Place)) :- is_played(Thing), at(Thing, Place), place(Place), kind(Thing, unit).
goes(Thing, ("to", Place)) :- is_played(Thing), at(Thing, Place), field(Place), deployed(Thing).
step((60, Thing, 0, 0), (Player, "plays", Thing, all(going(Thing)), all(clauses(Thing)))) :-
    is_played(Thing), side(Thing, Player), not minted(Thing), not revived(Thing).
listed(going(Thing), Words, 1) :- goes(Thing, Words).
listed(clauses(x(card)), Words, 1) :- listed(play_clauses, Words, 1).
awkward(arrival(Thing)) :-
    is_played(Thing), unit(Thing), at(Thing, Field), field(Field), side(Thing, Player), not garrison(Field, Player),
    not ambushes(Thing), not invades.
ambushes(x(card)) :- has_keyword(ambush), marches(_), attacker(a).
awkward(arrival) :- is_played(x(card)), has_keyword(ambush), not at_leisure, not at(x(card), left).
awkward(arrival) :- is_played(x(card)), is(x(card), in_showdown), not quick, not answers.
awkward(timing) :- is_played(x(card)), not at_leisure, not quick, not starts(x(card), zone(facedown)).

% An ability that changes the cost of another is seen when that one is used.
step(60, ("A activates", Thing)) :- chosen(use), tried(Ability), activated(Ability), me(Thing).
step(60, ("A activates", Thing)) :- tried(Ability), changes_cost_of(Ability, _), me(Thing).

% An ability that waits for a later occurrence sees the earlier ones first.
repeats(1..N - 1) :- tried(Ability), nth_time(Ability, N), N <= 4, not event(play).
pulls((55, again, N, 0), Player, Text, Words) :- repeats(N), pulls(60, Player, Text, Words), not event(move).
pulls((55, again, N, 0), Player, Text, ("targeting", Thing)) :-
    repeats(N), event(move), pulls(60, Player, Text, _), subject(Thing).
pulls((55, again, 1..N - 1, 0), Player, "Draw 1.", ()) :- tried(Ability), nth_time(Ability, N), N <= 4, event(play), doer(Player).
step((55, again, N, 1), ("resolve all",)) :- pulls((55, again, N, 0), _, _, _).
