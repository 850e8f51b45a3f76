"""Run GPT-2 on the texts of /attention, and store its numbers.

It needs PyTorch and transformers, and downloads the model. So `make gpt2` runs it in a venv
of its own.
"""

import json
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

FILE = Path(__file__).parents[1] / "dashboard/pages/attention/gpt2.json"
MODEL = "openai-community/gpt2"
CREDIT = "OpenAI's GPT-2, Radford and others 2019 (MIT licence)"
LAYER, HEAD = 5, 5  # from 0. This head looks at what followed the last token the time before.
LIKELIEST = 5
TEXTS = {
    "owl": "Fox red, owl blue, bee green, cat grey. Owl",
    "name": "My teacher is Ms Okonkwo. Everyone likes Ms Ok",
    "story": "Once upon a",
    "capital": "The capital city of Australia is the city of",
}


def rounded(numbers: Any, places: int) -> Any:
    return numbers.double().round(decimals=places).tolist()


def numbers_for(text: str, tokenizer: Any, model: Any) -> dict[str, Any]:
    """The query and the attention are those of the last token."""
    tokens = tokenizer(text, return_tensors="pt").input_ids
    found = model(tokens, output_attentions=True, output_hidden_states=True)
    block = model.transformer.h[LAYER]
    vectors = block.attn.c_attn(block.ln_1(found.hidden_states[LAYER][0]))
    queries, keys, _ = vectors.reshape(len(vectors), 3, model.config.n_head, -1)[:, :, HEAD].unbind(
        1
    )
    probabilities, following = found.logits[0, -1].softmax(-1).topk(LIKELIEST)
    return {
        "tokens": [tokenizer.decode(token) for token in tokens[0]],
        "next": dict(zip(map(tokenizer.decode, following), rounded(probabilities, 4), strict=True)),
        "shares": rounded(found.attentions[LAYER][0, HEAD, -1], 4),
        "query": rounded(queries[-1], 3),
        "keys": rounded(keys, 3),
    }


if __name__ == "__main__":
    gpt2 = AutoModelForCausalLM.from_pretrained(MODEL, attn_implementation="eager")
    splitter = AutoTokenizer.from_pretrained(MODEL)
    with torch.no_grad():
        texts = {name: numbers_for(text, splitter, gpt2) for name, text in TEXTS.items()}
    stored = {
        "model": MODEL,
        "credit": CREDIT,
        "layer": LAYER + 1,
        "head": HEAD + 1,
        "parameters": gpt2.num_parameters(),
        "layers": gpt2.config.n_layer,
        "heads": gpt2.config.n_head,
        "dimensions": gpt2.config.n_embd,
        "vocabulary": gpt2.config.vocab_size,
        "texts": texts,
    }
    FILE.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")
