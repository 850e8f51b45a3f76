"""The network that a page shows, for a small picture of it."""

from dashboard.catalog import page_of
from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.inspection import trained_weights
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Form, Values


def has_picture(form: Form) -> bool:
    return form is PLAYGROUND or page_of(form).picture is not None


def model_on_show(values: Values) -> FixedModel:
    if picture := page_of(values.form).picture:
        return picture(values)
    run, parameters = trained_weights(values).unpacked()
    return FixedModel(run.network, parameters, run.data.train, run.data.window)
