% What card text can describe, count, test and wait for, beyond the core of it in text/.

#include "text/filters.lp".
#include "text/nesting.lp".
#include "text/amounts.lp".
#include "text/history.lp".
#include "text/limits.lp".
#include "text/retriggering.lp".
#include "text/announcing.lp".
