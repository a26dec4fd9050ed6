assignment-title = Devoir { $set }
assignment-summary =
    { $skills } · niveau { $level } · { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }
assignment-length =
    { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }
assignment-empty = Ce questionnaire n’a pas encore de questions.
assignment-missing = Il n’y a pas de devoir dans ce lien. Demande le lien ou le code QR à ton maître ou à ta maîtresse.
assignment-broken =
    Ce lien est abîmé : { $part ->
        [skills] la liste des compétences
        [level] le niveau
        [edition] le numéro d’édition
        [questions] le nombre de questions
       *[set] le numéro du devoir
    } manque ou ne va pas. Demande qu’on te le renvoie.
assignment-newer = Ce devoir vient d’une copie plus récente de ce site. Il faut l’ouvrir avec cette copie.
assignment-practise = M’entraîner à la place
assignment-done = Tu as fini !
assignment-show = Montre ce code à ton maître ou à ta maîtresse, ou recopie-le.
assignment-qr = Code QR à faire scanner par ton maître ou ta maîtresse
assignment-take-in = Enseignant : relever ici
assignment-next-pupil = Recommencer pour un autre élève
assignment-sure = As-tu bien donné ce code ? Il va disparaître.
assignment-sure-begun = Un autre invité a commencé ces questions. Recommencer ? Ses réponses vont disparaître.
assignment-sure-yes = Oui, recommencer
assignment-sure-no = Non, le garder
