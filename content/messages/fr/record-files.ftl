record-file-unread = Ce fichier n’a pas pu être ouvert. Copiez-le sur cet appareil, puis choisissez-le de nouveau.

list-paste = Noms des élèves, un par ligne
list-check = Vérifier les noms
list-open = Ouvrir un fichier
list-kinds = Fichier CSV, texte ou Excel (.xlsx). Il ne quitte jamais cet appareil.
list-nothing-typed = Saisissez ou collez d’abord des noms, ou ouvrez un fichier.
list-found =
    { $count ->
        [0] Aucun nom retenu
        [one] Vérifiez ce nom
       *[other] Vérifiez ces { $count } noms
    }
list-how = Décochez ce qui n’est pas un élève.
list-how-columns = Cochez le nom parmi les { $count } colonnes de la liste, en glissant au besoin. Touchez un numéro de ligne pour y commencer.
list-grid = La liste, ligne par ligne
list-pupil = Élève
list-first-row = Début
list-start-at = Commencer à la ligne { $number }
list-name-column = Colonne du nom { $number } : { $label }
list-hidden = masquée
list-skip = Passer les lignes
list-more-rows = Afficher d’autres lignes (il en reste { $count })
list-side-by-side = Ces colonnes sont des listes distinctes
list-sheet = Feuille
list-hidden-sheet = { $name } (masquée)
list-change-letters = Accents déformés ?
list-encoding-name =
    { $encoding ->
        [windows-1252] Europe de l’Ouest (Windows)
        [windows-1250] Europe centrale (Windows)
        [macintosh] Europe de l’Ouest (ancien Mac)
       *[other] { $encoding }
    }
list-marks =
    { $count ->
        [one] Le fichier contient aussi une évaluation.
       *[other] Le fichier contient aussi { $count } évaluations.
    }
list-known =
    { $count ->
        [one] Un nom est déjà connu dans cette classe. Qui est-ce ?
       *[other] { $count } noms sont déjà connus dans cette classe. Qui est qui ?
    }
list-is-pupil =
    C’est { $number }. { $name } ({ $marks ->
        [one] { $marks } évaluation
       *[other] { $marks } évaluations
    })
list-is-removed =
    Réintégrer { $name } ({ $marks ->
        [one] { $marks } évaluation
       *[other] { $marks } évaluations
    })
list-is-new = Un autre élève du même nom
list-is-nobody = Écarter cette ligne
list-back = De retour dans la classe, avec leurs évaluations : { $names }
list-unsure = Lignes écartées tant que vous ne choisissez pas l’élève ci-dessous (homonyme ou élève retiré) : { $names }
list-cell = { $skill } : { $value }
list-note = « { $note } »
list-no-note = pas de remarque
list-difference = Suivi : { $table }. Fichier : { $file }.
list-taken = À reprendre du fichier : { $count }
list-kept = À garder, car votre suivi est peut-être plus récent : { $count }
list-prefer-file = Préférer le fichier même si votre suivi est plus récent
list-add =
    { $count ->
        [0] Mettre la classe à jour
        [one] Ajouter { $count } élève
       *[other] Ajouter { $count } élèves
    }

list-doubt-far-cells = Ce qui est écrit après la ligne 9 999 ou la colonne ZZ n’a pas été lu.
list-doubt-unread-column = Ces colonnes semblent aussi contenir des noms. Cochez celles qui font partie du nom des élèves : { $examples }
list-doubt-side-by-side = Nous avons lu ces colonnes comme des listes d’élèves distinctes : { $examples }
list-doubt-hidden = Écartés car leur ligne est masquée dans le classeur ; cochez-les si ce sont des élèves : { $examples }
list-doubt-columns = Aucun titre n’indique où sont les noms. Nous avons pris la colonne qui commence par : { $examples }
list-doubt-sheets = Le classeur a plusieurs feuilles. Nous avons lu celle-ci : { $examples }
list-doubt-same-name = Noms répétés, gardés comme des élèves distincts : { $examples }
list-doubt-odd-name = Décochez ce qui n’est pas un nom d’élève : { $examples }
list-doubt-long-name = Un nom peut avoir { $name } caractères, ceux-ci sont donc coupés : { $examples }
list-doubt-long-note = Une remarque peut avoir { $note } caractères, une remarque de ces élèves est donc coupée : { $examples }
list-doubt-lost-letters = Certaines lettres semblent abîmées. Enregistrez la liste en .xlsx ou corrigez les noms ensuite : { $examples }
list-doubt-left-out = Écartés comme titres, totaux ou adultes ; cochez-les si ce sont des élèves : { $examples }
list-doubt-no-name = Ces lignes n’ont pas de nom et sont écartées : { $examples }
list-doubt-unknown-mark = Ces valeurs ne sont ni « pas encore », ni « avec aide », ni « sans aide », et sont écartées : { $examples }
list-doubt-unknown-level = Ces niveaux ne sont ni 1, ni 2, ni 3, et sont laissés de côté : { $examples }
list-doubt-unclear-date = Ces dates sont ambiguës et seront remplacées par celle du jour. Pour les garder, écrivez année-mois-jour : { $examples }

