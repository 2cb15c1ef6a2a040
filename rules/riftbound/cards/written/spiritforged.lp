% Cards of Spiritforged, written directly and not by the card-text reader. Model-written.

% Angle Shot
type(angle_shot, spell). cost(angle_shot, 2, 0). domain(angle_shot, fury).
keyword(angle_shot, reaction).
spell(angle_shot, angle_shot(1)).
target(angle_shot(1), 1, unit).
target(angle_shot(1), 2, gear).
such_that(angle_shot(1), target(2), (tag(equipment); relative(same_controller, target(1)))).
effect(angle_shot(1), 1, choose, target(1)).
effect(angle_shot(1), 2, detach, target(2)).
only_if(angle_shot(1), 2, is(target(2), relative(attached_to, subject(1)))).
effect(angle_shot(1), 3, attach_to(target(1)), target(2)).
only_if(angle_shot(1), 3, non(did(2))).
effect(angle_shot(1), 4, draw(1), you).

% Void Hatchling
type(void_hatchling, unit). cost(void_hatchling, 2, 0). printed_might(void_hatchling, 2).
domain(void_hatchling, fury). tag(void_hatchling, the_void).
ability(void_hatchling, void_hatchling(1)).
passive(void_hatchling(1), you, predicts_before_revealing).

% Svellsongur
type(svellsongur, gear). cost(svellsongur, 3, 1). might_bonus(svellsongur, 0). domain(svellsongur, calm).
tag(svellsongur, equipment).
keyword(svellsongur, equip).
ability(svellsongur, (svellsongur(1); svellsongur(2))).
equip(svellsongur(1)).
price(svellsongur(1), (energy(1); power(calm, 1))).
copies_text(svellsongur(2)).

% Akshan, Mischievous
type(akshan_mischievous, unit). supertype(akshan_mischievous, champion). cost(akshan_mischievous, 4, 0).
printed_might(akshan_mischievous, 4). domain(akshan_mischievous, body).
tag(akshan_mischievous, (akshan; shurima; sentinel)).
keyword(akshan_mischievous, weaponmaster).
ability(akshan_mischievous, (akshan_mischievous(1); akshan_mischievous(2))).
optional_cost(akshan_mischievous(1), extra).
price(akshan_mischievous(1), power(body, 2)).
trigger(akshan_mischievous(2), play, me).
requires(akshan_mischievous(2), paid(extra)).
target(akshan_mischievous(2), 1, gear).
such_that(akshan_mischievous(2), target(1), enemy).
% Control comes first here, because `base` is the base of whoever controls what moves.
effect(akshan_mischievous(2), 1, give_control(you, while_i_am(on_the_board)), target(1)).
effect(akshan_mischievous(2), 2, move(base), subject(1)).
only_if(akshan_mischievous(2), 2, is(subject(1), non(attached))).
effect(akshan_mischievous(2), 3, attach_to(me), subject(1)).
only_if(akshan_mischievous(2), 3, is(subject(1), tag(equipment))).
