"""A plate, which can show by itself what is on it."""

from typing import cast

from godot import Marker3D, Node3D, PackedScene, export, exposed, onready

from scripts.toast.cookbook import Cookbook
from scripts.toast.food.food_view import FoodView
from scripts.toast.food.fries_view import FriesView
from scripts.toast.food.larder import Larder
from scripts.toast.food.piece_view import PieceView
from scripts.toast.food.sandwich_view import SandwichView
from scripts.toast.rules.dishes import Plate


@exposed
class Dish(FoodView):
    """It is 3 m wide and 2.5 m deep about its origin, is seen from +Z, and needs no light."""

    sandwich_scene = export(PackedScene)
    """Its root is a SandwichView."""
    fries_scene = export(PackedScene)
    """Its root is a FriesView."""
    piece_scene = export(PackedScene)
    """Its root is a PieceView."""

    main = onready(Marker3D, "%Main")
    side = onready(Marker3D, "%Side")
    garnish = onready(Marker3D, "%Garnish")

    def show_plate(self, plate: Plate, cookbook: Cookbook) -> None:
        """At once, in the place of the last. The dish must be in the tree."""
        self.lay(plate, Larder(cookbook))

    def lay(self, plate: Plate, larder: Larder) -> None:
        for place in [self.main, self.side, self.garnish]:
            for old in place.get_children():
                old.free()
        cast(SandwichView, _add(self.sandwich_scene, self.main)).show_sandwich(plate.sandwich, larder)
        if plate.side is not None:
            cast(FriesView, _add(self.fries_scene, self.side)).show_fries(plate.side, larder)
        if plate.garnish:
            cast(PieceView, _add(self.piece_scene, self.garnish)).show_food(plate.garnish, larder)
        self.reset_physics_interpolation()


def _add(scene: PackedScene, place: Node3D) -> FoodView:
    view = cast(FoodView, scene.instantiate())
    place.add_child(view)
    return view
