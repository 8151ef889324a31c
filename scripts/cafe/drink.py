"""One line of the menu."""

from godot import Color, PackedScene, Resource, export, exposed


@exposed
class Drink(Resource):
    id = export(str, default="")
    """Its name in events. Its name on screen is the row DRINK_<ID> of locale/cafe.csv."""
    price = export(int, default=4500, range=(100, 50000, 100))
    """In won."""
    look = export(PackedScene)
    """The cup, as the machine fills it and the cat carries it."""
    colour = export(Color, default=Color(0.4, 0.22, 0.13))
    """Of the stream that the machine pours."""
