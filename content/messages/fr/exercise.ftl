unreadable-store = Ça, c’est un grenier. Touche une case.
exercise-count = { $count }…
exercise-sow-and-see = Pas tout à fait. Sème les graines toi-même pour voir.
exercise-lets-see = Semons les graines pour voir.
exercise-own-row = Choisis une case dans ta rangée, près de toi.
slip-counts-houses = Ça, c’est le nombre de cases. Compte les graines qui sont dedans.
slip-swaps-tens-and-ones = On écrit les dizaines, puis les unités. Dizaines : { $tens }. Unités : { $ones }.
slip-gives-total = Ça, c’est un total. On cherche l’écart entre les deux nombres.
sign-times = ×
sign-divide = ÷
sign-remainder = { $total } = ({ $divisor } × { $quotient }) + { $left }
