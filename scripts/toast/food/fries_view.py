"""A portion of fries: loose in the basket, and then in a carton beside the shaker that seasoned it."""

from godot import Marker3D, Node3D, PackedScene, Vector2, export, exposed, onready

from scripts.toast.food.food_mesh import FoodMesh, Portion
from scripts.toast.food.food_view import FoodView
from scripts.toast.food.larder import Kind, Larder
from scripts.toast.rules.dishes import Fries
from scripts.toast.stations.worktop import places_under


@exposed
class FriesView(FoodView):
    carton = export(PackedScene)
    """Stands on the origin, round the model of the cut."""

    model = onready(FoodMesh, "%Model")
    heap = onready(Node3D, "%Heap")
    packed = onready(Marker3D, "%Packed")
    shaker = onready(Marker3D, "%Shaker")

    fries: Fries
    _larder: Larder

    def __init__(self) -> None:
        super().__init__()
        self.seconds_in_basket = 0.0
        """How much longer it waits under the shaker, though the rules have it in a carton."""
        self._is_packed = False

    def show_fries(self, fries: Fries, larder: Larder) -> None:
        self.fries, self._larder = fries, larder
        self._arrange(bool(fries.seasoning))
        self.refresh(0.0)

    def refresh(self, delta: float) -> None:
        self.seconds_in_basket = max(self.seconds_in_basket - delta, 0.0)
        if self.fries.seasoning:
            if not self._is_packed and self.seconds_in_basket == 0.0:
                self._arrange(True)
                self.squish()
            self.model.tune("seasoning", self._larder.cookbook.ingredient(self.fries.seasoning).specks)
        self.model.tune("doneness", Vector2(self.fries.doneness, 0.0))

    def _arrange(self, is_packed: bool) -> None:
        self._is_packed = is_packed
        cut = self._larder.stock_of(self.fries.cut)
        if is_packed:
            carton = Portion(self._larder.prepared(self.carton, Kind.PLAIN), self.packed.transform)
            shaker = Portion(self._larder.stock_of(self.fries.seasoning), self.shaker.transform)
            self.model.merge([Portion(cut, self.packed.transform), carton, shaker])
        else:
            self.model.merge([Portion(cut, place.transform) for place in places_under(self.heap)])
