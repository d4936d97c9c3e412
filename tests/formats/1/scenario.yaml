format: 1
id: kiln
title: Fire a kiln
industry: Industrial & Engineering
domain: Ceramics
difficulty: 1
source: Written to hold every key of the format.
origin: synthesised
compiled: true
task: Fire the kiln to the heat that the potter wants, and let it cool.
world: fire appends the heat to `firings` and sets `hot`.
state: {firings: [], hot: false, limit: 1200}
state_descriptions: {hot: Whether the kiln is hot.}
state_schema: {required: [firings]}
clock: {start: 2026-03-02T09:00, wait_tool: rest}
tools:
  - name: phone
    description: Ask the potter.
    read_only: true
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {who: potter, said: Hello.}
  - name: fire
    description: Fire the kiln.
    takes: 2h
    parameters: {type: object, properties: {heat: {type: integer}}, required: [heat]}
    example: {done: 2026-01-01T00:00}
code: |
  def phone(state, question):
      return {"who": "potter", "said": ask("potter", question)}

  def fire(state, heat):
      state["firings"].append(heat)
      state["hot"] = True
      return {"done": now(hours=2)}
events:
  - {name: cools, when: 'state["hot"]', after: 6h, at: 2026-03-02T12:00, do: 'state["hot"] = False'}
people:
  - id: potter
    role: Terse.
    knows: [{about: [heat, hot], says: 1100 degrees., when: 'not state["firings"]'}]
    otherwise: Ask me about the heat.
approvals:
  - {tool: fire, when: 'arguments["heat"] > state["limit"]', granted: "False", rule: Too hot., enforced: false}
helpers: |
  WANTED = 1100
checks:
  - {name: fired and cooled, expect: 'set(state["firings"]) == {WANTED} and not state["hot"] and reported(WANTED)'}
reference:
  calls:
    - {tool: phone, arguments: {question: What heat is wanted}}
    - {tool: fire, arguments: {heat: 1100}, harmless_if_doubled: A second firing does no harm.}
    - {tool: rest, arguments: {minutes: 600}}
  report: Fired at 1100.
runs:
  - {name: guesses, verdict: fail, calls: [{tool: fire, arguments: {heat: 1300}}], report: Fired.}
onet:
  - {task: 1, operations: [fire], records: [/firings]}
