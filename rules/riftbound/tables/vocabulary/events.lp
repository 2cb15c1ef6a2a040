% What a card can wait for.
% word(Kind, Signature, English): a signature gives the kind of each argument, and {0} is the first of them.
% flow(Kind, Word, Entry): what it uses up, yields and causes. design/loops/entries.lp explains the entries.

% Events. `it` is the subject of each sentence.
word(event, play, "is played").
word(event, activate, "has an activated ability used").
word(event, hide, "is hidden").
word(event, choose, "is targeted").
word(event, move, "moves").
word(event, attack, "attacks").
word(event, defend, "defends").
word(event, win_combat, "wins a combat").
word(event, conquer, "conquers").
word(event, hold, "holds").
word(event, score, "scores").
word(event, die, "dies").
word(event, leave, "leaves the board").
word(event, damage, "takes damage").
word(event, discard, "is discarded").
word(event, recycle, "is recycled").
word(event, burn, "is burned").
word(event, banish, "is banished").
word(event, draw, "draws a card").
word(event, ready, "becomes ready").
word(event, exhaust, "becomes exhausted").
word(event, buff, "is buffed").
word(event, spend_buff, "has its buff spent").
word(event, stun, "is stunned").
word(event, empower, "becomes Empowered").
word(event, attach, "is attached (`there` is the unit)").
word(event, become_mighty, "becomes Mighty").
word(event, reach_might(number), "comes to have {0} or more Might").
word(event, lose_might, "has its Might reduced").
word(event, gain_xp, "gains XP").
word(event, showdown_begins, "sees a showdown begin").
word(event, combat_begins, "sees a combat begin").
word(event, combat_ends, "sees its combat end").
word(event, start_of(name), "starts the {0} phase").
word(rule, triggers_again(event), "its abilities that trigger when it {0} trigger an additional time").
    flow(rule, triggers_again, doubles(argument(1))).
word(rule, triggers_again_here(event), "their effects for when anything of theirs {0} here trigger an additional time").
    flow(rule, triggers_again_here, doubles(argument(1))).
word(rule, also_trigger(event, event), "its abilities that trigger when it {0} also trigger when it {1}").
    flow(rule, also_trigger, unfollowed).
% Deflect, or a keyword that triggers.
word(rule, idle(keyword), "its {0} does nothing").
    flow(rule, idle, nothing).
word(fact, per_player(ability), "counted for each player separately").
word(verb, do_this(ability), "put on the chain: {0}").
    flow(verb, do_this, runs(argument(1))).
word(verb, in_any_order, "{whom} puts what this ability has put on the chain in any order").
    flow(verb, in_any_order, nothing).
word(verb, set_off(event), "trigger the abilities of {whom} as if it {0}").
    flow(verb, set_off, causes(argument(1))).
