"""What the playground's Save and Hand in would give."""

from dashboard.classwork.exports import Leaving, take_away
from dashboard.runs.experiments import experiment_of
from dashboard.runs.replay import values_of
from dashboard.runs.wire import pack
from dashboard.settings import links
from dashboard.settings.training import EPOCH


def taken_away(link, nudge=0.0):
    values = values_of(link)
    run = experiment_of(values)
    end = run.advance(run.begin(), values[EPOCH])
    parameters = pack(end.parameters + nudge, "<f8")
    return take_away(
        Leaving(link=link, epoch=end.epoch, parameters=parameters, diverged=end.stopped)
    )


def handed_in(link, nudge=0.0):
    return "https://class.example" + links.write(
        values_of(link).but(**taken_away(link, nudge)["patch"])
    )
