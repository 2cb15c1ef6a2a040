% What a card can test.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.

word(test, non(test), "it is not so that {0}").
word(test, either(test, test), "{0} or {1}").
word(test, both(test, test), "{0} and {1}").
word(test, is(expression, filter), "{0} is {1}").
word(test, some(selector), "there is one of {0}").
word(test, at_least(expression, expression), "{0} is at least {1}").
word(test, at_most(expression, expression), "{0} is at most {1}").
word(test, equals(expression, expression), "{0} is exactly {1}").
word(test, did(number), "instruction {0} did something").
% Instruction 0 is the event, of which only this can be asked: whether `there` was uncontrolled, of a conquest, and whether
% it was open or occupied, of a move or a play.
word(test, was(number, test), "it was so just before instruction {0} that {1}").
word(test, mode(number), "mode {0} was chosen").
word(test, by_this, "this card did it").
% A trigger can ask this of `spell`, and a replacement of `effect`, which is a spell or ability.
word(test, chosen_by(name), "what does so is a {0} that targets it").
word(test, paid(name), "the optional cost ({0}) was paid").
word(test, showed_off, "you showed off").
word(test, played_from(zone), "the card in question was played from {0}").
word(test, legion, "you have played another card this turn").
word(test, level(number), "you have {0} or more XP").
word(test, your_turn, "it is your turn").
word(test, opponents_turn, "it is an opponent's turn").
word(test, in_phase(name), "it is the {0} phase").
word(test, showdown, "a showdown is on").
word(test, first_turn, "it is that player's first turn").
word(test, after_attack, "it follows your attack").