list-fault-encoding = Ce fichier utilise un ancien encodage, sans dire lequel. Touchez les noms qui sont bien écrits.
list-fault-too-many-rows = Ce fichier dépasse la ligne { $number } ou la colonne ZZ, c’est trop pour une liste de classe. Copiez les noms et collez-les ici.
list-fault-no-reader = La partie du site qui lit les classeurs n’a pas pu être chargée. Connectez-vous à Internet et réessayez, ou collez les noms ici.
list-fault-empty = Ce fichier est vide.
list-fault-no-names = Nous n’y avons trouvé aucun nom. Essayez une autre colonne ou un autre fichier.
list-fault-too-large = Ce fichier dépasse { $number } Mo, c’est trop pour une liste de classe. Copiez les noms et collez-les ici.
list-fault-too-large-unpacked = Une fois décompressé, ce classeur dépasse { $number } Mo, c’est trop pour une liste de classe. Copiez les noms et collez-les ici.
list-fault-too-many-pupils = Cela fait plus de { $number } élèves. Veuillez répartir la liste en plusieurs classes.
list-fault-not-a-list = Ce fichier ressemble à un document ou à une image, pas à une liste de classe. Copiez les noms et collez-les ici, ou ouvrez un fichier CSV, texte ou .xlsx.
list-fault-other-spreadsheet = Ce classeur a un mot de passe ou un format que nous ne lisons pas, comme .xls ou .ods. Enregistrez-le en .xlsx ou en CSV, sans mot de passe.
list-fault-backup = C’est une sauvegarde, pas une liste de classe. Ouvrez-la avec « Restaurer une sauvegarde ».
list-fault-damaged = Ce classeur est abîmé ou incomplet. Enregistrez-le ou téléchargez-le de nouveau.
list-fault-open-quote = Un guillemet est mal refermé à la ligne { $number }, ce qui rend la suite illisible. Retirez-le et réessayez.

export-name = Nom
export-date = date
export-note = remarque
export-level = niveau
export-absences = Jours d’absence
export-absent-on = Dates des absences
export-check = Test de niveau { $number } ({ $day })
export-title = Tableur
export-about = Cette classe avec ses évaluations, remarques, modules, tests de niveau et absences. Ouvert ici comme liste de classe, le fichier rend les noms, les évaluations et les remarques. Seule une sauvegarde rend tout.
export-xlsx = Excel (.xlsx)
export-csv = CSV

