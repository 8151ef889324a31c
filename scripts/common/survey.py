"""Where one can walk in a room as it stands now, without waiting for the world's map to catch up."""

from godot import (
    Engine,
    NavigationMesh,
    NavigationMeshSourceGeometryData3D,
    NavigationRegion3D,
    NavigationServer3D,
    Vector3,
)


class Survey:
    """A navigation map of its own, which `close` frees."""

    def __init__(self, room: NavigationRegion3D) -> None:
        mesh = _baked_copy(room) if Engine.is_editor_hint() else room.navigation_mesh
        self._map = NavigationServer3D.map_create()
        self._region = NavigationServer3D.region_create()
        NavigationServer3D.map_set_cell_size(self._map, mesh.cell_size)
        NavigationServer3D.map_set_cell_height(self._map, mesh.cell_height)
        NavigationServer3D.map_set_active(self._map, True)
        NavigationServer3D.region_set_transform(self._region, room.global_transform)
        NavigationServer3D.region_set_navigation_mesh(self._region, mesh)
        NavigationServer3D.region_set_map(self._region, self._map)
        NavigationServer3D.map_force_update(self._map)

    def end_of_walk(self, start: Vector3, goal: Vector3) -> Vector3:
        """As near to the goal as a walker gets."""
        path = NavigationServer3D.map_get_path(self._map, start, goal, True)
        return path[-1] if path else start

    def close(self) -> None:
        NavigationServer3D.free_rid(self._region)
        NavigationServer3D.free_rid(self._map)


def _baked_copy(room: NavigationRegion3D) -> NavigationMesh:
    """The scene's own mesh stays empty, so that none is ever saved to go stale."""
    mesh = room.navigation_mesh.duplicate()
    colliders = NavigationMeshSourceGeometryData3D()
    NavigationServer3D.parse_source_geometry_data(mesh, colliders, room)
    NavigationServer3D.bake_from_source_geometry_data(mesh, colliders)
    return mesh
