# A draft twin. The tools at the end are the real ones: leave their names, descriptions and parameters alone.
# Write the parts marked TODO, then run `occusim check` on this folder with --world MODEL.
{{ head }}
# TODO: all that the agent is told.
task: TODO

# TODO: the rules for the simulator: what each tool returns, when it refuses, and what it stores where.
world: ""

# TODO: the records that the tools act on.
state: {}

# TODO: what holds when the job is done, as in {name: closed, expect: 'state["tickets"]["T-1"]["open"] is False'}.
checks: []

# TODO: a run that must pass, as in {calls: [{tool: ..., arguments: {...}}], report: ...}.
reference:

# TODO: an `example` reply for each tool that lacks one, and `read_only: true` on each that changes nothing.
{{ tools }}
