% What an edition takes over from the one that it follows. This reads no position, so the drivers work it out only once.
%
% follows_edition(Edition, Earlier): the edition is the next after that one.
% edition(Edition, Set): it has that set's cards.
% number(Edition, Name, Number): from this edition, our name cites that rule of the book.
% moved(Edition, Old, New): a rule of the earlier edition has a new number, and its sub-rules go along.
% dropped(Edition, Old): a rule of the earlier edition is gone.
% inserted(Edition, New): a rule is new.
% restated(Edition, Name, Number): that edition says the same thing at this number too.
% introduces(Edition, Switch): the switch is on from this edition.
% retires(Edition, Switch): it is off from this edition. Unless an earlier one introduced it, it was on from the first.

edition(Edition, Set) :- follows_edition(Edition, Earlier), edition(Earlier, Set).

earlier_edition(Earlier, Edition) :- follows_edition(Edition, Earlier).
earlier_edition(Earlier, Edition) :- follows_edition(Edition, Between), earlier_edition(Earlier, Between).

turned_on(Edition, Switch) :- introduces(Edition, Switch).
turned_on(First, Switch) :-
    retires(Edition, Switch), earlier_edition(First, Edition), not follows_edition(First, _),
    not introduces(Earlier, Switch) : earlier_edition(Earlier, Edition).
turned_on(Edition, Switch) :- follows_edition(Edition, Earlier), turned_on(Earlier, Switch), not retires(Edition, Switch).
switch(Edition, Switch) :- turned_on(Edition, Switch).
