"""The model card of a network that learned from a table."""

from dashboard.dense.data_summary import describe_table
from dashboard.dense.groups import group_table
from dashboard.description import Description, ModelCard
from dashboard.settings import training as s
from dashboard.settings.setting import Values
from engine import Array
from engine.experiment import Experiment


def card_scores(values: Values, run: Experiment, parameters: Array, epoch: int) -> Description:
    scores = group_table(values, run, parameters)
    return scores._replace(words=f"At epoch {epoch:,}. {scores.words}")


def table_card(values: Values, run: Experiment, scores: Description) -> ModelCard:
    data = describe_table(values, run.data)
    return ModelCard(values[s.PURPOSE], data, scores, values[s.FAILURES])
