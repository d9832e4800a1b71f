"""English glosses as vectors, by a sentence encoder that ONNX Runtime runs."""

from pathlib import Path

import numpy as np
import onnxruntime
import pandas as pd
from tokenizers import Tokenizer, Truncation

from lemmaspace.embeddings.space.linear import every_core, unit_rows
from lemmaspace.treebanks.support.errors import LemmaspaceError

_TOKENIZER = "tokenizer.json"
_MODELS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_MOST_TOKENS, _TOKENS_AT_ONCE = 32, 512


class Encoder:
    def __init__(self, name: str) -> None:
        """`name` is a folder, or a repository on the Hugging Face hub."""
        folder = Path(name) if Path(name).is_dir() else _downloaded(name)
        model = next((folder / each for each in _MODELS if (folder / each).is_file()), None)
        if model is None or not (folder / _TOKENIZER).is_file():
            raise LemmaspaceError(f"{name} is no encoder: it needs {_TOKENIZER}, and one of {', '.join(_MODELS)}.")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Batches go to the cores instead, so that their number changes nothing.
        try:
            tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # Neither library has a base class for its errors.
            raise LemmaspaceError(f"The encoder {name} is damaged ({error}).") from None
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_MOST_TOKENS)
        self._tokenizer = tokenizer.compile()

    def encode(self, texts: list[str]) -> np.ndarray:
        """For each text, the direction of the mean of its tokens' vectors."""
        codes, distinct = pd.factorize(np.array(texts, object))
        tokens = [list(self._tokenizer.encode(text).ids) for text in distinct]
        lengths = np.array(list(map(len, tokens)))
        # Texts of one length need no padding.
        batches = [
            batch
            for length in np.unique(lengths)
            for alike in [np.flatnonzero(lengths == length)]
            for batch in np.array_split(alike, len(alike) * length // _TOKENS_AT_ONCE + 1)
        ]
        with every_core() as threads:
            means = np.vstack(list(threads.map(lambda batch: self._means([tokens[row] for row in batch]), batches)))
        return unit_rows(means)[np.argsort(np.concatenate(batches))][codes]

    def _means(self, tokens: list[list[int]]) -> np.ndarray:
        ids = np.array(tokens, np.int64)
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        inputs = {each.name: known[each.name] for each in self._session.get_inputs()}
        return np.asarray(self._session.run(None, inputs)[0].mean(axis=1))


def _downloaded(name: str) -> Path:
    """A copy that the hub's client has kept is used as it is, so that a later run repeats an earlier one."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        files = [try_to_load_from_cache(name, file) or hf_hub_download(name, file) for file in (_MODELS[0], _TOKENIZER)]
        return Path(str(files[-1])).parent
    except (OSError, ValueError) as error:
        raise LemmaspaceError(
            f"The encoder {name} is no folder, and its {_MODELS[0]} could not be fetched from huggingface.co "
            f"({type(error).__name__}). Set encoder to a folder that holds it, or to `none` to compare glosses "
            "by their words alone."
        ) from None
