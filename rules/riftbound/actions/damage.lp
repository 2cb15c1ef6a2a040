% Dealing and healing damage.

% deals(Unit, N, Cause): an instruction would deal that much to the unit.
% @rule dealing_damage
needs(Item, Amount) :- instruction(Item, deal(Amount)).
deals(Unit, N + Bonus, Cause) :-
    acts(Item, deal(Amount), Unit, Cause), value(Item, Amount, N), N > 0,
    Bonus = #sum { More, Text, dealt : dealt_bonus(Item, More, Text); More, Text, taken : taken_bonus(Unit, More, Text) }.

% When a unit deals the damage, that unit is the source, and not the spell.
% @rule source_of_damage
needs(Item, Dealer) :- instruction(Item, (struck_by(Dealer); fight(Dealer))).
strikes(Dealer, Unit, Step) :- acts(Item, (struck_by(Other); fight(Other)), Unit, by(_, _, Step)), value(Item, Other, Dealer).
strikes(Dealer, Unit, Step) :- acts(Item, fight(Other), Dealer, by(_, _, Step)), value(Item, Other, Unit).
deals(Unit, Might, by(Player, Dealer, Step)) :-
    strikes(Dealer, Unit, Step), unit(Dealer), might(Dealer, Might), controller(Dealer, Player).

% @rule dealing_damage
proposed(damage(Unit, N), Cause) :- deals(Unit, N, Cause), unit(Unit), N > 0, not invulnerable(Unit).

% takes(Unit, Total): it takes that much damage in this step.
% @rule dealing_damage
about(damage(Unit, N), damage, Unit) :- event(damage(Unit, N)).
takes(Unit, Total) :- happens(damage(Unit, _), _), unit(Unit), Total = #sum { N, Cause : happens(damage(Unit, N), Cause) }.
adds(damage(Unit, Damage + Total)) :- takes(Unit, Total), damage(Unit, Damage).
drops(damage(Unit, Damage)) :- takes(Unit, _), holds(damage(Unit, Damage)).

% @rule kill_credit
adds(hurt(Unit, Player, Source)) :- happens(damage(Unit, _), by(Player, Source, _)).

% @rule dealing_damage
occurs(damage, Unit) :- takes(Unit, _).
told(takes_damage(Unit, Total), dealing_damage) :- takes(Unit, Total).

% @rule healing
proposed(heal(Unit), Cause) :- acts(_, heal, Unit, Cause).
drops(damage(Unit, Damage)) :- happens(heal(Unit), _), holds(damage(Unit, Damage)).
told(healed(Unit), healing) :- happens(heal(Unit), _), holds(damage(Unit, _)).
