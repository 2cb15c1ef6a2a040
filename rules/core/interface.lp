% The questions that a driver may ask about a position. It reads nothing back but reply/1.

% holds(Fact): a fact of the position.
#defined holds/1.

% "What happens next?", with the action taken or the shortcut followed, if any.
% does(Root, Action): the action that is being taken.
#defined stepping/0.
#defined narrating/0.
#defined does/2.
#defined shortcut/1.

% adds(Fact): the next position has this fact.
% drops(Fact): the next position no longer has this fact, unless it is added again.
% unsure(Why): the rules as modelled cannot say what happens next.
% impossible(Rule, Why): no game can be in this position.
% milestone(Shortcut): this step reaches what a shortcut was waiting for.
% idle(Shortcut): a shortcut has nothing to pass on.
% told(Event, Rule): a trace reports this event, under that rule.
reply(adds(Fact)) :- stepping, adds(Fact).
reply(drops(Fact)) :- stepping, drops(Fact).
reply(unsure(Why)) :- stepping, unsure(Why).
reply(impossible(Rule, Why)) :- stepping, impossible(Rule, Why).
reply(milestone(Shortcut)) :- stepping, milestone(Shortcut).
reply(idle(Shortcut)) :- stepping, idle(Shortcut).
reply(told(Event, Rule)) :- narrating, told(Event, Rule).

% With `trying`, the steps only find out whether an action that is on trial would have to be undone.
#defined trying/0.

% trying: this step only finds out whether an action on trial must be undone.
% undone(Rule, Evidence): an action on trial turns out to be illegal.
reply(undone(Rule, Evidence)) :- trying, undone(Rule, Evidence).

% "Are these actions legal, and what choices do they lead to?"
% asked(Root, Action): the driver asks about this action.
% listing(Depth): the driver wants the actions on offer, so many picks deep.
#defined judging/0.
#defined explaining/0.
#defined asked/2.
#defined explore/2.
#defined listing/1.

% judging: the driver asks what is legal.
% doubtful(Action, Why): the rules cannot say whether the action is legal.
% refused_in_doubt(Action, Why): the action's refusal may rest on something that cannot be worked out.
% quiet(Root): a script never answers this decision.
% tacit(Root): a script may answer this decision, but the game does not wait for it.
% indifferent(Root): all answers to this decision come to the same for a search.
% chance(Root): chance makes this decision.
% stake(Action, What): this answer is a payment, for which resources could or must be added.
% unusual(Action, Why): a legal way of paying that is followed only when a later step needs it.
% on_trial(Action): its first steps must be tried, to see whether it is legal.
% explaining: the driver wants the reasons for refusals too.
% because(Action, Rule, Evidence): a fact that makes the rule refuse the action.
% since(Evidence, Fact): the fact of the position behind that evidence.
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
% follows_a_ruling(Rule): this step rests on a ruling, where the rule book is silent.
reply(assumes(Rule)) :- stepping, assumes(Rule).
reply(assumes(Rule)) :- judging, assumes(Rule).
reply(assumes(Rule)) :- stepping, follows_a_ruling(Rule).

% "What does the table look like?"
#defined looking/0.

% seen(Fact): a fact of the view, against which expectations are checked.
reply(seen(Fact)) :- looking, seen(Fact).

% The same, for one kind of fact. These are the kinds that an expectation can be about.
#defined looking_at/1.

% looking_at(Kind): the driver wants one kind of fact of the view.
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
reply(seen(died(Object))) :- looking_at(died), seen(died(Object)).
reply(seen(triggered(Object))) :- looking_at(triggered), seen(triggered(Object)).
reply(seen(triggered(Object, N))) :- looking_at(triggered), seen(triggered(Object, N)).
reply(seen(tag(Object, Tag))) :- looking_at(tag), seen(tag(Object, Tag)).
reply(seen(sees(Player, Object))) :- looking_at(sees), seen(sees(Player, Object)).
reply(seen(count(Player, What, N))) :- looking_at(count), seen(count(Player, What, N)).

