"""riftlogic as a server of the Model Context Protocol, for chat assistants and rules bots."""
