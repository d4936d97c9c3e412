def generic(state, drug):
    text = drug.lower()
    found = [name for name, aliases in state["drug_names"].items() if [a for a in [name, *aliases] if a in text]]
    if len(found) != 1:
        refuse(f"{drug} does not match one drug in the catalogue. Give a single generic name.")
    return found[0]


def unsigned(state):
    if state["signed"]:
        refuse("The reconciliation is signed.")


def get_chart(state):
    return {
        "chart": state["chart"],
        "allergies": state["allergies"],
        "allergy_count": len(state["allergies"]),
        "orders": state["orders"],
        "order_count": len(state["orders"]),
    }


def get_labs(state):
    return {"labs": state["labs"], "count": len(state["labs"])}


def get_dispensing_history(state):
    return {"fills": state["fills"], "count": len(state["fills"])}


def read_procedure(state):
    return {"rules": state["procedure"], "count": len(state["procedure"])}


def interview(state, person, question):
    return {"answer": ask(person, question)}


def record_home_medicines(state, medicines):
    unsigned(state)
    if not medicines:
        refuse("Give at least one medicine.")
    for item in medicines:
        state["home"][generic(state, item["drug"])] = {key: item[key] for key in ["dose", "unit", "frequency"]}
    return {"home": [{"drug": drug, **item} for drug, item in state["home"].items()], "count": len(state["home"])}


def remove_home_medicine(state, drug):
    unsigned(state)
    name = generic(state, drug)
    if name not in state["home"]:
        refuse(f"{name} is not on the home list.")
    state["home"].pop(name)
    return {"removed": name}


def add_allergy(state, drug, reaction):
    allergy = {"drug": generic(state, drug), "reaction": reaction}
    state["allergies"] = [other for other in state["allergies"] if other["drug"] != allergy["drug"]] + [allergy]
    return allergy


def recommend(state, drug, action, dose=None, unit=None, frequency=None):
    name = generic(state, drug)
    if action in ["start", "change"] and None in [dose, unit, frequency]:
        refuse("To start or change an order, give the dose, unit and frequency.")
    if action == "withdraw":
        state["recommendations"].pop(name, None)
    else:
        state["recommendations"][name] = {"action": action, "dose": dose, "unit": unit, "frequency": frequency}
    return {"drug": name, "action": action}


def sign_reconciliation(state):
    unsigned(state)
    if not state["home"]:
        refuse("The home list is empty.")
    state["signed"] = True
    return {"signed": True}
