"""The flat pictures of the screens, from the drawings in tools/assets/drawings/."""
