"""`occusim exam`: how well a model plays the library's worlds, or judges its runs."""
