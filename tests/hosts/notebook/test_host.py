from xml.etree import ElementTree

from galeon_edu import lesson, sail


def test_without_widgets_the_output_is_a_picture_of_the_route():
    shown = sail("2 4 2", hold=["addition"])._repr_mimebundle_()
    assert "goes overboard" in ElementTree.fromstring(shown["image/svg+xml"]).get("aria-label")
    assert "The third die is a mistake" in shown["text/plain"]


def test_in_a_plain_script_a_voyage_ends_at_once():
    screen = lesson(1)
    for key in ("picture-fish-round", "die-2", "sail"):
        screen.press(key)
    assert "next" in screen.page.actions
