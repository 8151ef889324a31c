"""The waitress, the cook and the guests."""

from godot import Node3D, Signal, Vector3, export, exposed, onready, signal

from scripts.common.event import Event
from scripts.common.mistakes import Mistake
from scripts.rush.campaign import Campaign
from scripts.rush.cast.blob_shadows import BlobShadows
from scripts.rush.cast.company import Company
from scripts.rush.cast.cook import Cook
from scripts.rush.cast.green_room import GreenRoom, faults_of
from scripts.rush.cast.waitress import WaitressBody
from scripts.rush.guest_kind import GuestKind
from scripts.rush.rules.party import Party
from scripts.rush.setting import Setting

GLAD_TIDINGS = ["matched", "refreshed"]


@exposed
class Troupe(Node3D):
    stepped: Signal[()] = signal()
    """The waitress put a foot down."""

    campaign = export(Campaign)
    """Its kinds of guest are checked for looks."""

    waitress = onready(WaitressBody, "%Waitress")
    cook = onready(Cook, "%Cook")
    guests = onready(GreenRoom, "%Guests")
    shadows = onready(BlobShadows, "%Shadows")

    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self._companies: dict[int, Company] = {}
        """By their party's number, until the last of them is out of the door."""

    def _ready(self) -> None:
        self.set_physics_process(False)
        self.set_process(False)

    def _physics_process(self, delta: float) -> None:
        shift = self._setting.shift
        for party in shift.parties:
            self._company_of(party)
        for index, party in enumerate(shift.queue()):
            self._companies[party.number].line_up(index)
        for company in list(self._companies.values()):
            company.follow(delta)
            if company.is_gone:
                self._dismiss(company)
        self.waitress.follow(delta)
        self.cook.follow()

    def _process(self, delta: float) -> None:
        self.shadows.lay_under([self.waitress.look, self.cook.look, *self.guests.on_stage])

    def find_mistakes(self) -> list[Mistake]:
        kinds: list[GuestKind] = []
        for level in self.campaign.levels:
            kinds += [kind for kind in level.kinds if kind is not None and kind not in kinds]
        return [Mistake(self, fault) for kind in kinds for fault in faults_of(kind)]

    def begin(self, setting: Setting) -> None:
        """Forgets the last shift."""
        for company in list(self._companies.values()):
            self._dismiss(company)
        self._setting = setting
        self.guests.expect(setting.level)
        self.waitress.begin(setting)
        self.cook.begin(setting)
        self.set_physics_process(True)
        self.set_process(True)

    def hear(self, event: Event) -> None:
        """Stages one event of the rules."""
        self.waitress.hear(event)
        if event.name == "cooked":
            self.cook.ring()
        elif event.name in GLAD_TIDINGS:
            party = self._setting.shift.tables[event.number("table")].party
            if party is not None:
                self._company_of(party).gladden(int(event.details.get("chair", -1)))

    def place_of(self, party: Party) -> Vector3:
        """The middle of the party as it is drawn now, on the floor. Seated, that is its table's."""
        company = self._companies.get(party.number)
        return self._setting.floor.door.global_position if company is None else company.middle()

    def carry(self, party: Party, place: Vector3) -> None:
        """Lifts a queuing party, and dangles it over that place until it is put down or seated."""
        if party in self._setting.shift.queue():
            self._company_of(party).dangle(place)

    def put_down(self, party: Party) -> None:
        """It goes back to its place in the queue."""
        if party.number in self._companies:
            self._companies[party.number].put_down()

    def _company_of(self, party: Party) -> Company:
        if party.number not in self._companies:
            kind = next(kind for kind in self._setting.level.kinds if kind.id == party.kind.id)
            guests = self.guests.call_out(kind, party.size)
            self._companies[party.number] = Company(party, guests, self._setting)
        return self._companies[party.number]

    def _dismiss(self, company: Company) -> None:
        self.guests.send_back(company.guests)
        del self._companies[company.party.number]

    def _on_waitress_stepped(self) -> None:
        self.stepped.emit()
