"""Models' vertices, kept in two pictures. Copies of one blank mesh can then each show a different model."""

import math
from typing import cast

from godot import ArrayMesh, Color, Image, ImageTexture, Mesh, SurfaceTool, Transform3D, Vector2, Vector3

COLUMNS = 270
"""The corners of ninety triangles."""
ROWS = 512


class VertexSheet:
    def __init__(self) -> None:
        self.rows_used = 0
        self._point_pixels = Image.create_empty(COLUMNS, ROWS, False, Image.FORMAT_RGBAH)
        self._normal_pixels = Image.create_empty(COLUMNS, ROWS, False, Image.FORMAT_RGBAH)
        self._rows_sent = 0
        self.points = ImageTexture.create_from_image(self._point_pixels)
        """With U in the alpha."""
        self.normals = ImageTexture.create_from_image(self._normal_pixels)
        """With V in the alpha."""

    def add(self, mesh: Mesh, placing: Transform3D) -> int:
        """Gives how many rows its one surface took, or 0 if it does not suit or fit."""
        arrays = mesh.surface_get_arrays(0)
        if any(arrays[kind] is None for kind in [Mesh.ARRAY_NORMAL, Mesh.ARRAY_TEX_UV, Mesh.ARRAY_INDEX]):
            return 0
        points = cast(list[Vector3], arrays[Mesh.ARRAY_VERTEX])
        normals = cast(list[Vector3], arrays[Mesh.ARRAY_NORMAL])
        swatches = cast(list[Vector2], arrays[Mesh.ARRAY_TEX_UV])
        corners = cast(list[int], arrays[Mesh.ARRAY_INDEX])
        rows = math.ceil(len(corners) / COLUMNS)
        if self.rows_used + rows > ROWS:
            return 0
        for index, corner in enumerate(corners):
            column, row = index % COLUMNS, self.rows_used + index // COLUMNS
            point, normal, swatch = (
                placing * points[corner],
                placing.basis * normals[corner],
                swatches[corner],
            )
            self._point_pixels.set_pixel(column, row, Color(point.x, point.y, point.z, swatch.x))
            self._normal_pixels.set_pixel(column, row, Color(normal.x, normal.y, normal.z, swatch.y))
        self.rows_used += rows
        return rows

    def send(self) -> None:
        """To the graphics card, if anything has been added."""
        if self._rows_sent != self.rows_used:
            self._rows_sent = self.rows_used
            self.points.update(self._point_pixels)
            self.normals.update(self._normal_pixels)


def blank_mesh(rows: int) -> ArrayMesh:
    """Each vertex is only the address of a pixel. Those past a model's end read zero, and draw nothing."""
    maker = SurfaceTool()
    maker.begin(Mesh.PRIMITIVE_TRIANGLES)
    for row in range(rows):
        for column in range(COLUMNS):
            maker.add_vertex(Vector3(column, row, 0))
    return maker.commit()
