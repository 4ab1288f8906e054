"""Plays a Kaggle ConnectX agent: connectn duel "python3 kaggle_adapter.py submission.py" level:3"""

import inspect
import json
import os
import sys
import types
from typing import Any, Callable


class Struct(dict[str, Any]):
    """Agents write both observation.board and observation["board"]."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


def load_agent(path: str) -> Callable[..., Any]:
    """The function called agent, or else, as on Kaggle, the file's last one."""
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__ = path
    names = vars(module)
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    functions = [value for value in names.values() if inspect.isfunction(value)]
    if callable(names.get("agent")):
        return names["agent"]
    return functions[-1] if functions else sys.exit(f"{path} has no function.")


def ask(agent: Callable[..., Any], turn: dict[str, Any]) -> Any:
    # On Kaggle, whoever moves first has mark 1.
    mark = 1 + len(turn["moves"]) % 2
    marks = {"X": 3 - mark, "O": 3 - mark, "*": 0, turn["you"]: mark}
    board = [marks[cell] for row in turn["board"] for cell in row]
    seconds = turn["ms"] / 1000
    observation = Struct(board=board, mark=mark, step=len(turn["moves"]), remainingOverageTime=0)
    configuration = Struct(rows=turn["rows"], columns=turn["cols"], inarow=turn["n"],
                           actTimeout=seconds, timeout=seconds)
    takes_both = len(inspect.signature(agent).parameters) != 1
    return agent(observation, configuration) if takes_both else agent(observation)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: python3 kaggle_adapter.py AGENT.py")
    # Whatever the agent or its libraries print goes to standard error, and so is never a move.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    agent = load_agent(sys.argv[1])
    for line in sys.stdin:
        print(ask(agent, json.loads(line)), file=answers, flush=True)


if __name__ == "__main__":
    main()
