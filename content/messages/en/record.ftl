record-class = Class
record-class-name = Name of the class
record-default-class = My class
record-add-class = Add a class…
record-views = Parts of the recording table
record-view-mark = Mark
record-view-table = Table
record-view-next = Groups
record-view-work = Set work
record-view-pupils = Pupils
record-view-files = Save, print
record-view-new = Start with a class list
record-step-list = Type or paste your pupils’ names, or open the list that you already have.
record-step-mark = After a lesson, mark its skill: one tap a pupil. Or mark the exceptions, then all the rest at once, under the list.
record-step-next = Check the class, and get groups and tables of four, with a plan for each group.
record-pupil = Pupil
record-skill = Skill
record-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
record-field-full = There is room for { $count } characters, and no more.
record-done = Done
record-cancel = Cancel
record-undo = Undo
record-redo = Redo

## Marking

record-tally = { $marked } of { $all }
record-unmarked = no mark
record-from-work = from the pupil’s work
record-disputed = newer work disagrees
record-has-note = has a note
record-absent = absent
record-today = Today
record-level = level { $level }
record-earlier = from another day or level
record-group = Group
record-whole-class = Whole class
record-mark-rest =
    { $count ->
        [one] Give the last pupil a mark
       *[other] Give the other { $count } pupils one mark
    }
record-other-level =
    { $count ->
        [one] This includes one pupil who was marked today at another level.
       *[other] This includes { $count } pupils who were marked today at another level.
    }
record-all-marked = Everyone here is marked
record-finish = Finish: back to the teachers’ page
record-key-absent = 4 is for absent.
record-name-hint = Tap a name to add a note or see earlier marks.
record-keys = Keys: 1 not yet, 2 with help, 3 alone, 0 no mark. Each goes on to the next pupil. The arrows move, and Enter opens.

cell-note = Note
cell-history = History
cell-clear = Clear my mark
cell-cleared = mark cleared
cell-against = The pupil’s newer work points to “{ $mark }”. Your mark stands; choose one again to settle it.
cell-source-teacher = by you
cell-source-hand-in = handed in, { $alone } of { $all } alone
cell-source-profile = on this device, { $alone } of the last { $all } alone

## What the undo button would take back

change-check = Check begun
change-placings = { $count } pupils placed
change-no-result = result cleared
change-absences = Attendance of { $count } pupils
change-not-absent = not absent
change-grouping =
    { $count ->
        [one] One group made
       *[other] { $count } groups made
    }
change-term =
    { $count ->
        [0] Term planned
        [one] Term: one period gone by
       *[other] Term: { $count } periods gone by
    }
change-mark = { $name }: { $mark }
change-marks = Marks for { $count } pupils
change-list = A list of { $count } pupils
change-note = { $name }: note
change-pupil = Name: { $name }
change-class = Class: { $name }
change-link = { $name }: profile
change-presence = { $name } is back
change-presence-removed = { $name } removed
change-assignment = Work set
change-assignment-removed = Assignment removed
change-hand-in = { $name }: handed in
change-hand-over = Result moved from { $name } to { $to }
change-hand-in-removed = { $name }: result removed
change-undone = Undone. { $what }

## The pupils of a class

roll-hint = Tap a name to change it, link a profile or see the slip for the family.
roll-add = Add pupils
roll-removed = Removed pupils
roll-bring-back = Bring back { $name }
roll-profile = Profile on this device
roll-no-profile = None
roll-profile-hint = Lessons and practice done under that profile then fill in this pupil’s marks.
roll-profile-taken = { $name }, linked to { $owner }
roll-profile-ask = This profile is linked to { $owner }. If you move it, all its work counts for { $name } instead.
roll-profile-move = Move the profile
roll-no-profiles = Once pupils pick a picture in the lessons on this device, you can link their work here.
roll-report = Slip for the family
roll-remove = Remove from the class
roll-erase = Erase this class
roll-erase-title = Erase this class for good?
roll-erase-warning = Its names, marks and notes will be gone from this device. This cannot be undone. Backups that you saved, and pupils’ own profiles, stay as they are.
roll-erase-no = Keep the class
roll-erase-yes = Erase for good

## Paper

record-print = Print
record-print-filled-table = Table with marks
record-print-names-only = Table with names only
record-print-blank-table = Blank table
record-print-game-sheet = Pupil’s game sheet
report-title = Numeracy with Oware
record-view-reports = Reports
report-about = One page for the head teacher, and a slip for each family.
report-open = Open the reports

## Storage

record-fault-blocked = Nothing is being saved: this browser does not let the page keep anything. Save a backup before you leave.
record-fault-full = New changes are not being saved: this device is full. Save a backup or make some room before you leave.
record-fault-damaged = Nothing is being saved: the stored records are damaged, so we have left them as they are. Save a backup of anything that you do now.
record-fault-newer = Nothing is being saved: the stored records come from a newer copy of this site, so we have left them as they are. Open that copy.
record-unreadable =
    { $count ->
        [one] One stored change cannot be read. It is left as it is, and the rest is being saved as usual.
       *[other] { $count } stored changes cannot be read. They are left as they are, and the rest is being saved as usual.
    }
