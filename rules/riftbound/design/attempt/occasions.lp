% The occasion on which the ability is tried, and the laws of each: whom an event happens to, and how the game stands.
% The moment is just after the event, but just before one that is replaced or that takes its subject off the board.

1 { chosen(Occasion, Whose) : occasion(Ability, Occasion, Whose) } 1 :- tried(Ability).
chosen(Occasion) :- chosen(Occasion, _).
may_meet(Event) :- tried(Ability), occasion(Ability, (on(Event); instead_of(Event)), _).
meets(Event) :- chosen((on(Event); instead_of(Event))).

% To score is to conquer or to hold.
1 { event((conquer; hold)) } 1 :- meets(score).
event(Event) :- meets(Event), Event != score.
happened(Event) :- event(Event), not chosen(instead_of(_)).

subject(Thing) :- cast(it, Thing).
whose(Player) :- subject(Thing), side(Thing, Player).
1 { doer(Player) : player(Player) } 1 :- meets(_).

% ---- Whom an event happens to

befalls((play; hide; discard; burn; look; reveal), (unit; gear; spell)).
befalls((recycle; banish; return_to_hand), (unit; gear; spell; rune; legend)).
befalls((die; leave), (unit; gear)).
befalls(leave, rune).
befalls((ready; exhaust; activate), (unit; gear; legend; rune)).
befalls(activate, battlefield).
befalls(empower, (unit; gear; legend)).
befalls(choose, (unit; gear; spell; rune; legend; ability; battlefield; player)).
befalls((move; damage; buff; spend_buff; stun; become_mighty; lose_might), unit).
befalls(reach_might(N), unit) :- may_meet(reach_might(N)).
befalls((attack; defend; win_combat; combat_ends; conquer; hold), (unit; player)).
befalls((draw; gain_xp), player).
befalls(start_of(Phase), player) :- may_meet(start_of(Phase)).
befalls((showdown_begins; combat_begins), battlefield).
befalls(attach, gear).

liable :- event(Event), subject(Thing), kind(Thing, Kind), befalls(Event, Kind).
liable :- event(move), subject(x(card)), roams(_).
:- event(Event), befalls(Event, _), not liable.

% ---- Where that leaves it

leaves_in((discard; burn), zone(trash)).
leaves_in((recycle; look; reveal), zone(deck)).
leaves_in(banish, zone(banishment)).
leaves_in(return_to_hand, zone(hand)).
leaves_in(hide, zone(facedown)).
:- happened(Event), leaves_in(Event, Spot), subject(Thing), not at(Thing, Spot).
:- chosen(instead_of(discard)), subject(Thing), not at(Thing, zone(hand)).
:- event(play), subject(Thing), kind(Thing, spell), not at(Thing, zone(chain)).
:- event(Event), befalls(Event, _), not leaves_in(Event, _), Event != choose, Event != activate, subject(Thing),
    own_thing(Thing), not kind(Thing, spell), not in_play(Thing).

% turns(Event, State, On). Each is a verb too, which does nothing to what is so already.
turns(exhaust, status(exhausted), on).
turns(ready, status(exhausted), off).
turns(buff, status(buffed), on).
turns(spend_buff, status(buffed), off).
turns(stun, status(stunned), on).
turns(empower, status(empowered), on).
turns(disempower, status(empowered), off).
turns(heal, has_at_least(damage, 1), off).
turns(attach, attached, on).
turns(detach, attached, off).
:- happened(Event), turns(Event, State, on), subject(Thing), not bears(Thing, State).
:- happened(ready), subject(Thing), bears(Thing, status(exhausted)).
:- happened(become_mighty), subject(Thing), might(Thing, N), N < 5.

% What has just been played is a new object.
:- event(play), subject(Thing), bears(Thing, State), State = (has_at_least(damage, 1); status((buffed; stunned; empowered))), not adorns(State).
:- event(play), subject(x(wearer)).
adorns(State) :- effect(_, _, Verb, _), turns(Verb, State, on).
adorns(has_at_least(damage, 1)) :- effect(_, _, deal(_), _).

% ---- Where it happens, and where its subject comes from

of_fields((attack; defend; win_combat; combat_ends; conquer; hold; showdown_begins; combat_begins)).
there(left) :- event(Event), of_fields(Event).
there(Place) :- event(Event), not of_fields(Event), Event != attach, subject(Thing), at(Thing, Place), place(Place).
:- event(Event), of_fields(Event), subject(Thing), at(Thing, Spot), Spot != left.

1 { came_from(Place) : place(Place) } 1 :- event(move).
:- event(move), came_from(Place), there(Place).
:- event(move), came_from(base(Player)), not whose(Player).

% The card whose play is in question: the subject, one that a passive ability is about, or else the card under review.
1 { came_from(zone((hand; champion; facedown; trash; banishment; deck))) } 1 :- not event(move).
played(Thing) :- event(play), subject(Thing).
played(Thing) :- not event(play), at(Thing, zone(play)).
played(x(card)) :- tried(Ability), spell(_, Ability).
played(x(card)) :- chosen(standing), is_a(spell), at(x(card), zone(chain)).
:- came_from(zone(facedown)), played(x(card)), not can_have(hidden).
:- event(hide), subject(x(card)), not can_have(hidden).
:- event(play), doer(Player), not whose(Player).

% ---- How the game stands

on_chain(Thing) :- at(Thing, zone(chain)), not played(Thing), Thing != x(card).

% These come between the steps of a turn, with no chain and no fight.
in_phase(hold, beginning).
in_phase(start_of(Phase), Phase) :- may_meet(start_of(Phase)), Phase = (beginning; main; ending).
:- event(Event), in_phase(Event, Phase), not phase(Phase).
:- event(Event), in_phase(Event, _), whose(Player), not turn(Player).
calm :- event(Event), in_phase(Event, _).
:- calm, fight(_).
:- calm, mixed(_).
no_chain :- calm.

% As a turn begins, its player's things have been readied, and the last turn's damage and stuns are gone.
:- event(start_of(beginning)), bears(Thing, status(exhausted)), side(Thing, Player), turn(Player),
    not passive(_, _, skips(awaken)).
:- event(start_of(beginning)), bears(_, (has_at_least(damage, 1); status(stunned))).

% These come between the steps of a fight, with no chain.
no_chain :- event((conquer; win_combat; showdown_begins; combat_begins; combat_ends)).
:- no_chain, on_chain(_).

:- event((attack; defend; win_combat; combat_begins)), not fight(combat).
:- event(showdown_begins), not fight(_).
:- event(attack), whose(Player), not attacker(Player).
:- event(defend), whose(Player), attacker(Other), allied(Player, Other).
:- event((conquer; hold)), whose(Player), not side(left, Player).

% Nobody wins a battlefield, or scores it, while an opponent has a unit there.
:- event((conquer; hold; win_combat)), whose(Player), opposed(Player, Other), team(Other, Team), unit_of(Team, left).
:- event(combat_ends), mixed(left).
