% Words that release 1 had, and how each is said now. A saved proposal or theorem is read through this table.

% Protection
formerly("be_moved_by_enemies", "be(moved, enemy_effects)").
formerly("be_moved_by_its_controller", "be(moved, its_controller)").
formerly("be_chosen_by_enemies", "be(chosen, enemy_effects)").
formerly("be_readied_by_effects", "be(readied, effects)").
formerly("use_abilities", "be(activated, anyone)").
formerly("spared_effect_damage", "spared(effects)").
formerly("spared_enemy_effect_damage", "spared(enemy_effects)").

% Amounts and comparisons
formerly("xp_of(Whom)", "tally(xp, Whom)").
formerly("damage_on(Whom)", "tally(damage, Whom)").
formerly("times_over(Whom, Status)", "tally(Status, Whom)").
formerly("points_from_holding", "tally(points_held, you)").
formerly("spent_power(N)", "at_least(tally(power_spent, you), N)").
formerly("rune_deck_empty", "at_most(tally(rune_deck, you), 0)").
formerly("cost_when_played", "energy_cost_of(it)").
formerly("highest_might(Group)", "might_among(highest, Group)").
formerly("total_might(Group)", "might_among(total, Group)").
formerly("earlier_count(Step)", "size(earlier_result(Step))").
formerly("chosen_so_far", "earlier_result(0)").
formerly("combatants", "players_who(in_combat)").
formerly("might_at_most(N)", "has_at_most(might, N)").
formerly("might_at_least(N)", "has_at_least(might, N)").
formerly("energy_at_most(N)", "has_at_most(energy, N)").
formerly("energy_at_least(N)", "has_at_least(energy, N)").
formerly("power_at_most(N)", "has_at_most(power, N)").
formerly("power_at_least(N)", "has_at_least(power, N)").
formerly("damaged", "has_at_least(damage, 1)").
formerly("has_here(Group)", "has_here(Group, 1, 1000)").
formerly("has_exactly(N, Group)", "has_here(Group, N, N)").

% Events
formerly("chosen_by_cause", "chosen_by(effect)").
formerly("targeted_by_spell", "chosen_by(spell)").
formerly("was_uncontrolled", "was(0, is(there, uncontrolled))").

% Instructions and changes
formerly("name_a_spell", "name_a(spell)").
formerly("name_a_tag", "name_a(tag)").
formerly("called_as_named", "as_named(spell)").
formerly("tagged_as_named", "as_named(tag)").
formerly("gain_control(Duration)", "give_control(you, Duration)").
formerly("banish_top(N)", "put_top_in(banishment, N)").
formerly("trash_top(N)", "put_top_in(trash, N)").
formerly("keywords_of(Whom)", "borrows(keywords, Whom)").
formerly("exhaust_abilities_of(Whom)", "borrows(exhaust_abilities, Whom)").
formerly("until_your_ending", "until_your(ending)").
formerly("while_here", "while_i_am(on_the_board)").
formerly("while_attached", "while_i_am(attached)").

% Rules that a passive ability bends
formerly("play_cards", "play_any(card)").
formerly("play_spells", "play_any(spell)").
formerly("many_buffs", "stacks(buffed, 1000)").
formerly("empowered_up_to(N)", "stacks(empowered, N)").
formerly("sleeps_through_awaken", "skips(awaken)").
formerly("enters_battlefields_ready", "enters_ready_at(at_battlefield)").
formerly("reinforces_ready", "enters_ready_at(both(at_battlefield, yours))").
formerly("ambushes_where_paid", "may_ambush_to(paid(1))").
formerly("flows_for_its_cost", "has_for_its_cost(flow)").
formerly("spells_repeat", "has_for_its_cost(repeat)").
formerly("hides_free", "may_hide_for(no_price(1))").
formerly("ignores_deflect", "ignores(deflect)").
formerly("ignores_tank", "ignores(tank)").
formerly("unhides_anywhere", "ignores(hidden)").
formerly("waives_deflect", "idle(deflect)").
formerly("never_triggers(Keyword)", "idle(Keyword)").
formerly("empower_costs(Rule)", "cost_of(empower, Rule)").
formerly("repeat_costs_less(N)", "cost_of(repeat, costs_less(N, 0))").
formerly("optional_costs_less", "cost_of(optional, energy_or_power_less)").
formerly("buys_spell_discount(Bill, N)", "may_also_pay(Bill, type(spell), costing_less(N))").
formerly("may_pay_to_play_here(Tag, Bill)", "may_also_pay(Bill, tag(Tag), to(here))").
formerly("pays_to_move_here(Bill)", "pays_to_move_here(Bill, once)").
formerly("pays_for_each_further_unit(Bill)", "pays_to_move_here(Bill, for_each_further_unit)").
formerly("takes_double_damage", "doubles(damage_taken)").
formerly("double_equipment", "rule(doubles(equipment_bonus))").
formerly("hides_more(N)", "raises(facedown_limit, N)").
formerly("victory_score_up(N)", "raises(victory_score, N)").

% Facts
formerly("anyone_activates(Ability)", "run_by(Ability, players)").
formerly("its_controller_decides(Ability)", "run_by(Ability, controller_of(it))").
formerly("as_attached(Ability)", "as_i_am(Ability, attached)").
formerly("as_looked_at(Ability)", "as_i_am(Ability, looked_at)").
formerly("as_revealed(Ability)", "as_i_am(Ability, revealed)").
