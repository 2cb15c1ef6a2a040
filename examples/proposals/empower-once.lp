% Nothing that is Empowered can use its Empower, even if it may be Empowered several times.
barred(Root, empower-once) :-
    activating(Root, Ability, Object, _), empower(Ability), holds(status(Object, empowered)).
