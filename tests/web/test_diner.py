"""The diner in the exported game, entered from the title on an emulated phone."""

from tests.web.host import Host
from tests.web.tab import Tab
from tests.web.test_phone import PHONE, SIDEWAYS


def test_touches_seat_a_party_and_take_its_order(open_profile, site):
    with Host(site) as host, open_profile(viewport=SIDEWAYS, **PHONE) as phone:
        tab = Tab(phone.pages[0], has_touch=True)
        tab.open(f"{host.address}?seed=1&events")
        tab.click_control("Title/Shops/Rush")
        tab.wait(2)
        tab.click_control("Briefing/Start")
        tab.wait_for("arrived")
        tab.wait(3)
        tab.click_node("Queue/Place1", 0.7)
        tab.click_node("Room/Table1", 0.7)
        tab.wait_for("called", table=0)
        tab.click_node("Room/Table1", 0.7)

        assert tab.wait_for("ordered")["cash"] == 500
        assert tab.console.errors == []
