"""What `new`, `compile` and `exam` share: models that are paid once, and a place to try what they write."""
