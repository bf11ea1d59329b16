"""Drives a LibreOffice with a private profile, for the scripts, the samples and the tests."""

import uno  # noqa: F401 - This is what makes com.sun.star importable.
