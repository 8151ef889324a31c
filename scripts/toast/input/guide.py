"""The gesture that brings a move nearer, for the coach's hand and the bot."""

import math

from godot import Vector2

from scripts.toast.input.aim import Aim
from scripts.toast.input.target import (
    BIN,
    CUSTOMER,
    CUTTING_BOARD,
    KNIFE,
    PLATE,
    STACK,
    WAY_TO_GRILL,
    Kind,
    Target,
)
from scripts.toast.rules.moves import Act, Move, Station

SWIPE_SHARE = 0.4
"""Of the room's width."""
STROKE_REACH = 1.4
"""From the middle of the bread, whose edge is at 1."""
BARE_ROWS = [0.85, 0.15, 0.5, 0.97]
"""Shares of the room's height at which to look for a start with nothing under it."""


def gesture_towards(move: Move, aim: Aim, lift: Vector2) -> list[Vector2]:
    """A tap's point, or a drag's two ends. `lift` is from the finger to what it carries."""
    if move.station is not aim.station:
        return _travel(move.station, aim)
    if move.food:
        return _from_tray(move, aim, lift)
    match move.act:
        case Act.TAKE_ORDER:
            return [aim.point_of(CUSTOMER)]
        case Act.FLIP | Act.LIFT_TOAST:
            return [aim.point_of(Target(Kind.TOAST, move.place))]
        case Act.LIFT_BASKET:
            return [aim.point_of(Target(Kind.BASKET, move.place))]
        case Act.TAKE_OFF:
            return [aim.point_of(STACK), aim.point_on_bread(STACK, Vector2(-0.6, -3.4))]
        case Act.SLICE:
            reach = Vector2.from_angle(math.radians(move.angle)) * STROKE_REACH
            return [aim.point_on_bread(KNIFE, -reach), aim.point_on_bread(KNIFE, reach)]
        case Act.SERVE if move.order == 0:
            return [aim.point_of(PLATE)]
        case Act.SERVE:
            return [aim.point_of(Target(Kind.TICKET, move.order)), aim.point_of(PLATE)]
    held, onto = _ends_of(move)
    return [aim.point_of(held), aim.point_of(onto) - lift]


def _ends_of(move: Move) -> tuple[Target, Target]:
    match move.act:
        case Act.GRILL:
            return STACK, WAY_TO_GRILL
        case Act.BIN_STACK:
            return STACK, BIN
        case Act.BIN_BASKET:
            return Target(Kind.BASKET, move.place), BIN
        case Act.PICK:
            return Target(Kind.RACK, move.place), CUTTING_BOARD
        case Act.PLATE:
            return CUTTING_BOARD, PLATE
        case Act.BIN_TOAST:
            return CUTTING_BOARD, BIN
        case Act.ADD_SIDE:
            return Target(Kind.CARTON, move.place), PLATE
        case Act.BIN_CARTON:
            return Target(Kind.CARTON, move.place), BIN
    return PLATE, BIN


def _travel(station: Station, aim: Aim) -> list[Vector2]:
    """A swipe to the station next door, and a tab to any other."""
    steps = station.value - aim.station.value
    if abs(steps) > 1:
        return [aim.hud.point_of_tab(station)]
    room = aim.kitchen.camera.clear_area(True)
    across = 0.5 + math.copysign(SWIPE_SHARE / 2.0, steps)
    starts = [room.position + room.size * Vector2(across, down) for down in BARE_ROWS]
    start = next((each for each in starts if aim.target_at(each) is None), starts[0])
    return [start, start + Vector2.LEFT * math.copysign(SWIPE_SHARE * room.size.x, steps)]


def _from_tray(move: Move, aim: Aim, lift: Vector2) -> list[Vector2]:
    view, slot = aim.tray.view(), aim.tray.box_of(move.food)
    if not view.grow(slot.size.x / 4.0).encloses(slot):
        longest = 0.8 * view.size.x
        wanted = aim.tray.scroll.offset + slot.get_center().x - view.get_center().x
        step = min(max(wanted, 0.0), aim.tray.scroll.length) - aim.tray.scroll.offset
        half = Vector2(min(max(step, -longest), longest) / 2.0, 0.0)
        return [view.get_center() + half, view.get_center() - half]
    if move.act is Act.STACK:
        return [slot.get_center(), aim.point_on_bread(STACK, Vector2(move.x, move.z)) - lift]
    onto = PLATE if move.act is Act.GARNISH else Target(Kind.BASKET, move.place)
    return [slot.get_center(), aim.point_of(onto) - lift]
