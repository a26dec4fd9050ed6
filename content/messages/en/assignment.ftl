assignment-title = Assignment { $set }
assignment-summary =
    { $skills } · level { $level } · { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }
assignment-length =
    { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }
assignment-empty = This set has no questions yet.
assignment-missing = There is no assignment in this link. Ask your teacher for the link or the QR code.
assignment-broken =
    This link is broken: its { $part ->
        [skills] list of skills
        [level] level
        [edition] edition
        [questions] number of questions
       *[set] assignment number
    } is missing or wrong. Ask your teacher to send it again.
assignment-newer = This assignment comes from a newer copy of this site. It must be opened there.
assignment-practise = Practise instead
assignment-done = You have finished!
assignment-show = Show this code to your teacher, or write it down.
assignment-qr = QR code for your teacher to scan
assignment-take-in = Teacher: take it in on this device
assignment-next-pupil = Start again for another pupil
assignment-sure = Has your teacher got this code? It will go away.
assignment-sure-begun = Another guest has begun these questions. Start again? Their answers will go away.
assignment-sure-yes = Yes, start again
assignment-sure-no = No, keep it
