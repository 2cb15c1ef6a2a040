% What has happened this turn. It is kept only for the events that some card in the game looks back on.
%
% holds(deed(deed(Serial, Verb, Subject), Trait)) is one event, with the traits that its subject had then.
% Conditions count a card or ability as played once it is finalized, and triggers once it has resolved.

% chronicled(Verb): events of this kind are kept for the turn.
% @rule counts_as_played, looking_back_on_the_turn
chronicled(Verb) :- holds(chronicled(Verb)).

% kept_as(Verb, Kept): the name under which such an event is kept for "the Nth time".
% @rule counts_as_played, looking_back_on_the_turn
two_stage((play; activate)).
kept_as(Verb, resolved(Verb)) :- two_stage(Verb).
kept_as(Verb, Verb) :- nth_time(Ability, _), trigger(Ability, Verb, _), not two_stage(Verb).

% ---- Writing it down

% @rule looking_back_on_the_turn
to_record(Verb, Verb, Subject) :- chronicled(Verb), occurs(Verb, Subject), not two_stage(Verb).
to_record(resolved(Verb), Verb, Subject) :- chronicled(resolved(Verb)), occurs(Verb, Subject).
to_record(leave, leave, Object) :- chronicled(leave), departs(Object), on_board(Object).

% @rule looking_back_on_the_turn
entry(Kept, Subject, object(Object)) :- to_record(Kept, Verb, Subject), detail(Verb, Subject, it, Object).
entry(Kept, Subject, object(Subject)) :- to_record(Kept, Verb, Subject), not detail(Verb, Subject, it, _).
entry(Kept, Subject, detail(Name, Value)) :- to_record(Kept, Verb, Subject), detail(Verb, Subject, Name, Value), Name != it.

% @rule counts_as_played
being_finalized(play, Item, Card) :-
    chronicled(play), doing(finalize(Item)), holds(item(Item, card, Card, _, _)), not in_force(played_means_resolved).
being_finalized(play, Item, Card) :- chronicled(play), fully_played(Item, Card, _), in_force(played_means_resolved).
being_finalized(activate, Item, Source) :-
    chronicled(activate), doing(finalize(Item)), holds(item(Item, activated, Source, _, _)).
entry(Verb, Object, object(Object)) :- being_finalized(Verb, _, Object).
entry(Verb, Object, detail(by, Player)) :- being_finalized(Verb, Item, Object), controller(Item, Player).
entry(Verb, Object, detail(Name, Value)) :-
    being_finalized(Verb, Item, Object), holds(noted(Item, Name, Value)), Name = (from; energy_spent).
entry(play, Card, detail(there, Place)) :- being_finalized(play, _, Card), enters(Card, Place, _).

% A battlefield, too, is said to have been conquered or held.
% @rule looking_back_on_the_turn
entry(Verb, Battlefield, (object(Battlefield); passive; detail(by, Player))) :-
    chronicled(Verb), scored(Player, Battlefield, How), Verb = (How; score).

% @rule looking_back_on_the_turn
next_serial(Last + 1) :- entry(_, _, _), Last = #max { 0; Serial : holds(deed(deed(Serial, _, _), _)) }.
recorded(deed(Serial, Verb, Subject), Trait) :- entry(Verb, Subject, Trait), next_serial(Serial).
recorded(Deed, current) :- recorded(Deed, object(_)).
recorded(Deed, place(Place)) :- recorded(Deed, detail(there, Place)), place_of(Place, Place).
relocated(Deed) :- recorded(Deed, detail(there, Place)), place_of(Place, Place).

% @rule looking_back_on_the_turn
adds(deed(Deed, Trait)) :- recorded(Deed, Trait).
pictured(Object) :- recorded(_, object(Object)).
adds(deed(Deed, Trait)) :- recorded(Deed, object(Object)), feature(Object, Trait), not outdated(Deed, Trait).
outdated(Deed, place(Place)) :- relocated(Deed), recorded(Deed, object(Object)), place_of(Object, Place).
slight_change :- entry(_, _, _).

% What an object did is not known of the new object that it becomes in another zone.
% @rule looking_back_on_the_turn
drops(deed(Deed, current)) :- holds(deed(Deed, current)), holds(deed(Deed, object(Object))), departs(Object).
drops(deed(Deed, Trait)) :- turn_passes, holds(deed(Deed, Trait)).

% ---- What a set-up says of the turn so far. It starts in the Main Phase, so the turn player has drawn a card.

% @rule looking_back_on_the_turn
adds(deed(deed(0, Verb, played(Player, N)), (card(Card); controller(Player); detail(by, Player); detail(from, hand)))) :-
    setting_up, holds(played(Player, N, Card)), to_chronicle(Verb), Verb = (play; resolved(play)).
adds(deed(deed(0, draw, Player), (object(Player); current; controller(Player); detail(by, Player)))) :-
    to_chronicle(draw), holds(turn(Player)), not no_first_draw, not starting.

