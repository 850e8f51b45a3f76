"""What the playground's Save and Hand in would give."""

from dashboard.dense.experiments import experiment_of
from dashboard.dense.inspection import WeightsOnShow
from dashboard.exports.files import export_files, result_link
from dashboard.messages import pack
from dashboard.replay import values_of
from dashboard.settings.training import EPOCH


def _trained(link, nudge):
    values = values_of(link)
    run = experiment_of(values)
    end = run.advance(run.initial_state(), values[EPOCH])
    parameters = pack(end.parameters + nudge, "<f8")
    weights = WeightsOnShow(link=link, epoch=end.epoch, parameters=parameters, diverged=end.stopped)
    return values, weights


def taken_away(link):
    return export_files(*_trained(link, 0.0))


def handed_in(link, nudge=0.0):
    return "https://class.example" + result_link(*_trained(link, nudge))
