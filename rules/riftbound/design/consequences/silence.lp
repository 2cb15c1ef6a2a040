% The questions that the rule book leaves open (docs/questions.md), and the texts that can reach each of them.
%
% A question has one or two halves, and half(Question, Half, Ability) says which abilities can be each. The half called
% `acting` is set off and resolved. Any other is put on the table, in one of its seats. The games are in silence.rift.
% left_contested has no half, as any card would do.

paired((past_the_minimum; split_with_bonus; unpaid_party; peek_unclear; burned_or_not; points_from_hold_effect)).
paired((flow_left_behind; keyword_with_text; point_or_card; doubled_twice)).

% oddity(Question, Half): among the printed cards, the question hangs on a one-off that is this half. The other half is
% everyday wording, so a card that has only that gets a note.

% ---- Might

half(past_the_minimum, acting, Ability) :- effect(Ability, _, give(might(Amount, _), _), _), not raises(Amount).
half(past_the_minimum, standing, Ability) :- passive(Ability, _, weakens_more(_)).
oddity(past_the_minimum, standing).
raises(Amount) :- effect(_, _, give(might(Amount, _), _), _), 0 < Amount, Amount < ().

half(doubled_twice, standing, Ability) :- grants(Ability, _, rule(doubles(equipment_bonus))).
half(doubled_twice, copying, Ability) :- copies_text(Ability).
seat(doubled_twice, copying, Ability, "A", "Copier") :- half(doubled_twice, copying, Ability).
oddity(doubled_twice, copying).

% A passive that reads Might or keywords and changes them can undo itself, or a second one of its kind.
mentions(Ability, Term) :- grants(Ability, _, Term).
mentions(Ability, Term) :- grants(Ability, _, _), requires(Ability, Term).
mentions(Ability, Term) :- grants(Ability, _, _), such_that(Ability, _, Term).
mentions(Ability, Part) :- mentions(Ability, (non(Part); might(Part); might(Part, _); base_might(Part); keyword(_, Part))).
mentions(Ability, Part) :- mentions(Ability, (is(_, Part); times(_, Part))).
mentions(Ability, (One; Other)) :- mentions(Ability, (either(One, Other); both(One, Other); plus(One, Other); minus(One, Other))).
mentions(Ability, (One; Other)) :- mentions(Ability, (at_least(One, Other); at_most(One, Other); equals(One, Other))).
reads_might(Ability) :- mentions(Ability, (mighty; has_at_most(might, _); has_at_least(might, _); relative(weaker, _))).
reads_might(Ability) :- mentions(Ability, (might_of(_); might_among(_, _))).
reads_keywords(Ability) :- mentions(Ability, (keyword(_); keyword_of(_, _))).
changes_might(Ability) :- grants(Ability, _, (might(_); might(_, _); base_might(_); keyword((assault; shield), _))).
feeds_back(Ability) :- reads_might(Ability), changes_might(Ability).
feeds_back(Ability) :- reads_keywords(Ability), grants(Ability, _, keyword(_, _)).
feeds_back(Ability) :- reads_keywords(Ability), changes_might(Ability).
feeds_back(Ability) :- reads_might(Ability), has_part(Card, Ability), has_part(Card, Other), reads_keywords(Other).

% One that only ever adds a fixed amount, and only where there is enough already, always settles.
can_undo(Ability) :- mentions(Ability, (non(_); has_at_most(might, _); relative(weaker, _))).
can_undo(Ability) :- mentions(Ability, (might_of(_); might_among(_, _); keyword_of(_, _))).
can_undo(Ability) :- grants(Ability, _, (base_might(_); might(_, _))).
can_undo(Ability) :- grants(Ability, _, might((N; times(N, _)))), N < 0.
half(layers_never_settle, (standing; second), Ability) :- feeds_back(Ability), has_part(Card, Ability), undoes(Card).
undoes(Card) :- has_part(Card, Ability), feeds_back(Ability), can_undo(Ability).
with_a_copy(layers_never_settle).

