odd-scores-aim = Une première preuve : les exemples suggèrent une règle, et les paires montrent pourquoi elle est toujours vraie.
odd-scores-needs = Par binôme : { $seeds } graines, et deux couvercles de boîte à œufs comme greniers.
odd-scores-start = Un élève prend des graines et l’autre prend le reste, comme en fin de partie. Ils notent leurs scores sous « pairs », « impairs » ou « mixtes », puis recommencent.
odd-scores-ask-empty = Quelle colonne est vide ? D’autres essais la rempliraient-ils ? Faites des paires.
odd-scores-ask-lost = Et si on perd une graine ? (Avec { $seeds }, c’est toujours un de chaque.)
odd-scores-reason = { $seeds } graines font { $pairs } paires. Un score pair prend des paires entières et en laisse d’entières. Un score impair sépare une paire et laisse une graine seule. Il faut que toutes les graines comptent : c’est faux si l’on s’arrête à 10.
