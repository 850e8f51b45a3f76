"""A run of engine/models as a program. It has the page's start and batches, and so its loss."""

from dashboard.errors import RefusedError
from dashboard.exports.libraries import CLASSIFIER_LIBRARIES, LIBRARIES
from dashboard.exports.sources import TEMPLATES, source_of
from dashboard.playback.classifier import ClassifierModel
from dashboard.playback.model import Model
from engine.models.classifier import loss_slope, losses
from engine.optimizers import OPTIMIZERS
from engine.randomness import Purpose


def classifier_program(model: Model, library: str, epochs: int) -> str:
    if library not in CLASSIFIER_LIBRARIES or not isinstance(model, ClassifierModel):
        raise RefusedError(f"Foldlab cannot write this network for {LIBRARIES[library]}.")
    run, network = model.run, model.run.network
    if not run.train.y.size:
        raise RefusedError("There is nothing to train on yet.")
    optimizer = OPTIMIZERS[run.hyper.optimizer]
    return TEMPLATES.get_template(f"classifiers/{library}.jinja").render(
        run=run,
        library=LIBRARIES[library],
        kind=network.forward.__module__.rpartition(".")[2],
        epochs=epochs,
        sets={"train": run.train, **({"test": run.test} if run.test.y.size else {})},
        weights=network.weights(run.start().parameters),
        batch_stream=int(Purpose.BATCHES),
        network_source=source_of(network.forward, network.backward, losses, loss_slope),
        optimizer=optimizer,
        optimizer_source=source_of(optimizer.update),
    )
