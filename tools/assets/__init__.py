"""Makes the generated models, textures and audio: `python3 run.py assets`."""