% @rule looking_back_on_the_turn
scored_earlier(Verb, Player, Battlefield) :-
    holds(scored(Player, Battlefield)), to_chronicle(Verb), Verb = (score; conquer; hold).
adds(deed(deed(0, Verb, at(Player, Battlefield)), (object(Player); current; controller(Player); detail(there, Battlefield)))) :-
    scored_earlier(Verb, Player, Battlefield), scored_so(Verb, Player).
adds(deed(deed(0, Verb, at(Player, Battlefield)), detail(by, Player))) :-
    scored_earlier(Verb, Player, Battlefield), scored_so(Verb, Player).
adds(deed(deed(0, Verb, Battlefield), (object(Battlefield); current; passive; place(Battlefield); detail(by, Player)))) :-
    scored_earlier(Verb, Player, Battlefield), scored_so(Verb, Player).

% It does not say whether the turn player conquered or held.
% @rule looking_back_on_the_turn
scored_so(score, Player) :- scored_earlier(score, Player, _).
scored_so(conquer, Player) :- scored_earlier(conquer, Player, _), not holds(turn(Player)).
adds(deed(deed(0, Verb, unknown), unknown)) :- scored_earlier(Verb, Player, _), Verb != score, holds(turn(Player)).
unreadable(conquered_or_held) :- recounts(_, Verb, _), holds(deed(deed(_, Verb, _), unknown)).
unreadable(conquered_or_held) :-
    probe(_, Battlefield, (this_turn(Verb); by_you_this_turn(Verb))), holds(scored(_, Battlefield)),
    holds(deed(deed(_, Verb, _), unknown)),
    not holds(deed(deed(_, Verb, Battlefield), passive)).

% ---- Reading it

% @rule looking_back_on_the_turn
trait(Context, Deed, Trait) :- examined(Context, Deed), holds(deed(Deed, Trait)).
stands_for(Deed, Object) :- examined(_, Deed), holds(deed(Deed, object(Object))).
stands(Context, same, Deed, Item) :-
    compares(Context, same, Deed, Item), holds(item(Item, card, Card, _, _)), deed_of(Card, Deed, play).
fits(Context, Deed, played_from(Name)) :-
    probe(Context, Deed, played_from(Name)), holds(deed(Deed, detail(from, Zone))), zone_named(Zone, Name).
fits(Context, Deed, spent_at_least(Least)) :-
    probe(Context, Deed, spent_at_least(Least)), holds(deed(Deed, detail(energy_spent, Energy))), Energy >= Least.
probe(Context, Source, Filter) :- probe(Context, Deed, done_with(Filter)), holds(deed(Deed, detail(with, Source))).
fits(Context, Deed, done_with(Filter)) :-
    probe(Context, Deed, done_with(Filter)), holds(deed(Deed, detail(with, Source))), fits(Context, Source, Filter).
unreadable(nested_too_deep) :- probe(_, _, done_with(Filter)), compound(Filter).

% @rule looking_back_on_the_turn
adds(deed(Deed, phase(Phase))) :- stated_filter(_, _, during(Phase)), recorded(Deed, object(_)), holds(phase(Phase)).
fits(Context, Deed, during(Phase)) :- probe(Context, Deed, during(Phase)), holds(deed(Deed, phase(Phase))).

% deed_of(Object, Deed, Verb): an event of this turn happened to the object as it now is.
% @rule looking_back_on_the_turn
deed_of(Object, deed(Serial, Verb, Subject), Verb) :-
    holds(deed(deed(Serial, Verb, Subject), object(Object))), holds(deed(deed(Serial, Verb, Subject), current)).
fits(Context, Thing, this_turn(Verb)) :-
    probe(Context, Thing, this_turn(Verb)), stands_for(Thing, Object), deed_of(Object, _, Verb).
fits(Context, Thing, by_you_this_turn(Verb)) :-
    probe(Context, Thing, by_you_this_turn(Verb)), stands_for(Thing, Object), deed_of(Object, Deed, Verb),
    context(Context, _, _, Player), holds(deed(Deed, detail(by, Player))).

% recounted(Context, Name, Kind, Deed): an event of this turn that is to be held against a description.
% @rule looking_back_on_the_turn
recounts(Context, Verb, Name) :- needs(Context, (so_far(Verb, Name); your_deeds(Verb, Name))).
recounted(Context, past(Verb, Name), Kind, deed(Serial, Verb, Subject)) :-
    recounts(Context, Verb, Name), context(Context, Ability, _, _), described(Ability, Name, Kind),
    holds(deed(deed(Serial, Verb, Subject), _)).

% @rule looking_back_on_the_turn
in_range(Context, Name, Deed) :- recounted(Context, Name, Type, Deed), holds(deed(Deed, card(Card))), type(Card, Type).
in_range(Context, Name, Deed) :- recounted(Context, Name, battlefield, Deed), holds(deed(Deed, passive)).
in_range(Context, Name, Deed) :-
    recounted(Context, Name, (card_in(_); facedown; card_being_played; ability; ability_being_played), Deed),
    holds(deed(Deed, card(_))).
