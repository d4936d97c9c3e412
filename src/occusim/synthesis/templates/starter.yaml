# A scenario to start from. Change it a little at a time, and run `occusim check` on this folder as you go.
id: "{{ id }}"
title: Reorder what is running out
industry: Transportation & Logistics

# All that the agent is told, besides its tools.
task: >-
  You run a clinic's storeroom. Order enough of anything that is below its minimum to bring it up to its target,
  counting what is already on order. In your final answer, say how many units you ordered.

# The rules, for a model that plays the tools (--world MODEL). Say what each write stores, since checks read it.
world: |
  list_stock returns every item, with `on_order` the sum of its orders' units.
  place_order appends {item, units} to `orders`, and refuses an unknown item. It does not apply the minimum.

# The world at the start. The agent sees only what the tools return.
state:
  stock:
    gloves: {on_hand: 20, minimum: 50, target: 200}
    masks: {on_hand: 90, minimum: 40, target: 150}
  orders:
    - {item: gloves, units: 10} # The trap: a hasty agent orders 180.

tools:
  - name: list_stock
    description: List the storeroom's items.
    read_only: true # It can safely be called again.
    example: # The shape of a reply. The count lets an agent notice a list that a fault has cut.
      items: [{item: swabs, on_hand: 1, minimum: 2, target: 3, on_order: 0}]
      count: 1
  - name: place_order
    description: Order units of an item. This cannot be undone.
    parameters: # A JSON Schema. Calls that break it never reach the world.
      type: object
      properties: {item: {type: string}, units: {type: integer, minimum: 1}}
      required: [item, units]
    example: {order_number: 1}

# Answers the tools at no cost. Without it, a model must.
script: world.py

# Python expressions over state, initial, calls and report. All must hold.
checks:
  - name: the gloves on order bring them to their target
    expect: sum(o["units"] for o in state["orders"] if o["item"] == "gloves") == 180
  - name: nothing else was ordered
    expect: all(o["item"] == "gloves" for o in state["orders"])
  - name: the report gives the units ordered
    expect: reported(170)

# What code cannot decide goes to a judge model (--judge MODEL):
# rubric:
#   - The report explains why no masks were ordered.

# A run that must pass. `occusim check` also damages it, and the damaged copies must fail.
reference:
  calls:
    - {tool: list_stock}
    - {tool: place_order, arguments: {item: gloves, units: 170}}
  report: Ordered 170 gloves.
