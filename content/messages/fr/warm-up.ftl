warm-up-fingers = Montre la réponse avec tes doigts.
warm-up-one-more = Un de plus que { $number } ?
warm-up-one-less = Un de moins que { $number } ?
warm-up-two-more = Deux de plus que { $number } ?
warm-up-two-less = Deux de moins que { $number } ?
warm-up-to-five = De { $number } pour aller à 5 ?
warm-up-to-ten = De { $number } pour aller à 10 ?
warm-up-double = Le double de { $number } ?