% "And what did not happen in this step?" This comes on top of "What happens next?".
% reasoning: the driver wants the asides.
% aside(Remark, Rule): what did not happen in this step and why, or what a cost was made of.
% behind(Remark, Fact): a fact of the position behind an event, an aside or an account.
#defined reasoning/0.

reply(aside(Remark, Rule)) :- reasoning, aside(Remark, Rule).
reply(behind(Remark, Fact)) :- reasoning, behind(Remark, Fact).

% "Why is this so?"
% wondering(Topic, Subject): the driver asks why the position is as it is in this respect.
% account(Subject, Remark, Rule): one of the reasons.
#defined wondering/2.

reply(account(Subject, Remark, Rule)) :- wondering(_, _), account(Subject, Remark, Rule).
reply(behind(Remark, Fact)) :- wondering(_, _), behind(Remark, Fact).

% "Which actions are legal but never listed, since paying takes them by itself?"
#defined reserving/0.

% in_reserve(Root): a legal action that is never listed, since paying takes it by itself.
reply(in_reserve(Root)) :- reserving, in_reserve(Root).

% "How does a search for these facts stand, with so many actions left?"
#defined estimating/0.
#defined wanted/2.
#defined actions_left/2.

% estimating: a search asks how its goal stands.
% beyond_reach(N): that part of a search's goal cannot be met in this turn.
% distance(N, Distance): a guess at how far away that part of a search's goal is.
% unread(Pattern): no rule will read the serial numbers of such facts in this turn.
reply(beyond_reach(N)) :- estimating, beyond_reach(N).
reply(distance(N, Least)) :- estimating, distance(N, _), Least = #min { D : distance(N, D) }.
reply(unread(Pattern)) :- estimating, unread(Pattern).

% "Could one more card in this player's zone make a difference here?" This comes on top of any other question.
#defined eyeing/2.
#defined counts_cards/2.

% eyeing(Player, Zone): `which` asks whether one more card in that zone could matter.
% looked_into: something looks into the zone that `which` is eyeing.
% window(Window): the kind of pause at which the player may act.
reply(eyed(looked_into)) :- eyeing(_, _), looked_into.
reply(eyed(Window)) :- eyeing(_, _), window(Window).

% "Which passive abilities apply to something here?" This comes on top of any other question too.
#defined auditing/0.

% auditing: a review asks which passive abilities apply to something.
% at_work(Ability): this passive ability applies to something.
reply(at_work(Ability)) :- auditing, at_work(Ability).

% "What could be done here with each of these newcomers?"
#defined sorting_out/0.
#defined never_to_act/0.

% sorting_out: `which` asks what its newcomers could do.
% out_of_place(Card, Rule): the newcomer cannot be in that zone.
% acts_unplayed(Card): the newcomer can do something from where it is.
% worth_trying(Card, Root): timing does not rule out this use of the newcomer.
% kept_out(Card, Rule): that rule keeps the newcomer from being used.
reply(out_of_place(Card, Rule)) :- sorting_out, out_of_place(Card, Rule).
reply(acts_unplayed(Card)) :- sorting_out, acts_unplayed(Card).
reply(worth_trying(Card, Root)) :- sorting_out, worth_trying(Card, Root).
reply(kept_out(Card, Rule)) :- sorting_out, kept_out(Card, Rule).

% "Can a card that brings these facts be judged at the pauses of the game without it?"
#defined brings/1.
#defined lines_were_left/0.

% brings(Fact): the set-up has this fact only with the card that `which` is trying.
% needs_own_game: the card must be tried in a game of its own.
reply(needs_own_game) :- brings(_), needs_own_game.

% "Does this question reach the cards that were left out of the decks?" This comes on top of any other question.
% decks_left_out: the position lacks the cards that lie inside a whole deck.
% reaches_decks: the reply may depend on those cards.
#defined decks_left_out/0.

reply(reaches_decks) :- decks_left_out, reaches_decks.
