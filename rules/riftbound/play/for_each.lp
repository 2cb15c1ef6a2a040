% Instructions that are carried out once for each player or object.
% Each run is an item of kind `part`, which is never on the chain.

% @rule turn_order, resolving
queued(later(consequences, Seats), part(step(Item, Step), Ability, Player, Player)) :-
    acts(Item, each(Ability), Player, by(_, _, step(Item, Step))), turn_order(Player, Seats).
queued(later(consequences, (Seats + 3) \ 4), part(step(Item, Step), Ability, Player, Player)) :-
    acts(Item, each_from_next(Ability), Player, by(_, _, step(Item, Step))), turn_order(Player, Seats).
queued(later(consequences, Seats), part(step(Item, Step), Ability, Player, it(Subject))) :-
    acts(Item, for_each(Ability), Subject, by(Player, _, step(Item, Step))), turn_order(Subject, Seats).
queued(each_object, part(step(Item, Step), Ability, Player, it(Subject))) :-
    acts(Item, for_each(Ability), Subject, by(Player, _, step(Item, Step))), not player(Subject).

% @rule turn_order, resolving
starts_part(Item, Step) :- doing(part(step(Item, Step), _, _, _)).
new_item(part, part, Source, Ability, Player) :-
    doing(part(step(Item, _), Ability, Player, _)), holds(item(Item, _, Source, _, _)).
queued(resolving, resolve(Part)) :- starts_part(_, _), made(part, Part).

% ---- It knows what its maker knows

% @rule turn_order, resolving
new_note(part, within, step(Item, Step)) :- starts_part(Item, Step).
new_note(part, imposed, yes) :- doing(part(step(Item, _), _, Player, _)), not controller(Item, Player).
new_note(part, (it; watched), Subject) :- doing(part(_, _, _, it(Subject))).
new_note(part, it, Subject) :- starts_part(Item, _), holds(noted(Item, it, Subject)), not doing(part(_, _, _, it(_))).
new_note(part, Name, Value) :-
    starts_part(Item, _), holds(noted(Item, Name, Value)),
    Name = (by; with; there; from; event_amount; paid; revealed; banished_with_me).
new_note(part, last(Object), Last) :- starts_part(Item, _), holds(noted(Item, last(Object), Last)).
new_note(part, moved(0), Card) :- starts_part(Item, _), holds(noted(Item, moved(_), Card)).
new_note(part, earlier(N), Subject) :- starts_part(Item, _), holds(noted(Item, subject(N), Subject)).
new_note(part, earlier_result(0), Object) :- starts_part(Item, Step), holds(noted(Item, affected(Step), Object)).
adds(lost(Part, Object)) :- starts_part(Item, _), made(part, Part), holds(lost(Item, Object)).
handed_on(Name, Object) :- doing(part(step(Item, _), _, _, it(Object))), holds(found(Item, _, Object)), Name = (it; watched).
handed_on(earlier(N), Object) :- starts_part(Item, _), holds(found(Item, subject(N), Object)).
handed_on(earlier_result(0), Object) :- starts_part(Item, Step), holds(found(Item, affected(Step), Object)).
handed_on(Name, Object) :- starts_part(Item, _), holds(found(Item, Name, Object)), new_note(part, Name, Object).
adds(found(Part, Name, Object)) :- handed_on(Name, Object), made(part, Part).

% ---- And its maker learns what it did

% old_news(Item, Name, Object): the note is about the object as it was before it changed zones.
% @rule turn_order, resolving
reports(Part, Item, Step) :- doing(finish(Part)), holds(noted(Part, within, step(Item, Step))).
reported(Item, Step, Object) :- reports(Part, Item, Step), holds(noted(Part, affected(_), Object)).
adds(noted(Item, affected(Step), Object)) :- reported(Item, Step, Object).
adds(lost(Item, Object)) :- reports(Part, Item, _), reported(Item, _, Object), holds(lost(Part, Object)).
still_there(Part, Object) :- reports(Part, _, _), holds(found(Part, affected(_), Object)).
old_news(Item, affected(Step), Object) :- reports(Part, Item, Step), holds(lost(Part, Object)), not still_there(Part, Object).
adds(found(Item, affected(Step), Object)) :- reports(Part, Item, Step), still_there(Part, Object).
adds(noted(Item, revealed, Card)) :- reports(Part, Item, _), holds(noted(Part, revealed, Card)), not holds(lost(Part, Card)).
adds(noted(Item, last(Object), Last)) :- reports(Part, Item, _), holds(noted(Part, last(Object), Last)).
adds(noted(Item, moved(Step), Card)) :- reports(Part, Item, Step), holds(noted(Part, moved(N), Card)), N > 0.
