groups-how-many = Combien de groupes pouvez-vous mener ?
groups-fewer =
    { $count ->
        [one] Il n’y a qu’un groupe, car tous les élèves sont dans le même module.
       *[other] Il n’y a que { $count } groupes, car les élèves ne sont que dans { $count } modules.
    }
groups-could-be-more = Les élèves sont dans plus de modules qu’à la formation de ces groupes. Pour avoir plus de groupes, refaites-les en bas de la page.
groups-term = Planifier le trimestre
groups-check = Faire passer le test
groups-check-again = Refaire le test
groups-steady = Touchez un nom pour déplacer l’élève. Les groupes et les tables ne changent pas jusqu’au prochain test de niveau. Les tuteurs sont les élèves du module le plus avancé, puis ceux qui réussissaient le mieux à la formation des groupes.
groups-again = Refaire les groupes et les tables

groups-unplaced = Pas encore placés
groups-begin = Un test de niveau de dix minutes montre le module qu’il faut à chaque élève. Les groupes en découlent.
groups-by-marks =
    { $count ->
        [one] Placer un élève d’après ses évaluations
       *[other] Placer { $count } élèves d’après leurs évaluations
    }
groups-by-hand = Ou touchez un nom pour le placer
groups-which-unit = Dans quel module travailler ?

groups-ready = À changer de groupe
groups-why-up = Réussit sans aide { $count } compétences de « { $unit } ».
groups-why-down = Ne réussit pas encore { $count } compétences de « { $unit } ».
groups-move-up = Monter au groupe { $number }
groups-move-down = Descendre au groupe { $number }
groups-more = Encore { $count }

groups-table = Table { $number }
groups-helper = tuteur
groups-helper-key = Les tuteurs sont soulignés
groups-empty = Il n’y a plus personne dans ce groupe.
groups-ahead =
    { $count ->
        [one] Un de ces élèves peut aborder un module plus avancé.
       *[other] { $count } de ces élèves peuvent aborder un module plus avancé.
    }
groups-needs = À travailler : { $skill }. « Sans aide » pour l’instant : { $alone } sur { $all }.
groups-beside-calendar = C’est pour s’entraîner en plus. La prochaine leçon est dans le calendrier.
groups-warm-ups = À revoir pendant la mise en route
groups-class-slips = Erreurs les plus fréquentes dans la classe
groups-plan = Fiche de séance
groups-worksheet = Fiche d’exercices
groups-work = Donner un devoir
groups-slips = Erreurs les plus fréquentes
groups-typed =
    { $count ->
        [one] Un résultat vient d’un code saisi.
       *[other] { $count } résultats viennent de codes saisis.
    } Des erreurs peuvent donc manquer : un code saisi ne contient que la plus fréquente. Scannez le code QR pour les avoir toutes.
