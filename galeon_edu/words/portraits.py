"""What the pupils' pictures are called."""

from galeon_edu.words import Words


def figure_name(picture: str, say: Words) -> str:
    """What a pupil with this picture and no nickname is called."""
    return say(f"portrait-{picture.partition('-')[0]}")


def portrait_name(picture: str, say: Words) -> str:
    figure, _, frame = picture.partition("-")
    return say("portrait-name", figure=say(f"portrait-{figure}"), frame=say(f"portrait-{frame}"))