% ---- Damage

half(split_with_bonus, acting, Ability) :- effect(Ability, _, split(_), _).
rearranged(split_with_bonus, Ability, "A at Left: unit Holder", "B at Left: unit Reinforcement") :-
    half(split_with_bonus, acting, Ability).
half(split_with_bonus, standing, Ability) :- passive(Ability, _, takes_bonus_damage(_)).
oddity(split_with_bonus, standing).

half(assigned_in_vain, standing, Ability) :- passive(Ability, _, cannot(take_damage)).
half(assigned_in_vain, standing, Ability) :- effect(Ability, _, give(rule(cannot(take_damage)), _), _).

half(damage_of_a_gear, standing, Ability) :- effect(Ability, _, animate(_), _).

% ---- Moving

% Control of a battlefield does not change while a chain exists.
lasts_the_chain((at_battlefield; yours; friendly; enemy; uncontrolled)).
half(destination_changed, acting, Ability) :-
    effect(Ability, _, move(destination(N)), _), such_that(Ability, destination(N), Filter), not lasts_the_chain(Filter).
half(destination_changed, acting, Ability) :- joins_its_side(Ability, _).
half(destination_changed, acting, Ability) :- to_or_from_base(Ability, _).

% rearranged(Question, Ability, Old, New): the stages are first tried with these words of their set-up replaced.
rearranged(destination_changed, Ability, "B at Right", "B base") :-
    own(Ability), such_that(Ability, destination(_), open), not fires_on(Ability, attack, _), not fires_on(Ability, conquer, _).
rearranged(destination_changed, Ability, "A at Left", "A base") :-
    own(Ability), such_that(Ability, destination(_), open), fires_on(Ability, (attack; conquer; move; win_combat), _).
rearranged(destination_changed, Ability, "A at Left: unit Holder", "B at Left: unit Reinforcement") :-
    own(Ability), fires_on(Ability, _, _), such_that(Ability, destination(_), (occupied; has_here(_, _, _))).

half(pair_parted, acting, Ability) :- two_together(Ability, _, _).
half(place_of_ignored_move, acting, Ability) :-
    effect(Ability, _, move(destination(N)), _), effect(Ability, _, _, all(Group)),
    such_that(Ability, Group, relative(same_place, destination(N))).

several(Ability, Name) :- quantity(Ability, Name, _, Most), Most > 1.
several(Ability, all(Name)) :- effect(Ability, _, move(_), all(Name)).
several(Ability, affected(Step)) :- effect(Ability, Step, pick(Name), _), several(Ability, Name).
several(Ability, subject(Step)) :- effect(Ability, Step, _, Whom), several(Ability, Whom).
half(unpaid_party, acting, Ability) :- effect(Ability, _, move(To), Whom), To != base, several(Ability, Whom).
half(unpaid_party, standing, Ability) :- passive(Ability, _, pays_to_move_here(_, for_each_further_unit)).
oddity(unpaid_party, standing).

% ---- Decks and runes

of_a_deck(Ability) :- effect(Ability, _, (look(_); reveal_top(_); predict(_)), _).
half(peek_unclear, acting, Ability) :- effect(Ability, _, reveal, _), of_a_deck(Ability).
half(peek_unclear, acting, Ability) :- effect(Ability, _, reveal_top_rune, _).
half(peek_unclear, standing, Ability) :- passive(Ability, _, predicts_before_revealing).
oddity(peek_unclear, standing).

half(burned_or_not, acting, Ability) :- effect(Ability, _, put_top_in(trash, _), _).
half(burned_or_not, standing, Ability) :- trigger(Ability, burn, _).
seat(burned_or_not, standing, Ability, "A", "Burned") :- trigger(Ability, burn, me).
oddity(burned_or_not, acting).

