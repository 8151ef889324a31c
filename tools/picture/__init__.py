"""Makes the README's picture."""
