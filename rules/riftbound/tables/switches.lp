% Every difference in behaviour between editions: switch_about(Switch, Rule, "while it is on", "while it is off").
% An edition's file introduces or retires it. docs/editions.md is generated from this.

switch_about(add_triggers_wait, adding_at_once,
    "A trigger that Adds waits for the end of the resolution or task in which it triggered.",
    "A trigger that Adds is finalized and resolves at once, even in the middle of a resolution.").
switch_about(any_subset_of_targets, narrowing_targets,
    "A group of targets that no longer fits together may be narrowed to any part of it that does.",
    "A group of targets that no longer fits together is narrowed no further than it must be.").
switch_about(attaching_again_counts, attaching,
    "Attaching a card to the unit that it is already on detaches it and attaches it anew.",
    "Attaching a card to the unit that it is already on does nothing.").
switch_about(choosing_triggers_at_once, targeting_triggers,
    "\"When you choose\" triggers as the target is chosen, before anything that paying triggers.",
    "\"When you choose\" triggers once the item is finalized, after anything that paying triggers.").
switch_about(deaths_before_designations, designations,
    "A cleanup kills units before it names attackers and defenders.",
    "A cleanup names attackers and defenders before it kills units.").
switch_about(empty_battlefield_lost_at_once, losing_control,
    "Control of a battlefield goes with the last unit, even during a chain, unless the battlefield is contested.",
    "Control of an empty battlefield lasts until no chain exists and no showdown or combat is on there.").
switch_about(expiration_happens_once, expiring_again,
    "The Expiration Step happens once, even if a chain is played out in it.",
    "The Expiration Step starts again if a chain was played out in it.").
switch_about(focus_passes_after_triggers, focus_stays,
    "Focus passes after any chain that a trigger opened, except the one that opens a combat.",
    "Focus stays put after any chain that a trigger opened.").
switch_about(forbidden_move_is_ignored, negated,
    "A move that a card forbids is ignored, and so is any later instruction about that unit.",
    "A move that a card forbids is negated, and later instructions about that unit are still carried out.").
switch_about(negative_might_is_zero, negative_might,
    "Might below 0 is 0 for every purpose.",
    "Might below 0 is read as 0, but further changes start from its real value.").
switch_about(only_deathknell_comes_first, triggering,
    "Deathknell goes on the chain before the death, and \"when I die\" after it, with the other triggers.",
    "Deathknell and \"when I die\" both go on the chain before the death, below the other triggers.").
switch_about(only_its_player_played_it, control_of_spells,
    "\"If you played this from\" is false for a player who took control of the spell.",
    "\"If you played this from\" asks only how the spell was played, not by whom.").
switch_about(played_means_resolved, countering,
    "A spell counts as played, for Legion, only once it has resolved.",
    "A spell counts for Legion once it is finalized, even if it is then countered.").
switch_about(pools_empty_with_the_draw_phase, emptying_pools,
    "Rune Pools empty as the Draw Phase ends, so not if that phase is skipped.",
    "Rune Pools empty as the Main Phase starts.").
switch_about(roles_end_in_combat_cleanup, combat_ends,
    "Units stop attacking and defending in the combat cleanup.",
    "Units go on attacking and defending until the combat ends, after any conquest.").
switch_about(showdown_never_becomes_combat, showdown_becomes_combat,
    "A showdown must close before a combat can begin at its battlefield.",
    "A showdown becomes a combat when an opposing unit arrives.").
switch_about(showdown_state_ends_before_damage, showdown_closes,
    "The turn is in a Neutral State again from the combat damage step on.",
    "The turn is in a Showdown State until the combat ends.").
switch_about(stun_ends_before_ending_triggers, stun_ends,
    "Stun wears off as the Ending Step begins, before end-of-turn triggers resolve.",
    "Stun wears off in the Expiration Step, after end-of-turn triggers resolve.").
switch_about(triggers_decided_on_resolution, optional_triggers,
    "A trigger's \"you may\" is decided, and its cost paid, when it resolves.",
    "A trigger's opening \"you may\" is decided, and its cost paid, before anyone can answer it.").
switch_about(assignment_ignores_doubling, assigning_with_replacements,
    "What is lethal in combat is worked out without any doubling of the damage.",
    "Damage that will be doubled counts double towards what is lethal in combat.").
switch_about(assignment_ignores_prevention, assigning_damage,
    "What is lethal in combat is worked out without any prevention of the damage.",
    "Damage that will be prevented does not count towards what is lethal in combat.").
switch_about(contests_never_lapse, contest_lapses,
    "A battlefield stays contested when the units that contested it leave before a showdown begins.",
    "A battlefield stops being contested when the units that contested it leave before a showdown begins.").
switch_about(split_drops_any_targets, targets_of_a_split,
    "A split with more targets than damage may drop as many of them as its controller likes.",
    "A split with more targets than damage keeps one for each point of damage.").
