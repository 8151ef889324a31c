"""The picture that colours every model."""

from tools.assets.kit.palette import atlas
from tools.assets.registry import ATLAS, Recipes

# Compression and mipmaps would both bleed one swatch into the next.
_LOSSLESS = """[remap]

importer="texture"
type="CompressedTexture2D"

[params]

compress/mode=0
mipmaps/generate=false
process/fix_alpha_border=false
detect_3d/compress_to=0
"""

recipes = Recipes()
recipes.file(ATLAS, _LOSSLESS)(atlas)
