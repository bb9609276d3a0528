"""A Vectorlock bot that plays as `standard` does, but for one decision: it never takes a pinpoint shot.

vectorlock match duel --bots "exec:python3 steady.py,standard"
"""

import json
import sys


def ask(question):
    print(json.dumps(question), flush=True)
    reply = json.loads(sys.stdin.readline())
    if "error" in reply:
        sys.exit(reply["error"])
    return reply["answer"]


for line in sys.stdin:
    orders = ask({"ask": "standard"})
    for order in orders:
        order.pop("pinpoint", None)
    print(json.dumps({"orders": orders, "keepsRules": True}), flush=True)
