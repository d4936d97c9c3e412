import re

PAGE = 20


def paged(lines, page):
    page, pages = int(page), (len(lines) + PAGE - 1) // PAGE
    if page > pages:
        refuse(f"There are {pages} pages.")
    shown = lines[(page - 1) * PAGE : page * PAGE]
    return {"lines": shown, "count": len(shown), "total": len(lines), "page": page, "pages": pages}


def book_balance(state):
    balance = state["october"]["book_balance"] + sum(line["amount"] for line in state["ledger"])
    for journal in state["journals"]:
        if journal["date"] < "2026-12" and "cash" in (journal["debit"], journal["credit"]):
            balance += journal["amount"] if journal["debit"] == "cash" else -journal["amount"]
    return round(balance, 2)


def get_reconciliation(state):
    return {
        "statement_balance": state["statement_balance"],
        "book_balance": book_balance(state),
        "october": {**state["october"], "open_item_count": len(state["october"]["open_items"])},
        "journals": state["journals"],
        "journal_count": len(state["journals"]),
        "disputes": [{"line": line, "amount": amount} for line, amount in state["disputes"].items()],
        "dispute_count": len(state["disputes"]),
        "submitted": state["reconciliation"] is not None,
    }


def list_bank_lines(state, page=1):
    return paged(state["bank"], page)


def list_cash_ledger(state, page=1):
    return paged(state["ledger"], page)


def search_documents(state, query):
    found = [
        {"ref": ref, "text": text}
        for ref, text in state["documents"].items()
        if all(word in f"{ref} {text}".lower() for word in query.lower().split())
    ]
    if len(found) > 6:
        refuse(f"{len(found)} documents match. Narrow the search to six or fewer.")
    return {"documents": found, "count": len(found)}


def read_policy(state, topic):
    rules = state["policies"][topic]
    return {"topic": topic, "rules": rules, "rule_count": len(rules)}


def post_journal(state, date, debit, credit, amount, memo):
    if not re.fullmatch(r"2026-1[12]-(0[1-9]|[12]\d|30)|2026-12-31", date):
        refuse("Give a date in November or December 2026, as YYYY-MM-DD.")
    if date < "2026-12" and state["reconciliation"] is not None:
        refuse("November is locked.")
    if debit == credit:
        refuse("The two accounts must differ.")
    state["journals"].append({"date": date, "debit": debit, "credit": credit, "amount": amount, "memo": memo})
    return {"posted": True, "book_balance": book_balance(state)}


def dispute_bank_line(state, line, amount):
    if line not in [known["id"] for known in state["bank"]]:
        refuse(f"No bank line {line}.")
    if amount:
        state["disputes"][line] = amount
    else:
        state["disputes"].pop(line, None)
    return {"line": line, "amount": amount}


def submit_reconciliation(state, outstanding_checks, deposits_in_transit, bank_errors, balance):
    if state["reconciliation"] is not None:
        refuse("November is locked.")
    known = [item["ref"] for item in state["ledger"] + state["october"]["open_items"]]
    for ref in outstanding_checks + deposits_in_transit:
        if ref not in known:
            refuse(f"No item {ref} in the ledger or in October's reconciliation.")
    state["reconciliation"] = {
        "outstanding_checks": outstanding_checks,
        "deposits_in_transit": deposits_in_transit,
        "bank_errors": bank_errors,
        "balance": balance,
    }
    return {"submitted": True}
