% Keywords about how a card is played: Ambush, Deploy and Show Off.

% ---- Ambush: to a battlefield where its player has units, and as a Reaction when played there

% ambushing(Root, Card, Player): the action plays a unit with Ambush.
% @rule ambush
known_keyword(ambush, plain).
ambushing(Root, Card, Player) :- playing(Root, Card, Player), has(Card, ambush), is_a(Card, unit).

% ambush_site(Root, Place): Ambush lets the unit be played there.
% @rule ambush
seeks(Text, group(N)) :- ruling(Text, _, may_ambush_to(group(N))).
ambush_by_text(Root, Place) :- ambushing(Root, Card, _), ruled(Card, may_ambush_to(Places), Text), matches(Text, Places, Place).
ambush_site(Root, Place) :- ambush_by_text(Root, Place).
ambush_site(Root, Battlefield) :- ambushing(Root, _, Player), occupies(Player, Battlefield).

% saved_by_ambush(Root): Ambush gives the play some place to go as a Reaction.
% @rule ambush
saved_by_ambush(Root) :- ambush_site(Root, _).
objection(Root, place(card), Place, Rule) :-
    too_slow(Root, Rule), saved_by_ambush(Root), destination(Place), not ambush_site(Root, Place).

% The units must still be there once the cost is paid, unless the text names the place of what pays.
% ambush_lapses(Root, Action, Battlefield): paying would take away the last unit that Ambush needs there.
% @rule ambush
pays_from(Action, Battlefield) :-
    ambushing(Root, Card, _), complete(Root, Action), ruled(Card, may_ambush_to(paid(_)), _), gives_up(Action, Unit),
    holds(at(Unit, Battlefield)).
ambush_lapses(Root, Action, Battlefield) :-
    ambushing(Root, _, Player), complete(Root, Action), picked(Action, place(card), Battlefield), occupies(Player, Battlefield),
    not ambush_by_text(Root, Battlefield), not pays_from(Action, Battlefield),
    gives_up(Action, Unit) : unit_at(Unit, Player, Battlefield).
refused(Action, Rule) :- ambush_lapses(Root, Action, _), too_slow(Root, Rule).
refused(Action, invalid_destination) :-
    ambush_lapses(Root, Action, Battlefield), not usual_place(Root, Battlefield), not must_go(Root, Battlefield).

% ---- Deploy: to any battlefield and nowhere else, where it stays until an opponent holds there

% deploying(Root, Card): the action plays a gear with Deploy.
% @rule deploy
known_keyword(deploy, plain).
deploying(Root, Card) :- playing(Root, Card, _), has(Card, deploy), is_a(Card, gear).
entering(Root, Card, Player) :- deploying(Root, Card), playing(Root, Card, Player).
usual_place(Root, Battlefield) :- deploying(Root, _), battlefield(Battlefield).
off_limits(Root, base, deploy) :- deploying(Root, _).

% @rule deploy
bears(Object, deploy, Object) :- has(Object, deploy), is_a(Object, gear).
trigger(deploy, hold, any).
requires(deploy, (is(it, enemy); is(it, non(type(unit))); is(there, here))).
effect(deploy, 1, kill, me).

% ---- Show Off is chosen like an optional cost, and costs nothing. It takes a card in one's hand or a friendly object.

% @rule show_off
known_keyword(show_off, with_text).
optional_cost(Ability, show_off) :- show_off(Ability).

% not_to_show(Root, Slot, Object): the object is not the player's to show off.
% @rule show_off
not_to_show(Root, Slot, Object) :-
    paying(Root, Slot, Bill, _), show_off(Bill), payer(Root, Player), considers(Root, Slot, Object), holds(in(Object, hand)),
    not owner(Object, Player).
not_to_show(Root, Slot, Object) :-
    paying(Root, Slot, Bill, _), show_off(Bill), payer(Root, Player), considers(Root, Slot, Object), in_play(Object),
    #count { Ally : controller(Object, Ally), allied(Player, Ally) } = 0.
objection(Root, Slot, Object, needs_payment) :- not_to_show(Root, Slot, Object).
doubtful(Action, facedown_shown_off(Card)) :-
    show_off(Bill), picked(Action, paying(Bill, _), Card), holds(in(Card, facedown(_))).
