"""The goals and tips of Splito's challenges."""

from splitgui.present.i18n import tr


def goals(target: int) -> dict[str, str]:
    return {
        "left": tr("End with %n point(s) in the zone on your left.", n=target),
        "right": tr("End with %n point(s) in the zone on your right.", n=target),
        "both": tr("End with %n point(s) in each of your two zones.", n=target),
        "objectives": tr("Meet %n objective(s) in your two zones.", n=target),
    }


def tips() -> dict[str, str]:
    return {
        "zero": tr("Your two zones are multiplied, so a zero spoils it all. Help the weaker one."),
        "objectives": tr("Lay an objective in a zone that already has its cards."),
        "times": tr("Four times four is more than seven times one. Keep your zones even."),
        "big-cards": tr("I love fives and sixes. Give our zone objectives that ask for them."),
        "exact": tr("One card too many spoils an exact number. Put spare cards in your other zone."),
        "comeback": tr("One more point in your weaker zone is worth the most."),
        "races": tr("To have the most, you must beat every other zone. Count their cards too."),
        "ask": tr("Ask the neighbour on your right to play on your side. It helps!"),
        "balance": tr("Before each card, look which of your zones has fewer points."),
        "best-zone": tr("I feed my best zone. Make ours the best, and I will help you."),
        "hands": tr(
            "The hands go round. If two cards are good, one may come back, or a neighbour may play it."
        ),
        "dump": tr("A card that hurts one zone may do no harm in the other."),
        "rival": tr("Points in a zone help its other owner too. Gain yours with whoever is behind."),
    }
