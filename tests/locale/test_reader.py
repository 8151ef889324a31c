import pytest

from addons.locale.reader import Refused, merged, read_folder, read_table
from addons.locale.reader.encoding import MOST_BYTES
from tests.locale.forms import FORMS, HEADER, ROWS, TABLE, saved, texts_of, written


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        file = tmp_path / "shop.csv"
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        before = file.read_bytes(), file.stat().st_mtime_ns
        try:
            return merged([read_table(file)])
        finally:
            assert (file.read_bytes(), file.stat().st_mtime_ns) == before

    return read_bytes


@pytest.mark.parametrize("form", FORMS)
def test_every_saved_form_gives_the_same_texts(read, form):
    assert read(FORMS[form](TABLE)) == texts_of(TABLE)


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("keys,ja\nA_B,カフェ", {"ja": {"A_B": "カフェ"}}),
        ("keys,ja\nA_B,本日のカフェ".encode("cp949"), {"ja": {"A_B": "本日のカフェ"}}),
        (
            "Key,PT-br,zh_hant,ko-KR\nA_B,a,b,다",
            {"pt_BR": {"A_B": "a"}, "zh_Hant": {"A_B": "b"}, "ko": {"A_B": "다"}},
        ),
        ("keys,id\nA_B,Kafe", {"id": {"A_B": "Kafe"}}),
        ("keys,ko,fr\nA_B,가", {"ko": {"A_B": "가"}, "fr": {}}),
        ("keys,ko\nA_B,가\nA_B,가", {"ko": {"A_B": "가"}}),
        ('keys,en\nA_B,a 12" pizza', {"en": {"A_B": 'a 12" pizza'}}),
        ("keys,ko,en\nA_B,???,???", {"ko": {"A_B": "???"}, "en": {"A_B": "???"}}),
        ("keys,ko,en\nA_B,정말??,Really?", {"ko": {"A_B": "정말??"}, "en": {"A_B": "Really?"}}),
        ("keys,ko,en\nA_B,OK?,Fine??", {"ko": {"A_B": "OK?"}, "en": {"A_B": "Fine??"}}),
        ("keys,ko\nA_B,가\u2060나\v다", {"ko": {"A_B": "가나\n다"}}),
        ("keys,ko\nA_B,=1+1", {"ko": {"A_B": "=1+1"}}),
    ],
)
def test_what_is_odd_but_clear_is_read(read, content, texts):
    assert read(content) == texts


def with_row(line):
    return written([HEADER, ROWS[2]]) + line + "\n" + written(ROWS[:2])


