"""Starts a headless LibreOffice in a private profile, and installs an extension there."""

import os
import shutil
import signal
import subprocess
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import uno
import unohelper
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import DisposedException
from com.sun.star.task import XInteractionHandler
from com.sun.star.ucb import XCommandEnvironment
from com.sun.star.uno import Exception as UnoException

from office.calc import settings

START_SECONDS = 300  # An emulated office on a busy machine is this slow.
STOP_SECONDS = 60


def soffice_command(profile: Path) -> list[str]:
    """The command for a LibreOffice that reads and writes no profile but this one."""
    home = os.environ.get("LIBREOFFICE_HOME")
    usual = f"{home}/program/soffice" if home else "soffice"
    program = shutil.which(os.environ.get("STARWRIGHT_SOFFICE", usual))
    if program is None:
        raise RuntimeError("LibreOffice was not found. Install it, or set LIBREOFFICE_HOME.")
    return [program, f"-env:UserInstallation={profile.resolve().as_uri()}", "--norestore"]


def _connect(connection: str, process: "subprocess.Popen[bytes]") -> Any:
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(NoConnectException):
            return resolver.resolve(f"uno:{connection}StarOffice.ComponentContext")
        time.sleep(0.1)
    raise RuntimeError(
        "LibreOffice did not start. Close any window of its profile, or see office.log there."
    )


def _turn_off_locks(context: Any) -> None:
    """So that offices that run side by side can open the same file."""
    node = settings(context, "/org.openoffice.Office.Common/Misc")
    node.UseLocking = node.UseDocumentSystemFileLocking = node.UseDocumentOOoLockFile = False
    node.commitChanges()


@contextmanager
def running_office(
    profile: Path, locale: str = "C.UTF-8", display: "str | None" = None
) -> Iterator[Any]:
    """Runs LibreOffice, headless or on an X display, and gives its component context."""
    environment = {**os.environ, "HOME": str(profile.resolve()), "LC_ALL": locale}
    if display is not None:
        environment["DISPLAY"] = display
        environment.pop("WAYLAND_DISPLAY", None)
    else:
        environment.pop("SAL_USE_VCLPLUGIN", None)  # It would need a display, headless too.
    mode = "--headless" if display is None else "--nologo"
    connection = f"pipe,name=starwright-{uuid.uuid4().hex};urp;"
    profile.mkdir(parents=True, exist_ok=True)
    with (profile / "office.log").open("ab") as log:
        process = subprocess.Popen(
            [*soffice_command(profile), mode, f"--accept={connection}"],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        context = _connect(connection, process)
        _turn_off_locks(context)
        yield context
        with suppress(DisposedException):
            context.getByName("/singletons/com.sun.star.frame.theDesktop").terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(STOP_SECONDS)
    except UnoException as error:
        # contextlib sets __traceback__ on what it passes on, which a UNO exception refuses.
        raise RuntimeError(f"LibreOffice reported: {error}") from error
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


class _Approve(unohelper.Base, XCommandEnvironment, XInteractionHandler):  # type: ignore[misc]
    """Says yes when the Extension Manager asks whether to install."""

    def getInteractionHandler(self) -> Any:
        return self

    def getProgressHandler(self) -> None:
        return None

    def handle(self, request: Any) -> None:
        approve = uno.getTypeByName("com.sun.star.task.XInteractionApprove")
        for choice in request.getContinuations():
            if choice.queryInterface(approve) is not None:
                choice.select()


def _extension_manager(context: Any) -> Any:
    return context.getByName("/singletons/com.sun.star.deployment.ExtensionManager")


def add_extension(context: Any, package: Path) -> None:
    """Installs as Tools > Extensions does. Unlike unopkg, that also works for root."""
    url = package.resolve().as_uri()
    _extension_manager(context).addExtension(url, (), "user", None, _Approve())


def remove_extension(context: Any, identifier: str) -> None:
    _extension_manager(context).removeExtension(identifier, "", "user", None, _Approve())


def extensions(context: Any) -> list[tuple[str, str]]:
    """The id and version of each extension that the user has installed."""
    found = _extension_manager(context).getDeployedExtensions("user", None, _Approve())
    return [(extension.getIdentifier().Value, extension.getVersion()) for extension in found]


def install(package: Path, profile: Path) -> None:
    """Starts LibreOffice, installs, and stops it, so that the next start has the extension."""
    with running_office(profile) as context:
        add_extension(context, package)
