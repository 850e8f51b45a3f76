"""What the buttons in a lesson's text do to its form."""

from dashboard.course.own_settings import with_own
from dashboard.messages import Count
from dashboard.settings.links import Link
from dashboard.settings.presets import challenge_preset, experiment_preset, preset
from dashboard.ui.form_changes import Action, FormChange
from dashboard.ui.form_state import Check, Texts


class TryExperiment(Action):
    index: Count  # among the lesson's experiments

    def apply(self, change: FormChange) -> None:
        change.tried, change.tried_at = self.index, self.number
        change.load(experiment_preset(change.values, self.index), play=True)


class StartChallenge(Action):
    question: Count

    def apply(self, change: FormChange) -> None:
        change.tried = None
        change.load(challenge_preset(change.values, self.question))


class ShowSolution(Action):
    """Brings back the settings with which the student met a challenge's goal."""

    evidence: Link

    def apply(self, change: FormChange) -> None:
        change.tried = None
        change.load(preset(change.values, self.evidence.removeprefix("?")))


class CheckChallenge(Action):
    """Has the settings judged as they are now, as a try at that challenge."""

    question: Count

    def apply(self, change: FormChange) -> None:
        texts, is_experiment = change.values.changed_texts, change.is_experiment()
        change.checks.append(
            Check(
                question=self.question, number=self.number, texts=texts, is_experiment=is_experiment
            )
        )


class OpenOwnWork(Action):
    """Brings back what the student made and saved, such as drawings, at the epoch on show."""

    texts: Texts

    def apply(self, change: FormChange) -> None:
        change.load(with_own(change.values, dict(self.texts)))
