"""One module for each family of assets. A module lists what it makes in its `recipes`."""
