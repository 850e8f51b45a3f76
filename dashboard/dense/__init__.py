"""The dense network as the app uses it: from settings to runs, scores and pictures. No Dash."""
