"""Taking the screens apart, at exit or when a shop is left."""

from godot import Engine, Node, ScrollContainer


def empty_containers(root: Node) -> None:
    """Frees what is in every container under a node that has left the tree.

    Debian's release template reports two false errors for each control that leaves a container. Errors are
    silenced for that one step, in which no script runs, so real ones still show.
    """
    was_reporting = Engine.print_error_messages
    for container in reversed(root.find_children("*", "Container", True, False)):
        for child in container.get_children():
            Engine.print_error_messages = False
            container.remove_child(child)
            Engine.print_error_messages = was_reporting
            child.free()
        if isinstance(container, ScrollContainer):
            # Its scroll bars are the engine's own, and leave only when it is freed.
            Engine.print_error_messages = False
            container.free()
            Engine.print_error_messages = was_reporting
