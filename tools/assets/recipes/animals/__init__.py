"""The town's animals: one rig, and the parts and clothes that they are put together from."""
