"""A module runs when Python would import it, and not because a type names it."""

from town.seat import HEIGHTS

if __name__ == "__main__":
    print("never")
else:
    print("imported")
if __name__ != "__main__":
    print("not main")


def main() -> None:
    print(HEIGHTS)
    from town.room import SEATS, Mood, Room, Stool

    print(SEATS, list(Mood), Stool().visit(Room(), Mood.CALM).size)
