' For try_package.py: uses commands, the clipboard, a picture and the sidebar in a real window.
' It is in Basic, as that is the one language that every LibreOffice has. It writes a line for each
' step to steps.txt in the trial's folder, and quits once that folder has a file called done.

Function Said(command, picture)
    Dim values(1) As New com.sun.star.beans.NamedValue
    values(0).Name = "Command"
    values(0).Value = command
    values(1).Name = "File"
    values(1).Value = picture
    Said = CreateUnoService("org.starwright.Commands").execute(values())
End Function

Function HasLabel(window, label)
    HasLabel = False
    If HasUnoInterfaces(window, "com.sun.star.awt.XButton") Then
        HasLabel = (window.getProperty("Label") = label)
    ElseIf HasUnoInterfaces(window, "com.sun.star.awt.XVclContainer") Then
        For Each child In window.getWindows()
            If HasLabel(child, label) Then HasLabel = True
        Next
    End If
End Function

Function ShowsButton(label)
    toolkit = CreateUnoService("com.sun.star.awt.Toolkit")
    ShowsButton = False
    For tries = 1 To 60
        For index = 0 To toolkit.getTopWindowCount() - 1
            If HasLabel(toolkit.getTopWindow(index), label) Then ShowsButton = True : Exit Function
        Next
        Wait 500
    Next
End Function

Function Outcome(title, passed, words)
    Outcome = title & ": " & IIf(passed And words = "", "PASS", "FAIL " & words) & Chr(10)
End Function

Sub Main
    folder = Environ("STARWRIGHT_TRIAL")
    On Error GoTo Failed
    words = Said("new-build-sheet=example", "")
    Wait 3000
    book = StarDesktop.getCurrentComponent()
    ship = book.NamedRanges.getByName("Ship").getReferredCells()
    movement = book.NamedRanges.getByName("Movement").getReferredCells().getCellByPosition(0, 0)
    before = movement.Value
    words = words & Said("copy-post", "")
    ship.clearContents(7)
    was_cleared = (movement.Value <> before)
    words = words & Said("paste-ship", "")
    steps = Outcome("commands", was_cleared And movement.Value = before, words)
    words = Said("save-picture", folder & "/card.png")
    steps = steps & Outcome("picture", FileExists(folder & "/card.png"), words)
    words = Said("sidebar", "")
    steps = steps & Outcome("sidebar", ShowsButton("Bridge"), words)
    book.setModified(False)
Report:
    On Error Resume Next
    file = FreeFile
    Open folder & "/steps.part" For Output As #file
    Print #file, steps
    Close #file
    Name folder & "/steps.part" As folder & "/steps.txt"
    For tries = 1 To 120
        If Not FileExists(folder & "/done") Then Wait 500
    Next
    StarDesktop.terminate()
    Exit Sub
Failed:
    steps = steps & Outcome("macro", False, Error$ & " on line " & Erl)
    Resume Report
End Sub
