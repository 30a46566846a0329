// Picture-based controls for some settings. Each is a function from the form's field to an element.

import { state } from "./core.js";
import { figurePicker } from "./gallery.js";
import { padPicker } from "./pad.js";
import { pointsPicker } from "./points.js";
import { eveningsPicker } from "./season.js";
import { lookSwatches } from "./swatches.js";

export const widgets = {
  theme: lookSwatches,
  palette: lookSwatches,
  "tangram.figures": figurePicker,
  "starter.figures": figurePicker,
  "scores.template": padPicker,
  "tournament.results": (field) => (state.job.kind === "standings" ? eveningsPicker : pointsPicker)(field),
};
