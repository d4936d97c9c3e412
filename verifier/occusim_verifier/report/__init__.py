"""The pages of `occusim report` and `occusim view`, and the data that they show."""
