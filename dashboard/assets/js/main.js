/** Gives Dash the components and clientside callbacks, and starts it. */

import * as descent from "./callbacks/descent.js";
import * as form from "./callbacks/form.js";
import * as lesson from "./callbacks/lesson.js";
import * as mark from "./callbacks/mark.js";
import * as shell from "./callbacks/shell.js";
import * as trainer from "./callbacks/trainer.js";
import * as work from "./callbacks/work.js";
import * as write from "./callbacks/write.js";
import { Address, revisit } from "./components/address.js";
import * as answers from "./components/answers.js";
import { ConfusionTable } from "./components/confusion-table.js";
import { DraftEditor } from "./components/draft-editor.js";
import { DrawingPad } from "./components/drawing-pad.js";
import { CopyLink, EditTracker, UpToDate, watchTyping } from "./components/edits.js";
import { Field, UnitGallery, UnitPicture } from "./components/field.js";
import { ForSelection, WeightEditor } from "./components/inspector.js";
import { MatrixSpace } from "./components/matrix-space.js";
import { NetworkDiagram } from "./components/network-diagram.js";
import { Orbit } from "./components/orbit.js";
import { Pane, Player, PlayerProvider, Readout, Timeline } from "./components/player.js";
import { PlotPointer } from "./components/plot-pointer.js";
import { Presenter } from "./components/presenter.js";
import { PreviewFrame } from "./components/preview-frame.js";
import { noteConnection, RequestGate } from "./components/request-gate.js";
import { LiveSpace, Space } from "./components/space.js";
import * as stages from "./components/stage-player.js";
import { StrokePad } from "./components/stroke-pad.js";
import * as studentWork from "./components/student-work.js";
import { RunPictures, Thumbnail } from "./components/thumbnail.js";
import * as wrappers from "./components/wrappers.js";
import { awaitDashStore } from "./dash-store.js";

Object.assign(window, {
  foldlab: {
    ...{
      Address,
      DraftEditor,
      DrawingPad,
      Orbit,
      PlotPointer,
      Presenter,
      PreviewFrame,
      RequestGate,
      RunPictures,
      Thumbnail,
      ...answers,
      ...studentWork,
      ...wrappers,
    },
    ...{ Field, NetworkDiagram, Pane, Player, PlayerProvider, Readout, Timeline, UnitPicture },
    ...{ CopyLink, EditTracker, ForSelection, UpToDate, WeightEditor },
    ...{ ConfusionTable, LiveSpace, MatrixSpace, Space, StrokePad, UnitGallery, ...stages },
  },
});
dash_clientside.foldlab = {
  ...descent,
  ...form,
  ...lesson,
  ...mark,
  ...shell,
  ...trainer,
  ...work,
  ...write,
};

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) =>
  shell.showTheme(matches ? "dark" : "light"),
);

/**
 * Dash reports a failed request here and nowhere else.
 * @param {{inputs: {id: any}[]}} callback
 * @param {{error?: {status?: number}}} result
 */
function callbackResolved(callback, { error }) {
  if (callback.inputs.some(({ id }) => id === "visits")) {
    noteConnection("page", Boolean(error));
    if (error) setTimeout(revisit, 2000 + 2000 * Math.random());
  } else if (error) {
    const { gate } = callback.inputs[0].id; // Dash does not say which match of a pattern it was
    window.dispatchEvent(
      new CustomEvent("callbackfailed", { detail: { gate, status: error.status } }),
    );
  }
}

watchTyping();
awaitDashStore();
if (!("tooOld" in document.documentElement.dataset))
  new DashRenderer({ callback_resolved: callbackResolved });
