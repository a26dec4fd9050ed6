teachers-stage-plan = Prévoir
teachers-stage-prepare = Préparer
teachers-stage-in-class = En classe

teachers-term = Planifier le trimestre
teachers-term-about = Un calendrier pour vos groupes, et un dossier à imprimer par semaine.
teachers-plans = Fiches de séance
teachers-plans-about = Une demi-heure pas à pas, sans écran.
teachers-show = Montrer à la classe
teachers-show-about = Un grand plateau qui joue un coup, graine par graine.
teachers-make = Créer une question
teachers-make-about = Vos plateaux et vos nombres, à montrer, imprimer ou donner.
teachers-record = Tableau de suivi
teachers-record-about = Notez qui sait faire quoi, et voyez la suite.
teachers-investigations = Enquêtes
teachers-investigations-about = Des problèmes ouverts, pour les élèves en avance.
teachers-print = Plateaux et exercices
teachers-print-about = À imprimer, ou à fabriquer avec une boîte à œufs.
teachers-offline = Sans connexion
teachers-offline-about = Gardez tout sur un téléphone ou une clé USB.

teachers-curriculum = Liens de chaque leçon avec les programmes
teachers-lesson-and-skill = Leçon et compétence
