"""Imports a bot and answers for it. language.go and conversation.go describe what it is given and what it says."""

import os
import sys

path, seed, watched, shared = sys.argv[1:]
folder = os.path.join(os.path.dirname(os.path.realpath(path)), "")
sys.argv[:] = [path]
sys.path[:] = libraries = [entry for entry in sys.path if entry]
preloaded = set(sys.modules)

import random
from collections import namedtuple
from importlib.machinery import PathFinder, SourceFileLoader
from types import SimpleNamespace

# The bot's input is empty, and all that it prints goes to standard error.
questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)


class Bird(namedtuple("Bird", "y vy dx above below then")):
    def __getitem__(self, key):  # as in JavaScript, bird["below"] is bird.below
        return getattr(self, key) if isinstance(key, str) else super().__getitem__(key)

    def __getattr__(self, key):
        raise AttributeError(f"the bird has no {key}; it has {', '.join(self._fields)}")

    def __reduce__(self):  # a saved bird must load outside the arena too, where this class does not exist
        return SimpleNamespace, (), self._asdict()

    def __copy__(self, *_):  # which would otherwise go by __reduce__
        return self._make(self)

    __deepcopy__ = __copy__


class Finder:
    def find_spec(self, name, *_):
        if name == "numpy":  # which asks secrets.randbits for each seed that it is not given
            __import__("secrets").randbits = random.Random(f"numpy {seed}").getrandbits
        # A classmate's random.py must not hide the library of that name.
        return PathFinder.find_spec(name, libraries) if is_bot(folder + name + ".py") else None


def is_bot(file):
    return os.path.isfile(file) and b"def flap" in SourceFileLoader("", file).get_data(file)


def say(text):
    answers.write(b"\x1e" + " ".join(text[:500].splitlines()).encode(errors="replace") + b"\n")


def place(lines):
    """Return the first of some files and lines that is the bot's own, and not a library's."""
    for file, line in lines:
        if file and line and file.startswith(folder) and "-packages" not in file[len(folder) :]:
            return f"{file[len(folder) :]}:{line}"


def keep_reporting(main_thread):
    while not threading.Event().wait(0.1):
        stack = traceback.walk_stack(sys._current_frames()[main_thread])
        say("@" + (place((frame.f_code.co_filename, line) for frame, line in stack) or home))


home = os.path.basename(path) + ":1"  # the place of an error that has no other
if watched == "true":
    import threading
    import traceback

    threading.Thread(target=keep_reporting, args=[threading.get_ident()], daemon=True).start()
random.seed(int(seed))
sys.meta_path.insert(0, Finder())
sys.path.insert(len(sys.path) if shared == "true" else 0, folder[:-1])
for name in set(sys.modules) - preloaded:  # what this file imported must not hide the bot's own files
    if shared != "true" and os.path.isfile(folder + name + ".py") and not is_bot(folder + name + ".py"):
        del sys.modules[name]

# This is how multiprocessing loads a script: it is __main__ to pickle, but its main block does not run.
bot = sys.modules["__main__"] = sys.modules["__mp_main__"] = type(sys)("__mp_main__")
bot.__file__, bot.__builtins__ = os.path.realpath(path), __builtins__
try:
    exec(SourceFileLoader(bot.__name__, bot.__file__).get_code(bot.__name__), vars(bot))
    if not callable(getattr(bot, "flap", None)):
        raise NameError("there is no function named flap: start with `def flap(bird):`")
    code = getattr(bot.flap, "__code__", None)
    home = (code and place([(code.co_filename, code.co_firstlineno)])) or home
    say("+" + home)
    not_numbers = b'{}":' + "".join(Bird._fields).encode()  # to import json would take as long as a whole run
    for line in questions:
        answer = bot.flap(Bird._make(map(float, line.translate(None, not_numbers).split(b","))))
        if answer is not None and answer not in (False, True):
            raise TypeError(f"flap returned {answer!r:.40}, not True or False")
        answers.write(b"\x1e1\n" if answer else b"\x1e0\n")
except BaseException as error:
    lines, problem, step = [], str(error), error.__traceback__
    while step:
        lines, step = [(step.tb_frame.f_code.co_filename, step.tb_lineno), *lines], step.tb_next
    if isinstance(error, SyntaxError):
        lines, problem = [(error.filename, error.lineno), *lines], error.msg
    say(f"!{place(lines) or home}\t{type(error).__name__}{problem and ': '}{problem}")
    os._exit(1)
