lesson-place = Lesson { $number } of { $of }
lesson-onward = What next
lesson-next = Next lesson: { $title }
lesson-play = Play a game
lesson-practise = Practise more
lesson-all = All lessons
lesson-after = The board after the move
lesson-steps = Steps of this lesson
lesson-back = One step back
lesson-step-done = Done
lesson-view-page = See the whole page
lesson-view-steps = One step at a time
lesson-nearly = Nearly there!
lesson-unfinished = Some steps are still waiting for you.
lesson-skipped = Steps you skipped
lesson-not-arrived = This step has not arrived. Is there a connection?
lesson-paper-move =
    { $until ->
        [landing] Sow from the star. Draw a dot in each house that gets a seed, and circle the last one.
       *[other] Sow from the star. Circle the house of the last seed, and cross out any seeds that are captured.
    }
