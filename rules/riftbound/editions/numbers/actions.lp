% The numbers of the rules in tables/actions.lp.

number("1.5", revealing, "425.1").
number("1.5", burning, "441.1").
number("1.5", burning_out, "432.2").
number("1.5", predicting, "437.1").
number("1.5", creating, "440.1").
number("1.5", replacing_with_token, "439.1").
number("1.5", skipping, "444.2").
number("1.5", additional_turns, "737").

number("1.2", revealing, "411.1").
number("1.2", burning_out, "418.2").
number("1.2", predicting, "743.1.b").
