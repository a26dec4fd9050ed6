record-class = Classe
record-class-name = Nom de la classe
record-default-class = Ma classe
record-add-class = Ajouter une classe…
record-views = Rubriques du tableau de suivi
record-view-mark = Évaluer
record-view-table = Tableau
record-view-next = Groupes
record-view-work = Devoirs
record-view-pupils = Élèves
record-view-files = Sauvegarde, impression
record-view-new = Commencez par la liste de la classe
record-step-list = Saisissez ou collez les noms de vos élèves, ou ouvrez la liste que vous avez déjà.
record-step-mark = Après une séance, évaluez sa compétence : un geste par élève, ou les exceptions d’abord, puis tous les autres d’un coup, en bas de la liste.
record-step-next = Faites passer le test de niveau : vous aurez des groupes et des tables de quatre, avec une fiche de séance par groupe.
record-pupil = Élève
record-skill = Compétence
record-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
record-field-full = Il y a de la place pour { $count } caractères, pas plus.
record-done = Terminé
record-cancel = Annuler
record-undo = Annuler
record-redo = Rétablir

record-tally = { $marked } sur { $all }
record-unmarked = non évalué
record-from-work = d’après le travail de l’élève
record-disputed = contredit par un travail plus récent
record-has-note = avec une remarque
record-absent = absent
record-today = Aujourd’hui
record-level = niveau { $level }
record-earlier = d’un autre jour ou niveau
record-group = Groupe
record-whole-class = Toute la classe
record-mark-rest =
    { $count ->
        [one] Évaluer le dernier élève
       *[other] Même évaluation pour les { $count } autres
    }
record-other-level =
    { $count ->
        [one] Cela comprend un élève évalué aujourd’hui à un autre niveau.
       *[other] Cela comprend { $count } élèves évalués aujourd’hui à un autre niveau.
    }
record-all-marked = Tous les présents sont évalués
record-finish = Terminer : page des enseignants
record-key-absent = La touche 4 note une absence.
record-name-hint = Touchez un nom pour ajouter une remarque ou voir l’historique.
record-keys = Touches : 1 pas encore, 2 avec aide, 3 sans aide, 0 pour effacer. Chacune passe à l’élève suivant. Les flèches servent à se déplacer, Entrée à ouvrir.

cell-note = Remarque
cell-history = Historique
cell-clear = Effacer mon évaluation
cell-cleared = évaluation effacée
cell-against = Un travail plus récent de l’élève indique « { $mark } ». Votre évaluation reste valable ; confirmez-la ou changez-la.
cell-source-teacher = par vous
cell-source-hand-in = devoir rendu, { $alone } sur { $all } sans aide
cell-source-profile = sur cet appareil, { $alone } sans aide sur les { $all } dernières réponses

change-check = Test commencé
change-placings = { $count } élèves placés
change-no-result = résultat effacé
change-absences = Présence de { $count } élèves
change-not-absent = absence retirée
change-grouping =
    { $count ->
        [one] { $count } groupe formé
       *[other] { $count } groupes formés
    }
change-term =
    { $count ->
        [0] Trimestre planifié
        [one] Trimestre : une séance passée
       *[other] Trimestre : { $count } séances passées
    }
change-mark = { $name } : { $mark }
change-marks = { $count } élèves évalués
change-list = Liste de { $count } élèves
change-note = { $name } : remarque
change-pupil = Nom : { $name }
change-class = Classe : { $name }
change-link = { $name } : profil
change-presence = { $name } : retour dans la classe
change-presence-removed = { $name } : retrait de la classe
change-assignment = Devoir créé
change-assignment-removed = Devoir retiré
change-hand-in = { $name } : devoir rendu
change-hand-over = { $name } : résultat transféré à { $to }
change-hand-in-removed = { $name } : résultat retiré
change-undone = Annulé. { $what }

roll-hint = Touchez un nom pour le modifier, lui associer un profil ou voir le mot pour sa famille.
roll-add = Ajouter des élèves
roll-removed = Élèves retirés
roll-bring-back = Réintégrer { $name }
roll-profile = Profil sur cet appareil
roll-no-profile = Aucun
roll-profile-hint = Les leçons et les entraînements faits avec ce profil compléteront la ligne de l’élève.
roll-profile-taken = { $name }, associé à { $owner }
roll-profile-ask = Ce profil est associé à { $owner }. Si vous le transférez, tout son travail comptera pour { $name } à la place.
roll-profile-move = Transférer le profil
roll-no-profiles = Quand des élèves auront choisi une image dans les leçons, sur cet appareil, vous pourrez associer leur travail ici.
roll-report = Mot pour la famille
roll-remove = Retirer de la classe
roll-erase = Supprimer cette classe
roll-erase-title = Supprimer définitivement cette classe ?
roll-erase-warning = Ses noms, évaluations et remarques disparaîtront de cet appareil, sans retour possible. Vos sauvegardes et les profils des élèves restent tels quels.
roll-erase-no = Garder la classe
roll-erase-yes = Supprimer définitivement

record-print = Imprimer
record-print-filled-table = Tableau rempli
record-print-names-only = Tableau avec les noms seuls
record-print-blank-table = Tableau vierge
record-print-game-sheet = Fiche de jeu de l’élève
report-title = Nombres et calcul avec l’awalé
record-view-reports = Bilans
report-about = Une page pour la direction, et un mot pour chaque famille.
report-open = Ouvrir les bilans

record-fault-blocked = Rien n’est enregistré : ce navigateur ne laisse pas la page garder de données. Faites une sauvegarde avant de partir.
record-fault-full = Les dernières modifications ne sont pas enregistrées : cet appareil est plein. Faites une sauvegarde ou libérez de la place avant de partir.
record-fault-damaged = Rien n’est enregistré : les données enregistrées sont abîmées, nous n’y avons donc pas touché. Faites une sauvegarde de ce que vous saisissez maintenant.
record-fault-newer = Rien n’est enregistré : les données enregistrées viennent d’une version plus récente de ce site, nous n’y avons donc pas touché. Ouvrez cette version.
record-unreadable =
    { $count ->
        [one] Une modification enregistrée est illisible. Elle reste telle quelle, et le reste est enregistré normalement.
       *[other] { $count } modifications enregistrées sont illisibles. Elles restent telles quelles, et le reste est enregistré normalement.
    }
