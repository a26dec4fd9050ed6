teach-leave = Vissza a tanítók oldalára
teach-step = { $number }. rész, összesen { $count }
teach-this-step = Ez a rész
teach-back = Vissza
teach-next = Tovább
teach-close = Bezárás
teach-mark = Értékelés
teach-answers = Válaszok
teach-others = A többiek

teach-questions = Kérdések
teach-slips = Tévesztés
teach-easier = Könnyebb
teach-harder = Nehezebb

teach-who-does-what = Ki mit csinál
teach-chalk = A táblára
teach-then-chalk = A táblára, ha egy asztal végzett
teach-play = Az asztali játék
teach-then-play = Utána az asztali játék
teach-helpers-job = Mondja a segítőknek: „Mindenki egyedül számol. Aztán vessétek össze, és ellenőrizzétek magokkal. A módját mutassátok meg, ne a választ!”
teach-your-job = Maradjon ezzel a csoporttal. Az elsőt csinálják meg együtt, aztán járja körbe az asztalokat, és kérdezze meg: „Honnan tudod?”
teach-ticket = Kilépőcédula
teach-ticket-skill = A mai készséget értékeli majd: { $skill }
teach-unmarked = Befejezés értékelés nélkül

teach-missed = Ez az óra elmaradt
teach-missed-why = A tanmenet hátralévő része egy órával eltolódik. A vége nem változik, ezért az utolsó hetei módosulhatnak.
teach-missed-go = Eltolás

teach-check-how = Ma nincs új lecke. Mindenki egyedül válaszol a táblára írt nyolc kérdésre, egy darab papíron.
teach-check-then-groups = Írja be az eredményeket, és a következő órától ezekhez igazodnak a csoportok.
teach-check-then-reports = Írja be az eredményeket, és a beszámolók megmutatják, ki meddig jutott.
teach-check-go = Kezdés
teach-had-check = Már megírtuk
