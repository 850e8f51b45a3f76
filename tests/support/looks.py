"""What must hold of any page on show."""

from axe_playwright_python.sync_playwright import Axe

OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def serious(page):
    found = Axe().run(page).response["violations"]
    return [
        (it["id"], [node["html"][:150] for node in it["nodes"][:3]])
        for it in found
        if it["impact"] in {"serious", "critical"}
    ]
