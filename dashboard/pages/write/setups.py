"""The settings that a card holds: taken from the preview, and put into words."""

from dataclasses import replace
from urllib.parse import urlencode

from dashboard.course.facts import trains
from dashboard.pages.write.cards import FRONT, Card
from dashboard.pages.write.fields import text_in
from dashboard.settings import links
from dashboard.settings.presets import PREFERENCES, preset_query
from dashboard.settings.setting import Values
from dashboard.settings.training import CHANGES, EPOCH, SELECT, STOP
from dashboard.settings.wording import setting_in_words

USUAL_EPOCHS = 300  # for a new experiment, if the preview has not been trained


def field_of(card: Card) -> str:
    return "defaults" if card.kind == FRONT else "set"


def query_of(card: Card) -> str:
    return text_in((card.fields or {}).get(field_of(card)))


def query_from(on_show: Values, kind: str) -> str:
    """The preview's settings, as this kind of card keeps them."""
    if kind == FRONT:
        plain = replace(on_show, form=replace(on_show.form, defaults={}))
        unwanted = PREFERENCES - {"speed", "pace"}
        kept = {key: text for key, text in plain.changed_texts.items() if key not in unwanted}
        return urlencode(kept, safe=",:;")
    if kind == "challenge":
        return preset_query(on_show, without=(EPOCH.key, CHANGES.key, SELECT.key))
    if kind == "try" and trains(on_show) and not on_show[EPOCH]:
        on_show = on_show.with_changes(epoch=str(min(USUAL_EPOCHS, int(on_show[STOP]))))
    return preset_query(on_show)


def epochs_in(query: str) -> str:
    return dict(links.pairs_of(f"?{query}")).get(EPOCH.key, "")


def with_epochs(query: str, epochs: str) -> str:
    pairs = [pair for pair in links.pairs_of(f"?{query}") if pair[0] != EPOCH.key]
    return urlencode([*pairs, (EPOCH.key, epochs)] if epochs else pairs, safe=",:;")


def in_words(card: Card, values: Values) -> list[str]:
    """Each setting that the card names. An experiment's epochs have a box of their own."""
    given = links.read(values.form, f"?{query_of(card)}")
    keys = dict(links.pairs_of(f"?{query_of(card)}")).keys() - {"step"}
    keys -= {EPOCH.key} if card.kind == "try" else set()
    return [
        setting_in_words(setting, given.texts[setting.key])
        for setting in values.form
        if setting.key in keys
    ]
