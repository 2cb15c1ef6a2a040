% Mana abilities, and paying mana.

pool(Player, N) :- player(Player), N = #sum { Mana : holds(mana(Player, Mana)) }.
pool_changes(Player) :- mana_change(Player, _, _).
drops(mana(Player, N)) :- pool_changes(Player), holds(mana(Player, N)).
adds(mana(Player, Old + More)) :-
    pool_changes(Player), pool(Player, Old), More = #sum { N, Why : mana_change(Player, Why, N) }, Old + More > 0.

% ---- A mana ability resolves in the step that activates it, and so does one that it triggers

for_mana(Player, Source, Text) :- activated(Player, Source, Text), mana_ability(Text).
carried_out(Text, Player) :- for_mana(Player, _, Text).
told(resolves_at_once(Source), mana_abilities) :- for_mana(_, Source, _).

occurs(land_tapped, Player) :- for_mana(Player, Source, _), trait(Source, land).
carried_out(Text, Player) :- triggered(_, Text, Player), mana_ability(Text).
told(resolves_at_once(Source), triggered_mana) :- triggered(Source, Text, _), mana_ability(Text).

% Its player keeps priority, or goes on paying.
queued(settling, settle(Player)) :- for_mana(Player, _, _), not paying(_, _).
queued(payment, pay(Player)) :- for_mana(Player, _, _), paying(_, _).

% ---- A payment ends as soon as the pool covers it. Until then, only its player's mana abilities can be activated

paying(Player, N) :- holds(owes(Item, N)), holds(item(Item, _, _, _, Player)).
pays(Player, N) :- doing(pay(Player)), paying(Player, N), pool(Player, Pool), Pool >= N.
mana_change(Player, payment, -N) :- pays(Player, N).
drops(owes(Item, N)) :- pays(_, _), holds(owes(Item, N)).
queued(settling, settle(Player)) :- pays(Player, _).
acts_next(Player) :- doing(pay(Player)), not pays(Player, _).
occurs(spell_cast, Player) :- pays(Player, _), holds(owes(Item, _)), holds(item(Item, card, _, _, _)).
told(pays(Player, N), casting) :- pays(Player, N), N > 0.

helps_to_pay(Root) :- activating(Root, Player, _, Text), mana_ability(Text), paying(Player, _).
barred(Root, only_mana_while_paying) :- actor(Root, _), paying(_, _), not helps_to_pay(Root).

% ---- A cost can be paid if the pool, and the best that each untapped source gives, cover it

amount(text(Source, K), N) :- mana_ability(text(Source, K)), N = #sum { Mana, At : holds(text(Source, K, At, add_mana(Mana))) }.
on_top(Player, Source, N) :-
    player(Player), permanent(Source), trait(Source, land),
    N = #sum { Mana, Text : amount(Text, Mana), event(Text, land_tapped), has_text(Other, Text), controller(Other, Player) }.
on_top(Player, Source, 0) :- player(Player), permanent(Source), not trait(Source, land).
could_give(Player, Source, N + More) :-
    activatable(Source, Text), amount(Text, N), may_activate(Player, Text), on_top(Player, Source, More),
    not holds(status(Source, tapped)), not sick(Source).
best(Player, Source, N) :- could_give(Player, Source, _), N = #max { Each : could_give(Player, Source, Each) }.

can_raise(Root, Pool + More) :-
    price(Root, _), actor(Root, Player), pool(Player, Pool), More = #sum { N, Source : best(Player, Source, N), not taps(Root, Source) }.
barred(Root, needs_payment) :- price(Root, N), can_raise(Root, Most), Most < N.

unsure(payment_fails(Player)) :-
    doing(pay(Player)), paying(Player, N), pool(Player, Pool), #sum { More, Source : best(Player, Source, More) } < N - Pool.

% A search does not count mana abilities against its bound.
adds(keeps(reserves)) :- doing(set_up).
in_reserve(activate(Player, Source, N)) :-
    holds(priority(Player)), activatable(Source, text(Source, N)), mana_ability(text(Source, N)), may_activate(Player, text(Source, N)).
