% Cards whose facts were written directly, because the card-text reader cannot read them. Model-written.
