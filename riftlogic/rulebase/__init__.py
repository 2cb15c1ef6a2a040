"""The `.lp` files, read once and compiled into what the driver needs."""
