"""Fuzz the reader, outside CI. Needs `pip install atheris`.

python -m tests.bench.fuzz FOLDER [SECONDS]

FOLDER receives the corpus, and the shortest input for each distinct failure.
"""

import sys
import traceback
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "py"))

with atheris.instrument_imports(include=["gridwalk"]):
    from tests.inputs import NAMES, NOTED, REFUSED, SAME
    from tests.unit.support import check_any_input


def main(folder: Path, seconds: int) -> None:
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for index, (_, data, _, _) in enumerate([*SAME, *NOTED, *REFUSED]):
        (corpus / f"seed-{index}").write_bytes(data if isinstance(data, bytes) else data.encode())

    def attempt(data: bytes) -> None:
        for problem in (None, NAMES[len(data) % len(NAMES)]):
            try:
                check_any_input(data, problem)
            except Exception as error:  # keep it and go on, so that one run finds every kind
                frame = traceback.extract_tb(error.__traceback__)[-1]
                path = folder / f"failure-{type(error).__name__}-{frame.name}-{frame.lineno}"
                if not path.exists() or len(data) < path.stat().st_size:
                    path.write_bytes(data)

    limits = [f"-max_total_time={seconds}", "-max_len=300", "-timeout=10"]
    atheris.Setup([sys.argv[0], str(corpus), f"-artifact_prefix={folder}/", *limits], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 600)
