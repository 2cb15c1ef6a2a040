% Where a permanent is played.

% entering(Root, Card, Player): the action chooses where the permanent enters.
% @rule invalid_destination
entering(Root, Card, Player) :- playing(Root, Card, Player), is_a(Card, unit).
entering(Root, Card, Player) :- playing(Root, Card, Player), is_a(Card, gear), must_go(Root, _).

% Two requirements are both met if they can be. Otherwise the player follows either.
% must_go(Root, Place): the permanent is told to go there.
% @rule required_choices
meets_both(Root) :- terms(Root, to(Place)), terms(Root, among_places(Place)).
must_go(Root, Place) :- terms(Root, to(Place)).
must_go(Root, Place) :- terms(Root, among_places(Place)), not meets_both(Root).

% @rule invalid_destination
slot(Root, (20, 0), place(card)) :- entering(Root, _, _).
fault(Root, place(card), invalid_destination) :- entering(Root, _, _).
considers(Root, place(card), Place) :- entering(Root, _, _), destination(Place).

% A unit goes to its controller's base, to a battlefield that they control, or where a card gives it leave to go.
% usual_place(Root, Place): the permanent may go there, if it is not told where to go.
% @rule invalid_destination
usual_place(Root, base) :- entering(Root, _, _).
usual_place(Root, Battlefield) :-
    entering(Root, Card, Player), is_a(Card, unit), holds(controls(Player, Battlefield)), battlefield(Battlefield).
usual_place(Root, Place) :- has_leave(Root, Place).

% @rule further_places
seeks(Text, Places) :- ruling(Text, _, (may_go_to(Places); only_to(Places))).
has_leave(Root, Place) :- entering(Root, Card, _), ruled(Card, may_go_to(Places), Text), matches(Text, Places, Place).

% permitted(Root, Place): the permanent may go there, if nothing forbids it.
% @rule invalid_destination
permitted(Root, Place) :- usual_place(Root, Place), not must_go(Root, _).
permitted(Root, Place) :- ambush_site(Root, Place), not must_go(Root, _).

% "Can't" beats both "may" and "must": a card that must go where it cannot is not played.
% off_limits(Root, Place, Text): that text keeps the permanent from going there.
% @rule only_means_only
off_limits(Root, Place, Text) :-
    entering(Root, Card, Player), ruled(Card, only_to(Places), Text), destination(Place), means(Player, Place, To),
    not matches(Text, Places, To).
objection(Root, place(card), Place, invalid_destination) :- off_limits(Root, Place, _).
objection(Root, place(card), Place, forbidden_by_card) :- off_limits(Root, Place, Text), Text != deploy.

% Told where to go, it goes there. Told to join a fight between two others, it goes to the base.
% required(Root, Place): a place that the permanent has been told to go to.
% @rule required_choices
required(Root, base) :- must_go(Root, (base; base(_))).
required(Root, Battlefield) :- must_go(Root, Battlefield), battlefield(Battlefield).
permitted(Root, Place) :- required(Root, Place).
permitted(Root, base) :- must_go(Root, _), entering(Root, _, Player), shut_out(Player, Place, _) : required(Root, Place).

% @rule invalid_destination
objection(Root, place(card), Place, invalid_destination) :- considers(Root, place(card), Place), not permitted(Root, Place).
objection(Root, place(card), Place, Rule) :- entering(Root, Card, Player), is_a(Card, unit), shut_out(Player, Place, Rule).

% Where an empty battlefield is lost at once, paying with one's last unit there makes it no place to play to.
% empties(Action, Battlefield): paying would lose control of the battlefield that the unit is played to.
% @rule legality_check
empties(Action, Battlefield) :-
    in_force(empty_battlefield_lost_at_once), complete(Root, Action), entering(Root, _, Player),
    picked(Action, place(card), Battlefield), occupies(Player, Battlefield), not holds(contested(Battlefield, _)),
    not has_leave(Root, Battlefield), not ambushing(Root, _, _),
    gives_up(Action, Unit) : unit_at(Unit, Player, Battlefield).
refused(Action, invalid_destination) :- empties(Action, _).

% @rule invalid_destination
chosen_note(place, Place) :- chose(place(card), Place).
