% What a permanent is, and which abilities it has.

permanent(Object) :- holds(in(Object, battlefield)).
creature(Object) :- permanent(Object), trait(Object, creature(_, _)).
planeswalker(Object) :- permanent(Object), trait(Object, planeswalker(_)).
one_shot(Card) :- trait(Card, (instant; sorcery)).

controller(Object, Player) :- permanent(Object), holds(controls(Player, Object)).
controller(Object, Player) :- permanent(Object), owner(Object, Player), not holds(controls(_, Object)).

% ---- Changes to a creature, each with its timestamp. In a set-up, what is listed earlier is older

static(Part, Source, Time) :- permanent(Source), text_of(Source, Text), part(Text, Part), holds(depth(Source, Time)).
changed(Creature, Change, Time) :- static(enchanted(Change), Aura, Time), holds(attached(Aura, Creature)), creature(Creature).
changed(Creature, Change, Time) :- static(each_creature(Change), _, Time), creature(Creature).
changed(Creature, Change, Time) :- holds(this_turn(Creature, Change, Time)), creature(Creature).
next_time(Last + 1) :- Last = #max { Time : holds(depth(_, Time)); Time : holds(this_turn(_, _, Time)); 0 }.

% "Loses all abilities" takes the printed ones, and those granted before it.
stripped(Creature) :- changed(Creature, loses_abilities, _).
lost_since(Creature, Time) :- changed(Creature, has(_), Time), changed(Creature, loses_abilities, Later), Later > Time.

has_text(Object, Text) :- permanent(Object), text_of(Object, Text), not stripped(Object).
has_keyword(Object, Keyword) :- permanent(Object), trait(Object, keyword(Keyword)), not stripped(Object).
has_keyword(Creature, Keyword) :- changed(Creature, has(Keyword), Time), not lost_since(Creature, Time).

% Only "has" and "gains" grant an ability. "Is red" sets a characteristic, and "can't be blocked" states a quality.
colour(Creature, Colour) :- creature(Creature), (_, Colour) = #max { (Time, Each) : changed(Creature, colour(Each), Time) }.
unblockable(Creature) :- changed(Creature, unblockable, _).

abilities(Object, N) :- permanent(Object), N = #count { Text : has_text(Object, Text); Keyword : has_keyword(Object, Keyword) }.

bonus(Creature, Text, Power, Toughness) :-
    creature(Creature), abilities(Creature, 0), permanent(Source), text_of(Source, Text), part(Text, vanilla_bonus(Power, Toughness)).
power(Creature, Base + More) :-
    creature(Creature), trait(Creature, creature(Base, _)), More = #sum { N, Text : bonus(Creature, Text, N, _) }.
toughness(Creature, Base + More) :-
    creature(Creature), trait(Creature, creature(_, Base)), More = #sum { N, Text : bonus(Creature, Text, _, N) }.

% ---- Before a player gets priority

dying(Creature) :- toughness(Creature, Toughness), Toughness <= #sum { N : holds(damage(Creature, N)) }.
dying(Walker) :- planeswalker(Walker), holds(loyalty(Walker, N)), N <= 0.
enchants(Aura) :- holds(attached(Aura, Creature)), creature(Creature).
dying(Aura) :- permanent(Aura), trait(Aura, aura), not enchants(Aura).

dies(Object) :- settling(_), dying(Object).
goes(Object, graveyard) :- dies(Object).
told(goes(Object, graveyard), state_checks) :- dies(Object).
drops(status(Object, Status)) :- dies(Object), holds(status(Object, Status)).
drops(damage(Object, N)) :- dies(Object), holds(damage(Object, N)).
drops(attached(Object, Host)) :- dies(Object), holds(attached(Object, Host)).
drops(controls(Player, Object)) :- dies(Object), holds(controls(Player, Object)).

loses(Player) :- holds(life(Player, Life)), Life <= 0.
game_over :- loses(_).
told(loses(Player), state_checks) :- settling(_), loses(Player).
