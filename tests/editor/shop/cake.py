from godot import Resource, export, exposed


@exposed
class Cake(Resource):
    price = export(int, default=10)
