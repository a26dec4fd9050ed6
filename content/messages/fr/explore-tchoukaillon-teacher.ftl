tchoukaillon-aim = Résoudre un problème en remontant depuis la fin.
tchoukaillon-needs = Par binôme : quatre alvéoles d’une boîte à œufs en ligne, un couvercle à droite comme grenier, et une poignée de graines.
tchoukaillon-start = Placez { $row } en partant de la gauche. Videz une alvéole et semez vers le grenier : la dernière graine doit y tomber. Videz le plateau ensemble. Les binômes cherchent ensuite des plateaux qui se vident, de 1 à { $most } graines.
tchoukaillon-ask-order = Deux alvéoles sont jouables. Laquelle d’abord ? (La plus proche, sinon elle déborde.)
tchoukaillon-ask-back = En reculant d’un coup, trouvez le plateau de { $seeds }. ({ $row })
tchoukaillon-reason = Un coup met une graine au grenier, vide son alvéole et ajoute une graine à chaque alvéole plus proche. Il vient donc de l’alvéole vide la plus proche, et se défait d’une seule façon. En remontant depuis le plateau vide, on obtient un seul plateau par total, si la rangée est assez longue.
