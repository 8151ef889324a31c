"""One customer, their tastes and their loyalty."""

from godot import Control, Texture2D, TextureRect, export, exposed, onready

from scripts.common.text import say
from scripts.toast.menus import news, phrases
from scripts.toast.menus.entry import Entry
from scripts.toast.menus.picture_strip import PictureStrip
from scripts.toast.regular import Regular


@exposed
class RegularRow(Entry):
    hearts = export(list[TextureRect])
    """From the first that is won to the last."""
    full_heart = export(Texture2D)
    """One that has been won."""
    empty_heart = export(Texture2D)
    """One that has not."""

    loyalty = onready(Control, "%Loyalty")
    vip = onready(Control, "%Vip")
    tastes = onready(Control, "%Tastes")
    likes = onready(PictureStrip, "%Likes")
    dislikes = onready(PictureStrip, "%Dislikes")

    def show_regular(self, regular: Regular, rank: int, hearts: int) -> None:
        comes = regular.rank <= rank
        if comes:
            detail = say(f"TOAST_GUEST_{regular.id.upper()}_DETAIL")
            self.show_entry(regular.portrait, say(phrases.guest_key(regular)), detail, True)
        else:
            detail = say("TOAST_REGULAR_COMES_AT", {"rank": str(regular.rank)})
            self.show_entry(regular.portrait, say("TOAST_REGULAR_STRANGER"), detail, False)
        self.vip.visible = regular.is_vip
        self.loyalty.visible = comes
        self.tastes.visible = comes
        for index, heart in enumerate(self.hearts):
            heart.texture = self.full_heart if index < hearts else self.empty_heart
        self.likes.show_pictures([news.picture_of(food) for food in regular.likes])
        self.likes.get_parent_control().visible = len(regular.likes) > 0
        self.dislikes.show_pictures([news.picture_of(food) for food in regular.dislikes])
        self.dislikes.get_parent_control().visible = len(regular.dislikes) > 0
