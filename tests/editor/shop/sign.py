from godot import Node, export, exposed


@exposed
class Sign(Node):
    words = export(str, default="")

    def _process(self, delta: float) -> None:
        self.editor_description = self.words.upper()

    def on_sold(self, price: int) -> None:
        print("sold for", price)
