"""What `occusim install` and `uninstall` do."""