backup-title = Sauvegarde
backup-about = Un seul fichier contient toutes les classes, vos questionnaires et le travail des élèves sur cet appareil. Le restaurer complète vos données, sans rien effacer.
backup-save = Faire une sauvegarde
backup-restore = Restaurer une sauvegarde
backup-last = Dernière sauvegarde : { $day }.
backup-never = Pas encore de sauvegarde.
backup-kept = Le navigateur a accepté de garder vos données, mais elles disparaîtraient avec un téléphone perdu.
backup-not-kept = Le navigateur ne s’est pas engagé à garder vos données et peut les effacer.
backup-overdue = Il est temps de faire une sauvegarde. Les navigateurs effacent parfois les données des sites.
backup-erased = Cette sauvegarde contient des classes que vous avez supprimées ou archivées. Cochez celles qui doivent revenir.
backup-go-on = Restaurer
backup-restored = La sauvegarde est restaurée.
backup-nothing-new = Cette sauvegarde n’avait rien à ajouter.
backup-not-stored = Cet appareil est plein ou refuse d’enregistrer : la sauvegarde n’est pas restaurée en entier. Gardez le fichier, et restaurez-le de nouveau une fois le problème réglé.
backup-over-packed = Décompressé, ce fichier dépasse { $number } fois sa taille, ce qui n’arrive à aucune sauvegarde de cette page. Rien n’a été modifié.
backup-not-one = Ce fichier n’est pas une sauvegarde. Cherchez un nom comme oware-2026-09-30.json. Rien n’a été modifié.
backup-newer = Cette sauvegarde vient d’une version plus récente de ce site. Restaurez-la dans cette version. Rien n’a été modifié.
backup-damaged = Cette sauvegarde est abîmée ou incomplète. Essayez une autre copie. Rien n’a été modifié.
backup-busy = Un instant…
backup-saved = Le fichier { $name } a été envoyé dans vos téléchargements.
backup-name-partial = incomplet
backup-failed = Le navigateur n’a pas pu terminer, peut-être faute de mémoire. Fermez d’autres onglets, puis réessayez.
backup-lacks-classes = Cette sauvegarde est incomplète. Il y manque des classes que le navigateur avait effacées : { $names }. Gardez vos anciennes sauvegardes.
backup-lacks-records = Cette sauvegarde est incomplète. Les classes enregistrées étaient illisibles, elle ne contient donc que ce qui était ouvert. Gardez vos anciennes sauvegardes.
backup-lacks-pupils = Il manque à cette sauvegarde tout ou partie du travail des élèves, qui était effacé ou illisible. Gardez vos anciennes sauvegardes.
backup-lacks-damaged = Cette sauvegarde laisse de côté des données enregistrées qui étaient abîmées. Gardez vos anciennes sauvegardes.
backup-stored-classes =
    { $count ->
        [one] Classe restaurée : { $names }.
       *[other] { $count } classes restaurées : { $names }.
    }
backup-stored-sets =
    { $count ->
        [one] Un questionnaire est restauré.
       *[other] { $count } questionnaires sont restaurés.
    }
backup-stored-pupils =
    { $count ->
        [one] Le travail d’un élève est restauré.
       *[other] Le travail de { $count } élèves est restauré.
    }
backup-refused-classes =
    { $count ->
        [one] Classe non enregistrée : { $names }.
       *[other] { $count } classes non enregistrées : { $names }.
    }
backup-refused-sets =
    { $count ->
        [one] Un questionnaire n’est pas enregistré.
       *[other] { $count } questionnaires ne sont pas enregistrés.
    }
backup-refused-pupils =
    { $count ->
        [one] Le travail d’un élève n’est pas enregistré.
       *[other] Le travail de { $count } élèves n’est pas enregistré.
    }

away-title = Archiver cette classe
away-about = Une fois l’année finie, la classe { $name } peut quitter cet appareil pour un fichier à part. Enregistrez le fichier, puis choisissez-le ici. La classe n’est retirée que s’il la contient en entier.
away-save = 1. Enregistrer son fichier
away-check = 2. Vérifier le fichier et archiver
away-done = La classe { $name } est archivée dans { $file }. Les prochaines sauvegardes ne la contiendront plus : copiez ce fichier en lieu sûr. Pour la retrouver, restaurez-le.
away-other-file = Ce n’est pas le fichier de la classe { $name }. Enregistrez son fichier, puis choisissez-le. La classe est toujours là.
away-old-file = La classe a changé depuis ce fichier. Enregistrez-le de nouveau, puis choisissez le plus récent. La classe est toujours là.
away-out-of-reach = Les données enregistrées sont illisibles, le fichier ne peut donc pas être vérifié. La classe est toujours là.

cleared-notice = Le navigateur a effacé les données de ce site.
cleared-kept = Ce qui était ouvert dans cet onglet est de nouveau enregistré. Sur cet appareil : { $names }.
cleared-classes = Seule une sauvegarde peut rendre les classes qui n’étaient pas ouvertes : { $names }.
cleared-work =
    { $count ->
        [one] Le travail d’un élève est peut-être perdu, sauf s’il est dans une sauvegarde.
       *[other] Le travail de { $count } élèves est peut-être perdu, sauf s’il est dans une sauvegarde.
    }
cleared-backups = Aller aux sauvegardes
cleared-let-go = Continuer sans restaurer
