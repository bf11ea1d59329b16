"""Drives a LibreOffice with a private profile, for the scripts, the samples and the tests."""
