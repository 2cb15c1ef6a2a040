% The numbers of the rules in tables/changes.lp.

number("1.5", doubling, "433").
number("1.5", detaching, "436").
number("1.5", preventing, "438").
number("1.5", empowering, "442").
number("1.5", disempowering, "443").
number("1.5", empower_once, "827.1.c.1").
number("1.2", doubling, "419").
number("1.2", detaching, "422").
