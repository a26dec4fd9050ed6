print-sheet-count = { $sheets ->
        [one] { $sheets } feuille
       *[other] { $sheets } feuilles
    } au format { $paper ->
       *[a4] A4
        [letter] Lettre US
    }
setting-no-skill = Aucune compétence n’est cochée : la fiche porte donc sur la première.
setting-few-questions = Il y a plus de compétences que de questions : les dernières sont laissées de côté. Demandez au moins { $skills } questions pour les avoir toutes.
