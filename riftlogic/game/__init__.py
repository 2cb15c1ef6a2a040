"""Playing: positions, the choices that make up an action, and running on to the next pause. No names, no scripts."""
