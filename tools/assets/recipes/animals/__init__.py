"""The town's cats and dogs: one rig, and the parts and clothes that they are put together from."""
