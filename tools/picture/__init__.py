"""Makes the README's picture, and the title's postcard."""
