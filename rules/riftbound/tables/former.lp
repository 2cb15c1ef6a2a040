% Words and predicates that release 1 had, and how each is said now. A saved proposal or theorem is read through this table.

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

% Predicates
formerly("astray(A)", "to_be_recalled(A)").
formerly("befalls(A, B, C)", "to_record(A, B, C)").
formerly("blinded(A, B)", "misses_event(A, B)").
formerly("cashed(A)", "recycled_for_power(A)").
formerly("crowd(A, B)", "same_moment(A, B)").
formerly("early(A)", "goes_on_first(A)").
formerly("ferried(A, B, C)", "moved_at_a_price(A, B, C)").
formerly("frail(A)", "dies_to_any_damage(A)").
formerly("from_the_grave(A, B, C, D)", "listens_from_trash(A, B, C, D)").
formerly("gratis(A)", "ignores_all_costs(A)").
formerly("heeds(A, B, C, D, E, F)", "condition_met(A, B, C, D, E, F)").
formerly("heft(A, B)", "event_count(A, B)").
formerly("held_off(A)", "kept_from_triggering(A)").
formerly("looming(A, B, C, D)", "damage_due(A, B, C, D)").
formerly("marches(A, B, C)", "takes_standard_move(A, B, C)").
formerly("minded(A)", "asked_about(A)").
formerly("mints(A, B, C)", "creates_token(A, B, C)").
formerly("moves_at(A, B)", "has_timing(A, B)").
formerly("nudged", "slight_change").
formerly("place_in_crowd(A, B)", "place_in_moment(A, B)").
formerly("roused(A, B, C, D)", "would_trigger(A, B, C, D)").
formerly("sighted(A, B)", "acts_when_seen(A, B)").
formerly("stilled(A, B)", "stops_being_unit(A, B)").
formerly("stirred", "board_changed").
formerly("summoned(A, B)", "legend_added(A, B)").
formerly("to_mint(A, B, C, D)", "tokens_to_create(A, B, C, D)").
formerly("tolled(A)", "may_decline_to_pay(A)").
formerly("unit_minted(A, B)", "creates_unit_token(A, B)").
formerly("watches(A, B, C, D, E, F)", "sees_event(A, B, C, D, E, F)").
formerly("wave(A, B, C)", "chain_order(A, B, C)").
formerly("went_without_drawing", "no_first_draw").
formerly("stays_exhausted(Item, Object)", "negated(Item, Object)").
formerly("has_spent(Context, N)", "true(Context, at_least(tally(power_spent, you), N))").

% Tasks were queued by number. Any other number still stands for that place among the stages.
formerly("queued(0, Task)", "queued(end_of_game, Task)").
formerly("queued(4, Task)", "queued(earmarked_payment, Task)").
formerly("queued(5, Task)", "queued(payment, Task)").
formerly("queued(6, Task)", "queued(floating_energy, Task)").
formerly("queued(9, Task)", "queued(cards_played_together, Task)").
formerly("queued(10, Task)", "queued(replacements, Task)").
formerly("queued(11, Task)", "queued(burning_out, Task)").
formerly("queued(12, Task)", "queued(taking_from_deck, Task)").
formerly("queued(15, Task)", "queued(as_it_happens, Task)").
formerly("queued(20, Task)", "queued(layers, Task)").
formerly("queued(25, Task)", "queued(might_changes, Task)").
formerly("queued(29, Task)", "queued(picking_events, Task)").
formerly("queued(30, Task)", "queued(triggers, Task)").
formerly("queued(31, Task)", "queued(targeting_triggers, Task)").
formerly("queued(32, Task)", "queued(standard_move, Task)").
formerly("queued(35, Task)", "queued(at_once, Task)").
formerly("queued(39, Task)", "queued(token_replacements, Task)").
formerly("queued(40, Task)", "queued(consequences, Task)").
formerly("queued(41, Task)", "queued(later(consequences, 1), Task)").
formerly("queued(45, Task)", "queued(each_object, Task)").
formerly("queued(46, Task)", "queued(instruction_again, Task)").
formerly("queued(50, Task)", "queued(legality_check, Task)").
formerly("queued(52, Task)", "queued(trigger_costs, Task)").
formerly("queued(55, Task)", "queued(finalizing, Task)").
formerly("queued(59, Task)", "queued(target_check, Task)").
formerly("queued(60, Task)", "queued(resolving, Task)").
formerly("queued(70, Task)", "queued(chores, Task)").
formerly("queued(71, Task)", "queued(attacker_assigns, Task)").
formerly("queued(72, Task)", "queued(defender_assigns, Task)").
formerly("queued(73, Task)", "queued(combat_damage, Task)").
formerly("queued(74, Task)", "queued(combat_deaths, Task)").
formerly("queued(80, Task)", "queued(cleanup, Task)").
formerly("queued(90, Task)", "queued(next_step, Task)").
formerly("queued(95, Task)", "queued(priority, Task)").