in_range(Context, Name, Deed) :- recounted(Context, Name, player, Deed), holds(deed(Deed, object(Player))), player(Player).
looks_up(Context, Reference) :- recounted(Context, _, among(Reference), _).
in_range(Context, Name, Deed) :-
    recounted(Context, Name, among(Reference), Deed), refers(Context, Reference, Object), deed_of(Object, Deed, _).
tests(Context, past(Verb, Name), Deed, Filter) :-
    in_range(Context, past(Verb, Name), Deed), context(Context, Ability, _, _), such_that(Ability, Name, Filter).

% Each card drawn counts, even when several are drawn at once.
% weight(Deed, N): how many an event of this turn counts for.
% @rule looking_back_on_the_turn
weight(deed(Serial, draw, Player), N) :- holds(deed(deed(Serial, draw, Player), detail(event_amount, N))).
weight(deed(Serial, Verb, Subject), 1) :- holds(deed(deed(Serial, Verb, Subject), _)), Verb != draw.
weight(deed(0, draw, Player), 1) :- holds(deed(deed(0, draw, Player), current)).

% @rule looking_back_on_the_turn
value(Context, so_far(Verb, Name), Count) :-
    needs(Context, so_far(Verb, Name)), Count = #sum { N, Deed : matches(Context, past(Verb, Name), Deed), weight(Deed, N) }.
value(Context, your_deeds(Verb, Name), Count) :-
    needs(Context, your_deeds(Verb, Name)), context(Context, _, _, Player),
    Count = #sum { N, Deed : matches(Context, past(Verb, Name), Deed), holds(deed(Deed, detail(by, Player))), weight(Deed, N) }.

% @rule looking_back_on_the_turn
unreadable(not_remembered) :- recounts(_, Verb, _), not chronicled(Verb).

% ---- Excess damage: what a player assigned in this combat beyond what was lethal

% @rule excess_damage
adds(excess(Player, Excess)) :-
    holds(keeps(excess)), does(answer(Player, assign(_))),
    Excess = #sum { Amount - Lethal, Unit : chose(share, share(Unit, Amount)), lethal(Unit, Lethal), Amount > Lethal }.
drops(excess(Player, Excess)) :- combat_ends, holds(excess(Player, Excess)).
value(Context, excess_damage, Excess) :-
    holds(keeps(excess)), needs(Context, excess_damage), context(Context, _, _, Player),
    Excess = #sum { N : holds(excess(Player, N)) }.
unreadable(nested_too_deep) :- holds(keeps(excess)), gauges(_, excess_damage).

% ---- The Energy spent on a card

% @rule how_it_was_played
chosen_note(energy_spent, Energy) :- holds(keeps(spending)), does(Root, Action), playing(Root, _, _), energy_cost(Action, Energy).
detail(play, Card, energy_spent, Energy) :- fully_played(Item, Card, _), holds(noted(Item, energy_spent, Energy)).
unreadable(spent_earlier) :- probe(_, deed(0, _, _), spent_at_least(_)).
unreadable(played_where) :- probe(_, deed(0, play, _), at_battlefield).

% ---- A Chosen Champion is any copy of the card that began in its owner's Champion Zone

% @rule chosen_champion
adds(chosen_champion(Player, Card)) :-
    used_filter(chosen_champion), holds(in(Object, champion)), holds(object(Object, Card, Player)).
% champion_of(Context, Thing, Player, Card): a filter asks whether that player's champion is their Chosen one.
champion_of(Context, Thing, Player, Card) :-
    holds(keeps(champions)), probe(Context, Thing, chosen_champion), stands_for(Thing, Object),
    holds(object(Object, Card, Player)), supertype(Card, champion).
fits(Context, Thing, chosen_champion) :- champion_of(Context, Thing, Player, Card), holds(chosen_champion(Player, Card)).

% When the set-up leaves that zone empty, the one champion in the game that suits the player's legend is taken to be it.
% @rule chosen_champion
suits_legend(Player, Card) :-
    champion_of(_, _, Player, _), not holds(chosen_champion(Player, _)), holds(object(_, Card, Player)),
    supertype(Card, champion),
    legend(Legend), not visiting(Legend), holds(object(Legend, Title, Player)), tag(Title, Tag), tag(Card, Tag), type(Card, unit).
fits(Context, Thing, chosen_champion) :- champion_of(Context, Thing, Player, Card), suits_legend(Player, Card).
unreadable(which_champion) :- suits_legend(Player, Card), suits_legend(Player, Other), Card < Other.
has_legend(Player) :- champion_of(_, _, Player, _), legend(Legend), owner(Legend, Player).
unreadable(which_champion) :- champion_of(_, _, Player, _), not holds(chosen_champion(Player, _)), not has_legend(Player).
