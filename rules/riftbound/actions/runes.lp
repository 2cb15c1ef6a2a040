% Channeling and recycling runes.
%
% A Rune Deck is rune_deck(Player, Top, End): the runes numbered from Top to just before End.

% @rule channeling
needs(Item, Amount) :- instruction(Item, channel(Amount, _)).
proposed(channel(Player, N, State), Cause) :- acts(Item, channel(Amount, State), Player, Cause), value(Item, Amount, N).

% @rule channeling
channeled(Player, K, State) :-
    happens(channel(Player, N, State), _), holds(rune_deck(Player, Top, End)), K = Top..Top + N - 1, K < End.

% What an ability adds to that is no part of the instruction's own result (the Radiance FAQ).
% @rule channeling
channels_more(Player, Top + N, More) :-
    happens(channel(Player, N, _), _), N > 0, holds(rune_deck(Player, Top, _)), ruled(Player, channels_one_more, _),
    More = #count { Text : ruled(Player, channels_one_more, Text), not holds(overruled(Text)) }.
channeled_too(Player, K) :-
    channels_more(Player, From, More), holds(rune_deck(Player, _, End)), K = From..From + More - 1, K < End.
channeled(Player, K, exhausted) :- channeled_too(Player, K).

% @rule channeling
adds(object(rune(Player, K), Card, Player)) :- channeled(Player, K, _), holds(in_rune_deck(Player, K, Card)).
adds(object(rune(Player, K), unknown_rune, Player)) :- channeled(Player, K, _), not holds(in_rune_deck(Player, K, _)).
adds(at(rune(Player, K), base(Player))) :- channeled(Player, K, _).
adds(status(rune(Player, K), exhausted)) :- channeled(Player, K, exhausted).
drops(in_rune_deck(Player, K, Card)) :- leaves_rune_deck(Player, K), holds(in_rune_deck(Player, K, Card)).
told(channels(Player, Count), channeling) :- channeled(Player, _, _), Count = #count { K : channeled(Player, K, _) }.
adds(noted(Item, affected(Step), rune(Player, K))) :-
    channeled(Player, K, _), not channeled_too(Player, K), happens(channel(Player, _, _), by(_, _, step(Item, Step))).

% ---- With a limit on the Channel Phase as well, the player orders them. The limit undoes what came before it.

% channel_to_order(Player): the player must order the effects on their Channel Phase before channeling.
% @rule ordering_replacements
channel_to_order(Player) :-
    doing(step(channel)), holds(turn(Player)), not step_skipped(channel), ruled(Player, channels_only(_), _),
    ruled(Player, channels_one_more, _).
queued(replacements, decide(Player, first_for_channel)) :- channel_to_order(Player).
slot(Root, (1, 0), first) :- deciding(Root, first_for_channel).
fault(Root, first, ordering_replacements) :- deciding(Root, first_for_channel).
considers(answer(Player, first_for_channel), first, Text) :-
    candidate(answer(Player, first_for_channel)), ruled(Player, (channels_only(_); channels_one_more), Text),
    not holds(overruled(Text)).

% @rule ordering_replacements
more_first(Player, Text) :- does(answer(Player, first_for_channel)), chose(first, Text), ruled(Player, channels_one_more, Text).
adds(overruled(Text)) :- more_first(_, Text).
queued(replacements, decide(Player, first_for_channel)) :- more_first(Player, _).
channel_due(Player) :- does(answer(Player, first_for_channel)), not more_first(Player, _).
drops(overruled(Text)) :- channel_due(_), holds(overruled(Text)).

% ---- The top rune becomes an object when it is revealed, and stays the top rune until it moves

% @rule revealing
rune_shown(Player, Top) :- acts(_, reveal_top_rune, Player, _), holds(rune_deck(Player, Top, End)), Top < End.
adds(object(rune(Player, K), Card, Player)) :- rune_shown(Player, K), holds(in_rune_deck(Player, K, Card)).
adds(in(rune(Player, K), rune_deck)) :- rune_shown(Player, K).
adds(noted(Item, affected(Step), rune(Player, K))) :- rune_shown(Player, K), doing(perform(Item, Step, _, _)).
adds(noted(Item, revealed, rune(Player, K))) :- rune_shown(Player, K), doing(perform(Item, _, _, _)).
told(is_revealed(rune(Player, K)), revealing) :- rune_shown(Player, K).
unsure(top_rune_unknown(Player)) :- rune_shown(Player, K), not holds(in_rune_deck(Player, K, _)).
unsure(top_rune_unknown(Player)) :- rune_shown(Player, K), holds(in_rune_deck(Player, K, unknown_rune)).

% @rule revealing
leaves_rune_deck(Player, K) :- channeled(Player, K, _).
leaves_rune_deck(Player, Top) :- returned(Player, rune(Player, Top)), holds(rune_deck(Player, Top, _)).
drops(in(rune(Player, K), rune_deck)) :- channeled(Player, K, _), holds(in(rune(Player, K), rune_deck)).

% ---- Recycling

% A rune goes under its Rune Deck as a mere entry. The object stays behind, for whatever still speaks of it.
% @rule recycling_runes
returned(Player, Rune) :- recycled(Rune), is_a(Rune, rune), owner(Rune, Player).
sent(Rune, rune_deck) :- returned(_, Rune).
adds(in_rune_deck(Player, End + Earlier, Card)) :-
    returned(Player, Rune), card(Rune, Card), holds(rune_deck(Player, _, End)),
    Earlier = #count { R : returned(Player, R), R < Rune }, not rune_order_open(Player).
% Their owner picks the order when an effect recycles a mix of them, so which lies where is then not known.
rune_order_open(Player) :-
    acts(_, recycle, Rune, by(_, _, step(_, _))), returned(Player, Rune), returned(Player, Other), card(Rune, Card),
    not card(Other, Card).

% @rule recycling_runes
rune_deck_changes(Player) :- channeled(Player, _, _).
rune_deck_changes(Player) :- returned(Player, _).
drops(rune_deck(Player, Top, End)) :- rune_deck_changes(Player), holds(rune_deck(Player, Top, End)).
adds(rune_deck(Player, Top + Out, End + Back)) :-
    rune_deck_changes(Player), holds(rune_deck(Player, Top, End)),
    Out = #count { K : leaves_rune_deck(Player, K) }, Back = #count { Rune : returned(Player, Rune) }.
