from splitgui.text import MAX_NAME, distinct_names, phrase, plain


def test_plain_text_is_one_printable_line():
    assert plain(" a\x1b[1m\r\n\u202eb\x9b ") == "a [1m b"
    assert plain("x" * 50, 5) == "xxxx…"


def test_equal_and_blank_names_become_distinct():
    assert distinct_names(["Mila", " mila", "", "Mila"]) == ["Mila", "mila 2", "#3", "Mila 3"]
    assert distinct_names(["Mila", "Mila\u200b", "\u200b"]) == ["Mila", "Mila\u200b 2", "#3"]
    long = distinct_names(["Я" * 40] * 8)
    assert (len(set(long)), max(map(len, long))) == (8, MAX_NAME)


def test_a_field_is_never_read_as_a_template():
    assert phrase("{a}!", a=phrase("<{b}>", b="{a.__class__}")).render() == "<{a.__class__}>!"
