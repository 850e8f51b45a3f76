"""What must hold of any page on show."""

from axe_playwright_python.sync_playwright import Axe

OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def serious(page, only=()):
    """`only` names some of axe's rules, which is much quicker than all."""
    options = {"resultTypes": ["violations"]} | ({"runOnly": only} if only else {})
    found = Axe().run(page, options=options).response["violations"]
    return [
        (it["id"], [node["html"][:150] for node in it["nodes"][:3]])
        for it in found
        if it["impact"] in {"serious", "critical"}
    ]
