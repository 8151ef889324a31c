"""All the food in the kitchen: one view for each thing that the rules have, sent to where it belongs."""

from typing import cast

from godot import Node3D, PackedScene, Transform3D, Vector3, export, exposed

from scripts.toast.cookbook import Cookbook
from scripts.toast.food.dish import Dish
from scripts.toast.food.food_view import FoodView
from scripts.toast.food.fries_view import FriesView
from scripts.toast.food.larder import Larder
from scripts.toast.food.piece_view import PieceView
from scripts.toast.food.sandwich_view import SandwichView
from scripts.toast.food.stacking import height_of, portions_of
from scripts.toast.rules.dishes import Fries, Piece, Plate, Sandwich
from scripts.toast.stations.worktop import Placing


@exposed
class Spread(Node3D):
    piece_scene = export(PackedScene)
    """Its root is a PieceView."""
    sandwich_scene = export(PackedScene)
    """Its root is a SandwichView."""
    fries_scene = export(PackedScene)
    """Its root is a FriesView."""
    dish_scene = export(PackedScene)
    """Its root is a Dish."""
    drop_height = export(float, default=0.9, range=(0.0, 2.0, 0.05))
    """Metres that a new thing falls when no hand has brought it."""

    larder: Larder

    def __init__(self) -> None:
        super().__init__()
        self.views: dict[Piece | Sandwich | Fries, FoodView] = {}
        self.in_hand: FoodView | None = None
        """It is left where the hand has it."""

    def begin(self, cookbook: Cookbook) -> None:
        self.larder = Larder(cookbook)
        self.views = {}
        self.in_hand = None
        for view in self.get_children():
            view.queue_free()

    def arrange(self, placings: list[Placing], hand: Vector3 | None) -> None:
        """Whatever is new comes from the hand, if that has just let go."""
        for placing in placings:
            if placing.thing not in self.views:
                view = self.views[placing.thing] = self._new_view(placing.thing)
                above = placing.holder.global_transform.translated(Vector3.UP * self.drop_height)
                view.appear_at(above if hand is None else Transform3D(above.basis, hand))
            view = self.views[placing.thing]
            if isinstance(view, SandwichView):
                view.is_on_grill = placing.is_on_grill
            is_waiting = isinstance(view, FriesView) and view.seconds_in_basket > 0.0
            if view is not self.in_hand and not is_waiting:
                view.belong_to(placing.holder)
        for view in self.take_unplaced(placings):
            view.leave_for(view.global_position)

    def take_unplaced(self, placings: list[Placing]) -> list[FoodView]:
        """The views of what the rules no longer have, which the caller sees off."""
        placed = [placing.thing for placing in placings]
        taken = [self.views.pop(thing) for thing in list(self.views) if thing not in placed]
        if self.in_hand in taken:
            self.in_hand = None
        return taken

    def top_of(self, sandwich: Sandwich | None, holder: Node3D) -> Vector3:
        """By the rules, so that what aims at it need not wait for anything to land."""
        return holder.to_global(
            Vector3.UP * (0.0 if sandwich is None else height_of(sandwich.pieces, self.larder))
        )

    def new_piece(self, food: str, at: Vector3) -> PieceView:
        view = cast(PieceView, self._add(self.piece_scene))
        view.show_food(food, self.larder)
        view.appear_at(Transform3D().translated(at))
        return view

    def new_dish(self, plate: Plate, at: Transform3D) -> Dish:
        dish = cast(Dish, self._add(self.dish_scene))
        dish.lay(plate, self.larder)
        dish.appear_at(at)
        return dish

    def drop_top_piece(self, sandwich: Sandwich, board: Node3D, hand: Vector3 | None) -> None:
        """It falls by itself, and becomes part of the stack as it lands."""
        stack, piece = self.views[sandwich], sandwich.pieces[-1]
        if isinstance(stack, SandwichView) and len(sandwich.pieces) > 1:
            goal = board.global_transform * portions_of(sandwich.pieces, self.larder)[-1].place
            view = self.new_piece(
                piece.food, goal.origin + Vector3.UP * self.drop_height if hand is None else hand
            )
            stack.await_piece(piece, view)
            view.fly_to(goal)

    def _new_view(self, thing: Piece | Sandwich | Fries) -> FoodView:
        if isinstance(thing, Piece):
            return self.new_piece(thing.food, Vector3.ZERO)
        if isinstance(thing, Fries):
            fries = cast(FriesView, self._add(self.fries_scene))
            fries.show_fries(thing, self.larder)
            return fries
        sandwich = cast(SandwichView, self._add(self.sandwich_scene))
        sandwich.show_sandwich(thing, self.larder)
        return sandwich

    def _add(self, scene: PackedScene) -> FoodView:
        view = cast(FoodView, scene.instantiate())
        self.add_child(view)
        return view
