"""`occusim run`: many sessions, into a folder that can be resumed."""
