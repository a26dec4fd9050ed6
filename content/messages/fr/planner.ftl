planner-class = Votre classe
planner-pupils = Élèves
planner-minutes = Minutes par séance
planner-levels = Niveaux
planner-levels-1 = Niveau 1 : plus facile
planner-levels-2 = Niveau 2 : moyen
planner-levels-3 = Niveau 3 : plus difficile
planner-have = Ce dont vous disposez
planner-have-printer = Une imprimante ou une boutique de photocopies
planner-have-screen = Un écran
planner-have-phones = Les téléphones des élèves
planner-paper = Papier
planner-paper-a4 = A4
planner-paper-letter = Lettre US
planner-course = Vos séances
planner-lessons = Leçons à enseigner
planner-all-lessons = Cocher tout le module
planner-no-lessons = Décocher le module
planner-order = Dans cet ordre
planner-earlier = Avancer « { $title } »
planner-later = Reculer « { $title } »
planner-empty = Cochez au moins une leçon : votre dossier apparaîtra ici.
planner-print = Imprimer le dossier
planner-save-as-pdf = Comment l’enregistrer en PDF
planner-link = Adresse à envoyer à un collègue

pack-summary = { $lessons ->
    [one] { $lessons } séance
   *[other] { $lessons } séances
} de { $minutes } minutes pour { $pupils ->
    [one] { $pupils } élève
   *[other] { $pupils } élèves
}
pack-gather = À rassembler
pack-grouping = Formez { $groups }. Ce matériel suffit pour l’ensemble des séances.
pack-groups = { $groups ->
    [one] { $groups } table
   *[other] { $groups } tables
} de { $size }
pack-period = Chaque séance
pack-advice = Avec ce que vous avez
pack-tip-printer = Il faut à chaque table un plateau imprimé ou une boîte à œufs. Des haricots ou des cailloux font de bonnes graines.
pack-tip-no-printer = Prenez des boîtes à œufs ou creusez des trous dans le sol, avec des haricots ou des cailloux. Lisez les fiches sur cet écran et tracez le tableau de suivi dans un cahier.
pack-tip-copies = Coupée en deux, une page d’exercices sert à deux élèves : il faut { $copies ->
    [one] { $copies } photocopie
   *[other] { $copies } photocopies
} par séance{ $levels ->
    [1] {""}
   *[other] , à répartir entre les niveaux
}. Donnez-les aux plus rapides ou pour la maison, et gardez les corrigés.
pack-tip-no-copies = Recopiez les exercices au tableau pour les plus rapides{ $levels ->
    [1] {""}
   *[other] , une colonne par niveau
}. Les réponses sont dans le corrigé.
pack-tip-chalk = Recopiez les exercices au tableau pour les plus rapides{ $levels ->
    [1] {""}
   *[other] , une colonne par niveau
}. Ne recopiez pas les réponses, qui suivent les questions.
pack-tip-no-levels = Aucun niveau n’est coché : ce dossier n’a donc pas de fiches d’exercices.
pack-tip-screen = Ouvrez chaque position dans « Montrer à la classe » au lieu de la dessiner, et déroulez-y le coup.
pack-tip-phones = Après la démonstration, les élèves peuvent faire leur leçon à deux sur un téléphone. Faites-leur d’abord enregistrer le site pour l’utiliser sans connexion.
pack-also-print = À imprimer en plus de ce dossier
pack-copies = { $copies ->
    [one] { $copies } exemplaire
   *[other] { $copies } exemplaires
}
pack-print-boards = Le kit pour boîte à œufs et les autres plateaux
pack-make-boards = Fabriquer des plateaux sans imprimante
pack-lessons = Les séances
pack-show = Montrer à la classe
pack-pupil-lesson = La leçon de l’élève
pack-lesson-pages = { $title } : la fiche de séance{ $levels ->
    [0] {""}
    [one] {" "}et une fiche d’exercices
   *[other] {" "}et { $levels } fiches d’exercices
}
pack-lesson-chalk = { $title } : la fiche de séance et les exercices au tableau
pack-chalk = { $title } : exercices au tableau
pack-keys = Les corrigés
pack-record-sheet = Le tableau de suivi
