% A card's abilities, and how each is brought to bear.

top(Card, Ability) :- ability(Card, Ability).
top(Card, Ability) :- spell(Card, Ability).
top(Card, Ability) :- effect_text(Card, Ability).

% An ability that another one makes or gives.
under(Ability, Ability) :- top(_, Ability).
under(Top, Inner) :- under(Top, Ability), effect(Ability, _, (delay(Inner, _); do_this(Inner); give(ability(Inner), _)), _).
under(Top, Inner) :- under(Top, Ability), effect(Ability, _, (each(Inner); each_from_next(Inner); for_each(Inner)), _).
under(Top, Inner) :- under(Top, Ability), grants(Ability, _, ability(Inner)).
has_part(Card, Ability) :- top(Card, Top), under(Top, Ability).

own(Ability) :- under_review(Card), has_part(Card, Ability).

fires_on(Ability, Event, Whom) :- trigger(Ability, Event, Whom).
fires_on(Ability, die, me) :- deathknell(Ability).
usable(Ability) :- activated(Ability).
usable(Ability) :- equip(Ability).
usable(Ability) :- empower(Ability).

% way_in(Card, Ability, How). Equipment is worn, and a spell cast. What an ability makes needs that ability to resolve.
way_in(Card, Ability, stands) :- ability(Card, Ability), not works_in(Ability, trash).
way_in(Card, Ability, in_trash) :- ability(Card, Ability), works_in(Ability, trash).
way_in(Card, Ability, worn) :- effect_text(Card, Top), under(Top, Ability).
way_in(Card, Ability, cast) :- spell(Card, Top), under(Top, Ability).
way_in(Card, Ability, cast) :- ability(Card, Top), fires_on(Top, play, me), under(Top, Ability), Ability != Top.
way_in(Card, Ability, activated) :- ability(Card, Top), usable(Top), under(Top, Ability), Ability != Top.
way_in(Card, Ability, stands) :- ability(Card, Top), grants(Top, _, ability(Ability)).

% The events that an ability's instructions and costs bring about.
brings(Verb, Event) :- effect(_, _, Verb, _), (Verb, Event) = ((kill, (die; leave)); (return_to_hand, (return_to_hand; leave))).
brings(Verb, Verb) :- Verb = (ready; exhaust; buff; spend_buff; stun; empower; discard; recycle; banish; play).
brings(Verb, leave) :- Verb = (banish; recycle).
brings(Verb, (damage; die; leave)) :- effect(_, _, Verb, _), Verb = (deal(_); split(_); split_by(_); struck_by(_); fight(_)).
brings(Verb, play) :- effect(_, _, Verb, _), Verb = (play_token(_, _); played_by(_); play_back).
brings(Verb, move) :- effect(_, _, Verb, _), Verb = (move(_); swap_places(_)).
brings(Verb, draw) :- effect(_, _, Verb, _), Verb = (draw(_); draw_these).
brings(Verb, (become_mighty; lose_might)) :- effect(_, _, Verb, _), Verb = (give((might(_); might(_, _)), _); buff).
brings(attach_to(Host), attach) :- effect(_, _, attach_to(Host), _).
brings(burn(N), burn) :- effect(_, _, burn(N), _).
brings(gain_xp(N), gain_xp) :- effect(_, _, gain_xp(N), _).

causes(Top, Event) :- under(Top, Ability), effect(Ability, _, Verb, _), brings(Verb, Event).
causes(Top, Event) :- under(Top, Ability), price(Ability, do(Verb, _)), brings(Verb, Event).
causes(Top, choose) :- under(Top, Ability), target(Ability, _, _).
causes(Ability, activate) :- usable(Ability).
causes(Ability, Event) :- under(_, Ability), effect(Ability, _, Verb, _), brings(Verb, Event).

#show way_in(Card, Ability, How) : way_in(Card, Ability, How), shown(Card).
#show fires_on(Ability, Event, Whom) : fires_on(Ability, Event, Whom), has_part(Card, Ability), shown(Card).
#show replaces(Ability, Event, Whom) : replaces(Ability, Event, Whom), has_part(Card, Ability), shown(Card).
#show usable(Card, Ability) : usable(Ability), ability(Card, Ability), shown(Card).
