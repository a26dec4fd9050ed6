record-file-unread = That file could not be opened. Copy it to this device, and choose it again.

## Class lists

list-paste = Pupils’ names, one on each line
list-check = Check the names
list-open = Open a file
list-kinds = A file may be CSV, text or Excel (.xlsx). It never leaves this device.
list-nothing-typed = Type or paste some names first, or open a file.
list-found =
    { $count ->
        [one] Check this name
       *[other] Check these { $count } names
    }
list-how = Untick anyone who is not a pupil.
list-how-columns = Tick the name among the list’s { $count } columns, sliding sideways if need be. Tap a row’s number to start there.
list-grid = The list, row by row
list-pupil = Pupil
list-first-row = First row
list-start-at = Start at row { $number }
list-name-column = Name column { $number }: { $label }
list-hidden = hidden
list-skip = Skip the rows
list-more-rows = Show more rows ({ $count } left)
list-side-by-side = These columns are separate lists
list-sheet = Sheet
list-hidden-sheet = { $name } (hidden)
list-change-letters = Wrong letters?
list-encoding-name =
    { $encoding ->
        [windows-1252] Western European (Windows)
        [windows-1250] Central European (Windows)
        [macintosh] Western European (old Mac)
       *[other] { $encoding }
    }
list-marks =
    { $count ->
        [one] The file also brings one mark.
       *[other] The file also brings { $count } marks.
    }
list-known =
    { $count ->
        [one] One name is known in this class. Who is it?
       *[other] { $count } names are known in this class. Who is who?
    }
list-is-pupil =
    Same as { $number }. { $name } ({ $marks ->
        [one] one mark
       *[other] { $marks } marks
    })
list-is-removed =
    Bring back { $name } ({ $marks ->
        [one] one mark
       *[other] { $marks } marks
    })
list-is-new = Another pupil of this name
list-is-nobody = Leave this line out
list-back = Removed earlier, and coming back with their marks: { $names }
list-unsure = Left out unless you choose a pupil below, since the name is shared or the pupil was removed: { $names }
list-cell = { $skill }: { $value }
list-note = “{ $note }”
list-no-note = no note
list-difference = Table: { $table }. File: { $file }.
list-taken = Will be taken from the file: { $count }
list-kept = Will stay, as the table may be newer: { $count }
list-prefer-file = Use the file even where the table may be newer
list-add =
    { $count ->
        [0] Update the class
        [one] Add { $count } pupil
       *[other] Add { $count } pupils
    }

list-doubt-far-cells = Something is written below row 9,999 or beyond column ZZ, and was not read.
list-doubt-unread-column = These columns seem to hold names too. Tick any that is part of the pupils’ names: { $examples }
list-doubt-side-by-side = We read these columns as separate lists of pupils: { $examples }
list-doubt-hidden = Left out, since their rows are hidden in the workbook; tick any that is a pupil: { $examples }
list-doubt-columns = No heading says where the names are. We took the column that starts with: { $examples }
list-doubt-sheets = The workbook has several sheets. We read this one: { $examples }
list-doubt-same-name = Listed more than once, and kept as separate pupils: { $examples }
list-doubt-odd-name = Untick any of these that is not a pupil: { $examples }
list-doubt-long-name = A name may have { $name } characters, so these are cut short: { $examples }
list-doubt-long-note = A note may have { $note } characters, so a note of these pupils is cut short: { $examples }
list-doubt-lost-letters = Some letters look broken. Save the list as .xlsx, or mend the names afterwards: { $examples }
list-doubt-left-out = Left out as titles, totals or adults; tick any that is a pupil: { $examples }
list-doubt-no-name = These rows have no name, and are left out: { $examples }
list-doubt-unknown-mark = These are not “not yet”, “with help” or “alone”, and are left out: { $examples }
list-doubt-unknown-level = These levels are not 1, 2 or 3, and are left out: { $examples }
list-doubt-unclear-date = These dates are unclear, so their marks will get today’s. To keep them, write year-month-day: { $examples }

list-fault-encoding = This file is in an old encoding, and doesn’t say which. Tap the names that are spelt right.
list-fault-too-many-rows = That file goes below row { $number } or beyond column ZZ, which is too far for a class list. Copy the names and paste them here.
list-fault-no-reader = The part of this site that reads workbooks could not be fetched. Connect and try again, or paste the names here.
list-fault-empty = That file is empty.
list-fault-no-names = We found no names there. Try another column, or another file.
list-fault-too-large = That file is over { $number } MB, which is too large for a class list. Copy the names and paste them here.
list-fault-too-large-unpacked = That workbook unpacks to over { $number } MB, which is too large for a class list. Copy the names and paste them here.
list-fault-too-many-pupils = That makes more than { $number } pupils. Please split the list into classes.
list-fault-not-a-list = That looks like a document or a picture, not a class list. Copy the names and paste them here, or open a CSV, text or .xlsx file.
list-fault-other-spreadsheet = That spreadsheet has a password, or is of a kind that we can’t read, such as .xls or .ods. Save it as .xlsx or CSV, with no password.
list-fault-backup = That is a backup, not a class list. Open it with “Restore a backup”.
list-fault-damaged = That workbook is damaged or incomplete. Save or download it again.
list-fault-open-quote = A quotation mark in row { $number } is not closed properly, so the rows below it can’t be read. Remove it, and try again.

