from tests.support.visit import Visit

VISIT = Visit(
    query="?seeds=2&epoch=3",
    accessibility_query="?seeds=3&epoch=5",
    callback_queries=("?seeds=2&epoch=3&hidden=2",),
    samples={
        "trials-open_run": {"trial-dots": {"clickData": {"points": [{"customdata": [0, 0, 0]}]}}}
    },
)
