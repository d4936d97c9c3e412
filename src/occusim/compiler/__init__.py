"""`occusim compile`: a model writes a scenario's world down as a script, which must agree with the simulator."""
