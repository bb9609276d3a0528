"""A Vectorlock bot: it closes with the nearest enemy, and fires everything that it can.

vectorlock run duel --bot "red=exec:python3 bot.py"
"""

import json
import sys


def distance(a, b):
    q, r = a[0] - b[0], a[1] - b[1]
    return max(abs(q), abs(r), abs(q + r))


def ahead(body, turns):
    return [at + turns * speed for at, speed in zip(body["at"], body["vector"])]


def works(ship, system):
    return any(each["id"] == system and each["condition"] == "working" for each in ship["systems"])


def steer(ship, enemy):
    """Of all legal burns, the one that leaves the least range three turns after this."""
    g = ship["design"]["thrust"] if works(ship, "manoeuvre") and not ship["dark"] else 0
    span = range(-g, g + 1)
    burns = [[q, r] for q in span for r in span if abs(q + r) <= g]
    here, there = ahead(ship, 4), ahead(enemy, 4)
    burn = min(burns, key=lambda b: distance([here[0] + 3 * b[0], here[1] + 3 * b[1]], there))
    return [{"type": "burn", "unit": ship["id"], "burn": burn}]


def shoot(view, ship, enemy):
    """A shot needs a lock of the ship's own, and there is one more shot than gunners."""
    place = view["contacts"].index(enemy)
    tracks = [s["tracks"][place : place + 1] for s in ship["sensors"] if works(ship, s["type"])]
    if ship["dark"] or not (["locked"] in tracks or ["identified"] in tracks):
        return []
    ready = [
        {"type": "fire", "unit": ship["id"], "battery": battery["id"], "target": enemy["id"]}
        for battery in ship["batteries"]
        if works(ship, battery["id"])
        and battery["ammunition"] != 0
        and view["rules"]["weapons"][battery["weapon"]]["kind"] != "sand"
    ]
    return ready[: ship["gunners"] + 1]


def orders(view):
    enemies = [
        contact
        for contact in view["contacts"]
        if contact["status"] == "fighting"
        and contact["level"] != "none"
        and view["stances"][contact["side"]] == "hostile"
    ]
    given = []
    for ship in view["units"]:
        if ship["status"] != "fighting" or not enemies:
            continue
        enemy = min(enemies, key=lambda contact: distance(ship["at"], contact["at"]))
        if view["phase"] == "movement":
            given += steer(ship, enemy)
        elif view["phase"] == "fire":
            given += shoot(view, ship, enemy)
    return given


rules = None
for line in sys.stdin.buffer:
    view = json.loads(line)["view"]
    rules = view.setdefault("rules", rules)
    print(json.dumps({"orders": orders(view), "keepsRules": True}), flush=True)
