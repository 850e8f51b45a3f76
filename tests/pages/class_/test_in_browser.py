"""/class, with something of everything on it."""

from playwright.sync_api import expect

from tests.support.class_requests import PRIVATE, FullClass
from tests.support.classes import Class
from tests.support.looks import OVERFLOW, serious
from tests.support.student import box

TABS = {
    "Room": ".room-grid",
    "Ask": ".vote-question",
    "Wall": ".boundaries figure",
    "Together": ".together-results .main-svg",
    "Drawings": "#class-drawings .hint",
    "Marks": ".answers-grid",
    "Term": ".term-grid",
    "Students": "[aria-label=Students] table",
}


def test_every_tab_is_accessible_fits_a_phone_and_can_hide_names(arrive):
    room = FullClass()
    teacher = arrive(390, 844, color_scheme="dark").open(f"/class#teacher={room.secret}")
    page = teacher.page
    page.get_by_role("combobox", name="Activity").select_option(str(room.sheet.id))
    page.get_by_label("Hide names").check()
    for name, part in TABS.items():
        teacher.choose(name)
        expect(page.locator(part).first).to_be_visible()
        assert not serious(page), str(serious(page))
        assert page.evaluate(OVERFLOW) <= 0, name
        assert f"{PRIVATE} Name" not in page.locator("main").inner_text(), name
    page.locator(".student").filter(visible=True).last.click()
    expect(page.get_by_text(f"{PRIVATE} answer").filter(visible=True)).to_be_visible()
    assert serious(page) == []


def test_what_is_being_typed_survives_the_live_table_and_a_lost_network(arrive):
    room = FullClass()
    teacher = arrive().open(f"/class#teacher={room.secret}")
    teacher.page.get_by_role("combobox", name="Activity").select_option(str(room.sheet.id))
    teacher.choose("Marks")
    expect(teacher.page.get_by_text("Returned.")).to_be_visible()
    points = box(teacher, "Points for Another Student")
    points.press_sequentially("4")
    room.join("A Latecomer")
    expect(box(teacher, "Points for A Latecomer")).to_be_visible()
    teacher.goes_offline()
    teacher.page.keyboard.type(".5")
    teacher.page.keyboard.press("Tab")
    teacher.is_told("Not saved yet")
    teacher.comes_online()
    teacher.page.reload()
    teacher.waits_until(lambda: room.points(room.sheet)["Another Student"] == 4.5)


def test_a_replaced_link_shuts_an_open_page_and_a_frame_never_opens_one(arrive):
    room = Class()
    owner, other = (arrive().open(f"/class#teacher={room.secret}") for _ in range(2))
    other.sees("class-code", room.code)
    owner.page.on("dialog", lambda asked: asked.accept())
    owner.press("Settings", "Replace the link")
    other.is_told("This link opens no class")
    assert room.code not in other.page.content()
    owner.page.reload()
    owner.sees("class-code", room.code)

    owner.page.evaluate(
        "document.body.append(Object.assign(document.createElement('iframe'),"
        " {src: '/glossary', width: 1000, height: 600}))"
    )
    frame = owner.page.frame_locator("iframe")
    frame.get_by_text("Teachers").click()
    frame.get_by_role("link", name="Class", exact=True).click()
    expect(frame.get_by_text("cannot be used inside another site")).to_be_visible()
    expect(frame.locator('[data-readout="class-code"]')).to_have_count(0)
