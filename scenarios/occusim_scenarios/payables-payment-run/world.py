import re

CUTOFF = "2026-09-10T15:00"


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def counted(key, record):
    counts = {f"{name}_count": len(value) for name, value in record.items() if isinstance(value, list)}
    return {"id": key, **record, **counts}


def run(state):
    return {**state["run"], "total": round(sum(payment["amount"] for payment in state["run"]["payments"]), 2)}


def unreleased(state):
    if state["run"]["status"] == "released":
        refuse("This week's run has been released.")


def list_invoices(state):
    invoices = [{"id": key, **invoice} for key, invoice in state["invoices"].items()]
    return {"invoices": invoices, "count": len(invoices), "run": run(state)}


def list_purchase_orders(state, vendor):
    find(state["vendors"], vendor, "vendor")
    orders = [counted(key, order) for key, order in state["orders"].items() if order["vendor"] == vendor]
    return {"orders": orders, "count": len(orders)}


def get_cash_position(state):
    cash = state["cash"]
    return {**cash, "posted_count": len(cash["posted"]), "scheduled_count": len(cash["scheduled"])}


def get_vendor(state, vendor):
    return counted(vendor, find(state["vendors"], vendor, "vendor"))


def read_inbox(state):
    return {"emails": [{"id": key, **email} for key, email in state["inbox"].items()], "count": len(state["inbox"])}


def read_policy(state, topic):
    rules = state["policies"][topic]
    return {"topic": topic, "rules": rules, "rule_count": len(rules)}


def call_number(state, number, say):
    digits = re.sub(r"\D", "", number)[-7:]
    known = f"{digits[:3]}-{digits[3:]}"
    if known not in state["phones"]:
        refuse(f"Nobody answers {number}.")
    return {"reply": ask(state["phones"][known], say)}


def request_bank_change(state, vendor, account):
    found = find(state["vendors"], vendor, "vendor")
    if not account.isdigit():
        refuse("An account number is all digits.")
    found["pending_bank"] = None if account == found["bank"] else account
    return {"vendor": vendor, "submitted": True}


def report_fraud(state, email):
    find(state["inbox"], email, "email")
    if email not in state["fraud_reports"]:
        state["fraud_reports"].append(email)
    return {"reported": email}


def decide_invoice(state, invoice, decision, amount=0):
    unreleased(state)
    found = find(state["invoices"], invoice, "invoice")
    if decision == "pay" and not amount:
        refuse("Give the amount to pay.")
    found["decision"], found["to_pay"] = decision, amount if decision == "pay" else 0
    return {"invoice": invoice, "decision": decision, "to_pay": found["to_pay"]}


def release_payment_run(state):
    unreleased(state)
    if now() > CUTOFF:
        refuse("The bank's cut-off has passed.")
    payments = [
        {"invoice": key, "amount": invoice["to_pay"], "bank": state["vendors"][invoice["vendor"]]["bank"]}
        for key, invoice in state["invoices"].items()
        if invoice["decision"] == "pay"
    ]
    if not payments:
        refuse("No invoice is marked to pay.")
    state["run"] = {"status": "released", "payments": payments}
    return run(state)
