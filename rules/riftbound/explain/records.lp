% Triggers and deaths leave no mark on a game. They are counted where a scenario asks about them, which it is `recording`.

new_triggers(Source, Count) :-
    holds(recording(triggered)), new_item(_, triggered, Source, _, _), Count = #count { Key : new_item(Key, triggered, Source, _, _) }.
times_triggered(Object, Times) :- holds(times_triggered(Object, Times)).
times_triggered(Object, 0) :- holds(recording(triggered)), holds(object(Object, _, _)), not holds(times_triggered(Object, _)).
adds(times_triggered(Source, Times + Count)) :- new_triggers(Source, Count), times_triggered(Source, Times).
drops(times_triggered(Source, Times)) :- new_triggers(Source, _), holds(times_triggered(Source, Times)).
seen(triggered(Object, Times)) :- times_triggered(Object, Times).
seen(triggered(Object)) :- holds(times_triggered(Object, _)).

adds(has_died(Object)) :- holds(recording(died)), dies(Object).
seen(died(Object)) :- holds(has_died(Object)).