half(first_turn_channel, standing, Ability) :- passive(Ability, _, channels_only(_)).

% ---- Points

half(point_or_card, banning, Ability) :- passive(Ability, _, cannot(gain_points)).
half(point_or_card, standing, Ability) :- passive(Ability, _, draws_instead_of_scoring).
oddity(point_or_card, standing).

half(points_from_hold_effect, acting, Ability) :- trigger(Ability, hold, _), effect(Ability, _, gain_points(_), _).
half(points_from_hold_effect, standing, Ability) :-
    passive(Ability, me, (costs_less(Amount, _); power_less(_, Amount))), Amount = tally(points_held, you).
seat(points_from_hold_effect, standing, Ability, "A", "Bought") :- half(points_from_hold_effect, standing, Ability).
oddity(points_from_hold_effect, standing).

% ---- Costs and keywords

half(discount_of_other_domain, standing, Ability) :- passive(Ability, _, power_less(Domain, _)), Domain != any.
seat(discount_of_other_domain, standing, Ability, "A", "Bought") :- passive(Ability, me, power_less(_, _)).

half(flow_left_behind, acting, Ability) :- effect(Ability, _, give(rule(has_for_its_cost(flow)), _), _).
half(flow_left_behind, standing, Ability) :- group(Ability, N, card_being_played), such_that(Ability, group(N), keyword(flow)).
oddity(flow_left_behind, acting).

half(facedown_shown_off, standing, Ability) :- show_off(Ability), payment(Ability, _, facedown).
seat(facedown_shown_off, standing, Ability, "A", "Bought") :- half(facedown_shown_off, standing, Ability).

half(keyword_with_text, acting, Ability) :- effect(Ability, _, give(borrows(keywords, _), _), _).
half(keyword_with_text, standing, Ability) :- effect_text(_, Ability), deathknell(Ability).
half(keyword_with_text, standing, Ability) :- grants(Ability, all(_), ability(Given)), deathknell(Given).
oddity(keyword_with_text, acting).

% ---- Questions that a card's own file raises

half(open_question, acting, Ability) :- effect(Ability, _, no_verdict, _), spell(_, Ability).
half(open_question, standing, Ability) :- effect(Ability, _, no_verdict, _), not spell(_, Ability).
half(open_question, standing, Ability) :- per_player(Ability), run_by(Ability, by).

% A rule for one side stands on the side where it bears on A's ability. It takes no role.
seat(Question, standing, Ability, "A", "") :- half(Question, standing, Ability), passive(Ability, you, _), paired(Question).
seat(unpaid_party, standing, Ability, "B", "") :- half(unpaid_party, standing, Ability), passive(Ability, opponents, _).

% ---- The candidates

alone(Question, Half, Mine) :- half(Question, Half, Mine), own(Mine), not paired(Question), Half != second.
joint(Question, Half, Mine, Other, Its, Theirs) :-
    half(Question, Half, Mine), own(Mine), paired(Question), half(Question, Its, Theirs), Its != Half,
    has_part(Other, Theirs), type(Other, _), not superseded(Other).
joint(Question, standing, Mine, Other, second, Theirs) :-
    half(Question, standing, Mine), own(Mine), half(Question, second, Theirs), has_part(Other, Theirs), type(Other, _),
    not superseded(Other).
shown(Other) :- joint(_, _, _, Other, _, _).

% The printed cards that are simplest to set off are tried first.
effort(Ability, Count) :-
    joint(_, _, _, _, _, Ability),
    Count = #count { trigger : trigger(Ability, _, _); Test : requires(Ability, Test); Name, Filter : such_that(Ability, Name, Filter) }.

#show rearranged/4.
#show alone/3.
#show joint/6.
#show effort/2.
#show oddity/2.
#show with_a_copy/1.
#show seat(Question, Half, Ability, Player, Role) : seat(Question, Half, Ability, Player, Role), has_part(Card, Ability), shown(Card).
