scenarios: scenario.yaml
agents: [{cmd: python3 agent.py}]
faults: [E0, E1]
