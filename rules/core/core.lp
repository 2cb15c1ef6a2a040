% What any game needs: actions and their choices, an agenda of tasks, and the questions that a driver may ask.

#include "actions.lp".
#include "choices.lp".
#include "agenda.lp".
#include "interface.lp".
