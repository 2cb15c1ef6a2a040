% Hidden, and the Hide action.

% ---- Hiding: on one's own turn, with no chain, for one Power, at one's own battlefield with room

% @rule hiding
known_keyword(hidden, plain).
in_reach(Player, Card) :- holds(in(Card, (hand; champion))), owner(Card, Player).
offered(hide(Player, Card)) :- may_try(Player), in_reach(Player, Card), has(Card, hidden).

% hiding(Root, Card, Player): the action hides that card.
% @rule hiding
hiding(hide(Player, Card), Card, Player) :- candidate(hide(Player, Card)).
actor(Root, Player) :- hiding(Root, _, Player).
own_turn_only(Root) :- hiding(Root, _, _).

% @rule needs_hidden
barred(Root, needs_hidden) :- hiding(Root, Card, _), not has(Card, hidden).

% @rule playable_zone
barred(Root, playable_zone) :- hiding(Root, Card, Player), not in_reach(Player, Card).

% @rule hide_in_open_state
barred(Root, hide_in_open_state) :- hiding(Root, _, _), closed.

% @rule hiding_place
slot(Root, (20, 0), place(facedown)) :- hiding(Root, _, _).
fault(Root, place(facedown), hiding_place) :- hiding(Root, _, _).
considers(Root, place(facedown), Battlefield) :- hiding(Root, _, _), battlefield(Battlefield).
objection(Root, place(facedown), Battlefield, hiding_place) :-
    hiding(Root, _, Player), battlefield(Battlefield), not holds(controls(Player, Battlefield)).
objection(Root, place(facedown), Battlefield, hiding_place) :-
    hiding(Root, _, _), facedown_room(Battlefield, Room), Room <= 0.

% @rule one_facedown_card
facedown_room(Battlefield, 1 + More - Taken) :-
    holds(in(_, facedown(Battlefield))), Taken = #count { Card : holds(in(Card, facedown(Battlefield))) },
    More = #sum { N, Text : ruled(Battlefield, raises(facedown_limit, N), Text) }.

% When the room shrinks, the battlefield's controller trashes the cards that no longer fit.
% @rule facedown_room
due(7, decide(Player, make_room(Battlefield, -Room))) :-
    settling, facedown_room(Battlefield, Room), Room < 0, holds(controls(Player, Battlefield)).
slot(Root, (1, 0), pick) :- deciding(Root, make_room(_, _)).
fault(Root, pick, facedown_room) :- deciding(Root, make_room(_, _)).
how_many(Root, pick, Count, Count) :- deciding(Root, make_room(_, Count)).
considers(Root, pick, Card) :- deciding(Root, make_room(Battlefield, _)), holds(in(Card, facedown(Battlefield))).
proposed(send(Card, trash), game) :- decided(make_room(_, _)), chose(pick, Card).
told(picks_out(Player, Card), facedown_room) :- does(answer(Player, make_room(_, _))), chose(pick, Card).

% @rule hiding
payer(Root, Player) :- hiding(Root, _, Player).
charge(Action, power(any), 1, hiding) :- priced(Root, Action), hiding(Root, _, _), not owes(Root, Action, _).
ignores_all_costs(Action) :- priced(Root, Action), hiding(Root, _, Player), ruled(Player, may_hide_for(no_price(1)), _).

% The step that hides a card has no clause for its price, so both are followed.
% @rule hiding
other_hiding_price(Root, Bill) :-
    hiding(Root, _, Player), ruled(Player, may_hide_for(Bill), _), Bill != no_price(1), holds(limited(Player)).
slot(Root, (30, 0), hiding_price) :- other_hiding_price(Root, _).
considers(Root, hiding_price, (usual; Bill)) :- other_hiding_price(Root, Bill).
owes(Root, Action, Bill) :- priced(Root, Action), other_hiding_price(Root, Bill), picked(Action, hiding_price, Bill).

% Hiding opens no chain, and the player keeps priority.
% hides(Card, Battlefield): the card is hidden there in this step.
% @rule hiding
hides(Card, Battlefield) :- does(hide(_, Card)), chose(place(facedown), Battlefield).
sent(Card, facedown(Battlefield)) :- hides(Card, Battlefield).
adds(status(Card, this_turn(hidden))) :- hides(Card, _).
occurs(hide, Card) :- hides(Card, _).
queued(cleanup, settle) :- hides(_, _).
told(hides(Card, Battlefield), hiding) :- hides(Card, Battlefield).

