## Au-dessus du jeu de chaque leçon.

game-heading = Joue avec { $name }
game-rule-board = Prends une case et compte ses graines. Qui arrive le premier au drapeau ?
game-rule-sowing = Sème depuis ta rangée. Gagne chaque étoile qui reçoit une graine.
game-rule-compare = Prends une case. Plus elle a de graines, plus tu avances vers le drapeau.
game-rule-landing = Fais tomber ta dernière graine sur l’étoile. Compte d’abord les sauts !
game-rule-capture = Avec ta dernière graine, fais deux ou trois dans le camp adverse.
game-rule-chains = Cherche les chaînes et additionne. Qui arrive le premier au drapeau ?
game-rule-score = Capture, et avance à partir de ton score. Qui aura deux dizaines ?
game-rule-race = Finis cette partie. Combien te manque-t-il ? Le premier à 25 gagne.
game-rule-groups = Prends une case, et toutes les cases égales de sa rangée. Choisis bien !
game-rule-laps = Fais tomber ta dernière graine sur l’étoile. Enlève un tour de 11, et compte le reste.
game-rule-patterns = Fais tomber ta dernière graine sur l’étoile. Avec 3, 14 ou 25 graines, c’est la même case !
game-rule-think-ahead = Capture, mais compte le risque. { $name } voit presque tout !
