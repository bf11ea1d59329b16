"""One module for each workbook, whose function play(user) uses it and takes its pictures."""
