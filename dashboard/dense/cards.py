"""The model card of a network that learned from a table."""

from dashboard.dense.data_summary import describe_table
from dashboard.dense.groups import group_table
from dashboard.description import ModelCard
from dashboard.settings import training as s
from dashboard.settings.setting import Values
from engine import Array
from engine.experiment import Experiment


def table_card(values: Values, run: Experiment, parameters: Array, epoch: int) -> ModelCard:
    scores = group_table(values, run, parameters)
    scores = scores._replace(words=f"At epoch {epoch:,}. {scores.words}")
    data = describe_table(values, run.data)
    return ModelCard(values[s.PURPOSE], data, scores, values[s.FAILURES])