REFUSALS = {
    "saved as Western": (written(TABLE).encode("cp1252", "replace"), 2, "question marks"),
    "saved as Western, with a dot": ("keys,ko\nA_B,?? · ??\n".encode("cp1252"), 2, "question marks"),
    "one cell lost": (with_row("SHOP_X,??: WASD,Move: WASD"), 3, "question marks"),
    "one syllable lost": (with_row("SHOP_X,?,Yes"), 3, "question marks"),
    "Japanese lost": ("keys,ja\nA_B,???", 2, "question marks"),
    "an accent lost to CP949": ("keys,ko,fr\nA_B,준비,prêt".encode("cp949", "replace"), 2, "CP949 lacks"),
    "replacement marks": (with_row("SHOP_X,\ufffd\ufffd,Cafe"), 3, "cannot be read"),
    "cut inside a letter": (saved(TABLE) + "SHOP_X,카페".encode()[:-1], 7, "cannot be read"),
    "a bad byte in a note": (saved(TABLE) + b"SHOP_X,a,b,caf\xe9", 7, "not text"),
    "UTF-8 opened as Western": (saved(TABLE).decode("cp1252", "ignore"), 2, "wrong encoding"),
    "CP949 opened as Western": (saved([HEADER, ROWS[4]], "cp949").decode("latin-1"), 2, "wrong encoding"),
    "UTF-8 opened as CP949": (with_row("SHOP_X,?ㅻ·?쇱씤 移댄럹,Cafe"), 3, "wrong encoding"),
    "Shift JIS": ("keys,ja\nA_B,あいう".encode("shift_jis"), 2, "cannot be told"),
    "GBK": ("keys,zh\nA_B,咖啡馆".encode("gbk"), 2, "cannot be told"),
    "Western French": ("keys,fr\nA_B,Café crème".encode("cp1252"), 2, "cannot be read"),
    "a formula's error": (with_row("SHOP_X,#NAME?,+5 points"), 3, "formula error"),
    "an unquoted comma": (with_row("SHOP_X,네,Yes, please,A note"), 3, "no heading"),
    "a column with no heading": ("keys,ko,\nA_B,가,カ", 2, "no heading"),
    "an unquoted line break": (with_row("SHOP_X,첫 줄\n둘째 줄,Two lines"), 4, "not a key"),
    "an open quote": (with_row('SHOP_X,"네,Yes'), 3, "quotation mark"),
    "a quote that closes rows later": ('keys,en\nA_B,"a\nA_C,12"\n', 2, "quotation mark"),
    "no key": (with_row(",네,Yes"), 3, "no key"),
    "a row with another separator": (with_row("SHOP_X;네;Yes"), 3, "one cell"),
    "two texts for a key": (with_row("SHOP_NOTICE,열었어요,Open"), 3, "duplicate key SHOP_NOTICE"),
    "two Korean columns": ("title\nkeys,ko,KO\n", 2, "both ko"),
    "a language by name": ("keys,ko,Japanese\n", 1, "Change it to ja"),
    "a country for a language": ("keys,kr,en\n", 1, "Change it to ko"),
    "a second table": (with_row("keys,en,ko"), 3, "second table"),
    "no header": (written(ROWS), 1, "no row names the columns"),
    "nothing": (b"", 1, "empty"),
    "a workbook": (b"PK\x03\x04...", None, "workbook"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_what_is_ambiguous_or_destroyed_is_refused_with_file_row_and_cure(read, case):
    content, row, cause = REFUSALS[case]
    with pytest.raises(Refused) as caught:
        read(content)
    message = str(caught.value)
    assert f"shop.csv: row {row}: " in message if row else "shop.csv: " in message
    assert cause in message
    assert caught.value.cure[1:] in message


def test_a_file_at_the_size_limit_is_read_and_a_larger_one_is_refused_unread(read, tmp_path):
    start = b"keys,en\nA_B,"
    assert len(read(start.ljust(MOST_BYTES, b"a"))["en"]["A_B"]) == MOST_BYTES - len(start)
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(MOST_BYTES + 1)
    with pytest.raises(Refused, match="size limit of 2 MB"):
        read_table(tmp_path / "huge.csv")


def test_a_folder_gives_every_language_and_passes_over_lock_files(tmp_path):
    (tmp_path / "shop.csv").write_bytes(saved(TABLE))
    (tmp_path / "Japanese.CSV").write_text("keys,ja\nSHOP_NAME,カフェ\n", "utf-8")
    for litter in ("._shop.csv", "~$shop.csv", ".~lock.shop.csv#"):
        (tmp_path / litter).write_bytes(b"\x00\x05\x16\x07")
    texts = read_folder(tmp_path)
    assert texts == {**texts_of(TABLE), "ja": {"SHOP_NAME": "カフェ"}}
    assert list(texts) == ["ko", "en", "ja"]


def test_a_stray_copy_that_disagrees_is_refused_naming_both_files(tmp_path):
    (tmp_path / "shop.csv").write_bytes(saved(TABLE))
    (tmp_path / "shop (1).csv").write_text("keys,en\n\nSHOP_NAME,Old name\n", "utf-8")
    with pytest.raises(Refused, match=r"shop\.csv: row 2: duplicate key SHOP_NAME.*shop \(1\)\.csv: row 3"):
        read_folder(tmp_path)
