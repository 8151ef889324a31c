"""The room, its camera, and the food at each station."""

from enum import Enum, auto

from godot import Node3D, Signal, Vector3, exposed, onready, signal

from scripts.common.event import Event
from scripts.toast.food import stacking
from scripts.toast.food.cooks_hand import CooksHand
from scripts.toast.food.spread import Spread
from scripts.toast.food.staging import Staging
from scripts.toast.rules.day import Day
from scripts.toast.rules.dishes import Fries, Piece, Plate, Sandwich
from scripts.toast.rules.moves import Station
from scripts.toast.setting import CHALLENGE, Setting
from scripts.toast.stations.build_station import BuildStation
from scripts.toast.stations.finish_station import FinishStation
from scripts.toast.stations.fry_station import FryStation
from scripts.toast.stations.grill_station import GrillStation
from scripts.toast.stations.order_station import OrderStation
from scripts.toast.stations.sliding_camera import SlidingCamera
from scripts.toast.stations.upgrade_prop import UpgradeProp
from scripts.toast.stations.waste_bin import WasteBin
from scripts.toast.stations.worktop import Worktop

BREAD_REACH = stacking.BREAD_REACH
CARTON_HEIGHT = 0.5


class Spot(Enum):
    BOARD = auto()
    GRILL = auto()
    BASKET = auto()
    RACK = auto()
    """Its place 0 is the cutting board."""
    CARTON = auto()
    PLATE = auto()
    BIN = auto()
    """Its place is a Station."""


@exposed
class Kitchen(Node3D):
    station_changed: Signal[Station] = signal()

    camera = onready(SlidingCamera, "%Camera")
    order = onready(OrderStation, "%Order")
    build = onready(BuildStation, "%Build")
    grill = onready(GrillStation, "%Grill")
    fry = onready(FryStation, "%Fry")
    finish = onready(FinishStation, "%Finish")
    spread = onready(Spread, "%Spread")
    hand = onready(CooksHand, "%CooksHand")
    staging = onready(Staging, "%Staging")

    _day: Day

    def __init__(self) -> None:
        super().__init__()
        self.station = Station.ORDER
        """Where the camera is, or is going."""
        self._worktops: list[Worktop] = []

    @property
    def is_sliding(self) -> bool:
        return self.camera.is_moving

    def _ready(self) -> None:
        self._worktops = [self.order, self.build, self.grill, self.fry, self.finish]
        self.camera.serve(self._worktops)
        self.set_physics_process(False)

    def _physics_process(self, delta: float) -> None:
        for worktop in self._worktops:
            worktop.follow(self._day)
        self.staging.follow()

    def begin(self, setting: Setting) -> None:
        """A day begins."""
        self._day = setting.day
        self.spread.begin(setting.cookbook)
        self.hand.begin()
        self.staging.begin(setting.day)
        self.set_physics_process(True)
        # The challenge is the same for everyone, so it has no upgrades.
        ranks = {} if setting.number == CHALLENGE else setting.career.upgrades
        for prop in self.find_children("*", "Node3D", True, False):
            if isinstance(prop, UpgradeProp):
                prop.furnish(ranks)
        for worktop in self._worktops:
            worktop.begin(setting.day)
        self.go_to(Station.BUILD if setting.day.is_free else Station.ORDER)
        self.camera.jump_to(self._worktops[self.station.value])

    def hear(self, event: Event) -> None:
        """Of the rules."""
        for worktop in self._worktops:
            worktop.hear(event)
        self.staging.hear(event)

    def go_to(self, station: Station) -> None:
        self.station = station
        self.camera.slide_to(self._worktops[station.value])
        self.station_changed.emit(station)

    def pull(self, metres: float) -> None:
        """The camera follows a swiping finger, that far to the right of its station, until `go_to`."""
        self.camera.pull_from(self._worktops[self.station.value], metres)

    def place_of(self, spot: Spot, place: int = 0) -> Vector3:
        """The middle of the top of whatever is there."""
        if spot is Spot.BASKET:
            return self.fry.vats[place].middle()
        if spot is Spot.BIN:
            return self._bin_at(Station(place)).mouth.global_position
        finishing = self._day.finishing
        match spot:
            case Spot.BOARD:
                return self.spread.top_of(self._day.board.sandwich, self.build.board)
            case Spot.GRILL:
                return self.spread.top_of(self._day.stove.toast_at(place), self.grill.hobs[place].place)
            case Spot.RACK:
                sandwich = finishing.rack[place] if place < len(finishing.rack) else None
                return self.spread.top_of(sandwich, self.finish.rack_place(place))
            case Spot.CARTON:
                height = CARTON_HEIGHT if place < len(finishing.cartons) else 0.0
                return self.finish.carton_place(place).to_global(Vector3.UP * height)
        return self.spread.top_of(
            None if finishing.plate is None else finishing.plate.sandwich, self.finish.plate
        )

    def carry(self, thing: Piece | Sandwich | Fries | Plate, to: Vector3) -> None:
        """Its foot rides there until `put_down`. A piece that is in no sandwich has come from the tray."""
        if isinstance(thing, Piece):
            self.hand.carry_piece(thing, self._day.board.sandwich, to)
            self.hand.cast_shadow_on(
                self.build.board.global_position, self.place_of(Spot.BOARD), self.camera.global_basis.z
            )
        else:
            self.hand.carry(
                self.finish.dish if isinstance(thing, Plate) else self.spread.views.get(thing), to
            )

    def put_down(self) -> None:
        """What was carried goes where the rules now have it, or vanishes."""
        if self.spread.in_hand is self.finish.dish:
            self.finish.dish.fly_to(self.finish.plate.global_transform)
        self.hand.let_go()

    def _bin_at(self, station: Station) -> WasteBin:
        return {Station.BUILD: self.build.bin, Station.FRY: self.fry.bin}.get(station, self.finish.bin)
