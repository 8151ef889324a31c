"""One level of picture quality. The three are in assets/quality/."""

from godot import RenderingServer, Resource, Viewport, export, exposed


@exposed
class Quality(Resource):
    antialiasing = export(Viewport.MSAA, default=Viewport.MSAA_4X)
    """Multisampling of the 3D picture."""
    resolution = export(float, default=1.0, range=(0.25, 2.0, 0.05))
    """The 3D picture's size, over the window's. Text and panels are always drawn at full size."""
    shadow_detail = export(float, default=1.0, range=(0.125, 2.0, 0.125))
    """The sun's shadow map, over the size in the project settings."""
    shadow_softness = export(
        RenderingServer.ShadowQuality, default=RenderingServer.SHADOW_QUALITY_SOFT_MEDIUM
    )
    """How much a shadow's edge is filtered."""
    particles = export(float, default=1.0, range=(0.1, 2.0, 0.05))
    """The particles of each effect, over the number in its scene."""
