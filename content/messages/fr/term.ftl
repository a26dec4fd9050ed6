## The form

term-intro = Indiquez la durée du trimestre et obtenez un calendrier : ce que fait chaque groupe à chaque séance.
term-weeks = Semaines
term-periods = Séances par semaine
term-groups = Groupes
term-groups-help = Cochez le module où commence chaque groupe, { $most } au plus. Une estimation suffit avant le test de niveau.
term-tick-groups = Cochez de 1 à { $most } groupes.
term-change-groups = Modifier les groupes
term-checked = La classe vient de passer le test de niveau
term-carry-on = La classe connaît le jeu : continuer d’après ses évaluations
term-begins = Première leçon : { $skill }
term-make = Créer le calendrier
term-keep = Planifier le trimestre de { $name }
term-replaces = { $name } a déjà un calendrier. Celui-ci le remplace et commence à la semaine 1. Le suivi et les tests de niveau sont conservés.
term-replace = Remplacer le calendrier
term-back = Retour au calendrier

## The calendar

term-from-link = Ce calendrier vient d’un lien. Il ne change rien pour { $name }.
term-use = L’utiliser pour ma classe
term-own = Mon calendrier
term-over = { $name } a terminé son trimestre.
term-reports = Voir les bilans
term-week-shown = Semaine
term-week-of = Semaine { $number } sur { $weeks }
term-earlier = Semaine précédente
term-later = Semaine suivante
term-day = Séance { $day }
term-from-day = À partir de la séance { $day } :
term-today = Aujourd’hui
term-next = Prochaine
term-done = Faite
term-teach = Faire classe
term-miss = Manquée ?
term-take-back = Rétablir
term-missed = Séance manquée : la suite est décalée
term-together = Toute la classe : { $lesson }
term-skill-level = { $skill }, niveau { $level }
term-open-pack = Le dossier de la semaine { $week }
term-print = Imprimer le trimestre
term-new = Planifier un nouveau trimestre
term-change = Modifier le trimestre
term-link = Le lien de ce calendrier, pour un collègue. Il ne contient aucun nom.

## On paper

term-summary = Un trimestre de { $weeks } semaines, à { $periods } séances par semaine
term-key = Le groupe en gras est avec vous et répond aux questions de fin. Le niveau est entre parenthèses.
term-key-ahead = La ligne + donne l’enquête de la semaine, pour les plus rapides.
term-week-short = Sem.
term-day-short = N°
term-short-teach = Leçon :
term-short-practice = Entraîn. :
term-short-problems = Probl. :
term-short-game = Jeu :
term-short-review = Révision :

## A week's pack

term-printer = Je peux faire des copies pour les élèves
term-pack-plan = Suivez la fiche de séance « { $lesson } », dans ce dossier.
term-pack-sheet = Distribuez la fiche d’exercices de cette compétence, à ce niveau.
term-pack-sheets = Les fiches d’exercices
term-pack-copies = Faites une copie de chaque fiche d’exercices pour deux élèves du groupe, et coupez-la en deux.
term-pack-ticket = Questions de fin
term-pack-marking = Corriger les questions de fin
term-pack-instead = Elles remplacent la dernière question de la fiche.
term-pack-rules = Les règles des jeux de table
term-pack-investigations = Pour imprimer une enquête, ouvrez le calendrier sur le téléphone et touchez son nom.
term-pack-check = Écrivez les questions au tableau, sans les réponses. Chaque élève travaille seul. A et B portent sur le module 1, C et D sur le module 2, et ainsi de suite. L’élève va dans le premier module dont les deux réponses ne sont pas toutes justes.

## A setting that could not be used as it was given

term-too-many-groups = Groupes : l’adresse contient « { $given } », mais un trimestre en a { $most } au plus. Le dernier reste de côté.
