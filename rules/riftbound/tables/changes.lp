% Sentences and wordings for the chapters on changing objects, damage and replacement.

rule(doubling, "Doubled damage is dealt twice over, by the same source.").
rule(detaching, "A detached card stays where it is, and its own text works again.").
rule(preventing, "Prevented damage is never dealt.").
rule(empowering, "An object that is not Empowered becomes so.").
rule(disempowering, "Disempowering removes one Empowered status.").
rule(empower_once, "Empower can be activated only while its object is not Empowered.").

% Evidence for a refusal
wording(already_empowered, 1, "{0} is already Empowered").

% Why there is no verdict
wording(effects_in_unknown_order, 1, "it depends on the order of several effects on {0}, which is not modelled").
wording(change_not_modelled, 1, "this kind of change to {0} is not modelled").
wording(replacement_not_modelled, 1, "{0} replaces a kind of event for which that is not modelled").
wording(attached_in_setup, 1, "it depends on what was chosen as {0} was attached; attach it with a step").
wording(several_buffs_at_once, 1, "spending several of {0}'s buffs at once is not modelled").
wording(split_with_bonus, 1, "Bonus Damage on this split, with {0}, is not modelled").
wording(whose_damage, 1, "it depends on who dealt the damage that {0} starts with; deal it with a step").
wording(assigned_in_vain, 1, "the rules do not say whether {0}, which cannot take damage, may be assigned some").
wording(lethal_unknown, 1, "what is lethal to {0} depends on replacements that are yet to be ordered or applied").

% What happens
wording(detached, 2, "{0} is detached from {1}").
wording(disempowered, 1, "{0} is disempowered").
wording(stacks, 3, "{0} is now {1} {2} times").
wording(damage_doubled, 2, "{0} doubles the damage to {1}").
wording(damage_prevented, 2, "{0} prevents damage to {1}").

% Parts of sentences
wording(might, 2, "{0:+} Might, to a minimum of {1}").
wording(base_might, 1, "base Might {0}").
wording(copy, 1, "the traits of {0}").
wording(control, 2, "{0} as its controller").
wording(rule, 1, "the rule \"{0}\"").
wording(rule, 2, "the rule \"{0}\"").
wording(cannot, 1, "can't {0}").
wording(bonus_damage, 1, "deals {0} Bonus Damage").
wording(prevention, 2, "prevention of {0} damage").
wording(up_to, 1, "up to {0}").
wording(borrowed, 3, "an ability of {1}").
wording(double_equipment, 0, "double the bonus of its Equipment").
wording(for_good, 0, "good").
wording(while_here, 1, "as long as {0} stays on the board").
wording(while_attached, 1, "as long as {0} stays attached").
