% Where neither the rules nor a ruling say what a card does, its facts say so, and there is no verdict.

unsure(open_question(Source)) :- acts(_, no_verdict, _, by(_, Source, _)).
