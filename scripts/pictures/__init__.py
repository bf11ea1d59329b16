"""Takes the manual's pictures in a real window."""

import office  # noqa: F401 - This is what makes com.sun.star importable.
