teach-leave = Retour à la page des enseignants
teach-step = Étape { $number } sur { $count }
teach-this-step = Cette étape
teach-back = Retour
teach-next = Suivant
teach-close = Fermer
teach-mark = Évaluer
teach-answers = Réponses
teach-others = Les autres

teach-questions = Questions
teach-slips = Erreurs
teach-easier = Plus facile
teach-harder = Plus difficile

teach-who-does-what = Qui fait quoi
teach-chalk = Au tableau
teach-then-chalk = Au tableau, pour les tables qui ont fini
teach-play = Le jeu de table
teach-then-play = Ensuite, le jeu de table
teach-helpers-job = Dites aux tuteurs : « Chacun cherche seul. Puis comparez, et vérifiez avec les graines. Montrez comment faire, sans donner la réponse. »
teach-your-job = Restez avec ce groupe. Commencez ensemble, puis passez de table en table et demandez : « Comment le sais-tu ? »
teach-ticket = Questions de fin
teach-ticket-skill = Vous évaluerez la compétence du jour : { $skill }
teach-unmarked = Terminer sans évaluer

teach-missed = Nous avons manqué ce jour
teach-missed-why = Le reste du trimestre se décale d’une séance. Il finit toujours le même jour : ses dernières semaines peuvent donc changer.
teach-missed-go = Décaler

teach-check-how = Pas de leçon aujourd’hui. Chacun répond seul aux huit mêmes questions du tableau, sur une ardoise ou un bout de papier.
teach-check-then-groups = Saisissez les résultats : les groupes les suivront dès la prochaine séance.
teach-check-then-reports = Saisissez les résultats : les bilans montreront les progrès de chaque élève.
teach-check-go = Commencer
teach-had-check = Le test est déjà fait
