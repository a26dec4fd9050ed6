term-check-start = Start check
term-check-middle = Middle check
term-check-end = End check
term-with-you = with you
term-does-teach = Lesson
term-does-practice = Practice
term-does-problems = Problems
term-does-game = Table game
term-does-review = Review
periods-unsaved =
    { $fault ->
        [blocked] Your class’s term is not being saved: this browser does not let the page keep anything.
        [full] Your class’s term is not being saved: this device is full. Make some room before you leave.
        [newer] Your class can’t be opened: its records come from a newer copy of this site. Open that copy.
       *[damaged] Your class’s term is not being saved: the stored records are damaged, so we have left them as they are.
    }
periods-investigation =
    { $group ->
        [beyond] This week’s investigation:
       *[other] An investigation for quick finishers:
    }
periods-lost = Without this day, the term has no time for: { $lessons }.
periods-none-lost = No group loses a lesson by it.
