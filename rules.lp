% riftlogic: the rules of Riftbound as a logic program. Unofficial, and not endorsed by Riot Games.
%
%     riftlogic facts game.rift > facts.lp
%     clingo rules.lp facts.lp
%
% The rules describe one step of play and mention no time.
%
%   holds(Fact)              the position; docs/architecture.md lists its facts
%   candidate(Root)          an action under consideration, before any choice: play(b, gust_1)
%   with(Action, Slot, Pick) that action with one more choice made: with(play(b, gust_1), target(1, 1), guard_1)
%   refused(Action, Rule)    the rule of that name forbids the action
%   legal(Action)            every choice is made, and no rule refuses it
%   does(Root, Action)       the action being taken
%   adds(Fact), drops(Fact)  how the next position differs from this one
%   impossible(Rule, Why)    no game can reach this position
%   unsure(Why)              the rules as modelled cannot say; there is no verdict

#include "rules/core/core.lp".
#include "rules/riftbound/game.lp".
#include "rules/riftbound/editions/succession.lp".
#include "rules/core/stock.lp".

% Only a designer's card states these. In a chapter, `#defined` would make them facts of the position.
#defined power_in/3.
#defined stands_for_keyword/3.
