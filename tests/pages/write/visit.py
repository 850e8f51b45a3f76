from tests.support.visit import Visit

VISIT = Visit(
    words="Get the links",
    samples={
        "add_dialogs-add_part": {'{"dialog":"text","entry":"text"}': {"value": "More."}},
        "write-open_text": {"write-start": {"value": "xor"}},
        "write-set_practice": {
            "write-practice": {"value": True},
            '{"dialog":"links","part":"modal"}': {"is_open": True},
        },
    },
)
