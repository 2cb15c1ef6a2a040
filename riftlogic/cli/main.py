"""The way in: finding the command, and turning whatever goes wrong into an exit status."""

import atexit
import gc
import importlib
import io
import os
import signal
import sys
import warnings

import click

import riftlogic
from riftlogic.base.errors import RuleBaseError, UnusedInput
from riftlogic.cli import commands, terminal

_BAD_INPUT, _NO_VERDICT, _INTERRUPTED = 2, 3, 130

# Nearly all that a command allocates is either kept or freed by its count, so cycles are seldom looked for.
_ALLOCATIONS_PER_COLLECTION = 200_000


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(commands.MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in commands.MODULES:
            return None
        module = importlib.import_module(f"{commands.__name__}.{commands.MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(riftlogic.__version__, prog_name="riftlogic")
def cli() -> None:
    """The rules of Riftbound, executable and citable. Unofficial, and not endorsed by Riot Games.

    Exit status: 0 all holds; 1 a test failed or a step is illegal; 2 bad input; 3 no verdict.
    """
    click.get_current_context().with_resource(warnings.catch_warnings(action="default", category=UnusedInput))
    warnings.showwarning = _show_note


def _leave_memory_to_the_system() -> None:
    """On its way out, Python would take the rule base apart. It never frees a cycle that is frozen."""
    kept: list[object] = [dict(vars(module)) for name, module in sys.modules.items() if name.startswith("riftlogic.")]
    kept.append(kept)
    gc.freeze()


def _show_note(message: Warning | str, *_: object, **__: object) -> None:
    terminal.write([f"Note: {message}"], sys.stderr)


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    atexit.register(_leave_memory_to_the_system)
    terminal.prepare()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        cli.main(prog_name="riftlogic", standalone_mode=False)
    except click.ClickException as error:
        error.show(shown := io.StringIO())
        terminal.write(shown.getvalue().splitlines(), sys.stderr)
        sys.exit(_BAD_INPUT)
    except (click.Abort, KeyboardInterrupt):
        terminal.write(["Interrupted."], sys.stderr)
        sys.exit(_INTERRUPTED)
    except Exception as error:
        # Python would exit with 1, which means "illegal". A fault of ours must never read as a verdict.
        if os.environ.get("RIFTLOGIC_DEBUG"):
            raise
        what = "the rule base is faulty" if isinstance(error, RuleBaseError) else "riftlogic failed"
        terminal.write(
            [f"No verdict: {what} (set RIFTLOGIC_DEBUG=1 for details).", *str(error).splitlines()], sys.stderr
        )
        sys.exit(_NO_VERDICT)
