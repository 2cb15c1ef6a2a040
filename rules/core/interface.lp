% The questions that a driver may ask about a position. It reads nothing back but reply/1.

#defined holds/1.

% "What happens next?", with the action taken or the shortcut followed, if any.
#defined stepping/0.
#defined narrating/0.
#defined does/2.
#defined shortcut/1.

reply(adds(Fact)) :- stepping, adds(Fact).
reply(drops(Fact)) :- stepping, drops(Fact).
reply(unsure(Why)) :- stepping, unsure(Why).
reply(impossible(Rule, Why)) :- stepping, impossible(Rule, Why).
reply(milestone(Shortcut)) :- stepping, milestone(Shortcut).
reply(idle(Shortcut)) :- stepping, idle(Shortcut).
reply(told(Event, Rule)) :- narrating, told(Event, Rule).

% With `trying`, the steps only find out whether an action that is on trial would have to be undone.
#defined trying/0.

reply(undone(Rule, Evidence)) :- trying, undone(Rule, Evidence).

% "Are these actions legal, and what choices do they lead to?"
#defined judging/0.
#defined explaining/0.
#defined asked/2.
#defined explore/2.
#defined listing/1.

reply(legal(Action)) :- judging, legal(Action).
reply(complete(Action)) :- judging, complete(_, Action), refused(Action, _).
reply(refused(Action, Rule)) :- judging, refused(Action, Rule).
reply(doubtful(Action, Why)) :- judging, doubtful(Action, Why), not refused(Action, _).
reply(doubtful(Action, Why)) :- judging, refused_in_doubt(Action, Why).
reply(open(Action, Slot)) :- judging, unfolds(_, Action, Slot, _).
reply(frontier(Action, Slot)) :- judging, open(_, Action, Slot, _), not unfolds(_, Action, Slot, _).
reply(slot(Root, Slot)) :- judging, slot(Root, _, Slot).
reply(quiet(Root)) :- judging, quiet(Root).
reply(tacit(Root)) :- judging, tacit(Root).
reply(indifferent(Root)) :- judging, indifferent(Root).
reply(chance(Root)) :- judging, chance(Root).
reply(stake(Action, What)) :- judging, stake(Action, What).
reply(unusual(Action, Why)) :- judging, unusual(Action, Why), not refused(Action, _).
reply(on_trial(Action)) :- judging, on_trial(Action), not refused(Action, _).
reply(because(Action, Rule, Evidence)) :- explaining, because(Action, Rule, Evidence).
reply(since(Evidence, Fact)) :- explaining, since(Evidence, Fact).

% With either question, the rules say where they had to fill a gap in their sources.
reply(assumes(Rule)) :- stepping, assumes(Rule).
reply(assumes(Rule)) :- judging, assumes(Rule).
reply(assumes(Rule)) :- stepping, follows_a_ruling(Rule).

% "What does the table look like?"
#defined looking/0.

reply(seen(Fact)) :- looking, seen(Fact).

% The same, for one kind of fact. These are the kinds that an expectation can be about.
#defined looking_at/1.

reply(seen(turn(Player))) :- looking_at(turn), seen(turn(Player)).
reply(seen(phase(Phase))) :- looking_at(phase), seen(phase(Phase)).
reply(seen(priority(Player))) :- looking_at(priority), seen(priority(Player)).
reply(seen(focus(Player))) :- looking_at(focus), seen(focus(Player)).
reply(seen(wins(Player))) :- looking_at(wins), seen(wins(Player)).
reply(seen(state(Fight, Chain))) :- looking_at(state), seen(state(Fight, Chain)).
reply(seen(showdown(Place))) :- looking_at(showdown), seen(showdown(Place)).
reply(seen(combat(Place))) :- looking_at(combat), seen(combat(Place)).
reply(seen(chain(Rank, Item, Player))) :- looking_at(chain), seen(chain(Rank, Item, Player)).
reply(seen(where(Object, Place))) :- looking_at(where), seen(where(Object, Place)).
reply(seen(might(Object, N))) :- looking_at(might), seen(might(Object, N)).
reply(seen(measure(Object, What, Value))) :- looking_at(measure), seen(measure(Object, What, Value)).
reply(seen(damage(Object, N))) :- looking_at(damage), seen(damage(Object, N)).
reply(seen(status(Object, Status))) :- looking_at(status), seen(status(Object, Status)).
reply(seen(has(Object, Keyword))) :- looking_at(has), seen(has(Object, Keyword)).
reply(seen(has(Object, Keyword, N))) :- looking_at(has), seen(has(Object, Keyword, N)).
reply(seen(attached(Object, Host))) :- looking_at(attached), seen(attached(Object, Host)).
reply(seen(controls(Player, Object))) :- looking_at(controls), seen(controls(Player, Object)).
reply(seen(count(Player, What, N))) :- looking_at(count), seen(count(Player, What, N)).

% "Which actions are legal but never listed, since paying takes them by itself?"
#defined reserving/0.

reply(in_reserve(Root)) :- reserving, in_reserve(Root).

% "How does a search for these facts stand, with so many actions left?"
#defined estimating/0.
#defined wanted/2.
#defined actions_left/2.

reply(beyond_reach(N)) :- estimating, beyond_reach(N).
reply(distance(N, Least)) :- estimating, distance(N, _), Least = #min { D : distance(N, D) }.
reply(unread(Pattern)) :- estimating, unread(Pattern).

% "Could one more card in this player's zone make a difference here?" This comes on top of any other question.
#defined eyeing/2.
#defined counts_cards/2.

reply(eyed(looked_into)) :- eyeing(_, _), looked_into.
reply(eyed(Window)) :- eyeing(_, _), window(Window).

% "Which passive abilities apply to something here?" This comes on top of any other question too.
#defined auditing/0.

reply(at_work(Ability)) :- auditing, at_work(Ability).

% "What could be done here with each of these newcomers?"
#defined sorting_out/0.
#defined never_to_act/0.

reply(out_of_place(Card, Rule)) :- sorting_out, out_of_place(Card, Rule).
reply(acts_unplayed(Card)) :- sorting_out, acts_unplayed(Card).
reply(worth_trying(Card, Root)) :- sorting_out, worth_trying(Card, Root).
reply(kept_out(Card, Rule)) :- sorting_out, kept_out(Card, Rule).

% "Can a card that brings these facts be judged at the pauses of the game without it?"
#defined brings/1.
#defined lines_were_left/0.

reply(needs_own_game) :- brings(_), needs_own_game.
