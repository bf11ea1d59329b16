"""Runs Starwright's commands without a window, and reaches the office's clipboard."""

from pathlib import Path
from typing import Any

import uno
import unohelper
from com.sun.star.beans import NamedValue
from com.sun.star.datatransfer import DataFlavor, XTransferable

TEXT = DataFlavor("text/plain;charset=utf-16", "", uno.getTypeByName("string"))
PNG = DataFlavor("image/png", "", uno.getTypeByName("[]byte"))


def run_command(
    context: Any, document: Any, name: str, file: "Path | None" = None, argument: str = ""
) -> str:
    """Gives what its message box would say, or "". save-picture needs `file`."""
    document.CurrentController.Frame.activate()
    commands = context.ServiceManager.createInstanceWithContext("org.starwright.Commands", context)
    url = file.resolve().as_uri() if file else ""
    given = {"Command": name, "File": url, "Argument": argument}
    return str(commands.execute(tuple(NamedValue(*pair) for pair in given.items())))


class _Text(unohelper.Base, XTransferable):  # type: ignore[misc]
    def __init__(self, text: str) -> None:
        self.text = text

    def getTransferData(self, _flavour: Any) -> str:
        return self.text

    def getTransferDataFlavors(self) -> tuple[Any, ...]:
        return (TEXT,)

    def isDataFlavorSupported(self, flavour: Any) -> bool:
        return bool(flavour.MimeType == TEXT.MimeType)


def _clipboard(context: Any) -> Any:
    service = "com.sun.star.datatransfer.clipboard.SystemClipboard"
    return context.ServiceManager.createInstanceWithContext(service, context)


def copy_text(context: Any, text: str) -> None:
    _clipboard(context).setContents(_Text(text), None)


def copied_text(context: Any) -> str:
    return str(_clipboard(context).getContents().getTransferData(TEXT))


def copied_png(context: Any) -> bytes:
    return bytes(_clipboard(context).getContents().getTransferData(PNG).value)
