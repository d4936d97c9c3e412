"""What answers the tools: a script or a language model, under the workplace's clock and approvals."""
