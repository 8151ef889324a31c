"""How the things on the board move, as a designer edits it. Lengths are in cells."""

from godot import Resource, export, exposed


@exposed
class Feel(Resource):
    item_size = export(float, default=1.0, range=(0.5, 1.3, 0.01))
    """Of a metre of an item's model."""
    evening = export(float, default=0.7, range=(0.0, 1.0, 0.05))
    """How far a small model is enlarged towards filling its cell."""
    generator_size = export(float, default=0.9, range=(0.5, 1.3, 0.01))
    """Over an item's, so that its mat shows."""
    follow_rate = export(float, default=26.0, range=(5.0, 60.0, 1.0))
    """How briskly a carried item follows the finger."""
    settle_rate = export(float, default=20.0, range=(5.0, 60.0, 1.0))
    """How briskly an item slides to its cell."""
    carried_size = export(float, default=1.3, range=(1.0, 2.0, 0.05))
    """Over its size at rest."""
    carried_rise = export(float, default=0.35, range=(0.0, 1.0, 0.05))
    """Above the finger, which would hide it."""
    toss_seconds = export(float, default=0.36, range=(0.1, 1.0, 0.01))
    """From a generator to a cell."""
    toss_height = export(float, default=0.9, range=(0.0, 3.0, 0.05))
    """Of the arc from a generator to a cell."""
    spring_seconds = export(float, default=0.45, range=(0.1, 1.0, 0.01))
    """Of a pop, a bounce or a shake."""
    nudge_seconds = export(float, default=0.9, range=(0.2, 2.0, 0.05))
    """Of one lean of a hint."""
    nudge_reach = export(float, default=0.18, range=(0.0, 0.5, 0.01))
    """How far the items of a hint lean towards each other."""
    leave_seconds = export(float, default=0.35, range=(0.1, 1.0, 0.01))
    """For what is sold, stored or handed in."""
    dust_seconds = export(float, default=0.35, range=(0.1, 1.0, 0.01))
    """For a layer of dust to blow away."""