% ---- Playing from facedown: from the next turn on, as a Reaction, without its base cost

% @rule playing_from_hidden
may_play(Player, Card) :- holds(in(Card, facedown(_))), controller(Card, Player).

% @rule hidden_this_turn
barred(Root, hidden_this_turn) :- announced(Root, Card), holds(status(Card, this_turn(hidden))).

% @rule playing_from_hidden
has(Card, reaction) :- holds(in(Card, facedown(_))), not holds(status(Card, this_turn(hidden))).
ignores(Action, (energy; power)) :- priced(Root, Action), played_from(Root, facedown(_)).

% A permanent goes to that battlefield, and so does a unit that the card plays.
% @rule hidden_elsewhere
must_go(Root, Battlefield) :- played_from(Root, facedown(Battlefield)).
objection(Root, place(card), Place, hidden_elsewhere) :-
    entering(Root, _, _), played_from(Root, facedown(Battlefield)), destination(Place), Place != Battlefield,
    not let_out(Root, Place).

% @rule hidden_elsewhere
new_note(play(Card), terms, to(Battlefield)) :-
    creates_token(Card, Printed, _), type(Printed, unit), running(Item), tied_to(Item, Battlefield), not stated(Item, to(_)).
new_note(play(Card), terms, to(Battlefield)) :-
    effect_plays(_, Card, _), is_a(Card, unit), running(Item), tied_to(Item, Battlefield), not stated(Item, to(_)).

% The spell, or the permanent's play effect, targets only at that battlefield.
% tied_to(Context, Battlefield): the text was played from facedown, and chooses only there.
% @rule hidden_elsewhere
tied_to(part(Root, Ability), Battlefield) :- using(Root, Ability, _, _), played_from(Root, facedown(Battlefield)).
tied_to(Context, Battlefield) :-
    note(Context, from, facedown(Battlefield)), recalls(Context, Item), holds(item(Item, card, _, _, _)).
tied_to(Context, Battlefield) :-
    play_effect_from_hidden(Context, Source), note(Context, there, Battlefield), not gone_from(Context, Source).

% play_effect_from_hidden(Context, Source): it is the play effect of a permanent that was played from facedown.
% @rule hidden_elsewhere
play_effect_from_hidden(Context, Source) :-
    note(Context, from, facedown(_)), note(Context, it, Source), context(Context, Ability, Source, _), trigger(Ability, play, me).

% A target that could never be at that battlefield is chosen freely.
% confined(Context, Name): this target of a card that was hidden must be at the battlefield where it lay.
% @rule hidden_elsewhere
never_there(Ability, target(N)) :- such_that(Ability, target(N), in_base).
never_there(Ability, target(N)) :- target(Ability, N, rune).
never_there(Ability, target(N)) :- such_that(Ability, target(N), (non(here); relative(different_place, (me; target(_))))).
confined(Context, Name) :-
    tied_to(Context, _), seeks(Context, Name), context(Context, Ability, _, _), not never_there(Ability, Name).
confined(Context, Name) :-
    play_effect_from_hidden(Context, _), seeks(Context, Name), context(Context, Ability, _, _), not never_there(Ability, Name).

% @rule hidden_elsewhere
at_its_battlefield(Context, Object) :- tied_to(Context, Battlefield), holds(at(Object, Battlefield)).
strays(Context, target(N), Object) :-
    confined(Context, target(N)), in_range(Context, target(N), Object), on_board(Object), not at_its_battlefield(Context, Object).

% @rule hidden_elsewhere
objection(Root, Slot, Object, hidden_elsewhere) :- aiming(Root, Slot, Ability, N), strays(part(Root, Ability), target(N), Object).

% ---- A unit that is played from facedown to another battlefield

% @rule hidden_elsewhere
let_out(Root, Battlefield) :-
    ruling(Text, you, ignores(hidden)), active(Text, _, _, Player), playing(Root, Card, Player), is_a(Card, unit),
    played_from(Root, facedown(_)), battlefield(Battlefield).
must_go(Root, Battlefield) :- let_out(Root, Battlefield).
