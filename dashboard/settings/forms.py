"""Each page's form. Links leave defaults out, so these defaults are part of the link format."""

from dashboard.settings.setting import Form
from dashboard.settings.training import PLAYBACK, RUN, RUN_CHECKS, epoch_within_stop

HOME = Form("/", ())
PLAYGROUND = Form("/playground", (*RUN, *PLAYBACK), checks=(*RUN_CHECKS, epoch_within_stop))

FORMS = {form.path: form for form in (HOME, PLAYGROUND)}