## Exports. The name, date, note and level must match content/class-list-words.json.

export-name = Name
export-date = date
export-note = note
export-level = level
export-absences = Days absent
export-absent-on = Absent on
export-check = Check { $number } ({ $day })
export-title = Spreadsheet
export-about = This class with its marks, notes, units, checks and absences. Opened here as a class list, the file brings back the names, marks and notes. Only a backup brings back everything.
export-xlsx = Excel (.xlsx)
export-csv = CSV

## Backups

backup-title = Backup
backup-about = One file holds every class, your sets of questions, and the pupils’ work on this device. Restoring it only adds; nothing here is lost.
backup-save = Save a backup
backup-restore = Restore a backup
backup-last = Last backup: { $day }.
backup-never = No backup yet.
backup-kept = The browser has agreed to keep your records, but a lost phone would take them with it.
backup-not-kept = The browser has not promised to keep your records, and may clear them.
backup-overdue = A backup is overdue. Browsers sometimes clear what a site has stored.
backup-erased = This backup holds classes that you erased or put away. Tick any that should come back.
backup-go-on = Restore
backup-restored = The backup is restored.
backup-nothing-new = There was nothing to add from that backup.
backup-not-stored = This device is full, or won’t store anything, so not all of the backup is restored. Keep the file, and restore it again once that is put right.
backup-over-packed = That file unpacks to over { $number } times its size, which no backup from this page does. Nothing was changed.
backup-not-one = That is not a backup from this page; those have names like oware-2026-09-30.json. Nothing was changed.
backup-newer = That backup comes from a newer copy of this site. Restore it there. Nothing was changed.
backup-damaged = That backup is damaged or incomplete. Try another copy of it. Nothing was changed.
backup-busy = One moment…
backup-saved = The file { $name } has gone to your downloads.
backup-name-partial = incomplete
backup-failed = The browser could not finish that, perhaps for lack of memory. Close other tabs, and try again.
backup-lacks-classes = This backup is incomplete. It lacks classes that the browser had cleared: { $names }. Keep your older backups.
backup-lacks-records = This backup is incomplete. The stored classes could not be read, so it has only what was open. Keep your older backups.
backup-lacks-pupils = This backup lacks some or all of the pupils’ work, which was cleared or could not be read. Keep your older backups.
backup-lacks-damaged = This backup leaves out some stored entries that were damaged. Keep your older backups.
backup-stored-classes =
    { $count ->
        [one] Class restored: { $names }.
       *[other] { $count } classes restored: { $names }.
    }
backup-stored-sets =
    { $count ->
        [one] One set of questions is restored.
       *[other] { $count } sets of questions are restored.
    }
backup-stored-pupils =
    { $count ->
        [one] One pupil’s work is restored.
       *[other] The work of { $count } pupils is restored.
    }
backup-refused-classes =
    { $count ->
        [one] Class not stored: { $names }.
       *[other] { $count } classes not stored: { $names }.
    }
backup-refused-sets =
    { $count ->
        [one] One set of questions is not stored.
       *[other] { $count } sets of questions are not stored.
    }
backup-refused-pupils =
    { $count ->
        [one] One pupil’s work is not stored.
       *[other] The work of { $count } pupils is not stored.
    }

## Putting a class away

away-title = Put this class away
away-about = When its year is over, { $name } can leave this device and live in a file of its own. Save the file, then choose it here. The class goes only if the file holds all of it.
away-save = 1. Save its file
away-check = 2. Check the file and put away
away-done = { $name } is put away in { $file }. New backups won’t hold it, so copy that file somewhere safe. To bring the class back, restore the file.
away-other-file = That is not the file of { $name }. Save its file, then choose that one. The class is still here.
away-old-file = The class has changed since that file was saved. Save its file again, and choose the new one. The class is still here.
away-out-of-reach = The stored records can’t be read, so the file can’t be checked against them. The class is still here.

## Storage that was cleared under an open tab

cleared-notice = The browser cleared what this site had stored.
cleared-kept = What this tab had open is saved again. Now on this device: { $names }.
cleared-classes = Only a backup can bring back the classes that were not open: { $names }.
cleared-work =
    { $count ->
        [one] One pupil’s work may be lost, unless a backup has it.
       *[other] The work of { $count } pupils may be lost, unless a backup has it.
    }
cleared-backups = Go to backups
cleared-let-go = Go on without them
