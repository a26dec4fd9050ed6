unreadable-store = Ez nyerőmező. Egy kerek mezőre koppints!
exercise-count = { $count }…
exercise-sow-and-see = Nem egészen. Vesd el a magokat, és meglátod!
exercise-lets-see = Vessük el a magokat, és meglátjuk!
exercise-own-row = A saját sorodból válassz! Az van közelebb hozzád.
slip-counts-houses = Ez a mezők száma. A bennük lévő magokat számold meg!
slip-swaps-tens-and-ones = A tízes az egyes előtt áll. Tízesek: { $tens }. Egyesek: { $ones }.
slip-gives-total = Ez a teljes pontszám. Most a kettő különbségét keressük.
sign-times = ·
sign-divide = :
sign-remainder = { $total } : { $divisor } = { $quotient }, marad { $left }
