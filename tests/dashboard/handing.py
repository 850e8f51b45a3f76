"""What the playground's Save and Hand in would give."""

from dashboard.exports.files import export_files
from dashboard.playback.experiments import experiment_of
from dashboard.playback.inspection import WeightsOnShow
from dashboard.playback.messages import pack
from dashboard.playback.replay import values_of
from dashboard.settings import links
from dashboard.settings.training import EPOCH


def taken_away(link, nudge=0.0):
    values = values_of(link)
    run = experiment_of(values)
    end = run.advance(run.initial_state(), values[EPOCH])
    parameters = pack(end.parameters + nudge, "<f8")
    return export_files(
        WeightsOnShow(link=link, epoch=end.epoch, parameters=parameters, diverged=end.stopped)
    )


def handed_in(link, nudge=0.0):
    return "https://class.example" + links.write(
        values_of(link).with_changes(**taken_away(link, nudge)["patch"])
    )
